package formats_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

func ExampleDecode() {
	p, err := formats.Decode(`{"size": 4, "title": "Warm-up",
		"grid": [[{"value": 1, "given": true}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]],
		"killercage": [{"cells": ["R2C1", "R2C2"], "value": "7"}]}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Title, p.Source.Format, p.Clues)
	// Output: Warm-up fpuzzles [given 1 at R1C1 killer cage 7 at R2C1]
}

func ExampleError() {
	_, err := formats.Decode("https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEw")
	if refused, ok := errors.AsType[*formats.Error](err); ok {
		fmt.Println(refused.Code)
		fmt.Println(refused.Message)
	}
	// Output:
	// link-cut-short
	// the link is cut short: copy the whole of it again
}

func ExampleDecoder() {
	d := formats.Decoder{Rules: "Normal sudoku rules apply. Cells a knight's move apart cannot contain the same digit."}
	p, err := d.Decode(context.Background(), "1... .... .... ...1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Has(model.AntiKnight), len(p.Unread))
	// Output: true 0
}

func ExampleEncode() {
	p := &model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{
		{Kind: model.Zipper, Cells: []model.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 1}, {Row: 0, Column: 2}}},
	}}
	e, err := formats.Encode(p, formats.SudokuMaker)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.Link[:36])
	fmt.Println(e.Lost[0])
	// Output:
	// https://sudokumaker.app/?puzzle=N4Ig
	// zipper line as a constraint: SudokuMaker cannot state it, so only gridlint will know the rule
}

func ExampleScan() {
	const chat = `ann: try [this one](https://sudokupad.app/abc123)
bob: or https://tinyurl.com/xyz, it is harder`
	for found := range formats.Scan(strings.NewReader(chat)) {
		fmt.Println(found.Line, found.Input)
	}
	// Output:
	// 1 https://sudokupad.app/abc123
	// 2 https://tinyurl.com/xyz
}
