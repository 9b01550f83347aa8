package statements

import "github.com/gridlint/gridlint/model"

// Parts of keys that several gists share.
const (
	twoCells     = `?2 (cell|digit|adjacent|neighbour|circle|end|join|orthogonally)`
	noRepeats    = `((not (be |contain )?|without |no |non |with no )repeat|no digit (may )?(be )?repeat|(be|contain|of) different digit|digit (\S+ ){0,3}be different( from eachother)?)`
	mayRepeat    = `(may (be |contain )?repeat|repeat (digit )?(be )?(allow|possible)|may appear (multiple time|more than once)|neednot be different)`
	ifAllowed    = `((if|where|as long as|as|given) (otherwise )?(allow( by (other |normal |sudoku )*rule)?|(other |normal |sudoku )*(rule|sudoku) (allow( it)?|be respect)|they (follow|obey|not divide) (other |normal |sudoku )*rule|they be in different box)|unless they share row column or box)`
	threeCells   = `3 ((adjacent|consecutive|sequential|neighbour|join) )?(cell|digit)`
	fromBulb     = `(from|start( at| with| in| on)?|smallest (digit )?(be )?(in|at|on)) (\S+ )?(bulb|base|circle|round end)|bulb contain smallest`
	anyOrder     = `in (any|some|no particular|arbitrary|random) order|not necessarily (be )?in (\S+ )?order|any order`
	tensAndUnits = `(whose )?tens ~ 1 (end )?circle ~ (unit|ones) ~ other`
	// everywhere refuses a rule of the whole grid that is said of some cells.
	everywhere = `-given|^edge|on edge`
	// noConverse refuses "all are given", and "consecutive digits are joined by a dot", which are rules of their own.
	noConverse = `-be given|(consecutive|sum|ratio|double) .*be (join|place)`

	outsideWords = `outside clue row column direction side edge border see seen look start count or beside`
	// outsideKey says that a clue is outside the grid.
	outsideKey = `outside|surround (edge of )?grid|at (border|edge)`
)

