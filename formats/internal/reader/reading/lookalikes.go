package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// colorsFor lists the colours that the text gives to a shape, and reports whether any statement is about it.
// A rule with no colour counts for its usual one if usual is set.
func (r *reader) colorsFor(shape marks.Shape, usual bool) (colors []string, stated bool) {
	for _, s := range r.rules {
		if shapes := shapesOf(s); len(shapes) > 0 && shapes[0] == shape {
			if colors, stated = append(colors, s.Subject.Colors...), true; usual && len(s.Subject.Colors) == 0 {
				colors = append(colors, r.usual(s)...)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(colors))), stated
}

// withoutPlainLines drops the thermometers and spans that are only a line of
// another rule that happens to meet a circle. Those that might be are in doubt.
func (r *reader) withoutPlainLines(pool []*marks.Mark) []*marks.Mark {
	if len(pool) == 0 || pool[0].Shape != marks.Thermometer && pool[0].Shape != marks.Span {
		return pool
	}
	plain, _ := r.colorsFor(marks.Line, true)
	own, _ := r.colorsFor(pool[0].Shape, false)
	_, circles := r.colorsFor(marks.Circle, false)
	thickest, bulb := 0, 0
	for _, m := range pool {
		if marks.Same(m.Color, m.Parts[1].Color) {
			thickest, bulb = max(thickest, m.Size), max(bulb, m.Parts[1].Size)
		}
	}
	suspect := func(m *marks.Mark) bool {
		_, declared := r.declared[m]
		return !declared && bestFit(m, plain) > goodFit && bestFit(m, plain) > bestFit(m, own)-0.01
	}
	kept := slices.DeleteFunc(slices.Clone(pool), func(m *marks.Mark) bool {
		odd := m.Shape == marks.Thermometer && (!marks.Same(m.Color, m.Parts[1].Color) || 5*m.Size < 4*thickest || m.Parts[1].Size < bulb-3)
		return suspect(m) && (odd || (own != nil || marks.Name(m.Color) != "grey") && bestFit(m, own) < goodFit)
	})
	if len(kept) == 0 {
		kept = pool
	}
	for _, m := range kept {
		if suspect(m) && (circles || m.Size < thickest) && !r.silent {
			r.doubts.add(model.PartMark, m.Look()+", which could be a plain line that meets a circle", m.Cells...)
		}
	}
	return kept
}
