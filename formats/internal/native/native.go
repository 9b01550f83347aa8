// Package native reads and writes gridlint's own JSON, which is the model
// inside an envelope that states its version.
package native

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// Name is the format's name in a puzzle's Source.
const Name = "json"

const version = 1

// ErrNewer is wrapped by the error for a file that a later release wrote.
var ErrNewer = errors.New("the file needs a newer gridlint")

type envelope struct {
	Version int           `json:"gridlint"`
	Puzzle  *model.Puzzle `json:"puzzle"`
	// SuppliedRules is kept so that the clues are read from the same text again.
	SuppliedRules string `json:"supplied_rules,omitempty"`
	// Script and Waivers make a release that does not know them refuse the file.
	Script  *model.Script `json:"script,omitempty"`
	Waivers []string      `json:"waivers,omitempty"`
}

// Decode refuses a key that it does not know, since that may be a rule.
func Decode(document string) (*model.Puzzle, error) {
	if stated := gjson.Get(document, "gridlint").Int(); stated > version {
		return nil, fmt.Errorf("%w: it is version %d, and this release reads version %d", ErrNewer, stated, version)
	}
	var e envelope
	decoder := json.NewDecoder(strings.NewReader(document))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&e); err != nil {
		return nil, fmt.Errorf("the gridlint file cannot be read: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if e.Version != version || e.Puzzle == nil {
		return nil, fmt.Errorf(`a gridlint file needs "gridlint": %d and a "puzzle"`, version)
	}
	p := e.Puzzle
	if err := Check(p); err != nil {
		return nil, err
	}
	for _, region := range p.Regions {
		slices.SortFunc(region, model.Cell.Compare)
	}
	(&extension.Explanation{Script: e.Script, Rules: e.SuppliedRules, Waivers: e.Waivers}).Restore(p)
	p.Source = model.Source{Format: Name, Document: document}
	return p, nil
}

// Check refuses a model that contradicts itself. Faults that a setter can
// make, such as a clue outside the grid, pass.
func Check(p *model.Puzzle) error {
	if err := limits.Grid(p.Grid); err != nil {
		return err
	}
	m := p.Margin
	if min(m.Top, m.Left, m.Bottom, m.Right) < 0 || max(m.Top, m.Left, m.Bottom, m.Right) > model.MaxSide {
		return fmt.Errorf("a margin must be 0 to %d cells wide", model.MaxSide)
	}
	if err := limits.Side(max(m.Top+p.Rows+m.Bottom, m.Left+p.Columns+m.Right)); err != nil {
		return err
	}
	for i, c := range p.Clues {
		if c.Kind.Shape() == "" {
			return fmt.Errorf("clue %d is of the kind %.40q, which this release does not know", i+1, c.Kind)
		}
		if slices.ContainsFunc(c.Marks, func(mark int) bool { return mark < 0 || mark >= len(p.Drawing) }) {
			return fmt.Errorf("clue %d has a mark that is not among the %d figures of the drawing", i+1, len(p.Drawing))
		}
	}
	return limits.Puzzle(p)
}

// Encode writes the puzzle on one line.
func Encode(p *model.Puzzle) string {
	e := envelope{Version: version, Puzzle: p, SuppliedRules: p.SuppliedRules}
	if x := extension.ExplanationOf(p); x != nil {
		e.Script, e.Waivers = x.Script, x.Waivers
	}
	return jsonobject.Text(e)
}

// Origin is the source that the puzzle in a file was first decoded from.
func Origin(document string) model.Source {
	source := gjson.Get(document, "puzzle.source")
	return model.Source{Format: source.Get("format").Str, Document: source.Get("document").Str, Query: source.Get("query").Str}
}
