package sight

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// name is what a setter would call a clue: "the 17 cage at R1C1".
func name(c model.Clue) string {
	cells, number := c.AllCells(), ""
	if c.Kind.Numbered() && !c.Blank {
		number = strconv.Itoa(c.Value) + " "
	}
	switch shape := c.Kind.Shape(); {
	case len(cells) == 0:
		return "the " + strings.TrimSpace(c.Noun()+" "+number)
	case shape == model.ShapeEdge && c.Kind == model.XV && len(cells) == 2:
		letter, usual := map[int]string{5: "V", 10: "X"}[c.Value]
		if !usual {
			letter = "sum " + strconv.Itoa(c.Value)
		}
		return fmt.Sprintf("the %s between %v and %v", letter, cells[0], cells[1])
	case shape == model.ShapeEdge && len(cells) == 2:
		return fmt.Sprintf("the %s between %v and %v", c.Noun(), cells[0], cells[1])
	case shape == model.ShapeOutside:
		return fmt.Sprintf("the %s%s at %v", number, c.Noun(), cells[0])
	case shape == model.ShapeLine && c.Closed():
		return fmt.Sprintf("the %s looping through %v", c.Noun(), cells[0])
	case shape == model.ShapeLine:
		return fmt.Sprintf("the %s from %v to %v", c.Noun(), cells[0], cells[len(cells)-1])
	}
	return fmt.Sprintf("the %s%s at %v", number, noun(c), slices.MinFunc(cells, model.Cell.Compare))
}

func noun(c model.Clue) string {
	if c.Called == "" && (c.Kind == model.Killer || c.Kind == model.SumCage) {
		return "cage"
	}
	return c.Noun()
}

// isBag reports whether a kind is best explained by the sets of digits that it allows.
func isBag(kind model.Kind) bool {
	return slices.Contains([]model.Kind{
		model.Killer, model.SumCage, model.ProductCage, model.TotalsCage, model.Quadruple, model.LittleKiller,
		model.Renban, model.Nabner, model.XV, model.Ratio, model.Difference,
	}, kind)
}

// gists say what the kinds demand, with NAME for the clue and VALUE for its number.
var gists = map[model.Kind]string{
	model.Odd:                  "NAME holds an odd digit",
	model.Even:                 "NAME holds an even digit",
	model.Candidates:           "NAME list what it can hold",
	model.Minimum:              "NAME is below its neighbours",
	model.Maximum:              "NAME is above its neighbours",
	model.RowIndexer:           "NAME says where its row's number is in its column",
	model.ColumnIndexer:        "NAME says where its column's number is in its row",
	model.Compass:              "NAME must point to a cell of the grid",
	model.Ternary:              "NAME points to a cell and says its digit",
	model.Difference:           "the digits on NAME differ by VALUE",
	model.Ratio:                "one digit on NAME is VALUE times the other",
	model.XV:                   "the digits on NAME add up to VALUE",
	model.Inequality:           "NAME points to the smaller digit",
	model.Killer:               "the digits of NAME differ and add up to VALUE",
	model.SumCage:              "the digits of NAME add up to VALUE",
	model.ProductCage:          "the digits of NAME multiply to VALUE",
	model.Quadruple:            "the digits of NAME must all appear around it",
	model.Clone:                "NAME matches its copy cell for cell",
	model.EqualSums:            "NAME share one total",
	model.CountingCircles:      "a digit in NAME counts the circles that hold it",
	model.Thermometer:          "digits rise along NAME",
	model.SlowThermometer:      "digits never fall along NAME",
	model.EitherWayThermometer: "digits rise one way or the other along NAME",
	model.Arrow:                "the shaft of NAME adds up to its bulb",
	model.DoubleArrow:          "the ends of NAME add up to the digits between them",
	model.SplitPea:             "the ends of NAME spell the total of the digits between them",
	model.Palindrome:           "NAME reads the same both ways",
	model.Renban:               "NAME holds a run of digits",
	model.Nabner:               "no two digits on NAME are equal or consecutive",
	model.Whisper:              "neighbours on NAME differ by VALUE or more",
	model.RegionSum:            "NAME has the same total in each box that it visits",
	model.Between:              "the digits on NAME lie between its ends",
	model.Lockout:              "the digits on NAME lie outside its ends",
	model.Entropic:             "any three cells in a row on NAME are low, middle and high",
	model.Modular:              "any three cells in a row on NAME leave different remainders by 3",
	model.Parity:               "odd and even digits alternate along NAME",
	model.Zipper:               "cells equally far from the middle of NAME have one total",
	model.Pairs:                "neighbours on NAME must be an allowed pair",
	model.TenLine:              "NAME splits into runs that add up to VALUE",
	model.LittleKiller:         "the diagonal of NAME adds up to VALUE",
	model.Sandwich:             "the digits between the crusts of NAME add up to VALUE",
	model.XSum:                 "the first digit of NAME says how many add up to VALUE",
	model.Skyscraper:           "NAME counts the digits that top all before them",
	model.NegativeDifference:   "unmarked neighbours do not differ by VALUE",
	model.NegativeRatio:        "no digit is VALUE times an unmarked neighbour",
	model.NegativeXV:           "unmarked neighbours do not add up to VALUE",
	model.GlobalEntropy:        "every 2x2 has a digit of each class",
	model.DutchFlats:           "a 5 needs a 1 above it or a 9 below it",
}

func gist(c model.Clue, name string) string {
	text, known := gists[c.Kind]
	if !known || c.Blank {
		return name + " has to hold"
	}
	return strings.NewReplacer("NAME", name, "VALUE", strconv.Itoa(c.Value)).Replace(text)
}
