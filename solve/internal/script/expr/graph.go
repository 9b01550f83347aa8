// Package expr is a graph of integer expressions over unknowns, in which equal
// parts are shared. Truth values are the integers 0 and 1.
//
// Every operation is total, so the unknowns determine each node on any grid,
// even one on which the script would not have got that far: dividing by 0 gives 0.
//
// Two normal forms do most of the simplifying. Whatever depends on one node
// alone is a Table of that node, so d % 2 == 1 is a set of digits. And whatever
// is linear is one flat Sum.
package expr

import (
	"errors"
	"slices"
)

// Node names an expression of a Graph. Its arguments have lower numbers than it has.
type Node int32

// The constants 0 and 1.
const (
	False Node = iota
	True
)

// Op is an operation.
type Op uint8

// The operations, with what the Args and Nums of each hold.
const (
	Const     Op = iota // its value is Low
	Unknown             // Nums has its number
	Table               // Nums has an entry for each of the Values of the one argument
	Sum                 // Nums has a factor for each argument, and then a constant
	Cases               // pairs of a condition and a value, of which at most one holds; then the value if none does
	All                 // every argument is 1
	Equal               // of two arguments, as are the next nine
	AtMost              //
	Times               //
	Quotient            // rounded down
	Remainder           // with the sign of the divisor
	Least               //
	Greatest            //
	BitAnd              //
	BitOr               //
	BitXor              //
	Member              // the one argument is among Nums, which rise
	Distinct            // pairs of a condition and a value; no two values whose conditions hold are equal
	Connected           // see Graph.Connected
	Same                // Nums has a partition and two cells that are in one of its parts
	Size                // Nums has a partition, a cell and a cap: the size of the cell's part, or the cap if that is less
)

// Term is what a node is. It must not be changed.
type Term struct {
	Op   Op
	Args []Node
	Nums []int
	// Low and High bound its value.
	Low, High int

	// values and opposite are worked out when first asked for.
	values   []int
	listed   bool
	opposite Node
	// next is the node before it that has the same hash.
	next Node
}

// A Graph panics with one of these, for its user to recover and place.
var (
	ErrTooMany  = errors.New("the rule is too large to compile")
	ErrOverflow = errors.New("a number here could pass 18 digits, which is too large to solve for")
)

// Limit bounds the magnitude of every value, so that two can be added.
const Limit = 1 << 61

// maxCost bounds a graph's memory, in words.
const maxCost = 9_000_000

// Graph holds expressions.
type Graph struct {
	terms  []*Term
	byHash map[uint64]Node
	// small has the nodes of the constants from 0, or False for those not yet made.
	small    [128]Node
	unknowns int
	cost     int

	partitions []*Partition
	// parts finds the part of a partition by the hash of its conditions.
	parts map[uint64]Part
	// counted has the part whose size a Sum is.
	counted map[Node]Part

	// Terms and their slices are cut from blocks.
	spareTerms []Term
	spareArgs  []Node
	spareNums  []int
}

// New returns a graph that has only False and True.
func New() *Graph {
	g := &Graph{byHash: make(map[uint64]Node, 256), parts: map[uint64]Part{}, counted: map[Node]Part{}}
	g.intern(Term{Op: Const})
	g.small[1] = g.intern(Term{Op: Const, Low: 1, High: 1})
	return g
}

// Term is what a node is.
func (g *Graph) Term(n Node) *Term { return g.terms[n] }

// Len is the number of nodes.
func (g *Graph) Len() int { return len(g.terms) }

// Cost is what has been spent.
func (g *Graph) Cost() int { return g.cost }

// Spend counts work or memory against the graph's limit.
func (g *Graph) Spend(words int) {
	if g.cost += words; g.cost > maxCost {
		panic(ErrTooMany)
	}
}

func mix(hash uint64, n int) uint64 {
	hash = (hash ^ uint64(n)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func hashOf[T Node | int](hash uint64, list []T) uint64 {
	for _, n := range list {
		hash = mix(hash+1, int(n))
	}
	return hash
}

// cut copies a slice into a block.
func cut[T Node | int](spare *[]T, list []T) []T {
	if len(list) > len(*spare) {
		*spare = make([]T, max(len(list), 512))
	}
	own := (*spare)[:len(list):len(list)]
	*spare = (*spare)[len(list):]
	copy(own, list)
	return own
}

// intern finds the node for a term, or adds one with copies of its slices.
func (g *Graph) intern(t Term) Node {
	const termWords = 20
	hash := hashOf(hashOf(mix(uint64(t.Op), t.Low), t.Args), t.Nums)
	g.Spend((len(t.Args) + len(t.Nums)) / 8)
	first, taken := g.byHash[hash]
	if !taken {
		first = -1
	}
	for n := first; n >= 0; n = g.terms[n].next {
		if old := g.terms[n]; old.Op == t.Op && old.Low == t.Low && slices.Equal(old.Args, t.Args) && slices.Equal(old.Nums, t.Nums) {
			return n
		}
	}
	if t.Low < -Limit || t.High > Limit {
		panic(ErrOverflow)
	}
	g.Spend(termWords + len(t.Args)/2 + len(t.Nums))
	if len(g.spareTerms) == 0 {
		g.spareTerms = make([]Term, 64)
	}
	own, n := &g.spareTerms[0], Node(len(g.terms))
	*own = Term{Op: t.Op, Args: cut(&g.spareArgs, t.Args), Nums: cut(&g.spareNums, t.Nums), Low: t.Low, High: t.High, next: first}
	g.spareTerms, g.terms, g.byHash[hash] = g.spareTerms[1:], append(g.terms, own), n
	return n
}

// node makes an operation as it is given, or the constant that its bounds leave.
func (g *Graph) node(op Op, args []Node, nums []int) Node {
	t := Term{Op: op, Args: args, Nums: nums}
	t.Low, t.High = t.Bounds(func(i int) (int, int) { return g.terms[args[i]].Low, g.terms[args[i]].High })
	if t.Low == t.High {
		return g.Const(t.Low)
	}
	return g.intern(t)
}

// Const is a constant.
func (g *Graph) Const(value int) Node {
	if value < 0 || value >= len(g.small) {
		return g.intern(Term{Op: Const, Low: value, High: value})
	}
	if value != 0 && g.small[value] == False {
		g.small[value] = g.intern(Term{Op: Const, Low: value, High: value})
	}
	return g.small[value]
}

// Truth is False or True.
func Truth(holds bool) Node {
	if holds {
		return True
	}
	return False
}

// Known is the value of a constant.
func (g *Graph) Known(n Node) (value int, known bool) {
	t := g.terms[n]
	return t.Low, t.Op == Const
}

// NewUnknown adds an unknown. They are numbered from 0.
func (g *Graph) NewUnknown(low, high int) Node {
	g.unknowns++
	return g.intern(Term{Op: Unknown, Nums: []int{g.unknowns - 1}, Low: low, High: high})
}
