"use strict";
const TILE = 10;
const PLAY_PAUSE_MS = 450;
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play" };

/** The board after `turn` moves, as columns of symbols from the bottom up. */
function columnsAfter(game, turn) {
  const bottomUp = [...game.rows].reverse();
  let columns = [...game.rows[0]].map((_, x) => bottomUp.map((row) => row[x]).filter((symbol) => symbol !== "-"));
  for (const { cells } of game.moves.slice(0, turn)) {
    for (const [x, y] of cells) columns[x][y] = null;
    for (const x of new Set(cells.map(([x]) => x))) columns[x] = columns[x].filter(Boolean);
    if (game.closeColumns) columns = columns.filter((column) => column.length > 0);
  }
  return columns;
}

function addShape(parent, tag, attributes) {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return parent.appendChild(shape);
}

/** The edges that part `cells` from the rest of the board, as an SVG path. */
function outline(cells, height) {
  const inside = new Set(cells.map(String));
  const edges = cells.flatMap(([x, y]) => {
    const [left, top] = [x * TILE, (height - 1 - y) * TILE];
    return [
      [[x, y + 1], `M${left} ${top}h${TILE}`],
      [[x, y - 1], `M${left} ${top + TILE}h${TILE}`],
      [[x - 1, y], `M${left} ${top}v${TILE}`],
      [[x + 1, y], `M${left + TILE} ${top}v${TILE}`],
    ];
  });
  return edges.filter(([beside]) => !inside.has(String(beside))).map(([, edge]) => edge).join("");
}

function drawBoard(svg, game, turn) {
  const height = game.rows.length;
  svg.replaceChildren();
  svg.setAttribute("viewBox", `-1 -1 ${game.rows[0].length * TILE + 2} ${height * TILE + 2}`);
  columnsAfter(game, turn).forEach((column, x) => column.forEach((symbol, y) => {
    const [fill, ink] = game.paints[symbol];
    const [left, top] = [x * TILE, (height - 1 - y) * TILE];
    addShape(svg, "rect", { x: left + 0.4, y: top + 0.4, width: TILE - 0.8, height: TILE - 0.8, rx: 1.5, fill });
    addShape(svg, "text", { x: left + TILE / 2, y: top + TILE * 0.68, fill: ink }).textContent = symbol;
  }));
  if (turn < game.moves.length) {
    const d = outline(game.moves[turn].cells, height);
    addShape(svg, "path", { d, stroke: "#fff", "stroke-width": 2.4 });
    addShape(svg, "path", { d, stroke: "#000", "stroke-width": 1.1 });
  }
}

function addPlayer(details) {
  const game = JSON.parse(details.dataset.game);
  const player = document.getElementById("player").content.firstElementChild.cloneNode(true);
  const part = (selector) => player.querySelector(selector);
  const [slider, last] = [part("input"), game.moves.length];
  const signed = (points) => (points < 0 ? `${points}` : `+${points}`);
  let timer = null;

  function show(wanted) {
    const turn = Math.max(0, Math.min(last, wanted));
    const next = game.moves[turn];
    const points = game.moves.slice(0, turn).reduce((sum, move) => sum + move.points, 0);
    slider.value = turn;
    drawBoard(part(".board"), game, turn);
    part(".turn").textContent = `${turn} of ${last}`;
    part(".next").textContent = next ? `${next.cells.length} tiles, ${signed(next.points)}` : `Ending ${signed(game.ending)}`;
    part(".score").textContent = next ? points : points + game.ending;
    if (!next) setPlaying(false);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => show(slider.valueAsNumber + 1), PLAY_PAUSE_MS) : null;
    part("[data-action=play]").textContent = playing ? "Pause" : "Play";
  }

  function act(action) {
    const turn = slider.valueAsNumber;
    setPlaying(action === "play" && timer === null);
    show({ first: 0, back: turn - 1, forward: turn + 1, last, play: turn === last ? 0 : turn }[action]);
  }

  slider.max = last;
  slider.addEventListener("input", () => {
    setPlaying(false);
    show(slider.valueAsNumber);
  });
  player.querySelectorAll("button").forEach((button) => button.addEventListener("click", () => act(button.dataset.action)));
  player.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target.matches("button");
    if (KEYS[event.key] && !pressesButton && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      act(KEYS[event.key]);
    }
  });
  details.querySelector(".panels").prepend(player);
  show(0);
}

// A player is built when its game is first opened, so a page of a thousand boards stays quick.
function openGame(details) {
  details.open = true;
  if (!details.querySelector(".player")) addPlayer(details);
}

const games = [...document.querySelectorAll("details")];
games.forEach((details) => details.addEventListener("toggle", () => details.open && openGame(details)));
document.querySelectorAll("td a").forEach((link) => link.addEventListener("click", () => {
  const details = document.querySelector(link.hash);
  openGame(details);
  setTimeout(() => details.querySelector(".player").focus({ preventScroll: true }));
}));
if (games.length > 0) openGame(games.find((details) => `#${details.id}` === location.hash) ?? games[0]);
