NAMES = ["zero", "one", "two", "three", "four",
         "five", "six", "seven", "eight", "nine"]


def solution(s):
    for digit, name in enumerate(NAMES):
        s = s.replace(name, str(digit))
    return int(s)
