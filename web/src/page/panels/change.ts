/** A change of the board or the game, which must not cost the user the moves that they have played. */
import { counted } from "../../player/game";
import { complain } from "../notices";
import { gameOf } from "../state/checked";
import type { Store } from "../state/store";
import { playedMoves, type Work } from "../state/work";

/** Says whether the change was made. If it would make those moves illegal, the user is asked first. */
export function change(store: Store, changed: Work, continues = false): boolean {
  const isSameGame = changed.tiles.rows === store.work.tiles.rows && changed.rules === store.work.rules;
  const work = isSameGame ? changed : { ...changed, moves: playedMoves(changed) };
  const isLegal = work.played === 0 || gameOf(work) !== null;
  if (isLegal) store.act(work, continues);
  else {
    const restart = () => store.act({ ...work, moves: [], played: 0 });
    complain(new Error("After that change, what you have played would not be legal."), [[`Take back ${counted(work.played, "move")}, and change it`, restart]]);
  }
  return isLegal;
}
