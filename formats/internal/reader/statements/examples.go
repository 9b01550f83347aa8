package statements

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// example is the words after "for example", and their sentence.
type example struct {
	tokens   []grammar.Token
	sentence int
}

var cellName = regexp.MustCompile(`R\d+C\d+`)

// withoutExamples cuts the examples from a sentence. One in brackets runs to their end, any other to the sentence's.
func withoutExamples(tokens []grammar.Token) (rest []grammar.Token, examples [][]grammar.Token) {
	chart, depth := english().Parse(tokens), 0
	for at := 0; at < len(tokens); at++ {
		start := -1
		for start = range chart.Ends("example", at) {
			break
		}
		if start < 0 || tokens[at].Soft && tokens[at].Word != "such" {
			depth += tokens[at].Nesting()
			rest = append(rest, tokens[at])
			continue
		}
		end := start
		for inner := 0; end < len(tokens) && (depth == 0 || inner+tokens[end].Nesting() >= 0); end++ {
			inner += tokens[end].Nesting()
		}
		words := tokens[start:end]
		if hasWord(tokens[at:start], "if") || len(rest) > 0 && rest[0].Word == "if" && len(rest) <= 2 {
			// "If, for example, ..."
			words, rest = append([]grammar.Token{english().Word("if", 0)}, words...), slices.DeleteFunc(rest, func(t grammar.Token) bool { return t.Word == "if" })
		}
		if examples, at = append(examples, slices.Clip(words)), end-1; !slices.ContainsFunc(words, isHard) {
			examples[len(examples)-1] = nil
		}
	}
	return rest, examples
}

// verdict is what holding an example against a rule shows.
type verdict int

const (
	untested verdict = iota
	borneOut
	belied
)

func verdictOf(holds bool) verdict { return map[bool]verdict{true: borneOut, false: belied}[holds] }

// settleExamples holds each example against the rules of the last sentence that gave any. An example
// that is not borne out is unread, unless it only walks through a case in the words of its rule.
func (r *reader) settleExamples() {
	slices.SortStableFunc(r.examples, func(a, b example) int { return a.sentence - b.sentence })
	for i, e := range r.examples {
		latest := -1
		for _, s := range r.text.Statements {
			if s.Kind != "" && s.Sentence <= e.sentence {
				latest = max(latest, s.Sentence)
			}
		}
		if e.tokens == nil {
			continue
		}
		// A worked example may take several sentences.
		whole := e.tokens
		for j := i - 1; j >= 0 && r.examples[j].sentence == e.sentence-(i-j); j-- {
			whole = slices.Concat(r.examples[j].tokens, whole)
		}
		found := untested
		for j, s := range r.text.Statements {
			if s.Sentence == latest && found != borneOut {
				found = cmp.Or(r.text.Statements[j].test(e, whole, r.Size), found)
			}
		}
		walks := hasWord(e.tokens, "if", "other", "each", "all", "because", "row", "column", "box", "region", "edge") && (!hasWord(e.tokens, "by") || numbersIn(e.tokens) == nil) || len(cellsIn(e.tokens)) > 0 && len(whole) == len(e.tokens) ||
			len(numbersIn(e.tokens)) > 2 && len(whole) == len(e.tokens)
		switch sentence := &r.text.Sentences[e.sentence]; {
		case slices.ContainsFunc(r.text.Sentences[latest+1:max(latest+1, e.sentence)], func(s Sentence) bool { return s.Meaning == MeansScripted }):
			sentence.Assumed, sentence.Harmless = goesWithScript, true
		case latest < 0 || r.addsWords(e, latest, found) || slices.ContainsFunc(e.tokens, func(t grammar.Token) bool { return english().Is("twist word", t) && t.Word != "lie" }):
			r.reject("its example brings in something that no rule says", fact{sentence: e.sentence})
		case found == belied:
			r.reject("its example breaks the rule as that was read", fact{sentence: e.sentence})
		case found == untested && !walks:
			r.reject("its example cannot be checked against a rule", fact{sentence: e.sentence})
		case found == untested:
			sentence.Assumed, sentence.Harmless = "its example, taken to agree with the rule", sentence.Assumed == ""
		}
	}
}

