from heapq import heappop, heappush


def solution(n, start, end, roads, traps):
    bit = [0] * (n + 1)  # 0 for a plain room
    for i, room in enumerate(traps):
        bit[room] = 1 << i
    doors = [[] for _ in range(n + 1)]
    for p, q, length in roads:
        doors[p].append((q, length, False))
        doors[q].append((p, length, True))  # only if turned

    best = {(start, 0): 0}
    heap = [(0, start, 0)]
    while heap:
        time, room, on = heappop(heap)
        if room == end:
            return time
        if time > best[room, on]:
            continue
        here = on & bit[room] != 0
        for to, length, needs_turn in doors[room]:
            there = on & bit[to] != 0
            # A road is turned if exactly one end is on.
            if (here != there) != needs_turn:
                continue
            state = (to, on ^ bit[to])
            arrival = time + length
            if state not in best or arrival < best[state]:
                best[state] = arrival
                heappush(heap, (arrival, *state))
