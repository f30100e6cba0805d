- title: The Midnight Library
  author: Matt Haig
  year: 2020
  pages: 288
  language: en
  reach: 5
  tags: [contemporary, magical-realism, hopeful, reflective, medium-paced, mental-health, books, adult]
  readAlikes:
    - The Measure by Nikki Erlick
    - Anxious People by Fredrik Backman
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
  blurb: Between life and death, Nora Seed finds a library where every book is a life she might have led. She can be the swimmer, the rock star or the glaciologist, and undo each regret in turn to see whether it was worth having.

- title: Eleanor Oliphant Is Completely Fine
  author: Gail Honeyman
  year: 2017
  pages: 336
  language: en
  reach: 5
  tags: [contemporary, funny, emotional, hopeful, medium-paced, mental-health, friendship, adult]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - Convenience Store Woman by Sayaka Murata
    - Where'd You Go, Bernadette by Maria Semple
  blurb: Eleanor eats the same lunch every day, drinks two bottles of vodka every weekend and speaks to nobody from Friday to Monday. When she and a scruffy colleague help an old man in a Glasgow street, the routine starts to crack.

- title: Tomorrow, and Tomorrow, and Tomorrow
  author: Gabrielle Zevin
  year: 2022
  pages: 401
  language: en
  reach: 5
  tags: [contemporary, literary, emotional, reflective, medium-paced, friendship, art, adult]
  readAlikes:
    - Normal People by Sally Rooney
    - Daisy Jones & The Six by Taylor Jenkins Reid
  blurb: Sam and Sadie meet as children over a hospital games console and again as students on a subway platform. The video games they build together make them famous, and give them thirty years of ways to love and wound each other.

- title: Remarkably Bright Creatures
  author: Shelby Van Pelt
  year: 2022
  pages: 360
  language: en
  reach: 5
  tags: [contemporary, hopeful, cosy, emotional, medium-paced, animals, grief, friendship, adult]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Correspondent by Virginia Evans
  blurb: Tova, seventy and widowed, mops the floors of a Puget Sound aquarium at night. Marcellus, its disdainful giant octopus, has worked out something about the son she lost thirty years ago, and has little time left to tell her.

- title: Anxious People
  author: Fredrik Backman
  year: 2019
  pages: 341
  language: en
  reach: 5
  tags: [contemporary, funny, emotional, hopeful, medium-paced, mental-health, found-family, translated, adult]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Midnight Library by Matt Haig
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: A hopeless bank robber flees into a flat viewing and accidentally takes eight strangers hostage. By the time the police go in, the robber has vanished, and a father-and-son pair of officers must interview the most exasperating witnesses in Sweden.

- title: A Man Called Ove
  author: Fredrik Backman
  year: 2012
  pages: 337
  language: en
  reach: 5
  tags: [contemporary, funny, emotional, hopeful, medium-paced, grief, found-family, translated, adult]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Ove drives a Saab, patrols his street for parking offences and has decided that life without his wife is not worth continuing. Then new neighbours reverse a trailer into his letterbox and will not stop needing things.

- title: My Friends
  author: Fredrik Backman
  year: 2025
  pages: 436
  language: en
  reach: 4
  tags: [contemporary, emotional, hopeful, medium-paced, friendship, art, coming-of-age, translated, adult]
  readAlikes:
    - The Goldfinch by Donna Tartt
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Correspondent by Virginia Evans
  blurb: Most people see only the sea in the famous painting, but Louisa, fresh out of foster care, sees three tiny figures on a pier. A long train journey teaches her who they were and what one summer cost them.

- title: Beartown
  author: Fredrik Backman
  year: 2016
  pages: 418
  language: en
  series: Beartown
  position: 1
  reach: 4
  tags: [contemporary, emotional, tense, medium-paced, sport, small-town, translated, adult]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
  blurb: A dying forest town has staked its future on a junior ice hockey team. After the semi-final, the star player assaults a girl at a party, and every neighbour has to decide whom it is convenient to believe.

