package statements

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// name is what setters call a rule.
type name struct {
	words []string
	kind  model.Kind
	form  Form
	// value is the number that the name stands for on a 9x9 grid, if it has one.
	value int
	// kin are the other rules that go by the name.
	kin []model.Kind
	// adjective is set on a name that needs its noun: "between line".
	adjective bool
	// vague is set on a name that means nothing until the text describes its rule.
	vague bool
	// noun is set on a name that is only the word for its form of mark.
	noun bool
}

func (n *name) fits(kind model.Kind) bool { return kind == n.kind || slices.Contains(n.kin, kind) }

func (n *name) String() string { return strings.Join(n.words, " ") }

func called(words string, kind model.Kind, form Form, kin ...model.Kind) *name {
	return &name{words: strings.Fields(words), kind: kind, form: form, kin: kin}
}

func (n *name) worth(value int) *name { n.value = value; return n }

func (n *name) described() *name { n.vague = true; return n }

func (n *name) beforeNoun() *name { n.adjective = true; return n }

var nounNames = map[Form]*name{
	Thermometer: {words: []string{"thermometer"}, kind: model.Thermometer, form: Thermometer, kin: []model.Kind{model.SlowThermometer, model.EitherWayThermometer}, noun: true},
	Arrow:       {words: []string{"arrow"}, kind: model.Arrow, form: Arrow, noun: true},
	Sign:        {words: []string{"inequality"}, kind: model.Inequality, form: Sign, noun: true},
}

// names lists a longer name before any that it starts with.
var names = []*name{
	called("german whisper", model.Whisper, Line),
	called("dutch whisper", model.Whisper, Line).worth(4),
	called("whisper", model.Whisper, Line),
	called("renban", model.Renban, Line),
	called("nabner", model.Nabner, Line),
	called("palindrome", model.Palindrome, Line),
	called("region sum", model.RegionSum, Line, model.RegionTotal),
	called("equal sum line", model.RegionSum, Line, model.RegionTotal),
	called("between line", model.Between, Line),
	called("lockout", model.Lockout, Line),
	called("double arrow", model.DoubleArrow, Line),
	called("average arrow", model.AverageArrow, Arrow),
	called("product arrow", model.ProductArrow, Arrow),
	called("divide pea", model.SplitPea, Line),
	called("pea line", model.SplitPea, Line),
	called("index line", model.IndexLine, Line),
	called("adjacent to 9", model.NextToNine, Outside).beforeNoun().worth(9),
	called("entropic ternary", model.Ternary, Cage, model.Killer).described(),
	called("compass copy", model.Compass, Letter).described(),
	called("entropic", model.Entropic, Line, model.DigitSets, model.GlobalEntropy),
	called("modular cage", model.TotalsCage, Cage).described(),
	called("modular", model.Modular, Line, model.DigitSets, model.GlobalEntropy),
	called("parity", model.Parity, Line, model.Pairs),
	called("alternate parity", model.Parity, Line).beforeNoun(),
	called("zipper", model.Zipper, Line),
	called("sequence line", model.Sequence, Line),
	called("same difference line", model.SameDifference, Line),
	called("10 line", model.TenLine, Line).worth(10),
	called("slow thermometer", model.SlowThermometer, Thermometer),
	called("little killer", model.LittleKiller, Outside),
	called("killer", model.Killer, Cage, model.SumCage, model.EqualSums, model.Ternary, model.TotalsCage, model.DifferentSums),
	called("product cage", model.ProductCage, Cage),
	called("look and say cage", model.LookAndSay, Cage),
	called("ternary cage", model.Ternary, Cage, model.Killer).described(),
	called("sandwich sum", model.Sandwich, Outside),
	called("sandwich", model.Sandwich, Outside),
	called("x sum", model.XSum, Outside),
	called("skyscraper", model.Skyscraper, Outside),
	called("digit room", model.NumberedRoom, Outside),
	called("anti quadruple", model.LookAndSay, Corner).described(),
	called("anti diagonal", model.DistinctCount, Diagonal, model.NegativeDiagonal, model.PositiveDiagonal, model.ExtraRegion).described(),
	called("factor line", model.Pairs, Line).described(),
	called("factor dot", model.Pairs, Dot).described(),
	called("quadruple", model.Quadruple, Corner),
	called("quad", model.Quadruple, Corner),
	called("count circle", model.CountingCircles, Circle),
	called("magic square", model.MagicSquare, Shading),
	called("clone", model.Clone, Shading),
	called("extra region", model.ExtraRegion, Shading),
	called("maximum", model.Maximum, Shading).beforeNoun(),
	called("minimum", model.Minimum, Shading).beforeNoun(),
	called("fortress", model.Maximum, Shading),
	called("compass", model.Compass, Letter).beforeNoun().described(),
}

// namesByWord lists the names, in their order, by their first word.
var namesByWord = func() map[string][]*name {
	index := map[string][]*name{}
	for _, n := range names {
		index[n.words[0]] = append(index[n.words[0]], n)
	}
	return index
}()

// nameAt is the name that the tokens start with. In "each region sums to",
// "sum" is a verb.
func nameAt(tokens []token) *name {
	if len(tokens) == 0 {
		return nil
	}
	for _, n := range namesByWord[tokens[0].word] {
		if startsWith(tokens, n.words) && (n.words[len(n.words)-1] != "sum" || !startsWithAny(tokens[len(n.words):], "to")) {
			return n
		}
	}
	return nil
}

// tagNames are the names that no noun of a mark carries, by the tags of the term NAME.
var tagNames = map[string]*name{
	"kropki":         called("kropki", model.Difference, Dot, model.Ratio),
	"xv":             called("xv", model.XV, Letter),
	"knight":         called("anti-knight", model.AntiKnight, formKnight),
	"king":           called("anti-king", model.AntiKing, formKing),
	"disjoint":       called("disjoint groups", model.DisjointGroups, formPosition),
	"nonconsecutive": called("non-consecutive", model.NegativeDifference, formNeighbours).worth(1),
	"entropy":        called("global entropy", model.GlobalEntropy, formSquares),
	"windoku":        called("windoku", model.ExtraRegion, Whole),
	"flats":          called("dutch flats", model.DutchFlats, Whole),
	"parity":         called("odd/even", model.Odd, Circle, model.Even),
}

// usualNames give the rule of a mark whose "normal rules apply".
var usualNames = map[Form]*name{
	Cage:     called("killer", model.Killer, Cage, model.SumCage, model.EqualSums),
	Dot:      tagNames["kropki"],
	Diagonal: called("diagonal", model.ExtraRegion, Diagonal, model.PositiveDiagonal, model.NegativeDiagonal),
}
