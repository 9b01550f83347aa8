package report

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// layerCaptions say how each kind of layer is written.
var layerCaptions = map[model.HiddenKind]string{
	model.HiddenShading: "with # on its cells",
	model.HiddenValues:  "cell by cell",
	model.HiddenRegions: "with a border round each",
	model.HiddenLoop:    "with the next step from each of its cells",
	model.HiddenPath:    "with the next step from each of its cells, and ■ at its end",
}

// layers writes a board for each layer of a solution.
func (p *Page) layers(g model.Grid, s model.Solution) {
	for _, name := range slices.Sorted(maps.Keys(s.Layers)) {
		layer := s.Layers[name]
		p.Gap()
		p.Line(2, fmt.Sprintf("%.40q, %s:", name, layerCaptions[layer.Kind]))
		p.indented(p.layerBoard(g, s.Digits, layer, nil))
	}
}

// LayerDifference writes, side by side, the two ways of each layer that can vary under one grid of digits.
func (p *Page) LayerDifference(puzzle *model.Puzzle, r validate.Report) {
	if r.SecondSolution != nil && !slices.EqualFunc(r.Solution, r.SecondSolution, slices.Equal) {
		return
	}
	g := gridOf(puzzle)
	for _, name := range slices.Sorted(maps.Keys(r.SecondLayers)) {
		first, second := r.Layers[name], r.SecondLayers[name]
		differing := first.Differences(second)
		if len(differing) == 0 {
			continue
		}
		p.Gap()
		p.Line(2, fmt.Sprintf("Two ways for %.40q, %s:", name, layerCaptions[first.Kind]))
		p.beside(p.layerBoard(g, r.Solution, first, differing), p.layerBoard(g, r.Solution, second, differing))
	}
}

func (p *Page) layerBoard(g model.Grid, digits [][]int, layer model.Hidden, marked []model.Cell) []string {
	if layer.Kind == model.HiddenRegions {
		g.Regions = layer.Regions()
	}
	steps := stepSigns(layer)
	return p.Style.Board(g, func(c model.Cell) terminal.Entry {
		e := terminal.Entry{Text: symbol(g, digits[c.Row][c.Column])}
		switch layer.Kind {
		case model.HiddenRegions:
		case model.HiddenValues:
			e.Text = terminal.Clean(fmt.Sprintf("%.8s", layer.Label(layer.Values[c.Row][c.Column])))
		case model.HiddenShading:
			if e.Text, e.Ink = " "+e.Text, terminal.Faint; layer.Values[c.Row][c.Column] != 0 {
				e.Text, e.Ink = "#"+e.Text[1:], terminal.Bold
			}
		case model.HiddenLoop, model.HiddenPath:
			if sign, on := steps[c]; on {
				e.Text, e.Ink = e.Text+sign, terminal.Bold
			} else {
				e.Text, e.Ink = e.Text+" ", terminal.Faint
			}
		}
		if slices.Contains(marked, c) {
			e.Ink = terminal.Yellow
		}
		return e
	})
}

// stepSigns gives each cell of a route an arrow to the next, or that cell's name where it is no neighbour.
func stepSigns(layer model.Hidden) map[model.Cell]string {
	arrows, signs := []rune("↑↗→↘↓↙←↖"), map[model.Cell]string{}
	for i, c := range layer.Route {
		next := layer.Route[(i+1)%len(layer.Route)]
		signs[c] = ">" + next.String()
		for n, h := range model.Headings() {
			if c.Step(h, 1) == next {
				signs[c] = string(arrows[n])
			}
		}
		if layer.Kind == model.HiddenPath && i == len(layer.Route)-1 {
			signs[c] = "■"
		}
	}
	return signs
}
