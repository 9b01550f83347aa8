// Package edits lists the small changes to a clue that could undo a slip.
package edits

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// Edit changes, removes or adds one clue.
type Edit struct {
	// Index is that of the clue to change or remove. One past the last adds a clue.
	Index int
	// Clue takes its place. It has no Kind if nothing does.
	Clue model.Clue
	// Rarity ranks the slip that the edit undoes: the commonest is 0.
	Rarity int
	// Says is an instruction to the setter.
	Says string
	// Cells are those of the clue as it stands, or of the one to add.
	Cells []model.Cell
}

// The ranks of slips. They are a judgement, not a measurement.
const (
	common = 2 * iota
	plausible
	unusual
	rare
	lastResort
)

// Drastic reports whether the edit is worth offering only when no likelier one will do.
func (e Edit) Drastic() bool { return e.Rarity >= rare }

// Apply is the puzzle after the edit.
func (e Edit) Apply(p *model.Puzzle) *model.Puzzle {
	clues := slices.Clone(p.Clues)
	switch {
	case e.Index == len(clues):
		clues = append(clues, e.Clue)
	case e.Clue.Kind == "":
		clues = slices.Delete(clues, e.Index, e.Index+1)
	default:
		clues[e.Index] = e.Clue
	}
	return p.WithClues(clues)
}

// Change states the edit of a puzzle without its index.
func (e Edit) Change(p *model.Puzzle) model.Change {
	swap := model.Swap{New: e.Clue}
	if e.Index < len(p.Clues) {
		swap.Old = p.Clues[e.Index]
	}
	return model.Change{Clues: []model.Swap{swap}}
}

// editor gathers the edits of one clue.
type editor struct {
	*model.Puzzle
	index int
	clue  model.Clue
	edits []Edit
}

// Of lists the edits of a well-formed clue, likeliest first. Further numbers
// that it might show can be proposed.
func Of(p *model.Puzzle, index int, proposed ...int) []Edit {
	e := &editor{Puzzle: p, index: index, clue: p.Clues[index]}
	for _, add := range slices.Concat(byKind[e.clue.Kind], byShape[e.clue.Kind.Shape()]) {
		add(e)
	}
	for _, value := range proposed {
		e.renumber(value, unusual+1)
	}
	e.offer(model.Clue{}, lastResort, "remove %s")
	slices.SortStableFunc(e.edits, func(a, b Edit) int { return cmp.Compare(a.Rarity, b.Rarity) })
	seen := map[string]bool{e.clue.Key(): true}
	return slices.DeleteFunc(e.edits, func(edit Edit) bool {
		key := edit.Clue.Key()
		defer func() { seen[key] = true }()
		return seen[key]
	})
}

// offer adds an edit. The first verb of its format names the clue as it stands.
func (e *editor) offer(c model.Clue, rarity int, format string, details ...string) {
	args := []any{words.Clue(e.clue)}
	for _, detail := range details {
		args = append(args, detail)
	}
	e.edits = append(e.edits, Edit{Index: e.index, Clue: c, Rarity: rarity, Says: fmt.Sprintf(format, args...), Cells: e.clue.AllCells()})
}

var byShape = map[model.Shape][]func(*editor){
	model.ShapeCell: {move},
	model.ShapeEdge: {move},
	model.ShapeLine: {shorten, recolour},
}

// byKind holds what a kind adds to the edits of its shape. Any clue can be removed.
var byKind = map[model.Kind][]func(*editor){
	model.Given:         {otherDigit},
	model.Candidates:    {otherListedDigit},
	model.Odd:           {becomes(model.Even, 0, common)},
	model.Even:          {becomes(model.Odd, 0, common)},
	model.Minimum:       {becomes(model.Maximum, 0, common)},
	model.Maximum:       {becomes(model.Minimum, 0, common)},
	model.RowIndexer:    {becomes(model.ColumnIndexer, 0, plausible)},
	model.ColumnIndexer: {becomes(model.RowIndexer, 0, plausible)},
	model.RowLocator:    {otherDigit, transpose(model.ColumnLocator)},
	model.ColumnLocator: {otherDigit, transpose(model.RowLocator)},
	model.Compass:       {turn},

	model.Difference: {becomes(model.Ratio, 2, common), otherLabel},
	model.Ratio:      {becomes(model.Difference, 1, common), otherLabel},
	model.XV:         {becomes(model.XV, 5, common), becomes(model.XV, 10, common), otherLabel},
	model.Inequality: {reverse},

	model.Killer:        {otherTotal, allowRepeats},
	model.SumCage:       {otherTotal},
	model.ProductCage:   {otherTotal},
	model.OutsideDigits: {otherListedDigit},
	model.LookAndSay:    {otherListedDigit},
	model.Quadruple:     {otherListedDigit},
	model.Ternary:       {move},
	model.DistinctCount: {otherTotal},
	model.RisingSums:    {reorder},

	model.Thermometer:     {reverse, becomes(model.SlowThermometer, 0, rare)},
	model.SlowThermometer: {reverse},
	model.Whisper:         {narrowerGap},
	model.Lockout:         {narrowerGap},
	model.IndexLine:       {reverse},
	model.Coordinates:     {reverse, move},

	model.LittleKiller: {otherTotal},
	model.Sandwich:     {otherTotal},
	model.XSum:         {otherTotal, otherEnd},
	model.Skyscraper:   {otherTotal, otherEnd},
	model.NumberedRoom: {otherDigit, otherEnd},
	model.NextToNine:   {otherListedDigit},

	model.PositiveDiagonal:   {becomes(model.NegativeDiagonal, 0, plausible)},
	model.NegativeDiagonal:   {becomes(model.PositiveDiagonal, 0, plausible)},
	model.AntiKnight:         {becomes(model.AntiKing, 0, plausible)},
	model.AntiKing:           {becomes(model.AntiKnight, 0, plausible)},
	model.NegativeDifference: {addMark(model.Difference)},
	model.NegativeRatio:      {addMark(model.Ratio)},
	model.NegativeXV:         {addMark(model.XV)},
}
