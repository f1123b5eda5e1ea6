/** Each game in a player's words. */
import { presets } from "./engine";

const WORDS: Record<string, [title: string, description: string]> = {
  contest: ["The contest", "Razarač balona: large groups score most, and the tiles that are left cost points."],
  standard: ["Classic SameGame", "Large groups score most. Clearing the board earns 1,000, and each colour that is left costs points."],
  codingame: ["CodinGame", "Large groups score most, and clearing the board earns 1,000. What is left costs nothing."],
  tatham: ["Tatham's Same Game", "From Simon Tatham's puzzles: you win by clearing the board, and the score comes second."],
  "brick-pop": ["Brick Pop", "You win by clearing the board, and the score comes second."],
  squares: ["Squares", "Groups of 2, 3, 4 and 5 tiles score 1, 4, 9 and 16, with no bonus at the end."],
  bubblet: ["Bubblet", "Groups of 2, 3, 4 and 5 tiles score 2, 6, 12 and 20, with no bonus at the end."],
  fivefold: ["Fivefold", "Groups of 2, 3, 4 and 5 tiles score 20, 45, 80 and 125, with no bonus at the end."],
  clickomania: ["Clickomania", "There are no points: leave as few tiles as you can."],
  "swell-foop": ["Swell Foop", "GNOME's game: large groups score most, and clearing the board earns 1,000."],
  ksame: ["KSame", "KDE's game: large groups score most, and clearing the board earns 1,000."],
  klickety: ["Klickety", "KDE's game: there are no points, so leave as few tiles as you can."],
  popstar: ["PopStar", "Large groups score most, and leaving fewer than ten stars earns up to 2,000."],
  "bubble-breaker": ["Bubble Breaker", "Also called Jawbreaker: large groups score most, and empty columns close to the right."],
  former: ["Former", "NRK's game: clear the board in the fewest moves. A lone tile may go, and empty columns stay."],
};

export const isPreset = (rules: string): boolean => presets().some(({ name }) => name === rules);

export const titleOf = (rules: string): string => WORDS[rules]?.[0] ?? (isPreset(rules) ? rules : "The file's own rules");

export const descriptionOf = (name: string): string => WORDS[name]?.[1] ?? "";
