#include <list>
#include <string>
#include <vector>
using namespace std;
int solution(int cacheSize, vector<string> cities) {
    list<string> cache;
    int total = 0;
    for (string city : cities) {
        for (char &c : city) c |= 32;
        size_t before = cache.size();
        cache.remove(city);
        total += cache.size() < before ? 1 : 5;
        cache.push_back(city);
        if ((int)cache.size() > cacheSize) cache.pop_front();
    }
    return total;
}
