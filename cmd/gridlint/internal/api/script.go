package api

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// scriptName is what messages call a request's script.
const scriptName = "puzzle.star"

type vocabulary struct {
	Names  []script.Name `json:"names"`
	Fields []script.Name `json:"fields"`
}

func names(send Send) error {
	sendJSON(send, vocabulary{script.Names(), script.Fields()})
	return nil
}

type textAnswer struct {
	Text string `json:"text"`
}

// text reads a script's file as the command does.
func (*Service) text(_ context.Context, body []byte, send Send) error {
	text, err := formats.ReadText(bytes.NewReader(body))
	if err != nil {
		return Refusal{statusUnprocessable, err.Error()}
	}
	sendJSON(send, textAnswer{text})
	return nil
}

type draftAnswer struct {
	Script string `json:"script"`
}

func (s *Service) draft(ctx context.Context, q request, send Send) error {
	p, err := s.puzzle(ctx, q)
	if err != nil {
		return err
	}
	timed, cancel := context.WithTimeout(ctx, s.options(q).Timeout)
	defer cancel()
	sendJSON(send, draftAnswer{formats.Draft(timed, p)})
	return nil
}

type marksRequest struct {
	request
	// Words are what a script would give to marks, such as "green line".
	Words string `json:"words"`
}

type marksAnswer struct {
	// Names lists words that pick out some of the puzzle's marks.
	Names []string `json:"names"`
	// Cells are those of the marks that the request's words pick out.
	Cells []model.Cell `json:"cells"`
}

// marks does not run the request's script, so it answers while that has an error.
func (s *Service) marks(ctx context.Context, q marksRequest, send Send) error {
	q.Script, q.NoScript = "", true
	p, err := s.puzzle(ctx, q.request)
	if err != nil {
		return err
	}
	all := formats.Marks(p)
	answer := marksAnswer{Names: []string{}, Cells: []model.Cell{}}
	for _, m := range all {
		answer.Names = append(answer.Names, m.Shape, strings.TrimSpace(m.Colour+" "+m.Shape))
	}
	slices.Sort(answer.Names)
	answer.Names = slices.Compact(answer.Names)
	for _, i := range script.Select(all, q.Words) {
		answer.Cells = slices.Concat(answer.Cells, all[i].Bulb, all[i].Cells)
	}
	sendJSON(send, answer)
	return nil
}
