from collections import deque


def solution(info, edges):
    start = frozenset([0])
    seen = {start}
    queue = deque([start])
    most = 0
    while queue:
        visited = queue.popleft()
        # The set alone fixes both counts.
        wolves = sum(info[node] for node in visited)
        sheep = len(visited) - wolves
        most = max(most, sheep)
        for parent, child in edges:
            if parent not in visited or child in visited:
                continue
            if info[child] == 1 and wolves + 1 >= sheep:
                continue  # blocked, for now
            grown = visited | {child}
            if grown not in seen:
                seen.add(grown)
                queue.append(grown)
    return most
