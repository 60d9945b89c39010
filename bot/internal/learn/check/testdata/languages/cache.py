def solution(cacheSize, cities):
    cache, total = [], 0
    for city in cities:
        city = city.lower()
        total += 1 if city in cache else 5
        cache = ([city] + [other for other in cache if other != city])[:cacheSize]
    return total
