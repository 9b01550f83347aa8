package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the output that docs/scripts.md shows")

var codeBlock = regexp.MustCompile("(?s)```(python|console)\n(.*?)```")

func readPage(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func save(t *testing.T, name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// typeIn gives what a terminal shows for cp, or for gridlint with or without a redirection.
func typeIn(t *testing.T, line string) string {
	line, target, redirected := strings.Cut(line, " > ")
	words := strings.Fields(line)
	if words[0] == "cp" {
		save(t, words[2], readPage(t, words[1]))
		return ""
	}
	var shown, kept strings.Builder
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.Env = &shown, &shown, append(os.Environ(), "NO_COLOR=1", "GRIDLINT_CACHE=")
	if redirected {
		cmd.Stdout = &kept
	}
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	if redirected {
		save(t, target, kept.String())
	}
	return shown.String()
}

// replay follows a page as a reader would: each script is saved as puzzle.star, and each command is run.
func replay(t *testing.T, page string) (replayed string) {
	folder := t.TempDir()
	if err := os.CopyFS(folder+"/fixtures/scripted", os.DirFS("../../fixtures/scripted")); err != nil {
		t.Fatal(err)
	}
	t.Run("replay", func(t *testing.T) {
		t.Chdir(folder)
		replayed = codeBlock.ReplaceAllStringFunc(page, func(block string) string {
			parts := codeBlock.FindStringSubmatch(block)
			if parts[1] == "python" {
				save(t, "puzzle.star", parts[2])
				return block
			}
			session := ""
			for line := range strings.Lines(parts[2]) {
				if typed, ok := strings.CutPrefix(line, "$ "); ok {
					session += line + typeIn(t, strings.TrimSpace(typed))
				}
			}
			return "```console\n" + session + "```"
		})
	})
	return replayed
}

func TestTheTutorialShowsRealOutput(t *testing.T) {
	const name = "../../docs/scripts.md"
	page := readPage(t, name)
	now := replay(t, page)
	var verdicts []string
	for _, match := range regexp.MustCompile(`(?m)^\$ gridlint check .*\n(\w+)`).FindAllStringSubmatch(now, -1) {
		verdicts = append(verdicts, match[1])
	}
	switch got, want := strings.Join(verdicts, " "), "unverified unreadable broken ok ok"; {
	case got != want:
		t.Errorf("the verdicts are %s, want %s", got, want)
	case *update:
		save(t, name, now)
	case now != page:
		t.Error("docs/scripts.md is out of date: go test ./cmd/gridlint -run Tutorial -update")
	}
}

func TestTheScriptInTheReadmeProvesItsPuzzle(t *testing.T) {
	script := codeBlock.FindString(readPage(t, "../../README.md"))
	got := replay(t, script+"```console\n$ gridlint check fixtures/scripted/orchard.json --script puzzle.star\n```")
	if !strings.Contains(got, "\nok: exactly one solution, equal to the stored one") {
		t.Error(got)
	}
}
