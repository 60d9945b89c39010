class Solution {
    public int solution(String dartResult) {
        int[] points = new int[5];
        int at = 0, number = 0;
        for (char c : dartResult.toCharArray()) {
            if (Character.isDigit(c)) number = number * 10 + c - '0';
            else if (c == '#') points[at] *= -1;
            else if (c == '*') { points[at] *= 2; points[at - 1] *= 2; }
            else { points[++at] = (int) Math.pow(number, " SDT".indexOf(c)); number = 0; }
        }
        return points[1] + points[2] + points[3];
    }
}
