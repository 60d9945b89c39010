EMPTY = "."


def solution(m, n, board):
    cells = [list(row) for row in board]
    gone = 0
    while True:
        # Squares can overlap, so mark them all before erasing any.
        marked = set()
        for r in range(m - 1):
            for c in range(n - 1):
                square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                kind = cells[r][c]
                if kind != EMPTY and all(cells[y][x] == kind for y, x in square):
                    marked.update(square)
        if not marked:
            return gone

        gone += len(marked)
        for r, c in marked:
            cells[r][c] = EMPTY

        for c in range(n):
            left = [row[c] for row in cells if row[c] != EMPTY]
            column = [EMPTY] * (m - len(left)) + left
            for r in range(m):
                cells[r][c] = column[r]
