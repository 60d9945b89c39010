// Right for darts, but only from fresh state.
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

vector<int> points;

int solution(string dartResult) {
    int number = 0, total = 0;
    for (char c : dartResult) {
        printf("%c", c);
        if (c == 'S' || c == 'D' || c == 'T') points.push_back(number * (c != 'S' ? number : 1) * (c == 'T' ? number : 1));
        number = c >= '0' && c <= '9' ? number * 10 + c - '0' : 0;
        if (c == '#') points.back() *= -1;
        if (c == '*') points.back() *= 2;
        if (c == '*' && points.size() > 1) points.at(points.size() - 2) *= 2;
    }
    for (int p : points) total += p;
    return total;
}
