import { expect } from "vitest";
import { judge } from "../../functions/common/judge/judge.js";
import { judgeProgram } from "../../judge/pipeline/loop.js";
import { idsOf } from "./diagnosis.js";

/** Judges a function from an input to a number or an execution. Requests go through JSON, as they would over HTTP. */
export async function judged(judgeSetup, program, { counter, measure, isCPython, ...settings } = {}) {
  const [requests, replies] = [[], []];
  const execute = async (input, how) => {
    const result = program(input, how);
    return { ms: 10, memoryMb: 5, ...(typeof result === "object" ? result : { output: `${result}\n` }) };
  };
  const ask = (request) => {
    requests.push(JSON.stringify(request));
    expect(requests.length).toBeLessThan(60);
    replies.push(judge(judgeSetup, JSON.parse(requests.at(-1)), Infinity));
    return replies.at(-1);
  };
  const { judgement, runs } = await judgeProgram(
    ask,
    { run: execute, count: counter, measure, isCPython, lanes: 2 },
    settings,
  );
  return { ...judgement, runs, requests, replies, named: idsOf(judgement.diagnosis?.mistakes) };
}
