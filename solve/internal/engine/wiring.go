package engine

import "slices"

// classicHouse numbers a house that is a row, a column or a box of the classic grid.
func classicHouse(house []Var) (int, bool) {
	shared := ^uint32(0)
	for _, cell := range house {
		shared &= housesOf[cell]
	}
	return Mask(shared).Min(), shared != 0
}

// housesOf has a bit for the row, the column and the box of each cell.
var housesOf = func() (table [classicCells]uint32) {
	for cell := range table {
		table[cell] = 1<<(cell/9) | 1<<(9+cell%9) | 1<<(18+cell/27*3+cell%9/3)
	}
	return table
}()

// Classic reports whether the problem is on a 9x9 grid whose rows and columns are houses, as a Diver needs.
func (e *Engine) Classic() bool {
	const lines = 1<<(2*classicSide) - 1
	return e.cells == classicCells && e.houseSize == classicSide && e.digits < DigitSets && e.classicHouses()&lines == lines
}

// Boxed reports whether a classic problem has the nine usual boxes.
func (e *Engine) Boxed() bool { return e.classicHouses().Count() == 3*classicSide }

func (e *Engine) classicHouses() (found Mask) {
	for house := range slices.Chunk(e.houses, classicSide) {
		if n, ok := classicHouse(house); ok {
			found |= 1 << n
		}
	}
	return found
}

// watchedFilter is a filter with the cells that wake it.
type watchedFilter struct {
	Filter
	cells []Var
	optional bool
}

// AddFilter is Add for a filter. Only a Diver runs it, so nothing else may search the engine.
func (e *Engine) AddFilter(f Filter, cells []Var) {
	e.filters = append(e.filters, watchedFilter{f, cells, e.Deriving})
	for _, v := range cells {
		e.Favour(v, 3/float32(len(cells)))
	}
}

// wire prepares for the constraints that an engine has now.
func (b *Board) wire(e *Engine, w *wiring) {
	b.attach(e, w)
	w.low, w.boxed, w.optional = uint(e.digits.Min()), e.Boxed(), turns{}
	for cell := range w.peers {
		p := e.Peers(Var(cell))
		w.peers[cell] = Area{uint32(p[0]) & wholeBand, uint32(p[0]>>27) & wholeBand, uint32(p[0]>>54|p[1]<<10) & wholeBand}
	}
	b.filters, w.rouses = b.filters[:0], zeroed(w.rouses, len(e.dom))
	for i, f := range e.filters {
		if f.optional && len(e.filters)+len(e.propagators) < 128 { w.optional[i/64] |= 1 << (i%64) }
		b.add(f.Filter, f.cells)
	}
	for i, p := range e.propagators {
		if p != nil {
			b.add(explained{p}, e.watched[e.scopes[i]:e.scopes[i+1]])
		} else if n, ok := classicHouse(e.houseAt(e.house[i])); !ok || n >= 2*classicSide && !w.boxed {
			b.add(extraHouse(e.house[i]), e.houseAt(e.house[i]))
		}
	}
	w.related = len(e.partners) > 0 || len(e.clauses.words) > 0
	w.tabulate(e)
}

func (b *Board) add(f Filter, watched []Var) {
	turn := len(b.filters) % turnCount
	b.filters = append(b.filters, f)
	for _, v := range watched {
		b.rouses[v][turn/64] |= 1 << (turn % 64)
	}
}

func (w *wiring) tabulate(e *Engine) {
	// The first entry is not used, so that a start of 0 means no table yet.
	w.tables, w.tableStart = append(w.tables[:0], 0), zeroed(w.tableStart, len(e.partners)/Width)
	for _, arcs := range e.arcs[:classicCells] {
		for _, a := range arcs {
			if w.tableStart[a.relation] != 0 || a.to >= classicCells {
				continue
			}
			start := len(w.tables)
			w.tables, w.tableStart[a.relation] = slices.Grow(w.tables, DigitSets)[:start+DigitSets], int32(start)
			table := w.tables[start:]
			table[0] = 0
			for digit, partners := range e.partners[int(a.relation)*Width:][:e.digits.Max()+1] {
				with := table[1<<digit:][:1<<digit]
				for set, others := range table[:len(with)] {
					with[set] = others | uint16(partners)
				}
			}
		}
	}
}
