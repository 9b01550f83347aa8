package reading

import (
	"regexp"
	"strconv"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
)

// totals lists those that a statement allows so many cells of a mark with this number on it.
func (r *reader) totals(s *statement, label, cells int) []int {
	operand := cells
	if s.Operand == statements.OperandLabel {
		operand = label
	}
	return r.totalsWhere(cells, func(total int) bool { return s.Total(total, operand) })
}

// totalsWhere lists the totals that pass a test, up to the most that so many cells can have.
func (r *reader) totalsWhere(cells int, test func(total int) bool) (allowed []int) {
	for total := range cells*r.High + 1 {
		if test(total) {
			allowed = append(allowed, total)
		}
	}
	return allowed
}

var bound = regexp.MustCompile(`^([<>≤≥]) ?(=?) ?(\d{1,4})$`)

// boundOn lists the totals that a mark allows by a text such as "<13". It is not ok for any other text.
func (r *reader) boundOn(m *marks.Mark) (allowed []int, ok bool) {
	parts := bound.FindStringSubmatch(m.Text)
	if parts == nil {
		return nil, false
	}
	n, _ := strconv.Atoi(parts[3])
	below, reaches := parts[1] == "<" || parts[1] == "≤", parts[2] != "" || parts[1] == "≤" || parts[1] == "≥"
	return r.totalsWhere(len(m.Cells), func(total int) bool { return total == n && reaches || total != n && total < n == below }), true
}
