package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// patience is how long a test waits for what should happen at once.
const patience = time.Minute

// site is a server on loopback that lives as long as its test.
type site struct {
	testing.TB
	host string
	// stop shuts the server down, and returns what Serve did.
	stop func() error
}

func start(t testing.TB, adjustments ...func(*server)) *site {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := newServer(Options{Check: validate.Options{Timeout: time.Minute}})
	for _, adjust := range adjustments {
		adjust(s)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.serve(ctx, listener) }()
	stop := sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	t.Cleanup(func() {
		http.DefaultClient.CloseIdleConnections()
		if err := stop(); err != nil {
			t.Error(err)
		}
	})
	return &site{t, listener.Addr().String(), stop}
}

type reply struct {
	status int
	header http.Header
	body   string
}

// ask sends a request whose headers are given as pairs. Status 0 stands for no answer.
func (s *site) ask(ctx context.Context, method, path string, body io.Reader, headers ...string) reply {
	request, err := http.NewRequestWithContext(ctx, method, "http://"+s.host+path, body)
	if err != nil {
		return reply{body: err.Error()}
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(data)}
}

type fields = map[string]any

func encoded(body fields) io.Reader {
	data, _ := json.Marshal(body)
	return strings.NewReader(string(data))
}

func (s *site) post(endpoint string, body fields) reply {
	return s.ask(s.Context(), http.MethodPost, "/api/"+endpoint, encoded(body))
}

func (r reply) expect(t testing.TB, status int, text string) {
	t.Helper()
	if r.status != status || !strings.Contains(r.body, text) {
		t.Errorf("got %d %.300s\nwant %d with %q", r.status, r.body, status, text)
	}
}

func fixture(name string) string {
	for _, f := range fixtures.All() {
		if f.Name == name {
			return f.Input
		}
	}
	panic("no fixture " + name)
}

const (
	tiny      = "12..3...2..3...1"
	ambiguous = "..343412..434321"
	clashing  = "11.............."
)

// endless stands for a search that never finishes.
type endless struct{ begun, ended chan struct{} }

func newEndless() endless { return endless{make(chan struct{}, 100), make(chan struct{}, 100)} }

func (e endless) install(s *server) {
	s.Verdict = func(ctx context.Context, _ *model.Puzzle, o validate.Options) validate.Report {
		if o.Progress != nil {
			o.Progress(0.25)
		}
		e.begun <- struct{}{}
		<-ctx.Done()
		e.ended <- struct{}{}
		return validate.Report{Status: validate.StatusUnverified}
	}
}

func await[T any](t *testing.T, from <-chan T, what string) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatal("still waiting for", what)
		panic("unreachable")
	}
}

func TestOnlyLoopbackNamesAreAnswered(t *testing.T) {
	s := start(t)
	for host, status := range map[string]int{
		s.host: 200, "localhost:9000": 200, "LOCALHOST": 200, "[::1]:80": 200,
		"example.invalid": 403, "localhost.example.invalid": 403, "127.0.0.1.example.invalid:80": 403, "192.0.2.1": 403, "0.0.0.0": 403,
	} {
		s.ask(t.Context(), http.MethodGet, "/", nil, "Host", host).expect(t, status, "gridlint")
		s.ask(t.Context(), http.MethodPost, "/api/check", encoded(fields{"input": tiny}), "Host", host).expect(t, status, "")
	}
}

func TestOtherOriginsAreRefused(t *testing.T) {
	s := start(t)
	for _, test := range []struct {
		header, value string
		status        int
	}{
		{"Origin", "http://" + s.host, 200}, {"Sec-Fetch-Site", "same-origin", 200},
		{"Origin", "https://example.invalid", 403}, {"Origin", "null", 403}, {"Origin", "http://127.0.0.1:1", 403},
		{"Sec-Fetch-Site", "cross-site", 403}, {"Sec-Fetch-Site", "same-site", 403},
	} {
		r := s.ask(t.Context(), http.MethodPost, "/api/check", encoded(fields{"input": tiny}), test.header, test.value)
		if r.expect(t, test.status, ""); r.header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%+v is let in by CORS", test)
		}
	}
	s.ask(t.Context(), http.MethodGet, "/", nil, "Sec-Fetch-Site", "cross-site").expect(t, 200, "<title>gridlint")
}

func TestEveryAnswerCarriesThePolicy(t *testing.T) {
	s := start(t)
	for _, r := range []reply{
		s.ask(t.Context(), http.MethodGet, "/", nil), s.ask(t.Context(), http.MethodGet, "/absent", nil),
		s.post("picture", fields{"input": tiny, "to": "svg"}), s.post("check", nil),
	} {
		if !strings.HasPrefix(r.header.Get("Content-Security-Policy"), "default-src 'none'") || r.header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%.40s has the headers %v", r.body, r.header)
		}
	}
}

func TestWrongMethodsAndPaths(t *testing.T) {
	s := start(t)
	s.ask(t.Context(), http.MethodGet, "/api/check", nil).expect(t, 405, "takes POST")
	s.ask(t.Context(), http.MethodPost, "/", nil).expect(t, 405, "takes GET")
	s.post("absent", nil).expect(t, 404, "The API has ")
	s.ask(t.Context(), http.MethodGet, "/..%2fserver.go", nil).expect(t, 404, "")
}

