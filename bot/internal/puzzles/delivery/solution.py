def solution(cap, n, deliveries, pickups):
    to_deliver = 0  # at this house and beyond
    to_pick_up = 0
    total = 0  # needs 64 bits in Java and C++
    for house in range(n, 0, -1):
        to_deliver += deliveries[house - 1]
        to_pick_up += pickups[house - 1]
        most = max(to_deliver, to_pick_up)
        trips = (most + cap - 1) // cap  # rounded up
        # Each drives the stretch before this house, out and back.
        total += 2 * trips
    return total
