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
	// Unread, Assumed and Notices are what the first decoding could not settle. They keep the verdict honest.
	Assumed []model.Unread `json:"assumed,omitempty"`
	Unread  []model.Unread `json:"unread,omitempty"`
	Notices []model.Notice `json:"notices,omitempty"`
	// Drawing is a digest of the figures that show the clues, if an editor can change those.
	Drawing string `json:"drawing,omitempty"`
	// Owners gives each of those figures the index of its clue.
	Owners []int `json:"owners,omitempty"`
	// Explanation makes a release that does not know it leave the whole extension unread.
	Explanation *Explanation `json:"explanation,omitempty"`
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

// KeepUndecoded adds the keys that were not understood or are in doubt, but for those
// that the document still has, and the malformed clues. It describes what is not shown.
func (e *Extension) KeepUndecoded(p *model.Puzzle, kept func(key string) bool) (lost []string) {
	for _, u := range p.Unread {
		if u.Kind == model.PartKey && !kept(u.Text) {
			e.Version, e.Unread = version, append(e.Unread, u)
			lost = append(lost, "not understood, and so not shown: "+u.Text)
		}
	}
	for _, u := range p.Assumed {
		if u.Kind == model.PartKey && !kept(u.Text) {
			e.Version, e.Assumed = version, append(e.Assumed, u)
		}
	}
	for _, n := range p.Notices {
		if n.Code == model.MalformedClue {
			e.Version, e.Notices = version, append(e.Notices, n)
			lost = append(lost, "malformed, and so not shown: "+n.Message)
		}
	}
	return lost
}

// Restore gives a puzzle the extension's clues, and what was never understood.
func (e Extension) Restore(p *model.Puzzle) {
	p.Clues, p.Unread, p.Notices = append(p.Clues, e.Clues...), append(p.Unread, e.Unread...), append(p.Notices, e.Notices...)
	p.Assumed = append(p.Assumed, e.Assumed...)
}

// Ignored is the notice for an extension whose clues cannot be trusted.
func Ignored(why error) model.Notice {
	return model.Notice{Code: model.StaleClues, Message: fmt.Sprintf("The clues that gridlint stored in this link were ignored: %.100s.", why)}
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
