def solution(coin, cards):
    n, price, pairs, last = len(cards), {}, [0, 0, 0], 1
    for i, card in enumerate(cards):
        price[card] = int(i >= n // 3)
        if n + 1 - card in price:
            pairs[price[card] + price[n + 1 - card]] += 1
        if i >= n // 3 and i % 2:
            cost = next((c for c in range(3) if pairs[c]), 9999)
            if cost > coin:
                break
            pairs[cost], coin, last = pairs[cost] - 1, coin - cost, last + 1
    return last
