package engine

// wiring is what the boards of one problem share.
type wiring struct {
	low uint
	// boxed is set if the nine usual boxes are houses.
	boxed bool
	// peers has the cells that differ from each cell.
	peers [classicCells]Area
	// rouses has the turns that a change to each variable makes due.
	rouses []turns
	// tables has one for each relation, for use between two cells.
	tables []partnerTable
	// related is set if there are relations or clauses.
	related bool
	// optional has the turns of the filters that are implied by others.
	optional   turns
	cellsFirst bool
}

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
	return e.cells == classicCells && e.houseSize == classicSide && e.digits < DigitSets && e.usual&lines == lines
}

// boxed reports whether a classic problem has the nine usual boxes.
func (e *Engine) boxed() bool { return e.usual.Count() == 3*classicSide }

func (p *problem) noteHouse(house []Var) {
	if p.cells != classicCells || p.houseSize != classicSide {
		return
	}
	if n, ok := classicHouse(house); ok {
		p.usual |= 1 << n
	} else {
		p.unusual++
	}
}

// watchedFilter is a filter with the cells that wake it.
type watchedFilter struct {
	Filter
	cells []Var
}

// AddFilter is Add for a filter. Only a Diver runs it, so nothing else may search the engine.
func (e *Engine) AddFilter(f Filter, cells []Var) {
	e.filters = append(e.filters, watchedFilter{f, cells})
	for _, v := range cells {
		e.Favour(v, 3/float32(len(cells)))
	}
}

// Implying says that the filters added from now on follow from the other constraints, so a Diver may skip them.
func (e *Engine) Implying() { e.essential = len(e.filters) }

// PreferCells makes a Diver branch on a digit's places only when that looks much
// cheaper. It suits constraints that learn little from where a digit is not.
func (e *Engine) PreferCells() { e.cellsFirst = true }

// wire prepares for the constraints that an engine has now.
func (b *Board) wire(e *Engine, w *wiring) {
	b.attach(e, w)
	w.low, w.boxed, w.cellsFirst, w.optional = uint(e.digits.Min()), e.boxed(), e.cellsFirst, turns{}
	for cell := range w.peers {
		p := e.Peers(Var(cell))
		w.peers[cell] = Area{uint32(p[0]) & wholeBand, uint32(p[0]>>27) & wholeBand, uint32(p[0]>>54|p[1]<<10) & wholeBand}
	}
	b.filters, w.rouses = b.filters[:0], zeroed(w.rouses, len(e.dom))
	for _, f := range e.filters {
		b.add(f.Filter, f.cells)
	}
	for i, p := range e.propagators {
		if p != nil {
			b.add(explained{p}, e.watched[e.scopes[i]:e.scopes[i+1]])
		} else if w.boxed && e.unusual == 0 {
			continue
		} else if n, ok := classicHouse(e.houseAt(e.house[i])); !ok || n >= 2*classicSide && !w.boxed {
			b.add(extraHouse(e.house[i]), e.houseAt(e.house[i]))
		}
	}
	for i := e.essential; i >= 0 && i < len(e.filters) && len(b.filters) <= turnCount; i++ {
		w.optional[i/64] |= 1 << (i % 64)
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

// partnerTable has the partners of every set of the five low digits, and of the five high ones.
type partnerTable [2][32]uint16

func (t *partnerTable) of(digits Mask) Mask { return Mask(t[0][digits&31] | t[1][digits>>5&31]) }

func (w *wiring) tabulate(e *Engine) {
	w.tables = zeroed(w.tables, len(e.partners)/Width)
	for relation := range w.tables {
		for half := range 2 {
			table, partners := &w.tables[relation][half], e.partners[relation*Width+5*half:]
			for set := Mask(1); set < 32; set++ {
				table[set] = table[set&(set-1)] | uint16(partners[set.Min()])
			}
		}
	}
}
