package narrow

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Case says that, while a condition holds, a result follows a variable.
type Case struct {
	When engine.Literal
	Var  Var
	// Gives has, for each value of the variable, the value of the result.
	Gives []Mask
}

// Cases makes a result follow the case whose condition holds. Other constraints must see to it that exactly one does.
func Cases(e *engine.Engine, result Var, all []Case) {
	watched := []Var{result}
	for _, c := range all {
		watched = append(watched, c.When.Var(), c.Var)
	}
	slices.Sort(watched)
	e.Add(&cases{result, all}, slices.Compact(watched))
}

type cases struct {
	result Var
	all    []Case
}

func (c *Case) image(values Mask) (results Mask) {
	for ; values != 0; values &= values - 1 {
		results |= c.Gives[values.Min()]
	}
	return results
}

func (c *Case) source(results Mask) (values Mask) {
	for value, result := range c.Gives {
		if result&results != 0 {
			values |= 1 << value
		}
	}
	return values
}

// The reason for narrowing a case's condition is twice its index, and that for its variable one more.
const ofResult = -1

func (s *cases) Propagate(e *engine.Engine) bool {
	var supported Mask
	for i := range s.all {
		c, wanted := &s.all[i], e.Domain(s.result)
		if !e.Possible(c.When) {
			continue
		}
		results := c.image(e.Domain(c.Var))
		if supported |= results; results&wanted == 0 {
			if !e.Narrow(c.When.Var(), c.When.Not().Values(), int32(2*i)) {
				return false
			}
		} else if results&^wanted != 0 && e.Holds(c.When) && !e.Narrow(c.Var, c.source(wanted), int32(2*i+1)) {
			return false
		}
	}
	return e.Narrow(s.result, supported, ofResult)
}

func (s *cases) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	if why == ofResult {
		for i := range s.all {
			if c := &s.all[i]; e.Domain(c.Var)&c.source(lost) != 0 {
				e.NeedTrue(c.When.Not())
			} else {
				e.Need(c.Var, c.source(lost))
			}
		}
		return lost
	}
	if c := &s.all[why/2]; why%2 == 1 {
		e.NeedTrue(c.When)
		e.Need(s.result, c.image(lost))
	} else {
		results := c.image(e.Domain(c.Var))
		e.Need(s.result, results)
		e.Need(c.Var, c.source(^results))
	}
	return lost
}
