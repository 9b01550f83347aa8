package narrow

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Item is a variable that counts only while a condition holds.
type Item struct {
	When engine.Literal
	Var  Var
}

// DifferentWhen gives different values to the items that count, if a condition holds.
func DifferentWhen(e *engine.Engine, items []Item, condition engine.Literal) {
	watched := []Var{condition.Var()}
	for _, it := range items {
		watched = append(watched, it.When.Var(), it.Var)
	}
	slices.Sort(watched)
	e.Add(&differentWhen{items: items, condition: condition}, slices.Compact(watched))
}

// differentWhen takes the value of each item that is settled from all the others.
type differentWhen struct {
	engine.Unexplained
	items     []Item
	condition engine.Literal
}

func (p *differentWhen) Propagate(e *engine.Engine) bool {
	if !e.Possible(p.condition) {
		return true
	}
	var taken Mask
	var owners [engine.Width]int32
	for i, it := range p.items {
		if d := e.Domain(it.Var); d.Single() && d&taken == 0 && e.Holds(it.When) {
			taken, owners[d.Min()] = taken|d, int32(i)
		}
	}
	for i, it := range p.items {
		d := e.Domain(it.Var)
		if d&taken == 0 || !e.Possible(it.When) {
			continue
		}
		switch present, all := e.Holds(it.When), d&^taken == 0; {
		case present && d.Single() && owners[d.Min()] == int32(i):
		case present && all:
			return e.Imply(p.condition.Not(), p.because(e, d, &owners, it.When, engine.In(it.Var, d)))
		case !e.Holds(p.condition):
		case all:
			e.Imply(it.When.Not(), p.because(e, d, &owners, p.condition, engine.In(it.Var, d)))
		case present:
			for value := range (d & taken).Values {
				e.Imply(engine.In(it.Var, ^engine.Bit(value)), p.because(e, engine.Bit(value), &owners, p.condition, it.When))
			}
		}
	}
	return true
}

// because cites two literals, and the items that own some values.
func (p *differentWhen) because(e *engine.Engine, values Mask, owners *[engine.Width]int32, a, b engine.Literal) engine.Reason {
	r := e.Because(engine.NoReason)
	e.Cite(r, a)
	e.Cite(r, b)
	for value := range values.Values {
		e.Cite(r, p.items[owners[value]].When)
		e.Cite(r, engine.In(p.items[owners[value]].Var, engine.Bit(value)))
	}
	return r
}
