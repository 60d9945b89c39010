from heapq import heappop, heappush


def solution(n, paths, gates, summits):
    trails = [[] for _ in range(n + 1)]
    for i, j, time in paths:
        trails[i].append((j, time))
        trails[j].append((i, time))
    summits = set(summits)

    # The lowest level of water that is known to reach each place.
    levels = [10**9] * (n + 1)
    heap = []
    for gate in gates:
        levels[gate] = 0
        heappush(heap, (0, gate))

    best = None  # [summit, intensity]
    while heap:
        level, place = heappop(heap)
        if best and level > best[1]:
            break  # The level that reached a summit has finished spreading.
        if level > levels[place]:
            continue  # A lower level has been here already.
        if place in summits:
            if not best or place < best[0]:
                best = [place, level]
            continue  # No course goes on past a summit.
        for other, time in trails[place]:
            needed = max(level, time)
            if needed < levels[other]:
                levels[other] = needed
                heappush(heap, (needed, other))
    return best
