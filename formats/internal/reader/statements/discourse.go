package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// discourse is what earlier clauses leave for later ones to refer to.
type discourse struct {
	topics []topic
	traits trait
	// heading is set while the topics come from a heading that no rule has followed.
	heading bool
	// near is how far back the topics were mentioned.
	near nearness
}

type nearness int

const (
	earlierLine nearness = iota
	sameLine
	sameSentence
)

// interpret turns the clauses of a sentence into facts, and moves the discourse on.
func (d *discourse) interpret(clauses []clause) (facts []fact, ok bool) {
	for i, c := range clauses {
		var found []fact
		if c.predicate != nil && c.predicate.role == roleNaming {
			found, ok = d.naming(c)
		} else {
			found, ok = d.clause(c, clauses[i+1:])
		}
		if !ok {
			return nil, false
		}
		facts = append(facts, found...)
	}
	return facts, true
}

// topics lists what a clause itself says that it is about.
func (c clause) topics() (topics []topic, ok bool) {
	marks := c.marks
	if c.hasForm && c.form != formAny && (!c.tagged("respectively") || len(marks) != 0 || len(c.others) == 0) && (len(marks) == 0 || c.predicate == nil || c.predicate.role != roleStatement) {
		if c.tagged("centre") {
			c.numbers = []int{5}
		}
		if c.tagged("centre") || c.tagged("boxnumber") {
			if len(c.numbers) != 1 || c.numbers[0] < 1 || c.numbers[0] > 9 {
				return nil, false
			}
			c.cells = model.NewGrid(9).Regions[c.numbers[0]-1]
		}
		marks = slices.Concat([]topic{{Subject: Subject{Form: c.form, Cells: c.cells}}}, marks)
	}
	for _, mark := range marks {
		if (mark.Form == Circle || mark.fancy && mark.name == nil) && c.traits()&joined != 0 {
			mark.Form = Dot
		}
		if topics == nil {
			topics = []topic{mark}
		} else if topics[0], ok = topics[0].merged(mark); !ok {
			return nil, false
		}
	}
	if c.tagged("alias") {
		return topics, true
	}
	return append(topics, c.others...), true
}

// referents lists what a clause is about, which is inherited if it leaves that to the clauses around it.
func (d *discourse) referents(c clause, later []clause) (topics []topic, traits trait, inherited, ok bool) {
	topics, ok = c.topics()
	traits, inherited = c.traits(), len(topics) == 0
	switch {
	case ok && c.tagged("pronoun") && c.form == Thermometer && len(c.marks) == 0 && len(d.topics) > 0:
		// "They also increase from the circle" may be said of arrows.
		ok = d.topics[0].Form == Thermometer || d.topics[0].Form == Line
	case !ok, !inherited:
	case c.tagged("such") && len(d.topics) == 1 && d.near > earlierLine && (d.topics[0].Form == Dot || d.topics[0].Form == Letter):
		// "All such pairs are given."
		topics = d.topics
	case c.hasForm && c.form == formAny:
		topics = []topic{{}}
	case traits&(adjacent|orthogonal) != 0 && !d.suppliesPairs(traits):
		topics, inherited = []topic{{Subject: Subject{Form: formNeighbours}}}, false
	case d.near < sameSentence && len(later) > 0 && len(later[0].marks) > 0 && !d.heading:
		topics, _ = later[0].topics()
	case c.tagged("pronoun") && d.near < sameSentence && len(d.topics) > 0 && d.topics[0].Form == Cage:
		// "They" may be the totals.
		ok = false
	default:
		topics = d.topics
		if d.near == sameSentence && !c.tagged("holder") {
			traits |= d.traits &^ (summed | differenced)
		}
	}
	return topics, traits, inherited, ok && !d.narrows(topics)
}

// narrows reports whether a rule of the whole grid comes straight after a heading that picks some marks.
func (d *discourse) narrows(topics []topic) bool {
	return d.heading && d.near == sameSentence && len(d.topics) == 1 && d.topics[0].name == nil &&
		len(topics) == 1 && topics[0].Form != formHouses && slices.Contains(gridForms, topics[0].Form)
}

func (d *discourse) clause(c clause, later []clause) ([]fact, bool) {
	topics, traits, inherited, ok := d.referents(c, later)
	if !ok {
		return nil, false
	}
	var facts []fact
	topics = slices.Clone(topics)
	for i := range topics {
		said, ok := c.about(topics[i], traits, i, len(topics))
		if !ok {
			return nil, false
		}
		if !inherited {
			topics[i] = d.refine(topics[i], said)
		}
		for _, f := range said {
			f.topic = topics[i].shapedFor(f.kind())
			topics[i] = f.topic
			facts = append(facts, f)
		}
	}
	idle := c.form == formAny || len(facts) == 1 && facts[0].claim == claimNothing
	if len(topics) > 0 && (len(c.marks) > 0 || !idle) {
		*d = discourse{topics: topics, traits: traits, heading: c.tagged("naming"), near: sameSentence}
	}
	return facts, len(topics) > 0
}

