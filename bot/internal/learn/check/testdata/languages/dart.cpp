#include <string>
using namespace std;
int solution(string dartResult) {
    int points[5] = {}, at = 0, n = 0;
    for (char c : dartResult) {
        if (c >= '0' && c <= '9') n = n * 10 + c - '0';
        else if (c == '#') points[at] *= -1;
        else if (c == '*') points[at] *= 2, points[at - 1] *= 2;
        else points[++at] = c == 'S' ? n : c == 'D' ? n * n : n * n * n, n = 0;
    }
    return points[1] + points[2] + points[3];
}
