package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// fileHost serves the static site from a sub-path, and stands in for SudokuPad's short links.
type fileHost struct {
	*httptest.Server
	// downloads counts the requests for the engine, and others those that are not for a file.
	downloads, others atomic.Int32
}

const subPath = "/some/where/"

var closeFileHost = func() {}

var theFileHost = sync.OnceValues(func() (*fileHost, error) {
	dir, err := os.MkdirTemp("", "site")
	if err != nil {
		return nil, err
	}
	h := &fileHost{}
	mux := http.NewServeMux()
	h.Server = httptest.NewServer(mux)
	closeFileHost = func() { h.Close(); os.RemoveAll(dir) }
	if output, err := exec.Command("go", "run", "../../../site", "--quick", "--offline", dir).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	index, err := os.ReadFile(filepath.Join(dir, "index.html"))
	mux.HandleFunc("GET "+subPath+"{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(bytes.Replace(index, []byte(`data-look-up=""`), []byte(`data-look-up="`+h.URL+`/short/"`), 1))
	})
	mux.HandleFunc("GET "+subPath, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/engine.bin") {
			h.downloads.Add(1)
			w.Header().Set("Cache-Control", "no-store")
		}
		http.StripPrefix(subPath, http.FileServer(http.Dir(dir))).ServeHTTP(w, r)
	})
	mux.HandleFunc("GET /short/abc123", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, sudokuPad(fields{"metadata": fields{"title": "Looked up"}}))
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		h.others.Add(1)
		http.NotFound(w, r)
	})
	return h, err
})

func openStatic(t *testing.T) (tab, *fileHost) {
	t.Helper()
	needChromium(t)
	h, err := theFileHost()
	if err != nil {
		t.Fatal(err)
	}
	return visit(t, h.URL+subPath), h
}

// bothWays runs a test on the served page and on the static site.
func bothWays(t *testing.T, test func(tab)) {
	t.Run("served", func(t *testing.T) { test(open(t)) })
	t.Run("static", func(t *testing.T) {
		b, h := openStatic(t)
		before := h.others.Load()
		if test(b); h.others.Load() != before {
			t.Error("the page asked its host for something that is not a file")
		}
	})
}

// hopeless is an empty 16x16 grid under so many rules that a search gets nowhere.
func hopeless() string {
	document, _ := json.Marshal(fields{
		"size": 16, "grid": slices.Repeat([][]fields{slices.Repeat([]fields{{}}, 16)}, 16),
		"antiknight": true, "antiking": true, "nonconsecutive": true, "disjointgroups": true, "diagonal+": true, "diagonal-": true,
	})
	return string(document)
}

func TestStaticSite(t *testing.T) {
	b, h := openStatic(t)

	b.paste(hopeless())
	b.sees("#verdict", "% of the search")
	b.until(pictureShows)
	b.clickAtOnce("#cancel")
	b.verdict("stopped")

	// A busy engine runs no timer unless the search lets it.
	b.do(chromedp.Evaluate[chromedp.Void](`location.hash += '&timeout=0.2'`))
	b.verdict("unverified")
	b.sees("#findings", "“Time limit” under Options")

	b.paste(shortLink)
	b.sees("#title", "Looked up")
	b.verdict("ok")
	b.paste(shortLink + "4")
	b.verdict("unreadable")
	b.sees("#verdict", "open https://sudokupad.app/api/puzzle/abc1234 in a new tab")
	b.paste("https://tinyurl.com/abc123")
	b.sees("#verdict", "copy the long address")

	b.paste(tiny)
	b.verdict("ok")
	b.until(`await (await caches.open((await caches.keys())[0])).keys().then(kept => kept.length === 1)`)
	before := h.downloads.Load()
	b.reload()
	if b.verdict("ok"); before == 0 || h.downloads.Load() != before {
		t.Errorf("the engine was fetched %d times before the reload, and %d after", before, h.downloads.Load())
	}
}
