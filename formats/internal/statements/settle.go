package statements

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// group holds the facts about one set of marks.
type group struct {
	topic topic
	facts []fact
}

func (g group) having(c claim) []fact {
	return slices.DeleteFunc(slices.Clone(g.facts), func(f fact) bool { return f.claim != c })
}

func (g group) has(c claim) bool { return len(g.having(c)) > 0 }

// settle turns the facts of a whole text into statements. A sentence whose
// facts fit no rule, or clash with another's, becomes unread.
func (r *reader) settle() {
	r.describeFacts()
	var groups []group
	for _, f := range r.facts {
		at := slices.IndexFunc(groups, func(g group) bool { return g.topic.sameMarks(f.topic) })
		if at < 0 {
			at, groups = len(groups), append(groups, group{topic: f.topic})
		}
		if n := groups[at].topic.name; n == nil || n.noun && f.topic.name != nil {
			groups[at].topic.name = f.topic.name
		}
		groups[at].facts = append(groups[at].facts, f)
	}
	r.settleGrid()
	r.settleParts(model.Compass, Letter, compassParts)
	r.settleParts(model.Ternary, Cage, ternaryParts)
	for _, g := range groups {
		r.settleRules(g)
	}
	for _, g := range groups {
		r.settleName(g)
	}
	for _, g := range groups {
		r.settleRepeats(g)
	}
	for _, f := range r.facts {
		if f.claim == claimAllGiven {
			r.settleAllGiven(f)
		}
	}
	for _, f := range r.facts {
		r.settleRest(f)
	}
	r.text.Statements = slices.DeleteFunc(r.text.Statements, func(s Statement) bool { return r.text.Sentences[s.Sentence].Meaning == "" })
	slices.SortStableFunc(r.text.Statements, func(a, b Statement) int { return a.Sentence - b.Sentence })
	r.describeStatements()
}

func (r *reader) reject(facts ...fact) {
	for _, f := range facts {
		r.text.Sentences[f.sentence].Meaning = ""
	}
}

// state adds a statement, or completes the one that says the same of the same marks.
func (r *reader) state(f fact, s Statement) {
	s.Sentence, s.Likely = f.sentence, s.Likely || f.topic.fancy
	if !slices.Contains([]Form{formHouses, formNeighbours, formKnight, formKing, formPosition, formSquares}, f.topic.Form) && s.Subject.Form == Whole && s.Kind != model.NegativeXV {
		s.Subject = f.topic.Subject
	}
	for i := range r.text.Statements {
		old := &r.text.Statements[i]
		if s.Kind == "" || s.Pair != nil || s.Total != nil || old.Kind != s.Kind || !sameSubject(old.Subject, s.Subject) || old.Subject.Form == Whole && old.Value != s.Value {
			continue
		}
		if old.HasValue && s.HasValue && old.Value != s.Value || old.PointsToLarger != s.PointsToLarger ||
			!slices.Equal(old.Digits, s.Digits) && old.Digits != nil && s.Digits != nil || !sameSets(old.Sets, s.Sets) && old.Sets != nil && s.Sets != nil {
			r.reject(f, fact{sentence: old.Sentence})
		}
		if s.HasValue {
			old.Value, old.HasValue = s.Value, true
		}
		old.Labelled, old.Revisits, old.Full = old.Labelled || s.Labelled, old.Revisits && s.Revisits, old.Full || s.Full
		return
	}
	r.text.Statements = append(r.text.Statements, s)
}

func sameSubject(a, b Subject) bool {
	return topic{Subject: a}.sameMarks(topic{Subject: b}) && (a.Form != Line || len(a.Colors) > 0 || a.Named == b.Named)
}

func sameSets(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// stated reports whether some statement gives one of these rules.
func (r *reader) stated(kinds ...model.Kind) bool {
	return slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return slices.Contains(kinds, s.Kind) })
}

// about lists the rules stated of marks that may be the topic's.
func (r *reader) about(t topic) (found []*Statement) {
	for i, s := range r.text.Statements {
		if other := (topic{Subject: s.Subject}); s.Kind != "" && t.covers(other) {
			found = append(found, &r.text.Statements[i])
		}
	}
	return found
}

func (r *reader) settleRules(g group) {
	for _, f := range g.having(claimRule) {
		if statements := r.rule(f, g); statements == nil {
			r.reject(f)
		} else {
			for _, s := range statements {
				r.state(f, s)
			}
		}
	}
	banned := g.has(claimNoRepeat)
	for _, f := range g.having(claimConsecutive) {
		// With none of these signs, the text may mean that neighbours are consecutive.
		sure := f.tagged("set") || f.tagged("unique") || banned || g.has(claimAnyOrder) || g.topic.name != nil && g.topic.name.fits(model.Renban)
		if sure || slices.Contains(g.topic.Colors, "purple") || slices.Contains(g.topic.Colors, "pink") {
			r.state(f, Statement{Kind: model.Renban, Likely: !sure})
		} else {
			r.reject(f)
		}
	}
	for _, f := range g.having(claimNotConsecutive) {
		if (banned || f.tagged("unique")) && (f.tagged("two") || g.topic.name != nil) || g.topic.name != nil && g.topic.name.fits(model.Nabner) {
			r.state(f, Statement{Kind: model.Nabner})
		} else {
			r.reject(f)
		}
	}
}

