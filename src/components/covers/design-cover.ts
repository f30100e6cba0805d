import type { Series } from '@/contracts/book';
import { disc, seededDice, type Shape } from './drawing';
import { EMBLEMS } from './emblems';
import { FIELDS } from './fields';
import { LAYOUTS, type Layout, type Place } from './layouts';
import { lookOf, type PictureName } from './look';
import { ORNAMENTS } from './ornaments';
import { PALETTES, type Palette } from './palettes';
import { PATTERNS } from './patterns';
import { SCENES } from './scenes';
import type { CoverFacts } from './tone';
import { typeset, type FaceName, type Line } from './typesetting';

interface CoverDesign {
  palette: Palette;
  layout: Layout;
  art: Shape[];
  artAt: Place;
  title: Line[];
  author: Line[];
}

const PICTURES = { ...EMBLEMS, ...ORNAMENTS, ...SCENES, ...FIELDS, ...PATTERNS };

/** Crops a scene to a circle. */
const MEDALLION: Shape[] = [
  ['ground', `M-60-9h220v160H-60z${disc(50, 52, 46)}`],
  ['glow', disc(50, 52, 46), 1],
];

/** The cover's colours, without the cost of drawing it. */
export function coverPalette(book: CoverFacts): Palette {
  return PALETTES[lookOf(book).palette];
}

export function designCover(book: CoverFacts): CoverDesign {
  const look = lookOf(book);
  const layout = LAYOUTS[look.layout];
  const [, , width, height] = layout.author;
  return {
    palette: PALETTES[look.palette],
    layout,
    ...placePicture(look.picture, layout, book.title),
    title: setTitle(book, look.face, layout),
    author: typeset(book.author, 'credit', { width, height, largest: 5 }),
  };
}

function placePicture(name: PictureName, layout: Layout, seed: string): Pick<CoverDesign, 'art' | 'artAt'> {
  const art: Shape[] = PICTURES[name](seededDice(seed));
  const { figureAt = [0, 0, 100], sceneAt } = layout;
  if (!(name in SCENES || name in FIELDS)) return { art, artAt: figureAt };
  return sceneAt ? { art, artAt: sceneAt } : { art: [...art, ...MEDALLION], artAt: figureAt };
}

/** A leading article, a subtitle and the series go in small type, which leaves the room to the words that matter. */
function setTitle({ title, series }: CoverFacts, face: FaceName, layout: Layout): Line[] {
  const [, , width, height] = layout.title;
  const [, article = '', main = title, subtitle = ''] = /^(?:(The|An?) )?(.+?)(?:: (.+))?$/.exec(title) ?? [];
  const small = (text: string, smallFace: FaceName, largest: number, share: number): Line[] =>
    typeset(text, smallFace, { width, height: height * share, largest }).map((line) => ({
      ...line,
      height: line.height * 1.2,
    }));

  const above = small(article, ['heavy', 'wide', 'sans'].includes(face) ? face : 'italic', 7.5, 0.17);
  const below = [...small(subtitle, 'italic', 5.5, 0.26), ...small(seriesLine(title, series), 'credit', 3.4, 0.12)];
  const gap: Line[] = below.length > 0 ? [{ text: '', face, size: 0, height: 3.5 }] : [];
  const left = [...above, ...gap, ...below].reduce((room, line) => room - line.height, height);
  const { stacked } = layout;
  return [
    ...above,
    ...typeset(main, face, { width, height: left, largest: stacked ? 32 : 23, stacked }),
    ...gap,
    ...below,
  ];
}

function seriesLine(title: string, series: Series | null): string {
  if (!series) return '';
  const name = title.includes(series.name) ? '' : series.name;
  if (series.position === null) return name;
  return name ? `${name} · ${series.position}` : `Book ${series.position}`;
}
