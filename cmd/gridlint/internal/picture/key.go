package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// copiedDotSigns differ from the signs of given dots.
var copiedDotSigns = map[model.Kind]string{model.Difference: "◎", model.Ratio: "◉"}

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
		for _, dot := range p.CopiedDots(*s) {
			entries = append(entries, fmt.Sprintf("%s copied: %v", copiedDotSigns[dot.Kind], dot))
		}
	}
	var out strings.Builder
	for _, entry := range entries {
		out.WriteString(printable(entry) + "\n")
	}
	return out.String()
}
