def solution(n, tops):
    MOD = 10007
    # The ways so far, by whether the last downward triangle
    # has taken the upward one on its right, or left it free.
    free = 1
    taken = 0
    for top in tops:
        # It stays alone, pairs with its top if any, or pairs
        # left if that triangle is still free.
        next_free = free * (2 + top) + taken * (1 + top)
        # It can always pair right.
        next_taken = free + taken
        free = next_free % MOD
        taken = next_taken % MOD
    return (free + taken) % MOD
