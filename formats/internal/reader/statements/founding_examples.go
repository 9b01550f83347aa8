package statements

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/model"
)

// sidesIn lists the sides of a cell that some words name.
func sidesIn(tokens []grammar.Token) (sides []string) {
	for _, names := range [][]string{{"above", "top"}, {"below", "bottom"}, {"left"}, {"right"}} {
		if hasWord(tokens, names...) {
			sides = append(sides, names[0])
		}
	}
	return sides
}

var compassPoints = strings.NewReplacer("NORTH", "N", "SOUTH", "S", "EAST", "E", "WEST", "W")

// compassExample tests that the second cell of an example lies from the first as its heading and its first number say.
func compassExample(whole, last []grammar.Token, size int) verdict {
	if hasWord(last, "not", "only") {
		return limitsCompass(last, model.NewGrid(max(size, 1)))
	}
	cells, digits, heading := cellsIn(whole), numbersIn(whole), headingIn(whole)
	target := slices.IndexFunc(cells, func(c model.Cell) bool { return c != cells[0] })
	switch {
	case heading == "" || digits == nil || cells == nil:
		return untested
	case len(sidesIn(last)) > 1:
		return belied
	case target < 0:
		// It only sets the scene for the next sentence.
		return map[bool]verdict{true: borneOut, false: untested}[len(whole) == len(last)]
	}
	return verdictOf(cells[0].Step(heading, digits[0]) == cells[target] && !slices.ContainsFunc(digits, func(d int) bool { return d != digits[0] }))
}

func headingIn(tokens []grammar.Token) (heading model.Heading) {
	for i, t := range tokens {
		word := compassPoints.Replace(strings.ToUpper(t.Word))
		if next := compassPoints.Replace(strings.ToUpper(tokens[min(i+1, len(tokens)-1)].Word)); model.Heading(word + next).Valid() {
			word += next
		}
		if heading == "" && model.Heading(word).Valid() {
			heading = model.Heading(word)
		}
	}
	return heading
}

// limitsCompass tests what an example says that a cell cannot be: further than the grid reaches, or headed so as to copy a dot onto the outer edge.
func limitsCompass(tokens []grammar.Token, grid model.Grid) verdict {
	cells, digits, heading, sides := cellsIn(tokens), numbersIn(tokens), headingIn(tokens), sidesIn(tokens)
	switch {
	case len(cells) != 1:
	case heading == "" && digits != nil && hasWord(tokens, "only"):
		c := cells[0]
		return verdictOf(slices.Max(digits) == max(c.Row, c.Column, grid.Rows-1-c.Row, grid.Columns-1-c.Column))
	case heading != "" && digits == nil && len(sides) == 1:
		outward := map[string]model.Heading{"above": model.North, "below": model.South, "left": model.West, "right": model.East}[sides[0]]
		for steps := 1; grid.Contains(cells[0].Step(heading, steps)); steps++ {
			if grid.Contains(cells[0].Step(heading, steps).Step(outward, 1)) {
				return belied
			}
		}
		return borneOut
	}
	return untested
}

// ternaryExample tests that each number of an example is one that comes up when its first two digits are worked through.
func ternaryExample(whole, last []grammar.Token) verdict {
	digits := numbersIn(whole)
	if len(digits) > 0 && digits[0] > 10 {
		digits = slices.Concat([]int{digits[0] / 10, digits[0] % 10}, digits[1:])
	}
	if len(digits) < 2 || max(digits[0], digits[1]) > 9 {
		return untested
	}
	x, y := (digits[0]-1)/3, (digits[1]-1)/3
	target, result := model.TernaryTarget(digits[0], digits[1])
	steps := []int{digits[0], digits[1], 10*digits[0] + digits[1], x, y, 10*x + y, result, 3 * x}
	if hasWord(last, "set") {
		steps = append(steps, 3*x+1, 3*x+2, 3*x+3, 3*y+1, 3*y+2, 3*y+3)
	}
	stray := slices.ContainsFunc(numbersIn(last), func(n int) bool {
		return !slices.Contains(steps, n) && (n != 3 && n != 1 || !hasWord(last, "+", "ternary", "x"))
	})
	return verdictOf(!stray && !slices.ContainsFunc(cellsIn(last), func(c model.Cell) bool { return c != target }))
}
