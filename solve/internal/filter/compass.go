package filter

import "github.com/gridlint/gridlint/solve/internal/engine"

// MaxSorts is the most sorts of marking on edges that Compasses takes.
const MaxSorts = 4

// The sorts of marking inside a cell.
const (
	Odd = iota
	Even
)

// Compass is a cell that carries the same dots as a target, and at least one unless it may be Bare.
type Compass struct {
	Cell variable
	// Heading is the variable that chooses the heading, or 0 if there is only one.
	Heading variable
	Aims    []Aim
	Bare    bool
}

// Aim is the target that a compass has with some heading and digit.
type Aim struct {
	Heading, Digit uint8
	Target         variable
}

// Dot is a given dot on the east or the south side of a cell, or inside it.
type Dot struct {
	Cell   variable
	South  bool
	Sort   int
	Inside bool
}

// Compasses states all the compass cells, no two the same, and the dots that they copy.
// sorts has the digits that each sort of dot allows to the east or south of each digit.
func Compasses(e *engine.Engine, compasses []Compass, given []Dot, sorts [][top + 1]mask) {
	f := &copies{compasses: compasses, after: new([full + 1]dots), before: new([full + 1]dots)}
	for digit := range top + 1 {
		var after, before dots
		for sort := range sorts {
			after |= dots(sorts[sort][digit]) << (lane * sort)
			for other, allowed := range sorts[sort] {
				before |= dots(allowed>>digit&1) << (lane*sort + other)
			}
		}
		for set := range 1 << digit {
			f.after[1<<digit|set], f.before[1<<digit|set] = f.after[set]|after, f.before[set]|before
		}
	}
	var inCells dots
	for _, dot := range given {
		on := east
		if dot.South {
			on = south
		} else if dot.Inside {
			on = inside
		}
		f.given.add(padded(dot.Cell), on<<(lane*dot.Sort))
		inCells |= on & inside << (lane * dot.Sort)
	}
	f.suited = new([full + 1]dots)
	for set := 1; set <= full && inCells != 0; set++ {
		f.suited[set] = parities(mask(set)) & inCells
	}
	watched := make([]variable, cells, cells+len(compasses))
	for cell := range watched {
		watched[cell] = variable(cell)
	}
	aims := 0
	for _, c := range compasses {
		if aims += 1 + len(c.Aims); c.Heading != 0 {
			watched = append(watched, c.Heading)
		}
	}
	f.ways, f.passed = make([]way, aims), make([]passing, len(compasses))
	e.AddFilter(f, watched)
}

// copies works out afresh, each time, which dots the grid must have and which it cannot.
type copies struct {
	compasses []Compass
	given     sheet
	// suited has, of the markings that are given inside some cell, those that one of a set of digits suits.
	suited *[full + 1]dots
	// after has, in a lane for each sort, the digits that it allows to the east or south
	// of one of a set, and before those to the west or north. They differ for a sign.
	after, before *[full + 1]dots
	// ways and passed are working memory, with room for every aim and every compass.
	ways   []way
	passed []passing
}

// passing is the dots that a compass has fetched from its targets so far, and those that it has offered them.
type passing struct{ fetched, offered dots }

// way is an aim that is still possible, with the dots that its two cells could share.
type way struct {
	shared         dots
	from, to       uint8
	heading, digit uint8
	// count is set in a divider, to the number of ways that follow it.
	count uint8
	// bare is set in a divider whose compass may have no dot.
	bare bool
}

// copying is the working memory of one run.
type copying struct {
	// needed has the dots that must be there, and barred those that cannot.
	needed, barred sheet
	// changed is set when either has grown.
	changed bool
	// unproven has the dots that some way has lost since they were last traced to the given ones.
	unproven dots
}

func (f *copies) Fork() engine.Filter {
	fork := *f
	fork.ways, fork.passed = make([]way, len(f.ways)), make([]passing, len(f.passed))
	return &fork
}

