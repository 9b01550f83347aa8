package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Clue is one use of a rule. The comment on each Kind says which fields it uses.
type Clue struct {
	Kind Kind `json:"kind"`
	// Cells are the cells that the rule is about. A line lists its path, and
	// repeats the first cell at the end if it is a closed loop.
	Cells []Cell `json:"cells,omitempty"`
	// Bulb is an arrow's circle or pill, most significant digit first.
	Bulb []Cell `json:"bulb,omitempty"`
	// Groups are the sets of cells that a rule compares.
	Groups [][]Cell `json:"groups,omitempty"`
	// At is where an outside clue stands, or the bulb cell that an arrow leaves.
	At      Cell    `json:"at,omitzero"`
	Heading Heading `json:"heading,omitempty"`

	Value int `json:"value,omitzero"`
	// Blank is set when a clue that can show a number shows none.
	Blank  bool  `json:"blank,omitzero"`
	Digits []int `json:"digits,omitempty"`
	// Sets are the sets of digits that a rule tells apart, or the pairs that it lists.
	Sets [][]int `json:"sets,omitempty"`
	// Strict keeps a negative dot rule in force under a dot of the other colour.
	Strict bool `json:"strict,omitzero"`
	// Copies lists the kinds that a compass cell copies, from among Markings.
	// With none listed they are white and black dots. All of a puzzle's compass cells list the same.
	Copies []Kind `json:"copies,omitempty"`
	// Bare lets a compass cell end with no marking.
	Bare bool `json:"bare,omitzero"`

	// Called is the setter's own noun for the clue, in the singular, such as "frame sum". It changes no solution.
	Called string `json:"called,omitempty"`

	// Loose drops what the clue demands, while it still counts as a mark for
	// the clues that depend on it. Unlike removing a clue, which can tighten a
	// negative rule or leave a compass cell without a dot, loosening one never
	// takes a solution away.
	Loose bool `json:"loose,omitzero"`

	// Read is set on a clue that was read from the drawing or the text, not declared.
	Read bool `json:"read,omitzero"`
	// Doubtful is set on a clue that was read in the likeliest of several ways.
	Doubtful bool `json:"-"`
	// Marks index the figures of the drawing that show this clue.
	Marks []int `json:"marks,omitempty"`
	// Borrowed is set, with Loose, on a declared clue that is there only for
	// its picture: the rules text gives it another meaning, or it lies in the margin.
	Borrowed bool `json:"borrowed,omitzero"`
	// Shared is set on a clue that was read from the picture of a declared one.
	Shared bool `json:"shared,omitzero"`
}

// Drawn reports whether the drawing, or another clue, already shows the clue.
func (c Clue) Drawn() bool { return len(c.Marks) > 0 || c.Shared }

// Noun is what a message calls the clue: the setter's noun if that is a few
// plain words, and otherwise its kind's.
func (c Clue) Noun() string {
	const longest = 40
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -'/", r)
	}
	if noun := strings.TrimSpace(c.Called); noun != "" && len(noun) <= longest && !strings.ContainsFunc(noun, odd) {
		return noun
	}
	return c.Kind.Noun()
}

// Closed reports whether the clue's path is a loop.
func (c Clue) Closed() bool {
	return len(c.Cells) > 2 && c.Cells[0] == c.Cells[len(c.Cells)-1]
}

// AllCells lists once each cell that the clue names, bulb first.
func (c Clue) AllCells() []Cell {
	return once(slices.Concat(c.Bulb, c.Cells, slices.Concat(c.Groups...)))
}

