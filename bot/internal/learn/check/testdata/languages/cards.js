function solution(coin, cards) {
  const n = cards.length, price = [], pairs = [0, 0, 0];
  let last = 1;
  for (let i = 0; i < n; i++) {
    price[cards[i]] = i >= n / 3 ? 1 : 0;
    if (n + 1 - cards[i] in price) pairs[price[cards[i]] + price[n + 1 - cards[i]]]++;
    if (i < n / 3 || i % 2 === 0) continue;
    const cost = pairs.findIndex((count) => count > 0);
    if (cost < 0 || cost > coin) break;
    pairs[cost]--, coin -= cost, last++;
  }
  return last;
}
