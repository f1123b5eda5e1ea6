/** The second tap of a double tap would act on what the first has just brought under the finger, and so it is dropped. */
const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 24;

/** A control within an element of the class `repeats`, such as Step, is meant to be tapped in quick succession. */
export function dropDoubleTaps(): void {
  let last: MouseEvent | undefined;
  let lastTarget: EventTarget | null = null;
  const onClick = (event: MouseEvent) => {
    // A key or a script has made this click.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const isSecond = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_PLACE_PX;
    const repeats = event.target === lastTarget && event.target.closest(".repeats");
    if (isSecond && !repeats && event.target.closest("button, canvas, summary")) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      [last, lastTarget] = [event, event.target];
    }
  };
  addEventListener("click", onClick, { capture: true });
}
