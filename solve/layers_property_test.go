package solve

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// compareLayers counts all the layers that go with one grid, since a propagator that loses some seldom loses a whole grid.
func compareLayers(t *testing.T, p *model.Puzzle, first model.Solution, all []model.Solution) error {
	var want []model.Solution
	for _, s := range all {
		if len(s.Layers["h"].Route) == 0 || !slices.ContainsFunc(want, func(old model.Solution) bool { return maps.EqualFunc(old.Layers, s.Layers, sameLayer) }) {
			want = append(want, s)
		}
	}
	if _, found, err := OtherLayers(t.Context(), p, first); err != nil || found != (len(want) > 1) {
		return fmt.Errorf("other layers: %v, though there are %d in all: %w", found, len(want), err)
	}
	b, err := rules.Build(p, false)
	if err != nil {
		return err
	}
	defer b.Release()
	for v, digit := range slices.Concat(first.Digits...) {
		b.Restrict(engine.Var(v), engine.Bit(digit))
	}
	b.TellLayersApart()
	got := 0
	for learner := engine.NewLearner(b.Engine); learner.Search(nil, engine.Forever) == engine.Solved; got++ {
		if err := confirm(p, b.Solution(b.Engine)); err != nil {
			return err
		}
	}
	if got != len(want) {
		return fmt.Errorf("%d layers, not %d", got, len(want))
	}
	return nil
}

func hiding(h model.Hidden) model.Solution {
	return model.Solution{Layers: map[string]model.Hidden{"h": h}}
}

// everySheet lists each way to give the cells a number below what most says, given those before it.
func everySheet(g model.Grid, kind model.HiddenKind, most func(before []int) int) (all []model.Solution) {
	var fill func(values []int)
	fill = func(values []int) {
		if len(values) == g.Rows*g.Columns {
			all = append(all, hiding(model.Hidden{Kind: kind, Values: slices.Collect(slices.Chunk(slices.Clone(values), g.Columns))}))
			return
		}
		for value := range most(values) {
			fill(append(values, value))
		}
	}
	fill(nil)
	return all
}

// everyDivision lists the ways to cut a grid into connected regions.
func everyDivision(g model.Grid) []model.Solution {
	labelled := everySheet(g, model.HiddenRegions, func(before []int) int { return slices.Max(append([]int{-1}, before...)) + 2 })
	return slices.DeleteFunc(labelled, func(s model.Solution) bool {
		labels, seen, pieces := s.Layers["h"].Values, map[model.Cell]bool{}, 0
		var flood func(c model.Cell, label int)
		flood = func(c model.Cell, label int) {
			if g.Contains(c) && !seen[c] && labels[c.Row][c.Column] == label {
				seen[c] = true
				for _, h := range []model.Heading{"N", "E", "S", "W"} {
					flood(c.Step(h, 1), label)
				}
			}
		}
		for _, c := range g.Cells() {
			if !seen[c] {
				pieces++
				flood(c, labels[c.Row][c.Column])
			}
		}
		return pieces != slices.Max(slices.Concat(labels...))+1
	})
}

// everyRoute lists the walks that visit no cell twice. The interpreter rejects those that are no route of the script's.
func everyRoute(g model.Grid, kind model.HiddenKind, diagonals bool) (all []model.Solution) {
	var extend func(route []model.Cell)
	extend = func(route []model.Cell) {
		last := route[len(route)-1]
		near := max(last.Row-route[0].Row, last.Column-route[0].Column, route[0].Column-last.Column) < 2
		if kind == model.HiddenPath || near && len(route) > 2 {
			all = append(all, hiding(model.Hidden{Kind: kind, Route: slices.Clone(route)}))
		}
		for _, h := range model.Headings() {
			next := last.Step(h, 1)
			if g.Contains(next) && !slices.Contains(route, next) && (diagonals || len(h) == 1) && (kind == model.HiddenPath || route[0].Compare(next) < 0) {
				extend(append(route, next))
			}
		}
	}
	for _, c := range g.Cells() {
		extend([]model.Cell{c})
	}
	return all
}