func (f *copies) Filter(b *engine.Board) bool {
	b.Spend(4 * len(f.compasses))
	c := copying{needed: f.given, unproven: ^dots(0)}
	ways := f.survey(b, &c)
	for c.changed = true; c.changed; {
		c.changed = false
		if ways = c.compare(ways); ways == nil || !c.changed && c.unproven != 0 && !f.found(&c, ways) {
			return false
		}
	}
	return f.keepAims(b, ways) && f.makeHold(b, &c)
}

// survey bars the dots that the digits rule out, and lists the ways, compass by
// compass. Each compass's begin with a way of no digit, which is only a divider.
func (f *copies) survey(b *engine.Board, c *copying) []way {
	var after, before, digits sheet
	for cell := range variable(cells) {
		d := b.Digits(cell)
		*after.at(padded(cell)), *before.at(padded(cell)), *digits.at(padded(cell)) = f.after[d], f.before[d], dots(d)*anySort
	}
	var fromAbove [pitch]dots
	for row := range uint8(side) {
		var fromLeft dots
		for column := range uint8(side) {
			place := (row+1)*pitch + column
			right, below := (*after.at(place) & *digits.at(place + 1)).inLanes(), (*after.at(place) & *digits.at(place + pitch)).inLanes()
			*c.barred.at(place) = ^(fromAbove[column] | right<<1 | below<<2 | fromLeft<<3 | f.suited[*digits.at(place)&full])
			fromAbove[column], fromLeft = below, right
		}
	}
	ways, count := f.ways, 0
	for i := range f.compasses {
		compass := &f.compasses[i]
		from, open, headings := padded(compass.Cell), b.Digits(compass.Cell), mask(1)
		if compass.Heading != 0 {
			headings = b.Values(compass.Heading)
		}
		n, e, s, w := *after.at(from - pitch), *before.at(from + 1), *before.at(from + pitch), *after.at(from - 1)
		ways[count], count = way{from: from, bare: compass.Bare}, count+1
		// Each aim is written down, and counted only if it is open, which spares a branch that could not be predicted.
		for _, aim := range compass.Aims {
			d := aim.Digit & 15
			shared := n>>d&anySort | e>>d&anySort<<1 | s>>d&anySort<<2 | w>>d&anySort<<3 | f.suited[1<<d&full]
			ways[count] = way{shared: shared, from: from, to: padded(aim.Target), heading: aim.Heading, digit: d}
			count += int(open >> d & (headings >> (aim.Heading & 7)) & 1)
		}
	}
	return ways[:count]
}

// compare drops the ways whose two cells cannot agree on some dots, and notes
// what all of a compass's ways have in common. It returns nil if one has none left.
func (c *copying) compare(ways []way) []way {
	kept := 0
	for i := 0; i < len(ways); {
		from, bare, first := ways[i].from, ways[i].bare, kept+1
		ways[kept], kept = ways[i], first
		own, open := *c.needed.at(from), ^*c.barred.at(from)
		offered, common := dots(0), ^dots(0)
		for i++; i < len(ways) && ways[i].digit != 0; i++ {
			w := ways[i]
			needed := own | *c.needed.at(w.to)
			if w.shared &= open &^ *c.barred.at(w.to); w.shared == 0 && !bare || needed&^w.shared != 0 {
				c.unproven |= ways[i].shared
				continue
			}
			c.unproven |= ways[i].shared ^ w.shared
			if w.shared&(w.shared-1) == 0 && !bare {
				needed = w.shared
			}
			ways[kept], kept = w, kept+1
			offered, common = offered|w.shared, common&needed
		}
		ways[first-1].count = uint8(kept - first)
		if kept == first || !c.note(from, common, offered) || kept == first+1 && !c.note(ways[first].to, common, offered) {
			return nil
		}
	}
	return ways[:kept]
}

// note records that a place has some dots and none but others, and reports false if an edge would have two.
func (c *copying) note(place uint8, needed, allowed dots) bool {
	if needed&^*c.needed.at(place) != 0 {
		c.needed.add(place, needed)
		c.changed = true
	}
	taken := needed.sides()
	if barred := (^allowed | taken*anySort&^needed) &^ *c.barred.at(place); barred != 0 {
		c.barred.add(place, barred)
		c.changed = true
	}
	return mask(taken).Count() == mask(needed).Count()
}

