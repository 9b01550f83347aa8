package reading

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// bindScript puts a statement's script on some marks, or on the whole grid if it needs none.
func (r *reader) bindScript(s *statement, some []*marks.Mark, doubtful bool) {
	source, over := onMarks(s, some)
	if source == "" {
		return
	}
	unexplained := slices.DeleteFunc(slices.Clone(over), func(m *marks.Mark) bool { return m.Text == "" || s.Labelled || r.explained(m) })
	if rule := s.Script.Rule; rule != nil {
		for _, shape := range rule.With {
			over = append(over, slices.DeleteFunc(slices.Clone(r.byShape[marks.Shape(shape)]), func(m *marks.Mark) bool {
				return m.Text != "" || !slices.ContainsFunc(cellsOf(some), func(c model.Cell) bool { return slices.Contains(m.Cells, c) })
			})...)
		}
	}
	if len(r.Scripts) >= mostScripts || r.addScript(r.scriptName(s), source, over) != nil {
		return
	}
	for _, m := range unexplained {
		delete(r.meanings, m)
	}
	script := &r.Scripts[len(r.Scripts)-1]
	s.found, s.bound = true, append(s.bound, over...)
	script.Doubtful = doubtful || s.Likely || s.shaky || slices.ContainsFunc(some, func(m *marks.Mark) bool { return m.Tangled || m.Curved })
	if doubtful || s.Likely {
		r.assumeLikeliest(s)
	}
}

// onMarks is a statement's script for those of some marks that it can be put on, which it lists. It is empty if there are none.
func onMarks(s *statement, some []*marks.Mark) (source string, suited []*marks.Mark) {
	if !strings.Contains(s.Script.Source, "$marks") {
		return s.Script.Source, slices.Clone(some)
	}
	// A clue that is no number says something that the script does not know.
	suited = slices.DeleteFunc(slices.Clone(some), func(m *marks.Mark) bool {
		return s.Labelled && strings.Trim(m.Text, "0123456789 ,") != "" || s.Subject.Form == statements.Marker && len(m.Cells) > 1 ||
			s.Script.Unbranched && (m.Branches || slices.ContainsFunc(m.Paths, isLoop))
	})
	if len(suited) == 0 {
		return "", nil
	}
	return strings.ReplaceAll(s.Script.Source, "$marks", strconv.Quote(string(suited[0].Shape))), suited
}

// mostScripts is far above the rules of any real text.
const mostScripts = 40

// scriptName is what messages call a statement's script: its rule's name, or else its sentence. No two have one name.
func (r *reader) scriptName(s *statement) string {
	const longest = 70
	name := s.Script.Name
	if s.Script.Rule == nil {
		name = strconv.Quote(shortened(r.sentence(s), longest))
	}
	if slices.ContainsFunc(r.Scripts, func(other model.Script) bool { return other.Name == name }) {
		name += fmt.Sprintf(" (%d)", len(r.Scripts)+1)
	}
	return name
}

// checkEquations takes back each example whose sums are not those of cells on the marks of its rule.
func (r *reader) checkEquations() {
	onMarks := map[int]bool{}
	var all []statements.Equation
	for _, s := range r.rules {
		for _, e := range s.Equations {
			onMarks[e.Sentence], all = onMarks[e.Sentence] || isSubset(slices.Concat(e.Sides...), cellsOf(s.bound)), append(all, e)
		}
	}
	for _, e := range all {
		totals := lists.Map(e.Sides, func(cells []model.Cell) (total int) {
			for _, c := range cells {
				if r.stored != nil && r.Contains(c) {
					total += r.stored[c.Row][c.Column]
				}
			}
			return total
		})
		switch equal := slices.Min(totals) == slices.Max(totals); {
		case !onMarks[e.Sentence] && (!equal || r.stored == nil):
			r.takeBack(e.Sentence, "its example has cells that its rule is not about")
		case !onMarks[e.Sentence], !equal:
			r.sentences[e.Sentence].Assumed, r.sentences[e.Sentence].Harmless = "its example, taken to agree with the rule", true
		}
	}
}
