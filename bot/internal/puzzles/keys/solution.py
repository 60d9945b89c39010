from itertools import combinations


def solution(relation):
    width = len(relation[0])
    keys = []
    for size in range(1, width + 1):  # small sets first
        for columns in combinations(range(width), size):
            if any(key <= set(columns) for key in keys):
                continue  # it holds a smaller key
            # A tuple keeps the values apart.
            seen = {tuple(row[c] for c in columns) for row in relation}
            if len(seen) == len(relation):
                keys.append(set(columns))
    return len(keys)
