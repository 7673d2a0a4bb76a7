// Judges a Java program for the ladder (15684) or dice yut (17825). It needs a JDK for Java 8 or later, and nothing else.
//
//   In a terminal:  java Judge.java Main.java
//   With Java 8:    javac Judge.java, and then: java -cp . Judge Main.java
//   In an IDE:      put this file in your project and press Run. It takes the program that you saved last.
//   Options:        --puzzle ladder|yut, --lang ko|en
//
// Your program runs on this machine, with your own rights: this is no sandbox. Only its inputs, what it printed and
// the line that names any exception are sent to the server, never its code.

import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.jar.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.tools.*;

public class Judge {
    static final String SERVER = Optional.ofNullable(System.getenv("GAJICHIGI_URL"))
        .filter(url -> !url.isEmpty()).orElse("@URL@").replaceAll("/$", "");
    /** Two patterns for each puzzle: one for its names, and one for what its programs usually contain. */
    static final Map<String, String[]> PUZZLES = new TreeMap<>();
    static {
        for (String[] row : new String[][] {@CLUES@}) PUZZLES.put(row[0], Arrays.copyOfRange(row, 1, 3));
    }
    /** The library classes that programs often use without their import. */
    static final String[] LIBRARY_CLASSES = "@CLASSES@".split(" ");
    static final long MAX_PRINTED_BYTES = @BYTES@;
    /** A search of ours. When a program is slow, the server sets the time limit by how long this takes here. */
    static final String YARDSTICK = @YARDSTICK:java@;
    /** The source of a class of ours that starts the program. */
    static final String LAUNCHER = @LAUNCHER@;
    static final Charset UTF_8 = StandardCharsets.UTF_8;

    static String lang = Locale.getDefault().getLanguage().equals("ko") ? "ko" : "en";
    static Path work;
    static final Set<Process> running = ConcurrentHashMap.newKeySet();

    /** Why the program cannot be judged. The user is shown the message, and the exit code is 2. */
    static class Refusal extends RuntimeException {
        Refusal(String english, String korean) {
            super(say(english, korean));
        }
    }

    static String say(String english, String korean) {
        return lang.equals("ko") ? korean : english;
    }

    public static void main(String[] words) throws Exception {
        work = Files.createTempDirectory("gajichigi-");
        Runtime.getRuntime().addShutdownHook(new Thread(Judge::cleanUp));
        try {
            System.exit(judge(new ArrayDeque<>(Arrays.asList(words))) ? 0 : 1);
        } catch (Refusal refusal) {
            System.err.println(refusal.getMessage());
            System.exit(2);
        }
    }

    static void cleanUp() {
        running.forEach(Processes::end);
        try (Stream<Path> files = Files.walk(work)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException stillInUse) {
            // It is a temporary folder anyway.
        }
    }

    static boolean judge(Deque<String> words) throws Exception {
        String puzzle = null;
        File file = null;
        while (!words.isEmpty()) {
            String word = words.poll(), value = String.valueOf(words.peek());
            if (word.equals("--puzzle") && PUZZLES.containsKey(value)) puzzle = words.poll();
            else if (word.equals("--lang") && value.matches("ko|en")) lang = words.poll();
            else if (!word.startsWith("-") && file == null) file = new File(word);
            else throw new Refusal("Usage: java Judge.java [--puzzle ladder|yut] [--lang ko|en] Main.java",
                "사용법: java Judge.java [--puzzle ladder|yut] [--lang ko|en] Main.java");
        }
        if (file == null) file = lastSaved();
        if (!file.isFile()) throw new Refusal("There is no file " + file + ".", "파일이 없습니다: " + file);
        System.out.println(file);
        String source = read(file);
        List<String> notes = new ArrayList<>();
        if (!compile(source, "program.jar", notes)) return false;
        // The source is changed only if, as it stands, the program does not read standard input.
        String redirected = readingCase(source);
        if (!redirected.equals(source) && !readsStdin()) {
            if (!compile(redirected, "program.jar", new ArrayList<>())) return false;
            if (!source.contains("/dev/stdin")) notes.add(0, @NOTE:fixed-input-file@);
        }
        if (puzzle == null) puzzle = tellPuzzle(file, source);

        List<Run> runs = new ArrayList<>();
        Reply reply;
        for (String shown = ""; (reply = ask(puzzle, runs)).head[0].equals("running"); shown = reply.head[6]) {
            if (!reply.head[6].equals(shown)) System.out.println(reply.head[6] + "...");
            if (reply.head[1].equals("measure")) compile(YARDSTICK, "yardstick.jar", new ArrayList<>());
            runs.addAll(runBatch(reply));
        }
        System.out.println("\n" + String.join("\n", reply.lines));
        for (Run run : runs) {
            if (run.exitCode == 0 || !run.input.equals(reply.head[2])) continue;
            Matcher frame = Pattern.compile("\\(Main\\.java:(\\d+)\\)").matcher(run.error.replaceAll("(?s).*Caused by: ", ""));
            if (frame.find()) System.out.println("\n" + quoteLine(source, Integer.parseInt(frame.group(1))));
            break;
        }
        for (String note : notes) System.out.println("* " + note);
        return reply.head[1].equals("accepted");
    }

