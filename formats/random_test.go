package formats_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// setter makes puzzles whose clues are well formed, and seldom solvable.
type setter struct {
	*rand.Rand
	model.Grid
}

func newSetter(seed int) setter {
	s := setter{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}
	s.Grid = model.NewGrid(pick(s, 4, 5, 6, 8, 9, 9, 9, 12, 16))
	switch s.IntN(12) {
	case 0:
		s.Low, s.High = 0, s.High-1
	case 1:
		s.Regions = nil
	case 2:
		s.Grid = model.Grid{Rows: 4, Columns: 7, Low: 1, High: 7, FreeLines: s.IntN(2) == 0}
	case 3, 4:
		for range 5 {
			a, b := &s.Regions[s.IntN(s.Rows)][s.IntN(s.Rows)], &s.Regions[s.IntN(s.Rows)][s.IntN(s.Rows)]
			*a, *b = *b, *a
		}
		for _, region := range s.Regions {
			slices.SortFunc(region, model.Cell.Compare)
		}
	}
	return s
}

var allKinds = model.Kinds()

func pick[T any](s setter, choices ...T) T { return choices[s.IntN(len(choices))] }

func (s setter) text() string {
	var words []string
	for range s.IntN(4) {
		words = append(words, pick(s, "Fog", "a<b>c", "é€😀", `"quoted"`, "it's", `back\slash`, "100%", "123456", "NaN", "a&b", "//"))
	}
	return strings.Join(words, " ")
}

func (s setter) puzzle(kinds []model.Kind) *model.Puzzle {
	p := &model.Puzzle{Title: s.text(), Author: s.text(), Success: s.text(), Grid: s.Grid}
	seen := map[string]bool{}
	for _, kind := range kinds {
		c := s.clue(kind)
		place := model.Clue{Kind: kind, Cells: c.Cells, Groups: c.Groups, Bulb: c.Bulb}.Key()
		if !seen[place] {
			seen[place], p.Clues = true, append(p.Clues, c)
		}
	}
	if s.IntN(3) == 0 {
		for range s.Cells() {
			p.Stored = append(p.Stored, strconv.Itoa(s.digit()))
		}
	}
	if s.IntN(4) == 0 {
		p.Fog = &model.Fog{Lit: inOrder(s.path(1 + s.IntN(3)))[s.IntN(2):]}
		for range s.IntN(3) {
			p.Fog.Triggers = append(p.Fog.Triggers, model.FogTrigger{Solved: inOrder(s.path(2)), Lights: inOrder(s.path(3))})
		}
	}
	return p
}

func inOrder(cells []model.Cell) []model.Cell {
	return slices.SortedFunc(slices.Values(cells), model.Cell.Compare)
}

func (s setter) digit() int { return s.Low + s.IntN(s.High-s.Low+1) }

func (s setter) digits(count int) []int {
	var digits []int
	for _, i := range s.Perm(s.High - s.Low + 1)[:count] {
		digits = append(digits, s.Low+i)
	}
	return digits
}

func (s setter) sets() [][]int {
	digits := s.digits(s.High - s.Low + 1)
	return [][]int{digits[:1], digits[1:]}
}

// block is a rectangle of cells in reading order.
func (s setter) block(rows, columns int) []model.Cell {
	top, left := s.IntN(s.Rows-rows+1), s.IntN(s.Columns-columns+1)
	cells := model.Grid{Rows: rows, Columns: columns}.Cells()
	for i, c := range cells {
		cells[i] = model.Cell{Row: top + c.Row, Column: left + c.Column}
	}
	return cells
}

func (s setter) path(length int) []model.Cell {
	for {
		cells := s.block(1, 1)
		for range 4 * length {
			next := cells[len(cells)-1].Step(pick(s, model.North, model.East, model.South, model.West), 1)
			if len(cells) < length && s.Contains(next) && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
		if len(cells) == length {
			return cells
		}
	}
}

func (s setter) clue(kind model.Kind) model.Clue {
	c := model.Clue{Kind: kind}
	switch kind.Shape() {
	case model.ShapeCell:
		c.Cells = s.path(1)
	case model.ShapeEdge:
		c.Cells = s.path(2)
	case model.ShapeCage:
		c.Cells = s.path(2 + s.IntN(3))
	case model.ShapeLine:
		if c.Cells = s.path(3 + s.IntN(3)); s.IntN(6) == 0 {
			square := s.block(2, 2)
			c.Cells = []model.Cell{square[0], square[1], square[3], square[2], square[0]}
		}
	case model.ShapeOutside:
		c.Heading = pick(s, model.North, model.East, model.South, model.West)
		if kind == model.LittleKiller || kind == model.XSum && s.IntN(4) == 0 {
			c.Heading = pick(s, model.NorthEast, model.SouthEast, model.SouthWest, model.NorthWest)
		}
		for c.At = s.block(1, 1)[0]; s.Contains(c.At); {
			c.At = c.At.Step(c.Heading, -1)
		}
		c.Cells = s.Ray(c.At, c.Heading)
	case model.ShapeGlobal:
	}
	if kind.Numbered() {
		c.Value = 1 + s.IntN(4)
	}
	s.detail(&c)
	return c
}

// detail fills in what a kind has besides the cells of its shape.
func (s setter) detail(c *model.Clue) {
	switch c.Kind {
	case model.Given:
		c.Value = s.digit()
	case model.Candidates:
		c.Digits = s.digits(2)
	case model.Compass:
		c.Heading = pick(s, model.AnyHeading, model.North, model.SouthWest)
	case model.XV, model.NegativeXV:
		c.Value = pick(s, 5, 10, 10, 15)
	case model.NegativeDifference, model.NegativeRatio:
		c.Strict = s.IntN(3) == 0
	case model.Killer:
		if c.Value = s.IntN(20); s.IntN(4) == 0 {
			c.Value, c.Blank = 0, true
		}
	case model.Sandwich:
		c.Value--
	case model.LookAndSay:
		c.Digits = []int{s.IntN(3), s.digit()}
	case model.Quadruple:
		c.Cells, c.Digits = s.block(2, 2), s.digits(1+s.IntN(4))
	case model.MagicSquare:
		c.Cells = s.block(3, 3)
	case model.Ternary:
		c.Cells = s.block(1, 2)
	case model.Clone, model.EqualSums, model.DifferentSums, model.RisingSums:
		c.Cells, c.Groups = nil, [][]model.Cell{s.block(1, 2), s.block(1, 2)}
	case model.Coordinates:
		c.Cells = pick(s, s.block(1, 3), s.block(3, 1), s.path(3))
	case model.AverageArrow:
		cells := s.path(4)
		c.Bulb, c.At, c.Cells = cells[:1], cells[0], cells[1:]
	case model.Arrow, model.ProductArrow:
		cells, pill := s.path(5), 1+s.IntN(2)
		c.Bulb, c.At, c.Cells = cells[:pill], cells[pill-1], cells[pill:]
	case model.TotalsCage, model.OutsideDigits, model.NextToNine:
		c.Digits = s.digits(2)
	case model.Pairs:
		c.Sets = [][]int{s.digits(2), s.digits(2)}
	case model.BannedPairs:
		c.Digits, c.Sets = []int{s.IntN(2), 2}, [][]int{s.digits(2)}
	case model.DigitSets:
		c.Sets = s.sets()
	case model.GlobalEntropy:
		if s.IntN(2) == 0 {
			c.Sets = s.sets()
		}
	}
}
