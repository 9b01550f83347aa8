package script_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

var (
	solved = model.Solution{Digits: [][]int{{1, 2, 3, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}}}
	marks  = []model.Mark{
		{Shape: "cage", Colour: "black", Name: "cage", Cells: []model.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 1}}, Number: 3, Numbered: true},
		{Shape: "cage", Colour: "black", Name: "cage", Cells: []model.Cell{{Row: 1, Column: 0}, {Row: 1, Column: 1}}, Number: 6, Numbered: true},
		{Shape: "line", Colour: "grey", Traits: []string{"dashed"}, Name: "dashed grey line", Cells: []model.Cell{{Row: 3, Column: 0}}},
	}
)

// fault is the error that a script gives when it is loaded or run.
func fault(t *testing.T, source string) *script.Error {
	t.Helper()
	s, err := script.Load("rule.star", source, model.NewGrid(4), marks)
	if err == nil {
		_, err = script.Run(context.Background(), &s, solved)
	}
	var own *script.Error
	if !errors.As(err, &own) {
		t.Fatalf("%.60q: got %v, want an error of the script's", source, err)
	}
	return own
}

func TestAFailureNamesItsLineMarkAndDigits(t *testing.T) {
	s, err := script.Load("rule.star", "for cage in marks('cage'):\n    require(killer(digits(cage.cells), cage.number), cage)", model.NewGrid(4), marks)
	if err != nil {
		t.Fatal(err)
	}
	failures, err := script.Run(context.Background(), &s, solved)
	if err != nil || len(failures) != 1 || failures[0].Line != 2 || failures[0].Mark != 1 || !slices.Equal(failures[0].Digits, []int{3, 4}) {
		t.Fatalf("got %+v, %v", failures, err)
	}
	if s.Checker.Holds(&s, solved) {
		t.Error("the script holds")
	}
	if s.Waived = []model.Demand{failures[0].Demand}; !s.Checker.Holds(&s, solved) {
		t.Error("the waiver is not honoured")
	}
}

func TestTheSurveySeesPastAFailingStep(t *testing.T) {
	source := "sudoku(digits=range(0, 4), boxes=False)\nmarks('dashed ' + 'gray line')\n[][digit[R1C1]]\nexplains('one', 'two')\nmarks('cage')"
	s, err := script.Load("rule.star", source, model.NewGrid(4), marks)
	if err != nil || !slices.Equal(s.Explains, []string{"one", "two"}) || !slices.Equal(s.Taken, []int{0, 1, 2}) {
		t.Fatalf("got %v, %v, %v", s.Explains, s.Taken, err)
	}
	if g := s.Grid; g == nil || g.Low != 0 || g.High != 3 || g.Regions != nil || g.FreeLines {
		t.Errorf("the grid is %+v", g)
	}
	if e := script.Unmatched(&s, "two"); e.Line != 4 || e.Column != 17 {
		t.Errorf("the words are placed at %v", e)
	}
}

