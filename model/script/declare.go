package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
)

// maxExplains bounds the work that a script can ask of the reader.
const maxExplains = 500

func (w *World) explains(a arguments) (starlark.Value, error) {
	if len(a.args) == 0 || len(a.named) > 0 {
		return nil, errors.New(`explains takes a few words of each sentence, as in explains("sum to a prime")`)
	}
	for _, arg := range a.args {
		words, ok := arg.(starlark.String)
		if !ok || strings.TrimSpace(string(words)) == "" {
			return nil, errors.New("explains takes a few words of a sentence, in quotes")
		}
		if w.explain(string(words)); len(w.explained) == maxExplains {
			return nil, limitError(fmt.Sprintf("explains is given %d texts or more", maxExplains))
		}
	}
	return starlark.None, spend(w.thread, len(a.args)*len(w.explained))
}

func (w *World) explain(words string) {
	if strings.TrimSpace(words) != "" && len(w.explained) < maxExplains && !slices.Contains(w.explained, words) {
		w.explained = append(w.explained, words)
	}
}

func (w *World) marks(a arguments) (starlark.Value, error) {
	var description string
	if err := a.unpack("description", &description); err != nil {
		return nil, err
	}
	if err := spend(w.thread, (len(w.script.Marks)+1)*(4+len(description)/8)); err != nil {
		return nil, err
	}
	picked := Select(w.script.Marks, description)
	if len(picked) == 0 && !w.surveying {
		return nil, missingMarks(w.script.Marks, description)
	}
	picked = slices.DeleteFunc(picked, func(i int) bool { return slices.Contains(w.script.Veiled, i) })
	w.take(picked)
	return listOf(picked, func(i int) starlark.Value { return mark{w, i} }), nil
}

func (w *World) take(indexes []int) {
	w.taken = append(w.taken, indexes...)
	slices.Sort(w.taken)
	w.taken = slices.Compact(w.taken)
}

// sudoku changes only what it is given.
func (w *World) sudoku(a arguments) (starlark.Value, error) {
	var digits starlark.Iterable
	drawn := w.script.Drawn
	g, rows, columns, boxes := drawn, !drawn.FreeLines, !drawn.FreeLines, true
	if w.stated != nil {
		return nil, errors.New("sudoku is called twice; give it everything in one call")
	}
	if err := a.unpack("digits??", &digits, "rows??", &rows, "columns??", &columns, "boxes??", &boxes, "blank??", &g.ZeroIsBlank); err != nil {
		return nil, err
	}
	if digits != nil {
		if err := w.allow(digits); err != nil {
			return nil, err
		}
		g.Low, g.High = slices.Min(w.allowed), slices.Max(w.allowed)
	}
	if g.ZeroIsBlank && g.Low > 0 {
		return nil, errors.New("sudoku: a blank cell holds 0, so give that among the digits, as in digits=range(10)")
	}
	if !boxes {
		g.Regions = nil
	}
	// A grid lifts the rule on rows and columns together, so those that keep it alone become regions.
	if g.FreeLines = !rows || !columns; g.FreeLines && rows {
		g.Regions = slices.Concat(g.Regions, blocksOf(g, 1, g.Columns))
	} else if g.FreeLines && columns {
		g.Regions = slices.Concat(g.Regions, blocksOf(g, g.Rows, 1))
	}
	if w.stated = &g; w.run != nil && digits != nil {
		return starlark.None, w.run.holdsOnly(w.allowed)
	}
	return starlark.None, nil
}

func (w *World) allow(digits starlark.Iterable) error {
	if err := whole(w.thread, digits, 0); err != nil {
		return err
	}
	for v := range starlark.Elements(digits) {
		d, err := starlark.AsInt32(v)
		if err != nil || d < 0 || d > model.MaxDigit {
			return fmt.Errorf("sudoku: digits run from 0 to %d at most; for other values, look them up from the digits", model.MaxDigit)
		}
		if !slices.Contains(w.allowed, d) {
			w.allowed = append(w.allowed, d)
		}
	}
	if len(w.allowed) == 0 {
		return errors.New("sudoku: there must be at least one digit")
	}
	return nil
}
