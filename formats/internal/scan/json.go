package scan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/digits"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/link"
	"github.com/gridlint/gridlint/model"
)

var (
	// jsonStart leaves out a bracket alone on its line. The items of such a
	// list are met one by one, so it may be of any length.
	jsonStart = regexp.MustCompile(`^\s*(\{\s*($|["'}]|\w+\s*:)|\[\s*[{"])`)
	// gridKey is for text that is not valid JSON: the zipped form, or a damaged puzzle.
	gridKey = regexp.MustCompile(`[{,]\s*"?(grid|cells|ce)"?\s*:\s*\[\s*\[|"formatVersion"`)
	// puzzleKey marks an object that was meant as a puzzle, though it has no grid.
	puzzleKey = regexp.MustCompile(`[{,]\s*"?(size|grid|cells|ce|cellSize|cs|ruleset|gridlint)"?\s*:`)
)

func opensJSON(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && (text[0] == '{' || text[0] == '[') && jsonStart.MatchString(text)
}

// brackets follows the nesting of JSON, or of SudokuPad's zipped form, whose
// strings are in single quotes.
type brackets struct {
	depth, deepest int
	// inString is set when the last line ended inside a string.
	inString bool
}

// feed reads a line, and returns how much of it belongs to the value.
func (b *brackets) feed(text string) int {
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"', c == '\'':
			quote = c
		case c == '{', c == '[':
			b.depth++
			b.deepest = max(b.deepest, b.depth)
		case c == '}', c == ']':
			if b.depth--; b.depth == 0 {
				return i + 1
			}
		}
	}
	b.inString = quote != 0
	return len(text)
}

// jsonValue reads the value that a line opens: a puzzle, or a record that holds some.
func (s *scanner) jsonValue(first line) {
	var b brackets
	text := s.gather(first, &b)
	whole := Found{Line: first.number, Input: strings.TrimSpace(text)}
	switch {
	case len(text) > MaxLine && gridKey.MatchString(text[:bufferSize]):
		for more := true; more && b.depth > 0; {
			_, more = s.take(&b)
		}
		s.emit(Found{Line: first.number, Err: tooLong("JSON puzzle")})
	case b.deepest > limits.MaxDepth, isPuzzle(text):
		s.emit(whole)
	default:
		held := s.held(text)
		for _, f := range held {
			f.Line += first.number - 1
			s.emit(f)
		}
		if len(held) == 0 && meantAsPuzzle(text) {
			s.emit(whole)
		}
	}
}

// gather joins lines until the brackets close, or the limit is passed.
func (s *scanner) gather(first line, b *brackets) string {
	start := s.feed(first, b)
	if b.depth == 0 || b.inString {
		return start
	}
	text := []byte(start)
	for b.depth > 0 && len(text) <= MaxLine {
		part, more := s.take(b)
		if !more {
			break
		}
		text = append(append(text, '\n'), part...)
	}
	return string(text)
}

// take reads the next line of a value. It stops at a line that is a puzzle of
// its own, so that a value that was cut short does not swallow those after it.
func (s *scanner) take(b *brackets) (string, bool) {
	l, more := s.lines.next()
	if !more {
		return "", false
	}
	if l.err != nil || standsAlone(l.text) {
		s.lines.unread(l)
		return "", false
	}
	return s.feed(l, b), true
}

// feed returns the part of a line that belongs to the value, and gives back the rest.
func (s *scanner) feed(l line, b *brackets) string {
	end := b.feed(l.text)
	if rest := strings.TrimLeft(l.text[end:], ", \t"); rest != "" {
		s.lines.unread(l.from(len(l.text) - len(rest)))
	}
	return l.text[:end]
}

// standsAlone reports whether a line could not be from the inside of a JSON value.
func standsAlone(text string) bool {
	if !strings.HasPrefix(text, "{") {
		return startsPuzzle(text)
	}
	var b brackets
	if b.feed(text) < len(text) || b.depth > 0 {
		return false
	}
	return gridKey.MatchString(text) || len(link.Find(text)) > 0
}

