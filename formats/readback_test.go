package formats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

func worded(rules, keys string) string {
	return board(9, fmt.Sprintf(`"ruleset":%q,%s`, "Normal sudoku rules apply. "+rules, keys))
}

func cosmeticCage(total string) string {
	return `"cage":[{"cells":["R3C3","R3C4","R4C4"],"value":"` + total + `","outlineC":"#000000","fontC":"#000000"}]`
}

const (
	killerRule = "Digits in a cage sum to the number in its corner. "
	regionRule = "Digits on a blue line have the same sum in each box that it passes through. "
	blueFork   = `"line":[{"lines":[["R3C2","R3C3","R3C4","R3C5"],["R3C3","R4C3"]],"outlineC":"#2ECBFF"}]`
)

func TestAConvertedLinkReadsBackAlike(t *testing.T) {
	for name, input := range map[string]string{
		"a cage that needs a repeat": worded(killerRule, cosmeticCage("4")),
		"a total on a line":          worded("The digits along each line must sum to 11.", `"line":[{"lines":[["R1C1","R1C2","R2C3"]],"outlineC":"#FF0000"}]`),
		"pairs on a dot": worded("Digits separated by a dot are not consecutive.",
			`"circle":[{"cells":["R1C1","R1C2"],"baseC":"#000000","outlineC":"#000000","width":0.3,"height":0.3}]`),
		"a line that branches":         worded(regionRule, blueFork),
		"two rules on such a line":     worded(regionRule+"Adjacent digits on a blue line differ by at most 2.", blueFork),
		"two rules on a declared cage": worded("Digits in a cage do not repeat and sum to the number in its corner. All cages sum to 7 or 13.", `"killercage":[{"cells":["R1C1","R1C2"],"value":"13"}]`),
		"a drawing with no text":       board(9, cosmeticCage("9")),
	} {
		p := decode(t, input)
		if len(p.Unread) > 0 || !slices.ContainsFunc(p.Clues, isRead) {
			t.Fatalf("%s: the clues are %v, and unread is %v", name, p.Clues, p.Unread)
		}
		inDoubt := func(p *model.Puzzle) bool { return p.ByConvention || len(p.Assumed) > 0 }
		for _, route := range [][]formats.Format{
			{formats.SudokuMaker}, {formats.SudokuPad}, {formats.SudokuPad, formats.FPuzzles}, {formats.SudokuMaker, formats.FPuzzles, formats.SudokuPad},
		} {
			got := through(t, p, route...)
			if diff := differences(logic(got), logic(p)); diff != "" || inDoubt(got) != inDoubt(p) {
				t.Errorf("%s through %v: doubts %v, want %v%s", name, route, got.Assumed, p.Assumed, diff)
			}
		}
	}
}

func TestAnUnreadSentenceOfSuppliedRulesOutlastsConversion(t *testing.T) {
	for _, from := range writable[:3] {
		link := encode(t, decode(t, worded("", `"title":"Badgers"`)), from).Link
		p, err := formats.Decoder{Rules: "Normal sudoku rules apply. Each badger guards a prime."}.Decode(t.Context(), link)
		if err != nil {
			t.Fatal(err)
		}
		for _, to := range writable {
			if got := through(t, p, to).Unread; !strings.Contains(fmt.Sprint(got), "badger") {
				t.Errorf("from %s to %s: unread is %v", from, to, got)
			}
		}
	}
}

func TestAnEditedTotalIsNeverJudgedByTheStoredClue(t *testing.T) {
	p := through(t, decode(t, worded("The number in a cage is the product of its digits, which may repeat.", cosmeticCage("24"))), formats.SudokuPad)
	for _, to := range writable[:3] {
		document := encode(t, p, to).Document
		edited := strings.Replace(document, `"value":"24"`, `"value":"36"`, 1)
		if edited == document {
			t.Fatalf("%s: no total in %s", to, document)
		}
		if got := decode(t, edited); len(got.Clues) != 1 || got.Clues[0].Value != 36 {
			t.Errorf("%s: the clues are %v", to, got.Clues)
		}
	}
}

func TestAnEditedConstraintIsNeverJudgedByAClueThatSharedItsPicture(t *testing.T) {
	const product = "The number in a cage is the product of its digits, which may repeat."
	p := decode(t, worded(product, `"killercage":[{"cells":["R3C3","R3C4","R4C4"],"value":"24"}]`))
	for _, route := range [][]formats.Format{{formats.SudokuMaker}, {formats.SudokuPad}, {formats.SudokuPad, formats.FPuzzles}} {
		last := len(route) - 1
		document := encode(t, through(t, p, route[:last]...), route[last]).Document
		edited := strings.Replace(document, `"value":"24"`, `"value":"36"`, 1)
		if route[last] == formats.SudokuMaker {
			edited = strings.Replace(document, `"value":24`, `"value":36`, 1)
		}
		if edited == document {
			t.Fatalf("%v: no total in %s", route, document)
		}
		got := decode(t, edited)
		if slices.ContainsFunc(got.Clues, func(c model.Clue) bool { return c.Value == 24 }) || !got.Has(model.ProductCage) {
			t.Errorf("%v: the clues are %v", route, got.Clues)
		}
	}
}
