import { around, disc, leaf, repeat, sparkle, type Dice, type Drawing, type Shape } from './drawing';

/** A plain disc, a disc with a halo, or a crescent. */
function sun(dice: Dice, y: number): Shape[] {
  const [x, radius, kind] = [dice(28, 72), dice(14, 21), dice(0, 4)];
  if (kind === 0) return [['glow', `M${x} ${y - 26}a13 13 0 1 0 12 18a11 11 0 0 1-12-18`]];
  const halo: Shape[] = kind < 3 ? [['glow', disc(x, y, radius + 3) + disc(x, y, radius + 7), 0.4]] : [];
  return [['glow', disc(x, y, radius)], ...halo];
}

const stars = (dice: Dice): Shape => [
  'glow',
  repeat(7, (i) => sparkle(i * 14 + dice(4, 12), dice(16, 44), dice(2, 5) / 2)),
];

const birds = (dice: Dice): Shape => [
  'ink',
  repeat(3, (i) => `M${14 + i * 26 + dice(0, 14)} ${dice(17, 27)}q2-2 4 .5q2-2.5 4-.5`),
  0.6,
];

const slope = (dice: Dice, y: number): string =>
  `M0 ${y + dice(-5, 5)}C30 ${y - dice(6, 18)} 55 ${y + dice(4, 14)} 100 ${y + dice(-9, 2)}V101H0z`;

const ridge = (dice: Dice, y: number, rise: number): string =>
  `M-9 101${repeat(7, (i) => `L${i * 20 - 10 + dice(-5, 5)} ${y - (i % 2) * dice(rise / 2, rise) + dice(0, 5)}`)}V101z`;

const swell = (y: number, shift: number): string => `M${-shift} ${y}${'q12 2 18-7q-1 8 7 7'.repeat(5)}V101H-25z`;

const waves = (dice: Dice): Shape[] => [
  ['mid', swell(66, dice(0, 24))],
  ['cream', swell(74, 6)],
  ['mid', swell(75, 6)],
  ['deep', swell(82, 18)],
];

const pine = (x: number, y: number, size: number): string =>
  repeat(5, (i) => `M${x} ${y + i * size * 1.5}l${(size * (i + 2)) / 2} ${size * (2.5 + i / 2)}h${-size * (i + 2)}z`);

const towers = (dice: Dice, top: number): string =>
  `M0 101${repeat(11, () => `V${dice(top, top + 22)}h${dice(8, 13)}`)}H101V101z`;

