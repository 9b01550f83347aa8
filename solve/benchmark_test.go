package solve

import (
	"fmt"
	"math"
	"testing"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

func measure(b *testing.B, p *model.Puzzle, o Options) {
	b.ReportAllocs()
	var result Result
	for b.Loop() {
		var err error
		if result, err = Count(b.Context(), p, o); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(result.Effort), "effort")
}

// BenchmarkFixtures times each example from building the solver to the proof.
func BenchmarkFixtures(b *testing.B) {
	for _, f := range fixtures.All() {
		p, err := formats.Decode(f.Input)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(f.Name, func(b *testing.B) { measure(b, p, Options{}) })
	}
}

// BenchmarkKillers covers a grid with cages of a size, and gives no digit.
func BenchmarkKillers(b *testing.B) {
	for _, size := range [][2]int{{6, 4}, {9, 3}, {9, 5}, {9, 7}, {12, 3}} {
		s := newSetter(model.NewGrid(size[0]), 1)
		p := s.puzzle(s.killers(size[1]))
		b.Run(fmt.Sprintf("side=%d/cage=%d", size[0], size[1]), func(b *testing.B) { measure(b, p, Options{}) })
	}
}

func BenchmarkHardKiller(b *testing.B) { measure(b, knotty(), Options{}) }

// BenchmarkLongSearch does the same work on one core and on two.
func BenchmarkLongSearch(b *testing.B) {
	for _, jobs := range []int{1, 2} {
		b.Run(fmt.Sprint("jobs=", jobs), func(b *testing.B) {
			measure(b, vague(), Options{Limit: math.MaxInt, Effort: 30_000, Jobs: jobs})
		})
	}
}

func BenchmarkCandidates(b *testing.B) {
	s := newSetter(model.NewGrid(9), 1)
	p := s.puzzle(s.killers(3)[12:])
	for b.Loop() {
		if _, err := Candidates(b.Context(), p, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
