package sudokupad

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/limits"
)

// longKeys undoes the renaming of keys in the zipped form.
var longKeys = map[string]string{
	"a": "arrows", "c": "color", "c1": "borderColor", "c2": "backgroundColor", "ca": "cages",
	"ce": "cells", "cs": "cellSize", "ct": "center", "d": "duration", "d2": "d", "fs": "fontSize",
	"h": "height", "hl": "headLength", "l": "lines", "o": "overlays", "r": "rounded", "re": "regions",
	"t": "title", "te": "text", "th": "thickness", "u": "underlays", "v": "value", "vd": "videos",
	"w": "width", "wp": "wayPoints",
}

// colorKeys are the keys under which six hex digits are a colour. The app
// takes them for one anywhere, which spoils a text such as 123456.
var colorKeys = map[string]bool{
	"color": true, "borderColor": true, "backgroundColor": true, "textColor": true, "textStroke": true,
	"outlineC": true, "fontC": true, "stroke": true, "fill": true,
}

var zippedWords = map[string]string{
	"t": "true", "f": "false", "#0": `"#000000"`, "#F": `"#FFFFFF"`, "NaN": `"NaN"`,
}

var errCutShort = errors.New("the puzzle's text ends before its last bracket")

// unzipper rewrites the zipped form as JSON in one pass.
type unzipper struct {
	rest string
	json strings.Builder
}

// unzip turns the zipped form into JSON, which the caller must still validate.
func unzip(text string) (string, error) {
	u := unzipper{rest: text}
	u.json.Grow(2 * len(text))
	if err := u.value("", 0); err != nil {
		return "", err
	}
	if u.peek() != 0 {
		return "", u.unexpected()
	}
	return u.json.String(), nil
}

// peek skips white space and returns the next byte, or 0 at the end.
func (u *unzipper) peek() byte {
	if u.rest = strings.TrimLeft(u.rest, " \t\r\n"); u.rest == "" {
		return 0
	}
	return u.rest[0]
}

// accept copies the next byte if it is the one wanted.
func (u *unzipper) accept(want byte) bool {
	if u.peek() != want {
		return false
	}
	u.json.WriteByte(want)
	u.rest = u.rest[1:]
	return true
}

func (u *unzipper) unexpected() error {
	if u.rest == "" {
		return errCutShort
	}
	return fmt.Errorf("the puzzle is neither JSON nor SudokuPad's zipped text: it goes wrong at %.20q", u.rest)
}

func (u *unzipper) value(key string, depth int) error {
	switch {
	case depth > limits.MaxDepth:
		return limits.Exceeded(limits.MaxDepth, "levels of nesting")
	case u.accept('{'):
		return u.list('}', func() error { return u.member(depth) })
	case u.accept('['):
		return u.list(']', func() error { return u.element(depth) })
	}
	text, quoted, err := u.scalar()
	switch {
	case err != nil:
		return err
	case colorKeys[key] && isHexColor(text):
		text = `"#` + text + `"`
	case quoted, isHexColor(text) && (text[0] == '0' || strings.ContainsAny(text, "abcdefABCDEF")):
		text = `"` + text + `"`
	case zippedWords[text] != "":
		text = zippedWords[text]
	}
	u.json.WriteString(text)
	return nil
}

func (u *unzipper) list(end byte, item func() error) error {
	for {
		if err := item(); err != nil {
			return err
		}
		if u.accept(end) {
			return nil
		}
		if !u.accept(',') {
			return u.unexpected()
		}
	}
}

// element reads one slot of an array. An empty slot is an empty object.
func (u *unzipper) element(depth int) error {
	if next := u.peek(); next == ',' || next == ']' {
		u.json.WriteString("{}")
		return nil
	}
	return u.value("", depth+1)
}

func (u *unzipper) member(depth int) error {
	if u.peek() == '}' {
		return nil
	}
	key, _, err := u.scalar()
	if err != nil {
		return err
	}
	if long, short := longKeys[key]; short {
		key = long
	}
	u.json.WriteString(`"` + key + `"`)
	if !u.accept(':') {
		return u.unexpected()
	}
	return u.value(key, depth+1)
}

// scalar reads a bare word, or the inside of a string with JSON's escapes.
func (u *unzipper) scalar() (text string, quoted bool, err error) {
	if next := u.peek(); next == '\'' || next == '"' {
		text, err = u.quoted(next)
		return text, true, err
	}
	end := strings.IndexAny(u.rest, "{}[],:'\" \t\r\n")
	switch {
	case end < 0:
		return "", false, errCutShort
	case end == 0:
		return "", false, u.unexpected()
	}
	text, u.rest = u.rest[:end], u.rest[end:]
	return text, false, nil
}

func (u *unzipper) quoted(quote byte) (string, error) {
	var text strings.Builder
	for i := 1; i < len(u.rest); i++ {
		switch b := u.rest[i]; {
		case b == quote:
			u.rest = u.rest[i+1:]
			return text.String(), nil
		case b == '\\' && i+1 < len(u.rest):
			if i++; u.rest[i] != '\'' {
				text.WriteByte(b)
			}
			text.WriteByte(u.rest[i])
		case b == '"', b < ' ':
			fmt.Fprintf(&text, `\u%04x`, b)
		default:
			text.WriteByte(b)
		}
	}
	return "", errCutShort
}

func isHexColor(text string) bool {
	return len(text) == 6 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
}
