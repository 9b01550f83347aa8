package marks

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// node is where strokes of one style can meet: the middle of a cell, or the
// point at which a stroke stops short of it or passes it by.
type node struct {
	Style
	cell model.Cell
	x, y int
}

// aside is how far from the middle of a cell a stroke must keep to stay clear of others.
const aside = 0.17

// swerves reports whether the stroke passes some cell without touching its middle.
func (s stroke) swerves() bool {
	return slices.ContainsFunc(s.spots[1:len(s.spots)-1], func(p model.Point) bool { return offCenter(p) > aside })
}

func (s stroke) nodes() []node {
	nodes := make([]node, len(s.cells))
	for i, c := range s.cells {
		nodes[i] = node{Style: s.Style, cell: c}
		if p, center := s.spots[i], c.Center(); offCenter(p) > aside {
			nodes[i].x, nodes[i].y = int(math.Round(10*(p.X-center.X))), int(math.Round(10*(p.Y-center.Y)))
		}
	}
	return nodes
}

// graph is the strokes of a drawing, with each step between two nodes once.
type graph struct {
	numbers map[node]int
	cells   []model.Cell
	// next lists each node's neighbours.
	next [][]int
	// set leads from each node toward the one that stands for its network.
	set []int
}

func (g *graph) number(n node) int {
	i, known := g.numbers[n]
	if !known {
		i = len(g.cells)
		g.numbers[n], g.cells, g.next, g.set = i, append(g.cells, n.cell), append(g.next, nil), append(g.set, i)
	}
	return i
}

func (g *graph) root(i int) int {
	for g.set[i] != i {
		g.set[i] = g.set[g.set[i]]
		i = g.set[i]
	}
	return i
}

// draw adds a stroke, and lists its runs over steps that were not yet drawn.
func (g *graph) draw(nodes []node) [][]int {
	var runs [][]int
	from, fresh := g.number(nodes[0]), false
	for _, n := range nodes[1:] {
		to, continues := g.number(n), fresh
		if fresh = !slices.Contains(g.next[from], to); fresh {
			g.next[from], g.next[to] = append(g.next[from], to), append(g.next[to], from)
			g.set[g.root(from)] = g.root(to)
			if !continues {
				runs = append(runs, []int{from})
			}
			runs[len(runs)-1] = append(runs[len(runs)-1], to)
		}
		from = to
	}
	return runs
}

func (g *graph) path(run []int) []model.Cell {
	cells := make([]model.Cell, len(run))
	for i, n := range run {
		cells[i] = g.cells[n]
	}
	return cells
}

// joinStrokes makes a Line of each set of strokes of one style that touch.
func (f *finder) joinStrokes() {
	f.bentPills()
	strokes := f.withoutOutlines()
	g := &graph{numbers: map[node]int{}}
	runs, firsts := make([][][]int, len(strokes)), make([]int, len(strokes))
	for i, s := range strokes {
		nodes := s.nodes()
		runs[i], firsts[i] = g.draw(nodes), g.number(nodes[0])
	}
	lines, lineRuns := map[int]*Mark{}, map[*Mark][][]int{}
	for i, s := range strokes {
		root := g.root(firsts[i])
		if lines[root] == nil {
			lines[root] = f.add(&Mark{Shape: Line, Style: s.Style})
		}
		m := lines[root]
		m.drawn = append(m.drawn, s.cells)
		m.Curved = m.Curved || isCurved(f.Drawing[s.figure]) || f.Drawing[s.figure].Form == model.FormShape
		m.Joined = m.Joined || !slices.Equal(s.cells, m.drawn[0]) || s.swerves()
		m.Cells, m.Figures, lineRuns[m] = append(m.Cells, s.cells...), append(m.Figures, s.figure), append(lineRuns[m], runs[i]...)
	}
	for m, runs := range lineRuns {
		m.Cells = Sorted(m.Cells)
		for _, run := range runs {
			m.Strokes = append(m.Strokes, g.path(run))
			for _, n := range run {
				if len(g.next[n]) > 2 {
					m.Tangled, m.Junctions = true, append(m.Junctions, g.cells[n])
				}
			}
			m.Branches = m.Branches || len(g.next[run[0]]) > 2 || len(g.next[run[len(run)-1]]) > 2
		}
		for _, run := range g.chain(runs) {
			m.Paths = append(m.Paths, g.path(run))
		}
	}
}

// chain joins runs that meet end to end where no other passes.
func (g *graph) chain(runs [][]int) [][]int {
	if len(runs) == 1 {
		return runs
	}
	endingAt := map[int][]int{}
	for i, run := range runs {
		for _, n := range []int{run[0], run[len(run)-1]} {
			endingAt[n] = append(endingAt[n], i)
		}
	}
	used := make([]bool, len(runs))
	extend := func(path []int) []int {
		for {
			end := path[len(path)-1]
			i := slices.IndexFunc(endingAt[end], func(run int) bool { return !used[run] })
			if i < 0 || len(g.next[end]) != 2 {
				return path
			}
			used[endingAt[end][i]] = true
			run := runs[endingAt[end][i]]
			if run[0] != end {
				run = reversed(run)
			}
			path = append(path, run[1:]...)
		}
	}
	var paths [][]int
	for i, run := range runs {
		if !used[i] {
			used[i] = true
			paths = append(paths, reversed(extend(reversed(extend(slices.Clone(run))))))
		}
	}
	return paths
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

// withoutOutlines drops white strokes: halos, and the cores of hollow lines.
// One that runs over shading alone can be seen, and stays.
func (f *finder) withoutOutlines() []stroke {
	if !slices.ContainsFunc(f.strokes, func(s stroke) bool { return blank(s.Color) }) {
		return f.strokes
	}
	inked, shaded := map[model.Cell]bool{}, map[model.Cell]bool{}
	for _, s := range f.strokes {
		for _, c := range s.cells {
			inked[c] = inked[c] || !blank(s.Color)
		}
	}
	for _, m := range f.all(Shading, Shaft, Diagonal) {
		for _, c := range m.Cells {
			shaded[c], inked[c] = shaded[c] || m.Shape == Shading, inked[c] || m.Shape != Shading
		}
	}
	return slices.DeleteFunc(f.strokes, func(s stroke) bool {
		return blank(s.Color) && !slices.ContainsFunc(s.cells, func(c model.Cell) bool { return shaded[c] && !inked[c] })
	})
}

// bentPills finds the pills that are drawn as a wide stroke with a white one on top.
func (f *finder) bentPills() {
	pills := map[int]bool{}
	for i := 1; i < len(f.strokes); i++ {
		rim, core := f.strokes[i-1], f.strokes[i]
		if core.Size >= 32 && rim.Size > core.Size && blank(core.Color) && !blank(rim.Color) && len(rim.cells) <= longestPill && slices.Equal(rim.cells, core.cells) {
			rim.Hollow, pills[rim.figure], pills[core.figure] = true, true, true
			f.add(&Mark{Shape: Pill, Style: rim.Style, Cells: Sorted(rim.cells), Figures: []int{rim.figure, core.figure}})
		}
	}
	f.strokes = slices.DeleteFunc(f.strokes, func(s stroke) bool { return pills[s.figure] })
}
