def solution(s):
    sets = []
    # Without two braces at each end, only "},{"
    # stands between the sets.
    for text in s[2:-2].split("},{"):
        sets.append([int(x) for x in text.split(",")])
    sets.sort(key=len)

    seen = set()
    elements = []
    for members in sets:
        for member in members:
            if member not in seen:
                seen.add(member)
                elements.append(member)
    return elements