- title: Us Against You
  author: Fredrik Backman
  year: 2017
  pages: 448
  language: en
  series: Beartown
  position: 2
  reach: 3
  tags: [contemporary, emotional, tense, medium-paced, sport, small-town, translated, adult]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Carrie Soto Is Back by Taylor Jenkins Reid
    - Demon Copperhead by Barbara Kingsolver
  blurb: Beartown's hockey club faces closure, and its best players have gone over to neighbouring Hed. An unexpected coach builds a team from the leftovers while a local politician feeds a rivalry that is turning from pranks to violence.

- title: The Winners
  author: Fredrik Backman
  year: 2021
  pages: 673
  language: en
  series: Beartown
  position: 3
  reach: 3
  tags: [contemporary, emotional, sad, slow-paced, sport, small-town, translated, adult]
  readAlikes:
    - Hello Beautiful by Ann Napolitano
    - A Little Life by Hanya Yanagihara
    - Demon Copperhead by Barbara Kingsolver
  blurb: A great storm tears through the forest, and a funeral calls home the young people who got away. With Beartown and Hed fighting over money and ice, nobody is watching the lonely boy with a grievance of his own.

- title: Little Fires Everywhere
  author: Celeste Ng
  year: 2017
  pages: 338
  language: en
  reach: 5
  tags: [contemporary, literary, tense, emotional, medium-paced, family, class, race, adult]
  readAlikes:
    - Such a Fun Age by Kiley Reid
    - The Vanishing Half by Brit Bennett
  blurb: In orderly Shaker Heights, the Richardsons rent a flat to an itinerant artist and her daughter. A custody battle over a Chinese American baby sets the two mothers against each other, and by summer somebody has burned the Richardsons' house down.

- title: Such a Fun Age
  author: Kiley Reid
  year: 2019
  pages: 310
  language: en
  reach: 4
  tags: [contemporary, satire, funny, tense, fast-paced, race, class, adult]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Yellowface by R.F. Kuang
  blurb: A young Black babysitter is accused in a smart supermarket of kidnapping the white toddler she minds. Her mortified employer resolves to become her friend, her new boyfriend resolves to be her champion, and neither asks what Emira wants.

- title: Yellowface
  author: R.F. Kuang
  year: 2023
  pages: 336
  language: en
  reach: 5
  tags: [contemporary, satire, thriller, dark, tense, fast-paced, race, books, adult]
  readAlikes:
    - Such a Fun Age by Kiley Reid
  blurb: When literary darling Athena Liu chokes to death in front of her, June Hayward takes the unpublished manuscript from her desk. Relaunched as the ambiguous Juniper Song, she has a bestseller, a ready excuse for everything and an anonymous accuser online.

- title: The Wedding People
  author: Alison Espach
  year: 2024
  pages: 367
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, hopeful, medium-paced, mental-health, marriage, adult]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Margo's Got Money Troubles by Rufi Thorpe
    - Anxious People by Fredrik Backman
  blurb: Phoebe checks into a grand Newport hotel with no luggage and a plan to end her life. She is the only guest not there for the wedding, and the bride, who has planned for everything else, absolutely forbids it.

- title: The Correspondent
  author: Virginia Evans
  year: 2025
  pages: 304
  language: en
  reach: 4
  tags: [contemporary, literary, reflective, emotional, medium-paced, grief, family, books, adult]
  readAlikes:
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Sybil Van Antwerp, a retired lawyer in her seventies, conducts her life by post, writing to her brother, her neighbour and Joan Didion alike. As her sight begins to fail, there remains one letter she has never been able to send.

- title: Margo's Got Money Troubles
  author: Rufi Thorpe
  year: 2024
  pages: 304
  language: en
  reach: 4
  tags: [contemporary, funny, hopeful, fast-paced, family, class, adult]
  readAlikes:
    - The Wedding People by Alison Espach
    - Such a Fun Age by Kiley Reid
    - Where'd You Go, Bernadette by Maria Semple
  blurb: At twenty, Margo has a baby by her English professor and no way to pay the rent. She opens an OnlyFans account, and her estranged father, a retired professional wrestler, turns out to know exactly how to build a character.

- title: Hello Beautiful
  author: Ann Napolitano
  year: 2023
  pages: 400
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, medium-paced, family, mental-health, adult]
  readAlikes:
    - Little Women by Louisa May Alcott
    - The Dutch House by Ann Patchett
    - Blue Sisters by Coco Mellors
  blurb: William Waters, raised in a house silenced by loss, marries into the four inseparable Padavano sisters of Chicago. When his old darkness catches up with him, the choices that follow divide the sisters for a generation.

