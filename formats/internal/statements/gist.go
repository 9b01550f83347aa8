package statements

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/model"
)

// gist knows a common rule by its words, in a sentence whose build the grammar
// does not know. The sentence must have every key, and no word beyond the keys,
// the plain words and the gist's own. Words that can turn a rule, such as "not",
// "other" and all numbers, are allowed only inside a key. Since word order is
// not checked, such a reading is only Likely.
type gist struct {
	sense
	keys  []*regexp.Regexp
	words map[string]bool
	captures
}

// plainWords change no rule, wherever they stand.
var plainWords = wordSet(`digit cell be in on of to from with by for at as it they them those contain show given place appear own
	grid there where when and join lie you form make up locate ie so nb normal rule apply exactly : - single individual particular`)

func gistOf(s sense, words string, keys ...string) gist {
	g := gist{sense: s, words: wordSet(words)}
	for _, key := range keys {
		if tag, ok := strings.CutPrefix(key, "!"); ok {
			g.tags = append(g.tags, tag)
		} else {
			g.keys = append(g.keys, regexp.MustCompile(` (?:`+key+`) `))
		}
	}
	return g
}

func (g gist) of(sets ...[]int) gist { g.sets = sets; return g }

const (
	maybeTwo   = `(?:2 (?:cell|digit|adjacent|circle|end))?`
	noRepeats  = `(?:not (?:be |contain )?|without |no |non )repeat`
	threeCells = `3 (?:(?:adjacent|consecutive|sequential) )?(?:cell|digit)`
	fromBulb   = `(?:from|start(?: at| with| in| on)?|smallest (?:digit )?(?:be )?(?:in|at|on)) (?:\S+ )?(?:bulb|base|circle)`
	anyOrder   = `in (?:any|some|no particular) order|not necessarily (?:be )?in (?:\S+ )?order`
)

