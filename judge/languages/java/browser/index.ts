import type { BrowserLanguage } from "../../../hosts/browser/toolchain.js";

export const javaInBrowser: BrowserLanguage = {
  grammar: async () => (await import("@codemirror/lang-java")).javaLanguage,
  declined: {
    en: "Java does not run in a browser. Judge it on your own computer, in two steps.",
    ko: "Java는 브라우저에서 실행할 수 없습니다. 내 컴퓨터에서 두 단계로 채점하세요.",
  },
};
