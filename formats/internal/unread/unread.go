// Package unread lists what a decoder does not understand.
package unread

import "github.com/gridlint/gridlint/model"

// Index gives the place of each text in one puzzle's Unread.
type Index map[string]int

// Add lists something once, with all the cells where it occurs.
func (x Index) Add(p *model.Puzzle, text string, cells ...model.Cell) {
	i, listed := x[text]
	if !listed {
		i, x[text] = len(p.Unread), len(p.Unread)
		p.Unread = append(p.Unread, model.Unread{Kind: model.PartKey, Text: text})
	}
	p.Unread[i].Cells = append(p.Unread[i].Cells, cells...)
}
