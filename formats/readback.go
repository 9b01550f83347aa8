package formats

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

const (
	inOriginal   = "in the original puzzle, "
	guessedClues = "clues that were guessed from a drawing with no rules text"
	otherReading = "clues that the rules text now reads differently"
	leftAsDrawn  = "the clues that were read from the drawing, as constraints: the rules text would no longer fit them, so they stay a drawing"
)

// writeClues writes a puzzle and reads it back, since a rules text can
// mean something else beside another app's pictures. What it returns never
// claims more than the puzzle does. Nothing is read back from gridlint JSON, nor
// from a document past the decoder's limits, which gets no verdict at all.
func writeClues(p *model.Puzzle, to Format, asDrawn []model.Clue) (e Encoded, back *model.Puzzle, err error) {
	if e, err = write(p, to, asDrawn); err != nil || to == JSON {
		return e, nil, err
	}
	back, _ = Decode(e.Document)
	if back == nil || p.Rules+p.SuppliedRules == "" && !p.ByConvention && len(p.Unread)+len(p.Assumed) == 0 {
		return e, back, nil
	}
	q, misread := p.WithClues(p.Clues), isMisread(back, p) && isMisread(back, reread(p))
	var lost []string
	if misread || losesTouch(back, p) {
		drawn := p.WithClues(slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool { return c.Read }))
		if plain, again := writeAndRead(drawn, to); again != nil && slices.Equal(clueKeys(again), clueKeys(p)) && len(again.Unread) <= len(p.Unread) && (misread || !losesTouch(again, p)) {
			q, back, misread, lost = drawn, again, false, []string{leftAsDrawn}
			e = plain
		}
	}
	if keepUnsettled(q, back, misread) {
		if e, err = write(q, to, asDrawn); err != nil {
			return Encoded{}, nil, err
		}
	}
	e.Lost = append(e.Lost, lost...)
	return e, back, nil
}

// writeAndRead gives no puzzle if either step fails.
func writeAndRead(p *model.Puzzle, to Format) (Encoded, *model.Puzzle) {
	e, err := write(p, to, nil)
	if err != nil {
		return e, nil
	}
	back, _ := Decode(e.Document)
	return e, back
}

// reread is the puzzle as its text and drawing now give it, for a caller may have edited those.
func reread(p *model.Puzzle) *model.Puzzle {
	q := readable(p)
	_ = read(q) // A script that no longer fits is found out when the link is read back.
	return q
}

// readable is a copy of the puzzle that shares nothing which a reading changes.
func readable(p *model.Puzzle) *model.Puzzle {
	q := p.WithClues(slices.Clone(p.Clues))
	q.Unread, q.Assumed, q.Notices = slices.Clone(p.Unread), slices.Clone(p.Assumed), slices.Clone(p.Notices)
	q.Drawing, q.Pencil = slices.Clone(p.Drawing), slices.Clone(p.Pencil)
	return q
}

// isMisread reports whether reading a written puzzle added a clue to the
// original, set one of its clues aside, or revived one that it had set aside.
func isMisread(back, original *model.Puzzle) bool {
	inForce, aside := map[string]bool{}, map[string]bool{}
	for _, c := range original.Clues {
		if c.Borrowed {
			c.Loose = false
			aside[c.Key()] = true
		} else {
			inForce[c.Key()] = true
		}
	}
	return slices.ContainsFunc(back.Clues, func(c model.Clue) bool {
		c.Loose = c.Loose && !c.Borrowed
		if key := c.Key(); !c.Borrowed {
			return !inForce[key] && (c.Read || aside[key])
		}
		return inForce[c.Key()]
	})
}

// losesTouch reports whether the text and the picture of a written puzzle fail to meet where the original's did.
func losesTouch(back, original *model.Puzzle) bool {
	idle := func(p *model.Puzzle) bool {
		return slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return n.Code == model.RuleWithoutClue })
	}
	return len(back.Unread) > len(original.Unread) || idle(back) && !idle(original)
}

// keepUnsettled restates what is unread or in doubt in p, and no longer in its
// written form, as keys, which every format carries. It reports whether there was any.
func keepUnsettled(p, back *model.Puzzle, misread bool) bool {
	before := len(p.Unread) + len(p.Assumed)
	key := func(text string, cells ...model.Cell) model.Unread {
		return model.Unread{Kind: model.PartKey, Text: text, Cells: cells}
	}
	p.Unread, p.Assumed = slices.Clip(p.Unread), slices.Clip(p.Assumed)
	switch {
	case len(back.Unread) > 0:
	case len(p.Unread) > 0:
		p.Unread = append(p.Unread, key(inOriginal+p.Unread[0].Text))
	case misread:
		p.Unread = append(p.Unread, key(otherReading))
	}
	kept := map[string]bool{}
	for _, u := range back.Assumed {
		kept[u.Text] = true
	}
	for _, u := range p.Assumed {
		if !kept[u.Text] && !kept[inOriginal+u.Text] {
			p.Assumed = append(p.Assumed, key(inOriginal+u.Text, u.Cells...))
		}
	}
	if p.ByConvention && !back.ByConvention && !kept[guessedClues] {
		p.Assumed = append(p.Assumed, key(guessedClues))
	}
	return len(p.Unread)+len(p.Assumed) > before
}

// restated lists the parts that keepUnsettled has added, in this conversion or an earlier one.
func restated(parts []model.Unread) []model.Unread {
	return slices.DeleteFunc(slices.Clone(parts), func(u model.Unread) bool {
		return !strings.HasPrefix(u.Text, inOriginal) && u.Text != guessedClues && u.Text != otherReading
	})
}
