def days(date):
    """A date as one number. A year has 12 * 28 = 336 days."""
    year, month, day = map(int, date.split("."))
    return (year - 2000) * 336 + month * 28 + day


def solution(today, terms, privacies):
    months = {}
    for term in terms:
        kind, period = term.split()
        months[kind] = int(period)
    destroyed = []
    for number, item in enumerate(privacies, start=1):
        collected, kind = item.split()
        due = days(collected) + months[kind] * 28
        if due <= days(today):
            destroyed.append(number)
    return destroyed
