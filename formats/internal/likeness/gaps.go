package likeness

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// bend is where a line stops or turns.
type bend struct {
	figure int
	at     model.Point
	// touches is set if it runs into a line of its colour, or into itself.
	touches bool
}

// bends lists those of the lines that show, but for those under a shape that hides what they meet.
func (v *view) bends() []bend {
	var lines []int
	for i, f := range v.picture {
		if f.Form == model.FormLine && len(f.Points) > 1 && !export.IsPaper(f.Stroke) {
			lines = append(lines, i)
		}
	}
	var ends []bend
	for _, i := range lines {
		points := v.picture[i].Points
		for index := range points {
			end := bend{figure: i, at: points[index]}
			if top := v.at(spotOf(end.at)); top.figure > int32(i) && v.picture[top.figure].Form == model.FormShape && v.picture[top.figure].Fill.A == 255 {
				continue
			}
			for _, j := range lines {
				if v.work += len(v.picture[j].Points); v.work > mostWork {
					return nil
				}
				end.touches = end.touches || v.touches(i, index, j)
			}
			ends = append(ends, end)
		}
	}
	return ends
}

// touches reports whether one point of a line lies in the ink of another, or of a far part of itself.
func (v *view) touches(line, index, other int) bool {
	f, g := v.picture[line], v.picture[other]
	if line != other && slices.Equal(f.Points, g.Points) {
		return false
	}
	for i := 1; i < len(g.Points); i++ {
		adjoins := line == other && max(i-index, index-i+1) <= 2
		if !adjoins && distance(f.Points[index], g.Points[i-1], g.Points[i]) < (f.Thickness+g.Thickness)/2 {
			return export.LooksLike(f.Stroke, g.Stroke)
		}
	}
	return false
}

// closedGaps lists the lines that stop or turn short of another, and in the other view run into it.
func (v *view) closedGaps(other *view) []Change {
	const moved = 0.45
	joints := map[model.Cell][]bend{}
	for _, end := range other.bends() {
		if cell := export.CellAt(end.at); end.touches {
			joints[cell] = append(joints[cell], end)
		}
	}
	// A joint that was there before explains any in its cell.
	ends := v.bends()
	for _, end := range ends {
		if end.touches {
			delete(joints, export.CellAt(end.at))
		}
	}
	var changes []Change
	for _, end := range ends {
		color := v.picture[end.figure].Stroke
		for _, joint := range joints[export.CellAt(end.at)] {
			if math.Hypot(joint.at.X-end.at.X, joint.at.Y-end.at.Y) < moved && export.LooksLike(color, other.picture[joint.figure].Stroke) {
				changes = append(changes, v.change(Joined, end.figure, export.CellAt(end.at)))
				break
			}
		}
	}
	return changes
}
