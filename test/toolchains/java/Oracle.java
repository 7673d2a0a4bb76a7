import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * Compiles and runs many programs in one JVM. Each line of input is a source and its inputs. Each line of output is the
 * first error's line and message, or two empty fields, and then the output, error and exit code of each run. The fields
 * are in Base64, and are parted by spaces.
 */
public class Oracle {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, Locale.ROOT, null);

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        for (String request; (request = requests.readLine()) != null; ) {
            List<String> given = new ArrayList<>();
            for (String field : request.split(" ", -1)) given.add(new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8));
            List<String> fields = new ArrayList<>();
            Map<String, ByteArrayOutputStream> classes = new HashMap<>();
            if (compile(given.get(0), classes, fields)) {
                for (String input : given.subList(1, given.size())) run(classes, input, fields);
            }
            fields.replaceAll(field -> Base64.getEncoder().encodeToString(field.getBytes(StandardCharsets.UTF_8)));
            replies.println(String.join(" ", fields));
        }
    }

    static boolean compile(String source, Map<String, ByteArrayOutputStream> classes, List<String> fields) {
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return source; }
            public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(FILES) {
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    public OutputStream openOutputStream() { return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream()); }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        COMPILER.getTask(null, inMemory, found, List.of("-proc:none", "-nowarn", "-cp", "nowhere"), null, List.of(file)).call();
        for (Diagnostic<?> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() != Diagnostic.Kind.ERROR) continue;
            fields.addAll(List.of("" + diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT)));
            return false;
        }
        return fields.addAll(List.of("", ""));
    }

    static void run(Map<String, ByteArrayOutputStream> classes, String input, List<String> fields) throws Exception {
        ClassLoader loader = new ClassLoader(null) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        ByteArrayOutputStream output = new ByteArrayOutputStream(), error = new ByteArrayOutputStream();
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8))));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        System.setErr(new PrintStream(error, true, "UTF-8"));
        int exitCode = 0;
        try {
            Method main = loader.loadClass("Main").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            thrown.getCause().printStackTrace();
            exitCode = 1;
        }
        fields.addAll(List.of(output.toString("UTF-8"), error.toString("UTF-8"), "" + exitCode));
    }
}
