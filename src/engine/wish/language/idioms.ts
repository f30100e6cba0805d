/** What people say that is no one label: moods, occasions, content, and what the catalogue cannot check. */
import type { Meaning } from './meaning';

/** `said` lists the ways of saying it, beyond its label. */
export type Idiom = Meaning & { said: string };

const idiom =
  (kind: Meaning['kind'], more: Partial<Meaning> = {}) =>
  (label: string, matches: string, said: string, ruledOut?: string): Idiom => ({
    kind,
    label,
    matches,
    said,
    ruledOut,
    ...more,
  });
const genre = idiom('genre');
const mood = idiom('mood');
const topic = idiom('topic');
const trait = idiom('trait');
const content = idiom('content');
const limit = idiom('limit');
const refusal = idiom('content', { isRefusal: true });
const unchecked = (label: string, said: string): Idiom => ({ kind: 'unchecked', label, said });

const UNHARROWING = '!dark + !sad + !note:torture + !note:sexual-violence + !note:child-death + !note:suicide';
const GENTLE = `${UNHARROWING} + !horror + !tense`;
const EASY = '!challenging + !slow-paced';
const DEATH = 'note:death | note:child-death | note:suicide | subject:murder | subject:grief';
const SEX = 'heat:open-door | heat:explicit | steamy';
/** A romance whose heat nobody has recorded may be anything. */
const MAYBE_SEX = `${SEX} | romance + heat:unknown | note:sexual-violence | subject:sex and desire`;
export const SEX_ON_THE_PAGE = 'sex on the page';
/** What a plain no to sex means: a closed door is too much. */
export const ANY_SEX = { label: 'sex', ruledOut: `${MAYBE_SEX} | heat:closed-door` };

const MOODS = [
  mood(
    'uplifting',
    `hopeful + ${UNHARROWING} | cosy + ${GENTLE} | inspiring + ${UNHARROWING}`,
    `feel good, feelgood, heartwarming, heart warming, wholesome, cheerful, cheery, joyful, joy, life affirming,
    positive, upbeat, cheer me up, cheering up, pick me up, something happy, happy book, happy read, happy story,
    make me happy, make me smile, lift my spirits, faith in humanity, sweet`,
  ),
  mood(
    'comforting',
    `cosy + ${GENTLE} | hopeful + lighthearted + ${GENTLE} | hopeful + reflective + ${GENTLE}`,
    `comfort, comfort read, gentle, soothing, calm, calming, relaxing, relax, peaceful, warm, warm hug, hug, soft,
    wind down, unwind, before bed, fall asleep, sick in bed, rainy day`,
  ),
  mood(
    'scary',
    'horror | note:scary + gothic | note:scary + ghosts',
    `spooky, creepy, frightening, terrifying, chilling, eerie, unsettling, scare, scare me,
    that scares me, terrified, scared,
    nightmare, spooky season`,
    'horror | note:scary',
  ),
  mood(
    'gripping',
    'fast-paced + tense | fast-paced + twisty',
    `page turner, page turning, unputdownable, addictive, bingeable, binge, compulsive, exciting, adrenaline, hook me,
    hooks me, hooked, grab me, grabs me, cant put down, cant put it down, couldnt put down, wont be able to put down,
    hard to put down, impossible to put down, keep me up, keeps me up, up all night, reads like a thriller,
    read like a thriller`,
  ),
  mood(
    'told like a story',
    'subject:narrative non-fiction',
    'reads like a novel, read like a novel, reads like fiction',
  ),
  mood(
    'easy to get into',
    `fast-paced + ${EASY}`,
    `easy, simple, easy words, simple language, easy read, easy to read, readable, slump, reading slump,
    back into reading, reluctant reader, hates reading, doesnt like reading, doesnt read much, non reader,
    short attention span, cant focus, cant concentrate, commute, flight, long flight, long haul flight, plane ride,
    on the plane, on a plane, for the plane, airport, train ride, train journey, on the train, for the train`,
  ),
  mood(
    'a holiday read',
    `lighthearted + adult + !classics + ${EASY} | funny + romance + adult + ${EASY}`,
    `beach read, for the beach, on the beach, by the pool, poolside, pool read, summer read, vacation, vacation read,
    on holiday, my holiday, for a holiday, chick lit, brain candy, mindless, escapist`,
  ),
  mood(
    'good to discuss',
    [
      'literary + emotional + !challenging + adult',
      'historical-fiction + emotional + adult',
      'contemporary + reflective + adult',
    ].join(' | '),
    'book club, book group, bookclub, reading group, discuss, discussion, talk about',
  ),
  mood(
    'heavy',
    'dark | sad | challenging',
    'too heavy, nothing heavy, anything heavy, something heavy, heavy stuff, serious, harrowing, traumatic, upsetting',
  ),
  mood(
    'beautifully written',
    'subject:lyrical prose',
    'lyrical, poetic, beautiful prose, beautiful writing, gorgeous prose, gorgeous writing, lush prose',
  ),
  mood('character-driven', 'literary + reflective | literary + emotional', 'character study'),
  mood(
    'autumnal',
    'subject:Halloween | subject:dark academia | witches + cosy | gothic + atmospheric',
    'autumn, fall vibes, fall read, october',
  ),
  mood(
    'epic',
    'epic-fantasy | space-opera + length:long | subject:family saga | historical-fiction + length:long',
    'sweeping, sprawling',
  ),
];

