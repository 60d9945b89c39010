function solution(dartResult) {
  const points = [0];
  for (const [, number, ring, prize] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    if (prize === "*") points[points.length - 1] *= 2;
    points.push(number ** " SDT".indexOf(ring) * (prize === "#" ? -1 : prize === "*" ? 2 : 1));
  }
  return points.reduce((a, b) => a + b);
}
