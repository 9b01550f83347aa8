package formats

import (
	"context"

	"github.com/gridlint/gridlint/formats/internal/draft"
	"github.com/gridlint/gridlint/model"
)

// Draft is a rule script to start from: each unread sentence, and each unread group
// of marks with its loop written and the built-in rules that the stored solution
// keeps on it. It follows the puzzle's own script, if it has one. All that it adds
// is comment, so it changes no verdict until it is edited. If ctx ends, no more rules are tried.
func Draft(ctx context.Context, p *model.Puzzle) string {
	return draft.Write(ctx, p, Marks(p))
}

// Marks lists all the marks that a script for a decoded puzzle can ask for.
func Marks(p *model.Puzzle) []model.Mark {
	if p.OwnScript() == nil {
		p = readable(p)
		p.Scripts = []model.Script{{Source: "pass"}}
		if read(p) != nil {
			return nil
		}
	}
	return p.OwnScript().Marks
}
