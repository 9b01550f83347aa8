package digits

import (
	"fmt"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	const corners = "4 [given 1 at R1C1 given 4 at R4C4]"
	for text, want := range map[string]string{
		"1..............4":                                      corners,
		"1000 0000 0000 0004":                                   corners,
		"1,_,_,_\r\n_,_,_,_\r\n_,_,_,_\r\n_,_,_,4\r\n":          corners,
		"1 . | . .\n. . | . .\n----+----\n. . | . .\n. . | . 4": corners,
		"┌──┬──┐\n│1·│··│\n│··│··│\n├──┼──┤\n│··│··│\n│··│·4│": corners,
		"G" + strings.Repeat(".", 255): "16 [given 16 at R1C1]",
		"9" + strings.Repeat(".", 79):  "80 digits, 81 expected",
		"9" + strings.Repeat(".", 35):  "36 digits, 81 expected: there is a 9 among them",
		"a bad cafe faded":             ErrNotDigits.Error(),
		"12345":                        ErrNotDigits.Error(),
	} {
		p, err := Decode(text)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(p.Rows, p.Clues)
		}
		if got != want {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("1 . | . .\n. . | . .\n----+----\n. . | . .\n. . | . 4")
	f.Add("G" + strings.Repeat("0", 255))
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Decode(text)
		if err != nil {
			return
		}
		for _, c := range p.Clues {
			if c.Value < p.Low || c.Value > p.High || !p.Contains(c.Cells[0]) {
				t.Fatalf("%s in a grid of %d", c, p.Rows)
			}
		}
	})
}
