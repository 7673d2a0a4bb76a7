// The textbook `pruned` search on the ladder's worst case, at the size that the input gives.
import java.util.Scanner;

class Main {
    static int lines, rows, best = 4;
    static boolean[][] rung = new boolean[32][12];

    static boolean solved() {
        for (int start = 1; start <= lines; start++) {
            int line = start;
            for (int row = 1; row <= rows; row++) {
                if (rung[row][line]) line++;
                else if (rung[row][line - 1]) line--;
            }
            if (line != start) return false;
        }
        return true;
    }

    static void search(int added, int fromRow) {
        if (added >= best) return;
        if (solved()) {
            best = added;
            return;
        }
        for (int row = fromRow; row <= rows; row++) {
            for (int column = 1; column < lines; column++) {
                if (rung[row][column - 1] || rung[row][column] || rung[row][column + 1]) continue;
                rung[row][column] = true;
                search(added + 1, row);
                rung[row][column] = false;
            }
        }
    }

    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        lines = in.nextInt();
        rows = in.nextInt();
        for (int column = 1; column <= 7; column += 2) rung[1][column] = true;
        search(0, 1);
        System.out.println(best > 3 ? -1 : best);
    }
}
