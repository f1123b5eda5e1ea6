/** Ways to take the game on the table away. */
import { find, make, write } from "../../dom";
import { resultOf } from "../../player/game";
import { writeMoves } from "../engine";
import { isPreset, titleOf } from "../games";
import { mention, onClick } from "../notices";
import { gameOf } from "../state/checked";
import { linkTo } from "../state/link";
import type { Store } from "../state/store";

const DOWNLOAD_LIFE_MS = 60_000;

function download(name: string, text: string): void {
  // A phone would add `.txt` to the name of plain text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** A page that came by plain HTTP has no clipboard, so there the text is shown to be copied by hand. */
async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    mention(`Copied ${what}.`);
  } catch {
    Object.assign(find("#to-copy", HTMLTextAreaElement), { value: text, hidden: false }).select();
    mention(`Copy ${what} from the box.`);
  }
}

/** A rules file has the keys of the rules' JSON, and TOML spells their values alike. */
const asRulesFile = (rules: string): string =>
  Object.entries(JSON.parse(rules) as object).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`).join("");

export function setUpSharing(store: Store): void {
  const notation = find("#notation", HTMLSelectElement);
  const rules = () => store.work.rules ?? "";
  const stem = () => `board-${isPreset(rules()) ? rules() : "own-rules"}`;
  const movesIn = (notation: string) => writeMoves(store.work.tiles.rows, rules(), store.work.moves, notation);
  const answer = onClick("#download-answer", () => download(`${stem()}.out`, movesIn("contest")));
  const board = onClick("#download-board", () => download(`${stem()}.in`, `${store.work.tiles.rows.join("\n")}\n`));
  const ownRules = onClick("#download-rules", () => download(`${stem()}.toml`, asRulesFile(rules())));
  const moves = onClick("#copy-moves", () => copy(movesIn(notation.value), `the moves for ${titleOf(rules())}`));
  onClick("#copy-link", () => copy(new URL(linkTo(store.work), location.href).href, "the link"));
  store.watch(() => {
    const game = store.work.doubts.length === 0 ? gameOf(store.work) : null;
    const isFinished = game !== null && game.ending !== null;
    answer.disabled = !isFinished;
    moves.disabled = !game?.steps.length;
    board.disabled = !game;
    ownRules.hidden = !game || isPreset(rules());
    find("#to-copy", HTMLElement).hidden = true;
    write("#shared-result", isFinished ? `the game shown: ${resultOf(game)}` : "");
    write("#check-command", isFinished ? `The program checks these with: samegame check ${stem()}.in --rules ${ownRules.hidden ? rules() : `${stem()}.toml`}` : "");
  });
}
