import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { answerOf, button, PHONE, tab, textOf, useBrowser } from "../support/browser.js";
import { IS_LARGE_LADDER, programText } from "../support/judge.js";
import {
  editor,
  openElsewhere,
  openTab,
  openWith,
  paste,
  result,
  runOn,
  slowly,
  submit,
  verdictOf,
} from "../support/submit.js";

const site = useBrowser();

const [YUT_PY, LADDER_PY, LADDER_C] = ["yut.py", "ladder.py", "ladder.c"].map((name) => programText(name));
/** The middle path gets a 40 of its own, so one sample gives 218 instead of 214. */
const withTwoForties = programText("yut.js", ["31, 20, 32]", "31, 33, 32, 32]"], ["35, 0]", "35, 0, 40]"]);

describe("JavaScript", () => {
  test("a program that prints 218 ends, with one press, on the named bug and the marked move; so does its link", async () => {
    // Four cores give two lanes.
    const prepare = (page) =>
      page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
    const { page } = await openWith(site, "yut", prepare);
    const sent = [];
    page.on("request", (request) => sent.push(request.url() + request.postData()));
    await submit(page, withTwoForties);
    await verdictOf(page).toBe("Wrong answer");
    const { mistakes } = JSON.parse(readFileSync("dist/site/mistakes/yut.json", "utf8"));
    const { title } = mistakes.find(({ id }) => id === "forty-not-shared");
    await textOf(result(page).locator(".mistake summary")).toBe(title.en);
    await textOf(result(page).locator("gaji-own-run .notice")).toContain("but a piece is already there");
    expect(await result(page).locator("gaji-own-run .alarm").count()).toBeGreaterThan(0);
    await textOf(page.locator(".cm-line.followed")).toContain("total + points[cell]");
    await result(page).locator("gaji-own-run").getByRole("slider").first().fill("0");
    await expect.poll(() => page.locator(".cm-line.followed").count()).toBe(0);
    expect(await runOn(page, "5 1 2 3 4 5 5 3 2 4")).toContain("Output 218");
    await textOf(page.locator(".ran")).toContain("Answer 214 Wrong answer");
    expect(sent.filter((text) => text.includes("pieces"))).toEqual([]);

    await openTab(page, "Result");
    await button(page, "Copy a link to this result").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await site.open(link);
    await verdictOf(other).toBe("Wrong answer");
    await textOf(result(other).locator(".mistake summary")).toContain(title.en);
    await textOf(result(other).locator(".failure pre")).toBe(await result(page).locator(".failure pre").innerText());
    await textOf(result(other).locator("gaji-own-run .notice")).toContain("but a piece is already there");
    await verdictOf(await site.open(link.slice(0, -30))).toContain("cannot be read");
    await verdictOf(await site.open(link.replace("result=1.", "result=2."))).toContain("newer version");
  });

  test("an endless program can be stopped, and is stopped at its limit", async () => {
    const { page, submitSlow } = await openWith(site, "yut");
    await submit(page, "for (;;); console.log(1);");
    await slowly(page.locator(".activity")).toContain("Judging");
    await button(page, "Stop").click();
    await expect.poll(() => page.workers().length).toBe(0);
    expect(await result(page).count()).toBe(0);
    await submitSlow("for (;;); console.log(2);");
    await paste(page, 'for (;;) try { console.log("x".repeat(9999)); } catch {}');
    expect(await runOn(page, "1")).toContain("printed too much");
  });

  test("a program cannot reach another site", async () => {
    const reached = [];
    const other = createServer((request, response) => response.end(`${reached.push(request.url)}`));
    other.on("upgrade", (request, socket) => socket.end(`${reached.push(request.url)}`));
    await once(other.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void other.close());
    const url = `http://127.0.0.1:${other.address().port}/`;
    const page = await site.open("/yut/submit/");
    // Here the policy is meant to refuse.
    page.removeAllListeners("console");
    await paste(
      page,
      `const url = "${url}";
      const failing = (target) => new Promise((resolve, reject) => { target.onopen = target.onmessage = resolve; target.onerror = reject; });
      const ways = [
        () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }),
        () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
        () => import(url),
        () => failing(new WebSocket(url.replace("http", "ws"))),
        () => failing(new EventSource(url)),
        () => failing(new Worker(URL.createObjectURL(new Blob(["postMessage(1)"])))),
      ];
      const waiting = setInterval(() => {}, 50);
      Promise.allSettled(ways.map(async (way) => way())).then((all) => {
        console.log(all.filter(({ status }) => status === "rejected").length);
        clearInterval(waiting);
      });`,
    );
    expect(await runOn(page, "1")).toMatch(/^Output 6 /);
    await fetch(`${url}control`);
    expect(reached).toEqual(["/control"]);
  });
});

