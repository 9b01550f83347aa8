package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// habit is something that Python has and Starlark lacks, with what to write instead.
type habit struct{ sign, advice string }

// syntaxHabits are told by the line that does not parse, or by the parser's message after it.
var syntaxHabits = []habit{
	{`does not associate`, "comparisons do not chain; write a < b and b < c"},
	{`\bis\b`, `there is no "is"; write x == None or x != None`},
	{`[\w)\]]\s*\*\*`, "there is no **; write x * x, or pow(x, n)"},
	{`\bwhile\b`, "there is no while; write a for loop over a range, with break"},
	{`^\s*(import|from|load)\b`, "a script imports nothing; product, combinations, permutations and pow are built in"},
	{`^\s*assert\b`, "there is no assert; write require(condition, mark)"},
	{`^\s*(global|nonlocal)\b`, "a function cannot assign an outer name; return the value, or keep it in a list"},
	{`^\s*del\b`, "there is no del; write items.pop(index)"},
	{`^\s*(try|except|raise|class|with|yield)\b`, "Starlark has only def, if, for and plain statements; test with if instead"},
	{`\bf["']`, `there are no f-strings; write "%d" % n or str(n)`},
	{`\{[^:{}]*\}`, "braces make only dictionaries; write set([1, 2]) or set([x for x in items])"},
	{`got for, want`, "there are no generators; put it in square brackets, as in sum([x for x in items])"},
	{`^\s*(el)?if\b[^=]*[^=!<>]=[^=]|require\([^=]*[^=!<>]=[^=]`, "compare with ==; a single = assigns"},
	{`&&|\|\||![^=]`, "write and, or and not in words"},
}

// messageHabits are told by the interpreter's message.
var messageHabits = []habit{
	{`unknown binary op: (bool \S+ (int|bool)|int \S+ bool)`, "True and False are not numbers; write int(condition), or sum([...]) of a list of them"},
	{`(list|tuple) has no \.count`, "write count(items, x)"},
	{`list has no \.sort\b`, "write items = sorted(items)"},
	{`list has no \.reverse\b`, "write items = reversed(items)"},
	{`has no \.copy\b`, "write list(items), dict(items) or set(items)"},
	{`tuple has no \.index\b`, "write list(items).index(x)"},
	{`string.* (is )?not iterable|got string, want iterable`, "write text.elems() for its characters"},
	{`unknown binary op: (cell \S+ \w+|\w+ \S+ cell)|cell \S+ int not impl|int \S+ cell not impl`, "a cell is not its digit; write digit[c]"},
	{`mark.* (is )?not iterable|got mark, want|type mark has no len`, "write mark.cells"},
	{`non-function \((digit|layer)\)`, "write square brackets, as in digit[c]"},
	{`unhandled index operation builtin_function_or_method`, "write digit[c] for one cell, and digits(cells) for several"},
	{`unhashable type: (list|set)`, "make it a tuple first, with tuple(items) or tuple(sorted(items))"},
	{`called recursively`, "there is no recursion; write a loop"},
	{`^undefined: (map|filter)\b`, "write [f(x) for x in items if test(x)]"},
	{`^undefined: (round|divmod|math)\b`, "there are only integers; // divides and % gives the remainder"},
	{`^undefined: frozenset\b`, "write tuple(sorted(items))"},
}

var patterns = sync.OnceValue(func() map[string]*regexp.Regexp {
	compiled := map[string]*regexp.Regexp{}
	for _, h := range slices.Concat(syntaxHabits, messageHabits) {
		compiled[h.sign] = regexp.MustCompile(h.sign)
	}
	return compiled
})

func adviceFor(habits []habit, text string) string {
	for _, h := range habits {
		if patterns()[h.sign].MatchString(text) {
			return h.advice
		}
	}
	return ""
}

func advise(message string) string {
	if advice := adviceFor(messageHabits, message); advice != "" {
		return message + "; " + advice
	}
	if name, ok := strings.CutPrefix(message, "undefined: "); ok && !strings.Contains(name, " ") {
		if near := nearestName(name); near != "" {
			return message + " (did you mean " + near + "?)"
		}
	}
	return message
}

func nearestName(name string) (nearest string) {
	if _, isCell := cellNamed(strings.ToUpper(name)); isCell {
		return strings.ToUpper(name)
	}
	known := starlark.Universe.Keys()
	for _, n := range Names() {
		known = append(known, n.Name)
	}
	least := min(len(name)/3+1, 3)
	for _, other := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(other)); d < least {
			nearest, least = other, d
		}
	}
	return nearest
}

// syntaxError says what to write instead, if the line shows a habit of Python's.
func syntaxError(s *model.Script, err syntax.Error) *Error {
	advice := adviceFor(syntaxHabits, bare(lineOf(s.Source, err.Pos))+"\n"+err.Msg)
	return ErrorAt(s, err.Pos, cmp.Or(advice, err.Msg))
}

var quoted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|'[^']*'|#.*`) })

// bare is a line without the words in its texts and its comment.
func bare(line string) string { return quoted().ReplaceAllString(line, `""`) }

// lacking finds the first thing that Starlark has and a script may not use.
func lacking(tree *syntax.File) (at syntax.Position, message string) {
	const fractions = "there are no fractions; // divides whole numbers, or multiply out, as in 2 * a == b"
	syntax.Walk(tree, func(n syntax.Node) bool {
		if message != "" {
			return false
		}
		switch n := n.(type) {
		case *syntax.BinaryExpr:
			if n.Op == syntax.SLASH {
				at, message = n.OpPos, fractions
			}
		case *syntax.AssignStmt:
			if n.Op == syntax.SLASH_EQ {
				at, message = n.OpPos, fractions
			}
		case *syntax.Literal:
			if n.Token == syntax.FLOAT {
				at, message = n.TokenPos, fractions
			} else if n.Token == syntax.BYTES {
				at, message = n.TokenPos, "there are no bytes; write a plain string"
			}
		case *syntax.WhileStmt:
			at, message = n.While, adviceFor(syntaxHabits, "while")
		case *syntax.LoadStmt:
			at, message = n.Load, adviceFor(syntaxHabits, "load")
		}
		return message == ""
	})
	return at, message
}
