from collections import deque


def solution(stones, k):
    # Indexes of the stones that could still be the
    # tallest of a window. Their values fall.
    kept = deque()
    friends = max(stones)
    for i, value in enumerate(stones):
        if kept and kept[0] <= i - k:
            kept.popleft()
        while kept and stones[kept[-1]] <= value:
            kept.pop()
        kept.append(i)
        if i >= k - 1:
            # A window lasts as long as its tallest.
            friends = min(friends, stones[kept[0]])
    return friends
