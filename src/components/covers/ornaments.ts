import { around, CENTRE, disc, repeat, sparkle, type Drawing } from './drawing';

/** Figures that show nothing, for a book that gives no reason for an emblem. Each is centred in a square of 100. */
export const ORNAMENTS = {
  rosette: (dice) => {
    const petals = dice(7, 12);
    return [
      ['mid', around(CENTRE, petals, (at) => `M50 50Q${at(40)} ${at(49, 0.5)}Q${at(40, 1)} 50 50`)],
      ['glow', around(CENTRE, petals, (at) => `M50 50C${at(48, -0.62)} ${at(48, 0.62)} 50 50`)],
      ['deep', disc(50, 50, 9)],
      ['deep', around(CENTRE, petals, (at) => `M${at(14)}L${at(21)}`), 1],
    ];
  },
  maze: (dice) => [
    ['glow', disc(50, 50, 7)],
    ...[15, 23, 31, 39, 47].map((radius, ring): ReturnType<Drawing>[number] => {
      const gap = dice(0, 11);
      const arcs = around(CENTRE, 12, (at, i) =>
        i === gap || i === (gap * 5 + 3) % 12 ? '' : `M${at(radius)}A${radius} ${radius} 0 0 1 ${at(radius, 1)}`,
      );
      return [ring % 2 ? 'glow' : 'mid', arcs, 3.6];
    }),
  ],
  overlap: (dice) => {
    const [near, far] = dice(0, 1) ? (['glow', 'mid'] as const) : (['mid', 'glow'] as const);
    return [
      [near, disc(32, 50, 30)],
      [far, disc(68, 50, 30)],
      ['ink', 'M50 26a30 30 0 0 1 0 48a30 30 0 0 1 0-48'],
    ];
  },
  stairs: (dice) => [
    ['glow', disc(dice(32, 42), 36, 27)],
    ['mid', `M8 92${'v-12h14'.repeat(6)}V92z`],
    ['ink', `M36 92${'v-12h14'.repeat(4)}V92z`],
  ],
  star: (dice) => {
    const points = dice(2, 4) * 4;
    return [
      ['mid', disc(50, 50, 34) + disc(50, 50, 38), 0.8],
      ['glow', around(CENTRE, points, (at, i) => `M50 50L${at(13, -0.5)} ${at(i % 2 ? 30 : 49)} ${at(13, 0.5)}z`)],
      ['ground', sparkle(50, 50, 7)],
    ];
  },
  lace: (dice) => {
    const loops = dice(10, 16);
    const petals = (from: number, to: number): string =>
      around(CENTRE, loops, (at) => `M${at(from)}Q${at(to, -0.7)} ${at(to)}Q${at(to, 0.7)} ${at(from)}`);
    return [
      ['mid', petals(26, 47), 1.2],
      ['glow', petals(9, 32), 1.1],
      ['glow', disc(50, 50, 4)],
    ];
  },
  lozenge: (dice) => {
    const width = dice(7, 10);
    const diamond = (i: number): string =>
      `M50 ${50 - i * 12}l${i * width} ${i * 12}L50 ${50 + i * 12}l${-i * width} ${-i * 12}z`;
    return [
      ['mid', diamond(3)],
      ['glow', diamond(4) + diamond(2), 0.9],
      ['glow', diamond(1)],
    ];
  },
  arches: (dice) => {
    const arch = (radius: number): string => `M${50 - radius} 92V46a${radius} ${radius} 0 0 1 ${2 * radius} 0V92z`;
    const step = dice(8, 11);
    return [
      ['mid', arch(38)],
      ['deep', arch(38 - step)],
      ['glow', arch(38 - 2 * step)],
    ];
  },
  split: (dice) => {
    const slip = dice(4, 9);
    return [
      ['glow', `M48 ${12 - slip}a38 38 0 0 0 0 76z`],
      ['mid', `M52 ${12 + slip}a38 38 0 0 1 0 76z`],
    ];
  },
  fading: (dice) => {
    const bright = dice(2, 6);
    const line = (i: number): string => {
      const half = Math.round(Math.sqrt(1700 - (i * 8 - 36) ** 2));
      return `M${50 - half} ${12 + i * 8}h${2 * half}v${(6 - i / 2).toFixed(1)}h${-2 * half}z`;
    };
    return [
      ['mid', repeat(10, line)],
      ['glow', repeat(bright, line)],
    ];
  },
  rule: () => [
    ['mid', 'M14 50h28m16 0h28', 0.9],
    ['glow', 'M50 46l4 4-4 4-4-4z'],
  ],
} satisfies Record<string, Drawing>;

export type OrnamentName = keyof typeof ORNAMENTS;
