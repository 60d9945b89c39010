def is_tree(digits, parent):
    if not digits:
        return True
    middle = len(digits) // 2
    root = digits[middle]
    if root == "1" and parent == "0":
        return False  # a real node cannot hang from a dummy
    return is_tree(digits[:middle], root) and is_tree(digits[middle + 1:], root)


def solution(numbers):
    answers = []
    for number in numbers:
        digits = bin(number)[2:]
        size = 1
        while size < len(digits):
            size = 2 * size + 1  # 1, 3, 7, 15, 31, 63
        # The root has no parent, so it gets one that forbids nothing.
        answers.append(1 if is_tree(digits.zfill(size), "1") else 0)
    return answers
