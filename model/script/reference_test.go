package script_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model/script"
)

var update = flag.Bool("update", false, "rewrite the bundled functions in docs/script-reference.md")

const (
	referencePage = "docs/script-reference.md"
	// generated ends the part of the page that is written by hand.
	generated = "<!-- The rest is written by: go test ./model/script -run Reference -update -->\n"
)

// bundledTables has a table for each file of the library, and gives the names that are in none.
func bundledTables(t *testing.T) (tables string, rest []script.Name) {
	titles := map[string]string{
		"groups": "Rules on cages, pairs and outside clues", "lines": "Rules on lines", "lists": "More on lists",
		"regions": "Kinds of region", "routes": "Kinds of route", "values": "Values that are not digits",
	}
	files, err := filepath.Glob("library/*.star")
	if err != nil {
		t.Fatal(err)
	}
	rest = script.Names()
	for _, file := range files {
		stem, source := strings.TrimSuffix(filepath.Base(file), ".star"), "\n"+readPage(t, "model/script/"+file)
		tables += fmt.Sprintf("\n### %s\n\n| Function | Meaning |\n|---|---|\n", cmp.Or(titles[stem], strings.ToUpper(stem[:1])+stem[1:]))
		rest = slices.DeleteFunc(rest, func(n script.Name) bool {
			own := strings.Contains(source, "\ndef "+n.Name+"(")
			if own {
				tables += fmt.Sprintf("| `%s` | %s |\n", n.Usage, strings.NewReplacer("|", `\|`, "*", `\*`).Replace(n.Description))
			}
			return own
		})
	}
	return tables, rest
}

func TestTheReferenceHasEveryName(t *testing.T) {
	opening, old, _ := strings.Cut(readPage(t, referencePage), generated)
	tables, core := bundledTables(t)
	if *update {
		if err := os.WriteFile("../../"+referencePage, []byte(opening+generated+tables), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if old != tables {
		t.Errorf("%s is out of date: go test ./model/script -run Reference -update", referencePage)
	}

	// A field of several things is in Fields once, so fields are compared by their names alone.
	key := func(usage string) string {
		if field := regexp.MustCompile(`^\w+(\.\w+)`).FindStringSubmatch(usage); field != nil {
			return field[1]
		}
		return usage
	}
	var listed, known []string
	for _, column := range regexp.MustCompile("(?m)^\\| `(.*?)` \\|").FindAllStringSubmatch(opening, -1) {
		for usage := range strings.SplitSeq(column[1], "`, `") {
			listed = append(listed, key(usage))
		}
	}
	for _, n := range slices.Concat(core, script.Fields()) {
		if known = append(known, key(n.Usage)); !slices.Contains(listed, key(n.Usage)) {
			t.Errorf("%s lacks %s", referencePage, n.Usage)
		}
	}
	for _, usage := range listed {
		if !slices.Contains(known, usage) {
			t.Errorf("%s has %s, which the language lacks", referencePage, usage)
		}
	}
}
