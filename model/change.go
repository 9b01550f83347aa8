package model

// Change is what a fix or a suggestion does to a puzzle. It names each part by
// what it says, so that it can travel as JSON and be applied to a fresh decoding.
type Change struct {
	Clues []Swap `json:"clues,omitempty"`
	// Numbers are for marks that only a script gives a meaning.
	Numbers []Renumbering `json:"numbers,omitempty"`
	// Regions, if set, replace the puzzle's.
	Regions [][]Cell `json:"regions,omitempty"`
	// Solution, if set, replaces the stored one.
	Solution [][]int `json:"solution,omitempty"`
}

// Swap puts one clue in place of another. With no Kind in Old it adds New, and
// with none in New it removes Old.
type Swap struct {
	Old Clue `json:"old,omitzero"`
	New Clue `json:"new,omitzero"`
}

// Renumbering changes the number that a Mark shows. Cells and Figures are the mark's.
type Renumbering struct {
	Cells   []Cell `json:"cells,omitempty"`
	Figures []int  `json:"figures,omitempty"`
	Old     int    `json:"old"`
	New     int    `json:"new"`
}

// IsZero reports whether the change changes nothing.
func (c Change) IsZero() bool {
	return len(c.Clues)+len(c.Numbers)+len(c.Regions)+len(c.Solution) == 0
}
