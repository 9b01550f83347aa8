package validate_test

import (
	"context"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

func with(p *model.Puzzle, change func(*model.Puzzle)) *model.Puzzle {
	change(p)
	return p
}

var strange = []model.Unread{{Kind: model.PartSentence, Text: "Badgers guard primes."}}

func unread(p *model.Puzzle)       { p.Unread = strange }
func assumed(p *model.Puzzle)      { p.Assumed = strange }
func byConvention(p *model.Puzzle) { p.ByConvention = true }

func noticing(code model.NoticeCode, message string) func(*model.Puzzle) {
	return func(p *model.Puzzle) {
		p.Notices = append(p.Notices, model.Notice{Code: code, Message: message})
	}
}

func TestVerdicts(t *testing.T) {
	const (
		ok, broken, unverified = validate.StatusOK, validate.StatusBroken, validate.StatusUnverified
		one, several           = validate.SolutionsUnique, validate.SolutionsMultiple
		none, unknown          = validate.SolutionsNone, validate.SolutionsUnknown
		other                  = "1234341241232341"
	)
	unique := func() *model.Puzzle { return grid(4, sound) }
	multiple := func() *model.Puzzle { return grid(4, ambiguous) }
	impossible := func() *model.Puzzle { return grid(4, sound, clue(model.Odd, 0, "R4C1")) }
	// The cage holds 1, 2 and 2 in the second solution of the ambiguous grid.
	repeating := func(total int) *model.Puzzle {
		return with(grid(4, ambiguous, clue(model.Killer, total, "R2C3 R2C4 R3C3")), noticing(model.CageRepeatsUnstated, ""))
	}
	// Every consecutive pair of the solution has a dot, but for the 2 and 3 in the top row.
	bannedByV := func() *model.Puzzle {
		p := grid(4, solution, model.Clue{Kind: model.NegativeDifference, Value: 1}, clue(model.XV, 5, "R1C2 R1C3"))
		for _, pair := range []string{
			"R1C1 R1C2", "R1C3 R1C4", "R2C1 R2C2", "R2C3 R2C4", "R3C1 R3C2", "R3C3 R3C4", "R4C1 R4C2", "R4C2 R4C3", "R4C3 R4C4", "R2C1 R3C1", "R2C4 R3C4",
		} {
			p.Clues = append(p.Clues, clue(model.Difference, 1, pair))
		}
		return p
	}
	hiddenKing := func(givens string) *model.Puzzle {
		return with(grid(4, givens, model.Clue{Kind: model.AntiKing}), noticing(model.RuleNotStated, "The rules text does not mention the anti-king rule."))
	}
	for name, c := range map[string]struct {
		puzzle    *model.Puzzle
		status    validate.Status
		solutions validate.Solutions
		// vouched is the status with AssumeComplete.
		vouched validate.Status
	}{
		"unique":                           {unique(), ok, one, ok},
		"multiple":                         {multiple(), broken, several, broken},
		"impossible":                       {impossible(), broken, none, broken},
		"proved impossible":                {grid(4, "11"), broken, none, broken},
		"malformed":                        {grid(4, sound, compass("R1C1", "NNE")), broken, unknown, broken},
		"unread, unique":                   {with(unique(), unread), unverified, one, ok},
		"unread, multiple":                 {with(multiple(), unread), unverified, several, broken},
		"unread, impossible":               {with(impossible(), unread), unverified, none, broken},
		"unread, clashing":                 {with(grid(4, "11"), unread), unverified, none, broken},
		"unread, stored matches":           {with(storing(solution, unique()), unread), unverified, one, ok},
		"unknown kind":                     {grid(4, sound, clue("badger", 0, "R1C1")), unverified, one, ok},
		"assumed, unique":                  {with(unique(), assumed), ok, one, ok},
		"assumed, multiple":                {with(multiple(), assumed), unverified, several, broken},
		"assumed, stored differs":          {with(storing(other, unique()), assumed), unverified, one, broken},
		"convention, unique":               {with(unique(), byConvention), ok, one, ok},
		"convention, multiple":             {with(multiple(), byConvention), unverified, several, broken},
		"convention, impossible":           {with(impossible(), byConvention), unverified, none, broken},
		"stored matches":                   {storing(solution, unique()), ok, one, ok},
		"stored differs":                   {storing(other, unique()), broken, one, broken},
		"stored is one of several":         {storing(solution, multiple()), broken, several, broken},
		"stored in part, and wrong":        {storing("........4.......", unique()), broken, one, broken},
		"stored in part":                   {storing("........2.......", unique()), ok, one, ok},
		"stored too short":                 {storing("123", unique()), ok, one, ok},
		"contradictory name, none":         {with(impossible(), noticing(model.NameContradictsRule, "Not a renban.")), unverified, none, broken},
		"misspelt, multiple":               {with(multiple(), noticing(model.MisspeltRule, "Knigth.")), broken, several, broken},
		"sound only with repeats":          {repeating(5), unverified, none, broken},
		"broken even with repeats":         {repeating(9), broken, none, broken},
		"stored rules repeats out":         {storing(solution, repeating(5)), broken, none, broken},
		"sound without a hidden rule":      {hiddenKing(sound), unverified, none, broken},
		"broken without a hidden rule":     {hiddenKing(ambiguous), broken, none, broken},
		"sound if a V stands for a dot":    {with(bannedByV(), func(p *model.Puzzle) { p.Rules = "All dots are given." }), unverified, none, broken},
		"a V and a declared negative rule": {bannedByV(), broken, none, broken},
		"too many digits":                  {with(unique(), func(p *model.Puzzle) { p.High = 40 }), unverified, unknown, unverified},
		"no grid":                          {&model.Puzzle{}, broken, unknown, broken},
		"compass under a negative rule":    {grid(4, "", compass("R1C1", model.East), model.Clue{Kind: model.NegativeRatio, Value: 2}), unverified, none, broken},
	} {
		t.Run(name, func(t *testing.T) {
			r := check(t, c.puzzle)
			if r.Status != c.status || r.Solutions != c.solutions {
				t.Errorf("%s with %s (%s), want %s with %s", r.Status, r.Solutions, r.Summary, c.status, c.solutions)
			}
			hasError := slices.ContainsFunc(r.Findings, func(f validate.Finding) bool { return f.Severity == validate.SeverityError })
			if hasError != (r.Status == broken) || r.Status != unverified && len(r.Unread) > 0 {
				t.Errorf("%s with findings %v and unread %v", r.Status, r.Findings, r.Unread)
			}
			if r := validate.Check(t.Context(), c.puzzle, validate.Options{AssumeComplete: true}); r.Status != c.vouched {
				t.Errorf("vouched for, it is %s, want %s", r.Status, c.vouched)
			}
			quiet := validate.Options{Brief: true, NoSpoilers: true, Ignore: codes(r)}
			if r := validate.Check(t.Context(), c.puzzle, quiet); r.Status != c.status {
				t.Errorf("unexplained, it is %s, want %s", r.Status, c.status)
			}
		})
	}
}

func TestDoubtLowersErrors(t *testing.T) {
	if f := find(t, check(t, with(grid(4, "11"), unread)), "givens-clash"); f.Severity != validate.SeverityWarning {
		t.Errorf("a clash is %s", f.Severity)
	}
	if f := find(t, check(t, with(grid(4, ambiguous), unread)), "multiple-solutions"); f.Severity != validate.SeverityInfo {
		t.Errorf("a second solution is %s", f.Severity)
	}
}

func TestSummaryLeadsWithWhatIsKnown(t *testing.T) {
	cages := []model.Clue{clue(model.Killer, 7, "R1C3 R1C4"), clue(model.Killer, 7, "R2C1 R2C2"), clue(model.Killer, 5, "R3C1 R4C1")}
	for want, p := range map[string]*model.Puzzle{
		"exactly one solution under the rules that were read, equal to the stored one; 1 sentence was not understood": with(storing(solution, grid(4, sound)), unread),
		"no solution under the rules that were read; 2 of 3 killer cages fit the stored solution, but not the killer cage 5 at R3C1; " +
			"1 sentence was not understood": with(storing(solution, grid(4, sound, cages...)), unread),
		"more than one solution under the rules that were read; 1 reading is in doubt": with(grid(4, ambiguous), assumed),
		"exactly one solution; the fog may force a guess":                              with(grid(4, sound), func(p *model.Puzzle) { p.Fog = &model.Fog{} }),
	} {
		if got := check(t, p).Summary; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestStoppedSearchIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := validate.Check(ctx, grid(9, "1"), validate.Options{})
	if r.Status != validate.StatusUnverified || r.Solutions != validate.SolutionsUnknown || !strings.Contains(r.Summary, "interrupted") {
		t.Errorf("got %+v", r)
	}
	// A proof needs no time.
	if r := validate.Check(ctx, grid(9, "11"), validate.Options{}); r.Status != validate.StatusBroken || !slices.Contains(codes(r), "explanation-cut-short") {
		t.Errorf("got %+v", r)
	}
}

func TestStoredSolutionField(t *testing.T) {
	for stored, want := range map[string]validate.Stored{
		solution: validate.StoredMatches, "1234341241232341": validate.StoredDiffers, "12..............": validate.StoredMatches,
		"": validate.StoredAbsent, "12": validate.StoredAbsent, "0000000000000000": validate.StoredAbsent,
	} {
		if got := check(t, storing(stored, grid(4, sound))).StoredSolution; got != want {
			t.Errorf("%q is %q, want %q", stored, got, want)
		}
	}
}

func TestIgnoreHidesAllButErrors(t *testing.T) {
	p := with(grid(4, ambiguous), func(p *model.Puzzle) { p.Title = "Untitled" })
	r := validate.Check(t.Context(), p, validate.Options{Ignore: []string{"default-title", "multiple-solutions"}})
	if got := codes(r); !slices.Equal(got, []string{"multiple-solutions"}) || len(check(t, p).Findings) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestNoSpoilers(t *testing.T) {
	spoiler := regexp.MustCompile(`"(solution|second_solution|solution_code|fixes|headings|copied_dots)"|hold \d|should read|row 2`)
	for name, p := range map[string]*model.Puzzle{
		"unique":         grid(4, sound, compass("R3C2", model.AnyHeading), clue(model.Difference, 1, "R3C1 R3C2")),
		"multiple":       grid(4, ambiguous),
		"impossible":     grid(4, sound, clue(model.Odd, 0, "R4C1")),
		"mistyped":       storing(solution, grid(4, sound, clue(model.Killer, 6, "R1C3 R1C4"))),
		"stored differs": storing("1234341241232341", grid(4, sound)),
	} {
		for _, hidden := range []bool{false, true} {
			text, err := json.Marshal(validate.Check(t.Context(), p, validate.Options{NoSpoilers: hidden, Code: "3412"}))
			if err != nil || spoiler.Match(text) == hidden {
				t.Errorf("%s, with NoSpoilers %v: %s (%v)", name, hidden, text, err)
			}
		}
	}
}

func TestCheckLeavesThePuzzleAlone(t *testing.T) {
	build := func() *model.Puzzle {
		return with(storing(solution, grid(4, sound, clue(model.Thermometer, 0, "R1C4 R1C3"), clue("badger", 0, "R1C1"))), assumed)
	}
	p := build()
	if check(t, p); !reflect.DeepEqual(p, build()) {
		t.Errorf("it became %+v", p)
	}
}
