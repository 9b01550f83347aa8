package marks

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// route is the way from a bulb to some cell of a shaft.
type route struct {
	bulb *Mark
	way  []model.Cell
	// line is set when the way is a plain line, which only has an arrowhead added.
	line *Mark
}

// arrows joins each shaft to the circle or pill that it comes from, directly
// or by way of another shaft or a line.
func (f *finder) arrows(k knobs, lines []*Mark) {
	shafts := slices.DeleteFunc(f.all(Shaft), func(m *Mark) bool { return len(m.Cells) > largestAssembly })
	if len(shafts) == 0 {
		return
	}
	isBulb := func(m *Mark) bool { return m.Shape == Circle || m.Shape == Pill }
	routes := map[model.Cell][]route{}
	record := func(r route) {
		for i, c := range r.way {
			known := slices.ContainsFunc(routes[c], func(old route) bool { return slices.Equal(old.way, r.way[:i+1]) })
			if i > 0 && !known && len(routes[c]) < mostAtSpot {
				routes[c] = append(routes[c], route{r.bulb, r.way[:i+1], r.line})
			}
		}
	}
	var found []*Mark
	byBulb := map[*Mark]*Mark{}
	attach := func(shaft *Mark, r route, sure bool) {
		r.way = slices.Concat(r.way, shaft.Cells[1:])
		for len(r.way) > 1 && slices.Contains(r.bulb.Cells, r.way[1]) {
			r.way = r.way[1:]
		}
		if len(r.way) < 2 || len(r.way) > largestAssembly {
			return
		}
		m := byBulb[r.bulb]
		if m == nil {
			m = &Mark{Parts: []*Mark{shaft, r.bulb}}
			byBulb[r.bulb], found = m, append(found, m)
		} else {
			m.Parts = append(m.Parts, shaft)
		}
		if r.line != nil {
			m.Parts = append(m.Parts, r.line)
		}
		m.Paths, m.Tangled = append(m.Paths, r.way), m.Tangled || !sure
		record(r)
	}
	var loose []*Mark
	for _, shaft := range shafts {
		if bulb := k.on(shaft.Cells[:1], shaft, isBulb)[shaft.Cells[0]]; bulb != nil && len(shaft.Cells) > 1 {
			attach(shaft, route{bulb: bulb, way: shaft.Cells[:1]}, true)
		} else {
			loose = append(loose, shaft)
		}
	}
	for _, line := range lines {
		if len(loose) == 0 || !Alike(line.Color, loose[0].Color) || max(line.Size, loose[0].Size) > 2*min(line.Size, loose[0].Size) {
			continue
		}
		bulbs := k.on(line.Cells, line, isBulb)
		branches, _ := flow(line.Strokes, bulbs)
		for _, way := range branches {
			record(route{bulbs[way[0]], way, line})
		}
	}
	// A branch can leave another branch, but seldom more than a few deep.
	for range 4 {
		loose = slices.DeleteFunc(loose, func(shaft *Mark) bool {
			ways := routes[shaft.Cells[0]]
			if len(ways) > 0 {
				attach(shaft, ways[0], len(ways) == 1)
			}
			return len(ways) > 0
		})
	}
	for _, parts := range found {
		m := f.add(whole(Arrow, parts.Parts...))
		m.Paths, m.Bulb = parts.Paths, parts.Parts[1].Cells
		// A line that goes on past every head may be a clue of its own.
		m.Tangled = parts.Tangled || len(Sorted(slices.Concat(m.Bulb, slices.Concat(m.Paths...)))) < len(m.Cells)
	}
}
