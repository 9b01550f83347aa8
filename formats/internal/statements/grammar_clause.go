package statements

import "slices"

// terms are the patterns that others refer to by name.
var terms = map[string]string{
	"CELL":    `digit | cell | digit in [ 2 ] cell | cell digit`,
	"ON":      `[ lie | appear | place | given | locate | sit | contain ] ( on | in | at )`,
	"HOLD":    `be | contain | form | consist of | show | make [ up ] | comprise | be fill with`,
	"BOX":     `[ #dims ] [ sudoku ] ( box | region )`,
	"ATLEAST": `atleast # | # or ( more | larger | above ) | ( more | larger ) than #+1 | minimum of # | # at minimum | # +`,
	"ONCE":    `[ exactly | only | precisely ] ( once | 1 time ) [ and only once | only ]`,
	"SUMTO":   `sum ( to | up to ) | sum [ exactly ] | contain sum [ of | equal to ] | be sum to | contain digit sum to`,
	"EQUAL":   `be | equal [ to ] | be equal to | be same as | match | be given ( in | by | as )`,
	"CORNER":  `( in | at | on ) [ cage | very ] ( top left [ hand ] [ most ] [ corner | cell ] | corner | top ) [ of ( cage [ cell ] | it ) ]`,
	"IFGIVEN": `( if | where | when ) [ 1 | it | sum | clue | digit | there ] [ be ] ( given | present | any | exist | available | applicable | 1 | known )`,
	"SHOWN":   `[ be ] [ necessarily ] [ be ] [ given | place | present ]`,
	"OTHERRULES": `( if | where | when | as long as | so long as | as | given ) ( [ it | they | otherwise ] [ be ] [ otherwise ] allow [ by RULES | otherwise ] | RULES allow [ it | for it ] | ` +
		`[ it | they ] not ( divide | violate ) RULES | possible | necessary | need | no RULES be ( divide | violate ) | [ they | it ] ( obey | follow | satisfy ) RULES ) | ` +
		`subject to RULES | unless [ otherwise ] ( forbidden | prohibit | prevent | disallow | restrict ) by RULES | RULES allow`,
	"RULES":     `[ other ] [ normal ] ( [ sudoku ] rule [ of sudoku ] | sudoku )`,
	"CHESS":     `[ as | like ] in chess`,
	"MOVE":      `[ move | jump | step | distance ] [ CHESS ]`,
	"KNIGHT":    `[ 1 | single ] [ chess ] [ single ] knight MOVE`,
	"KING":      `[ 1 | single ] [ chess ] [ single ] king MOVE`,
	"APART":     `( apart | away ) [ from eachother | from itself ] | ( from | of ) ( eachother | itself )`,
	"HOUSE":     `row !row | column !column | { given | bold | boldly | outline | thick | #dims | #? cell | irregular !irregular | irregularly !irregular shape | sudoku | heavily | border | define } ( box | region | area | subgrid ) !box`,
	"HOUSES":    `HOUSE { [ and | or | nor ] [ in ] ( HOUSE | & ) | ( and | or ) on & }`,
	"DIGITS":    `[ complete | full ] [ set of ] [ 1 of ] [ #? ] [ digit ] [ from | between ] #set [ inclusive ]`,
	"ANYORDER":  `[ but | though | and ] [ may ] [ be | appear ] [ place | arrange | given ] in ( any | some | no particular | arbitrary | random ) order [ on line ] | [ but | though ] ( not necessarily | neednot ) [ be | appear ] in [ sequential | consecutive | increase | numerical ] ( order | sequence )`,
	"UNIQUE":    `non repeat | different | unrepeated`,
	"NEIGHBOUR": `[ immediate | direct ] ( neighbour [ CELL ] | adjacent CELL | ( next | previous ) [ CELL ] )`,
	"BULB":      `[ round | grey | circle ] ( bulb | base | circle ) [ end | cell | side ] [ of ( thermometer | line ) ] | round end`,
	"TIP":       `[ other | flat | opposite | far ] ( tip | end | top ) [ < s > ] [ of ( thermometer | line ) ]`,
	"FROMBULB": `[ as ( they | you ) ( move | go | get ) | move | go | start | begin | read ] [ further | farther ] [ away | out | outward | up ] ( from | at | with | in ) BULB [ ( to | toward ) TIP | onward | outward | upward ] | ` +
		`[ start ] with smallest [ digit ] ( in | at | on ) BULB | from ( smallest | low ) ( at | in ) BULB to ( largest | high ) ( at | in ) TIP | toward tip`,
	"RING":        `[ own | join | adjacent | arrow ] ( ~circle [ cell ] | bulb | pill ) [ or ( [ #? digit ] pill | circle ) ] [ shape ] [ of arrow | ( at | on ) [ arrow ] ( base | start | end | origin ) [ of arrow ] | join to ( it | arrow ) | from which ( it | arrow ) ( start | emerge | originate | begin ) ]`,
	"ENDS":        `[ 2 ] [ join | own | end ] ( ~circle [ cell | digit | end ] | bulb ) [ ( at | on ) [ either | both | 2 | line ] end [ of line ] | ( on | of | join [ to | by ] | at end of ) ( line | it ) ] | [ 2 ] ( end | endpoint ) [ of line ]`,
	"VISITED":     `[ through which ] ( it | line | they ) ( pass [ through ] | visit | enter | cross | go through | travel through | appear in | be in | occupy | touch | run through ) | ( visit | cross | enter ) by line`,
	"SAMESUM":     `( contain | show | be ) ( same | equal ) sum [ n | x ] | sum [ to ] ( same | equal ) ( sum | digit | amount ) [ n | x ] | sum equally`,
	"INBOX":       `( in | for ) [ different | join ] BOX [ VISITED ]`,
	"OUTSIDE":     `[ given ] [ place ] ( outside [ of ] [ #dims ] [ grid ] | ( surround | beside ) grid | ( on | at | surround ) ( outside | edge | border | side ) of grid )`,
	"FILE":        `[ own | given | adjacent ] ( row ( or | and ) column | column ( or | and ) row | row | column )`,
	"SLANT":       `{ given | own } diagonal [ line | direction ] [ given by arrow | [ to which ] ( arrow | it | they ) [ be ] point [ to | at | on | toward ] | point ( to | at ) [ by arrow ] | given | in direction of arrow ]`,
	"FROMCLUE":    `[ as ] [ see | seen | count | look | start | view | read ] ( from | in ) [ own ] ( direction | side | clue | position | point | there | edge | viewpoint | vantage point ) [ of ( clue | grid | view ) ]`,
	"FOUR":        `[ atleast ( 1 | once ) of | 1 of ] ( [ 4 ] ( surround | adjacent | touch ) [ 4 | 2x2 ] [ 4 ] ( cell | square | area | digit ) | [ 4 | 2x2 ] ( cell | square | area ) [ immediately | directly ] ( ( surround | touch | adjacent to | touch by | overlap [ by ] | cover by ) ( it | ~circle | ~corner | them | clue ) | ( it | ~circle ) ( touch | overlap ) ) | 2x2 )`,
	"SIDES":       `[ 4 ] ( orthogonally ) [ adjacent | join ] ( CELL | neighbour ) | [ 4 ] [ immediate ] ( neighbour | adjacent CELL ) [ orthogonally ] | CELL ( orthogonally adjacent to | [ it | they ] share edge with ) [ it | them ]`,
	"LOWMIDHIGH":  `[ atleast ] [ 1 ] ( low | middle | high | small | large ) [ digit ] [ #set ] [ digit ]`,
	"ONEOFSET":    `[ exactly | atleast ] [ 1 ] [ digit ] [ from | of | in ] [ set ] #set`,
	"READING":     `[ be ] read [ as #? digit digit ] [ from ] ( left to right | top ( to bottom | downward ) | downward ) [ ( or | and ) [ from ] ( top ( to bottom | downward ) | downward | left to right ) ]`,
	"ONETOTHREE":  `123 | 1 to 3 | 1 2 [ and | or ] 3`,
	"FOURTOSIX":   `456 | 4 to 6 | 4 5 [ and | or ] 6`,
	"SEVENTONINE": `789 | 7 to 9 | 7 8 [ and | or ] 9`,
	"UNLESS":      `[ ( unless | except ( where | when | if ) ) [ they ] [ be ] ( join by | given ( by | with ) ) ( dot !anydot | white dot !whitedot | black dot !blackdot | letter | x or v ) ]`,
	"NAME": `kropki [ dot | pair ] !kropki | xv [ pair ] !xv | x ( or | and ) v [ pair ] !xv | anti knight [ move ] !knight | knight move !knight | anti king [ move ] !king | king move !king | ` +
		`disjoint [ set | subset ] !disjoint | non consecutive [ neighbour ] !nonconsecutive | global entropic !entropy | ( odd [ and | or ] even | even [ and | or ] odd ) [ cell | digit ] !parity | ` +
		`[ dynamic ] fog [ of war ] !fog | [ #size ] [ irregular !irregular ] [ #size ] sudoku [ #size ] !sudoku | [ #size ] irregular [ region ] !irregular !sudoku | #size !sudoku | &`,
}

