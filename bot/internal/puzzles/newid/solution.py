def solution(new_id):
    # 1
    text = new_id.lower()
    # 2: list what stays, not what goes.
    text = "".join(c for c in text if c.isalnum() or c in "-_.")
    # 3
    while ".." in text:
        text = text.replace("..", ".")
    # 4: strip is safe on an empty string.
    text = text.strip(".")
    # 5
    if text == "":
        text = "a"
    # 6: the cut may leave a dot at the end.
    text = text[:15].rstrip(".")
    # 7
    while len(text) < 3:
        text += text[-1]
    return text
