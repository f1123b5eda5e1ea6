/** The actions that play moves, take them back, or change the plan. */
import { type Cell, isSameCell } from "../../player/game";
import { faultOf, gameOf } from "./checked";
import { type Findings, gamesFrom } from "./findings";
import { playedMoves, type Work } from "./work";

export const goTo = (work: Work, played: number): Work =>
  played === work.played ? work : { ...work, action: played > work.played ? "the step forward" : "the step back", played };

export const isPlanned = (work: Work, cell: Cell): boolean => gameOf(work)?.steps[work.played]?.cells.some((tile) => isSameCell(tile, cell)) ?? false;

/** Plays the group at `cell`, or throws why it cannot be played. */
export function play(work: Work, findings: Findings, cell: Cell): Work {
  if (isPlanned(work, cell)) return goTo(work, work.played + 1);
  const before = playedMoves(work);
  // A known game may name another tile of the same group.
  const known = gamesFrom(work, findings, before).find((moves) => isPlanned({ ...work, moves }, cell));
  const next = { ...work, action: "the move", moves: [...before, known?.[work.played] ?? cell], played: work.played + 1 };
  const fault = faultOf(next);
  if (fault) throw fault;
  return next;
}
