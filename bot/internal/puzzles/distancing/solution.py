from itertools import combinations


def is_too_close(room, first, second):
    (r1, c1), (r2, c2) = first, second
    distance = abs(r1 - r2) + abs(c1 - c2)
    if distance > 2:
        return False
    if distance == 1:
        return True
    if r1 == r2 or c1 == c2:
        # In line, one cell lies between.
        return room[(r1 + r2) // 2][(c1 + c2) // 2] != "X"
    # Across a diagonal there are two ways.
    return room[r1][c2] != "X" or room[r2][c1] != "X"


def solution(places):
    answer = []
    for room in places:
        people = [(r, c) for r in range(5) for c in range(5)
                  if room[r][c] == "P"]
        fails = any(is_too_close(room, first, second)
                    for first, second in combinations(people, 2))
        answer.append(0 if fails else 1)
    return answer
