// Package scan finds the puzzles in a stream of text, as people save and paste
// it. It holds one puzzle at a time, and decodes none.
package scan

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/limits"
)

// Limits on a stream, far above what real collections need.
const (
	// MaxLine is the most bytes in one line, in one wrapped link or in one JSON puzzle.
	MaxLine = limits.MaxBytes
	// MaxGapBytes and MaxGapLines bound how far a compressed stream may unpack
	// without a puzzle. A ratio would not do: honest collections repeat themselves.
	MaxGapBytes = 16 << 20
	MaxGapLines = 100_000
	// MaxWindow is the most memory that a zstd stream may ask for.
	MaxWindow = 128 << 20
)

// What an error may wrap. Any other is a fault in reading the stream.
var (
	ErrTooLarge  = errors.New("too large")
	ErrNotText   = errors.New("not a text file")
	ErrNoStart   = errors.New("this looks like a link that has lost its start: copy the whole of it again")
	ErrMisshapen = errors.New("the grid is misshapen")
)

// Found is a puzzle, or a fault in the stream.
type Found struct {
	// Line is where it starts, from 1.
	Line  int
	Input string
	Err   error
	// digits is set for a puzzle that is no link or document.
	digits bool
}

// All lists the puzzles of a stream in order. It goes on after a fault if it can.
func All(r io.Reader) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		source, err := open(r)
		if err != nil {
			yield(Found{Line: 1, Err: err})
			return
		}
		defer source.close()
		s := scanner{lines: source.lines(), yield: yield}
		s.run()
	}
}

// Text reads a whole stream as UTF-8, with a line feed after each line.
func Text(r io.Reader) (string, error) {
	source, err := open(r)
	if err != nil {
		return "", err
	}
	defer source.close()
	var text strings.Builder
	for lines := source.lines(); text.Len() <= MaxLine; {
		l, more := lines.physical()
		if !more || l.err != nil {
			return text.String(), l.err
		}
		text.WriteString(l.text + "\n")
	}
	return "", tooLong("text")
}

type scanner struct {
	lines *lineReader
	yield func(Found) bool
	// nesting counts the JSON values that the text was taken from.
	nesting int
	stopped bool
	// heading is the last line of prose that named a variant, and headingUsed is set once digits have followed it.
	heading     string
	headingUsed bool
	// stumps holds the faults that wait for a puzzle to show that the stream is one of puzzles.
	stumps []Found
	begun  bool
}

// maxNesting is how often JSON may be quoted inside JSON.
const maxNesting = 3

func (s *scanner) run() {
	for !s.stopped {
		l, more := s.lines.next()
		switch {
		case !more:
			return
		case l.err != nil:
			s.emit(Found{Line: l.number, Err: l.err})
		case l.blank():
		case s.nesting < maxNesting && opensJSON(l.text):
			s.jsonValue(l)
		case !s.candidateGrid(l) && !s.digitGrid(l):
			s.prose(l)
		}
	}
}

// prose finds the puzzles in a line of text or a row of a spreadsheet. Digit
// strings count only where there is nothing better: beside a link they are
// its solution.
func (s *scanner) prose(l line) {
	if document, ok := quotedJSON(l.text); ok && isPuzzle(document) {
		s.emit(Found{Line: l.number, Input: document})
		return
	}
	if s.links(l) {
		s.heading = ""
		return
	}
	found := digitStrings(l.text)
	for _, input := range found {
		s.emitDigits(l.number, input)
	}
	if found == nil {
		s.noteHeading(l.text)
		s.noteStump(l)
	}
}

func (s *scanner) emit(f Found) {
	if f.Err == nil {
		s.lines.closeGap()
	}
	for _, stump := range s.stumps {
		s.stopped = s.stopped || !s.yield(stump)
	}
	s.stumps, s.begun = nil, true
	s.stopped = s.stopped || !s.yield(f)
}

// within lists the puzzles in a piece of text, whose first line counts as 1.
func within(text string, nesting int) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		s := scanner{lines: newLineReader(strings.NewReader(text), len(text)), yield: yield, nesting: nesting}
		s.run()
	}
}
