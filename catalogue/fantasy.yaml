- title: The Hobbit
  author: J.R.R. Tolkien
  authorCountry: England
  alsoKnownAs:
    - The Hobbit, or There and Back Again by J.R.R. Tolkien
  otherTitles:
    es: [El hobbit]
    de: [Der Hobbit, Der kleine Hobbit]
    fr: [Le Hobbit, Bilbo le Hobbit]
    it: [Lo Hobbit]
    pt: [O Hobbit]
  year: 1937
  pages: 310
  language: en
  reach: 5
  tags: [fantasy, classics, adventure, cosy, lighthearted, medium-paced, dragons, friendship, middle-grade]
  places: [Middle-earth]
  subjects: [quest, dragons, elves and dwarves, reluctant hero, treasure hunt, wizards, courage]
  minAge: 9
  contentNotes: [violence, scary, death, animal-death]
  readAlikes:
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Princess Bride by William Goldman
    - Eragon by Christopher Paolini
  blurb: Thirteen dwarves and a wizard eat everything in Bilbo Baggins's larder, then hire him as a burglar. Ahead lie trolls, spiders, a game of riddles in the dark and a dragon who knows his hoard down to the last cup.

- title: The Fellowship of the Ring
  author: J.R.R. Tolkien
  authorCountry: England
  otherTitles:
    es: [La Comunidad del Anillo]
    de: [Die Gefährten]
    fr: [La Communauté de l'Anneau, La Fraternité de l'Anneau]
    it: [La Compagnia dell'Anello]
    pt: [A Sociedade do Anel, A Irmandade do Anel]
  year: 1954
  pages: 423
  language: en
  series: The Lord of the Rings
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, classics, atmospheric, hopeful, slow-paced, friendship, magic, adult]
  places: [Middle-earth]
  subjects: [quest, dark lord, elves and dwarves, male friendship, magical objects, wizards, rich worldbuilding, good and evil]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Name of the Wind by Patrick Rothfuss
    - The Way of Kings by Brandon Sanderson
  blurb: Frodo inherits a comfortable hole and a plain gold ring, which turns out to be the one thing the Dark Lord needs. With black riders already in the Shire, he sets off to carry it somewhere it can be unmade.

- title: The Two Towers
  author: J.R.R. Tolkien
  authorCountry: England
  otherTitles:
    es: [Las dos torres]
    de: [Die zwei Türme]
    fr: [Les Deux Tours]
    it: [Le due torri]
    pt: [As Duas Torres]
  year: 1954
  pages: 352
  language: en
  series: The Lord of the Rings
  position: 2
  reach: 5
  tags: [epic-fantasy, fantasy, classics, atmospheric, tense, medium-paced, friendship, war, adult]
  places: [Middle-earth]
  subjects: [quest, dark lord, sieges and battles, male friendship, elves and dwarves, wizards, rich worldbuilding]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - A Game of Thrones by George R.R. Martin
    - The Way of Kings by Brandon Sanderson
    - Assassin's Apprentice by Robin Hobb
  blurb: The company is scattered. Some ride into Rohan, where a king sits failing and the forest itself is losing patience, while two hobbits pick their way towards Mordor behind a guide who argues with himself about killing them.

- title: The Return of the King
  author: J.R.R. Tolkien
  authorCountry: England
  otherTitles:
    es: [El retorno del Rey]
    de: [Die Rückkehr des Königs, Die Wiederkehr des Königs]
    fr: [Le Retour du roi]
    it: [Il ritorno del re]
    pt: [O Retorno do Rei, O Regresso do Rei]
  year: 1955
  pages: 416
  language: en
  series: The Lord of the Rings
  position: 3
  reach: 5
  tags: [epic-fantasy, fantasy, classics, emotional, hopeful, medium-paced, friendship, war, adult]
  places: [Middle-earth]
  subjects: [quest, dark lord, sieges and battles, male friendship, good and evil, courage, homecoming]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Way of Kings by Brandon Sanderson
    - Tigana by Guy Gavriel Kay
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: The beacons are lit and the armies of Mordor close on Minas Tirith. All the courage spent there can only buy time for two small, thirsty figures crossing a plain of ash on foot.

- title: A Game of Thrones
  author: George R.R. Martin
  authorCountry: United States
  alsoKnownAs:
    - Game of Thrones by George R.R. Martin
  otherTitles:
    es: [Juego de tronos]
    de: [Die Herren von Winterfell]
    fr: [Le Trône de fer]
    it: [Il trono di spade]
    pt: [A Guerra dos Tronos]
  year: 1996
  pages: 694
  language: en
  series: A Song of Ice and Fire
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, court-intrigue, war, dragons, adult]
  places: [an invented world]
  subjects: [court intrigue, succession struggle, multiple viewpoints, morally grey hero, betrayal, dragons, knights, grimdark]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, death, child-death, pregnancy-loss, animal-death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - Assassin's Apprentice by Robin Hobb
    - The Way of Kings by Brandon Sanderson
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: Ned Stark goes south to serve his king and find out who killed the last man in the job. Honour is poor armour at court, and while the great houses scheme, something cold is stirring beyond the Wall.

- title: A Clash of Kings
  author: George R.R. Martin
  authorCountry: United States
  otherTitles:
    es: [Choque de reyes]
    de: [Der Thron der Sieben Königreiche]
    it: [Il regno dei lupi]
    pt: [A Fúria dos Reis]
  year: 1998
  pages: 768
  language: en
  series: A Song of Ice and Fire
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [succession struggle, civil war, court intrigue, sieges and battles, multiple viewpoints, dragons, grimdark]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, child-death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - Gardens of the Moon by Steven Erikson
    - Assassin's Apprentice by Robin Hobb
    - The Poppy War by R.F. Kuang
  blurb: A red comet hangs over Westeros and every claimant to the throne reads it as his own good omen. Tyrion Lannister arrives to govern a starving capital, armed with little but his wits and a stockpile of wildfire.

- title: A Storm of Swords
  author: George R.R. Martin
  authorCountry: United States
  otherTitles:
    es: [Tormenta de espadas]
    de: [Sturm der Schwerter]
    it: [Tempesta di spade]
    pt: [A Tormenta de Espadas]
  year: 2000
  pages: 992
  language: en
  series: A Song of Ice and Fire
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [civil war, court intrigue, betrayal, multiple viewpoints, dragons, revenge, grimdark]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, child-death, animal-death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - Gardens of the Moon by Steven Erikson
    - The Lies of Locke Lamora by Scott Lynch
    - Jade City by Fonda Lee
  blurb: The war of the kings grinds on, fought now with letters and marriage contracts as much as with steel. Jon Snow walks among the wildlings, Daenerys goes shopping for an army, and nobody is as safe as they suppose.

- title: The Name of the Wind
  author: Patrick Rothfuss
  authorCountry: United States
  otherTitles:
    es: [El nombre del viento]
    de: [Der Name des Windes]
    fr: [Le Nom du vent]
    it: [Il nome del vento]
    pt: [O Nome do Vento]
  year: 2007
  pages: 662
  language: en
  series: The Kingkiller Chronicle
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, atmospheric, emotional, medium-paced, magic, school, music, adult]
  places: [an invented world]
  subjects: [magic school, story within a story, genius, music, orphans, coming of age, hard magic system, lyrical prose]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Assassin's Apprentice by Robin Hobb
    - The Lies of Locke Lamora by Scott Lynch
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Will of the Many by James Islington
  blurb: A quiet innkeeper agrees to tell the true story behind his own legend. It begins with a troupe of players, a murdered family and a brilliant, penniless boy talking his way into the University to learn who killed them.

- title: The Wise Man's Fear
  author: Patrick Rothfuss
  authorCountry: United States
  otherTitles:
    es: [El temor de un hombre sabio]
    de: [Die Furcht des Weisen]
    fr: [La Peur du sage]
    it: [La paura del saggio]
    pt: [O Temor do Sábio, O Medo do Homem Sábio]
  year: 2011
  pages: 994
  language: en
  series: The Kingkiller Chronicle
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, magic, music, coming-of-age, adult]
  places: [an invented world]
  subjects: [magic school, story within a story, music, fae, martial arts, genius, court intrigue]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Assassin's Apprentice by Robin Hobb
    - The Lies of Locke Lamora by Scott Lynch
    - The Way of Kings by Brandon Sanderson
    - The Will of the Many by James Islington
  blurb: On the second day of his telling, Kvothe leaves the University to serve a nobleman, hunt bandits and stray into the Fae. His reputation grows at every stop, though the Chandrian remain just out of reach.

- title: "Mistborn: The Final Empire"
  author: Brandon Sanderson
  authorCountry: United States
  alsoKnownAs:
    - The Final Empire by Brandon Sanderson
    - Mistborn by Brandon Sanderson
  otherTitles:
    es: [El imperio final]
    de: [Kinder des Nebels]
    fr: [L'Empire ultime]
    it: [L'ultimo impero]
    pt: [O Império Final]
  year: 2006
  pages: 541
  language: en
  series: Mistborn
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, heist, magic, found-family, adult]
  places: [an invented world]
  subjects: [hard magic system, heist, rebellion, dark lord, found family, strong heroine, thieves, mentors]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death, sexual-violence]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - The Lies of Locke Lamora by Scott Lynch
    - Foundryside by Robert Jackson Bennett
    - The Will of the Many by James Islington
  blurb: Ash has fallen for a thousand years under an immortal emperor. A grinning thief plans to rob and topple him, and recruits Vin, a street girl who can swallow metals and burn them for extraordinary powers.

- title: The Well of Ascension
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El pozo de la ascensión]
    de: [Krieger des Feuers]
    fr: [Le Puits de l'ascension]
    it: [Il pozzo dell'ascensione]
    pt: [O Poço da Ascensão]
  year: 2007
  pages: 590
  language: en
  series: Mistborn
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, magic, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [hard magic system, sieges and battles, political intrigue, prophecy, strong heroine, leadership]
  minAge: 14
  heat: none
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - The Eye of the World by Robert Jordan
    - The Will of the Many by James Islington
    - The Black Prism by Brent Weeks
  blurb: Running a city proves harder than plotting against one. Three armies are converging on Luthadel, an impostor has slipped into the crew, and Vin has noticed that the mists are starting to behave differently.

- title: The Hero of Ages
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El héroe de las eras]
    de: [Herrscher des Lichts]
    fr: [Le Héros des siècles]
    it: [Il campione delle ere]
    pt: [O Herói das Eras]
  year: 2008
  pages: 572
  language: en
  series: Mistborn
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, twisty, emotional, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [hard magic system, the end of the world, prophecy, gods, faith and doubt, twist ending]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - The Eye of the World by Robert Jordan
    - The Fifth Season by N.K. Jemisin
    - The Black Prism by Brent Weeks
  blurb: The ash is burying the crops and the mists have begun to kill. Vin and Elend chase a trail of hidden storehouses in hope of an answer, as clues planted across three books lock into place.

- title: The Way of Kings
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El camino de los reyes]
    de: [Der Weg der Könige]
    fr: [La Voie des rois]
    it: [La via dei re]
    pt: [O Caminho dos Reis]
  year: 2010
  pages: 1007
  language: en
  series: The Stormlight Archive
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, inspiring, emotional, slow-paced, war, magic, mental-health, adult]
  places: [an invented world]
  subjects: [rich worldbuilding, hard magic system, soldiers, slavery, multiple viewpoints, leadership, depression, knights]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Name of the Wind by Patrick Rothfuss
    - The Will of the Many by James Islington
    - Gardens of the Moon by Steven Erikson
  blurb: On a world scoured by storms, a surgeon's son is enslaved to carry bridges into arrow fire, a scholar plans a theft and a warlord fears he is going mad. Each is edging towards oaths forgotten for millennia.

- title: Words of Radiance
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Palabras radiantes]
    de: [Die Worte des Lichts]
    fr: [Le Livre des radieux]
    it: [Parole di luce]
    pt: [Palavras de Radiância]
  year: 2014
  pages: 1087
  language: en
  series: The Stormlight Archive
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, inspiring, tense, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [hard magic system, rich worldbuilding, knights, multiple viewpoints, hidden past, political intrigue, trauma]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, domestic-abuse, violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Name of the Wind by Patrick Rothfuss
    - The Rage of Dragons by Evan Winter
    - The Black Prism by Brent Weeks
  blurb: Shallan makes for the Shattered Plains with urgent research and a talent for being other people. Kaladin must guard nobles he despises, while someone keeps scratching a countdown on the walls and the Assassin in White draws near.

- title: Oathbringer
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Juramentada]
    de: [Der Ruf der Klingen]
    fr: [Justicière]
    it: [Giuramento]
  year: 2017
  pages: 1243
  language: en
  series: The Stormlight Archive
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, inspiring, slow-paced, war, magic, mental-health, adult]
  places: [an invented world]
  subjects: [redemption, hard magic system, sieges and battles, diplomacy, gods, rich worldbuilding, guilt]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death, addiction]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Rage of Dragons by Evan Winter
    - Gardens of the Moon by Steven Erikson
    - The Sword of Kaigen by M.L. Wang
  blurb: Dalinar Kholin must persuade the monarchs of Roshar to unite, though they remember him chiefly as a butcher. His own lost memories are returning, and they suggest the monarchs have a point.

- title: Rhythm of War
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El ritmo de la guerra]
    de: [Der Rhythmus des Krieges]
    fr: [Rythme de guerre]
    it: [Il ritmo della guerra]
  year: 2020
  pages: 1232
  language: en
  series: The Stormlight Archive
  position: 4
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, tense, slow-paced, war, magic, mental-health, adult]
  places: [an invented world]
  subjects: [hard magic system, occupation, depression, scientists, trauma, rich worldbuilding, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - Foundryside by Robert Jackson Bennett
    - The Will of the Many by James Islington
    - The Sword of Kaigen by M.L. Wang
  blurb: The war has become an arms race, and Navani's research may decide it. As the enemy moves against the tower of Urithiru, an exhausted Kaladin has to work out who he is when he can no longer be a soldier.

- title: Wind and Truth
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Viento y verdad]
  year: 2024
  pages: 1344
  language: en
  series: The Stormlight Archive
  position: 5
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, tense, slow-paced, war, magic, mental-health, adult]
  places: [an invented world]
  subjects: [gods, hard magic system, race against time, sieges and battles, mental health, redemption, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Will of the Many by James Islington
    - Gardens of the Moon by Steven Erikson
    - The Shadow of the Gods by John Gwynne
  blurb: Ten days remain before the contest of champions, and every border held at that hour will stand. Dalinar searches the distant past for an advantage, while Kaladin travels to Shinovar with Szeth on a very different sort of mission.

- title: Tress of the Emerald Sea
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Trenza del mar Esmeralda]
    fr: [Tress de la mer Émeraude]
  year: 2023
  pages: 384
  language: en
  reach: 4
  tags: [fantasy, adventure, funny, cosy, medium-paced, found-family, magic, adult]
  places: [an invented world, at sea]
  subjects: [sea voyage, pirates, rescue, fairy tales, curses, found family, talking animals, cosy fantasy]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Princess Bride by William Goldman
    - Stardust by Neil Gaiman
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: Tress washes windows and collects cups until the boy she loves is taken by a sorceress. Since nobody else is going after him, she stows away across an ocean of spores that erupt into vines at one drop of water.

- title: Yumi and the Nightmare Painter
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Yumi y el pintor de pesadillas]
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [fantasy, romantasy, hopeful, emotional, medium-paced, art, magic, adult]
  places: [an invented world]
  subjects: [painting, creativity, opposites attract, forced proximity, loneliness, dreams, slow burn]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - Stardust by Neil Gaiman
    - Divine Rivals by Rebecca Ross
    - The Night Circus by Erin Morgenstern
  blurb: She stacks stones to summon spirits in a land of scorching light; he paints nightmares into harmlessness in a city of permanent dark. When they begin waking in each other's lives, each proves dreadful at the other's job.

- title: Warbreaker
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El aliento de los dioses]
    de: [Sturmklänge]
    fr: [Warbreaker]
    it: [Il conciliatore]
  year: 2009
  pages: 592
  language: en
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, funny, medium-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [hard magic system, sisters, arranged marriage, gods, court intrigue, princesses, mercenaries]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - Foundryside by Robert Jackson Bennett
    - The Black Prism by Brent Weeks
    - The Curse of Chalion by Lois McMaster Bujold
  blurb: The wrong princess is sent to marry the dreaded God King, so her dutiful sister follows to rescue her. In a city where colour fuels magic, they cross paths with an idle god and a sword that longs to destroy evil.

- title: The Poppy War
  author: R.F. Kuang
  authorCountry: United States
  otherTitles:
    es: [La guerra de la amapola]
    de: [Im Zeichen der Mohnblume]
    fr: [La Guerre du pavot]
    it: [La guerra dei papaveri]
    pt: [A Guerra da Papoula]
  year: 2018
  pages: 527
  language: en
  series: The Poppy War
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, school, mythology, adult]
  places: [an invented world]
  subjects: [grimdark, genocide, East Asian mythology, training, gods, antihero, soldiers, orphans]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death, animal-death, self-harm, addiction, racism]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - The Fifth Season by N.K. Jemisin
    - The Rage of Dragons by Evan Winter
    - The Sword of Kaigen by M.L. Wang
  blurb: A peasant orphan studies her way into the empire's top military academy and discovers she can call down a god of fire. Then invasion comes, modelled on the worst of China's twentieth century, and Rin must decide what revenge is worth.

- title: The Dragon Republic
  author: R.F. Kuang
  authorCountry: United States
  otherTitles:
    es: [La república del dragón]
    it: [La repubblica del drago]
    pt: [A República do Dragão]
  year: 2019
  pages: 654
  language: en
  series: The Poppy War
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, grief, adult]
  places: [an invented world]
  subjects: [civil war, colonialism, grimdark, antihero, naval warfare, addiction, gods]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, torture, death, self-harm, addiction, racism]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - The Fifth Season by N.K. Jemisin
    - The Traitor Baru Cormorant by Seth Dickinson
    - Jade City by Fonda Lee
  blurb: Dulling her guilt with opium, Rin lives only to kill the Empress. The Dragon Warlord offers her a fleet and the promise of a republic, backed by foreign allies who regard her people as not quite human.

- title: The Burning God
  author: R.F. Kuang
  authorCountry: United States
  otherTitles:
    it: [La dea in fiamme]
  year: 2020
  pages: 622
  language: en
  series: The Poppy War
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, sad, medium-paced, war, mythology, adult]
  places: [an invented world]
  subjects: [civil war, colonialism, grimdark, antihero, gods, revenge, power]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide, addiction, racism]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - The Fifth Season by N.K. Jemisin
    - The Traitor Baru Cormorant by Seth Dickinson
    - Black Sun by Rebecca Roanhorse
  blurb: Rin returns to the southern villages she once fought to escape and raises an army of the overlooked. She knows how to win battles. Feeding a ruined country, and trusting anyone in it, are different problems.

- title: Babel
  author: R.F. Kuang
  authorCountry: United States
  alsoKnownAs:
    - Babel, or the Necessity of Violence by R.F. Kuang
  otherTitles:
    es: [Babel]
    de: [Babel]
    fr: [Babel]
    it: [Babel]
    pt: [Babel]
  year: 2022
  pages: 545
  language: en
  reach: 5
  tags: [fantasy, historical-fiction, dark, reflective, medium-paced, school, race, magic, adult]
  places: [Oxford, China]
  periods: [the 19th century]
  subjects: [dark academia, translation, colonialism, revolution, secret societies, racism, alternate history, footnotes]
  prizes: [Nebula Award 2022]
  minAge: 16
  contentNotes: [child-abuse, violence, torture, death, suicide, racism]
  readAlikes:
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The Secret History by Donna Tartt
    - Blood Over Bright Haven by M.L. Wang
    - Ninth House by Leigh Bardugo
  blurb: In 1830s Oxford, the meaning lost in translation is caught in silver bars that power the British Empire. Robin, taken from Canton to do that work, loves his college and his friends, and begins to see what they are for.

- title: Katabasis
  author: R.F. Kuang
  authorCountry: United States
  year: 2025
  pages: 560
  language: en
  reach: 4
  tags: [fantasy, dark, reflective, medium-paced, school, magic, mythology, adult]
  places: [the afterlife, Cambridge]
  periods: [the 1980s]
  subjects: [dark academia, life after death, rivals to lovers, ambition, philosophy, journey, depression]
  minAge: 16
  heat: none
  contentNotes: [sexual-violence, violence, gore, death, animal-death, serious-illness, suicide]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Magicians by Lev Grossman
    - Piranesi by Susanna Clarke
    - The Atlas Six by Olivie Blake
  blurb: Alice Law's supervisor has died in a magical accident that may be her fault, and she needs his reference. So she goes to Hell to fetch him, equipped with chalk, logical paradoxes and, annoyingly, her chief Cambridge rival.

- title: The House in the Cerulean Sea
  author: TJ Klune
  authorCountry: United States
  otherTitles:
    es: [La casa en el mar más azul]
    de: [Mr. Parnassus' Heim für magisch Begabte]
    fr: [La Maison au milieu de la mer céruléenne]
    it: [La casa sul mare celeste]
    pt: [A Casa no Mar Cerúleo]
  year: 2020
  pages: 394
  language: en
  series: Cerulean Chronicles
  position: 1
  reach: 5
  tags: [fantasy, cosy, hopeful, medium-paced, found-family, lgbtq, magic, adult]
  places: [an invented world]
  subjects: [found family, cosy fantasy, gay love, orphans, magical creatures, island, kindness, midlife]
  minAge: 13
  heat: none
  contentNotes: [child-abuse]
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - Legends & Lattes by Travis Baldree
    - A Psalm for the Wild-Built by Becky Chambers
    - Good Omens by Terry Pratchett
  blurb: Linus Baker, a caseworker who reads the rule book for pleasure, is sent to inspect an island orphanage. Its six children include a gnome, a blob who dreams of being a bellhop and the Antichrist, aged six.

- title: Legends & Lattes
  author: Travis Baldree
  authorCountry: United States
  otherTitles:
    de: [Magie und Milchschaum]
    fr: [Légendes & Lattes]
    pt: [Cafés & Lendas]
  year: 2022
  pages: 296
  language: en
  series: Legends & Lattes
  position: 1
  reach: 4
  tags: [fantasy, cosy, lighthearted, slow-paced, found-family, lgbtq, friendship, adult]
  places: [an invented world]
  subjects: [cosy fantasy, cafés, starting over, found family, sapphic love, baking, slice of life]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - The Spellshop by Sarah Beth Durst
    - The House in the Cerulean Sea by TJ Klune
    - A Psalm for the Wild-Built by Becky Chambers
    - Guards! Guards! by Terry Pratchett
  blurb: After decades of killing things for money, Viv the orc hangs up her sword to open a coffee shop in a city that has never heard of coffee. She will need a carpenter, a baker and a plan for the local protection racket.

- title: Piranesi
  author: Susanna Clarke
  authorCountry: England
  otherTitles:
    es: [Piranesi]
    de: [Piranesi]
    fr: [Piranèse]
    it: [Piranesi]
    pt: [Piranesi]
  year: 2020
  pages: 245
  language: en
  reach: 4
  tags: [fantasy, literary, mystery, strange, atmospheric, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [diary, amnesia, parallel worlds, loneliness, unreliable narrator, the occult, the ocean]
  prizes: [Women's Prize 2021]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Starless Sea by Erin Morgenstern
    - Annihilation by Jeff VanderMeer
    - Circe by Madeline Miller
  blurb: He lives in a house of endless halls and statues, with tides in the staircases, and is perfectly content. Only one other living person exists. Then chalk messages appear, and his own journals start to contradict him.

- title: Jonathan Strange & Mr Norrell
  author: Susanna Clarke
  authorCountry: England
  otherTitles:
    es: [Jonathan Strange y el señor Norrell]
    de: [Jonathan Strange & Mr. Norrell]
    fr: [Jonathan Strange & Mr Norrell]
    it: [Jonathan Strange & il signor Norrell]
    pt: [Jonathan Strange & Mr. Norrell]
  year: 2004
  pages: 1006
  language: en
  reach: 4
  tags: [fantasy, historical-fiction, atmospheric, funny, slow-paced, magic, fairy-tale, adult]
  places: [London, Yorkshire, Venice, Faerie]
  periods: [the Napoleonic Wars, the Regency]
  subjects: [historical fantasy, wizards, fae, alternate history, footnotes, comedy of manners, mentors]
  prizes: [Hugo Award 2005, World Fantasy Award 2005]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - Babel by R.F. Kuang
    - The Night Circus by Erin Morgenstern
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Golem and the Jinni by Helene Wecker
  blurb: English magic has been purely theoretical for centuries when a fussy Yorkshire recluse makes the statues of York Minster speak. He takes one dazzling pupil, helps fight Napoleon and strikes a bargain with a fairy that he would rather not discuss.

- title: The Invisible Life of Addie LaRue
  author: V.E. Schwab
  authorCountry: United States
  otherTitles:
    es: [La vida invisible de Addie LaRue]
    de: [Das unsichtbare Leben der Addie LaRue]
    fr: [La Vie invisible d'Addie Larue]
    it: [La vita invisibile di Addie LaRue]
    pt: [A Vida Invisível de Addie LaRue]
  year: 2020
  pages: 444
  language: en
  reach: 5
  tags: [fantasy, historical-fiction, emotional, reflective, slow-paced, art, magic, adult]
  places: [France, New York City]
  periods: [the 18th century, the present day]
  subjects: [deal with the devil, immortality, memory, curses, dual timeline, loneliness, lyrical prose, bisexuality]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, death, suicide]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - The Time Traveler's Wife by Audrey Niffenegger
    - The Midnight Library by Matt Haig
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: "In 1714 a French village girl bargains for freedom and gets immortality, with a catch: everyone forgets her the moment she leaves the room. Three centuries later, a man in a New York bookshop recognises her from the day before."

- title: The Night Circus
  author: Erin Morgenstern
  authorCountry: United States
  otherTitles:
    es: [El circo de la noche]
    de: [Der Nachtzirkus]
    fr: [Le Cirque des rêves]
    it: [Il circo della notte]
    pt: [O Circo da Noite]
  year: 2011
  pages: 387
  language: en
  reach: 5
  tags: [fantasy, historical-fiction, romance, atmospheric, slow-paced, magic, art, adult]
  places: [London, Massachusetts]
  periods: [the Victorian era, the 1900s]
  subjects: [circus, stage magic, rivals to lovers, forbidden love, historical fantasy, lyrical prose, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [child-abuse, death, suicide]
  readAlikes:
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Caraval by Stephanie Garber
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: A black-and-white circus opens only after dark, and its marvels are moves in a duel between two young magicians bound to it since childhood. They begin building tents for each other before they learn how the contest has to end.

- title: The Will of the Many
  author: James Islington
  authorCountry: Australia
  otherTitles:
    es: [La voluntad de muchos]
  year: 2023
  pages: 630
  language: en
  series: Hierarchy
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, school, class, court-intrigue, adult]
  places: [an invented world]
  subjects: [magic school, secret identity, empire, political intrigue, conspiracy, deadly games, hard magic system, twist ending]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - The Name of the Wind by Patrick Rothfuss
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Rage of Dragons by Evan Winter
  blurb: In a Roman-style republic, the masses cede their strength to those above them. Vis, a fugitive prince who refuses to, is adopted by a senator and planted in the elite academy to investigate a death and some forbidden ruins.

- title: The Strength of the Few
  author: James Islington
  authorCountry: Australia
  year: 2025
  language: en
  series: Hierarchy
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [parallel worlds, political intrigue, empire, hard magic system, conspiracy, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - The Way of Kings by Brandon Sanderson
    - Empire of Silence by Christopher Ruocchio
    - The Raven Scholar by Antonia Hodgson
  blurb: What Vis did at the academy has consequences in more worlds than one. As the Republic slides towards civil war, he must survive three very different societies and work out how to stop a catastrophe that has happened before.

- title: The Priory of the Orange Tree
  author: Samantha Shannon
  authorCountry: England
  otherTitles:
    es: [El priorato del naranjo]
    de: [Der Orden des geheimen Baumes]
    fr: [Le Prieuré de l'oranger]
    it: [Il priorato dell'albero delle arance]
    pt: [O Priorado da Laranjeira]
  year: 2019
  pages: 848
  language: en
  series: The Roots of Chaos
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, dragons, lgbtq, court-intrigue, adult]
  places: [an invented world]
  subjects: [dragons, sapphic love, court intrigue, dragon riders, strong heroine, multiple viewpoints, rich worldbuilding, secret societies]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - A Game of Thrones by George R.R. Martin
    - She Who Became the Sun by Shelley Parker-Chan
    - The City of Brass by S.A. Chakraborty
  blurb: A queen without an heir is secretly guarded by a mage posing as her lady-in-waiting. Across the sea, where dragons are gods, a young rider breaks one rule. East and West must compare legends before the Nameless One wakes.

- title: A Day of Fallen Night
  author: Samantha Shannon
  authorCountry: England
  year: 2023
  pages: 880
  language: en
  series: The Roots of Chaos
  position: 0
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, atmospheric, slow-paced, dragons, lgbtq, family, adult]
  places: [an invented world]
  subjects: [dragons, motherhood, sapphic love, multiple viewpoints, epidemics, rich worldbuilding, monarchy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - A Game of Thrones by George R.R. Martin
    - Black Sun by Rebecca Roanhorse
    - The Fifth Season by N.K. Jemisin
  blurb: Five centuries before the Priory's best-known story, a volcano splits open and wyrms pour out. A warrior of fifty, a teenage heir and a mountain godsinger face the age of fire, each bound up with a mother or a daughter.

- title: Ninth House
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [La novena casa]
    de: [Das neunte Haus]
    fr: [La Neuvième Maison]
    it: [La nona casa]
    pt: [Nona Casa]
  year: 2019
  pages: 459
  language: en
  series: Alex Stern
  position: 1
  reach: 4
  tags: [urban-fantasy, fantasy, mystery, dark, twisty, medium-paced, ghosts, school, class, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [dark academia, secret societies, ghosts, the occult, murder, trauma, social class]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, scary, death, addiction]
  readAlikes:
    - The Magicians by Lev Grossman
    - The Secret History by Donna Tartt
    - Babel by R.F. Kuang
    - The Library at Mount Char by Scott Hawkins
  blurb: Alex Stern, dropout and sole survivor of a multiple murder, gets a free place at Yale because she can see ghosts. Her job is to police the secret societies' rituals. She is not supposed to care about a dead local girl.

- title: Hell Bent
  author: Leigh Bardugo
  authorCountry: United States
  year: 2023
  pages: 481
  language: en
  series: Alex Stern
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, dark, tense, fast-paced, ghosts, school, found-family, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [dark academia, demons, secret societies, rescue, the occult, ghosts, found family]
  minAge: 16
  contentNotes: [violence, gore, scary, death, animal-death]
  readAlikes:
    - Katabasis by R.F. Kuang
    - The Magicians by Lev Grossman
    - A Deadly Education by Naomi Novik
    - The Library at Mount Char by Scott Hawkins
  blurb: Forbidden to attempt a rescue, Alex and Dawes go looking for a door to Hell hidden in Yale's architecture. The ritual needs four people who have killed, and meanwhile members of the faculty have started dying.

- title: The Familiar
  author: Leigh Bardugo
  authorCountry: United States
  year: 2024
  pages: 385
  language: en
  reach: 4
  tags: [fantasy, historical-fiction, atmospheric, dark, medium-paced, magic, class, adult]
  places: [Madrid]
  periods: [the 16th century]
  subjects: [historical fantasy, servants, Jewish life, tournament, forbidden magic, immortality, ambition]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - The City of Brass by S.A. Chakraborty
    - The Golem and the Jinni by Helene Wecker
    - Spinning Silver by Naomi Novik
  blurb: A Madrid scullion is caught mending burnt bread with a scrap of song and pushed into a contest of miracle workers for the king. Luzia wants a better life, but the Inquisition is watching and her magic is Jewish.

- title: The Atlas Six
  author: Olivie Blake
  realNames: [Alexene Farol Follmuth]
  authorCountry: United States
  otherTitles:
    es: [Los seis de Atlas]
    de: [The Atlas Six]
    pt: [A Sociedade de Atlas]
  year: 2020
  pages: 375
  language: en
  series: The Atlas
  position: 1
  reach: 4
  tags: [fantasy, dark, twisty, slow-paced, magic, school, books, adult]
  places: [London]
  periods: [the present day]
  subjects: [dark academia, secret societies, libraries, morally grey hero, multiple viewpoints, psychic powers, ambition]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Magicians by Lev Grossman
    - Babel by R.F. Kuang
    - Vicious by V.E. Schwab
  blurb: Six outrageously gifted magicians are invited to study in the surviving Library of Alexandria. After a year of seduction, theory and mutual loathing, five will be initiated. They are slow to ask what happens to the sixth.

- title: Blood Over Bright Haven
  author: M.L. Wang
  authorCountry: United States
  year: 2023
  pages: 430
  language: en
  reach: 4
  tags: [fantasy, dark, emotional, medium-paced, magic, class, feminism, adult]
  places: [an invented world]
  subjects: [dark academia, hard magic system, sexism, colonialism, racism, ambition, conspiracy]
  minAge: 16
  heat: none
  contentNotes: [sexual-violence, violence, gore, death, child-death, suicide, racism]
  readAlikes:
    - Babel by R.F. Kuang
    - The Fifth Season by N.K. Jemisin
    - Foundryside by Robert Jackson Bennett
    - The Poppy War by R.F. Kuang
  blurb: Sciona is the first woman admitted to the High Magistry, and her colleagues give her a refugee janitor for an assistant as an insult. Together they trace where the city's magic comes from, and cannot unlearn the answer.

- title: The Sword of Kaigen
  author: M.L. Wang
  authorCountry: United States
  year: 2019
  pages: 651
  language: en
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, tense, medium-paced, family, war, grief, adult]
  places: [an invented world]
  subjects: [mothers and sons, martial arts, elemental magic, grief, propaganda, troubled marriage, samurai]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, violence, gore, death, child-death, pregnancy-loss, suicide]
  readAlikes:
    - The Poppy War by R.F. Kuang
    - Jade City by Fonda Lee
    - The Rage of Dragons by Evan Winter
    - The Way of Kings by Brandon Sanderson
  blurb: On a frozen mountain of legendary swordsmen, a boy begins to doubt the empire he is trained to die for. His mother, an obedient wife for fifteen years, has a blade hidden under the kitchen floor.

- title: The Tainted Cup
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2024
  pages: 410
  language: en
  series: Shadow of the Leviathan
  position: 1
  reach: 4
  tags: [fantasy, mystery, twisty, strange, medium-paced, detective, adult]
  places: [an invented world]
  subjects: [whodunit, detectives, murder, empire, monsters, neurodiversity, corruption, rich worldbuilding]
  prizes: [Hugo Award 2025, World Fantasy Award 2025]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Justice of Kings by Richard Swan
    - Gideon the Ninth by Tamsyn Muir
    - A Master of Djinn by P. Djèlí Clark
    - Rivers of London by Ben Aaronovitch
  blurb: An imperial engineer dies when a tree erupts from his body. The case goes to a foul-mouthed genius who works blindfolded and her assistant, altered to remember everything, just as the wet season brings leviathans to the sea walls.

- title: A Drop of Corruption
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2025
  pages: 465
  language: en
  series: Shadow of the Leviathan
  position: 2
  reach: 3
  tags: [fantasy, mystery, twisty, strange, medium-paced, detective, court-intrigue, adult]
  places: [an invented world]
  subjects: [locked-room mystery, detectives, murder, empire, monarchy, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Justice of Kings by Richard Swan
    - The Raven Scholar by Antonia Hodgson
    - A Master of Djinn by P. Djèlí Clark
    - A Memory Called Empire by Arkady Martine
  blurb: A Treasury officer vanishes from a locked tower room in a kingdom about to join the Empire. Ana and Din find an opponent who anticipates their every step, alarmingly close to the facility where dead leviathans are harvested.

- title: Foundryside
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2018
  pages: 503
  language: en
  series: The Founders Trilogy
  position: 1
  reach: 3
  tags: [fantasy, epic-fantasy, tense, twisty, fast-paced, heist, magic, class, adult]
  places: [an invented world]
  subjects: [hard magic system, heist, thieves, magical objects, capitalism, sapphic love, inventions]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - Six of Crows by Leigh Bardugo
    - The Lies of Locke Lamora by Scott Lynch
    - Blood Over Bright Haven by M.L. Wang
  blurb: In Tevanne, inscriptions persuade objects that reality is other than it is, and four merchant houses own the code. A thief named Sancia steals a small box from the docks and finds a key inside, which starts chatting.

- title: The Raven Scholar
  author: Antonia Hodgson
  authorCountry: England
  year: 2025
  language: en
  series: Eternal Path Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, mystery, twisty, funny, medium-paced, court-intrigue, detective, adult]
  places: [an invented world]
  subjects: [tournament, murder, court intrigue, succession struggle, gods, amateur sleuth, non-human narrator]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Will of the Many by James Islington
    - The Tainted Cup by Robert Jackson Bennett
    - Gideon the Ninth by Tamsyn Muir
    - The Goblin Emperor by Katherine Addison
  blurb: Seven contenders gather to compete for the throne, and one is murdered. Neema, the emperor's pedantic and friendless High Scholar, must find the killer while taking the victim's place in the trials, observed by a magnificently vain raven god.

- title: Jade City
  author: Fonda Lee
  authorCountry: Canada
  otherTitles:
    es: [Ciudad de jade]
    fr: [La Cité de jade]
  year: 2017
  pages: 498
  language: en
  series: The Green Bone Saga
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, crime, tense, dark, medium-paced, family, war, adult]
  places: [an invented world]
  subjects: [organised crime, martial arts, family saga, siblings, political intrigue, morally grey hero, rich worldbuilding]
  prizes: [World Fantasy Award 2018]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death, suicide, addiction]
  readAlikes:
    - The Sword of Kaigen by M.L. Wang
    - The Lies of Locke Lamora by Scott Lynch
    - The Poppy War by R.F. Kuang
    - The Godfather by Mario Puzo
  blurb: On the island of Kekon, jade gives trained fighters superhuman power and two clans divide the capital street by street. As the truce frays, three Kaul siblings must hold together a family business their grandfather won in a war.

- title: Jade War
  author: Fonda Lee
  authorCountry: Canada
  year: 2019
  pages: 590
  language: en
  series: The Green Bone Saga
  position: 2
  reach: 2
  tags: [urban-fantasy, fantasy, crime, tense, emotional, medium-paced, family, migration, adult]
  places: [an invented world]
  subjects: [organised crime, family saga, geopolitics, martial arts, immigration, siblings]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - The Sword of Kaigen by M.L. Wang
    - The Lies of Locke Lamora by Scott Lynch
    - The Traitor Baru Cormorant by Seth Dickinson
    - A Game of Thrones by George R.R. Martin
  blurb: Foreign governments and smugglers all want Kekon's jade, and the clan feud moves into boardrooms and overseas ports. Shae finds that politics can still end in a duel, while young Anden discovers how the diaspora keeps the old codes.

- title: Jade Legacy
  author: Fonda Lee
  authorCountry: Canada
  year: 2021
  pages: 713
  language: en
  series: The Green Bone Saga
  position: 3
  reach: 2
  tags: [urban-fantasy, fantasy, crime, emotional, tense, medium-paced, family, war, adult]
  places: [an invented world]
  subjects: [family saga, organised crime, geopolitics, martial arts, inheritance, grief]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Sword of Kaigen by M.L. Wang
    - The Traitor Baru Cormorant by Seth Dickinson
    - A Game of Thrones by George R.R. Martin
    - The Fifth Season by N.K. Jemisin
  blurb: Across twenty years the Kauls age, raise children and watch jade pass into films, medicine and foreign armies. Their old enemy is as patient as ever, though the modern world may finish both clans first.

- title: The Fifth Season
  author: N.K. Jemisin
  authorCountry: United States
  otherTitles:
    es: [La quinta estación]
    de: [Zerrissene Erde]
    fr: [La Cinquième Saison]
    it: [La quinta stagione]
    pt: [A Quinta Estação]
  year: 2015
  pages: 468
  language: en
  series: The Broken Earth
  position: 1
  reach: 4
  tags: [fantasy, science-fiction, post-apocalyptic, dark, challenging, medium-paced, survival, race, climate, adult]
  places: [an invented world]
  subjects: [the end of the world, elemental magic, slavery, motherhood, second person, disasters, grief]
  prizes: [Hugo Award 2016]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, child-death, racism]
  readAlikes:
    - Parable of the Sower by Octavia E. Butler
    - The Poppy War by R.F. Kuang
    - Black Sun by Rebecca Roanhorse
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: On the day the continent cracks in two, Essun finds that her husband has killed their son and taken their daughter. She follows through falling ash, hiding the power over earthquakes for which her kind are enslaved.

- title: The Obelisk Gate
  author: N.K. Jemisin
  authorCountry: United States
  otherTitles:
    es: [El portal de los obeliscos]
    fr: [La Porte de cristal]
    it: [Il portale degli obelischi]
    pt: [O Portão do Obelisco]
  year: 2016
  pages: 410
  language: en
  series: The Broken Earth
  position: 2
  reach: 3
  tags: [fantasy, science-fiction, post-apocalyptic, dark, emotional, medium-paced, survival, family, adult]
  places: [an invented world]
  subjects: [life after collapse, mothers and daughters, elemental magic, second person, community, survival]
  prizes: [Hugo Award 2017]
  minAge: 16
  contentNotes: [child-abuse, violence, death, child-death, racism]
  readAlikes:
    - Parable of the Sower by Octavia E. Butler
    - The Poppy War by R.F. Kuang
    - Black Sun by Rebecca Roanhorse
    - Blood Over Bright Haven by M.L. Wang
  blurb: Sheltering in a community built inside a giant geode, Essun is asked to learn something impossible by a teacher who is running out of time. Far to the south, her daughter is finding a mentor and a strength of her own.

- title: The Stone Sky
  author: N.K. Jemisin
  authorCountry: United States
  otherTitles:
    es: [El cielo de piedra]
    fr: [Les Cieux pétrifiés]
    it: [Il cielo di pietra]
    pt: [O Céu de Pedra]
  year: 2017
  pages: 416
  language: en
  series: The Broken Earth
  position: 3
  reach: 3
  tags: [fantasy, science-fiction, post-apocalyptic, emotional, dark, medium-paced, family, race, climate, adult]
  places: [an invented world]
  subjects: [mothers and daughters, the end of the world, slavery, elemental magic, second person, the environment]
  prizes: [Hugo Award 2018, Nebula Award 2017]
  minAge: 16
  contentNotes: [child-abuse, violence, death, racism]
  readAlikes:
    - Parable of the Sower by Octavia E. Butler
    - The Poppy War by R.F. Kuang
    - Black Sun by Rebecca Roanhorse
    - The Dispossessed by Ursula K. Le Guin
  blurb: A mother and a daughter can each command the obelisks. One hopes to mend the world and the other has seen enough to want it ended, while a very old voice finally tells how it came to be broken.

- title: The City We Became
  author: N.K. Jemisin
  authorCountry: United States
  year: 2020
  pages: 437
  language: en
  series: Great Cities
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, strange, tense, medium-paced, race, lgbtq, found-family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [city life, cosmic horror, racism, ensemble cast, LGBTQ lives, parallel worlds]
  minAge: 16
  contentNotes: [violence, racism, homophobia]
  readAlikes:
    - American Gods by Neil Gaiman
    - Neverwhere by Neil Gaiman
    - Ring Shout by P. Djèlí Clark
    - Light from Uncommon Stars by Ryka Aoki
  blurb: New York is coming alive, and five residents discover they each embody a borough. They must find one another before a smiling Woman in White smothers the city with tendrils and chain stores. Staten Island would rather not join in.

- title: The City of Brass
  author: S.A. Chakraborty
  authorCountry: United States
  alsoKnownAs:
    - The City of Brass by Shannon Chakraborty
  otherTitles:
    es: [La ciudad de bronce]
    de: [Die Stadt aus Messing]
    fr: [La Cité de laiton]
    it: [La città di ottone]
    pt: [A Cidade de Bronze]
  year: 2017
  pages: 532
  language: en
  series: The Daevabad Trilogy
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, atmospheric, twisty, medium-paced, court-intrigue, mythology, magic, adult]
  places: [Cairo, an invented world]
  periods: [the 18th century]
  subjects: [djinn, court intrigue, hidden magical world, con artists, historical fantasy, Muslim life, rich worldbuilding]
  minAge: 16
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - The Golem and the Jinni by Helene Wecker
    - The Jasmine Throne by Tasha Suri
    - A Master of Djinn by P. Djèlí Clark
  blurb: Nahri, a con artist in eighteenth-century Cairo, accidentally summons a real djinn warrior during a fake exorcism. He takes her to a hidden city of six feuding tribes, where her blood makes her both precious and a threat to the king.

- title: The Kingdom of Copper
  author: S.A. Chakraborty
  authorCountry: United States
  year: 2019
  pages: 621
  language: en
  series: The Daevabad Trilogy
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, tense, atmospheric, medium-paced, court-intrigue, mythology, adult]
  places: [an invented world]
  subjects: [djinn, court intrigue, rebellion, arranged marriage, siblings, historical fantasy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - The Jasmine Throne by Tasha Suri
    - The Priory of the Orange Tree by Samantha Shannon
    - Black Sun by Rebecca Roanhorse
  blurb: Five years on, Nahri is a healer in a gilded trap and Prince Ali an exile with a worrying affinity for water. As Daevabad prepares a great celebration, she dreams of rebuilding a hospital and others plan an attack.

- title: The Empire of Gold
  author: S.A. Chakraborty
  authorCountry: United States
  year: 2020
  pages: 766
  language: en
  series: The Daevabad Trilogy
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, atmospheric, medium-paced, war, mythology, adult]
  places: [an invented world, Cairo]
  subjects: [djinn, dictatorship, redemption, gods, slow burn, historical fantasy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - The Jasmine Throne by Tasha Suri
    - The Priory of the Orange Tree by Samantha Shannon
    - Black Sun by Rebecca Roanhorse
  blurb: Daevabad has lost its magic, and Nahri could simply go back to an ordinary human life. Returning instead means facing her own origins, the ancient powers of the water and centuries of grievance in which no tribe is innocent.

- title: The Adventures of Amina al-Sirafi
  author: Shannon Chakraborty
  authorCountry: United States
  year: 2023
  pages: 483
  language: en
  series: Amina al-Sirafi
  position: 1
  reach: 3
  tags: [fantasy, adventure, historical-fiction, funny, atmospheric, fast-paced, found-family, mythology, adult]
  places: [at sea, Yemen, Oman]
  periods: [the Middle Ages]
  subjects: [pirates, sea voyage, motherhood, older protagonist, historical fantasy, Muslim life, demons]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - Tress of the Emerald Sea by Brandon Sanderson
    - The Lies of Locke Lamora by Scott Lynch
    - A Master of Djinn by P. Djèlí Clark
  blurb: The most notorious pirate of the medieval Indian Ocean has retired with a bad knee and a daughter. A fortune to retrieve one kidnapped girl tempts her to round up the old crew, and unluckily her demon husband too.

- title: She Who Became the Sun
  author: Shelley Parker-Chan
  authorCountry: Australia
  year: 2021
  pages: 414
  language: en
  series: The Radiant Emperor
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, dark, tense, medium-paced, war, lgbtq, adult]
  places: [China]
  periods: [the Middle Ages]
  subjects: [historical fantasy, ambition, gender, disguise, fate, rebellion, antihero, sapphic love]
  minAge: 18
  heat: open-door
  contentNotes: [violence, torture, death, child-death, homophobia]
  readAlikes:
    - The Poppy War by R.F. Kuang
    - The Song of Achilles by Madeline Miller
    - The Jasmine Throne by Tasha Suri
    - The Traitor Baru Cormorant by Seth Dickinson
  blurb: In famine-struck China in 1345, a boy is promised greatness and his sister nothing. When he dies, she takes his name and his fate, rising from monastery to rebel army against a Mongol general with his own long revenge in hand.

- title: The Jasmine Throne
  author: Tasha Suri
  authorCountry: England
  year: 2021
  pages: 533
  language: en
  series: The Burning Kingdoms
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, dark, slow-paced, lgbtq, court-intrigue, feminism, adult]
  places: [an invented world]
  subjects: [sapphic love, empire, rebellion, princesses, morally grey hero, forbidden magic, multiple viewpoints]
  prizes: [World Fantasy Award 2022]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, homophobia]
  readAlikes:
    - The Priory of the Orange Tree by Samantha Shannon
    - She Who Became the Sun by Shelley Parker-Chan
    - The City of Brass by S.A. Chakraborty
    - Black Sun by Rebecca Roanhorse
  blurb: A princess who refused to be burned is imprisoned in a ruined temple by her brother. The maid who climbs up to clean her rooms was once a child of that temple, and each sees a use for the other.

- title: Black Sun
  author: Rebecca Roanhorse
  authorCountry: United States
  year: 2020
  pages: 454
  language: en
  series: Between Earth and Sky
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, atmospheric, medium-paced, mythology, court-intrigue, lgbtq, adult]
  places: [an invented world]
  subjects: [prophecy, gods, Indigenous peoples, sea voyage, political intrigue, revenge, multiple viewpoints, blindness]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, violence, gore, death, suicide]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Jasmine Throne by Tasha Suri
    - The Poppy War by R.F. Kuang
    - The City of Brass by S.A. Chakraborty
  blurb: A sea captain who can sing the waves calm has twenty days to deliver a blind young man to the holy city before an eclipse. He was raised to become a crow god. The setting draws on the pre-Columbian Americas.

- title: The Rage of Dragons
  author: Evan Winter
  authorCountry: Canada
  year: 2017
  pages: 544
  language: en
  series: The Burning
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, fast-paced, war, class, dragons, adult]
  places: [an invented world]
  subjects: [revenge, training, caste, dragons, underdog, soldiers, demons]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - The Poppy War by R.F. Kuang
    - The Will of the Many by James Islington
    - The Way of Kings by Brandon Sanderson
  blurb: Tau is a low-caste boy with no gifts, in a nation two centuries into an unwinnable war. After nobles destroy what he loves, he resolves to become the greatest swordsman alive, and finds a horrifying way to get more practice.

- title: The Shadow of the Gods
  author: John Gwynne
  authorCountry: England
  otherTitles:
    es: [La sombra de los dioses]
    de: [Nordnacht]
  year: 2021
  pages: 480
  language: en
  series: The Bloodsworn Saga
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, mythology, war, family, adult]
  places: [an invented world]
  subjects: [Vikings, Norse mythology, revenge, mercenaries, monsters, motherhood, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Rage of Dragons by Evan Winter
    - A Game of Thrones by George R.R. Martin
    - The Blacktongue Thief by Christopher Buehlman
  blurb: The gods killed each other three centuries ago, and towns are built in their bones. An escaped thrall joins a warband, a young fighter chases fame, and a trapper named Orka takes up her axe to get her son back.

- title: The Hunger of the Gods
  author: John Gwynne
  authorCountry: England
  year: 2022
  pages: 633
  language: en
  series: The Bloodsworn Saga
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, fast-paced, mythology, war, found-family, adult]
  places: [an invented world]
  subjects: [Vikings, Norse mythology, gods, revenge, sieges and battles, mercenaries]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Rage of Dragons by Evan Winter
    - A Game of Thrones by George R.R. Martin
    - Empire of the Vampire by Jay Kristoff
  blurb: Something long chained is loose in Vigrið and gathering followers. Orka keeps to her bloody trail, the Bloodsworn sail south after one of their own, and Elvar considers whether it takes a god to fight a god.

- title: The Fury of the Gods
  author: John Gwynne
  authorCountry: England
  year: 2024
  language: en
  series: The Bloodsworn Saga
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, tense, emotional, fast-paced, mythology, war, found-family, adult]
  places: [an invented world]
  subjects: [Vikings, Norse mythology, gods, sieges and battles, revenge, found family]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Rage of Dragons by Evan Winter
    - The Devils by Joe Abercrombie
    - Empire of the Vampire by Jay Kristoff
  blurb: Wolf and dragon muster their armies, and every oath and blood feud in Vigrið converges on one battlefield. Varg, Elvar and Orka take their places in the shield wall, each with a particular face to look for.

- title: The Blade Itself
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [La voz de las espadas]
    de: [Kriegsklingen]
    fr: [Premier sang]
    it: [Il richiamo delle spade]
    pt: [O Poder da Espada, A Lâmina]
  year: 2006
  pages: 515
  language: en
  series: The First Law
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, dark, funny, medium-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [grimdark, antihero, dark comedy, multiple viewpoints, political intrigue, wizards, disability]
  minAge: 16
  contentNotes: [domestic-abuse, violence, gore, torture, death]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - The Lies of Locke Lamora by Scott Lynch
    - The Blacktongue Thief by Christopher Buehlman
    - Kings of the Wyld by Nicholas Eames
  blurb: A barbarian tired of killing, a vain young officer and a crippled torturer who dreads stairs are drawn into the plans of a bald man claiming to be a legendary wizard. None is a hero, and all are wonderful company.

- title: Before They Are Hanged
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [Antes de que los cuelguen]
    de: [Feuerklingen]
    it: [Non prima che siano impiccati]
    pt: [Antes da Forca]
  year: 2007
  pages: 441
  language: en
  series: The First Law
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, funny, medium-paced, war, adult]
  places: [an invented world]
  subjects: [grimdark, quest, sieges and battles, antihero, dark comedy, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - The Lies of Locke Lamora by Scott Lynch
    - The Blacktongue Thief by Christopher Buehlman
    - The Shadow of the Gods by John Gwynne
  blurb: Glokta is sent to hold an indefensible city, and Colonel West to mind an idiot prince in a northern war. Meanwhile six people who cannot stand each other ride to the edge of the world on a quest.

- title: Last Argument of Kings
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [El último argumento de los reyes]
    de: [Königsklingen]
    it: [L'ultima ragione dei re]
    pt: [O Duelo dos Reis]
  year: 2008
  pages: 639
  language: en
  series: The First Law
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [grimdark, sieges and battles, succession struggle, antihero, power, dark comedy]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - The Lies of Locke Lamora by Scott Lynch
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Shadow of the Gods by John Gwynne
  blurb: The king is dying, votes are for sale and Logen has one more fight waiting in the North. As war reaches the capital, everyone learns how far people can change, and who has been paying for it all.

- title: A Little Hatred
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [Un poco de odio]
    de: [Zauberklingen]
  year: 2019
  pages: 471
  language: en
  series: The Age of Madness
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, funny, medium-paced, class, war, adult]
  places: [an invented world]
  subjects: [grimdark, revolution, capitalism, multiple viewpoints, dark comedy, morally grey hero]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death, addiction]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - Jade City by Fonda Lee
    - The Blacktongue Thief by Christopher Buehlman
    - The Justice of Kings by Richard Swan
  blurb: Chimneys rise over the Union and the workers have begun breaking machines. A ruthless investor, a wastrel prince, a glory-hungry young lord and a girl who sees the future in fits set about repeating their parents' mistakes.

- title: The Devils
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [Los diablos]
  year: 2025
  pages: 560
  language: en
  series: The Devils
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, dark, fast-paced, found-family, vampires, adult]
  places: [Europe]
  periods: [the Middle Ages]
  subjects: [ensemble cast, dark comedy, quest, monsters, found family, alternate history, necromancy, banter]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - The Blacktongue Thief by Christopher Buehlman
    - Between Two Fires by Christopher Buehlman
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: Brother Diaz expects a comfortable promotion from the ten-year-old Pope. He gets a congregation including a vampire, a werewolf, a necromancer and a knight who cannot die, with orders to put a street thief on the throne of Troy.

- title: Kings of the Wyld
  author: Nicholas Eames
  authorCountry: Canada
  otherTitles:
    es: [Reyes de la Tierra Salvaje]
  year: 2017
  pages: 502
  language: en
  series: The Band
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, emotional, fast-paced, friendship, adult]
  places: [an invented world]
  subjects: [mercenaries, older protagonist, male friendship, quest, monsters, banter, rescue]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blacktongue Thief by Christopher Buehlman
    - Guards! Guards! by Terry Pratchett
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - The Blade Itself by Joe Abercrombie
  blurb: Mercenary bands are the rock stars of this world, and Saga were the greatest, before they got old, fat and drunk. Now the frontman's daughter is trapped in a besieged city, so it is time for a reunion tour.

- title: The Blacktongue Thief
  author: Christopher Buehlman
  authorCountry: United States
  year: 2021
  pages: 416
  language: en
  series: Blacktongue
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, dark, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [thieves, quest, dark comedy, rogue, witches, cats, aftermath of war]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Kings of the Wyld by Nicholas Eames
    - The Blade Itself by Joe Abercrombie
    - The Name of the Wind by Patrick Rothfuss
  blurb: Kinch owes the thieves' guild for his education and tries to rob the wrong veteran of the goblin wars. Soon he is travelling with her, a giant war raven and a blind cat towards a city flattened by giants.

- title: The Lies of Locke Lamora
  author: Scott Lynch
  authorCountry: United States
  otherTitles:
    es: [Las mentiras de Locke Lamora]
    de: [Die Lügen des Locke Lamora]
    fr: [Les Mensonges de Locke Lamora]
    it: [Gli inganni di Locke Lamora]
    pt: [As Mentiras de Locke Lamora]
  year: 2006
  pages: 499
  language: en
  series: Gentleman Bastard
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, twisty, medium-paced, heist, friendship, adult]
  places: [an invented world]
  subjects: [con artists, heist, thieves, revenge, found family, banter, organised crime, dual timeline]
  minAge: 16
  contentNotes: [violence, gore, torture, death, animal-death]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Blade Itself by Joe Abercrombie
    - The Blacktongue Thief by Christopher Buehlman
  blurb: In a canal city of alien glass, Locke and his friends pose as petty thieves while swindling the nobility out of fortunes. They are midway through their finest con when someone starts murdering gang bosses and requires Locke's services.

- title: Empire of the Vampire
  author: Jay Kristoff
  authorCountry: Australia
  otherTitles:
    es: [El imperio del vampiro]
    de: [Das Reich der Vampire]
    fr: [L'Empire du vampire]
    it: [L'impero del vampiro]
  year: 2021
  pages: 739
  language: en
  series: Empire of the Vampire
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, horror, dark, tense, medium-paced, vampires, war, adult]
  places: [an invented world]
  subjects: [vampires, monster hunters, grimdark, story within a story, faith and doubt, quest, antihero, illustrated]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, scary, death, child-death, addiction, homophobia]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - Interview with the Vampire by Anne Rice
    - The Last Wish by Andrzej Sapkowski
    - Between Two Fires by Christopher Buehlman
  blurb: The sun has not risen properly for twenty-seven years. In a cell, the last of a holy order of monster hunters drinks, swears and tells his vampire captor how he found the Grail and lost everything else.

- title: The Justice of Kings
  author: Richard Swan
  authorCountry: England
  year: 2022
  pages: 432
  language: en
  series: Empire of the Wolf
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, mystery, dark, reflective, medium-paced, detective, courtroom, adult]
  places: [an invented world]
  subjects: [justice, murder, empire, necromancy, mentors, conspiracy, lawyers]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Tainted Cup by Robert Jackson Bennett
    - The Blade Itself by Joe Abercrombie
    - The Last Wish by Andrzej Sapkowski
    - Assassin's Apprentice by Robin Hobb
  blurb: Sir Konrad Vonvalt rides the empire as detective, judge and executioner, able to question the dead. His young clerk recalls the provincial murder that exposed a conspiracy, and began to wear away his faith in the law.

- title: Assassin's Apprentice
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  otherTitles:
    es: [Aprendiz de asesino]
    de: [Der Adept des Assassinen, Die Gabe der Könige]
    fr: [L'Apprenti assassin]
    it: [L'apprendista assassino]
    pt: [O Aprendiz de Assassino]
  year: 1995
  pages: 435
  language: en
  series: The Farseer Trilogy
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, atmospheric, slow-paced, coming-of-age, court-intrigue, animals, adult]
  places: [an invented world]
  subjects: [coming of age, assassins, court intrigue, psychic powers, dogs, mentors, loneliness]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death, animal-death, suicide]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - A Game of Thrones by George R.R. Martin
    - The Curse of Chalion by Lois McMaster Bujold
    - A Wizard of Earthsea by Ursula K. Le Guin
  blurb: A prince's bastard is left at the castle gate and raised in the stables, where he bonds too closely with dogs. The king sees a use for him, and at night a hidden door opens for lessons in poison.

- title: Royal Assassin
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  otherTitles:
    es: [Asesino real]
    fr: [L'Assassin du roi]
    it: [L'assassino di corte]
    pt: [O Assassino do Rei]
  year: 1996
  pages: 675
  language: en
  series: The Farseer Trilogy
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, sad, slow-paced, court-intrigue, animals, adult]
  places: [an invented world]
  subjects: [court intrigue, wolves, assassins, psychic powers, first love, betrayal]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - A Game of Thrones by George R.R. Martin
    - The Curse of Chalion by Lois McMaster Bujold
    - Tigana by Guy Gavriel Kay
  blurb: Raiders ravage the coast, the old king is fading suspiciously fast, and Fitz's oath leaves no room for the woman he loves. His one comfort is a caged wolf cub he buys, meaning only to set it free.

- title: The Eye of the World
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  otherTitles:
    es: [El ojo del mundo]
    de: [Drohende Schatten, Die Suche nach dem Auge der Welt]
    fr: [L'Œil du monde]
    it: [L'occhio del mondo]
    pt: [O Olho do Mundo]
  year: 1990
  pages: 782
  language: en
  series: The Wheel of Time
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, atmospheric, tense, slow-paced, magic, coming-of-age, adult]
  places: [an invented world]
  subjects: [chosen one, quest, dark lord, prophecy, rich worldbuilding, coming of age, on the run]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - The Way of Kings by Brandon Sanderson
    - Assassin's Apprentice by Robin Hobb
    - Eragon by Christopher Paolini
  blurb: Monsters attack a sheep-farming village in search of one of three young men. They flee with a sorceress none of them trusts, into a world awaiting a reborn saviour who is also expected to go mad and break it.

- title: The Great Hunt
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  otherTitles:
    es: [La gran cacería]
    de: [Die Jagd beginnt]
    fr: [La Grande Quête]
    it: [La grande caccia]
    pt: [A Grande Caçada]
  year: 1990
  pages: 681
  language: en
  series: The Wheel of Time
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, tense, atmospheric, medium-paced, magic, friendship, adult]
  places: [an invented world]
  subjects: [quest, chosen one, prophecy, magical objects, magic school, rich worldbuilding]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - The Way of Kings by Brandon Sanderson
    - The Black Prism by Brent Weeks
    - Assassin's Apprentice by Robin Hobb
  blurb: The horn that summons dead heroes is stolen, along with a dagger Mat cannot live without. Rand joins the pursuit while denying what he is, and invaders land in the west leading women on leashes.

- title: Gardens of the Moon
  author: Steven Erikson
  authorCountry: Canada
  otherTitles:
    es: [Los jardines de la Luna]
    de: [Die Gärten des Mondes]
    fr: [Les Jardins de la lune]
    it: [I giardini della luna]
    pt: [Jardins da Lua]
  year: 1999
  pages: 666
  language: en
  series: Malazan Book of the Fallen
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, challenging, dark, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, gods, empire, rich worldbuilding, ensemble cast, assassins, wizards]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - A Game of Thrones by George R.R. Martin
    - The Way of Kings by Brandon Sanderson
    - The Fifth Season by N.K. Jemisin
  blurb: A squad of weary imperial sappers is sent to undermine the last free city, suspecting their empress wants them dead. Gods meddle, a mountain hangs in the sky and nothing is explained, which is much of the thrill.

- title: The Black Prism
  author: Brent Weeks
  authorCountry: United States
  otherTitles:
    es: [El prisma negro]
    de: [Schwarzes Prisma]
    fr: [Le Prisme noir]
  year: 2010
  pages: 629
  language: en
  series: Lightbringer
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, tense, fast-paced, magic, family, war, adult]
  places: [an invented world]
  subjects: [hard magic system, brothers, family secrets, political intrigue, fathers and sons, underdog]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Way of Kings by Brandon Sanderson
    - The Will of the Many by James Islington
    - The Name of the Wind by Patrick Rothfuss
  blurb: Gavin Guile can turn every colour of light into matter, which makes him high priest and emperor with five years to live. News of an illegitimate son threatens the secret on which his whole reign rests.

- title: The Last Wish
  author: Andrzej Sapkowski
  authorCountry: Poland
  otherTitles:
    pl: [Ostatnie życzenie]
    es: [El último deseo]
    de: [Der letzte Wunsch]
    fr: [Le Dernier Vœu]
    it: [Il guardiano degli innocenti]
    pt: [O Último Desejo, O Terceiro Desejo]
  year: 1993
  pages: 288
  language: en
  series: The Witcher
  position: 0.5
  reach: 4
  tags: [fantasy, short-stories, dark, funny, medium-paced, fairy-tale, magic, translated, adult]
  places: [an invented world]
  subjects: [monster hunters, linked stories, fairy tales, Slavic folklore, sword and sorcery, morally grey hero, curses]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Blacktongue Thief by Christopher Buehlman
    - Uprooted by Naomi Novik
    - Empire of the Vampire by Jay Kristoff
  blurb: Geralt of Rivia kills monsters for pay and keeps finding that the client is the bigger problem. These linked adventures turn Snow White and Beauty and the Beast inside out, and introduce a bard and a sorceress he will never shake off.

- title: Tigana
  author: Guy Gavriel Kay
  authorCountry: Canada
  otherTitles:
    es: [Tigana]
    fr: [Tigane]
    it: [Il paese delle due lune]
    pt: [Tigana]
  year: 1990
  pages: 676
  language: en
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, reflective, slow-paced, war, music, grief, adult]
  places: [an invented world]
  subjects: [memory, occupation, rebellion, exile, wizards, lyrical prose, revenge]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death, suicide]
  readAlikes:
    - Assassin's Apprentice by Robin Hobb
    - The Curse of Chalion by Lois McMaster Bujold
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Name of the Wind by Patrick Rothfuss
  blurb: To avenge his son, a sorcerer king has made a province's very name impossible for outsiders to hear. A band of musicians plots to restore it, while a woman who entered his household to kill him has fallen in love.

- title: The Curse of Chalion
  author: Lois McMaster Bujold
  authorCountry: United States
  otherTitles:
    es: [La maldición de Chalion]
    de: [Chalions Fluch]
    fr: [Le Fléau de Chalion]
  year: 2001
  pages: 442
  language: en
  series: World of the Five Gods
  position: 1
  reach: 2
  tags: [fantasy, epic-fantasy, reflective, hopeful, slow-paced, court-intrigue, adult]
  places: [an invented world]
  subjects: [court intrigue, curses, gods, faith and doubt, veterans, mentors, princesses]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - Assassin's Apprentice by Robin Hobb
    - Tigana by Guy Gavriel Kay
    - Paladin's Grace by T. Kingfisher
  blurb: Broken by the slave galleys, Cazaril hopes for a job in the kitchens and is made tutor to a princess. Protecting her takes him back among the men who betrayed him, and into the uncomfortable attention of the gods.

- title: The Goblin Emperor
  author: Katherine Addison
  realNames: [Sarah Monette]
  authorCountry: United States
  otherTitles:
    es: [El emperador goblin]
    de: [Der Winterkaiser]
  year: 2014
  pages: 446
  language: en
  series: The Chronicles of Osreth
  position: 1
  reach: 3
  tags: [fantasy, hopeful, cosy, slow-paced, court-intrigue, coming-of-age, adult]
  places: [an invented world]
  subjects: [court intrigue, kindness, outsider, monarchy, elves and dwarves, loneliness, steampunk]
  minAge: 14
  contentNotes: [child-abuse, death, suicide, racism]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - A Memory Called Empire by Arkady Martine
    - The House in the Cerulean Sea by TJ Klune
    - Assassin's Apprentice by Robin Hobb
  blurb: An airship crash kills the emperor and three heirs, leaving the throne to a neglected half-goblin son of eighteen. Maia knows nothing about the court and has no allies. He tries being kind, to general astonishment.

- title: The Traitor Baru Cormorant
  author: Seth Dickinson
  authorCountry: United States
  alsoKnownAs:
    - The Traitor by Seth Dickinson
  year: 2015
  pages: 399
  language: en
  series: The Masquerade
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, court-intrigue, lgbtq, war, adult]
  places: [an invented world]
  subjects: [colonialism, political intrigue, economics, sapphic love, antihero, rebellion, tragedy]
  minAge: 16
  contentNotes: [violence, torture, death, racism, homophobia]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - A Memory Called Empire by Arkady Martine
    - The Poppy War by R.F. Kuang
    - Babel by R.F. Kuang
  blurb: An empire takes Baru's island with paper money and schools, and kills one of her fathers. She vows to rise high enough to destroy it, beginning as accountant to a rebellious province, whatever she has to spend.

- title: A Wizard of Earthsea
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [Un mago de Terramar]
    de: [Der Magier der Erdsee]
    fr: [Le Sorcier de Terremer]
    it: [Il mago di Earthsea]
    pt: [O Feiticeiro de Terramar, O Feiticeiro e a Sombra]
  year: 1968
  pages: 183
  language: en
  series: Earthsea Cycle
  position: 1
  reach: 4
  tags: [fantasy, classics, reflective, atmospheric, medium-paced, magic, coming-of-age, dragons, young-adult]
  places: [an invented world]
  subjects: [wizards, coming of age, magic school, sea voyage, dragons, self-discovery, language]
  minAge: 11
  contentNotes: [scary, death, child-death, animal-death]
  readAlikes:
    - The Hobbit by J.R.R. Tolkien
    - The Name of the Wind by Patrick Rothfuss
    - Sabriel by Garth Nix
    - The Last Unicorn by Peter S. Beagle
  blurb: A gifted, proud goatherd goes to the school for wizards and, showing off, lets a shadow into the world. It hunts him from island to island until he turns his boat round and begins hunting it.

- title: The Last Unicorn
  author: Peter S. Beagle
  authorCountry: United States
  otherTitles:
    es: [El último unicornio]
    de: [Das letzte Einhorn]
    fr: [La Dernière Licorne]
    it: [L'ultimo unicorno]
    pt: [O Último Unicórnio]
  year: 1968
  pages: 248
  language: en
  reach: 3
  tags: [fantasy, classics, reflective, sad, medium-paced, fairy-tale, magic, adult]
  places: [an invented world]
  subjects: [magical creatures, quest, fairy tales, mortality, lyrical prose, wizards]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Princess Bride by William Goldman
    - Stardust by Neil Gaiman
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Nettle & Bone by T. Kingfisher
  blurb: Overhearing that there are no unicorns left, a unicorn leaves her wood to find the others. With an incompetent magician and a bandit's worn-out cook, she comes to a joyless king's castle and learns about regret.

- title: The Princess Bride
  author: William Goldman
  authorCountry: United States
  otherTitles:
    es: [La princesa prometida]
    de: [Die Brautprinzessin]
    fr: [Princess Bride]
    it: [La principessa sposa]
    pt: [A Princesa Prometida]
  year: 1973
  pages: 317
  language: en
  reach: 4
  tags: [fantasy, adventure, romance, funny, lighthearted, fast-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [fairy tales, parody, metafiction, rescue, revenge, pirates, story within a story]
  minAge: 13
  heat: none
  contentNotes: [violence, torture]
  readAlikes:
    - Stardust by Neil Gaiman
    - Tress of the Emerald Sea by Brandon Sanderson
    - Good Omens by Terry Pratchett
    - The Last Unicorn by Peter S. Beagle
  blurb: Buttercup loses her farm boy to pirates, agrees to marry a prince and is kidnapped by a Sicilian, a swordsman and a giant. Goldman claims to be abridging a dull classic, and keeps interrupting to say so.

- title: Good Omens
  author: Terry Pratchett
  coAuthors: [Neil Gaiman]
  authorCountry: England
  otherTitles:
    es: [Buenos presagios]
    de: [Ein gutes Omen]
    fr: [De bons présages]
    it: [Buona Apocalisse a tutti!]
    pt: [Belas Maldições, Bons Augúrios]
  year: 1990
  pages: 412
  language: en
  reach: 5
  tags: [fantasy, satire, funny, lighthearted, medium-paced, friendship, witches, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [the end of the world, angels, demons, unlikely friendship, prophecy, witches, absurd humour, footnotes]
  minAge: 13
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Mort by Terry Pratchett
    - The House in the Cerulean Sea by TJ Klune
    - Rivers of London by Ben Aaronovitch
  blurb: The world ends on Saturday, which does not suit an angel and a demon who have grown fond of it. They would intervene, but someone has mislaid the Antichrist. Written with Neil Gaiman, and full of footnotes.

- title: Guards! Guards!
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [¡Guardias! ¡Guardias!]
    de: [Wachen! Wachen!]
    fr: [Au guet !]
    it: [A me le guardie!]
    pt: [Guardas! Guardas!]
  year: 1989
  pages: 376
  language: en
  series: Discworld
  position: 8
  reach: 4
  tags: [fantasy, satire, funny, medium-paced, dragons, detective, adult]
  places: [an invented world]
  subjects: [policing, dragons, political satire, secret societies, underdog, parody, footnotes]
  minAge: 13
  heat: none
  contentNotes: [violence, addiction]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - Rivers of London by Ben Aaronovitch
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Legends & Lattes by Travis Baldree
  blurb: Ankh-Morpork's Night Watch consists of a drunk and two cowards until a six-foot adopted dwarf joins and starts arresting people. Then a secret society summons a dragon, and Captain Vimes discovers that he minds.

- title: Mort
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Mort]
    de: [Gevatter Tod]
    fr: [Mortimer]
    it: [Morty l'apprendista]
    pt: [O Aprendiz de Morte, Mort]
  year: 1987
  pages: 272
  language: en
  series: Discworld
  position: 4
  reach: 4
  tags: [fantasy, satire, funny, lighthearted, fast-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [Death personified, absurd humour, coming of age, fate, mentors, footnotes]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Graveyard Book by Neil Gaiman
    - The Princess Bride by William Goldman
    - Under the Whispering Door by TJ Klune
  blurb: Death takes an apprentice so that he can have an evening off and try fishing. Sent to collect a princess, the boy saves her instead, and history carries stubbornly on as though she were dead.

- title: American Gods
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [American Gods]
    de: [American Gods]
    fr: [American Gods]
    it: [American Gods]
    pt: [Deuses Americanos]
  year: 2001
  pages: 635
  language: en
  series: American Gods
  position: 1
  reach: 5
  tags: [urban-fantasy, fantasy, strange, dark, slow-paced, mythology, migration, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [gods, road trip, Norse mythology, con artists, immigration, folklore, small town]
  prizes: [Hugo Award 2002, Nebula Award 2002, Bram Stoker Award 2001]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, death, child-death, suicide, racism]
  readAlikes:
    - The Library at Mount Char by Scott Hawkins
    - The City We Became by N.K. Jemisin
    - The Golem and the Jinni by Helene Wecker
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
  blurb: Released from prison into sudden widowhood, Shadow takes a job driving a one-eyed con man around the Midwest. They are recruiting the shabby gods that immigrants brought over and forgot, for a war against television and the internet.

- title: Neverwhere
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [Neverwhere]
    de: [Niemalsland]
    fr: [Neverwhere]
    it: [Nessun dove]
    pt: [Lugar Nenhum]
  year: 1996
  pages: 370
  language: en
  reach: 4
  tags: [urban-fantasy, fantasy, strange, atmospheric, medium-paced, magic, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [hidden magical world, underground, quest, reluctant hero, assassins, angels, homelessness]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - A Darker Shade of Magic by V.E. Schwab
    - The City We Became by N.K. Jemisin
    - The Starless Sea by Erin Morgenstern
  blurb: Richard stops to help a bleeding girl and finds that taxis, colleagues and his fiancée no longer notice him. He has fallen into London Below, where there is an earl at Earl's Court and an angel called Islington.

- title: Stardust
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [Stardust]
    de: [Sternwanderer]
    fr: [Stardust]
    it: [Stardust]
    pt: [O Mistério da Estrela]
  year: 1999
  pages: 248
  language: en
  reach: 4
  tags: [fantasy, romance, lighthearted, atmospheric, medium-paced, fairy-tale, witches, adult]
  places: [Faerie, England]
  periods: [the Victorian era]
  subjects: [fairy tales, quest, witches, coming of age, enemies to lovers, succession struggle]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Princess Bride by William Goldman
    - Howl's Moving Castle by Diana Wynne Jones
    - Tress of the Emerald Sea by Brandon Sanderson
    - The Last Unicorn by Peter S. Beagle
  blurb: Tristran promises the village beauty a fallen star and crosses the wall into Faerie to fetch it. The star turns out to be a furious young woman with a broken leg, and a witch is after her heart.

- title: The Ocean at the End of the Lane
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [El océano al final del camino]
    de: [Der Ozean am Ende der Straße]
    fr: [L'Océan au bout du chemin]
    it: [L'oceano in fondo al sentiero]
    pt: [O Oceano no Fim do Caminho]
  year: 2013
  pages: 181
  language: en
  reach: 4
  tags: [fantasy, magical-realism, atmospheric, dark, medium-paced, coming-of-age, friendship, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [childhood, memory, monsters, hidden magical world, unlikely friendship, rural life]
  minAge: 14
  contentNotes: [child-abuse, scary, death, animal-death, suicide]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Something Wicked This Way Comes by Ray Bradbury
    - A Monster Calls by Patrick Ness
    - Every Heart a Doorway by Seanan McGuire
  blurb: Home for a funeral, a man sits by a Sussex duck pond and remembers being seven. There was a dead lodger, a nanny who was not a person, and a girl called Lettie who said the pond was an ocean.

- title: Uprooted
  author: Naomi Novik
  authorCountry: United States
  otherTitles:
    es: [Un cuento oscuro]
    de: [Das dunkle Herz des Waldes]
    fr: [Déracinée]
    it: [Cuore oscuro]
    pt: [Enraizados]
  year: 2015
  pages: 438
  language: en
  reach: 4
  tags: [fantasy, romantasy, atmospheric, dark, medium-paced, fairy-tale, magic, friendship, adult]
  places: [an invented world]
  subjects: [Slavic folklore, forest, wizards, witches, female friendship, fairy tales, grumpy and sunshine]
  prizes: [Nebula Award 2015]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, scary, death]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - Howl's Moving Castle by Diana Wynne Jones
    - One Dark Window by Rachel Gillig
    - Nettle & Bone by T. Kingfisher
  blurb: Every ten years the wizard who holds back the malevolent Wood takes a village girl to his tower. Everyone knows he will choose lovely Kasia. He picks her grubby best friend, whose magic obeys none of his rules.

- title: Spinning Silver
  author: Naomi Novik
  authorCountry: United States
  otherTitles:
    es: [Un mundo helado]
    de: [Das kalte Reich des Silbers]
    fr: [La Fileuse d'argent]
  year: 2018
  pages: 466
  language: en
  reach: 4
  tags: [fantasy, atmospheric, emotional, medium-paced, fairy-tale, family, magic, adult]
  places: [an invented world]
  subjects: [retelling, fairy tales, Jewish life, winter, Slavic folklore, multiple viewpoints, strong heroine, fae]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, domestic-abuse, violence, death, racism]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - The Golem and the Jinni by Helene Wecker
    - Nettle & Bone by T. Kingfisher
    - The Familiar by Leigh Bardugo
  blurb: Miryem takes over her father's failing moneylending and boasts that she can turn silver into gold. The king of winter overhears. Her bargain entangles a beaten farm girl and a duke's daughter married to a tsar with a demon inside.

- title: A Deadly Education
  author: Naomi Novik
  authorCountry: United States
  otherTitles:
    es: [Una educación mortal]
    de: ["Scholomance: Tödliche Lektion"]
    fr: [Éducation meurtrière]
  year: 2020
  pages: 320
  language: en
  series: The Scholomance
  position: 1
  reach: 4
  tags: [fantasy, dark, funny, medium-paced, school, magic, survival, adult]
  places: [an invented world]
  subjects: [magic school, monsters, survival, dark academia, social class, strong heroine, prophecy]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - Gideon the Ninth by Tamsyn Muir
    - The Magicians by Lev Grossman
    - Fourth Wing by Rebecca Yarros
  blurb: The Scholomance has no teachers, and monsters in the cafeteria food. El has a natural talent for mass destruction that she refuses to use, no friends, and a school hero who keeps ruining her reputation by saving her life.

- title: The Last Graduate
  author: Naomi Novik
  authorCountry: United States
  year: 2021
  pages: 388
  language: en
  series: The Scholomance
  position: 2
  reach: 3
  tags: [fantasy, tense, funny, medium-paced, school, magic, friendship, adult]
  places: [an invented world]
  subjects: [magic school, monsters, survival, training, first love, escape]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - Gideon the Ninth by Tamsyn Muir
    - The Magicians by Lev Grossman
    - Legendborn by Tracy Deonn
  blurb: In El's final year the school seems to be aiming everything it has at her personally. Graduation means a sprint through a hall of monsters, and she is developing an absurd ambition about how many should get out.

- title: The Golden Enclaves
  author: Naomi Novik
  authorCountry: United States
  year: 2022
  pages: 407
  language: en
  series: The Scholomance
  position: 3
  reach: 3
  tags: [fantasy, dark, twisty, medium-paced, magic, class, adult]
  places: [London, Wales, Beijing]
  periods: [the present day]
  subjects: [hidden magical world, inequality, prophecy, grief, monsters, family secrets]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - Blood Over Bright Haven by M.L. Wang
    - Babel by R.F. Kuang
    - The Magicians by Lev Grossman
  blurb: Outside at last and in no mood to celebrate, El is begged for help by the privileged enclaves, which something is destroying one by one. From London to Beijing she learns exactly what their safety is built on.

- title: The Bear and the Nightingale
  author: Katherine Arden
  authorCountry: United States
  otherTitles:
    es: [El oso y el ruiseñor]
    de: [Der Bär und die Nachtigall]
    fr: [L'Ours et le Rossignol]
    it: [L'orso e l'usignolo]
    pt: [O Urso e o Rouxinol]
  year: 2017
  pages: 323
  language: en
  series: The Winternight Trilogy
  position: 1
  reach: 4
  tags: [fantasy, historical-fiction, atmospheric, dark, slow-paced, fairy-tale, family, witches, adult]
  places: [Russia]
  periods: [the Middle Ages]
  subjects: [Slavic folklore, winter, historical fantasy, fairy tales, coming of age, witches, religious extremism]
  minAge: 14
  heat: none
  contentNotes: [violence, scary, death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - Uprooted by Naomi Novik
    - The Snow Child by Eowyn Ivey
    - Circe by Madeline Miller
  blurb: In the forests of medieval Russia, Vasya can see the spirits of oven and stable. When a golden-haired priest frightens the village out of feeding them, they weaken, and something the frost king bound long ago begins to wake.

- title: The Girl in the Tower
  author: Katherine Arden
  authorCountry: United States
  otherTitles:
    fr: [La Fille dans la tour]
    it: [La ragazza nella torre]
    pt: [A Menina na Torre]
  year: 2017
  pages: 363
  language: en
  series: The Winternight Trilogy
  position: 2
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, tense, medium-paced, fairy-tale, court-intrigue, adult]
  places: [Moscow]
  periods: [the Middle Ages]
  subjects: [Slavic folklore, disguise, historical fantasy, horses, court intrigue, winter]
  minAge: 14
  heat: none
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - Uprooted by Naomi Novik
    - The City of Brass by S.A. Chakraborty
    - Daughter of the Moon Goddess by Sue Lynn Tan
  blurb: Offered marriage or a convent, Vasya dresses as a boy and rides off on an extraordinary horse. A fight with bandits wins her the Grand Prince's admiration and a place in Moscow, where discovery would ruin her whole family.

- title: The Winter of the Witch
  author: Katherine Arden
  authorCountry: United States
  otherTitles:
    fr: [L'Hiver de la sorcière]
    it: [L'inverno della strega]
    pt: [O Inverno da Bruxa]
  year: 2019
  pages: 372
  language: en
  series: The Winternight Trilogy
  position: 3
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, emotional, medium-paced, fairy-tale, witches, war, adult]
  places: [Russia]
  periods: [the Middle Ages]
  subjects: [Slavic folklore, witches, historical fantasy, sieges and battles, demons, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - Uprooted by Naomi Novik
    - The City of Brass by S.A. Chakraborty
    - The Once and Future Witches by Alix E. Harrow
  blurb: Moscow wants someone to blame, and Vasya escapes along the road through Midnight. With the Tatar army approaching, she must persuade Christians and old spirits that they have one country to save between them.

- title: Nettle & Bone
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2022
  pages: 243
  language: en
  reach: 4
  tags: [fantasy, dark, funny, medium-paced, fairy-tale, found-family, feminism, adult]
  places: [an invented world]
  subjects: [fairy tales, quest, sisters, found family, witches, princesses, dogs]
  prizes: [Hugo Award 2023]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, death, child-death, pregnancy-loss]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - The Last Unicorn by Peter S. Beagle
    - Howl's Moving Castle by Diana Wynne Jones
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
  blurb: Marra, a shy princess of thirty, realises that her sister's royal husband will eventually kill her. She sets out to kill him first, with a dog made of bones, a gravewitch and a chicken possessed by a demon.

- title: A Sorceress Comes to Call
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2024
  pages: 327
  language: en
  reach: 3
  tags: [fantasy, gothic, dark, tense, medium-paced, fairy-tale, family, found-family, adult]
  places: [an invented world]
  subjects: [mothers and daughters, retelling, abuse, country house, witches, older protagonist, horses]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, gore, scary, death, animal-death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - Half a Soul by Olivia Atwater
    - Starling House by Alix E. Harrow
    - Uprooted by Naomi Novik
  blurb: Cordelia's mother can take control of her body, and allows no closed doors. When she sets out to bewitch a rich squire, the only obstacle is his sister Hester, fifty-one, who has a bad knee and recognises doom on sight.

- title: Thornhedge
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2023
  pages: 116
  language: en
  reach: 3
  tags: [fantasy, hopeful, dark, fast-paced, fairy-tale, magic, adult]
  places: [an invented world]
  subjects: [retelling, fairy tales, fae, novella, kindness, knights, curses]
  prizes: [Hugo Award 2024]
  minAge: 14
  heat: none
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - The Last Unicorn by Peter S. Beagle
    - The Empress of Salt and Fortune by Nghi Vo
    - Stardust by Neil Gaiman
  blurb: For centuries an anxious fairy who is sometimes a toad has guarded a tower wrapped in briars. A courteous knight arrives to break the curse, and she must explain that the sleeper is in there for a reason.

- title: The Ten Thousand Doors of January
  author: Alix E. Harrow
  authorCountry: United States
  otherTitles:
    es: [Las diez mil puertas de Enero]
    fr: [Les Dix Mille Portes de January]
    it: [Le diecimila porte di January]
    pt: [As Dez Mil Portas]
  year: 2019
  pages: 374
  language: en
  reach: 4
  tags: [fantasy, historical-fiction, atmospheric, hopeful, medium-paced, books, family, coming-of-age, adult]
  places: [Vermont]
  periods: [the 1900s, the 1910s]
  subjects: [portal fantasy, story within a story, books and reading, coming of age, fathers and daughters, secret societies, lyrical prose]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, self-harm, racism]
  readAlikes:
    - The Starless Sea by Erin Morgenstern
    - The Night Circus by Erin Morgenstern
    - Every Heart a Doorway by Seanan McGuire
    - Northern Lights by Philip Pullman
  blurb: January grows up in a rich collector's Vermont mansion, treated as one more curiosity. Then she finds a book about doors between worlds, and a love story that seems to have a great deal to do with her.

- title: The Once and Future Witches
  author: Alix E. Harrow
  authorCountry: United States
  year: 2020
  pages: 517
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, emotional, inspiring, medium-paced, witches, feminism, family, adult]
  places: [United States]
  periods: [the Gilded Age]
  subjects: [witches, sisters, feminism, alternate history, activism, fairy tales, sapphic love]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, violence, torture, death, racism]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - Weyward by Emilia Hart
    - Circe by Madeline Miller
    - Witchcraft for Wayward Girls by Grady Hendrix
  blurb: In 1893, three estranged sisters meet at a suffrage rally in New Salem and decide the vote is not enough. Witchcraft has survived in nursery rhymes and sewing samplers, and they mean to piece it back together.

- title: Starling House
  author: Alix E. Harrow
  authorCountry: United States
  year: 2023
  pages: 308
  language: en
  reach: 4
  tags: [gothic, fantasy, atmospheric, dark, medium-paced, small-town, family, class, adult]
  places: [Kentucky]
  periods: [the present day]
  subjects: [haunted house, Southern Gothic, small town, siblings, poverty, monsters, slow burn]
  minAge: 16
  heat: open-door
  contentNotes: [violence, scary, death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - Ninth House by Leigh Bardugo
    - A Study in Drowning by Ava Reid
    - The Haunting of Hill House by Shirley Jackson
  blurb: Opal lives in a motel in a poisoned Kentucky coal town and needs school fees for her brother. She takes a cleaning job at the mansion everyone avoids, whose haggard heir carries a sword on misty nights.

- title: The Starless Sea
  author: Erin Morgenstern
  authorCountry: United States
  otherTitles:
    es: [Un mar sin estrellas]
    de: [Das sternenlose Meer]
    fr: [La Mer sans étoiles]
    it: [Il mare senza stelle]
    pt: [O Mar Sem Estrelas]
  year: 2019
  pages: 498
  language: en
  reach: 4
  tags: [fantasy, atmospheric, strange, slow-paced, books, lgbtq, magic, adult]
  places: [Vermont, New York City, an invented world]
  periods: [the present day]
  subjects: [books and reading, story within a story, libraries, secret societies, gay love, portal fantasy, lyrical prose]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Ten Thousand Doors of January by Alix E. Harrow
    - Piranesi by Susanna Clarke
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Neverwhere by Neil Gaiman
  blurb: A graduate student finds an episode from his own childhood in an old library book. A bee, a key and a sword lead him to a masked ball and down to a harbour of stories on a sea of honey.

- title: A Darker Shade of Magic
  author: V.E. Schwab
  authorCountry: United States
  otherTitles:
    es: [Una magia más oscura]
    de: [Vier Farben der Magie]
    fr: [Shades of Magic]
    it: [Magic]
    pt: [Um Tom Mais Escuro de Magia]
  year: 2015
  pages: 400
  language: en
  series: Shades of Magic
  position: 1
  reach: 4
  tags: [fantasy, adventure, atmospheric, tense, fast-paced, magic, adult]
  places: [London, an invented world]
  periods: [the Regency]
  subjects: [parallel worlds, elemental magic, thieves, magical objects, brothers, portal fantasy]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, torture, death, self-harm]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - Neverwhere by Neil Gaiman
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Night Circus by Erin Morgenstern
  blurb: Kell carries royal letters between three parallel Londons and smuggles trinkets on the side. One turns out to come from the fourth, which magic devoured. He has barely grasped the danger when a pickpocket named Lila steals it.

- title: A Gathering of Shadows
  author: V.E. Schwab
  authorCountry: United States
  otherTitles:
    es: [Concilio de sombras]
    fr: [Shades of Shadows]
    pt: [Um Encontro de Sombras]
  year: 2016
  pages: 512
  language: en
  series: Shades of Magic
  position: 2
  reach: 3
  tags: [fantasy, adventure, tense, funny, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [tournament, elemental magic, pirates, parallel worlds, disguise, brothers]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - Caraval by Stephanie Garber
    - The Lies of Locke Lamora by Scott Lynch
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
  blurb: Red London is hosting an international tournament of magic, and more than one contestant is entering under a false name. Lila sails back with a privateer captain, while in another London the colour is ominously returning.

- title: A Conjuring of Light
  author: V.E. Schwab
  authorCountry: United States
  otherTitles:
    es: [Conjuro de luz]
    fr: [Shades of Light]
    pt: [Uma Conjuração de Luz]
  year: 2017
  pages: 624
  language: en
  series: Shades of Magic
  position: 3
  reach: 3
  tags: [fantasy, adventure, emotional, tense, fast-paced, magic, found-family, adult]
  places: [an invented world]
  subjects: [parallel worlds, elemental magic, possession, sea voyage, brothers, redemption]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The City of Brass by S.A. Chakraborty
    - Foundryside by Robert Jackson Bennett
  blurb: A darkness that wants to be worshipped is taking Red London street by street. With the palace under siege, Kell and Lila must put to sea alongside an old enemy in search of something that can hold it.

- title: Vicious
  author: V.E. Schwab
  authorCountry: United States
  otherTitles:
    es: [Una obsesión perversa]
    de: ["Vicious: Das Böse in uns"]
    fr: [Vicious]
    pt: [Vilão]
  year: 2013
  pages: 364
  language: en
  series: Villains
  position: 1
  reach: 4
  tags: [fantasy, science-fiction, dark, twisty, fast-paced, friendship, adult]
  places: [United States]
  periods: [the present day]
  subjects: [superpowers, revenge, antihero, toxic friendship, dual timeline, human experiments, found family]
  minAge: 16
  contentNotes: [violence, torture, death, suicide, self-harm]
  readAlikes:
    - Watchmen by Alan Moore
    - The Atlas Six by Olivie Blake
    - Six of Crows by Leigh Bardugo
    - Renegades by Marissa Meyer
  blurb: Two brilliant students work out that near-death experiences produce superpowers, and test it on themselves. Ten years later one breaks out of prison to kill the other, who has been murdering their kind in God's name.

- title: Bury Our Bones in the Midnight Soil
  author: V.E. Schwab
  authorCountry: United States
  year: 2025
  pages: 544
  language: en
  reach: 4
  tags: [fantasy, gothic, historical-fiction, dark, atmospheric, slow-paced, vampires, lgbtq, adult]
  places: [Spain, London, Boston]
  periods: [the 16th century, the 19th century, the present day]
  subjects: [vampires, sapphic love, immortality, female rage, multiple viewpoints, obsession]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, gore, death]
  readAlikes:
    - Interview with the Vampire by Anne Rice
    - A Dowry of Blood by S.T. Gibson
    - The Familiar by Leigh Bardugo
    - The Buffalo Hunter Hunter by Stephen Graham Jones
  blurb: A bride in sixteenth-century Spain, a debutante in 1827 London and a Scottish student in Boston each want more than they are allowed. Three women become vampires, and their hungers tangle across five hundred years.

- title: Under the Whispering Door
  author: TJ Klune
  authorCountry: United States
  otherTitles:
    de: [Das unglaubliche Leben des Wallace Price]
    it: [Sotto la porta dei sussurri]
  year: 2021
  pages: 373
  language: en
  reach: 4
  tags: [fantasy, cosy, emotional, slow-paced, grief, ghosts, lgbtq, adult]
  places: [United States]
  periods: [the present day]
  subjects: [life after death, grief, cafés, gay love, found family, redemption, ghosts, cosy fantasy]
  minAge: 14
  heat: none
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - The Midnight Library by Matt Haig
    - A Man Called Ove by Fredrik Backman
    - Mort by Terry Pratchett
    - A Psalm for the Wild-Built by Becky Chambers
  blurb: Wallace, a heartless lawyer, is annoyed by the poor turnout at his funeral. A reaper takes him to a tea shop whose owner helps the dead move on, and there, rather late, he begins to enjoy being a person.

- title: Somewhere Beyond the Sea
  author: TJ Klune
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  series: Cerulean Chronicles
  position: 2
  reach: 4
  tags: [fantasy, cosy, emotional, medium-paced, found-family, lgbtq, adult]
  places: [an invented world]
  subjects: [found family, cosy fantasy, gay love, adoption, magical creatures, activism, island]
  minAge: 13
  heat: none
  contentNotes: [child-abuse]
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The Spellshop by Sarah Beth Durst
    - Legends & Lattes by Travis Baldree
    - A Psalm for the Wild-Built by Becky Chambers
  blurb: Arthur Parnassus testifies about his own childhood and the government responds by sending a hostile inspector. The island's children, joined by a theatrical young yeti, have their own ideas about how to receive her.

- title: Bookshops & Bonedust
  author: Travis Baldree
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  series: Legends & Lattes
  position: 0
  reach: 3
  tags: [fantasy, cosy, lighthearted, medium-paced, books, friendship, lgbtq, adult]
  places: [an invented world]
  subjects: [cosy fantasy, bookshops, seaside, necromancy, sapphic love, books and reading]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Spellshop by Sarah Beth Durst
    - The House in the Cerulean Sea by TJ Klune
    - A Wizard's Guide to Defensive Baking by T. Kingfisher
    - Guards! Guards! by Terry Pratchett
  blurb: Long before the coffee shop, a young and reckless Viv is left in a seaside town to recover from a leg wound. Boredom drives her into a failing bookshop, though the necromancer she was chasing has not gone far.

- title: The Empress of Salt and Fortune
  author: Nghi Vo
  authorCountry: United States
  year: 2020
  pages: 121
  language: en
  series: The Singing Hills Cycle
  position: 1
  reach: 3
  tags: [fantasy, reflective, atmospheric, medium-paced, court-intrigue, feminism, lgbtq, adult]
  places: [an invented world]
  subjects: [novella, story within a story, court intrigue, exile, storytelling, female rage, servants]
  prizes: [Hugo Award 2021]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - The Jasmine Throne by Tasha Suri
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Spear Cuts Through Water by Simon Jimenez
  blurb: A travelling cleric catalogues the objects in a dead empress's house of exile. An old servant called Rabbit explains each one, and out of robes, games and boxes of salt emerges the secret history of a coup.

- title: The Spear Cuts Through Water
  author: Simon Jimenez
  authorCountry: United States
  year: 2022
  pages: 525
  language: en
  reach: 2
  tags: [epic-fantasy, fantasy, strange, emotional, challenging, slow-paced, mythology, lgbtq, adult]
  places: [an invented world]
  subjects: [experimental form, story within a story, gods, gay love, quest, empire, second person, lyrical prose]
  minAge: 18
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Empress of Salt and Fortune by Nghi Vo
    - Piranesi by Susanna Clarke
    - She Who Became the Sun by Shelley Parker-Chan
  blurb: Two young warriors have five days to smuggle a dying moon goddess across a country ruled by her monstrous descendants. Their story is staged in a theatre reached in dreams, where even the bystanders get a line.

- title: A Master of Djinn
  author: P. Djèlí Clark
  authorCountry: United States
  year: 2021
  pages: 392
  language: en
  series: Dead Djinn Universe
  position: 1
  reach: 3
  tags: [fantasy, mystery, urban-fantasy, funny, atmospheric, fast-paced, detective, lgbtq, adult]
  places: [Cairo]
  periods: [the 1910s]
  subjects: [djinn, steampunk, alternate history, detectives, murder, sapphic love, secret societies]
  prizes: [Nebula Award 2021]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - Rivers of London by Ben Aaronovitch
    - The Tainted Cup by Robert Jackson Bennett
    - The Golem and the Jinni by Helene Wecker
  blurb: Cairo in 1912 is a world power, thanks to the djinn. When a brotherhood of Englishmen is burned alive with their clothes untouched, Agent Fatma, in an impeccable suit, pursues a masked man claiming to be the mystic who restored magic.

- title: Daughter of the Moon Goddess
  author: Sue Lynn Tan
  authorCountry: Malaysia
  otherTitles:
    es: [La hija de la diosa de la Luna]
    de: [Die Tochter der Mondgöttin]
    it: [La figlia della dea della luna]
    pt: [A Filha da Deusa da Lua]
  year: 2022
  pages: 503
  language: en
  series: The Celestial Kingdom
  position: 1
  reach: 3
  tags: [fantasy, romantasy, atmospheric, emotional, medium-paced, mythology, family, dragons, adult]
  places: [an invented world]
  subjects: [East Asian mythology, mothers and daughters, love triangle, quest, training, dragons, retelling]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Six Crimson Cranes by Elizabeth Lim
    - The Girl Who Fell Beneath the Sea by Axie Oh
    - Circe by Madeline Miller
    - She Who Became the Sun by Shelley Parker-Chan
  blurb: Xingyin grew up hidden on the moon, where her mother is imprisoned. Forced to flee, she trains in disguise beside the Celestial Emperor's son and becomes an archer, hoping to earn the one favour that could free her.

- title: The Golem and the Jinni
  author: Helene Wecker
  authorCountry: United States
  alsoKnownAs:
    - The Golem and the Djinni by Helene Wecker
  otherTitles:
    de: [Golem und Dschinn]
    pt: [Golem e o Gênio]
  year: 2013
  pages: 486
  language: en
  series: The Golem and the Jinni
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, reflective, slow-paced, migration, mythology, friendship, adult]
  places: [New York City]
  periods: [the Gilded Age]
  subjects: [immigration, djinn, Jewish life, historical fantasy, unlikely friendship, folklore, free will]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The Night Circus by Erin Morgenstern
    - Spinning Silver by Naomi Novik
    - The City of Brass by S.A. Chakraborty
  blurb: A woman of clay whose master died at sea and a man of fire freed from a flask both arrive in New York in 1899. She works in a Jewish bakery, he with a Syrian tinsmith, and neither sleeps, so they walk.

- title: The Magicians
  author: Lev Grossman
  authorCountry: United States
  otherTitles:
    es: [Los magos]
    de: ["Fillory: Die Zauberer"]
    fr: [Les Magiciens]
    pt: [Os Magos]
  year: 2009
  pages: 402
  language: en
  series: The Magicians
  position: 1
  reach: 4
  tags: [fantasy, dark, reflective, medium-paced, school, magic, coming-of-age, adult]
  places: [New York State, an invented world]
  periods: [the present day]
  subjects: [magic school, portal fantasy, dark academia, life in your twenties, depression, antihero]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, gore, death, addiction]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Secret History by Donna Tartt
    - The Atlas Six by Olivie Blake
    - Katabasis by R.F. Kuang
  blurb: Quentin is admitted to a secret college of magic and is dismayed to find he is still unhappy. After graduation, drink and drift, he learns that the land from his favourite children's books is real, and not at all safe.

- title: The Bright Sword
  author: Lev Grossman
  authorCountry: United States
  year: 2024
  pages: 673
  language: en
  reach: 3
  tags: [fantasy, adventure, reflective, funny, slow-paced, mythology, found-family, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [King Arthur, knights, quest, retelling, fae, ensemble cast, underdog]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - The Devils by Joe Abercrombie
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Collum reaches Camelot to join the Round Table two weeks after Arthur's last battle. Only the oddments are left, including the fool and Merlin's apprentice, and they must find Britain a king when God seems to have lost interest.

- title: Rivers of London
  author: Ben Aaronovitch
  authorCountry: England
  alsoKnownAs:
    - Midnight Riot by Ben Aaronovitch
  otherTitles:
    es: [Ríos de Londres]
    de: [Die Flüsse von London]
    fr: [Les Rivières de Londres]
    it: [I fiumi di Londra]
  year: 2011
  pages: 392
  language: en
  series: Rivers of London
  position: 1
  reach: 4
  tags: [urban-fantasy, fantasy, mystery, funny, fast-paced, detective, ghosts, magic, adult]
  places: [London]
  periods: [the present day]
  subjects: [police procedural, wizards, ghosts, gods, hidden magical world, rivers, mentors]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Neverwhere by Neil Gaiman
    - Storm Front by Jim Butcher
    - Guards! Guards! by Terry Pratchett
    - A Master of Djinn by P. Djèlí Clark
  blurb: Constable Peter Grant takes a witness statement from a ghost in Covent Garden and is transferred to the Met's one-man magic department. His caseload includes faces falling off and a territorial dispute between the gods of the Thames.

- title: Storm Front
  author: Jim Butcher
  authorCountry: United States
  otherTitles:
    es: [Tormenta]
    de: [Sturmnacht]
    fr: [Avis de tempête]
    pt: [Frente de Tempestade]
  year: 2000
  pages: 322
  language: en
  series: The Dresden Files
  position: 1
  reach: 4
  tags: [urban-fantasy, fantasy, mystery, funny, tense, fast-paced, detective, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, private detective, noir, murder, hidden magical world, organised crime]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Moon Called by Patricia Briggs
    - Neverwhere by Neil Gaiman
  blurb: Harry Dresden is the only wizard in the Chicago phone book, and behind on the rent. The police want his opinion on two people whose hearts have exploded, and the wizards' council thinks he is the obvious suspect.

- title: Magic Bites
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  otherTitles:
    de: [Die Nacht der Magie]
    fr: [Morsure magique]
  year: 2007
  pages: 260
  language: en
  series: Kate Daniels
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, detective, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [strong heroine, shapeshifters, mercenaries, murder, necromancy, banter]
  minAge: 16
  heat: none
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Storm Front by Jim Butcher
    - House of Earth and Blood by Sarah J. Maas
    - Bride by Ali Hazelwood
  blurb: Magic rolls over Atlanta in waves, stalling cars and eating skyscrapers. Mercenary Kate Daniels investigates her guardian's murder, caught between necromancers who pilot vampires and a lion shapeshifter she greets by calling him kitty.

- title: Moon Called
  author: Patricia Briggs
  authorCountry: United States
  otherTitles:
    de: [Ruf des Mondes]
    fr: [L'Appel de la lune]
  year: 2006
  pages: 288
  language: en
  series: Mercy Thompson
  position: 1
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, fast-paced, vampires, found-family, adult]
  places: [Washington State, Montana]
  periods: [the present day]
  subjects: [werewolves, shapeshifters, strong heroine, vampires, kidnapping, hidden magical world]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - Storm Front by Jim Butcher
    - Bride by Ali Hazelwood
    - A Discovery of Witches by Deborah Harkness
  blurb: Mercy Thompson mends Volkswagens, turns into a coyote and enjoys irritating the werewolf Alpha next door. Giving a job to a half-starved runaway brings violence to both their homes, and sends her back to the pack that raised her.

- title: A Discovery of Witches
  author: Deborah Harkness
  authorCountry: United States
  otherTitles:
    es: [El descubrimiento de las brujas]
    de: [Die Seelen der Nacht]
    fr: [Le Livre perdu des sortilèges]
    it: [Il libro della vita e della morte]
    pt: [A Descoberta das Bruxas]
  year: 2011
  pages: 579
  language: en
  series: All Souls
  position: 1
  reach: 4
  tags: [fantasy, paranormal, romance, atmospheric, slow-paced, witches, vampires, books, adult]
  places: [Oxford, France, New York State]
  periods: [the present day]
  subjects: [witches, vampires, forbidden love, alchemy, libraries, university]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Twilight by Stephenie Meyer
    - Ninth House by Leigh Bardugo
  blurb: A historian who refuses to use her witchcraft calls up an alchemical manuscript in the Bodleian that has been lost for centuries. Soon the reading room is full of creatures, among them a geneticist fifteen hundred years old.

- title: A Natural History of Dragons
  author: Marie Brennan
  authorCountry: United States
  otherTitles:
    fr: [Une histoire naturelle des dragons]
  year: 2013
  pages: 334
  language: en
  series: The Memoirs of Lady Trent
  position: 1
  reach: 2
  tags: [fantasy, adventure, funny, reflective, slow-paced, dragons, feminism, adult]
  places: [an invented world]
  subjects: [dragons, scientists, exploration, sexism, strong heroine, mountains]
  minAge: 13
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Half a Soul by Olivia Atwater
    - The Goblin Emperor by Katherine Addison
  blurb: The world's foremost dragon naturalist, now too old to care about propriety, recalls how she began. She pickled specimens as a girl, chose a husband for his library, and talked her way on to a disastrous mountain expedition.

- title: Every Heart a Doorway
  author: Seanan McGuire
  authorCountry: United States
  year: 2016
  pages: 173
  language: en
  series: Wayward Children
  position: 1
  reach: 3
  tags: [fantasy, mystery, strange, dark, fast-paced, school, lgbtq, adult]
  places: [United States]
  periods: [the present day]
  subjects: [portal fantasy, boarding school, novella, murder, asexuality, transgender lives, fitting in]
  prizes: [Hugo Award 2017, Nebula Award 2016]
  minAge: 14
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - The Ten Thousand Doors of January by Alix E. Harrow
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Magicians by Lev Grossman
    - The Hazel Wood by Melissa Albert
  blurb: Eleanor West runs a boarding school for children who went to other worlds and cannot bear having come back. Nancy, lately of the Halls of the Dead, has barely unpacked when someone starts killing the pupils.

- title: The Sunlit Man
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El hombre iluminado]
  year: 2023
  pages: 447
  language: en
  reach: 3
  tags: [fantasy, science-fiction, tense, hopeful, fast-paced, survival, magic, adult]
  places: [another planet]
  subjects: [on the run, hard magic system, redemption, race against time, survival, reluctant hero]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - Project Hail Mary by Andy Weir
    - Dungeon Crawler Carl by Matt Dinniman
    - Foundryside by Robert Jackson Bennett
  blurb: A fugitive who has broken his oaths lands on a planet where dawn melts the ground and cities must keep flying ahead of it. He intends to recharge and leave. The locals keep mistaking him for a hero.

- title: The Trouble with Peace
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [El problema de la paz]
    de: [Friedensklingen]
  year: 2020
  pages: 506
  language: en
  series: The Age of Madness
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, funny, medium-paced, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [grimdark, rebellion, political intrigue, betrayal, sieges and battles, dark comedy]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death, addiction]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - Jade City by Fonda Lee
    - The Blacktongue Thief by Christopher Buehlman
    - The Justice of Kings by Richard Swan
  blurb: Orso finds that a king can change almost nothing, and Leo finds peace unbearably dull. Grievance by grievance a rebellion assembles, made up entirely of people planning to betray each other once it has succeeded.

- title: The Wisdom of Crowds
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [La sabiduría de las multitudes]
    de: [Silberklingen]
  year: 2021
  pages: 520
  language: en
  series: The Age of Madness
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, class, war, adult]
  places: [an invented world]
  subjects: [revolution, grimdark, betrayal, power, dark comedy, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - Jade City by Fonda Lee
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Justice of Kings by Richard Swan
  blurb: The Great Change has come, everyone is a Citizen, and the people's court is dropping its enemies off a tower. The former great and good must reinvent themselves fast, while in the North Rikke appears to be losing all her friends.

- title: Empire of the Damned
  author: Jay Kristoff
  authorCountry: Australia
  year: 2024
  language: en
  series: Empire of the Vampire
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, horror, dark, tense, medium-paced, vampires, war, adult]
  places: [an invented world]
  subjects: [vampires, grimdark, story within a story, sieges and battles, chosen one, monster hunters]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, scary, death, addiction]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - Interview with the Vampire by Anne Rice
    - The Last Wish by Andrzej Sapkowski
    - The Shadow of the Gods by John Gwynne
  blurb: Gabriel resumes his tale of guarding the Grail, now in uneasy alliance with a masked vampire who knows him too well. This time his jailers have a second prisoner to question, and the two accounts do not agree.

- title: Nevernight
  author: Jay Kristoff
  authorCountry: Australia
  otherTitles:
    es: [Nuncanoche]
    de: ["Nevernight: Die Prüfung"]
    it: [Mai dimenticare]
    pt: ["Nevernight: A Sombra do Corvo"]
  year: 2016
  pages: 429
  language: en
  series: The Nevernight Chronicle
  position: 1
  reach: 3
  tags: [fantasy, dark, funny, medium-paced, school, magic, adult]
  places: [an invented world]
  subjects: [assassins, revenge, training, antihero, footnotes, deadly games, boarding school]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death, animal-death]
  readAlikes:
    - Throne of Glass by Sarah J. Maas
    - The Lies of Locke Lamora by Scott Lynch
    - Red Sister by Mark Lawrence
    - Gideon the Ninth by Tamsyn Muir
  blurb: Under three suns that almost never set, Mia Corvere enrols in a school for assassins to avenge her hanged father. She has a cat made of shadow that eats her fear, and classmates who are being murdered ahead of schedule.

- title: Red Sister
  author: Mark Lawrence
  authorCountry: England
  otherTitles:
    es: [Hermana roja]
    fr: [Sœur écarlate]
  year: 2017
  pages: 469
  language: en
  series: Book of the Ancestor
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, school, friendship, adult]
  places: [an invented world]
  subjects: [convent or monastery, assassins, training, female friendship, magic school, prophecy, martial arts]
  minAge: 16
  contentNotes: [child-abuse, violence, torture, death, child-death, animal-death]
  readAlikes:
    - Nevernight by Jay Kristoff
    - The Name of the Wind by Patrick Rothfuss
    - The Poppy War by R.F. Kuang
    - The Rage of Dragons by Evan Winter
  blurb: An abbess steals a small girl from the gallows and takes her to a convent that teaches blades and poisons. On a world squeezed between walls of ice, Nona will do anything for a friend, which her enemies notice.

- title: The Book That Wouldn't Burn
  author: Mark Lawrence
  authorCountry: England
  year: 2023
  pages: 576
  language: en
  series: The Library Trilogy
  position: 1
  reach: 3
  tags: [fantasy, twisty, reflective, slow-paced, books, time-travel, adult]
  places: [an invented world]
  subjects: [libraries, books and reading, time travel, portal fantasy, multiple viewpoints, slow burn]
  minAge: 14
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - Piranesi by Susanna Clarke
    - The Starless Sea by Erin Morgenstern
    - Strange the Dreamer by Laini Taylor
    - The Name of the Wind by Patrick Rothfuss
  blurb: Evar has spent his whole life sealed in one chamber of an endless library. Livira, a refugee who never stops asking questions, is training to work in it. The place where they meet has no respect for chronology.

- title: The Bone Shard Daughter
  author: Andrea Stewart
  authorCountry: United States
  otherTitles:
    es: [La hija de los huesos]
  year: 2020
  pages: 438
  language: en
  series: The Drowning Empire
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, dark, medium-paced, magic, animals, adult]
  places: [an invented world]
  subjects: [empire, hard magic system, amnesia, island, magical creatures, rebellion, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - Black Sun by Rebecca Roanhorse
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Jasmine Throne by Tasha Suri
  blurb: The emperor takes a chip of bone from every child to power his stitched-together creatures. His daughter steals keys to learn the art he withholds, while a smuggler fleeing a sinking island rescues a very odd kitten from the sea.

- title: He Who Drowned the World
  author: Shelley Parker-Chan
  authorCountry: Australia
  year: 2023
  pages: 496
  language: en
  series: The Radiant Emperor
  position: 2
  reach: 2
  tags: [fantasy, historical-fiction, dark, sad, medium-paced, war, lgbtq, adult]
  places: [China]
  periods: [the Middle Ages]
  subjects: [historical fantasy, ambition, revenge, gender, court intrigue, antihero]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death, pregnancy-loss, suicide, self-harm, homophobia]
  readAlikes:
    - The Poppy War by R.F. Kuang
    - The Jasmine Throne by Tasha Suri
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Spear Cuts Through Water by Simon Jimenez
  blurb: Zhu holds the south and wants the throne, as do a ruthless courtesan-strategist and a despised scholar bent on disgracing it. Her best chance is an alliance with the general who maimed her, who wants only his revenge.

- title: Godkiller
  author: Hannah Kaner
  authorCountry: England
  year: 2023
  pages: 304
  language: en
  series: Fallen Gods
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, tense, hopeful, medium-paced, mythology, found-family, lgbtq, adult]
  places: [an invented world]
  subjects: [gods, quest, found family, disability, mercenaries, knights, bisexuality]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Last Wish by Andrzej Sapkowski
    - Nettle & Bone by T. Kingfisher
    - The Priory of the Orange Tree by Samantha Shannon
    - The Blacktongue Thief by Christopher Buehlman
  blurb: Kissen kills gods for a living, until she meets a small god of white lies bound to a noble child. Separating them means a pilgrimage to a ruined city, alongside a baker who is obviously a knight.

- title: The Book Eaters
  author: Sunyi Dean
  authorCountry: England
  year: 2022
  pages: 298
  language: en
  reach: 3
  tags: [fantasy, gothic, horror, dark, strange, medium-paced, books, family, lgbtq, adult]
  places: [England, Scotland]
  periods: [the present day]
  subjects: [mothers and sons, books and reading, on the run, monsters, arranged marriage, dual timeline, sapphic love]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, death, addiction]
  readAlikes:
    - The Library at Mount Char by Scott Hawkins
    - Starling House by Alix E. Harrow
    - Ninth House by Leigh Bardugo
    - The Handmaid's Tale by Margaret Atwood
  blurb: Devon belongs to a secretive Yorkshire family who eat books, and girls are fed only fairy tales. Her son was born with a hunger for human minds instead. She is on the run with him, and he needs feeding.

- title: Ink Blood Sister Scribe
  author: Emma Törzs
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  reach: 3
  tags: [fantasy, mystery, twisty, atmospheric, medium-paced, books, family, magic, adult]
  places: [Vermont, Antarctica, England]
  periods: [the present day]
  subjects: [sisters, magical objects, books and reading, family secrets, libraries, on the run]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Starless Sea by Erin Morgenstern
    - The Book of Doors by Gareth Brown
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: One sister guards the family's blood-written spellbooks in Vermont; the other must move every November and has got as far as Antarctica. This year she stays put, and finds marks on the research station's mirrors.

- title: The Book of Doors
  author: Gareth Brown
  authorCountry: Scotland
  year: 2024
  pages: 416
  language: en
  reach: 3
  tags: [fantasy, thriller, twisty, tense, fast-paced, books, time-travel, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [magical objects, books and reading, time travel, on the run, libraries, female friendship]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Ink Blood Sister Scribe by Emma Törzs
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - The Ten Thousand Doors of January by Alix E. Harrow
    - The Midnight Library by Matt Haig
  blurb: A favourite customer dies in Cassie's New York bookshop and leaves her a notebook that makes any door open on to any other. She has barely tried Venice when the collectors who kill for such books come looking.

- title: Book of Night
  author: Holly Black
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  series: Book of Night
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, dark, twisty, medium-paced, heist, magic, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [thieves, con artists, hidden past, murder, morally grey hero, sisters]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, violence, gore, death, self-harm]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - Ink Blood Sister Scribe by Emma Törzs
    - Vicious by V.E. Schwab
    - The Atlas Six by Olivie Blake
  blurb: Charlie Hall has given up stealing from magicians who work with shadows, and tends bar. A mangled body on her walk home pulls her back, and makes her wonder about her placid boyfriend, who has no shadow at all.

- title: The Atlas Paradox
  author: Olivie Blake
  realNames: [Alexene Farol Follmuth]
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  series: The Atlas
  position: 2
  reach: 3
  tags: [fantasy, dark, reflective, slow-paced, magic, books, adult]
  places: [London]
  periods: [the present day]
  subjects: [dark academia, secret societies, time travel, morally grey hero, power, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Magicians by Lev Grossman
    - Babel by R.F. Kuang
    - Katabasis by R.F. Kuang
  blurb: The initiates begin their year of independent research one member short and trusting nobody. As the library starts to seem hungry and their Caretaker's project comes into view, each considers whether they would like to be a god.

- title: One for My Enemy
  author: Olivie Blake
  realNames: [Alexene Farol Follmuth]
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 2
  tags: [urban-fantasy, fantasy, romance, dark, emotional, medium-paced, witches, family, enemies-to-lovers, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [witches, forbidden love, organised crime, retelling, siblings, revenge]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - These Violent Delights by Chloe Gong
    - Jade City by Fonda Lee
    - The Night Circus by Erin Morgenstern
    - Ninth House by Leigh Bardugo
  blurb: Two Russian witch families run rival criminal businesses in Manhattan, one all daughters and the other all sons. A twelve-year truce collapses just as the youngest of each meet in a bar, and the eldest have history of their own.

- title: Wolfsong
  author: TJ Klune
  authorCountry: United States
  year: 2016
  language: en
  series: Green Creek
  position: 1
  reach: 3
  tags: [paranormal, romance, fantasy, emotional, slow-paced, lgbtq, found-family, small-town, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [werewolves, gay love, found family, fated mates, slow burn, small town]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, gore, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - The Raven Boys by Maggie Stiefvater
    - Bride by Ali Hazelwood
    - Cemetery Boys by Aiden Thomas
  blurb: Ox's father told him he would never amount to anything. Then the Bennetts move in at the end of the lane and treat him as theirs. Over many years he learns what they are, and what staying loyal to a pack will cost.

- title: In the Lives of Puppets
  author: TJ Klune
  authorCountry: United States
  year: 2023
  pages: 420
  language: en
  reach: 3
  tags: [science-fiction, fantasy, funny, emotional, medium-paced, artificial-intelligence, found-family, lgbtq, adult]
  places: [United States]
  periods: [the far future]
  subjects: [robots, found family, retelling, asexuality, rescue, fathers and sons]
  minAge: 16
  heat: none
  contentNotes: [violence]
  readAlikes:
    - A Psalm for the Wild-Built by Becky Chambers
    - Service Model by Adrian Tchaikovsky
    - All Systems Red by Martha Wells
    - The Wild Robot by Peter Brown
  blurb: Victor lives in a treehouse with his android father, a sadistic nursing machine and an anxious vacuum cleaner. Repairing a stranger from the scrapyard draws the attention of the City of Electric Dreams. Pinocchio, rebuilt from spare parts.

- title: Gods of Jade and Shadow
  author: Silvia Moreno-Garcia
  authorCountry: Mexico
  year: 2019
  pages: 338
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, hopeful, medium-paced, mythology, fairy-tale, adult]
  places: [Mexico]
  periods: [the 1920s]
  subjects: [gods, quest, historical fantasy, folklore, coming of age, road trip]
  minAge: 14
  heat: none
  contentNotes: [violence, racism]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - The City of Brass by S.A. Chakraborty
    - The Golem and the Jinni by Helene Wecker
    - American Gods by Neil Gaiman
  blurb: Casiopea, drudge to her rich Yucatán relatives, opens a chest and frees the Mayan god of death. With a splinter of his bone in her hand, she must cross Jazz Age Mexico to recover his missing parts before it kills her.

- title: The Warm Hands of Ghosts
  author: Katherine Arden
  authorCountry: United States
  year: 2024
  pages: 325
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, sad, atmospheric, medium-paced, war, ghosts, family, adult]
  places: [Belgium, Canada]
  periods: [the First World War]
  subjects: [siblings, doctors and nurses, soldiers, deal with the devil, ghosts, trauma, historical fantasy]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - In Memoriam by Alice Winn
    - The Familiar by Leigh Bardugo
    - Between Two Fires by Christopher Buehlman
    - Divine Rivals by Rebecca Ross
  blurb: A wounded Canadian nurse returns to Flanders in 1918, unconvinced that her brother is dead. Soldiers there whisper about a fiddler whose hotel appears among the ruins, and who will take away your worst memories, along with the rest.

- title: The Fox Wife
  author: Yangsze Choo
  authorCountry: Malaysia
  year: 2024
  pages: 400
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, mystery, atmospheric, reflective, slow-paced, mythology, grief, adult]
  places: [China, Japan]
  periods: [the 1900s]
  subjects: [shapeshifters, East Asian mythology, revenge, private detective, grief, historical fantasy]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Golem and the Jinni by Helene Wecker
    - The Empress of Salt and Fortune by Nghi Vo
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - The Bear and the Nightingale by Katherine Arden
  blurb: Manchuria, 1908. A fox in the shape of a woman takes work as a servant to hunt the photographer who caused her cub's death. An elderly detective who can hear lies is following a different trail towards her.

- title: Kaikeyi
  author: Vaishnavi Patel
  authorCountry: United States
  year: 2022
  pages: 478
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, emotional, reflective, medium-paced, mythology, feminism, family, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Hindu mythology, retelling, feminism, motherhood, court intrigue, asexuality, gods]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - The Jasmine Throne by Tasha Suri
    - She Who Became the Sun by Shelley Parker-Chan
    - Daughter of the Moon Goddess by Sue Lynn Tan
  blurb: "The Ramayana remembers her as the jealous stepmother who exiled its hero. Here she tells it herself: a princess ignored by the gods, who learns to pull the threads between people and spends her influence on other women."

- title: When Women Were Dragons
  author: Kelly Barnhill
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, reflective, emotional, medium-paced, feminism, dragons, family, adult]
  places: [Wisconsin]
  periods: [the 1950s, the 1960s]
  subjects: [dragons, female rage, alternate history, mothers and daughters, sexism, coming of age, sapphic love]
  minAge: 14
  contentNotes: [death, serious-illness, homophobia]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Once and Future Witches by Alix E. Harrow
    - The Power by Naomi Alderman
    - Circe by Madeline Miller
  blurb: One day in 1955, hundreds of thousands of American wives turned into dragons and left, and it is not polite to mention it. Alex's aunt was one. Her cousin is now her sister, and always has been.

- title: The Everlasting
  author: Alix E. Harrow
  authorCountry: United States
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [fantasy, romance, emotional, twisty, medium-paced, time-travel, war, books, adult]
  places: [an invented world]
  subjects: [time loop, knights, propaganda, doomed love, storytelling, second person]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Bright Sword by Lev Grossman
    - The Knight and the Moth by Rachel Gillig
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: A shell-shocked historian is sent back a thousand years to make sure that his nation's legendary lady knight dies as the story requires. He falls in love with her, writes her death, and then is sent to do it again.

- title: Hemlock & Silver
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [fantasy, mystery, funny, strange, medium-paced, fairy-tale, medicine, adult]
  places: [an invented world]
  subjects: [retelling, fairy tales, scientists, parallel worlds, cats, amateur sleuth]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Tainted Cup by Robert Jackson Bennett
    - Uprooted by Naomi Novik
  blurb: Anja studies poisons, sometimes by drinking them, and the king wants to know why his daughter Snow is wasting away. The answer involves a silvery apple, the far side of the mirrors and an extremely self-satisfied cat.

- title: The Incandescent
  author: Emily Tesh
  authorCountry: England
  year: 2025
  pages: 432
  language: en
  reach: 2
  tags: [fantasy, funny, reflective, medium-paced, school, magic, lgbtq, adult]
  places: [England]
  periods: [the present day]
  subjects: [magic school, teachers, demons, boarding school, bisexuality, social class]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - A Deadly Education by Naomi Novik
    - The Magicians by Lev Grossman
    - Ninth House by Leigh Bardugo
    - Katabasis by R.F. Kuang
  blurb: Dr Walden is Director of Magic at an English boarding school, which means marking, risk assessments and a demon in the photocopier. She is superb at her job, and her confidence is the largest hole in the school's defences.

- title: Water Moon
  author: Samantha Sotto Yambao
  authorCountry: Philippines
  year: 2025
  pages: 384
  language: en
  reach: 3
  tags: [fantasy, romance, atmospheric, strange, medium-paced, magic, family, adult]
  places: [Tokyo, an invented world]
  periods: [the present day]
  subjects: [portal fantasy, fate, quest, fathers and daughters, free will, surrealism]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Starless Sea by Erin Morgenstern
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Night Circus by Erin Morgenstern
    - The Girl Who Fell Beneath the Sea by Axie Oh
  blurb: Behind the door of a Tokyo ramen shop is a pawnbroker's that buys regrets. On the morning Hana inherits it, her father is gone and a choice has been stolen. A physicist follows her into a world reached through puddles.

- title: The Teller of Small Fortunes
  author: Julie Leong
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 2
  tags: [fantasy, cosy, hopeful, slow-paced, found-family, migration, adult]
  places: [an invented world]
  subjects: [cosy fantasy, found family, immigration, journey, prophecy, cats]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - The Spellshop by Sarah Beth Durst
    - A Psalm for the Wild-Built by Becky Chambers
    - The House in the Cerulean Sea by TJ Klune
  blurb: Tao travels alone with a mule, predicting only minor things, having learned what large fortunes cost. One small reading turns out to concern a missing child, and she acquires a mercenary, a semi-reformed thief, a baker and a cat.

- title: Can't Spell Treason Without Tea
  author: Rebecca Thorne
  authorCountry: United States
  year: 2022
  language: en
  series: Tomes & Tea
  position: 1
  reach: 3
  tags: [fantasy, romantasy, cosy, lighthearted, medium-paced, lgbtq, books, dragons, adult]
  places: [an invented world]
  subjects: [cosy fantasy, sapphic love, bookshops, cafés, dragons, starting over]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - The Spellshop by Sarah Beth Durst
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - Swordheart by T. Kingfisher
  blurb: A royal guard walks out on her vicious queen and elopes with the most powerful mage alive to open a bookshop that serves tea. Their icy border town has dragon trouble, and the queen does not accept resignations.

- title: The Saint of Bright Doors
  author: Vajra Chandrasekera
  authorCountry: Sri Lanka
  year: 2023
  pages: 356
  language: en
  reach: 2
  tags: [fantasy, literary, strange, challenging, slow-paced, lgbtq, family, adult]
  places: [an invented world]
  subjects: [fathers and sons, chosen one, religious extremism, caste, cults, revolution, surrealism]
  prizes: [Nebula Award 2023]
  minAge: 16
  contentNotes: [child-abuse, violence, death, racism]
  readAlikes:
    - The Spear Cuts Through Water by Simon Jimenez
    - The Fifth Season by N.K. Jemisin
    - Piranesi by Susanna Clarke
    - The City We Became by N.K. Jemisin
  blurb: Fetter has no shadow and was raised to assassinate his father, a revered holy man. He moves to the city instead and joins a support group for the almost-chosen, among pogroms, paperwork and painted doors that will not open.

- title: Middlegame
  author: Seanan McGuire
  authorCountry: United States
  year: 2019
  pages: 528
  language: en
  series: Alchemical Journeys
  position: 1
  reach: 3
  tags: [fantasy, science-fiction, twisty, dark, medium-paced, time-travel, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [alchemy, twins, human experiments, genius, time loop, mathematics, language]
  minAge: 16
  contentNotes: [violence, gore, death, suicide, self-harm]
  readAlikes:
    - The Library at Mount Char by Scott Hawkins
    - Vicious by V.E. Schwab
    - Ninth House by Leigh Bardugo
    - The First Fifteen Lives of Harry August by Claire North
  blurb: Roger has words and Dodger has numbers, and from opposite coasts they can talk inside each other's heads. An alchemist made them to control reality. They keep finding each other, and it keeps ending badly enough to try again.

- title: Senlin Ascends
  author: Josiah Bancroft
  authorCountry: United States
  year: 2013
  pages: 448
  language: en
  series: The Books of Babel
  position: 1
  reach: 2
  tags: [fantasy, adventure, strange, atmospheric, medium-paced, marriage, class, adult]
  places: [an invented world]
  subjects: [steampunk, missing persons, quest, reluctant hero, marriage, social satire]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Neverwhere by Neil Gaiman
    - The Lies of Locke Lamora by Scott Lynch
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: A prim headmaster takes his bride to the Tower of Babel and loses her in the crowd at its foot. Their plan was to meet at the top. Each level is a kingdom with its own swindle, and his guidebook is useless.

- title: Unsouled
  author: Will Wight
  authorCountry: United States
  year: 2016
  pages: 294
  language: en
  series: Cradle
  position: 1
  reach: 3
  tags: [fantasy, adventure, inspiring, fast-paced, magic, coming-of-age, adult]
  places: [an invented world]
  subjects: [progression fantasy, martial arts, underdog, training, hard magic system, outsider]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - The Rage of Dragons by Evan Winter
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Will of the Many by James Islington
  blurb: Judged too weak to be taught the sacred arts, Lindon gets by on preparation and cheating. A heavenly visitor shows him his valley's destruction, thirty years off, and how pitifully small its greatest masters really are.

- title: The Colour of Magic
  author: Terry Pratchett
  authorCountry: England
  alsoKnownAs:
    - The Color of Magic by Terry Pratchett
  otherTitles:
    es: [El color de la magia]
    de: [Die Farben der Magie]
    fr: [La Huitième Couleur]
    it: [Il colore della magia]
    pt: [A Cor da Magia]
  year: 1983
  pages: 288
  language: en
  series: Discworld
  position: 1
  reach: 4
  tags: [fantasy, satire, funny, lighthearted, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [parody, wizards, absurd humour, reluctant hero, picaresque, sword and sorcery]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Princess Bride by William Goldman
    - Kings of the Wyld by Nicholas Eames
    - Good Omens by Terry Pratchett
    - Stardust by Neil Gaiman
  blurb: Rincewind, a wizard who cannot do magic, is ordered to keep the Disc's first tourist alive. Twoflower wants to see brawls, dragons and the edge of the world, and his luggage follows on hundreds of little legs, eating people.

- title: The Light Fantastic
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [La luz fantástica]
    de: [Das Licht der Phantasie]
    fr: [Le Huitième Sortilège]
    it: [La luce fantastica]
  year: 1986
  pages: 288
  language: en
  series: Discworld
  position: 2
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [parody, wizards, the end of the world, absurd humour, reluctant hero, sword and sorcery]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Kings of the Wyld by Nicholas Eames
    - The Princess Bride by William Goldman
    - Good Omens by Terry Pratchett
    - Stardust by Neil Gaiman
  blurb: The turtle that carries the world is swimming straight at a red star. The spell that might help is lodged in Rincewind's head, and Rincewind is running away, in the company of an 87-year-old barbarian with no teeth.

- title: Equal Rites
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Ritos iguales]
    de: [Das Erbe des Zauberers]
    fr: [La Huitième Fille]
  year: 1987
  pages: 288
  language: en
  series: Discworld
  position: 3
  reach: 4
  tags: [fantasy, satire, funny, lighthearted, fast-paced, witches, feminism, adult]
  places: [an invented world]
  subjects: [witches, wizards, sexism, mentors, coming of age, magic school]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Howl's Moving Castle by Diana Wynne Jones
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Nettle & Bone by T. Kingfisher
    - Good Omens by Terry Pratchett
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
  blurb: A dying wizard passes his staff to the eighth son of an eighth son, without checking that the baby is a boy. When witchcraft proves too small for Esk, Granny Weatherwax marches her to a university that has never admitted a woman.

- title: Sourcery
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Rechicero]
    de: [Der Zauberhut]
    fr: [Sourcellerie]
  year: 1988
  pages: 288
  language: en
  series: Discworld
  position: 5
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [wizards, parody, the end of the world, power, reluctant hero, absurd humour]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
    - Kings of the Wyld by Nicholas Eames
    - The Princess Bride by William Goldman
  blurb: A ten-year-old with limitless magic takes over Unseen University, and the wizards remember how much they used to like ruling things. The Archchancellor's hat flees town with Rincewind and a barbarian who would rather be a hairdresser.

- title: Wyrd Sisters
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Brujerías]
    de: [MacBest]
    fr: [Trois sœurcières]
  year: 1988
  pages: 288
  language: en
  series: Discworld
  position: 6
  reach: 4
  tags: [fantasy, satire, funny, lighthearted, medium-paced, witches, ghosts, adult]
  places: [an invented world]
  subjects: [witches, Shakespeare, theatre, parody, succession struggle, ghosts]
  minAge: 13
  heat: none
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - Nettle & Bone by T. Kingfisher
    - The Princess Bride by William Goldman
    - Good Omens by Terry Pratchett
    - The Eyre Affair by Jasper Fforde
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: The king of Lancre has been murdered and the duke cannot get his hands clean. Three witches, who never meddle in politics, hide the infant heir with some travelling actors and prepare to meddle on an enormous scale.

- title: Pyramids
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Pirómides]
    de: [Pyramiden]
    fr: [Pyramides]
  year: 1989
  pages: 352
  language: en
  series: Discworld
  position: 7
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, medium-paced, mythology, adult]
  places: [an invented world]
  subjects: [parody, assassins, gods, religion, monarchy, absurd humour]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
    - The Princess Bride by William Goldman
    - Kings of the Wyld by Nicholas Eames
  blurb: Teppic has just qualified as an assassin when he inherits a river kingdom where nothing has changed for seven thousand years. His father's pyramid is to be the biggest ever, and it does something regrettable to space and time.

- title: Eric
  author: Terry Pratchett
  authorCountry: England
  year: 1990
  pages: 160
  language: en
  series: Discworld
  position: 9
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, fast-paced, magic, time-travel, adult]
  places: [an invented world]
  subjects: [parody, wishes, demons, deal with the devil, wizards, absurd humour]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Good Omens by Terry Pratchett
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Princess Bride by William Goldman
    - Kings of the Wyld by Nicholas Eames
  blurb: A teenage demonologist wants to rule the world, meet the most beautiful woman in history and live for ever. He summons Rincewind by mistake, and gets precisely what he asked for, followed by a tour of a Hell under new management.

- title: Moving Pictures
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Imágenes en acción]
    fr: [Les Zinzins d'Olive-Oued]
  year: 1990
  pages: 336
  language: en
  series: Discworld
  position: 10
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [film and television, parody, fame, talking animals, alchemy, absurd humour]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Good Omens by Terry Pratchett
    - The Eyre Affair by Jasper Fforde
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Princess Bride by William Goldman
  blurb: The alchemists invent cinema, and half of Ankh-Morpork sets off for Holy Wood without quite knowing why. A student wizard becomes a star, a talking dog becomes his agent, and something with tentacles waits behind the screen.

- title: Reaper Man
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [El segador]
    de: [Alles Sense!]
    fr: [Le Faucheur]
  year: 1991
  pages: 288
  language: en
  series: Discworld
  position: 11
  reach: 4
  tags: [fantasy, satire, funny, reflective, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [Death personified, mortality, farming, wizards, zombies, absurd humour]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Under the Whispering Door by TJ Klune
    - Good Omens by Terry Pratchett
    - The Graveyard Book by Neil Gaiman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: Death is dismissed for developing a personality and finds work on a farm, being handy with a scythe. With nobody collecting, the oldest wizard in the world dies on schedule and is annoyed to find himself still here.

- title: Witches Abroad
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Brujas de viaje]
    de: [Total verhext]
    fr: [Mécomptes de fées]
  year: 1991
  pages: 288
  language: en
  series: Discworld
  position: 12
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, medium-paced, witches, fairy-tale, adult]
  places: [an invented world]
  subjects: [witches, fairy tales, parody, storytelling, journey, older protagonist]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Nettle & Bone by T. Kingfisher
    - The Princess Bride by William Goldman
    - Howl's Moving Castle by Diana Wynne Jones
    - Stardust by Neil Gaiman
    - Thornhedge by T. Kingfisher
  blurb: Magrat inherits a wand that only does pumpkins, along with instructions to stop a servant girl marrying a prince. Granny Weatherwax and Nanny Ogg come too, bringing their views on foreign food to a city where happy endings are compulsory.

- title: Small Gods
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Dioses menores]
    de: [Einfach göttlich]
    fr: [Les Petits Dieux]
    pt: [Pequenos Deuses]
  year: 1992
  pages: 384
  language: en
  series: Discworld
  position: 13
  reach: 4
  tags: [fantasy, satire, funny, reflective, medium-paced, mythology, adult]
  places: [an invented world]
  subjects: [religion, faith and doubt, gods, religious extremism, philosophy, desert, unlikely friendship]
  minAge: 13
  contentNotes: [violence, torture, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - American Gods by Neil Gaiman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Curse of Chalion by Lois McMaster Bujold
    - Lamb by Christopher Moore
  blurb: The Great God Om returns to the world and finds that he is a one-eyed tortoise. His church has an empire and a busy inquisition, but the only person who actually believes in him is a slow novice hoeing the melons.

- title: Lords and Ladies
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Lores y damas]
    de: [Lords und Ladies]
    fr: [Nobliaux et sorcières]
  year: 1992
  pages: 384
  language: en
  series: Discworld
  position: 14
  reach: 3
  tags: [fantasy, satire, funny, tense, medium-paced, witches, adult]
  places: [an invented world]
  subjects: [witches, fae, Shakespeare, folklore, weddings, older protagonist]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Nettle & Bone by T. Kingfisher
    - Stardust by Neil Gaiman
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Lancre is preparing for a midsummer royal wedding when some girls go dancing too near the standing stones. The elves are coming back, and only the witches remember why people nail iron over their doors.

- title: Men at Arms
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Hombres de armas]
    de: [Helle Barden]
    fr: [Le Guet des orfèvres]
  year: 1993
  pages: 384
  language: en
  series: Discworld
  position: 15
  reach: 3
  tags: [fantasy, satire, mystery, funny, medium-paced, detective, adult]
  places: [an invented world]
  subjects: [policing, murder, social satire, assassins, racism, ensemble cast]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Storm Front by Jim Butcher
    - Kings of the Wyld by Nicholas Eames
    - The Tainted Cup by Robert Jackson Bennett
  blurb: Captain Vimes is days from marriage and retirement, and the Watch has been made to recruit a dwarf, a troll and a woman who needs time off at full moon. Meanwhile somebody has stolen the only gun in the world.

- title: Soul Music
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    de: [Rollende Steine]
    fr: [Accros du roc]
  year: 1994
  pages: 384
  language: en
  series: Discworld
  position: 16
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, medium-paced, music, adult]
  places: [an invented world]
  subjects: [rock and pop, Death personified, parody, wordplay, fame, grandparents]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - Good Omens by Terry Pratchett
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Graveyard Book by Neil Gaiman
  blurb: Death has wandered off to learn how to forget, so his sensible granddaughter Susan is fetched from school to cover. Among her appointments is a young guitarist who has just invented Music With Rocks In, and the music will not let him go.

- title: Interesting Times
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Tiempos interesantes]
    de: [Echt zauberhaft]
    fr: [Les Tribulations d'un mage en Aurient]
  year: 1994
  pages: 352
  language: en
  series: Discworld
  position: 17
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, fast-paced, war, adult]
  places: [an invented world]
  subjects: [revolution, political satire, empire, reluctant hero, old age, parody]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Princess Bride by William Goldman
    - Good Omens by Terry Pratchett
  blurb: The Agatean Empire requests a Great Wizzard, and only one man spells it that way. Rincewind arrives to find an extremely polite revolution under way, and Cohen the Barbarian invading with a horde of pensioners.

- title: Maskerade
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Mascarada]
    de: [Mummenschanz]
    fr: [Masquarade]
  year: 1995
  pages: 384
  language: en
  series: Discworld
  position: 18
  reach: 3
  tags: [fantasy, satire, mystery, funny, lighthearted, medium-paced, witches, music, adult]
  places: [an invented world]
  subjects: [witches, theatre, parody, classical music, whodunit, body image]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - Good Omens by Terry Pratchett
    - Nettle & Bone by T. Kingfisher
    - The Princess Bride by William Goldman
  blurb: Agnes Nitt has the best voice in the Opera House and is made to lend it to a thinner girl. The resident ghost has taken up murder, and two elderly witches, short of a third, happen to be in town.

- title: Feet of Clay
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Pies de barro]
    de: [Hohle Köpfe]
    fr: [Pieds d'argile]
  year: 1996
  pages: 416
  language: en
  series: Discworld
  position: 19
  reach: 3
  tags: [fantasy, satire, mystery, funny, medium-paced, detective, adult]
  places: [an invented world]
  subjects: [policing, whodunit, free will, political satire, slavery, conspiracy]
  minAge: 13
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Golem and the Jinni by Helene Wecker
    - The Tainted Cup by Robert Jackson Bennett
    - Storm Front by Jim Butcher
  blurb: Two harmless old men have been murdered, the city's golems are behaving oddly and someone is poisoning the Patrician by no detectable means. Commander Vimes, who distrusts clues, has far too many of them.

- title: Hogfather
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Papá Puerco]
    de: [Schweinsgalopp]
    fr: [Le Père Porcher]
  year: 1996
  pages: 448
  language: en
  series: Discworld
  position: 20
  reach: 4
  tags: [fantasy, satire, funny, reflective, medium-paced, mythology, adult]
  places: [an invented world]
  subjects: [Christmas, Death personified, assassins, folklore, faith and doubt, winter]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - A Christmas Carol by Charles Dickens
    - American Gods by Neil Gaiman
    - The Graveyard Book by Neil Gaiman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: An assassin has been hired to do away with the fat man who brings the midwinter presents. Death takes over the round in a false beard, while his granddaughter, a governess who keeps a poker for monsters, finds out what happened.

- title: Jingo
  author: Terry Pratchett
  authorCountry: England
  year: 1997
  pages: 416
  language: en
  series: Discworld
  position: 21
  reach: 3
  tags: [fantasy, satire, funny, medium-paced, war, detective, adult]
  places: [an invented world]
  subjects: [political satire, war, policing, racism, diplomacy, conspiracy]
  minAge: 13
  contentNotes: [violence, racism, death]
  readAlikes:
    - Catch-22 by Joseph Heller
    - Rivers of London by Ben Aaronovitch
    - Good Omens by Terry Pratchett
    - Kings of the Wyld by Nicholas Eames
  blurb: A worthless island rises from the sea, and Ankh-Morpork and Klatch each discover that it has always been theirs. As the nobility raises regiments, Vimes chases an assassin overseas and considers arresting both armies.

- title: The Last Continent
  author: Terry Pratchett
  authorCountry: England
  year: 1998
  pages: 416
  language: en
  series: Discworld
  position: 22
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, medium-paced, magic, time-travel, adult]
  places: [an invented world]
  subjects: [parody, wizards, evolution, desert, absurd humour, reluctant hero]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
    - Kings of the Wyld by Nicholas Eames
    - The Princess Bride by William Goldman
  blurb: Rincewind is stranded on a hot red continent where it never rains and a kangaroo keeps telling him he is a hero. The senior wizards, looking for him, climb through a bathroom window and meet the god of evolution.

- title: Carpe Jugulum
  author: Terry Pratchett
  authorCountry: England
  year: 1998
  pages: 416
  language: en
  series: Discworld
  position: 23
  reach: 3
  tags: [fantasy, satire, funny, dark, medium-paced, witches, vampires, adult]
  places: [an invented world]
  subjects: [vampires, witches, parody, faith and doubt, good and evil, older protagonist]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Nettle & Bone by T. Kingfisher
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
  blurb: The king of Lancre has invited some vampires to his daughter's naming, and they are the modern sort, who have trained themselves to like garlic. Granny Weatherwax's own invitation has gone astray, and she has taken it badly.

- title: The Fifth Elephant
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [El quinto elefante]
    de: [Der fünfte Elefant]
    fr: [Le Cinquième Éléphant]
  year: 1999
  pages: 464
  language: en
  series: Discworld
  position: 24
  reach: 3
  tags: [fantasy, satire, mystery, funny, tense, medium-paced, detective, adult]
  places: [an invented world]
  subjects: [diplomacy, werewolves, elves and dwarves, political intrigue, policing, political satire]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Goblin Emperor by Katherine Addison
    - The Tainted Cup by Robert Jackson Bennett
    - Good Omens by Terry Pratchett
  blurb: Vimes is sent to Uberwald as ambassador for the crowning of the dwarfs' Low King, and is relieved to find a crime. The sacred Scone of Stone is missing, and the local werewolves like to give their guests a head start.

- title: The Truth
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [La verdad]
    de: [Die volle Wahrheit]
    fr: [La Vérité]
  year: 2000
  pages: 448
  language: en
  series: Discworld
  position: 25
  reach: 3
  tags: [fantasy, satire, mystery, funny, medium-paced, adult]
  places: [an invented world]
  subjects: [journalists, the media, conspiracy, political satire, inventions, fathers and sons]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Neverwhere by Neil Gaiman
    - The Eyre Affair by Jasper Fforde
    - Good Omens by Terry Pratchett
    - Rivers of London by Ben Aaronovitch
  blurb: William de Worde is run over by a printing press and finds himself editing the city's first newspaper. His photographer is a vampire who crumbles at every flash, and the only witness to a plot against the Patrician is a dog.

- title: Thief of Time
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Ladrón del tiempo]
    de: [Der Zeitdieb]
    fr: [Procrastination]
  year: 2001
  pages: 432
  language: en
  series: Discworld
  position: 26
  reach: 3
  tags: [fantasy, satire, funny, reflective, medium-paced, time-travel, adult]
  places: [an invented world]
  subjects: [the end of the world, Death personified, martial arts, what makes us human, mentors, absurd humour]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Eyre Affair by Jasper Fforde
  blurb: A clockmaker is commissioned to build a clock so accurate that it will stop time. Against it stand a monastery sweeper, his apprentice, the schoolteacher Miss Susan and Death, who is trying to get the Horsemen back together.

- title: The Last Hero
  author: Terry Pratchett
  authorCountry: England
  year: 2001
  pages: 176
  language: en
  series: Discworld
  position: 27
  reach: 2
  tags: [fantasy, satire, funny, lighthearted, fast-paced, mythology, adult]
  places: [an invented world]
  subjects: [illustrated, old age, gods, parody, quest, sword and sorcery]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - Stardust by Neil Gaiman
    - The Princess Bride by William Goldman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: Cohen the Barbarian resents getting old and is returning fire to the gods, in the form of a very large bomb. Since this will end the world, Rincewind, Carrot and Leonard of Quirm are launched after him in a dragon-powered craft.

- title: The Amazing Maurice and His Educated Rodents
  author: Terry Pratchett
  authorCountry: England
  alsoKnownAs:
    - The Amazing Maurice by Terry Pratchett
  year: 2001
  pages: 272
  language: en
  series: Discworld
  position: 28
  reach: 3
  tags: [fantasy, funny, dark, fast-paced, animals, fairy-tale, middle-grade]
  places: [an invented world]
  subjects: [talking animals, cats, con artists, fairy tales, retelling, storytelling]
  prizes: [Carnegie Medal 2001]
  minAge: 10
  contentNotes: [violence, animal-death, scary]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - Howl's Moving Castle by Diana Wynne Jones
    - Coraline by Neil Gaiman
  blurb: A talking cat, a clan of thinking rats and a boy with a pipe go from town to town staging plagues and charging to remove them. Bad Blintz is meant to be the last job, but its cellars already hold something much worse.

- title: Night Watch
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Ronda de noche]
    de: [Die Nachtwächter]
    fr: [Ronde de nuit]
  year: 2002
  pages: 480
  language: en
  series: Discworld
  position: 29
  reach: 4
  tags: [fantasy, satire, emotional, funny, medium-paced, time-travel, detective, adult]
  places: [an invented world]
  subjects: [revolution, time travel, policing, mentors, justice, political satire]
  minAge: 14
  contentNotes: [violence, torture, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Les Misérables by Victor Hugo
    - Tigana by Guy Gavriel Kay
    - The Lies of Locke Lamora by Scott Lynch
    - Good Omens by Terry Pratchett
  blurb: Chasing a murderer across the rooftops, Sam Vimes falls thirty years into the past, days before the barricades go up. He knows who is going to die, and someone has to teach a green young constable called Sam Vimes the job.

- title: The Wee Free Men
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Los pequeños hombres libres]
    de: [Kleine freie Männer]
    fr: [Les Ch'tits Hommes libres]
  year: 2003
  pages: 320
  language: en
  series: Discworld
  position: 30
  reach: 4
  tags: [fantasy, funny, hopeful, medium-paced, witches, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [witches, fae, strong heroine, rescue, grandparents, dreams]
  minAge: 10
  contentNotes: [scary, death]
  readAlikes:
    - Coraline by Neil Gaiman
    - Howl's Moving Castle by Diana Wynne Jones
    - The Graveyard Book by Neil Gaiman
    - A Wizard's Guide to Defensive Baking by T. Kingfisher
    - Sabriel by Garth Nix
  blurb: Tiffany Aching is nine, good at cheese and not especially fond of her little brother, but the Queen of the Fairies had no right to take him. She sets out with a frying pan and several hundred six-inch blue hooligans.

- title: Monstrous Regiment
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Regimiento monstruoso]
    de: [Weiberregiment]
    fr: [Le Régiment monstrueux]
  year: 2003
  pages: 464
  language: en
  series: Discworld
  position: 31
  reach: 3
  tags: [fantasy, satire, funny, reflective, medium-paced, war, feminism, adult]
  places: [an invented world]
  subjects: [women in war, disguise, soldiers, gender, political satire, religion]
  minAge: 13
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Catch-22 by Joseph Heller
    - Nettle & Bone by T. Kingfisher
    - She Who Became the Sun by Shelley Parker-Chan
    - Good Omens by Terry Pratchett
  blurb: Polly Perks cuts her hair, practises belching and enlists to find her brother. Borogravia is officially winning the war, although hers is the last squad of recruits in the country, and someone has quietly advised her to use a pair of socks.

- title: A Hat Full of Sky
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Un sombrero de cielo]
    de: [Ein Hut voller Sterne]
    fr: [Un chapeau de ciel]
  year: 2004
  pages: 352
  language: en
  series: Discworld
  position: 32
  reach: 3
  tags: [fantasy, funny, hopeful, medium-paced, witches, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [witches, mentors, possession, coming of age, strong heroine, kindness]
  minAge: 10
  contentNotes: [scary]
  readAlikes:
    - Howl's Moving Castle by Diana Wynne Jones
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Graveyard Book by Neil Gaiman
    - A Wizard's Guide to Defensive Baking by T. Kingfisher
  blurb: Tiffany leaves home to study under a witch with two bodies and learns that the job is mostly cutting old men's toenails. She also has a trick of stepping out of herself, and something ancient has noticed the vacancy.

- title: Going Postal
  author: Terry Pratchett
  authorCountry: England
  otherTitles:
    es: [Cartas en el asunto]
    de: [Ab die Post]
    fr: [Timbré]
  year: 2004
  pages: 480
  language: en
  series: Discworld
  position: 33
  reach: 4
  tags: [fantasy, satire, funny, hopeful, medium-paced, adult]
  places: [an invented world]
  subjects: [con artists, redemption, capitalism, social satire, rogue, underdog]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Legends & Lattes by Travis Baldree
    - Good Omens by Terry Pratchett
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Eyre Affair by Jasper Fforde
  blurb: Swindler Moist von Lipwig is hanged to within half an inch of his life and then offered the Post Office. It has two staff and decades of undelivered letters, and the competition is run by a much bigger crook than he is.

- title: Thud!
  author: Terry Pratchett
  authorCountry: England
  year: 2005
  pages: 448
  language: en
  series: Discworld
  position: 34
  reach: 3
  tags: [fantasy, satire, mystery, funny, tense, medium-paced, detective, adult]
  places: [an invented world]
  subjects: [policing, murder, elves and dwarves, fatherhood, religious extremism, racism]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Tainted Cup by Robert Jackson Bennett
    - Storm Front by Jim Butcher
    - Good Omens by Terry Pratchett
  blurb: A rabble-rousing dwarf lies dead beside a troll's club, just before the anniversary of the battle both species like to refight. Vimes must solve it before the city riots, and still be home at six to read his son a book about a cow.

- title: Wintersmith
  author: Terry Pratchett
  authorCountry: England
  year: 2006
  pages: 400
  language: en
  series: Discworld
  position: 35
  reach: 3
  tags: [fantasy, funny, atmospheric, medium-paced, witches, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [witches, winter, folklore, coming of age, mentors, strong heroine]
  minAge: 11
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - Howl's Moving Castle by Diana Wynne Jones
    - Spinning Silver by Naomi Novik
    - The Graveyard Book by Neil Gaiman
  blurb: Tiffany joins in a dance she was told only to watch, and Winter himself falls for her. Snowflakes in her likeness are flattering, but the lambs are dying and spring shows no sign of being allowed to come.

- title: Making Money
  author: Terry Pratchett
  authorCountry: England
  year: 2007
  pages: 480
  language: en
  series: Discworld
  position: 36
  reach: 3
  tags: [fantasy, satire, funny, lighthearted, medium-paced, adult]
  places: [an invented world]
  subjects: [money, con artists, economics, social satire, rogue, hidden past]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Good Omens by Terry Pratchett
    - Legends & Lattes by Travis Baldree
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: Bored by respectability, Moist von Lipwig is left in charge of a small dog that owns most of the Royal Bank. The late chairman's family would like him dead, and he has an outrageous idea about money made of paper.

- title: Unseen Academicals
  author: Terry Pratchett
  authorCountry: England
  year: 2009
  pages: 400
  language: en
  series: Discworld
  position: 37
  reach: 3
  tags: [fantasy, satire, funny, hopeful, medium-paced, sport, class, adult]
  places: [an invented world]
  subjects: [football, wizards, university, social class, outsider, fashion]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - Good Omens by Terry Pratchett
    - The Goblin Emperor by Katherine Addison
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: "The wizards must play a football match without magic or lose the bequest that pays for their cheeseboard. Help comes from below stairs: a gifted pie cook, a lad who promised never to play and the alarmingly well-read Mr Nutt."

- title: I Shall Wear Midnight
  author: Terry Pratchett
  authorCountry: England
  year: 2010
  pages: 352
  language: en
  series: Discworld
  position: 38
  reach: 3
  tags: [fantasy, dark, funny, medium-paced, witches, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [witches, witch trials, coming of age, strong heroine, community, village life]
  minAge: 13
  heat: none
  contentNotes: [violence, child-abuse, pregnancy-loss, suicide, death]
  readAlikes:
    - Nettle & Bone by T. Kingfisher
    - Uprooted by Naomi Novik
    - The Once and Future Witches by Alix E. Harrow
    - The Graveyard Book by Neil Gaiman
  blurb: Not yet sixteen, Tiffany is the only witch on the Chalk and short of sleep. Then the old Baron dies in her care, and an eyeless thing that was once a witchfinder starts reminding her neighbours how easy it is to hate.

- title: Snuff
  author: Terry Pratchett
  authorCountry: England
  year: 2011
  pages: 384
  language: en
  series: Discworld
  position: 39
  reach: 3
  tags: [fantasy, satire, mystery, funny, medium-paced, detective, class, adult]
  places: [an invented world]
  subjects: [policing, murder, slavery, country house, justice, social class]
  minAge: 13
  contentNotes: [violence, death, racism]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Tainted Cup by Robert Jackson Bennett
    - The Goblin Emperor by Katherine Addison
    - Good Omens by Terry Pratchett
  blurb: Vimes is taken on a country holiday by his wife and lasts hardly any time before finding a corpse. The victim is a goblin girl, which the local gentry do not consider murder, and he is far outside his jurisdiction.

- title: Raising Steam
  author: Terry Pratchett
  authorCountry: England
  year: 2013
  pages: 384
  language: en
  series: Discworld
  position: 40
  reach: 3
  tags: [fantasy, satire, funny, hopeful, medium-paced, adult]
  places: [an invented world]
  subjects: [trains, inventions, engineering, religious extremism, elves and dwarves, political satire]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Foundryside by Robert Jackson Bennett
    - The Goblin Emperor by Katherine Addison
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: A self-taught engineer brings a steam locomotive to Ankh-Morpork, and everyone wants a ride. Moist von Lipwig is told to get the line to Uberwald impossibly soon, while dwarf fundamentalists attack anything that looks like the future.

- title: The Shepherd's Crown
  author: Terry Pratchett
  authorCountry: England
  year: 2015
  pages: 344
  language: en
  series: Discworld
  position: 41
  reach: 3
  tags: [fantasy, emotional, funny, medium-paced, witches, grief, young-adult]
  places: [an invented world]
  subjects: [witches, grief, fae, coming of age, community, strong heroine]
  minAge: 12
  contentNotes: [death, violence]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - Nettle & Bone by T. Kingfisher
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: A great loss among the witches leaves Tiffany with two districts to look after and the barrier against the elves wearing thin. She takes on a boy who wants to be a witch, and starts calling in favours. The last Discworld novel.

- title: Sword of Destiny
  author: Andrzej Sapkowski
  authorCountry: Poland
  otherTitles:
    pl: [Miecz przeznaczenia]
    es: [La espada del destino]
    de: [Das Schwert der Vorsehung]
    fr: [L'Épée de la providence]
    it: [La spada del destino]
    pt: [A Espada do Destino]
  year: 1992
  pages: 384
  language: en
  series: The Witcher
  position: 0.7
  reach: 4
  tags: [fantasy, short-stories, dark, emotional, medium-paced, magic, translated, adult]
  places: [an invented world]
  subjects: [monster hunters, linked stories, fate, sword and sorcery, morally grey hero, dragons]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blacktongue Thief by Christopher Buehlman
    - The Blade Itself by Joe Abercrombie
    - Uprooted by Naomi Novik
    - Kings of the Wyld by Nicholas Eames
  blurb: Geralt tags along on a dragon hunt, interprets for a mermaid and fails to get over Yennefer. In the dryads' forest he meets a runaway princess with a runny nose, and tries very hard not to believe in destiny.

- title: Blood of Elves
  author: Andrzej Sapkowski
  authorCountry: Poland
  otherTitles:
    pl: [Krew elfów]
    es: [La sangre de los elfos]
    de: [Das Erbe der Elfen]
    fr: [Le Sang des elfes]
    it: [Il sangue degli elfi]
    pt: [O Sangue dos Elfos]
  year: 1994
  pages: 320
  language: en
  series: The Witcher
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, dark, atmospheric, medium-paced, magic, found-family, translated, adult]
  places: [an invented world]
  subjects: [monster hunters, training, found family, political intrigue, elves and dwarves, prophecy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - The Blade Itself by Joe Abercrombie
    - Assassin's Apprentice by Robin Hobb
    - The Shadow of the Gods by John Gwynne
    - Godkiller by Hannah Kaner
  blurb: Geralt hides the orphaned princess Ciri in the witchers' keep, where she learns swordplay from men with no idea how to raise a girl. She also falls into prophetic trances, and every king and spy on the continent is looking for her.

- title: The Time of Contempt
  author: Andrzej Sapkowski
  authorCountry: Poland
  alsoKnownAs:
    - Time of Contempt by Andrzej Sapkowski
  otherTitles:
    pl: [Czas pogardy]
    es: [Tiempo de odio]
    de: [Die Zeit der Verachtung]
    fr: [Le Temps du mépris]
    it: [Il tempo della guerra]
    pt: [Tempo do Desprezo]
  year: 1995
  pages: 336
  language: en
  series: The Witcher
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, magic, translated, adult]
  places: [an invented world]
  subjects: [political intrigue, wizards, betrayal, war, found family, monster hunters]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - A Clash of Kings by George R.R. Martin
    - The Blade Itself by Joe Abercrombie
    - Gardens of the Moon by Steven Erikson
    - The Shadow of the Gods by John Gwynne
  blurb: Yennefer brings Ciri to the isle of Thanedd to be enrolled at school, and Geralt to a sorcerers' banquet to be stared at. Everyone present is plotting, and by morning neutrality is no longer on offer.

- title: Baptism of Fire
  author: Andrzej Sapkowski
  authorCountry: Poland
  otherTitles:
    pl: [Chrzest ognia]
    es: [Bautismo de fuego]
    de: [Feuertaufe]
    fr: [Le Baptême du feu]
    it: [Il battesimo del fuoco]
    pt: [Batismo de Fogo]
  year: 1996
  pages: 352
  language: en
  series: The Witcher
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, funny, medium-paced, war, found-family, translated, adult]
  places: [an invented world]
  subjects: [quest, found family, war, refugees, banter, monster hunters]
  minAge: 17
  contentNotes: [violence, gore, death, sexual-violence, pregnancy-loss]
  readAlikes:
    - Before They Are Hanged by Joe Abercrombie
    - Kings of the Wyld by Nicholas Eames
    - The Blacktongue Thief by Christopher Buehlman
  blurb: Barely healed, Geralt sets off across a war zone to find Ciri, insisting that he travels alone. He acquires a poet, an archer, a band of dwarves, an enemy knight and a barber-surgeon who lives suspiciously near a cemetery.

- title: The Tower of the Swallow
  author: Andrzej Sapkowski
  authorCountry: Poland
  alsoKnownAs:
    - The Tower of Swallows by Andrzej Sapkowski
  otherTitles:
    pl: [Wieża Jaskółki]
    es: [La torre de la golondrina]
    de: [Der Schwalbenturm]
    fr: [La Tour de l'hirondelle]
    it: [La torre della rondine]
    pt: [A Torre da Andorinha]
  year: 1997
  pages: 448
  language: en
  series: The Witcher
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, magic, war, translated, adult]
  places: [an invented world]
  subjects: [on the run, revenge, story within a story, fate, outlaws, strong heroine]
  minAge: 17
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - A Storm of Swords by George R.R. Martin
    - Red Sister by Mark Lawrence
    - The Shadow of the Gods by John Gwynne
  blurb: A hermit finds a girl half dead in the marshes, her face slashed open. As she mends, Ciri tells him about the bounty hunter who did worse, while Geralt and Yennefer follow separate trails towards her.

- title: The Lady of the Lake
  author: Andrzej Sapkowski
  authorCountry: Poland
  alsoKnownAs:
    - Lady of the Lake by Andrzej Sapkowski
  otherTitles:
    pl: [Pani Jeziora]
    es: [La dama del lago]
    de: [Die Dame vom See]
    fr: [La Dame du lac]
    it: [La signora del lago]
    pt: [A Senhora do Lago]
  year: 1999
  pages: 544
  language: en
  series: The Witcher
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, dark, emotional, medium-paced, war, mythology, translated, adult]
  places: [an invented world]
  subjects: [fate, parallel worlds, sieges and battles, found family, King Arthur, elves and dwarves]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Last Argument of Kings by Joe Abercrombie
    - A Storm of Swords by George R.R. Martin
    - The Bright Sword by Lev Grossman
    - Tigana by Guy Gavriel Kay
  blurb: Ciri is the honoured prisoner of elves in another world, who want only one thing from her. Geralt is wintering rather too comfortably in a duchy of vineyards, and the war is heading for the battle that will settle it.

- title: Season of Storms
  author: Andrzej Sapkowski
  authorCountry: Poland
  otherTitles:
    pl: [Sezon burz]
    es: [Estación de tormentas]
    de: [Zeit des Sturms]
    fr: [La Saison des orages]
    it: [La stagione delle tempeste]
  year: 2013
  pages: 384
  language: en
  series: The Witcher
  position: 6
  reach: 3
  tags: [fantasy, adventure, dark, funny, medium-paced, magic, translated, adult]
  places: [an invented world]
  subjects: [monster hunters, sword and sorcery, wizards, political intrigue, morally grey hero]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blacktongue Thief by Christopher Buehlman
    - The Blade Itself by Joe Abercrombie
    - Kings of the Wyld by Nicholas Eames
    - Empire of the Vampire by Jay Kristoff
  blurb: In the years before Ciri, Geralt hands in his swords at a city gate, is arrested for fiddling his fees and gets out to find them stolen. Recovering them involves a red-haired sorceress, a royal succession and some very unethical research.

- title: The Eyre Affair
  author: Jasper Fforde
  authorCountry: England
  year: 2001
  pages: 374
  language: en
  series: Thursday Next
  position: 1
  reach: 3
  tags: [fantasy, mystery, funny, strange, fast-paced, books, detective, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [books and reading, alternate history, metafiction, absurd humour, wordplay, detectives]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
    - Rivers of London by Ben Aaronovitch
    - Jane Eyre by Charlotte Brontë
  blurb: It is 1985, the Crimean War is still going and people keep dodos. Literary detective Thursday Next is after a master criminal who has found a way into original manuscripts, and has kidnapped Jane Eyre from hers.

- title: The Dragon Reborn
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  otherTitles:
    es: [El Dragón Renacido]
    fr: [Le Dragon réincarné]
    it: [Il drago rinato]
    pt: [O Dragão Renascido]
  year: 1991
  pages: 624
  language: en
  series: The Wheel of Time
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, tense, atmospheric, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [chosen one, prophecy, quest, magical objects, dreams, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Way of Kings by Brandon Sanderson
    - The Fellowship of the Ring by J.R.R. Tolkien
    - The Magician by Colm Tóibín
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: Rand slips away alone to test a prophecy against a crystal sword in a fortress that has never fallen. Perrin tracks him, three trainees hunt traitors from the White Tower, and Mat gets out of his sickbed with remarkable luck at dice.

- title: The Shadow Rising
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 1992
  pages: 1007
  language: en
  series: The Wheel of Time
  position: 4
  reach: 4
  tags: [epic-fantasy, fantasy, tense, atmospheric, slow-paced, magic, war, adult]
  places: [an invented world]
  subjects: [chosen one, desert, rich worldbuilding, homecoming, prophecy, leadership]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Way of Kings by Brandon Sanderson
    - Dune by Frank Herbert
    - A Game of Thrones by George R.R. Martin
  blurb: Rand goes into the Aiel Waste, to a forbidden city where a warrior people keeps the truth about its past. Perrin goes home, and finds the Two Rivers caught between Trollocs and zealots with only farmers to defend it.

- title: The Fires of Heaven
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 1993
  pages: 912
  language: en
  series: The Wheel of Time
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, tense, slow-paced, magic, war, adult]
  places: [an invented world]
  subjects: [chosen one, sieges and battles, prophecy, dreams, multiple viewpoints, rich worldbuilding]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Words of Radiance by Brandon Sanderson
    - A Clash of Kings by George R.R. Martin
    - The Magician by Colm Tóibín
  blurb: Rand leads the Aiel over the mountains after a rival chief who is burning everything in his path. Nynaeve and Elayne hide in a travelling menagerie, and Mat keeps winning battles while trying to leave them.

- title: Lord of Chaos
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 1994
  pages: 1011
  language: en
  series: The Wheel of Time
  position: 6
  reach: 3
  tags: [epic-fantasy, fantasy, tense, dark, slow-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [political intrigue, chosen one, power, madness, multiple viewpoints, rich worldbuilding]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Oathbringer by Brandon Sanderson
    - A Clash of Kings by George R.R. Martin
    - Gardens of the Moon by Steven Erikson
  blurb: Rand is ruling several nations with a dead madman muttering in his head, and has opened a school for men who can channel. Two rival embassies of Aes Sedai come courting, each certain that he needs to be managed.

- title: A Crown of Swords
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 1996
  pages: 880
  language: en
  series: The Wheel of Time
  position: 7
  reach: 3
  tags: [epic-fantasy, fantasy, tense, slow-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [political intrigue, magical objects, chosen one, multiple viewpoints, rich worldbuilding]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Oathbringer by Brandon Sanderson
    - A Feast for Crows by George R.R. Martin
    - Gardens of the Moon by Steven Erikson
  blurb: The world is baking in a summer that will not end. Elayne, Nynaeve and a much put-upon Mat search the back streets of Ebou Dar for a bowl that can mend the weather, while Rand prepares to move on Illian.

- title: The Path of Daggers
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 1998
  pages: 672
  language: en
  series: The Wheel of Time
  position: 8
  reach: 3
  tags: [epic-fantasy, fantasy, tense, slow-paced, magic, war, adult]
  places: [an invented world]
  subjects: [political intrigue, war, chosen one, madness, multiple viewpoints, leadership]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Rhythm of War by Brandon Sanderson
    - A Feast for Crows by George R.R. Martin
    - Gardens of the Moon by Steven Erikson
  blurb: The Seanchan are ashore again, and Rand marches against them with nobles he distrusts and a power that is misbehaving. Egwene, chosen as a figurehead, begins showing her elders how closely she has read the rules.

- title: Winter's Heart
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2000
  pages: 672
  language: en
  series: The Wheel of Time
  position: 9
  reach: 3
  tags: [epic-fantasy, fantasy, tense, slow-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [chosen one, political intrigue, escape, prophecy, multiple viewpoints, rich worldbuilding]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Rhythm of War by Brandon Sanderson
    - A Dance with Dragons by George R.R. Martin
    - The Magician by Colm Tóibín
  blurb: Hunted by his own renegades, Rand resolves to clean the taint from the male half of the Power, which may crack the world. Mat plans an escape from an occupied city, and meets the woman he has been dreading since it was foretold.

- title: Crossroads of Twilight
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2003
  pages: 704
  language: en
  series: The Wheel of Time
  position: 10
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [political intrigue, multiple viewpoints, rich worldbuilding, succession struggle, courtship]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Feast for Crows by George R.R. Martin
    - Rhythm of War by Brandon Sanderson
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: Everyone who can channel has felt something enormous happen far away. Meanwhile Mat courts his hostage in a slow-moving circus, Perrin learns what he will do to get his wife back, and Egwene's army sits outside Tar Valon.

- title: Knife of Dreams
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2005
  pages: 784
  language: en
  series: The Wheel of Time
  position: 11
  reach: 3
  tags: [epic-fantasy, fantasy, tense, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [sieges and battles, rescue, succession struggle, prophecy, multiple viewpoints, courtship]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Oathbringer by Brandon Sanderson
    - A Storm of Swords by George R.R. Martin
    - The Magician by Colm Tóibín
  blurb: The dead are walking and corridors will not stay put, so the Last Battle must be close. Perrin bargains with the enemy, Elayne fights for her throne, and Egwene sets about conquering the White Tower as its prisoner.

- title: The Gathering Storm
  author: Robert Jordan
  coAuthors: [Brandon Sanderson]
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2009
  pages: 784
  language: en
  series: The Wheel of Time
  position: 12
  reach: 4
  tags: [epic-fantasy, fantasy, dark, emotional, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [chosen one, madness, leadership, dark lord, political intrigue, prophecy]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Oathbringer by Brandon Sanderson
    - The Hero of Ages by Brandon Sanderson
    - The Return of the King by J.R.R. Tolkien
  blurb: Rand has decided that the way to win is to feel nothing, and his friends are now more frightened of him than of the enemy. In the White Tower, Egwene works to reunite the Aes Sedai before an attack only she believes in.

- title: Towers of Midnight
  author: Robert Jordan
  coAuthors: [Brandon Sanderson]
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2010
  pages: 864
  language: en
  series: The Wheel of Time
  position: 13
  reach: 3
  tags: [epic-fantasy, fantasy, tense, hopeful, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [leadership, wolves, dreams, rescue, prophecy, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Words of Radiance by Brandon Sanderson
    - The Hero of Ages by Brandon Sanderson
    - The Two Towers by J.R.R. Tolkien
  blurb: With the Borderlands already under attack, old accounts fall due. Perrin faces the Whitecloaks by day and a killer in the wolf dream by night, and Mat enters a doorless tower to play a game that cannot be won without cheating.

- title: A Memory of Light
  author: Robert Jordan
  coAuthors: [Brandon Sanderson]
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2013
  pages: 912
  language: en
  series: The Wheel of Time
  position: 14
  reach: 4
  tags: [epic-fantasy, fantasy, tense, emotional, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [sieges and battles, good and evil, dark lord, chosen one, the end of the world, ensemble cast]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Return of the King by J.R.R. Tolkien
    - The Hero of Ages by Brandon Sanderson
    - Wind and Truth by Brandon Sanderson
    - The Crippled God by Steven Erikson
  blurb: Rand asks the rulers of the world to sign a peace as his price for dying for them. Then he goes to meet the Dark One, while every army there is fights on four fronts to buy him time.

- title: New Spring
  author: Robert Jordan
  realNames: [James Oliver Rigney Jr.]
  authorCountry: United States
  year: 2004
  pages: 336
  language: en
  series: The Wheel of Time
  position: 0
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, medium-paced, magic, friendship, adult]
  places: [an invented world]
  subjects: [prophecy, female friendship, magic school, quest, political intrigue]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Priory of the Orange Tree by Samantha Shannon
    - Assassin's Apprentice by Robin Hobb
    - The Way of Kings by Brandon Sanderson
    - Red Sister by Mark Lawrence
  blurb: Twenty years before the main story, two students in the White Tower overhear a prophecy that the Dragon has just been born. Moiraine goes looking for the baby and meets an uncrowned king named Lan, who throws her in a pond.

- title: A Feast for Crows
  author: George R.R. Martin
  authorCountry: United States
  otherTitles:
    es: [Festín de cuervos]
    pt: [O Festim dos Corvos]
  year: 2005
  pages: 784
  language: en
  series: A Song of Ice and Fire
  position: 4
  reach: 4
  tags: [epic-fantasy, fantasy, dark, reflective, slow-paced, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [court intrigue, aftermath of war, multiple viewpoints, power, religious extremism, grimdark]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Traitor Baru Cormorant by Seth Dickinson
    - Ship of Magic by Robin Hobb
    - Gardens of the Moon by Steven Erikson
  blurb: The war has burnt low, and Cersei at last has the power she always knew she would be good at. Brienne searches the ruined riverlands for a lost girl, while the Iron Islands and Dorne consider what can be picked from the carcass.

- title: A Dance with Dragons
  author: George R.R. Martin
  authorCountry: United States
  otherTitles:
    es: [Danza de dragones]
    pt: [A Dança dos Dragões]
  year: 2011
  pages: 1040
  language: en
  series: A Song of Ice and Fire
  position: 5
  reach: 4
  tags: [epic-fantasy, fantasy, dark, twisty, slow-paced, court-intrigue, dragons, war, adult]
  places: [an invented world]
  subjects: [political intrigue, dragons, leadership, multiple viewpoints, betrayal, grimdark]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - Last Argument of Kings by Joe Abercrombie
    - The Priory of the Orange Tree by Samantha Shannon
    - Deadhouse Gates by Steven Erikson
    - The Traitor Baru Cormorant by Seth Dickinson
  blurb: Daenerys rules a city that hates her, with dragons she can no longer control. Jon Snow makes sensible, unpopular decisions at the Wall, and Tyrion drinks his way east as winter finally closes on the North.

- title: Fire & Blood
  author: George R.R. Martin
  authorCountry: United States
  alsoKnownAs:
    - Fire and Blood by George R.R. Martin
  otherTitles:
    es: [Fuego y sangre]
    de: [Feuer und Blut]
    fr: [Feu et Sang]
    it: [Fuoco e sangue]
    pt: [Fogo & Sangue]
  year: 2018
  pages: 736
  language: en
  reach: 4
  tags: [epic-fantasy, fantasy, dark, slow-paced, dragons, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [dragon riders, succession struggle, civil war, family saga, dragons, rich worldbuilding]
  minAge: 17
  contentNotes: [violence, gore, torture, death, child-death, sexual-violence, suicide]
  readAlikes:
    - The Silmarillion by J.R.R. Tolkien
    - A Day of Fallen Night by Samantha Shannon
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: An archmaester sets down the history of the Targaryen kings, from Aegon's conquest to the family quarrel that killed most of their dragons. His sources include a septon and a court fool, and the fool's version is always filthier.

- title: A Knight of the Seven Kingdoms
  author: George R.R. Martin
  authorCountry: United States
  otherTitles:
    es: [El caballero de los Siete Reinos]
    de: [Der Heckenritter von Westeros]
    it: [Il cavaliere dei Sette Regni]
    pt: [O Cavaleiro dos Sete Reinos]
  contains: [The Hedge Knight, The Sworn Sword, The Mystery Knight]
  year: 2015
  pages: 368
  language: en
  reach: 4
  tags: [fantasy, adventure, hopeful, medium-paced, friendship, adult]
  places: [an invented world]
  subjects: [knights, tournament, unlikely friendship, linked stories, underdog, secret identity]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Last Wish by Andrzej Sapkowski
    - The Bright Sword by Lev Grossman
    - Assassin's Apprentice by Robin Hobb
  blurb: Some ninety years before A Game of Thrones, a very tall, very poor hedge knight acquires a small bald squire called Egg. Across three adventures, Dunk keeps doing the decent thing in front of dangerous people.

- title: The Silmarillion
  author: J.R.R. Tolkien
  authorCountry: England
  otherTitles:
    es: [El Silmarillion]
    de: [Das Silmarillion]
    fr: [Le Silmarillion]
    it: [Il Silmarillion]
    pt: [O Silmarillion]
  year: 1977
  pages: 384
  language: en
  reach: 4
  tags: [epic-fantasy, fantasy, classics, challenging, sad, slow-paced, mythology, war, adult]
  places: [Middle-earth]
  subjects: [myth and legend, elves and dwarves, dark lord, rich worldbuilding, tragedy, gods]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Fire & Blood by George R.R. Martin
    - The Iliad by Homer
    - Tigana by Guy Gavriel Kay
    - Norse Mythology by Neil Gaiman
    - The Once and Future King by T.H. White
  blurb: The world is sung into being, the first Dark Lord steals three jewels, and the elves who made them swear a ruinous oath to get them back. These are the ancient legends that the people of The Lord of the Rings sing about.

- title: The Children of Húrin
  author: J.R.R. Tolkien
  authorCountry: England
  otherTitles:
    es: [Los hijos de Húrin]
    de: [Die Kinder Húrins]
    fr: [Les Enfants de Húrin]
    it: [I figli di Húrin]
    pt: [Os Filhos de Húrin]
  year: 2007
  pages: 320
  language: en
  reach: 3
  tags: [epic-fantasy, fantasy, dark, sad, medium-paced, mythology, dragons, adult]
  places: [Middle-earth]
  subjects: [tragedy, curses, fate, dragons, outlaws, myth and legend]
  minAge: 14
  contentNotes: [violence, death, suicide, child-death]
  readAlikes:
    - Tigana by Guy Gavriel Kay
    - Norse Mythology by Neil Gaiman
    - The Once and Future King by T.H. White
    - Elric of Melniboné by Michael Moorcock
  blurb: Húrin defies Morgoth and is set on a mountain to watch his family cursed. His son Túrin, proud and unlucky, changes his name again and again, and brings ruin on everyone who takes him in.

- title: Unfinished Tales
  author: J.R.R. Tolkien
  authorCountry: England
  alsoKnownAs:
    - Unfinished Tales of Númenor and Middle-earth by J.R.R. Tolkien
  year: 1980
  pages: 472
  language: en
  reach: 3
  tags: [epic-fantasy, fantasy, short-stories, challenging, atmospheric, slow-paced, mythology, adult]
  places: [Middle-earth]
  subjects: [myth and legend, rich worldbuilding, fragments, elves and dwarves, wizards]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Fire & Blood by George R.R. Martin
    - Norse Mythology by Neil Gaiman
    - Tales from Earthsea by Ursula K. Le Guin
    - The Once and Future King by T.H. White
  blurb: Drafts and fragments from Tolkien's papers, annotated by his son. They tell of a Númenórean marriage wrecked by the sea, what became of Isildur, who the five wizards were and why Gandalf ever thought Bilbo would do.

- title: The Lord of the Rings
  author: J.R.R. Tolkien
  authorCountry: England
  otherTitles:
    es: [El Señor de los Anillos]
    de: [Der Herr der Ringe]
    fr: [Le Seigneur des anneaux]
    it: [Il Signore degli Anelli]
    pt: [O Senhor dos Anéis]
  contains: [The Fellowship of the Ring, The Two Towers, The Return of the King]
  year: 1955
  pages: 1178
  language: en
  reach: 5
  tags: [epic-fantasy, fantasy, classics, atmospheric, hopeful, slow-paced, friendship, war, adult]
  places: [Middle-earth]
  subjects: [quest, dark lord, good and evil, elves and dwarves, male friendship, rich worldbuilding]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Way of Kings by Brandon Sanderson
    - The Dragonbone Chair by Tad Williams
    - The Once and Future King by T.H. White
  blurb: Frodo Baggins inherits a ring that can enslave the world and can be destroyed only in its maker's own country. While kings and wizards hold the enemy's attention, he walks there with his gardener. All three volumes in one.

- title: Deadhouse Gates
  author: Steven Erikson
  authorCountry: Canada
  year: 2000
  pages: 864
  language: en
  series: Malazan Book of the Fallen
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, rebellion, desert, refugees, tragedy, ensemble cast]
  minAge: 18
  contentNotes: [violence, gore, torture, death, child-death, sexual-violence, addiction]
  readAlikes:
    - A Storm of Swords by George R.R. Martin
    - The Poppy War by R.F. Kuang
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: A desert continent rises against the empire, and the commander Coltaine must walk tens of thousands of refugees across it under constant attack. In the slave mines, a noble girl plans revenge on the sister who sent her there.

- title: Memories of Ice
  author: Steven Erikson
  authorCountry: Canada
  year: 2001
  pages: 944
  language: en
  series: Malazan Book of the Fallen
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, emotional, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [sieges and battles, soldiers, gods, ensemble cast, rich worldbuilding, redemption]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Oathbringer by Brandon Sanderson
    - The Heroes by Joe Abercrombie
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: The Bridgeburners ally with their old enemies against a prophet whose starving peasant army eats what it conquers. The city of Capustan stands in its way, and behind the whole war a chained god is making his first moves.

- title: House of Chains
  author: Steven Erikson
  authorCountry: Canada
  year: 2002
  pages: 1021
  language: en
  series: Malazan Book of the Fallen
  position: 4
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, desert, sisters, gods, antihero, rebellion]
  minAge: 18
  contentNotes: [violence, gore, death, sexual-violence, child-abuse]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Rage of Dragons by Evan Winter
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: The giant Karsa Orlong rides down from his mountains in search of glory and learns that everything he was taught is a lie. Far away, Adjunct Tavore leads raw recruits into the holy desert against a prophetess she does not know she knows.

- title: Midnight Tides
  author: Steven Erikson
  authorCountry: Canada
  year: 2004
  pages: 960
  language: en
  series: Malazan Book of the Fallen
  position: 5
  reach: 2
  tags: [epic-fantasy, fantasy, dark, funny, slow-paced, war, family, adult]
  places: [an invented world]
  subjects: [brothers, empire, capitalism, curses, tragedy, gods]
  minAge: 18
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - The Traitor Baru Cormorant by Seth Dickinson
    - A Little Hatred by Joe Abercrombie
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: On a new continent, a kingdom that conquers by debt meets tribes who have acquired a cursed sword. Two sets of brothers are caught between them, one of whom lives on a roof in a blanket and is plotting to crash the economy.

- title: The Bonehunters
  author: Steven Erikson
  authorCountry: Canada
  year: 2006
  pages: 1232
  language: en
  series: Malazan Book of the Fallen
  position: 6
  reach: 2
  tags: [epic-fantasy, fantasy, dark, tense, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, sieges and battles, betrayal, gods, empire, ensemble cast]
  minAge: 18
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - The Heroes by Joe Abercrombie
    - Oathbringer by Brandon Sanderson
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: The Fourteenth Army chases the last rebels to Y'Ghatan, a city with bad memories and a great deal of olive oil in store. Plague follows, the gods are choosing sides, and the Empress may not want her soldiers home.

- title: Reaper's Gale
  author: Steven Erikson
  authorCountry: Canada
  year: 2007
  pages: 1280
  language: en
  series: Malazan Book of the Fallen
  position: 7
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [empire, soldiers, corruption, gods, ensemble cast, financial crises]
  minAge: 18
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - The Wisdom of Crowds by Joe Abercrombie
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: Lether is run by secret police in the name of a mad emperor who cannot stay dead and sends abroad for champions to kill him. Two of those now arriving might manage it, and Malazan marines have landed on the coast.

- title: Toll the Hounds
  author: Steven Erikson
  authorCountry: Canada
  year: 2008
  pages: 1296
  language: en
  series: Malazan Book of the Fallen
  position: 8
  reach: 2
  tags: [epic-fantasy, fantasy, reflective, sad, slow-paced, grief, magic, adult]
  places: [an invented world]
  subjects: [grief, gods, redemption, ensemble cast, city life, rich worldbuilding]
  minAge: 18
  contentNotes: [violence, gore, death, child-abuse, sexual-violence]
  readAlikes:
    - Tigana by Guy Gavriel Kay
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
    - The Shadow of the Torturer by Gene Wolfe
  blurb: In Darujhistan, someone has put a contract on the retired Bridgeburners who run a bar. In Black Coral, Anomander Rake feels the world inside his sword beginning to fail. Kruppe narrates, at his own pace.

- title: Dust of Dreams
  author: Steven Erikson
  authorCountry: Canada
  year: 2009
  pages: 1280
  language: en
  series: Malazan Book of the Fallen
  position: 9
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, journey, gods, ensemble cast, rich worldbuilding, grimdark]
  minAge: 18
  contentNotes: [violence, gore, torture, death, child-death, sexual-violence]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - Wind and Truth by Brandon Sanderson
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: Tavore marches her exiled army east into the Wastelands and will not say why. A column of starving children is crossing the same emptiness, and an ancient reptilian race is looking for humans to lead its last war.

- title: The Crippled God
  author: Steven Erikson
  authorCountry: Canada
  year: 2011
  pages: 1200
  language: en
  series: Malazan Book of the Fallen
  position: 10
  reach: 2
  tags: [epic-fantasy, fantasy, emotional, dark, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, gods, sieges and battles, redemption, desert, ensemble cast]
  minAge: 18
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - A Memory of Light by Robert Jordan
    - The Stone Sky by N.K. Jemisin
    - The Black Company by Glen Cook
    - The Darkness That Comes Before by R. Scott Bakker
  blurb: What is left of the Bonehunters sets out across a desert of glass without enough water. Beyond it wait judges who have found humanity guilty, and a task for which nobody will ever thank them or know their names.

- title: Assassin's Quest
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 1997
  pages: 757
  language: en
  series: The Farseer Trilogy
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, sad, slow-paced, dragons, animals, adult]
  places: [an invented world]
  subjects: [quest, revenge, wolves, psychic powers, journey, trauma]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - The Curse of Chalion by Lois McMaster Bujold
    - Tigana by Guy Gavriel Kay
  blurb: Believed dead and barely remembering how to be a man, Fitz sets out with his wolf to kill a usurper. A command burnt into his mind turns him towards the mountains, where the rightful king vanished seeking help from a legend.

- title: Ship of Magic
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 1998
  pages: 880
  language: en
  series: The Liveship Traders
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, atmospheric, slow-paced, family, adult]
  places: [an invented world, at sea]
  subjects: [pirates, sea voyage, family saga, inheritance, slavery, multiple viewpoints]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, sexual-violence, child-abuse]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Red Seas Under Red Skies by Scott Lynch
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: The Vestrit family's ship wakes to life when a third generation dies on her deck, and Althea expects to command her. She goes to a brother-in-law who means to carry slaves, just as a pirate decides he needs a liveship.

- title: The Mad Ship
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  alsoKnownAs:
    - Mad Ship by Robin Hobb
  year: 1999
  pages: 906
  language: en
  series: The Liveship Traders
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, tense, slow-paced, family, dragons, adult]
  places: [an invented world, at sea]
  subjects: [pirates, sea voyage, family saga, dragons, coming of age, trauma]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - A Clash of Kings by George R.R. Martin
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - The Priory of the Orange Tree by Samantha Shannon
    - The Bone Shard Daughter by Andrea Stewart
  blurb: To recover the family ship, Althea must refloat Paragon, a blind, beached liveship said to have killed his crews. Her spoilt niece Malta, promised to a veiled suitor from the Rain Wilds, has started dreaming of a dragon.

- title: Ship of Destiny
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2000
  pages: 903
  language: en
  series: The Liveship Traders
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, dark, slow-paced, dragons, family, adult]
  places: [an invented world, at sea]
  subjects: [dragons, pirates, trauma, family saga, naval warfare, identity]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, death, sexual-violence, child-abuse]
  readAlikes:
    - A Storm of Swords by George R.R. Martin
    - The Priory of the Orange Tree by Samantha Shannon
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Tigana by Guy Gavriel Kay
  blurb: Bingtown is burning, and a dragon is offering terms. At sea, the scattered Vestrits converge on the pirate Kennit, and the liveships must live with knowing what they are made of.

- title: Fool's Errand
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2001
  pages: 661
  language: en
  series: The Tawny Man
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, reflective, slow-paced, friendship, animals, adult]
  places: [an invented world]
  subjects: [male friendship, wolves, missing persons, psychic powers, grief, midlife]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Name of the Wind by Patrick Rothfuss
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - Tehanu by Ursula K. Le Guin
  blurb: Fitz has had fifteen quiet years in a cottage with his ageing wolf when old friends start calling. The heir to the throne has vanished just before his betrothal, and may share the beast magic for which people are being lynched.

- title: Golden Fool
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  alsoKnownAs:
    - The Golden Fool by Robin Hobb
  year: 2002
  pages: 712
  language: en
  series: The Tawny Man
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, sad, slow-paced, court-intrigue, friendship, adult]
  places: [an invented world]
  subjects: [court intrigue, spies, mentors, male friendship, secret identity, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Goblin Emperor by Katherine Addison
    - The Wise Man's Fear by Patrick Rothfuss
    - Tigana by Guy Gavriel Kay
  blurb: Back in Buckkeep disguised as a servant, Fitz spies from inside the walls and teaches a prince a magic he never mastered himself. He is also managing to quarrel with everyone who loves him, the Fool most of all.

- title: Fool's Fate
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2003
  pages: 805
  language: en
  series: The Tawny Man
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, sad, slow-paced, dragons, friendship, adult]
  places: [an invented world]
  subjects: [quest, dragons, male friendship, prophecy, fate, island]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Name of the Wind by Patrick Rothfuss
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - The Farthest Shore by Ursula K. Le Guin
  blurb: Prince Dutiful has sworn to behead a dragon frozen in a glacier as the price of his bride. The Fool needs it alive and has foreseen his own death there, so Fitz does his best to leave him on the quay.

- title: Dragon Keeper
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  alsoKnownAs:
    - The Dragon Keeper by Robin Hobb
  year: 2009
  pages: 500
  language: en
  series: The Rain Wild Chronicles
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, dragons, lgbtq, adult]
  places: [an invented world]
  subjects: [dragons, rivers, outsider, troubled marriage, journey, multiple viewpoints]
  minAge: 16
  contentNotes: [domestic-abuse, sexual-violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - The Priory of the Orange Tree by Samantha Shannon
    - His Majesty's Dragon by Naomi Novik
    - Dragonflight by Anne McCaffrey
  blurb: The first dragons to hatch in generations are stunted, flightless and expensive to feed. They are sent up an acid river in search of a lost city, with some unwanted teenagers and a scholar escaping her marriage.

- title: Fool's Assassin
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2014
  pages: 688
  language: en
  series: Fitz and the Fool
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, reflective, slow-paced, family, grief, adult]
  places: [an invented world]
  subjects: [fathers and daughters, grief, marriage, country house, older protagonist, outsider]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Sword of Kaigen by M.L. Wang
    - The Name of the Wind by Patrick Rothfuss
  blurb: Fitz is a married country gentleman, long without word from the Fool. A messenger disappears from his house one Winterfest, and a tiny, silent child is born whom he loves and entirely fails to understand.

- title: Fool's Quest
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2015
  pages: 768
  language: en
  series: Fitz and the Fool
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, dark, slow-paced, family, friendship, adult]
  places: [an invented world]
  subjects: [kidnapping, fathers and daughters, revenge, male friendship, trauma, prophecy]
  minAge: 17
  contentNotes: [violence, torture, death, sexual-violence]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Shadow of the Gods by John Gwynne
    - The Sword of Kaigen by M.L. Wang
    - Tigana by Guy Gavriel Kay
  blurb: Fitz is at Buckkeep nursing a broken friend who begs him to kill again. He does not yet know what has happened at home in his absence, and the servants there have been made to forget.

- title: Assassin's Fate
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2017
  pages: 864
  language: en
  series: Fitz and the Fool
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, sad, slow-paced, dragons, friendship, adult]
  places: [an invented world]
  subjects: [revenge, fathers and daughters, male friendship, sea voyage, dragons, prophecy]
  minAge: 17
  contentNotes: [violence, torture, death, child-abuse]
  readAlikes:
    - A Memory of Light by Robert Jordan
    - The Stone Sky by N.K. Jemisin
    - The Other Wind by Ursula K. Le Guin
    - The Lions of Al-Rassan by Guy Gavriel Kay
  blurb: Fitz and the Fool travel by liveship to destroy Clerres, where prophecy is farmed for profit. Bee is being dragged to the same place, and is learning to be dangerous. Sixteen books' worth of people and dragons come to see it finished.

- title: Best Served Cold
  author: Joe Abercrombie
  authorCountry: England
  otherTitles:
    es: [La mejor venganza]
    de: [Racheklingen]
    fr: [Servir froid]
  year: 2009
  pages: 534
  language: en
  reach: 3
  tags: [fantasy, dark, funny, fast-paced, war, adult]
  places: [an invented world]
  subjects: [revenge, grimdark, mercenaries, antihero, betrayal, dark comedy]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Nevernight by Jay Kristoff
    - The Blacktongue Thief by Christopher Buehlman
  blurb: Mercenary general Monza Murcatto is stabbed and thrown down a mountain by her employer, and lives. Seven men were in the room. She hires a poisoner, a convict who counts things and a Northman hoping to become a better person.

- title: The Heroes
  author: Joe Abercrombie
  authorCountry: England
  year: 2011
  pages: 560
  language: en
  reach: 3
  tags: [fantasy, dark, funny, medium-paced, war, adult]
  places: [an invented world]
  subjects: [sieges and battles, soldiers, grimdark, multiple viewpoints, dark comedy, courage]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Memories of Ice by Steven Erikson
    - The Shadow of the Gods by John Gwynne
    - The Black Company by Glen Cook
    - Legend by David Gemmell
  blurb: The Union and the North spend three days fighting over a hill with some stones on it. Among those present are a disgraced swordsman, a cowardly prince, a boy who wants a name and an old hand whose knees hurt.

- title: Red Country
  author: Joe Abercrombie
  authorCountry: England
  year: 2012
  pages: 464
  language: en
  reach: 3
  tags: [fantasy, western, dark, funny, medium-paced, family, adult]
  places: [an invented world]
  subjects: [frontier life, kidnapping, grimdark, hidden past, journey, mercenaries]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - The Blacktongue Thief by Christopher Buehlman
    - Kings of the Wyld by Nicholas Eames
    - The Shadow of the Gods by John Gwynne
  blurb: Shy South comes home to a burnt farm and finds her brother and sister stolen. She follows them into gold-rush country with a pair of oxen and her meek old stepfather, Lamb, who turns out to have been someone else once.

- title: Half a King
  author: Joe Abercrombie
  authorCountry: England
  year: 2014
  pages: 352
  language: en
  series: Shattered Sea
  position: 1
  reach: 3
  tags: [fantasy, adventure, twisty, dark, fast-paced, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [revenge, Vikings, disability, betrayal, slavery, underdog]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Assassin's Apprentice by Robin Hobb
    - The Shadow of the Gods by John Gwynne
    - Six of Crows by Leigh Bardugo
    - The Will of the Many by James Islington
  blurb: Prince Yarvi, born with one good hand, inherits a throne he never wanted and is promptly betrayed and sold to a galley. He has sworn vengeance, and has nothing to do it with but his education and the other oarsmen.

- title: Red Seas Under Red Skies
  author: Scott Lynch
  authorCountry: United States
  year: 2007
  pages: 558
  language: en
  series: Gentleman Bastard
  position: 2
  reach: 3
  tags: [fantasy, adventure, funny, twisty, medium-paced, heist, friendship, adult]
  places: [an invented world, at sea]
  subjects: [heist, pirates, con artists, male friendship, banter, thieves]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Best Served Cold by Joe Abercrombie
    - Foundryside by Robert Jackson Bennett
  blurb: Locke and Jean are two years into robbing the world's most exclusive gaming house when the local warlord poisons them. The antidote depends on their passing as pirates, and neither knows one end of a ship from the other.

- title: The Republic of Thieves
  author: Scott Lynch
  authorCountry: United States
  year: 2013
  pages: 650
  language: en
  series: Gentleman Bastard
  position: 3
  reach: 3
  tags: [fantasy, funny, twisty, medium-paced, friendship, adult]
  places: [an invented world]
  subjects: [con artists, elections, theatre, dual timeline, first love, banter]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - The Name of the Wind by Patrick Rothfuss
    - Foundryside by Robert Jackson Bennett
    - The Blacktongue Thief by Christopher Buehlman
  blurb: The Bondsmagi will save Locke's life if he rigs an election for them. The other party has hired Sabetha, the only woman he has ever loved, who learned all the same tricks and was better at them.

- title: The Slow Regard of Silent Things
  author: Patrick Rothfuss
  authorCountry: United States
  otherTitles:
    es: [La música del silencio]
    de: [Die Musik der Stille]
    fr: [La Musique du silence]
    pt: [A Música do Silêncio]
  year: 2014
  pages: 159
  language: en
  series: The Kingkiller Chronicle
  position: 2.5
  reach: 3
  tags: [fantasy, strange, reflective, slow-paced, mental-health, adult]
  places: [an invented world]
  subjects: [novella, underground, loneliness, lyrical prose, slice of life, inner life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Piranesi by Susanna Clarke
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Starless Sea by Erin Morgenstern
    - The Last Unicorn by Peter S. Beagle
  blurb: Auri lives alone in the forgotten rooms beneath the University, making sure every object is where it wants to be. She has seven days to find a present for a visitor. Nobody else appears, and she makes some soap.

- title: The Black Company
  author: Glen Cook
  authorCountry: United States
  year: 1984
  pages: 320
  language: en
  series: The Chronicles of the Black Company
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [mercenaries, soldiers, grimdark, morally grey hero, dark lord, spare prose]
  minAge: 17
  contentNotes: [violence, death, sexual-violence, torture]
  readAlikes:
    - Gardens of the Moon by Steven Erikson
    - The Blade Itself by Joe Abercrombie
    - The Heroes by Joe Abercrombie
    - Kings of the Wyld by Nicholas Eames
    - The Blacktongue Thief by Christopher Buehlman
  blurb: Croaker is physician and annalist to a mercenary company that has just signed on with an undead sorceress. They are fairly sure they are on the evil side, but the rebels are no nicer, and a contract is a contract.

- title: The Darkness That Comes Before
  author: R. Scott Bakker
  authorCountry: Canada
  year: 2003
  pages: 608
  language: en
  series: The Prince of Nothing
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [grimdark, religious extremism, philosophy, free will, political intrigue, rich worldbuilding]
  minAge: 18
  contentNotes: [violence, gore, sexual-violence, child-abuse, death]
  readAlikes:
    - Gardens of the Moon by Steven Erikson
    - A Game of Thrones by George R.R. Martin
    - Dune by Frank Herbert
    - The Black Company by Glen Cook
    - The Traitor Baru Cormorant by Seth Dickinson
  blurb: A holy war is mustering, and a sorcerer who dreams each night of an ancient apocalypse is sent to spy on it. Out of the north walks a monk who can read any face and make anyone love him, and who finds the war useful.

- title: The Dragonbone Chair
  author: Tad Williams
  authorCountry: United States
  year: 1988
  pages: 672
  language: en
  series: Memory, Sorrow, and Thorn
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [coming of age, quest, rich worldbuilding, magical objects, succession struggle, reluctant hero]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - Assassin's Apprentice by Robin Hobb
    - The Eye of the World by Robert Jordan
    - A Game of Thrones by George R.R. Martin
  blurb: Simon is a daydreaming kitchen boy in a castle far older than its kings. When the old High King dies and the heir takes advice from a red-robed priest, Simon finds something in the cellars that sends him running for the forest.

- title: Magician
  author: Raymond E. Feist
  authorCountry: United States
  contains: ["Magician: Apprentice", "Magician: Master"]
  year: 1982
  pages: 841
  language: en
  series: The Riftwar Saga
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, hopeful, medium-paced, magic, coming-of-age, war, adult]
  places: [an invented world]
  subjects: [wizards, coming of age, war, parallel worlds, elves and dwarves, orphans]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - Pawn of Prophecy by David Eddings
    - The Dragonbone Chair by Tad Williams
    - The Name of the Wind by Patrick Rothfuss
    - The Fellowship of the Ring by J.R.R. Tolkien
  blurb: Pug, an orphan in a frontier castle, is apprenticed to the court magician and shows little talent. Then soldiers from another world pour through a rift, and the war carries him and his friend Tomas to very different kinds of power.

- title: Silverthorn
  author: Raymond E. Feist
  authorCountry: United States
  year: 1985
  pages: 432
  language: en
  series: The Riftwar Saga
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, tense, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [quest, thieves, assassins, prophecy, elves and dwarves]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Great Hunt by Robert Jordan
    - Pawn of Prophecy by David Eddings
    - The Elfstones of Shannara by Terry Brooks
    - The Dragonbone Chair by Tad Williams
  blurb: A poisoned bolt meant for Prince Arutha strikes his bride on their wedding day. The only cure grows deep in enemy country, so he rides north with a boy thief called Jimmy the Hand, pursued by assassins who will not stay dead.

- title: A Darkness at Sethanon
  author: Raymond E. Feist
  authorCountry: United States
  year: 1986
  pages: 528
  language: en
  series: The Riftwar Saga
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, tense, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [sieges and battles, wizards, prophecy, dragons, good and evil]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Return of the King by J.R.R. Tolkien
    - Legend by David Gemmell
    - The Dragon Reborn by Robert Jordan
    - The Elfstones of Shannara by Terry Brooks
  blurb: The dark elves march south behind a prophet, and Arutha must hold one fortress after another against them. Pug and Tomas search other worlds for a vanished sorcerer who knows what lies buried beneath a dull provincial town.

- title: Legend
  author: David Gemmell
  authorCountry: England
  year: 1984
  pages: 352
  language: en
  series: The Drenai Saga
  position: 1
  reach: 3
  tags: [fantasy, epic-fantasy, inspiring, tense, fast-paced, war, adult]
  places: [an invented world]
  subjects: [sieges and battles, courage, older protagonist, soldiers, sword and sorcery, mortality]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Heroes by Joe Abercrombie
    - The Shadow of the Gods by John Gwynne
    - Kings of the Wyld by Nicholas Eames
    - The Rage of Dragons by Evan Winter
  blurb: Half a million tribesmen are advancing on a fortress with six walls and ten thousand frightened defenders. Druss, sixty years old with a bad knee, comes down from his mountain with an axe, having been told he will die there.

- title: The Shadow of the Torturer
  author: Gene Wolfe
  authorCountry: United States
  year: 1980
  pages: 304
  language: en
  series: The Book of the New Sun
  position: 1
  reach: 3
  tags: [fantasy, science-fiction, challenging, strange, slow-paced, coming-of-age, adult]
  periods: [the far future]
  subjects: [unreliable narrator, exile, memory, lyrical prose, rich worldbuilding, picaresque]
  prizes: [World Fantasy Award 1981]
  minAge: 17
  heat: open-door
  contentNotes: [torture, violence, death, suicide]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Titus Groan by Mervyn Peake
    - Hyperion by Dan Simmons
    - The Fifth Season by N.K. Jemisin
    - Gardens of the Moon by Steven Erikson
  blurb: Under a dying sun, an apprentice of the torturers' guild is exiled for showing a prisoner mercy. Severian sets out across an immense decaying city with an executioner's sword, claiming to forget nothing and leaving a good deal out.

- title: Elric of Melniboné
  author: Michael Moorcock
  authorCountry: England
  year: 1972
  pages: 192
  language: en
  series: The Elric Saga
  position: 1
  reach: 3
  tags: [fantasy, classics, dark, strange, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [sword and sorcery, antihero, magical objects, deal with the devil, empire, demons]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Last Wish by Andrzej Sapkowski
    - The Children of Húrin by J.R.R. Tolkien
    - Nine Princes in Amber by Roger Zelazny
    - The Black Company by Glen Cook
  blurb: The albino emperor of a cruel, ancient island is kept alive by drugs and embarrasses his subjects by having a conscience. When his cousin makes a grab for the throne, Elric calls on a Lord of Chaos and is shown to a black sword.

- title: Nine Princes in Amber
  author: Roger Zelazny
  authorCountry: United States
  year: 1970
  pages: 176
  language: en
  series: The Chronicles of Amber
  position: 1
  reach: 3
  tags: [fantasy, classics, twisty, fast-paced, family, magic, adult]
  places: [an invented world]
  subjects: [amnesia, parallel worlds, succession struggle, brothers, antihero, immortality]
  minAge: 14
  contentNotes: [violence, torture, death]
  readAlikes:
    - Elric of Melniboné by Michael Moorcock
    - A Darker Shade of Magic by V.E. Schwab
    - American Gods by Neil Gaiman
    - The Library at Mount Char by Scott Hawkins
  blurb: Corwin wakes in a New York clinic with no memory and bluffs his way through a family reunion. He is a prince of the one real world, of which Earth is a shadow, and several of his brothers would kill him for its throne.

- title: Titus Groan
  author: Mervyn Peake
  authorCountry: England
  year: 1946
  pages: 400
  language: en
  series: Gormenghast
  position: 1
  reach: 3
  tags: [fantasy, gothic, classics, strange, atmospheric, slow-paced, family, adult]
  places: [an invented world]
  subjects: [aristocracy, ambition, lyrical prose, dysfunctional family, servants, dark comedy]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - We Have Always Lived in the Castle by Shirley Jackson
    - Perdido Street Station by China Miéville
  blurb: An heir is born in Gormenghast, a castle miles wide where every hour is governed by rituals nobody understands. On the same day a kitchen boy named Steerpike escapes the ovens, and soon he begins to climb.

- title: The Once and Future King
  author: T.H. White
  authorCountry: England
  year: 1958
  pages: 640
  language: en
  reach: 4
  tags: [fantasy, classics, funny, sad, slow-paced, mythology, coming-of-age, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [King Arthur, knights, retelling, mentors, love triangle, tragedy]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Bright Sword by Lev Grossman
    - The Mists of Avalon by Marion Zimmer Bradley
    - The Last Unicorn by Peter S. Beagle
    - The Fellowship of the Ring by J.R.R. Tolkien
    - The Princess Bride by William Goldman
  blurb: Merlyn, who lives backwards, educates a boy called the Wart by turning him into a fish, an ant and a goose. Grown up and crowned, Arthur tries to put might in the service of right, and is undone by the people he loves.

- title: The Mists of Avalon
  author: Marion Zimmer Bradley
  authorCountry: United States
  otherTitles:
    es: [Las nieblas de Avalón]
    de: [Die Nebel von Avalon]
    fr: [Les Dames du lac]
    it: [Le nebbie di Avalon]
    pt: [As Brumas de Avalon]
  year: 1983
  pages: 876
  language: en
  series: Avalon
  position: 1
  reach: 4
  tags: [fantasy, historical-fiction, atmospheric, sad, slow-paced, mythology, feminism, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [King Arthur, retelling, women's lives, religion, Celtic mythology, historical fantasy]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, death, pregnancy-loss, child-abuse]
  readAlikes:
    - Circe by Madeline Miller
    - The Once and Future King by T.H. White
    - Daughter of the Forest by Juliet Marillier
    - The Bright Sword by Lev Grossman
    - Kaikeyi by Vaishnavi Patel
  blurb: Arthur's reign as the women saw it. His half-sister Morgaine, priestess of the Goddess, fights to keep the old religion alive, while his devout queen pulls him towards the Church and Avalon drifts further into the mist.

- title: Dragonflight
  author: Anne McCaffrey
  authorCountry: United States
  year: 1968
  pages: 320
  language: en
  series: Dragonriders of Pern
  position: 1
  reach: 3
  tags: [fantasy, science-fiction, tense, medium-paced, dragons, time-travel, adult]
  places: [another planet]
  subjects: [dragon riders, dragons, psychic powers, time travel, strong heroine]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - His Majesty's Dragon by Naomi Novik
    - Eragon by Christopher Paolini
    - Fourth Wing by Rebecca Yarros
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: Lessa has spent ten years as a drudge, plotting against the man who killed her family, when she is carried off to bond with a queen dragon. Deadly Thread is about to fall on Pern again, and there are far too few riders left to burn it.

- title: Wicked
  author: Gregory Maguire
  authorCountry: United States
  alsoKnownAs:
    - "Wicked: The Life and Times of the Wicked Witch of the West by Gregory Maguire"
  otherTitles:
    es: ["Wicked: Memorias de una bruja mala"]
  year: 1995
  pages: 406
  language: en
  series: The Wicked Years
  position: 1
  reach: 5
  tags: [fantasy, literary, dark, strange, slow-paced, witches, fairy-tale, adult]
  places: [an invented world]
  subjects: [retelling, witches, villain's view, good and evil, outsider, dictatorship]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, sexual-violence, child-death, animal-death]
  readAlikes:
    - Circe by Madeline Miller
    - The Magicians by Lev Grossman
    - The Once and Future Witches by Alix E. Harrow
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Elphaba is born green, with sharp teeth and a horror of water. At university she shares a room with a social climber called Galinda and takes up the cause of Oz's talking Animals, which sets her against the Wizard for life.

- title: Son of a Witch
  author: Gregory Maguire
  authorCountry: United States
  year: 2005
  pages: 352
  language: en
  series: The Wicked Years
  position: 2
  reach: 3
  tags: [fantasy, dark, strange, slow-paced, coming-of-age, lgbtq, adult]
  places: [an invented world]
  subjects: [retelling, identity, coming of age, dictatorship, bisexuality]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Magicians by Lev Grossman
    - The Book of Lost Things by John Connolly
    - Circe by Madeline Miller
    - The Once and Future Witches by Alix E. Harrow
  blurb: Liir, who may or may not be Elphaba's son, is found broken and comatose on a road in Oz. As a silent novice plays music over him, he recalls ten years of soldiering and searching, with a dead witch's broom and no idea what he owes her.

- title: Confessions of an Ugly Stepsister
  author: Gregory Maguire
  authorCountry: United States
  year: 1999
  pages: 372
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, atmospheric, reflective, slow-paced, fairy-tale, art, adult]
  places: [Netherlands]
  periods: [the 17th century]
  subjects: [retelling, fairy tales, painting, sisters, body image, mothers and daughters]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - Spinning Silver by Naomi Novik
    - Thornhedge by T. Kingfisher
    - The Miniaturist by Jessie Burton
    - Circe by Madeline Miller
  blurb: Plain, clever Iris arrives penniless in Haarlem with her mother and sister, and finds work with a painter. Her mother has plans for a tulip merchant, whose beautiful daughter refuses to leave the house and prefers the ashes.

- title: Lamb
  author: Christopher Moore
  authorCountry: United States
  year: 2002
  pages: 444
  language: en
  reach: 4
  tags: [fantasy, satire, historical-fiction, funny, emotional, medium-paced, friendship, adult]
  places: [the Middle East]
  periods: [biblical times]
  subjects: [Christianity, male friendship, retelling, absurd humour, journey, Eastern philosophy]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Small Gods by Terry Pratchett
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - American Gods by Neil Gaiman
  blurb: Biff, Christ's childhood best friend, is resurrected and shut in a hotel room to write up the missing years. It seems the pair went east to ask the three wise men how to be a Messiah, with Biff handling the sinning.

- title: A Dirty Job
  author: Christopher Moore
  authorCountry: United States
  year: 2006
  pages: 387
  language: en
  series: Grim Reaper
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, funny, strange, fast-paced, grief, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [Death personified, dark comedy, single parents, grief, absurd humour]
  minAge: 17
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - Mort by Terry Pratchett
    - Good Omens by Terry Pratchett
    - Under the Whispering Door by TJ Klune
    - Anansi Boys by Neil Gaiman
  blurb: Charlie Asher, anxious owner of a second-hand shop, becomes a father and a widower on the same day. Then objects start glowing red, strangers drop dead near him and voices in the drains let him know that he has a new job.

- title: Perdido Street Station
  author: China Miéville
  authorCountry: England
  year: 2000
  pages: 710
  language: en
  series: New Crobuzon
  position: 1
  reach: 3
  tags: [fantasy, science-fiction, strange, dark, slow-paced, adult]
  places: [an invented world]
  subjects: [steampunk, monsters, city life, scientists, rich worldbuilding, dreams]
  prizes: [Arthur C. Clarke Award 2001]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Titus Groan by Mervyn Peake
    - Neverwhere by Neil Gaiman
    - City of Stairs by Robert Jackson Bennett
    - The Fifth Season by N.K. Jemisin
    - Annihilation by Jeff VanderMeer
  blurb: In the filthy city of New Crobuzon, a bird-man whose wings were sawn off hires a scientist to make him fly. Among the research specimens is a pretty caterpillar that eats only a street drug, and it really should not be allowed to pupate.

- title: The Lions of Al-Rassan
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 1995
  pages: 528
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, emotional, sad, medium-paced, war, friendship, adult]
  places: [an invented world]
  subjects: [historical fantasy, religion, male friendship, love triangle, doctors and nurses, lyrical prose]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The City of Brass by S.A. Chakraborty
    - Assassin's Apprentice by Robin Hobb
    - She Who Became the Sun by Shelley Parker-Chan
  blurb: In a land much like Moorish Spain, a poet who killed a caliph and a famous cavalry captain are exiled to the same city, along with a physician drawn to both. They become friends, and a holy war is coming that will put them on opposite sides.

- title: A Song for Arbonne
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 1992
  pages: 512
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, emotional, atmospheric, slow-paced, music, war, adult]
  places: [an invented world]
  subjects: [historical fantasy, poets, mercenaries, court intrigue, fathers and sons, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - Kushiel's Dart by Jacqueline Carey
    - Assassin's Apprentice by Robin Hobb
    - The Name of the Wind by Patrick Rothfuss
  blurb: A dour northern mercenary takes service in a country of vineyards and troubadours, ruled by a woman and split by an old feud over love. His homeland is preparing to burn it, and he has not mentioned who his father is.

- title: Sailing to Sarantium
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 1998
  pages: 448
  language: en
  series: The Sarantine Mosaic
  position: 1
  reach: 2
  tags: [fantasy, historical-fiction, reflective, atmospheric, slow-paced, art, court-intrigue, adult]
  places: [an invented world]
  subjects: [historical fantasy, court intrigue, creativity, grief, journey, empire]
  minAge: 16
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Goblin Emperor by Katherine Addison
    - The City of Brass by S.A. Chakraborty
    - Kushiel's Dart by Jacqueline Carey
  blurb: A bad-tempered mosaicist who lost his family to plague answers an imperial summons meant for his partner. He carries a queen's secret message and a talking mechanical bird to a city mad for chariot racing, where a great dome is waiting.

- title: Lord of Emperors
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2000
  pages: 560
  language: en
  series: The Sarantine Mosaic
  position: 2
  reach: 2
  tags: [fantasy, historical-fiction, emotional, reflective, slow-paced, art, court-intrigue, adult]
  places: [an invented world]
  subjects: [historical fantasy, court intrigue, creativity, empire, doctors and nurses, ensemble cast]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Goblin Emperor by Katherine Addison
    - The City of Brass by S.A. Chakraborty
    - Kushiel's Dart by Jacqueline Carey
  blurb: Crispin wants only to stay up his scaffold and finish the dome. Below him the emperor plans to invade his homeland, an eastern doctor arrives as a reluctant spy, and everything comes to a head on one day at the races.

- title: Under Heaven
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2010
  pages: 576
  language: en
  series: Under Heaven
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, reflective, atmospheric, slow-paced, court-intrigue, adult]
  places: [an invented world]
  subjects: [historical fantasy, court intrigue, empire, horses, poets, lyrical prose]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - The Grace of Kings by Ken Liu
    - The Empress of Salt and Fortune by Nghi Vo
    - The Curse of Chalion by Lois McMaster Bujold
  blurb: Shen Tai has spent two years burying the dead of both sides on a haunted battlefield. A foreign princess thanks him with 250 priceless horses, a gift so excessive that he will be lucky to reach the imperial court alive.

- title: A Brightness Long Ago
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2019
  pages: 448
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, reflective, emotional, medium-paced, war, adult]
  places: [an invented world]
  subjects: [historical fantasy, memory, mercenaries, fate, lyrical prose, political intrigue]
  minAge: 16
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Familiar by Leigh Bardugo
    - The Empress of Salt and Fortune by Nghi Vo
    - The Bright Sword by Lev Grossman
  blurb: In a version of Renaissance Italy, a tailor's son recognises a noblewoman on her way to assassinate his master, and says nothing. As an old man he recalls how that drew him between two mercenary captains who hated each other.

- title: The Summer Tree
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 1984
  pages: 400
  language: en
  series: The Fionavar Tapestry
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, emotional, atmospheric, medium-paced, mythology, adult]
  places: [an invented world]
  subjects: [portal fantasy, dark lord, Celtic mythology, grief, gods, lyrical prose]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, suicide]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - The Dragonbone Chair by Tad Williams
    - The Eye of the World by Robert Jordan
    - The Magicians by Lev Grossman
  blurb: Five Toronto students are invited by a mage to a king's jubilee in the first of all worlds. They find a land in drought, a chained god stirring under his mountain, and a tree on which somebody must hang for three nights.

- title: The Tombs of Atuan
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [Las tumbas de Atuan]
    de: [Die Gräber von Atuan]
    fr: [Les Tombeaux d'Atuan]
    it: [Le tombe di Atuan]
  year: 1971
  pages: 180
  language: en
  series: Earthsea Cycle
  position: 2
  reach: 3
  tags: [fantasy, classics, atmospheric, reflective, medium-paced, coming-of-age, magic, young-adult]
  places: [an invented world]
  subjects: [coming of age, underground, faith and doubt, identity, wizards, escape]
  minAge: 11
  contentNotes: [scary, death]
  readAlikes:
    - Sabriel by Garth Nix
    - Piranesi by Susanna Clarke
    - The Last Unicorn by Peter S. Beagle
    - Uprooted by Naomi Novik
  blurb: Taken from her family as a small child and stripped of her name, Tenar is priestess of a lightless labyrinth where no man may go. One day she sees a light there. She traps the thief, and keeps putting off having him killed.

- title: The Farthest Shore
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [La costa más lejana]
    de: [Das ferne Ufer]
    fr: [L'Ultime Rivage]
  year: 1972
  pages: 259
  language: en
  series: Earthsea Cycle
  position: 3
  reach: 3
  tags: [fantasy, classics, reflective, atmospheric, slow-paced, magic, dragons, young-adult]
  places: [an invented world]
  subjects: [mortality, sea voyage, mentors, wizards, dragons, quest]
  prizes: [National Book Award 1973]
  minAge: 11
  contentNotes: [death, scary, addiction]
  readAlikes:
    - The Last Unicorn by Peter S. Beagle
    - Sabriel by Garth Nix
    - The Amber Spyglass by Philip Pullman
    - The Fellowship of the Ring by J.R.R. Tolkien
  blurb: Wizards are forgetting their spells and singers their songs. Ged, now Archmage, sails with a young prince to find where the world is leaking, and everywhere they hear of a man who promises that nobody need die.

- title: Tehanu
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 1990
  pages: 252
  language: en
  series: Earthsea Cycle
  position: 4
  reach: 3
  tags: [fantasy, reflective, emotional, slow-paced, feminism, dragons, adult]
  places: [an invented world]
  subjects: [women's lives, trauma, midlife, adoption, rural life, love in later life]
  prizes: [Nebula Award 1990]
  minAge: 14
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence, violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - Nettle & Bone by T. Kingfisher
    - Paladin of Souls by Lois McMaster Bujold
    - The Fifth Season by N.K. Jemisin
  blurb: Tenar, now a farmer's widow, takes in a little girl who was beaten and left in a fire. Then a dragon sets down Ged, emptied of his magic, and the three must find out what life is for people with no power at all.

- title: Tales from Earthsea
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 2001
  pages: 296
  language: en
  series: Earthsea Cycle
  position: 5
  reach: 2
  tags: [fantasy, short-stories, reflective, atmospheric, slow-paced, magic, adult]
  places: [an invented world]
  subjects: [wizards, magic school, gender, rich worldbuilding, linked stories]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Empress of Salt and Fortune by Nghi Vo
    - The Last Unicorn by Peter S. Beagle
    - Unfinished Tales by J.R.R. Tolkien
    - Circe by Madeline Miller
  blurb: Five stories from three centuries of the Archipelago. They tell how the school on Roke was founded, partly by women, how Ogion's master stilled an earthquake, and what happened when a woman later knocked at the school's door.

- title: The Other Wind
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 2001
  pages: 246
  language: en
  series: Earthsea Cycle
  position: 6
  reach: 2
  tags: [fantasy, reflective, emotional, slow-paced, dragons, grief, adult]
  places: [an invented world]
  subjects: [life after death, dragons, grief, dreams, mortality, wizards]
  prizes: [World Fantasy Award 2002]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Amber Spyglass by Philip Pullman
    - The Last Unicorn by Peter S. Beagle
    - The Stone Sky by N.K. Jemisin
    - Circe by Madeline Miller
  blurb: A village mender dreams every night of his dead wife reaching to him over a low stone wall. Dragons are raiding the western isles, and the young king gathers Tenar, Tehanu and the wizards to ask what was done wrong long ago.

- title: Anansi Boys
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [Los hijos de Anansi]
    it: [I ragazzi di Anansi]
    pt: [Os Filhos de Anansi]
  year: 2005
  pages: 384
  language: en
  series: American Gods
  position: 2
  reach: 4
  tags: [urban-fantasy, fantasy, funny, lighthearted, medium-paced, mythology, family, adult]
  places: [London, Florida, the Caribbean]
  periods: [the present day]
  subjects: [African mythology, brothers, gods, fathers and sons, storytelling, mischief]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Rivers of London by Ben Aaronovitch
    - A Dirty Job by Christopher Moore
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - Small Gods by Terry Pratchett
  blurb: Fat Charlie's embarrassing father dies at a karaoke night and turns out to have been a spider god. There is also a brother, who got all the magic, comes to stay and helps himself to Charlie's job, flat and fiancée.

- title: Norse Mythology
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [Mitos nórdicos]
    de: [Nordische Mythen und Sagen]
    fr: [La Mythologie viking]
    it: [Miti del Nord]
    pt: [Mitologia Nórdica]
  year: 2017
  pages: 304
  language: en
  reach: 4
  tags: [fantasy, short-stories, funny, informative, fast-paced, mythology, adult]
  places: [an invented world]
  subjects: [Norse mythology, gods, retelling, linked stories, mischief, the end of the world]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - The Witch's Heart by Genevieve Gornichec
    - The Silmarillion by J.R.R. Tolkien
    - The Shadow of the Gods by John Gwynne
  blurb: The northern myths retold in order, from the first ice and fire to Ragnarok. Odin trades an eye for wisdom, Thor puts on a wedding dress to get his hammer back, and whenever something goes wrong it saves time to blame Loki.

- title: Smoke and Mirrors
  author: Neil Gaiman
  authorCountry: England
  year: 1998
  pages: 365
  language: en
  reach: 3
  tags: [fantasy, short-stories, horror, dark, strange, medium-paced, fairy-tale, adult]
  subjects: [fairy tales, retelling, dark comedy, supernatural beings, storytelling]
  minAge: 18
  heat: open-door
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - Her Body and Other Parties by Carmen Maria Machado
    - Something Wicked This Way Comes by Ray Bradbury
    - The Book of Lost Things by John Connolly
    - The Last Wish by Andrzej Sapkowski
  blurb: Stories and poems in which a widow buys the Holy Grail at Oxfam, a firm of assassins offers bulk discounts and a stray cat fights the devil nightly. Snow White's stepmother also gets to explain what the girl really was.

- title: Fragile Things
  author: Neil Gaiman
  authorCountry: England
  year: 2006
  pages: 360
  language: en
  reach: 3
  tags: [fantasy, short-stories, horror, strange, dark, medium-paced, ghosts, adult]
  subjects: [storytelling, ghosts, supernatural beings, retelling, Sherlock Holmes]
  minAge: 17
  contentNotes: [violence, sexual-violence, death, child-abuse]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - Her Body and Other Parties by Carmen Maria Machado
    - Something Wicked This Way Comes by Ray Bradbury
    - The Book of Lost Things by John Connolly
    - The Last Wish by Andrzej Sapkowski
  blurb: A great detective works in a London ruled by Lovecraft's gods, and two boys gatecrash a party where the girls really are from another planet. The collection ends in Scotland with Shadow, two years after American Gods.

- title: The Book of Lost Things
  author: John Connolly
  authorCountry: Ireland
  year: 2006
  pages: 339
  language: en
  reach: 3
  tags: [fantasy, dark, emotional, medium-paced, fairy-tale, grief, books, adult]
  places: [England, an invented world]
  periods: [the Second World War]
  subjects: [fairy tales, portal fantasy, grief, coming of age, books and reading, retelling]
  minAge: 14
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - The Ocean at the End of the Lane by Neil Gaiman
    - Fairy Tale by Stephen King
    - A Monster Calls by Patrick Ness
    - Coraline by Neil Gaiman
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: Twelve-year-old David has lost his mother and gained a stepmother, and his books have started whispering. He crawls through a gap in the garden into a land of fairy tales gone bad, where a Crooked Man would like to make a deal.

- title: Pawn of Prophecy
  author: David Eddings
  authorCountry: United States
  year: 1982
  pages: 262
  language: en
  series: The Belgariad
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, lighthearted, medium-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [chosen one, quest, prophecy, coming of age, wizards, banter]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - Eragon by Christopher Paolini
    - The Sword of Shannara by Terry Brooks
    - The Hobbit by J.R.R. Tolkien
  blurb: Garion has grown up in his Aunt Pol's farm kitchen and does not believe in sorcery. Then something is stolen, a disreputable old storyteller hurries them both on to the road, and kings start treating his aunt with alarming respect.

- title: Queen of Sorcery
  author: David Eddings
  authorCountry: United States
  year: 1982
  pages: 327
  language: en
  series: The Belgariad
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, lighthearted, medium-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [chosen one, quest, princesses, knights, wizards, banter]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Great Hunt by Robert Jordan
    - Eragon by Christopher Paolini
    - The Sword of Shannara by Terry Brooks
  blurb: The hunt for the stolen Orb leads south through feuding knights and poisoners, collecting a spoilt runaway princess on the way. Garion finds out what he can do when he is angry, and a serpent queen decides to keep him.

- title: Magician's Gambit
  author: David Eddings
  authorCountry: United States
  year: 1983
  pages: 305
  language: en
  series: The Belgariad
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, lighthearted, medium-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [quest, wizards, prophecy, chosen one, gods, banter]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Dragon Reborn by Robert Jordan
    - Eragon by Christopher Paolini
    - The Sword of Shannara by Terry Brooks
  blurb: Garion gets his first lessons in sorcery, and learns that lifting a rock pushes you into the ground. The company crosses a land of ghosts and recruits a zealot who walks through stone, all to burgle a magician's mountaintop city.

- title: Castle of Wizardry
  author: David Eddings
  authorCountry: United States
  year: 1984
  pages: 373
  language: en
  series: The Belgariad
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, lighthearted, medium-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [chosen one, prophecy, monarchy, princesses, arranged marriage, banter]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Dragon Reborn by Robert Jordan
    - Eragon by Christopher Paolini
    - The Sword of Shannara by Terry Brooks
  blurb: The Orb must be back in Riva by a fixed date, and Garion is the last to guess why he has to be there too. What he reads in the prophecy sends him creeping out at night, leaving Ce'Nedra to order some armour and raise an army.

- title: Enchanters' End Game
  author: David Eddings
  authorCountry: United States
  year: 1984
  pages: 372
  language: en
  series: The Belgariad
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, hopeful, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [chosen one, prophecy, dark lord, gods, sieges and battles, quest]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Return of the King by J.R.R. Tolkien
    - Eragon by Christopher Paolini
    - The Sword of Shannara by Terry Brooks
  blurb: While the armies of the West stage an enormous diversion, Garion, Belgarath and Silk slip east to the City of Endless Night. A maimed god is waking there, and two prophecies have agreed to let a farm boy settle it.

- title: Wizard's First Rule
  author: Terry Goodkind
  authorCountry: United States
  year: 1994
  pages: 836
  language: en
  series: Sword of Truth
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [chosen one, quest, dark lord, forbidden love, wizards, magical objects]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, torture, sexual-violence, child-abuse, child-death, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Sword of Shannara by Terry Brooks
    - The Warded Man by Peter V. Brett
    - The Black Prism by Brent Weeks
  blurb: Woods guide Richard Cypher rescues a woman from four assassins and is handed a sword that runs on anger. A tyrant is close to gaining power over all life, and Kahlan cannot tell Richard why loving her would destroy him.

- title: Stone of Tears
  author: Terry Goodkind
  authorCountry: United States
  year: 1995
  pages: 979
  language: en
  series: Sword of Truth
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, slow-paced, magic, war, adult]
  places: [an invented world]
  subjects: [chosen one, prophecy, wizards, sieges and battles, good and evil]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, sexual-violence, death]
  readAlikes:
    - The Great Hunt by Robert Jordan
    - The Elfstones of Shannara by Terry Brooks
    - The Warded Man by Peter V. Brett
  blurb: Richard's victory has torn the veil to the underworld, and his untrained gift is killing him. Three Sisters offer help if he will wear a collar, while Kahlan leads a few thousand boys against an army ten times their number.

- title: Blood of the Fold
  author: Terry Goodkind
  authorCountry: United States
  year: 1996
  pages: 623
  language: en
  series: Sword of Truth
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [leadership, empire, prophecy, religious extremism, wizards]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, torture, sexual-violence, death]
  readAlikes:
    - The Fires of Heaven by Robert Jordan
    - The Elfstones of Shannara by Terry Brooks
    - The Warded Man by Peter V. Brett
  blurb: The barrier to the Old World is down, and beyond it is an emperor who can walk into dreams. Richard demands the surrender of the Midlands for their own good, as an order of witch-hunters arrives in the capital.

- title: Temple of the Winds
  author: Terry Goodkind
  authorCountry: United States
  year: 1997
  pages: 822
  language: en
  series: Sword of Truth
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, slow-paced, magic, adult]
  places: [an invented world]
  subjects: [prophecy, epidemics, betrayal, wizards, good and evil]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, sexual-violence, child-death, death]
  readAlikes:
    - Lord of Chaos by Robert Jordan
    - The Elfstones of Shannara by Terry Brooks
    - The Warded Man by Peter V. Brett
  blurb: Emperor Jagang sends a magical plague, starting with the children. The cure lies in a temple banished from the world three thousand years ago, and prophecy says that to get Richard inside, Kahlan must betray him.

- title: The Sword of Shannara
  author: Terry Brooks
  authorCountry: United States
  year: 1977
  pages: 726
  language: en
  series: The Original Shannara Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, hopeful, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [quest, dark lord, chosen one, elves and dwarves, magical objects, brothers]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - Pawn of Prophecy by David Eddings
    - The Eye of the World by Robert Jordan
    - Eragon by Christopher Paolini
  blurb: A forbidding druid tells Shea, an innkeeper's adopted son, that he is the last heir of an elven king and the only one who can wield a certain sword. The Warlock Lord's winged hunters already know, so he and his brother run.

- title: The Elfstones of Shannara
  author: Terry Brooks
  authorCountry: United States
  year: 1982
  pages: 564
  language: en
  series: The Original Shannara Trilogy
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, tense, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [quest, demons, elves and dwarves, sieges and battles, magical objects]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Two Towers by J.R.R. Tolkien
    - Pawn of Prophecy by David Eddings
    - The Eye of the World by Robert Jordan
  blurb: The tree that keeps the demons out of the world is dying. Wil Ohmsford, a trainee healer with three stones he cannot reliably use, must escort an elven girl and its one seed to a hidden fire while her people fight for time.

- title: Dragons of Autumn Twilight
  author: Margaret Weis
  coAuthors: [Tracy Hickman]
  authorCountry: United States
  year: 1984
  pages: 448
  language: en
  series: Dragonlance Chronicles
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, lighthearted, fast-paced, dragons, friendship, adult]
  places: [an invented world]
  subjects: [quest, dragons, ensemble cast, elves and dwarves, wizards, sword and sorcery]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Sword of Shannara by Terry Brooks
    - Kings of the Wyld by Nicholas Eames
    - Pawn of Prophecy by David Eddings
    - The Fellowship of the Ring by J.R.R. Tolkien
    - Homeland by R.A. Salvatore
  blurb: Old friends meet at a treetop inn after five years of failing to find any sign of the true gods. That night a plainswoman's staff heals a man, and they are all on the run from armies with dragons, which are supposed to be a myth.

- title: Dragons of Winter Night
  author: Margaret Weis
  coAuthors: [Tracy Hickman]
  authorCountry: United States
  year: 1985
  pages: 400
  language: en
  series: Dragonlance Chronicles
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, emotional, fast-paced, dragons, war, adult]
  places: [an invented world]
  subjects: [dragons, knights, quest, ensemble cast, elves and dwarves, courage]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Elfstones of Shannara by Terry Brooks
    - The Two Towers by J.R.R. Tolkien
    - Eragon by Christopher Paolini
  blurb: An attack on Tarsis splits the companions. Some enter an elven kingdom trapped in its king's nightmare, while Laurana and Sturm carry a dragon orb to knights too busy quarrelling to defend their own tower.

- title: Dragons of Spring Dawning
  author: Margaret Weis
  coAuthors: [Tracy Hickman]
  authorCountry: United States
  year: 1985
  pages: 400
  language: en
  series: Dragonlance Chronicles
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, emotional, fast-paced, dragons, war, adult]
  places: [an invented world]
  subjects: [dragons, good and evil, love triangle, ensemble cast, wizards, war]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Return of the King by J.R.R. Tolkien
    - The Elfstones of Shannara by Terry Brooks
    - Eragon by Christopher Paolini
  blurb: The good dragons join the war at last, but the Queen of Darkness is about to enter the world. Tanis is torn between two women commanding opposite armies, and the mage Raistlin has plans that include nobody else.

- title: Homeland
  author: R.A. Salvatore
  authorCountry: United States
  year: 1990
  pages: 343
  language: en
  series: The Legend of Drizzt
  position: 1
  reach: 3
  tags: [fantasy, adventure, dark, fast-paced, coming-of-age, family, adult]
  places: [an invented world]
  subjects: [elves and dwarves, underground, outsider, sword and sorcery, training, good and evil]
  minAge: 14
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Dragons of Autumn Twilight by Margaret Weis
    - The Last Wish by Andrzej Sapkowski
    - Elric of Melniboné by Michael Moorcock
    - The Way of Shadows by Brent Weeks
  blurb: "In the underground city of the dark elves, noble houses wipe each other out to please a spider goddess. Drizzt Do'Urden is born a prince of one, with a genius for two swords and a defect nobody can train out of him: he is decent."

- title: Exile
  author: R.A. Salvatore
  authorCountry: United States
  year: 1990
  pages: 343
  language: en
  series: The Legend of Drizzt
  position: 2
  reach: 3
  tags: [fantasy, adventure, dark, fast-paced, friendship, adult]
  places: [an invented world]
  subjects: [underground, exile, loneliness, sword and sorcery, unlikely friendship, elves and dwarves]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Dragons of Autumn Twilight by Margaret Weis
    - The Last Wish by Andrzej Sapkowski
    - Elric of Melniboné by Michael Moorcock
    - The Way of Shadows by Brent Weeks
  blurb: Ten years alone in the tunnels with a magical panther have left Drizzt more hunter than person. He gives himself up to the deep gnomes for the sake of company, just as his mother raises something dreadful to track him down.

- title: Kushiel's Dart
  author: Jacqueline Carey
  authorCountry: United States
  year: 2001
  pages: 912
  language: en
  series: Phèdre's Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, steamy, atmospheric, slow-paced, court-intrigue, lgbtq, adult]
  places: [an invented world]
  subjects: [court intrigue, spies, BDSM, sex work, bodyguard, rich worldbuilding]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, torture, violence, death, child-abuse]
  readAlikes:
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - A Game of Thrones by George R.R. Martin
    - Daughter of the Forest by Juliet Marillier
    - The Traitor Baru Cormorant by Seth Dickinson
    - Assassin's Apprentice by Robin Hobb
  blurb: Phèdre is marked by an angel to feel pain as pleasure, and trained as a courtesan and spy. When she learns of a plot against the throne she is sold to the northern tribes, with only a disapproving celibate bodyguard for help.

- title: The Grace of Kings
  author: Ken Liu
  authorCountry: United States
  year: 2015
  pages: 640
  language: en
  series: The Dandelion Dynasty
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, reflective, tense, medium-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [rebellion, empire, male friendship, strategy, gods, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - Under Heaven by Guy Gavriel Kay
    - The Poppy War by R.F. Kuang
    - A Game of Thrones by George R.R. Martin
    - Jade City by Fonda Lee
  blurb: A charming layabout and an eight-foot aristocrat become brothers in revolt against an empire of airships and forced labour. Winning is the easy part, since they have quite different ideas of what a just world would look like.

- title: His Majesty's Dragon
  author: Naomi Novik
  authorCountry: United States
  alsoKnownAs:
    - Temeraire by Naomi Novik
  otherTitles:
    es: [El dragón de Su Majestad]
    de: [Drachenbrut]
    fr: [Les Dragons de Sa Majesté]
    it: [Il drago di Sua Maestà]
  year: 2006
  pages: 356
  language: en
  series: Temeraire
  position: 1
  reach: 4
  tags: [fantasy, historical-fiction, hopeful, medium-paced, dragons, war, friendship, adult]
  places: [England, Scotland]
  periods: [the Napoleonic Wars]
  subjects: [dragon riders, dragons, alternate history, unlikely friendship, air war, historical fantasy]
  minAge: 13
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Dragonflight by Anne McCaffrey
    - Eragon by Christopher Paolini
  blurb: Captain Laurence takes a French frigate and finds a dragon's egg about to hatch. The creature picks him, which ends his naval career and his marriage prospects, and turns out to enjoy being read mathematics between battles.

- title: Throne of Jade
  author: Naomi Novik
  authorCountry: United States
  year: 2006
  pages: 398
  language: en
  series: Temeraire
  position: 2
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, medium-paced, dragons, court-intrigue, adult]
  places: [China, at sea]
  periods: [the Napoleonic Wars]
  subjects: [dragons, sea voyage, diplomacy, alternate history, culture clash, dragon riders]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Dragonflight by Anne McCaffrey
    - Under Heaven by Guy Gavriel Kay
  blurb: China wants its dragon back, and the Admiralty is inclined to oblige. Laurence and Temeraire survive a long voyage with a hostile prince, only for Temeraire to notice how much better dragons are treated at the other end.

- title: Black Powder War
  author: Naomi Novik
  authorCountry: United States
  year: 2006
  pages: 365
  language: en
  series: Temeraire
  position: 3
  reach: 3
  tags: [fantasy, historical-fiction, tense, medium-paced, dragons, war, adult]
  places: [Istanbul, Central Asia, Germany]
  periods: [the Napoleonic Wars]
  subjects: [dragon riders, journey, alternate history, air war, dragons]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Dragonflight by Anne McCaffrey
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: Ordered to collect three eggs from Istanbul, Laurence and Temeraire cross Asia overland with a guide they cannot trust. A vengeful white dragon is ahead of them, and the way home runs through Prussia just as Napoleon does.

- title: Empire of Ivory
  author: Naomi Novik
  authorCountry: United States
  year: 2007
  pages: 404
  language: en
  series: Temeraire
  position: 4
  reach: 2
  tags: [fantasy, historical-fiction, tense, medium-paced, dragons, war, adult]
  places: [Africa, England]
  periods: [the Napoleonic Wars]
  subjects: [dragons, epidemics, slavery, alternate history, colonialism, dragon riders]
  minAge: 13
  contentNotes: [violence, death, racism, animal-death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Babel by R.F. Kuang
    - Dragonflight by Anne McCaffrey
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Britain's dragons are coughing themselves to death, and the French must not find out. The search for a cure takes Laurence and Temeraire into southern Africa, where a powerful kingdom has had enough of slavers.

- title: Paladin of Souls
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 2003
  pages: 456
  language: en
  series: World of the Five Gods
  position: 2
  reach: 3
  tags: [fantasy, reflective, hopeful, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [midlife, gods, demons, faith and doubt, strong heroine, starting over]
  prizes: [Hugo Award 2004, Nebula Award 2004]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Tehanu by Ursula K. Le Guin
    - Paladin's Grace by T. Kingfisher
    - The Goblin Emperor by Katherine Addison
    - Nettle & Bone by T. Kingfisher
  blurb: Ista is forty, a dowager queen and tired of being treated as mad, so she goes on pilgrimage to get out of the house. She has not forgiven the gods, who nonetheless have a job for her in a border castle full of demons.

- title: The Witch's Heart
  author: Genevieve Gornichec
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [fantasy, emotional, sad, medium-paced, mythology, witches, lgbtq, adult]
  places: [an invented world]
  subjects: [Norse mythology, retelling, motherhood, witches, prophecy, gods]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - Circe by Madeline Miller
    - Norse Mythology by Neil Gaiman
    - Kaikeyi by Vaishnavi Patel
    - Ariadne by Jennifer Saint
    - The Bear and the Nightingale by Katherine Arden
  blurb: Burnt three times for refusing Odin her visions, Angrboda hides in a forest at the edge of the world, where Loki turns up to return her heart. They have three unusual children, and she has seen what the gods will do to them.

- title: City of Stairs
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2014
  pages: 452
  language: en
  series: The Divine Cities
  position: 1
  reach: 3
  tags: [fantasy, mystery, twisty, atmospheric, medium-paced, mythology, adult]
  places: [an invented world]
  subjects: [gods, spies, colonialism, murder, rich worldbuilding, censorship]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, homophobia]
  readAlikes:
    - A Master of Djinn by P. Djèlí Clark
    - The Traitor Baru Cormorant by Seth Dickinson
    - Perdido Street Station by China Miéville
    - The Fifth Season by N.K. Jemisin
    - Jade City by Fonda Lee
  blurb: Bulikov ruled the world until its former slaves killed its gods, and now it is forbidden its own history. A tea-drinking spy and her enormous secretary come to look into a scholar's murder, and find miracles that ought not to work.

- title: The Invisible Library
  author: Genevieve Cogman
  authorCountry: England
  year: 2015
  pages: 336
  language: en
  series: The Invisible Library
  position: 1
  reach: 3
  tags: [fantasy, mystery, lighthearted, fast-paced, books, magic, adult]
  places: [London]
  subjects: [libraries, parallel worlds, spies, steampunk, fae, books and reading]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - A Darker Shade of Magic by V.E. Schwab
    - Rivers of London by Ben Aaronovitch
    - The Book of Doors by Gareth Brown
    - Soulless by Gail Carriger
  blurb: Irene steals unique books from parallel worlds for a library that lies between them. Sent with a suspiciously handsome trainee to a London of zeppelins and fae, she finds that her volume of Grimm has been stolen already.

- title: The Warded Man
  author: Peter V. Brett
  authorCountry: United States
  alsoKnownAs:
    - The Painted Man by Peter V. Brett
  year: 2008
  pages: 416
  language: en
  series: The Demon Cycle
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, coming-of-age, survival, adult]
  places: [an invented world]
  subjects: [demons, coming of age, hard magic system, survival, multiple viewpoints, courage]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - The Way of Shadows by Brent Weeks
    - The Eye of the World by Robert Jordan
    - The Rage of Dragons by Evan Winter
    - Empire of the Vampire by Jay Kristoff
    - Blood Song by Anthony Ryan
  blurb: Demons rise from the ground every night, and people cower behind painted wards and hope it does not rain. Arlen, who watched his father do nothing, goes looking for the lost symbols that would let someone fight back.

- title: The Desert Spear
  author: Peter V. Brett
  authorCountry: United States
  year: 2010
  pages: 579
  language: en
  series: The Demon Cycle
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [demons, chosen one, desert, prophecy, betrayal, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, death, sexual-violence, child-abuse]
  readAlikes:
    - The Shadow Rising by Robert Jordan
    - The Rage of Dragons by Evan Winter
    - Blood Song by Anthony Ryan
    - The Black Prism by Brent Weeks
  blurb: Jardir rides out of the desert with a stolen spear to unite humanity against the demons, by conquest if need be. The north has its own candidate for Deliverer, who denies it, and the two men used to be friends.

- title: Blood Song
  author: Anthony Ryan
  authorCountry: Scotland
  year: 2011
  pages: 592
  language: en
  series: Raven's Shadow
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, coming-of-age, war, adult]
  places: [an invented world]
  subjects: [training, coming of age, soldiers, male friendship, story within a story, faith and doubt]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - Red Sister by Mark Lawrence
    - The Will of the Many by James Islington
    - The Rage of Dragons by Evan Winter
    - Assassin's Apprentice by Robin Hobb
  blurb: Left at the gate of a warrior order as a boy, Vaelin Al Sorna is raised to kill for the Faith and used by a scheming king. Now a prisoner on his way to a duel, he tells his life to an enemy historian, though not all of it.

- title: The Way of Shadows
  author: Brent Weeks
  authorCountry: United States
  year: 2008
  pages: 645
  language: en
  series: Night Angel
  position: 1
  reach: 4
  tags: [fantasy, epic-fantasy, dark, tense, fast-paced, coming-of-age, magic, adult]
  places: [an invented world]
  subjects: [assassins, mentors, training, secret identity, orphans, grimdark]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, gore, death, child-abuse, sexual-violence]
  readAlikes:
    - Nevernight by Jay Kristoff
    - Assassin's Apprentice by Robin Hobb
    - The Lies of Locke Lamora by Scott Lynch
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - Prince of Thorns by Mark Lawrence
  blurb: Azoth is a slum child who wants to stop being afraid, so he begs the city's best killer to train him. The price is his name, his friends and any idea that life has value, and he keeps falling behind on the payments.

- title: Prince of Thorns
  author: Mark Lawrence
  authorCountry: England
  year: 2011
  pages: 384
  language: en
  series: The Broken Empire
  position: 1
  reach: 3
  tags: [fantasy, dark, fast-paced, war, adult]
  places: [Europe]
  periods: [the far future]
  subjects: [grimdark, antihero, revenge, outlaws, life after collapse, necromancy]
  minAge: 18
  contentNotes: [violence, gore, sexual-violence, torture, child-death, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - Best Served Cold by Joe Abercrombie
    - The Black Company by Glen Cook
    - The Way of Shadows by Brent Weeks
    - Empire of the Vampire by Jay Kristoff
  blurb: At nine, Prince Jorg hung in a thorn bush and watched his mother and brother murdered. Barely into his teens, he leads a band of killers and is the worst of them, and he has decided to go home and discuss his inheritance.

- title: The Shadow of What Was Lost
  author: James Islington
  authorCountry: Australia
  year: 2014
  pages: 736
  language: en
  series: The Licanius Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, magic, time-travel, adult]
  places: [an invented world]
  subjects: [forbidden magic, amnesia, prophecy, time travel, quest, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - The Way of Kings by Brandon Sanderson
    - The Black Prism by Brent Weeks
    - The Name of the Wind by Patrick Rothfuss
  blurb: Davian is failing at magic school, but he can tell when people lie, a power that carries a death sentence. As he flees north towards a weakening boundary, a young man wakes in a forest covered in blood with no idea who he is.

- title: Fool Moon
  author: Jim Butcher
  authorCountry: United States
  year: 2001
  pages: 401
  language: en
  series: The Dresden Files
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, tense, funny, fast-paced, detective, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [werewolves, wizards, private detective, noir, murder, FBI]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Rivers of London by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
    - Dead Witch Walking by Kim Harrison
  blurb: People are being torn apart at the full moon, and Lieutenant Murphy reluctantly calls Harry in. It emerges that there are several different kinds of werewolf, and that Chicago currently has most of them.

- title: Grave Peril
  author: Jim Butcher
  authorCountry: United States
  year: 2001
  pages: 378
  language: en
  series: The Dresden Files
  position: 3
  reach: 3
  tags: [urban-fantasy, fantasy, dark, funny, fast-paced, ghosts, vampires, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [ghosts, vampires, wizards, private detective, noir, knights]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
    - Guilty Pleasures by Laurell K. Hamilton
    - Rosemary and Rue by Seanan McGuire
  blurb: Someone is tormenting Chicago's ghosts into a frenzy, and Harry and a holy knight with a pickup truck can barely keep up. He also has an invitation to a vampires' masquerade, which he would be wise to keep from his girlfriend.

- title: Summer Knight
  author: Jim Butcher
  authorCountry: United States
  year: 2002
  pages: 446
  language: en
  series: The Dresden Files
  position: 4
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, tense, fast-paced, detective, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [fae, wizards, private detective, murder, race against time, hidden magical world]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Rosemary and Rue by Seanan McGuire
    - Rivers of London by Ben Aaronovitch
    - Hounded by Kevin Hearne
    - Iron Kissed by Patricia Briggs
    - Neverwhere by Neil Gaiman
  blurb: Harry is unwashed, broke and blamed for a war when the Winter Queen of Faerie buys up his debt. She wants him to prove that she did not kill the Summer Knight, and he has until Midsummer, when the two courts go to battle.

- title: Death Masks
  author: Jim Butcher
  authorCountry: United States
  year: 2003
  pages: 374
  language: en
  series: The Dresden Files
  position: 5
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, detective, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, demons, knights, private detective, vampires, magical objects]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
    - Moon Called by Patricia Briggs
  blurb: In one day Harry is challenged to a duel by a vampire warlord and hired to find the stolen Shroud of Turin. Also after it are fallen angels who live in thirty silver coins, and his ex is back in town, thirsty.

- title: Blood Rites
  author: Jim Butcher
  authorCountry: United States
  year: 2004
  pages: 372
  language: en
  series: The Dresden Files
  position: 6
  reach: 3
  tags: [urban-fantasy, fantasy, funny, tense, fast-paced, vampires, family, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [vampires, curses, wizards, private detective, family secrets, noir]
  minAge: 17
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Moon Over Soho by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
    - Guilty Pleasures by Laurell K. Hamilton
  blurb: As a favour to the vampire Thomas, Harry goes undercover on an adult film where the women keep dying in freak accidents. He acquires a puppy, plans a raid on a nest of corpses and finds out why Thomas keeps helping him.

- title: Dead Beat
  author: Jim Butcher
  authorCountry: United States
  year: 2005
  pages: 396
  language: en
  series: The Dresden Files
  position: 7
  reach: 3
  tags: [urban-fantasy, fantasy, funny, tense, fast-paced, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [necromancy, zombies, wizards, Halloween, private detective, blackmail]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
    - Gideon the Ninth by Tamsyn Muir
  blurb: Blackmailed into finding a dead necromancer's last book, Harry discovers that the man's disciples want it too, in time to become a god at Halloween. His assets are a polka-loving pathologist and access to the natural history museum.

- title: Proven Guilty
  author: Jim Butcher
  authorCountry: United States
  year: 2006
  pages: 404
  language: en
  series: The Dresden Files
  position: 8
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, magic, family, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, fae, monsters, forbidden magic, mentors, rescue]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Rosemary and Rue by Seanan McGuire
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
  blurb: Now a Warden of the Council that once nearly beheaded him, Harry is told to look for black magic in Chicago. Film monsters are killing fans at a horror convention, and his best friend's teenage daughter is in the middle of it.

- title: White Night
  author: Jim Butcher
  authorCountry: United States
  year: 2007
  pages: 407
  language: en
  series: The Dresden Files
  position: 9
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, tense, funny, fast-paced, detective, vampires, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, vampires, serial killers, private detective, brothers, noir]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Blood Bound by Patricia Briggs
    - Magic Bites by Ilona Andrews
    - Hounded by Kevin Hearne
  blurb: Women with small magical talents are dying in staged suicides, and the survivors suspect a tall man in a Warden's cloak. The evidence points at Thomas, and clearing him takes Harry deep into vampire politics.

- title: Small Favor
  author: Jim Butcher
  authorCountry: United States
  alsoKnownAs:
    - Small Favour by Jim Butcher
  year: 2008
  pages: 423
  language: en
  series: The Dresden Files
  position: 10
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, fae, demons, kidnapping, knights, organised crime]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Magic Strikes by Ilona Andrews
    - Rosemary and Rue by Seanan McGuire
    - Hounded by Kevin Hearne
  blurb: "Queen Mab calls in a favour: Harry is to rescue Chicago's crime lord from the fallen angels who have snatched him. Summer objects, and sends a series of billy goats Gruff, each with a bigger brother."

- title: Turn Coat
  author: Jim Butcher
  authorCountry: United States
  year: 2009
  pages: 420
  language: en
  series: The Dresden Files
  position: 11
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, tense, twisty, fast-paced, detective, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, betrayal, conspiracy, private detective, murder, monsters]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Magic Bleeds by Ilona Andrews
    - Hounded by Kevin Hearne
    - Moon Called by Patricia Briggs
  blurb: Morgan, the Warden who spent years hoping to execute Harry, turns up bleeding at his door, framed for murder. Harry has about two days to find the real traitor on the White Council, with an ancient shapeshifter on his trail.

- title: Changes
  author: Jim Butcher
  authorCountry: United States
  year: 2010
  pages: 441
  language: en
  series: The Dresden Files
  position: 12
  reach: 4
  tags: [urban-fantasy, fantasy, tense, emotional, fast-paced, vampires, family, adult]
  places: [Chicago, Mexico]
  periods: [the present day]
  subjects: [wizards, vampires, rescue, fatherhood, deal with the devil, race against time]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Magic Bleeds by Ilona Andrews
    - Lies Sleeping by Ben Aaronovitch
    - Hounded by Kevin Hearne
    - Empire of the Vampire by Jay Kristoff
  blurb: Susan rings to say that Harry has a daughter, and that the Red Court has taken her for a sacrifice. He has always had lines he would not cross and offers he would not accept, and he starts going through the list.

- title: Ghost Story
  author: Jim Butcher
  authorCountry: United States
  year: 2011
  pages: 481
  language: en
  series: The Dresden Files
  position: 13
  reach: 3
  tags: [urban-fantasy, fantasy, reflective, emotional, medium-paced, ghosts, detective, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [ghosts, wizards, life after death, guilt, memory, murder]
  minAge: 16
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - Hounded by Kevin Hearne
    - Magic Bites by Ilona Andrews
    - Ninth House by Leigh Bardugo
  blurb: Harry returns to Chicago with a murder to solve, and without his magic or any way to open a door. Six months have passed, the city has grown much more dangerous, and he has to look at what his choices did to his friends.

- title: Cold Days
  author: Jim Butcher
  authorCountry: United States
  year: 2012
  pages: 515
  language: en
  series: The Dresden Files
  position: 14
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, magic, adult]
  places: [Chicago, Faerie]
  periods: [the present day]
  subjects: [fae, wizards, race against time, power, Halloween, conspiracy]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Rosemary and Rue by Seanan McGuire
    - Rivers of London by Ben Aaronovitch
    - Magic Bleeds by Ilona Andrews
    - Hounded by Kevin Hearne
  blurb: Harry's new employer nurses him back to health by trying to kill him daily, then orders him to assassinate an immortal. He has one day, during which an island in Lake Michigan is due to explode and take the Midwest with it.

- title: Skin Game
  author: Jim Butcher
  authorCountry: United States
  year: 2014
  pages: 454
  language: en
  series: The Dresden Files
  position: 15
  reach: 3
  tags: [urban-fantasy, fantasy, twisty, funny, fast-paced, heist, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [heist, wizards, demons, Greek mythology, betrayal, knights]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Rivers of London by Ben Aaronovitch
    - Six of Crows by Leigh Bardugo
    - Hounded by Kevin Hearne
  blurb: Mab lends Harry to his worst enemy, who is assembling a crew to rob the vault of Hades. He is bound to help until the job is done, and everybody involved is planning their double-cross for the second after.

- title: Peace Talks
  author: Jim Butcher
  authorCountry: United States
  year: 2020
  pages: 340
  language: en
  series: The Dresden Files
  position: 16
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, family, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [wizards, diplomacy, brothers, vampires, family secrets, escape]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Lies Sleeping by Ben Aaronovitch
    - Magic Binds by Ilona Andrews
    - Hounded by Kevin Hearne
    - Moon Called by Patricia Briggs
  blurb: The supernatural nations are meeting in Chicago, with Harry on security. Then his brother is caught attempting an assassination, and getting him out means crossing both his hosts and his own grandfather.

- title: Battle Ground
  author: Jim Butcher
  authorCountry: United States
  year: 2020
  pages: 418
  language: en
  series: The Dresden Files
  position: 17
  reach: 3
  tags: [urban-fantasy, fantasy, tense, emotional, fast-paced, war, magic, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [sieges and battles, wizards, gods, monsters, grief, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Magic Triumphs by Ilona Andrews
    - A Memory of Light by Robert Jordan
    - The City We Became by N.K. Jemisin
    - Lies Sleeping by Ben Aaronovitch
  blurb: The last Titan is coming out of the lake with an army and a weapon that flattens buildings. The lights are out, millions of people have no idea, and Harry and every monster he knows have one night to hold the city.

- title: Magic Burns
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2008
  pages: 260
  language: en
  series: Kate Daniels
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, mythology, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [Celtic mythology, shapeshifters, strong heroine, mercenaries, witches, banter]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Hounded by Kevin Hearne
    - Storm Front by Jim Butcher
    - Dead Witch Walking by Kim Harrison
  blurb: A magic flare is building, the kind strong enough to let gods through. Kate is chasing a vanishing crossbowman who stole the Pack's maps, and has somehow become responsible for a street child whose mother's coven has disappeared.

- title: Magic Strikes
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2009
  pages: 310
  language: en
  series: Kate Daniels
  position: 3
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, mythology, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [tournament, shapeshifters, Hindu mythology, strong heroine, slow burn, banter]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Iron Kissed by Patricia Briggs
    - Death Masks by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - House of Earth and Blood by Sarah J. Maas
  blurb: A young werewolf friend is found beaten so badly that he cannot heal. The trail leads to an illegal arena, so Kate enters with a team of shapeshifters, against the Beast Lord's orders and at the risk of showing whose blood she has.

- title: Magic Bleeds
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2010
  pages: 349
  language: en
  series: Kate Daniels
  position: 4
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, family, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [shapeshifters, strong heroine, epidemics, family secrets, banter, myth and legend]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Silver Borne by Patricia Briggs
    - Changes by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - House of Earth and Blood by Sarah J. Maas
  blurb: Kate cooked Curran dinner and he did not turn up, so they are not speaking. Meanwhile a cloaked stranger is walking through Atlanta starting plagues, and the magic involved looks uncomfortably like family.

- title: Magic Slays
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2011
  pages: 308
  language: en
  series: Kate Daniels
  position: 5
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, detective, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [shapeshifters, strong heroine, private detective, terrorism, found family, banter]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - River Marked by Patricia Briggs
    - Turn Coat by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - Rosemary and Rue by Seanan McGuire
  blurb: Kate has opened her own agency and nobody is ringing. Her first real case is a missing inventor, whose device turns out to be of great interest to people who would like everyone with magic dead.

- title: Magic Rises
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2013
  pages: 327
  language: en
  series: Kate Daniels
  position: 6
  reach: 3
  tags: [urban-fantasy, fantasy, tense, emotional, fast-paced, magic, adult]
  places: [the Caucasus]
  periods: [the near future]
  subjects: [shapeshifters, strong heroine, bodyguard, political intrigue, jealousy, banter]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Frost Burned by Patricia Briggs
    - Cold Days by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - House of Earth and Blood by Sarah J. Maas
  blurb: The European packs have a medicine that saves shapeshifter children, and will pay in it if Curran referees a family dispute on the Black Sea. It is obviously a trap. Kate goes anyway, and recognises their host.

- title: Magic Breaks
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2014
  pages: 384
  language: en
  series: Kate Daniels
  position: 7
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, family, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [shapeshifters, strong heroine, necromancy, fathers and daughters, race against time, leadership]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Night Broken by Patricia Briggs
    - Changes by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - Rosemary and Rue by Seanan McGuire
  blurb: With Curran away, Kate is presented with a murdered necromancer and one day to hand over the shapeshifter responsible. It is all a way of flushing her out, and the father she has hidden from all her life is ready to meet her.

- title: Magic Shifts
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2015
  pages: 342
  language: en
  series: Kate Daniels
  position: 8
  reach: 3
  tags: [urban-fantasy, fantasy, funny, tense, fast-paced, mythology, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [djinn, shapeshifters, mercenaries, missing persons, strong heroine, banter]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Fire Touched by Patricia Briggs
    - Skin Game by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - A Master of Djinn by P. Djèlí Clark
  blurb: Kate and Curran have moved to the suburbs, where the neighbours object to the lion. A friend has gone missing, ghouls are massing, someone is granting disastrous wishes, and her father would like to take her out to dinner.

- title: Magic Binds
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2016
  pages: 336
  language: en
  series: Kate Daniels
  position: 9
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, family, magic, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [prophecy, weddings, fathers and daughters, power, shapeshifters, strong heroine]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Fire Touched by Patricia Briggs
    - Cold Days by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - House of Earth and Blood by Sarah J. Maas
  blurb: Kate is getting married, with a priest of the god of evil as wedding planner. The oracles foresee Atlanta burning and someone she loves dead, and her growing power is making her sound worryingly like her father.

- title: Magic Triumphs
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  series: Kate Daniels
  position: 10
  reach: 3
  tags: [urban-fantasy, fantasy, tense, emotional, fast-paced, family, war, adult]
  places: [Georgia (US)]
  periods: [the near future]
  subjects: [motherhood, sieges and battles, dragons, fathers and daughters, shapeshifters, strong heroine]
  minAge: 17
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Battle Ground by Jim Butcher
    - Storm Cursed by Patricia Briggs
    - Dead Witch Walking by Kim Harrison
    - House of Earth and Blood by Sarah J. Maas
  blurb: Kate has a toddler with alarming talents and an uneasy truce. Then whole communities start vanishing and a box of ash is left on her doorstep, from an enemy so old that she may have to ask her father for help.

- title: Clean Sweep
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2013
  pages: 228
  language: en
  series: Innkeeper Chronicles
  position: 1
  reach: 3
  tags: [urban-fantasy, science-fiction, cosy, funny, fast-paced, aliens, small-town, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [hotel, aliens, werewolves, vampires, strong heroine, banter]
  minAge: 15
  heat: none
  contentNotes: [violence, animal-death]
  readAlikes:
    - A Witch's Guide to Magical Innkeeping by Sangu Mandanna
    - Moon Called by Patricia Briggs
    - Legends & Lattes by Travis Baldree
    - Hounded by Kevin Hearne
  blurb: Dina runs a Texas bed and breakfast for travellers from other planets, with one permanent guest, a retired tyrant. She is meant to stay neutral, but something is killing the local dogs and the werewolf down the road refuses to deal with it.

- title: Blood Bound
  author: Patricia Briggs
  authorCountry: United States
  year: 2007
  pages: 292
  language: en
  series: Mercy Thompson
  position: 2
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, dark, fast-paced, vampires, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [vampires, werewolves, demons, shapeshifters, strong heroine, love triangle]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death, torture]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - Grave Peril by Jim Butcher
    - Dead Until Dark by Charlaine Harris
    - Guilty Pleasures by Laurell K. Hamilton
  blurb: Mercy owes a vampire a favour and goes along, as a coyote, to witness a meeting. The other party is carrying a demon, and when the wolves and vampires sent after it fail to come back, she is the only one left to go looking.

- title: Iron Kissed
  author: Patricia Briggs
  authorCountry: United States
  year: 2008
  pages: 287
  language: en
  series: Mercy Thompson
  position: 3
  reach: 3
  tags: [urban-fantasy, paranormal, mystery, dark, emotional, fast-paced, magic, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [fae, werewolves, murder, magical objects, love triangle, trauma]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Summer Knight by Jim Butcher
    - Rosemary and Rue by Seanan McGuire
    - Magic Burns by Ilona Andrews
    - Bitten by Kelley Armstrong
  blurb: Mercy lends her nose to a murder inquiry on the fae reservation, and her old boss Zee is arrested. The fae would rather he took the blame than have anyone pry, and two werewolves are waiting for her to choose between them.

- title: Bone Crossed
  author: Patricia Briggs
  authorCountry: United States
  year: 2009
  pages: 309
  language: en
  series: Mercy Thompson
  position: 4
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, emotional, fast-paced, vampires, ghosts, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [vampires, ghosts, werewolves, trauma, shapeshifters, strong heroine]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, torture, death, sexual-violence]
  readAlikes:
    - Magic Strikes by Ilona Andrews
    - Grave Peril by Jim Butcher
    - Dead Until Dark by Charlaine Harris
    - Bitten by Kelley Armstrong
  blurb: The vampire queen has found out what Mercy did, and crossed bones appear on the garage door. A college friend's haunted house in Spokane seems a good excuse to leave town, except that Spokane has only one vampire, for a reason.

- title: Silver Borne
  author: Patricia Briggs
  authorCountry: United States
  year: 2010
  pages: 342
  language: en
  series: Mercy Thompson
  position: 5
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, emotional, fast-paced, magic, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [fae, werewolves, magical objects, depression, shapeshifters, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Magic Bleeds by Ilona Andrews
    - Rosemary and Rue by Seanan McGuire
    - Summer Knight by Jim Butcher
    - Bitten by Kelley Armstrong
  blurb: Mercy tries to return a borrowed book of fae lore and finds the shop shut and the owner gone. Some of the pack are meddling with her mind, and her housemate Samuel is alive only because his wolf has taken over.

- title: River Marked
  author: Patricia Briggs
  authorCountry: United States
  year: 2011
  pages: 326
  language: en
  series: Mercy Thompson
  position: 6
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, medium-paced, mythology, marriage, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [Indigenous peoples, monsters, rivers, shapeshifters, fathers and daughters, myth and legend]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Magic Slays by Ilona Andrews
    - American Gods by Neil Gaiman
    - Hounded by Kevin Hearne
    - Bitten by Kelley Armstrong
  blurb: Mercy's honeymoon is a camping trip on the Columbia River, in a caravan lent by the fae, which should have been a warning. Something in the water is eating people, and fighting it introduces her to her father's side of the family.

- title: Frost Burned
  author: Patricia Briggs
  authorCountry: United States
  year: 2013
  pages: 342
  language: en
  series: Mercy Thompson
  position: 7
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, fast-paced, vampires, found-family, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [werewolves, kidnapping, rescue, vampires, conspiracy, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Magic Rises by Ilona Andrews
    - Turn Coat by Jim Butcher
    - Bitten by Kelley Armstrong
    - Dead Witch Walking by Kim Harrison
  blurb: Mercy crashes her car during the Black Friday sales and cannot get anyone to pick up the phone. The entire pack has been abducted by men with government credentials, leaving one coyote to hide the children and fetch them back.

- title: Night Broken
  author: Patricia Briggs
  authorCountry: United States
  year: 2014
  pages: 341
  language: en
  series: Mercy Thompson
  position: 8
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, fast-paced, mythology, marriage, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [werewolves, stalking, gods, jealousy, shapeshifters, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Magic Breaks by Ilona Andrews
    - Hounded by Kevin Hearne
    - Bitten by Kelley Armstrong
    - Dead Witch Walking by Kim Harrison
  blurb: Adam's ex-wife flees a stalker, moves in and starts cooking everyone's favourite meals. Mercy could cope with that, just, if the stalker were not a volcano god and a fae lord did not want his walking stick back.

- title: Fire Touched
  author: Patricia Briggs
  authorCountry: United States
  year: 2016
  pages: 342
  language: en
  series: Mercy Thompson
  position: 9
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, fast-paced, magic, found-family, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [fae, werewolves, found family, diplomacy, elemental magic, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Magic Shifts by Ilona Andrews
    - Rosemary and Rue by Seanan McGuire
    - Cold Days by Jim Butcher
    - Dead Witch Walking by Kim Harrison
  blurb: After fighting a troll on a bridge, Mercy announces that the pack protects everyone in its territory. The first to take her up on it is a centuries-old boy who escaped from Underhill with a gift for fire, and the fae want him back.

- title: Silence Fallen
  author: Patricia Briggs
  authorCountry: United States
  year: 2017
  pages: 371
  language: en
  series: Mercy Thompson
  position: 10
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, fast-paced, vampires, ghosts, adult]
  places: [Prague, Italy]
  periods: [the present day]
  subjects: [kidnapping, vampires, on the run, ghosts, werewolves, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Magic Rises by Ilona Andrews
    - A Discovery of Witches by Deborah Harkness
    - White Night by Jim Butcher
    - Dead Witch Walking by Kim Harrison
  blurb: Europe's most powerful vampire kidnaps Mercy and underestimates her. She escapes with no clothes, money or passport and ends up in Prague, among its ghosts and its golem, while Adam flies to Milan and attempts diplomacy.

- title: Storm Cursed
  author: Patricia Briggs
  authorCountry: United States
  year: 2019
  pages: 355
  language: en
  series: Mercy Thompson
  position: 11
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, dark, fast-paced, witches, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [witches, zombies, werewolves, diplomacy, shapeshifters, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death, animal-death]
  readAlikes:
    - Magic Triumphs by Ilona Andrews
    - Dead Beat by Jim Butcher
    - Dead Witch Walking by Kim Harrison
    - Bitten by Kelley Armstrong
  blurb: It begins with a call about miniature zombie goats. Black witches have come to the Tri-Cities to wreck talks between the government and the fae, and they have started with the household of the pack's own witch.

- title: Smoke Bitten
  author: Patricia Briggs
  authorCountry: United States
  year: 2020
  pages: 342
  language: en
  series: Mercy Thompson
  position: 12
  reach: 3
  tags: [urban-fantasy, paranormal, fantasy, tense, fast-paced, magic, marriage, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [fae, werewolves, possession, troubled marriage, shapeshifters, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Magic Binds by Ilona Andrews
    - Rosemary and Rue by Seanan McGuire
    - Cold Days by Jim Butcher
    - Dead Witch Walking by Kim Harrison
  blurb: Underhill has put a door in Mercy's back garden, and something has got out that can control anyone it bites. Strange wolves are challenging for the territory, and Adam has closed their bond and will not say why.

- title: Cry Wolf
  author: Patricia Briggs
  authorCountry: United States
  year: 2008
  pages: 294
  language: en
  series: Alpha & Omega
  position: 1
  reach: 3
  tags: [urban-fantasy, paranormal, romance, emotional, tense, medium-paced, witches, adult]
  places: [Montana]
  periods: [the present day]
  subjects: [werewolves, fated mates, trauma, witches, wilderness, winter]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Bitten by Kelley Armstrong
    - Wolfsong by TJ Klune
    - Bride by Ali Hazelwood
    - Slave to Sensation by Nalini Singh
    - Magic Bites by Ilona Andrews
  blurb: Anna spent three years at the bottom of a brutal pack before learning that she is a rare Omega. Newly mated to an enforcer she hardly knows, she follows him into the winter mountains after a rogue wolf, and something older.

- title: Moon Over Soho
  author: Ben Aaronovitch
  authorCountry: England
  year: 2011
  pages: 384
  language: en
  series: Rivers of London
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, fast-paced, detective, music, adult]
  places: [London]
  periods: [the present day]
  subjects: [police procedural, jazz, wizards, murder, hidden magical world, vampires]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Storm Front by Jim Butcher
    - Neverwhere by Neil Gaiman
    - The Rook by Daniel O'Malley
    - A Master of Djinn by P. Djèlí Clark
  blurb: Jazz musicians are dropping dead after gigs, and Peter Grant can hear Body and Soul coming off one of the corpses. His inquiries involve his father's record collection, an unwise affair and the first trace of a wizard with no face.

- title: Whispers Under Ground
  author: Ben Aaronovitch
  authorCountry: England
  alsoKnownAs:
    - Whispers Underground by Ben Aaronovitch
  year: 2012
  pages: 432
  language: en
  series: Rivers of London
  position: 3
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, fast-paced, detective, magic, adult]
  places: [London]
  periods: [the present day]
  subjects: [police procedural, underground, murder, wizards, FBI, hidden magical world]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Neverwhere by Neil Gaiman
    - Storm Front by Jim Butcher
    - The Rook by Daniel O'Malley
    - Thud! by Terry Pratchett
  blurb: An American senator's son is found at Baker Street station, stabbed with a piece of magical pottery. Peter spends the week before Christmas in tunnels and sewers, trying to keep an FBI agent from noticing anything odd.

- title: Broken Homes
  author: Ben Aaronovitch
  authorCountry: England
  year: 2013
  pages: 368
  language: en
  series: Rivers of London
  position: 4
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, twisty, medium-paced, detective, adult]
  places: [London]
  periods: [the present day]
  subjects: [police procedural, architecture, wizards, cities and housing, murder, hidden magical world]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Neverwhere by Neil Gaiman
    - Turn Coat by Jim Butcher
    - The Rook by Daniel O'Malley
    - The City We Became by N.K. Jemisin
  blurb: A stolen grimoire and a town planner under a train both point to a tower block in Elephant and Castle. Peter and Lesley move in undercover to learn what its eccentric architect really built it for.

- title: Foxglove Summer
  author: Ben Aaronovitch
  authorCountry: England
  year: 2014
  pages: 384
  language: en
  series: Rivers of London
  position: 5
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, medium-paced, detective, small-town, adult]
  places: [England]
  periods: [the present day]
  subjects: [police procedural, missing persons, fae, village life, wizards, summer]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Summer Knight by Jim Butcher
    - Lords and Ladies by Terry Pratchett
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Rook by Daniel O'Malley
  blurb: Two girls have vanished from a Herefordshire village, and Peter, sent to make a routine check, stays to help. He is a long way from a decent takeaway, and one child's invisible friend appears to be a large carnivorous unicorn.

- title: The Hanging Tree
  author: Ben Aaronovitch
  authorCountry: England
  year: 2016
  pages: 400
  language: en
  series: Rivers of London
  position: 6
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, fast-paced, detective, magic, adult]
  places: [London]
  periods: [the present day]
  subjects: [police procedural, the very rich, wizards, gods, hidden magical world]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Storm Front by Jim Butcher
    - Neverwhere by Neil Gaiman
    - The Rook by Daniel O'Malley
    - A Master of Djinn by P. Djèlí Clark
  blurb: A teenager dies of an overdose in one of London's most expensive flats, and Lady Ty wants her daughter kept out of it. Among the super-rich, Peter finds a lost manuscript of Newton's for sale and a lead on the Faceless Man.

- title: Lies Sleeping
  author: Ben Aaronovitch
  authorCountry: England
  year: 2018
  pages: 416
  language: en
  series: Rivers of London
  position: 7
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, tense, fast-paced, detective, adult]
  places: [London]
  periods: [the present day]
  subjects: [police procedural, wizards, cat and mouse, archaeology, myth and legend, gods]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Turn Coat by Jim Butcher
    - Neverwhere by Neil Gaiman
    - The Rook by Daniel O'Malley
    - A Master of Djinn by P. Djèlí Clark
  blurb: The Met has a name for the Faceless Man and a full operation hunting him. He is robbing archaeological digs and having a great bell cast, for a plan that goes back to London's beginnings, and Peter's old partner is helping.

- title: False Value
  author: Ben Aaronovitch
  authorCountry: England
  year: 2020
  pages: 416
  language: en
  series: Rivers of London
  position: 8
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, medium-paced, detective, artificial-intelligence, adult]
  places: [London]
  periods: [the present day]
  subjects: [tech industry, artificial intelligence, wizards, police procedural, computing]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Rook by Daniel O'Malley
    - Dirk Gently's Holistic Detective Agency by Douglas Adams
    - Storm Front by Jim Butcher
    - The Invisible Library by Genevieve Cogman
  blurb: Peter, soon to be a father, takes a security job at a tech firm where everything is named after a Douglas Adams joke. There is a secret on the top floor, and it has something to do with Ada Lovelace and a fairground organ.

- title: Amongst Our Weapons
  author: Ben Aaronovitch
  authorCountry: England
  year: 2022
  pages: 416
  language: en
  series: Rivers of London
  position: 9
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, funny, fast-paced, detective, magic, adult]
  places: [London, Manchester]
  periods: [the present day]
  subjects: [police procedural, magical objects, wizards, murder, angels, fatherhood]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Death Masks by Jim Butcher
    - The Rook by Daniel O'Malley
    - Neverwhere by Neil Gaiman
    - A Master of Djinn by P. Djèlí Clark
  blurb: A man dies in the London Silver Vaults with a hole where his heart was. Something like an angel is working through an old university prayer group and their seven rings, and Peter's twins are due any day.

- title: Hounded
  author: Kevin Hearne
  authorCountry: United States
  year: 2011
  pages: 304
  language: en
  series: The Iron Druid Chronicles
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, funny, lighthearted, fast-paced, mythology, magic, adult]
  places: [Arizona]
  periods: [the present day]
  subjects: [Celtic mythology, gods, dogs, immortality, magical objects, banter]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Storm Front by Jim Butcher
    - American Gods by Neil Gaiman
    - Rivers of London by Ben Aaronovitch
    - Magic Bites by Ilona Andrews
    - Moon Called by Patricia Briggs
  blurb: Atticus is twenty-one centuries old, looks twenty-one and runs an occult bookshop in Arizona. The Irish god whose sword he took has finally found him, but he has a vampire and a werewolf for lawyers and a wolfhound who talks about sausages.

- title: Rosemary and Rue
  author: Seanan McGuire
  authorCountry: United States
  year: 2009
  pages: 358
  language: en
  series: October Daye
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, mystery, dark, tense, fast-paced, detective, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [fae, private detective, murder, curses, noir, hidden magical world]
  minAge: 16
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Storm Front by Jim Butcher
    - Moon Called by Patricia Briggs
    - Magic Bites by Ilona Andrews
    - Rivers of London by Ben Aaronovitch
  blurb: Half-fae detective October Daye lost fourteen years as a fish in a pond and wants nothing more to do with Faerie. Then a murdered countess binds her, by answering machine, to find the killer or die trying.

- title: The Rook
  author: Daniel O'Malley
  authorCountry: Australia
  year: 2012
  pages: 496
  language: en
  series: The Checquy Files
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, thriller, funny, twisty, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [amnesia, spies, superpowers, secret societies, office life, conspiracy]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Eyre Affair by Jasper Fforde
    - The Invisible Library by Genevieve Cogman
    - The Ministry of Time by Kaliane Bradley
    - Storm Front by Jim Butcher
  blurb: Myfanwy Thomas comes to in a park, ringed by bodies, with a letter from her former self in her pocket. She is a senior administrator in Britain's supernatural secret service, a colleague has wiped her memory, and she is due at work on Monday.

- title: The Alloy of Law
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Aleación de ley]
    fr: [L'Alliage de la justice]
    pt: [A Liga da Lei]
  year: 2011
  pages: 336
  language: en
  series: Mistborn
  position: 4
  reach: 4
  tags: [fantasy, western, mystery, funny, fast-paced, detective, magic, adult]
  places: [an invented world]
  subjects: [hard magic system, detectives, steampunk, banter, outlaws, kidnapping]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - Promise of Blood by Brian McClellan
    - Storm Front by Jim Butcher
    - The Tainted Cup by Robert Jackson Bennett
  blurb: Three centuries on, the world has railways and revolvers. Frontier lawman Wax comes home to run his noble house and marry sensibly, and holds out until a gang starts emptying sealed freight cars and kidnapping ladies.

- title: Shadows of Self
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Sombras de identidad]
  year: 2015
  pages: 384
  language: en
  series: Mistborn
  position: 5
  reach: 3
  tags: [fantasy, mystery, twisty, tense, fast-paced, detective, magic, adult]
  places: [an invented world]
  subjects: [hard magic system, detectives, shapeshifters, cat and mouse, corruption, free will]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - Promise of Blood by Brian McClellan
    - City of Stairs by Robert Jackson Bennett
    - The Tainted Cup by Robert Jackson Bennett
  blurb: The governor's brother is slaughtered along with a roomful of crime lords, and Elendel's workers are close to riot. Wax is hunting a killer who can wear anyone's body, and God, who talks in his ear, is not telling him everything.

- title: The Bands of Mourning
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Brazales de duelo]
  year: 2016
  pages: 448
  language: en
  series: Mistborn
  position: 6
  reach: 3
  tags: [fantasy, adventure, funny, twisty, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [hard magic system, treasure hunt, magical objects, banter, conspiracy, steampunk]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - Promise of Blood by Brian McClellan
    - The Black Prism by Brent Weeks
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Wax goes south after the Lord Ruler's legendary bracers and a trace of his missing sister. His fiancée Steris comes too, with a list of everything that could go wrong, and proves to have slightly underestimated.

- title: The Lost Metal
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El metal perdido]
  year: 2022
  pages: 528
  language: en
  series: Mistborn
  position: 7
  reach: 3
  tags: [fantasy, adventure, tense, emotional, fast-paced, magic, friendship, adult]
  places: [an invented world]
  subjects: [hard magic system, race against time, secret societies, male friendship, redemption, gods]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - Promise of Blood by Brian McClellan
    - Jade Legacy by Fonda Lee
    - The Black Prism by Brent Weeks
  blurb: Wax is a senator and a father when he learns that a foreign god's followers are building a bomb big enough to erase Elendel. Marasi meets agents from other worlds, and Wayne, to his dismay, cannot stop getting richer.

- title: "Mistborn: Secret History"
  author: Brandon Sanderson
  authorCountry: United States
  year: 2016
  pages: 240
  language: en
  series: Mistborn
  position: 3.5
  reach: 3
  tags: [fantasy, epic-fantasy, twisty, fast-paced, magic, ghosts, adult]
  places: [an invented world]
  subjects: [novella, life after death, gods, rogue, rich worldbuilding]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - The Black Prism by Brent Weeks
    - The Shadow of What Was Lost by James Islington
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Someone who died in the original trilogy declines to move on, and begins by punching a god. This is what was going on behind the scenes of those three books, and it gives away all of them.

- title: Elantris
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [Elantris]
    de: [Elantris]
    fr: [Elantris]
  year: 2005
  pages: 638
  language: en
  reach: 4
  tags: [epic-fantasy, fantasy, hopeful, twisty, medium-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [curses, political intrigue, religion, hard magic system, leadership, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Goblin Emperor by Katherine Addison
    - Tigana by Guy Gavriel Kay
    - City of Stairs by Robert Jackson Bennett
    - The Black Prism by Brent Weeks
  blurb: The blessing that once made people gods now makes them living corpses, and Prince Raoden wakes up with it. His bride arrives to be told she is a widow, along with a priest who has three months to convert the kingdom or see it destroyed.

- title: The Emperor's Soul
  author: Brandon Sanderson
  authorCountry: United States
  otherTitles:
    es: [El alma del emperador]
  year: 2012
  pages: 175
  language: en
  reach: 3
  tags: [fantasy, reflective, tense, medium-paced, magic, art, adult]
  places: [an invented world]
  subjects: [novella, hard magic system, art crime, identity, con artists, creativity]
  prizes: [Hugo Award 2013]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Empress of Salt and Fortune by Nghi Vo
    - Foundryside by Robert Jackson Bennett
    - The Goblin Emperor by Katherine Addison
    - The Bone Shard Daughter by Andrea Stewart
  blurb: Shai can change an object by forging its history, and has been caught in the palace. An attack has left the emperor alive but empty, and his ministers offer her about a hundred days to counterfeit his soul.

- title: Edgedancer
  author: Brandon Sanderson
  authorCountry: United States
  year: 2016
  pages: 272
  language: en
  series: The Stormlight Archive
  position: 2.5
  reach: 3
  tags: [fantasy, epic-fantasy, funny, hopeful, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [novella, thieves, hard magic system, orphans, mischief, kindness]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Foundryside by Robert Jackson Bennett
    - The Wee Free Men by Terry Pratchett
    - The Blacktongue Thief by Christopher Buehlman
    - Unsouled by Will Wight
  blurb: Lift, a young thief who turns food into magic, goes to the city of Yeddaw claiming that she wants to try all ten kinds of pancake. It is pure coincidence that the man who hunts people like her is there too.

- title: Dawnshard
  author: Brandon Sanderson
  authorCountry: United States
  year: 2020
  pages: 304
  language: en
  series: The Stormlight Archive
  position: 3.5
  reach: 3
  tags: [fantasy, epic-fantasy, hopeful, funny, medium-paced, magic, adult]
  places: [an invented world, at sea]
  subjects: [novella, sea voyage, disability, exploration, rich worldbuilding]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Ship of Magic by Robin Hobb
    - Foundryside by Robert Jackson Bennett
    - The Bone Shard Daughter by Andrea Stewart
  blurb: Rysn, a merchant who has lost the use of her legs, sails for a storm-ringed island from which nobody returns, hoping to save her ailing pet. Its guardians are already aboard, and she will have to make the deal of her life.

- title: The Frugal Wizard's Handbook for Surviving Medieval England
  author: Brandon Sanderson
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [science-fiction, fantasy, funny, lighthearted, fast-paced, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [amnesia, parallel worlds, portal fantasy, redemption, illustrated, humour]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Project Hail Mary by Andy Weir
    - The Colour of Magic by Terry Pratchett
    - The Kaiju Preservation Society by John Scalzi
  blurb: A man wakes in a field in something like Anglo-Saxon England with no memory and a guidebook that has exploded. The surviving pages are mostly marketing, and gangsters from his own time are looking for him.

- title: Soulsmith
  author: Will Wight
  authorCountry: United States
  year: 2016
  pages: 286
  language: en
  series: Cradle
  position: 2
  reach: 3
  tags: [fantasy, adventure, tense, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [progression fantasy, martial arts, underdog, training, mentors, hard magic system]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Sufficiently Advanced Magic by Andrew Rowe
    - Dungeon Crawler Carl by Matt Dinniman
    - The Rage of Dragons by Evan Winter
    - Furies of Calderon by Jim Butcher
  blurb: Outside his valley, Lindon finds that even the children are stronger than he is. As rival sects fight over an ancient ruin he is put to work in its mines, and catches the eye of a smiling, overdressed man named Eithan.

- title: Blackflame
  author: Will Wight
  authorCountry: United States
  year: 2017
  pages: 370
  language: en
  series: Cradle
  position: 3
  reach: 3
  tags: [fantasy, adventure, inspiring, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [progression fantasy, training, martial arts, mentors, underdog, hard magic system]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Sufficiently Advanced Magic by Andrew Rowe
    - Dungeon Crawler Carl by Matt Dinniman
    - The Rage of Dragons by Evan Winter
    - The Will of the Many by James Islington
  blurb: Lindon has a year to prepare for a duel with a man far above his level. Eithan's solution is a path of destruction that ruined the last family to use it, and a partnership with a huge, half-mad turtle who insists he is a dragon.

- title: Skysworn
  author: Will Wight
  authorCountry: United States
  year: 2017
  pages: 300
  language: en
  series: Cradle
  position: 4
  reach: 3
  tags: [fantasy, adventure, tense, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [progression fantasy, martial arts, monsters, underdog, hard magic system]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Sufficiently Advanced Magic by Andrew Rowe
    - Dungeon Crawler Carl by Matt Dinniman
    - The Rage of Dragons by Evan Winter
    - Furies of Calderon by Jim Butcher
  blurb: The duel with Jai Long falls due, and Lindon is not ready. A vengeful old man has meanwhile opened a door that should have stayed shut, and the sky turns red as a Dreadgod, the Bleeding Phoenix, begins to wake.

- title: Ghostwater
  author: Will Wight
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  series: Cradle
  position: 5
  reach: 3
  tags: [fantasy, adventure, funny, tense, fast-paced, magic, survival, adult]
  places: [an invented world]
  subjects: [progression fantasy, survival, training, martial arts, underdog, hard magic system]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Rage of Dragons by Evan Winter
    - The Will of the Many by James Islington
  blurb: Lindon and Orthos are trapped in a Monarch's collapsing undersea laboratory with the pampered prodigies of several great powers. He finds a talkative memory construct, and sets about consuming everything that is not nailed down.

- title: Underlord
  author: Will Wight
  authorCountry: United States
  year: 2019
  pages: 380
  language: en
  series: Cradle
  position: 6
  reach: 3
  tags: [fantasy, adventure, emotional, tense, fast-paced, magic, friendship, adult]
  places: [an invented world]
  subjects: [progression fantasy, martial arts, self-discovery, friendship, training, hard magic system]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Rage of Dragons by Evan Winter
    - The Will of the Many by James Islington
  blurb: Two nations are set to compete for places in a world tournament, and only young Underlords need apply. Advancing means knowing why you want power, and for a wounded Yerin it has become the only way to stay alive.

- title: Uncrowned
  author: Will Wight
  authorCountry: United States
  year: 2019
  pages: 340
  language: en
  series: Cradle
  position: 7
  reach: 3
  tags: [fantasy, adventure, tense, fast-paced, magic, friendship, adult]
  places: [an invented world]
  subjects: [tournament, progression fantasy, martial arts, training, hard magic system]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Rage of Dragons by Evan Winter
    - The Will of the Many by James Islington
  blurb: The best young sacred artists in the world gather to fight before the Monarchs. Lindon has been drafted by the Akura family and trained by being beaten up daily, and sooner or later the draw may put him against a friend.

- title: Wintersteel
  author: Will Wight
  authorCountry: United States
  year: 2020
  pages: 520
  language: en
  series: Cradle
  position: 8
  reach: 3
  tags: [fantasy, adventure, tense, inspiring, fast-paced, magic, friendship, adult]
  places: [an invented world]
  subjects: [tournament, progression fantasy, martial arts, found family, hard magic system]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - Words of Radiance by Brandon Sanderson
    - The Rage of Dragons by Evan Winter
  blurb: The tournament's prize is changed to an arrow that can kill anyone, and Yerin is suddenly carrying the fate of nations. Lindon is posted to a battlefield where a Dreadgod is stirring, and discovers that the work is rewarded in points.

- title: Bloodline
  author: Will Wight
  authorCountry: United States
  year: 2021
  pages: 350
  language: en
  series: Cradle
  position: 9
  reach: 3
  tags: [fantasy, adventure, emotional, tense, fast-paced, magic, family, adult]
  places: [an invented world]
  subjects: [homecoming, progression fantasy, martial arts, monsters, family, rescue]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Sword of Kaigen by M.L. Wang
    - The Rage of Dragons by Evan Winter
  blurb: Lindon goes home at last to evacuate Sacred Valley before the Wandering Titan walks through it. The valley drains his strength by the hour, and his clan still sees no reason to listen to an Unsouled.

- title: Reaper
  author: Will Wight
  authorCountry: United States
  year: 2021
  pages: 450
  language: en
  series: Cradle
  position: 10
  reach: 3
  tags: [fantasy, adventure, twisty, tense, fast-paced, magic, found-family, adult]
  places: [an invented world]
  subjects: [progression fantasy, underground, found family, martial arts, hidden past]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Hero of Ages by Brandon Sanderson
    - The Rage of Dragons by Evan Winter
  blurb: Lindon leads his friends down into the labyrinth where the Dreadgods were made, looking for a way to end them. Far above, the guardians of the universe are losing a war, and badly miss a colleague who walked off the job.

- title: Dreadgod
  author: Will Wight
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  series: Cradle
  position: 11
  reach: 3
  tags: [fantasy, adventure, tense, fast-paced, magic, found-family, adult]
  places: [an invented world]
  subjects: [progression fantasy, monsters, martial arts, found family, power]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Sufficiently Advanced Magic by Andrew Rowe
    - Oathbringer by Brandon Sanderson
    - The Rage of Dragons by Evan Winter
  blurb: Lindon now knows why the Dreadgods exist, and the rulers of the world would prefer that he did not. With the Silent King invading people's dreams, he plans to raise his friends to the top quickly, chiefly by theft.

- title: Waybound
  author: Will Wight
  authorCountry: United States
  year: 2023
  pages: 530
  language: en
  series: Cradle
  position: 12
  reach: 3
  tags: [fantasy, adventure, tense, hopeful, fast-paced, magic, found-family, adult]
  places: [an invented world]
  subjects: [progression fantasy, martial arts, found family, monsters, sieges and battles]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - A Memory of Light by Robert Jordan
    - The Hero of Ages by Brandon Sanderson
    - Sufficiently Advanced Magic by Andrew Rowe
  blurb: Lindon and his friends hide in a pocket of sped-up time to train, with Monarchs and Dreadgods hammering on the outside. He means to clear the world of both before he leaves it, and he refuses to leave anybody behind.

- title: Sufficiently Advanced Magic
  author: Andrew Rowe
  authorCountry: United States
  year: 2017
  pages: 623
  language: en
  series: Arcane Ascension
  position: 1
  reach: 2
  tags: [fantasy, adventure, twisty, medium-paced, magic, school, adult]
  places: [an invented world]
  subjects: [progression fantasy, magic school, hard magic system, codes and puzzles, LitRPG, asexuality]
  minAge: 13
  contentNotes: [violence, child-abuse]
  readAlikes:
    - Unsouled by Will Wight
    - A Deadly Education by Naomi Novik
    - Dungeon Crawler Carl by Matt Dinniman
    - The Name of the Wind by Patrick Rothfuss
  blurb: Corin's brother went into the Serpent Spire for his test five years ago and never came out. Corin survives its puzzle rooms with a disappointing gift for enchanting, and goes to university determined to exploit every loophole in it.

- title: He Who Fights with Monsters
  author: Shirtaloon
  realNames: [Travis Deverell]
  authorCountry: Australia
  year: 2021
  pages: 680
  language: en
  series: He Who Fights with Monsters
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [LitRPG, progression fantasy, portal fantasy, banter, monster hunters]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Unsouled by Will Wight
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Wandering Inn by pirateaba
  blurb: Jason, an Australian office-supplies manager, wakes naked and hairless in a hedge maze belonging to cannibals. He acquires a set of thoroughly evil-looking powers and sets out to be a good man with them, lecturing aristocrats and gods as he goes.

- title: The Wandering Inn
  author: pirateaba
  authorCountry: United States
  year: 2018
  pages: 1158
  language: en
  series: The Wandering Inn
  position: 1
  reach: 2
  tags: [fantasy, emotional, hopeful, slow-paced, found-family, adult]
  places: [an invented world]
  subjects: [LitRPG, portal fantasy, slice of life, found family, chess, hotel]
  minAge: 16
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - Dungeon Crawler Carl by Matt Dinniman
    - He Who Fights with Monsters by Shirtaloon
    - Unsouled by Will Wight
  blurb: Erin takes a wrong turn on the way to the bathroom and lands in a world where people gain levels. She dusts an abandoned inn, is declared an Innkeeper, and starts serving pasta to giant ants under a sign forbidding the killing of goblins.

- title: Promise of Blood
  author: Brian McClellan
  authorCountry: United States
  year: 2013
  pages: 545
  language: en
  series: The Powder Mage Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [revolution, hard magic system, soldiers, gods, fathers and sons, private detective]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - A Little Hatred by Joe Abercrombie
    - The Black Prism by Brent Weeks
    - The Alloy of Law by Brandon Sanderson
  blurb: Field Marshal Tamas overthrows his king overnight, using mages who snort gunpowder and steer bullets. Each royal sorcerer dies uttering the same warning, so he hires a retired policeman to find out what he has broken.

- title: Furies of Calderon
  author: Jim Butcher
  authorCountry: United States
  year: 2004
  pages: 504
  language: en
  series: Codex Alera
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, magic, coming-of-age, adult]
  places: [an invented world]
  subjects: [elemental magic, underdog, coming of age, sieges and battles, spies]
  minAge: 16
  heat: none
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Will of the Many by James Islington
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - Pawn of Prophecy by David Eddings
    - Unsouled by Will Wight
  blurb: Everyone in Alera commands spirits of earth, air, fire or water except Tavi, a fifteen-year-old shepherd. Looking for lost sheep, he stumbles on an invasion, and has only his wits to warn the valley with.

- title: Academ's Fury
  author: Jim Butcher
  authorCountry: United States
  year: 2005
  pages: 480
  language: en
  series: Codex Alera
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [elemental magic, spies, underdog, monsters, court intrigue]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Will of the Many by James Islington
    - The Well of Ascension by Brandon Sanderson
    - The Black Prism by Brent Weeks
    - Blood Song by Anthony Ryan
  blurb: Tavi is sitting his exams and training as a spy when the First Lord collapses, and he must help hide the fact from a capital full of rivals. Something he once woke in a forest has also arrived, and it takes over bodies.

- title: Cursor's Fury
  author: Jim Butcher
  authorCountry: United States
  year: 2006
  pages: 448
  language: en
  series: Codex Alera
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, leadership, sieges and battles, elemental magic, underdog, strategy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Will of the Many by James Islington
    - The Way of Kings by Brandon Sanderson
    - Legend by David Gemmell
    - Promise of Blood by Brian McClellan
  blurb: Tavi is planted under a false name in a new legion that is never meant to see action. Then tens of thousands of wolf warriors land on the coast, lightning strikes the officers' tent, and he is the most senior man left.

- title: Captain's Fury
  author: Jim Butcher
  authorCountry: United States
  year: 2007
  pages: 464
  language: en
  series: Codex Alera
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [soldiers, political intrigue, elemental magic, escape, secret identity]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Will of the Many by James Islington
    - Words of Radiance by Brandon Sanderson
    - Blood Song by Anthony Ryan
    - Promise of Blood by Brian McClellan
  blurb: After two years of fighting the Canim, Tavi believes they could be talked into leaving. A senator who wants a glorious massacre has him arrested, so he goes to break their ambassador out of a prison whose security he designed.

- title: Princeps' Fury
  author: Jim Butcher
  authorCountry: United States
  year: 2008
  pages: 400
  language: en
  series: Codex Alera
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [war, monsters, elemental magic, diplomacy, leadership]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Hero of Ages by Brandon Sanderson
    - The Warded Man by Peter V. Brett
    - Blood Song by Anthony Ryan
    - Promise of Blood by Brian McClellan
  blurb: Tavi escorts the Canim home across the ocean and finds very little home left. The Vord are loose in Alera too, and the ageing First Lord is giving up his country a mile at a time.

- title: First Lord's Fury
  author: Jim Butcher
  authorCountry: United States
  year: 2009
  pages: 480
  language: en
  series: Codex Alera
  position: 6
  reach: 3
  tags: [epic-fantasy, fantasy, tense, hopeful, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [sieges and battles, monsters, elemental magic, leadership, strategy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Hero of Ages by Brandon Sanderson
    - A Memory of Light by Robert Jordan
    - The Warded Man by Peter V. Brett
    - Promise of Blood by Brian McClellan
  blurb: What remains of Alera falls back on the Calderon Valley for a last stand against the Vord queen. Tavi is on the wrong side of the continent with an army of former enemies, and has had an idea involving ships and ice.

- title: Shadow's Edge
  author: Brent Weeks
  authorCountry: United States
  year: 2008
  pages: 636
  language: en
  series: Night Angel
  position: 2
  reach: 3
  tags: [fantasy, epic-fantasy, dark, tense, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [assassins, occupation, prison, grimdark, rescue]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, gore, torture, sexual-violence, death]
  readAlikes:
    - Nevernight by Jay Kristoff
    - Royal Assassin by Robin Hobb
    - The Warded Man by Peter V. Brett
    - Prince of Thorns by Mark Lawrence
  blurb: Kylar has given up killing and moved away to sell herbs with the woman he loves. Then he hears that his best friend is alive at the bottom of the Godking's worst dungeon, and he is offered one last contract.

- title: Beyond the Shadows
  author: Brent Weeks
  authorCountry: United States
  year: 2008
  pages: 699
  language: en
  series: Night Angel
  position: 3
  reach: 3
  tags: [fantasy, epic-fantasy, dark, emotional, fast-paced, magic, war, adult]
  places: [an invented world]
  subjects: [assassins, immortality, war, prophecy, grimdark]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, gore, torture, sexual-violence, death]
  readAlikes:
    - Nevernight by Jay Kristoff
    - The Hero of Ages by Brandon Sanderson
    - The Warded Man by Peter V. Brett
    - Prince of Thorns by Mark Lawrence
  blurb: Cenaria has the wrong queen and several armies on its borders, and Kylar can see a simple remedy for the first. He is also about to learn who has been paying each time he comes back from the dead.

- title: The Blinding Knife
  author: Brent Weeks
  authorCountry: United States
  year: 2012
  pages: 671
  language: en
  series: Lightbringer
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, tense, fast-paced, magic, school, adult]
  places: [an invented world]
  subjects: [hard magic system, training, magic school, political intrigue, underdog, secret identity]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Words of Radiance by Brandon Sanderson
    - The Will of the Many by James Islington
    - Blood Song by Anthony Ryan
    - Promise of Blood by Brian McClellan
  blurb: Gavin Guile is losing his colours one by one and has fifty thousand refugees to house. Kip tries out for the elite Blackguard, and is made to play cards with his terrible grandfather for other people's futures.

- title: Vengeful
  author: V.E. Schwab
  authorCountry: United States
  year: 2018
  pages: 478
  language: en
  series: Villains
  position: 2
  reach: 3
  tags: [fantasy, science-fiction, dark, tense, fast-paced, found-family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [superpowers, revenge, antihero, female rage, organised crime, villain's view]
  minAge: 17
  contentNotes: [violence, gore, torture, death, domestic-abuse, child-abuse]
  readAlikes:
    - Jade City by Fonda Lee
    - Ninth House by Leigh Bardugo
    - Middlegame by Seanan McGuire
    - The Atlas Six by Olivie Blake
  blurb: A mobster's wife, left to burn by her husband, wakes with a touch that turns things to ash and decides to take over the city. Victor Vale's own power is failing, and his old enemy is in a laboratory cell, being patient.

- title: The Fragile Threads of Power
  author: V.E. Schwab
  authorCountry: United States
  year: 2023
  pages: 656
  language: en
  series: Threads of Power
  position: 1
  reach: 3
  tags: [fantasy, atmospheric, tense, medium-paced, magic, court-intrigue, lgbtq, adult]
  places: [an invented world]
  subjects: [parallel worlds, elemental magic, conspiracy, magical objects, ensemble cast]
  minAge: 16
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - Foundryside by Robert Jackson Bennett
    - The City of Brass by S.A. Chakraborty
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Seven years after Shades of Magic, rebels are plotting to kill King Rhy and a child queen is feeding White London on blood. Tes, a runaway who can see and mend the threads of magic, is brought a stolen device to repair.

- title: The Atlas Complex
  author: Olivie Blake
  realNames: [Alexene Farol Follmuth]
  authorCountry: United States
  year: 2024
  pages: 496
  language: en
  series: The Atlas
  position: 3
  reach: 3
  tags: [fantasy, dark, reflective, slow-paced, magic, lgbtq, adult]
  places: [England]
  periods: [the present day]
  subjects: [dark academia, secret societies, power, morally grey hero, libraries, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Magicians by Lev Grossman
    - Babel by R.F. Kuang
    - Vicious by V.E. Schwab
  blurb: The archives are still owed a death, and the six initiates are scattered across the world with enemies hunting them. Some want to try the experiment that could open other universes, and each must decide whom they could spare.

- title: Masters of Death
  author: Olivie Blake
  realNames: [Alexene Farol Follmuth]
  authorCountry: United States
  year: 2018
  pages: 416
  language: en
  reach: 3
  tags: [urban-fantasy, fantasy, funny, strange, medium-paced, ghosts, vampires, lgbtq, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [Death personified, games, vampires, ghosts, immortality, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Under the Whispering Door by TJ Klune
    - American Gods by Neil Gaiman
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: A vampire estate agent cannot sell a mansion because its murdered owner will not leave. She hires a medium who is a fraud but really is the godson of Death, and they are all drawn into a game the immortals play.

- title: Godsgrave
  author: Jay Kristoff
  authorCountry: Australia
  year: 2017
  pages: 448
  language: en
  series: The Nevernight Chronicle
  position: 2
  reach: 3
  tags: [fantasy, epic-fantasy, dark, twisty, fast-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [assassins, revenge, deadly games, slavery, bisexuality, footnotes]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - Red Sister by Mark Lawrence
    - The Will of the Many by James Islington
    - The Way of Shadows by Brent Weeks
    - The Poppy War by R.F. Kuang
  blurb: The men Mia wants dead appear in public only to crown the champion of the games. So she sells herself to a gladiator school, where she makes the mistake of liking the people she will have to kill to win.

- title: Darkdawn
  author: Jay Kristoff
  authorCountry: Australia
  year: 2019
  pages: 512
  language: en
  series: The Nevernight Chronicle
  position: 3
  reach: 3
  tags: [fantasy, epic-fantasy, dark, emotional, fast-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [assassins, revenge, gods, sapphic love, pirates, footnotes]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Sister by Mark Lawrence
    - The Burning God by R.F. Kuang
    - Beyond the Shadows by Brent Weeks
    - Gideon the Ninth by Tamsyn Muir
  blurb: Mia is on the run from the Republic and the Red Church, with a small brother who hates her and two lovers who hate each other. Truedark is coming, and the Mother of Night has a larger use for her than revenge.

- title: The Bone Season
  author: Samantha Shannon
  authorCountry: England
  year: 2013
  pages: 466
  language: en
  series: The Bone Season
  position: 1
  reach: 3
  tags: [fantasy, dystopian, dark, tense, medium-paced, magic, adult]
  places: [Oxford, London]
  periods: [the near future]
  subjects: [psychic powers, dystopia, prison, rebellion, slow burn, alternate history]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - A Darker Shade of Magic by V.E. Schwab
    - The Atlas Six by Olivie Blake
    - Daughter of Smoke & Bone by Laini Taylor
  blurb: In 2059, clairvoyance is a capital crime and Paige breaks into minds for a London gang. Arrested, she is sent to Oxford, which has been off the map for two centuries and is run by beings who keep people like her as slaves.

- title: The Mime Order
  author: Samantha Shannon
  authorCountry: England
  year: 2015
  pages: 510
  language: en
  series: The Bone Season
  position: 2
  reach: 3
  tags: [fantasy, dystopian, tense, twisty, medium-paced, magic, adult]
  places: [London]
  periods: [the near future]
  subjects: [psychic powers, organised crime, rebellion, dystopia, murder, slow burn]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - A Gathering of Shadows by V.E. Schwab
    - Six of Crows by Leigh Bardugo
    - Jade City by Fonda Lee
  blurb: Paige is the most wanted person in London, and the clairvoyant underworld does not want to hear what she has learnt. When its overlord is murdered, the succession is to be settled by combat, and her own boss intends to win.

- title: The Wolf and the Woodsman
  author: Ava Reid
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  reach: 3
  tags: [fantasy, dark, atmospheric, medium-paced, mythology, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [folklore, enemies to lovers, religious extremism, Jewish life, forest, outsider]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, self-harm, torture, death, animal-death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - The Bear and the Nightingale by Katherine Arden
    - For the Wolf by Hannah Whitten
    - Uprooted by Naomi Novik
  blurb: Évike is the only woman in her pagan village without magic, so she is the one handed to the king's Woodsmen. Monsters kill all her escort but the one-eyed captain, a disgraced prince who needs help to stop his zealot brother.

- title: Lady Macbeth
  author: Ava Reid
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [fantasy, gothic, dark, atmospheric, medium-paced, feminism, witches, adult]
  places: [Scotland]
  periods: [the Middle Ages]
  subjects: [retelling, Shakespeare, arranged marriage, witches, female rage, historical fantasy]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death]
  readAlikes:
    - Circe by Madeline Miller
    - The Familiar by Leigh Bardugo
    - A Dowry of Blood by S.T. Gibson
    - The Witch's Heart by Genevieve Gornichec
  blurb: Roscille, seventeen and veiled because her gaze is said to drive men mad, is sent from Brittany to marry a Scottish warlord. She hopes to survive by cleverness, but he has uses for her eyes, and secrets chained beneath his castle.

- title: The River Has Roots
  author: Amal El-Mohtar
  authorCountry: Canada
  year: 2025
  pages: 144
  language: en
  reach: 3
  tags: [fantasy, atmospheric, emotional, medium-paced, fairy-tale, family, music, adult]
  places: [England, Faerie]
  subjects: [sisters, fae, novella, retelling, lyrical prose, rivers]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Thornhedge by T. Kingfisher
    - Stardust by Neil Gaiman
    - Spinning Silver by Naomi Novik
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
  blurb: Esther and Ysabel Hawthorn sing to the enchanted willows on the border of Faerie, as their family always has. When Esther prefers a lover from the other side to the neighbour who wants her land, an old murder ballad begins to play out.

- title: Silver in the Wood
  author: Emily Tesh
  authorCountry: England
  year: 2019
  pages: 112
  language: en
  series: The Greenhollow Duology
  position: 1
  reach: 2
  tags: [fantasy, atmospheric, hopeful, medium-paced, lgbtq, fairy-tale, adult]
  places: [England]
  subjects: [novella, forest, folklore, gay love, immortality, fae]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Thornhedge by T. Kingfisher
    - Uprooted by Naomi Novik
    - A Marvellous Light by Freya Marske
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
  blurb: Tobias has kept Greenhollow Wood for four hundred years, with a cat and some dryads for company. Then the new landlord turns up soaked at his door, handsome and keen on folklore, just the sort that something in the wood likes to take.

- title: A Letter to the Luminous Deep
  author: Sylvie Cathrall
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  series: The Sunken Archive
  position: 1
  reach: 2
  tags: [fantasy, cosy, atmospheric, slow-paced, mental-health, adult]
  places: [an invented world]
  subjects: [told in letters, the ocean, cosy fantasy, siblings, missing persons, anxiety]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - A Natural History of Dragons by Marie Brennan
    - Piranesi by Susanna Clarke
    - This Is How You Lose the Time War by Amal El-Mohtar
  blurb: A recluse in an underwater house writes to a scholar about an odd fish, and they fall in love by post. A year after both vanish in a seaquake, her sister and his brother start going through the letters.

- title: The Ghost Bride
  author: Yangsze Choo
  authorCountry: Malaysia
  year: 2013
  pages: 368
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, medium-paced, ghosts, mythology, adult]
  places: [Malaysia, the afterlife]
  periods: [the 19th century]
  subjects: [ghosts, East Asian mythology, life after death, arranged marriage, historical fantasy, family secrets]
  minAge: 14
  heat: none
  contentNotes: [death, addiction]
  readAlikes:
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - Daughter of the Moon Goddess by Sue Lynn Tan
    - The Bear and the Nightingale by Katherine Arden
    - The Golem and the Jinni by Helene Wecker
  blurb: In Malacca in 1893, Li Lan's bankrupt father is asked to marry her to a rich family's dead son. The groom starts courting her in dreams, and escaping him means a journey among the paper mansions and corrupt officials of the afterlife.

- title: The Magician's Daughter
  author: H.G. Parry
  authorCountry: New Zealand
  year: 2023
  pages: 400
  language: en
  reach: 2
  tags: [fantasy, hopeful, atmospheric, medium-paced, magic, coming-of-age, adult]
  places: [Ireland, London]
  periods: [the 1910s]
  subjects: [historical fantasy, wizards, found family, island, coming of age, fathers and daughters]
  minAge: 13
  contentNotes: [violence, torture]
  readAlikes:
    - Howl's Moving Castle by Diana Wynne Jones
    - The Ten Thousand Doors of January by Alix E. Harrow
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Half a Soul by Olivia Atwater
  blurb: Biddy has grown up on a hidden Irish island with a magician and his rabbit. In 1912 he flies off one night and fails to return on time, and she learns that magic is nearly gone from the world and that she has been told very little.

- title: Her Majesty's Royal Coven
  author: Juno Dawson
  authorCountry: England
  year: 2022
  pages: 448
  language: en
  series: Her Majesty's Royal Coven
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, funny, tense, fast-paced, witches, lgbtq, friendship, adult]
  places: [Yorkshire]
  periods: [the present day]
  subjects: [witches, female friendship, transgender lives, prophecy, feminism, hidden magical world]
  minAge: 16
  contentNotes: [violence, death, homophobia, racism]
  readAlikes:
    - The Once and Future Witches by Alix E. Harrow
    - The Rook by Daniel O'Malley
    - Rivers of London by Ben Aaronovitch
    - Ninth House by Leigh Bardugo
  blurb: Four girlhood friends fought a magical civil war, and one now runs the government's secret coven. The oracles name a teenager as the coming catastrophe, and when the child turns out to be a trans girl, the friends take sides.

- title: Sword Catcher
  author: Cassandra Clare
  authorCountry: United States
  year: 2023
  pages: 624
  language: en
  series: The Chronicles of Castellane
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, court-intrigue, magic, adult]
  places: [an invented world]
  subjects: [court intrigue, bodyguard, forbidden magic, organised crime, doctors and nurses, rich worldbuilding]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Darker Shade of Magic by V.E. Schwab
    - The City of Brass by S.A. Chakraborty
    - The Lies of Locke Lamora by Scott Lynch
    - Assassin's Apprentice by Robin Hobb
  blurb: Kel was taken from an orphanage to be the prince's double and, if required, to die for him. Lin is a physician from a walled-in people, hunting forbidden books. Both get an offer from the king of Castellane's criminals.

- title: When Among Crows
  author: Veronica Roth
  authorCountry: United States
  year: 2024
  pages: 176
  language: en
  series: Curse Bearer
  position: 1
  reach: 2
  tags: [urban-fantasy, fantasy, dark, atmospheric, fast-paced, mythology, lgbtq, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [Slavic folklore, novella, monster hunters, redemption, curses, immigration]
  minAge: 16
  contentNotes: [violence, gore, death, self-harm]
  readAlikes:
    - American Gods by Neil Gaiman
    - Ninth House by Leigh Bardugo
    - Spinning Silver by Naomi Novik
    - The Last Wish by Andrzej Sapkowski
  blurb: Dymitr comes from a Polish line of monster hunters and arrives in Chicago looking for Baba Jaga. He offers a cursed, fear-eating zmora a flower that could cure her if she will guide him, and they have until it wilts.

- title: The Watchmaker of Filigree Street
  author: Natasha Pulley
  authorCountry: England
  year: 2015
  pages: 336
  language: en
  series: The Watchmaker of Filigree Street
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, twisty, slow-paced, lgbtq, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [historical fantasy, steampunk, fate, gay love, inventions, terrorism]
  minAge: 14
  heat: none
  contentNotes: [violence, racism]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - A Marvellous Light by Freya Marske
    - Babel by R.F. Kuang
  blurb: A Home Office telegraphist finds a gold watch on his pillow, and months later its alarm saves him from a bomb. Its maker is a gentle Japanese nobleman with a clockwork octopus, who seems to remember things before they happen.

- title: The Binding
  author: Bridget Collins
  authorCountry: England
  year: 2019
  pages: 448
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, emotional, slow-paced, books, lgbtq, adult]
  places: [England]
  subjects: [memory, gay love, books and reading, forbidden love, social class, amnesia]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, homophobia, suicide, animal-death, death]
  readAlikes:
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - The Night Circus by Erin Morgenstern
    - The Starless Sea by Erin Morgenstern
    - A Marvellous Light by Freya Marske
  blurb: Emmett, a farmer's son, is apprenticed to a binder, who takes away memories people cannot bear and sews them into books. Less scrupulous binders sell them, and one of the volumes has his own name on it.

- title: Heart of the Sun Warrior
  author: Sue Lynn Tan
  authorCountry: Malaysia
  year: 2022
  pages: 480
  language: en
  series: The Celestial Kingdom
  position: 2
  reach: 3
  tags: [fantasy, emotional, atmospheric, medium-paced, mythology, magic, adult]
  places: [an invented world]
  subjects: [East Asian mythology, love triangle, immortality, strong heroine, court intrigue]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Six Crimson Cranes by Elizabeth Lim
    - Kaikeyi by Vaishnavi Patel
    - The Ghost Bride by Yangsze Choo
    - The Jasmine Throne by Tasha Suri
  blurb: Xingyin's quiet life on the moon ends when the emperor's new favourite takes an interest in its laurel tree. Driven out with her mother, she needs help from both the prince she loves and the man who betrayed her.

- title: Thistlefoot
  author: GennaRose Nethercott
  authorCountry: United States
  year: 2022
  pages: 448
  language: en
  reach: 2
  tags: [fantasy, strange, emotional, medium-paced, fairy-tale, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [Slavic folklore, siblings, Jewish life, road trip, memory, storytelling]
  minAge: 16
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - American Gods by Neil Gaiman
    - Spinning Silver by Naomi Novik
    - The Golem and the Jinni by Helene Wecker
    - Starling House by Alix E. Harrow
  blurb: The estranged Yaga siblings inherit a house on chicken legs and take it on tour with the family puppet show. It has been followed from the old country by the Longshadow Man, and it remembers what happened to its village.

- title: Black Leopard, Red Wolf
  author: Marlon James
  authorCountry: Jamaica
  year: 2019
  pages: 640
  language: en
  series: The Dark Star Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, literary, dark, challenging, slow-paced, mythology, lgbtq, adult]
  places: [an invented world]
  subjects: [African mythology, quest, unreliable narrator, shapeshifters, mercenaries, gay love]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, child-death, death]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Spear Cuts Through Water by Simon Jimenez
    - Black Sun by Rebecca Roanhorse
    - The Shadow of the Torturer by Gene Wolfe
  blurb: Tracker can follow any scent, and was hired with a shapeshifting leopard and a witch to find a missing boy. The boy is dead, he tells his interrogator, and then gives his version of years of searching in which everybody lied.

- title: The Ladies of Grace Adieu
  author: Susanna Clarke
  authorCountry: England
  alsoKnownAs:
    - The Ladies of Grace Adieu and Other Stories by Susanna Clarke
  year: 2006
  pages: 235
  language: en
  reach: 2
  tags: [fantasy, short-stories, atmospheric, funny, slow-paced, fairy-tale, magic, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [fae, historical fantasy, fairy tales, comedy of manners, folklore]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Stardust by Neil Gaiman
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Half a Soul by Olivia Atwater
    - Smoke and Mirrors by Neil Gaiman
  blurb: Eight stories from an England where Faerie is a wrong turning away. Three Gloucestershire ladies show Jonathan Strange what women can do with magic, and the Duke of Wellington saves his own life with some bad embroidery.

- title: Vita Nostra
  author: Marina Dyachenko
  coAuthors: [Sergey Dyachenko]
  authorCountry: Ukraine
  year: 2007
  pages: 416
  language: en
  series: Vita Nostra
  position: 1
  reach: 3
  tags: [fantasy, strange, dark, slow-paced, school, coming-of-age, translated, adult]
  places: [Eastern Europe]
  subjects: [dark academia, magic school, language, the nature of reality, coming of age, university]
  minAge: 16
  heat: closed-door
  contentNotes: [scary, death]
  readAlikes:
    - The Magicians by Lev Grossman
    - Babel by R.F. Kuang
    - Piranesi by Susanna Clarke
    - The Library at Mount Char by Scott Hawkins
    - A Deadly Education by Naomi Novik
  blurb: A man in dark glasses makes Sasha swim at dawn every day, after which she vomits gold coins. They pay her way into a provincial institute where the textbooks are gibberish, the older students are barely human and failure is visited on your family.

- title: The City of Dreaming Books
  author: Walter Moers
  authorCountry: Germany
  otherTitles:
    de: [Die Stadt der Träumenden Bücher]
    es: [La ciudad de los libros soñadores]
    fr: [La Cité des livres qui rêvent]
    it: [La città dei libri sognanti]
  year: 2004
  pages: 464
  language: en
  reach: 3
  tags: [fantasy, adventure, funny, strange, medium-paced, books, translated, adult]
  places: [an invented world]
  subjects: [books and reading, writers, underground, illustrated, wordplay, non-human narrator]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - The Neverending Story by Michael Ende
    - The Starless Sea by Erin Morgenstern
    - The Colour of Magic by Terry Pratchett
    - Inkheart by Cornelia Funke
  blurb: A young dinosaur with literary hopes inherits a perfect manuscript and goes to Bookholm to find its author. For asking, he is poisoned and dumped in the catacombs, where books bite and armoured collectors kill for first editions.

- title: The Queen of the Tearling
  author: Erika Johansen
  authorCountry: United States
  year: 2014
  pages: 448
  language: en
  series: The Queen of the Tearling
  position: 1
  reach: 3
  tags: [fantasy, epic-fantasy, dark, tense, medium-paced, court-intrigue, coming-of-age, adult]
  places: [an invented world]
  subjects: [monarchy, strong heroine, political intrigue, slavery, magical objects, coming of age]
  minAge: 16
  contentNotes: [violence, sexual-violence, child-abuse, death]
  readAlikes:
    - The Priory of the Orange Tree by Samantha Shannon
    - The Goblin Emperor by Katherine Addison
    - Graceling by Kristin Cashore
    - Poison Study by Maria V. Snyder
  blurb: Raised in hiding, plain and bookish Kelsea rides at nineteen to claim a throne she is not expected to reach alive. Her first act is to stop the monthly tribute of slaves, which breaks the treaty holding off the Red Queen.

- title: The Magicians' Guild
  author: Trudi Canavan
  authorCountry: Australia
  otherTitles:
    de: [Die Rebellin]
    es: [El gremio de los magos]
    fr: [La Guilde des magiciens]
  year: 2001
  pages: 467
  language: en
  series: The Black Magician Trilogy
  position: 1
  reach: 3
  tags: [fantasy, tense, medium-paced, magic, class, coming-of-age, adult]
  places: [an invented world]
  subjects: [wizards, social class, on the run, thieves, underdog, mentors]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - Poison Study by Maria V. Snyder
    - The Name of the Wind by Patrick Rothfuss
    - Furies of Calderon by Jim Butcher
  blurb: During the yearly purge of the slums, Sonea throws a stone at the magicians' shield and it goes through. She hides among thieves while the Guild searches, not believing that her untrained power will kill her if they fail.

- title: The Immortals of Meluha
  author: Amish Tripathi
  authorCountry: India
  year: 2010
  pages: 436
  language: en
  series: Shiva Trilogy
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, inspiring, fast-paced, mythology, war, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Hindu mythology, retelling, chosen one, prophecy, good and evil, reluctant hero]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Kaikeyi by Vaishnavi Patel
    - The Jasmine Throne by Tasha Suri
    - The Grace of Kings by Ken Liu
  blurb: In 1900 BC a Tibetan chieftain named Shiva brings his tribe to the orderly empire of Meluha, where a medicine turns his throat blue. This makes him the promised destroyer of evil, and his hosts are very sure who the evil are.

- title: The Secret of the Nagas
  author: Amish Tripathi
  authorCountry: India
  year: 2011
  pages: 396
  language: en
  series: Shiva Trilogy
  position: 2
  reach: 3
  tags: [fantasy, historical-fiction, twisty, fast-paced, mythology, family, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Hindu mythology, retelling, good and evil, family secrets, quest]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Kaikeyi by Vaishnavi Patel
    - The Jasmine Throne by Tasha Suri
    - The Grace of Kings by Ken Liu
    - The City of Brass by S.A. Chakraborty
  blurb: Shiva hunts the hooded Naga who he believes killed his friend and is now stalking his wife. The trail crosses India to a plague-struck kingdom and a hidden city of outcasts, and his idea of the enemy does not survive the trip.

- title: The Oath of the Vayuputras
  author: Amish Tripathi
  authorCountry: India
  year: 2013
  pages: 575
  language: en
  series: Shiva Trilogy
  position: 3
  reach: 3
  tags: [fantasy, historical-fiction, emotional, medium-paced, mythology, war, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Hindu mythology, retelling, good and evil, war, grief]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Kaikeyi by Vaishnavi Patel
    - The Jasmine Throne by Tasha Suri
    - The Grace of Kings by Ken Liu
    - The Empire of Gold by S.A. Chakraborty
  blurb: Shiva finally knows what the evil is, and it is the thing the empire values most. Declaring against it sets him at war with old allies and sends him west to beg a terrible weapon from a secretive tribe.

- title: The Paper Magician
  author: Charlie N. Holmberg
  authorCountry: United States
  year: 2014
  pages: 222
  language: en
  series: The Paper Magician
  position: 1
  reach: 3
  tags: [fantasy, lighthearted, fast-paced, magic, adult]
  places: [London]
  periods: [the 1900s]
  subjects: [historical fantasy, mentors, wizards, memory, hard magic system]
  minAge: 13
  heat: none
  contentNotes: [violence, gore]
  readAlikes:
    - Howl's Moving Castle by Diana Wynne Jones
    - Half a Soul by Olivia Atwater
    - The Night Circus by Erin Morgenstern
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Ceony came top of her class, wanted metal and is bonded for life to paper. She is just warming to her eccentric teacher when a blood magician tears out his heart, and she folds him a temporary one and goes after it.

- title: The Magician King
  author: Lev Grossman
  authorCountry: United States
  year: 2011
  pages: 400
  language: en
  series: The Magicians
  position: 2
  reach: 3
  tags: [fantasy, dark, funny, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [portal fantasy, quest, sea voyage, gods, depression, dual timeline]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Atlas Six by Olivie Blake
    - Vita Nostra by Marina Dyachenko
    - Every Heart a Doorway by Seanan McGuire
  blurb: Quentin is a king of Fillory and bored, so he sails off to collect some back taxes and lands in his parents' street. Getting back depends on Julia, who failed the entrance exam and learnt her magic the hard way.

- title: The Magician's Land
  author: Lev Grossman
  authorCountry: United States
  year: 2014
  pages: 401
  language: en
  series: The Magicians
  position: 3
  reach: 3
  tags: [fantasy, reflective, funny, medium-paced, magic, heist, adult]
  places: [United States, an invented world]
  subjects: [portal fantasy, heist, growing up, the end of the world, magic school]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - The Starless Sea by Erin Morgenstern
    - Katabasis by R.F. Kuang
    - Every Heart a Doorway by Seanan McGuire
  blurb: Thirty, exiled and sacked from teaching, Quentin joins a talking blackbird's scheme to steal a suitcase. Eliot and Janet have been told that Fillory is ending, and he is still looking for a way to bring someone back.

- title: King of Thorns
  author: Mark Lawrence
  authorCountry: England
  year: 2012
  pages: 449
  language: en
  series: The Broken Empire
  position: 2
  reach: 3
  tags: [fantasy, dark, twisty, medium-paced, war, adult]
  places: [Europe]
  periods: [the far future]
  subjects: [grimdark, antihero, sieges and battles, memory, dual timeline, necromancy]
  minAge: 18
  contentNotes: [violence, gore, torture, animal-death, child-death, death, sexual-violence]
  readAlikes:
    - Before They Are Hanged by Joe Abercrombie
    - The Black Company by Glen Cook
    - The Way of Shadows by Brent Weeks
    - Empire of the Vampire by Jay Kristoff
  blurb: On Jorg's wedding day, twenty thousand men arrive under a prince who is good, wise and prophesied to win. Jorg has a plan, but he has shut it in a copper box, along with a memory he could not live with.

- title: Emperor of Thorns
  author: Mark Lawrence
  authorCountry: England
  year: 2013
  pages: 434
  language: en
  series: The Broken Empire
  position: 3
  reach: 3
  tags: [fantasy, dark, twisty, medium-paced, war, adult]
  places: [Europe]
  periods: [the far future]
  subjects: [grimdark, antihero, necromancy, power, life after collapse, dual timeline]
  minAge: 18
  contentNotes: [violence, gore, torture, sexual-violence, death]
  readAlikes:
    - Last Argument of Kings by Joe Abercrombie
    - The Black Company by Glen Cook
    - Beyond the Shadows by Brent Weeks
    - Empire of the Vampire by Jay Kristoff
  blurb: The hundred kings are meeting to fail, as usual, to elect an emperor, and Jorg intends to win the vote by his own methods. The Dead King's armies are on the same road, and take a personal interest in him.

- title: Grey Sister
  author: Mark Lawrence
  authorCountry: England
  year: 2018
  pages: 432
  language: en
  series: Book of the Ancestor
  position: 2
  reach: 3
  tags: [fantasy, epic-fantasy, dark, tense, fast-paced, school, friendship, adult]
  places: [an invented world]
  subjects: [convent or monastery, assassins, female friendship, training, political intrigue]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - Godsgrave by Jay Kristoff
    - The Poppy War by R.F. Kuang
    - Blood Song by Anthony Ryan
    - Gideon the Ninth by Tamsyn Muir
  blurb: Nona has a new class to survive, a well-born bully and a devil lodged under her skin. When the Inquisition takes over the convent she is left unprotected, and Abbess Glass must play a very long game in chains.

- title: Holy Sister
  author: Mark Lawrence
  authorCountry: England
  year: 2019
  pages: 368
  language: en
  series: Book of the Ancestor
  position: 3
  reach: 3
  tags: [fantasy, epic-fantasy, tense, emotional, fast-paced, war, friendship, adult]
  places: [an invented world]
  subjects: [convent or monastery, sieges and battles, female friendship, dual timeline, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Darkdawn by Jay Kristoff
    - The Dragon Republic by R.F. Kuang
    - Blood Song by Anthony Ryan
    - The Stone Sky by N.K. Jemisin
  blurb: The ice is closing, the empire is losing on both fronts and even the novices are being sent to fight. Nona has promises to keep, which involve stealing a forbidden book and getting control of the moon.

- title: The Book That Broke the World
  author: Mark Lawrence
  authorCountry: England
  year: 2024
  pages: 384
  language: en
  series: The Library Trilogy
  position: 2
  reach: 2
  tags: [fantasy, twisty, dark, medium-paced, books, time-travel, adult]
  places: [an invented world]
  subjects: [libraries, time travel, books and reading, war, multiple viewpoints]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Starless Sea by Erin Morgenstern
    - The Library at Mount Char by Scott Hawkins
    - The Invisible Library by Genevieve Cogman
    - Babel by R.F. Kuang
  blurb: Livira and Evar are separated by time, and the book she wrote is cracking the endless library apart. Elsewhere two enslaved siblings who dig for buried volumes are drawn into the old war over whether knowledge should be kept at all.

- title: An Echo of Things to Come
  author: James Islington
  authorCountry: Australia
  year: 2017
  pages: 752
  language: en
  series: The Licanius Trilogy
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, magic, time-travel, adult]
  places: [an invented world]
  subjects: [memory, fate, immortality, free will, political intrigue, multiple viewpoints]
  minAge: 15
  heat: none
  contentNotes: [violence, death, torture]
  readAlikes:
    - Words of Radiance by Brandon Sanderson
    - The Great Hunt by Robert Jordan
    - The Blinding Knife by Brent Weeks
    - Blood Song by Anthony Ryan
  blurb: The Augurs have an amnesty and very little time to mend the Boundary, if the council would only let them go. Caeden is getting his memories back, and each one makes it harder to believe that he was on the right side.

- title: The Light of All That Falls
  author: James Islington
  authorCountry: Australia
  year: 2019
  pages: 864
  language: en
  series: The Licanius Trilogy
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, emotional, medium-paced, magic, time-travel, adult]
  places: [an invented world]
  subjects: [time travel, fate, redemption, free will, friendship, good and evil]
  minAge: 15
  heat: none
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Hero of Ages by Brandon Sanderson
    - A Memory of Light by Robert Jordan
    - Oathbringer by Brandon Sanderson
    - The Blinding Knife by Brent Weeks
  blurb: Davian is a prisoner beyond the Boundary, and Asha is holding it up alone. Caeden knows that the past cannot be changed, and that he has already killed a friend who has yet to go back and meet him.

- title: Malice
  author: John Gwynne
  authorCountry: England
  year: 2012
  pages: 672
  language: en
  series: The Faithful and the Fallen
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, tense, medium-paced, war, coming-of-age, adult]
  places: [an invented world]
  subjects: [chosen one, prophecy, good and evil, coming of age, wolves, multiple viewpoints]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - A Game of Thrones by George R.R. Martin
    - Legend by David Gemmell
    - Blood Song by Anthony Ryan
  blurb: The giants' stones are weeping blood, and prophecy says that two champions will fight a war between gods. A high king's son is certain which one he is. Far to the west, a village boy named Corban rescues a wolven cub.

- title: Valour
  author: John Gwynne
  authorCountry: England
  alsoKnownAs:
    - Valor by John Gwynne
  year: 2014
  pages: 688
  language: en
  series: The Faithful and the Fallen
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, found-family, adult]
  places: [an invented world]
  subjects: [chosen one, on the run, sieges and battles, revenge, good and evil, multiple viewpoints]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Great Hunt by Robert Jordan
    - A Clash of Kings by George R.R. Martin
    - Legend by David Gemmell
    - Blood Song by Anthony Ryan
  blurb: Corban flees his fallen home with a handful of survivors, refusing to believe what they say he is. Nathair marches in search of a cauldron, and an old warrior enslaved in the fighting pits lives only for revenge.

- title: Ruin
  author: John Gwynne
  authorCountry: England
  year: 2015
  pages: 768
  language: en
  series: The Faithful and the Fallen
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, tense, dark, fast-paced, war, adult]
  places: [an invented world]
  subjects: [chosen one, sieges and battles, betrayal, prophecy, good and evil, multiple viewpoints]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Storm of Swords by George R.R. Martin
    - The Shadow Rising by Robert Jordan
    - Legend by David Gemmell
    - The Rage of Dragons by Evan Winter
  blurb: The enemy has the cauldron and is collecting the rest of the Seven Treasures. Corban leads a growing band of fugitives, giants and warriors towards an ancient forest fortress, on the strength of a prophecy nobody has thought to question.

- title: Wrath
  author: John Gwynne
  authorCountry: England
  year: 2016
  pages: 720
  language: en
  series: The Faithful and the Fallen
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, tense, emotional, fast-paced, war, adult]
  places: [an invented world]
  subjects: [sieges and battles, good and evil, revenge, courage, demons, ensemble cast]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Memory of Light by Robert Jordan
    - The Return of the King by J.R.R. Tolkien
    - Legend by David Gemmell
    - The Rage of Dragons by Evan Winter
  blurb: Drassil has fallen and Corban is a captive of giants. Every surviving warband converges on Forn Forest to stop a demon lord being made flesh, and a great many people have someone in particular they want to meet there.

- title: The Fires of Vengeance
  author: Evan Winter
  authorCountry: Canada
  year: 2020
  pages: 528
  language: en
  series: The Burning
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, fast-paced, war, dragons, adult]
  places: [an invented world]
  subjects: [revenge, dragons, demons, caste, civil war, training]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Dragon Republic by R.F. Kuang
    - The Hunger of the Gods by John Gwynne
    - Blood Song by Anthony Ryan
    - The Will of the Many by James Islington
  blurb: Tau is now champion to a queen whose nobles have rebelled and crowned her sister. They must retake the capital before the enemy returns, and the demons he trains against have begun appearing when he is awake.

- title: The Daughters' War
  author: Christopher Buehlman
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  series: Blacktongue
  position: 0
  reach: 2
  tags: [fantasy, dark, sad, medium-paced, war, lgbtq, adult]
  places: [an invented world]
  subjects: [women in war, soldiers, siblings, birds, grimdark, sapphic love]
  minAge: 18
  contentNotes: [violence, gore, death, animal-death, sexual-violence]
  readAlikes:
    - The Heroes by Joe Abercrombie
    - The Poppy War by R.F. Kuang
    - The Black Company by Glen Cook
    - The Shadow of the Gods by John Gwynne
  blurb: The goblins have killed the horses and most of the men, so now the daughters go. Galva marches with an experimental unit of giant war ravens into an eaten country, where her three brothers are also serving, not all with honour.

- title: Shorefall
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2020
  pages: 496
  language: en
  series: The Founders Trilogy
  position: 2
  reach: 3
  tags: [fantasy, tense, dark, fast-paced, magic, heist, lgbtq, adult]
  places: [an invented world]
  subjects: [hard magic system, heist, inventions, immortality, found family, power]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Well of Ascension by Brandon Sanderson
    - The Bone Shard Daughter by Andrea Stewart
    - Blood Over Bright Haven by M.L. Wang
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Sancia and her friends are busy giving away the merchant houses' magical secrets when they learn what is aboard an approaching ship. The first hierophant is being brought back to life, in time for carnival, and he means to fix humanity.

- title: Locklands
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2022
  pages: 560
  language: en
  series: The Founders Trilogy
  position: 3
  reach: 2
  tags: [fantasy, emotional, tense, medium-paced, magic, war, lgbtq, adult]
  places: [an invented world]
  subjects: [hard magic system, the nature of reality, sapphic love, war, consciousness]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Hero of Ages by Brandon Sanderson
    - The Stone Sky by N.K. Jemisin
    - Blood Over Bright Haven by M.L. Wang
    - The Bone Shard Daughter by Andrea Stewart
  blurb: Eight years on, Sancia and Berenice lead a nation of linked minds against an intelligence that intends to reset creation. Stopping it means breaking an old enemy out of prison, and making Clef remember who he was.

- title: City of Blades
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2016
  pages: 496
  language: en
  series: The Divine Cities
  position: 2
  reach: 2
  tags: [fantasy, mystery, dark, reflective, medium-paced, war, mythology, adult]
  places: [an invented world]
  subjects: [veterans, gods, life after death, older protagonist, guilt, missing persons]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Heroes by Joe Abercrombie
    - The Traitor Baru Cormorant by Seth Dickinson
    - Paladin of Souls by Lois McMaster Bujold
    - A Master of Djinn by P. Djèlí Clark
  blurb: General Mulaghesh, one-handed and trying to drink in peace, is sent to find a missing agent in the city of the dead war goddess. That goddess promised her soldiers an afterlife, and the promise may have outlived her.

- title: City of Miracles
  author: Robert Jackson Bennett
  authorCountry: United States
  year: 2017
  pages: 464
  language: en
  series: The Divine Cities
  position: 3
  reach: 2
  tags: [fantasy, thriller, emotional, tense, fast-paced, mythology, grief, adult]
  places: [an invented world]
  subjects: [revenge, gods, spies, grief, redemption]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jade Legacy by Fonda Lee
    - The Stone Sky by N.K. Jemisin
    - American Gods by Neil Gaiman
    - A Master of Djinn by P. Djèlí Clark
  blurb: Sigrud has spent thirteen years in hiding, waiting for Shara to send for him, when he hears that she has been assassinated. He goes to kill those responsible and protect her daughter, and finds he is up against the night itself.

- title: The Bone Shard Emperor
  author: Andrea Stewart
  authorCountry: United States
  year: 2021
  pages: 560
  language: en
  series: The Drowning Empire
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, tense, twisty, medium-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [empire, political intrigue, magical creatures, island, multiple viewpoints]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - Foundryside by Robert Jackson Bennett
    - The Well of Ascension by Brandon Sanderson
    - Black Sun by Rebecca Roanhorse
  blurb: Lin has the throne, few allies and islands that keep sinking. An army of constructs is gathering in the north-east, the captain of her guard is spying on her, and the magicians of legend seem to be coming back.

- title: The Oleander Sword
  author: Tasha Suri
  authorCountry: England
  year: 2022
  pages: 512
  language: en
  series: The Burning Kingdoms
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, dark, emotional, medium-paced, war, lgbtq, adult]
  places: [an invented world]
  subjects: [sapphic love, empire, gods, succession struggle, morally grey hero, religious extremism]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - The Priory of the Orange Tree by Samantha Shannon
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Kingdom of Copper by S.A. Chakraborty
  blurb: Malini has been declared empress and must still take the throne from her brother, with generals who would rather see her burn. She sends for Priya, just as the ancient spirits of Priya's homeland return wearing familiar faces.

- title: Fevered Star
  author: Rebecca Roanhorse
  authorCountry: United States
  year: 2022
  pages: 400
  language: en
  series: Between Earth and Sky
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, mythology, lgbtq, adult]
  places: [an invented world]
  subjects: [gods, political intrigue, prophecy, multiple viewpoints, rich worldbuilding]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - The Obelisk Gate by N.K. Jemisin
    - The Bone Shard Daughter by Andrea Stewart
    - The City of Brass by S.A. Chakraborty
  blurb: The sun hangs in eclipse over Tova, and both Serapio and Naranpa have survived what should have killed them. Each now carries a god, the clans want to use them, and the lords of the south see a chance for war.

- title: Sunbringer
  author: Hannah Kaner
  authorCountry: England
  year: 2024
  pages: 384
  language: en
  series: Fallen Gods
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, tense, medium-paced, mythology, lgbtq, found-family, adult]
  places: [an invented world]
  subjects: [gods, rebellion, found family, disability, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - The Shadow of the Gods by John Gwynne
    - Blood of Elves by Andrzej Sapkowski
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: Kissen's friends think she is dead, and she is far from home with news of a fire god's invasion. Elo is raising a city against the king he loved, while Inara and her little god of white lies search the archives for what she is.

- title: The Tyranny of Faith
  author: Richard Swan
  authorCountry: England
  year: 2023
  pages: 560
  language: en
  series: Empire of the Wolf
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, mystery, dark, tense, medium-paced, court-intrigue, adult]
  places: [an invented world]
  subjects: [justice, necromancy, religious extremism, conspiracy, empire, mentors]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Tainted Cup by Robert Jackson Bennett
    - Before They Are Hanged by Joe Abercrombie
    - Between Two Fires by Christopher Buehlman
    - City of Stairs by Robert Jackson Bennett
  blurb: Vonvalt reaches the capital to purge his own order of traitors and is diverted to find the Emperor's kidnapped grandson. He is also falling ill, and his clerk Helena is seeing more of the afterlife than anyone should.

- title: The Monster Baru Cormorant
  author: Seth Dickinson
  authorCountry: United States
  alsoKnownAs:
    - The Monster by Seth Dickinson
  year: 2018
  pages: 464
  language: en
  series: The Masquerade
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, lgbtq, court-intrigue, adult]
  places: [an invented world]
  subjects: [empire, colonialism, political intrigue, guilt, antihero, sea voyage]
  minAge: 18
  contentNotes: [violence, gore, torture, death, homophobia, racism, addiction]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - He Who Drowned the World by Shelley Parker-Chan
    - The Dragon Republic by R.F. Kuang
    - City of Stairs by Robert Jackson Bennett
  blurb: Baru has won a place among the empire's secret rulers and can hardly stand what it cost. She is sent to sea with two colleagues who loathe her to find a rumoured cult of immortals, chased by a mutinous admiral.

- title: Arm of the Sphinx
  author: Josiah Bancroft
  authorCountry: United States
  year: 2015
  pages: 448
  language: en
  series: The Books of Babel
  position: 2
  reach: 2
  tags: [fantasy, adventure, strange, funny, medium-paced, found-family, adult]
  places: [an invented world]
  subjects: [steampunk, pirates, found family, missing persons, rich worldbuilding]
  minAge: 15
  heat: none
  contentNotes: [violence, addiction, death]
  readAlikes:
    - Perdido Street Station by China Miéville
    - Piranesi by Susanna Clarke
    - Red Seas Under Red Skies by Scott Lynch
    - Neverwhere by Neil Gaiman
  blurb: The former headmaster is now an unusually polite air pirate, no nearer his wife and seeing her everywhere. With every port closed to them, his crew turn to the Tower's mythical engineer, whose help always comes with a contract.

- title: The Hidden Palace
  author: Helene Wecker
  authorCountry: United States
  year: 2021
  pages: 480
  language: en
  series: The Golem and the Jinni
  position: 2
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, reflective, slow-paced, migration, mythology, adult]
  places: [New York City]
  periods: [the 1900s, the 1910s]
  subjects: [djinn, immigration, Jewish life, historical fantasy, loneliness, folklore]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - A Master of Djinn by P. Djèlí Clark
    - Spinning Silver by Naomi Novik
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: Chava and Ahmad have walked New York's nights for years, and the neighbours are noticing that they do not age. As they drift apart, a rabbi's orphan hides a golem of her own and an exiled jinniyeh sets out from Syria.

- title: The World We Make
  author: N.K. Jemisin
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  series: Great Cities
  position: 2
  reach: 2
  tags: [urban-fantasy, fantasy, hopeful, strange, fast-paced, race, lgbtq, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [city life, elections, cosmic horror, racism, ensemble cast, parallel worlds]
  minAge: 16
  contentNotes: [violence, racism, homophobia]
  readAlikes:
    - American Gods by Neil Gaiman
    - Neverwhere by Neil Gaiman
    - Ring Shout by P. Djèlí Clark
    - Rivers of London by Ben Aaronovitch
  blurb: An enemy city still hangs over Staten Island, and now it has a candidate for mayor. Brooklyn runs against him, while New York's other avatars try to persuade the world's older, snootier cities that they are next.

- title: The Hundred Thousand Kingdoms
  author: N.K. Jemisin
  authorCountry: United States
  year: 2010
  pages: 427
  language: en
  series: The Inheritance Trilogy
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, dark, atmospheric, medium-paced, court-intrigue, mythology, adult]
  places: [an invented world]
  subjects: [gods, succession struggle, court intrigue, slavery, empire, family secrets]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, death, sexual-violence]
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - City of Stairs by Robert Jackson Bennett
    - The City of Brass by S.A. Chakraborty
    - The Raven Scholar by Antonia Hodgson
  blurb: Yeine is summoned from the barbarian north and named an heir to the world, alongside two cousins who will kill her for it. Her family rules by keeping defeated gods as slaves, and the gods have a proposal of their own.

- title: When the Tiger Came Down the Mountain
  author: Nghi Vo
  authorCountry: United States
  year: 2020
  pages: 128
  language: en
  series: The Singing Hills Cycle
  position: 2
  reach: 2
  tags: [fantasy, atmospheric, tense, medium-paced, lgbtq, fairy-tale, adult]
  places: [an invented world]
  subjects: [novella, storytelling, story within a story, sapphic love, shapeshifters, folklore]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Fox Wife by Yangsze Choo
    - The Spear Cuts Through Water by Simon Jimenez
    - This Is How You Lose the Time War by Amal El-Mohtar
    - Thornhedge by T. Kingfisher
  blurb: Cleric Chih, a scout and a mammoth are cornered in a barn by three hungry tigers. To last until morning, Chih tells of the scholar who married a tiger, and the audience keeps interrupting to say that humans have it all wrong.

- title: Into the Riverlands
  author: Nghi Vo
  authorCountry: United States
  year: 2022
  pages: 112
  language: en
  series: The Singing Hills Cycle
  position: 3
  reach: 2
  tags: [fantasy, adventure, atmospheric, medium-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [novella, martial arts, storytelling, journey, outlaws]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Spear Cuts Through Water by Simon Jimenez
    - She Who Became the Sun by Shelley Parker-Chan
    - The Fox Wife by Yangsze Choo
    - The Teller of Small Fortunes by Julie Leong
  blurb: Chih and the talking bird Almost Brilliant walk through bandit country with two young women and a middle-aged couple, collecting legends of martial artists. The heroines of legend are always beautiful, which makes the real ones hard to spot.

- title: Mammoths at the Gates
  author: Nghi Vo
  authorCountry: United States
  year: 2023
  pages: 128
  language: en
  series: The Singing Hills Cycle
  position: 4
  reach: 2
  tags: [fantasy, emotional, reflective, medium-paced, grief, lgbtq, adult]
  places: [an invented world]
  subjects: [novella, grief, memory, homecoming, convent or monastery, storytelling]
  minAge: 14
  contentNotes: [death, domestic-abuse]
  readAlikes:
    - A Psalm for the Wild-Built by Becky Chambers
    - The Spear Cuts Through Water by Simon Jimenez
    - Tehanu by Ursula K. Le Guin
    - The Fox Wife by Yangsze Choo
  blurb: Chih comes home to the abbey to find their old teacher dead and two war mammoths outside. The granddaughters want the body, the clerics refuse, and the dead cleric's bird, who can forget nothing, is wild with grief.

- title: Down Among the Sticks and Bones
  author: Seanan McGuire
  authorCountry: United States
  year: 2017
  pages: 187
  language: en
  series: Wayward Children
  position: 2
  reach: 3
  tags: [fantasy, gothic, dark, atmospheric, fast-paced, lgbtq, vampires, adult]
  places: [an invented world]
  subjects: [portal fantasy, twins, novella, mad scientists, vampires, gender]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Coraline by Neil Gaiman
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Book of Lost Things by John Connolly
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: Their parents decided that one twin would be a princess and the other a tomboy. At twelve, Jack and Jill find a staircase in a trunk, leading to a moor where one is taken in by a mad scientist and the other by a vampire.

- title: Beneath the Sugar Sky
  author: Seanan McGuire
  authorCountry: United States
  year: 2018
  pages: 174
  language: en
  series: Wayward Children
  position: 3
  reach: 3
  tags: [fantasy, strange, hopeful, fast-paced, friendship, lgbtq, adult]
  places: [an invented world]
  subjects: [portal fantasy, novella, quest, baking, body image, found family]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Ten Thousand Doors of January by Alix E. Harrow
    - The Starless Sea by Erin Morgenstern
    - Coraline by Neil Gaiman
    - The House in the Cerulean Sea by TJ Klune
  blurb: A girl falls out of the sky into the school pond and asks for her mother, who died years before she could have had her. Since Rini is starting to disappear, four pupils set off for a world made of cake to put things right.

- title: In an Absent Dream
  author: Seanan McGuire
  authorCountry: United States
  year: 2019
  pages: 204
  language: en
  series: Wayward Children
  position: 4
  reach: 3
  tags: [fantasy, sad, atmospheric, medium-paced, coming-of-age, fairy-tale, adult]
  places: [an invented world]
  subjects: [portal fantasy, novella, coming of age, friendship, sisters, fable]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Ten Thousand Doors of January by Alix E. Harrow
    - The Ocean at the End of the Lane by Neil Gaiman
    - Spinning Silver by Naomi Novik
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: Rule-loving Lundy finds a door to the Goblin Market, where everything is traded at fair value and debtors turn into birds. She may come and go until she is eighteen, and then she must choose, so she starts looking for a loophole.

- title: A Spindle Splintered
  author: Alix E. Harrow
  authorCountry: United States
  year: 2021
  pages: 128
  language: en
  series: Fractured Fables
  position: 1
  reach: 3
  tags: [fantasy, funny, emotional, fast-paced, fairy-tale, feminism, lgbtq, adult]
  places: [an invented world, Ohio]
  periods: [the present day]
  subjects: [retelling, fairy tales, novella, illness, parallel worlds, female friendship]
  minAge: 14
  heat: none
  contentNotes: [serious-illness]
  readAlikes:
    - Thornhedge by T. Kingfisher
    - Every Heart a Doorway by Seanan McGuire
    - Nettle & Bone by T. Kingfisher
    - The River Has Roots by Amal El-Mohtar
  blurb: Nobody with Zinnia's illness has lived to twenty-two, so she has always felt close to Sleeping Beauty. She pricks her finger at her twenty-first birthday party and lands beside another doomed girl, who also wants a different ending.

- title: Brigands & Breadknives
  author: Travis Baldree
  authorCountry: United States
  year: 2025
  pages: 336
  language: en
  series: Legends & Lattes
  position: 2
  reach: 3
  tags: [fantasy, adventure, cosy, funny, medium-paced, friendship, adult]
  places: [an invented world]
  subjects: [cosy fantasy, midlife, journey, self-discovery, unlikely friendship]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Teller of Small Fortunes by Julie Leong
    - The Spellshop by Sarah Beth Durst
    - Kings of the Wyld by Nicholas Eames
    - Can't Spell Treason Without Tea by Rebecca Thorne
  blurb: Foul-mouthed bookseller Fern moves her shop next door to Viv's café and finds that she is still unhappy. One drunken night later she wakes in the cart of a legendary elven bounty hunter, far from town, beside a captive goblin.

- title: Clockwork Boys
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2017
  pages: 230
  language: en
  series: Clocktaur War
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, dark, fast-paced, found-family, adult]
  places: [an invented world]
  subjects: [quest, banter, found family, demons, knights, slow burn]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - The Blacktongue Thief by Christopher Buehlman
    - The Curse of Chalion by Lois McMaster Bujold
  blurb: A forger with hay fever, an assassin, a disgraced paladin and a sexist young scholar are sent to find where the enemy's war machines come from. Nobody expects them back, and the criminals have tattoos that will eat them if they run.

- title: The Wonder Engine
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2018
  pages: 318
  language: en
  series: Clocktaur War
  position: 2
  reach: 2
  tags: [fantasy, adventure, funny, tense, fast-paced, found-family, adult]
  places: [an invented world]
  subjects: [banter, found family, demons, slow burn, organised crime, knights]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - Foundryside by Robert Jackson Bennett
    - Paladin of Souls by Lois McMaster Bujold
  blurb: To their surprise, Slate and her companions have reached Anuket City alive and must now actually do the job. The clocktaurs' factory is close by, and so is the crime lord she betrayed the last time she was here.

- title: Nine Goblins
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2013
  pages: 150
  language: en
  reach: 2
  tags: [fantasy, funny, lighthearted, fast-paced, war, animals, adult]
  places: [an invented world]
  subjects: [novella, soldiers, absurd humour, magical creatures, underdog, elves and dwarves]
  minAge: 13
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Monstrous Regiment by Terry Pratchett
    - Guards! Guards! by Terry Pratchett
    - Legends & Lattes by Travis Baldree
    - Kings of the Wyld by Nicholas Eames
  blurb: A squad of goblins charges a wizard and is flung far behind enemy lines. Sergeant Nessilka must get eight idiots and a teddy bear home, with help from an elven vet, past a village where everyone has gone horribly quiet.

- title: Bloody Rose
  author: Nicholas Eames
  authorCountry: Canada
  year: 2018
  pages: 544
  language: en
  series: The Band
  position: 2
  reach: 3
  tags: [fantasy, adventure, funny, emotional, fast-paced, found-family, music, lgbtq, adult]
  places: [an invented world]
  subjects: [mercenaries, found family, monster hunters, fame, coming of age, banter]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - The Blacktongue Thief by Christopher Buehlman
    - Soul Music by Terry Pratchett
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
  blurb: Tam leaves her pub job to be bard to Fable, the most famous mercenary band alive. Every other band is marching to meet a monstrous horde, but Rose has tour dates to honour and one last gig in the opposite direction.

- title: The Witness for the Dead
  author: Katherine Addison
  realNames: [Sarah Monette]
  authorCountry: United States
  year: 2021
  pages: 240
  language: en
  series: The Cemeteries of Amalo
  position: 1
  reach: 2
  tags: [fantasy, mystery, reflective, hopeful, slow-paced, detective, lgbtq, adult]
  places: [an invented world]
  subjects: [murder, clergy, elves and dwarves, kindness, theatre, slice of life]
  minAge: 15
  contentNotes: [death, violence, suicide]
  readAlikes:
    - The Tainted Cup by Robert Jackson Bennett
    - The Curse of Chalion by Lois McMaster Bujold
    - The Justice of Kings by Richard Swan
    - A Master of Djinn by P. Djèlí Clark
  blurb: Thara Celehar can hear the last thoughts of the newly dead, and is paid very little to act on them. His cases include a forged will, a ghoul and an opera singer pulled from the canal, whom almost everyone had reason to push.

- title: Penric's Demon
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 2015
  pages: 130
  language: en
  series: Penric and Desdemona
  position: 1
  reach: 2
  tags: [fantasy, lighthearted, hopeful, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [novella, demons, unlikely friendship, gods, kindness, possession]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - Swordheart by T. Kingfisher
    - The Empress of Salt and Fortune by Nghi Vo
    - Mort by Terry Pratchett
  blurb: On the way to his betrothal, Penric stops to help a dying old woman and inherits her demon. It holds the personalities of ten women, a lioness and a mare, and he is the first host who has thought to give it a name.

- title: The Raven Tower
  author: Ann Leckie
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 3
  tags: [fantasy, strange, reflective, slow-paced, mythology, court-intrigue, lgbtq, adult]
  places: [an invented world]
  subjects: [gods, second person, non-human narrator, succession struggle, language, transgender lives]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - City of Stairs by Robert Jackson Bennett
    - The Fifth Season by N.K. Jemisin
    - Godkiller by Hannah Kaner
    - The Spear Cuts Through Water by Simon Jimenez
  blurb: An heir rides home to find his father vanished and his uncle on the seat of power, and his aide Eolo starts asking questions. Watching is a god who has been a large rock for a very long time, and who cannot safely tell a lie.

- title: Witch King
  author: Martha Wells
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  series: The Rising World
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, tense, medium-paced, found-family, magic, adult]
  places: [an invented world]
  subjects: [demons, dual timeline, found family, rebellion, empire, witches]
  minAge: 15
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Raven Tower by Ann Leckie
    - The Goblin Emperor by Katherine Addison
    - The Jasmine Throne by Tasha Suri
    - Gideon the Ninth by Tamsyn Muir
  blurb: Kai, a demon, wakes in an underwater tomb to find that he has been murdered and a foolish mage is trying to enslave him. Learning who betrayed him means going back over the rebellion he helped to win some sixty years before.

- title: The Unbroken
  author: C.L. Clark
  authorCountry: United States
  year: 2021
  pages: 528
  language: en
  series: Magic of the Lost
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, lgbtq, adult]
  places: [an invented world]
  subjects: [colonialism, rebellion, soldiers, sapphic love, political intrigue, identity]
  minAge: 17
  contentNotes: [violence, racism, torture, death, sexual-violence]
  readAlikes:
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Jasmine Throne by Tasha Suri
    - The Poppy War by R.F. Kuang
    - The City of Brass by S.A. Chakraborty
  blurb: Touraine was taken as a child and raised as the empire's soldier, and is now shipped home to put down her own people. A princess who needs the revolt ended makes her a go-between, and she lets down each side in turn.

- title: The Unspoken Name
  author: A.K. Larkwood
  authorCountry: England
  year: 2020
  pages: 464
  language: en
  series: The Serpent Gates
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, atmospheric, funny, medium-paced, lgbtq, magic, adult]
  places: [an invented world]
  subjects: [gods, sapphic love, wizards, assassins, parallel worlds, mentors]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - Gideon the Ninth by Tamsyn Muir
    - The Tombs of Atuan by Ursula K. Le Guin
    - The Jasmine Throne by Tasha Suri
    - Red Sister by Mark Lawrence
  blurb: Csorwe is due to be sacrificed at fourteen when a wizard suggests that she might simply leave. She becomes his sword and his thief across many worlds, until a mission makes her choose between him and another girl raised to be used.

- title: Spear
  author: Nicola Griffith
  authorCountry: England
  year: 2022
  pages: 192
  language: en
  reach: 2
  tags: [fantasy, atmospheric, hopeful, medium-paced, mythology, lgbtq, adult]
  places: [Wales]
  periods: [the Middle Ages]
  subjects: [King Arthur, retelling, sapphic love, Celtic mythology, disguise, novella]
  minAge: 15
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Bright Sword by Lev Grossman
    - The Mists of Avalon by Marion Zimmer Bradley
    - Circe by Madeline Miller
    - The Everlasting by Alix E. Harrow
  blurb: A nameless girl grows up in a Welsh cave with her frightened mother and an enchanted bowl. She takes a dead man's armour and spears and rides to Arturus's court as Peretur, where the king's sword seems to know her.

- title: Someone You Can Build a Nest In
  author: John Wiswell
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [fantasy, horror, funny, strange, medium-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [monster romance, sapphic love, body horror, dysfunctional family, asexuality]
  prizes: [Nebula Award 2024]
  minAge: 16
  heat: none
  contentNotes: [gore, violence, death, child-abuse]
  readAlikes:
    - Nettle & Bone by T. Kingfisher
    - Thornhedge by T. Kingfisher
    - A Sorceress Comes to Call by T. Kingfisher
    - Gideon the Ninth by Tamsyn Muir
  blurb: Shesheshen is a shapeshifting lump who builds her body from whoever she last ate. She falls for the kind woman who nurses her, and is working up to the subject of laying eggs in her when Homily mentions that she is here to hunt a monster.

- title: How to Become the Dark Lord and Die Trying
  author: Django Wexler
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  series: Dark Lord Davi
  position: 1
  reach: 3
  tags: [fantasy, funny, dark, fast-paced, time-travel, lgbtq, adult]
  places: [an invented world]
  subjects: [time loop, dark lord, dark comedy, portal fantasy, footnotes, antihero]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, gore, torture, suicide, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Long Live Evil by Sarah Rees Brennan
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Kings of the Wyld by Nicholas Eames
  blurb: Davi has spent a thousand years trying to save the kingdom, dying horribly and waking in the same cold pond. This time round she is going to be the Dark Lord, starting with some orcs who keep killing her before she finishes her pitch.

- title: Dreadful
  author: Caitlin Rozakis
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [fantasy, funny, lighthearted, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [amnesia, dark lord, parody, wizards, redemption, cosy fantasy]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Long Live Evil by Sarah Rees Brennan
    - The Colour of Magic by Terry Pratchett
    - Legends & Lattes by Travis Baldree
  blurb: Gav wakes in a wrecked workshop with no eyebrows and no memory, and gathers that he is a dread wizard. There is a princess in his dungeon, the goblins flinch when he speaks, and some much worse colleagues are coming for a ritual.

- title: Greenteeth
  author: Molly O'Neill
  authorCountry: England
  year: 2025
  pages: 320
  language: en
  reach: 2
  tags: [fantasy, cosy, atmospheric, medium-paced, mythology, witches, found-family, adult]
  places: [England, Wales]
  periods: [the 17th century]
  subjects: [folklore, non-human narrator, quest, fae, unlikely friendship, witches]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Nettle & Bone by T. Kingfisher
    - Thornhedge by T. Kingfisher
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Bright Sword by Lev Grossman
  blurb: Jenny Greenteeth keeps a tidy lake and would normally eat a witch who was thrown into it. She saves this one instead, and with a goblin pedlar they cross Britain in search of a way to remove the thing posing as the village parson.

- title: Voyage of the Damned
  author: Frances White
  authorCountry: England
  year: 2024
  pages: 480
  language: en
  reach: 3
  tags: [fantasy, mystery, funny, twisty, fast-paced, lgbtq, magic, adult]
  places: [an invented world, at sea]
  subjects: [closed circle of suspects, whodunit, sea voyage, gay love, underdog, superpowers]
  minAge: 16
  heat: none
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Gideon the Ninth by Tamsyn Muir
    - The Tainted Cup by Robert Jackson Bennett
    - The Raven Scholar by Antonia Hodgson
    - And Then There Were None by Agatha Christie
  blurb: Twelve heirs, each with a magical Blessing, board the emperor's ship for a twelve-day voyage. Ganymedes is hiding the fact that he has none and planning to be obnoxious, until the others start being murdered.

- title: The Silverblood Promise
  author: James Logan
  authorCountry: England
  year: 2024
  pages: 528
  language: en
  series: The Last Legacy
  position: 1
  reach: 2
  tags: [fantasy, adventure, mystery, funny, fast-paced, heist, adult]
  places: [an invented world]
  subjects: [rogue, thieves, conspiracy, murder, banter, city life]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - The Blacktongue Thief by Christopher Buehlman
    - Foundryside by Robert Jackson Bennett
    - Theft of Swords by Michael J. Sullivan
  blurb: Disgraced card player Lukan Gardova learns that his father has been murdered, leaving three words written in blood. They lead to a city of merchant princes, a child pickpocket and a woman who can explain everything but is about to be executed.

- title: Theft of Swords
  author: Michael J. Sullivan
  authorCountry: United States
  contains: [The Crown Conspiracy, Avempartha]
  year: 2011
  pages: 681
  language: en
  series: The Riyria Revelations
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, funny, fast-paced, friendship, heist, adult]
  places: [an invented world]
  subjects: [thieves, male friendship, banter, conspiracy, sword and sorcery, elves and dwarves]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Kings of the Wyld by Nicholas Eames
    - The Blacktongue Thief by Christopher Buehlman
    - Pawn of Prophecy by David Eddings
  blurb: Royce, a thief, and Hadrian, a swordsman with an inconvenient conscience, take an easy job stealing a sword and find a dead king beside it. The princess offers to let them out of the dungeon if they will kidnap her brother.

- title: Of Blood and Fire
  author: Ryan Cahill
  authorCountry: Ireland
  year: 2021
  pages: 500
  language: en
  series: The Bound and the Broken
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, tense, fast-paced, dragons, coming-of-age, adult]
  places: [an invented world]
  subjects: [dragon riders, coming of age, empire, elves and dwarves, rebellion, friendship]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Eragon by Christopher Paolini
    - The Eye of the World by Robert Jordan
    - Malice by John Gwynne
    - Magician by Raymond E. Feist
  blurb: Calen and his two friends have just passed their village's trial of manhood when they help the wrong strangers in a fight. The empire's reprisal sends them running with a band of rebels, who are carrying a dragon's egg.

- title: The Bone Ships
  author: R.J. Barker
  authorCountry: England
  year: 2019
  pages: 496
  language: en
  series: The Tide Child
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, adventure, dark, atmospheric, medium-paced, dragons, adult]
  places: [an invented world, at sea]
  subjects: [naval warfare, sea voyage, dragons, leadership, redemption, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Ship of Magic by Robin Hobb
    - His Majesty's Dragon by Naomi Novik
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - The Bone Shard Daughter by Andrea Stewart
  blurb: Two island nations fight in ships built from the bones of extinct sea dragons, and now a live one has been sighted. Lucky Meas takes a condemned crew from their drunken captain, Joron, and drills them to keep it alive.

- title: City of Last Chances
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2022
  pages: 512
  language: en
  series: The Tyrant Philosophers
  position: 1
  reach: 2
  tags: [fantasy, strange, dark, slow-paced, magic, class, adult]
  places: [an invented world]
  subjects: [occupation, revolution, ensemble cast, gods, city life, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, death, torture]
  readAlikes:
    - Perdido Street Station by China Miéville
    - City of Stairs by Robert Jackson Bennett
    - A Little Hatred by Joe Abercrombie
    - Night Watch by Terry Pratchett
  blurb: Ilmar is occupied by an empire that wants to make everything perfect, and its resistance factions mainly resist each other. Then an official dies for want of a stolen amulet, and the search pulls in students, crooks and the last priest of a very small god.

- title: Sixteen Ways to Defend a Walled City
  author: K.J. Parker
  realNames: [Tom Holt]
  authorCountry: England
  year: 2019
  pages: 384
  language: en
  series: The Siege
  position: 1
  reach: 2
  tags: [fantasy, funny, twisty, fast-paced, war, adult]
  places: [an invented world]
  subjects: [sieges and battles, engineering, unreliable narrator, empire, reluctant hero, dark comedy]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Heroes by Joe Abercrombie
    - Going Postal by Terry Pratchett
    - The Lies of Locke Lamora by Scott Lynch
    - The Traitor Baru Cormorant by Seth Dickinson
  blurb: The army has been wiped out and the capital's most senior officer is Orhan, a colonel of engineers, embezzler and member of a despised race. He has no soldiers and little reason to love the place, but he does know how to build things.

- title: The Mask of Mirrors
  author: M.A. Carrick
  realNames: [Marie Brennan, Alyc Helms]
  authorCountry: United States
  year: 2021
  pages: 672
  language: en
  series: Rook & Rose
  position: 1
  reach: 2
  tags: [fantasy, twisty, atmospheric, slow-paced, court-intrigue, magic, adult]
  places: [an invented world]
  subjects: [con artists, secret identity, vigilantes, political intrigue, rich worldbuilding, dreams]
  minAge: 16
  contentNotes: [violence, death, child-death, child-abuse]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Six of Crows by Leigh Bardugo
    - Foundryside by Robert Jackson Bennett
    - Sword Catcher by Cassandra Clare
  blurb: Ren returns to the canal city of Nadežra to pass herself off as a noble family's lost cousin, and finds that they are broke. She is soon juggling a crime lord, a police captain and a masked vigilante, while street children lose the power to sleep.

- title: A Taste of Gold and Iron
  author: Alexandra Rowland
  authorCountry: United States
  year: 2022
  pages: 512
  language: en
  reach: 2
  tags: [fantasy, romance, emotional, hopeful, slow-paced, lgbtq, court-intrigue, adult]
  places: [an invented world]
  subjects: [bodyguard, gay love, slow burn, anxiety, court intrigue, royal romance]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Goblin Emperor by Katherine Addison
    - Paladin's Hope by T. Kingfisher
    - Winter's Orbit by Everina Maxwell
  blurb: Prince Kadou, who has panic attacks and can taste metal by touch, tries to regain his sister's trust by tracing some counterfeit coins. His new bodyguard thinks him a careless coward, and is slowly obliged to revise this.

- title: The Hands of the Emperor
  author: Victoria Goddard
  authorCountry: Canada
  year: 2019
  pages: 900
  language: en
  series: Lays of the Hearth-Fire
  position: 1
  reach: 2
  tags: [fantasy, hopeful, cosy, slow-paced, friendship, adult]
  places: [an invented world]
  subjects: [male friendship, politics, older protagonist, homecoming, kindness, culture clash]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - The Curse of Chalion by Lois McMaster Bujold
    - The House in the Cerulean Sea by TJ Klune
    - Legends & Lattes by Travis Baldree
  blurb: Cliopher, secretary to an emperor nobody may touch, risks execution by suggesting a holiday. A friendship begins, and he goes on quietly reforming the government of the world, while his island family wonder when he will make something of himself.

- title: Magic for Liars
  author: Sarah Gailey
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [urban-fantasy, mystery, fantasy, dark, emotional, medium-paced, school, detective, adult]
  places: [California]
  periods: [the present day]
  subjects: [magic school, private detective, twins, murder, jealousy, sisters]
  minAge: 16
  contentNotes: [gore, death, serious-illness, addiction, pregnancy-loss]
  readAlikes:
    - The Magicians by Lev Grossman
    - Ninth House by Leigh Bardugo
    - The Incandescent by Emily Tesh
    - Storm Front by Jim Butcher
  blurb: Ivy Gamble has no magic and insists that she does not mind. Hired to find out how a teacher came to be split in half at the academy where her gifted twin works, she lets the staff assume she is one of them.

- title: The Deep
  author: Rivers Solomon
  coAuthors: [Daveed Diggs, William Hutson, Jonathan Snipes]
  authorCountry: United States
  year: 2019
  pages: 166
  language: en
  reach: 3
  tags: [fantasy, reflective, sad, medium-paced, race, lgbtq, adult]
  places: [at sea]
  subjects: [mermaids, memory, slavery, trauma, novella, the ocean]
  minAge: 15
  contentNotes: [racism, death, self-harm, suicide]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Giver by Lois Lowry
    - The Empress of Salt and Fortune by Nghi Vo
    - Ring Shout by P. Djèlí Clark
  blurb: The wajinru are descended from pregnant women thrown from slave ships, and live in peace because one of them holds all the memories. The job is killing Yetu, so she leaves the past with her people and swims for the surface.

- title: The Chosen and the Beautiful
  author: Nghi Vo
  authorCountry: United States
  year: 2021
  pages: 272
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, slow-paced, lgbtq, race, adult]
  places: [New York State]
  periods: [the 1920s]
  subjects: [retelling, historical fantasy, high society, bisexuality, Asian diaspora, deal with the devil]
  minAge: 16
  contentNotes: [racism, death, domestic-abuse]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Night Circus by Erin Morgenstern
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: The Great Gatsby as told by Jordan Baker, here a queer Vietnamese adoptee who can cut living things out of paper. She is welcome at every party and belongs at none, and Gatsby's fortune really does come from Hell.

- title: The Dead Cat Tail Assassins
  author: P. Djèlí Clark
  authorCountry: United States
  year: 2024
  pages: 224
  language: en
  reach: 2
  tags: [fantasy, funny, twisty, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [assassins, novella, gods, banter, amnesia, race against time]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Nevernight by Jay Kristoff
    - Gideon the Ninth by Tamsyn Muir
    - The Lies of Locke Lamora by Scott Lynch
    - The Blacktongue Thief by Christopher Buehlman
  blurb: Eveen is an undead assassin with no memory of her life and a goddess who insists that every contract be completed. On festival night she gets a look at her target's face, and has until dawn to find a way round the rules.

- title: The Haunting of Tram Car 015
  author: P. Djèlí Clark
  authorCountry: United States
  year: 2019
  pages: 144
  language: en
  series: Dead Djinn Universe
  position: 0.7
  reach: 2
  tags: [fantasy, mystery, funny, atmospheric, fast-paced, detective, ghosts, adult]
  places: [Cairo]
  periods: [the 1910s]
  subjects: [novella, steampunk, djinn, alternate history, detectives, feminism]
  minAge: 14
  contentNotes: [violence, scary]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The City of Brass by S.A. Chakraborty
    - The Golem and the Jinni by Helene Wecker
    - The Tainted Cup by Robert Jackson Bennett
  blurb: In the djinn-built Cairo of 1912, two ministry agents are called to an aerial tram that attacks its passengers. A proper exorcism is over budget, so they seek cheaper advice from the city's women, who are busy winning the vote.

- title: The River of Silver
  author: S.A. Chakraborty
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  series: The Daevabad Trilogy
  position: 3.5
  reach: 2
  tags: [fantasy, short-stories, emotional, atmospheric, medium-paced, mythology, court-intrigue, adult]
  places: [an invented world]
  subjects: [djinn, linked stories, court intrigue, family, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - A Master of Djinn by P. Djèlí Clark
    - The Golem and the Jinni by Helene Wecker
    - The Jasmine Throne by Tasha Suri
    - Tales from Earthsea by Ursula K. Le Guin
  blurb: Stories from before, during and after the Daevabad books, many told by people who had no chapters of their own. They include Manizheh's hardest choice, how Jamshid met Muntadhir, and an alternative epilogue.

- title: The Tropic of Serpents
  author: Marie Brennan
  authorCountry: United States
  year: 2014
  pages: 331
  language: en
  series: The Memoirs of Lady Trent
  position: 2
  reach: 2
  tags: [fantasy, adventure, atmospheric, medium-paced, dragons, feminism, adult]
  places: [an invented world]
  subjects: [dragons, scientists, exploration, jungle, colonialism, strong heroine]
  minAge: 14
  contentNotes: [violence, animal-death]
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - His Majesty's Dragon by Naomi Novik
    - Dragon Keeper by Robin Hobb
    - Soulless by Gail Carriger
  blurb: Isabella scandalises society by leaving her small son at home to study dragons in a war zone. To see the swamp-wyrms she must live among the people of the Green Hell, having made a king a promise that she should not keep.

- title: The Masked City
  author: Genevieve Cogman
  authorCountry: England
  year: 2015
  pages: 368
  language: en
  series: The Invisible Library
  position: 2
  reach: 2
  tags: [fantasy, adventure, lighthearted, fast-paced, books, magic, adult]
  places: [Venice]
  subjects: [fae, rescue, parallel worlds, dragons, libraries, spies]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - A Gathering of Shadows by V.E. Schwab
    - Rivers of London by Ben Aaronovitch
    - Soulless by Gail Carriger
  blurb: Irene's apprentice Kai has been kidnapped by the Fae and is to be auctioned in a Venice where it is always carnival. She boards their train in disguise, knowing that if she fails his dragon relatives will start destroying worlds.

- title: Lost in a Good Book
  author: Jasper Fforde
  authorCountry: England
  year: 2002
  pages: 399
  language: en
  series: Thursday Next
  position: 2
  reach: 3
  tags: [fantasy, mystery, funny, strange, fast-paced, books, time-travel, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [books and reading, metafiction, absurd humour, wordplay, alternate history, time travel]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Invisible Library by Genevieve Cogman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
    - The City of Dreaming Books by Walter Moers
  blurb: The Goliath Corporation has erased Thursday's husband from history, and only she remembers him. To get him back she apprentices herself to Miss Havisham, of the police force inside books. The world is also due to turn into pink goo.

- title: The Well of Lost Plots
  author: Jasper Fforde
  authorCountry: England
  year: 2003
  pages: 375
  language: en
  series: Thursday Next
  position: 3
  reach: 3
  tags: [fantasy, mystery, funny, strange, medium-paced, books, adult]
  places: [an invented world]
  subjects: [books and reading, metafiction, absurd humour, wordplay, writing craft, memory]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Invisible Library by Genevieve Cogman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Witches Abroad by Terry Pratchett
    - The City of Dreaming Books by Walter Moers
  blurb: Pregnant and hunted, Thursday takes a rest inside a dreadful unpublished crime novel. Between anger management sessions for Wuthering Heights, she notices that agents who query the new upgrade to reading keep getting killed.

- title: The Broken Eye
  author: Brent Weeks
  authorCountry: United States
  year: 2014
  pages: 846
  language: en
  series: Lightbringer
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [hard magic system, secret societies, political intrigue, assassins, slavery]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Oathbringer by Brandon Sanderson
    - The Will of the Many by James Islington
    - Promise of Blood by Brian McClellan
    - An Echo of Things to Come by James Islington
  blurb: The most powerful man in the world is chained to a galley oar with no magic left. In his absence Kip must outwit his grandfather alone, and Teia is recruited by an order of assassins that is not supposed to exist.

- title: The Blood Mirror
  author: Brent Weeks
  authorCountry: United States
  year: 2016
  pages: 704
  language: en
  series: Lightbringer
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, dark, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [hard magic system, war, prison, assassins, political intrigue]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Rhythm of War by Brandon Sanderson
    - The Will of the Many by James Islington
    - Promise of Blood by Brian McClellan
    - An Echo of Things to Come by James Islington
  blurb: Newly married, Kip wages a guerrilla war in the Blood Forest while Karris tries to hold the empire together. Gavin is locked in a prison of his own design, where he begins to doubt his memory of why he built it.

- title: The Burning White
  author: Brent Weeks
  authorCountry: United States
  year: 2019
  pages: 992
  language: en
  series: Lightbringer
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, tense, emotional, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [hard magic system, sieges and battles, faith and doubt, redemption, prophecy]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Memory of Light by Robert Jordan
    - The Hero of Ages by Brandon Sanderson
    - The Light of All That Falls by James Islington
    - Promise of Blood by Brian McClellan
  blurb: The White King's fleet and his gods are closing on the Chromeria, and Kip races home to a city with too many candidates for saviour. Gavin has been sent to climb a tower at the end of the world and kill God, if there is one.

- title: The Daylight War
  author: Peter V. Brett
  authorCountry: United States
  year: 2013
  pages: 639
  language: en
  series: The Demon Cycle
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [demons, prophecy, chosen one, political intrigue, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, sexual-violence, death]
  readAlikes:
    - The Fires of Heaven by Robert Jordan
    - The Blinding Knife by Brent Weeks
    - The Rage of Dragons by Evan Winter
    - Blood Song by Anthony Ryan
  blurb: At the new moon the demon princes will come for both Arlen and Jardir, who ought to be allies. Behind Jardir stands his wife Inevera, a basket weaver's daughter who has steered everything so far with a set of demon-bone dice.

- title: Stone of Farewell
  author: Tad Williams
  authorCountry: United States
  year: 1990
  pages: 608
  language: en
  series: Memory, Sorrow, and Thorn
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, coming-of-age, war, adult]
  places: [an invented world]
  subjects: [journey, winter, elves and dwarves, coming of age, rich worldbuilding, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Two Towers by J.R.R. Tolkien
    - Royal Assassin by Robin Hobb
    - The Great Hunt by Robert Jordan
    - A Clash of Kings by George R.R. Martin
  blurb: Winter has come in summer, and the survivors of Prince Josua's stronghold are straggling towards an ancient meeting place. Simon, lost in the snow, becomes the first mortal admitted to the hidden home of the Sithi, and is told he cannot leave.

- title: To Green Angel Tower
  author: Tad Williams
  authorCountry: United States
  year: 1993
  pages: 1104
  language: en
  series: Memory, Sorrow, and Thorn
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, atmospheric, emotional, slow-paced, war, magic, adult]
  places: [an invented world]
  subjects: [sieges and battles, prophecy, magical objects, coming of age, rich worldbuilding]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Return of the King by J.R.R. Tolkien
    - Assassin's Quest by Robin Hobb
    - A Memory of Light by Robert Jordan
    - Tigana by Guy Gavriel Kay
  blurb: Josua's ragged army turns to fight, trusting a rhyme that says three swords must be brought together. Simon and Miriamele slip away to the castle where it all began, and where the Storm King is waiting for exactly the right moment.

- title: Dragon Haven
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2010
  pages: 528
  language: en
  series: The Rain Wild Chronicles
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, atmospheric, emotional, slow-paced, dragons, lgbtq, adult]
  places: [an invented world]
  subjects: [dragons, rivers, survival, journey, gay love, coming of age]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - His Majesty's Dragon by Naomi Novik
    - Dragonflight by Anne McCaffrey
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: The expedition pushes upriver beyond all maps, with someone aboard who means to sell the dragons for parts. A flood scatters everyone, and the keepers notice that their charges are changing them.

- title: City of Dragons
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2012
  pages: 352
  language: en
  series: The Rain Wild Chronicles
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, dragons, adult]
  places: [an invented world]
  subjects: [dragons, exploration, memory, multiple viewpoints, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - His Majesty's Dragon by Naomi Novik
    - Dragonflight by Anne McCaffrey
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: Kelsingra lies across a river too fierce to cross, and hardly any of the dragons can fly. Word of the find is already spreading to treasure hunters, and to a dying duke who believes that dragon flesh will cure him.

- title: Blood of Dragons
  author: Robin Hobb
  realNames: [Margaret Astrid Lindholm Ogden]
  authorCountry: United States
  year: 2013
  pages: 448
  language: en
  series: The Rain Wild Chronicles
  position: 4
  reach: 2
  tags: [epic-fantasy, fantasy, hopeful, tense, medium-paced, dragons, adult]
  places: [an invented world]
  subjects: [dragons, memory, community, multiple viewpoints, rich worldbuilding]
  minAge: 17
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - His Majesty's Dragon by Naomi Novik
    - Dragonflight by Anne McCaffrey
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: The dragons and their keepers cannot thrive without the Silver that once welled up in Kelsingra, and finding it means sinking into dead people's memories. Meanwhile Chalced has wounded a queen, and is going to be visited.

- title: Half the World
  author: Joe Abercrombie
  authorCountry: England
  year: 2015
  pages: 366
  language: en
  series: Shattered Sea
  position: 2
  reach: 3
  tags: [fantasy, adventure, dark, funny, fast-paced, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [Vikings, strong heroine, training, sea voyage, first love, coming of age]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Shadow of the Gods by John Gwynne
    - Red Sister by Mark Lawrence
    - Graceling by Kristin Cashore
    - Blood Song by Anthony Ryan
  blurb: Thorn kills a boy in the training square and is saved from execution by Father Yarvi, who has a use for her. She rows across half the world in search of allies, alongside Brand, who spoke up for her and lost everything by it.

- title: Half a War
  author: Joe Abercrombie
  authorCountry: England
  year: 2015
  pages: 400
  language: en
  series: Shattered Sea
  position: 3
  reach: 2
  tags: [fantasy, dark, twisty, fast-paced, war, young-adult]
  places: [an invented world]
  subjects: [Vikings, war, princesses, political intrigue, betrayal, morally grey hero]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Shadow of the Gods by John Gwynne
    - The Queen of the Tearling by Erika Johansen
    - Red Sister by Mark Lawrence
    - Blood Song by Anthony Ryan
  blurb: Princess Skara escapes her burning hall with nothing but words to fight with, and must keep two allied kings from each other's throats. Father Yarvi, outnumbered, is thinking about the forbidden weapons in the elf ruins.

- title: Beren and Lúthien
  author: J.R.R. Tolkien
  authorCountry: England
  year: 2017
  pages: 288
  language: en
  reach: 3
  tags: [fantasy, epic-fantasy, atmospheric, challenging, slow-paced, mythology, adult]
  places: [Middle-earth]
  subjects: [myth and legend, forbidden love, quest, elves and dwarves, epic poem]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Norse Mythology by Neil Gaiman
    - The Once and Future King by T.H. White
    - The Last Unicorn by Peter S. Beagle
    - Tales from Earthsea by Ursula K. Le Guin
  blurb: A mortal man may marry an elven princess if he brings her father a jewel from Morgoth's crown, and she does most of the rescuing. Christopher Tolkien sets out the versions in prose and verse, including the one with a giant cat.

- title: The Fall of Gondolin
  author: J.R.R. Tolkien
  authorCountry: England
  year: 2018
  pages: 304
  language: en
  reach: 3
  tags: [fantasy, epic-fantasy, sad, challenging, slow-paced, mythology, war, adult]
  places: [Middle-earth]
  subjects: [myth and legend, sieges and battles, elves and dwarves, betrayal, tragedy]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Norse Mythology by Neil Gaiman
    - The Once and Future King by T.H. White
    - Fire & Blood by George R.R. Martin
    - The Iliad by Homer
  blurb: The sea god sends Tuor to warn the hidden city of the elves, whose king prefers to trust his walls. Each of Tolkien's attempts at the story is here, from the full battle written during the First World War to the last, which breaks off at the gates.

- title: The Narrow Road Between Desires
  author: Patrick Rothfuss
  authorCountry: United States
  year: 2023
  pages: 240
  language: en
  series: The Kingkiller Chronicle
  position: 2.6
  reach: 2
  tags: [fantasy, atmospheric, lighthearted, medium-paced, small-town, magic, adult]
  places: [an invented world]
  subjects: [novella, fae, a single day, mischief, village life, illustrated]
  minAge: 15
  contentNotes: [domestic-abuse, child-abuse]
  readAlikes:
    - Stardust by Neil Gaiman
    - The Last Unicorn by Peter S. Beagle
    - The River Has Roots by Amal El-Mohtar
    - Silver in the Wood by Emily Tesh
  blurb: Bast spends a summer day at the lightning tree, selling lies and revenges to village children in return for secrets. Then a boy he dislikes asks to be rid of a violent father. An expanded version of The Lightning Tree.

- title: The Eyes of the Dragon
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Los ojos del dragón]
    de: [Die Augen des Drachen]
    fr: [Les Yeux du dragon]
    it: [Gli occhi del drago]
    pt: [Os Olhos do Dragão]
  year: 1984
  pages: 427
  language: en
  reach: 3
  tags: [fantasy, tense, medium-paced, fairy-tale, court-intrigue, adult]
  places: [an invented world]
  subjects: [wrongful conviction, brothers, wizards, escape, succession struggle, fairy tales]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Princess Bride by William Goldman
    - Stardust by Neil Gaiman
    - The Book of Lost Things by John Connolly
    - Assassin's Apprentice by Robin Hobb
  blurb: The court magician Flagg poisons the king, frames the good elder son and crowns the weak younger one. Locked at the top of a tower for life, Prince Peter asks only for his mother's doll's house and a napkin with every meal.

- title: Faith of the Fallen
  author: Terry Goodkind
  authorCountry: United States
  year: 2000
  pages: 785
  language: en
  series: Sword of Truth
  position: 6
  reach: 3
  tags: [epic-fantasy, fantasy, inspiring, dark, slow-paced, war, art, adult]
  places: [an invented world]
  subjects: [dictatorship, rebellion, political philosophy, war, creativity]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, torture, sexual-violence, death]
  readAlikes:
    - The Gathering Storm by Robert Jordan
    - The Elfstones of Shannara by Terry Brooks
    - The Warded Man by Peter V. Brett
    - Elantris by Brandon Sanderson
  blurb: The sorceress Nicci ties Kahlan's life to her own and takes Richard to the heart of the Order, to teach him the virtue of selflessness. He gets a job, and is eventually told to carve a statue. Kahlan fights the war without him.

- title: Soul of the Fire
  author: Terry Goodkind
  authorCountry: United States
  year: 1999
  pages: 788
  language: en
  series: Sword of Truth
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, dark, slow-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [political intrigue, propaganda, wizards, elections, good and evil]
  minAge: 18
  heat: closed-door
  contentNotes: [violence, sexual-violence, pregnancy-loss, death]
  readAlikes:
    - A Crown of Swords by Robert Jordan
    - The Elfstones of Shannara by Terry Brooks
    - The Warded Man by Peter V. Brett
    - Elantris by Brandon Sanderson
  blurb: In saving Richard's life Kahlan has released the chimes, which are draining magic from the world. The way to banish them lies in Anderith, whose smooth politicians are deciding which side to sell their country to.

- title: Sojourn
  author: R.A. Salvatore
  authorCountry: United States
  year: 1991
  pages: 309
  language: en
  series: The Legend of Drizzt
  position: 3
  reach: 3
  tags: [fantasy, adventure, hopeful, fast-paced, friendship, adult]
  places: [an invented world]
  subjects: [outsider, sword and sorcery, mentors, elves and dwarves, wilderness]
  minAge: 14
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Dragons of Autumn Twilight by Margaret Weis
    - The Last Wish by Andrzej Sapkowski
    - Theft of Swords by Michael J. Sullivan
    - Elric of Melniboné by Michael Moorcock
  blurb: Drizzt reaches the surface, where the sun hurts and everyone who sees a dark elf screams. Blamed for a farm family's murder and trailed by a bounty hunter, he finds a teacher in a blind old ranger.

- title: The Crystal Shard
  author: R.A. Salvatore
  authorCountry: United States
  year: 1988
  pages: 344
  language: en
  series: The Legend of Drizzt
  position: 4
  reach: 3
  tags: [fantasy, adventure, tense, fast-paced, friendship, war, adult]
  places: [an invented world]
  subjects: [sword and sorcery, elves and dwarves, magical objects, sieges and battles, friendship]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Dragons of Autumn Twilight by Margaret Weis
    - The Sword of Shannara by Terry Brooks
    - Theft of Swords by Michael J. Sullivan
    - Kings of the Wyld by Nicholas Eames
  blurb: A bungling apprentice left to die in the snow finds a crystal that wants to conquer the world. The squabbling towns of Icewind Dale must rely on a dwarf, a halfling, a young barbarian and a dark elf they would not let indoors.

- title: The Laughing Corpse
  author: Laurell K. Hamilton
  authorCountry: United States
  year: 1994
  pages: 320
  language: en
  series: Anita Blake, Vampire Hunter
  position: 2
  reach: 3
  tags: [urban-fantasy, horror, paranormal, dark, tense, fast-paced, vampires, detective, adult]
  places: [Missouri]
  periods: [the 1990s]
  subjects: [zombies, necromancy, vampires, strong heroine, murder, noir]
  minAge: 18
  contentNotes: [violence, gore, death, child-death, sexual-violence]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - Dead Beat by Jim Butcher
    - Blood Bound by Patricia Briggs
    - Dead Witch Walking by Kim Harrison
  blurb: A millionaire wants Anita to raise a corpse so old that it would take a human sacrifice, and does not accept her refusal. Something is also eating families in the suburbs, and her best lead is a voodoo priestess who would like a partner.

- title: Circus of the Damned
  author: Laurell K. Hamilton
  authorCountry: United States
  year: 1995
  pages: 336
  language: en
  series: Anita Blake, Vampire Hunter
  position: 3
  reach: 3
  tags: [urban-fantasy, horror, paranormal, dark, tense, fast-paced, vampires, detective, adult]
  places: [Missouri]
  periods: [the 1990s]
  subjects: [vampires, necromancy, strong heroine, werewolves, murder, love triangle]
  minAge: 18
  contentNotes: [violence, gore, death]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - Grave Peril by Jim Butcher
    - Blood Bound by Patricia Briggs
    - Dead Until Dark by Charlaine Harris
  blurb: A rogue pack of vampires is leaving bodies around St Louis, and everyone wants Anita to name the Master of the City. She is tempted, since Jean-Claude will not leave her alone, and she has just met a very nice science teacher.

- title: Grave Sight
  author: Charlaine Harris
  authorCountry: United States
  year: 2005
  pages: 293
  language: en
  series: Harper Connelly
  position: 1
  reach: 3
  tags: [urban-fantasy, mystery, paranormal, dark, medium-paced, small-town, detective, adult]
  places: [Arkansas]
  periods: [the present day]
  subjects: [psychic powers, small town, murder, amateur sleuth, siblings]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Storm Front by Jim Butcher
    - Guilty Pleasures by Laurell K. Hamilton
    - Rosemary and Rue by Seanan McGuire
  blurb: Since being struck by lightning, Harper Connelly can find the dead and tell how they died, for a fee. She locates a missing girl in an Ozark town, which does not like her answer and will not let her and her stepbrother leave.

- title: Sweep in Peace
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2015
  pages: 315
  language: en
  series: Innkeeper Chronicles
  position: 2
  reach: 2
  tags: [urban-fantasy, science-fiction, funny, cosy, fast-paced, aliens, war, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [hotel, diplomacy, aliens, vampires, cooking, strong heroine]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Witch's Guide to Magical Innkeeping by Sangu Mandanna
    - Moon Called by Patricia Briggs
    - Legends & Lattes by Travis Baldree
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: Dina needs guests badly enough to host a peace summit that every other inn has refused. She must keep space vampires, a warrior horde and some fox-like merchants from killing each other, and find a chef who works for almost nothing.

- title: The Screwtape Letters
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [Cartas del diablo a su sobrino]
    de: [Dienstanweisung für einen Unterteufel]
    fr: [Tactique du diable]
    it: [Le lettere di Berlicche]
  year: 1942
  pages: 209
  language: en
  reach: 4
  tags: [classics, satire, fantasy, funny, reflective, medium-paced, adult]
  places: [England]
  periods: [the Second World War]
  subjects: [Christianity, demons, told in letters, faith and doubt, villain's view, good and evil]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Small Gods by Terry Pratchett
    - The Master and Margarita by Mikhail Bulgakov
    - Mere Christianity by C.S. Lewis
  blurb: A senior devil writes to his nephew, a trainee tempter, about securing the soul of an ordinary young Englishman. Great sins are unnecessary, he advises, when so much can be done with a mother's irritating tone of voice.

- title: The Claw of the Conciliator
  author: Gene Wolfe
  authorCountry: United States
  year: 1981
  pages: 303
  language: en
  series: The Book of the New Sun
  position: 2
  reach: 2
  tags: [fantasy, science-fiction, challenging, strange, slow-paced, adult]
  periods: [the far future]
  subjects: [unreliable narrator, memory, picaresque, lyrical prose, magical objects]
  prizes: [Nebula Award 1981]
  minAge: 17
  contentNotes: [torture, violence, sexual-violence, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Titus Groan by Mervyn Peake
    - Hyperion by Dan Simmons
    - Black Leopard, Red Wolf by Marlon James
  blurb: Severian travels north, working as an executioner and carrying a gem that sometimes heals. A rebel lord invites him to a feast at which the guests eat the dead to gain their memories, and he knows the woman being served.

- title: Gormenghast
  author: Mervyn Peake
  authorCountry: England
  year: 1950
  pages: 512
  language: en
  series: Gormenghast
  position: 2
  reach: 3
  tags: [fantasy, gothic, classics, strange, atmospheric, slow-paced, coming-of-age, adult]
  places: [an invented world]
  subjects: [coming of age, aristocracy, ambition, lyrical prose, dark comedy, murder]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The Shadow of the Torturer by Gene Wolfe
    - Perdido Street Station by China Miéville
  blurb: Titus grows up hating the rituals he was born to perform, while Steerpike removes the people between himself and power. The doctor's sister holds a party to catch a schoolmaster, and then it starts to rain and does not stop.

- title: The Crystal Cave
  author: Mary Stewart
  authorCountry: England
  year: 1970
  pages: 494
  language: en
  series: Arthurian Saga
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, slow-paced, mythology, coming-of-age, adult]
  places: [Wales, England]
  periods: [the Middle Ages]
  subjects: [King Arthur, retelling, prophecy, coming of age, historical fantasy, fathers and sons]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Mists of Avalon by Marion Zimmer Bradley
    - The Once and Future King by T.H. White
    - Assassin's Apprentice by Robin Hobb
    - The Bright Sword by Lev Grossman
  blurb: Merlin tells of his youth as the unwanted bastard of a Welsh princess who will not name his father. He has visions he cannot command and a good head for engineering, and both lead towards one night at Tintagel.

- title: The Forgotten Beasts of Eld
  author: Patricia A. McKillip
  authorCountry: United States
  year: 1974
  pages: 240
  language: en
  reach: 2
  tags: [fantasy, classics, atmospheric, reflective, medium-paced, magic, fairy-tale, adult]
  places: [an invented world]
  subjects: [magical creatures, wizards, revenge, lyrical prose, adoption, power]
  prizes: [World Fantasy Award 1975]
  minAge: 13
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - The Last Unicorn by Peter S. Beagle
    - Uprooted by Naomi Novik
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Circe by Madeline Miller
  blurb: Sybel lives on a mountain with a riddling boar, a dragon and other legendary beasts, and needs nobody. Then a soldier hands her a king's baby to raise, and she learns first love and then, more thoroughly, hatred.

- title: The Scar
  author: China Miéville
  authorCountry: England
  year: 2002
  pages: 638
  language: en
  series: New Crobuzon
  position: 2
  reach: 2
  tags: [fantasy, adventure, strange, dark, slow-paced, adult]
  places: [an invented world, at sea]
  subjects: [pirates, sea voyage, steampunk, monsters, rich worldbuilding, exile]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Bone Ships by R.J. Barker
    - Ship of Magic by Robin Hobb
    - City of Stairs by Robert Jackson Bennett
    - The Shadow of the Torturer by Gene Wolfe
  blurb: A chilly linguist fleeing New Crobuzon is captured by pirates and made a librarian on a city of lashed-together ships. Its rulers plan to harness a creature miles long, and are not saying where they want it to tow them.

- title: The Thousand Eyes
  author: A.K. Larkwood
  authorCountry: England
  year: 2022
  pages: 368
  language: en
  series: The Serpent Gates
  position: 2
  reach: 1
  tags: [fantasy, epic-fantasy, dark, medium-paced, lgbtq, magic, adult]
  places: [an invented world]
  subjects: [gods, possession, sapphic love, empire, found family]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Gideon the Ninth by Tamsyn Muir
    - The Jasmine Throne by Tasha Suri
    - Witch King by Martha Wells
  blurb: Csorwe, Shuthmili and the insufferable Tal have left their old masters behind and scrape a living among dead worlds. Then a job in the ruins of a serpent empire wakes something that would like the empire back.

- title: House of Open Wounds
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2023
  pages: 608
  language: en
  series: The Tyrant Philosophers
  position: 2
  reach: 2
  tags: [fantasy, dark, funny, medium-paced, war, medicine, found-family, adult]
  places: [an invented world]
  subjects: [hospital, war, gods, doctors and nurses, empire, ensemble cast]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Black Company by Glen Cook
    - Monstrous Regiment by Terry Pratchett
    - The Heroes by Joe Abercrombie
    - Small Gods by Terry Pratchett
  blurb: The Palleseen army abolishes magic and religion wherever it marches, except in one field hospital where they get results. Its newest orderly is a captive priest with a box of small gods, one of whom heals on very awkward terms.

- title: Guns of the Dawn
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2015
  pages: 658
  language: en
  reach: 2
  tags: [fantasy, tense, emotional, medium-paced, war, adult]
  places: [an invented world]
  subjects: [women in war, soldiers, propaganda, strong heroine, jungle, slow burn]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Monstrous Regiment by Terry Pratchett
    - Promise of Blood by Brian McClellan
    - His Majesty's Dragon by Naomi Novik
    - The Daughters' War by Christopher Buehlman
  blurb: Lascanne has run out of men to conscript, so the gentlewoman Emily Marshwic is handed a musket and sent to the swamp front. The only honest news of the war comes in letters from the governor she has always despised.

- title: Empire in Black and Gold
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2008
  pages: 612
  language: en
  series: Shadows of the Apt
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, tense, medium-paced, war, adult]
  places: [an invented world]
  subjects: [insects, empire, spies, steampunk, rich worldbuilding, ensemble cast]
  minAge: 15
  contentNotes: [violence, death, torture]
  readAlikes:
    - Promise of Blood by Brian McClellan
    - Perdido Street Station by China Miéville
    - The Grace of Kings by Ken Liu
    - Furies of Calderon by Jim Butcher
  blurb: Every human people takes its gifts from an insect, and the Wasps have been conquering their neighbours for years. Stenwold Maker, a Beetle academic whose warnings bore everybody, sends four of his students out as spies.

- title: Spiderlight
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2016
  pages: 300
  language: en
  reach: 2
  tags: [fantasy, adventure, funny, dark, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [quest, dark lord, prophecy, good and evil, monsters, parody]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - Someone You Can Build a Nest In by John Wiswell
    - Dreadful by Caitlin Rozakis
    - Nine Goblins by T. Kingfisher
  blurb: The prophecy says that the heroes need a spider to guide them to the Dark Lord, so their wizard forces one into roughly human shape. Nth, appalled by his new body, gets a close look at how the forces of Light behave.

- title: A Conspiracy of Truths
  author: Alexandra Rowland
  authorCountry: United States
  year: 2018
  pages: 464
  language: en
  reach: 1
  tags: [fantasy, funny, twisty, slow-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [storytelling, prison, political intrigue, older protagonist, unreliable narrator]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Sixteen Ways to Defend a Walled City by K.J. Parker
    - The Empress of Salt and Fortune by Nghi Vo
    - The Name of the Wind by Patrick Rothfuss
    - The Raven Tower by Ann Leckie
  blurb: A cantankerous old storyteller is arrested for witchcraft in a cold, litigious country and then accused of spying. With nothing but tales to trade, he sets its elected rulers against one another without leaving his cell.

- title: Running Close to the Wind
  author: Alexandra Rowland
  authorCountry: United States
  year: 2024
  pages: 448
  language: en
  reach: 2
  tags: [fantasy, adventure, funny, lighthearted, medium-paced, lgbtq, adult]
  places: [an invented world, at sea]
  subjects: [pirates, LGBTQ lives, absurd humour, banter, spies]
  minAge: 17
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Voyage of the Damned by Frances White
    - How to Become the Dark Lord and Die Trying by Django Wexler
    - Red Seas Under Red Skies by Scott Lynch
  blurb: Avra, a former spy with freakish luck and no dignity, has stolen the most valuable secret on the seas. He takes it to his ex, a pirate captain, whose crew now includes a distractingly handsome monk under a vow of celibacy.

- title: A Mirror Mended
  author: Alix E. Harrow
  authorCountry: United States
  year: 2022
  pages: 128
  language: en
  series: Fractured Fables
  position: 2
  reach: 2
  tags: [fantasy, funny, fast-paced, fairy-tale, lgbtq, adult]
  subjects: [fairy tales, retelling, parallel worlds, sapphic love, novella, chronic illness]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness, violence]
  readAlikes:
    - Thornhedge by T. Kingfisher
    - Hemlock & Silver by T. Kingfisher
    - Every Heart a Doorway by Seanan McGuire
    - Nettle & Bone by T. Kingfisher
  blurb: After five years of rescuing Sleeping Beauties across the multiverse, Zinnia Gray is pulled through a mirror into the wrong story. Snow White's Evil Queen has found out how it ends and would like a different arrangement.

- title: The Six Deaths of the Saint
  author: Alix E. Harrow
  authorCountry: United States
  year: 2022
  pages: 30
  language: en
  reach: 2
  tags: [fantasy, short-stories, dark, emotional, fast-paced, war, adult]
  places: [an invented world]
  subjects: [time loop, knights, war, second person, lyrical prose]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Everlasting by Alix E. Harrow
    - This Is How You Lose the Time War by Amal El-Mohtar
    - Spear by Nicola Griffith
    - The Empress of Salt and Fortune by Nghi Vo
  blurb: A sick servant girl is visited by the Saint of War and raised to be her prince's greatest weapon. The saint arrives in every battle just in time to save her, and she begins to wonder who the saint is and what the victories cost.

- title: The Bone Shard War
  author: Andrea Stewart
  authorCountry: United States
  year: 2023
  pages: 624
  language: en
  series: The Drowning Empire
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, tense, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [empire, island, magical creatures, rebellion, multiple viewpoints]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - Foundryside by Robert Jackson Bennett
    - The Bone Ships by R.J. Barker
    - Black Sun by Rebecca Roanhorse
  blurb: Two years on, the islands are still sinking and Lin has more enemies than allies. Her best hope lies in seven legendary swords, provided that she finds them before the various people who want her off the throne.

- title: On the Shoulders of Titans
  author: Andrew Rowe
  authorCountry: United States
  year: 2018
  pages: 740
  language: en
  series: Arcane Ascension
  position: 2
  reach: 2
  tags: [fantasy, lighthearted, medium-paced, magic, school, adult]
  places: [an invented world]
  subjects: [progression fantasy, magic school, hard magic system, magical objects, asexuality]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Unsouled by Will Wight
    - He Who Fights with Monsters by Shirtaloon
    - The Will of the Many by James Islington
  blurb: Corin Cadence has survived a brush with the servants of a goddess and still has his first-year exams to pass. He responds in the usual way, by enchanting a great many objects and asking dangerous people too many questions.

- title: The Tower of Fools
  author: Andrzej Sapkowski
  authorCountry: Poland
  otherTitles:
    pl: [Narrenturm]
    de: [Narrenturm]
    es: [Narrenturm]
    fr: [La Tour des fous]
  year: 2002
  pages: 560
  language: en
  series: Hussite Trilogy
  position: 1
  reach: 2
  tags: [fantasy, historical-fiction, funny, dark, medium-paced, war, translated, adult]
  places: [Poland]
  periods: [the Middle Ages]
  subjects: [historical fantasy, picaresque, on the run, religious extremism, the occult]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Last Wish by Andrzej Sapkowski
    - Between Two Fires by Christopher Buehlman
    - The Name of the Rose by Umberto Eco
  blurb: Silesia, 1425. Reynevan, physician and amateur magician, is caught in bed with a knight's wife and flees across a country sliding into holy war, pursued by her in-laws and the Inquisition and ignoring all good advice.

- title: The Pariah
  author: Anthony Ryan
  authorCountry: Scotland
  year: 2021
  pages: 600
  language: en
  series: Covenant of Steel
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, medium-paced, war, adult]
  places: [an invented world]
  subjects: [outlaws, revenge, soldiers, religious extremism, rogue, sieges and battles]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Blood Song by Anthony Ryan
    - The Justice of Kings by Richard Swan
    - The Blacktongue Thief by Christopher Buehlman
    - Empire of the Vampire by Jay Kristoff
  blurb: Alwyn grows up in a forest outlaw band until betrayal sends him to the mines, where he learns his letters and nurses his grudges. Escape leads him into the army of a noblewoman who has visions of the end of the world.

- title: The Waking Fire
  author: Anthony Ryan
  authorCountry: Scotland
  year: 2016
  pages: 592
  language: en
  series: The Draconis Memoria
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, adventure, tense, medium-paced, dragons, adult]
  places: [an invented world]
  subjects: [dragons, steampunk, spies, naval warfare, jungle, hard magic system]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Promise of Blood by Brian McClellan
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - His Majesty's Dragon by Naomi Novik
    - The Bone Ships by R.J. Barker
  blurb: The Ironship Syndicate's fortune rests on drake blood, which gives a few drinkers great powers, and the stock is failing. A thief, a spy and a naval officer are drawn into the search for the fabled White Drake.

- title: Juniper & Thorn
  author: Ava Reid
  authorCountry: United States
  year: 2022
  pages: 320
  language: en
  reach: 3
  tags: [fantasy, gothic, horror, dark, atmospheric, medium-paced, fairy-tale, witches, adult]
  places: [an invented world]
  subjects: [retelling, abuse, fathers and daughters, curses, sisters, body horror]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, gore, eating-disorder, self-harm, animal-death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Bear and the Nightingale by Katherine Arden
    - Nettle & Bone by T. Kingfisher
  blurb: Marlinchen and her sisters are the last witches in a modernising city, kept at home by a wizard father cursed never to feel full. She slips out to the ballet and falls for a dancer, just as mutilated bodies start turning up.

- title: The Furthest Station
  author: Ben Aaronovitch
  authorCountry: England
  year: 2017
  pages: 144
  language: en
  series: Rivers of London
  position: 5.5
  reach: 2
  tags: [urban-fantasy, mystery, funny, fast-paced, ghosts, detective, adult]
  places: [London]
  periods: [the present day]
  subjects: [ghosts, trains, police procedural, novella, kidnapping]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Neverwhere by Neil Gaiman
    - Storm Front by Jim Butcher
    - The Rook by Daniel O'Malley
  blurb: Commuters on the Metropolitan line keep being accosted by ghosts and forgetting about it within minutes. Peter Grant and his cousin Abigail ride to the end of the line to learn what the dead are trying to report.

- title: The October Man
  author: Ben Aaronovitch
  authorCountry: England
  otherTitles:
    de: [Der Oktobermann]
  year: 2019
  pages: 180
  language: en
  series: Rivers of London
  position: 7.5
  reach: 2
  tags: [urban-fantasy, mystery, funny, fast-paced, detective, magic, adult]
  places: [Germany]
  periods: [the present day]
  subjects: [police procedural, wine and drink, rivers, gods, novella]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Rook by Daniel O'Malley
    - Storm Front by Jim Butcher
    - The Haunting of Tram Car 015 by P. Djèlí Clark
  blurb: A man is found dead near a Trier vineyard, covered in the fungus used to make sweet wine. Tobias Winter, one of Germany's very few official magicians, is given a local liaison who takes to the supernatural with worrying enthusiasm.

- title: What Abigail Did That Summer
  author: Ben Aaronovitch
  authorCountry: England
  year: 2021
  pages: 208
  language: en
  series: Rivers of London
  position: 5.3
  reach: 2
  tags: [urban-fantasy, mystery, funny, fast-paced, animals, magic, adult]
  places: [London]
  periods: [the present day]
  subjects: [talking animals, missing persons, young detectives, haunted house, novella]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Neverwhere by Neil Gaiman
    - The Wee Free Men by Terry Pratchett
    - The Graveyard Book by Neil Gaiman
  blurb: Teenagers are vanishing around Hampstead Heath and coming home with no account of themselves. With Peter Grant out of town, his cousin Abigail investigates, assisted by talking foxes who believe that they are spies.

- title: Winter's Gifts
  author: Ben Aaronovitch
  authorCountry: England
  year: 2023
  pages: 224
  language: en
  series: Rivers of London
  position: 9.5
  reach: 2
  tags: [urban-fantasy, mystery, tense, fast-paced, detective, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [FBI, winter, monsters, small town, novella]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Storm Front by Jim Butcher
    - Moon Called by Patricia Briggs
    - The Rook by Daniel O'Malley
    - American Gods by Neil Gaiman
  blurb: A retired agent phones in a warning, and the FBI sends Kimberley Reynolds to a lakeside town in northern Wisconsin. She finds the town hall flattened by an ice tornado, her contact gone and the snow closing the roads.

- title: Arcanum Unbounded
  author: Brandon Sanderson
  authorCountry: United States
  contains: [The Emperor's Soul, "Mistborn: Secret History", Edgedancer]
  year: 2016
  pages: 672
  language: en
  reach: 3
  tags: [fantasy, short-stories, epic-fantasy, atmospheric, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [hard magic system, rich worldbuilding, magic, illustrated]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Tales from Earthsea by Ursula K. Le Guin
    - A Knight of the Seven Kingdoms by George R.R. Martin
    - The Last Wish by Andrzej Sapkowski
    - The River of Silver by S.A. Chakraborty
  blurb: Nine stories from across the Cosmere, with star charts and a scholar's notes on each system. A forger is ordered to fake an emperor's soul, an innkeeper hunts bounties in a haunted forest and a thief breaks into a city for its pancakes.

- title: Isles of the Emberdark
  author: Brandon Sanderson
  authorCountry: United States
  year: 2025
  pages: 480
  language: en
  reach: 3
  tags: [fantasy, science-fiction, adventure, hopeful, medium-paced, dragons, adult]
  places: [an invented world]
  subjects: [colonialism, exploration, birds, dragons, spaceship crew, rich worldbuilding]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Sunlit Man by Brandon Sanderson
    - Tress of the Emerald Sea by Brandon Sanderson
    - The Bone Ships by R.J. Barker
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: Dusk traps magical birds on a lethal island, and two starfaring powers are competing to take over his world. He paddles a canoe into a sunless sea between planets, where an exiled dragon is trying to keep her ship and crew.

- title: Sins of Empire
  author: Brian McClellan
  authorCountry: United States
  year: 2017
  pages: 604
  language: en
  series: Gods of Blood and Powder
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [mercenaries, spies, rebellion, hard magic system, colonialism, soldiers]
  minAge: 16
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Alloy of Law by Brandon Sanderson
    - A Little Hatred by Joe Abercrombie
    - The Waking Fire by Anthony Ryan
  blurb: In the young nation of Fatrasta, a mercenary general, a secret policeman and a cavalry hero just out of a labour camp are all set to deal with unrest in the capital. Outside the city, the government is digging up something much older.

- title: In the Shadow of Lightning
  author: Brian McClellan
  authorCountry: United States
  year: 2022
  pages: 576
  language: en
  series: Glass Immortals
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [hard magic system, political intrigue, conspiracy, sieges and battles, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - Foundryside by Robert Jackson Bennett
    - The Black Prism by Brent Weeks
    - The Will of the Many by James Islington
  blurb: "Demir Grappo, a disgraced prodigy turned provincial grifter, comes home to lead the family when his mother is murdered. He inherits a war and her secret: the sand that makes the empire's magical glass is running out."

- title: Skullsworn
  author: Brian Staveley
  authorCountry: United States
  year: 2017
  pages: 320
  language: en
  reach: 2
  tags: [fantasy, dark, atmospheric, medium-paced, adult]
  places: [an invented world]
  subjects: [assassins, gods, mortality, rivers, love, rebellion]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Nevernight by Jay Kristoff
    - Red Sister by Mark Lawrence
    - The Dead Cat Tail Assassins by P. Djèlí Clark
    - Best Served Cold by Joe Abercrombie
  blurb: To become a priestess of the god of death, Pyrre must kill seven people in fourteen days, including one whom she loves. Never having loved anybody, she goes home to a city in a crocodile-ridden delta to look up an old flame.

- title: Witchmark
  author: C.L. Polk
  authorCountry: Canada
  year: 2018
  pages: 318
  language: en
  series: The Kingston Cycle
  position: 1
  reach: 2
  tags: [fantasy, mystery, atmospheric, medium-paced, lgbtq, magic, adult]
  places: [an invented world]
  subjects: [gay love, veterans, doctors and nurses, forbidden magic, social class, murder]
  prizes: [World Fantasy Award 2019]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Watchmaker of Filigree Street by Natasha Pulley
    - The Witness for the Dead by Katherine Addison
    - Sorcerer to the Crown by Zen Cho
  blurb: Miles Singer faked his death to avoid life as his sister's magical battery and now treats veterans under a false name. A poisoned stranger dies in his care, and the beautiful gentleman who brought him in insists on finding out why.

- title: Even Though I Knew the End
  author: C.L. Polk
  authorCountry: Canada
  year: 2022
  pages: 136
  language: en
  reach: 2
  tags: [fantasy, mystery, atmospheric, emotional, fast-paced, lgbtq, detective, adult]
  places: [Chicago]
  periods: [the 1940s]
  subjects: [noir, deal with the devil, sapphic love, angels, serial killers, novella]
  prizes: [Nebula Award 2022]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - A Master of Djinn by P. Djèlí Clark
    - Storm Front by Jim Butcher
    - Magic for Liars by Sarah Gailey
  blurb: Helen Brandt, a magical detective in Chicago, sold her soul ten years ago and has three days left. A client offers it back, and with it a future with the woman she loves, if she can find the White City Vampire in time.

- title: The Faithless
  author: C.L. Clark
  authorCountry: United States
  year: 2023
  pages: 496
  language: en
  series: Magic of the Lost
  position: 2
  reach: 1
  tags: [epic-fantasy, fantasy, tense, medium-paced, lgbtq, court-intrigue, adult]
  places: [an invented world]
  subjects: [succession struggle, colonialism, sapphic love, court intrigue, revolution]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Jasmine Throne by Tasha Suri
    - The Priory of the Orange Tree by Samantha Shannon
    - She Who Became the Sun by Shelley Parker-Chan
  blurb: Back in Balladaire, Princess Luca finds that her uncle has no plans to hand over the throne. Touraine arrives as an envoy from the former colony, and each needs the other rather more than either trusts her.

- title: Iron Council
  author: China Miéville
  authorCountry: England
  year: 2004
  pages: 564
  language: en
  series: New Crobuzon
  position: 3
  reach: 2
  tags: [fantasy, strange, challenging, slow-paced, class, lgbtq, adult]
  places: [an invented world]
  subjects: [revolution, trains, steampunk, rebellion, frontier life, gay love]
  prizes: [Arthur C. Clarke Award 2005]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - City of Last Chances by Adrian Tchaikovsky
    - City of Stairs by Robert Jackson Bennett
    - The Dispossessed by Ursula K. Le Guin
    - The Saint of Bright Doors by Vajra Chandrasekera
  blurb: Years ago, railway workers and convicts stole their train and drove it into the wilderness, laying track ahead and pulling it up behind. With New Crobuzon near revolt, a maker of golems goes to find them before the militia does.

- title: Stiletto
  author: Daniel O'Malley
  authorCountry: Australia
  year: 2016
  pages: 583
  language: en
  series: The Checquy Files
  position: 2
  reach: 2
  tags: [urban-fantasy, thriller, funny, medium-paced, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [secret societies, superpowers, diplomacy, body horror, bodyguard, spies]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Invisible Library by Genevieve Cogman
    - The Eyre Affair by Jasper Fforde
    - Her Majesty's Royal Coven by Juno Dawson
  blurb: Britain's supernatural secret service is merging with its oldest enemies, a brotherhood of Belgian flesh-crafting surgeons. A soldier is told to guard a young delegate she loathes, while somebody sets about wrecking the talks.

- title: A Shadow in Summer
  author: Daniel Abraham
  authorCountry: United States
  year: 2006
  pages: 331
  language: en
  series: The Long Price Quartet
  position: 1
  reach: 2
  tags: [fantasy, epic-fantasy, reflective, atmospheric, slow-paced, magic, adult]
  places: [an invented world]
  subjects: [poets, trade, conspiracy, political intrigue, rich worldbuilding, older protagonist]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss, violence, child-abuse]
  readAlikes:
    - Under Heaven by Guy Gavriel Kay
    - Assassin's Apprentice by Robin Hobb
    - The Traitor Baru Cormorant by Seth Dickinson
    - The Curse of Chalion by Lois McMaster Bujold
  blurb: Saraykeht owes its cotton fortune to Seedless, an idea bound into human shape by a poet whom he hates. A foreign plot to set him free draws in a labourer with a hidden past, an apprentice and an ageing bookkeeper.

- title: A Betrayal in Winter
  author: Daniel Abraham
  authorCountry: United States
  year: 2007
  pages: 317
  language: en
  series: The Long Price Quartet
  position: 2
  reach: 1
  tags: [fantasy, epic-fantasy, sad, reflective, slow-paced, court-intrigue, family, adult]
  places: [an invented world]
  subjects: [succession struggle, siblings, court intrigue, tragedy, poets]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Under Heaven by Guy Gavriel Kay
    - Royal Assassin by Robin Hobb
    - The Goblin Emperor by Katherine Addison
    - Tigana by Guy Gavriel Kay
  blurb: The ruler of Machi is dying, and custom requires his sons to kill one another until one is left. Suspicion for the first murder falls on Otah, who walked away years ago. Nobody thinks to wonder about the daughter.

- title: An Autumn War
  author: Daniel Abraham
  authorCountry: United States
  year: 2008
  pages: 366
  language: en
  series: The Long Price Quartet
  position: 3
  reach: 1
  tags: [fantasy, epic-fantasy, tense, sad, medium-paced, war, adult]
  places: [an invented world]
  subjects: [war, tragedy, poets, fatherhood, power]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - River of Stars by Guy Gavriel Kay
    - The Wall of Storms by Ken Liu
    - The Traitor Baru Cormorant by Seth Dickinson
  blurb: A Galtic general has seen what bound spirits did to the old empire and means to rid the world of them. The cities of the Khaiem, which have never needed an army, must make one out of whoever is to hand.

- title: Age of Ash
  author: Daniel Abraham
  authorCountry: United States
  year: 2022
  pages: 448
  language: en
  series: Kithamar
  position: 1
  reach: 2
  tags: [fantasy, atmospheric, dark, slow-paced, grief, class, adult]
  places: [an invented world]
  subjects: [thieves, grief, city life, conspiracy, poverty]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Mask of Mirrors by M.A. Carrick
    - The Lies of Locke Lamora by Scott Lynch
    - City of Last Chances by Adrian Tchaikovsky
    - Foundryside by Robert Jackson Bennett
  blurb: Alys, a petty thief from the slums of Kithamar, answers her brother's murder by taking over his job and, bit by bit, his personality. His employers turn out to guard a secret as old as the city's throne.

- title: Lord of the Silver Bow
  author: David Gemmell
  authorCountry: England
  year: 2005
  pages: 480
  language: en
  series: Troy
  position: 1
  reach: 2
  tags: [historical-fiction, fantasy, adventure, tense, medium-paced, mythology, war, adult]
  places: [Turkey, Greece]
  periods: [Ancient Greece]
  subjects: [the Trojan War, retelling, sea voyage, sieges and battles, courage]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - Gates of Fire by Steven Pressfield
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - The Last Kingdom by Bernard Cornwell
  blurb: Helikaon, a prince with a great ship and a blood feud with Mykene, sails for Troy and falls for Andromache, who is promised to Hektor. Odysseus tells tall stories on the beaches while Agamemnon eyes the city's gold.

- title: Drowned Country
  author: Emily Tesh
  authorCountry: England
  year: 2020
  pages: 160
  language: en
  series: The Greenhollow Duology
  position: 2
  reach: 2
  tags: [fantasy, atmospheric, emotional, medium-paced, lgbtq, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [folklore, gay love, second-chance romance, fae, forest, novella]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - Witchmark by C.L. Polk
    - Thornhedge by T. Kingfisher
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
  blurb: Henry Silver has been sulking in his ruined house for some time when his mother turns up with a job. A girl is missing in a seaside town, a vampire is suspected, and he will have to work with Tobias, who left him.

- title: Untethered Sky
  author: Fonda Lee
  authorCountry: Canada
  year: 2023
  pages: 160
  language: en
  reach: 2
  tags: [fantasy, emotional, atmospheric, medium-paced, animals, grief, adult]
  places: [an invented world]
  subjects: [birds, magical creatures, monster hunters, training, obsession, novella]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - H Is for Hawk by Helen Macdonald
    - His Majesty's Dragon by Naomi Novik
    - The Empress of Salt and Fortune by Nghi Vo
    - Spear by Nicola Griffith
  blurb: A manticore killed Ester's mother and little brother, so she joins the king's mews to train a roc, the only creature that can hunt one. She gives her whole life to a giant bird that will never love her back.

- title: The Sword of the Lictor
  author: Gene Wolfe
  authorCountry: United States
  year: 1982
  pages: 302
  language: en
  series: The Book of the New Sun
  position: 3
  reach: 2
  tags: [fantasy, science-fiction, strange, challenging, slow-paced, adult]
  periods: [the far future]
  subjects: [unreliable narrator, journey, mountains, monsters, exile]
  minAge: 17
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - Titus Groan by Mervyn Peake
    - Hyperion by Dan Simmons
    - Piranesi by Susanna Clarke
  blurb: Severian has reached Thrax and a steady post as its executioner, which he throws away with another act of mercy. He flees into mountains carved like dead rulers, where one beast speaks in the voices of those it has eaten.

- title: The Citadel of the Autarch
  author: Gene Wolfe
  authorCountry: United States
  year: 1983
  pages: 317
  language: en
  series: The Book of the New Sun
  position: 4
  reach: 2
  tags: [fantasy, science-fiction, strange, challenging, slow-paced, war, adult]
  periods: [the far future]
  subjects: [unreliable narrator, war, story within a story, fate, memory]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Hyperion by Dan Simmons
    - Gormenghast by Mervyn Peake
    - A Canticle for Leibowitz by Walter M. Miller Jr.
  blurb: Severian drifts north into the war against the Ascians, who speak only in approved slogans. He judges a storytelling contest in a field hospital, rides into battle and starts to see who has been arranging his life.

- title: Soldier of the Mist
  author: Gene Wolfe
  authorCountry: United States
  year: 1986
  pages: 335
  language: en
  series: Latro
  position: 1
  reach: 1
  tags: [fantasy, historical-fiction, strange, challenging, slow-paced, mythology, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [amnesia, Greek mythology, gods, diary, unreliable narrator, mercenaries]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - The Buried Giant by Kazuo Ishiguro
    - Circe by Madeline Miller
  blurb: Greece, 479 BC. A mercenary with a head wound forgets each day as he sleeps, and keeps a scroll to tell himself who his friends are. The injury also lets him see the gods, who have errands for him.

- title: The Burning Page
  author: Genevieve Cogman
  authorCountry: England
  year: 2016
  pages: 356
  language: en
  series: The Invisible Library
  position: 3
  reach: 2
  tags: [fantasy, adventure, lighthearted, fast-paced, books, dragons, adult]
  subjects: [libraries, parallel worlds, spies, steampunk, dragons]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - A Darker Shade of Magic by V.E. Schwab
    - Soulless by Gail Carriger
  blurb: Irene is on probation and getting the worst assignments when the doors back to the Library start bursting into flames. The traitor Alberich means to destroy the whole institution, and would like a word with her first.

- title: The Lost Plot
  author: Genevieve Cogman
  authorCountry: England
  year: 2017
  pages: 367
  language: en
  series: The Invisible Library
  position: 4
  reach: 2
  tags: [fantasy, adventure, lighthearted, fast-paced, books, dragons, adult]
  places: [New York City]
  subjects: [libraries, parallel worlds, dragons, organised crime, spies]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - The Rook by Daniel O'Malley
    - A Master of Djinn by P. Djèlí Clark
  blurb: Two dragons are competing to find a rare book, and a Librarian seems to be helping one, which could end the Library's neutrality. Irene and Kai follow them to a version of Prohibition New York, with tommy guns.

- title: The Mortal Word
  author: Genevieve Cogman
  authorCountry: England
  year: 2018
  pages: 433
  language: en
  series: The Invisible Library
  position: 5
  reach: 2
  tags: [fantasy, mystery, lighthearted, fast-paced, books, dragons, adult]
  places: [Paris]
  subjects: [diplomacy, whodunit, dragons, fae, parallel worlds]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - Stiletto by Daniel O'Malley
    - A Master of Djinn by P. Djèlí Clark
  blurb: Dragons and Fae have finally agreed to peace talks, in a snowbound 1890s Paris, and one of the dragon negotiators has been stabbed. Irene and the detective Vale must find a culprit whom both sides can live with.

- title: The Weaver and the Witch Queen
  author: Genevieve Gornichec
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, emotional, medium-paced, witches, friendship, lgbtq, adult]
  places: [Norway]
  periods: [the Viking Age]
  subjects: [Vikings, witches, female friendship, sisters, historical fantasy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - A Fate Inked in Blood by Danielle L. Jensen
    - Circe by Madeline Miller
  blurb: Three girls in tenth-century Norway swear a blood oath. Years later raiders carry off Signy, and her sister Oddny turns for help to Gunnhild, who has been away learning witchcraft and is about to marry a king.

- title: River of Stars
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2013
  pages: 639
  language: en
  series: Under Heaven
  position: 2
  reach: 2
  tags: [fantasy, historical-fiction, reflective, sad, slow-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [historical fantasy, empire, poets, outlaws, court intrigue, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Grace of Kings by Ken Liu
    - She Who Became the Sun by Shelley Parker-Chan
    - A Shadow in Summer by Daniel Abraham
    - The Empress of Salt and Fortune by Nghi Vo
  blurb: In an empire modelled on Song China, the court fears its own generals and the emperor thinks mostly of his garden. An outlaw turned soldier and a woman educated like a son watch the steppe riders draw nearer.

- title: Children of Earth and Sky
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2016
  pages: 571
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, reflective, atmospheric, slow-paced, war, adult]
  places: [an invented world]
  subjects: [historical fantasy, spies, painting, trade, multiple viewpoints, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - The Mask of Mirrors by M.A. Carrick
    - A Shadow in Summer by Daniel Abraham
  blurb: A ship leaves a city much like Venice with a painter bound for the khalif's court and a spy posing as a doctor's wife. Raiders board it, among them a young archer out to avenge her family, and every life aboard changes course.

- title: All the Seas of the World
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2022
  pages: 528
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, reflective, emotional, slow-paced, migration, adult]
  places: [an invented world]
  subjects: [historical fantasy, exile, pirates, trade, assassins, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - The Curse of Chalion by Lois McMaster Bujold
    - The Familiar by Leigh Bardugo
  blurb: A merchant expelled from his homeland as a child and a woman who escaped slavery put an assassin ashore one night. The job goes differently than planned, and makes them rich and of interest to every power on the sea.

- title: The Last Light of the Sun
  author: Guy Gavriel Kay
  authorCountry: Canada
  year: 2004
  pages: 501
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, reflective, slow-paced, war, adult]
  places: [an invented world]
  subjects: [historical fantasy, Vikings, fae, fathers and sons, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Last Kingdom by Bernard Cornwell
    - The Shadow of the Gods by John Gwynne
    - Half a King by Joe Abercrombie
  blurb: In a north resembling King Alfred's Britain, an exile's son steals a horse and joins the sea raiders, while a grieving prince sees his brother's soul taken by the faeries. The age of raiding is ending, though not quietly.

- title: The Unlikely Escape of Uriah Heep
  author: H.G. Parry
  authorCountry: New Zealand
  year: 2019
  pages: 464
  language: en
  reach: 2
  tags: [fantasy, urban-fantasy, lighthearted, medium-paced, books, family, adult]
  places: [New Zealand]
  periods: [the present day]
  subjects: [books and reading, brothers, hidden magical world, metafiction, genius]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Eyre Affair by Jasper Fforde
    - Inkheart by Cornelia Funke
    - The Invisible Library by Genevieve Cogman
    - The Book of Doors by Gareth Brown
  blurb: Rob, a Wellington lawyer, has spent his life tidying up after a brother who accidentally reads characters out of books. Now someone else is doing it on purpose, and a Dickensian street has appeared in the middle of town.

- title: A Declaration of the Rights of Magicians
  author: H.G. Parry
  authorCountry: New Zealand
  year: 2020
  pages: 544
  language: en
  series: The Shadow Histories
  position: 1
  reach: 1
  tags: [fantasy, historical-fiction, reflective, slow-paced, magic, vampires, adult]
  places: [England, France, Haiti]
  periods: [the French Revolution]
  subjects: [alternate history, revolution, slavery, real historical figures, politics, historical fantasy]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Babel by R.F. Kuang
    - His Majesty's Dragon by Naomi Novik
  blurb: Magic is legal only for aristocrats. Pitt and Wilberforce argue for reform, Robespierre turns to necromancy and an enslaved woman throws off her enchantment in the Caribbean, while something whispers to both sides.

- title: One Fell Sweep
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2016
  pages: 330
  language: en
  series: Innkeeper Chronicles
  position: 3
  reach: 2
  tags: [urban-fantasy, science-fiction, funny, cosy, fast-paced, aliens, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [hotel, aliens, sisters, werewolves, vampires, found family]
  minAge: 15
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - A Witch's Guide to Magical Innkeeping by Sangu Mandanna
    - Soulless by Gail Carriger
  blurb: Dina fetches her sister and half-vampire niece from a wretched planet, then takes in a guest from a species being hunted to extinction. Her quiet Texas inn is soon under siege, and the neighbours still must not notice.

- title: Starless
  author: Jacqueline Carey
  authorCountry: United States
  year: 2018
  pages: 592
  language: en
  reach: 2
  tags: [epic-fantasy, fantasy, atmospheric, medium-paced, lgbtq, coming-of-age, adult]
  places: [an invented world]
  subjects: [gods, bodyguard, prophecy, gender, desert, sea voyage, disability]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Priory of the Orange Tree by Samantha Shannon
    - Godkiller by Hannah Kaner
    - The City of Brass by S.A. Chakraborty
    - Red Sister by Mark Lawrence
  blurb: The stars were cast out of the sky and now walk the earth as gods. Khai is raised by desert warriors to protect a princess born at the same moment, and nobody has told Khai a basic fact about Khai.

- title: The Hod King
  author: Josiah Bancroft
  authorCountry: United States
  year: 2019
  pages: 610
  language: en
  series: The Books of Babel
  position: 3
  reach: 2
  tags: [fantasy, adventure, strange, tense, medium-paced, class, adult]
  places: [an invented world]
  subjects: [steampunk, spies, high society, rescue, found family]
  minAge: 15
  heat: none
  contentNotes: [violence, death, torture]
  readAlikes:
    - Perdido Street Station by China Miéville
    - City of Last Chances by Adrian Tchaikovsky
    - The Lies of Locke Lamora by Scott Lynch
    - Titus Groan by Mervyn Peake
  blurb: Senlin is sent to spy on Pelphia, the Tower's most fashion-mad ringdom, under strict orders not to approach his wife. His friends follow by other routes, while the enslaved hods in the walls are building something.

- title: The Fall of Babel
  author: Josiah Bancroft
  authorCountry: United States
  year: 2021
  pages: 640
  language: en
  series: The Books of Babel
  position: 4
  reach: 2
  tags: [fantasy, adventure, strange, medium-paced, class, adult]
  places: [an invented world]
  subjects: [steampunk, revolution, found family, marriage, rich worldbuilding]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Perdido Street Station by China Miéville
    - City of Last Chances by Adrian Tchaikovsky
    - Locklands by Robert Jackson Bennett
    - Piranesi by Susanna Clarke
  blurb: A siege engine is gnawing its way up the Tower with Senlin inside it, and Edith has one airship with which to stop it. At the summit, Adam finds a city where everyone already knows his life story.

- title: The Hexologists
  author: Josiah Bancroft
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  series: The Hexologists
  position: 1
  reach: 2
  tags: [fantasy, mystery, funny, strange, medium-paced, marriage, magic, adult]
  places: [an invented world]
  subjects: [private detective, marriage, blackmail, magical objects, banter]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Tainted Cup by Robert Jackson Bennett
    - A Master of Djinn by P. Djèlí Clark
    - Soulless by Gail Carriger
    - Guards! Guards! by Terry Pratchett
  blurb: The king wishes to be baked into a cake, and someone claiming to be his heir is sending blackmail letters. The palace hires Iz and Warren Wilby, happily married investigators with a gourmet dragon in their carpet bag.

- title: A Time of Dread
  author: John Gwynne
  authorCountry: England
  year: 2018
  pages: 480
  language: en
  series: Of Blood and Bone
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, tense, dark, fast-paced, war, coming-of-age, adult]
  places: [an invented world]
  subjects: [angels, demons, good and evil, multiple viewpoints, training]
  minAge: 16
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Of Blood and Fire by Ryan Cahill
    - Blood Song by Anthony Ryan
    - The Rage of Dragons by Evan Winter
  blurb: More than a century after the great war, winged warriors rule the Banished Lands with a heavy hand. In the far north a trapper's son finds mutilated bodies in the snow, and signs that the old enemy has been recruiting.

- title: How to Rule an Empire and Get Away with It
  author: K.J. Parker
  realNames: [Tom Holt]
  authorCountry: England
  year: 2020
  pages: 400
  language: en
  series: The Siege
  position: 2
  reach: 2
  tags: [fantasy, satire, funny, medium-paced, war, adult]
  places: [an invented world]
  subjects: [theatre, disguise, sieges and battles, unreliable narrator, political satire]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Going Postal by Terry Pratchett
    - The Lies of Locke Lamora by Scott Lynch
    - The Blacktongue Thief by Christopher Buehlman
    - A Conspiracy of Truths by Alexandra Rowland
  blurb: Seven years into the siege, the City's great hero is flattened by a catapult stone. Notker, an actor who does a good impression of him at parties, is given the part for life, however long that turns out to be.

- title: The Folding Knife
  author: K.J. Parker
  realNames: [Tom Holt]
  authorCountry: England
  year: 2010
  pages: 442
  language: en
  reach: 2
  tags: [fantasy, dark, reflective, medium-paced, family, war, adult]
  places: [an invented world]
  subjects: [politics, high finance, ambition, tragedy, antihero, empire]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Traitor Baru Cormorant by Seth Dickinson
    - I, Claudius by Robert Graves
    - A Shadow in Summer by Daniel Abraham
    - Sailing to Sarantium by Guy Gavriel Kay
  blurb: Basso, banker and First Citizen of the Vesani Republic, finds that whatever suits him also happens to benefit the country. He has made only one mistake in his life, and is not certain which it was.

- title: Prosper's Demon
  author: K.J. Parker
  realNames: [Tom Holt]
  authorCountry: England
  year: 2020
  pages: 104
  language: en
  reach: 2
  tags: [fantasy, dark, funny, fast-paced, art, adult]
  places: [an invented world]
  subjects: [demons, possession, antihero, genius, novella, dark comedy]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Penric's Demon by Lois McMaster Bujold
    - The Screwtape Letters by C.S. Lewis
    - The Blacktongue Thief by Christopher Buehlman
    - The Emperor's Soul by Brandon Sanderson
  blurb: An exorcist whose methods work, whatever they do to the patient, finds a demon inside the greatest genius of the age. Prosper is busy casting an enormous bronze horse, and it is unclear how many of the ideas are his.

- title: The Grief of Stones
  author: Katherine Addison
  realNames: [Sarah Monette]
  authorCountry: United States
  year: 2022
  pages: 256
  language: en
  series: The Cemeteries of Amalo
  position: 2
  reach: 2
  tags: [fantasy, mystery, reflective, slow-paced, detective, grief, adult]
  places: [an invented world]
  subjects: [clergy, murder, mentors, orphans, kindness]
  minAge: 15
  contentNotes: [child-abuse, death, violence]
  readAlikes:
    - Penric's Demon by Lois McMaster Bujold
    - The Tainted Cup by Robert Jackson Bennett
    - The Hands of the Emperor by Victoria Goddard
    - Witchmark by C.L. Polk
  blurb: Thara Celehar, who can question the newly dead, is given an apprentice he has no idea how to teach. A marquess's suspicions about his wife's death lead them both to a school for foundling girls, and a note begging for help.

- title: The Angel of the Crows
  author: Katherine Addison
  realNames: [Sarah Monette]
  authorCountry: United States
  year: 2020
  pages: 448
  language: en
  reach: 2
  tags: [fantasy, mystery, atmospheric, medium-paced, detective, lgbtq, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, angels, retelling, serial killers, friendship]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Study in Scarlet by Arthur Conan Doyle
    - The Watchmaker of Filigree Street by Natasha Pulley
    - A Master of Djinn by P. Djèlí Clark
  blurb: Dr Doyle comes home from Afghanistan with an unnatural wound and takes rooms in Baker Street with an angel called Crow. They work through some familiar cases while Jack the Ripper goes about Whitechapel.

- title: The Wall of Storms
  author: Ken Liu
  authorCountry: United States
  year: 2016
  pages: 880
  language: en
  series: The Dandelion Dynasty
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, tense, emotional, slow-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [empire, engineering, succession struggle, air war, gods, rich worldbuilding]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Under Heaven by Guy Gavriel Kay
    - She Who Became the Sun by Shelley Parker-Chan
    - Words of Radiance by Brandon Sanderson
    - Jade Legacy by Fonda Lee
  blurb: The new emperor of Dara is reforming the examinations and putting off naming an heir when a fleet arrives from beyond the storms, carrying fire-breathing beasts. His daughter and a low-born scholar set out to learn how they work.

- title: The Hallowed Hunt
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 2005
  pages: 470
  language: en
  series: World of the Five Gods
  position: 3
  reach: 2
  tags: [fantasy, atmospheric, medium-paced, magic, ghosts, adult]
  places: [an invented world]
  subjects: [gods, possession, wolves, succession struggle, forbidden magic]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Witness for the Dead by Katherine Addison
    - Paladin's Grace by T. Kingfisher
    - Assassin's Apprentice by Robin Hobb
    - A Song for Arbonne by Guy Gavriel Kay
  blurb: Lord Ingrey is sent to fetch a dead prince and the young woman who killed him during a forbidden rite. She now carries a leopard's spirit, he has long hidden a wolf's, and something keeps compelling him to murder her.

- title: Penric and the Shaman
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 2016
  pages: 160
  language: en
  series: Penric and Desdemona
  position: 2
  reach: 2
  tags: [fantasy, hopeful, reflective, medium-paced, magic, ghosts, adult]
  places: [an invented world]
  subjects: [demons, gods, clergy, mountains, novella]
  minAge: 14
  contentNotes: [death, animal-death, self-harm]
  readAlikes:
    - The Witness for the Dead by Katherine Addison
    - Paladin's Grace by T. Kingfisher
    - When the Tiger Came Down the Mountain by Nghi Vo
    - The Emperor's Soul by Brandon Sanderson
  blurb: Now a qualified sorcerer, Penric is lent to a sceptical investigator pursuing a shaman wanted for killing his friend. The trail leads into the winter mountains, where a soul or two may still be saved.

- title: The Liar's Knot
  author: M.A. Carrick
  realNames: [Marie Brennan, Alyc Helms]
  authorCountry: United States
  year: 2021
  pages: 672
  language: en
  series: Rook & Rose
  position: 2
  reach: 2
  tags: [fantasy, twisty, atmospheric, slow-paced, court-intrigue, found-family, adult]
  places: [an invented world]
  subjects: [con artists, secret identity, secret societies, vigilantes, rich worldbuilding]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Foundryside by Robert Jackson Bennett
    - Six of Crows by Leigh Bardugo
  blurb: Ren has conned her way into a noble house and is now keeping up three identities at once. So, more or less, are the watch captain and the crime lord, and the rot in Nadežra cannot be cut out until someone tells the truth.

- title: Voyage of the Basilisk
  author: Marie Brennan
  authorCountry: United States
  year: 2015
  pages: 348
  language: en
  series: The Memoirs of Lady Trent
  position: 3
  reach: 2
  tags: [fantasy, adventure, lighthearted, medium-paced, dragons, adult]
  places: [an invented world, at sea]
  subjects: [dragons, sea voyage, scientists, exploration, shipwreck]
  minAge: 13
  heat: none
  contentNotes: [violence, animal-death]
  readAlikes:
    - His Majesty's Dragon by Naomi Novik
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Bone Ships by R.J. Barker
    - Tooth and Claw by Jo Walton
  blurb: Isabella sets off on a two-year voyage to classify the world's dragons, taking her nine-year-old son. A storm strands them in a tropical archipelago, along with sea serpents, a diving bell and an interesting archaeologist.

- title: In the Labyrinth of Drakes
  author: Marie Brennan
  authorCountry: United States
  year: 2016
  pages: 352
  language: en
  series: The Memoirs of Lady Trent
  position: 4
  reach: 2
  tags: [fantasy, adventure, hopeful, medium-paced, dragons, feminism, adult]
  places: [an invented world]
  subjects: [dragons, desert, scientists, archaeology, slow burn]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, animal-death]
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - His Majesty's Dragon by Naomi Novik
    - Tooth and Claw by Jo Walton
    - Sorcerer to the Crown by Zen Cho
  blurb: The army wants dragons bred for their bones and, having run out of men willing to try, sends Isabella to the deserts of Akhia. Saboteurs make the work difficult, as does propriety, since the sheikh's brother is an old friend.

- title: Within the Sanctuary of Wings
  author: Marie Brennan
  authorCountry: United States
  year: 2017
  pages: 352
  language: en
  series: The Memoirs of Lady Trent
  position: 5
  reach: 2
  tags: [fantasy, adventure, hopeful, medium-paced, dragons, adult]
  places: [an invented world]
  subjects: [dragons, mountaineering, scientists, language, exploration]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Emily Wilde's Map of the Otherlands by Heather Fawcett
    - His Majesty's Dragon by Naomi Novik
    - A Letter to the Luminous Deep by Sylvie Cathrall
  blurb: Word of an unknown dragon preserved in ice draws Lady Trent to the highest mountains in the world, on the edge of a war. An avalanche parts her from the expedition and delivers her to the discovery that made her name.

- title: The Liar's Key
  author: Mark Lawrence
  authorCountry: England
  year: 2015
  pages: 496
  language: en
  series: The Red Queen's War
  position: 2
  reach: 2
  tags: [fantasy, adventure, funny, dark, medium-paced, friendship, adult]
  periods: [the far future]
  subjects: [grimdark, Vikings, reluctant hero, quest, magical objects]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Blacktongue Thief by Christopher Buehlman
    - Kings of the Wyld by Nicholas Eames
    - The Shadow of the Gods by John Gwynne
  blurb: Snorri holds Loki's key, which opens any door, and wants to find the one into death and fetch his family back. Prince Jalan, liar and coward, only wants to go home, but everyone dangerous is heading the same way.

- title: The Girl and the Stars
  author: Mark Lawrence
  authorCountry: England
  year: 2020
  pages: 384
  language: en
  series: Book of the Ice
  position: 1
  reach: 2
  tags: [fantasy, dark, tense, fast-paced, survival, coming-of-age, adult]
  places: [an invented world]
  subjects: [underground, survival, siblings, outsider, winter]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Bone Shard Daughter by Andrea Stewart
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - Nevernight by Jay Kristoff
  blurb: On the ice of Abeth, children too weak for the cold are thrown down a hole. Yaz expects to be chosen, sees her brother pushed instead and jumps after him, into tunnels where the discarded have made a society.

- title: Moon Witch, Spider King
  author: Marlon James
  authorCountry: Jamaica
  year: 2022
  pages: 656
  language: en
  series: The Dark Star Trilogy
  position: 2
  reach: 2
  tags: [fantasy, literary, dark, challenging, slow-paced, mythology, witches, adult]
  places: [Africa]
  subjects: [African mythology, witches, female rage, revenge, a whole life, shapeshifters]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, child-death]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Spear Cuts Through Water by Simon Jimenez
    - Black Sun by Rebecca Roanhorse
  blurb: "Sogolon, aged 177, gives her own account: a childhood in a termite mound, service at court and a century's feud with a royal chancellor who edits people's memories. The search for the missing boy is only the end of it."

- title: The Cloud Roads
  author: Martha Wells
  authorCountry: United States
  year: 2011
  pages: 278
  language: en
  series: The Books of the Raksura
  position: 1
  reach: 2
  tags: [fantasy, adventure, hopeful, medium-paced, found-family, adult]
  places: [an invented world]
  subjects: [shapeshifters, found family, outsider, rich worldbuilding]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - All Systems Red by Martha Wells
    - Dragonflight by Anne McCaffrey
    - The Bone Ships by R.J. Barker
  blurb: Moon hides his wings because he looks too much like the Fell, who eat cities. Found out and left to die, he is rescued by one of his own kind and taken to a colony with complicated manners and urgent plans for him.

- title: City of Bones
  author: Martha Wells
  authorCountry: United States
  year: 1995
  pages: 383
  language: en
  reach: 1
  tags: [fantasy, adventure, atmospheric, medium-paced, class, adult]
  places: [an invented world]
  subjects: [desert, archaeology, life after collapse, magical objects, outsider]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - City of Stairs by Robert Jackson Bennett
    - Foundryside by Robert Jackson Bennett
    - The Killing Moon by N.K. Jemisin
    - The Fifth Season by N.K. Jemisin
  blurb: In a tiered desert city where water is for the rich, Khat, who is not quite human, deals in ancient relics. A young Warder hires him to find the pieces of a device that nobody understands and several people would kill for.

- title: Age of Myth
  author: Michael J. Sullivan
  authorCountry: United States
  year: 2016
  pages: 432
  language: en
  series: The Legends of the First Empire
  position: 1
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, hopeful, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [elves and dwarves, rebellion, underdog, ensemble cast, wolves]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Eye of the World by Robert Jordan
    - Of Blood and Fire by Ryan Cahill
    - Pawn of Prophecy by David Eddings
    - Malice by John Gwynne
  blurb: Humans have always taken the long-lived Fhrey for gods, until Raithe kills one. He ends up at a hill fort where a chieftain's widow and a girl seer with a wolf are trying to work out how to survive the reprisals.

- title: Age of Swords
  author: Michael J. Sullivan
  authorCountry: United States
  year: 2017
  pages: 496
  language: en
  series: The Legends of the First Empire
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, adventure, hopeful, medium-paced, friendship, adult]
  places: [an invented world]
  subjects: [elves and dwarves, inventions, quest, female friendship, underground]
  minAge: 14
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Valour by John Gwynne
    - The Great Hunt by Robert Jordan
    - Of Blood and Fire by Ryan Cahill
    - The Elfstones of Shannara by Terry Brooks
  blurb: The clans cannot fight the Fhrey with stone spears, or agree on who should lead them. While the men argue, Persephone takes a party of women overseas to the dwarves, whose price for weapons is the removal of a demon.

- title: The Killing Moon
  author: N.K. Jemisin
  authorCountry: United States
  year: 2012
  pages: 418
  language: en
  series: Dreamblood
  position: 1
  reach: 2
  tags: [fantasy, epic-fantasy, dark, atmospheric, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [dreams, clergy, conspiracy, mentors, assassins, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Black Sun by Rebecca Roanhorse
    - The City of Brass by S.A. Chakraborty
    - City of Stairs by Robert Jackson Bennett
    - The Jasmine Throne by Tasha Suri
  blurb: In Gujaareh, priests climb through windows at night to harvest dreams and ease the dying and the corrupt out of life. Ehiru, the most devout of them, is sent for a foreign envoy, who tells him that he is being used for murder.

- title: Tongues of Serpents
  author: Naomi Novik
  authorCountry: United States
  year: 2010
  pages: 274
  language: en
  series: Temeraire
  position: 6
  reach: 2
  tags: [fantasy, historical-fiction, adventure, reflective, slow-paced, dragons, adult]
  places: [Australia]
  periods: [the Napoleonic Wars]
  subjects: [dragons, alternate history, exile, journey, desert]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Master and Commander by Patrick O'Brian
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Laurence and Temeraire arrive in New South Wales with three dragon eggs and find the colony in mutiny. A surveying trip seems a good way to avoid the politics, until an egg is stolen and the chase crosses the continent.

- title: Crucible of Gold
  author: Naomi Novik
  authorCountry: United States
  year: 2012
  pages: 323
  language: en
  series: Temeraire
  position: 7
  reach: 2
  tags: [fantasy, historical-fiction, adventure, tense, medium-paced, dragons, war, adult]
  places: [South America]
  periods: [the Napoleonic Wars]
  subjects: [dragons, alternate history, shipwreck, diplomacy, empire]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Voyage of the Basilisk by Marie Brennan
    - Master and Commander by Patrick O'Brian
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The Bone Ships by R.J. Barker
  blurb: Recalled to duty, Laurence and Temeraire sail for Brazil and get as far as a shipwreck. The detour takes them through an unconquered Inca empire, where dragons keep people and the French have arrived first.

- title: Blood of Tyrants
  author: Naomi Novik
  authorCountry: United States
  year: 2013
  pages: 432
  language: en
  series: Temeraire
  position: 8
  reach: 2
  tags: [fantasy, historical-fiction, adventure, tense, medium-paced, dragons, war, adult]
  places: [Japan, China, Russia]
  periods: [the Napoleonic Wars]
  subjects: [dragons, alternate history, amnesia, war, diplomacy]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Master and Commander by Patrick O'Brian
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Guns of the Dawn by Adrian Tchaikovsky
  blurb: Laurence washes up in Japan with eight years missing from his memory, including any idea that he has a dragon. There is little time to catch up, with a plot afoot in China and Napoleon marching on Moscow.

- title: League of Dragons
  author: Naomi Novik
  authorCountry: United States
  year: 2016
  pages: 400
  language: en
  series: Temeraire
  position: 9
  reach: 2
  tags: [fantasy, historical-fiction, adventure, hopeful, medium-paced, dragons, war, adult]
  places: [Europe]
  periods: [the Napoleonic Wars]
  subjects: [dragons, alternate history, air war, friendship, real historical figures]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Within the Sanctuary of Wings by Marie Brennan
    - Master and Commander by Patrick O'Brian
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Promise of Blood by Brian McClellan
  blurb: "Napoleon is retreating from Russia with one idea left: to offer the dragons of the world rights and territory. Temeraire, whose egg has been stolen, cannot help noticing that it beats anything proposed by Britain."

- title: The Lost Future of Pepperharrow
  author: Natasha Pulley
  authorCountry: England
  year: 2020
  pages: 512
  language: en
  series: The Watchmaker of Filigree Street
  position: 2
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, twisty, medium-paced, lgbtq, adult]
  places: [Japan]
  periods: [the 19th century]
  subjects: [gay love, psychic powers, fate, steampunk, ghosts]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - Witchmark by C.L. Polk
    - The Night Circus by Erin Morgenstern
    - The Angel of the Crows by Katherine Addison
  blurb: Thaniel is posted to Tokyo in 1888, where the British legation's staff keep seeing ghosts and the air crackles with electricity. Mori, who remembers the future, is frightened, will not say why, and then disappears.

- title: The Bedlam Stacks
  author: Natasha Pulley
  authorCountry: England
  year: 2017
  pages: 336
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, strange, slow-paced, friendship, adult]
  places: [Peru]
  periods: [the 19th century]
  subjects: [exploration, historical fantasy, trees and plants, colonialism, male friendship, disability]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - The Golem and the Jinni by Helene Wecker
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Silver in the Wood by Emily Tesh
  blurb: In 1859 a lame ex-smuggler is sent to Peru to steal quinine cuttings for the India Office. He reaches a village where the pollen glows, the statues move and the young priest seems to have known his grandfather.

- title: The Kingdoms
  author: Natasha Pulley
  authorCountry: England
  year: 2021
  pages: 448
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, emotional, twisty, medium-paced, time-travel, lgbtq, adult]
  places: [London, Scotland, at sea]
  periods: [the 19th century]
  subjects: [time travel, alternate history, amnesia, gay love, naval warfare]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, sexual-violence]
  readAlikes:
    - The Ministry of Time by Kaliane Bradley
    - The First Fifteen Lives of Harry August by Claire North
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Everlasting by Alix E. Harrow
  blurb: Joe steps off a train in 1898 with no memory, in a London that has been French since the Napoleonic Wars. A postcard held for him for ninety years shows a Scottish lighthouse that has only just been built.

- title: The Brides of High Hill
  author: Nghi Vo
  authorCountry: United States
  year: 2024
  pages: 128
  language: en
  series: The Singing Hills Cycle
  position: 5
  reach: 2
  tags: [fantasy, gothic, atmospheric, twisty, medium-paced, adult]
  places: [an invented world]
  subjects: [arranged marriage, East Asian mythology, family secrets, clergy, novella]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Thornhedge by T. Kingfisher
    - The Fox Wife by Yangsze Choo
    - What Moves the Dead by T. Kingfisher
    - The Ghost Bride by Yangsze Choo
  blurb: Cleric Chih accompanies a young bride to the crumbling estate of her much older intended. The lord's son is raving, nobody will say what became of the earlier wives, and Chih's hoopoe is nowhere to be found.

- title: Siren Queen
  author: Nghi Vo
  authorCountry: United States
  year: 2022
  pages: 288
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, dark, slow-paced, lgbtq, race, adult]
  places: [Los Angeles]
  periods: [the 1930s]
  subjects: [Hollywood, sapphic love, ambition, Asian diaspora, fame, lyrical prose]
  minAge: 17
  heat: open-door
  contentNotes: [racism, homophobia, violence]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Even Though I Knew the End by C.L. Polk
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
  blurb: In a Hollywood where studios own your name and the Wild Hunt rides the back lot, a Chinese American laundryman's daughter means to be a star. She refuses to play maids, which leaves monsters.

- title: The City in Glass
  author: Nghi Vo
  authorCountry: United States
  year: 2024
  pages: 224
  language: en
  reach: 2
  tags: [fantasy, reflective, atmospheric, slow-paced, grief, adult]
  places: [an invented world]
  subjects: [demons, angels, grief, immortality, city life, lyrical prose]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Spear Cuts Through Water by Simon Jimenez
    - Piranesi by Susanna Clarke
    - Invisible Cities by Italo Calvino
  blurb: The demon Vitrine has tended the city of Azril for centuries when angels burn it in a night. She curses one of them so that he cannot go home, and starts rebuilding while he stands about in the ruins.

- title: A Dead Djinn in Cairo
  author: P. Djèlí Clark
  authorCountry: United States
  year: 2016
  pages: 46
  language: en
  series: Dead Djinn Universe
  position: 0.5
  reach: 2
  tags: [fantasy, mystery, atmospheric, fast-paced, detective, adult]
  places: [Cairo]
  periods: [the 1910s]
  subjects: [djinn, steampunk, alternate history, detectives, angels]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - Rivers of London by Ben Aaronovitch
    - Even Though I Knew the End by C.L. Polk
    - The Golem and the Jinni by Helene Wecker
  blurb: Cairo, 1912. Special Investigator Fatma el-Sha'arawi, in an excellent English suit, is called to a djinn drained of blood. By morning the case has taken in ghouls, a clockwork angel and the possible end of the world.

- title: The Black God's Drums
  author: P. Djèlí Clark
  authorCountry: United States
  year: 2018
  pages: 112
  language: en
  reach: 2
  tags: [fantasy, adventure, atmospheric, fast-paced, race, mythology, adult]
  places: [New Orleans]
  periods: [the 19th century]
  subjects: [alternate history, steampunk, African mythology, gods, novella]
  minAge: 14
  contentNotes: [violence, racism]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - Trail of Lightning by Rebecca Roanhorse
    - The Deep by Rivers Solomon
  blurb: In a free New Orleans, a pickpocket with a storm goddess in her head overhears Confederates plotting to get hold of a Haitian superweapon. She takes the news to an airship captain, hoping to swap it for a berth.

- title: The Riddle-Master of Hed
  author: Patricia A. McKillip
  authorCountry: United States
  year: 1976
  pages: 228
  language: en
  series: Riddle-Master
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, atmospheric, reflective, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [quest, reluctant hero, shapeshifters, fate, lyrical prose]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Last Unicorn by Peter S. Beagle
    - The Summer Tree by Guy Gavriel Kay
    - The Dragonbone Chair by Tad Williams
  blurb: Morgon, prince of an island of farmers, has won a crown from a ghost in a riddle game and hidden it under his bed. The riddle he cannot answer concerns the three stars on his forehead, for which shape-changers want him dead.

- title: Ombria in Shadow
  author: Patricia A. McKillip
  authorCountry: United States
  year: 2002
  pages: 298
  language: en
  reach: 1
  tags: [fantasy, atmospheric, strange, slow-paced, court-intrigue, magic, adult]
  places: [an invented world]
  subjects: [court intrigue, hidden magical world, lyrical prose, underground, painting]
  prizes: [World Fantasy Award 2003]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Last Unicorn by Peter S. Beagle
    - The Starless Sea by Erin Morgenstern
    - Titus Groan by Mervyn Peake
  blurb: The prince of Ombria dies, leaving a small son in the hands of a monstrous great-aunt. The boy's only friends are a discarded mistress, an artist who draws doorways and a girl who believes that she was made of wax.

- title: Alphabet of Thorn
  author: Patricia A. McKillip
  authorCountry: United States
  year: 2004
  pages: 314
  language: en
  reach: 2
  tags: [fantasy, atmospheric, reflective, slow-paced, books, magic, adult]
  places: [an invented world]
  subjects: [libraries, translation, story within a story, orphans, lyrical prose]
  minAge: 13
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Starless Sea by Erin Morgenstern
    - The Ten Thousand Doors of January by Alix E. Harrow
    - Uprooted by Naomi Novik
    - Strange the Dreamer by Laini Taylor
  blurb: Nepenthe, a foundling translator in a royal library, is handed a book written in brambles that only she can read. It tells of a conqueror thousands of years dead, and has more to do with the shy new queen upstairs than it should.

- title: A Fine and Private Place
  author: Peter S. Beagle
  authorCountry: United States
  year: 1960
  pages: 272
  language: en
  reach: 2
  tags: [fantasy, reflective, funny, slow-paced, ghosts, grief, adult]
  places: [New York City]
  subjects: [ghosts, life after death, love, loneliness, talking animals]
  minAge: 14
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - Under the Whispering Door by TJ Klune
    - Lincoln in the Bardo by George Saunders
  blurb: Mr Rebeck has lived for nineteen years in a Bronx mausoleum, fed on stolen sausage by a sarcastic raven. Two new ghosts fall in love while they can still remember how, and a widow starts to lure him towards the gate.

- title: The Core
  author: Peter V. Brett
  authorCountry: United States
  year: 2017
  pages: 800
  language: en
  series: The Demon Cycle
  position: 5
  reach: 2
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [demons, underground, sieges and battles, chosen one, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, sexual-violence, death]
  readAlikes:
    - The Burning White by Brent Weeks
    - Wrath by John Gwynne
    - A Memory of Light by Robert Jordan
    - The Rage of Dragons by Evan Winter
  blurb: The demons are about to swarm, and no warded city will hold for long. Arlen, Renna and Jardir go down into the earth to kill the hive's queen, guided by a captive demon prince who is looking forward to betraying them.

- title: The Warrior Prophet
  author: R. Scott Bakker
  authorCountry: Canada
  year: 2004
  pages: 624
  language: en
  series: The Prince of Nothing
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, adult]
  places: [an invented world]
  subjects: [grimdark, religious extremism, war, philosophy, desert]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Deadhouse Gates by Steven Erikson
    - Dune by Frank Herbert
    - The Black Company by Glen Cook
  blurb: The Holy War marches south through battle, thirst and plague while its lords quarrel. Kellhus, who reads faces as others read print, turns himself into its prophet, and the sorcerer teaching him is slow to count the cost.

- title: The Thousandfold Thought
  author: R. Scott Bakker
  authorCountry: Canada
  year: 2006
  pages: 560
  language: en
  series: The Prince of Nothing
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, war, adult]
  places: [an invented world]
  subjects: [grimdark, religious extremism, free will, fathers and sons, sieges and battles]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Memories of Ice by Steven Erikson
    - Dune Messiah by Frank Herbert
    - The Shadow of the Torturer by Gene Wolfe
  blurb: What remains of the Holy War closes on the sacred city of Shimeh. Achamian is asked to teach his school's most guarded sorcery to the man who took everything from him, and Kellhus at last goes to meet his father.

- title: Call of the Bone Ships
  author: R.J. Barker
  authorCountry: England
  year: 2020
  pages: 528
  language: en
  series: The Tide Child
  position: 2
  reach: 2
  tags: [fantasy, adventure, dark, tense, medium-paced, dragons, adult]
  places: [an invented world, at sea]
  subjects: [naval warfare, sea voyage, dragons, slavery, leadership]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Ship of Magic by Robin Hobb
    - Master and Commander by Patrick O'Brian
    - The Scar by China Miéville
    - The Bone Shard Daughter by Andrea Stewart
  blurb: The crew of Tide Child board a foundering ship and find its hold packed with dying people. Meas and Joron set out to learn where the cargo was going and what for, and Joron pays for the answer piece by piece.

- title: Age of Assassins
  author: R.J. Barker
  authorCountry: England
  year: 2017
  pages: 432
  language: en
  series: The Wounded Kingdom
  position: 1
  reach: 2
  tags: [fantasy, mystery, dark, medium-paced, coming-of-age, court-intrigue, adult]
  places: [an invented world]
  subjects: [assassins, mentors, disability, forbidden magic, court intrigue]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Assassin's Apprentice by Robin Hobb
    - The Way of Shadows by Brent Weeks
    - Red Sister by Mark Lawrence
    - Blood Song by Anthony Ryan
  blurb: "Girton Club-Foot and his master are caught breaking into a castle and given a job: find the other assassin, the one hired to kill the heir. Girton must pose as a hopeless squire, and soon sees why someone might have paid."

- title: Trail of Lightning
  author: Rebecca Roanhorse
  authorCountry: United States
  year: 2018
  pages: 287
  language: en
  series: The Sixth World
  position: 1
  reach: 2
  tags: [urban-fantasy, post-apocalyptic, dark, fast-paced, mythology, adult]
  places: [the American West]
  periods: [the future]
  subjects: [monster hunters, Indigenous peoples, gods, life after collapse, strong heroine]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, child-death, death]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - Moon Called by Patricia Briggs
    - American Gods by Neil Gaiman
    - Godkiller by Hannah Kaner
  blurb: Most of America has drowned, and gods and monsters walk the Navajo homeland again. Maggie Hoskie, whose clan gift is killing, tracks a new kind of creature to its maker with a well-dressed medicine man and no real help from Coyote.

- title: Mirrored Heavens
  author: Rebecca Roanhorse
  authorCountry: United States
  year: 2024
  pages: 608
  language: en
  series: Between Earth and Sky
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, dark, emotional, medium-paced, war, lgbtq, adult]
  places: [an invented world]
  subjects: [gods, prophecy, political intrigue, war, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Oleander Sword by Tasha Suri
    - The Empire of Gold by S.A. Chakraborty
    - The Stone Sky by N.K. Jemisin
    - He Who Drowned the World by Shelley Parker-Chan
  blurb: Serapio rules Tova, with the clans plotting inside the walls and armies gathering outside. Naranpa learns to walk in dreams, Xiala goes home to her island, and a prophecy offers victory at a price.

- title: A Pirate's Life for Tea
  author: Rebecca Thorne
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  series: Tomes & Tea
  position: 2
  reach: 2
  tags: [fantasy, cosy, lighthearted, medium-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [cosy fantasy, pirates, sapphic love, rivals to lovers, dragons]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - The Spellshop by Sarah Beth Durst
    - The Teller of Small Fortunes by Julie Leong
    - Bookshops & Bonedust by Travis Baldree
  blurb: Kianthe and Reyna leave their tea shop to trace some missing dragon eggs, and a local lord will help if they catch a river pirate. The pirate and the constable chasing her so plainly have a history that they start matchmaking instead.

- title: The Trials of Empire
  author: Richard Swan
  authorCountry: England
  year: 2024
  pages: 544
  language: en
  series: Empire of the Wolf
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, adult]
  places: [an invented world]
  subjects: [justice, necromancy, empire, cosmic horror, morally grey hero]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, scary]
  readAlikes:
    - The Pariah by Anthony Ryan
    - Empire of the Vampire by Jay Kristoff
    - City of Miracles by Robert Jackson Bennett
    - The Wisdom of Crowds by Joe Abercrombie
  blurb: Vonvalt and Helena, now fugitives, search the edges of the empire for an army to set against the zealot Claver. The war is also being fought in the afterlife, and the great lawman keeps finding laws that he can do without.

- title: A Night in the Lonesome October
  author: Roger Zelazny
  authorCountry: United States
  year: 1993
  pages: 280
  language: en
  reach: 2
  tags: [fantasy, horror, funny, atmospheric, medium-paced, animals, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [Halloween, animal narrator, dogs, cosmic horror, diary, the occult]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - The Graveyard Book by Neil Gaiman
    - Something Wicked This Way Comes by Ray Bradbury
    - The Anubis Gates by Tim Powers
  blurb: Snuff is a watchdog whose master, Jack, goes out at night with a knife. Over the thirty-one days of October he trades gossip with the other players' familiars, to learn who means to open the way for the Elder Gods.

- title: Of Darkness and Light
  author: Ryan Cahill
  authorCountry: Ireland
  year: 2021
  pages: 800
  language: en
  series: The Bound and the Broken
  position: 2
  reach: 2
  tags: [epic-fantasy, fantasy, tense, medium-paced, dragons, war, adult]
  places: [an invented world]
  subjects: [dragon riders, elves and dwarves, rebellion, multiple viewpoints, empire]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - Eragon by Christopher Paolini
    - Valour by John Gwynne
    - The Great Hunt by Robert Jordan
    - The Shadow of What Was Lost by James Islington
  blurb: Calen is the first free dragon rider in four centuries, and every faction on the continent has a use for him. He would rather find his missing friend, who is being taught magic by the empire and beginning to like it.

- title: The Song Rising
  author: Samantha Shannon
  authorCountry: England
  year: 2017
  pages: 384
  language: en
  series: The Bone Season
  position: 3
  reach: 3
  tags: [fantasy, dystopian, tense, dark, fast-paced, adult]
  places: [London, Manchester, Edinburgh]
  periods: [the near future]
  subjects: [psychic powers, rebellion, surveillance, dictatorship, forbidden love]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - A Darker Shade of Magic by V.E. Schwab
    - Mockingjay by Suzanne Collins
    - The Atlas Six by Olivie Blake
  blurb: Paige Mahoney has barely taken charge of London's clairvoyant underworld when Scion installs scanners that can pick her people out of a crowd. She heads north to find what powers them, as the army moves in.

- title: The Mask Falling
  author: Samantha Shannon
  authorCountry: England
  year: 2021
  pages: 528
  language: en
  series: The Bone Season
  position: 4
  reach: 2
  tags: [fantasy, dystopian, tense, emotional, medium-paced, adult]
  places: [Paris]
  periods: [the near future]
  subjects: [psychic powers, spies, trauma, slow burn, rebellion, underground]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Hell Bent by Leigh Bardugo
    - A Conjuring of Light by V.E. Schwab
    - House of Earth and Blood by Sarah J. Maas
    - The Golden Enclaves by Naomi Novik
  blurb: Paige is meant to be convalescing in a Paris safe house with Arcturus. A foreign spy network wants her inside the government, and she has business of her own with the clairvoyants who live in the catacombs.

- title: Come Tumbling Down
  author: Seanan McGuire
  authorCountry: United States
  year: 2020
  pages: 208
  language: en
  series: Wayward Children
  position: 5
  reach: 2
  tags: [fantasy, gothic, dark, fast-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [portal fantasy, twins, mad scientists, vampires, quest, novella]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Ten Thousand Doors of January by Alix E. Harrow
    - A Spindle Splintered by Alix E. Harrow
    - Gideon the Ninth by Tamsyn Muir
    - The Hazel Wood by Melissa Albert
  blurb: Jack Wolcott returns to Eleanor West's school in a bolt of lightning and the wrong body, her twin having taken hers. The school has a rule against quests, so several pupils leave at once for the Moors.

- title: Across the Green Grass Fields
  author: Seanan McGuire
  authorCountry: United States
  year: 2021
  pages: 176
  language: en
  series: Wayward Children
  position: 6
  reach: 2
  tags: [fantasy, hopeful, reflective, medium-paced, coming-of-age, lgbtq, adult]
  places: [an invented world]
  subjects: [portal fantasy, horses, magical creatures, found family, fate, novella]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Last Unicorn by Peter S. Beagle
    - The Ten Thousand Doors of January by Alix E. Harrow
    - The Ocean at the End of the Lane by Neil Gaiman
    - Thornhedge by T. Kingfisher
  blurb: Ten-year-old Regan learns that she is intersex, tells the wrong friend and runs through a door into a land of centaurs herding dim unicorns. Humans are supposed to save this world, but she sees no hurry.

- title: Where the Drowned Girls Go
  author: Seanan McGuire
  authorCountry: United States
  year: 2022
  pages: 160
  language: en
  series: Wayward Children
  position: 7
  reach: 2
  tags: [fantasy, dark, emotional, fast-paced, school, mental-health, adult]
  periods: [the present day]
  subjects: [portal fantasy, boarding school, body image, trauma, escape, novella]
  minAge: 14
  contentNotes: [suicide, child-abuse, eating-disorder]
  readAlikes:
    - A Deadly Education by Naomi Novik
    - The Hazel Wood by Melissa Albert
    - The Ten Thousand Doors of January by Alix E. Harrow
    - A Spindle Splintered by Alix E. Harrow
  blurb: Cora, once a mermaid, can hear the Drowned Gods whispering and wants it to stop. She transfers to the Whitethorn Institute, which teaches children that their doors were never real and does not let them leave until they agree.

- title: Lost in the Moment and Found
  author: Seanan McGuire
  authorCountry: United States
  year: 2023
  pages: 160
  language: en
  series: Wayward Children
  position: 8
  reach: 2
  tags: [fantasy, sad, emotional, medium-paced, coming-of-age, grief, adult]
  subjects: [portal fantasy, running away, childhood, magical objects, gaslighting, novella]
  minAge: 15
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Book of Lost Things by John Connolly
    - The Ten Thousand Doors of January by Alix E. Harrow
    - Water Moon by Samantha Sotto Yambao
  blurb: Antsy runs from a stepfather she is right to fear and finds the shop where lost things go. Its doors open on markets in a thousand worlds, and neither the old woman nor the magpie mentions what opening them costs.

- title: Mislaid in Parts Half-Known
  author: Seanan McGuire
  authorCountry: United States
  year: 2024
  pages: 160
  language: en
  series: Wayward Children
  position: 9
  reach: 2
  tags: [fantasy, hopeful, emotional, fast-paced, friendship, lgbtq, adult]
  subjects: [portal fantasy, found family, dinosaurs, parallel worlds, novella]
  minAge: 14
  contentNotes: [child-abuse]
  readAlikes:
    - The Ten Thousand Doors of January by Alix E. Harrow
    - A Mirror Mended by Alix E. Harrow
    - The Book of Doors by Gareth Brown
    - The House in the Cerulean Sea by TJ Klune
  blurb: Antsy can find anything, which at a school full of children longing for their doors makes her a target. She flees with a few friends through several worlds, one with dinosaurs, to see whether the shop has kept its promise.

- title: Seasonal Fears
  author: Seanan McGuire
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  series: Alchemical Journeys
  position: 2
  reach: 2
  tags: [fantasy, urban-fantasy, dark, strange, medium-paced, magic, adult]
  places: [United States]
  periods: [the present day]
  subjects: [alchemy, road trip, first love, deadly games, winter, summer]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - American Gods by Neil Gaiman
    - The Library at Mount Char by Scott Hawkins
    - Ninth House by Leigh Bardugo
    - The Atlas Six by Olivie Blake
  blurb: Melanie, a cheerleader with a bad heart, drops dead on the same day as her boyfriend collapses, and both get up again. They are now candidates for the crowns of Winter and Summer, in a contest that the losers do not survive.

- title: Discount Armageddon
  author: Seanan McGuire
  authorCountry: United States
  year: 2012
  pages: 352
  language: en
  series: InCryptid
  position: 1
  reach: 2
  tags: [urban-fantasy, funny, lighthearted, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [magical creatures, monster hunters, dance, enemies to lovers, talking animals]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Clean Sweep by Ilona Andrews
    - Magic Bites by Ilona Andrews
    - Storm Front by Jim Butcher
    - Dead Witch Walking by Kim Harrison
  blurb: Verity Price protects Manhattan's monsters between ballroom competitions and shares her flat with a colony of devout talking mice. A hunter from her family's old order arrives just as cryptid girls begin to vanish.

- title: The Tyrant Baru Cormorant
  author: Seth Dickinson
  authorCountry: United States
  year: 2020
  pages: 656
  language: en
  series: The Masquerade
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, dark, challenging, slow-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [empire, colonialism, economics, political intrigue, epidemics, antihero]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, racism, homophobia]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - He Who Drowned the World by Shelley Parker-Chan
    - The Burning God by R.F. Kuang
    - The Folding Knife by K.J. Parker
  blurb: "Baru has found a weapon that could destroy the Masquerade: a plague, kept by a cult that worships cancer. Using it would kill millions, so she looks into whether the same result could be had with a trade concession."

- title: The Wood at Midwinter
  author: Susanna Clarke
  authorCountry: England
  year: 2024
  pages: 64
  language: en
  reach: 2
  tags: [fantasy, short-stories, atmospheric, strange, slow-paced, animals, adult]
  subjects: [winter, forest, talking animals, fable, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The River Has Roots by Amal El-Mohtar
    - The Snow Child by Eowyn Ivey
    - The Bear and the Nightingale by Katherine Arden
    - Silver in the Wood by Emily Tesh
  blurb: Merowdis, who is either a saint or merely difficult, walks into the snowy wood with her dogs and a pig called Apple. She talks with a fox, a blackbird and the trees, and tells them what she wants most.

- title: The Seventh Bride
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2014
  pages: 236
  language: en
  reach: 2
  tags: [fantasy, dark, funny, medium-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [fairy tales, retelling, arranged marriage, animals, strong heroine]
  minAge: 14
  contentNotes: [violence, scary, domestic-abuse]
  readAlikes:
    - Uprooted by Naomi Novik
    - The Bloody Chamber by Angela Carter
    - Spinning Silver by Naomi Novik
    - The Brides of High Hill by Nghi Vo
  blurb: Rhea, a miller's daughter of fifteen, cannot refuse a lord's proposal. At his house in the woods she meets the previous wives, most of them alive and each missing something. Her one ally is a hedgehog.

- title: Ravensong
  author: TJ Klune
  authorCountry: United States
  year: 2018
  pages: 480
  language: en
  series: Green Creek
  position: 2
  reach: 3
  tags: [fantasy, paranormal, romance, emotional, medium-paced, lgbtq, found-family, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [werewolves, witches, gay love, second-chance romance, found family, small town]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - Bride by Ali Hazelwood
    - Moon Called by Patricia Briggs
    - The Raven Boys by Maggie Stiefvater
    - A Marvellous Light by Freya Marske
  blurb: Gordo Livingstone, mechanic and witch, was left behind by the Bennett pack once and has never forgiven Mark for going. Now hunters have sealed off Green Creek, and an infection is turning wolves feral.

- title: Heartsong
  author: TJ Klune
  authorCountry: United States
  year: 2019
  pages: 464
  language: en
  series: Green Creek
  position: 3
  reach: 2
  tags: [fantasy, paranormal, romance, emotional, medium-paced, lgbtq, found-family, adult]
  places: [Oregon, Maine]
  periods: [the present day]
  subjects: [werewolves, amnesia, gay love, asexuality, found family]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Mate by Ali Hazelwood
    - Cry Wolf by Patricia Briggs
    - The Raven Boys by Maggie Stiefvater
    - A Marvellous Light by Freya Marske
  blurb: Robbie Fontaine is the trusted second of the Alpha of all wolves, in Maine, and has been taught that the Bennett pack are traitors. He cannot explain his dreams, or why one of the traitors looks at him like that.

- title: Brothersong
  author: TJ Klune
  authorCountry: United States
  year: 2020
  pages: 480
  language: en
  series: Green Creek
  position: 4
  reach: 2
  tags: [fantasy, paranormal, romance, emotional, medium-paced, lgbtq, found-family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [werewolves, brothers, gay love, found family, fated mates]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - Mate by Ali Hazelwood
    - Cry Wolf by Patricia Briggs
    - The Raven King by Maggie Stiefvater
    - A Power Unbound by Freya Marske
  blurb: Carter Bennett leaves his pack to follow Gavin, having been the last to work out what they are to each other. Months alone on the back roads are costing him his mind, and the final fight is coming to Green Creek regardless.

- title: The Witchwood Crown
  author: Tad Williams
  authorCountry: United States
  year: 2017
  pages: 736
  language: en
  series: The Last King of Osten Ard
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, atmospheric, reflective, slow-paced, court-intrigue, adult]
  places: [an invented world]
  subjects: [monarchy, multiple viewpoints, rich worldbuilding, elves and dwarves, older protagonist]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Fool's Assassin by Robin Hobb
    - A Game of Thrones by George R.R. Martin
    - The Eye of the World by Robert Jordan
    - A Day of Fallen Night by Samantha Shannon
  blurb: Thirty years after the Storm King's war, Simon and Miriamele have lost a son and are left with a drunken grandson for an heir. Old allies have gone silent, and under her mountain the Norn Queen has woken up.

- title: Empire of Sand
  author: Tasha Suri
  authorCountry: England
  year: 2018
  pages: 496
  language: en
  series: The Books of Ambha
  position: 1
  reach: 2
  tags: [fantasy, epic-fantasy, atmospheric, emotional, slow-paced, magic, adult]
  places: [an invented world]
  subjects: [desert, arranged marriage, dance, gods, empire, slow burn]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, racism, death]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - The Wrath and the Dawn by Renée Ahdieh
    - An Ember in the Ashes by Sabaa Tahir
  blurb: Mehr, a governor's illegitimate daughter, has the blood of desert spirits from her outcast mother. The emperor's mystics notice, and marry her to an enslaved man with whom she must dance to bend the dreams of the gods.

- title: The Lotus Empire
  author: Tasha Suri
  authorCountry: England
  year: 2024
  pages: 528
  language: en
  series: The Burning Kingdoms
  position: 3
  reach: 2
  tags: [epic-fantasy, fantasy, emotional, dark, medium-paced, lgbtq, war, adult]
  places: [an invented world]
  subjects: [sapphic love, empire, gods, faith and doubt, morally grey hero]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Priory of the Orange Tree by Samantha Shannon
    - He Who Drowned the World by Shelley Parker-Chan
    - The Empire of Gold by S.A. Chakraborty
    - The Faithless by C.L. Clark
  blurb: Malini has her throne, and priests who still think that she should burn for it. Priya serves the ancient spirits whose rot is spreading through the empire's fields, and the two of them now lead opposite sides of a war.

- title: At the Feet of the Sun
  author: Victoria Goddard
  authorCountry: Canada
  year: 2022
  pages: 790
  language: en
  series: Lays of the Hearth-Fire
  position: 2
  reach: 1
  tags: [fantasy, hopeful, reflective, slow-paced, friendship, mythology, lgbtq, adult]
  places: [an invented world]
  subjects: [male friendship, asexuality, sea voyage, myth and legend, older protagonist]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - The Goblin Emperor by Katherine Addison
    - The Curse of Chalion by Lois McMaster Bujold
    - The Farthest Shore by Ursula K. Le Guin
    - A Psalm for the Wild-Built by Becky Chambers
  blurb: Cliopher Mdang has reformed the government of the world and is waiting, badly, to retire. He goes after his absent lord instead, and ends up sailing the sky ocean of his people's legends with a question he hardly dares ask.

- title: The God Is Not Willing
  author: Steven Erikson
  authorCountry: Canada
  year: 2021
  pages: 496
  language: en
  series: Witness
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, funny, medium-paced, war, adult]
  places: [an invented world]
  subjects: [soldiers, refugees, fathers and sons, disasters, banter]
  minAge: 18
  contentNotes: [violence, gore, sexual-violence, death]
  readAlikes:
    - The Black Company by Glen Cook
    - The Heroes by Joe Abercrombie
    - House of Open Wounds by Adrian Tchaikovsky
    - Night of Knives by Ian C. Esslemont
  blurb: The northern ice is melting, and the Teblor tribes must come south ahead of the flood. In their way is the town of Silver Lake, held by a few depleted squads of Malazan marines who are much worse news than they look.

- title: Night of Knives
  author: Ian C. Esslemont
  authorCountry: Canada
  year: 2004
  pages: 304
  language: en
  series: Novels of the Malazan Empire
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, atmospheric, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [assassins, a single day, empire, veterans, succession struggle]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Gardens of the Moon by Steven Erikson
    - The Black Company by Glen Cook
    - The Gutter Prayer by Gareth Hanrahan
    - Blackwing by Ed McDonald
  blurb: On the night of a Shadow Moon, Malaz City bars its doors against demon hounds and the rumoured return of the emperor. An old soldier who wants to be overlooked and a young spy who wants to be noticed both stay out.

- title: Three Parts Dead
  author: Max Gladstone
  authorCountry: United States
  year: 2012
  pages: 336
  language: en
  series: The Craft Sequence
  position: 1
  reach: 2
  tags: [fantasy, urban-fantasy, mystery, twisty, medium-paced, magic, courtroom, adult]
  places: [an invented world]
  subjects: [gods, lawyers, necromancy, rich worldbuilding, murder]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - City of Stairs by Robert Jackson Bennett
    - The Tainted Cup by Robert Jackson Bennett
    - Foundryside by Robert Jackson Bennett
    - Perdido Street Station by China Miéville
  blurb: The fire god who heats Alt Coulumb has died with contracts outstanding. Tara Abernathy, junior associate at a firm of necromancers, must get him running again before the creditors arrive, helped by a chain-smoking priest.

- title: Two Serpents Rise
  author: Max Gladstone
  authorCountry: United States
  year: 2013
  pages: 352
  language: en
  series: The Craft Sequence
  position: 2
  reach: 1
  tags: [fantasy, urban-fantasy, tense, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [gods, fathers and sons, megacorporations, conspiracy, city life]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - City of Blades by Robert Jackson Bennett
    - Black Sun by Rebecca Roanhorse
    - Jade City by Fonda Lee
    - Foundryside by Robert Jackson Bennett
  blurb: "Someone has put demons in the reservoir of a desert city. Caleb, risk manager for the skeleton who runs the water company, has two suspects: a cliff-running woman he fancies and his father, the last priest of human sacrifice."

- title: Traitor's Blade
  author: Sebastien de Castell
  authorCountry: Canada
  year: 2014
  pages: 384
  language: en
  series: Greatcoats
  position: 1
  reach: 2
  tags: [fantasy, adventure, funny, dark, fast-paced, friendship, adult]
  places: [an invented world]
  subjects: [justice, male friendship, banter, conspiracy, underdog]
  minAge: 17
  contentNotes: [violence, torture, sexual-violence, death]
  readAlikes:
    - The Three Musketeers by Alexandre Dumas
    - Theft of Swords by Michael J. Sullivan
    - The Lies of Locke Lamora by Scott Lynch
    - The Justice of Kings by Richard Swan
  blurb: The king's head is on a spike and his duelling magistrates, the Greatcoats, are despised. Falcio and his two friends are working as bodyguards when their employer is murdered and they are left holding the blame.

- title: The Ruin of Kings
  author: Jenn Lyons
  authorCountry: United States
  year: 2019
  pages: 560
  language: en
  series: A Chorus of Dragons
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, twisty, dark, medium-paced, dragons, magic, adult]
  places: [an invented world]
  subjects: [prophecy, demons, gods, footnotes, dual timeline, family secrets]
  minAge: 17
  contentNotes: [violence, sexual-violence, torture, death]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - The Shadow of What Was Lost by James Islington
    - The Black Prism by Brent Weeks
    - Nevernight by Jay Kristoff
  blurb: Kihrin, a thief claimed as the lost son of a vicious noble house, sits in a cell taking turns with his shapeshifting jailer to tell his life story. The prophecies do mention him, though not as the one who saves the empire.

- title: Sorcerer to the Crown
  author: Zen Cho
  authorCountry: Malaysia
  year: 2015
  pages: 371
  language: en
  series: Sorcerer Royal
  position: 1
  reach: 2
  tags: [fantasy, historical-fiction, funny, lighthearted, medium-paced, magic, race, adult]
  places: [London]
  periods: [the Regency]
  subjects: [historical fantasy, comedy of manners, wizards, racism, fae, sexism]
  minAge: 13
  heat: none
  contentNotes: [racism, violence]
  readAlikes:
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Half a Soul by Olivia Atwater
    - Shades of Milk and Honey by Mary Robinette Kowal
    - A Marvellous Light by Freya Marske
  blurb: Zacharias Wythe, a freed slave, is Sorcerer Royal, and his colleagues blame him for England's dwindling magic. Visiting a school that trains girls not to use theirs, he meets Prunella, who has plenty and no scruples.

- title: Black Water Sister
  author: Zen Cho
  authorCountry: Malaysia
  year: 2021
  pages: 384
  language: en
  reach: 2
  tags: [fantasy, urban-fantasy, tense, funny, medium-paced, ghosts, family, lgbtq, adult]
  places: [Malaysia]
  periods: [the present day]
  subjects: [ghosts, gods, grandparents, possession, family secrets, coming out]
  minAge: 16
  heat: none
  contentNotes: [violence, sexual-violence, homophobia, domestic-abuse]
  readAlikes:
    - The Ghost Bride by Yangsze Choo
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - The Fox Wife by Yangsze Choo
    - The Saint of Bright Doors by Vajra Chandrasekera
  blurb: Broke and closeted, Jess moves back to Penang with her parents and starts hearing her dead grandmother. Ah Ma was medium to a vengeful god, has a score to settle with a property tycoon and needs the loan of a body.

- title: The Order of the Pure Moon Reflected in Water
  author: Zen Cho
  authorCountry: Malaysia
  year: 2020
  pages: 160
  language: en
  reach: 2
  tags: [fantasy, funny, hopeful, fast-paced, found-family, lgbtq, adult]
  places: [Southeast Asia]
  subjects: [outlaws, martial arts, found family, faith and doubt, transgender lives, novella]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Into the Riverlands by Nghi Vo
    - The Black Tides of Heaven by Neon Yang
    - The Empress of Salt and Fortune by Nghi Vo
    - She Who Became the Sun by Shelley Parker-Chan
  blurb: A bandit starts a brawl in a coffee house and gets the waitress sacked, so she joins his gang without being asked. She is a nun from a burned temple, and has views on the sacred goods that they are trying to sell.

- title: A Stranger in Olondria
  author: Sofia Samatar
  authorCountry: United States
  year: 2013
  pages: 299
  language: en
  reach: 2
  tags: [fantasy, literary, atmospheric, reflective, slow-paced, books, ghosts, adult]
  places: [an invented world]
  subjects: [books and reading, ghosts, travel, lyrical prose, religion]
  prizes: [World Fantasy Award 2014]
  minAge: 16
  heat: none
  contentNotes: [death, serious-illness, violence]
  readAlikes:
    - The Spear Cuts Through Water by Simon Jimenez
    - Piranesi by Susanna Clarke
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Alphabet of Thorn by Patricia A. McKillip
  blurb: Jevick, a pepper merchant's son from islands without writing, finally visits the country whose books he loves. He is haunted there by an illiterate girl who demands that he write her life, and two rival cults take an interest.

- title: Tooth and Claw
  author: Jo Walton
  year: 2003
  pages: 256
  language: en
  reach: 2
  tags: [fantasy, satire, funny, medium-paced, dragons, class, family, adult]
  places: [an invented world]
  subjects: [dragons, comedy of manners, inheritance, courtship, social satire]
  prizes: [World Fantasy Award 2004]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Pride and Prejudice by Jane Austen
    - Sorcerer to the Crown by Zen Cho
    - His Majesty's Dragon by Naomi Novik
  blurb: A father dies, a son goes to law over the inheritance and two daughters must marry on small dowries. All of them are dragons, and the dispute is about a brother-in-law who ate more than his share of the body.

- title: Lent
  author: Jo Walton
  year: 2019
  pages: 384
  language: en
  reach: 1
  tags: [fantasy, historical-fiction, reflective, twisty, medium-paced, adult]
  places: [Florence]
  periods: [the Renaissance]
  subjects: [demons, real historical figures, Christianity, redemption, clergy]
  minAge: 16
  contentNotes: [torture, death, violence]
  readAlikes:
    - The Curse of Chalion by Lois McMaster Bujold
    - A Brightness Long Ago by Guy Gavriel Kay
    - The First Fifteen Lives of Harry August by Claire North
    - Between Two Fires by Christopher Buehlman
  blurb: Girolamo Savonarola can see demons and cast them out, and hopes to make Florence a city of God. History says that this ends on the scaffold in 1498. It does, about halfway through the book.

- title: Swordspoint
  author: Ellen Kushner
  authorCountry: United States
  year: 1987
  pages: 286
  language: en
  series: Riverside
  position: 1
  reach: 2
  tags: [fantasy, atmospheric, twisty, medium-paced, lgbtq, court-intrigue, adult]
  places: [an invented world]
  subjects: [gay love, aristocracy, political intrigue, comedy of manners, banter]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - The Mask of Mirrors by M.A. Carrick
    - Captive Prince by C.S. Pacat
    - The Lies of Locke Lamora by Scott Lynch
    - A Marvellous Light by Freya Marske
  blurb: The nobles on the Hill settle their quarrels by hiring swordsmen, and Richard St Vier is the best. He lives in the slums with Alec, a scholar who picks fights for him to finish, until a lord tries using one to compel the other.

- title: Bridge of Birds
  author: Barry Hughart
  authorCountry: United States
  year: 1984
  pages: 278
  language: en
  series: The Chronicles of Master Li and Number Ten Ox
  position: 1
  reach: 2
  tags: [fantasy, adventure, funny, lighthearted, fast-paced, mythology, adult]
  places: [China]
  subjects: [East Asian mythology, quest, con artists, picaresque, unlikely friendship]
  prizes: [World Fantasy Award 1985]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Princess Bride by William Goldman
    - Interesting Times by Terry Pratchett
    - Into the Riverlands by Nghi Vo
    - The Last Unicorn by Peter S. Beagle
  blurb: The children of his village have been poisoned, and the only sage Number Ten Ox can afford is Li Kao, who has a slight flaw in his character. They swindle their way across China in search of a root that might cure them.

- title: Lud-in-the-Mist
  author: Hope Mirrlees
  authorCountry: England
  year: 1926
  pages: 288
  language: en
  reach: 2
  tags: [fantasy, classics, strange, atmospheric, slow-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [fae, social satire, fathers and sons, lyrical prose, murder]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Stardust by Neil Gaiman
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The King of Elfland's Daughter by Lord Dunsany
    - Little, Big by John Crowley
  blurb: The respectable burghers of Lud do not mention Fairyland, and in law its fruit does not exist. Then the mayor's son admits to eating some, and the young ladies of the finishing school go dancing off over the border.

- title: The King of Elfland's Daughter
  author: Lord Dunsany
  authorCountry: Ireland
  year: 1924
  pages: 240
  language: en
  reach: 2
  tags: [fantasy, classics, atmospheric, reflective, slow-paced, fairy-tale, magic, adult]
  places: [Faerie]
  subjects: [fae, quest, lyrical prose, marriage, magical creatures]
  minAge: 13
  heat: none
  contentNotes: [animal-death]
  readAlikes:
    - Stardust by Neil Gaiman
    - Lud-in-the-Mist by Hope Mirrlees
    - The Last Unicorn by Peter S. Beagle
    - The Forgotten Beasts of Eld by Patricia A. McKillip
  blurb: The parliament of Erl asks to be ruled by a magic lord, so young Alveric is sent to Elfland to fetch a bride. She does not take to the fields we know, and the village gets far more magic than it had in mind.

- title: Little, Big
  author: John Crowley
  authorCountry: United States
  year: 1981
  pages: 538
  language: en
  reach: 2
  tags: [fantasy, literary, atmospheric, strange, slow-paced, family, adult]
  places: [New York State]
  periods: [the 20th century]
  subjects: [fae, family saga, country house, lyrical prose, fate]
  prizes: [World Fantasy Award 1982]
  minAge: 16
  heat: open-door
  contentNotes: [death, addiction]
  readAlikes:
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Lud-in-the-Mist by Hope Mirrlees
    - Piranesi by Susanna Clarke
  blurb: Smoky Barnable walks from the City to Edgewood, a house that is many houses, to marry Daily Alice Drinkwater. Her family have an understanding with the fairies, and have spent generations inside a Tale that no one will explain.

- title: Mythago Wood
  author: Robert Holdstock
  authorCountry: England
  year: 1984
  pages: 252
  language: en
  series: Mythago Wood
  position: 1
  reach: 2
  tags: [fantasy, atmospheric, strange, slow-paced, mythology, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [forest, myth and legend, brothers, obsession, Celtic mythology]
  prizes: [World Fantasy Award 1985]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Silver in the Wood by Emily Tesh
    - The Buried Giant by Kazuo Ishiguro
    - Little, Big by John Crowley
    - Annihilation by Jeff VanderMeer
  blurb: Steven Huxley comes home from the war to find his brother consumed by their dead father's obsession. The small wood by the house goes on for ever inside, and grows figures of legend from the minds of those who live nearby.

- title: The Anubis Gates
  author: Tim Powers
  authorCountry: United States
  year: 1983
  pages: 387
  language: en
  reach: 2
  tags: [fantasy, adventure, strange, twisty, fast-paced, time-travel, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [time travel, Egyptian mythology, poets, historical fantasy, the occult]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - To Say Nothing of the Dog by Connie Willis
    - Neverwhere by Neil Gaiman
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - A Night in the Lonesome October by Roger Zelazny
  blurb: Brendan Doyle is hired to guide rich tourists to a Coleridge lecture in 1810 and misses the trip back. He is left begging in a London of Egyptian sorcerers, a body-swapping werewolf and a clown on stilts.

- title: Declare
  author: Tim Powers
  authorCountry: United States
  year: 2000
  pages: 517
  language: en
  reach: 1
  tags: [fantasy, espionage, dark, atmospheric, slow-paced, adult]
  places: [the Middle East, Europe]
  periods: [the Cold War]
  subjects: [spies, djinn, real historical figures, the occult, faith and doubt]
  prizes: [World Fantasy Award 2001]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Rook by Daniel O'Malley
    - Cryptonomicon by Neal Stephenson
    - The Warm Hands of Ghosts by Katherine Arden
  blurb: In 1963 an Oxford don is recalled by the secret service to finish an operation that went horribly wrong on Mount Ararat. It involves Kim Philby, a woman he loved in occupied Paris and the thing that protects the Soviet Union.

- title: On Stranger Tides
  author: Tim Powers
  authorCountry: United States
  year: 1987
  pages: 325
  language: en
  reach: 2
  tags: [fantasy, adventure, dark, atmospheric, fast-paced, magic, adult]
  places: [the Caribbean]
  periods: [the 18th century]
  subjects: [pirates, the occult, zombies, immortality, historical fantasy]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Treasure Island by Robert Louis Stevenson
    - Red Seas Under Red Skies by Scott Lynch
    - The Bone Ships by R.J. Barker
  blurb: A puppeteer sailing to claim his inheritance is captured by pirates and given the choice of joining or dying. Blackbeard is bound for the Fountain of Youth, with a scholar who has dreadful plans for his own daughter.

- title: The Dying Earth
  author: Jack Vance
  authorCountry: United States
  year: 1950
  pages: 176
  language: en
  series: The Dying Earth
  position: 1
  reach: 2
  tags: [fantasy, short-stories, classics, strange, atmospheric, medium-paced, magic, adult]
  periods: [the far future]
  subjects: [wizards, linked stories, sword and sorcery, the end of the world, lyrical prose]
  minAge: 15
  contentNotes: [violence, torture]
  readAlikes:
    - The Shadow of the Torturer by Gene Wolfe
    - Elric of Melniboné by Michael Moorcock
    - Swords and Deviltry by Fritz Leiber
    - The Colour of Magic by Terry Pratchett
  blurb: The sun is red and might go out any day. In six linked stories, magicians steal each other's spells, grow people in vats and exchange elaborate courtesies, and a bandit learns why Chun is called the Unavoidable.

- title: The Eyes of the Overworld
  author: Jack Vance
  authorCountry: United States
  alsoKnownAs:
    - Cugel the Clever by Jack Vance
  year: 1966
  pages: 189
  language: en
  series: The Dying Earth
  position: 2
  reach: 1
  tags: [fantasy, adventure, funny, strange, fast-paced, magic, adult]
  periods: [the far future]
  subjects: [picaresque, rogue, antihero, wizards, dark comedy]
  minAge: 16
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Swords and Deviltry by Fritz Leiber
    - The Colour of Magic by Terry Pratchett
    - The Blacktongue Thief by Christopher Buehlman
    - The Shadow of the Torturer by Gene Wolfe
  blurb: Caught burgling the Laughing Magician, Cugel is flown to the far north to fetch a magic lens, with a barbed creature clamped to his liver as a reminder. He cheats everyone he meets on the way home and is generally cheated worse.

- title: Swords and Deviltry
  author: Fritz Leiber
  authorCountry: United States
  year: 1970
  pages: 254
  language: en
  series: Fafhrd and the Gray Mouser
  position: 1
  reach: 2
  tags: [fantasy, adventure, classics, atmospheric, dark, medium-paced, friendship, adult]
  places: [an invented world]
  subjects: [sword and sorcery, thieves, male friendship, rogue, linked stories]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Elric of Melniboné by Michael Moorcock
    - Theft of Swords by Michael J. Sullivan
    - The Lies of Locke Lamora by Scott Lynch
    - The Dying Earth by Jack Vance
  blurb: A huge northern youth escapes his mother's ice magic, and a hedge wizard's apprentice avenges his master. They meet in Lankhmar while robbing the same thieves, get drunk and decide to call on the Thieves' Guild.

- title: The Broken Sword
  author: Poul Anderson
  authorCountry: United States
  year: 1954
  pages: 274
  language: en
  reach: 2
  tags: [fantasy, classics, dark, sad, fast-paced, mythology, war, adult]
  places: [England, Faerie]
  periods: [the Viking Age]
  subjects: [Norse mythology, elves and dwarves, tragedy, curses, doomed love, sword and sorcery]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - The Children of Húrin by J.R.R. Tolkien
    - Elric of Melniboné by Michael Moorcock
    - The Shadow of the Gods by John Gwynne
    - The Last Light of the Sun by Guy Gavriel Kay
  blurb: "An elf earl steals a Viking's baby and leaves a changeling in the cradle. The two grow up to fight on opposite sides of the war between elves and trolls, and the gods have sent a christening gift: a cursed sword, in pieces."

- title: War for the Oaks
  author: Emma Bull
  authorCountry: United States
  year: 1987
  pages: 336
  language: en
  reach: 2
  tags: [urban-fantasy, fantasy, hopeful, atmospheric, medium-paced, music, adult]
  places: [Minnesota]
  periods: [the 1980s]
  subjects: [fae, rock and pop, hidden magical world, bodyguard, slow burn]
  minAge: 15
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Rosemary and Rue by Seanan McGuire
    - Neverwhere by Neil Gaiman
    - Summer Knight by Jim Butcher
    - Darkfever by Karen Marie Moning
  blurb: Eddi McCandry quits her band and her boyfriend in one Minneapolis night and is drafted into a faerie war, which needs a mortal present for anyone to die. Her bodyguard, sometimes a dog, moves in while she auditions drummers.

- title: Jhereg
  author: Steven Brust
  authorCountry: United States
  year: 1983
  pages: 239
  language: en
  series: Vlad Taltos
  position: 1
  reach: 2
  tags: [fantasy, crime, funny, twisty, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [assassins, organised crime, banter, antihero, witches]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - Storm Front by Jim Butcher
    - Nine Princes in Amber by Roger Zelazny
    - Theft of Swords by Michael J. Sullivan
  blurb: Vlad Taltos, a human assassin with a sarcastic flying reptile, is hired to kill a man who has robbed the mob's treasury. The target is staying with a friend of Vlad's, who would start a war before he let a guest be harmed.

- title: Stormbringer
  author: Michael Moorcock
  authorCountry: England
  year: 1965
  pages: 220
  language: en
  reach: 2
  tags: [fantasy, epic-fantasy, dark, sad, fast-paced, war, adult]
  places: [an invented world]
  subjects: [sword and sorcery, antihero, the end of the world, fate, magical objects]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Broken Sword by Poul Anderson
    - The Children of Húrin by J.R.R. Tolkien
    - The Black Company by Glen Cook
    - The Last Wish by Andrzej Sapkowski
  blurb: Demons carry off Elric's wife, and the albino takes up his soul-drinking sword again as Chaos sets about dissolving the world. Fate has a part for him in the last battle, and the sword has always been fond of his friends.

- title: Deathless
  author: Catherynne M. Valente
  authorCountry: United States
  year: 2011
  pages: 352
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, dark, strange, slow-paced, fairy-tale, war, marriage, adult]
  places: [St Petersburg]
  periods: [the 20th century]
  subjects: [Slavic folklore, retelling, the Soviet Union, marriage, lyrical prose]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - Spinning Silver by Naomi Novik
    - The Master and Margarita by Mikhail Bulgakov
    - Juniper & Thorn by Ava Reid
  blurb: Marya Morevna watches birds turn into husbands for her sisters, and gets Koschei the Deathless. Their marriage is a struggle for mastery fought through revolution and the siege of Leningrad, while the house spirits form a committee.

- title: Heroes Die
  author: Matthew Woodring Stover
  authorCountry: United States
  year: 1998
  pages: 535
  language: en
  series: The Acts of Caine
  position: 1
  reach: 1
  tags: [fantasy, science-fiction, dark, tense, fast-paced, class, adult]
  places: [an invented world]
  periods: [the future]
  subjects: [assassins, antihero, parallel worlds, dystopia, grimdark, fame]
  minAge: 18
  contentNotes: [violence, gore, torture, sexual-violence]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - The Blade Itself by Joe Abercrombie
    - Altered Carbon by Richard K. Morgan
    - Red Rising by Pierce Brown
  blurb: On a caste-ridden future Earth, Hari Michaelson is a star, sent to a parallel world to kill people for an audience that rides behind his eyes. His estranged wife has gone missing there, and the studio sees ratings in it.

- title: The Gutter Prayer
  author: Gareth Hanrahan
  authorCountry: Ireland
  year: 2019
  pages: 544
  language: en
  series: The Black Iron Legacy
  position: 1
  reach: 2
  tags: [fantasy, dark, strange, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [thieves, gods, alchemy, monsters, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Perdido Street Station by China Miéville
    - Foundryside by Robert Jackson Bennett
    - City of Stairs by Robert Jackson Bennett
    - City of Last Chances by Adrian Tchaikovsky
  blurb: A runaway, a ghoul and a man slowly turning to stone are set up on a burglary in Guerdon, a city policed by living candles. Afterwards Cari has visions whenever the bells ring, for the bells used to be something else.

- title: Blackwing
  author: Ed McDonald
  authorCountry: England
  year: 2017
  pages: 384
  language: en
  series: Raven's Mark
  position: 1
  reach: 2
  tags: [fantasy, dark, tense, fast-paced, war, magic, adult]
  places: [an invented world]
  subjects: [grimdark, mercenaries, conspiracy, sieges and battles, monsters]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - The Black Company by Glen Cook
    - The Blade Itself by Joe Abercrombie
    - Prince of Thorns by Mark Lawrence
    - The Gutter Prayer by Gareth Hanrahan
  blurb: Ryhalt Galharrow hunts fugitives in the Misery, a wasteland left by a magical weapon. Orders arrive, by a raven tearing out of his arm, to protect a noblewoman who suspects that the frontier's great deterrent no longer works.

- title: Priest of Bones
  author: Peter McLean
  authorCountry: England
  year: 2018
  pages: 352
  language: en
  series: War for the Rose Throne
  position: 1
  reach: 2
  tags: [fantasy, crime, dark, fast-paced, war, adult]
  places: [an invented world]
  subjects: [organised crime, veterans, grimdark, spies, antihero]
  minAge: 18
  contentNotes: [violence, sexual-violence, child-abuse, death]
  readAlikes:
    - Jade City by Fonda Lee
    - The Godfather by Mario Puzo
    - Best Served Cold by Joe Abercrombie
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Tomas Piety comes home from the war an army priest and finds that someone has taken his taverns, brothels and gambling dens. He sets his soldiers to taking them back, with unwelcome funding from the Queen's spies.

- title: The Court of Broken Knives
  author: Anna Smith Spark
  authorCountry: England
  year: 2017
  pages: 480
  language: en
  series: Empires of Dust
  position: 1
  reach: 1
  tags: [epic-fantasy, fantasy, dark, challenging, medium-paced, war, adult]
  places: [an invented world]
  subjects: [grimdark, mercenaries, antihero, lyrical prose, empire]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, child-death, addiction, self-harm]
  readAlikes:
    - Prince of Thorns by Mark Lawrence
    - The Darkness That Comes Before by R. Scott Bakker
    - The Poppy War by R.F. Kuang
    - The Black Company by Glen Cook
  blurb: A mercenary company crosses the desert to kill an emperor on behalf of one of his nobles. Its beautiful new recruit turns out to have a drug habit, a pedigree and a gift for slaughter that alarms even the professionals.

- title: Beyond Redemption
  author: Michael R. Fletcher
  authorCountry: Canada
  year: 2015
  pages: 512
  language: en
  series: Manifest Delusions
  position: 1
  reach: 1
  tags: [fantasy, dark, strange, medium-paced, mental-health, adult]
  places: [an invented world]
  subjects: [grimdark, madness, gods, kidnapping, antihero]
  minAge: 18
  contentNotes: [violence, gore, torture, child-abuse, self-harm]
  readAlikes:
    - Prince of Thorns by Mark Lawrence
    - Best Served Cold by Joe Abercrombie
    - The Darkness That Comes Before by R. Scott Bakker
    - The Library at Mount Char by Scott Hawkins
  blurb: Belief shapes reality, so the most deluded people are the most powerful. A high priest is raising a boy to die and become a god, and three squabbling criminals decide that the child must be worth a ransom.

- title: Never Die
  author: Rob J. Hayes
  authorCountry: England
  year: 2019
  pages: 290
  language: en
  series: Mortal Techniques
  position: 1
  reach: 1
  tags: [fantasy, adventure, dark, twisty, fast-paced, mythology, adult]
  places: [an invented world]
  subjects: [martial arts, quest, East Asian mythology, necromancy, twist ending]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Sword of Kaigen by M.L. Wang
    - Unsouled by Will Wight
    - The Art of Prophecy by Wesley Chu
    - Kings of the Wyld by Nicholas Eames
  blurb: A god of death has told an eight-year-old boy to kill the emperor. He can bind great warriors to the cause by bringing them back to life, which means that each new recruit has to be killed first.

- title: The Grey Bastards
  author: Jonathan French
  authorCountry: United States
  year: 2015
  pages: 432
  language: en
  series: The Lot Lands
  position: 1
  reach: 2
  tags: [fantasy, adventure, dark, funny, fast-paced, friendship, adult]
  places: [an invented world]
  subjects: [grimdark, frontier life, found family, conspiracy, banter]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, sexual-violence]
  readAlikes:
    - Kings of the Wyld by Nicholas Eames
    - The Blade Itself by Joe Abercrombie
    - The Blacktongue Thief by Christopher Buehlman
    - The Black Company by Glen Cook
  blurb: Half-orcs on giant hogs patrol the badlands for an empire that despises them. Jackal thinks that he should be leading his gang, until a captive elf and a visiting wizard show him how little he knows about what it is for.

- title: Orconomics
  author: J. Zachary Pike
  authorCountry: United States
  year: 2014
  pages: 360
  language: en
  series: The Dark Profit Saga
  position: 1
  reach: 2
  tags: [fantasy, satire, funny, medium-paced, found-family, adult]
  places: [an invented world]
  subjects: [parody, high finance, quest, elves and dwarves, social satire]
  minAge: 14
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Making Money by Terry Pratchett
    - Kings of the Wyld by Nicholas Eames
    - NPCs by Drew Hayes
    - Legends & Lattes by Travis Baldree
  blurb: Heroics is an industry, and investors buy shares in a monster's hoard before it is slain. Gorm, a disgraced dwarf berserker, is pressed into a party of has-beens for a quest whose backers seem oddly relaxed about failure.

- title: The Ninth Rain
  author: Jen Williams
  authorCountry: England
  year: 2017
  pages: 544
  language: en
  series: The Winnowing Flame
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, adventure, atmospheric, medium-paced, witches, lgbtq, adult]
  places: [an invented world]
  subjects: [archaeology, witches, alien invasion, magical creatures, found family]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Priory of the Orange Tree by Samantha Shannon
    - The Bone Ships by R.J. Barker
    - Godkiller by Hannah Kaner
    - The Unspoken Name by A.K. Larkwood
  blurb: Eight times the invaders have come, and the tree-god who stopped them is dead. A wine-loving scholar pokes about in their wreckage with a vain, long-lived swordsman and an escaped witch who sets things on fire.

- title: Throne of the Crescent Moon
  author: Saladin Ahmed
  authorCountry: United States
  year: 2012
  pages: 274
  language: en
  reach: 2
  tags: [fantasy, adventure, atmospheric, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [monster hunters, older protagonist, sword and sorcery, shapeshifters, rebellion]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, torture]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - A Master of Djinn by P. Djèlí Clark
    - The Stardust Thief by Chelsea Abdullah
  blurb: Doctor Adoulla Makhslood, the city's last real ghul hunter, is past sixty and would like to sit down with his tea. A run of killings sends him out again with a priggish dervish and a girl who turns into a lion.

- title: The Bird King
  author: G. Willow Wilson
  authorCountry: United States
  year: 2019
  pages: 416
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, reflective, medium-paced, friendship, lgbtq, adult]
  places: [Spain]
  periods: [the Middle Ages]
  subjects: [historical fantasy, djinn, on the run, Islam, friendship]
  minAge: 16
  contentNotes: [violence, torture, sexual-violence, homophobia]
  readAlikes:
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - The Familiar by Leigh Bardugo
    - The City of Brass by S.A. Chakraborty
    - The Golem and the Jinni by Helene Wecker
  blurb: Granada, 1491. Fatima, the last sultan's concubine, has one friend, a mapmaker who can draw places into being. When the Inquisition asks for him as part of the surrender, they run, with a jinn for a guide.

- title: The Stardust Thief
  author: Chelsea Abdullah
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  series: The Sandsea Trilogy
  position: 1
  reach: 3
  tags: [fantasy, adventure, atmospheric, medium-paced, magic, mythology, adult]
  places: [an invented world]
  subjects: [djinn, desert, quest, magical objects, storytelling, thieves]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - We Hunt the Flame by Hafsah Faizal
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Empire of Sand by Tasha Suri
  blurb: Loulie sells illegal magic with the help of her jinn bodyguard, until the sultan orders her into the desert to find a certain lamp. Her escort is one of the forty thieves and a prince who is not the prince he appears to be.

- title: The Final Strife
  author: Saara El-Arifi
  authorCountry: England
  year: 2022
  pages: 608
  language: en
  series: The Ending Fire
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, dark, medium-paced, lgbtq, class, adult]
  places: [an invented world]
  subjects: [caste, tournament, sapphic love, rebellion, addiction, chosen one]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, addiction, torture, child-abuse, death]
  readAlikes:
    - The Jasmine Throne by Tasha Suri
    - The Rage of Dragons by Evan Winter
    - The Poppy War by R.F. Kuang
    - Black Sun by Rebecca Roanhorse
  blurb: In an empire ranked by blood colour, Sylah was stolen as a baby to bring down the rulers, and has ended up an addict who fights for money. She finds herself training the girl left in her place for the trials she was meant to win.

- title: The Art of Prophecy
  author: Wesley Chu
  authorCountry: United States
  year: 2022
  pages: 544
  language: en
  series: The War Arts Saga
  position: 1
  reach: 2
  tags: [epic-fantasy, fantasy, adventure, funny, medium-paced, coming-of-age, adult]
  places: [an invented world]
  subjects: [martial arts, chosen one, mentors, prophecy, older protagonist]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Sword of Kaigen by M.L. Wang
    - Unsouled by Will Wight
    - Jade City by Fonda Lee
    - A Hero Born by Jin Yong
  blurb: Jian has been pampered from birth as the hero who will slay the Eternal Khan, and then somebody else kills the Khan. An ageing one-armed grandmaster takes on the useless boy, whom the state now finds embarrassing enough to murder.

- title: The Black Tides of Heaven
  author: Neon Yang
  authorCountry: Singapore
  year: 2017
  pages: 236
  language: en
  series: Tensorate
  position: 1
  reach: 2
  tags: [fantasy, emotional, atmospheric, medium-paced, lgbtq, family, adult]
  places: [an invented world]
  subjects: [twins, gender, rebellion, prophecy, elemental magic, novella]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Empress of Salt and Fortune by Nghi Vo
    - She Who Became the Sun by Shelley Parker-Chan
    - The Grace of Kings by Ken Liu
    - The Order of the Pure Moon Reflected in Water by Zen Cho
  blurb: The Protector hands her newborn twins to a monastery to settle a debt, and takes one back when the child turns out to see the future. Akeha, the spare, walks away and drifts towards the rebels who want their mother gone.

- title: The Lies of the Ajungo
  author: Moses Ose Utomi
  authorCountry: United States
  year: 2023
  pages: 96
  language: en
  series: The Forever Desert
  position: 1
  reach: 2
  tags: [fantasy, dark, twisty, fast-paced, coming-of-age, adult]
  places: [an invented world]
  subjects: [desert, fable, propaganda, quest, novella]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Empress of Salt and Fortune by Nghi Vo
    - The Rage of Dragons by Evan Winter
    - The Butcher of the Forest by Premee Mohamed
    - The Six Deaths of the Saint by Alix E. Harrow
  blurb: The City of Lies buys its water with the tongues of its citizens, cut out at thirteen. Days before his birthday, with his mother dying of thirst, Tutu rides into the desert to find another supply.

- title: The Butcher of the Forest
  author: Premee Mohamed
  authorCountry: Canada
  year: 2024
  pages: 160
  language: en
  reach: 2
  tags: [fantasy, horror, dark, atmospheric, fast-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [forest, rescue, fae, race against time, novella]
  minAge: 16
  contentNotes: [violence, scary, child-abuse, child-death]
  readAlikes:
    - Nettle & Bone by T. Kingfisher
    - Uprooted by Naomi Novik
    - Annihilation by Jeff VanderMeer
    - Thornhedge by T. Kingfisher
  blurb: The Tyrant's two children have wandered into the north woods, and Veris is the only person ever to have brought anyone out. She has one day to do it again, or her village burns.

- title: The Book of Love
  author: Kelly Link
  authorCountry: United States
  year: 2024
  pages: 640
  language: en
  reach: 2
  tags: [fantasy, literary, strange, emotional, slow-paced, grief, lgbtq, small-town, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [life after death, sisters, music, magic, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [death, violence]
  readAlikes:
    - The Raven Boys by Maggie Stiefvater
    - Middlegame by Seanan McGuire
    - The Magicians by Lev Grossman
    - The Starless Sea by Erin Morgenstern
  blurb: Three teenagers who died almost a year ago find themselves in their school music room, in bodies made by their teacher. They are sent home with a cover story and some magical homework, and told that not all of them can stay.

- title: The Crane Husband
  author: Kelly Barnhill
  authorCountry: United States
  year: 2023
  pages: 128
  language: en
  reach: 2
  tags: [fantasy, dark, sad, medium-paced, fairy-tale, family, adult]
  places: [the Midwest]
  periods: [the near future]
  subjects: [retelling, mothers and daughters, abuse, folklore, novella]
  minAge: 16
  contentNotes: [domestic-abuse, child-abuse, violence]
  readAlikes:
    - Thornhedge by T. Kingfisher
    - Her Body and Other Parties by Carmen Maria Machado
    - The River Has Roots by Amal El-Mohtar
    - The Bloody Chamber by Angela Carter
  blurb: A girl of fifteen runs the house and raises her brother while their mother weaves. Then her mother brings home a six-foot crane and says to call him Father, and the food runs low as the cuts appear.

- title: The Strange Case of the Alchemist's Daughter
  author: Theodora Goss
  authorCountry: United States
  year: 2017
  pages: 402
  language: en
  series: The Extraordinary Adventures of the Athena Club
  position: 1
  reach: 2
  tags: [fantasy, mystery, lighthearted, medium-paced, found-family, feminism, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [mad scientists, Sherlock Holmes, female friendship, monsters, metafiction]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Soulless by Gail Carriger
    - The Invisible Library by Genevieve Cogman
    - The Angel of the Crows by Katherine Addison
    - The Eyre Affair by Jasper Fforde
  blurb: Penniless Mary Jekyll goes looking for Mr Hyde, for the reward, and finds his daughter. Soon she is housing the creations of Rappaccini, Moreau and Frankenstein as well, all of whom interrupt the narrative to complain.

- title: Shades of Milk and Honey
  author: Mary Robinette Kowal
  authorCountry: United States
  year: 2010
  pages: 304
  language: en
  series: Glamourist Histories
  position: 1
  reach: 2
  tags: [fantasy, historical-romance, cosy, lighthearted, medium-paced, magic, adult]
  places: [England]
  periods: [the Regency]
  subjects: [comedy of manners, sisters, courtship, everyday magic, historical fantasy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Half a Soul by Olivia Atwater
    - Sense and Sensibility by Jane Austen
    - Sorcerer to the Crown by Zen Cho
    - Tooth and Claw by Jo Walton
  blurb: Weaving illusions is a ladylike accomplishment, and plain Jane Ellsworth, at twenty-eight, has more talent than prospects. Her pretty sister gets the suitors, while a surly professional glamourist seems only to resent her skill.

- title: The Library of the Unwritten
  author: A.J. Hackwith
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  series: Hell's Library
  position: 1
  reach: 2
  tags: [fantasy, adventure, hopeful, medium-paced, books, found-family, lgbtq, adult]
  places: [the afterlife]
  subjects: [libraries, angels, demons, writers, life after death]
  minAge: 15
  contentNotes: [violence, suicide, death]
  readAlikes:
    - The Invisible Library by Genevieve Cogman
    - Good Omens by Terry Pratchett
    - The Eyre Affair by Jasper Fforde
    - The Unlikely Escape of Uriah Heep by H.G. Parry
  blurb: Claire runs the wing of Hell's library that holds books their authors never finished. Retrieving a hero who has run off to meet his writer, she is mistaken by an angel for someone who has the Devil's Bible.

- title: The Stranger Times
  author: C.K. McDonnell
  realNames: [Caimh McDonnell]
  authorCountry: Ireland
  year: 2021
  pages: 432
  language: en
  series: The Stranger Times
  position: 1
  reach: 2
  tags: [urban-fantasy, mystery, funny, fast-paced, found-family, adult]
  places: [Manchester]
  periods: [the present day]
  subjects: [journalists, hidden magical world, absurd humour, starting over, monsters]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Rivers of London by Ben Aaronovitch
    - The Truth by Terry Pratchett
    - Good Omens by Terry Pratchett
    - The Rook by Daniel O'Malley
  blurb: Fresh from a ruined marriage, Hannah gets a job on a Manchester weekly that reports the weird, under a drunken editor with a blunderbuss. A death close to home suggests that some of what they print is true.

- title: An Inheritance of Magic
  author: Benedict Jacka
  authorCountry: England
  year: 2023
  pages: 384
  language: en
  series: Inheritance of Magic
  position: 1
  reach: 2
  tags: [urban-fantasy, fantasy, tense, medium-paced, magic, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [hard magic system, progression fantasy, underdog, the very rich, cats]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Storm Front by Jim Butcher
    - Rivers of London by Ben Aaronovitch
    - Sufficiently Advanced Magic by Andrew Rowe
    - The Will of the Many by James Islington
  blurb: Magic belongs to corporations and old families, and Stephen Oakwood has temp jobs, a cat and what his vanished father taught him. When rich relations notice that he exists, he has to get much better very quickly.

- title: Mother of Learning
  author: Domagoj Kurmaic
  authorCountry: Croatia
  alsoKnownAs:
    - "Mother of Learning: ARC 1 by Domagoj Kurmaic"
  year: 2021
  pages: 640
  language: en
  series: Mother of Learning
  position: 1
  reach: 2
  tags: [fantasy, twisty, medium-paced, magic, school, time-travel, adult]
  places: [an invented world]
  subjects: [time loop, progression fantasy, magic school, hard magic system, training]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Sufficiently Advanced Magic by Andrew Rowe
    - Unsouled by Will Wight
    - A Deadly Education by Naomi Novik
    - The First Fifteen Lives of Harry August by Claire North
  blurb: Zorian, an irritable student mage, is killed when his city is invaded and wakes a month earlier with his little sister jumping on him. He has been caught in someone else's time loop, and decides to use it to study.

- title: Beware of Chicken
  author: Casualfarmer
  authorCountry: Canada
  year: 2022
  pages: 480
  language: en
  series: Beware of Chicken
  position: 1
  reach: 2
  tags: [fantasy, cosy, funny, slow-paced, animals, found-family, adult]
  places: [an invented world]
  subjects: [progression fantasy, farming, cosy fantasy, parody, farm animals, slice of life]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - Unsouled by Will Wight
    - The Wandering Inn by pirateaba
    - He Who Fights with Monsters by Shirtaloon
  blurb: A Canadian wakes in the body of a battered martial-arts disciple, considers the path to immortality and leaves to grow rice. His farm soaks up so much power that the rooster becomes a master and assumes that Jin is a hidden sage.

- title: The Primal Hunter
  author: Zogarth
  authorCountry: Denmark
  year: 2022
  pages: 712
  language: en
  series: The Primal Hunter
  position: 1
  reach: 2
  tags: [fantasy, adventure, tense, fast-paced, survival, adult]
  subjects: [LitRPG, progression fantasy, alchemy, survival, gods]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - He Who Fights with Monsters by Shirtaloon
    - Dungeon Crawler Carl by Matt Dinniman
    - Unsouled by Will Wight
    - Sufficiently Advanced Magic by Andrew Rowe
  blurb: Jake steps into the office lift and out into a forest tutorial full of beasts, Earth having been added to the multiverse. His colleagues are horrified. Jake, handed a bow, feels well for the first time in years.

- title: Nice Dragons Finish Last
  author: Rachel Aaron
  authorCountry: United States
  year: 2014
  pages: 287
  language: en
  series: Heartstrikers
  position: 1
  reach: 2
  tags: [urban-fantasy, funny, lighthearted, fast-paced, dragons, family, adult]
  places: [Michigan]
  periods: [the future]
  subjects: [dragons, dysfunctional family, kindness, underdog, ghosts]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Clean Sweep by Ilona Andrews
    - Storm Front by Jim Butcher
    - Discount Armageddon by Seanan McGuire
    - Hounded by Kevin Hearne
  blurb: Julius is a disgrace to dragonkind, being pleasant. His mother seals him in human form and dumps him in Detroit, where dragons are illegal, with a month to do something ruthless or be eaten.

- title: NPCs
  author: Drew Hayes
  authorCountry: United States
  year: 2014
  pages: 290
  language: en
  series: Spells, Swords, & Stealth
  position: 1
  reach: 2
  tags: [fantasy, adventure, funny, fast-paced, friendship, adult]
  places: [an invented world]
  subjects: [games, quest, parody, underdog, LitRPG]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Orconomics by J. Zachary Pike
    - Kings of the Wyld by Nicholas Eames
    - Redshirts by John Scalzi
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: Four adventurers drop dead in a village tavern, carrying a summons from a king who burns towns when disappointed. Four locals take their gear and their places, and soon find that they have picked the wrong roles.

- title: A Hero Born
  author: Jin Yong
  authorCountry: China
  year: 1957
  pages: 416
  language: en
  series: Legends of the Condor Heroes
  position: 1
  reach: 2
  tags: [fantasy, historical-fiction, adventure, lighthearted, fast-paced, coming-of-age, translated, adult]
  places: [China, Mongolia]
  periods: [the Middle Ages]
  subjects: [martial arts, training, mentors, revenge, real historical figures]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Art of Prophecy by Wesley Chu
    - The Grace of Kings by Ken Liu
    - Into the Riverlands by Nghi Vo
    - She Who Became the Sun by Shelley Parker-Chan
  blurb: Guo Jing, a slow and honest boy, grows up in the camp of the future Genghis Khan after his father's murder. Seven eccentric masters have tracked him down to teach him kung fu, mainly because of a bet.

- title: Mordew
  author: Alex Pheby
  authorCountry: England
  year: 2020
  pages: 617
  language: en
  series: Cities of the Weft
  position: 1
  reach: 1
  tags: [fantasy, gothic, dark, strange, slow-paced, magic, class, adult]
  places: [an invented world]
  subjects: [poverty, gods, thieves, talking animals, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, child-abuse, gore, death]
  readAlikes:
    - Titus Groan by Mervyn Peake
    - Perdido Street Station by China Miéville
    - The Gutter Prayer by Gareth Hanrahan
    - Senlin Ascends by Josiah Bancroft
  blurb: God's corpse lies beneath the city of Mordew, and the slum mud breeds half-formed life. Nathan Treeves, who has a power that his dying father forbids him to use, joins a gang of child thieves and comes to the Master's attention.

- title: Sistersong
  author: Lucy Holland
  authorCountry: England
  year: 2021
  pages: 416
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, atmospheric, sad, medium-paced, family, lgbtq, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [siblings, retelling, folklore, transgender lives, jealousy, historical fantasy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Witch's Heart by Genevieve Gornichec
    - Spear by Nicola Griffith
    - The River Has Roots by Amal El-Mohtar
    - Daughter of the Forest by Juliet Marillier
  blurb: In sixth-century Dumnonia the Saxons are coming and the king has given up the land's magic for a priest. Of his three children, one is scarred, one longs for love and one is not the daughter everyone sees. Then a stranger arrives.

- title: Miss Percy's Pocket Guide to the Care and Feeding of British Dragons
  author: Quenby Olson
  authorCountry: United States
  year: 2021
  pages: 350
  language: en
  series: Miss Percy Guide
  position: 1
  reach: 2
  tags: [fantasy, cosy, funny, slow-paced, dragons, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [cosy fantasy, dragons, midlife, inheritance, village life]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Half a Soul by Olivia Atwater
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Legends & Lattes by Travis Baldree
  blurb: Mildred Percy, forty and unpaid nursemaid to her sister's children, inherits a trunk from a great-uncle. One of the rocks in it hatches, and she and the vicar must hide a baby dragon from the village.

- title: The Last Smile in Sunder City
  author: Luke Arnold
  authorCountry: Australia
  year: 2020
  pages: 352
  language: en
  series: The Fetch Phillips Archives
  position: 1
  reach: 2
  tags: [urban-fantasy, mystery, dark, atmospheric, medium-paced, detective, adult]
  places: [an invented world]
  subjects: [noir, private detective, guilt, missing persons, magical creatures]
  minAge: 16
  contentNotes: [violence, addiction, death, suicide]
  readAlikes:
    - Storm Front by Jim Butcher
    - Three Parts Dead by Max Gladstone
    - Rivers of London by Ben Aaronovitch
    - The Big Sleep by Raymond Chandler
  blurb: Six years ago humans broke magic, leaving the elves to age and the vampires to crumble. Fetch Phillips, a drunk detective who will not work for his own species and has his reasons, is hired to find a missing teacher.

- title: The Last Hour Between Worlds
  author: Melissa Caruso
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  series: The Echo Archives
  position: 1
  reach: 2
  tags: [fantasy, mystery, twisty, fast-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [time loop, parallel worlds, motherhood, sapphic love, rivals to lovers]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Tainted Cup by Robert Jackson Bennett
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
    - Voyage of the Damned by Frances White
    - The Raven Scholar by Antonia Hodgson
  blurb: Kembral Thorne is on maternity leave and at her first party in months when the guests drop dead. A clock chimes, the ballroom sinks one layer further from reality and the evening begins again, with her least favourite cat burglar.

- title: Saint Death's Daughter
  author: C.S.E. Cooney
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  series: Saint Death
  position: 1
  reach: 1
  tags: [fantasy, gothic, funny, strange, slow-paced, family, lgbtq, adult]
  places: [an invented world]
  subjects: [necromancy, dysfunctional family, footnotes, found family, gods]
  prizes: [World Fantasy Award 2023]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - Gideon the Ninth by Tamsyn Muir
    - Nettle & Bone by T. Kingfisher
    - Sabriel by Garth Nix
    - Someone You Can Build a Nest In by John Wiswell
  blurb: Lanie Stones, born to a line of royal assassins, is a necromancer with an allergy to violence. Her parents have died in debt, which obliges her to send for her sister, who has no such difficulty.

- title: The Queen of Blood
  author: Sarah Beth Durst
  authorCountry: United States
  year: 2016
  pages: 368
  language: en
  series: The Queens of Renthia
  position: 1
  reach: 2
  tags: [fantasy, epic-fantasy, tense, medium-paced, magic, school, adult]
  places: [an invented world]
  subjects: [forest, magic school, elemental magic, underdog, mentors]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Uprooted by Naomi Novik
    - Red Sister by Mark Lawrence
    - A Deadly Education by Naomi Novik
    - The Queen of the Tearling by Erika Johansen
  blurb: The spirits of the forest want to kill every human in it, and only the queen holds them back. Daleina, a mediocre student who saw her village destroyed, is picked to train as an heir by a champion in disgrace.

- title: Lavinia
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 2008
  pages: 279
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, reflective, slow-paced, mythology, war, adult]
  places: [Italy]
  periods: [the ancient world]
  subjects: [retelling, myth and legend, fate, women's lives, metafiction]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - The Penelopiad by Margaret Atwood
    - The Silence of the Girls by Pat Barker
    - Kaikeyi by Vaishnavi Patel
  blurb: In the Aeneid, the Latin princess whom Aeneas fights a war to marry never says a word. Here she meets the shade of the dying Virgil in a sacred grove, learns what he has written for her and carries on past his ending.

- title: Farmer Giles of Ham
  author: J.R.R. Tolkien
  authorCountry: England
  year: 1949
  pages: 96
  language: en
  reach: 2
  tags: [fantasy, classics, funny, lighthearted, fast-paced, dragons, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [dragons, reluctant hero, parody, wordplay, novella]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Princess Bride by William Goldman
    - Guards! Guards! by Terry Pratchett
    - The Once and Future King by T.H. White
    - The Last Unicorn by Peter S. Beagle
  blurb: Giles sees off a short-sighted giant with a blunderbuss and enjoys being a hero until a dragon turns up. The king's knights are all busy, so he sets out with a grey mare, a cowardly dog and a sword that knows its job.

- title: Spellbreaker
  author: Charlie N. Holmberg
  authorCountry: United States
  year: 2020
  pages: 303
  language: en
  series: Spellbreaker
  position: 1
  reach: 2
  tags: [fantasy, historical-fiction, lighthearted, medium-paced, magic, class, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [historical fantasy, secret societies, forbidden magic, slow burn, orphans]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - Sorcerer to the Crown by Zen Cho
    - Shades of Milk and Honey by Mary Robinette Kowal
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Elsie Camden unpicks spells without a licence, on orders from a secret group she believes helps the poor. A magician from Barbados catches her and names a price for his silence, just as master wizards start being murdered.

- title: Keeper of Enchanted Rooms
  author: Charlie N. Holmberg
  authorCountry: United States
  year: 2022
  pages: 347
  language: en
  series: Whimbrel House
  position: 1
  reach: 2
  tags: [fantasy, historical-fiction, cosy, medium-paced, magic, found-family, adult]
  places: [Rhode Island]
  periods: [the 19th century]
  subjects: [haunted house, cosy fantasy, writers, slow burn, island]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The House in the Cerulean Sea by TJ Klune
    - Half a Soul by Olivia Atwater
    - The Spellshop by Sarah Beth Durst
  blurb: In 1846 a writer inherits an island house in Narragansett Bay, which then refuses to let him out. An institute for enchanted buildings sends Hulda Larkin, a housekeeper who takes no nonsense from architecture.

- title: The Grimoire Grammar School Parent Teacher Association
  author: Caitlin Rozakis
  authorCountry: United States
  year: 2025
  pages: 400
  language: en
  reach: 2
  tags: [fantasy, funny, cosy, medium-paced, school, family, adult]
  places: [New England]
  periods: [the present day]
  subjects: [parenting, magic school, werewolves, fitting in, prophecy]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The House in the Cerulean Sea by TJ Klune
    - The Incandescent by Emily Tesh
    - Big Little Lies by Liane Moriarty
  blurb: Vivian's small daughter has been bitten by a werewolf and needs a place at a magical kindergarten. The other parents are mages and sirens, the entrance tests are savage, and a prophecy of doom seems to point at the new family.

- title: The Jade Setter of Janloon
  author: Fonda Lee
  authorCountry: Canada
  year: 2022
  pages: 112
  language: en
  series: The Green Bone Saga
  position: 0.5
  reach: 1
  tags: [urban-fantasy, crime, tense, fast-paced, adult]
  places: [an invented world]
  subjects: [organised crime, mentors, thieves, corruption, novella]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Priest of Bones by Peter McLean
    - The Sword of Kaigen by M.L. Wang
    - The Dead Cat Tail Assassins by P. Djèlí Clark
    - The Emperor's Soul by Brandon Sanderson
  blurb: Pulo is the impatient apprentice of a jade setter who serves every clan and sides with none. When a Mountain clan blade is stolen from the workshop, he has days to find it before the shop and its people pay.

- title: Prince of Fools
  author: Mark Lawrence
  authorCountry: England
  year: 2014
  pages: 368
  language: en
  series: The Red Queen's War
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, dark, fast-paced, friendship, adult]
  periods: [the far future]
  subjects: [grimdark, Vikings, unlikely friendship, reluctant hero, necromancy, rogue]
  minAge: 17
  contentNotes: [violence, gore, child-death, death]
  readAlikes:
    - The Blade Itself by Joe Abercrombie
    - The Blacktongue Thief by Christopher Buehlman
    - Kings of the Wyld by Nicholas Eames
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Prince Jalan, tenth in line to the throne, devotes himself to gambling, women and running away. A stray spell binds him to Snorri, an enormous Viking who is going north to rescue his family from an army of the dead.

- title: Victory of Eagles
  author: Naomi Novik
  authorCountry: United States
  year: 2008
  pages: 352
  language: en
  series: Temeraire
  position: 5
  reach: 2
  tags: [fantasy, historical-fiction, adventure, tense, medium-paced, dragons, war, adult]
  places: [England]
  periods: [the Napoleonic Wars]
  subjects: [dragons, alternate history, air war, occupation, real historical figures]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - A Natural History of Dragons by Marie Brennan
    - Master and Commander by Patrick O'Brian
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Guns of the Dawn by Adrian Tchaikovsky
  blurb: Laurence is a prisoner and Temeraire has been sent to the breeding grounds in Wales when Napoleon lands in England. Temeraire organises the idle dragons into a militia and raises the question of pay.

- title: The Skull Throne
  author: Peter V. Brett
  authorCountry: United States
  year: 2015
  pages: 704
  language: en
  series: The Demon Cycle
  position: 4
  reach: 2
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [demons, succession struggle, political intrigue, war, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, sexual-violence, death]
  readAlikes:
    - The Broken Eye by Brent Weeks
    - A Clash of Kings by George R.R. Martin
    - The Rage of Dragons by Evan Winter
  blurb: Both candidates for Deliverer have vanished, and Jardir's sons compete for his throne by starting wars. Leesha and Rojer try to unite the northern duchies, whose rulers find one another more alarming than the demons.

- title: The Prestige
  author: Christopher Priest
  authorCountry: England
  year: 1995
  pages: 360
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, gothic, twisty, dark, medium-paced, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [stage magic, obsession, unreliable narrator, diary, revenge]
  prizes: [World Fantasy Award 1996]
  minAge: 15
  contentNotes: [death, pregnancy-loss, violence, child-death]
  readAlikes:
    - Carter Beats the Devil by Glen David Gold
    - The Night Circus by Erin Morgenstern
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Two Victorian conjurors sabotage each other for years over a trick in which a man crosses the stage in an instant. Their diaries each hide a method, and their descendants are still paying.

- title: The Palace of Illusions
  author: Chitra Banerjee Divakaruni
  authorCountry: India
  year: 2008
  pages: 360
  language: en
  reach: 3
  tags: [fantasy, historical-fiction, emotional, atmospheric, medium-paced, mythology, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Hindu mythology, Hinduism, retelling, fate, revenge]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence, child-death]
  readAlikes:
    - Kaikeyi by Vaishnavi Patel
    - Circe by Madeline Miller
    - The Immortals of Meluha by Amish Tripathi
  blurb: Panchaali, born from fire and married to five brothers at once, tells the Mahabharata her way. She is staked in a game of dice, and her anger helps to start the great war.

- title: The Coming of Conan the Cimmerian
  author: Robert E. Howard
  authorCountry: United States
  pages: 463
  language: en
  reach: 3
  tags: [fantasy, adventure, short-stories, dark, fast-paced, adult]
  places: [an invented world]
  subjects: [sword and sorcery, monsters, thieves, mercenaries]
  minAge: 15
  contentNotes: [violence, gore, racism]
  readAlikes:
    - Swords and Deviltry by Fritz Leiber
    - Elric of Melniboné by Michael Moorcock
    - The Last Wish by Andrzej Sapkowski
  blurb: The first thirteen Conan stories appear in the order that Howard wrote them. The barbarian is by turns king, thief and pirate, and meets most sorcery with a sword.
