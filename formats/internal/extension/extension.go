// Package extension is what gridlint adds to an app's document for the rules
// that the app cannot state, so that they are there when the link comes back.
package extension

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// Name is the name under which a document holds its extension.
const Name = "gridlint"

const version = 1

// Extension is the part of a puzzle that a document has no other place for.
type Extension struct {
	Version int `json:"version"`
	// Grid has no regions, since every app can state those.
	Grid  *model.Grid  `json:"grid,omitempty"`
	Clues []model.Clue `json:"clues,omitempty"`
	// Drawing is a digest of the figures that show the clues, if an editor can change those.
	Drawing string `json:"drawing,omitempty"`
}

// Add adds a clue, which from now on counts as declared.
func (e *Extension) Add(c model.Clue) {
	c.Read, c.Marks = false, nil
	e.Version, e.Clues = version, append(e.Clues, c)
}

// SetGrid records the size and the digits of a grid.
func (e *Extension) SetGrid(g model.Grid) {
	g.Regions = nil
	e.Version, e.Grid = version, &g
}

// Parse reads an extension's JSON.
func Parse(text string) (Extension, error) {
	var e Extension
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&e); err != nil {
		return Extension{}, err
	}
	if e.Version != version {
		return Extension{}, fmt.Errorf("version %d is not known to this release", e.Version)
	}
	for i, c := range e.Clues {
		if c.Kind.Shape() == "" {
			return Extension{}, fmt.Errorf("the rule %.40q is not known to this release", c.Kind)
		}
		e.Clues[i].Read, e.Clues[i].Marks = false, nil
	}
	if e.Grid != nil {
		if err := limits.Grid(*e.Grid); err != nil {
			return Extension{}, err
		}
	}
	return e, nil
}
