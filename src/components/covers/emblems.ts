import { around, CENTRE, disc, leaf, mirrored, repeat, sparkle, type Drawing } from './drawing';

const rays = (count: number, from: number): string =>
  around(CENTRE, count, (at, i) => `M${at(from)}L${at(i % 2 ? 43 : 49)}`);

/** Single figures, centred in a square of 100 on the palette's ground. */
export const EMBLEMS = {
  moon: (dice) => [
    ['mid', rays(dice(16, 24) * 2, 38), 1],
    ['glow', 'M58 19a32 32 0 1 0 22 42a25 25 0 0 1-22-42'],
    ['ink', sparkle(66, 40, 8) + sparkle(77, 51, 3.5)],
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
  dragon: () => [
    ['glow', disc(50, 50, 49)],
    ['mid', 'M46 54Q40 34 48 12q4 12 14 18z'],
    ['deep', 'M45 56q10-12 7-26L70 13q-2 8 0 14q8 0 16 5q-6 3-6 9q7 2 12 8q-12-2-15 6q-10-3-14 9z'],
    [
      'deep',
      'M9 38l11-6 3-4 12-9-5 9 10-3-6 7q7 8 2 17q4 5 14 5q14 2 22 11q10 14-6 21q-10 4-20 3l1 5-12-7 13-4-1 3q24 1 21-10q-2-5-8-5l1 5-5 6h-8l6-4-2-6-9-1-4 7h-9l6-3v-7q-10-8-4-19q2-5-2-5l-9 5-3-1 7-5-9 2z',
    ],
    ['glow', 'M22 34l4-1', 1.4],
  ],
  bat: () => [
    ['mid', rays(48, 39), 0.8],
    ['mid', disc(50, 50, 34)],
    ['ink', mirrored('l3 0 3-7 1 11q10 0 15-14q16 6 21 26q-9-6-14 3q-9-6-14 4q-9-3-15 13', 50, 39)],
  ],
  wolf: () => [
    ['glow', disc(50, 50, 46)],
    [
      'deep',
      'M20 85q2-14 10-24l-5 1 9-14-11-6 12-3-6-7 15 1q4-6 10-7l12-13 4 3-5 13 9-7 1 3q-4 12-9 20l5 11-3-1 5 14-3-2q3 10 5 22A46 46 0 0 1 20 85',
    ],
    ['glow', 'M49 35l4-3', 1.4],
  ],
  moth: () => [
    ['mid', mirrored('q34-2 30 18q-2 9-12 12q-1 8 2 16q-14-12-20-46', 50, 48)],
    ['glow', mirrored('q16-30 47-30q0 38-47 34', 50, 50)],
    ['deep', disc(23, 35, 4) + disc(77, 35, 4) + leaf(50, 38, 0, 30)],
    ['ink', mirrored('q1-16 11-22', 50, 40), 1],
    ['ink', sparkle(50, 10, 6)],
  ],
  wand: (dice) => [
    ['mid', around([62, 36], dice(9, 13) * 2, (at, i) => `M${at(17)}L${at(i % 2 ? 26 : 34)}`), 1.2],
    ['ink', 'M14 91l39-47 2 2-36 50z'],
    ['glow', sparkle(62, 36, 19) + sparkle(18, dice(30, 50), 7) + sparkle(dice(60, 80), 82, 6)],
  ],
  skull: () => [
    ['mid', rays(48, 39), 0.8],
    ['glow', mirrored('c26 0 30 24 23 36q2 10-9 12v10q-6 4-14 4', 50, 19)],
    ['deep', disc(39, 50, 7) + disc(61, 50, 7) + 'M50 57l4 9h-8z'],
    ['deep', 'M43 72v6m7-6v7m7-7v6', 1],
  ],
  chip: () => [
    [
      'mid',
      repeat(
        5,
        (i) => `M${34 + i * 8} ${i % 2 ? 14 : 6}V${i % 2 ? 86 : 94}M${i % 2 ? 14 : 6} ${34 + i * 8}H${i % 2 ? 86 : 94}`,
      ),
      2.4,
    ],
    ['glow', 'M26 26h48v48H26z'],
    ['deep', `M34 34h32v32H34z${disc(50, 50, 6)}`],
  ],
  flame: () => [
    ['mid', rays(40, 40), 1],
    ['glow', 'M50 82C20 80 24 54 35 42q0 9 5 11Q36 30 54 15q-2 16 10 28q3-3 3-9C80 54 78 80 50 82'],
    ['mid', 'M50 78q-18-6 1-27q0 8 6 14q5 10-7 13'],
  ],
  target: () => [
    ['mid', disc(50, 50, 38)],
    ['glow', disc(50, 50, 38) + disc(50, 50, 23), 2],
    ['ink', around(CENTRE, 4, (at) => `M${at(13)}L${at(48)}`), 1.6],
    ['glow', disc(50, 50, 5)],
  ],
  lens: () => [
    ['ink', 'M64 64l25 25', 9],
    ['glow', disc(41, 41, 31)],
    ['ink', disc(41, 41, 32), 4],
    ['mid', 'M20 41a21 21 0 0 1 21-21', 3],
  ],
  fingerprint: (dice) => [
    [
      'glow',
      repeat(7, (i) => {
        const [r, gap] = [3 + i * 5.5, dice(2, 12)];
        return `M${50 - r} ${44 + gap + 5}q0 ${20 - gap} ${-3} ${41 - gap - i * 4}M${50 - r} ${44 + gap}V44a${r} ${r} 0 0 1 ${2 * r} 0v${14 - gap}m0 5q0 ${9 + gap - i * 2} -4 ${33 + gap - i * 4}`;
      }),
      2.4,
    ],
  ],
  scales: () => [
    ['mid', disc(50, 50, 48), 0.8],
    ['ink', 'M50 20v58M24 32h52M38 80h24', 2.6],
    ['ink', mirrored('m26 0l-11 26h22l-11-26', 50, 32), 0.8],
    ['glow', mirrored('m14 0q12 16 24 0z', 50, 58) + disc(50, 20, 4)],
  ],
  wire: () => [
    ['mid', 'M2 38q48 8 96-4M2 64q48 6 96 2', 1.4],
    [
      'ink',
      ['M18 35', 'M48 35', 'M78 32', 'M32 62', 'M64 62'].map((start) => `${start}l6 10m-7-1l8-8m-4 1v6`).join(''),
      1.2,
    ],
  ],
  candle: () => [
    ['mid', disc(50, 30, 20) + disc(50, 30, 27), 0.5],
    ['glow', 'M50 15q13 22 0 25q-13-3 0-25'],
    ['ink', 'M43 46l14-2v46H43zM30 92h40v2H30zM49.5 37h1v9h-1z'],
  ],
  rose: () => [
    ['mid', 'M50 50q-5 24 1 48', 2.2],
    ['mid', leaf(49, 82, 27, -17) + leaf(48, 72, -24, -12) + 'M49 86l-8 2 9 4zm0-25l8 1-8 4z'],
    ['glow', 'M50 54Q28 52 28 30q0-8-5-14l11 1q2-9 10-9q6-6 12 0q8 0 10 9l11-1q-5 6-5 14q0 22-22 24'],
    ['ground', 'M33 17q26 10 25 35M67 17q-10 4-17 12M40 19q2-7 11-6t7 6-10-1', 1.3],
  ],
  paw: () => [
    ['glow', disc(50, 50, 46)],
    [
      'deep',
      mirrored('q8 0 12 9q12 10 6 18q-6 5-18 0', 50, 48) +
        disc(25, 47, 7) +
        disc(40, 31, 8) +
        disc(60, 31, 8) +
        disc(75, 47, 7),
    ],
  ],
  notes: () => [
    ['glow', disc(50, 50, 46)],
    ['deep', disc(32, 69, 9) + disc(62, 62, 9) + 'M38 69V28l33-8v42h-3V32l-27 6.5V69z'],
  ],
  trophy: () => [
    ['mid', rays(36, 40), 1.2],
    ['ink', mirrored('m17 0h11q0 17-16 19', 50, 30), 2.4],
    ['glow', mirrored('h19q0 28-15 34v10l10 4v5h-14', 50, 24)],
    ['mid', sparkle(50, 39, 8)],
  ],
} satisfies Record<string, Drawing>;

export type EmblemName = keyof typeof EMBLEMS;
