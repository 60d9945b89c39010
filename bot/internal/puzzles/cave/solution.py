from collections import deque


def solution(n, path, order):
    exits = [[] for _ in range(n)]
    for a, b in path:
        exits[a].append(b)
        exits[b].append(a)
    key_room = {b: a for a, b in order}  # where the key to a room is

    visited = [False] * n
    waiting = {}  # a key's room: the locked room that waits for it
    queue = deque([0])  # Room 0 may be locked too.
    while queue:
        room = queue.popleft()
        if room in key_room and not visited[key_room[room]]:
            waiting[key_room[room]] = room
            continue
        visited[room] = True
        # Go back only to a door that has been reached.
        if room in waiting:
            queue.append(waiting[room])
        for other in exits[room]:
            if not visited[other]:
                queue.append(other)
    return all(visited)
