/** The report's script. One game is open at a time, and the address holds it and its turn: `#game-2-after-14`. */
import { keepInAddress } from "../address";
import { find } from "../dom";
import { type Game, widthOf } from "../player/game";
import { listenForKeys } from "../player/keys";
import { Player } from "../player/player";
import { sortOnClick } from "./table";

const WIDEST_BESIDE_CURVE = 24;
const GAME_ADDRESS = /^#(game-\d+)(?:-after-(\d+))?$/;

const sections = [...document.querySelectorAll<HTMLDetailsElement>("details[data-game]")];
const links = [...document.querySelectorAll<HTMLAnchorElement>("td a")];
const turns = new Map<HTMLDetailsElement, number>();
let current: { section: HTMLDetailsElement; game: Game } | undefined;
const player = new Player(goTo);

/** The games share one entry in the browser's history, after the table's. So Back always leads to the table. */
function goTo(turn: number): void {
  if (!current) return;
  const hash = `#${current.section.id}-after-${turn}`;
  turns.set(current.section, turn);
  player.show(current.game, turn);
  if (!GAME_ADDRESS.test(location.hash)) history.pushState(null, "", hash);
  keepInAddress(hash);
}

function openGame(section: HTMLDetailsElement): Game {
  const game = JSON.parse(section.dataset.game ?? "") as Game;
  current = { section, game };
  for (const other of sections) other.open = other === section;
  find(".panels", HTMLElement, section).prepend(player.element);
  player.element.classList.toggle("wide", widthOf(game.rows) > WIDEST_BESIDE_CURVE);
  return game;
}

function visit(hash: string): void {
  const [, id, turn] = GAME_ADDRESS.exec(hash) ?? [];
  const section = sections.find((section) => section.id === id);
  if (!section) return;
  const { steps } = openGame(section);
  goTo(Math.min(Number(turn ?? turns.get(section) ?? 0), steps.length));
  section.scrollIntoView();
}

function returnToTable(): void {
  player.pause();
  scrollTo(0, 0);
  links.find((link) => link.hash === `#${current?.section.id ?? ""}`)?.closest("tr")?.scrollIntoView({ block: "nearest" });
}

for (const section of sections) {
  section.addEventListener("toggle", () => {
    if (section.open && section !== current?.section) visit(`#${section.id}`);
    else if (!section.open && section === current?.section) player.pause();
  });
}
for (const link of links) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    visit(link.hash);
  });
}
history.scrollRestoration = "manual";
addEventListener("hashchange", () => (GAME_ADDRESS.test(location.hash) ? visit(location.hash) : returnToTable()));
listenForKeys(player);
sortOnClick(find("table", HTMLTableElement));
find("#no-script", HTMLElement).hidden = true;
if (sections[0]) player.show(openGame(sections[0]), 0);
visit(location.hash);
