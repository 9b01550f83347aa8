package script

import (
	"fmt"
	"strings"
	"unicode"

	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// Error is a fault of a script, or a step that failed on one grid.
type Error struct {
	Name string
	// Line and Column count from 1. They are 0 if no one place is at fault.
	Line, Column int
	Message      string
	// Text is the line itself, with a blank for each character that does not print.
	Text string
	// Limit is set if the script was refused for asking too much.
	Limit bool
}

// ErrorAt makes an error at a place in a script, adding advice to a message of Starlark's that has some.
func ErrorAt(s *model.Script, at syntax.Position, message string) *Error {
	return &Error{
		Name: s.Name, Line: int(at.Line), Column: int(at.Col),
		Message: printable(advise(message)), Text: printable(lineOf(s.Source, at)),
	}
}

func lineOf(source string, at syntax.Position) string {
	if lines := strings.Split(source, "\n"); at.Line >= 1 && int(at.Line) <= len(lines) {
		return strings.TrimRight(lines[at.Line-1], "\r")
	}
	return ""
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

// Error gives the place and the message, and below them the line with a pointer to the column.
func (e *Error) Error() string {
	const mostShown = 120
	message := fmt.Sprintf("%.600s", e.Message)
	if e.Line == 0 {
		return printable(e.Name) + ": " + message
	}
	head := fmt.Sprintf("%s:%d:%d: %s", printable(e.Name), e.Line, e.Column, message)
	line := []rune(e.Text)
	if len(line) == 0 {
		return head
	}
	column := min(max(e.Column-1, 0), len(line))
	start := max(0, column-mostShown/2)
	if len(line) <= mostShown {
		start = 0
	}
	shown := line[start:min(len(line), start+mostShown)]
	return head + "\n    " + string(shown) + "\n    " + strings.Repeat(" ", column-start) + "^"
}
