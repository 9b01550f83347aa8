package reading

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// binding is what a statement makes of some marks.
type binding struct {
	marks []*marks.Mark
	// ways holds the honest readings, the likeliest first.
	ways [][]model.Clue
	// doubtful is set when even a single way may not be what was meant.
	doubtful bool
	// partial is set when the clues hold but leave some of the mark, such as its number, unexplained.
	partial bool
}

// oneWay binds a mark to its only reading.
func oneWay(m *marks.Mark, clues ...model.Clue) binding {
	return binding{marks: []*marks.Mark{m}, ways: [][]model.Clue{clues}}
}

// build reads marks of one shape by a statement. It leaves out those that the statement does not suit.
func (r *reader) build(s *statement, some []*marks.Mark) []binding {
	if len(some) == 0 {
		return nil
	}
	if s.Reach != statements.ReachMark {
		return r.reaching(s, some)
	}
	switch s.Kind {
	case model.Killer:
		if repeatsUnstated(s) && !s.NoTotal && r.needsRepeats(some) {
			s.Kind = model.SumCage
			r.doubts.assume(model.Unread{Kind: model.PartGrid, Text: "cages, taken to allow repeats as one of them must", Local: true})
			r.notice(model.CageRepeatsUnstated, silentOnRepeats)
		}
	case model.RisingSums:
		return r.comparisons(s, some)
	case model.Clone:
		return r.clones(s, some)
	case model.EqualSums, model.DifferentSums, model.CountingCircles:
		return r.ensemble(s, some)
	case model.ExtraRegion:
		if some[0].Shape == marks.Shading || some[0].Shape == marks.Square || some[0].Shape == marks.Circle {
			return r.shadedRegions(s, some)
		}
	}
	var bindings []binding
	for _, m := range some {
		if b := r.buildOne(s, m); len(b.ways) > 0 {
			bindings = append(bindings, b)
		} else if total, ok := numberOn(m); ok && s.Kind == model.Killer && showsTotals(s, some) {
			c := model.Clue{Kind: s.Kind, Cells: marks.Sorted(m.Cells), Value: total}
			bindings = append(bindings, oneWay(m, c, model.Clue{Kind: model.SumCage, Cells: c.Cells, Value: s.Value}))
		}
	}
	return bindings
}

// showsTotals reports whether most cages show the total that the text gives them, so that another number is a total too.
func showsTotals(s *statement, cages []*marks.Mark) bool {
	others := slices.DeleteFunc(slices.Clone(cages), func(m *marks.Mark) bool { return m.Text == strconv.Itoa(s.Value) })
	return s.HasValue && 3*len(others) <= len(cages)
}

func (r *reader) buildOne(s *statement, m *marks.Mark) binding {
	// A letter that picks the marks of a rule says no more than that.
	if s.Subject.Letter != "" && s.Kind.Shape() != model.ShapeEdge && s.Kind != model.Compass {
		if letterOn(m) != s.Subject.Letter {
			return binding{}
		}
		bare, plain := *m, *s
		bare.Text, plain.Subject.Letter = "", ""
		b := r.buildOne(&plain, &bare)
		b.marks = []*marks.Mark{m}
		return b
	}
	switch s.Kind.Shape() {
	case model.ShapeCell:
		return r.cellClues(s, m)
	case model.ShapeEdge:
		return r.edgeClues(s, m)
	case model.ShapeCage:
		return r.cageClues(s, m)
	case model.ShapeLine:
		return r.lineClues(s, m)
	case model.ShapeOutside:
		return r.outsideClue(s, m)
	case model.ShapeGlobal:
		if s.Subject.Form == statements.Diagonal {
			return oneWay(m, model.Clue{Kind: s.Kind})
		}
	}
	return binding{}
}

// adopt adds the clues of a binding's best way to the puzzle.
func (r *reader) adopt(s *statement, b binding) {
	if len(r.Clues) > model.MaxItems {
		return
	}
	clues := r.choose(b.ways)
	var figures []int
	shared, guessed := false, b.doubtful || len(b.ways) > 1 || slices.ContainsFunc(b.marks, func(m *marks.Mark) bool { return m.Curved })
	for _, m := range b.marks {
		_, declared := r.declared[m]
		figures, shared = append(figures, m.Figures...), shared || declared
	}
	slices.Sort(figures)
	figures = slices.Compact(figures)
	var words []string
	// A guess that only repeats declared clues puts nothing at stake.
	settled := len(clues) > 0
	for _, c := range clues {
		c.Read, c.Marks, c.Shared, c.Called, c.Doubtful = true, figures, shared, s.Called, guessed || s.shaky
		if settled = r.add(c) && settled; len(words) < mostMeanings {
			words = append(words, c.String())
		}
		s.clues = append(s.clues, r.known[c.Key()])
	}
	if len(b.marks) > 1 && len(clues) > 0 && clues[0].Kind.Grouped() {
		// The rest are bans on repeats, each about one of the marks.
		words = words[:1]
	}
	meaning := strings.Join(words, "; ")
	if len(clues) == 0 {
		meaning = "no constraint"
	}
	for _, m := range b.marks {
		if !b.partial && (len(clues) > 0 || !r.explained(m)) {
			r.explain(m, meaning)
		}
		if (b.doubtful || m.Curved || len(b.ways) > 1) && !r.silent && !settled {
			r.doubts.local(m.Look()+", read as "+s.Kind.Noun()+" in the likeliest of several ways", m.Cells...)
		}
	}
	r.noteRepeats(s)
}