const TOPICS = [
  { ...genre('fiction', '!non-fiction + !poetry + !plays', 'novel, fictional'), isImplicit: true },
  genre(
    'a true story',
    'memoir | biography | true-crime | subject:narrative non-fiction',
    'true story, real life, real story, real ones, really happened',
  ),
  genre('murder mystery', 'mystery + subject:murder | mystery + subject:whodunit', ''),
  genre(
    'cosy mystery',
    'subject:cosy mystery | mystery + cosy',
    'cozy mystery, cosy crime, cozy crime, cosy murder mystery, cozy murder mystery',
  ),
  genre('cosy fantasy', 'subject:cosy fantasy | fantasy + cosy', 'cozy fantasy'),
  genre('romantic comedy', 'subject:romantic comedy | romance + funny + contemporary-romance', 'rom com, romcom'),
  genre('legal thriller', 'thriller + courtroom | thriller + subject:lawyers | crime + courtroom', ''),
  genre('speculative fiction', 'science-fiction | fantasy | dystopian', 'speculative, sff'),
  genre('for children', 'children | middle-grade', 'childrens, kids book, kid lit'),
  genre('for adults', 'adult', 'grown up, grownup, adult'),
  topic(
    'a prize winner',
    'prize:any',
    'prize winning, award winning, award winner, prize winner, won a prize, won an award, won awards, prizewinner',
  ),
  topic('LGBTQ', 'lgbtq | subject:LGBTQ lives', 'lgbtq plus, lgbt, lgbtqia, queer, pride month'),
  topic('gay', 'subject:gay love', 'mm, mlm, achillean'),
  topic(
    'a strong heroine',
    'subject:strong heroine',
    `strong female lead, strong female character, strong female protagonist, strong women, badass heroine, badass women,
    badass female lead, kickass heroine`,
  ),
  topic(
    'an older lead',
    'subject:older protagonist',
    'older main character, elderly, pensioner, retiree, old lady, old man, older woman, older women',
  ),
  topic('fantasy worlds', 'subject:rich worldbuilding', 'worldbuilding, world building'),
  topic('a magic system', 'subject:hard magic system', 'magic system, hard magic'),
  topic('a break-up', 'subject:starting over | subject:divorce', 'breakup, break up, heartbreak, dumped, fresh start'),
  topic(
    'the sea',
    'place:at sea | subject:the ocean | subject:sea voyage',
    'sea, ocean, sailing, ship, boat, maritime, on a ship, on a boat, sailor',
  ),
  topic('space', 'place:outer space | space | subject:space exploration', 'in space, outer space, spaceship'),
  topic('money', 'subject:personal finance | subject:investing', 'finance, budgeting, saving money'),
  topic('mental health', 'mental-health | subject:mental health', ''),
  topic('the cosmos', 'subject:cosmology | subject:astronomy', 'universe, black hole, big bang'),
  topic('winter', 'subject:winter', 'wintry, wintery, snow, snowy, snowed in'),
  topic('Christmas', 'subject:Christmas', 'xmas, festive, christmassy'),
  topic('the seaside', 'subject:seaside', 'beach, coast, coastal, by the sea, beach town'),
  topic(
    'a bedtime story',
    'subject:bedtime | subject:picture book + !note:scary | subject:chapter book + !note:scary',
    'bedtime, bedtime story',
  ),
  topic('to read aloud', 'children | middle-grade', 'read aloud, read out loud, read together'),
  topic('grief', 'grief | subject:grief', 'grieving, loss, bereaved, losing someone, losing a parent, passed away'),
  topic(
    'a happy ending',
    'contemporary-romance + !sad + !dark | historical-romance + !sad + !dark | cosy + hopeful + !sad',
    'happy ending, hea, happily ever after, ends happily, ends well',
  ),
  mood('a sad ending', 'sad', 'unhappy ending, tragic ending, ends sadly, ends badly'),
  topic('a slow burn', 'subject:slow burn', 'slowburn'),
  topic('forced proximity', 'subject:forced proximity', 'one bed, only one bed, roommates'),
  topic('second chances', 'subject:second-chance romance', 'second chance'),
  topic('a closed circle', 'subject:closed circle of suspects', 'closed circle'),
  topic('time travel', 'time-travel | subject:time travel', 'time traveller, time traveler'),
  topic('procrastination', 'subject:productivity | subject:habits', 'procrastinating, get organised, get organized'),
  topic(
    'a twist ending',
    'subject:twist ending',
    'big twist, shocking twist, twist at the end, surprise ending, shocking ending, killer twist',
  ),
];

