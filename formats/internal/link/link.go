// Package link finds puzzle links in text, takes them apart and mends the
// damage that they suffer on their way.
package link

import (
	"net/url"
	"regexp"
	"strings"
)

// Kind says what a link holds.
type Kind int

// The kinds, with what Payload is for each.
const (
	Compressed Kind = iota + 1 // lz-string data, or a plain document; see Link.Document
	Pack                       // as Compressed, holding several SudokuPad puzzles
	Compact                    // SudokuPad's SCF, with its prefix
	Penpa                      // Penpa+'s parameters, untouched
	Short                      // the address to ask, with its scheme
	Foreign                    // the name of a site whose format is not read
)

// Link is a link taken apart.
type Link struct {
	Kind    Kind
	Payload string
	// Length is the length of the link, or 0 for a bare payload.
	Length int
	// Repairs says what damage has been mended.
	Repairs []string

	// tail is what follows the payload: settings and a fragment.
	tail string
}

// Query is the SudokuPad settings that came with the link.
func (l Link) Query() string {
	query, _, _ := strings.Cut(l.tail, "#")
	var kept []string
	for field := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '?' || r == '&' }) {
		name, _, _ := strings.Cut(field, "=")
		if strings.HasPrefix(name, "setting-") || name == "puzzlefont" || name == "digitfont" || name == "opensetting" {
			kept = append(kept, field)
		}
	}
	return strings.Join(kept, "&")
}

// Fragment is what follows # in the link.
func (l Link) Fragment() string {
	_, fragment, _ := strings.Cut(l.tail, "#")
	return fragment
}

var lineBreak = regexp.MustCompile(`[ \t]*[\r\n][\s>]*`)

// Parse takes apart the first link in a text, which may be wrapped over lines.
func Parse(text string) (Link, bool) {
	text = strings.TrimSpace(text)
	if l, ok := parse(text); ok && l.holdsPlainText() {
		return l, true
	}
	wrapped := strings.ContainsAny(text, "\r\n")
	if wrapped {
		// A space keeps the words of two lines apart, and Document tries the data without it.
		text = lineBreak.ReplaceAllString(text, strings.Repeat(" ", wrapGap))
	}
	found := Find(text)
	if len(found) == 0 {
		return Link{}, false
	}
	joined := found[0]
	if wrapped {
		joined = strings.ReplaceAll(joined, strings.Repeat(" ", wrapGap), "")
	}
	l, ok := parse(joined)
	if joined != found[0] && l.Kind == Penpa {
		l.Repairs = append(l.Repairs, mendedBreaks)
	} else if joined != found[0] {
		l, ok = parse(strings.ReplaceAll(found[0], strings.Repeat(" ", wrapGap), "\n"))
	}
	return l, ok
}

// wrapGap is the number of spaces that stand for a line break while a link is
// sought. Compressed data never has so many plus signs in a row.
const wrapGap = 8

// holdsPlainText reports whether the payload is not compressed, and so may
// have characters that would end a link in running text.
func (l Link) holdsPlainText() bool {
	return l.Kind == Compact && strings.Contains(l.Payload, "*") && !strings.ContainsAny(l.Payload, "\r\n") ||
		l.Kind == Compressed && strings.HasPrefix(unescape(l.Payload[:min(len(l.Payload), 7)]), "{")
}

// parse takes apart a link or a payload that starts at the start of the text.
func parse(text string) (Link, bool) {
	if isBare(text, false) {
		return parseBare(text), true
	}
	address := text
	if scheme, rest, ok := strings.Cut(text[:min(len(text), 12)], "://"); ok {
		address = rest + text[len(scheme)+len("://")+len(rest):]
	}
	at := strings.IndexAny(address, "/?")
	if at < 0 {
		return Link{}, false
	}
	read := siteOf(address[:at], address[at:])
	if read == nil {
		return Link{}, false
	}
	l := read(strings.ToLower(address[:at]), address[at:])
	l.Length = len(text)
	return l, l.Kind != 0
}

// unescape undoes percent-encoding, however often it was applied. A plus sign
// stays one, and a broken escape is left as it is.
func unescape(text string) string {
	for range 4 {
		if !strings.Contains(text, "%") {
			break
		}
		text = escapes.ReplaceAllStringFunc(text, func(run string) string {
			plain, _ := url.PathUnescape(run)
			return plain
		})
	}
	return text
}

var escapes = regexp.MustCompile(`(%[0-9a-fA-F]{2})+`)
