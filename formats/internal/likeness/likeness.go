// Package likeness draws two puzzles and finds what a solver would see differ.
//
// Each picture is painted, bottom first, on a coarse sheet of spots, so that
// what one figure hides of another counts. A spot of ink is matched if the other
// sheet has ink of a like colour, grain and weight close by. Apps draw the same
// clue a little larger or paler, and that passes; another colour, a missing
// stroke or a new outline does not. Text is compared character by character, and
// the ends of lines for whether they touch, since a gap is smaller than the slack.
package likeness

import (
	"image"
	"reflect"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

const (
	// slack is how many spots ink may move. An arrow's tip stops anywhere in the middle of its cell.
	slack, arrowSlack = 2, 6
	// fewestSpots is the smallest patch that is noticed: about a tenth of a cell across.
	fewestSpots = 5
	// A stroke may become so many times thinner, or thicker, which does less harm.
	mostThinner, mostThicker = 2.6, 5
	// hairline is the weight below which strokes all look as thin.
	hairline = 1.6 * pixel
)

// Compare lists what differs from one puzzle's picture to another's.
func Compare(before, after *model.Puzzle) []Change {
	a := &view{Puzzle: before, picture: draw.Picture(before), thinner: mostThinner}
	b := &view{Puzzle: after, picture: draw.Picture(after), thinner: mostThicker}
	if a.isCopyOf(b) {
		return nil
	}
	bounds := a.extent().Union(b.extent())
	a.render(bounds)
	b.render(bounds)
	changes := slices.Concat(a.missingInk(b), a.missingText(b), a.closedGaps(b))
	for _, c := range slices.Concat(b.missingInk(a), b.missingText(a)) {
		if !slices.ContainsFunc(changes, c.isOtherSideOf) {
			c.Clues = counterparts(c.Clues, after, before)
			changes = append(changes, a.gained(c))
		}
	}
	if max(a.work, b.work) > mostWork {
		return []Change{{Kind: Unknown}}
	}
	return changes
}

// gained turns round a change that was found by looking from the other view to this one.
func (v *view) gained(c Change) Change {
	if c.spots != nil {
		// A white shape that is now inked over much of its area has changed its colour.
		if was := v.at(c.spots[len(c.spots)/2]); was.color.A > 0 && export.IsPaper(was.color) && was.figure != noFigure {
			f := v.picture[was.figure]
			if f.Form == model.FormShape && 4*float64(len(c.spots)) > f.Width*f.Height*perCell*perCell {
				return v.change(Recoloured, int(was.figure), c.at)
			}
		}
	}
	if c.Kind == Reshaped || c.Kind == Thinned {
		c.Kind = Grown
	} else {
		c.Kind = Added
	}
	return c
}

func (v *view) isCopyOf(other *view) bool {
	return v.Margin == other.Margin && reflect.DeepEqual(v.Grid, other.Grid) && reflect.DeepEqual(v.givens(), other.givens()) &&
		slices.EqualFunc(v.picture, other.picture, func(a, b draw.Shown) bool { return reflect.DeepEqual(a.Figure, b.Figure) })
}

// counterparts finds some clues of one puzzle in another.
func counterparts(indexes []int, from, in *model.Puzzle) (found []int) {
	for _, i := range indexes[:min(len(indexes), 8)] {
		c := from.Clues[i]
		if j := slices.IndexFunc(in.Clues, func(d model.Clue) bool { return c.Kind == d.Kind && slices.Equal(c.AllCells(), d.AllCells()) }); j >= 0 {
			found = append(found, j)
		}
	}
	return found
}

// tally counts the spots of one figure by what became of them.
type tally struct {
	kept   int
	missed [Unknown]int
	// spots holds the missed ones.
	spots []image.Point
}

// missingInk lists the figures of which the other view lacks a patch.
func (v *view) missingInk(other *view) []Change {
	tallies := make([]tally, len(v.picture)+1)
	for i, spot := range v.spots {
		if spot.color.A == 0 || export.IsPaper(spot.color) || v.work > mostWork {
			continue
		}
		at, t := v.bounds.Min.Add(image.Pt(i%v.bounds.Dx(), i/v.bounds.Dx())), &tallies[spot.figure+1]
		if there := other.spots[i]; there.color == spot.color && there.grain == spot.grain && there.weight == spot.weight {
			t.kept++
		} else if kind, missed := v.fate(spot, at, other); missed {
			t.missed[kind]++
			t.spots = append(t.spots, at)
		} else {
			t.kept++
		}
	}
	var changes []Change
	for i, t := range tallies {
		if len(t.spots) < fewestSpots {
			continue
		}
		kind := Kind(slices.Index(t.missed[:], slices.Max(t.missed[:])))
		if kind == Gone && t.kept > len(t.spots)/2 {
			kind = Reshaped
		}
		c := v.change(kind, i-1, export.CellAt(pointOf(t.spots[len(t.spots)/2])))
		c.spots = t.spots
		changes = append(changes, c)
	}
	return changes
}

// fate looks for a spot's ink in the other view and, if it is not there, says what is.
func (v *view) fate(spot ink, at image.Point, other *view) (kind Kind, missed bool) {
	reach := slack
	if spot.figure != noFigure && v.picture[spot.figure].Form == model.FormArrow {
		reach = arrowSlack
	}
	for ring := range reach + 1 {
		v.work += 8 * ring
		for dy := -ring; dy <= ring; dy++ {
			step := 1
			if dy > -ring && dy < ring {
				step = 2 * ring
			}
			for dx := -ring; dx <= ring; dx += step {
				there := other.at(at.Add(image.Pt(dx, dy)))
				if export.IsPaper(there.color) || dx*dx+dy*dy > reach*reach+reach {
					continue
				}
				switch color, grain := spot.grain >= ruling || export.LooksLike(spot.color, there.color), spot.fits(*there, v.thinner); {
				case color && grain:
					return 0, false
				case ring > 1:
				case grain:
					kind = Recoloured
				case color && kind == Gone && spot.grain == dashed && there.grain == solid:
					kind = Undashed
				case color && kind == Gone && spot.grain == there.grain:
					kind = Thinned
				}
			}
		}
	}
	return kind, true
}

// fits reports whether other ink can stand for this, whatever its colour.
func (k ink) fits(other ink, thinner float32) bool {
	if k.grain == ruling {
		return other.grain >= ruling
	}
	return k.grain == other.grain && k.weight <= thinner*max(other.weight, hairline)
}
