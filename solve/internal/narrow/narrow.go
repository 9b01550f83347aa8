// Package narrow holds the propagators: each narrows the domains of a few
// variables, and can say afterwards which earlier losses made it do so.
//
// Most explain in one way. They suppose that the lost values were taken, and
// then give each other variable in turn every value back except those that
// would make the constraint possible. The exceptions are the explanation.
package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

type (
	// Mask is a set of values.
	Mask = engine.Mask
	// Var names a variable.
	Var = engine.Var
)

// supposed is the domain at a place, supposing that the lost values were taken at the place why.
func supposed(e *engine.Engine, vars []Var, place int, lost Mask, why int32) Mask {
	if place == int(why) {
		return lost
	}
	return e.Domain(vars[place])
}

// widen needs the loss of some values, and returns all the variable's others.
func widen(e *engine.Engine, v Var, needed Mask) Mask {
	e.Need(v, needed)
	return e.Root(v) &^ needed
}
