// Playwright drives only its own build of WebKit, so this speaks WebDriver to the WebKitGTK that is installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, vi } from "vitest";
import { requireTools } from "../support/installed.js";

const SETTINGS = {
  // The stack of a worker in Safari, which is smaller than WebKitGTK's.
  JSC_maxPerThreadStackUsage: "524288",
  // Compositing with no graphics card is slow.
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a window on a virtual screen, for one file's tests. */
export async function useWebKit() {
  requireTools(["WebKitWebDriver", "xvfb-run", "xauth"], "sudo apt install webkit2gtk-driver xvfb xauth");
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env: { ...process.env, ...SETTINGS },
    stdio: "ignore",
    detached: true,
  });
  afterAll(() => void process.kill(-driver.pid));

  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send("/status"), { timeout: 60_000, interval: 200 });
  const { sessionId } = await send("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    /** Runs a function in the page, and gives its result. */
    evaluate: (task, ...args) => send(`${session}/execute/sync`, { script: `return (${task})(...arguments)`, args }),
  };
}
