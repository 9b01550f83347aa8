package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

// Link copies marks between a cell and a target that its distance chooses.
type Link struct {
	// Distance is 0 while the link is not in use.
	Distance Var
	// Places has the variables for the marks of the cell itself, and then of the target at each distance.
	Places [][]Var
}

// Copy makes a link's cell and its target carry the same marks.
func Copy(e *engine.Engine, l Link) {
	watched := []Var{l.Distance}
	for _, marks := range l.Places {
		watched = append(watched, marks...)
	}
	e.AddImplied(&copying{l}, watched)
}

type copying struct{ Link }

// Reasons other than the place of a mark on the cell itself.
const (
	marksClash int32 = -1 - iota
	onlyTarget
)

// clash is a place where the cell and the target at a distance cannot agree, or -1.
func (c *copying) clash(e *engine.Engine, distance int) int {
	for place, own := range c.Places[0] {
		if e.Domain(own)&e.Domain(c.Places[distance][place]) == 0 {
			return place
		}
	}
	return -1
}

func (c *copying) Propagate(e *engine.Engine) bool {
	live := Mask(1)
	for rest := e.Domain(c.Distance) &^ 1; rest != 0; rest &= rest - 1 {
		if c.clash(e, rest.Min()) < 0 {
			live |= rest & -rest
		}
	}
	if !e.Narrow(c.Distance, live, marksClash) {
		return false
	}
	if live = e.Domain(c.Distance); live.Has(0) {
		return true
	}
	for place, own := range c.Places[0] {
		var offered Mask
		for rest := live; rest != 0; rest &= rest - 1 {
			offered |= e.Domain(c.Places[rest.Min()][place])
		}
		if !e.Narrow(own, offered, int32(place)) ||
			live.Single() && !e.Narrow(c.Places[live.Min()][place], e.Domain(own), onlyTarget-int32(place)) {
			return false
		}
	}
	return true
}

func (c *copying) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	switch {
	case why == marksClash:
		for rest := lost; rest != 0; rest &= rest - 1 {
			place := c.clash(e, rest.Min())
			e.Need(c.Places[rest.Min()][place], widen(e, c.Places[0][place], e.Domain(c.Places[rest.Min()][place])))
		}
	case why <= onlyTarget:
		e.Need(c.Distance, engine.All)
		e.Need(c.Places[0][onlyTarget-why], lost)
	default:
		e.Need(c.Distance, 1)
		for rest := e.Root(c.Distance) &^ 1; rest != 0; rest &= rest - 1 {
			if mark := c.Places[rest.Min()][why]; e.Domain(mark)&lost == 0 {
				e.Need(mark, lost)
			} else {
				e.Need(c.Distance, rest&-rest)
			}
		}
	}
	return lost
}

// Source is a mark that is given.
type Source struct {
	Place Var
	Mark  int
}

// Founded allows a mark, any value but 0, only where the links can bring it
// from a source, so that copies cannot justify each other in a ring. The
// places are the count variables from first on.
func Founded(e *engine.Engine, first Var, count int, sources []Source, links []Link) {
	f := &founded{first: first, sources: sources, joins: make([][]join, count)}
	watched := make([]Var, len(links))
	for i, l := range links {
		watched[i] = l.Distance
		for distance, marks := range l.Places[1:] {
			for place, to := range marks {
				if from := l.Places[0][place]; e.Domain(from) > 1 && e.Domain(to) > 1 {
					when := engine.In(l.Distance, engine.Bit(distance+1))
					f.joins[from-first] = append(f.joins[from-first], join{when, to - first})
					f.joins[to-first] = append(f.joins[to-first], join{when, from - first})
				}
			}
		}
	}
	for place := range Var(count) {
		watched = append(watched, first+place)
	}
	e.AddImplied(f, watched)
}

type founded struct {
	first   Var
	sources []Source
	joins   [][]join
}

type join struct {
	when engine.Literal
	to   Var
}

func (j join) open(e *engine.Engine) bool { return e.Domain(j.when.Var())&j.when.Values() != 0 }

// flood adds marks to a place and to all that open joins lead to. queue has room for every place.
func (f *founded) flood(e *engine.Engine, marks, queue []Mask, from Var, mark Mask) []Mask {
	if marks[from]&mark != 0 {
		return nil
	}
	marks[from] |= mark
	queue = append(queue[:0], Mask(from))
	for i := 0; i < len(queue); i++ {
		for _, j := range f.joins[queue[i]] {
			if marks[j.to]&mark == 0 && j.open(e) && e.Domain(f.first+j.to)&mark != 0 {
				marks[j.to] |= mark
				queue = append(queue, Mask(j.to))
			}
		}
	}
	return queue
}

func (f *founded) scratch(e *engine.Engine) (marks, queue []Mask) {
	words := e.Scratch(2 * len(f.joins))
	clear(words)
	return words[:len(f.joins)], words[len(f.joins):]
}

func (f *founded) Propagate(e *engine.Engine) bool {
	marks, queue := f.scratch(e)
	for _, s := range f.sources {
		f.flood(e, marks, queue, s.Place-f.first, engine.Bit(s.Mark))
	}
	for place, brought := range marks {
		if !e.Narrow(f.first+Var(place), brought|1, 0) {
			return false
		}
	}
	return true
}

// Explain needs what keeps each lost mark out of the place's part of the grid:
// the joins that would lead out of it, or the places that they would lead to.
func (f *founded) Explain(e *engine.Engine, v Var, lost Mask, _ int32) Mask {
	inside, queue := f.scratch(e)
	for rest := lost; rest != 0; rest &= rest - 1 {
		mark := rest & -rest
		for _, place := range f.flood(e, inside, queue, v-f.first, mark) {
			for _, j := range f.joins[place] {
				switch to := f.first + j.to; {
				case inside[j.to]&mark != 0, e.Root(to)&mark == 0:
				case j.open(e):
					e.Need(to, mark)
				default:
					e.Need(j.when.Var(), j.when.Values())
				}
			}
		}
	}
	return lost
}
