package scan

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const bufferSize = 64 << 10

// source is a stream with its compression and its wide encoding taken off.
type source struct {
	text       io.Reader
	compressed bool
	close      func()
}

// open goes by the first bytes, so neither a file's name nor its lack of one matters.
func open(r io.Reader) (source, error) {
	s := source{close: func() {}}
	in := bufio.NewReader(r)
	head, _ := in.Peek(4)
	switch {
	case bytes.HasPrefix(head, []byte{0x1f, 0x8b}):
		unpacked, err := gzip.NewReader(in)
		if err != nil {
			return s, unpackingError(err)
		}
		in, s.compressed = bufio.NewReader(unpacker{unpacked}), true
	case isZstd(head):
		unpacked, err := zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(MaxWindow))
		if err != nil {
			return s, unpackingError(err)
		}
		in, s.compressed, s.close = bufio.NewReader(unpacker{unpacked}), true, unpacked.Close
	}
	head, err := in.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		s.close()
		return s, err
	}
	if sort, binary := binaries[string(head)]; binary {
		s.close()
		return s, fmt.Errorf("this is %w but %s", ErrNotText, sort)
	}
	s.text = in
	if wide := wideEncoding(head); wide != nil {
		s.text = wide.NewDecoder().Reader(in)
	}
	return s, nil
}

// binaries names, by their first bytes, the files that get taken for a puzzle.
var binaries = map[string]string{
	"PK\x03\x04":       "a zip archive, a workbook or a document: unpack it, or save it as CSV or text",
	"\xd0\xcf\x11\xe0": "a workbook or a document: save it as CSV or text",
	"\xfd7zX":          "an xz archive: unpack it, or pack it with gzip or zstd",
	"%PDF":             "a PDF: give the puzzle's link",
	"\x89PNG":          picture,
	"\xff\xd8\xff\xe0": picture,
	"\xff\xd8\xff\xe1": picture,
	"GIF8":             picture,
	"\x7fELF":          "a program",
}

const picture = "a picture: give the puzzle's link"

func (s source) lines() *lineReader {
	lines := newLineReader(s.text, bufferSize)
	lines.boundedGap = s.compressed
	return lines
}

// isZstd knows an ordinary frame, and the skippable one that parallel packers put first.
func isZstd(head []byte) bool {
	return string(head) == "\x28\xb5\x2f\xfd" || len(head) == 4 && head[0]>>4 == 5 && string(head[1:]) == "\x2a\x4d\x18"
}

// wideEncoding knows UTF-16 and UTF-32 by their byte-order marks, and UTF-16
// also by the zero half of its first letters.
func wideEncoding(head []byte) encoding.Encoding {
	switch {
	case len(head) < 4:
	case string(head) == "\xff\xfe\x00\x00", string(head) == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case string(head[:2]) == "\xff\xfe", head[0] != 0 && head[1] == 0 && head[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case string(head[:2]) == "\xfe\xff", head[0] == 0 && head[1] != 0 && head[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// unpacker words a decompressor's errors for a person.
type unpacker struct{ io.Reader }

func (u unpacker) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	return n, unpackingError(err)
}

func unpackingError(err error) error {
	switch {
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return fmt.Errorf("the compressed file is %w: it needs more than %d MiB of memory to unpack", ErrTooLarge, MaxWindow>>20)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("the compressed file is cut short")
	}
	return fmt.Errorf("the compressed file is damaged: %w", err)
}
