package reading

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// claim is the statements that describe their marks alike, and the marks that they get.
type claim struct {
	statements.Subject
	statements []*statement
	// implied is set when the colours are the rule's usual ones, not the text's.
	implied bool
	// universal is set when the text says "all lines", or the like.
	universal bool
	classes   []*class
	marks     []*marks.Mark
	doubtful  bool
}

// general reports whether the claim describes nothing but a shape.
func (c *claim) general() bool { return len(c.Colors) == 0 && c.Style == "" && c.Shade == "" }

// class is the marks of one shape that look alike.
type class struct {
	marks []*marks.Mark
	owner *claim
}

// How well a description must suit a mark: to be sure, to be taken, and to be
// taken by a claim that would otherwise have nothing.
const (
	goodFit = 0.6
	fairFit = 0.3
	poorFit = 0.04
)

// mostClasses is far above the styles of one shape in any real drawing. Further ones stay unread.
const mostClasses = 100

// share divides marks of one shape among the statements that may be about them.
func (r *reader) share(rivals []*statement, pool []*marks.Mark) []*claim {
	if len(pool) == 0 {
		return nil
	}
	classes := r.classify(pool)
	var described, general []*claim
	for _, c := range r.claims(rivals, len(classes) > 1) {
		if c.general() {
			general = append(general, c)
		} else {
			described = append(described, c)
		}
	}
	for _, k := range classes {
		r.award(k, described, classes)
	}
	for _, c := range described {
		if !r.silent && !slices.ContainsFunc(described, func(other *claim) bool {
			return other.statements[0] == c.statements[0] && len(other.classes) > 0
		}) {
			r.console(c, classes)
		}
	}
	for _, c := range described {
		r.weighClaim(c, classes)
	}
	spare := slices.DeleteFunc(slices.Clone(classes), func(k *class) bool { return k.owner != nil })
	// A rule known by its name alone is on the lines that nothing else explains.
	named := slices.DeleteFunc(slices.Clone(described), func(c *claim) bool {
		return !c.implied && (!c.Named || len(c.classes) > 0 || len(spare) > 1) || len(c.classes) > 0 && len(described) > 1
	})
	if len(named) == 1 && len(named[0].classes) > 0 {
		spare = slices.DeleteFunc(spare, func(k *class) bool { return r.scripted[k.marks[0]] != nil })
	}
	if len(named) == 1 && len(general) == 0 && len(spare) > 0 {
		named[0].doubtful = named[0].doubtful || !named[0].implied
		named[0].classes = append(named[0].classes, spare...)
	}
	for _, c := range general {
		if c.classes = spare; len(spare) == 0 || c.universal {
			c.classes = classes
		}
		c.doubtful = slices.ContainsFunc(classes, func(k *class) bool { return k.owner != nil })
	}
	all := slices.Concat(described, general)
	for _, c := range all {
		for _, k := range c.classes {
			c.marks = append(c.marks, k.marks...)
			c.doubtful = c.doubtful || r.unlike(k.marks[0], c.marks[0])
		}
	}
	return all
}

// colorless are the shapes whose colour is mostly there to please the eye.
var colorless = []marks.Shape{marks.Cage, marks.Thermometer, marks.Arrow, marks.Shading, marks.Slanted, marks.Letter, marks.Sign, marks.Label, marks.Diagonal}

// unlike reports whether a solver would wonder if two drawn marks follow one rule.
func (r *reader) unlike(a, b *marks.Mark) bool {
	_, first := r.declared[a]
	_, second := r.declared[b]
	weight := a.Dashed != b.Dashed || max(a.Size, b.Size) > 2*min(a.Size, b.Size)
	switch {
	case first, second:
		return false
	case a.Shape == marks.Thermometer:
		return weight
	}
	return !slices.Contains(colorless, a.Shape) && (weight || !marks.Alike(a.Color, b.Color) || a.Hollow != b.Hollow)
}

func (r *reader) classify(pool []*marks.Mark) []*class {
	type look struct {
		marks.Style
		end        model.Color
		kind, hint model.Kind
		value      int
	}
	var classes []*class
	index := map[look]*class{}
	for _, m := range pool {
		l := look{Style: m.Style, hint: m.Hint}
		if len(m.Parts) > 1 {
			l.end = m.Parts[1].Color
		}
		if i, declared := r.owner(m); declared {
			if l.kind = r.Clues[i].Kind; m.Shape == marks.Line || m.Shape == marks.Dot {
				l.value = r.Clues[i].Value
			}
		}
		if index[l] == nil {
			if index[l] = (&class{}); len(classes) < mostClasses {
				classes = append(classes, index[l])
			}
		}
		index[l].marks = append(index[l].marks, m)
	}
	return classes
}

