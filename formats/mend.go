package formats

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/native"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/formats/internal/redraw"
	"github.com/gridlint/gridlint/model"
)

// Mended is a puzzle after a change.
type Mended struct {
	Encoded
	// Format is the puzzle's own, or SudokuPad if that cannot be written.
	Format Format
	// Puzzle is the link decoded again, ready to be checked.
	Puzzle *model.Puzzle
	// Reworded is set when the rules text had to change too.
	Reworded bool
}

// Mend carries out a fix or a suggestion. It changes the clues and the figures that
// show them, in the setter's own style where it can, and the rules text only where
// that would no longer fit. It fails rather than give a link that does not read back
// as the changed puzzle. It does not change p.
func Mend(p *model.Puzzle, change model.Change) (Mended, error) {
	if err := native.Check(p); err != nil {
		return Mended{}, fmt.Errorf("the puzzle cannot be written: %w", err)
	}
	q, err := changed(p, change)
	if err != nil {
		return Mended{}, err
	}
	m := Mended{Format: Format(p.Source.Format), Reworded: q.Rules != p.Rules || q.SuppliedRules != p.SuppliedRules}
	forms := []*model.Puzzle{q}
	switch m.Format {
	case FPuzzles, SudokuMaker:
		// An editor would redraw what was read in its own style, so that stays a drawing if it can.
		forms = []*model.Puzzle{q.WithClues(slices.DeleteFunc(slices.Clone(q.Clues), func(c model.Clue) bool { return c.Read })), q}
	case JSON:
	default:
		m.Format = SudokuPad
	}
	for _, form := range forms {
		if m.Encoded, err = Encode(form, m.Format); err != nil {
			return Mended{}, err
		}
		back, err := Decode(m.Link)
		if err == nil && readsAs(back, q) && sameScripts(back, q) && slices.EqualFunc(back.StoredDigits(), q.StoredDigits(), slices.Equal) {
			m.Puzzle = back
			return m, nil
		}
	}
	return Mended{}, errors.New("the mended link would not read back as the mended puzzle; make the change in the editor")
}

// changed is the puzzle after a change, read afresh.
func changed(p *model.Puzzle, change model.Change) (*model.Puzzle, error) {
	if change.IsZero() || len(change.Clues)+len(change.Numbers) > mostSwaps {
		return nil, fmt.Errorf("a change must have 1 to %d parts", mostSwaps)
	}
	q := readable(p)
	if change.Regions != nil {
		q.Regions = change.Regions
	}
	if change.Solution != nil {
		q.Store(change.Solution)
		if len(q.Stored) != q.Rows*q.Columns {
			return nil, fmt.Errorf("the solution to store has %d digits, and the grid has %d cells", len(q.Stored), q.Rows*q.Columns)
		}
	}
	// These index the drawing, so they come before anything that adds or erases a figure.
	for _, r := range change.Numbers {
		if q = redraw.Renumbered(q, r); q == nil {
			return nil, fmt.Errorf("the puzzle has no mark that shows %d there", r.Old)
		}
	}
	err := errors.Join(native.Check(q), read(q))
	for i := 0; i < len(change.Clues) && err == nil; i++ {
		q, err = swapped(q, change.Clues[i])
	}
	return q, err
}

// mostSwaps is far more clues than any fix touches. Each costs a reading or more.
const mostSwaps = 1000