// clausePhrases are the parts of a clause that all rules share.
func clausePhrases() []phrase {
	return slices.Concat(
		phrases(roleHolder,
			`[ no !no ] CELL !holder | they | it`,
			`[ no !no ] ( 2 | pair of | both ) CELL !two !holder | pair !two`,
			`[ no !no ] [ 2 | pair of ] [ directly | immediately ] ( adjacent | neighbour ) ( CELL | pair [ of CELL ] ) !adjacent !holder`,
			`[ no !no ] [ 2 | pair of ] CELL ( [ be ] [ directly ] ( adjacent | next to eachother | adjacent to eachother ) | in adjacent cell ) !adjacent !holder | neighbour !adjacent`,
			`[ no !no ] [ 2 | pair of ] [ digit in [ 2 ] ] ( orthogonally [ adjacent | neighbour | join | touch ] ( CELL | neighbour ) | CELL ( share ( edge | side ) | [ be ] orthogonally adjacent ) | domino ) !orthogonal !holder`,
			`[ set of | sequence of ] 3 ( adjacent | consecutive | sequential ) CELL !three !holder | ( set | sequence ) of 3 CELL !three | 3 CELL in row !three | 3 cell ( set | segment | sequence ) !three`,
			`( same | equal | repeat ) digit !same | no ( same | repeat ) digit !same !no | cell contain same digit !same`,
			`# ( adjacent | consecutive ) CELL !run !holder`,
			`sum of !summed`,
			`difference ( between | of ) !differenced`,
			`[ line ] segment [ of ] !segmented`,
		),
		phrases(rolePlace,
			`[ be ] ( ON | for ) @ { ( and | or | nor ) [ on | in ] & }`,
			`@ { ( and | or ) & } [ show | tell you ] !subject`,
			`( with | contain | given ( with | by ) | cover by ) @`,
			`[ be ] [ directly ] ( join ( by | with | via | through | on ) | on ( either | both | opposite ) side of | either side of | across | share | touch | surround | straddle ) @ { ( and | or ) [ by ] & } !joined`,
			`with @ between [ them ] !joined`,
			`@ ( join | [ place ] between [ 2 ] [ adjacent ] CELL [ show ] ) !joined !subject`,
			`there be @ between [ 2 ] [ adjacent ] CELL !joined`,
		),
		[]phrase{
			{role: roleMood, mood: moodNot, pattern: `not`},
			{role: roleMood, mood: moodMay, pattern: `may [ or not ] [ however | still ] | be free to`},
			{role: roleMood, mood: moodNeedNot, pattern: `neednot [ necessarily ] | not necessarily [ contain to | must ]`},
			{role: roleNaming, pattern: `[ apply !apply | follow !apply | use !apply ] [ normal ] [ rule ( of | for ) ] [ normal ] NAME [ rule ] { [ and | with | + | plus ] [ normal ] NAME [ rule ] } [ sudoku ] [ rule | clue ] [ apply !apply [ as normal | here | to grid | throughout ] | be in ( effect | play | force ) !apply ]`},
			{role: roleNaming, pattern: `[ grid | other | additional | extra | variant ] rule [ of grid ] | nb | note | normal rule [ apply ] !sudoku | instruction | clarification`},
			predicate(`( be | form | contain | show | act as | be call | be know as ) [ normal ] @ !naming`, on(formAny).claims(claimNamed)),
		},
		phrases(roleJoin, `and | but | ; | : | - | ie | so | while | whereas | although | though | however | thus | therefore | show that | such that | this show that`,
			`( or | nor ) !or`, `, !comma`, `< !comma`),
		phrases(roleOpener, `if | where | when | wherever | whenever`),
		phrases(roleFiller, `( please ) note | note that | nb | in addition | furthermore | moreover | finally | as normal | of course | remember | in this grid | here | ( first | second | third ) , | OTHERRULES`),
		phrases(roleExample, `eg | example | such as | suppose | so if #cell`),
	)
}
