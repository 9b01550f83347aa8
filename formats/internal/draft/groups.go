package draft

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// group is the marks that look alike but for their text.
type group struct {
	marks []model.Mark
	// description asks for them, and for extra more that cannot be told from them.
	description string
	extra       int
}

var howMany = regexp.MustCompile(` \(\d+ of them\)$`)

// groups sorts the marks into those that are unread and the rest. The parts of
// an unread mark are not themselves listed as unread, and so are among the rest.
func (w *writer) groups() (unread, others []group) {
	places := map[string][]model.Cell{}
	for _, u := range w.Unread {
		if u.Kind == model.PartMark {
			places[howMany.ReplaceAllString(u.Text, "")] = u.Cells
		}
	}
	type look struct {
		name, colour string
		unread       bool
	}
	var looks []look
	members := map[look][]model.Mark{}
	for _, m := range w.marks {
		text := m.Name
		if m.Text != "" {
			text += fmt.Sprintf(" %.30q", m.Text)
		}
		cells, listed := places[text]
		l := look{m.Name, m.Colour, listed && !slices.ContainsFunc(m.Cells, func(c model.Cell) bool {
			_, found := slices.BinarySearchFunc(cells, c, model.Cell.Compare)
			return !found
		})}
		if members[l] == nil {
			looks = append(looks, l)
		}
		members[l] = append(members[l], m)
	}
	for _, l := range looks {
		switch {
		case l.unread && len(unread) < mostParts:
			unread = append(unread, w.describe(members[l]))
		case !l.unread && len(others) < mostParts && members[look{l.name, l.colour, true}] == nil:
			others = append(others, w.describe(members[l]))
		}
	}
	return unread, others
}

// describe adds to the marks' name each word that all of them have and that leaves out some others.
func (w *writer) describe(marks []model.Mark) group {
	g := group{marks: marks, description: marks[0].Name}
	picked := len(script.Select(w.marks, g.description))
	for _, word := range append([]string{marks[0].Colour}, marks[0].Traits...) {
		narrower := word + " " + g.description
		if n := len(script.Select(w.marks, narrower)); n < picked && len(script.Select(marks, narrower)) == len(marks) {
			g.description, picked = narrower, n
		}
	}
	g.extra = picked - len(marks)
	return g
}

// merged makes one group of several of a shape.
func (w *writer) merged(groups []group) group {
	all := group{description: groups[0].marks[0].Shape}
	for _, g := range groups {
		all.marks = append(all.marks, g.marks...)
	}
	all.extra = len(script.Select(w.marks, all.description)) - len(all.marks)
	return all
}

// count is such as "6 green lines".
func (g group) count() string {
	noun, rest, found := strings.Cut(g.description, " between")
	if len(g.marks) > 1 {
		noun += "s"
	}
	if found {
		noun += " between" + rest
	}
	return fmt.Sprint(len(g.marks), " ", noun)
}

func (g group) allHold() string {
	if len(g.marks) == 1 {
		return "it holds"
	}
	return "all " + g.count() + " hold"
}

// variables names the marks of the shapes whose last word would not do, or would hide a function.
var variables = map[string]string{
	"line between two ends": "line", "shaded area": "shade", "corner circle": "corner",
	"arrow": "clue", "thermometer": "thermo",
}

func (g group) variable() string {
	shape := g.marks[0].Shape
	return cmp.Or(variables[shape], shape[strings.LastIndexByte(shape, ' ')+1:])
}

func (g group) some(test func(model.Mark) bool) bool { return slices.ContainsFunc(g.marks, test) }

// byPath reports whether a rule has to look at each branch of a mark.
func (g group) byPath() bool {
	return g.marks[0].Shape == "arrow" || g.some(func(m model.Mark) bool { return len(m.Paths) > 1 })
}

// fields lists what is worth looking at on these marks.
func (g group) fields() string {
	v := g.variable()
	fields := []string{"digits(" + v + ".cells)"}
	switch {
	case g.byPath():
		fields[0] = "digits(branch)"
	case !g.some(func(m model.Mark) bool { return len(m.Cells) != 1 }):
		fields[0] = "digit[" + v + ".cell]"
	}
	for _, field := range []struct {
		name string
		has  func(model.Mark) bool
	}{
		{"number", func(m model.Mark) bool { return m.Numbered }},
		{"numbers", func(m model.Mark) bool { return len(m.Numbers) > 1 }},
		{"text", func(m model.Mark) bool { return m.Text != "" && !m.Numbered }},
		{"heading", func(m model.Mark) bool { return m.Heading != "" }},
		{"bulb", func(m model.Mark) bool { return m.Shape == "arrow" }},
		{"colour", func(m model.Mark) bool { return m.Colour != g.marks[0].Colour }},
		{"closed", func(m model.Mark) bool { return m.Closed }},
	} {
		if g.some(field.has) {
			fields = append(fields, v+"."+field.name)
		}
	}
	return strings.Join(fields, ", ")
}

// spell writes a rule's test for these marks.
func (g group) spell(r rule) string {
	v := g.variable()
	cells, closed := v+".cells", ""
	switch {
	case r.whole:
	case g.byPath():
		cells = "branch"
	case g.some(func(m model.Mark) bool { return m.Closed }):
		closed = ", closed=" + v + ".closed"
	}
	return strings.NewReplacer(
		"$ns", "digits("+cells+")", "$cells", cells, "$closed", closed, "$m", v, "$all", "marks("+quote(g.description)+")",
	).Replace(r.test)
}

// loop is the code that puts a rule on every mark, with a remark after it if one is given.
func (g group) loop(r rule, remark string) []string {
	if remark != "" {
		remark = "  # " + remark
	}
	if strings.Contains(r.test, "$all") {
		return []string{"require(" + g.spell(r) + ")"}
	}
	v := g.variable()
	lines, indent := []string{fmt.Sprintf("for %s in marks(%s):", v, quote(g.description))}, "    "
	if g.byPath() && !r.whole {
		lines, indent = append(lines, indent+"for branch in "+v+".paths:"), indent+indent
	}
	return append(lines, fmt.Sprintf("%srequire(%s, %s)%s", indent, g.spell(r), v, remark))
}
