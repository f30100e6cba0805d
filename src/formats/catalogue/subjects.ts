/** Maps subject headings and free-text genres onto the vocabulary. */
import { foldText } from '@/contracts/identity';
import { isTag, tagKind, tagLabel, TAGS, type Tag } from '@/contracts/tags';

type Patterns = Partial<Record<Tag, string>>;

const MAX_TAGS = 10;

const FICTION: Patterns = {
  literary: 'literary$|literary fiction|fiction literary',
  contemporary: 'contemporary (fiction|women)',
  classics: 'classics|classic literature',
  'historical-fiction': 'historical fiction|fiction historical',
  fantasy: 'fantasy',
  'epic-fantasy': '(epic|high) fantasy|fantasy epic',
  'urban-fantasy': 'urban fantasy|fantasy urban',
  romantasy: 'romantasy|romance fantasy|fantasy roman(ce|tic)',
  'science-fiction': 'science fiction|sci ?fi',
  'space-opera': 'space opera',
  cyberpunk: 'cyberpunk',
  dystopian: 'dystopi(as?|an)',
  'post-apocalyptic': 'apocalyptic',
  horror: 'horror',
  gothic: 'gothic (fiction|novels?)|fiction gothic',
  paranormal: 'paranormal|supernatural',
  'magical-realism': 'magic(al)? realism',
  mystery: 'mystery|mysteries',
  crime: 'crime fiction|fiction crime|police procedural',
  thriller: 'thrillers?|suspense',
  'psychological-thriller': 'psychological (thrillers?|suspense)|thrillers psychological',
  espionage: 'espionage|spy stories',
  romance: 'romance(?! (literature|languages))|love stories',
  'contemporary-romance': 'contemporary romance|romance contemporary',
  'historical-romance': 'historical romance|romance historical|regency',
  adventure: 'adventure (stories|fiction)|action and adventure',
  western: 'westerns|western stories',
  satire: 'satire',
  'short-stories': 'short stories',
};

/** A novel about a war is filed under "History" too, so these count only where fiction does not outweigh them. */
const NON_FICTION: Patterns = {
  'non-fiction': 'non ?fiction',
  memoir: 'memoirs?|autobiography',
  biography: 'biograph(y|ies)',
  history: 'history(?! and criticism)',
  science: '^science(?! fiction)|popular science|physics|biology|cosmology|mathematics',
  nature: '^nature|natural history|ecology',
  psychology: 'psychology',
  philosophy: 'philosophy|ethics',
  politics: 'politics|political science',
  economics: 'economics',
  business: 'business|management|personal finance',
  'self-help': 'self (help|actualization|improvement)|personal growth',
  health: '^health|nutrition',
  'true-crime': 'true crime',
  essays: 'essays',
  travel: '(?<!time )travel',
  food: 'cooking|cookery|cookbooks?',
  religion: 'religion|spirituality|christian life|theology',
  technology: 'technology|computers?|programming',
};

const EITHER: Patterns = {
  poetry: 'poetry|poems',
  plays: '^plays|^(english|american|greek|french) drama',
  'graphic-novel': 'graphic novels?|comic books|comics',
  manga: 'manga',
  funny: 'humou?r(ous)?',
  cosy: 'co[sz]y',
  steamy: 'erotica?',
  family: 'family life|families|sisters|mothers and daughters',
  friendship: 'friendship',
  'coming-of-age': 'coming of age|bildungsromans?',
  grief: 'grief|bereavement',
  marriage: 'marriage|married people',
  war: 'world war|war stories|civil war|war and military',
  race: 'racism|race relations',
  feminism: 'feminis[mt]',
  lgbtq: 'lgbt\\w*|gay|lesbians?|queer|transgender',
  migration: 'immigra(nts|tion)|refugees',
  class: 'social classes',
  'mental-health': 'mental (health|illness)',
  survival: 'survival',
  magic: 'magic(?! realism)|wizards',
  mythology: 'mythology',
  'fairy-tale': 'fairy tales',
  dragons: 'dragons',
  vampires: 'vampires',
  witches: 'witches|witchcraft',
  ghosts: 'ghosts?|haunted',
  space: 'outer space|space flight|astronauts|interplanetary',
  aliens: 'extraterrestrial|alien (encounters|contact)',
  'time-travel': 'time travel',
  'artificial-intelligence': 'artificial intelligence|robots',
  climate: 'climat(e|ic) changes?|global warming',
  detective: 'detectives?|private investigators',
  'serial-killer': 'serial (killers|murders|murderers)',
  courtroom: 'legal stories|trials',
  school: 'schools',
  'small-town': 'small towns?',
  sport: 'sports',
  music: 'music|musicians',
  art: 'artists|painters',
  books: 'books and reading|bookstores',
  animals: 'animals',
  medicine: 'medicine|physicians',
  translated: 'translations into english',
  'young-adult': 'young adult|ya|teen fiction',
  'middle-grade': 'middle grade',
  children: 'juvenile (fiction|literature)|childrens|picture books',
};

const MATCHERS = Object.entries({ ...FICTION, ...NON_FICTION, ...EITHER }).map(
  ([tag, pattern]) => [tag as Tag, new RegExp(`\\b(?:${pattern})\\b`)] as const,
);
const BY_NAME = new Map(TAGS.flatMap((tag) => [tag, tagLabel(tag)].map((name) => [foldText(name), tag] as const)));

/** For words that a person chose: the tag of that very name, or else those that the words suggest. */
export function tagsNamed(label: string): Tag[] {
  const folded = foldText(label);
  const named = BY_NAME.get(folded);
  return named ? [named] : suggestedBy(folded);
}

function suggestedBy(folded: string): Tag[] {
  return MATCHERS.filter(([, pattern]) => pattern.test(folded)).map(([tag]) => tag);
}

/** For a library's headings, which are many and noisy. Genres come first, the most often named leading. */
export function tagsFromSubjects(subjects: readonly string[]): Tag[] {
  const folded = subjects.slice(0, 200).map((subject) => foldText(subject.slice(0, 200)));
  const votes = new Map<string, number>();
  const tally = { fiction: 0, nonFiction: 0 };
  for (const subject of folded) {
    const tags = suggestedBy(subject);
    for (const tag of tags) votes.set(tag, (votes.get(tag) ?? 0) + 1);
    if (/(?<!non )\b(fiction|novels?)\b/.test(subject) || tags.some((tag) => tag in FICTION)) tally.fiction += 1;
    else if (tags.some((tag) => tag in NON_FICTION)) tally.nonFiction += tags.includes('non-fiction') ? 3 : 1;
  }

  const isFiction = tally.fiction * 2 >= tally.nonFiction;
  if (!isFiction) votes.set('non-fiction', 0);
  if (votes.has('young-adult') || votes.has('middle-grade')) votes.delete('children');
  const rank = (tag: Tag): number => votes.get(tag)! + (tagKind(tag) === 'genre' ? 1000 : 0);
  return [...votes.keys()]
    .filter(isTag)
    .filter((tag) => !(tag in (isFiction ? NON_FICTION : FICTION)))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_TAGS);
}
