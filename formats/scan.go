package formats

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/scan"
)

// Found is a puzzle that Scan met, or a fault in its place.
type Found struct {
	// Line is where it starts, from 1.
	Line int
	// Part is its place in a SudokuPad pack, from 1, or 0 if it is in none.
	Part int
	// Input is the text to give to Decode.
	Input string
	// Err is an [*Error].
	Err error
}

// Scan lists the puzzles in a stream: links and payloads in any text, JSON
// puzzles, JSON Lines, SudokuPad packs and grids of digits. The stream may be
// compressed with gzip or zstd, and be in UTF-8, UTF-16 or Windows-1252. Scan
// holds one puzzle at a time, and goes on after a fault where it can.
func Scan(r io.Reader) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		for f := range scan.All(r) {
			parts := unpack(f.Input)
			if parts == nil && !yield(Found{Line: f.Line, Input: f.Input, Err: scanError(f.Err)}) {
				return
			}
			for i, input := range parts {
				if !yield(Found{Line: f.Line, Part: i + 1, Input: input}) {
					return
				}
			}
		}
	}
}

// ReadText reads a text for Decoder.Rules, in any encoding that Scan takes.
func ReadText(r io.Reader) (string, error) {
	text, err := scan.Text(r)
	return text, scanError(err)
}

func scanError(err error) error {
	code := "unreadable-file"
	switch {
	case err == nil:
		return nil
	case errors.Is(err, scan.ErrTooLarge):
		code = codeTooLarge
	case errors.Is(err, scan.ErrNotText):
		code = codeNoPuzzle
	case errors.Is(err, scan.ErrNoStart):
		code = codeCutShort
	case errors.Is(err, scan.ErrMisshapen):
		code = codeWrongLength
	}
	return &Error{Code: code, Message: err.Error()}
}

// onOneLine is a grid that is typed over several lines as Scan gives it, with
// what its borders say. Any other text comes back as it is.
func onOneLine(text string) string {
	if !strings.ContainsAny(text, "\r\n") {
		return text
	}
	if found := slices.Collect(scan.All(strings.NewReader(text))); len(found) == 1 && found[0].Err == nil {
		return found[0].Input
	}
	return text
}
