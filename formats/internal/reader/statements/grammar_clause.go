package statements

import "slices"

// clausePhrases are the parts of a clause that all rules share.
func clausePhrases() []phrase {
	return slices.Concat(
		phrases(roleHolder,
			`[ no !no ] CELL !holder | ( they | it | those ) !pronoun | CELL [ place ] ( on | in ) ( it | them ) | digit ( they | it ) contain`,
			`for [ 2 | pair of ] CELL !holder`,
			`[ no !no ] ( 2 | pair of ) CELL !two !holder | pair !two !barepair`,
			`[ no !no ] [ 2 | pair of ] [ directly | immediately ] ( adjacent | neighbour ) ( CELL | pair [ of CELL ] ) !adjacent !holder`,
			`[ no !no ] [ 2 | pair of ] CELL ( [ be ] [ directly ] ( adjacent | next to eachother | adjacent to eachother ) | in adjacent cell ) !adjacent !holder | neighbour !adjacent`,
			`[ no !no ] [ 2 | pair of ] [ digit in [ 2 ] ] ( orthogonally [ adjacent | neighbour | join | touch ] ( CELL | neighbour ) [ in grid ] [ ie cell share edge ] | adjacent CELL in grid [ ie [ no ] domino ] | ( adjacent | neighbour ) CELL < ( [ ie ] [ cell ] share ( edge | side ) | horizontally ( or | and ) vertically | orthogonally ) > | CELL ( share ( edge | side | border ) | [ be ] ( orthogonally adjacent | adjacent orthogonally | touch orthogonally | orthogonally touch ) [ to eachother ] ) | domino [ in grid ] | ( horizontally ( or | and ) vertically | vertically ( or | and ) horizontally ) adjacent CELL ) !orthogonal !holder`,
			`[ set of | sequence of ] 3 ( adjacent | consecutive | sequential ) CELL !three !holder | ( set | sequence ) of 3 CELL !three | segment of 3 CELL !three | 3 CELL in row !three | 3 cell ( set | segment | sequence ) !three`,
			`( same | equal | repeat ) CELL !same | no ( same | repeat ) digit !same !no | cell contain same digit !same`,
			`[ ( set | sequence ) of ] # ( adjacent | consecutive | sequential ) CELL !run !holder | ( set | sequence ) of # CELL !run`,
			`( set | sequence ) of digit | consecutive set of 3 CELL !three`,
			`sum of !summed`,
			`difference ( between | of ) !differenced`,
			`[ digit ( in | on ) ] [ line ] segment [ of [ same ] ] !segmented`,
		),
		phrases(rolePlace,
			`[ be ] [ anywhere ] ( ON | for ) [ same | own | ( body | shaft | length | stem | path | tail ) of ] @ [ of any colour ] { ( and | or | nor ) [ on | in ] & }`,
			`@ ( show | mark ) ( cell | place | position ) [ where ] !subject`,
			`( where | if | when ) @ ( be given | appear ) [ in grid ] !subject`,
			`@ { ( and | or ) & } [ show [ you ] ] !subject`,
			`[ in cell ] ( with | contain | ( given | fill ) ( with | by ) | cover by ) @`,
			`[ in [ 2 ] cell ] [ be ] [ directly ] ( join ( by | with | via | through | on ) [ mark ] | ( on ( either | both | opposite ) side of | either side of | across | adjacent to | share | touch | surround | straddle ) !beside ) @ { ( and | or ) [ by ] & } !joined`,
			`( with | contain ) @ between [ them ] !joined`,
			`@ ( join | [ be ] [ place | lie | given | appear ] between [ 2 ] [ adjacent ] CELL [ show ] ) !joined !subject`,
			`@sign between [ 2 ] CELL`,
			`there be @ between [ 2 ] [ adjacent ] CELL !joined`,
		),
		[]phrase{
			{role: roleMood, mood: moodNot, pattern: `not`},
			{role: roleMood, mood: moodMay, pattern: `may [ or not ] [ however | still ] | be free to | may or may`},
			{role: roleMood, mood: moodNeedNot, pattern: `neednot [ necessarily ] | not necessarily [ contain to | must ]`},
			{role: roleNaming, pattern: `[ apply !apply | follow !apply | [ ( complete | solve | fill ) grid ] use !apply | there be !apply ] [ normal ] [ rule ( of | for ) ] [ normal ] NAME [ rule ] { [ and | with | + | plus ] [ normal ] NAME [ rule ] } [ sudoku ] [ rule | clue ] [ apply !apply [ as normal | ( on | to ) @line !online | here | to grid | throughout [ grid ] | in [ #size ] grid | ( with | use ) DIGITS ] | be in ( effect | play | force ) !apply ]`},
			{role: roleNaming, pattern: `normal rule apply ( for | to ) NAME { [ and ] NAME } !apply`},
			{role: roleNaming, pattern: `[ grid | other | additional | extra | variant ] rule [ of grid ] | nb | note | normal rule [ apply ] !sudoku | instruction | clarification | [ sudoku ] clue be normal | follow rule ( apply | operate ) [ in grid ]`},
			predicate(`( be | form | contain | show | act as | be call | be know as ) [ normal ] @ !naming`, on(formAny).claims(claimNamed)),
		},
		phrases(roleJoin, `and | but | ; | : | - | ie | so | while | whereas | although | though | but otherwise | however | thus | therefore | show that | such that | this show that | that be | in that`,
			`( or | nor ) !or`, `, !comma`, `( < | > ) !comma`),
		phrases(roleJoin, `, show`),
		phrases(roleOpener, `if | where | when | wherever | whenever`),
		phrases(roleFiller, `( please ) note | note that | nb | in addition | furthermore | moreover | finally | as normal | of course | remember | in this grid | here | etc | obviously | throughout grid | even if [ otherwise ] allow by RULES | unlike [ in ] [ normal ] killer [ sudoku | cage ] | in ( particular | general ) | as ever | ( as | like ) always | ( first | second | third ) , | OTHERRULES`),
		phrases(roleExample, `eg | example | such as | suppose | so if #cell`),
	)
}
