package lint

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var scriptChecks = []Check{{
	Code: "layer-varies", Severity: Warning, Stage: Advice, find: onceAllRead(layerVaries),
	Title: "The digits are unique, but a hidden layer is not",
	Explanation: "A shading, a route or a division into regions can be drawn in more than one way over the one grid of digits. " +
		"The app accepts the answer, but a solver cannot finish the picture. If the layer is part of the answer, give it counts=True.",
	Example: Example{
		Input: scripted(`shaded = layer("shaded", [False, True])\nrequire([c for c in cells if shaded[c]] in ([R1C1], [R1C2]))`),
		Says:  `The digits are unique, but "shaded" can be drawn in more than one way; two of them differ in R1C1 and R1C2.`,
	},
}, {
	Code: "test-not-required", Severity: Warning, Stage: Advice, find: testsNotRequired,
	Title:       "A line of the script tests something and drops the answer",
	Explanation: "A comparison or a rule such as renban(ns) only gives True or False. It rules no grid out until it is passed to require.",
	Example: Example{
		Input: scripted(`digit[R2C2] < digit[R2C1]`),
		Says:  "The test at rule.star:1 has no effect; write it inside require(...).",
	},
}, {
	Code: "rests-on-script", Severity: Info, Stage: Advice, find: restsOnScript,
	Title: "The verdict rests on a script",
	Explanation: "gridlint does not compare a script with the sentences that it explains, so the verdict is as right as the script is. " +
		"The message lists what it took. --no-script ignores one that came in the link or lay beside its file.",
	Example: Example{
		Input: scripted(`require(digit[R2C2] < digit[R2C1])`),
		Says:  "The verdict rests on the script rule.star, which explains no sentence and takes no mark.",
	},
}}

// scripted is a 3x3 with one solution that carries a script, whose lines are parted by \n.
func scripted(source string) string {
	const givens = `"clues":[{"kind":"given","cells":["R1C1"],"value":1},{"kind":"given","cells":["R1C2"],"value":2},` +
		`{"kind":"given","cells":["R2C1"],"value":3}]`
	carried := `"script":{"name":"rule.star","source":` + strconv.Quote(strings.ReplaceAll(source, `\n`, "\n")) + `},"puzzle"`
	return strings.Replace(native(3, givens), `"puzzle"`, carried, 1)
}

// scripting is what is known of a puzzle's scripts.
type scripting struct {
	demands []repair.Demand
	// unknowns is set if digits alone may not settle whether the scripts hold.
	unknowns bool
	// breaches and failedStep are how the stored solution fails them, if they could be run on it.
	breaches   []breach
	failedStep *script.Error
	// storedPointsTo names those faults, if they are few, and storedPointsAt has their cells.
	storedPointsTo string
	storedPointsAt []model.Cell
}

// compile finds the errors of the scripts, and what they demand. A script that was
// made from the rules text is no fault of the setter's, so one that fails is only unread.
func (s *Subject) compile(ctx context.Context) {
	for len(s.Scripts) > 0 {
		compiled, err := solve.Compile(ctx, s.Puzzle)
		fault, faulty := errors.AsType[*script.Error](err)
		if !faulty {
			s.unknowns = compiled.Unknowns || err != nil
			for i, demands := range compiled.Demands {
				for _, d := range demands {
					s.demands = append(s.demands, repair.Demand{Script: i, Demand: d})
				}
			}
			s.leaveUnread(compiled.Unreached...)
			return
		}
		others := slices.DeleteFunc(slices.Clone(s.Scripts), func(made model.Script) bool { return made.Read && made.Name == fault.Name })
		if len(others) == len(s.Scripts) {
			s.ScriptError = fault
			return
		}
		s.Puzzle = s.WithScripts(others)
		s.leaveUnread(model.Unread{Kind: model.PartKey, Text: fmt.Sprintf("the %s rule, which cannot be applied here: %.100s", fault.Name, fault.Message)})
	}
}

