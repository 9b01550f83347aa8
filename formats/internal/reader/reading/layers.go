package reading

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// A layer is a rule with unknowns of its own, such as a shading. The rules that use
// them join its script. If one of them gives cells values that are not their
// digits, each clue that speaks of values becomes a line at its end.

func (s *statement) extends() string {
	if rule := s.LibraryRule(); rule != nil {
		return rule.Extends
	}
	return ""
}

func (s *statement) definesValues() bool {
	return s.LibraryRule() != nil && s.Script.Rule.Values
}

func (r *reader) extensionsOf(layer *statement) []*statement {
	return slices.DeleteFunc(slices.Clone(r.rules), func(s *statement) bool {
		return layer.LibraryRule() == nil || s.extends() != layer.Script.Rule.ID
	})
}

func (r *reader) isLayer(s *statement) bool {
	return s.extends() == "" && (s.definesValues() || len(r.extensionsOf(s)) > 0)
}

// bindLayer states a layer, with the rules that use it.
func (r *reader) bindLayer(layer *statement) {
	script, values := *layer.Script, layer
	var over []*marks.Mark
	for _, s := range r.extensionsOf(layer) {
		source, suited := onMarks(s, s.bound)
		// One script cannot tell the marks of two rules apart if they have one shape.
		if source == "" || s.definesValues() && values.definesValues() || slices.ContainsFunc(suited, func(m *marks.Mark) bool {
			return m.Text != "" && !s.Labelled && !r.explained(m) || slices.ContainsFunc(over, func(other *marks.Mark) bool { return other.Shape == m.Shape }) && !lists.Subset(suited, over)
		}) {
			r.takeBack(s.Sentence, "its rule does not fit this grid")
			continue
		}
		if s.definesValues() {
			values = s
		}
		s.found, layer.Likely, layer.Labelled = true, layer.Likely || s.Likely || s.shaky, true
		script.Source, over = script.Source+source, append(over, slices.DeleteFunc(suited, func(m *marks.Mark) bool { return slices.Contains(over, m) })...)
	}
	var valued []int
	if values.definesValues() {
		// Setters also say "digits" where they mean values.
		valued, layer.Likely = r.cluesOnValues(values), true
	}
	for _, i := range valued {
		script.Source += onValues(r.Clues[i])
	}
	layer.Script = &script
	if r.bindScript(layer, over, false); !layer.found {
		return
	}
	for _, i := range valued {
		if c := r.Clues[i]; c.Kind == model.Killer {
			// Digits do not repeat in a cage, although values may.
			r.add(model.Clue{Kind: model.Killer, Cells: c.Cells, Blank: true, Read: true, Shared: true})
		}
		r.Clues[i].Loose, r.Clues[i].Borrowed = true, !r.Clues[i].Read
	}
}

// cluesOnValues indexes the clues that are about the values which a rule defines.
func (r *reader) cluesOnValues(values *statement) (valued []int) {
	speaks := slices.ContainsFunc(r.rules, func(s *statement) bool { return s.Valued && s.Script == nil })
	for _, s := range r.rules {
		named := values.Everything || values.ValuesOn != "" && values.ValuesOn == s.Subject.Form
		if s == values || s.Kind == "" || s.extends() != "" || r.isLayer(s) && !s.definesValues() || !s.Valued && !named && (speaks || values.ValuesOn != "") {
			continue
		}
		fits := s.Script == nil && (s.Kind.Shape() != model.ShapeGlobal || !s.Valued && !s.Kind.Numbered())
		for _, i := range s.clues {
			switch c := r.Clues[i]; {
			case onValues(c) == "":
				fits = fits && (c.Blank || c.Kind == model.ExtraRegion || c.Kind.Shape() == model.ShapeGlobal)
			case !slices.Contains(valued, i):
				valued = append(valued, i)
			}
		}
		if !fits {
			r.takeBack(s.Sentence, "this rule cannot be put on values")
		}
	}
	return valued
}

// onValues is the line of script that puts a clue's rule on values. It is empty if the rule has no such form.
func onValues(c model.Clue) string {
	cells, name := c.Cells, strings.ReplaceAll(string(c.Kind), "-", "_")
	if c.Closed() {
		cells = cells[:len(cells)-1]
	}
	arguments := []string{"values(" + scriptList(cells) + ", value)"}
	switch kind := c.Kind; {
	case c.Blank, kind == model.ExtraRegion, kind.Shape() == model.ShapeGlobal, kind == model.Ternary, len(c.Bulb) > 1,
		kind.Shape() == model.ShapeCell && kind != model.Odd && kind != model.Even:
		return ""
	case kind == model.Odd, kind == model.Even:
		return fmt.Sprintf("require(%s[0] %% 2 == %d, %s)\n", arguments[0], map[model.Kind]int{model.Odd: 1}[kind], scriptList(cells))
	case kind == model.Killer:
		name, arguments = "sum_cage", append(arguments, strconv.Itoa(c.Value))
	case kind.Bulbed():
		arguments[0] = "values(" + scriptList(slices.Concat(c.Bulb, cells)) + ", value)"
	case kind.Grouped():
		arguments[0] = "[values(group, value) for group in " + scriptList(c.Groups) + "]"
	case kind == model.RegionSum, kind == model.RegionTotal:
		arguments = append(arguments, scriptList(cells))
	case kind == model.Pairs:
		name, arguments = "listed_pairs", append(arguments, scriptList(c.Sets))
	case c.Sets != nil:
		arguments = append(arguments, scriptList(c.Sets))
	case c.Digits != nil:
		arguments = append(arguments, scriptList(c.Digits))
	case kind.Numbered():
		arguments = append(arguments, strconv.Itoa(c.Value))
	}
	if c.Closed() && c.Kind.Shape() == model.ShapeLine {
		arguments = append(arguments, "closed=True")
	}
	return fmt.Sprintf("require(%s(%s), %s)\n", name, strings.Join(arguments, ", "), scriptList(c.AllCells()))
}

// scriptList writes cells or numbers, or lists of them, as a script does.
func scriptList[T any](items []T) string { return strings.ReplaceAll(fmt.Sprint(items), " ", ", ") }
