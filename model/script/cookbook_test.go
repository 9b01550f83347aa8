package script_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate"
)

func readPage(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("../..", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// recipes gives the source of each script in the cookbook, by the comment above it.
func recipes(t *testing.T) (comments, sources []string) {
	page := readPage(t, "docs/cookbook.md")
	for _, match := range regexp.MustCompile("<!-- (.*) -->\n```python\n([^`]*)```").FindAllStringSubmatch(page, -1) {
		comments, sources = append(comments, match[1]), append(sources, match[2])
	}
	if n := strings.Count(page, "```python"); n != len(sources) {
		t.Fatalf("%d of the %d recipes say how to test them", len(sources), n)
	}
	return comments, sources
}

// sketched reads a mark such as "cage 12 R1C1 R1C2" or "arrow shaft SE R1C1". An arrow begins with its bulb.
func sketched(t *testing.T, sketch string) (m model.Mark) {
	parts := regexp.MustCompile(`^(?:(red|blue) )?([a-z ]+?) (?:([^a-z ]+) )??(R\dC\d.*)$`).FindStringSubmatch(sketch)
	if parts == nil {
		t.Fatalf("%q is no mark", sketch)
	}
	m.Colour, m.Shape, m.Text = parts[1], parts[2], parts[3]
	if n, err := strconv.Atoi(m.Text); err == nil {
		m.Number, m.Numbered = n, true
	} else if model.Heading(m.Text).Valid() {
		m.Heading = model.Heading(m.Text)
	}
	for name := range strings.FieldsSeq(parts[4]) {
		c, err := model.ParseCell(name)
		if err != nil {
			t.Fatal(err)
		}
		m.Cells = append(m.Cells, c)
	}
	if m.Shape == "arrow" {
		m.Bulb, m.Cells = m.Cells[:1], m.Cells[1:]
	}
	m.Paths = [][]model.Cell{m.Cells}
	return m
}

func TestCookbook(t *testing.T) {
	comments, sources := recipes(t)
	for i, comment := range comments {
		t.Run(strconv.Itoa(i+1), func(t *testing.T) {
			if name, ok := strings.CutPrefix(comment, "fixture "); ok {
				standsInForTheBuiltInRule(t, readPage(t, "fixtures/"+name+".json"), sources[i])
				return
			}
			parts := regexp.MustCompile(`[;:] `).Split(comment, -1)
			want, err := strconv.Atoi(parts[len(parts)-1])
			if err != nil {
				t.Fatal(err)
			}
			var drawn []model.Mark
			for _, sketch := range parts[:len(parts)-1] {
				drawn = append(drawn, sketched(t, sketch))
			}
			wantSolutions(t, want, model.NewGrid(4), sources[i], drawn...)
		})
	}
}

func founding(c model.Clue) bool {
	return !c.Loose && (c.Kind == model.Compass || c.Kind == model.Ternary)
}

func standsInForTheBuiltInRule(t *testing.T, input, source string) {
	p, err := formats.Decoder{Script: source}.Decode(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(p.Clues, founding) {
		t.Error("the built-in rule is still in force")
	}
	if r := validate.Check(t.Context(), p, validate.Options{Brief: true}); r.Status != validate.StatusOK {
		t.Error(r.Summary)
	}
}

// solutionsOf lists the grids of a puzzle, or only says that there are many.
func solutionsOf(t *testing.T, p *model.Puzzle) ([]string, error) {
	const many = 20
	r, err := solve.Count(t.Context(), p, solve.Options{Limit: many, Keep: many, Effort: 200_000})
	if r.Count == many {
		return []string{"many"}, err
	}
	if err == nil && !r.Exact {
		t.Skipf("the search with %d scripts did not finish", len(p.Scripts))
	}
	var grids []string
	for _, s := range r.Solutions {
		grids = append(grids, fmt.Sprint(s.Digits))
	}
	slices.Sort(grids)
	return grids, err
}

// everyCase is set to try the whole file, which takes minutes, in place of a sample.
var everyCase = os.Getenv("GRIDLINT_EVERY_CASE") != ""

func TestCorpusFoundingRulesAsScripts(t *testing.T) {
	folder := os.Getenv("GRIDLINT_CORPUS")
	if folder == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	text, err := os.ReadFile(filepath.Join(folder, "published-rules.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	comments, sources := recipes(t)
	for i, line := range slices.Collect(strings.Lines(string(text))) {
		var c struct{ ID, Link string }
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		if i%45 != 0 && !everyCase {
			continue
		}
		t.Run(c.ID, func(t *testing.T) {
			p, err := formats.Decode(c.Link)
			if err != nil {
				t.Fatal(err)
			}
			recipe := "fixture entropic-ternary"
			if p.Has(model.Compass) {
				recipe = "fixture compass-copies"
			}
			want, err := solutionsOf(t, p)
			if err != nil {
				t.Fatal(err)
			}
			s, err := script.Load("rule.star", sources[slices.Index(comments, recipe)], p.Grid, formats.Marks(p))
			if err != nil {
				t.Fatal(err)
			}
			got, err := solutionsOf(t, p.WithClues(slices.DeleteFunc(slices.Clone(p.Clues), founding)).WithScripts([]model.Script{s}))
			// A puzzle with no dots or an unknown heading has no solution, and to the script it is an error.
			if errors.As(err, new(*script.Error)) && len(want) == 0 && slices.Contains([]string{"compass-no-dots-declared", "compass-bad-heading-declared"}, c.ID) {
				return
			}
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("the script gives %v, %v; the built-in rule gives %v", got, err, want)
			}
		})
	}
}
