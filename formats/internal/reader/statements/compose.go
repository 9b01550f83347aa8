package statements

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
)

// variables defines what a test can speak of, in the order in which they
// depend on each other, with the forms of mark that have each. The cells of
// the mark m are line, and those that the test is about are group.
var variables = []struct {
	name, value string
	forms       []Form
}{
	{"clue", "m.number", []Form{Cage, Corner, Dot, Outside, Pointer}},
	{"clues", "m.numbers", []Form{Cage, Corner, Dot, Outside, Pointer}},
	{"bulb", "number(digits(m.bulb))", []Form{Arrow}},
	{"ends", "digits([line[0], line[-1]])", []Form{Line, Thermometer, Diagonal}},
	{"inner", "digits(line[1:-1])", []Form{Line, Thermometer, Diagonal}},
	{"middle", "digit[line[len(line) // 2]]", []Form{Line, Thermometer, Diagonal}},
	{"root", "digit[line[0]]", []Form{Thermometer}},
	{"tip", "digit[line[-1]]", []Form{Thermometer}},
	{"marked", "digits(set([c for other in marks($marks) for c in other.cells]))", []Form{Circle, Square, Diamond, Shading}},
	{"sides", "digits(neighbours(c))", nil},
	{"around", "digits(touching(c))", nil},
	{"corners", "digits([n for n in touching(c) if n not in neighbours(c)])", nil},
	{"knights", "digits(knight(c))", nil},
	{"above", "digits([n for n in neighbours(c) if n.row < c.row])", nil},
	{"below", "digits([n for n in neighbours(c) if n.row > c.row])", nil},
	{"leftward", "digits([n for n in neighbours(c) if n.column < c.column])", nil},
	{"rightward", "digits([n for n in neighbours(c) if n.column > c.column])", nil},
}

// groups lists the groups of cells that each scope makes of a line.
var groups = map[scope]string{
	eachStep:    "pairs(line)",
	eachPair:    "combinations(line, 2)",
	eachEnds:    "[[line[0], line[-1]]]",
	eachMirror:  "[[line[i], line[-1 - i]] for i in range(len(line) // 2)]",
	eachRun:     "windows(line, %d)",
	eachSegment: "segments(line, lambda c: c.box)",
}

// ordered lists the forms whose cells follow each other.
var ordered = []Form{Line, Thermometer, Arrow, Diagonal, Outside, Pointer, formHouse}

// source is a script in the making.
type source struct {
	strings.Builder
	depth int
}

func (s *source) line(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	s.WriteString(strings.Repeat("    ", s.depth) + text + "\n")
	if strings.HasSuffix(text, ":") {
		s.depth++
	}
}

// composed states a condition as a script. It is nil if the test speaks of what the marks do not have.
func composed(c condition, f grammar.Frame, t topic) []Statement {
	measure, compares := strings.CutPrefix(strings.TrimPrefix(strings.TrimPrefix(c.test, "a"), "un"), "like(")
	if c.each == eachMark && uses(c.test, "a", "b") && len(t.Cells) == 2 {
		c.each = eachPair
	}
	// A script rests on the words alone, so it takes no guess at its marks.
	guessed := t.fancy && len(t.Colors) == 0 || f.Has("mixed", "orphan") || onEdge(f, t) && t.Form != Dot || f.Has("lined") && !f.Has("line") && t.unmarked()
	if guessed || f.Has("inclusive") && uses(c.test, "ends", "bulb") || c.each == eachMark && uses(c.test, "a", "b") || f.Has("directed") && f.Has("mood") || t.Form == Outside && strings.Contains(c.test, "sum(ds)") ||
		t.Form == Shading && !t.area && uses(c.test, "ds") && uses(c.test, "d") {
		return nil
	}
	if compares && onEdge(f, t) {
		// A mark on an edge has just one pair, so it is the marks that are compared.
		c.each = eachMark
	}
	var s source
	if compares && c.each == eachMark {
		s.line("found = []")
	}
	blamed, ok := s.marks(c, f, t)
	if compares && c.each != eachMark {
		s.line("found = []")
	}
	depth := s.depth
	if !ok || !s.groups(c, f, t) || !s.variables(c, t) {
		return nil
	}
	if compares {
		s.line("found.append(%s", measure)
		if s.depth = depth; c.each == eachMark {
			s.depth, blamed = 0, "None"
		}
		s.line("require(%s, %s)", map[bool]string{true: "all([x == found[0] for x in found])", false: "distinct(found)"}[c.test[0] == 'a'], blamed)
	} else {
		s.line("require(%s, %s)", c.test, blamed)
	}
	var functions string
	for definition := range strings.SplitSeq(termFunctions(), "\n\n") {
		if name, _, _ := strings.Cut(strings.TrimPrefix(definition, "def "), "("); uses(c.test, name) {
			functions += strings.TrimSpace(definition) + "\n\n"
		}
	}
	script := &Script{Name: c.String(), Source: functions + s.String(), Ringed: f.Has("ringed")}
	script.Unbranched = uses(c.test, "ends", "inner", "middle", "tip") || c.each == eachEnds || c.each == eachMirror || c.each == eachSegment
	// Only the plainest tests are sure to mean just what their words do.
	sure := !compares && c.each != eachPair && !uses(c.test, "any", "inner", "ends", "middle", "marked", "sides", "around", "bulb") &&
		(c.each != eachDigit || !uses(c.test, "ds")) && t.Form != Arrow && t.Form != Shading
	return []Statement{{Kind: Scripted, Script: script, Likely: !sure, Labelled: uses(c.test, "clue", "clues")}}
}

