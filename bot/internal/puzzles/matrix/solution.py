from collections import deque


def solution(rc, operations):
    left = deque(row[0] for row in rc)
    middles = deque(deque(row[1:-1]) for row in rc)
    right = deque(row[-1] for row in rc)

    for operation in operations:
        if operation == "ShiftRow":
            for part in (left, middles, right):
                part.appendleft(part.pop())
        else:
            # Each middle gets a number before it gives one,
            # since with two columns it is empty.
            middles[0].appendleft(left.popleft())
            right.appendleft(middles[0].pop())
            middles[-1].append(right.pop())
            left.append(middles[-1].popleft())

    return [
        [first, *middle, last]
        for first, middle, last in zip(left, middles, right)
    ]