func TestErrorsSayWhatToWrite(t *testing.T) {
	for source, want := range map[string]string{
		"require(1 < 2 < 3)":             "a < b and b < c",
		"x = 2 ** 3":                     "pow(x, n)",
		"require(cell(1, 1) is None)":    "== None",
		"x = 4 / 2":                      "//",
		"x = 0.5":                        "no fractions",
		"x = {1, 2}":                     "set([1, 2])",
		"x = {c for c in cells}":         "set([",
		"x = sum(c.row for c in cells)":  "square brackets",
		"x = [1].count(1)":               "count(items, x)",
		"x = True + 1":                   "int(condition)",
		"while True:\n    pass":          "for loop",
		"import itertools":               "imports nothing",
		"load('x', 'y')":                 "imports nothing",
		"x = neighbors(R1C1)":            "did you mean neighbours?",
		"x = digit[r1c1]":                "did you mean R1C1?",
		"x = digit(R1C1)":                "digit[c]",
		"x = R1C1 + 1":                   "digit[c]",
		"x = R1C1.col":                   ".column",
		"x = digits(marks('cage')[0])":   "mark.cells",
		"x = marks('blue line')":         `it has "black cage", "grey line"`,
		"def f():\n    f()\nf()":         "write a loop",
		"x = [c for c in 'abc']":         "elems()",
		"if digit[R1C1] = 1:\n    pass":  "==",
		"x = 'this is it' +":             "want primary expression",
		"x = f'{1}'":                     "f-strings",
		"x = ray(R1C1, 'up')":            `"NE"`,
		"sudoku(digits=range(-1, 3))":    "from 0 to 31",
		"x = list(map(str, [1]))":        "for x in items",
		"for c in cells\n    pass":       "a colon",
		"if True:\npass":                 "indent the lines",
		"x = (1":                         "never closed",
		"x = “cage”":                     "straight quotes",
		"if True:\n    pass\nelse if x:": "elif",
		"else:\n    pass":                "belongs to an if",
		"x = (y := 1)":                   "a line of its own",
		"def f(a: int):\n    pass":       "annotations",
		"a, *b = cells":                  "items[1:]",
		"x = 1\nx++\n":                   "+= 1",
		"x = sum(cells)":                 "digit[c]",
		"x = digit['R1C1']":              "without quotes",
		"x = digits(R1C1)":               "for one cell",
		"x = digit[cell(0, 1)]":          "off the grid",
		"digit[R1C1] = 3":                "only checks",
		"count = 0\ncount([], 1)":        "rename it",
		"x = max([], default=0)":         "items + [0]",
		"x = product([1], [2])":          "every pairing",
		"x = permutations([1], 1)":       "combinations(",
		"x = prod([1])":                  "product(items)",
		"x = Counter([1])":               "count(items, x)",
		"x = isinstance(1, int)":         "type(x)",
		"x = next([])":                   "[0]",
		"x = float(1)\nrequire(x * 0.5)": "no fractions",
	} {
		if e := fault(t, source); !strings.Contains(e.Message, want) || e.Line == 0 || e.Limit {
			t.Errorf("%q: got %v, want %q", source, e, want)
		}
	}
	if e := fault(t, "x = 1\nfor c in cells\n    pass"); e.Line != 2 || e.Column != 15 {
		t.Errorf("a missing colon is at %d:%d", e.Line, e.Column)
	}
	if e := fault(t, "x = 1\x00\nrequire(False)"); !strings.Contains(e.Message, "NUL") {
		t.Errorf("a NUL gives %v", e)
	}
	const want = "rule.star:2:7: there are no fractions; // divides whole numbers, or multiply out, as in 2 * a == b\n    y = x / 2 #  [31m\n          ^"
	if got := fault(t, "x = 1\r\ny = x / 2 # \x1b[31m\r\n").Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestGreedIsRefused(t *testing.T) {
	const doubled = "\nfor _ in range(100):\n    "
	for _, source := range []string{
		`x = "x" * 900000000`,
		`x = 900000000 * [0]`,
		"x = [0]\nx *= 900000000",
		"x = [[0]]\nx[0] *= 900000000",
		"x = [0]" + doubled + "x = x + x",
		"x = [0]" + doubled + "x += x",
		"x = [0]" + doubled + "x.extend(x)",
		"x = [0]" + doubled + "getattr(x, 'extend')(x)",
		"x = 'ab'" + doubled + "x += x",
		"x = 'aa'" + doubled + "x = x.replace('a', x)",
		"x = 'aa'" + doubled + "x = x.join([x, x])",
		"x = 'aa'" + doubled + "x = '%s%s' % (x, x)",
		"x = 3" + doubled + "x *= x",
		"x = (0,)" + doubled + "x = (x, x)\ny = {x: 1}",
		"x = [0]" + doubled + "x = [x, x]\ny = str(x)",
		"x = [0]\nx.append(x)\ny = x == x",
		"x = list(range(900000000))",
		"x = max(*range(900000000))",
		"x = []\nx += range(900000000)",
		"x = [{} for _ in range(900000000)]",
		"for i in range(900000000):\n    pass",
		"x = 1\n" + strings.Repeat("# padding\n", script.MaxBytes/10+1),
	} {
		if e := fault(t, source); !e.Limit {
			t.Errorf("%.60q: got %v, want a refusal", source, e)
		}
	}
}

func TestARunStopsWithItsContext(t *testing.T) {
	s, err := script.Load("rule.star", "for i in range(100000 * digit[R1C1]):\n    pass", model.NewGrid(4), nil)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := script.Run(ctx, &s, solved); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEveryNameIsDescribedAndLoads(t *testing.T) {
	for _, n := range script.Names() {
		if _, err := script.Load("rule.star", "x = "+n.Name, model.NewGrid(4), nil); err != nil || !strings.HasSuffix(n.Description, ".") {
			t.Errorf("%s: %q, %v", n.Name, n.Description, err)
		}
	}
}