const TRAITS = [
  trait(
    'short',
    'length:short',
    'quick, slim, thin, brief, quick read, in a weekend, over a weekend, this weekend, over the weekend',
  ),
  trait(
    'one evening’s reading',
    'length:tiny',
    `finish tonight, finish it tonight, in one sitting, one sitting, single sitting, in one evening, in an evening,
    in one night, in a night, in a day, in one day, in an afternoon, in one go, very short, really short, super short,
    couple of hours, few hours, tiny`,
  ),
  trait(
    'long',
    'length:long',
    'big, chunky, thick, fat, doorstop, doorstopper, brick, tome, huge, massive, hefty, lengthy, chonky',
    'length:long | length:unknown',
  ),
  trait(
    'recent',
    'age:recent',
    `new, latest, new release, recently published, published recently, came out recently, last few years,
    past few years`,
  ),
  trait('modern', 'age:modern', ''),
  trait('older', 'age:old', 'old, vintage, old school, old fashioned'),
  trait('widely read', 'fame:high', 'popular, bestseller, best seller, bestselling, famous, well known, hyped'),
  trait('little known', 'fame:low', 'hidden gem, underrated, obscure, lesser known, under the radar, overlooked'),
  trait('a series', 'series:any', 'series, trilogy, duology, sequel, follow up, book one of, part of a series'),
  limit(
    'standalone',
    '!series:any',
    `stand alone, one off, one and done, self contained, in one book, complete in one book, one book only,
    just one book, in a single book, single volume, one volume, stands alone, stands on its own, complete in itself,
    doesnt need a follow up, doesnt need a sequel, complete story`,
  ),
];

