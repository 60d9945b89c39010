def solution(coin, cards):
    n = len(cards)
    hand = set(cards[: n // 3])
    aside = set()  # drawn, and not paid for until they are used
    # How many pairs are on offer for 0, 1 and 2 coins.
    offers = [sum(n + 1 - card in hand for card in hand) // 2, 0, 0]

    reached = 1
    for i in range(n // 3, n, 2):
        for card in cards[i : i + 2]:
            partner = n + 1 - card
            if partner in hand:
                offers[1] += 1
            elif partner in aside:
                offers[2] += 1
            aside.add(card)

        # Every pair buys one round, so take the cheapest.
        prices = [p for p in (0, 1, 2) if offers[p] > 0 and p <= coin]
        if not prices:
            break
        offers[prices[0]] -= 1
        coin -= prices[0]
        reached += 1
    return reached
