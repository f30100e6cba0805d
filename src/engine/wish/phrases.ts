import { foldText } from '@/contracts/identity';
import { TAGS, tagLabel, type Tag } from '@/contracts/tags';

/** Other ways of saying a tag, beyond its name, its label and their plurals. */
const SYNONYMS: Partial<Record<Tag, string>> = {
  literary: 'lit fic, literature',
  classics: 'classic',
  'historical-fiction': 'historical, period',
  'epic-fantasy': 'high fantasy',
  romantasy: 'fantasy romance, romantic fantasy',
  'science-fiction': 'sci fi, scifi, sf',
  dystopian: 'dystopia',
  'post-apocalyptic': 'apocalypse, apocalyptic, end of the world',
  horror: 'scary, spooky, creepy, frightening, gore, gory',
  paranormal: 'supernatural',
  'magical-realism': 'magic realism',
  mystery: 'whodunit, whodunnit, murder mystery, murder mysteries',
  crime: 'noir, murder',
  thriller: 'suspense',
  espionage: 'spy, spies',
  romance: 'romantic, love story, love stories, love',
  'contemporary-romance': 'rom com, romcom, romantic comedy',
  'historical-romance': 'regency',
  adventure: 'action, adventurous, quest',
  satire: 'satirical',
  'short-stories': 'short story',
  poetry: 'poem, verse',
  plays: 'play, theatre',
  'graphic-novel': 'comic',
  'non-fiction': 'nonfiction, factual, true story, true stories',
  memoir: 'autobiography',
  science: 'popular science, pop science',
  politics: 'political',
  philosophy: 'philosophical',
  economics: 'money, finance',
  'self-help': 'self improvement, productivity',
  food: 'cooking, cookery',
  religion: 'religious, faith, spiritual, spirituality',
  technology: 'tech',
  cosy: 'cozy, comfort, comforting, gentle, wholesome',
  funny: 'humour, humor, humorous, comedy, witty, laugh, hilarious',
  dark: 'grim, grimdark, bleak, gritty, disturbing, violent, violence',
  tense: 'suspenseful, gripping, thrilling',
  emotional: 'moving, touching',
  hopeful: 'uplifting, feel good, heartwarming, happy, optimistic',
  reflective: 'thoughtful, quiet, thought provoking',
  lighthearted: 'light, light hearted, fun, easy, beach read',
  sad: 'cry, tearjerker, heartbreaking, depressing, tragic',
  steamy: 'spicy, spice, sexy, smut, erotic, sex',
  twisty: 'twist, plot twist',
  strange: 'weird, surreal, quirky',
  inspiring: 'inspirational',
  challenging: 'difficult, demanding, heavy',
  informative: 'educational',
  'fast-paced': 'fast, page turner, pacy',
  'slow-paced': 'slow, slow burn',
  war: 'wartime, ww2, wwii, ww1',
  race: 'racism',
  feminism: 'feminist',
  lgbtq: 'queer, gay, lesbian, sapphic, lgbt, trans',
  migration: 'immigrant, immigration, refugee',
  magic: 'magical, wizard',
  mythology: 'myth, gods',
  'fairy-tale': 'fairytale',
  dragons: 'dragon',
  vampires: 'vampire',
  witches: 'witch, witchy',
  ghosts: 'ghost, haunted',
  aliens: 'alien, first contact',
  'artificial-intelligence': 'ai, robot',
  courtroom: 'legal, lawyer',
  school: 'academia, campus',
  animals: 'animal',
  medicine: 'medical',
  translated: 'translation',
  'young-adult': 'ya, teen, teenage',
  children: 'kids, childrens',
};

function withPlural(phrase: string): string[] {
  return [phrase, `${phrase}s`, phrase.replace(/y$/, 'ies')];
}

export const TAG_OF_PHRASE = new Map<string, Tag>(
  TAGS.flatMap((tag) =>
    [tag, tagLabel(tag), ...(SYNONYMS[tag]?.split(', ') ?? [])]
      .flatMap((phrase) => withPlural(foldText(phrase)))
      // "Books" alone is what every wish is for.
      .filter((phrase) => phrase !== 'books')
      .map((phrase) => [phrase, tag] as const),
  ),
);

const words = (list: string): Set<string> => new Set(list.split(' '));

export const NEGATIONS = words(
  'no not non without nothing never avoid except less fewer dont hate dislike neither nor skip tired sick cant',
);

/** Words after which a negation no longer holds. */
export const TURNING_WORDS = words('but with just only more instead prefer give');

export const FILLER = words(
  'a an the and or of in on at to for from by about as is are am be it its i im id ive me my we you that this these those ' +
    'some something anything any book books novel novels story stories read reads reading want wanted would like liked ' +
    'please really very too so quite bit little lot lots much many good great nice best set looking look find show ' +
    'recommend mood feel feeling kind sort type thing things stuff make makes can could should will have has had do does ' +
    'than then there where which who what when similar enjoy enjoyed maybe ideally preferably rather also one ones next ' +
    'pages page written author authors up out into all if need get stand fiction main character characters',
);
