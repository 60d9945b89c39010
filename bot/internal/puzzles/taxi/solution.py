from heapq import heappop, heappush


def cheapest_from(origin, roads):
    """Dijkstra: the lowest fare to each point that can be reached."""
    settled = {}
    offers = [(0, origin)]
    while offers:
        fare, point = heappop(offers)
        if point in settled:
            continue
        settled[point] = fare
        for other, road in roads[point]:
            if other not in settled:
                heappush(offers, (fare + road, other))
    return settled


def solution(n, s, a, b, fares):
    roads = [[] for _ in range(n + 1)]
    for c, d, fare in fares:
        roads[c].append((d, fare))
        roads[d].append((c, fare))
    from_s = cheapest_from(s, roads)
    from_a = cheapest_from(a, roads)
    from_b = cheapest_from(b, roads)
    # They may part anywhere, even at s, a or b.
    return min(from_s[k] + from_a[k] + from_b[k] for k in from_s)
