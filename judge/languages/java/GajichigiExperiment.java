/**
 * Put after a copy of a program that reports its branches, or watches its variables: see judge/common/experiments.ts.
 * An object of it is one variable's state. It has no static initialiser, which would slow the warm process.
 */
final class GajichigiExperiment {
    private static byte[] counts;
    private static int reported;

    static boolean probe(int id, boolean condition) {
        if (counts == null) counts = new byte[2048];
        int branch = 2 * id + (condition ? 1 : 0);
        if (counts[branch] < 2) {
            counts[branch]++;
            System.err.println("\n@gajichigi-experiment took " + branch);
        }
        return condition;
    }

    /** Gives null for a variable that is neither watched nor put back. */
    static GajichigiExperiment of(int mode, int variable) {
        boolean isKept = ((mode < 0 ? ~reported : mode) >> variable & 1) == 1;
        return isKept ? new GajichigiExperiment(mode < 0) : null;
    }

    /** The one that is not in use is null. */
    private final java.lang.StringBuilder text;
    final java.util.ArrayList<java.lang.Runnable> undos;

    private GajichigiExperiment(boolean watches) {
        text = watches ? new java.lang.StringBuilder() : null;
        undos = watches ? null : new java.util.ArrayList<java.lang.Runnable>();
    }

    void write(java.lang.String mark) {
        if (text != null) text.append(mark);
    }

    void write(long number) {
        if (text != null) text.append(number).append(',');
    }

    /** `end` follows it: a comma, or a colon after a key. */
    void quote(java.lang.Object value, char end) {
        if (text != null) text.append('"').append(value).append('"').append(end);
    }

    /** A collection is refilled only if it has changed, since a loop may be going over it. */
    <E> void keep(final java.util.Collection<E> items) {
        if (undos == null) return;
        final java.util.ArrayList<E> copy = new java.util.ArrayList<E>(items);
        undos.add(() -> {
            if (copy.equals(new java.util.ArrayList<E>(items))) return;
            items.clear();
            items.addAll(copy);
        });
    }

    <K, V> void keepMap(final java.util.Map<K, V> entries) {
        if (undos == null) return;
        final java.util.Map<K, V> copy = new java.util.LinkedHashMap<K, V>(entries);
        undos.add(() -> {
            if (copy.equals(entries)) return;
            entries.clear();
            entries.putAll(copy);
        });
    }

    void putBack() {
        for (java.lang.Runnable undo : undos) undo.run();
    }

    void compare(GajichigiExperiment now, int site, int variable) {
        if (text.toString().equals(now.text.toString())) return;
        reported |= 1 << variable;
        System.err.println("\n@gajichigi-experiment changed " + site + " " + variable + " " + text + "\t" + now.text);
    }
}
