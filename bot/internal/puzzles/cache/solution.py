def solution(cacheSize, cities):
    held = []  # from oldest to newest
    total = 0
    for city in cities:
        city = city.lower()
        if city in held:
            held.remove(city)
            total += 1
        else:
            total += 5
        held.append(city)
        # Adding first makes size 0 need no special case.
        if len(held) > cacheSize:
            held.pop(0)
    return total
