- title: Slow Horses
  author: Mick Herron
  authorCountry: England
  year: 2010
  pages: 329
  language: en
  series: Slough House
  position: 1
  reach: 4
  tags: [espionage, thriller, funny, twisty, found-family, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [spies, office life, kidnapping, underdog, dark comedy, conspiracy, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - Damascus Station by David McCloskey
    - The Spy Who Came In from the Cold by John le Carré
  blurb: MI5 sends its failures to Slough House, to do paperwork under the flatulent Jackson Lamb until they resign. When kidnappers threaten to behead a student online, the rejects find that they have been lined up to take the blame.

- title: Dead Lions
  author: Mick Herron
  authorCountry: England
  year: 2013
  pages: 347
  language: en
  series: Slough House
  position: 2
  reach: 3
  tags: [espionage, thriller, funny, twisty, found-family, medium-paced, adult]
  places: [London, the Cotswolds]
  periods: [the present day]
  subjects: [spies, office life, conspiracy, dark comedy, village life, underdog, ensemble cast]
  prizes: [Gold Dagger 2013]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Man Who Died Twice by Richard Osman
    - The Spy and the Traitor by Ben Macintyre
    - Case Histories by Kate Atkinson
  blurb: A washed-up Berlin informer dies on a rail replacement bus, and only Lamb thinks to feel down the seat for his phone. The message on it points to Soviet sleepers, a spymaster who never existed, and a pretty Cotswold village.

- title: Real Tigers
  author: Mick Herron
  authorCountry: England
  year: 2016
  pages: 343
  language: en
  series: Slough House
  position: 3
  reach: 3
  tags: [espionage, thriller, funny, tense, found-family, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [spies, kidnapping, political intrigue, dark comedy, office life, alcoholism, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - Damascus Station by David McCloskey
    - Killers of a Certain Age by Deanna Raybourn
    - The Keeper of Lost Causes by Jussi Adler-Olsen
  blurb: Catherine Standish is bundled into a van, and the ransom is a file from inside the Service's own headquarters. Her colleagues blunder to the rescue, straight into a feud involving a floppy-haired and wholly unprincipled Home Secretary.

- title: Spook Street
  author: Mick Herron
  authorCountry: England
  year: 2017
  pages: 307
  language: en
  series: Slough House
  position: 4
  reach: 3
  tags: [espionage, thriller, funny, twisty, family, fast-paced, adult]
  places: [London, France]
  periods: [the present day]
  subjects: [spies, dementia, grandparents, terrorism, family secrets, dark comedy, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - A Legacy of Spies by John le Carré
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - Damascus Station by David McCloskey
    - The Man Who Died Twice by Richard Osman
  blurb: What does the Service do with an old spy who is forgetting which things are secret? River Cartwright is worrying about his grandfather when a bomb goes off in a shopping centre and Lamb is called to identify a body.

- title: London Rules
  author: Mick Herron
  authorCountry: England
  year: 2018
  pages: 345
  language: en
  series: Slough House
  position: 5
  reach: 3
  tags: [espionage, thriller, satire, funny, twisty, found-family, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [spies, terrorism, political satire, dark comedy, office life, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, animal-death, addiction]
  readAlikes:
    - Agent Running in the Field by John le Carré
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - Killers of a Certain Age by Deanna Raybourn
    - Damascus Station by David McCloskey
  blurb: Britain is suffering a series of bizarre terrorist attacks, one involving penguins, and somebody is trying to kill Roddy Ho. His colleagues quite understand the impulse, but their efforts to help end in a mishap with a tin of paint.

- title: Joe Country
  author: Mick Herron
  authorCountry: England
  year: 2019
  pages: 352
  language: en
  series: Slough House
  position: 6
  reach: 3
  tags: [espionage, thriller, funny, dark, found-family, medium-paced, adult]
  places: [London, Wales]
  periods: [the present day]
  subjects: [spies, winter, missing persons, blackmail, dark comedy, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, self-harm, addiction]
  readAlikes:
    - Agent Running in the Field by John le Carré
    - A Legacy of Spies by John le Carré
    - The Spy Who Came In from the Cold by John le Carré
    - Damascus Station by David McCloskey
  blurb: A dead colleague's teenage son has gone missing, and Louisa takes leave to look for him in snowbound Wales. Mercenaries are looking too. The slow horses follow, unarmed, underdressed and not all certain to come back.

- title: The Secret Hours
  author: Mick Herron
  authorCountry: England
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [espionage, thriller, funny, twisty, medium-paced, adult]
  places: [London, Berlin]
  periods: [the present day, the 1990s]
  subjects: [spies, political intrigue, dual timeline, hidden past, political satire, betrayal]
  minAge: 15
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - A Legacy of Spies by John le Carré
    - The Spy and the Traitor by Ben Macintyre
    - Damascus Station by David McCloskey
  blurb: A toothless inquiry into the secret service is about to be wound up when a real file appears in a civil servant's shopping. Its witness tells of Berlin in 1994, and a foul-mannered agent whom some readers will think they recognise.

- title: The Spy Who Came In from the Cold
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    es: [El espía que surgió del frío]
    de: ["Der Spion, der aus der Kälte kam"]
    fr: [L'Espion qui venait du froid]
    it: [La spia che venne dal freddo]
  year: 1963
  pages: 240
  language: en
  reach: 4
  tags: [espionage, thriller, classics, dark, twisty, medium-paced, adult]
  places: [Berlin, London]
  periods: [the Cold War, the 1960s]
  subjects: [spies, betrayal, communism, morally grey hero, twist ending, spare prose]
  prizes: [Gold Dagger 1963, Edgar Award 1965]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Slow Horses by Mick Herron
    - The Day of the Jackal by Frederick Forsyth
    - The Spy and the Traitor by Ben Macintyre
    - Damascus Station by David McCloskey
  blurb: "Having watched his last agent shot at the Berlin Wall, Alec Leamas accepts one more job: go to seed, get noticed, defect. He believes he understands the operation, and that the young librarian he has met is no part of it."

- title: Tinker, Tailor, Soldier, Spy
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    es: [El topo]
    de: ["Dame, König, As, Spion"]
    fr: [La Taupe]
    it: [La talpa]
  year: 1974
  pages: 381
  language: en
  series: The Karla Trilogy
  position: 1
  reach: 4
  tags: [espionage, thriller, classics, atmospheric, challenging, twisty, slow-paced, adult]
  places: [London]
  periods: [the Cold War, the 1970s]
  subjects: [spies, betrayal, the Soviet Union, older protagonist, conspiracy, infidelity]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Slow Horses by Mick Herron
    - The Spy and the Traitor by Ben Macintyre
    - The Secret Hours by Mick Herron
    - Damascus Station by David McCloskey
  blurb: One of the men at the top of British intelligence belongs to Moscow. George Smiley, sacked, plump and cuckolded, is asked to find out which, using smuggled files, a shabby hotel room and the memories of other discarded people.

- title: A Legacy of Spies
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  year: 2017
  pages: 264
  language: en
  reach: 3
  tags: [espionage, thriller, reflective, twisty, medium-paced, adult]
  places: [London, Berlin]
  periods: [the Cold War, the present day]
  subjects: [spies, guilt, old age, hidden past, dual timeline, told in documents]
  minAge: 15
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Secret Hours by Mick Herron
    - Slow Horses by Mick Herron
    - The Spy and the Traitor by Ben Macintyre
    - Damascus Station by David McCloskey
  blurb: Peter Guillam is summoned from his Breton farm by the Service's brisk young lawyers. The children of two people who died at the Berlin Wall are suing, and he must reread the files he helped to falsify.

- title: Agent Running in the Field
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  year: 2019
  pages: 282
  language: en
  reach: 3
  tags: [espionage, thriller, twisty, reflective, friendship, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [spies, betrayal, unlikely friendship, political intrigue, midlife, marriage]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Slow Horses by Mick Herron
    - The Secret Hours by Mick Herron
    - Damascus Station by David McCloskey
    - London Rules by Mick Herron
  blurb: An ageing agent-runner, parked in a dud London substation, plays weekly badminton with a gawky young man who rants about Brexit and Trump. It is the one part of his life that has nothing to do with work, he thinks.

- title: Damascus Station
  author: David McCloskey
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  series: Damascus Station
  position: 1
  reach: 3
  tags: [espionage, thriller, tense, informative, war, medium-paced, adult]
  places: [Syria, France]
  periods: [the present day]
  subjects: [spies, civil war, dictatorship, forbidden love, cat and mouse, geopolitics]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - Slow Horses by Mick Herron
    - The Spy and the Traitor by Ben Macintyre
  blurb: A CIA officer recruits an official from Assad's palace and breaks the first rule by falling for her. As Syria slides into war, they hunt the men who killed an American spy. The author, a former analyst, makes surveillance routes thrilling.

- title: The Spy Coast
  author: Tess Gerritsen
  authorCountry: United States
  year: 2023
  language: en
  series: The Martini Club
  position: 1
  reach: 3
  tags: [espionage, thriller, tense, twisty, small-town, friendship, fast-paced, adult]
  places: [Maine, Thailand, London]
  periods: [the present day]
  subjects: [spies, older protagonist, hidden past, small town, dual timeline, revenge]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Killers of a Certain Age by Deanna Raybourn
    - The Thursday Murder Club by Richard Osman
    - Slow Horses by Mick Herron
    - I Am Pilgrim by Terry Hayes
  blurb: Maggie Bird keeps chickens in Maine and does not discuss her career. When a corpse is left on her drive, the acting police chief is puzzled to find Maggie's elderly book group always one step ahead of the investigation.

- title: The Bourne Identity
  author: Robert Ludlum
  authorCountry: United States
  otherTitles:
    es: [El caso Bourne]
    fr: [La Mémoire dans la peau]
    it: [Un nome senza volto]
  year: 1980
  pages: 566
  language: en
  series: Jason Bourne
  position: 1
  reach: 4
  tags: [espionage, thriller, tense, twisty, survival, fast-paced, adult]
  places: [Paris, Switzerland, New York City]
  periods: [the Cold War, the 1970s]
  subjects: [amnesia, spies, assassins, on the run, conspiracy, cat and mouse]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - I Am Pilgrim by Terry Hayes
    - The Hunt for Red October by Tom Clancy
    - Orphan X by Gregg Hurwitz
  blurb: A man is fished out of the Mediterranean with bullet wounds, no memory and a Zurich bank account number implanted in his hip. Everything he discovers he can do suggests that he will not like who he is.

- title: The Hunt for Red October
  author: Tom Clancy
  authorCountry: United States
  otherTitles:
    es: [La caza del Octubre Rojo]
    de: [Jagd auf Roter Oktober]
    fr: [Octobre rouge]
    it: [La grande fuga dell'Ottobre Rosso]
  year: 1984
  pages: 432
  language: en
  reach: 4
  tags: [thriller, espionage, tense, informative, war, medium-paced, adult]
  places: [at sea, United States]
  periods: [the Cold War, the 1980s]
  subjects: [techno-thriller, naval warfare, the Soviet Union, cat and mouse, spies, nuclear weapons]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - The Bourne Identity by Robert Ludlum
    - I Am Pilgrim by Terry Hayes
    - Damascus Station by David McCloskey
  blurb: The Soviet Union's newest missile submarine heads for America with the whole fleet in pursuit. Washington fears an attack. A CIA analyst named Jack Ryan has a hunch that the captain is defecting, and a few days to prove it.

- title: Orphan X
  author: Gregg Hurwitz
  authorCountry: United States
  year: 2016
  pages: 354
  language: en
  series: Orphan X
  position: 1
  reach: 3
  tags: [thriller, espionage, tense, twisty, survival, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [assassins, vigilantes, cat and mouse, hidden past, training, secret identity]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Killing Floor by Lee Child
    - The Bourne Identity by Robert Ludlum
    - I Am Pilgrim by Terry Hayes
    - The Terminal List by Jack Carr
  blurb: Taken from a children's home and raised as a government assassin, Evan Smoak now helps desperate strangers who ring a secret number. His cover survives even residents' association meetings, until someone with his own training calls the line.

- title: The Terminal List
  author: Jack Carr
  authorCountry: United States
  year: 2018
  pages: 416
  language: en
  series: Terminal List
  position: 1
  reach: 3
  tags: [thriller, dark, tense, war, grief, fast-paced, adult]
  places: [California, Afghanistan]
  periods: [the present day]
  subjects: [revenge, soldiers, conspiracy, vigilantes, corruption, veterans]
  minAge: 18
  contentNotes: [violence, gore, torture, death, child-death, serious-illness]
  readAlikes:
    - Orphan X by Gregg Hurwitz
    - Killing Floor by Lee Child
    - The Bourne Identity by Robert Ludlum
    - The Hunt for Red October by Tom Clancy
  blurb: A Navy SEAL commander loses his men in an ambush and learns that it was arranged by his own side. With nothing left to protect, he writes down some names. A former SEAL supplies the hardware in exhaustive detail.

- title: Killing Floor
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    es: [Zona peligrosa]
    de: [Größenwahn]
    fr: [Du fond de l'abîme]
    it: [Zona pericolosa]
  year: 1997
  pages: 524
  language: en
  series: Jack Reacher
  position: 1
  reach: 4
  tags: [thriller, crime, tense, dark, small-town, fast-paced, adult]
  places: [Georgia (US)]
  periods: [the 1990s]
  subjects: [vigilantes, small town, conspiracy, revenge, murder, corruption, veterans]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Orphan X by Gregg Hurwitz
    - The Black Echo by Michael Connelly
    - I Am Pilgrim by Terry Hayes
    - Blacktop Wasteland by S.A. Cosby
  blurb: Jack Reacher gets off a bus in a suspiciously well-kept Georgia town and is arrested for murder over his eggs. The huge ex-military policeman would happily clear himself and leave, until he finds out who the dead man is.

- title: The Black Echo
  author: Michael Connelly
  authorCountry: United States
  otherTitles:
    es: [El eco negro]
    de: [Schwarzes Echo]
    fr: [Les Égouts de Los Angeles]
    it: [La memoria del topo]
  year: 1992
  pages: 482
  language: en
  series: Harry Bosch
  position: 1
  reach: 4
  tags: [crime, mystery, tense, atmospheric, detective, heist, medium-paced, adult]
  places: [Los Angeles]
  periods: [the 1990s]
  subjects: [police procedural, heist, veterans, murder, FBI, underground, noir]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Big Sleep by Raymond Chandler
    - Knots and Crosses by Ian Rankin
    - Killing Floor by Lee Child
    - The Keeper of Lost Causes by Jussi Adler-Olsen
  blurb: "The body in a Hollywood drainage pipe looks like another overdose, but Harry Bosch knew the man: they crawled through tunnels together in Vietnam. The trail leads to a bank that was robbed from underneath."

- title: The Lincoln Lawyer
  author: Michael Connelly
  authorCountry: United States
  otherTitles:
    es: [El inocente]
    de: [Der Mandant]
    fr: [La Défense Lincoln]
    it: [Avvocato di difesa]
  year: 2005
  pages: 404
  language: en
  series: The Lincoln Lawyer
  position: 1
  reach: 4
  tags: [crime, thriller, twisty, tense, courtroom, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [courtroom drama, lawyers, wrongful conviction, cat and mouse, morally grey hero, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Presumed Innocent by Scott Turow
    - The Firm by John Grisham
    - Defending Jacob by William Landay
    - Thirteen by Steve Cavanagh
  blurb: Mickey Haller defends bikers and dealers from the back seat of his car, and worries he would not recognise innocence if he met it. A rich Beverly Hills client looks like easy money, and turns out to be a different problem altogether.

- title: The Late Show
  author: Michael Connelly
  authorCountry: United States
  year: 2017
  pages: 405
  language: en
  series: Renée Ballard
  position: 1
  reach: 3
  tags: [crime, mystery, tense, atmospheric, detective, feminism, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [police procedural, strong heroine, sexism, murder, corruption, detectives]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Long Bright River by Liz Moore
    - Bluebird, Bluebird by Attica Locke
    - The Puppet Show by M.W. Craven
    - The Cuckoo's Calling by Robert Galbraith
  blurb: Exiled to Hollywood's night shift for reporting her lieutenant, Renée Ballard has to hand over every case at dawn. After one night brings a savage beating and a nightclub massacre, she quietly keeps both, and sleeps on the beach.

- title: Dark Sacred Night
  author: Michael Connelly
  authorCountry: United States
  year: 2018
  pages: 433
  language: en
  series: Renée Ballard
  position: 2
  reach: 3
  tags: [crime, mystery, tense, dark, detective, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [police procedural, cold case, detectives, murder, strong heroine, addiction]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, child-death, suicide, addiction]
  readAlikes:
    - Long Bright River by Liz Moore
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - All the Sinners Bleed by S.A. Cosby
    - Knots and Crosses by Ian Rankin
  blurb: Ballard catches a grey-haired stranger going through the station's filing cabinets at night. He is Harry Bosch, still working the nine-year-old murder of a teenage runaway, and she decides she wants in.

- title: Knots and Crosses
  author: Ian Rankin
  authorCountry: Scotland
  year: 1987
  pages: 256
  language: en
  series: Inspector Rebus
  position: 1
  reach: 3
  tags: [crime, mystery, dark, atmospheric, detective, serial-killer, medium-paced, adult]
  places: [Edinburgh]
  periods: [the 1980s]
  subjects: [police procedural, serial killers, hidden past, trauma, noir, kidnapping]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - The Black Echo by Michael Connelly
    - Raven Black by Ann Cleeves
    - The Snowman by Jo Nesbø
    - The Puppet Show by M.W. Craven
  blurb: Girls are being strangled in the Edinburgh that tourists never see. Detective Sergeant Rebus, divorced and trying not to remember the army, is too busy to think about the bits of knotted string that keep arriving in his post.

- title: Thirteen
  author: Steve Cavanagh
  authorCountry: Northern Ireland
  year: 2018
  pages: 368
  language: en
  reach: 3
  tags: [thriller, crime, twisty, tense, courtroom, serial-killer, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [courtroom drama, serial killers, lawyers, cat and mouse, villain's view, fame]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
    - The Puppet Show by M.W. Craven
    - The Firm by John Grisham
  blurb: Con man turned lawyer Eddie Flynn is defending a film star on a double murder charge. The real killer has gone to extraordinary lengths to get a good view of the trial, and a vote. No knowledge of Eddie's earlier cases is needed.

- title: The Firm
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [La tapadera]
    de: [Die Firma]
    fr: [La Firme]
    it: [Il socio]
    pt: [A Firma]
  year: 1991
  pages: 432
  language: en
  series: The Firm
  position: 1
  reach: 5
  tags: [thriller, crime, tense, twisty, courtroom, fast-paced, adult]
  places: [Tennessee, the Caribbean]
  periods: [the 1980s]
  subjects: [lawyers, organised crime, FBI, conspiracy, on the run, surveillance, ambition]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
    - Tell No One by Harlan Coben
    - The Day of the Jackal by Frederick Forsyth
  blurb: A small Memphis tax practice offers a hungry Harvard graduate a huge salary, a cheap mortgage and a BMW. No lawyer has ever resigned from it. Several have died, as an FBI agent points out to him over lunch.

- title: A Time to Kill
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [Tiempo de matar]
    de: [Die Jury]
    it: [Il momento di uccidere]
    pt: [Tempo de Matar]
  year: 1989
  pages: 515
  language: en
  series: Jake Brigance
  position: 1
  reach: 4
  tags: [thriller, crime, tense, emotional, courtroom, race, small-town, medium-paced, adult]
  places: [Mississippi]
  periods: [the 1980s]
  subjects: [courtroom drama, racism, lawyers, revenge, justice, small town]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, racism]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - Just Mercy by Bryan Stevenson
    - Presumed Innocent by Scott Turow
    - The Lincoln Lawyer by Michael Connelly
  blurb: A Black father in Mississippi guns down the two white men who raped his ten-year-old daughter. His young lawyer must put it to a white jury while the Klan gathers outside and the town comes close to burning.

- title: Presumed Innocent
  author: Scott Turow
  authorCountry: United States
  year: 1987
  pages: 431
  language: en
  series: Kindle County Legal Thriller
  position: 1
  reach: 4
  tags: [thriller, crime, twisty, dark, courtroom, marriage, medium-paced, adult]
  places: [the Midwest]
  periods: [the 1980s]
  subjects: [courtroom drama, lawyers, infidelity, obsession, murder, twist ending, corruption]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Defending Jacob by William Landay
    - The Lincoln Lawyer by Michael Connelly
    - Gone Girl by Gillian Flynn
    - The Firm by John Grisham
  blurb: Prosecutor Rusty Sabich is put in charge of investigating a colleague's murder and omits to say that she was his lover. Soon he is the defendant. He narrates the whole trial without quite telling you whether he did it.

- title: Defending Jacob
  author: William Landay
  authorCountry: United States
  year: 2012
  pages: 421
  language: en
  reach: 4
  tags: [thriller, crime, tense, sad, courtroom, family, medium-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [courtroom drama, fathers and sons, murder, lawyers, suburbia, family secrets, twist ending]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Presumed Innocent by Scott Turow
    - The Push by Ashley Audrain
    - We Need to Talk About Kevin by Lionel Shriver
    - Wrong Place Wrong Time by Gillian McAllister
  blurb: A boy is stabbed in a Massachusetts park, and the evidence points to the prosecutor's own fourteen-year-old son. The father never doubts him and disposes of a knife. The mother begins remembering things from when he was small.

- title: The Godfather
  author: Mario Puzo
  authorCountry: United States
  otherTitles:
    es: [El padrino]
    de: [Der Pate]
    fr: [Le Parrain]
    it: [Il padrino]
    pt: [O Poderoso Chefão, O Padrinho]
  year: 1969
  pages: 448
  language: en
  series: The Godfather
  position: 1
  reach: 5
  tags: [crime, classics, dark, tense, family, migration, medium-paced, adult]
  places: [New York City, Sicily, Las Vegas]
  periods: [the 1940s, the 1950s]
  subjects: [organised crime, family saga, fathers and sons, revenge, power, immigration, antihero]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, animal-death, racism]
  readAlikes:
    - King of Ashes by S.A. Cosby
    - Mystic River by Dennis Lehane
    - No Country for Old Men by Cormac McCarthy
    - City on Fire by Don Winslow
  blurb: Don Corleone grants favours at his daughter's wedding and declines to go into narcotics, which gets him shot. His youngest son, the war hero who was to be kept clean, turns out to have the family gift.

- title: City on Fire
  author: Don Winslow
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  series: Danny Ryan
  position: 1
  reach: 3
  tags: [crime, thriller, dark, tense, family, mythology, fast-paced, adult]
  places: [Rhode Island]
  periods: [the 1980s]
  subjects: [organised crime, retelling, the Trojan War, revenge, betrayal, working-class life]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, serious-illness, addiction, racism, homophobia]
  readAlikes:
    - The Godfather by Mario Puzo
    - Small Mercies by Dennis Lehane
    - Mystic River by Dennis Lehane
    - King of Ashes by S.A. Cosby
  blurb: The Irish and Italian mobs have shared Providence peaceably until a beautiful woman walks out of the sea at a 1986 clambake. This is the Iliad on the Rhode Island docks, seen by a loyal son-in-law who would like to get out.

- title: No Country for Old Men
  author: Cormac McCarthy
  authorCountry: United States
  otherTitles:
    es: [No es país para viejos]
    de: [Kein Land für alte Männer]
    it: [Non è un paese per vecchi]
  year: 2005
  pages: 309
  language: en
  reach: 4
  tags: [crime, thriller, western, dark, tense, survival, fast-paced, adult]
  places: [Texas, Mexico]
  periods: [the 1980s]
  subjects: [cat and mouse, drug trade, assassins, on the run, good and evil, fate, spare prose]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Blacktop Wasteland by S.A. Cosby
    - The Godfather by Mario Puzo
    - Razorblade Tears by S.A. Cosby
    - In Cold Blood by Truman Capote
  blurb: A Texas welder out hunting finds dead men, heroin and two million dollars, and takes the money. After him comes a killer who settles things by coin toss, and after them both an old sheriff who no longer understands his county.

- title: The Last Flight
  author: Julie Clark
  authorCountry: United States
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [thriller, tense, twisty, feminism, marriage, fast-paced, adult]
  places: [California, New York City]
  periods: [the present day]
  subjects: [on the run, abuse, secret identity, drug trade, starting over, multiple viewpoints]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, addiction]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - First Lie Wins by Ashley Elston
    - Falling by T.J. Newman
    - The Wife Between Us by Greer Hendricks
  blurb: Two desperate women meet in an airport bar and swap boarding passes. Claire, fleeing a powerful husband, lands in California to learn that the other plane has crashed. She is officially dead, and has only the stranger's life to step into.

- title: I Have Some Questions for You
  author: Rebecca Makkai
  authorCountry: United States
  year: 2023
  pages: 438
  language: en
  reach: 3
  tags: [mystery, literary, reflective, dark, school, feminism, medium-paced, adult]
  places: [New Hampshire]
  periods: [the present day, the 1990s]
  subjects: [boarding school, cold case, wrongful conviction, the media, memory, sexism]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, eating-disorder, racism]
  readAlikes:
    - The God of the Woods by Liz Moore
    - The Secret History by Donna Tartt
    - Bright Young Women by Jessica Knoll
    - The It Girl by Ruth Ware
  blurb: A podcaster returns to teach at the New Hampshire boarding school where her roommate was killed in 1995. A Black athletics trainer is serving life for it. She addresses her growing doubts to a teacher she once adored.

- title: What Lies Between Us
  author: John Marrs
  authorCountry: England
  year: 2020
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, family, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [mothers and daughters, domestic suspense, family secrets, revenge, unreliable narrator, dual timeline]
  minAge: 17
  contentNotes: [child-abuse, domestic-abuse, violence, death, pregnancy-loss, serious-illness]
  readAlikes:
    - The Push by Ashley Audrain
    - None of This Is True by Lisa Jewell
    - Behind Closed Doors by B.A. Paris
    - Strange Sally Diamond by Liz Nugent
  blurb: Every other evening Nina and her mother Maggie have dinner together. Afterwards Nina takes her back upstairs and fastens the chain. Each has done something unforgivable, and your sympathy changes sides by the chapter.

- title: The One
  author: John Marrs
  authorCountry: England
  year: 2016
  pages: 416
  language: en
  reach: 4
  tags: [thriller, psychological-thriller, twisty, tense, serial-killer, marriage, fast-paced, adult]
  places: [England, Australia]
  periods: [the near future]
  subjects: [dating, genetics, serial killers, multiple viewpoints, fated mates, twist ending]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, serious-illness]
  readAlikes:
    - Dark Matter by Blake Crouch
    - You by Caroline Kepnes
    - Wrong Place Wrong Time by Gillian McAllister
    - The Chain by Adrian McKinty
  blurb: A mouth swab can now identify the one person you are built to love. Five customers get their results, among them an engaged straight man matched with another man, and a serial killer matched with a police officer.

- title: The Sanatorium
  author: Sarah Pearse
  authorCountry: England
  year: 2021
  pages: 400
  language: en
  series: Detective Elin Warner
  position: 1
  reach: 3
  tags: [thriller, mystery, atmospheric, tense, detective, family, fast-paced, adult]
  places: [Switzerland]
  periods: [the present day]
  subjects: [hotel, closed circle of suspects, winter, mountains, siblings, detectives]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, death, child-death]
  readAlikes:
    - One by One by Ruth Ware
    - The Hunting Party by Lucy Foley
    - The Guest List by Lucy Foley
    - The Snowman by Jo Nesbø
  blurb: A tuberculosis hospital high in the Swiss Alps has been remade as a minimalist hotel, with the old instruments on display. When avalanches close the road and bodies appear in rubber masks, the only detective there is on leave with panic attacks.

- title: All Good People Here
  author: Ashley Flowers
  authorCountry: United States
  year: 2022
  pages: 312
  language: en
  reach: 3
  tags: [mystery, thriller, dark, twisty, small-town, fast-paced, adult]
  places: [Indiana]
  periods: [the present day, the 1990s]
  subjects: [cold case, journalists, small town, family secrets, dual timeline, dementia]
  minAge: 16
  contentNotes: [child-abuse, violence, death, child-death, serious-illness, suicide]
  readAlikes:
    - A Flicker in the Dark by Stacy Willingham
    - Listen for the Lie by Amy Tintera
    - Sharp Objects by Gillian Flynn
    - Local Woman Missing by Mary Kubica
  blurb: Margot was six when the little dancer across the street was found dead in a ditch. Back in Indiana to look after her uncle, she hears that another girl is missing nearby, and is sure it is the same story.

- title: All the Dangerous Things
  author: Stacy Willingham
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, family, grief, medium-paced, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [missing persons, motherhood, unreliable narrator, domestic suspense, family secrets]
  minAge: 16
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - The Push by Ashley Audrain
    - Then She Was Gone by Lisa Jewell
    - The Woman in the Window by A.J. Finn
    - Local Woman Missing by Mary Kubica
  blurb: Isabelle has hardly slept in the year since her toddler was taken from his cot in Savannah. She agrees to talk to a podcaster, whose questions keep drifting towards her childhood by the marsh, and her history of sleepwalking.

- title: Not a Happy Family
  author: Shari Lapena
  authorCountry: Canada
  year: 2021
  pages: 349
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, tense, family, class, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [whodunit, inheritance, dysfunctional family, siblings, the very rich, murder]
  minAge: 15
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Apples Never Fall by Liane Moriarty
    - Daisy Darker by Alice Feeney
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Family Upstairs by Lisa Jewell
  blurb: A rich, spiteful father uses Easter dinner to humiliate his three grown children, and that night he and his wife are murdered. All three stand to inherit millions, and all three lie to the police about where they went afterwards.

- title: An Unwanted Guest
  author: Shari Lapena
  authorCountry: Canada
  year: 2018
  pages: 290
  language: en
  reach: 3
  tags: [mystery, thriller, tense, atmospheric, survival, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [closed circle of suspects, hotel, winter, whodunit, multiple viewpoints, hidden past]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - One by One by Ruth Ware
    - The Hunting Party by Lucy Foley
    - The Sanatorium by Sarah Pearse
  blurb: An inn in the Catskills boasts of having no internet, which seems charming until an ice storm takes the power and the phone. The first body, at the foot of the stairs, could be an accident. The second could not.

- title: Don't Let Him In
  author: Lisa Jewell
  authorCountry: England
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, marriage, family, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [con artists, domestic suspense, gaslighting, multiple viewpoints, mothers and daughters, villain's view]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - The Last Mrs. Parrish by Liv Constantine
    - The Wife Between Us by Greer Hendricks
    - You by Caroline Kepnes
  blurb: A silver-haired charmer sends condolences to a restaurateur's widow and is soon part of the furniture. Her daughter starts checking his stories. Not far away, a florist is wondering why her wonderful husband is so often away for work.

- title: Watching You
  author: Lisa Jewell
  authorCountry: England
  year: 2018
  pages: 324
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, tense, school, marriage, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [neighbours, obsession, domestic suspense, teachers, stalking, multiple viewpoints, murder]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, suicide]
  readAlikes:
    - Big Little Lies by Liane Moriarty
    - The Couple Next Door by Shari Lapena
    - The Teacher by Freida McFadden
    - The Girl on the Train by Paula Hawkins
  blurb: "On a row of painted houses above Bristol, everyone has an eye on the celebrated new head teacher: an infatuated newlywed, a paranoid neighbour, his own son with binoculars. One of these kitchens has a body in it."

- title: Ward D
  author: Freida McFadden
  authorCountry: United States
  year: 2023
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, mental-health, medicine, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [asylum, doctors and nurses, hidden past, mental health, twist ending, dual timeline]
  minAge: 16
  contentNotes: [child-abuse, violence, death, suicide]
  readAlikes:
    - Shutter Island by Dennis Lehane
    - The Silent Patient by Alex Michaelides
    - No Exit by Taylor Adams
    - The Sanatorium by Sarah Pearse
  blurb: Medical student Amy has private reasons to dread her overnight shift on the locked psychiatric ward. There is no phone signal, the door code stops working, and something keeps thudding inside the seclusion room.

- title: The Locked Door
  author: Freida McFadden
  authorCountry: United States
  year: 2021
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, serial-killer, family, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [serial killers, fathers and daughters, doctors and nurses, hidden past, twist ending, stalking]
  minAge: 16
  contentNotes: [violence, gore, torture, death, animal-death]
  readAlikes:
    - A Flicker in the Dark by Stacy Willingham
    - Final Girls by Riley Sager
    - My Lovely Wife by Samantha Downing
    - The Whisper Man by Alex North
  blurb: While Nora did her homework, her father was killing women in the basement. She has changed her name and become a surgeon, and nobody knows. Then one of her patients is found dead, with her father's signature.

- title: Famous Last Words
  author: Gillian McAllister
  authorCountry: England
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [thriller, twisty, emotional, marriage, family, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [hostages, marriage, missing persons, motherhood, publishing, twist ending]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - Tell No One by Harlan Coben
    - The Last Flight by Julie Clark
    - I Let You Go by Clare Mackintosh
  blurb: On her first day back from maternity leave, Camilla is told that there is a siege in a London warehouse and her gentle husband is inside. He is the one with the gun. All he has left her is a cryptic note.

- title: Not Quite Dead Yet
  author: Holly Jackson
  authorCountry: England
  year: 2025
  pages: 400
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, emotional, family, small-town, fast-paced, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [race against time, amateur sleuth, family secrets, mortality, small town, whodunit]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - Listen for the Lie by Amy Tintera
    - Wrong Place Wrong Time by Gillian McAllister
    - None of This Is True by Lisa Jewell
    - A Good Girl's Guide to Murder by Holly Jackson
  blurb: Jet is attacked on Halloween night and wakes to hear that a bone fragment will kill her within a week. At twenty-seven she has never finished anything, so she decides to solve her own murder, with a childhood friend driving.

- title: Murder Your Employer
  author: Rupert Holmes
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  series: The McMasters Guide to Homicide
  position: 1
  reach: 3
  tags: [mystery, satire, funny, twisty, school, medium-paced, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [dark comedy, assassins, university, revenge, wordplay, office life]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - How to Kill Your Family by Bella Mackie
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - Killers of a Certain Age by Deanna Raybourn
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
  blurb: McMasters is a delightful college, location unknown even to its students, that teaches the art of killing someone who deserves it. Its dean presents three 1950s case studies, each with an intolerable boss. Those who fail their thesis do not get to resit.

- title: Slough House
  author: Mick Herron
  authorCountry: England
  year: 2021
  pages: 320
  language: en
  series: Slough House
  position: 7
  reach: 3
  tags: [espionage, thriller, funny, tense, found-family, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [spies, assassins, political satire, dark comedy, office life, ensemble cast]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Agent Running in the Field by John le Carré
    - Damascus Station by David McCloskey
    - The Spy and the Traitor by Ben Macintyre
    - The Spy Coast by Tess Gerritsen
  blurb: The slow horses have been wiped from the Service database, and are being followed. It may be only a training exercise. But former members have started dying, soon after Diana Taverner took private money to hit back at Moscow.

- title: Bad Actors
  author: Mick Herron
  authorCountry: England
  year: 2022
  pages: 352
  language: en
  series: Slough House
  position: 8
  reach: 3
  tags: [espionage, thriller, satire, funny, twisty, found-family, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [spies, political satire, missing persons, dark comedy, political intrigue, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Agent Running in the Field by John le Carré
    - Damascus Station by David McCloskey
    - A Legacy of Spies by John le Carré
    - The Spy Coast by Tess Gerritsen
  blurb: A Downing Street forecaster has vanished, and the prime minister's disruptive chief adviser sees a chance to capture the Service. Moscow's top spy is in town unannounced, and Shirley Dander has been sent somewhere quiet to calm down.

- title: The Night Fire
  author: Michael Connelly
  authorCountry: United States
  year: 2019
  pages: 405
  language: en
  series: Renée Ballard
  position: 3
  reach: 3
  tags: [crime, mystery, tense, twisty, detective, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [police procedural, cold case, detectives, murder, mentors, courtroom drama]
  minAge: 16
  contentNotes: [violence, death, serious-illness, suicide, homophobia]
  readAlikes:
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - Long Bright River by Liz Moore
    - Bluebird, Bluebird by Attica Locke
    - Troubled Blood by Robert Galbraith
  blurb: At his old mentor's funeral, Bosch is handed a murder file the man took home twenty years ago and apparently never worked. He and Ballard want to know why, while she looks into a homeless man burned in his tent.

- title: The Dark Hours
  author: Michael Connelly
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  series: Renée Ballard
  position: 4
  reach: 3
  tags: [crime, mystery, tense, dark, detective, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [police procedural, detectives, strong heroine, murder, policing, cold case]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - All the Sinners Bleed by S.A. Cosby
    - Long Bright River by Liz Moore
    - The Puppet Show by M.W. Craven
    - The Long Call by Ann Cleeves
  blurb: At midnight on New Year's Eve, Los Angeles fires its guns in the air, and one death is no accident. In a department sullen after pandemic and protests, Ballard is also hunting a pair of rapists, with only Bosch for backup.

- title: Black Summer
  author: M.W. Craven
  authorCountry: England
  year: 2019
  language: en
  series: Washington Poe
  position: 2
  reach: 3
  tags: [crime, thriller, twisty, dark, detective, friendship, fast-paced, adult]
  places: [the Lake District]
  periods: [the present day]
  subjects: [police procedural, forensics, restaurants, unlikely friendship, murder, cat and mouse]
  minAge: 16
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Thirteen by Steve Cavanagh
    - The Chestnut Man by Søren Sveistrup
    - Career of Evil by Robert Galbraith
    - The Keeper of Lost Causes by Jussi Adler-Olsen
  blurb: Poe put a celebrity chef away for killing his daughter, without a body. Six years later a young woman walks into a Cumbrian library, and her blood proves she is that daughter. Tilly must work out how someone can be both alive and dead.

- title: A Slow Fire Burning
  author: Paula Hawkins
  authorCountry: England
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, dark, twisty, grief, family, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [whodunit, revenge, trauma, multiple viewpoints, writers, family secrets]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, child-death, addiction]
  readAlikes:
    - Watching You by Lisa Jewell
    - The Family Upstairs by Lisa Jewell
    - The Paris Apartment by Lucy Foley
    - The Plot by Jean Hanff Korelitz
  blurb: A young man is stabbed on a London houseboat. The police have a damaged one-night stand seen leaving with blood on her, a bereaved aunt, and a prying neighbour, each of whom has waited years to get even with somebody.

- title: Into the Water
  author: Paula Hawkins
  authorCountry: England
  year: 2017
  pages: 386
  language: en
  reach: 4
  tags: [psychological-thriller, mystery, atmospheric, dark, small-town, family, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [small town, sisters, rivers, multiple viewpoints, family secrets, sexism]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, child-death, animal-death, suicide]
  readAlikes:
    - Sharp Objects by Gillian Flynn
    - In the Woods by Tana French
    - The Dry by Jane Harper
    - The Night She Disappeared by Lisa Jewell
  blurb: Nel was writing a history of the women who have died in her town's Drowning Pool when she joined them. Her estranged sister, who ignored her last call, comes back to a hostile niece and a great many unreliable neighbours.

- title: The Midnight Feast
  author: Lucy Foley
  authorCountry: England
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [thriller, mystery, atmospheric, twisty, class, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [hotel, revenge, the very rich, folklore, multiple viewpoints, summer, hidden past]
  minAge: 16
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Sanatorium by Sarah Pearse
    - The God of the Woods by Liz Moore
    - Daisy Darker by Alice Feeney
    - One by One by Ruth Ware
  blurb: A wellness queen opens a luxury retreat on her family's Dorset estate for the solstice, having fenced the locals out of their woods. One guest remembers her from a teenage summer. By morning there is a fire, and a body under the cliff.

- title: Sometimes I Lie
  author: Alice Feeney
  authorCountry: England
  year: 2017
  pages: 262
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, dark, family, marriage, fast-paced, adult]
  places: [England]
  periods: [the present day, the 1990s]
  subjects: [unreliable narrator, sisters, domestic suspense, hospital, diary, twist ending]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, pregnancy-loss]
  readAlikes:
    - Before I Go to Sleep by S.J. Watson
    - The Silent Patient by Alex Michaelides
    - Behind Her Eyes by Sarah Pinborough
    - Gone Girl by Gillian Flynn
  blurb: Amber is in a coma and can hear everything her husband and sister say at her bedside. She pieces together the week before Christmas, helped by a childhood diary, having warned you at the outset about her honesty.

- title: The Fury
  author: Alex Michaelides
  authorCountry: Cyprus
  year: 2024
  pages: 298
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, atmospheric, friendship, fast-paced, adult]
  places: [the Greek islands, London]
  periods: [the present day]
  subjects: [unreliable narrator, island, closed circle of suspects, obsession, fame, theatre]
  minAge: 16
  contentNotes: [child-abuse, violence, death, addiction]
  readAlikes:
    - The Guest List by Lucy Foley
    - Daisy Darker by Alice Feeney
    - Death on the Nile by Agatha Christie
    - The Talented Mr. Ripley by Patricia Highsmith
  blurb: A retired film star takes her closest friends to her Greek island for Easter, the wind gets up, and three shots are heard. Your host is a playwright who pulls up a bar stool and keeps going back to revise the story.

- title: The House Across the Lake
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2022
  pages: 349
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, strange, grief, fast-paced, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [neighbours, alcoholism, unreliable narrator, missing persons, twist ending, grief]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Woman in the Window by A.J. Finn
    - Behind Her Eyes by Sarah Pinborough
    - The Girl on the Train by Paula Hawkins
    - Rock Paper Scissors by Alice Feeney
  blurb: A widowed actress is drinking through the autumn at a Vermont lake, training binoculars on the glass house opposite. She saves the wife from drowning, and then the wife vanishes. It seems a familiar story until it swerves wildly.

- title: The Last Time I Lied
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  reach: 3
  tags: [thriller, mystery, atmospheric, twisty, friendship, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [summer camp, missing persons, cold case, dual timeline, guilt, twist ending]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The God of the Woods by Liz Moore
    - The It Girl by Ruth Ware
    - In My Dreams I Hold a Knife by Ashley Winstead
    - A Flicker in the Dark by Stacy Willingham
  blurb: Emma watched her three cabin-mates slip out of Camp Nightingale one night, and has hidden them in every canvas she has painted since. Fifteen years later the camp reopens and invites her to teach. She is given the same cabin.

- title: An Anonymous Girl
  author: Greer Hendricks
  coAuthors: [Sarah Pekkanen]
  authorCountry: United States
  year: 2019
  pages: 375
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, marriage, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [obsession, infidelity, cat and mouse, gaslighting, domestic suspense]
  minAge: 16
  contentNotes: [sexual-violence, death, suicide]
  readAlikes:
    - The Silent Patient by Alex Michaelides
    - The Last Mrs. Parrish by Liv Constantine
    - Never Lie by Freida McFadden
    - Behind Her Eyes by Sarah Pinborough
  blurb: A make-up artist cheats her way into a well-paid study of morality and answers its questions too honestly. Soon the elegant Dr Shields is telling her what to wear and which men to approach, and it no longer feels like research.

- title: The Mother-in-Law
  author: Sally Hepworth
  authorCountry: Australia
  year: 2019
  pages: 347
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, emotional, family, marriage, fast-paced, adult]
  places: [Melbourne]
  periods: [the present day]
  subjects: [family secrets, inheritance, motherhood, domestic suspense, infertility, multiple viewpoints]
  minAge: 15
  contentNotes: [death, pregnancy-loss, serious-illness, suicide]
  readAlikes:
    - Big Little Lies by Liane Moriarty
    - Apples Never Fall by Liane Moriarty
    - Not a Happy Family by Shari Lapena
    - Watching You by Lisa Jewell
  blurb: Lucy has spent ten years failing to please Diana, who is now dead beside a suicide note citing a cancer she did not have. Both women narrate, so you see every well-meant gesture land as an insult.

- title: The Good Sister
  author: Sally Hepworth
  authorCountry: Australia
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, emotional, family, fast-paced, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [twins, sisters, neurodiversity, gaslighting, libraries, pregnancy, domestic suspense]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, death, child-death]
  readAlikes:
    - The Maid by Nita Prose
    - Strange Sally Diamond by Liz Nugent
    - Big Little Lies by Liane Moriarty
    - The Push by Ashley Audrain
  blurb: Fern, a librarian who avoids noise and surprises, has always relied on her twin to keep her out of trouble. Learning that Rose cannot have a baby, she decides to have one for her. Rose's journal explains their childhood, after a fashion.

- title: Darling Girls
  author: Sally Hepworth
  authorCountry: Australia
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, dark, twisty, found-family, fast-paced, adult]
  places: [Australia]
  periods: [the present day, the 1990s]
  subjects: [foster care, sisters, abuse, dual timeline, trauma, twist ending]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, child-death, addiction]
  readAlikes:
    - The Family Upstairs by Lisa Jewell
    - Then She Was Gone by Lisa Jewell
    - Strange Sally Diamond by Liz Nugent
    - Dark Places by Gillian Flynn
  blurb: Three women were always told how lucky they were to be fostered by Miss Fairchild on her pretty farm. Twenty-five years later bones are found under the house, and the police would like them back, as witnesses or possibly suspects.

- title: The Chalk Man
  author: C.J. Tudor
  authorCountry: England
  year: 2018
  pages: 280
  language: en
  reach: 3
  tags: [thriller, mystery, dark, twisty, friendship, small-town, fast-paced, adult]
  places: [England]
  periods: [the 1980s, the present day]
  subjects: [childhood, small town, dual timeline, cold case, lifelong friends, twist ending]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, death, child-death, animal-death]
  readAlikes:
    - The Whisper Man by Alex North
    - In the Woods by Tana French
    - Mystic River by Dennis Lehane
    - The Dry by Jane Harper
  blurb: In 1986 Eddie's gang left each other messages in chalk stick figures, until a set none of them had drawn led to a dismembered girl. Thirty years later each gets a letter containing a figure and a piece of chalk.

- title: Scrublands
  author: Chris Hammer
  authorCountry: Australia
  year: 2018
  pages: 496
  language: en
  series: Martin Scarsden
  position: 1
  reach: 3
  tags: [crime, mystery, atmospheric, twisty, small-town, medium-paced, adult]
  places: [the Outback]
  periods: [the present day]
  subjects: [journalists, small town, murder, clergy, the media, hidden past]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - The Dry by Jane Harper
    - The Lost Man by Jane Harper
    - Bluebird, Bluebird by Attica Locke
    - The Searcher by Tana French
  blurb: A year ago a popular young priest stepped out of his church and shot five men. A shaken war reporter comes to the parched Australian town for an anniversary piece, and finds that people still speak fondly of him.

- title: Marble Hall Murders
  author: Anthony Horowitz
  authorCountry: England
  year: 2025
  pages: 592
  language: en
  series: Susan Ryeland
  position: 3
  reach: 3
  tags: [mystery, twisty, cosy, books, detective, medium-paced, adult]
  places: [London, France]
  periods: [the present day, the 1950s]
  subjects: [whodunit, story within a story, publishing, amateur sleuth, family secrets, writers]
  minAge: 14
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Appeal by Janice Hallett
    - Everyone on This Train Is a Suspect by Benjamin Stevenson
    - The Murder of Roger Ackroyd by Agatha Christie
    - The Silkworm by Robert Galbraith
  blurb: Susan agrees to edit a new Atticus Pünd novel by a troubled young writer. He believes that his grandmother, an adored children's author, was poisoned, and has hidden the culprit's name in the book. She has been here before and should know better.

- title: A Line to Kill
  author: Anthony Horowitz
  authorCountry: England
  year: 2021
  pages: 384
  language: en
  series: Hawthorne & Horowitz
  position: 3
  reach: 3
  tags: [mystery, funny, twisty, books, detective, fast-paced, adult]
  places: [Channel Islands]
  periods: [the present day]
  subjects: [whodunit, metafiction, island, writers, private detective, closed circle of suspects]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Everyone on This Train Is a Suspect by Benjamin Stevenson
    - The Marlow Murder Club by Robert Thorogood
    - Death on the Nile by Agatha Christie
    - The Appeal by Janice Hallett
  blurb: Horowitz looks forward to outshining Hawthorne for once, at a literary festival on Alderney, an island that has never had a murder. Then the sponsor is found taped to a chair, with one hand left free.

- title: The Twist of a Knife
  author: Anthony Horowitz
  authorCountry: England
  year: 2022
  pages: 384
  language: en
  series: Hawthorne & Horowitz
  position: 4
  reach: 3
  tags: [mystery, funny, twisty, books, detective, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [whodunit, metafiction, theatre, private detective, race against time, writers]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Appeal by Janice Hallett
    - The Thursday Murder Club by Richard Osman
    - The Silkworm by Robert Galbraith
  blurb: Horowitz tells Hawthorne that their partnership is over. Days later the critic who savaged his new play is stabbed with his own first-night present, bearing his fingerprints, and he has one phone call to make.

- title: Finlay Donovan Knocks 'Em Dead
  author: Elle Cosimano
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  series: Finlay Donovan
  position: 2
  reach: 3
  tags: [mystery, crime, funny, lighthearted, friendship, family, fast-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [amateur sleuth, single parents, assassins, writers, female friendship, dark comedy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Dial A for Aunties by Jesse Q. Sutanto
    - One for the Money by Janet Evanovich
    - Killers of a Certain Age by Deanna Raybourn
    - We Solve Murders by Richard Osman
  blurb: Someone on a mothers' forum is offering good money to have Finlay's ex-husband killed. Tempting as that is, he is the children's father, so she and her nanny Vero set out to head off the professional who has taken the job.

- title: The Woman in the Library
  author: Sulari Gentill
  authorCountry: Australia
  year: 2022
  pages: 288
  language: en
  reach: 3
  tags: [mystery, twisty, tense, books, friendship, medium-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [story within a story, libraries, writers, whodunit, metafiction, told in letters]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - Eight Perfect Murders by Peter Swanson
    - The Plot by Jean Hanff Korelitz
    - The Appeal by Janice Hallett
  blurb: Four strangers at a table in Boston Public Library hear a scream and become friends, and one is a murderer. That is the novel an Australian author is writing. The helpful American fan commenting on each chapter is getting rather too involved.

- title: The Last Thing to Burn
  author: Will Dean
  authorCountry: England
  year: 2021
  pages: 256
  language: en
  reach: 2
  tags: [thriller, psychological-thriller, dark, tense, survival, migration, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [kidnapping, abuse, escape, immigration, motherhood, survival, rural life]
  minAge: 17
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death, addiction]
  readAlikes:
    - Room by Emma Donoghue
    - Behind Closed Doors by B.A. Paris
    - Strange Sally Diamond by Liz Nugent
    - What Lies Between Us by John Marrs
  blurb: He calls her Jane, which is not her name. Trafficked from Vietnam, she has spent seven years on his fenland farm with a ruined ankle, and he burns one of her few possessions for each offence. Now she is pregnant.

- title: Five Decembers
  author: James Kestrel
  realNames: [Jonathan Moore]
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  reach: 2
  tags: [crime, mystery, historical-fiction, atmospheric, emotional, war, detective, medium-paced, adult]
  places: [Hawaii, Hong Kong, Japan]
  periods: [the Second World War]
  subjects: [noir, detectives, murder, prisoners of war, aftermath of war, assassins]
  prizes: [Edgar Award 2022]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - The Big Sleep by Raymond Chandler
    - All the Colors of the Dark by Chris Whitaker
    - Devil in a Blue Dress by Walter Mosley
    - I Am Pilgrim by Terry Hayes
  blurb: A Honolulu detective catches a double murder in late November 1941 and follows the suspect across the Pacific, reaching Hong Kong just as the war does. It will take him until 1945 to get back to the case, and he never lets it go.

- title: A Rising Man
  author: Abir Mukherjee
  authorCountry: United Kingdom
  year: 2016
  pages: 400
  language: en
  series: Wyndham & Banerjee
  position: 1
  reach: 2
  tags: [mystery, crime, historical-fiction, atmospheric, funny, detective, race, medium-paced, adult]
  places: [Kolkata]
  periods: [the 1910s]
  subjects: [colonialism, police procedural, murder, empire, veterans, racism]
  minAge: 15
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - The Widows of Malabar Hill by Sujata Massey
    - Maisie Dobbs by Jacqueline Winspear
    - The Anarchy by William Dalrymple
    - Five Decembers by James Kestrel
  blurb: Calcutta, 1919. A Scotland Yard man with a dead wife and an opium habit has barely unpacked when a British official is found in a gutter, a warning stuffed in his mouth. His Cambridge-educated sergeant understands the city much better.

- title: Dissolution
  author: C.J. Sansom
  authorCountry: England
  year: 2003
  pages: 456
  language: en
  series: Matthew Shardlake
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, dark, detective, court-intrigue, medium-paced, adult]
  places: [England]
  periods: [the Tudor era]
  subjects: [convent or monastery, whodunit, lawyers, faith and doubt, disability, closed circle of suspects, winter]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, violence, torture, death, homophobia]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Wolf Hall by Hilary Mantel
    - The Devil and the Dark Water by Stuart Turton
    - Conclave by Robert Harris
  blurb: Thomas Cromwell's commissioner has been beheaded in a Sussex monastery, and he sends a hunchbacked lawyer to find out by whom. Snowed in with the frightened monks, Shardlake begins to lose his faith in the Reformation he serves.

- title: The Alienist
  author: Caleb Carr
  authorCountry: United States
  otherTitles:
    es: [El alienista]
    fr: [L'Aliéniste]
    it: [L'alienista]
    de: [Die Einkreisung]
  year: 1994
  pages: 498
  language: en
  series: Dr. Laszlo Kreizler
  position: 1
  reach: 4
  tags: [mystery, crime, historical-fiction, dark, atmospheric, serial-killer, detective, slow-paced, adult]
  places: [New York City]
  periods: [the Gilded Age]
  subjects: [serial killers, psychology, forensics, real historical figures, detectives, poverty]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, child-death]
  readAlikes:
    - The Devil in the White City by Erik Larson
    - The Silence of the Lambs by Thomas Harris
    - Mindhunter by John E. Douglas
    - Dissolution by C.J. Sansom
  blurb: "New York, 1896. Someone is mutilating boys from the brothels, and police commissioner Theodore Roosevelt secretly lets a psychologist try a new idea: deduce the killer's childhood from his crimes. The team confers over dinner at Delmonico's."

- title: Along Came a Spider
  author: James Patterson
  authorCountry: United States
  year: 1993
  pages: 435
  language: en
  series: Alex Cross
  position: 1
  reach: 4
  tags: [thriller, crime, tense, dark, detective, serial-killer, fast-paced, adult]
  places: [Washington DC]
  periods: [the 1990s]
  subjects: [kidnapping, serial killers, detectives, cat and mouse, villain's view]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, racism]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - The Black Echo by Michael Connelly
    - Killing Floor by Lee Child
    - Red Dragon by Thomas Harris
  blurb: A maths teacher who dreams of outdoing the Lindbergh kidnapper takes two children from an elite Washington school. Detective and psychologist Alex Cross is pulled off the murder of a poor Black family to find them, and resents it.

- title: Strangers on a Train
  author: Patricia Highsmith
  authorCountry: United States
  otherTitles:
    es: [Extraños en un tren]
    de: [Zwei Fremde im Zug]
    fr: [L'Inconnu du Nord-Express]
    it: [Sconosciuti in treno]
  year: 1950
  pages: 281
  language: en
  reach: 3
  tags: [psychological-thriller, crime, classics, dark, tense, marriage, medium-paced, adult]
  places: [United States]
  periods: [the 1940s]
  subjects: [murder, guilt, obsession, blackmail, noir, toxic friendship]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Kind Worth Killing by Peter Swanson
    - Eight Perfect Murders by Peter Swanson
    - The Devotion of Suspect X by Keigo Higashino
    - Gone Girl by Gillian Flynn
  blurb: An architect with an inconvenient wife lets a rich drunk buy him dinner on a train, and hears a proposal that they swap murders. He thinks he has said no. Then Bruno does his half, and starts writing letters.

- title: Die Trying
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [Ausgeliefert]
  year: 1998
  pages: 552
  language: en
  series: Jack Reacher
  position: 2
  reach: 3
  tags: [thriller, crime, tense, fast-paced, adult]
  places: [Montana, Chicago]
  periods: [the 1990s]
  subjects: [kidnapping, FBI, hostages, terrorism, vigilantes]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Orphan X by Gregg Hurwitz
    - The Terminal List by Jack Carr
    - I Am Pilgrim by Terry Hayes
    - The Bourne Identity by Robert Ludlum
  blurb: Reacher stops to help a woman with her dry cleaning in Chicago and is bundled into a van along with her. She is an FBI agent with important relatives, and the van is bound for a militia camp in Montana.

- title: Tripwire
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [Sein wahres Gesicht]
  year: 1999
  pages: 544
  language: en
  series: Jack Reacher
  position: 3
  reach: 3
  tags: [thriller, crime, tense, fast-paced, adult]
  places: [New York City]
  periods: [the 1990s]
  subjects: [veterans, hidden past, secret identity, vigilantes, missing persons]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Black Echo by Michael Connelly
    - Orphan X by Gregg Hurwitz
    - The Terminal List by Jack Carr
    - Tell No One by Harlan Coben
  blurb: Reacher is digging swimming pools in Key West when a detective comes looking for him and is killed. The trail leads to his old commander's daughter, a pilot lost in Vietnam and a New York loan shark with a hook.

- title: Running Blind
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  alsoKnownAs:
    - The Visitor by Lee Child
  otherTitles:
    de: [Zeit der Rache]
  year: 2000
  pages: 512
  language: en
  series: Jack Reacher
  position: 4
  reach: 3
  tags: [thriller, crime, tense, twisty, fast-paced, serial-killer, adult]
  places: [United States]
  subjects: [serial killers, FBI, veterans, whodunit, vigilantes]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Poet by Michael Connelly
    - The Bone Collector by Jeffery Deaver
    - Red Dragon by Thomas Harris
    - Along Came a Spider by James Patterson
  blurb: Women who left the army after reporting harassment are being found dead in baths of camouflage paint, without a mark on them. The FBI's profile fits Reacher exactly, so they arrest him and then make him help.

- title: Echo Burning
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [In letzter Sekunde]
  year: 2001
  pages: 560
  language: en
  series: Jack Reacher
  position: 5
  reach: 3
  tags: [thriller, crime, tense, medium-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [vigilantes, abuse, assassins, desert, corruption]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, racism]
  readAlikes:
    - No Country for Old Men by Cormac McCarthy
    - Bluebird, Bluebird by Attica Locke
    - Orphan X by Gregg Hurwitz
    - The Lost Man by Jane Harper
  blurb: Hitching in a Texas heatwave, Reacher is picked up by a woman who wants her violent husband killed when he gets out of jail. He declines, but takes a job on the ranch, where everyone tells him that she is a liar.

- title: Without Fail
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [Tödliche Absicht]
  year: 2002
  pages: 560
  language: en
  series: Jack Reacher
  position: 6
  reach: 3
  tags: [thriller, crime, tense, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [assassins, bodyguard, political intrigue, race against time, vigilantes]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - Orphan X by Gregg Hurwitz
    - The Pelican Brief by John Grisham
    - I Am Pilgrim by Terry Hayes
  blurb: A Secret Service agent who once loved his brother asks Reacher to find out whether the vice-president-elect could be assassinated. He could, several times over. She then mentions that someone has written to say they will.

- title: Persuader
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [Der Janusmann]
  year: 2003
  pages: 544
  language: en
  series: Jack Reacher
  position: 7
  reach: 3
  tags: [thriller, crime, tense, fast-paced, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [revenge, organised crime, vigilantes, secret identity, rescue]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Orphan X by Gregg Hurwitz
    - The Terminal List by Jack Carr
    - Blacktop Wasteland by S.A. Cosby
    - I Am Pilgrim by Terry Hayes
  blurb: Reacher glimpses a man whom he believed he had killed ten years ago. To get near him, he goes undercover as hired muscle at a rug importer's fortress on the Maine coast, where a federal agent has already vanished.

- title: The Enemy
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [Die Abschussliste]
  year: 2004
  pages: 560
  language: en
  series: Jack Reacher
  position: 8
  reach: 3
  tags: [thriller, crime, mystery, tense, medium-paced, adult]
  places: [North Carolina]
  periods: [the 1990s]
  subjects: [soldiers, conspiracy, murder, brothers, mothers and sons]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, homophobia, serious-illness]
  readAlikes:
    - The Black Echo by Michael Connelly
    - The Terminal List by Jack Carr
    - Orphan X by Gregg Hurwitz
    - The Hunt for Red October by Tom Clancy
  blurb: In the first minutes of 1990, a general is found dead in a cheap motel with his briefcase missing. Major Reacher of the military police is told to keep it quiet, which gets harder when he finds the widow murdered.

- title: One Shot
  author: Lee Child
  realNames: [James Grant]
  authorCountry: England
  otherTitles:
    de: [Sniper]
  year: 2005
  pages: 466
  language: en
  series: Jack Reacher
  position: 9
  reach: 4
  tags: [thriller, crime, tense, twisty, fast-paced, adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [conspiracy, vigilantes, veterans, organised crime, murder]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Orphan X by Gregg Hurwitz
    - The Lincoln Lawyer by Michael Connelly
    - The Terminal List by Jack Carr
    - The Day of the Jackal by Frederick Forsyth
  blurb: A sniper kills five people in an Indiana plaza and leaves perfect evidence. The man arrested says only to get Jack Reacher, an odd request, since Reacher once promised to bury him.

- title: The Black Ice
  author: Michael Connelly
  authorCountry: United States
  otherTitles:
    de: [Schwarzes Eis]
    es: [Hielo negro]
  year: 1993
  pages: 439
  language: en
  series: Harry Bosch
  position: 2
  reach: 3
  tags: [crime, mystery, dark, medium-paced, detective, adult]
  places: [Los Angeles, Mexico]
  periods: [the 1990s]
  subjects: [police procedural, drug trade, noir, corruption, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide, addiction]
  readAlikes:
    - Knots and Crosses by Ian Rankin
    - The Big Sleep by Raymond Chandler
    - The Black Dahlia by James Ellroy
    - No Country for Old Men by Cormac McCarthy
  blurb: A narcotics officer is found in a motel at Christmas with a shotgun and a note, and Bosch is pointedly not called. He goes anyway, and follows a new drug and some sterile fruit flies across the Mexican border.

- title: The Concrete Blonde
  author: Michael Connelly
  authorCountry: United States
  otherTitles:
    es: [La rubia de hormigón]
    fr: [La Blonde en béton]
  year: 1994
  pages: 484
  language: en
  series: Harry Bosch
  position: 3
  reach: 3
  tags: [crime, mystery, tense, twisty, medium-paced, detective, courtroom, serial-killer, adult]
  places: [Los Angeles]
  periods: [the 1990s]
  subjects: [police procedural, courtroom drama, serial killers, noir, sex work]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Presumed Innocent by Scott Turow
    - Thirteen by Steve Cavanagh
    - Red Dragon by Thomas Harris
    - The Black Dahlia by James Ellroy
  blurb: Bosch is being sued for shooting the unarmed man whom he took for the Dollmaker. As the trial opens, a note in the killer's style leads police to a body under a concrete floor, put there after the shooting.

- title: The Last Coyote
  author: Michael Connelly
  authorCountry: United States
  otherTitles:
    es: [El último coyote]
    fr: [Le Dernier Coyote]
  year: 1995
  pages: 408
  language: en
  series: Harry Bosch
  position: 4
  reach: 3
  tags: [crime, mystery, dark, reflective, medium-paced, detective, adult]
  places: [Los Angeles]
  periods: [the 1990s]
  subjects: [cold case, mothers and sons, noir, corruption, therapy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, torture, suicide]
  readAlikes:
    - The Black Dahlia by James Ellroy
    - Faithful Place by Tana French
    - Devil in a Blue Dress by Walter Mosley
    - Knots and Crosses by Ian Rankin
  blurb: Suspended for putting his lieutenant through a window, and living in a house condemned after the earthquake, Bosch has time on his hands. He signs out the file on a prostitute strangled in 1961, who was his mother.

- title: The Poet
  author: Michael Connelly
  authorCountry: United States
  otherTitles:
    es: [El poeta]
    de: [Der Poet]
    fr: [Le Poète]
    it: [Il poeta]
  year: 1996
  pages: 510
  language: en
  series: Jack McEvoy
  position: 1
  reach: 4
  tags: [crime, thriller, dark, twisty, fast-paced, serial-killer, adult]
  places: [Colorado, Los Angeles]
  periods: [the 1990s]
  subjects: [serial killers, journalists, FBI, twins, cat and mouse]
  minAge: 17
  heat: closed-door
  contentNotes: [child-abuse, child-death, sexual-violence, suicide, violence, death]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - Red Dragon by Thomas Harris
    - The Bone Collector by Jeffery Deaver
    - The Snowman by Jo Nesbø
  blurb: A Denver crime reporter does not believe that his twin, a homicide detective, shot himself. He finds other dead detectives across the country, each of whom left a line of Edgar Allan Poe as a suicide note.

- title: The Brass Verdict
  author: Michael Connelly
  authorCountry: United States
  year: 2008
  pages: 422
  language: en
  series: The Lincoln Lawyer
  position: 2
  reach: 3
  tags: [crime, thriller, twisty, fast-paced, courtroom, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [courtroom drama, lawyers, Hollywood, corruption, murder]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Thirteen by Steve Cavanagh
    - Presumed Innocent by Scott Turow
    - The Runaway Jury by John Grisham
    - Defending Jacob by William Landay
  blurb: Fresh from rehab, Mickey Haller inherits a murdered colleague's whole practice, including a studio boss accused of shooting his wife and her lover. The client is strangely relaxed, and a detective named Bosch wants the files.

- title: The Reversal
  author: Michael Connelly
  authorCountry: United States
  year: 2010
  pages: 389
  language: en
  series: The Lincoln Lawyer
  position: 3
  reach: 3
  tags: [crime, thriller, tense, fast-paced, courtroom, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [courtroom drama, lawyers, cold case, police procedural, justice]
  minAge: 16
  contentNotes: [child-death, child-abuse, violence, death]
  readAlikes:
    - Presumed Innocent by Scott Turow
    - Thirteen by Steve Cavanagh
    - The Guardians by John Grisham
    - Defending Jacob by William Landay
  blurb: New DNA evidence frees a convicted child killer after twenty-four years, and Mickey Haller is asked to cross the aisle and prosecute the retrial. He takes on his ex-wife and Harry Bosch. The defendant, on bail, goes out at night.

- title: The Fifth Witness
  author: Michael Connelly
  authorCountry: United States
  year: 2011
  pages: 421
  language: en
  series: The Lincoln Lawyer
  position: 4
  reach: 3
  tags: [crime, thriller, twisty, medium-paced, courtroom, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [courtroom drama, lawyers, financial crises, murder, twist ending]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Presumed Innocent by Scott Turow
    - The Rainmaker by John Grisham
    - Thirteen by Steve Cavanagh
    - Defending Jacob by William Landay
  blurb: With crime not paying, Haller has moved into foreclosure work. Then his most tiresome client is charged with killing the banker who was taking her house, and he needs to show a jury somebody else who might have.

- title: Desert Star
  author: Michael Connelly
  authorCountry: United States
  year: 2022
  pages: 400
  language: en
  series: Renée Ballard
  position: 5
  reach: 3
  tags: [crime, mystery, tense, medium-paced, detective, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [cold case, police procedural, forensics, older protagonist, justice]
  minAge: 16
  contentNotes: [violence, death, child-death, sexual-violence, serious-illness, suicide]
  readAlikes:
    - Troubled Blood by Robert Galbraith
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - Long Bright River by Liz Moore
    - My Sister's Grave by Robert Dugoni
  blurb: "Ballard is rebuilding the cold case unit with volunteers, and tempts Bosch in with the one that haunts him: a family of four buried in the Mojave. First they must solve the murder of the sister of the councilman who funds them."

- title: The Bat
  author: Jo Nesbø
  authorCountry: Norway
  otherTitles:
    no: [Flaggermusmannen]
    es: [El murciélago]
    de: [Der Fledermausmann]
    fr: [L'Homme chauve-souris]
    it: [Il pipistrello]
  year: 1997
  pages: 425
  language: en
  series: Harry Hole
  position: 1
  reach: 3
  tags: [crime, mystery, dark, medium-paced, detective, serial-killer, translated, adult]
  places: [Sydney]
  periods: [the 1990s]
  subjects: [serial killers, police procedural, alcoholism, Nordic noir, Indigenous peoples]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, addiction, racism]
  readAlikes:
    - Faceless Killers by Henning Mankell
    - Knots and Crosses by Ian Rankin
    - The Black Echo by Michael Connelly
    - Scrublands by Chris Hammer
  blurb: Oslo detective Harry Hole is sent to Sydney to observe the inquiry into a young Norwegian's murder, and told to stay out of the way. His Aboriginal partner keeps telling him stories, and Harry is slow to see that they are hints.

- title: Cockroaches
  author: Jo Nesbø
  authorCountry: Norway
  otherTitles:
    no: [Kakerlakkene]
    es: [Cucarachas]
    de: [Kakerlaken]
    fr: [Les Cafards]
  year: 1998
  pages: 400
  language: en
  series: Harry Hole
  position: 2
  reach: 3
  tags: [crime, mystery, dark, medium-paced, detective, translated, adult]
  places: [Thailand]
  periods: [the 1990s]
  subjects: [police procedural, corruption, Nordic noir, diplomacy, alcoholism]
  minAge: 17
  contentNotes: [child-abuse, violence, death, addiction]
  readAlikes:
    - Faceless Killers by Henning Mankell
    - The Black Ice by Michael Connelly
    - Knots and Crosses by Ian Rankin
    - A Rising Man by Abir Mukherjee
  blurb: Norway's ambassador is found in a Bangkok brothel with a knife in his back. The ministry wants a detective too drunk to discover anything and picks Harry Hole, who inconveniently sobers up.

- title: The Redbreast
  author: Jo Nesbø
  authorCountry: Norway
  otherTitles:
    no: [Rødstrupe]
    es: [Petirrojo]
    de: [Rotkehlchen]
    fr: [Rouge-gorge]
    it: [Il pettirosso]
  year: 2000
  pages: 521
  language: en
  series: Harry Hole
  position: 3
  reach: 4
  tags: [crime, thriller, dark, twisty, medium-paced, detective, war, translated, adult]
  places: [Oslo]
  periods: [the 1990s, the Second World War]
  subjects: [Nordic noir, dual timeline, fascism, assassins, revenge, police procedural]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, racism, addiction, sexual-violence]
  readAlikes:
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Day of the Jackal by Frederick Forsyth
    - Faceless Killers by Henning Mankell
    - The Keeper of Lost Causes by Jussi Adler-Olsen
  blurb: Promoted out of the way after a blunder, Harry notices that someone has smuggled an assassin's rifle into Norway. The explanation lies in the trenches outside Leningrad, among the Norwegians who fought for Hitler.

- title: Nemesis
  author: Jo Nesbø
  authorCountry: Norway
  otherTitles:
    no: [Sorgenfri]
    es: [Némesis]
    de: [Die Fährte]
    fr: [Rue Sans-Souci]
  year: 2002
  pages: 474
  language: en
  series: Harry Hole
  position: 4
  reach: 3
  tags: [crime, thriller, dark, twisty, medium-paced, detective, translated, adult]
  places: [Oslo]
  periods: [the present day]
  subjects: [Nordic noir, revenge, police procedural, heist, alcoholism]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, suicide, addiction]
  readAlikes:
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Black Echo by Michael Connelly
    - Faceless Killers by Henning Mankell
    - The Chestnut Man by Søren Sveistrup
  blurb: A bank robber shoots a cashier because the money came six seconds late. While on the case, Harry has dinner with an old flame and wakes with no memory of the night. She is dead, and the emails start soon after.

- title: The Devil's Star
  author: Jo Nesbø
  authorCountry: Norway
  otherTitles:
    no: [Marekors]
    es: [La estrella del diablo]
    de: [Das fünfte Zeichen]
    fr: [L'Étoile du diable]
    it: [La stella del diavolo]
  year: 2003
  pages: 452
  language: en
  series: Harry Hole
  position: 5
  reach: 3
  tags: [crime, thriller, dark, tense, fast-paced, detective, serial-killer, translated, adult]
  places: [Oslo]
  periods: [the present day]
  subjects: [Nordic noir, serial killers, corruption, alcoholism, police procedural]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - The Chestnut Man by Søren Sveistrup
    - The Poet by Michael Connelly
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Puppet Show by M.W. Craven
  blurb: In an Oslo heatwave, victims are found short of a finger and decorated with a red, star-shaped diamond. Harry, drinking and about to be sacked, has to work the case with the colleague whom he believes to be a murderer.

- title: The Girl in the Spider's Web
  author: David Lagercrantz
  authorCountry: Sweden
  otherTitles:
    sv: [Det som inte dödar oss]
    es: [Lo que no te mata te hace más fuerte]
    de: [Verschwörung]
    fr: [Ce qui ne me tue pas]
    it: [Quello che non uccide]
    pt: [A Garota na Teia de Aranha]
  year: 2015
  pages: 431
  language: en
  series: Millennium
  position: 4
  reach: 4
  tags: [crime, thriller, tense, fast-paced, translated, adult]
  places: [Stockholm]
  periods: [the present day]
  subjects: [hackers, Nordic noir, surveillance, journalists, autism, conspiracy]
  minAge: 17
  contentNotes: [violence, death, child-abuse, domestic-abuse, torture]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Chestnut Man by Søren Sveistrup
    - The Snowman by Jo Nesbø
  blurb: An AI scientist rings Blomkvist in the night and is shot before he can talk. The only witness is his autistic son, who does not speak but draws perfectly. Lisbeth Salander, lately inside the NSA's computers, takes the boy in hand.

- title: The Girl Who Takes an Eye for an Eye
  author: David Lagercrantz
  authorCountry: Sweden
  otherTitles:
    sv: [Mannen som sökte sin skugga]
    es: [El hombre que perseguía su sombra]
    de: [Verfolgung]
    fr: [La Fille qui rendait coup pour coup]
  year: 2017
  pages: 368
  language: en
  series: Millennium
  position: 5
  reach: 3
  tags: [crime, thriller, tense, fast-paced, translated, adult]
  places: [Stockholm]
  periods: [the present day]
  subjects: [Nordic noir, prison, twins, human experiments, journalists]
  minAge: 17
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - The Redbreast by Jo Nesbø
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Chestnut Man by Søren Sveistrup
    - The Snowman by Jo Nesbø
  blurb: Serving two months in a women's prison, Salander takes exception to the gang leader who is tormenting a young Bangladeshi inmate. From her cell she also sets Blomkvist on to a secret study of twins that touched her own childhood.

- title: The Girl Who Lived Twice
  author: David Lagercrantz
  authorCountry: Sweden
  otherTitles:
    sv: [Hon som måste dö]
    es: [La chica que vivió dos veces]
    de: [Vernichtung]
    fr: [La Fille qui devait mourir]
  year: 2019
  pages: 368
  language: en
  series: Millennium
  position: 6
  reach: 3
  tags: [crime, thriller, tense, fast-paced, translated, adult]
  places: [Stockholm, Moscow]
  periods: [the present day]
  subjects: [Nordic noir, revenge, sisters, mountaineering, conspiracy]
  minAge: 17
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Redbreast by Jo Nesbø
    - I Am Pilgrim by Terry Hayes
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Chestnut Man by Søren Sveistrup
  blurb: A homeless man with missing fingers dies in a Stockholm park, carrying Blomkvist's number and a story about the defence minister that leads to Everest. Salander would help, but is in Moscow hunting her sister.

- title: Faceless Killers
  author: Henning Mankell
  authorCountry: Sweden
  otherTitles:
    sv: [Mördare utan ansikte]
    es: [Asesinos sin rostro]
    de: [Mörder ohne Gesicht]
    fr: [Meurtriers sans visage]
    it: [Assassino senza volto]
  year: 1991
  pages: 280
  language: en
  series: Kurt Wallander
  position: 1
  reach: 4
  tags: [crime, mystery, dark, atmospheric, medium-paced, detective, migration, translated, adult]
  places: [Sweden]
  periods: [the 1990s]
  subjects: [Nordic noir, police procedural, refugees, racism, midlife, winter]
  minAge: 16
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - The Redbreast by Jo Nesbø
    - Jar City by Arnaldur Indriðason
    - Knots and Crosses by Ian Rankin
    - Raven Black by Ann Cleeves
  blurb: An old farming couple are savagely attacked on a January night, and the wife's last word is foreign. When that leaks, refugees become targets. Inspector Wallander, newly deserted and living on junk food, plods after the truth.

- title: Jar City
  author: Arnaldur Indriðason
  authorCountry: Iceland
  alsoKnownAs:
    - Tainted Blood by Arnaldur Indriðason
  otherTitles:
    is: [Mýrin]
    de: [Nordermoor]
    fr: [La Cité des jarres]
  year: 2000
  pages: 275
  language: en
  reach: 3
  tags: [crime, mystery, dark, sad, medium-paced, detective, translated, adult]
  places: [Iceland]
  periods: [the present day]
  subjects: [Nordic noir, police procedural, genetics, family secrets, fathers and daughters]
  minAge: 16
  contentNotes: [sexual-violence, child-death, suicide, addiction, death]
  readAlikes:
    - Faceless Killers by Henning Mankell
    - Raven Black by Ann Cleeves
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Redbreast by Jo Nesbø
  blurb: An old man is killed in a Reykjavík basement, and hidden in his desk is a photograph of a little girl's grave. In constant rain, Inspector Erlendur traces an old crime through a country where everyone's ancestry is on file.

- title: Kiss the Girls
  author: James Patterson
  authorCountry: United States
  year: 1995
  pages: 464
  language: en
  series: Alex Cross
  position: 2
  reach: 4
  tags: [crime, thriller, dark, tense, fast-paced, serial-killer, detective, adult]
  places: [North Carolina]
  periods: [the 1990s]
  subjects: [serial killers, kidnapping, cat and mouse, FBI, escape]
  minAge: 18
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - The Butterfly Garden by Dot Hutchison
    - The Bone Collector by Jeffery Deaver
    - The Poet by Michael Connelly
  blurb: Alex Cross's niece is taken from her law school by a man who calls himself Casanova and collects remarkable women. One captive escapes. In Los Angeles, meanwhile, a second killer seems to be comparing notes.

- title: Jack & Jill
  author: James Patterson
  authorCountry: United States
  year: 1996
  pages: 466
  language: en
  series: Alex Cross
  position: 3
  reach: 3
  tags: [crime, thriller, tense, fast-paced, serial-killer, detective, adult]
  places: [Washington DC]
  periods: [the 1990s]
  subjects: [serial killers, assassins, conspiracy, race against time, American presidents]
  minAge: 17
  contentNotes: [child-death, violence, death]
  readAlikes:
    - The Poet by Michael Connelly
    - Without Fail by Lee Child
    - The Bone Collector by Jeffery Deaver
    - The Day of the Jackal by Frederick Forsyth
  blurb: A pair of killers are executing Washington celebrities and leaving rhymes that point to the president. Cross is ordered to the White House, though he would rather find whoever is murdering children from his son's school.

- title: 1st to Die
  author: James Patterson
  authorCountry: United States
  year: 2001
  pages: 424
  language: en
  series: Women's Murder Club
  position: 1
  reach: 4
  tags: [crime, thriller, tense, twisty, fast-paced, serial-killer, friendship, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [serial killers, female friendship, police procedural, weddings, illness]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, death, serious-illness]
  readAlikes:
    - The Surgeon by Tess Gerritsen
    - Postmortem by Patricia Cornwell
    - The Bone Collector by Jeffery Deaver
    - The Late Show by Michael Connelly
  blurb: Someone is killing newlyweds, and San Francisco inspector Lindsay Boxer gets the case on the day of a frightening diagnosis. She pools information over margaritas with a medical examiner, a reporter and a prosecutor.

- title: 2nd Chance
  author: James Patterson
  coAuthors: [Andrew Gross]
  authorCountry: United States
  year: 2002
  pages: 400
  language: en
  series: Women's Murder Club
  position: 2
  reach: 3
  tags: [crime, thriller, tense, fast-paced, serial-killer, friendship, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [serial killers, female friendship, police procedural, revenge, fathers and daughters]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, violence, death, racism]
  readAlikes:
    - The Surgeon by Tess Gerritsen
    - Postmortem by Patricia Cornwell
    - The Late Show by Michael Connelly
    - Blindsighted by Karin Slaughter
  blurb: A gunman sprays a children's choir outside a church and hits just one girl. Lindsay Boxer suspects that he was aiming, and the club finds a link to the police, just as her long-absent father reappears.

- title: Postmortem
  author: Patricia Cornwell
  authorCountry: United States
  year: 1990
  pages: 342
  language: en
  series: Kay Scarpetta
  position: 1
  reach: 4
  tags: [crime, mystery, dark, tense, medium-paced, serial-killer, adult]
  places: [Virginia]
  subjects: [forensics, serial killers, police procedural, sexism, strong heroine]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, death, torture]
  readAlikes:
    - Déjà Dead by Kathy Reichs
    - The Surgeon by Tess Gerritsen
    - The Silence of the Lambs by Thomas Harris
    - The Bone Collector by Jeffery Deaver
  blurb: Women in Richmond are being strangled in their bedrooms on Saturday mornings, and the bodies glitter under a laser. Chief medical examiner Kay Scarpetta has little else to go on, and someone is tampering with her office.

- title: Body of Evidence
  author: Patricia Cornwell
  authorCountry: United States
  year: 1991
  pages: 403
  language: en
  series: Kay Scarpetta
  position: 2
  reach: 3
  tags: [crime, mystery, dark, tense, medium-paced, adult]
  places: [Virginia, Florida]
  subjects: [forensics, stalking, writers, police procedural, murder]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - Déjà Dead by Kathy Reichs
    - The Surgeon by Tess Gerritsen
    - Blindsighted by Karin Slaughter
    - The Bone Collector by Jeffery Deaver
  blurb: A writer flees to Key West to escape a stalker, comes home, and on her first night opens the door to her killer. Scarpetta wants to know why, and what became of the memoir that she was finishing.

- title: All That Remains
  author: Patricia Cornwell
  authorCountry: United States
  year: 1992
  pages: 373
  language: en
  series: Kay Scarpetta
  position: 3
  reach: 3
  tags: [crime, mystery, dark, tense, medium-paced, serial-killer, adult]
  places: [Virginia]
  periods: [the 1990s]
  subjects: [forensics, serial killers, FBI, police procedural, political intrigue]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Déjà Dead by Kathy Reichs
    - The Poet by Michael Connelly
    - The Surgeon by Tess Gerritsen
    - Red Dragon by Thomas Harris
  blurb: Young couples vanish from their cars and are found months later in the Virginia woods, barefoot, with a jack of hearts nearby. The latest girl has a powerful mother, and the FBI is keeping things from Scarpetta.

- title: Déjà Dead
  author: Kathy Reichs
  authorCountry: United States
  otherTitles:
    de: [Tote lügen nicht]
  year: 1997
  pages: 411
  language: en
  series: Temperance Brennan
  position: 1
  reach: 3
  tags: [crime, mystery, dark, tense, medium-paced, serial-killer, adult]
  places: [Quebec]
  periods: [the 1990s]
  subjects: [forensics, serial killers, police procedural, stalking, strong heroine]
  minAge: 17
  contentNotes: [sexual-violence, gore, violence, death]
  readAlikes:
    - Postmortem by Patricia Cornwell
    - The Crossing Places by Elly Griffiths
    - The Bone Collector by Jeffery Deaver
    - The Surgeon by Tess Gerritsen
  blurb: Forensic anthropologist Temperance Brennan recognises the saw marks on a body found in bin bags in Montreal. The detectives do not want to hear about a serial killer, so she looks for him herself, and he notices.

- title: The Bone Collector
  author: Jeffery Deaver
  authorCountry: United States
  otherTitles:
    es: [El coleccionista de huesos]
    it: [Il collezionista di ossa]
    pt: [O Colecionador de Ossos]
  year: 1997
  pages: 528
  language: en
  series: Lincoln Rhyme
  position: 1
  reach: 4
  tags: [crime, thriller, tense, twisty, fast-paced, serial-killer, detective, adult]
  places: [New York City]
  periods: [the 1990s]
  subjects: [forensics, serial killers, disability, race against time, cat and mouse]
  minAge: 17
  contentNotes: [violence, gore, torture, death, suicide]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - Postmortem by Patricia Cornwell
    - The Poet by Michael Connelly
    - The Alienist by Caleb Carr
  blurb: Lincoln Rhyme, a forensic expert paralysed from the neck down, is arranging his own death when a killer starts leaving clues to each next victim. He works the scenes by radio, through a patrolwoman who did not volunteer.

- title: The Surgeon
  author: Tess Gerritsen
  authorCountry: United States
  otherTitles:
    es: [El cirujano]
    de: [Die Chirurgin]
    fr: [Le Chirurgien]
  year: 2001
  pages: 359
  language: en
  series: Rizzoli & Isles
  position: 1
  reach: 4
  tags: [crime, thriller, dark, tense, fast-paced, serial-killer, medicine, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [serial killers, police procedural, doctors and nurses, stalking, trauma]
  minAge: 18
  contentNotes: [sexual-violence, gore, torture, violence, death]
  readAlikes:
    - Postmortem by Patricia Cornwell
    - Blindsighted by Karin Slaughter
    - The Silence of the Lambs by Thomas Harris
    - The Bone Collector by Jeffery Deaver
  blurb: A killer is operating on Boston women in their beds, exactly as another did in Savannah. That man was shot dead by his last victim, Dr Catherine Cordell, who has since moved to Boston. Detective Jane Rizzoli dislikes coincidences.

- title: Blindsighted
  author: Karin Slaughter
  authorCountry: United States
  otherTitles:
    de: [Belladonna]
  year: 2001
  pages: 418
  language: en
  series: Grant County
  position: 1
  reach: 3
  tags: [crime, thriller, dark, tense, fast-paced, small-town, serial-killer, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [forensics, small town, serial killers, police procedural, trauma]
  minAge: 18
  contentNotes: [sexual-violence, gore, torture, violence, death, suicide]
  readAlikes:
    - The Surgeon by Tess Gerritsen
    - Postmortem by Patricia Cornwell
    - Sharp Objects by Gillian Flynn
    - All the Sinners Bleed by S.A. Cosby
  blurb: Sara Linton, paediatrician and part-time coroner, finds a blind professor dying in the toilets of the town diner. The police chief is Sara's ex-husband, his detective is the victim's twin, and another woman is soon missing.

- title: Triptych
  author: Karin Slaughter
  authorCountry: United States
  year: 2006
  pages: 393
  language: en
  series: Will Trent
  position: 1
  reach: 3
  tags: [crime, thriller, dark, twisty, medium-paced, detective, serial-killer, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [police procedural, serial killers, wrongful conviction, multiple viewpoints, sex work]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, child-death, violence, gore, addiction]
  readAlikes:
    - The Surgeon by Tess Gerritsen
    - The Poet by Michael Connelly
    - The Puppet Show by M.W. Craven
    - Long Bright River by Liz Moore
  blurb: A mutilated woman in an Atlanta housing project brings in Will Trent, a state agent who hides the fact that he can barely read. Across town, an ex-convict learns that he built up an excellent credit rating while in prison.

- title: Pieces of Her
  author: Karin Slaughter
  authorCountry: United States
  year: 2018
  pages: 480
  language: en
  series: Andrea Oliver
  position: 1
  reach: 4
  tags: [thriller, crime, tense, dark, medium-paced, family, adult]
  places: [Georgia (US)]
  periods: [the present day, the 1980s]
  subjects: [mothers and daughters, hidden past, on the run, dual timeline, terrorism, cults]
  minAge: 17
  contentNotes: [violence, gore, death, domestic-abuse, serious-illness]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - The Last Flight by Julie Clark
    - First Lie Wins by Ashley Elston
    - Dark Places by Gillian Flynn
  blurb: When a gunman opens fire in a mall diner, Andy watches her mother, a speech therapist, kill him with expert calm. The video makes the news. That night her mother gives her a phone and an address and tells her to run.

- title: Hannibal
  author: Thomas Harris
  authorCountry: United States
  year: 1999
  pages: 486
  language: en
  series: Hannibal Lecter
  position: 3
  reach: 4
  tags: [thriller, crime, horror, dark, medium-paced, serial-killer, adult]
  places: [Florence, United States]
  periods: [the 1990s]
  subjects: [serial killers, revenge, FBI, villain's view, cat and mouse]
  minAge: 18
  heat: closed-door
  contentNotes: [gore, torture, violence, death, child-abuse, child-death]
  readAlikes:
    - Darkly Dreaming Dexter by Jeff Lindsay
    - The Talented Mr. Ripley by Patricia Highsmith
    - The Bone Collector by Jeffery Deaver
    - You by Caroline Kepnes
  blurb: Dr Lecter is living agreeably in Florence as a curator. A rich, faceless survivor of his attentions is breeding pigs to eat him alive, and means to use Clarice Starling, in disgrace at the FBI, as bait.

- title: Darkly Dreaming Dexter
  author: Jeff Lindsay
  authorCountry: United States
  year: 2004
  pages: 288
  language: en
  series: Dexter
  position: 1
  reach: 4
  tags: [crime, thriller, dark, funny, fast-paced, serial-killer, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [serial killers, antihero, vigilantes, dark comedy, forensics]
  minAge: 17
  contentNotes: [gore, torture, violence, death, child-death]
  readAlikes:
    - You by Caroline Kepnes
    - How to Kill Your Family by Bella Mackie
    - Red Dragon by Thomas Harris
    - The Talented Mr. Ripley by Patricia Highsmith
  blurb: Dexter analyses blood spatter for the Miami police and, in his own time, dismembers people who deserve it. When a new killer starts leaving beautifully bloodless work around town, he feels that he is being asked out to play.

- title: The Black Dahlia
  author: James Ellroy
  authorCountry: United States
  otherTitles:
    es: [La Dalia Negra]
    de: [Die schwarze Dahlie]
    fr: [Le Dahlia noir]
  year: 1987
  pages: 358
  language: en
  series: L.A. Quartet
  position: 1
  reach: 4
  tags: [crime, mystery, historical-fiction, dark, medium-paced, detective, adult]
  places: [Los Angeles]
  periods: [the 1940s]
  subjects: [noir, obsession, based on a true story, corruption, police procedural, boxing]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, gore, torture, violence, death, racism, homophobia]
  readAlikes:
    - The Big Sleep by Raymond Chandler
    - Devil in a Blue Dress by Walter Mosley
    - Five Decembers by James Kestrel
    - The Last Coyote by Michael Connelly
  blurb: In January 1947 a would-be actress is found cut in half on a Los Angeles lot. Two ex-boxers in the police, who already love the same living woman, wreck themselves over the dead one.

- title: The Long Goodbye
  author: Raymond Chandler
  authorCountry: United States
  otherTitles:
    es: [El largo adiós]
    de: [Der lange Abschied]
    it: [Il lungo addio]
  year: 1953
  pages: 379
  language: en
  reach: 4
  tags: [crime, mystery, classics, atmospheric, reflective, medium-paced, detective, friendship, adult]
  places: [Los Angeles]
  periods: [the 1950s]
  subjects: [noir, private detective, male friendship, alcoholism, betrayal, the very rich]
  prizes: [Edgar Award 1955]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, suicide, addiction, racism]
  readAlikes:
    - The Maltese Falcon by Dashiell Hammett
    - Devil in a Blue Dress by Walter Mosley
    - The Black Dahlia by James Ellroy
    - The Last Coyote by Michael Connelly
  blurb: Marlowe shares a few gimlets with a polite, scarred drunk, and one dawn drives him to Tijuana without asking why. The man's rich wife is dead, a confession follows, and a great many people advise Marlowe to leave it there.

- title: The Postman Always Rings Twice
  author: James M. Cain
  authorCountry: United States
  otherTitles:
    es: [El cartero siempre llama dos veces]
    fr: [Le facteur sonne toujours deux fois]
    it: [Il postino suona sempre due volte]
  year: 1934
  pages: 116
  language: en
  reach: 3
  tags: [crime, classics, dark, tense, fast-paced, adult]
  places: [California]
  periods: [the 1930s]
  subjects: [noir, infidelity, murder, doomed love, spare prose, novella]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Strangers on a Train by Patricia Highsmith
    - The Maltese Falcon by Dashiell Hammett
    - The Big Sleep by Raymond Chandler
    - The Kind Worth Killing by Peter Swanson
  blurb: A drifter stops at a California roadside diner, sees the owner's wife and takes a job. Killing the husband needs two attempts. After that they are left with each other, and each knows what the other can do.

- title: Out
  author: Natsuo Kirino
  authorCountry: Japan
  year: 1997
  pages: 400
  language: en
  reach: 3
  tags: [crime, thriller, dark, tense, medium-paced, feminism, translated, adult]
  places: [Tokyo]
  periods: [the 1990s]
  subjects: [murder, women's lives, working-class life, noir, female rage, blackmail]
  minAge: 18
  contentNotes: [sexual-violence, domestic-abuse, gore, torture, violence, death]
  readAlikes:
    - The Devotion of Suspect X by Keigo Higashino
    - Confessions by Kanae Minato
    - Journey Under the Midnight Sun by Keigo Higashino
    - Butter by Asako Yuzuki
  blurb: A young mother on the night shift at a boxed-lunch factory strangles her gambling husband, and three workmates help to cut him up. One is careless with the bags. Soon a loan shark and a club owner are taking an interest.

- title: Confessions
  author: Kanae Minato
  authorCountry: Japan
  otherTitles:
    ja: [告白]
  year: 2008
  pages: 235
  language: en
  reach: 3
  tags: [crime, psychological-thriller, dark, twisty, fast-paced, school, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [revenge, teachers, multiple viewpoints, bullying, mothers and sons]
  minAge: 17
  contentNotes: [child-death, violence, death, child-abuse]
  readAlikes:
    - Malice by Keigo Higashino
    - Out by Natsuo Kirino
    - The Push by Ashley Audrain
    - Strange Pictures by Uketsu
  blurb: On the last day of term a teacher tells her class that her small daughter's drowning was no accident, that two of them did it, and what she has put in their milk. The others involved then take turns to speak.

- title: Bullet Train
  author: Kotaro Isaka
  authorCountry: Japan
  otherTitles:
    ja: [マリアビートル]
    es: [Tren bala]
  year: 2010
  pages: 432
  language: en
  reach: 3
  tags: [thriller, crime, funny, twisty, fast-paced, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [assassins, trains, dark comedy, ensemble cast, organised crime]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Killers of a Certain Age by Deanna Raybourn
    - Murder Your Employer by Rupert Holmes
    - The Devotion of Suspect X by Keigo Higashino
    - Everyone on This Train Is a Suspect by Benjamin Stevenson
  blurb: The world's unluckiest hitman has only to take a suitcase and get off at the first stop. Also on the train from Tokyo are several other killers, one devoted to Thomas the Tank Engine, and a schoolboy worse than any of them.

- title: Child 44
  author: Tom Rob Smith
  authorCountry: England
  otherTitles:
    es: [El niño 44]
    de: [Kind 44]
    fr: [Enfant 44]
    it: [Bambino 44]
  year: 2008
  pages: 439
  language: en
  series: Leo Demidov
  position: 1
  reach: 4
  tags: [crime, thriller, historical-fiction, dark, tense, fast-paced, serial-killer, adult]
  places: [Moscow]
  periods: [the 1950s]
  subjects: [the Soviet Union, serial killers, dictatorship, on the run, surveillance, troubled marriage]
  minAge: 17
  contentNotes: [child-death, violence, torture, death, animal-death, homophobia]
  readAlikes:
    - Gorky Park by Martin Cruz Smith
    - Five Decembers by James Kestrel
    - The Alienist by Caleb Carr
    - The Redbreast by Jo Nesbø
  blurb: In Stalin's Russia there is officially no crime, so security officer Leo Demidov tells a family that their son was hit by a train. Disgraced and exiled, he finds more dead children along the railway. Investigating is treason.

- title: Gorky Park
  author: Martin Cruz Smith
  authorCountry: United States
  year: 1981
  pages: 433
  language: en
  series: Arkady Renko
  position: 1
  reach: 3
  tags: [crime, mystery, thriller, atmospheric, dark, medium-paced, detective, adult]
  places: [Moscow]
  periods: [the Cold War]
  subjects: [the Soviet Union, police procedural, corruption, winter, forensics]
  prizes: [Gold Dagger 1981]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Child 44 by Tom Rob Smith
    - The Spy Who Came In from the Cold by John le Carré
    - Five Decembers by James Kestrel
    - Faceless Killers by Henning Mankell
  blurb: The thaw uncovers three bodies in a Moscow park, still wearing skates but without faces or fingertips. Investigator Arkady Renko tries hard to hand the case to the KGB, and is worried when they will not take it.

- title: The Life We Bury
  author: Allen Eskens
  authorCountry: United States
  year: 2014
  pages: 303
  language: en
  series: Joe Talbert
  position: 1
  reach: 4
  tags: [mystery, crime, emotional, tense, fast-paced, family, adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [cold case, wrongful conviction, veterans, brothers, amateur sleuth, guilt]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-death, violence, death, serious-illness, addiction]
  readAlikes:
    - We Begin at the End by Chris Whitaker
    - Defending Jacob by William Landay
    - The Guardians by John Grisham
    - The Dry by Jane Harper
  blurb: For a college assignment Joe has to interview a stranger, and the nursing home offers a Vietnam veteran paroled to die after thirty years for murder. Between rescuing his autistic brother from their mother, Joe reads the trial file.

- title: My Sister's Grave
  author: Robert Dugoni
  authorCountry: United States
  year: 2014
  pages: 410
  language: en
  series: Tracy Crosswhite
  position: 1
  reach: 3
  tags: [crime, mystery, tense, twisty, fast-paced, detective, courtroom, small-town, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [cold case, sisters, courtroom drama, small town, homecoming]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - The Dry by Jane Harper
    - The Woods by Harlan Coben
    - The Late Show by Michael Connelly
    - The Good Daughter by Karin Slaughter
  blurb: Tracy Crosswhite became a Seattle detective because she never believed the evidence that convicted her sister's killer. Twenty years on the remains are found, and she sets about getting him a new trial, against her home town's wishes.

- title: Memory Man
  author: David Baldacci
  authorCountry: United States
  year: 2015
  pages: 416
  language: en
  series: Amos Decker
  position: 1
  reach: 4
  tags: [crime, thriller, dark, tense, fast-paced, detective, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [memory, grief, murder, cat and mouse, revenge]
  minAge: 17
  contentNotes: [child-death, violence, death, sexual-violence]
  readAlikes:
    - Killing Floor by Lee Child
    - The Bone Collector by Jeffery Deaver
    - The Poet by Michael Connelly
    - Along Came a Spider by James Patterson
  blurb: A football injury left Amos Decker unable to forget anything, including the night he found his family murdered. Over a year later a stranger confesses, a gunman attacks the high school, and the two events prove to be addressed to him.

- title: Rules of Prey
  author: John Sandford
  authorCountry: United States
  year: 1989
  pages: 479
  language: en
  series: Lucas Davenport
  position: 1
  reach: 3
  tags: [crime, thriller, dark, tense, fast-paced, serial-killer, detective, adult]
  places: [Minnesota]
  periods: [the 1980s]
  subjects: [serial killers, cat and mouse, police procedural, morally grey hero, the media]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Black Echo by Michael Connelly
    - Along Came a Spider by James Patterson
    - Red Dragon by Thomas Harris
    - The Poet by Michael Connelly
  blurb: A Minneapolis lawyer murders women and leaves a rule with each, such as never have a motive. Lieutenant Lucas Davenport, who designs games on the side and drives a Porsche, observes rather fewer rules in catching him.

- title: Naked in Death
  author: J.D. Robb
  realNames: [Nora Roberts]
  authorCountry: United States
  year: 1995
  pages: 306
  language: en
  series: In Death
  position: 1
  reach: 4
  tags: [crime, mystery, romance, science-fiction, dark, steamy, fast-paced, detective, adult]
  places: [New York City]
  periods: [the near future]
  subjects: [police procedural, serial killers, billionaire romance, strong heroine, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - The Witness by Nora Roberts
    - 1st to Die by James Patterson
    - The Surgeon by Tess Gerritsen
    - One for the Money by Janet Evanovich
  blurb: In 2058, a senator's granddaughter working as a licensed companion is shot with an antique handgun. Lieutenant Eve Dallas's best suspect is an Irish billionaire called Roarke, who collects such things and sends her real coffee.

- title: Two for the Dough
  author: Janet Evanovich
  authorCountry: United States
  year: 1996
  pages: 312
  language: en
  series: Stephanie Plum
  position: 2
  reach: 3
  tags: [mystery, crime, funny, lighthearted, fast-paced, adult]
  places: [New Jersey]
  periods: [the 1990s]
  subjects: [amateur sleuth, slapstick, banter, grandparents, strong heroine]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Finlay Donovan Is Killing It by Elle Cosimano
    - Dial A for Aunties by Jesse Q. Sutanto
    - A Is for Alibi by Sue Grafton
    - Killers of a Certain Age by Deanna Raybourn
  blurb: Bounty hunter Stephanie Plum is after a Morelli cousin who has skipped bail, and has a side job tracing twenty-four stolen coffins. Her way into the funeral parlour is Grandma Mazur, who cannot leave a closed lid alone.

- title: Three to Get Deadly
  author: Janet Evanovich
  authorCountry: United States
  year: 1997
  pages: 321
  language: en
  series: Stephanie Plum
  position: 3
  reach: 3
  tags: [mystery, crime, funny, lighthearted, fast-paced, adult]
  places: [New Jersey]
  periods: [the 1990s]
  subjects: [amateur sleuth, slapstick, banter, vigilantes, female friendship]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Finlay Donovan Is Killing It by Elle Cosimano
    - Dial A for Aunties by Jesse Q. Sutanto
    - A Is for Alibi by Sue Grafton
    - Killers of a Certain Age by Deanna Raybourn
  blurb: Stephanie has to bring in Uncle Mo, the neighbourhood's beloved sweet shop owner, which makes her the most hated woman in Trenton. Lula insists on helping, and dead drug dealers keep turning up wherever they look.

- title: A Is for Alibi
  author: Sue Grafton
  authorCountry: United States
  otherTitles:
    es: [A de adulterio]
  year: 1982
  pages: 308
  language: en
  series: Kinsey Millhone
  position: 1
  reach: 4
  tags: [mystery, crime, tense, medium-paced, detective, adult]
  places: [California]
  periods: [the 1980s]
  subjects: [private detective, cold case, strong heroine, whodunit, wrongful conviction]
  minAge: 15
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - One for the Money by Janet Evanovich
    - The Big Sleep by Raymond Chandler
    - The Cuckoo's Calling by Robert Galbraith
    - Postmortem by Patricia Cornwell
  blurb: Out after eight years for poisoning her divorce-lawyer husband, Nikki Fife hires Kinsey Millhone to find who really did. Kinsey, who lives in a converted garage, learns that an accountant died the same way days later.

- title: Gone, Baby, Gone
  author: Dennis Lehane
  authorCountry: United States
  year: 1998
  pages: 412
  language: en
  reach: 3
  tags: [crime, mystery, dark, twisty, medium-paced, detective, adult]
  places: [Boston]
  periods: [the 1990s]
  subjects: [private detective, kidnapping, noir, ethics, working-class life]
  minAge: 18
  heat: closed-door
  contentNotes: [child-abuse, child-death, violence, death, addiction]
  readAlikes:
    - Long Bright River by Liz Moore
    - In the Woods by Tana French
    - The Last Coyote by Michael Connelly
    - Razorblade Tears by S.A. Cosby
  blurb: Four-year-old Amanda vanishes from an unlocked Boston flat while her mother is out. Private detectives Kenzie and Gennaro take the case against their judgement, and reach a point where the lawful thing and the kind thing part company.

- title: The Force
  author: Don Winslow
  authorCountry: United States
  year: 2017
  pages: 482
  language: en
  reach: 3
  tags: [crime, thriller, dark, tense, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [policing, corruption, drug trade, betrayal, antihero, noir]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, addiction, racism, child-death]
  readAlikes:
    - City on Fire by Don Winslow
    - Small Mercies by Dennis Lehane
    - Mystic River by Dennis Lehane
    - The Black Dahlia by James Ellroy
    - Razorblade Tears by S.A. Cosby
  blurb: Denny Malone leads the NYPD's most feted unit and thinks of northern Manhattan as his kingdom. He and his partners have also kept millions in cash and heroin from a raid, and federal agents now want him to do the one thing he swore he never would.

- title: City of Dreams
  author: Don Winslow
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  series: Danny Ryan
  position: 2
  reach: 2
  tags: [crime, thriller, tense, fast-paced, family, adult]
  places: [California, Las Vegas]
  periods: [the 1990s]
  subjects: [organised crime, on the run, Hollywood, fatherhood, starting over, retelling]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, addiction, suicide]
  readAlikes:
    - The Godfather by Mario Puzo
    - Blacktop Wasteland by S.A. Cosby
    - Everybody Knows by Jordan Harper
    - November Road by Lou Berney
    - The Force by Don Winslow
  blurb: Danny Ryan flees Providence for California with a baby son, a failing father and the remains of his crew. Lying low would be easier if the government did not want a favour and Hollywood were not filming the gang war he has just left.

- title: City in Ruins
  author: Don Winslow
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  series: Danny Ryan
  position: 3
  reach: 2
  tags: [crime, thriller, tense, fast-paced, family, adult]
  places: [Las Vegas]
  periods: [the 1990s]
  subjects: [organised crime, ambition, hidden past, revenge, hotel, fathers and sons]
  minAge: 17
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Godfather by Mario Puzo
    - King of Ashes by S.A. Cosby
    - November Road by Lou Berney
    - The Force by Don Winslow
    - Age of Vice by Deepti Kapoor
  blurb: Danny Ryan is now a casino magnate, rich and very nearly respectable. Then he snatches an old hotel on the Strip from under a rival, and the feud draws in regulators, the FBI and the kind of men he came west to forget.

- title: March Violets
  author: Philip Kerr
  authorCountry: Scotland
  year: 1989
  pages: 256
  language: en
  series: Bernie Gunther
  position: 1
  reach: 3
  tags: [crime, mystery, historical-fiction, dark, atmospheric, medium-paced, detective, adult]
  places: [Berlin]
  periods: [the 1930s]
  subjects: [private detective, Nazi Germany, noir, corruption, murder, the Olympics]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, torture, sexual-violence, racism]
  readAlikes:
    - Fatherland by Robert Harris
    - The Big Sleep by Raymond Chandler
    - Gorky Park by Martin Cruz Smith
    - Child 44 by Tom Rob Smith
    - Five Decembers by James Kestrel
  blurb: Berlin is tidying away its antisemitic posters for the 1936 Olympics when a steel magnate hires Bernie Gunther to find the diamonds taken from his murdered daughter's safe. The trail leads to Göring, and to places where wisecracks are unwise.

- title: The Pale Criminal
  author: Philip Kerr
  authorCountry: Scotland
  year: 1990
  pages: 274
  language: en
  series: Bernie Gunther
  position: 2
  reach: 2
  tags: [crime, mystery, historical-fiction, dark, atmospheric, medium-paced, detective, serial-killer, adult]
  places: [Berlin]
  periods: [the 1930s]
  subjects: [Nazi Germany, serial killers, noir, blackmail, conspiracy, the occult]
  minAge: 18
  contentNotes: [violence, death, child-death, sexual-violence, racism, homophobia]
  readAlikes:
    - Fatherland by Robert Harris
    - Child 44 by Tom Rob Smith
    - Gorky Park by Martin Cruz Smith
    - The Black Dahlia by James Ellroy
    - The Alienist by Caleb Carr
  blurb: In 1938 Heydrich orders Bernie Gunther back into the Berlin police to catch a killer of blonde schoolgirls. Powerful people would like the culprit to be Jewish, and Bernie's interest in evidence is thought old-fashioned.

- title: A German Requiem
  author: Philip Kerr
  authorCountry: Scotland
  year: 1991
  pages: 306
  language: en
  series: Bernie Gunther
  position: 3
  reach: 2
  tags: [crime, espionage, historical-fiction, dark, atmospheric, medium-paced, detective, adult]
  places: [Vienna, Berlin]
  periods: [the 1940s, the Cold War]
  subjects: [private detective, aftermath of war, spies, noir, occupation, conspiracy]
  minAge: 17
  contentNotes: [violence, death, torture, sexual-violence]
  readAlikes:
    - The Odessa File by Frederick Forsyth
    - The Spy Who Came In from the Cold by John le Carré
    - Fatherland by Robert Harris
    - Five Decembers by James Kestrel
    - Gorky Park by Martin Cruz Smith
  blurb: In the rubble of 1947, a Soviet colonel pays Bernie Gunther to go to Vienna and clear an old colleague of shooting an American officer. He finds a city of black marketeers, where both occupying sides have a use for former Nazis.

- title: The Cold Cold Ground
  author: Adrian McKinty
  authorCountry: Northern Ireland
  year: 2012
  pages: 320
  language: en
  series: Sean Duffy
  position: 1
  reach: 2
  tags: [crime, mystery, dark, atmospheric, fast-paced, detective, adult]
  places: [Northern Ireland]
  periods: [the 1980s, the Troubles]
  subjects: [police procedural, noir, terrorism, outsider, murder, dark comedy]
  minAge: 17
  contentNotes: [violence, death, homophobia, gore]
  readAlikes:
    - Knots and Crosses by Ian Rankin
    - Laidlaw by William McIlvanney
    - March Violets by Philip Kerr
    - Say Nothing by Patrick Radden Keefe
    - The Ruin by Dervla McTiernan
  blurb: "Carrickfergus, 1981: the hunger strikers are dying and Sean Duffy, a Catholic in a Protestant police force, checks under his car each morning. Someone appears to be killing gay men, which would make it a rare murder with no politics in it."

- title: I Hear the Sirens in the Street
  author: Adrian McKinty
  authorCountry: Northern Ireland
  year: 2013
  pages: 320
  language: en
  series: Sean Duffy
  position: 2
  reach: 2
  tags: [crime, mystery, dark, atmospheric, fast-paced, detective, adult]
  places: [Northern Ireland]
  periods: [the 1980s, the Troubles]
  subjects: [police procedural, noir, murder, conspiracy, dark comedy]
  minAge: 17
  contentNotes: [violence, death, gore]
  readAlikes:
    - Knots and Crosses by Ian Rankin
    - Laidlaw by William McIlvanney
    - March Violets by Philip Kerr
    - The Black Echo by Michael Connelly
    - Gorky Park by Martin Cruz Smith
  blurb: A torso turns up in a suitcase in a derelict factory, and a tattoo says it was American. Sean Duffy traces the luggage to a man already shot dead, and keeps asking questions as far as the gates of the DeLorean car plant.

- title: In the Morning I'll Be Gone
  author: Adrian McKinty
  authorCountry: Northern Ireland
  year: 2014
  pages: 326
  language: en
  series: Sean Duffy
  position: 3
  reach: 2
  tags: [crime, mystery, tense, twisty, fast-paced, detective, adult]
  places: [Northern Ireland]
  periods: [the 1980s, the Troubles]
  subjects: [locked-room mystery, terrorism, police procedural, cold case, spies, noir]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Laidlaw by William McIlvanney
    - Knots and Crosses by Ian Rankin
    - The Day of the Jackal by Frederick Forsyth
    - Say Nothing by Patrick Radden Keefe
    - Slow Horses by Mick Herron
  blurb: "MI5 wants Sean Duffy to find an old schoolmate, an IRA bomb-maker who has broken out of the Maze. The one woman who might tell him has a price: first he must explain how her daughter died in a pub bolted from the inside."

- title: November Road
  author: Lou Berney
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 2
  tags: [crime, thriller, historical-fiction, tense, emotional, fast-paced, adult]
  places: [Las Vegas]
  periods: [the 1960s]
  subjects: [on the run, road trip, organised crime, assassins, starting over, noir]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - No Country for Old Men by Cormac McCarthy
    - Blacktop Wasteland by S.A. Cosby
    - She Rides Shotgun by Jordan Harper
    - Five Decembers by James Kestrel
    - City on Fire by Don Winslow
  blurb: "Days after Kennedy is shot, a New Orleans mob fixer realises that an errand he ran in Dallas makes him a loose end. Heading west, he finds the perfect disguise: an Oklahoma housewife leaving her husband, with two daughters and a dog."

- title: The Long and Faraway Gone
  author: Lou Berney
  authorCountry: United States
  year: 2015
  pages: 454
  language: en
  reach: 2
  tags: [crime, mystery, reflective, emotional, medium-paced, grief, detective, adult]
  places: [Oklahoma]
  periods: [the present day, the 1980s]
  subjects: [cold case, private detective, missing persons, memory, homecoming, grief]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Case Histories by Kate Atkinson
    - Mystic River by Dennis Lehane
    - We Begin at the End by Chris Whitaker
    - Long Bright River by Liz Moore
    - The Dry by Jane Harper
  blurb: "Oklahoma City, 1986: robbers shoot the staff of a cinema but spare one usher, and a teenage girl vanishes from the state fair. Twenty-six years on, the usher, now a private eye, and the girl's sister are each still asking why."

- title: She Rides Shotgun
  author: Jordan Harper
  authorCountry: United States
  alsoKnownAs:
    - A Lesson in Violence by Jordan Harper
  year: 2017
  pages: 272
  language: en
  reach: 2
  tags: [crime, thriller, dark, emotional, fast-paced, coming-of-age, adult]
  places: [California]
  periods: [the present day]
  subjects: [fathers and daughters, on the run, noir, organised crime, revenge, coming of age]
  minAge: 17
  contentNotes: [violence, death, torture, racism, gore]
  readAlikes:
    - Blacktop Wasteland by S.A. Cosby
    - Razorblade Tears by S.A. Cosby
    - We Begin at the End by Chris Whitaker
    - No Country for Old Men by Cormac McCarthy
    - November Road by Lou Berney
  blurb: Polly is eleven and still carries a teddy bear when her father, just out of prison, collects her from school in a stolen car. A white-power gang has sentenced the whole family to death, so he starts teaching her what he knows.

- title: Everybody Knows
  author: Jordan Harper
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [crime, thriller, dark, tense, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [noir, Hollywood, corruption, conspiracy, scandal, morally grey hero]
  minAge: 18
  contentNotes: [violence, death, sexual-violence, child-abuse, addiction]
  readAlikes:
    - The Black Dahlia by James Ellroy
    - The Long Goodbye by Raymond Chandler
    - The Force by Don Winslow
    - Your House Will Pay by Steph Cha
    - Catch and Kill by Ronan Farrow
  blurb: Mae Pruett is a crisis publicist who keeps the sins of Los Angeles out of the news. When her boss is shot outside the Beverly Hills Hotel, she and her ex, a disgraced deputy turned hired muscle, look into the machine that pays them both.

- title: Your House Will Pay
  author: Steph Cha
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 2
  tags: [crime, literary, tense, emotional, medium-paced, race, family, adult]
  places: [Los Angeles]
  periods: [the present day, the 1990s]
  subjects: [racism, family secrets, Asian diaspora, Black lives, forgiveness, revenge]
  minAge: 16
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - Miracle Creek by Angie Kim
    - Small Mercies by Dennis Lehane
    - Bluebird, Bluebird by Attica Locke
    - Long Bright River by Liz Moore
    - Mystic River by Dennis Lehane
  blurb: Grace Park works in her Korean parents' pharmacy and cannot see why her sister shuns their mother. Shawn Matthews has built a quiet life since his own sister was killed in 1991. A new shooting forces the two families to face each other.

- title: Winter Counts
  author: David Heska Wanbli Weiden
  authorCountry: United States
  year: 2020
  pages: 325
  language: en
  reach: 2
  tags: [crime, thriller, dark, tense, medium-paced, race, adult]
  places: [the Dakotas]
  periods: [the present day]
  subjects: [Indigenous peoples, vigilantes, drug trade, justice, identity, noir]
  minAge: 17
  contentNotes: [violence, death, addiction, racism, torture]
  readAlikes:
    - The Round House by Louise Erdrich
    - Bluebird, Bluebird by Attica Locke
    - Razorblade Tears by S.A. Cosby
    - Iron Lake by William Kent Krueger
    - Firekeeper's Daughter by Angeline Boulley
  blurb: On the Rosebud reservation, when federal prosecutors cannot be bothered, families pay Virgil Wounded Horse to break the culprit's bones. Then heroin arrives and his teenage nephew overdoses, and he goes looking for the source.

- title: In a Lonely Place
  author: Dorothy B. Hughes
  authorCountry: United States
  year: 1947
  pages: 224
  language: en
  reach: 2
  tags: [crime, psychological-thriller, classics, dark, atmospheric, medium-paced, serial-killer, adult]
  places: [Los Angeles]
  periods: [the 1940s]
  subjects: [noir, serial killers, veterans, masculinity, obsession, cat and mouse]
  minAge: 16
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - The Postman Always Rings Twice by James M. Cain
    - Strangers on a Train by Patricia Highsmith
    - The Big Sleep by Raymond Chandler
    - The Black Dahlia by James Ellroy
  blurb: Dix Steele, once a fighter pilot, lives in another man's Los Angeles flat and walks the foggy streets at night. His wartime friend is now a detective hunting a strangler, and Dix likes to drop round and ask how it is going.

- title: The Friends of Eddie Coyle
  author: George V. Higgins
  authorCountry: United States
  year: 1972
  pages: 192
  language: en
  reach: 2
  tags: [crime, classics, dark, tense, fast-paced, adult]
  places: [Boston]
  subjects: [noir, betrayal, organised crime, thieves, heist, spare prose]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - Mystic River by Dennis Lehane
    - City on Fire by Don Winslow
    - No Country for Old Men by Cormac McCarthy
    - Small Mercies by Dennis Lehane
    - The Godfather by Mario Puzo
  blurb: Eddie Coyle supplies guns to Boston bank robbers and is facing a prison term he feels too old for. He wonders which of his friends he could trade to the law, in a story told almost wholly through talk, while they wonder the same about him.

- title: The Last Good Kiss
  author: James Crumley
  authorCountry: United States
  year: 1978
  pages: 244
  language: en
  series: C.W. Sughrue
  position: 1
  reach: 2
  tags: [crime, mystery, dark, atmospheric, medium-paced, detective, adult]
  places: [the American West]
  periods: [the 1970s]
  subjects: [private detective, noir, missing persons, alcoholism, road trip, writers]
  minAge: 18
  contentNotes: [violence, death, addiction, sexual-violence]
  readAlikes:
    - The Long Goodbye by Raymond Chandler
    - The Big Sleep by Raymond Chandler
    - Devil in a Blue Dress by Walter Mosley
    - Gone, Baby, Gone by Dennis Lehane
  blurb: Montana detective C.W. Sughrue runs a bingeing author to earth in a Sonoma bar, drinking with a bulldog. The landlady offers him eighty-seven dollars to find her daughter, missing ten years, and both the author and the dog come along.

- title: Pop. 1280
  author: Jim Thompson
  authorCountry: United States
  year: 1964
  pages: 217
  language: en
  reach: 2
  tags: [crime, classics, satire, dark, funny, fast-paced, small-town, adult]
  places: [the American South]
  periods: [the 1910s]
  subjects: [noir, unreliable narrator, villain's view, dark comedy, corruption, small town]
  minAge: 17
  contentNotes: [violence, death, racism, domestic-abuse]
  readAlikes:
    - The Postman Always Rings Twice by James M. Cain
    - The Talented Mr. Ripley by Patricia Highsmith
    - No Country for Old Men by Cormac McCarthy
    - In a Lonely Place by Dorothy B. Hughes
    - Darkly Dreaming Dexter by Jeff Lindsay
  blurb: Nick Corey, high sheriff of Potts County, eats, naps and arrests nobody, and is taken for an amiable fool. With an election coming and several people making his life awkward, he finds that this reputation has its uses.

- title: The Hunter
  author: Richard Stark
  realNames: [Donald E. Westlake]
  authorCountry: United States
  alsoKnownAs:
    - Point Blank by Richard Stark
  year: 1962
  pages: 208
  language: en
  series: Parker
  position: 1
  reach: 2
  tags: [crime, thriller, dark, tense, fast-paced, heist, adult]
  places: [New York City]
  periods: [the 1960s]
  subjects: [revenge, thieves, antihero, organised crime, noir, spare prose]
  minAge: 17
  contentNotes: [violence, death, suicide, domestic-abuse]
  readAlikes:
    - The Friends of Eddie Coyle by George V. Higgins
    - Blacktop Wasteland by S.A. Cosby
    - The Maltese Falcon by Dashiell Hammett
    - No Country for Old Men by Cormac McCarthy
    - Killing Floor by Lee Child
  blurb: Shot by his wife and robbed by his partner, a professional thief called Parker walks into Manhattan over the George Washington Bridge. His share has been paid to the syndicate, so he works his way up the management asking for it back.

- title: The Hot Rock
  author: Donald E. Westlake
  authorCountry: United States
  year: 1970
  pages: 287
  language: en
  series: Dortmunder
  position: 1
  reach: 2
  tags: [crime, funny, lighthearted, fast-paced, heist, adult]
  places: [New York City]
  subjects: [heist, thieves, slapstick, ensemble cast, banter]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Harlem Shuffle by Colson Whitehead
    - If Tomorrow Comes by Sidney Sheldon
    - One for the Money by Janet Evanovich
    - We Solve Murders by Richard Osman
    - Dial A for Aunties by Jesse Q. Sutanto
  blurb: Fresh from prison, the gloomy planner John Dortmunder is hired by an African diplomat to steal an emerald. The plan is flawless, and so are the next several, for he has to keep stealing the same stone, by helicopter and locomotive if need be.

- title: Laidlaw
  author: William McIlvanney
  authorCountry: Scotland
  year: 1977
  pages: 280
  language: en
  series: Laidlaw
  position: 1
  reach: 2
  tags: [crime, literary, dark, reflective, medium-paced, detective, adult]
  places: [Glasgow]
  periods: [the 1970s]
  subjects: [noir, police procedural, working-class life, murder, organised crime, city life]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, homophobia]
  readAlikes:
    - Knots and Crosses by Ian Rankin
    - The Cold Cold Ground by Adrian McKinty
    - The Blackhouse by Peter May
    - Faceless Killers by Henning Mankell
    - The Long Drop by Denise Mina
  blurb: A young woman is found dead in Kelvingrove Park after a night at the dancing. Inspector Jack Laidlaw, who keeps Kierkegaard in his desk, has to reach the killer before her father and the hard men of Glasgow do.

- title: The Long Drop
  author: Denise Mina
  authorCountry: Scotland
  year: 2017
  pages: 240
  language: en
  reach: 2
  tags: [crime, historical-fiction, dark, atmospheric, medium-paced, serial-killer, courtroom, adult]
  places: [Glasgow]
  periods: [the 1950s]
  subjects: [based on a true story, serial killers, courtroom drama, noir, masculinity]
  minAge: 17
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Laidlaw by William McIlvanney
    - In Cold Blood by Truman Capote
    - Bright Young Women by Jessica Knoll
    - The Black Dahlia by James Ellroy
  blurb: "Glasgow, 1957: William Watt, suspected of shooting his family, meets a criminal who says he knows where the gun is. He and Peter Manuel drink together all night. Six months later, one of them is in the dock and the other in the witness box."

- title: Roseanna
  author: Maj Sjöwall
  coAuthors: [Per Wahlöö]
  authorCountry: Sweden
  year: 1965
  pages: 212
  language: en
  series: Martin Beck
  position: 1
  reach: 3
  tags: [crime, mystery, atmospheric, slow-paced, detective, translated, adult]
  places: [Sweden]
  periods: [the 1960s]
  subjects: [police procedural, Nordic noir, murder, detectives, spare prose]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Faceless Killers by Henning Mankell
    - Jar City by Arnaldur Indriðason
    - Laidlaw by William McIlvanney
    - The Keeper of Lost Causes by Jussi Adler-Olsen
  blurb: A dredger lifts a woman's body from the Göta Canal, and it takes three months just to learn her name. Martin Beck, who has a cold and a stale marriage, sets about tracing the passengers of a pleasure boat and their holiday snaps.

- title: The Wolf and the Watchman
  author: Niklas Natt och Dag
  authorCountry: Sweden
  otherTitles:
    sv: ["1793"]
    es: ["1793"]
    de: ["1793"]
    fr: ["1793"]
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [crime, historical-fiction, mystery, dark, atmospheric, medium-paced, detective, translated, adult]
  places: [Stockholm]
  periods: [the 18th century]
  subjects: [murder, Nordic noir, poverty, corruption, veterans, multiple viewpoints]
  minAge: 18
  contentNotes: [gore, torture, violence, death, sexual-violence, serious-illness, addiction]
  readAlikes:
    - The Alienist by Caleb Carr
    - Perfume by Patrick Süskind
    - The Hangman's Daughter by Oliver Pötzsch
    - Dissolution by C.J. Sansom
    - The Name of the Rose by Umberto Eco
  blurb: "Stockholm, 1793: a one-armed watchman hauls a body from a filthy lake, its limbs removed one at a time. He joins a lawyer dying of consumption to give the victim a name, while the lawyer still has weeks left to do it."

- title: The Darkness
  author: Ragnar Jónasson
  authorCountry: Iceland
  otherTitles:
    is: [Dimma]
  year: 2015
  pages: 336
  language: en
  series: Hidden Iceland
  position: 1
  reach: 2
  tags: [crime, mystery, dark, sad, fast-paced, detective, translated, adult]
  places: [Iceland]
  periods: [the present day]
  subjects: [Nordic noir, cold case, older protagonist, loneliness, refugees, twist ending]
  minAge: 16
  contentNotes: [death, violence, child-abuse, suicide]
  readAlikes:
    - Jar City by Arnaldur Indriðason
    - Faceless Killers by Henning Mankell
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Chestnut Man by Søren Sveistrup
    - Raven Black by Ann Cleeves
  blurb: Told to clear her desk for a younger man, Reykjavík detective Hulda Hermannsdóttir is allowed one cold case to fill her last days. She picks a Russian asylum seeker found dead in a cove, whom a colleague barely troubled to investigate.

- title: The Rabbit Factor
  author: Antti Tuomainen
  authorCountry: Finland
  otherTitles:
    fi: [Jäniskerroin]
  year: 2020
  pages: 300
  language: en
  series: Rabbit Factor
  position: 1
  reach: 2
  tags: [crime, funny, strange, medium-paced, translated, adult]
  places: [Finland]
  periods: [the present day]
  subjects: [dark comedy, inheritance, mathematics, organised crime, reluctant hero, absurd humour]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Rosie Project by Graeme Simsion
    - Anxious People by Fredrik Backman
    - Bullet Train by Kotaro Isaka
    - Finlay Donovan Is Killing It by Elle Cosimano
    - The Satsuma Complex by Bob Mortimer
  blurb: Henri, a Helsinki actuary who calculates everything, loses his job and inherits his brother's adventure park. It comes with peculiar staff, debts to violent men and a giant rabbit, whose ear turns out to be useful in a fight.

- title: An Elderly Lady Is Up to No Good
  author: Helene Tursten
  authorCountry: Sweden
  year: 2018
  pages: 178
  language: en
  series: Elderly Lady
  position: 1
  reach: 3
  tags: [crime, short-stories, funny, dark, fast-paced, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [older protagonist, dark comedy, antihero, murder, linked stories, neighbours]
  minAge: 15
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Killers of a Certain Age by Deanna Raybourn
    - How to Kill Your Family by Bella Mackie
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
  blurb: Maud is eighty-eight, lives rent-free in a large Gothenburg flat and wishes to be left alone. People who covet the flat or disturb the peace tend to have accidents, and nobody suspects the confused old dear with the walking frame.

- title: Six Four
  author: Hideo Yokoyama
  authorCountry: Japan
  year: 2012
  pages: 640
  language: en
  reach: 2
  tags: [crime, mystery, tense, challenging, slow-paced, detective, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [police procedural, cold case, kidnapping, office life, the media, missing persons]
  minAge: 16
  contentNotes: [child-death, death]
  readAlikes:
    - Journey Under the Midnight Sun by Keigo Higashino
    - The Devotion of Suspect X by Keigo Higashino
    - Out by Natsuo Kirino
    - Roseanna by Maj Sjöwall
  blurb: Mikami, a detective exiled to police press relations, has a runaway daughter and a mutinous press room. Asked to stage a visit to the father in a botched kidnapping of fourteen years before, he finds something that the force has been hiding.

- title: Ripley Under Ground
  author: Patricia Highsmith
  authorCountry: United States
  year: 1970
  pages: 298
  language: en
  series: Ripley
  position: 2
  reach: 2
  tags: [crime, psychological-thriller, dark, tense, medium-paced, art, adult]
  places: [France, London]
  subjects: [art crime, fraud, antihero, con artists, disguise, murder]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Strangers on a Train by Patricia Highsmith
    - The Kind Worth Killing by Peter Swanson
    - The Plot by Jean Hanff Korelitz
    - In a Lonely Place by Dorothy B. Hughes
    - The Goldfinch by Donna Tartt
  blurb: Tom Ripley has a French country house, a rich wife and a share in the new works of a painter who is secretly dead. When an American collector spots a forgery, Tom puts on a beard to play the artist, then invites the man to stay.

- title: Ripley's Game
  author: Patricia Highsmith
  authorCountry: United States
  year: 1974
  pages: 288
  language: en
  series: Ripley
  position: 3
  reach: 2
  tags: [crime, psychological-thriller, dark, tense, medium-paced, adult]
  places: [France, Germany]
  periods: [the 1970s]
  subjects: [antihero, assassins, organised crime, illness, unlikely friendship, murder]
  minAge: 15
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Strangers on a Train by Patricia Highsmith
    - The Kind Worth Killing by Peter Swanson
    - The Day of the Jackal by Frederick Forsyth
    - The Postman Always Rings Twice by James M. Cain
    - Pop. 1280 by Jim Thompson
  blurb: Slighted at a party by an English picture framer with leukaemia, Tom Ripley starts a rumour that the man has only months to live. It is just the nudge needed to make a decent husband consider shooting a mafioso for money.

- title: A Judgement in Stone
  author: Ruth Rendell
  authorCountry: England
  year: 1977
  pages: 218
  language: en
  reach: 2
  tags: [crime, psychological-thriller, dark, tense, medium-paced, class, adult]
  places: [England]
  periods: [the 1970s]
  subjects: [servants, social class, murder, toxic friendship, country house, religious extremism]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Strangers on a Train by Patricia Highsmith
    - Endless Night by Agatha Christie
    - The Perfect Nanny by Leïla Slimani
    - Strange Sally Diamond by Liz Nugent
    - The Talented Mr. Ripley by Patricia Highsmith
  blurb: The cultivated Coverdales think their new housekeeper a treasure, not knowing that she cannot read and will do anything to hide it. The first sentence says that she kills them; the rest shows each kindly meant step towards the evening.

- title: Guide Me Home
  author: Attica Locke
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  series: Highway 59
  position: 3
  reach: 2
  tags: [crime, mystery, atmospheric, reflective, medium-paced, race, detective, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [missing persons, racism, mothers and sons, alcoholism, corruption, noir]
  minAge: 16
  contentNotes: [racism, addiction, violence]
  readAlikes:
    - All the Sinners Bleed by S.A. Cosby
    - Winter Counts by David Heska Wanbli Weiden
    - Devil in a Blue Dress by Walter Mosley
    - Your House Will Pay by Steph Cha
    - Razorblade Tears by S.A. Cosby
  blurb: Darren Mathews has handed in his Texas Ranger's badge and is facing indictment when his estranged mother turns up with a story. The only Black member of a white sorority has vanished, and her sisters insist that she is not missing.

- title: Age of Vice
  author: Deepti Kapoor
  authorCountry: India
  year: 2023
  pages: 548
  language: en
  reach: 3
  tags: [crime, thriller, literary, dark, tense, fast-paced, class, adult]
  places: [Delhi]
  periods: [the present day]
  subjects: [organised crime, the very rich, corruption, servants, inequality, fathers and sons]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, sexual-violence, addiction, torture, child-abuse]
  readAlikes:
    - The White Tiger by Aravind Adiga
    - The Godfather by Mario Puzo
    - Shantaram by Gregory David Roberts
    - City on Fire by Don Winslow
    - A Burning by Megha Majumdar
  blurb: A Mercedes kills five people sleeping on a Delhi pavement, and the man found at the wheel is a servant. The story goes back to how Ajay, sold as a boy, came to work for a gangster's playboy heir, and to the journalist who got too close.

- title: The Scholar
  author: Dervla McTiernan
  authorCountry: Ireland
  year: 2019
  pages: 384
  language: en
  series: Cormac Reilly
  position: 2
  reach: 2
  tags: [crime, mystery, tense, twisty, medium-paced, detective, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [police procedural, university, scientists, murder, the very rich]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Trespasser by Tana French
    - The Long Call by Ann Cleeves
    - The Likeness by Tana French
    - The Dry by Jane Harper
  blurb: Cormac Reilly's partner Emma finds a young woman run down outside her Galway laboratory, carrying the ID of a pharmaceutical heiress. He takes a case that he should have handed on, and the evidence keeps drifting back towards Emma.

- title: The Botanist
  author: M.W. Craven
  authorCountry: England
  year: 2022
  pages: 432
  language: en
  reach: 2
  tags: [crime, mystery, twisty, funny, fast-paced, detective, serial-killer, adult]
  places: [England]
  periods: [the present day]
  subjects: [locked-room mystery, serial killers, police procedural, unlikely friendship, forensics]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Bone Collector by Jeffery Deaver
    - Thirteen by Steve Cavanagh
    - The Word Is Murder by Anthony Horowitz
    - The Cuckoo's Calling by Robert Galbraith
  blurb: "A poisoner sends Britain's most loathed public figures a poem and a pressed flower, then kills them however well they are guarded. Poe and Tilly are distracted: their pathologist friend is accused of shooting her father in a house ringed by unmarked snow."

- title: The Law of Innocence
  author: Michael Connelly
  authorCountry: United States
  year: 2020
  pages: 423
  language: en
  reach: 3
  tags: [crime, thriller, tense, fast-paced, courtroom, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [courtroom drama, lawyers, prison, murder, fraud, FBI]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Presumed Innocent by Scott Turow
    - Thirteen by Steve Cavanagh
    - Defending Jacob by William Landay
    - The Guardians by John Grisham
    - A Time for Mercy by John Grisham
  blurb: "Pulled over after celebrating a win, Mickey Haller is found to have a former client dead in the boot of his Lincoln. He runs his own defence from a Los Angeles jail, and an acquittal will not do: he wants the person who put the body there."

- title: Resurrection Walk
  author: Michael Connelly
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [crime, thriller, tense, fast-paced, courtroom, detective, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [wrongful conviction, courtroom drama, lawyers, corruption, brothers, forensics]
  minAge: 15
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Guardians by John Grisham
    - Presumed Innocent by Scott Turow
    - Thirteen by Steve Cavanagh
    - The Life We Bury by Allen Eskens
    - Fifty Fifty by Steve Cavanagh
  blurb: Mickey Haller has his half-brother Harry Bosch sifting letters from prisoners who say they are innocent. One is from a woman jailed for shooting her ex-husband, a sheriff's deputy, and his colleagues would like the case to stay shut.

- title: Fair Warning
  author: Michael Connelly
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  reach: 3
  tags: [crime, thriller, tense, dark, fast-paced, serial-killer, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [journalists, serial killers, genetics, the internet, stalking]
  minAge: 17
  contentNotes: [violence, death, sexual-violence, suicide]
  readAlikes:
    - The Bone Collector by Jeffery Deaver
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Surgeon by Tess Gerritsen
    - Red Dragon by Thomas Harris
    - The Night Swim by Megan Goldin
  blurb: Reporter Jack McEvoy becomes a suspect when a woman he spent one night with is found with her neck broken. He turns up other women who died the same way, all of them customers of the same cheap DNA testing firm.

- title: Two Kinds of Truth
  author: Michael Connelly
  authorCountry: United States
  year: 2017
  pages: 402
  language: en
  reach: 3
  tags: [crime, mystery, tense, fast-paced, detective, courtroom, adult]
  places: [California]
  periods: [the present day]
  subjects: [police procedural, drug trade, addiction, courtroom drama, older protagonist, disguise]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Force by Don Winslow
    - Long Bright River by Liz Moore
    - My Sister's Grave by Robert Dugoni
    - Memory Man by David Baldacci
    - Knots and Crosses by Ian Rankin
  blurb: Two pharmacists are shot in San Fernando, and Harry Bosch goes undercover as an elderly addict in a pill racket. Meanwhile a man he sent to death row thirty years ago has new DNA evidence and says that Bosch framed him.

- title: IQ
  author: Joe Ide
  authorCountry: United States
  year: 2016
  pages: 336
  language: en
  series: IQ
  position: 1
  reach: 2
  tags: [crime, mystery, funny, fast-paced, detective, adult]
  places: [California]
  periods: [the present day]
  subjects: [private detective, genius, Black lives, dual timeline, assassins, grief]
  minAge: 17
  contentNotes: [violence, death, addiction, animal-death]
  readAlikes:
    - Devil in a Blue Dress by Walter Mosley
    - Blacktop Wasteland by S.A. Cosby
    - A Study in Scarlet by Arthur Conan Doyle
    - Harlem Shuffle by Colson Whitehead
    - Bluebird, Bluebird by Attica Locke
  blurb: Isaiah Quintabe, a school dropout with a formidable mind, solves his Long Beach neighbours' problems for whatever they can pay, sometimes a chicken. Needing real money, he takes on a rap star whom someone has tried to kill with an enormous dog.

- title: The Satsuma Complex
  author: Bob Mortimer
  authorCountry: England
  alsoKnownAs:
    - The Clementine Complex by Bob Mortimer
  year: 2022
  pages: 304
  language: en
  series: Gary Thorn
  position: 1
  reach: 3
  tags: [crime, mystery, funny, strange, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [absurd humour, amateur sleuth, reluctant hero, corruption, neighbours, loneliness]
  minAge: 15
  heat: none
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - We Solve Murders by Richard Osman
    - The Rabbit Factor by Antti Tuomainen
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - Anxious People by Fredrik Backman
  blurb: Gary, a Peckham legal assistant who talks things over with squirrels, has a pint with an acquaintance and falls for a woman reading at the bar. She leaves without giving her name, and the acquaintance is reported dead.

- title: A Small Death in Lisbon
  author: Robert Wilson
  authorCountry: England
  year: 1999
  pages: 440
  language: en
  reach: 2
  tags: [crime, thriller, dark, tense, medium-paced, detective, adult]
  places: [Lisbon, Berlin]
  periods: [the 1990s, the Second World War]
  subjects: [murder, dual timeline, Nazi Germany, police procedural, corruption]
  prizes: [Gold Dagger 1999]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, sexual-violence, torture, child-death]
  readAlikes:
    - March Violets by Philip Kerr
    - Gorky Park by Martin Cruz Smith
    - Pereira Maintains by Antonio Tabucchi
  blurb: In 1941 the SS sends a Berlin businessman to Portugal to buy wolfram by any means. Half a century later Inspector Zé Coelho investigates a girl's murder, and digs up what the money built.

- title: Miss Smilla's Feeling for Snow
  author: Peter Høeg
  authorCountry: Denmark
  alsoKnownAs:
    - Smilla's Sense of Snow by Peter Høeg
  otherTitles:
    da: [Frøken Smillas fornemmelse for sne]
  year: 1992
  pages: 410
  language: en
  reach: 4
  tags: [crime, thriller, literary, atmospheric, tense, medium-paced, translated, adult]
  places: [Copenhagen, Greenland]
  periods: [the 1990s]
  subjects: [Nordic noir, conspiracy, Indigenous peoples, amateur sleuth, winter]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - Gorky Park by Martin Cruz Smith
    - Jar City by Arnaldur Indriðason
  blurb: A Greenlandic boy falls from a Copenhagen roof and the police call it an accident. His neighbour Smilla can read tracks in snow, and follows them all the way to the ice.

- title: The Skull Mantra
  author: Eliot Pattison
  authorCountry: United States
  year: 1999
  pages: 403
  language: en
  series: Inspector Shan
  position: 1
  reach: 2
  tags: [mystery, crime, atmospheric, dark, slow-paced, detective, adult]
  places: [Tibet]
  periods: [the 1990s]
  subjects: [murder, Buddhism, prison, occupation]
  prizes: [Edgar Award 2000]
  minAge: 16
  contentNotes: [violence, death, torture]
  readAlikes:
    - Gorky Park by Martin Cruz Smith
    - Child 44 by Tom Rob Smith
    - Eat the Buddha by Barbara Demick
  blurb: A disgraced Beijing investigator breaks rocks in a Tibetan labour camp alongside monks. When the gang finds a headless body, the local colonel orders him to close the case.

- title: Bangkok 8
  author: John Burdett
  authorCountry: England
  year: 2003
  pages: 318
  language: en
  series: Sonchai Jitpleecheep
  position: 1
  reach: 2
  tags: [crime, thriller, atmospheric, dark, fast-paced, detective, adult]
  places: [Thailand]
  periods: [the present day]
  subjects: [police procedural, Buddhism, sex work, corruption]
  minAge: 18
  contentNotes: [violence, death, sexual-violence, addiction]
  readAlikes:
    - The Beach by Alex Garland
    - Gorky Park by Martin Cruz Smith
    - The Skull Mantra by Eliot Pattison
  blurb: An American marine dies in a locked Mercedes full of snakes, and so does the partner of Detective Sonchai. A devout Buddhist and Bangkok's one honest policeman, he vows to kill whoever did it.

- title: The Dawn Patrol
  author: Don Winslow
  authorCountry: United States
  year: 2008
  pages: 303
  language: en
  reach: 2
  tags: [crime, mystery, tense, funny, fast-paced, detective, adult]
  places: [California]
  periods: [the present day]
  subjects: [surfing, private detective, friendship, noir]
  minAge: 17
  contentNotes: [violence, death, child-abuse, sexual-violence]
  readAlikes:
    - Barbarian Days by William Finnegan
    - The Long Goodbye by Raymond Chandler
    - The Lincoln Lawyer by Michael Connelly
  blurb: Boone Daniels works as a private eye just enough to keep surfing. The biggest swell in years is heading for San Diego when a lawyer hires him to find a missing stripper.
