// Package jsonobject edits a JSON object and leaves alone the members that it
// is not asked about: their order, and the spelling of their values.
package jsonobject

import (
	"bytes"
	"encoding/json"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Object is a JSON object. The zero Object is empty and ready for use.
type Object struct {
	names  []string
	values map[string]gjson.Result
}

// Of reads a value's members. As in a browser, the last of two with one name counts.
func Of(value gjson.Result) *Object {
	o := &Object{}
	if value.IsObject() {
		for name, member := range value.ForEach {
			o.put(name.Str, member)
		}
	}
	return o
}

// Get is a member's value, which does not exist if there is no such member.
func (o *Object) Get(name string) gjson.Result { return o.values[name] }

// All yields the members in order.
func (o *Object) All() iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) {
		for _, name := range o.names {
			if !yield(name, o.values[name]) {
				return
			}
		}
	}
}

// Delete removes a member.
func (o *Object) Delete(name string) {
	delete(o.values, name)
	o.names = slices.DeleteFunc(o.names, func(other string) bool { return other == name })
}

// Copy sets a member to a value taken from a document.
func (o *Object) Copy(name string, value gjson.Result) { o.put(name, value) }

// Set replaces or adds a member. A value that JSON cannot hold becomes null.
func Set[T any](o *Object, name string, value T) { o.put(name, gjson.Parse(Text(value))) }

// SetText sets a member to a text, or removes it if the text is empty.
func (o *Object) SetText(name, text string) {
	if text == "" {
		o.Delete(name)
	} else {
		Set(o, name, text)
	}
}

func (o *Object) put(name string, value gjson.Result) {
	if o.values == nil {
		o.values = map[string]gjson.Result{}
	}
	if _, known := o.values[name]; !known {
		o.names = append(o.names, name)
	}
	o.values[name] = value
}

// MarshalJSON writes the members in order.
func (o *Object) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, name := range o.names {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(append(out, Text(name)...), ':'), o.values[name].Raw...)
	}
	return append(out, '}'), nil
}

// Text writes a value as compact JSON, with < and > as they are. A value that
// JSON cannot hold becomes null.
func Text[T any](value T) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return "null"
	}
	return string(bytes.TrimSpace(out.Bytes()))
}

// IsEmpty reports whether a value says nothing: it is absent, null, false, or
// an empty string, array or object.
func IsEmpty(value gjson.Result) bool {
	switch value.Type {
	case gjson.Null, gjson.False:
		return true
	case gjson.String:
		return value.Str == ""
	case gjson.JSON:
		for range value.ForEach {
			return false
		}
		return true
	default:
		return false
	}
}

// Elements lists an array's elements, and nothing for any other value.
func Elements(value gjson.Result) []gjson.Result {
	if !value.IsArray() {
		return nil
	}
	return value.Array()
}

// Each yields an array's elements without listing them, and nothing for any other value.
func Each(value gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if value.IsArray() {
			value.ForEach(func(_, element gjson.Result) bool { return yield(element) })
		}
	}
}

// OneOrEach is Each, but takes a value that is neither an array nor null for a list of one.
func OneOrEach(value gjson.Result) iter.Seq[gjson.Result] {
	if value.IsArray() || value.Type == gjson.Null {
		return Each(value)
	}
	return slices.Values([]gjson.Result{value})
}

// Integer reads a whole number, or a string that holds one.
func Integer(value gjson.Result) (int, bool) {
	if value.Type == gjson.Number {
		return int(value.Num), value.Num == math.Trunc(value.Num) && math.Abs(value.Num) < 1<<48
	}
	n, err := strconv.ParseInt(strings.TrimSpace(value.Str), 10, 49)
	return int(n), err == nil
}

// Spelling is a string's text, or any other value as it was written, but that 7.0
// is 7, as it is to the apps. Null has none.
func Spelling(value gjson.Result) string {
	switch {
	case value.Type == gjson.String, value.Type == gjson.Null:
		return value.Str
	case value.Type == gjson.Number && strings.ContainsAny(value.Raw, ".eE") && math.Abs(value.Num) < 1e15:
		return strconv.FormatFloat(value.Num, 'f', -1, 64)
	}
	return value.Raw
}

// Raws prepares values from a document to be written again as they were.
func Raws(values []gjson.Result) []json.RawMessage {
	raws := make([]json.RawMessage, len(values))
	for i, value := range values {
		raws[i] = json.RawMessage(value.Raw)
	}
	return raws
}
