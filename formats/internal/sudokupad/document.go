package sudokupad

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
)

// Unzip is a document as JSON, whether or not it came in the zipped form.
func Unzip(document string) (string, error) {
	document = strings.ToValidUTF8(document, "\ufffd")
	if _, err := limits.Document(document); err != nil || gjson.Valid(document) {
		return document, err
	}
	document, err := unzip(document)
	if err == nil && !gjson.Valid(document) {
		err = errors.New("the puzzle's zipped text has a value that is no number, string or colour")
	}
	return document, err
}

// object is a JSON object's members. As in the app, the last of a key wins.
type object map[string]gjson.Result

func objectOf(value gjson.Result) object {
	o := object{}
	if value.IsObject() {
		for key, member := range value.ForEach {
			o[key.Str] = member
		}
	}
	return o
}

// first is the first of the keys whose value the app would take for true.
func (o object) first(keys ...string) gjson.Result {
	for _, key := range keys {
		if truthy(o[key]) {
			return o[key]
		}
	}
	return gjson.Result{}
}

// elements yields an array's elements, and nothing for any other value.
func elements(value gjson.Result) func(yield func(int, gjson.Result) bool) {
	return func(yield func(int, gjson.Result) bool) {
		if value.IsArray() {
			value.ForEach(func(index, element gjson.Result) bool { return yield(int(index.Num), element) })
		}
	}
}

func hasElements(value gjson.Result) bool {
	for range elements(value) {
		return true
	}
	return false
}

// truthy is JavaScript's test of a value.
func truthy(value gjson.Result) bool {
	return value.Type == gjson.True || value.Type == gjson.JSON || value.Str != "" || value.Num != 0
}

// textOf is a value as the app would show it. A number keeps its spelling,
// since a solution may have more digits than a float holds.
func textOf(value gjson.Result) string { return joined(value, ",") }

func joined(value gjson.Result, separator string) string {
	switch {
	case value.IsArray():
		var parts []string
		for _, element := range elements(value) {
			parts = append(parts, joined(element, separator))
		}
		return strings.Join(parts, separator)
	case value.IsObject():
		return ""
	}
	return jsonobject.Spelling(value)
}

// numberOf reads a number, or a string that holds one.
func numberOf(value gjson.Result) (float64, bool) {
	switch value.Type {
	case gjson.Number:
		return value.Num, true
	case gjson.String:
		n, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(value.Str), "px"), 64)
		return n, err == nil && !math.IsNaN(n)
	default:
		return 0, false
	}
}

// pairOf reads [row, column].
func pairOf(value gjson.Result) (row, column float64, ok bool) {
	for i, element := range elements(value) {
		n, isNumber := numberOf(element)
		if i == 1 || !isNumber {
			return row, n, isNumber
		}
		row = n
	}
	return 0, 0, false
}
