def solution(board, skill):
    rows, columns = len(board), len(board[0])
    # 1. Mark four corners, on a grid one larger each way.
    grid = [[0] * (columns + 1) for _ in range(rows + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        change = -degree if kind == 1 else degree
        grid[r1][c1] += change
        grid[r1][c2 + 1] -= change
        grid[r2 + 1][c1] -= change
        grid[r2 + 1][c2 + 1] += change

    # 2. Running totals along each row.
    for r in range(rows + 1):
        for c in range(1, columns + 1):
            grid[r][c] += grid[r][c - 1]

    # 3. Running totals down each column.
    for r in range(1, rows + 1):
        for c in range(columns + 1):
            grid[r][c] += grid[r - 1][c]

    # 4. Add the board, and count.
    standing = 0
    for r in range(rows):
        for c in range(columns):
            if board[r][c] + grid[r][c] >= 1:
                standing += 1
    return standing
