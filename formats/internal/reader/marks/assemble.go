package marks

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// largestAssembly is the most cells in a line that is followed from its bulbs.
const largestAssembly = 300

// smallestBulb is the width of the smallest shape that can end a line, in 64ths of a cell.
const smallestBulb = 24

// knobs holds the shapes that a line can start or end at, by cell.
type knobs map[model.Cell][]*Mark

// assemble adds the marks that are made of lines and shapes together.
func (f *finder) assemble() {
	k := knobs{}
	for _, m := range f.all(Circle, Diamond, Square, Pill) {
		for _, c := range m.Cells {
			if m.Size >= smallestBulb && m.Text == "" && len(k[c]) < mostAtSpot {
				k[c] = append(k[c], m)
			}
		}
	}
	lines := slices.DeleteFunc(f.all(Line), func(m *Mark) bool { return len(m.Cells) > largestAssembly || len(m.Strokes) > largestAssembly })
	f.arrows(k, lines)
	for _, line := range lines {
		f.thermometer(k, line)
		f.span(k, line)
	}
}

// on lists the shapes on some cells that pass a test, one a cell at most, the best first.
func (k knobs) on(cells []model.Cell, like *Mark, suits func(*Mark) bool) map[model.Cell]*Mark {
	found := map[model.Cell]*Mark{}
	for _, c := range cells {
		for _, m := range k[c] {
			if suits(m) && (found[c] == nil || rank(m, like) > rank(found[c], like)) {
				found[c] = m
			}
		}
	}
	return found
}

// rank prefers a shape in the line's colour, then a hollow one, then a large one.
func rank(shape, line *Mark) int {
	score := shape.Size
	if shape.Hollow {
		score += 100
	}
	if Alike(shape.Color, line.Color) {
		score += 200
	}
	return score
}

func (f *finder) assembled(shape Shape, line *Mark, ends map[model.Cell]*Mark) *Mark {
	parts := []*Mark{line}
	for _, c := range line.Cells {
		if ends[c] != nil {
			parts = append(parts, ends[c])
		}
	}
	return f.add(whole(shape, parts...))
}

