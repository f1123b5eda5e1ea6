// Boards from pictures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, isInView, paintAt, PHONE, press, shownRows, tapCell, textOf } from "./harness.js";
import { DOUBTFUL, LAYOUT, ROWS } from "./pictures.js";
import { chooseGame, complaint, copied, givePicture, judged, openPage, reload, search, setSearch } from "./solver-page.js";

for (const way of ["paste", "drop", "file"]) {
  test(`a screenshot is read in its own colours, and solved once its game is chosen: ${way}`, async (context) => {
    const { page, folder } = await openPage(context, way === "file" ? PHONE : DESKTOP);
    await givePicture(page, ROWS, way);
    assert.deepEqual(await shownRows(page), ROWS);
    assert.ok((await isInView(page.locator("#picture"))) && (await isInView(page.locator("#canvas canvas"))));
    const [red, green] = await paintAt(page, [1, 1]);
    assert.ok(red > 190 && green < 80);
    await press(page, "It is right");
    assert.ok(await page.locator("#solve").isHidden());
    await chooseGame(page, "former");
    await setSearch(page, { Workers: 1, Playouts: 500 });
    await search(page);
    assert.equal(`${-(await judged(page, folder)).score} moves`, await textOf(page, "#best"));
  });
}

test("a doubt outlives a reload and a link, until a tap corrects it", async (context) => {
  const { page } = await openPage(context);
  await givePicture(page, DOUBTFUL);
  await reload(page);
  await page.locator("#picture").waitFor();
  const { page: linked } = await openPage(context, DESKTOP, new URL(await copied(page, "Copy link")).hash);
  for (const each of [page, linked]) {
    assert.match(await textOf(each, "#doubts"), /^Row 4, column 4/);
    assert.ok(await each.locator("#solve").isHidden());
  }
  await tapCell(page, [4, 4]);
  await page.locator("#question").getByRole("button", { name: "r", exact: true }).click();
  assert.deepEqual([await shownRows(page), await textOf(page, "#doubts")], [ROWS, ""]);
});

test("where no board is found, the picture stays as it was until the grid is dragged into place", async (context) => {
  const { page } = await openPage(context);
  const small = ["rgrb"];
  await givePicture(page, ROWS);
  await givePicture(page, small);
  assert.match(await complaint(page), /^Found no board in the picture\. Try a screenshot that shows the whole board/);
  assert.deepEqual(await shownRows(page), ROWS);
  await page.locator("#notice").getByRole("button", { name: "Place the grid by hand" }).click();
  await page.locator("#placed").scrollIntoViewIfNeeded();
  const picture = await page.locator("#placed").boundingBox();
  const { left, top, cell, width } = LAYOUT;
  const moveTo = (x, y) => page.mouse.move(picture.x + (x * picture.width) / width, picture.y + (y * picture.width) / width);
  await moveTo(left + 4 * cell, top + cell);
  await page.mouse.down();
  await moveTo(left, top);
  await page.mouse.up();
  await page.locator("#grid-rows").fill("1");
  await page.locator("#grid-columns").fill("4");
  await press(page, "Read it");
  await page.locator("#instruction").getByText(/^Read 1 row/).waitFor();
  assert.deepEqual(await shownRows(page), small);
  await press(page, "Undo");
  assert.equal(await page.locator("#grid-columns").inputValue(), "4");
});

test("a damaged picture and one past the limit are refused", async (context) => {
  const { page } = await openPage(context);
  const example = await shownRows(page);
  const huge = "<svg xmlns='http://www.w3.org/2000/svg' width='10000' height='6000'/>";
  for (const [content, mimeType, cause] of [["no picture", "image/png", "cannot read"], [huge, "image/svg+xml", "50 megapixels"]]) {
    await page.locator("#picture-file").setInputFiles({ name: "shot", mimeType, buffer: Buffer.from(content) });
    await page.locator("#notice.error").getByText(cause).waitFor();
    assert.deepEqual(await shownRows(page), example);
  }
});
