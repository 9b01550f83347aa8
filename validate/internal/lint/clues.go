package lint

import (
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var clueChecks = []Check{{
	Code: "total-out-of-reach", Severity: Error, Stage: Proof, find: eachFlaw(func(f flaws) flaw { return f.total }),
	Title: "A clue's cells cannot make its number",
	Explanation: "The sum, product, difference or count is beyond what those cells can hold, whatever else is in the grid. " +
		"The message gives the numbers that they can make.",
	Example: Example{
		Keys: `"killercage":[{"cells":["R1C1","R1C2"],"value":"8"}]`,
		Says: "The killer cage 8 at R1C1 is out of reach: its 2 cells can total 3-7.",
	},
}, {
	Code: "line-too-long", Severity: Error, Stage: Proof, find: eachFlaw(func(f flaws) flaw { return f.length }),
	Title: "A line is too long for its rule",
	Explanation: "There are not enough digits for a thermometer, renban, nabner or index line of this length, or the cells of an arrow " +
		"must make more than its circle can show. Shorten it, or check whether two lines have been joined.",
	Example: Example{
		Keys: `"thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4","R2C4"]]}]`,
		Says: "The thermometer from R1C1 to R2C4 is too long: it has 5 cells, and can have 4 at most.",
	},
}, {
	Code: "impossible-clue", Severity: Error, Stage: Proof, find: eachFlaw(func(f flaws) flaw { return f.never }),
	Title: "A clue can never hold",
	Explanation: "The clue is impossible on an empty grid: a cage with more cells than digits, a palindrome whose matching cells " +
		"share a row, a parity loop of odd length, a digit that the grid does not use. Rarer cases are found by the solver, " +
		"and reported as no-solution with that one clue named.",
	Example: Example{
		Keys: `"palindrome":[{"lines":[["R1C1","R1C2","R1C3"]]}]`,
		Says: "The palindrome from R1C1 to R1C3 can never hold: R1C1 and R1C3 must match, but share a row.",
	},
}, {
	Code: "clue-says-nothing", Severity: Warning, Stage: Advice, find: unlessScripted(onceAllRead(eachFlaw(func(f flaws) flaw { return f.idle }))),
	Title: "A clue holds in every grid",
	Explanation: "The clue rules nothing out: a line of one cell, a region sum line within one region, a cage with no total inside " +
		"a box. It may be unfinished or left over, or stand for a rule that the puzzle does not state.",
	Example: Example{
		Givens: soundGivens, Keys: `"regionsumline":[{"lines":[["R1C1","R1C2"]]}]`,
		Says: "The region sum line from R1C1 to R1C2 says nothing: it stays within one region.",
	},
}}

// flaw says what is wrong with a clue, in words that follow its name, or nothing.
type flaw func(*Subject, model.Clue) string

// flaws are the ways in which a clue of one kind can be ill-posed. The first
// three each prove that it cannot hold; idle proves that it always does.
type flaws struct {
	total, length, never, idle flaw
}

// eachFlaw tests each clue that no earlier check has blamed for one sort of flaw.
func eachFlaw(sort func(flaws) flaw) func(*Subject) []Finding {
	return func(s *Subject) []Finding {
		var found []Finding
		for i, c := range s.active() {
			test := sort(flawsOf[c.Kind])
			if test == nil || s.blamed[i] {
				continue
			}
			if reason := test(s, c); reason != "" {
				found = append(found, Finding{Message: words.Clue(c) + " " + reason, Cells: c.AllCells(), clues: []int{i}})
			}
		}
		return found
	}
}

// flawsOf has a row for every kind. An empty row is a kind that has checks of
// its own, or that cannot be ill-posed.
var flawsOf = map[model.Kind]flaws{
	model.Given:         {never: valueNoDigit},
	model.Candidates:    {never: noCandidate, idle: everyCandidate},
	model.Odd:           {},
	model.Even:          {},
	model.Minimum:       {},
	model.Maximum:       {},
	model.RowIndexer:    {},
	model.ColumnIndexer: {},
	model.BoxIndexer:    {idle: inNoRegion},
	model.RowLocator:    {never: valueNoDigit},
	model.ColumnLocator: {never: valueNoDigit},
	model.Compass:       {},

	model.Difference: {total: pairOutOfReach},
	model.Ratio:      {total: pairOutOfReach},
	model.XV:         {total: pairOutOfReach},
	model.Inequality: {},

	model.Killer:          {total: sumOutOfReach, never: tooManyCells, idle: idleCage},
	model.SumCage:         {total: sumOutOfReach, idle: idleCage},
	model.ProductCage:     {total: productOutOfReach, idle: idleCage},
	model.TotalsCage:      {total: totalsOutOfReach},
	model.LookAndSay:      {never: saysTooMuch, idle: noDigits},
	model.ExtraRegion:     {never: tooManyCells, idle: idleCage},
	model.DistinctCount:   {total: varietyOutOfReach, idle: idleVariety},
	model.Quadruple:       {never: listsTooMuch, idle: noDigits},
	model.CountingCircles: {never: tooManyCircles, idle: shorterThan(1)},
	model.MagicSquare:     {idle: shorterThan(2)},
	model.Clone:           {never: cloneSeesItself, idle: cloneOfItself},
	model.EqualSums:       {never: unequalParts, idle: onePart},
	model.DifferentSums:   {never: tooFewTotals, idle: onePart},
	model.RisingSums:      {never: cannotRise, idle: onePart},
	model.Ternary:         {},

	model.Thermometer:     {length: tooManyDigits, never: returnsToCell, idle: shorterThan(2)},
	model.SlowThermometer: {idle: shorterThan(2)},
	model.Arrow:           {length: shaftTooLong, never: shaftTooShort, idle: noShaft},
	model.AverageArrow:    {never: copiesItsBulb, idle: noShaft},
	model.ProductArrow:    {length: productTooGreat, never: copiesItsBulb, idle: noShaft},
	model.DoubleArrow:     {length: middleTooLong, idle: shorterThan(3)},
	model.SplitPea:        {length: middleTooLong, never: middleTooShort, idle: shorterThan(3)},
	model.ProductLine:     {length: middleTooLong, never: middleTooShort, idle: shorterThan(3)},
	model.Palindrome:      {never: mirrorSeesItself, idle: shorterThan(2)},
	model.Renban:          {length: tooManyDigits, idle: idleRenban},
	model.Nabner:          {length: tooManyDigits, idle: shorterThan(2)},
	model.Whisper:         {total: gapOutOfReach, never: oddWhisperLoop, idle: idleWhisper},
	model.RegionSum:       {never: unequalParts, idle: onePart},
	model.RegionTotal:     {never: unequalParts, idle: onePart},
	model.Between:         {length: tooManyInside, idle: shorterThan(3)},
	model.Lockout:         {total: gapOutOfReach, idle: shorterThan(2)},
	model.Entropic:        {never: brokenCycle, idle: shorterThan(2)},
	model.Modular:         {never: brokenCycle, idle: shorterThan(2)},
	model.Parity:          {never: oddLoop, idle: shorterThan(2)},
	model.DigitSets:       {never: brokenCycle, idle: shorterThan(1)},
	model.Zipper:          {never: unequalParts, idle: shorterThan(3)},
	model.Sequence:        {length: sequenceTooLong, idle: shorterThan(3)},
	model.SameDifference:  {idle: shorterThan(3)},
	model.Pairs:           {never: noPair, idle: shorterThan(2)},
	model.TenLine:         {total: noWholeRuns, idle: shorterThan(1)},
	model.IndexLine:       {length: tooManyDigits, never: indexesTwice, idle: shorterThan(1)},
	model.Coordinates:     {},

	model.EitherWayThermometer: {length: tooManyDigits, never: returnsToCell, idle: shorterThan(2)},

	model.LittleKiller:  {total: sumOutOfReach, idle: idleCage},
	model.Sandwich:      {total: fillingOutOfReach},
	model.XSum:          {total: xSumOutOfReach},
	model.Skyscraper:    {total: skylineOutOfReach},
	model.OutsideDigits: {never: listsTooMuchOutside, idle: noDigits},
	model.NumberedRoom:  {never: valueNoDigit},
	model.NextToNine:    {never: badNeighbours},

	model.PositiveDiagonal:   {},
	model.NegativeDiagonal:   {},
	model.AntiKnight:         {},
	model.AntiKing:           {},
	model.DisjointGroups:     {idle: noRegions},
	model.NegativeDifference: {idle: bansNothing(model.Difference)},
	model.NegativeRatio:      {idle: bansNothing(model.Ratio)},
	model.NegativeXV:         {idle: bansNothing(model.XV)},
	model.BannedPairs:        {idle: bansNoPair},
	model.GlobalEntropy:      {},
	model.DutchFlats:         {idle: noFive},
}
