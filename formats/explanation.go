package formats

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/fpuzzles"
	"github.com/gridlint/gridlint/formats/internal/reader/reading"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/formats/internal/sudokumaker"
	"github.com/gridlint/gridlint/formats/internal/sudokupad"
	"github.com/gridlint/gridlint/model"
)

// A puzzle's explanation is its script, a rules text given apart from it, and the
// sentences waived. It travels in gridlint's extension, so that a link checks the
// same with no flags.

// editors says how the two editors' documents hold an explanation. Their extension's
// own digest covers only its clues, so the explanation has one of its own.
var editors = map[Format]struct {
	get func(document string) *extension.Explanation
	set func(document string, x *extension.Explanation) string
}{
	FPuzzles:    {fpuzzles.Explanation, fpuzzles.Explain},
	SudokuMaker: {sudokumaker.Explanation, sudokumaker.Explain},
}

// explained gives a document the puzzle's explanation, in place of any that it has.
func explained(document string, p *model.Puzzle, to Format) string {
	x := extension.ExplanationOf(p)
	if to == SudokuPad {
		return sudokupad.Explain(document, x)
	}
	if x != nil {
		written, err := decodeDocument(document)
		if err != nil {
			return document
		}
		x.Shown = extension.Digest(written)
	}
	return editors[to].set(document, x)
}

// retyped undoes what copying from a page or an editor does to a script: a byte order mark, and blanks
// that are not spaces. A NUL is one of those, since Starlark would take it for the end of the script.
func retyped(source string) string {
	return strings.Map(func(r rune) rune {
		if r == 0 || unicode.Is(unicode.Zs, r) {
			return ' '
		}
		return r
	}, strings.TrimPrefix(source, "\ufeff"))
}

// hasCode matches a script with a line that is neither blank nor comment.
var hasCode = regexp.MustCompile(`(?:^|[\r\n])[ \t]*[^#\s]`)

// explain settles the explanation of a decoded puzzle. What the user gives
// replaces what it carries, and the user is told of the rest.
func (d Decoder) explain(p *model.Puzzle) {
	if editor, known := editors[Format(p.Source.Format)]; known {
		switch x := editor.get(p.Source.Document); {
		case x == nil:
		case x.Shown == "" || x.Shown == extension.Digest(p):
			x.Restore(p)
		default:
			if x.Lapse(p); !slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return n.Code == model.StaleClues }) {
				p.Notices = append(p.Notices, extension.Ignored(extension.ErrEdited))
			}
		}
	}
	p.Unread = slices.DeleteFunc(p.Unread, func(u model.Unread) bool {
		text := strings.TrimPrefix(u.Text, inOriginal)
		return (text == extension.LapsedScript || u.Text == lostScript) && d.Script != "" || text == extension.LapsedRules && d.Rules != ""
	})
	switch {
	case d.Script != "":
		p.Scripts = []model.Script{{Name: cmp.Or(d.ScriptName, "script"), Source: retyped(d.Script)}}
	case d.NoScript:
		p.Scripts = nil
	}
	// A draft that nobody has edited is no script.
	p.Scripts = slices.DeleteFunc(p.Scripts, func(s model.Script) bool { return !hasCode.MatchString(s.Source) })
	var carried []string
	if p.SuppliedRules != "" && d.Rules == "" {
		carried = append(carried, "a rules text that is read in place of the one that solvers see")
	}
	p.SuppliedRules = cmp.Or(d.Rules, p.SuppliedRules)
	// In a batch, most waivers are about other puzzles.
	text := cmp.Or(p.SuppliedRules, p.Rules)
	p.Waivers = statements.Occurring(text, p.Waivers)
	if len(p.Waivers) > 0 {
		carried = append(carried, fmt.Sprintf("someone's word that the sentences with %s are no rules", quoted(p.Waivers)))
	}
	p.Waivers = slices.Compact(slices.Sorted(slices.Values(append(p.Waivers, statements.Occurring(text, d.NotRules)...))))
	p.Notices = slices.DeleteFunc(p.Notices, func(n model.Notice) bool { return n.Code == model.CarriedExplanation })
	if len(carried) > 0 {
		message := "The verdict rests on what gridlint stored with the puzzle: " + strings.Join(carried, ", and ") + "."
		p.Notices = append(p.Notices, model.Notice{Code: model.CarriedExplanation, Message: message})
	}
}

