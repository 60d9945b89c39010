def solution(id_list, report, k):
    # A set swallows repeated reports.
    reporters = {user: set() for user in id_list}
    for entry in report:
        reporter, target = entry.split()
        reporters[target].add(reporter)

    mails = {user: 0 for user in id_list}
    for target in id_list:
        if len(reporters[target]) >= k:
            for reporter in reporters[target]:
                mails[reporter] += 1
    return [mails[user] for user in id_list]
