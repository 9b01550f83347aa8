package script

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// MaxSteps bounds one run of a script. A step is an instruction of the
// interpreter, or an item that is gone through or made, so it bounds memory too.
const MaxSteps = 6_000_000

// Limits on one value. Some operations on these take more than linear time.
const (
	maxText  = 10_000
	maxBits  = 2048
	maxDepth = 50
	// maxExpansion bounds the length of a text times that of what is put into it.
	maxExpansion = 1 << 20
)

// What things cost, in steps of about 16 bytes.
const (
	tableCost, entryCost = 36, 6
	functionCost         = 12
	callCost             = 2
)

// limitError is a refusal of a script that asks for too much.
type limitError string

func (e limitError) Error() string { return string(e) }

var errTooLong = limitError(fmt.Sprintf("the script takes more than %d million steps, or the memory of that many items", MaxSteps/1_000_000))

func spend(thread *starlark.Thread, steps int) error {
	if thread.Steps += uint64(max(steps, 0)); thread.Steps > MaxSteps {
		return errTooLong
	}
	return nil
}

// size is the cost of a value without the values in it.
func size(v starlark.Value) int {
	switch v := v.(type) {
	case starlark.Int:
		if _, small := v.Int64(); !small {
			return v.BigInt().BitLen() / 16
		}
	case starlark.String:
		return len(v) / 4
	case *starlark.Dict:
		return tableCost + entryCost*v.Len()
	case *starlark.Set:
		return tableCost + entryCost*v.Len()
	case *starlark.Function:
		return functionCost
	case starlark.Sequence:
		return v.Len()
	}
	return 0
}

// made pays for a new value.
func made(thread *starlark.Thread, v starlark.Value) error {
	switch v := v.(type) {
	case starlark.Int:
		if size(v) > maxBits/16 {
			return limitError(fmt.Sprintf("a number has more than %d bits", maxBits))
		}
	case starlark.String:
		if len(v) > maxText {
			return limitError(fmt.Sprintf("a text has more than %d characters", maxText))
		}
	}
	return spend(thread, size(v))
}

// whole pays for going through a value and all that is in it, as comparing, hashing or printing it does.
func whole(thread *starlark.Thread, v starlark.Value, depth int) error {
	var inner func(func(starlark.Value) bool)
	switch v := v.(type) {
	case starlark.Bool, Cell:
		return nil
	case starlark.Int, starlark.String:
		return spend(thread, size(v))
	case *starlark.List:
		inner = v.Elements()
	case starlark.Tuple:
		inner = v.Elements()
	case *starlark.Set:
		inner = v.Elements()
	case *starlark.Dict:
		inner = func(yield func(starlark.Value) bool) {
			for key, value := range v.Entries() {
				if !yield(key) || !yield(value) {
					return
				}
			}
		}
	case starlark.Sequence:
		return spend(thread, 3*min(v.Len(), MaxSteps))
	case starlark.Iterable:
		// The characters of a text, whose number is not told.
		inner = starlark.Elements(v)
	default:
		return nil
	}
	if depth == maxDepth {
		return limitError(fmt.Sprintf("a value is nested more than %d deep", maxDepth))
	}
	// Starting on a collection takes as long as several of its items.
	const opening = 8
	if err := spend(thread, opening*min(depth, 1)); err != nil {
		return err
	}
	for item := range inner {
		if err := errors.Join(spend(thread, 1), whole(thread, item, depth+1)); err != nil {
			return err
		}
	}
	return nil
}

// weigh pays for going through some values, and says what that cost.
func weigh(thread *starlark.Thread, values ...starlark.Value) (int, error) {
	before := thread.Steps
	for _, v := range values {
		if err := whole(thread, v, 0); err != nil {
			return 0, err
		}
	}
	return int(thread.Steps - before), nil
}

// expanding refuses to put values into a text if the result could be huge.
func expanding(thread *starlark.Thread, text starlark.String, values ...starlark.Value) error {
	weight, err := weigh(thread, values...)
	if err == nil && len(text)*weight > maxExpansion {
		return limitError(fmt.Sprintf("a text could come to more than %d characters", maxText))
	}
	return errors.Join(err, spend(thread, len(text)*(1+weight)/16))
}

// prepay pays for what an operator may do before it does it.
func prepay(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) (err error) {
	_, xNumber := x.(starlark.Int)
	_, yNumber := y.(starlark.Int)
	text, isText := x.(starlark.String)
	switch {
	case xNumber && yNumber:
		return errors.Join(made(thread, x), made(thread, y))
	case op == syntax.STAR && xNumber:
		return prepay(thread, op, y, x)
	case op == syntax.STAR && yNumber:
		times, _ := starlark.AsInt32(y)
		if isText && len(text)*times > maxText {
			return made(thread, starlark.String(make([]byte, maxText+1)))
		}
		return spend(thread, max(starlark.Len(x), 0)*times)
	case op == syntax.PLUS:
		return errors.Join(made(thread, x), made(thread, y))
	case op == syntax.PERCENT && isText:
		return expanding(thread, text, y)
	case (op == syntax.IN || op == syntax.NOT_IN) && slices.Contains([]string{"dict", "set", "range"}, y.Type()):
		_, err = weigh(thread, x)
	default:
		_, err = weigh(thread, x, y)
	}
	return err
}

