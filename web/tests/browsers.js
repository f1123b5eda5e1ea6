// Starts each browser, and gives the few commands that all three obey alike.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

/** Only a test that fails waits so long. */
export const PATIENCE_MS = 120_000;
/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** Runs in the page. The taps of a double click are 0.1 s apart and all others 1 s, however fast or busy the machine is. */
export function timeTapsByTheirCount() {
  let now = 0;
  const times = new WeakMap();
  const get = function () {
    if (!times.has(this)) times.set(this, (now += this.detail > 1 ? 100 : 1000));
    return times.get(this);
  };
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get, configurable: true });
  addEventListener("click", (event) => event.timeStamp, { capture: true });
}

/** The first true value of `ask`. */
export async function eventually(ask, what = String(ask)) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`);
}

export function launchChromium() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), chromiumSandbox: process.getuid?.() !== 0, args });
}

async function byPlaywright(browser) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.locator(selector).first().click(),
    upload: (selector, path) => page.locator(selector).setInputFiles(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright drives only its own build of WebKit, so this one is driven by WebDriver. It needs a display. */
async function startWebKit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const end = () => process.kill(-driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const { sessionId } = await eventually(() => send("GET", "status").catch(() => null), "WebKitWebDriver")
    .then(() => send("POST", "session", { capabilities: {} }))
    .catch((error) => {
      end();
      throw error;
    });
  const command = (path, body = {}) => send("POST", `session/${sessionId}/${path}`, body);
  const element = async (value) => `element/${(await command("element", { using: "css selector", value }))[ELEMENT]}`;
  return {
    open: (url) => command("url", { url }),
    reload: () => command("refresh"),
    run: (script, argument) => command("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    click: async (selector) => command(`${await element(selector)}/click`),
    upload: async (selector, text) => command(`${await element(selector)}/value`, { text }),
    close: () => send("DELETE", `session/${sessionId}`).finally(end),
  };
}

export const BROWSERS = {
  Chromium: async () => byPlaywright(await launchChromium()),
  Firefox: async (firefoxUserPrefs = {}) =>
    byPlaywright(await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr"), firefoxUserPrefs })),
  WebKit: startWebKit,
};
