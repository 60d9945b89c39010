import re


def solution(word, pages):
    # First reduce each page to a card.
    cards = []
    for page in pages:
        address = re.search(r'<meta property="og:url" content="([^"]*)"', page)[1]
        base = re.findall(r"[a-z]+", page.lower()).count(word.lower())
        links = re.findall(r'<a href="([^"]*)">', page)
        cards.append((address, base, links))

    # Then send a share along each link.
    received = {}
    for _, base, links in cards:
        for link in links:
            received[link] = received.get(link, 0) + base / len(links)

    scores = [base + received.get(address, 0) for address, base, _ in cards]
    return scores.index(max(scores))  # the first of the highest
