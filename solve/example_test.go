package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

func ExampleCount() {
	puzzle := &model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{{Kind: model.AntiKnight}}}
	result, err := solve.Count(context.Background(), puzzle, solve.Options{Limit: 1000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Count, result.Exact)
	// Output: 24 true
}

func ExampleCandidates() {
	puzzle := &model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{
		{Kind: model.Thermometer, Cells: []model.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 1}, {Row: 0, Column: 2}}},
	}}
	digits, err := solve.Candidates(context.Background(), puzzle, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(digits[0])
	// Output: [[1 2] [2 3] [3 4] [1 2 3 4]]
}
