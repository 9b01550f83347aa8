package statements

import "github.com/gridlint/gridlint/model"

// remarkGists are those of the sentences that add little or nothing to the rules.
func remarkGists() []gist {
	anything := on(formAny)
	nothing := anything.claims(claimNothing)
	const (
		drawn = `line|arrow|thermometer|cage`
		// noDigits refuses a sentence that could say something of the solution.
		noDigits = `-digit`
		// noNaming refuses a sentence that gives marks one more rule, or one less, or joins them.
		noNaming = `-(be|as|form|contain|turn in) (\S+ )?(thermometer|arrow|renban|whisper|palindrome|zipper|cage|bulb|circle)|be (join|same line|single)|rule|apply|show`
		marks    = `line arrow thermometer cage circle bulb renban whisper palindrome zipper `
		courses  = marks + `cross overlap branch intersect touch share eachother itself other not no or nor but though may neednot only move travel go pass through ; ` +
			`orthogonally diagonally horizontally vertically straight turn bend end endpoint tip middle except adjacent between direction ` +
			`pill head shaft emit leave enter start meet corner border box 90 degree angle right diagonal long type`
		anyMark = `line|arrow|thermometer|cage|circle|dot|sign|clue|square`
		bulbs   = `line thermometer bulb end determine deduce solver unknown invisible position need but may either tip which less`
	)
	return []gist{
		gistOf(anything.claims(claimNotAllGiven), `dot x v xv kropki possible necessarily or clue mark pair sign partial`,
			`not (all|every)`, `given`,
			`?consecutive pair`,
			`-apply|not (all|every) given|contain`),
		gistOf(nothing, marks+`some several killer dot square sign inequality shape clue small outside side corner top left leftmost topmost largest row occupy surround enclose outline dashed region area set call pair between adjacent intersection`,
			`there be|^some|grid contain|call cage|^cage be set|^cage contain small clue|^(area|region) surround by dashed line be`, anyMark,
			`?(be|contain) \d+ (\S+ )?(cage|line|arrow)`,
			noDigits,
			`-^some .*(be|contain) (thermometer|arrow|renban|whisper|palindrome|zipper|killer|large|small cage)|(renban|whisper|thermometer|arrow|line) in (cage|top|row)`),
		gistOf(anything.explains(model.Thermometer), `thermometer they but digit increase step if branch bulb`,
			`neednot (be consecutive|(go up|increase) (by 1|consecutively))|may skip digit|branch increase (independently|separately)|bulb (of thermometer )?contain smallest digit( and digit increase toward tip)?`,
			`?but not repeat`,
			`-in grid|by digit`),
		gistOf(anything.explains(model.Arrow), `arrow circle bulb if where come start share sum count equal`,
			`(multiple|more than 1|2|several) arrow`,
			`(sum|count) (\S+ ){0,4}(separately|independently|individually)|(separately|independently|individually) sum`,
			`?same circle`),
		gistOf(anything.explains(model.Arrow, model.ProductArrow), `pill circle bulb sum read tens or if long`,
			`pill|2 cell`, `read (\S+ ){0,5}(left to right|downward|top to bottom)|tens digit on left`,
			`?(2|multi) digit (digit|sum)`, `?(or|and) (from )?(top to bottom|downward|left to right)`),
		gistOf(anything.explains(model.Quadruple), `circle if list surround 2x2 area 4 quadruple`,
			`(given|list|appear) double ~ ~ appear (atleast )?double|other digit may appear`,
			`?too`),
		gistOf(anything.explains(model.Skyscraper), `skyscraper building height own equal view behind ones n`,
			`digit ~ height( n)?|digit ~ (skyscraper|building) (of|with) ~ height|larger (\S+ )?(cover|box) (view (of|on) )?smaller`,
			`?larger (\S+ )?(cover|box) (view (of|on) )?smaller`, `?be view as`,
			`-clue|cage|sum`),
		gistOf(anything.explains(model.Skyscraper), `skyscraper building`,
			`be visible (if|when) (it be larger than (\S+ )?(in front of|before) it|there be no larger (\S+ )?(in front of|before) it)`),
		gistOf(anything.explains(model.Arrow, model.SplitPea, model.ProductLine), `circle itself part sum`,
			`^circle (itself )?not be (contain in|part of) sum`),
		gistOf(anything.explains(model.NextToNine, model.OutsideDigits, model.Quadruple), `order`, `^order not (be given|matter)`),
		gistOf(anything.explains(model.Palindrome, model.Zipper), `dot circle middle line palindrome zipper mark`,
			`(dot|circle) (mark|show) middle|middle ~ be given (with|by) (\S+ )?(dot|circle)`,
			noDigits),
		gistOf(anything.explains(model.Between), `line`, `not every possible digit appear on line`),
		gistOf(anything.explains(model.Thermometer), `thermometer`, `digit on different branch (of (it|thermometer) )?may repeat`, `?`+ifAllowed),
		gistOf(anything.explains(model.XSum), `x n first adjacent clue itself`, `be contain in sum`, `-^clue`),
		gistOf(anything.explains(model.IndexLine), `line position count start diamond`, `(count|start) (from|at) diamond`),
		gistOf(anything.explains(model.EitherWayThermometer), `direction solver line`, `direction (\S+ ){0,2}be (determine|deduce)`),
		gistOf(anything.explains(model.AverageArrow), ``, `no round|sum divide by digit of cell`),
		gistOf(anything.explains(model.RegionSum, model.RegionTotal, model.EqualSums, model.SameDifference), `sum difference n line solver constant`,
			`^(sum|difference|n|constant) (for line )?be (to be )?(determine|deduce|discover)( by solver)?( for line)?`,
			`-(determine|deduce|discover) by (digit|cell|line|sum)`),
		gistOf(anything.explains(model.Sandwich), `1 9 and clue sum`,
			`0 show (they|1 and 9) be adjacent|1 and 9 may (be|appear) in either order|1 and 9 (itself )?not be (count|contain)`),
		gistOf(anything.explains(model.Ratio), `dot or ratio 1 2 :`, `dot not show (which )?be larger|either (digit )?may be larger`),
		gistOf(anything.claims(claimNotAllGiven), `dot x v xv kropki circle possible pair consecutive ratio sum : or other further adjacent between neither 1 2 5 10`,
			`may be miss|not be necessary ~ given|only some (of )?(\S+ ){0,2}be given|(not be join by|not join by|without|with no) (\S+ ){1,3}(contain no rule|may)|there may be (other|further) pair|other pair (of digit )?may`,
			`?not contain (\S+ )?dot`,
			`-may not|not sum|not be (in|consecutive)`),
		gistOf(nothing, courses,
			drawn+`|bulb`, `cross|overlap|branch|intersect|share|move|travel|turn|bend|straight|long|circle emit single arrow`,
			`?no 2`, `?(atleast |exactly )?\d+ (or more )?(cell long|cell|straight|box|region)`, `?(different|same) (line|type|arrow|cell)`,
			`?(only 1|2) arrow( per circle)?`, `includes=contain circle`,
			noDigits, noNaming, `-be given|emit (straight|arrow)`),
		gistOf(nothing, marks+`colour only thin help distinguish avoid confusion clarity nb cross crossing regard use apart between purely aesthetic`,
			drawn+`|colour`, `(different|own) (line )?colour|colour difference|(colour|coloured) ~ (distinguish|confusion|clarity|nb|aesthetic)`,
			`?(distinguish|between) different`, `?for clarity|coloured`,
			noDigits, noNaming, `-cell|circle`),
		gistOf(nothing, `colour cage line different`,
			`colour (not (show|matter)( anything)?( different)?|contain no (logical )?(content|effect|significance))`,
			noDigits),
		gistOf(anything.explains(model.RegionSum, model.RegionTotal, model.Zipper, model.SameDifference, model.Sequence), `line sum n difference segment region target potentially different eachother between`,
			`line may (or not )?(\S+ ){0,3}(own|different) (sum|difference|digit|n)|n may vary between line|line neednot (use|contain) same (constant|sum)|(may|potentially) (be different|differ|vary) (for|on|between|from) (different )?line`,
			`-segment may|sum in`),
		gistOf(anything.claims(claimMayRepeat), `line arrow diagonal sum segment set calculation case freely or circle square surround quadruple normally`,
			mayRepeat,
			`?even (in|on)`, `?`+ifAllowed, `?as normally allow by other rule`, `?10 line|region sum line|between line|little killer`,
			`-grid`),
		gistOf(on(Line).claims(claimEachVisit), `line box region 3x3 pass through visit enter re reenter segment sum count n middle if time again`,
			`(sum|count) (to n )?(separately|independently|individually)|new segment`,
			`?multiple time|more than once|(2|different) segment`, `?same (3x3 )?(box|region)`),
		gistOf(anything.claims(claimNoBulb), bulbs,
			`bulb|^may be (on|at) either end`,
			`determine|deduce|unknown|invisible|bulb not be given|not be know|bulb less|either end|1 end|bulb contain be clear`,
			`ends=(1|either|which) end|at end`, `?not in middle`,
			noDigits),
		gistOf(anything.explains(model.Renban), `line loop other comprise set consecutive`,
			`^other \S+ line|line (which )?be smaller than \d+ cell( long)?|^\d+ cell \S+ line`, `set of consecutive digit`,
			`?`+anyOrder, `?`+noRepeats, "!afterruns"),
		gistOf(anything.explains(model.Parity), `first next adjacent etc vice versa`,
			`odd ~ even|even ~ odd`, `if first digit|adjacent to`,
			`-odd .*odd|even .*even`),
		gistOf(anything.explains(model.AverageArrow), `arrow`, `average be sum ~ divide by digit of (digit|cell)`, `?eg average of \d+ and \d+ be \d+`),
		gistOf(anything.explains(model.DutchFlats), `but`, `may (contain )?but (it )?(not need|neednot)`),
		gistOf(anything.explains(model.SplitPea), `circle end sum order either any 2`, `appear in ~ order|`+tensAndUnits),
		gistOf(anything.explains(model.Candidates, model.Coordinates), `row column count 1 start`, `row be digit ~ top ~ column ~ left`),
		gistOf(anything.explains(model.Candidates, model.BoxIndexer), `box 3x3 read order top bottom left right position or count 1 9`,
			`box ~ read order|box ~ left to right`,
			`-contain|cell`),
	}
}
