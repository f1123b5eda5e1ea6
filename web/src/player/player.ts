/** Steps through a game. The report and the solver's page both use it. */
import { clamp, make } from "../dom";
import { BoardView } from "./board-view";
import { type Cell, counted, EMPTY, type Game, rowsAfter, scoreAfter, tilesLeft } from "./game";
import { MoveList } from "./move-list";

const PLAY_PAUSE_MS = 450;

export type Action = "first" | "back" | "play" | "forward" | "last";

const signed = (points: number) => (points < 0 ? `${points}` : `+${points}`);

/** The move that is about to be played, which is also the one that the board and the list mark. */
function describe(game: Game, turn: number): [heading: string, detail: string] {
  const next = game.steps[turn];
  const points = (earned: number) => (game.objective === "score" ? ` · ${signed(earned)}` : "");
  if (next) {
    const [row, column] = next.move;
    const detail = `Row ${row}, column ${column} · ${counted(next.cells.length, "tile")}${points(next.points)}`;
    return [`Move ${turn + 1} of ${game.steps.length}`, detail];
  }
  const tiles = tilesLeft(game, turn);
  const left = tiles === 0 ? "Cleared" : `${counted(tiles, "tile")} left`;
  if (game.ending !== null) return [`Finished in ${counted(turn, "move")}`, left + points(game.ending)];
  return turn === 0 ? ["No moves yet", counted(tiles, "tile")] : [`After ${counted(turn, "move")}`, `${left} · not finished`];
}

/** The tile that is lowest, and of those the first. What is left of a game lies around it. */
function cornerstone(rows: string[]): Cell {
  return [rows.length, Math.max(0, rows.at(-1)?.search(`[^${EMPTY}]`) ?? 0) + 1];
}

export class Player {
  readonly board = new BoardView();
  readonly element: HTMLElement;
  private readonly list = new MoveList((turn) => this.jumpTo(turn));
  private readonly heading = make("b", { className: "turn" });
  private readonly score = make("b", { className: "score" });
  private readonly scoreLabel = make("span", {}, "Score ", this.score);
  private readonly detail = make("span", { className: "next" });
  private readonly slider = make("input", { type: "range", min: "0", "aria-label": "Moves played" });
  private readonly playButton = this.button("play", "Play");
  private game: Game | null = null;
  private turn = 0;
  private timer: number | undefined;

  /** `onTurn` is asked for each turn that the user goes to, and shows it. A turn `continues` a drag, or the playing. */
  constructor(private readonly onTurn: (turn: number, continues: boolean) => void) {
    const step = Object.assign(this.button("forward", "Step"), { className: "primary repeats" });
    const back = Object.assign(this.button("back", "Back"), { className: "repeats" });
    const buttons = [this.button("first", "Start"), back, this.playButton, step, this.button("last", "End")];
    const controls = make(
      "div",
      { className: "controls" },
      make("p", { className: "status", "aria-live": "polite" }, this.heading, this.scoreLabel, this.detail),
      make("div", { className: "buttons" }, ...buttons),
      this.slider,
    );
    const parts = make("div", { className: "parts" }, this.board.element, controls, this.list.element);
    this.element = make("div", { className: "player", role: "group", "aria-label": "Game player" }, parts);
    let isDragging = false;
    this.slider.addEventListener("input", () => {
      this.jumpTo(this.slider.valueAsNumber, isDragging);
      isDragging = true;
    });
    this.slider.addEventListener("change", () => (isDragging = false));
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
    [this.heading.textContent, this.detail.textContent] = describe(game, turn);
    this.score.textContent = `${scoreAfter(game, turn)}`;
    this.scoreLabel.hidden = game.objective !== "score";
    Object.assign(this.slider, { max: game.steps.length, value: turn });
    this.playButton.disabled = turn === game.steps.length;
    if (this.playButton.disabled) this.pause();
    this.board.show({ rows, paints: game.paints, next: game.steps[turn], focus: cornerstone(rows) });
    this.list.mark(turn);
  }

  /** Whether any of the board is on the screen. */
  get isInSight(): boolean {
    const { top, bottom, height } = this.board.element.getBoundingClientRect();
    return height > 0 && bottom > 0 && top < innerHeight;
  }

  act(action: Action): void {
    const last = this.game?.steps.length ?? 0;
    if (action !== "play") {
      this.jumpTo({ first: 0, back: this.turn - 1, forward: this.turn + 1, last }[action]);
    } else if (this.timer !== undefined) {
      this.pause();
    } else if (this.turn < last) {
      const first = this.turn;
      this.timer = setInterval(() => this.onTurn(this.turn + 1, this.turn > first), PLAY_PAUSE_MS);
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

  private jumpTo(turn: number, continues = false): void {
    this.pause();
    if (this.game) this.onTurn(clamp(turn, 0, this.game.steps.length), continues);
  }
}
