package link

import (
	"errors"
	"net/url"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/lzstring"
)

// The reasons why a link gives no document.
var (
	ErrEmpty    = errors.New("the link has no puzzle in it: copy the whole of it again")
	ErrCutShort = errors.New("the link is cut short: copy the whole of it again")
	ErrDamaged  = errors.New("the link is damaged: some of its characters have been changed or lost")
)

const (
	mendedSpaces  = "its + signs had become spaces"
	mendedBreaks  = "it was broken by spaces or line breaks"
	mendedSlashes = "a // in it had become /"
)

// spacings are the ways in which white space gets into data.
var spacings = []*strings.Replacer{
	strings.NewReplacer(" ", "+", "\n", ""),
	strings.NewReplacer(" ", "", "\n", ""),
	strings.NewReplacer(" ", "+", "\n", "+"),
}

// Document is the text inside a Compressed link or a Pack. Mending it adds to
// Repairs, and words that came with the link are taken off Length.
func (l *Link) Document() (string, error) {
	if l.holdsPlainText() {
		return plain(l.Payload), nil
	}
	data := unescape(l.Payload)
	if data == "" {
		return "", ErrEmpty
	}
	ways := spacings
	if !strings.ContainsAny(data, " \n") {
		ways = ways[:1]
	}
	for i, way := range ways {
		text, read, err := lzstring.Decompress(way.Replace(data), limits.MaxBytes)
		if errors.Is(err, lzstring.ErrTooLarge) {
			return "", limits.Exceeded(limits.MaxBytes, "bytes once it is decompressed")
		}
		if err != nil {
			continue
		}
		if closed, err := limits.Document(strings.TrimSpace(text)); err != nil {
			return "", err
		} else if closed {
			l.noteSpacing(data, read, i == 0)
			return text, nil
		}
	}
	if text, ok := lzstring.RestoreSlashes(ways[0].Replace(data), limits.MaxBytes, isWhole); ok {
		l.Repairs = append(l.Repairs, mendedSlashes)
		return text, nil
	}
	return diagnose(data)
}

// plain decodes a document that is percent-encoded and not compressed. A
// percent sign inside the document must outlast this.
func plain(payload string) string {
	for !strings.HasPrefix(payload, "{") {
		once, err := url.PathUnescape(payload)
		if err != nil || once == payload {
			break
		}
		payload = once
	}
	return payload
}

func (l *Link) noteSpacing(data string, read int, asPlus bool) {
	switch used := data[:read]; {
	case strings.Contains(used, " ") && asPlus:
		l.Repairs = append(l.Repairs, mendedSpaces)
	case strings.ContainsAny(used, " \n"):
		l.Repairs = append(l.Repairs, mendedBreaks)
	}
	if _, words := cutBefore(data[read:], " \n"); l.Length > 0 && !strings.Contains(data[:read], "\n") {
		l.Length -= len(words)
	}
}

// isWhole tests the outcome of a repair. A wrong one scrambles the table of
// phrases, and so the brackets and quotes of everything after it.
func isWhole(text string) bool {
	closed, _ := limits.Document(text)
	return closed && text[0] == '{'
}

// diagnose tells a link that is cut short from one that is damaged, and both
// from one that is sound but holds something other than a puzzle.
func diagnose(data string) (string, error) {
	word, _ := cutBefore(data, " \n")
	text, read, err := lzstring.Decompress(word, limits.MaxBytes)
	switch {
	case err == nil && !strings.HasPrefix(text, "{") && len(strings.TrimRight(word[read:], "=")) <= 1:
		return text, nil
	case errors.Is(err, lzstring.ErrCutShort) && read == len(word):
		return "", ErrCutShort
	}
	return "", ErrDamaged
}
