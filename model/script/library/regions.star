# The usual ways to divide a grid into regions that the solver finds.

def _cells_of(thing):
    return [thing] if type(thing) == "cell" else list(getattr(thing, "cells", thing))

def chaos_construction(name="regions", size=None):
    """Replaces the boxes by regions that the solver finds, each as large as a row unless a size is given.
    No digit repeats in one. Gives the regions."""
    sudoku(boxes=False)
    found = regions(name, size=size or len(columns))
    for c in cells:
        require(distinct(digits(found.of(c))), c)
    return found

def deconstruction(name="regions", height=3, width=3, boxes=None):
    """Has the solver place boxes that do not overlap, as many as one has cells unless that is given. Each holds 1 up to its size,
    and no digit repeats in a row or column. Any other cell is empty: it holds 0 and is a region by itself. Gives the regions."""
    size = height * width
    sudoku(digits=range(size + 1), rows=False, columns=False, boxes=False, blank=True)
    found = regions(name)
    places = [(block, choose([False, True])) for block in blocks(height, width)]
    require(sum([used for _, used in places]) == (boxes or size))
    for block, used in places:
        for d in range(1, size + 1):
            require(not used or count(digits(block), d) == 1, block)
    for c in cells:
        over = [(block, used) for block, used in places if c in block]
        require(sum([used for _, used in over]) == int(digit[c] != 0), c)
        for other in neighbours(c):
            require(found.same(c, other) == any([used for block, used in over if other in block]), c)
    for line in rows + columns:
        for d in range(1, size + 1):
            require(count(digits(line), d) <= 1, line)
    return found

def fillomino(sizes=None):
    """Each area of equal numbers in a layer has that many cells.
    Without a layer this is said of the digits, which may then repeat in rows, columns and boxes."""
    if sizes == None:
        sudoku(rows=False, columns=False, boxes=False)
        sizes = digit
    for c in cells:
        require(len(area(c, sizes)) == sizes[c], c)

def rectangles(name="regions"):
    """A division of the grid into rectangles, as in shikaku. Gives the regions."""
    found = regions(name)
    for a, b, c, d in blocks(2, 2):
        # A region with three cells of a block has an inward corner there.
        require(sum([found.same(a, b), found.same(b, d), found.same(a, c), found.same(c, d)]) != 2 or
                found.same(a, b) == found.same(c, d), [a, b, c, d])
    # This follows, but spares the solver most of its search. It grows with the square of the grid.
    for a, b in combinations(cells, 2) if len(cells) <= 121 else []:
        if a.row != b.row and a.column != b.column:
            stops = [cell(a.row, b.column), cell(b.row, a.column)]
        else:
            stops = [cell(b.row - int(a.row != b.row), b.column - int(a.column != b.column))]
        for c in stops:
            require(found.same(a, b) == (found.same(a, c) and found.same(c, b)), [a, b])
    return found

def opposite(c, centre):
    """The cell that half a turn takes c to, or None off the grid. The centre is a cell, or a mark or a list of the cells round it."""
    down, across = [x.row for x in _cells_of(centre)], [x.column for x in _cells_of(centre)]
    return cell(min(down) + max(down) - c.row, min(across) + max(across) - c.column)

def galaxy(centre, name="galaxy"):
    """A layer that is True on one connected area, which covers the centre and looks the same after half a turn about it."""
    inside = layer(name, [False, True])
    require(all([inside[c] for c in _cells_of(centre)]), centre)
    for c in cells:
        twin = opposite(c, centre)
        require(inside[c] == (twin != None and inside[twin]), centre)
    require(connected([c for c in cells if inside[c]]), centre)
    return inside

def galaxies(centres, name="galaxies"):
    """A division of the grid into a region for each centre, which covers it and looks the same after half a turn about it.
    Gives the regions."""
    found = regions(name)
    owner = {c: choose([i for i, centre in enumerate(centres) if opposite(c, centre)] or [-1]) for c in cells}
    for i, centre in enumerate(centres):
        require(all([owner[c] == i for c in _cells_of(centre)]), centre)
        require(connected([c for c in cells if owner[c] == i]), centre)
        for c in cells:
            twin = opposite(c, centre)
            require(found.same(c, _cells_of(centre)[0]) == (owner[c] == i), centre)
            require(not twin or (owner[c] == i) == (owner[twin] == i), centre)
    for c in cells:
        require(owner[c] >= 0, c)
        for other in neighbours(c):
            require(found.same(c, other) == (owner[c] == owner[other]), c)
    return found

def regions_around(seeds, name="regions", fill=True):
    """Grows a connected region from each seed, which is a cell, a mark or a list of cells. They do not overlap,
    and they fill the grid unless fill is False. Gives a list of cells for each seed."""
    owner = layer(name, range(1 if fill else 0, len(seeds) + 1))
    grown = [[c for c in cells if owner[c] == i + 1] for i in range(len(seeds))]
    for i, seed in enumerate(seeds):
        require(all([owner[c] == i + 1 for c in _cells_of(seed)]) and connected(grown[i]), seed)
    return grown

def placements(picture, reflect=True):
    """Every way to lay a shape in the grid, turned, and reflected unless that is False, each a list of cells in reading order.
    The picture has rows of # and . with spaces between, as "### .#." for a T."""
    points = [(y, x) for y, row in enumerate(picture.split()) for x, symbol in enumerate(row.elems()) if symbol == "#"]
    if not points:
        fail('placements: draw the shape with #, as in "### .#."')
    forms = set()
    for turn in range(8 if reflect else 4):
        points = [(x, y) if turn == 4 else (x, -y) for y, x in points]
        top, left = min([y for y, _ in points]), min([x for _, x in points])
        forms.add(tuple(sorted([(y - top, x - left) for y, x in points])))
    laid = [[cell(c.row + y, c.column + x) for y, x in form] for form in forms for c in cells]
    return [piece for piece in laid if None not in piece]

def pentomino(letter, reflect=True):
    """The placements of the pentomino with that letter, one of FILNPTUVWXYZ."""
    return placements({
        "F": ".## ##. .#.", "I": "#####", "L": "#. #. #. ##", "N": ".# .# ## #.", "P": "## ## #.", "T": "### .#. .#.",
        "U": "#.# ###", "V": "#.. #.. ###", "W": "#.. ##. .##", "X": ".#. ### .#.", "Y": ".# ## .# .#", "Z": "##. .#. .##",
    }[letter], reflect)

def tiling(pieces, covered=None, name="tiling"):
    """Has the solver take some of the pieces, each a connected list of cells, so that they cover the grid, or just the covered cells,
    once. Gives a function that says whether a piece is taken."""
    found = regions(name)
    taken, over = {}, {c: [] for c in cells}
    for piece in [tuple(piece) for piece in pieces]:
        if piece not in taken:
            used = choose([False, True])
            taken[piece] = used
            for c in piece:
                over[c].append((piece, used))
    for c in cells:
        require(sum([used for _, used in over[c]]) == int(covered == None or c in covered), c)
    for a, b in blocks(1, 2) + blocks(2, 1):
        require(found.same(a, b) == any([used for piece, used in over[a] if b in piece]), [a, b])
    return lambda piece: taken.get(tuple(piece), False)
