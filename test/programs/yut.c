#include <stdbool.h>
#include <stdio.h>

const int FINISH = 32;
int red[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
               22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int points[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
                  13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int rolls[10], piece[4], best;
bool taken[33];

int walk(int cell, int steps) {
    if (cell == 5) cell = 21, steps--;
    else if (cell == 10) cell = 24, steps--;
    else if (cell == 15) cell = 26, steps--;
    while (steps-- > 0) cell = red[cell];
    return cell;
}

void play(int turn, int total) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = piece[i];
        if (from == FINISH) continue;
        int to = walk(from, rolls[turn]);
        if (to != FINISH && taken[to]) continue;
        taken[from] = false, taken[to] = true, piece[i] = to;
        play(turn + 1, total + points[to]);
        taken[to] = false, taken[from] = true, piece[i] = from;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &rolls[i]);
    play(0, 0);
    printf("%d\n", best);
}
