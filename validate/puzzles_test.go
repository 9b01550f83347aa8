package validate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
	"github.com/gridlint/gridlint/validate/internal/lint"
)

// The givens of two 4x4 puzzles. Both have this solution, and the second has one more.
const (
	sound     = "12....1..1.3.32."
	ambiguous = "12343412.1.3.3.1"
	solution  = "1234341221434321"
)

func cells(names string) []model.Cell {
	var list []model.Cell
	for name := range strings.FieldsSeq(names) {
		cell, err := model.ParseCell(name)
		if err != nil {
			panic(err)
		}
		list = append(list, cell)
	}
	return list
}

func clue(kind model.Kind, value int, names string) model.Clue {
	return model.Clue{Kind: kind, Value: value, Cells: cells(names)}
}

func compass(name string, h model.Heading) model.Clue {
	return model.Clue{Kind: model.Compass, Cells: cells(name), Heading: h}
}

// grid is an ordinary sudoku with a digit or a dot for its first cells.
func grid(size int, givens string, clues ...model.Clue) *model.Puzzle {
	p := &model.Puzzle{Grid: model.NewGrid(size), Clues: slices.Clone(clues)}
	for i, digit := range givens {
		if digit != '.' {
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Value: int(digit - '0'), Cells: []model.Cell{{Row: i / size, Column: i % size}}})
		}
	}
	return p
}

func storing(digits string, p *model.Puzzle) *model.Puzzle {
	p.Stored = strings.Split(digits, "")
	return p
}

// fpuzzle decodes a 4x4 with some f-puzzles keys, so that its text is read too.
func fpuzzle(t *testing.T, givens, keys string) *model.Puzzle {
	t.Helper()
	p, err := formats.Decode(lint.Example{Givens: givens, Keys: keys}.Text())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func check(t *testing.T, p *model.Puzzle) validate.Report {
	return validate.Check(t.Context(), p, validate.Options{})
}

func codes(r validate.Report) []string {
	var list []string
	for _, f := range r.Findings {
		list = append(list, f.Code)
	}
	return list
}

func find(t *testing.T, r validate.Report, code string) validate.Finding {
	t.Helper()
	i := slices.Index(codes(r), code)
	if i < 0 {
		t.Fatalf("no %s in %+v", code, r)
	}
	return r.Findings[i]
}

// compared is a clue on the totals of some cages.
func compared(kind model.Kind, cages ...string) model.Clue {
	c := model.Clue{Kind: kind}
	for _, cage := range cages {
		c.Groups = append(c.Groups, cells(cage))
	}
	return c
}
