/** The words that say whether what they stand beside is wanted. */

const CUES = {
  /** Looks like a no, and is none. */
  aside: `(i )?(dont|do not) know|not sure|no idea|no clue|idk|cant (decide|sleep|choose|remember|wait)|not (fussy|picky)|why not|never mind|no rush|no matter|cant go wrong|havent read (anything |a book |much )?in \\w+|not (read|been reading) (anything |much )?(in|for) \\w+|no time|not much time|dont have (much |a lot of )?time|not feeling (well|great)`,
  /** What follows is wanted. */
  yes: `nothing but|(cant|never) (get enough of|resist)|never (get )?(tired?|sick|bored) of|(wouldnt|wont|never|cant) say no to|not without|wouldnt mind|(have |ive )?never (read|tried)|new to|nothing (beats|better than)|must have|has to (be|have)|not that i (dont|do not) (like|enjoy|love)`,
  /** What follows does not matter. */
  either: `(dont|do not|doesnt) (mind|care( about| if| whether)?|hate|dislike)|not (opposed to|against|bothered (by|about)|necessarily|just|only)|no (problem|issue|objection)s? (with|to)|nothing against|(doesnt|does not|dont) (have|need) to (be|have)|(ok|okay|fine) with|can (handle|live with|cope with)|with or without`,
  /** May mean either. */
  unsure: `(dont|doesnt|do not) (usually|normally|often|generally) (like|read|enjoy|do)|(dont|doesnt|never|rarely) reads?|not (sure about|usually( into)?)|unsure about|on the fence about|cant|cannot`,
  /** Says no to the next thing only: "a not too long fantasy". */
  notNext: `non|anti|less|fewer|low|low on|light on|minimal|zero|little (or|to) no|(not|isnt|arent|nothing) (too|very|so|overly|super|that|as)`,
  no: `no|not|none|nothing|never|neither|nor|without|sans|minus|except( for)?|exclud(e|ing)|avoid(ing)?|skip|omit|ban|hate[sd]?|dislike[sd]?|detest|loathe|despise|(anything|everything|any genre|all|whatever|anywhere|anyone) but|(other|rather) than|instead of|as opposed to|apart from|aside from|besides|outside( of)?|(sick|tired|bored|weary|scared|afraid|terrified|frightened) (to death )?(of|with|by)|(done|fed up) with|(burnt|burned) out on|im (so |really |just )?over|(had )?enough( of| with)?(?! time)|too (many|much)|allergic to|free (of|from)|(break|change|rest|away|detox) from|steer(ing)? clear of|spare me|hold the|leave out|cut out|go easy on|(cant|cannot|can not|couldnt) (stand|do|handle|face|take|bear|stomach|abide|deal with|cope with|get into|be doing with|have|be)|(dont|doesnt|didnt|do not|does not)( (really|ever))?( (want|need|like|do|enjoy|fancy|love|give me|have|involve|make me|feel like))?|isnt|arent|wont( (make|give|leave) me)?|shouldnt|mustnt|no more|stop (showing|giving|recommending)( me)?|triggered by|nobody|no one|(tws?|cws?|trigger warnings?|content warnings?|triggers)( for| are)?|(disapproves? of|objects? to|offended by|put off by|upset by|squeamish about)|(cant|cannot|dont want to) (commit to|start)|(refuse|refuses) to|no interest in|(dont|doesnt) care for|gone off`,
  /** Says no to the last thing: "romance-free". */
  notLast: `free`,
  /** Says no to what its clause has named. */
  noToClause: `((is|are) )?(not|isnt|arent|aint) (really )?(my (thing|cup of tea|jam|genre|bag|scene)|for me|allowed|welcome|wanted|ok|okay)|(is|are) (out|banned|off the table|boring|overrated|an? (hard |big |definite )?(no|pass|deal ?breaker|trigger|turn off))( no| go)?|bores? me|puts? me off|turns? me off|triggers? me|(upsets|scares|annoys|depresses) me|freaks? me out|gives? (me|her|him) nightmares|(does|do) nothing for me|leaves? me cold|no thanks|no thank you|no way|hard pass|not so much|nope|yuck|ew`,
  /** Says no to what was named before it, in any clause: "and I can't face that". */
  noToEarlier: `(none|nothing|no more) (of|like|about|with) (that|those|these|it|them|this)|(avoid|skip|steer clear of|stay away from|cant (do|handle|face|stand|read about)|dont want( any of| to read about)?|not|without) (that|those|these|them)( please)?`,
  /** What its clause has named does not matter. */
  eitherToClause: `((is|are) )(totally |perfectly )?(fine|ok|okay|alright|optional|allowed)|(is |are )?not (essential|required|necessary|a must|a problem)|doesnt (matter|bother me)`,
};

export type Cue = keyof typeof CUES;

/** A pattern's first alternative that matches is not always its longest, so each length is tried. */
const PATTERNS = Object.entries(CUES).map(([cue, pattern]) => ({
  cue: cue as Cue,
  pattern: new RegExp(`^(${pattern})$`),
}));
const LONGEST_CUE = 7;

export function cueAt(text: string): { length: number; cue: Cue } | undefined {
  const words = text.split(' ');
  for (let length = Math.min(words.length, LONGEST_CUE); length > 0; length--) {
    const start = words.slice(0, length).join(' ');
    const cue = PATTERNS.find(({ pattern }) => pattern.test(start))?.cue;
    if (cue) return { length, cue };
  }
  return undefined;
}
