# The usual loops and paths that the solver finds, and what rules ask about them.

def snake(name="snake", start=None, end=None, closed=False, touch_corners=False):
    """A path, or a loop if closed, that moves by shared edges and does not touch itself,
    not even diagonally unless touch_corners is True. Gives the route."""
    if closed and (start or end):
        fail("snake: a closed snake has no start or end")
    route = loop(name) if closed else path(name, start, end)
    for a, b in blocks(1, 2) + blocks(2, 1):
        require(route.joins(a, b) == (route.has(a) and route.has(b)), [a, b])
    if not touch_corners:
        for block in blocks(2, 2):
            a, b, c, d = [route.has(x) for x in block]
            require(not (a and d) or b or c, block)
            require(not (b and c) or a or d, block)
    return route

def maze_moves(walls, diagonal=False, spots=[]):
    """The moves of a maze, for a loop or a path. Each wall is a mark or a pair of cells, and bars the step between them.
    A diagonal step needs a 2x2 block with no wall inside it and no spot, a mark or its four cells, at its middle."""
    barred = set([tuple(getattr(thing, "cells", thing)) for thing in list(walls) + list(spots)])
    barred = set([(a, b) for group in barred for a in group for b in group
                  if b in touching(a) and (len(group) == 2 or b not in neighbours(a))])

    def free(a, b):
        corners = [cell(a.row, b.column), cell(b.row, a.column)]
        return (a, b) not in barred and all([(c, corner) not in barred for c in (a, b) for corner in corners])

    return lambda c: [other for other in (touching(c) if diagonal else neighbours(c)) if free(c, other)]

def maze(name="path", start=None, end=None, diagonal=False, spots=[]):
    """A path that crosses neither itself nor any mark that is a wall, by the moves of maze_moves. Gives the route."""
    return path(name, start, end, moves=maze_moves(marks("wall"), diagonal, spots), crossing=False)

def goes_straight(route, c):
    """Whether the route passes through c between two opposite cells that touch it."""
    return any([route.joins(c, other) and route.joins(c, opposite(other, c)) for other in touching(c)])

def turns(route, c):
    """Whether the route passes through c, between cells that touch it, and changes direction there."""
    return any([route.joins(c, a) and route.joins(c, b) for a, b in combinations(touching(c), 2) if b != opposite(a, c)])

def visits(route, place):
    """How many separate stretches of the route lie in a list of cells, such as a box. A loop that never leaves has none."""
    return sum([route.has(c) for c in place]) - sum([route.joins(a, b) for a, b in combinations(place, 2)])

def kept_apart(routes):
    """Whether no two of the routes share a cell, and no diagonal step crosses another."""
    return (all([sum([route.has(c) for route in routes]) <= 1 for c in cells]) and
            not any([any([route.joins(a, d) for route in routes]) and any([route.joins(b, c) for route in routes])
                     for a, b, c, d in blocks(2, 2)]))

def along(route, length):
    """Each run of that many cells in a row on a route, in its direction. On a loop they go all the way round."""
    runs = []
    for c in cells:
        run = [c]
        for _ in range(length - 1):
            run.append(route.next(run[-1]))
        if route.has(c) and run[-1] != None:
            runs.append(run)
    return runs

def carried(route, options, step, first=None, backwards=False):
    """A value that is handed on along a route, such as a running total, as a dictionary by cell.
    At each cell it is step(the value so far, the cell), which must be one of the options, and a path sets out with first.
    Off the route it is the first option."""
    options = list(options)
    value = {c: choose(options) for c in cells}
    for c in cells:
        before = route.next(c) if backwards else route.previous(c)
        if not route.has(c):
            require(value[c] == options[0], c)
        elif before == None:
            require(value[c] == step(first, c), c)
        for other in cells:
            if (route.leads(c, other) if backwards else route.leads(other, c)):
                require(value[c] == step(value[other], c), c)
    return value
