# Model-written wishes. bench/wishes.ts says how they are used.

- wish: i miss living in new york give me a book where the city is basically a character
  kind: place

- wish: hi! my grandma was from korea and i realised ive never read a single book set there. where do i start
  kind: place
  shelves: [.*korea.*]

- wish: romance in paris
  kind: place
  shelves: [paris, romance]

- wish: Going to Lisbon in march and I'd love a novel that takes place there, or anywhere in portugal really
  kind: place

- wish: non fiction about the middle east
  kind: place
  shelves: [middle-east.*, 'non-?fiction']

- wish: deep south, spanish moss, family secrets
  kind: place

- wish: murder mystery in a little english village
  kind: place

- wish: a big family saga set in india
  kind: place

- wish: a thriller that takes place on a remote island
  kind: place

- wish: ww2 fiction
  kind: period
  shelves: [ww2|wwii|world-war-(2|ii|two), historical-fiction|fiction]

- wish: anything with the tudors, love all the scheming at court
  kind: period

- wish: vikings!!!
  kind: period
  shelves: ['vikings?']

- wish: something set hundreds of years from now when earth is just a memory
  kind: period

- wish: coming of age in the 80s, mixtapes and bikes
  kind: period

- wish: cold war spies
  kind: period
  shelves: [cold-war, spy|spies|espionage]

- wish: I've just been to the Somme battlefields with my dad and would like to read something about the First World War.
  kind: period
  shelves: [ww1|wwi|world-war-(1|i|one)|first-world-war]

- wish: set in the 1800s but written after 2000
  kind: period
  limits: { from: 2001 }

- wish: my mum has just been diagnosed with dementia, is there a novel that would help me understand what its like for her
  kind: subject

- wish: pirates and sea battles
  kind: subject
  shelves: ['pirates?|nautical|naval']

- wish: sci fi about robots becoming concious
  kind: subject

- wish: evolution and where humans came from
  kind: subject
  shelves: [evolution|human-evolution, 'non-?fiction']

- wish: how the brain works, for a non scientist
  kind: subject

- wish: i want to finally understand money and investing, im 26 and clueless
  kind: subject

- wish: true story about mountain climbing gone wrong
  kind: subject

- wish: Fiction about a circus or travelling carnival
  kind: subject

- wish: silicon valley scandals, corporate fraud, that kind of thing. real ones
  kind: subject

- wish: time loop / living the same life over and over
  kind: trope

- wish: novel in verse
  kind: trope
  shelves: ['verse|novels?-in-verse|verse-novels?|in-verse']

- wish: ya fairy tale retellings
  kind: trope
  shelves: ['retellings?|fairy-?tale-retellings?', ya|young-adult]

- wish: enemies to lovers fantasy
  kind: trope
  shelves: [enemies-to-lovers|hate-to-love|love-hate.*, fantasy]

- wish: fake dating, grumpy x sunshine, only one bed, give me all of it
  kind: trope

- wish: narrated by an animal or by death or something else that isnt a person
  kind: trope

- wish: a novel told entirely in letters or emails
  kind: trope
  shelves: [epistolary.*]

- wish: i want the villain to be the main charcter
  kind: trope

- wish: locked room whodunnit where they gather everyone at the end
  kind: trope

- wish: dreamy whimsical and a little bit magical
  kind: mood

- wish: cozy fantasy vibes low stakes tea and baked goods
  kind: mood

- wish: smutty and fun 🌶️🌶️🌶️
  kind: mood

- wish: scare me so bad i have to sleep with the light on
  kind: mood
  shelves: [horror, scary|creepy]

- wish: honestly its been a horrible year and i just need something gentle where people are kind to each other and it turns out ok
  kind: mood

- wish: idk just bored, need adrenalin
  kind: mood

- wish: funny but also sad?? bittersweet i guess
  kind: mood

- wish: Something slow and melancholy with beautiful sentences.
  kind: mood

- wish: weird. like properly wtf did i just read weird
  kind: mood

- wish: spooky read for halloween with witches
  kind: occasion
  shelves: [halloween.*|spooky, 'witch(es)?']

- wish: 20 min commute, short stories maybe?
  kind: occasion

# Rightly has no answer.
- wish: which book is going to win next years booker so i can buy it early for my wife
  kind: occasion

- wish: up at 3am feeding a newborn, brain is mush, need short chapters
  kind: occasion

- wish: beach read
  kind: occasion
  shelves: ['beach-reads?|beach|summer-reads?']

- wish: christmassy book to read by the fire
  kind: occasion

- wish: english is my second language and i want try my first novel in english, easy words please
  kind: occasion

- wish: my friend is in hospital and i want to bring her something cheerful, nobody ill in it obviously
  kind: occasion
  limits: { withoutContent: [serious-illness] }

- wish: 11 hour flight tomorrow need something i cant put down
  kind: occasion

- wish: im 14 and i like dystopian stuff
  kind: child
  limits: { maxAge: 14 }
  shelves: ['dystopian?']

- wish: romance thats ok for my thirteen year old daughter, kissing is fine but nothing more
  kind: child
  limits: { maxAge: 13, maxHeat: none }
  shelves: [romance]

- wish: bedtime story for my 3yo
  kind: child
  limits: { maxAge: 3 }
  shelves: [bedtime.*, 'picture-books?']

- wish: My granddaughter turns twelve next week and is mad about horses.
  kind: child
  limits: { maxAge: 12 }
  shelves: ['horses?']

- wish: picture book for a toddler, shes 2 and a half
  kind: child
  limits: { maxAge: 2 }
  shelves: ['picture-books?']

- wish: reluctant reader, boy, 7th grade, maybe graphic novels
  kind: child
  limits: { maxAge: 13 }

