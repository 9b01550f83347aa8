// Package reading joins the marks of a drawing and the statements of a rules
// text into clues, and lists whatever is left over as unread.
package reading

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// Options is what a user adds to a puzzle's own text.
type Options struct {
	// Rules, if set, is read in place of the puzzle's rules text.
	Rules string
	// NotRules are sentences that the user vouches are no rules.
	NotRules []string
}

// Apply reads a decoded puzzle in place. What an earlier reading added is replaced.
// Of the puzzle's own scripts it needs only the names and the sources. It fails
// only for an error in one of those.
func Apply(ctx context.Context, p *model.Puzzle, o Options) error {
	p.SuppliedRules = o.Rules
	var found area
	size := p.High - p.Low + 1
	if p.ByConvention || p.Rules != "" || o.Rules != "" || len(p.Drawing) > 0 || len(p.Scripts) > 0 {
		if found.margin, found.regions = marks.Area(p); found.margin != (model.Margin{}) {
			size = found.side(p.Grid)
		}
	}
	how := statements.Options{Page: o.Rules, NotRules: o.NotRules, Explains: surveyed(p, found), Title: p.Title, Author: p.Author, Size: size}
	if err := join(ctx, p, found, statements.Read(ctx, p.Rules, how)); err != nil {
		return err
	}
	if !slices.Equal(explains(p), how.Explains) {
		return errors.New("which sentences the script explains must not depend on the grid: call explains at its top level")
	}
	return nil
}

// statement is a statement with what has come of it.
type statement struct {
	statements.Statement
	// found is set once the statement has met a mark.
	found bool
	// applied is set when it needs none.
	applied bool
	// offered holds the drawn marks that it describes, and bound those that it was put on.
	offered, bound []*marks.Mark
	// clues indexes those that it gave, or bore out.
	clues []int
	// shaky is set when something in its sentence was assumed.
	shaky bool
}

func (s *statement) rank() int {
	switch {
	case s.NoTotal:
		return 2
	case s.Kind == model.Killer:
		return 1
	}
	return 0
}

// reader holds one reading in progress.
type reader struct {
	*model.Puzzle
	sentences []statements.Sentence
	rules     []*statement
	// silent is set when no text says anything of rules, and partial when some sentence was not understood.
	silent, partial bool
	// pencilRead is set when the pencil marks were taken for clues.
	pencilRead bool

	marks   []*marks.Mark
	byShape map[marks.Shape][]*marks.Mark
	// byCell indexes the marks of some shapes. See marksOn.
	byCell map[marks.Shape]map[model.Cell][]*marks.Mark
	// meanings says what each explained mark was taken for.
	meanings map[*marks.Mark][]string
	// reserved holds the marks that are part of a larger one that has a meaning.
	reserved map[*marks.Mark]bool

	// declared gives the index of the clue that a mark is the picture of.
	declared map[*marks.Mark]int
	// stated holds the declared clues that the text bears out.
	stated map[int]bool
	// known gives the index of the first clue with each key.
	known map[string]int
	// stored is the stored solution, if it fills the grid.
	stored [][]int
	region map[model.Cell]int
	// doubts holds what was read in the likeliest of several ways.
	doubts tally
	// touching holds the cells in which lines meet so that it matters which is which.
	touching []model.Cell
	// named holds the cells that the text gives a rule by name, in reading order.
	named []model.Cell

	// scripted gives the script, of those that came with the puzzle, that takes a mark.
	scripted map[*marks.Mark]*model.Script
	// ofRegions holds the complaints about the grid that concern its regions.
	ofRegions map[string]bool
}

// newReader starts a reading, in place of any earlier one.
func newReader(p *model.Puzzle, text statements.Text) *reader {
	forget(p)
	return &reader{
		Puzzle: p, sentences: text.Sentences,
		byCell:   map[marks.Shape]map[model.Cell][]*marks.Mark{},
		meanings: map[*marks.Mark][]string{}, reserved: map[*marks.Mark]bool{},
		declared: map[*marks.Mark]int{}, stated: map[int]bool{},
		scripted: map[*marks.Mark]*model.Script{}, ofRegions: map[string]bool{},
	}
}

