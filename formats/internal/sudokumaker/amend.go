package sudokumaker

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// Amend writes a puzzle that differs from its source, decoded as was, in no
// more than its texts and its solution. All else stays as it was written.
func Amend(p, was *model.Puzzle) (document string, lost []string) {
	root := jsonobject.Of(gjson.Parse(p.Source.Document))
	e := &encoder{Puzzle: onCanvas(p), body: jsonobject.Of(root.Get(bodyKey(root)))}
	if p.Title != was.Title || p.Author != was.Author || p.Rules != was.Rules || p.Success != was.Success {
		e.writeTexts()
	}
	if p.StoredAfresh || !slices.Equal(p.Stored, was.Stored) {
		e.replaceSolution(len(was.Stored) > 0 && e.body.Get("export").Get("sudokuPad.solution.type").Str != "string")
	}
	jsonobject.Set(root, bodyKey(root), e.body)
	return jsonobject.Text(root), e.lost
}

// onCanvas is a puzzle's texts and solution over the whole of the document's grid.
func onCanvas(p *model.Puzzle) *model.Puzzle {
	whole, m := *p, p.Margin
	whole.Stored, whole.Margin = export.Solution(p, m), model.Margin{}
	whole.Rows, whole.Columns = m.Top+p.Rows+m.Bottom, m.Left+p.Columns+m.Right
	return &whole
}

func (e *encoder) replaceSolution(wasInGrid bool) {
	listed := jsonobject.Elements(e.body.Get("cells"))
	for i := range e.Rows * e.Columns {
		if e.cells = append(e.cells, &jsonobject.Object{}); i < len(listed) {
			e.cells[i] = jsonobject.Of(listed[i])
		}
		if wasInGrid && !e.isGiven(i) {
			e.cells[i].Delete("value")
		}
	}
	e.setExport("solution", "")
	e.setExport("useIncompleteGridAsSolution", "")
	e.writeSolution()
	jsonobject.Set(e.body, "cells", e.cells)
}

// unmodelled lists the constraints of a document that give no clue and no figure.
func unmodelled(body gjson.Result) (constraints []gjson.Result) {
	for value := range jsonobject.Each(body.Get("constraints")) {
		c := constraintOf(value)
		if _, known := otherFields[c.number]; !c.isCarrier() && (c.disabled() || !known && ruleNumbered(c.number) == nil) {
			constraints = append(constraints, value)
		}
	}
	return constraints
}

func bodyOf(document string) gjson.Result {
	root := jsonobject.Of(gjson.Parse(document))
	return root.Get(bodyKey(root))
}

// keepUnmodelled copies constraints from the source, provided that cells still have the same numbers.
func (e *encoder) keepUnmodelled() {
	if e.Source.Format != Name {
		return
	}
	body := bodyOf(e.Source.Document)
	source := decoder{Puzzle: &model.Puzzle{}, body: jsonobject.Of(body)}
	if source.measure() != nil || source.Rows != e.Rows || source.Columns != e.Columns {
		e.lost.AddAll(Leftovers(e.Source.Document))
		return
	}
	e.kept = unmodelled(body)
	e.lost.AddAll(colorMarks(body))
}

// Leftovers lists what a document holds that the model has no place for.
func Leftovers(document string) []string {
	body := bodyOf(document)
	left := export.Losses(colorMarks(body))
	for _, value := range unmodelled(body) {
		if c := constraintOf(value); c.disabled() {
			left.Add("disabled constraints")
		} else if c.number == typeCustom {
			left.Add("the code of custom constraints")
		}
	}
	return left
}

func colorMarks(body gjson.Result) []string {
	for cell := range jsonobject.Each(body.Get("cells")) {
		if cell.Get("colors").Int() != 0 {
			return []string{"the setter's highlighting of cells"}
		}
	}
	return nil
}
