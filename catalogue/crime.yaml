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
  places: [Berlin, London, Germany]
  periods: [the Cold War, the 1960s]
  subjects: [spies, betrayal, communism, morally grey hero, twist ending, spare prose]
  prizes: [Gold Dagger 1963, Edgar Award 1965]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - Slow Horses by Mick Herron
    - The Day of the Jackal by Frederick Forsyth
    - The Spy and the Traitor by Ben Macintyre
    - Damascus Station by David McCloskey
  blurb: "Having watched his last agent shot at the Berlin Wall, Alec Leamas accepts one more job: go to seed, get noticed, defect. He believes he understands the operation, and that the young librarian he has met is no part of it."

- title: Tinker, Tailor, Soldier, Spy
  author: John le Carré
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
  places: [London, England]
  periods: [the Cold War, the 1970s]
  subjects: [spies, betrayal, the Soviet Union, older protagonist, conspiracy, infidelity]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - Slow Horses by Mick Herron
    - The Spy and the Traitor by Ben Macintyre
    - The Secret Hours by Mick Herron
    - Damascus Station by David McCloskey
  blurb: One of the men at the top of British intelligence belongs to Moscow. George Smiley, sacked, plump and cuckolded, is asked to find out which, using smuggled files, a shabby hotel room and the memories of other discarded people.

- title: A Legacy of Spies
  author: John le Carré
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
  prizes: [Edgar Award 1993]
  minAge: 16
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
  subjects: [missing persons, motherhood, sleep, unreliable narrator, domestic suspense, family secrets]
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
  authorCountry: United States
  year: 2019
  pages: 375
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, marriage, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [psychology, obsession, infidelity, cat and mouse, gaslighting, domestic suspense]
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
  places: [Australia, the Outback]
  periods: [the present day]
  subjects: [journalists, small town, murder, clergy, the media, hidden past]
  minAge: 16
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
  subjects: [kidnapping, serial killers, detectives, cat and mouse, villain's view, psychology]
  minAge: 16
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
