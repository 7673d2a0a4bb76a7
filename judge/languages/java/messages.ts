// The errors of javac that learners meet most.
import { COMMON, type Messages, modulesByName } from "../../common/messages.js";
import { matches } from "../../common/source.js";

/** `Point` is left out, since it is as often the learner's own class as `java.awt`'s. */
export const PACKAGES = modulesByName({
  "java.io":
    "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException PrintWriter StreamTokenizer InputStream BufferedInputStream DataInputStream File FileInputStream FileReader FileNotFoundException",
  "java.util":
    "Scanner StringTokenizer Arrays Collections Objects Comparator Iterator List ArrayList LinkedList Queue Deque ArrayDeque PriorityQueue Stack Map HashMap TreeMap LinkedHashMap Set HashSet TreeSet LinkedHashSet BitSet",
  "java.util.stream": "IntStream Stream Collectors",
  "java.math": "BigInteger",
});

export const MESSAGES: Messages = {
  commentMark: "//",
  meanings: [
    {
      pattern: /missing return statement/,
      explanation: {
        en: "This method can reach its end without a return. Return a value on every path, or make it void.",
        ko: "return 없이 끝날 수 있는 메서드입니다. 모든 경로에서 값을 반환하거나 void로 바꾸세요.",
      },
    },
    {
      pattern: /non-static (method|variable)/,
      explanation: {
        en: "Static code, such as main, can use only static members. Add static to the field, method or nested class that this line uses.",
        ko: "main 같은 static 코드에서는 static 멤버만 쓸 수 있습니다. 이 줄에서 쓰는 필드나 메서드, 내부 클래스에 static을 붙이세요.",
      },
    },
    {
      pattern: /unreported exception/,
      explanation: {
        en: "This call can throw a checked exception. Add “throws Exception” to this method and to those that call it.",
        ko: "검사 예외를 던질 수 있는 호출입니다. 이 메서드와 이 메서드를 부르는 메서드에 “throws Exception”을 붙이세요.",
      },
    },
    {
      pattern: /possible lossy conversion/,
      explanation: {
        en: "The value's type is wider than the one that it goes into. Widen that, or cast the value, as in (int).",
        ko: "더 큰 타입의 값을 작은 타입에 넣고 있습니다. 타입을 넓히거나 (int)처럼 형 변환하세요.",
      },
    },
    {
      pattern: /unreachable statement/,
      explanation: {
        en: "This line can never run: it follows a return, a break, a continue or an endless loop.",
        ko: "return이나 break, continue, 무한 루프 뒤에 있어서 실행될 수 없는 줄입니다.",
      },
    },
    { pattern: /';' expected/, explanation: COMMON.semicolon },
    { pattern: /reached end of file while parsing/, explanation: COMMON.unclosed },
    { pattern: /cannot find symbol/, explanation: COMMON.unknownName },
    { pattern: /is already defined/, explanation: COMMON.declaredTwice },
    { pattern: /might not have been initialized/, explanation: COMMON.noValue },
    { pattern: /cannot be applied to given types|no suitable (method|constructor)/, explanation: COMMON.arguments },
  ],
  missingImports: (log) =>
    matches(log, /^\s*symbol:\s+(?:class|variable) (\w+)|error: package (\w+) does not exist/gm)
      .map(([, name, outer]) => name ?? outer)
      .filter((name) => PACKAGES.has(name))
      .map((name) => `import ${PACKAGES.get(name)}.*;`),
};
