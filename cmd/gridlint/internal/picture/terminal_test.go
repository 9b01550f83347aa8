package picture

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/gridlint/gridlint/model"
)

func checkPrintable(t *testing.T, picture string) {
	t.Helper()
	if at := strings.IndexFunc(picture, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }); at >= 0 {
		t.Errorf("unprintable: %.20q", picture[at:])
	}
}

func TestTerminalPicture(t *testing.T) {
	p := &model.Puzzle{Grid: model.NewGrid(4), Clues: []model.Clue{
		given("R1C4", 3),
		{Kind: model.Killer, Cells: cells("R1C1 R1C2"), Value: 5},
		{Kind: model.Thermometer, Cells: cells("R3C1 R4C1 R4C2")},
		{Kind: model.Ratio, Cells: cells("R3C3 R3C4"), Value: 2},
		{Kind: model.Inequality, Cells: cells("R4C3 R4C4")},
		{Kind: model.AntiKing},
	}}
	const want = `
┏━━━━━━━━━━━━━━━┳━━━━━━━━━━━━━━━┓
┃5╌╌╌╌╌╌╌╌╌╌╌╌╌┐┃               ┃
┃┆             ┆┃           3   ┃
┃└╌╌╌╌╌╌╌╌╌╌╌╌╌┘┃               ┃
┃       ·       ┃       ·       ┃
┃               ┃               ┃
┃               ┃               ┃
┃               ┃      *        ┃
┣━━━━━━━━━━━━━━━╋━━━━━━━━━━━━━━━┫
┃               ┃               ┃
┃ ( ╷ )         ┃       ●       ┃
┃   │           ┃               ┃
┃   │   ·       ┃       ·       ┃
┃   │           ┃               ┃
┃   ╰───────╴   ┃       >       ┃
┃               ┃               ┃
┗━━━━━━━━━━━━━━━┻━━━━━━━━━━━━━━━┛
anti-king rule
thermometer from R3C1 to R4C2
`
	if got := "\n" + (Terminal{}).Draw(p, Options{Highlight: cells("R2C3")}); got != want {
		t.Errorf("got%s", got)
	}
}

func TestTerminalArrowEndsAtItsHead(t *testing.T) {
	arrow := model.Figure{Form: model.FormArrow, Points: []model.Point{{X: 0.5, Y: 0.5}, {X: 1.5, Y: 0.5}}, Stroke: black}
	if got := (Terminal{}).Draw(drawn(arrow), Options{}); !strings.Contains(got, "╶─────→  ") {
		t.Errorf("got\n%s", got)
	}
}

func TestColourChangesNoCharacter(t *testing.T) {
	p := drawn(square("R1C1", red, model.LayerUnder), text("R2C2", "X"))
	escapes := regexp.MustCompile("\x1b\\[[0-9;]+m")
	colored, plain := Terminal{Color: true}.Draw(p, Options{}), Terminal{}.Draw(p, Options{})
	if !strings.Contains(colored, "48;5;196m") {
		t.Error("the red cell is not red")
	}
	if !strings.Contains(plain, "▒") {
		t.Error("without colour, the red cell has no sign")
	}
	if got := escapes.ReplaceAllString(colored, ""); strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(plain), " ") {
		t.Errorf("got\n%s\nwant\n%s", got, plain)
	}
}

func TestTerminalRowsStayAlignedAndHarmless(t *testing.T) {
	p := drawn(text("R1C2", "數🐀"), text("R1C2", "i"), text("R2C2", "\x1b[2J\u202e\a"), text("R3C5", "e\u0301"))
	for _, test := range []struct{ width, want int }{{0, 73}, {80, 73}, {60, 55}} {
		picture := Terminal{Width: test.width}.Draw(p, Options{})
		checkPrintable(t, picture)
		for row := range strings.Lines(picture) {
			if got := uniseg.StringWidth(row); got != test.want {
				t.Errorf("in %d columns, a row takes %d: %s", test.width, got, row)
			}
		}
	}
}
