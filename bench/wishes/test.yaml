# Model-written wishes. bench/wishes.ts says how they are used.

- wish: latin american writers, magical realism preferably
  kind: place
  shelves: [latin-america.*|south-america.*, 'magic(al)?-realism']

- wish: russian classic under 350 pages
  kind: place
  limits: { maxPages: 350 }
  shelves: [russia.*, 'classics?']

- wish: scandi crime, the colder and bleaker the better
  kind: place

- wish: books set in ireland
  kind: place
  shelves: [ireland|irish.*]

- wish: something by a nigerian author
  kind: place

- wish: Historical fiction set in Scotland please.
  kind: place
  shelves: [scotland|scottish.*, historical-fiction]

# Rightly has no answer.
- wish: a techno thriller set in liechtenstein by someone actually from there
  kind: place

- wish: somthing set in austrailia
  kind: place
  shelves: [australia.*|aussie.*]

- wish: japanese authors, quiet and a bit odd
  kind: place

- wish: ancient rome but a novel not a textbook
  kind: period
  shelves: [ancient-rome|rome|roman-empire, historical-fiction]

- wish: victorian london mystery with fog and gaslamps
  kind: period

- wish: 1960s america civil rights era, from a womans point of view
  kind: period

- wish: regency romance w/ lots of banter
  kind: period

- wish: medeival historical fiction
  kind: period
  shelves: [medieval|middle-ages, historical-fiction]

- wish: story that takes place during the great depression
  kind: period
  shelves: [great-depression|the-great-depression|depression-era]

- wish: a proper history book on the american revolution
  kind: period
  shelves: [american-revolution|revolutionary-war, history, 'non-?fiction']

- wish: set in the roaring twenties
  kind: period
  shelves: [1920s|1920-s|jazz-age|roaring-20s|roaring-twenties]

- wish: novel with an octopus in it
  kind: subject

- wish: books about cults
  kind: subject
  shelves: ['cults?']

- wish: just started running, want a book about running thatll get me out the door
  kind: subject

# Rightly has no answer.
- wish: looking for a textbook on breeding alpacas commercially
  kind: subject

- wish: a story about chess
  kind: subject

- wish: something funny about what happens to dead bodies lol
  kind: subject

# Rightly has no answer.
- wish: repair manual for a 2009 honda civic
  kind: subject

- wish: chef memoir
  kind: subject
  shelves: ['food|cooking|chefs?', 'memoirs?']

- wish: bees
  kind: subject

- wish: a crew of thieves pulling off an impossible job, bonus points for magic
  kind: trope

- wish: unreliable narrator
  kind: trope
  shelves: ['unreliable-narrators?']

- wish: booker winner thats actually readable
  kind: trope

- wish: sci fi that won the hugo or nebula
  kind: trope

- wish: dual timeline where someone in the present uncovers an old family secret
  kind: trope

- wish: found family on a spaceship
  kind: trope

- wish: Pulitzer prize winning non-fiction
  kind: trope

- wish: greek myth retelling from the womans side
  kind: trope

- wish: slow burn friends to lovers, sapphic if poss
  kind: trope

- wish: inspiring true story
  kind: mood

- wish: creepy and atmospheric, old house, rain on the windows
  kind: mood

- wish: make me laugh
  kind: mood
  shelves: ['humou?r|funny']

- wish: feel good romance
  kind: mood
  shelves: [feel-good.*, romance]

- wish: dark twisty thriller
  kind: mood

- wish: i want to ugly cry
  kind: mood
  shelves: ['made-me-cry|tear-?jerkers?']

- wish: mind bending scifi that'll have me staring at the ceiling
  kind: mood

- wish: im angry at the world and want a book thats angry too
  kind: mood

- wish: something that feels like a warm hug
  kind: mood

- wish: Our book club (eight women, 50s to 70s) needs a pick for January. Plenty to argue about, and no more than 400 pages.
  kind: occasion
  limits: { maxPages: 400 }

- wish: graduation gift for my neice who has no idea what to do with her life
  kind: occasion

- wish: audiobook for a long drive with my husband, he likes thrillers i like funny stuff
  kind: occasion

- wish: something calm to read before bed, a chapter a night
  kind: occasion

- wish: secret santa for a nerdy coworker i barely know
  kind: occasion

- wish: present for my dad, he's 68 likes history and boats
  kind: occasion

- wish: snowed in at a cabin all weekend, want a mystery to match
  kind: occasion

- wish: just got dumped. help
  kind: occasion

- wish: havent finished a book in months pls get me out of this slump
  kind: occasion

- wish: first book for an 18 month old
  kind: child
  limits: { maxAge: 1 }

- wish: our dog died and my five-year-old keeps asking questions, is there a book for that
  kind: child
  limits: { maxAge: 5 }

- wish: my son is in year 5 and only reads wimpy kid, what else would he like
  kind: child
  limits: { maxAge: 10 }

- wish: I teach Year 6 and need a class novel about the second world war
  kind: child
  limits: { maxAge: 11 }

- wish: mystery for 9-11 year olds
  kind: child
  limits: { maxAge: 11 }
  shelves: [myster(y|ies)]

- wish: read aloud for kindergarten class about being kind
  kind: child
  limits: { maxAge: 6 }

- wish: nephew is a high school freshman, into sports
  kind: child
  limits: { maxAge: 15 }

- wish: 3rd grader, chapter books, funny
  kind: child
  limits: { maxAge: 9 }

