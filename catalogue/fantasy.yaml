- title: The Hobbit
  author: J.R.R. Tolkien
  year: 1937
  pages: 310
  language: en
  reach: 5
  tags: [fantasy, classics, adventure, cosy, lighthearted, medium-paced, dragons, friendship, adult]
  readAlikes:
  blurb: Thirteen dwarves and a wizard eat everything in Bilbo Baggins's larder, then hire him as a burglar. Ahead lie trolls, spiders, a game of riddles in the dark and a dragon who knows his hoard down to the last cup.

- title: The Fellowship of the Ring
  author: J.R.R. Tolkien
  year: 1954
  pages: 423
  language: en
  series: The Lord of the Rings
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, classics, atmospheric, hopeful, slow-paced, friendship, magic, adult]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
    - The Way of Kings by Brandon Sanderson
  blurb: Frodo inherits a comfortable hole and a plain gold ring, which turns out to be the one thing the Dark Lord needs. With black riders already in the Shire, he sets off to carry it somewhere it can be unmade.

- title: The Two Towers
  author: J.R.R. Tolkien
  year: 1954
  pages: 352
  language: en
  series: The Lord of the Rings
  position: 2
  reach: 5
  tags: [epic-fantasy, fantasy, classics, atmospheric, tense, medium-paced, friendship, war, adult]
  readAlikes:
    - A Game of Thrones by George R.R. Martin
    - The Way of Kings by Brandon Sanderson
  blurb: The company is scattered. Some ride into Rohan, where a king sits failing and the forest itself is losing patience, while two hobbits pick their way towards Mordor behind a guide who argues with himself about killing them.

- title: The Return of the King
  author: J.R.R. Tolkien
  year: 1955
  pages: 416
  language: en
  series: The Lord of the Rings
  position: 3
  reach: 5
  tags: [epic-fantasy, fantasy, classics, emotional, hopeful, medium-paced, friendship, war, adult]
  readAlikes:
    - The Way of Kings by Brandon Sanderson
  blurb: The beacons are lit and the armies of Mordor close on Minas Tirith. All the courage spent there can only buy time for two small, thirsty figures crossing a plain of ash on foot.

- title: A Game of Thrones
  author: George R.R. Martin
  year: 1996
  pages: 694
  language: en
  series: A Song of Ice and Fire
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, court-intrigue, war, dragons, adult]
  readAlikes:
    - The Way of Kings by Brandon Sanderson
  blurb: Ned Stark goes south to serve his king and find out who killed the last man in the job. Honour is poor armour at court, and while the great houses scheme, something cold is stirring beyond the Wall.

- title: A Clash of Kings
  author: George R.R. Martin
  year: 1998
  pages: 768
  language: en
  series: A Song of Ice and Fire
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, court-intrigue, war, adult]
  readAlikes:
    - The Poppy War by R.F. Kuang
  blurb: A red comet hangs over Westeros and every claimant to the throne reads it as his own good omen. Tyrion Lannister arrives to govern a starving capital, armed with little but his wits and a stockpile of wildfire.

- title: A Storm of Swords
  author: George R.R. Martin
  year: 2000
  pages: 992
  language: en
  series: A Song of Ice and Fire
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, dark, twisty, medium-paced, court-intrigue, war, adult]
  readAlikes:
  blurb: The war of the kings grinds on, fought now with letters and marriage contracts as much as with steel. Jon Snow walks among the wildlings, Daenerys goes shopping for an army, and nobody is as safe as they suppose.

- title: The Name of the Wind
  author: Patrick Rothfuss
  year: 2007
  pages: 662
  language: en
  series: The Kingkiller Chronicle
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, atmospheric, emotional, medium-paced, magic, school, music, adult]
  readAlikes:
  blurb: A quiet innkeeper agrees to tell the true story behind his own legend. It begins with a troupe of players, a murdered family and a brilliant, penniless boy talking his way into the University to learn who killed them.

- title: The Wise Man's Fear
  author: Patrick Rothfuss
  year: 2011
  pages: 994
  language: en
  series: The Kingkiller Chronicle
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, atmospheric, slow-paced, magic, music, coming-of-age, adult]
  readAlikes:
    - The Way of Kings by Brandon Sanderson
  blurb: On the second day of his telling, Kvothe leaves the University to serve a nobleman, hunt bandits and stray into the Fae. His reputation grows at every stop, though the Chandrian remain just out of reach.

- title: "Mistborn: The Final Empire"
  author: Brandon Sanderson
  year: 2006
  pages: 541
  language: en
  series: Mistborn
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, heist, magic, found-family, adult]
  readAlikes:
    - Six of Crows by Leigh Bardugo
  blurb: Ash has fallen for a thousand years under an immortal emperor. A grinning thief plans to rob and topple him, and recruits Vin, a street girl who can swallow metals and burn them for extraordinary powers.

