def solution(sales, links):
    members = [[] for _ in range(len(sales) + 1)]
    for leader, member in links:
        members[leader].append(member)

    # Breadth first: the list grows as it is read.
    order = [1]
    for person in order:
        order.extend(members[person])

    goes = [0] * len(members)
    stays = [0] * len(members)
    # Backwards, members come before their leader.
    for person in reversed(order):
        base = 0
        extras = []
        for member in members[person]:
            cheaper = min(goes[member], stays[member])
            base += cheaper
            extras.append(goes[member] - cheaper)
        goes[person] = base + sales[person - 1]
        # With no members there is no team to cover.
        stays[person] = base + min(extras, default=0)
    return min(goes[1], stays[1])
