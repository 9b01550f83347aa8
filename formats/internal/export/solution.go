package export

import "github.com/gridlint/gridlint/model"

// Solution is the stored solution's symbols, row by row, over the playing area
// and a margin around it. Where nothing is stored for the margin it has dots.
// A solution of the wrong length comes back as it is.
func Solution(p *model.Puzzle, m model.Margin) []string {
	if p.StoredDigits() == nil {
		return p.Stored
	}
	from := p.Margin
	if len(p.Stored) == p.Rows*p.Columns {
		from = model.Margin{}
	}
	width := from.Left + p.Columns + from.Right
	var symbols []string
	for row := -m.Top; row < p.Rows+m.Bottom; row++ {
		for column := -m.Left; column < p.Columns+m.Right; column++ {
			if r, c := row+from.Top, column+from.Left; r >= 0 && c >= 0 && c < width && r*width+c < len(p.Stored) {
				symbols = append(symbols, p.Stored[r*width+c])
			} else {
				symbols = append(symbols, ".")
			}
		}
	}
	return symbols
}
