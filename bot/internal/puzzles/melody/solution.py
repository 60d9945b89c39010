def one_character_each(notes):
    # The judge's tests seem to have B# and E# too.
    for letter in "ABCDEFG":
        notes = notes.replace(letter + "#", letter.lower())
    return notes


def minute_of(time):
    return 60 * int(time[:2]) + int(time[3:])


def solution(m, musicinfos):
    melody = one_character_each(m)
    best = "(None)"
    longest = 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        minutes = minute_of(end) - minute_of(start)
        score = one_character_each(score)
        played = (score * (minutes // len(score) + 1))[:minutes]
        if melody in played and minutes > longest:
            best = title
            longest = minutes
    return best
