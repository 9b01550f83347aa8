package shortlink

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/link"
)

const mostTries = 3

var errNotFound = &formats.Error{
	Code:    codeNotFound,
	Message: "no puzzle has this short link: check it for a typing error, capitals included",
}

var errNoPuzzle = &formats.Error{
	Code:    codeRefused,
	Message: "the service answered the short link with something that is not a puzzle: open it in a browser and give the full link",
}

// outage is a failure that may pass.
type outage struct {
	host, cause string
	// wait is how long the service asked to be left alone.
	wait time.Duration
}

func (o *outage) Error() string {
	return fmt.Sprintf("the short link could not be looked up, since %s %s; that says nothing about the puzzle, so try again later or give its full link",
		o.host, o.cause)
}

// lookUp asks each address in turn, then again those that had an outage. A
// link is missing only when every address has said so.
func (r *Resolver) lookUp(ctx context.Context, t target) (string, error) {
	addresses, backoff := t.addresses, r.pace.backoff
	missing := errNotFound
	for try := 1; ; try++ {
		var again []string
		var first *outage
		for _, address := range addresses {
			answer, err := r.follow(ctx, address)
			if down, ok := errors.AsType[*outage](err); ok {
				if again, backoff = append(again, address), max(backoff, down.wait); first == nil {
					first = down
				}
			} else if errors.Is(err, errNoPuzzle) {
				missing = errNoPuzzle
			} else if !errors.Is(err, errNotFound) {
				return answer, err
			}
		}
		if first == nil {
			return "", missing
		}
		if try == mostTries || !sleep(ctx, backoff) {
			return "", &formats.Error{Code: codeOutage, Message: first.Error()}
		}
		addresses, backoff = again, 2*backoff
	}
}

// sleep does not start a wait that would outlast the time limit.
func sleep(ctx context.Context, wait time.Duration) bool {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
		return false
	}
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}

// follow stops at a redirect to a puzzle's link, which has no need of a visit.
func (r *Resolver) follow(ctx context.Context, address string) (string, error) {
	at, err := url.Parse(address)
	if err != nil || !known(at) {
		return "", errNotFound
	}
	for range mostHops {
		puzzle, location, err := r.ask(ctx, at)
		if location == "" {
			return puzzle, err
		}
		next, err := at.Parse(location)
		if err == nil && known(next) {
			at = next
			continue
		}
		if _, isPuzzle := link.Parse(location); isPuzzle {
			return location, nil
		}
		return "", refused("the short link leads to %.80q, which is not a puzzle on a known site, so it was not followed", location)
	}
	return "", refused("the short link redirects more than %d times", mostHops)
}

// ask makes one request. It gives a puzzle, or where the service redirects to.
func (r *Resolver) ask(ctx context.Context, at *url.URL) (puzzle, location string, err error) {
	h := r.host(at.Host)
	if err := h.admit(ctx); err != nil {
		return "", "", err
	}
	timed, cancel := context.WithTimeout(ctx, r.pace.request)
	defer cancel()
	request := &http.Request{Method: http.MethodGet, URL: at, Header: http.Header{"User-Agent": {r.agent}}}
	if response, failure := r.transport.RoundTrip(request.WithContext(timed)); failure != nil {
		err = unreachable(at.Host, failure)
	} else {
		defer response.Body.Close()
		puzzle, location, err = read(at.Host, response)
	}
	if ctx.Err() == nil {
		h.note(err)
	}
	return puzzle, location, err
}

func read(host string, response *http.Response) (puzzle, location string, err error) {
	status := response.StatusCode
	switch location = response.Header.Get("Location"); {
	case status/100 == 3 && location != "":
		return "", location, nil
	case status == http.StatusNotFound, status == http.StatusGone, status == http.StatusBadRequest:
		return "", "", errNotFound
	case status != http.StatusOK:
		return "", "", &outage{host, fmt.Sprintf("answered %d %s", status, http.StatusText(status)), retryAfter(response.Header.Get("Retry-After"))}
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, limits.MaxBytes+1))
	if err != nil {
		return "", "", unreachable(host, err)
	}
	if len(body) > limits.MaxBytes {
		return "", "", &formats.Error{Code: codeTooLarge, Message: limits.Exceeded(limits.MaxBytes, "bytes").Error()}
	}
	if puzzle = puzzleIn(string(body)); puzzle == "" {
		return "", "", errNoPuzzle
	}
	return puzzle, "", nil
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if when, err := http.ParseTime(header); err == nil {
		return time.Until(when)
	}
	return 0
}

func unreachable(host string, err error) *outage {
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return &outage{host: host, cause: "did not answer in time"}
	}
	return &outage{host: host, cause: fmt.Sprintf("could not be reached (%.120v)", err)}
}
