package penpa

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/limits"
)

// The lines of a payload that are read.
const (
	headerLine       = 0
	questionLine     = 3
	workingLine      = 4
	boardLine        = 5
	colorsOnLine     = 13
	colorsLine       = 14
	answerChecksLine = 16
	tagsLine         = 17
	successLine      = 18
)

// The fields of the header that are read.
const (
	gridField        = 0
	columnsField     = 1
	rowsField        = 2
	rotationField    = 4
	mirrorXField     = 5
	mirrorYField     = 6
	titleField       = 15
	authorField      = 16
	rulesField       = 18
	borderField      = 19
	manyAnswersField = 20
	pictureField     = 21
)

// parts are the lines of a payload, or the fields of its header. Old links have fewer.
type parts []string

func split(text, separator string) parts {
	const enough = 100
	return strings.SplitN(text, separator, enough)
}

// headerOf splits the header. Commas in the source's address are not escaped,
// so the fields that follow it are found from the one that says ON or OFF.
func headerOf(line string) parts {
	fields := split(line, ",")
	for i := borderField; i < len(fields); i++ {
		if fields[i] == "ON" || fields[i] == "OFF" {
			return slices.Delete(fields, rulesField, i-1)
		}
	}
	return fields
}

func (p parts) at(i int) string {
	if i < len(p) {
		return p[i]
	}
	return ""
}

// parameter is the first value of a name in a link's query. Values are base64
// that is not percent-encoded, so net/url would spoil them.
func parameter(query, name string) string {
	for pair := range strings.SplitSeq(query, "&") {
		if value, found := strings.CutPrefix(strings.TrimPrefix(pair, "amp;"), name+"="); found {
			return value
		}
	}
	return ""
}

// pasted undoes what chat clients and servers do to base64.
var pasted = strings.NewReplacer(
	"%252B", "+", "%252F", "/", "%2B", "+", "%2b", "+", "%2F", "/", "%2f", "/", "%20", "+", " ", "+", "-", "+", "_", "/", `\`, "",
)

var base64Start = regexp.MustCompile(`^[A-Za-z0-9+/\r\n]*`)

// inflate reads raw deflate in base64, and ignores whatever follows it.
func inflate(value string) (string, error) {
	text := base64Start.FindString(pasted.Replace(value))
	// One character too many is the only error left, and all before it is decoded.
	packed, _ := base64.RawStdEncoding.DecodeString(text)
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), limits.MaxBytes+1))
	switch {
	case len(plain) > limits.MaxBytes:
		return "", limits.Exceeded(limits.MaxBytes, "bytes")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", ErrCutShort
	case err != nil:
		return "", ErrDamaged
	}
	return strings.ToValidUTF8(string(plain), "\ufffd"), nil
}

// expansions undo Penpa+'s shortening of common words.
var expansions = func() *strings.Replacer {
	pairs := []string{"zZ", "z", "zO", "null"}
	for entry := range strings.FieldsSeq(`9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber
		Ysymbol Pspecial Bboard Rcommand_redo Ucommand_undo 8command_replay 1numberS Ffreeline 2freelineE Tthermo
		3arrows Ddirection 0squareframe 5polygon 4deletelineE 6killercages 7nobulbthermo ___a`) {
		pairs = append(pairs, "z"+entry[:1], `"`+entry[1:]+`"`)
	}
	return strings.NewReplacer(pairs...)
}()

// parse reads a part that holds JSON. A part that is absent gives no value.
func parse(text, what string) (gjson.Result, error) {
	if _, err := limits.Document(text); err != nil {
		return gjson.Result{}, err
	}
	if text != "" && !gjson.Valid(text) {
		return gjson.Result{}, fmt.Errorf("the Penpa+ puzzle's %s cannot be read", what)
	}
	return gjson.Parse(text), nil
}

// optional reads a part that the puzzle can do without.
func optional(text string) gjson.Result {
	value, _ := parse(text, "")
	return value
}

var (
	// escapes look like percent-encoding and are not.
	escapes   = strings.NewReplacer("%2C", ",", "%2D", "\n", "%2E", "&", "%2F", "=")
	lineBreak = regexp.MustCompile(`(?i)<br\s*/?>|</(p|div|li|h\d)>`)
	// markup names its tags, so that "a<b and c>d" stays as it is.
	markup = regexp.MustCompile(`(?i)</?(a|b|i|u|p|em|strong|span|div|font|ul|ol|li|h\d|center)(\s+[\w-]+\s*=[^<>]*)?\s*>`)
)

// prose is the plain text of a field that may hold HTML.
func prose(field string) string {
	text := lineBreak.ReplaceAllString(escapes.Replace(field), "\n")
	return strings.TrimSpace(html.UnescapeString(markup.ReplaceAllString(text, "")))
}
