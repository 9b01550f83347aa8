package statements

import (
	"maps"
	"math/big"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/internal/lists"
)

// basics stands in for the few names of the script language that a test of numbers can use with no grid.
const basics = `
def sum(ns):
    total = 0
    for n in ns:
        total += int(n)
    return total

def product(ns):
    result = 1
    for n in ns:
        result *= n
    return result

def count(ns, n):
    return len([x for x in ns if x == n])

def distinct(ns):
    return len(set(ns)) == len(ns)

def number(ns):
    return int("".join([str(n) for n in ns]))

def renban(ns):
    return distinct(ns) and max(ns) - min(ns) == len(ns) - 1
`

var dialect = &syntax.FileOptions{Set: true}

// termFunctions is the source of the functions that the grammar's terms use.
var termFunctions = sync.OnceValue(func() string { return embedded("english/terms.star")[0].Text })

var trialNames = sync.OnceValue(func() starlark.StringDict {
	isPrime := starlark.NewBuiltin("is_prime", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		n, err := starlark.AsInt32(args[0])
		return starlark.Bool(big.NewInt(int64(n)).ProbablyPrime(0)), err
	})
	names := starlark.StringDict{"is_prime": isPrime}
	defined, err := starlark.ExecFileOptions(dialect, &starlark.Thread{}, "terms.star", basics+termFunctions(), names)
	if err != nil {
		panic(err)
	}
	maps.Copy(names, defined)
	return names
})

// trial makes a function of a test of some numbers. A step that fails makes it
// false. There is none if the test needs more than those numbers.
func trial(test string, parameters ...string) func(values ...int) bool {
	if slices.Contains(parameters, "a") {
		test = identifier.ReplaceAllStringFunc(test, func(word string) string { return map[bool]string{true: "[a, b]", false: word}[word == "ds"] })
	}
	function, err := starlark.EvalOptions(dialect, &starlark.Thread{}, "test", "lambda "+strings.Join(parameters, ", ")+": "+test, trialNames())
	if err != nil {
		return nil
	}
	thread := &starlark.Thread{}
	return func(values ...int) bool {
		result, err := starlark.Call(thread, function, lists.Map(values, func(n int) starlark.Value { return starlark.MakeInt(n) }), nil)
		return err == nil && bool(result.Truth())
	}
}