test("Python says the size of its download first, and then runs", async () => {
  const page = await site.open("/ladder/submit/");
  await paste(page, LADDER_PY);
  await textOf(page.locator(".download")).toContain("Running Python takes a download");
  expect(await runOn(page, "2 1 3\n1 1")).toMatch(/^Output 1 \d+ ms/);
});

test("on Windows the steps for Java name curl.exe, and they cover Java 8", async () => {
  const prepare = (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "Windows NT 10.0" }));
  const page = await site.open("/yut/submit/", { prepare });
  await paste(page, programText("yut.java"));
  await openElsewhere(page);
  await textOf(page.locator(".steps").first()).toMatch(
    /curl\.exe -O .*javac Judge\.java\s*java -cp \. Judge --puzzle yut/s,
  );
});

test("C is compiled, and runs", async () => {
  const page = await site.open("/ladder/submit/");
  await paste(page, LADDER_C);
  expect(await runOn(page, "2 1 3\n1 1")).toMatch(/^Output 1 \d+ ms/);
});

test("a slow program's calls are drawn beside our searches'", async () => {
  const { page, submitSlow } = await openWith(site, "ladder");
  await submitSlow(
    programText(
      "ladder.js",
      ["wrong > 2 * left", "wrong && !left"],
      ["slot + 1", "0"],
      ["console.log(", `if (${IS_LARGE_LADDER}) setInterval(() => {}, 1000);\nelse console.log(`],
    ),
    3000,
  );
  const calls = result(page).locator(".calls").first();
  await textOf(calls).toMatch(/Your program: [\d,]+ No pruning at all: [\d,]+/);
  expect(await calls.locator(".chart .series").count()).toBe(4);
  await textOf(result(page).locator(".verdict")).toContain("The time limit was set to 3,000 ms");
  await textOf(result(page).locator(".notes")).toContain("may be harder than the judge's");
});

