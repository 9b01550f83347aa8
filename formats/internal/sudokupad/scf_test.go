package sudokupad

import (
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

func TestSCFGivens(t *testing.T) {
	p, err := DecodeSCF("1CoxA7")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "grid", p.Grid, model.NewGrid(9))
	equal(t, "givens", p.Clues, []model.Clue{
		drawtest.Clue(model.Given, "11", 1), drawtest.Clue(model.Given, "12", 2), drawtest.Clue(model.Given, "21", 9), drawtest.Clue(model.Given, "29", 7),
	})
}

func TestSCFOptions(t *testing.T) {
	// The star may be left out once all 81 cells are spelt.
	for _, givens := range []string{"1*", "1oooooooooooooA"} {
		p, err := DecodeSCF(givens + "xxwtA**B*aMe")
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "texts", [2]string{p.Title, p.Author}, [2]string{"A*B", "Me"})
		equal(t, "diagonals", p.Clues[1:3], []model.Clue{{Kind: model.PositiveDiagonal}, {Kind: model.NegativeDiagonal}})
		equal(t, "windows", len(p.Clues[3:]), 4)
		equal(t, "last window", p.Clues[6].Cells, drawtest.Cells("66 67 68 76 77 78 86 87 88"))
	}
}

func TestSCFListsAnUnknownOption(t *testing.T) {
	p, err := DecodeSCF("1*kk*tTitle")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "unread", p.Unread, []model.Unread{{Kind: model.PartKey, Text: `the SCF option "k"`}})
}

func TestSCFRefusals(t *testing.T) {
	for _, text := range []string{"", "ooo", "12z", "*x"} {
		if _, err := DecodeSCF(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func FuzzDecodeSCF(f *testing.F) {
	f.Add("1CoxA7*xwtA**B*aMe")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := DecodeSCF(text)
		if err != nil {
			return
		}
		if slices.ContainsFunc(p.Clues, func(c model.Clue) bool { return c.Value > 9 || len(c.Cells) > 0 && !p.Contains(c.Cells[0]) }) {
			t.Errorf("%q gives %v", text, p.Clues)
		}
	})
}
