/** What can truly be said of the best games, and of what the user might do next. */
import { type Cell, counted, type Game, resultOf, tilesLeft } from "../../player/game";
import { gameOf, isFinished } from "../state/checked";
import { beats, bestFrom, cannotClearFrom, type Findings, isProvedFrom, searchFrom } from "../state/findings";
import { playedMoves, type Work } from "../state/work";

export const timeInWords = (seconds: number): string => (seconds < 100 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : `${Math.round(seconds / 60)} min`);

export class Claims {
  private readonly played: Cell[];
  private readonly best: Cell[] | null;
  private readonly bestFromHere: Cell[] | null;
  /** Whether no search from here can find a better game. */
  readonly isSettled: boolean;

  constructor(private readonly work: Work, private readonly findings: Findings) {
    this.played = playedMoves(work);
    this.best = bestFrom(work, findings, []);
    this.bestFromHere = bestFrom(work, findings, this.played);
    this.isSettled = this.isOver || isProvedFrom(work, findings, this.played);
  }

  get isOver(): boolean {
    return isFinished(this.work) && this.played.length === this.work.moves.length;
  }

  get hasPlan(): boolean {
    return this.bestFromHere !== null;
  }

  /** The best known game that keeps the moves played, if it beats the plan. */
  get waiting(): Game | null {
    return this.bestFromHere && beats(this.work, this.bestFromHere, this.work.moves) ? this.game(this.bestFromHere) : null;
  }

  get result(): string {
    const game = this.game(this.best);
    return game ? resultOf(game) : "–";
  }

  get label(): string {
    const game = this.game(this.best);
    return game ? `Best game · ${this.clearing(game, [])}` : "No game yet";
  }

  get verdict(): string {
    const { work, findings, played } = this;
    if (isProvedFrom(work, findings, [])) return "Proved: no game does better";
    if (!this.isOver && this.isSettled) return `Proved best only from move ${played.length + 1} on`;
    const search = searchFrom(findings, played) ?? findings.searches[0];
    if (search) return `Not proved, after ${timeInWords(search.seconds)}${search.opening.length > 0 ? ` from move ${search.opening.length + 1}` : ""}`;
    return this.best ? "Not searched yet" : "Ready to solve";
  }

  advice(isChanging: boolean): string {
    const { work, played, waiting } = this;
    const plan = this.game(this.bestFromHere);
    if (waiting) return `A better game waits: ${resultOf(waiting)}.`;
    if (isChanging && plan) return "The next move may still change. Step keeps the plan as it is.";
    if (!plan && this.best) return "You have left the plan. Back returns to it, and Solve plans from here.";
    if (!plan) return work.isExample ? "This is an example. Give your own board above, or try Solve." : "Press Solve, or tap a group to play it.";
    if (this.best && beats(work, this.best, this.bestFromHere)) {
      return `After your ${counted(played.length, "move")}: ${resultOf(plan)}, ${this.clearing(plan, played)}. The best game begins otherwise.`;
    }
    return this.isOver ? "The game is over." : "Play the outlined group in your game, then press Step.";
  }

  private game(moves: Cell[] | null): Game | null {
    return moves && gameOf(this.work, moves);
  }

  /** Of the best game that begins with `opening`. */
  private clearing(game: Game, opening: Cell[]): string {
    if (tilesLeft(game) === 0) return "clears the board";
    if (opening.length === game.steps.length && opening.length > 0) return "not cleared";
    return cannotClearFrom(this.findings, opening) ? "board cannot be cleared" : "not cleared so far";
  }
}
