/**
 * There are more ways to say no than any list of cues can hold. So a yes stands only where nothing that is left over
 * in its clause could be a no, and otherwise the reader is asked.
 */
import { isFiller } from '../language/filler';
import { anyOf, containing, endingIn, exactly, startingWith } from '../language/lists';
import type { Part } from './part';
import type { Phrase } from './phrases';

const CLAUSE_EDGE = exactly('[.,], but, so, because, though, although');
const DEPENDENT = containing('that, thats, which, who, whos, where, when, how, why, what, whose, if, to, about');
const NEW_TOPIC = containing('that, which, who, where, want, need, give, something, looking, recommend, find');
const HOW_TO = containing(
  'how (to|do i|can i), help me, helps? with, want to (stop|quit)(?! reading), books? (about|on)',
);
const WELCOMING = containing(`
  favou?rites?, fave?s?, jam, (my|her|his) (thing|cup of tea|weakness|genre|go to), best, good, great, nice, lovely,
  love[sd]?, fine, ok, okay, (?<!their )welcome, bonus, must$, plus, ideal, perfect, prefer\\w*, fun, cool, awesome,
  amazing, happy, (i|we|she|he) (\\w+ )?wants?, enjoy\\w*, comfort, help\\w*, hooked,
  keeps? me (reading|going|guessing), after, fascinat\\w+, interest\\w*, obsess\\w+, appreciated, essential,
  brilliant, wonderful, life, calling, addict\\w*, partial, drawn, keen, fond, fan, mad, crazy, mood, laugh, smile,
  broke me, wrecked me, destroyed me, suitable, appropriate, recommend\\w*, spot, treat, (will|would) (do|work|suit), please`);
const NEGATIVE = containing(
  `no, not, never, nothing, hardly, \\w+nt(?<=(do|does|did|is|are|was|ca|wo|ld|has|have|ai)nt)`,
);
const NO_VERB = anyOf(`
  meets, minus, plus, sans, versus, vs, across, as, besides, follows, features, includes, involves, vibes, its, thats,
  for, with, to, by, and, or, like, from, in, on, about, of, at, that, which, where, who, set, i, we, give, show, tell,
  help, find, send, recommend\\w*, suggest\\w*, hit, recs?, ideas, books?, novels?, stories`);
/** What follows a thing, when the clause says something of it rather than asks for it. */
const PREDICATE = new RegExp(
  `^(?:(?:books?|novels?|stories|stuff|scenes?|endings?|just|really|always|\\w+ly) )*${anyOf(`
    is, are, isnt, arent, aint, was, were, has, have, hasnt, havent, would, will, can, should, must, lost, used to,
    got, gets, needs? to, tends? to, does, doesnt, dont, never, and (i|me) (dont|do not|are|have|never), feels,
    seems?, goes, go over, (?!${NO_VERB} )\\w+ (the \\w+ out of )?(me|my|her|him|us),
    (?!${NO_VERB} )(\\w+ ){1,3}(to|for) me$,
    (?!${NO_VERB} )\\w+[^s ]s (an?|too|the|no)`)}(?= |$)`,
);
/** "Wars I can live without", unlike "a thriller I can read in a day". */
const OPINION_AFTER = startingWith('(i|we|she|he) (can|could|cant|dont|have|would)');
const ABOUT_THE_READER = containing('i, im, me, my, us, is, are, isnt, arent, not, no, never, too');
const REQUIRING = startingWith('(should|must|has to|needs to) (be|have)');
const OWN_STANCE = /^(i|im|ive) (\w+ ){1,5}(at|from|off|with|to|of|by|against|towards?)( the| any)?$/;
const OWN_VERB = /^i (?:\w+ly |just )?(\w+)$/;
const CRAVING = exactly('crave, devour, dig, desire, require, seek, relish, binge, study');
const CONDITION = containing(
  'if (you (say|suggest|mention|recommend|give me)|theres|there is|there are|it has|its|it is|it gets)',
);
const CONSEQUENCE = containing('i, ill, im, id, then');
const ONE_BOOK = containing('an?, some, something, anything, any');
const OPINION_BEFORE = endingIn('(i|we|she|he) (\\w+ )?(finds?|found|consider)( most| all)?');
const DISTASTE_BEFORE = containing(`
  (leave|put off|swap|replace)( the)?$, un(touched|troubled|spoilt) by, lost (\\w+ )?(interest|patience|taste),
  stop, stopped, quit, had it, (?<!well )done, enough(?! time), spare (us|her|him), (miss|leaving|cutting) out,
  (sick|tired|bored|weary|wary) (\\w+ ){0,3}of, hat(ing|red), dread\\w*, avoid\\w+, skip\\w+, lack\\w*, forbid, bar$,
  barring, ditch\\w+, shun\\w*, eschew\\w*, omit\\w+, dodg\\w+, exclud\\w+,
  (breather|respite|holiday|escape|relief|pause|departure|far) from, \\w+ed off,
  (burn(ed|t)|let down|disappointed|scarred) by, ruin(ed|ing), struggles? with, trouble with, problems? with,
  bad with, ban\\w*ed, (cut|cutting|dial|tone|ease|lay|laying|going|swor[en]|swearing) (down|back|off|up), rid of,
  (save|rescue|protect|deliver) (me|us) from, can keep (your|the), nix, if i (\\w+ ){1,3}(1 more|one more|another),
  (gentle|careful|steady|sparing) (on|with), (im|am|shes|hes|gone) (\\w+ )?off(?! to), overdos\\w+, forget, scrap,
  axe, remove, filter out, block, hide, (take|rule) out, reluctant to, hesitant, anything other, keep away,
  (less|little) of, sparing\\w*`);
