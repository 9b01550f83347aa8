package api

import (
	"cmp"
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/convert"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// Event is one line of the answer to inspect. They come in the order of these fields.
type Event struct {
	Puzzle    *outline       `json:"puzzle,omitempty"`
	Progress  *float64       `json:"progress,omitempty"`
	Report    *report.Record `json:"report,omitempty"`
	Solutions []drawing      `json:"solutions,omitempty"`
	Links     []Link         `json:"links,omitempty"`
	Error     string         `json:"error,omitempty"`
}

func (send Send) event(e Event) { send("application/x-ndjson", report.JSON(e)) }

// outline is what is known of a puzzle before it is checked.
type outline struct {
	Format   string       `json:"format,omitempty"`
	Title    string       `json:"title,omitempty"`
	Author   string       `json:"author,omitempty"`
	Rows     int          `json:"rows"`
	Columns  int          `json:"columns"`
	Rules    string       `json:"rules,omitempty"`
	Script   string       `json:"script,omitempty"`
	Givens   []model.Cell `json:"givens,omitempty"`
	Picture  drawing      `json:"picture"`
	Revealed *drawing     `json:"revealed,omitempty"`
	// LookedUp is for the next request about the same puzzle.
	LookedUp map[string]string `json:"looked_up,omitempty"`
}

type drawing struct {
	SVG string `json:"svg"`
	// View is the left, top, width and height of the picture, in cells.
	View    [4]float64 `json:"view"`
	Notes   []string   `json:"notes,omitempty"`
	Caption string     `json:"caption,omitempty"`
	Digits  [][]int    `json:"digits,omitempty"`
}

type inspectRequest struct {
	request
	NoSolution      bool `json:"no_solution"`
	ReplaceSolution bool `json:"replace_solution"`
	WriteRules      bool `json:"write_rules"`
}

const progressInterval = 200 * time.Millisecond

// inspect sends all that the page shows, each part as soon as it is known.
func (s *Service) inspect(ctx context.Context, q inspectRequest, send Send) error {
	if q.LookedUp == nil {
		q.LookedUp = map[string]string{}
	}
	p, record, err := s.decode(ctx, q.request)
	if err != nil {
		return err
	}
	if p == nil {
		// The puzzle stays in sight while its script has an error.
		if record.ScriptError != nil {
			q.Script, q.NoScript = "", true
			if p, _ = s.puzzle(ctx, q.request); p != nil {
				send.event(Event{Puzzle: outlineOf(p, q.request)})
			}
		}
		send.event(Event{Report: &record})
		return nil
	}
	send.event(Event{Puzzle: outlineOf(p, q.request)})
	record.Report, record.Readings = s.checkAloud(ctx, send, p, s.options(q.request)), p.Readings
	switch err := context.Cause(ctx); {
	case err != nil:
		send.event(Event{Error: err.Error()})
	case q.NoSpoilers:
		send.event(Event{Report: &record})
	default:
		send.event(Event{Report: &record, Solutions: solutions(ctx, p, record.Report)})
		o := convert.Options{NoSolution: q.NoSolution, ReplaceSolution: q.ReplaceSolution, WriteRules: q.WriteRules}
		send.event(Event{Links: links(ctx, p, record.Report, o)})
	}
	return nil
}

// checkAloud sends the progress of a long check.
func (s *Service) checkAloud(ctx context.Context, send Send, p *model.Puzzle, o validate.Options) validate.Report {
	var covered atomic.Uint64
	o.Progress = func(share float64) { covered.Store(math.Float64bits(share)) }
	var speaker sync.WaitGroup
	defer speaker.Wait()
	done := make(chan struct{})
	defer close(done)
	speaker.Go(func() {
		for tick := time.Tick(progressInterval); ; {
			select {
			case <-tick:
				send.event(Event{Progress: new(math.Float64frombits(covered.Load()))})
			case <-done:
				return
			}
		}
	})
	return s.Verdict(ctx, p, o)
}

func draw(p *model.Puzzle, o picture.Options) drawing {
	scene := picture.Compose(p, o)
	corner, width, height := scene.View()
	return drawing{SVG: string(scene.SVG()), View: [4]float64{corner.X, corner.Y, width, height}, Notes: scene.Notes(false)}
}

func outlineOf(p *model.Puzzle, q request) *outline {
	o := &outline{
		Format: p.Source.Format, Title: p.Title, Author: p.Author, Rows: p.Rows, Columns: p.Columns,
		Rules: cmp.Or(p.SuppliedRules, p.Rules), Picture: draw(p, picture.Options{}),
	}
	if script := p.OwnScript(); script != nil {
		o.Script = script.Source
	}
	if q.NoSpoilers {
		return o
	}
	o.LookedUp = q.LookedUp
	for _, clue := range p.Clues {
		if clue.Kind == model.Given {
			o.Givens = append(o.Givens, clue.Cells...)
		}
	}
	if p.Fog != nil {
		o.Revealed = new(draw(p, picture.Options{Reveal: true}))
	}
	return o
}

func solutions(ctx context.Context, p *model.Puzzle, r validate.Report) []drawing {
	var drawings []drawing
	for _, answer := range picture.Answers(ctx, p, r) {
		d := draw(p, picture.Options{Solution: &answer.Solution})
		d.Caption, d.Digits = answer.Caption, answer.Digits
		drawings = append(drawings, d)
	}
	return drawings
}
