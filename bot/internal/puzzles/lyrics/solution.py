from bisect import bisect_left, bisect_right
from collections import defaultdict


def shelve(words):
    shelves = defaultdict(list)  # by length, each sorted
    for word in sorted(words):
        shelves[len(word)].append(word)
    return shelves


def solution(words, queries):
    forwards = shelve(words)
    backwards = shelve(word[::-1] for word in words)
    counts = []
    for query in queries:
        if query[-1] == "?":
            shelf = forwards[len(query)]
        else:
            shelf = backwards[len(query)]
            query = query[::-1]
        # The matches stand side by side between these two.
        first = bisect_left(shelf, query.replace("?", "a"))
        end = bisect_right(shelf, query.replace("?", "z"))
        counts.append(end - first)
    return counts
