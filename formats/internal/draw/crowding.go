package draw

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// crowding records where clues would hide one another or run together.
type crowding struct {
	// visits counts the lines of each style in each cell.
	visits map[visit]int
	// greyed holds the cells in which a grey circle or square would not show.
	greyed map[model.Cell]bool
	// outsiders lists the different outside clues that stand in each cell.
	outsiders map[model.Cell][]outsider
}

type visit struct {
	style
	cell model.Cell
}

type outsider struct {
	kind    model.Kind
	heading model.Heading
	value   int
}

func outsiderOf(c model.Clue) outsider { return outsider{c.Kind, c.Heading, c.Value} }

// mostOutsiders is more than one cell can hold without repeating a kind of clue.
const mostOutsiders = 8

func (p *Painter) findCrowding() {
	p.crowding = crowding{map[visit]int{}, map[model.Cell]bool{}, map[model.Cell][]outsider{}}
	for _, c := range p.puzzle.Clues {
		switch here := p.outsiders[c.At]; {
		case c.Kind.Shape() == model.ShapeOutside:
			if !c.Blank && len(here) < mostOutsiders && !slices.Contains(here, outsiderOf(c)) {
				p.outsiders[c.At] = append(here, outsiderOf(c))
			}
		case len(c.Cells) == 0:
		case looks[c.Kind].family == thermometers, c.Kind == model.Minimum, c.Kind == model.Maximum:
			p.greyed[c.Cells[0]] = true
		case looks[c.Kind].family == lines:
			s := p.styleOf(c)
			for _, cell := range c.AllCells() {
				p.visits[visit{s, cell}]++
			}
		}
	}
}

// meets reports whether a line's end would seem to run on into another line,
// or into itself, and so change its rule. A rule on neighbours is the same
// however its lines are joined.
func (b brush) meets(c model.Clue, end model.Cell) bool {
	if c.Kind == model.Whisper || c.Kind == model.Parity || c.Kind == model.Pairs || c.Closed() || len(c.Cells) < 2 {
		return false
	}
	return b.visits[visit{b.style, end}] > 1 || slices.Contains(c.Cells[1:len(c.Cells)-1], end)
}

// neighbours counts the other little killers in an outside clue's cell, and
// the clues that stand between a straight one and the grid.
func (p *Painter) neighbours(c model.Clue) (slanted, before int) {
	passed := false
	for _, other := range p.outsiders[c.At] {
		switch {
		case other == outsiderOf(c):
			passed = true
		case other.kind == model.LittleKiller:
			slanted++
		case !passed:
			before++
		}
	}
	return slanted, before + min(slanted, 1)
}