// raw sends the start of a request and leaves the connection open.
func (s *site) raw(text string) *bufio.Reader {
	connection, err := net.Dial("tcp", s.host)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { connection.Close() })
	if _, err := io.WriteString(connection, text); err != nil {
		s.Fatal(err)
	}
	return bufio.NewReader(connection)
}

func (s *site) promising(length int) *bufio.Reader {
	return s.raw(fmt.Sprintf("POST /api/check HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", length))
}

func expectStatusLine(t *testing.T, from *bufio.Reader, status string) {
	t.Helper()
	if line, err := from.ReadString('\n'); !strings.Contains(line, status) {
		t.Errorf("got %q, %v; want status %s", line, err, status)
	}
}

func TestBodySizeIsLimited(t *testing.T) {
	s := start(t)
	expectStatusLine(t, s.promising(api.MaxBody+1), "413")
	padded := func(size int) io.Reader {
		body := `{"input": "` + tiny + `"}`
		// A reader of no known length makes the request chunked.
		return io.MultiReader(strings.NewReader(body + strings.Repeat(" ", size-len(body))))
	}
	s.ask(t.Context(), http.MethodPost, "/api/check", padded(api.MaxBody)).expect(t, 200, `"status":"ok"`)
	s.ask(t.Context(), http.MethodPost, "/api/check", padded(api.MaxBody+1)).expect(t, 413, "4 MiB")
}

func TestPuzzleSizeIsLimited(t *testing.T) {
	shapes := slices.Repeat([]fields{{"center": []int{1, 1}, "width": 1, "height": 1, "backgroundColor": "red"}}, api.MaxParts)
	start(t).post("inspect", fields{"input": sudokuPad(fields{"overlays": shapes})}).expect(t, 413, "clues and shapes")
}

func TestBodiesInAllAreLimited(t *testing.T) {
	s := start(t)
	for range maxHeld / api.MaxBody {
		expectStatusLine(t, s.promising(api.MaxBody), "100")
	}
	s.post("check", fields{"input": tiny}).expect(t, 503, "busy")
}

func TestStalledClientIsDropped(t *testing.T) {
	s := start(t, func(s *server) { s.gate.transfer = 300 * time.Millisecond })
	expectStatusLine(t, s.raw("POST /api/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"), "408")
	if _, err := io.ReadAll(s.raw("GET / HTTP/1.1\r\n")); err != nil {
		t.Error(err)
	}
}

func TestCheckKeepsToTheTimeLimit(t *testing.T) {
	s := start(t, func(s *server) { s.Check.Timeout = time.Nanosecond })
	s.post("check", fields{"input": fixture("killer")}).expect(t, 200, `"status":"unverified"`)
}

func TestOverloadAndLeaving(t *testing.T) {
	search := newEndless()
	s := start(t, search.install, func(s *server) { s.gate.wait = 50 * time.Millisecond })
	ctx, leave := context.WithCancel(t.Context())
	for i := range maxWorking {
		go s.ask(ctx, http.MethodPost, []string{"/api/check", "/api/inspect"}[i%2], encoded(fields{"input": tiny}))
		await(t, search.begun, "a search to begin")
	}
	r := s.post("check", fields{"input": tiny})
	if r.expect(t, 503, "busy"); r.header.Get("Retry-After") == "" {
		t.Error("there is no Retry-After")
	}
	s.ask(t.Context(), http.MethodGet, "/", nil).expect(t, 200, "gridlint")

	leave()
	for range maxWorking {
		await(t, search.ended, "a search to stop after its client left")
	}
}

func TestShutdownTellsItsClients(t *testing.T) {
	search := newEndless()
	s := start(t, search.install)
	checked, inspected := make(chan reply), make(chan reply)
	go func() { checked <- s.post("check", fields{"input": tiny}) }()
	go func() { inspected <- s.post("inspect", fields{"input": tiny}) }()
	await(t, search.begun, "a search to begin")
	await(t, search.begun, "a second search to begin")
	if err := s.stop(); err != nil {
		t.Error(err)
	}
	await(t, checked, "the answer").expect(t, 503, "shutting down")
	await(t, inspected, "the stream").expect(t, 200, `{"error":"gridlint is shutting down."}`)
}

func TestPanicIsAnsweredAndFreesItsTurn(t *testing.T) {
	s := start(t, func(s *server) {
		s.Verdict = func(context.Context, *model.Puzzle, validate.Options) validate.Report { panic("a bug") }
	})
	for range maxWorking + 1 {
		s.post("check", fields{"input": tiny}).expect(t, 500, "gridlint itself failed")
	}
	s.post("inspect", fields{"input": tiny}).expect(t, 200, `{"error":"gridlint itself failed`)
}

func TestFiftyClientsAreAllAnswered(t *testing.T) {
	s := start(t)
	var clients sync.WaitGroup
	for i := range 50 {
		clients.Go(func() {
			input, status := []string{tiny, ambiguous}[i%2], []string{"ok", "broken"}[i%2]
			s.post("inspect", fields{"input": input}).expect(t, 200, `"status":"`+status+`"`)
		})
	}
	clients.Wait()
}
