package api

import (
	"context"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

type fixRequest struct {
	request
	// Change is that of a fix or a suggestion, as an earlier answer gave it.
	Change model.Change `json:"change"`
}

// Mended is the answer to fix.
type Mended struct {
	Format   formats.Format `json:"format"`
	Output   string         `json:"output"`
	Lost     []string       `json:"lost,omitempty"`
	Reworded bool           `json:"reworded,omitzero"`
}

func (s *Service) fix(ctx context.Context, q fixRequest, send Send) error {
	if q.NoSpoilers {
		return errSpoils
	}
	p, err := s.puzzle(ctx, q.request)
	if err != nil {
		return err
	}
	mended, err := formats.Mend(p, q.Change)
	if err != nil {
		return Refusal{statusUnprocessable, err.Error()}
	}
	sendJSON(send, Mended{mended.Format, mended.Link, mended.Lost, mended.Reworded})
	return nil
}