// swapped tries each way to draw a swap under each wording of the rules, and keeps
// the first that reads as it should. One that earns a new warning is kept in reserve.
func swapped(p *model.Puzzle, swap model.Swap) (*model.Puzzle, error) {
	old := swap.Old.Key()
	want := p.WithClues(slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool { return c.Key() == old }))
	if swap.Old.Kind != "" && len(want.Clues) == len(p.Clues) {
		return nil, fmt.Errorf("the puzzle has no %.80q to change", swap.Old)
	}
	if swap.New.Kind != "" {
		shape, cells := swap.New.Kind.Shape(), swap.New.AllCells()
		if shape == "" || (len(cells) == 0) != (shape == model.ShapeGlobal) || slices.ContainsFunc(cells, func(c model.Cell) bool { return !p.Contains(c) }) {
			return nil, fmt.Errorf("the puzzle cannot take a %.80q", swap.New)
		}
		want.Clues = append(want.Clues, swap.New)
	}
	var reserve *model.Puzzle
	ways := slices.Collect(redraw.Ways(p, swap))
	for reword := range rewordings(p, want, swap) {
		for _, way := range ways {
			q := readable(way)
			if reword(q); read(q) != nil || !readsAs(q, want) {
				continue
			}
			if misfits(q) <= misfits(p) {
				return q, nil
			}
			if reserve == nil {
				reserve = q
			}
		}
	}
	if reserve != nil {
		return reserve, nil
	}
	// The old words say more than can be taken out by the sentence.
	if q := readable(ways[len(ways)-1]); swap.Old.Kind.Shape() == model.ShapeGlobal && WriteRules(q) == nil && readsAs(q, want) {
		return q, nil
	}
	return nil, errors.New("no drawing of the changed clue reads as that alone under this rules text; make the change in the editor")
}

// rewordings yields edits of the rules text: none; adding the words for a new
// kind of clue; and dropping each sentence in turn, if a kind has gone.
func rewordings(p, want *model.Puzzle, swap model.Swap) iter.Seq[func(*model.Puzzle)] {
	return func(yield func(func(*model.Puzzle)) bool) {
		if !yield(func(*model.Puzzle) {}) || p.Rules+p.SuppliedRules == "" {
			return
		}
		before, _ := statements.Write(p)
		add := func(q *model.Puzzle) {
			after, _ := statements.Write(q)
			for line := range strings.SplitSeq(after, "\n") {
				if !strings.Contains(before, line) {
					editRules(q, func(text string) string { return text + "\n" + line })
				}
			}
		}
		adds := swap.New.Kind != "" && (!p.Has(swap.New.Kind) || swap.New.Value != swap.Old.Value)
		if adds && !yield(add) || swap.Old.Kind == "" || swap.Old.Drawn() && want.Has(swap.Old.Kind) {
			return
		}
		for _, r := range p.Readings {
			if r.Kind != model.PartSentence || !strings.Contains(p.Rules+p.SuppliedRules, r.Text) {
				continue
			}
			drop := func(q *model.Puzzle) {
				editRules(q, func(text string) string {
					start, end, _ := strings.Cut(text, r.Text)
					return strings.TrimSpace(start + strings.TrimLeft(end, " \n"))
				})
			}
			if !yield(drop) || adds && !yield(func(q *model.Puzzle) { drop(q); add(q) }) {
				return
			}
		}
	}
}

// editRules edits the text that solvers see, and any that is read in its place.
func editRules(p *model.Puzzle, edit func(string) string) {
	for _, text := range []*string{&p.Rules, &p.SuppliedRules} {
		if *text != "" {
			*text = edit(*text)
		}
	}
}

// readsAs reports whether a puzzle has just the clues and regions that are wanted, with no more left unread.
func readsAs(got, want *model.Puzzle) bool {
	regions := func(p *model.Puzzle) string { return model.Clue{Kind: model.EqualSums, Groups: p.Regions}.Key() }
	return slices.Equal(clueKeys(got), clueKeys(want)) && regions(got) == regions(want) &&
		len(got.Unread) <= len(want.Unread) && (want.ByConvention || !got.ByConvention)
}

// misfits counts the places in which the text and the drawing fail to meet, or meet only on a guess.
func misfits(p *model.Puzzle) int {
	count := len(p.Assumed)
	for _, n := range p.Notices {
		if n.Code == model.RuleNotStated || n.Code == model.RuleWithoutClue {
			count++
		}
	}
	return count
}
