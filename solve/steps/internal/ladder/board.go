// Package ladder finds the easiest deduction on a board of candidates, and words it.
// Each rung is a technique with a rating; ladder.go has them in order.
package ladder

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/steps/internal/demands"
	"github.com/gridlint/gridlint/solve/steps/internal/rule"
)

// Mask is a set of digits.
type Mask = engine.Mask

// Loss is some candidates of one cell. Cells are numbered in reading order.
type Loss struct {
	Cell   int
	Digits Mask
}

// Board is a solver's pencil marks, with the facts that they are worked by.
type Board struct {
	ctx      context.Context
	grid     model.Grid
	digits   Mask
	compiler *rule.Compiler

	// Candidates has the digits left for each cell, and placed marks the cells whose digit is written in.
	// A script's unknowns come after the cells, as cells that see no other and whose digits are their values.
	Candidates []Mask
	placed     []bool
	unknowns   []demands.Unknown
	// blank has the candidates before any step.
	blank []Mask
	// noted marks the cells that a step has spoken of, whose candidates a person has in view.
	noted []bool
	// changed has the tick of each cell's last change.
	changed []int
	tick    int

	// seen has, for each two cells, whether they must differ, and peers lists them by cell.
	seen  []bool
	peers [][]int
	// groups are sets of cells that all differ. The houses among them hold every digit.
	groups, houses []*group
	housesOf       [][]int
	ownGroups      int

	// wholes has the rule of all the scripts at once, if there is one.
	clues, wholes []*clue
	sums          []rule.Sum
	// leftovers are the sums that were derived. They are in force like the clues.
	leftovers leftovers
	// idleSince has the tick at which a search of some rules together last found nothing.
	idleSince map[pairing]int
	trial     trial
	leads     leads
}

type groupKind int

const (
	box groupKind = iota
	row
	column
	extra
)

type group struct {
	name  string
	kind  groupKind
	cells []int
	// number counts the group among those of its kind, from 1.
	number int
}

// clue is a rule on the board.
type clue struct {
	*rule.Rule
	// idleSince is the tick at which the rule last had nothing to remove from its own cells.
	idleSince int
	buffer    []Mask
}

func newClue(r *rule.Rule) *clue { return &clue{Rule: r, buffer: make([]Mask, len(r.Cells))} }

// New is an empty board. Its searches give up when ctx ends.
func New(ctx context.Context, g model.Grid, unknowns []demands.Unknown, compiler *rule.Compiler) *Board {
	n := g.Rows*g.Columns + len(unknowns)
	b := &Board{
		ctx: ctx, grid: g, digits: engine.Span(g.Low, g.High), compiler: compiler, tick: 1, unknowns: unknowns,
		placed: make([]bool, n), noted: make([]bool, n), changed: slices.Repeat([]int{1}, n),
		seen: make([]bool, n*n), peers: make([][]int, n), idleSince: map[pairing]int{},
	}
	b.blank = slices.Repeat([]Mask{b.digits}, b.Cells())
	for _, u := range unknowns {
		b.blank = append(b.blank, engine.Below(len(u.Values)))
	}
	b.Candidates = slices.Clone(b.blank)
	houses := g.Houses()
	lines := len(houses) - len(g.Regions)
	for i, region := range g.Regions {
		b.addOwn(box, "box", i+1, region)
	}
	for i, line := range houses[:lines] {
		if i < g.Rows {
			b.addOwn(row, "row", i+1, line)
		} else {
			b.addOwn(column, "column", i+1-g.Rows, line)
		}
	}
	b.ownGroups = len(b.groups)
	b.Know(nil)
	return b
}

func (b *Board) addOwn(kind groupKind, noun string, number int, cells []model.Cell) {
	g := &group{name: fmt.Sprint(noun, " ", number), kind: kind, number: number}
	for _, c := range cells {
		if b.grid.Contains(c) {
			for _, other := range g.cells {
				b.differ(b.Number(c), other)
			}
			g.cells = append(g.cells, b.Number(c))
		}
	}
	b.groups = append(b.groups, g)
}

// Cells is how many cells the grid has.
func (b *Board) Cells() int { return b.grid.Rows * b.grid.Columns }

// Unknown is the one that a number stands for, or nil for a cell.
func (b *Board) Unknown(n int) *demands.Unknown {
	if !b.isUnknown(n) {
		return nil
	}
	return &b.unknowns[n-b.Cells()]
}

func (b *Board) isUnknown(n int) bool { return n >= b.Cells() }

// Places lists the cells that some numbers stand for or lie on, in order.
func (b *Board) Places(numbers []int) (cells []model.Cell) {
	for _, n := range numbers {
		if u := b.Unknown(n); u != nil {
			cells = append(cells, u.Cells...)
		} else {
			cells = append(cells, b.Cell(n))
		}
	}
	if len(b.unknowns) == 0 {
		return cells
	}
	slices.SortFunc(cells, model.Cell.Compare)
	return slices.Compact(cells)
}

// Number is the number of a cell of the grid.
func (b *Board) Number(c model.Cell) int { return c.Row*b.grid.Columns + c.Column }

// Cell is the cell with a number.
func (b *Board) Cell(n int) model.Cell {
	return model.Cell{Row: n / b.grid.Columns, Column: n % b.grid.Columns}
}

func (b *Board) sees(x, y int) bool { return b.seen[x*len(b.peers)+y] }

