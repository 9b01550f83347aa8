package statements

import "github.com/gridlint/gridlint/model"

// cagePhrases are about cages and areas.
func cagePhrases() []phrase {
	const (
		clue  = `[ digit given by ] { small | given | corner | cage | own | little } ( sum | clue | #value | digit [ in top left cell !never ] | amount ) [ clue | sum ] [ IFGIVEN ] [ [ be ] given ] [ CORNER | ( for | of ) cage ] [ IFGIVEN ]`
		cells = `[ of [ CELL ] [ in | of ] ( CELL | cage | it | them | content ) [ ( in | of ) [ cage | it | them ] | ( it | they ) contain ] ]`
		label = `[ IFGIVEN ] { small | given | corner | little } ( #value | clue | sum | digit [ in top left cell !never ] ) [ given ] ( CORNER [ of @cage ] | ( in | on | of ) @cage [ corner ] ) [ IFGIVEN ]`
	)
	killer := on(Cage).is(model.Killer)
	areas := on(Shading, Cage, Cells)
	return []phrase{
		predicate(`SUMTO `+clue, killer),
		predicate(`SUMTO ( given ( sum | digit | clue ) | ( sum | digit | clue ) given | clue ) [ OUTSIDE ] [ ( at | by | on | adjacent to ) arrow ] | SUMTO digit ( OUTSIDE | ( at | by | on | adjacent to ) arrow )`, on(Diagonal).is(model.LittleKiller)),
		predicate(`( EQUAL | SUMTO ) `+clue+` | be given [ CORNER ] [ IFGIVEN ]`, killer.needing(summed)),
		predicate(`( show | contain their ) sum `+cells+` [ CORNER ] [ IFGIVEN ] | sum be given [ CORNER ]`, killer),
		statement(`( `+label+` | @cage ( clue | sum ) [ IFGIVEN ] ) ( show | be | equal ) sum [ of CELL ] [ ( in | of ) ( @cage | it ) ] [ IFGIVEN ]`, killer),
		statement(`( if | where | when ) @cage contain `+clue+` CELL in ( @cage | it ) SUMTO ( `+clue+` | it )`, killer),
		statement(`[ IFGIVEN ] { small | given | corner } ( #value | clue ) [ given ] CORNER ( show | be ) sum of CELL in @cage`, killer),
		statement(`( some | not all ) @cage ( show | contain ) [ given ] sum [ CORNER ]`, killer),
		statement(`if ( digit | sum | clue ) be given [ CORNER ] [ it ] ( be | show ) sum of [ CELL in ] @cage`, killer),
		remark(`cage contain [ cage ] ( sum | clue )`, model.Killer),
		remark(`[ 3x3 ] magic square ( contain | use | be 3x3 region contain ) DIGITS [ ONCE ] [ ( and | where ) row column and diagonal [ in square ] ( SAMESUM | SUMTO 15 ) ]`, model.MagicSquare),
		remark(`( ( area | region | cell | set of cell ) ( surround | enclose | outline ) ( by | with | in ) dashed line | outline ( area | region ) ) ( be | form ) [ call ] ~cage`, model.Killer),
		remark(`~cage ( without | with no ) ( clue | sum ) may ( contain | sum to ) [ any ] ( sum | #value )`, model.Killer),
		tail(`IFGIVEN`, on(Cage, Outside).explains(model.Killer, model.ProductCage, model.LittleKiller, model.Sandwich)),
		remark(`( some | not all ) cage [ sum ] ( contain [ given ] no | not contain | not show ) [ given ] ( sum | clue ) | ( not all | some ) cage sum ( be [ necessarily ] | not be ) given`, model.Killer),

		statement(`cage sum not be given | ( no | not ) cage sum be given`, on(formAny).explains(model.EqualSums, model.DifferentSums, model.Killer)),
		statement(`( @cage sum be ( same | equal ) | sum of [ digit in ] @cage be ( same | equal ) | sum of digit be same ( for | in ) @cage )`, on(Cage).is(model.EqualSums)),
		statement(`( sum | clue ) [ given ] be [ given ] CORNER`, on(formAny).explains(model.Killer)),
		predicate(`product to `+clue+` | ( show | contain ) [ given ] product `+cells+` [ given ] [ CORNER ]`, on(Cage).is(model.ProductCage)),
		statement(`( `+label+` ) ( show | be ) product of CELL [ in ( @cage | it ) ] | product of CELL in @cage EQUAL `+clue, on(Cage).is(model.ProductCage)),
		statement(`( small clue CORNER | ( clue | digit ) in @cage ) be [ read as ] look and say digit [ : 23 show exactly 2 3s ]`, on(Cage).is(model.LookAndSay)),
		predicate(`SAMESUM [ as eachother ] [ TOBEFOUND ]`, on(Cage).is(model.EqualSums),
			on(Line).needing(segmented).is(model.RegionSum)),

		predicate(`[ of same [ size and ] shape ] be [ exact ] ( clone | copy ) [ of eachother ] [ without rotation or reflection ] | contain [ exact | exactly ] same digit in [ exact | exactly ] same [ relative ] ( position | place | order | arrangement | orientation ) [ without rotation or reflection ] | [ of same [ size and ] shape ] contain [ exact | exactly ] same arrangement of digit | be same [ in same position ] !alike`, on(Shading, Cage).is(model.Clone)),
		statement(`digit in ( same | own ) [ relative ] ( position | cell ) ( in | of ) ( @shading | @cage ) be ( same | equal )`, on(Shading, Cage).is(model.Clone)),
		remark(`digit in ( same | own ) [ relative ] ( position | cell ) [ in ( clone | ~shading ) ] be ( same | equal ) | digit appear in [ exactly ] same position in [ copy of ] ( clone | ~shading )`, model.Clone),
		predicate(`( be | form | contain ) [ 3x3 ] magic square [ contain digit 1 to 9 [ ONCE ] ]`, areas.is(model.MagicSquare)),
		tail(`( in which | where ) row column and [ 3 cell | main ] diagonal ( SAMESUM | SUMTO 15 )`, areas.explains(model.MagicSquare)),
		tail(`with same sum in row column and [ 3 cell | main ] diagonal | with [ 3 cell ] row column and [ 3 cell | main ] diagonal SAMESUM`, areas.explains(model.MagicSquare)),
		place(Cells, `( middle ) [ 3x3 ] box [ of grid ] !centre | box # !boxnumber`),
		remark(`[ in magic square | in which | where ] [ digit in ] [ 3 [ cell ] ] row [ and ] [ 3 ] column and { main | long | both | 2 | 3 cell } diagonal [ ( of | in ) ( [ 3x3 ] ( box | square | area | region ) | magic square | it ) ] ( SAMESUM | SUMTO 15 )`, model.MagicSquare),
	}
}