// suppliesPairs reports whether "adjacent digits", with no place, are those of
// the marks just spoken of. Otherwise they are those of the whole grid.
func (d *discourse) suppliesPairs(traits trait) bool {
	return len(d.topics) > 0 && traits&orthogonal == 0 && (d.heading || d.near == sameSentence) &&
		slices.Contains([]Form{Line, Dot, Letter, Thermometer}, d.topics[0].Form)
}

// about lists what the clause says of one of its n topics.
func (c clause) about(t topic, traits trait, i, n int) (facts []fact, ok bool) {
	if c.tagged("never") || c.tagged("beside") && t.Form == Line {
		return nil, false
	}
	m := c.mood
	if c.tagged("no") {
		if m == moodNot || m == moodNeedNot {
			return nil, false
		}
		m = moodNot
	}
	say := func(senses []sense, m mood, traits trait, taken captures) bool {
		at := slices.IndexFunc(senses, func(s sense) bool { return s.fits(t.Form, m, traits) })
		if at >= 0 {
			facts = append(facts, fact{sense: senses[at], captures: taken})
		}
		return at >= 0
	}
	taken := c.captures
	taken.tags = slices.Clone(taken.tags)
	for tag, one := range traitTags {
		if traits&one != 0 {
			taken.tags = append(taken.tags, tag)
		}
	}
	if c.tagged("respectively") {
		if len(taken.numbers) != n {
			return nil, false
		}
		taken.numbers = taken.numbers[i : i+1]
	}
	switch {
	case c.tagged("same"):
		ok = (c.predicate == nil || c.tagged("occur")) && say(repeatSenses(), m, traits, taken)
	case c.predicate != nil:
		ok = say(c.predicate.senses, m, traits, taken)
	default:
		ok = m == moodMust
	}
	for _, more := range c.tails {
		ok = ok && say(more.senses, moodMust, traits&^(summed|differenced), more.captures)
	}
	return facts, ok
}

// refine completes a mention from the heading above it, or from the mention that it refers back to.
func (d *discourse) refine(t topic, said []fact) topic {
	if len(d.topics) != 1 {
		return t
	}
	before := d.topics[0]
	if before.Form == Corner && t.Form == Circle {
		t.Form = Corner
	}
	defines := slices.ContainsFunc(said, func(f fact) bool { return f.claim == claimRule || f.claim == claimConsecutive })
	refers := t.bare() && (t.pointed && d.near > earlierLine || d.near == sameSentence && (t.Form != Cage || t.pointed) && !defines ||
		d.near == sameLine && t.Form == Line && !defines)
	// "Each segment of a line" speaks of the lines that were divided.
	refers = refers || t.bare() && slices.ContainsFunc(said, func(f fact) bool { return f.tagged("segmented") })
	if merged, ok := t.merged(before); ok && (d.heading || refers) && (t.Form == before.Form || t.Form == Line && t.bare()) {
		return merged
	}
	return t
}

// shapedFor gives a loosely named mark the form that its rule shows it to have.
func (t topic) shapedFor(kind model.Kind) topic {
	switch {
	case t.Form == Line && (kind == model.Thermometer || kind == model.SlowThermometer):
		t.Form = Thermometer
	case t.Form == Line && kind.Bulbed():
		t.Form = Arrow
	case t.Form == Corner && kind.Shape() == model.ShapeCell:
		t.Form = Circle
	case t.Form == Circle && (kind == model.Quadruple || kind == model.LookAndSay || kind == model.SumCage || kind == model.ProductCage):
		t.Form = Corner
	case kind == model.LittleKiller && t.Form != Outside:
		t = topic{Subject: Subject{Form: Outside}}
	}
	return t
}

// naming reads a heading, or a list of rules that apply.
func (d *discourse) naming(c clause) (facts []fact, ok bool) {
	topics := slices.Clone(c.others)
	for _, tag := range c.tags {
		if n := tagNames[tag]; n != nil {
			topics = append(topics, topic{Subject: Subject{Form: n.form}, name: n})
		}
	}
	if c.tagged("sudoku") {
		facts = append(facts, fact{sense: on(Whole).claims(claimSudoku), captures: c.captures})
	}
	if c.tagged("fog") {
		facts = append(facts, fact{sense: on(Whole).claims(claimFog)})
	}
	if len(topics) == 1 {
		c.tags = append(slices.Clip(c.tags), "alone")
	}
	for i, t := range topics {
		if c.tagged("online") {
			// "Renban rules apply to the purple lines."
			if t, ok = t.merged(c.marks[0]); !ok {
				return nil, false
			}
			topics[i] = t
		}
		if t.name == nil && c.tagged("apply") {
			if t.name = usualNames[t.Form]; t.name == nil {
				return nil, false
			}
		}
		if t.name != nil {
			facts = append(facts, fact{sense: on(t.Form).claims(claimNamed), topic: t, captures: c.captures})
		}
	}
	if len(topics) != 1 && c.tagged("online") {
		return nil, false
	}
	if len(topics) != 1 {
		topics = nil
	}
	*d = discourse{topics: topics, heading: true, near: sameSentence}
	return facts, true
}
