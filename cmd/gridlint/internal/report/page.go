package report

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
)

// Page is text for a person. Everything that goes onto it is cleaned of
// control characters.
type Page struct {
	Style terminal.Style
	text  bytes.Buffer
}

// Bytes is what has been written.
func (p *Page) Bytes() []byte { return p.text.Bytes() }

// Gap writes an empty line.
func (p *Page) Gap() { p.text.WriteByte('\n') }

// Data writes a link or a JSON document, which must not be wrapped.
func (p *Page) Data(text string) {
	p.text.Write(terminal.CleanJSON([]byte(text)))
	p.Gap()
}

// Line writes a text after an indent, wrapped to the terminal.
func (p *Page) Line(indent int, text string) { p.Item(indent, terminal.Plain, "", text) }

// Item writes a text after a coloured label. Further lines hang under the text.
func (p *Page) Item(indent int, ink terminal.Ink, label, text string) {
	lead, hang := strings.Repeat(" ", indent), indent
	if label != "" {
		label = terminal.Clean(label)
		lead, hang = lead+p.Style.Paint(ink, label)+" ", indent+utf8.RuneCountInString(label)+1
	}
	for _, line := range terminal.Wrap(terminal.Clean(text), min(p.Style.Width, widestText)-hang-1) {
		p.text.WriteString(strings.TrimRight(lead+line, " ") + "\n")
		lead = strings.Repeat(" ", hang)
	}
}

// widestText keeps lines readable on a wide screen.
const widestText = 110

// mostNamed is how many cells a line names. The JSON report has them all.
const mostNamed = 20

func cellNames(cells []model.Cell) string {
	var names []string
	for _, c := range cells[:min(len(cells), mostNamed)] {
		names = append(names, c.String())
	}
	if rest := len(cells) - len(names); rest > 0 {
		names = append(names, fmt.Sprintf("and %d more", rest))
	}
	return strings.Join(names, " ")
}

// Plural puts a number before a noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
