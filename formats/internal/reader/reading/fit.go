package reading

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
)

// score says how well a claim describes a class. It is about 1 for a plain fit.
func (r *reader) score(c *claim, k *class, all []*class) float64 {
	m := k.marks[0]
	score := c.fit(m)
	for _, part := range m.Parts[min(1, len(m.Parts)):min(2, len(m.Parts))] {
		score = max(score, 0.9*c.fit(part))
	}
	if score > 0 && (c.Shade != "" || c.Style != "") {
		score *= c.refinement(m, all)
	}
	if c.implied {
		score *= 0.85
	}
	i, declared := r.owner(m)
	if slices.ContainsFunc(c.statements, func(s *statement) bool {
		return declared && r.agrees(s, r.Clues[i]) || m.Hint != "" && m.Hint == s.Kind
	}) {
		score += goodFit + 0.05
	}
	return score
}

func (c *claim) fit(m *marks.Mark) float64 {
	if len(c.Colors) == 0 {
		return 1
	}
	return bestFit(m, c.Colors)
}

func bestFit(m *marks.Mark, colors []string) float64 {
	best := 0.0
	for _, word := range colors {
		best = math.Max(best, m.Fit(word))
	}
	return best
}

// refinement weighs a claim's words of shade and style. Light, thick and the
// like are judged against the other marks that its colour could mean.
func (c *claim) refinement(m *marks.Mark, all []*class) float64 {
	outdone := func(measure func(*marks.Mark) float64, by float64) bool {
		return slices.ContainsFunc(all, func(k *class) bool { return c.fit(k.marks[0]) > goodFit && measure(k.marks[0]) > measure(m)+by })
	}
	size := func(m *marks.Mark) float64 { return math.Log(float64(max(m.Size, 1))) }
	wrong := map[string]bool{"dashed": !m.Dashed, "solid": m.Dashed || m.Hollow && m.Shape != marks.Dot, "filled": m.Hollow, "hollow": !m.Hollow}[c.Style]
	switch c.Style {
	case "thick", "large":
		wrong = outdone(size, 0.3)
	case "thin", "small":
		wrong = outdone(func(m *marks.Mark) float64 { return -size(m) }, 0.3)
	case "dashed":
		wrong = wrong && m.Shape != marks.Cage
	}
	switch {
	case wrong,
		c.Shade == "light" && outdone((*marks.Mark).Lightness, 0.08),
		c.Shade == "dark" && outdone(func(m *marks.Mark) float64 { return -m.Lightness() }, 0.08):
		return 0.1
	case len(c.Colors) == 0, c.Shade == "dark" && m.Lightness() > 0.6, c.Shade == "light" && m.Lightness() < 0.4:
		return 0.9
	}
	// Of two claims on one colour, the one that says more goes first.
	return 1.1
}
