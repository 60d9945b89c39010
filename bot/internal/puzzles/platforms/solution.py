def solution(board, aloc, bloc):
    platforms = {
        (r, c)
        for r, row in enumerate(board)
        for c, cell in enumerate(row)
        if cell == 1
    }

    # The moves left under best play. Whoever moves last
    # wins, so an odd score is a win for the mover.
    def score(mover, waiter):
        if mover not in platforms:
            return 0  # the mover has fallen
        r, c = mover
        scores = []
        platforms.remove(mover)
        for to in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if to in platforms:
                scores.append(1 + score(waiter, to))
        platforms.add(mover)

        wins = [s for s in scores if s % 2 == 1]
        if wins:
            return min(wins)  # the quickest win
        return max(scores, default=0)  # the slowest loss

    return score(tuple(aloc), tuple(bloc))