- title: The Well of Ascension
  author: Brandon Sanderson
  year: 2007
  pages: 590
  language: en
  series: Mistborn
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, twisty, tense, medium-paced, magic, court-intrigue, war, adult]
  readAlikes:
  blurb: Running a city proves harder than plotting against one. Three armies are converging on Luthadel, an impostor has slipped into the crew, and Vin has noticed that the mists are starting to behave differently.

- title: The Hero of Ages
  author: Brandon Sanderson
  year: 2008
  pages: 572
  language: en
  series: Mistborn
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, twisty, emotional, medium-paced, magic, war, adult]
  readAlikes:
  blurb: The ash is burying the crops and the mists have begun to kill. Vin and Elend chase a trail of hidden storehouses in hope of an answer, as clues planted across three books lock into place.

- title: The Way of Kings
  author: Brandon Sanderson
  year: 2010
  pages: 1007
  language: en
  series: The Stormlight Archive
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, inspiring, emotional, slow-paced, war, magic, mental-health, adult]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
  blurb: On a world scoured by storms, a surgeon's son is enslaved to carry bridges into arrow fire, a scholar plans a theft and a warlord fears he is going mad. Each is edging towards oaths forgotten for millennia.

- title: Words of Radiance
  author: Brandon Sanderson
  year: 2014
  pages: 1087
  language: en
  series: The Stormlight Archive
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, inspiring, tense, medium-paced, war, magic, adult]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
  blurb: Shallan makes for the Shattered Plains with urgent research and a talent for being other people. Kaladin must guard nobles he despises, while someone keeps scratching a countdown on the walls and the Assassin in White draws near.

- title: Oathbringer
  author: Brandon Sanderson
  year: 2017
  pages: 1243
  language: en
  series: The Stormlight Archive
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, inspiring, slow-paced, war, magic, mental-health, adult]
  readAlikes:
  blurb: Dalinar Kholin must persuade the monarchs of Roshar to unite, though they remember him chiefly as a butcher. His own lost memories are returning, and they suggest the monarchs have a point.

- title: Rhythm of War
  author: Brandon Sanderson
  year: 2020
  pages: 1232
  language: en
  series: The Stormlight Archive
  position: 4
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, tense, slow-paced, war, magic, mental-health, adult]
  readAlikes:
  blurb: The war has become an arms race, and Navani's research may decide it. As the enemy moves against the tower of Urithiru, an exhausted Kaladin has to work out who he is when he can no longer be a soldier.

- title: Wind and Truth
  author: Brandon Sanderson
  year: 2024
  pages: 1344
  language: en
  series: The Stormlight Archive
  position: 5
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, tense, slow-paced, war, magic, mental-health, adult]
  readAlikes:
  blurb: Ten days remain before the contest of champions, and every border held at that hour will stand. Dalinar searches the distant past for an advantage, while Kaladin travels to Shinovar with Szeth on a very different sort of mission.

- title: Tress of the Emerald Sea
  author: Brandon Sanderson
  year: 2023
  pages: 384
  language: en
  reach: 4
  tags: [fantasy, adventure, funny, cosy, medium-paced, found-family, magic, adult]
  readAlikes:
  blurb: Tress washes windows and collects cups until the boy she loves is taken by a sorceress. Since nobody else is going after him, she stows away across an ocean of spores that erupt into vines at one drop of water.

- title: Yumi and the Nightmare Painter
  author: Brandon Sanderson
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [fantasy, romantasy, hopeful, emotional, medium-paced, art, magic, adult]
  readAlikes:
    - Divine Rivals by Rebecca Ross
    - The Night Circus by Erin Morgenstern
  blurb: She stacks stones to summon spirits in a land of scorching light; he paints nightmares into harmlessness in a city of permanent dark. When they begin waking in each other's lives, each proves dreadful at the other's job.

- title: Warbreaker
  author: Brandon Sanderson
  year: 2009
  pages: 592
  language: en
  reach: 3
  tags: [epic-fantasy, fantasy, twisty, funny, medium-paced, magic, court-intrigue, adult]
  readAlikes:
  blurb: The wrong princess is sent to marry the dreaded God King, so her dutiful sister follows to rescue her. In a city where colour fuels magic, they cross paths with an idle god and a sword that longs to destroy evil.

- title: The Poppy War
  author: R.F. Kuang
  year: 2018
  pages: 527
  language: en
  series: The Poppy War
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, school, mythology, adult]
  readAlikes:
  blurb: A peasant orphan studies her way into the empire's top military academy and discovers she can call down a god of fire. Then invasion comes, modelled on the worst of China's twentieth century, and Rin must decide what revenge is worth.

