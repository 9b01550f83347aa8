# The built-in rules on lines, as functions of numbers. A closed line lists each
# of its numbers once, and means what the built-in rule does on a path that ends where it began.

def _path(ns, closed):
    ns = list(ns)
    return ns + ns[:1] if closed and len(ns) > 1 else ns

def _steps(ns, closed):
    return pairs(_path(ns, closed))

def _cycles(classes, length, closed):
    classes = _path(classes, closed)
    return all([w[0] != w[-1] for gap in range(2, length + 1) for w in windows(classes, gap)])

def _ends(ns, closed):
    ns = _path(ns, closed)
    return ns[0], ns[-1], ns[1:-1]

def thermometer(ns, closed=False):
    """The numbers rise."""
    return all([a < b for a, b in _steps(ns, closed)])

def slow_thermometer(ns, closed=False):
    """The numbers never fall."""
    return all([a <= b for a, b in _steps(ns, closed)])

def either_way_thermometer(ns, closed=False):
    """The numbers rise from one end or from the other."""
    return thermometer(ns, closed) or thermometer(reversed(ns), closed)

def whisper(ns, gap=5, closed=False):
    """Neighbours differ by the gap or more."""
    return all([abs(a - b) >= gap for a, b in _steps(ns, closed)])

def parity(ns, closed=False):
    """Odd and even numbers alternate."""
    return all([a % 2 != b % 2 for a, b in _steps(ns, closed)])

def renban(ns, closed=False):
    """The numbers are different and form one run, in any order."""
    return not ns or distinct(ns) and max(ns) - min(ns) == len(ns) - 1

def nabner(ns, closed=False):
    """No two numbers are equal or consecutive."""
    return all([abs(a - b) > 1 for i, a in enumerate(ns) for b in ns[:i]])

def palindrome(ns, closed=False):
    """The numbers read the same both ways."""
    ns = _path(ns, closed)
    return ns == ns[::-1]

def entropic(ns, closed=False):
    """Each three in a row have a low, a middle and a high digit."""
    third = (len(all_digits) + 1) // 3
    low, high = all_digits[0] + third, all_digits[-1] - third
    return _cycles([0 if n < low else 2 if n > high else 1 for n in ns], 3, closed)

def modular(ns, modulus=3, closed=False):
    """Each three in a row, or as many as the modulus, leave different remainders."""
    return _cycles([n % modulus for n in ns], modulus, closed)

def digit_sets(ns, sets, closed=False):
    """As many numbers in a row as there are sets come from different ones."""
    classes = [([i for i in range(len(sets)) if n in sets[i]] + [-1])[0] for n in ns]
    return -1 not in classes and _cycles(classes, len(sets), closed)

def listed_pairs(ns, allowed, closed=False):
    """Each two neighbours are one of the allowed pairs, either way round."""
    return all([any([(a, b) in ((x, y), (y, x)) for x, y in allowed]) for a, b in _steps(ns, closed)])

def zipper(ns, closed=False):
    """Numbers equally far from the middle have one total, which a middle number shows."""
    ns = _path(ns, closed)
    totals = [ns[i] + ns[-1 - i] for i in range(len(ns) // 2)]
    if len(ns) % 2 == 1:
        totals.append(ns[len(ns) // 2])
    return all([total == totals[-1] for total in totals])

def sequence(ns, closed=False):
    """Each step changes the number by one amount."""
    return all([x == y for x, y in pairs([b - a for a, b in _steps(ns, closed)])])

def same_difference(ns, closed=False):
    """All neighbours differ by one amount."""
    return all([x == y for x, y in pairs([abs(a - b) for a, b in _steps(ns, closed)])])

def _splits(ns, total):
    run = 0
    for n in ns:
        run += n
        if run == total:
            run = 0
    return run == 0

def ten_line(ns, total=10, closed=False):
    """The numbers split into runs that each add up to the total."""
    ns = list(ns)
    return not ns or any([_splits(ns[i:] + ns[:i], total) for i in range(len(ns) if closed else 1)])

def index_line(ns, closed=False):
    """X in the Nth place puts N in the Xth place."""
    ns = _path(ns, closed)
    return all([n >= 1 and n <= len(ns) and ns[n - 1] == i + 1 for i, n in enumerate(ns)])

def coordinates(ns, closed=False):
    """Three numbers X, Y and Z put Z in row X, column Y."""
    return not ns or len(ns) == 3 and cell(ns[0], ns[1]) != None and digit[cell(ns[0], ns[1])] == ns[2]

def between(ns, closed=False):
    """The inner numbers lie strictly between the two ends."""
    if len(ns) < 2:
        return True
    a, b, inner = _ends(ns, closed)
    return all([min(a, b) < n and n < max(a, b) for n in inner])

def lockout(ns, gap=4, closed=False):
    """The ends differ by the gap or more, and the inner numbers lie outside them."""
    if len(ns) < 2:
        return True
    a, b, inner = _ends(ns, closed)
    return abs(a - b) >= gap and all([n < min(a, b) or n > max(a, b) for n in inner])

def _inner_total(ns, closed, fits):
    if len(_path(ns, closed)) < 3:
        return True
    a, b, inner = _ends(ns, closed)
    return fits(a, b, sum(inner))

def double_arrow(ns, closed=False):
    """The ends add up to the total of the numbers between."""
    return _inner_total(ns, closed, lambda a, b, total: a + b == total)

def split_pea(ns, closed=False):
    """The numbers between the ends add up to ten times one end plus the other."""
    return _inner_total(ns, closed, lambda a, b, total: total in (10 * a + b, 10 * b + a))

def product_line(ns, closed=False):
    """The numbers between the ends add up to the product of the ends."""
    return _inner_total(ns, closed, lambda a, b, total: a * b == total)

def arrow(ns, total=None, closed=False):
    """The first number is the total of the rest. If a total is given, they all add up to that."""
    if total != None:
        return not ns or sum(ns) == total
    return len(ns) < 2 or ns[0] == sum(ns[1:])

def average_arrow(ns, average=None, closed=False):
    """The first number is the average of the rest. If an average is given, it is that of them all."""
    if average != None:
        return sum(ns) == average * len(ns)
    return len(ns) < 2 or ns[0] * (len(ns) - 1) == sum(ns[1:])

def product_arrow(ns, total=None, closed=False):
    """The first number is the product of the rest. If a total is given, they all multiply to that."""
    if total != None:
        return not ns or product(ns) == total
    return len(ns) < 2 or ns[0] == product(ns[1:])

def region_sum(ns, line, closed=False):
    """The numbers have one total on each visit of their line, a list of cells, to a box."""
    visits = segments(zip(line, ns), lambda pair: pair[0].box, closed)
    return equal_sums([[n for _, n in visit] for visit in visits])

def region_total(ns, line, closed=False):
    """The numbers have one total in each box that their line, a list of cells, visits."""
    return equal_sums([[n for c, n in zip(line, ns) if c.box == box] for box in set([c.box for c in line])])
