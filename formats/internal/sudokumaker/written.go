package sudokumaker

import (
	"encoding/json"

	"github.com/gridlint/gridlint/model"
)

// written is a constraint of any type on its way out.
type written struct {
	Type     int    `json:"type"`
	Name     string `json:"name,omitempty"`
	Disabled bool   `json:"disabled,omitzero"`
	Ignored  bool   `json:"solverIgnored,omitzero"`

	Regions []int      `json:"regions,omitzero"`
	Cells   []int      `json:"cells,omitzero"`
	Clues   []clueItem `json:"clues,omitzero"`
	Cages   []cage     `json:"cages,omitzero"`
	Bulbs   []bulb     `json:"bulbsWithArrows,omitzero"`
	// Lines are lists of cells, or for cosmetic lines of points.
	Lines        []json.RawMessage `json:"lines,omitzero"`
	Thermometers []json.RawMessage `json:"thermometers,omitzero"`
	// Groups are digit masks, or for clones lists of cells.
	Groups json.RawMessage `json:"groups,omitempty"`

	Negative           []int `json:"negative,omitzero"`
	LiftsRatios        *bool `json:"overrideNegativeRatios,omitempty"`
	LiftsDifferences   *bool `json:"overrideNegativeDifferences,omitempty"`
	Slow               *bool `json:"slow,omitempty"`
	SingleRegionTotals *bool `json:"singleRegionTotals,omitempty"`
	MinDifference      *int  `json:"minDifference,omitempty"`

	Params  []json.RawMessage `json:"params,omitzero"`
	Symbols []json.RawMessage `json:"symbols,omitzero"`

	Patterns []int      `json:"patterns,omitzero"`
	Triggers []labelled `json:"triggers,omitzero"`
	Effects  []labelled `json:"effects,omitzero"`

	Style json.RawMessage `json:"style,omitempty"`

	storey int
	// taken holds the cells of the lines so far, and says of each whether it is a bulb.
	taken map[model.Cell]bool
	// places finds a bulb or a symbol's params by its JSON.
	places map[string]int
	// owners gives each item of a twin the index of its clue in the extension.
	owners []int
}

// clueItem is a clue on an edge, on a corner or outside the grid.
type clueItem struct {
	Value     *int  `json:"value,omitempty"`
	Edge      *int  `json:"edge,omitempty"`
	Corner    *int  `json:"corner,omitempty"`
	Digits    []int `json:"digits,omitzero"`
	OuterCell *int  `json:"outerCell,omitempty"`
	Diagonal  int   `json:"diagonal,omitzero"`
}

type cage struct {
	Cells []int `json:"cells"`
	// Value is a number in a killer cage, and otherwise a string.
	Value json.RawMessage `json:"value"`
}

type bulb struct {
	Cells  []int   `json:"bulbCells"`
	Arrows [][]int `json:"arrows"`
}

// place is the index of an item that several share. The first to ask gets count.
func (w *written) place(key string, count int) int {
	if w.places == nil {
		w.places = map[string]int{}
	}
	if _, known := w.places[key]; !known {
		w.places[key] = count
	}
	return w.places[key]
}
