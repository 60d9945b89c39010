def fits(mask, user):
    if len(mask) != len(user):
        return False
    return all(m in ("*", u) for m, u in zip(mask, user))


def solution(user_id, banned_id):
    # The sets of IDs that the masks so far can take.
    # Equal frozensets count once, whatever the order.
    sets = {frozenset()}
    for mask in banned_id:
        fitting = [u for u in user_id if fits(mask, u)]
        grown = set()
        for taken in sets:
            for user in fitting:
                if user not in taken:
                    grown.add(taken | {user})
        sets = grown
    return len(sets)
