// Package formats turns links and files into puzzles, and puzzles into links.
//
// It reads f-puzzles, SudokuPad, SudokuMaker, Penpa+, digit strings and
// gridlint's own JSON, and tells them apart by their content. Decoding includes
// reading the drawing and the rules text into clues. It never uses the network
// unless it is given a [Resolver].
package formats

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/formats/internal/digits"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/link"
	"github.com/gridlint/gridlint/formats/internal/penpa"
	"github.com/gridlint/gridlint/formats/internal/sudokupad"
	"github.com/gridlint/gridlint/model"
)

// Resolver looks up short links.
type Resolver interface {
	// Resolve gives the full link, or the payload, that a short link stands
	// for. If its error is an [*Error], the decoder returns that unchanged.
	Resolve(ctx context.Context, link string) (string, error)
}

// Decoder decodes with options. The zero Decoder is what [Decode] uses.
type Decoder struct {
	// Rules, if set, is read in place of the puzzle's own rules text.
	Rules string
	// NotRules waives each sentence that contains one of these texts.
	NotRules []string
	// Script, if set, is the source of a rule script, which replaces any that the
	// puzzle carries. ScriptName is what messages call it, such as its file's name.
	// An error in it unwraps to a *script.Error as well as to an [*Error].
	Script, ScriptName string
	// NoScript ignores a script that the puzzle carries.
	NoScript bool
	// Resolver, if set, is asked about short links. Without one they are errors.
	Resolver Resolver
}

// Decode reads one puzzle from a link, a bare payload or a JSON document.
// Every error is an [*Error].
func Decode(input string) (*model.Puzzle, error) {
	return Decoder{}.Decode(context.Background(), input)
}

// Decode is [Decode] with the decoder's options. The context bounds the lookup
// of a short link, and the reading of the rules text, whose rest is then unread.
func (d Decoder) Decode(ctx context.Context, input string) (*model.Puzzle, error) {
	p, err := d.declared(ctx, input, 0)
	if err != nil {
		return nil, coded(err, codeMalformed)
	}
	d.explain(p)
	if err := readWithin(ctx, p); err != nil {
		return nil, d.scriptError(err)
	}
	return p, nil
}

// maxHops is how many short links and packs may lead to a puzzle.
const maxHops = 4

// declared decodes an input without reading its drawing or text.
func (d Decoder) declared(ctx context.Context, input string, hops int) (*model.Puzzle, error) {
	if len(input) > limits.MaxBytes {
		return nil, limits.Exceeded(limits.MaxBytes, "bytes")
	}
	if hops > maxHops {
		return nil, &Error{codeUnresolved, "the link leads to other links, and never to a puzzle"}
	}
	input = trimmed(input)
	if strings.HasPrefix(input, "{") {
		return decodeDocument(input)
	}
	l, isLink := link.Parse(input)
	if !isLink {
		return decodeDigits(input)
	}
	switch l.Kind {
	case link.Short:
		return d.resolve(ctx, l, hops)
	case link.Pack:
		entry, err := packEntry(l)
		if err != nil {
			return nil, err
		}
		return d.declared(ctx, entry, hops+1)
	default:
		return decodeLink(l)
	}
}

// trimmed drops the white space and invisible characters that come with pasting.
func trimmed(input string) string {
	return strings.TrimFunc(input, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

func decodeDigits(input string) (*model.Puzzle, error) {
	p, err := digits.Decode(onOneLine(input))
	switch {
	case errors.Is(err, digits.ErrNotDigits):
		return nil, &Error{codeNoPuzzle, "no puzzle found: give a link from f-puzzles, SudokuPad, SudokuMaker or Penpa+, its JSON, or a string of digits"}
	case err != nil:
		return nil, coded(err, codeWrongLength)
	}
	return p, nil
}

func (d Decoder) resolve(ctx context.Context, l link.Link, hops int) (*model.Puzzle, error) {
	if d.Resolver == nil {
		return nil, &Error{codeOffline, "this is a short link, and looking it up needs the network: go online, or give the full link"}
	}
	full, err := d.Resolver.Resolve(ctx, l.Payload)
	if err != nil {
		return nil, coded(err, codeUnresolved)
	}
	p, err := d.declared(ctx, full, hops+1)
	if err != nil {
		return nil, err
	}
	p.Source.Query, p.Source.LinkLength = cmp.Or(l.Query(), p.Source.Query), l.Length
	return p, nil
}

// decodeLink decodes a link that holds one puzzle.
func decodeLink(l link.Link) (p *model.Puzzle, err error) {
	switch l.Kind {
	case link.Compact:
		p, err = sudokupad.DecodeSCF(strings.TrimPrefix(l.Payload, "scf"))
	case link.Penpa:
		p, err = penpa.Decode(l.Payload)
	case link.Foreign:
		err = &Error{codeUnsupported, fmt.Sprintf("links to %s are in a format that is not read", l.Payload)}
	default:
		var document string
		if document, err = l.Document(); err == nil {
			p, err = decodeDocument(trimmed(document))
		}
	}
	if err != nil {
		return nil, err
	}
	p.Source.Query, p.Source.LinkLength = l.Query(), l.Length
	for _, repair := range l.Repairs {
		p.Notices = append(p.Notices, model.Notice{Code: model.LinkRepaired, Message: "The link was damaged and has been mended: " + repair + "."})
	}
	return p, nil
}
