package formats

import (
	"errors"

	"github.com/gridlint/gridlint/model"
)

// WriteRules writes a rules text from the puzzle's clues.
func WriteRules(*model.Puzzle) (string, error) {
	return "", errors.New("no rule has a wording")
}
