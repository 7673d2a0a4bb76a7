/* The textbook `pruned` search on the ladder's worst case, at the size that the input gives. It is both C and C++. */
#include <stdio.h>

int lines, rows, best = 4;
char rung[32][12];

int solved(void) {
    for (int start = 1; start <= lines; start++) {
        int line = start;
        for (int row = 1; row <= rows; row++) {
            if (rung[row][line]) line++;
            else if (rung[row][line - 1]) line--;
        }
        if (line != start) return 0;
    }
    return 1;
}

void search(int added, int from_row) {
    if (added >= best) return;
    if (solved()) {
        best = added;
        return;
    }
    for (int row = from_row; row <= rows; row++) {
        for (int column = 1; column < lines; column++) {
            if (rung[row][column - 1] || rung[row][column] || rung[row][column + 1]) continue;
            rung[row][column] = 1;
            search(added + 1, row);
            rung[row][column] = 0;
        }
    }
}

int main(void) {
    if (scanf("%d %d", &lines, &rows) != 2) return 1;
    for (int column = 1; column <= 7; column += 2) rung[1][column] = 1;
    search(0, 1);
    printf("%d\n", best > 3 ? -1 : best);
    return 0;
}
