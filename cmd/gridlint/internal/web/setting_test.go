package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
)

// These are of the requests that help while a puzzle is being set.

func TestAidsAnswer(t *testing.T) {
	s := start(t)
	for _, test := range []struct {
		endpoint string
		request  fields
		want     string
	}{
		{"steps", fields{"input": tiny}, `"difficulty":{"rating":`},
		{"steps", fields{"input": fixture("fog")}, `"lit":["R`},
		{"check", fields{"input": fixture("fog")}, `"reveals":[{`},
		{"candidates", fields{"input": ambiguous}, `"candidate_counts":[[[1,1],[1,1],[2],[2]]`},
		{"suggest", fields{"input": ambiguous}, `"count":1,`},
		{"thin", fields{"input": tiny}, `"fix":{"message":"Remove`},
		{"thin", fields{"input": ambiguous}, `No clue can be spared`},
		{"steps", fields{"input": "hello"}, `"status":"unreadable"`},
	} {
		s.post(test.endpoint, test.request).expect(t, 200, test.want)
	}
}

func TestAidsKeepSpoilersBack(t *testing.T) {
	s := start(t)
	for _, endpoint := range []string{"steps", "candidates", "suggest", "thin", "fix"} {
		s.post(endpoint, fields{"input": tiny, "no_spoilers": true}).expect(t, 400, "no_spoilers")
	}
	hint := decoded[report.Record](t, s.post("steps", fields{"input": tiny, "next": true}).body)
	if hint.Solution != nil || len(hint.Steps) != 1 {
		t.Errorf("the hint has the solution %v and the steps %v", hint.Solution, hint.Steps)
	}
}

func TestFixTakesTheChangeOfAnEarlierAnswer(t *testing.T) {
	s := start(t)
	offer := decoded[report.Record](t, s.post("suggest", fields{"input": ambiguous}).body).Suggestions[0]
	mended := decoded[api.Mended](t, s.post("fix", fields{"input": ambiguous, "change": offer.Change}).body)
	s.post("check", fields{"input": mended.Output}).expect(t, 200, `"status":"ok"`)

	removal := decoded[report.Record](t, s.post("thin", fields{"input": fixture("killer")}).body).Thinning.Fix
	s.post("fix", fields{"input": tiny, "change": removal.Change}).expect(t, 422, `"error"`)
	s.post("fix", fields{"input": "hello"}).expect(t, 422, "no puzzle")
}

func TestScriptsReachEveryRequest(t *testing.T) {
	s := start(t)
	const descending = "require(digit[R1C1] > digit[R1C2])"
	s.post("check", fields{"input": ambiguous, "script": descending}).expect(t, 200, `"solution":[[2,1,3,4]`)
	s.post("candidates", fields{"input": ambiguous, "script": descending}).expect(t, 200, `"candidates":[[[2],[1],`)
	s.post("check", fields{"input": tiny, "script": shadesHigh}).expect(t, 200, `"high":{"kind":"shading","values":[[0,0,1,1]`)
	s.post("check", fields{"input": tiny, "script": "\nx = 2 ** 3"}).expect(t, 200, `"script_error":{"name":"puzzle.star","line":2,`)

	link := decoded[report.Record](t, s.post("convert", fields{"input": ambiguous, "script": descending, "to": "sudokupad"}).body).Output
	s.post("check", fields{"input": link}).expect(t, 200, `"status":"ok"`)
	s.post("check", fields{"input": link, "no_script": true}).expect(t, 200, `"solutions":"multiple"`)
}

func TestEditorsRequests(t *testing.T) {
	s := start(t)
	s.post("draft", fields{"input": oneOff}).expect(t, 200, `marks(\"green line\")`)
	s.post("marks", fields{"input": oneOff, "script": "for", "words": "line"}).expect(t, 200, `{"names":["green line","line"],"cells":["R1C1","R1C2"]}`)
	s.ask(t.Context(), http.MethodGet, "/api/names", nil).expect(t, 200, `"usage":"require(`)
	s.ask(t.Context(), http.MethodPost, "/api/text", strings.NewReader("\xff\xfex\x00=\x001\x00")).expect(t, 200, `{"text":"x=1`)
}
