DIGITS = "0123456789ABCDEF"


def in_base(number, base):
    if number < base:
        return DIGITS[number]  # so 0 has a digit too
    return in_base(number // base, base) + DIGITS[number % base]


def solution(n, t, m, p):
    line = []
    number = 0
    while len(line) < t * m:
        line.extend(in_base(number, n))
        number += 1
    return "".join(line[turn * m + p - 1] for turn in range(t))