/** Landscapes in a square of 100. The sky is left bare and the bottom fifth is `deep`, so words can sit on both. */
export const SCENES = {
  hills: (dice) => {
    const x = dice(14, 76);
    return [
      ...sun(dice, 48),
      birds(dice),
      ['mid', slope(dice, 59)],
      ['deep', slope(dice, 77)],
      ['deep', leaf(x, 84, 0, -30) + leaf(x + 10, 84, 0, -22)],
    ];
  },
  sea: (dice) => [...sun(dice, 50), birds(dice), ...waves(dice)],
  ship: (dice) => {
    const x = dice(40, 58);
    const mast = (at: number, top: number): string =>
      `M${at} ${top - 5}h.8V60h-.8z${repeat(3, (i) => `M${at - 4 - i} ${top + i * 9}h${8 + 2 * i}q3 4 1 8h${-9 - 2 * i}q2-4 0-8`)}`;
    return [
      ['glow', disc(x, 46, 28)],
      ['deep', `${mast(x - 13, 30) + mast(x + 2, 26)}M${x + 12} 32l14 23h-13zM${x - 25} 55l9 4h32l16-4-12 7-4 8h-37z`],
      ...waves(dice),
    ];
  },
  dunes: (dice) => [
    ...sun(dice, 42),
    ['mid', 'M0 66Q20 62 36 52q30 16 64 10v39H0z'],
    ['deep', 'M36 52q-8 10 6 14t-4 14H0V66q20-4 36-14M0 80q50 2 76-10q12 6 24 7v24H0z'],
  ],
  peaks: (dice) => [stars(dice), ...sun(dice, 42), ['mid', ridge(dice, 64, 36)], ['deep', ridge(dice, 77, 22)]],
  woods: (dice) => [
    ...sun(dice, 40),
    ['mid', repeat(9, (i) => pine(i * 13 + dice(-3, 3), dice(40, 52), 3)) + 'M0 68h100v20H0z'],
    ['deep', repeat(5, (i) => pine(i * 23 + dice(0, 8), i % 4 ? dice(52, 62) : dice(36, 42), 4.5))],
    ['deep', 'M0 80h100v21H0z'],
  ],
  city: (dice) => [
    ...sun(dice, 40),
    ['mid', towers(dice, 36)],
    ['deep', towers(dice, 50)],
    ['glow', repeat(38, (i) => (dice(0, 2) ? '' : `M${(i % 19) * 5 + 4} ${i < 19 ? 73 : 78}h1.6v2.6h-1.6z`))],
  ],
  castle: (dice) => {
    const x = dice(34, 54);
    const turret = (left: number, top: number): string => `M${left} 80V${top}h-1.5l5-13 5 13h-1.5V80z`;
    return [
      stars(dice),
      ['glow', disc(x + 6, 45, 25)],
      ['mid', ridge(dice, 72, 20)],
      ['deep', turret(x - 11, dice(48, 54)) + turret(x - 1, 38) + turret(x + 7, dice(44, 50)) + turret(x + 17, 56)],
      ['deep', `M0 84Q${x - 16} 82 ${x - 9} 62h31Q${x + 28} 80 100 84v17H0z`],
      ['glow', `M${x + 1.5} 42h2v4h-2zm8 11h2v4h-2z`],
    ];
  },
  house: (dice) => {
    const x = dice(24, 44);
    return [
      ...sun(dice, 42),
      birds(dice),
      ['mid', slope(dice, 66)],
      ['deep', `M${x} 84V56h-3l13-14 9 10h6v-6h3v6h3l5 9h-2v23zM0 80q50-10 100 0v21H0z`],
      ['deep', leaf(x + 43, 82, 0, -28)],
      ['glow', `M${x + 8} 52h4v5h-4zm-4 11h4v6h-4z${dice(0, 1) ? 'm20 1h4v5h-4z' : 'm8 0h4v6h-4z'}`],
    ];
  },
  road: (dice) => {
    const x = dice(38, 62);
    return [
      ['mid', repeat(3, (i) => disc(x, 60, 29 + i * 6)), 0.7],
      ['glow', disc(x, 60, 23)],
      ['deep', 'M0 60h100v41H0z'],
      ['mid', `M${x - 7} 60h14l24 22H${x - 31}z`],
      ['deep', `${disc(x, 48.5, 1.9)}M${x - 2.5} 51h5l1.5 11h-2l4 20h-12l4-20h-2z`],
    ];
  },
  planet: (dice) => {
    const x = dice(36, 64);
    return [
      stars(dice),
      ['glow', disc(x, 48, 20)],
      ['ink', `M${x - 19.5} 47c-34 15-8 19 22 7s44-24 14-17`, 0.9],
      ['mid', disc(x > 50 ? 15 : 85, dice(30, 50), 4) + ridge(dice, 76, 12)],
      ['deep', slope(dice, 81)],
    ];
  },
  tree: (dice) => {
    const x = dice(40, 60);
    const crown = (count: number, radius: number): string =>
      around(
        [x, 44],
        count,
        (at) => `M${at(radius)}Q${at(radius + 6, 0.5)} ${at(radius + 10)}Q${at(radius + 6, -0.5)} ${at(radius)}`,
      );
    return [
      ['mid', disc(x, 44, 28)],
      ['glow', crown(dice(18, 24), 16)],
      ['deep', `M${x} 82V34m0 28q-12-6-14-16m14 8q11-4 13-14m-13 6l-7-9`, 2.2],
      ['deep', 'M0 84q50-14 100 0v17H0z'],
    ];
  },
  meadow: (dice) => {
    const stems = [12, 31, 50, 69, 88].map((x): [number, number] => [x + dice(-3, 3), dice(26, 56)]);
    const each = (draw: (x: number, y: number) => string): string => stems.map(([x, y]) => draw(x, y)).join('');
    return [
      ['mid', each((x, y) => `M${x} ${y}V90`), 0.9],
      ['mid', each((x, y) => leaf(x, y + 22, 9, -9) + leaf(x, y + 28, -9, -9))],
      [
        'glow',
        each(
          (x, y) =>
            disc(x - 4, y - 1, 3.5) +
            disc(x + 4, y - 1, 3.5) +
            disc(x, y - 4, 3.5) +
            disc(x - 2.5, y + 3.5, 3.5) +
            disc(x + 2.5, y + 3.5, 3.5),
        ),
      ],
      ['deep', each((x, y) => disc(x, y, 2) + leaf(x + 9, 88, dice(-6, 6), -22))],
      ['deep', 'M0 82q50-6 100 0v19H0z'],
    ];
  },
} satisfies Record<string, Drawing>;

export type SceneName = keyof typeof SCENES;
