package web

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/convert"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// event is one line of the answer to inspect. They come in the order of these fields.
type event struct {
	Puzzle    *outline       `json:"puzzle,omitempty"`
	Progress  *float64       `json:"progress,omitempty"`
	Report    *report.Record `json:"report,omitempty"`
	Solutions []drawing      `json:"solutions,omitempty"`
	Links     []link         `json:"links,omitempty"`
	Error     string         `json:"error,omitempty"`
}

// outline is what is known of a puzzle before it is checked.
type outline struct {
	Format   string   `json:"format,omitempty"`
	Title    string   `json:"title,omitempty"`
	Author   string   `json:"author,omitempty"`
	Rows     int      `json:"rows"`
	Columns  int      `json:"columns"`
	Rules    string   `json:"rules,omitempty"`
	Picture  drawing  `json:"picture"`
	Revealed *drawing `json:"revealed,omitempty"`
}

type drawing struct {
	SVG string `json:"svg"`
	// View is the left, top, width and height of the picture, in cells.
	View    [4]float64 `json:"view"`
	Notes   []string   `json:"notes,omitempty"`
	Caption string     `json:"caption,omitempty"`
	Digits  [][]int    `json:"digits,omitempty"`
}

type link struct {
	To      formats.Format `json:"to"`
	Output  string         `json:"output,omitempty"`
	Lost    []string       `json:"lost,omitempty"`
	Warning string         `json:"warning,omitempty"`
}

const progressInterval = 200 * time.Millisecond

// inspect sends all that the page shows, each part as soon as it is known.
func (s *server) inspect(ctx context.Context, w http.ResponseWriter, body []byte) error {
	q, err := parse[request](body)
	if err != nil {
		return err
	}
	p, record, err := s.decode(ctx, q)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	if p == nil {
		sendLine(w, event{Report: &record})
		return nil
	}
	sendLine(w, event{Puzzle: outlineOf(p, q.NoSpoilers)})
	record.Report, record.Readings = s.checkAloud(ctx, w, p, s.options(q)), p.Readings
	switch err := context.Cause(ctx); {
	case err != nil:
		sendLine(w, event{Error: err.Error()})
	case q.NoSpoilers:
		sendLine(w, event{Report: &record})
	default:
		sendLine(w, event{Report: &record, Solutions: solutions(ctx, p, record.Report)})
		sendLine(w, event{Links: links(ctx, p, record.Report)})
	}
	return nil
}

// checkAloud sends the progress of a long check.
func (s *server) checkAloud(ctx context.Context, w http.ResponseWriter, p *model.Puzzle, o validate.Options) validate.Report {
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
				sendLine(w, event{Progress: new(math.Float64frombits(covered.Load()))})
			case <-done:
				return
			}
		}
	})
	return s.verdict(ctx, p, o)
}

func draw(p *model.Puzzle, o picture.Options) drawing {
	scene := picture.Compose(p, o)
	corner, width, height := scene.View()
	return drawing{SVG: string(scene.SVG()), View: [4]float64{corner.X, corner.Y, width, height}, Notes: scene.Notes(false)}
}

func outlineOf(p *model.Puzzle, noSpoilers bool) *outline {
	o := &outline{
		Format: p.Source.Format, Title: p.Title, Author: p.Author, Rows: p.Rows, Columns: p.Columns,
		Rules: cmp.Or(p.SuppliedRules, p.Rules), Picture: draw(p, picture.Options{}),
	}
	if p.Fog != nil && !noSpoilers {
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

// links converts a broken puzzle too, since an app is where it gets mended.
func links(ctx context.Context, p *model.Puzzle, r validate.Report) []link {
	var all []link
	for _, to := range convert.Formats {
		if to == formats.JSON || ctx.Err() != nil {
			continue
		}
		result, err := convert.Puzzle(p, r, to, convert.Options{Force: true})
		l := link{To: to, Output: result.Link, Lost: result.Lost, Warning: strings.Join(result.Notes, "; ")}
		if err != nil {
			l = link{To: to, Warning: err.Error()}
		}
		all = append(all, l)
	}
	return all
}
