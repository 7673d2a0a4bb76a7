import type { YutRule, YutSwitch } from "../../../../lib/yut/api.js";
import type { Recorder } from "../../../common/recorder.js";

export interface Task {
  rolls: readonly number[];
  pieces: number;
  switches: readonly YutSwitch[];
}

/** A move is recorded as its piece, counted from 1. A solution's value is its total. */
export type YutRecorder = Recorder<YutRule>;