const DISTASTE_AFTER = containing(`
  hat(e|es|ed), ruins?, ruined, wrecks? (me|her|him), upset\\w*, avoid\\w*, skip\\w*, (?<!well )done, enough already,
  stop$, off the page, off ?(screen|stage|page)$, kept, minimum, background, back ?seat, sparingly, excluded, aside,
  banned, (?<!stand |make |chill |find |figure |coming |just |came |now )out$,
  (dial+ed|toned|turned|played|pared) (down|back), forbidden$, unwanted, nix, overload, fatigue, burnout, no good`);
const TOO_MUCH = containing(`
  gives? up, useless, no (good|use), daunt\\w+, intimidat\\w+, lose interest, (wont|never|cant) finish,
  switch off, too (much|long|old|short), a slog, puts? me off`);
const EMPHASIS = anyOf('please, pls, just, oh, god, i, id, lets, rather, definitely, absolutely, hell, really, maybe');
/** A clause that only gives a verdict on the one before. */
const VERDICT = exactly(`
  (${EMPHASIS} )*(dont|not|no|never|stop|pass)( please| thanks| today| now| again| this time| for me| anymore)*,
  been there.*,
  (im |i am )?(so )?(over|done with|sick of|tired of|had enough of|hate|cant stand) (it|them|those|that|em).*,
  (had )?enough( already)?, (its|thats|theyre) (just )?(not|too) .*`);
const SOMEONE_ELSE = anyOf(`
  (my|our) \\w+( \\w+)?, wife, husband, partner, mum, mom, dad, friends?, everyone( else)?, everybody, people,
  booktok`);
const LIKES = anyOf(`
  likes?, loves?, reads?, prefers?, enjoys?, recommend\\w*, suggest\\w*, keeps?, into, wants me, says?, raves?,
  swears by, obsessed`);
const THEIR_TASTE = containing(`
  ${SOMEONE_ELSE} (\\w+ )?${LIKES}`);
const OWN_WISH = containing(`
  (i|id|im) (\\w+ )?(want|prefer|need|like|love|fancy|rather|after|into|looking|more of), (give|show|find) me, gimme`);
const SAME_WISH = containing(
  `too$, as well, together, we can, (loved|liked|enjoyed) it, same, similar, for (her|him|them),
  (get|buy|give) (her|him|them), one$, some$`,
);
const ASKING = endingIn(`
  (want|need|love|like|give me|gimme|with|about|on|of|more|some|something|and|or|very|really|super|extra)( an?| the)?`);
const GOES_ON = startingWith('and, or, please, pls, with, set, in, for, like, about, that, thats, by, from');

const textOf = (phrases: Phrase[]): string => phrases.map(({ text }) => text).join(' ');

/** The words around a part. */
interface Setting {
  /** In its clause. */
  before: string;
  after: string;
  /** Those that no cue or term has used, since the last cue and up to the next. */
  spareBefore: string;
  spareAfter: string;
  onwards: Phrase[];
  nextClause: Phrase[];
  rest: Phrase[];
}

function isEdge({ text }: Phrase): boolean {
  return CLAUSE_EDGE.test(text);
}

function upTo(phrases: Phrase[], isEnd: (phrase: Phrase) => boolean): Phrase[] {
  const end = phrases.findIndex(isEnd);
  return end === -1 ? phrases : phrases.slice(0, end);
}

function isTerm({ meaning }: Phrase): boolean {
  return meaning !== undefined && meaning.kind !== 'words';
}

function spareOf(phrases: Phrase[]): Phrase[] {
  return upTo(phrases, ({ cue }) => cue !== undefined).filter((phrase) => !isTerm(phrase));
}

function settingOf(part: Part, phrases: Phrase[]): Setting {
  const backwards = upTo(phrases.filter(({ end }) => end <= part.start).reverse(), isEdge);
  const rest = phrases.filter(({ start }) => start >= part.end);
  const onwards = upTo(rest, isEdge);
  // "Vampires and zombies are played out" is said of both.
  const listed = upTo(onwards, (phrase) => !isTerm(phrase) && !/^(and|or)$/.test(phrase.text));
  const subjects =
    part.frame === 'request' ? 0 : listed.findLastIndex(({ meaning }) => meaning?.kind === part.meaning.kind) + 1;
  return {
    before: textOf(backwards.toReversed()),
    after: textOf(onwards.slice(subjects)),
    spareBefore: textOf(spareOf(backwards).reverse()),
    spareAfter: textOf(spareOf(onwards)),
    onwards,
    nextClause: upTo(rest.slice(onwards.length + 1), isEdge),
    rest,
  };
}

