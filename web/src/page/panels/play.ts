/** The player, on which the user can also make moves. */
import { find, hasModifier, isTyping } from "../../dom";
import { type Cell, isSameCell } from "../../player/game";
import { listenForKeys } from "../../player/keys";
import { Player } from "../../player/player";
import { replay } from "../engine";
import { messageOf } from "../jobs";
import { mention, onClick } from "../notices";
import type { Session } from "../state/session";

export function setUpPlaying(session: Session): void {
  const player = new Player((turn) => session.goTo(turn));
  const undo = onClick("#undo", () => session.undo());

  function play(cell: Cell): void {
    const { work, game } = session;
    if (game?.steps[work.at]?.cells.some((planned) => isSameCell(planned, cell))) {
      player.act("forward");
      return;
    }
    const played = { ...work, moves: [...work.moves.slice(0, work.at), cell], at: work.at + 1 };
    try {
      replay(played);
      session.change(played);
    } catch (error) {
      mention(messageOf(error));
    }
  }

  find("#player", HTMLElement).append(player.element);
  player.board.onPick(play);
  listenForKeys(() => (session.view === "play" ? player : undefined));
  addEventListener("keydown", (event) => {
    if (event.key !== "z" || !hasModifier(event) || isTyping(event.target)) return;
    event.preventDefault();
    undo.click();
  });
  session.watch(() => {
    undo.disabled = !session.canUndo;
    if (session.view !== "play") player.pause();
    else if (session.game) player.show(session.game, session.work.at);
  });
}
