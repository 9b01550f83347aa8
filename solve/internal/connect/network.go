// Package connect holds the propagators that reason about what can reach what:
// a connected shading, a route, and a division into regions. They share one
// search of a network whose cells and links are each there if a literal holds.
package connect

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

type literal = engine.Literal

// Link joins two cells while a literal holds.
type Link struct {
	A, B int32
	On   literal
}

// Network is some cells and the links between them.
type Network struct {
	// cells has the literal of each cell, or is nil if all are there.
	cells []literal
	links []Link
	arcs  [][]arc
}

// arc is a link as seen from one end.
type arc struct {
	on literal
	to int32
}

// NewNetwork makes a network of so many cells. present is nil if they are all there.
func NewNetwork(size int, present []literal, links []Link) *Network {
	n := &Network{cells: present, links: links, arcs: make([][]arc, size)}
	for _, l := range links {
		n.arcs[l.A], n.arcs[l.B] = append(n.arcs[l.A], arc{l.On, l.B}), append(n.arcs[l.B], arc{l.On, l.A})
	}
	return n
}

// variables lists those of the network and some more, once each.
func (n *Network) variables(more ...engine.Var) []engine.Var {
	for _, l := range n.cells {
		more = append(more, l.Var())
	}
	for _, l := range n.links {
		more = append(more, l.On.Var())
	}
	slices.Sort(more)
	return slices.Compact(more)
}

// room cuts slices of one length from the engine's working memory.
type room struct {
	ints []int32
	each int
}

func newRoom(e *engine.Engine, slices, each int) room { return room{e.Ints(slices * each), each} }

func (r *room) take() []int32 {
	own := r.ints[:r.each:r.each]
	r.ints = r.ints[r.each:]
	return own
}
