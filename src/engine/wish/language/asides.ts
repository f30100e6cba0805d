/** Turns of phrase that sound like a wish for something, and are only talk. */
import { anyOf, startingWith } from './lists';

const RELATIVE = anyOf(`
  mum, mom, mother, dad, father, parents, wife, husband, partner, girlfriend, boyfriend, sister, brother, friend,
  grandma, grandmother, gran, nan, grandpa, grandad, nans, granny, fiancee?, in laws, mate, bestie, stepdad, stepmum, grandfather, aunt, uncle, boss, colleague, coworker, family,
  therapist, doctor, teacher, roommate, neighbou?r, cousin, librarian`);
const OWN_THING = anyOf(`
  brain, own, life, mind, heart, head, phone, kindle, job, work, trip, class, classroom, students, train, bus, car,
  ((early|mid|late) )?([2-9]0s|thirties|forties|fifties)`);

const WHO_IT_IS_FOR = `
  ((for|to|with) )?(my|our) ((best|little|big|older|younger|elderly|teenage|pregnant|dear|sick|lovely|late|old) )?(${RELATIVE}|${OWN_THING})( in law)?,
  (for|to) (an?|the) (\\w+ )?${RELATIVE}( in law)?, (an? |my )?elderly ${RELATIVE}, secret santa,
  ((for|as) )?(a )?(christmas|xmas|birthday|wedding|anniversary|retirement|leaving) (gift|present),
  (fathers|mothers|valentines)( day)(?! read), new years? resolutions?, for (idiots|dummies|morons|noobs),
  (\\w+ )?(women|ladies|men|guys|people|of us) in (their|our) \\w+, (office|work|church|school)(?= book ?(club|group)),
  my (grand)?(parents|mother|father) lived through, (for )?(an? )?non \\w+(ist|ert|er|an)s?,
  (for )?(an? )?lay ?(man|person|reader)s?, (bad|rubbish|terrible|hopeless|no good) at (maths?|science|physics),
  (a )?class of, (advanced|strong|keen|slow|fast|big|avid) reader,
  ${RELATIVE}(?= (suggest|recommend)\\w*| likes| loves| reads| says), as an adult, in english, english is,
  second language, reads? at an? \\w+( \\w+)? level`;

const WHEN_AND_WHERE = `
  (at|to|from|after|off) (work|school), (works?|worked|working)( nights)?, brain is( \\w+)?, the lights? on, lights on,
  ((have|trying) to|cant|to) sleep(?= (with|at|so|and)|$), sleep deprived, in the (car|bath), by the fire,
  (long|hard|rough|tough|big|stressful|heavy|sad) (day|week|month|year|shift|drive|time|weekend)s?, in ages,
  (is|im|shes|hes|am) in (the )?hospital, (off|home) sick( with \\w+)?, (flying|driving) to, (night|late) shifts?,
  (coffee|tea|wine) in hand, (snowed in|stuck|home) with the kids, (new|long) (job|commute),
  (for )?(a )?school (project|report), (the )?house is, kids are, (summer|winter|spring|lunch) break,
  (maternity|paternity|sick) leave, (cup|mug|pot) of (tea|coffee|cocoa),
  (car|train|bus|coach) (journey|trip|ride)(?= with), (all|this|over the|next) (winter|summer), (after|before) surgery,
  (read(ing)? )?(around the world|reading|goodreads) (challenge|goal), training for, the news, exams are,
  put (our|my|the) (dog|cat) (down|to sleep), \\d+ (weeks|months) pregnant, in the (autumn|fall|spring)(?= and|$| [,.]),
  (im|i am|as) an? (\\w+ )?(teacher|lawyer|nurse|doctor|scientist|journalist|vet|chef|soldier)(?! who), teacher here,
  ${RELATIVE} (already )?(turns|has|is turning|served), (our|my) \\w+(?= (reading|book) (group|club)), book bingo, bingo square,
  (a |my |our )?class(?= (novel|book|read)), (i could |to )?lend,
  in (january|february|march|april|june|july|august|september|november)`;

const FIGURES_OF_SPEECH = `
  (would|id|i|we|really|who|she|he|they|to|also|absolutely|just|do|will|shell|ill) love[sd]?, (as|so) long as,
  (please|oh|my|dear|thank|good|oh my|for the love of|swear to) (god|lord), (gods|heavens|christs) sake,
  swears? by,
  feel(ing)? like (death|crap|shit|hell), (to|would) (die|kill) for, god(?= im?\\b), long story short, palate cleanser,
  (to|an) escape(?= [,.]|$), (non ?)?fiction (or|and) (non ?)?fiction, old enough, big fan, huge fan,
  mak(e|es|ing) it big, (to|into) tears, (cheerful|cheery|fun|grim) i know, soft spot( for)?, (in )?(book|novel) form,
  (book )?version of, find each other \\w+, feeling (\\w+ )?(weird|odd|strange) about,
  dying (for|to), no prude, (in )?the dead of, bad decisions, (at|for) (my|our|a) (\\w+ )?(wedding|funeral), in fact, surprise me, (never |doesnt |wont )talks? about (it|that), 
  everything but the kitchen sink, going on (\\d+|twenty|thirty|forty), (got|have) (\\d|two|three|four) kids`;

/** These name a people, and have nothing to do with their country. */
const FALSE_FRIENDS = `
  spanish (moss|flu), french (toast|fries|press|doors), english (muffins?|teacher|class|major|degree),
  german shepherds?, russian (dolls?|roulette), swiss cheese, indian summer, turkish delight, greek yogh?urt`;

const ASIDES = [WHO_IT_IS_FOR, WHEN_AND_WHERE, FIGURES_OF_SPEECH, FALSE_FRIENDS].map(startingWith);

/** How many words long the aside is that a text starts with, or 0. */
export function asideLength(text: string): number {
  return Math.max(...ASIDES.map((pattern) => pattern.exec(text)?.[0].split(' ').length ?? 0));
}
