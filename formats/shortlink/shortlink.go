// Package shortlink looks up the puzzles behind SudokuPad, f-puzzles and
// TinyURL short links. It asks only those services, and only with GET: no
// puzzle is ever uploaded.
package shortlink

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gridlint/gridlint/formats"
)

// Options adjusts a Resolver. The zero value is ready to use.
type Options struct {
	// CacheDir is a folder in which to keep answers. If it is empty, none are kept.
	CacheDir string
	// UserAgent tells the services who is asking. It defaults to "gridlint".
	UserAgent string
	// Transport makes the requests. It defaults to http.DefaultTransport.
	Transport http.RoundTripper
}

// Resolver is a [formats.Resolver] that uses the network. It is safe for
// concurrent use, and should be shared, since it paces its requests.
type Resolver struct {
	agent     string
	transport http.RoundTripper
	cache     *cache
	pace      pace

	mu    sync.Mutex
	hosts map[string]*host
}

// pace is how long a Resolver waits, and for what.
type pace struct {
	// lookup bounds Resolve, and request each request that it makes.
	lookup, request time.Duration
	// spacing parts the requests to a host, and backoff the first two tries.
	spacing, backoff time.Duration
	// rest is how long a host that keeps failing is left alone.
	rest time.Duration
}

// New makes a Resolver.
func New(o Options) *Resolver {
	if o.Transport == nil {
		o.Transport = http.DefaultTransport
	}
	return &Resolver{
		agent: cmp.Or(o.UserAgent, "gridlint"), transport: o.Transport, cache: &cache{dir: o.CacheDir}, hosts: map[string]*host{},
		pace: pace{
			lookup: 30 * time.Second, request: 10 * time.Second,
			spacing: 200 * time.Millisecond, backoff: 500 * time.Millisecond, rest: time.Minute,
		},
	}
}

// mostHops bounds a chain of short links, and the redirects of one request.
const mostHops = 5

// Resolve returns the full link or the payload that a short link stands for.
// An error is a [*formats.Error], or that of ctx.
func (r *Resolver) Resolve(ctx context.Context, link string) (string, error) {
	timed, cancel := context.WithTimeout(ctx, r.pace.lookup)
	defer cancel()
	_, pick, _ := strings.Cut(link, "#")
	for range mostHops {
		t, short := targetOf(link)
		if !short {
			return picked(link, pick), nil
		}
		if kept, ok := r.cache.get(t); ok {
			link = kept
			continue
		}
		var err error
		if link, err = r.lookUp(timed, t); err != nil {
			return "", cmp.Or(ctx.Err(), err)
		}
		r.cache.put(t, link)
	}
	return "", refused("the short link leads only to other short links")
}

// The codes of this package's errors.
const (
	codeOutage   = "short-link-outage"
	codeNotFound = "short-link-not-found"
	codeRefused  = "short-link-refused"
	codeTooLarge = "too-large"
)

func refused(format string, args ...any) error {
	return &formats.Error{Code: codeRefused, Message: fmt.Sprintf(format, args...)}
}
