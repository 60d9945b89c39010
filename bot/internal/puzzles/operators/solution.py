import re
from itertools import permutations
from operator import add, mul, sub

APPLY = {"+": add, "-": sub, "*": mul}


def solution(expression):
    numbers = [int(n) for n in re.findall("[0-9]+", expression)]
    operators = re.findall("[-+*]", expression)
    best = 0
    for ranking in permutations(set(operators)):
        row = numbers[:]  # each ranking starts afresh
        left = operators[:]
        for kind in ranking:
            while kind in left:
                i = left.index(kind)  # the leftmost
                row[i:i + 2] = [APPLY[kind](row[i], row[i + 1])]
                del left[i]
        # The sign goes only now.
        best = max(best, abs(row[0]))
    return best
