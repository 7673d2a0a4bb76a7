# The textbook `pruned` search on the ladder's worst case, at the size that the input gives.
lines, rows = map(int, input().split())
rung = [[False] * 12 for _ in range(32)]
best = 4


def solved():
    for start in range(1, lines + 1):
        line = start
        for row in range(1, rows + 1):
            if rung[row][line]:
                line += 1
            elif rung[row][line - 1]:
                line -= 1
        if line != start:
            return False
    return True


def search(added, from_row):
    global best
    if added >= best:
        return
    if solved():
        best = added
        return
    for row in range(from_row, rows + 1):
        for column in range(1, lines):
            if rung[row][column - 1] or rung[row][column] or rung[row][column + 1]:
                continue
            rung[row][column] = True
            search(added + 1, row)
            rung[row][column] = False


for column in 1, 3, 5, 7:
    rung[1][column] = True
search(0, 1)
print(-1 if best > 3 else best)
