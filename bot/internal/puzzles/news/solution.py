from collections import Counter


def count_pairs(text):
    text = text.lower()
    counts = Counter()
    for i in range(len(text) - 1):
        pair = text[i:i + 2]
        if pair.isalpha():
            counts[pair] += 1
    return counts


def solution(str1, str2):
    first = count_pairs(str1)
    second = count_pairs(str2)
    intersection = 0
    union = 0
    for pair in first.keys() | second.keys():
        intersection += min(first[pair], second[pair])
        union += max(first[pair], second[pair])
    if union == 0:
        return 65536
    return 65536 * intersection // union
