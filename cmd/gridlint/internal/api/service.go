// Package api answers the requests of the page and of bots. It knows no
// transport: package web carries it over HTTP, and package worker within a browser.
package api

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// Service answers requests. It is safe for concurrent use.
type Service struct {
	// Resolver fetches short links. With none, they are unreadable.
	Resolver formats.Resolver
	// Check is where each request's options start from. Its Timeout must be set.
	Check validate.Options
	// Verdict is validate.Check, except in tests that need a check of a chosen length.
	Verdict func(context.Context, *model.Puzzle, validate.Options) validate.Report
}

// New makes a Service.
func New(resolver formats.Resolver, check validate.Options) *Service {
	return &Service{resolver, check, validate.Check}
}

// Send hands on an answer, or the next line of one that is a stream.
type Send func(contentType string, data []byte)

func sendJSON[T any](send Send, value T) { send("application/json", report.JSON(value)) }

// endpoint answers a request's body.
type endpoint func(s *Service, ctx context.Context, body []byte, send Send) error

var endpoints = map[string]endpoint{
	"scan":       (*Service).scan,
	"text":       (*Service).text,
	"check":      parsed((*Service).check),
	"convert":    parsed((*Service).convert),
	"picture":    parsed((*Service).picture),
	"marks":      parsed((*Service).marks),
	"steps":      parsed((*Service).steps),
	"fix":        parsed((*Service).fix),
	"draft":      parsed((*Service).draft),
	"candidates": parsed((*Service).candidates),
	"suggest":    parsed((*Service).suggest),
	"thin":       parsed((*Service).thin),
	"inspect":    parsed((*Service).inspect),
}

// constants are the requests that have no body, and always the same answer.
var constants = map[string]func(Send) error{"examples": examples, "names": names}

// Names lists the requests.
func Names() []string {
	return slices.Concat(slices.Sorted(maps.Keys(endpoints)), slices.Sorted(maps.Keys(constants)))
}

// IsConstant reports whether a request has no body, and always the same answer.
func IsConstant(name string) bool { return constants[name] != nil }

// ErrUnknown is the refusal of a name that is not among Names.
var ErrUnknown = Refusal{statusNotFound, "The API has " + strings.Join(Names(), ", ") + "."}

// Answer answers one request. If it fails after it has sent a part of a
// stream, the error belongs on that stream's last line.
func (s *Service) Answer(ctx context.Context, name string, body []byte, send Send) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = input.Panic(cause)
		}
	}()
	if IsConstant(name) {
		return constants[name](send)
	}
	answer, known := endpoints[name]
	if !known {
		return ErrUnknown
	}
	return answer(s, ctx, body, send)
}
