package model

// Heading is a compass direction. North is up.
type Heading string

// The eight headings, and AnyHeading for one that the solver must find.
const (
	North      Heading = "N"
	NorthEast  Heading = "NE"
	East       Heading = "E"
	SouthEast  Heading = "SE"
	South      Heading = "S"
	SouthWest  Heading = "SW"
	West       Heading = "W"
	NorthWest  Heading = "NW"
	AnyHeading Heading = "?"
)

// Headings lists the eight headings clockwise from north.
func Headings() [8]Heading {
	return [8]Heading{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}
}

var sides = [4]Heading{North, East, South, West}

// Delta is one step along the heading. It is 0, 0 for anything but the eight.
func (h Heading) Delta() (rows, columns int) {
	switch h {
	case North, NorthEast, NorthWest:
		rows = -1
	case South, SouthEast, SouthWest:
		rows = 1
	}
	switch h {
	case West, NorthWest, SouthWest:
		columns = -1
	case East, NorthEast, SouthEast:
		columns = 1
	}
	return rows, columns
}

// Valid reports whether h is one of the eight headings.
func (h Heading) Valid() bool {
	rows, columns := h.Delta()
	return rows != 0 || columns != 0
}
