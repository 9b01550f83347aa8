package sudokumaker

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// rooted leads each thermometer that starts part-way along another back to the bulb.
func (d *decoder) rooted(lines [][]model.Cell) [][]model.Cell {
	before := map[model.Cell]model.Cell{}
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if _, known := before[line[i]]; !known {
				before[line[i]] = line[i-1]
			}
		}
	}
	for i, line := range lines {
		var stem []model.Cell
		at, grows := before[line[0]]
		for ; grows && len(stem) < model.MaxSide && d.spend(1); at, grows = before[at] {
			stem = append(stem, at)
		}
		// A stem that does not end is a ring, which has no bulb.
		if slices.Reverse(stem); !grows {
			lines[i] = append(stem, line...)
		}
	}
	return lines
}

// network is lines taken as steps between cells.
type network struct {
	// cells are in the order in which the lines name them.
	cells []model.Cell
	next  map[model.Cell][]model.Cell
}

func stepOf(a, b model.Cell) [2]model.Cell {
	if a.Compare(b) > 0 {
		return [2]model.Cell{b, a}
	}
	return [2]model.Cell{a, b}
}

func networkOf(lines [][]model.Cell) network {
	n, steps := network{next: map[model.Cell][]model.Cell{}}, map[[2]model.Cell]bool{}
	for _, line := range lines {
		for i, c := range line {
			if _, known := n.next[c]; !known {
				n.cells, n.next[c] = append(n.cells, c), nil
			}
			if last := line[max(i-1, 0)]; last != c && !steps[stepOf(last, c)] {
				steps[stepOf(last, c)] = true
				n.next[last], n.next[c] = append(n.next[last], c), append(n.next[c], last)
			}
		}
	}
	return n
}

// parts splits the cells into those that the allowed steps connect, and says which part each is in.
func (n network) parts(allowed func(a, b model.Cell) bool) (parts [][]model.Cell, partOf map[model.Cell]int) {
	partOf = map[model.Cell]int{}
	for _, start := range n.cells {
		if _, seen := partOf[start]; seen {
			continue
		}
		part := []model.Cell{start}
		partOf[start] = len(parts)
		for i := 0; i < len(part); i++ {
			for _, c := range n.next[part[i]] {
				if _, seen := partOf[c]; !seen && allowed(part[i], c) {
					part, partOf[c] = append(part, c), len(parts)
				}
			}
		}
		parts = append(parts, part)
	}
	return parts, partOf
}

func (n network) forks() bool {
	return slices.ContainsFunc(n.cells, func(c model.Cell) bool { return len(n.next[c]) > 2 })
}

// walk takes every step of a connected network, from an end if it has one, and
// retraces its way out of each branch. For a path or a loop it is just that.
func (n network) walk() []model.Cell {
	start := n.cells[max(slices.IndexFunc(n.cells, func(c model.Cell) bool { return len(n.next[c]) == 1 }), 0)]
	way, trail, end := []model.Cell{start}, []model.Cell{start}, 1
	tried, taken := map[model.Cell]int{}, map[[2]model.Cell]bool{}
	for len(trail) > 0 {
		at := trail[len(trail)-1]
		if tried[at] == len(n.next[at]) {
			if trail = trail[:len(trail)-1]; len(trail) > 0 {
				way = append(way, trail[len(trail)-1])
			}
			continue
		}
		to := n.next[at][tried[at]]
		if tried[at]++; !taken[stepOf(at, to)] {
			taken[stepOf(at, to)] = true
			way, trail = append(way, to), append(trail, to)
			end = len(way)
		}
	}
	return way[:end:end]
}

// addNetworks makes one clue of all the lines that touch.
func (d *decoder) addNetworks(b *batch, lines [][]model.Cell, template model.Clue) {
	parts, partOf := networkOf(lines).parts(func(_, _ model.Cell) bool { return true })
	strokes := make([][][]model.Cell, len(parts))
	for _, line := range lines {
		strokes[partOf[line[0]]] = append(strokes[partOf[line[0]]], line)
	}
	b.strokes = map[int][][]model.Cell{}
	for _, own := range strokes {
		n, c := networkOf(own), template
		if c.Cells = n.walk(); n.forks() {
			b.strokes[len(d.Clues)] = own
			if c.Kind == model.RegionSum {
				c = d.forkedRegionSum(n)
			}
		}
		d.Clues = append(d.Clues, c)
	}
}

// forkedRegionSum states a region sum line that has no one path. It is a
// region total line unless it visits some region twice.
func (d *decoder) forkedRegionSum(n network) model.Clue {
	if d.regions == nil {
		d.regions = export.RegionNumbers(d.Grid)
	}
	regionOf := func(c model.Cell) int {
		if number, ok := d.regions[c]; ok {
			return number
		}
		return -1
	}
	visits, _ := n.parts(func(a, b model.Cell) bool { return regionOf(a) == regionOf(b) })
	visited := map[int]bool{}
	for _, visit := range visits {
		visited[regionOf(visit[0])] = true
	}
	if len(visited) == len(visits) {
		return model.Clue{Kind: model.RegionTotal, Cells: n.walk()}
	}
	return model.Clue{Kind: model.EqualSums, Groups: visits}
}