/** "Zombies are played out", and not "zombies are my thing" or "a town where zombies are pets". */
function isJudged({ meaning }: Part, { before, after, onwards }: Setting): boolean {
  // "An old man gets adopted by his neighbours" tells a story.
  if (after === '' || (meaning.kind === 'topic' && onwards.some(isTerm) && !ABOUT_THE_READER.test(after))) return false;
  const isRelative = ONE_BOOK.test(before) || onwards.slice(1, 4).some(isTerm);
  const hasOpinion = OPINION_BEFORE.test(before) || (OPINION_AFTER.test(after) && !isRelative);
  // "Thrillers, keep me up" goes on asking.
  const [next, second] = onwards;
  if (!hasOpinion && isTerm(next!) && !next!.meaning!.isImplicit && second?.text !== 'me') return false;
  if (!hasOpinion && !PREDICATE.test(after)) return false;
  if (DEPENDENT.test(before) && meaning.kind !== 'content' && meaning.kind !== 'genre') return false;
  if (REQUIRING.test(after) && onwards.some(isTerm) && !NEGATIVE.test(after)) return false;
  return NEGATIVE.test(after) || !WELCOMING.test(after);
}

function isNearDistaste(_: Part, { spareBefore, spareAfter, nextClause }: Setting): boolean {
  // "A book about how to stop procrastinating".
  if (HOW_TO.test(spareBefore)) return false;
  const distaste = DISTASTE_BEFORE.exec(spareBefore);
  if (distaste && !NEW_TOPIC.test(spareBefore.slice(distaste.index + distaste[0].length))) return true;
  if (DISTASTE_AFTER.test(spareAfter) && !DEPENDENT.test(spareAfter)) return true;
  return !nextClause.some(isTerm) && VERDICT.test(textOf(nextClause));
}

/** "I recoil from horror": the reader tells how they stand to it, in words that are not known to be warm. */
function isStanceUnknown({ meaning, frame }: Part, { spareBefore }: Setting): boolean {
  if (frame === 'request' || meaning.kind === 'place' || meaning.kind === 'words' || meaning.likes) return false;
  const verb = OWN_VERB.exec(spareBefore)?.[1];
  const isUnknown = OWN_STANCE.test(spareBefore) || (verb !== undefined && !isFiller(verb) && !CRAVING.test(verb));
  return isUnknown && !WELCOMING.test(spareBefore);
}

/** "If there's a love triangle I will throw it across the room". */
function isThreatened(_: Part, { before, after }: Setting): boolean {
  return CONDITION.test(before) && CONSEQUENCE.test(after) && !WELCOMING.test(after);
}

/** "Torture, instant dnf": a no that ends the clause has nothing else to be about. */
function hasLooseNo(_: Part, { onwards, after, rest }: Setting): boolean {
  // "Without so much gore" goes on.
  if (rest[onwards.length]?.text === 'so') return false;
  const cue = onwards.at(-1)?.cue;
  return (cue === 'no' || cue === 'notNext') && !onwards.some(isTerm) && !DEPENDENT.test(after);
}

/** What might upset is asked for outright, or named with little else. */
function isUnaskedContent({ meaning, isTopic, frame }: Part, { before, spareBefore, spareAfter }: Setting): boolean {
  if (meaning.kind !== 'content' || isTopic || frame === 'request' || ASKING.test(before)) return false;
  const spare = `${spareBefore} ${GOES_ON.test(spareAfter) ? '' : spareAfter}`.trim();
  return spare.split(' ').length > 2 && !WELCOMING.test(spare);
}

/** "My boyfriend likes war books, but I want a romcom". */
function isSomeoneElses({ before, rest }: Setting): boolean {
  if (!THEIR_TASTE.test(before) || OWN_WISH.test(before) || SAME_WISH.test(textOf(rest))) return false;
  return OWN_WISH.test(textOf(rest.slice(0, rest.findLastIndex(isTerm) + 1)));
}

const NETS = [isNearDistaste, isStanceUnknown, isThreatened, hasLooseNo, isUnaskedContent];

export function withDoubts(parts: Part[], phrases: Phrase[]): Part[] {
  // What is said of a judged thing is not asked for either: "spiders are a nightmare".
  let judgedUpTo = 0;
  return parts.flatMap((part): Part | [] => {
    if (part.stance !== 'yes' || part.meaning.fits) return part;
    const setting = settingOf(part, phrases);
    // "300 pages is all I can manage" is a yes, so a number is doubted only for plain distaste.
    if (part.meaning.kind === 'limit') return TOO_MUCH.test(setting.after) ? { ...part, stance: 'unsure' } : part;
    if (isSomeoneElses(setting)) return [];
    if (part.start < judgedUpTo && part.meaning.kind === 'words') return [];
    if (isJudged(part, setting)) judgedUpTo = setting.onwards.at(-1)!.end;
    const isDoubtful = part.start < judgedUpTo || NETS.some((catches) => catches(part, setting));
    if (!isDoubtful) return part;
    return part.meaning.isImplicit ? [] : { ...part, stance: 'unsure' };
  });
}