func join(ctx context.Context, p *model.Puzzle, found area, text statements.Text) error {
	r := newReader(p, text)
	p.Notices = append(p.Notices, text.Notices...)
	r.partial = slices.ContainsFunc(r.sentences, func(s statements.Sentence) bool { return s.Meaning == "" })
	r.silent = len(text.Statements) == 0 && !r.partial &&
		!slices.ContainsFunc(r.sentences, func(s statements.Sentence) bool { return s.Meaning == statements.MeansScripted })
	// With no text, declared clues stand as they are, unless more than those is drawn.
	if p.ByConvention = r.silent && (p.ByConvention || len(p.Drawing) > 0 && len(marks.Find(p)) > 0); r.silent && !p.ByConvention && len(p.Scripts) == 0 {
		r.listSentences()
		return nil
	}
	r.readGrid(found, text.Statements)
	r.marks = marks.Find(p)
	if r.silent {
		text.Statements = conventions(p.Grid)
	}
	for _, s := range text.Statements {
		r.rules = append(r.rules, &statement{Statement: s, shaky: !r.silent && r.sentences[s.Sentence].Assumed != "" && !r.sentences[s.Sentence].Harmless})
	}
	// A bare ban on repeats comes last, since another rule on the same cages may imply it.
	slices.SortStableFunc(r.rules, func(a, b *statement) int { return cmp.Compare(a.rank(), b.rank()) })
	r.addDeclared()
	if err := r.loadScripts(); err != nil {
		return err
	}
	if err := r.checkExplains(text.Unmatched); err != nil {
		return err
	}
	defer r.playOn()()
	r.bind()
	r.bindNamedDots()
	r.settleScripted()
	r.checkEquations()
	r.checkCopies()
	idle := r.idleRules()
	r.listSentences()
	r.settleDeclared()
	r.noteGaps(idle, r.listMarks())
	r.dropImpliedBans()
	r.weigh(ctx)
	p.Assumed = append(p.Assumed, r.doubts.list()...)
	return nil
}

// readingNotices are the notices that a reading gives, as opposed to a decoder.
var readingNotices = []model.NoticeCode{
	model.RuleNotStated, model.RuleWithoutClue, model.NameContradictsRule, model.MisspeltRule,
	model.RulesDiffer, model.RuleWaived, model.CageRepeatsUnstated, model.LinesTouch,
}

// forget takes out what an earlier reading added. The playing area stays.
func forget(p *model.Puzzle) {
	p.Clues = slices.DeleteFunc(p.Clues, func(c model.Clue) bool { return c.Read })
	for i, c := range p.Clues {
		p.Clues[i].Borrowed, p.Clues[i].Loose = false, c.Loose && !c.Borrowed
	}
	p.Unread = slices.DeleteFunc(p.Unread, func(u model.Unread) bool { return u.Kind != model.PartKey })
	p.Notices = slices.DeleteFunc(p.Notices, func(n model.Notice) bool { return slices.Contains(readingNotices, n.Code) })
	p.Assumed = slices.DeleteFunc(p.Assumed, func(u model.Unread) bool { return u.Kind != model.PartKey })
	p.Readings = nil
	p.Scripts = slices.DeleteFunc(slices.Clone(p.Scripts), func(s model.Script) bool { return s.Read })
}

func (r *reader) listSentences() {
	states, scripts := map[int]bool{}, map[int]bool{}
	for _, s := range r.rules {
		states[s.Sentence], scripts[s.Sentence] = true, scripts[s.Sentence] || s.Script != nil
	}
	for i, s := range r.sentences {
		// A sentence that states no rule of its own goes with the one before.
		scripts[i] = scripts[i] || scripts[i-1] && !states[i]
		if s.Meaning == "" {
			r.Unread = append(r.Unread, model.Unread{Kind: model.PartSentence, Text: s.Text, Stopped: s.Stopped, Why: s.Why, Nearest: s.Nearest, Rule: s.Rule})
		} else {
			r.Readings = append(r.Readings, model.Reading{Kind: model.PartSentence, Text: s.Text, Meaning: s.Meaning, Scripted: scripts[i]})
		}
		if s.Meaning != "" && s.Assumed != "" {
			r.doubts.assume(model.Unread{Kind: model.PartSentence, Text: s.Text, Meaning: s.Assumed, Local: !s.Pervasive})
		}
	}
}

// sentence is the text that a statement came from.
func (r *reader) sentence(s *statement) string {
	if r.silent || s.Sentence < 0 || s.Sentence >= len(r.sentences) {
		return ""
	}
	return r.sentences[s.Sentence].Text
}

func (r *reader) notice(code model.NoticeCode, message string, cells ...model.Cell) {
	r.Notices = append(r.Notices, model.Notice{Code: code, Message: message, Cells: cells})
}

func (r *reader) noticed(code model.NoticeCode) bool {
	return slices.ContainsFunc(r.Notices, func(n model.Notice) bool { return n.Code == code })
}
