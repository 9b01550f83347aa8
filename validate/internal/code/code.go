// Package code reads the description of a solution code, in English or German.
package code

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Code is the cells whose digits make a solution code, in order.
type Code []model.Cell

// Of is the code of a solution.
func (c Code) Of(digits [][]int) string {
	var text strings.Builder
	for _, cell := range c {
		text.WriteString(strconv.Itoa(digits[cell.Row][cell.Column]))
	}
	return text.String()
}

var label = regexp.MustCompile(`(?i)(?:solution[ -]?code|l(?:ö|oe)sungs-?code)[ \t*_]*:[ \t*_]*`)

// Find is the description that follows the first label with one, on the same
// line or the next. It is empty if the rules have none.
func Find(rules string) string {
	// Lowering the text first is far quicker than a search that folds case.
	if !strings.Contains(strings.ToLower(rules), "code") {
		return ""
	}
	for _, after := range label.Split(rules, -1)[1:] {
		line, rest, _ := strings.Cut(after, "\n")
		if strings.TrimSpace(line) == "" {
			line, _, _ = strings.Cut(strings.TrimSpace(rest), "\n")
		}
		if line = strings.TrimSpace(line); line != "" {
			return line
		}
	}
	return ""
}
