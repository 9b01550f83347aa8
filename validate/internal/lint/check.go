// Package lint holds the checks. Each is one value that has its code, its
// explanation, an example and the function that finds the fault.
package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/repair"
)

// Severity ranks findings, gravest first.
type Severity int

// The severities.
const (
	Error Severity = iota
	Warning
	Info
)

func (s Severity) String() string { return [...]string{"error", "warning", "info"}[s] }

// Stage says when a check runs, what it can rely on and what a finding proves.
type Stage int

// The stages, in the order in which they run.
const (
	// Elsewhere is for findings that no look at a puzzle gives, such as decoding errors.
	Elsewhere Stage = iota
	// Frame finds a grid that nothing else can be asked about.
	Frame
	// Form finds clues that have no meaning. Later stages do not see them.
	Form
	// Proof finds a reason why there is no solution. It must never be mistaken.
	Proof
	// Outcome has the result of the search, if there was one, and bears on the verdict.
	Outcome
	// Advice runs last, and cannot be an error.
	Advice
)

// Check is one kind of finding.
type Check struct {
	Code        string
	Severity    Severity
	Stage       Stage
	Title       string
	Explanation string
	Example     Example
	find        func(*Subject) []Finding
	listsAll    bool
}

// Finding is one fault. Its texts are clauses, with no capital or full stop.
type Finding struct {
	Code     string
	Severity Severity
	Title    string
	Message  string
	// Spoiler continues Message with what would give away solved digits.
	Spoiler string
	Cells   []model.Cell
	Fixes   []repair.Fix
	// ScriptLines are the lines of the puzzle's own script that it names.
	ScriptLines []int
	// clues index the clues at fault.
	clues []int
}

// All lists the checks. Within a stage they run, and report, in this order.
func All() []Check { return all }

var all = slices.Concat(
	inputChecks, gridChecks, formChecks, givenChecks, compassChecks, ternaryChecks, clueChecks,
	storedChecks, searchChecks, scriptChecks, textChecks, layoutChecks, publishingChecks, fogChecks, requestChecks, doubtChecks,
)

// mostFindings bounds what one check reports on one puzzle.
const mostFindings = 20

// label gives a check's findings its code and severity.
func (c Check) label(found []Finding) []Finding {
	if rest := len(found) - mostFindings; rest > 1 && !c.listsAll {
		found = append(found[:mostFindings], Finding{Message: fmt.Sprintf("%d more like these are not listed", rest)})
	}
	for i := range found {
		found[i].Code, found[i].Severity, found[i].Title = c.Code, c.Severity, c.Title
	}
	return found
}

// say is a single finding.
func say(cells []model.Cell, format string, args ...any) []Finding {
	return []Finding{{Message: fmt.Sprintf(format, args...), Cells: cells}}
}
