import type { Tag } from '@/contracts/tags';
import type { EmblemName } from './emblems';
import type { LayoutName } from './layouts';
import type { PaletteName } from './palettes';
import type { PatternName } from './patterns';
import type { SceneName } from './scenes';
import type { FaceName } from './typesetting';

/** The house style of one part of the shop. A book draws one choice from each list. */
export interface Genre {
  tags: Tag[];
  palettes: PaletteName[];
  layouts: LayoutName[];
  faces: FaceName[];
  scenes: SceneName[];
  emblems: EmblemName[];
  patterns: PatternName[];
}

const GENERAL: Genre = {
  tags: ['literary', 'contemporary', 'magical-realism', 'short-stories', 'poetry', 'satire'],
  palettes: ['sand', 'mustard', 'sage', 'mist', 'apricot', 'bone', 'blush', 'petrol', 'clay', 'midnight', 'aqua'],
  layouts: ['landscape', 'landscape', 'window', 'roundel', 'band', 'label', 'figure', 'poster'],
  faces: ['serif', 'italic', 'fat'],
  scenes: ['hills', 'tree', 'sea', 'house', 'meadow', 'city', 'woods'],
  emblems: ['sprig', 'overlap', 'sun', 'bird', 'moon', 'stairs'],
  patterns: ['tiles', 'ripples', 'leaves'],
};

const GENRES: Genre[] = [
  GENERAL,
  {
    tags: ['fantasy', 'epic-fantasy', 'urban-fantasy', 'romantasy', 'paranormal'],
    palettes: ['midnight', 'plum', 'forest', 'oxblood', 'petrol', 'violet', 'lilac', 'sand'],
    layouts: ['landscape', 'landscape', 'frame', 'frame', 'window', 'figure', 'label'],
    faces: ['capitals', 'serif'],
    scenes: ['castle', 'castle', 'peaks', 'woods', 'tree', 'sea'],
    emblems: ['sword', 'crown', 'moon', 'compass', 'bird', 'hourglass'],
    patterns: ['diamonds', 'fans'],
  },
  {
    tags: ['science-fiction', 'space-opera', 'cyberpunk', 'dystopian', 'post-apocalyptic'],
    palettes: ['violet', 'petrol', 'midnight', 'ember', 'apricot', 'clay', 'bone', 'aqua'],
    layouts: ['landscape', 'landscape', 'figure', 'band', 'poster', 'roundel'],
    faces: ['wide', 'wide', 'heavy'],
    scenes: ['planet', 'road', 'city', 'peaks', 'planet'],
    emblems: ['orbits', 'rocket', 'maze', 'hourglass'],
    patterns: ['ripples'],
  },
  {
    tags: ['mystery', 'crime', 'thriller', 'psychological-thriller', 'espionage', 'true-crime'],
    palettes: ['coal', 'ember', 'mustard', 'petrol', 'midnight', 'bone', 'mist', 'forest'],
    layouts: ['poster', 'landscape', 'landscape', 'figure', 'band'],
    faces: ['heavy', 'heavy', 'fat'],
    scenes: ['city', 'road', 'house', 'woods'],
    emblems: ['keyhole', 'eye', 'maze'],
    patterns: ['diamonds'],
  },
  {
    tags: ['horror', 'gothic'],
    palettes: ['ember', 'oxblood', 'coal', 'plum', 'forest'],
    layouts: ['landscape', 'frame', 'poster'],
    faces: ['capitals', 'fat'],
    scenes: ['house', 'woods', 'road'],
    emblems: ['eye', 'moon', 'keyhole'],
    patterns: ['diamonds'],
  },
  {
    tags: ['romance', 'contemporary-romance', 'historical-romance'],
    palettes: ['blush', 'rose', 'lilac', 'apricot', 'aqua', 'mustard', 'plum'],
    layouts: ['landscape', 'window', 'label', 'figure'],
    faces: ['italic', 'italic', 'fat'],
    scenes: ['meadow', 'meadow', 'sea', 'hills', 'city', 'tree'],
    emblems: ['heart', 'heart', 'flower', 'bird'],
    patterns: ['leaves', 'fans', 'ripples'],
  },
  {
    tags: ['classics', 'historical-fiction', 'plays', 'western'],
    palettes: ['forest', 'oxblood', 'midnight', 'sand', 'sage', 'clay', 'mist', 'plum', 'mustard'],
    layouts: ['label', 'label', 'frame', 'window', 'roundel', 'landscape'],
    faces: ['capitals', 'serif', 'italic'],
    scenes: ['hills', 'house', 'sea', 'tree'],
    emblems: ['sprig', 'flower', 'sun', 'bird'],
    patterns: ['leaves', 'fans', 'diamonds'],
  },
  {
    tags: ['adventure', 'children', 'middle-grade', 'graphic-novel', 'manga'],
    palettes: ['mustard', 'aqua', 'apricot', 'lilac', 'petrol', 'rose', 'midnight'],
    layouts: ['landscape', 'landscape', 'roundel', 'poster'],
    faces: ['fat'],
    scenes: ['hills', 'sea', 'woods', 'peaks'],
    emblems: ['sun', 'moon'],
    patterns: ['tiles'],
  },
  {
    ...GENERAL,
    tags: ['memoir', 'biography', 'essays', 'nature', 'travel', 'food'],
    layouts: ['roundel', 'band', 'figure', 'label', 'poster'],
    scenes: ['hills', 'peaks', 'road', 'tree'],
  },
  {
    ...GENERAL,
    tags: ['history', 'politics', 'philosophy', 'religion'],
    palettes: ['sand', 'bone', 'oxblood', 'midnight', 'clay', 'mist', 'coal'],
    layouts: ['frame', 'figure', 'poster'],
    faces: ['capitals', 'serif'],
    emblems: ['column', 'compass', 'hourglass', 'sun', 'sprig'],
  },
  {
    ...GENERAL,
    tags: ['science', 'psychology', 'economics', 'business', 'self-help', 'health', 'technology'],
    palettes: ['bone', 'mustard', 'aqua', 'mist', 'petrol', 'apricot', 'midnight'],
    layouts: ['figure', 'figure', 'poster', 'label'],
    faces: ['sans', 'sans', 'fat'],
    emblems: ['overlap', 'stairs', 'orbits', 'maze', 'sprig', 'compass'],
    patterns: ['tiles'],
  },
];

