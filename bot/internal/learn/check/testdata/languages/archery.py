def solution(n, info):
    best, answer = None, [-1]
    for mask in range(1024):
        mine = [info[i] + 1 if mask >> i & 1 else 0 for i in range(10)]
        mine.append(n - sum(mine))
        if mine[10] < 0:
            continue
        margin = sum(10 - i if mine[i] else i - 10 if info[i] > 0 else 0 for i in range(10))
        if margin > 0 and (best is None or (margin, mine[::-1]) > best):
            best, answer = (margin, mine[::-1]), mine
    return answer
