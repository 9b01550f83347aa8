package solve

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridlint/gridlint/model"
)

// Tallies says how many solutions have each digit in each cell.
type Tallies struct {
	// Digits is what Candidates gives, and Counts has a number for each of them.
	Digits, Counts [][][]int
	// Cap, unless it is 0, is the number at which counting stopped: a count
	// that equals it means at least so many. Every other count is exact.
	Cap int
}

// mostListed is how many solutions Tally will hold in memory.
const mostListed = 20_000

// Tally counts the solutions for each digit of each cell. With more than 20,000
// in all, it counts each digit only up to the limit, for which 0 means 10. Of the
// other options it uses Jobs and Progress. If ctx ends first, it returns only the error.
func Tally(ctx context.Context, p *model.Puzzle, o Options) (Tallies, error) {
	return tally(ctx, p, o, mostListed)
}

func tally(ctx context.Context, p *model.Puzzle, o Options, most int) (Tallies, error) {
	listing, err := Count(ctx, p, Options{Limit: most + 1, Keep: most + 1, Jobs: o.Jobs})
	if err != nil {
		return Tallies{}, err
	}
	r := &register{counts: make([][model.MaxDigit + 1]int, p.Rows*p.Columns), known: map[string]bool{}}
	r.add(listing.Solutions)
	var t Tallies
	if listing.Exact {
		t.Digits = listed(p, newSurvey(ctx, p, listing.Solutions).digits())
	} else {
		t.Cap = cmp.Or(max(o.Limit, 0), 10)
		if t.Digits, err = Candidates(ctx, p, Options{Jobs: o.Jobs}); err == nil {
			err = r.fill(ctx, p, t, o)
		}
		if err != nil {
			return Tallies{}, err
		}
	}
	t.Counts = make([][][]int, p.Rows)
	for at, cell := range p.Cells() {
		counts := []int{}
		for _, digit := range t.Digits[cell.Row][cell.Column] {
			counts = append(counts, min(r.counts[at][digit], cmp.Or(t.Cap, most)))
		}
		t.Counts[cell.Row] = append(t.Counts[cell.Row], counts)
	}
	return t, nil
}

// register counts the digits of different solutions, whichever search found them.
type register struct {
	mutex  sync.Mutex
	counts [][model.MaxDigit + 1]int
	known  map[string]bool
}

func (r *register) add(solutions []model.Solution) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, s := range solutions {
		var key []byte
		for _, digit := range slices.Concat(s.Digits...) {
			key = append(key, byte(digit))
		}
		if !r.known[string(key)] {
			r.known[string(key)] = true
			for cell, digit := range key {
				r.counts[cell][digit]++
			}
		}
	}
}

func (r *register) count(cell, digit int) int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.counts[cell][digit]
}

// fill searches with each digit given in turn, unless the searches for others have met it often enough.
func (r *register) fill(ctx context.Context, p *model.Puzzle, t Tallies, o Options) error {
	cells := p.Cells()
	var taken atomic.Int32
	return onCores(min(o.Jobs, len(cells)), func(core int) error {
		for at := int(taken.Add(1)) - 1; at < len(cells); at = int(taken.Add(1)) - 1 {
			for _, digit := range t.Digits[cells[at].Row][cells[at].Column] {
				if r.count(at, digit) >= t.Cap {
					continue
				}
				given := model.Clue{Kind: model.Given, Cells: cells[at : at+1], Value: digit}
				result, err := Count(ctx, p.WithClues(append(slices.Clip(p.Clues), given)), Options{Limit: t.Cap, Keep: t.Cap})
				if err != nil {
					return err
				}
				r.add(result.Solutions)
			}
			if core == 0 && o.Progress != nil {
				o.Progress(float64(at+1) / float64(len(cells)))
			}
		}
		return nil
	})
}
