import type { Book } from '@/contracts/book';
import { seededDice, type Dice, type Shape } from './drawing';
import { EMBLEMS } from './emblems';
import { genreOf, SCENE_WORDS } from './genres';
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

/** The look is seeded by the series, when there is one, and the details of the picture by the book. */
export function designCover(book: Subject): CoverDesign {
  const genre = genreOf(book.tags);
  const look = seededDice(book.series?.name.toLowerCase() ?? book.title + book.author);
  const namedScene = book.series ? undefined : SCENE_WORDS.find(([words]) => words.test(book.title))?.[1];
  const layout = LAYOUTS[choose(look, namedScene ? ['landscape', 'landscape', 'window', 'band'] : genre.layouts)];
  const palette = PALETTES[choose(look, genre.palettes)];
  const face = choose(look, genre.faces);
  const drawings = {
    scene: SCENES[namedScene ?? choose(look, genre.scenes)],
    emblem: EMBLEMS[choose(look, genre.emblems)],
    pattern: PATTERNS[choose(look, genre.patterns)],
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
    typeset(text, smallFace, { width, height: height * share, largest }).map((line) => ({ ...line, height: line.height * 1.2 }));

  const above = small(article, ['heavy', 'wide', 'sans'].includes(face) ? face : 'italic', 7.5, 0.17);
  const below = [
    ...small(subtitle, 'italic', 5.5, 0.26),
    ...small(series ? [series.name, series.position].filter((part) => part !== null).join(' · ') : '', 'credit', 3.2, 0.1),
  ];
  const gap: Line[] = below.length > 0 ? [{ text: '', face, size: 0, height: 2.5 }] : [];
  const left = [...above, ...gap, ...below].reduce((room, line) => room - line.height, height);
  const { stacked } = layout;
  return [...above, ...typeset(main, face, { width, height: left, largest: stacked ? 32 : 23, stacked }), ...gap, ...below];
}
