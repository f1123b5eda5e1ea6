/** The solver's page. */
import { isOwnAddress, keepInAddress } from "../address";
import { find } from "../dom";
import { dropDoubleTaps } from "./double-taps";
import { load, randomBoard } from "./engine";
import { attempt, complain } from "./notices";
import { setUpGames } from "./panels/game";
import { setUpHistory } from "./panels/history";
import { setUpPainting } from "./panels/paint";
import { setUpPlaying } from "./panels/play";
import { setUpSharing } from "./panels/share";
import { setUpSolving } from "./panels/solve";
import { setUpSources } from "./panels/sources";
import { TextPanel } from "./panels/text";
import { explain } from "./refusal";
import { ScreenshotPanel } from "./screenshot/panel";
import { bytesOf } from "./state/attachments";
import { isLink, linkTo, readLink } from "./state/link";
import { keepState, loadState } from "./state/saved";
import { keepFields } from "./state/storage";
import { Store } from "./state/store";
import { migrateVersion1 } from "./state/version1";
import { isSameBoard, newWork, type Work } from "./state/work";

const EXAMPLE_SEED = 1;

const example = (): Work => ({ ...newWork("the example", randomBoard(15, 15, 5, EXAMPLE_SEED), "standard"), isExample: true });

function followAddress(store: Store): void {
  if (!isLink(location.hash)) return;
  const linked = readLink(location.hash);
  // A link of version 1 has no doubts, and must not lift those of the same board.
  const doubts = linked.doubts.length > 0 ? linked.doubts : store.work.doubts;
  if (linkTo({ ...linked, doubts }) === linkTo(store.work)) return;
  store.act({ ...linked, isExample: isSameBoard(linked.tiles.rows, example().tiles.rows) });
}

function start(module: WebAssembly.Module): void {
  migrateVersion1();
  keepFields();
  const stored = loadState();
  const store = new Store(stored ?? { past: [], work: example(), future: [], findings: [] });
  if (!stored || !isOwnAddress()) attempt(() => followAddress(store));
  addEventListener("hashchange", () => attempt(() => followAddress(store)));
  keepState(store);
  store.watch(() => {
    keepInAddress(linkTo(store.work));
    for (const part of document.querySelectorAll<HTMLElement>("[data-view]")) part.hidden = !part.dataset.view?.split(" ").includes(store.work.view);
  });
  dropDoubleTaps();
  const text = new TextPanel(store);
  setUpSources(store, text, new ScreenshotPanel(module, store));
  setUpGames(store, text);
  setUpHistory(store);
  setUpPainting(store);
  setUpPlaying(store);
  setUpSolving(module, store);
  setUpSharing(store);
  document.body.removeAttribute("aria-busy");
}

find("#no-script", HTMLElement).hidden = true;
// The engine is most of the file, and comes last.
addEventListener("DOMContentLoaded", () => {
  load(bytesOf(find("#engine", HTMLScriptElement).text))
    .then(start)
    .catch((error: unknown) => complain(new Error(`The solver cannot start. It needs a browser of 2023 or later, with WebAssembly.\n${explain(error)}`)));
});
