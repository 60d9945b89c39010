def solution(edges, target):
    target = [0] + target  # so that a node's number is its index
    children = [[] for _ in target]
    for parent, child in sorted(edges):
        children[parent].append(child)

    # Where a drop lands does not depend on its number.
    pointer = [0] * len(target)
    hits = [0] * len(target)
    landings = []
    short = {node for node, total in enumerate(target) if total > 0}
    while short:
        node = 1
        while children[node]:
            child = children[node][pointer[node]]
            pointer[node] = (pointer[node] + 1) % len(children[node])
            node = child
        landings.append(node)
        hits[node] += 1
        if hits[node] > target[node]:
            return [-1]  # even all 1s are too much
        if 3 * hits[node] >= target[node]:
            short.discard(node)

    # Each drop takes only what its leaf's later drops cannot cover.
    numbers = []
    for leaf in landings:
        hits[leaf] -= 1
        number = max(1, target[leaf] - 3 * hits[leaf])
        target[leaf] -= number
        numbers.append(number)
    return numbers
