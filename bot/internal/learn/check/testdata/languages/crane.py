def solution(board, moves):
    basket, gone = [0], 0
    for move in moves:
        for row in board:
            if row[move - 1]:
                basket.append(row[move - 1])
                row[move - 1] = 0
                if basket[-1] == basket[-2]:
                    del basket[-2:]
                    gone += 2
                break
    return gone
