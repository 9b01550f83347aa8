package scan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/digits"
	"github.com/gridlint/gridlint/formats/internal/link"
)

// blanks are the ways to write an empty cell.
const blanks = ".0_*"

// shortestString is a 4x4, less the last field of a spreadsheet's row.
const shortestString = 15

// digitStrings lists the puzzles that a line spells out cell by cell: the
// whole line, spaced in any way, or some of its fields.
func digitStrings(text string) []string {
	if text = text[quoteLength(text):]; len(text) < shortestString {
		return nil
	}
	r, ok := cellsOf(text)
	ok = ok && r.stray == "" && !strings.HasPrefix(text, ":")
	if ok && digits.IsWhole(r.cells) {
		return []string{r.cells}
	}
	found := digits.Find(text)
	if found == nil && ok && digits.IsNearlyWhole(r.cells) {
		return []string{r.cells}
	}
	return found
}

// emitDigits emits a puzzle of digits with what the lines around it say: a map
// of its regions below it, or the name of a variant above or below.
func (s *scanner) emitDigits(number int, input string) {
	cells, _, _ := strings.Cut(input, " ")
	if areas := s.mapBelow(len(cells)); areas != "" {
		input += " " + areas
	}
	for _, near := range []string{s.heading, s.captionBelow()} {
		// There is no telling which puzzles such a line is about, so "near" keeps it from being read.
		if near != "" {
			input += fmt.Sprintf(" near a line with %.100q in it", near)
		}
	}
	s.emit(Found{Line: number, Input: input, digits: true})
}

// noteHeading keeps a line of prose that names a variant, for the puzzles up to the next paragraph.
func (s *scanner) noteHeading(text string) {
	const longestLabel = len("Puzzle no. 1000:")
	if isLabel := len(text) <= longestLabel && strings.ContainsAny(text, "0123456789") || isBorder(text); s.headingUsed && !isLabel {
		s.heading, s.headingUsed = "", false
	}
	if digits.NamesVariant(text) {
		s.heading = strings.TrimSpace(text)
	}
}

// captionBelow is the next line, if that is prose which names a variant and is not the heading of more digits.
func (s *scanner) captionBelow() string {
	s.headingUsed = true
	ahead := s.peek(2)
	if len(ahead) == 0 || digits.IsString(ahead[0].text) || !digits.NamesVariant(ahead[0].text) || slices.ContainsFunc(ahead, hasCells) {
		return ""
	}
	return strings.TrimSpace(ahead[0].text)
}

// hasCells reports whether a line is a puzzle, or could start one.
func hasCells(l line) bool {
	_, isRow := rowOf(l)
	return isRow || len(digitStrings(l.text)) > 0 || opensJSON(l.text) || len(link.Find(l.text)) > 0
}

// peek lists some of the next lines, as far as they are at hand, and leaves them to be read.
func (s *scanner) peek(count int) (ahead []line) {
	for len(ahead) < count && s.lines.ready() {
		l, more := s.lines.next()
		if !more {
			break
		}
		// Most often the next line is another puzzle, and nothing beyond it matters.
		if ahead = append(ahead, l); len(l.text) > 3*largestRow {
			break
		}
	}
	s.lines.unread(ahead...)
	return ahead
}

// mapBelow takes a map of so many cells from the lines that follow: on one line, or row by row.
func (s *scanner) mapBelow(cells int) string {
	var areas strings.Builder
	for i, l := range s.peek(2*largestRow + mostBetweenRows) {
		piece := strings.Join(strings.FieldsFunc(l.text, isWall), "")
		switch {
		case isBorder(l.text):
			continue
		case areas.Len() == 0 && len(piece) != cells && len(piece)*len(piece) != cells && i < mostBetweenRows:
			// A label, such as "Regions:".
			if hasCells(l) {
				return ""
			}
			continue
		case len(piece) != cells && len(piece)*len(piece) != cells:
			return ""
		}
		if areas.WriteString(piece); areas.Len() < cells {
			continue
		}
		if areas.Len() > cells || !digits.IsMap(areas.String()) {
			return ""
		}
		for range i + 1 {
			s.lines.next()
		}
		return areas.String()
	}
	return ""
}
