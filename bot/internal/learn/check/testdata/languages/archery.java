class Solution {
    public int[] solution(int n, int[] info) {
        long best = 0;
        int[] answer = {-1};
        for (int mask = 0; mask < 1024; mask++) {
            int[] mine = new int[11];
            int margin = 0;
            mine[10] = n;
            for (int i = 0; i < 10; i++) {
                if ((mask >> i & 1) == 1) mine[10] -= mine[i] = info[i] + 1;
                margin += mine[i] > 0 ? 10 - i : info[i] > 0 ? i - 10 : 0;
            }
            long key = margin;
            for (int i = 10; i >= 0; i--) key = key * 11 + mine[i];
            if (mine[10] >= 0 && margin > 0 && key > best) { best = key; answer = mine; }
        }
        return answer;
    }
}
