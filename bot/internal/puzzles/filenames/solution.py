import re


def key_of(name):
    # HEAD is all before the first digit, and NUMBER
    # is up to five digits. TAIL never counts.
    head, number = re.match(r"(\D+)(\d{1,5})", name).groups()
    return head.lower(), int(number)


def solution(files):
    # sorted is stable: names with equal keys keep
    # the order of their indexes.
    return sorted(files, key=key_of)
