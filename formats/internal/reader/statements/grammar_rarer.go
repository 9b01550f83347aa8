package statements

import "github.com/gridlint/gridlint/model"

// rarerPhrases are the plainest wordings of the rules that have no settled one. Most others are left to rarerGists.
func rarerPhrases() []phrase {
	const (
		inRing = `( digit | sum ) [ given ] in RING | RING`
		ends   = `[ 2 ] digit in ENDS`
		around = `( [ CELL in ] SIDES !sides | [ CELL in ] [ 4 ] diagonally ( adjacent | touch ) CELL !corners | [ 4 ] diagonal neighbour !corners )`
	)
	line, cage := on(Line), on(Cage)
	sets := on(Diagonal, Line, Cage, Shading)
	cell := on(Shading, Square, Circle, Line)
	different := cage.with(two).is(model.DifferentSums)
	return []phrase{
		predicate(`average [ exactly ] to ( `+inRing+` )`, on(Arrow).is(model.AverageArrow)),
		predicate(`product [ together ] to [ show ] ( `+inRing+` | product given in RING )`, on(Arrow).is(model.ProductArrow)),
		predicate(`SUMTO 2 digit digit form by `+ends+` in either order`, line.is(model.SplitPea)),
		predicate(`SUMTO product of `+ends, line.is(model.ProductLine)),
		predicate(`increase from 1 end [ of line ] to other`, line.is(model.EitherWayThermometer)),
		statement(`digit in nth cell ( on | of ) @line [ count | start ] from ~diamond show position [ on line ] of digit n`, line.is(model.IndexLine)),
		statement(`digit [ x y [ and ] z | xyz ] in [ ( 3 cell | 3 digit ) ] pill [ shape ] [ read [ from ] left to right [ or [ from ] top to bottom ] ] show ( rxcy | [ cell in ] ( row x | rowx ) ( column y | columny ) ) ( equal | contain | be ) [ digit ] z`, on(Pill).is(model.Coordinates)),
		predicate(`( show | be ) [ you ] ( `+index("column", "row")+` ) [ from left to right ]`, cell.is(model.ColumnLocator)),
		predicate(`( show | be ) [ you ] ( `+index("row", "column")+` ) [ from top to bottom ]`, cell.is(model.RowLocator)),
		statement(`digit in ( nth column | column n ) show ( [ in ] which column | column ( in which | where | of ) | position of ) digit n [ be place | appear ] in [ own ] row !everyline`, on(Cells).is(model.ColumnIndexer)),
		statement(`5 [ in grid ] contain 1 directly above it or 9 directly below it [ or both ]`, on(Whole).is(model.DutchFlats)),
		predicate(`show digit [ be ] adjacent to ( # | largest digit ) in FILE [ in any order ]`, on(Outside).is(model.NextToNine)),

		predicate(`( HOLD | use | be constitute of ) [ set of ] [ exactly | only !only ] # different digit | be constitute of set of # digit | use exactly # digit`, sets.is(model.DistinctCount)),
		statement(`( only !only | exactly ) # different digit [ may ] ( appear | be use ) on @diagonal | on @diagonal there be [ only !only | exactly ] # different digit`, on(Diagonal).is(model.DistinctCount)),
		predicate(`contain ( given digit of different digit | as many different digit as [ digit in ] ( clue | corner ) [ show ] ) !labelled`, cage.is(model.DistinctCount)),
		predicate(`( contain different sum | sum to different ( sum | digit ) | contain sum be different from [ of ] other cage ) [ from eachother ] [ TOBEFOUND ]`, different),
		statement(`( no 2 @cage [ may ] SAMESUM | @cage sum ( be different | not repeat ) | sum of @cage be different ) [ in grid ]`, different),
		statement(`inequality sign between [ 2 ] cage point to [ cage with ] smaller sum`, on(Sign).is(model.RisingSums)),
		predicate(`SAMESUM [ as eachother ] [ TOBEFOUND ] !unboxed`, line.is(model.EqualSums)),
		statement(`[ digit ( on | in ) ] ( @line | @cage ) of same colour SAMESUM [ TOBEFOUND ] !bycolour`, on(Line, Cage).is(model.EqualSums)),
		statement(`digit in @circle ( show | count ) how many ( time digit appear in circle of [ same ] colour | circle of [ same ] colour contain digit ) !bycolour`, on(Circle).is(model.CountingCircles)),
		predicate(`( EQUAL | contain | show ) sum of `+around, on(Circle, Square, Shading).is(model.EqualSums)),
		predicate(`SUMTO # INBOX !visited`, line.is(model.SumCage)),
		predicate(`SUMTO # !together`, on(Shading).is(model.SumCage)),
		predicate(`( be | contain ) friendly [ digit | cell ] !friendly`, on(Cage, Shading, Square, Circle).is(model.Candidates)),
		predicate(`[ HOLD ] [ only ] prime [ digit ] [ #set ] !primes | [ HOLD ] ( high | low | small | large | middle ) [ digit ] #set`, on(Circle, Square, Shading, Diamond).is(model.Candidates)),

		predicate(`( be | act as | serve as ) [ simultaneously ] [ both ] & and [ as ] & [ at same time | simultaneously ] !alias | ( be also | also ( be | act as ) ) & [ contain ~circle ] !alias`, line.claims(claimAlias)),
		predicate(`( satisfy | conform to | obey | follow ) both ( property | ruleset | [ set of ] rule ) !alias | ( satisfy | obey | follow ) & [ rule ] and & rule !alias`, line.claims(claimAlias)),
		statement(`ruleset | [ for ] rule below | rule ( type | region )`, on(formAny).claims(claimNothing)),
	}
}