// found bars every dot that the ways cannot bring from a given one, so that
// copies cannot justify each other in a ring. A compass takes only one of its
// ways, so it passes on only the dots that are lent to it by other means.
func (f *copies) found(c *copying, ways []way) bool {
	brought, lent := f.given, f.given
	// Each side of an edge is lent separately, so neither sheet says what has been sent to a place.
	var sends sheet
	passed := f.passed
	clear(passed)
	for grew := true; grew; {
		grew = false
		for i, start := 0, 0; start < len(ways); i++ {
			from, own := ways[start].from, ways[start+1:][:ways[start].count]
			start += 1 + len(own)
			var fetched dots
			for _, w := range own {
				fetched |= *brought.at(w.to) & w.shared
			}
			if fetched != passed[i].fetched {
				brought.add(from, fetched)
				lent.addAround(from, fetched)
				passed[i].fetched, grew = fetched, true
			}
			offered := *lent.at(from)
			if offered == passed[i].offered {
				continue
			}
			passed[i].offered = offered
			for _, w := range own {
				if sent := offered & w.shared &^ *sends.at(w.to); sent != 0 {
					*sends.at(w.to) |= sent
					brought.add(w.to, sent)
					lent.add(w.to, sent)
					grew = true
				}
			}
		}
	}
	var unfounded, clash dots
	for i := range ways {
		w := &ways[i]
		founded := *lent.at(w.from) | *brought.at(w.to)
		unfounded, w.shared = unfounded|w.shared&^founded, w.shared&founded
	}
	for place := pitch; place < pitch*(side+1); place++ {
		c.barred[place] |= ^brought[place]
		clash |= c.needed[place] & c.barred[place]
	}
	c.changed, c.unproven = unfounded != 0, 0
	return clash == 0
}

// keepAims keeps the digits and headings that have a way left.
func (f *copies) keepAims(b *engine.Board, ways []way) bool {
	for i := range f.compasses {
		compass, own := &f.compasses[i], ways[1:][:ways[0].count]
		ways = ways[1+len(own):]
		var digits, headings mask
		var shared dots
		for _, w := range own {
			digits, headings, shared = digits|1<<(w.digit&15), headings|1<<(w.heading&7), shared|w.shared
		}
		if !b.Keep(compass.Cell, digits) || compass.Heading != 0 && !b.KeepValues(compass.Heading, headings) {
			return false
		}
		if compass.Bare || !mask(shared.sides()).Single() {
			continue
		}
		if !f.oneOf(b, compass.Cell, shared) || len(own) == 1 && !f.oneOf(b, unpadded(own[0].to), shared) {
			return false
		}
	}
	return true
}

// oneOf narrows a cell and a neighbour that have one of some dots, all on one side, between them,
// or the cell alone if they lie inside it.
func (f *copies) oneOf(b *engine.Board, cell variable, d dots) bool {
	on := d.sides()
	if on == inside {
		return b.Keep(cell, unlessEmpty(mask(d>>(lane*Odd)&inside))&oddDigits|unlessEmpty(mask(d>>(lane*Even)&inside))&^oddDigits&full)
	}
	other := variable(int(cell) + [4]int{-side, 1, side, -1}[mask(on).Min()])
	first, second := min(cell, other), max(cell, other)
	beside := func(cell variable, partners *[full + 1]dots) mask {
		p := partners[b.Digits(cell)] & (d.inLanes() * full)
		return mask(p | p>>lane | p>>(2*lane) | p>>(3*lane))
	}
	return b.Keep(second, beside(first, f.after)) && b.Keep(first, beside(second, f.before))
}

// makeHold narrows the cells on either side of each dot that must be there.
func (f *copies) makeHold(b *engine.Board, c *copying) bool {
	for cell := range variable(cells) {
		for rest := *c.needed.at(padded(cell)) & ((east | south | inside) * anySort); rest != 0; rest &= rest - 1 {
			if !f.oneOf(b, cell, rest&-rest) {
				return false
			}
		}
	}
	return true
}
