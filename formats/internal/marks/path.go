package marks

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// polylines lists the runs of straight segments that a line or arrow draws.
// There are none for a path with curves.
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

// parsePath reads SVG path data that has only moves and straight lines.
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
		switch {
		case verb != "M" && len(runs) == 0, !strings.Contains("MLHVZ", verb):
			return nil
		case verb == "Z":
			at = runs[len(runs)-1][0]
		case verb == "H" && len(numbers) == 1:
			at.X = from.X + numbers[0]
		case verb == "V" && len(numbers) == 1:
			at.Y = from.Y + numbers[0]
		case len(numbers) == 2:
			at = model.Point{X: from.X + numbers[0], Y: from.Y + numbers[1]}
		default:
			continue
		}
		if verb == "M" {
			runs, command = append(runs, nil), map[string]string{"M": "L", "m": "l"}[command]
		}
		runs[len(runs)-1], numbers = append(runs[len(runs)-1], at), nil
	}
	return runs
}
