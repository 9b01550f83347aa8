package picture

import (
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

func gridLines(p *model.Puzzle, canvas area) []item {
	edges := canvas.box()
	thin := item{stroke: black, width: 1}
	for x := edges.min.x; x <= edges.max.x; x += unit {
		thin.path = append(thin.path, polyline(point{x, edges.min.y}, point{x, edges.max.y})...)
	}
	for y := edges.min.y; y <= edges.max.y; y += unit {
		thin.path = append(thin.path, polyline(point{edges.min.x, y}, point{edges.max.x, y})...)
	}
	bold := item{stroke: black, width: 3}
	for _, region := range p.Regions {
		bold.path = append(bold.path, outline(canvas.only(region), 0)...)
	}
	return []item{thin, bold}
}

func isGiven(c model.Clue) bool { return c.Kind == model.Given && len(c.Cells) == 1 }

// givens maps each cell that has a given digit to its text.
func givens(p *model.Puzzle) map[model.Cell]string {
	digits := map[model.Cell]string{}
	for _, c := range p.Clues {
		if isGiven(c) {
			digits[c.Cells[0]] = strconv.Itoa(c.Value)
		}
	}
	return digits
}

// entries writes the givens, and either the solution or the pencil marks.
func entries(p *model.Puzzle, o Options) []item {
	s := o.Solution
	var items []item
	compass := map[model.Cell]bool{}
	for _, c := range p.Clues {
		if c.Kind == model.Compass && len(c.Cells) == 1 {
			compass[c.Cells[0]] = true
		}
		// A given with marks was read from text in the drawing, which shows it already.
		if isGiven(c) && !c.Drawn() {
			items = append(items, digit(strconv.Itoa(c.Value), c.Cells[0], black)...)
		}
	}
	given := givens(p)
	if s != nil {
		inPlay := p.InPlay()
		for _, c := range p.Cells() {
			switch text := inPlay.Symbol(s.Digits[c.Row][c.Column]); {
			case given[c] != "", text == "":
			case compass[c]:
				// The top of the cell is left to its heading.
				items = append(items, lettering{size: 38, color: solverBlue, room: 0.6 * unit}.line(text, middle(c).plus(point{0, 9}))...)
			default:
				items = append(items, digit(text, c, solverBlue)...)
			}
		}
	}
	for _, marks := range p.Pencil {
		if given[marks.Cell] == "" && (s == nil || !p.Contains(marks.Cell)) {
			items = append(items, pencil(marks, o.Reveal)...)
		}
	}
	return items
}

func digit(text string, c model.Cell, color model.Color) []item {
	style := lettering{size: 46, color: color, room: 0.84 * unit}
	return style.line(text, middle(c).plus(point{0, 4}))
}

// cornerPlaces are where corner marks go, in the order in which they are filled.
var cornerPlaces = [...]point{{-18, -16}, {18, -16}, {-18, 19}, {18, 19}, {0, -16}, {0, 19}, {-18, 2}, {18, 2}, {-6, 2}, {6, 2}}

func pencil(marks model.Pencil, reveal bool) []item {
	if marks.Entry != "" && reveal {
		return digit(marks.Entry, marks.Cell, solverBlue)
	}
	style := lettering{size: 18, color: black, room: 0.88 * unit}
	items := style.line(strings.Join(marks.Center, ""), middle(marks.Cell).plus(point{0, 2}))
	for i, mark := range marks.Corner[:min(len(marks.Corner), len(cornerPlaces))] {
		items = append(items, style.line(mark, middle(marks.Cell).plus(cornerPlaces[i]))...)
	}
	return items
}

func highlightTint(cells []model.Cell) []item { return cellItems(cells, 0, item{fill: highlightFill}) }

// highlightOutline is the part of a highlight that does not rely on colour.
func highlightOutline(cells []model.Cell) []item {
	return cellItems(cells, 1, item{stroke: highlightColor, width: 4, round: true})
}
