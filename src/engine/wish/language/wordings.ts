/** Limits that are said in too many ways to list: who, and what happens to them. */
import { anyOf, exactly } from './lists';

const ANIMAL = anyOf('(dog|cat|pet|horse|animal)s?, pupp(y|ies), kittens?');
const CHILD = anyOf('((an?|the) )?(kids?|child|children|little ones)');
const BABY = anyOf('((an?|the) )?(baby|babies|infants?|newborns?)');
const GETS = anyOf('gets?, getting, got, is, are, being');
const DIES = anyOf(`dies?, dying, deaths?, (${GETS} )?(killed|murdered)`);
const SUFFERS = anyOf(`
  suffer(s|ing)?, in (danger|peril|jeopardy), comes? to harm, (${GETS} )?(hurt|harmed|abused|mistreated|tortured)`);
const WILL_NOT = anyOf(
  'doesnt, does not, dont, do not, cant, cannot, mustnt, (must|better|should) not, shouldnt, never, wont',
);
const MUST = anyOf('must, has to, have to, needs? to, better');
const IS_SAFE = anyOf(`
  ${WILL_NOT} (${DIES}|${SUFFERS}), (all )?(${MUST} )?(lives?|survives?|makes? it|(is|are|be|stays?) (ok|okay|fine|safe|alive))`);

const harmTo = (who: string): RegExp =>
  exactly(`
    ${who} (${DIES} or )?${SUFFERS}( or ${DIES})?, (abused|hurt|hurting|harming|mistreated|suffering) ${who},
    (harm|cruelty|violence|abuse) (to|towards|against|of|comes to) ${who}, happen(s|ing)? to ((the|an?|any) )?${who}`);
const deathOf = (who: string): RegExp =>
  exactly(`${who} ${DIES}, (dead|dying|murdered) ${who}, (death|loss|murder) of ((the|an?) )?${who}`);

const KISSING = anyOf('kiss(es|ing)?, snogging, (hand holding|holding hands)( and kiss(es|ing))?');
const NO_MORE = anyOf(`
  only, at most, max, tops, thats (it|all), (nothing|no) (more|further|else|beyond( that)?), limit, as far as it goes`);
const KISSING_ONLY = exactly(`
  (only|just|stops? at|(nothing|no) (more than|further than|beyond|past|but)) (a |some )?${KISSING},
  ${KISSING} (\\S+ ){0,5}${NO_MORE}`);
const DOOR_SHUT = exactly(`
  (bedroom )?door (stays |to stay |to be |is |kept )?(firmly )?(shut|closed), (closes?|shuts?) the (bedroom )?door, behind closed doors`);

/** Each with the phrase of the lexicon that it amounts to. */
export const WORDINGS: [pattern: RegExp, phrase: string][] = [
  [exactly(`${ANIMAL} (${IS_SAFE}|cant|cannot|mustnt)`), 'does the dog die'],
  [exactly(`(${CHILD}|${BABY}) ${IS_SAFE}`), 'children are safe'],
  [deathOf(ANIMAL), 'animal death'],
  [harmTo(ANIMAL), 'animal death'],
  [deathOf(BABY), 'harm to a baby'],
  [harmTo(BABY), 'harm to a baby'],
  [deathOf(CHILD), 'child death'],
  [harmTo(CHILD), 'harm to children'],
  [KISSING_ONLY, 'kisses only'],
  [DOOR_SHUT, 'closed door'],
];
