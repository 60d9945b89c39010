from collections import deque
from functools import lru_cache


def moves(cell, cards):
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        r, c = cell[0] + dr, cell[1] + dc
        if not (0 <= r < 4 and 0 <= c < 4):
            continue
        yield r, c
        # Ctrl goes on to a card or to the edge.
        while (r, c) not in cards and 0 <= r + dr < 4 and 0 <= c + dc < 4:
            r += dr
            c += dc
        yield r, c


def distance(start, goal, cards):
    presses = {start: 0}
    queue = deque([start])
    while goal not in presses:
        cell = queue.popleft()
        for to in moves(cell, cards):
            if to not in presses:
                presses[to] = presses[cell] + 1
                queue.append(to)
    return presses[goal]


def solution(board, r, c):
    picture = {(i, j): board[i][j]
               for i in range(4) for j in range(4) if board[i][j]}
    twin = {a: b for a in picture for b in picture
            if a != b and picture[a] == picture[b]}

    @lru_cache(None)
    def fewest(cards, cursor):
        sums = []
        for first in cards:
            second = twin[first]
            presses = (distance(cursor, first, cards)
                       + distance(first, second, cards) + 2)
            sums.append(presses + fewest(cards - {first, second}, second))
        return min(sums, default=0)

    return fewest(frozenset(picture), (r, c))
