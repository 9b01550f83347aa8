package statements

import (
	"context"
	"slices"
	"testing"
)

const (
	plainTernary = "The digits X and Y in a cage point to rXcY. 1-3 stand for 0, 4-6 for 1 and 7-9 for 2. They form a base-3 number. " +
		"Place it at rXcY. No two cages point to the same cell"
	plainCompass = "The heading gives the direction to the target, and the digit gives the distance. " +
		"Dots on a compass cell are copied onto its target, and vice versa. Every compass cell has at least one dot"
)

// readInSilence reports whether a text is read with nothing unread or assumed.
func readInSilence(text string) bool {
	read := Read(context.Background(), text, Options{Size: 9})
	return !slices.ContainsFunc(read.Sentences, func(s Sentence) bool { return s.Meaning == "" || s.Assumed != "" })
}

func TestAFurtherRuleInARulesOwnWordsIsNotSilent(t *testing.T) {
	for rule, further := range map[string][]string{
		plainTernary: {
			"each points to a cell in a cage", "each target is in a cage", "the targets are side by side", "no cage points to another cage",
			"each cage points to a different cage", "the target digit appears in the cage", "each cage has a target digit",
		},
		plainCompass: {
			"each target is a compass cell", "compass cells are adjacent to their targets", "each target points to its compass cell",
			"each compass cell points north", "all dots are the same colour", "all compass cells have the same dots",
		},
	} {
		for _, clause := range further {
			for _, join := range []string{". ", ", and ", " and ", ", ", "; ", ": "} {
				if text := rule + join + clause + "."; readInSilence(text) {
					t.Errorf("nothing is said of the end of %q", text)
				}
			}
			if text := clause + ". " + rule + "."; readInSilence(text) {
				t.Errorf("nothing is said of the start of %q", text)
			}
		}
	}
}

func TestAPlainRestatementIsNoAssumption(t *testing.T) {
	for _, text := range []string{
		plainTernary + ".",
		plainTernary + ". The target cell contains that number.",
		plainCompass + ".",
		plainCompass + ". So each target has the same dots as its compass cell.",
		plainCompass + ". The target cannot lie outside the grid. Copied dots may be copied again.",
	} {
		if !readInSilence(text) {
			t.Errorf("something is unread or assumed in %q", text)
		}
	}
}
