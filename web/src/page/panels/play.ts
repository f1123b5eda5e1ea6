/** The player, on which the user can also make moves. */
import { find } from "../../dom";
import type { Cell } from "../../player/game";
import { listenForKeys } from "../../player/keys";
import { Player } from "../../player/player";
import { mention } from "../notices";
import { explain } from "../refusal";
import { gameOf, isFinished } from "../state/checked";
import { goTo, isPlanned, play } from "../state/moves";
import type { Store } from "../state/store";

export function setUpPlaying(store: Store): void {
  const player = new Player((turn, continues) => store.act(goTo(store.work, turn), continues));

  function pick(cell: Cell): void {
    const { work } = store;
    player.pause();
    try {
      store.act(play(work, store.findings, cell));
      if (isFinished(work) && !isPlanned(work, cell)) mention("That move leaves the plan. Back takes it back.");
    } catch (error) {
      mention(explain(error));
    }
  }

  find("#player", HTMLElement).append(player.element);
  player.board.onPick(pick);
  listenForKeys(player);
  store.watch(() => {
    const { work, future } = store.state;
    const game = work.view === "play" && gameOf(work);
    if (!game || future.length > 0) player.pause();
    if (game) player.show(game, work.played);
  });
}