- wish: something to read to both kids, 6 and 9, nothing scary
  kind: child
  limits: { maxAge: 6, withoutContent: [scary] }

- wish: books for a 7 year old who loves dinosaurs and animals
  kind: child
  limits: { maxAge: 7 }

- wish: dragon books age 10
  kind: child
  limits: { maxAge: 10 }
  shelves: ['dragons?']

- wish: just finished project hail mary and nothing else compares, what now
  kind: example

- wish: sapeins type books
  kind: example

- wish: the secret history meets the night circus
  kind: example

- wish: a jack reacher kind of thing but with a female lead
  kind: example

- wish: which murakami should i start with
  kind: example

- wish: hunger games in space
  kind: example

- wish: acotar with less spice
  kind: example

- wish: if i like ishiguro and atwood what should i try
  kind: example

- wish: harry potter but for grown ups
  kind: example

- wish: history, preferably not about war for once
  kind: no
  wantsTags: [history]

- wish: a mystery thats not too dark
  kind: no
  wantsTags: [mystery]

- wish: some spice is fine just nothing super explicit. historical romance
  kind: no
  limits: { maxHeat: open-door }
  wantsTags: [historical-romance]
  shelves: [historical-romance]

- wish: Anything but self-help. Non-fiction that teaches me something.
  kind: no
  limits: { withoutTags: [self-help] }
  wantsTags: [non-fiction, informative]

- wish: dystopia thats not YA
  kind: no
  limits: { withoutTags: [young-adult] }
  wantsTags: [dystopian]
  shelves: ['dystopian?']

- wish: contemporary romance, not colleen hoover, not nicholas sparks
  kind: no
  limits: { withoutAuthors: [Colleen Hoover, Nicholas Sparks] }
  wantsTags: [contemporary-romance]
  shelves: [contemporary-romance]

- wish: epic fantasy minus the elves and the chosen one farm boy
  kind: no
  limits: { withoutWords: [elves, a chosen-one hero] }
  wantsTags: [epic-fantasy]
  shelves: [epic-fantasy|high-fantasy]

- wish: horror isnt my thing but id like something gothic
  kind: no
  limits: { withoutTags: [horror] }
  wantsTags: [gothic]
  shelves: [gothic]

- wish: literary fiction. doesnt have to be happy. avoid anything set in america
  kind: no
  limits: { withoutWords: [set in the United States] }
  wantsTags: [literary]
  shelves: [literary-fiction|literary]

- wish: its not that i dont like romance, i do, i just cant stand cheating or billionaires
  kind: no
  limits: { withoutWords: [infidelity, billionaires] }
  wantsTags: [romance]
  shelves: [romance]

- wish: non-violent sci fi, more ideas less lasers
  kind: no
  limits: { withoutContent: [violence] }
  wantsTags: [science-fiction]

- wish: cant get enough of dragons
  kind: no
  wantsTags: [dragons]
  shelves: ['dragons?']

- wish: paranormal but no vampires, werewolves or zombies
  kind: no
  limits: { withoutTags: [vampires], withoutWords: [werewolves, zombies] }
  wantsTags: [paranormal]
  shelves: [paranormal]

- wish: i wouldnt say no to a ghost story
  kind: no
  wantsTags: [ghosts]
  shelves: ['ghosts?|ghost-stories']

- wish: fantasy without any romance
  kind: no
  limits: { withoutTags: [romance] }
  wantsTags: [fantasy]
  shelves: [fantasy]

- wish: ya please but tw for suicide, self harm and EDs, cant do those right now
  kind: no
  limits: { withoutContent: [suicide, self-harm, eating-disorder] }
  wantsTags: [young-adult]
  shelves: [ya|young-adult]

- wish: crime novel but im so over serial killers and alcoholic detectives
  kind: no
  limits: { withoutTags: [serial-killer], withoutWords: [alcoholic detectives] }
  wantsTags: [crime]
  shelves: [crime.*]

- wish: I had a miscarriage recently so please steer clear of that and of babies dying. A family story would be nice.
  kind: no
  limits: { withoutContent: [pregnancy-loss, child-death] }
  wantsTags: [family]

- wish: sci fi instead of my usual fantasy
  kind: no
  limits: { withoutTags: [fantasy] }
  wantsTags: [science-fiction]
  shelves: ['sci-?fi|science-fiction']

- wish: my mother in law disapproves of swearing, sex and anything occult so a cosy mystery with none of that
  kind: no
  limits: { maxHeat: none, withoutTags: [paranormal, witches], withoutWords: [swearing, the occult] }
  wantsTags: [cosy, mystery]
  shelves: ['co[sz]y.*', myster(y|ies)]

- wish: standalone fantasy, i cant commit to another series
  kind: limit
  limits: { standalone: true }
  shelves: [fantasy]

- wish: best novels of this century, at least 500 pgs
  kind: limit
  limits: { minPages: 500, from: 2000 }

- wish: a completed fantasy trilogy
  kind: limit

- wish: something that came out the year i was born (1987)
  kind: limit
  limits: { from: 1987, to: 1987 }

- wish: one and done romance no sequels no cliffhanger 400pp max
  kind: limit
  limits: { maxPages: 400, standalone: true, withoutWords: [a cliffhanger ending] }
  shelves: [romance]

- wish: a real doorstopper, 800+ pages, historical
  kind: limit
  limits: { minPages: 800 }

- wish: fairly recent literary fiction thats not too long
  kind: limit

# Rightly has no answer.
- wish: war and peace unabridged but under 100 pages
  kind: limit
  limits: { maxPages: 100 }

- wish: under 200 pages
  kind: limit
  limits: { maxPages: 200 }
