package script

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

// The functions that are written in Starlark. The files must not use each other in a ring.
//
//go:embed library/*.star
var library embed.FS

// definition is a public function of the library.
type definition struct {
	Name
	load func() *module
}

// scanLibrary scans the library for lines that begin "def", each with its
// description on the next. A file is parsed only when a script uses it.
func scanLibrary() (found []definition) {
	files, _ := fs.Glob(library, "library/*.star")
	for _, file := range files {
		source, _ := library.ReadFile(file)
		load := sync.OnceValue(func() *module {
			m, err := newModule(file, string(source))
			if err != nil {
				panic("the bundled " + file + " is faulty: " + err.Error())
			}
			return m
		})
		for _, text := range strings.Split("\n"+string(source), "\ndef ")[1:] {
			call, rest, _ := strings.Cut(text, ":\n")
			name, _, _ := strings.Cut(call, "(")
			description, _, _ := strings.Cut(strings.TrimPrefix(rest, `    """`), `"""`)
			if !strings.HasPrefix(name, "_") {
				found = append(found, definition{Name{name, call, strings.Join(strings.Fields(description), " ")}, load})
			}
		}
	}
	return found
}

// bundled gives, for each function of the library, the module that has it.
// It is set in init because parsing a module asks it for names.
var bundled func() map[string]func() *module

func init() {
	bundled = sync.OnceValue(func() map[string]func() *module {
		byName := map[string]func() *module{}
		for _, d := range scanLibrary() {
			byName[d.Name.Name] = d.load
		}
		return byName
	})
}
