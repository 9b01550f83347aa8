package statements

import (
	"math/big"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// numberPhrases put a test on the sum or difference of two digits, or on a
// total. They come after the phrases of the rules that have names.
func numberPhrases() []phrase {
	const (
		test = `( [ either ] # { [ or | nor ] [ to ] # } !listed | ATLEAST !atleast | ( at most # | # or ( less | smaller | fewer ) | no ( more | larger ) than # | maximum of # ) !atmost | ( less | smaller ) than # !below | ` +
			`odd [ #value | sum ] !oddtotal | even [ #value | sum ] !eventotal | prime [ #value ] !prime | ( perfect square | square #value ) !square | [ digit | sum ] ( multiple of | divisible by ) # !multiple )`
		label   = `{ small | given | corner } ( clue | #value ) [ CORNER ] !label`
		length  = `( length [ of ~ ] | digit of cell ( in | on ) ( it | ~ ) ) !length`
		operand = `( ` + label + ` | ` + length + ` )`
		ratio   = `[ be ] [ in | contain ] ( 1 : 2 ratio | 2 : 1 ratio | ratio of ( 1 : 2 | 2 : 1 ) )`
	)
	pairs := func(t trait) []sense {
		var senses []sense
		for _, m := range []mood{moodMust, moodNot} {
			marked, lined := on(Dot, Letter, Diamond, Square).with(pair), on(Line).with(two).needing(adjacent)
			apart := on(formKnight, formKing, formNeighbours).with(pair)
			for _, s := range []sense{marked.is(model.Pairs), lined.is(model.Pairs), apart.is(model.BannedPairs)} {
				s.mood, s.allow = m, s.allow|t
				senses = append(senses, s)
			}
		}
		return senses
	}
	totals := on(Cage, Line, Diagonal, Thermometer).is(model.TotalsCage)
	return []phrase{
		predicate(`SUMTO #`, on(Line, Diagonal).with(joined).is(model.SumCage)),
		predicate(`SUMTO ( `+operand+` or ( less | smaller | fewer ) !atmost | `+operand+` or ( more | larger ) !atleast | atleast `+operand+` !atleast | at most `+operand+` !atmost | `+
			`( less | smaller ) than `+operand+` !below | [ digit | sum ] ( multiple of | divisible by ) `+operand+` !multiple | # time `+length+` !times ) !sum`, totals),
		predicate(`be [ exact | digit ] ( multiple of | divisible by ) `+operand+` !multiple`, totals.needing(summed)),
		predicate(`SUMTO `+label+` !listed`, on(Cage).not().is(model.TotalsCage)),
		statement(`@cage clue show sum of digit in cage round to nearest [ multiple of ] # !rounded !label`, totals),
		predicate(`SUMTO `+test+` !sum`, append(pairs(0), totals, totals.not())...),
		predicate(`( be | equal [ to ] ) `+test+` !measured`, append(pairs(summed|differenced), totals.needing(summed), totals.not().needing(summed))...),
		predicate(`( differ [ in digit ] by | contain difference of ) `+test+` !gap`, pairs(0)...),
		predicate(`[ HOLD ] consecutive [ digit ] !consecutive`, pairs(0)...),
		predicate(ratio+` !double`, pairs(0)...),
		predicate(`[ HOLD [ digit be ] ] [ either ] ( [ be ] consecutive [ digit ] or ( `+ratio+` | 1 be double other ) | `+ratio+` or [ be ] consecutive ) [ or both ] !consecutive !double`, pairs(0)...),
		predicate(`( contain | be of ) same parity [ [ ie ] [ they ] [ be ] ( odd or even | even or odd ) ] !sameparity | ( contain | be of ) ( different | opposite ) parity !sum !oddtotal`, pairs(0)...),
		predicate(`( contain same parity [ be ] [ either ] [ odd or even | even or odd ] | ( be | contain ) [ either ] ( all odd [ digit ] or all even | all even [ digit ] or all odd ) [ digit ] | either digit be ( odd or digit be even | even or digit be odd ) ) !sameparity`, on(Line, Thermometer).is(model.Pairs)),
		predicate(`1 [ digit | of them ] ( be [ digit ] ( multiple | factor | divisor ) of | be divisible by | divide [ exactly ] ) other !divides !subject | contain digit quotient !divides | `+
			`be ( multiple or ( factor | divisor ) | ( factor | divisor ) or multiple ) of NEIGHBOUR !divides !adjacent`, pairs(0)...),
		predicate(`1 [ digit | of them ] be [ either ] double or triple other !double !triple !subject`, pairs(0)...),
		predicate(`be ATLEAST ( apart | different ) !atleast !gap`, pairs(0)...),
		predicate(`be [ either ] ( x or v | v or x ) !fiveorten`, pairs(0)[0]),
		predicate(`form 1 of pair [ : ] { # with # } !table`, pairs(0)...),
	}
}

// numberTest is the test that a clause's tags and numbers put on a sum or difference.
func (c captures) numberTest() func(int) bool {
	tests := map[string]func(n int) bool{
		"listed":    func(n int) bool { return slices.Contains(c.numbers, n) },
		"atleast":   func(n int) bool { return n >= c.numbers[0] },
		"atmost":    func(n int) bool { return n <= c.numbers[0] },
		"below":     func(n int) bool { return n < c.numbers[0] },
		"oddtotal":  func(n int) bool { return n%2 == 1 },
		"eventotal": func(n int) bool { return n%2 == 0 },
		"prime":     func(n int) bool { return big.NewInt(int64(n)).ProbablyPrime(0) },
		"square":    func(n int) bool { root := int(new(big.Int).Sqrt(big.NewInt(int64(n))).Int64()); return root*root == n },
		"multiple":  func(n int) bool { return c.numbers[0] > 0 && n%c.numbers[0] == 0 },
	}
	for _, tag := range c.tags {
		if tests[tag] != nil {
			return tests[tag]
		}
	}
	return nil
}

// pairTest is what a clause, leaving its mood aside, says of two digits in rising order. It is nil if that is unclear.
func (c captures) pairTest() func(a, b int) bool {
	switch test, traits := c.numberTest(), c.traits(); {
	case c.tagged("sum"), c.tagged("measured") && traits&summed != 0:
		return func(a, b int) bool { return test(a + b) }
	case c.tagged("gap"), c.tagged("measured") && traits&differenced != 0:
		return func(a, b int) bool { return test(b - a) }
	case c.tagged("measured"):
		return nil
	case c.tagged("alternate"):
		if len(c.sets) != 2 {
			return nil
		}
		return func(a, b int) bool {
			return slices.Contains(c.sets[0], a) && slices.Contains(c.sets[1], b) || slices.Contains(c.sets[1], a) && slices.Contains(c.sets[0], b)
		}
	case c.tagged("table"):
		return func(a, b int) bool {
			for pair := range slices.Chunk(c.numbers, 2) {
				if slices.Min(pair) == a && slices.Max(pair) == b {
					return true
				}
			}
			return false
		}
	}
	return func(a, b int) bool {
		return c.tagged("consecutive") && b-a == 1 || c.tagged("double") && b == 2*a || c.tagged("triple") && b == 3*a ||
			c.tagged("fiveorten") && (a+b == 5 || a+b == 10) ||
			c.tagged("sameparity") && (b-a)%2 == 0 || c.tagged("divides") && a > 0 && b%a == 0
	}
}

// totalTest is the test that a clause puts on a total, with the number of a mark that it needs.
func (f fact) totalTest() (Operand, func(total, operand int) bool) {
	operand := OperandNone
	if f.tagged("label") {
		operand = OperandLabel
	} else if f.tagged("length") {
		operand = OperandLength
	}
	return operand, func(total, n int) bool {
		switch c := f.captures; {
		case f.tagged("times"):
			return total == c.numbers[0]*n
		case f.tagged("rounded"):
			return c.numbers[0] > 0 && (2*total+c.numbers[0])/(2*c.numbers[0])*c.numbers[0] == n
		case operand != OperandNone:
			c.numbers = []int{n}
			fallthrough
		default:
			return c.numberTest()(total) != (f.mood == moodNot)
		}
	}
}

// tested completes a statement whose rule is a test of pairs or of totals.
func (f fact) tested(s Statement) []Statement {
	s.Value, s.HasValue = 0, false
	if s.Kind == model.TotalsCage {
		s.Operand, s.Total = f.totalTest()
		return []Statement{s}
	}
	test, inverted := f.pairTest(), (f.mood == moodNot) != (s.Kind == model.BannedPairs)
	excepted := slices.ContainsFunc([]string{"anydot", "whitedot", "blackdot", "letter", "king", "other"}, f.tagged)
	if test == nil || excepted {
		return nil
	}
	s.Pair = func(a, b int) bool { return test(min(a, b), max(a, b)) != inverted }
	moves := map[Form][][]int{formNeighbours: {{0, 1}}, formKnight: {{1, 2}}, formKing: {{1, 1}, {0, 1}}}[f.topic.Form]
	if s.Kind == model.Pairs {
		return []Statement{s}
	}
	if f.tagged("diagonal") {
		moves = moves[:1]
	}
	var each []Statement
	for _, s.Digits = range moves {
		each = append(each, s)
	}
	return each
}
