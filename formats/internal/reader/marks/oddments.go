package marks

import (
	"math"

	"github.com/gridlint/gridlint/model"
)

// bar takes a long, thin shape that lies on the grid's lines: a wall.
func (f *finder) bar(m *Mark, b box) bool {
	const thickest, shortest = 0.35, 0.8
	from, to := model.Point{X: b.left, Y: b.center().Y}, model.Point{X: b.right, Y: b.center().Y}
	if b.height() > b.width() {
		from, to = model.Point{X: b.center().X, Y: b.top}, model.Point{X: b.center().X, Y: b.bottom}
	}
	return !m.Hollow && min(b.width(), b.height()) <= thickest && distance(from, to) >= shortest && depth(f.Grid, b.center()) > slack &&
		f.ruled(m.Figures[0], m.Style, []model.Point{from, to})
}

// oddment notes a shape or a text that is no mark that we know. Its cells are
// those whose middles it covers, or else those that meet where it stands. One that
// is off the middle of its one cell has the heading in which it lies from there.
func (f *finder) oddment(i int, c model.Color, text string, at model.Point) {
	m, figure := f.other(i, c, text, at), f.Drawing[i]
	if depth(f.Grid, at) < -slack {
		return
	}
	var cells []model.Cell
	if reach := math.Hypot(figure.Width, figure.Height) / 2; text == "" && figure.Form == model.FormShape && f.afford(4*reach*reach) {
		sin, cos := math.Sincos(figure.Angle * math.Pi / 180)
		for _, cell := range (box{at.X - reach, at.Y - reach, at.X + reach, at.Y + reach}).cells(f.Grid) {
			// These are how far the middle is beyond the shape's core, which its radius rounds off.
			x, y, radius := cell.Center().X-at.X, cell.Center().Y-at.Y, min(figure.Radius, figure.Width/2, figure.Height/2)
			along, across := math.Abs(x*cos+y*sin)-figure.Width/2+radius, math.Abs(y*cos-x*sin)-figure.Height/2+radius
			if math.Hypot(max(along, 0), max(across, 0)) <= radius {
				cells = append(cells, cell)
			}
		}
	}
	if len(cells) == 0 {
		const near = 0.5 + slack
		cells = box{at.X - near, at.Y - near, at.X + near, at.Y + near}.cells(f.Grid)
	}
	if len(cells) > 0 {
		m.Cells = cells
	}
	if len(m.Cells) == 1 && offCenter(at) > slack {
		m.Heading = headingOf(m.Cells[0].Center(), at)
	}
}
