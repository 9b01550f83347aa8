package statements

import "github.com/gridlint/gridlint/model"

// pairPhrases are about two cells side by side.
func pairPhrases() []phrase {
	edge := on(Dot, Letter, Diamond).with(pair)
	dot := on(Dot).with(pair)
	banned := on(formNeighbours).not().with(pair)
	sign := on(Sign, Arrow).with(pair).is(model.Inequality)
	unmarked := on(formAny).explains(model.NegativeDifference, model.NegativeRatio, model.NegativeXV)
	notAll := on(formAny).claims(claimNotAllGiven)
	const (
		marks = `[ possible | potential ] @ { [ and | or | nor ] & }`
		ratio = `( 1 ( : | to | or ) # | # ( : | to | or ) 1 )`
	)
	return []phrase{
		predicate(`[ HOLD ] [ 2 | pair of ] consecutive [ digit | pair ] [ ( with | to ) eachother ] | [ HOLD ] digit be consecutive`,
			dot.is(model.Difference).worth(1), banned.is(model.NegativeDifference).worth(1),
			on(Line).claims(claimConsecutive), on(Line).not().with(two).claims(claimNotConsecutive),
			on(Thermometer).needNot().explains(model.Thermometer, model.SlowThermometer)),
		predicate(`[ HOLD ] non consecutive [ digit ]`, on(formNeighbours).with(pair).is(model.NegativeDifference).worth(1),
			on(Line).with(two).claims(claimNotConsecutive)),
		predicate(`differ [ in digit ] by [ exactly ] # | ( contain | with | show ) difference [ of ] [ exactly ] # | be [ exactly ] # apart | contain digit ( differ by | with difference of ) # | `+
			`1 [ digit | of them ] be # ( larger | more | smaller | less ) than other`, dot.is(model.Difference), banned.is(model.NegativeDifference)),
		predicate(`( be | equal [ to ] ) [ exactly ] #`, dot.needing(differenced).is(model.Difference), edge.needing(summed).is(model.XV),
			on(Cage).needing(summed).is(model.Killer)),
		predicate(`[ HOLD [ digit ] ] [ be ] [ in | with | contain ] ( ratio [ of ] `+ratio+` | `+ratio+` ( ratio | relationship ) ) [ ( with | to ) eachother ] | contain ratio of # | differ by factor of #`,
			dot.is(model.Ratio), banned.is(model.NegativeRatio)),
		predicate(`[ HOLD digit ] [ where | with | contain ] 1 [ CELL | of them | of digit | of which ] [ be ] [ exactly ] ( double | half [ of ] | 2 time ) [ as large as | digit of | of ] other [ 1 | CELL ] | be double [ of ] eachother`,
			dot.is(model.Ratio).worth(2), banned.is(model.NegativeRatio).worth(2)),
		predicate(`( contain | differ by | show ) ( given difference | difference [ given ] | given ( digit | amount ) | digit ) [ given ] [ ( in | on | by ) ( ~dot | ~circle ) ] !labelled`, dot.needing(joined).is(model.Difference)),
		predicate(`( contain | be in | show ) ( given ratio | ratio given ) [ ( in | on | by ) ( ~dot | ~circle ) ] !labelled`, dot.is(model.Ratio)),
		predicate(`( SUMTO | show sum of ) #`, edge.is(model.XV), banned.is(model.NegativeXV), on(Cage).is(model.Killer)),
		predicate(`SUMTO [ either ] # [ ( or | nor ) [ to ] # !both ] UNLESS`, banned.is(model.NegativeXV)),
		predicate(`( differ by # | [ HOLD ] consecutive [ digit ] ) UNLESS`, banned.is(model.NegativeDifference).worth(1)),
		predicate(`be in `+ratio+` ratio UNLESS`, banned.is(model.NegativeRatio)),
		statement(`digit in @dot show difference [ instead ] !labelled`, dot.is(model.Difference)),
		statement(`digit in @dot show ratio [ instead ] !labelled`, dot.is(model.Ratio)),
		predicate(`SUMTO # ( or | and ) # respectively !respectively`, edge.is(model.XV)),
		statement(`CELL join by @letter SUMTO # and [ by | join by ] &letter ( to | SUMTO ) # !respectively`, on(Letter).is(model.XV)),

		predicate(`point ( to | at | toward ) ( smaller | smallest ) [ of [ 2 ] ] [ adjacent ] [ CELL | 1 ] [ it join ] | open ( to | toward ) larger [ of 2 ] [ CELL ]`, sign),
		predicate(`point ( to | at | toward ) ( larger | largest ) [ of [ 2 ] ] [ adjacent ] [ CELL | 1 ] !larger`, sign),
		predicate(`[ show ] which [ of [ 2 ] ] [ adjacent ] [ CELL ] be ( larger | smaller )`, on(Sign).with(pair).is(model.Inequality)),
		place(Sign, `[ larger than | less than ] ( > | < ) sign | ( larger | less ) than sign | chevron`),

		statement(`not all `+marks+` [ be | contain be ] [ necessarily ] [ be ] ( given | place | present ) | not ( every | each ) `+marks+` be [ necessarily ] given | `+
			`[ all ] `+marks+` ( not [ be ] necessarily [ all ] [ be ] | not [ be ] all [ be ] [ necessarily ] | neednot [ all ] be ) given | all `+marks+` not be given | only some `+marks+` be given`, notAll),
		statement(`[ there be ] no negative [ kropki | xv ] rule [ apply ] [ ( on | for | to ) `+marks+` ] [ in grid ] | negative rule not apply [ to `+marks+` ] | not all [ possible ] ( clue | of them | pair ) SHOWN`, notAll),
		statement(`other ( CELL | pair [ of [ adjacent ] CELL ] | domino | adjacent CELL ) may [ or not ] ( SUMTO #? [ or #? ] | be consecutive [ or [ be ] in #? : #? ratio ] )`, notAll),
		statement(`( all | every ) [ of ] `+marks+` ( be | contain be ) ( given | place | present ) [ in grid ] | negative rule apply ( to | for | on ) `+marks+` | there be negative rule ( on | for ) `+marks, on(formAny).claims(claimAllGiven)),
		statement(`[ there be ] negative rule [ apply ] | all [ possible ] be given`, on(formAny).claims(claimAllGiven)),
		statement(`[ if there be no ( ~dot | ~letter [ or ~letter ] ) [ between 2 CELL ] ] [ adjacent ] CELL [ ( not join by | without | with no ) ( ~dot | ~letter [ ( or | nor ) ~letter ] ) [ between them ] ] `+
			`not ( SUMTO ( 5 | 10 ) [ ( or | nor ) ( 5 | 10 ) ] ) !unmarked`, unmarked),
	}
}
