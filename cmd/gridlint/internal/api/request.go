package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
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
	Script         string   `json:"script"`
	NoScript       bool     `json:"no_script"`
	AssumeComplete bool     `json:"assume_complete"`
	Strict         bool     `json:"strict"`
	NoSpoilers     bool     `json:"no_spoilers"`
	Brief          bool     `json:"brief"`
	Unneeded       bool     `json:"unneeded"`
	Ignore         []string `json:"ignore"`
	Code           string   `json:"code"`
	// Timeout is in seconds.
	Timeout float64 `json:"timeout"`
	// LookedUp has what each short link leads to. If it is not nil, decoding adds to it.
	LookedUp map[string]string `json:"looked_up"`
}

func (q request) common() request { return q }

// parsed makes an endpoint of a function that takes a request about a puzzle, and bounds its time.
func parsed[T interface{ common() request }](answer func(*Service, context.Context, T, Send) error) endpoint {
	return func(s *Service, ctx context.Context, body []byte, send Send) error {
		q, err := parse[T](body)
		if err != nil {
			return err
		}
		if seconds := q.common().Timeout; seconds < 0 || seconds > maxTimeout.Seconds() {
			return badRequest("timeout must be from 0 to %g seconds.", maxTimeout.Seconds())
		}
		ctx, cancel := context.WithTimeoutCause(ctx, s.options(q.common()).Timeout+spareTime, ErrTooSlow)
		defer cancel()
		return answer(s, ctx, q, send)
	}
}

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
		return value, badRequest(`The body must be a JSON object such as {"input": "LINK"}: %.200s.`, strings.TrimPrefix(err.Error(), "json: "))
	}
	return value, nil
}

func (s *Service) decoder(q request) formats.Decoder {
	d := formats.Decoder{Rules: strings.TrimSpace(q.Rules), NotRules: q.NotRules, Script: q.Script, ScriptName: scriptName, NoScript: q.NoScript}
	if s.Resolver != nil {
		d.Resolver = lookUps{q.LookedUp, s.Resolver}
	}
	return d
}

// decode gives no puzzle for an unreadable input: the record then says why.
// The input is only ever text, never the name of a file.
func (s *Service) decode(ctx context.Context, q request) (*model.Puzzle, report.Record, error) {
	var first *input.Item
	for item := range input.Text(source, &untilDone{ctx, strings.NewReader(q.Input)}) {
		if first != nil {
			return nil, report.Record{}, cmp.Or(context.Cause(ctx), badRequest("The input holds several puzzles; /api/scan lists them."))
		}
		first = &item
	}
	record := report.Record{Place: first.Place}
	p, err := first.Decode(ctx, s.decoder(q))
	if err != nil {
		record.Report = input.Failure(err)
	} else if len(p.Clues)+len(p.Drawing) > MaxParts {
		return nil, record, errTooHeavy
	}
	return p, record, context.Cause(ctx)
}

// puzzle is decode for a request whose answer is no report, so that an unreadable input is refused.
func (s *Service) puzzle(ctx context.Context, q request) (*model.Puzzle, error) {
	p, record, err := s.decode(ctx, q)
	if p == nil && err == nil {
		err = Refusal{statusUnprocessable, record.Summary}
	}
	return p, err
}

func (s *Service) options(q request) validate.Options {
	o := s.Check
	o.AssumeComplete, o.Strict = o.AssumeComplete || q.AssumeComplete, o.Strict || q.Strict
	o.NoSpoilers, o.Brief, o.Unneeded, o.Ignore, o.Code = q.NoSpoilers, q.Brief, q.Unneeded, q.Ignore, strings.TrimSpace(q.Code)
	o.Timeout = cmp.Or(time.Duration(q.Timeout*float64(time.Second)), o.Timeout)
	return o
}

func (s *Service) checked(ctx context.Context, q request) (*model.Puzzle, report.Record, error) {
	p, record, err := s.decode(ctx, q)
	if p != nil && err == nil {
		record.Report = s.Verdict(ctx, p, s.options(q))
	}
	return p, record, cmp.Or(err, context.Cause(ctx))
}

func (s *Service) check(ctx context.Context, q request, send Send) error {
	_, record, err := s.checked(ctx, q)
	if err == nil {
		sendJSON(send, record)
	}
	return err
}
