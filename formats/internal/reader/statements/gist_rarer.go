package statements

import "github.com/gridlint/gridlint/model"

// rarerGists are those of the rules that have no settled wording.
func rarerGists() []gist {
	line, outside := on(Line), on(Outside)
	const (
		arrows = `arrow circle bulb pill equal line shaft leave base start`
		ends   = `line between circle end endpoint equal either`
		signs  = `cage sum sign equal inequality chevron relationship relation between reflect obey satisfy compare adjacent or ; respectively`
		first  = `first 3|3 (\S+ ){0,5}(nearest|closest)|(nearest|closest) 3`
	)
	return []gist{
		gistOf(on(Arrow).is(model.AverageArrow), arrows+` average exact pass through`,
			`average (\S+ ){0,6}arrow|arrow (\S+ ){0,4}average`, `circle|bulb`,
			`-average (of )?(digit )?(in )?(circle|bulb)`),
		gistOf(on(Arrow).is(model.ProductArrow), arrows+` product together`,
			`arrow (\S+ ){0,2}product (to|together)|product (not sum )?(of )?(\S+ ){0,3}arrow`, `circle|bulb|pill`,
			`?2 digit digit`, `?read (from )?left to right( or (from )?top to bottom)?`),
		gistOf(line.is(model.SplitPea), ends+` sum divide pea use order some any ; read concatenation concatenate direction segment`,
			`(line|between|segment) ~ (sum( to)?|equal( to)?|be) (\S+ )?(concatenation|2 digit digit)|concatenate ~ circle|2 digit sum of`, `sum`, `circle`,
			`?(between|join) 2`, `?2 (digit (appear|in|be)|circle)`, `?`+tensAndUnits, `?in 1 order or other`, `includes=not contain (\S+ )?circle`,
			`?; 2 digit appear`,
			`-(left|top) to|digit contain`),
		gistOf(line.is(model.ProductLine), ends+` sum square diamond`,
			`sum`,
			`line ~ (sum to|equal( to)?|be) (result of )?product|product ~ (equal( to)?|be|show) sum of ((digit|cell) (on line )?between|(remain|inner) digit)`,
			`product ~ (circle|square|diamond|end)|circle ~ product to`,
			`?between 2`, `?(in|of|product) 2|^2`, `?exclude circle`,
			`-square of`),
		gistOf(line.is(model.EitherWayThermometer), `line thermometer end order determine deduce solver bulb`,
			`increase`, `from 1 end (\S+ ){0,3}to other|in 1 direction( or other)?`),
		gistOf(line.is(model.IndexLine), `line index diamond start end position n count`,
			`(nth (cell|position)|(cell|position) n) ~ ~ (position ~ digit|where) n|xth cell ~ contain y yth cell contain x`,
			`?at position 1`, `?if`),
		gistOf(on(Whole).is(model.DutchFlats), `dutch flat live directly immediately either need ;`,
			`5 (\S+ ){0,6}1 (\S+ ){0,3}above (it )?or (\S+ )?9 (\S+ ){0,3}below|5 (be|lie) (directly|immediately) below 1 or (directly|immediately) above 9|cell above be 1 or cell below be 9`,
			`?^5|wherever 5`, `?below (it )?or`, `?it may contain`,
			`-^(1|9)`, everywhere),
		gistOf(outside.is(model.NextToNine), outsideWords+` immediately immediate directly touch list`,
			outsideKey+`|^clue`, `(adjacent to|touch|neighbour|neighbour of|beside|either side of) (digit )?#`,
			`?`+anyOrder,
			`-count`),
		gistOf(outside.is(model.OutsideDigits), outsideWords+` or nearest closest somewhere among position clue`,
			outsideKey+`|clue digit|^other clue`, `(appear|be place|be) (\S+ ){0,4}(`+first+`)`,
			`?in 1 of`, `?`+anyOrder, `?(show|show you|be) some digit`),
		gistOf(outside.is(model.SumCage), outsideWords+` or nearest closest position count frame equal`,
			outsideKey+`|frame|(from|to) clue`, `sum (\S+ ){0,3}(`+first+`)|(`+first+`) ~ ~ sum to clue`,
			`?same row`, "!first"),
		gistOf(outside.is(model.ProductCage), outsideWords+` or nearest closest position count equal`,
			`outside`, `product (\S+ ){0,3}(`+first+`)`, "!first"),
		gistOf(on(Pointer).is(model.DistinctCount), `outside clue arrow diagonal point direction count`,
			`(digit of|how many) different digit`, `diagonal`, `outside|arrow`,
			`-cell with arrow`, "!labelled"),
		gistOf(on(Sign).is(model.RisingSums), signs,
			`cage`, `sum`, `(equal|inequality|chevron) sign|((same|equal) and )?inequality|chevron|sign between (2 |adjacent )?cage`,
			`?same sum`, `?(less|larger) than (or )?(less|larger) than( or equal)?`, `?of some cage`, `?2 cage`,
			`?point (to|toward|at) (cage with )?smaller`, `?while`,
			`-equal sum line`),
		gistOf(on(Cage, Shading, Square, Circle).is(model.Candidates), `cage square circle friendly or either match equal correspond equivalent same 3x3 follow position read order count`,
			`row`, `column`, `box`, `or`, `(digit of|position in|match|contain|same as|equal to) ~ row|box digit`,
			`holder=^digit`, `?(atleast )?1 of( follow)?`, `?top left corner`, `inbox=(position in box|position in row column or box)`,
			`noboxnumber=position in row column or box`,
			`-given digit|row and column`, "!friendly"),
		gistOf(line.is(model.Renban), `line loop set sequence continuous large different form`,
			`(set|sequence) of # ((consecutive |adjacent |sequential )?(cell|digit) on|adjacent (cell|digit))`,
			`(cell|digit|line|loop) (contain|form|be) ~ consecutive (set|digit|sequence)`,
			`?of # consecutive digit`, `?`+anyOrder, `?`+noRepeats, "!runs"),
		gistOf(on(Whole).is(model.ExtraRegion), `follow below above anywhere type ruleset`, `rule type|ruleset`, `(may contain no|not) repeat`, "!eachrule"),
	}
}
