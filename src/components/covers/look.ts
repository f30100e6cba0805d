import { seededDice } from './drawing';
import type { FieldName } from './fields';
import { genreOf, type Genre } from './genres';
import { LAYOUTS, type LayoutName } from './layouts';
import { motifsOf, type MotifName } from './motifs';
import type { OrnamentName } from './ornaments';
import { GRIM_PALETTES, SOBER_PALETTES, type PaletteName } from './palettes';
import type { PatternName } from './patterns';
import { SCENES } from './scenes';
import { bears, toneOf, type CoverFacts, type Tone } from './tone';
import type { FaceName } from './typesetting';

type AbstractName = OrnamentName | FieldName | PatternName;
export type PictureName = MotifName | AbstractName;

export interface Look {
  palette: PaletteName;
  layout: LayoutName;
  face: FaceName;
  picture: PictureName;
}

/** Even a picture of nothing has a mood. This is the heaviest book for each, where that is not a dark one. */
const ABSTRACT_UP_TO: Partial<Record<AbstractName, Tone>> = {
  tiles: 'light',
  bubbles: 'light',
  ripples: 'light',
  arcs: 'light',
  rosette: 'light',
  strata: 'sad',
  leaves: 'plain',
  overlap: 'sad',
  stairs: 'sad',
};

/** A grave book is little more than type, whatever its genre. */
const GRAVE: Partial<Genre> = {
  fields: ['threads', 'folds'],
  ornaments: ['fading', 'split'],
};
/** A volume of a series keeps the series' layout and typeface. */
const GRAVE_ALONE: Partial<Genre> = {
  layouts: ['quiet', 'quiet', 'quiet', 'figure', 'frame', 'band'],
  faces: ['serif', 'capitals'],
  ornaments: ['rule', 'rule', 'fading', 'split'],
};

/**
 * The option that the seed ranks first. Unlike a throw of the dice, it survives the loss of other options, so a darker
 * volume keeps all that it can of its series' look. An option listed twice has two chances.
 */
function favourite<Option extends string>(seed: string, options: Option[]): Option | undefined {
  const ranks = options.map((option, place) => seededDice(seed + option + (place - options.indexOf(option)))(0, 1e9));
  return options[ranks.indexOf(Math.max(...ranks))];
}

export function lookOf(book: CoverFacts): Look {
  const { series } = book;
  const seed = series?.name.toLowerCase() ?? book.title + book.author;
  const tone = toneOf(book);
  const genre = { ...genreOf(book), ...(tone === 'grave' && { ...GRAVE, ...(!series && GRAVE_ALONE) }) };
  const motif = favourite(seed, motifsOf(book, tone));
  const abstract = (names: AbstractName[]): AbstractName | undefined =>
    favourite(
      seed,
      names.filter((name) => bears(ABSTRACT_UP_TO[name] ?? 'grave', tone)),
    );
  const pattern = abstract(genre.patterns);

  // A series' layout cannot depend on one volume's picture, so it must be one that takes any.
  const layouts = genre.layouts.filter((name) => {
    const { figureAt, sceneAt } = LAYOUTS[name];
    if (!figureAt) return !series && !motif && pattern;
    return series || !motif || motif in SCENES === Boolean(sceneAt);
  });
  const layout = favourite(seed, layouts) ?? 'landscape';
  const { figureAt, sceneAt } = LAYOUTS[layout];
  // Cropped to a circle, a field looks like a planet.
  const figure = abstract(sceneAt && layout !== 'roundel' ? genre.fields : genre.ornaments);

  return {
    palette: paletteOf(seed, genre, tone),
    layout,
    face: favourite(seed, genre.faces) ?? 'serif',
    picture: motif ?? (figureAt ? figure : pattern) ?? 'fading',
  };
}

/** The genre's colour if the tone allows it, and otherwise a sober one. */
function paletteOf(seed: string, genre: Genre, tone: Tone): PaletteName {
  const cheerful = genre.palettes.filter((name) => !GRIM_PALETTES.includes(name));
  const own = favourite(seed, tone === 'light' ? cheerful : genre.palettes) ?? 'sand';
  const sober = (tone === 'dark' && genre.darkPalettes) || SOBER_PALETTES[tone];
  return !sober || sober.includes(own) ? own : (favourite(`${seed}:${tone}`, sober) ?? own);
}
