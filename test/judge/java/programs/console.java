import java.io.*;
import java.util.*;

public class Main {
    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void input(String text) {
        System.setIn(new ByteArrayInputStream(text.getBytes()));
    }

    public static void main(String[] args) throws IOException {
        input("12 -3\n\n word 4.5 99999999999 true\r\nlast line\n7");
        Scanner in = new Scanner(System.in);
        show(in.nextInt(), in.hasNextInt(), in.nextLong(), in.nextLine(), in.nextLine(), in.hasNextInt());
        try {
            in.nextInt();
        } catch (InputMismatchException e) {
            show(in.nextLine());
        }
        show(in.next(), in.hasNextLine(), in.nextLine(), in.nextDouble(), in.hasNext(), in.hasNextLine());
        try {
            in.nextLine();
        } catch (NoSuchElementException e) {
            show(e.getMessage());
        }
        in.close();

        input("ab\r\ncd\n\nef");
        show(System.in.read());
        BufferedReader first = new BufferedReader(new InputStreamReader(System.in));
        show(first.readLine(), first.read(), first.ready(), new Scanner(System.in).hasNext(), first.lines().toList(), first.readLine(), first.read());

        input("1 2 3 ".repeat(3000));
        Scanner early = new Scanner(System.in);
        byte[] bytes = new byte[4];
        show(early.nextInt(), new DataInputStream(System.in).read(bytes), new String(bytes), new BufferedReader(new InputStreamReader(System.in)).readLine().length());

        StreamTokenizer tokens = new StreamTokenizer(new StringReader("3 -4.25 0.1 1.2.3 ab1-c + - / comment\n 12345678901234567890 x"));
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) show(tokens.ttype, (long) (tokens.nval * 100), tokens.sval);

        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write(65);
        writer.write("bcd", 1, 2);
        writer.append('e').append("f");
        writer.newLine();
        System.out.println("before the flush");
        writer.flush();
        PrintWriter eager = new PrintWriter(System.out, true), lazy = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        lazy.println("held");
        eager.print(1.5f);
        eager.printf(" %3d%n", 7);
        eager.print("never flushed");
        System.out.write('x');
        System.out.write('\n');
        System.out.print('c');
        System.out.println(1L);
        System.err.println("not output");
        try (PrintWriter closed = lazy) {
            closed.print(true);
        }
        System.out.println("after the close");
    }
}
