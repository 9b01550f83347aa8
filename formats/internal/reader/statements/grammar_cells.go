package statements

import (
	"strings"

	"github.com/gridlint/gridlint/model"
)

// index words where a digit is, as the column in its row or the row in its column.
func index(along, within string) string {
	const digit = `[ digit ] NUMBERS [ respectively ] [ appear | be [ place | locate ] ]`
	return strings.NewReplacer("ALONG", along, "WITHIN", within).Replace(
		`( ( position | ALONG [ position ] ) [ in WITHIN ] ( of | in which | where | contain ) | [ in ] which ALONG [ contain ] | where ) ` + digit + ` [ in ] [ in [ own ] WITHIN [ in which it appear ] ]`)
}

// cellPhrases are about marks in one cell or on one corner.
func cellPhrases() []phrase {
	const circles = `[ grid ] @ [ cell ]`
	cell := on(Circle, Square, Shading, Diamond, Cells)
	round := on(Circle, Corner)
	return []phrase{
		place(Corner, `4 digit ON ( @circle | @corner ) | [ [ in ] ( clue | ~circle ) ] ( at | on ) [ cell | grid ] ( intersection | corner ) [ of ( 4 cell | grid line | cell ) ]`),
		place(Cells, `[ in ] #cell { [ and ] #cell }`),
		predicate(`[ HOLD | with | equal ] [ only !throughout ] odd [ digit | cell ] [ only !throughout ] [ < ODDS > ]`, cell.is(model.Odd)),
		predicate(`[ HOLD ] even [ digit ]`, cell.not().is(model.Odd)),
		predicate(`[ HOLD ] odd [ digit ]`, cell.not().is(model.Even)),
		predicate(`[ HOLD | with | equal ] [ only !throughout ] even [ digit | cell ] [ only !throughout ] [ < EVENS > ] | be divisible by 2`, cell.is(model.Even)),
		predicate(`( [ contain digit ] [ be ] larger | contain larger digit ) than [ digit in ] SIDES`, on(Shading, Square, Cells).is(model.Maximum)),
		predicate(`( [ contain digit ] [ be ] ( smaller | less ) | contain smaller digit ) than [ digit in ] SIDES`, on(Shading, Square, Cells).is(model.Minimum)),
		predicate(`[ contain digit ] [ be ] larger than [ CELL in | those in ] ( [ orthogonally ] ( adjacent | neighbour ) ( white | unshaded | non grey ) CELL | ( white | unshaded ) cell ( be orthogonally adjacent to ( it | cell ) | ( it | they ) share edge with ) | [ orthogonally ] neighbour in ( white | unshaded ) ( cell | square ) )`, on(Shading, Square).is(model.Maximum)),
		statement(`( where | wherever | whenever | if ) @shading and ( unshaded | white ) cell be [ horizontally or vertically | orthogonally ] adjacent ( ~shading contain larger digit | digit in ~shading be larger [ 1 ] ) [ than ( unshaded | white ) cell ]`, on(Shading).is(model.Maximum)),
		predicate(`[ arrow point in ] be smaller than SIDES other than minimum cell`, on(Shading).is(model.Minimum)),
		predicate(`[ arrow point out ] be larger than SIDES other than maximum cell`, on(Shading).is(model.Maximum)),
		predicate(`show position of [ own | cell ] column digit in row`, on(Shading, Square).is(model.ColumnIndexer)),
		statement(`@circle or &square ( contain | be | show ) odd or even [ digit ] respectively !oddeven | CELL ( with | in ) @circle or &square ( contain | be ) odd or even [ digit ] respectively !oddeven`, on(Circle, Square).is(model.Odd)),
		predicate(`show row ( in which | where ) own row digit appear in column`, on(Shading).is(model.RowIndexer)),
		predicate(`show column ( in which | where ) own column digit appear in row`, on(Shading).is(model.ColumnIndexer)),
		predicate(`show position ( in which | where ) own position digit appear in box`, on(Shading).is(model.BoxIndexer)),
		statement(`cell with small digit contain 1 of digit | ( small digit | digit given | pencil mark | pencilmark ) in cell ( be | show ) [ only ] [ possible ] ( candidate | digit | option ) for cell`, on(Letter).is(model.Candidates)),
		predicate(`( HOLD | be 1 of ) [ only ] [ digit ] [ from ] #set !throughout`, cell.is(model.Candidates)),
		predicate(`( appear | be place ) [ at all ] [ as digit ] in [ any of ] FOUR`, round.not().is(model.LookAndSay)),

		predicate(`[ show digit | contain digit ] ( appear | be ( place | contain | present | use | appear ) | be ) [ atleast once | somewhere | once ] ( in | among ) [ ( all | each | every ) !never ] FOUR [ atleast once ] [ in ( any | some ) order ]`, round.is(model.Quadruple)),
		predicate(`( appear | be ( place | contain ) ) in [ atleast ] 1 of [ 2 ] [ adjacent | join ] cell !joined`, on(Dot).with(pair).is(model.Quadruple)),
		statement(`[ small ] ( digit | clue | text ) [ given ] ( CORNER of @cage | in @cage corner | in @cage show digit ) [ ( show [ you ] ) [ some [ of ] ] digit ] appear [ somewhere ] in cage [ in any order ]`, on(Cage).is(model.Quadruple)),
		predicate(`( show | be ) sum of [ digit in ] ( FOUR | 4 cell cover by own ~circle )`, round.is(model.SumCage)),
		predicate(`( appear | be place ) in cell [ in any order ]`, on(Corner).is(model.Quadruple)),
		predicate(`( show | be ) product of [ digit in ] FOUR`, round.is(model.ProductCage)),
		predicate(`( show | be ) product of [ digit in ] 2 [ adjacent ] cell [ adjacent to ( it | ~circle | ~dot ) | it join ] !joined`, on(Dot).with(pair).is(model.ProductCage)),
		statement(`[ 4 ] cell ( surround | touch ) @circle contain digit given in it [ in any order ]`, round.is(model.Quadruple)),
		remark(`if digit be given double in ~circle it appear double`, model.Quadruple),
		remark(`( if digit appear double in ( ~circle | ~corner ) it | digit [ appear | given ] double [ in ~circle ] | repeat digit [ in ~circle ] ) appear [ atleast ] double [ in FOUR ] | if digit appear ( more than once | multiple time ) in ( ~circle | ~corner ) it appear [ atleast ] [ as ] many time ( in FOUR | surround it )`, model.Quadruple),
		predicate(`( show | count | be | equal [ to ] | show you ) [ exactly ] ( how many | [ sum ] digit of ) ( `+circles+` [ in grid ] contain ( digit | it ) | time ( digit | it ) appear in `+circles+` ) [ in grid ] | `+
			`appear in [ exactly ] many `+circles+` | show there be [ exactly ] many `+circles+` contain digit [ in grid ]`, on(Circle, Diamond, Square).is(model.CountingCircles)),
		predicate(`count `+circles+` contain [ same ] digit`, on(Circle).is(model.CountingCircles)),
		statement(`[ if ] digit ( n | x ) [ appear | be place ] in @circle [ it | n | x ] appear ( in [ exactly ] ( n | x ) @circle | [ exactly ] ( n | x ) time in @circle ) | `+
			`if @circle contain digit ( n | x ) there be [ exactly ] ( n | x ) @circle contain ( n | x ) | digit in @circle appear in @circle many time`, on(Circle).is(model.CountingCircles)),
		statement(`[ digit in ] [ grey ] ( cell | square ) [ given ] with ( [ 4 ] outward [ point | face ] ( arrow | chevron ) | [ 4 ] ( arrow | chevron ) ( point | face ) ( outward | out [ of it ] ) ) ( be larger | contain larger digit | contain digit larger ) than SIDES`, on(Shading).is(model.Maximum)),
		statement(`[ digit in ] [ grey ] ( cell | square ) [ given ] with ( [ 4 ] inward [ point | face ] ( arrow | chevron ) | [ 4 ] ( arrow | chevron ) ( point | face ) ( inward | in [ it ] ) ) ( be ( smaller | less ) | contain digit ( smaller | less ) | contain smaller digit ) than SIDES`, on(Shading).is(model.Minimum)),
		remark(`contain itself`, model.CountingCircles),

		remark(`#? in #cell ( show [ you ] | place ) [ there be ] #? in #cell`, model.ColumnIndexer, model.RowIndexer),
		statement(`CELL ( join by | surround | touch ) @circle contain [ given ] digit in ~circle [ atleast once ]`, on(Circle, Corner).is(model.Quadruple)),
		statement(`CELL [ place ] in COLUMNS ( show | be ) [ you ] ( `+index("column", "row")+` ) [ respectively ]`, on(Cells).is(model.ColumnIndexer)),
		statement(`( digit in first column | leftmost digit in row ) show [ you ] ( where [ digit ] 1 be [ locate ] | position of [ digit ] 1 ) in row !firstline`, on(Cells).is(model.ColumnIndexer)),
		statement(`column # show position of # [ and column # [ show ] position of # ] !likewise`, on(Cells).is(model.ColumnIndexer)),
		statement(`CELL [ place ] in row # ( show | be ) [ you ] ( `+index("row", "column")+` )`, on(Cells).is(model.RowIndexer)),
		statement(`row # ( contain same rule | ( work | operate ) [ in ] same direction | work ) for [ digit ] # { [ ; ] and row # for [ digit ] # } !likewise`, on(Cells).is(model.RowIndexer)),
		statement(`COLUMNS ( contain same rule | ( work | operate ) [ in ] same direction | work | same ) for [ digit ] NUMBERS [ respectively ] { [ ; ] and column # for [ digit ] # } !likewise | `+
			`( same [ be true | apply | go ] ) ( of | for | to ) ( COLUMNS ( and | with | for ) [ digit ] NUMBERS [ respectively ] | column # and digit # and column # and digit # ) !likewise`, on(Cells).is(model.ColumnIndexer)),
	}
}
