function solution(board, moves) {
  const basket = [];
  let gone = 0;
  for (const move of moves) {
    const row = board.find((cells) => cells[move - 1]);
    if (!row) continue;
    if (basket.at(-1) === row[move - 1]) basket.pop(), gone += 2;
    else basket.push(row[move - 1]);
    row[move - 1] = 0;
  }
  return gone;
}