func (f *finder) thermometer(k knobs, line *Mark) {
	bulbs := k.on(line.Cells, line, func(m *Mark) bool {
		return m.Shape == Circle && m.Size > line.Size && Alike(m.Color, line.Color) && (!m.Hollow || line.Size >= 8)
	})
	// A smaller or a hollow circle on a thermometer that has its bulb is another clue.
	var best *Mark
	for _, c := range line.Cells {
		if m := bulbs[c]; m != nil && (best == nil || cmp.Or(compareBools(best.Hollow, m.Hollow), cmp.Compare(m.Size, best.Size)) > 0) {
			best = m
		}
	}
	for c, m := range bulbs {
		if m.Hollow != best.Hollow || m.Size < best.Size-3 {
			delete(bulbs, c)
		}
	}
	if branches, ok := flow(line.Strokes, bulbs); !ok && len(bulbs) > 1 && !slices.ContainsFunc(line.drawn, func(stroke []model.Cell) bool { return bulbs[stroke[0]] == nil }) {
		// One thermometer runs into the bulb of another, and only the way that each was drawn tells which.
		m := f.assembled(Thermometer, line, bulbs)
		m.Paths, m.Tangled = line.drawn, true
	} else if ok {
		m := f.assembled(Thermometer, line, bulbs)
		m.Paths = branches
		m.Tangled = best.Hollow || line.Tangled && (len(bulbs) > 1 || steps(line.Strokes) >= len(line.Cells))
	}
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func steps(paths [][]model.Cell) int {
	n := 0
	for _, path := range paths {
		n += len(path) - 1
	}
	return n
}

// cut splits paths at the cells that hold a shape.
func cut(paths [][]model.Cell, at map[model.Cell]*Mark) [][]model.Cell {
	var pieces [][]model.Cell
	for _, path := range paths {
		start := 0
		for i := 1; i < len(path); i++ {
			if at[path[i]] != nil || i == len(path)-1 {
				pieces, start = append(pieces, path[start:i+1]), i
			}
		}
	}
	return pieces
}

// flow follows strokes away from their bulbs, and lists each way from a bulb
// to a tip. It fails if some stroke has no one direction.
func flow(strokes [][]model.Cell, bulbs map[model.Cell]*Mark) (branches [][]model.Cell, ok bool) {
	if len(bulbs) == 0 {
		return nil, false
	}
	// upTo holds the way from a bulb to each cell that has been reached.
	upTo := map[model.Cell][]model.Cell{}
	follow := func(way, piece []model.Cell) {
		branch := slices.Concat(way, piece[1:])
		for i, c := range branch {
			if upTo[c] == nil {
				upTo[c] = branch[:i+1]
			}
		}
		branches = append(slices.DeleteFunc(branches, func(b []model.Cell) bool { return slices.Equal(b, way) }), branch)
	}
	var loose [][]model.Cell
	for _, piece := range cut(strokes, bulbs) {
		switch first, last := bulbs[piece[0]] != nil, bulbs[piece[len(piece)-1]] != nil; {
		case first && last:
			return nil, false
		case first:
			follow(piece[:1], piece)
		case last:
			follow(piece[len(piece)-1:], reversed(piece))
		default:
			loose = append(loose, piece)
		}
	}
	reached := func(c model.Cell) bool { return upTo[c] != nil }
	for len(loose) > 0 {
		i := slices.IndexFunc(loose, func(piece []model.Cell) bool { return reached(piece[0]) || reached(piece[len(piece)-1]) })
		if i < 0 {
			i = slices.IndexFunc(loose, func(piece []model.Cell) bool { return slices.ContainsFunc(piece, reached) })
		}
		if i < 0 {
			return nil, false
		}
		piece := loose[i]
		loose = slices.Delete(loose, i, i+1)
		if !reached(piece[0]) && reached(piece[len(piece)-1]) {
			piece = reversed(piece)
		}
		fork := slices.IndexFunc(piece, reached)
		way := upTo[piece[fork]]
		if follow(way, piece[fork:]); fork > 0 {
			follow(way, reversed(piece[:fork+1]))
		}
	}
	return branches, true
}

// span finds a line whose every run goes from one circle, or diamond, to another.
func (f *finder) span(k knobs, line *Mark) {
	first := line.Paths[0]
	var end *Mark
	for _, c := range first {
		if end = k.on([]model.Cell{c}, line, func(m *Mark) bool { return m.Shape != Pill })[c]; end != nil {
			break
		}
	}
	if end == nil {
		return
	}
	ends := k.on(line.Cells, line, func(m *Mark) bool { return m.Shape == end.Shape })
	tips := map[model.Cell]bool{}
	for _, path := range line.Paths {
		tips[path[0]], tips[path[len(path)-1]] = true, true
	}
	// A circle of another style that the line only passes over is another clue.
	for c, m := range ends {
		if !tips[c] && (m.Hollow != end.Hollow || !Alike(m.Color, end.Color)) {
			delete(ends, c)
		}
	}
	paths := slices.Clone(line.Paths)
	for i, path := range paths {
		if at := slices.IndexFunc(path, func(c model.Cell) bool { return ends[c] != nil }); at > 0 && path[0] == path[len(path)-1] {
			paths[i] = slices.Concat(path[at:], path[1:at+1])
		}
	}
	dangles := func(run []model.Cell) bool { return ends[run[0]] == nil || ends[run[len(run)-1]] == nil }
	runs, passes := cut(paths, ends), map[model.Cell]int{}
	if slices.ContainsFunc(runs, dangles) {
		// Two lines may share their last steps into a circle.
		if runs = cut(line.drawn, ends); slices.ContainsFunc(runs, dangles) {
			return
		}
	}
	for _, run := range runs {
		for _, c := range run[1 : len(run)-1] {
			passes[c]++
		}
	}
	m := f.assembled(Span, line, ends)
	m.Paths = runs
	for _, n := range passes {
		m.Tangled = m.Tangled || n > 1
	}
}
