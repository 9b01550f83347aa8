package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// hidesRule reports whether an example in mid-sentence may run on into another rule.
func hidesRule(tokens []token) bool {
	return hasWord(tokens, ";", "except", "unless") || !hasWord(tokens, "if") && (hasWord(tokens, "must") || runsOn(tokens))
}

func hasWord(tokens []token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(words, t.word) })
}

// runsOn reports whether ", and" or ", but" brings in a clause of its own.
func runsOn(tokens []token) bool {
	for i := range tokens {
		if rest := tokens[i+1:]; tokens[i].word == "," && startsWithAny(rest, "and", "but") && hasWord(rest, "be", "count") {
			return true
		}
	}
	return false
}

// exampleIn is the part of a sentence from "for example" on.
func exampleIn(tokens []token) []token {
	for i, t := range tokens {
		if t.word == "eg" || t.word == "example" || startsWith(tokens[i:], []string{"such", "as"}) {
			return tokens[i+1:]
		}
	}
	return nil
}

// testable lists the rules that a run of digits can be held against.
var testable = []model.Kind{
	model.Thermometer, model.SlowThermometer, model.Renban, model.Nabner, model.Whisper, model.Palindrome, model.Parity,
	model.Difference, model.Ratio, model.XV,
}

// belies reports whether an example that is only runs of digits, such as
// "1-3-7" or "4352", shows that the rule is not the one that was read.
func belies(example []token, s Statement) bool {
	if s.Reach == ReachMark && slices.Contains([]model.Kind{model.Killer, model.SumCage, model.Arrow, model.Sandwich}, s.Kind) {
		return addsUpWrong(example, s.Digits)
	}
	if !slices.Contains(testable, s.Kind) || s.Kind.Numbered() && (!s.HasValue || s.Labelled) || hasWord(example, "if", "but", "while", "whereas") {
		return false
	}
	banned := hasWord(example, "not", "invalid")
	for _, run := range digitRuns(example) {
		p := model.Puzzle{Grid: model.Grid{Rows: 1, Columns: len(run), High: 9, FreeLines: true}}
		if s.Kind.Shape() == model.ShapeEdge && len(run) != 2 {
			continue
		}
		p.Clues = []model.Clue{{Kind: s.Kind, Value: s.Value, Cells: p.Cells()}}
		if p.Solves(model.Solution{Digits: [][]int{run}}) == banned {
			return true
		}
	}
	return false
}

// addsUpWrong reports whether an example of a total has three numbers or more, of which none is the sum of some others.
func addsUpWrong(example []token, crusts []int) bool {
	const most = 12
	var numbers []int
	for _, t := range example {
		if t.class == classCell || t.class == classNumber && t.number > 99 {
			return false
		}
		if t.class == classNumber {
			numbers = append(numbers, t.number)
		}
	}
	if len(numbers) < 3 || len(numbers) > most {
		return false
	}
	for i, total := range numbers {
		sums := []int{0}
		for j, n := range numbers {
			for _, sum := range sums {
				if j != i && !slices.Contains(crusts, n) {
					// Two figures may be two digits.
					sums = append(sums, sum+n/10+n%10)
				}
			}
			sums = slices.Compact(slices.Sorted(slices.Values(sums)))
		}
		if slices.Contains(sums, total) {
			return false
		}
	}
	return true
}

// digitRuns finds the runs of two or more digits.
func digitRuns(tokens []token) (runs [][]int) {
	var run []int
	end := func() {
		if len(run) > 1 {
			runs = append(runs, run)
		}
		run = nil
	}
	for _, t := range tokens {
		switch {
		case t.class == classNumber && len(t.word) > 1:
			end()
			for _, figure := range t.word {
				run = append(run, int(figure-'0'))
			}
			end()
		case t.class == classNumber:
			run = append(run, t.number)
		case !slices.Contains([]string{",", "-", "to", "and", "minus"}, t.word):
			end()
		}
	}
	end()
	return runs
}

// settleExamples takes back an example that follows no rule, runs on into one, or contradicts its own.
func (r *reader) settleExamples() {
	for sentence, example := range r.examples {
		latest := -1
		for _, s := range r.text.Statements {
			if s.Kind != "" && s.Sentence <= sentence {
				latest = max(latest, s.Sentence)
			}
		}
		rules := slices.DeleteFunc(slices.Clone(r.text.Statements), func(s Statement) bool { return s.Sentence != latest })
		alone := latest < 0 && slices.ContainsFunc(example, func(t token) bool { return t.class == classCell })
		// With no number in it, "they may stay the same" is a rule.
		wordy := hasWord(example, "may") && !slices.ContainsFunc(example, func(t token) bool { return t.class != classWord })
		if alone || wordy || !hasWord(example, "if") && runsOn(example) || len(rules) == 1 && belies(example, rules[0]) {
			r.reject(fact{sentence: sentence})
		}
	}
}
