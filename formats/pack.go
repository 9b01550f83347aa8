package formats

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/link"
)

// unpack lists the puzzles of a SudokuPad pack. It is nil for any other input,
// for a damaged pack, and for a link that picks one puzzle of its pack.
func unpack(input string) []string {
	if !strings.Contains(input, "pack") {
		return nil
	}
	l, ok := link.Parse(trimmed(input))
	if _, picks := picked(l); !ok || l.Kind != link.Pack || picks {
		return nil
	}
	entries, _ := packEntries(l)
	return entries
}

// picked reads the #puzzleN of a link, which counts from 0.
func picked(l link.Link) (int, bool) {
	number, named := strings.CutPrefix(l.Fragment(), "puzzle")
	index, err := strconv.ParseUint(number, 10, 31)
	return int(index), named && err == nil
}

func packEntries(l link.Link) ([]string, error) {
	document, err := l.Document()
	if err != nil {
		return nil, err
	}
	var entries []string
	for _, entry := range jsonobject.Elements(gjson.Get(document, "puzzles")) {
		id := entry.Get("puzzle").String()
		if _, isLink := link.Parse(id); !isLink && !strings.HasPrefix(id, "{") {
			id = "https://sudokupad.app/" + id
		}
		entries = append(entries, id)
	}
	if len(entries) == 0 {
		return nil, &Error{codeNoPuzzle, "the pack has no puzzles in it"}
	}
	return entries, nil
}

// packEntry is the one puzzle that a link to a pack stands for.
func packEntry(l link.Link) (string, error) {
	entries, err := packEntries(l)
	if err != nil {
		return "", err
	}
	index, picks := picked(l)
	if index >= len(entries) || !picks && len(entries) > 1 {
		return "", &Error{codeUnsupported, fmt.Sprintf("the link is a pack of %d puzzles: pick one by ending it with #puzzle0 to #puzzle%d", len(entries), len(entries)-1)}
	}
	return entries[index], nil
}
