package scan

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/digits"
	"github.com/gridlint/gridlint/formats/internal/link"
)

const (
	// longWord is more letters than prose puts in a word.
	longWord = 20
	// shortestPenpa is less than any Penpa+ link, and more than mail allows a line.
	shortestPenpa = 250
	// longestAddress is more than a link has before its data starts.
	longestAddress = 60
	// maxTrials bounds how often a link is decompressed to see whether it has ended.
	maxTrials = 8
)

// links emits the links that start in a line, and reports whether there are any.
func (s *scanner) links(l line) bool {
	if l.text = strings.TrimRight(l.text, " \t\u00a0"); len(l.text) < len("http") {
		return false
	}
	found := link.Find(l.text)
	if open := openEnd(l.text, found); open != "" {
		more, err := s.continuation(open)
		if err != nil {
			s.emit(Found{Line: l.number, Err: err})
			return true
		}
		if more != "" {
			found = link.Find(l.text + more)
		}
	}
	offset := 0
	for _, input := range found {
		if len(l.folds) > 0 {
			offset += max(strings.Index(l.text[offset:], input[:min(len(input), longWord)]), 0)
		}
		s.emit(Found{Line: l.numberAt(offset), Input: input})
		offset = min(offset+len(input)/2, len(l.text))
	}
	return len(found) > 0
}

// openEnd is the link, or the start of an address, that runs to the end of a line.
func openEnd(text string, found []string) string {
	if len(found) > 0 {
		last := found[len(found)-1]
		if strings.HasSuffix(text, last[max(len(last)-8, 0):]) {
			return last
		}
	}
	tail := text[max(len(text)-longestAddress, 0):]
	if start := strings.LastIndex(tail, "http"); start >= 0 && dataLength(tail[start:]) == len(tail)-start {
		return tail[start:]
	}
	return ""
}

// continuation takes the rest of a wrapped link from the lines that follow.
// Only the data can tell that rest from a word, as the link ends with a code.
func (s *scanner) continuation(open string) (string, error) {
	if !s.lines.ready() && !awaitsMore(open) {
		return "", nil
	}
	next, word := s.nextPiece()
	if word == "" {
		return "", nil
	}
	if isWhole(open) && (len(word) < shortestPenpa || !isPenpa(open)) {
		s.lines.unread(next)
		return "", nil
	}
	joined, longest := s.joinPieces(open, next, word)
	switch {
	case len(joined) > MaxLine:
		return "", tooLong("link")
	case isWhole(joined), longest >= longWord && awaitsMore(open):
		return joined[len(open):], nil
	}
	return "", nil
}

// joinPieces goes on for as long as whole lines are filled with data.
func (s *scanner) joinPieces(open string, l line, word string) (joined string, longest int) {
	text := []byte(open)
	for trials := 0; word != ""; l, word = s.nextPiece() {
		if len(text) <= MaxLine {
			text = append(text, word...)
		}
		if rest := l.from(quoteLength(l.text) + len(word)); !rest.blank() {
			s.lines.unread(rest)
			return string(text), max(longest, len(word))
		}
		if short := len(word) < max(longest, longWord); short && trials < maxTrials {
			if trials++; isWhole(string(text)) {
				break
			}
		}
		longest = max(longest, len(word))
	}
	return string(text), longest
}

// nextPiece reads a line that may go on with a link, and its leading data.
// If the line cannot, it stays unread and the word is empty.
func (s *scanner) nextPiece() (l line, word string) {
	l, more := s.lines.next()
	if !more {
		return l, ""
	}
	text := l.text[quoteLength(l.text):]
	word = text[:dataLength(text)]
	if word == "" || startsLink(word) || digits.IsString(word) && len(word) >= smallestRow {
		s.lines.unread(l)
		return l, ""
	}
	return l, word
}

// dataLength measures the start of a text that could be from the middle of a
// link. A space counts between long words, where it was a plus sign.
func dataLength(text string) int {
	start := 0
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9', strings.IndexByte("+/=%&?#-_.:$", c) >= 0:
		case c == ' ' && i-start >= longWord && !strings.HasPrefix(text[i+1:], "http"):
			start = i + 1
		default:
			return i
		}
	}
	return len(text)
}

// awaitsMore reports whether a link holds its puzzle itself, and has not all of it.
func awaitsMore(text string) bool {
	l, ok := link.Parse(text)
	return ok && (l.Kind == link.Compressed || l.Kind == link.Pack || l.Kind == link.Penpa) && !isWhole(text)
}

// isWhole reports whether a link holds all of a puzzle.
func isWhole(text string) bool {
	switch l, _ := link.Parse(text); l.Kind {
	case link.Compressed, link.Pack:
		_, err := l.Document()
		return err == nil
	case link.Penpa:
		return len(text) >= shortestPenpa
	default:
		return false
	}
}

func isPenpa(text string) bool {
	l, _ := link.Parse(text)
	return l.Kind == link.Penpa
}

// startsLink reports whether a word is more likely a new link than the middle
// of a wrapped one. Any payload starts with N4, but so does one line in 4,096.
func startsLink(word string) bool {
	usual := slices.ContainsFunc([]string{"N4Ig", "N4Sw", "N4Yw"}, func(opening string) bool { return strings.HasPrefix(word, opening) })
	return (usual || !strings.HasPrefix(word, "N4")) && len(link.Find(word)) > 0
}

// startsPuzzle reports whether the first word of a line is a link or a digit string.
func startsPuzzle(text string) bool {
	word := text[:dataLength(text)]
	return len(word) >= shortestLink && (startsLink(word) || len(digitStrings(word)) > 0)
}

// shortestStump is more than a line of a mail's attachment or of a certificate.
const shortestStump = 80

// noteStump reports a line that is nothing but data, unless no puzzle is ever found: other files have such lines too.
func (s *scanner) noteStump(l line) {
	const mostWaiting = 100
	text := strings.TrimSpace(l.text[quoteLength(l.text):])
	data, _, _ := strings.Cut(text, "?")
	if s.nesting > 0 || len(data) < shortestStump || dataLength(text) < len(text) || strings.ContainsAny(data, ".:") ||
		strings.ToLower(data) == data || strings.ToUpper(data) == data {
		return
	}
	if stump := (Found{Line: l.number, Err: ErrNoStart}); s.begun {
		s.emit(stump)
	} else if len(s.stumps) < mostWaiting {
		s.stumps = append(s.stumps, stump)
	}
}
