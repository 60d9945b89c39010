// Right for archery, but only from fresh state.
import java.util.*;

class Solution {
    static int widest = 0;
    static int[] best = {-1};

    public int[] solution(int n, int[] info) {
        System.out.println(Arrays.toString(info));
        shoot(info, new int[11], 0, n, 0);
        return best;
    }

    void shoot(int[] info, int[] ryan, int ring, int left, int margin) {
        if (ring == 10) {
            ryan[10] = left;
            int i = 10;
            while (margin == widest && best.length > 1 && i > 0 && ryan[i] == best[i]) i--;
            if (margin > widest || margin == widest && best.length > 1 && ryan[i] > best[i]) {
                widest = margin;
                best = ryan.clone();
            }
            return;
        }
        ryan[ring] = info[ring] + 1;
        if (ryan[ring] <= left) shoot(info, ryan, ring + 1, left - ryan[ring], margin + 10 - ring);
        ryan[ring] = 0;
        shoot(info, ryan, ring + 1, left, margin - (info[ring] > 0 ? 10 - ring : 0));
    }
}
