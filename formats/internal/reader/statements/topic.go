package statements

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/model"
)

// What a clause can be about, besides the forms of mark.
const (
	formHouse Form = "house" // rows, columns or boxes
	formMove  Form = "move"  // cells all over the grid that lie to each other in one way
)

// topic is what a clause is about.
type topic struct {
	Subject
	// name is the rule that the text calls it by.
	name *name
	// place says which house or move it is.
	place string
	// fancy is set when the text has a word of its own for the marks, as in "a green vine".
	fancy bool
	// area is set when shaded cells are spoken of by the region.
	area bool
	// varied is set when a word of the setter's own stands before the name.
	varied bool
	// boxed is set when a move counts only within a box.
	boxed bool
	// diagonals says which of the two are meant, if the text does.
	diagonals []model.Kind
}

// name is what setters call a rule. See english/names.txt.
type name struct {
	text string
	// means lists the kinds, or the rules of the library, that go by the name.
	means        []string
	worth, usual int
	vague, weak  bool
}

func (n *name) fits(s Statement) bool {
	return slices.Contains(n.means, string(s.Kind)) || s.LibraryRule() != nil && slices.Contains(n.means, s.Script.Rule.ID)
}

func number(f grammar.Frame, key string) int {
	n, _ := strconv.Atoi(f.Get(key))
	return n
}

// numbers lists the numbers in a text, such as "[1, 2, 3]".
func numbers(text string) (list []int) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(word)
		list = append(list, n)
	}
	return list
}

// topicOf is what a frame itself says that it is about. Its form is Whole if it leaves that to the clauses around it.
func topicOf(f grammar.Frame) (t topic, ok bool) {
	boxed := f.Get("house") == "box" && reaches[f.Get("move")] != "" && f.Has("test")
	if boxed {
		f = f.With("form", "").With("house", "")
	}
	t = topic{
		Subject: Subject{Colors: f.List("colour"), Shade: f.Get("shade"), Style: f.Get("style"), Letter: f.Get("letter")},
		place:   cmp.Or(f.Get("house"), f.Get("move")), fancy: f.Has("fancy"), area: f.Has("area"), varied: f.Has("varied"), boxed: boxed,
	}
	if f.Has("name") {
		t.name = &name{f.Get("name"), f.List("means"), number(f, "worth"), number(f, "usual"), f.Has("vague"), f.Has("weak")}
		t.Named = !t.name.weak
	}
	if t.Form, ok = formOf(f); !ok {
		return t, false
	}
	switch t.Form {
	case Diagonal:
		t.diagonals = map[string][]model.Kind{"positive": {model.PositiveDiagonal}, "negative": {model.NegativeDiagonal}}[f.Get("slope")]
		if f.Has("both") {
			t.diagonals = []model.Kind{model.PositiveDiagonal, model.NegativeDiagonal}
		}
		if f.Has("sweeping") {
			return t, false
		}
		t.Main = f.Has("both") || f.Has("main") && f.Has("several") && t.diagonals == nil && t.Colors == nil && !f.Has("given")
	case Cells:
		t.nameCells(f.Get("cells"))
		return t, true
	case Letter:
		t.Colors = nil
	case Shading:
		t.Style = ""
		return t, !slices.Contains(t.Colors, "white")
	case Cage:
		t.Style = strings.TrimPrefix(t.Style, "dashed")
	default:
	}
	return t, t.Form == Diagonal || !f.Has("slope", "main")
}

// formOf settles the form of a frame's marks. Setters are loose with words:
// a circle between two cells is a dot, and a line from a bulb is a thermometer or an arrow.
func formOf(f grammar.Frame) (form Form, ok bool) {
	form = Form(f.Get("form"))
	among := func(forms ...Form) bool { return slices.Contains(forms, form) }
	switch {
	case f.Has("file") && form != Outside, f.Has("arrowed") && !f.Has("diagonal"), f.Has("covered") && form == Arrow && f.Has("list"),
		f.Has("joined") && !among(Whole, Dot, Letter, Sign, Circle, Square, Diamond, Thermometer):
		return form, false
	case f.Has("move"):
		return formMove, form == Whole && !f.Has("line", "lined", "diagonal", "colour", "bulbed", "cornered", "patch")
	case f.Has("diagonal") && (among(Outside, Arrow) || form == Whole && f.Has("clued")):
		return Pointer, !f.Has("cornered")
	case f.Has("diagonal"):
		return Diagonal, form == Whole && !f.Has("cornered", "bulbed")
	case f.Has("cornered"):
		return Corner, among(Whole, Circle, Dot) && !f.Has("line", "lined", "bulbed")
	case f.Has("bulbed") && f.Has("line") && form == Whole:
		return map[bool]Form{true: Thermometer, false: Arrow}[f.Has("directed")], true
	case f.Has("bulbed"):
		return form, among(Whole, Thermometer, Arrow)
	case f.Has("line", "lined"):
		return cmp.Or(form, Line), among(Whole, Thermometer, Arrow)
	case f.Has("patch"):
		return cmp.Or(form, Shading), among(Whole, Shading, Cage, Cells, Square)
	case f.Has("joined") && (form == Circle || form == Whole && f.Has("fancy")):
		return Dot, true
	case form == Whole && f.Has("fancy"):
		// Of a word that we do not know, only its rule can show the form.
		oneDigit := strings.Contains(f.Get("test"), "@") && !f.Has("each", "number")
		return map[bool]Form{true: Circle, false: Line}[f.Has("covered") || oneDigit], true
	}
	return form, true
}

