package api

import (
	"context"
	"errors"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/solve/steps"
	"github.com/gridlint/gridlint/validate"
)

// The requests that help while a puzzle is being set. Each answers with a brief
// report and its own keys, so a client can see whether all the rules were read.

var errSpoils = badRequest("no_spoilers does not apply to this request, whose answer gives digits away.")

// aided gives the verdict, and then lets aid add to the record, within one time limit.
func (s *Service) aided(ctx context.Context, q request, send Send, aid func(context.Context, *model.Puzzle, *report.Record) error) error {
	if q.NoSpoilers {
		return errSpoils
	}
	p, record, err := s.decode(ctx, q)
	if err != nil {
		return err
	}
	if p != nil {
		o := s.options(q)
		timed, cancel := context.WithTimeout(ctx, o.Timeout)
		defer cancel()
		// The verdict leaves the aid at least half of the time.
		o.Brief, o.Timeout = true, max(o.Timeout/2, 1)
		if record.Report = s.Verdict(timed, p, o); record.Status != validate.StatusUnreadable {
			err = aid(timed, p, &record)
		}
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, context.DeadlineExceeded):
		return Refusal{statusTimeout, "Time ran out; allow longer with --timeout."}
	case err != nil:
		return Refusal{statusUnprocessable, err.Error()}
	}
	sendJSON(send, record)
	return nil
}

type stepsRequest struct {
	request
	Next   bool `json:"next"`
	Reveal bool `json:"reveal"`
}

func (s *Service) steps(ctx context.Context, q stepsRequest, send Send) error {
	return s.aided(ctx, q.request, send, func(ctx context.Context, p *model.Puzzle, r *report.Record) error {
		if q.Next {
			// A hint must not give the solution away.
			r.Report = validate.Report{Status: r.Status, Summary: r.Summary, Solutions: r.Solutions, Unread: r.Unread, Findings: []validate.Finding{}}
		}
		path, err := steps.Solve(ctx, p, steps.Options{Next: q.Next, Reveal: q.Reveal})
		r.Path = &path
		return err
	})
}

func (s *Service) candidates(ctx context.Context, q request, send Send) error {
	return s.aided(ctx, q, send, func(ctx context.Context, p *model.Puzzle, r *report.Record) error {
		t, err := solve.Tally(ctx, p, solve.Options{Jobs: s.Check.Jobs})
		r.Candidates, r.CandidateCounts, r.CandidateCap = t.Digits, t.Counts, t.Cap
		return err
	})
}

func (s *Service) suggest(ctx context.Context, q request, send Send) error {
	return s.aided(ctx, q, send, func(ctx context.Context, p *model.Puzzle, r *report.Record) error {
		advice := validate.Suggest(ctx, p, s.options(q))
		r.Outlook, r.Suggestions = advice.Summary, advice.Suggestions
		return nil
	})
}

func (s *Service) thin(ctx context.Context, q request, send Send) error {
	return s.aided(ctx, q, send, func(ctx context.Context, p *model.Puzzle, r *report.Record) error {
		r.Thinning = new(validate.Thin(ctx, p, s.options(q)))
		return nil
	})
}
