package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// formShapes lists the shapes that a form can mean, the likeliest first.
var formShapes = map[statements.Form][]marks.Shape{
	statements.Line:        {marks.Line, marks.Diagonal},
	statements.Thermometer: {marks.Thermometer},
	statements.Arrow:       {marks.Arrow},
	statements.Cage:        {marks.Cage, marks.Shading},
	statements.Dot:         {marks.Dot, marks.Circle},
	statements.Letter:      {marks.Letter, marks.Dot},
	statements.Sign:        {marks.Sign},
	statements.Circle:      {marks.Circle},
	statements.Square:      {marks.Square, marks.Shading, marks.Stud},
	statements.Diamond:     {marks.Diamond, marks.Lozenge},
	statements.Corner:      {marks.Corner},
	statements.Shading:     {marks.Shading, marks.Square, marks.Circle, marks.Cage},
	statements.Outside:     {marks.Outside},
	statements.Pointer:     {marks.Slanted},
	statements.Marker:      {marks.Shaft},
	statements.Pill:        {marks.Pill},
	statements.Diagonal:    {marks.Diagonal, marks.Line, marks.Shading},
}

// edgeShapes says what the shapes of a cell are when a rule puts them between two cells.
var edgeShapes = map[statements.Form]marks.Shape{statements.Circle: marks.Dot, statements.Square: marks.Stud, statements.Diamond: marks.Lozenge}

// kindShapes overrides the form for the rules that have only one picture.
var kindShapes = map[model.Kind][]marks.Shape{
	model.Thermometer: {marks.Thermometer}, model.SlowThermometer: {marks.Thermometer},
	model.LittleKiller: {marks.Slanted},
	model.Compass:      {marks.Label},
	model.Inequality:   {marks.Sign},
}

// listsOnMarks reports whether the statement is about candidates that are written in their cells.
func (s *statement) listsOnMarks() bool {
	return s.Kind == model.Candidates && len(s.Digits) == 0 && s.Friends == 0
}

// shapesOf lists the shapes that a statement may be about, the likeliest first.
func shapesOf(s *statement) []marks.Shape {
	switch form := s.Subject.Form; {
	case s.listsOnMarks():
		return []marks.Shape{marks.Label}
	case form == statements.Whole, form == statements.Cells:
		return nil
	case s.Script != nil && s.Script.Ringed, s.Kind.Ended():
		return []marks.Shape{marks.Span, marks.Line}
	case s.Kind.Bulbed():
		return []marks.Shape{marks.Arrow}
	case kindShapes[s.Kind] != nil:
		return kindShapes[s.Kind]
	case s.Kind == model.Quadruple && form != statements.Cage && form != statements.Dot:
		return []marks.Shape{marks.Corner}
	case (s.Kind.Shape() == model.ShapeEdge || s.Kind == model.Pairs) && edgeShapes[form] != "":
		return []marks.Shape{edgeShapes[form]}
	case s.Decoration && form == statements.Letter:
		return []marks.Shape{marks.Label, marks.Letter}
	}
	return formShapes[s.Subject.Form]
}

// bindingOrder has the marks that are made of others before their parts.
var bindingOrder = []marks.Shape{
	marks.Arrow, marks.Span, marks.Thermometer, marks.Diagonal, marks.Line, marks.Cage, marks.Shading,
	marks.Pill, marks.Circle, marks.Square, marks.Diamond, marks.Corner, marks.Dot, marks.Stud, marks.Lozenge, marks.Letter, marks.Sign,
	marks.Label, marks.Outside, marks.Slanted, marks.Shaft,
}

// mostShapes is the length of the longest list of shapes.
const mostShapes = 4

// bind turns statements and marks into clues.
func (r *reader) bind() {
	r.byShape = map[marks.Shape][]*marks.Mark{}
	for _, m := range r.marks {
		r.byShape[m.Shape] = append(r.byShape[m.Shape], m)
		// A sentence that was not understood may be about the whole mark.
		if _, declared := r.declared[m]; declared || r.partial && m.Shape != marks.Span {
			r.reserve(m)
		}
	}
	r.findSigns()
	r.colorNames()
	for _, s := range r.rules {
		r.bindUnmarked(s)
	}
	for choice := range mostShapes {
		r.round(choice, func(m *marks.Mark) bool {
			return !r.reserved[m] && (choice == 0 || !r.silent && !r.explained(m))
		})
	}
	if !r.silent {
		r.round(0, func(m *marks.Mark) bool { return r.reserved[m] })
	}
	for _, s := range r.rules {
		r.bindPencil(s)
		r.bindMainDiagonals(s)
		r.bindEachRule(s)
	}
	for _, s := range r.rules {
		if r.isLayer(s) {
			r.bindLayer(s)
		}
	}
}

// marksOn lists the first few marks of a shape that cover a cell.
func (r *reader) marksOn(cell model.Cell, shape marks.Shape) []*marks.Mark {
	if r.byCell[shape] == nil {
		index := map[model.Cell][]*marks.Mark{}
		for _, m := range r.byShape[shape] {
			for _, c := range m.Cells {
				if len(index[c]) < mostGroups {
					index[c] = append(index[c], m)
				}
			}
		}
		r.byCell[shape] = index
	}
	return r.byCell[shape][cell]
}

