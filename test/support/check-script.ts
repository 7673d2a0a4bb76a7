import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { afterAll } from "vitest";
import { ladderMistakes as mistakeSet } from "../../functions/ladder/mistakes/index.js";
import { startServer } from "../../scripts/start-server.js";
import { answerOf, programOf } from "./diagnosis.js";
import { newFolder, saved, started } from "./judge.js";

const SEEDED = 10;

/** Unpacks the ladder's pack for a file's tests, and starts a judge and a stand-in for a program. */
export async function useCheckScript() {
  const folder = newFolder();
  const { pack } = JSON.parse(readFileSync("dist/site/mistakes/ladder.json", "utf8"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync("dist/site/packs/ladder.zip")))) {
    saved(name, bytes, folder);
  }

  const server = await startServer();
  /** Plays the program that its path names, because curl starts far faster than Node. */
  const player = createServer(async (request, response) => {
    const [input, mistake] = [await text(request), request.url.slice(1)];
    response.end(`${mistake ? programOf(mistakeSet, mistake)(input) : answerOf(mistakeSet, input)} \r\n`);
  }).listen(0, "127.0.0.1");
  await once(player, "listening");
  const commandFor = (mistake = "") => [
    "curl",
    "-s",
    "--data-binary",
    "@-",
    `http://127.0.0.1:${player.address().port}/${mistake}`,
  ];

  afterAll(async () => {
    player.close();
    await server.stop();
  });

  function shell(words, settings = {}) {
    const env = { GAJICHIGI_URL: server.url, GAJICHIGI_CASES: `${SEEDED}`, GAJICHIGI_SECONDS: "20", ...settings };
    return started(["sh", ...words], { cwd: folder, env }).ended;
  }

  const check = (command, settings) => shell([join(folder, "check.sh"), ...command], settings);

  return { folder, pack, seeded: SEEDED, server, commandFor, shell, check };
}
