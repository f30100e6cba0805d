const WORDS = `
  a an the and or nor of in on at to for from by about as is are am be been being was were it its i im id ive ill me my
  myself mine we our us you your he she her his him hes shes they them their theyre that thats this these those there
  theres here some something anything everything nothing any someone anyone somebody somewhere anywhere every each all
  both either other others another else book books story stories tale tales title titles read reads reading reader
  readers rec recs recommend recommended recommendation recommendations suggest suggestion suggestions idea ideas option
  options pick picks choice list want wants wanted wanna would like likes liked love loves loved loving enjoy enjoys
  enjoyed enjoying adore adores adored prefer fancy need needs needed look looking find show give gimme get gets getting
  got gotta keep keeps try trying start started starting finish finished help hit throw send tell please pls plz thanks
  thank thx ty hi hey hello ok okay yes yeah um hmm lol tbh ugh omg oh well right now today currently lately recently
  again anymore ever never really very too so quite bit little lot lots loads plenty tons much many more most less least
  just only even still also though tho but however actually honestly definitely absolutely totally completely genuinely
  properly proper truly super pretty fairly slightly somewhat extremely seriously basically especially mainly mostly
  good great nice best better top decent solid amazing awesome brilliant excellent wonderful fantastic lovely beautiful
  interesting cool perfect fine real actual favourite favorite fave fav fan fans obsessed worth worthy suitable
  appropriate friendly set setting based takes take taking place happens happen happening during around featuring
  features feature involving involves centred centered focused themed theme themes mood feel feels feeling vibe vibes
  energy style genre genres trope tropes kind kinda sort sorta type types thing things stuff ish esque element elements
  plot storyline subplot make makes making can cant could couldnt should shouldnt will wont must might may have has had
  having havent do does did dont doesnt didnt isnt arent not no than then where which who whos whose whom what whats
  when while why how if because cos since until with without into onto through over under after before between out up
  down off similar same different maybe perhaps ideally preferably possibly possible rather instead one ones two three
  few couple next last first page pages written write writes wrote author authors writer told published come comes came
  go goes going gone went put see know think thought say said main character characters protagonist lead hero people
  person guy full packed major strong total whole side dash touch hint bonus points plus etc time times day days
  week weeks month months year years moment way ways end part half point sure whatever open happy glad keen interested
  curious craving learn learning understand understanding explain explains explained explaining teach teaches
  intro introduction beginner beginners accessible explore explores gift present birthday buy bought usually normally
  always often sometimes already yet soon stay stays turn turns leave leaves let lets lose sink dive bring use used
  guess idk wtf bored bad horrible awful terrible wrong miss missing realised realized tomorrow tonight yesterday
  weekend hour hours min mins minute minutes single once usual early late second entire born living lives life world
  words sentences compares meets narrated everyone everybody nobody human humans mad visit visiting heading moving era
  period age level content scenes scene almost nearly finally ago says saying asked listen listening stuck asleep awake
  exhausted tired busy clueless finds found monday tuesday wednesday thursday friday saturday sunday morning afternoon
  evening night nights cuz bc coz u ur lmao haha omfg rn atm btw fyi nerd buff damn freaking fucking fuck shit crap hell
  literally obviously stop count able unabridged becoming become gave lost advanced mature meeting anyways anyway
  whichever own thankyou cheers sorry far further due dear yep ah eh er recovering waiting moved live raining ending
  endings himself herself themselves whatsoever pure behind thatll itll youll shell theyll typical careful goal change
  rules mild predictable giving away spoilers spoiler exams project screaming mess hopefully draw line beat regular
  contain contains containing talk doing hand ready left outside distraction shifts decade ten tend beg wish wished
  inappropriate rubbish bus done nix below inside spend spent spending middle grew twice begin begins beginning back
  across country form version fix stick made together pull pulls wakes wake falls falling join won ordinary
  known knows everyones womans losing lived somebody whether typa readalike readalikes hangover
  dare hold carry apply fussed news round room follows follow sense kick match caused cause causes person someones
  dry clever smart surprise barely decent nicely sounds sound seems seem felt gave given gives bring brings brought
  wanting wishing hoping trying tried tries ends ended enough anymore besides within along towards against
  plausible realistic believable impossible elaborate alive pair bunch group loads various actual entirely wholly
  bed sofa couch home week per cover covers deals deal dealing show shows showing gets came said told tells telling
  pleased appreciate appreciated welcome lovely advance hiya yo guys folks otherwise youve nonsense usual constantly starts excluded absorbing wraps explanation tension anyones wheres wed till hear mention rely straight bits moneys alone deep deeper meet gorgeous watched persons view row such exists exist plots touches buying asking promise provided steering begging ppl prove shed believe mate apart trip diagnosed connected normal anybody somehow sometime`;

/** Words that name nothing which a book could have. */
export const FILLER = new Set(WORDS.trim().split(/\s+/));

/** A larger one may be a limit, so it is named as not understood. */
const STRAY_NUMBER = /^(\d{1,2}|\d+[a-z]{1,2})$/;
const SCRAP = /^[a-z]{1,2}$/;
const ADVERB = /^[a-z]{4,}ly$/;

/** Whether a word that has no meaning is not worth looking for in blurbs either. */
export function isFiller(word: string): boolean {
  return FILLER.has(word) || [STRAY_NUMBER, SCRAP, ADVERB].some((pattern) => pattern.test(word));
}
