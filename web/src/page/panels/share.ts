/** Ways to take the game on the table away. */
import { find, make } from "../../dom";
import { resultOf } from "../../player/game";
import { writeMoves } from "../engine";
import { mention, onClick } from "../notices";
import { linkTo } from "../state/link";
import type { Session } from "../state/session";
import { doubtsOf } from "../state/work";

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

export function setUpSharing(session: Session): void {
  const notation = find("#notation", HTMLSelectElement);
  const answer = onClick("#download-answer", () => download("board.out", writeMoves(session.work, "contest")));
  const board = onClick("#download-board", () => download("board.in", `${session.work.rows.join("\n")}\n`));
  const moves = onClick("#copy-moves", () => copy(writeMoves(session.work, notation.value), "the moves"));
  const link = onClick("#copy-link", () => copy(new URL(linkTo(session.work), location.href).href, "the link"));
  session.watch(() => {
    const game = doubtsOf(session.work).length === 0 ? session.game : null;
    const isFinished = game !== null && game.ending !== null;
    answer.disabled = !isFinished;
    moves.disabled = !game?.steps.length;
    board.disabled = link.disabled = !game;
    find("#to-copy", HTMLElement).hidden = true;
    find("#shared-result", HTMLElement).textContent = isFinished ? `the game shown: ${resultOf(game)}` : "";
  });
}
