// Package script says what a rule script means on a finished grid: it is run
// by the stock Starlark interpreter, and holds if every require is true. The
// solver has an evaluator of its own, and each solution that it finds is checked here.
//
// A script may come from a stranger's link, so it reaches nothing outside the
// puzzle, and every step and allocation counts against [MaxSteps].
package script

import (
	"context"
	"errors"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// program is a parsed script. It is not changed by running it.
type program struct {
	*module
	// libraries are the bundled modules that it needs, each after those that it needs itself.
	libraries []*module
}

// Load parses a script and surveys it for what it declares: the sentences that
// it explains, the marks that it asks for and the grid that it states. Marks
// that are missing are not an error until the script is compiled or run, so
// marks may be nil when only the sentences are wanted. Every error is an [*Error].
func Load(name, source string, grid model.Grid, marks []model.Mark) (model.Script, error) {
	s := model.Script{Name: name, Source: source, Marks: marks, Drawn: grid}
	m, err := parse(&s)
	if err != nil {
		return s, err
	}
	p := &program{module: m, libraries: m.needs(nil)}
	s.Checker = p
	return s, p.survey(&s)
}

// survey runs the script on a made-up grid. A step may fail there that would not
// on a solution, and hide the calls after it, so those with plain text for
// arguments are also taken from the syntax. The compiler sees every path, and
// holds the script to what is found here.
func (p *program) survey(s *model.Script) error {
	r := newRun(context.Background(), s, sample(s.Drawn))
	r.surveying = true
	var refusal *Error
	if errors.As(r.execute(p), &refusal) && refusal.Limit {
		return refusal
	}
	p.literalCalls(func(name, text string, _ syntax.Position) {
		if name == "explains" {
			r.explain(text)
		} else {
			r.take(Select(s.Marks, text))
		}
	})
	slices.Sort(r.taken)
	s.Explains, s.Taken, s.Grid = r.explained, r.taken, r.stated
	return nil
}

// literalCalls visits the plain texts that are passed to explains and marks.
func (p *program) literalCalls(visit func(name, text string, at syntax.Position)) {
	syntax.Walk(p.tree, func(n syntax.Node) bool {
		call, _ := n.(*syntax.CallExpr)
		if call == nil {
			return true
		}
		callee, _ := call.Fn.(*syntax.Ident)
		if callee == nil || callee.Name != "explains" && callee.Name != "marks" || scope(callee) != resolve.Predeclared {
			return true
		}
		for _, arg := range call.Args {
			if literal, ok := arg.(*syntax.Literal); ok && literal.Token == syntax.STRING {
				visit(callee.Name, literal.Value.(string), literal.TokenPos)
			}
		}
		return true
	})
}

func scope(id *syntax.Ident) resolve.Scope {
	if binding, ok := id.Binding.(*resolve.Binding); ok {
		return binding.Scope
	}
	return resolve.Undefined
}

// sample fills a grid with a pattern that is a sudoku if the grid is an ordinary one.
func sample(g model.Grid) model.Solution {
	var s model.Solution
	for row := range g.Rows {
		s.Digits = append(s.Digits, make([]int, g.Columns))
		for column := range g.Columns {
			s.Digits[row][column] = g.Low + (3*row+row/3+column)%max(g.High-g.Low+1, 1)
		}
	}
	return s
}

// Unmatched is the error for words of a call of explains that no sentence has.
func Unmatched(s *model.Script, words string) *Error {
	at := syntax.MakePosition(nil, 1, 1)
	if p, ok := s.Checker.(*program); ok {
		p.literalCalls(func(name, text string, where syntax.Position) {
			if name == "explains" && text == words {
				at = where
			}
		})
	}
	return ErrorAt(s, at, "no sentence of the rules has the words "+starlark.String(words).String()+
		"; copy a few words from the sentence that the script stands for")
}

// Syntax is for an evaluator: it gives the resolved syntax of the bundled modules
// that a loaded script uses, in the order in which to run them, and last that of
// the script. The trees must not be changed.
func Syntax(s *model.Script) ([]*syntax.File, error) {
	p, ok := s.Checker.(*program)
	if !ok {
		return nil, notLoaded(s)
	}
	var trees []*syntax.File
	for _, m := range p.libraries {
		trees = append(trees, m.tree)
	}
	return append(trees, p.tree), nil
}

func notLoaded(s *model.Script) *Error {
	return &Error{Name: s.Name, Message: "the script was not made by script.Load"}
}