var gists = sync.OnceValue(func() []gist {
	line := on(Line)
	const (
		outside = `outside clue row column direction side edge see seen look start from`
		runs    = `line set sequence segment adjacent consecutive sequential 1 atleast follow order any some`
		dots    = `dot circle between adjacent pair either side neighbour kropki`
	)
	return []gist{
		gistOf(on(Cage).is(model.Killer), `cage killer sum clue corner top left leftmost small little equal if present any dashed line outline region area enclose`,
			`sum`, `clue|corner|top left (?:corner|of)|given|show|to cage sum`),
		gistOf(on(Arrow).is(model.Arrow), `arrow circle bulb pill equal line path shaft base start come extend emerge end or round tail`, `arrow (?:\S+ ){0,3}sum to (?:\S+ ){0,4}(?:circle|bulb|pill)|sum (?:of )?(?:digit |cell )?(?:\S+ )?(?:on|of|in) (?:\S+ ){0,2}arrow`, `circle|bulb|pill`),
		gistOf(on(Thermometer).is(model.Thermometer), `thermometer line tip end move go away toward round order size sequence step shape further`, `increase`, fromBulb),
		gistOf(on(Dot).is(model.Difference).worth(1), dots+` differ difference 1`, `consecutive|differ by 1|difference of 1`),
		gistOf(on(Dot).is(model.Ratio).worth(2), dots+` ratio`, `1 (?::|to) 2|2 (?::|to) 1|1 (?:\S+ ){0,4}double (?:\S+ ){0,3}other`, `(?:1 (?:\S+ ){0,4}double (?:\S+ ){0,3}other)?`),
		gistOf(on(Letter).is(model.XV), `x v between adjacent pair either side neighbour letter sign together equal`, `sum`, `(5|10)`),
		gistOf(line.is(model.Whisper), `line whisper german dutch adjacent neighbour pair eachother directly differ difference apart between`,
			`adjacent (?:digit|cell|pair)|neighbour|join by`, `(?:differ (?:\S+ ){0,5}by|difference (?:\S+ ){0,8}(?:of|be)) (?:atleast (\d+)|(\d+) or (?:more|larger))|atleast (\d+) apart`, "!adjacent"),
		gistOf(line.claims(claimConsecutive), `line renban set sequence arrange but different`, `consecutive`, anyOrder, `(?:`+noRepeats+`)?`, "!set"),
		gistOf(line.is(model.RegionSum), `line box region border 3x3 divide segment pass through visit enter cross sum n eachother thick part amount`,
			`box|region`, `sum`, `(?:same|equal) (?:sum|amount)|be (?:same|equal)|sum to same`, "!boxed"),
		gistOf(line.is(model.Palindrome), `line read forward backward direction either end sequence set reverse`, `palindrome`, `(?:same)?`),
		gistOf(line.is(model.Between), `line between circle end endpoint either numerically bulb`, `(?:be|lie|digit|numerically) between (?:\S+ ){0,5}(?:circle|end)`),
		gistOf(line.is(model.Zipper), `line zipper middle distance away pair either side dot position circle equal opposite`,
			`(?:equal|same) distance|equidistant`, `sum to (?:\S+ ){0,3}middle`),
		gistOf(line.is(model.Entropic), runs+` entropic low middle high small large`, threeCells, `123|1 2 (?:or |and )?3|1 to 3`, `456|4 5 (?:or |and )?6|4 to 6`, `789|7 8 (?:or |and )?9|7 to 9`).
			of([]int{1, 2, 3}, []int{4, 5, 6}, []int{7, 8, 9}),
		gistOf(line.is(model.Entropic), runs+` modular`, threeCells, `147|1 4 (?:or |and )?7`, `258|2 5 (?:or |and )?8`, `369|3 6 (?:or |and )?9`).
			of([]int{1, 4, 7}, []int{2, 5, 8}, []int{3, 6, 9}),
		gistOf(line.is(model.Parity), `line parity adjacent neighbour between or pair`, `alternate`, `odd (?:\S+ ){0,2}even|even (?:\S+ ){0,2}odd|parity`),
		gistOf(line.is(model.Nabner), `line nabner may or nor anywhere regardless position order eachother set`,
			`no 2 (?:\S+ ){1,9}consecutive`, `(?:or|nor) (?:be )?(?:same|equal|repeat)|(?:same|equal|repeat) or|`+noRepeats, `(?:no 2)?`),
		gistOf(on(Circle).is(model.CountingCircles), `circle count time equal sum itself`, `how many|digit of circle|digit of time`, `(?:contain|appear in) (?:\S+ )?(?:digit|circle|it)`),
		gistOf(on(Corner).is(model.Quadruple), `circle corner quadruple quad clue surround touch adjacent 2x2 4 area square region somewhere among present intersection`,
			`(?:appear|be place|be contain) (?:\S+ ){0,9}(?:surround|touch|2x2)`, `(?:atleast once)?`, `(?:in (?:atleast )?1 of)?`, `(?:`+anyOrder+`)?`),
		gistOf(on(Outside).is(model.LittleKiller), `outside clue arrow diagonal point direction little killer small equal toward line`, `sum`, `diagonal`, `outside|little killer`),
		gistOf(on(Outside).is(model.Sandwich), outside+` sandwich or equal sum position`, `sum (?:\S+ ){0,7}between`, `between (?:digit )?(1) and (?:digit )?(\d)`, `outside|sandwich`),
		gistOf(on(Outside).is(model.XSum), outside+` or equal sum x n first adjacent nearest closest count`, `sum (?:\S+ ){0,3}first [xn]`, `[xn] (?:be|equal) (?:\S+ ){0,4}(?:first|adjacent|nearest|closest)`),
		gistOf(on(formKnight).is(model.AntiKnight), `move chess apart away eachother anti knight`, `knight move`, `not (?:contain|be|share) same|not repeat|same digit not|(?:be|contain) different`),
		gistOf(on(formKing).is(model.AntiKing), `move chess apart away eachother anti king`, `king move`, `not (?:contain|be|share) same|not repeat|same digit not|(?:be|contain) different`),
		gistOf(on(formHouses).claims(claimFull), `sudoku fill enter row column box region outline bold thick border once empty or 3x3 2x3 3x2 2x2 2x4 4x2 9x9 6x6 4x4 8x8 use appear`,
			`row`, `column`, `box|region`, `(1) to (\d)`, `(?:(?:not |without |no |no digit )repeat)?`, `(?:only once)?`, "!row", "!column", "!box", "!range"),
		gistOf(on(formAny).claims(claimNotAllGiven), `dot x v xv kropki possible necessarily or clue mark pair`, `not (?:all|every)`, `given`),
	}
})

// riders may come with any gist about cages, lines or arrows.
var (
	bansRepeats   = regexp.MustCompile(` (?:` + noRepeats + `) `)
	allowsRepeats = regexp.MustCompile(` may (?:contain )?repeat (?:if allow by (?:other |normal |sudoku )*rule )?`)
	// converse is "all are given", or "consecutive digits are joined by a dot": a rule of its own.
	converse = regexp.MustCompile(` be given | (?:consecutive|sum|ratio|double) .*be (?:join|place) `)
	twoOf    = regexp.MustCompile(` ` + maybeTwo + ` `)
)