const CONTENT = [
  content(
    'violence',
    'note:violence | note:gore | note:torture | note:sexual-violence',
    'violent, graphic violence, fighting, killing, combat',
  ),
  content('gore', 'note:gore', 'gory, blood, bloody, gruesome, grisly, blood and guts', 'note:gore | note:torture'),
  content(
    'graphic scenes',
    'note:gore | heat:explicit',
    'graphic',
    'note:gore | note:torture | heat:explicit | steamy',
  ),
  content('torture', 'note:torture', ''),
  content(
    'sexual violence',
    'note:sexual-violence',
    'sexual assault, sexual abuse, rape, sa, assault, non con, noncon, dubcon',
  ),
  content('child abuse', 'note:child-abuse', 'abused children, cruelty to children'),
  content(
    'harm to children',
    'note:child-abuse | note:child-death',
    `children in danger, kids in danger, children in peril, kids in peril, kids getting hurt, children getting hurt,
    children being hurt, kids being hurt, children harmed, happens to kids, happens to children,
    violence against children, kids get hurt, children get hurt, child gets hurt, kid gets hurt, harm to kids,
    kids suffer, children suffer, kids being kidnapped, children being kidnapped, children are harmed,
    kids are harmed, children are hurt, kids are hurt, hurting kids, hurting children, child harm`,
  ),
  content(
    'domestic abuse',
    'note:domestic-abuse',
    'domestic violence, dv, abusive relationship, abusive partner, toxic relationship',
  ),
  content(
    'violence against women',
    'note:domestic-abuse | note:sexual-violence | subject:serial killers',
    'dead women, dead girls',
  ),
  content(
    'abuse',
    'subject:abuse',
    'abusive',
    'subject:abuse | note:child-abuse | note:domestic-abuse | note:sexual-violence',
  ),
  content(
    'death',
    'subject:mortality | subject:death and dying',
    `people dying, death and dying, dies, die, dead, character death, dead parents, anyone dies, someone dies, dead mom,
    dead mum, dead mother, dead dad, dead father, dead wife, dead husband, parent dies, parent death, gets killed`,
    DEATH,
  ),
  content(
    'a child’s death',
    'note:child-death',
    `child death, babies dying, baby dies, child loss, dead children, dead kids, dead child, children dying, kids dying,
    child dies, kids die, children die, death of a child`,
  ),
  content(
    'pregnancy loss',
    'note:pregnancy-loss',
    'miscarriage, stillbirth, baby loss, infant loss, lost a baby, lost my baby, lost our baby',
  ),
  content(
    'an animal’s death',
    'note:animal-death',
    `animal death, pet death, dog dies, dog die, dog dying, dead dog, dead pets, dead animals, animals die, animal dies,
    animals dying, pet dies, cat dies, animal cruelty, animal abuse, animal harm, animals get hurt,
    animals getting hurt, animals harmed, harm to animals, cruelty to animals, violence against animals,
    happens to the dog, happens to the cat, happens to pets, happens to animals, happens to the animals,
    dog gets hurt, hurt animals, pets die, pets dying, animals dont make it`,
  ),
  content(
    'illness',
    'subject:illness',
    `sick people, ill people, sick kids, sick parent, anyone sick, anyone ill, gets sick, gets ill, being ill, is ill,
    terminally ill, medical stuff, terminal illness, serious illness, sickness, disease`,
    'subject:illness | note:serious-illness',
  ),
  content('cancer', 'subject:cancer', '', 'subject:cancer | note:serious-illness'),
  content('suicide', 'note:suicide', 'suicidal, killed himself, killed herself, took his own life, took her own life'),
  content('self-harm', 'note:self-harm', ''),
  content('eating disorders', 'note:eating-disorder', 'anorexia, bulimia, disordered eating, eds'),
  content(
    'addiction',
    'subject:addiction',
    'drug use, drug abuse, substance abuse, sobriety',
    'subject:addiction | note:addiction',
  ),
  content('racism', 'subject:racism | race', 'racist', 'subject:racism | note:racism'),
  content('homophobia', 'note:homophobia', 'homophobic'),
  content(
    SEX_ON_THE_PAGE,
    SEX,
    `spice, spicy, steamy, steam, sexy, smut, smutty, erotic, erotica, sex, sex scene, sexual content, open door, heat,
    hot, raunchy, racy, bedroom scene, bedroom stuff, love scene, naughty bits, rude bits, hanky panky, blush, nudity,
    sexual, adult content, mature content, sexy times`,
    MAYBE_SEX,
  ),
  content(
    'explicit sex',
    'heat:explicit',
    'explicit, graphic sex, very spicy, super spicy, extra spicy, really spicy, high spice, filthy',
    'heat:explicit | steamy | romance + heat:unknown',
  ),
  refusal(
    SEX_ON_THE_PAGE,
    MAYBE_SEX,
    `closed door, door shut, door closed, door firmly shut, door firmly closed, fade to black, clean, kisses only,
    chaste, low spice, low heat, low steam, pg, pg 13, pg13, sfw, safe for work, g rated, tame, spiceless,
    sweet and clean, clothes on, clothes stay on`,
  ),
  refusal(
    'death',
    DEATH,
    `nobody dies, no one dies, noone dies, nobody dying, no one dying, everyone lives, everybody lives,
    everyone survives, nobody gets killed, no one gets killed`,
  ),
  refusal(
    'an animal’s death',
    'note:animal-death',
    `dog lives, dog survives, dog doesnt die, dog does not die, dog cant die, dog must not die, dog must live,
    dog has to live, dog better not die,
    does the dog die, animal doesnt die, animals dont die, cat doesnt die, cat lives, cat survives,
    dog has to be ok, dog is ok, dog is fine, dog makes it, pet lives, pet survives, animals survive`,
  ),
  refusal(
    'scary',
    'horror | note:scary',
    `get nightmares, gets nightmares, scare easily, scares easily, easily scared, scared easily, gets scared,
    get scared, easily frightened, scaredy cat, wimp`,
  ),
  refusal(
    'illness',
    'subject:illness | subject:cancer | note:serious-illness',
    'nobody ill, no one ill, nobody sick, no one sick, nobody is sick, no one is sick',
  ),
  refusal('sad', 'sad', 'cry too easily, cry easily, cries easily'),
  refusal('gore', 'note:gore | note:torture', 'squeamish, weak stomach'),
  refusal(
    'violence',
    'note:violence | note:gore | note:torture | note:sexual-violence',
    'nonviolent, bloodless, nobody gets hurt, no one gets hurt',
  ),
];

