package narrow

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Entry is a variable of a table, and the values that a lookup may find in it.
type Entry struct {
	Var    Var
	Values Mask
}

// Lookup makes found equal to the entry of a table at a row and a column, each
// counted from 1. They must be within the table.
func Lookup(e *engine.Engine, row, column, found Var, table [][]Entry) {
	l := &lookup{[]Var{row, column, found}, table}
	watched := slices.Clone(l.keys)
	for _, entry := range slices.Concat(table...) {
		if entry.Values != 0 {
			watched = append(watched, entry.Var)
		}
	}
	e.AddImplied(l, watched)
	for _, v := range l.keys {
		e.Favour(v, 2)
	}
}

type lookup struct {
	// keys are the row, the column and what is found there.
	keys  []Var
	table [][]Entry
}

// inEntry is the reason for narrowing the entry, after the places of the keys.
const inEntry = 3

func (l *lookup) Propagate(e *engine.Engine) bool {
	var supported [3]Mask
	columns, wanted := e.Domain(l.keys[1]), e.Domain(l.keys[2])
	for row := range e.Domain(l.keys[0]).Values {
		for column := range columns.Values {
			entry := l.table[row-1][column-1]
			if found := e.Domain(entry.Var) & entry.Values & wanted; found != 0 {
				supported = [3]Mask{supported[0] | engine.Bit(row), supported[1] | engine.Bit(column), supported[2] | found}
			}
		}
	}
	for place, v := range l.keys {
		if !e.Narrow(v, supported[place], int32(place)) {
			return false
		}
	}
	rows, columns := e.Domain(l.keys[0]), e.Domain(l.keys[1])
	return !rows.Single() || !columns.Single() || e.Narrow(l.table[rows.Min()-1][columns.Min()-1].Var, e.Domain(l.keys[2]), inEntry)
}

func (l *lookup) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	if why == inEntry {
		e.Need(l.keys[0], engine.All)
		e.Need(l.keys[1], engine.All)
		e.Need(l.keys[2], lost)
		return lost
	}
	for place, v := range l.keys {
		if place != int(why) {
			e.Need(v, engine.All)
		}
	}
	wanted := supposed(e, l.keys, 2, lost, why)
	for row := range supposed(e, l.keys, 0, lost, why).Values {
		for column := range supposed(e, l.keys, 1, lost, why).Values {
			entry := l.table[row-1][column-1]
			e.Need(entry.Var, entry.Values&wanted)
		}
	}
	return lost
}
