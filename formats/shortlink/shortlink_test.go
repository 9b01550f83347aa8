package shortlink

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/lzstring"
)

const document = `{"metadata":{"title":"Found"},"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`

var (
	payload  = "scl" + lzstring.Compress(document)
	fullLink = "https://sudokupad.app/" + payload
)

type routes map[string]http.HandlerFunc

// mock stands in for every service, on loopback. No request can go anywhere else.
type mock struct {
	server *httptest.Server
	mu     sync.Mutex
	asked  []string
}

func (m *mock) RoundTrip(r *http.Request) (*http.Response, error) {
	m.mu.Lock()
	m.asked = append(m.asked, r.URL.String())
	m.mu.Unlock()
	local := r.Clone(r.Context())
	local.Host, local.URL.Scheme, local.URL.Host = r.URL.Host, "http", m.server.Listener.Addr().String()
	return m.server.Client().Transport.RoundTrip(local)
}

func serve(t *testing.T, answers routes) (*Resolver, *mock) {
	m := &mock{server: httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet || r.ContentLength != 0 || r.UserAgent() != "gridlint" {
			t.Errorf("%s with %d bytes from %q", r.Method, r.ContentLength, r.UserAgent())
		}
		if answer := answers["https://"+r.Host+r.RequestURI]; answer != nil {
			answer(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))}
	t.Cleanup(m.server.Close)
	r := New(Options{Transport: m})
	r.pace.spacing, r.pace.backoff = 0, time.Millisecond
	return r, m
}

func body(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
}

func status(code int, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(code)
	}
}

func redirect(to string) http.HandlerFunc { return status(http.StatusMovedPermanently, "Location", to) }

func code(err error) string {
	if failure, ok := errors.AsType[*formats.Error](err); ok {
		return failure.Code
	}
	return fmt.Sprint(err)
}

