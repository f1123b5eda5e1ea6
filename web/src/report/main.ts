/** The report's script. One game is open at a time, and the address holds it and its turn: `#game-2-after-14`. */
import { keepInAddress } from "../address";
import { find } from "../dom";
import { type Game, widthOf } from "../player/game";
import { listenForKeys } from "../player/keys";
import { Player } from "../player/player";
import { sortOnClick } from "./table";

const WIDEST_BESIDE_CURVE = 24;

const sections = [...document.querySelectorAll<HTMLDetailsElement>("details[data-game]")];
const turns = new Map<HTMLDetailsElement, number>();
let current: HTMLDetailsElement | undefined;
const player = new Player(keepPlace);

function keepPlace(turn: number): void {
  if (!current) return;
  turns.set(current, turn);
  keepInAddress(`#${current.id}-after-${turn}`);
}

function openGame(section: HTMLDetailsElement, turn = turns.get(section) ?? 0): void {
  current = section;
  turns.set(section, turn);
  for (const other of sections) other.open = other === section;
  find(".panels", HTMLElement, section).prepend(player.element);
  const game = JSON.parse(section.dataset.game ?? "") as Game;
  player.element.classList.toggle("wide", widthOf(game.rows) > WIDEST_BESIDE_CURVE);
  player.show(game, turn);
}

function followAddress(hash: string): void {
  const [, id, turn] = /^#(game-\d+)(?:-after-(\d+))?$/.exec(hash) ?? [];
  const section = sections.find((section) => section.id === id);
  if (!section) return;
  openGame(section, turn === undefined ? undefined : Number(turn));
  keepPlace(turns.get(section) ?? 0);
  section.scrollIntoView();
}

for (const section of sections) {
  section.addEventListener("toggle", () => {
    if (section.open && section !== current) followAddress(`#${section.id}`);
    else if (!section.open && section === current) player.pause();
  });
}
for (const link of document.querySelectorAll<HTMLAnchorElement>("td a")) link.addEventListener("click", () => followAddress(link.hash));
addEventListener("hashchange", () => followAddress(location.hash));
listenForKeys(() => (current?.open ? player : undefined));
sortOnClick(find("table", HTMLTableElement));
followAddress(location.hash);
if (!current && sections[0]) openGame(sections[0]);
