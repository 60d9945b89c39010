def solution(n, k, cmd):
    above = [row - 1 for row in range(n)]  # -1: none
    below = [row + 1 for row in range(n)]
    below[-1] = -1

    def link(upper, lower):
        if upper != -1:
            below[upper] = lower
        if lower != -1:
            above[lower] = upper

    stack = []
    for command in cmd:
        if command == "C":
            stack.append(k)
            # Row k keeps its own links.
            link(above[k], below[k])
            k = below[k] if below[k] != -1 else above[k]
        elif command == "Z":
            row = stack.pop()
            link(above[row], row)
            link(row, below[row])
        else:
            links = above if command[0] == "U" else below
            for _ in range(int(command[2:])):
                k = links[k]
    marks = ["O"] * n
    for row in stack:
        marks[row] = "X"
    return "".join(marks)
