package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/convert"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// source is what a report calls its request.
const source = "request"

// request is what every request about a puzzle can say. docs/web.md describes each field.
type request struct {
	Input          string   `json:"input"`
	Rules          string   `json:"rules"`
	NotRules       []string `json:"not_rules"`
	AssumeComplete bool     `json:"assume_complete"`
	NoSpoilers     bool     `json:"no_spoilers"`
	Unneeded       bool     `json:"unneeded"`
	Ignore         []string `json:"ignore"`
	Code           string   `json:"code"`
}

type convertRequest struct {
	request
	To              formats.Format `json:"to"`
	Force           bool           `json:"force"`
	RequireUnique   bool           `json:"require_unique"`
	NoSolution      bool           `json:"no_solution"`
	ReplaceSolution bool           `json:"replace_solution"`
	WriteRules      bool           `json:"write_rules"`
}

type pictureRequest struct {
	request
	To        string       `json:"to"`
	Size      int          `json:"size"`
	Reveal    bool         `json:"reveal"`
	Solution  bool         `json:"solution"`
	Findings  bool         `json:"findings"`
	Highlight []model.Cell `json:"highlight"`
}

// maxPictureSize keeps a PNG's memory to about 50 MB.
const maxPictureSize = 2048

func badRequest(message string) error { return refusal{http.StatusBadRequest, message} }

// parse refuses a field that it does not know: a misspelt no_spoilers would give the solution away.
func parse[T any](body []byte) (T, error) {
	var value T
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		err = fmt.Errorf("%s cannot be a JSON %s", cmp.Or(field, "it"), wrong.Value)
	} else if err == nil && decoder.More() {
		err = errors.New("there is more after the object")
	}
	if err != nil {
		return value, badRequest(fmt.Sprintf(`The body must be a JSON object such as {"input": "LINK"}: %.200s.`, strings.TrimPrefix(err.Error(), "json: ")))
	}
	return value, nil
}

// decode gives no puzzle for an unreadable input: the record then says why.
// The input is only ever text, never the name of a file.
func (s *server) decode(ctx context.Context, q request) (*model.Puzzle, report.Record, error) {
	var first *input.Item
	for item := range input.Text(source, &untilDone{ctx, strings.NewReader(q.Input)}) {
		if first != nil {
			return nil, report.Record{}, cmp.Or(context.Cause(ctx), badRequest("The input holds several puzzles; /api/scan lists them."))
		}
		first = &item
	}
	record := report.Record{Place: first.Place}
	p, err := first.Decode(ctx, formats.Decoder{Rules: strings.TrimSpace(q.Rules), NotRules: q.NotRules, Resolver: s.Resolver})
	if err != nil {
		record.Report = input.Failure(err)
	} else if len(p.Clues)+len(p.Drawing) > maxParts {
		return nil, record, errTooHeavy
	}
	return p, record, context.Cause(ctx)
}

func (s *server) options(q request) validate.Options {
	o := s.Check
	o.AssumeComplete = o.AssumeComplete || q.AssumeComplete
	o.NoSpoilers, o.Unneeded, o.Ignore, o.Code = q.NoSpoilers, q.Unneeded, q.Ignore, strings.TrimSpace(q.Code)
	return o
}

func (s *server) checked(ctx context.Context, q request) (*model.Puzzle, report.Record, error) {
	p, record, err := s.decode(ctx, q)
	if p != nil && err == nil {
		record.Report = s.verdict(ctx, p, s.options(q))
	}
	return p, record, cmp.Or(err, context.Cause(ctx))
}

func (s *server) check(ctx context.Context, w http.ResponseWriter, body []byte) error {
	q, err := parse[request](body)
	if err != nil {
		return err
	}
	_, record, err := s.checked(ctx, q)
	if err == nil {
		sendJSON(w, http.StatusOK, record)
	}
	return err
}

func (s *server) convert(ctx context.Context, w http.ResponseWriter, body []byte) error {
	q, err := parse[convertRequest](body)
	switch {
	case err != nil:
		return err
	case !slices.Contains(convert.Formats, q.To):
		return badRequest(fmt.Sprintf("to must be one of %v.", convert.Formats))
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
	sendJSON(w, http.StatusOK, record)
	return nil
}

func (s *server) picture(ctx context.Context, w http.ResponseWriter, body []byte) error {
	q, err := parse[pictureRequest](body)
	switch {
	case err != nil:
		return err
	case q.To != "svg" && q.To != "png":
		return badRequest("to must be svg or png.")
	case q.Size != 0 && (q.Size < picture.MinSize || q.Size > maxPictureSize):
		return badRequest(fmt.Sprintf("size must be from %d to %d.", picture.MinSize, maxPictureSize))
	case q.NoSpoilers && (q.Solution || q.Reveal):
		return badRequest("no_spoilers cannot go with solution or reveal.")
	}
	scene, err := s.scene(ctx, q)
	if err != nil {
		return err
	}
	if q.To == "svg" {
		w.Header().Set("Content-Type", "image/svg+xml")
		send(w, scene.SVG())
	} else {
		w.Header().Set("Content-Type", "image/png")
		send(w, scene.PNG(q.Size))
	}
	return nil
}

func (s *server) scene(ctx context.Context, q pictureRequest) (*picture.Scene, error) {
	examine := s.decode
	if q.Solution || q.Findings {
		examine = s.checked
	}
	p, record, err := examine(ctx, q.request)
	if err != nil {
		return nil, err
	}
	if p == nil {
		return nil, refusal{http.StatusUnprocessableEntity, record.Summary}
	}
	o := picture.Options{Reveal: q.Reveal, Highlight: q.Highlight}
	if q.Findings {
		o.Highlight = append(o.Highlight, picture.Culprits(record.Report)...)
	}
	if q.Solution {
		answers := picture.Answers(ctx, p, record.Report)
		if len(answers) == 0 {
			return nil, refusal{http.StatusUnprocessableEntity, "There is no solution to draw: " + record.Summary}
		}
		o.Solution = &answers[0].Solution
	}
	return picture.Compose(p, o), nil
}
