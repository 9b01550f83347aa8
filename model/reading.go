package model

// Part is a part of a published puzzle that can carry a rule.
type Part string

// The parts that are read.
const (
	PartSentence Part = "sentence"
	PartMark     Part = "mark"
	PartKey      Part = "key"
	PartGrid     Part = "grid"
)

// Unread is something that may be a rule and was not understood, or that was only assumed to be.
type Unread struct {
	Kind  Part   `json:"kind"`
	Text  string `json:"text"`
	Cells []Cell `json:"cells,omitempty"`

	// Meaning says what an assumed part was taken for.
	Meaning string `json:"meaning,omitempty"`
	// Local is set on an assumed part if another reading of it could only add
	// rules, or change the clues and scripts that are Doubtful.
	Local bool `json:"-"`

	// Stopped holds the words of a sentence at which reading stopped.
	Stopped string `json:"stopped,omitempty"`
	// Why says why a sentence is unread although its words were understood.
	Why string `json:"why,omitempty"`
	// Nearest is a wording like it that is understood.
	Nearest string `json:"nearest,omitempty"`
	// Rule is set when the part is known to be a rule, so that it must not be waived.
	Rule bool `json:"rule,omitzero"`
}

// Reading says how a sentence or a mark was understood.
type Reading struct {
	Kind    Part   `json:"kind"`
	Text    string `json:"text"`
	Cells   []Cell `json:"cells,omitempty"`
	Meaning string `json:"meaning"`
	// Scripted is set on a sentence that was read as a script, or adds to one that was.
	Scripted bool `json:"-"`
}

// ByScript is the Meaning of a sentence or a mark that a given script has taken.
const ByScript = "left to the script"

// Notice is a fault met while decoding or reading, which the finished model
// would no longer show. Each becomes a finding with the same code.
type Notice struct {
	Code    NoticeCode `json:"code"`
	Message string     `json:"message"`
	Cells   []Cell     `json:"cells,omitempty"`
}

// NoticeCode names a kind of notice.
type NoticeCode string

// The notices.
const (
	// LinkRepaired: the link was damaged on its way and has been mended.
	LinkRepaired NoticeCode = "link-repaired"
	// MalformedClue: a known key has an impossible value, so there is no clue to hold it.
	MalformedClue NoticeCode = "malformed-clue"
	// StaleClues: the drawing or text changed after gridlint stored the clues in the link.
	StaleClues NoticeCode = "stale-clues"
	// CarriedExplanation: a rules text or waivers that gridlint stored with the puzzle are in force.
	CarriedExplanation NoticeCode = "carried-explanation"
	// SolutionMisspelt: the stored solution is a JSON value that the app does not take for text.
	SolutionMisspelt NoticeCode = "stored-solution-unusable"
	// RuleNotStated: a clue is declared or drawn, and the rules text does not mention it.
	RuleNotStated NoticeCode = "rule-not-stated"
	// RuleWithoutClue: the rules text describes a clue that the grid does not have.
	RuleWithoutClue NoticeCode = "rule-without-clue"
	// NameContradictsRule: a rule is called one thing and described as another.
	NameContradictsRule NoticeCode = "name-contradicts-rule"
	// MisspeltRule: a key word in the rules text is misspelt.
	MisspeltRule NoticeCode = "misspelt-rule"
	// RuleWaived: a sentence that the user waived reads as a rule.
	RuleWaived NoticeCode = "rule-waived"
	// RulesDiffer: the rules supplied apart from the link differ from its own.
	RulesDiffer NoticeCode = "rules-differ"
	// CageRepeatsUnstated: the rules text does not say whether digits repeat in cages.
	CageRepeatsUnstated NoticeCode = "cage-repeats-unstated"
	// LinesTouch: lines of one style meet so that they cannot be told apart.
	LinesTouch NoticeCode = "lines-touch"
)