- wish: dd is 8 but reads like a 12 yr old, needs a challenge thats still ok for her age
  kind: child
  limits: { maxAge: 8 }

- wish: something like gone girl
  kind: example

- wish: more like Pratchett
  kind: example

- wish: I loved A Man Called Ove and Eleanor Oliphant. More of that please!
  kind: example

# Rightly has no answer.
- wish: the third kingkiller book, doors of stone
  kind: example

- wish: like game of thrones but actually finished
  kind: example

- wish: agatha christie
  kind: example

- wish: ive read everything by stephen king, who else would i like
  kind: example
  limits: { withoutAuthors: [Stephen King] }

- wish: like into thin air but at sea
  kind: example

- wish: pride and prejudice but modern day
  kind: example

- wish: Jewish historical fiction other than the Holocaust
  kind: no
  limits: { withoutWords: [the Holocaust] }
  wantsTags: [historical-fiction]

- wish: neither sad nor scary, just funny
  kind: no
  limits: { withoutTags: [sad], withoutContent: [scary] }
  wantsTags: [funny]
  shelves: ['humou?r|funny']

- wish: thriller, no rape, no kids getting hurt
  kind: no
  limits: { withoutContent: [sexual-violence, child-abuse, child-death] }
  wantsTags: [thriller]
  shelves: ['thrillers?']

- wish: i hate sci-fi and fantasy. whats a good page turner
  kind: no
  limits: { withoutTags: [science-fiction, fantasy] }
  wantsTags: [fast-paced]

- wish: taking a break from true crime, would rather have science or nature
  kind: no
  limits: { withoutTags: [true-crime] }
  wantsTags: [science, nature]

- wish: gore-free horror
  kind: no
  limits: { withoutContent: [gore] }
  wantsTags: [horror]
  shelves: [horror]

- wish: memoir - no celebs/politicians/addiction stuff
  kind: no
  limits: { withoutContent: [addiction], withoutWords: [celebrity memoirs, memoirs by politicians] }
  wantsTags: [memoir]
  shelves: ['memoirs?']

- wish: psychological thriller, skip the domestic abuse, and ive had enough of gillian flynn
  kind: no
  limits: { withoutContent: [domestic-abuse], withoutAuthors: [Gillian Flynn] }
  wantsTags: [psychological-thriller]
  shelves: ['psychological-thrillers?']

- wish: a classic that isnt boring
  kind: no
  wantsTags: [classics]

- wish: poetry? nope. short stories? god no. i want a big absorbing historical novel
  kind: no
  limits: { withoutTags: [poetry, short-stories] }
  wantsTags: [historical-fiction]

- wish: romantasy, fade to black only, zero love triangles
  kind: no
  limits: { maxHeat: closed-door, withoutWords: [love triangles] }
  wantsTags: [romantasy]

- wish: nothing beats a good spy novel, as long as theres no torture
  kind: no
  limits: { withoutContent: [torture] }
  wantsTags: [espionage]
  shelves: [spy|spies|espionage]

- wish: clean romance, no sex scenes
  kind: no
  limits: { maxHeat: closed-door }
  wantsTags: [romance]
  shelves: [romance]

- wish: queer love story where nobody dies and theres no homophobia
  kind: no
  limits: { withoutContent: [death, homophobia] }
  wantsTags: [lgbtq, romance]

- wish: dont mind a bit of violence, i just want a great adventure
  kind: no
  wantsTags: [adventure]

- wish: no murder no war no cancer just something hopeful
  kind: no
  limits: { withoutTags: [war], withoutWords: [murder, cancer] }
  wantsTags: [hopeful]

- wish: sick of ww2 novels, give me historical fiction about literally anything else
  kind: no
  limits: { withoutWords: [the Second World War] }
  wantsTags: [historical-fiction]
  shelves: [historical-fiction]

- wish: never read a graphic novel before, dont want superheros or manga
  kind: no
  limits: { withoutTags: [manga], withoutWords: [superheroes] }
  wantsTags: [graphic-novel]
  shelves: ['graphic-novels?']

- wish: a book about animals where the dog DOESNT die
  kind: no
  limits: { withoutContent: [animal-death] }
  wantsTags: [animals]

- wish: wont read a book without magic in it
  kind: no
  wantsTags: [magic]

- wish: im 3 books behind on my reading goal and its december, need something really short
  kind: limit

- wish: mystery 2020 or newer <350 pages
  kind: limit
  limits: { maxPages: 350, from: 2020 }
  shelves: [myster(y|ies)]

- wish: a long detective series i can binge, starting from book one
  kind: limit

- wish: thrillers from the last 5 years
  kind: limit
  limits: { from: 2021 }
  shelves: ['thrillers?']

- wish: Published before 1900 and written by a woman.
  kind: limit
  limits: { to: 1899 }

- wish: horror, three hundred pages tops, has to work as a single book
  kind: limit
  limits: { maxPages: 300, standalone: true }
  shelves: [horror]

- wish: nothing older than 2015, popular science
  kind: limit
  limits: { from: 2015 }

- wish: sci fi written in the 60s or 70s
  kind: limit
  limits: { from: 1960, to: 1979 }
  shelves: ['sci-?fi|science-fiction']

- wish: between 250 and 350 pages, funny
  kind: limit
  limits: { minPages: 250, maxPages: 350 }
  shelves: ['humou?r|funny']
