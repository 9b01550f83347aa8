package statements

import "github.com/gridlint/gridlint/model"

// Parts of keys that several gists share.
const (
	twoCells   = `?2 (cell|digit|adjacent|circle|end)`
	noRepeats  = `(not (be |contain )?|without |no |non )repeat`
	mayRepeat  = `(may (be |contain )?repeat|repeat (digit )?(be )?allow)`
	ifAllowed  = `(if|where|as long as) (otherwise )?(allow( by (other |normal |sudoku )*rule)?|(other |normal |sudoku )*rule allow( it)?|they follow (other |normal |sudoku )*rule)`
	threeCells = `3 ((adjacent|consecutive|sequential) )?(cell|digit)`
	fromBulb   = `(from|start( at| with| in| on)?|smallest (digit )?(be )?(in|at|on)) (\S+ )?(bulb|base|circle)`
	anyOrder   = `in (any|some|no particular) order|not necessarily (be )?in (\S+ )?order`
	// noConverse refuses "all are given", and "consecutive digits are joined by a dot", which are rules of their own.
	noConverse = `-be given|(consecutive|sum|ratio|double) .*be (join|place)`

	outsideWords = `outside clue row column direction side edge see seen look start from`
)

// ruleGists are those of the common rules.
func ruleGists() []gist {
	line := on(Line)
	const (
		runs = `line set sequence segment adjacent consecutive sequential 1 atleast follow order any some`
		dots = `dot circle between adjacent pair either side neighbour kropki`
	)
	return []gist{
		gistOf(on(Cage).is(model.Killer), `cage killer sum clue corner top left leftmost small little equal if present any dashed line outline region area enclose`,
			`sum`, `clue|corner|top left (corner|of)|given|show|to cage sum`, `-sum not`),
		gistOf(on(Arrow).is(model.Arrow), `arrow circle bulb pill equal line path shaft base start come extend emerge end or round tail`,
			`arrow (\S+ ){0,3}sum to (\S+ ){0,4}(circle|bulb|pill)|sum (of )?(digit |cell )?(\S+ )?(on|of|in) (\S+ ){0,2}arrow`, `circle|bulb|pill`),
		gistOf(on(Thermometer).is(model.Thermometer), `thermometer line tip end move go away toward round order size sequence step shape further`, `increase`, fromBulb),
		gistOf(on(Dot).is(model.Difference).worth(1), dots+` differ difference 1`, `consecutive|differ by 1|difference of 1`, twoCells, noConverse),
		gistOf(on(Dot).is(model.Ratio).worth(2), dots+` ratio`, `1 (:|to) 2|2 (:|to) 1|1 (\S+ ){0,4}double (\S+ ){0,3}other`, `?1 (\S+ ){0,4}double (\S+ ){0,3}other`, twoCells, noConverse),
		gistOf(on(Letter).is(model.XV), `x v between adjacent pair either side neighbour letter sign together equal`, `sum (\D\S* ){0,7}#`, twoCells, noConverse),
		gistOf(line.is(model.Whisper), `line whisper german dutch adjacent neighbour pair eachother directly differ difference apart between`,
			`adjacent (digit|cell|pair)|neighbour|join by`, `(differ (\S+ ){0,5}by|difference (\S+ ){0,8}(of|be)) (atleast #|# or (more|larger))|atleast # apart`, twoCells, "!adjacent"),
		gistOf(line.claims(claimConsecutive), `line renban set sequence arrange but different`, `consecutive`, anyOrder, `?`+noRepeats, "!set"),
		gistOf(line.is(model.RegionSum), `line box region border 3x3 divide segment pass through visit enter cross sum n eachother thick part amount`,
			`box|region`, `sum`, `(same|equal) (sum|amount)|be (same|equal)|sum to same`, "!boxed"),
		gistOf(line.is(model.Palindrome), `line read forward backward direction either end sequence set reverse`, `palindrome`, `?same`),
		gistOf(line.is(model.Between), `line between circle end endpoint either numerically bulb`, `(be|lie|digit|numerically) between (\S+ ){0,5}(circle|end)`, twoCells),
		gistOf(line.is(model.Zipper), `line zipper middle distance away pair either side dot position circle equal opposite`,
			`(equal|same) distance|equidistant`, `sum to (\S+ ){0,3}middle`),
		gistOf(line.is(model.Entropic), runs+` entropic low middle high small large`, threeCells, `123|1 2 (or |and )?3|1 to 3`, `456|4 5 (or |and )?6|4 to 6`, `789|7 8 (or |and )?9|7 to 9`).
			of([]int{1, 2, 3}, []int{4, 5, 6}, []int{7, 8, 9}),
		gistOf(line.is(model.Entropic), runs+` modular`, threeCells, `147|1 4 (or |and )?7`, `258|2 5 (or |and )?8`, `369|3 6 (or |and )?9`).
			of([]int{1, 4, 7}, []int{2, 5, 8}, []int{3, 6, 9}),
		gistOf(line.is(model.Parity), `line parity adjacent neighbour between or pair`, `alternate`, `odd (\S+ ){0,2}even|even (\S+ ){0,2}odd|parity`),
		gistOf(line.is(model.Nabner), `line nabner may or nor anywhere regardless position order eachother set`,
			`no 2 (\S+ ){1,9}consecutive`, `(or|nor) (be )?(same|equal|repeat)|(same|equal|repeat) or|`+noRepeats, `?no 2`),
		gistOf(on(Circle).is(model.CountingCircles), `circle count time equal sum itself`, `how many|digit of circle|digit of time`, `(contain|appear in) (\S+ )?(digit|circle|it)`),
		gistOf(on(Corner).is(model.Quadruple), `circle corner quadruple quad clue surround touch adjacent 2x2 4 area square region somewhere among present intersection`,
			`(appear|be place|be contain) (\S+ ){0,9}(surround|touch|2x2)`, `?atleast once`, `?in (atleast )?1 of`, `?`+anyOrder),
		gistOf(on(Outside).is(model.LittleKiller), `outside clue arrow diagonal point direction little killer small equal toward line`, `sum`, `diagonal`, `outside|little killer`),
		gistOf(on(Outside).is(model.Sandwich), outsideWords+` sandwich or equal sum position`, `sum ~ between`, `between (digit )?# and (digit )?#`, `outside|sandwich`),
		gistOf(on(Outside).is(model.XSum), outsideWords+` or equal sum x n first adjacent nearest closest count`, `sum (\S+ ){0,3}first (x|n)`, `(x|n) (be|equal) (\S+ ){0,4}(first|adjacent|nearest|closest)`),
		gistOf(on(formKnight).is(model.AntiKnight), `move chess apart away eachother anti knight`, `knight move`, `not (contain|be|share) same|not repeat|same digit not|(be|contain) different`, twoCells),
		gistOf(on(formKing).is(model.AntiKing), `move chess apart away eachother anti king`, `king move`, `not (contain|be|share) same|not repeat|same digit not|(be|contain) different`, twoCells),
		gistOf(on(formHouses).claims(claimFull), `sudoku fill enter row column box region outline bold thick border once empty or 3x3 2x3 3x2 2x2 2x4 4x2 9x9 6x6 4x4 8x8 use appear`,
			`row`, `column`, `box|region`, `# to #`, `?(not |without |no |no digit )repeat`, `?only once`, "!row", "!column", "!box", "!range"),
	}
}
