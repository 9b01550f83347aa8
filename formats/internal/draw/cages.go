package draw

import (
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

func (b brush) cage(cells []model.Cell, text string) model.Figure {
	f := model.Figure{Form: model.FormCage, Layer: model.LayerCages, Cells: slices.Compact(sorted(cells)), Stroke: b.color, Thickness: 1.5 * pixel}
	return lettered(f, text, b.color, 13*pixel)
}

// total is the number that a clue shows.
func total(c model.Clue) string {
	if c.Blank {
		return ""
	}
	return strconv.Itoa(c.Value)
}

func (b brush) totalCage(c model.Clue) []model.Figure {
	return []model.Figure{b.cage(c.AllCells(), total(c))}
}

func (b brush) killer(c model.Clue) []model.Figure {
	f := b.cage(c.AllCells(), total(c))
	f.Unique = true
	return []model.Figure{f}
}

// ternary is the very figure of a killer cage on the same cells, if there is one.
func (b brush) ternary(c model.Clue) []model.Figure {
	f := b.cage(c.AllCells(), "")
	if killer, _ := b.ternaryAt(c); killer.Kind == model.Killer {
		f = b.cage(c.AllCells(), total(killer))
		f.Unique = true
	}
	return []model.Figure{f}
}

func (p *Painter) pairTernaries() {
	p.ternaries = map[[2]model.Cell]model.Clue{}
	drawn := map[[2]model.Cell]bool{}
	for _, c := range p.puzzle.Clues {
		if c.Kind == model.Ternary && len(c.Cells) == 2 {
			pair := [2]model.Cell(sorted(c.Cells))
			p.ternaries[pair], drawn[pair] = model.Clue{}, c.Drawn()
		}
	}
	for _, c := range p.puzzle.Clues {
		if _, shared := p.ternaryAt(c); shared && c.Kind == model.Killer {
			if pair := [2]model.Cell(sorted(c.Cells)); !drawn[pair] {
				p.ternaries[pair] = c
			}
		}
	}
}

// ternaryAt finds a ternary cage on a clue's cells, and the killer cage that it shows.
func (p *Painter) ternaryAt(c model.Clue) (killer model.Clue, found bool) {
	if len(p.ternaries) > 0 && len(c.Cells) == 2 {
		killer, found = p.ternaries[[2]model.Cell(sorted(c.Cells))]
	}
	return killer, found
}

func (b brush) bareCage(c model.Clue) []model.Figure {
	return []model.Figure{b.cage(c.AllCells(), "")}
}

func (b brush) lookAndSay(c model.Clue) []model.Figure {
	return []model.Figure{b.cage(c.AllCells(), spelled(c.Digits, ""))}
}

func (b brush) bareCages(c model.Clue) []model.Figure {
	var figures []model.Figure
	for _, group := range c.Groups {
		if len(group) > 0 {
			figures = append(figures, b.cage(group, ""))
		}
	}
	return figures
}

// risingCages puts a sign between each cage and the next, where they share an edge.
func (b brush) risingCages(c model.Clue) []model.Figure {
	figures := b.bareCages(c)
	for _, step := range marks.Steps(c.Groups) {
		figures = append(figures, b.sign(model.Clue{Cells: []model.Cell{step.To, step.From}})...)
	}
	return figures
}

func (b brush) extraRegion(c model.Clue) []model.Figure {
	return append(b.shade(c), noRepeats(c.AllCells(), model.ExtraRegion))
}

func (b brush) disjointGroups(model.Clue) []model.Figure {
	var figures []model.Figure
	for _, region := range b.puzzle.Regions {
		for place, cell := range region {
			if place == len(figures) {
				figures = append(figures, noRepeats(nil, model.DisjointGroups))
			}
			figures[place].Cells = append(figures[place].Cells, cell)
		}
	}
	return figures
}

// noRepeats is a cage that only an app's checker sees.
func noRepeats(cells []model.Cell, hint model.Kind) model.Figure {
	return model.Figure{Form: model.FormCage, Layer: model.LayerCages, Cells: cells, Unique: true, Hidden: true, Hint: hint}
}
