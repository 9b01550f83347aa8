package api

import (
	"bytes"
	"context"
	"io"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
)

// Listing is the answer to scan.
type Listing struct {
	Puzzles []Listed `json:"puzzles"`
	More    bool     `json:"more,omitzero"`
}

// Listed has either the puzzle's text, or the report on why it cannot be had.
type Listed struct {
	Line   int            `json:"line"`
	Input  string         `json:"input,omitempty"`
	Report *report.Record `json:"report,omitempty"`
}

func (s *Service) scan(ctx context.Context, body []byte, send Send) error {
	ctx, cancel := context.WithTimeoutCause(ctx, s.Check.Timeout+spareTime, ErrTooSlow)
	defer cancel()
	var found Listing
	size := 0
	for item := range input.Text(source, &untilDone{ctx, bytes.NewReader(body)}) {
		size += len(item.Input)
		if found.More = len(found.Puzzles) == MaxListed || size > MaxBody; found.More {
			break
		}
		entry := Listed{Line: item.Line, Input: item.Input}
		if item.Err != nil {
			entry.Report = &report.Record{Place: item.Place, Report: input.Failure(item.Err)}
		}
		found.Puzzles = append(found.Puzzles, entry)
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	if len(found.Puzzles) == 0 {
		return ErrTooLarge
	}
	sendJSON(send, found)
	return nil
}

// untilDone reads until a context ends. It gives little at a time, since a few
// compressed bytes can stand for a great deal of text.
type untilDone struct {
	ctx context.Context
	io.Reader
}

func (u *untilDone) Read(p []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.Reader.Read(p[:min(len(p), 512)])
}
