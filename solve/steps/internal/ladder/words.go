package ladder

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (b *Board) name(cell int) string {
	if u := b.Unknown(cell); u != nil {
		return u.Subject
	}
	return b.Cell(cell).String()
}

// values lists some candidates of a cell or an unknown as alternatives.
func (b *Board) values(cell int, digits Mask) string {
	u := b.Unknown(cell)
	if u == nil {
		return oneOf(digits)
	}
	var labels []string
	for value := range digits.Values {
		labels = append(labels, u.Values[value])
	}
	return list(labels, "or")
}

func (b *Board) is(cell int, digits Mask) string {
	return b.name(cell) + " is " + b.values(cell, digits)
}

// having is what follows "with": "4 in R1C1", or "R1C1 shaded".
func (b *Board) having(cell int, digits Mask) string {
	switch u := b.Unknown(cell); {
	case u == nil:
		return oneOf(digits) + " in " + b.name(cell)
	case u.Phrased:
		return u.Subject + " " + b.values(cell, digits)
	default:
		return u.Subject + " as " + b.values(cell, digits)
	}
}

func (b *Board) noneLeft(cell int) string {
	if u := b.Unknown(cell); u != nil {
		return u.Subject + " cannot be " + b.values(cell, b.blank[cell])
	}
	return "no digit is left for " + b.name(cell)
}

// knowing says that a step rests on what is left in some cells.
func (b *Board) knowing(cells []int) string {
	if slices.ContainsFunc(cells, b.isUnknown) {
		return "given what is known of " + b.names(cells, "and") + ", "
	}
	return "given what " + b.names(cells, "and") + " can hold, "
}

// mostNamed is how many cells a list names before it counts the rest.
const mostNamed = 10

func (b *Board) names(cells []int, conjunction string) string {
	var names []string
	for _, cell := range cells {
		// A cell and its place in a layer may go by one name.
		if name := b.name(cell); len(b.unknowns) == 0 || !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprint(len(names)-mostNamed+1, " more cells"))
	}
	return list(names, conjunction)
}

// list joins items as in "a, b and c".
func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

func numbers(values []int, conjunction string) string {
	items := make([]string, len(values))
	for i, v := range values {
		items[i] = strconv.Itoa(v)
	}
	return list(items, conjunction)
}

func allOf(digits Mask) string { return numbers(slices.Collect(digits.Values), "and") }

// oneOf lists digits as alternatives, or names the ends of a long run.
func oneOf(digits Mask) string {
	if isRun(digits) {
		return fmt.Sprintf("%d to %d", digits.Min(), digits.Max())
	}
	return numbers(slices.Collect(digits.Values), "or")
}

func isRun(digits Mask) bool {
	return digits.Count() > 3 && digits.Max()-digits.Min()+1 == digits.Count()
}

// sentence gives a clause a capital letter and a full stop. Every clause begins with a word of ours.
func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }

// stateAfter says what a cell holds after a loss, or else what it does not, whichever is shorter.
func stateAfter(before, lost Mask) string {
	if left := before &^ lost; left.Count() <= max(lost.Count(), 1) || lost.Count() > 2 && isRun(left) {
		return oneOf(left)
	}
	return noneOf(lost)
}

func noneOf(digits Mask) string {
	if digits.Count() == 2 {
		return fmt.Sprintf("neither %d nor %d", digits.Min(), digits.Max())
	}
	return "not " + oneOf(digits)
}

// fates has a clause for each thing that some losses do, naming together the cells that fare alike. Placed digits come first.
func (b *Board) fates(candidates []Mask, losses []Loss) (clauses []string) {
	// Cells that all end up without the same few digits are told so at once, though some had lost a part before.
	var lost, left Mask
	others := 0
	for _, l := range losses {
		if after := candidates[l.Cell] &^ l.Digits; !after.Single() && !b.isUnknown(l.Cell) {
			lost, left, others = lost|l.Digits, left|after, others+1
		}
	}
	alike := others > 1 && lost&left == 0 && lost.Count() < left.Count()
	cells := map[string][]int{}
	for _, placed := range []bool{true, false} {
		for _, l := range losses {
			if before := candidates[l.Cell]; (before &^ l.Digits).Single() == placed {
				s := stateAfter(before, l.Digits)
				switch after := before &^ l.Digits; {
				case b.isUnknown(l.Cell) && after != 0 && after.Count() <= l.Digits.Count():
					s = b.values(l.Cell, after)
				case b.isUnknown(l.Cell):
					s = "not " + b.values(l.Cell, before&l.Digits)
				case alike && !placed:
					s = noneOf(lost)
				}
				if cells[s] = append(cells[s], l.Cell); len(cells[s]) == 1 {
					clauses = append(clauses, s)
				}
			}
		}
	}
	for i, s := range clauses {
		verb := " is "
		if len(cells[s]) > 1 {
			verb = " are "
		}
		clauses[i] = b.names(cells[s], "and") + verb + s
	}
	return clauses
}

// outcome says what some losses do to the board.
func (b *Board) outcome(losses []Loss) string {
	clauses, comma := b.fates(b.Candidates, losses), ", "
	last := len(clauses) - 1
	if last == 0 {
		return clauses[0]
	}
	if strings.Contains(strings.Join(clauses, ""), ",") {
		comma = "; "
	}
	return strings.Join(clauses[:last], comma) + comma + "and " + clauses[last]
}

// given says which digits are written in some cells, as in "with 4 in R1C1, ". It is empty if none is, or many are.
func (b *Board) given(cells []int) string {
	const most = 3
	var items []string
	for _, cell := range cells {
		if b.placed[cell] {
			items = append(items, b.having(cell, b.Candidates[cell]))
		}
	}
	if len(items) == 0 || len(items) > most {
		return ""
	}
	return "with " + list(items, "and") + ", "
}
