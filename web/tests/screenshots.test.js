// Boards from pictures, which are drawn here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { paintAt, PHONE, press, shownRows, tapCell, textOf } from "./harness.js";
import { judged, openPage, reload, search, setSearch } from "./solver-page.js";

const ROWS = ["rgbyrgb", "ggbyyrb", "brrgbyy", "ybgrrgb", "rrybgbg", "gbbyrry", "ygrgbyb", "brygrgg"];
const PAINTS = { r: "#d83030", g: "#38a840", b: "#3060d8", y: "#e8d030", "?": "#888070" };
const [LEFT, TOP, CELL, WIDTH] = [60, 200, 48, 460];

/** Gives the page a picture of `rows`, by paste, by drop, or as a file. */
async function give(page, rows, way) {
  const address = await page.evaluate(([rows, paints, left, top, cell, width]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height: 800 });
    const context = canvas.getContext("2d");
    Object.assign(context, { fillStyle: "#202430" }).fillRect(0, 0, width, 800);
    Object.assign(context, { fillStyle: "#fff", font: "30px sans-serif" }).fillText("Score 0", left, 80);
    rows.forEach((row, y) => [...row].forEach((symbol, x) => {
      Object.assign(context, { fillStyle: paints[symbol] }).fillRect(left + x * cell + 3, top + y * cell + 3, cell - 6, cell - 6);
    }));
    return canvas.toDataURL();
  }, [rows, PAINTS, LEFT, TOP, CELL, WIDTH]);
  const buffer = Buffer.from(address.split(",")[1], "base64");
  if (way === "file") return page.locator("#picture-file").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  await page.evaluate(async ([bytes, way]) => {
    const file = new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" });
    if (way === "paste") return navigator.clipboard.write([new ClipboardItem({ "image/png": file })]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [[...buffer], way]);
  if (way === "paste") await page.keyboard.press("Control+V");
}

const read = (page) => page.locator("#notice").getByText(/^Read \d/).waitFor();

for (const way of ["paste", "drop", "file"]) {
  test(`a screenshot is read in its own colours, and solved: ${way}`, async (context) => {
    const { page, folder } = await openPage(context, way === "file" ? PHONE : undefined);
    await give(page, ROWS, way);
    await read(page);
    assert.deepEqual(await shownRows(page), ROWS);
    assert.ok(await page.locator("#picture").isVisible());
    const [red, green] = await paintAt(page, [1, 1]);
    assert.ok(red > 190 && green < 80);
    await setSearch(page, { Workers: 1, Playouts: 500 });
    await search(page);
    assert.equal(String((await judged(page, folder, "standard")).score), await textOf(page, "#best"));
  });
}

test("a doubtful cell bars the search until a tap corrects it, also after a reload", async (context) => {
  const { page } = await openPage(context);
  await give(page, ROWS.with(3, "ybg?rgb"), "file");
  await read(page);
  await reload(page);
  await page.locator("#picture").waitFor();
  assert.match(await textOf(page, "#doubts"), /^Row 4, column 4/);
  await press(page, "Solve");
  assert.match(await textOf(page, "#notice pre"), /misread/);
  await page.getByLabel("r", { exact: true }).check();
  await tapCell(page, [4, 4]);
  await press(page, "Done");
  assert.deepEqual(await shownRows(page), ROWS);
});

test("where no board is found, the grid can be dragged into place", async (context) => {
  const { page } = await openPage(context);
  const small = ["rgrb"];
  await give(page, small, "file");
  await page.locator("#notice.error").getByText("no board").waitFor();
  const picture = await page.locator("#picture").boundingBox();
  const moveTo = (x, y) => page.mouse.move(picture.x + (x * picture.width) / WIDTH, picture.y + (y * picture.width) / WIDTH);
  await moveTo(LEFT, TOP);
  await page.mouse.down();
  await moveTo(LEFT + 4 * CELL, TOP + CELL);
  await page.mouse.up();
  await page.locator("#grid-rows").fill("1");
  await page.locator("#grid-columns").fill("4");
  await press(page, "Read again");
  await read(page);
  assert.deepEqual(await shownRows(page), small);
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
