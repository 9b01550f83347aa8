package formats_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

const (
	vineRule   = "Neighbours on a vine keep their distance. "
	vine       = `"line":[{"lines":[["R1C3","R1C2","R1C1"]],"outlineC":"#67F067","width":0.2}]`
	vineScript = "explains(\"on a VINE\")\nfor line in marks(\"green line\"):\n    require(whisper(digits(line.cells), 5), line)\n"
)

func scripted(t *testing.T, input, source string) *model.Puzzle {
	t.Helper()
	p, err := formats.Decoder{Script: source, ScriptName: "/home/someone/rule.star"}.Decode(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func unreadTexts(p *model.Puzzle) string {
	var texts []string
	for _, u := range p.Unread {
		texts = append(texts, u.Text)
	}
	return strings.Join(texts, "; ")
}

func inForce(p *model.Puzzle) string {
	var kinds []string
	for _, c := range p.Clues {
		if !c.Loose {
			kinds = append(kinds, string(c.Kind))
		}
	}
	return strings.Join(kinds, " ")
}

func TestAScriptTakesSentencesAndMarks(t *testing.T) {
	const cage, thermo = `"killercage":[{"cells":["R1C1","R1C2"],"value":"7"}]`, `"thermometer":[{"lines":[["R1C1","R1C2"]]}]`
	for _, c := range []struct {
		name, input, script, clues, unread string
		doubts                             int
	}{
		{"both", worded(vineRule, vine), vineScript, "", "", 0},
		{"pasted from a page", worded(vineRule, vine), "\ufeff" + strings.ReplaceAll(vineScript, " ", "\u00a0"), "", "", 0},
		{"other digits", `{"gridlint":1,"puzzle":{"rules":"Be bold.","rows":4,"columns":6,"low":1,"high":4}}`, `explains("bold"); sudoku(rows=False)`, "", "", 0},
		{"only the sentence", worded(vineRule, vine), `explains("vine")`, "", "green line", 0},
		{"only the mark", worded(vineRule, vine), `marks("line")`, "", strings.TrimSpace(vineRule), 0},
		{"words over two sentences", worded(vineRule, vine), `explains("rules apply. Neighbours"); marks("line")`, "", "", 0},
		{"a sentence that would be read", worded(killerRule, cosmeticCage("9")), `explains("sum to"); marks("cage")`, "", "", 0},
		{"other sentences on its marks", worded(vineRule+"Digits on a green line form a set of consecutive digits in any order.", vine), `explains("vine"); marks("line")`, "renban", "", 0},
		{"a declared clue that is borne out", worded(killerRule, cage), `marks("cage")`, "killer", "", 0},
		{"a declared clue that is not", worded(killerRule, cage), `explains("sum to"); marks("cage")`, "", "", 0},
		{"part of a declared clue", worded(vineRule, thermo), `explains("vine"); marks("line")`, "", "grey circle", 0},
		{"a declared clue and no text", board(9, cage+","+thermo), `marks("cage")`, "thermometer", "", 1},
		{"no convention for its marks", board(9, vine), `marks("line")`, "", "", 0},
		{"no convention once it has the text", board(9, `"ruleset":"Be bold.",`+vine), `explains("bold")`, "", "green line", 0},
	} {
		p := scripted(t, c.input, c.script)
		if inForce(p) != c.clues || unreadTexts(p) != c.unread || len(p.Assumed) != c.doubts || p.ByConvention {
			t.Errorf("%s: clues %q, unread %q, doubts %v, by convention %v", c.name, inForce(p), unreadTexts(p), p.Assumed, p.ByConvention)
		}
	}
}

func TestAScriptsErrorHasItsPlace(t *testing.T) {
	for source, line := range map[string]int{"x = 1\nrequire(x ** 2)": 2, "\n\nexplains(\"badger\")": 3} {
		_, err := formats.Decoder{Script: source}.Decode(t.Context(), worded(vineRule, vine))
		coded, _ := errors.AsType[*formats.Error](err)
		if placed, _ := errors.AsType[*script.Error](err); coded == nil || coded.Code != "script-error" || placed == nil || placed.Line != line {
			t.Errorf("%q: %v", source, err)
		}
	}
}

func TestMarksForAScript(t *testing.T) {
	label := func(text, center string) string {
		return fmt.Sprintf(`{"text":%q,"center":%s,"width":0.5,"height":0.5}`, text, center)
	}
	line := func(points string) string { return stroke("#cfcfcf", 12, points) }
	for _, c := range []struct{ name, input, ask, want string }{
		{"a thermometer's line runs from the bulb",
			`"lines":[` + line("[[0.5,2.5],[0.5,0.5]]") + `],"underlays":[` + disc("#cfcfcf", 0.85, "[0.5,0.5]") + `]`,
			"line", "11 12 13 paths [11 12 13]"},
		{"a loop", `"lines":[` + line("[[0.5,0.5],[0.5,1.5],[1.5,1.5],[0.5,0.5]]") + `]`, "line", "11 12 22 paths [11 12 22 11] closed"},
		{"lines that cross are two", `"lines":[` + line("[[1.5,0.5],[1.5,2.5]]") + "," + line("[[0.5,1.5],[2.5,1.5]]") + `]`,
			"line", "21 22 23 paths [21 22 23]; 12 22 32 paths [12 22 32]"},
		{"a line that branches is one", `"lines":[` + line("[[0.5,0.5],[0.5,2.5]]") + "," + line("[[0.5,1.5],[1.5,1.5]]") + `]`,
			"line", "11 12 13 22 paths [11 12 13 12 22]"},
		{"a stack on the right", `"overlays":[` + label("3", "[0.5,9.5]") + "," + label("14", "[0.5,10.5]") + `]`,
			"outside clue", "19 18 17 16 15 14 13 12 11 W [14 3]"},
		{"a stack above", `"overlays":[` + label("3", "[-0.5,0.5]") + "," + label("14", "[-1.5,0.5]") + `]`,
			"outside clue", "11 21 31 41 51 61 71 81 91 S [14 3]"},
		{"an arrow as a text", `"overlays":[` + label("↘", "[0.5,0.5]") + `]`, "label", "11 SE"},
		{"the thicker of two", `"lines":[` + line("[[0.5,0.5],[0.5,1.5]]") + "," + stroke("#cfcfcf", 3, "[[2.5,0.5],[2.5,1.5]]") + `]`,
			"thick grey line", "11 12 paths [11 12]"},
		{"a declared arrow", `"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C3","R2C4"]]}]`, "arrow", "23 24 paths [12 23 24] bulb 11 12 E"},
		{"its shaft", `"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]}]`, "arrow shaft", "11 22 paths [11 22] SE"},
		{"a declared thermometer", `"thermometer":[{"lines":[["R2C2","R1C1"]]}]`, "thermometer", "22 11 paths [22 11] bulb 22"},
		{"a quadruple", `"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,1,7]}]`, "corner circle", "11 12 21 22 [1 1 7]"},
	} {
		var p *model.Puzzle
		if strings.HasPrefix(c.input, `"lines"`) || strings.HasPrefix(c.input, `"overlays"`) {
			p = sketched(t, vineRule, c.input)
		} else {
			p = decode(t, worded(vineRule, c.input))
		}
		marks, got := formats.Marks(p), []string{}
		for _, i := range script.Select(marks, c.ask) {
			got = append(got, fields(marks[i]))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func fields(m model.Mark) string {
	short := func(cells any) string {
		return strings.NewReplacer("R", "", "C", "", "[", "", "]", "").Replace(fmt.Sprint(cells))
	}
	text := short(m.Cells)
	if m.Paths != nil {
		text += " paths [" + short(m.Paths) + "]"
	}
	if m.Closed {
		text += " closed"
	}
	if m.Bulb != nil {
		text += " bulb " + short(m.Bulb)
	}
	if m.Heading != "" {
		text += " " + string(m.Heading)
	}
	if m.Numbers != nil {
		text += " " + fmt.Sprint(m.Numbers)
	}
	return text
}

var allFormats = []formats.Format{formats.FPuzzles, formats.SudokuPad, formats.SudokuMaker, formats.JSON}

func TestTheExplanationStaysWithThePuzzle(t *testing.T) {
	page := "Normal sudoku rules apply. " + vineRule + "Each badger guards a prime."
	p, err := formats.Decoder{
		Script: vineScript, ScriptName: "/home/someone/rule.star", Rules: page, NotRules: []string{"badger", "of another puzzle"},
	}.Decode(t.Context(), worded("See the page.", vine))
	if err != nil {
		t.Fatal(err)
	}
	for _, first := range allFormats {
		for _, second := range allFormats {
			back := through(t, p, first, second)
			own := back.OwnScript()
			if own == nil || own.Key() != p.OwnScript().Key() || own.Name != "rule.star" || back.SuppliedRules != page ||
				!slices.Equal(back.Waivers, []string{"badger"}) || len(back.Unread) > 0 {
				t.Errorf("by %s and %s: script %v, waivers %q, unread %q", first, second, own, back.Waivers, unreadTexts(back))
			}
		}
		link := encode(t, p, first).Link
		bare, err := formats.Decoder{NoScript: true}.Decode(t.Context(), link)
		if err != nil || len(bare.Scripts) > 0 || len(bare.Unread) != 2 {
			t.Fatalf("%s with no script: %v, unread %q", first, err, unreadTexts(bare))
		}
		if again := through(t, bare, first); len(again.Scripts) > 0 {
			t.Errorf("%s keeps a script that was ignored", first)
		}
		if other := scripted(t, link, `explains("vine")`); other.OwnScript().Source == vineScript {
			t.Errorf("%s keeps its script when given another", first)
		}
	}
}

// The script adds a rule that nothing else shows, so the puzzle must get no verdict without it.
func TestAScriptLapsesWhenThePuzzleIsEdited(t *testing.T) {
	const source = "require(digit[R1C1] < digit[R9C9])"
	p := scripted(t, worded("Digits on a green line form a set of consecutive digits in any order.", vine), source)
	for _, to := range allFormats[:3] {
		edited := strings.Replace(encode(t, p, to).Document, "form a set", "form a  set", 1)
		back := decode(t, edited)
		stale := slices.ContainsFunc(back.Notices, func(n model.Notice) bool { return n.Code == model.StaleClues })
		if len(back.Scripts) > 0 || !stale || !strings.Contains(unreadTexts(back), "--script") {
			t.Errorf("%s: %d scripts, notices %v, unread %q", to, len(back.Scripts), back.Notices, unreadTexts(back))
		}
		for _, onward := range allFormats {
			if len(through(t, back, onward).Unread) == 0 {
				t.Errorf("%s: converting to %s forgets the lost script", to, onward)
			}
		}
		if again := scripted(t, edited, source); len(again.Unread) > 0 {
			t.Errorf("%s with the script given again: unread %q", to, unreadTexts(again))
		}
	}
}

func TestAScriptIsLostWhereItsMarksAre(t *testing.T) {
	p := sketched(t, vineRule, `"lines":[{"d":"M32 32Q96 160 160 32","color":"#67f067","thickness":6}]`)
	p = scripted(t, p.Source.Document, vineScript)
	for _, to := range allFormats {
		e := encode(t, p, to)
		back := decode(t, e.Link)
		lost := slices.ContainsFunc(e.Lost, func(what string) bool { return strings.Contains(what, "rule script") })
		if kept := back.OwnScript() != nil && back.OwnScript().Key() == p.OwnScript().Key(); kept == lost || lost && len(back.Unread) == 0 {
			t.Errorf("%s: kept %v, lost %q, unread %q", to, kept, e.Lost, unreadTexts(back))
		}
	}
	// SudokuMaker's cosmetic lines have no dashes.
	p = sketched(t, vineRule, `"lines":[{"wayPoints":[[0.5,0.5],[0.5,2.5]],"color":"#67f067","thickness":6,"stroke-dasharray":"8 8"}]`)
	e := encode(t, scripted(t, p.Source.Document, `explains("vine"); marks("dashed line")`), formats.SudokuMaker)
	if back := decode(t, e.Link); back.OwnScript() != nil || !strings.Contains(unreadTexts(back), "rule script") || !strings.Contains(fmt.Sprint(e.Lost), "rule script") {
		t.Errorf("lost %q, unread %q", e.Lost, unreadTexts(back))
	}
}

func TestWrittenRulesKeepWhatAScriptExplains(t *testing.T) {
	p := scripted(t, worded(vineRule+killerRule, vine+","+cosmeticCage("9")), vineScript)
	if err := formats.WriteRules(p); err != nil || !strings.Contains(p.Rules, strings.TrimSpace(vineRule)) || len(p.Unread) > 0 || len(p.OwnScript().Taken) != 1 {
		t.Errorf("%v: rules %q, unread %q", err, p.Rules, unreadTexts(p))
	}
}

func TestADraftOffersWhatFitsAndExplainsNothing(t *testing.T) {
	i := slices.IndexFunc(fixtures.All(), func(f fixtures.Fixture) bool { return f.Name == "lines" })
	drawn := published(t, decode(t, fixtures.All()[i].Input))
	rules := regexp.MustCompile(`Adjacent digits.*`).ReplaceAllString(drawn.Rules, vineRule)
	drawn.Title = "Two\nlines\x1b[2J"
	input := encode(t, drawn, formats.JSON).Link
	d := formats.Decoder{Rules: rules}
	p, err := d.Decode(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	draft := formats.Draft(t.Context(), p)
	if !strings.Contains(draft, "all 2 green lines hold whisper(digits(line.cells), 5).") || strings.Contains(draft, "\x1b") {
		t.Errorf("the draft is:\n%s", draft)
	}
	for edited, unread := range map[string]int{draft: 2, strings.ReplaceAll(draft, "\n# ", "\n"): 0} {
		d.Script = edited
		q, err := d.Decode(t.Context(), input)
		if err != nil || len(q.Unread) != unread || (q.OwnScript() == nil) != (edited == draft) {
			t.Fatalf("%v: want %d unread with:\n%s", err, unread, edited)
		}
		if unread == 0 && !q.Solves(model.Solution{Digits: q.StoredDigits()}) {
			t.Errorf("the stored solution breaks:\n%s", edited)
		}
	}
}

func TestAScriptTellsLitMarksFromFogged(t *testing.T) {
	const circles = `"circle":[{"cells":["R1C1"],"baseC":"#FF0000","width":0.7,"height":0.7},{"cells":["R5C5"],"baseC":"#FF0000","width":0.7,"height":0.7}]`
	offered := formats.Marks(decode(t, worded(vineRule, circles+`,"foglight":["R5C5"]`)))
	for description, want := range map[string]string{"lit red circle": "[R5C5]", "fogged circle": "[R1C1]"} {
		if picked := script.Select(offered, description); len(picked) != 1 || fmt.Sprint(offered[picked[0]].Cells) != want {
			t.Errorf("%s: %v of %+v", description, picked, offered)
		}
	}
}