const UNCHECKED = [
  unchecked('swearing', 'swear words, bad language, strong language, profanity, cursing, cussing'),
  unchecked('cliffhangers', 'cliff hanger'),
  unchecked('the ending', 'open ending, ambiguous ending'),
  unchecked('the narration', 'first person, third person, present tense, past tense'),
  unchecked('the audiobook', 'audiobook, audio book, audio, full cast'),
  unchecked(
    'the edition',
    'large print, paperback, hardback, hardcover, ebook, kindle unlimited, pretty cover, cheap, signed copy',
  ),
  unchecked('chapter length', 'short chapters, long chapters'),
  unchecked('whether a series is finished', 'finished series, completed, complete series, unfinished series'),
  unchecked(
    'who the author is',
    `female author, woman author, women author, women writer, female writer, male author, by a woman, by women,
    by a man, by men, black author, black writer, authors of colour, authors of color, indigenous author, debut,
    debut novel`,
  ),
  unchecked(
    'the lead’s sex',
    'female lead, female protagonist, female main character, male lead, male protagonist, male main character',
  ),
  unchecked('adaptations', 'made into a film, made into a movie, adapted, netflix'),
  unchecked('the Nobel Prize', 'nobel, nobel prize, nobel laureate, nobel winner, nobel prize winner'),
  unchecked('shortlists', 'shortlisted, longlisted, shortlist, longlist, nominee'),
  unchecked('insta-love', 'instalove'),
];

export const IDIOMS: Idiom[] = [...MOODS, ...TOPICS, ...TRAITS, ...CONTENT, ...UNCHECKED];
