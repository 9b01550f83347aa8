package sudokumaker

import (
	"errors"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// namedSets are the kinds of line that the app states by listing sets of digits.
var namedSets = []model.Kind{model.Entropic, model.Modular, model.Parity}

// masksOf writes a clue's sets of digits, with bit d for the digit d.
func masksOf(g model.Grid, c model.Clue) []int64 {
	var masks []int64
	for _, set := range c.Sets {
		masks = append(masks, maskOf(set))
	}
	class, count := g.Band, 3
	switch {
	case c.Kind == model.Modular:
		class = func(digit int) int { return digit % 3 }
	case c.Kind == model.Parity:
		class, count = func(digit int) int { return digit % 2 }, 2
	case c.Kind == model.DigitSets, c.Kind == model.GlobalEntropy && masks != nil:
		return masks
	}
	masks = make([]int64, count)
	for digit := g.Low; digit <= g.High; digit++ {
		masks[class(digit)] |= 1 << digit
	}
	return masks
}

func maskOf(digits []int) (mask int64) {
	for _, digit := range digits {
		if digit >= 0 && digit <= model.MaxDigit {
			mask |= 1 << digit
		}
	}
	return mask
}

func digitsIn(mask int64) []int {
	var digits []int
	for digit := range model.MaxDigit + 1 {
		if mask>>digit&1 == 1 {
			digits = append(digits, digit)
		}
	}
	return digits
}

// withSets is a clue of DigitSets or GlobalEntropy, under its own name if it has one.
func withSets(g model.Grid, kind model.Kind, masks []int64) model.Clue {
	names := namedSets
	if kind == model.GlobalEntropy {
		names = []model.Kind{kind}
	}
	all := int64(1)<<(g.High+1) - int64(1)<<g.Low
	var within []int64
	for _, mask := range masks {
		within = append(within, mask&all)
	}
	slices.Sort(within)
	for _, name := range names {
		if named := (model.Clue{Kind: name}); slices.Equal(within, slices.Sorted(slices.Values(masksOf(g, named)))) {
			return named
		}
	}
	c := model.Clue{Kind: kind}
	for _, mask := range masks {
		c.Sets = append(c.Sets, digitsIn(mask))
	}
	return c
}

// masksIn refuses what the app's own solver refuses: no sets, or a digit in two.
func masksIn(list gjson.Result) ([]int64, error) {
	var masks []int64
	var seen int64
	for value := range jsonobject.Each(list) {
		mask, ok := jsonobject.Integer(value)
		if !ok || mask < 0 || seen&int64(mask) != 0 || len(masks) > model.MaxDigit {
			return nil, errors.New("its groups of digits are not separate sets")
		}
		masks, seen = append(masks, int64(mask)), seen|int64(mask)
	}
	if seen == 0 {
		return nil, errors.New("it has no groups of digits")
	}
	return masks, nil
}
