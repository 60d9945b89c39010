def solution(food_times, k):
    bottom = 0  # the laps eaten so far
    dishes = len(food_times)  # those not finished
    for top in sorted(food_times):
        cost = (top - bottom) * dishes  # 0 for a repeated time
        if cost > k:
            # No dish runs out before the time does.
            left = [i + 1 for i, time in enumerate(food_times) if time > bottom]
            return left[k % dishes]
        k -= cost
        bottom = top
        dishes -= 1
    return -1
