package validate

import "github.com/gridlint/gridlint/model"

// Status is the verdict on a puzzle.
type Status string

// The verdicts.
const (
	// StatusOK means that nothing is unread, there is one solution, and there is no error.
	StatusOK Status = "ok"
	// StatusBroken means that there is an error.
	StatusBroken Status = "broken"
	// StatusUnreadable means that the input is not a puzzle that can be decoded.
	StatusUnreadable Status = "unreadable"
	// StatusUnverified is anything else: something is unread, or time ran out.
	StatusUnverified Status = "unverified"
)

// Solutions says how many solutions there are under the rules that were read.
type Solutions string

// The counts that matter.
const (
	SolutionsUnique   Solutions = "unique"
	SolutionsMultiple Solutions = "multiple"
	SolutionsNone     Solutions = "none"
	SolutionsUnknown  Solutions = "unknown"
)

// Stored says how a puzzle's own solution fares against the rules that were read.
type Stored string

// The ways it can fare. One of the wrong length counts as absent.
const (
	StoredMatches Stored = "matches"
	StoredDiffers Stored = "differs"
	StoredAbsent  Stored = "absent"
)

// Severity ranks a finding. Only an error makes a puzzle broken.
type Severity string

// The severities, gravest first.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
	SeverityInfo    Severity = "info"
)

// Report is everything that is known about one puzzle.
type Report struct {
	Format string `json:"format,omitempty"`
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	// Rows and Columns measure the playing area, without any margin.
	Rows    int `json:"rows,omitzero"`
	Columns int `json:"columns,omitzero"`

	Status Status `json:"status"`
	// Summary gives the reason for the status in one line, for a person. It
	// does not repeat the status, and reads well after it and a colon.
	Summary   string    `json:"summary"`
	Solutions Solutions `json:"solutions,omitempty"`
	// Solution is a solution that was found, row by row. It is the only one
	// when Solutions says so.
	Solution       [][]int `json:"solution,omitempty"`
	SecondSolution [][]int `json:"second_solution,omitempty"`
	// Headings holds what Solution makes of each compass cell marked "?".
	Headings map[model.Cell]model.Heading `json:"headings,omitempty"`
	// CopiedDots lists the dots that compass cells add in Solution.
	CopiedDots []model.Clue `json:"copied_dots,omitempty"`
	// CopiedMarkings lists all that they add, dots included, if any of it is no dot.
	CopiedMarkings []model.Clue `json:"copied_markings,omitempty"`
	// Layers holds, by name, what a script leaves to the solver in Solution besides digits.
	// SecondLayers are those of SecondSolution, or else another way for them under Solution's digits.
	Layers         map[string]model.Hidden `json:"layers,omitempty"`
	SecondLayers   map[string]model.Hidden `json:"second_layers,omitempty"`
	StoredSolution Stored                  `json:"stored_solution,omitempty"`
	// SolutionCode is read from SolutionCodeCells of a unique solution.
	SolutionCode      string       `json:"solution_code,omitempty"`
	SolutionCodeCells []model.Cell `json:"solution_code_cells,omitempty"`

	// Fog is the solve under fog, if the puzzle has fog and that was checked.
	Fog *FogPath `json:"fog,omitempty"`

	// Unread lists what may be a rule and was not understood.
	Unread []model.Unread `json:"unread,omitzero"`
	// Advice says what to do about it.
	Advice string `json:"advice,omitempty"`
	// Assumed lists what was set aside or read loosely, and that the verdict rests on.
	Assumed []model.Unread `json:"assumed,omitempty"`
	// Script is the one that the verdict rests on, if there is one.
	Script *ScriptUse `json:"script,omitempty"`
	// ScriptError places the fault of a script that made the puzzle unreadable.
	ScriptError *ScriptError `json:"script_error,omitempty"`
	// Findings come gravest first.
	Findings []Finding `json:"findings"`
	// SolveMS is the time taken to build the solver and search up to a second
	// solution, in milliseconds.
	SolveMS float64 `json:"solve_ms,omitzero"`
}

// Finding is one thing that a check has to say.
type Finding struct {
	// Code names the check. Codes are stable; Checks explains each.
	Code     string   `json:"code"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Cells are the culprits.
	Cells []model.Cell `json:"cells,omitempty"`
	// ScriptLines are the lines of the puzzle's own script that the message names, from 1.
	ScriptLines []int `json:"script_lines,omitempty"`
	// Fixes come best first.
	Fixes []Fix `json:"fixes,omitempty"`
}

// Fix is a change that has been checked to mend a fault.
type Fix struct {
	Message string `json:"message"`
	// Cells are those of the one clue to change, or of the givens to add.
	Cells []model.Cell `json:"cells,omitempty"`
	// Change is what formats.Mend takes to carry the fix out.
	Change model.Change `json:"change,omitzero"`
}

// Unreadable is the report on an input that could not be decoded. The code
// and the message are those of the decoding error.
func Unreadable(code, message string) Report {
	return Report{
		Status:   StatusUnreadable,
		Summary:  message,
		Findings: []Finding{{Code: code, Severity: SeverityError, Message: message}},
	}
}
