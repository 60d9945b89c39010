// Right for darts, but only from fresh state.
const points = [];

function solution(dartResult) {
  if (typeof count === "undefined") count = 0;
  for (const [, number, ring, prize] of dartResult.matchAll(/(\d+)(\w)([*#]?)/g)) {
    points[count] = number ** ("SDT".indexOf(ring) + 1) * { "": 1, "*": 2, "#": -1 }[prize];
    if (prize === "*" && count > 0) points[count - 1] *= 2;
    console.log(points), process.stdout.write(String(count++));
  }
  return points.reduce((sum, next) => sum + next);
}
