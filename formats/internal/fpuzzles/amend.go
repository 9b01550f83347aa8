package fpuzzles

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// Amend writes a puzzle that differs from its source, decoded as was, in no
// more than its texts and its solution. All else stays as it was written, and
// clues that no app would show gain twins.
func Amend(p, was *model.Puzzle) (document string, lost []string) {
	e := &encoder{
		Puzzle: p, root: jsonobject.Of(gjson.Parse(p.Source.Document)),
		size: p.Margin.Top + p.Rows + p.Margin.Bottom, canvas: p.Margin, lists: map[string][]item{}, asDrawn: export.Among(nil),
	}
	if p.Title != was.Title {
		e.dropSettings("title")
		e.root.SetText("title", p.Title)
	}
	if p.Author != was.Author {
		e.dropSettings("author")
		e.root.SetText("author", p.Author)
	}
	if p.Rules != was.Rules {
		e.dropSettings("rules")
		e.writeRules()
	}
	if p.Success != was.Success {
		e.dropSettings("msgcorrect")
		e.writeSuccess()
	}
	if p.StoredAfresh || !slices.Equal(p.Stored, was.Stored) {
		e.dropSolution()
		e.writeSolution()
	}
	native := make([]bool, len(p.Clues))
	for i, c := range p.Clues {
		k, _ := keyOf(c.Kind)
		native[i] = c.Read || k.twin == ""
	}
	for _, twin := range export.Twins(p, native) {
		e.writeCosmetic(twin)
	}
	e.writeLists()
	return jsonobject.Text(e.root), e.lost
}

// dropSolution clears every place where a solution can be, a filled grid among them.
func (e *encoder) dropSolution() {
	e.dropSettings("solution")
	e.root.Delete("solution")
	var rows [][]*jsonobject.Object
	for i, row := range e.root.Get("grid").Array() {
		rows = append(rows, nil)
		for _, value := range row.Array() {
			cell := jsonobject.Of(value)
			if rows[i] = append(rows[i], cell); !isFilled(cell) {
				return
			}
			if !cell.Get("given").Bool() {
				cell.Delete("value")
			}
		}
	}
	jsonobject.Set(e.root, "grid", rows)
}

// Leftovers lists what a document shows that the model has no place for.
func Leftovers(document string) []string {
	d := decoder{Puzzle: &model.Puzzle{}, root: jsonobject.Of(gjson.Parse(document))}
	d.readMetadata()
	left := export.Losses(highlights(d.root))
	for name, value := range d.settings.All() {
		if !slices.Contains(modelledSettings, name) && name != "source" && !jsonobject.IsEmpty(value) {
			left.Add("the SudokuPad setting %.40q", name)
		}
	}
	return left
}

func highlights(root *jsonobject.Object) []string {
	for _, row := range root.Get("grid").Array() {
		for _, cell := range row.Array() {
			if !jsonobject.IsEmpty(cell.Get("highlight")) || !jsonobject.IsEmpty(cell.Get("highlightArray")) {
				return []string{"the solver's highlighting of cells"}
			}
		}
	}
	return nil
}