- title: Blue Sisters
  author: Coco Mellors
  year: 2024
  pages: 352
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, medium-paced, family, grief, adult]
  readAlikes:
    - Hello Beautiful by Ann Napolitano
    - Intermezzo by Sally Rooney
    - Little Women by Louisa May Alcott
  blurb: A lawyer in London, a boxer in Los Angeles and a model in Paris are each coming apart a year after their fourth sister's death. The sale of the family's New York flat forces them into the same rooms again.

- title: The Measure
  author: Nikki Erlick
  year: 2022
  pages: 353
  language: en
  reach: 4
  tags: [contemporary, magical-realism, reflective, emotional, medium-paced, grief, friendship, adult]
  readAlikes:
    - The Midnight Library by Matt Haig
    - Station Eleven by Emily St. John Mandel
  blurb: One morning every adult on Earth receives a box holding a string that shows how long they will live. Eight Americans decide whether to look, while employers, lovers and politicians begin to sort the long from the short.

- title: American Dirt
  author: Jeanine Cummins
  year: 2020
  pages: 400
  language: en
  reach: 4
  tags: [contemporary, thriller, tense, emotional, fast-paced, migration, survival, family, adult]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
  blurb: A cartel murders an Acapulco bookseller's family at a birthday barbecue, on the orders of her favourite customer. Lydia and her eight-year-old son run north, riding the roofs of freight trains towards the United States border.

- title: Mad Honey
  author: Jodi Picoult
  year: 2022
  pages: 464
  language: en
  reach: 4
  tags: [contemporary, mystery, emotional, twisty, medium-paced, courtroom, lgbtq, family, adult]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Beartown by Fredrik Backman
  blurb: A New Hampshire beekeeper who fled a violent husband learns that her son has been arrested for his girlfriend's murder. Written with Jennifer Finney Boylan, the story runs forwards through the trial and backwards through the dead girl's last months.

- title: An American Marriage
  author: Tayari Jones
  year: 2018
  pages: 308
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, reflective, medium-paced, marriage, race, adult]
  readAlikes:
    - The Vanishing Half by Brit Bennett
  blurb: Roy and Celestial have been married eighteen months when he is sentenced to twelve years for a crime he did not commit. Their letters record what waiting does to love, and then he comes home early.

- title: One Day
  author: David Nicholls
  year: 2009
  pages: 435
  language: en
  reach: 5
  tags: [contemporary, romance, funny, emotional, sad, medium-paced, friendship, adult]
  readAlikes:
    - Normal People by Sally Rooney
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: Emma and Dexter spend the night of their Edinburgh graduation together and go their separate ways. The novel drops in on them every 15 July for twenty years, through bad jobs, wrong partners and consistently terrible timing.

- title: The Kite Runner
  author: Khaled Hosseini
  year: 2003
  pages: 371
  language: en
  reach: 5
  tags: [contemporary, historical-fiction, emotional, sad, medium-paced, friendship, war, migration, adult]
  readAlikes:
  blurb: In 1970s Kabul, twelve-year-old Amir wins the kite tournament and then fails the servant's son who would do anything for him. Decades later, a phone call to California offers him a dangerous way to make amends.

- title: A Thousand Splendid Suns
  author: Khaled Hosseini
  year: 2007
  pages: 372
  language: en
  reach: 5
  tags: [historical-fiction, contemporary, emotional, sad, medium-paced, war, feminism, friendship, adult]
  readAlikes:
  blurb: Mariam and Laila, a generation apart, end up married to the same brutal Kabul shoemaker. As rockets fall and the Taliban close the streets to women, their enmity turns into the one thing keeping either of them alive.

- title: Where'd You Go, Bernadette
  author: Maria Semple
  year: 2012
  pages: 330
  language: en
  reach: 4
  tags: [contemporary, satire, funny, lighthearted, fast-paced, family, art, adult]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Lessons in Chemistry by Bonnie Garmus
  blurb: Bernadette Fox, once a celebrated architect and now at war with the school mothers of Seattle, disappears just before a family trip to Antarctica. Her daughter reconstructs what happened from emails, invoices and an FBI file.
