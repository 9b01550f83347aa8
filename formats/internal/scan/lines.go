package scan

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// line is a line of text without its ending, or the fault met in its place.
type line struct {
	number int
	text   string
	// folds are the offsets in text at which later lines were joined on.
	folds []int
	err   error
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" }

// numberAt is the number of the line that an offset in the text came from.
func (l line) numberAt(offset int) int {
	before, _ := slices.BinarySearch(l.folds, offset+1)
	return l.number + before
}

// from is the rest of the line after an offset.
func (l line) from(offset int) line {
	rest := line{number: l.numberAt(offset), text: l.text[offset:]}
	for _, fold := range l.folds[rest.number-l.number:] {
		rest.folds = append(rest.folds, fold-offset)
	}
	return rest
}

// lineReader splits a stream into lines of UTF-8, and takes back those that
// were read too early.
type lineReader struct {
	in     *bufio.Reader
	buffer []byte
	count  int
	// afterCR is set when a line feed would only finish the last line's ending.
	afterCR bool
	ended   bool
	// returned holds lines to give again, last first; ahead is one that mail unfolding peeked at.
	returned []line
	ahead    *line
	// quotedPrintable is set once a mail header has announced that encoding.
	quotedPrintable bool

	boundedGap         bool
	gapBytes, gapLines int
}

func newLineReader(r io.Reader, size int) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(r, min(size, bufferSize))}
}

func (r *lineReader) next() (line, bool) {
	if last := len(r.returned) - 1; last >= 0 {
		l := r.returned[last]
		r.returned = r.returned[:last]
		return l, true
	}
	l, more := r.physical()
	if more && l.err == nil {
		l = r.unfold(l)
	}
	return l, more
}

// unread takes back lines, which next then gives in the same order.
func (r *lineReader) unread(lines ...line) {
	for _, l := range slices.Backward(lines) {
		r.returned = append(r.returned, l)
	}
}

// ready reports whether more text is at hand. A program that writes a link to
// a pipe and waits for the answer must not be kept waiting for a next line.
func (r *lineReader) ready() bool {
	pending := r.in.Buffered()
	if r.afterCR {
		pending--
	}
	return pending > 0 || len(r.returned) > 0 || r.ahead != nil
}

// closeGap notes that a puzzle was found.
func (r *lineReader) closeGap() { r.gapBytes, r.gapLines = 0, 0 }

// physical reads a line as it is stored. It may end in LF, CRLF or CR.
func (r *lineReader) physical() (line, bool) {
	if l := r.ahead; l != nil {
		r.ahead = nil
		return *l, true
	}
	if r.ended {
		return line{}, false
	}
	r.count++
	r.gapLines++
	length, err := r.fill()
	r.ended = err != nil
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return line{number: r.count, err: err}, true
	case length > MaxLine:
		return line{number: r.count, err: tooLong("line")}, true
	}
	return line{number: r.count, text: toUTF8(r.buffer)}, length > 0 || !r.ended
}

// fill reads a line into the buffer, which stops growing at the limit.
func (r *lineReader) fill() (length int, err error) {
	r.buffer = r.buffer[:0]
	for {
		if r.boundedGap && (r.gapBytes > MaxGapBytes || r.gapLines > MaxGapLines) {
			return length, fmt.Errorf("the compressed file is %w: it unpacks to over %d MiB or %d lines with no puzzle, so the rest is not read",
				ErrTooLarge, MaxGapBytes>>20, MaxGapLines)
		}
		if _, err := r.in.Peek(1); err != nil {
			return length, err
		}
		chunk, _ := r.in.Peek(r.in.Buffered())
		if r.afterCR && chunk[0] == '\n' {
			chunk = chunk[1:]
			_, _ = r.in.Discard(1)
		}
		end := lineEnd(chunk)
		r.afterCR = end < len(chunk) && chunk[end] == '\r'
		r.gapBytes += end
		if length += end; length <= MaxLine {
			r.buffer = append(r.buffer, chunk[:end]...)
		}
		_, _ = r.in.Discard(min(end+1, len(chunk)))
		if end < len(chunk) {
			return length, nil
		}
	}
}

// lineEnd looks in short steps, so that a file with only one of the two
// endings is not searched to its end for the other at every line.
func lineEnd(chunk []byte) int {
	const step = 512
	for start := 0; start < len(chunk); start += step {
		part := chunk[start:min(start+step, len(chunk))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return start + end
		}
	}
	return len(chunk)
}

// toUTF8 reads as Windows-1252 what is not UTF-8. It drops a byte-order mark
// at the start of any line, where joining files leaves them.
func toUTF8(raw []byte) string {
	raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
	if utf8.Valid(raw) {
		return string(raw)
	}
	var text strings.Builder
	for _, b := range raw {
		text.WriteRune(charmap.Windows1252.DecodeByte(b))
	}
	return text.String()
}

func tooLong(what string) error {
	return fmt.Errorf("the %s is %w: the limit is %d MiB", what, ErrTooLarge, MaxLine>>20)
}