func (b *Board) differ(x, y int) {
	if x != y && !b.sees(x, y) {
		b.seen[x*len(b.peers)+y], b.seen[y*len(b.peers)+x] = true, true
		b.peers[x], b.peers[y] = append(b.peers[x], y), append(b.peers[y], x)
	}
}

// Know replaces the facts in force with others that say at least as much. It
// returns the candidates that go because their cell now sees a placed digit.
func (b *Board) Know(facts []*rule.Compiled) (cleared []Loss) {
	old := map[*rule.Rule]*clue{}
	for _, c := range slices.Concat(b.clues, b.wholes) {
		old[c.Rule] = c
	}
	b.groups, b.clues, b.wholes, b.sums = b.groups[:b.ownGroups], nil, nil, nil
	for _, f := range facts {
		for _, pair := range f.Differ {
			// What was found idle may not be, now that more cells see each other.
			if !b.sees(pair[0], pair[1]) {
				clear(b.idleSince)
			}
			b.differ(pair[0], pair[1])
		}
		for _, house := range f.Houses {
			b.groups = append(b.groups, &group{name: f.Name, kind: extra, cells: house})
		}
		if len(f.Group) > 2 && len(f.Houses) == 0 {
			b.groups = append(b.groups, &group{name: f.Name, kind: extra, cells: f.Group})
		}
		for _, r := range f.Rules {
			if old[r] == nil {
				old[r] = newClue(r)
			}
			if old[r].idleSince = 0; r.Whole {
				b.wholes = append(b.wholes, old[r])
			} else {
				b.clues = append(b.clues, old[r])
			}
		}
		b.sums = append(b.sums, f.Sums...)
	}
	b.houses, b.housesOf = nil, make([][]int, len(b.peers))
	for _, g := range b.groups {
		if len(g.cells) == b.digits.Count() {
			for _, cell := range g.cells {
				b.housesOf[cell] = append(b.housesOf[cell], len(b.houses))
			}
			b.houses = append(b.houses, g)
		}
	}
	b.leftovers.open = 0
	for cell, placed := range b.placed {
		if placed {
			cleared = append(cleared, b.clearAround(cell)...)
		}
	}
	return cleared
}

// Release frees what the board has derived.
func (b *Board) Release() { b.leftovers.replace(nil) }

// Remove takes digits from a cell's candidates.
func (b *Board) Remove(cell int, digits Mask) {
	b.tick++
	b.Candidates[cell] &^= digits
	b.changed[cell] = b.tick
}

// Place writes a digit in, and returns the candidates that this takes from the cells that it sees.
// If the digit is no candidate, it leaves the cell with none.
func (b *Board) Place(cell, digit int) []Loss {
	b.Remove(cell, ^engine.Bit(digit))
	b.placed[cell] = true
	return b.clearAround(cell)
}

func (b *Board) clearAround(cell int) (cleared []Loss) {
	digit := b.Candidates[cell]
	for _, peer := range b.peers[cell] {
		if b.Candidates[peer]&digit != 0 {
			b.Remove(peer, digit)
			cleared = append(cleared, Loss{peer, digit})
		}
	}
	return cleared
}

// Placed reports whether a cell's digit is written in.
func (b *Board) Placed(cell int) bool { return b.placed[cell] }

// Full reports whether every digit is written in.
func (b *Board) Full() bool { return !slices.Contains(b.placed[:b.Cells()], false) }

// open lists those of some cells whose digit is not written in.
func (b *Board) open(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), b.Placed)
}

func (b *Board) countOpen(cells []int) (count int) {
	for _, cell := range cells {
		if !b.placed[cell] {
			count++
		}
	}
	return count
}

// places lists the cells among some that can hold one of the digits.
func (b *Board) places(cells []int, digits Mask) (places []int) {
	for _, cell := range cells {
		if b.Candidates[cell]&digits != 0 {
			places = append(places, cell)
		}
	}
	return places
}

// missing is the digits that are not written in any of the cells.
func (b *Board) missing(cells []int) Mask {
	digits := b.digits
	for _, cell := range cells {
		if b.placed[cell] && !b.isUnknown(cell) {
			digits &^= b.Candidates[cell]
		}
	}
	return digits
}

func (b *Board) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !b.sees(cell, other) {
			return false
		}
	}
	return true
}

// shadow lists the losses that follow if each of the digits is in one of the cells.
func (b *Board) shadow(cells []int, digits Mask) (losses []Loss) {
	for ; digits != 0; digits &= digits - 1 {
		digit := digits & -digits
		places := b.places(cells, digit)
		if len(places) == 0 {
			continue
		}
		for _, peer := range b.peers[places[0]] {
			if b.Candidates[peer]&digit != 0 && b.seesAll(peer, places) {
				losses = append(losses, Loss{peer, digit})
			}
		}
	}
	return losses
}

// changedSince reports whether any of the cells has changed after a tick.
func (b *Board) changedSince(cells []int, tick int) bool {
	return slices.ContainsFunc(cells, func(cell int) bool { return b.changed[cell] > tick })
}

// load copies the candidates of a clue's cells into its buffer.
func (c *clue) load(candidates []Mask) []Mask {
	for i, cell := range c.Cells {
		c.buffer[i] = candidates[cell]
	}
	return c.buffer
}

func (b *Board) stopped() bool {
	// WebAssembly has one thread, on which a deadline cannot fire until this yields.
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	return b.ctx.Err() != nil
}
