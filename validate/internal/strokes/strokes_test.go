package strokes

import (
	"testing"

	"github.com/gridlint/gridlint/model"
)

func line(red uint8, coordinates ...float64) model.Figure {
	f := model.Figure{Form: model.FormLine, Stroke: model.Color{R: red, A: 255}, Thickness: 0.2}
	for i := 0; i < len(coordinates); i += 2 {
		f.Points = append(f.Points, model.Point{X: coordinates[i], Y: coordinates[i+1]})
	}
	return f
}

func TestMerging(t *testing.T) {
	across := line(0, 0.5, 1.5, 2.5, 1.5)
	for name, c := range map[string]struct {
		other  model.Figure
		merges bool
	}{
		"ends on it":        {line(0, 1.5, 0.5, 1.5, 1.5), true},
		"turns on it":       {line(0, 0.5, 0.5, 1.5, 1.4, 2.5, 0.5), true},
		"stops short of it": {line(0, 1.5, 0.5, 1.5, 1.2), false},
		"crosses it":        {line(0, 1.5, 0.5, 1.5, 1.5, 1.5, 2.5), false},
		"another colour":    {line(200, 1.5, 0.5, 1.5, 1.5), false},
	} {
		if got := Merging([]model.Figure{across, c.other}, []model.Cell{{Row: 1, Column: 1}}); (len(got) == 1) != c.merges {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
