type Rgb = number[];

/** On a dark board, a tile with less contrast than this looks like a hole. */
const LEAST_CONTRAST = 3;
const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

const parse = (css: string): Rgb => [1, 3, 5].map((start) => parseInt(css.slice(start, start + 2), 16));
const spell = (rgb: Rgb): string => `rgb(${rgb.map(Math.round).join(" ")})`;
const mix = (from: Rgb, to: Rgb, share: number): Rgb => from.map((value, i) => value + ((to[i] ?? 0) - value) * share);

/** As WCAG defines it. */
function contrast(a: Rgb, b: Rgb): number {
  const linear = (value: number) => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red = 0, green = 0, blue = 0]: Rgb) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  return Math.max(light(a) / light(b), light(b) / light(a));
}

const inkOn = (fill: Rgb): Rgb => (contrast(fill, WHITE) > 3.5 ? WHITE : BLACK);

export interface TileLook {
  fill: string;
  rim: string;
  ink: string;
}

/** A dark paint on a dark `ground` is made lighter. A pale one on a pale ground has its rim to show it. */
export function lookOf(paint: string, ground: string): TileLook {
  const back = parse(ground);
  const isDarkTheme = inkOn(back) === WHITE;
  let fill = parse(paint);
  while (isDarkTheme && contrast(fill, back) < LEAST_CONTRAST) fill = mix(fill, WHITE, 0.03);
  return { fill: spell(fill), rim: spell(mix(fill, isDarkTheme ? WHITE : BLACK, 0.22)), ink: spell(inkOn(fill)) };
}
