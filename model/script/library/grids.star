# Several grids on one canvas.

def sudokus(corners, size=9, boxes=True):
    """Puts a sudoku of that size at each top left corner, with its usual boxes unless boxes is False. They may overlap,
    and a cell that is in none stays blank and holds 0. Gives the cells of each in reading order."""
    sudoku(digits=range(size + 1), rows=False, columns=False, boxes=False, blank=True)
    height = max([h for h in range(1, size + 1) if h * h <= size and size % h == 0])
    shapes = [(1, size), (size, 1)] + ([(height, size // height)] if boxes else [])
    grids = []
    for corner in corners:
        grid = [cell(corner.row + i // size, corner.column + i % size) for i in range(size * size)]
        if None in grid:
            fail("sudokus: the one at %s does not fit on the canvas" % corner)
        for down, across in shapes:
            for top in range(0, size, down):
                for left in range(0, size, across):
                    house = [grid[(top + i // across) * size + left + i % across] for i in range(size)]
                    require(distinct(digits(house)), house)
        grids.append(grid)
    used = set([c for grid in grids for c in grid])
    for c in cells:
        require((digit[c] != 0) == (c in used), c)
    return grids
