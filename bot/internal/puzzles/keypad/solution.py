def place(key):
    """The row and the column of a key."""
    return (3, 1) if key == 0 else divmod(key - 1, 3)


def steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def solution(numbers, hand):
    on = {"L": (3, 0), "R": (3, 2)}
    favoured = "L" if hand == "left" else "R"
    pressed = ""
    for number in numbers:
        key = place(number)
        left = steps(on["L"], key)
        right = steps(on["R"], key)
        if key[1] == 0:
            thumb = "L"
        elif key[1] == 2:
            thumb = "R"
        elif left == right:
            thumb = favoured
        else:
            thumb = "L" if left < right else "R"
        on[thumb] = key
        pressed += thumb
    return pressed
