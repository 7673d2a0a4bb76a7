import java.util.*;

public class Main {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static final String LEFT = "le" + "ft";

    public static void main(String[] args) {
        String a = "left", part = "le", built = part + "ft";
        show(a == LEFT, a == built, a.equals(built), a == built.intern(), a == new String(a), a == a.substring(0), a == a.trim(), a == a.toString(), "" + a == a);
        String text = "  The quick, brown  fox ";
        show(text.length(), text.charAt(2), text.trim(), text.strip(), text.toUpperCase(), text.toLowerCase(), text.substring(6), text.substring(2, 5), text.isEmpty(), " ".isBlank(), text.hashCode(), "가지치기".hashCode());
        show(text.indexOf('o'), text.indexOf("o", 16), text.indexOf("z"), text.lastIndexOf('o'), text.lastIndexOf("o", 16), text.indexOf("", 99), text.contains("fox"), text.startsWith("The", 2), text.endsWith(" "), text.codePointAt(3));
        show("a".compareTo("c"), "abc".compareTo("ab"), "B".compareToIgnoreCase("a"), "Ab".equalsIgnoreCase("aB"), a.equals(null), a.concat("!"), a.repeat(3), a.replace('e', 'o'), a.replace("", "-"), a.replace("f", "$1"), String.join("/", "a", "b"), String.join("", List.of("c", "d")));
        show(text.split(" "), text.split("\\s+"), text.trim().split("[ ,]+"), "abc".split(""), "a,b,,".split(","), "a,b,,".split(",", -1), "a,b,c".split(",", 2), "".split(" "), ",".split(","), "a.b".split("."), "a.b".split("\\."), "a|b".split("|"), "1+2-3".split("(?=[+-])"));
        show(text.replaceAll("\\s", ""), text.replaceFirst("[a-z]+", "<$0>"), "a1b22".replaceAll("(\\d+)", "[$1]"), "aaa".replaceAll("a*", "-"), "12".matches("\\d{2}"), "12a".matches("[0-9]+"), "ab".matches("a|ab"), "x\n".replaceAll("x$", "y"));
        char[] letters = a.toCharArray();
        Arrays.sort(letters);
        show(new String(letters), String.valueOf(letters, 1, 2), String.valueOf(1.5f), String.valueOf((Object) null), String.valueOf('c'), letters, a.getBytes(), new String(new byte[] {65, 66}), a.chars().sum());
        System.out.println(letters);
        String none = null;
        none += null;
        none += 1;
        none += 'c';
        Object any = "o";
        any += "k";
        show(none, any, """
            one
              "two" \
            three\tfour
            """);

        StringBuilder b = new StringBuilder("ab");
        b.append(1).append('c').append(2.5).append(true).append(3L).append(letters).append((Object) null).append(new StringBuilder("!"));
        show(b.toString(), b.length(), b.charAt(2), b.indexOf("c"), b.lastIndexOf("l"), b.substring(3, 6));
        b.insert(0, 7).insert(2, "--").deleteCharAt(1).delete(5, 8).replace(0, 2, "xyz").reverse().setCharAt(0, '#');
        show(b + "", b.delete(4, 99) + "", new StringBuilder('a').length(), new StringBuffer("q").append(1).reverse(), b.equals(new StringBuilder(b)), b.compareTo(new StringBuilder(b)));
        b.setLength(2);
        show(b, b.isEmpty(), new StringJoiner(", ", "<", ">").add("a").add("b"));

        show(String.format("%d|%5d|%-5d|%05d|%+d|%,d|%x|%X|%o|%d", 1, 22, 33, -44, 5, 1234567, -1, 255L, 8, Long.MIN_VALUE));
        show(String.format("%f|%.2f|%.0f|%8.3f|%-8.1f|%08.2f|%,.2f|%.1f|%.2f|%e|%.2E|%.3f", 1.5, 1.005, 2.5, Math.PI, -0.25, -1.5, 1234567.891, 0.95f, 0.0, 12345.678, 0.000999, 1e-9));
        show("%s|%5s|%-5s|%.2s|%S|%c|%c|%b|%b|%%|%2$s%n".formatted("a", 1, List.of(), "long", "up", 'c', 66, null, "x"));

        StringTokenizer words = new StringTokenizer(" 1 22\t333 ");
        show(words.countTokens(), words.nextToken(), words.hasMoreTokens(), words.nextElement(), words.nextToken(), words.hasMoreElements());
        for (words = new StringTokenizer("1+2--3", "+-", true); words.hasMoreTokens(); ) System.out.print(words.nextToken() + "_");
        switch (built) {
            case "right": show("no");
            case LEFT: show("left");
            default: show("fell");
        }
    }
}
