import re
def solution(dartResult):
    points = [0]
    for number, ring, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        points.append(int(number) ** " SDT".index(ring) * {"#": -1, "*": 2, "": 1}[prize])
        points[-2] *= 2 if prize == "*" else 1
    return sum(points)
