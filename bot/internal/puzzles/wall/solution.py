from bisect import bisect_right


def solution(n, weak, dist):
    sizes = []  # of the teams that cover every point
    for cut in range(len(weak)):
        line = weak[cut:] + [point + n for point in weak[:cut]]
        # How many points each team covers, in its best order.
        # Bit i of a team stands for friend i.
        covered = [0] * (1 << len(dist))
        for team in range(len(covered)):
            if covered[team] == len(line):
                sizes.append(bin(team).count("1"))
                continue
            start = line[covered[team]]  # the first one left
            for friend, distance in enumerate(dist):
                larger = team | 1 << friend
                if larger != team:
                    reach = bisect_right(line, start + distance)
                    covered[larger] = max(covered[larger], reach)
    return min(sizes, default=-1)
