from string import ascii_uppercase


def solution(msg):
    dictionary = {}
    for letter in ascii_uppercase:
        dictionary[letter] = len(dictionary) + 1

    numbers = []
    piece = ""
    for letter in msg:
        if piece + letter in dictionary:
            piece += letter
        else:
            numbers.append(dictionary[piece])
            dictionary[piece + letter] = len(dictionary) + 1
            # The letter that did not fit is still unread.
            piece = letter
    # No letter ends the last piece.
    numbers.append(dictionary[piece])
    return numbers
