package lint

import (
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// testsNotRequired finds the statements of a puzzle's own script that are nothing but a test.
func testsNotRequired(s *Subject) (found []Finding) {
	own := s.OwnScript()
	if own == nil {
		return nil
	}
	trees, err := script.Syntax(own)
	if err != nil {
		return nil
	}
	syntax.Walk(trees[len(trees)-1], func(n syntax.Node) bool {
		if statement, ok := n.(*syntax.ExprStmt); ok && isTest(statement.X) {
			line := int(syntax.Start(statement).Line)
			found = append(found, say(nil, "the test at %s:%d has no effect; write it inside require(...)", own.Name, line)...)
			found[len(found)-1].ScriptLines = []int{line}
		}
		return true
	})
	return found
}

var comparisons = []syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.IN, syntax.NOT_IN}

// isTest reports whether an expression is surely there for its truth.
func isTest(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return isTest(e.X)
	case *syntax.UnaryExpr:
		return e.Op == syntax.NOT
	case *syntax.BinaryExpr:
		return slices.Contains(comparisons, e.Op) || (e.Op == syntax.AND || e.Op == syntax.OR) && isTest(e.Y)
	case *syntax.CallExpr:
		callee, named := e.Fn.(*syntax.Ident)
		if !named {
			return false
		}
		binding, _ := callee.Binding.(*resolve.Binding)
		isRule := model.Kind(strings.ReplaceAll(callee.Name, "_", "-")).Shape() != ""
		return binding != nil && binding.Scope == resolve.Predeclared && (isRule || callee.Name == "distinct" || callee.Name == "connected")
	}
	return false
}
