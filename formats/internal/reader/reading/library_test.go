package reading_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

// sketch draws the marks of a rule's check, such as "cage=5 11 12; line 21 22".
func sketch(t *testing.T, marks string) (items []item) {
	t.Helper()
	for mark := range strings.SplitSeq(marks, "; ") {
		head, cells, _ := strings.Cut(mark, " ")
		switch shape, text, _ := strings.Cut(head, "="); shape {
		case "":
		case "line":
			items = append(items, line(blue, cells))
		case "cage":
			items = append(items, cage(text, cells))
		case "circle":
			items = append(items, ring(cells, 0.8))
		case "dot", "corner":
			items = append(items, ring(cells, 0.3))
		case "outside":
			items = append(items, beside(text))
		case "pointer":
			items = append(items, label(text, "11").with("center", [2]float64{-0.5, -0.5}), shaft("").with("wayPoints", [][2]float64{{-0.3, -0.3}, {-0.05, -0.05}}))
		case "marker":
			at := pairs(cells, 0.5)[0]
			items = append(items, shaft("").with("wayPoints", [][2]float64{{at[0], at[1] - 0.3}, {at[0], at[1] + 0.3}}))
		default:
			t.Fatalf("a check cannot draw %q", shape)
		}
	}
	return items
}

// completes reports whether some rows of digits, such as "12/.3", are part of a solution.
func completes(t *testing.T, p *model.Puzzle, rows string) bool {
	t.Helper()
	clues := slices.Clone(p.Clues)
	for row, text := range strings.Split(rows, "/") {
		for column, figure := range text {
			if figure != '.' {
				clues = append(clues, model.Clue{Kind: model.Given, Cells: []model.Cell{{Row: row, Column: column}}, Value: int(figure - '0')})
			}
		}
	}
	result, err := solve.Count(context.Background(), p.WithClues(clues), solve.Options{Limit: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result.Count > 0
}

// Each rule is read from its wording on a 6x6 grid. What it fails must be a start that plain sudoku allows.
func TestEachRuleOfTheLibraryPassesItsCheck(t *testing.T) {
	for _, rule := range statements.Library() {
		t.Run(rule.ID, func(t *testing.T) {
			check := map[string][]string{}
			for text := range strings.Lines(rule.Example) {
				key, value, _ := strings.Cut(strings.TrimSpace(text), ": ")
				check[key] = append(check[key], value)
			}
			text := normal + strings.Join(check["also"], " ") + "\n" + rule.Wording
			document := canvas(6, 0, text, sketch(t, strings.Join(check["draw"], "; "))...)
			p := decode(t, toJSON(document))
			if len(p.Unread) > 0 || !slices.ContainsFunc(p.Readings, func(r model.Reading) bool { return strings.Contains(r.Meaning, rule.Name) }) {
				t.Fatalf("read %v, unread %v", p.Readings, p.Unread)
			}
			if check["holds"] == nil || check["fails"] == nil {
				t.Fatal("a check needs digits that hold and digits that fail")
			}
			for _, rows := range slices.Concat(check["holds"], check["fails"]) {
				if !completes(t, &model.Puzzle{Grid: model.NewGrid(6)}, rows) {
					t.Errorf("%s is no sudoku", rows)
				}
				if want := slices.Contains(check["holds"], rows); completes(t, p, rows) != want {
					t.Errorf("%s has a solution: %t, want %t", rows, !want, want)
				}
			}
		})
	}
}

var update = flag.Bool("update", false, "rewrites the table of the library in docs/rules.md")

func TestTheManualListsTheLibrary(t *testing.T) {
	const manual, head = "../../../../docs/rules.md", "| Rule of the library | Marks | One of its wordings |\n|---|---|---|\n"
	old, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	table := head
	for _, rule := range statements.Library() {
		marks := strings.ReplaceAll(strings.Trim(fmt.Sprint(rule.Forms), "[]"), " ", ", ")
		table += fmt.Sprintf("| [%s](../formats/internal/reader/statements/library/%s.txt) | %s | %s |\n", rule.Name, rule.ID, marks, rule.Wording)
	}
	text := regexp.MustCompile(regexp.QuoteMeta(head)+`(\|.*\n)*`).ReplaceAllLiteralString(string(old), table)
	switch {
	case *update:
		if err := os.WriteFile(manual, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	case text != string(old) || !strings.Contains(text, table):
		t.Error("docs/rules.md is out of date: run go test ./formats/internal/reader/reading -run Manual -update")
	}
}
