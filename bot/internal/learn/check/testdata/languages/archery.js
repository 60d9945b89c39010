function solution(n, info) {
  let best = 0, answer = [-1];
  for (let mask = 0; mask < 1024; mask++) {
    const mine = [];
    let left = n, margin = 0, key = 0;
    for (let i = 0; i < 10; i++) {
      mine.push(mask >> i & 1 ? info[i] + 1 : 0);
      left -= mine[i];
      margin += mine[i] ? 10 - i : info[i] > 0 ? i - 10 : 0;
    }
    mine.push(left);
    key = mine.reduceRight((sum, count) => sum * 11 + count, margin);
    if (left >= 0 && margin > 0 && key > best) [best, answer] = [key, mine];
  }
  return answer;
}
