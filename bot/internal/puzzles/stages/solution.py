def solution(N, stages):
    stuck = [0] * (N + 2)  # N + 1 holds those who finished
    for stage in stages:
        stuck[stage] += 1

    rate = {}
    reached = len(stages)
    for stage in range(1, N + 1):
        # A 64-bit float is exact enough for these limits.
        rate[stage] = stuck[stage] / reached if reached else 0
        reached -= stuck[stage]
    return sorted(rate, key=lambda stage: (-rate[stage], stage))
