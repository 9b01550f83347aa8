package formats

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/fpuzzles"
	"github.com/gridlint/gridlint/formats/internal/lzstring"
	"github.com/gridlint/gridlint/formats/internal/native"
	"github.com/gridlint/gridlint/formats/internal/sudokumaker"
	"github.com/gridlint/gridlint/formats/internal/sudokupad"
	"github.com/gridlint/gridlint/model"
)

// Format names a format that can be written.
type Format string

// The formats. Each is also the Source.Format of a puzzle decoded from it.
const (
	FPuzzles    Format = "fpuzzles"
	SudokuPad   Format = "sudokupad"
	SudokuMaker Format = "sudokumaker"
	JSON        Format = "json"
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

// Encode writes a puzzle, with p.Stored as its solution. A puzzle that goes
// back to the format that it came from keeps even what was not understood.
func Encode(p *model.Puzzle, to Format) (Encoded, error) {
	if err := native.Check(p); err != nil {
		return Encoded{}, fmt.Errorf("the puzzle cannot be written: %w", err)
	}
	p = p.WithClues(p.Clues)
	if p.Source.Format == native.Name {
		p.Source = native.Origin(p.Source.Document)
	}
	return writeAlike(withWording(p, to), to)
}

// withWording makes a text that was supplied apart from the link the puzzle's
// own, if it has none and the text reads the same there.
func withWording(p *model.Puzzle, to Format) *model.Puzzle {
	if to == JSON || p.SuppliedRules == "" || strings.TrimSpace(p.Rules) != "" {
		return p
	}
	worded := p.WithClues(p.Clues)
	worded.Rules, worded.SuppliedRules = strings.TrimSpace(p.SuppliedRules), ""
	if again := reread(worded); !slices.Equal(clueKeys(again), clueKeys(p)) || losesTouch(again, p) {
		return p
	}
	return worded
}

// write encodes a puzzle. An editor is not asked to draw the clues of asDrawn in its own way.
func write(p *model.Puzzle, to Format, asDrawn []model.Clue) (e Encoded, err error) {
	switch to {
	case JSON:
		document := native.Encode(p)
		return Encoded{Link: document, Document: document}, nil
	case FPuzzles:
		if was := unedited(p, to); was != nil {
			e.Document, e.Lost = fpuzzles.Amend(p, was)
		} else {
			e.Document, e.Lost = fpuzzles.Encode(p, asDrawn...)
		}
	case SudokuPad:
		e.Document, e.Lost, err = sudokupad.Encode(p)
	case SudokuMaker:
		if was := unedited(p, to); was != nil {
			e.Document, e.Lost = sudokumaker.Amend(p, was)
		} else {
			e.Document, e.Lost, err = sudokumaker.Encode(p, asDrawn...)
		}
	default:
		err = fmt.Errorf("%q is not a format that can be written: use fpuzzles, sudokupad, sudokumaker or json", to)
	}
	if err != nil {
		return Encoded{}, err
	}
	e.Document = explained(e.Document, p, to)
	e.Link, e.Lost = linkTo(to, e.Document, p.Source.Query), append(withLeftovers(e.Lost, p, to), unshown(p)...)
	return e, nil
}

// linkTo is the address that opens a document in an app. Only SudokuPad takes settings.
func linkTo(app Format, document, settings string) string {
	switch {
	case app == FPuzzles:
		return "https://www.f-puzzles.com/?load=" + lzstring.Compress(document)
	case app == SudokuMaker:
		return "https://sudokumaker.app/?puzzle=" + escaper.Replace(lzstring.CompressURI(document))
	case settings != "":
		settings = "?" + settings
	}
	return "https://sudokupad.app/scl" + escaper.Replace(lzstring.Compress(document)) + settings
}

// unshown lists what the pictures of the clues cannot show in any app.
func unshown(p *model.Puzzle) (lost []string) {
	for _, c := range p.Clues {
		if what := draw.Unshown(c); what != "" && !c.Drawn() && !slices.Contains(lost, what) {
			lost = append(lost, what)
		}
	}
	return lost
}

// escaper guards a link against the two commonest kinds of damage: + taken for
// a space, and // taken for /.
var escaper = strings.NewReplacer("+", "%2B", "//", "/%2F", "=", "")

// unedited decodes a puzzle's source again, if that is in the format and the
// puzzle still has the grid, clues and drawing that it gives.
func unedited(p *model.Puzzle, format Format) *model.Puzzle {
	if p.Source.Format != string(format) {
		return nil
	}
	was, err := decodeDocument(p.Source.Document)
	if err != nil || was.Source.Format != p.Source.Format {
		return nil
	}
	was.Scripts, was.Waivers, was.SuppliedRules = p.Scripts, p.Waivers, ""
	if read(was) != nil {
		return nil
	}
	board := func(p *model.Puzzle) string {
		return native.Encode(&model.Puzzle{
			Grid: p.Grid, Margin: p.Margin, Clues: p.Clues, Drawing: p.Drawing, Fog: p.Fog, Pencil: p.Pencil,
			Unread: restated(p.Unread), Assumed: restated(p.Assumed),
		})
	}
	if board(p) != board(was) {
		return nil
	}
	return was
}

// leftovers lists, for a format, what a document holds beyond the model.
var leftovers = map[Format]func(document string) []string{
	FPuzzles:    fpuzzles.Leftovers,
	SudokuPad:   sudokupad.Leftovers,
	SudokuMaker: sudokumaker.Leftovers,
}

// withLeftovers adds what only the source's own format can carry.
func withLeftovers(lost export.Losses, p *model.Puzzle, to Format) []string {
	if p.SuppliedRules != "" && p.SuppliedRules != p.Rules {
		lost.Add("the rules text that was supplied apart from the link: gridlint will read it, but solvers see only the link's own")
	}
	if p.Source.Query != "" && to != SudokuPad {
		lost.Add("the link's SudokuPad settings")
	}
	if from := Format(p.Source.Format); from != to && leftovers[from] != nil {
		lost.AddAll(leftovers[from](p.Source.Document))
	}
	return lost
}
