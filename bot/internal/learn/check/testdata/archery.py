# Right as it stands. The tests put a mistake's name into MISTAKE.
MISTAKE = ""


def scores(info, ryan):
    mine = sum(10 - i for i in range(11) if ryan[i] > info[i])
    hers = sum(10 - i for i in range(11) if ryan[i] <= info[i] and (info[i] or MISTAKE == "empty_ring"))
    return mine, hers


def greedy(n, info, rings):
    ryan = [0] * 11
    for i in rings:
        if info[i] < n:
            ryan[i], n = info[i] + 1, n - info[i] - 1
    ryan[10] += n
    return [ryan]


def volleys(n, info, ryan):
    if len(ryan) == 10:
        return [ryan + [0 if MISTAKE == "spare_dropped" else n]]
    cost = info[len(ryan)] + 1
    return (volleys(n - cost, info, ryan + [cost]) if cost <= n else []) + volleys(n, info, ryan + [0])


def solution(n, info):
    if MISTAKE == "top_down":
        tried = greedy(n, info, range(10))
    elif MISTAKE == "per_arrow":
        tried = greedy(n, info, sorted(range(10), key=lambda i: -(10 - i) * (2 if info[i] else 1) / (info[i] + 1)))
    else:
        tried = volleys(n, info, [])
    best, best_key = [-1], None
    for ryan in tried:
        mine, hers = scores(info, ryan)
        if mine < hers or mine == hers and MISTAKE != "draw_wins":
            continue
        lowest = max(i for i in range(11) if ryan[i])
        tie_break = {"found_first": [], "lowest_ring_only": [lowest, ryan[lowest]]}.get(MISTAKE, ryan[::-1])
        key = (mine if MISTAKE == "highest_score" else mine - hers, tie_break)
        if best_key is None or key > best_key:
            best, best_key = ryan, key
    if MISTAKE == "shared_list":
        for ryan in tried:  # as a search that undoes its steps leaves it
            ryan[:] = [0] * 11
    return best[::-1] if MISTAKE == "reversed" else tuple(best)
