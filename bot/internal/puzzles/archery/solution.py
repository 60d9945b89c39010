from itertools import product


def solution(n, info):
    best = [-1]
    widest = 0
    # Index i is ring 10 - i. Rings 10 to 1 are each a yes or a no.
    for takes in product([False, True], repeat=10):
        ryan = [0] * 11
        margin = 0
        for i in range(10):
            if takes[i]:
                ryan[i] = info[i] + 1
                margin += 10 - i
            elif info[i] > 0:
                margin -= 10 - i
        spare = n - sum(ryan)
        if spare < 0 or margin <= 0:
            continue
        ryan[10] = spare  # ring 0
        # Reversed lists compare from ring 0 upwards.
        if (margin, ryan[::-1]) > (widest, best[::-1]):
            best = ryan
            widest = margin
    return best
