package extension

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Explanation is what a user told gridlint of a puzzle besides what its link says.
type Explanation struct {
	Script *model.Script `json:"script,omitempty"`
	// Rules is a text that was read in place of the puzzle's own.
	Rules   string   `json:"rules,omitempty"`
	Waivers []string `json:"waivers,omitempty"`
	// Shown is the digest of the puzzle that it explains, unless that is kept elsewhere.
	Shown string `json:"shown,omitempty"`
}

// ExplanationOf is nil if the puzzle has none.
func ExplanationOf(p *model.Puzzle) *Explanation {
	x := &Explanation{Waivers: p.Waivers}
	if p.SuppliedRules != p.Rules {
		x.Rules = p.SuppliedRules
	}
	if s := p.OwnScript(); s != nil {
		// The folders on someone's machine are no part of a puzzle.
		x.Script = &model.Script{Name: path.Base(strings.ReplaceAll(s.Name, `\`, "/")), Source: s.Source}
	}
	if x.Script == nil && x.Rules == "" && len(x.Waivers) == 0 {
		return nil
	}
	return x
}

// Restore gives a puzzle the explanation, which may be nil.
func (x *Explanation) Restore(p *model.Puzzle) {
	if x == nil {
		return
	}
	p.SuppliedRules, p.Waivers = x.Rules, x.Waivers
	if x.Script != nil {
		p.Scripts = []model.Script{{Name: fmt.Sprintf("%.60s", x.Script.Name), Source: x.Script.Source}}
	}
}

// Lapse stands in for an explanation that no longer fits. A script or a text may
// have held rules that nothing else shows, so the puzzle gets no verdict without
// it. A waiver needs no stand-in: its sentence is read again.
func (x *Explanation) Lapse(p *model.Puzzle) {
	switch {
	case x == nil:
	case x.Script != nil:
		p.Unread = append(p.Unread, model.Unread{Kind: model.PartKey, Text: LapsedScript})
	case x.Rules != "":
		p.Unread = append(p.Unread, model.Unread{Kind: model.PartKey, Text: LapsedRules})
	}
}

// What Lapse lists as unread.
const (
	LapsedScript = "a rule script that was stored before the puzzle was edited; give it again with --script"
	LapsedRules  = "a rules text that was stored before the puzzle was edited; give it again with --rules"
)

// Digest covers all that an explanation can refer to: the rules text, the
// figures with their colours, and the clues but for the givens.
func Digest(p *model.Puzzle) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%d %d %q\n", p.Rows, p.Columns, p.Rules)
	for _, f := range p.Drawing {
		fmt.Fprintf(hash, "%s %.2f %.2f %.0f %v %q %v %v\n", f.Form, f.Points, f.Center, f.Angle, f.Cells, f.Text, f.Stroke, f.Fill)
	}
	var clues []string
	for _, c := range p.Clues {
		if c.Kind != model.Given {
			clues = append(clues, fmt.Sprint(c.Kind, c.AllCells(), c.Value, c.Digits))
		}
	}
	slices.Sort(clues)
	fmt.Fprintln(hash, clues)
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Explain replaces the explanation, and reports whether the extension is left with anything to hold.
func (e *Extension) Explain(x *Explanation) bool {
	e.Version, e.Explanation = version, x
	return x != nil || e.Grid != nil || len(e.Clues)+len(e.Assumed)+len(e.Unread)+len(e.Notices) > 0
}