// quoted lists the first few of some texts.
func quoted(texts []string) string {
	const most = 5
	var list []string
	for _, text := range texts[:min(len(texts), most)] {
		list = append(list, fmt.Sprintf("%.80q", text))
	}
	if len(texts) > most {
		list = append(list, fmt.Sprint(len(texts)-most, " more"))
	}
	return strings.Join(list, " or ")
}

// scriptFault is an Error that has a script's own behind it.
type scriptFault struct {
	coded *Error
	cause error
}

func (f scriptFault) Error() string   { return f.coded.Message }
func (f scriptFault) Unwrap() []error { return []error{f.coded, f.cause} }

// scriptError lets whoever gave a script get at the line and column of its error.
func (d Decoder) scriptError(cause error) error {
	if d.Script == "" {
		return &Error{Code: codeScript, Message: "in the script that the puzzle carries, which --no-script ignores: " + cause.Error()}
	}
	return scriptFault{&Error{Code: codeScript, Message: cause.Error()}, cause}
}

// read reads a puzzle's drawing and text under its explanation.
func read(p *model.Puzzle) error { return readWithin(context.Background(), p) }

// readWithin leaves unread what it has not reached when ctx ends.
func readWithin(ctx context.Context, p *model.Puzzle) error {
	return reading.Apply(ctx, p, reading.Options{Rules: p.SuppliedRules, NotRules: p.Waivers})
}

const lostScript = inOriginal + "a rule script"

// writeFaithfully writes a puzzle, and sees to it that its scripts find the same
// marks in the other app's pictures. If they would not, it leaves a part unread in
// their place, since a script on other marks is another rule.
func writeFaithfully(p *model.Puzzle, to Format, asDrawn []model.Clue) (Encoded, *model.Puzzle, error) {
	e, back, err := writeClues(p, to, asDrawn)
	if err != nil || to == JSON || len(p.Scripts) == 0 {
		return e, back, err
	}
	if back, err := Decode(e.Document); err == nil && sameScripts(back, p) {
		return e, back, nil
	}
	// A clue that was read is written as the app's own, whose picture may be another.
	drawn := p.WithClues(slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool { return c.Read }))
	if plain, back := writeAndRead(drawn, to); back != nil && sameScripts(back, p) && slices.Equal(clueKeys(back), clueKeys(p)) &&
		len(back.Unread) == len(p.Unread) && len(back.Assumed) >= len(p.Assumed) {
		plain.Lost = append(plain.Lost, leftAsDrawn)
		return plain, back, nil
	}
	what, unread := "the rule script", lostScript
	if p.OwnScript() == nil {
		what, unread = "a rule that was read from the text", otherReading
	}
	bare := p.WithScripts(nil)
	bare.Unread = append(slices.Clip(p.Unread), model.Unread{Kind: model.PartKey, Text: unread})
	if e, back, err = writeClues(bare, to, asDrawn); err != nil {
		return Encoded{}, nil, err
	}
	e.Lost = slices.DeleteFunc(e.Lost, func(phrase string) bool { return strings.HasSuffix(phrase, unread) })
	e.Lost = append(e.Lost, what+": the marks that it asks for are drawn otherwise in this app, so the link is unverified")
	return e, back, nil
}

// sameScripts reports whether two puzzles put the same scripts on the same marks.
func sameScripts(a, b *model.Puzzle) bool { return slices.Equal(scriptKeys(a), scriptKeys(b)) }

func scriptKeys(p *model.Puzzle) (keys []string) {
	for _, s := range p.Scripts {
		keys = append(keys, s.Key())
	}
	slices.Sort(keys)
	return keys
}
