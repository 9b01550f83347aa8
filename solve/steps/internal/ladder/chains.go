package ladder

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// A chain alternates two kinds of link between candidates. By a strong link, if
// one is false the other is true: they are the only two in a cell, or of a digit
// in a house. By a weak link, if one is true the other is false. If the first
// candidate of a chain is false then the last is true, so whatever both rule out goes.

// candidate numbers a digit of a cell.
type candidate int

// stride is room for every digit.
const stride = 32

func candidateOf(cell, digit int) candidate { return candidate(cell*stride + digit) }
func (c candidate) cell() int               { return int(c) / stride }
func (c candidate) digit() int              { return int(c) % stride }

// strongLinks lists, by candidate, those that are true if it is false.
func (b *Board) strongLinks(oneDigit bool) [][]candidate {
	links := make([][]candidate, b.Cells()*stride)
	link := func(x, y candidate) {
		if !slices.Contains(links[x], y) {
			links[x], links[y] = append(links[x], y), append(links[y], x)
		}
	}
	for cell, digits := range b.Candidates[:b.Cells()] {
		if !oneDigit && digits.Count() == 2 {
			link(candidateOf(cell, digits.Min()), candidateOf(cell, digits.Max()))
		}
	}
	for _, h := range b.houses {
		for digit := range b.digits.Values {
			if places := b.placesOf(h.cells, digit); places.Count() == 2 {
				link(candidateOf(h.cells[places.Min()], digit), candidateOf(h.cells[places.Max()], digit))
			}
		}
	}
	return links
}

// excluded visits the candidates that are false if one is true.
func (b *Board) excluded(c candidate, oneDigit bool, visit func(candidate)) {
	for _, peer := range b.peers[c.cell()] {
		if b.Candidates[peer].Has(c.digit()) {
			visit(candidateOf(peer, c.digit()))
		}
	}
	for digit := range b.Candidates[c.cell()].Values {
		if !oneDigit && digit != c.digit() {
			visit(candidateOf(c.cell(), digit))
		}
	}
}

// longestChain counts strong links.
const longestChain = 8

// chain finds the shortest chain that removes something. A turbot has one digit and two strong links.
func (b *Board) chain(turbot bool) *Deduction {
	s := chainSearch{Board: b, turbot: turbot, links: b.strongLinks(turbot), most: longestChain}
	s.falseBy, s.trueBy = make([]visit, len(s.links)), make([]visit, len(s.links))
	if turbot {
		s.most = 2
	}
	for start, links := range s.links {
		if len(links) > 0 && s.most >= 2 && !b.stopped() {
			s.from(candidate(start))
		}
	}
	if s.best == nil {
		return nil
	}
	var cells []int
	var moves []string
	for i, c := range s.best {
		cells = append(cells, c.cell())
		switch {
		case i%2 == 1 && s.best[i-1].cell() == c.cell():
			moves = append(moves, fmt.Sprintf("it is %d", c.digit()))
		case i%2 == 1:
			moves = append(moves, fmt.Sprintf("the %d of %s is in %s", c.digit(), b.houseOfLink(s.best[i-1], c).name, b.name(c.cell())))
		case i > 0:
			moves[len(moves)-1] += fmt.Sprintf("; then %s is not %d, so ", b.name(c.cell()), c.digit())
		}
	}
	first, last := s.best[0], s.best[len(s.best)-1]
	argument := fmt.Sprintf("if %[1]s is not %[2]d, %[3]s. Either %[1]s is %[2]d or %[4]s is %[5]d",
		b.name(first.cell()), first.digit(), strings.Join(moves, ""), b.name(last.cell()), last.digit())
	if turbot {
		return b.argue("turbot", 4.1, cells, s.losses, argument)
	}
	return b.argue("chain", 5.2+math.Log2(float64(len(s.best)/2))*0.7, cells, s.losses, argument)
}

// houseOfLink is the house in which two candidates are the only ones of their digit.
func (b *Board) houseOfLink(x, y candidate) *group {
	return b.houses[slices.IndexFunc(b.houses, func(h *group) bool {
		return slices.Contains(h.cells, x.cell()) && slices.Contains(h.cells, y.cell()) && b.placesOf(h.cells, x.digit()).Count() == 2
	})]
}

// visit is how a search reached a candidate. It counts only if start is that of the search, plus one.
type visit struct{ start, from candidate }

type chainSearch struct {
	*Board
	turbot          bool
	links           [][]candidate
	falseBy, trueBy []visit
	// most is the number of strong links that a chain may have, which falls as chains are found.
	most   int
	best   []candidate
	losses []Loss
}

// from supposes that a candidate is false, and follows that breadth first.
func (s *chainSearch) from(start candidate) {
	mark := start + 1
	s.falseBy[start] = visit{mark, start}
	front := []candidate{start}
	for length := 1; length <= s.most && len(front) > 0; length++ {
		var next []candidate
		for _, off := range front {
			for _, on := range s.links[off] {
				if s.trueBy[on].start == mark {
					continue
				}
				s.trueBy[on] = visit{mark, off}
				var losses []Loss
				s.excluded(on, s.turbot, func(c candidate) {
					if s.excludes(start, c) {
						losses = append(losses, Loss{c.cell(), engine.Bit(c.digit())})
					}
					if s.falseBy[c].start != mark && len(s.links[c]) > 0 {
						s.falseBy[c], next = visit{mark, on}, append(next, c)
					}
				})
				if len(losses) > 0 {
					s.best, s.losses, s.most = s.path(start, on), losses, length-1
					return
				}
			}
		}
		front = next
	}
}

func (s *chainSearch) excludes(x, y candidate) bool {
	return x.cell() == y.cell() && x != y || x.digit() == y.digit() && s.sees(x.cell(), y.cell())
}

func (s *chainSearch) path(start, end candidate) []candidate {
	path := []candidate{end, s.trueBy[end].from}
	for path[len(path)-1] != start {
		on := s.falseBy[path[len(path)-1]].from
		path = append(path, on, s.trueBy[on].from)
	}
	slices.Reverse(path)
	return path
}
