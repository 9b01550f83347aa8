package engine

import "math/bits"

// rota gives the filters of a board their turns.
type rota struct {
	// filters has one for each turn. If there are more than turnCount, several share each.
	filters []Filter
	// awake has the turns that are due, and resting those that are passed over.
	awake, resting turns
	// turn is the one being taken, and narrowed is set once that has achieved something.
	turn     uint
	narrowed bool
	records  [turnCount]record
	// work measures time in a way that does not depend on the machine's speed, about one unit for a filter.
	work int
}

// record says how a turn has paid since it was last reviewed.
type record struct{ taken, merit int32 }

// The work of each step.
const (
	nodeWork       = 10
	settleWork     = 1
	propagatorWork = 2
	// workPerEffort takes about as long as a Learner's dead end.
	workPerEffort = 256
)

const turnCount = 128

// turns is a set of turns.
type turns [turnCount / 64]uint64

// Filter narrows the cells of a Board for one constraint. Like a propagator it
// holds no state, and must fail if its cells are all fixed and break the constraint.
type Filter interface {
	// Filter returns false as soon as Keep or Require does.
	Filter(b *Board) bool
}

// Forker is a filter with working memory, of which each board needs its own.
type Forker interface {
	Fork() Filter
}

// explained runs a propagator as a filter.
type explained struct{ Propagator }

func (p explained) Filter(b *Board) bool {
	b.work += propagatorWork
	return p.Propagate(b.e)
}

// extraHouse is a house that the bands do not cover.
type extraHouse int32

func (h extraHouse) Filter(b *Board) bool { return b.e.hiddenSingles(int32(h)) }

// Settled tells the board that the running filter would find nothing more in its own changes.
func (b *Board) Settled() {
	if len(b.filters) <= turnCount {
		b.awake[b.turn/64%2] &^= 1 << (b.turn % 64)
	}
}

// Spend tells the board that the running filter takes as long as so many usual ones.
func (b *Board) Spend(work int) { b.work += work }

// takeTurns goes once round the filters that are due.
func (b *Board) takeTurns() bool {
	for word := range b.awake {
		for later := ^b.resting[word]; b.awake[word]&later != 0; {
			bit := uint(bits.TrailingZeros64(b.awake[word]&later)) & 63
			b.awake[word] &^= 1 << bit
			later &= ^uint64(1) << bit
			b.turn, b.narrowed = uint(word)*64+bit, false
			r := &b.records[b.turn%turnCount]
			r.taken++
			for i := b.turn; i < uint(len(b.filters)); i += turnCount {
				if b.work++; !b.filters[i].Filter(b) {
					r.merit += failureMerit
					return false
				}
			}
			if b.narrowed {
				if r.merit++; b.stale != 0 && !b.refresh() {
					return false
				}
			}
		}
	}
	return true
}

const (
	// A turn earns a merit of one if it narrows something, and this if it fails.
	failureMerit = 4
	// An optional filter rests if, over enough turns, it takes more than so many for each merit.
	enoughTurns, turnsPerMerit = 100, 8
	// restingReviews is how often a resting filter gets another chance.
	restingReviews = 16
)

// review rests the optional filters that have not been paying their way.
func (r *rota) review(optional turns, reviews int) {
	for word, set := range optional {
		for bit := range Mask(set).Values {
			switch own := &r.records[64*word+bit]; {
			case r.resting[word]>>bit&1 != 0:
				if (reviews+bit)%restingReviews == 0 {
					r.resting[word] &^= 1 << bit
				}
			case own.taken > enoughTurns:
				if own.taken > own.merit*turnsPerMerit {
					r.resting[word] |= 1 << bit
				}
				*own = record{}
			}
		}
	}
}
