def seconds(clock):
    h, m, s = clock.split(":")
    return int(h) * 3600 + int(m) * 60 + int(s)


def solution(play_time, adv_time, logs):
    video = seconds(play_time)
    advert = seconds(adv_time)

    viewers = [0] * (video + 1)
    for log in logs:
        start, end = log.split("-")
        viewers[seconds(start)] += 1
        viewers[seconds(end)] -= 1  # The end is not watched.
    for second in range(1, video):
        viewers[second] += viewers[second - 1]

    score = sum(viewers[:advert])
    best_score = score
    best = 0
    for start in range(1, video - advert + 1):
        score += viewers[start + advert - 1] - viewers[start - 1]
        if score > best_score:  # The earliest wins a tie.
            best_score = score
            best = start
    return f"{best // 3600:02}:{best // 60 % 60:02}:{best % 60:02}"
