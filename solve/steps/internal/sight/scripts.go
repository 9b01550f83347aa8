package sight

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps/internal/demands"
)

// A script may draw on any mark for any demand, as when all cages share a total
// or unmarked edges are ruled on. So under fog it is compiled again with only the
// marks that are wholly lit, and a piece is known if it comes out the same. That still
// leaves those that rest on there being no mark in the fog, so a piece must also
// blame a lit mark, have all its cells lit, or come from a line that no mark affects.

// scriptView is what is known of a puzzle's scripts.
type scriptView struct {
	*demands.Scripts
	prints []demands.Print
	// swayed has the lines that come out otherwise with no marks. It is nil if the scripts cannot run without.
	swayed map[demands.Source]bool
	// veiled is how many marks were in the fog when the scripts were last compiled, and seen is what came of that.
	veiled int
	seen   map[demands.Print]bool
	// known marks the pieces that have been known, which they stay.
	known []bool
}

// Study takes up the puzzle's scripts, and lists what they leave to be found besides digits.
func (l *Light) Study(ctx context.Context) ([]demands.Unknown, error) {
	if len(l.puzzle.Scripts) == 0 {
		return nil, nil
	}
	scripts, err := demands.Compile(ctx, l.puzzle)
	if err != nil {
		return nil, err
	}
	v := &scriptView{Scripts: scripts, veiled: -1, known: make([]bool, len(scripts.Pieces))}
	if l.script = v; l.Dark() {
		v.prints = scripts.Prints()
		none, _ := l.veil(func(*model.Mark) bool { return true })
		v.swayed = swayedLines(printsOf(ctx, none), v.prints)
	}
	return scripts.Unknowns, nil
}

// veil is the puzzle with some marks kept from its scripts, and how many those are.
func (l *Light) veil(hidden func(*model.Mark) bool) (p *model.Puzzle, count int) {
	scripts := slices.Clone(l.puzzle.Scripts)
	for i := range scripts {
		s := &scripts[i]
		s.Veiled = slices.DeleteFunc(slices.Clone(s.Taken), func(mark int) bool { return !hidden(&s.Marks[mark]) })
		count += len(s.Veiled)
	}
	return l.puzzle.WithScripts(scripts), count
}

// printsOf is nil if the scripts fail, as one may that counts on a mark being there.
func printsOf(ctx context.Context, p *model.Puzzle) map[demands.Print]bool {
	scripts, err := demands.Compile(ctx, p)
	if err != nil {
		return nil
	}
	prints := map[demands.Print]bool{}
	for _, p := range scripts.Prints() {
		prints[p] = true
	}
	return prints
}

func swayedLines(bare map[demands.Print]bool, all []demands.Print) map[demands.Source]bool {
	if bare == nil {
		return nil
	}
	swayed, kept := map[demands.Source]bool{}, map[demands.Print]bool{}
	for _, p := range all {
		kept[p], swayed[p.Source] = true, swayed[p.Source] || !bare[p]
	}
	for p := range bare {
		swayed[p.Source] = swayed[p.Source] || !kept[p]
	}
	return swayed
}

// Demands lists what the light shows of the scripts.
func (l *Light) Demands(ctx context.Context) []*demands.Group {
	v := l.script
	if v == nil {
		return nil
	}
	dark := l.Dark()
	if dark {
		if lit, veiled := l.veil(func(m *model.Mark) bool { return !l.showsMark(m) }); veiled != v.veiled {
			v.veiled, v.seen = veiled, printsOf(ctx, lit)
		}
	}
	var known []int
	for i := range v.Pieces {
		if v.known[i] = v.known[i] || !dark || l.showsPiece(i); v.known[i] {
			known = append(known, i)
		}
	}
	return v.Groups(known, !dark)
}

func (l *Light) showsPiece(i int) bool {
	v := l.script
	if v.swayed != nil && !v.swayed[v.prints[i].Source] {
		return true
	}
	return v.seen[v.prints[i]] && (v.Mark(v.Pieces[i]) != nil || l.showsAll(v.Reach(v.Pieces[i])))
}

// Unfollowed names the marks of the scripts that are partly lit. A person may use what shows of them, and the steps cannot.
func (l *Light) Unfollowed() (names []string) {
	for _, s := range l.puzzle.Scripts {
		for _, i := range s.Taken {
			m := &s.Marks[i]
			if at := slices.IndexFunc(m.Cells, l.Shows); at >= 0 && !l.showsMark(m) && !isOutside(m) {
				names = append(names, fmt.Sprintf("the %s at %v", m.Name, m.Cells[at]))
			}
		}
	}
	return names
}

func isOutside(m *model.Mark) bool { return m.Shape == "outside clue" || m.Shape == "diagonal pointer" }

// showsMark reports whether all of a mark is lit. One on an edge shows from either side.
func (l *Light) showsMark(m *model.Mark) bool {
	switch {
	case l.showsThrough(m.Figures):
		return true
	case isOutside(m):
		return len(m.Cells) > 0 && l.Shows(m.Cells[0].Step(m.Heading, -1))
	case slices.Contains([]string{"dot", "letter", "wall"}, m.Shape) && len(m.Cells) == 2:
		return slices.ContainsFunc(m.Cells, l.Shows)
	}
	return l.showsAll(m.Cells) && l.showsAll(m.Bulb)
}
