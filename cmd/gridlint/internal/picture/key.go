package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// copiedSigns differ from the signs of given markings.
var copiedSigns = map[model.Kind]string{model.Difference: "◎", model.Ratio: "◉", model.Odd: "◌", model.Even: "⬚"}

// copiedSign is the one character that stands for a copied marking.
func copiedSign(c model.Clue) string {
	switch {
	case c.Kind == model.Inequality:
		return compassSign(middle(c.Cells[1]).minus(middle(c.Cells[0])), "»⩔«⩓")
	case c.Kind == model.XV && c.Value == 10:
		return "x"
	case c.Kind == model.XV && c.Value == 5:
		return "v"
	case c.Kind == model.XV:
		return "+"
	}
	return copiedSigns[c.Kind]
}

// maxKey is the most clues that a key names.
const maxKey = 60

// key says what characters cannot show: which rule a line follows, the rules
// that have no drawing, and where clues point in the solution.
func key(p *model.Puzzle, s *model.Solution, f *fog) string {
	var entries []string
	for _, c := range p.Clues {
		if shape := c.Kind.Shape(); (shape == model.ShapeLine || shape == model.ShapeGlobal) && !slices.ContainsFunc(c.AllCells(), f.hides) {
			entries = append(entries, c.String())
		}
	}
	if slices.Sort(entries); len(entries) > maxKey {
		entries = append(entries[:maxKey], fmt.Sprintf("and %d more", len(entries)-maxKey))
	}
	if s != nil {
		for _, pt := range pointers(p, s) {
			if pt.heading == "" {
				entries = append(entries, fmt.Sprintf("%v points to %v", pt.clue, pt.target))
			} else {
				entries = append(entries, fmt.Sprintf("%v heads %s to %v", pt.clue, pt.heading, pt.target))
			}
		}
		for _, c := range p.CopiedMarkings(*s) {
			entries = append(entries, fmt.Sprintf("%s copied: %v", copiedSign(c), c))
		}
	}
	_, layers := hiddenLayers(s)
	var out strings.Builder
	for _, entry := range append(entries, layers...) {
		out.WriteString(printable(entry) + "\n")
	}
	return out.String()
}
