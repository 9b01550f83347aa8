package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// knotty is a killer with one solution and no givens. Its cages, one letter
// each and not all in one piece, were changed a cell at a time to lengthen the search.
func knotty() *model.Puzzle {
	const cages = "gFZZZfffA" + "gUUNKfAAA" + "FFNNKHHAJ" + "UCUCHHJJL" + "GGUGNNIXX" + "BhhWIIDDL" + "BBCWDRDOL" + "BPCYYROMM" + "PWYYRRRMM"
	s := newSetter(model.NewGrid(9), 5)
	p := s.puzzle()
	for first := range cages {
		if strings.IndexByte(cages, cages[first]) == first {
			cells := slices.DeleteFunc(s.Cells(), func(c model.Cell) bool { return cages[9*c.Row+c.Column] != cages[first] })
			p.Clues = append(p.Clues, model.Clue{Kind: model.Killer, Cells: cells, Value: s.total(cells)})
		}
	}
	return p
}

// vague is knotty with some cages left out, so that its solutions are many but far apart.
func vague() *model.Puzzle {
	p := knotty()
	return p.WithClues(p.Clues[7:])
}

func TestAHardKillerIsUniqueOnSeveralCores(t *testing.T) {
	if result, err := Count(t.Context(), knotty(), Options{Jobs: 2}); err != nil || !result.Exact || result.Count != 1 {
		t.Errorf("got %+v (%v), want one solution", result, err)
	}
}

func TestJobsChangeNothingInALongSearch(t *testing.T) {
	steps := plan{dive: true, derive: 10, race: 50, diverLane: 40, learnerLane: 40, turn: 10}
	for _, steps.dive = range []bool{true, false} {
		var results [2]Result
		for i, jobs := range []int{1, 3} {
			var err error
			if results[i], err = count(t.Context(), vague(), Options{Limit: math.MaxInt, Keep: 50, Effort: 1000, Jobs: jobs}, steps); err != nil {
				t.Fatal(err)
			}
		}
		if r := results[0]; r.Exact || r.Effort < 1000 || r.Effort > 1200 {
			t.Errorf("%+v: exact is %v after an effort of %d, with 1000 allowed", steps, r.Exact, r.Effort)
		}
		if !reflect.DeepEqual(results[0], results[1]) {
			t.Errorf("%+v: one job gives %+v, and three give %+v", steps, results[0], results[1])
		}
	}
}

func TestStoppingSaysWhatIsKnown(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var told []float64
	s := newSetter(model.NewGrid(9), 1)
	result, err := Count(ctx, s.puzzle(s.killers(3)[:12]), Options{Limit: math.MaxInt, Jobs: 2, Progress: func(covered float64) {
		if told = append(told, covered); len(told) == 3 {
			stop()
		}
	}})
	if !errors.Is(err, context.Canceled) || result.Exact || result.Count < 2 || len(result.Solutions) != 2 {
		t.Errorf("got %+v (%v), want an open count and two solutions", result, err)
	}
	if len(told) != 3 || !slices.IsSorted(told) || told[0] < 0 || told[2] >= 1 {
		t.Errorf("progress was %v", told)
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	for _, dive := range []bool{true, false} {
		t.Run(fmt.Sprint("dive=", dive), func(t *testing.T) {
			b, err := rules.Build(vague(), dive)
			if err != nil {
				t.Fatal(err)
			}
			var s engine.Searcher = engine.NewLearner(b.Engine)
			if dive {
				s = engine.NewDiver(b.Engine)
			}
			spend := func(effort int) {
				for until := s.Effort() + effort; s.Effort() < until; {
					if s.Search(nil, until) == engine.Exhausted {
						t.Fatal("the search ended too soon to tell")
					}
				}
			}
			// Stacks and stores grow now and then, which the average rounds away.
			spend(500)
			if n := testing.AllocsPerRun(30, func() { spend(20) }); n > 0 {
				t.Errorf("%v allocations for an effort of 20", n)
			}
		})
	}
}

func TestNineTernaryCagesNeedNoSearch(t *testing.T) {
	p := &model.Puzzle{Grid: model.NewGrid(9)}
	for row := range 9 {
		p.Clues = append(p.Clues, model.Clue{Kind: model.Ternary, Cells: []model.Cell{{Row: row, Column: row % 8}, {Row: row, Column: row%8 + 1}}})
	}
	if result, err := Count(t.Context(), p, Options{Effort: 1}); err != nil || !result.Exact || result.Count != 0 {
		t.Errorf("got %+v (%v), want no solution", result, err)
	}
}

func TestLopsidedSumsAreWeighedTogether(t *testing.T) {
	// Each cage can reach 53, but together they take six cells of four rows, and so 156 at most.
	p := &model.Puzzle{Grid: model.NewGrid(9)}
	for cage := range 3 {
		var cells []model.Cell
		for row := range 4 {
			cells = append(cells, model.Cell{Row: 2 * row, Column: 3*cage + row%3}, model.Cell{Row: 2 * row, Column: 3*cage + (row+1)%3})
		}
		p.Clues = append(p.Clues, model.Clue{Kind: model.SumCage, Cells: cells, Value: 53})
	}
	if result, err := Count(t.Context(), p, Options{Effort: 200}); err != nil || !result.Exact || result.Count != 0 {
		t.Errorf("got %+v (%v), want no solution", result, err)
	}
}
