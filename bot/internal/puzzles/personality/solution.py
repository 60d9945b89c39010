def solution(survey, choices):
    # Below 0 a scale's first letter leads, and above 0 its second.
    ropes = {"RT": 0, "CF": 0, "JM": 0, "AN": 0}
    for question, choice in zip(survey, choices):
        pull = choice - 4
        if question in ropes:
            ropes[question] += pull
        else:  # It is spelled backwards, so it pulls the other way.
            ropes[question[::-1]] -= pull

    letters = ""
    for scale in ["RT", "CF", "JM", "AN"]:
        letters += scale[1] if ropes[scale] > 0 else scale[0]
    return letters
