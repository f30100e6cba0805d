import type { Colour } from './palettes';

/** An SVG path in one colour: filled, or stroked when it has a line width. */
export type Shape = [colour: Colour, path: string, lineWidth?: number];

/** The next whole number from `low` to `high`, in a sequence that is the same on the server and in the browser. */
export type Dice = (low: number, high: number) => number;

export type Drawing = (dice: Dice) => Shape[];

export const CENTRE: [number, number] = [50, 50];

export function seededDice(seed: string): Dice {
  let state = 2166136261;
  for (const letter of seed) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return low + (((mixed ^ (mixed >>> 15)) >>> 0) % (high - low + 1));
  };
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}`;
}

/** A pointed leaf from its stalk to a tip `across` and `down` from there. */
export function leaf(x: number, y: number, across: number, down: number): string {
  const bend = Math.round(Math.hypot(across, down) * 0.8);
  return `M${x} ${y}a${bend} ${bend} 0 0 1 ${across} ${down}a${bend} ${bend} 0 0 1 ${-across} ${-down}`;
}

/** A path of relative steps from a point, with its reflection to the left. Arcs are not supported. */
export function mirrored(steps: string, x: number, y: number): string {
  const reflection = steps.replace(/([a-z])([^a-z]*)/g, (_, command: string, numbers: string) => {
    const values = numbers.match(/-?[\d.]+/g) ?? [];
    return command + values.map((value, i) => (command === 'v' || i % 2 ? value : -value)).join(' ');
  });
  return `M${x} ${y}${steps}M${x} ${y}${reflection}`;
}

/** Draws at even steps round a circle. `at` gives the point at a radius, optionally some steps further round. */
export function around(
  [x, y]: [number, number],
  count: number,
  draw: (at: (radius: number, further?: number) => string, index: number) => string,
): string {
  return repeat(count, (index) =>
    draw((radius, further = 0) => {
      const angle = ((index + further) / count) * 2 * Math.PI;
      return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
    }, index),
  );
}
