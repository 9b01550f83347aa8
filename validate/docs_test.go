package validate_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/validate"
)

var update = flag.Bool("update", false, "rewrite the reference in docs/checks.md")

const (
	page = "../docs/checks.md"
	// marker ends the part of the page that is not generated.
	marker = "<!-- The rest is written by: go test ./validate -run TestDocsAreCurrent -update -->\n"
)

func TestDocsAreCurrent(t *testing.T) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	opening, old, marked := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), marker)
	switch now := reference(); {
	case !marked:
		t.Fatalf("%s lacks the line %q", page, marker)
	case *update:
		if err := os.WriteFile(page, []byte(opening+marker+now), 0o644); err != nil {
			t.Fatal(err)
		}
	case old != now:
		t.Errorf("%s is out of date: run this test with -update", page)
	}
}

func reference() string {
	var index, entries strings.Builder
	index.WriteString("\n## Codes\n\n| Code | Severity | Meaning |\n|---|---|---|\n")
	for _, severity := range []validate.Severity{validate.SeverityError, validate.SeverityWarning, validate.SeverityInfo} {
		for _, c := range validate.Checks() {
			if c.Severity != severity {
				continue
			}
			fmt.Fprintf(&index, "| [`%s`](#%[1]s) | %s | %s |\n", c.Code, c.Severity, c.Title)
			fmt.Fprintf(&entries, "\n### %s\n\n**%s** (%s). %s\n", c.Code, c.Title, c.Severity, c.Explanation)
			if c.Example == "" {
				continue
			}
			fmt.Fprintf(&entries, "\n```console\n$ gridlint check %s\n", shellWords(append([]string{c.Example}, c.ExampleFlags...)))
			if c.ExampleMessage != "" {
				fmt.Fprintf(&entries, "%s: %s\n", c.Severity, c.ExampleMessage)
			}
			entries.WriteString("```\n")
		}
	}
	return index.String() + entries.String()
}

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

func shellWords(words []string) string {
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
