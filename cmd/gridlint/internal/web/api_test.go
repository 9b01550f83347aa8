package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"image/png"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/validate"
)

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}

func TestExamplesGetTheVerdictThatTheyPromise(t *testing.T) {
	s := start(t)
	all := decoded[[]api.Example](t, s.ask(t.Context(), http.MethodGet, "/api/examples", nil).body)
	if len(all) < 4 {
		t.Fatalf("there are %d examples", len(all))
	}
	for _, e := range all {
		if r := decoded[report.Record](t, s.post("check", fields{"input": e.Input}).body); r.Status != e.Status {
			t.Errorf("%s is %s: %s", e.Name, r.Status, r.Summary)
		}
	}
}

func TestCheckGivesTheReport(t *testing.T) {
	s := start(t)
	r := decoded[report.Record](t, s.post("check", fields{"input": "Try this one:\n" + tiny, "code": "row 2"}).body)
	if r.Status != validate.StatusOK || r.Line != 2 || r.Rows != 4 || r.SolutionCode != "3412" {
		t.Errorf("got %+v", r)
	}
	s.post("check", fields{"input": "https://sudokupad.app/sclN4Ig"}).expect(t, 200, `"status":"unreadable"`)
	s.post("check", fields{}).expect(t, 200, "no-puzzle")
}

func TestOptionsReachTheCheck(t *testing.T) {
	s := start(t)
	const rules = "Normal sudoku rules apply. Every wombat hides a prime."
	s.post("check", fields{"input": tiny, "rules": rules}).expect(t, 200, `"status":"unverified"`)
	s.post("check", fields{"input": tiny, "rules": rules, "not_rules": []string{"wombat"}}).expect(t, 200, `"status":"ok"`)
	s.post("check", fields{"input": tiny, "rules": rules, "assume_complete": true}).expect(t, 200, `"status":"ok"`)
}

func TestInputIsNeverAFileName(t *testing.T) {
	start(t).post("check", fields{"input": "../../../../fixtures/killer.json"}).expect(t, 200, "no-puzzle")
}

func TestNoSpoilers(t *testing.T) {
	s := start(t)
	for _, endpoint := range []string{"check", "inspect"} {
		s.post(endpoint, fields{"input": fixture("fog")}).expect(t, 200, `"solution":[[`)
		r := s.post(endpoint, fields{"input": fixture("fog"), "no_spoilers": true})
		r.expect(t, 200, `"status":"ok"`)
		for _, spoiler := range []string{`"solution":`, `"digits":`, `"revealed":`, `"links":`} {
			if strings.Contains(r.body, spoiler) {
				t.Errorf("%s gives away %s", endpoint, spoiler)
			}
		}
	}
}

func TestBadRequestsSayWhatIsWrong(t *testing.T) {
	s := start(t)
	for _, test := range []struct{ endpoint, body, want string }{
		{"check", tiny, "must be a JSON object"},
		{"check", `{"input": 5}`, "input cannot be a JSON number"},
		{"check", `{"no_spoiler": true}`, "no_spoiler"},
		{"check", `{} {}`, "more after the object"},
		{"check", `{"input": "` + tiny + `\n\nand\n\n` + ambiguous + `"}`, "several puzzles"},
		{"steps", `{"timeout": 601}`, "timeout must be"},
		{"convert", `{"to": "penpa"}`, "to must be one of"},
		{"convert", `{"to": "json", "no_spoilers": true}`, "no_solution"},
		{"picture", `{"to": "gif"}`, "svg or png"},
		{"picture", `{"to": "png", "size": 100000}`, "size must be"},
		{"picture", `{"to": "png", "highlight": ["A1"]}`, "A1"},
		{"picture", `{"to": "png", "no_spoilers": true, "solution": true}`, "no_spoilers"},
	} {
		s.ask(t.Context(), http.MethodPost, "/api/"+test.endpoint, strings.NewReader(test.body)).expect(t, 400, test.want)
	}
}

