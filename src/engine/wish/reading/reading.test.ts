import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TAGS, tagLabel } from '@/contracts/tags';
import { VOCABULARY } from '@/contracts/vocabulary';
import { wishAbout } from '@/contracts/wish-wording';
import { NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { Recommender, understandWish } from '../..';
import { IDIOMS } from '../language/idioms';
import { PEOPLES } from '../language/peoples';
import { TERM_PHRASES } from '../language/term-phrases';
import { wishFor } from '../wish';

const recommender = new Recommender([
  makeBook({ title: 'Dune', author: 'Frank Herbert', popularity: 0.9 }),
  makeBook({ title: 'The Dispossessed', author: 'Ursula K. Le Guin' }),
  makeBook({ title: 'The Hobbit', author: 'J.R.R. Tolkien', description: 'A king wants his lighthouse back.' }),
  makeBook({ author: 'Sally Rooney', series: { name: 'Legend', position: 1 } }),
  makeBook({ title: 'Gone Girl', popularity: 0.9 }),
  makeBook({ title: 'Carrie', author: 'Stephen King' }),
  makeBook({ title: 'A Court of Thorns and Roses', author: 'Sarah J. Maas', popularity: 0.9 }),
]);
const SIGNS = { wanted: '+', unwanted: '-', unsure: '?', unchecked: '~', unknown: '!' };
const partsOf = (wish: string) => understandWish(recommender, wish, NOW).parts;
const read = (wish: string) =>
  partsOf(wish)
    .map(({ stance, label }) => SIGNS[stance] + label)
    .join(' ');

describe.each(
  Object.entries({
    noes: [
      ['no romance, horror or war', '-romance -horror -war'],
      ['Cozy mysteries without romance or dragons', '+cosy mystery -romance -dragons'],
      ['anything but romance', '-romance'],
      ['not set in the US', '-set in the United States'],
      ['beach read, nothing heavy', '+a holiday read -heavy'],
      ['a mystery, not too heavy or difficult', '+mystery -heavy -challenging'],
      ['fantasy, heavy on the banter', '+fantasy +banter'],
      ['a classic that isn’t boring or long', '+classics -long'],
      ['anyone but Stephen King, horror', '-by Stephen King +horror'],
      ['everything I read lately is about war, need a change', '-war'],
      ['I’m bored of thrillers', '-thriller'],
      ['romance-free fantasy', '-romance +fantasy'],
      ['fantasy instead of thrillers', '+fantasy -thriller'],
      ["I don't like sci-fi but I love dragons", '-science fiction +dragons'],
      ['horror isn’t my thing, I want a western', '-horror +western'],
      ['Romance? No thanks. Heists!', '-romance +heist'],
      ['World War II but not the Holocaust', '+set in the Second World War -the Holocaust'],
      ['no romance, short, funny', '-romance +short +funny'],
      ['no YA fantasy', '-young adult fantasy'],
      ['theres nothing like a good western', '+western'],
      ['nothing but poetry', '+poetry'],
      ['can’t get enough of vampires', '+vampires'],
      ['fantasy, I don’t mind violence', '+fantasy'],
      ['not sure, maybe a memoir', '+memoir'],
    ],
    languages: [
      ['a mystery in Spanish', '+mystery ~the language (use the house rule)'],
      ['a mystery in English, please', '+mystery'],
      ['a Spanish mystery', '+Spanish +mystery'],
    ],
    'noes that leave the genre alone': [
      ['non-violent mystery', '-violence +mystery'],
      ['scary but not gory', '+scary -gore'],
      ['a not too long fantasy', '-long +fantasy'],
      ['a fantasy without so much violence', '+fantasy -violence'],
      ['no gore horror', '-gore +horror'],
      ['uplifting, nobody dies', '+uplifting -death'],
      ['closed door romance', '-sex on the page +romance'],
      ['no sexual violence', '-sexual violence'],
    ],
    'noes that come last': [
      ['gore makes me sick, want a mystery', '-gore +mystery'],
      ['leave the romance out', '-romance'],
      ['war novels bore me', '-war'],
      ['horror scares me', '-horror'],
      ['romance is so cringe', '-romance'],
      ['war is too depressing', '-war -sad'],
      ['fantasy i hate, crime i love', '-fantasy +crime'],
      ['i want fantasy and horror is not for me', '+fantasy -horror'],
      ['i usually read romance but want something different', '-romance'],
    ],
    'noes without a no': [
      ['i prefer fantasy to horror', '+fantasy -horror'],
      ['id rather have mystery than romance', '+mystery -romance'],
      ['fantasy -romance', '+fantasy -romance'],
      ['my 8 year old finds ghosts frightening', '+for age 8 -ghosts -scary'],
      ['barely any romance', '-romance'],
      ['ive read way too much horror', '-horror'],
      ['the last thing i want is a romance', '-romance'],
      ['im sensitive to self harm', '-self-harm'],
      ['she scares easily', '-scary'],
    ],
    'noes and their reach': [
      ['nothing older than 2012, romance', '-published before 2012 +romance'],
      ['nothing dark or heavy, a nice romance', '-dark -heavy +romance'],
      ['dont want to hear about anyones marriage', '-marriage'],
      ['philosophy that leaves religion out of it', '+philosophy -religion'],
      ['thrillers by anybody but Stephen King', '+thriller -by Stephen King'],
      ['true crime creeps me out', '-true crime'],
      ['vampires need not apply', '-vampires'],
      ['science fiction that leaves out the aliens', '+science fiction -aliens'],
      ['anything over 400 pages and i give up', '?over 400 pages'],
      ['if you say Tolkien i will leave', '?by J.R.R. Tolkien'],
      ['id never turn down a western', '?western'],
      ['i dont read anything except fantasy', '?fantasy'],
      ['no 🌶️', '-sex'],
      ['our group isnt allowed books with violence', '-violence'],
      ['why does nobody recommend poetry', '+poetry'],
      ['westerns? ugh.', '?western'],
      ['i cant hold anything over 450 pages', '-over 450 pages'],
      ['there arent enough books about dragons', '+dragons'],
      ['no torture, otherwise any spy novel is fine', '-torture +spy fiction'],
    ],
    'harm, by who suffers it': [
      ['the horse has to survive', '-an animal’s death'],
      ['no puppies getting hurt', '-an animal’s death'],
      ['no abused kids', '-harm to children'],
      ['nothing where a child gets killed', '-a child’s death'],
      ['nothing bad happens to a baby', '-harm to a baby'],
      ['a romance where the bedroom door stays shut', '+romance -sex on the page'],
      ['nothing explicit', '-sex on the page'],
      ['some spice is fine, nothing explicit', '-explicit sex'],
    ],
    'words with another sense': [
      ['a band making it big', '+rock and pop'],
      ['a big old haunted house', '+haunted house'],
      ['a big Russian classic', '+long +Russian +classics'],
      ['fathers day present, he likes boats', '+the sea'],
    ],
    talk: [
      ['stuck in hospital and want something funny', '+funny'],
      ['im from ireland and like thrillers', '+thriller'],
      ['just finished a horror novel and need something gentle', '+comforting'],
      ['long day at work, brain is mush, for the love of god something funny', '+funny'],
      ['gothic with spanish moss', '+gothic'],
      ['a mystery about a 12 year old girl', '+mystery'],
    ],
    doubts: [
      ['well there was the suicide last year', '?suicide'],
      ['vampires ugh', '?vampires'],
      ['no romance, horror', '-romance ?horror'],
      ['I don’t usually read fantasy', '?fantasy'],
      ['I had a miscarriage', '?pregnancy loss'],
      ['fantasy with no cliffhangers', '+fantasy ~cliffhangers'],
      ['about zeppelins', '!zeppelins'],
    ],
    'noes that no cue foresees': [
      ['zombies are old hat', '?zombies'],
      ['cheating makes me furious', '?infidelity'],
      ['sci fi has never been my thing', '?science fiction'],
      ['sad endings wreck me so please dont', '?a sad ending ?a tearjerker'],
      ['im cutting back on thrillers', '?thriller'],
      ['westerns? not today', '?western'],
      ['mystery. the violence needs to stay off the page', '+mystery ?violence'],
      ['i find westerns a chore', '?western'],
      ['i recoil from horror', '!recoil ?horror'],
      ['the romance must be slow burn', '+romance +slow burn'],
      ['torture = instant dnf', '?torture !instant'],
      ['romance 🚫', '?romance'],
      ['if i see one more vampire', '?vampires'],
      ['a breather from true crime', '!breather ?true crime'],
      ['poetry goes over my head', '?poetry'],
      ['if its over 400 pages forget it', '-over 400 pages'],
      ['a romance i can get lost in', '+romance'],
      ['a thriller i cant put down', '+thriller +gripping'],
      ['romance leaves a bad taste', '?romance'],
      ['i abhor memoirs', '!abhor ?memoir'],
      ['if theres a vampire i will leave', '?vampires'],
      ['dragons are my favourite', '+dragons'],
    ],
    'what goes without saying': [
      ['little romance', '-romance'],
      ['a little romance', '+romance'],
      ['my boyfriend likes war books but I want a romcom', '+romantic comedy'],
      ['my daughter loves dragons', '+for a child +dragons'],
      ['dragons for my son, he is 30', '+dragons'],
      ['nothing spicy', '-sex'],
      ['spicy romance', '+spice +romance'],
      ['no spice, closed door is fine', '-sex on the page'],
      ['kissing is fine but nothing more', '-sex'],
      ['she is in hospital, something funny, nobody ill in it', '+funny -illness'],
      ['a story in a single volume', '+standalone'],
    ],
    'loose numbers': [
      ['dragons, 12', '+dragons +for age 12'],
      ['shes in p4', '+for age 8'],
      ['keep it below about 275', '+at most 275 pages'],
      ['600 at the very least', '+at least 600 pages'],
      ['2010 is my cutoff, nothing older', '+published since 2010'],
      ['under three hundred and twenty pages', '+under 320 pages'],
      ['between 200 and 300', '+200 to 300 pages'],
      ['1950 at the latest', '+published by 1950'],
    ],
    numbers: [
      ['for my 9 year old, nothing scary', '+for age 9 -scary'],
      ['my son is six', '+for age 6'],
      ['my kid is nearly ten', '+for age 9'],
      ['kids aged 5, 8 and 11, one story for all', '+for age 5'],
      ['he is nine but reads like a 15 year old', '+for age 9'],
      ['came out in the nineties', '+published in the 1990s'],
      ['the 1950s or earlier', '+published by 1959'],
      ['best book of 2005', '+published in 2005'],
      ['for a 3rd grader', '+for age 8'],
      ['my boys are 11, 8 and 13', '+for age 8'],
      ['for my 2.5 year old', '+for age 2'],
      ['no more than two hundred pages', '+at most 200 pages'],
      ['300 pages is too long', '+under 300 pages'],
      ['published the year I was born (1987)', '+published in 1987'],
      ['max 250 pages', '+at most 250 pages'],
      ['300 pages or less', '+at most 300 pages'],
      ['no more than 400 pages', '+at most 400 pages'],
      ['nothing over 1,000 pages', '-over 1000 pages'],
      ['published after 2020', '+published after 2020'],
      ['from the 90s', '+published in the 1990s'],
      ['set in the 90s', '+set in the 1990s'],
      ['the last five years', '+published since 2021'],
    ],
    names: [
      ['something like Dune but funnier', '+like Dune +funny'],
      ['nothing by Sally Rooney', '-by Sally Rooney'],
      ['more like gone girl', '+like Gone Girl'],
      ['Sally Rooney but funnier', '+like Sally Rooney +funny'],
      ['Legend series', '+in Legend'],
      ['Tolkien', '+by J.R.R. Tolkien'],
      ['like Ursula Le Guin', '+like Ursula K. Le Guin'],
      ['anything by king. No fantasy', '+by Stephen King -fantasy'],
      ['acotar with less spice', '+like A Court of Thorns and Roses -sex on the page'],
    ],
    phrases: [
      ['the Roman empire', '+set in Ancient Rome'],
      ['African authors', '+by an author from Africa'],
      ['Booker Prize winner', '+won the Booker Prize'],
      ['nonfiction that reads like a thriller', '+non-fiction +gripping'],
      ['something I can finish tonight', '+one evening’s reading'],
      ['page-turner for a long flight', '+gripping +easy to get into'],
      ['a fantsy with an unrelaible narrator', '+fantasy +unreliable narrator'],
      ['a crime novel for my dad', '+crime'],
      ['the wild west', '+set in the Old West'],
      ['9/11', '+September 11'],
      ['irish history', '+set in Ireland +history'],
      ['a Tolkien retelling', '+like J.R.R. Tolkien +retelling'],
      ['a philosophical novel', '+philosophy +fiction'],
      ['medieval history', '+set in the Middle Ages +history'],
      ['dune meets the hobbit', '+like Dune +like The Hobbit'],
      ['', ''],
    ],
  }),
)('reads %s', (_kind, cases) => {
  it.each(cases)('%j', (wish, parts) => expect(read(wish)).toBe(parts));
});

it('names only labels that exist', () => {
  const kinds = { subject: 'subjects', place: 'places', period: 'periods' } as const;
  const labels = IDIOMS.flatMap(({ matches, ruledOut }) =>
    [matches ?? [], ruledOut ?? []].flat().flatMap((one) => String(one).split(/ [|+] /)),
  );
  const isUnknown = (label: string) => {
    const [kind = '', name] = label.replace('!', '').split(':');
    if (name === undefined) return !TAGS.some((tag) => tag === kind);
    return kind in kinds && !VOCABULARY[kinds[kind as 'place']].names.includes(name);
  };
  expect(labels.filter(isUnknown)).toEqual([]);
  const terms = Object.values(VOCABULARY).flatMap(({ names }) => names);
  expect([...Object.keys(TERM_PHRASES), ...PEOPLES.values()].filter((name) => !terms.includes(name))).toEqual([]);
});

it('lets no phrase swallow the no before it', () => {
  const phrases = IDIOMS.filter(({ kind, isRefusal }) => !isRefusal && (kind === 'mood' || kind === 'content'))
    .flatMap(({ label, said }) => [label, ...said.split(/,\s+/)])
    .filter((phrase) => /^\w+$/.test(phrase));
  const wishes = phrases.flatMap((phrase) => [`nothing ${phrase}`, `not too ${phrase}`, `no ${phrase} please`]);
  expect(wishes.filter((wish) => !/^-/.test(read(wish)))).toEqual([]);
});

it('finds a book by each label that its page links to', () => {
  const linked = [
    ...TAGS.map((tag) => ({ wish: tagLabel(tag), book: makeBook({ tags: [tag] }) })),
    ...(['places', 'periods', 'subjects', 'prizes'] as const).flatMap((kind) =>
      VOCABULARY[kind].names.map((name) => ({ wish: wishAbout(kind, name), book: makeBook({ [kind]: [name] }) })),
    ),
  ];
  const all = new Recommender(linked.map(({ book }) => book));
  const lost = linked.filter(({ wish, book }) => !wishFor(all, wish, NOW).fits(all.index.numberOf(book.id)));
  expect(lost.map(({ wish }) => wish)).toEqual([]);
});

it('drops or turns round one part, and leaves the others as they were', () => {
  const said = [
    'horror',
    'no romance',
    'not too long',
    'set in Japan',
    'under 300 pages',
    'nobody dies',
    'like Dune',
    'Tolkien',
    'for my 9 year old',
    'funny or sad',
    'no swearing',
    'about lighthouses',
  ];
  const summary = (wish: string) => partsOf(wish).map(({ label, stance }) => [label, stance]);
  const property = fc.property(fc.shuffledSubarray(said, { minLength: 1, maxLength: 5 }), (phrases) => {
    const wish = phrases.join('. ');
    partsOf(wish).forEach(({ label, without, asWanted, asUnwanted }, at) => {
      expect(summary(without), without).toEqual(summary(wish).toSpliced(at, 1));
      if (asWanted) expect(summary(asWanted), asWanted).toEqual(summary(wish).with(at, [label, 'wanted']));
      if (asUnwanted) expect(summary(asUnwanted), asUnwanted).toEqual(summary(wish).with(at, [label, 'unwanted']));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
