package demands

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Unknown is a cell of a layer, a cell or a link of a route, an edge between regions, or a call of choose.
type Unknown struct {
	// Layer names the layer, route or regions. A call of choose has none.
	Layer string
	Cells []model.Cell
	// Subject and one of Values make a sentence with "is" between them: "R1C1", "on the loop".
	Subject string
	Values  []string
	// Phrased is set if the values are phrases such as that, and not the script's own.
	Phrased bool

	node expr.Node
	// line is that of a call of choose, and 0 for any other.
	line int
}

// mostUnknowns bounds a board. Any more stay inside the engines, where no step can speak of them.
const mostUnknowns = 1500

func (s *Scripts) list(n expr.Node, u Unknown) {
	if t := s.program.Term(n); t.Op == expr.Unknown && t.High+1 == len(u.Values) && len(s.Unknowns) < mostUnknowns {
		u.node, s.variables[n] = n, s.cells()+len(s.Unknowns)
		s.Unknowns = append(s.Unknowns, u)
	}
}

func (s *Scripts) listUnknowns() {
	for _, l := range s.program.Layers {
		switch {
		case l.Route != nil:
			values := []string{"off " + s.layerName(l), "on " + s.layerName(l)}
			for cell, has := range l.Route.Has {
				s.list(has, Unknown{Layer: l.Name, Cells: []model.Cell{s.cell(cell)}, Subject: s.cell(cell).String(), Values: values, Phrased: true})
			}
			s.listLinks(l, l.Route.Links, values)
		case l.Partition != nil:
			s.listLinks(l, l.Partition.Links, []string{"across a border of " + s.layerName(l), "within one of " + s.layerName(l)})
		case len(l.Shown) == s.cells():
			s.listSheet(l)
		}
	}
	for _, pick := range slices.Concat(s.program.Picks...) {
		if len(pick.Choice) == 1 {
			s.list(pick.Choice[0], Unknown{Values: labels(pick.Options), line: pick.Line})
		}
	}
}

func (s *Scripts) listLinks(l *eval.Layer, links []expr.Link, values []string) {
	for _, link := range links {
		a, b := s.cell(link.A), s.cell(link.B)
		s.list(link.When, Unknown{Layer: l.Name, Cells: []model.Cell{a, b}, Subject: fmt.Sprintf("%v-%v", a, b), Values: values, Phrased: true})
	}
}

// listSheet says "R1C1 is shaded" of a layer of truth values, and "colour[R1C1] is red" of any other.
func (s *Scripts) listSheet(l *eval.Layer) {
	values, before, after := labels(l.Options()), short(l.Name)+"[", "]"
	if !slices.ContainsFunc(l.Options(), func(v starlark.Value) bool { return v.Type() != "bool" }) {
		before, after = "", ""
		for i, option := range l.Options() {
			if values[i] = short(l.Name); !option.Truth() {
				values[i] = "not " + values[i]
			}
		}
	}
	for n, choice := range l.Shown {
		cell := s.cell(n)
		s.list(choice, Unknown{Layer: l.Name, Cells: []model.Cell{cell}, Subject: before + cell.String() + after, Values: values, Phrased: after == ""})
	}
}

func labels(options []starlark.Value) []string {
	texts := make([]string, len(options))
	for i, option := range options {
		if text, isText := starlark.AsString(option); isText {
			texts[i] = short(text)
		} else if option != nil {
			texts[i] = short(option.String())
		}
		if texts[i] == "" || slices.Contains(texts[:i], texts[i]) {
			texts[i] = fmt.Sprint("option ", i+1)
		}
	}
	return texts
}

// short bounds a script's own text, which goes into many sentences.
func short(text string) string { return fmt.Sprintf("%.40s", text) }

// layerName is what a sentence calls a route or regions. It has the script's name for them only if there are others.
func (s *Scripts) layerName(l *eval.Layer) string {
	if slices.ContainsFunc(s.program.Layers, func(other *eval.Layer) bool { return other != l && noun(other) == noun(l) }) {
		return fmt.Sprintf("the %s %q", noun(l), short(l.Name))
	}
	return "the " + noun(l)
}

func noun(l *eval.Layer) string {
	switch {
	case l.Partition != nil:
		return "regions"
	case l.Route == nil:
		return "layer"
	case l.Route.Closed:
		return "loop"
	}
	return "path"
}

// placeChoices gives each call of choose the cells that the first demand on it blames. Those
// of one line are told apart by these cells, or failing that by their order.
func (s *Scripts) placeChoices() {
	byLine := map[int][]*Unknown{}
	for i := range s.Unknowns {
		u := &s.Unknowns[i]
		if u.line == 0 {
			continue
		}
		byLine[u.line] = append(byLine[u.line], u)
		if at := slices.IndexFunc(s.Pieces, func(p Piece) bool {
			return p.Demand != nil && len(p.Demand.Cells) > 0 && p.support.Bit(s.cells()+i) == 1
		}); at >= 0 {
			u.Cells = s.Pieces[at].Demand.Cells
		}
	}
	for line, choices := range byLine {
		firsts := map[model.Cell]bool{}
		for _, u := range choices {
			if len(u.Cells) > 0 {
				firsts[u.Cells[0]] = true
			}
		}
		for i, u := range choices {
			switch {
			case len(choices) == 1:
				u.Subject = fmt.Sprint("the choice on line ", line)
			case len(firsts) == len(choices):
				u.Subject = fmt.Sprintf("the choice for %v on line %d", u.Cells[0], line)
			default:
				u.Subject = fmt.Sprintf("choice %d on line %d", i+1, line)
			}
		}
	}
}
