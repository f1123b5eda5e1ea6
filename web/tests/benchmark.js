// `node web/tests/benchmark.js`: the same search on one worker of the page and on one thread of $SAMEGAME, by turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseGame, judged, openPage, paste, search, setSearch, stored } from "./solver-page.js";

const PLAYOUTS = 2_000_000;
const SEEDS = [1, 2, 3, 4];

test("replays a second", async (context) => {
  const { page, folder } = await openPage(context);
  page.setDefaultTimeout(0);
  const seconds = { page: 0, program: 0 };
  for (const seed of SEEDS) {
    folder.write(`${seed}.in`, folder.samegame(`generate --seed ${seed}`));
    const run = JSON.parse(folder.samegame(`solve ${seed}.in --rules standard --threads 1 --seed ${seed} --playouts ${PLAYOUTS} --json`));
    await paste(page, folder.read(`${seed}.in`));
    await chooseGame(page, "standard");
    await setSearch(page, { Workers: 1, Seed: seed, Playouts: PLAYOUTS });
    await search(page);
    const own = (await stored(page, "findings"))[0].searches[0].seconds;
    await judged(page, folder);
    assert.equal(folder.read("board-standard.out"), folder.read(`${seed}.out`));
    console.log(`board ${seed}: ${own.toFixed(2)} s in the page, ${run.boards[0].seconds.toFixed(2)} s with the ${run.kernel} kernel`);
    seconds.page += own;
    seconds.program += run.boards[0].seconds;
  }
  const rate = (time) => Math.round((SEEDS.length * PLAYOUTS) / time);
  console.log(`${rate(seconds.page)} against ${rate(seconds.program)} a second: ${(seconds.program / seconds.page).toFixed(2)}`);
});
