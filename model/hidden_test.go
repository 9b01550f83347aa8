package model

import (
	"fmt"
	"testing"
)

func TestLayersDifferOnlyWhereItShows(t *testing.T) {
	a, b, c, d := Cell{0, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, 0}
	route := func(kind HiddenKind, cells ...Cell) Hidden { return Hidden{Kind: kind, Route: cells} }
	rows := func(kind HiddenKind, values ...[]int) Hidden { return Hidden{Kind: kind, Values: values} }
	for _, test := range []struct {
		one, other Hidden
		want       string
	}{
		{rows(HiddenShading, []int{0, 1}), rows(HiddenShading, []int{1, 1}), "[R1C1]"},
		{rows(HiddenRegions, []int{1, 1, 2, 3}), rows(HiddenRegions, []int{1, 2, 3, 4}), "[R1C1 R1C2]"},
		{route(HiddenLoop, a, b, c, d), route(HiddenLoop, c, b, a, d), "[]"},
		{route(HiddenPath, a, b, c), route(HiddenPath, a, b), "[R1C2 R2C2]"},
		{route(HiddenPath, a, b, c), route(HiddenPath, c, b, a), "[R1C1 R2C2]"},
	} {
		if got := fmt.Sprint(test.one.Differences(test.other)); got != test.want {
			t.Errorf("%v and %v differ in %s, want %s", test.one, test.other, got, test.want)
		}
	}
}
