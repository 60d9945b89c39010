def solution(gems):
    kinds = len(set(gems))
    tally = {}  # how many of each kind the window has
    best = [1, len(gems)]
    tail = 0
    for head, gem in enumerate(gems):
        tally[gem] = tally.get(gem, 0) + 1
        if len(tally) < kinds:
            continue
        # The tail drops only a gem with a twin, so no kind is ever lost.
        while tally[gems[tail]] > 1:
            tally[gems[tail]] -= 1
            tail += 1
        # A tie leaves the earlier stretch in place.
        if head - tail < best[1] - best[0]:
            best = [tail + 1, head + 1]
    return best
