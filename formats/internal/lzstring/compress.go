package lzstring

import (
	"math/bits"
	"strings"
	"unicode/utf16"
)

// Compress writes the padded base64 form, which f-puzzles and SudokuPad read.
func Compress(text string) string {
	data := compress(text)
	return data + "==="[:-len(data)&3]
}

// CompressURI writes the form that SudokuMaker reads.
func CompressURI(text string) string {
	return strings.ReplaceAll(compress(text), "/", "-")
}

// extension is a table entry followed by one more unit. Entry 0 is the empty string.
type extension struct{ entry, unit int32 }

func compress(text string) string {
	w := codeWriter{highest: codeEnd, unsent: map[int32]int32{}}
	table := map[extension]int32{}
	add := func(e extension) { table[e] = int32(firstEntry + len(table)) }
	var match int32
	for _, unit := range utf16.Encode([]rune(text)) {
		alone, longer := extension{0, int32(unit)}, extension{match, int32(unit)}
		if table[alone] == 0 {
			add(alone)
			w.unsent[table[alone]] = alone.unit
		}
		if entry := table[longer]; entry != 0 {
			match = entry
			continue
		}
		w.send(match)
		add(longer)
		match = table[alone]
	}
	if match != 0 {
		w.send(match)
	}
	w.code(codeEnd)
	w.write(0, 6-w.count)
	return w.out.String()
}

type codeWriter struct {
	out   strings.Builder
	bits  uint64
	count int
	// highest is the highest code that the reader can expect, which sets the width.
	highest uint
	// unsent maps the entries of one unit that the reader lacks to that unit.
	unsent map[int32]int32
}

func (w *codeWriter) send(entry int32) {
	if unit, isNew := w.unsent[entry]; isNew {
		code := int32(codeByte)
		if unit > 0xff {
			code = codeWide
		}
		w.code(code)
		w.write(unit, 8<<code)
		delete(w.unsent, entry)
		w.highest++
	} else {
		w.code(entry)
	}
	w.highest++
}

func (w *codeWriter) code(code int32) { w.write(code, bits.Len(w.highest)) }

func (w *codeWriter) write(value int32, width int) {
	w.bits |= uint64(value) << w.count
	for w.count += width; w.count >= 6; w.count -= 6 {
		w.out.WriteByte(alphabet[bits.Reverse8(uint8(w.bits))>>2])
		w.bits >>= 6
	}
}
