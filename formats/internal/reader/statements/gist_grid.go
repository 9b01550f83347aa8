package statements

import "github.com/gridlint/gridlint/model"

// gridGists are those of the common rules of the whole grid.
func gridGists() []gist {
	const differ = `not (contain|be|share) (same|digit)|not (be )?repeat|same digit not|equal digit not|(be|contain) different|no 2 cell ~ ~ may (share|contain same) digit|no digit may (appear|be) ~ ~ from itself|no digit may repeat`
	return []gist{
		gistOf(on(formKnight).is(model.AntiKnight), `move chess apart away eachother anti knight distance`,
			`knight move`, differ,
			twoCells, `?2 (cell|step) in 1 direction and 1 (cell |step )?(perpendicular|to side)`,
			everywhere, `-from cell contain different`),
		gistOf(on(formKing).is(model.AntiKing), `move chess apart away eachother anti king distance`,
			`king move`, differ,
			twoCells, `?1 step in any direction`,
			everywhere),
		gistOf(on(formPosition).is(model.DisjointGroups), `disjoint set position relative box region 3x3 occupy`,
			`(same|own) (relative |own )?(position|place|cell) (in|of)`, `box|region`,
			`not (contain same|(be )?repeat)|contain different digit|digit not (be|appear) in same|no digit may (occupy|appear in|be in) same`,
			`?(different|another|other|multiple|2|more than 1) (3x3 )?(box|region)`, `?box 1 to 9`,
			everywhere),
		gistOf(on(formNeighbours).is(model.NegativeDifference).worth(1), `adjacent orthogonally neighbour share edge eachother touch`,
			`orthogonally|share edge|horizontally or vertically|side by side`,
			`not (contain|be) consecutive|consecutive digit not|no 2 ~ (be|may be|may contain) consecutive`,
			twoCells,
			everywhere),
		gistOf(on(formSquares).is(model.GlobalEntropy), `2x2 square area region box set entropic global 1 atleast low middle high small large`,
			`2x2`, `123|1 2 (or |and )?3|1 to 3`, `456|4 5 (or |and )?6|4 to 6`, `789|7 8 (or |and )?9|7 to 9`,
			everywhere, `-from 1 of`).
			of([]int{1, 2, 3}, []int{4, 5, 6}, []int{7, 8, 9}),
		gistOf(on(formHouses).claims(claimFull), `sudoku fill enter row column box region outline bold thick border once empty or 3x3 2x3 3x2 2x2 2x4 4x2 9x9 6x6 4x4 8x8 use square per need`,
			`row`, `column`, `box|region`, `# to #`,
			`?(not |without |no |no digit )repeat`, `?only once`, `?1 of digit`, `?dashed line`, `?9 (outline |3x3 )*(box|region)`,
			`-and empty|and (given|outline) (\S+ )?(square|area)`, "!row", "!column", "!box", "!range"),
	}
}
