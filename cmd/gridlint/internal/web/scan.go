package web

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
)

// maxListed is the most puzzles that a scan lists. It stops sooner once they fill maxBody.
const maxListed = 1000

type listing struct {
	Puzzles []listed `json:"puzzles"`
	More    bool     `json:"more,omitzero"`
}

// listed has either the puzzle's text, or the report on why it cannot be had.
type listed struct {
	Line   int            `json:"line"`
	Input  string         `json:"input,omitempty"`
	Report *report.Record `json:"report,omitempty"`
}

func scan(ctx context.Context, w http.ResponseWriter, body []byte) error {
	var found listing
	size := 0
	for item := range input.Text(source, &untilDone{ctx, bytes.NewReader(body)}) {
		size += len(item.Input)
		if found.More = len(found.Puzzles) == maxListed || size > maxBody; found.More {
			break
		}
		entry := listed{Line: item.Line, Input: item.Input}
		if item.Err != nil {
			entry.Report = &report.Record{Place: item.Place, Report: input.Failure(item.Err)}
		}
		found.Puzzles = append(found.Puzzles, entry)
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	if len(found.Puzzles) == 0 {
		return errTooLarge
	}
	sendJSON(w, http.StatusOK, found)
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
