#include <vector>
using namespace std;
int solution(vector<vector<int>> board, vector<int> moves) {
    vector<int> basket = {0};
    int gone = 0;
    for (int move : moves) {
        for (auto &row : board) {
            if (row[move - 1] == 0) continue;
            if (basket.back() == row[move - 1]) basket.pop_back(), gone += 2;
            else basket.push_back(row[move - 1]);
            row[move - 1] = 0;
            break;
        }
    }
    return gone;
}
