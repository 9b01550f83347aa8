package api

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/convert"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

type convertRequest struct {
	request
	To              formats.Format `json:"to"`
	Force           bool           `json:"force"`
	RequireUnique   bool           `json:"require_unique"`
	NoSolution      bool           `json:"no_solution"`
	ReplaceSolution bool           `json:"replace_solution"`
	WriteRules      bool           `json:"write_rules"`
}

func (s *Service) convert(ctx context.Context, q convertRequest, send Send) error {
	switch {
	case !slices.Contains(convert.Formats, q.To):
		return badRequest("to must be one of %v.", convert.Formats)
	case q.NoSpoilers:
		return badRequest("no_spoilers does not apply to a link; no_solution keeps the solution out of it.")
	}
	p, record, err := s.checked(ctx, q.request)
	if err != nil {
		return err
	}
	if p != nil {
		result, err := convert.Puzzle(p, record.Report, q.To, convert.Options{
			Force: q.Force, RequireUnique: q.RequireUnique, NoSolution: q.NoSolution, ReplaceSolution: q.ReplaceSolution, WriteRules: q.WriteRules,
		})
		if record.Output, record.Lost, record.Notes = result.Link, result.Lost, result.Notes; err != nil {
			record.Refused = err.Error()
		}
	}
	sendJSON(send, record)
	return nil
}

// Link is a puzzle as one app takes it.
type Link struct {
	To      formats.Format `json:"to"`
	Output  string         `json:"output,omitempty"`
	Lost    []string       `json:"lost,omitempty"`
	Warning string         `json:"warning,omitempty"`
	// Unmended is set if the puzzle is broken, and so the link's is too.
	Unmended bool `json:"unmended,omitzero"`
}

// links converts a broken puzzle too, since not every fault has a fix to apply.
func links(ctx context.Context, p *model.Puzzle, r validate.Report, o convert.Options) []Link {
	var all []Link
	o.Force, o.ReplaceSolution = true, o.ReplaceSolution && r.Status == validate.StatusOK
	for _, to := range convert.Formats {
		if to == formats.JSON || ctx.Err() != nil {
			continue
		}
		result, err := convert.Puzzle(p, r, to, o)
		l := Link{To: to, Output: result.Link, Lost: result.Lost, Warning: strings.Join(result.Notes, "; "), Unmended: r.Status == validate.StatusBroken}
		if err != nil {
			l = Link{To: to, Warning: err.Error()}
		}
		all = append(all, l)
	}
	return all
}
