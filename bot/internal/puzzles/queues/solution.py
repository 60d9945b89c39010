def solution(queue1, queue2):
    n = len(queue1)
    ring = queue1 + queue2
    total = sum(ring)  # needs 64 bits in Java and C++
    if total % 2 == 1:
        return -1
    half = total // 2

    # Queue 1 is the arc from front to just before end.
    front = 0
    end = n
    arc = sum(queue1)
    for moves in range(3 * n):  # No answer is above 3n - 3.
        if arc == half:
            return moves
        if arc > half:
            arc -= ring[front]
            front = (front + 1) % len(ring)
        else:
            arc += ring[end]
            end = (end + 1) % len(ring)
    return -1
