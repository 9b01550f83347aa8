package eval

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// frame holds the variables of a module or of one call. A function cannot
// assign those of another frame, so only the current one forks at an if.
type frame struct {
	// vars is nil where nothing has been assigned. A module's globals follow its locals.
	vars        []value
	firstGlobal int
	module      *frame
	captured    []slot
	// own is set if its code is in the script itself, not the library.
	own bool

	// These collect the paths that leave the innermost loop, its current turn, and the call.
	breaks, continues, returns []exit
}

// slot is where a variable is kept.
type slot struct {
	frame *frame
	index int
}

// exit is a path that has left, with the variables as they were and what it returns.
type exit struct {
	when   node
	vars   []value
	result value
}

// pending is a merge that is put off until the variable is read. Most never are, as with that of a loop.
type pending struct {
	condition node
	yes, no   value
	merged    value
}

func (*pending) kind() string { return "pending" }

func (f *frame) slot(b *resolve.Binding) slot {
	switch b.Scope {
	case resolve.Global:
		return slot{f.module, f.module.firstGlobal + b.Index}
	case resolve.Free:
		return f.captured[b.Index]
	}
	return slot{f, b.Index}
}

func (e *evaluator) snapshot() []value {
	e.spend(1 + len(e.frame.vars)/2)
	return slices.Clone(e.frame.vars)
}

// rejoin makes the variables those of another path where its condition holds.
func (e *evaluator) rejoin(condition node, other []value) {
	for i, v := range other {
		if own := e.frame.vars[i]; v != own {
			e.spend(2)
			e.frame.vars[i] = &pending{condition: condition, yes: v, no: own}
		}
	}
}

// gather joins the paths that left early, of which the first that holds is the one taken, to the current one.
// It reports whether there is any.
func (e *evaluator) gather(exits []exit) bool {
	if e.path == expr.False {
		if len(exits) == 0 {
			return false
		}
		copy(e.frame.vars, exits[len(exits)-1].vars)
		exits = exits[:len(exits)-1]
	}
	for _, x := range slices.Backward(exits) {
		e.rejoin(x.when, x.vars)
	}
	return true
}

// settle does the merges that were put off.
func (e *evaluator) settle(v value) value {
	p, ok := v.(*pending)
	switch {
	case v == nil:
		return unset{}
	case !ok:
		return v
	case p.merged == nil:
		p.merged = e.merge(p.condition, e.settle(p.yes), e.settle(p.no))
	}
	return p.merged
}

func (e *evaluator) read(id *syntax.Ident) value {
	b := id.Binding.(*resolve.Binding)
	if b.Scope == resolve.Predeclared || b.Scope == resolve.Universal {
		return e.predeclared(id)
	}
	s := e.frame.slot(b)
	v := s.frame.vars[s.index]
	for p, ok := v.(*pending); ok; p, ok = v.(*pending) {
		if given := e.Given(p.condition, e.path); given > expr.True {
			break
		} else if v = p.no; given == expr.True {
			v = p.yes
		}
	}
	v = e.narrowed(e.settle(v))
	anyOf(v, func(o value) bool {
		if spoilt, ok := o.(stale); ok {
			panic(needsOrder(spoilt))
		}
		return false
	})
	if u, ok := v.(*union); v == (unset{}) || ok && slices.ContainsFunc(u.options, func(o item) bool { return o.value == unset{} }) {
		e.reach(id.NamePos)
		return e.each(v, func(v value) value {
			if v == (unset{}) {
				e.fail("variable %s referenced before assignment", id.Name)
			}
			return v
		})
	}
	return v
}

func (e *evaluator) write(id *syntax.Ident, v value) {
	s := e.frame.slot(id.Binding.(*resolve.Binding))
	s.frame.vars[s.index] = v
}
