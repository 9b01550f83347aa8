package reading

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// dice makes puzzles and statements that need not make sense.
type dice struct{ *rand.Rand }

func pick[T any](d dice, items ...T) T { return items[d.IntN(len(items))] }

func (d dice) cell() model.Cell { return model.Cell{Row: d.IntN(4), Column: d.IntN(4)} }

func (d dice) path(most int) []model.Cell {
	var cells []model.Cell
	for at, n := d.cell(), d.IntN(most+1); len(cells) < n; at = at.Step(model.Headings()[d.IntN(8)], 1) {
		cells = append(cells, at)
	}
	return cells
}

func (d dice) figure() model.Figure {
	color := pick(d, model.Color{R: 200, G: 200, B: 200, A: 255}, model.Color{G: 220, A: 255}, model.Color{A: 255})
	f := model.Figure{Form: pick(d, model.FormLine, model.FormLine, model.FormArrow, model.FormShape, model.FormShape, model.FormCage), Stroke: color}
	switch f.Form {
	case model.FormShape:
		f.Center = model.Point{X: float64(d.IntN(10)-1) / 2, Y: float64(d.IntN(10)-1) / 2}
		f.Width = pick(d, 0, 0.3, 0.8, 1)
		f.Height, f.Radius, f.Angle, f.Fill = f.Width, pick(d, 0, f.Width/2), pick(d, 0.0, 0, 45), pick(d, color, model.Color{})
	case model.FormCage:
		f.Cells = d.path(4)
	default:
		for _, c := range d.path(4) {
			f.Points, f.Thickness = append(f.Points, c.Center()), 0.15
		}
		return f
	}
	f.Text, f.TextColor = pick(d, "", "", "", "3", "12", "X", "v", "NE", "?"), color
	return f
}

func (d dice) clue() model.Clue {
	return model.Clue{Kind: pick(d, model.Kinds()...), Cells: d.path(3), Bulb: d.path(1), Groups: pick(d, nil, [][]model.Cell{d.path(2), d.path(2)}), Value: d.IntN(6)}
}

func (d dice) statement() statements.Statement {
	forms := []statements.Form{statements.Whole, statements.Cells}
	for form := range formShapes {
		forms = append(forms, form)
	}
	slices.Sort(forms)
	return statements.Statement{
		Kind: pick(d, model.Kinds()...), Value: d.IntN(6), HasValue: d.IntN(2) == 0, Revisits: d.IntN(2) == 0, Sets: pick(d, nil, [][]int{{1, 2}, {3, 4}}),
		Total: func(n, _ int) bool { return n%2 == 0 }, Operand: statements.Operand(d.IntN(3)), Friends: pick(d, 0, 0, statements.Friends(d.IntN(16))),
		Reach: pick(d, 0, 0, statements.Reach(d.IntN(int(statements.ReachEachRule)+1))), Run: 2 + d.IntN(3),
		Subject: statements.Subject{
			Form: pick(d, forms...), Colors: pick(d, nil, nil, []string{"grey"}, []string{"green", "black"}), Named: d.IntN(4) == 0, Cells: d.path(2),
			Main: d.IntN(8) == 0, Every: d.IntN(8) == 0, Letter: pick(d, "", "", "", "X"),
		},
	}
}

// Whatever is drawn, declared and said, read clues lie in the grid, every mark is accounted for, and a second reading changes nothing.
func TestAnyStatementMeetsAnyMark(t *testing.T) {
	read := 0
	for seed := range uint64(1500) {
		d := dice{rand.New(rand.NewPCG(seed, 1))}
		p := &model.Puzzle{Grid: model.NewGrid(4), Stored: pick(d, nil, []string{"1", "2", "3", "4", "3", "4", "1", "2", "2", "1", "4", "3", "4", "3", "2", "1"})}
		var said []statements.Statement
		for range 12 {
			p.Drawing, said = append(p.Drawing, d.figure()), append(said, d.statement())
		}
		for range d.IntN(3) {
			p.Clues = append(p.Clues, d.clue())
		}
		drawn := marks.Find(p)
		state := func() string {
			text := statements.Text{Sentences: []statements.Sentence{{Text: "A rule.", Meaning: "a rule"}}, Statements: said}
			if err := join(t.Context(), p, area{regions: p.Regions}, text); err != nil {
				t.Fatal(err)
			}
			return fmt.Sprint(p.Clues, p.Unread, p.Assumed, p.Notices)
		}
		if first, second := state(), state(); first != second {
			t.Fatalf("seed %d:\n%s\n%s", seed, first, second)
		}
		for _, c := range p.Clues {
			if c.Read {
				if read++; slices.ContainsFunc(c.AllCells(), func(at model.Cell) bool { return !p.Contains(at) }) {
					t.Fatalf("seed %d: %v leaves the grid", seed, c)
				}
			}
		}
		for _, m := range drawn {
			if !accountedFor(p, m) {
				t.Fatalf("seed %d: nothing is said of the %v at %v", seed, m, m.Cells)
			}
		}
	}
	if read < 600 {
		t.Errorf("only %d clues were read, so little was tested", read)
	}
}

// accountedFor reports whether each cell of a mark is in one that was read or listed as unread.
func accountedFor(p *model.Puzzle, m *marks.Mark) bool {
	var cells []model.Cell
	for _, u := range p.Unread {
		cells = append(cells, u.Cells...)
	}
	for _, r := range p.Readings {
		cells = append(cells, r.Cells...)
	}
	return isSubset(m.Cells, marks.Sorted(cells))
}
