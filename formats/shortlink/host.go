package shortlink

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// mostFailures is how many requests in a row may fail before a host is given a
// rest. Without one, an outage would cost every link of a batch its full time.
const mostFailures = 2 * mostTries

// host paces the requests to one service.
type host struct {
	name    string
	rest    time.Duration
	limiter *rate.Limiter

	mu       sync.Mutex
	failures int
	// last is the outage that stands for the host until resumes.
	last    outage
	resumes time.Time
}

func (r *Resolver) host(name string) *host {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.hosts[name] == nil {
		r.hosts[name] = &host{name: name, rest: r.pace.rest, limiter: rate.NewLimiter(rate.Every(r.pace.spacing), 1)}
	}
	return r.hosts[name]
}

// admit waits for the next turn to ask.
func (h *host) admit(ctx context.Context) error {
	h.mu.Lock()
	resting := h.last
	resting.wait = time.Until(h.resumes)
	h.mu.Unlock()
	if resting.wait > 0 {
		return &resting
	}
	if h.limiter.Wait(ctx) != nil {
		return &outage{host: h.name, cause: "could not be asked in time"}
	}
	return nil
}

// note records how a request went.
func (h *host) note(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	down, failed := errors.AsType[*outage](err)
	if !failed {
		h.failures = 0
		return
	}
	wait := down.wait
	if h.failures++; h.failures >= mostFailures {
		wait = max(wait, h.rest)
	}
	h.last, h.resumes = *down, time.Now().Add(min(wait, longestRest))
}

// longestRest keeps one wild Retry-After from silencing a server for good.
const longestRest = time.Hour
