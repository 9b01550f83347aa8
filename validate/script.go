package validate

import (
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/validate/internal/lint"
)

// ScriptUse says which parts of a puzzle its script stands for.
type ScriptUse struct {
	Name      string   `json:"name"`
	Sentences []string `json:"sentences"`
	// Marks counts them by their looks, as in "6 green lines".
	Marks []string `json:"marks"`
}

// ScriptError is a fault in a script. Line and Column count from 1, and are 0 if no one place is at fault.
type ScriptError struct {
	Name    string `json:"name"`
	Line    int    `json:"line,omitzero"`
	Column  int    `json:"column,omitzero"`
	Message string `json:"message"`
}

// ScriptFailure is the report on a puzzle whose script is at fault. Its finding
// shows the line itself, below the message that is also its summary.
func ScriptFailure(fault *script.Error) Report {
	r := Unreadable("script-error", fault.Error())
	r.Summary, _, _ = strings.Cut(r.Summary, "\n")
	r.ScriptError = &ScriptError{Name: fault.Name, Line: fault.Line, Column: fault.Column, Message: fault.Message}
	return r
}

// Found is the report's Solution with all that goes with it.
func (r Report) Found() model.Solution {
	return model.Solution{Digits: r.Solution, Headings: r.Headings, Layers: r.Layers}
}

// DraftAdvice is the Advice of a report that is unverified for something unread.
const DraftAdvice = "gridlint draft INPUT starts a script in which you can state what was not understood."

func (r *Report) noteScript(p *model.Puzzle, result *lint.Result) {
	if r.Status == StatusUnverified && len(result.NotRead)+len(result.Doubts) > 0 {
		r.Advice = DraftAdvice
	}
	if own := p.OwnScript(); own != nil {
		r.Script = &ScriptUse{Name: own.Name, Sentences: lint.Explained(p), Marks: lint.Taken(own)}
		r.Summary += "; this rests on the script " + own.Name
	}
}