/** Tags vote, the most telling loudest. Volumes of a series seldom have the same tags, but they mostly vote alike. */
export function genreOf(tags: string[]): Genre {
  const votes = (genre: Genre): number =>
    tags.reduce((sum, tag, place) => sum + (genre.tags.includes(tag as Tag) ? 1 / (place + 2) : 0), 0);
  return GENRES.reduce((best, genre) => (votes(genre) > votes(best) ? genre : best));
}

/** A title that names its own picture gets it. */
export const SCENE_WORDS: [RegExp, SceneName][] = [
  [/\b(sea|ocean|river|island|wave|water|lake|ship|boat|shore|beach|tide|whale|lighthouse|odyssey)s?\b/i, 'sea'],
  [/\b(house|home|hall|manor|cabin|farm)\b/i, 'house'],
  [/\b(garden|flower|rose|meadow|grass|bee)s?\b/i, 'meadow'],
  [/\b(forest|wood|pine|wild)s?\b/i, 'woods'],
  [/\b(tree|orchard|root)s?\b/i, 'tree'],
  [/\b(city|cities|street|london|york|paris)\b/i, 'city'],
  [/\b(mountain|peak|height)s?\b/i, 'peaks'],
  [/\b(road|walk|stranger)\b/i, 'road'],
  [/\b(castle|tower)s?\b/i, 'castle'],
  [/\b(planet|mars|martian|galaxy|universe|cosmos)\b/i, 'planet'],
];

export const EMBLEM_WORDS: [RegExp, EmblemName][] = [
  [/\bcats?\b/i, 'cat'],
  [/(bird|finch|\b(crow|raven|sparrow|swallow|nightingale|hawk|wing|dove))s?\b/i, 'bird'],
  [/\b(coffee|tea|caf[eé]|latte|breakfast|kitchen)/i, 'cup'],
  [/\b(book|librar|reader)/i, 'book'],
  [/\b(moon|midnight)/i, 'moon'],
  [/\b(king|queen|crown|throne|prince|princess)s?\b/i, 'crown'],
  [/\b(sword|blade|knight)s?\b/i, 'sword'],
  [/\b(time|hours?|clock)\b/i, 'hourglass'],
  [/\b(compass|atlas|map|north)\b/i, 'compass'],
  [/\bsuns?\b/i, 'sun'],
];

/** A grim book never gets a sunny cover, whatever its genre. */
export const SOMBRE_TAGS: Tag[] = ['dark', 'war', 'serial-killer'];
export const SOMBRE_PALETTES: PaletteName[] = [
  'midnight',
  'oxblood',
  'coal',
  'ember',
  'forest',
  'petrol',
  'bone',
  'mist',
];
