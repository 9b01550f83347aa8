package api

import (
	"context"

	"github.com/gridlint/gridlint/formats"
)

// lookUps is the resolver of one request. The page checks a puzzle again at every
// pause in typing, and hands back what was looked up so that no service is asked twice.
// The server keeps none of it, since a setter may publish anew under the same short link.
type lookUps struct {
	known map[string]string
	rest  formats.Resolver
}

func (l lookUps) Resolve(ctx context.Context, link string) (string, error) {
	if full, found := l.known[link]; found {
		return full, nil
	}
	full, err := l.rest.Resolve(ctx, link)
	if err == nil && l.known != nil {
		l.known[link] = full
	}
	return full, err
}
