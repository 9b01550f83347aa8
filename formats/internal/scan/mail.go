package scan

import (
	"encoding/hex"
	"regexp"
	"strings"
)

// Quoted-printable mail fills a line to 76 characters, or a few short of that
// to keep an escape whole, and ends it with "=".
const (
	longestFold  = 76
	shortestFold = 73
)

const encodingHeader = "Content-Transfer-Encoding:"

// notAFold matches a line whose "=" is padding, a ruler, or a parameter's.
var notAFold = regexp.MustCompile(`(=|[?&#]\w+)=$`)

// unfold undoes quoted-printable, which a header announces or full lines betray.
func (r *lineReader) unfold(l line) line {
	if len(l.text) > len(encodingHeader) && strings.EqualFold(l.text[:len(encodingHeader)], encodingHeader) {
		r.quotedPrintable = strings.EqualFold(strings.TrimSpace(l.text[len(encodingHeader):]), "quoted-printable")
	}
	if !r.quotedPrintable && !r.startsFolded(l.text) {
		return l
	}
	var text []byte
	for piece := l.text; ; {
		body, folded := strings.CutSuffix(piece, "=")
		text = appendUnescaped(text, body)
		if len(text) > MaxLine {
			return line{number: l.number, err: tooLong("line")}
		}
		if !folded || r.peek() == nil {
			break
		}
		next, _ := r.physical()
		piece, l.folds = next.text, append(l.folds, len(text))
	}
	l.text = toUTF8(text)
	return l
}

// startsFolded guesses, for mail that was pasted without its headers.
func (r *lineReader) startsFolded(text string) bool {
	if len(text) < shortestFold || len(text) > longestFold || !strings.HasSuffix(text, "=") || notAFold.MatchString(text) {
		return false
	}
	next := r.peek()
	return next != nil && !next.blank() && len(next.text) <= longestFold && !startsPuzzle(next.text)
}

// peek is the next physical line, or nil if there is no good one.
func (r *lineReader) peek() *line {
	l, more := r.physical()
	if !more {
		return nil
	}
	r.ahead = &l
	if l.err != nil {
		return nil
	}
	return r.ahead
}

// appendUnescaped turns =3D and its like into bytes. Any other "=" stays.
func appendUnescaped(text []byte, escaped string) []byte {
	for {
		before, after, found := strings.Cut(escaped, "=")
		text = append(text, before...)
		if !found {
			return text
		}
		if b, err := hex.DecodeString(after[:min(2, len(after))]); err == nil && len(b) == 1 {
			text, escaped = append(text, b[0]), after[2:]
		} else {
			text, escaped = append(text, '='), after
		}
	}
}

// quoteLength measures the indent and the ">" marks that start a line of a reply.
func quoteLength(text string) int {
	return len(text) - len(strings.TrimLeft(text, "> \t\u00a0"))
}
