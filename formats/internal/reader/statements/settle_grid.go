package statements

import "slices"

// settleGrid gathers what the text says of the digits, rows, columns and boxes.
func (r *reader) settleGrid() {
	var grid Grid
	var said []fact
	var digits []int
	houses := map[string]bool{}
	normal, ok := false, true
	for _, f := range r.facts {
		if f.claim != claimSudoku && f.claim != claimDigits && (f.topic.Form != formHouse || f.claim != claimFull && f.claim != claimNoRepeat) {
			continue
		}
		said, houses[f.topic.place], normal = append(said, f), true, normal || f.claim == claimSudoku
		if sides := numbers(f.frame.Get("size")); sides != nil {
			ok, grid.Size = ok && sides[0] == sides[1] && (grid.Size == 0 || grid.Size == sides[0]), sides[0]
		}
		if set := numbers(f.frame.Get("digits")); set != nil {
			grid.Low, grid.High = set[0], set[len(set)-1]
			ok, digits = ok && (digits == nil || slices.Equal(set, digits)) && grid.High-grid.Low+1 == len(set), set
		}
		grid.Irregular, grid.NoRegions = grid.Irregular || f.frame.Has("irregular"), grid.NoRegions || f.frame.Has("boxless")
	}
	if len(said) == 0 {
		return
	}
	lines := houses["row"] && houses["column"]
	switch {
	case !ok || grid.NoRegions && houses["box"]:
		r.reject(clashes, said...)
	case !normal && !lines:
		r.reject("the text does not say that digits differ in both rows and columns", said...)
	default:
		grid.NoRegions = grid.NoRegions || !normal && !houses["box"]
		r.state(fact{sentence: said[0].sentence}, Statement{Grid: &grid})
	}
}