// nameCells reads "R1C1, R2C2", "row 3", "box 5" and the like.
func (t *topic) nameCells(cells string) {
	sort, _, _ := strings.Cut(cells, " ")
	switch list := numbers(cells); sort {
	case "row":
		t.Rows = []int{list[0] - 1}
	case "column":
		t.Columns = []int{list[0] - 1}
	case "box":
		t.Boxes = []int{list[0] - 1}
	case "corners", "windows", "":
		t.place = sort
	default:
		for pair := range slices.Chunk(list, 2) {
			t.Cells = append(t.Cells, model.Cell{Row: pair[0] - 1, Column: pair[1] - 1})
		}
	}
}

// bare reports whether nothing tells the marks from others of their form.
func (t topic) bare() bool { return t.unmarked() && !t.Nicknamed && (t.name == nil || t.name.weak) }

// unmarked reports whether at most its name tells the topic from others of its form.
func (t topic) unmarked() bool {
	return len(t.Colors) == 0 && t.Style == "" && t.Letter == "" && len(t.diagonals) == 0 && t.Form != Cells
}

func (t topic) called() string {
	if t.name == nil {
		return ""
	}
	return t.name.text
}

// sameMarks reports whether two topics pick the same marks.
func (t topic) sameMarks(other topic) bool {
	return t.same(other.Subject) && t.place == other.place && slices.Equal(t.diagonals, other.diagonals) &&
		(t.Form != Line || !t.unmarked() || t.called() == other.called())
}

func (s Subject) same(other Subject) bool {
	return s.Form == other.Form && slices.Equal(s.Colors, other.Colors) && s.Shade == other.Shade && s.Style == other.Style && s.Letter == other.Letter &&
		s.Nicknamed == other.Nicknamed && slices.Equal(s.Cells, other.Cells) && slices.Equal(s.Rows, other.Rows) && slices.Equal(s.Columns, other.Columns) && slices.Equal(s.Boxes, other.Boxes)
}

// covers reports whether the subject's marks may include another's.
func (s Subject) covers(other Subject) bool {
	return s.Form == other.Form && (s.Style == "" || other.Style == "" || s.Style == other.Style) &&
		(s.Shade == "" || other.Shade == "" || s.Shade == other.Shade) && (s.Letter == "" || strings.Contains(s.Letter, other.Letter)) &&
		(len(s.Colors) == 0 || slices.ContainsFunc(other.Colors, func(c string) bool { return slices.Contains(s.Colors, c) }))
}

// completed is a mention with what an earlier one says of the same marks. It fails if they disagree.
func (t topic) completed(earlier topic) (topic, bool) {
	switch {
	case t.Form == earlier.Form:
	case t.Form == Whole, t.Form == Circle && earlier.Form == Corner, t.Form == Diagonal && earlier.Form == Pointer,
		t.Form == Line && t.bare() && (earlier.Form == Thermometer || earlier.Form == Arrow || earlier.Form == Diagonal):
		t.Form = earlier.Form
	default:
		return t, false
	}
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	if len(t.Colors) > 0 && len(earlier.Colors) > 0 && !slices.Equal(t.Colors, earlier.Colors) || differ(t.place, earlier.place) ||
		differ(t.Style, earlier.Style) || differ(t.Shade, earlier.Shade) || differ(t.Letter, earlier.Letter) || t.Form == Cells {
		return t, false
	}
	if len(t.Colors) == 0 {
		t.Colors, t.Shade = earlier.Colors, earlier.Shade
	}
	if t.name == nil || t.name.weak && earlier.name != nil {
		t.name, t.Named = earlier.name, earlier.Named
	}
	if t.diagonals == nil {
		t.diagonals = earlier.diagonals
	}
	t.Style, t.Letter, t.Main = cmp.Or(t.Style, earlier.Style), cmp.Or(t.Letter, earlier.Letter), t.Main || earlier.Main
	t.Nicknamed = t.Nicknamed || earlier.Nicknamed
	t.area, t.fancy, t.varied = t.area || earlier.area, t.fancy || earlier.fancy, t.varied || earlier.varied
	return t, true
}
