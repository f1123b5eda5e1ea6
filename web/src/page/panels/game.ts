/** The question of which game the board is from. */
import { find, make, write } from "../../dom";
import { counted, EMPTY, widthOf } from "../../player/game";
import { type Preset, presets, presetsFitting } from "../engine";
import { descriptionOf, titleOf } from "../games";
import { attempt, note, onClick, revealTable } from "../notices";
import { lastGame } from "../state/storage";
import type { Store } from "../state/store";
import type { Work } from "../state/work";
import { change } from "./change";
import type { TextPanel } from "./text";

const sizeInWords = (rows: number, columns: number) => `${counted(rows, "row")} and ${counted(columns, "column")}`;
const fitting = ({ tiles: { rows } }: Work) => presetsFitting(rows.length, widthOf(rows));

/** No pixel shows that whole rows lie under a banner. Only the game's size does. */
function warnOfSize(work: Work, { name, rows, columns }: Preset): void {
  const isFull = !work.tiles.rows.join("").includes(EMPTY);
  const hasOwnSize = presetsFitting(rows, columns).includes(name);
  if (!work.picture || !isFull || !hasOwnSize || fitting(work).includes(name)) return;
  const size = sizeInWords(work.tiles.rows.length, widthOf(work.tiles.rows));
  note(`${titleOf(name)} usually has ${sizeInWords(rows, columns)}, and this board has ${size}. Check that the picture shows all of it, the right way up.`);
}

export function setUpGames(store: Store, text: TextPanel): void {
  const games = presets();
  let shown = "";

  function choose(game: Preset): void {
    const { work } = store;
    lastGame.save(game.name);
    if (game.name === work.rules) store.open("play");
    else if (!text.readAgainFor(game.name)) change(store, { ...work, action: "the choice of game", view: "play", rules: game.name });
    if (store.work.rules !== game.name) return;
    warnOfSize(store.work, game);
    revealTable();
  }

  function group(heading: string, members: Preset[], last: string | null): HTMLElement[] {
    const button = (game: Preset) => {
      const title = make("b", {}, titleOf(game.name), ...(game.name === last ? [make("small", {}, " your last game")] : []));
      const pressed = `${game.name === store.work.rules}`;
      return make("button", { value: game.name, "aria-pressed": pressed, onclick: () => attempt(() => choose(game)) }, title, make("span", {}, descriptionOf(game.name) || game.summary));
    };
    const ordered = [...members].sort((a, b) => Number(b.name === last) - Number(a.name === last));
    return members.length > 0 ? [make("h3", {}, heading), ...ordered.map(button)] : [];
  }

  function list(work: Work): void {
    const [names, last] = [fitting(work), lastGame.load()];
    const size = sizeInWords(work.tiles.rows.length, widthOf(work.tiles.rows));
    if (shown === String([size, last, work.rules])) return;
    shown = String([size, last, work.rules]);
    find("#games", HTMLElement).replaceChildren(
      ...group(`Games with ${size}`, games.filter(({ name }) => names.includes(name)), last),
      ...group(names.length > 0 ? "Other games" : "Games", games.filter(({ name }) => !names.includes(name)), last),
    );
  }

  const chip = onClick("#game", () => store.open(store.work.view === "game" ? "play" : "game"));
  store.watch(() => {
    const { work } = store;
    write("#game", work.rules === null ? "Choose the game" : `Game: ${titleOf(work.rules)}`);
    chip.setAttribute("aria-pressed", `${work.view === "game"}`);
    if (work.view === "game") list(work);
  });
}
