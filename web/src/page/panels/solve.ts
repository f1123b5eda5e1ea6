/** The buttons that search, and the best score. */
import { find } from "../../dom";
import { counted, type Game, resultOf } from "../../player/game";
import { randomSeed, replay } from "../engine";
import { onClick } from "../notices";
import type { Search, Settings } from "../search/search";
import { Searcher, wholeGame } from "../search/searcher";
import type { Plan } from "../state/plans";
import type { Session } from "../state/session";
import { startsWith } from "../state/work";
import { entered, enteredNumber } from "./fields";
import type { TextPanel } from "./text";

/** Each worker may take some hundreds of megabytes. */
const MOST_WORKERS_UNASKED = 16;
const usualWorkers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS_UNASKED);

function settings(): Settings {
  const playouts = enteredNumber("#playouts");
  return {
    workers: enteredNumber("#workers") ?? usualWorkers,
    seed: BigInt(entered("#seed") ?? randomSeed()),
    budget: playouts === undefined ? { seconds: Number(find("#time", HTMLSelectElement).value) } : { playouts },
  };
}

const timeInWords = (seconds: number) => (seconds < 100 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : `${Math.round(seconds / 60)} min`);

function verdictOn(plan: Plan, running: Search | null): string {
  if (running) {
    const tried = running.playouts.toLocaleString("en", { notation: "compact" });
    return `Searching: ${timeInWords(plan.seconds)}, ${tried} games, ${counted(running.settings.workers, "worker")}`;
  }
  return plan.proved ? "Proved: no game does better" : `Not proved, after ${timeInWords(plan.seconds)}`;
}

function shareDone({ settings: { budget, workers }, seconds, playouts }: Search): number {
  return "seconds" in budget ? seconds / budget.seconds : playouts / (budget.playouts * workers);
}

export function setUpSolving(module: WebAssembly.Module, session: Session, text: TextPanel): void {
  const searcher = new Searcher(module, session, show);
  const isPlanningHere = () => searcher.isRunning && searcher.search?.plan.opening.moves.length === session.work.at;
  const solve = onClick("#solve", () => {
    if (searcher.isRunning) {
      searcher.stop();
    } else {
      text.readIfOpen();
      searcher.start(0, settings());
    }
  });
  const replan = onClick("#replan", () => (isPlanningHere() ? searcher.stop() : searcher.start(session.work.at, settings())));
  const showBest = onClick("#show-best", () => {
    const plan = searcher.plans.latestFor(session.work);
    const moves = plan && wholeGame(plan);
    if (moves) session.change({ ...session.work, moves, at: plan.opening.moves.length }, "play");
  });
  let checked: { best: Plan["best"]; game: Game } | undefined;

  function bestGame(plan: Plan | undefined): Game | null {
    const moves = plan && wholeGame(plan);
    if (!moves) return null;
    if (checked?.best !== plan.best) checked = { best: plan.best, game: replay({ ...session.work, moves }) };
    return checked.game;
  }

  function show(): void {
    const { work, game } = session;
    const running = searcher.isRunning ? searcher.search : null;
    const plan = searcher.plans.latestFor(work);
    const best = bestGame(plan);
    const shown = best ?? (game?.ending === null ? null : game);
    const turn = plan?.opening.moves.length ?? 0;
    const whole = session.view === "text" ? undefined : searcher.plans.from(searcher.openingOf(0));
    const canGoOn = game !== null && (game.ending === null || work.at < work.moves.length);
    find("#best", HTMLElement).textContent = shown ? resultOf(shown) : "–";
    find("#best-label", HTMLElement).textContent = shown && !best ? "This game" : turn > 0 ? `Best after your ${counted(turn, "move")}` : "Best game";
    const verdict = find("#verdict", HTMLElement);
    verdict.textContent = plan ? verdictOn(plan, running) : shown ? "Solve looks for a better one" : "Ready to solve";
    verdict.classList.toggle("proved", plan?.proved === true);
    find("#progress", HTMLProgressElement).value = running ? shareDone(running) : 0;
    solve.textContent = running ? "Stop" : whole?.proved ? "Solved" : whole ? "More time" : "Solve";
    solve.disabled = !running && whole?.proved === true;
    Object.assign(replan, { textContent: isPlanningHere() ? "Stop planning" : "Plan from here", disabled: !canGoOn });
    showBest.hidden = !best || startsWith(work.moves, best.steps.map((step) => step.move));
  }

  find("#workers", HTMLInputElement).placeholder = `${usualWorkers}`;
  session.watch(show);
}
