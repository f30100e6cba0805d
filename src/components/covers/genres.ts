import type { Tag } from '@/contracts/tags';
import type { FieldName } from './fields';
import type { LayoutName } from './layouts';
import type { OrnamentName } from './ornaments';
import type { PaletteName } from './palettes';
import type { PatternName } from './patterns';
import { isForChildren, type CoverFacts } from './tone';
import type { FaceName } from './typesetting';

/** The house style of one part of the shop. A book draws one choice from each list. */
export interface Genre {
  tags: Tag[];
  palettes: PaletteName[];
  /** For its dark books, where only some of the sober palettes suit. */
  darkPalettes?: PaletteName[];
  layouts: LayoutName[];
  faces: FaceName[];
  fields: FieldName[];
  ornaments: OrnamentName[];
  patterns: PatternName[];
}

const GENERAL: Genre = {
  tags: ['literary', 'contemporary', 'magical-realism', 'short-stories', 'poetry', 'satire'],
  palettes: ['sand', 'mustard', 'sage', 'mist', 'apricot', 'bone', 'blush', 'petrol', 'clay', 'midnight', 'aqua'],
  layouts: ['landscape', 'landscape', 'window', 'roundel', 'band', 'label', 'figure', 'poster'],
  faces: ['serif', 'italic', 'fat'],
  fields: ['strata', 'arcs', 'folds', 'threads'],
  ornaments: ['overlap', 'split', 'arches', 'fading', 'lozenge'],
  patterns: ['tiles', 'ripples', 'leaves'],
};

const YOUNG: Genre = {
  tags: ['children', 'middle-grade'],
  palettes: ['mustard', 'aqua', 'apricot', 'lilac', 'petrol', 'rose', 'midnight'],
  layouts: ['landscape', 'landscape', 'roundel', 'poster', 'label'],
  faces: ['fat'],
  fields: ['arcs', 'bubbles', 'bubbles'],
  ornaments: ['rosette', 'star'],
  patterns: ['tiles'],
};

const GENRES: Genre[] = [
  GENERAL,
  {
    tags: ['fantasy', 'epic-fantasy', 'urban-fantasy', 'romantasy', 'paranormal'],
    palettes: ['midnight', 'plum', 'forest', 'oxblood', 'petrol', 'violet', 'lilac', 'sand'],
    layouts: ['landscape', 'landscape', 'frame', 'frame', 'window', 'figure', 'label'],
    faces: ['capitals', 'serif'],
    fields: ['folds', 'threads', 'strata'],
    ornaments: ['star', 'lace', 'lozenge', 'arches'],
    patterns: ['fans'],
  },
  {
    tags: ['science-fiction', 'space-opera', 'cyberpunk', 'dystopian', 'post-apocalyptic'],
    palettes: ['violet', 'petrol', 'midnight', 'ember', 'apricot', 'clay', 'bone', 'aqua'],
    layouts: ['landscape', 'landscape', 'figure', 'band', 'poster', 'roundel'],
    faces: ['wide', 'wide', 'heavy'],
    fields: ['folds', 'arcs', 'threads'],
    ornaments: ['fading', 'maze', 'split', 'lozenge'],
    patterns: ['ripples'],
  },
  {
    tags: ['mystery', 'crime', 'thriller', 'psychological-thriller', 'espionage', 'true-crime'],
    palettes: ['coal', 'ember', 'oxblood', 'petrol', 'midnight', 'bone', 'mist', 'forest'],
    layouts: ['poster', 'landscape', 'landscape', 'figure', 'band'],
    faces: ['heavy', 'heavy', 'fat'],
    fields: ['slashes', 'folds'],
    ornaments: ['maze', 'lozenge', 'split', 'fading'],
    patterns: ['fans'],
  },
  {
    tags: ['horror', 'gothic'],
    palettes: ['ember', 'oxblood', 'coal', 'plum', 'forest', 'wine'],
    layouts: ['landscape', 'frame', 'poster'],
    faces: ['capitals', 'fat'],
    fields: ['slashes', 'folds'],
    ornaments: ['lozenge', 'maze', 'lace', 'arches'],
    patterns: ['fans'],
  },
  {
    tags: ['romance', 'contemporary-romance', 'historical-romance'],
    palettes: ['blush', 'rose', 'lilac', 'apricot', 'aqua', 'mustard', 'plum'],
    darkPalettes: ['wine', 'ember', 'plum'],
    layouts: ['landscape', 'window', 'label', 'figure'],
    faces: ['italic', 'italic', 'fat'],
    fields: ['strata', 'arcs', 'bubbles', 'threads'],
    ornaments: ['rosette', 'overlap', 'lace'],
    patterns: ['leaves', 'fans', 'ripples'],
  },
  {
    tags: ['classics', 'historical-fiction', 'plays', 'western'],
    palettes: ['forest', 'oxblood', 'midnight', 'sand', 'sage', 'clay', 'mist', 'plum', 'mustard'],
    layouts: ['label', 'label', 'frame', 'window', 'roundel', 'landscape'],
    faces: ['capitals', 'serif', 'italic'],
    fields: ['strata', 'folds'],
    ornaments: ['rosette', 'lace', 'lozenge'],
    patterns: ['leaves', 'fans'],
  },
  YOUNG,
  {
    ...YOUNG,
    tags: ['adventure', 'graphic-novel', 'manga'],
    layouts: ['landscape', 'landscape', 'roundel', 'poster'],
    fields: ['folds', 'slashes', 'strata'],
    ornaments: ['star', 'split', 'fading'],
  },
  {
    ...GENERAL,
    tags: ['memoir', 'biography', 'essays', 'nature', 'travel', 'food'],
    layouts: ['roundel', 'band', 'figure', 'label', 'poster'],
    fields: ['strata', 'arcs', 'folds', 'threads'],
  },
  {
    ...GENERAL,
    tags: ['history', 'politics', 'philosophy', 'religion'],
    palettes: ['sand', 'bone', 'oxblood', 'midnight', 'clay', 'mist', 'coal'],
    layouts: ['frame', 'figure', 'poster'],
    faces: ['capitals', 'serif'],
    ornaments: ['arches', 'star', 'lozenge', 'fading'],
  },
  {
    ...GENERAL,
    tags: ['science', 'psychology', 'economics', 'business', 'self-help', 'health', 'technology'],
    palettes: ['bone', 'mustard', 'aqua', 'mist', 'petrol', 'apricot', 'midnight'],
    layouts: ['figure', 'figure', 'poster', 'label'],
    faces: ['sans', 'sans', 'fat'],
    ornaments: ['overlap', 'stairs', 'maze', 'arches', 'fading', 'split'],
    patterns: ['fans'],
  },
];

/** Tags vote, the most telling loudest. Volumes of a series seldom have the same tags, but they mostly vote alike. */
export function genreOf(book: CoverFacts): Genre {
  const votes = (genre: Genre): number =>
    book.tags.reduce((sum, tag, place) => sum + (genre.tags.includes(tag as Tag) ? 1 / (place + 2) : 0), 0);
  const winner = GENRES.reduce((best, genre) => (votes(genre) > votes(best) ? genre : best));
  // Fantasy and mystery look the same at any age, but the adult styles for novels are too staid for a child.
  const isStaid = winner === GENERAL || winner.tags.includes('classics');
  return isForChildren(book) || (isStaid && book.tags.includes('middle-grade')) ? YOUNG : winner;
}
