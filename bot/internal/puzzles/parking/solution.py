CLOSING = 23 * 60 + 59


def solution(fees, records):
    base, base_fee, unit, unit_fee = fees

    # A car's times are IN and OUT by turns.
    times = {}
    for record in records:
        clock, plate, _ = record.split()
        minute = int(clock[:2]) * 60 + int(clock[3:])
        times.setdefault(plate, []).append(minute)

    answer = []
    for plate in sorted(times):
        own = times[plate]
        if len(own) % 2 == 1:
            own.append(CLOSING)
        total = 0
        for i in range(0, len(own), 2):
            total += own[i + 1] - own[i]
        over = max(0, total - base)
        units = (over + unit - 1) // unit  # rounds up
        answer.append(base_fee + units * unit_fee)
    return answer