// addsWords reports whether an example has a word of a rule that the sentences from its own rule on do not.
// One that is borne out is free in its words until it goes on to say something more.
func (r *reader) addsWords(e example, rule int, found verdict) bool {
	g, words := english(), e.tokens
	if found == borneOut {
		at := slices.IndexFunc(words, func(t grammar.Token) bool { return t.Word == "but" || t.Word == "and" })
		if words = words[max(at, 0):]; at < 0 || r.claims(claimPart) {
			return false
		}
	}
	var said []grammar.Token
	for i := range e.sentence + 1 {
		said = append(said, slices.DeleteFunc(slices.Clone(r.words[i]), func(t grammar.Token) bool {
			return i == e.sentence && t.At >= e.tokens[len(e.tokens)/2].At && t.At <= e.tokens[len(e.tokens)-1].At ||
				i == e.sentence && slices.Contains(e.tokens, t)
		})...)
	}
	if slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Sentence == rule && s.Reach == ReachEachRule }) {
		// It is about the marks of all the other rules.
		said = slices.Concat(said, slices.Concat(r.words[e.sentence+1:]...))
	}
	return slices.ContainsFunc(words, func(t grammar.Token) bool {
		return (g.Is("rule word", t) || g.Is("twist word", t) || g.Is("weighty word", t)) && !t.Soft && !g.Is("example word", t) && !hasWord(said, t.Word)
	})
}

func cellsIn(tokens []grammar.Token) (cells []model.Cell) {
	for _, t := range tokens {
		if cell, err := model.ParseCell(t.Word); t.Class == grammar.Cell && err == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

func numbersIn(tokens []grammar.Token) (list []int) {
	for _, t := range tokens {
		if t.Class == grammar.Number {
			list = append(list, t.Number())
		}
	}
	return list
}

// test holds an example against a rule. The whole is the example with the sentences that led up to it.
func (s *Statement) test(e example, whole []grammar.Token, size int) verdict {
	cells := cellsIn(e.tokens)
	switch {
	case s.Kind == model.Compass:
		return compassExample(whole, e.tokens, cmp.Or(size, 9))
	case s.Kind == model.Ternary:
		return ternaryExample(whole, e.tokens)
	case cells != nil && hasWord(e.tokens, "equal") && !hasWord(e.tokens, "if"):
		// Whether the sides are those of a mark is for the drawing to show.
		s.Equations = append(s.Equations, Equation{e.sentence, lists.Map(cutAt(e.tokens, "equal"), cellsIn)})
		return borneOut
	case cells != nil:
		return s.implies(e.tokens, cells, size)
	case s.Kind == model.Inequality:
		return holdsAsWritten(e.tokens)
	case s.Reach == ReachMark && slices.Contains([]model.Kind{model.Killer, model.SumCage, model.Arrow, model.Sandwich, model.LittleKiller}, s.Kind):
		return addsUp(e.tokens, s.Digits)
	}
	return s.allows(e.tokens)
}

// holdsAsWritten tests an example such as "3 < 5".
func holdsAsWritten(tokens []grammar.Token) verdict {
	if pair := numbersIn(tokens); len(pair) == 2 && hasWord(tokens, "<") != hasWord(tokens, ">") {
		return verdictOf(pair[0] < pair[1] == hasWord(tokens, "<"))
	}
	return untested
}

// cutAt cuts some words at each of some others.
func cutAt(tokens []grammar.Token, words ...string) [][]grammar.Token {
	parts := [][]grammar.Token{nil}
	for _, t := range tokens {
		if slices.Contains(words, t.Word) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], t)
	}
	return parts
}

// implies tests "if R1C1 is 5, R2C3 is not 5". The other cells get digits that no rule can object to.
func (s *Statement) implies(tokens []grammar.Token, cells []model.Cell, size int) verdict {
	digits, grid := numbersIn(tokens), model.NewGrid(max(size, 1))
	global := s.Kind.Shape() == model.ShapeGlobal && s.Kind != model.GlobalEntropy && s.Pair == nil
	if len(cells) < 2 || len(digits) < 2 || !global && s.Kind.Shape() != model.ShapeCell || !grid.Contains(cells[0]) || !grid.Contains(cells[1]) {
		return untested
	}
	clue := model.Clue{Kind: s.Kind, Value: s.Value, Cells: cells[:1]}
	p, banned := model.Puzzle{Grid: grid, Clues: []model.Clue{clue}}, hasWord(tokens, "not")
	holds := func(digit int) bool {
		filled := make([][]int, size)
		for _, c := range grid.Cells() {
			filled[c.Row] = append(filled[c.Row], 1000+3*(c.Row*size+c.Column))
		}
		filled[cells[0].Row][cells[0].Column], filled[cells[1].Row][cells[1].Column] = digits[0], digit
		return len(p.Broken(model.Solution{Digits: filled})) == 0
	}
	if banned {
		return verdictOf(!slices.ContainsFunc(digits[1:], holds))
	}
	return verdictOf(holds(digits[1]) && !holds(digits[1]+1))
}

