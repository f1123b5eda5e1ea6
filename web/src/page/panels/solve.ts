/** The button that searches, and the best score. */
import { find, write } from "../../dom";
import { counted } from "../../player/game";
import { randomSeed } from "../engine";
import { onClick, revealTable } from "../notices";
import { Searcher } from "../search/searcher";
import type { Settings, Team } from "../search/team";
import { withBestPlan } from "../state/findings";
import type { Store } from "../state/store";
import { Claims, timeInWords } from "./claims";
import { entered, enteredNumber } from "./fields";

/** More would leave each too little of the memory that they share. */
const MOST_WORKERS = 8;
const usualWorkers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
const time = find("#time", HTMLSelectElement);
const playouts = find("#playouts", HTMLInputElement);

function settings(): Settings {
  const count = time.value === "playouts" ? enteredNumber("#playouts") : undefined;
  return {
    workers: Math.min(enteredNumber("#workers") ?? usualWorkers, MOST_WORKERS),
    seed: BigInt(entered("#seed") ?? randomSeed()),
    budget: count === undefined ? { seconds: Number(time.value) } : { playouts: count },
  };
}

/** A count of playouts is a choice in the menu of times, so that the menu always shows the budget. */
function offerCount(): void {
  const option = find("#time [value=playouts]", HTMLOptionElement);
  option.hidden = option.disabled = playouts.value === "";
  option.textContent = `${Number(playouts.value).toLocaleString("en")} playouts`;
  if (option.disabled && option.selected) time.value = find("#time [selected]", HTMLOptionElement).value;
}

function progressInWords({ seconds, playouts, settings }: Team): string {
  return `Searching: ${timeInWords(seconds)}, ${playouts.toLocaleString("en", { notation: "compact" })} games, ${counted(settings.workers, "worker")}`;
}

function shareDone({ settings: { budget, workers }, seconds, playouts }: Team): number {
  return "seconds" in budget ? seconds / budget.seconds : playouts / (budget.playouts * workers);
}

function buttonLabel({ work }: Store, claims: Claims): string {
  if (claims.isSettled) return claims.isOver ? "Finished" : "Solved";
  if (claims.hasPlan) return work.played > 0 ? "More time from here" : "More time";
  return work.played > 0 ? "Solve from here" : work.isExample ? "Solve the example" : "Solve";
}

export function setUpSolving(module: WebAssembly.Module, store: Store): void {
  const searcher = new Searcher(module, store, show);
  const solve = onClick("#solve", () => {
    if (searcher.team) searcher.stop();
    else searcher.start(settings());
    revealTable();
  });
  const showBest = onClick("#show-best", () => store.act({ ...withBestPlan(store.work, store.findings), action: "the change of plan" }));

  function show(): void {
    if (store.work.view !== "play") return;
    const { team } = searcher;
    const claims = new Claims(store.work, store.findings);
    write("#best", claims.result);
    write("#best-label", claims.label);
    write("#verdict", team ? progressInWords(team) : claims.verdict);
    write("#advice", claims.advice(searcher.setsPlan));
    write("#solve", team ? "Stop" : buttonLabel(store, claims));
    find("#verdict", HTMLElement).classList.toggle("proved", !team && claims.verdict.startsWith("Proved"));
    find("#progress", HTMLProgressElement).value = team ? shareDone(team) : 0;
    find("#example", HTMLElement).hidden = !store.work.isExample;
    solve.disabled = !team && claims.isSettled;
    showBest.hidden = !claims.waiting;
  }

  Object.assign(find("#workers", HTMLInputElement), { placeholder: `${usualWorkers}` });
  playouts.addEventListener("input", () => {
    time.value = playouts.value === "" ? time.value : "playouts";
    offerCount();
    time.dispatchEvent(new Event("input"));
  });
  offerCount();
  store.watch(show);
}
