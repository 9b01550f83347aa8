package picture

import (
	"iter"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// InFog is the puzzle and the options that draw a solve under fog after so many of its reveals.
func InFog(p *model.Puzzle, path *validate.FogPath, reveals int) (*model.Puzzle, Options) {
	then, fog, o := *p, *p.Fog, Options{Placed: map[model.Cell]int{}}
	then.Fog, fog.Lit = &fog, slices.Clone(fog.Lit)
	for _, r := range path.Reveals[:min(reveals, len(path.Reveals))] {
		fog.Lit = append(fog.Lit, r.Lit...)
		for _, d := range r.Placed {
			o.Placed[d.Cell] = d.Digit
		}
	}
	return &then, o
}

// Stuck is InFog for the point at which a report's solve under fog is stuck, if it is.
func Stuck(p *model.Puzzle, r validate.Report) (then *model.Puzzle, o Options, stuck bool) {
	if r.Fog == nil || r.Fog.Solvable {
		return p, Options{}, false
	}
	then, o = InFog(p, r.Fog, len(r.Fog.Reveals))
	return then, o, true
}

// solverDigits yields, in order, the digits of Options.Placed that no lit given shows already.
func solverDigits(p *model.Puzzle, o Options, f *fog) iter.Seq2[model.Cell, string] {
	return func(yield func(model.Cell, string) bool) {
		if len(o.Placed) == 0 || o.Solution != nil {
			return
		}
		given := givens(p)
		for _, c := range p.Cells() {
			if d, has := o.Placed[c]; has && (given[c] == "" || f.hides(c)) && !yield(c, strconv.Itoa(d)) {
				return
			}
		}
	}
}

// placedDigits go on top of the fog, since a trigger may leave a solved cell in it.
func placedDigits(p *model.Puzzle, o Options, f *fog) (items []item) {
	for c, text := range solverDigits(p, o, f) {
		items = append(items, digit(text, c, solverBlue)...)
	}
	return items
}

func (k *sketch) placedDigits(p *model.Puzzle, o Options, f *fog) {
	for c, text := range solverDigits(p, o, f) {
		k.writeCentered(k.place(middle(c)), text, solverBlue, true)
	}
}
