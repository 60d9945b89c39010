def solution(key, lock):
    m, n = len(key), len(lock)
    # With this margin, the key can touch the lock by just one corner.
    margin = m - 1
    side = n + 2 * margin
    sheet = [[0] * side for _ in range(side)]
    for r in range(n):
        sheet[margin + r][margin:margin + n] = lock[r]

    def add(key, top, left, sign):
        for r in range(m):
            for c in range(m):
                sheet[top + r][left + c] += sign * key[r][c]

    def is_open():
        # Inside the lock, 0 is an unfilled hole and 2 is a clash.
        inside = range(margin, margin + n)
        return all(sheet[r][c] == 1 for r in inside for c in inside)

    for _ in range(4):
        for top in range(n + margin):
            for left in range(n + margin):
                add(key, top, left, 1)
                if is_open():
                    return True
                add(key, top, left, -1)  # This lifts the key off again.
        # Each column, read upward, is a row after a quarter turn clockwise.
        key = list(zip(*key[::-1]))
    # A lock without holes is open even with the key held clear of it.
    return is_open()
