package engine

// The classic grid: nine digits, and three bands of three rows.
const (
	classicSide  = 9
	classicCells = classicSide * classicSide
	bandCells    = 3 * classicSide
	wholeBand    = 1<<bandCells - 1
	wholeRow     = 1<<classicSide - 1
	// everyRow repeats a set of columns in each row of a band.
	everyRow = 1 | 1<<classicSide | 1<<(2*classicSide)
)

// Area has a bit for each cell of the classic grid, a band to a word. The last word is padding.
type Area [4]uint32

// AreaOf is the set of some cells.
func AreaOf(cells []Var) (a Area) {
	for _, c := range cells {
		a[c/bandCells] |= 1 << (c % bandCells)
	}
	return a
}

// bands is the classic grid seen digit by digit.
type bands struct {
	// places has the cells that can still hold each digit, counted from 0.
	places [classicSide]Area
	// open has the cells whose digit has not been taken from their peers.
	open Area
}

// boxesOf says which of the three boxes a set of columns meets.
var boxesOf = func() (table [512]uint8) {
	for row := range table {
		for box := range 3 {
			if row>>(3*box)&7 != 0 {
				table[row] |= 1 << box
			}
		}
	}
	return table
}()

// matchable takes the boxes that each row of a band meets, three bits to a row.
// It gives the cells that leave a way to put a digit once in each row and each box.
var matchable = func() (table [512]uint32) {
	for _, boxes := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		meetings, cells := 0, uint32(0)
		for row, box := range boxes {
			meetings, cells = meetings|1<<(3*row+box), cells|7<<(classicSide*row+3*box)
		}
		for at := range table {
			if at&meetings == meetings {
				table[at] |= cells
			}
		}
	}
	return table
}()

// alone keeps a set of columns only if it has one member.
var alone = func() (table [512]uint16) {
	for column := range classicSide {
		table[1<<column] = 1 << column
	}
	return table
}()

func alongRows(band uint32) uint32 {
	return band & matchable[(uint(boxesOf[band&wholeRow])|uint(boxesOf[band>>9&wholeRow])<<3|uint(boxesOf[band>>18&wholeRow])<<6)&511]
}

func aloneInRows(band uint32) uint32 {
	return uint32(alone[band&wholeRow]) | uint32(alone[band>>9&wholeRow])<<9 | uint32(alone[band>>18&wholeRow])<<18
}

func columnsOf(band uint32) uint32 { return (band | band>>9 | band>>18) & wholeRow }

// confine applies to one digit's places all that follows from one band, or one
// stack, at a time. That covers hidden singles, pointing and claiming.
func (s *Area) confine() bool {
	a, b, c := s[0], s[1], s[2]
	for {
		if a, b, c = alongRows(a), alongRows(b), alongRows(c); a == 0 || b == 0 || c == 0 {
			return false
		}
		// A band keeps a column if the other two bands can share the other two columns of its stack.
		columns := columnsOf(a) | columnsOf(b)<<9 | columnsOf(c)<<18
		next := uint64(columns>>1&0o333333333 | columns<<2&0o444444444)
		last := uint64(columns>>2&0o111111111 | columns<<1&0o666666666)
		next, last = next|next<<bandCells, last|last<<bandCells
		kept := uint32(next>>9&(last>>18) | next>>18&(last>>9))
		if columns&^kept == 0 {
			s[0], s[1], s[2] = a, b, c
			return true
		}
		a, b, c = a&(kept&wholeRow*everyRow), b&(kept>>9&wholeRow*everyRow), c&(kept>>18&wholeRow*everyRow)
	}
}

// confineToLines is confine for a grid without the usual boxes. It finds hidden singles in columns.
func (s *Area) confineToLines() bool {
	for {
		var once, twice uint32
		for row := range classicSide {
			places := s[row/3] >> (row % 3 * classicSide) & wholeRow
			if places == 0 {
				return false
			}
			once, twice = once|places, twice|once&places
		}
		if once != wholeRow {
			return false
		}
		before := *s
		for row := range classicSide {
			band, shift := &s[row/3], row%3*classicSide
			if only := *band >> shift & wholeRow &^ twice; only != 0 {
				*band &^= (wholeRow &^ (only & -only)) << shift
			}
		}
		if *s == before {
			return true
		}
	}
}

// settle draws the consequences of a change to some digits' places, and reports
// false at a contradiction.
func (g *bands) settle(stale Mask, w *wiring) bool {
	peers := &w.peers
	for {
		for stale != 0 {
			digit := stale.Min()
			own := &g.places[digit]
			if w.boxed && !own.confine() || !w.boxed && !own.confineToLines() {
				return false
			}
			stale &= stale - 1
			a, b, c := aloneInRows(own[0])&g.open[0], aloneInRows(own[1])&g.open[1], aloneInRows(own[2])&g.open[2]
			if a|b|c == 0 {
				continue
			}
			before := *own
			for other := range g.places {
				p := &g.places[other]
				stale |= Mask((uint64(p[0]&a|p[1]&b|p[2]&c)+1<<32-1)>>32) << other
				p[0], p[1], p[2] = p[0]&^a, p[1]&^b, p[2]&^c
			}
			*own = before
			g.open[0], g.open[1], g.open[2] = g.open[0]&^a, g.open[1]&^b, g.open[2]&^c
			own.leave(peers, 0, a)
			own.leave(peers, 1, b)
			own.leave(peers, 2, c)
			if own[0] == before[0] && own[1] == before[1] && own[2] == before[2] {
				stale &^= 1 << digit
			}
		}
		for band := range 3 {
			var once, twice uint32
			for digit := range g.places {
				p := g.places[digit][band]
				once, twice = once|p, twice|once&p
			}
			if once != wholeBand {
				return false
			}
			singles := g.open[band] &^ twice
			g.open[band] &= twice
			for digit := 0; singles != 0 && digit < classicSide; digit++ {
				if own := &g.places[digit]; own[band]&singles != 0 {
					found := own[band] & singles
					singles &^= found
					own.leave(peers, band, found)
					stale |= 1 << digit
				}
			}
		}
		if stale == 0 {
			return true
		}
	}
}

// leave takes out the peers of some cells of a band.
func (s *Area) leave(peers *[classicCells]Area, band int, cells uint32) {
	for ; cells != 0; cells &= cells - 1 {
		p := &peers[band*bandCells+Mask(cells).Min()]
		s[0], s[1], s[2] = s[0]&^p[0], s[1]&^p[1], s[2]&^p[2]
	}
}
