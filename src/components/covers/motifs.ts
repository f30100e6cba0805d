import type { Tag } from '@/contracts/tags';
import type { EmblemName } from './emblems';
import type { SceneName } from './scenes';
import { bears, LEADING_SUBJECTS, type CoverFacts, type Tone } from './tone';

export type MotifName = EmblemName | SceneName;

interface Motif {
  /** The heaviest book that it is fit for. */
  upTo: Tone;
  /** Subjects that it plainly shows. */
  shows?: string[];
  /** Subjects, places and periods that it only suggests. */
  hints?: string[];
  tags?: Tag[];
  /** It would promise the wrong kind of book without one of these. */
  onlyIn?: Tag[];
}

const FANTASY: Tag[] = ['fantasy'];

/** Every figurative picture, and the reasons for it. A title is never one: too many are figures of speech. */
export const MOTIFS: Record<MotifName, Motif> = {
  dragon: { upTo: 'dark', shows: ['dragons', 'dragon riders'], tags: ['dragons'] },
  bat: { upTo: 'dark', shows: ['vampires'], tags: ['vampires'] },
  wolf: { upTo: 'dark', shows: ['werewolves', 'wolves'] },
  moth: { upTo: 'dark', shows: ['fae', 'insects'] },
  wand: { upTo: 'dark', shows: ['magic school'], hints: ['wizards'], onlyIn: FANTASY },
  moon: {
    upTo: 'dark',
    shows: ['witches', 'bedtime', 'sleep'],
    hints: ['dreams', 'curses', 'the occult'],
    tags: ['witches'],
  },
  skull: {
    upTo: 'dark',
    shows: ['zombies', 'necromancy', 'Death personified', 'slasher'],
    hints: ['demons', 'possession'],
    onlyIn: ['horror', 'dark'],
  },
  sword: {
    upTo: 'dark',
    shows: ['knights', 'King Arthur', 'sword and sorcery'],
    hints: ['assassins', 'sieges and battles', 'mercenaries', 'grimdark', 'monster hunters'],
    onlyIn: ['fantasy', 'adventure'],
  },
  crown: {
    upTo: 'dark',
    shows: ['monarchy', 'kings and queens', 'succession struggle', 'princesses'],
    hints: ['court intrigue'],
  },
  castle: { upTo: 'dark', hints: ['fairy tales', 'court intrigue', 'dark lord'], onlyIn: FANTASY },
  column: {
    upTo: 'grave',
    shows: ['Greek mythology', 'the Trojan War', 'Stoicism'],
    hints: ['Ancient Greece', 'Ancient Rome'],
  },
  planet: {
    upTo: 'dark',
    shows: ['space colony', 'galactic empire'],
    hints: ['another planet'],
    tags: ['space-opera', 'space'],
  },
  orbits: {
    upTo: 'dark',
    shows: ['astronomy', 'cosmology', 'space war'],
    hints: ['outer space', 'Mars'],
    tags: ['space'],
  },
  rocket: { upTo: 'plain', shows: ['space travel', 'space exploration', 'spaceship crew'] },
  chip: {
    upTo: 'dark',
    shows: ['artificial intelligence', 'robots', 'hackers', 'computing', 'virtual reality'],
    tags: ['cyberpunk'],
    onlyIn: ['science-fiction', 'non-fiction'],
  },
  hourglass: { upTo: 'dark', shows: ['time travel', 'time loop'], hints: ['immortality'], tags: ['time-travel'] },
  flame: { upTo: 'dark', hints: ['rebellion', 'revolution', 'censorship'] },
  target: {
    upTo: 'dark',
    hints: ['deadly games', 'assassins', 'spies', 'vigilantes'],
    onlyIn: ['thriller', 'dystopian', 'espionage'],
  },
  eye: {
    upTo: 'dark',
    shows: ['surveillance'],
    hints: ['spies', 'stalking', 'gaslighting', 'psychological horror', 'cosmic horror'],
    tags: ['espionage'],
  },
  keyhole: {
    upTo: 'dark',
    shows: ['locked-room mystery', 'heist'],
    hints: ['domestic suspense', 'closed circle of suspects', 'codes and puzzles'],
  },
  lens: {
    upTo: 'plain',
    shows: ['Sherlock Holmes'],
    hints: ['whodunit', 'amateur sleuth', 'private detective', 'young detectives', 'golden age mystery'],
    onlyIn: ['mystery'],
  },
  fingerprint: {
    upTo: 'dark',
    hints: ['police procedural', 'forensics', 'serial killers', 'cold case', 'murder'],
    onlyIn: ['crime', 'thriller', 'mystery', 'true-crime'],
  },
  scales: { upTo: 'grave', shows: ['courtroom drama', 'wrongful conviction'], hints: ['justice'] },
  wire: { upTo: 'grave', shows: ['prisoners of war'], hints: ['the First World War'], onlyIn: ['war'] },
  candle: { upTo: 'grave', shows: ['the Holocaust', 'ghosts'] },
  rose: {
    upTo: 'dark',
    shows: ['dark romance', 'mafia romance'],
    hints: ['forbidden love', 'doomed love', 'courtship', 'second-chance romance', 'billionaire romance'],
    onlyIn: ['romance'],
  },
  heart: {
    upTo: 'light',
    hints: [
      'romantic comedy',
      'fake dating',
      'dating',
      'weddings',
      'first love',
      'friends to lovers',
      'opposites attract',
    ],
    onlyIn: ['romance'],
  },
  cat: { upTo: 'light', shows: ['cats'] },
  paw: { upTo: 'light', shows: ['dogs', 'bears'] },
  bird: { upTo: 'sad', shows: ['birds'] },
  cup: { upTo: 'light', shows: ['cafés'], hints: ['cosy mystery', 'cosy fantasy'] },
  book: { upTo: 'sad', shows: ['books and reading', 'bookshops', 'libraries', 'writing craft'], hints: ['publishing'] },
  notes: { upTo: 'sad', shows: ['music', 'rock and pop', 'classical music', 'jazz'] },
  trophy: { upTo: 'plain', shows: ['sports romance', 'the Olympics'], tags: ['sport'] },
  compass: {
    upTo: 'dark',
    shows: ['exploration', 'polar exploration', 'treasure hunt'],
    hints: ['travel'],
    tags: ['travel'],
  },
  ship: { upTo: 'dark', shows: ['sea voyage', 'pirates', 'naval warfare'], hints: ['at sea'] },
  sea: { upTo: 'dark', shows: ['the ocean', 'mermaids', 'sea creatures', 'shipwreck'], hints: ['island', 'seaside'] },
  peaks: { upTo: 'dark', shows: ['mountains', 'mountaineering'], hints: ['long walks', 'wilderness', 'Middle-earth'] },
  dunes: { upTo: 'dark', shows: ['desert'] },
  woods: { upTo: 'dark', shows: ['forest'], hints: ['talking animals', 'folk horror', 'wilderness'] },
  hills: { upTo: 'sad', hints: ['rural life', 'farming', 'village life', 'farm animals', 'frontier life'] },
  tree: {
    upTo: 'sad',
    shows: ['trees and plants'],
    hints: ['family saga', 'nature writing', 'the environment'],
    tags: ['nature'],
  },
  meadow: { upTo: 'sad', shows: ['gardening'] },
  house: {
    upTo: 'dark',
    shows: ['haunted house', 'country house', 'country house mystery'],
    hints: ['small town', 'neighbours', 'suburbia'],
  },
  city: { upTo: 'dark', hints: ['city life', 'noir', 'megacorporations', 'superheroes'] },
  road: { upTo: 'dark', hints: ['road trip', 'on the run', 'life after collapse'], tags: ['post-apocalyptic'] },
};

/** The pictures that the book's strongest reason calls for, or none. */
export function motifsOf({ tags, subjects = [], places = [], periods = [] }: CoverFacts, tone: Tone): MotifName[] {
  const fit = (Object.entries(MOTIFS) as [MotifName, Motif][]).filter(
    ([, { upTo, onlyIn }]) => bears(upTo, tone) && (onlyIn?.some((tag) => tags.includes(tag)) ?? true),
  );
  const leading = subjects.slice(0, LEADING_SUBJECTS);
  const reasons: [kind: 'shows' | 'hints' | 'tags', terms: string[]][] = [
    ['shows', leading],
    ['hints', [...leading, ...places.slice(0, 1), ...periods.slice(0, 1)]],
    // Subjects say better than tags how much a thing matters to the book.
    ['tags', subjects.length > 0 ? [] : tags],
  ];
  for (const [kind, terms] of reasons) {
    for (const term of terms) {
      const found = fit.filter(([, motif]) => motif[kind]?.some((reason) => reason === term));
      if (found.length > 0) return found.map(([name]) => name);
    }
  }
  return [];
}
