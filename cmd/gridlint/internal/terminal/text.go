// Package terminal writes for a person at a terminal: safe text, colour,
// boxed grids and a line of progress.
package terminal

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean makes text from a puzzle safe to print on one line. White space
// becomes a space, and whatever could steer a terminal becomes U+FFFD.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case steers(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// CleanJSON escapes the control characters that JSON allows in a string. The
// value stays the same.
func CleanJSON(document []byte) []byte {
	var clean []byte
	for {
		at := bytes.IndexFunc(document, func(r rune) bool { return steers(r) && r != '\n' && r != '\r' && r != '\t' })
		if at < 0 {
			return append(clean, document...)
		}
		r, size := utf8.DecodeRune(document[at:])
		clean = fmt.Appendf(append(clean, document[:at]...), `\u%04x`, r)
		document = document[at+size:]
	}
}

// steers is true of the control characters, and of those that reorder a line.
func steers(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

// Shorten cuts a text to a number of characters, ending it with an ellipsis.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return fmt.Sprintf("%.*s…", max(most-1, 0), text)
}

// Wrap breaks a text into lines at its spaces. A width of 0 leaves it whole.
func Wrap(text string, width int) []string {
	if width <= 0 || utf8.RuneCountInString(text) <= width {
		return []string{text}
	}
	var lines, words []string
	used := 0
	for word := range strings.FieldsSeq(text) {
		length := utf8.RuneCountInString(word)
		if used > 0 && used+length > width {
			lines, words, used = append(lines, strings.Join(words, " ")), nil, 0
		}
		words, used = append(words, word), used+length+1
	}
	return append(lines, strings.Join(words, " "))
}
