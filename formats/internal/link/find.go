package link

import (
	"html"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/lzstring"
)

// Find lists the links and bare payloads in a line of text, such as Markdown,
// HTML, CSV or a chat log. Each can be given to Parse. One whose plus signs
// became spaces is kept whole, so words that follow a payload may come with it.
func Find(line string) []string {
	if strings.Contains(line, "&amp;") || strings.Contains(line, "&#") {
		line = html.UnescapeString(line)
	}
	line = unescaper.Replace(line)
	var found []string
	for line != "" {
		end := wordEnd(line)
		if start, l, ok := startOf(line[:end]); ok {
			if l.runsOn() {
				end += continuation(line[end:])
			}
			found = add(found, strings.TrimRight(line[start:end], ".:!?*~"))
		}
		line = line[max(end, 1):]
	}
	return found
}

// unescaper drops Markdown's and JSON's backslashes, and the invisible
// characters that mail and chat clients put in a long word so that it wraps.
var unescaper = strings.NewReplacer(`\n`, "\t", `\`, "", "\u200b", "", "\u00ad", "", "\u2060", "", "<wbr>", "")

// add keeps one of a link and its own label, which is often the link cut short.
func add(found []string, link string) []string {
	if last := len(found) - 1; last >= 0 {
		label := found[last]
		if label == link || isCutOf(link, label) {
			return found
		}
		if isCutOf(label, link) {
			found = found[:last]
		}
	}
	return append(found, link)
}

func isCutOf(label, link string) bool {
	l, _ := parse(link)
	return (l.Kind == Compressed || l.Kind == Penpa) && strings.HasPrefix(link, label)
}

func wordEnd(text string) int {
	for i := range len(text) {
		if char := text[i]; !lzstring.IsData(char) && (char <= ' ' || char > '~' || strings.IndexByte("<>\"'`()[]{}|,;", char) >= 0) {
			return i
		}
	}
	return len(text)
}

// startOf finds where a link starts in a word.
func startOf(word string) (int, Link, bool) {
	if at := hostStart(word); at >= 0 {
		for _, scheme := range []string{"https://", "http://"} {
			if at >= len(scheme) && strings.EqualFold(word[at-len(scheme):at], scheme) {
				at -= len(scheme)
			}
		}
		l, ok := parse(word[at:])
		return at, l, ok
	}
	// Other players take the same payloads, and a payload may follow a label.
	for at := 0; at < len(word); at++ {
		if (at == 0 || strings.IndexByte("/=:#?*_", word[at-1]) >= 0) && isBare(word[at:], at > 0) {
			l, ok := parse(word[at:])
			return at, l, ok
		}
	}
	return 0, Link{}, false
}

// hostStart is where the first known host in a word starts, or -1.
func hostStart(word string) int {
	start := 0
	for i := range len(word) {
		char := word[i]
		if (char == '/' || char == '?') && siteOf(word[start:i], word[i:]) != nil {
			return start
		}
		if char == '/' || char == '+' || char != '.' && !lzstring.IsData(char) {
			start = i + 1
		}
	}
	return -1
}

// runsOn reports whether the link's data may go on after a space.
func (l Link) runsOn() bool {
	return (l.Kind == Compressed || l.Kind == Pack) && l.Payload != "" && l.tail == "" && isOpen(l.Payload) ||
		l.Kind == Penpa && isOpen(l.Payload)
}

func isOpen(data string) bool { return data != "" && lzstring.IsData(data[len(data)-1]) }

// continuation is the length of the words after a payload that may be more of it.
func continuation(rest string) (length int) {
	for {
		gap := len(rest[length:]) - len(strings.TrimLeft(rest[length:], " "))
		word := rest[length+gap:]
		word = word[:wordEnd(word)]
		if _, _, isLink := startOf(word); gap == 0 || word == "" || isLink {
			return length
		}
		if length += gap + len(word); !isOpen(word) {
			return length
		}
	}
}
