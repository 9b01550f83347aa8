package post

import (
	"encoding/binary"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Past these a cone is not worth a diagram.
const (
	maxLeaves    = 40
	maxConeNodes = 1500
)

// cone is what a node depends on, down to some leaves that can have variables.
type cone struct {
	// nodes rise, so the last is the node itself. There are none if it is too large.
	nodes []node
	// leaves are in the order in which the script first used them.
	leaves []node
	// tangled is set if two operands share a leaf, so that taking them apart loses something.
	tangled bool
	// linear is set if it is a sum, a comparison or a choice of things that can each have a variable.
	linear bool
	// switches is set if it has few leaves, and asks of each only yes or no.
	switches bool
}

func (c cone) root() node { return c.nodes[len(c.nodes)-1] }

// gather lists a node's cone in any order. The leaves are the unknowns or, if near is set, the first nodes that can have variables.
func (p *Poster) gather(root node, near bool, mostLeaves, mostNodes int) (nodes []node, isLeaf func(node) bool) {
	p.marks = append(p.marks, make([]int32, max(0, p.Len()-len(p.marks)))...)
	p.stamp++
	isLeaf = func(n node) bool {
		t := p.Term(n)
		return t.Op != expr.Const && (opaque(t) || near && n != root && p.holder(n) == n && p.narrow(n))
	}
	nodes, p.marks[root] = []node{root}, p.stamp
	for i, leaves := 0, 0; i < len(nodes); i++ {
		if isLeaf(nodes[i]) {
			if leaves++; leaves > mostLeaves || !p.narrow(nodes[i]) {
				return nil, nil
			}
			continue
		}
		for _, arg := range p.Term(nodes[i]).Args {
			if p.marks[arg] != p.stamp {
				p.marks[arg], nodes = p.stamp, append(nodes, arg)
			}
		}
		if p.Spend(1); len(nodes) > mostNodes {
			return nil, nil
		}
	}
	slices.Sort(nodes)
	return nodes, isLeaf
}

func (p *Poster) cone(root node, near bool) cone {
	nodes, isLeaf := p.gather(root, near, maxLeaves, maxConeNodes)
	if nodes == nil {
		return cone{leaves: make([]node, maxLeaves+1), linear: true}
	}
	c := cone{nodes: nodes, linear: true, switches: true}
	// uses has a bit for each leaf that a node depends on.
	uses := make([]uint64, len(nodes))
	var usesOf func(n node) uint64
	usesOf = func(n node) uint64 {
		at, _ := slices.BinarySearch(nodes, n)
		switch t := p.Term(n); {
		case uses[at] != 0:
		case isLeaf(n):
			uses[at], c.leaves = 1<<len(c.leaves), append(c.leaves, n)
		default:
			for _, arg := range t.Args {
				uses[at] |= usesOf(arg)
				c.switches = c.switches && (!isLeaf(arg) || len(p.Values(arg)) == 2 || t.Op == expr.Table && len(p.Values(n)) == 2)
			}
		}
		return uses[at]
	}
	// Tables of leaves are shared between rules, so their numbers say nothing of this one's order.
	for _, n := range nodes {
		if !isLeaf(n) && p.Base(n) == n || n == root {
			usesOf(n)
		}
	}
	var used uint64
	for _, operand := range p.operands(root, isLeaf) {
		c.tangled, used = c.tangled || used&usesOf(operand) != 0, used|usesOf(operand)
		c.linear = c.linear && p.viewable(operand)
	}
	const mostSwitches = 7
	c.switches = c.switches && len(c.leaves) <= mostSwitches
	return c
}

// operands is what a node would be taken apart into.
func (p *Poster) operands(n node, isLeaf func(node) bool) (operands []node) {
	for !isLeaf(n) && p.Base(n) != n {
		n = p.Term(n).Args[0]
	}
	t := p.Term(n)
	if isLeaf(n) {
		return nil
	}
	for _, arg := range t.Args {
		if sum := p.Term(arg); sum.Op == expr.Sum && !isLeaf(arg) && (t.Op == expr.Equal || t.Op == expr.AtMost) {
			operands = append(operands, sum.Args...)
		} else {
			operands = append(operands, arg)
		}
	}
	return operands
}

// shape is the same for two cones that are one function of their leaves, as those of a rule's marks mostly are.
func (p *Poster) shape(key []byte, c cone) []byte {
	numbers := make([]int, len(c.nodes))
	put := func(list ...int) {
		key = binary.AppendUvarint(key, uint64(len(list)))
		for _, n := range list {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	next := 0
	name := func(n node) {
		at, _ := slices.BinarySearch(c.nodes, n)
		next++
		numbers[at] = next
	}
	for _, leaf := range c.leaves {
		put(p.Values(leaf)...)
		name(leaf)
	}
	var visit func(n node)
	visit = func(n node) {
		if at, _ := slices.BinarySearch(c.nodes, n); numbers[at] != 0 {
			put(numbers[at])
			return
		}
		t := p.Term(n)
		put(int(t.Op), len(t.Args), t.Low)
		if put(t.Nums...); t.Op == expr.Table {
			put(p.Values(t.Args[0])...)
		}
		for _, arg := range t.Args {
			visit(arg)
		}
		name(n)
	}
	visit(c.root())
	put(p.Values(c.root())...)
	p.Spend(len(key) / 16)
	return key
}
