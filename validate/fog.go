package validate

import (
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
	"github.com/gridlint/gridlint/validate/internal/lint"
)

// FogPath is the order in which a solve lifts the fog.
type FogPath struct {
	// Solvable is unset if the solve is stuck after the last of Reveals.
	Solvable bool     `json:"solvable"`
	Reveals  []Reveal `json:"reveals"`
}

// Reveal is the digits that are placed since the fog last lifted, and the cells
// that they light. The last may light none.
type Reveal struct {
	Placed []steps.Digit `json:"placed"`
	Lit    []model.Cell  `json:"lit,omitempty"`
}

func fogPath(fog lint.UnderFog) *FogPath {
	if fog.Path == nil {
		return nil
	}
	f := &FogPath{Solvable: fog.Solvable, Reveals: []Reveal{}}
	var next Reveal
	for _, s := range fog.Path.Steps {
		if next.Placed, next.Lit = append(next.Placed, s.Placed...), s.Lit; len(s.Lit) > 0 {
			f.Reveals, next = append(f.Reveals, next), Reveal{}
		}
	}
	if len(next.Placed) > 0 {
		f.Reveals = append(f.Reveals, next)
	}
	return f
}
