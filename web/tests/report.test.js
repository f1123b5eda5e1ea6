// The report and its player, against `samegame check`.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { test } from "node:test";
import { clippedParts, DESKTOP, HOSTILE, openFile, paintAt, PHONE, placeOf, press, shownRows, textOf } from "./harness.js";
import { newFolder } from "./program.js";

/** Makes the checkpoint of igra.01 tell of sixteen hours, with a last gain of 2 after 440 s, which two races reached. */
function pretendNight(folder) {
  const checkpoint = JSON.parse(folder.read("igra.01.checkpoint"));
  const score = checkpoint.runs[0].gains.at(-1).score;
  const gains = [[0.01, -2000], [0.9, -300], [20, -40], [100, -2], [440, 0]];
  Object.assign(checkpoint.runs[0], { seconds: 57600, gains: gains.map(([seconds, gap]) => ({ seconds, score: score + gap })) });
  checkpoint.confirmations = { score, races: [1, 2] };
  folder.write("igra.01.checkpoint", JSON.stringify(checkpoint));
  folder.write("best.csv", `board,score\nigra.01,${score + 30}\n`);
}

async function openReport(context, { rules = "--rules contest", device = DESKTOP, size = "15x15", playouts = 3000 } = {}) {
  const folder = newFolder(context);
  folder.samegame(`generate --count 2 --size ${size} --seed 1 --out-dir .`);
  renameSync(folder.path("igra.02.in"), folder.path(`${HOSTILE}.in`));
  folder.samegame(`solve . --playouts ${playouts} --seed 1 --threads 1 ${rules}`);
  pretendNight(folder);
  folder.samegame(`report . --best best.csv ${rules}`);
  const page = await openFile(context, folder.path("report.html"), device);
  const answer = folder.read(`${HOSTILE}.out`).trim().split("\n").slice(1);
  return { page, folder, answer, boards: JSON.parse(folder.samegame(`check . --json ${rules}`)).boards };
}

for (const rules of ["--rules contest", "--rules standard", "--close-columns false --min-group 3", "--rules bubble-breaker", "--rules popstar"]) {
  test(`stepping to the end agrees with check: ${rules}`, async (context) => {
    const { page, boards } = await openReport(context, { rules });
    for (const board of boards) {
      await page.getByRole("link", { name: board.board }).click();
      await page.getByLabel("Moves played").fill(String(board.moves - 2));
      await press(page, "Step");
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await shownRows(page), board.final_board);
      assert.equal(await textOf(page, ".score"), String(board.score));
    }
  });
}

test("a game for the fewest moves is played to its end, and counted in moves", async (context) => {
  const { page, boards } = await openReport(context, { rules: "--rules former", size: "9x7" });
  await page.keyboard.press("End");
  assert.deepEqual(await shownRows(page), boards[0].final_board);
  assert.equal(await page.locator("tbody td[data-heading='Score']").first().textContent(), `${boards[0].moves} moves`);
});

test("keys need no focus, Space plays after any click, and a reload keeps the place", async (context) => {
  const { page, boards } = await openReport(context);
  await page.keyboard.press("ArrowRight");
  assert.equal(await textOf(page, ".turn"), `Move 2 of ${boards[0].moves}`);
  await page.getByRole("link", { name: "igra.01" }).click();
  await press(page, "End");
  await press(page, "Back");
  await page.keyboard.press("Space");
  await page.getByText(`Finished in ${boards[1].moves} moves`).waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  assert.equal(await textOf(page, "#game-1 .turn"), `Move ${boards[1].moves} of ${boards[1].moves}`);
  await page.locator("#game-0 summary").click();
  await page.locator("#game-0 .player").waitFor();
});

test("the list, the status and the answer's file name the same move", async (context) => {
  const { page, answer } = await openReport(context);
  assert.deepEqual(await page.locator(".moves span").allTextContents(), answer);
  await page.locator(".moves button").nth(4).click();
  assert.match(await textOf(page, ".turn"), /^Move 5 /);
  assert.match(await textOf(page, ".moves [aria-current]"), /^5\./);
  assert.match(await textOf(page, ".next"), new RegExp(`^Row ${answer[4].replace(" ", ", column ")} `));
  await page.locator(".moves .large").first().click();
  assert.match(await textOf(page, ".next"), / \d\d tiles/);
});

test("on a phone the buttons stay put, the board stays in view, and names stay text", async (context) => {
  const { page, boards } = await openReport(context, { device: PHONE });
  await page.getByRole("link", { name: boards[0].board }).click();
  const step = page.getByRole("button", { name: "Step" });
  const box = await step.boundingBox();
  for (let move = 0; move < boards[0].moves; move++) await page.touchscreen.tap(box.x + 5, box.y + 5);
  assert.equal(await textOf(page, ".turn"), `Finished in ${boards[0].moves} moves`);
  assert.deepEqual(await step.boundingBox(), box);
  await page.locator(".moves button").nth(25).click();
  assert.ok((await page.locator("canvas").boundingBox()).y >= 0);
  assert.equal(await page.locator("summary bdi").first().textContent(), HOSTILE);
  assert.deepEqual([await page.title(), await page.locator("img").count()], ["SameGame report", 0]);
});

