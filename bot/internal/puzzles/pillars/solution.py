PILLAR, BEAM = 0, 1


def solution(n, build_frame):
    standing = set()

    def has(*piece):
        return piece in standing

    def is_held(x, y, shape):
        if shape == PILLAR:
            return (y == 0 or has(x, y - 1, PILLAR)
                    or has(x - 1, y, BEAM) or has(x, y, BEAM))
        return (has(x, y - 1, PILLAR) or has(x + 1, y - 1, PILLAR)
                or has(x - 1, y, BEAM) and has(x + 1, y, BEAM))

    def leaners(x, y, shape):
        if shape == PILLAR:
            return [(x - 1, y + 1, BEAM), (x, y + 1, PILLAR),
                    (x, y + 1, BEAM)]
        return [(x - 1, y, BEAM), (x, y, PILLAR),
                (x + 1, y, PILLAR), (x + 1, y, BEAM)]

    for x, y, shape, adds in build_frame:
        piece = (x, y, shape)
        if adds:
            if is_held(*piece):
                standing.add(piece)
        else:
            standing.remove(piece)
            if any(has(*p) and not is_held(*p) for p in leaners(*piece)):
                standing.add(piece)  # put it back
    return [list(piece) for piece in sorted(standing)]
