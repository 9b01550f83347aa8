package export

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Shaft is an arrow's path as the editors store it, from the bulb cell that it leaves.
func Shaft(c model.Clue) []model.Cell {
	from := c.At
	if !slices.Contains(c.Bulb, from) && len(c.Bulb) > 0 && len(c.Cells) > 0 {
		distance := func(from model.Cell) int {
			rows, columns := from.Row-c.Cells[0].Row, from.Column-c.Cells[0].Column
			return rows*rows + columns*columns
		}
		from = slices.MinFunc(c.Bulb, func(a, b model.Cell) int { return distance(a) - distance(b) })
	}
	return append([]model.Cell{from}, c.Cells...)
}

// Stretches lists the straight parts of a line, and those of an arrow's head.
func Stretches(f model.Figure) [][2]model.Point {
	var stretches [][2]model.Point
	for i := 1; i < len(f.Points); i++ {
		stretches = append(stretches, [2]model.Point{f.Points[i-1], f.Points[i]})
	}
	if f.Form != model.FormArrow || len(stretches) == 0 {
		return stretches
	}
	from, tip := f.Points[len(f.Points)-2], f.Points[len(f.Points)-1]
	back := math.Atan2(from.Y-tip.Y, from.X-tip.X)
	for _, angle := range []float64{back - math.Pi/4, back + math.Pi/4} {
		barb := model.Point{X: tip.X + f.Head*math.Cos(angle)/math.Sqrt2, Y: tip.Y + f.Head*math.Sin(angle)/math.Sqrt2}
		stretches = append(stretches, [2]model.Point{tip, barb})
	}
	return stretches
}

// Rounded drops the decimals that no screen can show.
func Rounded(length float64) float64 { return math.Round(length*1e4) / 1e4 }
