package eval

import (
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// arguments are those of one call.
type arguments struct {
	function string
	given    []value
	names    []string
	named    []value
}

// bind has a value for each parameter. One that ends in ? may be left out, and is then nil.
func (e *evaluator) bind(a arguments, parameters ...string) []value {
	if len(a.given) == len(parameters) && len(a.names) == 0 {
		return a.given
	}
	if len(a.given) > len(parameters) {
		e.refuse("%s: got %d arguments, want at most %d", a.function, len(a.given), len(parameters))
	}
	values := make([]value, len(parameters))
	copy(values, a.given)
	for i, name := range a.names {
		at := slices.IndexFunc(parameters, func(p string) bool { return strings.TrimSuffix(p, "?") == name })
		if at < 0 || values[at] != nil {
			e.refuse("%s: unexpected keyword argument %s", a.function, name)
		}
		values[at] = a.named[i]
	}
	for i, p := range parameters {
		if values[i] == nil && !strings.HasSuffix(p, "?") {
			e.refuse("%s: missing argument for %s", a.function, p)
		}
	}
	return values
}

// positional is bind for a function of Starlark's that takes no keywords: it needs so many arguments, and may have more.
func (e *evaluator) positional(a arguments, least, most int) []value {
	if len(a.names) > 0 {
		e.refuse("%s: unexpected keyword argument %s", a.function, a.names[0])
	}
	if len(a.given) < least || len(a.given) > most {
		e.refuse("%s: got %d arguments, want %d", a.function, len(a.given), min(max(len(a.given), least), most))
	}
	if len(a.given) == most {
		return a.given
	}
	return append(slices.Clip(a.given), make([]value, most-len(a.given))...)
}

func (e *evaluator) only(a arguments) value { return e.positional(a, 1, 1)[0] }

func (e *evaluator) callExpr(x *syntax.CallExpr) value {
	callee := e.eval(x.Fn)
	a := arguments{given: make([]value, 0, len(x.Args))}
	var spread []item
	for _, arg := range x.Args {
		if b, ok := arg.(*syntax.BinaryExpr); ok && b.Op == syntax.EQ {
			a.names, a.named = append(a.names, b.X.(*syntax.Ident).Name), append(a.named, e.eval(b.Y))
		} else if u, ok := arg.(*syntax.UnaryExpr); ok && u.Op == syntax.STAR {
			spread = slices.Clone(e.items(e.eval(u.X)))
		} else if ok && u.Op == syntax.STARSTAR {
			e.spreadNamed(&a, e.eval(u.X))
		} else {
			a.given = append(a.given, e.eval(arg))
		}
	}
	e.reach(x.Lparen)
	if len(spread) == 0 {
		return e.call(callee, a)
	}
	return e.byLength(spread, func(values []value) value {
		return e.call(callee, arguments{given: slices.Concat(a.given, values), names: a.names, named: a.named})
	})
}

func (e *evaluator) spreadNamed(a *arguments, v value) {
	t, ok := v.(*table)
	if !ok || !t.valued {
		e.refuse("** takes a dictionary whose keys depend on no digit")
	}
	for _, key := range e.items(t) {
		if key.when != expr.True {
			e.refuse("** takes a dictionary whose keys depend on no digit")
		}
		a.names, a.named = append(a.names, e.knownText(key.value, "a keyword")), append(a.named, e.element(t, key.value))
	}
}

func (e *evaluator) apply(callee value, args ...value) value {
	return e.call(callee, arguments{given: args})
}

func (e *evaluator) call(callee value, a arguments) value {
	at := e.at
	result := e.each(callee, func(callee value) value {
		switch f := callee.(type) {
		case *closure:
			return e.enter(f, a)
		case *native:
			a.function = f.name
			return f.call(e, a)
		case constant:
			if _, ok := f.Value.(starlark.Callable); ok {
				return e.delegate(f.Value, a)
			}
		}
		e.fault([]value{callee}, "invalid call of non-function (%s)", callee.kind())
		return nil
	})
	e.at = at
	return result
}

func (e *evaluator) function(f *resolve.Function) value {
	e.spend(4 + len(f.FreeVars))
	c := &closure{Function: f, module: e.frame.module}
	for _, p := range f.Params {
		if b, ok := p.(*syntax.BinaryExpr); ok {
			c.defaults = append(c.defaults, e.eval(b.Y))
		} else if _, ok := p.(*syntax.Ident); ok {
			c.defaults = append(c.defaults, nil)
		}
	}
	for _, b := range f.FreeVars {
		c.captured = append(c.captured, e.frame.slot(b))
	}
	return c
}

// enter runs a function of the script's, and merges what its paths return.
func (e *evaluator) enter(c *closure, a arguments) value {
	if slices.Contains(e.calls, c.Function) {
		e.refuse("function %s called recursively", c.Name)
	}
	f := &frame{vars: e.parameters(c, a), module: c.module, captured: c.captured, own: c.module.own}
	caller, entry, trying := e.frame, e.path, e.trying
	e.frame, e.calls, e.trying = f, append(e.calls, c.Function), false
	e.try(func() {
		if e.block(c.Body); e.path != expr.False {
			e.leave(&f.returns, none)
		}
	})
	// A closure that the function made may yet read its variables.
	alive := e.gather(e.within(f.returns, entry))
	e.frame, e.calls, e.trying, e.path = caller, e.calls[:len(e.calls)-1], trying, entry
	if !alive {
		panic(deadEnd{})
	}
	result := f.returns[len(f.returns)-1].result
	for _, x := range slices.Backward(f.returns[:len(f.returns)-1]) {
		result = e.merge(x.when, x.result, result)
	}
	return result
}

// parameters makes the variables of a call. Those that are named come first, then *args, then **kwargs.
func (e *evaluator) parameters(c *closure, a arguments) []value {
	e.spend(4 + len(c.Locals))
	vars, named := make([]value, len(c.Locals)), len(c.defaults)
	placed := min(named-c.NumKwonlyParams, len(a.given))
	copy(vars, a.given[:placed])
	next := named
	if c.HasVarargs {
		vars[next], next = e.tuple(a.given[placed:]...), next+1
	} else if placed < len(a.given) {
		e.refuse("function %s accepts at most %d positional arguments (%d given)", c.Name, placed, len(a.given))
	}
	if c.HasKwargs {
		vars[next] = e.newTable(true)
	}
	for i, name := range a.names {
		switch at := slices.IndexFunc(c.Locals[:named], func(b *resolve.Binding) bool { return b.First.Name == name }); {
		case at >= 0 && vars[at] == nil:
			vars[at] = a.named[i]
		case at < 0 && c.HasKwargs:
			e.put(vars[next].(*table), constant{starlark.String(name)}, a.named[i])
		default:
			e.refuse("function %s got an unexpected keyword argument %q", c.Name, name)
		}
	}
	for i, fallback := range c.defaults {
		if vars[i] == nil && fallback == nil {
			e.refuse("function %s missing argument (%s)", c.Name, c.Locals[i].First.Name)
		} else if vars[i] == nil {
			vars[i] = fallback
		}
	}
	return vars
}

// predeclared is the value of a name of the language's.
func (e *evaluator) predeclared(id *syntax.Ident) value {
	if v := e.outside[id.Name]; v != nil {
		return v
	}
	var v value
	if call := natives[id.Name]; call != nil {
		v = &native{id.Name, call}
	} else if id.Name == "digit" {
		v = &object{name: "digit", cells: e.digits}
	} else {
		// The lists of the grid were there from the start, on every path.
		path := e.path
		e.reach(id.NamePos)
		e.path = expr.True
		v = e.adopt(e.stock(id.Name))
		e.path = path
	}
	e.outside[id.Name] = v
	return v
}

// stock is a name of the language's as the stock interpreter has it.
func (e *evaluator) stock(name string) starlark.Value {
	if name == "None" || name == "True" || name == "False" {
		return starlark.Universe[name]
	}
	v, err := e.world.Lookup(name)
	if err != nil {
		e.refuse("%v", err)
	}
	return v
}

func (e *evaluator) attribute(holder value, name string) value {
	return e.each(holder, func(holder value) value {
		if v := e.field(holder, name); v != nil {
			return v
		}
		if c, ok := holder.(constant); ok {
			v, err := e.world.Attr(c.Value, name)
			if err != nil {
				e.checkLimit(err)
				e.fault([]value{holder}, "%v", err)
			}
			return e.adopt(v)
		}
		e.fault(nil, "%s has no .%s field or method%s", holder.kind(), name, fieldsOf(holder))
		return nil
	})
}

// field is nil unless the evaluator has its own form of a field or a method.
func (e *evaluator) field(holder value, name string) value {
	bound := func(call func(*evaluator, arguments) value) value { return &native{name, call} }
	switch kind := holder.kind(); {
	case kind == "list" && listMethods[name] != nil:
		return bound(func(e *evaluator, a arguments) value { return listMethods[name](e, holder.(*list), a) })
	case tableMethods[kind][name] != nil:
		return bound(func(e *evaluator, a arguments) value { return tableMethods[kind][name](e, holder.(*table), a) })
	case kind == "string" && slices.Contains(starlark.String("").AttrNames(), name):
		return bound(func(e *evaluator, a arguments) value { return e.textMethod(holder, a) })
	}
	if o, ok := holder.(*object); ok && o.fields[name] != nil {
		return o.fields[name]()
	}
	return nil
}

func fieldsOf(v value) string {
	o, ok := v.(*object)
	if !ok || len(o.fields) == 0 {
		return ""
	}
	var names []string
	for name := range o.fields {
		names = append(names, name)
	}
	slices.Sort(names)
	return "; it has ." + strings.Join(names, ", .")
}
