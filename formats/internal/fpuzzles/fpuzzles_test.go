package fpuzzles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

const emptyRow = "[{},{},{},{}]"

func fourByFour(members string) string {
	return `{"size":4,"grid":[` + strings.Repeat(emptyRow+",", 3) + emptyRow + `],` + members + `}`
}

func decoded(t *testing.T, document string) *model.Puzzle {
	t.Helper()
	p, err := Decode(document)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestKeysGiveTheirClues(t *testing.T) {
	const edge, line = `"cells":["R1C1","R1C2"]`, `"lines":[["R1C1","R1C2","R1C3"]]`
	for members, want := range map[string]string{
		`"difference":[{` + edge + `}],"ratio":[{` + edge + `,"value":"3"}],"negative":["ratio"]`: "[white dot between R1C1 and R1C2 black dot 3 between R1C1 and R1C2 ban on neighbours in a ratio of 3]",
		`"xv":[{` + edge + `,"value":"v"},{` + edge + `}]`:                                        "[XV mark 5 between R1C1 and R1C2 XV mark between R1C1 and R1C2]",
		`"killercage":[{` + edge + `,"value":"0"},{` + edge + `,"value":"?"},{"cells":[]}]`:       "[killer cage at R1C1 killer cage at R1C1]",
		`"dutchwhispers":[{` + line + `}],"lockout":[{` + line + `}]`:                             "[whisper line 1 from R1C1 to R1C3 lockout line 2 from R1C1 to R1C3]",
		`"littlekillersum":[{"cell":"R5C1","direction":"UR","cells":["R1C1"],"value":"6"}]`:       "[little killer 6 from R4C2 going NE]",
		`"xsum":[{"cell":"r2c5","value":7}]`:                                                      "[X-sum 7 from R2C4 going W]",
		`"columnindexer":[{` + edge + `}]`:                                                        "[column indexer at R1C1 column indexer at R1C2]",
		`"compass":[{"cell":"R1C1","direction":"se"}],"ternarycage":[{` + edge + `}]`:             "[compass cell SE at R1C1 ternary cage at R1C1]",
		`"diagonal+":true,"antiking":false,"metadata":{"antiknight":true},"disabledlogic":["x"]`:  "[positive diagonal anti-knight rule]",
	} {
		if p := decoded(t, fourByFour(members)); fmt.Sprint(p.Clues) != want || len(p.Unread)+len(p.Notices) > 0 {
			t.Errorf("%s:\n got %v\nwant %s\n%v %v", members, p.Clues, want, p.Unread, p.Notices)
		}
	}
}

func TestWhatCannotBeReadIsListedAndOutlastsWriting(t *testing.T) {
	for members, want := range map[string]string{
		`"prime":[{"cell":"R1C1"}]`:                            "unread prime",
		`"odd":[{"cell":"R1C1","negated":true}]`:               "unread negated: true in odd",
		`"renban":[{"lines":[["R1C1"]],"value":"3"}]`:          `unread value: "3" in renban`,
		`"gridlint":{"version":2}`:                             "unread gridlint (version 2",
		`"odd":[{"cell":"A1"}]`:                                `"A1" is not a cell name`,
		`"odd":"R1C1"`:                                         `"odd" should be a list`,
		`"xv":[{"cells":["R1C1","R1C2"],"value":"L"}]`:         "where X or V belongs",
		`"ratio":[{"cells":["R1C1"]}]`:                         "2 expected",
		`"clone":[{"cells":["R1C1"],"cloneCells":[]}]`:         "0 clone cells",
		`"sandwichsum":[{"cell":"R0C0","value":"3"}]`:          "does not look into the grid",
		`"littlekillersum":[{"cell":"R0C0","direction":"up"}]`: "UL, UR, DL or DR",
	} {
		p := decoded(t, fourByFour(members))
		again, _ := Encode(p)
		for _, q := range []*model.Puzzle{p, decoded(t, again)} {
			var got []string
			for _, u := range q.Unread {
				got = append(got, "unread "+u.Text)
			}
			for _, n := range q.Notices {
				got = append(got, n.Message)
			}
			if len(got) != 1 || !strings.Contains(got[0], want) {
				t.Errorf("%s: got %q, want %q", members, got, want)
			}
		}
	}
}

func TestTwinsAreMarksOfTheirClues(t *testing.T) {
	const path = `"lines":[["R1C1","R1C2"]]`
	for members, want := range map[string]string{
		`"renban":[{` + path + `}],"line":[{"lines":[["R4C1","R4C2"]]},{` + path + `,"fromConstraint":"Renban"}]`: "[1]",
		`"renban":[{` + path + `}],"line":[{` + path + `,"isNewConstraint":true},{` + path + `}]`:                 "[0]",
		`"renban":[{` + path + `}],"line":[{` + path + `,"fromConstraint":"Nabner"}]`:                             "[]",
		`"palindrome":[{` + path + `}],"line":[{` + path + `}]`:                                                   "[]",
	} {
		if got := fmt.Sprint(decoded(t, fourByFour(members)).Clues[0].Marks); got != want {
			t.Errorf("%s: marks %s, want %s", members, got, want)
		}
	}
}

func TestEveryFigureWrittenForAClueIsItsMark(t *testing.T) {
	for _, p := range drawtest.Gallery() {
		document, _ := Encode(p)
		back := decoded(t, document)
		for i, f := range back.Drawing {
			if !slices.ContainsFunc(back.Clues, func(c model.Clue) bool { return slices.Contains(c.Marks, i) }) {
				t.Errorf("no clue has the figure %+v", f)
			}
		}
	}
}

func TestOnlyWhatTheAppCannotDrawGetsATwin(t *testing.T) {
	document, lost := Encode(drawtest.Puzzle(drawtest.Clue(model.Palindrome, "11 22", 0), drawtest.Clue(model.Renban, "31 32", 0), drawtest.Clue(model.Parity, "41 42", 0)))
	got := gjson.Get(document, "[palindrome.#,renban.#,line.#.fromConstraint,gridlint.clues.#.kind]").Raw
	if got != `[1,1,["Renban","parity"],["parity"]]` || len(lost) != 1 || !strings.HasPrefix(lost[0], "parity line") {
		t.Errorf("got %s, and lost %q", got, lost)
	}
}

func TestSolutionsAndFog(t *testing.T) {
	for members, want := range map[string]string{
		`"solution":[1,"2",3]`: "[1 2 3] <nil>",
		`"solution":"1,12"`:    "[1 12] <nil>",
		`"solution":[0,0,"."]`: "[] <nil>",
		`"solution":[1],"cage":[{"cells":[],"value":"solution: 43"}]`:        "[4 3] <nil>",
		`"fogofwar":["R1C1"],"cage":[{"cells":["R4C4"],"value":"FOGLIGHT"}]`: "[] &{[R1C1 R1C2 R2C1 R2C2 R4C4] []}",
		`"negative":["foglight"]`: "[] &{[] []}",
	} {
		if p := decoded(t, fourByFour(members)); fmt.Sprint(p.Stored, p.Fog) != want || len(p.Drawing) > 0 {
			t.Errorf("%s: got %v %v, want %s", members, p.Stored, p.Fog, want)
		}
	}
}

func TestAmendTouchesOnlyWhatChanged(t *testing.T) {
	source := fourByFour(`"odd":[{"cell":"r1c1"}],"mine":{"a":1.50},"cage":[{"cells":[],"value":"title: Old"},{"cells":[],"value":"solution: 4"}]`)
	was := decoded(t, source)
	if got, _ := Amend(was, was); got != source {
		t.Errorf("got %s", got)
	}
	p := *was
	p.Title, p.Stored = "New", nil
	if got, _ := Amend(&p, was); got != fourByFour(`"odd":[{"cell":"r1c1"}],"mine":{"a":1.50},"cage":[],"title":"New"`) {
		t.Errorf("got %s", got)
	}
}

// Each of these was opened in SudokuPad 0.589.
func TestCagesAreDataOnlyWhereSudokuPadTakesThemForIt(t *testing.T) {
	const one = `"cells":["R1C1"]`
	for members, want := range map[string]string{
		`"cage":[{"cells":[],"value":"rules: B"},{"cells":[],"value":"rules: C"}]`:         `"B\nC" no fog, 0 cages`,
		`"cage":[{` + one + `,"value":"rules: B","fontC":"#000000","outlineC":"#000000"}]`: `"B" no fog, 0 cages`,
		`"killercage":[{"cells":[],"value":"rules: B"}]`:                                   `"A\nB" no fog, 0 cages`,
		`"killercage":[{` + one + `,"value":"FOW"}]`:                                       `"A" no fog, 1 cages`,
		`"killercage":[{` + one + `,"value":"FOGLIGHT"}]`:                                  `"A" fog, 0 cages`,
		`"cage":[{"cells":["R1C1","R1C2"],"value":"FOW"}]`:                                 `"A" no fog, 1 cages`,
		`"cage":[{` + one + `,"value":"fow"}]`:                                             `"A" no fog, 1 cages`,
	} {
		p := decoded(t, fourByFour(`"ruleset":"A",`+members))
		if got := fmt.Sprintf("%q %s, %d cages", p.Rules, map[bool]string{true: "fog", false: "no fog"}[p.Fog != nil], len(p.Drawing)); got != want {
			t.Errorf("%s: got %s, want %s", members, got, want)
		}
	}
}
