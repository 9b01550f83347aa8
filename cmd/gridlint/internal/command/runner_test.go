package command

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
)

const (
	soundPuzzle = "1..4.41.2..3.3.."
	endless     = "--count=1000000000000"
)

var emptyGrid = strings.Repeat(".", 81)

// started runs a command in the background. The result presses Ctrl-C, and waits for the exit status.
func started(t *testing.T, c *console, args ...string) (interrupt func() exitStatus) {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan exitStatus, 1)
	go func() { done <- run(ctx, c, append(args, "--offline")) }()
	return func() exitStatus {
		cancel()
		return <-done
	}
}

// await reads a stream until a text has come, and drops the rest.
func await(t *testing.T, from io.Reader, text string) {
	t.Helper()
	in := bufio.NewReader(from)
	for seen := []byte{}; !strings.HasSuffix(string(seen), text); {
		next, err := in.ReadByte()
		if err != nil {
			t.Fatalf("no %q in %q: %v", text, seen, err)
		}
		seen = append(seen, next)
	}
	go func() { _, _ = io.Copy(io.Discard, in) }()
}

func TestAVerdictComesWhileThePipeIsStillOpen(t *testing.T) {
	in, feed := io.Pipe()
	results, out := io.Pipe()
	defer feed.Close()
	defer out.Close()
	interrupt := started(t, &console{in: in, out: out, err: io.Discard}, "check", "--format=json")
	fmt.Fprintln(feed, soundPuzzle)
	await(t, results, `"status":"ok"`)
	if status := interrupt(); status != exitInterrupted {
		t.Errorf("after Ctrl-C: %v", status)
	}
}

func TestALongSearchShowsProgressAndSaysWhatIsKnownOnCtrlC(t *testing.T) {
	screen, stderr := io.Pipe()
	defer stderr.Close()
	var out strings.Builder
	interrupt := started(t, &console{out: &out, err: stderr, errStyle: terminal.Style{Width: 80}}, "solve", emptyGrid, endless)
	await(t, screen, "% of the search")
	if status := interrupt(); status != exitInterrupted {
		t.Errorf("after Ctrl-C: %v", status)
	}
	if !strings.Contains(out.String(), "interrupted") || strings.Contains(out.String(), "Exactly") {
		t.Errorf("the report is %q", out.String())
	}
}

func TestABatchShowsPuzzlesDone(t *testing.T) {
	screen, stderr := io.Pipe()
	defer stderr.Close()
	interrupt := started(t, &console{out: io.Discard, err: stderr, errStyle: terminal.Style{Width: 80}}, "solve", soundPuzzle, emptyGrid, endless)
	await(t, screen, "1 of 2 puzzles")
	if status := interrupt(); status != exitInterrupted {
		t.Errorf("after Ctrl-C: %v", status)
	}
}

func TestCtrlCLeavesNoFileBehind(t *testing.T) {
	in, feed := io.Pipe()
	defer feed.Close()
	folder := t.TempDir()
	interrupt := started(t, &console{in: in, out: io.Discard, err: io.Discard}, "convert", "--to=json", "-o", filepath.Join(folder, "out.json"))
	fmt.Fprintln(feed, soundPuzzle)
	status := interrupt()
	if left, err := os.ReadDir(folder); status != exitInterrupted || len(left) > 0 || err != nil {
		t.Errorf("%v, leaving %v (%v)", status, left, err)
	}
}

func TestTheManualNamesEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/cli.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, cmd := range completions() {
		if cmd.Name == "show" || cmd.Name == "serve" {
			continue // These have pages of their own.
		}
		for _, flag := range cmd.Flags {
			if !strings.Contains(string(manual), "--"+flag.Name) {
				t.Errorf("docs/cli.md lacks --%s of %s", flag.Name, cmd.Name)
			}
		}
	}
}
