def solution(words):
    # The trie's nodes are numbered, and 0 is the root.
    children = [{}]
    count = [0]  # how many words pass through each node
    for word in words:
        node = 0
        for letter in word:
            if letter not in children[node]:
                children[node][letter] = len(count)
                children.append({})
                count.append(0)
            node = children[node][letter]
            count[node] += 1

    # Type each word only once all have been learned.
    total = 0
    for word in words:
        node = 0
        for letter in word:
            node = children[node][letter]
            total += 1
            if count[node] == 1:
                break
    return total
