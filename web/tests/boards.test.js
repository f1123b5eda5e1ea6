// Boards from text, from the brush and from links, and what a reload keeps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clippedParts, DESKTOP, HOSTILE, paintAt, press, shownRows, tapCell, textOf } from "./harness.js";
import { chooseGame, complaint, copied, fixture, gameOf, judged, openPage, paste, reload, search, setSearch } from "./solver-page.js";

test("a file of each format is opened, with the rules that it brings", async (context) => {
  const { page, folder } = await openPage(context);
  for (const [seed, [format, rules]] of [["grid", null], ["codingame", null], ["bgf", "The file's own rules"], ["clickomania", "Clickomania"], ["tatham", "Tatham's Same Game"]].entries()) {
    folder.write("x.in", folder.samegame(`generate --size 6x8 --seed ${seed}`));
    folder.samegame(`convert x.in --to ${format} --output as.${format}`);
    await page.locator("#text-file").setInputFiles(folder.path(`as.${format}`));
    const rows = folder.samegame(`convert as.${format} --to grid`).trim().split("\n");
    await page.waitForFunction((row) => location.hash.includes(row), rows[0]);
    assert.equal(await page.locator("#games").isVisible(), rules === null, `only a text without rules asks for its game: ${format}`);
    if (rules === null) await chooseGame(page, "standard");
    assert.deepEqual(await shownRows(page), rows, format);
    if (rules && format !== "bgf") assert.equal(await gameOf(page), rules);
  }
});

test("each board of a set can be chosen, and colours that are named are drawn so", async (context) => {
  const { page } = await openPage(context);
  await paste(page, "Level 1\nrgg\nrrb\n\nLevel 2\nggb\nrgb\n");
  await page.getByLabel("Board of the set").selectOption({ index: 1 });
  assert.deepEqual(await shownRows(page), ["ggb", "rgb"]);
  const [red, green, blue] = await paintAt(page, [1, 1]);
  assert.ok(green > red + 40 && green > blue + 40);
});

test("a contest board has the contest's rules, and any other text asks for its game", async (context) => {
  const { page, folder } = await openPage(context);
  await paste(page, folder.samegame("generate --seed 3"));
  assert.equal(await gameOf(page), "The contest");
  await paste(page, folder.samegame("generate --size 9x7 --colours 4"));
  assert.deepEqual([await page.locator("#solve").isVisible(), await page.locator("#games button").first().getAttribute("value")], [false, "former"]);
});

test("bad text gets a message without flags, stays text, and changes nothing", async (context) => {
  const { page } = await openPage(context);
  const example = await shownRows(page);
  await press(page, "Text");
  await page.getByLabel("The board as text").fill("my own");
  for (const text of ["aab\na?b\nccb", `aab\n${HOSTILE}\nccb`]) {
    await paste(page, text);
    assert.match(await complaint(page), /^Line \d, column \d+: (?!.*--)/);
    await reload(page);
    assert.equal(await page.getByLabel("The board as text").inputValue(), "my own");
  }
  await press(page, "Close");
  assert.deepEqual([await shownRows(page), await page.title()], [example, "SameGame solver"]);
});

test("text with two readings offers each as a button", async (context) => {
  const { page } = await openPage(context);
  await paste(page, "001\n121\n212");
  await page.getByRole("button", { name: /0 as an empty cell/ }).click();
  await chooseGame(page, "standard");
  assert.match((await shownRows(page))[0], /^--\w$/);
  await paste(page, "011\n212");
  assert.match(await complaint(page), /Choose the reading/, "the choice does not outlive its text");
});

test("a board is painted by tap and by key, and is refused while a tile floats", async (context) => {
  const { page } = await openPage(context);
  await press(page, "Paint");
  for (const [label, value] of [["#rows", "3"], ["#columns", "4"]]) {
    await page.locator(label).fill(value);
    await page.locator(label).blur();
  }
  await press(page, "Clear");
  assert.deepEqual(await shownRows(page), ["----", "----", "----"]);
  await page.getByLabel("b", { exact: true }).check();
  await tapCell(page, [2, 1]);
  assert.match(await textOf(page, "#instruction"), /floats/);
  assert.ok(await button(page, "Done").isDisabled());
  await reload(page);
  await page.getByLabel("b", { exact: true }).check();
  await tapCell(page, [3, 1]);
  await page.locator("#canvas .scroller").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "a", "R", "r"]) await page.keyboard.press(key);
  await press(page, "Done");
  await chooseGame(page, "standard");
  assert.deepEqual(await shownRows(page), ["----", "b---", "barr"]);
  await page.locator("#player .scroller").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await shownRows(page), ["----", "----", "arr-"]);
  await tapCell(page, [3, 1]);
  assert.match(await textOf(page, "#toast"), /group|alone|lone/i);
});

