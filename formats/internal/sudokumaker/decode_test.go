package sudokumaker

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
)

func document(members string) string { return `{"formatVersion":"1.5.0","puzzle":{` + members + `}}` }

// fourByFour has boxes, and some more constraints.
func fourByFour(constraints string) string {
	return document(`"size":4,"constraints":[{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},` + constraints + `]`)
}

func decoded(t *testing.T, document string) *model.Puzzle {
	t.Helper()
	p, err := Decode(document)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// described writes the fields of each clue that are set, with R1C2 as 12.
func described(clues []model.Clue) string {
	var all []string
	for _, c := range clues {
		words := []string{string(c.Kind)}
		for _, field := range []any{c.Bulb, c.Cells, c.Groups, c.Value, c.Digits, c.Sets} {
			if text := strings.NewReplacer("R", "", "C", "").Replace(fmt.Sprint(field)); text != "[]" && text != "0" {
				words = append(words, text)
			}
		}
		if c.Blank {
			words = append(words, "blank")
		}
		if c.Strict {
			words = append(words, "strict")
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, "; ")
}

var typeTests = []struct{ constraints, want string }{
	{`{"type":10},{"type":11},{"type":12},{"type":13},{"type":14},{"type":15}`,
		"negative-diagonal; positive-diagonal; anti-king; anti-knight; disjoint-groups; negative-difference 1"},
	{`{"type":16,"groups":[16,2,12]},{"type":16,"groups":[6,24]}`, "global-entropy; global-entropy [[1 2] [3 4]]"},
	{`{"type":100,"cells":[1,4]},{"type":101,"cells":[15]}`, "even [12]; even [21]; odd [44]"},
	{`{"type":102,"cells":[1]},{"type":103,"cells":[2]}`, "maximum [12]; minimum [13]"},
	{`{"type":200,"clues":[{"edge":1,"value":1},{"edge":4,"value":2},{"edge":27},{"edge":23}]}`,
		"difference [11 12] 1; difference [11 21] 2; difference [43 44] 1; difference [34 44] 1"},
	{`{"type":200,"clues":[{"edge":1}],"negative":[1],"overrideNegativeRatios":false},{"type":201,"clues":[{"edge":2}],"negative":[2]}`,
		"difference [11 12] 1; negative-difference 1; ratio [12 13] 2; negative-ratio 2 strict"},
	{`{"type":202,"clues":[{"edge":9,"value":5}],"negative":[5,10]}`, "xv [21 22] 5; negative-xv 5; negative-xv 10"},
	{`{"type":300,"thermometers":[[0,1,2],[1,5]]},{"type":300,"slow":true,"thermometers":[[2,3]]}`,
		"thermometer [11 12 13]; thermometer [11 12 22]; slow-thermometer [13 14]"},
	{`{"type":301,"cages":[{"cells":[0,1],"value":5},{"cells":[2,3],"value":0}]}`, "killer [11 12] 5; killer [13 14] blank"},
	{`{"type":302,"groups":[[0,10],[11,1]]}`, "clone [[11 12] [33 34]]"},
	{`{"type":303,"clues":[{"corner":7,"digits":[1,1]}]}`, "quadruple [12 13 22 23] [1 1]"},
	{`{"type":304,"cages":[{"cells":[0,1],"value":"1203"}]}`, "look-and-say [11 12] [1 2 0 3]"},
	{`{"type":305,"cells":[0,6]},{"type":306,"cells":[1,7]}`, "extra-region [11 23]; counting-circles [12 24]"},
	{`{"type":400,"lines":[[0,1],[14,15],[2,1]]}`, "renban [11 12 13]; renban [43 44]"},
	{`{"type":400,"lines":[[0,1,2],[1,5]]},{"type":400,"lines":[[5,6]]}`, "renban [11 12 13 12 22]; renban [22 23]"},
	{`{"type":401,"lines":[[0,1]]},{"type":401,"lines":[[2,3]],"minDifference":2}`, "whisper [11 12] 5; whisper [13 14] 2"},
	{`{"type":402,"lines":[[0,5],[5,10]]},{"type":405,"lines":[[0,1,2]]}`, "palindrome [11 22]; palindrome [22 33]; sequence [11 12 13]"},
	{`{"type":403,"lines":[[0,1,2]]},{"type":407,"lines":[[4,5,6]]},{"type":409,"lines":[[8,9,10]]}`,
		"between [11 12 13]; lockout [21 22 23] 2; double-arrow [31 32 33]"},
	{`{"type":404,"lines":[[1,2,6],[6,5,1]]}`, "region-sum [12 13 23 22 12]"},
	{`{"type":404,"lines":[[0,1,2,6,5]],"singleRegionTotals":true}`, "region-total [11 12 13 23 22]"},
	{`{"type":404,"lines":[[4,5,6],[5,9]]}`, "region-total [21 22 23 22 32]"},
	{`{"type":404,"lines":[[0,1,2,6,5],[6,10]]}`, "equal-sums [[11 12] [13 23] [22] [33]]"},
	{`{"type":406,"lines":[[0,1]],"groups":[682,340]},{"type":406,"lines":[[2,3]],"groups":[584,146,292]},{"type":406,"lines":[[4,5]],"groups":[2,12,16]}`,
		"parity [11 12]; modular [13 14]; entropic [21 22]"},
	{`{"type":406,"lines":[[0,1]],"groups":[18,12]}`, "digit-sets [11 12] [[1 4] [2 3]]"},
	{`{"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,2,3],[0,4]]},{"bulbCells":[15],"arrows":[]}]}`,
		"arrow [11 12] [13 14]; arrow [11 12] [21]; arrow [44]"},
	{`{"type":500,"clues":[{"outerCell":1,"diagonal":-1,"value":7},{"outerCell":18,"diagonal":1,"value":3},{"outerCell":2,"diagonal":1}]}`,
		"little-killer [12 23 34] 7; little-killer [21 12] 3"},
	{`{"type":501,"clues":[{"outerCell":1,"value":0}]},{"type":502,"clues":[{"outerCell":11,"value":6},{"outerCell":35,"diagonal":-1,"value":1}]}`,
		"sandwich [11 21 31 41]; x-sum [14 13 12 11] 6; x-sum [44 33 22 11] 1"},
	{`{"type":503,"clues":[{"outerCell":12,"value":2}]},{"type":504,"clues":[{"outerCell":32,"value":3}]}`,
		"skyscraper [21 22 23 24] 2; numbered-room [42 32 22 12] 3"},
	{`{"type":600,"cells":[0]},{"type":601,"cells":[1]}`, "row-indexer [11]; column-indexer [12]"},
	{`{"type":1,"regions":[0,-1,0]}`, "extra-region [11 13]"},
	{`{"type":13,"disabled":true},{"type":1000,"disabled":true},{"type":9999,"disabled":true}`, ""},
}

func TestEachTypeGivesItsClues(t *testing.T) {
	var tested string
	for _, c := range typeTests {
		tested += c.constraints
		p := decoded(t, fourByFour(c.constraints))
		if got := described(p.Clues); got != c.want || len(p.Unread)+len(p.Notices) > 0 {
			t.Errorf("%s:\n got %s\nwant %s\n%v %v", c.constraints, got, c.want, p.Unread, p.Notices)
		}
	}
	for _, r := range rules {
		if name := fmt.Sprintf(`"type":%d`, r.number); !strings.Contains(tested, name+",") && !strings.Contains(tested, name+"}") {
			t.Errorf("type %d has no test", r.number)
		}
	}
}

func TestWhatCannotBeReadIsListed(t *testing.T) {
	for constraints, want := range map[string]string{
		`{"type":1000,"definition":{"name":"Doublers","backend":{"code":"for(;;);"}}}`: `unread the custom constraint "Doublers"`,
		`{"type":777}`:                                               "unread a constraint of type 777",
		`{"type":400,"lines":[],"wraps":true}`:                       "unread wraps: true",
		`{"type":13,"solverIgnored":true}`:                           "unread the anti-knight rule, which",
		`{"type":406,"lines":[[0,1]],"groups":[6,12]}`:               "unread a constraint of type 406",
		`{"type":2002,"params":[{"type":"star"}],"symbols":[[1,1]]}`: "unread a cosmetic symbol",
		`{"type":100,"cells":[16]}`:                                  "malformed one even cell cannot be read: the grid has no cell numbered 16",
		`{"type":200,"clues":[{"edge":8}]}`:                          "no edge numbered 8",
		`{"type":202,"clues":[{"edge":1,"value":7}]}`:                "where 5 or 10 belongs",
		`{"type":304,"cages":[{"cells":[0],"value":"123"}]}`:         "pairs of a count and a digit",
		`{"type":501,"clues":[{"outerCell":0,"value":1}]}`:           "does not look into the grid",
		`{"type":401,"lines":7}`:                                     `"lines" should be a list`,
	} {
		p := decoded(t, fourByFour(constraints))
		var got string
		for _, u := range p.Unread {
			got += "unread " + u.Text
		}
		for _, n := range p.Notices {
			got += "malformed " + n.Message
		}
		if !strings.Contains(got, want) || len(p.Clues) > 0 {
			t.Errorf("%s: got %q and %v, want %q", constraints, got, p.Clues, want)
		}
	}
}

func TestGrids(t *testing.T) {
	for members, want := range map[string]string{
		``:                          "9x9 1-9 free false, 0 regions, 0 doubts",
		`"type":"custom","width":6`: "9x6 1-9 free true, 0 regions, 1 doubts",
		`"type":"custom","width":2,"height":2,"minDigit":0,"maxDigit":3,"constraints":[{"type":2003},{"type":1,"regions":[5,5,-1,0]}]`: "2x2 0-3 free false, 2 regions, 0 doubts",
	} {
		p := decoded(t, document(members))
		if got := fmt.Sprintf("%dx%d %d-%d free %t, %d regions, %d doubts", p.Rows, p.Columns, p.Low, p.High, p.FreeLines, len(p.Regions), len(p.Assumed)); got != want {
			t.Errorf("%s: got %s, want %s", members, got, want)
		}
	}
}

func TestWorkingAndSolution(t *testing.T) {
	const (
		partly = `"size":2,"cells":[{"value":1,"given":true},{"value":2},null,{"candidates":6}]`
		wholly = `"size":2,"cells":[{"value":1,"given":true},{"value":2},{"value":2},{"value":1}]`
	)
	for members, want := range map[string]string{
		partly: "[] [{R1C2 2 [] []} {R2C2  [1 2] []}]",
		wholly: "[1 2 2 1] []",
		partly + `,"export":{"sudokuPad":{"useIncompleteGridAsSolution":true}}`:          "[1 2 . .] [{R2C2  [1 2] []}]",
		partly + `,"export":{"sudokuPad":{"solution":{"type":"string","value":"1221"}}}`: "[1 2 2 1] [{R1C2 2 [] []} {R2C2  [1 2] []}]",
		wholly + `,"export":{"sudokuPad":{"solution":{"type":"none"}}}`:                  "[] [{R1C2 2 [] []} {R2C1 2 [] []} {R2C2 1 [] []}]",
	} {
		p := decoded(t, document(members))
		for _, q := range []*model.Puzzle{p, decoded(t, encoded(t, p))} {
			if got := fmt.Sprint(q.Stored, q.Pencil); got != want || described(q.Clues) != "given [11] 1" {
				t.Errorf("%s: got %s and %v, want %s", members, got, q.Clues, want)
			}
		}
	}
}

func TestTheFirstVersionHasNoZero(t *testing.T) {
	const puzzle = `{"size":4,"cells":[{"value":0,"given":true}],"constraints":[{"type":502,"clues":[{"outerCell":1,"value":0}]}]}`
	for version, want := range map[string]int{"1.0.0": 0, "1.1.0": 2} {
		if p := decoded(t, `{"formatVersion":"`+version+`","sudoku":`+puzzle+`}`); len(p.Clues) != want {
			t.Errorf("version %s gives %v", version, p.Clues)
		}
	}
}

func TestFog(t *testing.T) {
	for constraints, want := range map[string]string{
		`{"type":4001,"patterns":[]}`: "&{[] [{[] []}]}",
		`{"type":4001,"patterns":[0]},{"type":4001,"overrides":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]}`: "&{[] [{[R1C1] [R1C1]}]}",
		`{"type":4000}`:               "&{[] []}",
		`{"type":4000,"cells":[5,1]}`: "&{[R1C2 R2C2] []}",
		`{"type":2001,"cages":[{"value":"foglight","cells":[15]},{"value":"FOW","cells":[0]}]}`:                                  "&{[R1C1 R1C2 R2C1 R2C2 R4C4] []}",
		`{"type":4000,"triggers":{"1":[2]}}`:                                                                                     "&{[] [{[R1C2] [R1C3]}]}",
		`{"type":4001,"triggers":[{"label":"A","cells":[0,1]}],"effects":[{"label":"A","cells":[3]},{"label":"A","cells":[2]}]}`: "&{[] [{[R1C1 R1C2] [R1C3 R1C4]}]}",
		`{"type":4001,"patterns":[0,3],"overrides":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]}`:                                       "&{[] [{[R1C1] [R1C1 R2C3 R3C2]}]}",
	} {
		if p := decoded(t, fourByFour(constraints)); fmt.Sprint(p.Fog) != want || len(p.Drawing) > 0 {
			t.Errorf("%s: got %v, want %s", constraints, p.Fog, want)
		}
	}
}

func TestCluesKeepTheirColours(t *testing.T) {
	for constraints, want := range map[string]string{
		`{"type":401,"lines":[[0,1]],"style":{"color":"#123456","thickness":0.2}}`: "#123456ff",
		`{"type":300,"thermometers":[[0,1]],"style":{"color":"#ff0000"}}`:          "#ff0000ff",
		`{"type":305,"cells":[0,1],"style":{"color":"#00000000"}}`:                 "#00000000",
	} {
		p := decoded(t, fourByFour(constraints))
		for _, q := range []*model.Puzzle{p, decoded(t, encoded(t, p))} {
			if got := mainColor(q.Drawing).String(); got != want || len(q.Drawing) == 0 || len(q.Clues[0].Marks) != len(q.Drawing) {
				t.Errorf("%s: got %s, with marks %v of %d", constraints, got, q.Clues[0].Marks, len(q.Drawing))
			}
		}
	}
}

func TestWhatTheSolverIgnoresIsOnlyDrawn(t *testing.T) {
	p := decoded(t, fourByFour(`{"type":301,"solverIgnored":true,"cages":[{"cells":[0,1],"value":12}]},{"type":12}`))
	if described(p.Clues) != "anti-king" || len(p.Drawing) != 1 || p.Drawing[0].Text != "12" || p.Drawing[0].Unique {
		t.Errorf("got %v and %+v", p.Clues, p.Drawing)
	}
}

func TestSymbols(t *testing.T) {
	p := decoded(t, fourByFour(`{"type":2002,"symbols":[[0.5,1.5],[2,1.5,1],[3,3,2,"grid"]],"params":[
		{"type":"ellipse","rx":0.25,"ry":0.25,"strokeWidth":0.125,"stroke":"#000","fill":"#fff"},
		{"type":"text","text":"V","size":1,"fill":"#f00"},
		{"type":"arrow","length":1,"headSize":0.25,"angle":90,"strokeWidth":0.125,"stroke":"#000"}]}`))
	const want = "shape under {0.5 1.5} [] 0.625 0.3125 ;shape over {2 1.5} [] 0.25 0 V;arrow grid {0 0} [{3 2.5} {3 3.5}] 0 0 ;"
	for _, q := range []*model.Puzzle{p, decoded(t, encoded(t, p))} {
		var got string
		for _, f := range q.Drawing {
			got += fmt.Sprintf("%s %s %v %v %v %v %s;", f.Form, f.Layer, f.Center, f.Points, f.Width, f.Radius, f.Text)
		}
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
