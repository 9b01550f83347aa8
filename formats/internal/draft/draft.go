// Package draft writes the start of a rule script for what is unread in a puzzle.
//
// All of a draft is comment, so that it explains nothing until someone has edited
// it: notes begin with ## and code with #. Nothing of the puzzle's own text can
// end a line of it, or reach it outside a comment.
package draft

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// width is the column at which notes are wrapped.
const width = 100

// mostParts is the most sentences, and the most groups of marks, that a draft has.
const mostParts = 60

type writer struct {
	strings.Builder
	*model.Puzzle
	// marks holds all that a script can ask for.
	marks []model.Mark
}

// Write drafts a script, given the marks that it could ask for. The draft
// follows the puzzle's own script, if it has one. Once ctx ends, no more rules are tried.
func Write(ctx context.Context, p *model.Puzzle, marks []model.Mark) string {
	w := &writer{Puzzle: p, marks: marks}
	if own := p.OwnScript(); own != nil {
		w.WriteString(strings.TrimRight(strings.Map(keepLines, own.Source), "\n") + "\n\n")
	}
	unread, others := w.groups()
	w.heading()
	w.grid()
	w.sentences()
	w.loops(ctx, unread)
	if len(others) > 0 {
		w.gap()
		w.note("Marks that a script can ask for too:")
	}
	for _, g := range others {
		w.note("%d × marks(%s)", len(g.marks)+g.extra, quote(g.description))
	}
	return w.String()
}

func (w *writer) heading() {
	name := "this puzzle"
	if title := strings.TrimSpace(w.Title); title != "" {
		name = fmt.Sprintf(`"%.80s"`, title)
	}
	if len(w.Unread) == 0 {
		w.note("Nothing in %s is unread. A further rule can be stated here, with require(condition).", name)
		return
	}
	w.note("A draft of a rule script for %s. It is all comment, so the puzzle stays unverified until you take the # off "+
		"each line of code and finish it. Then run gridlint check with --script FILE, or keep it as puzzle.star beside puzzle.txt.", name)
}

// grid offers sudoku where the grid itself is in question.
func (w *writer) grid() {
	questioned, gaps := false, slices.Contains(slices.Concat(w.StoredDigits()...), model.NoDigit)
	for _, u := range slices.Concat(w.Unread, w.Assumed) {
		if u.Kind == model.PartGrid {
			w.gap()
			w.note("In question: %s.", u.Text)
			questioned = questioned || gaps || slices.ContainsFunc(w.Unread, func(unread model.Unread) bool { return unread.Text == u.Text })
		}
	}
	switch {
	case w.InPlay() != w.Puzzle:
	case questioned:
		w.houses()
	case len(w.Regions) == 0 && w.Rows == w.Columns:
		w.gap()
		w.note("No boxes are drawn. If the solver is to find them:")
		w.code("sudoku(boxes=False)", fmt.Sprintf(`region = regions("regions", size=%d)`, w.Rows),
			"for c in cells:", "    require(distinct(digits(region.of(c))), c)")
	}
	for _, u := range w.Unread {
		switch {
		case u.Kind != model.PartKey:
		case strings.HasPrefix(u.Text, "norowcol"):
			w.gap()
			w.note("The app is told not to check rows and columns. A call of sudoku settles whether digits repeat in them.")
		default:
			w.gap()
			w.note("No script can explain this, so state any rule of it here and give --assume-complete: %s", u.Text)
		}
	}
}

func (w *writer) sentences() {
	var read, unread []string
	for _, r := range w.Readings {
		if r.Kind == model.PartSentence {
			read = append(read, r.Text)
		}
	}
	for _, u := range w.Unread {
		if u.Kind == model.PartSentence && len(unread) < mostParts {
			unread = append(unread, u.Text)
		}
	}
	for _, sentence := range unread {
		others := slices.DeleteFunc(slices.Concat(read, unread), func(other string) bool { return other == sentence })
		words, alone := wordsFor(sentence, others)
		w.gap()
		if w.note("%s", sentence); !alone {
			w.note("These words are in other sentences too, and take them as well.")
		}
		w.code("explains(" + quote(words) + ")")
	}
}

// wordsFor is the shortest start of a sentence, of four words or more, that no other has.
func wordsFor(sentence string, others []string) (words string, alone bool) {
	const least, most = 4, 40
	all, rest := strings.Fields(sentence), strings.Join(others, "\n")
	for n := min(least, len(all)); n <= min(most, len(all)) && !alone; n++ {
		words = strings.TrimRight(strings.Join(all[:n], " "), ".,:;")
		alone = len(statements.Occurring(rest, []string{words})) == 0
	}
	return words, alone
}

// loops writes a loop for each group. Marks of one shape in many colours that fit
// no rule share one, since the colours then seldom stand for different rules.
func (w *writer) loops(ctx context.Context, groups []group) {
	const manyColours = 3
	trial, fitting, unfitted := newTrial(w.Puzzle), make([][]rule, len(groups)), map[string][]group{}
	for i, g := range groups {
		if fitting[i] = trial.fitting(ctx, g, w.marks); len(fitting[i]) == 0 {
			unfitted[g.marks[0].Shape] = append(unfitted[g.marks[0].Shape], g)
		}
	}
	for i, g := range groups {
		switch alike := unfitted[g.marks[0].Shape]; {
		case len(fitting[i]) > 0, len(alike) < manyColours:
			w.group(g, fitting[i])
		case alike[0].description == g.description:
			w.group(w.merged(alike), nil)
		}
	}
}

// group writes the loop over some marks, with the rules that fit them.
func (w *writer) group(g group, fitting []rule) {
	if w.gap(); len(g.marks) == 1 {
		w.note("The %s.", g.marks[0])
	} else {
		w.note("%s, such as the %s.", g.count(), g.marks[0])
	}
	if g.extra > 0 {
		w.note("The loop takes in %d more of that description.", g.extra)
	}
	if len(fitting) == 0 {
		w.note("Write the rule in place of False. For decoration, keep just the call of marks.")
		w.code(g.loop(rule{test: "False"}, g.fields())...)
		return
	}
	for _, r := range fitting {
		w.note("In the stored solution, %s %s.", g.allHold(), g.spell(r))
	}
	w.note("That may be chance: keep it only if it is what the rules say.")
	w.code(g.loop(fitting[0], "")...)
}

func (w *writer) gap() { w.WriteByte('\n') }

func (w *writer) note(format string, args ...any) {
	used := 0
	for word := range strings.FieldsSeq(strings.Map(printable, fmt.Sprintf(format, args...))) {
		if used > 0 && used+len(word) >= width {
			used = 0
			w.gap()
		}
		if used == 0 {
			used, _ = w.WriteString("##")
		}
		n, _ := w.WriteString(" " + word)
		used += n
	}
	w.gap()
}

func (w *writer) code(lines ...string) {
	for _, line := range lines {
		w.WriteString("# " + strings.Map(printable, line) + "\n")
	}
}

func quote(text string) string { return syntax.Quote(strings.Map(printable, text), false) }

// printable makes a blank of whatever could end a line or steer a terminal.
func printable(r rune) rune {
	if !unicode.IsPrint(r) {
		return ' '
	}
	return r
}

// keepLines is printable for a script, which may have come in a stranger's link.
func keepLines(r rune) rune {
	switch r {
	case '\r':
		return -1
	case '\n', '\t', '\u200d':
		return r
	}
	return printable(r)
}
