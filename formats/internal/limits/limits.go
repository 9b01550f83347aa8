// Package limits refuses input that is far larger than any real puzzle.
package limits

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// The limits, besides those in the model.
const (
	// MaxBytes is the longest input, and the longest document inside a link.
	MaxBytes = 8 << 20
	// MaxDepth is how deep a document's brackets can nest.
	MaxDepth = 64
	// MaxValues is the most values that a document can hold.
	MaxValues = 1_000_000
	// MaxReach is the greatest coordinate or length in a drawing, in cells.
	MaxReach = 10 * model.MaxSide
	// MaxPlaces is the most points and cells that clues and figures can list in all.
	MaxPlaces = 10 * model.MaxItems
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
	// commas counts those of the list or object that is open at each depth.
	var commas [MaxDepth + 1]int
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
			if commas[max(depth, 0)]++; commas[max(depth, 0)] >= model.MaxItems {
				return false, Exceeded(model.MaxItems, "items in one list")
			}
		case char == '{', char == '[':
			if depth++; depth > MaxDepth {
				return false, Exceeded(MaxDepth, "levels of nesting")
			}
			commas[max(depth, 0)] = 0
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

// Budget stops a decoder as soon as it passes a limit, before it has built much.
type Budget struct {
	places int
	// Err is the first refusal.
	Err error
}

// Spend counts more points or cells for a puzzle, and reports whether decoding may go on.
func (b *Budget) Spend(p *model.Puzzle, places int) bool {
	if b.places += places; b.Err == nil && b.places > MaxPlaces {
		b.Err = Exceeded(MaxPlaces, "points and cells")
	}
	if b.Err == nil {
		b.Err = items(p)
	}
	return b.Err == nil
}

func items(p *model.Puzzle) error {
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

// Puzzle checks what a decoder has built.
func Puzzle(p *model.Puzzle) error {
	if err := items(p); err != nil {
		return err
	}
	places := 0
	for _, c := range p.Clues {
		places += len(c.Cells) + len(c.Bulb) + len(c.Digits)
		for _, group := range c.Groups {
			places += len(group)
		}
	}
	for _, f := range p.Drawing {
		places += len(f.Points) + len(f.Cells)
		lengths := append([]float64{f.Center.X, f.Center.Y, f.Width, f.Height, f.Radius, f.Head, f.Thickness, f.FontSize, f.Angle}, f.Dash...)
		for _, at := range f.Points {
			lengths = append(lengths, at.X, at.Y)
		}
		for _, c := range f.Cells {
			lengths = append(lengths, float64(c.Row), float64(c.Column))
		}
		if slices.ContainsFunc(lengths, func(cells float64) bool { return !(math.Abs(cells) <= MaxReach) }) {
			return Exceeded(MaxReach, "cells in a coordinate or a length")
		}
	}
	if places > MaxPlaces {
		return Exceeded(MaxPlaces, "points and cells")
	}
	return nil
}

// Grid checks a grid whose size and digits were stated, not worked out.
func Grid(g model.Grid) error {
	switch {
	case g.Rows < 1 || g.Columns < 1:
		return fmt.Errorf("the grid has %d rows and %d columns", g.Rows, g.Columns)
	case g.Low < 0 || g.High < g.Low:
		return fmt.Errorf("the digits run from %d to %d", g.Low, g.High)
	case g.High > model.MaxDigit:
		return Exceeded(model.MaxDigit, "digits")
	}
	return Side(max(g.Rows, g.Columns))
}
