def solution(friends, gifts):
    n = len(friends)
    place = {name: i for i, name in enumerate(friends)}
    gave = [[0] * n for _ in range(n)]  # [giver][receiver]
    index = [0] * n
    for gift in gifts:
        giver, receiver = (place[name] for name in gift.split())
        gave[giver][receiver] += 1
        index[giver] += 1
        index[receiver] -= 1

    # Every pair meets once, with or without gifts.
    receives = [0] * n
    for a in range(n):
        for b in range(a + 1, n):
            lead = gave[a][b] - gave[b][a]
            if lead == 0:
                lead = index[a] - index[b]
            if lead > 0:
                receives[a] += 1
            elif lead < 0:
                receives[b] += 1
    return max(receives)