// String says what a condition demands, such as "3 in ds".
func (c condition) String() string {
	if c.each == eachMark {
		return c.test
	}
	return c.test + " for each " + strings.TrimSuffix(fmt.Sprintf("%s of %d", c.each, c.size), " of 0")
}

// marks opens the loop that gives each line of cells, and says what a failure blames.
func (s *source) marks(c condition, f grammar.Frame, t topic) (blamed string, ok bool) {
	switch {
	case t.Form == Whole:
		cells := cellName.FindAllString(c.test, -1)
		return "[" + strings.Join(cells, ", ") + "]", cells != nil && c.each == eachMark && !uses(c.test, "ds")
	case t.Form == formHouse:
		s.line("for line in %s:", map[string]string{"row": "rows", "column": "columns", "box": "boxes"}[t.place])
		return "line", !f.Has("sized")
	case t.place == "block":
		s.line("for line in blocks(2, 2):")
	case t.Form == Cells && t.place != "windows":
		lines := slices.Concat(lists.Map(t.Rows, indexOf("rows")), lists.Map(t.Columns, indexOf("columns")), lists.Map(t.Boxes, indexOf("boxes")))
		s.line("for line in [%s]:", cmp.Or(strings.Join(lines, ", "), strings.ReplaceAll(fmt.Sprint(t.Cells), " ", ", ")))
	case t.boxed && reaches[t.place] != "":
		s.line("for line in [[c, n] for c in cells for n in %s(c) if n.box == c.box]:", reaches[t.place])
	case t.Form == formMove, t.Form == Cells, t.Form == Sign, t.Form == Letter:
		return "", false
	default:
		s.line("for m in marks($marks):")
		if uses(c.test, "clue") {
			s.line("if m.number == None:")
			s.line("continue")
			s.depth--
		}
		s.line("line = %sm.cells", map[bool]string{true: "m.bulb + "}[t.Form == Arrow && f.Has("inclusive")])
		return "m", true
	}
	return "line", true
}

// reaches gives the function that lists the cells a move away.
var reaches = map[string]string{"king": "touching", "knight": "knight"}

func indexOf(list string) func(int) string {
	return func(i int) string { return fmt.Sprintf("%s[%d]", list, i) }
}

// groups opens the loop over the groups of a line.
func (s *source) groups(c condition, f grammar.Frame, t topic) bool {
	inOrder := slices.Contains(ordered, t.Form) && t.place != "box" || len(t.Rows)+len(t.Columns) > 0
	each, whole := groups[c.each], "line"
	switch {
	case t.Form == Whole:
		return true
	case f.Has("directed") && t.Form != Thermometer && (t.Form != Arrow || !f.Has("bulbed")):
		return false
	case t.boxed:
		each = ""
	case c.each == eachDigit:
		s.line("for c in line:")
		s.line("d = digit[c]")
		if t.Form == Shading && !t.area {
			// Shaded cells are each a mark, though they touch.
			whole = "[c]"
		}
	case c.each == eachStep && (t.Form == Line || t.Form == Thermometer || t.Form == Arrow && f.Has("bulbed", "inclusive")) && !f.Has("sideways"):
		each = "m.links"
	case c.each == eachStep && t.Form == Arrow && !f.Has("sideways"):
		each = "[link for link in m.links if link[0] not in m.bulb]"
	case c.each == eachStep && (!inOrder || f.Has("sideways")):
		each = "[[c, n] for c in line for n in neighbours(c) if n in line]"
	case c.each == eachRun && t.Form == Line:
		each = fmt.Sprintf("[run for p in m.paths for run in windows(p + p[1:%d] if m.closed else p, %d)]", c.size-1, c.size)
	case c.each == eachRun:
		each = fmt.Sprintf(each, c.size)
	case c.each == eachSegment && !f.Has("boxed", "visits"):
		return false
	}
	if each != "" {
		s.line("for group in %s:", each)
	}
	if uses(c.test, "ds", "a", "b") {
		s.line("ds = digits(%s)", map[bool]string{true: whole, false: "group"}[each == ""])
	}
	if uses(c.test, "a", "b") {
		s.line("a, b = ds")
	}
	return inOrder || c.each == eachMark || c.each == eachDigit || c.each == eachStep || c.each == eachPair
}

// variables defines those that the test uses.
func (s *source) variables(c condition, t topic) bool {
	for _, v := range variables {
		if !uses(c.test, v.name) {
			continue
		}
		if v.forms == nil && c.each != eachDigit || v.forms != nil && !slices.Contains(v.forms, t.Form) {
			return false
		}
		s.line("%s = %s", v.name, v.value)
	}
	oneCell := t.Form == Circle || t.Form == Square || t.Form == Diamond
	return (c.each == eachDigit || !uses(c.test, "d", "c")) && (!oneCell || c.each == eachDigit && !uses(c.test, "ds") || c.each == eachStep)
}