var (
	shadingPhrases = phrases{
		"bool": `h[<cell>] ; h[@] != h[@] ;; connected([c for c in cells if h[c]]) ; connected([c for c in cells if h[c] and <bool>], touching) ;
			connected(<cells>) ; (len(area(<cell>, h)) == <int>) ; (len(area(@, h)) > digit[@]) ; distinct(digits(area(@, h))) ;
			all([len(a) % 2 == <small> or <bool> for a in areas(h)]) ; all([distinct(digits(a)) for a in areas(h)])`,
		"int":    `int(h[@]) ;; len(areas(h)) ; sum([digit[c] * (2 if h[c] else 1) for c in <cells>]) ; len(area(@, digit))`,
		"cells":  `area(@, h) ;; [c for c in <cells> if h[c]]`,
		"demand": `connected([c for c in cells if not h[c]]) and <bool> ;; <bool>`,
	}
	regionPhrases = phrases{
		"bool": `h.same(@, @) ; h.same(@, <cell>) ;; distinct(digits(h.of(<cell>))) ; all([distinct(digits(part)) for part in h.all]) ;
			all([len(h.of(c)) >= digit[c] for c in <cells>]) ; all([len(part) != <small> for part in h.all])`,
		"int":    `len(h.of(@)) ;; len(h.all) ; sum(digits(h.of(@))) ; len(h.of(<cell>))`,
		"cells":  `h.of(@) ;; [c for c in <cells> if h.same(c, @)]`,
		"demand": `len(h.of(@)) == digit[@] and h.same(@, @) != (<bool>) ;; <bool>`,
	}
	routePhrases = phrases{
		"bool":      `h.has(@) ; h.has(<cell>) ; any([h.joins(c, o) for o in touching(c)]) ;; h.leads(<cell>, <cell>) ; (h.next(@) == h.previous(@))`,
		"int":       `sum([h.has(o) for o in cells]) ;; h.place(<cell>) ; len(h.links) ; sum([digit[x] * digit[y] for x, y in h.links])`,
		"statement": `pass ;; for c in h.cells:$ ; for n, m in pairs(digits(h.cells)):$ ; for xs in windows([<int> for c in h.cells], 3):$`,
		"demand":    `whisper(digits(h.cells), <small>) ; all([<bool> for n, m in pairs(digits(h.cells))]) ;; sum([<int> for c in h.cells]) % 2 == 0`,
		"cells":     `[o for o in cells if h.has(o)] ;; h.cells[:3] ; h.cells ; [o for o in [h.next(@), h.previous(@)] if o]`,
	}
)

func TestRandomLayersAgreeWithTheInterpreter(t *testing.T) {
	wide := model.Grid{Rows: 2, Columns: 3, Low: 1, High: 3}
	square := model.Grid{Rows: 3, Columns: 3, Low: 1, High: 3}
	large := model.Grid{Rows: 3, Columns: 4, Low: 1, High: 4}
	two, three := func([]int) int { return 2 }, func([]int) int { return 3 }
	const shaded, both = "h = layer('h', [False, True])", "\nrequire(connected([c for c in cells if h[c]]) and connected([c for c in cells if not h[c]]))"
	const differing = "\nfor c in cells:\n    require(distinct(digits(h.of(c))))"
	const oneWay = "lambda c: [o for o in neighbours(c) if digit[o] >= digit[c] or o.row != c.row]"
	shadings, divisions, paths := everySheet(square, model.HiddenShading, two), everyDivision(square), everyRoute(square, model.HiddenPath, false)
	for i, tr := range []trial{
		{"shading", fillingsOf(square, 2), 20, shaded, shadingPhrases, shadings},
		{"two colours", fillingsOf(large, 1), 4, shaded + both, shadingPhrases, everySheet(large, model.HiddenShading, two)},
		{"values", fillingsOf(wide, 2), 10, "h = layer('h', range(3))", phrases{"int": "h[@] ; h[<cell>] ;; len(area(@, h))"}, everySheet(wide, model.HiddenValues, three)},
		{"regions", fillingsOf(square, 1), 12, "h = regions('h')", regionPhrases, divisions},
		{"regions that differ", fillingsOf(square, 2), 6, "h = regions('h')" + differing, regionPhrases, divisions},
		{"chaos", fillingsOf(square, 4), 4, "h = regions('h', size=3)" + differing, regionPhrases, divisions},
		{"loop", fillingsOf(large, 6), 20, "h = loop('h')", routePhrases, everyRoute(large, model.HiddenLoop, false)},
		{"diagonal loop", fillingsOf(square, 1), 8, "h = loop('h', touching, crossing=<small> > 1)", routePhrases, everyRoute(square, model.HiddenLoop, true)},
		{"path", fillingsOf(square, 2), 12, "h = path('h')", routePhrases, paths},
		{"one-way path", fillingsOf(square, 2), 12, "h = path('h', @, moves=" + oneWay + ")", routePhrases, paths},
	} {
		t.Run(tr.name, func(t *testing.T) {
			t.Parallel()
			tr.run(t, uint64(100+i))
		})
	}
}