func layerVaries(s *Subject) []Finding {
	if !s.Unique() || len(s.Search.Solutions[0].Layers) == 0 {
		return nil
	}
	first := s.Search.Solutions[0]
	other, found, err := solve.OtherLayers(s.ctx, s.Puzzle, first)
	if err != nil {
		s.lab.CutShort = true
	}
	names, cells := layerDifferences(first, other)
	if !found || len(names) == 0 {
		return nil
	}
	s.OtherLayers = other.Layers
	if len(names) == 1 && first.Layers[names[0]].Kind == model.HiddenShading && len(cells) == s.Rows*s.Columns {
		return say(nil, "the digits are unique, but the two colours of %s can be swapped; if either way will do, "+
			"require one colour of R1C1, and any other way will show", words.Quote(names[0]))
	}
	return say(cells, "the digits are unique, but %s can be drawn in more than one way; two of them differ in %s", words.List(names, words.Quote), cellsOrCount(cells))
}

// layerDifferences names the layers in which two solutions differ, and the cells.
func layerDifferences(a, b model.Solution) (names []string, cells []model.Cell) {
	for _, name := range slices.Sorted(maps.Keys(b.Layers)) {
		if differing := a.Layers[name].Differences(b.Layers[name]); len(differing) > 0 {
			names, cells = append(names, name), append(cells, differing...)
		}
	}
	slices.SortFunc(cells, model.Cell.Compare)
	return names, slices.Compact(cells)
}

func restsOnScript(s *Subject) []Finding {
	own := s.OwnScript()
	if own == nil {
		return nil
	}
	sentences, marks := "no sentence", "no mark"
	if explained := Explained(s.Puzzle); len(explained) > 0 {
		sentences = words.List(explained, func(sentence string) string { return words.Quote(opening(sentence)) })
	}
	if len(own.Taken) > 0 {
		marks = words.List(Taken(own), words.Itself)
	}
	return say(nil, "the verdict rests on the script %s, which explains %s and takes %s", own.Name, sentences, marks)
}

// opening is the first few words of a sentence.
func opening(sentence string) string {
	const most = 7
	if all := strings.Fields(sentence); len(all) > most {
		return strings.Join(all[:most], " ") + "…"
	}
	return sentence
}

// scriptTakes reports whether a script takes a mark on just these cells.
func (s *Subject) scriptTakes(cells []model.Cell) bool {
	return slices.ContainsFunc(s.Scripts, func(taker model.Script) bool {
		return slices.ContainsFunc(taker.Taken, func(i int) bool {
			covered := slices.Concat(taker.Marks[i].Bulb, taker.Marks[i].Cells)
			return len(cells) > 0 && lists.Subset(cells, covered) && lists.Subset(covered, cells)
		})
	})
}

// unlessScripted keeps a check from calling a clue idle when a script gives its mark a meaning too.
func unlessScripted(find func(*Subject) []Finding) func(*Subject) []Finding {
	return func(s *Subject) []Finding {
		return slices.DeleteFunc(find(s), func(f Finding) bool { return s.scriptTakes(f.Cells) })
	}
}

// scriptLooksOutside reports whether a script takes a clue that stands outside the grid.
func (s *Subject) scriptLooksOutside() bool {
	return slices.ContainsFunc(s.Scripts, func(taker model.Script) bool {
		return slices.ContainsFunc(taker.Taken, func(i int) bool { return taker.Marks[i].Outside() })
	})
}

// unneededMarks lists the marks on which a script's demands could go.
func (s *Subject) unneededMarks() (found []Finding) {
	groups, thorough := s.lab.UnneededMarks(s.demands)
	s.AllNeeded = s.AllNeeded && thorough && len(groups) == 0
	for _, group := range groups {
		found = append(found, say(s.blamedCells(group), "%s could go, and the solution would still be unique", s.nameDemands(group))...)
	}
	return found
}

// Explained lists the sentences that a puzzle's own script takes.
func Explained(p *model.Puzzle) []string {
	sentences := []string{}
	for _, r := range p.Readings {
		if r.Kind == model.PartSentence && r.Meaning == model.ByScript {
			sentences = append(sentences, r.Text)
		}
	}
	return sentences
}

// Taken counts the marks that a script takes by their looks.
func Taken(s *model.Script) []string {
	var looks []string
	counts := map[string]int{}
	for _, i := range s.Taken {
		look := s.Marks[i].Name
		if counts[look]++; counts[look] == 1 {
			looks = append(looks, look)
		}
	}
	counted := make([]string, len(looks))
	for i, look := range looks {
		noun, rest, _ := strings.Cut(look, " between")
		if counted[i] = words.Count(counts[look], noun); rest != "" {
			counted[i] += " between" + rest
		}
	}
	return counted
}
