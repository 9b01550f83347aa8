// Package code reads the description of a solution code, in English or German.
package code

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlint/gridlint/model"
)

// Code is the cells whose digits make a solution code, in order.
type Code struct {
	Cells []model.Cell
	// separators holds what is written before the cell with each index.
	separators map[int]string
}

// Of is the code of a solution.
func (c Code) Of(digits [][]int) string {
	return c.write(func(cell model.Cell) string { return strconv.Itoa(digits[cell.Row][cell.Column]) })
}

func (c Code) write(symbol func(model.Cell) string) string {
	var text strings.Builder
	for i, cell := range c.Cells {
		text.WriteString(c.separators[i] + symbol(cell))
	}
	return text.String()
}

var bare = regexp.MustCompile(`^\s*\d{4,500}\s*$`)

// IsBare reports whether a text is a code itself, rather than a description of one.
func IsBare(text string) bool { return bare.MatchString(text) }

// Describe names the rows, columns and diagonals of a solution that spell a
// code, in words that Parse reads. It is empty if none do.
func Describe(code string, g model.Grid, digits [][]int) string {
	var names, spellings []string
	offer := func(name string) {
		if c, err := Parse(name, g); err == nil {
			names, spellings = append(names, name), append(spellings, c.Of(digits))
		}
	}
	for _, form := range []string{"row %d", "column %d", "row %d from right to left", "column %d from bottom to top"} {
		for n := range max(g.Rows, g.Columns) {
			offer(fmt.Sprintf(form, n+1))
		}
	}
	offer("the positive diagonal")
	offer("the negative diagonal")
	var parts []string
	for code = strings.TrimSpace(code); code != ""; {
		i := slices.IndexFunc(spellings, func(spelling string) bool { return strings.HasPrefix(code, spelling) })
		if i < 0 {
			return ""
		}
		parts, code = append(parts, names[i]), code[len(spellings[i]):]
	}
	return strings.Join(parts, ", then ")
}

var label = regexp.MustCompile(`(?i)(?:solution[ -]?code|l(?:ö|oe)sungs-?code)[ \t*_]*:[ \t*_]*`)

// Find is the description that follows the first label with one, on the same
// line or the next, with the lines that continue it. It is empty if the rules have none.
func Find(rules string) string {
	// Lowering the text first is far quicker than a search that folds case.
	if !strings.Contains(strings.ToLower(rules), "code") {
		return ""
	}
	for _, after := range label.Split(rules, -1)[1:] {
		lines := strings.Split(strings.TrimSpace(after), "\n")
		description := strings.TrimSpace(lines[0])
		for _, line := range lines[1:] {
			if line = strings.TrimSpace(line); len(description) > longestDescription || !continues(line) {
				break
			}
			description += " " + line
		}
		if description != "" {
			return description
		}
	}
	return ""
}

// continues reports whether a line may belong to the description above it, which would then be wrong without it.
func continues(line string) bool {
	if line == "" || len(line) > longestDescription {
		return false
	}
	first, _ := utf8.DecodeRuneInString(line)
	_, err := scan(line)
	return err == nil || first == '(' || unicode.IsLower(first)
}
