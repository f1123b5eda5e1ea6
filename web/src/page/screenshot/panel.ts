/** Reads a screenshot, shows it beside the board that was read, and lets its grid be placed by hand. */
import { clamp, find } from "../../dom";
import { widthOf } from "../../player/game";
import { EngineWorker } from "../engine-worker";
import type { Box, Hints, Jobs } from "../jobs";
import { attempt, complain, note, onClick, revealTable } from "../notices";
import { change } from "../panels/change";
import { enteredNumber, fill } from "../panels/fields";
import { asSentence, Refusal } from "../refusal";
import { attach, attached } from "../state/attachments";
import type { Store } from "../state/store";
import { newWork, type Picture, type Work } from "../state/work";
import { Grips } from "./grips";
import { loadImage, pixelsOf, storable } from "./image";
import { around, drawPicture, wholeOf } from "./picture-view";

const SIDES = ["x", "y", "width", "height"] as const;
/** Where no grid was found, one with so many rows and columns starts over this share of the picture. */
const [FIRST_CELLS, FIRST_SHARE] = [10, 0.8];

type Reading = Jobs["read"]["reply"];

/** A grid that was found may reach a little past the picture's edge. */
function within({ x, y, width, height }: Box, whole: Box): Box {
  const [left, top] = [clamp(x, 0, whole.width), clamp(y, 0, whole.height)];
  return { x: left, y: top, width: clamp(x + width, left, whole.width) - left, height: clamp(y + height, top, whole.height) - top };
}

function middleOf(whole: Box): Box {
  const side = Math.round(FIRST_SHARE * Math.min(whole.width, whole.height));
  return { x: Math.round((whole.width - side) / 2), y: Math.round((whole.height - side) / 2), width: side, height: side };
}

function workOf({ tiles, box, doubts }: Reading, attachment: string, colours: number | null): Work {
  const picture = { attachment, grid: { box, rows: tiles.rows.length, columns: widthOf(tiles.rows) }, colours };
  return { ...newWork("the reading of the picture", tiles, null), view: "paint", doubts, picture };
}

export class ScreenshotPanel {
  private readonly grips = new Grips(find("#placed", HTMLCanvasElement), (box, continues) => this.adjust("the dragging of the grid", (placing) => ({ ...placing, grid: { ...placing.grid, box } }), continues));
  private loaded: { attachment: string; image: Promise<HTMLImageElement> } | null = null;
  private reader: EngineWorker | null = null;

  constructor(private readonly module: WebAssembly.Module, private readonly store: Store) {
    onClick("#by-hand", () => this.place(store.work.picture));
    onClick("#read-again", () => this.readByHand());
    onClick("#leave-placing", () => store.open(store.work.picture ? "paint" : "play"));
    find("#grid", HTMLElement).addEventListener("change", () => attempt(() => this.takeFields()));
    store.watch(() => this.show());
  }

  /** Nothing changes until the picture has been read, or the user has chosen to place its grid. */
  async take(file: Blob): Promise<void> {
    const source = URL.createObjectURL(file);
    const image = await loadImage(source).finally(() => URL.revokeObjectURL(source));
    const pixels = pixelsOf(image);
    const address = await storable(file, image);
    const keep = () => (this.loaded = { attachment: attach(address), image: Promise.resolve(image) }).attachment;
    try {
      await this.read(pixels, {}, (reading) => workOf(reading, keep(), null));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const grid = { box: error.details.boxes[0] ?? middleOf(wholeOf(image)), rows: FIRST_CELLS, columns: FIRST_CELLS };
      complain(error, [["Place the grid by hand", () => this.place({ attachment: keep(), grid, colours: null })]]);
    }
  }

  private place(placing: Picture | null): void {
    const { work } = this.store;
    if (placing?.attachment === work.placing?.attachment) this.store.open("place");
    else this.store.act({ ...work, action: "the placing of the grid", view: "place", placing });
    revealTable();
  }

  private adjust(action: string, adjusted: (placing: Picture) => Picture, continues = false): void {
    const { work } = this.store;
    if (work.placing) this.store.act({ ...work, action, placing: adjusted(work.placing) }, continues);
  }

  private takeFields(): void {
    this.adjust("the change of the grid", ({ attachment, grid }) => {
      const side = (name: keyof Box) => enteredNumber(`#grid-${name}`) ?? grid.box[name];
      const box = { x: side("x"), y: side("y"), width: side("width"), height: side("height") };
      const [rows, columns] = [enteredNumber("#grid-rows") ?? grid.rows, enteredNumber("#grid-columns") ?? grid.columns];
      return { attachment, grid: { box, rows, columns }, colours: enteredNumber("#grid-colours") ?? null };
    });
  }

  private async readByHand(): Promise<void> {
    const { placing } = this.store.work;
    if (!placing) return;
    for (const name of [...SIDES, "rows", "columns", "colours"]) enteredNumber(`#grid-${name}`);
    const { attachment, grid, colours } = placing;
    const image = await this.image(attachment);
    await this.read(pixelsOf(image), { crop: within(grid.box, wholeOf(image)), size: [grid.rows, grid.columns], colours }, (reading) => {
      const { picture, rules, moves, played } = this.store.work;
      const work = workOf(reading, attachment, colours);
      return picture?.attachment === attachment ? { ...work, rules, moves, played } : work;
    });
  }

  /** A reading is dropped if the user has turned to another board meanwhile. */
  private async read(pixels: ImageData, hints: Hints, workFrom: (reading: Reading) => Work): Promise<void> {
    const { tiles } = this.store.work;
    note("Reading the picture…");
    this.reader?.end();
    const reader = (this.reader = new EngineWorker(this.module));
    const reading = await reader.run("read", { pixels, hints }).finally(() => reader.end());
    note("");
    if (this.store.work.tiles !== tiles) return;
    if (!change(this.store, workFrom(reading))) return;
    note(reading.assumptions.map(asSentence).join("\n"));
    revealTable();
  }

  private image(attachment: string): Promise<HTMLImageElement> {
    if (this.loaded?.attachment !== attachment) this.loaded = { attachment, image: (async () => loadImage(attached(attachment)))() };
    return this.loaded.image;
  }

  private show(): void {
    const { work } = this.store;
    find("#screenshot", HTMLElement).hidden = find("#by-hand", HTMLElement).hidden = !work.picture;
    const shown = work.view === "place" ? work.placing : work.view === "paint" ? work.picture : null;
    if (!shown) return;
    const { grid, colours } = shown;
    for (const side of SIDES) fill(`#grid-${side}`, grid.box[side]);
    fill("#grid-rows", grid.rows);
    fill("#grid-columns", grid.columns);
    fill("#grid-colours", colours ?? "");
    const draw = (image: HTMLImageElement) => {
      if (work !== this.store.work) return;
      if (work.view === "paint") drawPicture(find("#picture", HTMLCanvasElement), image, around(grid), grid, work.doubts.map(({ cell }) => cell));
      else drawPicture(find("#placed", HTMLCanvasElement), image, wholeOf(image), grid, []);
      this.grips.show(wholeOf(image), grid.box);
    };
    this.image(shown.attachment).then(draw, (error: unknown) => {
      find("#screenshot", HTMLElement).hidden = true;
      complain(error);
    });
  }
}
