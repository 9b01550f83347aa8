// Package statements reads English rules text into typed statements, and
// writes clues as rules text. It knows nothing of the drawing.
package statements

import "github.com/gridlint/gridlint/model"

// Text is a rules text as it was understood.
type Text struct {
	// Sentences holds every sentence in order. It is empty if there is no text.
	Sentences  []Sentence
	Statements []Statement
	// Notices holds misspellings, names that contradict their definitions, and
	// differences between a page's rules and the link's.
	Notices []model.Notice
	// Unmatched lists the texts of Options.Explains that no sentence contains.
	Unmatched []string
}

// Sentence is one sentence of the text.
type Sentence struct {
	Text string
	// Meaning says how the sentence was read. It is empty if it was not understood.
	Meaning string
	// Assumed says what of it was set aside or read loosely, if anything was.
	Assumed string
	// Harmless is set when no other reading of what was assumed would change the sentence's own rules.
	Harmless bool
	// Pervasive is set when another reading could change the rules of other sentences.
	Pervasive bool

	// The rest helps with a sentence that was not understood. See model.Unread.
	Stopped, Why, Nearest string
	Rule                  bool
}

// Statement says that some marks, or the whole grid, follow one rule. Two
// statements about the same marks both apply.
type Statement struct {
	// Sentence indexes the sentence that gives the rule.
	Sentence int
	Subject  Subject
	// Kind is the rule. It is empty in a statement that sets Grid, Fog or
	// Decoration, or that only vouches for its subject (see Subject.Straight).
	Kind model.Kind

	// Value is the number that the text gives, if HasValue: a whisper's gap,
	// a dot's difference or ratio, the total of an X or of every cage, the
	// number that a negative rule bans, how often each digit that a LookAndSay
	// lists occurs. Without it, a mark's own number
	// applies; failing that, the convention for the grid's size.
	Value    int
	HasValue bool
	// Labelled is set when the text says that a number on the mark overrides Value.
	Labelled bool
	// Digits are the digits allowed by Candidates, for Sandwich the two
	// crusts that the text names, or for BannedPairs the move.
	Digits []int
	// Sets are the sets of digits that the text spells out for Entropic,
	// Modular, GlobalEntropy or DigitSets. For Entropic and Modular, they
	// must be the grid's own, or else the rule is DigitSets.
	Sets [][]int
	// Pair says which two digits Pairs allows, or BannedPairs bans.
	Pair func(a, b int) bool
	// Total says which totals TotalsCage allows, given the number that Operand picks.
	Total   func(total, operand int) bool
	Operand Operand
	// Reach says which cells of the marks, or near them, the rule is about.
	Reach Reach
	// Run is the length of the runs of ReachRuns.
	Run int
	// Friends, if set on Candidates, stands in for Digits.
	Friends Friends
	// Strict is model.Clue.Strict.
	Strict bool
	// Repeats says whether digits may repeat in a cage. Killer is used for
	// RepeatsUnstated and RepeatsBanned, and SumCage for RepeatsAllowed.
	// ProductCage and EqualSums with RepeatsBanned need a blank killer too.
	Repeats Repeats
	// NoTotal is set on a Killer when the text bans repeats and speaks of no
	// total, so that a number on such a cage is not explained.
	NoTotal bool
	// Full is set on an ExtraRegion that is said to hold every digit, so that a
	// mark of another size is not explained.
	Full bool
	// Revisits is set on RegionSum when the text does not say how a second
	// visit to a region counts, so that RegionTotal is an honest reading too.
	Revisits bool
	// Likely is set when the words could mean another rule too.
	Likely bool
	// PointsToLarger is set on an Inequality whose sign points at the larger digit.
	PointsToLarger bool

	// Copies and Bare are those of model.Clue. CopiesAll is set when the text copies "markings" and does not list them.
	Copies          []model.Kind
	Bare, CopiesAll bool
	// Called is the setter's noun for the clues, if the kind's would not do.
	Called string
	// Valued is set when the text speaks of values, which a layer may tell from digits.
	Valued bool
	// Everything is set on a rule that gives cells values, if the text says that all clues use them.
	Everything bool
	// ValuesOn is the one form of mark whose rules use them, if the text names one.
	ValuesOn Form
	// Equations holds the examples that are sums of cells, which only the drawing can bear out.
	Equations []Equation

	// byName is set when only a name states the rule.
	byName bool

	// Script is the rule, if the kind is Scripted.
	Script *Script
	Grid   *Grid
	// Fog is set when the text says that there is fog.
	Fog bool
	// Decoration is set when the text says that the subject means nothing.
	Decoration bool
}

// LibraryRule is the rule of the library that the statement states, or nil.
func (s Statement) LibraryRule() *Rule {
	if s.Script == nil {
		return nil
	}
	return s.Script.Rule
}

// Scripted stands for the kind of a rule that a script states.
const Scripted model.Kind = "script"

