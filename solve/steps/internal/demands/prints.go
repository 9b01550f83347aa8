package demands

import (
	"hash/maphash"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Print stands for what a piece says and where it is written. It is the same in
// two compilings of a script that see different marks, though those number their nodes differently.
type Print struct {
	Source
	mark int
	hash uint64
}

// Source is a line of a script.
type Source struct{ script, line int }

var seed = maphash.MakeSeed()

// Prints has one for each of the Pieces.
func (s *Scripts) Prints() []Print {
	// A node's arguments come before it. Their order may turn on the numbering, so their hashes are added up.
	hashes := make([]uint64, len(s.supports))
	for n := range hashes {
		t := s.program.Term(expr.Node(n))
		var args, nums uint64
		for _, arg := range t.Args {
			args += hashes[arg]
		}
		switch v, listed := s.variables[expr.Node(n)]; {
		case listed:
			// What a choice is called turns on how many others there are.
			if u := s.Unknowns[v-s.cells()]; u.line == 0 {
				nums = maphash.String(seed, u.Layer+u.Subject)
			}
		case t.Op != expr.Unknown || t.Nums[0] < s.cells():
			for i, num := range t.Nums {
				if t.Op == expr.Sum {
					i = 0
				}
				nums += maphash.Comparable(seed, [2]int{i, num})
			}
		}
		hashes[n] = maphash.Comparable(seed, [5]uint64{uint64(t.Op), uint64(t.Low), uint64(t.High), args, nums})
	}
	prints := make([]Print, len(s.Pieces))
	for i, p := range s.Pieces {
		if prints[i] = (Print{Source{p.Script, p.Line}, -1, hashes[p.Holds]}); p.Demand != nil {
			prints[i].mark = p.Demand.Mark
		}
	}
	return prints
}
