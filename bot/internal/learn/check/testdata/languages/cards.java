class Solution {
    public int solution(int coin, int[] cards) {
        int n = cards.length, last = 1;
        int[] seen = new int[n + 1], pairs = {0, 0, 0, 1};
        for (int i = 0; i < n; i++) {
            seen[cards[i]] = i >= n / 3 ? 2 : 1;
            if (seen[n + 1 - cards[i]] > 0) pairs[seen[cards[i]] + seen[n + 1 - cards[i]] - 2]++;
            if (i < n / 3 || i % 2 == 0) continue;
            int cost = 0;
            while (pairs[cost] == 0) cost++;
            if (cost > coin || cost == 3) break;
            pairs[cost]--; coin -= cost; last++;
        }
        return last;
    }
}
