def solution(n, arr1, arr2):
    rows = []
    for first, second in zip(arr1, arr2):
        either = first | second
        row = ""
        # Reading exactly n bits keeps the leading zeros.
        for bit in range(n - 1, -1, -1):
            row += "#" if either >> bit & 1 else " "
        rows.append(row)
    return rows
