package digits

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/gridlint/gridlint/model"
)

// entry is a puzzle's cells with the other fields of its line.
type entry struct {
	cells string
	// solution and regions have a character for each cell, or are empty.
	solution, regions string
	// remark is all the rest.
	remark string
}

// Lengths of a digit string. One that is near to 81 is passed on as well, for
// the decoder to say what is missing.
var (
	lengths                  = []int{16, 25, 36, 49, 64, 81, 100, 144, 256, 625, candidatesLength}
	fewestNear81, mostNear81 = 65, 99
)

// IsString reports whether a text is all digits and blanks, with A for 10.
func IsString(text string) bool {
	symbols := SymbolsFor(len(text))
	last := rune(symbols[len(symbols)-1])
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'A' || r > last) && r != '.' && r != '_' && r != '*'
	})
}

// SymbolsFor lists the symbols that a run of so many cells can have. Only a long one
// has those above G, so that elsewhere the letter O is not taken for a digit.
func SymbolsFor(cells int) string {
	const usualLargest = 16
	if cells <= usualLargest {
		return Symbols[:usualLargest+1]
	}
	return Symbols
}

// IsWhole reports whether a digit string has just the cells of a grid that can hold its digits.
func IsWhole(cells string) bool {
	highest := Highest(cells)
	return slices.Contains(lengths, len(cells)) && highest*highest <= len(cells) && (highest > 0 || len(cells) == 81)
}

// IsNearlyWhole reports whether a digit string was meant for a 9x9.
func IsNearlyWhole(cells string) bool {
	highest := Highest(cells)
	return len(cells) >= fewestNear81 && len(cells) <= mostNear81 && highest > 0 && highest <= 9
}

// Highest is the greatest digit in a string.
func Highest(cells string) int {
	highest := 0
	for i := range len(cells) {
		highest = max(highest, strings.IndexByte(Symbols, cells[i]))
	}
	return highest
}

// IsFilled reports whether a digit string has no blank, as a solution has none.
func IsFilled(text string) bool { return IsString(text) && !strings.ContainsAny(text, ".0_*") }

// IsMap reports whether a text gives each cell of a grid a letter or figure for
// the area that it is in. In a sudoku no two neighbours are alike, and in a map most are.
func IsMap(text string) bool {
	size, alike, distinct := side(len(text)), 0, 0
	if size < smallest || size*size != len(text) || !slices.Contains(lengths, len(text)) || len(text) == candidatesLength {
		return false
	}
	var count [128]int
	for i, c := range []byte(text) {
		if !isAlphanumeric(rune(c)) {
			return false
		}
		if count[c]++; count[c] == 1 {
			distinct++
		}
		if c != '0' && (i%size > 0 && text[i-1] == c || i >= size && text[i-size] == c) {
			alike++
		}
	}
	// Zeros are an area only if there are too few for a puzzle's blanks.
	return distinct > 1 && count['0'] <= size && 4*alike > len(text)
}

