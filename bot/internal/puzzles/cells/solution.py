def solution(commands):
    group_of = {}  # by cell; one that is missing is empty and alone
    values = []  # by group

    def group(row, column):
        if (row, column) not in group_of:
            group_of[row, column] = len(values)
            values.append(None)
        return group_of[row, column]

    def members(number):
        return [cell for cell in group_of if group_of[cell] == number]

    printed = []
    for command in commands:
        verb, *words = command.split()
        if verb == "UPDATE" and len(words) == 2:
            for number, value in enumerate(values):
                if value == words[0]:
                    values[number] = words[1]
            continue

        first = group(words[0], words[1])
        if verb == "UPDATE":
            values[first] = words[2]
        elif verb == "MERGE":
            # Within one group, none of this changes anything.
            second = group(words[2], words[3])
            values[first] = values[first] or values[second]
            for cell in members(second):
                group_of[cell] = first
        elif verb == "UNMERGE":
            for cell in members(first):
                del group_of[cell]
            # The named cell alone stays in the group, and so keeps its value.
            group_of[words[0], words[1]] = first
        else:
            printed.append(values[first] or "EMPTY")
    return printed
