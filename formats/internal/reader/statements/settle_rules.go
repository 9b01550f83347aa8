package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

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
		if !f.tagged("couple") && (sure || slices.Contains(g.topic.Colors, "purple") || slices.Contains(g.topic.Colors, "pink")) {
			r.state(f, Statement{Kind: model.Renban, Likely: !sure})
		} else {
			r.reject(f)
		}
	}
	for _, f := range g.having(claimNotConsecutive) {
		// Under any name but its own, the rule is then found to contradict that name.
		if (banned || f.tagged("unique")) && f.tagged("two") || g.topic.name != nil {
			r.state(f, Statement{Kind: model.Nabner})
		} else {
			r.reject(f)
		}
	}
}

var reachTags = map[string]Reach{
	"first": ReachFirst, "runs": ReachRuns, "visited": ReachVisits, "together": ReachTogether, "bycolour": ReachColor,
	"eachrule": ReachEachRule, "sides": ReachSides, "corners": ReachCorners,
}

// friends is the numbers that a friendly cell may hold, or none if the fact is about no such cell.
func (f fact) friends() Friends {
	switch {
	case !f.tagged("friendly"):
		return 0
	case f.tagged("noboxnumber"):
		return FriendRow | FriendColumn | FriendPlace
	case f.tagged("inbox"):
		return FriendRow | FriendColumn | FriendBox | FriendPlace
	}
	return FriendRow | FriendColumn | FriendBox
}

// rule is what one fact states by itself. It is nil if the words make no rule of ours.
func (r *reader) rule(f fact, g group) []Statement {
	s := Statement{Kind: f.kind(), Labelled: f.tagged("labelled"), PointsToLarger: f.tagged("larger")}
	for tag, reach := range reachTags {
		if f.tagged(tag) && (tag != "together" || s.Kind != model.RegionSum) {
			s.Reach = reach
		}
	}
	if several := f.topic.area || f.topic.Form == Cage; several && s.Reach == ReachTogether {
		s.Reach = ReachMark
	} else if several && s.Kind.Shape() == model.ShapeCell && !f.tagged("holder") && !f.tagged("throughout") {
		// "Each cage contains an odd digit" may mean just one.
		return nil
	}
	var ok bool
	if s.Value, s.HasValue, ok = f.number(); (f.tagged("centre") || f.tagged("boxnumber")) && (r.Size != 9 && r.Size != 0 || s.Kind != model.MagicSquare) {
		return nil
	}
	switch traits := f.traits(); s.Kind {
	case model.Whisper:
		// "Digits on a line differ by 2 or more" may speak of every pair.
		ok = ok && (traits&(adjacent|joined) != 0 || traits&two == 0 && s.Value > 2 && (f.tagged("holder") || len(f.marks) > 0))
	case model.NegativeXV:
		if f.tagged("other") || !f.tagged("both") && !ok || f.tagged("anydot") || f.tagged("whitedot") || f.tagged("blackdot") {
			return nil
		}
		var each []Statement
		for _, total := range f.numbers {
			each = append(each, Statement{Kind: s.Kind, Value: total, HasValue: true, Strict: true})
		}
		return each
	case model.NegativeDifference, model.NegativeRatio:
		s.Strict = !f.tagged("anydot")
		ok = ok && !f.tagged("other") && !f.tagged("letter") && !f.tagged(map[model.Kind]string{model.NegativeDifference: "blackdot", model.NegativeRatio: "whitedot"}[s.Kind])
	case model.Inequality:
		s.Subject = f.topic.Subject
		s.Subject.Form = Sign
	case model.Sandwich:
		s.Value, s.HasValue, s.Digits, ok = 0, false, slices.Sorted(slices.Values(f.numbers)), true
	case model.Candidates:
		s.Digits, s.Friends = slices.Concat(f.sets...), f.friends()
		if f.tagged("primes") && s.Digits == nil {
			s.Digits = []int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31}
		}
	case model.Renban:
		s.Run, s.Value, s.HasValue = s.Value, 0, false
		ok = ok && s.Run > 1
	case model.Lockout:
		// The gap between the diamonds is only half of the rule.
		ok = ok && (!f.tagged("gap") || slices.ContainsFunc(r.facts, func(other fact) bool { return other.tagged("inner") }))
		s.Likely = f.tagged("inner") && !slices.ContainsFunc(r.facts, func(other fact) bool { return other.kind() == s.Kind && len(other.numbers) > 0 })
	case model.TenLine:
		// Segments that box borders make are another rule.
		ok = ok && (!f.tagged("bare") || slices.ContainsFunc(g.facts, func(other fact) bool { return other.claim == claimRemark && other.kinds[0] == s.Kind }))
	case model.LookAndSay:
		s.HasValue = f.mood == moodNot
	case model.DistinctCount:
		s.Likely = f.tagged("only")
	case model.EqualSums:
		// Of lines, the same words may be half of a rule about boxes.
		s.Likely = f.topic.Form == Line
		ok = f.topic.Form != Line || g.topic.name == nil && !slices.ContainsFunc(r.facts, func(other fact) bool {
			return other.claim == claimDivided || other.claim == claimEachVisit
		})
	case model.ColumnIndexer:
		switch {
		case f.tagged("everyline"):
			s.Subject = Subject{Form: Cells}
			for column := range r.Size {
				s.Subject.Columns = append(s.Subject.Columns, column)
			}
		case f.tagged("firstline"):
			s.Subject = Subject{Form: Cells, Columns: []int{0}}
		case s.HasValue:
			s.Subject, s.HasValue, s.Value = Subject{Form: Cells}, false, 0
			s.Subject.Columns, ok = indexed(f.numbers)
			ok = ok && (!f.tagged("likewise") || r.stated(s.Kind))
		}
	case model.RowIndexer:
		if s.HasValue {
			s.Subject, s.HasValue, s.Value = Subject{Form: Cells}, false, 0
			s.Subject.Rows, ok = indexed(f.numbers)
			ok = ok && (!f.tagged("likewise") || r.stated(s.Kind))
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
