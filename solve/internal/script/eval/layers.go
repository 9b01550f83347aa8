package eval

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Pick is a call of choose.
type Pick struct {
	// When is whether the call is made, and Present whether each option is there.
	When    node
	Present []node
	Choice  Choice
	// Line is where it is, and Options has those that are constants, else nil.
	Line    int
	Options []starlark.Value
}

// Choice is an unknown index, as figures in base choiceBase with the highest first.
type Choice []node

// choiceBase is the most values that the solver can give one unknown.
const choiceBase = 48

// Layer is a layer, regions or a route. Scripts that use one name share it.
type Layer struct {
	Name string
	// Counts is set if it tells solutions apart.
	Counts bool
	// Shown are the unknowns by which two solutions differ in it.
	Shown []node

	// Only those of one kind are set.
	Partition *expr.Partition
	Route     *Route
	options   starlark.Tuple
	choices   []Choice

	// terms is what the first call asked for, and value is what it gave.
	terms starlark.Value
	value func() value
}

// Options are what each cell of a plain layer may hold.
func (l *Layer) Options() []starlark.Value { return l.options }

// newChoice makes an unknown from 0 to below n.
func (e *evaluator) newChoice(n int) (c Choice, index node) {
	if n == 1 {
		return nil, expr.False
	}
	if n <= choiceBase {
		index = e.NewUnknown(0, n-1)
		return Choice{index}, index
	}
	c, index = e.newChoice((n + choiceBase - 1) / choiceBase)
	low := e.NewUnknown(0, choiceBase-1)
	index = e.Add(e.Scale(index, choiceBase), low)
	e.always(e.Less(index, e.Const(n)))
	return append(c, low), index
}

// always demands something whatever the path.
func (e *evaluator) always(holds node) {
	path := e.path
	e.path = expr.True
	e.constrain(holds, nil)
	e.path = path
}

// chosen is the option at an unknown index.
func (e *evaluator) chosen(options []item, index node) value {
	if nodes, ok := numbers(options); ok && len(nodes) > 1 {
		step := e.Subtract(nodes[1], nodes[0])
		if size, known := e.Known(step); known && !slices.ContainsFunc(nodes, func(n node) bool { return e.Term(n).Op != expr.Const }) {
			even := true
			for i, n := range nodes {
				even = even && e.Term(n).Low == e.Term(nodes[0]).Low+i*size
			}
			if even {
				return number(e.Add(nodes[0], e.Scale(index, size)))
			}
		}
	}
	cases := make([]item, len(options))
	for i, o := range options {
		cases[i] = item{e.Equal(index, e.Const(i)), o.value}
	}
	return e.oneOf(cases)
}

func (e *evaluator) choose(a arguments) value {
	options := e.items(e.bind(a, "options")[0])
	if e.inTurn(0); len(options) == 0 {
		e.fail("choose: there are no options")
	}
	choice, index := e.newChoice(len(options))
	for i, o := range options {
		if o.when != expr.True {
			e.constrain(e.Implies(e.Equal(index, e.Const(i)), o.when), nil)
		}
	}
	// A call that is not made leaves nothing to search.
	e.always(e.Or(e.path, e.Equal(index, expr.False)))
	pick := Pick{e.path, conditions(options), choice, int(e.at.Line), make([]starlark.Value, len(options))}
	for i, o := range options {
		switch o.value.(type) {
		case constant, truth, number:
			if known, ok := e.plain(o.value); ok {
				pick.Options[i] = known
			}
		}
	}
	e.Picks[e.index] = append(e.Picks[e.index], pick)
	return e.chosen(options, index)
}

