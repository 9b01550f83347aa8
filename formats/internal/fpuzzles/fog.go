package fpuzzles

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

func (d *decoder) readFog() {
	// The second key lights a cell further than the first.
	for reach, name := range []string{"foglight", "fogofwar"} {
		if cells, err := cellsOf(d.root.Get(name)); err != nil {
			d.malformed(fmt.Errorf("%q cannot be read: %w", name, err))
		} else if len(cells) > 0 {
			d.light(d.around(cells, reach))
		}
	}
	for _, cage := range d.cages() {
		if reach, isLight := cage.light(); isLight {
			cells, _ := placeOf(cage.Object)
			d.light(d.around(cells, reach))
		}
	}
	budget := limits.MaxPlaces
	if list := d.settings.Get("foglight"); list.Exists() {
		d.light(d.namedCells(list.String(), &budget))
	}
	for _, pair := range jsonobject.Elements(d.root.Get("triggereffect")) {
		if effect := pair.Get("effect.type").Str; effect != "foglight" {
			d.unread(fmt.Sprintf("triggereffect: %.40s", effect))
			continue
		}
		d.light(nil)
		d.Fog.Triggers = append(d.Fog.Triggers, model.FogTrigger{
			Solved: d.namedCells(pair.Get("trigger.cell").String(), &budget),
			Lights: d.namedCells(pair.Get("effect.cells").String(), &budget),
		})
	}
	if d.Fog != nil {
		slices.SortFunc(d.Fog.Lit, model.Cell.Compare)
		d.Fog.Lit = slices.Compact(d.Fog.Lit)
	}
}

// light turns the fog on, with some more cells lit.
func (d *decoder) light(cells []model.Cell) {
	if d.Fog == nil {
		d.Fog = &model.Fog{}
	}
	d.Fog.Lit = append(d.Fog.Lit, cells...)
}

func (d *decoder) around(cells []model.Cell, reach int) []model.Cell {
	var near []model.Cell
	for _, c := range slices.Compact(slices.SortedFunc(slices.Values(cells), model.Cell.Compare)) {
		near = append(near, d.block(c.Step(model.NorthWest, reach), c.Step(model.SouthEast, reach))...)
	}
	return near
}

// block lists the cells of the canvas from one corner of a rectangle to the other.
func (d *decoder) block(from, to model.Cell) []model.Cell {
	var cells []model.Cell
	for row := max(from.Row, 0); row <= min(to.Row, d.size-1); row++ {
		for column := max(from.Column, 0); column <= min(to.Column, d.size-1); column++ {
			cells = append(cells, model.Cell{Row: row, Column: column})
		}
	}
	return cells
}

var cellRange = regexp.MustCompile(`(?i)(r\d+c\d+)(?:-(r\d+c\d+))?`)

// namedCells reads a list such as "r1c1r1c2, r4c4-r6c6", until the budget of cells is spent.
func (d *decoder) namedCells(list string, budget *int) []model.Cell {
	var cells []model.Cell
	for _, match := range cellRange.FindAllStringSubmatch(list, d.size*d.size) {
		from, err := model.ParseCell(match[1])
		to, noEnd := model.ParseCell(match[2])
		if noEnd != nil {
			to = from
		}
		if err == nil && *budget > 0 {
			block := d.block(from, to)
			cells, *budget = append(cells, block...), *budget-len(block)
		}
	}
	return cells
}

func cellList(cells []model.Cell) string {
	var list strings.Builder
	for _, c := range cells {
		list.WriteString("r" + strconv.Itoa(c.Row+1) + "c" + strconv.Itoa(c.Column+1))
	}
	return list.String()
}

func (e *encoder) writeFog() {
	if e.Fog == nil {
		return
	}
	inside := func(cells []model.Cell) []model.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c model.Cell) bool { return !e.Contains(c) })
	}
	if e.Margin != (model.Margin{}) && e.Margin != e.canvas {
		e.lost.Add("the fog around the grid")
	}
	if lit := inside(e.Fog.Lit); len(lit) > 0 {
		jsonobject.Set(e.root, "foglight", lit)
	} else {
		e.addNegative("foglight")
	}
	triggers := make([]export.FogTrigger, len(e.Fog.Triggers))
	for i, t := range e.Fog.Triggers {
		triggers[i].Trigger.Type, triggers[i].Trigger.Cell = "cellvalue", cellList(inside(t.Solved))
		triggers[i].Effect.Type, triggers[i].Effect.Cells = "foglight", cellList(inside(t.Lights))
	}
	if len(triggers) > 0 {
		jsonobject.Set(e.root, "triggereffect", triggers)
	}
}
