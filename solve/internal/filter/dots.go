package filter

// dots has a lane of bits for each sort of marking, and in that a bit for each side of a cell.
// The lanes Odd and Even also have one for its inside. A dot stands here for any marking.
type dots uint64

const (
	lane         = 16
	north   dots = 1
	east    dots = 2
	south   dots = 4
	west    dots = 8
	inside  dots = 16
	anySort      = 0x0001_0001_0001_0001
)

// sides is the sides, and the inside, that have a dot of some sort.
func (d dots) sides() dots { return (d | d>>lane | d>>(2*lane) | d>>(3*lane)) & 31 }

// inLanes has the lowest bit of each lane that is not empty.
func (d dots) inLanes() dots { return (d + anySort*full) >> (top + 1) & anySort }

const oddDigits = 0b1010101010

// parities has the markings inside a cell that one of some digits suits.
func parities(digits mask) dots {
	return dots(unlessEmpty(digits&oddDigits))&(inside<<(lane*Odd)) | dots(unlessEmpty(digits&^oddDigits))&(inside<<(lane*Even))
}

// A place is a cell in a grid with a blank border, so that each has four neighbours.
const (
	side  = 9
	cells = side * side
	pitch = side + 1
)

func padded(cell variable) uint8 { return uint8(cell + cell/side + pitch) }

func unpadded(place uint8) variable { return variable(place - place/pitch - side) }

// sheet has the dots around each place. Those on an edge are noted on both its sides.
type sheet [128]dots

func (s *sheet) at(place uint8) *dots { return &s[place%128] }

func (s *sheet) add(place uint8, d dots) {
	*s.at(place) |= d
	s.addAround(place, d)
}

// addAround notes dots only on their far sides.
func (s *sheet) addAround(place uint8, d dots) {
	*s.at(place - pitch) |= d & (north * anySort) << 2
	*s.at(place + 1) |= d & (east * anySort) << 2
	*s.at(place + pitch) |= d & (south * anySort) >> 2
	*s.at(place - 1) |= d & (west * anySort) >> 2
}
