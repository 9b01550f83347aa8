package code

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/validate/internal/words"
)

// direct applies a direction to the parts from an index on.
func (p *parser) direct(t token, from int) error {
	if len(p.parts) == 0 && t.meaning == "rows" && !slices.ContainsFunc(p.tokens, namesCells) {
		return p.addShape("grid")
	}
	if len(p.parts) == 0 {
		// A direction that leads is read after the part that it is about.
		if i := slices.IndexFunc(p.tokens, namesCells); i >= 0 && !slices.ContainsFunc(p.tokens, func(t token) bool { return t.class == direction }) {
			p.tokens = append(p.tokens, token{class: everyPart}, t)
			return nil
		}
		return notUnderstood(t.text)
	}
	// "Row 1 and column 2, left to right and top to bottom" gives each its own.
	fits := func(other part) bool { return other.fits(t.meaning) }
	if !slices.ContainsFunc(p.parts[from:], fits) {
		from = 0
	}
	if across := slices.DeleteFunc(slices.Clone(p.parts[from:]), func(other part) bool { return other.what == "row" }); t.meaning == "rows" && len(across) > 1 {
		return fmt.Errorf("it is not clear whether %s runs across the parts or within each", words.Quote(t.text))
	}
	applied := false
	for i := range p.parts {
		part := &p.parts[i]
		if part.what == "diagonal" && part.cells == nil && i >= from {
			part.cells = p.diagonal(t.meaning)
		}
		if !fits(*part) || part.directed && i < from {
			continue
		}
		turned := part.directed
		if backwards := part.runsAgainst(t.meaning); backwards && (turned || i < from) {
			return fmt.Errorf("it is not clear which part runs %s", t.text)
		} else if backwards {
			slices.Reverse(part.cells)
		}
		part.directed, applied = true, true
	}
	if !applied {
		return fmt.Errorf("%s fits nothing that it names", words.Quote(t.text))
	}
	return nil
}

func namesCells(t token) bool { return t.class == noun || t.class == shape || t.class == cellName }

// fits reports whether a direction can describe the part.
func (p part) fits(direction string) bool {
	switch p.what {
	case "row":
		return direction == "right" || direction == "left" || direction == "rows"
	case "column":
		return direction == "down" || direction == "up" || direction == "rows"
	case "box":
		return direction == "right" || direction == "down" || direction == "rows" || direction == "down-right"
	case "diagonal":
		if p.cells == nil || direction == "rows" {
			return false
		}
		rising := p.cells[0].Row != p.cells[0].Column
		return !strings.Contains(direction, "-") || rising == (direction == "up-right" || direction == "down-left")
	}
	return false
}

// runsAgainst reports whether the part must be reversed to follow a direction that fits it.
func (p part) runsAgainst(direction string) bool {
	first, last := p.cells[0], p.cells[len(p.cells)-1]
	switch vertical, _, _ := strings.Cut(direction, "-"); vertical {
	case "right":
		return first.Column > last.Column
	case "left":
		return first.Column < last.Column
	case "up":
		return first.Row < last.Row
	}
	return first.Compare(last) > 0
}
