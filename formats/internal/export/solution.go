package export

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/model"
)

// Solution is the stored solution's symbols, row by row, over the playing area
// and a margin around it. Where nothing is stored for the margin it has dots.
// A digit is in figures, though its source had A for 10.
// A solution of the wrong length comes back as it is.
func Solution(p *model.Puzzle, m model.Margin) []string {
	inPlay := p.InPlay()
	digits := inPlay.StoredDigits()
	if digits == nil {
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
			if p.Contains(model.Cell{Row: row, Column: column}) && digits[row][column] != model.NoDigit && inPlay.Symbol(digits[row][column]) != "" {
				symbols = append(symbols, strconv.Itoa(digits[row][column]))
			} else if r, c := row+from.Top, column+from.Left; r >= 0 && c >= 0 && c < width && r*width+c < len(p.Stored) {
				symbols = append(symbols, p.Stored[r*width+c])
			} else {
				symbols = append(symbols, ".")
			}
		}
	}
	return symbols
}

// MisspeltSolution gives a notice if SudokuPad cannot use the value of its setting "solution".
// The app compares each cell's text with an element, and a number never equals a
// text. It does spell out a lone number, but only after rounding it to 53 bits.
func MisspeltSolution(value gjson.Result) []model.Notice {
	const longestInFull = 21
	var message string
	switch {
	case value.IsArray() && slices.ContainsFunc(value.Array(), func(symbol gjson.Result) bool { return symbol.Type != gjson.String }):
		message = "the stored solution is a list of numbers, where SudokuPad needs text"
	case value.Type == gjson.Number && (len(value.Raw) > longestInFull || strconv.FormatFloat(value.Num, 'f', -1, 64) != value.Raw):
		message = "the stored solution is one long number, which SudokuPad rounds"
	default:
		return nil
	}
	return []model.Notice{{Code: model.SolutionMisspelt, Message: message}}
}