var allMarks = regexp.MustCompile(`(?i)\b(all|every|any) (of )?(the )?(line|cage)s?\b`)

// claims groups statements by what they say their marks look like, a claim for
// each colour. Where marks differ, a rule with no colour implies its usual one.
func (r *reader) claims(rivals []*statement, varied bool) []*claim {
	rules := map[string]bool{}
	for _, s := range rivals {
		if len(s.Subject.Colors) == 0 {
			rules[fmt.Sprint(s.Kind, s.Value)] = true
		}
	}
	var claims []*claim
	index := map[string]*claim{}
	for _, s := range rivals {
		subject, colors := s.Subject, [][]string{nil}
		universal := subject.Every || len(subject.Colors) == 0 && subject.Style == "" && !subject.Named && allMarks.MatchString(r.sentence(s))
		implied := !universal && len(subject.Colors) == 0 && subject.Style == "" && r.usual(s) != nil &&
			(subject.Named && len(rivals) > 1 || varied && len(rules) > 1)
		if implied {
			colors[0] = r.usual(s)
		} else if len(subject.Colors) > 0 {
			colors = slices.Collect(slices.Chunk(subject.Colors, 1))
		}
		for _, subject.Colors = range colors {
			key := fmt.Sprint(subject.Colors, subject.Shade, "/", subject.Style, "/", extremeOf(s))
			if implied {
				key += string(s.Kind)
			}
			key += fmt.Sprint(universal)
			if index[key] == nil {
				index[key] = &claim{Subject: subject, implied: implied, universal: universal, doubtful: implied && !subject.Named}
				claims = append(claims, index[key])
			}
			index[key].Named = index[key].Named || subject.Named
			index[key].statements = append(index[key].statements, s)
		}
	}
	return claims
}

// extremeOf is the kind of a statement about minimum or maximum cells, whose chevrons tell them apart.
func extremeOf(s *statement) model.Kind {
	if s.Kind == model.Minimum || s.Kind == model.Maximum {
		return s.Kind
	}
	return ""
}

// award gives a class to the claim that describes it best.
func (r *reader) award(k *class, claims []*claim, all []*class) {
	best, second := fairFit, 0.0
	if r.silent {
		best = goodFit
	}
	for _, c := range claims {
		switch score := r.score(c, k, all); {
		case k.owner != nil && k.owner.statements[0] == c.statements[0]:
			if score > best {
				k.owner, best = c, score
			}
		case score > best:
			if k.owner != nil {
				second = best
			}
			k.owner, best = c, score
		default:
			second = max(second, score)
		}
	}
	if c := k.owner; c != nil {
		c.classes = append(c.classes, k)
		c.doubtful = c.doubtful || best < goodFit || best-second < 0.05
	}
}

// console finds a class for a claim that won none: one that is free, or that its owner can spare.
func (r *reader) console(c *claim, classes []*class) {
	var found *class
	best := poorFit
	for _, k := range classes {
		score := r.score(c, k, classes)
		if k.owner != nil {
			score *= score / r.score(k.owner, k, classes)
		}
		if score > best && (k.owner == nil || score > fairFit/2 && len(k.owner.classes) > 1) {
			found, best = k, score
		}
	}
	if found == nil {
		return
	}
	if old := found.owner; old != nil {
		old.classes = slices.DeleteFunc(old.classes, func(k *class) bool { return k == found })
	}
	found.owner, c.classes, c.doubtful = c, []*class{found}, true
}

// weighClaim takes from a claim the classes that its colour word barely suits,
// once it has one that it plainly does. If it has none, it casts doubt on the
// claims that won what it describes well.
func (r *reader) weighClaim(c *claim, classes []*class) {
	fits := func(k *class) bool { return r.score(c, k, classes) >= goodFit }
	if i := slices.IndexFunc(c.classes, fits); i >= 0 && !c.implied {
		plain := c.classes[i].marks[0]
		c.classes = slices.DeleteFunc(c.classes, func(k *class) bool {
			if !fits(k) && !marks.Alike(k.marks[0].Color, plain.Color) {
				k.owner = nil
			}
			return k.owner == nil
		})
	}
	for _, k := range classes {
		if len(c.classes) == 0 && !c.implied && k.owner != nil && k.owner.statements[0] != c.statements[0] && slices.Equal(k.owner.Colors, c.Colors) &&
			extremeOf(c.statements[0]) == "" && fits(k) {
			k.owner.doubtful = true
		}
	}
}
