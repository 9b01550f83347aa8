package reading_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/reader/reading"
	"github.com/gridlint/gridlint/model"
)

// typical has a few clues of each of six kinds.
func typical() string {
	var items []item
	for row := 1; row <= 8; row++ {
		at := func(columns ...int) string {
			var cells []string
			for _, column := range columns {
				cells = append(cells, fmt.Sprint(10*row+column))
			}
			return strings.Join(cells, " ")
		}
		items = append(items, cage("12", at(1, 2)), ring(at(2, 3), 0.3), line([]string{green, purple}[row%2], at(3, 4, 5)))
		if row%2 == 0 {
			items = append(items, line(grey, at(6, 7, 8, 9)), circle(grey, at(6), 0.8))
		} else {
			items = append(items, shaft(at(6, 7, 8, 9)), ring(at(6), 0.8))
		}
	}
	return drawn(killers+dots+whispers+renbans+thermos+arrows, items...)
}

// reread reads a puzzle again, which is all the work of reading it once.
func reread(b *testing.B, p *model.Puzzle) {
	again := *p
	again.Clues, again.Unread, again.Notices, again.Assumed = slices.Clone(p.Clues), slices.Clone(p.Unread), slices.Clone(p.Notices), slices.Clone(p.Assumed)
	if err := reading.Apply(context.Background(), &again, reading.Options{}); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkTypical(b *testing.B) {
	p, err := formats.Decode(typical())
	if err != nil || len(p.Unread) > 0 || len(p.Clues) != 32 {
		b.Fatalf("%v, %+v", err, p)
	}
	b.ReportAllocs()
	for b.Loop() {
		reread(b, p)
	}
}

// BenchmarkArchive reads each published link in turn, so its time is their mean.
func BenchmarkArchive(b *testing.B) {
	var puzzles []*model.Puzzle
	for _, c := range corpus(b, "archive.jsonl") {
		if p, err := formats.Decode(c.Link); err == nil {
			puzzles = append(puzzles, p)
		}
	}
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		reread(b, puzzles[i%len(puzzles)])
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2]), "median-ns")
}

// BenchmarkCrowded piles up one sort of figure. Ten times as many should take about ten times as long.
func BenchmarkCrowded(b *testing.B) {
	rules := killers + dots + whispers + renbans + thermos + arrows + sums + clones + sandwich
	for name, pile := range map[string]func(i int, a, b string) []item{
		"lines": func(_ int, a, b string) []item { return []item{line(purple, a+b)} },
		"colours": func(i int, a, b string) []item {
			return []item{line(fmt.Sprintf("#%02XF0%02X", i%100, i/100%100), a+b)}
		},
		"thermos": func(i int, a, b string) []item {
			return []item{line(grey, a+b).with("thickness", 3+i%20), circle(grey, a, 0.8)}
		},
		"arrows":  func(_ int, a, b string) []item { return []item{shaft(a + b), ring(a, 0.8)} },
		"cages":   func(i int, a, b string) []item { return []item{cage(fmt.Sprint(i), a+b), hidden(a + b)} },
		"shading": func(i int, a, _ string) []item { return shade(fmt.Sprintf("#%02X%02XC8", 180+i%40, 180+i/40%40), a) },
		"labels":  func(i int, a, b string) []item { return []item{label(fmt.Sprint(i), a+b), beside(fmt.Sprint(i))} },
	} {
		for _, n := range []int{2_000, 20_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				var items []item
				for i := range n {
					row, column, way := 1+i%8, 1+i/8%8, i/64%3
					items = append(items, pile(i, fmt.Sprint(10*row+column, " "), fmt.Sprint(10*row+column+[]int{1, 10, 11}[way]))...)
				}
				p, err := formats.Decode(drawn(rules, items...))
				if err != nil {
					b.Fatal(err)
				}
				for b.Loop() {
					reread(b, p)
				}
			})
		}
	}
}
