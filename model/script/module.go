package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// MaxBytes is the most that a script may hold.
const MaxBytes = 64 << 10

// ownFile is the file name in the positions of a script, as opposed to a bundled module.
const ownFile = "script"

var dialect = &syntax.FileOptions{Set: true, TopLevelControl: true, GlobalReassign: true}

// module is one file of Starlark.
type module struct {
	// tree is the file as written, and code is the same with its costs metered.
	tree *syntax.File
	code *starlark.Program
	// uses lists the names that it takes from outside.
	uses []string
}

func parse(s *model.Script) (*module, error) {
	if len(s.Source) > MaxBytes {
		return nil, &Error{Name: s.Name, Message: fmt.Sprintf("the script is longer than %d kB", MaxBytes>>10), Limit: true}
	}
	if strings.ContainsRune(s.Source, 0) {
		// Starlark would take it for the end, and drop the rules after it.
		return nil, &Error{Name: s.Name, Message: "the script holds a NUL character; take it out"}
	}
	m, err := newModule(ownFile, s.Source)
	var unparsed syntax.Error
	var unresolved resolve.ErrorList
	switch {
	case err == nil:
		return m, nil
	case errors.As(err, &unparsed):
		return nil, syntaxError(s, unparsed)
	case errors.As(err, &unresolved):
		return nil, ErrorAt(s, unresolved[0].Pos, unresolved[0].Msg)
	}
	return nil, &Error{Name: s.Name, Message: err.Error()}
}

func newModule(file, source string) (*module, error) {
	tree, err := dialect.Parse(file, source, 0)
	if err != nil {
		return nil, err
	}
	if at, message := lacking(tree); message != "" {
		return nil, resolve.ErrorList{{Pos: at, Msg: message}}
	}
	if err := resolve.File(tree, isDeclared, isConstant); err != nil {
		return nil, err
	}
	// Metering rewrites a tree, so it gets one of its own.
	twin, err := dialect.Parse(file, source, 0)
	if err != nil {
		return nil, err
	}
	twin.Stmts = meterBlock(twin.Stmts)
	m := &module{tree: tree}
	m.code, err = starlark.FileProgram(twin, func(name string) bool {
		known := isDeclared(name) || strings.HasPrefix(name, meterPrefix)
		if known && !slices.Contains(m.uses, name) {
			m.uses = append(m.uses, name)
		}
		return known
	})
	return m, err
}

func isConstant(name string) bool { return name == "None" || name == "True" || name == "False" }

// isDeclared reports whether the language has a name. Starlark's own functions
// are declared again, so that they can be metered.
func isDeclared(name string) bool {
	_, isCell := cellNamed(name)
	return isCell || functions[name] != nil || gridNames[name] != nil || name == "digit" || standard()[name] != nil || bundled()[name] != nil
}

// cellNamed reads a name such as R1C1, in capitals.
func cellNamed(name string) (model.Cell, bool) {
	if len(name) < 4 || name[0] != 'R' {
		return model.Cell{}, false
	}
	c, err := model.ParseCell(name)
	return c, err == nil && c.String() == name
}

// needs appends the bundled modules that m uses and that are not listed yet.
func (m *module) needs(listed []*module) []*module {
	for _, name := range m.uses {
		if load := bundled()[name]; load != nil && !slices.Contains(listed, load()) {
			listed = append(load().needs(listed), load())
		}
	}
	return listed
}
