package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// Style is what a stream can show. The zero Style is plain text of any width.
type Style struct {
	Color bool
	// Width is the number of columns, or 0 if the stream is no terminal.
	Width int
}

// usualWidth stands in when a terminal does not tell its size.
const usualWidth = 80

// StyleOf finds out what a stream can show, honouring NO_COLOR.
func StyleOf(w io.Writer) Style {
	file, ok := w.(*os.File)
	if !ok || !Is(file) {
		return Style{}
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil || width <= 0 {
		width = usualWidth
	}
	return Style{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && takesEscapes(file), Width: width}
}

// Is reports whether a file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Ink is a colour or a weight, as its SGR parameters.
type Ink string

// The inks.
const (
	Plain  Ink = ""
	Bold   Ink = "1"
	Faint  Ink = "2"
	Red    Ink = "1;31"
	Green  Ink = "1;32"
	Yellow Ink = "1;33"
	Blue   Ink = "36"
)

// Paint colours a text, if the stream shows colour.
func (s Style) Paint(ink Ink, text string) string {
	if !s.Color || ink == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(ink) + "m" + text + "\x1b[0m"
}