// String describes the clue in a few words, such as "killer cage 12 at R1C1".
func (c Clue) String() string {
	words := []string{c.Noun()}
	usualDot := c.Kind == Difference && c.Value == 1 || c.Kind == Ratio && c.Value == 2
	if c.Kind.Numbered() && !c.Blank && !usualDot {
		words = append(words, strconv.Itoa(c.Value))
	}
	if c.Kind != TotalsCage && c.Kind != BannedPairs {
		for _, digit := range c.Digits {
			words = append(words, strconv.Itoa(digit))
		}
	}
	if c.Kind == Compass {
		words = append(words, string(c.Heading))
	}
	cells := c.AllCells()
	switch shape := c.Kind.Shape(); {
	case len(cells) == 0:
	case shape == ShapeEdge && len(cells) == 2:
		words = append(words, "between", cells[0].String(), "and", cells[1].String())
	case shape == ShapeLine && len(cells) > 1:
		words = append(words, "from", cells[0].String(), "to", cells[len(cells)-1].String())
	case shape == ShapeOutside:
		words = append(words, "from", cells[0].String(), "going", string(c.Heading))
	default:
		words = append(words, "at", slices.MinFunc(cells, Cell.Compare).String())
	}
	return strings.Join(words, " ")
}

// Key is equal for two clues of one kind that say the same, however they were
// drawn or listed.
func (c Clue) Key() string {
	cells, groups := slices.Clone(c.Cells), slices.Clone(c.Groups)
	listing := rules[c.Kind].order
	switch listing {
	case anyOrder, ranked:
		cells = sorted(once(cells))
		for i, group := range groups {
			groups[i] = sorted(group)
		}
	case eitherWay:
		cells = leastPath(cells, false)
	case eitherWayRound:
		cells = leastPath(cells, c.Closed())
	case paired:
		groups = transposed(groups)
	case asListed:
	}
	if listing != ranked {
		slices.SortFunc(groups, comparePaths)
	}
	sets := make([][]int, len(c.Sets))
	for i, set := range c.Sets {
		sets[i] = slices.Sorted(slices.Values(set))
	}
	slices.SortFunc(sets, slices.Compare)
	var value, heading string
	if c.Kind.Numbered() && !c.Blank {
		value = strconv.Itoa(c.Value)
	}
	if c.Kind == Compass {
		heading = fmt.Sprint(c.Heading, c.Copied(), c.Bare)
	}
	return fmt.Sprint(c.Kind, cells, c.Bulb, groups, value, slices.Sorted(slices.Values(c.Digits)), sets, heading, c.Strict, c.Loose)
}

// leastPath is the first, in reading order, of the ways to walk a path.
func leastPath(path []Cell, loop bool) []Cell {
	back := slices.Clone(path)
	slices.Reverse(back)
	ways := [][]Cell{path, back}
	for i, way := range ways {
		if loop {
			start := slices.Index(way, slices.MinFunc(way, Cell.Compare))
			ways[i] = slices.Concat(way[start:len(way)-1], way[:start+1])
		}
	}
	return slices.MinFunc(ways, comparePaths)
}

// transposed lists the cells that stand at each position of the groups.
func transposed(groups [][]Cell) [][]Cell {
	var places [][]Cell
	for _, group := range groups {
		for i, c := range group {
			if i == len(places) {
				places = append(places, nil)
			}
			places[i] = append(places[i], c)
		}
	}
	for _, place := range places {
		slices.SortFunc(place, Cell.Compare)
	}
	return places
}

func comparePaths(a, b []Cell) int { return slices.CompareFunc(a, b, Cell.Compare) }

func sorted(cells []Cell) []Cell { return slices.SortedFunc(slices.Values(cells), Cell.Compare) }

// once drops every repeat of a cell. A short list with none is returned as it is.
func once(cells []Cell) []Cell {
	const short = 16
	plain := len(cells) > 0 && len(cells) <= short
	for i := 1; plain && i < len(cells); i++ {
		plain = !slices.Contains(cells[:i], cells[i])
	}
	if plain {
		return cells
	}
	seen := make(map[Cell]bool, len(cells))
	var kept []Cell
	for _, c := range cells {
		if !seen[c] {
			seen[c] = true
			kept = append(kept, c)
		}
	}
	return kept
}
