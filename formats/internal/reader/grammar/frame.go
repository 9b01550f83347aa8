package grammar

import (
	"slices"
	"strings"
)

// It is the feature that holds the value of a phrase, such as the expression for "the sum of the digits".
const It = "it"

// Frame is what a phrase says, as features in the order of their keys. It is never changed in place.
type Frame []feature

type feature struct{ key, value string }

// Meaning is one reading of a phrase. It has several frames if the phrase says several things, as "X and V" does.
type Meaning []Frame

func (f Frame) find(key string) (int, bool) {
	for i := range f {
		if f[i].key >= key {
			return i, f[i].key == key
		}
	}
	return len(f), false
}

// Get is the value of a feature, or empty.
func (f Frame) Get(key string) string {
	if i, found := f.find(key); found {
		return f[i].value
	}
	return ""
}

// Has reports whether the frame has any of the features.
func (f Frame) Has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return f.Get(key) != "" })
}

// List is the value of a feature, cut at its commas.
func (f Frame) List(key string) []string {
	if !f.Has(key) {
		return nil
	}
	return strings.Split(f.Get(key), ", ")
}

// With is the frame with a feature set, or taken out if the value is empty.
func (f Frame) With(key, value string) Frame {
	i, found := f.find(key)
	rest := f[i:]
	if found {
		rest = rest[1:]
	}
	if value == "" {
		return slices.Concat(f[:i], rest)
	}
	return slices.Concat(f[:i], Frame{{key, value}}, rest)
}

// Taking is the frame with those features of another that it lacks, among some keys.
func (f Frame) Taking(other Frame, keys ...string) Frame {
	for _, key := range keys {
		if value := other.Get(key); value != "" && !f.Has(key) {
			f = f.With(key, value)
		}
	}
	return f
}

// Unify joins two frames. It fails if they give one feature two values.
func (f Frame) Unify(other Frame) (Frame, bool) {
	if len(f) == 0 {
		return other, true
	}
	if len(other) == 0 {
		return f, true
	}
	joined := make(Frame, 0, len(f)+len(other))
	for len(f) > 0 && len(other) > 0 {
		switch order := strings.Compare(f[0].key, other[0].key); {
		case order < 0:
			joined, f = append(joined, f[0]), f[1:]
		case order > 0:
			joined, other = append(joined, other[0]), other[1:]
		case f[0].value != other[0].value:
			return nil, false
		default:
			f = f[1:]
		}
	}
	return append(append(joined, f...), other...), true
}

// String lists the features as the notation writes them.
func (f Frame) String() string {
	each := make([]string, len(f))
	for i, one := range f {
		each[i] = one.key + "=" + one.value
	}
	return "{" + strings.Join(each, "; ") + "}"
}

// mostFrames bounds the things that one phrase says.
const mostFrames = 24

// times unifies each frame of one meaning with each of another, so that what
// is said of "X and V" is said of both. If one pair clashes, all fail.
func (m Meaning) times(other Meaning) (Meaning, bool) {
	switch {
	case len(m) == 1 && len(m[0]) == 0:
		return other, true
	case len(other) == 1 && len(other[0]) == 0:
		return m, true
	case len(m)*len(other) > mostFrames:
		return nil, false
	}
	product := make(Meaning, 0, len(m)*len(other))
	for _, a := range m {
		for _, b := range other {
			joined, ok := a.Unify(b)
			if !ok {
				return nil, false
			}
			product = append(product, joined)
		}
	}
	return product, true
}

func (m Meaning) equal(other Meaning) bool { return slices.EqualFunc(m, other, slices.Equal) }

// action is one step of what an entry does to the frame of its words.
type action struct {
	// key is set to value, in which $name stands for a feature. If value is empty, the frame must lack key.
	key, value string
}

// longestValue bounds an expression, which could otherwise double with each word.
const longestValue = 600

// act applies actions to a frame. The features that they quote are used up.
func act(f Frame, actions []action) (Frame, bool) {
	var used []string
	values := make([]string, len(actions))
	for i, a := range actions {
		values[i] = fill(a.value, f, &used)
		if a.value == "" && f.Has(a.key) || a.value != "" && (values[i] == "" || len(values[i]) > longestValue) {
			return nil, false
		}
	}
	for _, key := range used {
		f = f.With(key, "")
	}
	for i, a := range actions {
		if old := f.Get(a.key); old == "" && a.value != "" {
			f = f.With(a.key, values[i])
		} else if old != values[i] {
			return nil, false
		}
	}
	return f, true
}

// fill puts features in place of $name. After $name, <text> takes the place of
// each @ in the feature. The result is empty if the frame lacks a feature.
func fill(template string, f Frame, used *[]string) string {
	before, rest, quotes := strings.Cut(template, "$")
	if !quotes {
		return template
	}
	after := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz")
	key := rest[:len(rest)-len(after)]
	value := f.Get(key)
	*used = append(*used, key)
	if strings.HasPrefix(after, "<") {
		end := 1
		for end < len(after) && strings.Count(after[:end], "<") > strings.Count(after[:end], ">") {
			end++
		}
		argument := fill(after[1:end-1], f, used)
		if argument == "" {
			return ""
		}
		value, after = strings.ReplaceAll(value, "@", argument), after[end:]
	}
	tail := fill(after, f, used)
	if value == "" || tail == "" && after != "" {
		return ""
	}
	return before + value + tail
}

// Fill puts the frame's features in place of $name in a text, and leaves any other $name as it is.
func (f Frame) Fill(text string) string {
	for _, one := range slices.Backward(f) {
		text = strings.ReplaceAll(text, "$"+one.key, one.value)
	}
	return text
}
