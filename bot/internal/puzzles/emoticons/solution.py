from itertools import product


def solution(users, emoticons):
    best = [0, 0]
    for discounts in product([10, 20, 30, 40], repeat=len(emoticons)):
        subscribers = 0
        sales = 0
        for rate, limit in users:
            basket = 0
            for price, discount in zip(emoticons, discounts):
                if discount >= rate:
                    basket += price // 100 * (100 - discount)
            if basket >= limit:
                subscribers += 1
            else:
                sales += basket
        # Lists compare by their first entries, and then by their second.
        best = max(best, [subscribers, sales])
    return best
