/** What might upset a reader, and heat. */
import { content, refusal } from './idiom';

const DEATH = 'note:death | note:child-death | note:animal-death | note:suicide | subject:murder | subject:grief';
const SEX = 'heat:open-door | heat:explicit | steamy';
/** A romance whose heat nobody has recorded may be anything. */
const MAYBE_SEX = `${SEX} | romance + heat:unknown | note:sexual-violence | subject:sex and desire`;
export const SEX_ON_THE_PAGE = 'sex on the page';
export const EXPLICIT_SEX = 'explicit sex';
/** What a plain "nothing explicit" means. */
export const ANY_SEX_ON_THE_PAGE = { label: SEX_ON_THE_PAGE, ruledOut: MAYBE_SEX };
/** What a plain no to sex means: a closed door is too much. */
export const ANY_SEX = { label: 'sex', ruledOut: `${MAYBE_SEX} | heat:closed-door` };

export const CONTENT = [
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
  content('child abuse', 'note:child-abuse', 'child neglect, csa'),
  content(
    'harm to children',
    'note:child-abuse | note:child-death',
    'kids being kidnapped, children being kidnapped, child harm',
  ),
  content('harm to a baby', 'note:child-abuse | note:child-death | note:pregnancy-loss', ''),
  content(
    'domestic abuse',
    'note:domestic-abuse',
    'domestic violence, dv, beat his wife, beats his wife, wife beating, abusive relationship, violent relationship, abusive partner, abusive husband, abusive marriage, toxic relationship',
  ),
  content(
    'violence against women',
    'note:domestic-abuse | note:sexual-violence | subject:serial killers',
    'dead women, dead girls',
  ),
  content(
    'abuse',
    'subject:abuse',
    'abusive, abused',
    'subject:abuse | note:child-abuse | note:domestic-abuse | note:sexual-violence',
  ),
  content(
    'death',
    'subject:mortality | subject:death and dying',
    `people dying, dying, anyone dying, someone dying, anybody dying, death and dying, dies, die, dead, character death, dead parents, anyone dies, someone dies, dead mom,
    dead mum, dead mother, dead dad, dead father, dead wife, dead husband, parent dies, parent death, gets killed`,
    DEATH,
  ),
  content('a child’s death', 'note:child-death', 'child death, child loss'),
  content(
    'pregnancy loss',
    'note:pregnancy-loss',
    'miscarriage, stillbirth, baby loss, infant loss, lost a baby, lost my baby, lost her baby, lost their baby, lost our baby',
  ),
  content(
    'an animal’s death',
    'note:animal-death',
    'animal death, animal cruelty, animal abuse, animal harm, animals dont make it',
  ),
  content(
    'illness',
    'subject:illness',
    `sick people, ill people, sick kids, sick parent, anyone sick, anyone ill, gets sick, gets ill, being ill, is ill,
    terminally ill, seriously ill, getting ill, getting sick, medical stuff, terminal illness, serious illness, sickness, disease`,
    'subject:illness | note:serious-illness',
  ),
  content('cancer', 'subject:cancer', 'chemo, tumour, tumor', 'subject:cancer | note:serious-illness'),
  content(
    'suicide',
    'note:suicide',
    'suicidal, killed himself, killed herself, kills himself, kills herself, kills themselves, took his own life, took her own life',
  ),
  content('self-harm', 'note:self-harm', ''),
  content('eating disorders', 'note:eating-disorder', 'anorexia, bulimia, disordered eating, eds'),
  content(
    'addiction',
    'subject:addiction',
    'drug use, drug addiction, drug abuse, alcoholic, substance abuse, sobriety, addict, rehab, overdose',
    'subject:addiction | subject:alcoholism | note:addiction',
  ),
  content('racism', 'subject:racism | race', 'racist', 'subject:racism | note:racism'),
  content('homophobia', 'note:homophobia', 'homophobic, transphobia, queerphobia'),
  content('hate crimes', 'note:homophobia | note:racism', 'hate crimed, bigotry, slurs'),
  content(
    SEX_ON_THE_PAGE,
    'steamy | romance + heat:explicit | romance + heat:open-door',
    `spice, spicy, steamy, steam, sexy, smut, smutty, erotic, sex, sex scene, sexual content, open door, heat,
    hot, raunchy, racy, bedroom scene, bedroom stuff, love scene, naughty bits, rude bits, hanky panky, rumpy pumpy, nookie, bonking, blush, nudity,
    sexual, adult content, mature content, sexy times`,
    MAYBE_SEX,
  ),
  content(
    EXPLICIT_SEX,
    'heat:explicit',
    'explicit, hardcore, erotica, porn, pornographic, graphic sex, very spicy, super spicy, extra spicy, really spicy, high spice, filthy',
    'heat:explicit | steamy | romance + heat:unknown',
  ),
  refusal(
    SEX_ON_THE_PAGE,
    MAYBE_SEX,
    `closed door, off page only, off the page only, fade to black, clean, kisses only,
    chaste, squeaky clean, low spice, low heat, low steam, pg, pg 13, pg13, sfw, safe for work, g rated, tame, spiceless,
    sweet and clean, clothes on, clothes stay on`,
  ),
  refusal(
    'death',
    DEATH,
    `nobody dies, no one dies, noone dies, nobody dying, no one dying, everyone lives, everybody lives,
    everyone survives, nobody gets killed, no one gets killed`,
  ),
  refusal('an animal’s death', 'note:animal-death', 'does the dog die'),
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
  refusal('harm to children', 'note:child-abuse | note:child-death | note:pregnancy-loss', 'children are safe'),
  refusal('sad', 'sad', 'cry too easily, cry easily, cries easily'),
  refusal('gore', 'note:gore | note:torture', 'squeamish, weak stomach'),
  refusal(
    'violence',
    'note:violence | note:gore | note:torture | note:sexual-violence',
    'nonviolent, bloodless, nobody gets hurt, no one gets hurt',
  ),
];
