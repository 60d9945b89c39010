class Solution {
    public int solution(int[][] board, int[] moves) {
        int[] basket = new int[moves.length + 1];
        int top = 0, gone = 0;
        for (int move : moves) {
            for (int[] row : board) {
                if (row[move - 1] == 0) continue;
                if (basket[top] == row[move - 1]) { top--; gone += 2; }
                else basket[++top] = row[move - 1];
                row[move - 1] = 0;
                break;
            }
        }
        return gone;
    }
}
