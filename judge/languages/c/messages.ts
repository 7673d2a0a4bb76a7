// The errors and warnings of GCC and Clang that learners meet most.
import { COMMON, type Meaning, type Messages, modulesByName } from "../../common/messages.js";
import { matches } from "../../common/source.js";

const MISSING_RETURN = /no return statement|reaches end of non-void|does not return a value/;

const C_MISSING_RETURN: Meaning = {
  pattern: MISSING_RETURN,
  explanation: {
    en: "This function can end without a return, and a caller that uses its value then gets garbage. Return a value on every path, or make the function void.",
    ko: "return 없이 끝날 수 있는 함수입니다. 그때 반환값을 쓰면 쓰레기 값을 받습니다. 모든 경로에서 값을 반환하거나 void 함수로 바꾸세요.",
  },
};

const CPP_MISSING_RETURN: Meaning = {
  pattern: MISSING_RETURN,
  explanation: {
    en: "This function can end without a return. Optimised C++ then crashes or loops for ever, even where the value is unused. Return a value on every path, or make the function void.",
    ko: "return 없이 끝날 수 있는 함수입니다. 최적화한 C++에서는 반환값을 쓰지 않아도 런타임 에러나 무한 루프가 됩니다. 모든 경로에서 값을 반환하거나 void 함수로 바꾸세요.",
  },
};

const MEANINGS: readonly Meaning[] = [
  {
    pattern: /-Warray-bounds|-Waggressive-loop-optimizations/,
    explanation: {
      en: "An index here can leave its array, or a value can overflow. An array of n items has the indices 0 to n - 1.",
      ko: "인덱스가 배열 범위를 벗어나거나 값이 넘칠 수 있습니다. 크기가 n인 배열의 인덱스는 0부터 n - 1까지입니다.",
    },
  },
  { pattern: /-Wuninitialized/, explanation: COMMON.noValue },
  {
    pattern: /-Wempty-body/,
    explanation: {
      en: "A semicolon ends this statement early, so what follows it always runs.",
      ko: "세미콜론 때문에 문장이 여기서 끝나서, 뒤의 코드가 조건과 상관없이 실행됩니다.",
    },
  },
  {
    pattern: /assignment.*-Wparentheses/,
    explanation: {
      en: "This condition assigns with =. To compare, write ==.",
      ko: "조건식에서 =로 대입하고 있습니다. 비교하려면 ==를 쓰세요.",
    },
  },
  {
    pattern: /reference to .\w+. is ambiguous|redeclared as different kind|as different kind of symbol/,
    explanation: {
      en: "The standard library, or another line of yours, has this name too. Rename yours.",
      ko: "표준 라이브러리나 내 코드의 다른 곳에 같은 이름이 있습니다. 이름을 바꾸세요.",
    },
  },
  { pattern: /expected (.,. or )?.;.|expected initializer before/, explanation: COMMON.semicolon },
  {
    pattern: /expected .}.|function.definition is not allowed here|statement at end of input/,
    explanation: COMMON.unclosed,
  },
  {
    pattern: /not declared in this scope|undeclared|does not name a type|unknown type name/,
    explanation: COMMON.unknownName,
  },
  { pattern: /redefinition of|redeclaration of|conflicting declaration/, explanation: COMMON.declaredTwice },
  { pattern: /too (few|many) arguments|no matching function for call/, explanation: COMMON.arguments },
];

/** Names that learners often give their own functions, such as `move` and `count`, are left out: we could not tell. */
const C_HEADERS = modulesByName({
  "stdio.h": "printf scanf puts getchar freopen stdin stdout EOF",
  "stdlib.h": "abs exit malloc calloc qsort",
  "string.h": "memset memcpy strlen strcmp",
  "limits.h": "INT_MAX INT_MIN LLONG_MAX",
  "math.h": "pow sqrt",
  "stdbool.h": "bool true false",
});
const CPP_HEADERS = modulesByName({
  iostream: "cin cout cerr endl ios ios_base",
  algorithm: "sort max min reverse fill swap next_permutation max_element min_element",
  vector: "vector",
  string: "string to_string",
  queue: "queue priority_queue",
  deque: "deque",
  stack: "stack",
  map: "map",
  set: "set",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  utility: "pair make_pair",
  tuple: "tuple tie make_tuple",
  numeric: "accumulate iota",
});

const UNKNOWN = [
  /error: .(\w+). (?:was not declared|undeclared|does not name a|is not a member of .std|in namespace .std|has not been declared)/g,
  /error: (?:use of undeclared identifier|no (?:template|member) named(?= '\w+'(?: in namespace 'std'|$|;))|unknown type name) .(\w+)/gm,
  /error: implicit instantiation of undefined template 'std::(\w+)/g,
];

/** These are words of their own. Any other name is the library's only where it is called or given a type in `<>`. */
const STANDS_ALONE = /^(c(in|out|err)|endl|ios\w*|std(in|out)|string|bool|true|false|[A-Z_]+)$/;

function isTheLibrarys(name: string, code: string): boolean {
  if (new RegExp(`\\b(int|long|bool|void|auto|struct|class)\\s+${name}\\b`).test(code)) return false;
  return STANDS_ALONE.test(name) || new RegExp(`\\b${name}\\s*(\\(|<[\\w\\s,:<*]+>)`).test(code);
}

function missingImports(log: string, code: string, cppHeaders: ReadonlyMap<string, string>): string[] {
  const names = UNKNOWN.flatMap((pattern) => matches(log, pattern).map(([, name]) => name));
  const includes = (header: string): boolean => code.includes(`<${header}>`) || code.includes("<bits/stdc++.h>");
  const lacksStd = (name: string): boolean =>
    cppHeaders.has(name) &&
    !/\busing\s+namespace\s+std\b/.test(code) &&
    new RegExp(`(?<![\\w:<])${name}\\b`).test(code);
  const known = names.filter((name) => isTheLibrarys(name, code));
  const headers = known.flatMap((name) => cppHeaders.get(name) ?? C_HEADERS.get(name) ?? []);
  return [
    ...headers.filter((header) => !includes(header)).map((header) => `#include <${header}>`),
    ...(known.some(lacksStd) ? ["using namespace std;"] : []),
  ];
}

const messagesWith = (missingReturn: Meaning, cppHeaders: ReadonlyMap<string, string>): Messages => ({
  commentMark: "//",
  meanings: [missingReturn, ...MEANINGS],
  noMain: {
    pattern: /undefined (reference to|symbol:) .?_*(main|WinMain)|"_main", referenced from/,
    explanation: {
      en: "It has no main function. Hand in a whole program, which reads the input in int main() and prints the answer.",
      ko: "main 함수가 없습니다. int main()에서 입력을 읽고 답을 출력하는 프로그램 전체를 제출하세요.",
    },
  },
  missingImports: (log, code) => missingImports(log, code, cppHeaders),
});

export const C_MESSAGES = messagesWith(C_MISSING_RETURN, new Map());
export const CPP_MESSAGES = messagesWith(CPP_MISSING_RETURN, CPP_HEADERS);