// choose picks the first way that the stored solution keeps, or else the first that could hold.
func (r *reader) choose(ways [][]model.Clue) []model.Clue {
	if len(ways) == 1 {
		return ways[0]
	}
	i := -1
	if r.stored != nil {
		i = slices.IndexFunc(ways, func(clues []model.Clue) bool { return r.keeps(clues...) })
	}
	if i < 0 {
		i = slices.IndexFunc(ways, func(clues []model.Clue) bool { return !slices.ContainsFunc(clues, r.impossible) })
	}
	return ways[max(i, 0)]
}

// keeps reports whether the stored solution keeps some clues.
func (r *reader) keeps(clues ...model.Clue) bool {
	return len(r.WithClues(clues).Broken(model.Solution{Digits: r.stored})) == 0
}

// impossible reports whether a clue needs more different digits than there are, or a total beyond its cells.
func (r *reader) impossible(c model.Clue) bool {
	switch n := len(c.Cells); c.Kind {
	case model.SumCage:
		return !c.Blank && (c.Value < n*r.Low || c.Value > n*r.High)
	case model.Killer:
		spread := n * (n - 1) / 2
		return n > r.digitCount() || !c.Blank && (c.Value < n*r.Low+spread || c.Value > n*r.High-spread)
	case model.ExtraRegion, model.Renban, model.Thermometer:
		return len(c.AllCells()) > r.digitCount()
	case model.Nabner:
		return 2*len(c.AllCells())-1 > r.digitCount()
	}
	return false
}

// add appends a clue, unless the puzzle has it already. It reports whether the puzzle declares it.
func (r *reader) add(c model.Clue) (declared bool) {
	if r.known == nil {
		r.known = map[string]int{}
		for i, old := range slices.Backward(r.Clues) {
			if old.Kind != model.Given {
				r.known[old.Key()] = i
			}
		}
	}
	key := c.Key()
	i, known := r.known[key]
	if !known {
		r.known[key], r.Clues = len(r.Clues), append(r.Clues, c)
		return false
	}
	old := &r.Clues[i]
	old.Doubtful = old.Doubtful && c.Doubtful
	if r.stated[i] = true; old.Read && len(old.Marks) < mostMarks && !slices.Equal(old.Marks, c.Marks) {
		old.Marks, old.Shared = slices.Compact(slices.Sorted(slices.Values(slices.Concat(old.Marks, c.Marks)))), old.Shared || c.Shared
	}
	return !old.Read
}

// mostMarks limits the copies of a figure that one clue keeps track of.
const mostMarks = 500

// longestNumber is the most figures in a number on a mark.
const longestNumber = 9

// numberOn reads the text of a mark that is a whole number and nothing else.
func numberOn(m *marks.Mark) (int, bool) {
	n, err := strconv.ParseUint(m.Text, 10, 31)
	return int(n), err == nil && len(m.Text) <= longestNumber
}

// valueOf is the number that a clue has, from its mark, the text or else the usual one.
// It is not ok if the mark shows something that the statement does not allow for.
func valueOf(s *statement, m *marks.Mark, usual int) (value int, ok bool) {
	if s.HasValue {
		usual = s.Value
	}
	if m.Text == "" {
		return usual, s.HasValue || usual > 0
	}
	n, ok := numberOn(m)
	return n, ok && (!s.HasValue || s.Labelled || n == s.Value)
}

// digitsOn reads the text of a mark that is a list of digits.
func (r *reader) digitsOn(m *marks.Mark) (digits []int, ok bool) {
	for word := range strings.FieldsFuncSeq(m.Text, func(c rune) bool { return c == ' ' || c == ',' }) {
		if strings.Trim(word, "0123456789") != "" {
			return nil, false
		}
		if n, err := strconv.Atoi(word); err == nil && n > 9 && n <= r.High {
			digits = append(digits, n)
			continue
		}
		for _, figure := range word {
			digits = append(digits, int(figure-'0'))
		}
	}
	return digits, true
}
