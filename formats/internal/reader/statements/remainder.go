package statements

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// Compass Copies and Entropic Ternary take a paragraph each, which no two setters word alike. So their
// grammars are loose, and see only the sentences that are left over in a text that seems to have the rule.

// cues lists for each of the two the words that make it worth looking for: any one row of them.
var cues = map[model.Kind][][]string{
	model.Compass: {{"compass"}, {"target", "dot"}, {"direction", "dot", "copy"}, {"head", "dot"}},
	model.Ternary: {{"ternary"}, {"trit"}, {"cage", "0", "rxcy"}, {"cage", "0", "row", "column"}},
}

const (
	// mostPassed is the most words that are passed over in a sentence.
	mostPassed = 4
	// fewestParts is how many parts of a rule a text must state, if it does not name the rule.
	fewestParts = 3
)

// piece is a sentence that is made of the words of a rule.
type piece struct {
	sentence int
	words    []grammar.Token
	frame    grammar.Frame
	passed   []string
	examples [][]grammar.Token
}

// readRemainder reads the sentences that are left over as parts of those rules.
func (r *reader) readRemainder() {
	all := slices.Concat(r.words...)
	for _, kind := range []model.Kind{model.Compass, model.Ternary} {
		if !slices.ContainsFunc(cues[kind], func(cue []string) bool {
			return !slices.ContainsFunc(cue, func(word string) bool { return !hasWord(all, word) })
		}) {
			continue
		}
		pieces, stated := r.piecesOf(kind)
		named := slices.ContainsFunc(r.facts, func(f fact) bool { return f.topic.name != nil && f.topic.name.means[0] == string(kind) })
		if named || len(stated) >= fewestParts {
			r.takePieces(kind, pieces)
		}
	}
}

// piecesOf lists the sentences that are made of a rule's words, and the parts that they state.
func (r *reader) piecesOf(kind model.Kind) (pieces []piece, stated grammar.Frame) {
	for i, s := range r.text.Sentences {
		// "Suppose that a cage holds X and Y" brings in the rule itself, and so may what follows an example.
		unworked := s.Meaning == meansExample && cellsIn(r.words[i]) == nil && !slices.ContainsFunc(r.facts, func(f fact) bool { return f.sentence == i })
		if s.Meaning != "" && !unworked || r.ctx.Err() != nil {
			continue
		}
		words, examples := withoutExamples(r.words[i])
		if unworked && !slices.ContainsFunc(words, isHard) {
			words, examples = slices.Concat(examples...), nil
		} else if numbersIn(slices.Concat(examples...)) == nil {
			// "A heading such as NE" is no worked example.
			words, examples = r.words[i], nil
		}
		if words == nil {
			continue
		}
		frame, passed, ok := passingOver(words, string(kind)+" sentence")
		if more := stated.Taking(frame, partFlags()...); ok && (!unworked || len(more) > len(stated) || numbersIn(words) == nil) {
			pieces, stated = append(pieces, piece{i, words, frame, passed, examples}), more
		}
	}
	return pieces, stated
}

func (r *reader) takePieces(kind model.Kind, pieces []piece) {
	known := plainlyStated(kind, pieces)
	for _, p := range pieces {
		if r.ctx.Err() != nil {
			return
		}
		s := &r.text.Sentences[p.sentence]
		s.Meaning, s.Pervasive = claimMeanings[claimPart], true
		if unused := slices.Concat(p.idleClauses(kind, known), p.passed); unused != nil {
			s.Assumed = fmt.Sprintf("%q, taken to change nothing in its rule", strings.Join(unused, ", "))
		}
		known = known.Taking(p.frame, partFlags()...)
		r.facts = append(r.facts, fact{claim: claimPart, frame: p.frame.With("of", string(kind)), sentence: p.sentence})
		r.examples = slices.DeleteFunc(r.examples, func(e example) bool { return e.sentence == p.sentence })
		r.examples = append(r.examples, lists.Map(p.examples, func(words []grammar.Token) example { return example{words, p.sentence} })...)
	}
	// A worked example need not be called one.
	for i, words := range r.words {
		if s := &r.text.Sentences[i]; s.Meaning == "" && pieces != nil && i > pieces[0].sentence && numbersIn(words) != nil && cellsIn(words) != nil {
			r.examples, s.Meaning = append(r.examples, example{words, i}), meansExample
		}
	}
}

// passingOver reads some words as one phrase of a category, with as many parts as it can have,
// and lists the few words that it had to pass over. None of those could change a rule by itself.
func passingOver(words []grammar.Token, category string) (frame grammar.Frame, passed []string, ok bool) {
	read := func(words []grammar.Token) bool {
		all := english().Parse(words).Whole(category)
		if all != nil {
			frame = slices.MaxFunc(all, func(a, b grammar.Meaning) int { return partsIn(a[0]) - partsIn(b[0]) })[0]
		}
		return all != nil
	}
	if read(words) {
		return frame, nil, true
	}
	loose := slices.Clone(words)
	for i, t := range words {
		loose[i].Soft = t.Soft || !isTelling(t)
	}
	if !read(loose) {
		return nil, nil, false
	}
	for i, t := range words {
		if loose[i].Soft == t.Soft || len(passed) > mostPassed {
			continue
		}
		if loose[i].Soft = false; !read(loose) {
			loose[i].Soft, passed = true, append(passed, t.Raw)
		}
	}
	return frame, passed, len(passed) <= mostPassed
}

// isTelling reports whether a word could change a rule by itself.
func isTelling(t grammar.Token) bool {
	g := english()
	return t.Class != "" && t.Class != grammar.Unknown || !isContent([]rune(t.Raw)[0]) ||
		slices.ContainsFunc([]string{"rule word", "twist word", "weighty word", "telling word", "colour"}, func(category string) bool { return g.Is(category, t) })
}
