package statements

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
)

//go:embed english library
var data embed.FS

// english is built on first use, since most links of a batch may have no text.
// It panics on a fault in the embedded files, which no input can cause.
var english = sync.OnceValue(func() *grammar.Grammar {
	sources := embedded("english/*.txt")
	for _, rule := range Library() {
		sources = append(sources, rule.wordings)
	}
	g, err := grammar.New(sources...)
	if err != nil {
		panic(err)
	}
	return g
})

func embedded(pattern string) (sources []grammar.Source) {
	names, _ := fs.Glob(data, pattern)
	for _, name := range names {
		text, _ := data.ReadFile(name)
		sources = append(sources, grammar.Source{Name: name, Text: string(text)})
	}
	return sources
}
