package lint

import (
	"cmp"
	"fmt"
	"strings"
)

// Example is an input that sets off a check.
type Example struct {
	// Input is given whole. Without it, the example is f-puzzles JSON made of Size, Givens and Keys.
	Input string
	// Size is 4 unless given.
	Size int
	// Givens has a digit or a dot for the first cells in reading order.
	Givens string
	// Keys are further members of the JSON object.
	Keys  string
	Flags []string
	// Says is the message that the example gets, where the check words it.
	Says string
}

// soundGivens make a 4x4 whose one solution is soundSolution.
const (
	soundGivens   = "12....1..1.3.32."
	soundSolution = `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]`
)

// Text is the example as gridlint check takes it. It is empty if there is none.
func (e Example) Text() string {
	if e.Input != "" || e.Givens == "" && e.Keys == "" {
		return e.Input
	}
	size := cmp.Or(e.Size, 4)
	rows := make([]string, size)
	for row := range rows {
		cells := make([]string, size)
		for column := range cells {
			cells[column] = "{}"
			if i := row*size + column; i < len(e.Givens) && e.Givens[i] != '.' {
				cells[column] = fmt.Sprintf(`{"value":%c,"given":true}`, e.Givens[i])
			}
		}
		rows[row] = "[" + strings.Join(cells, ",") + "]"
	}
	keys := e.Keys
	if keys != "" {
		keys += ","
	}
	return fmt.Sprintf(`{"size":%d,%s"grid":[%s]}`, size, keys, strings.Join(rows, ","))
}

// native is a small puzzle with no regions in gridlint's own JSON, for faults
// that f-puzzles has no way to write.
func native(size int, keys string) string {
	return fmt.Sprintf(`{"gridlint":1,"puzzle":{"rows":%d,"columns":%[1]d,"low":1,"high":%[1]d,%s}}`, size, keys)
}
