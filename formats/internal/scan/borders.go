package scan

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/digits"
	"github.com/gridlint/gridlint/model"
)

// oddBorders is said of a grid whose borders are no boxes. The decoder lists it as unread.
const oddBorders = "irregular borders"

// borders says what the lines typed between a grid's cells make of it: nothing
// if they are the usual boxes or there are none, a map of any other boxes, or oddBorders.
func borders(rows []row, size int) string {
	var width int
	for _, isBar := range []func(rune) bool{isHeavyBar, isBar, nil} {
		walls := wallsOf(rows[0].text, size, isBar)
		if len(walls) == 0 || len(walls) == size-1 {
			continue
		}
		width = spacing(walls, size)
		if slices.ContainsFunc(rows, func(r row) bool { return !slices.Equal(wallsOf(r.text, size, isBar), walls) }) {
			width = 0
		}
		// Gaps that are not even may only line up the figures.
		if width == 0 && isBar != nil {
			return oddBorders
		}
		break
	}
	var floors []int
	for i, r := range rows {
		if r.parted && i > 0 {
			floors = append(floors, i)
		}
	}
	height := spacing(floors, size)
	switch {
	case width == 0 && height <= 1:
		return ""
	case width == 0:
		width = size / height
	case height > 1 && width*height != size:
		return oddBorders
	}
	if width == size/usualHeight(size) {
		return ""
	}
	areas := make([]byte, size*size)
	for i := range areas {
		areas[i] = digits.Symbols[1+i/size/(size/width)*(size/width)+i%size/width]
	}
	return string(areas)
}

func usualHeight(size int) int {
	box := model.NewGrid(size).Regions[0]
	return box[len(box)-1].Row + 1
}

func isBar(r rune) bool { return r == '|' || r == '!' || r >= '─' && r <= '╿' }

func isHeavyBar(r rune) bool { return r == '║' || r == '┃' }

// wallsOf lists how many cells lie before each bar within a row. With no test for a bar, it is a gap of two spaces or more.
func wallsOf(text string, size int, isBar func(rune) bool) []int {
	parts := strings.Split(text, "  ")
	if isBar != nil {
		parts = strings.FieldsFunc(text, isBar)
	} else if len(strings.Fields(text)) < size {
		parts = strings.Fields(text)
	}
	// The cells are either fields or characters, whichever makes a row.
	for _, count := range []func([]string) int{
		func(fields []string) int { return len(fields) },
		func(fields []string) int { return len([]rune(strings.Join(fields, ""))) },
	} {
		var walls []int
		cells := 0
		for _, part := range parts {
			if cells += count(strings.FieldsFunc(part, isWall)); cells > 0 && cells < size {
				walls = append(walls, cells)
			}
		}
		if cells == size {
			return slices.Compact(walls)
		}
	}
	return nil
}

// spacing is the distance between lines that cut a grid into equal parts, and otherwise 0.
func spacing(lines []int, size int) int {
	if len(lines) == 0 || lines[0]*(len(lines)+1) != size {
		return 0
	}
	for i, line := range lines {
		if line != (i+1)*lines[0] {
			return 0
		}
	}
	return lines[0]
}
