import type { Book, Series } from '@/contracts/book';
import { seededDice, type Dice, type Shape } from './drawing';
import { EMBLEMS } from './emblems';
import { EMBLEM_WORDS, genreOf, SCENE_WORDS, SOMBRE_PALETTES, SOMBRE_TAGS, type Genre } from './genres';
import { LAYOUTS, type Layout } from './layouts';
import { PALETTES, type Palette } from './palettes';
import { PATTERNS } from './patterns';
import { SCENES } from './scenes';
import { typeset, type FaceName, type Line } from './typesetting';

type Subject = Pick<Book, 'title' | 'author' | 'tags' | 'series'>;

interface CoverDesign {
  palette: Palette;
  layout: Layout;
  art: Shape[];
  title: Line[];
  author: Line[];
}

function choose<Option>(dice: Dice, options: Option[]): Option {
  return options[dice(0, options.length - 1)] as Option;
}

/** The genre's style, narrowed by what the book is about. Volumes differ in mood, so a series goes by its name. */
function styleOf({ title: ownTitle, tags, series }: Subject): Genre {
  const title = series?.name ?? ownTitle;
  const genre = genreOf(tags);
  const style =
    !series && SOMBRE_TAGS.some((tag) => tags.includes(tag)) ? { ...genre, palettes: SOMBRE_PALETTES } : genre;
  const emblem = EMBLEM_WORDS.find(([words]) => words.test(title))?.[1];
  if (emblem) return { ...style, emblems: [emblem], layouts: ['figure', 'frame', 'poster'] };
  const scene = SCENE_WORDS.find(([words]) => words.test(title))?.[1];
  return scene ? { ...style, scenes: [scene], layouts: ['landscape', 'landscape', 'window', 'band'] } : style;
}

/** The look is seeded by the series, when there is one, and the details of the picture by the book. */
function startDesign(book: Subject): { style: Genre; look: Dice; layout: Layout; palette: Palette } {
  const style = styleOf(book);
  const look = seededDice(book.series?.name.toLowerCase() ?? book.title + book.author);
  return { style, look, layout: LAYOUTS[choose(look, style.layouts)], palette: PALETTES[choose(look, style.palettes)] };
}

/** The cover's colours, without the cost of drawing it. */
export function coverPalette(book: Subject): Palette {
  return startDesign(book).palette;
}

export function designCover(book: Subject): CoverDesign {
  const { style, look, layout, palette } = startDesign(book);
  const face = choose(look, style.faces);
  const drawings = {
    scene: SCENES[choose(look, style.scenes)],
    emblem: EMBLEMS[choose(look, style.emblems)],
    pattern: PATTERNS[choose(look, style.patterns)],
  };
  const [, , width, height] = layout.author;
  return {
    palette,
    layout,
    art: drawings[layout.art](seededDice(book.title)),
    title: setTitle(book, face, layout),
    author: typeset(book.author, 'credit', { width, height, largest: 5 }),
  };
}

/** A leading article, a subtitle and the series go in small type, which leaves the room to the words that matter. */
function setTitle({ title, series }: Subject, face: FaceName, layout: Layout): Line[] {
  const [, , width, height] = layout.title;
  const [, article = '', main = title, subtitle = ''] = /^(?:(The|An?) )?(.+?)(?:: (.+))?$/.exec(title) ?? [];
  const small = (text: string, smallFace: FaceName, largest: number, share: number): Line[] =>
    typeset(text, smallFace, { width, height: height * share, largest }).map((line) => ({
      ...line,
      height: line.height * 1.2,
    }));

  const above = small(article, ['heavy', 'wide', 'sans'].includes(face) ? face : 'italic', 7.5, 0.17);
  const below = [...small(subtitle, 'italic', 5.5, 0.26), ...small(seriesLine(title, series), 'credit', 3.4, 0.12)];
  const gap: Line[] = below.length > 0 ? [{ text: '', face, size: 0, height: 2.5 }] : [];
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
