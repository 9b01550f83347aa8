package code

import (
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
)

const grid = "123456789 456789123 789123456 214365897 365897214 897214365 531642978 642978531 978531642"

func digits() [][]int {
	var rows [][]int
	for row := range strings.FieldsSeq(grid) {
		var line []int
		for _, symbol := range row {
			line = append(line, int(symbol-'0'))
		}
		rows = append(rows, line)
	}
	return rows
}

const (
	row1, row2, row3, row5, row9 = "123456789", "456789123", "789123456", "365897214", "978531642"
	column1, column3, column9    = "147238569", "369457128", "936745812"
	rising, falling              = "941295429", "159394932"
)

func TestDescriptions(t *testing.T) {
	for want, texts := range map[string][]string{
		row2: {
			"Row 2", "row two", "R2", "Row 2, Left to Right.", "Row 2 (left to right)", "Row 2 from left to right, no spaces", "Row 2 (9 digits)",
			"Enter row 2.", "digits in row 2", "All digits from Row 2", "Please enter the digits from row 2 (left to right):",
			"the digits of the 2nd row, from left to right", "Digits of second row", "Row 2 (of the 9x9 sudoku grid)", "Row 2 - 9 digits",
			"Row 2 (ignoring blank cells)", "Row 2 (e.g. 123456789)", "Solution code: row 2", "From left to right, row 2",
			"Zeile 2", "Reihe zwei", "Die zweite Zeile von links nach rechts, ohne Leerzeichen", "Die Ziffern der 2. Zeile", "Lösungscode: Zeile 2",
		},
		row1:    {"Top row", "die oberste Zeile"},
		row5:    {"the middle row", "mittlere Zeile"},
		row9:    {"the last row from left to right", "Bottom row", "Last row, empty cells as 0", "letzte Zeile"},
		column3: {"Column 3", "C3", "Column 3 (top to bottom)", "The digits of column 3, top to bottom", "Spalte 3 von oben nach unten"},
		row2 + column3: {
			"Row 2, Column 3", "Row 2 then Column 3", "Row 2, followed by column 3", "Row 2 followed by Column 3; 18 digits no spaces",
			"Row 2 and Column 3 (no spaces)", "Row 2 (from left) and column 3 (from top - 18 digits in total)", "the digits of row 2 and of column 3",
			"Row 2 and column 3, left to right and top to bottom", "Zeile 2, gefolgt von Spalte 3", "Zeile 2, dann Spalte 3 (18 Ziffern)",
		},
		column3 + row2:                    {"Column 3, Row 2"},
		row2 + row5:                       {"Row 2 and 5:", "Zeilen 2 und 5", "die 2. und 5. Zeile"},
		column1 + column9:                 {"Columns 1 and 9.", "Column 1 Column 9", "the first and last columns"},
		row1 + row9:                       {"The first and the ninth row."},
		row1 + row2 + row3:                {"Rows 1-3", "rows 1, 2 and 3", "Zeilen 1 bis 3"},
		"321987654":                       {"Row 2 from right to left", "Zeile 2 von rechts nach links"},
		"821754963":                       {"column 3, bottom to top", "die 3. Spalte von unten nach oben"},
		rising:                            {"Positive diagonal (from R9C1 to R1C9)", "the diagonal from bottom left to top right", "R9C1 to R1C9"},
		falling:                           {"Hauptdiagonale", "the main diagonal"},
		rising + falling:                  {"positive diagonal (bottom left to top right) followed by negative diagonal (top left to bottom right)"},
		"789123456":                       {"Box 3 in reading order", "Block 3"},
		"1992":                            {"the four corners", "die vier Ecken zeilenweise"},
		"19":                              {"R1C1 and R5C5"},
		"456-789-123":                     {`Row 2 with "-" for region borders (e.g. 12-3456-789)`, "Zeile 2 mit - für Gebietsgrenzen"},
		strings.ReplaceAll(grid, " ", ""): {"row after row from left to right", "the whole grid"},
	} {
		for _, text := range texts {
			if c, err := Parse(text, model.NewGrid(9)); err != nil || c.Of(digits()) != want {
				t.Errorf("%q gives %q (%v), want %q", text, c.Of(digits()), err, want)
			}
		}
	}
}

func TestWhatIsNotClearIsRefused(t *testing.T) {
	for _, text := range []string{
		"", "all digits", "Row 10", "Row 0", "Row 1 followed by Column 2, 12 digits", "Row 1 of the 6x6 grid", "the diagonal",
		"digits in shaded cells in column 4", "Rows 1 and 2, only digits on the snake", "Row 3 with '-' at each change of shading",
		"the four corners, a hyphen, and the cage", "Row 1 with X for empty cells, then the longest run per row", "outside clues: top, bottom",
		"Columns 1 and 2, both digits of two-digit cells", "Ziffern auf den Linien in Zeile 4", "die markierten Zeilen",
		"the total of row 5", "the sum of row 5", "Row 1 in box 2", "the first row of the second box", "the digit in row 5, column 3", "r5 c3",
		"the second row from the bottom", "the second column from the right", "the second to last row", "the first three digits of row 1",
		"Columns 1 and 2, row by row", "Row 1 (e.g. 123-456-789)", "Row 1 (e.g. 123456)", "Row 1 in ascending order", "Row 1 top to bottom",
		"R1C1 to R2C3", "Row 1 (R2C1 to R2C9)", `Rows 1 and 2 with "-" for region borders`, strings.Repeat("row 1 ", 100),
	} {
		if c, err := Parse(text, model.NewGrid(9)); err == nil {
			t.Errorf("%q gives %s", text, c.Of(digits()))
		}
	}
	if _, err := Parse("box 1", model.Grid{Rows: 9, Columns: 9}); err == nil {
		t.Error("a grid with no regions has a box 1")
	}
}

func TestFind(t *testing.T) {
	for rules, want := range map[string]string{
		"Normal rules. Crack the code: have fun":                "",
		"Normal rules.\nSolution code: Row 1\nHave fun!":        "Row 1",
		"**Lösungscode:** Zeile 1\r\n\r\nZeile 2":               "Zeile 1",
		"Solution code:\n\nRow 1\n\nSolution code:\n":           "Row 1",
		"Solution code:\nSolution code: Row 2":                  "Row 2",
		"Solution code: Row 1\nColumn 2":                        "Row 1 Column 2",
		"Solution code: Row 1,\nbut only the shaded cells\nBye": "Row 1, but only the shaded cells",
	} {
		if got := Find(rules); got != want {
			t.Errorf("%q gives %q, want %q", rules, got, want)
		}
	}
}

func TestDescribe(t *testing.T) {
	for code, want := range map[string]string{
		row2: "row 2", column9 + row1: "column 9, then row 1", "321987654" + rising: "row 2 from right to left, then the positive diagonal",
		"111111111": "", row2 + "1": "",
	} {
		got := Describe(code, model.NewGrid(9), digits())
		if c, _ := Parse(got, model.NewGrid(9)); got != want || want != "" && c.Of(digits()) != code {
			t.Errorf("%s is %q, want %q", code, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"rows 1-3 and the last column, each from bottom", "diagonal R1C1 to R9C9", "row 1 with - for box borders e.g. 1-23"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Parse(text, model.NewGrid(9)); err == nil && c.Of(digits()) == "" {
			t.Errorf("%q gives an empty code", text)
		}
	})
}
