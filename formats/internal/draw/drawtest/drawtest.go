// Package drawtest lays out a clue of every kind, for the tests of whatever draws them.
package drawtest

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Cells reads cells written as a row digit and a column digit from 1: "11 12".
func Cells(list string) []model.Cell {
	var cells []model.Cell
	for name := range strings.FieldsSeq(list) {
		cells = append(cells, model.Cell{Row: int(name[0] - '1'), Column: int(name[1] - '1')})
	}
	return cells
}

// Clue is a clue on some Cells.
func Clue(kind model.Kind, cells string, value int) model.Clue {
	return model.Clue{Kind: kind, Cells: Cells(cells), Value: value}
}

// Puzzle is a 9x9 puzzle with some clues.
func Puzzle(clues ...model.Clue) *model.Puzzle {
	return &model.Puzzle{Grid: model.NewGrid(9), Clues: clues}
}

func outside(kind model.Kind, at model.Cell, h model.Heading, value int) model.Clue {
	return model.Clue{Kind: kind, At: at, Heading: h, Value: value, Cells: model.NewGrid(9).Ray(at, h)}
}

func arrow(bulb, shaft string) model.Clue {
	return model.Clue{Kind: model.Arrow, Bulb: Cells(bulb), At: Cells(bulb)[0], Cells: Cells(shaft)}
}

