package statements

import "github.com/gridlint/gridlint/model"

// repeatSenses are the senses of "repeat".
func repeatSenses() []sense {
	return append(differentSenses(moodNot),
		on(Cage, Line, Arrow, Thermometer, Outside, Diagonal, Corner, Circle, Shading).may().claims(claimMayRepeat))
}

// differentSenses are those of a predicate that, in this mood, bans equal digits.
func differentSenses(m mood) []sense {
	senses := []sense{
		on(Cage, Line, Arrow, Thermometer, Diagonal, Shading, formHouses).with(two).claims(claimNoRepeat),
		on(formKnight).with(two).is(model.AntiKnight),
		on(formKing).with(two).is(model.AntiKing),
		on(formPosition).with(two).is(model.DisjointGroups),
	}
	for i := range senses {
		senses[i].mood = m
	}
	return senses
}

// gridPhrases are about rows, columns and boxes, repeats, and rules of the whole grid.
func gridPhrases() []phrase {
	full := on(formHouses, Diagonal, Shading, Cage, Line).claims(claimFull)
	nothing := on(formAny).claims(claimNothing)
	return []phrase{
		place(formHouses, `[ in | on | for | to | per ] [ same | single | 1 ] HOUSES [ ( of | in ) grid ]`),
		place(formKnight, `[ be ] [ appear | place ] [ in cell [ be ] ] ( [ exactly | in | at ] KNIGHT APART [ CHESS ] | ( join [ in grid ] by | in ) KNIGHT | see eachother by KNIGHT )`),
		place(formKing, `[ be ] [ appear | place ] [ in cell [ be ] ] ( [ in | at ] KING APART [ CHESS ] [ 1 cell in direction ] | ( join by | in ) KING ) [ < ie [ in ] cell share edge or corner > ]`),
		place(formKing, `[ be ] [ in cell | in ] ( ( touch | join | meet | adjacent ) [ eachother ] [ even ] ( diagonally [ at ( point | corner ) ] | at ( point | corner ) ) | share corner | [ 2 ] diagonally ( adjacent | touch ) [ CELL | to eachother | eachother ] | diagonal neighbour ) !diagonal`),
		place(formKing, `[ pair of ] ( adjacent | touch ) CELL ( orthogonally ( and | or ) ( diagonal | diagonally ) | contain diagonally | even diagonally )`),
		{role: rolePlace, form: formKnight, pattern: `[ be | appear ] [ either ] ( ( KNIGHT | knight ) or KING | ( KING | king ) or KNIGHT ) APART !king | join by [ either ] ( ( KNIGHT | knight ) or KING | ( KING | king ) or KNIGHT ) !king`},
		place(formPosition, `[ appear | place | be ] [ in | occupy | with | share ] [ cell ( in | with ) ] same [ relative ] ( position | place | cell ) [ relative ] ( in | of | across | to ) [ default | 2 | different | own | other | more than 1 | multiple | join ] [ different ] BOX | ( at | in ) ( own | same ) box position`),
		place(formSquares, `[ in ] [ possible ] 2x2 [ square | area | box | region | set | segment ] [ of cell ] [ ( in | of ) grid ]`),

		predicate(`[ be ] repeat [ digit ] [ in them ] | contain repeat [ digit ] | ( contain | be | share ) [ 2 ] ( same | equal ) [ digit ] [ as eachother | double | more than once ] | `+
			`( appear | be place | be use ) ( more than once | double ) | contain digit ( more than once | double )`, repeatSenses()...),
		predicate(`[ be ] ( appear | place ) !occur`),
		predicate(`[ HOLD ] UNIQUE [ digit ] [ from eachother | [ than | from | in ] other box ] | there be no repeat [ digit ] | differ [ from eachother ] | contain no repeat [ digit ] | ( appear | be use ) ( atmostonce | only once ) | contain digit atmostonce`, differentSenses(moodMust)...),
		tail(`( without | with no | no ) repeat [ digit ] [ allow ]`, append(differentSenses(moodMust), on(Whole).claims(claimNothing))...),
		statement(`( place | enter | fill [ in ] ( grid | cell ) with ) DIGITS [ in ( [ empty ] cell | grid ) ] ( without | with no ) repeat [ digit ] in HOUSES`, on(formHouses).claims(claimNoRepeat)),
		statement(`no digit may ( appear | be ) ( KNIGHT or KING | KING or KNIGHT ) APART !king`, on(formKnight).is(model.AntiKnight)),
		statement(`digit ( appear [ ONCE ] in | occupy ) [ possible ] [ relative ] position ( in | of ) BOX [ ONCE ]`, on(formPosition).is(model.DisjointGroups)),
		tail(`in which digit not repeat`, differentSenses(moodMust)...),
		tail(`not necessarily different | neednot be different`, on(Cage, Line, Arrow).claims(claimMayRepeat)),
		tail(`[ repeat | repeat digit ] ( may contain repeat [ digit ] | may repeat ) | [ with ] repeat [ digit ] [ be ] ( allow | possible )`,
			on(Cage, Line, Arrow, Outside, Diagonal).claims(claimMayRepeat)),
		predicate(`[ HOLD ] [ ONCE ] DIGITS [ appear ] [ ONCE ] [ in any order ] | ( place | enter | fill in ) [ ONCE ] DIGITS [ ONCE ] | [ digit ] [ from ] #set ( appear | be place ) [ ONCE ]`, full),
		predicate(`( contain ( digit ONCE | ( complete | full ) set of digit | 1 of each digit ) | ( appear | be place ) exactly once ) !every`, full),
		statement(`there be #? [ additional | extra | window ] ( area | region ) @cage [ in grid ] [ where ] ( contain DIGITS | DIGITS appear ) [ ONCE ]`, on(Cage).claims(claimFull)),
		statement(`digit appear exactly once among @shading !every`, on(Shading).claims(claimFull)),
		statement(`there be no ( box | region ) !noboxes`, on(Whole).claims(claimDigits)),
		predicate(`( appear | be place ) ONCE !every`, on(formHouses).claims(claimFull)),
		statement(`digit not repeat in cell with ( @square | @circle ) !together`, on(Square, Circle).is(model.ExtraRegion)),
		statement(`no 2 @circle [ may ] contain same digit !together`, on(Circle).is(model.ExtraRegion)),
		statement(`no HOUSES contain repeat digit`, on(formHouses).claims(claimNoRepeat)),
		statement(`no repeat [ digit ] be allow ON @`, on(Cage, Line, Diagonal, Shading).claims(claimNoRepeat)),
		statement(`[ digit ] #set not repeat in HOUSES`, on(formHouses).claims(claimNoRepeat)),
		tail(`ONCE`, on(formHouses, Diagonal, Whole).claims(claimNoRepeat)),
		statement(`fill [ in ] HOUSES with DIGITS [ ONCE ]`, on(formHouses).claims(claimFull)),
		statement(`( fill [ in ] | complete | populate ) [ #size ] ( grid | sudoku | cell [ ( in | of ) grid ] | empty cell ) [ ( with | use ) ( DIGITS | digit ) ] | ( place | enter | use ) [ 1 ] ( DIGITS | digit ) [ in ( [ empty ] cell [ ( of | in ) grid ] | [ #size ] grid ) ] [ without repeat ] | `+
			`( cell | grid ) ( contain | use ) [ 1 ] DIGITS | ( with | use ) DIGITS | digit be #set`, on(Whole).claims(claimDigits)),
		remark(`digit not touch itself [ even ] diagonally`, model.AntiKing),
		predicate(`[ be ] touch [ eachother ] diagonally`, on(Whole, formKing).not().is(model.AntiKing)),
		statement(`[ same ] digit not ( appear | be place | be ) in same [ relative ] ( position | place ) in [ 2 | different | more than 1 | other ] [ different ] BOX`, on(formPosition).is(model.DisjointGroups)),
		predicate(`( contain | there be ) LOWMIDHIGH [ and ] LOWMIDHIGH [ and ] LOWMIDHIGH | ( contain | comprise | consist of ) ONEOFSET [ and ] ONEOFSET [ and ] ONEOFSET`,
			on(formSquares).is(model.GlobalEntropy), on(Line).needing(three).is(model.Entropic)),

		statement(`[ ( thanks | thank you ) for ( play | solve ) | good luck | [ and ] contain fun [ solve ] | [ and ] enjoy [ grid | solve ] | happy solve | [ i ] hope you ( enjoy | like ) [ grid | it ] | [ and ] that be ( it | all ) | those be rule | some digit be given ]`, nothing),
		statement(`no guess [ be ] [ require | necessary | need ] | guess not be ( require | necessary | need ) | there be no other rule | [ grid contain | there be ] [ only ] [ computer verified ] ( different | 1 | single ) solution | not guess | grid [ may ] be ( solve | solvable ) [ logically ] without guess`, nothing),
		statement(`@ { and & } DECORATIVE`, on(formAny).claims(claimDecoration)),
		statement(`( [ cell ] ( shading | colour | colouring | coloring ) | background colour ) [ in grid ] DECORATIVE`, on(Shading).claims(claimDecoration)),
		predicate(`( turn | bend ) [ at intersection ]`, on(Line).not().claims(claimStraight), on(Arrow, Thermometer).not().claims(claimNothing)),
		predicate(`( be | go | continue | pass ) straight [ line | on | through ] [ with no bend | where they cross | [ at ] ( intersection | crossing ) ]`, on(Line).claims(claimStraight), on(Arrow, Thermometer).claims(claimNothing)),
		predicate(`[ only ] ( move | travel | go ) [ only ] ( orthogonally | horizontally ( and | or ) vertically ) [ only ]`,
			on(Line, Arrow, Thermometer).claims(claimNothing), on(Line, Arrow, Thermometer).may().claims(claimNothing)),
		predicate(`( branch | cross | overlap | intersect | share ( cell | endpoint | end ) ) [ branch | cross | overlap ] [ [ with ] ( eachother | other ~ ) ] [ in any direction ]`,
			on(Line, Arrow, Thermometer, Cage).not().claims(claimNothing), on(Line, Arrow, Thermometer).may().claims(claimNothing)),
		statement(`there be ( some | several ) ~ [ shape ] [ in grid ] | ( some | several ) ~ ( appear | be given ) in grid | grid contain ( some | several ) ~`, nothing),
		statement(`[ different ] ~line ( be | contain | be given [ in ] ) ( different | own ) colour | [ different ] [ line ] colour [ of ~line ] ( be [ only | purely ] [ use | there ] [ only ] ( for clarity | nb | to ( distinguish | avoid confusion | help distinguish | show apart ) [ between ] [ different ] [ ~line | them ] ) | not ( show anything | matter ) )`, nothing),
		statement(`grid contain fog | fog ( appear | be ) in grid | grid be foggy | be fog [ of war ] grid`, on(Whole).claims(claimFog)),
	}
}