// isPuzzle reports whether an object has a grid of its own.
func isPuzzle(text string) bool {
	var b brackets
	if b.feed(text); b.deepest > limits.MaxDepth || !gjson.Valid(text) {
		return gridKey.MatchString(text[:min(len(text), bufferSize)])
	}
	return hasGrid(gjson.Parse(text))
}

func hasGrid(object gjson.Result) (has bool) {
	object.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "grid", "cells", "ce":
			has = value.Get("0").IsArray()
		case "formatVersion":
			has = object.Get("puzzle").IsObject()
		case "gridlint":
			has = value.Type == gjson.Number
		}
		return !has
	})
	return has
}

func meantAsPuzzle(text string) bool {
	if !gjson.Valid(text) {
		return puzzleKey.MatchString(text[:min(len(text), bufferSize)])
	}
	object := gjson.Parse(text)
	size := object.Get("size")
	return size.Type == gjson.Number && size.Int() <= model.MaxSide ||
		object.Get("grid").IsArray() || object.Get("cellSize").Exists() || object.Get("ruleset").Exists()
}

// held lists the puzzles in a record. Digit strings count only where there is
// nothing better, and of those the filled ones are taken for solutions.
func (s *scanner) held(text string) []Found {
	if !gjson.Valid(text) {
		return slices.Collect(within(text, maxNesting))
	}
	r := record{text: text, line: 1, nesting: s.nesting + 1}
	r.search(gjson.Parse(text))
	if slices.ContainsFunc(r.found, func(f Found) bool { return !f.digits }) {
		return slices.DeleteFunc(r.found, func(f Found) bool { return f.digits })
	}
	return slices.DeleteFunc(r.found, func(f Found) bool { return digits.IsFilled(f.Input) })
}

// record searches a JSON value for puzzles.
type record struct {
	text    string
	nesting int
	// line is the number of the line at offset.
	line, offset int
	found        []Found
}

// shortestLink spares most strings a search.
const shortestLink = len("tinyurl.com/a")

func (r *record) search(value gjson.Result) {
	switch {
	case value.IsObject() && hasGrid(value):
		r.add(value, Found{Input: value.Raw})
	case value.Type == gjson.JSON:
		before := len(r.found)
		value.ForEach(func(_, member gjson.Result) bool {
			r.search(member)
			return true
		})
		if value.IsObject() && len(r.found) > before && !slices.ContainsFunc(r.found[before:], func(f Found) bool { return !f.digits }) {
			r.joinMembers(value, before)
		}
	case len(value.Str) >= shortestLink:
		for f := range within(value.Str, r.nesting) {
			r.add(value, f)
		}
	}
}

// joinMembers reads an object as a row of a table, if its digit strings are
// its own members and make one puzzle, which then replaces those found from first on.
func (r *record) joinMembers(object gjson.Result, first int) {
	var fields []string
	own := 0
	for key, member := range object.ForEach {
		switch {
		case member.Type == gjson.String:
			fields, own = append(fields, member.Str), own+len(digitStrings(member.Str))
		case member.Type == gjson.True, member.IsArray() && member.Get("0").Exists():
			fields = append(fields, key.Str)
		}
	}
	if found := digits.Find(strings.Join(fields, ", ")); len(found) == 1 && own == len(r.found)-first {
		r.found = r.found[:first+1]
		r.found[first].Input = found[0]
	}
}

func (r *record) add(at gjson.Result, f Found) {
	if at.Index > r.offset {
		r.line += strings.Count(r.text[r.offset:at.Index], "\n")
		r.offset = at.Index
	}
	f.Line = r.line
	r.found = append(r.found, f)
}

// quotedJSON is the object in a spreadsheet's field, where its quotes are doubled.
func quotedJSON(text string) (string, bool) {
	start := strings.Index(text, `"{""`)
	if start < 0 {
		return "", false
	}
	end := start + 1
	for end < len(text) && (text[end] != '"' || strings.HasPrefix(text[end:], `""`)) {
		if text[end] == '"' {
			end++
		}
		end++
	}
	return strings.ReplaceAll(text[start+1:end], `""`, `"`), true
}
