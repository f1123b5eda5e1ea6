// Headless Chromium with the network off, and the ways to look at a page in it.
import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, PATIENCE_MS, timeTapsByTheirCount } from "./browsers.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const HOSTILE = `<img src=x onerror="document.title='run'">'&amp;`;
/** The room for a board's numbers, and past its last cell. */
const [MARGIN, EDGE] = [20, 4];

export const browser = await launchChromium();
after(() => browser.close());

/** Opens a file from disk. The test fails if the page throws, or asks for any other file. */
export async function openFile(context, path, device = DESKTOP, hash = "") {
  const page = await browser.newPage({ ...device, offline: true, permissions: ["clipboard-read", "clipboard-write"] });
  const address = pathToFileURL(path).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(timeTapsByTheirCount);
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address + hash);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const textOf = (page, selector) => page.locator(selector).textContent();
const visibleBoard = (page) => page.locator(".board:visible");
export const shownRows = async (page) => (await visibleBoard(page).locator("canvas").textContent()).split("\n");

/** The middle of a cell on the board's canvas, and the cell's side. */
export function placeOf(page, [row, column]) {
  return visibleBoard(page).evaluate((board, [row, column, MARGIN, EDGE]) => {
    const { scrollLeft, scrollTop, firstChild: sheet } = board.querySelector(".scroller");
    const side = (sheet.clientHeight - MARGIN - EDGE) / sheet.textContent.split("\n").length;
    return { x: MARGIN + (column - 0.5) * side - scrollLeft, y: MARGIN + (row - 0.5) * side - scrollTop, side };
  }, [row, column, MARGIN, EDGE]);
}

export async function tapCell(page, cell, clickCount = 1) {
  const { x, y } = await placeOf(page, cell);
  await visibleBoard(page).locator("canvas").click({ position: { x, y }, clickCount });
}

/** The red, green and blue that are drawn in a cell, beside its letter. */
export async function paintAt(page, cell) {
  const { x, y, side } = await placeOf(page, cell);
  const read = (canvas, point) => [...canvas.getContext("2d").getImageData(...point, 1, 1).data.slice(0, 3)];
  return visibleBoard(page).locator("canvas").evaluate(read, [x + 0.28 * side, y + 0.28 * side]);
}

/** Whether all of a part is on the screen, without scrolling. */
export const isInView = (part) => part.evaluate((part) => {
  const { top, bottom, height } = part.getBoundingClientRect();
  return height > 0 && top >= -1 && bottom <= innerHeight + 1;
});

export function clippedParts(page) {
  return page.locator("td, th, button, select, .status > *, .result > *, svg text, canvas").evaluateAll((parts) => parts.filter((part) => {
    const box = part.getBoundingClientRect();
    const frame = (part.ownerSVGElement ?? document.documentElement).getBoundingClientRect();
    const overflows = !part.ownerSVGElement && !part.matches("select") && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
    return part.checkVisibility() && box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1 || overflows);
  }).map((part) => part.textContent));
}
