package marks

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// polylines lists the runs of straight segments that a line or arrow draws.
// A curve becomes many short ones. There are none for a path with arcs.
func polylines(f model.Figure) [][]model.Point {
	if f.Path == "" {
		if len(f.Points) < 2 {
			return nil
		}
		return [][]model.Point{f.Points}
	}
	var runs [][]model.Point
	for _, run := range parsePath(f.Path) {
		for i, p := range run {
			run[i] = model.Point{X: p.X/64 + f.Center.X, Y: p.Y/64 + f.Center.Y}
		}
		if len(run) > 1 {
			runs = append(runs, run)
		}
	}
	return runs
}

var pathToken = regexp.MustCompile(`[A-Za-z]|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)

// Limits far above any path that draws a clue.
const (
	longestPath   = 20_000
	farthestPoint = 64 * 10 * model.MaxSide
)

// operands says how many numbers each command that is read takes.
var operands = map[string]int{"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6, "Z": 0}

func isCurved(f model.Figure) bool { return strings.ContainsAny(f.Path, "QqCc") }

// parsePath reads SVG path data that has only moves, straight lines and Bézier curves.
func parsePath(data string) [][]model.Point {
	if len(data) > longestPath {
		return nil
	}
	var (
		runs    [][]model.Point
		at      model.Point
		command string
		numbers []float64
	)
	for _, token := range pathToken.FindAllString(data, -1) {
		if n, err := strconv.ParseFloat(token, 64); err != nil {
			command, numbers = token, nil
		} else if numbers = append(numbers, n); max(n, -n) > farthestPoint {
			return nil
		}
		verb, from := strings.ToUpper(command), model.Point{}
		if verb != command {
			from = at
		}
		points := []model.Point{at}
		switch wanted, known := operands[verb]; {
		case !known, verb != "M" && len(runs) == 0:
			return nil
		case len(numbers) != wanted:
			continue
		case verb == "Z":
			points[0] = runs[len(runs)-1][0]
		case verb == "H":
			points[0].X = from.X + numbers[0]
		case verb == "V":
			points[0].Y = from.Y + numbers[0]
		default:
			for xy := range slices.Chunk(numbers, 2) {
				points = append(points, model.Point{X: from.X + xy[0], Y: from.Y + xy[1]})
			}
			points = flattened(points)
		}
		if verb == "M" {
			runs, command = append(runs, nil), map[string]string{"M": "L", "m": "l"}[command]
		}
		runs[len(runs)-1], at, numbers = append(runs[len(runs)-1], points...), points[len(points)-1], nil
	}
	return runs
}

// curveSteps is how many straight segments stand for a curve.
const curveSteps = 12

// flattened lists points along a Bézier curve, after its start.
func flattened(controls []model.Point) []model.Point {
	if len(controls) == 2 {
		return controls[1:]
	}
	points := make([]model.Point, curveSteps)
	for step := range points {
		hull := slices.Clone(controls)
		for n := len(hull) - 1; n > 0; n-- {
			for i := range n {
				hull[i] = between(hull[i], hull[i+1], float64(step+1)/curveSteps)
			}
		}
		points[step] = hull[0]
	}
	return points
}

// hoop lists points around a circle, ending where they start.
func hoop(center model.Point, radius float64) []model.Point {
	points := make([]model.Point, 4*curveSteps+1)
	for i := range points {
		down, across := math.Sincos(float64(i%(4*curveSteps)) * math.Pi / (2 * curveSteps))
		points[i] = model.Point{X: center.X + radius*across, Y: center.Y + radius*down}
	}
	return points
}
