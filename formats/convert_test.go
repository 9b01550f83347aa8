package formats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// published is a SudokuPad link as another editor would write it: a picture and a paragraph.
func published(t *testing.T, p *model.Puzzle) *model.Puzzle {
	t.Helper()
	root := jsonobject.Of(gjson.Parse(encode(t, p, formats.SudokuPad).Document))
	metadata := jsonobject.Of(root.Get("metadata"))
	metadata.Delete("gridlint")
	jsonobject.Set(root, "metadata", metadata)
	return decode(t, jsonobject.Text(root))
}

func isRead(c model.Clue) bool { return c.Read }

// strays counts the figures that show no clue.
func strays(p *model.Puzzle) int {
	shown := map[int]bool{}
	for _, c := range p.Clues {
		for _, mark := range c.Marks {
			shown[mark] = true
		}
	}
	return len(p.Drawing) - len(shown)
}

func TestADrawingBecomesConstraintsAndIsDrawnOnce(t *testing.T) {
	for _, f := range fixtures.All() {
		original := decode(t, f.Input)
		drawn := published(t, original)
		if !slices.ContainsFunc(drawn.Clues, isRead) {
			t.Fatalf("%s: no clue was read from the drawing", f.Name)
		}
		for _, to := range []formats.Format{formats.FPuzzles, formats.SudokuMaker} {
			got := through(t, drawn, to)
			if diff := differences(logic(got), logic(original)); diff != "" || slices.ContainsFunc(got.Clues, isRead) {
				t.Errorf("%s: in %s the clues are not all declared:%s", f.Name, to, diff)
			}
			if n, want := len(formats.Picture(got)), len(formats.Picture(through(t, original, to))); n != want || strays(got) > 0 {
				t.Errorf("%s: %s shows %d figures, want %d; %d are of no clue", f.Name, to, n, want, strays(got))
			}
		}
	}
}

func TestAMarkThatIsLostStillStandsInTheWayOfAVerdict(t *testing.T) {
	p := decode(t, board(4, `"ruleset":"Normal sudoku rules apply."`))
	p.Drawing = []model.Figure{{Form: model.FormLine, Layer: model.LayerLines, Path: "M40 40C90 200 150 10 200 170", Stroke: model.Color{R: 255, A: 255}, Thickness: 0.1}}
	p = through(t, p, formats.SudokuPad)
	for _, to := range []formats.Format{formats.FPuzzles, formats.SudokuMaker} {
		if e := encode(t, p, to); !slices.Contains(e.Lost, "curves") || len(decode(t, e.Link).Unread) == 0 {
			t.Errorf("%s: lost %q, and nothing is unread", to, e.Lost)
		}
	}
}

func TestCagesForTheCheckerAreNotCarried(t *testing.T) {
	p := decode(t, board(4, `"diagonal-":true`))
	p.Drawing = []model.Figure{{Form: model.FormCage, Hidden: true, Unique: true, Cells: p.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast)}}
	if e := encode(t, p, formats.SudokuMaker); len(e.Lost) > 0 {
		t.Errorf("lost %q", e.Lost)
	}
}

func TestEncodeRefusesWhatItCannotWrite(t *testing.T) {
	for _, c := range []struct {
		p     model.Puzzle
		to    formats.Format
		words string
	}{
		{model.Puzzle{Grid: model.NewGrid(4)}, "penpa", "not a format that can be written"},
		{model.Puzzle{}, formats.FPuzzles, "0 rows"},
		{model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{{Kind: "yin-yang"}}}, formats.JSON, "yin-yang"},
		{model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{{Kind: model.Odd, Marks: []int{0}}}}, formats.SudokuMaker, "has a mark"},
	} {
		if _, err := formats.Encode(&c.p, c.to); !strings.Contains(fmt.Sprint(err), c.words) {
			t.Errorf("got %v, want %q", err, c.words)
		}
	}
}

func TestADecodersDoubtOutlastsConversion(t *testing.T) {
	everywhere(t, `{"formatVersion":"1.99.0","puzzle":{"size":4}}`, func(t *testing.T, p *model.Puzzle) {
		if !strings.Contains(fmt.Sprint(p.Assumed), "1.99.0") {
			t.Errorf("the doubts are %v", p.Assumed)
		}
	})
}

func TestAClueThatChangesItsLookIsReported(t *testing.T) {
	cells := []model.Cell{{}, {Column: 1}, {Row: 1, Column: 2}}
	line := model.Figure{Form: model.FormLine, Points: []model.Point{cells[0].Center(), cells[1].Center(), cells[2].Center()}, Stroke: model.Color{A: 255}}
	for kind, want := range map[model.Kind]string{
		model.Palindrome: "[]", model.Killer: "[the look of each killer cage", model.Quadruple: "[quadruple as a constraint",
	} {
		p := &model.Puzzle{Grid: model.NewGrid(4), Drawing: []model.Figure{line}, Clues: []model.Clue{{Kind: kind, Cells: cells, Blank: true, Marks: []int{0}}}}
		for _, to := range []formats.Format{formats.FPuzzles, formats.SudokuMaker} {
			if got := fmt.Sprint(encode(t, p, to).Lost); !strings.HasPrefix(got, want) {
				t.Errorf("%s to %s: lost %s, want %s", kind, to, got, want)
			}
		}
	}
}
