package picture

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Limits on a drawing, far above any that is published. They bound the size
// of an SVG and the time that a PNG takes.
const (
	// maxPoints counts path segments and dashes.
	maxPoints = 300_000
	// maxInk is the area painted, in canvases.
	maxInk = 400
	// maxCutting counts the tests of a segment against a gap in the fog.
	maxCutting = 5_000_000

	maxCoordinate = 1e9
	maxWidth      = 32 * unit
	maxDashes     = 16
	// minDashPeriod is the finest pattern that can be told from a solid line.
	minDashPeriod = 1
)

// budget is what a drawing may still spend.
type budget struct {
	canvas          box
	points, cutting int
	ink             float64
	omitted         int
}

func newBudget(canvas box) *budget {
	return &budget{canvas: canvas.grown(unit), points: maxPoints, cutting: maxCutting, ink: maxInk}
}

func (b *budget) spent() bool { return b.points < 0 || b.cutting < 0 || b.ink < 0 }

func (b *budget) afford() bool {
	if b.spent() {
		b.omitted++
	}
	return !b.spent()
}

func (b *budget) payPoints(n int) bool {
	b.points -= n
	return b.afford()
}

func (b *budget) payCutting(n int) bool {
	b.cutting -= n
	return b.afford()
}

// payInk charges for an item as the rasteriser works: by the area of its
// bounds and by the length of its edges.
func (b *budget) payInk(it item) bool {
	extent, length := it.bounds(), it.path.length()
	edges := length + float64(len(it.path))*it.width
	if period := sum(it.dash); period > 0 {
		dashes := length / period * float64(len(it.dash))
		b.points -= int(min(dashes, maxPoints+1))
		edges += dashes * it.width
	}
	b.ink -= extent.width()*extent.height()/(b.canvas.width()*b.canvas.height()) + edges/(b.canvas.width()+b.canvas.height())/50
	return b.afford()
}

// tamed is the item with every number in range, and whether it paints anything.
func (it item) tamed() (item, bool) {
	it.width = min(it.width, maxWidth)
	if it.stroke.A == 0 || math.IsNaN(it.width) || it.width <= 0 {
		it.stroke, it.width, it.dash = model.Color{}, 0, nil
	}
	usable := func(length float64) bool { return length >= 0 && length <= maxWidth }
	if len(it.dash) > maxDashes || sum(it.dash) < minDashPeriod || slices.ContainsFunc(it.dash, func(d float64) bool { return !usable(d) }) {
		it.dash = nil
	}
	plane := box{}.grown(maxCoordinate)
	return it, (it.fill.A > 0 || it.width > 0) && len(it.path) > 1 && plane.contains(it.path.bounds())
}

func sum(lengths []float64) float64 {
	total := 0.0
	for _, length := range lengths {
		total += length
	}
	return total
}
