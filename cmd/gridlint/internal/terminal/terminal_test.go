package terminal

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridlint/gridlint/model"
)

const hostile = "a\x1b[2J\a\u009b\x7f\u202eb\r\nRätsel 🧩"

func TestClean(t *testing.T) {
	if got, want := Clean(hostile+"\x9b"), "a�[2J����b  Rätsel 🧩�"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCleanJSONKeepsTheValue(t *testing.T) {
	document, _ := json.Marshal(hostile)
	clean := CleanJSON(document)
	var back string
	if err := json.Unmarshal(clean, &back); err != nil || back != hostile || bytes.ContainsFunc(clean, steers) {
		t.Errorf("%q reads back as %q, %v", clean, back, err)
	}
}

func TestWrap(t *testing.T) {
	if got, want := Wrap("één two three unbreakable go", 7), []string{"één two", "three", "unbreakable", "go"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBoard(t *testing.T) {
	jigsaw := model.NewGrid(4)
	jigsaw.Regions[0][3], jigsaw.Regions[1][0] = jigsaw.Regions[1][0], jigsaw.Regions[0][3]
	for want, grid := range map[string]model.Grid{`
┌─────┬──────┐
│ 8 8 │ 8 10 │
│ 8 8 │ 8 10 │
├─────┼──────┤
│ 8 8 │ 8 10 │
│ 8 8 │ 8 10 │
└─────┴──────┘`: model.NewGrid(4), `
┌───────────┬────┐
│ 8   8   8 │ 10 │
│   ┌───────┘    │
│ 8 │ 8   8   10 │
├───┴───┬────────┤
│ 8   8 │ 8   10 │
│ 8   8 │ 8   10 │
└───────┴────────┘`: jigsaw} {
		lines := Style{}.Board(grid, func(c model.Cell) Entry { return Entry{Text: []string{"8", "10"}[c.Column/3], Ink: Bold} })
		if got := "\n" + strings.Join(lines, "\n"); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestProgressWaitsThenMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		p := ShowProgress(&screen, 80, func() (float64, string) { return 0.5, "1 of 2" })
		p.Aside(func() { screen.WriteString("quick\n") })
		time.Sleep(patience + frame/2)
		p.Aside(func() { screen.WriteString("slow\n") })
		p.Stop()
		line := "[##########..........] 1 of 2, 0s"
		if want := "quick\n\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\rslow\n"; screen.String() != want {
			t.Errorf("got %q, want %q", screen.String(), want)
		}
	})
}
