/** Moods and occasions. */
import { mood } from './idiom';

const UNHARROWING = '!dark + !sad + !note:torture + !note:sexual-violence + !note:child-death + !note:suicide';
const GENTLE = `${UNHARROWING} + !horror + !tense`;
const EASY = '!challenging + !slow-paced';

export const MOODS = [
  mood(
    'uplifting',
    `hopeful + ${UNHARROWING} | cosy + ${GENTLE} | inspiring + ${UNHARROWING}`,
    `feel good, feelgood, heartwarming, heart warming, wholesome, cheerful, cheery, joyful, joy, life affirming,
    positive, upbeat, cheer me up, cheering up, pick me up, something happy, happy book, happy read, happy story,
    make me happy, make me smile, lift my spirits, faith in humanity, faith in humanity restored, faith in people, sweet,
    kind people, people are kind, people being kind, nice people, turns out ok, sunny, sunshine in a book`,
  ),
  mood(
    'comforting',
    `cosy + ${GENTLE} | hopeful + lighthearted + ${GENTLE} | hopeful + reflective + ${GENTLE}`,
    `comfort, comfort read, gentle, soothing, calm, calming, relaxing, relax, peaceful, warm, warm hug, hug, soft,
    wind down, unwind, before bed, before sleep, fall asleep, rainy, rainy sunday, sick in bed, rainy day, calm me down, flu, under the weather,
    low stress, stress free, curl up, blanket, ghibli, studio ghibli, cottagecore, restful`,
  ),
  mood(
    'scary',
    'horror | note:scary + gothic | note:scary + ghosts',
    `spooky, creepy, frightening, terrifying, chilling, eerie, unsettling, scare, scare me,
    that scares me, terrified, scared, frightened,
    nightmare, spooky season, dread, creeping dread, sinister, ominous, uneasy, skin crawl, goosebumps, chills,
    keep the lights on, sleep with the lights on, sleep with the light on`,
    'horror | note:scary',
  ),
  mood(
    'a tearjerker',
    'sad + emotional',
    `cry, ugly cry, sob, sobbing, weep, tears, tear jerker, tearjerker, heartbreaking, heart wrenching, wreck me,
    destroy me, ruin me, break my heart, rip my heart out, emotional damage, bawl, tissues, gut punch`,
    'sad | grief | note:child-death | note:suicide',
  ),
  mood(
    'quiet',
    'reflective + slow-paced + !dark | subject:slice of life',
    'understated, nothing happens, hardly anything happens',
  ),
  mood('full of longing', 'subject:slow burn | subject:unrequited love', 'yearning, longing, pining, mutual pining'),
  mood('nostalgic', 'reflective + coming-of-age | reflective + subject:memory', 'nostalgia, wistful'),
  mood(
    'full of ideas',
    'strange + challenging | science-fiction + reflective | subject:the nature of reality | subject:existentialism',
    `big ideas, make my brain hurt, mind blowing, blow my mind, brain hurt, melt my brain, brain melting, break my brain, question everything,
    question reality, question existence, existential crisis`,
  ),
  mood('angry', 'subject:female rage | subject:revenge', 'im furious, rage, raging, anger'),
  mood(
    'to dip into',
    'essays | short-stories | poetry',
    'dip in, dip in and out, dip into, bite size, bite sized, loo book, toilet book, bathroom book, short bursts',
  ),
  mood(
    'gripping',
    'fast-paced + tense | fast-paced + twisty',
    `page turner, page turning, unputdownable, addictive, bingeable, binge, compulsive, exciting, adrenaline, hook me,
    hooks me, hooked, grab me, grabs me, cant put down, cant put it down, couldnt put down, wont be able to put down,
    hard to put down, impossible to put down, keep me up, keeps me up, up all night, reads like a thriller,
    read like a thriller, keep me awake, keeps me awake, heart pounding, heart racing, sweaty palms, rollercoaster,
    forget to breathe, miss my stop, cant stop reading, devour, riveting, compelling`,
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
    attention span, cant focus, cant concentrate, commute, flight, long flight, long haul flight, plane ride,
    on the plane, on a plane, for the plane, airport, train ride, train journey, on the train, for the train,
    havent finished a book, havent read a book, cant finish a book, barely concentrate, brain fog, ease me in,
    reading is boring, get into reading, waiting room, jury duty, layover, not a big reader, not much of a reader`,
  ),
  mood(
    'a holiday read',
    `lighthearted + adult + !classics + ${EASY} | funny + romance + adult + ${EASY}`,
    `beach read, beach book, for the beach, on the beach, by the pool, poolside, pool read, summer read, vacation, vacation read,
    on holiday, my holiday, for a holiday, chick lit, brain candy, mindless, escapist, escapism, honeymoon,
    trashy, guilty pleasure, switch off, switch my brain off, turn my brain off, brain off, sun lounger`,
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
    'traumatising, traumatizing, weighty, serious, harrowing, traumatic, upsetting',
  ),
  mood(
    'beautifully written',
    'subject:lyrical prose',
    'lyrical, poetic, beautiful prose, beautiful writing, gorgeous prose, gorgeous writing, lush prose, beautiful sentences',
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
