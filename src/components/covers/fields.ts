import { disc, repeat, type Drawing, type Shape } from './drawing';

const FOOT: Shape = ['deep', 'M0 80h100v21H0z'];

/** Abstract stand-ins for a scene, with the same bare top and `deep` foot. */
export const FIELDS = {
  strata: (dice) =>
    (['glow', 'mid', 'ground', 'mid', 'deep'] as const).map((colour, i) => {
      const y = 32 + i * 11;
      return [colour, `M0 ${y + dice(-4, 4)}C35 ${y - dice(4, 20)} 60 ${y + dice(4, 16)} 100 ${y - dice(0, 9)}V101H0z`];
    }),
  arcs: (dice) => {
    const x = dice(0, 4) * 25;
    return [
      ...(['mid', 'glow', 'ground', 'mid', 'glow'] as const).map((colour, i): Shape => [
        colour,
        disc(x, 80, 60 - i * 11),
      ]),
      FOOT,
    ];
  },
  bubbles: (dice) => [
    ...(['mid', 'glow', 'cream'] as const).map((colour, layer): Shape => [
      colour,
      repeat(5, (i) => disc(i * 22 + dice(0, 14), dice(30, 74), dice(8, 15) - layer * 3)),
    ]),
    ['deep', repeat(6, (i) => disc(i * 20, 84, 13))],
    FOOT,
  ],
  folds: (dice) => [
    ...(['glow', 'mid', 'deep'] as const).map((colour, i): Shape => [
      colour,
      `M0 ${dice(26, 44) + i * 16}L${dice(20, 80)} ${54 + i * 13}L100 ${dice(26, 44) + i * 16}V101H0z`,
    ]),
  ],
  slashes: (dice) => {
    const slash = (x: number, width: number): string => {
      const rise = dice(34, 62);
      return `M${x} 81l${rise / 2} ${-rise}l${width - rise / 2} ${rise}z`;
    };
    return [
      ['mid', repeat(8, (i) => slash(i * 15 - 22, 14))],
      ['glow', slash(dice(20, 50), 9)],
      ['deep', repeat(4, (i) => slash(i * 30 - 16, 6))],
      FOOT,
    ];
  },
  threads: (dice) => {
    const [rise, cross] = [dice(8, 30), dice(30, 70)];
    return [
      ['mid', repeat(9, (i) => `M0 ${28 + i * 5}C${cross} ${rise + i * 2} ${cross} 90 100 ${70 - i * 5}`), 0.7],
      ['glow', `M0 70C${cross} 76 ${cross} ${rise} 100 44`, 1.4],
      FOOT,
    ];
  },
} satisfies Record<string, Drawing>;

export type FieldName = keyof typeof FIELDS;
