// Package rule turns each fact that a solver knows into rules: small things that
// narrow the candidates of a few cells. A rule runs on an engine that was given
// its clue and nothing else, so every clue and script has one without code of its own.
package rule

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Mask is a set of digits.
type Mask = engine.Mask

// Wide is the most cells of a rule that a person takes in at once.
const Wide = 16

// Rule narrows the candidates of some cells.
type Rule struct {
	// Name is what a sentence calls it, and Gist says what it demands, as a clause.
	Name, Gist string
	// Cells are numbered in reading order. A script's unknowns are numbered after them.
	Cells []int
	// Drawn are those of them on which its clue is drawn, if it is.
	Drawn []int
	// Bag is set if only which digits the cells hold matters, not their order.
	Bag bool
	// Part is set on one of many rules with one name, such as an edge of a negative rule.
	Part bool
	// Whole is set on the rule of all the scripts at once, which is more than a person takes in.
	Whole bool

	// ways are engines of which one at least must hold. Rules may share them.
	ways []*engine.Engine
	vars []engine.Var
	kept []Mask
	// muted has the propagators of a shared engine that belong to other rules.
	muted engine.Muted
	// settled is a copy of a wide rule's one engine that has taken in the candidates settledOn for good.
	settled   *engine.Engine
	settledOn []Mask
	// branches, if there are any, are rules on some of the cells, of which one at least must hold.
	branches []branch
	held     Mask
	// table replaces the engines once the fillings are few enough to list.
	table *table
	// tooMany is the product of the counts of candidates at which listing them last failed.
	tooMany float64
	work    *int
}

func (c *Compiler) newRule(name, gist string, cells []int, ways []*engine.Engine) *Rule {
	r := &Rule{Name: name, Gist: gist, Cells: cells, ways: ways, kept: make([]Mask, len(cells)), work: &c.Work}
	for _, cell := range cells {
		r.vars = append(r.vars, engine.Var(cell))
	}
	return r
}

// Narrow keeps, of the candidates of the rule's cells, those that it cannot rule
// out, and reports false if it cannot hold. The candidates must be among those
// that Tabulate was last given.
func (r *Rule) Narrow(candidates []Mask) bool {
	if r.table != nil {
		*r.work++
		return r.table.narrow(candidates)
	}
	clear(r.kept)
	if r.branches != nil {
		return r.narrowBranches(candidates)
	}
	holds, ways := false, r.ways
	if r.settled != nil && isWithin(candidates, r.settledOn) {
		ways = []*engine.Engine{r.settled}
	}
	for _, e := range ways {
		if *r.work += engineWork + len(r.vars)/4; !e.Suppose(r.vars, candidates, r.muted) {
			continue
		}
		holds = true
		for i, v := range r.vars {
			r.kept[i] |= e.Domain(v)
		}
		if slices.Equal(r.kept, candidates) {
			return true
		}
	}
	copy(candidates, r.kept)
	return holds
}

func isWithin(candidates, wider []Mask) bool {
	for i, digits := range candidates {
		if digits&^wider[i] != 0 {
			return false
		}
	}
	return true
}

// settle spares each later Narrow the work of getting from an empty grid to these candidates.
func (r *Rule) settle(candidates []Mask) {
	if r.settled == nil {
		r.ways[0].Rewind()
		r.settled = r.ways[0].Clone()
	}
	r.settled.Rewind()
	for i, v := range r.vars {
		r.settled.Restrict(v, candidates[i])
	}
	r.settled.Rewind()
	r.settledOn = append(r.settledOn[:0], candidates...)
}

// engineWork is about how many runs of a table take as long as one of an engine.
const engineWork = 3

// Listed reports whether the rule has a list of its fillings, so that Narrow is exact.
func (r *Rule) Listed() bool { return r.table != nil }

// Held is the digits that occur in every filling that the last Narrow left. It has only those that a list of fillings shows.
func (r *Rule) Held() Mask {
	if r.table == nil {
		return r.held
	}
	return r.table.held()
}

// Bags lists the digits, rising, of each filling that the last Narrow left, in
// the chosen cells. It is nil if there are more than most, or they are not listed.
func (r *Rule) Bags(chosen func(cell int) bool, most int) (bags [][]int) {
	if r.table == nil {
		return nil
	}
	var bag []int
	for filling := range r.table.fillings {
		bag = bag[:0]
		for i, digit := range filling {
			if chosen(r.Cells[i]) {
				bag = append(bag, int(digit))
			}
		}
		slices.Sort(bag)
		if at, found := slices.BinarySearchFunc(bags, bag, slices.Compare); !found {
			if bags = slices.Insert(bags, at, slices.Clone(bag)); len(bags) > most {
				return nil
			}
		}
	}
	return bags
}