    // ---- The source ----

    /** The newest program under the current folder. An IDE's Run button gives no arguments, and starts there. */
    static File lastSaved() throws IOException {
        List<File> files = new ArrayList<>();
        collectSources(new File("."), 12, files);
        files.sort(Comparator.comparing(File::lastModified).reversed());
        for (File file : files) if (find("\\bvoid\\s+main\\s*\\(", read(file))) return file;
        throw new Refusal("No program is in this folder. Name one: java Judge.java Main.java",
            "이 폴더에서 풀이를 찾지 못했습니다. 파일 이름을 적어 주세요: java Judge.java Main.java");
    }

    static void collectSources(File folder, int depth, List<File> files) {
        for (File file : Optional.ofNullable(folder.listFiles()).orElse(new File[0])) {
            String name = file.getName();
            if (name.endsWith(".java") && file.isFile() && !name.matches("Judge( ?\\(\\d+\\))?\\.java")) files.add(file);
            else if (depth > 0 && !name.startsWith(".")) collectSources(file, depth - 1, files);
        }
    }

    static String read(File file) throws IOException {
        byte[] bytes = Files.readAllBytes(file.toPath());
        String text;
        try {
            text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            text = new String(bytes, (bytes[0] & 0xfe) == 0xfe ? "UTF-16" : "x-windows-949");
        }
        return text.replace("\ufeff", "").replaceAll("\r\n?", "\n");
    }

