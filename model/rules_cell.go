package model

import "slices"

// Rules on one cell. The indexers and locators count rows, columns and places from 1.
const (
	Given         Kind = "given"          // holds Value
	Candidates    Kind = "candidates"     // holds one of Digits
	Odd           Kind = "odd"            // holds an odd digit
	Even          Kind = "even"           // holds an even digit
	Minimum       Kind = "minimum"        // below each neighbour that is not a minimum too
	Maximum       Kind = "maximum"        // above each neighbour that is not a maximum too
	RowIndexer    Kind = "row-indexer"    // names the row of its column that holds its own row's number
	ColumnIndexer Kind = "column-indexer" // names the column of its row that holds its own column's number
	BoxIndexer    Kind = "box-indexer"    // names the place in its region that holds its own place's number
	RowLocator    Kind = "row-locator"    // names the row of its column that holds Value
	ColumnLocator Kind = "column-locator" // names the column of its row that holds Value
	Compass       Kind = "compass"        // shares the markings in Copies with the cell that many steps along Heading
)

var cellRules = map[Kind]rule{
	Given: {noun: "given", numbered: true, holds: func(t *trial, c Clue) bool {
		return t.digit(c.Cells[0]) == c.Value
	}},
	Candidates: {noun: "given candidates", holds: func(t *trial, c Clue) bool {
		return slices.Contains(c.Digits, t.digit(c.Cells[0]))
	}},
	Odd:     {noun: "odd cell", marking: true, holds: func(t *trial, c Clue) bool { return t.digit(c.Cells[0])%2 == 1 }},
	Even:    {noun: "even cell", marking: true, holds: func(t *trial, c Clue) bool { return t.digit(c.Cells[0])%2 == 0 }},
	Minimum: {noun: "minimum cell", holds: extreme(func(own, other int) bool { return own < other })},
	Maximum: {noun: "maximum cell", holds: extreme(func(own, other int) bool { return own > other })},
	RowIndexer: {noun: "row indexer", holds: func(t *trial, c Clue) bool {
		at := c.Cells[0]
		return t.shows(Cell{t.digit(at) - 1, at.Column}, at.Row+1)
	}},
	ColumnIndexer: {noun: "column indexer", holds: func(t *trial, c Clue) bool {
		at := c.Cells[0]
		return t.shows(Cell{at.Row, t.digit(at) - 1}, at.Column+1)
	}},
	BoxIndexer: {noun: "box indexer", holds: boxIndexerHolds},
	RowLocator: {noun: "row locator", numbered: true, holds: func(t *trial, c Clue) bool {
		at := c.Cells[0]
		return t.shows(Cell{t.digit(at) - 1, at.Column}, c.Value)
	}},
	ColumnLocator: {noun: "column locator", numbered: true, holds: func(t *trial, c Clue) bool {
		at := c.Cells[0]
		return t.shows(Cell{at.Row, t.digit(at) - 1}, c.Value)
	}},
	Compass: {noun: "compass cell", holds: compassHolds},
}

func extreme(beats func(own, other int) bool) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		at := c.Cells[0]
		return all(sides[:], func(side Heading) bool {
			next := at.Step(side, 1)
			return !t.Contains(next) || t.marked(c.Kind, next, next) || beats(t.digit(at), t.digit(next))
		})
	}
}

func boxIndexerHolds(t *trial, c Clue) bool {
	at := c.Cells[0]
	index := t.Region(at)
	if index < 0 {
		return true
	}
	region, place := t.Regions[index], t.digit(at)-1
	return place >= 0 && place < len(region) && t.shows(region[place], slices.Index(region, at)+1)
}
