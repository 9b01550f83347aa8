package formats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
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
	p.Drawing = []model.Figure{{Form: model.FormShape, Layer: model.LayerOver, Center: model.Point{X: -2.5, Y: 0.5}, Width: 0.8, Height: 0.8, Fill: red}}
	e := encode(t, through(t, p, formats.SudokuPad), formats.FPuzzles)
	if !slices.Contains(e.Lost, "the rectangle at R1C-2") || len(decode(t, e.Link).Unread) == 0 {
		t.Errorf("lost %q, and unread is %v", e.Lost, decode(t, e.Link).Unread)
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

func TestFogThatNoDigitLiftsStaysSo(t *testing.T) {
	p := sketched(t, "", `"foglight":[[0,0]],"triggereffect":[]`)
	for _, to := range writable {
		if fog := through(t, p, to).Fog; fmt.Sprint(fog) != "&{[R1C1] [{[] []}]}" {
			t.Errorf("%s has the fog %v", to, fog)
		}
	}
}

func TestEveryFormatKeepsWhatACompassCellCopies(t *testing.T) {
	for _, c := range []model.Clue{
		{Copies: []model.Kind{model.XV}}, {Copies: []model.Kind{model.Difference, model.Odd, model.Even}},
		{Copies: []model.Kind{model.Inequality}}, {Copies: model.Markings(), Bare: true}, {Bare: true},
	} {
		c.Kind, c.Cells, c.Heading = model.Compass, drawtest.Cells("22"), model.South
		p := drawtest.Puzzle(c, drawtest.Clue(model.XV, "22 23", 5), drawtest.Clue(model.Odd, "22", 0))
		for _, first := range writable {
			for _, second := range writable {
				back := through(t, p, first, second)
				i := slices.IndexFunc(back.Clues, func(c model.Clue) bool { return c.Kind == model.Compass })
				if i < 0 || !slices.Equal(back.Clues[i].Copies, c.Copies) || back.Clues[i].Bare != c.Bare || len(back.Unread) > 0 {
					t.Errorf("%v through %s and %s gives %v, and leaves %v unread", c, first, second, back.Clues, back.Unread)
				}
			}
		}
	}
}
