package validate_test

import (
	"errors"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/validate"
)

// checkExample does what gridlint check does with an example and its flags.
func checkExample(t *testing.T, c validate.CheckInfo) validate.Report {
	t.Helper()
	var o validate.Options
	flags := pflag.NewFlagSet(c.Code, pflag.ContinueOnError)
	flags.BoolVar(&o.AssumeComplete, "assume-complete", false, "")
	flags.BoolVar(&o.Unneeded, "unneeded", false, "")
	flags.StringVar(&o.Code, "code", "", "")
	flags.DurationVar(&o.Timeout, "timeout", time.Minute, "")
	flags.Bool("offline", false, "")
	if err := flags.Parse(c.ExampleFlags); err != nil {
		t.Fatal(err)
	}
	p, err := formats.Decode(c.Example)
	if failure, failed := errors.AsType[*formats.Error](err); failed {
		return validate.Unreadable(failure.Code, failure.Message)
	}
	return validate.Check(t.Context(), p, o)
}

func TestEachExampleGetsItsFinding(t *testing.T) {
	for _, c := range validate.Checks() {
		if c.Example == "" {
			continue
		}
		t.Run(c.Code, func(t *testing.T) {
			r := checkExample(t, c)
			f := find(t, r, c.Code)
			if f.Severity != c.Severity {
				t.Errorf("severity is %s, want %s: %s", f.Severity, c.Severity, r.Summary)
			}
			if c.ExampleMessage != "" && f.Message != c.ExampleMessage {
				t.Errorf("says %q, want %q", f.Message, c.ExampleMessage)
			}
		})
	}
}

func TestEachCheckIsDescribed(t *testing.T) {
	// No short input gives these. Those of a puzzle have tests below, and the rest where they arise.
	noExample := []string{
		"unreadable-file", "short-link-outage", "short-link-not-found", "short-link-refused", "short-link-failed",
		"internal-error", "bad-grid", "too-many-digits", "rules-differ", "rule-waived", "long-link",
	}
	kebab, seen := regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`), map[string]bool{}
	for _, c := range validate.Checks() {
		if !kebab.MatchString(c.Code) || seen[c.Code] || c.Title == "" || c.Explanation == "" {
			t.Errorf("%q is not a new code in kebab case with a title and an explanation", c.Code)
		}
		if seen[c.Code] = true; (c.Example == "") != slices.Contains(noExample, c.Code) {
			t.Errorf("%s has the example %q", c.Code, c.Example)
		}
	}
}