// Gallery is a few puzzles that have every kind between them. They are not meant to be solved.
func Gallery() []*model.Puzzle {
	return []*model.Puzzle{
		Puzzle(
			Clue(model.Renban, "11 12 13", 0), Clue(model.Whisper, "21 22 23", 5), Clue(model.Whisper, "31 32 33", 4),
			Clue(model.Palindrome, "14 15 16", 0), Clue(model.Nabner, "24 25 26", 0), Clue(model.RegionSum, "35 36 37", 0),
			Clue(model.RegionTotal, "39 49 59", 0), Clue(model.Entropic, "17 18 28 27 17", 0), Clue(model.Modular, "41 42 43", 0),
			Clue(model.Parity, "51 52 53", 0), Clue(model.Zipper, "61 62 63", 0), Clue(model.Sequence, "44 45 46", 0),
			Clue(model.SameDifference, "54 55 56", 0), Clue(model.TenLine, "64 65 66", 10),
			model.Clue{Kind: model.DigitSets, Cells: Cells("47 58 67"), Sets: [][]int{{1, 2, 3, 4}, {5, 6, 7, 8, 9}}},
			Clue(model.Thermometer, "71 72 73 74", 0), Clue(model.Thermometer, "71 72 83", 0), Clue(model.SlowThermometer, "91 92 93", 0),
		),
		Puzzle(
			arrow("11", "12 13 24"), arrow("11", "21 31"), arrow("15 16", "25 35 36"), arrow("18 19 29", "27 37"), arrow("41 51", "42 43"),
			Clue(model.Between, "61 62 63 54", 0), Clue(model.DoubleArrow, "71 72 73", 0), Clue(model.Lockout, "91 92 93 84", 4),
			Clue(model.Renban, "56 57 58 59", 0), Clue(model.Whisper, "57 58 68", 5),
			model.Clue{Kind: model.CountingCircles, Cells: Cells("76 87 98")},
			outside(model.LittleKiller, model.Cell{Row: -1, Column: 2}, model.SouthEast, 34),
			outside(model.LittleKiller, model.Cell{Row: 9, Column: 3}, model.NorthWest, 12),
			outside(model.Sandwich, model.Cell{Row: 1, Column: -1}, model.East, 0), outside(model.XSum, model.Cell{Row: 3, Column: 9}, model.West, 27),
			outside(model.Skyscraper, model.Cell{Row: -1, Column: 6}, model.South, 4), outside(model.NumberedRoom, model.Cell{Row: 9, Column: 7}, model.North, 6),
		),
		Puzzle(
			Clue(model.Given, "11", 7), Clue(model.Odd, "12", 0), Clue(model.Even, "13", 0),
			model.Clue{Kind: model.Candidates, Cells: Cells("14"), Digits: []int{1, 5, 9}},
			Clue(model.Minimum, "26", 0), Clue(model.Minimum, "27", 0), Clue(model.Maximum, "39", 0),
			Clue(model.RowIndexer, "31", 0), Clue(model.ColumnIndexer, "32", 0), Clue(model.BoxIndexer, "33", 0),
			model.Clue{Kind: model.Compass, Cells: Cells("51"), Heading: model.SouthEast}, model.Clue{Kind: model.Compass, Cells: Cells("53"), Heading: model.AnyHeading},
			Clue(model.Difference, "51 52", 1), Clue(model.Difference, "61 62", 3), Clue(model.Ratio, "41 51", 2), Clue(model.Ratio, "62 63", 3),
			Clue(model.XV, "55 56", 10), Clue(model.XV, "55 65", 5), Clue(model.XV, "65 66", 15),
			Clue(model.Inequality, "58 59", 0), Clue(model.Inequality, "69 68", 0), Clue(model.Inequality, "57 67", 0), Clue(model.Inequality, "89 79", 0),
			model.Clue{Kind: model.Quadruple, Cells: Cells("81 82 91 92"), Digits: []int{1, 2, 2, 9}},
			model.Clue{Kind: model.Quadruple, Cells: Cells("83 84 93 94"), Digits: []int{3, 4}},
			model.Clue{Kind: model.AntiKnight}, model.Clue{Kind: model.AntiKing}, model.Clue{Kind: model.GlobalEntropy},
			Clue(model.NegativeDifference, "", 1), Clue(model.NegativeRatio, "", 2), Clue(model.NegativeXV, "", 10),
		),
		Puzzle(
			Clue(model.Killer, "11 12 22", 12), model.Clue{Kind: model.Killer, Cells: Cells("21 31 32"), Blank: true},
			model.Clue{Kind: model.TotalsCage, Cells: Cells("47 48"), Digits: []int{7, 13}},
			model.Clue{Kind: model.Pairs, Cells: Cells("64 65 66"), Sets: [][]int{{1, 2}, {2, 5}}},
			model.Clue{Kind: model.BannedPairs, Digits: []int{1, 2}, Sets: [][]int{{1, 4}, {2, 3}}},
			model.Clue{Kind: model.OutsideDigits, At: model.Cell{Row: 4, Column: -1}, Heading: model.East, Cells: Cells("51 52 53 54 55 56 57 58 59"), Digits: []int{2, 7}},
			Clue(model.SumCage, "13 14 24", 9), Clue(model.ProductCage, "15 16", 72),
			model.Clue{Kind: model.LookAndSay, Cells: Cells("17 18 28"), Digits: []int{1, 5}},
			Clue(model.Ternary, "35 36", 0), Clue(model.Ternary, "38 39", 0), Clue(model.Killer, "38 39", 15),
			model.Clue{Kind: model.EqualSums, Groups: [][]model.Cell{Cells("41 42"), Cells("44 54")}},
			model.Clue{Kind: model.Clone, Groups: [][]model.Cell{Cells("51 61 62"), Cells("57 67 68")}},
			Clue(model.ExtraRegion, "71 72 73 81 82 83 84 91 92", 0), Clue(model.MagicSquare, "77 78 79 87 88 89 97 98 99", 0),
			model.Clue{Kind: model.PositiveDiagonal}, model.Clue{Kind: model.NegativeDiagonal}, model.Clue{Kind: model.DisjointGroups},
		),
		Puzzle(
			model.Clue{Kind: model.AverageArrow, Bulb: Cells("11"), At: Cells("11")[0], Cells: Cells("12 13")},
			model.Clue{Kind: model.ProductArrow, Bulb: Cells("15 16"), At: Cells("16")[0], Cells: Cells("17 18")},
			Clue(model.SplitPea, "21 22 23 24", 0), Clue(model.ProductLine, "26 27 28 29", 0),
			Clue(model.EitherWayThermometer, "31 32 33", 0), Clue(model.IndexLine, "35 36 37 48", 0), Clue(model.Coordinates, "41 42 43", 0),
			Clue(model.RowLocator, "51", 5), Clue(model.ColumnLocator, "53", 5), Clue(model.ColumnLocator, "55", 9),
			Clue(model.DistinctCount, "63 64 73 74", 3),
			model.Clue{Kind: model.DifferentSums, Groups: [][]model.Cell{Cells("66 67"), Cells("69 79"), Cells("76 77")}},
			model.Clue{Kind: model.RisingSums, Groups: [][]model.Cell{Cells("95 96"), Cells("93 94"), Cells("82 83")}},
			model.Clue{Kind: model.NextToNine, At: model.Cell{Row: 4, Column: -1}, Heading: model.East, Cells: Cells("51 52 53 54 55 56 57 58 59"), Digits: []int{2, 7}},
			model.Clue{Kind: model.DutchFlats},
		),
	}
}

// Differences lists the clues that only want has, and those that only got has.
func Differences(want, got []model.Clue) (missing, extra []model.Clue) {
	only := func(these, others []model.Clue) []model.Clue {
		return slices.DeleteFunc(slices.Clone(these), func(c model.Clue) bool {
			return slices.ContainsFunc(others, func(other model.Clue) bool { return other.Key() == c.Key() })
		})
	}
	return only(want, got), only(got, want)
}
