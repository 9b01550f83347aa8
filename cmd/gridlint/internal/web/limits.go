package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
)

// The server's limits, which docs/web.md states.
const (
	// maxWorking is how many requests are worked on at once.
	maxWorking = 3
	// maxHeld bounds the bodies of all requests, waiting ones included.
	// Each counts as at least leastHeld, which bounds their number too.
	maxHeld, leastHeld = 32 << 20, 256 << 10
	// maxWait is how long a request waits for its turn.
	maxWait = 10 * time.Second
	// transferTime is how long a client has to send a request, or to take a part of the answer.
	transferTime = 10 * time.Second
)

var (
	errBusy         = refusal(http.StatusServiceUnavailable, "gridlint is busy with other puzzles. Try again in a moment.")
	errShuttingDown = refusal(http.StatusServiceUnavailable, "gridlint is shutting down.")
)

// gate admits requests in the order of their coming, a few at a time.
type gate struct {
	held, working  *semaphore.Weighted
	wait, transfer time.Duration
}

func newGate(working int64, wait time.Duration) *gate {
	return &gate{semaphore.NewWeighted(maxHeld), semaphore.NewWeighted(working), wait, transferTime}
}

func (s *server) limited(name string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := s.admit(w, r, name); err != nil {
			refuse(w, err)
		}
	})
}

func (s *server) admit(w http.ResponseWriter, r *http.Request, name string) error {
	// Only a connection that is already closed refuses a deadline.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(s.gate.transfer))
	weight := max(r.ContentLength, leastHeld)
	switch {
	case r.ContentLength > api.MaxBody:
		return api.ErrTooLarge
	case r.ContentLength < 0:
		weight = api.MaxBody
	}
	if !s.gate.held.TryAcquire(weight) {
		return errBusy
	}
	defer s.gate.held.Release(weight)
	// The body is read before waiting, since only then is a client seen to leave.
	body, err := readBody(w, r)
	if err != nil {
		return err
	}

	turn, stopWaiting := context.WithTimeoutCause(r.Context(), s.gate.wait, errBusy)
	defer stopWaiting()
	if s.gate.working.Acquire(turn, 1) != nil {
		return context.Cause(turn)
	}
	defer s.gate.working.Release(1)
	return s.Answer(r.Context(), name, body, sender(w))
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, api.MaxBody))
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return nil, api.ErrTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, api.ErrTooSlow
	case err != nil:
		return nil, refusal(http.StatusBadRequest, "The request was cut short.")
	}
	// A deadline that passed later would end the request's context.
	return body, http.NewResponseController(w).SetReadDeadline(time.Time{})
}
