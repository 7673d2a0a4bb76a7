// The syntax errors of CPython and PyPy that learners meet most.
import { COMMON, type Messages, modulesByName } from "../../common/messages.js";
import { matches } from "../../common/source.js";

const MODULES = ["sys", "copy", "math", "itertools", "collections", "heapq", "functools"];
const MEMBERS = modulesByName({
  collections: "deque defaultdict Counter",
  itertools: "combinations permutations product",
  copy: "deepcopy",
  functools: "lru_cache",
  heapq: "heappush heappop",
  sys: "stdin setrecursionlimit maxsize",
});

function importOf(name: string, code: string): string | undefined {
  if (MEMBERS.has(name)) return `from ${MEMBERS.get(name)} import ${name}`;
  return MODULES.includes(name) && code.includes(`${name}.`) ? `import ${name}` : undefined;
}

export const MESSAGES: Messages = {
  commentMark: "#",
  meanings: [
    {
      pattern: /IndentationError|TabError/,
      explanation: {
        en: "This line's indentation does not fit the lines above it. Indent each block by the same number of spaces, with no tabs among them.",
        ko: "들여쓰기가 윗줄과 맞지 않습니다. 같은 블록은 같은 수의 공백으로 들여 쓰고, 탭과 섞지 마세요.",
      },
    },
    {
      pattern: /expected ':'/,
      explanation: { en: "This line needs a colon at its end.", ko: "줄 끝에 콜론(:)이 빠졌습니다." },
    },
    { pattern: /was never closed|unexpected EOF/, explanation: COMMON.unclosed },
    {
      pattern: /(before|prior to) global declaration/,
      explanation: {
        en: "The function uses this name before it declares it global. Move the global line to the function's top.",
        ko: "global 선언보다 먼저 이 이름을 쓰고 있습니다. global 줄을 함수 맨 위로 옮기세요.",
      },
    },
    {
      pattern: /^EOFError|^ValueError: invalid literal for int\(\) with base 10: ''$/,
      explanation: {
        en: "It wanted a number and found no text, as happens once the input has ended. The input is one case, so check how many lines the program reads.",
        ko: "숫자를 읽으려 했는데 남은 글자가 없습니다. 입력이 끝난 뒤에 더 읽으면 이렇게 됩니다. 입력은 케이스 하나뿐이니 몇 줄을 읽는지 확인하세요.",
      },
    },
    { pattern: /^NameError/, explanation: COMMON.unknownName },
  ],
  missingImports: (log, code) =>
    matches(log, /^NameError: (?:global )?name '(\w+)' is not defined/gm).flatMap(
      ([, name]) => importOf(name, code) ?? [],
    ),
};
