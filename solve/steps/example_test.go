package steps_test

import (
	"context"
	"fmt"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
)

func ExampleSolve() {
	puzzle := &model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{
		{Kind: model.Killer, Value: 7, Cells: []model.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 1}}},
	}}
	path, err := steps.Solve(context.Background(), puzzle, steps.Options{Next: true})
	if err != nil {
		panic(err)
	}
	fmt.Println(path.Steps[0].Message)
	// Output: The 7 cage at R1C1 must be 3 and 4, so R1C3, R1C4, R2C1 and R2C2 are 1 or 2.
}
