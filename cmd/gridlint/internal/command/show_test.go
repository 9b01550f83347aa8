package command

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
)

const soundGrid, clashingGrid = "12..3...2..3...1", "11.............."

func runShow(t *testing.T, args ...string) (out, aside string, status exitStatus) {
	var stdout, stderr bytes.Buffer
	status = run(t.Context(), &console{in: strings.NewReader(soundGrid), out: &stdout, err: &stderr}, append([]string{"show", "--offline"}, args...))
	return stdout.String(), stderr.String(), status
}

func TestShow(t *testing.T) {
	for _, test := range []struct {
		args       string
		status     exitStatus
		out, aside string
	}{
		{"", exitOK, "┃ 3     ┃       ┃", ""},
		{"--solution", exitOK, "┃ 3   4 ┃ 1   2 ┃", ""},
		{"--highlight r2c1,R2C2", exitOK, "┃ 3*   *┃", ""},
		{"--to svg", exitOK, "</svg>", ""},
		{"--to png -o -", exitOK, "\x89PNG", ""},
		{clashingGrid + " --findings", exitOK, "┃ 1*  1*┃", "broken:"},
		{"1............... -s", exitOK, "┃ 1 ", "the picture shows one solution"},
		{clashingGrid + " -s", exitBroken, "", "no solution to draw"},
		{"../../../../fixtures/killer.json -s --timeout 1ns --to svg", exitOK, "</svg>", "not proven"},
		{"../../../../fixtures/compass-copies.json -s --to svg", exitOK, "</svg>", "a dot in a blue ring is a copy"},
		{soundGrid + " " + soundGrid, exitUnreadable, "", "one input is expected"},
		{"absent.json", exitUnreadable, "", "no such file"},
		{"-o grid.jpg", exitUnreadable, "", "must end in .svg"},
		{"-o grid.png --to svg", exitUnreadable, "", "contradicts"},
		{"--size 500", exitUnreadable, "", "only to a PNG"},
		{"--to png --size 9", exitUnreadable, "", "--size must be from"},
		{"--to png --format json", exitUnreadable, "", "name a file with -o"},
		{"--highlight A1", exitUnreadable, "", "A1"},
		{"--highlight R9C9", exitUnreadable, "", "outside the 4x4 grid"},
	} {
		out, aside, status := runShow(t, strings.Fields(test.args)...)
		has := func(got, want string) bool { return strings.Contains(got, want) && (want != "" || got == "") }
		if status != test.status || !has(out, test.out) || !has(aside, test.aside) {
			t.Errorf("show %s: status %d\n%.400s\n%s", test.args, status, out, aside)
		}
	}
}

func TestShowWritesAFileOrLeavesItAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "grid.PNG")
	if out, aside, status := runShow(t, "-o", path, "--size", "200"); status != exitOK || out+aside != "" {
		t.Fatalf("status %d: %s%s", status, out, aside)
	}
	if _, _, status := runShow(t, clashingGrid, "-s", "-o", path); status != exitBroken {
		t.Errorf("status %d", status)
	}
	data, _ := os.ReadFile(path)
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || config.Width != 200 {
		t.Errorf("the file is %+v, %v", config, err)
	}
}

func TestShowAsJSON(t *testing.T) {
	out, _, _ := runShow(t, "--format", "json", "--to", "svg")
	var r report.Record
	if err := json.Unmarshal([]byte(out), &r); err != nil || r.Source != "stdin" || r.Status != "ok" || !strings.HasPrefix(r.Output, "<svg") {
		t.Errorf("got %.300s, %v", out, err)
	}
}

func TestShowKeepsAPNGOffTheTerminal(t *testing.T) {
	var out, aside bytes.Buffer
	c := &console{out: &out, err: &aside, style: terminal.Style{Width: 80}}
	if status := run(t.Context(), c, []string{"show", soundGrid, "--to", "png"}); status != exitUnreadable || out.Len() > 0 {
		t.Errorf("status %d after %d bytes", status, out.Len())
	}
}