test("a 64×64 board has cells that can be read, and follows the next move", async (context) => {
  const { page, answer } = await openReport(context, { device: PHONE, size: "64x64", playouts: 1 });
  const canvas = await page.locator("canvas").boundingBox();
  for (const turn of [0, 1, 300, answer.length - 1]) {
    await page.getByLabel("Moves played").fill(String(turn));
    const { x, y, side } = await placeOf(page, answer[turn].split(" ").map(Number));
    assert.ok(side >= 20 && x > 20 && x < canvas.width && y > 20 && y < canvas.height, `move ${turn + 1}`);
  }
  assert.ok((await page.locator(".board *").count()) < 10);
  await press(page, "Whole board");
  assert.ok((await placeOf(page, [64, 64])).x < canvas.width);
});

test("in the dark theme each colour has its own paint, and none looks empty", async (context) => {
  const { page, answer } = await openReport(context, { device: { ...DESKTOP, colorScheme: "dark" } });
  const rows = await shownRows(page);
  const row = Number(answer[0].split(" ")[0]) > 7 ? [1, 2] : [14, 15];
  const cells = row.flatMap((row) => [...rows[row - 1]].map((symbol, x) => [symbol, [row, x + 1]]));
  const paints = await Promise.all([...new Map(cells).values()].map((cell) => paintAt(page, cell)));
  assert.equal(new Set(paints.map(String)).size, 5);
  await page.keyboard.press("End");
  const empty = await paintAt(page, [1, 15]);
  for (const paint of paints) assert.ok(Math.hypot(...paint.map((value, i) => value - empty[i])) > 120, String(paint));
});

test("the curve runs to the end of the search, with room for its last hours", async (context) => {
  const { page } = await openReport(context);
  await page.getByRole("link", { name: "igra.01" }).click();
  const figure = page.locator("#game-1 figure");
  assert.deepEqual((await figure.locator(".time").allTextContents()).slice(-4), ["2h", "4h", "8h", "16h"]);
  const [curve, best] = await Promise.all([".curve", "line.best"].map((part) => figure.locator(part).boundingBox()));
  assert.ok(Math.abs(curve.x + curve.width - best.x - best.width) < 8 && best.y < curve.y);
  const half = await figure.getByText("8h", { exact: true }).boundingBox();
  assert.ok(best.x + best.width - half.x > best.width / 4);
  const heights = await figure.locator("circle").evaluateAll((dots) => dots.map((dot) => dot.getBoundingClientRect().y));
  assert.ok(heights.at(-2) - heights.at(-1) > 8, "a gain of 2 can be seen");
  assert.match(await figure.locator("figcaption").textContent(), /\+2, came after 7m 20s.*15h 53m of search since.*stretched/);
});

test("the table has the status columns, explains them, and sorts by value", async (context) => {
  const { page } = await openReport(context);
  const column = (heading) => page.locator(`tbody td[data-heading='${heading}']`).allTextContents();
  assert.deepEqual(await column("Verdict"), ["worth more time", "slowing"]);
  for (const names of [[HOSTILE, "igra.01"], ["igra.01", HOSTILE]]) {
    await page.getByRole("button", { name: "Searched" }).click();
    assert.deepEqual(await column("Board"), names);
  }
  assert.equal(await page.locator("table").first().locator("tr").last().locator("td").first().textContent(), "Total");
  assert.match(await textOf(page, ".legend"), /Points:.*After:.*Races:.*Left:/s);
});

test("a missing or unfinished answer has no score, and breaks no name", async (context) => {
  const { page, folder, answer } = await openReport(context);
  folder.write("unsolved.in", folder.read("igra.01.in"));
  folder.write(`${HOSTILE}.out`, `1\n${answer[0]}\n`);
  assert.throws(() => folder.samegame("report . --best best.csv"), /no answer yet/);
  await page.reload();
  assert.ok((await page.getByRole("link", { name: "igra.01" }).boundingBox()).height < 30);
  assert.equal(await page.locator("tbody td[data-heading='Score']").first().textContent(), "unfinished");
  assert.match(await textOf(page, "tfoot tr"), /Total, 1 of 3/);
  assert.match(await textOf(page, "div.left-out"), /leaves out.*<img.*unfinished.*unsolved: no answer yet/s);
  assert.deepEqual(await clippedParts(page), []);
  await page.locator("canvas:visible").scrollIntoViewIfNeeded();
  await page.keyboard.press("End");
  assert.match(await textOf(page, ".next"), /not finished/);
});

test("nothing is clipped on a phone or a tablet", async (context) => {
  const { page } = await openReport(context);
  for (const width of [320, 800, 1040, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await page.getByRole("link", { name: "igra.01" }).click();
    assert.deepEqual(await clippedParts(page), [], `at ${width} px`);
  }
});

test("Back leads from a game to the table, and keys leave a player that is out of sight alone", async (context) => {
  const { page, boards } = await openReport(context, { device: { ...PHONE, viewport: { width: 360, height: 300 } } });
  await page.getByRole("link", { name: boards[1].board }).click();
  await press(page, "Step");
  const shown = await textOf(page, ".turn");
  await page.goBack();
  await page.waitForFunction(() => document.querySelector(".board").getBoundingClientRect().top > innerHeight);
  await page.keyboard.press("ArrowRight");
  assert.equal(await textOf(page, ".turn"), shown);
});
