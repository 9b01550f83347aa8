package model_test

import (
	"fmt"

	"github.com/gridlint/gridlint/model"
)

func ExamplePuzzle_Broken() {
	puzzle := &model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{
		{Kind: model.Killer, Value: 3, Cells: []model.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 1}}},
		{Kind: model.Thermometer, Cells: []model.Cell{{Row: 3, Column: 0}, {Row: 3, Column: 1}}},
	}}
	answer := model.Solution{Digits: [][]int{{1, 2, 3, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}}}
	for _, i := range puzzle.Broken(answer) {
		fmt.Println("breaks the", puzzle.Clues[i])
	}
	// Output: breaks the thermometer from R4C1 to R4C2
}
