/** Steps through a game. The report and the solver's page both use it. */
import { clamp, make } from "../dom";
import { BoardView } from "./board-view";
import { counted, EMPTY, type Game, rowsAfter, scoreAfter } from "./game";
import { MoveList } from "./move-list";

const PLAY_PAUSE_MS = 450;

export type Action = "first" | "back" | "play" | "forward" | "last";

const signed = (points: number) => (points < 0 ? `${points}` : `+${points}`);

/** The move that is about to be played, which is also the one that the board and the list mark. */
function describe(game: Game, turn: number, tilesLeft: number): [heading: string, detail: string] {
  const next = game.steps[turn];
  const points = (earned: number) => (game.objective === "score" ? ` · ${signed(earned)}` : "");
  if (next) {
    const [row, column] = next.move;
    const detail = `Row ${row}, column ${column} · ${counted(next.cells.length, "tile")}${points(next.points)}`;
    return [`Move ${turn + 1} of ${game.steps.length}`, detail];
  }
  const left = `${counted(tilesLeft, "tile")} left`;
  if (game.ending !== null) return [`Finished in ${counted(turn, "move")}`, left + points(game.ending)];
  return turn === 0 ? ["No moves yet", counted(tilesLeft, "tile")] : [`After ${counted(turn, "move")}`, `${left} · not finished`];
}

export class Player {
  readonly board = new BoardView();
  readonly element: HTMLElement;
  private readonly list = new MoveList((turn) => this.jumpTo(turn));
  private readonly heading = make("b", { className: "turn" });
  private readonly score = make("b", { className: "score" });
  private readonly scoreLabel = make("span", {}, "Score ", this.score);
  private readonly detail = make("span", { className: "next" });
  private readonly slider = make("input", { type: "range", min: "0", ariaLabel: "Moves played" });
  private readonly playButton = this.button("play", "Play");
  private game: Game | null = null;
  private turn = 0;
  private timer: number | undefined;

  /** `onTurn` hears of each turn that the user goes to. */
  constructor(private readonly onTurn: (turn: number) => void) {
    const step = Object.assign(this.button("forward", "Step"), { className: "primary" });
    const buttons = [this.button("first", "Start"), this.button("back", "Back"), this.playButton, step, this.button("last", "End")];
    const controls = make(
      "div",
      { className: "controls" },
      make("p", { className: "status", ariaLive: "polite" }, this.heading, this.scoreLabel, this.detail),
      make("div", { className: "buttons" }, ...buttons),
      this.slider,
    );
    const parts = make("div", { className: "parts" }, this.board.element, controls, this.list.element);
    this.element = make("div", { className: "player", role: "group", ariaLabel: "Game player" }, parts);
    this.slider.addEventListener("input", () => this.jumpTo(this.slider.valueAsNumber));
  }

  show(game: Game, wanted: number): void {
    const turn = clamp(wanted, 0, game.steps.length);
    if (game === this.game && turn === this.turn) return;
    if (game !== this.game) {
      this.pause();
      this.list.fill(game.steps);
    }
    [this.game, this.turn] = [game, turn];
    const rows = rowsAfter(game, turn);
    [this.heading.textContent, this.detail.textContent] = describe(game, turn, rows.join("").replaceAll(EMPTY, "").length);
    this.score.textContent = `${scoreAfter(game, turn)}`;
    this.scoreLabel.hidden = game.objective !== "score";
    Object.assign(this.slider, { max: game.steps.length, value: turn });
    this.board.show({ rows, paints: game.paints, next: game.steps[turn] });
    this.list.mark(turn);
  }

  act(action: Action): void {
    const last = this.game?.steps.length ?? 0;
    if (action !== "play") {
      this.jumpTo({ first: 0, back: this.turn - 1, forward: this.turn + 1, last }[action]);
    } else if (this.timer !== undefined) {
      this.pause();
    } else if (last > 0) {
      if (this.turn === last) this.goTo(0);
      this.timer = setInterval(() => this.goTo(this.turn + 1), PLAY_PAUSE_MS);
      this.playButton.textContent = "Pause";
    }
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.playButton.textContent = "Play";
  }

  private button(action: Action, label: string): HTMLButtonElement {
    return make("button", { onclick: () => this.act(action) }, label);
  }

  private jumpTo(turn: number): void {
    this.pause();
    this.goTo(turn);
  }

  private goTo(turn: number): void {
    if (!this.game) return;
    this.show(this.game, turn);
    if (this.turn === this.game.steps.length) this.pause();
    this.onTurn(this.turn);
  }
}
