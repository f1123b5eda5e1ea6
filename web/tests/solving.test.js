// The page's search, judged by the program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, press, shownRows, tapCell, textOf } from "./harness.js";
import { copied, judged, openPage, paste, reload, search, setSearch } from "./solver-page.js";

const QUICK = { Workers: 2, Playouts: 5000, Seed: 1 };
const storedSearch = (page) => page.evaluate(() => JSON.parse(sessionStorage["samegame.v1.searches"])[0]);

test("the example is solved with one press, and the program agrees with the score", async (context) => {
  const { page, folder } = await openPage(context, PHONE);
  await page.getByLabel("Search time").selectOption("1");
  await search(page);
  const board = await judged(page, folder, "standard");
  assert.deepEqual([board.finished, String(board.score)], [true, await textOf(page, "#best")]);
  await press(page, "End");
  assert.deepEqual(await shownRows(page), board.final_board);
  for (const notation of ["contest", "codingame", "clickomania", "sgbust"]) {
    await page.getByLabel("Notation").selectOption(notation);
    const written = JSON.parse(folder.samegame(`solve board.in --rules standard --playouts 1 --json --notation ${notation}`));
    assert.equal((await copied(page, "Copy moves")).trim(), written.boards[0].move_text.trim());
  }
});

for (const [rules, size, playouts] of [["contest", "15x15", 60000], ["former", "9x7", 3000], ["bubble-breaker", "20x20", 3000]]) {
  test(`at a seed and a count it plays the program's game: ${rules}`, async (context) => {
    const { page, folder } = await openPage(context);
    folder.write("own.in", folder.samegame(`generate --size ${size} --seed 5`));
    folder.samegame(`solve own.in --rules ${rules} --threads 1 --seed 18446744073709551615 --playouts ${playouts}`);
    await page.getByLabel("Game", { exact: true }).selectOption(rules);
    await paste(page, folder.read("own.in"));
    await setSearch(page, { Workers: 1, Seed: "18446744073709551615", Playouts: playouts });
    await search(page);
    await judged(page, folder, rules);
    assert.equal(folder.read("board.out"), folder.read("own.out"));
  });
}

test("a small board is proved, which ends the search", async (context) => {
  const { page } = await openPage(context);
  await press(page, "Text");
  await page.getByLabel("The board as text").fill("aab\nabb\nccb");
  await page.getByLabel("Search time").selectOption("Infinity");
  await search(page);
  assert.deepEqual([await textOf(page, "#best"), await textOf(page, "#verdict")], ["1005", "Proved: no game does better"]);
});

test("workers search apart and pool their games, and more time goes on from them after a reload", async (context) => {
  const archives = [];
  for (const Workers of [1, 2]) {
    const { page } = await openPage(context);
    await setSearch(page, { ...QUICK, Workers });
    await search(page);
    archives.push(JSON.parse((await storedSearch(page)).saved));
    const score = Number(await textOf(page, "#best"));
    await reload(page);
    await search(page, "More time");
    assert.ok(Number(await textOf(page, "#best")) >= score);
    assert.ok(JSON.parse((await storedSearch(page)).saved).playouts >= 2 * QUICK.Playouts);
  }
  const [alone, pooled] = archives.map(({ games }) => games.map(String));
  assert.ok(pooled.includes(alone[0]) && pooled.some((game) => !alone.includes(game)));
});

test("the page works while it searches, and Stop keeps the best game", async (context) => {
  const { page, folder } = await openPage(context);
  await setSearch(page, { Workers: 2 });
  await page.getByLabel("Search time").selectOption("Infinity");
  await press(page, "Solve");
  await page.locator(".moves button").first().waitFor();
  await press(page, "Step");
  const followed = await page.locator(".moves span").allTextContents();
  await page.getByRole("button", { name: "Show it" }).waitFor();
  assert.deepEqual(await page.locator(".moves span").allTextContents(), followed, "a game that is being followed stays");
  const score = Number(await textOf(page, "#best"));
  await press(page, "Stop");
  await press(page, "Show it");
  const board = await judged(page, folder, "standard");
  assert.ok(board.score >= score && String(board.score) === (await textOf(page, "#best")));
  await setSearch(page, { Playouts: 1 });
  await search(page, "More time");
  assert.ok(Number(await textOf(page, "#best")) >= board.score);
});

test("other moves can be played, undone, and planned on from", async (context) => {
  const { page, folder } = await openPage(context);
  await setSearch(page, QUICK);
  await search(page);
  const [start, plan] = [await shownRows(page), await copied(page, "Copy moves")];
  const [planned] = (await page.locator(".moves span").allTextContents()).map((move) => move.split(" ").map(Number));
  const pairs = start.flatMap((row, y) => [...row.matchAll(/(.)\1/g)].map((pair) => [y + 1, pair.index + 1]));
  const other = pairs.find(([row, column]) => start[row - 1][column - 1] !== start[planned[0] - 1][planned[1] - 1]);
  await tapCell(page, planned);
  assert.match(await textOf(page, ".turn"), /^Move 2 of/);
  await press(page, "Back");
  await tapCell(page, other);
  assert.equal(await textOf(page, ".turn"), "After 1 move");
  assert.ok(await page.getByRole("button", { name: "Download .out" }).isDisabled());
  await press(page, "Undo");
  assert.deepEqual([await shownRows(page), await copied(page, "Copy moves")], [start, plan]);
  await tapCell(page, other);
  await search(page, "Plan from here");
  const board = await judged(page, folder, "standard");
  assert.deepEqual([folder.read("board.out").split("\n")[1], String(board.score)], [other.join(" "), await textOf(page, "#best")]);
  assert.match(await textOf(page, ".turn"), /^Move 2 of/);
});
