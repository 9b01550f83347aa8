package sudokupad

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// fingerprint is a hash of the canvas's size, the drawn items and the rules
// text. It is taken from the document and not from the figures, so that it
// stays the same when the decoder learns more. It overlooks what the app's own
// zipping changes, since a link may go through that unedited.
func (d *decoder) fingerprint() string {
	m := d.Margin
	text := fmt.Appendf(nil, "%dx%d", m.Top+d.Rows+m.Bottom, m.Left+d.Columns+m.Right)
	text = appendCanonical(text, gjson.Result{Type: gjson.String, Str: joined(d.metadata["rules"], "\n")})
	for list := range lists {
		text = append(text, '|')
		for _, item := range items(d.root, list) {
			text = appendCanonical(text, item)
		}
	}
	hash := sha256.Sum256(text)
	return base64.RawURLEncoding.EncodeToString(hash[:9])
}

var plainQuotes = strings.NewReplacer(`"`, "'", "’", "'")

// appendCanonical writes a value with its keys in order. It writes nothing for
// an empty list or object, and a number and the string that spells it alike.
func appendCanonical(text []byte, value gjson.Result) []byte {
	start := len(text)
	switch {
	case value.IsArray():
		for _, element := range elements(value) {
			text = appendCanonical(text, element)
		}
	case value.IsObject():
		members := objectOf(value)
		for _, key := range slices.Sorted(maps.Keys(members)) {
			before := len(text)
			if text = appendCanonical(text, members[key]); len(text) > before {
				text = strconv.AppendQuoteToASCII(text, key)
			}
		}
	case value.Type == gjson.Number:
		return strconv.AppendQuoteToASCII(text, strconv.FormatFloat(value.Num, 'f', -1, 64))
	default:
		return strconv.AppendQuoteToASCII(text, plainQuotes.Replace(strings.TrimPrefix(value.String(), "#")))
	}
	if len(text) > start {
		text = append(text, ';')
	}
	return text
}
