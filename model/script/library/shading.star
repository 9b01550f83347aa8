# Shading: tests of a list of cells, then the usual genres, each of which gives its layer.

def cells_with(values, value=True):
    """The cells that have the value in a layer, a dictionary or digit: cells_with(shaded, False) are the unshaded."""
    return [c for c in cells if values[c] == value]

def edge_cells():
    """The cells along the edge of the grid, in reading order."""
    return [c for c in cells if c.row in (1, len(rows)) or c.column in (1, len(columns))]

def seen_from(c, values, headings=("N", "E", "S", "W")):
    """c and then the cells in line with it along each heading, up to the first with another value in the layer."""
    seen = [c]
    for heading in headings:
        for other in ray(c, heading):
            if values[other] != values[c]:
                break
            seen.append(other)
    return seen

def sandwiched(cells, crust):
    """The cells of a list that lie strictly between the first and the last that are True in a layer or a dictionary."""
    flags = [crust[c] for c in cells]
    return [c for i, c in enumerate(cells) if any(flags[:i]) and any(flags[i + 1:])]

def pieces(cells, values, links=None):
    """The pieces into which a layer cuts a few cells, such as a cage's, each a list in their order. Cells with one value
    hold together by shared edges, or by the links if any are given: pieces(line.cells, shaded, line.links)."""
    cells = list(cells)
    if links == None:
        links = [(a, b) for a in cells for b in neighbours(a) if b in cells]
    joined = {a: {b: a == b for b in cells} for a in cells}
    for a, b in links:
        if a in joined and b in joined:
            joined[a][b] = values[a] == values[b]
            joined[b][a] = joined[a][b]
    for via in cells:
        for a, b in combinations(cells, 2):
            joined[a][b] = joined[a][b] or joined[a][via] and joined[via][b]
            joined[b][a] = joined[a][b]
    return [[b for b in cells[i:] if joined[a][b]] for i, a in enumerate(cells) if not any([joined[a][b] for b in cells[:i]])]

def no_2x2(cells):
    """Whether no 2x2 block lies wholly among the cells."""
    among = set(cells)
    return not any([all([c in among for c in block]) for block in blocks(2, 2)])

def none_touch(cells, moves=touching):
    """Whether no two of the cells share an edge or a corner, or are a move apart by another function such as neighbours."""
    among = set(cells)
    return not any([other != c and other in among for c in cells for other in moves(c)])

def all_reach(cells, targets):
    """Whether each connected piece of the cells includes one of the targets: all_reach(walls, edge_cells())."""
    targets = list(targets)
    # With the targets joined to each other, pieces that each have one become a single piece.
    joined = connected(cells, lambda c: neighbours(c) + (targets if c in targets else []))
    return joined and (not cells or any([c in cells for c in targets]))

def yin_yang(name="shaded"):
    """A shading in which the shaded cells are connected, so are the unshaded, and every 2x2 block has both."""
    shaded = layer(name, [False, True])
    for colour in (True, False):
        require(connected(cells_with(shaded, colour)))
        require(no_2x2(cells_with(shaded, colour)))
    return shaded

def cave(name="shaded"):
    """A shading in which the unshaded cells are connected, and shaded cells connect each shaded one to the edge."""
    shaded = layer(name, [False, True])
    require(connected(cells_with(shaded, False)))
    require(all_reach(cells_with(shaded), edge_cells()))
    # This follows, since walls that met at a corner would cut the cave in two.
    for a, b, c, d in blocks(2, 2):
        require(shaded[a] != shaded[d] or shaded[b] != shaded[c] or shaded[a] == shaded[b])
    return shaded

def nurikabe(clues=None, name="shaded"):
    """A shading in which the shaded cells are connected and fill no 2x2 block. If clues lists cells, they are unshaded
    and each island of unshaded cells has exactly one. area(c, shaded) is the island of c."""
    shaded = layer(name, [False, True])
    require(connected(cells_with(shaded)))
    require(no_2x2(cells_with(shaded)))
    if clues != None:
        clues = set(clues)
        islands = [set(area(c, shaded)) for c in clues]
        for c in cells:
            require(sum([c in island for island in islands] + [shaded[c]]) == 1, c)
        # The rest follows, but it lets the solver learn from one step across an island at a time.
        for island in islands:
            require(all([c not in island or shaded[other] or other in island for c in cells for other in neighbours(c)]))
        require(all_reach(cells_with(shaded, False), clues))
    return shaded

def star_battle(stars=2, houses=None, name="star"):
    """A layer with so many stars in each row, each column and each of the houses, by default the boxes.
    No two stars touch, even at a corner."""
    star = layer(name, [False, True])
    for house in rows + columns + list(boxes if houses == None else houses):
        require(sum([star[c] for c in house]) == stars, house)
    require(none_touch(cells_with(star)))
    return star
