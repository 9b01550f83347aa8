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
		marks    = `line arrow thermometer cage circle bulb renban whisper palindrome zipper `
		courses  = marks + `cross overlap branch intersect touch share eachother itself other not no or nor but though may neednot only move travel go pass through ; ` +
			`orthogonally diagonally horizontally vertically straight turn bend end endpoint tip middle except adjacent between direction`
		bulbs = `line thermometer bulb end determine deduce solver unknown invisible position need but may either tip which less`
	)
	return []gist{
		gistOf(anything.claims(claimNotAllGiven), `dot x v xv kropki possible necessarily or clue mark pair sign partial`, `not (all|every)`, `given`),
		gistOf(nothing, courses, drawn, `cross|overlap|branch|intersect|share|move|travel`, noDigits, `?no 2`),
		gistOf(nothing, marks+`colour only thin help distinguish avoid confusion clarity nb crossing regard use apart between purely aesthetic`, drawn+`|colour`,
			`(different|own|same) (line )?colour|colour difference|colour ~ (distinguish|confusion|clarity|nb|aesthetic)`, `?(distinguish|between) different`, noDigits, `-cell|circle`),
		gistOf(nothing, `colour cage line different`, `colour (not (show|matter)( anything)?( different)?|contain no (logical )?(content|effect|significance))`, noDigits),
		gistOf(anything.explains(model.RegionSum, model.RegionTotal, model.Zipper, model.SameDifference, model.Sequence), `line sum n difference segment region target potentially different eachother between`,
			`line may (or not )?(\S+ ){0,3}(own|different) (sum|difference|digit|n)|(may|potentially) (be different|differ|vary) (for|on|between|from) (different )?line`, `-segment may`),
		gistOf(anything.claims(claimMayRepeat), `line arrow diagonal sum segment set calculation case freely even or circle square surround quadruple normally`, mayRepeat, `?`+ifAllowed, `?as normally allow by other rule`, `?10 line|region sum line|between line|little killer`),
		gistOf(on(Line).claims(claimEachVisit), `line box region 3x3 pass through visit enter re reenter segment sum count n middle if time again different`,
			`(sum|count) (to n )?(separately|independently|individually)|new segment|re enter same box it sum to digit for line`, `?(multiple time|more than once|2 segment)`, `?same (3x3 )?(box|region)`),
		gistOf(anything.claims(claimNoBulb), bulbs, `bulb`, `determine|deduce|unknown|invisible|not be know|bulb less|either end|1 end`, `ends=(1|either) end`, `?not in middle`, noDigits),
		gistOf(anything.explains(model.AverageArrow), `arrow arithmetic`, `average be sum ~ divide by digit of (digit|cell)`),
		gistOf(anything.explains(model.DutchFlats), `but`, `may contain but it not need|may contain but neednot`),
		gistOf(anything.explains(model.SplitPea), `circle end sum order either any 2`, `appear in ~ order|tens ~ 1 circle ~ unit ~ other`),
		gistOf(anything.explains(model.Candidates, model.BoxIndexer), `box 3x3 reading read order top bottom left right to position or count 1 9 through`, `box ~ (read|reading) order|box ~ left to right`, `-contain|cell`),
	}
}
