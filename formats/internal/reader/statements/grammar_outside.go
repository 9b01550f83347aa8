package statements

import "github.com/gridlint/gridlint/model"

// outsidePhrases are about numbers outside the grid.
func outsidePhrases() []phrase {
	const (
		gives  = `( show [ you ] | be | equal [ to ] ) `
		crusts = `[ be ] [ place | locate | lie | appear ] [ sandwich ] [ in FILE ] [ in ] between [ digit | position of | cell contain ] ( # and [ digit ] # | smallest and largest digit ) `
		first  = `[ digit in ] ( first | nearest ) ( x | n ) CELL [ seen | place ] [ ( in | of | on ) FILE ] [ FROMCLUE | start with digit adjacent to clue [ and continue away from clue ] ] [ in FILE ] [ where | with ] ( x | n ) ( be | equal | be equal to ) [ digit [ place ] in ] ( ( first | nearest | closest | adjacent ) [ of ] CELL | CELL ( adjacent | closest | nearest ) to clue ) [ seen | see | encounter | place ] [ ( in | of ) FILE ] [ FROMCLUE | to clue ]`
	)
	outside := on(Outside)
	little := on(Outside, Arrow).is(model.LittleKiller)
	return []phrase{
		place(Outside, `@outside [ with [ diagonal ] arrow ] OUTSIDE | clue ( on | surround ) edge [ of grid ] | [ given | small ] ( clue | digit ) [ with [ diagonal ] arrow ] OUTSIDE [ with [ diagonal ] arrow ] | ( outside | external ) ( clue | digit ) [ with arrow ] | ( clue | digit ) ( with | next to ) arrow | [ digit ] arrow [ clue ] OUTSIDE`),
		predicate(`( `+gives+`sum [ of [ CELL ] ] | sum [ CELL ] ) [ ON | of ] SLANT`, little),
		place(Diagonal, `ON { given | own } diagonal given ( by | with ) [ small ] arrow [ OUTSIDE ]`),
		statement(`CELL ON SLANT SUMTO ( [ given ] ( clue | digit | sum ) [ given ] OUTSIDE | point digit )`, outside.is(model.LittleKiller)),
		predicate(`[ ( show | be | show you ) [ some ] digit ] ( appear | be place | be ) [ somewhere ] in [ 1 of ] first 3 ( cell | position ) [ ( in | of ) FILE ] [ FROMCLUE | ( nearest | closest ) to clue ] [ ( in | of ) FILE ] [ FROMCLUE ] [ in any order ]`, outside.is(model.OutsideDigits)),
		predicate(gives+`sum ( of | to ) CELL [ in FILE ] `+crusts+`[ ( in | of ) FILE ]`, outside.is(model.Sandwich)),
		remark(`( not contain | exclude ) #? and #? | #? and #? not be ( contain | count ) [ in sum ] | clue of 0 show #? and #? be adjacent`, model.Sandwich),
		predicate(`( `+gives+`sum of | sum ) `+first, outside.is(model.XSum)),
		predicate(gives+`( how many | digit of ) [ visible ] ( skyscraper | building ) [ may ] [ be ] [ visible | seen ] [ in FILE ] [ FROMCLUE ] [ in FILE ]`, outside.is(model.Skyscraper)),
		remark(`digit [ in grid ] ( show | be ) ( height of ( skyscraper | building ) | ( skyscraper | building ) ( of | with ) [ own ] height | ( skyscraper | building ) height ) [ in cell ] | `+
			`[ with | where ] larger ( skyscraper | building | ones | digit ) ( cover | box ) [ view of ] smaller [ skyscraper | building | ones | digit ] [ behind ( it | them ) ]`, model.Skyscraper),
		predicate(gives+`digit [ be place | place | appear | go ] in ( nth | xth | n th ) ( cell | position ) [ ( in | on ) FILE ] [ FROMCLUE ] [ in FILE ] where ( n | x ) be [ digit [ place ] in ] first CELL [ in FILE ] [ FROMCLUE ]`, outside.is(model.NumberedRoom)),
	}
}
