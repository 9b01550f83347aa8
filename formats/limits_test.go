package formats_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/lzstring"
	"github.com/gridlint/gridlint/model"
)

func list(item string, count int) string { return "[" + strings.Repeat(item+",", count-1) + item + "]" }

func maker(constraints string) string {
	return `{"formatVersion":"1.5.0","puzzle":{"constraints":` + constraints + `}}`
}

func own(members string) string {
	return `{"gridlint":1,"puzzle":{"rows":9,"columns":9,"low":1,"high":9,` + members + `}}`
}

// oversized lists inputs that are each past one limit, most of them by far.
func oversized() map[string]string {
	// A document can hold some twenty lists that are each just within the limit.
	const long, lists = model.MaxItems - 1, limits.MaxValues/model.MaxItems - 1
	each := func(start, item string) string { return list(start+list(item, long)+"}", lists) }
	return map[string]string{
		"input":              strings.Repeat("1", limits.MaxBytes+1),
		"decompressed":       "https://f-puzzles.com/?load=" + lzstring.Compress(`{"title":"`+strings.Repeat("a", limits.MaxBytes)),
		"nesting":            `{"size":` + strings.Repeat("[", 100_000),
		"list":               board(4, `"odd":`+list("{}", model.MaxItems+1)),
		"values":             board(4, `"odd":`+list(list("0", long), lists+2)),
		"f-puzzles rows":     `{"grid":` + list("0", long) + `}`,
		"f-puzzles cells":    board(4, `"rowindexer":`+each(`{"cells":`, `"R1C1"`)),
		"f-puzzles lines":    board(4, `"renban":`+list(`{"lines":`+list(`["R1C1"]`, long)+"}", 10)),
		"f-puzzles figures":  board(4, `"line":`+list(`{"lines":`+list(`["R1C1","R1C2"]`, long)+"}", 9)),
		"f-puzzles colours":  board(5, "", slices.Repeat([]string{`{"cArray":` + list("1", long) + `}`}, lists)...),
		"f-puzzles pills":    board(4, `"arrow":[{"cells":`+list(`"R1C1"`, long)+`,"lines":`+list(`["R1C1"]`, long)+`}]`),
		"f-puzzles rays":     board(model.MaxSide, `"xsum":`+list(`{"cell":"R0C1"}`, long)),
		"f-puzzles length":   board(4, `"circle":[{"cells":["R1C1"],"width":1e9}]`),
		"SudokuMaker size":   `{"formatVersion":"1.5.0","puzzle":{"type":"custom","width":1000000,"height":1000000}}`,
		"SudokuMaker cells":  maker(each(`{"type":100,"cells":`, "1")),
		"SudokuMaker lines":  maker(each(`{"type":401,"lines":`, "[1]")),
		"SudokuMaker bans":   maker(each(`{"type":200,"negative":`, "1")),
		"SudokuMaker shapes": maker(each(`{"type":2002,"params":[{"type":"ellipse"}],"symbols":`, "[]")),
		"SudokuMaker fog":    maker(list(`{"type":4001,"patterns":[4]}`, 20_000)),
		"SudokuMaker point":  maker(`[{"type":2000,"lines":[[{"x":0,"y":0},{"x":1e300,"y":0}]]}]`),
		"own size":           `{"gridlint":1,"puzzle":{"rows":1000000,"columns":9,"low":1,"high":9}}`,
		"own cells":          own(`"clues":` + each(`{"kind":"killer","cells":`, `"R1C1"`)),
	}
}

// allocated is the bytes that a function asks for in all, which is more than it ever holds.
func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestOversizedInputIsRefusedInLittleMemory(t *testing.T) {
	for name, input := range oversized() {
		t.Run(name, func(t *testing.T) {
			var err *formats.Error
			if bytes := allocated(func() { err = refusal(t, formats.Decoder{}, input) }); err.Code != "too-large" || bytes > 100<<20 {
				t.Errorf("%s: %.100s, after allocating %d MB", err.Code, err.Message, bytes>>20)
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for name, input := range oversized() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_ = refusal(b, formats.Decoder{}, input)
			}
		})
	}
}

// crowded is a 9x9 puzzle with some clues of each kind that lies on cells.
func crowded(clues int) *model.Puzzle {
	s := newSetter(1)
	s.Grid = model.NewGrid(9)
	p := &model.Puzzle{Grid: s.Grid}
	for len(p.Clues) < clues {
		if kind := pick(s, allKinds...); kind.Shape() != model.ShapeGlobal {
			p.Clues = append(p.Clues, s.clue(kind))
		}
	}
	return p
}

func TestWorkGrowsInProportionToSize(t *testing.T) {
	for _, to := range writable {
		cost := func(clues int) uint64 {
			p := crowded(clues)
			return allocated(func() { through(t, p, to) })
		}
		if small, large := cost(100), cost(1000); large > 20*small {
			t.Errorf("%s: ten times the clues take %d times the memory", to, large/small)
		}
	}
}

var sizes = []int{30, 300, 3000}

func BenchmarkEncode(b *testing.B) {
	for _, to := range writable {
		for _, clues := range sizes {
			b.Run(fmt.Sprintf("%s/%d", to, clues), func(b *testing.B) {
				b.ReportAllocs()
				for p := crowded(clues); b.Loop(); {
					encode(b, p, to)
				}
			})
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, from := range writable {
		for _, clues := range sizes {
			b.Run(fmt.Sprintf("%s/%d", from, clues), func(b *testing.B) {
				b.ReportAllocs()
				for link := encode(b, crowded(clues), from).Link; b.Loop(); {
					decode(b, link)
				}
			})
		}
	}
}
