package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Select indexes the marks that a description such as "dashed green line"
// picks out: it ends with their shape, and each word before that is of their colour or a trait.
func Select(marks []model.Mark, description string) []int {
	asked := strings.Fields(strings.ReplaceAll(strings.ToLower(description), "gray", "grey"))
	var picked []int
	for i := range marks {
		if describes(asked, &marks[i]) {
			picked = append(picked, i)
		}
	}
	return picked
}

func describes(asked []string, m *model.Mark) bool {
	shape := strings.Fields(m.Shape)
	before := len(asked) - len(shape)
	if before < 0 || !slices.Equal(asked[before:], shape) {
		return false
	}
	return !slices.ContainsFunc(asked[:before], func(word string) bool {
		return !slices.Contains(m.Traits, word) && !slices.Contains(strings.Fields(m.Colour), word)
	})
}

// missingMarks says what there is to ask for instead.
func missingMarks(marks []model.Mark, description string) error {
	const mostListed = 20
	var looks []string
	for _, m := range marks {
		look := fmt.Sprintf("%q", strings.TrimSpace(m.Colour+" "+m.Shape))
		if len(looks) < mostListed && !slices.Contains(looks, look) {
			looks = append(looks, look)
		}
	}
	if len(looks) == 0 {
		return fmt.Errorf("the puzzle has no %.60q, and no other marks either", description)
	}
	return fmt.Errorf("the puzzle has no %.60q; it has %s", description, strings.Join(looks, ", "))
}
