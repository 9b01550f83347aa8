package formats_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// exercise holds whatever decodes to what every puzzle must do: it can be
// drawn, and written in each format as a document that reads back.
func exercise(t *testing.T, input string) {
	p, err := formats.Decode(input)
	if err != nil {
		if refused, ok := errors.AsType[*formats.Error](err); !ok || refused.Code == "" || refused.Message == "" {
			t.Fatalf("the error %#v names no cause", err)
		}
		return
	}
	formats.Picture(p)
	for _, to := range writable {
		e, err := formats.Encode(p, to)
		if errors.Is(err, limits.ErrTooLarge) {
			continue
		} else if err != nil {
			t.Fatalf("to %s: %v", to, err)
		}
		back, err := formats.Decode(e.Document)
		if err != nil {
			t.Fatalf("what was written as %s cannot be read: %v\n%s", to, err, e.Document)
		}
		kept := to == formats.JSON || string(to) == p.Source.Format
		if diff := differences(declared(back), declared(p)); kept && len(e.Lost) == 0 && diff != "" {
			t.Fatalf("written as %s, the puzzle changes:%s", to, diff)
		}
	}
}

// declared lists the clues that do not come from the drawing or the text.
func declared(p *model.Puzzle) (keys []string) {
	for _, c := range p.Clues {
		if c.Loose = c.Loose && !c.Borrowed; !c.Read {
			keys = append(keys, c.Key())
		}
	}
	return keys
}

// oddities have what gridlint reads and never writes.
var oddities = map[formats.Format][]string{
	formats.FPuzzles: {
		board(4, `"ruleset":"Normal sudoku rules apply. Purple lines are renbans.","line":[{"lines":[["R1C1","R2C2"]],"outlineC":"#F067F0","width":0.4}]`),
		board(3, `"cage":[{"cells":["R1C1"],"value":"FOW"},{"cells":[],"value":"solution: 123"}],"fogofwar":["R2C2"],"metadata":{"bgimage":"x","norowcol":true}`,
			`{"c":2,"cArray":["red",3],"value":"A","given":true}`, `{"region":null,"value":2,"cornerPencilMarks":[1]}`),
	},
	formats.SudokuMaker: {
		maker(`[{"type":404,"lines":[[0,1,2,3],[2,11,20,29]]},{"type":300,"thermometers":[[0,1,2],[1,10]],"solverIgnored":true},{"type":1000,"disabled":false}]`),
		maker(`[{"type":2002,"params":[{"type":"arrow","length":1,"angle":30,"stroke":"#000","strokeWidth":0.1},{"type":"text","text":"A"}],"symbols":[[1,1],[2.5,2,1,"grid"]]}]`),
		maker(`[{"type":4000,"triggers":{"1":[2]},"useDefaults":true},{"type":4001,"patterns":[3,4],"overrides":[1]},{"type":2001,"cages":[{"value":"FOW","cells":[1]}]}]`),
		`{"sudoku":{"type":"custom","width":2,"height":3,"minDigit":0,"cells":[{"value":1,"candidates":6}],"constraints":[],"export":{"sudokuPad":{"solution":{"type":"string","value":"12"}}}}}`,
	},
	formats.JSON: {
		own(`"margin":{"top":1},"drawing":[{"form":"line","points":[{"x":0,"y":0},{"x":1,"y":1}],"stroke":"#ff0000ff"}],"clues":[{"kind":"renban","cells":["R1C1"],"marks":[0]}]`),
		own(`"pencil":[{"cell":"R1C1","entry":"1","center":["2"]}],"source":{"format":"fpuzzles","document":"{}"}`),
	},
}

// documents are small puzzles that have every kind between them.
func documents(t testing.TB, format formats.Format) []string {
	all := slices.Clone(oddities[format])
	for kinds := range slices.Chunk(model.Kinds(), 3) {
		s := newSetter(len(all))
		s.Grid = model.NewGrid(4)
		all = append(all, encode(t, s.puzzle(kinds), format).Document)
	}
	return all
}

func fuzzDocuments(f *testing.F, format formats.Format) {
	for _, document := range documents(f, format) {
		f.Add(document)
	}
	f.Fuzz(exercise)
}

func FuzzFPuzzles(f *testing.F) { fuzzDocuments(f, formats.FPuzzles) }

func FuzzSudokuMaker(f *testing.F) { fuzzDocuments(f, formats.SudokuMaker) }

func FuzzJSON(f *testing.F) { fuzzDocuments(f, formats.JSON) }

// valuesOf lists every value inside a value.
func valuesOf(parent gjson.Result) (values []gjson.Result) {
	if parent.Type == gjson.JSON {
		for _, value := range parent.ForEach {
			values = append(append(values, value), valuesOf(value)...)
		}
	}
	return values
}

var strangeValues = strings.Fields(`null true false 0 -1 1 2 3 31 40 0.5 1e9 -1e18 1e400 "" "0" "7" "?" "R0C0" "R9C9" "R-5C2" "R32767C1" [] [[]] [null] {} [{}]`)

// A fuzzer's edits seldom leave JSON valid, and these always do.
func TestDocumentsWithValuesOutOfPlace(t *testing.T) {
	for i, format := range []formats.Format{formats.FPuzzles, formats.SudokuMaker, formats.JSON} {
		s, seeds := newSetter(i), documents(t, format)
		for range 50 * *rounds {
			document := pick(s, seeds...)
			for range 1 + s.IntN(4) {
				values := valuesOf(gjson.Parse(document))
				old, other := pick(s, values...), pick(s, values...).Raw
				document = document[:old.Index] + pick(s, other, pick(s, strangeValues...)) + document[old.Index+len(old.Raw):]
			}
			if !t.Run(string(format), func(t *testing.T) { exercise(t, document) }) {
				t.Log(document)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	s := newSetter(0)
	s.Grid = model.NewGrid(4)
	for _, to := range writable[:3] {
		f.Add(encode(f, s.puzzle([]model.Kind{model.Killer}), to).Link)
	}
	f.Add(pack("A", "B") + "#puzzle1")
	f.Add(strings.Repeat("1 . | . 4\n", 4))
	f.Add("see <https://sudokupad.app/?puzzleid=scl%7Bce:[[,],[,]]%7D&setting-nogrid=1>")
	f.Fuzz(exercise)
}
