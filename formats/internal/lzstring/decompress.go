// Package lzstring is the compression that puzzle links use: an LZW variant
// over UTF-16 code units, written six bits to a character.
package lzstring

import (
	"errors"
	"math/bits"
	"unicode/utf16"
)

// The reasons why data cannot be decompressed.
var (
	ErrCutShort = errors.New("the compressed data stops before its end mark")
	ErrCorrupt  = errors.New("the compressed data is corrupt")
	ErrTooLarge = errors.New("the compressed data expands past the limit")
)

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

	codeByte   = 0
	codeWide   = 1
	codeEnd    = 2
	firstEntry = 3
)

// sextets maps a character of either alphabet to its bits, in the order that
// they are read, and any other character to -1.
var sextets = func() (table [256]int8) {
	for i := range table {
		table[i] = -1
	}
	for value, char := range []byte(alphabet) {
		table[char] = int8(bits.Reverse8(uint8(value)) >> 2)
	}
	table['-'] = table['/']
	return table
}()

// IsData reports whether a character belongs to the base64 or the URI alphabet.
func IsData(char byte) bool { return sextets[char] >= 0 }

// Decompress reads either alphabet up to the end mark, and gives at most limit
// code units. It also returns how many characters it read, even on failure.
func Decompress(data string, limit int) (text string, read int, err error) {
	r := bitReader{data: data}
	units, err := expand(&r, limit)
	if err != nil {
		return "", r.at, err
	}
	return string(utf16.Decode(units)), r.at, nil
}

// span is a table entry. Every entry is a stretch of the output so far.
type span struct{ start, end int32 }

func expand(r *bitReader, limit int) ([]uint16, error) {
	out := make([]uint16, 0, min(limit, 4*len(r.data)))
	table := make([]span, firstEntry, 1024)
	var previous span
	for {
		code, start := r.read(bits.Len(uint(len(table)))), int32(len(out))
		switch {
		case r.spent:
			return out, ErrCutShort
		case code == codeEnd:
			return out, nil
		case code == codeByte, code == codeWide:
			out = append(out, uint16(r.read(8<<code)))
			table = append(table, span{start, start + 1})
		case code < len(table):
			out = append(out, out[table[code].start:table[code].end]...)
		case code == len(table) && start > 0:
			out = append(out, out[previous.start:previous.end]...)
			out = append(out, out[previous.start])
		default:
			return out, ErrCorrupt
		}
		if len(out) > limit {
			return out, ErrTooLarge
		}
		if start > 0 {
			table = append(table, span{previous.start, previous.end + 1})
		}
		previous = span{start, int32(len(out))}
	}
}

type bitReader struct {
	data  string
	at    int
	bits  uint64
	count int
	spent bool
}

func (r *bitReader) read(width int) int {
	for r.count < width {
		if r.at == len(r.data) || !IsData(r.data[r.at]) {
			r.spent = true
			return 0
		}
		r.bits |= uint64(sextets[r.data[r.at]]) << r.count
		r.count += 6
		r.at++
	}
	value := r.bits & (1<<width - 1)
	r.bits >>= width
	r.count -= width
	return int(value)
}
