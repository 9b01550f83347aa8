package reading_test

import (
	"slices"
	"strings"
	"testing"
)

func diamond(cell string) item { return shape(blue, cell, 0.5).with("angle", 45) }

func TestSignsBetweenCages(t *testing.T) {
	const signs = "Digits do not repeat in a cage. Inequality signs compare the sums of two cages."
	cages := []item{cage("", "11 12"), cage("", "13 14"), cage("", "15 16")}
	const blank = "killer(11 12); killer(13 14); killer(15 16)"
	run(t, []readingCase{
		{"a chain", drawn(signs, append(cages[:3:3], label(">", "12 13"), label(">", "14 15"))...), blank + "; rising-sums(15 16)(13 14)(11 12)"},
		{"equal and less", drawn(signs, append(cages[:3:3], label("=", "12 13"), label("<", "14 15"))...), "equal-sums(11 12)(13 14); " + blank + "; rising-sums(13 14)(15 16)"},
		{"a sign beside one cage", drawn(signs, append(cages[:3:3], label("<", "16 17"))...), blank + "; unread mark sign"},
	})
}

func TestRulesThatReachOtherCells(t *testing.T) {
	const runs = "Every set of three adjacent cells on a purple line forms a consecutive set."
	run(t, []readingCase{
		{"runs", drawn(runs, line(purple, "11 12 13 14")), "renban(11 12 13); renban(12 13 14)"},
		{"runs round a loop", drawn(runs, line(purple, "11 12 22 21 11")), "renban(11 12 22); renban(12 22 21); renban(21 11 12); renban(22 21 11)"},
		{"a frame", drawn("A clue outside the grid is the sum of the first three cells.", beside("7")), "sum-cage=7(11 12 13)"},
		{"each box", drawn("Blue lines sum to 9 in each box.", line(blue, "12 13 14")), "sum-cage=9(12 13); sum-cage=9(14)"},
		{"cells together", drawn("Digits in green cells sum to 9.", shade(green, "11 55")...), "sum-cage=9(11 55); assumed"},
		{"each region", drawn("Each green region sums to 9.", shade(green, "11 12 55")...), "sum-cage=9(11 12); sum-cage=9(55)"},
		{
			"all the marks of each rule",
			drawn(whispers+"Each constraint type may contain no repeats.", line(green, "11 12"), line(green, "55 56")),
			"extra-region(11 12 55 56); whisper=5(11 12); whisper=5(55 56); assumed",
		},
		{"one main diagonal that is drawn", drawn("Digits do not repeat along the main diagonals.", diagonal(0)), "negative-diagonal; positive-diagonal; assumed"},
		{"runs on a line that branches", drawn(runs, line(purple, "11 12 13"), line(purple, "12 22")), "unread mark purple line"},
		{"next to a digit that is not the highest", drawn("Clues outside the grid give the digits next to the 8 in that row.", beside("7")), `unread mark outside clue "7"`},
		{"main diagonals that are not drawn", drawn("Digits do not repeat along the main diagonals."), "negative-diagonal; positive-diagonal; assumed"},
	})
}

func TestRarerLines(t *testing.T) {
	const index = "The digit in the Nth cell of a line, counting from the diamond, gives the position of the digit N."
	run(t, []readingCase{
		{"from the diamond", drawn(index, line(blue, "11 12 13"), diamond("13")), "index-line(13 12 11)"},
		{"two diamonds", drawn(index, line(blue, "11 12 13"), diamond("11"), diamond("13")), "unread mark blue line between two ends"},
		{"two rules", drawn("Every line is both a renban and a parity line.", line(grey, "11 12")), "parity(11 12); renban(11 12)"},
		{
			"two rules that are described for other colours",
			drawn("Each line is both a renban and a parity line. Purple lines are renbans. Blue lines are parity lines.", line(purple, "11 12"), line(blue, "31 32")),
			"parity(11 12); parity(31 32); renban(11 12); renban(31 32); assumed",
		},
		{"a branch has no one end to rise from", drawn("Digits on a line increase from one end to the other.", line(grey, "11 12 13"), line(grey, "12 22")), "unread mark grey line"},
		{"a loop has no end to rise from", drawn("Digits on a line increase from one end to the other.", line(grey, "11 12 22 11")), "unread mark grey line"},
		{"a negative rule beside another dot", drawn("Digits joined by a green dot sum to 5 or 10. Digits joined by an X sum to 10. All Xs are given.", circle(green, "11 12", 0.3)), "negative-xv=10; pairs(11 12); assumed"},
	})
}

func TestDigitsThatDependOnTheMark(t *testing.T) {
	for _, c := range []struct {
		input string
		want  []int
	}{
		{drawn(killers, cage("<4", "11 12")), []int{0, 1, 2, 3}},
		{drawn(killers, cage(">=17", "11 12")), []int{17, 18}},
		{drawn("Digits in a cage sum to a multiple of the clue.", cage("7", "11 12")), []int{0, 7, 14}},
		{drawn("Each line sums to five times its length.", line(grey, "11 12 13")), []int{15}},
		{drawn("Digits in green cells are friendly.", shade(green, "49")...), []int{4, 6, 9}},
		{drawn("Digits in a circle do not appear in the four surrounding cells.", ring("11 12 21 22", 0.7).with("text", "1 2")), []int{0, 1, 0, 2}},
	} {
		if p := decode(t, c.input); len(p.Clues) != 1 || len(p.Unread) > 0 || !slices.Equal(p.Clues[0].Digits, c.want) {
			t.Errorf("%s: got %+v, unread %v; want %v", p.Rules, p.Clues, p.Unread, c.want)
		}
	}
}

func TestWhatIsSetAsideIsAssumed(t *testing.T) {
	for _, aside := range []string{"I made this for my sister!", "Vines: " + whispers, "Digits on a green line (vine) do not repeat."} {
		p := decode(t, drawn(whispers+aside, line(green, "11 12")))
		if len(p.Unread) > 0 || len(p.Assumed) != 1 || p.Assumed[0].Text != strings.TrimSpace(aside) || p.Assumed[0].Meaning == "" {
			t.Errorf("%s: unread %v, assumed %v", aside, p.Unread, p.Assumed)
		}
	}
}

func TestANicknameStandsOnlyForMarksThatAreLeftOver(t *testing.T) {
	const rule = "Adjacent digits along the centipede differ by at least 5."
	run(t, []readingCase{
		{"a line is left", drawn(renbans+rule, line(purple, "11 12"), line(green, "31 32")), "renban(11 12); whisper=5(31 32); assumed"},
		{"none is", drawn(renbans+rule, line(purple, "11 12")), "renban(11 12); unread sentence " + rule},
		{"there are no lines", drawn(rule), "unread sentence " + rule},
	})
}

func TestAFrameSumHasTheSettersNoun(t *testing.T) {
	p := decode(t, drawn("A clue outside the grid is the sum of the first three cells.", beside("7")))
	if len(p.Clues) != 1 || p.Clues[0].Called != "frame sum" {
		t.Errorf("got %+v", p.Clues)
	}
}
