package reading_test

import (
	"strings"
	"testing"
)

func TestRulesThatShareAShape(t *testing.T) {
	const (
		everyLine = "Digits on every line form a set of consecutive digits in any order. "
		darkGreen = "Dark green lines are palindromes. "
		odds      = "Digits in grey circles are odd. "
	)
	first, second := line(green, "11 12"), line(purple, "31 32")
	run(t, []readingCase{
		{"every line, and green ones", drawn(everyLine+whispers, first, second), "renban(11 12); renban(31 32); whisper=5(11 12); assumed"},
		{"a shade that is not drawn", drawn(whispers+darkGreen, first), "whisper=5(11 12); assumed; rule-without-clue"},
		{"both shades", drawn(whispers+darkGreen, first, line("#106010", "31 32")), "palindrome(31 32); whisper=5(11 12)"},
		{
			"a colour that the word barely suits", drawn("Pink lines are palindromes.", line(pink, "11 12"), line("#E61E1E", "31 32")),
			"palindrome(11 12); unread mark red line; assumed; rule-not-stated",
		},
		{
			"a thin thermometer",
			drawn(thermos, line(grey, "11 12"), circle(grey, "11", 0.8), line(grey, "31 32").with("thickness", 2), circle(grey, "31", 0.8)),
			"thermometer(11 12); thermometer(31 32); assumed",
		},
		{"an arrow from a grey circle", drawn(arrows+odds, shaft("11 12 13"), circle(grey, "11", 0.8), circle(grey, "55", 0.8)), "arrow(11)(12 13); odd(55); assumed"},
	})
}

func TestMarksThatArePaintedOver(t *testing.T) {
	const buriedLine = `unread mark green drawing "painted over"`
	whisper := line(green, "11 12 13")
	run(t, []readingCase{
		{"a dot by a dot", drawn(dots, circle("#000000", "11 12", 0.3), ring("11 12", 0.3)), `difference=1(11 12); unread mark black drawing "painted over"`},
		{"a dot by a mask", drawn(dots, circle("#000000", "11 12", 0.3), shape("#FFFFFF", "11 12", 0.5)), `unread mark black drawing "painted over"`},
		{"a line by a line", drawn(whispers+renbans, whisper, line(purple, "11 12 13")), "renban(11 12 13); " + buriedLine},
		{"a step by a white line", drawn(whispers, whisper, line("#FFFFFF", "12 13")), buriedLine},
		{"a cell by a mask", drawn(whispers, whisper, shape("#FFFFFF", "13", 1)), buriedLine},
		{"a thinner line hides nothing", drawn(whispers+renbans, whisper, line(purple, "11 12 13").with("thickness", 5)), "renban(11 12 13); whisper=5(11 12 13)"},
		{"nor does a halo", drawn(whispers, line("#FFFFFF", "11 12 13").with("thickness", 14), whisper), "whisper=5(11 12 13)"},
	})
}

func TestColouredBorders(t *testing.T) {
	wall := func(points ...[2]float64) item { return line("#E61E1E", "").with("wayPoints", points) }
	run(t, []readingCase{
		{"one edge", drawn("", wall([2]float64{0, 3}, [2]float64{1, 3})), "unread mark red wall; rule-not-stated"},
		{"every border", drawn("",
			wall([2]float64{0, 3}, [2]float64{9, 3}), wall([2]float64{0, 6}, [2]float64{9, 6}),
			wall([2]float64{3, 0}, [2]float64{3, 9}), wall([2]float64{6, 0}, [2]float64{6, 9})), ""},
	})
}

func TestALongQuoteEndsInAnEllipsis(t *testing.T) {
	p := decode(t, drawn("Adjacent digits on a brown line form one of these pairs: 1 with 2, 1 with 3, 1 with 4, 1 with 5, 1 with 6, 1 with 7, 1 with 8, "+
		"1 with 9, 2 with 3, 2 with 4, 2 with 5, 2 with 6, 2 with 7, 2 with 8, 2 with 9, 3 with 4."))
	if len(p.Notices) != 1 || !strings.HasSuffix(p.Notices[0].Message, `…"`) {
		t.Errorf("the notices are %v, and unread is %v", p.Notices, p.Unread)
	}
}
