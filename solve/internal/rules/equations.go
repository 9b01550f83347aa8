package rules

import "github.com/gridlint/gridlint/solve/internal/narrow"

// Equations yields the terms and the total of each sum that the puzzle states.
// A variable may have several terms. They must not be changed.
func (b *Builder) Equations(yield func(terms []narrow.Term, total int) bool) {
	for _, q := range b.equations {
		if !yield(q.terms, q.total) {
			return
		}
	}
}

// AddEquation makes terms on cells add up to a total.
func (b *Builder) AddEquation(terms []narrow.Term, total int) {
	b.post(equation{terms: terms, total: total})
}