// markGists are those of the common rules on marks other than lines.
func markGists() []gist {
	const (
		dots    = `dot circle between adjacent pair either side neighbour kropki if border edge share touch across orthogonally wherever whenever equal`
		doubled = `1 (\S+ ){0,9}(double|half|2 time) (\S+ ){0,6}other|larger (digit )?be (exactly )?(double|2 time) smaller( 1)?`
	)
	outside := on(Outside)
	return []gist{
		gistOf(on(Cage).is(model.Killer), `cage killer sum clue corner top left leftmost topmost hand small little equal if present any dashed line outline region area enclose label tag`,
			`sum`, `clue|corner|top left (corner|of)|given|show|to cage sum|cage contain sum|label|tag`, `-sum not|sum be different|cage (sum )?be equal|equal sum`, `?cage be set of`, `?surround by`, `-digit in leftmost|top cell|join by line|^small digit in cage`),
		gistOf(on(Arrow).is(model.Arrow), `arrow circle bulb pill equal line path shaft base start come extend emerge end tail origin belong pass through set out remain get`,
			`arrow (\S+ ){0,6}sum (to )?(\S+ ){0,4}(circle|bulb|pill|base)|sum (of )?(\S+ ){0,8}(on|of|in|cell) (\S+ ){0,2}arrow|sum of (remain )?(digit|cell) on line`, `circle|bulb|pill|base`, `sum`,
			`-^digit in (circle|bulb) sum|sum of (digit )?(in )?(circle|bulb)|arrow (be|equal|show) sum`, `includes=not contain circle|contain tip`, `?(2|multi) digit digit`, `?adjacent (arrow|circle)`, `?(circle|bulb) or (pill|bulb|circle)`, `?round bulb`, `?read (from )?(left to right|downward)( or (from )?(downward|top to bottom|left to right))?`),
		gistOf(on(Thermometer).is(model.Thermometer), `thermometer line tip end move go away toward round order sequence shape further branch base`,
			`increase|get larger|go up|be order from smallest to largest|(be )?larger than (previous( 1| digit)?|1 before it)`, fromBulb, `?in (step of )?size`, `?(but )?not necessarily (consecutively|by 1)`, `-(to|toward) (bulb|base)`),
		gistOf(on(Thermometer).is(model.SlowThermometer), `thermometer slow line tip end move go away toward either order sequence`,
			`(not|non) decrease|increase or (stay same|remain same|repeat)|(stay|remain) same or increase|atleast (previous( 1)?|1 before( it)?)`, fromBulb, `?(but )?(they )?not decrease`, `-(to|toward) (bulb|base)`),
		gistOf(on(Dot).is(model.Difference).worth(1), dots+` differ difference`, `consecutive|sequential|differ by (exactly )?1|difference of (exactly )?1|difference (\S+ ){0,7}(be|equal) 1|1 (digit )?apart`,
			`?differ by 1|difference of 1`, `?in (either|any) order`, twoCells, noConverse),
		gistOf(on(Dot).is(model.Ratio).worth(2), dots+` ratio`, `1 (:|to) 2|2 (:|to) 1|ratio of 2|`+doubled+`|between digit and double`, `?`+doubled, twoCells, `-(consecutive|sum|ratio|double) .*be (join|place)|dot be given`),
		gistOf(on(Letter).is(model.XV), `x v between adjacent pair either side neighbour letter sign together equal if edge border share`, `(sum (\D\S* ){0,7}|make |x equal |v equal |x (\D\S* ){0,2}equal )#`, twoCells, noConverse),
		gistOf(on(Circle, Square, Shading).is(model.Odd), `circle square if equal only`, `(be|contain|show|equal|with) (only )?odd|be odd digit`, `-only (cell|digit) (in|with)|^only`),
		gistOf(on(Square, Circle, Shading).is(model.Even), `circle square if equal only`, `(be|contain|show|equal|with) (only )?even|be even digit`, `-only (cell|digit) (in|with)|^only`),
		gistOf(on(Circle).is(model.CountingCircles), `circle count time equal sum itself whole`, `includes=contain itself`, `how many|digit of circle|digit of time|as many time as digit`, `(contain|appear in) (\S+ )?(digit|circle|it)|digit in circle appear in circle`, `?contain same digit`),
		gistOf(on(Corner).is(model.Quadruple), `circle corner quadruple quad clue surround touch adjacent neighbour overlap 2x2 4 area square region somewhere among present intersection list immediately bubble`,
			`(appear|be place|be contain|be enter|go|be present|show up|be) (\S+ ){0,3}(in|among) (\S+ ){0,7}(surround|touch|2x2|4 (adjacent|neighbour)|overlap)`, `?atleast once`, `?in (atleast )?1 of`, `?`+anyOrder,
			`?other digit may appear`, `?atleast as many time as they be given`, `-in (each|all|every|single)|^digit in (4 )?surround|be adjacent|adjacent cell of`),
		gistOf(on(Corner).is(model.Quadruple), `circle corner quadruple quad clue surround touch adjacent overlap 2x2 4 area list`, `(show|list) (you )?some (or )?(of )?digit (in|appear in) (\S+ ){0,3}(surround|touch|2x2|overlap)`),
		gistOf(outside.is(model.LittleKiller), `outside clue arrow diagonal point direction little killer small equal toward line border edge side adjacent what`, `sum`, `diagonal|direction of arrow|sum of digit on arrow`, `-equal sum`,
			outsideKey+`|little killer|digit adjacent to arrow`),
		gistOf(outside.is(model.Sandwich), outsideWords+` sandwich equal sum if what exclusive`, `sum ~ between|between ~ ~ sum`, `between (digit )?# and (digit )?#|between smallest and largest`, outsideKey+`|sandwich|clue (row|column)|clue show sum`, `?between crust|position of \d`, `-or count`),
		gistOf(outside.is(model.XSum), outsideWords+` equal sum x n first adjacent nearest closest if whereby`, `-or count|adjacent to first`, `sum (\S+ ){0,3}(first|nearest) (x|n)|first (x|n) (\S+ ){0,6}sum`,
			`(x|n) ((be|equal) )?(\S+ ){0,4}(first|adjacent|nearest|closest)|first digit ~ be (x|n)`),
		gistOf(outside.is(model.NumberedRoom), outsideWords+` room x n first nearest closest adjacent position if equal`, `(in|n|x) (nth|xth) (cell|position|digit)`, `(x|n) (be|equal) (\S+ ){0,4}(first|nearest|closest|adjacent)|(first|closest|nearest) ~ (be|contain) (x|n)`),
		gistOf(outside.is(model.NumberedRoom), outsideWords+` room`, `(first digit|digit (nearest|closest|adjacent)) ~ show position`, `(position of|which) (outside )?clue`),
		gistOf(outside.is(model.XSum), outsideWords+` sum x`, `(first digit|digit (nearest|closest|adjacent)) ~ show (you )?how many (cell|digit)`, `sum to (make )?clue`, `includes=(contain|start with) itself`),
		gistOf(outside.is(model.Skyscraper), outsideWords+` skyscraper building height visible may point assume occupy view behind`, `(how many|digit of|count) (visible )?(skyscraper|building|digit)`, `seen|visible|see`, outsideKey+`|skyscraper clue`,
			`?larger (\S+ )?(cover|box) (view (of|on) )?smaller( ones)?`, `-sum|be behind|or height`),
		gistOf(outside.is(model.Skyscraper), outsideWords+` skyscraper`, `(how many|digit of|count) digit ~ larger than digit before them`),
	}
}

