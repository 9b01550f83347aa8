// Package limits refuses input that is far larger than any real puzzle.
package limits

import (
	"errors"
	"fmt"

	"github.com/gridlint/gridlint/model"
)

// The limits on text. Those on a puzzle are in the model.
const (
	// MaxBytes is the longest input, and the longest document inside a link.
	MaxBytes = 8 << 20
	// MaxDepth is how deep a document's brackets can nest.
	MaxDepth = 64
	// MaxValues is the most values that a document can hold.
	MaxValues = 1_000_000
)

// ErrTooLarge is wrapped by every refusal.
var ErrTooLarge = errors.New("the puzzle is too large")

// Exceeded is the refusal of more than limit things, such as "rows".
func Exceeded(limit int, things string) error {
	return fmt.Errorf("%w: it has more than %d %s", ErrTooLarge, limit, things)
}

// Document checks JSON, or SudokuPad's zipped form of it, before it is parsed.
// It also reports whether the text ends where its first bracket closes.
func Document(text string) (closed bool, err error) {
	if len(text) > MaxBytes {
		return false, Exceeded(MaxBytes, "bytes")
	}
	var depth, values, end int
	var quote byte
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case quote != 0 && char == '\\':
			i++
		case quote != 0:
			if char == quote {
				quote = 0
			}
		case char == '"', char == '\'':
			quote = char
		case char == ',':
			if values++; values > MaxValues {
				return false, Exceeded(MaxValues, "values")
			}
		case char == '{', char == '[':
			if depth++; depth > MaxDepth {
				return false, Exceeded(MaxDepth, "levels of nesting")
			}
		case char == '}', char == ']':
			if depth--; depth <= 0 && end == 0 {
				end = i + 1
			}
		}
	}
	return end > 0 && end == len(text), nil
}

// Side checks the number of rows or columns of a canvas.
func Side(cells int) error {
	if cells > model.MaxSide {
		return Exceeded(model.MaxSide, "rows or columns")
	}
	return nil
}

// Items checks the numbers of clues and figures.
func Items(p *model.Puzzle) error {
	switch {
	case len(p.Clues) > model.MaxItems:
		return Exceeded(model.MaxItems, "clues")
	case len(p.Drawing) > model.MaxItems:
		return Exceeded(model.MaxItems, "figures")
	case len(p.Unread)+len(p.Notices) > model.MaxItems:
		return Exceeded(model.MaxItems, "parts that cannot be read")
	}
	return nil
}
