# Right as it stands. The tests put a mistake's name into MISTAKE.
import re

MISTAKE = ""


def solution(dartResult):
    print("reading", dartResult)
    pattern = {
        "ten_as_zero": r"(\d)([SDT])([*#]?)",
        "ten_as_one": r"(\d)0?([SDT])([*#]?)",
        "prize_after_ten": r"(\d+)([SDT])((?<!\d\d.)[*#])?",
    }.get(MISTAKE, r"(\d+)([SDT])([*#]?)")
    points = []
    for i, (number, ring, prize) in enumerate(re.findall(pattern, dartResult)):
        power = "SDT".index(ring) + 1
        n = int(number)
        points.append({"ring_multiplies": n * power, "xor": n ^ power}.get(MISTAKE, n**power))
        if prize == "#" and MISTAKE != "oops_ignored":
            points[i] *= -1
        if prize == "*":
            doubled = {
                "star_too_far": range(i + 1),
                "star_not_back": [i],
                "first_star_crash": [-1, -2],
                "first_star_twice": [i, i - 1],
            }.get(MISTAKE, range(max(i - 1, 0), i + 1))
            for k in doubled:
                points[k] *= 2
    return float(sum(points))
