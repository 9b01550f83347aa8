package statements

import "github.com/gridlint/gridlint/model"

// compassParts must all be stated before Compass Copies is understood.
var compassParts = []string{"heading", "distance", "hosts", "there", "back"}

// compassPhrases are about Compass Copies.
func compassPhrases() []phrase {
	const (
		source   = `( [ own ] ~letter | it | compass )`
		target   = `[ own ] target [ cell ]`
		dots     = `[ kropki ] dot`
		edges    = `[ ( on | surround | at ) [ own | same | 4 ] ( edge | side | border ) | in same ( position | place ) | surround ( it | them ) ]`
		points   = `( north | south | east | west | n | s | e | w | ne | nw | se | sw | northeast | northwest | southeast | southwest | etc | or | and | so on | eg | such as | like )`
		heading  = `[ given ] ( [ compass ] ( head | bearing | direction | point ) | letter | label ) [ given ] [ ( in | on ) ( cell | it | corner ) ] { ` + points + ` }`
		far      = `( distance [ in cell ] [ ( away from | to | of ) ` + target + ` ] [ in ( cell | step ) ] | how ( far [ away ] | many ( cell | step ) [ away ] ) [ ` + target + ` | it ] [ be | lie | to go ] [ away ] | digit of ( step | cell ) [ to ` + target + ` | away ] )`
		aim      = `direction [ ( to | of ) ` + target + ` | to go ]`
		digit    = `digit [ in ( cell | ` + source + ` ) ]`
		finished = `[ in ( finish | complete | solve | final ) grid | in ( end | solution ) ]`
		copied   = `[ be [ to be ] | get ] ( copy | repeat | replicate | reproduce | appear ) [ back ] ( on | to | at )`
		onSource = `( on | of | touch | surround | at ) [ ( edge | side ) of ] `
	)
	part := on(formAny).partOf(model.Compass)
	say := func(pattern string) phrase { return statement(pattern, part) }
	return []phrase{
		say(`( ` + source + ` | cell ( with | contain | given with ) compass ( head | direction ) [ be ~letter ] ) ( point ( to | at ) | contain | pick out | select | show ) ( ` + target + ` | another cell [ [ call ] target ] )`),
		say(`[ in ` + source + ` ] ( ` + aim + ` be ( given by | given ) ` + heading + ` | ` + heading + ` ( show | be ) ` + aim + ` ) !heading`),
		say(`[ in ` + source + ` ] ( ( ` + far + ` ) be ( given by | equal to ) ` + digit + ` | ` + digit + ` ( show | be | count ) ( ` + far + ` ) ) !distance`),
		say(heading + ` ( show | be ) ` + aim + ` and ` + digit + ` ( ` + far + ` ) !heading !distance`),
		say(`( ` + source + ` point ( to | at ) ( ` + target + ` | cell ) | ` + target + ` [ of ` + source + ` ] ) [ be | lie ] ( as many ( cell | step ) [ away ] as ` + digit + ` in direction [ of ] ` + heading + ` | ` +
			`( n | x ) ( cell | step ) [ away ] in [ given ] direction [ given | of ` + heading + ` ] where ( n | x ) be ` + digit + ` ) !heading !distance`),
		say(digit + ` ( show | be | count ) ( ` + far + ` ) in [ given ] direction [ given | of ` + heading + ` ] [ ` + target + ` ( be | lie ) ] !heading !distance`),
		say(finished + ` ` + source + ` ( host | contain | touch | carry | carries | end [ up ] with | border | need ) ( atleast 1 | 1 or more ) ` + dots + ` ` + edges + ` ` + finished + ` !hosts`),
		say(dots + ` ` + onSource + source + ` ` + copied + ` ` + target + ` ` + edges + ` !there`),
		say(`[ conversely ] ` + dots + ` ` + onSource + target + ` ` + copied + ` ` + source + ` ` + edges + ` !back`),
		say(`vice versa !back | other direction surround !back | ( copy | dot ) ( go | work | be copy ) [ in ] both direction !back`),
		say(dots + ` be copy [ in both direction ] between ` + source + ` and ` + target + ` [ in both direction ] ` + edges + ` !there !back`),
		say(finished + ` ( ` + source + ` and ` + target + ` | ` + target + ` | ` + source + ` ) ( contain | carry | carries | share | show | end [ up ] with ) [ exact | exactly ] same [ ( arrangement | configuration | pattern | layout ) of ] ` + dots + ` ` + edges +
			` [ as ( ` + source + ` | ` + target + ` ) [ contain ] ] ` + finished + ` !there !back`),
		say(`[ cell ( with | contain | given [ with ] ) | ~letter ( with | given [ with ] ) ] ? [ cell ] [ ( be | show | mark | stand for ) ( ~letter ( [ for which | where | whose ] ( solver | you ) ( determine | find | deduce | work out ) ` + heading + ` | ` + heading + ` ( solver | you ) ( determine | find | deduce | work out ) | ` +
			heading + ` be ( unknown | not given | to be ( determine | find | appear ) ) ) | ( unknown | cover ) ` + heading + ` | ` + heading + ` ( be unknown | [ be ] [ to ] be ( determine | appear | deduce ) [ by solver ] | [ for ] ( solver | you ) [ to ] ( determine | find ) ) ) ]`),
		say(`be ~letter [ for which | where ] ( solver | you ) ( determine | find | deduce ) ` + heading),
		say(finished + ` [ given ] ` + dots + ` be copy [ perhaps of copy { of copy } ] of [ 1 of ] [ #? ] given dot [ be initially on grid ] | copy ( may be copy [ again | in turn ] | [ may ] chain ) | copy dot may be copy [ again | in turn ]`),
		say(`[ during solve ] no ( new | other ) dot [ ever ] ( be ( introduce | sum | given ) | appear ) [ due to numerical relationship digit may contain with digit in adjacent ( square | cell ) ]`),
		say(digit + ` be limit ( to | by ) distance to edge of grid | ` + target + ` ( be | lie ) ( in | on ) grid`),
		say(`[ since ] ( ` + dots + ` not | no ` + dots + ` [ may ] ) ( be [ place | copy ] | lie | land ) on [ outer ] ( edge | border ) of grid`),
		statement(finished+` there may be many place where [ kropki ] [ pair ] dot may be given but contain not be`, on(formAny).claims(claimNotAllGiven)),
		{role: roleExample, pattern: `this point to #cell | if #cell ( be | were ) ~letter`},
	}
}