func TestConvert(t *testing.T) {
	s := start(t)
	link := decoded[report.Record](t, s.post("convert", fields{"input": tiny, "to": "sudokupad"}).body).Output
	s.post("check", fields{"input": link}).expect(t, 200, `"stored_solution":"matches"`)
	s.post("convert", fields{"input": ambiguous, "to": "fpuzzles"}).expect(t, 200, `"refused":"the puzzle is broken"`)
	s.post("convert", fields{"input": ambiguous, "to": "fpuzzles", "force": true}).expect(t, 200, `"output":"https://`)
}

func TestPicture(t *testing.T) {
	s := start(t)
	r := s.post("picture", fields{"input": tiny, "to": "png", "size": 300})
	if config, err := png.DecodeConfig(strings.NewReader(r.body)); err != nil || config.Width != 300 || r.header.Get("Content-Type") != "image/png" {
		t.Errorf("got %+v, %v, %v", config, err, r.header)
	}
	for _, test := range []struct {
		input, option string
		value         any
	}{{tiny, "solution", true}, {tiny, "highlight", []string{"R1C1"}}, {clashing, "findings", true}, {fixture("fog"), "reveal", true}} {
		r := s.post("picture", fields{"input": test.input, "to": "svg", test.option: test.value})
		if r.expect(t, 200, "</svg>"); r.body == s.post("picture", fields{"input": test.input, "to": "svg"}).body {
			t.Errorf("%s changes nothing", test.option)
		}
	}
	s.post("picture", fields{"input": clashing, "to": "svg", "solution": true}).expect(t, 422, "no solution to draw")
	s.post("picture", fields{"input": "hello", "to": "svg"}).expect(t, 422, "no puzzle")
}

func TestInspectSendsThePictureFirst(t *testing.T) {
	var events []api.Event
	for line := range strings.Lines(start(t).post("inspect", fields{"input": ambiguous}).body) {
		if e := decoded[api.Event](t, line); e.Progress == nil {
			events = append(events, e)
		}
	}
	if len(events) != 3 || events[0].Puzzle == nil || events[1].Report == nil || len(events[1].Solutions) != 2 || len(events[2].Links) != 3 {
		t.Fatalf("got %.30v", events)
	}
	if reflect.DeepEqual(events[1].Solutions[0].Digits, events[1].Solutions[1].Digits) {
		t.Error("the two solutions are one")
	}
}

func TestScan(t *testing.T) {
	s := start(t)
	scan := func(copies int) api.Listing {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write([]byte(strings.Repeat("A puzzle:\r\n"+tiny+"\r\n", copies)))
		w.Close()
		return decoded[api.Listing](t, s.ask(t.Context(), http.MethodPost, "/api/scan", &packed).body)
	}
	if got, want := scan(2), (api.Listing{Puzzles: []api.Listed{{Line: 2, Input: tiny}, {Line: 4, Input: tiny}}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := scan(100_000); len(got.Puzzles) != api.MaxListed || !got.More {
		t.Errorf("got %d puzzles, and more is %v", len(got.Puzzles), got.More)
	}
}

const shortLink = "https://sudokupad.app/abc123"

// shelf resolves short links without the network.
type shelf map[string]string

func (s shelf) Resolve(_ context.Context, link string) (string, error) {
	if puzzle, found := s[link]; found {
		return puzzle, nil
	}
	return "", &formats.Error{Code: "link-not-found", Message: "there is no such puzzle"}
}

func (s shelf) install(to *server) { to.Resolver = s }

func TestShortLinks(t *testing.T) {
	start(t, shelf{shortLink: tiny}.install).post("check", fields{"input": shortLink}).expect(t, 200, `"status":"ok"`)
	start(t).post("check", fields{"input": shortLink}).expect(t, 200, `"status":"unreadable"`)
}

func BenchmarkInspect(b *testing.B) {
	s := start(b)
	for _, name := range []string{"killer", "compass-copies"} {
		b.Run(name, func(b *testing.B) {
			request := fields{"input": fixture(name)}
			for b.Loop() {
				s.post("inspect", request).expect(b, 200, `"links"`)
			}
		})
	}
}
