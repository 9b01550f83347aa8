package formats

import (
	"fmt"

	"github.com/gridlint/gridlint/formats/internal/fpuzzles"
	"github.com/gridlint/gridlint/formats/internal/native"
	"github.com/gridlint/gridlint/model"
)

// Format names a format that can be written.
type Format string

// The formats. Each is also the Source.Format of a puzzle decoded from it.
const (
	FPuzzles    Format = fpuzzles.Name
	SudokuPad   Format = "sudokupad"
	SudokuMaker Format = "sudokumaker"
	JSON        Format = native.Name
)

// Encoded is a puzzle in some format.
type Encoded struct {
	// Link opens the puzzle in the format's app. JSON has no app, so its Link is its Document.
	Link string
	// Document is the JSON inside the link.
	Document string
	// Lost says, in a phrase each, what the format could not carry.
	Lost []string
}

// Encode writes a puzzle, with p.Stored as its solution.
func Encode(p *model.Puzzle, to Format) (Encoded, error) {
	if to != JSON {
		return Encoded{}, fmt.Errorf("%q is not a format that can be written", to)
	}
	document := native.Encode(p)
	return Encoded{Link: document, Document: document}, nil
}
