import java.util.*;
class Solution {
    public int solution(int cacheSize, String[] cities) {
        LinkedList<String> cache = new LinkedList<>();
        int total = 0;
        for (String name : cities) {
            String city = name.toLowerCase();
            total += cache.remove(city) ? 1 : 5;
            cache.add(city);
            if (cache.size() > cacheSize) cache.poll();
        }
        return total;
    }
}