describe("the page around the judge", () => {
  test("the draft survives a closed tab, and a program pasted on Solve does not lose it", async () => {
    const page = await site.open("/yut/submit/");
    await paste(page, "print('draft')");
    const next = await page.context().newPage();
    await page.close();
    await next.goto(`${site.url}/yut/`);
    await next.locator("gaji-input-panel textarea").fill(YUT_PY);
    await next.locator("gaji-input-panel .notice button").click();
    await textOf(editor(next)).toContain("FINISH = 32");
    await button(next, "Bring it back").click();
    await next.reload();
    await textOf(editor(next)).toBe("print('draft')");
  });

  test("a version 1 draft is read", async () => {
    const draft = JSON.stringify({ source: "main() {}", language: "c" });
    const prepare = (page) => page.addInitScript((text) => localStorage.setItem("gajichigi:draft:1:yut", text), draft);
    const page = await site.open("/yut/submit/", { prepare });
    await textOf(editor(page)).toBe("main() {}");
    expect(await page.locator("gaji-submit-panel select").inputValue()).toBe("c");
  });

  test.each(["en", "ko"])("on a phone, the empty editor shows its whole hint in %s", async (lang) => {
    const page = await site.open(`/yut/submit/?lang=${lang}`, PHONE);
    const hint = await page.locator(".cm-placeholder").boundingBox();
    const frame = await page.locator(".cm-scroller").boundingBox();
    expect(hint.x + hint.width).toBeLessThanOrEqual(frame.x + frame.width);
  });

  test("a dropped Java file in CP949 gets its two steps, and a built program is refused", async () => {
    const page = await site.open("/yut/submit/", PHONE);
    const drop = async (name, bytes) => {
      const dataTransfer = await page.evaluateHandle(
        ([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(bytes)], name));
          return transfer;
        },
        [name, [...bytes]],
      );
      await editor(page).dispatchEvent("drop", { dataTransfer });
    };
    await drop("A.java", [...Buffer.from("class A {} // "), 0xc0, 0xb7]);
    await textOf(editor(page)).toBe("class A {} // 윷");
    await openElsewhere(page);
    await textOf(page.locator(".steps pre").first()).toBe("java Judge.java --puzzle yut --lang en Main.java");
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, /^Main.java/)
        .first()
        .click(),
    ]);
    expect(readFileSync(await saved.path(), "utf8")).toBe("class A {} // 윷");
    await drop("a.out", [127, 69, 76, 70, 0, 0, 0, 0, 1, 1]);
    await verdictOf(page).toContain("not a source file");
    await textOf(editor(page)).toBe("class A {} // 윷");
  });

  test("a small device is told before it downloads, and a broken download can be tried again", async () => {
    const prepare = async (page) => {
      await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
      await page.route("**/*.bin", (route) => route.fulfill({ body: "cut short" }));
    };
    const page = await site.open("/ladder/submit/", { prepare });
    await submit(page, LADDER_C);
    await verdictOf(page).toContain("too little memory");
    expect(page.requests.filter((url) => url.includes("/runtimes/"))).toEqual([]);
    await submit(page, LADDER_PY);
    await verdictOf(page).toContain("download broke off");
  });

  test("a tab that was ended during a run says so once", async () => {
    const page = await site.open("/yut/submit/");
    await submit(page, "for (;;); console.log(1);");
    await slowly(page.locator(".activity")).toContain("Judging");
    // A tab that is ended gets no chance to tidy up, so what it had stored is given to a new one.
    const stored = await page.evaluate(() => ({ ...sessionStorage }));
    const next = await page.context().newPage();
    await page.close();
    await next.goto(`${site.url}/yut/`);
    await next.evaluate((items) => Object.assign(sessionStorage, items) && null, stored);
    await next.goto(`${site.url}/yut/submit/`);
    await verdictOf(next).toContain("lack of memory");
    await next.reload();
    await textOf(editor(next)).toContain("for (;;)");
    expect(await next.getByRole("alert").count()).toBe(0);
  });

  test("without the runtimes, as in the npm package, it points to the command", async () => {
    const prepare = (page) => page.route("**/runtimes.json", (route) => route.fulfill({ status: 404 }));
    const page = await site.open("/yut/submit/", { prepare });
    await paste(page, YUT_PY);
    await textOf(page.locator(".steps pre")).toBe("node gajichigi.mjs judge --puzzle yut --lang en main.py");
    expect(await button(page, "Submit").count()).toBe(0);
  });

  test("Solve loads neither the editor nor a runtime, and no file is above 10 MB", async () => {
    const page = await site.open("/yut/");
    const forSubmit = () => new Set(page.requests.flatMap((url) => /runtimes|codemirror|submit-panel/.exec(url) ?? []));
    await answerOf(page).toMatch(/\d/);
    expect(forSubmit()).toEqual(new Set());
    // Submit does load all three, so the names are the right ones to look for.
    await tab(page, "Submit").click();
    await expect.poll(() => forSubmit().size).toBe(3);
    const files = readdirSync("dist/site", { recursive: true });
    expect(files.filter((file) => statSync(`dist/site/${file}`).size > 10_000_000)).toEqual([]);
  });
});
