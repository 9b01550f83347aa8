package sudokumaker

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/model"
)

// The patterns of cells that a solved cell can light.
const (
	lightsItself = iota
	lightsSides
	lightsCorners
	lightsKnightMoves
	lightsRow
	lightsColumn
)

var square = []int{lightsItself, lightsSides, lightsCorners}

func (d *decoder) readFog() {
	// The app pools the cells that are spared the patterns, whichever constraint lists them.
	var overrides []model.Cell
	triggered := false
	for _, c := range d.active {
		if c.number == typeFogTriggers {
			overrides, triggered = append(overrides, d.fogCells(c.Get("overrides"))...), true
		}
	}
	for _, c := range d.active {
		switch c.number {
		case typeFogLights:
			d.light(d.fogCells(c.Get("cells")))
			d.light(d.fogCells(c.Get("lightCells")))
			d.readOldTriggers(c)
		case typeFogTriggers:
			d.light(nil)
			d.readTriggers(c, overrides)
		}
	}
	if triggered && d.Fog.Triggers == nil {
		d.Fog.Triggers = []model.FogTrigger{{}}
	}
	if d.Fog != nil {
		d.Fog.Lit = inOrder(d.Fog.Lit)
	}
}

func inOrder(cells []model.Cell) []model.Cell {
	return slices.Compact(slices.SortedFunc(slices.Values(cells), model.Cell.Compare))
}

// light turns the fog on, with some more cells lit.
func (d *decoder) light(cells []model.Cell) {
	if d.Fog == nil {
		d.Fog = &model.Fog{}
	}
	d.Fog.Lit = append(d.Fog.Lit, cells...)
}

// fogCells skips what is no cell, since fog changes no solution.
func (d *decoder) fogCells(list gjson.Result) []model.Cell {
	var cells []model.Cell
	for value := range d.each(list) {
		if c, ok := numbered(value, d.Columns); ok && d.Contains(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// readLightCage reports whether a cosmetic cage is SudokuPad's older way to light the fog.
func (d *decoder) readLightCage(cage model.Figure) bool {
	switch strings.ToUpper(cage.Text) {
	case "FOGLIGHT":
		d.light(cage.Cells)
	case "FOW":
		for _, c := range cage.Cells {
			if lit := d.litBy(c, square); d.spend(len(lit)) {
				d.light(lit)
			}
		}
	default:
		return false
	}
	return true
}

func (d *decoder) readTriggers(c constraint, overrides []model.Cell) {
	effects := map[string][]model.Cell{}
	for effect := range d.each(c.Get("effects")) {
		label := effect.Get("label").String()
		effects[label] = append(effects[label], d.fogCells(effect.Get("cells"))...)
	}
	for trigger := range d.each(c.Get("triggers")) {
		d.addTrigger(d.fogCells(trigger.Get("cells")), effects[trigger.Get("label").String()])
	}
	var patterns []int
	for pattern := range d.each(c.Get("patterns")) {
		if n := int(pattern.Int()); n >= lightsItself && n <= lightsColumn && !slices.Contains(patterns, n) {
			patterns = append(patterns, n)
		}
	}
	d.addPatterns(patterns, overrides)
}

// readOldTriggers reads what version 1.4 kept beside the lights.
func (d *decoder) readOldTriggers(c constraint) {
	var solved []model.Cell
	if triggers := c.Get("triggers"); triggers.IsObject() {
		for key, lights := range triggers.ForEach {
			if at, ok := numbered(key, d.Columns); ok && d.Contains(at) && d.spend(1) {
				solved = append(solved, at)
				d.addTrigger([]model.Cell{at}, d.fogCells(lights))
			}
		}
	}
	if len(solved) > 0 && c.Get("useDefaults").Bool() {
		d.addPatterns(square, solved)
	}
}

func (d *decoder) addTrigger(solved, lights []model.Cell) {
	if len(solved) > 0 && len(lights) > 0 && d.spend(len(lights)) {
		d.Fog.Triggers = append(d.Fog.Triggers, model.FogTrigger{Solved: solved, Lights: inOrder(lights)})
	}
}

func (d *decoder) addPatterns(patterns []int, except []model.Cell) {
	if len(patterns) == 0 || !d.spend(d.Rows*d.Columns) {
		return
	}
	except = inOrder(except)
	for _, c := range d.Cells() {
		if _, skipped := slices.BinarySearchFunc(except, c, model.Cell.Compare); !skipped && d.budget.Err == nil {
			d.addTrigger([]model.Cell{c}, d.litBy(c, patterns))
		}
	}
}

var patternMoves = map[int][][2]int{
	lightsItself:      {{0, 0}},
	lightsSides:       {{-1, 0}, {0, -1}, {0, 1}, {1, 0}},
	lightsCorners:     {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}},
	lightsKnightMoves: {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}},
}

func (d *decoder) litBy(c model.Cell, patterns []int) []model.Cell {
	var cells []model.Cell
	for _, pattern := range patterns {
		for _, move := range patternMoves[pattern] {
			if to := (model.Cell{Row: c.Row + move[0], Column: c.Column + move[1]}); d.Contains(to) {
				cells = append(cells, to)
			}
		}
		switch pattern {
		case lightsRow:
			cells = append(cells, d.Ray(model.Cell{Row: c.Row, Column: -1}, model.East)...)
		case lightsColumn:
			cells = append(cells, d.Ray(model.Cell{Row: -1, Column: c.Column}, model.South)...)
		}
	}
	return cells
}

type labelled struct {
	Label string `json:"label"`
	Cells []int  `json:"cells"`
}

func (e *encoder) writeFog() {
	if e.Fog == nil {
		return
	}
	inside := func(cells []model.Cell) []int {
		return e.numbers(slices.DeleteFunc(slices.Clone(cells), func(c model.Cell) bool { return !e.Contains(c) }))
	}
	if e.Margin != (model.Margin{}) {
		e.lost.Add("the fog around the grid")
	}
	e.above = append(e.above, &written{Type: typeFogLights, Cells: inside(e.Fog.Lit)})
	if len(e.Fog.Triggers) == 0 {
		return
	}
	w := &written{Type: typeFogTriggers, Patterns: []int{}}
	for i, t := range e.Fog.Triggers {
		label := strconv.Itoa(i + 1)
		w.Triggers, w.Effects = append(w.Triggers, labelled{label, inside(t.Solved)}), append(w.Effects, labelled{label, inside(t.Lights)})
	}
	e.above = append(e.above, w)
}
