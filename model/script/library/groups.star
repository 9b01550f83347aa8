# The built-in rules on cages, pairs and outside clues, as functions of numbers.

def killer(ns, total=None):
    """No number repeats, and they add up to the total if there is one."""
    return distinct(ns) and sum_cage(ns, total)

def sum_cage(ns, total):
    """The numbers add up to the total, unless it is None."""
    return total == None or sum(ns) == total

def product_cage(ns, total):
    """The numbers multiply to the total, unless it is None."""
    return total == None or product(ns) == total

def totals_cage(ns, totals):
    """The numbers add up to one of the totals."""
    return sum(ns) in totals

def look_and_say(ns, clue):
    """The clue, a list or a number such as 2314, has pairs of a count and the digit that occurs that often."""
    if type(clue) == "int":
        clue = [int(symbol) for symbol in str(clue).elems()]
    return len(clue) % 2 == 0 and all([count(ns, d) == times for times, d in zip(clue[::2], clue[1::2])])

def extra_region(ns):
    """No number repeats."""
    return distinct(ns)

def distinct_count(ns, different):
    """So many different numbers occur, unless that is None."""
    return different == None or len(set(ns)) == different

def quadruple(ns, listed):
    """Each listed number occurs, as often as it is listed or more."""
    return all([count(ns, n) >= count(listed, n) for n in listed])

def counting_circles(ns):
    """Each number that occurs does so that many times."""
    return (all([count(ns, d) in (0, d) for d in all_digits]) and
            all([n in all_digits or count(ns, n) == n for n in ns]))

def magic_square(ns):
    """The numbers, in reading order, are a square whose rows, columns and diagonals have one total."""
    sides = [side for side in range(1, len(ns) + 1) if side * side == len(ns)]
    if not sides:
        return not ns
    n = sides[0]
    lines = [ns[i * n:i * n + n] for i in range(n)] + [ns[i::n] for i in range(n)]
    return equal_sums(lines + [ns[::n + 1], [ns[i * n + n - 1 - i] for i in range(n)]])

def clone(groups):
    """All the lists hold the same numbers, place by place."""
    return all([a == b for a, b in pairs(groups)])

def equal_sums(groups):
    """All the lists have one total."""
    totals = [sum(group) for group in groups]
    return all([total == totals[0] for total in totals])

def different_sums(groups):
    """No two of the lists have one total."""
    return distinct([sum(group) for group in groups])

def rising_sums(groups):
    """The totals of the lists rise."""
    return all([sum(a) < sum(b) for a, b in pairs(groups)])

def ternary(ns):
    """Two numbers X and Y put 3 * ((X - 1) // 3) + (Y - 1) // 3 in row X, column Y."""
    x, y = ns
    return cell(x, y) != None and digit[cell(x, y)] == 3 * ((x - 1) // 3) + (y - 1) // 3

def difference(ns, gap=1):
    """Neighbours differ by the gap, as at a white dot."""
    return all([abs(a - b) == gap for a, b in pairs(ns)])

def ratio(ns, factor=2):
    """Of two neighbours, one is the factor times the other, as at a black dot."""
    return all([a == factor * b or b == factor * a for a, b in pairs(ns)])

def xv(ns, total):
    """Neighbours add up to the total: 10 for X, 5 for V."""
    return all([a + b == total for a, b in pairs(ns)])

def inequality(ns):
    """Each number is greater than the next."""
    return all([a > b for a, b in pairs(ns)])

def little_killer(ns, total):
    """The numbers add up to the total, unless it is None."""
    return sum_cage(ns, total)

def sandwich(ns, total):
    """The lowest and the highest digit occur once each, and the numbers between them add up to the total."""
    low, high = all_digits[0], all_digits[-1]
    if total == None:
        return True
    inside, filling = False, 0
    for n in ns:
        if n == low or n == high:
            inside = not inside
        elif inside:
            filling += n
    return low != high and count(ns, low) == 1 and count(ns, high) == 1 and filling == total

def _counts_in(ns):
    return len(ns) > 0 and ns[0] >= 1 and ns[0] <= len(ns)

def x_sum(ns, total):
    """The first number says how many add up to the total."""
    return total == None or _counts_in(ns) and sum(ns[:ns[0]]) == total

def numbered_room(ns, shown):
    """The first number says which place holds the one that is shown."""
    return shown == None or _counts_in(ns) and ns[ns[0] - 1] == shown

def skyscraper(ns, seen):
    """So many numbers exceed all before them."""
    return seen == None or sum([i == 0 or n > max(ns[:i]) for i, n in enumerate(ns)]) == seen

def outside_digits(ns, listed):
    """Each listed number occurs among the first three."""
    return quadruple(ns[:3], listed)

def next_to_nine(ns, listed):
    """The highest digit occurs once, and the listed numbers are all its neighbours."""
    high = all_digits[-1]
    return count(ns, high) == 1 and any([
        n == high and sorted(ns[max(i - 1, 0):i] + ns[i + 1:i + 2]) == sorted(listed)
        for i, n in enumerate(ns)
    ])
