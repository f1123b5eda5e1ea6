// What the tests of the solver's page have in common.
import { readFileSync } from "node:fs";
import { openFile, press, textOf } from "./harness.js";
import { screenshotOf } from "./pictures.js";
import { inProject, newFolder, PAGE } from "./program.js";

export const fixture = (name) => readFileSync(inProject(`tests/fixtures/${name}`), "utf8").trim();
export const ready = (page) => page.locator("body:not([aria-busy])").waitFor();
export const complaint = (page) => page.locator("#notice.error p").innerText();
export const gameOf = async (page) => (await textOf(page, "#game")).replace("Game: ", "");
export const listedMoves = (page) => page.locator(".moves span").allTextContents();
export const stored = (page, part) => page.evaluate((key) => JSON.parse(sessionStorage[key]), `samegame.v2.${part}`);
export const linkTo = (rules, rows) => `#samegame=2&rules=${rules}&board=${rows.join(".")}&paints=&doubts=&moves=&at=0`;

export async function openPage(context, device, hash) {
  const page = await openFile(context, PAGE, device, hash);
  await ready(page);
  return { page, folder: newFolder(context) };
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Not by the clipboard, which the tests that run side by side would share. */
export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function copied(page, button) {
  await page.locator("#toast").evaluate((toast) => (toast.textContent = ""));
  await press(page, button);
  await page.locator("#toast").getByText("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Gives the page a picture of `rows` as a file, by paste or by drop, and waits until it is read or refused. */
export async function givePicture(page, rows, way = "file") {
  const buffer = await screenshotOf(rows, (script, argument) => page.evaluate(script, argument));
  const before = await stored(page, "history");
  await page.locator("#dismiss").dispatchEvent("click");
  if (way === "file") await page.locator("#picture-file").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  else {
    await page.evaluate(([bytes, way]) => {
      const given = new DataTransfer();
      given.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      const parts = { bubbles: true, clipboardData: given, dataTransfer: given };
      document.body.dispatchEvent(way === "paste" ? new ClipboardEvent(way, parts) : new DragEvent(way, parts));
    }, [[...buffer], way]);
  }
  const isAnswered = (current) => JSON.parse(sessionStorage["samegame.v2.history"]).current !== current || document.querySelector("#notice.error");
  await page.waitForFunction(isAnswered, before.current);
}

export async function chooseGame(page, name) {
  if (await page.locator("#games").isHidden()) await page.locator("#game").click();
  await page.locator(`#games [value=${name}]`).click();
}

/** Fills the search's settings, which are named by their labels. */
export async function setSearch(page, settings) {
  await page.locator("#settings").evaluate((details) => (details.open = true));
  for (const [label, value] of Object.entries(settings)) await page.locator("#settings").getByLabel(label).fill(String(value));
}

export const searchEnded = (page) => page.waitForFunction(() => document.querySelector("#solve").textContent !== "Stop");

export async function search(page, clickCount = 1) {
  await page.locator("#solve").click({ clickCount });
  await searchEnded(page);
}

/** Downloads the board and the answer, and has the program judge them by the command that the page gives. */
export async function judged(page, folder) {
  for (const button of await page.locator("[id^=download]:visible").all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    await download.saveAs(folder.path(download.suggestedFilename()));
  }
  const [, command] = /samegame (check .*)/.exec(await textOf(page, "#check-command"));
  return JSON.parse(folder.samegame(`${command} --json`)).boards[0];
}

/** A tile of a group that is not the outlined one, if there is such a group of two side by side. */
export function tileOffPlan(rows, [row, column]) {
  const pairs = rows.flatMap((line, y) => [...line.matchAll(/([a-z])\1/g)].map((pair) => [y + 1, pair.index + 1]));
  return pairs.find(([y, x]) => rows[y - 1][x - 1] !== rows[row - 1][column - 1]);
}

export const plannedTile = async (page) => (await textOf(page, ".moves [aria-current] span")).split(" ").map(Number);
