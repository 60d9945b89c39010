from collections import defaultdict
from itertools import product


def first_enough(scores, least):
    """The index of the first score >= least, as bisect_left gives."""
    low, high = 0, len(scores)
    while low < high:
        middle = (low + high) // 2
        if scores[middle] >= least:
            high = middle
        else:
            low = middle + 1
    return low


def solution(info, query):
    lists = defaultdict(list)
    for applicant in info:
        *words, score = applicant.split()
        score = int(score)
        # Each word is kept or left open: 16 patterns.
        for pattern in product(*[(word, "-") for word in words]):
            lists[pattern].append(score)
    for scores in lists.values():
        scores.sort()

    answer = []
    for text in query:
        *words, least = text.replace(" and ", " ").split()
        scores = lists[tuple(words)]
        answer.append(len(scores) - first_enough(scores, int(least)))
    return answer
