package statements

import "github.com/gridlint/gridlint/model"

// ternaryParts must all be stated before Entropic Ternary is understood.
var ternaryParts = []string{"points", "low", "middle", "high", "number", "placed", "apart"}

// ternaryPhrases are about Entropic Ternary. The digits of a cage are X and Y,
// or its left and right digit.
func ternaryPhrases() []phrase {
	const (
		order   = `[ [ be ] read ] [ from ] left to right [ still | again ]`
		address = `( [ cell ( in | at ) ] ( row x [ and ] column y [ rxcy ] | rxcy ) )`
		target  = `( ` + address + ` | target [ cell ] | cell [ ( it | they | cage ) point ( to | at ) | point ( to | at ) ] )`
		base3   = `( base 3 | ternary )`
		stands  = `[ it ] ( show | be | become | count as | stand for | map to | correspond to | be worth | equal | as | to | for | : ) [ ` + base3 + ` digit | trit ]`
		inBase  = `[ in ` + base3 + ` ]`
		ifIn    = `[ if ( x or y | digit ) be in [ entropic ] set [ : ] ] [ digit [ from | in ] ]`
		numeral = `[ 2 digit ] ` + base3 + ` digit | 2 digit digit in ` + base3
		decimal = `[ back ] ( to | in ) ( base 10 | decimal )`
	)
	part := on(formAny).partOf(model.Ternary)
	say := func(pattern string) phrase { return statement(pattern, part) }
	return []phrase{
		say(`( [ 2 ] digit [ x and y ] [ ( in | of ) [ 2 cell ] @cage ] [ x and y ] | [ 2 cell ] @cage [ contain [ 2 ] digit x [ and ] y ] ) [ ` + order + ` ] [ and ] [ ( form | be | show ) [ pair of ] coordinate ] ( point ( to | at ) | show | name | of | for ) ` + address + ` !points`),
		say(`( read [ 2 ] digit ( in | of ) @cage | read @cage | in @cage call digit | @cage contain [ 2 ] digit | call digit ( in | of ) @cage ) [ ` + order + ` ] [ as ] x [ and ] y [ ` + order + ` ]`),
		say(`( they | it | x and y ) point ( to | at ) ` + address + ` !points`),
		say(`[ in @cage ] ( left | first ) digit [ x ] [ ( in | of ) @cage ] ( be | show | name ) row and ( right | second ) [ digit | 1 ] [ y ] [ be | show | name ] column [ of target [ cell ] | of cell ] !points`),
		say(`digit ( at | in ) ` + target + ` be ( determine | appear | calculate ) ( as follow | like so | so )`),
		say(ifIn + ` ( low [ digit ] ONETOTHREE | ONETOTHREE ) ` + stands + ` 0 ` + inBase + ` !low`),
		say(ifIn + ` ( middle [ digit ] FOURTOSIX | FOURTOSIX ) ` + stands + ` 1 ` + inBase + ` !middle`),
		say(ifIn + ` ( high [ digit ] SEVENTONINE | SEVENTONINE ) ` + stands + ` 2 ` + inBase + ` !high`),
		say(`[ of ] ( x and y | digit ) ( stand for | show | become | be convert to ) ( ` + base3 + ` digit | trit )`),
		say(`( convert | turn | replace | map | change ) ( x and y | digit ) ( to | in | with | by ) ( ` + base3 + ` digit | trit )`),
		say(`[ together ] ( [ entropic ] ` + base3 + ` ( representation | digit ) [ of x and y ] | [ 2 ] ( digit | trit | result ) | they | x and y ) [ now | together ] [ ` + order + ` ] ( form | make | be read as | show ) ( ` + numeral + ` ) [ ` + order + ` ] !number`),
		say(`read ( them | [ 2 ] ( digit | result | trit ) | pair ) [ ` + order + ` ] as ( ` + numeral + ` ) [ ` + order + ` ] !number`),
		say(`[ be ] convert [ digit | it ] ` + decimal + ` | convert ` + decimal + ` [ : ] #dims + #dims equal #?`),
		say(`[ be ] ( place | enter ) [ digit | it | result ] [ in ( base 10 | decimal ) ] ( at | in ) ` + target + ` !placed | ( digit | it | result ) [ convert ] [ ` + decimal + ` ] ( be place | go | be digit | appear ) ( at | in ) ` + target + ` !placed`),
		say(target + ` contain ( ` + numeral + ` ) ( form by | they form | make by ) [ x and y ] [ convert ` + decimal + ` ] !number !placed | ` + target + ` contain digit [ [ convert ] ` + decimal + ` ] !placed`),
		say(`( no 2 ~cage [ coordinate ] [ may ] | [ 2 ] ~cage not ) ( point ( to | at ) same ( cell | target [ cell ] ) | ( share | contain same ) target [ cell ] ) !apart | [ different ] ~cage ( point ( to | at ) | contain ) different ( cell | target [ cell ] ) !apart`),
		say(`( x | y ) be in set #set so it show #? in base 3 | new base 3 digit be #? | we place #? in row #? column #?`),
	}
}
