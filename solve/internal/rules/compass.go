package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// border is the edge between two cells, which are in reading order, or the inside of one if they are the same.
type border [2]model.Cell

func borderOf(x, y model.Cell) border {
	if x.Compare(y) > 0 {
		return border{y, x}
	}
	return border{x, y}
}

// dotBoard gives each place that copying can reach a variable for the sort of
// marking on it, from 1, or 0 for none. A dot stands here for any marking.
type dotBoard struct {
	*Builder
	// kinds are those that are copied.
	kinds []model.Kind
	sorts []relationKey
	// inCell has the sorts that lie in a cell. The rest lie on an edge.
	inCell mask
	// given has the sorts that are drawn in each place.
	given map[border]mask
	// partial is set when a loose clue might have supplied more dots.
	partial bool

	places  map[border]variable
	borders []border
	sources []narrow.Source
}

// compasses states all the compass cells, and the dots that they copy.
func (b *Builder) compasses() {
	cells := b.compassCells()
	if len(cells) == 0 {
		return
	}
	board := b.newDotBoard()
	if slices.ContainsFunc(cells, func(c model.Clue) bool { return !slices.Equal(c.Copied(), board.kinds) }) {
		b.Refute()
		return
	}
	if !b.roomy() {
		return
	}
	if b.dives {
		board.filter(cells)
		return
	}
	// The edges come first, so that their variables are consecutive.
	first := variable(b.Vars())
	for _, c := range cells {
		for _, heading := range headingsOf(c) {
			board.reach(c.Cells[0], heading)
		}
	}
	var links []narrow.Link
	for _, c := range cells {
		if b.roomy() {
			links = append(links, board.compass(c)...)
		}
	}
	board.makeDotsHold()
	narrow.Founded(b.Engine, first, len(board.borders), board.sources, links)
}

func (b *Builder) compassCells() (cells []model.Clue) {
	for _, c := range b.puzzle.Clues {
		if c.Kind == model.Compass && !c.Loose {
			cells = append(cells, c)
		}
	}
	return cells
}

func (b *Builder) newDotBoard() *dotBoard {
	board := &dotBoard{Builder: b, kinds: b.puzzle.Copied(), given: map[border]mask{}, places: map[border]variable{}}
	board.collect()
	return board
}

func headingsOf(c model.Clue) []model.Heading {
	if all := model.Headings(); c.Heading == model.AnyHeading {
		return all[:]
	}
	return []model.Heading{c.Heading}
}

func (d *dotBoard) collect() {
	for _, c := range d.puzzle.Clues {
		copied := slices.Contains(d.kinds, c.Kind)
		d.partial = d.partial || c.Loose && (copied || c.Kind == model.Compass)
		if !copied || c.Loose {
			continue
		}
		place, sort, shown := markingOf(c)
		if !shown {
			continue
		}
		if !slices.Contains(d.sorts, sort) {
			if d.sorts = append(d.sorts, sort); len(d.sorts) == engine.Width {
				d.tooLarge = true
				return
			}
		}
		bit := engine.Bit(1 + slices.Index(d.sorts, sort))
		if d.given[place] |= bit; place[0] == place[1] {
			d.inCell |= bit
		}
	}
}

// markingOf is where a clue lies and what it asks of the cells there, in reading order.
func markingOf(c model.Clue) (place border, sort relationKey, shown bool) {
	switch {
	case c.Kind.Shape() == model.ShapeCell && len(c.Cells) == 1:
		return border{c.Cells[0], c.Cells[0]}, relationKey{kind: c.Kind}, true
	case c.Kind.Shape() != model.ShapeEdge || len(c.Cells) != 2 || !c.Cells[0].Borders(c.Cells[1]):
		return border{}, relationKey{}, false
	}
	place = borderOf(c.Cells[0], c.Cells[1])
	switch {
	case c.Kind != model.Inequality:
		return place, relationKey{c.Kind, c.Value}, !c.Blank
	case place[0] == c.Cells[0]:
		return place, relationKey{kind: model.Inequality}, true
	}
	return place, relationKey{kind: model.Thermometer}, true
}

// suits reports whether a marking in a cell allows a digit.
func suits(kind model.Kind, digit int) bool { return (digit%2 == 1) == (kind == model.Odd) }

// placesOf lists the four edges of a cell, and its inside if anything can be copied there.
func (d *dotBoard) placesOf(cell model.Cell) []border {
	places := make([]border, len(sides), len(sides)+1)
	for s, side := range sides {
		places[s] = borderOf(cell, cell.Step(side, 1))
	}
	if d.inCell != 0 {
		places = append(places, border{cell, cell})
	}
	return places
}

