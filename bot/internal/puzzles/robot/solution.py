from collections import deque


def solution(board):
    n = len(board)

    def is_free(cell):
        r, c = cell
        return 0 <= r < n and 0 <= c < n and board[r][c] == 0

    # A pose is two cells, the top or left one first.
    def moves(a, b):
        is_flat = a[0] == b[0]
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            next_a = (a[0] + dr, a[1] + dc)
            next_b = (b[0] + dr, b[1] + dc)
            if not (is_free(next_a) and is_free(next_b)):
                continue
            yield next_a, next_b
            # Two free cells along a side also
            # allow a turn on each pivot.
            if is_flat == (dc == 0):
                yield min(a, next_a), max(a, next_a)
                yield min(b, next_b), max(b, next_b)

    start = ((0, 0), (0, 1))
    seconds = {start: 0}
    queue = deque([start])
    while queue:
        pose = queue.popleft()
        if pose[1] == (n - 1, n - 1):
            return seconds[pose]
        for after in moves(*pose):
            if after not in seconds:
                seconds[after] = seconds[pose] + 1
                queue.append(after)
