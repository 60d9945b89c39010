def solution(dartResult):
    points = []  # one entry for each throw so far
    number = 0
    for mark in dartResult:
        if mark.isdigit():
            # A 10 has two digits.
            number = number * 10 + int(mark)
        elif mark in "SDT":
            power = "SDT".index(mark) + 1
            points.append(number**power)
            number = 0
        elif mark == "*":
            points[-1] *= 2
            if len(points) >= 2:
                points[-2] *= 2
        elif mark == "#":
            points[-1] *= -1
    return sum(points)
