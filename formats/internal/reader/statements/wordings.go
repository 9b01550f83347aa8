package statements

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// wording is how Write states one kind of clue.
type wording struct {
	form Form
	text string
	// choose words a clue whose text depends on its values.
	choose func(writer, model.Clue) (string, bool)
}

func worded(form Form, text string) wording { return wording{form: form, text: text} }

const (
	compassRules = "Each compass cell points to a target cell. Its compass heading gives the direction to the target, and its digit gives the distance. " +
		"A question mark stands for an unknown heading. Dots are copied in both directions between a compass cell and its target, on the same sides. " +
		"Every compass cell ends with at least one dot. No dot lies on the outer edge of the grid."
	ternaryRules = "The digits X and Y in a {color} cage, from left to right, point to row X, column Y. " +
		"1 to 3 stand for 0, 4 to 6 stand for 1, and 7 to 9 stand for 2. The two results, from left to right, form a base-3 number. " +
		"Place its value in the target cell. No two cages point to the same cell."
	outsideClue = "A {color} clue outside the grid gives "
)

var wordings = map[model.Kind]wording{
	model.Given:         {},
	model.Candidates:    worded(Letter, "A cell with small digits contains one of those digits."),
	model.Odd:           worded(Square, "A digit in a grey circle is odd."),
	model.Even:          worded(Square, "A digit in a grey square is even."),
	model.Minimum:       worded(Sign, "A digit in a minimum cell (arrows pointing in) is smaller than its orthogonal neighbours, other than minimum cells."),
	model.Maximum:       worded(Sign, "A digit in a maximum cell (arrows pointing out) is larger than its orthogonal neighbours, other than maximum cells."),
	model.RowIndexer:    worded(Shading, "A digit in a {color} cell gives the row in which its own row number appears in that column."),
	model.ColumnIndexer: worded(Shading, "A digit in a {color} cell gives the column in which its own column number appears in that row."),
	model.BoxIndexer:    worded(Shading, "A digit in a {color} cell gives the position in which its own position number appears in that box."),
	model.RowLocator:    worded(Shading, "A digit in a {color} cell gives the row in which the digit {value} appears in that column."),
	model.ColumnLocator: worded(Shading, "A digit in a {color} cell gives the column in which the digit {value} appears in that row."),
	model.Compass:       worded(Letter, compassRules),

	model.Difference: {form: Dot, choose: dotWording("Digits joined by a white dot are consecutive.", "A number in a white dot gives the difference instead.", 1)},
	model.Ratio:      {form: Dot, choose: dotWording("Digits joined by a black dot are in a 1:2 ratio.", "A number in a black dot gives the ratio instead.", 2)},
	model.XV:         {form: Letter, choose: letterWording},
	model.Inequality: worded(Sign, "An inequality sign points to the smaller digit."),

	model.Killer:          worded(Cage, "Digits in a {color} cage do not repeat, and sum to the number in its corner if one is given."),
	model.SumCage:         worded(Cage, "Digits in a {color} cage sum to the number in its corner, and may repeat."),
	model.ProductCage:     worded(Cage, "Digits in a {color} cage multiply to the number in its corner, and may repeat."),
	model.TotalsCage:      {form: Cage, choose: totalsWording},
	model.LookAndSay:      worded(Cage, "The clue in a {color} cage is read as a look-and-say number: 23 means exactly two 3s. Digits in a {color} cage may repeat."),
	model.EqualSums:       worded(Cage, "All {color} cages have the same sum, and may contain repeats."),
	model.DifferentSums:   worded(Cage, "All {color} cages have different sums, and may contain repeats."),
	model.RisingSums:      worded(Cage, "An inequality sign between two cages points to the smaller sum. Digits in a {color} cage may repeat."),
	model.DistinctCount:   worded(Cage, "A {color} cage contains the given number of different digits."),
	model.Ternary:         worded(Cage, ternaryRules),
	model.ExtraRegion:     worded(Shading, "Digits do not repeat in a {color} region."),
	model.Clone:           worded(Shading, "The {color} regions are clones: they contain the same digits in the same positions."),
	model.MagicSquare:     worded(Shading, "The {color} region is a magic square: its rows, columns and diagonals have the same sum."),
	model.CountingCircles: worded(Circle, "A digit in a {color} circle counts how many {color} circles contain that digit."),
	model.Quadruple:       worded(Corner, "Digits in a quadruple circle appear in the four surrounding cells."),

	model.Thermometer:     worded(Thermometer, "Digits on a {color} thermometer increase from the bulb."),
	model.SlowThermometer: worded(Thermometer, "Digits on a {color} thermometer increase or stay the same from the bulb."),
	model.Arrow:           {form: Arrow, choose: arrowWording("sum")},
	model.AverageArrow:    worded(Arrow, "Digits on a {color} arrow average to the digit in its circle."),
	model.ProductArrow:    {form: Arrow, choose: arrowWording("multiply")},
	model.SplitPea:        worded(Line, "Digits on a {color} line sum to the two-digit number formed by the digits in the circles at its ends, in either order."),
	model.ProductLine:     worded(Line, "Digits on a {color} line sum to the product of the digits in the circles at its ends."),
	model.IndexLine:       worded(Line, "The digit in the Nth cell of a {color} line, counting from the diamond, gives the position of the digit N."),
	model.Coordinates:     worded(Pill, "The digits X, Y and Z in a pill, read from left to right or from top to bottom, mean that row X, column Y contains Z."),
	model.Between:         worded(Line, "Digits on a {color} line lie strictly between the digits in the circles at its ends."),
	model.DoubleArrow:     worded(Line, "Digits on a {color} line have the same sum as the digits in the circles at its ends."),
	model.Lockout:         worded(Line, "The digits in the diamonds at the ends of a {color} line differ by at least {value}, and the other digits on the line lie outside the range of those digits."),
	model.Palindrome:      worded(Line, "Digits on a {color} line read the same in both directions."),
	model.Renban:          worded(Line, "Digits on a {color} line form a non-repeating set of consecutive digits, in any order."),
	model.Nabner:          worded(Line, "Digits on a {color} line do not repeat, and no two digits on that line are consecutive, regardless of position."),
	model.Whisper:         worded(Line, "Adjacent digits on a {color} line differ by at least {value}."),
	model.RegionSum:       worded(Line, "Box borders divide a {color} line into segments with the same sum."),
	model.RegionTotal:     worded(Line, "Digits on a {color} line have the same sum in each box, counting all visits to a box together."),
	model.Entropic:        worded(Line, "Every three adjacent cells on a {color} line contain {sets}."),
	model.Modular:         worded(Line, "Every three adjacent cells on a {color} line contain {sets}."),
	model.DigitSets:       {form: Line, choose: setsWording},
	model.Parity:          worded(Line, "Digits on a {color} line alternate between odd and even."),
	model.Zipper:          worded(Line, "Digits an equal distance from the middle of a {color} line sum to the same total. For a line of odd length, the middle digit is that total."),
	model.Sequence:        worded(Line, "Digits on a {color} line form an arithmetic sequence, in order."),
	model.SameDifference:  worded(Line, "Adjacent digits on a {color} line have the same difference. The difference may vary from line to line."),
	model.Pairs:           worded(Line, "Adjacent digits on a {color} line form one of these pairs: {pairs}."),
	model.TenLine:         worded(Line, "A {color} line is divided into segments that each sum to {value}."),

	model.EitherWayThermometer: worded(Line, "Digits on a {color} line increase from one end to the other."),

	model.NextToNine:    worded(Outside, outsideClue+"the digits next to the largest digit in its row or column, in any order."),
	model.LittleKiller:  worded(Diagonal, "A clue with an arrow outside the grid gives the sum of the indicated diagonal, which may contain repeats."),
	model.Sandwich:      worded(Outside, outsideClue+"the sum of the digits between the {low} and the {high} in its row or column."),
	model.XSum:          worded(Outside, outsideClue+"the sum of the first X digits from that side, where X is the first digit."),
	model.Skyscraper:    worded(Outside, outsideClue+"the number of skyscrapers seen from that side. Digits are the heights of skyscrapers, and taller ones hide shorter ones."),
	model.OutsideDigits: worded(Outside, outsideClue+"digits that appear in the first three cells from that side."),
	model.NumberedRoom:  worded(Outside, outsideClue+"the digit in the Nth cell from that side, where N is the first digit."),

	model.PositiveDiagonal:   worded(Whole, "Digits do not repeat along the positive diagonal (bottom left to top right)."),
	model.NegativeDiagonal:   worded(Whole, "Digits do not repeat along the negative diagonal (top left to bottom right)."),
	model.AntiKnight:         worded(Whole, "Cells a knight's move apart cannot contain the same digit."),
	model.AntiKing:           worded(Whole, "Cells a king's move apart cannot contain the same digit."),
	model.DisjointGroups:     worded(Whole, "Cells in the same position in different boxes cannot contain the same digit."),
	model.NegativeDifference: {choose: negativeWording("differ by {value}", model.Difference, model.Ratio)},
	model.NegativeRatio:      {choose: negativeWording("be in a 1:{value} ratio", model.Ratio, model.Difference)},
	model.NegativeXV:         {choose: negativeWording("sum to {value}", model.XV, model.XV)},
	model.BannedPairs:        {choose: bannedWording},
	model.DutchFlats:         worded(Whole, "Every 5 has a 1 directly above it or a 9 directly below it, or both."),
	model.GlobalEntropy:      worded(Whole, "Every 2x2 square contains {sets}."),
}

