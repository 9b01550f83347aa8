package validate_test

import (
	"slices"
	"testing"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// changes marks those that leave it the same puzzle with "~".
func changes(a, b *model.Puzzle) []string {
	var list []string
	for _, c := range validate.Diff(a, b) {
		if !c.Logic {
			c.Message = "~" + c.Message
		}
		list = append(list, c.Message)
	}
	return list
}

func TestDiff(t *testing.T) {
	of := func(clues ...model.Clue) *model.Puzzle { return grid(4, "", clues...) }
	cage := func(kind model.Kind, total int) *model.Puzzle { return of(clue(kind, total, "R2C2 R2C3 R3C3")) }
	line := func(kind model.Kind, paths ...string) *model.Puzzle {
		p := of()
		for _, path := range paths {
			p.Clues = append(p.Clues, clue(kind, 2, path))
		}
		return p
	}
	boxesAsClues := func(p *model.Puzzle) {
		for _, region := range p.Regions {
			p.Clues = append(p.Clues, model.Clue{Kind: model.ExtraRegion, Cells: region})
		}
		p.Regions = nil
	}
	for name, c := range map[string]struct {
		a, b *model.Puzzle
		want []string
	}{
		"listed backwards": {line(model.Renban, "R1C1 R1C2 R2C2"), line(model.Renban, "R2C2 R1C2 R1C1"), nil},
		"two strokes":      {line(model.Whisper, "R1C1 R1C2 R1C3"), line(model.Whisper, "R1C2 R1C1", "R1C2 R1C3"), nil},
		"given twice":      {line(model.Renban, "R1C1 R1C2"), line(model.Renban, "R1C1 R1C2", "R1C1 R1C2"), nil},
		"extra regions":    {of(), with(of(), boxesAsClues), nil},
		"total":            {cage(model.Killer, 7), cage(model.Killer, 8), []string{"The killer cage 7 at R2C2 became a killer cage 8."}},
		"repeats":          {cage(model.Killer, 7), cage(model.SumCage, 7), []string{"The killer cage 7 at R2C2 became a sum cage 7."}},
		"given": {grid(4, "12"), grid(4, "3.2"), []string{
			"The given 1 at R1C1 became a given 3.", "The given 2 at R1C2 was removed.", "The given 2 at R1C3 was added.",
		}},
		"reversed": {line(model.Thermometer, "R1C1 R1C2"), line(model.Thermometer, "R1C2 R1C1"), []string{"The thermometer from R1C1 to R1C2 was reversed."}},
		"longer":   {line(model.Thermometer, "R1C1 R1C2"), line(model.Thermometer, "R1C1 R1C2 R1C3"), []string{"The thermometer from R1C1 to R1C2 gained R1C3."}},
		"split renban": {line(model.Renban, "R1C1 R1C2 R1C3"), line(model.Renban, "R1C1 R1C2", "R1C2 R1C3"), []string{
			"The renban from R1C1 to R1C3 lost R1C3.", "The renban from R1C2 to R1C3 was added.",
		}},
		"dot":       {of(clue(model.Ratio, 2, "R1C1 R1C2")), of(clue(model.Difference, 1, "R1C2 R1C1")), []string{"The black dot between R1C1 and R1C2 became a white dot."}},
		"heading":   {of(compass("R1C1", model.East)), of(compass("R1C1", model.South)), []string{"The compass cell E at R1C1 became a compass cell S."}},
		"falling":   {of(compared(model.RisingSums, "R1C1", "R1C2")), of(compared(model.RisingSums, "R1C2", "R1C1")), []string{"The chain of rising cages at R1C1 was reversed."}},
		"unordered": {of(compared(model.DifferentSums, "R1C1", "R2C3")), of(compared(model.DifferentSums, "R2C3", "R1C1")), nil},
		"rule":      {of(), of(model.Clue{Kind: model.AntiKnight}), []string{"The anti-knight rule was added."}},
		"size":      {of(), grid(6, ""), []string{"The digits changed from 1-4 to 1-6.", "The grid changed from 4x4 to 6x6."}},
		"regions": {of(), with(of(), func(p *model.Puzzle) { p.Regions[0][3], p.Regions[1][2] = p.Regions[1][2], p.Regions[0][3] }), []string{
			"The region at R1C1 lost R2C2 and gained R2C3.", "The region at R1C3 lost R2C3 and gained R2C2.",
		}},
		"unread": {of(), with(of(), unread), []string{`Added, and not understood: "Badgers guard primes."`}},
		"dress": {of(), with(storing(solution, of()), func(p *model.Puzzle) { p.Title, p.Pencil = "Two", []model.Pencil{{Center: []string{"1"}}} }), []string{
			`~The title changed from "" to "Two".`, "~The stored solution was added.", "~The pencil marks changed.",
		}},
		"colour": {
			fpuzzle(t, "", `"renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#F067F0","width":0.4,"isNewConstraint":true}]`),
			fpuzzle(t, "", `"renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#C040C0","width":0.4,"isNewConstraint":true}]`),
			[]string{"~The drawing changed."},
		},
		"unknown key": {fpuzzle(t, "", `"badgers":["R1C1"]`), fpuzzle(t, "", `"badgers":["R1C2"]`), []string{
			"The document changed, perhaps under a key that is not understood.",
		}},
	} {
		if got := changes(c.a, c.b); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
	sums := func() *model.Puzzle { return line(model.RegionSum, "R1C1 R1C2 R1C3") }
	if len(changes(sums(), with(sums(), boxesAsClues))) == 0 {
		t.Error("a region sum line is the same with no regions")
	}
}

func TestDiffAcrossFormats(t *testing.T) {
	for _, f := range fixtures.All() {
		p := fixture(t, f.Name)
		encoded, err := formats.Encode(p, formats.SudokuPad)
		if err != nil {
			t.Fatal(err)
		}
		other, err := formats.Decode(encoded.Link)
		if err != nil {
			t.Fatal(err)
		}
		if got := changes(p, other); got != nil {
			t.Errorf("%s: %q", f.Name, got)
		}
	}
}
