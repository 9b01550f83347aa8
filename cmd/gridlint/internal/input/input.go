// Package input lists the puzzles that a command's arguments stand for.
package input

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

// Item is a puzzle that is yet to be decoded, or the fault met in its place.
type Item struct {
	Place
	Input string
	Err   error
	// script is the one beside the item's file, if there is one.
	script *companion
}

// Decode is the item's puzzle.
func (item Item) Decode(ctx context.Context, d formats.Decoder) (*model.Puzzle, error) {
	if item.Err != nil {
		return nil, item.Err
	}
	d, err := item.script.into(d)
	if err != nil {
		return nil, err
	}
	return d.Decode(ctx, item.Input)
}

// Place says where a puzzle came from.
type Place struct {
	// Source is a path, "stdin", or "argument 2".
	Source string `json:"source"`
	Line   int    `json:"line"`
	// Part counts the puzzles of a pack from 1.
	Part int `json:"part,omitzero"`
	// whole is set when the place is all of the source, so that the line says nothing.
	whole bool
}

const argument = "argument "

// String is the place as an editor takes it: links.txt:3.
func (p Place) String() string {
	text := fmt.Sprintf("%s:%d", p.Source, p.Line)
	if p.whole || p.Line == 1 && strings.HasPrefix(p.Source, argument) {
		text = p.Source
	}
	if p.Part > 0 {
		text += fmt.Sprintf(", puzzle %d of the pack", p.Part)
	}
	return text
}

// All lists the puzzles of links, payloads, files, folders and "-", in order.
func All(args []string, stdin io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for i, arg := range args {
			for item := range Of(arg, i+1, stdin) {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// Repeatable reports whether All can be asked twice, as it cannot of a pipe.
func Repeatable(args []string) bool {
	for _, arg := range args {
		if info, err := os.Stat(arg); arg == "-" || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return false
		}
	}
	return true
}

// Of lists the puzzles of one argument, whose position counts from 1. It gives at least one item.
func Of(arg string, position int, stdin io.Reader) iter.Seq[Item] {
	if arg == "-" {
		return Text("stdin", stdin)
	}
	info, err := os.Stat(arg)
	switch {
	case err != nil:
		name := fmt.Sprint(argument, position)
		return orElse(scan(name, strings.NewReader(arg)), neither(name, arg, err))
	case info.IsDir():
		return orElse(folder(arg), empty(arg, "no file in the folder holds a puzzle"))
	}
	return orElse(file(arg), empty(arg, nothingFound))
}

var meantAsPuzzle = regexp.MustCompile(`^\s*(\w+://|[{\[]|[\d.\s]{8,}$|$)`)

// neither is the item for an argument that is no file and holds no puzzle.
// The decoder can best say what is wrong with one that was meant as a puzzle.
func neither(name, arg string, err error) Item {
	if meantAsPuzzle.MatchString(arg) {
		return Item{Place: Place{Source: name, Line: 1}, Input: arg}
	}
	return unopened(arg, err)
}

const nothingFound = "no puzzle found: expected a link, a puzzle's JSON or a grid of digits"

// Text lists the puzzles in a stream. It gives at least one item.
func Text(name string, r io.Reader) iter.Seq[Item] {
	return orElse(scan(name, r), empty(name, nothingFound))
}

func orElse(items iter.Seq[Item], fallback Item) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		none := true
		for item := range items {
			if none = false; !yield(item) {
				return
			}
		}
		if none {
			yield(fallback)
		}
	}
}

// folder leaves out what is hidden, such as .git, rule scripts, and what is not a plain file.
func folder(root string) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		// The separator makes the walk enter a root that is a symbolic link.
		start := root + string(filepath.Separator)
		_ = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
			items := file(path)
			if err != nil {
				items = func(yield func(Item) bool) { yield(unopened(path, err)) }
			} else if hidden := path != start && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
				return fs.SkipDir
			} else if hidden || filepath.Ext(path) == scriptSuffix || !isRegular(path) {
				return nil
			}
			for item := range items {
				if codeOf(item.Err) != codeNoPuzzle && !yield(item) {
					return fs.SkipAll
				}
			}
			return nil
		})
	}
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func file(path string) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		f, err := os.Open(path)
		if err != nil {
			yield(unopened(path, err))
			return
		}
		defer f.Close()
		script := companionOf(path)
		for item := range scan(path, f) {
			if item.script = script; !yield(item) {
				return
			}
		}
	}
}

func scan(name string, r io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for found := range formats.Scan(r) {
			if !yield(Item{Place: Place{Source: name, Line: found.Line, Part: found.Part}, Input: found.Input, Err: found.Err}) {
				return
			}
		}
	}
}

// RemotePack lists the puzzles of an item that Decode refused, if that was
// because it is a short link to a pack.
func (item Item) RemotePack(ctx context.Context, d formats.Decoder, refusal error) []Item {
	if d.Resolver == nil || item.Part > 0 || codeOf(refusal) != codeUnsupported {
		return nil
	}
	// Any other input comes back as it is, with no request made.
	pack, _ := d.Resolver.Resolve(ctx, item.Input)
	var items []Item
	for found := range formats.Scan(strings.NewReader(pack)) {
		if found.Part > 0 {
			part := Place{Source: item.Source, Line: item.Line, Part: found.Part}
			items = append(items, Item{Place: part, Input: found.Input, script: item.script})
		}
	}
	return items
}
