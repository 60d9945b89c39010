from collections import Counter


def solution(edges):
    arrows_out = Counter(a for a, b in edges)
    arrows_in = Counter(b for a, b in edges)

    # A bar's start may have none in too, but only one out.
    hub = next(
        vertex
        for vertex, out in arrows_out.items()
        if out >= 2 and arrows_in[vertex] == 0
    )

    bars = 0
    eights = 0
    # This leaves out the hub, and numbers that are unused.
    for vertex in arrows_in:
        if arrows_out[vertex] == 0:
            bars += 1  # a bar's end
        elif arrows_out[vertex] == 2:
            eights += 1  # an eight's centre

    # The hub has one arrow for each shape.
    donuts = arrows_out[hub] - bars - eights
    return [hub, donuts, bars, eights]