// Script is a rule that no built-in kind states.
type Script struct {
	// Name is that of a rule of the library, or else the test itself.
	Name string
	// Source has $marks in place of the description of its marks.
	Source string
	// Rule is set if it comes from the library.
	Rule *Rule
	// Ringed is set when its lines end in circles, and Unbranched when they must have just two ends.
	Ringed, Unbranched bool
}

// Equation is an example which says that some sums of cells are equal.
type Equation struct {
	Sentence int
	Sides    [][]model.Cell
}

// Operand is a number of a mark that its total is held against.
type Operand int

// The operands.
const (
	OperandNone   Operand = iota
	OperandLabel          // the number on the mark
	OperandLength         // the number of its cells
)

// Reach is the cells that a mark puts a rule on.
type Reach int

// The reaches.
const (
	ReachMark     Reach = iota // those of each mark
	ReachFirst                 // the first three that an outside clue sees
	ReachRuns                  // each run of cells on a line, or all of a shorter line
	ReachVisits                // each visit of a line to a region
	ReachTogether              // those of all the marks, as one set
	ReachEachRule              // those of all the marks of each other rule, as one set
)

// Friends is a set of the numbers that a cell has by its place.
type Friends int

// The numbers, each counted from 1 in reading order.
const (
	FriendRow Friends = 1 << iota
	FriendColumn
	FriendBox
	FriendPlace
)

// Repeats is what a text says on repeated digits in cages.
type Repeats int

// The three things that a text can say.
const (
	RepeatsUnstated Repeats = iota
	RepeatsBanned
	RepeatsAllowed
)

// Grid is what a text says of the grid's own rules. Zero values are unsaid.
type Grid struct {
	// Size is the number of rows and of columns.
	Size int
	// Low and High bound the digits if High is not 0.
	Low, High int
	// NoRegions is set when only rows and columns are named.
	NoRegions bool
	// Irregular is set when regions are said to be irregular.
	Irregular bool
}

// Subject picks the marks that a statement is about.
type Subject struct {
	Form Form
	// Colors holds colour words, any of which may match; none matches every
	// colour. The words are those of english/marks.txt. Shade may refine them.
	Colors []string
	// Shade is "light", "dark" or empty.
	Shade string
	// Style is "thick", "thin", "dashed" (dotted too), "solid", "large",
	// "small", "filled" (shaded or opaque), "hollow" or empty.
	Style string
	// Letter is the text of a Letter mark, or of the cages that are meant, in upper case: "X", "XV".
	Letter string
	// Cells names the cells outright, for the form Cells.
	Cells []model.Cell
	// Rows, Columns and Boxes name whole houses from 0, for the form Cells.
	Rows, Columns, Boxes []int
	// Named is set when the text calls the marks by their rule's name ("a
	// renban line"). With no colour, that means the lines in the rule's usual
	// colour, or else the only style of line that nothing else explains.
	Named bool
	// Nicknamed is set when a word of the setter's own is all that is said of the marks.
	Nicknamed bool
	// Every is set when the text says that all marks of the form follow the rule, whatever others they follow.
	Every bool
	// Main is set when the text speaks of the main diagonals, which need not be marked.
	Main bool
	// Straight is set when the text says that these lines do not turn or branch.
	Straight bool
}

// Form is the sort of mark that a text speaks of.
type Form string

// The forms. Setters are loose with words: a "circle" between two cells is a
// Dot, and one on a corner a Corner, whenever the rule makes that plain.
const (
	Whole       Form = ""            // no mark: the grid, or a global rule
	Line        Form = "line"        // a line or loop; with its end circles or diamonds for Between, DoubleArrow, Lockout
	Thermometer Form = "thermometer" // a line with a bulb
	Arrow       Form = "arrow"       // an arrow with its circle or pill
	Cage        Form = "cage"        // a dashed cage
	Dot         Form = "dot"         // a dot on an edge
	Letter      Form = "letter"      // a letter on an edge, or a compass heading in a cell
	Sign        Form = "sign"        // an inequality sign on an edge
	Circle      Form = "circle"      // a circle in one cell
	Square      Form = "square"      // a square in one cell
	Diamond     Form = "diamond"     // a diamond in one cell
	Corner      Form = "corner"      // a circle with digits on a corner
	Shading     Form = "shading"     // shaded or marked cells, min/max chevrons included; by area for ExtraRegion, Clone, MagicSquare
	Outside     Form = "outside"     // a number outside the grid; with its arrow for LittleKiller
	Pointer     Form = "pointer"     // a number outside the grid with a diagonal arrow
	Pill        Form = "pill"        // a pill with no arrow
	Marker      Form = "marker"      // a small arrow in one cell
	// Diagonal is the marked long diagonals. With the kind PositiveDiagonal or
	// NegativeDiagonal it is that one, marked or not; with ExtraRegion it is
	// those that are marked. It may carry a line rule too.
	Diagonal Form = "diagonal"
	Cells    Form = "cells" // cells named in the text
)
