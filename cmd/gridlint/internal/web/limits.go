package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
)

// The server's limits, which docs/web.md states.
const (
	maxBody = 4 << 20
	// maxParts bounds a puzzle's clues and figures, and with them the memory that its answer takes.
	maxParts = 10_000
	// maxWorking is how many requests are worked on at once.
	maxWorking = 3
	// maxHeld bounds the bodies of all requests, waiting ones included.
	// Each counts as at least leastHeld, which bounds their number too.
	maxHeld, leastHeld = 32 << 20, 256 << 10
	// maxWait is how long a request waits for its turn.
	maxWait = 10 * time.Second
	// transferTime is how long a client has to send a request, or to take a part of the answer.
	transferTime = 10 * time.Second
	// spareTime is what a request has beyond its check's time limit, for short links and pictures.
	spareTime = time.Minute
)

var (
	errBusy         = refusal{http.StatusServiceUnavailable, "gridlint is busy with other puzzles. Try again in a moment."}
	errShuttingDown = refusal{http.StatusServiceUnavailable, "gridlint is shutting down."}
	errTooLarge     = refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("That is more than the limit of %d MiB. The command “gridlint check” takes files of any size.", maxBody>>20)}
	errTooHeavy     = refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("The puzzle has more than %d clues and shapes. The command “gridlint check” takes more.", maxParts)}
	errTooSlow      = refusal{http.StatusRequestTimeout, "The request took too long."}
)

// gate admits requests in the order of their coming, a few at a time.
type gate struct {
	held, working  *semaphore.Weighted
	wait, transfer time.Duration
}

func newGate(working int64, wait time.Duration) *gate {
	return &gate{semaphore.NewWeighted(maxHeld), semaphore.NewWeighted(working), wait, transferTime}
}

// endpoint answers a request's body. It returns an error only if it has written nothing.
type endpoint func(ctx context.Context, w http.ResponseWriter, body []byte) error

func (s *server) limited(answer endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			// On a stream that has begun, this is its last line, where an error is expected.
			if cause := recover(); cause != nil {
				refuse(w, input.Panic(cause))
			}
		}()
		if err := s.admit(w, r, answer); err != nil {
			refuse(w, err)
		}
	})
}

func (s *server) admit(w http.ResponseWriter, r *http.Request, answer endpoint) error {
	// Only a connection that is already closed refuses a deadline.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(s.gate.transfer))
	weight := max(r.ContentLength, leastHeld)
	switch {
	case r.ContentLength > maxBody:
		return errTooLarge
	case r.ContentLength < 0:
		weight = maxBody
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
	ctx, cancel := context.WithTimeoutCause(r.Context(), s.Check.Timeout+spareTime, errTooSlow)
	defer cancel()
	return answer(ctx, w, body)
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return nil, errTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, errTooSlow
	case err != nil:
		return nil, refusal{http.StatusBadRequest, "The request was cut short."}
	}
	// A deadline that passed later would end the request's context.
	return body, http.NewResponseController(w).SetReadDeadline(time.Time{})
}
