package validate_test

import (
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

func TestEachPartIsUnreadOrAssumedButNotBoth(t *testing.T) {
	const ambiguous = "12343412.1.3.3.1"
	knownRule := func(p *model.Puzzle) {
		p.Unread = []model.Unread{strange[0], {Kind: model.PartSentence, Text: "Half a rule.", Rule: true}}
	}
	strict, complete := validate.Options{Strict: true}, validate.Options{AssumeComplete: true}
	for name, c := range map[string]struct {
		givens          string
		change          func(*model.Puzzle)
		options         validate.Options
		status          validate.Status
		unread, assumed int
		summary         string
	}{
		"borne out":            {sound, assumed, validate.Options{}, validate.StatusOK, 0, 1, "1 thing was assumed"},
		"not borne out":        {ambiguous, assumed, validate.Options{}, validate.StatusUnverified, 1, 0, "in doubt"},
		"vouched for":          {ambiguous, assumed, complete, validate.StatusBroken, 0, 1, "1 thing was assumed"},
		"strict":               {sound, assumed, strict, validate.StatusUnverified, 1, 0, "not understood"},
		"strict and in doubt":  {ambiguous, assumed, strict, validate.StatusUnverified, 1, 0, "not understood"},
		"convention":           {sound, byConvention, validate.Options{}, validate.StatusOK, 0, 1, "by convention"},
		"strict on convention": {sound, byConvention, strict, validate.StatusUnverified, 1, 0, "not understood"},
		"a known rule":         {ambiguous, knownRule, complete, validate.StatusUnverified, 1, 0, "1 sentence was not understood"},
	} {
		r := validate.Check(t.Context(), with(grid(4, c.givens), c.change), c.options)
		if r.Status != c.status || len(r.Unread) != c.unread || len(r.Assumed) != c.assumed || !strings.Contains(r.Summary, c.summary) {
			t.Errorf("%s: %s: %s; unread %v, assumed %v", name, r.Status, r.Summary, r.Unread, r.Assumed)
		}
		for _, u := range r.Assumed {
			if u.Meaning == "" {
				t.Errorf("%s: %q has no meaning", name, u.Text)
			}
		}
	}
}
