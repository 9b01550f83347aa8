// Package words phrases cells, clues and numbers for messages.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlint/gridlint/model"
)

const (
	// MostListed is the most items that a list names.
	MostListed = 12
	mostQuoted = 80
)

// List joins items as in "a, b and c". A long list ends in "and 5 more".
func List[T any](items []T, name func(T) string) string { return join(items, name, "and") }

// Either joins items as in "a, b or c".
func Either[T any](items []T, name func(T) string) string { return join(items, name, "or") }

func join[T any](items []T, name func(T) string, conjunction string) string {
	var names []string
	for _, item := range items[:min(len(items), MostListed)] {
		names = append(names, name(item))
	}
	if rest := len(items) - len(names); rest > 0 {
		names = append(names, strconv.Itoa(rest)+" more")
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// Cells lists cells by name.
func Cells(cells []model.Cell) string { return List(cells, model.Cell.String) }

// Count is a number with its noun, as in "1 cell" or "3 cells".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + Plural(noun)
}

// Plural is the plural of a noun. One that ends in s is taken to be plural already.
func Plural(noun string) string {
	for _, joint := range []string{" with ", " of ", " on "} {
		if head, rest, joined := strings.Cut(noun, joint); joined {
			return Plural(head) + joint + rest
		}
	}
	switch {
	case strings.HasSuffix(noun, "s"):
		return noun
	case strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "sh"), strings.HasSuffix(noun, "x"):
		return noun + "es"
	}
	return noun + "s"
}

// Agree picks the form of a verb for a number of subjects.
func Agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// Span is "3-17", or "only 4".
func Span(low, high int) string {
	if low == high {
		return "only " + strconv.Itoa(low)
	}
	return strconv.Itoa(low) + "-" + strconv.Itoa(high)
}

// Numbers lists rising numbers as alternatives, with runs shortened: "0, 2-33 or 35".
func Numbers(numbers []int) string {
	var runs []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		if n < 3 {
			n = 1
			runs = append(runs, strconv.Itoa(numbers[0]))
		} else {
			runs = append(runs, Span(numbers[0], numbers[n-1]))
		}
		numbers = numbers[n:]
	}
	return Either(runs, Itself)
}

// Itself names a string for List and Either.
func Itself(text string) string { return text }

// Quote puts the start of a puzzle's own text in quotes, with control characters escaped.
func Quote(text string) string {
	if utf8.RuneCountInString(text) > mostQuoted {
		text = string([]rune(text)[:mostQuoted-1]) + "…"
	}
	return strconv.Quote(text)
}

// Sentence gives a clause a capital letter and a full stop.
func Sentence(clause string) string {
	first, size := utf8.DecodeRuneInString(clause)
	if size == 0 {
		return ""
	}
	// A quoted sentence ends the one that quotes it.
	if clause = strings.TrimSuffix(clause, "."); !strings.HasSuffix(clause, `."`) {
		clause += "."
	}
	return string(unicode.ToUpper(first)) + clause[size:]
}

var headings = map[model.Heading]string{
	model.North: "north", model.NorthEast: "north-east", model.East: "east", model.SouthEast: "south-east",
	model.South: "south", model.SouthWest: "south-west", model.West: "west", model.NorthWest: "north-west",
}

// Heading spells out one of the eight headings.
func Heading(h model.Heading) string { return headings[h] }

// Clue names a clue in full: "the white dot between R1C1 and R1C2".
func Clue(c model.Clue) string {
	if c.Kind.Shape() == "" {
		return "the clue of kind " + Quote(string(c.Kind))
	}
	if place := Place(c); place != "" {
		return "the " + Face(c) + " " + place
	}
	return "the " + Face(c)
}

// Clues names several clues.
func Clues(clues []model.Clue) string { return List(clues, Clue) }

// Face is what a clue is and shows, without its place: "killer cage 12", "X".
func Face(c model.Clue) string {
	noun := c.Noun()
	switch {
	case c.Kind == model.Compass && (c.Heading.Valid() || c.Heading == model.AnyHeading):
		return noun + " " + string(c.Heading) + copying(c)
	case len(c.Digits) > 0 && c.Kind != model.TotalsCage && c.Kind != model.BannedPairs:
		return noun + " " + strings.Trim(fmt.Sprint(c.Digits[:min(len(c.Digits), model.MaxDigit)]), "[]")
	case c.Blank || !c.Kind.Numbered(), c.Kind == model.Difference && c.Value == 1, c.Kind == model.Ratio && c.Value == 2,
		c.Kind == model.TenLine && c.Value == 10:
		return noun
	case c.Kind == model.XV && c.Value == 10:
		return "X"
	case c.Kind == model.XV && c.Value == 5:
		return "V"
	case c.Kind == model.Whisper || c.Kind == model.Lockout:
		return noun + " (gap " + strconv.Itoa(c.Value) + ")"
	}
	return noun + " " + strconv.Itoa(c.Value)
}

// copying says what a compass cell copies, unless that is the usual dots.
func copying(c model.Clue) string {
	text := "copying " + Markings(c.Copied(), "and")
	switch {
	case c.Bare:
		return " (" + text + ", if any)"
	case slices.Equal(c.Copied(), model.Clue{}.Copied()):
		return ""
	}
	return " (" + text + ")"
}

// Markings names the kinds that compass cells copy, in the plural.
func Markings(kinds []model.Kind, conjunction string) string {
	if slices.Equal(kinds, model.Markings()) {
		return "markings"
	}
	return join(kinds, func(k model.Kind) string {
		if k.Shape() == "" {
			return Quote(string(k))
		}
		return Plural(k.Noun())
	}, conjunction)
}

// Place says where a clue lies. It is empty for a rule on the whole grid.
func Place(c model.Clue) string {
	cells := c.AllCells()
	if len(cells) == 0 {
		return ""
	}
	first, last := cells[0], cells[len(cells)-1]
	switch shape := c.Kind.Shape(); {
	case len(cells) == 1:
	case shape == model.ShapeEdge && len(cells) == 2:
		return fmt.Sprintf("between %v and %v", first, last)
	case shape == model.ShapeLine && c.Closed():
		return fmt.Sprintf("looping through %v", first)
	case shape == model.ShapeLine || shape == model.ShapeOutside:
		return fmt.Sprintf("from %v to %v", first, last)
	}
	return "at " + slices.MinFunc(cells, model.Cell.Compare).String()
}

// A is a clue's face after "a" or "an".
func A(c model.Clue) string {
	face := Face(c)
	if strings.ContainsAny(face[:1], "aeiouAEIOUX") {
		return "an " + face
	}
	return "a " + face
}

// Labelled reports whether a clue is a dot or a sum mark with a number other than the usual one.
func Labelled(c model.Clue) bool {
	return c.Kind == model.Difference && c.Value != 1 || c.Kind == model.Ratio && c.Value != 2 ||
		c.Kind == model.XV && c.Value != 5 && c.Value != 10
}
