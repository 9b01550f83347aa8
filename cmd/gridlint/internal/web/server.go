// Package web serves gridlint's page and its JSON API on loopback.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
	"github.com/gridlint/gridlint/cmd/internal/page"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/validate"
)

// Options adjusts the server.
type Options struct {
	// Resolver fetches short links. With none, they are unreadable.
	Resolver formats.Resolver
	// Check is where each request's options start from. Its Timeout must be set.
	Check validate.Options
}

type server struct {
	*api.Service
	gate *gate
}

func newServer(o Options) *server {
	return &server{api.New(o.Resolver, o.Check), newGate(maxWorking, maxWait)}
}

// Serve answers on the listener until ctx ends. It then stops the checks that
// are under way, tells their clients, and returns.
func Serve(ctx context.Context, listener net.Listener, o Options) error {
	return newServer(o).serve(ctx, listener)
}

func (s *server) serve(ctx context.Context, listener net.Listener) error {
	base, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(nil)
	h := &http.Server{
		Handler:           s.handler(),
		BaseContext:       func(net.Listener) context.Context { return base },
		ReadHeaderTimeout: s.gate.transfer,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- h.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stop(errShuttingDown)
	// Shutdown alone would wait for the spare connections that browsers open.
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if err := h.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return h.Close()
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", only(http.MethodGet, http.FileServerFS(page.Files)))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { refuse(w, api.ErrUnknown) })
	for _, name := range api.Names() {
		if api.IsConstant(name) {
			mux.Handle("/api/"+name, only(http.MethodGet, s.constant(name)))
		} else {
			mux.Handle("/api/"+name, only(http.MethodPost, s.limited(name)))
		}
	}
	return guarded(mux)
}

// constant answers without waiting for a turn.
func (s *server) constant(name string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := s.Answer(r.Context(), name, nil, sender(w)); err != nil {
			refuse(w, err)
		}
	})
}

func only(method string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == method || r.Method == http.MethodHead && method == http.MethodGet {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Allow", method)
		refuse(w, refusal(http.StatusMethodNotAllowed, "This address takes "+method+"."))
	})
}

const policy = page.Policy + "; script-src 'self'; frame-ancestors 'none'"

// guarded keeps other sites out. Any page that the user visits can send
// requests to loopback, or point a name of its own there.
func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy":      policy,
			"X-Content-Type-Options":       "nosniff",
			"Cross-Origin-Resource-Policy": "same-origin",
			"Referrer-Policy":              "same-origin",
			"Cache-Control":                "no-store",
		} {
			w.Header().Set(name, value)
		}
		switch {
		case !isLoopback(r.Host):
			refuse(w, refusal(http.StatusForbidden, "gridlint answers only as localhost or 127.0.0.1."))
		case isForeign(r):
			refuse(w, refusal(http.StatusForbidden, "gridlint does not answer pages of other sites."))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isLoopback takes any port, so that the server works through a tunnel.
func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}

// isForeign is false for a bot, which sends neither header, and for a link to the page.
func isForeign(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
		return true
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return r.URL.Path != "/" && (site == "cross-site" || site == "same-site")
}
