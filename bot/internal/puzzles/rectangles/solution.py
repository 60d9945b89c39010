def solution(board):
    cells = {}
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block:
                cells.setdefault(block, []).append((r, c))

    # A block's blockers are in or above the two gaps of its box.
    # One that covers its own gap waits for itself, and so never goes.
    blockers = {}
    for block, own in cells.items():
        rows = {r for r, _ in own}
        columns = {c for _, c in own}
        gaps = [(r, c) for r in rows for c in columns if (r, c) not in own]
        blockers[block] = {board[up][c] for r, c in gaps for up in range(r + 1)}

    standing = set(cells)
    while True:  # one round
        going = {block for block in standing if not blockers[block] & standing}
        if not going:
            return len(cells) - len(standing)
        standing -= going
