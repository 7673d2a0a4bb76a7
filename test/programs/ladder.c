#include <stdio.h>
int n, m, h, rung[32][12];
int misplaced(void) {
  int count = 0;
  for (int start = 1; start <= n; start++) {
    int at = start;
    for (int row = 1; row <= h; row++) at += rung[row][at] - rung[row][at - 1];
    count += at != start;
  }
  return count;
}
int search(int left, int first) {
  if (misplaced() > 2 * left) return 0;
  if (left == 0) return 1;
  for (int slot = first; slot < h * (n - 1); slot++) {
    int row = slot / (n - 1) + 1, column = slot % (n - 1) + 1;
    if (rung[row][column - 1] || rung[row][column] || rung[row][column + 1]) continue;
    rung[row][column] = 1;
    if (search(left - 1, slot + 1)) return 1;
    rung[row][column] = 0;
  }
  return 0;
}
int main(void) {
  scanf("%d %d %d", &n, &m, &h);
  for (int i = 0, a, b; i < m; i++) scanf("%d %d", &a, &b), rung[a][b] = 1;
  int count = 0;
  while (count <= 3 && !search(count, 0)) count++;
  printf("%d\n", count > 3 ? -1 : count);
}
