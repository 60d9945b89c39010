from collections import Counter
from itertools import combinations


def solution(orders, course):
    # Sorting makes XW and WX the same set.
    orders = [sorted(order) for order in orders]
    menu = []
    for size in course:
        counts = Counter()
        for order in orders:
            for dishes in combinations(order, size):
                counts["".join(dishes)] += 1
        # No order may be as long as this size.
        highest = max(counts.values(), default=0)
        if highest >= 2:
            for dishes, count in counts.items():
                if count == highest:
                    menu.append(dishes)
    return sorted(menu)
