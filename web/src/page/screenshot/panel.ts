/** Reads a screenshot, and shows it beside the board that was read. */
import { clamp, find } from "../../dom";
import { counted, widthOf } from "../../player/game";
import { EngineWorker } from "../engine-worker";
import type { Box, Hints } from "../jobs";
import { complain, note, onClick } from "../notices";
import { enteredNumber, fill } from "../panels/fields";
import type { Session } from "../state/session";
import { Stored } from "../state/storage";
import { doubtsOf, unplayed } from "../state/work";
import { asDataAddress, loadImage, pixelsOf } from "./image";
import { type Grid, PictureView } from "./picture-view";

const SIDES = ["x", "y", "width", "height"] as const;
const GRID_FIELDS = [...SIDES, "rows", "columns"];

/** The grid as its fields have it, if they are all filled in. */
function enteredGrid(): Grid | null {
  const fields = GRID_FIELDS.map((name) => find(`#grid-${name}`, HTMLInputElement));
  const [x = 0, y = 0, width = 0, height = 0, rows = 0, columns = 0] = fields.map((field) => field.valueAsNumber);
  return fields.every((field) => field.value !== "" && field.checkValidity()) ? { box: { x, y, width, height }, rows, columns } : null;
}

/** A grid that was found may reach a little past the picture's edge. */
function within({ x, y, width, height }: Box, { naturalWidth, naturalHeight }: HTMLImageElement): Box {
  const [left, top] = [clamp(x, 0, naturalWidth), clamp(y, 0, naturalHeight)];
  return { x: left, y: top, width: clamp(x + width, left, naturalWidth) - left, height: clamp(y + height, top, naturalHeight) - top };
}

function fillBox(box: Box | null): void {
  for (const side of SIDES) fill(`#grid-${side}`, box ? box[side] : "");
}

function fillSize(rows: string[]): void {
  fill("#grid-rows", rows.length);
  fill("#grid-columns", widthOf(rows));
}

export class ScreenshotPanel {
  private readonly stored = new Stored<{ number: number; address: string }>("screenshot");
  private readonly byHand = find("#by-hand", HTMLDetailsElement);
  private readonly view = new PictureView(find("#picture", HTMLCanvasElement), (box) => {
    fillBox(box);
    this.show();
  });
  private shot: { number: number; image: HTMLImageElement } | null = null;
  /** A picture in which no board was found stays in view, for its grid to be placed. */
  private readonly storedIsUnread = new Stored<boolean>("unread");
  private isUnread = this.storedIsUnread.load() ?? false;
  private reader: EngineWorker | null = null;

  constructor(private readonly module: WebAssembly.Module, private readonly session: Session) {
    onClick("#read-again", () => this.readByHand());
    this.byHand.addEventListener("toggle", () => this.show());
    this.byHand.addEventListener("input", () => this.show());
    session.watch(() => {
      if (session.view === "play" && this.isUnread) this.setUnread(false);
      this.show();
    });
    const kept = this.stored.load();
    if (kept) this.restore(kept.number, kept.address).catch(complain);
  }

  async take(file: Blob): Promise<void> {
    const shot = { number: Date.now(), image: await loadImage(URL.createObjectURL(file)) };
    if (this.shot) URL.revokeObjectURL(this.shot.image.src);
    this.shot = shot;
    this.stored.save({ number: shot.number, address: await asDataAddress(file, shot.image) });
    fillBox(null);
    fillSize(this.session.work.rows);
    fill("#grid-colours", "");
    this.session.open("paint");
    this.setUnread(true);
    await this.read({ rules: this.session.work.rules });
  }

  private async restore(number: number, address: string): Promise<void> {
    this.shot = { number, image: await loadImage(address) };
    this.show();
  }

  private setUnread(isUnread: boolean): void {
    this.isUnread = this.byHand.open = isUnread;
    this.storedIsUnread.save(isUnread);
    this.show();
  }

  private async readByHand(): Promise<void> {
    GRID_FIELDS.forEach((name) => enteredNumber(`#grid-${name}`));
    const grid = enteredGrid();
    if (!grid || !this.shot) throw new Error("Drag over the board in the picture, and give its rows and columns.");
    const crop = within(grid.box, this.shot.image);
    const hints: Hints = { rules: this.session.work.rules, crop, size: [grid.rows, grid.columns], colours: enteredNumber("#grid-colours") };
    await this.read(hints);
  }

  private async read(hints: Hints): Promise<void> {
    if (!this.shot) return;
    const { number, image } = this.shot;
    note("Reading the picture…");
    this.reader?.end();
    const reader = (this.reader = new EngineWorker(this.module));
    const { tiles, box, doubts, assumptions } = await reader.run("read", { pixels: pixelsOf(image), hints }).finally(() => reader.end());
    fillBox(box);
    fillSize(tiles.rows);
    this.session.change({ ...unplayed(tiles, this.session.work.rules), reading: { shot: number, doubts } }, "paint");
    this.setUnread(false);
    const size = `${counted(tiles.rows.length, "row")}, ${counted(widthOf(tiles.rows), "column")} and ${counted(Object.keys(tiles.paints).length, "colour")}`;
    const doubted = doubts.length > 0 ? `, with ${counted(doubts.length, "cell")} in doubt` : "";
    note([`Read ${size}${doubted}. Compare them with the picture, and tap a tile to correct it.`, ...assumptions].join("\n"));
  }

  private show(): void {
    const { work, view } = this.session;
    const shot = this.isUnread || work.reading?.shot === this.shot?.number ? this.shot : null;
    find("#screenshot", HTMLElement).hidden = !shot;
    const grid = enteredGrid();
    const doubts = this.isUnread ? [] : doubtsOf(work, grid?.rows).map((doubt) => doubt.cell);
    if (shot && view === "paint") this.view.show(shot.image, grid, doubts, this.byHand.open);
  }
}
