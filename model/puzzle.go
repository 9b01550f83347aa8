// Package model is the neutral form of a variant sudoku: its grid, clues,
// drawing and texts, and the plain definition of each rule.
package model

import "slices"

// Puzzle is a variant sudoku, apart from any app's way of storing it.
// Cells and points count from the top left of the playing area.
type Puzzle struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	// Rules is the rules text that the puzzle carries.
	Rules string `json:"rules,omitempty"`
	// SuppliedRules is the text that was read in place of Rules, if any was.
	SuppliedRules string `json:"-"`
	// Waivers each hold words of sentences that the user vouches are no rules.
	Waivers []string `json:"-"`
	// Success is the message shown to someone who solves it.
	Success string `json:"success,omitempty"`

	Grid
	// Margin is the part of the canvas around the playing area.
	Margin Margin `json:"margin,omitzero"`
	// Clues holds everything that narrows the digits, givens included.
	Clues []Clue `json:"clues,omitempty"`
	// Scripts holds the rules that no clue states.
	Scripts []Script `json:"-"`
	// Drawing holds what the source draws, bottom first within each layer.
	// A clue that is not Drawn is not in it.
	Drawing []Figure `json:"drawing,omitempty"`
	Fog     *Fog     `json:"fog,omitempty"`
	// Pencil holds entries in cells that are no clue.
	Pencil []Pencil `json:"pencil,omitempty"`
	// Stored is the solution that came with the puzzle, as found: a symbol for
	// each cell of the canvas or of the playing area. See StoredDigits.
	Stored []string `json:"stored,omitempty"`
	// StoredAfresh is set when Stored takes the place of the source's solution,
	// and so is to be written again even if it has the same symbols.
	StoredAfresh bool `json:"-"`

	// Unread lists what may be a rule and was not understood.
	Unread []Unread `json:"unread,omitempty"`
	// Assumed lists what could be read in several ways and was read in the
	// likeliest. A unique solution bears the choice out; with any other
	// result these count as unread.
	Assumed []Unread `json:"assumed,omitempty"`
	// Notices lists faults met while decoding and reading.
	Notices []Notice `json:"notices,omitempty"`
	// Readings says how each sentence and mark was understood.
	Readings []Reading `json:"-"`
	// ByConvention is set when there is no rules text and the clues were
	// guessed from the drawing, so that only a unique solution is a verdict.
	ByConvention bool `json:"by_convention,omitzero"`

	Source Source `json:"source,omitzero"`
}

// Margin counts the cells of the canvas on each side of the playing area.
type Margin struct {
	Top    int `json:"top,omitzero"`
	Left   int `json:"left,omitzero"`
	Bottom int `json:"bottom,omitzero"`
	Right  int `json:"right,omitzero"`
}

// Fog hides the grid until digits are placed. It changes no solution.
type Fog struct {
	// Lit lists the cells that are visible at the start.
	Lit []Cell `json:"lit,omitempty"`
	// Triggers, if there are any, replace the rule that a digit lights its 3x3.
	// One with no cells does no more than that.
	Triggers []FogTrigger `json:"triggers,omitempty"`
}

// FogTrigger lights some cells once others are all solved.
type FogTrigger struct {
	Solved []Cell `json:"solved"`
	Lights []Cell `json:"lights"`
}

// Pencil is what a cell shows at the start besides a given digit.
type Pencil struct {
	Cell Cell `json:"cell"`
	// Entry is a digit that was entered but is not given: someone's working.
	Entry  string   `json:"entry,omitempty"`
	Center []string `json:"center,omitempty"`
	Corner []string `json:"corner,omitempty"`
}

// Source is the document that a puzzle was decoded from. Only that format's
// encoder looks inside it, to keep what the model has no place for.
type Source struct {
	Format   string `json:"format,omitempty"`
	Document string `json:"document,omitempty"`
	// Query holds the settings that followed the puzzle in its link.
	Query string `json:"query,omitempty"`
	// LinkLength is the length of the link, or 0 if the puzzle came in none.
	LinkLength int `json:"-"`
}

// WithClues is the same puzzle with other clues. The two share all else.
func (p *Puzzle) WithClues(clues []Clue) *Puzzle {
	other := *p
	other.Clues = clues
	return &other
}

// Has reports whether the puzzle has a clue of one of the kinds.
func (p *Puzzle) Has(kinds ...Kind) bool {
	for i := range p.Clues {
		if slices.Contains(kinds, p.Clues[i].Kind) {
			return true
		}
	}
	return false
}