func lineGists() []gist {
	line := on(Line)
	const runs = `line set sequence segment adjacent consecutive sequential neighbour 1 atleast follow range row need`
	return []gist{
		gistOf(line.is(model.Whisper), `line loop whisper german dutch adjacent neighbour pair eachother directly differ difference apart between segment if immediately`,
			`adjacent (digit|cell|pair)|neighbour|join by|be adjacent|join digit|from (next|previous)( 1| digit)?|than previous|step on|follow eachother|side by side|consecutive digit|between 2 digit on`,
			`(differ (\S+ ){0,9}by |vary by |change digit by |difference (\S+ ){0,9}(of|be) |difference (\S+ ){0,4})(of )?(digit of )?(atleast #|# or (more|larger)|(at )?minimum (of )?#)|(atleast #|# or more) (apart|away|larger or smaller)`, twoCells, `-from adjacent cell in grid|^difference between adjacent pair ~ differ`, "!adjacent"),
		gistOf(line.claims(claimConsecutive), `line renban set sequence arrange occupy however unbroken range equal n may but`, `consecutive|sequential|unbroken range`, `?sequential consecutive`,
			anyOrder+`|(set|sequence) of (\S+ ){0,3}(consecutive|sequential)|consecutive (set|sequence)`, `?`+anyOrder, `?`+noRepeats+`( or difference)?`, `?different (digit|and|consecutive)`, `?1 line`, `?use once`, `?line of length n`, `?together form`,
			`-may (contain|form|be consecutive)|equal digit|in (order|sequence)`, "!set"),
		gistOf(line.is(model.RegionSum), `line loop ring box region border edge bold 3x3 divide segment pass through visit enter cross sum n eachother thick part amount travel time wherein`,
			`box|region`, `sum`, `(same|equal) (sum|amount)|be (same|equal)|sum (to )?(same|constant)|(sum|box) equal`, `?in (different|1|other) (3x3 )?(box|region)`, `?in (2|multiple) segment`, `?as other segment`, `-^in box (\S+ )?line|as (\S+ )?line|as eachother|segment in grid`, "!boxed"),
		gistOf(line.is(model.Palindrome), `line read forward backward direction either end sequence set reverse go both order`, `-on end`, `palindrome|same (order )?when read (from|in) either|read same (\S+ ){0,2}(reverse|backward|either direction|both direction)`, `?same`),
		gistOf(line.is(model.Between), `line between circle end endpoint either numerically bulb`, `(be|lie|digit|numerically|decrease numerically) (in )?between (\S+ ){0,5}(circle|end)`, twoCells, `-between .*appear on line|^digit in circle`, `?exclude digit in circle`),
		gistOf(line.is(model.Zipper), `line zipper middle distance away pair either side dot position circle equal opposite`,
			`(equal|same) (distance|digit of step)|equidistant|symmetrically|equally far`, `sum to (\S+ ){0,3}middle|(contain|sum to) same sum|middle ~ (be|equal) sum`, twoCells, `middle`, `-sum to (distance|position)`, `?if line contain middle`),
		gistOf(line.is(model.Entropic), runs+` entropic low middle high small large consist`, threeCells, `?`+anyOrder, `123|1 2 (or |and )?3|1 to 3`, `456|4 5 (or |and )?6|4 to 6`, `789|7 8 (or |and )?9|7 to 9`).
			of([]int{1, 2, 3}, []int{4, 5, 6}, []int{7, 8, 9}),
		gistOf(line.is(model.Entropic), runs+` modular`, threeCells, `?`+anyOrder, `147|1 4 (or |and )?7`, `258|2 5 (or |and )?8`, `369|3 6 (or |and )?9`).
			of([]int{1, 4, 7}, []int{2, 5, 8}, []int{3, 6, 9}),
		gistOf(line.is(model.Modular), `line set sequence segment modular 3`, threeCells, `((3 )?different (remainder|residue|residual)|(complete|full) set of (remainder|residue|residual)|be different) (when divide by|on division by|modular) 3`, `?leave`),
		gistOf(line.is(model.Parity), `line parity adjacent neighbour between or go`, `alternate|(opposite|different) (odd or even |even or odd )?parity`, `odd (\S+ ){0,2}even|even (\S+ ){0,2}odd|parity`, `?pair of (adjacent )?(digit|cell)`, `-odd odd|even even`),
		gistOf(line.is(model.Nabner), `line nabner may or nor anywhere regardless position order eachother set select`,
			`no 2 (\S+ ){1,9}consecutive|no digit may be (repeat or be )?consecutive|nor be consecutive|none be consecutive`, `(or|nor) (be )?(same|equal|repeat)|(same|equal|repeat) or|`+noRepeats+`|nabner|none of digit on line repeat`, `?be different and`, `?no 2`, `?with other digit`, `?even if they not be adjacent`, `?same (\S+ )?line`),
		gistOf(line.is(model.Nabner), `line nabner anywhere`, `2 digit anywhere on (same )?(\S+ )?line differ by atleast 2|^2 digit on same (\S+ )?line (not just adjacent ones )?differ by atleast 2|differ from other digit on line by (atleast 2|2 or more)|digit appear on line (\S+ )?consecutive with it not appear|digit appear on line digit consecutive with it not appear`, `?if`),
		gistOf(line.is(model.SameDifference), `line difference adjacent neighbour pair between differ amount`, `(adjacent|neighbour) (digit|cell|pair)`, `same difference|differ by same amount|difference ~ be (same|constant)`, twoCells, `?be determine for line`, `-differ by same amount (as|from)|be given`),
		gistOf(line.is(model.TenLine), `line segment set digit divide sum adjacent`, `(divide|be divide) ~ (segment|set)`, `(segment|set) ~ sum (to |of |exactly )*#`, `?1 or more`, `?non overlap`, `-box|region`),
		gistOf(line.is(model.DoubleArrow), `line double arrow circle end between equal together sum`, `double arrow|same sum as|sum to same digit as|(equal|be equal to) sum`, `sum ~ sum|same sum|sum to same`, `circle`, twoCells, `?(other|remain) (digit|cell)`, `-sum of digit in circle (be )?(equal )?(to )?digit`),
	}
}

