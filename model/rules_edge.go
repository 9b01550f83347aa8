package model

// Rules on two cells.
const (
	Difference Kind = "difference" // a white dot: the digits differ by Value
	Ratio      Kind = "ratio"      // a black dot: one digit is Value times the other
	XV         Kind = "xv"         // the digits add up to Value: 10 for X, 5 for V
	Inequality Kind = "inequality" // the first digit is greater than the second
)

var edgeRules = map[Kind]rule{
	Difference: {noun: "white dot", negative: NegativeDifference, order: eitherWay, numbered: true, marking: true, holds: pairHolds},
	Ratio:      {noun: "black dot", negative: NegativeRatio, order: eitherWay, numbered: true, marking: true, holds: pairHolds},
	XV:         {noun: "XV mark", negative: NegativeXV, order: eitherWay, numbered: true, marking: true, holds: pairHolds},
	Inequality: {noun: "inequality sign", marking: true, holds: pairHolds},
}

func pairHolds(t *trial, c Clue) bool {
	return related(c.Kind, c.Value, t.digit(c.Cells[0]), t.digit(c.Cells[1]))
}

// related reports whether an edge clue would hold between two digits.
func related(kind Kind, value, a, b int) bool {
	switch kind {
	case Difference:
		return gap(a, b) == value
	case Ratio:
		return a == b*value || b == a*value
	case XV:
		return a+b == value
	}
	return a > b
}
