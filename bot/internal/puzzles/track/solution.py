from heapq import heappop, heappush

SIDEWAYS, VERTICAL = 0, 1
WAYS = [(0, 1, SIDEWAYS), (0, -1, SIDEWAYS),
        (1, 0, VERTICAL), (-1, 0, VERTICAL)]


def solution(board):
    n = len(board)
    # Starting on both axes makes the first step no corner.
    heap = [(0, 0, 0, SIDEWAYS), (0, 0, 0, VERTICAL)]
    settled = set()
    while heap:
        cost, row, col, axis = heappop(heap)
        if (row, col) == (n - 1, n - 1):
            return cost
        if (row, col, axis) in settled:
            continue
        settled.add((row, col, axis))
        for down, right, new_axis in WAYS:
            r, c = row + down, col + right
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                price = 100 if new_axis == axis else 600
                heappush(heap, (cost + price, r, c, new_axis))
