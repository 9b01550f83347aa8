package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// habit is something that Python has and Starlark lacks, with what to write instead.
type habit struct{ sign, advice string }

// syntaxHabits are told by the line that does not parse, or by the parser's message after it.
var syntaxHabits = []habit{
	{`got newline, want ':'`, "a line that begins with if, elif, else, for or def ends with a colon"},
	{`want indent`, "indent the lines under an if, a for or a def"},
	{`got end of file, want '[)\]}]'`, "a bracket above is never closed"},
	{`unexpected input character '[“”‘’]'`, `write straight quotes, as in "cage"`},
	{`does not associate`, "comparisons do not chain; write a < b and b < c"},
	{`\bis\b`, `there is no "is"; write x == None or x != None`},
	{`[\w)\]]\s*\*\*`, "there is no **; write x * x, or pow(x, n)"},
	{`\bwhile\b`, "there is no while; write a for loop over a range, with break"},
	{`^\s*(import|from|load)\b`, "a script imports nothing; product, combinations, permutations and pow are built in"},
	{`^\s*assert\b`, "there is no assert; write require(condition, mark)"},
	{`^\s*(global|nonlocal)\b`, "a function cannot assign an outer name; return the value, or keep it in a list"},
	{`^\s*del\b`, "there is no del; write items.pop(index)"},
	{`^\s*(try|except|raise|class|with|yield)\b`, "Starlark has only def, if, for and plain statements; test with if instead"},
	{`^\s*else\s+if\b`, "write elif"},
	{`got else, want primary`, "an else belongs to an if, and is indented as far as that; a for has none"},
	{`:=`, "there is no :=; assign on a line of its own"},
	{`^\s*def\b.*(->|\w\s*:\s*\w.*\)\s*:)`, "there are no type annotations; write def f(a, b):"},
	{`got '\*', want primary`, "* unpacks only in a call; write a + b to join lists, and items[1:] for the rest of one"},
	{`\w(\+\+|--)\s*\n`, "write x += 1 or x -= 1"},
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
	{`cell (not )?in (loop|path)|(loop|path) value is not iterable`, "write route.has(c), or route.cells for its cells in order"},
	{`unknown binary op: (cell \S+ \w+|\w+ \S+ cell)|cell \S+ int not impl|int \S+ cell not impl`, "a cell is not its digit; write digit[c]"},
	{`got cell, want int`, "a cell is not its digit; write digit[c], or digits(cells) for several"},
	{`got (string|tuple), want (a )?cell|takes a cell, not (string|tuple)`, "write R1C2 without quotes, or cell(row, column)"},
	{`got list, want a cell|takes a cell, not list|cell value is not iterable|got cell, want iterable`, "write digit[c] for one cell, and digits(cells) for several"},
	{`NoneType`, "None is what cell gives off the grid, and a mark for a number that it lacks; test for it first"},
	{`layer value is not iterable|got layer, want`, "write [shaded[c] for c in cells] for its values, or cells_with(shaded) for its cells"},
	{`(digit|layer) value does not support item assignment`, "a script only checks; write require(digit[c] == 3)"},
	{`unhandled index operation regions|regions value is not iterable`, "write .of(c), .same(a, b) or .all"},
	{`non-function \((int|cell|list|mark)\)|unhandled index operation int\[cell`,
		"if a variable has taken a name of the language, such as cell, digit or count, rename it"},
	{`referenced before assignment`, "a function cannot assign an outer name, so return the value; and if this is a name of the language, such as cell or count, rename it"},
	{`(max|min): unexpected keyword argument .?default`, "add the default to the list, as in max(items + [0])"},
	{`function product accepts`, "product multiplies one list; for every pairing write [(a, b) for a in first for b in second]"},
	{`function permutations accepts`, "write [p for some in combinations(items, size) for p in permutations(some)]"},
	{`^undefined: (prod|reduce)\b`, "write product(items), sum(items) or a loop"},
	{`^undefined: Counter\b`, "write count(items, x)"},
	{`^undefined: isinstance\b`, `write type(x) == "int"`},
	{`^undefined: (next|iter)\b`, "write [x for x in items if test(x)][0]"},
	{`mark.* (is )?not iterable|got mark, want|type mark has no len`, "write mark.cells"},
	{`non-function \((digit|layer)\)`, "write square brackets, as in digit[c]"},
	{`unhandled index operation builtin_function_or_method`, "write digit[c] for one cell, and digits(cells) for several"},
	{`unhashable type: (list|set)`, "make it a tuple first, with tuple(items) or tuple(sorted(items))"},
	{`called recursively`, "there is no recursion; write a loop"},
	{`^undefined: (map|filter)\b`, "write [f(x) for x in items if test(x)]"},
	{`^undefined: (round|divmod|math)\b`, "there are only integers; // divides, % gives the remainder, and product and pow are built in"},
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
	if strings.Contains(err.Msg, "got newline") && err.Pos.Line > 1 && err.Pos.Col == 1 {
		// The parser has gone on to the next line by then.
		err.Pos.Line--
		err.Pos.Col = int32(utf8.RuneCountInString(lineOf(s.Source, err.Pos))) + 1
	}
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
			switch n.Token {
			case syntax.FLOAT:
				at, message = n.TokenPos, fractions
			case syntax.BYTES:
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
