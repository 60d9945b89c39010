def solution(k, num, links):
    children = [[c for c in row if c != -1] for row in links]
    has_parent = {c for row in children for c in row}
    order = [h for h in range(len(num)) if h not in has_parent]
    for hall in order:  # grows as it goes, with no recursion
        order.extend(children[hall])
    order.reverse()  # children before parents

    def groups(cap):
        count = 1
        load = num[:]  # what each hall passes up
        for hall in order:
            # The lighter child gets the first chance.
            for offer in sorted(load[c] for c in children[hall]):
                if load[hall] + offer <= cap:
                    load[hall] += offer
                else:
                    count += 1  # a cut
        return count

    low, high = max(num), sum(num)
    while low < high:
        cap = (low + high) // 2
        if groups(cap) <= k:
            high = cap
        else:
            low = cap + 1
    return low