func binary(thread *starlark.Thread, op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if err := prepay(thread, op, x, y); err != nil {
		return nil, err
	}
	if syntax.LT <= op && op <= syntax.NEQ {
		holds, err := starlark.Compare(op, x, y)
		return starlark.Bool(holds), err
	}
	z, err := starlark.Binary(op, x, y)
	if err != nil {
		return nil, err
	}
	return z, made(thread, z)
}

// quick lists the functions and methods whose cost does not grow with their receiver or their arguments.
var quick = []string{"len", "bool", "type", "range", "append", "print", "hasattr"}

// metered wraps one of Starlark's functions or methods so that it pays for its arguments and its result.
func metered(b *starlark.Builtin) *starlark.Builtin {
	if slices.Contains(quick, b.Name()) {
		return b
	}
	wrapped := starlark.NewBuiltin(b.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		inputs := slices.Concat(args, slices.Concat(named...))
		_, err := weigh(thread, inputs...)
		switch receiver := b.Receiver().(type) {
		case starlark.String:
			err = errors.Join(err, expanding(thread, receiver, inputs...))
		case *starlark.List:
			if b.Name() != "extend" && (b.Name() != "pop" || len(args) > 0) {
				err = errors.Join(err, whole(thread, receiver, 0))
			}
		case *starlark.Dict, *starlark.Set:
			err = errors.Join(err, spend(thread, entryCost*(1+total(inputs))))
		}
		if err != nil {
			return nil, err
		}
		result, err := b.CallInternal(thread, args, named)
		if err != nil {
			return nil, err
		}
		return meteredMethod(result), errors.Join(made(thread, result), spend(thread, extraCost(b, result)))
	})
	if b.Receiver() != nil {
		return wrapped.BindReceiver(b.Receiver())
	}
	return wrapped
}

func total(values []starlark.Value) (n int) {
	for _, v := range values {
		n += max(starlark.Len(v), 0)
	}
	return n
}

// extraCost covers the tuples in a list that is made of them, and the comparisons of a sort.
func extraCost(b *starlark.Builtin, result starlark.Value) int {
	switch b.Name() {
	case "enumerate", "zip", "items", "sorted":
		return callCost + 6*size(result)
	}
	return callCost
}

func meteredMethod(v starlark.Value) starlark.Value {
	if b, ok := v.(*starlark.Builtin); ok && b.Receiver() != nil {
		return metered(b)
	}
	return v
}

// standard holds Starlark's own functions, metered, less those for fractions and bytes. print prints nothing.
var standard = sync.OnceValue(func() starlark.StringDict {
	declared := starlark.StringDict{}
	for name, v := range starlark.Universe {
		if b, ok := v.(*starlark.Builtin); ok && name != "float" && name != "bytes" {
			declared[name] = metered(b)
		}
	}
	declared["print"] = hook("print", func(*starlark.Thread, starlark.Tuple) (starlark.Value, error) { return starlark.None, nil })
	return declared
})

var methodNames = sync.OnceValue(func() []string {
	return slices.Concat(starlark.String("").AttrNames(), new(starlark.List).AttrNames(), new(starlark.Dict).AttrNames(), new(starlark.Set).AttrNames())
})

func hook(name string, do func(*starlark.Thread, starlark.Tuple) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return do(thread, args)
	})
}

func operatorOf(v starlark.Value) syntax.Token {
	op, _ := starlark.AsInt32(v)
	return syntax.Token(op)
}

// meters are the calls that rewriting adds to a file.
var meters = starlark.StringDict{
	meterOperator: hook(meterOperator, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		return binary(thread, operatorOf(args[0]), args[1], args[2])
	}),
	meterOperand: hook(meterOperand, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		op := operatorOf(args[0])
		if _, grows := args[1].(*starlark.List); grows && op == syntax.PLUS {
			return args[2], whole(thread, args[2], 0)
		}
		return args[2], errors.Join(made(thread, args[1]), prepay(thread, op, args[1], args[2]))
	}),
	meterWhole: hook(meterWhole, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		return args[0], whole(thread, args[0], 0)
	}),
	meterMade: hook(meterMade, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		return args[0], made(thread, args[0])
	}),
	meterMethod: hook(meterMethod, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		return meteredMethod(args[0]), spend(thread, functionCost)
	}),
}
