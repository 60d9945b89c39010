# Right as it stands. The tests put a mistake's name into MISTAKE.
MISTAKE = ""


def play(one, other, total):
    for card in one:
        if total - card in other:
            one.remove(card)
            other.remove(total - card)
            return True
    return False


def try_all(coin, hand, rest, total):
    best = 1
    for kept in ([], rest[:1], rest[1:2], rest[:2]) if rest else ():
        after = hand | set(kept)
        if len(kept) <= coin and play(after, after, total):
            best = max(best, 1 + try_all(coin - len(kept), after, rest[2:], total))
    return best


def solution(coin, cards):
    total = len(cards) + 1
    hand, rest, seen = set(cards[: len(cards) // 3]), cards[len(cards) // 3 :], set()
    if MISTAKE == "every_choice":
        return try_all(coin, hand, rest, total)
    if MISTAKE == "looks_ahead":
        seen = set(rest)
    rounds = 0 if MISTAKE == "last_round" else 1
    while rest or MISTAKE == "past_the_end":
        drawn, rest = rest[:2], rest[2:]
        for card in drawn if MISTAKE != "looks_ahead" else ():
            if MISTAKE == "eager" and total - card in hand and coin >= 1:
                hand, coin = hand | {card}, coin - 1
            elif MISTAKE == "eager" and total - card in seen and coin >= 2:
                hand, seen, coin = hand | {card, total - card}, seen - {total - card}, coin - 2
            elif MISTAKE != "waits_for_partner" or total - card in hand or total - card in drawn:
                seen.add(card)
        if MISTAKE == "hand_used_up" and not hand:
            break
        offers = [(0, hand, hand), (1, hand, seen), (2, seen, seen)]
        if MISTAKE == "dear_first":
            offers[1:] = offers[:0:-1]
        for price, one, other in offers:
            if (price <= coin or MISTAKE == "last_coin" and coin > 0) and play(one, other, total):
                coin -= price
                break
        else:
            break
        rounds += 1
    return rounds
