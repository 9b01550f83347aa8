package formats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/likeness"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var (
	red     = model.Color{R: 255, A: 255}
	editors = []formats.Format{formats.FPuzzles, formats.SudokuMaker}
)

// sketched is a SudokuPad puzzle as it is published: some lists of items, and a paragraph.
func sketched(t *testing.T, rules, lists string) *model.Puzzle {
	t.Helper()
	empty := encode(t, drawtest.Puzzle(), formats.SudokuPad).Document
	return decode(t, fmt.Sprintf(`{"cells":%s,"regions":%s,"metadata":{"rules":%q},%s}`,
		gjson.Get(empty, "cells").Raw, gjson.Get(empty, "regions").Raw, "Normal sudoku rules apply. "+rules, lists))
}

func stroke(color string, thickness int, points string) string {
	return fmt.Sprintf(`{"color":%q,"thickness":%d,"wayPoints":%s}`, color, thickness, points)
}

func disc(color string, size float64, center string) string {
	return fmt.Sprintf(`{"center":%s,"width":%g,"height":%[2]g,"rounded":true,"backgroundColor":%q}`, center, size, color)
}

const (
	renbanRule  = "Digits on a purple line form a consecutive set in any order. "
	whisperRule = "Adjacent digits on a purple line differ by at least 2. "
	elbow       = "[[0.5,0.5],[0.5,2.5],[2.5,2.5]]"
)

func TestAConversionKeepsWhatASolverSees(t *testing.T) {
	for name, c := range map[string][2]string{
		"a white outline under its line": {renbanRule, `"lines":[` + stroke("#FFFFFF", 22, elbow) + "," + stroke("#D23BE7", 10, elbow) + "]"},
		"thermometers that the rules know by colour": {"Digits along a red thermometer increase from the bulb.",
			`"lines":[` + stroke("#E6261F", 12, elbow) + `],"underlays":[` + disc("#E6261FFF", 0.7, "[0.5,0.5]") + "]"},
		"dots that the rules know by colour": {"Digits separated by a red dot are in a ratio of 1:2.", `"overlays":[` + disc("#E6261FFF", 0.3, "[0.5,1]") + "]"},
		"lines that stop short of each other": {renbanRule,
			`"lines":[` + stroke("#D23BE7", 6, "[[0.5,0.5],[0.5,1.5],[1.25,1.5]]") + "," + stroke("#D23BE7", 6, "[[1.5,1.25],[1.5,0.5],[2.5,0.5]]") + "]"},
		"a diagonal with a rule that is drawn as a cage": {"The marked diagonal contains only 3 distinct digits.", `"lines":[` + stroke("#E6261F", 2, "[[0,0],[9,9]]") + "]"},
		"two rules on one line":                          {renbanRule + whisperRule, `"lines":[` + stroke("#D23BE7", 10, elbow) + "]"},
		"a total on a line":                              {"Digits along a line do not repeat and sum to 20.", `"lines":[` + stroke("#D23BE7", 10, elbow) + "]"},
	} {
		p := sketched(t, c[0], c[1])
		if len(p.Unread) > 0 || len(p.Clues) == 0 {
			t.Fatalf("%s: the clues are %v, and unread is %v", name, p.Clues, p.Unread)
		}
		for _, to := range editors {
			back := through(t, p, to)
			if changes := likeness.Phrases(likeness.Compare(p, back)); len(changes) > 0 {
				t.Errorf("%s: %s changes %q", name, to, changes)
			}
			if diff := differences(logic(back), logic(p)); diff != "" {
				t.Errorf("%s, through %s:%s", name, to, diff)
			}
		}
	}
}

