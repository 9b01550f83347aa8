package svgpath

import (
	"math"
	"testing"

	"github.com/gridlint/gridlint/model"
)

func TestEverySpellingComesOutPlain(t *testing.T) {
	for data, want := range map[string]string{
		"M32 32a20 20 0 0140 0":     "M32 32a20 20 0 0 1 40 0",
		"M32 32L1E2 32":             "M32 32L100 32",
		"M+1e+1,.5.5-2e-1 3 4z":     "M10 0.5L0.5 -0.2L3 4z",
		"m1 1\n2 2h1 2":             "m1 1l2 2h1h2",
		"M0 0A0 5 0 1 1 8 8":        "M0 0L8 8",
		"M0 0L1 1 2":                "M0 0L1 1",
		"M0 0L1 1z5 5":              "M0 0L1 1z",
		"M0 0L1 1<script>":          "M0 0L1 1",
		"L1 1":                      "",
		"M0 0L1e99 0L1 1":           "M0 0",
		"M0 0a-5 5 0 1,0 8 8 5 5 0": "M0 0a5 5 0 1 0 8 8",
	} {
		if got := Plain(data); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestAnArcKeepsItsRadius(t *testing.T) {
	runs := Runs(model.Figure{Path: "M0 0a64 64 0 01128 0", Center: model.Point{X: 1}})
	if len(runs) != 1 || len(runs[0]) < 6 {
		t.Fatalf("got %v", runs)
	}
	for _, at := range runs[0] {
		if radius := math.Hypot(at.X-2, at.Y); math.Abs(radius-1) > 0.01 {
			t.Errorf("%v is %.3f cells from the middle", at, radius)
		}
	}
}

func FuzzRuns(f *testing.F) {
	f.Add("M32 32a20 20 0 0140 0zl1E2.5q1 2 3 4t5 5")
	f.Fuzz(func(t *testing.T, data string) {
		if plain := Plain(data); Plain(plain) != plain {
			t.Errorf("%q is not plain", plain)
		}
		Runs(model.Figure{Path: data})
	})
}
