package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridlint": func() {
		http.DefaultTransport = loopback(os.Getenv("MOCK"))
		main()
	}})
}

// loopback sends every request to the mock at its address, so that no script can reach a real host.
type loopback string

func (address loopback) RoundTrip(r *http.Request) (*http.Response, error) {
	local := r.Clone(r.Context())
	local.Host, local.URL.Host, local.URL.Scheme = r.URL.Host, string(address), "http"
	return new(http.Transport).RoundTrip(local)
}

// Two puzzles with no rules text, so that a script's verdicts do not rest on reading one.
const (
	soundDigits = "1..4.41.2..3.3.."
	soundJSON   = `{"size":4,"title":"Small","thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4"]]}],` +
		`"grid":[[{},{},{},{}],[{"value":3,"given":true},{},{},{"value":2,"given":true}],` +
		`[{"value":2,"given":true},{},{},{"value":3,"given":true}],[{},{},{},{}]]}`
)

// shortLinks stands in for SudokuPad and TinyURL.
func shortLinks(t *testing.T) http.Handler {
	p, err := formats.Decode(soundJSON)
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := formats.Encode(p, formats.FPuzzles)
	if err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET sudokupad.app/api/puzzle/small", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, soundJSON) })
	mux.Handle("GET tinyurl.com/small", http.RedirectHandler(encoded.Link, http.StatusMovedPermanently))
	mux.Handle("GET tinyurl.com/away", http.RedirectHandler("https://elsewhere.invalid/", http.StatusMovedPermanently))
	mux.HandleFunc("GET tinyurl.com/busy", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "600")
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	return mux
}

func TestScripts(t *testing.T) {
	mock := httptest.NewServer(shortLinks(t))
	t.Cleanup(mock.Close)
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("MOCK", mock.Listener.Addr().String())
			env.Setenv("GRIDLINT_CACHE", "")
			env.Setenv("DIGITS", soundDigits)
			files := map[string]string{"small.json": soundJSON}
			for _, f := range fixtures.All() {
				files[f.Name+".json"] = f.Input
			}
			for name, text := range files {
				if err := os.WriteFile(filepath.Join(env.WorkDir, name), []byte(text), 0o600); err != nil {
					return err
				}
			}
			return nil
		},
	})
}

// exits is the script command "exits STATUS ARG...", which runs gridlint and checks its exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec("gridlint", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
}
