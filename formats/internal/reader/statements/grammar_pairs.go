package statements

import "github.com/gridlint/gridlint/model"

// pairPhrases are about two cells side by side.
func pairPhrases() []phrase {
	edge := on(Dot, Letter, Diamond, Square).with(pair)
	dot := on(Dot).with(pair)
	banned := on(formNeighbours).not().with(pair)
	sign := on(Sign, Arrow).with(pair).is(model.Inequality)
	free := on(formNeighbours).may().with(pair).claims(claimNotAllGiven)
	notAll := on(formAny).claims(claimNotAllGiven)
	const (
		marks = `[ possible | potential | valid | exist ] ( @ | kropki | kropkis ) { [ and | or | nor ] & }`
		ratio = `( 1 ( : | to | or ) # | # ( : | to | or ) 1 )`
	)
	return []phrase{
		place(formNeighbours, `( other | unmarked ) [ adjacent ] ( CELL | neighbour | pair [ of [ adjacent ] CELL ] | domino ) !other | ( not contain | [ be ] not [ be ] ( join by | given ( with | by ) ) | without | with no | [ be ] join by no ) UNMARKED [ between them ]`),
		place(formNeighbours, `there be no UNMARKED between [ 2 ] [ adjacent ] CELL`),
		predicate(`[ HOLD | with ] [ ( 2 | pair of ) !couple ] consecutive [ digit | pair [ of digit ] !couple ] [ ( with | to ) eachother ] | [ HOLD ] digit be consecutive | of consecutive digit`,
			free, dot.is(model.Difference).worth(1), banned.is(model.NegativeDifference).worth(1),
			on(Line).claims(claimConsecutive), on(Line).not().with(two).claims(claimNotConsecutive),
			on(Thermometer).needNot().explains(model.Thermometer, model.SlowThermometer)),
		statement(`consecutive digit not ( be [ place ] | appear ) [ in ] ( orthogonally [ adjacent ] | adjacent orthogonally ) [ cell | to eachother ] | consecutive digit not ( touch orthogonally | share edge )`,
			on(formNeighbours).is(model.NegativeDifference).worth(1)),
		predicate(`[ HOLD ] non consecutive [ digit ]`, on(formNeighbours).with(pair).is(model.NegativeDifference).worth(1),
			on(Line).with(two).claims(claimNotConsecutive)),
		predicate(`differ [ in digit ] by [ exactly ] # | ( contain | with | show ) [ digit ] difference [ in digit ] [ of | equal to ] [ exactly ] # | be [ exactly | only ] # [ digit ] apart | contain digit ( differ by | with difference of ) # | `+
			`1 [ digit | of them ] be # ( larger | more | smaller | less ) than other`, free, dot.is(model.Difference), banned.is(model.NegativeDifference)),
		predicate(`( be | equal [ to ] ) [ exactly ] #`, dot.needing(differenced).is(model.Difference), edge.needing(summed).is(model.XV),
			on(Cage).needing(summed).is(model.Killer)),
		predicate(`[ ( HOLD | with ) [ digit ] ] [ be ] [ in | with | contain ] ( ratio [ of ] `+ratio+` | `+ratio+` ( ratio | relationship ) ) [ ( with | to ) eachother | between CELL ] | contain ratio of # | differ by factor of # | contain quotient of #`,
			free, dot.is(model.Ratio), banned.is(model.NegativeRatio)),
		predicate(`[ HOLD [ 2 ] digit ] [ where | with | contain | in which ] [ digit in ] 1 [ CELL | of them | of [ 2 ] CELL | of which ] [ be | contain | equal ] [ exactly ] ( double | half | 2 time ) [ as large as | ( digit | size ) ( of | in ) | of ] [ digit in ] ( other | another | neighbour ) [ 1 | CELL ] !subject | be double [ of ] eachother`,
			free, dot.is(model.Ratio).worth(2), banned.is(model.NegativeRatio).worth(2)),
		predicate(`( contain ( given difference | difference given | difference ( equal to | of ) [ given ] digit ) | [ be ] differ by ( given ( digit | amount ) | digit | amount ) ) [ given ] [ ( in | on | by ) ( ~dot | ~circle ) ] !labelled`, dot.is(model.Difference)),
		statement(`( ( clue | digit ) ( in | on ) @ [ between 2 cell ] | @circle digit between 2 cell ) show difference ( between | of ) [ 2 ] [ adjacent | join ] CELL [ ( it | they ) join ] !labelled !joined`, dot.is(model.Difference)),
		predicate(`( contain | be in ) ( 1 [ : | - | to ] ( x | n ) ratio | ratio of 1 [ : | to ] ( x | n ) ) where ( x | n ) be digit ( in | on ) ~dot !labelled`, dot.is(model.Ratio)),
		predicate(`( contain difference of | differ by ) ( x | n ) where ( x | n ) be digit ( in | on ) ~dot !labelled`, dot.is(model.Difference)),
		predicate(`[ show ] difference between [ 2 ] CELL [ in [ 2 ] cell ] !labelled`, dot.needing(joined).is(model.Difference)),
		predicate(`be in ratio ( given | describe ) by digit in ~dot !labelled`, dot.is(model.Ratio)),
		predicate(`( contain | be in | show ) ( given ratio | ratio given ) [ < #? : #? or #? : #? > ] [ ( in | on | by ) ( ~dot | ~circle ) ] !labelled`, dot.is(model.Ratio)),
		predicate(`( SUMTO | show sum of ) #`, edge.is(model.XV), banned.is(model.NegativeXV), on(Cage).is(model.Killer)),
		predicate(`SUMTO [ either ] # [ ( or | nor ) [ to ] # !both ] UNLESS`, free, banned.is(model.NegativeXV)),
		predicate(`( differ by # | [ HOLD ] consecutive [ digit ] ) UNLESS`, banned.is(model.NegativeDifference).worth(1)),
		predicate(`be in `+ratio+` ratio UNLESS`, banned.is(model.NegativeRatio)),
		statement(`digit in @dot show difference [ instead ] !labelled`, dot.is(model.Difference)),
		statement(`digit in @dot show ratio [ instead ] !labelled`, dot.is(model.Ratio)),
		statement(`CELL join by [ black ] x or v SUMTO # < &letter > or # < &letter > !respectively`, on(Letter).is(model.XV)),
		statement(`by @letter SUMTO #`, on(Letter).is(model.XV)),
		statement(`@letter equal sum of #`, on(Letter).is(model.XV)),
		remark(`v equal 5 [ and ] x equal 10 | x equal 10 [ and ] v equal 5`, model.XV),
		predicate(`SUMTO # ( or | and ) # respectively !respectively`, edge.is(model.XV)),
		statement(`[ 2 ] [ adjacent ] CELL join by @letter SUMTO # [ and ] [ [ those ] [ join ] by ] &letter ( to | SUMTO ) # !respectively`, on(Letter).is(model.XV)),
		statement(`( x or v join CELL | CELL join by x or v ) sum to # [ for ] &letter or # [ for ] &letter !respectively`, on(Letter).is(model.XV)),

		predicate(`point ( to | at | toward ) ( smaller | smallest ) [ of [ 2 ] ] [ adjacent ] [ CELL | 1 ] [ it ( join | lie between ) | in [ join | affected | own ] ( cell [ it occupy ] | domino ) | ( surround | either side of | on either side of ) ( it | sign ) ] | open ( to | toward ) larger [ of 2 ] [ CELL | 1 ]`, sign),
		predicate(`point ( to | at | toward ) ( larger | largest ) [ of [ 2 ] ] [ adjacent ] [ CELL | 1 ] !larger`, sign),
		predicate(`show smaller of 2 digit [ in domino ] | show which [ 1 | cell ] contain ( smaller or larger | larger or smaller ) digit | be satisfy | contain normal meaning`, on(Sign).with(pair).is(model.Inequality)),
		statement(`[ CELL ] [ in cell ] [ join by @sign ] ( obey | satisfy ) ( @sign | chevron and chevron sign ) [ between cell ]`, on(Sign).is(model.Inequality)),
		remark(`open ( side | end ) of ( chevron | ~sign ) ( point | face ) ( to | toward ) larger digit`, model.Inequality),
		statement(`if ( pair of digit not be given you not know anything about sum | 2 cell not be join by dot [ this ] may or not be case )`, notAll),
		statement(`digit on open ( side | end ) [ of @sign | of chevron ] be larger [ than digit on ( point | pointy ) ( side | end ) ]`, on(Sign).is(model.Inequality)),
		predicate(`[ show ] [ which ] of 2 [ adjacent ] CELL be ( larger | smaller ) | [ show ] which [ of [ 2 ] ] [ adjacent ] [ CELL ] be ( larger | smaller )`, on(Sign).with(pair).is(model.Inequality)),
		statement(`( pair of [ orthogonally ] adjacent CELL | [ orthogonally ] adjacent pair [ of CELL ] | domino ) SUMTO # be given with @letter !every`, on(Letter).is(model.XV)),
		remark(`#? : #? | digit contain 1 : 2 ratio if 1 be double other`, model.Ratio),
		predicate(`( satisfy | meet | contain [ digit with ] ) ( [ either ] [ neither ] [ or ] [ both ] condition | relationship | property [ describe ] ) | [ be ] neither`, free),
		statement(`absence of ( ~dot | ~letter | clue ) show [ you ] ( nothing | no information ) | there may be other ( consecutive pair | pair ) [ in grid ] not be given [ with ~dot ]`, notAll),
		remark(`if there ( be no | not be ) UNMARKED between 2 CELL you not know ( whether | anything ) { they | be | consecutive | in | #? | : | ratio | or | neither | about | sum } | `+
			`[ between ] #? ( or | and ) #? [ pair ] ( may contain ( black or white | white or black ) dot | may be join by either ( colour [ of dot ] | dot ) | dot may be [ of ] either colour )`, model.Difference, model.Ratio, model.XV),
		place(Sign, `[ inequality sign ] chevron [ [ or | and ] chevron ] [ sign ] [ between 2 CELL ]`),

		statement(`not all `+marks+` [ be | contain be ] [ necessarily ] [ be ] ( given | place | present ) [ in ] | not all `+marks+` for both colour be given | not ( every | each ) `+marks+` be [ necessarily ] given | `+
			`[ all ] `+marks+` ( not [ be ] necessarily [ all ] [ be ] | not [ be ] all [ be ] [ necessarily ] | neednot [ all ] be ) given | all `+marks+` not be given | not all `+marks+` may be given | only some `+marks+` be given | `+marks+` not be exhaustive`, notAll),
		statement(`[ there be ] ( no | without ) negative [ kropki | xv ] rule [ apply ] [ ( on | for | to ) `+marks+` ] [ in grid ] | negative rule not apply [ to `+marks+` ] | not all [ possible ] ( clue | of them | pair ) SHOWN`, notAll),
		statement(`( all | every ) [ of ] `+marks+` ( be | contain be ) ( given | place | present ) [ in grid ] | negative rule apply ( to | for | on ) `+marks+` | there be negative rule ( on | for ) `+marks, on(formAny).claims(claimAllGiven)),
		statement(`[ there be ] negative rule [ apply ] | all [ possible ] [ pair ] [ be ] given !such`, on(formAny).claims(claimAllGiven)),
	}
}
