// Package report writes what is known about a puzzle, as JSON or for a person.
package report

import (
	"bytes"
	"encoding/json"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
	"github.com/gridlint/gridlint/validate"
)

// Record is one line of JSON output. docs/cli.md describes each field.
type Record struct {
	input.Place
	validate.Report
	Readings []model.Reading `json:"readings,omitempty"`
	// ReadScripts are those that were made from the rules text.
	ReadScripts []model.Script `json:"read_scripts,omitempty"`

	*Counted
	Listed     []Listed  `json:"solution_list,omitempty"`
	Candidates [][][]int `json:"candidates,omitempty"`
	// CandidateCounts has the solutions for each candidate. One that equals CandidateCap means at least so many.
	CandidateCounts [][][]int `json:"candidate_counts,omitempty"`
	CandidateCap    int       `json:"candidate_cap,omitzero"`

	Outlook     string                `json:"suggestion_summary,omitempty"`
	Suggestions []validate.Suggestion `json:"suggestions,omitzero"`
	Thinning    *validate.Thinning    `json:"thinning,omitempty"`
	Choices     []validate.Fix        `json:"choices,omitempty"`
	Applied     []validate.Fix        `json:"applied,omitempty"`
	*steps.Path

	Output  string   `json:"output,omitempty"`
	Lost    []string `json:"lost,omitempty"`
	Refused string   `json:"refused,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

// Counted is the outcome of counting solutions.
type Counted struct {
	Count int  `json:"count"`
	Exact bool `json:"count_exact"`
}

// Listed is one of several solutions.
type Listed struct {
	Digits   [][]int                      `json:"solution"`
	Headings map[model.Cell]model.Heading `json:"headings,omitempty"`
	Layers   map[string]model.Hidden      `json:"layers,omitempty"`
}

// JSON is a value on a line of its own, safe to show in a terminal. It panics
// if the type is one that JSON cannot hold.
func JSON[T any](value T) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return terminal.CleanJSON(line.Bytes())
}