// shared finds the layer of a name, or adds it with build. terms is what must agree between the scripts that use it.
func (e *evaluator) shared(a arguments, name value, terms starlark.Tuple, build func(*Layer)) *Layer {
	l := &Layer{Name: e.knownText(name, "the name"), terms: append(terms, starlark.String(a.function))}
	if e.path != expr.True {
		e.refuse("%s must be called on every grid, not under a condition on digits or unknowns", a.function)
	}
	if slices.Contains(e.named, l.Name) {
		e.refuse("the name %.40q is used twice; keep what the first call gives in a variable", l.Name)
	}
	e.named = append(e.named, l.Name)
	e.spend(len(e.Layers) + len(e.digits))
	if at := slices.IndexFunc(e.Layers, func(old *Layer) bool { return old.Name == l.Name }); at >= 0 {
		if same, _ := starlark.Equal(e.Layers[at].terms, l.terms); !same || e.Layers[at].Route != nil {
			e.refuse("another rule of the puzzle has a different %.40q; give this one another name", l.Name)
		}
		return e.Layers[at]
	}
	build(l)
	e.Layers = append(e.Layers, l)
	return l
}

func (e *evaluator) layer(a arguments) value {
	args := e.bind(a, "name", "options", "counts?")
	var options []item
	var known starlark.Tuple
	for _, o := range e.items(args[1]) {
		if o.when != expr.True {
			e.refuse("the options of a layer must not depend on digits or unknowns")
		}
		if e.among(o.value, options) == expr.False {
			options, known = append(options, o), append(known, e.known(o.value, "the options of a layer"))
		}
	}
	if len(options) == 0 {
		e.refuse("layer: there are no options")
	}
	l := e.shared(a, args[0], starlark.Tuple{known}, func(l *Layer) {
		sheet := &object{name: "layer"}
		for range e.digits {
			choice, index := e.newChoice(len(options))
			sheet.cells = append(sheet.cells, e.chosen(options, index))
			l.choices, l.Shown = append(l.choices, choice), append(l.Shown, choice...)
		}
		l.options, l.value = known, func() value { return sheet }
	})
	l.Counts = e.knownFlag(args[2], "counts", false) || l.Counts
	return l.value()
}

// Observed lists the nodes that Complete asks about. Each is an unknown or a truth value.
func (p *Program) Observed() (nodes []expr.Node) {
	for _, pick := range slices.Concat(p.Picks...) {
		nodes = append(append(append(nodes, pick.When), pick.Present...), pick.Choice...)
	}
	for _, l := range p.Layers {
		if nodes = append(nodes, l.Shown...); l.Route != nil {
			nodes = append(nodes, l.Route.observed()...)
		}
	}
	return nodes
}

func (c Choice) index(valueOf func(node) int) (index int) {
	for _, figure := range c {
		index = index*choiceBase + valueOf(figure)
	}
	return index
}

// Complete adds the picks and the layers to a solution, given the values of the observed nodes in it.
func (p *Program) Complete(s *model.Solution, scripts []model.Script, valueOf func(node) int) {
	for i, picks := range p.Picks {
		for _, pick := range picks {
			if valueOf(pick.When) == 0 {
				continue
			}
			rank := 0
			for _, present := range pick.Present[:pick.Choice.index(valueOf)] {
				rank += valueOf(present)
			}
			if s.Picks == nil {
				s.Picks = map[string][]int{}
			}
			s.Picks[scripts[i].Name] = append(s.Picks[scripts[i].Name], rank)
		}
	}
	for _, l := range p.Layers {
		if s.Layers == nil {
			s.Layers = map[string]model.Hidden{}
		}
		s.Layers[l.Name] = p.hidden(l, valueOf)
	}
}

func (p *Program) hidden(l *Layer, valueOf func(node) int) model.Hidden {
	if l.Route != nil {
		return l.Route.hidden(p.grid.Cells(), valueOf)
	}
	h, values := model.Hidden{Kind: model.HiddenRegions}, make([]int, len(l.choices))
	if l.Partition != nil {
		values = numbered(l.Partition, valueOf)
	} else {
		var codes []int
		h, codes = script.Encoding(l.options)
		for i, choice := range l.choices {
			values[i] = codes[choice.index(valueOf)]
		}
	}
	h.Values = slices.Collect(slices.Chunk(values, p.grid.Columns))
	return h
}
