package validate

import (
	"slices"

	"github.com/gridlint/gridlint/validate/internal/lint"
)

// CheckInfo describes one kind of finding.
type CheckInfo struct {
	Code string `json:"code"`
	// Severity is that of its findings when nothing is unread.
	Severity    Severity `json:"severity"`
	Title       string   `json:"title"`
	Explanation string   `json:"explanation"`
	// Example is an input that gets the finding when it is checked with
	// ExampleFlags. It is empty where no short input does.
	Example      string   `json:"example,omitempty"`
	ExampleFlags []string `json:"example_flags,omitempty"`
	// ExampleMessage is what the finding then says, if the check words it.
	ExampleMessage string `json:"example_message,omitempty"`
}

// Checks describes every code that a report can hold, those of inputs that cannot be decoded included.
func Checks() []CheckInfo {
	var infos []CheckInfo
	for _, c := range lint.All() {
		infos = append(infos, CheckInfo{
			Code: c.Code, Severity: Severity(c.Severity.String()), Title: c.Title, Explanation: c.Explanation,
			Example: c.Example.Text(), ExampleFlags: slices.Clone(c.Example.Flags), ExampleMessage: c.Example.Says,
		})
	}
	return infos
}
