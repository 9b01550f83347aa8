package penpa

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// answerStyles are the colours in which Penpa+ takes a number for part of an answer.
var answerStyles = []int64{2, 8, 9, 10}

// readAnswer takes the link's answer or, failing that, a setter's complete fill.
// Any other entries are working.
func (d *decoder) readAnswer(answer string, bySetter bool) {
	if digits := d.answerDigits(answer); len(digits) > 0 {
		d.Stored = d.withGivens(digits)
		return
	}
	entered := map[model.Cell]string{}
	for key, number := range optional(d.lines.at(workingLine)).Get("number").ForEach {
		words, l := wordsOf(number)
		if at, ok := d.cellNumbered(key.Str); ok && words != "" && l.size >= givenSize && slices.Contains(answerStyles, number.Get("1").Int()) {
			entered[at] = words
		}
	}
	if stored := d.withGivens(entered); bySetter && len(entered) > 0 && !slices.Contains(stored, unknownDigit) {
		d.Stored = stored
		return
	}
	for _, c := range d.Cells() {
		if entered[c] != "" {
			d.Pencil = append(d.Pencil, model.Pencil{Cell: c, Entry: entered[c]})
		}
	}
}

func (d *decoder) cellNumbered(number string) (model.Cell, bool) {
	at, known := d.spot(number)
	return at.cell, known && at.offset == (model.Point{}) && d.Contains(at.cell)
}

// answerDigits reads the list of numbers among an answer's lists.
func (d *decoder) answerDigits(answer string) map[model.Cell]string {
	if answer == "" {
		return nil
	}
	text, err := inflate(answer)
	if err != nil || !optional(text).IsArray() {
		d.Notices = append(d.Notices, model.Notice{Code: model.LinkRepaired, Message: "The link's answer is damaged or cut short, and was left out."})
		return nil
	}
	digits := map[model.Cell]string{}
	for _, pair := range gjson.Get(text, strconv.Itoa(d.numbersList())).ForEach {
		number, digit, _ := strings.Cut(pair.Str, ",")
		if at, ok := d.cellNumbered(number); ok && digit != "" {
			digits[at] = digit
		}
	}
	return digits
}

// numbersList is the place of the numbers among the answer's lists, or -1. An
// answer with alternatives has a list for each check that is switched on.
func (d *decoder) numbersList() int {
	if d.header.at(manyAnswersField) != "true" {
		return 4
	}
	place := 0
	for check, on := range jsonobject.Of(optional(d.lines.at(answerChecksLine))).All() {
		if on.Bool() && check == "sol_or_number" {
			return place
		} else if on.Bool() {
			place++
		}
	}
	return -1
}

const unknownDigit = "?"

// withGivens lists the playing area's digits. An answer leaves the givens out.
func (d *decoder) withGivens(digits map[model.Cell]string) []string {
	stored := make([]string, 0, d.Rows*d.Columns)
	for _, c := range d.Cells() {
		stored = append(stored, cmp.Or(digits[c], unknownDigit))
	}
	for _, given := range d.Clues {
		stored[given.Cells[0].Row*d.Columns+given.Cells[0].Column] = strconv.Itoa(given.Value)
	}
	return stored
}
