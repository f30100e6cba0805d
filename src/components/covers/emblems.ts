import { around, disc, leaf, repeat, sparkle, type Drawing } from './drawing';

const CENTRE: [number, number] = [50, 50];

const rays = (count: number, from: number): string =>
  around(CENTRE, count, (at, i) => `M${at(from)}L${at(i % 2 ? 43 : 49)}`);

/** Single figures, centred in a square of 100 on the palette's ground. */
export const EMBLEMS = {
  sun: (dice) => [
    ['mid', around(CENTRE, dice(6, 10) * 2, (at, i) => `M${at(27, -0.5)}L${at(i % 2 ? 41 : 49)} ${at(27, 0.5)}z`)],
    ['glow', disc(50, 50, 23)],
    ['ink', disc(50, 50, 18), 0.6],
  ],
  moon: (dice) => [
    ['mid', rays(dice(16, 24) * 2, 38), 1],
    ['glow', 'M58 19a32 32 0 1 0 22 42a25 25 0 0 1-22-42'],
    ['ink', sparkle(66, 40, 8) + sparkle(77, 51, 3.5)],
  ],
  flower: (dice) => {
    const petals = dice(7, 12);
    return [
      ['mid', around(CENTRE, petals, (at) => `M50 50Q${at(40)} ${at(49, 0.5)}Q${at(40, 1)} 50 50`)],
      ['glow', around(CENTRE, petals, (at) => `M50 50C${at(48, -0.62)} ${at(48, 0.62)} 50 50`)],
      ['deep', disc(50, 50, 9)],
      ['deep', around(CENTRE, petals, (at) => `M${at(14)}L${at(21)}`), 1],
    ];
  },
  sprig: (dice) => [
    ['glow', disc(dice(42, 58), 46, 34)],
    ['mid', repeat(4, (i) => leaf(50, 82 - i * 16, -27 + i * 4, -dice(13, 19)))],
    ['ink', repeat(4, (i) => leaf(50, 86 - i * 16, 27 - i * 4, -dice(13, 19))) + leaf(50, 27, 0, -24)],
    ['ink', 'M50 98V24', 1.2],
  ],
  heart: (dice) => [
    ['mid', rays(dice(14, 20) * 2, 37), 1.4],
    ['glow', 'M50 78C8 50 28 16 50 37C72 16 92 50 50 78'],
    ['mid', 'M50 65C30 51 39 36 50 46C61 36 70 51 50 65'],
  ],
  keyhole: (dice) => [
    ['mid', repeat(dice(3, 4), (i) => disc(50, 50, 48 - i * 4)), 1],
    ['glow', disc(50, 50, 33)],
    ['deep', `${disc(50, 41, 10)}M46 46l-6 26h20l-6-26z`],
  ],
  eye: (dice) => {
    const x = dice(43, 57);
    return [
      ['mid', rays(36, 32), 1.2],
      ['cream', 'M4 50Q50 2 96 50Q50 98 4 50'],
      ['mid', disc(x, 50, 19)],
      ['deep', disc(x, 50, 10)],
      ['glow', disc(x + 7, 43, 4)],
      ['glow', 'M4 50Q50 2 96 50Q50 98 4 50z', 2],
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
  sword: (dice) => [
    ['mid', disc(50, 52, 28)],
    ['glow', rays(dice(12, 20) * 2, 34), 0.7],
    ['ink', 'M46 28h8v58l-4 13-4-13z'],
    ['glow', `M32 21q18 6 36 0v6q-18 5-36 0zM48 9h4v17h-4z${disc(50, 6, 4.5)}`],
    ['mid', 'M50 33v50', 0.8],
  ],
  crown: (dice) => [
    ['mid', disc(50, 50, 47) + disc(50, 50, 43), 1],
    [
      'glow',
      `M27 62l-7-27 17 13 13-22 13 22 17-13-7 27zm0 3h46v6H27z${disc(19, 33, 3) + disc(50, 23, 3) + disc(81, 33, 3)}`,
    ],
    ['mid', sparkle(50, 51, dice(6, 8))],
  ],
  orbits: (dice) => {
    const bodies = [dice(0, 3), dice(4, 7), dice(8, 11)];
    return [
      ['mid', repeat(4, (i) => disc(50, 50, 20 + i * 9)), 0.9],
      ['glow', disc(50, 50, 13)],
      ['ink', around(CENTRE, 12, (at, i) => (bodies.includes(i) ? `M${at(20 + bodies.indexOf(i) * 9)}h.1` : '')), 7],
    ];
  },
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
  bird: (dice) => [
    ['glow', disc(dice(44, 56), 46, 36)],
    ['mid', 'M54 52Q50 24 66 6q8 26 0 44z'],
    ['ink', 'M4 84l24-14Q38 62 44 54Q26 38 28 10q26 12 32 36q10-14 22-6l12 2-11 6Q76 76 38 74L18 94l8-17z'],
    ['glow', disc(76, 44, 1.5)],
  ],
  cat: (dice) => [
    ['glow', disc(dice(44, 56), 44, 38)],
    ['ink', 'M34 92q-8-26 10-46q-6-8-3-18V14l10 9h8l10-9v14q3 10-4 18q8 20 1 46z'],
    ['ink', 'M36 89Q10 90 18 66q3-8-3-12', 5],
    ['glow', leaf(45, 32, 7, 2) + leaf(58, 34, 7, -2)],
  ],
  cup: (dice) => [
    ['mid', disc(50, 56, 40)],
    ['ink', repeat(dice(2, 3), (i) => `M${38 + i * 10} 40q-7-8 0-16t0-18`), 1.6],
    ['glow', 'M22 47h52q0 30-26 31T22 47M20 81h56q-3 6-12 6H32q-9 0-12-6'],
    ['glow', 'M72 53c16-3 14 16-6 15', 3.5],
  ],
  book: (dice) => [
    ['glow', disc(50, 50, 21)],
    ['glow', around([50, 50], dice(10, 14) * 2, (at) => `M${at(27)}L${at(36)}`), 1.4],
    ['mid', 'M4 58h92v34H56q-6 5-12 0H4z'],
    ['ink', 'M49 58q-16-12-39-6v34q23-5 39 4zm2 0q16-12 39-6v34q-23-5-39 4z'],
    ['ground', repeat(3, (i) => `M17 ${61 + i * 8}q13-2 25 3m16 0q12-5 25-3`), 1],
  ],
  hourglass: (dice) => [
    ['mid', rays(dice(16, 22) * 2, 37), 0.8],
    ['glow', 'M38 32h24q-3 10-11 16v20q12 4 16 14H33q4-10 16-14V48q-8-6-11-16'],
    ['ink', 'M31 16q0 24 15 34q-15 10-15 34m38 0q0-24-15-34q15-10 15-34', 1.6],
    ['ink', 'M26 14h48M26 86h48', 4.5],
  ],
  compass: (dice) => [
    ['mid', disc(50, 50, 38) + disc(50, 50, 33) + around(CENTRE, dice(4, 8) * 8, (at) => `M${at(33)}L${at(38)}`), 0.9],
    ['mid', around(CENTRE, 4, (at) => `M${at(10)}L${at(31, 0.5)} ${at(10, 1)}z`)],
    ['glow', around(CENTRE, 4, (at) => `M50 50L${at(50)} ${at(12, 0.5)}z`)],
    ['ink', around(CENTRE, 4, (at) => `M50 50L${at(50)} ${at(12, -0.5)}z`)],
  ],
  rocket: (dice) => [
    ['mid', disc(50, 52, 40)],
    ['glow', leaf(50, 68, 0, 30) + sparkle(dice(20, 28), dice(36, 54), 5) + sparkle(dice(72, 80), dice(36, 54), 3.5)],
    ['ink', 'M50 2q17 20 11 50q9 8 8 24l-11-9H42l-11 9q-1-16 8-24q-6-30 11-50'],
    ['glow', disc(50, 31, 5)],
  ],
  column: () => [
    ['glow', disc(50, 48, 38)],
    ['mid', 'M36 30h28v56H36z'],
    [
      'ink',
      `M27 14h46v4H27zm3 6h40v8H30zm2 66h36v4H32zm-4 6h44v5H28z${repeat(5, (i) => `M${36 + i * 6.4} 30h2.4v54h-2.4z`)}`,
    ],
    ['ink', disc(29, 27, 6.5) + disc(71, 27, 6.5)],
    ['glow', disc(29, 27, 2.5) + disc(71, 27, 2.5)],
  ],
} satisfies Record<string, Drawing>;

export type EmblemName = keyof typeof EMBLEMS;
