package scan

import (
	"slices"
	"strings"
)

// blanks are the ways to write an empty cell.
const blanks = ".0_*"

// Lengths of a digit string. One that is near to 81 is passed on as well, for
// the decoder to say what is missing.
var (
	lengths                  = []int{16, 25, 36, 49, 64, 81, 100, 144, 256}
	fewestNear81, mostNear81 = 65, 99
)

// digitStrings lists the puzzles that a line spells out cell by cell: the
// whole line, spaced in any way, or some of its fields.
func digitStrings(text string) []string {
	if text = text[quoteLength(text):]; len(text) < lengths[0]-1 {
		return nil
	}
	if r, ok := cellsOf(text); ok && r.stray == "" && isPuzzleLength(r.cells) {
		return []string{r.cells}
	}
	var found []string
	for field := range strings.FieldsFuncSeq(text, partsFields) {
		// Among other fields, a few digits are more likely a date or an id.
		if len(field) >= fewestNear81 && isDigitString(field) && isPuzzleLength(field) {
			found = append(found, field)
		}
	}
	if open := slices.DeleteFunc(slices.Clone(found), filled); len(open) > 0 {
		return open
	}
	return found
}

func partsFields(r rune) bool {
	return (r < 'a' || r > 'z') && strings.ContainsRune(" \t,;|:=\"'`<>()[]", r)
}

func isPuzzleLength(cells string) bool {
	highest := highestDigit(cells)
	if slices.Contains(lengths, len(cells)) {
		return highest*highest <= len(cells) && (highest > 0 || len(cells) == 81)
	}
	return len(cells) >= fewestNear81 && len(cells) <= mostNear81 && highest > 0 && highest <= 9
}

// isDigitString reports whether a text is all digits and blanks, with A to G for 10 to 16.
func isDigitString(text string) bool {
	return text != "" && strings.Trim(text, "123456789ABCDEFG"+blanks) == ""
}

// filled reports whether a digit string has no blank, as a solution has none.
func filled(text string) bool { return isDigitString(text) && !strings.ContainsAny(text, blanks) }

const symbols = ".123456789ABCDEFG"

func highestDigit(cells string) int {
	highest := 0
	for i := range len(cells) {
		highest = max(highest, strings.IndexByte(symbols, cells[i]))
	}
	return highest
}
