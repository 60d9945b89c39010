def solution(record):
    entries = [entry.split() for entry in record]

    # First settle each ID's last nickname.
    nickname = {}
    for words in entries:
        if words[0] != "Leave":
            nickname[words[1]] = words[2]

    # Only then write the messages.
    messages = []
    for words in entries:
        name = nickname[words[1]]
        if words[0] == "Enter":
            messages.append(name + "님이 들어왔습니다.")
        elif words[0] == "Leave":
            messages.append(name + "님이 나갔습니다.")
    return messages
