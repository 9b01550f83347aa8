package formats

import (
	"fmt"

	"github.com/gridlint/gridlint/formats/internal/statements"
	"github.com/gridlint/gridlint/model"
)

// WriteRules writes a rules text from the puzzle's clues, in words that Decode
// reads back to the same clues. It fails if a clue has no wording.
func WriteRules(p *model.Puzzle) (string, error) {
	text, unsaid := statements.Write(p)
	if len(unsaid) > 0 {
		return "", fmt.Errorf("there are no words for this puzzle's %s", unsaid[0].Noun())
	}
	return text, nil
}
