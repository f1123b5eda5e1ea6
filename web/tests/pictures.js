// Screenshots of a plain game, which the browser draws.
export const ROWS = ["rgbyrgb", "ggbyyrb", "brrgbyy", "ybgrrgb", "rrybgbg", "gbbyrry", "ygrgbyb", "brygrgg", "ggybbry"];
/** The tile at row 4, column 4 has none of the game's colours. */
export const DOUBTFUL = ROWS.with(3, "ybg?rgb");
export const LAYOUT = { left: 60, top: 200, cell: 48, width: 460, height: 900 };
const PAINTS = { r: "#d83030", g: "#38a840", b: "#3060d8", y: "#e8d030", "?": "#888070", "-": "#202430" };

function draw({ rows, paints, left, top, cell, width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  Object.assign(context, { fillStyle: paints["-"] }).fillRect(0, 0, width, height);
  Object.assign(context, { fillStyle: "#fff", font: "30px sans-serif" }).fillText("Score 0", left, 80);
  rows.forEach((row, y) => [...row].forEach((symbol, x) => {
    Object.assign(context, { fillStyle: paints[symbol] }).fillRect(left + x * cell + 3, top + y * cell + 3, cell - 6, cell - 6);
  }));
  return canvas.toDataURL();
}

/** A PNG file's bytes. `run` runs a function in a page. */
export async function screenshotOf(rows, run) {
  return Buffer.from((await run(draw, { rows, paints: PAINTS, ...LAYOUT })).split(",")[1], "base64");
}
