def split(p):
    height = 0
    for i, bracket in enumerate(p):
        height += 1 if bracket == "(" else -1
        if height == 0:  # back on the ground
            return p[:i + 1], p[i + 1:]


def solution(p):
    if p == "":
        return ""
    u, v = split(p)
    # u never crosses the ground, so its first bracket tells.
    if u[0] == "(":
        return u + solution(v)
    flipped = "".join(")" if b == "(" else "(" for b in u[1:-1])
    return "(" + solution(v) + ")" + flipped
