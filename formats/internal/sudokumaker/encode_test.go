package sudokumaker

import (
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

func encoded(t *testing.T, p *model.Puzzle) string {
	t.Helper()
	document, _, err := Encode(p)
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func keys(clues []model.Clue) []string {
	var all []string
	for _, c := range clues {
		all = append(all, c.Key())
	}
	return slices.Sorted(slices.Values(all))
}

func TestEachTypeIsWrittenAsAConstraint(t *testing.T) {
	for _, c := range typeTests {
		p := decoded(t, fourByFour(c.constraints))
		document := encoded(t, p)
		if got := decoded(t, document).Clues; !slices.Equal(keys(got), keys(p.Clues)) {
			t.Errorf("%s came back as %s", c.want, described(got))
		}
		if strings.Contains(document, carrierName) != p.Has(model.EqualSums) {
			t.Errorf("%s is written as %s", c.want, document)
		}
	}
}

func TestTheDocumentIsAsTheAppExpects(t *testing.T) {
	for _, p := range drawtest.Gallery() {
		root := gjson.Parse(encoded(t, p))
		if !root.Get("puzzle.name").Exists() || !root.Get("puzzle.author").Exists() || root.Get("puzzle.cells.#").Int() != 81 {
			t.Errorf("the puzzle starts %.200s", root.Raw)
		}
		if version := root.Get("formatVersion").Str; (version == "1.6.0") != p.Has(model.CountingCircles) {
			t.Errorf("version %s", version)
		}
		for _, value := range root.Get("puzzle.constraints").Array() {
			r := ruleNumbered(constraintOf(value).number)
			if r != nil && r.colorPath != "" && len(value.Get("style."+r.colorPath).Str) != len("#rrggbbaa") {
				t.Errorf("no colour in %s", value.Raw)
			}
		}
	}
}

func TestLinesThatTouchStayApart(t *testing.T) {
	p := drawtest.Puzzle(
		drawtest.Clue(model.Renban, "11 12", 0), drawtest.Clue(model.Renban, "12 13", 0), drawtest.Clue(model.Renban, "91 92", 0),
		drawtest.Clue(model.Thermometer, "31 32 33", 0), drawtest.Clue(model.Thermometer, "31 41", 0), drawtest.Clue(model.Thermometer, "32 42", 0))
	got := gjson.Get(encoded(t, p), `puzzle.constraints.#(type>1)#.[lines,thermometers]`).Raw
	if want := `[[[[18,19,20],[18,27]]],[[[19,28]]],[[[0,1],[72,73]]],[[[1,2]]]]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEditedTwinsMakeTheirCluesStale(t *testing.T) {
	document := encoded(t, drawtest.Puzzle(drawtest.Clue(model.Zipper, "11 12 13", 0)))
	for name, c := range map[string]struct {
		old, new string
		stale    bool
	}{
		"retitled":   {`"name":""`, `"name":"New"`, false},
		"recoloured": {`#cdb1ecff`, `#ff0000ff`, false},
		"moved":      {`"x":2.5`, `"x":3.5`, true},
		"disabled":   {`"type":2000`, `"type":2000,"disabled":true`, true},
		"damaged":    {`\"zipper\"`, `\"zip\"`, true},
	} {
		if !strings.Contains(document, c.old) {
			t.Fatalf("%s: no %s in %s", name, c.old, document)
		}
		p := decoded(t, strings.Replace(document, c.old, c.new, 1))
		if stale := len(p.Unread) == 1 && p.Notices[0].Code == model.StaleClues; stale != c.stale || p.Has(model.Zipper) == c.stale {
			t.Errorf("%s: clues %v, unread %v", name, p.Clues, p.Unread)
		}
		if !c.stale && len(p.Clues[0].Marks) != 1 {
			t.Errorf("%s: the clue has the marks %v", name, p.Clues[0].Marks)
		}
	}
}

const script = `{"type":1000,"definition":{"name":"Mine","backend":{"type":"code","code":"a < b"}},"input":{}}`

func TestCustomCodeOutlastsAnEdit(t *testing.T) {
	p := decoded(t, fourByFour(script+`,{"type":13,"disabled":true}`))
	p.Clues = append(p.Clues, model.Clue{Kind: model.AntiKing})
	document, lost, _ := Encode(p)
	if !strings.Contains(document, script+`,{"type":13,"disabled":true}`) || len(lost) > 0 || len(decoded(t, document).Unread) != 1 {
		t.Errorf("lost %q in %s", lost, document)
	}
	p.Grid = model.NewGrid(6)
	document, lost, _ = Encode(p)
	if !slices.Contains(lost, "the code of custom constraints") || len(decoded(t, document).Unread) != 1 {
		t.Errorf("in another grid, lost %q in %s", lost, document)
	}
}

func TestAmendTouchesOnlyWhatChanged(t *testing.T) {
	const source = `{"formatVersion":"1.2.0","puzzle":{"name":"Old","author":"","size":2,"cells":[{"value":1,"given":true},{"colors":2}],"constraints":[` + script + `]},"more":1.50}`
	was := decoded(t, source)
	if got, _ := Amend(was, was); got != source {
		t.Errorf("got %s", got)
	}
	p := *was
	p.Title, p.Stored = "New", []string{"1", "2", "2", "1"}
	solved, _ := Amend(&p, was)
	if want := strings.NewReplacer("Old", "New", `{"colors":2}`, `{"colors":2,"value":2},{"value":2},{"value":1}`).Replace(source); solved != want {
		t.Errorf("got  %s\nwant %s", solved, want)
	}
	was = decoded(t, solved)
	p = *was
	p.Stored = nil
	if got, _ := Amend(&p, was); strings.Count(got, `"value"`) != 1 {
		t.Errorf("without its solution: %s", got)
	}
}

func TestASolutionIsNotPutWhereTheAppWouldPublishIt(t *testing.T) {
	was := decoded(t, `{"formatVersion":"1.5.0","puzzle":{"size":2,"cells":[],"constraints":[],"export":{"sudokuPad":{"showDigits":true}}}}`)
	p := *was
	p.Stored = []string{"1", "2", "2", "1"}
	document, _ := Amend(&p, was)
	if got := gjson.Get(document, "puzzle.[cells.#.value,export.sudokuPad.solution.value]").Raw; got != `[[],"1221"]` {
		t.Errorf("got %s", got)
	}
}
