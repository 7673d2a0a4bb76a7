import { BUILT_SERVER, startServer } from "../../scripts/start-server.js";
import { steppingClockFlags } from "./clock.js";

/** The built server, whose time limits count work. With a step of 0 none ever runs out. */
export const startSteppingServer = (stepMs?: number) =>
  startServer(BUILT_SERVER.toSpliced(1, 0, ...steppingClockFlags(stepMs)));
