from collections import Counter
from itertools import combinations


def count_rolls(hand):
    """How many rolls of some dice give each total."""
    rolls = Counter({0: 1})
    for die in hand:
        after = Counter()
        for total, count in rolls.items():
            for face in die:
                after[total + face] += count
        rolls = after
    return rolls


def solution(dice):
    numbers = range(1, len(dice) + 1)
    best = None
    most = -1
    for choice in combinations(numbers, len(dice) // 2):
        a = count_rolls(dice[n - 1] for n in choice)
        b = count_rolls(dice[n - 1] for n in numbers if n not in choice)
        wins = 0
        lower = 0  # B's rolls below this total
        for total in sorted(a.keys() | b.keys()):
            wins += a[total] * lower
            lower += b[total]
        if wins > most:
            best = list(choice)
            most = wins
    return best
