# Cells whose values are not their digits. Each function that finds such cells
# gives their layer and then a dictionary of every cell's value.

def values(cells, value):
    """What a dictionary or a layer has for each of the cells: renban(values(line.cells, value))."""
    return [value[c] for c in cells]

def special_cells(name, per_house=1, different=True):
    """A layer that is True in so many cells of each row, column and box.
    If different, no digit is in more of them than that."""
    special = layer(name, [False, True])
    for house in rows + columns + boxes:
        require(sum(values(house, special)) == per_house, house)
    if different:
        for d in all_digits:
            times = sum([special[c] and digit[c] == d for c in cells])
            # With no digit to spare the limit is always met, and the solver gains by knowing it.
            require(times == per_house if len(all_digits) == len(rows) else times <= per_house)
    return special

def value_changers(name, change, per_house=1, different=True):
    """Special cells whose values come from a function of the cell, and every cell's value:
    nudged, value = value_changers("nudged", lambda c: digit[c] + 1)."""
    special = special_cells(name, per_house, different)
    return special, {c: change(c) if special[c] else digit[c] for c in cells}

def multipliers(factor, per_house=1, different=True):
    """Special cells worth their digits times the factor, and every cell's value: tripler, value = multipliers(3)."""
    return value_changers("times " + str(factor), lambda c: factor * digit[c], per_house, different)

def doublers(per_house=1, different=True):
    """Special cells worth twice their digits, and every cell's value: doubler, value = doublers()."""
    return value_changers("doubler", lambda c: 2 * digit[c], per_house, different)

def negators(per_house=1, different=True):
    """Special cells worth minus their digits, and every cell's value: negator, value = negators()."""
    return value_changers("negator", lambda c: -digit[c], per_house, different)

def halvers(per_house=1, different=True):
    """Special cells worth half their digits, and twice every cell's value, as there are no fractions:
    halver, twice = halvers(). Double the totals and gaps that these are compared with."""
    halver = special_cells("halver", per_house, different)
    return halver, {c: digit[c] if halver[c] else 2 * digit[c] for c in cells}

def hot_and_cold(per_house=1, different=True):
    """Special cells worth 1 more than their digits, others worth 1 less, and every cell's value:
    hot, cold, value = hot_and_cold()."""
    hot, cold = special_cells("hot", per_house, different), special_cells("cold", per_house, different)
    for c in cells:
        require(not (hot[c] and cold[c]), c)
    return hot, cold, {c: digit[c] + 1 if hot[c] else digit[c] - 1 if cold[c] else digit[c] for c in cells}

def schrodinger_cells(digits=None):
    """Each row, column and box holds all the digits once, with two in some cells. It gives each cell's list of one or two,
    of which digit has the lower: held = schrodinger_cells(range(0, 10)). Leave the digits out if sudoku has set them."""
    if digits != None:
        sudoku(digits=digits)
    second = layer("second digit", [None] + all_digits[1:], counts=True)
    for c in cells:
        require(second[c] == None or second[c] > digit[c], c)
    for house in rows + columns + boxes:
        require(sum([second[c] != None for c in house]) == len(all_digits) - len(house), house)
        for d in all_digits:
            require(sum([digit[c] == d for c in house] + [second[c] == d for c in house]) == 1, house)
    return {c: [digit[c]] if second[c] == None else [digit[c], second[c]] for c in cells}

def cipher(letters, options=None, different=True):
    """A dictionary in which the solver gives each letter of a text or a list one of the options, by default a digit.
    If different, no two letters get the same: key = cipher("ABCDEF")."""
    letters = letters.codepoints() if type(letters) == "string" else letters
    key = {letter: choose(all_digits if options == None else options) for letter in set(letters)}
    require(not different or distinct(key.values()))
    return key

def decipher(text, key):
    """The number that a text such as "AB" or "1A" spells under a cipher's key. It may begin with 0."""
    return number([key[symbol] if symbol in key or not symbol.isdigit() else int(symbol) for symbol in text.codepoints()])
