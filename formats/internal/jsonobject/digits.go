package jsonobject

import (
	"fmt"
	"iter"

	"github.com/tidwall/gjson"
)

// Digits reads each value as a whole number.
func Digits(values iter.Seq[gjson.Result]) ([]int, error) {
	var digits []int
	for value := range values {
		digit, ok := Integer(value)
		if !ok {
			return nil, fmt.Errorf("%.20s is not a digit", value.Raw)
		}
		digits = append(digits, digit)
	}
	return digits, nil
}
