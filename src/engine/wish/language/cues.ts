/** The words that say whether what they stand beside is wanted. */
import { anyOf, exactly } from './lists';

const IS = anyOf('is, are, was, were, gets?, feels?, seems?');
const SO = `(${anyOf('so, just, really, such, all, way, a bit, kinda, pretty, super, totally, very, far')} ){0,2}`;
const ME = anyOf('me, her, him, us, them');
const DONT = anyOf('dont, doesnt, didnt, do not, does not, did not');
const CANT = anyOf('cant, cannot, can not, couldnt, dont think i (can|could), not sure i (can|could)');
const DISLIKED = anyOf(`
  boring, dull, tedious, overrated, cringe, cringey, cringy, annoying, awful, terrible, the worst, gross, lame,
  stupid, trash, rubbish, garbage, exhausting, overdone, unbearable, insufferable, triggering, meh`);

const CUES = {
  /** Looks like a no, and is none. */
  aside: `
    (i )?${DONT} know, not sure, no idea, no clue, idk, (its |it has )?been (far |way )?too long, (dont|no) hold(ing)? back, cant (decide|sleep|choose|remember|wait), not (fussy|picky),
    why not, enough time, can get lost in, never mind, no rush, no matter, cant go wrong,
    havent read (anything |a book |much )?in \\w+, not (read|been reading) (anything |much )?(in|for) \\w+, no time,
    not much time, not feeling (well|great), dont have (much |a lot of )?time,
    (wont|cant|never|${DONT}|couldnt) (guess|predict|see coming|forget), (wont|cant|never) (stop|be able to stop),
    nothing else, no spoilers, no offen[cs]e, (not going to|not gonna|wont) lie, dont (judge|laugh|ask)( me| why)?,
    without (giving|spoiling)( too much| anything)?( away)?, (cant|never) seem to, no (joke|lie|pressure|judge?ment)`,

  /** What follows is wanted. */
  yes: `
    nothing but, (cant|never) (get enough of|resist), never (get )?(tired?|sick|bored) of, not without, wouldnt mind,
    (wouldnt|wont|never|cant) say no to, not (opposed|averse) to, (have |ive )?never (read|tried), havent (read|tried)( any| much|( nearly)? enough)?, (dont|do not) read enough, new to,
    nothing (beats|better than), must have, has to (be|have), not that i ${DONT} (like|enjoy|love),
    who doesnt (love|like), (cant|never) have too (much|many), no such thing as too( much| many)?,
    cant (live|do) without, (wont|only) read anything but, (not|arent|isnt) enough, shouldnt (love|like|enjoy), (not|isnt) complete without, nothing (more|i love more) than,
    nothing (quite )?like an? (good|great|nice), cant beat, nothing makes me happier than,
    why (does|do|is) (nobody|no one), (is|are) there no, ${DONT} suppose,
    isnt really \\w+ without, (no one|nobody) (does|writes), never too old for, why (have|did|do) i not( read)?, why (havent|dont|didnt) i( read)?, not just any,
    (why (is|are) there|cant find|there (is|are)|theres) (no |any )?good, hate (how much|that) i (love|like)`,

  /** What follows does not matter. */
  either: `
    ${DONT} (mind|care( about| if| whether)?|hate|dislike), nothing against, with or without,
    not (against|bothered (by|about)|necessarily|just|only|squeamish about|scared of|afraid of),
    no (problem|issue|objection)s? (with|to), ${DONT} (have|need) to (be|have), (ok|okay|fine) with,
    can (handle|live with|cope with), doesnt matter (if|whether|how), ${DONT} (only|just) (want|like|read),
    not (fussed|bothered)( about| if| whether)?( theres)?, doesnt need, more than just, not your (typical|usual|average)`,

  /** May mean either. */
  unsure: `
    ${DONT} (usually|normally|often|generally) (like|read|enjoy|do), (${DONT}|never|rarely) reads?, cant, cannot,
    not (sure about|usually( into)?), unsure about, on the fence about, used to (love|like|read|enjoy|hate|dislike|avoid),
    (wary|careful) (of|about|with), (nervous|worried) (of|about|with), mixed feelings (about|on), iffy on,
    (is|are) no (fun|good) without, (didnt|never) (think|thought|know|knew) id? (liked?|enjoy(ed)?|would), survivor of, unless`,

  /** Says no to the next thing only: "a not too long fantasy". */
  notNext: `
    non, anti, less, fewer, low, low on, light on, minimal, zero, 0, little (or|to) no, (very|as) little,
    (barely|hardly)( any)?, (not|isnt|arent|nothing) (too|very|so|overly|super|that|as), easy on( the)?, than,
    mild, (1|one) (out of )?5`,

  /** Says no to the next thing, and to what was found to be too much so: "war is too depressing". */
  tooMuch: `(${IS} )?${SO}too, ${IS} ${SO}too (much|many)`,

  /** Says no to what follows. */
  no: `
    never (read|see) another, (gets? )?nightmares from,
    no, not, none, nothing, never, neither, nor, without, sans, minus, except( for)?, exclud(e|ing), avoid(s|ing)?,
    skip(s|ping)?, omits?, excludes, ban, prefer not to (give|support|buy|read), hate[sd]?, dislike[sd]?, detests?, loathes?, despises?, no more, nobody, no one, isnt, arent, wasnt, werent,
    (anything|everything|any genre|all|whatever|anywhere|anyone|anybody|any author) but, (other|rather) than, instead of, as opposed to,
    apart from, aside from, besides, outside (of|the), (set|anywhere) outside, shouldnt, mustnt,
    wont( (make|give|leave) ${ME})?,
    (sick|tired|bored|weary|scared|afraid|terrified|frightened) (to death |and tired )?(of|with|by),
    (done|had it( up to here)?|finished|through) with, (sick|tired) as i am of, stop with, cringe at,
    fed up( with| of)?, im (good|all set) on, (burnt|burned) out (on|from), im (so |really |just |kinda )?over,
    (had )?enough( of| with)?, had my fill of, ${SO}too (many|much), (allergic|sensitive|averse) to, free (of|from),
    (break|change|rest|away|detox) from, (steer|steering|stay|keep) clear of, spare me, hold the, (leaves?|leaving|cuts?|cutting) out, (stops?|stopping) short of,
    go(es)? (easy|light|gentle) on, (phobia|fear) of, (stopped|quit) reading, (gave|given|giving) up( on)?,
    outgr[oe]wn?, gr[oe]wn? out of,
    ${CANT} (stand|do|handle|face|take|bear|stomach|abide|deal with|cope with|get into|be doing with|have|be|read|hold|carry|manage|lift|finish),
    ${DONT}( really| ever)?( (want|need|like|do|enjoy|fancy|love|give me|have|involve|make me|feel like))?,
    stop (showing|giving|recommending|suggesting)( me)?, (tws?|cws?|(trigger|content) warnings?|triggers)( for| are)?,
    disapproves? of, objects? to, (offended|put off|upset|triggered|freaked out|grossed out|traumati[sz]ed) by,
    squeamish (about|with|around), (cant|cannot|dont want to) (commit to|start), refuses? to, no interest in,
    ${DONT} care (for|to read), gone off, last thing i (want|need), pass on, (ditch|drop|lose|forget) the, uninterested in,
    lifes? (is )?too short for,
    too (young|old|little|anxious|tired|stressed|fragile|busy|raw|squeamish|sensitive|jumpy|cynical) for, opposite of,
    devoid of, deal ?breakers( are)?, wouldnt (want|like), dnf(ed)?, not (big|keen|hot|huge|heavy) on, miss me with,
    no need for, (id )?rather die than, hard (nos|limits) are,
    (no|zero|little) (time|patience|desire|interest|stomach|appetite|tolerance|wish|energy) (for|to|in), draw the line at`,

  /** Says no to the last thing: "romance-free". */
  notLast: `free, averse, phobic, level (0|zero|1|one), to a minimum, (is |are )?off limits`,

  /** Says no to what its clause has named. */
  noToClause: `
    (${IS} )?${SO}(not|isnt|arent|aint) (really )?(my|her|his) (thing|cup of tea|jam|genre|bag|scene|vibe|style),
    (${IS} )?${SO}(not|isnt|arent|aint) (really )?(for ${ME}|allowed|welcome|wanted|ok|okay|an option),
    (is|are) (out|banned|off the table), ${IS} ${SO}${DISLIKED}, sucks?, can (go away|get lost|do one),
    (is|are) an? (hard |big |definite |huge )?(no|nope|pass|deal ?breaker|trigger|turn off|ick|limit)( no| go)?,
    are (hard |big |my )?(nos|limits|deal ?breakers|triggers|turn offs|no gos),
    (bores?|triggers?|upsets?|scares?|annoys?|depress(es)?|irritates?|terrif(y|ies)|disgusts?|bothers?) ${ME},
    (puts?|turns?) ${ME} (off|to sleep), (freaks?|stress(es)?|creeps?|gross(es)?|bums?) ${ME} out,
    leaves? ${ME} cold, gives? ${ME} (nightmares|anxiety|the ick|the creeps|a headache|panic attacks),
    (does|do) nothing for ${ME},
    makes? ${ME} (feel )?(sick|gag|cringe|anxious|queasy|uncomfortable|angry|ill|panic|nauseous|yawn|squirm),
    drives? ${ME} (nuts|mad|crazy|insane|up the wall), (never|${DONT}) (really )?(works?|do it|does it) for ${ME},
    ${DONT} (really )?(interest|appeal to|grab) ${ME}, ruins? (my|it), gets? on my nerves, (does|do) my head in,
    no thanks, no thank you, no way, hard (pass|no), not so much, nope, nah, yuck, eww?, never again,
    (have |has )?(never|${DONT}|not) (really )?(appealed|worked|clicked|done it|done much) (to|for|with) ${ME},
    (feels?|is|are) (too much )?like (work|homework), enough (thanks|thank you|already|as it is),
    (absolutely|definitely|certainly) not, shouldnt (feature|appear|come up), need not apply, must not (come up|appear|feature), excluded, (can|should) (stay|keep) (out|away), forget (about )?it, (im|count me) out, (ill|i) pass, out of it, a miss, a wide berth,
    is where i (tap out|stop|quit|draw the line), can stay (home|away|out)`,

  /** Turns against what stands just before it: "vampires ugh". */
  distaste: `ugh, blah, meh, yawn, boring, dull, tedious, cringe, cringey, annoying, overrated, overdone`,

  /** Says no to what was named before it, in any clause: "and I can't face that". */
  noToEarlier: `
    (none|nothing|no more) (of|like|about|with) (that|those|these|it|them|this),
    (avoid|skip|steer clear of|stay away from|not|without) (that|those|these|them)( please)?,
    (cant (do|handle|face|stand|read about)|dont want( any of| to read about)?) (that|those|these|them)( please)?,
    (dont|do not) (need|want) to (relive|revisit) (it|that), (keep|leave) (it|that) out( of it)?, safe on that front,
    so (not|no) (him|her), (about|on) (literally |absolutely )?(anything|something) else, thats (off the table|out)`,

  /** Says no to what the reader has been reading. */
  change: `(something|anything) (completely |totally )?different, (want|need|fancy|for) a change, branch out`,

  /** What its clause has named does not matter. */
  eitherToClause: `
    (is|are) (totally |perfectly )?(fine|ok|okay|alright|allowed), ((is|are) )?optional, doesnt (matter|bother me),
    can die, or not, (is |are )?not (essential|required|necessary|needed|a must|a problem), (i )?can take or leave`,
};

export type Cue = keyof typeof CUES;

const PATTERNS = Object.entries(CUES).map(([cue, list]) => ({ cue: cue as Cue, pattern: exactly(list) }));
const LONGEST_CUE = 7;

/** The longest cue that a text starts with. A pattern's first match may not be its longest, so each length is tried. */
export function cueAt(text: string): { length: number; cue: Cue } | undefined {
  const words = text.split(' ');
  for (let length = Math.min(words.length, LONGEST_CUE); length > 0; length--) {
    const start = words.slice(0, length).join(' ');
    const cue = PATTERNS.find(({ pattern }) => pattern.test(start))?.cue;
    if (cue) return { length, cue };
  }
  return undefined;
}
