package solve

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// plainLoop is a built-in rule as a setter would write it, with no bundled rule function.
type plainLoop struct {
	kind   model.Kind
	shape  string
	source string
}

var plainLoops = []plainLoop{
	{model.Killer, "cage", `
for cage in marks("cage"):
    total, seen = 0, []
    for d in digits(cage.cells):
        require(d not in seen, cage)
        seen.append(d)
        total += d
    require(cage.number == None or total == cage.number, cage)`},
	{model.Thermometer, "thermometer", `
for thermometer in marks("thermometer"):
    for a, b in pairs(thermometer.cells):
        require(digit[a] < digit[b], thermometer)`},
	{model.Whisper, "line", `
for line in marks("line"):
    for a, b in line.links:
        require(abs(digit[a] - digit[b]) >= line.number, line)`},
	{model.Sandwich, "outside clue", `
for clue in marks("outside clue"):
    inside, total = False, 0
    for d in digits(clue.cells):
        if d == all_digits[0] or d == all_digits[-1]:
            inside = not inside
        elif inside:
            total += d
    require(clue.number == None or total == clue.number, clue)`},
}

// rewrite puts the script in place of the puzzle's clues of the kind.
func (l plainLoop) rewrite(b *testing.B, p *model.Puzzle) *model.Puzzle {
	var kept []model.Clue
	var marks []model.Mark
	for _, c := range p.Clues {
		if c.Kind != l.kind || c.Loose {
			kept = append(kept, c)
			continue
		}
		marks = append(marks, model.Mark{Shape: l.shape, Cells: c.AllCells(), Paths: [][]model.Cell{c.Cells}, Number: c.Value, Numbered: !c.Blank})
	}
	s, err := script.Load("loop.star", l.source, p.Grid, marks)
	if err != nil {
		b.Fatal(err)
	}
	return p.WithClues(kept).WithScripts([]model.Script{s})
}

// among keeps the first puzzles that have one solution and several clues of the kind.
func (l plainLoop) among(b *testing.B, puzzles []*model.Puzzle) (kept []*model.Puzzle) {
	const most, fewestClues = 25, 2
	for _, p := range puzzles {
		own := slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool { return c.Kind != l.kind || c.Loose })
		if len(kept) == most || len(own) < fewestClues {
			continue
		}
		if r, err := Count(b.Context(), p, Options{Effort: 5000}); err == nil && r.Exact && r.Count == 1 {
			kept = append(kept, p)
		}
	}
	return kept
}

// examplePuzzles lists the fixtures, and for each 9x9 a sandwich puzzle with its solution.
func examplePuzzles(b *testing.B) (puzzles []*model.Puzzle) {
	for _, f := range fixtures.All() {
		p, err := formats.Decode(f.Input)
		if err != nil {
			b.Fatal(err)
		}
		puzzles = append(puzzles, p)
		if r, _ := Count(b.Context(), p, Options{}); f.Status == "ok" && p.Rows == 9 {
			puzzles = append(puzzles, sandwiches(b, p.Grid, r.Solutions[0]))
		}
	}
	return puzzles
}

// sandwiches has a clue on each row and column, and gives digits until the solution is the only one.
func sandwiches(b *testing.B, g model.Grid, s model.Solution) *model.Puzzle {
	p := &model.Puzzle{Grid: g}
	for i := range g.Rows {
		for _, at := range []model.Cell{{Row: i, Column: -1}, {Row: -1, Column: i}} {
			clue := model.Clue{Kind: model.Sandwich, At: at, Heading: g.Facing(at), Cells: g.Ray(at, g.Facing(at))}
			for len(p.WithClues([]model.Clue{clue}).Broken(s)) > 0 {
				clue.Value++
			}
			p.Clues = append(p.Clues, clue)
		}
	}
	for _, c := range newSetter(g, 1).shuffled() {
		if r, _ := Count(b.Context(), p, Options{}); r.Count == 1 {
			break
		}
		p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{c}, Value: s.Digits[c.Row][c.Column]})
	}
	return p
}

func publishedPuzzles(b *testing.B) (puzzles []*model.Puzzle) {
	folder := os.Getenv("GRIDLINT_CORPUS")
	if folder == "" {
		b.Skip("GRIDLINT_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(folder, "archive.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	for lines := json.NewDecoder(file); lines.More(); {
		var c struct{ Link string }
		if err := lines.Decode(&c); err != nil {
			b.Fatal(err)
		}
		if p, err := formats.Decode(c.Link); err == nil && len(p.Unread)+len(p.Scripts) == 0 {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

// proofTime times one proof that there is one solution.
func proofTime(b *testing.B, p *model.Puzzle) float64 {
	start := time.Now()
	if r, err := Count(b.Context(), p, Options{}); err != nil || r.Count != 1 {
		b.Fatalf("%q has %d solutions: %v", p.Title, r.Count, err)
	}
	return time.Since(start).Seconds()
}

// BenchmarkPlainLoops sets scripts against the built-in rules, from compiling to the
// proof. Its figures are geometric means over the puzzles, of each one's best time.
func BenchmarkPlainLoops(b *testing.B) {
	b.Run("examples", func(b *testing.B) { comparePlainLoops(b, examplePuzzles(b)) })
	b.Run("published", func(b *testing.B) { comparePlainLoops(b, publishedPuzzles(b)) })
}

func comparePlainLoops(b *testing.B, all []*model.Puzzle) {
	for _, loop := range plainLoops {
		b.Run(string(loop.kind), func(b *testing.B) {
			var forms [2][]*model.Puzzle
			for _, p := range loop.among(b, all) {
				forms[0], forms[1] = append(forms[0], p), append(forms[1], loop.rewrite(b, p))
			}
			n := len(forms[0])
			if n == 0 {
				b.Fatal("no puzzle has the rule")
			}
			best := slices.Repeat([][2]float64{{math.Inf(1), math.Inf(1)}}, n)
			for b.Loop() {
				for i := range best {
					for form, puzzles := range forms {
						best[i][form] = min(best[i][form], proofTime(b, puzzles[i]))
					}
				}
			}
			builtIn, scripted := 1.0, 1.0
			for _, times := range best {
				builtIn *= math.Pow(1000*times[0], 1/float64(n))
				scripted *= math.Pow(1000*times[1], 1/float64(n))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(n), "puzzles")
			b.ReportMetric(builtIn, "built-in-ms")
			b.ReportMetric(scripted, "script-ms")
			b.ReportMetric(scripted/builtIn, "ratio")
		})
	}
}

// BenchmarkCompileScript goes from a script's text to a solver that has propagated once.
func BenchmarkCompileScript(b *testing.B) {
	examples := examplePuzzles(b)
	for _, loop := range plainLoops {
		p := loop.among(b, examples)[0]
		b.Run(string(loop.kind), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, possible := Propagate(loop.rewrite(b, p)); !possible {
					b.Fatal("the script leaves no solution")
				}
			}
		})
	}
}
