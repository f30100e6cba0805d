import { disc, leaf, repeat, type Drawing, type Shape } from './drawing';

/** Draws at each point of a half-drop grid that covers the whole board. */
function halfDrop(across: number, down: number, draw: (x: number, y: number) => string): string {
  return repeat(Math.ceil(150 / down) + 2, (row) =>
    repeat(Math.ceil(100 / across) + 1, (column) => draw((column + (row % 2) / 2) * across, row * down)),
  );
}

/** Patterned papers, 100 by 150. */
export const PATTERNS = {
  leaves: (dice) => {
    const spread = dice(7, 9);
    return [
      ['mid', halfDrop(25, 19, (x, y) => leaf(x, y + 6, spread, -9) + leaf(x, y + 6, -spread, -9))],
      ['glow', halfDrop(25, 19, (x, y) => leaf(x, y + 1, 0, -11))],
    ];
  },
  fans: () => [
    ['mid', halfDrop(25, 12.5, (x, y) => `M${x - 12.5} ${y}a12.5 12.5 0 0 1 25 0m-21.5-2a9.3 9.3 0 0 1 18 0`), 1.1],
    ['glow', halfDrop(25, 12.5, (x, y) => leaf(x, y, 0, -7))],
  ],
  ripples: (dice) => {
    const rise = dice(6, 11);
    const lines = (top: number): string => repeat(13, (i) => `M-6 ${top + i * 13}q7-${rise} 14 0${'t14 0'.repeat(7)}`);
    return [
      ['mid', lines(0), 4],
      ['glow', lines(6.5), 1.2],
    ];
  },
  tiles: (dice) =>
    (['mid', 'glow', 'deep'] as const).map((colour, layer): Shape => [
      colour,
      repeat(24, (i) => {
        const [x, y] = [(i % 4) * 25, Math.floor(i / 4) * 25];
        if ((i + (i >> 2) * 2) % 3 !== layer) return '';
        const cuts = [
          `M${x} ${y}h25a25 25 0 0 1-25 25z`,
          `M${x} ${y + 25}a25 25 0 0 1 25-25v25z`,
          `M${x} ${y}a25 25 0 0 1 25 25h-25z`,
        ];
        return cuts[dice(0, 3)] ?? disc(x + 12.5, y + 12.5, 12.5);
      }),
    ]),
} satisfies Record<string, Drawing>;

export type PatternName = keyof typeof PATTERNS;
