def product(items):
    """The product of numbers. It is 1 for none."""
    result = 1
    for item in items:
        result *= int(item) if type(item) == "bool" else item
    return result

def count(items, x):
    """How many of the items equal x."""
    return sum([item == x for item in items])

def number(digits):
    """The digits read as one number: number([4, 2]) is 42."""
    result = 0
    for d in digits:
        result = 10 * result + d
    return result

def pow(base, exponent):
    """The base multiplied by itself so many times."""
    if exponent < 0:
        fail("pow: there are no fractions, so the exponent must not be negative")
    return product([base for _ in range(exponent)])

def is_prime(n):
    """Whether n is a prime number."""
    for divisor in range(2, 1000):
        if divisor * divisor > n:
            return n > 1
        if n % divisor == 0:
            return False
    fail("is_prime: the number is too large")

def combinations(items, size):
    """Every way to take so many of the items, each a tuple in their order."""
    items = list(items)
    taken = [()]
    for _ in range(size):
        taken = [t + (i,) for t in taken for i in range(t[-1] + 1 if t else 0, len(items))]
    return [tuple([items[i] for i in t]) for t in taken]

def permutations(items):
    """Every order of the items, each a tuple."""
    items = list(items)
    orders = [()]
    for _ in items:
        orders = [t + (i,) for t in orders for i in range(len(items)) if i not in t]
    return [tuple([items[i] for i in t]) for t in orders]

def segments(items, key, closed=False):
    """The runs of items with an equal key: a line cut at box borders by lambda c: c.box, or by a layer.
    If closed, the last run joins the first."""
    items = list(items)
    keys = [key(item) if type(key) not in ("layer", "digit", "dict") else key[item] for item in items]
    n = len(items)
    starts = [keys[i] != keys[i - 1] if closed or i > 0 else True for i in range(n)]
    if closed and n > 0:
        starts[0] = starts[0] or all([not start for start in starts])
    found = []
    for i in range(n):
        if starts[i]:
            run = [items[i]]
            for j in list(range(i + 1, n)) + (list(range(i)) if closed else []):
                if starts[j]:
                    break
                run.append(items[j])
            found.append(run)
    return found
