// The main path of both pages in each browser, and the linter that stands for their oldest versions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ESLint } from "eslint";
import { BROWSERS as OLDEST } from "../build/browsers.js";
import { BROWSERS, eventually, timeTapsByTheirCount } from "./browsers.js";
import { ROWS, screenshotOf } from "./pictures.js";
import { inProject, newFolder, PAGE } from "./program.js";

async function start(context, name, preferences) {
  const browser = await BROWSERS[name](preferences);
  context.after(() => browser.close());
  const textOf = (selector) => browser.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  const shows = (selector, words) => eventually(async () => words.test(await textOf(selector)), `${words} in ${selector}`);
  const ready = async () => {
    await eventually(() => browser.run(() => document.readyState === "complete" && !document.body.hasAttribute("aria-busy")));
    await browser.run(timeTapsByTheirCount);
  };
  return { ...browser, textOf, shows, ready };
}

function hasPaintedTiles() {
  const canvas = document.querySelector(".player canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const coloured = data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 40);
  return canvas.clientHeight > 100 && coloured.length > data.length / 40;
}

for (const name of Object.keys(BROWSERS)) {
  test(`from a screenshot to the last move, and through the report: ${name}`, async (context) => {
    const [browser, folder] = [await start(context, name), newFolder(context)];
    await browser.open(pathToFileURL(PAGE).href);
    await browser.ready();
    folder.write("shot.png", await screenshotOf(ROWS, browser.run));
    await browser.upload("#picture-file", folder.path("shot.png"));
    await browser.shows("#instruction", /^Read 9 rows, 7 columns and 4 colours/);
    for (const button of ["#painted", "#games button", "#solve"]) await browser.click(button);
    await browser.shows("#verdict", /^(Not proved|Proved)/);
    await eventually(() => browser.run(hasPaintedTiles));
    const moves = await browser.run(() => [...document.querySelectorAll(".moves span")].map((move) => move.textContent));
    await browser.click(".buttons .primary");
    await browser.reload();
    await browser.ready();
    for (let turn = 2; turn <= moves.length; turn++) {
      await browser.shows(".turn", new RegExp(`^Move ${turn} of`));
      await browser.click(".buttons .primary");
    }
    await browser.shows(".next", /^Cleared/);
    folder.write("x.in", ROWS.join("\n"));
    folder.write("x.out", [moves.length, ...moves].join("\n"));
    const [board] = JSON.parse(folder.samegame("check x.in --rules former --json")).boards;
    assert.deepEqual([board.finished, `${-board.score} moves`], [true, await browser.textOf("#best")]);

    folder.samegame("report x.in --rules former");
    await browser.open(pathToFileURL(folder.path("report.html")).href);
    await browser.click("td a");
    await eventually(() => browser.run(hasPaintedTiles));
    await browser.click(".buttons button:last-child");
    await browser.shows(".turn", new RegExp(`^Finished in ${moves.length} moves`));
  });
}

test("a browser that hides a picture's pixels is said to", async (context) => {
  const [browser, folder] = [await start(context, "Firefox", { "privacy.resistFingerprinting": true }), newFolder(context)];
  await browser.open(pathToFileURL(PAGE).href);
  await browser.ready();
  folder.write("shot.png", readFileSync(inProject("docs/web.png")));
  await browser.upload("#picture-file", folder.path("shot.png"));
  await browser.shows("#notice.error", /hides a picture's pixels/);
});

test("the linter refuses what the manual's oldest browsers lack", async () => {
  const { chrome, firefox, safari } = OLDEST;
  assert.ok(readFileSync(inProject("docs/web.md"), "utf8").includes(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`));
  const linter = new ESLint({ cwd: inProject("web") });
  for (const [filePath, code, fault] of [
    ["src/dom.ts", "document.body.ariaBusy = null;", /ariaBusy is missing from firefox 113/],
    ["src/dom.ts", 'Object.assign(document.body, { ariaBusy: "true" });', /ariaBusy/],
    ["src/dom.ts", "export const sorted = [2, 1].toSorted();", /toSorted is missing from chrome 99/],
    ["src/theme.css", "p { height: calc(100svh - 1rem); }", /svh is missing from chrome 99/],
    ["src/theme.css", "p:has(b) { color: red; }", /:has is missing/],
  ]) {
    const [{ messages }] = await linter.lintText(code, { filePath });
    assert.match(messages.map(({ message }) => message).join(), fault);
  }
});
