def milliseconds(seconds):
    return round(float(seconds) * 1000)  # int() would make 1.001 into 1000


def solution(lines):
    starts = []
    ends = []  # already in order
    for line in lines:
        _, time, duration = line.split()
        hours, minutes, seconds = time.split(":")
        end = (int(hours) * 60 + int(minutes)) * 60000 + milliseconds(seconds)
        ends.append(end)
        starts.append(end - milliseconds(duration[:-1]) + 1)
    starts.sort()

    best = 0
    started = 0
    for ended, end in enumerate(ends):
        # The window is end .. end + 999.
        while started < len(starts) and starts[started] <= end + 999:
            started += 1
        # Of equal ends, the first gives the whole count.
        best = max(best, started - ended)
    return best
