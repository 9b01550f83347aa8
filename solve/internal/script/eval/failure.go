package eval

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// deadEnd unwinds a path on which a step always fails, up to where the path was entered.
type deadEnd struct{}

// try reports whether f ran to its end.
func (e *evaluator) try(f func()) (alive bool) {
	frame, calls, trying := e.frame, len(e.calls), e.trying
	defer func() {
		if alive {
			return
		}
		if stop := recover(); stop != (deadEnd{}) {
			panic(stop)
		}
		e.frame, e.calls, e.trying, e.path = frame, e.calls[:calls], trying, expr.False
	}()
	f()
	return true
}

// under runs f where a condition holds too, and reports whether any grid gets through.
func (e *evaluator) under(condition node, f func()) bool {
	outer := e.path
	if e.path = e.And(outer, e.Given(condition, outer)); e.path == expr.False {
		e.path = outer
		return false
	}
	if e.path == outer {
		f()
		return true
	}
	alive := e.try(f)
	e.path = outer
	return alive
}

// die rules out the current path.
func (e *evaluator) die() {
	e.constrain(expr.False, nil)
	panic(deadEnd{})
}

// ruleOut is for a step that fails under a condition on the unknowns.
func (e *evaluator) ruleOut(condition node) {
	if condition = e.Given(condition, e.path); condition == expr.True {
		e.die()
	}
	e.constrain(e.Not(condition), nil)
}

// fail is for a step that fails on its values, as an index out of range does.
// That is the script's own error only if no grid avoids it.
func (e *evaluator) fail(format string, args ...any) {
	if e.path == expr.True {
		e.refuse(format, args...)
	}
	e.die()
}

// failIf is fail under a condition. It is ruleOut if the values that it is about are not known.
func (e *evaluator) failIf(condition node, known bool, format string, args ...any) {
	if condition == expr.True && known {
		e.fail(format, args...)
	}
	e.ruleOut(condition)
}

// fault is for a step that makes no sense, as True + 1 does. That is the script's
// own error on any path, since ruling the path out would hide a slip behind a
// verdict. But None is how a script says that there is no such thing, and one
// alternative of a value may be at fault where another is not.
func (e *evaluator) fault(culprits []value, format string, args ...any) {
	if slices.Contains(culprits, none) {
		e.fail(format, args...)
	}
	if !e.trying {
		e.refuse(format, args...)
	}
	e.excused = script.ErrorAt(e.script, e.at, fmt.Sprintf(format, args...))
	e.die()
}

// wrongType is the fault of a value that is not what a step takes.
func (e *evaluator) wrongType(v value, want string) {
	e.fault([]value{v}, "got %s, want %s", v.kind(), want)
}

// refuse ends the evaluation with an error of the script's.
func (e *evaluator) refuse(format string, args ...any) {
	panic(stopped{script.ErrorAt(e.script, e.at, fmt.Sprintf(format, args...))})
}

// refusal is the error for a script that is past a limit.
func (e *evaluator) refusal(message string) *script.Error {
	if e.script == nil {
		return &script.Error{Message: message, Limit: true}
	}
	err := script.ErrorAt(e.script, e.at, message)
	err.Limit = true
	return err
}

// tooLarge is the refusal for one of the graph's errors.
func (e *evaluator) tooLarge(cause error) *script.Error {
	if len(e.ordered) > 0 {
		return e.refusal(cause.Error() + "; a route's .cells are costly where their order matters, so try .links, .next(c) or along(route, n)")
	}
	if errors.Is(cause, expr.ErrTooMany) {
		return e.refusal(cause.Error() + "; a list that grows or is indexed by digits is costly, so try connected, area or a test of each cell")
	}
	return e.refusal(cause.Error())
}
