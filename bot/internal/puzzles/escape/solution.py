MOVES = [("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)]  # in alphabetical order


def solution(n, m, x, y, r, c, k):
    def distance(row, column):
        return abs(row - r) + abs(column - c)

    spare = k - distance(x, y)
    if spare < 0 or spare % 2 == 1:
        return "impossible"

    route = []
    for left in range(k - 1, -1, -1):  # the moves left after this one
        for letter, down, right in MOVES:
            row = x + down
            column = y + right
            if 1 <= row <= n and 1 <= column <= m and distance(row, column) <= left:
                route.append(letter)
                x, y = row, column
                break
    return "".join(route)
