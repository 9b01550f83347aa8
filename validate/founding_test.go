package validate_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// redrawn is a fixture as a SudokuPad link that has only its picture and a rules text.
func redrawn(t *testing.T, name, rules string) *model.Puzzle {
	t.Helper()
	encoded, err := formats.Encode(fixture(t, name), formats.SudokuPad)
	if err != nil {
		t.Fatal(err)
	}
	var document map[string]json.RawMessage
	if err := json.Unmarshal([]byte(encoded.Document), &document); err != nil {
		t.Fatal(err)
	}
	document["metadata"], _ = json.Marshal(map[string]string{"rules": rules})
	text, _ := json.Marshal(document)
	p, err := formats.Decode(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestADrawnCompassPuzzleIsJudgedByTheNameOfItsRules(t *testing.T) {
	for name, want := range map[string]validate.Status{
		"compass-copies": validate.StatusOK, "compass-copies-broken": validate.StatusBroken, "compass-copies-ambiguous": validate.StatusBroken,
	} {
		for _, rules := range []string{"Compass Copies rules apply.", "Normal sudoku rules apply. Compass Copies rules apply. Digits joined by a white dot are consecutive."} {
			for _, vouched := range []bool{false, true} {
				r := validate.Check(t.Context(), redrawn(t, name, rules), validate.Options{AssumeComplete: vouched, Brief: true})
				if r.Status != want || len(r.Unread) > 0 {
					t.Errorf("%s under %q: %s: %s", name, rules, r.Status, r.Summary)
				}
			}
		}
	}
}

func TestTheDotsThatCompassCellsCopyCannotBeWaived(t *testing.T) {
	lines := strings.Split(fixture(t, "compass-copies").Rules, "\n")
	silentOnDots := strings.Join(lines[2:4], "\n")
	r := validate.Check(t.Context(), redrawn(t, "compass-copies", silentOnDots), validate.Options{AssumeComplete: true, Brief: true})
	if r.Status != validate.StatusUnverified || len(r.Unread) != 2 || !r.Unread[0].Rule || r.Unread[0].Kind != model.PartMark {
		t.Errorf("%s: %s; unread %v", r.Status, r.Summary, r.Unread)
	}
}

func TestTernaryCagesMayBeDrawnWithTheKillerCageTool(t *testing.T) {
	for name, want := range map[string]validate.Status{
		"entropic-ternary": validate.StatusOK, "entropic-ternary-broken": validate.StatusBroken, "entropic-ternary-ambiguous": validate.StatusBroken,
	} {
		text, err := os.ReadFile("../fixtures/" + name + ".json")
		if err != nil {
			t.Fatal(err)
		}
		p, err := formats.Decode(strings.Replace(string(text), `"ternarycage"`, `"killercage"`, 1))
		if err != nil {
			t.Fatal(err)
		}
		if r := validate.Check(t.Context(), p, validate.Options{Brief: true}); r.Status != want || !p.Has(model.Ternary) {
			t.Errorf("%s: %s: %s", name, r.Status, r.Summary)
		}
	}
}
