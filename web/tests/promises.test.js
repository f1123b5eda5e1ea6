// The page's promises, held over seeded runs of random actions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, PHONE, shownRows, tapCell, textOf } from "./harness.js";
import { ROWS } from "./pictures.js";
import { givePicture, linkTo, openPage, paste, plannedTile, reload, search, setSearch, stored, tileOffPlan } from "./solver-page.js";

const SEEDS = [1, 2, 3];
const ACTIONS = 70;
const BOARD = ["abcabbcadd", "bbcadacbda", "cadbbcadcb", "adcbadbcca", "dbacdbcabd", "cdbacadbac", "bacdbcabdb", "acbdadcbca", "dcabcbdacd", "abdcadbcba"];

/** A Lehmer generator of whole numbers below a limit. */
function generator(seed) {
  let state = seed * 7919;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** All that the user has, but for the plan and the panel in view, which change without a step for Undo. */
async function holdings(page) {
  const { values, works, current } = await stored(page, "history");
  const { tiles, rules, picture, text, doubts, moves, played } = Object.fromEntries(Object.entries(works[current]).map(([field, place]) => [field, values[place]]));
  return { board: `${tiles.rows} ${rules}`, rules, picture, text, doubts, played: moves.slice(0, played).map(String) };
}

async function tapIfThere(part, clickCount) {
  if ((await part.count()) > 0 && (await part.first().isVisible()) && (await part.first().isEnabled())) await part.first().click({ clickCount });
}

const isPlaying = (page) => page.locator("#solve").isVisible();
const hasPlan = async (page) => (await isPlaying(page)) && (await page.locator(".moves [aria-current]").count()) > 0;

/** Each is given the page and a number of taps. Only those that are marked may take back a move, or change the board. */
const actions = [
  { name: "solve", weight: 5, act: async (page, taps) => (await isPlaying(page)) && (await page.locator("#solve").isEnabled()) && search(page, taps) },
  { name: "step", weight: 4, act: (page, taps) => tapIfThere(button(page, "Step"), taps) },
  { name: "tap the plan", weight: 2, act: async (page, taps) => (await hasPlan(page)) && tapCell(page, await plannedTile(page), taps) },
  { name: "tap elsewhere", weight: 2, act: async (page, taps) => {
    const tile = (await hasPlan(page)) && tileOffPlan(await shownRows(page), await plannedTile(page));
    if (tile) await tapCell(page, tile, taps);
  } },
  { name: "show the best", weight: 1, act: (page, taps) => tapIfThere(button(page, "Show it"), taps) },
  { name: "go on", weight: 4, act: async (page, taps) => tapIfThere(page.locator("#painted:visible, #games [value=standard]:visible"), taps) },
  { name: "reload", weight: 2, changesNothing: true, act: reload },
  { name: "bad text", weight: 1, changesNothing: true, act: (page) => paste(page, "aab\na?b\nccb") },
  { name: "bad picture", weight: 1, changesNothing: true, act: (page) => givePicture(page, ["r"]) },
  { name: "undo and redo", weight: 2, changesNothing: true, act: async (page) => {
    if (await button(page, "Undo").isDisabled()) return;
    for (const name of ["Undo", "Redo"]) await button(page, name).click();
  } },
  { name: "back", weight: 1, takesBack: true, act: (page, taps) => tapIfThere(button(page, "Back"), taps) },
  { name: "undo", weight: 2, takesBack: true, act: (page, taps) => tapIfThere(button(page, "Undo"), taps) },
  { name: "text", weight: 1, takesBack: true, isNew: true, act: (page) => paste(page, BOARD.join("\n")) },
  { name: "picture", weight: 1, takesBack: true, isNew: true, act: (page) => givePicture(page, ROWS) },
].flatMap((action) => Array(action.weight).fill(action));

for (const seed of SEEDS) {
  test(`random actions keep every promise: seed ${seed}`, async (context) => {
    const { page } = await openPage(context, PHONE, linkTo("standard", BOARD));
    await setSearch(page, { Workers: 2, Playouts: 300, Seed: seed });
    const [below, bests, done] = [generator(seed), new Map(), []];
    while (done.length < ACTIONS) {
      const [action, taps, before] = [actions[below(actions.length)], 1 + below(2), await holdings(page)];
      const story = `after ${(done.push(`${action.name} ×${taps}`), done.join(", "))}`;
      await action.act(page, taps);
      const after = await holdings(page);
      if (action.changesNothing) assert.deepEqual(after, before, story);
      if (!action.takesBack) assert.deepEqual(after.played.slice(0, before.played.length), before.played, `a move was lost ${story}`);
      if (action.name === "tap the plan") assert.ok(after.played.length <= before.played.length + 1, `a double tap played twice ${story}`);
      if (action.isNew) {
        assert.deepEqual([after.rules, await isPlaying(page)], [null, false], `a game was assumed ${story}`);
        await button(page, "Undo").click();
        assert.deepEqual(await holdings(page), before, `Undo left something behind ${story}`);
        await button(page, "Redo").click();
      }
      if (!(await isPlaying(page))) continue;
      const best = Number(await textOf(page, "#best"));
      if (bests.has(after.board)) assert.ok(best >= bests.get(after.board), `the best fell ${story}`);
      if (!Number.isNaN(best)) bests.set(after.board, best);
    }
    assert.ok(bests.size > 0);
  });
}
