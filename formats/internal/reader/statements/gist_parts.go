package statements

import (
	"slices"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/model"
)

// account knows the sentences of a long rule by their words, as a gist does a
// short one. A sentence must have some key, and each key gives the parts that
// it is tagged with. The rule still needs all of its parts.
type account struct {
	kind  model.Kind
	words map[string]bool
	keys  []partKey
}

type partKey struct {
	key
	parts []string
}

// accountOf takes keys as "parts = pattern", in which ~ is a gap of a few words that are no numbers.
func accountOf(kind model.Kind, words map[string]bool, keys ...string) account {
	a := account{kind: kind, words: words}
	for _, key := range keys {
		parts, pattern, _ := strings.Cut(key, "= ")
		a.keys = append(a.keys, partKey{keyOf(strings.ReplaceAll(pattern, "~ ", `(\D\S* ){0,7}?`)), strings.Fields(parts)})
	}
	return a
}

var (
	compassWords = wordSet(`compass compasses target point head bearing direction distance step away dot kropki copy edge side border
		letter label n x s e w ne nw se sw north south east west etc or together travel go arrive start equal end finish solver yourself
		find determine deduce work out unknown replace stand carry some host lettered if belong`)
	ternaryWords = wordSet(`cage x y xy twodigit ternary trit decimal convert turn replace map become count worth equal result read point refer
		name target rxcy address coordinate pair entropic set get go them together or use low middle high`)
)

var accounts = sync.OnceValue(func() []account {
	const (
		source = `(compass|compasses)`
		copied = `(copy|appear|belong)`
		low    = `123|1 2 (and |or )?3|1 to 3`
		middle = `456|4 5 (and |or )?6|4 to 6`
		high   = `789|7 8 (and |or )?9|7 to 9`
		target = `(target|rxcy|given cell|address|coordinate|point to)`
	)
	return []account{
		accountOf(model.Compass, compassWords,
			`heading = (head|bearing|letter|label) ~ direction|direction ~ (head|bearing)|in (given |own )?direction`,
			`distance = digit ~ (distance|how far|how many (cell|step))|distance ~ digit|as many (cell|step) (away )?as digit`,
			`distance = digit (n|x) ~ ~ ~ (n|x) (cell|step)|(n|x) (cell|step) ~ (n|x) be digit`,
			`hosts = `+source+` ~ (atleast 1|1 or more|need) (kropki )?dot|atleast 1 (kropki )?dot on `+source+`|no `+source+` (cell )?be without dot`,
			`there = dot (on|of|from) `+source+` ~ `+copied+` ~ target|copy ~ from `+source+` (cell )?to target`,
			`back = dot (on|of|from) target ~ `+copied+` ~ `+source+`|from target (cell )?to `+source+`|vice versa`,
			`there back = same ((arrangement|pattern|configuration) of )?(kropki )?dot|copy in both direction|dot on ~ either cell ~ same (border|edge|side) of other`,
			`= 2 cell share|in same position|on same (side|edge)`,
			`= \? ~ (direction|head|compass)( ~ not (be )?given)?|(direction|head|bearing) ~ \?|\? may be (of )?(8 )?direction`,
			`= point (to|at) target|(contain|locate|be) target|cell (given with|carry) compass (direction|bearing|head)|cell be `+source,
			`= dot only arise by copy|not sum other dot|copy dot work like given dot`,
		),
		accountOf(model.Ternary, ternaryWords,
			`points = row x (and )?column y|(point to|refer to|show) (cell )?rxcy|coordinate row column`,
			`points = (first|left) digit ~ row and (second|right) digit ~ column`,
			`= left to right|x on left and y on right|(in )?same order|2 (digit|ternary|trit)`,
			`low = (`+low+`|low) ~ 0`, `middle = (`+middle+`|middle) ~ 1`, `high = (`+high+`|high) ~ 2`,
			`= low ~ (`+low+`)`, `= middle ~ (`+middle+`)`, `= high ~ (`+high+`)`,
			`number = twodigit ~ ternary|form ternary digit|concatenate|side by side ~ ~ ternary`,
			`number = 3 time ~ x (plus|\+) ~ y`,
			`placed = (place|go|get|contain digit) ~ `+target+`|`+target+` (cell )?(be|contain) ~ (ternary|time|decimal)|rxcy be 3 time`,
			`apart = no 2 cage ~ (same|share)|(2 )?cage not (point to same|share)|(different )?cage point to different|target be different|no cell ~ more than 1 cage|address be use atmostonce`,
			`= (convert|turn|map|show) ~ (decimal|ternary|trit)`,
		),
	}
})

var compounds = strings.NewReplacer(" base 3 ", " ternary ", " base 10 ", " decimal ", " 2 digit digit ", " twodigit digit ", " 2 digit base 3 ", " twodigit ternary ", " 2 digit ternary ", " twodigit ternary ")

func (a account) mayHave(word string) bool {
	return plainWords[word] || a.words[word] || slices.ContainsFunc(a.keys, func(k partKey) bool { return k.words[word] })
}

// byAccount reads a sentence that gives some parts of a long rule.
func byAccount(tokens []token) (facts []fact, ok bool) {
	text := compounds.Replace(compounds.Replace(hardWords(tokens)))
	for _, a := range accounts() {
		if slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !a.mayHave(word) }) {
			continue
		}
		f, rest := fact{sense: on(formAny).partOf(a.kind), topic: topic{fancy: true}}, []byte(text)
		for _, key := range a.keys {
			// Two matches may share the space between them.
			for from := 0; ; {
				at := key.pattern().FindStringIndex(text[from:])
				if at == nil {
					break
				}
				f.tags = append(f.tags, key.parts...)
				key.strike(rest, []int{from + at[0], from + at[1]})
				from += at[1] - 1
			}
		}
		known := string(rest) != text
		for word := range strings.FieldsSeq(string(rest)) {
			known = known && (plainWords[word] || a.words[word])
		}
		if known {
			return []fact{f}, true
		}
	}
	return nil, false
}
