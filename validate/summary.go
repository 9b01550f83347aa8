package validate

import (
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/lint"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// summary leads with what is known, then says what is not. It names no solved digit.
func summary(result *lint.Result, status Status, fog lint.UnderFog) string {
	clauses := []string{known(result, status)}
	if result.StoredTally != "" {
		clauses = append(clauses, result.StoredTally)
	}
	switch {
	case len(result.NotRead) > 0:
		clauses = append(clauses, notRead(result.NotRead))
	case result.Guessed && status != StatusOK:
		clauses = append(clauses, "there is no rules text, so give it with --rules FILE")
	case len(result.Doubts) > 0:
		clauses = append(clauses, words.Count(len(result.Doubts), "reading")+words.Agree(len(result.Doubts), " is", " are")+" in doubt")
	}
	if n := len(result.RestsOn); n > 0 && status != StatusUnverified && (n > 1 || !result.Guessed) {
		clauses = append(clauses, words.Count(n, "thing")+words.Agree(n, " was", " were")+" assumed")
	}
	if result.AllNeeded {
		clauses = append(clauses, "every clue is needed")
	}
	if fog.Summary != "" && result.Unique() {
		clauses = append(clauses, fog.Summary)
	}
	return strings.Join(clauses, "; ")
}

func known(result *lint.Result, status Status) string {
	var scope string
	if result.Guessed {
		scope = " with the drawing read by convention"
	} else if status == StatusUnverified {
		scope = " under the rules that were read"
	}
	switch {
	case result.Malformed:
		return lowered(result.Findings[0].Title)
	case result.Stopped != nil:
		return result.Unfinished()
	case result.Proved:
		return "no solution" + scope + ": " + lowered(result.Findings[0].Title)
	case result.None():
		return "no solution" + scope
	case result.Multiple() && result.StoredSolves:
		return "more than one solution" + scope + ", the stored one among them"
	case result.Multiple():
		return "more than one solution" + scope
	case result.StoredSolves:
		return "exactly one solution" + scope + ", equal to the stored one"
	case result.StoredFails:
		return "exactly one solution" + scope + ", which is not the stored one"
	}
	return "exactly one solution" + scope
}

func lowered(title string) string { return strings.ToLower(title[:1]) + title[1:] }

func notRead(unread []model.Unread) string {
	counts := map[model.Part]int{}
	var parts []model.Part
	for _, u := range unread {
		part := u.Kind
		if part != model.PartSentence && part != model.PartMark {
			part = "other part"
		}
		if counts[part]++; counts[part] == 1 {
			parts = append(parts, part)
		}
	}
	return words.List(parts, func(part model.Part) string { return words.Count(counts[part], string(part)) }) +
		words.Agree(len(unread), " was", " were") + " not understood"
}
