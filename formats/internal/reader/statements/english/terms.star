def filling(ns, a, b):
    i, j = ns.index(a), ns.index(b)
    return ns[min(i, j) + 1:max(i, j)]

def seen(ns):
    return sum([i == 0 or n > max(ns[:i]) for i, n in enumerate(ns)])

def gap(ns):
    return abs(ns[0] - ns[-1])

def concatenations(ns):
    return [number(ns), number(ns[::-1])]

def divides(a, b):
    return a != 0 and b % a == 0 or b != 0 and a % b == 0

def is_square(n):
    return n in [root * root for root in range(40)]
