def solution(alp, cop, problems):
    goal_alp = max(problem[0] for problem in problems)
    goal_cop = max(problem[1] for problem in problems)
    # Skill beyond the goal is worth nothing, even at the start.
    alp = min(alp, goal_alp)
    cop = min(cop, goal_cop)
    # Studying is like two more problems, which need nothing.
    moves = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]] + problems

    least = [[10**9] * (goal_cop + 1) for _ in range(goal_alp + 1)]
    least[alp][cop] = 0
    # No move goes back, so a square is final when its turn comes.
    for a in range(alp, goal_alp + 1):
        for c in range(cop, goal_cop + 1):
            for need_a, need_c, gain_a, gain_c, cost in moves:
                if a >= need_a and c >= need_c:
                    to_a = min(a + gain_a, goal_alp)
                    to_c = min(c + gain_c, goal_cop)
                    time = least[a][c] + cost
                    if time < least[to_a][to_c]:
                        least[to_a][to_c] = time
    return least[goal_alp][goal_cop]
