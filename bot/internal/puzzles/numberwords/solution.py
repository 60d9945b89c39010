NAMES = ["zero", "one", "two", "three", "four",
         "five", "six", "seven", "eight", "nine"]


def solution(s):
    number = 0
    letters = ""
    for character in s:
        if character.isdigit():
            number = number * 10 + int(character)
            continue
        letters += character
        # No name starts another, so a match is final.
        if letters in NAMES:
            number = number * 10 + NAMES.index(letters)
            letters = ""
    return number
