// The tabs of Share, and the forms of snippet under each.
import type { Prose } from "../../../lib/prose.js";
import type { Form } from "./snippets.js";

const same = (name: string): Prose => ({ en: name, ko: name });

export const TABS = {
  link: { name: { en: "Link", ko: "링크" }, forms: ["link"] },
  embed: { name: { en: "Embed", ko: "임베드" }, forms: ["script", "iframe", "frame"] },
  picture: { name: { en: "Markdown, PNG", ko: "Markdown, PNG" }, forms: ["markdown", "picture"] },
  request: { name: { en: "Request", ko: "API 요청" }, forms: ["curl", "fetch", "Python"] },
} satisfies Record<string, { name: Prose; forms: Form[] }>;

export type Tab = keyof typeof TABS;

export const FORMS: Record<Form, { name: Prose; use: Prose }> = {
  link: { name: TABS.link.name, use: { en: "Opens it on this site.", ko: "이 사이트에서 그대로 엽니다." } },
  script: {
    name: { en: "Script", ko: "스크립트" },
    use: { en: "Live, for Tistory or your own site.", ko: "티스토리나 내 사이트에 움직이는 그대로 넣습니다." },
  },
  iframe: {
    name: same("iframe"),
    use: { en: "Where HTML is allowed, but scripts are not.", ko: "HTML은 되지만 스크립트는 안 되는 곳에 넣습니다." },
  },
  frame: {
    name: { en: "Embed address", ko: "임베드 주소" },
    use: { en: "For an embed block, as in Notion.", ko: "노션의 임베드 블록에 붙여 넣습니다." },
  },
  markdown: {
    name: { en: "Markdown", ko: "마크다운" },
    use: { en: "A picture that links here, for velog or GitHub.", ko: "velog나 GitHub에 그림과 링크를 넣습니다." },
  },
  picture: {
    name: { en: "Picture address", ko: "그림 주소" },
    use: {
      en: "An SVG image. For slides or a chat, save the PNG.",
      ko: "SVG 그림입니다. 발표 자료나 채팅에는 PNG를 쓰세요.",
    },
  },
  curl: {
    name: same("curl"),
    use: {
      en: "For a terminal. On Windows, use Git Bash.",
      ko: "터미널에서 실행합니다. Windows에서는 Git Bash를 쓰세요.",
    },
  },
  fetch: { name: same("fetch"), use: { en: "For a browser or Node.", ko: "브라우저나 Node에서 실행합니다." } },
  Python: { name: same("Python"), use: { en: "It needs no package.", ko: "패키지를 설치하지 않아도 됩니다." } },
};
