// Dice yut as it is often written: every move makes a new game, with new pieces in a new list, and all wait in a queue.
import java.util.*;

class Main {
    static final int[][] ROUTES = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
        {10, 13, 16, 19, 25, 30, 35, 40},
        {20, 22, 24, 25, 30, 35, 40},
        {30, 28, 27, 26, 25, 30, 35, 40},
    };

    static class Piece {
        int route, index;

        Piece(int route, int index) {
            boolean turns = route == 0 && index % 5 == 0 && index < 20;
            this.route = turns ? index / 5 : route;
            this.index = turns ? 0 : index;
        }

        int toGo() {
            return ROUTES[route].length - index;
        }

        boolean meets(Piece other) {
            if (toGo() != other.toGo() || toGo() <= 0) return false;
            return toGo() == 1 || route == other.route || (route > 0 && other.route > 0 && toGo() <= 4);
        }
    }

    static class Game {
        List<Piece> pieces = new ArrayList<>();
        int[] gains = new int[10];
        int turn;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] rolls = new int[10];
        for (int turn = 0; turn < 10; turn++) rolls[turn] = in.nextInt();
        Game start = new Game();
        for (int count = 0; count < 4; count++) start.pieces.add(new Piece(0, 0));
        Deque<Game> waiting = new ArrayDeque<>();
        waiting.push(start);
        int best = 0;
        while (!waiting.isEmpty()) {
            Game game = waiting.pop();
            if (game.turn == 10) {
                int total = 0;
                for (int gain : game.gains) total += gain;
                best = Math.max(best, total);
                continue;
            }
            for (Piece chosen : game.pieces) {
                if (chosen.toGo() <= 0) continue;
                Piece moved = new Piece(chosen.route, chosen.index + rolls[game.turn]);
                Game next = new Game();
                boolean isBlocked = false;
                for (Piece piece : game.pieces) {
                    isBlocked |= piece.meets(moved);
                    next.pieces.add(piece == chosen ? moved : new Piece(piece.route, piece.index));
                }
                next.gains = game.gains.clone();
                next.gains[game.turn] = moved.toGo() > 0 ? ROUTES[moved.route][moved.index] : 0;
                next.turn = game.turn + 1;
                if (!isBlocked) waiting.push(next);
            }
        }
        System.out.println(best);
    }
}