func TestSudokuMakersConstraintsAreInTheOrderOfDrawing(t *testing.T) {
	p := sketched(t, renbanRule, `"lines":[`+stroke("#FFFFFF", 22, elbow)+","+stroke("#D23BE7", 10, elbow)+"]")
	got := gjson.Get(encode(t, p, formats.SudokuMaker).Document, "puzzle.constraints.#(type>1)#.[type,style.color]").Raw
	if want := `[[2000,"#ffffffff"],[400,"#d23be7ff"]]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSudokuMakersSolverStillKnowsAClueThatStaysAsDrawn(t *testing.T) {
	p := sketched(t, renbanRule, `"lines":[`+stroke("#D23BE7", 6, "[[0.5,0.95],[0.5,2.5],[2.05,2.5]]")+"]")
	e := encode(t, p, formats.SudokuMaker)
	got := gjson.Get(e.Document, "puzzle.constraints.#(type==400).[lines,style.color]").Raw
	if back := decode(t, e.Link); got != `[[[0,1,2,11,20]],"#00000000"]` || len(back.Clues) != 1 || len(back.Drawing) != 1 || len(e.Lost) > 0 {
		t.Errorf("the constraint is %s, the clues %v and the drawing %v; lost %q", got, back.Clues, back.Drawing, e.Lost)
	}
}

func TestAColourThatTheRulesDoNotNameGivesWayToAConstraint(t *testing.T) {
	p := sketched(t, "Digits along a thermometer increase from the bulb.", `"lines":[`+stroke("#E6261F", 12, elbow)+`],"underlays":[`+disc("#E6261FFF", 0.7, "[0.5,0.5]")+"]")
	e := encode(t, p, formats.FPuzzles)
	if !gjson.Get(e.Document, "thermometer").Exists() || len(e.Lost) != 1 || !strings.HasPrefix(e.Lost[0], "the colour of the thermometer at R1C") {
		t.Errorf("lost %q in %s", e.Lost, e.Document)
	}
}

func TestACurveIsDrawnAsShortStretches(t *testing.T) {
	p := drawtest.Puzzle()
	p.Drawing = []model.Figure{{Form: model.FormLine, Layer: model.LayerLines, Path: "M40 40C90 200 150 10 200 170", Stroke: red, Thickness: 0.1}}
	for _, to := range editors {
		if e := encode(t, p, to); len(e.Lost) > 0 || len(decode(t, e.Link).Drawing) != 1 {
			t.Errorf("%s loses %q", to, e.Lost)
		}
	}
}

func TestAClueAddedAlongADrawnLineLeavesItInSight(t *testing.T) {
	for _, thickness := range []int{4, 12, 20} {
		p := sketched(t, renbanRule, `"lines":[`+stroke("#D23BE7", thickness, elbow)+"]")
		p.Clues = append(p.Clues, drawtest.Clue(model.Whisper, "11 12 13", 5))
		for _, to := range []formats.Format{formats.JSON, formats.SudokuPad, formats.SudokuMaker} {
			figures := formats.Picture(through(t, p, to))
			if len(figures) != 2 || figures[0].Stroke.R != 0xD2 {
				t.Fatalf("%s shows %v", to, figures)
			}
			under, over := figures[0], figures[1]
			if apart := over.Points[0].Y - under.Points[0].Y; over.Thickness > under.Thickness/2+0.001 && apart < (over.Thickness+under.Thickness)/2 {
				t.Errorf("in %s, %v hides %v", to, over, under)
			}
		}
	}
}

func TestSuppliedRulesAreWrittenInOrReportedLost(t *testing.T) {
	const supplied = "Normal sudoku rules apply. Cells a knight's move apart cannot contain the same digit."
	for own, want := range map[string]string{"": supplied, "See my page.": "See my page."} {
		p, err := formats.Decoder{Rules: supplied}.Decode(t.Context(), board(9, fmt.Sprintf(`"ruleset":%q`, own)))
		if err != nil {
			t.Fatal(err)
		}
		for _, to := range writable[:3] {
			e := encode(t, p, to)
			reported := slices.ContainsFunc(e.Lost, func(what string) bool { return strings.Contains(what, "supplied") })
			if back := decode(t, e.Link); back.Rules != want || !back.Has(model.AntiKnight) || reported != (own != "") {
				t.Errorf("%s has the rules %q and the clues %v, and loses %q", to, back.Rules, back.Clues, e.Lost)
			}
		}
	}
}

func TestAStrictBanWithNoDotsToLiftItIsTheSameLogicAnywhere(t *testing.T) {
	for _, kind := range []model.Kind{model.NegativeDifference, model.NegativeXV} {
		p := drawtest.Puzzle(model.Clue{Kind: kind, Value: 5, Strict: true})
		if changes := validate.Diff(p, through(t, p, formats.SudokuMaker)); len(changes) > 0 {
			t.Errorf("%s: %v", kind, changes)
		}
	}
	strict := drawtest.Puzzle(model.Clue{Kind: model.NegativeDifference, Value: 1, Strict: true}, drawtest.Clue(model.Ratio, "11 12", 2))
	lifted := drawtest.Puzzle(model.Clue{Kind: model.NegativeDifference, Value: 1}, drawtest.Clue(model.Ratio, "11 12", 2))
	if changes := validate.Diff(strict, lifted); len(changes) != 1 || !changes[0].Logic {
		t.Errorf("beside a black dot: %v", changes)
	}
}

func TestClonesThatAreStoredInPairsAreTheSameLogic(t *testing.T) {
	clones := func(last string) *model.Puzzle {
		return drawtest.Puzzle(model.Clue{Kind: model.Clone, Groups: [][]model.Cell{drawtest.Cells("44 45"), drawtest.Cells("11 12"), drawtest.Cells(last)}})
	}
	pairs := through(t, clones("77 78"), formats.FPuzzles)
	if changes := validate.Diff(clones("77 78"), pairs); len(pairs.Clues) != 2 || len(changes) > 0 {
		t.Errorf("%v differ by %v", pairs.Clues, changes)
	}
	if changes := validate.Diff(clones("87 88"), pairs); len(changes) != 1 || !changes[0].Logic {
		t.Errorf("with one group moved: %v", changes)
	}
}

func TestTheOutlineOfAShadedCellIsNoLossOfTheGridsLines(t *testing.T) {
	p := sketched(t, "", `"underlays":[{"center":[1.5,1.5],"width":1.02,"height":1.02,"backgroundColor":"#E8D5A2FF","borderColor":"#000000"}]`)
	if e := encode(t, p, formats.FPuzzles); strings.Contains(fmt.Sprint(e.Lost), "grid line") {
		t.Errorf("lost %q", e.Lost)
	}
}

func TestAFrameStaysWhereNoRegionDrawsIt(t *testing.T) {
	p := drawtest.Puzzle()
	p.Regions = nil
	p.Drawing = []model.Figure{{Form: model.FormLine, Layer: model.LayerLines, Stroke: model.Color{A: 255}, Thickness: 5.0 / 64, Points: []model.Point{{}, {X: 9}, {X: 9, Y: 9}, {Y: 9}, {}}}}
	for _, to := range editors {
		if back := through(t, p, to); len(back.Drawing) != 1 {
			t.Errorf("%s draws %v", to, back.Drawing)
		}
	}
}

func TestARegionThatIsListedTwiceIsOne(t *testing.T) {
	empty := encode(t, drawtest.Puzzle(), formats.SudokuPad).Document
	twice := strings.Replace(empty, `"regions":[`, `"regions":[`+gjson.Get(empty, "regions.0").Raw+",", 1)
	p := decode(t, twice)
	if e := encode(t, p, formats.FPuzzles); twice == empty || len(p.Regions) != p.Rows || len(e.Lost) > 0 || strings.Contains(e.Document, "extraregion") {
		t.Errorf("%d regions, lost %q, document %s", len(p.Regions), e.Lost, e.Document)
	}
}
