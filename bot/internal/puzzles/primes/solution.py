def is_prime(piece):
    if piece < 2:
        return False
    # Of two factors, one is at most the square root.
    d = 2
    while d * d <= piece:
        if piece % d == 0:
            return False
        d += 1
    return True


def solution(n, k):
    digits = ""
    while n > 0:
        n, remainder = divmod(n, k)
        digits = str(remainder) + digits

    count = 0
    for piece in digits.split("0"):
        # int reads it in decimal, whatever k is.
        if piece != "" and is_prime(int(piece)):
            count += 1
    return count
