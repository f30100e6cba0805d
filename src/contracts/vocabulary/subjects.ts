/** Topics, tropes, form and voice: what a reader might ask for. `outline.ts` has the format. */
export const SUBJECT_OUTLINE = `
love
  enemies to lovers
  friends to lovers
  rivals to lovers
  fake dating
  marriage of convenience
  arranged marriage
  forced proximity
  second-chance romance
  slow burn
  grumpy and sunshine
  opposites attract
  forbidden love
  love triangle
  first love
  unrequited love
  doomed love
  fated mates
  workplace romance
  sports romance
  holiday romance
  celebrity romance
  billionaire romance
  royal romance
  mafia romance
  dark romance
  monster romance
  cowboy romance
  age gap
  sibling's best friend
  secret relationship
  secret identity
  unexpected pregnancy
  bodyguard
  why choose
  BDSM
  romantic comedy
  courtship
  dating
  weddings
  marriage
    troubled marriage
    infidelity
    divorce
  love in later life
  sex and desire
family
  family saga
  family secrets
  dysfunctional family
  found family
  motherhood
  fatherhood
  mothers and daughters
  mothers and sons
  fathers and sons
  fathers and daughters
  siblings
    sisters
    brothers
    twins
  grandparents
  adoption
  foster care
  orphans
  single parents
  parenting
  pregnancy
  infertility
  inheritance
  homecoming
  caring for a parent
friendship
  female friendship
  male friendship
  unlikely friendship
  toxic friendship
  lifelong friends
  community
  neighbours
  mentors
growing up
  coming of age
  childhood
  school life
  bullying
  fitting in
  running away
  summer holidays
  life in your twenties
inner life
  grief
  loneliness
  memory
  guilt
  obsession
  ambition
  jealousy
  betrayal
  revenge
  redemption
  forgiveness
  starting over
  self-discovery
  midlife
  old age
  mortality
  trauma
  courage
  kindness
  dreams
  fate
  alienation
  good and evil
identity
  race
    racism
    slavery
    civil rights
    apartheid
    caste
  LGBTQ lives
    gay love
    sapphic love
    bisexuality
    transgender lives
    asexuality
    coming out
    the AIDS crisis
  gender
    feminism
    masculinity
    women's lives
    female rage
    sexism
  disability
    deafness
    blindness
  neurodiversity
    autism
    ADHD
  immigration
    refugees
    exile
    culture clash
  Black lives
  Asian diaspora
  Latino lives
  Indigenous peoples
  Jewish life
  Muslim life
  body image
society
  social class
  poverty
  inequality
  the very rich
  aristocracy
  working-class life
  servants
  high society
  the American dream
  fame
  the media
  social media
  education
  cults
  prison
  homelessness
  sex work
  abuse
  counterculture
  cities and housing
  anthropology
  sociology
  language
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
  colonialism
  empire
  communism
    the Soviet Union
    the Cultural Revolution
  fascism
    Nazi Germany
  democracy
  elections
  American presidents
  monarchy
  geopolitics
  diplomacy
  terrorism
  surveillance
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
  the Resistance
  civil war
  prisoners of war
  veterans
  naval warfare
  air war
  military history
  genocide
    the Holocaust
  nuclear weapons
  women in war
  aftermath of war
  sieges and battles
crime
  murder
  whodunit
    locked-room mystery
    closed circle of suspects
    country house mystery
    golden age mystery
  detectives
    amateur sleuth
    private detective
    police procedural
    FBI
    Sherlock Holmes
    young detectives
  serial killers
  missing persons
  kidnapping
  cold case
  heist
  con artists
  thieves
  organised crime
  drug trade
  assassins
  courtroom drama
  wrongful conviction
  forensics
  noir
    Nordic noir
  cosy mystery
  vigilantes
  fraud
  art crime
  blackmail
  outlaws
suspense
  domestic suspense
  conspiracy
  spies
  secret societies
  on the run
  cat and mouse
  race against time
  stalking
  gaslighting
  amnesia
  hidden past
  hostages
  codes and puzzles
  techno-thriller
  deadly games
  psychological horror
  cosmic horror
  body horror
  folk horror
  slasher
  haunted house
  Southern Gothic
magic
  magic school
  wizards
  witches
  hard magic system
  forbidden magic
  elemental magic
  necromancy
  alchemy
  curses
  prophecy
  chosen one
  dark lord
  portal fantasy
  hidden magical world
  magical objects
  sword and sorcery
  grimdark
  cosy fantasy
  historical fantasy
  progression fantasy
  LitRPG
  psychic powers
  superpowers
    superheroes
  immortality
  reincarnation
  deal with the devil
  the occult
  wishes
  everyday magic
supernatural beings
  dragons
    dragon riders
  vampires
  werewolves
  shapeshifters
  ghosts
  zombies
  demons
    possession
  angels
  fae
  elves and dwarves
  mermaids
  djinn
  monsters
  magical creatures
  gods
  Death personified
  monster hunters
myth and legend
  Greek mythology
    the Trojan War
  Norse mythology
  Egyptian mythology
  Celtic mythology
  Hindu mythology
  East Asian mythology
  African mythology
  Slavic folklore
  King Arthur
  folklore
  fairy tales
  retelling
imagined futures
  dystopia
  utopia
  the end of the world
  life after collapse
  aliens
    first contact
    alien invasion
    alien artefacts
  space travel
    spaceship crew
    generation ship
    space colony
    terraforming
    space station
    space war
  galactic empire
  time travel
    time loop
  parallel worlds
  alternate history
  robots
  cyborgs
  clones
  genetic engineering
  virtual reality
  mind uploading
  posthumans
  megacorporations
  hard science fiction
  military science fiction
  steampunk
  mad scientists
  human experiments
  climate fiction
adventure
  quest
  survival
  journey
  road trip
  sea voyage
  shipwreck
  pirates
  treasure hunt
  exploration
    polar exploration
  mountaineering
  long walks
  aviation
  escape
  rescue
  disasters
  tournament
  training
  martial arts
  knights
  samurai
  Vikings
  cowboys
  frontier life
  living abroad
  travel
settings
  small town
  village life
  rural life
  suburbia
  city life
  island
  seaside
  wilderness
  desert
  forest
  jungle
  mountains
  underground
  boarding school
  high school
  university
    dark academia
  summer camp
  country house
  hotel
  bookshops
  libraries
  cafés
  trains
  circus
  hospital
  asylum
  convent or monastery
  winter
  summer
  Christmas
  Halloween
work
  office life
  doctors and nurses
  lawyers
  teachers
  journalists
  scientists
  farming
  policing
  careers
  leadership
  management
  entrepreneurship
  marketing
  negotiation
  company histories
  burnout
the arts
  writers
  books and reading
  publishing
  writing craft
  storytelling
  poets
  painting
  music
    rock and pop
    classical music
    jazz
  theatre
    Shakespeare
  film and television
    Hollywood
    reality television
  dance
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
sport
  football
  American football
  baseball
  basketball
  ice hockey
  tennis
  running
  swimming
  rowing
  boxing
  motor racing
  skating
  surfing
  the Olympics
nature
  animals
    dogs
    cats
    horses
    birds
    wolves
    bears
    sea creatures
    insects
    dinosaurs
    farm animals
    talking animals
    animal behaviour
  trees and plants
  fungi
  gardening
  the ocean
  rivers
  climate change
  the environment
  nature writing
  hunting and fishing
science
  physics
    quantum physics
  astronomy
    cosmology
  mathematics
    statistics
  chemistry
  biology
    evolution
      human origins
    genetics
    the brain
    the human body
    microbes
    extinction
  geology
  psychology
    decision-making
    persuasion
    personality
    emotions
    consciousness
    social psychology
  history of science
  critical thinking
  space exploration
technology
  artificial intelligence
  computing
    programming
  the internet
  hackers
  tech industry
  engineering
  inventions
  energy
money
  economics
  capitalism
  personal finance
  investing
  high finance
  financial crises
  trade
health
  medicine
  illness
    cancer
    dementia
    epidemics
    chronic illness
  mental health
    depression
    anxiety
    therapy
    madness
  addiction
    alcoholism
  sleep
  nutrition
  exercise
  longevity
  drugs
  death and dying
self-improvement
  habits
  productivity
  attention
  happiness
  mindfulness
  confidence
  resilience
  communication
  relationship advice
  simple living
  success
  learning
philosophy
  ethics
  Stoicism
  existentialism
  the meaning of life
  free will
  political philosophy
  Eastern philosophy
  the nature of reality
  what makes us human
  strategy
religion
  Christianity
  Judaism
  Islam
  Buddhism
  Hinduism
  faith and doubt
  spirituality
  atheism
  clergy
  religious extremism
  witch trials
  life after death
history
  world history
  social history
  history of ideas
  archaeology
  kings and queens
  real historical figures
  based on a true story
  forgotten women
  the Partition of India
  September 11
food
  cooking
  baking
  restaurants
  wine and drink
  food history
humour
  dark comedy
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
  unreliable narrator
  multiple viewpoints
  dual timeline
  told in letters
  diary
  told in documents
  oral history
  story within a story
  metafiction
  stream of consciousness
  second person
  experimental form
  fragments
  linked stories
  novel in verse
  epic poem
  lyrical prose
  spare prose
  twist ending
  a whole life
  a single day
  autofiction
  allegory
  fable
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
  novella
kinds of hero
  antihero
  morally grey hero
  villain's view
  strong heroine
  older protagonist
  underdog
  outsider
  genius
  rogue
  reluctant hero
  princesses
  mercenaries
  disguise
  rags to riches
early childhood
  picture book
  early reader
  chapter book
  rhyming story
  bedtime
  counting and letters
  feelings
  sharing
  imagination
  toys
  vehicles
`;
