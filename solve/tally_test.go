package solve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

func TestTalliesAndSamplesAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	for _, a := range arenas() {
		p := a.plant(r, []model.Kind{model.Odd})
		solutions := a.solutions(p)
		sample, err := Sample(t.Context(), p, Options{})
		if err != nil {
			t.Fatal(err)
		}
		// Holding few solutions forces the counting digit by digit.
		for most, limit := range map[int]int{mostListed: len(solutions), 2: 7} {
			got, err := tally(t.Context(), p, Options{Limit: limit, Jobs: 3}, most)
			if err != nil || (got.Cap > 0) != (len(solutions) > most) {
				t.Fatalf("%s: the cap is %d (%v)", a.name, got.Cap, err)
			}
			for at, cell := range p.Cells() {
				digits, counts := []int{}, []int{}
				for digit := p.Low; digit <= p.High; digit++ {
					lacks := func(grid string) bool { return grid[at] != byte('A'+digit) }
					n := len(slices.DeleteFunc(slices.Clone(solutions), lacks))
					if n > 0 {
						digits, counts = append(digits, digit), append(counts, min(n, limit))
					}
					if sampled := len(slices.DeleteFunc(texts(sample), lacks)); (sampled > 0) != (n > 0) {
						t.Errorf("%s: %d in %v is in %d samples and %d solutions", a.name, digit, cell, sampled, n)
					}
				}
				if want, got := fmt.Sprint(digits, counts), fmt.Sprint(got.Digits[cell.Row][cell.Column], got.Counts[cell.Row][cell.Column]); got != want {
					t.Errorf("%s, holding %d: %v has %s, want %s", a.name, most, cell, got, want)
				}
			}
		}
	}
}
