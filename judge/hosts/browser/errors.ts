// Why the page may be unable to run a program.
import type { Prose } from "../../../lib/prose.js";
import { CannotJudge } from "../../common/program.js";

export const brokenDownload = (): CannotJudge =>
  new CannotJudge({
    en: "The download broke off. Check your connection and try again: the parts that arrived are kept.",
    ko: "내려받다가 끊겼습니다. 연결을 확인하고 다시 시도해 주세요. 이미 받은 부분은 다시 받지 않습니다.",
  });

export const NO_RUNTIMES: Prose = {
  en: "This copy of the site does not run programs in the browser. The command judges them instead.",
  ko: "이 사이트에는 브라우저에서 실행하는 기능이 들어 있지 않습니다. 대신 명령으로 채점할 수 있습니다.",
};

export const smallDevice = (needsMb: number): CannotJudge =>
  new CannotJudge(
    {
      en: `This device has too little memory for the compiler, which needs about ${needsMb} MB. Use a computer.`,
      ko: `컴파일러에 메모리가 ${needsMb}MB쯤 필요한데 이 기기에는 부족합니다. 컴퓨터에서 해 주세요.`,
    },
    true,
  );

export const cannotRun = (reason: string): CannotJudge =>
  new CannotJudge(
    {
      en: `We could not run the language in this browser, so there is no verdict. Reload the page, and try again. (${reason})`,
      ko: `이 브라우저에서 실행 환경을 띄우지 못해 채점하지 못했습니다. 새로 고침한 뒤 다시 시도해 주세요. (${reason})`,
    },
    true,
  );

/** `what` is a piece of code, or a description. */
export function lacking(what: string | Prose, line?: number): CannotJudge {
  const { en, ko } = typeof what === "string" ? { en: what, ko: what } : what;
  return new CannotJudge(
    {
      en: `${line ? `Line ${line}` : "The program"} uses ${en}, which we cannot run in a browser. That is no fault of the program's.`,
      ko: `${line ? `${line}번째 줄에서 ` : ""}브라우저에서는 실행할 수 없는 기능을 씁니다: ${ko}. 코드가 틀렸다는 뜻은 아닙니다.`,
    },
    true,
  );
}