func gridGists() []gist {
	const differ = `not (contain|be|share) (same|digit)|not (be )?repeat|same digit not|equal digit not|(be|contain) different|no 2 cell ~ ~ may (share|contain same) digit|no digit may (appear|be) ~ ~ from itself|no digit may repeat`
	return []gist{
		gistOf(on(formKnight).is(model.AntiKnight), `move chess apart away eachother anti knight distance`, `knight move`, differ, everywhere, twoCells, `-from cell contain different`, `?2 (cell|step) in 1 direction and 1 (cell |step )?(perpendicular|to side)`),
		gistOf(on(formKing).is(model.AntiKing), `move chess apart away eachother anti king distance`, `king move`, differ, everywhere, twoCells, `?1 step in any direction`),
		gistOf(on(formPosition).is(model.DisjointGroups), `disjoint set position relative box region 3x3 occupy`, `(same|own) (relative |own )?(position|place|cell) (in|of)`, `box|region`, everywhere,
			`not (contain same|(be )?repeat)|contain different digit|digit not (be|appear) in same|no digit may (occupy|appear in|be in) same`, `?(different|another|other|multiple|2|more than 1) (3x3 )?(box|region)`, `?box 1 to 9`),
		gistOf(on(formNeighbours).is(model.NegativeDifference).worth(1), `adjacent orthogonally neighbour share edge eachother touch`, `orthogonally|share edge|horizontally or vertically|side by side`,
			`not (contain|be) consecutive|consecutive digit not|no 2 ~ (be|may be|may contain) consecutive`, twoCells, everywhere),
		gistOf(on(formSquares).is(model.GlobalEntropy), `2x2 square area region box set entropic global 1 atleast low middle high small large`, `2x2`, everywhere, `-from 1 of`, `123|1 2 (or |and )?3|1 to 3`, `456|4 5 (or |and )?6|4 to 6`, `789|7 8 (or |and )?9|7 to 9`).
			of([]int{1, 2, 3}, []int{4, 5, 6}, []int{7, 8, 9}),
		gistOf(on(formHouses).claims(claimFull), `sudoku fill enter row column box region outline bold thick border once empty or 3x3 2x3 3x2 2x2 2x4 4x2 9x9 6x6 4x4 8x8 use square per need`,
			`row`, `column`, `box|region`, `# to #`, `?(not |without |no |no digit )repeat`, `?only once`, `?1 of digit`, `?dashed line`, `?9 (outline |3x3 )*(box|region)`, `-and empty|and (given|outline) (\S+ )?(square|area)`, "!row", "!column", "!box", "!range"),
	}
}
