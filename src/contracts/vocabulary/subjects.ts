/** Topics, tropes, form and voice: what a reader might ask for. `outline.ts` has the format. */
export const SUBJECT_OUTLINE = `
love
  enemies to lovers = hate to love
  friends to lovers
  rivals to lovers
  fake dating = fake relationship, pretend relationship
  marriage of convenience
  arranged marriage
  forced proximity
  second-chance romance = second chance love
  slow burn
  grumpy and sunshine = grumpy sunshine
  opposites attract
  forbidden love = forbidden romance
  love triangle = love triangles
  first love = first loves
  unrequited love
  doomed love = star-crossed lovers
  fated mates
  workplace romance = office romance
  sports romance
  holiday romance
  celebrity romance
  billionaire romance = billionaire
  royal romance
  mafia romance
  dark romance
  monster romance
  cowboy romance
  age gap
  sibling's best friend = brother's best friend
  secret relationship
  secret identity
  unexpected pregnancy = surprise pregnancy, secret baby
  bodyguard
  why choose = reverse harem
  BDSM
  romantic comedy = rom-com
  courtship
  dating
  weddings = wedding
  marriage = married people
    troubled marriage
    infidelity = adultery, cheating
    divorce
  love in later life
  sex and desire
family = families, family life
  family saga = multigenerational
  family secrets
  dysfunctional family = dysfunctional families, problem families
  found family = chosen family
  motherhood = mothers
  fatherhood = fathers
  mothers and daughters
  mothers and sons
  fathers and sons
  fathers and daughters
  siblings = brothers and sisters
    sisters
    brothers
    twins
  grandparents
  adoption
  foster care
  orphans = orphan
  single parents = single parent
  parenting = child rearing
  pregnancy
  infertility
  inheritance = inheritance and succession
  homecoming
  caring for a parent
friendship
  female friendship
  male friendship
  unlikely friendship
  toxic friendship
  lifelong friends
  community
  neighbours = neighbors
  mentors
growing up
  coming of age = bildungsroman, bildungsromans
  childhood
  school life = schools
  bullying = bullies
  fitting in
  running away = runaways
  summer holidays
  life in your twenties
inner life
  grief = bereavement, mourning
  loneliness
  memory
  guilt
  obsession
  ambition
  jealousy
  betrayal
  revenge = vengeance
  redemption
  forgiveness
  starting over
  self-discovery
  midlife
  old age = ageing, aging, older people
  mortality
  trauma
  courage
  kindness
  dreams
  fate
  alienation
  good and evil
identity
  race = race relations
    racism
    slavery = slaves, enslaved persons
    civil rights = civil rights movement, civil rights movements
    apartheid
    caste
  LGBTQ lives = LGBT, LGBTQ, LGBTQIA, GLBT, queer
    gay love = gay men, m/m, m/m romance
    sapphic love = sapphic, lesbian, lesbians, wlw, f/f
    bisexuality = bisexual
    transgender lives = transgender, trans, transgender people
    asexuality = asexual
    coming out
    the AIDS crisis
  gender
    feminism = feminist
    masculinity
    women's lives
    female rage
    sexism
  disability = people with disabilities
    deafness = deaf
    blindness
  neurodiversity = neurodivergent
    autism = autistic, Asperger's
    ADHD
  immigration = immigrants, immigrant experience, emigration and immigration
    refugees
    exile
    culture clash
  Black lives = African American, African Americans, Black history
  Asian diaspora = Asian American, Asian Americans
  Latino lives = Hispanic Americans, Latinx
  Indigenous peoples = Native American, Native Americans, Indians of North America, First Nations
  Jewish life = Jews, Jewish
  Muslim life = Muslims
  body image
society
  social class = social classes
  poverty
  inequality
  the very rich = rich people
  aristocracy
  working-class life = working class
  servants
  high society
  the American dream
  fame
  the media
  social media
  education
  cults = cult
  prison = prisons, prisoners
  homelessness = homeless persons
  sex work = prostitution
  abuse
  counterculture
  cities and housing
  anthropology
  sociology
  language = linguistics
    translation
  consumerism
  scandal
politics
  political intrigue
    court intrigue
    succession struggle
  dictatorship
  revolution
  rebellion
  colonialism = postcolonial, imperialism
  empire
  communism
    the Soviet Union = USSR
    the Cultural Revolution
  fascism
    Nazi Germany = Nazis, Third Reich, national socialism
  democracy
  elections
  American presidents = US presidents, presidential biography
  monarchy = royalty, royals
  geopolitics
  diplomacy
  terrorism
  surveillance = mass surveillance
  propaganda
  censorship
  activism
  corruption
  justice
  power
war
  soldiers
  the home front
  occupation
  the Resistance = underground movements
  civil war
  prisoners of war
  veterans
  naval warfare = naval history
  air war = aerial operations
  military history
  genocide
    the Holocaust = Shoah, Holocaust Jewish 1939-1945
  nuclear weapons = atomic bomb
  women in war
  aftermath of war
  sieges and battles
crime
  murder = murder mystery
  whodunit = whodunnit
    locked-room mystery = locked room, impossible crime
    closed circle of suspects
    country house mystery
    golden age mystery
  detectives = detective
    amateur sleuth
    private detective = private investigator, private investigators, private eye
    police procedural = police procedurals
    FBI
    Sherlock Holmes
    young detectives
  serial killers = serial killer, serial murders, serial murderers
  missing persons
  kidnapping = abduction
  cold case = cold cases
  heist = heists
  con artists = swindlers and swindling
  thieves
  organised crime = organized crime, mafia, gangsters
  drug trade = drug traffic
  assassins = assassin
  courtroom drama = courtroom, legal thriller, legal stories, trials
  wrongful conviction
  forensics = forensic
  noir = hard-boiled
    Nordic noir = Scandinavian crime, Nordic crime, Scandi noir
  cosy mystery = cozy mystery, cozy mysteries, cosy crime
  vigilantes
  fraud
  art crime
  blackmail
  outlaws
suspense
  domestic suspense
  conspiracy = conspiracies
  spies = spy, espionage, spy stories
  secret societies
  on the run
  cat and mouse
  race against time
  stalking
  gaslighting
  amnesia
  hidden past
  hostages
  codes and puzzles = cryptography, ciphers
  techno-thriller
  deadly games
  psychological horror
  cosmic horror = Lovecraftian
  body horror
  folk horror
  slasher
  haunted house = haunted houses
  Southern Gothic
magic
  magic school
  wizards = wizard
  witches = witch, witchcraft
  hard magic system
  forbidden magic
  elemental magic
  necromancy = necromancers
  alchemy
  curses
  prophecy = prophecies
  chosen one
  dark lord
  portal fantasy
  hidden magical world
  magical objects
  sword and sorcery
  grimdark
  cosy fantasy = cozy fantasy
  historical fantasy
  progression fantasy
  LitRPG
  psychic powers = psychics, psychic ability, telepathy
  superpowers
    superheroes = superhero
  immortality = immortals
  reincarnation
  deal with the devil
  the occult = occultism
  wishes
  everyday magic
supernatural beings
  dragons = dragon
    dragon riders
  vampires = vampire
  werewolves = werewolf
  shapeshifters = shifters, shapeshifter, shapeshifting
  ghosts = ghost, ghost stories, ghost story
  zombies = zombie
  demons = demon
    possession
  angels = fallen angels
  fae = fairies, faeries, fey
  elves and dwarves = elves, dwarves
  mermaids
  djinn = jinn, genies
  monsters
  magical creatures
  gods = gods and goddesses
  Death personified
  monster hunters
myth and legend = mythology, myths, legends
  Greek mythology = Greek myths, mythology Greek
    the Trojan War
  Norse mythology = Norse myths, mythology Norse
  Egyptian mythology
  Celtic mythology
  Hindu mythology
  East Asian mythology
  African mythology
  Slavic folklore
  King Arthur = Arthurian, Arthurian legend, Arthurian romances
  folklore
  fairy tales = fairy tale
  retelling = retellings, fairy-tale retelling, fairy-tale retellings
imagined futures
  dystopia = dystopian, dystopias
  utopia = utopias
  the end of the world = apocalypse
  life after collapse = post-apocalyptic, post-apocalypse
  aliens = alien, extraterrestrial beings
    first contact = human-alien encounters
    alien invasion
    alien artefacts
  space travel = space flight, interplanetary voyages
    spaceship crew
    generation ship
    space colony = space colonies
    terraforming
    space station
    space war = space warfare
  galactic empire
  time travel
    time loop
  parallel worlds = multiverse, parallel universes
  alternate history = alternative history, alternative histories
  robots = androids
  cyborgs
  clones = cloning
  genetic engineering
  virtual reality
  mind uploading
  posthumans
  megacorporations
  hard science fiction = hard SF, hard sci-fi
  military science fiction = military SF, military sci-fi
  steampunk
  mad scientists
  human experiments
  climate fiction = cli-fi
adventure
  quest = quests
  survival
  journey
  road trip = road trips
  sea voyage = sea stories, seafaring life, nautical
  shipwreck = shipwrecks
  pirates
  treasure hunt = buried treasure, treasure troves
  exploration = explorers, discovery and exploration
    polar exploration
  mountaineering
  long walks = hiking
  aviation
  escape
  rescue
  disasters
  tournament
  training
  martial arts
  knights = knights and knighthood
  samurai
  Vikings
  cowboys
  frontier life = frontier and pioneer life
  living abroad
  travel = travel writing, travelogue, description and travel
settings
  small town = small towns
  village life
  rural life = country life
  suburbia
  city life = city and town life
  island = islands
  seaside
  wilderness
  desert
  forest
  jungle
  mountains
  underground
  boarding school = boarding schools
  high school = high schools
  university = college, campus novel, college students
    dark academia
  summer camp
  country house
  hotel
  bookshops = bookstores
  libraries
  cafés = coffee shops
  trains
  circus
  hospital
  asylum
  convent or monastery = nuns, monks, monasteries
  winter
  summer
  Christmas
  Halloween
work
  office life
  doctors and nurses = physicians, nurses, doctors
  lawyers
  teachers
  journalists = journalism
  scientists
  farming = farm life
  policing
  careers
  leadership
  management
  entrepreneurship = startups
  marketing
  negotiation
  company histories
  burnout
the arts
  writers = novelists
  books and reading = books about books
  publishing
  writing craft = authorship, creative writing
  storytelling
  poets
  painting = painters, art history
  music = musicians
    rock and pop = rock music, rock musicians, rock stars
    classical music
    jazz
  theatre = theater
    Shakespeare
  film and television = motion pictures, cinema
    Hollywood
    reality television
  dance = ballet
  fashion
  photography
  architecture
  design
  comics
  video games
  games
    chess
  stage magic
  stand-up comedy
  creativity
  pop culture
sport = sports
  football = soccer
  American football
  baseball
  basketball
  ice hockey = hockey
  tennis
  running
  swimming
  rowing
  boxing
  motor racing = Formula One
  skating
  surfing
  the Olympics
nature
  animals
    dogs = dog
    cats = cat
    horses = horse
    birds
    wolves
    bears
    sea creatures
    insects
    dinosaurs
    farm animals
    talking animals
    animal behaviour = animal behavior
  trees and plants = trees, plants, botany
  fungi = mushrooms
  gardening
  the ocean
  rivers
  climate change = global warming, climatic changes
  the environment = ecology, environmentalism
  nature writing = natural history
  hunting and fishing
science
  physics
    quantum physics = quantum theory, quantum mechanics
  astronomy = astrophysics
    cosmology
  mathematics = maths, math
    statistics
  chemistry
  biology
    evolution
      human origins = human evolution
    genetics = DNA
    the brain = neuroscience
    the human body
    microbes
    extinction
  geology
  psychology
    decision-making = behavioural economics, behavioral economics
    persuasion
    personality
    emotions
    consciousness
    social psychology
  history of science
  critical thinking = scepticism, skepticism
  space exploration = astronauts, space race
technology
  artificial intelligence = AI, machine learning
  computing = computers, computer science
    programming = computer programming, software development
  the internet
  hackers
  tech industry
  engineering
  inventions
  energy
money
  economics
  capitalism
  personal finance = finance personal
  investing = investments
  high finance = Wall Street
  financial crises
  trade
health
  medicine = medical
  illness
    cancer
    dementia = Alzheimer's, Alzheimer's disease
    epidemics = pandemics, pandemic, plague
    chronic illness
  mental health = mental illness
    depression
    anxiety
    therapy = psychotherapy
    madness
  addiction = drug addiction, substance abuse
    alcoholism
  sleep
  nutrition = diet
  exercise = fitness, physical fitness
  longevity
  drugs
  death and dying
self-improvement = self-help, personal development, personal growth
  habits = habit
  productivity = time management
  attention
  happiness
  mindfulness = meditation
  confidence
  resilience
  communication
  relationship advice
  simple living = minimalism
  success
  learning
philosophy
  ethics
  Stoicism = Stoics
  existentialism
  the meaning of life
  free will
  political philosophy
  Eastern philosophy
  the nature of reality
  what makes us human
  strategy
religion
  Christianity = Christian life, Christian living
  Judaism
  Islam
  Buddhism = Zen
  Hinduism
  faith and doubt
  spirituality
  atheism
  clergy
  religious extremism
  witch trials
  life after death = future life
history
  world history = global history
  social history
  history of ideas
  archaeology = archeology
  kings and queens = kings and rulers
  real historical figures
  based on a true story
  forgotten women
  the Partition of India
  September 11 = 9/11
food
  cooking = cookery
  baking
  restaurants
  wine and drink
  food history
humour = humor
  dark comedy = black comedy, dark humour, dark humor
  absurd humour
  social satire
  political satire
  comedy of manners
  parody
  banter
  slapstick
  wordplay
  mischief
form and voice
  unreliable narrator = unreliable narrators
  multiple viewpoints = multiple POV, dual POV, alternating POV
  dual timeline = dual timelines
  told in letters = epistolary, epistolary fiction
  diary = diaries, diary fiction
  told in documents
  oral history
  story within a story
  metafiction
  stream of consciousness
  second person
  experimental form
  fragments
  linked stories
  novel in verse = novels in verse, verse novel
  epic poem = epic poetry
  lyrical prose
  spare prose
  twist ending = plot twist
  a whole life
  a single day
  autofiction
  allegory
  fable = fables
  tragedy
  surrealism
  slice of life
  picaresque
  child narrator
  animal narrator
  non-human narrator
  footnotes
  illustrated
  rich worldbuilding
  ensemble cast
  narrative non-fiction
  investigative journalism
  personal essays
  celebrity memoir
  case studies
  practical guide
  novella = novellas
kinds of hero
  antihero = antiheroes
  morally grey hero = morally grey, morally gray
  villain's view
  strong heroine = kick-ass heroine, strong female lead
  older protagonist
  underdog
  outsider
  genius
  rogue
  reluctant hero
  princesses = princess
  mercenaries
  disguise
  rags to riches
early childhood
  picture book = picture books
  early reader = early readers, easy readers
  chapter book = chapter books
  rhyming story = rhyming, stories in rhyme
  bedtime
  counting and letters = counting, alphabet
  feelings
  sharing
  imagination
  toys
  vehicles
`;
