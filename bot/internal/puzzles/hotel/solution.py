def solution(k, room_number):
    # Only a taken room has a sign, so k is not needed.
    signs = {}
    rooms = []
    for wish in room_number:
        room = wish
        passed = []
        while room in signs:
            passed.append(room)
            room = signs[room]
        rooms.append(room)

        # Nobody will have to walk this chain again.
        signs[room] = room + 1
        for taken in passed:
            signs[taken] = room + 1
    return rooms