// rule is what one fact states by itself. It is nil if the words make no rule of ours.
func (r *reader) rule(f fact, g group) []Statement {
	s := Statement{Kind: f.kind(), Labelled: f.tagged("labelled"), PointsToLarger: f.tagged("larger")}
	var ok bool
	if s.Value, s.HasValue, ok = f.number(); (f.tagged("centre") || f.tagged("boxnumber")) && (r.Size != 9 && r.Size != 0 || s.Kind != model.MagicSquare) {
		return nil
	}
	switch traits := f.traits(); s.Kind {
	case model.Whisper:
		// "Digits on a line differ by 2 or more" may speak of every pair.
		ok = ok && (traits&(adjacent|joined) != 0 || traits&two == 0 && s.Value > 2)
	case model.NegativeXV:
		if !f.tagged("both") && !ok || f.tagged("anydot") || f.tagged("whitedot") || f.tagged("blackdot") {
			return nil
		}
		var each []Statement
		for _, total := range f.numbers {
			each = append(each, Statement{Kind: s.Kind, Value: total, HasValue: true, Strict: true})
		}
		return each
	case model.NegativeDifference, model.NegativeRatio:
		s.Strict = !f.tagged("anydot")
		ok = ok && !f.tagged("letter") && !f.tagged(map[model.Kind]string{model.NegativeDifference: "blackdot", model.NegativeRatio: "whitedot"}[s.Kind])
	case model.Inequality:
		s.Subject = f.topic.Subject
		s.Subject.Form = Sign
	case model.Sandwich:
		s.Value, s.HasValue, s.Digits, ok = 0, false, slices.Sorted(slices.Values(f.numbers)), true
	case model.Candidates:
		s.Digits = slices.Concat(f.sets...)
	case model.ColumnIndexer:
		if s.HasValue {
			s.Subject, s.HasValue, s.Value = Subject{Form: Cells}, false, 0
			s.Subject.Columns, ok = indexed(f.numbers)
			ok = ok && (!f.tagged("likewise") || r.stated(s.Kind))
		}
	case model.RowIndexer:
		if s.HasValue {
			s.Subject, s.HasValue, s.Value = Subject{Form: Cells}, false, 0
			s.Subject.Rows, ok = indexed(f.numbers)
		}
	case model.Entropic, model.GlobalEntropy:
		s.Kind, s.Sets, ok = setsRule(s.Kind, f.sets)
	case model.DigitSets:
		ok, s.Sets, s.Value, s.HasValue = len(f.sets) == s.Value && apart(f.sets), f.sets, 0, false
	case model.RegionSum:
		divided := slices.ContainsFunc(r.facts, func(other fact) bool { return other.claim == claimDivided && f.topic.covers(other.topic) })
		named := g.topic.name != nil && g.topic.name.fits(model.RegionSum)
		ok = (divided || named || f.tagged("boxed") || f.tagged("visits")) && (!f.tagged("bare") || traits&summed != 0)
		if f.tagged("together") {
			s.Kind = model.RegionTotal
		}
		s.Revisits = !f.tagged("together") && !divided && !f.tagged("visits") && traits&segmented == 0
	case model.Pairs, model.BannedPairs, model.TotalsCage:
		return f.tested(s)
	case model.MagicSquare:
		s.Value, s.HasValue = 0, false
	case model.Odd:
		if f.tagged("oddeven") && f.topic.Form == Square {
			s.Kind = model.Even
			s.Subject = Subject{Form: Square, Colors: f.marks[0].Colors}
		}
	case model.XV:
		if f.tagged("every") {
			return []Statement{s, {Kind: model.NegativeXV, Value: s.Value, HasValue: true}}
		}
	case model.AntiKnight:
		if f.tagged("king") {
			return []Statement{s, {Kind: model.AntiKing}}
		}
	case model.Clone:
		ok = !f.tagged("alike") || g.topic.name != nil
	}
	if !ok {
		return nil
	}
	return []Statement{s}
}

// indexed lists, from 0, the lines of "columns 1 and 9 point to the 1 and the 9".
// It is not ok unless each line points to its own number.
func indexed(numbers []int) (lines []int, ok bool) {
	for _, n := range numbers {
		if !slices.Contains(lines, n-1) {
			lines = append(lines, n-1)
		}
	}
	own, half := numbers[:len(numbers)/2], numbers[len(numbers)/2:]
	paired := len(numbers) == 2*len(lines) && len(slices.Compact(slices.Clone(numbers))) == len(lines)
	return lines, slices.Equal(own, half) || paired
}

// setsRule names the rule of a line whose runs of three hold a digit of each set.
func setsRule(kind model.Kind, sets [][]int) (model.Kind, [][]int, bool) {
	if len(sets) == 0 {
		return kind, nil, true
	}
	sets = slices.SortedFunc(slices.Values(sets), slices.Compare)
	if kind == model.Entropic && !slices.IsSorted(slices.Concat(sets...)) {
		kind = model.Modular
	}
	return kind, sets, len(sets) == 3 && apart(sets)
}

