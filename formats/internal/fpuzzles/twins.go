package fpuzzles

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// twin is a cosmetic that may be the picture of a declared clue.
type twin struct {
	figure int
	cells  []model.Cell
}

// twinKind is the kind that a cosmetic says it was made for. A rule that has
// no key goes by the model's name for it.
func twinKind(item *jsonobject.Object) model.Kind {
	tag := item.Get("fromConstraint").Str
	if i := slices.IndexFunc(keys, func(k key) bool { return k.twin == tag }); tag != "" && i >= 0 {
		return keys[i].kind
	}
	if model.Kind(tag).Shape() != "" {
		return model.Kind(tag)
	}
	if item.Get("isLLConstraint").Bool() {
		return model.Lockout
	}
	return ""
}

// keyOf is the key that is written for a kind.
func keyOf(kind model.Kind) (key, bool) {
	if i := slices.IndexFunc(keys, func(k key) bool { return k.kind == kind }); i >= 0 {
		return keys[i], true
	}
	return key{}, false
}

// spot is where clues of a kind can be found.
type spot struct {
	kind model.Kind
	cell model.Cell
}

// mostAtSpot bounds the search for a twin's clue.
const mostAtSpot = 8

// matchTwins makes each twin a mark of its clue. One that has no clue stays a
// plain figure, with its hint.
func (d *decoder) matchTwins() {
	if len(d.twins) == 0 {
		return
	}
	spots, byPath := map[spot][]int{}, map[string][]int{}
	for i, c := range d.Clues {
		cells := c.AllCells()
		if c.Kind.Shape() == model.ShapeOutside {
			cells = []model.Cell{c.At}
		} else if c.Kind.Shape() == model.ShapeGlobal {
			cells = []model.Cell{{}}
		}
		for _, cell := range cells {
			if s := (spot{c.Kind, cell}); len(spots[s]) < mostAtSpot {
				spots[s] = append(spots[s], i)
			}
		}
		if k, known := keyOf(c.Kind); c.Kind.Shape() == model.ShapeLine && (k.twin != "" || !known) {
			if path := fmt.Sprint(c.Cells); len(byPath[path]) < mostAtSpot {
				byPath[path] = append(byPath[path], i)
			}
		}
	}
	vouched := map[model.Kind]bool{}
	for _, c := range d.carried.Clues {
		vouched[c.Kind] = d.carried.Drawing != ""
	}
	// Older scripts do not say what a twin is for, and links lose their tags.
	for _, tagged := range []bool{true, false} {
		for _, t := range d.twins {
			f := d.Drawing[t.figure]
			if (f.Hint != "") != tagged {
				continue
			}
			owners := d.undrawn(byPath[fmt.Sprint(t.cells)], f)
			if owners == nil && tagged {
				owners = coverers(spots, f, t.cells, vouched[f.Hint])
			}
			for _, i := range owners {
				d.Clues[i].Marks = append(d.Clues[i].Marks, t.figure)
			}
		}
	}
}

// undrawn picks the first of some clues that the line f can be the first mark of.
func (d *decoder) undrawn(clues []int, f model.Figure) []int {
	for _, i := range clues {
		if c := d.Clues[i]; f.Form == model.FormLine && len(c.Marks) == 0 && (f.Hint == "" || f.Hint == c.Kind) {
			return []int{i}
		}
	}
	return nil
}

// coverers are the clues of a twin's kind that have most of its cells. Those
// of a line or a cage must all belong to some clue, unless the extension vouches for the twin.
func coverers(spots map[spot][]int, f model.Figure, cells []model.Cell, vouched bool) []int {
	if f.Hint.Shape() == model.ShapeGlobal {
		return spots[spot{kind: f.Hint}]
	}
	if vouched && f.Form != model.FormCage {
		cells = export.CellsUnder(f)
	}
	share, most := map[int]int{}, 0
	for _, cell := range cells {
		clues := spots[spot{f.Hint, cell}]
		if len(clues) == 0 && f.Form != model.FormShape && !vouched {
			return nil
		}
		for _, i := range clues {
			share[i]++
			most = max(most, share[i])
		}
	}
	var owners []int
	for i, count := range share {
		if count == most {
			owners = append(owners, i)
		}
	}
	return owners
}

// DrawsItself reports whether f-puzzles has its own picture for a kind, and so takes no twin for it.
func DrawsItself(kind model.Kind) bool {
	k, known := keyOf(kind)
	return known && k.twin == "" || kind == model.PositiveDiagonal || kind == model.NegativeDiagonal
}
