import java.util.*;

interface Shape extends Comparable<Shape> {
    int SIDES = 4;
    double area();
    default String describe() { return name() + area(); }
    default int compareTo(Shape other) { return Double.compare(area(), other.area()); }
    private String name() { return getClass().getSimpleName(); }
    static Shape unit() { return new Square(1); }
}

record Square(int side) implements Shape {
    Square {
        if (side < 0) side = -side;
    }
    Square() { this(2); }
    public double area() { return side * side; }
    public String describe() { return "[" + Shape.super.describe() + "]"; }
}

record Pair<A, B>(A first, B second, double... rest) {}

record Cell(int x, long y, String name, char mark) {}

sealed interface Tree permits Leaf, Fork {}
final class Leaf implements Tree {}
final class Fork implements Tree {}

abstract class Animal implements Cloneable {
    static int count;
    static { Main.log("Animal"); }
    protected String sound = "...";
    int legs = Main.log("legs").length();
    { count++; }
    Animal() { Main.log("made " + speak()); }
    abstract String speak();
    private String secret() { return "animal"; }
    String tell() { return secret(); }
    static String kind() { return "animal"; }
    Animal self() { return this; }
    @Override public Animal clone() {
        try { return (Animal) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); }
    }
}

class Dog extends Animal {
    static final int CONSTANT = 7;
    static int later = Main.log("Dog").length();
    String sound = "woof";
    int tricks;
    Dog() { this(1); Main.log("Dog()"); }
    Dog(int tricks) { this.tricks = tricks; if (tricks > 0) return; Main.log("untrained"); }
    String speak() { return sound + super.sound + tricks; }
    String secret() { return "dog"; }
    static String kind() { return "dog"; }
    Dog self() { return this; }
}

class Box<T extends Comparable<T>> implements Iterable<T> {
    private final List<T> items = new ArrayList<>();
    @SuppressWarnings("unchecked") T[] spare = (T[]) new Comparable[2];
    Box<T> with(T item) { items.add(item); return this; }
    T best() { T best = null; for (T item : this) if (best == null || item.compareTo(best) > 0) best = item; return best; }
    static <U> U last(List<? extends U> list) { return list.get(list.size() - 1); }
    public Iterator<T> iterator() {
        return new Iterator<>() {
            int at;
            public boolean hasNext() { return at < items.size(); }
            public T next() { return items.get(at++); }
        };
    }
}

public class Main {
    static String log(String text) { System.out.print(text + "; "); return text; }

    enum Op {
        ADD("+") { int apply(int a, int b) { return a + b; } },
        MUL("*") { int apply(int a, int b) { return a * b; } @Override public String toString() { return "times"; } };
        static final Map<String, Op> BY_SIGN = new TreeMap<>();
        static { for (Op op : values()) BY_SIGN.put(op.sign, op); }
        final String sign;
        Op(String sign) { this.sign = sign; }
        abstract int apply(int a, int b);
    }

    int level = 1;

    class Inner {
        int level = 2;
        class Deeper extends Inner {
            int sum() { return Main.this.level * 100 + Inner.this.level * 10 + level; }
        }
    }

    static class Node {
        int x, y;
        Node(int x, int y) { this.x = x; this.y = y; }
        @Override public int hashCode() { return Objects.hash(x, y); }
        @Override public boolean equals(Object o) {
            if (o == null || getClass() != o.getClass()) return false;
            return x == ((Node) o).x && y == ((Node) o).y;
        }
        public boolean equals(Node o) { return false; }
        public String toString() { return x + ":" + y; }
    }

    int locals(int base) {
        int step = 2;
        class Counter {
            int total(int n) { return n == 0 ? base + level : step + new Counter().total(n - 1); }
        }
        class Twice extends Counter {
            int total(int n) { return 2 * super.total(n) + new Object() { int get() { return step + n; } }.get(); }
        }
        java.util.function.IntSupplier later = () -> new Twice() { int total(int n) { return super.total(n) + base; } }.total(3);
        record Local(int v) {}
        return later.getAsInt() + new Local(1).v();
    }

    public static void main(String[] args) {
        log("" + Dog.CONSTANT);
        Animal dog = new Dog();
        Animal copy = dog.clone();
        copy.legs++;
        System.out.println(dog.speak() + dog.sound + ((Dog) dog).sound + dog.tell() + dog.kind() + Dog.kind() + dog.self().legs + copy.legs + ((Dog) copy).self().tricks + Animal.count);
        List<Shape> shapes = new ArrayList<>(List.of(new Square(-3), Shape.unit(), new Square(), () -> 2.5));
        Collections.sort(shapes);
        System.out.println(shapes.get(0).describe() + shapes.get(1).area() + shapes.get(3) + new Square().equals(new Square(2)) + Shape.SIDES);
        Cell cell = new Cell(1, 2, "c", 'm');
        System.out.println(cell + " " + cell.hashCode() + cell.equals(new Cell(1, 2, null, 'm')) + new Pair<>("a", 1, 2, 3).rest()[1] + new Pair<>("a", 1).second() * 2);
        Tree tree = new Fork();
        System.out.println((tree instanceof Leaf) + " " + new Box<String>().with("b").with("c").with("a").best().length() + Box.<Number>last(List.of(1, 2)));
        System.out.println(Arrays.toString(Op.values()) + Op.valueOf("MUL").apply(3, 4) + Op.BY_SIGN + Op.MUL.name() + Op.MUL.ordinal() + Op.ADD.compareTo(Op.MUL));
        try { Op.valueOf("DIV"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        Main main = new Main();
        Inner inner = main.new Inner();
        inner.level = 5;
        System.out.println(inner.new Deeper().sum() + " " + main.locals(10));
        Set<Node> seen = new HashSet<>(List.of(new Node(1, 2), new Node(1, 2), new Node(0, 7)));
        System.out.println(seen + " " + seen.contains(new Node(0, 7)) + new Node(1, 1).equals(new Node(1, 1)) + new Node(1, 1).equals((Object) new Node(1, 1)));
        List<Integer> filled = new ArrayList<>() {{ add(1); add(size()); }};
        List raw = new ArrayList(filled);
        raw.add("s");
        System.out.println(raw + " " + ((Integer) raw.get(0) + 1) + new java.awt.Point(1, 2) + new java.awt.Point(3, -4).hashCode() + new java.awt.Point(3, 4).distance(0, 0));
    }
}