// apart reports whether no digit is in two of the sets.
func apart(sets [][]int) bool {
	all := slices.Sorted(slices.Values(slices.Concat(sets...)))
	return len(slices.Compact(slices.Clone(all))) == len(all)
}

// settleName applies a rule that is named and never defined, and doubts one that is defined as another.
func (r *reader) settleName(g group) {
	named := g.having(claimNamed)
	n := g.topic.name
	if n == nil {
		r.reject(named...)
	}
	if n == nil || n.noun && len(named) == 0 {
		return
	}
	var own []Statement
	for _, s := range r.text.Statements {
		if s.Kind != "" && (sameSubject(s.Subject, g.topic.Subject) && slices.ContainsFunc(g.facts, func(f fact) bool { return f.sentence == s.Sentence || !g.topic.unmarked() }) ||
			slices.ContainsFunc(named, func(f fact) bool {
				return f.sentence == s.Sentence && f.tagged("alone") && !f.tagged("apply")
			})) {
			own = append(own, s)
		}
	}
	fits := func(s Statement) bool { return n.fits(s.Kind) }
	switch at := slices.IndexFunc(own, fits); {
	case at >= 0:
		if want := n.usual(r.Size); want != 0 && own[at].HasValue && own[at].Value != want {
			r.notice(model.NameContradictsRule, fmt.Sprintf("the rules text says %q, which means %d, and then gives %d", n, want, own[at].Value))
		}
	case g.topic.unmarked() && slices.ContainsFunc(r.text.Statements, fits):
	case len(own) > 0:
		r.notice(model.NameContradictsRule, fmt.Sprintf("the rules text says %q, and then describes another rule (%s)", n, own[0].Kind.Noun()))
		r.reject(append(named, fact{sentence: own[0].Sentence})...)
	case n.kind == model.Compass || n.kind == model.Ternary:
		r.reject(g.facts...)
	default:
		first := append(named, g.facts...)[0]
		for _, s := range n.statements(g.topic) {
			r.state(first, s)
		}
	}
}

// unmarked reports whether only its name tells the topic from others of its form.
func (t topic) unmarked() bool {
	t.name = nil
	return t.bare()
}

// usual is the number that a name stands for on a grid of this size, or 0.
func (n *name) usual(size int) int {
	const german = 5
	switch {
	case size != 9:
		return 0
	case n.words[0] == "german":
		return german
	}
	return n.value
}

// statements is what a name says of the marks that bear it.
func (n *name) statements(t topic) []Statement {
	var all []Statement
	add := func(kind model.Kind, value int, s Subject) {
		if t.unmarked() || t.covers(topic{Subject: s}) {
			all = append(all, Statement{Kind: kind, Value: value, HasValue: value != 0, Labelled: s.Form == Dot, Subject: s})
		}
	}
	switch n {
	case tagNames["kropki"]:
		add(model.Difference, 1, Subject{Form: Dot, Colors: []string{"white"}})
		add(model.Ratio, 2, Subject{Form: Dot, Colors: []string{"black"}})
	case tagNames["xv"]:
		add(model.XV, 10, Subject{Form: Letter, Letter: "X"})
		add(model.XV, 5, Subject{Form: Letter, Letter: "V"})
	case tagNames["parity"]:
		add(model.Odd, 0, Subject{Form: Circle, Colors: []string{"grey"}})
		add(model.Even, 0, Subject{Form: Square, Colors: []string{"grey"}})
	default:
		s := Statement{Kind: n.kind, Value: n.value, HasValue: n.value != 0, Revisits: n.kind == model.RegionSum, Strict: n.kind == model.NegativeDifference}
		if n.kind == model.Killer {
			s.Repeats = RepeatsBanned
		}
		all = append(all, s)
	}
	return all
}

// settleRest deals with the facts that only lean on statements.
func (r *reader) settleRest(f fact) {
	ok := true
	switch f.claim {
	case claimRemark:
		ok = r.stated(f.kinds...)
	case claimAnyOrder:
		ok = slices.ContainsFunc(r.about(f.topic), func(s *Statement) bool {
			return slices.Contains([]model.Kind{model.Renban, model.ExtraRegion, model.Between, model.Entropic, model.Modular}, s.Kind)
		})
	case claimDivided, claimEachVisit:
		ok = r.stated(model.RegionSum)
		for i, s := range r.text.Statements {
			r.text.Statements[i].Revisits = s.Revisits && !ok
		}
	case claimNotAllGiven:
		ok = !slices.ContainsFunc(r.facts, func(other fact) bool {
			return other.claim == claimAllGiven && other.topic.sameMarks(f.topic)
		})
	case claimFog:
		if !slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Fog }) {
			r.state(f, Statement{Fog: true})
		}
	case claimDecoration:
		r.state(f, Statement{Decoration: true})
	case claimStraight:
		f.topic.Straight = true
		r.state(f, Statement{})
	default:
	}
	if !ok {
		r.reject(f)
	}
}
