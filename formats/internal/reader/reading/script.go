package reading

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// surveyed asks the puzzle's own scripts which sentences they explain. They need
// the grid and its marks for that, which are found here as if the text were silent.
// A script that fails is left to fail again in the reading proper.
func surveyed(p *model.Puzzle, found area) []string {
	if !slices.ContainsFunc(p.Scripts, isGiven) {
		return nil
	}
	trial := *p
	trial.Clues, trial.Drawing, trial.Pencil = slices.Clone(p.Clues), slices.Clone(p.Drawing), slices.Clone(p.Pencil)
	trial.Unread, trial.Assumed, trial.Notices = nil, nil, nil
	r := newReader(&trial, statements.Text{})
	r.takeArea(found, statements.Grid{})
	r.marks = marks.Find(r.Puzzle)
	r.addDeclared()
	_ = r.loadScripts()
	return explains(&trial)
}

func isGiven(s model.Script) bool { return !s.Read }

// explains lists the words by which the scripts take sentences.
func explains(p *model.Puzzle) (words []string) {
	for _, s := range p.Scripts {
		if isGiven(s) {
			words = append(words, s.Explains...)
		}
	}
	return words
}

// loadScripts gives the puzzle's own scripts every mark, and notes those that they take.
func (r *reader) loadScripts() error {
	if len(r.Scripts) == 0 {
		return nil
	}
	all := slices.Concat(r.marks, r.silentPictures())
	offered, from := marks.ForScript(r.Grid, all)
	marks.Light(offered, r.Fog)
	for i, given := range r.Scripts {
		s, err := script.Load(given.Name, given.Source, r.Grid, offered)
		if err != nil {
			return err
		}
		r.Scripts[i] = s
		for _, taken := range s.Taken {
			if m := from[taken]; r.scripted[m] == nil {
				r.scripted[m] = &r.Scripts[i]
				// By convention a mark has one meaning, and the script has given it.
				r.reserved[m] = r.reserved[m] || r.silent
				r.reserve(m)
			}
		}
	}
	// With no text, a declared clue is in question only if a script takes its picture.
	used := map[int]bool{}
	for m := range r.scripted {
		if i, declared := r.declared[m]; declared {
			used[i] = true
		}
	}
	for _, m := range all[len(r.marks):] {
		if used[r.declared[m]] {
			r.marks, r.reserved[m] = append(r.marks, m), true
		}
	}
	return nil
}

// silentPictures lists the marks of the declared clues, if addDeclared left them out for want of a text.
func (r *reader) silentPictures() []*marks.Mark {
	if !r.silent {
		return nil
	}
	spoken := *r
	spoken.silent, spoken.marks = false, nil
	spoken.addDeclared()
	return spoken.marks
}

// checkExplains fails if a script claims words that the text does not have.
func (r *reader) checkExplains(missing []string) error {
	for i, s := range r.Scripts {
		for _, words := range s.Explains {
			if slices.Contains(missing, words) {
				return script.Unmatched(&r.Scripts[i], words)
			}
		}
	}
	return nil
}

// playOn reads the rest on the digits that a script states, and withdraws the
// complaints about the grid that its statement answers. It returns how to go
// back to the grid as drawn, which is the one that a puzzle keeps.
func (r *reader) playOn() (restore func()) {
	drawn, inPlay := r.Grid, r.InPlay().Grid
	if r.InPlay() == r.Puzzle {
		return func() {}
	}
	// A call of sudoku that only takes the boxes away says nothing of the digits.
	noBoxes := len(drawn.Regions) == 0 || len(inPlay.Regions) == 0
	onlyBoxes := len(inPlay.Regions) < len(drawn.Regions) && inPlay.Low == drawn.Low && inPlay.High == drawn.High && !inPlay.FreeLines
	answered := func(u model.Unread) bool {
		switch {
		case u.Kind != model.PartGrid:
			// This is SudokuPad's key for repeats in rows and columns, where the app would not heed it.
			return strings.HasPrefix(u.Text, "norowcol")
		case r.ofRegions[u.Text]:
			return noBoxes
		}
		return !onlyBoxes
	}
	// Regions that a sentence speaks of are missing until the script explains that sentence.
	r.Unread = slices.DeleteFunc(r.Unread, func(u model.Unread) bool { return answered(u) && !r.ofRegions[u.Text] })
	doubts := slices.DeleteFunc(r.doubts.list(), answered)
	r.doubts = tally{}
	for _, u := range doubts {
		r.doubts.assume(u)
	}
	r.Low, r.High = inPlay.Low, inPlay.High
	r.readStored()
	return func() { r.Grid = drawn }
}

// settleScripted counts the marks that scripts take as explained. A declared
// clue among them that no sentence bears out was there for its picture.
func (r *reader) settleScripted() {
	for _, m := range r.marks {
		s := r.scripted[m]
		if s == nil {
			continue
		}
		r.explain(m, statements.MeansScripted)
		if m.Tangled || m.Curved {
			r.doubts.add(model.PartMark, m.Look()+", followed for the script in the likeliest of several ways", m.Cells...)
		}
		i, declared := r.declared[m]
		if !declared || r.stated[i] || r.Clues[i].Loose {
			continue
		}
		c := &r.Clues[i]
		c.Loose, c.Borrowed = true, true
		r.Readings = append(r.Readings, model.Reading{
			Kind: model.PartKey, Text: c.String(), Cells: c.AllCells(), Meaning: "set aside, since the script takes its picture",
		})
		if len(s.Explains) == 0 {
			// Nothing says whether the script replaces the clue's own rule or adds to it.
			r.doubts.add(model.PartMark, c.Kind.Noun()+", taken to be there only for its picture", c.AllCells()...)
		}
	}
	if r.silent && slices.ContainsFunc(r.Scripts, isGiven) {
		// The script is the rules text, so only a clue that was guessed is in doubt.
		r.ByConvention = slices.ContainsFunc(r.Clues, func(c model.Clue) bool { return c.Read })
	}
}

// addScript adds a script that was made from the rules text. It sees just the
// marks given, and those that it asks for are explained by its name. Nothing
// is added if it fails to load.
func (r *reader) addScript(name, source string, over []*marks.Mark) error {
	offered, from := marks.ForScript(r.Grid, over)
	s, err := script.Load(name, source, r.Grid, offered)
	if err != nil {
		return err
	}
	s.Read = true
	r.Scripts = append(r.Scripts, s)
	for _, taken := range s.Taken {
		m := from[taken]
		r.explain(m, name)
		if m.Tangled || m.Curved {
			r.doubts.add(model.PartMark, m.Look()+", read as "+name+" in the likeliest of several ways", m.Cells...)
		}
	}
	return nil
}
