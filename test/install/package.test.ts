import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../scripts/start-server.js";
import released from "../compatibility/names.json" with { type: "json" };
import { LADDER, YUT } from "../support/inputs.js";
import { deploy, invoke } from "../support/netlify.js";

const scratch = mkdtempSync(join(tmpdir(), "gajichigi-install-"));
const clone = join(scratch, "clone");
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
// What npm tells its own scripts would point every npm below at this repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);

function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

async function expectToServe(command, cwd) {
  const server = await startServer(command, { cwd, env: { ...env, PORT: "0" } });
  try {
    const text = async (path, body) => (await fetch(`${server.url}${path}`, body && { method: "POST", body })).text();
    expect(await text("/api/ladder?format=text", LADDER)).toBe("3\n");
    expect(await text("/api/yut?format=text", YUT)).toBe("214\n");
    expect(await text("/yut/")).toContain("<title>");
    expect(await text("/elements.js")).toContain("gaji-yut");
    expect(await text("/packs/yut.zip")).toMatch(/^PK/);
  } finally {
    await server.stop();
  }
}

/** A repository of the working tree as it is, with nothing installed or built. */
beforeAll(() => {
  const files = run("git ls-files --cached --others --exclude-standard", ".").trim().split("\n").filter(existsSync);
  for (const file of files) cpSync(file, join(clone, file));
  run("git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy", clone);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test("on a fresh clone, npm start alone installs, builds and serves", () => expectToServe(["npm", "start"], clone));

describe.each([
  ["the tarball", () => join(clone, run("npm pack --silent", clone).trim().split("\n").pop())],
  ["a git address", () => `git+${pathToFileURL(clone)}`],
])("installed from %s", (_name, source) => {
  const site = mkdtempSync(join(scratch, "site-"));
  beforeAll(() => {
    writeFileSync(join(site, "package.json"), '{ "private": true, "type": "module" }');
    run(`npm install "${source()}"`, site);
  });

  test("publint has nothing to say", () => {
    const publint = resolve("node_modules/.bin/publint");
    expect(run(`"${publint}" --strict --pack false`, join(site, "node_modules/gajichigi"))).toContain("All good");
  });

  test("the command serves the page and both functions", async () => {
    expect(run("npx gajichigi --version", site)).toBe(`${version}\n`);
    expect(run("npx gajichigi --help", site)).toContain("--port");
    await expectToServe(["npx", "gajichigi", "--port", "0"], site);
  });

  test("solve and the elements import on a server, with their types", () => {
    const program = `import "gajichigi/elements";
      import { solve as solveLadder } from "gajichigi/ladder";
      import { type ProblemError, solve } from "gajichigi/yut";
      const { answer, moves } = await solve({ input: "${YUT}" });
      // @ts-expect-error There is no such strategy.
      const code = await solveLadder({ lines: 2, rows: 1, strategy: "quick" }).catch((error: ProblemError) => error.problem.code);
      export const inBrowser = (): number | undefined => document.createElement("gaji-yut").result?.moves[0].points;
      console.log(answer, moves.length, code);`;
    writeFileSync(join(site, "use.ts"), program);
    run(`"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 use.ts`, site);
    expect(run("node use.js", site)).toBe("214 10 bad-option\n");
  });

  test("a program that uses every released type compiles and runs", () => {
    cpSync("test/compatibility/types.ts", join(site, "released.ts"));
    run(`"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 released.ts`, site);
    expect(run("node released.js", site)).toBe("1 undefined outer-10 out-of-range /api/ladder function function\n");
  });

  test("each element can be imported alone, as the same class", () => {
    const program = `import { YutElement as fromAll } from "gajichigi/elements";
      import { YutElement } from "gajichigi/elements/yut";
      import "gajichigi/elements/yut/search";
      console.log(YutElement === fromAll);`;
    writeFileSync(join(site, "alone.ts"), program);
    run(`"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 alone.ts`, site);
    expect(run("node alone.js", site)).toBe("true\n");
  });

  test("strict TSX takes both tags, and checks their attributes", () => {
    const program = `import "gajichigi/elements";
      import type { YutElement } from "gajichigi/elements";
      import "gajichigi/elements/ladder/search";
      import { createRef } from "react";
      export const board = <gaji-ladder key="a" className="wide" max-added="any" target="2,1" hide-answer>2 0 3</gaji-ladder>;
      export const game = <gaji-yut ref={createRef<YutElement>()} pieces={2} ongaji-solved={(event) => event.detail.moves} />;
      export const tree = <gaji-ladder-tree input="2 0 3" max-added={2} code="java" />;
      // @ts-expect-error Only the ladder has a target.
      export const mixed = <gaji-yut target="2,1" />;`;
    for (const name of ["@types/react", "csstype"]) {
      cpSync(`node_modules/${name}`, join(site, "node_modules", name), { recursive: true });
      onTestFinished(() => rmSync(join(site, "node_modules", name), { recursive: true }));
    }
    writeFileSync(join(site, "app.tsx"), program);
    const flags = "--strict --noEmit --jsx react-jsx --module nodenext --target es2022";
    expect(run(`"${resolve("node_modules/.bin/tsc")}" ${flags} app.tsx`, site)).toBe("");
  });

  test("the manifest describes every element", () => {
    const manifest = JSON.parse(readFileSync(join(site, "node_modules/gajichigi/dist/custom-elements.json"), "utf8"));
    const [ladder, yut] = manifest.modules[0].declarations;
    const names = (list) => list.map(({ name }) => name);
    expect([ladder.tagName, yut.tagName]).toEqual(["gaji-ladder", "gaji-yut"]);
    const searches = manifest.modules
      .slice(1)
      .flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName));
    expect(searches).toEqual(expect.arrayContaining(["gaji-ladder-tree", "gaji-yut-compare"]));
    expect(names(ladder.attributes)).toEqual(expect.arrayContaining(["input", "max-added", "hide-answer"]));
    expect(names(yut.events)).toEqual(expect.arrayContaining(["gaji-solved", "gaji-error", "gaji-change"]));
    for (const element of [ladder, yut]) {
      for (const [kind, wanted] of Object.entries(released.elements[element.tagName])) {
        expect(names(element[kind]), kind).toEqual(expect.arrayContaining(wanted));
      }
    }
  });

  test("another Netlify site can re-export the handler, as the manual shows", async () => {
    const [, reexport] = readFileSync("docs/deploying.md", "utf8").match(/```js\n([^`]*)```/);
    mkdirSync(join(site, "functions"));
    writeFileSync(join(site, "functions/dice.mjs"), reexport);
    const [packed] = await deploy(site, "functions");
    expect(invoke(packed, `${packed.routes[0].pattern}?format=text`, YUT)).toBe("214\n");
  });
});