    static boolean find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).find();
    }

    static String quoteLine(String source, long line) {
        String text = Arrays.stream(source.split("\n")).skip(Math.max(0, line - 1)).findFirst().orElse("");
        return say("Line " + line, line + "번째 줄") + ": " + text.trim();
    }

    /** Names, strings and single marks, without the comments. */
    static List<MatchResult> tokensOf(String source) {
        String comment = "//.*|/\\*(?s:.*?)\\*/", string = "\"{3}(?s:.*?)\"{3}|\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+'";
        Matcher found = Pattern.compile("(" + comment + ")|" + string + "|\\p{javaJavaIdentifierPart}+|\\S").matcher(source);
        List<MatchResult> tokens = new ArrayList<>();
        while (found.find()) if (found.group(1) == null) tokens.add(found.toMatchResult());
        return tokens;
    }

    /** Passes the first argument of whatever can read a file through Launcher, which gives the case instead. No line moves. */
    static String readingCase(String source) {
        List<MatchResult> tokens = tokensOf(source);
        List<String> texts = tokens.stream().map(MatchResult::group).collect(Collectors.toList());
        TreeMap<Integer, String> insertions = new TreeMap<>();
        for (int at = 2; at + 3 < texts.size(); at++) {
            String name = texts.get(at);
            boolean takesName = name.matches("FileInputStream|FileReader");
            boolean takesFile = name.equals("Scanner")
                || texts.get(at - 2).equals("Files") && name.matches("lines|read\\w+|newBufferedReader|newInputStream");
            boolean isOwn = Collections.indexOfSubList(texts, Arrays.asList("class", name)) >= 0;
            if (!(takesName || takesFile) || isOwn || !texts.get(at + 1).equals("(") || texts.get(at + 2).matches("System|\\)")) continue;
            int end = at + 2;
            for (int depth = 0; depth > 0 || !texts.get(end).matches("[,)]"); end++) {
                depth += texts.get(end).matches("[(\\[{]") ? 1 : texts.get(end).matches("[)\\]}]") ? -1 : 0;
            }
            insertions.merge(tokens.get(at + 2).start(), takesName ? "gajichigi.Launcher.name(" : "gajichigi.Launcher.file(", String::concat);
            insertions.merge(tokens.get(end).start(), ")", String::concat);
        }
        StringBuilder changed = new StringBuilder(source);
        insertions.descendingMap().forEach((offset, text) -> changed.insert((int) offset, text));
        return changed.toString();
    }

    /** Runs the program once to see. Any input will do, since it only has to start reading. */
    static boolean readsStdin() throws Exception {
        Reply batch = new Reply();
        batch.head = new String[] {"running", "check", "@LIMIT:ms@", "@LIMIT:mb@"};
        return new Run("2 1 3/1 1\t1", batch, 0).error.contains("@gajichigi stdin");
    }

    /** How good a place to start the program a method is: 4 or more for the one that a judge wants, and 0 for none. */
    static int rankOf(Method method) {
        boolean isStatic = Modifier.isStatic(method.getModifiers()), takesNothing = method.getParameterCount() == 0;
        boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        if (method.getReturnType() != void.class) return 0;
        if (method.getName().matches("run|solve|solution")) return isStatic && takesNothing ? 1 : 0;
        if (!method.getName().equals("main") || !(takesWords || takesNothing)) return 0;
        boolean isProper = isStatic && takesWords && Modifier.isPublic(method.getModifiers());
        return (isProper ? 4 : 2) + (method.getDeclaringClass().getSimpleName().equals("Main") ? 1 : 0);
    }

    /** The method to start. `notes` gets whatever a judge would have against it. */
    static Method entryOf(Map<String, ByteArrayOutputStream> classes, List<String> notes) throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
            }
        };
        List<Method> methods = new ArrayList<>();
        for (String name : classes.keySet()) {
            if (!name.startsWith("gajichigi.")) methods.addAll(Arrays.asList(loader.loadClass(name).getDeclaredMethods()));
        }
        Method entry = methods.stream().filter(method -> rankOf(method) > 0).max(Comparator.comparing(Judge::rankOf))
            .orElseThrow(() -> new Refusal("The program has no main method.", "main 메서드가 없습니다."));
        String owner = entry.getDeclaringClass().getName();
        if (owner.contains(".")) notes.add(@NOTE:package@);
        if (!owner.matches("(.*\\.)?Main")) notes.add(@NOTE:class-name@);
        if (rankOf(entry) == 1) notes.add(@NOTE:no-main@);
        else if (rankOf(entry) < 4) notes.add(@NOTE:main-signature@);
        return entry;
    }

    static JavaFileObject unitOf(String fileName, String source) {
        return new SimpleJavaFileObject(URI.create("memory:///" + fileName), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean leniently) {
                return source;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    /** Java 8 is often run from a JRE, which has no compiler, while a JDK is on the path or in JAVA_HOME. */
    static JavaCompiler findCompiler() throws Exception {
        JavaCompiler own = ToolProvider.getSystemJavaCompiler();
        if (own != null) return own;
        for (String bin : (System.getenv("JAVA_HOME") + "/bin" + File.pathSeparator + System.getenv("PATH")).split(File.pathSeparator)) {
            File tools = new File(bin, "../lib/tools.jar");
            if (!tools.isFile() || !System.getProperty("java.version").startsWith("1.")) continue;
            ClassLoader loader = new URLClassLoader(new URL[] {tools.toURI().toURL()});
            return (JavaCompiler) loader.loadClass("com.sun.tools.javac.api.JavacTool").getMethod("create").invoke(null);
        }
        throw new Refusal("This Java has no compiler. Install a JDK.", "컴파일러가 없습니다. JDK를 설치해 주세요.");
    }

    /** Shows the first errors, and the imports that any of them want. */
    static void showErrors(String source, List<Diagnostic<? extends JavaFileObject>> said) {
        System.out.println(@VERDICT:compile-error@);
        Pattern unknownName = Pattern.compile("(?m)^\\s*symbol:\\s+(?:class|variable) (\\w+)|^package (\\w+) does not exist");
        Set<String> imports = new TreeSet<>();
        int count = 0;
        for (Diagnostic<?> item : said) {
            if (item.getKind() != Diagnostic.Kind.ERROR) continue;
            if (count++ < 5) System.out.println("\n" + quoteLine(source, item.getLineNumber()) + "\n  " + item.getMessage(null));
            Matcher unknown = unknownName.matcher(item.getMessage(Locale.ROOT));
            if (!unknown.find()) continue;
            String name = unknown.group(unknown.group(1) == null ? 2 : 1);
            for (String known : LIBRARY_CLASSES) {
                if (known.endsWith("." + name)) imports.add("import " + known.replaceFirst("\\w+$", "*;"));
            }
        }
        if (!imports.isEmpty()) System.out.println("\n* " + @NOTE:missing-import@ + "\n  " + String.join("\n  ", imports));
    }

    /** Builds a jar. The classes go straight into it, because not every system can name a file in Korean. */
    static boolean compile(String source, String jarName, List<String> notes) throws Exception {
        JavaCompiler compiler = findCompiler();
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, UTF_8)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<JavaFileObject> units = Arrays.asList(unitOf("Main.java", source), unitOf("Launcher.java", LAUNCHER));
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        if (!compiler.getTask(null, files, said, Arrays.asList("-proc:none", "-cp", work.toString()), null, units).call()) {
            showErrors(source, said.getDiagnostics());
            return false;
        }

        Method entry = entryOf(classes, notes);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", "gajichigi.Launcher");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(work.resolve(jarName)), manifest)) {
            for (String name : classes.keySet()) {
                jar.putNextEntry(new JarEntry(name.replace('.', '/') + ".class"));
                classes.get(name).writeTo(jar);
            }
            jar.putNextEntry(new JarEntry("gajichigi/entry"));
            DataOutputStream data = new DataOutputStream(jar);
            data.writeUTF(entry.getDeclaringClass().getName());
            data.writeUTF(entry.getName());
            data.writeBoolean(entry.getParameterCount() > 0);
        }
        return true;
    }

    static List<String> puzzlesIn(String text, int pattern) {
        return PUZZLES.keySet().stream().filter(name -> find(PUZZLES.get(name)[pattern], text)).collect(Collectors.toList());
    }

    /** Goes by the samples that the program gets right, and then by its name and its text. */
    static String tellPuzzle(File file, String source) throws Exception {
        List<String> names = new ArrayList<>(PUZZLES.keySet());
        // The clues, best first: the puzzle's name in the file's name, its name in the source, and typical code.
        String guess = Stream.of(puzzlesIn(file.getName(), 0), puzzlesIn(source, 0), puzzlesIn(source, 1))
            .filter(found -> found.size() == 1).map(found -> found.get(0)).findFirst().orElse(null);
        if (names.remove(guess)) names.add(0, guess);
        for (String name : names) {
            Reply batch = ask(name, new ArrayList<>());
            Set<String> right = new HashSet<>();
            for (String line : batch.lines) {
                if (!line.matches(".*\t\\d+-sample-\\d+")) break;
                Run run = new Run(line, batch, 0);
                if (run.stopped != null) break;
                if (find("(^|\\s)" + run.answer + "$", run.output)) right.add(run.answer);
                if (right.size() == 2) return name;
            }
        }
        if (guess != null) return guess;
        throw new Refusal("Cannot tell the puzzle. Add --puzzle ladder or --puzzle yut, or write its number in a comment.",
            "어느 문제의 풀이인지 알 수 없습니다. --puzzle ladder나 --puzzle yut을 붙이거나, 주석에 문제 번호를 적어 주세요.");
    }

    // ---- The judge ----

    /**
     * The server's reply. For a batch, head is: "running", step, time limit, memory limit, alone, until failure, and
     * the activity to show; lines are the cases. At the end it is: "done", verdict, failing input; lines are the report.
     */
    static class Reply {
        String[] head;
        List<String> lines;
    }

    static Reply ask(String puzzle, List<Run> runs) {
        String body = runs.stream().map(Run::json).collect(
            Collectors.joining(",", "{\"language\":\"java\",\"hasYardstick\":true,\"site\":" + quoted(SERVER) + ",\"runs\":[", "]}"));
        try {
            URL address = URI.create(SERVER + "/api/" + puzzle + "/judge?format=text&lang=" + lang).toURL();
            HttpURLConnection connection = (HttpURLConnection) address.openConnection();
            connection.setConnectTimeout(15_000);
            connection.setReadTimeout(60_000);
            connection.setRequestProperty("Content-Type", "application/json");
            connection.setDoOutput(true);
            try (OutputStream request = connection.getOutputStream()) {
                request.write(body.getBytes(UTF_8));
            }
            List<String> lines;
            try (BufferedReader text = new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8))) {
                lines = text.lines().collect(Collectors.toList());
            }
            if (lines.isEmpty()) throw new IOException("not a judge");
            Reply reply = new Reply();
            reply.head = lines.get(0).split("\t", -1);
            reply.lines = lines.subList(1, lines.size());
            if (reply.head[0].matches("running|done")) return reply;
            throw new IOException("not a judge");
        } catch (IOException | UncheckedIOException | IllegalArgumentException | ClassCastException failure) {
            throw new Refusal("No answer came from " + SERVER + " (" + failure.getMessage() + "). Set GAJICHIGI_URL to use another server.",
                SERVER + " 에서 응답이 없습니다 (" + failure.getMessage() + "). 다른 서버는 GAJICHIGI_URL로 지정합니다.");
        }
    }

    static String quoted(String text) {
        return text.chars().mapToObj(unit -> unit < ' ' || unit > '~' || unit == '"' || unit == '\\'
            ? String.format("\\u%04x", unit) : String.valueOf((char) unit)).collect(Collectors.joining("", "\"", "\""));
    }

    static List<Run> runBatch(Reply batch) throws Exception {
        boolean alone = batch.head[4].equals("1"), untilFailure = batch.head[5].equals("1");
        Run[] runs = new Run[batch.lines.size()];
        AtomicInteger started = new AtomicInteger();
        int count = alone ? 1 : Math.min(Runtime.getRuntime().availableProcessors(), 4);
        List<FutureTask<Void>> lanes = IntStream.range(0, count).mapToObj(lane -> new FutureTask<Void>(() -> {
            for (int index; (index = started.getAndIncrement()) < runs.length; ) {
                Run run = runs[index] = new Run(batch.lines.get(index), batch, lane);
                boolean passed = run.exitCode == 0 && run.output.equals(run.answer);
                if (run.stopped != null || (untilFailure && !passed)) started.set(runs.length);
            }
            return null;
        })).collect(Collectors.toList());
        for (FutureTask<Void> lane : lanes) new Thread(lane).start();
        for (FutureTask<Void> lane : lanes) lane.get();
        return Arrays.stream(runs).filter(Objects::nonNull).collect(Collectors.toList());
    }

    // ---- One run ----

    static class Run {
        final String input, answer, step, output, error;
        String stopped;
        int exitCode;
        long ms, memoryKb;
        boolean cpu;

        /** Runs the program on a line of a batch, in the lane's own folder. */
        Run(String line, Reply batch, int lane) throws Exception {
            input = line.split("\t")[0];
            answer = line.split("\t")[1];
            step = batch.head[1];
            long limitMs = Long.parseLong(batch.head[2]), limitMb = Long.parseLong(batch.head[3]);
            File folder = Files.createDirectories(work.resolve("lane-" + lane)).toFile();
            File in = new File(folder, "gajichigi.in"), out = new File(folder, "gajichigi.out"), err = new File(folder, "gajichigi.err");
            for (File file : Arrays.asList(in, out, err)) file.delete();
            Files.write(in.toPath(), (input.replace('/', '\n') + "\n").getBytes(UTF_8));

            String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder builder = new ProcessBuilder(java, "-Xmx" + limitMb + "m", "-XX:+UseSerialGC",
                "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-jar", step.equals("measure") ? "../yardstick.jar" : "../program.jar");
            // Options from the shell could override these, or clash with them.
            builder.environment().keySet().removeIf(name ->
                name.matches("(?i)@VARIABLES:dropped@") && !name.matches("(?i)@VARIABLES:kept@"));
            Process process = builder.directory(folder).redirectInput(in).redirectOutput(out).redirectError(err).start();
            running.add(process);
            // The limit applies to processor time, so that a busy machine costs the program nothing. To end a program
            // that sleeps, it also applies to idle time, which counts once a pause has lasted half a second.
            long began = System.nanoTime(), pauseMs = 0, idleMs = 0;
            while (stopped == null && !process.waitFor(10, TimeUnit.MILLISECONDS)) {
                Optional<Duration> used = Processes.cpuTime(process);
                cpu |= used.isPresent();
                long now = cpu ? used.orElse(Duration.ZERO).toMillis() : (System.nanoTime() - began) / 1_000_000;
                pauseMs = now > ms ? 0 : pauseMs + 10;
                if (pauseMs > 500) idleMs += 10;
                ms = Math.max(ms, now);
                memoryKb = Math.max(memoryKb, Processes.peakKilobytes(process));
                if (Math.max(ms, idleMs) > limitMs) stopped = "time";
                if (Math.max(out.length(), err.length()) > MAX_PRINTED_BYTES) stopped = "output";
                if (memoryKb > limitMb * 1024) stopped = "memory";
            }
            if (stopped == null) exitCode = process.exitValue();
            else Processes.end(process).waitFor();
            running.remove(process);
            output = shortened(out, 60).trim();
            error = shortened(err, 4000);
        }

        /** A file's text; of a long one, this many bytes from each end. */
        static String shortened(File file, int part) throws IOException {
            if (file.length() <= 2 * part) return new String(Files.readAllBytes(file.toPath()), UTF_8);
            try (RandomAccessFile bytes = new RandomAccessFile(file, "r")) {
                byte[] start = new byte[part], end = new byte[part];
                bytes.readFully(start);
                bytes.seek(file.length() - part);
                bytes.readFully(end);
                return new String(start, UTF_8) + "\n...\n" + new String(end, UTF_8);
            }
        }

        String json() {
            Matcher exception = Pattern.compile("(?m)^Exception in thread .{0,180}").matcher(error);
            return "{\"input\":" + quoted(input) + ",\"step\":" + quoted(step) + ",\"output\":" + quoted(output)
                + (exception.find() ? ",\"error\":" + quoted(exception.group()) : "")
                + (stopped == null ? ",\"exitCode\":" + exitCode : ",\"stopped\":" + quoted(stopped))
                + (memoryKb > 0 ? ",\"memoryMb\":" + memoryKb / 1024 : "")
                + ",\"ms\":" + ms + ",\"cpu\":" + cpu + "}";
        }
    }

    /** What can be known of a process. Java 8 has no ProcessHandle, so that is reached by reflection. */
    static class Processes {
        /** Calls a method that came with Java 9. Before that it gives nothing. */
        static Optional<Object> call(Object target, String type, String method) {
            try {
                return Optional.of(Class.forName("java.lang." + type).getMethod(method).invoke(target));
            } catch (ReflectiveOperationException java8) {
                return Optional.empty();
            }
        }

        static Process end(Process process) {
            call(process, "Process", "descendants").ifPresent(
                all -> ((Stream<?>) all).forEach(handle -> call(handle, "ProcessHandle", "destroyForcibly")));
            return process.destroyForcibly();
        }

        /** Empty on Java 8, except on Linux. */
        static Optional<Duration> cpuTime(Process process) {
            Optional<Object> info = call(process, "Process", "info");
            if (info.isPresent()) {
                return call(info.get(), "ProcessHandle$Info", "totalCpuDuration").flatMap(time -> (Optional<?>) time).map(Duration.class::cast);
            }
            // The 14th and 15th fields are its time in user and in system mode, in hundredths of a second.
            Matcher ticks = Pattern.compile("\\) (?:\\S+ ){11}(\\d+) (\\d+)").matcher(procText(process, "stat"));
            if (!ticks.find()) return Optional.empty();
            return Optional.of(Duration.ofMillis(10 * (Long.parseLong(ticks.group(1)) + Long.parseLong(ticks.group(2)))));
        }

        /** Its peak memory on Linux. Elsewhere it is 0, and only -Xmx enforces the limit. */
        static long peakKilobytes(Process process) {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)").matcher(procText(process, "status"));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        }

        /** One of the files in which Linux describes it. Elsewhere it is empty. */
        static String procText(Process process, String name) {
            try {
                Object pid = call(process, "Process", "pid").orElse(null);
                if (pid == null) {
                    java.lang.reflect.Field field = process.getClass().getDeclaredField("pid");
                    field.setAccessible(true);
                    pid = field.get(process);
                }
                return new String(Files.readAllBytes(Paths.get("/proc/" + pid, name)), UTF_8);
            } catch (IOException | ReflectiveOperationException absent) {
                return "";
            }
        }
    }
}