// hardWords writes out the words that are not soft, with spaces around each.
func hardWords(tokens []token) string {
	text := " "
	for i, t := range tokens {
		kept := t.word == "any" && strings.HasSuffix(text, " in ") || t.word == "both" && startsWithAny(tokens[i+1:], "direction") ||
			sweepingWords[t.word] && strings.HasSuffix(text, " in ") && startsWithAny(tokens[i+1:], "4", "of")
		if !t.soft || kept || t.word == "of" {
			text += t.word + " "
		}
	}
	return text
}

// byGist reads a sentence that states one common rule.
func byGist(tokens []token) (facts []fact, ok bool) {
	if slices.ContainsFunc(tokens, func(t token) bool { return t.strange || t.raw == "including" }) {
		return nil, false
	}
	text := hardWords(tokens)
	for _, g := range gists() {
		if found, ok := g.read(text, tokens); ok && facts != nil {
			return nil, false
		} else if ok {
			facts = found
		}
	}
	return facts, facts != nil
}

func (g gist) read(text string, tokens []token) (facts []fact, ok bool) {
	f := fact{sense: g.sense, captures: g.captures}
	rest := text
	for _, key := range g.keys {
		match := key.FindStringSubmatch(text)
		if match == nil && !key.MatchString("  ") {
			return nil, false
		}
		for _, group := range match[min(1, len(match)):] {
			if n, err := strconv.Atoi(group); err == nil {
				f.numbers = append(f.numbers, n)
			}
		}
		if match != nil {
			rest = strike(rest, key, match)
		}
	}
	if f.tagged("range") {
		set, _ := digitSet([]token{{class: classNumber, number: f.numbers[0]}, {word: "to"}, {class: classNumber, number: f.numbers[1]}}, 0)
		f.sets, f.numbers = [][]int{set}, nil
		if set == nil {
			return nil, false
		}
	}
	if f.topic, ok = g.topic(tokens); !ok {
		return nil, false
	}
	if f.kind().Shape() == model.ShapeEdge && converse.MatchString(text) {
		return nil, false
	}
	facts = []fact{f}
	rider := func(pattern *regexp.Regexp, c claim, forms ...Form) {
		if slices.Contains(forms, f.topic.Form) && pattern.MatchString(rest) {
			rest = strings.Replace(rest, pattern.FindString(rest), " ", 1)
			facts = append(facts, fact{sense: on(f.topic.Form).claims(c), topic: f.topic})
		}
	}
	rider(allowsRepeats, claimMayRepeat, Cage, Arrow, Outside)
	if !strings.Contains(text, " sum not ") {
		rider(bansRepeats, claimNoRepeat, Cage)
	}
	if shape := f.kind().Shape(); shape == model.ShapeEdge || shape == model.ShapeGlobal || f.kind() == model.Whisper || f.kind() == model.Between {
		rest = twoOf.ReplaceAllString(rest, " ")
	}
	for word := range strings.FieldsSeq(rest) {
		if !plainWords[word] && !g.words[word] && !f.topic.describedBy(word) {
			return nil, false
		}
	}
	return facts, true
}

// strike takes the words that a key matched out of a text, but for those that only fill its gaps.
func strike(text string, key *regexp.Regexp, match []string) string {
	own := slices.Concat(keyWord.FindAllString(keyGap.ReplaceAllString(key.String(), " "), -1), match[1:])
	for word := range strings.FieldsSeq(match[0]) {
		if slices.Contains(own, word) {
			text = strings.Replace(text, " "+word+" ", " ", 1)
		}
	}
	return text
}

var (
	keyWord = regexp.MustCompile(`\w+|[:?+]`)
	keyGap  = regexp.MustCompile(`\(\?:|\{\d,\d\}\??|\\[SdD]`)
)

func (t topic) describedBy(word string) bool {
	return slices.Contains(t.Colors, word) || word == t.Shade || t.Style != "" && styles[word] == t.Style
}

// topic is the one set of marks of the gist's form that the sentence mentions.
func (g gist) topic(tokens []token) (t topic, ok bool) {
	form := g.forms[0]
	t = topic{Subject: Subject{Form: form}, fancy: true}
	if !slices.Contains([]Form{Cage, Arrow, Thermometer, Dot, Letter, Line, Corner, Circle}, form) {
		if form == formAny {
			t.Form = Whole
		}
		return t, true
	}
	for at := 0; at < len(tokens); at++ {
		found := mentionsOf(tokens, at)
		if len(found) == 0 {
			continue
		}
		longest := found[len(found)-1]
		if at = longest.end - 1; longest.Form != form && (longest.Form != Circle || form != Corner) {
			continue
		}
		if !ok {
			t.Letter = longest.Letter
		}
		if t, ok = t.merged(longest.topic); !ok {
			return t, false
		}
	}
	return t, ok
}