test("rows that look like labels or words stay tiles", async (context) => {
  const { page } = await openPage(context);
  for (const rows of [["abcde", "bcdea", "aabbc"], ["red", "red"], ["xxo", "oxo"], ["a", "b", "c"], ["---", "---", "ab-"], ["---", "---"], ["red"], ["-"], ["a-b"], ["x-x", "abc"]]) {
    await paste(page, `#samegame=1&rules=former&board=${rows.join(".")}&paints=&moves=&at=0`);
    assert.deepEqual(await shownRows(page), rows);
  }
});

test("a random board has the size of the chosen game", async (context) => {
  const { page } = await openPage(context);
  await chooseGame(page, "former");
  await press(page, "Random");
  const rows = await shownRows(page);
  assert.deepEqual([rows.length, rows[0].length, new Set(rows.join("")).size], [9, 7, 4]);
});

test("a link and a reload both carry the board, the rules, the game and the place", async (context) => {
  const { page } = await openPage(context);
  await chooseGame(page, "popstar");
  await setSearch(page, { Workers: 1, Playouts: 500 });
  await search(page);
  await page.getByLabel("Moves played").fill("7");
  const sight = async (page) => [await shownRows(page), await gameOf(page), await textOf(page, ".player"), await textOf(page, "#best")];
  const before = await sight(page);
  const { page: other } = await openPage(context, DESKTOP, new URL(await copied(page, "Copy link")).hash);
  await reload(page);
  assert.deepEqual([await sight(page), await sight(other)], [before, before]);
});

test("a link of version 1 opens", async (context) => {
  const { page, folder } = await openPage(context, DESKTOP, fixture("web-link-v1.txt"));
  assert.deepEqual([await shownRows(page), await paintAt(page, [3, 3])], [["--b", "-bb", "ccb"], [0x12, 0x99, 0x56]]);
  assert.equal((await judged(page, folder)).score, 1005);
});

test("a tab's storage of version 1 opens", async (context) => {
  const { page } = await openPage(context);
  await page.addInitScript((stored) => Object.assign(sessionStorage, stored), JSON.parse(fixture("web-storage-v1.json")));
  await page.evaluate(() => history.replaceState(null, "", "#"));
  await reload(page);
  assert.deepEqual([await textOf(page, ".turn"), await page.getByLabel("Search time").inputValue()], ["Move 2 of 9", "30"]);
  assert.match(await textOf(page, "#verdict"), /^Proved/);
  await press(page, "Undo");
  await press(page, "Paint");
  await page.locator("#picture").waitFor();
});

test("a link and a tab's storage of version 2 open", async (context) => {
  const { page } = await openPage(context, DESKTOP, fixture("web-link-v2.txt"));
  assert.match(await textOf(page, "#doubts"), /^Row 4, column 4/);
  await page.addInitScript((stored) => Object.assign(sessionStorage, stored), JSON.parse(fixture("web-storage-v2.json")));
  await page.evaluate(() => history.replaceState(null, "", "#"));
  await reload(page);
  assert.deepEqual([await gameOf(page), await textOf(page, "#best"), await textOf(page, ".turn")], ["Brick Pop", "54", "Move 2 of 6"]);
  assert.match(await textOf(page, "#verdict"), /^Proved/);
});

test("a bad link is refused with its cause, and changes nothing", async (context) => {
  const { page } = await openPage(context);
  const [link, example] = [fixture("web-link-v1.txt"), await shownRows(page)];
  for (const [bad, cause] of [
    [link.slice(0, 40), /cut short/],
    [link.replace("samegame=1", "samegame=3"), /newer/],
    [link.replace(/moves=../, "moves=zz"), /move 1/],
    [link.replace("rules=standard", `rules=${encodeURIComponent(HOSTILE)}`), /cannot be opened/],
    [link.replace("paints=", "paints=url(x)"), /damaged/],
    [link.replace("board=", `board=${"aaa.".repeat(70)}`), /64/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), bad);
    await page.locator("#notice.error").getByText(cause).waitFor();
    assert.deepEqual(await shownRows(page), example);
  }
});

test("nothing is clipped in any view, from a phone to a desktop", async (context) => {
  const { page } = await openPage(context);
  await setSearch(page, { Workers: 1, Playouts: 500 });
  await search(page);
  for (const width of [320, 700, 940]) {
    await page.setViewportSize({ width, height: 700 });
    for (const name of ["Paint", "Text", "Close", "Game: Classic SameGame", "Game: Classic SameGame"]) {
      await press(page, name);
      assert.deepEqual(await clippedParts(page), [], `${name} at ${width} px`);
    }
  }
});
