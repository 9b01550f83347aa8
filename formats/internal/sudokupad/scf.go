package sudokupad

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/digits"
	"github.com/gridlint/gridlint/model"
)

// scfSymbols spells a digit, or 0 for a blank, plus ten for each blank after it.
const scfSymbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

// DecodeSCF reads the compact form of a 9x9 puzzle: what follows "scf" in a
// link, with any percent-encoding undone.
func DecodeSCF(text string) (*model.Puzzle, error) {
	p := &model.Puzzle{Grid: model.NewGrid(9), Source: model.Source{Format: formatName}}
	cells := p.Cells()
	for at := 0; at < len(cells) && text != "" && text[0] != '*'; text = text[1:] {
		symbol := strings.IndexByte(scfSymbols, text[0])
		if symbol < 0 {
			return nil, fmt.Errorf("the SCF puzzle has %.1q among its givens", text)
		}
		if digit := symbol % 10; digit > 0 {
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{cells[at]}, Value: digit})
		}
		at += 1 + symbol/10
	}
	if len(p.Clues) == 0 {
		return nil, errors.New("the SCF puzzle has no givens")
	}
	readSCFOptions(p, text)
	return p, nil
}

func readSCFOptions(p *model.Puzzle, options string) {
	for options != "" {
		option := options[0]
		options = options[1:]
		switch {
		case option == 't':
			p.Title, options = cutSCFText(options)
		case option == 'a':
			p.Author, options = cutSCFText(options)
		case option == 'x' && !p.Has(model.PositiveDiagonal):
			p.Clues = append(p.Clues, model.Clue{Kind: model.PositiveDiagonal}, model.Clue{Kind: model.NegativeDiagonal})
		case option == 'w' && !p.Has(model.ExtraRegion):
			p.Clues = append(p.Clues, digits.Windows()...)
		case option != '*' && option != 'x' && option != 'w' && len(p.Unread) == 0:
			p.Unread = append(p.Unread, model.Unread{Kind: model.PartKey, Text: fmt.Sprintf("the SCF option %q", []byte{option})})
		}
	}
}

// cutSCFText cuts at the first lone star. Two stars stand for one.
func cutSCFText(options string) (text, rest string) {
	end := 0
	for ; end < len(options); end++ {
		if strings.HasPrefix(options[end:], "**") {
			end++
		} else if options[end] == '*' {
			break
		}
	}
	return strings.ReplaceAll(options[:end], "**", "*"), options[end:]
}
