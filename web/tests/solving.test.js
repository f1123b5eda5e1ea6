// The page's search, judged by the program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, isInView, PHONE, press, shownRows, tapCell, textOf } from "./harness.js";
import { chooseGame, copied, judged, linkTo, listedMoves, openPage, paste, plannedTile, reload, search, searchEnded, setSearch, stored, tileOffPlan } from "./solver-page.js";

const QUICK = { Workers: 2, Playouts: 5000, Seed: 1 };
const storedSearch = async (page) => (await stored(page, "findings"))[0].searches[0];

test("the example is solved with one press, and the program agrees with the score", async (context) => {
  const { page, folder } = await openPage(context, PHONE);
  await page.getByLabel("Search time").selectOption("1");
  await search(page);
  assert.ok((await isInView(page.locator(".next"))) && (await isInView(button(page, "Step"))));
  const board = await judged(page, folder);
  assert.deepEqual([board.finished, String(board.score)], [true, await textOf(page, "#best")]);
  await press(page, "End");
  assert.deepEqual(await shownRows(page), board.final_board);
  for (const notation of ["contest", "codingame", "clickomania", "sgbust"]) {
    await page.getByLabel("Notation").selectOption(notation);
    const written = JSON.parse(folder.samegame(`solve board-standard.in --rules standard --playouts 1 --json --notation ${notation}`));
    assert.equal((await copied(page, "Copy moves")).trim(), written.boards[0].move_text.trim());
  }
});

for (const [rules, size, playouts] of [["contest", "15x15", 60000], ["former", "9x7", 3000], ["bubble-breaker", "20x20", 3000], ["brick-pop", "10x10", 20000]]) {
  test(`at a seed and a count it plays the program's game: ${rules}`, async (context) => {
    const { page, folder } = await openPage(context);
    folder.write("own.in", folder.samegame(`generate --size ${size} --seed 5`));
    folder.samegame(`solve own.in --rules ${rules} --threads 1 --seed 18446744073709551615 --playouts ${playouts}`);
    await paste(page, folder.read("own.in"));
    await chooseGame(page, rules);
    await setSearch(page, { Workers: 1, Seed: "18446744073709551615", Playouts: playouts });
    await search(page);
    await judged(page, folder);
    assert.equal(folder.read(`board-${rules}.out`), folder.read("own.out"));
  });
}

test("a small board is proved, which ends the search", async (context) => {
  const { page } = await openPage(context);
  await press(page, "Text");
  await page.getByLabel("The board as text").fill("aab\nabb\nccb");
  await press(page, "Read the text");
  await chooseGame(page, "standard");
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
    archives.push(JSON.parse((await storedSearch(page)).archive));
    const score = Number(await textOf(page, "#best"));
    await reload(page);
    await search(page);
    assert.ok(Number(await textOf(page, "#best")) >= score);
    assert.ok(JSON.parse((await storedSearch(page)).archive).playouts >= 2 * QUICK.Playouts);
  }
  const [alone, pooled] = archives.map(({ games }) => games.map(String));
  assert.ok(pooled.includes(alone[0]) && pooled.some((game) => !alone.includes(game)));
});

test("the page works while it searches, and Stop keeps the best game", async (context) => {
  const { page, folder } = await openPage(context);
  await setSearch(page, { Workers: 2, Playouts: 1 });
  await search(page);
  await press(page, "Step");
  await page.getByLabel("Search time").selectOption("Infinity");
  await page.locator("#solve").click();
  await press(page, "Step");
  const followed = await listedMoves(page);
  await page.locator("#verdict").getByText(/^Searching: [1-9]/).waitFor();
  assert.deepEqual(await listedMoves(page), followed, "a game that is being followed stays");
  const score = Number(await textOf(page, "#best"));
  await press(page, "Stop");
  await press(page, "Start");
  await setSearch(page, { Playouts: 2 });
  await search(page);
  const board = await judged(page, folder);
  assert.ok(board.score >= score && String(board.score) === (await textOf(page, "#best")));
});

test("a tap off the plan says so, and the search goes on from the moves that were played", async (context) => {
  const { page, folder } = await openPage(context);
  await setSearch(page, QUICK);
  await search(page);
  const [start, plan, planned] = [await shownRows(page), await listedMoves(page), await plannedTile(page)];
  const other = tileOffPlan(start, planned);
  await tapCell(page, planned, 2);
  assert.match(await textOf(page, ".turn"), /^Move 2 of/, "a double tap plays one move");
  await press(page, "Back");
  await tapCell(page, other);
  assert.deepEqual([await textOf(page, ".turn"), await button(page, "Download .out").isDisabled()], ["After 1 move", true]);
  assert.match(await textOf(page, "#toast"), /leaves the plan/);
  await press(page, "Undo");
  assert.deepEqual([await shownRows(page), await listedMoves(page)], [start, plan]);
  await press(page, "Redo");
  await search(page);
  await search(page, 2);
  await judged(page, folder);
  assert.equal(folder.read("board-standard.out").split("\n")[1], other.join(" "));
  assert.match(await textOf(page, ".turn"), /^Move 2 of/);
});

test("a proof from a late move is not claimed for the whole game", async (context) => {
  const { page } = await openPage(context);
  await setSearch(page, { Workers: 1, Playouts: 1 });
  await search(page);
  const turn = (await listedMoves(page)).length - 3;
  await page.getByLabel("Moves played").fill(`${turn}`);
  await page.getByLabel("Search time").selectOption("Infinity");
  await search(page);
  assert.equal(await textOf(page, "#verdict"), `Proved best only from move ${turn + 1} on`);
});

test("where clearing wins, the page prefers it to a higher score, and says when it cannot be done", async (context) => {
  for (const [rows, best, label] of [[["rbrgr", "gggbg", "rrgrg", "gbrbg"], /^54/, /clears the board/], [["aab", "acb"], /1/, /cannot be cleared/]]) {
    const { page } = await openPage(context, PHONE, linkTo("brick-pop", rows));
    await search(page);
    assert.match(await textOf(page, "#best"), best);
    assert.match(await textOf(page, "#best-label"), label);
  }
});

test("a count of playouts shows in the menu of times, and a search keeps the screen on", async (context) => {
  const { page } = await openPage(context);
  await page.evaluate(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => (globalThis.locks++, { release: async () => globalThis.locks-- });
  });
  await setSearch(page, QUICK);
  assert.equal(await textOf(page, "#time :checked"), "5,000 playouts");
  await page.getByLabel("Search time").selectOption("Infinity");
  await page.locator("#solve").click();
  await page.waitForFunction(() => globalThis.locks === 1);
  await press(page, "Stop");
  await searchEnded(page);
  await page.waitForFunction(() => globalThis.locks === 0);
});
