package penpa

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// rim is the number of cells that the lattice has on each side of the board.
const rim = 2

// lattice places Penpa+'s numbered points as a solver sees them.
type lattice struct {
	width, height int
	// turns counts the quarter turns clockwise, which come before any mirroring.
	turns            int
	mirrorX, mirrorY bool
	// origin is the corner of the playing area, once that is known.
	origin model.Point
}

func latticeOf(header parts) (lattice, error) {
	switch grid := header.at(gridField); {
	case grid != "" && grid[0] >= '0' && grid[0] <= '9':
		return lattice{}, fmt.Errorf("%w: it is from version 1 of Penpa+; open it there and share it again", ErrUnsupported)
	case grid != "square" && grid != "sudoku" && grid != "kakuro":
		return lattice{}, fmt.Errorf("%w: its grid is of the type %.20q, and only square cells are read", ErrUnsupported, grid)
	}
	columns, _ := strconv.Atoi(header.at(columnsField))
	rows, _ := strconv.Atoi(header.at(rowsField))
	if min(rows, columns) < 1 {
		return lattice{}, errors.New("the Penpa+ puzzle has no size")
	}
	degrees, _ := strconv.Atoi(header.at(rotationField))
	if degrees%90 != 0 {
		return lattice{}, fmt.Errorf("%w: its grid is turned by %d degrees", ErrUnsupported, degrees)
	}
	return lattice{
		width: columns + 2*rim, height: rows + 2*rim, turns: (degrees/90%4 + 4) % 4,
		mirrorX: header.at(mirrorXField) == "-1", mirrorY: header.at(mirrorYField) == "-1",
	}, limits.Side(max(rows, columns))
}

// spot is a point, as an offset from the centre of a cell.
type spot struct {
	cell   model.Cell
	offset model.Point
}

func (s spot) point() model.Point { return moved(s.cell.Center(), s.offset, 1) }

func moved(from, by model.Point, times float64) model.Point {
	return model.Point{X: from.X + by.X*times, Y: from.Y + by.Y*times}
}

// The points that belong to each cell, in the order that they are numbered.
var (
	// edgeOffsets are the centre, the bottom right corner, and the bottom and right edges.
	edgeOffsets = [4]model.Point{{}, {X: 0.5, Y: 0.5}, {Y: 0.5}, {X: 0.5}}
	// innerOffsets are just inside the four corners, and just inside the four sides.
	innerOffsets = [2][4]model.Point{
		{{X: -0.25, Y: -0.25}, {X: 0.25, Y: -0.25}, {X: -0.25, Y: 0.25}, {X: 0.25, Y: 0.25}},
		{{Y: -0.3}, {X: 0.3}, {X: -0.3}, {Y: 0.3}},
	}
	topLeft = innerOffsets[0][0]
)

// spot finds a point by its number, which may end in E.
func (l lattice) spot(number string) (spot, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(number, "E"))
	size := l.width * l.height
	if err != nil || n < 0 || n >= 12*size {
		return spot{}, false
	}
	var offset model.Point
	if n < 4*size {
		n, offset = n%size, edgeOffsets[n/size]
	} else {
		n, offset = n%(4*size)/4, innerOffsets[n/(4*size)-1][n%4]
	}
	center := l.viewed(model.Cell{Row: n / l.width, Column: n % l.width}.Center())
	return spot{cellAt(moved(center, l.origin, -1)), l.viewed(offset)}, true
}

// viewed turns and mirrors a point, or a direction, about zero.
func (l lattice) viewed(p model.Point) model.Point {
	for range l.turns {
		p.X, p.Y = -p.Y, p.X
	}
	if l.mirrorX {
		p.X = -p.X
	}
	if l.mirrorY {
		p.Y = -p.Y
	}
	return p
}

// direction is a step of length 1, at some eighths of a turn clockwise from the left.
func (l lattice) direction(eighths int) model.Point {
	rows, columns := model.Headings()[(eighths+6)%8].Delta()
	length := math.Hypot(float64(rows), float64(columns))
	return l.viewed(model.Point{X: float64(columns) / length, Y: float64(rows) / length})
}

func cellAt(p model.Point) model.Cell {
	return model.Cell{Row: int(math.Floor(p.Y)), Column: int(math.Floor(p.X))}
}