// allows tests the runs of digits in an example, such as "1-3-7" or "4352, but not 5679", on a line of their own.
func (s *Statement) allows(tokens []grammar.Token) (found verdict) {
	clue := model.Clue{Kind: s.Kind, Value: s.Value, Sets: s.Sets}
	if s.Kind.Shape() != model.ShapeLine && s.Kind.Shape() != model.ShapeEdge || s.Kind.Bulbed() || s.Kind.Numbered() && !s.HasValue && s.Kind != model.Whisper ||
		s.Reach != ReachMark || s.Kind.Ended() || s.Kind == model.RegionSum || s.Kind == model.Coordinates {
		return untested
	}
	if s.Kind == model.Whisper && !s.HasValue {
		clue.Value = 5
	}
	holds := func(run []int) bool {
		p := model.Puzzle{Grid: model.Grid{Rows: 1, Columns: len(run), Low: 1, High: 9, FreeLines: true}}
		clue.Cells = p.Cells()
		p.Clues = []model.Clue{clue}
		if s.Pair != nil {
			return !slices.ContainsFunc(clue.Cells[1:], func(c model.Cell) bool { return !s.Pair(run[c.Column-1], run[c.Column]) })
		}
		return len(p.Broken(model.Solution{Digits: [][]int{run}})) == 0
	}
	if list := numbersIn(tokens); hasWord(tokens, "if") {
		// "If it has a 5, it has no 4 or 6."
		if len(list) < 2 || !hasWord(tokens, "not", "no") || hasWord(tokens, "other") {
			return untested
		}
		return verdictOf(!slices.ContainsFunc(list[1:], func(n int) bool { return holds([]int{list[0], n}) }))
	}
	for _, part := range cutAt(tokens, "but", "while", "whereas", ";", "because", "as", "since") {
		if hasWord(part[:min(1, len(part))], "because", "as", "since") {
			break
		}
		for _, run := range digitRuns(part) {
			if s.Kind.Shape() != model.ShapeEdge || len(run) == 2 {
				found = max(found, verdictOf(holds(run) != hasWord(part, "not", "invalid")))
			}
		}
	}
	return found
}

// digitRuns finds the runs of two or more digits.
func digitRuns(tokens []grammar.Token) (runs [][]int) {
	var run []int
	end := func() {
		if len(run) > 1 {
			runs = append(runs, run)
		}
		run = nil
	}
	dashed := hasWord(tokens, "to") && len(numbersIn(tokens)) > 2
	for _, t := range tokens {
		switch {
		case t.Class == grammar.Number && len(t.Word) > 1:
			end()
			run = numbers(strings.Join(strings.Split(t.Word, ""), " "))
			end()
		case t.Class == grammar.Number:
			run = append(run, t.Number())
		case t.Word == "," && dashed, !slices.Contains([]string{",", "-", "to", "and", "minus", "may", "not", "be", "adjacent", "a"}, t.Word):
			end()
		}
	}
	end()
	return runs
}

// addsUp tests that each run of digits in an example, less any crusts, adds up to another of its numbers or to its own last.
func addsUp(tokens []grammar.Token, crusts []int) (found verdict) {
	all := numbersIn(tokens)
	for _, part := range cutAt(tokens, "or", "but") {
		// A number of two figures is a total, not a run.
		digits := slices.DeleteFunc(slices.Clone(part), func(t grammar.Token) bool { return t.Word == "+" || len(t.Word) == 2 && t.Class == grammar.Number })
		for _, run := range digitRuns(digits) {
			totals := slices.Clone(all)
			for _, d := range run {
				if at := slices.Index(totals, d); at >= 0 {
					totals = slices.Delete(totals, at, at+1)
				}
			}
			run = slices.DeleteFunc(run, func(d int) bool { return slices.Contains(crusts, d) })
			holds := slices.Contains(totals, sumOf(run)) || len(run) > 2 && slices.ContainsFunc(run, func(d int) bool { return 2*d == sumOf(run) })
			if (holds || len(totals) > 0) && !hasWord(part, "not", "invalid") {
				found = max(found, verdictOf(holds))
			}
		}
	}
	if found == untested && hasWord(tokens, "sum") && !hasWord(tokens, "row", "column") && len(all) > 1 {
		// "A 10 cage sums to 10."
		return verdictOf(slices.Min(all) == slices.Max(all))
	}
	return found
}

func sumOf(list []int) (total int) {
	for _, n := range list {
		total += n
	}
	return total
}