func dotWording(plain, numbered string, usual int) func(writer, model.Clue) (string, bool) {
	return func(_ writer, c model.Clue) (string, bool) {
		if c.Value == usual {
			return plain, !c.Blank
		}
		return plain + "\n" + numbered, !c.Blank
	}
}

func letterWording(_ writer, c model.Clue) (string, bool) {
	letter, ok := map[int]string{5: "a V", 10: "an X", 15: "an XV"}[c.Value]
	return "Digits joined by " + letter + " sum to {value}.", ok
}

func arrowWording(verb string) func(writer, model.Clue) (string, bool) {
	return func(_ writer, c model.Clue) (string, bool) {
		text := "Digits on a {color} arrow " + verb + " to the number in its circle."
		if len(c.Bulb) > 1 {
			text += "\nA pill is read from left to right or from top to bottom."
		}
		return text, true
	}
}

func setsWording(_ writer, c model.Clue) (string, bool) {
	return "Every " + strconv.Itoa(len(c.Sets)) + " adjacent cells on a {color} line contain {sets}.", len(c.Sets) > 1
}

func totalsWording(_ writer, c model.Clue) (string, bool) {
	totals := strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Digits), "[]"), " ", " or ")
	return "Digits in a {color} cage sum to " + totals + ", and may repeat.", len(c.Digits) > 0
}

func bannedWording(_ writer, c model.Clue) (string, bool) {
	cells, ok := map[string]string{
		"[0 1]": "Orthogonally adjacent digits", "[1 1]": "Diagonally adjacent digits", "[1 2]": "Digits a knight's move apart",
	}[fmt.Sprint(slices.Sorted(slices.Values(c.Digits)))]
	return cells + " cannot form one of these pairs: {pairs}.", ok
}

// negativeWording names the marks that lift the ban, if the puzzle has any.
func negativeWording(ban string, own, other model.Kind) func(writer, model.Clue) (string, bool) {
	return func(w writer, c model.Clue) (string, bool) {
		text := "Orthogonally adjacent digits cannot " + ban
		switch {
		case own == model.XV && w.kinds[own]:
			text += " unless they are joined by a letter"
		case w.kinds[other] && !c.Strict:
			text += " unless they are joined by a dot"
		case w.kinds[own]:
			text += " unless they are joined by a " + map[model.Kind]string{model.Difference: "white", model.Ratio: "black"}[own] + " dot"
		}
		return text + ".", true
	}
}