// reach lists the places of a cell, and of each cell along a heading as far as a digit can point.
func (d *dotBoard) reach(from model.Cell, heading model.Heading) [][]variable {
	ray := d.puzzle.Ray(from, heading)
	cells := append([]model.Cell{from}, ray[:min(len(ray), d.puzzle.High)]...)
	places := make([][]variable, len(cells))
	for i, cell := range cells {
		for _, place := range d.placesOf(cell) {
			places[i] = append(places[i], d.place(place))
		}
	}
	return places
}

func (d *dotBoard) place(edge border) variable {
	v, known := d.places[edge]
	if known {
		return v
	}
	sorts := d.given[edge]
	switch {
	case !d.inside(edge[:]):
		sorts = engine.Bit(0)
	case sorts == 0 && edge[0] == edge[1]:
		sorts = engine.Bit(0) | d.inCell
	case sorts == 0:
		sorts = engine.Below(len(d.sorts)+1) &^ d.inCell
	default:
		sorts &= -sorts
		d.sources = append(d.sources, narrow.Source{Place: variable(d.Vars()), Mark: sorts.Min()})
	}
	v = d.NewVar(sorts)
	d.Favour(v, -0.9)
	d.places[edge], d.borders = v, append(d.borders, edge)
	return v
}

// doubled reports whether a place of a cell is given two dots.
func (d *dotBoard) doubled(cell model.Cell) bool {
	return slices.ContainsFunc(d.placesOf(cell), func(place border) bool { return !d.given[place].Single() })
}

// compass states one compass cell, and returns a link for each heading that it may take.
func (d *dotBoard) compass(c model.Clue) []narrow.Link {
	at := c.Cells[0]
	cell := d.at(at)
	d.demand(!d.doubled(at))
	d.Favour(cell, 3)
	var links []narrow.Link
	for _, heading := range headingsOf(c) {
		link := narrow.Link{Distance: cell, Places: d.reach(at, heading)}
		distances := d.where(func(n int) bool { return n > 0 && n < len(link.Places) && !d.doubled(at.Step(heading, n)) })
		if c.Heading == model.AnyHeading {
			link.Distance = d.NewVar(distances | 1)
			d.Favour(link.Distance, -0.9)
		} else if d.Restrict(cell, distances); d.Refuted() {
			return nil
		}
		narrow.Copy(d.Engine, link)
		links = append(links, link)
	}
	if c.Heading == model.AnyHeading {
		d.chooseHeading(at, links)
	}
	if !d.partial && !c.Bare {
		d.somewhere(links[0].Places[0], engine.Above(0))
	}
	return links
}

// headingOf is the variable for a heading that is to be found.
func (d *dotBoard) headingOf(at model.Cell) variable {
	if d.headings == nil {
		d.headings = map[model.Cell]variable{}
	}
	heading, known := d.headings[at]
	if !known {
		heading = d.NewChoice(engine.Below(len(headingsOf(model.Clue{Heading: model.AnyHeading}))))
		d.headings[at] = heading
		d.Favour(heading, 2)
	}
	return heading
}

// chooseHeading puts one of a cell's eight links to use, at the distance that the cell holds.
func (d *dotBoard) chooseHeading(at model.Cell, links []narrow.Link) {
	heading := d.headingOf(at)
	cell := d.at(at)
	for i, link := range links {
		d.Clause(is(heading, i), is(link.Distance, 0))
		d.Clause(is(heading, i).Not(), is(link.Distance, 0).Not())
		d.Relate(link.Distance, cell, d.NewRelation(d.Domain(link.Distance), d.digits, func(distance, digit int) bool {
			return distance == 0 || distance == digit
		}))
	}
	d.Restrict(cell, engine.Above(0))
	for digit := range d.Domain(cell).Values {
		ways := []engine.Literal{is(cell, digit).Not()}
		for _, link := range links {
			ways = append(ways, is(link.Distance, digit))
		}
		d.Clause(ways...)
	}
}

func (d *dotBoard) makeDotsHold() {
	sorts := d.sorts
	graph := narrow.Automaton{Next: func(place int, s narrow.State, value int) (narrow.State, bool) {
		if place == 0 {
			return narrow.State{value}, true
		}
		if s[0] == 0 {
			return s, true
		}
		sort := sorts[s[0]-1]
		return narrow.State{s[0], value}, place == 1 || related(sort.kind, sort.value, s[1], value)
	}}.Unroll([]mask{engine.Below(len(sorts)+1) &^ d.inCell, d.digits, d.digits})
	parity := d.NewRelation(engine.Bit(0)|d.inCell, d.digits, func(sort, digit int) bool {
		return sort == 0 || suits(sorts[sort-1].kind, digit)
	})
	for _, edge := range d.borders {
		switch v := d.places[edge]; {
		case d.Domain(v).Single():
		case edge[0] == edge[1]:
			d.Relate(v, d.at(edge[0]), parity)
		default:
			graph.Post(d.Engine, []variable{v, d.at(edge[0]), d.at(edge[1])})
		}
	}
}
