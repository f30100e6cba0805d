// Covers are drawn on the server too, where nothing can be measured, so lines are fitted from letter widths.
import { normalize } from '@/contracts/normalize';

/** Hundredths of an em for A to Z, then a to z, measured at weight 600. */
const SERIF_WIDTHS = [
  69, 68, 68, 76, 63, 58, 73, 81, 38, 46, 75, 60, 88, 73, 77, 67, 77, 71, 59, 66, 71, 67, 100, 69, 65, 61, 51, 56, 48,
  57, 49, 34, 54, 59, 28, 28, 57, 29, 89, 59, 55, 58, 56, 44, 44, 35, 58, 51, 77, 51, 52, 46,
];
const SANS_WIDTHS = [
  73, 66, 74, 72, 61, 59, 75, 75, 28, 58, 70, 57, 92, 76, 77, 65, 77, 65, 65, 66, 74, 73, 102, 72, 71, 65, 57, 62, 58,
  62, 59, 39, 63, 61, 26, 26, 57, 26, 90, 61, 61, 62, 62, 40, 55, 35, 61, 59, 84, 57, 59, 57,
];

interface Face {
  widths: number[];
  /** Ems added to each letter by the face's weight and spacing in covers.css. */
  extra: number;
  leading: number;
  capitals?: boolean;
}

const faces = {
  serif: { widths: SERIF_WIDTHS, extra: 0, leading: 1.02 },
  fat: { widths: SERIF_WIDTHS, extra: 0.025, leading: 1 },
  italic: { widths: SERIF_WIDTHS, extra: 0, leading: 1.04 },
  capitals: { widths: SERIF_WIDTHS, extra: 0.04, leading: 1.06, capitals: true },
  sans: { widths: SANS_WIDTHS, extra: -0.02, leading: 1.04 },
  heavy: { widths: SANS_WIDTHS, extra: -0.015, leading: 0.94, capitals: true },
  wide: { widths: SANS_WIDTHS, extra: 0.12, leading: 1.2, capitals: true },
  credit: { widths: SANS_WIDTHS, extra: 0.12, leading: 1.25, capitals: true },
} satisfies Record<string, Face>;

export type FaceName = keyof typeof faces;
const FACES: Record<FaceName, Face> = faces;

export interface Line {
  text: string;
  face: FaceName;
  size: number;
  height: number;
}

const MOST_LETTERS = 160;
const FULL_WIDTH = /[\u1100-\u11ff\u2600-\u27bf\u2e80-\ud7ff\uf900-\uffef\u{10000}-\u{10ffff}]/u;
/** Scripts past Latin, Greek and Cyrillic reach further above and below the line. */
const TALL_SCRIPT = /[\u0590-\u1cff\u2e80-\uffef]/;
/** Where a line may break: after a space or hyphen, within a huge word, and anywhere in a script without spaces. */
const PIECE =
  /[\u0e00-\u0eff\u3040-\u9fff][\p{M}\p{Pe}、。，ー]* ?|(?:[^ \u0e00-\u0eff\u3040-\u9fff-]\p{M}*){1,22}-* ?|-+ ?/gu;

function letterWidth(letter: string, face: Face): number {
  if (FULL_WIDTH.test(letter)) return 1.1;
  if (/\p{Mn}/u.test(letter)) return 0;
  if (/[ .,:;'’!-]/.test(letter)) return face.widths === SANS_WIDTHS ? 0.32 : 0.25;
  const base = normalize(letter, 'NFD').charAt(0);
  if (/[a-z]/i.test(base)) return (face.widths[base.charCodeAt(0) - (base < 'a' ? 65 : 71)] ?? 0) / 100;
  if (/[\p{Lu}\u0b80-\u0d7f—…@%]/u.test(letter)) return 0.92;
  return /[\u0590-\u06ff]/.test(letter) ? 0.58 : 0.68;
}

function widthOf(text: string, face: Face): number {
  return [...text].reduce((sum, letter) => sum + letterWidth(letter, face) + face.extra, 0);
}

interface Run {
  text: string;
  width: number;
}

function wrap(pieces: Run[], measure: number, space: number): Run[] {
  const lines: Run[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    const width = last ? last.width + (last.text.endsWith(' ') ? space : 0) + piece.width : Infinity;
    if (last && width <= measure) lines[lines.length - 1] = { text: last.text + piece.text, width };
    else lines.push(piece);
  }
  return lines;
}

interface Room {
  width: number;
  height: number;
  largest: number;
  stacked?: boolean;
}

/** Breaks `text` into even lines, in the largest type that fits. */
export function typeset(text: string, faceName: FaceName, { width, height, largest, stacked }: Room): Line[] {
  const face = FACES[faceName];
  const letters = [
    ...text
      .replace(/\s+/g, ' ')
      .replace(/(?<=\S)'/g, '’')
      .trim(),
  ];
  const shown = letters.slice(0, MOST_LETTERS).join('') + (letters.length > MOST_LETTERS ? '…' : '');
  const pieces = ((face.capitals ? shown.toUpperCase() : shown).match(PIECE) ?? []).map((piece) => ({
    text: piece,
    width: widthOf(piece.trimEnd(), face),
  }));
  const leading = TALL_SCRIPT.test(shown)
    ? 1.35
    : Math.max(face.leading, /\p{M}/u.test(normalize(shown, 'NFD')) ? 1.15 : 0);
  const space = widthOf(' ', face);

  // The narrowest measure that gives a number of lines also gives the most even ones.
  let best = { size: 0, runs: pieces };
  for (let measure = Math.max(1, ...pieces.map((piece) => piece.width)); measure < 80; measure *= 1.06) {
    const runs = wrap(pieces, measure, space);
    const size = Math.min(largest, width / Math.max(...runs.map((run) => run.width)), height / (runs.length * leading));
    if (size > best.size || (runs.length < best.runs.length && size > best.size * 0.96)) best = { size, runs };
    if (runs.length <= 1) break;
  }

  const sizes = best.runs.map((run) => (stacked ? Math.min(width / run.width, best.size * 1.7, largest) : best.size));
  const shrink = Math.min(1, height / (leading * sizes.reduce((sum, size) => sum + size, 0)));
  return best.runs.map((run, index) => {
    const size = Math.floor((sizes[index] ?? 0) * shrink * 100) / 100;
    return { text: run.text.trimEnd(), face: faceName, size, height: Math.floor(size * leading * 100) / 100 };
  });
}
