package repair

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// renumbering gives another number to the mark that a demand blames.
type renumbering struct {
	Demand
	number int
	// suspect indexes the suspects, and outcome the outcomes.
	suspect, outcome int
}

const (
	// nearSlip is how far a number is likely to be miscounted.
	nearSlip = 3
	// mostNumbersRun is how many numbers a script is run with on one grid, and mostNumbersSolved how many are solved in all.
	mostNumbersRun, mostNumbersSolved = 200, 64
)

// renumbered puts another number on a mark, for every script that sees it.
func renumbered(p *model.Puzzle, d Demand, number int) *model.Puzzle {
	scripts, key := slices.Clone(p.Scripts), p.Scripts[d.Script].Marks[d.Mark].Key()
	for i := range scripts {
		marks := slices.Clone(scripts[i].Marks)
		for _, taken := range scripts[i].Taken {
			if m := &marks[taken]; m.Numbered && m.Key() == key {
				m.Number, m.Text, m.Numbers = number, strconv.Itoa(number), []int{number}
			}
		}
		scripts[i].Marks = marks
	}
	return p.WithScripts(scripts)
}

// markOf is the mark that a demand blames, if that shows one number which no clue reads too.
func (l *Lab) markOf(d Demand) (model.Mark, bool) {
	if d.Mark < 0 {
		return model.Mark{}, false
	}
	m := l.puzzle.Scripts[d.Script].Marks[d.Mark]
	return m, m.Numbered && len(m.Numbers) == 1 && !slices.ContainsFunc(l.puzzle.Clues, func(c model.Clue) bool {
		cells := c.AllCells()
		return !c.Loose && c.Kind != model.Given && c.Kind.Numbered() && !c.Blank && c.Value == m.Number &&
			len(cells) == len(m.Cells) && !slices.ContainsFunc(cells, func(cell model.Cell) bool { return !slices.Contains(m.Cells, cell) })
	})
}

// NumberFor is the number, nearest to its own, that a demand's mark would have to show for a solution to
// meet all the demands on it. A script cannot be asked for that, so it is run with one number after another.
func (l *Lab) NumberFor(d Demand, s model.Solution) (int, bool) {
	m, numbered := l.markOf(d)
	if !numbered {
		return 0, false
	}
	sum, product := 0, 1
	for _, c := range m.Cells {
		if l.puzzle.Contains(c) {
			sum, product = sum+s.Digits[c.Row][c.Column], product*s.Digits[c.Row][c.Column]
		}
	}
	var numbers []int
	for step := 1; len(numbers) < mostNumbersRun; step++ {
		if numbers = append(numbers, m.Number+step); m.Number-step >= 0 || m.Number < 0 {
			numbers = append(numbers, m.Number-step)
		}
	}
	for _, n := range append(numbers, sum, product) {
		if l.stopped() {
			break
		}
		failures, err := script.Run(l.ctx, &renumbered(l.puzzle, d, n).Scripts[d.Script], s)
		if err == nil && !slices.ContainsFunc(failures, func(f script.Failure) bool { return f.Mark == d.Mark }) {
			return n, true
		}
	}
	return 0, false
}

// renumberings lists the numbers to try on a suspect: the one that it would show in a solution without it, and near misses.
func (l *Lab) renumberings(suspect int, d Demand, without model.Solution) []renumbering {
	m, numbered := l.markOf(d)
	if !numbered {
		return nil
	}
	var tried []renumbering
	fitted, fits := l.NumberFor(d, without)
	if fits {
		tried = append(tried, renumbering{Demand: d, number: fitted, suspect: suspect})
	}
	for n := m.Number - nearSlip; n <= m.Number+nearSlip; n++ {
		if n != m.Number && (!fits || n != fitted) && (n >= 0 || m.Number < 0) {
			tried = append(tried, renumbering{Demand: d, number: n, suspect: suspect})
		}
	}
	return tried
}

// rankNumbers keeps the renumberings that give a solution: first those that give one alone, and among them the least changes.
func (l *Lab) rankNumbers(tried []renumbering) (working []renumbering) {
	change := func(r renumbering) int {
		old := l.puzzle.Scripts[r.Script].Marks[r.Mark].Number
		return max(old-r.number, r.number-old)
	}
	// A number that is far off was fitted to a solution, so it is sure to give one.
	order := func(r renumbering) int {
		if change(r) > nearSlip {
			return 0
		}
		return change(r)
	}
	slices.SortStableFunc(tried, func(a, b renumbering) int { return cmp.Compare(order(a), order(b)) })
	tried = tried[:min(len(tried), mostNumbersSolved)]
	for i, result := range l.countEach(l.allow(editEffort), len(tried), 2, func(i int) *model.Puzzle {
		return renumbered(l.puzzle, tried[i].Demand, tried[i].number)
	}) {
		if r := tried[i]; result.Count > 0 {
			r.outcome = outcomeOf(result)
			working = append(working, r)
		}
	}
	slices.SortStableFunc(working, func(a, b renumbering) int {
		return cmp.Or(cmp.Compare(a.outcome, b.outcome), cmp.Compare(change(a), change(b)))
	})
	return working[:min(len(working), mostFixes)]
}

func (l *Lab) numberFix(r renumbering) Fix {
	if l.own < len(l.puzzle.Clues) {
		return l.RefitNumber(r.Demand, r.number)
	}
	fix := l.renumber(r.Demand, r.number, ", which gives "+outcomes[r.outcome])
	fix.Rank = r.outcome
	return fix
}

// RefitNumber is the fix that gives a demand's mark the number that the stored solution needs.
func (l *Lab) RefitNumber(d Demand, number int) Fix { return l.renumber(d, number, toFitStored) }

func (l *Lab) renumber(d Demand, number int, effect string) Fix {
	m := l.puzzle.Scripts[d.Script].Marks[d.Mark]
	return Fix{
		Message: fmt.Sprintf("change the %v to %d%s", m, number, effect), Cells: m.Cells,
		Change: model.Change{Numbers: []model.Renumbering{{Cells: m.Cells, Figures: m.Figures, Old: m.Number, New: number}}},
	}
}