- title: The Dragon Republic
  author: R.F. Kuang
  year: 2019
  pages: 654
  language: en
  series: The Poppy War
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, medium-paced, war, grief, adult]
  readAlikes:
  blurb: Dulling her guilt with opium, Rin lives only to kill the Empress. The Dragon Warlord offers her a fleet and the promise of a republic, backed by foreign allies who regard her people as not quite human.

- title: The Burning God
  author: R.F. Kuang
  year: 2020
  pages: 622
  language: en
  series: The Poppy War
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, sad, medium-paced, war, mythology, adult]
  readAlikes:
  blurb: Rin returns to the southern villages she once fought to escape and raises an army of the overlooked. She knows how to win battles. Feeding a ruined country, and trusting anyone in it, are different problems.

- title: Babel
  author: R.F. Kuang
  year: 2022
  pages: 545
  language: en
  reach: 5
  tags: [fantasy, historical-fiction, dark, reflective, medium-paced, school, race, magic, adult]
  readAlikes:
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - The Secret History by Donna Tartt
  blurb: In 1830s Oxford, the meaning lost in translation is caught in silver bars that power the British Empire. Robin, taken from Canton to do that work, loves his college and his friends, and begins to see what they are for.

- title: Katabasis
  author: R.F. Kuang
  year: 2025
  pages: 560
  language: en
  reach: 4
  tags: [fantasy, dark, reflective, medium-paced, school, magic, mythology, adult]
  readAlikes:
    - Piranesi by Susanna Clarke
  blurb: Alice Law's supervisor has died in a magical accident that may be her fault, and she needs his reference. So she goes to Hell to fetch him, equipped with chalk, logical paradoxes and, annoyingly, her chief Cambridge rival.

- title: The House in the Cerulean Sea
  author: TJ Klune
  year: 2020
  pages: 394
  language: en
  series: Cerulean Chronicles
  position: 1
  reach: 5
  tags: [fantasy, cosy, hopeful, medium-paced, found-family, lgbtq, magic, adult]
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - Legends & Lattes by Travis Baldree
  blurb: Linus Baker, a caseworker who reads the rule book for pleasure, is sent to inspect an island orphanage. Its six children include a gnome, a blob who dreams of being a bellhop and the Antichrist, aged six.

- title: Legends & Lattes
  author: Travis Baldree
  year: 2022
  pages: 296
  language: en
  series: Legends & Lattes
  position: 1
  reach: 4
  tags: [fantasy, cosy, lighthearted, slow-paced, found-family, lgbtq, friendship, adult]
  readAlikes:
    - The Spellshop by Sarah Beth Durst
    - The House in the Cerulean Sea by TJ Klune
  blurb: After decades of killing things for money, Viv the orc hangs up her sword to open a coffee shop in a city that has never heard of coffee. She will need a carpenter, a baker and a plan for the local protection racket.

- title: Piranesi
  author: Susanna Clarke
  year: 2020
  pages: 245
  language: en
  reach: 4
  tags: [fantasy, literary, mystery, strange, atmospheric, medium-paced, magic, adult]
  readAlikes:
    - Circe by Madeline Miller
  blurb: He lives in a house of endless halls and statues, with tides in the staircases, and is perfectly content. Only one other living person exists. Then chalk messages appear, and his own journals start to contradict him.

- title: Jonathan Strange & Mr Norrell
  author: Susanna Clarke
  year: 2004
  pages: 782
  language: en
  reach: 4
  tags: [fantasy, historical-fiction, atmospheric, funny, slow-paced, magic, fairy-tale, adult]
  readAlikes:
    - Babel by R.F. Kuang
    - The Night Circus by Erin Morgenstern
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
  blurb: English magic has been purely theoretical for centuries when a fussy Yorkshire recluse makes the statues of York Minster speak. He takes one dazzling pupil, helps fight Napoleon and strikes a bargain with a fairy that he would rather not discuss.

- title: The Invisible Life of Addie LaRue
  author: V.E. Schwab
  year: 2020
  pages: 444
  language: en
  reach: 5
  tags: [fantasy, historical-fiction, emotional, reflective, slow-paced, art, magic, adult]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - The Midnight Library by Matt Haig
  blurb: "In 1714 a French village girl bargains for freedom and gets immortality, with a catch: everyone forgets her the moment she leaves the room. Three centuries later, a man in a New York bookshop recognises her from the day before."

- title: The Night Circus
  author: Erin Morgenstern
  year: 2011
  pages: 387
  language: en
  reach: 5
  tags: [fantasy, historical-fiction, romance, atmospheric, slow-paced, magic, art, adult]
  readAlikes:
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: A black-and-white circus opens only after dark, and its marvels are moves in a duel between two young magicians bound to it since childhood. They begin building tents for each other before they learn how the contest has to end.
