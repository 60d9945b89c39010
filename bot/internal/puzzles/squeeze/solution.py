from itertools import groupby


def solution(s):
    best = len(s)  # also right for one letter
    for size in range(1, len(s) // 2 + 1):
        pieces = [s[i:i + size] for i in range(0, len(s), size)]
        length = 0
        # groupby gathers equal neighbours.
        for piece, run in groupby(pieces):
            count = len(list(run))
            length += len(piece)
            if count > 1:
                length += len(str(count))
        best = min(best, length)
    return best
