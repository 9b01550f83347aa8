package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var ternaryChecks = []Check{{
	Code: "ternary-zero", Severity: Error, Stage: Proof, find: placesZero,
	Title: "A ternary cage would place a 0",
	Explanation: "A cage holding X and Y puts 3*((X-1)/3) + (Y-1)/3 in row X, column Y. When both are below 4 that is 0, which is " +
		"no digit. The givens, a small total or the other clues leave this cage nothing else.",
	Example: Example{
		Size: 9, Keys: `"ternarycage":[{"cells":["R2C6","R2C7"]}],"killercage":[{"cells":["R2C6","R2C7"],"value":"4"}]`,
		Says: "The ternary cage at R2C6 can only hold digits below 4, which would place a 0; one of its digits must be 4 or more.",
	},
}, {
	Code: "ternary-same-target", Severity: Error, Stage: Proof, find: sameTarget,
	Title:       "Two ternary cages point to one cell",
	Explanation: "No two cages may point to the same cell, and these are forced to hold the same two digits in the same order.",
	Example: Example{
		Size: 9, Givens: "48..........48", Keys: `"ternarycage":[{"cells":["R1C1","R1C2"]},{"cells":["R2C4","R2C5"]}]`,
		Says: "The ternary cages at R1C1 and R2C4 point to the same cell: R4C8.",
	},
}, {
	Code: "ternary-too-many", Severity: Error, Stage: Proof, find: tooManyTernary,
	Title: "There are more than eight ternary cages",
	Explanation: "Every cage that points into one box places the same digit there, so each box takes one cage at most, and the " +
		"first box, whose digit would be 0, takes none. With ordinary boxes that leaves room for eight cages.",
	Example: Example{
		Size: 9,
		Keys: `"ternarycage":[{"cells":["R1C1","R1C2"]},{"cells":["R2C1","R2C2"]},{"cells":["R3C1","R3C2"]},` +
			`{"cells":["R4C1","R4C2"]},{"cells":["R5C1","R5C2"]},{"cells":["R6C1","R6C2"]},` +
			`{"cells":["R7C1","R7C2"]},{"cells":["R8C1","R8C2"]},{"cells":["R9C1","R9C2"]}]`,
		Says: "There are 9 ternary cages, but only 8 cells can be pointed to, one in each box but the first; remove 1.",
	},
}}

// ternaryCage is a cage with its cells from left to right.
type ternaryCage struct {
	clue int
	x, y model.Cell
}

// ternaryCages lists each cage once, however often it is given.
func (s *Subject) ternaryCages() []ternaryCage {
	var cages []ternaryCage
	seen := map[model.Cell]bool{}
	for i, c := range s.active(model.Ternary) {
		if x := slices.MinFunc(c.Cells, model.Cell.Compare); !seen[x] {
			seen[x] = true
			cages = append(cages, ternaryCage{i, x, x.Step(model.East, 1)})
		}
	}
	return cages
}

func placesZero(s *Subject) []Finding {
	var found []Finding
	for _, cage := range s.ternaryCages() {
		xs, ys := s.digitsLeft(cage.x), s.digitsLeft(cage.y)
		if s.isDigit(0) || len(xs) == 0 || len(ys) == 0 || slices.Max(xs) > 3 || slices.Max(ys) > 3 {
			continue
		}
		found = append(found, Finding{
			Message: words.Clue(s.Clues[cage.clue]) + " can only hold digits below 4, which would place a 0; one of its digits must be 4 or more",
			Cells:   []model.Cell{cage.x, cage.y}, clues: append(s.givensIn(cage.x, cage.y), cage.clue),
		})
	}
	return found
}

func sameTarget(s *Subject) []Finding {
	var found []Finding
	pointer := map[model.Cell]ternaryCage{}
	for _, cage := range s.ternaryCages() {
		xs, ys := s.digitsLeft(cage.x), s.digitsLeft(cage.y)
		if len(xs) != 1 || len(ys) != 1 {
			continue
		}
		target, _ := model.TernaryTarget(xs[0], ys[0])
		if first, taken := pointer[target]; taken {
			cells := []model.Cell{first.x, first.y, cage.x, cage.y}
			found = append(found, Finding{
				Message: fmt.Sprintf("the ternary cages at %v and %v point to the same cell", first.x, cage.x),
				Spoiler: target.String(), Cells: cells, clues: append(s.givensIn(cells...), first.clue, cage.clue),
			})
		}
		pointer[target] = cage
	}
	return found
}

func tooManyTernary(s *Subject) []Finding {
	const most = 8
	cages := s.ternaryCages()
	if len(cages) <= most || !s.ordinaryNineByNine() {
		return nil
	}
	clues := s.indexes(model.Ternary)
	return []Finding{{
		Message: fmt.Sprintf("there are %d ternary cages, but only %d cells can be pointed to, one in each box but the first; remove %d",
			len(cages), most, len(cages)-most),
		Cells: s.cellsOf(clues), clues: clues,
	}}
}

func (s *Subject) ordinaryNineByNine() bool {
	return s.Rows == 9 && s.Columns == 9 && s.Low == 1 && !slices.ContainsFunc(model.NewGrid(9).Regions, func(box []model.Cell) bool {
		return !s.inOneHouse(box)
	})
}
