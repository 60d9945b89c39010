def lift(board, column):
    """Takes a column's highest doll, or gives 0."""
    for row in board:
        doll = row[column]
        if doll != 0:
            row[column] = 0
            return doll
    return 0


def solution(board, moves):
    basket = []  # from bottom to top
    vanished = 0
    for move in moves:
        doll = lift(board, move - 1)
        if doll == 0:
            continue
        if basket and basket[-1] == doll:
            basket.pop()
            vanished += 2
        else:
            basket.append(doll)
    return vanished
