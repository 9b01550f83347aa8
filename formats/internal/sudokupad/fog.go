package sudokupad

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

const fogLabel = "FOGLIGHT"

func (d *decoder) readFog() {
	if d.root["foglight"].IsArray() {
		d.light(d.cells(d.root["foglight"]))
	}
	for _, cage := range elements(d.root["cages"]) {
		if list, isFog := fogCage(textOf(cage.Get("value"))); isFog {
			d.light(append(d.namedCells(list), d.cells(cage.Get("cells"))...))
		}
	}
	d.readFogLabels()
	if d.root["triggereffect"].IsArray() {
		d.light(nil)
	}
	for _, pair := range elements(d.root["triggereffect"]) {
		if effect := pair.Get("effect.type").Str; effect == "foglight" {
			d.Fog.Triggers = append(d.Fog.Triggers, model.FogTrigger{
				Solved: d.namedCells(textOf(pair.Get("trigger.cell"))),
				Lights: d.namedCells(textOf(pair.Get("effect.cells"))),
			})
		} else if hasContent(pair) {
			d.unread(fmt.Sprintf("triggereffect: %.40s", effect))
		}
	}
	if d.root["triggereffect"].IsArray() && d.Fog.Triggers == nil {
		d.Fog.Triggers = []model.FogTrigger{{}}
	}
}

// light turns the fog on, with some more cells lit.
func (d *decoder) light(cells []model.Cell) {
	if d.Fog == nil {
		d.Fog = &model.Fog{}
	}
	d.Fog.Lit = append(d.Fog.Lit, cells...)
}

// fogCage reports whether a cage's value turns fog on, and what cells it lists.
func fogCage(value string) (list string, isFog bool) {
	key, list, _ := strings.Cut(value, ":")
	return list, strings.EqualFold(key, fogLabel)
}

// readFogLabels takes each valueless cage that has FOGLIGHT written over its
// first cell out of the drawing, with its label.
func (d *decoder) readFogLabels() {
	labels := map[model.Cell]int{}
	for i, f := range d.Drawing {
		if d.origins[i].list == overlayList && strings.Contains(f.Text, fogLabel) {
			labels[cellAt(f.Center)] = i
		}
	}
	if len(labels) == 0 {
		return
	}
	gone := map[int]bool{}
	for i, f := range d.Drawing {
		if f.Form != model.FormCage || f.Text != "" {
			continue
		}
		if label, labelled := labels[slices.MinFunc(f.Cells, model.Cell.Compare)]; labelled {
			d.light(f.Cells)
			gone[i], gone[label] = true, true
		}
	}
	drawing, origins := d.Drawing, d.origins
	d.Drawing, d.origins = nil, nil
	for i, f := range drawing {
		if !gone[i] {
			d.add(origins[i], f)
		}
	}
}

var cellRange = regexp.MustCompile(`r(\d+)c(\d+)(?:-r(\d+)c(\d+))?`)

// namedCells reads a list such as "r1c1r1c2, r4c4-r6c6", within the canvas.
func (d *decoder) namedCells(list string) []model.Cell {
	if !d.spend(strings.Count(list, "r")) {
		return nil
	}
	var cells []model.Cell
	m := d.Margin
	for _, match := range cellRange.FindAllStringSubmatch(strings.ReplaceAll(list, " ", ""), -1) {
		if match[3] == "" {
			match[3], match[4] = match[1], match[2]
		}
		top, bottom := span(match[1], match[3], m.Top+d.Rows+m.Bottom)
		left, right := span(match[2], match[4], m.Left+d.Columns+m.Right)
		for row := top; row < bottom && d.spend(max(right-left, 1)); row++ {
			for column := left; column < right; column++ {
				cells = append(cells, model.Cell{Row: row - m.Top, Column: column - m.Left})
			}
		}
	}
	return cells
}

// span turns two numbers counted from 1 into a half-open range within a size.
func span(first, last string, size int) (from, to int) {
	// Only overflow can fail here, and it gives a number past any size.
	from, _ = strconv.Atoi(first)
	to, _ = strconv.Atoi(last)
	return max(from, 1) - 1, min(to, size)
}
