/** The solver's page. */
import { find } from "../dom";
import { load, randomBoard } from "./engine";
import { messageOf } from "./jobs";
import { attempt, complain } from "./notices";
import { setUpPainting } from "./panels/paint";
import { setUpPlaying } from "./panels/play";
import { setUpSharing } from "./panels/share";
import { setUpSolving } from "./panels/solve";
import { setUpSources } from "./panels/sources";
import { TextPanel } from "./panels/text";
import { ScreenshotPanel } from "./screenshot/panel";
import { isLink, linkTo, readLink } from "./state/link";
import { Session } from "./state/session";
import { keepFields } from "./state/storage";
import { unplayed } from "./state/work";

const EXAMPLE_SEED = 1;

function followAddress(session: Session): void {
  if (isLink(location.hash) && location.hash !== linkTo(session.work)) session.change(readLink(location.hash), "play");
}

function start(module: WebAssembly.Module): void {
  keepFields();
  const session = new Session(unplayed(randomBoard(15, 15, 5, EXAMPLE_SEED), "standard"));
  session.watch(() => {
    for (const part of document.querySelectorAll<HTMLElement>("[data-view]")) part.hidden = part.dataset.view !== session.view;
  });
  const text = new TextPanel(session);
  setUpSources(session, text, new ScreenshotPanel(module, session));
  setUpPainting(session);
  setUpPlaying(session);
  setUpSolving(module, session, text);
  setUpSharing(session);
  addEventListener("hashchange", () => attempt(() => followAddress(session)));
  attempt(() => followAddress(session));
  document.body.ariaBusy = null;
}

load(find("#engine", HTMLScriptElement).text)
  .then(start)
  .catch((error: unknown) => complain(`The solver cannot start. It needs a browser of 2023 or later, with WebAssembly.\n${messageOf(error)}`));