func isAlphanumeric(r rune) bool {
	return '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

// Find lists the puzzles among the fields of a line, each with all else that the line says of it. Each can be given to Decode.
func Find(line string) []string {
	var found []string
	for _, e := range entriesOf(line) {
		if couldBeRule(e.remark) {
			found = append(found, strings.Join(strings.Fields(e.cells+" "+e.regions+" "+e.solution+" "+e.remark), " "))
		} else {
			found = append(found, strings.TrimSpace(e.cells+" "+e.regions+" "+e.solution))
		}
	}
	return found
}

// hodoku matches a line of HoDoKu's library: a technique, its digits, the cells, and the candidates struck out so far.
var hodoku = regexp.MustCompile(`^\s*(:[\w-]*:\w*:[.0-9+]{81,162}:[\d ]*)(?::[\d ]*)*(.*)`)

func partsFields(r rune) bool {
	return (r < 'a' || r > 'z') && strings.ContainsRune(" \t\r\n\u00a0,;|:=&#?/\"'`<>()[]", r)
}

// entriesOf sorts the fields of a line. A solution or a map belongs to the puzzle
// before it, or else to the first. With no puzzle that has blanks, each filled grid is one.
func entriesOf(line string) []entry {
	if match := hodoku.FindStringSubmatch(line); match != nil {
		return []entry{{cells: match[1] + ":", remark: match[2]}}
	}
	grids, remark := gridsOf(width.Fold.String(line))
	isPuzzle := func(grid string) bool { return !IsMap(grid) && !IsFilled(grid) }
	if !slices.ContainsFunc(grids, isPuzzle) {
		isPuzzle = func(grid string) bool { return !IsMap(grid) }
	}
	switch first := slices.IndexFunc(grids, isPuzzle); {
	case first >= 0:
		grids[0], grids[first] = grids[first], grids[0]
	case len(grids) > 0 && IsString(grids[0]):
		// A map alone is that of a grid with no givens, as a killer has none.
		grids = slices.Insert(grids, 0, strings.Repeat(".", len(grids[0])))
	default:
		return nil
	}
	var entries []entry
	for _, grid := range grids {
		if isPuzzle(grid) {
			entries = append(entries, entry{cells: grid, remark: remark})
			continue
		}
		switch e := &entries[len(entries)-1]; {
		case IsMap(grid) && e.regions == "":
			e.regions = grid
		case !IsMap(grid) && (e.solution == "" || e.solution == grid):
			e.solution = grid
		case len(e.remark) < longestRemark:
			e.remark += " " + grid
		}
	}
	return entries
}

// gridsOf takes out of a line the fields that have a character for each cell of a grid.
func gridsOf(line string) (grids []string, remark string) {
	fields := strings.FieldsFunc(line, partsFields)
	// companions counts, by their length, the fields that could be a solution or a map.
	companions := map[int]int{}
	for _, field := range fields {
		if len(field) < fewestNear81 && len(field) > lengths[0] && (IsFilled(field) || IsMap(field)) {
			companions[len(field)]++
		}
	}
	// Among other fields, a few digits are more likely a date or an id, unless they have dots for blanks or a companion.
	small := func(field string) bool {
		return strings.Count(field, ".") > 3 || !IsFilled(field) && companions[len(field)] > 0
	}
	// A small puzzle's solution may also stand before it.
	puzzles := map[int]bool{}
	for _, field := range fields {
		if len(field) >= lengths[0] && len(field) < fewestNear81 && IsString(field) && IsWhole(field) && small(field) {
			puzzles[len(field)] = true
		}
	}
	var cuts []string
	for _, field := range fields {
		before := len(grids)
		switch half := len(field) / 2; {
		case len(field) < lengths[0]:
		case strings.HasSuffix(field, ".0") && IsFilled(field[:len(field)-2]) && IsWhole(field[:len(field)-2]):
			// A program has taken the solution for a number.
			grids = append(grids, field[:len(field)-2])
		case IsString(field) && IsWhole(field) && (len(field) >= fewestNear81 || small(field) || IsFilled(field) && puzzles[len(field)]):
			grids = append(grids, field)
		case half >= 81 && len(field) == 2*half && IsString(field[:half]) && IsWhole(field[:half]) &&
			(IsMap(field[half:]) || IsFilled(field[half:]) && !IsFilled(field[:half])):
			grids = append(grids, field[:half], field[half:])
		case IsMap(field) && (len(field) >= fewestNear81 || len(grids) > 0 && len(field) == len(grids[0])),
			IsString(field) && IsNearlyWhole(field), IsFilled(field) && len(grids) > 0 && len(field) == len(grids[0]):
			grids = append(grids, field)
		}
		if len(grids) > before {
			cuts = append(cuts, field)
		}
	}
	if grids == nil {
		return nil, ""
	}
	var rest strings.Builder
	for _, field := range cuts {
		before, after, _ := strings.Cut(line, field)
		rest.WriteString(before + " ")
		line = after
	}
	remark = strings.TrimFunc(rest.String()+line, partsFields)
	return grids, remark[:min(len(remark), longestRemark)]
}

func (e entry) decode() (*model.Puzzle, error) {
	read := decodeCells
	if strings.HasPrefix(e.cells, ":") {
		read = decodeHoDoKu
	}
	p, err := read(e.cells)
	if err != nil {
		return nil, err
	}
	if e.solution != "" {
		p.Stored = strings.Split(e.solution, "")
	}
	mapped := e.regions != "" && readMap(p, e.regions)
	if e.regions != "" && !mapped {
		p.Unread = append(p.Unread, model.Unread{Kind: model.PartKey, Text: "a map of areas beside the digits, which are not the regions of a sudoku"})
	}
	readRemark(p, e.remark, mapped)
	return p, nil
}

// readMap takes a map for the grid's regions if it has as many as the grid has rows, all of that size.
func readMap(p *model.Puzzle, areas string) bool {
	if len(areas) != p.Rows*p.Columns {
		return false
	}
	var names []byte
	var regions [][]model.Cell
	for i, at := range p.Cells() {
		if !slices.Contains(names, areas[i]) {
			names, regions = append(names, areas[i]), append(regions, nil)
		}
		region := &regions[slices.Index(names, areas[i])]
		*region = append(*region, at)
	}
	if slices.ContainsFunc(regions, func(region []model.Cell) bool { return len(region) != p.Rows }) {
		return false
	}
	p.Regions = regions
	return true
}

// decodeHoDoKu takes a digit after a plus sign, and the candidates struck out, for a solver's working.
func decodeHoDoKu(line string) (*model.Puzzle, error) {
	fields := strings.Split(line, ":")
	cells, struck := fields[3], fields[4]
	var givens []byte
	var working []model.Pencil
	for i := 0; i < len(cells); i++ {
		if cells[i] == '+' && i+1 < len(cells) {
			i++
			working = append(working, model.Pencil{Cell: model.Cell{Row: len(givens) / 9, Column: len(givens) % 9}, Entry: cells[i : i+1]})
			givens = append(givens, '.')
		} else {
			givens = append(givens, cells[i])
		}
	}
	p, err := decodeCells(string(givens))
	if err != nil {
		return nil, err
	}
	if p.Pencil = working; strings.TrimSpace(struck) != "" {
		p.Assumed = append(p.Assumed, model.Unread{Kind: model.PartKey, Text: "candidates that are struck out, taken for a solver's working"})
	}
	return p, nil
}
