function solution(cacheSize, cities) {
  let cache = [], total = 0;
  for (const name of cities) {
    const city = name.toLowerCase();
    total += cache.includes(city) ? 1 : 5;
    cache = [city, ...cache.filter((other) => other !== city)].slice(0, cacheSize);
  }
  return total;
}
