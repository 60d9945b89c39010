def solution(n, t, m, timetable):
    queue = sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable)
    front = 0  # the first person who has not boarded
    for i in range(n):
        bus = 9 * 60 + i * t
        seated = 0
        while seated < m and front < len(queue) and queue[front] <= bus:
            front += 1
            seated += 1

    # bus and seated are now those of the last bus.
    if seated < m:
        latest = bus
    else:
        latest = queue[front - 1] - 1  # Con loses a tie
    return f"{latest // 60:02}:{latest % 60:02}"
