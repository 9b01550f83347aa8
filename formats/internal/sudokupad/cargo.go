package sudokupad

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

const (
	cargoKey = "gridlint"
	// cargoVersion starts the string. Published links must open for ever, so
	// nothing that version 1 means, its fingerprint included, may change.
	cargoVersion = "v1"
)

// cargo is what a puzzle means beyond what the app can store. It travels in the
// metadata as version.fingerprint.data, the data being deflated JSON in base64url.
type cargo struct {
	Margin       model.Margin `json:"margin,omitzero"`
	Low          int          `json:"low"`
	High         int          `json:"high"`
	ByConvention bool         `json:"by_convention,omitzero"`
	// Clues have place numbers for their Marks.
	Clues   []model.Clue   `json:"clues,omitempty"`
	Unread  []model.Unread `json:"unread,omitempty"`
	Assumed []model.Unread `json:"assumed,omitempty"`
	Notices []model.Notice `json:"notices,omitempty"`
	// Stored is a solution that has symbols of more than one character.
	Stored []string `json:"stored,omitempty"`

	// explanation follows the cargo's JSON as a second object. A release that does
	// not know it reads only the first, and finds needsExplanation unread there.
	explanation *extension.Explanation

	fresh bool
}

const needsExplanation = "a rule script, rules text or waiver that needs a newer gridlint"

// number is a place as the cargo stores it.
func (p place) number() int { return p.index*len(lists) + p.list }

// deflaters are kept because each takes a megabyte, far more than the rest of encoding.
var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestCompression) // Only a wrong level fails.
	return w
}}

func (c cargo) pack(fingerprint string) string {
	var packed bytes.Buffer
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(&packed)
	rest := ""
	if c.explanation != nil {
		c.Unread = append(slices.Clip(c.Unread), model.Unread{Kind: model.PartKey, Text: needsExplanation})
		rest = jsonobject.Text(c.explanation)
	}
	// Writing to memory cannot fail.
	_, _ = io.WriteString(w, jsonobject.Text(c)+rest)
	_ = w.Close()
	return cargoVersion + "." + fingerprint + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// openCargo is the zero cargo, with a notice, if there is one that cannot be trusted.
func (d *decoder) openCargo() cargo {
	text := textOf(d.metadata[cargoKey])
	if text == "" {
		return cargo{}
	}
	c, err := d.unpack(text)
	if err != nil {
		d.Notices = append(d.Notices, model.Notice{
			Code: model.StaleClues, Message: fmt.Sprintf("The clues that gridlint stored in this link were ignored: %v.", err),
		})
		c.explanation.Lapse(d.Puzzle)
		return cargo{}
	}
	c.fresh = true
	return c
}

var errDamagedCargo = errors.New("they are damaged")

// unpack still gives the explanation of a cargo that is only stale.
func (d *decoder) unpack(text string) (c cargo, err error) {
	version, rest, _ := strings.Cut(text, ".")
	fingerprint, data, _ := strings.Cut(rest, ".")
	if version != cargoVersion {
		return c, fmt.Errorf("they are in version %.8q, and this release reads %s", version, cargoVersion)
	}
	c, err = inflate(data)
	switch {
	case fingerprint != d.fingerprint():
		return c, errors.New("the drawing or the rules text has been edited since")
	case err == nil && (!fits(c.Margin, d.Grid) || c.Low < 0 || c.Low > c.High || c.High > model.MaxDigit):
		return c, errDamagedCargo
	}
	return c, err
}

func inflate(data string) (c cargo, err error) {
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data))
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), limits.MaxBytes+1))
	if err != nil {
		return c, errDamagedCargo
	}
	// Each object takes a few hundred bytes once parsed, however short its text.
	if _, err := limits.Document(string(plain)); err != nil || bytes.Count(plain, []byte("{")) > 2*model.MaxItems {
		return c, errors.New("there are too many")
	}
	strict := json.NewDecoder(bytes.NewReader(plain))
	strict.DisallowUnknownFields()
	if strict.Decode(&c) != nil {
		return c, errDamagedCargo
	}
	// An explanation from a later release stays unread, as this one does in an earlier.
	if x := new(extension.Explanation); strict.Decode(x) == nil {
		c.explanation = x
		c.Unread = slices.DeleteFunc(c.Unread, func(u model.Unread) bool { return u.Text == needsExplanation })
	}
	return c, nil
}

// fits reports whether a margin leaves a playing area in a canvas.
func fits(m model.Margin, canvas model.Grid) bool {
	return min(m.Top, m.Bottom, m.Left, m.Right) >= 0 &&
		m.Top < canvas.Rows && m.Bottom < canvas.Rows-m.Top && m.Left < canvas.Columns && m.Right < canvas.Columns-m.Left
}

// unload adds the cargo to a puzzle that has been read.
func (d *decoder) unload(c cargo) {
	if !c.fresh {
		return
	}
	d.Low, d.High, d.ByConvention = c.Low, c.High, c.ByConvention
	c.explanation.Restore(d.Puzzle)
	figures := make(map[int]int, len(d.origins))
	for i, origin := range d.origins {
		figures[origin.number()] = i
	}
	for _, clue := range c.Clues {
		if clue.Kind.Shape() == "" {
			d.unread(fmt.Sprintf("the rule %.40q, which this release does not know", clue.Kind), clue.AllCells()...)
			continue
		}
		numbers := clue.Marks
		clue.Marks = nil
		for _, number := range numbers {
			if i, drawn := figures[number]; drawn {
				clue.Marks = append(clue.Marks, i)
			}
		}
		d.Clues = append(d.Clues, clue)
	}
	d.Unread, d.Assumed, d.Notices = append(d.Unread, c.Unread...), c.Assumed, append(d.Notices, c.Notices...)
	// The app can add or change a solution and keep the rest of the metadata.
	if len(c.Stored) > 0 && slices.Equal(d.Stored, oneCharacterEach(c.Stored)) {
		d.Stored = c.Stored
	}
}

// Explain replaces a document's explanation.
func Explain(document string, x *extension.Explanation) string {
	if x == nil && !strings.Contains(document, cargoKey) {
		return document
	}
	d, err := open(document)
	if err != nil {
		return document
	}
	c, err := d.unpack(textOf(d.metadata[cargoKey]))
	if x == nil && c.explanation == nil {
		return document
	}
	fingerprint := d.fingerprint()
	if err != nil {
		// A cargo that says no more than the document does.
		if d.read(model.Margin{}) != nil {
			return document
		}
		c = cargo{Low: d.Low, High: d.High, ByConvention: d.ByConvention, Assumed: d.Assumed}
	}
	c.explanation = x
	root := jsonobject.Of(gjson.Parse(document))
	metadata := jsonobject.Of(root.Get("metadata"))
	metadata.SetText(cargoKey, c.pack(fingerprint))
	jsonobject.Set(root, "metadata", metadata)
	return jsonobject.Text(root)
}