func TestShortLinksDecode(t *testing.T) {
	pack := "pack" + lzstring.Compress(`{"puzzles":[{"puzzle":"missing"},{"puzzle":"abc123"}]}`)
	r, _ := serve(t, routes{
		padAPI + "abc123":             body(payload + "\n"),
		padAPI + "my/first%20one":     body(document),
		padAPI + "wrapped":            body(`{"result":"` + payload + `"}`),
		padAPI + "zipped":             body(`{metadata:{title:'Found'},ce:[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`),
		padAPI + "moved":              redirect("/api/puzzle/abc123"),
		padAPI + "set":                body(pack),
		padAPI + "a/Old":              body("<html>The app</html>"),
		padLegacy + "a%2FOld":         body(payload),
		padAPI + "Older":              status(http.StatusBadGateway),
		padBucket + "Older?alt=media": body(document),
		tinyURL + "t1":                redirect(fullLink),
		tinyPuz + "t2":                redirect("https://sudokupad.app/abc123"),
		tinyURL + "t3":                redirect("http://tinypuz.com/t2"),
	})
	for _, link := range []string{
		"https://sudokupad.app/abc123", "sudokupad.app/abc123?setting-nogrid=1", "https://beta.sudokupad.app/sudoku/abc123",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=abc123", "https://sudokupad.app/my/first%20one",
		"sudokupad.app/wrapped", "sudokupad.app/zipped", "sudokupad.app/moved", "sudokupad.app/set#puzzle1",
		"sudokupad.app/a/Old", "https://cracking-the-cryptic.web.app/sudoku/Older",
		"https://tinyurl.com/t1", "https://www.f-puzzles.com/?id=t1", "tinypuz.com/t2", "www.tinyurl.com/t3",
	} {
		if p, err := (formats.Decoder{Resolver: r}).Decode(t.Context(), link); err != nil || p.Title != "Found" {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestFailuresAreToldApart(t *testing.T) {
	for name, tt := range map[string]struct {
		answer   http.HandlerFunc
		code     string
		requests int
	}{
		"missing":             {status(http.StatusNotFound), codeNotFound, 1},
		"down":                {status(http.StatusServiceUnavailable), codeOutage, mostTries},
		"asked to wait":       {status(http.StatusTooManyRequests, "Retry-After", "600"), codeOutage, 1},
		"hangs up":            {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, codeOutage, mostTries},
		"a page":              {body("<html>" + fullLink + "</html>"), codeRefused, 1},
		"an error in JSON":    {body(`{"error":"no"}`), codeRefused, 1},
		"too long":            {body("{" + strings.Repeat(" ", limits.MaxBytes)), codeTooLarge, 1},
		"another site":        {redirect("https://elsewhere.invalid/a"), codeRefused, 1},
		"a look-alike":        {redirect("https://tinyurl.com.elsewhere.invalid/a"), codeRefused, 1},
		"a name before an at": {redirect("https://tinyurl.com@elsewhere.invalid/a"), codeRefused, 1},
		"another port":        {redirect("https://tinyurl.com:8443/a"), codeRefused, 1},
		"another bucket":      {redirect(padBucket + "%2e%2e/%2e%2e/other"), codeRefused, 1},
		"a loop":              {redirect("/x"), codeRefused, mostHops},
		"a loop of links":     {redirect("https://f-puzzles.com/?id=x"), codeRefused, mostHops},
	} {
		r, m := serve(t, routes{tinyURL + "x": tt.answer})
		_, err := r.Resolve(t.Context(), "https://tinyurl.com/x")
		if want := slices.Repeat([]string{tinyURL + "x"}, tt.requests); code(err) != tt.code || !slices.Equal(m.asked, want) {
			t.Errorf("%s: %s (%v) after %q, want %s after %d requests", name, code(err), err, m.asked, tt.code, tt.requests)
		}
	}
}

func TestAnOutageAtOneSourceIsNotAMissingPuzzle(t *testing.T) {
	r, m := serve(t, routes{padAPI + "x": status(http.StatusInternalServerError)})
	_, err := r.Resolve(t.Context(), "https://sudokupad.app/x")
	want := []string{padAPI + "x", padLegacy + "x", padBucket + "x?alt=media", padAPI + "x", padAPI + "x"}
	if code(err) != codeOutage || !slices.Equal(m.asked, want) {
		t.Errorf("%v after %q", err, m.asked)
	}
}

func TestARetrySucceeds(t *testing.T) {
	answers := make(chan http.HandlerFunc, 2)
	answers <- status(http.StatusServiceUnavailable)
	answers <- redirect(fullLink)
	r, _ := serve(t, routes{tinyURL + "x": func(w http.ResponseWriter, r *http.Request) { (<-answers)(w, r) }})
	if got, err := r.Resolve(t.Context(), "tinyurl.com/x"); got != fullLink {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFailingHostIsGivenARest(t *testing.T) {
	r, m := serve(t, routes{tinyURL + "x": status(http.StatusBadGateway)})
	for range 20 {
		if _, err := r.Resolve(t.Context(), "tinyurl.com/x"); code(err) != codeOutage {
			t.Fatal(err)
		}
	}
	if len(m.asked) != mostFailures {
		t.Errorf("%d requests, want %d", len(m.asked), mostFailures)
	}
}

func TestSilenceAndCancelling(t *testing.T) {
	r, _ := serve(t, routes{tinyURL + "x": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }})
	r.pace.request = 10 * time.Millisecond
	if _, err := r.Resolve(t.Context(), "tinyurl.com/x"); code(err) != codeOutage || !strings.Contains(err.Error(), "did not answer in time") {
		t.Errorf("silence gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.Resolve(ctx, "tinyurl.com/x"); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func TestAFullLinkIsNeverSent(t *testing.T) {
	r, m := serve(t, nil)
	for _, link := range []string{fullLink, payload, document, "https://elsewhere.invalid/x"} {
		if got, err := r.Resolve(t.Context(), link); got != link || err != nil || len(m.asked) > 0 {
			t.Errorf("%.40q gave %.40q, %v after %q", link, got, err, m.asked)
		}
	}
}

func TestCache(t *testing.T) {
	r, m := serve(t, routes{padAPI + "x": body(payload)})
	dir := filepath.Join(t.TempDir(), "new")
	resolve := func(link string, requests int) {
		t.Helper()
		r.cache, m.asked = &cache{dir: dir}, nil
		if got, err := r.Resolve(t.Context(), link); got != payload || len(m.asked) != requests {
			t.Fatalf("got %q, %v after %q, want %d requests", got, err, m.asked, requests)
		}
	}
	resolve("sudokupad.app/x", 1)
	resolve("https://app.crackingthecryptic.com/sudoku/x", 0)

	kept, _ := filepath.Glob(filepath.Join(dir, "*"))
	old, other := filepath.Join(dir, "old"+suffix), filepath.Join(dir, "notes.txt")
	for _, path := range append(kept, old, other) {
		then := time.Now().Add(-2 * freshRedirect)
		if err := errors.Join(os.WriteFile(path, []byte("stale"), 0o600), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	resolve("sudokupad.app/x", 1)
	if left, _ := filepath.Glob(filepath.Join(dir, "*")); slices.Contains(left, old) || !slices.Contains(left, other) {
		t.Errorf("sweeping left %q", left)
	}

	dir = filepath.Join(other, "not-a-folder")
	resolve("sudokupad.app/x", 1)
}
