package statements

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	codeLine = regexp.MustCompile(`(?i)^\W*(solution ?code|l(ö|oe)sungscode)\b`)
	exported = regexp.MustCompile(`(?i)^\W*(exported|converted|imported) (from|by|with) \S+$`)
	advert   = regexp.MustCompile(`(?i)^\W*(find|play|get|see) more (of my )?puzzles( like this)? (at|on|here):? \S+$|^\W*for more (of (my|our) )?puzzles\b`)
	address  = regexp.MustCompile(`(?i)^\W*(https?://\S+|p\.? ?s\.?)$`)
	date     = regexp.MustCompile(`(?i)^\W*(\d\d? )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* (\d\d?, )?\d{4}\W*$`)
	// codeRemark marks a solution code that goes on to say something of the digits.
	codeRemark = regexp.MustCompile(`(?i)[,(].*\b(is|are|must|alternates?|increases?|decreases?)\b`)
	credit     = regexp.MustCompile(`(?i)^\W*((published|created|set|made|constructed|puzzle|designed) (by|on)|author:|by) [^,;]*(, \d\d:\d\d by [^,;]*)?$`)
)

// aside says what a sentence is if its form alone shows that it is no rule.
func (r *reader) aside(text string) string {
	plain := squeeze(text)
	switch {
	case slices.ContainsFunc(r.NotRules, func(waived string) bool { return squeeze(waived) != "" && strings.Contains(plain, squeeze(waived)) }):
		return meansWaived
	case advert.MatchString(text), date.MatchString(text), len(r.facts) > 0 && address.MatchString(text):
		return meansNoRule
	case codeLine.MatchString(text) && !codeRemark.MatchString(text):
		return meansCode
	case len(r.facts) == 0 && plain != "" && (plain == squeeze(r.Title) || plain == squeeze(r.Author) || plain == squeeze(r.Title+"by"+r.Author)),
		exported.MatchString(text),
		credit.MatchString(text) && !mentionsRules(english().tokenize(text), false):
		return meansNoRule
	}
	return ""
}

// squeeze keeps a text's letters and digits, in lower case.
func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(tidier.Replace(text)), func(r rune) bool { return !isContent(r) }), "")
}

// ruleWords are those of which a sentence that bears on the solution is sure to have one.
var ruleWords = wordSet(`digit cell row column box region line cage dot circle square arrow clue sum rule grid sudoku diagonal
	thermometer odd even prime adjacent neighbour repeat consecutive shaded shade colour coloured path loop lie liar false wrong true
	must not no only except knight king queen anti same different larger smaller given negative mark sign letter apply solution
	corner border edge outside double half difference ratio product x v each every all may contain place appear touch see equal between
	join divide move count draw size pair set order increase decrease multiple ones if unless where
	zeros zeroes twos threes fours fives sixes sevens eights nines tens worth replace replaced cover find finding reach maze snake star battle too`)

func mentionsRules(tokens []token, numbers bool) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		return twistWords[t.word] || ruleWords[t.word] && !strings.HasPrefix(t.raw, "puzzle") || isColor(t.word) || t.class == classCell || t.class == classSize ||
			numbers && t.class == classNumber && t.number < 100 || nameAt([]token{t}) != nil
	})
}

// greetings mark a sentence that speaks to the solver.
var greetings = wordSet(`thanks thank enjoy luck fun happy merry birthday christmas hope dedicated inspired welcome congratulations
	hello cheers feedback testing tested testers love collaboration i my me we our she he her his`)

// shopTalk marks a sentence that is likely to be about the puzzle as a thing that was made, or a story.
var shopTalk = wordSet(`answer checking checker difficulty approachable gentle comment comments link links channel video series tool
	setter setting submitted exchange feel stuck`)

// fogWords are all the words that an account of fog may use.
var fogWords = wordSet(`fog foggy war dynamic grid cell digit be in with by cover clear correct place enter fill part partially partly
	some of surround adjacent neighbour nearby from to and or more clue further additional new it them you your may area initially
	start at as when if once solve solution progress light up immediately orthogonally diagonally contain no not guess require
	necessary need never possibly potentially perhaps sometimes other elsewhere somewhere there only incorrect wrong out information
	most mostly much visible become 3x3 on for position right go away help see about segment region square show next
	below behind locate logically deduce mist darkness cloud itself both get rest certain specific
	trigger eventually but necessarily : - ; typically usually except for initial cause anywhere progressively gradually often immediate neighbourhood neighborhood near minimum radius ring directly own atleast finally dense thick completely entirely heavy guesswork first hint 8 eachother
	disappear vanish fade recede melt none fogged everything at find become dynamically populate penetrating land outset through step`)

// greeting reads a sentence that only speaks to the solver.
func greeting(tokens []token) (facts []fact, ok bool) {
	greets := slices.ContainsFunc(tokens, func(t token) bool { return greetings[t.raw] })
	// Whoever speaks may be giving a rule in words of their own.
	plainly := greets && !slices.ContainsFunc(tokens, func(t token) bool { return t.strange && !greetings[t.raw] })
	talks := len(tokens) > 2 && slices.ContainsFunc(tokens, func(t token) bool { return shopTalk[t.raw] })
	return []fact{{sense: on(Whole).claims(claimNothing), guessed: !plainly}}, (greets || talks) && !mentionsRules(tokens, true)
}

// fogTwist matches the words of an account of fog in an order that says something of the clues or the digits.
var fogTwist = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` (clue .*(be|necessarily) correct $|deduce (position|them|region) |region be cover |8 (in|be) |be atleast |show own )`)
})

func aboutFog(tokens []token) bool {
	has := func(words ...string) bool { return hasWord(tokens, words...) }
	entering := has("place", "enter", "fill")
	switch {
	case slices.ContainsFunc(tokens, func(t token) bool { return !t.soft && !fogWords[t.word] }), !has("cover", "clear", "disappear", "vanish", "fade", "recede", "light"):
		return false
	case fogTwist().MatchString(hardWords(tokens)):
		return false
	case has("wrong", "incorrect"): // "wrong digits clear no fog", but not "clues in the fog are wrong"
		return (has("fog") || has("correct")) && has("no", "not") && has("clear", "light") && !has("clue")
	case has("no", "not") && !has("guess", "guesswork", "necessarily") && (!has("correct") || !has("clear")):
		return false
	}
	return has("fog", "mist", "darkness") || has("correct") && has("clear", "light") && (entering || has("digit") && has("cell"))
}