// colorNames gives a rule that is stated again without its colour the one that another sentence gives it.
func (r *reader) colorNames() {
	type name struct {
		kind  model.Kind
		form  statements.Form
		value int
	}
	described := map[name]statements.Subject{}
	for _, s := range r.rules {
		if len(s.Subject.Colors) > 0 {
			described[name{s.Kind, s.Subject.Form, s.Value}] = s.Subject
		}
	}
	for _, s := range r.rules {
		if subject, known := described[name{s.Kind, s.Subject.Form, s.Value}]; known && len(s.Subject.Colors) == 0 && !s.Subject.Every && (s.Subject.Named || subject.Form == statements.Line) {
			subject.Named = subject.Named || s.Subject.Named
			s.Subject = subject
		}
	}
}

// round offers some marks to the statements that have yet to find any, each
// looking at one of its choices of shape.
func (r *reader) round(choice int, offered func(*marks.Mark) bool) {
	rivals := map[marks.Shape][]*statement{}
	for _, s := range r.rules {
		if shapes := shapesOf(s); !s.found && choice < len(shapes) && (s.Kind != "" || s.Decoration) {
			rivals[shapes[choice]] = append(rivals[shapes[choice]], s)
		}
	}
	for _, shape := range bindingOrder {
		if len(rivals[shape]) == 0 {
			continue
		}
		pool := slices.DeleteFunc(slices.Clone(r.byShape[shape]), func(m *marks.Mark) bool { return !offered(m) })
		for _, c := range r.share(rivals[shape], r.withoutPlainLines(pool)) {
			for _, s := range c.statements {
				r.apply(s, c.marks, c.doubtful || choice > 0 && shape != marks.Shading || r.nearMiss(c))
			}
		}
	}
}

// nearMiss reports whether a claim has taken parts of larger marks, or could have meant them too.
func (r *reader) nearMiss(c *claim) bool {
	if len(c.marks) == 0 {
		return false
	}
	own := c.marks[0]
	if r.reserved[own] || c.general() && slices.ContainsFunc(r.byShape[own.Shape], func(m *marks.Mark) bool { return r.reserved[m] }) {
		return true
	}
	// A thermometer's bulb is always filled, but the circle of an arrow or a span is filled for a reason.
	return !own.Hollow && slices.ContainsFunc(slices.Concat(r.byShape[marks.Arrow], r.byShape[marks.Span]), func(m *marks.Mark) bool {
		return slices.ContainsFunc(m.Parts, func(end *marks.Mark) bool {
			return r.reserved[end] && end.Shape == own.Shape && end.Shape != marks.Line && !end.Hollow && marks.Same(end.Color, own.Color)
		})
	})
}

func (r *reader) reserve(m *marks.Mark) {
	for _, part := range m.Parts {
		r.reserved[part] = true
	}
}

// apply gives a statement's meaning to some marks.
func (r *reader) apply(s *statement, some []*marks.Mark, doubtful bool) {
	var drawn []*marks.Mark
	for _, m := range some {
		switch i, declared := r.owner(m); {
		case s.Subject.Form == statements.Diagonal && !r.onDiagonal(s, m), s.Subject.Nicknamed && r.explained(m):
		case declared && r.agrees(s, r.Clues[i]):
			s.found, s.bound, s.clues, r.stated[i] = true, append(s.bound, m), append(s.clues, i), true
			if s.Kind == model.Compass && (s.Copies != nil || s.Bare) {
				r.Clues[i].Copies, r.Clues[i].Bare = s.Copies, s.Bare
			}
			r.explain(m, r.Clues[i].String())
			r.noteRepeats(s)
		case declared && s.Kind == model.ExtraRegion && r.withinDeclaredRegion(m):
			s.found = true
		case s.Decoration:
			s.found = true
			r.explain(m, "decoration")
		default:
			drawn = append(drawn, m)
		}
	}
	if (s.Kind == model.EqualSums || s.Kind == model.DifferentSums) && len(drawn) > 0 {
		drawn = some
	}
	s.offered = append(s.offered, drawn...)
	if s.extends() != "" {
		// Its script waits for that of its layer.
		s.found, s.bound, s.Likely = s.found || drawn != nil, append(s.bound, drawn...), s.Likely || doubtful
		return
	}
	if s.Script != nil {
		r.bindScript(s, drawn, doubtful)
		return
	}
	for _, b := range r.build(s, drawn) {
		s.found, s.bound = true, append(s.bound, b.marks...)
		b.doubtful = b.doubtful || doubtful || s.Likely
		r.adopt(s, b)
	}
}

func (r *reader) explain(m *marks.Mark, meaning string) {
	if list := r.meanings[m]; len(list) < mostMeanings && !slices.Contains(list, meaning) {
		r.meanings[m] = append(list, meaning)
	}
	r.reserve(m)
	for _, part := range m.Parts {
		if _, known := r.meanings[part]; !known {
			r.meanings[part] = nil
		}
	}
}

// mostMeanings is the most clues that are listed for one mark.
const mostMeanings = 8

// explained reports whether a mark has a meaning, as a whole, as a part, or part by part.
func (r *reader) explained(m *marks.Mark) bool {
	_, known := r.meanings[m]
	return known || len(m.Parts) > 0 && !slices.ContainsFunc(m.Parts, func(part *marks.Mark) bool { return !r.explained(part) })
}

const silentOnRepeats = "The rules do not say whether digits may repeat in a cage."

// noteRepeats notes that a killer cage bans repeats only by convention.
func (r *reader) noteRepeats(s *statement) {
	if s.Kind == model.Killer && repeatsUnstated(s) && !r.noticed(model.CageRepeatsUnstated) {
		r.notice(model.CageRepeatsUnstated, silentOnRepeats)
	}
}
