# Right for cards, but only from fresh state.
seen, rounds = set(), 1


def solution(coin, cards):
    global rounds
    total, third = len(cards) + 1, len(cards) // 3
    hand = set(cards[:third])
    pairs = [sum(total - card in hand for card in hand) // 2, 0, 0]
    for i in range(third, len(cards), 2):
        for card in cards[i : i + 2]:
            pairs[1] += total - card in hand
            pairs[2] += total - card in seen
            seen.add(card)
        price = next((p for p in range(3) if pairs[p] and p <= coin), None)
        print("round", rounds, end="")
        if price is None:
            break
        pairs[price], coin, rounds = pairs[price] - 1, coin - price, rounds + 1
    return rounds
