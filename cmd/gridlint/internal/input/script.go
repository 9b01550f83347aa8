package input

import (
	"path/filepath"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/formats"
)

// scriptSuffix ends the name of a rule script's file.
const scriptSuffix = ".star"

// ScriptBeside is the name of the script that goes with a puzzle's file:
// puzzle.star for puzzle.txt, or for puzzle.txt.gz.
func ScriptBeside(path string) string {
	for _, packed := range []string{".gz", ".zst"} {
		path = strings.TrimSuffix(path, packed)
	}
	return strings.TrimSuffix(path, filepath.Ext(path)) + scriptSuffix
}

// companion is the script beside a file. It may be empty, as when draft is about to fill it.
// It is read once, for all the file's puzzles, and only if one needs it.
type companion struct {
	name   string
	source func() (string, error)
}

func companionOf(path string) *companion {
	name := ScriptBeside(path)
	if name == path || !isRegular(name) {
		return nil
	}
	return &companion{name, sync.OnceValues(func() (string, error) { return readText(name, nil) })}
}

// into gives a decoder the script, unless the user has named another or wants none.
func (c *companion) into(d formats.Decoder) (formats.Decoder, error) {
	if c == nil || d.Script != "" || d.NoScript {
		return d, nil
	}
	source, err := c.source()
	if err != nil {
		return d, &formats.Error{Code: codeUnreadableFile, Message: "the script beside it cannot be read: " + err.Error()}
	}
	d.Script, d.ScriptName = source, c.name
	return d, nil
}
