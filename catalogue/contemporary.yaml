- title: The Midnight Library
  author: Matt Haig
  authorCountry: England
  otherTitles:
    es: [La biblioteca de la medianoche]
    fr: [La Bibliothèque de minuit]
    de: [Die Mitternachtsbibliothek]
    it: [La biblioteca di mezzanotte]
    pt: [A Biblioteca da Meia-Noite]
  year: 2020
  pages: 288
  language: en
  reach: 5
  tags: [contemporary, magical-realism, hopeful, reflective, medium-paced, mental-health, books, adult]
  places: [England]
  periods: [the present day]
  subjects: [parallel worlds, depression, the meaning of life, libraries, starting over]
  minAge: 15
  heat: closed-door
  contentNotes: [death, animal-death, suicide, self-harm]
  readAlikes:
    - Life After Life by Kate Atkinson
    - The Measure by Nikki Erlick
    - Anxious People by Fredrik Backman
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
  blurb: Between life and death, Nora Seed finds a library where every book is a life she might have led. She can be the swimmer, the rock star or the glaciologist, and undo each regret in turn to see whether it was worth having.

- title: Eleanor Oliphant Is Completely Fine
  author: Gail Honeyman
  authorCountry: Scotland
  otherTitles:
    es: [Eleanor Oliphant está perfectamente]
    fr: [Eleanor Oliphant va très bien]
    de: ["Ich, Eleanor Oliphant"]
    it: [Eleanor Oliphant sta benissimo]
  year: 2017
  pages: 336
  language: en
  reach: 5
  tags: [contemporary, funny, emotional, hopeful, medium-paced, mental-health, friendship, adult]
  places: [Glasgow]
  periods: [the present day]
  subjects: [loneliness, trauma, unlikely friendship, office life, kindness, unreliable narrator]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, child-death, suicide, addiction]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - Convenience Store Woman by Sayaka Murata
    - Sorrow and Bliss by Meg Mason
    - Where'd You Go, Bernadette by Maria Semple
  blurb: Eleanor eats the same lunch every day, drinks two bottles of vodka every weekend and speaks to nobody from Friday to Monday. When she and a scruffy colleague help an old man in a Glasgow street, the routine starts to crack.

- title: Tomorrow, and Tomorrow, and Tomorrow
  author: Gabrielle Zevin
  authorCountry: United States
  otherTitles:
    es: ["Mañana, y mañana, y mañana"]
    fr: ["Demain, et demain, et demain"]
    de: ["Morgen, morgen und wieder morgen"]
    pt: ["Amanhã, Amanhã, e Ainda Outro Amanhã"]
  year: 2022
  pages: 401
  language: en
  reach: 5
  tags: [contemporary, literary, emotional, reflective, medium-paced, friendship, art, adult]
  places: [Los Angeles, Massachusetts]
  periods: [the 1990s, the present day]
  subjects: [video games, lifelong friends, creativity, disability, grief, entrepreneurship]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, serious-illness, suicide]
  readAlikes:
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - Normal People by Sally Rooney
    - The Interestings by Meg Wolitzer
    - Daisy Jones & The Six by Taylor Jenkins Reid
  blurb: Sam and Sadie meet as children over a hospital games console and again as students on a subway platform. The video games they build together make them famous, and give them thirty years of ways to love and wound each other.

- title: Remarkably Bright Creatures
  author: Shelby Van Pelt
  authorCountry: United States
  otherTitles:
    es: [Criaturas luminosas]
  year: 2022
  pages: 360
  language: en
  reach: 5
  tags: [contemporary, hopeful, cosy, emotional, medium-paced, animals, grief, friendship, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [sea creatures, animal narrator, grief, older protagonist, unlikely friendship, small town]
  minAge: 13
  heat: none
  contentNotes: [death, child-death]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Art of Racing in the Rain by Garth Stein
    - West with Giraffes by Lynda Rutledge
    - The Correspondent by Virginia Evans
  blurb: Tova, seventy and widowed, mops the floors of a Puget Sound aquarium at night. Marcellus, its disdainful giant octopus, has worked out something about the son she lost thirty years ago, and has little time left to tell her.

- title: Anxious People
  author: Fredrik Backman
  authorCountry: Sweden
  otherTitles:
    es: [Gente ansiosa]
    pt: [Gente Ansiosa]
    sv: [Folk med ångest]
  year: 2019
  pages: 341
  language: en
  reach: 5
  tags: [contemporary, funny, emotional, hopeful, medium-paced, mental-health, found-family, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [hostages, ensemble cast, kindness, anxiety, fathers and sons]
  minAge: 14
  heat: none
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Midnight Library by Matt Haig
    - Bel Canto by Ann Patchett
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: A hopeless bank robber flees into a flat viewing and accidentally takes eight strangers hostage. By the time the police go in, the robber has vanished, and a father-and-son pair of officers must interview the most exasperating witnesses in Sweden.

- title: A Man Called Ove
  author: Fredrik Backman
  authorCountry: Sweden
  alsoKnownAs:
    - A Man Called Otto by Fredrik Backman
  otherTitles:
    es: [Un hombre llamado Ove]
    de: [Ein Mann namens Ove]
    fr: ["Vieux, râleur et suicidaire"]
    it: [L'uomo che metteva in ordine il mondo]
    pt: [Um Homem Chamado Ove]
    sv: [En man som heter Ove]
  year: 2012
  pages: 337
  language: en
  reach: 5
  tags: [contemporary, funny, emotional, hopeful, medium-paced, grief, found-family, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [grief, neighbours, older protagonist, unlikely friendship, cats, community]
  minAge: 14
  heat: none
  contentNotes: [death, pregnancy-loss, suicide]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
  blurb: Ove drives a Saab, patrols his street for parking offences and has decided that life without his wife is not worth continuing. Then new neighbours reverse a trailer into his letterbox and will not stop needing things.

- title: My Friends
  author: Fredrik Backman
  authorCountry: Sweden
  otherTitles:
    sv: [Mina vänner]
  year: 2025
  pages: 436
  language: en
  reach: 4
  tags: [contemporary, emotional, hopeful, medium-paced, friendship, art, coming-of-age, translated, adult]
  periods: [the present day]
  subjects: [painting, lifelong friends, summer, grief, foster care, dual timeline]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, death, suicide]
  readAlikes:
    - The Goldfinch by Donna Tartt
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Correspondent by Virginia Evans
  blurb: Most people see only the sea in the famous painting, but Louisa, fresh out of foster care, sees three tiny figures on a pier. A long train journey teaches her who they were and what one summer cost them.

- title: Beartown
  author: Fredrik Backman
  authorCountry: Sweden
  alsoKnownAs:
    - The Scandal by Fredrik Backman
  otherTitles:
    sv: [Björnstad]
  year: 2016
  pages: 418
  language: en
  series: Beartown
  position: 1
  reach: 4
  tags: [contemporary, emotional, tense, medium-paced, sport, small-town, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [ice hockey, small town, community, masculinity, justice, ensemble cast]
  minAge: 16
  contentNotes: [sexual-violence, violence, child-death, homophobia]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Small Great Things by Jodi Picoult
    - We Begin at the End by Chris Whitaker
    - The Art of Fielding by Chad Harbach
  blurb: A dying forest town has staked its future on a junior ice hockey team. After the semi-final, the star player assaults a girl at a party, and every neighbour has to decide whom it is convenient to believe.

- title: Us Against You
  author: Fredrik Backman
  authorCountry: Sweden
  otherTitles:
    sv: [Vi mot er]
  year: 2017
  pages: 448
  language: en
  series: Beartown
  position: 2
  reach: 3
  tags: [contemporary, emotional, tense, medium-paced, sport, small-town, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [ice hockey, small town, community, coming out, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, homophobia]
  readAlikes:
    - The Art of Fielding by Chad Harbach
    - Little Fires Everywhere by Celeste Ng
    - Carrie Soto Is Back by Taylor Jenkins Reid
    - Demon Copperhead by Barbara Kingsolver
  blurb: Beartown's hockey club faces closure, and its best players have gone over to neighbouring Hed. An unexpected coach builds a team from the leftovers while a local politician feeds a rivalry that is turning from pranks to violence.

- title: The Winners
  author: Fredrik Backman
  authorCountry: Sweden
  otherTitles:
    sv: [Vinnarna]
  year: 2021
  pages: 673
  language: en
  series: Beartown
  position: 3
  reach: 3
  tags: [contemporary, emotional, sad, slow-paced, sport, small-town, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [ice hockey, small town, homecoming, corruption, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - The Art of Fielding by Chad Harbach
    - Hello Beautiful by Ann Napolitano
    - A Little Life by Hanya Yanagihara
    - Demon Copperhead by Barbara Kingsolver
  blurb: A great storm tears through the forest, and a funeral calls home the young people who got away. With Beartown and Hed fighting over money and ice, nobody is watching the lonely boy with a grievance of his own.

- title: Little Fires Everywhere
  author: Celeste Ng
  authorCountry: United States
  otherTitles:
    es: [Pequeños fuegos por todas partes]
    fr: [La Saison des feux]
    de: [Kleine Feuer überall]
    it: [Tanti piccoli fuochi]
    pt: [Pequenos Incêndios por Toda Parte]
  year: 2017
  pages: 338
  language: en
  reach: 5
  tags: [contemporary, literary, tense, emotional, medium-paced, family, class, race, adult]
  places: [Ohio]
  periods: [the 1990s]
  subjects: [motherhood, suburbia, adoption, social class, family secrets, photography]
  minAge: 15
  contentNotes: [pregnancy-loss, racism]
  readAlikes:
    - Such a Fun Age by Kiley Reid
    - The Vanishing Half by Brit Bennett
    - Ask Again, Yes by Mary Beth Keane
    - Big Little Lies by Liane Moriarty
  blurb: In orderly Shaker Heights, the Richardsons rent a flat to an itinerant artist and her daughter. A custody battle over a Chinese American baby sets the two mothers against each other, and by summer somebody has burned the Richardsons' house down.

- title: Such a Fun Age
  author: Kiley Reid
  authorCountry: United States
  year: 2019
  pages: 310
  language: en
  reach: 4
  tags: [contemporary, satire, funny, tense, fast-paced, race, class, adult]
  places: [Philadelphia]
  periods: [the present day]
  subjects: [race, social class, social satire, life in your twenties, social media]
  minAge: 15
  heat: closed-door
  contentNotes: [racism]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Yellowface by R.F. Kuang
    - Queenie by Candice Carty-Williams
    - Americanah by Chimamanda Ngozi Adichie
  blurb: A young Black babysitter is accused in a smart supermarket of kidnapping the white toddler she minds. Her mortified employer resolves to become her friend, her new boyfriend resolves to be her champion, and neither asks what Emira wants.

- title: Yellowface
  author: R.F. Kuang
  authorCountry: United States
  otherTitles:
    es: [Amarilla]
    pt: [Impostora]
  year: 2023
  pages: 336
  language: en
  reach: 5
  tags: [contemporary, satire, thriller, dark, tense, fast-paced, race, books, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [publishing, writers, unreliable narrator, social media, racism, jealousy, fraud]
  minAge: 15
  contentNotes: [sexual-violence, death, suicide, racism]
  readAlikes:
    - Such a Fun Age by Kiley Reid
    - The Plot by Jean Hanff Korelitz
    - Erasure by Percival Everett
    - Interior Chinatown by Charles Yu
  blurb: When literary darling Athena Liu chokes to death in front of her, June Hayward takes the unpublished manuscript from her desk. Relaunched as the ambiguous Juniper Song, she has a bestseller, a ready excuse for everything and an anonymous accuser online.

- title: The Wedding People
  author: Alison Espach
  authorCountry: United States
  year: 2024
  pages: 367
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, hopeful, medium-paced, mental-health, marriage, adult]
  places: [Rhode Island]
  periods: [the present day]
  subjects: [weddings, depression, starting over, hotel, unlikely friendship, divorce]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss, animal-death, suicide]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Sorrow and Bliss by Meg Mason
    - Margo's Got Money Troubles by Rufi Thorpe
    - Anxious People by Fredrik Backman
  blurb: Phoebe checks into a grand Newport hotel with no luggage and a plan to end her life. She is the only guest not there for the wedding, and the bride, who has planned for everything else, absolutely forbids it.

- title: The Correspondent
  author: Virginia Evans
  authorCountry: United States
  year: 2025
  pages: 304
  language: en
  reach: 4
  tags: [contemporary, literary, reflective, emotional, medium-paced, grief, family, books, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [told in letters, older protagonist, grief, forgiveness, books and reading, blindness]
  minAge: 14
  contentNotes: [death, child-death, serious-illness, suicide]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Gilead by Marilynne Robinson
  blurb: Sybil Van Antwerp, a retired lawyer in her seventies, conducts her life by post, writing to her brother, her neighbour and Joan Didion alike. As her sight begins to fail, there remains one letter she has never been able to send.

- title: Margo's Got Money Troubles
  author: Rufi Thorpe
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  reach: 4
  tags: [contemporary, funny, hopeful, fast-paced, family, class, adult]
  places: [California]
  periods: [the present day]
  subjects: [single parents, sex work, fathers and daughters, the internet, found family]
  minAge: 18
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - Nothing to See Here by Kevin Wilson
    - The Wedding People by Alison Espach
    - Such a Fun Age by Kiley Reid
    - Where'd You Go, Bernadette by Maria Semple
  blurb: At twenty, Margo has a baby by her English professor and no way to pay the rent. She opens an OnlyFans account, and her estranged father, a retired professional wrestler, turns out to know exactly how to build a character.

- title: Hello Beautiful
  author: Ann Napolitano
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, medium-paced, family, mental-health, adult]
  places: [Chicago]
  periods: [the 1980s, the present day]
  subjects: [sisters, family saga, depression, basketball, forgiveness]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, serious-illness, suicide]
  readAlikes:
    - Little Women by Louisa May Alcott
    - The Dutch House by Ann Patchett
    - Blue Sisters by Coco Mellors
    - The Most Fun We Ever Had by Claire Lombardo
  blurb: William Waters, raised in a house silenced by loss, marries into the four inseparable Padavano sisters of Chicago. When his old darkness catches up with him, the choices that follow divide the sisters for a generation.

- title: Blue Sisters
  author: Coco Mellors
  authorCountry: England
  year: 2024
  pages: 352
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, medium-paced, family, grief, adult]
  places: [New York City, London, Paris]
  periods: [the present day]
  subjects: [sisters, grief, addiction, boxing, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Hello Beautiful by Ann Napolitano
    - Intermezzo by Sally Rooney
    - Sorrow and Bliss by Meg Mason
    - Little Women by Louisa May Alcott
  blurb: A lawyer in London, a boxer in Los Angeles and a model in Paris are each coming apart a year after their fourth sister's death. The sale of the family's New York flat forces them into the same rooms again.

- title: The Measure
  author: Nikki Erlick
  authorCountry: United States
  year: 2022
  pages: 353
  language: en
  reach: 4
  tags: [contemporary, magical-realism, reflective, emotional, medium-paced, grief, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mortality, fate, ensemble cast, the meaning of life, elections]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Immortalists by Chloe Benjamin
    - The Midnight Library by Matt Haig
    - Station Eleven by Emily St. John Mandel
  blurb: One morning every adult on Earth receives a box holding a string that shows how long they will live. Eight Americans decide whether to look, while employers, lovers and politicians begin to sort the long from the short.

- title: American Dirt
  author: Jeanine Cummins
  authorCountry: United States
  otherTitles:
    es: [Tierra americana]
  year: 2020
  pages: 400
  language: en
  reach: 4
  tags: [contemporary, thriller, tense, emotional, fast-paced, migration, survival, family, adult]
  places: [Mexico]
  periods: [the present day]
  subjects: [refugees, on the run, mothers and sons, drug trade, immigration]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, child-death, suicide]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - The Beekeeper of Aleppo by Christy Lefteri
    - Infinite Country by Patricia Engel
    - Lost Children Archive by Valeria Luiselli
  blurb: A cartel murders an Acapulco bookseller's family at a birthday barbecue, on the orders of her favourite customer. Lydia and her eight-year-old son run north, riding the roofs of freight trains towards the United States border.

- title: Mad Honey
  author: Jodi Picoult
  coAuthors: [Jennifer Finney Boylan]
  authorCountry: United States
  year: 2022
  pages: 464
  language: en
  reach: 4
  tags: [contemporary, mystery, emotional, twisty, medium-paced, courtroom, lgbtq, family, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [courtroom drama, mothers and sons, transgender lives, first love, insects]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, death, suicide, homophobia]
  readAlikes:
    - Defending Jacob by William Landay
    - Little Fires Everywhere by Celeste Ng
    - Beartown by Fredrik Backman
    - Middlesex by Jeffrey Eugenides
  blurb: A New Hampshire beekeeper who fled a violent husband learns that her son has been arrested for his girlfriend's murder. Written with Jennifer Finney Boylan, the story runs forwards through the trial and backwards through the dead girl's last months.

- title: An American Marriage
  author: Tayari Jones
  authorCountry: United States
  year: 2018
  pages: 308
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, reflective, medium-paced, marriage, race, adult]
  places: [Georgia (US), Louisiana]
  periods: [the present day]
  subjects: [wrongful conviction, marriage, Black lives, prison, love triangle, told in letters]
  prizes: [Women's Prize 2019]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, death, pregnancy-loss, racism]
  readAlikes:
    - If Beale Street Could Talk by James Baldwin
    - The Vanishing Half by Brit Bennett
    - Sing, Unburied, Sing by Jesmyn Ward
    - Americanah by Chimamanda Ngozi Adichie
  blurb: Roy and Celestial have been married eighteen months when he is sentenced to twelve years for a crime he did not commit. Their letters record what waiting does to love, and then he comes home early.

- title: One Day
  author: David Nicholls
  authorCountry: England
  otherTitles:
    es: [Siempre el mismo día]
    fr: [Un jour]
    de: [Zwei an einem Tag]
    it: [Un giorno]
    pt: [Um Dia]
  year: 2009
  pages: 435
  language: en
  reach: 5
  tags: [contemporary, romance, funny, emotional, sad, medium-paced, friendship, adult]
  places: [London, Edinburgh]
  periods: [the 1990s, the present day]
  subjects: [friends to lovers, slow burn, lifelong friends, life in your twenties, banter]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Normal People by Sally Rooney
    - Talking at Night by Claire Daverley
    - The Time Traveler's Wife by Audrey Niffenegger
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: Emma and Dexter spend the night of their Edinburgh graduation together and go their separate ways. The novel drops in on them every 15 July for twenty years, through bad jobs, wrong partners and consistently terrible timing.

- title: The Kite Runner
  author: Khaled Hosseini
  authorCountry: Afghanistan
  otherTitles:
    es: [Cometas en el cielo]
    fr: [Les Cerfs-volants de Kaboul]
    de: [Drachenläufer]
    it: [Il cacciatore di aquiloni]
    pt: [O Caçador de Pipas, O Menino de Cabul]
  year: 2003
  pages: 371
  language: en
  reach: 5
  tags: [contemporary, historical-fiction, emotional, sad, medium-paced, friendship, war, migration, adult]
  places: [Afghanistan, California]
  periods: [the 1970s, the 1980s, the present day]
  subjects: [guilt, redemption, fathers and sons, male friendship, betrayal, immigration]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide, racism]
  readAlikes:
    - Atonement by Ian McEwan
    - The Beekeeper of Aleppo by Christy Lefteri
    - Cutting for Stone by Abraham Verghese
    - A Fine Balance by Rohinton Mistry
  blurb: In 1970s Kabul, twelve-year-old Amir wins the kite tournament and then fails the servant's son who would do anything for him. Decades later, a phone call to California offers him a dangerous way to make amends.

- title: A Thousand Splendid Suns
  author: Khaled Hosseini
  authorCountry: Afghanistan
  otherTitles:
    es: [Mil soles espléndidos]
    fr: [Mille soleils splendides]
    de: [Tausend strahlende Sonnen]
    it: [Mille splendidi soli]
    pt: [A Cidade do Sol, Mil Sóis Resplandecentes]
  year: 2007
  pages: 372
  language: en
  reach: 5
  tags: [historical-fiction, contemporary, emotional, sad, medium-paced, war, feminism, friendship, adult]
  places: [Afghanistan]
  periods: [the 1970s, the 1990s]
  subjects: [female friendship, abuse, arranged marriage, women in war, religious extremism, motherhood]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, pregnancy-loss, suicide, child-abuse, child-death]
  readAlikes:
    - The Girl with the Louding Voice by Abi Daré
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - The Color Purple by Alice Walker
    - The Lion Women of Tehran by Marjan Kamali
  blurb: Mariam and Laila, a generation apart, end up married to the same brutal Kabul shoemaker. As rockets fall and the Taliban close the streets to women, their enmity turns into the one thing keeping either of them alive.

- title: Where'd You Go, Bernadette
  author: Maria Semple
  authorCountry: United States
  year: 2012
  pages: 330
  language: en
  reach: 4
  tags: [contemporary, satire, funny, lighthearted, fast-paced, family, art, adult]
  places: [Seattle, Antarctica]
  periods: [the present day]
  subjects: [told in documents, mothers and daughters, architecture, social satire, missing persons]
  minAge: 14
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Nothing to See Here by Kevin Wilson
    - Lessons in Chemistry by Bonnie Garmus
    - Less by Andrew Sean Greer
  blurb: Bernadette Fox, once a celebrated architect and now at war with the school mothers of Seattle, disappears just before a family trip to Antarctica. Her daughter reconstructs what happened from emails, invoices and an FBI file.

- title: Ask Again, Yes
  author: Mary Beth Keane
  authorCountry: United States
  year: 2019
  pages: 390
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, reflective, medium-paced, family, mental-health, marriage, adult]
  places: [New York State]
  periods: [the 1990s, the present day]
  subjects: [neighbours, family saga, mental health, forgiveness, alcoholism]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, pregnancy-loss, addiction]
  readAlikes:
    - Commonwealth by Ann Patchett
    - Little Fires Everywhere by Celeste Ng
    - Hello Beautiful by Ann Napolitano
    - The Dutch House by Ann Patchett
  blurb: Two New York policemen buy houses side by side, and their children Kate and Peter become inseparable. One violent night ends all contact between the families, and the next thirty years test what can be forgiven.

- title: Dear Edward
  author: Ann Napolitano
  authorCountry: United States
  year: 2020
  pages: 340
  language: en
  reach: 4
  tags: [contemporary, emotional, sad, hopeful, medium-paced, grief, coming-of-age, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [grief, disasters, coming of age, trauma, orphans]
  minAge: 14
  contentNotes: [death, child-death, pregnancy-loss]
  readAlikes:
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - The Goldfinch by Donna Tartt
    - The Measure by Nikki Erlick
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Twelve-year-old Edward is the only survivor of a crash that kills 191 people, including his family. Chapters on board count down the flight, while he grows up sleeping on the floor of the girl next door.

- title: The Most Fun We Ever Had
  author: Claire Lombardo
  authorCountry: United States
  year: 2019
  pages: 532
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, funny, slow-paced, family, marriage, adult]
  places: [Chicago]
  periods: [the 1970s, the present day]
  subjects: [sisters, marriage, family saga, adoption, family secrets]
  minAge: 16
  heat: open-door
  contentNotes: [death, pregnancy-loss, eating-disorder, addiction]
  readAlikes:
    - Hello Beautiful by Ann Napolitano
    - Commonwealth by Ann Patchett
    - The Corrections by Jonathan Franzen
    - Blue Sisters by Coco Mellors
  blurb: After forty years David and Marilyn are still embarrassingly in love, and their four daughters feel they can never measure up. Then the eldest produces, at lunch, the teenage boy her sister secretly gave up for adoption.

- title: The Immortalists
  author: Chloe Benjamin
  authorCountry: United States
  year: 2018
  pages: 346
  language: en
  reach: 4
  tags: [contemporary, literary, reflective, sad, medium-paced, family, grief, lgbtq, adult]
  places: [New York City, San Francisco]
  periods: [the 20th century, the present day]
  subjects: [siblings, fate, mortality, the AIDS crisis, stage magic, Jewish life]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - The Measure by Nikki Erlick
    - The Great Believers by Rebecca Makkai
    - The Dutch House by Ann Patchett
    - Life After Life by Kate Atkinson
  blurb: In 1969 four New York siblings visit a woman who tells each the date they will die. A dancer, a magician, an army doctor and a longevity researcher then live out fifty years in the shadow of the answer.

- title: The Paper Palace
  author: Miranda Cowley Heller
  authorCountry: United States
  year: 2021
  pages: 388
  language: en
  reach: 4
  tags: [contemporary, literary, atmospheric, emotional, dark, medium-paced, marriage, family, adult]
  places: [Massachusetts]
  periods: [the present day, the 1980s]
  subjects: [love triangle, infidelity, summer, family secrets, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, child-death]
  readAlikes:
    - Broken Country by Clare Leslie Hall
    - Malibu Rising by Taylor Jenkins Reid
    - Sandwich by Catherine Newman
    - Where the Crawdads Sing by Delia Owens
  blurb: Last night, at the family's Cape Cod camp, Elle had sex with her oldest friend while their spouses chatted indoors. She has one day to choose, and fifty years of history, including a terrible childhood secret, to weigh.

- title: Black Cake
  author: Charmaine Wilkerson
  authorCountry: United States
  year: 2022
  pages: 385
  language: en
  reach: 4
  tags: [contemporary, historical-fiction, emotional, twisty, medium-paced, family, migration, race, adult]
  places: [the Caribbean, California, England]
  periods: [the 1960s, the present day]
  subjects: [family secrets, siblings, hidden past, immigration, swimming, dual timeline]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, death, racism]
  readAlikes:
    - The Vanishing Half by Brit Bennett
    - Homegoing by Yaa Gyasi
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Real Americans by Rachel Khong
  blurb: Estranged siblings inherit a cake in the freezer and a long voice recording. In it their mother tells of a champion swimmer who fled a Caribbean wedding under suspicion of murder, and admits that even her name was borrowed.

- title: Queenie
  author: Candice Carty-Williams
  authorCountry: England
  year: 2019
  pages: 330
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, fast-paced, race, mental-health, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [life in your twenties, dating, Black lives, therapy, female friendship]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, pregnancy-loss, racism]
  readAlikes:
    - Maame by Jessica George
    - Luster by Raven Leilani
    - Such a Fun Age by Kiley Reid
    - Bridget Jones's Diary by Helen Fielding
  blurb: On a break from her white boyfriend, a Jamaican British journalist of twenty-five works through a series of appalling men. Her group chat and her grandparents look on as she unravels, and does the unthinkable by trying therapy.

- title: Maame
  author: Jessica George
  authorCountry: England
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [contemporary, emotional, funny, hopeful, medium-paced, family, grief, coming-of-age, adult]
  places: [London]
  periods: [the present day]
  subjects: [caring for a parent, life in your twenties, grief, Black lives, self-discovery]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, racism]
  readAlikes:
    - Queenie by Candice Carty-Williams
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Transcendent Kingdom by Yaa Gyasi
    - Such a Fun Age by Kiley Reid
  blurb: At twenty-five Maddie cares for her father, who has Parkinson's, while her mother issues instructions from Ghana. She finally moves into a London flatshare and starts googling how to live, just before the worst happens.

- title: The Girl with the Louding Voice
  author: Abi Daré
  authorCountry: Nigeria
  year: 2020
  pages: 371
  language: en
  reach: 4
  tags: [contemporary, inspiring, emotional, medium-paced, feminism, coming-of-age, class, adult]
  places: [Lagos]
  periods: [the present day]
  subjects: [education, servants, arranged marriage, resilience, coming of age]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death]
  readAlikes:
    - A Thousand Splendid Suns by Khaled Hosseini
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - The Color Purple by Alice Walker
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
  blurb: Sold as a third wife at fourteen, then as a housemaid in Lagos, Adunni wants only to go back to school. She tells it in her own inventive English, and keeps asking what happened to the maid before her.

- title: A Woman Is No Man
  author: Etaf Rum
  authorCountry: United States
  year: 2019
  pages: 337
  language: en
  reach: 3
  tags: [contemporary, sad, dark, medium-paced, feminism, family, migration, adult]
  places: [New York City, Palestine]
  periods: [the 1990s, the present day]
  subjects: [arranged marriage, mothers and daughters, abuse, immigration, family secrets]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, death, suicide, child-death]
  readAlikes:
    - A Thousand Splendid Suns by Khaled Hosseini
    - A Place for Us by Fatima Farheen Mirza
    - The Girl with the Louding Voice by Abi Daré
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
  blurb: Isra is married from Palestine into a Brooklyn basement, where she disappoints everyone by having daughters. Eighteen years later her eldest, facing suitors of her own, gets a note suggesting her parents did not die in a car crash.

- title: The Guncle
  author: Steven Rowley
  authorCountry: United States
  year: 2021
  pages: 326
  language: en
  series: The Guncle
  position: 1
  reach: 4
  tags: [contemporary, funny, emotional, hopeful, medium-paced, lgbtq, grief, family, adult]
  places: [California]
  periods: [the present day]
  subjects: [grief, LGBTQ lives, parenting, banter, summer]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - Less by Andrew Sean Greer
    - Nothing to See Here by Kevin Wilson
    - The Wedding People by Alison Espach
    - A Man Called Ove by Fredrik Backman
  blurb: A retired sitcom star hiding in Palm Springs is handed his bereaved niece and nephew for the summer. Gay Uncle Patrick has caftans, firm rules about brunch and an old grief of his own he has never unpacked.

- title: Good Material
  author: Dolly Alderton
  authorCountry: England
  year: 2023
  pages: 336
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, medium-paced, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [starting over, stand-up comedy, male friendship, dating, masculinity]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - High Fidelity by Nick Hornby
    - Really Good, Actually by Monica Heisey
    - One Day by David Nicholls
    - You Are Here by David Nicholls
  blurb: Andy, a comedian of thirty-five with a bald spot and no prospects, cannot understand why Jen left him. He investigates obsessively, from a houseboat and a conspiracy theorist's spare room, before Jen gets the last word.

- title: Ghosts
  author: Dolly Alderton
  authorCountry: England
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, friendship, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [dating, dementia, female friendship, fathers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - Really Good, Actually by Monica Heisey
    - Sorrow and Bliss by Meg Mason
    - Queenie by Candice Carty-Williams
  blurb: Food writer Nina meets a man on an app who says he will marry her, and then stops replying. Her friends are vanishing into the suburbs and her father into dementia, in a year of people fading out.

- title: Really Good, Actually
  author: Monica Heisey
  authorCountry: Canada
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, funny, sad, medium-paced, marriage, friendship, mental-health, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [divorce, dating, life in your twenties, starting over, dark comedy]
  minAge: 16
  heat: closed-door
  contentNotes: [eating-disorder]
  readAlikes:
    - Good Material by Dolly Alderton
    - Sorrow and Bliss by Meg Mason
    - Bridget Jones's Diary by Helen Fielding
    - Ghosts by Dolly Alderton
  blurb: Maggie's marriage lasted 608 days, and at twenty-nine she is determined to be brilliant at divorce. A Toronto year of 4 a.m. burgers, dating apps and unanswered messages to her ex exhausts even her group chat.

- title: You Are Here
  author: David Nicholls
  authorCountry: England
  year: 2024
  pages: 368
  language: en
  reach: 4
  tags: [contemporary, romance, funny, hopeful, medium-paced, friendship, adult]
  places: [the Lake District, Yorkshire]
  periods: [the present day]
  subjects: [long walks, midlife, loneliness, slow burn, banter, divorce]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Good Material by Dolly Alderton
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - The Wedding People by Alison Espach
    - Major Pettigrew's Last Stand by Helen Simonson
  blurb: A reclusive copy-editor and a separated geography teacher are dragged on a group walk across northern England. Rain sees off the others. Marnie keeps meaning to catch her train, and keeps agreeing to one more day.

- title: Talking at Night
  author: Claire Daverley
  authorCountry: England
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, sad, medium-paced, grief, coming-of-age, adult]
  places: [England]
  periods: [the present day]
  subjects: [first love, slow burn, grief, second-chance romance, opposites attract]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - Normal People by Sally Rooney
    - One Day by David Nicholls
    - Heart the Lover by Lily King
    - Open Water by Caleb Azumah Nelson
  blurb: Dutiful Rosie and troubled Will meet at a bonfire as teenagers and are on the brink of something when a tragedy makes it unthinkable. For years afterwards they live other lives, and ring each other late.

- title: Sandwich
  author: Catherine Newman
  authorCountry: United States
  year: 2024
  pages: 240
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, family, marriage, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [midlife, motherhood, summer holidays, marriage, seaside]
  minAge: 16
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Tom Lake by Ann Patchett
    - All Fours by Miranda July
    - The Paper Palace by Miranda Cowley Heller
    - French Braid by Anne Tyler
  blurb: Rocky has her usual week in a Cape Cod rental with bad plumbing, between grown children and ageing parents. Menopausal, furious and overcome with love, she makes everyone's lunch and lets slip something from summers ago.

- title: We All Want Impossible Things
  author: Catherine Newman
  authorCountry: United States
  year: 2022
  pages: 224
  language: en
  reach: 2
  tags: [contemporary, funny, sad, emotional, medium-paced, friendship, grief, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [lifelong friends, death and dying, cancer, grief, dark comedy]
  minAge: 16
  contentNotes: [death, serious-illness]
  readAlikes:
    - Sorrow and Bliss by Meg Mason
    - The Friend by Sigrid Nunez
    - Firefly Lane by Kristin Hannah
    - The One Hundred Years of Lenni and Margot by Marianne Cronin
  blurb: Edi is dying in a hospice near her best friend of forty years. Ash brings the lip balm, hunts for one particular lemon cake and copes by sleeping with nearly everyone, in a story as hilarious as it is desolate.

- title: The One Hundred Years of Lenni and Margot
  author: Marianne Cronin
  authorCountry: England
  year: 2021
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, emotional, funny, sad, medium-paced, friendship, art, grief, adult]
  places: [Glasgow]
  periods: [the present day]
  subjects: [unlikely friendship, hospital, death and dying, painting, a whole life]
  minAge: 14
  heat: none
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Fault in Our Stars by John Green
    - The Collected Regrets of Clover by Mikki Brammer
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
  blurb: Lenni is seventeen and terminally ill; Margot is eighty-three. Meeting in a Glasgow hospital art room, they notice they have a century between them, and set out to paint a picture for every year.

- title: The Collected Regrets of Clover
  author: Mikki Brammer
  authorCountry: Australia
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [contemporary, hopeful, reflective, medium-paced, grief, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [death and dying, loneliness, grief, self-discovery, grandparents]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Midnight Library by Matt Haig
    - The One Hundred Years of Lenni and Margot by Marianne Cronin
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Clover, a New York death doula, files her clients' last words under advice, confessions and regrets, and has no life of her own. A spirited former photojournalist sends her to Maine after a lost love.

- title: The Reading List
  author: Sara Nisha Adams
  authorCountry: England
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, hopeful, emotional, medium-paced, books, grief, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [libraries, books and reading, unlikely friendship, grief, older protagonist]
  minAge: 14
  contentNotes: [death, suicide]
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - A Man Called Ove by Fredrik Backman
    - The Authenticity Project by Clare Pooley
  blurb: A bored teenager working at a Wembley library finds a list of eight novels in a returned book. She passes them on to a lonely widower, and their two-person book club becomes something both will badly need.

- title: The Authenticity Project
  author: Clare Pooley
  authorCountry: England
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [contemporary, hopeful, lighthearted, medium-paced, friendship, found-family, adult]
  places: [London]
  periods: [the present day]
  subjects: [community, loneliness, cafés, ensemble cast, addiction]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Reading List by Sara Nisha Adams
    - Anxious People by Fredrik Backman
    - The Keeper of Lost Things by Ruth Hogan
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: An elderly, flamboyant artist writes the truth about his loneliness in a green notebook and leaves it in a Fulham café. The owner adds her own and passes it on, and six strangers start meddling in each other's lives.

- title: Iona Iverson's Rules for Commuting
  author: Clare Pooley
  authorCountry: England
  alsoKnownAs:
    - The People on Platform 5 by Clare Pooley
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, funny, hopeful, medium-paced, friendship, found-family, lgbtq, adult]
  places: [London]
  periods: [the present day]
  subjects: [trains, unlikely friendship, ensemble cast, older protagonist, community]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness, suicide, homophobia]
  readAlikes:
    - Anxious People by Fredrik Backman
    - The Guncle by Steven Rowley
    - A Man Called Ove by Fredrik Backman
    - The Switch by Beth O'Leary
  blurb: The regulars on the train to Waterloo know each other only by private nicknames, until one chokes on a grape. Now that they are speaking, a magnificent agony aunt of fifty-seven takes them all in hand.

- title: How to Age Disgracefully
  author: Clare Pooley
  authorCountry: England
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, found-family, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [older protagonist, community, hidden past, unlikely friendship, dogs]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Hundred-Year-Old Man Who Climbed Out of the Window and Disappeared by Jonas Jonasson
    - A Man Called Ove by Fredrik Backman
    - Anxious People by Fredrik Backman
  blurb: Lydia expects cards and tea when she takes on a senior citizens' club. She gets a shoplifting actor, a guerrilla knitter and a woman with a criminal past, who join the nursery next door to save their hall.

- title: The Keeper of Lost Things
  author: Ruth Hogan
  authorCountry: England
  year: 2017
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, magical-realism, cosy, hopeful, medium-paced, grief, found-family, adult]
  places: [England]
  periods: [the present day]
  subjects: [grief, starting over, ghosts, dual timeline, kindness]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Authenticity Project by Clare Pooley
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - The Lost Bookshop by Evie Woods
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
  blurb: Since losing his fiancée's keepsake on the day she died, Anthony has labelled every stray glove and jigsaw piece he finds. He leaves the lot to his assistant, along with the house, a ghost and the job of returning them.

- title: How to Stop Time
  author: Matt Haig
  authorCountry: England
  year: 2017
  pages: 325
  language: en
  reach: 4
  tags: [contemporary, historical-fiction, magical-realism, reflective, hopeful, medium-paced, grief, music, adult]
  places: [London]
  periods: [the Tudor era, the present day]
  subjects: [immortality, loneliness, secret societies, teachers, memory]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Life After Life by Kate Atkinson
    - Orlando by Virginia Woolf
  blurb: Tom Hazard looks forty-one and was born in 1581. He has played the lute for Shakespeare and now teaches history in east London, protected by a society with one rule, which the French teacher is making difficult.

- title: The Life Impossible
  author: Matt Haig
  authorCountry: England
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, magical-realism, hopeful, reflective, medium-paced, grief, climate, adult]
  places: [Spain]
  periods: [the present day]
  subjects: [older protagonist, grief, psychic powers, island, the environment]
  minAge: 14
  contentNotes: [death, child-death]
  readAlikes:
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Alchemist by Paulo Coelho
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - The Measure by Nikki Erlick
  blurb: A retired maths teacher, numb with old guilt, inherits a shabby house on Ibiza from a woman she was once kind to. Asking how her friend died leads to a night dive, and a light in the seagrass.

- title: In Five Years
  author: Rebecca Serle
  authorCountry: United States
  year: 2020
  pages: 272
  language: en
  reach: 4
  tags: [contemporary, magical-realism, emotional, sad, fast-paced, friendship, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [female friendship, fate, cancer, grief, lawyers]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Midnight Library by Matt Haig
    - Firefly Lane by Kristin Hannah
    - Me Before You by Jojo Moyes
    - Oona Out of Order by Margarita Montimore
  blurb: On the night she gets engaged, a lawyer with a life plan spends one hour five years in the future, with a different man. She puts it down to dreaming until her best friend introduces a new boyfriend.

- title: One Italian Summer
  author: Rebecca Serle
  authorCountry: United States
  year: 2022
  pages: 272
  language: en
  reach: 3
  tags: [contemporary, magical-realism, emotional, atmospheric, fast-paced, grief, family, adult]
  places: [Italy]
  periods: [the present day]
  subjects: [mothers and daughters, grief, travel, time travel, summer]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - This Time Tomorrow by Emma Straub
    - Beautiful Ruins by Jess Walter
    - The Midnight Library by Matt Haig
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
  blurb: Katy takes alone the trip to Positano she had planned with her mother, who has just died. In the hotel lobby she meets her, sunburnt, thirty years old and not at all the person Katy thought she knew.

- title: This Time Tomorrow
  author: Emma Straub
  authorCountry: United States
  year: 2022
  pages: 310
  language: en
  reach: 3
  tags: [contemporary, magical-realism, emotional, hopeful, medium-paced, time-travel, family, adult]
  places: [New York City]
  periods: [the 1990s, the present day]
  subjects: [time travel, fathers and daughters, midlife, grief, time loop]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Midnight Library by Matt Haig
    - Oona Out of Order by Margarita Montimore
    - One Italian Summer by Rebecca Serle
    - The Time Traveler's Wife by Audrey Niffenegger
  blurb: Alice passes out on her fortieth birthday and wakes on her sixteenth, on the Upper West Side in 1996. What undoes her is her father, dying when she left, sitting young and healthy at the kitchen table.

- title: Oona Out of Order
  author: Margarita Montimore
  authorCountry: United States
  alsoKnownAs:
    - The Rearranged Life of Oona Lockhart by Margarita Montimore
  year: 2020
  pages: 339
  language: en
  reach: 3
  tags: [contemporary, magical-realism, emotional, hopeful, medium-paced, time-travel, music, family, adult]
  places: [New York City]
  periods: [the 1980s, the 1990s, the present day]
  subjects: [time travel, mothers and daughters, self-discovery, rock and pop]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - The Midnight Library by Matt Haig
    - This Time Tomorrow by Emma Straub
    - What Alice Forgot by Liane Moriarty
  blurb: At midnight on New Year's Eve 1982, Oona should turn nineteen, and instead wakes up fifty-one. Every year she will jump to another random year of her life, with only her mother and a letter from herself for guidance.

- title: The Husbands
  author: Holly Gramazio
  authorCountry: Australia
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, magical-realism, funny, lighthearted, fast-paced, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [parallel worlds, marriage, dating, absurd humour, self-discovery]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Midnight Library by Matt Haig
    - Oona Out of Order by Margarita Montimore
    - What Alice Forgot by Liane Moriarty
    - Good Material by Dolly Alderton
  blurb: Lauren comes home to her London flat and is greeted by a husband she has never seen. When he goes up to the attic, a different one comes down. With an endless supply, how would she know when to stop?

- title: Nine Perfect Strangers
  author: Liane Moriarty
  authorCountry: Australia
  year: 2018
  pages: 453
  language: en
  reach: 4
  tags: [contemporary, thriller, funny, tense, medium-paced, grief, mental-health, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [ensemble cast, grief, hotel, drugs, social satire]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, suicide, addiction]
  readAlikes:
    - Anxious People by Fredrik Backman
    - The Wedding People by Alison Espach
    - Where'd You Go, Bernadette by Maria Semple
    - Bel Canto by Ann Patchett
  blurb: A scammed romance novelist, a bereaved family and a pair of lottery winners check into a remote Australian health resort. They have surrendered their phones and car keys before anyone wonders what is in the smoothies.

- title: Here One Moment
  author: Liane Moriarty
  authorCountry: Australia
  year: 2024
  pages: 512
  language: en
  reach: 4
  tags: [contemporary, mystery, reflective, twisty, medium-paced, grief, family, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [fate, mortality, ensemble cast, grief]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, death, serious-illness]
  readAlikes:
    - The Measure by Nikki Erlick
    - The Immortalists by Chloe Benjamin
    - Anxious People by Fredrik Backman
    - Dear Edward by Ann Napolitano
  blurb: On a delayed flight from Hobart, an unremarkable woman walks down the aisle telling each passenger how and at what age they will die. It makes a good anecdote, until the first of them does.

- title: Pineapple Street
  author: Jenny Jackson
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, satire, funny, lighthearted, fast-paced, class, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [the very rich, comedy of manners, siblings, social class, inheritance]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Nest by Cynthia D'Aprix Sweeney
    - Long Island Compromise by Taffy Brodesser-Akner
    - Such a Fun Age by Kiley Reid
  blurb: The Stocktons of Brooklyn Heights have old money, tennis and themed tablescapes. One daughter gave up her trust fund, another is discovering a conscience, and their middle-class sister-in-law is not allowed to move the furniture.

- title: The Five-Star Weekend
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, lighthearted, emotional, fast-paced, friendship, grief, adult]
  places: [Nantucket]
  periods: [the present day]
  subjects: [female friendship, grief, midlife, cooking, summer]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Malibu Rising by Taylor Jenkins Reid
    - Firefly Lane by Kristin Hannah
    - Sandwich by Catherine Newman
    - The Wedding People by Alison Espach
  blurb: A newly widowed food blogger invites one friend from each stage of her life to Nantucket, with an itinerary and colour-coded dinners. Two are old enemies, and the one she knows only online has a reason for coming.

- title: The Hotel Nantucket
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  reach: 3
  tags: [contemporary, romance, lighthearted, cosy, fast-paced, ghosts, small-town, adult]
  places: [Nantucket]
  periods: [the present day]
  subjects: [hotel, summer, ghosts, ensemble cast, starting over]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Wedding People by Alison Espach
    - Malibu Rising by Taylor Jenkins Reid
    - Pineapple Street by Jenny Jackson
    - Beautiful Ruins by Jess Walter
  blurb: Fresh from a public break-up, Lizbet has one summer to win a restored hotel a perfect review. Her staff all have secrets, and the chambermaid who died in the 1922 fire would like someone to notice it was murder.

- title: 28 Summers
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2020
  pages: 432
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, sad, medium-paced, marriage, adult]
  places: [Nantucket]
  periods: [the 1990s, the present day]
  subjects: [secret relationship, infidelity, summer, island, doomed love]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - One Day by David Nicholls
    - The Paper Palace by Miranda Cowley Heller
    - Talking at Night by Claire Daverley
    - Malibu Rising by Taylor Jenkins Reid
  blurb: Mallory and Jake agree in 1993 to spend every Labor Day weekend together at her Nantucket cottage, no matter what, and have no contact in between. No matter what comes to include his wife's run for president.

- title: Summer of '69
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 3
  tags: [historical-fiction, lighthearted, emotional, medium-paced, family, coming-of-age, adult]
  places: [Nantucket]
  periods: [the 1960s, the Vietnam War]
  subjects: [siblings, summer, family secrets, coming of age, the home front]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, suicide, addiction, racism]
  readAlikes:
    - Malibu Rising by Taylor Jenkins Reid
    - Mary Jane by Jessica Anya Blau
    - The Women by Kristin Hannah
    - The Paper Palace by Miranda Cowley Heller
  blurb: With her brother in Vietnam and her sisters away, thirteen-year-old Jessie is stuck on Nantucket with a strict grandmother and a mother who is drinking. The moon landing and Chappaquiddick arrive in the same week.

- title: Wish You Were Here
  author: Jodi Picoult
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, emotional, twisty, medium-paced, medicine, art, adult]
  places: [Ecuador, New York City]
  periods: [the present day]
  subjects: [epidemics, island, self-discovery, twist ending, mothers and daughters]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness, self-harm]
  readAlikes:
    - Lucy by the Sea by Elizabeth Strout
    - In Five Years by Rebecca Serle
    - The Midnight Library by Matt Haig
    - Dear Edward by Ann Napolitano
  blurb: In March 2020 Diana's surgeon boyfriend tells her to take their Galápagos holiday without him. The island locks down as she lands, leaving her with no luggage, no signal and growing doubts about her well-planned life.

- title: By Any Other Name
  author: Jodi Picoult
  authorCountry: United States
  year: 2024
  pages: 544
  language: en
  reach: 3
  tags: [historical-fiction, contemporary, emotional, informative, medium-paced, feminism, art, books, adult]
  places: [London, New York City]
  periods: [the Tudor era, the present day]
  subjects: [Shakespeare, theatre, sexism, forgotten women, dual timeline]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, death, pregnancy-loss]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Dictionary of Lost Words by Pip Williams
    - The Personal Librarian by Marie Benedict
    - The Marriage Portrait by Maggie O'Farrell
  blurb: In Elizabethan London, Emilia Bassano pays an actor called Shakespeare for the use of his name. In modern New York her descendant's play about her is finally accepted, once it appears to be by a man.

- title: Someone Else's Shoes
  author: Jojo Moyes
  authorCountry: England
  year: 2023
  pages: 448
  language: en
  reach: 3
  tags: [contemporary, funny, hopeful, fast-paced, friendship, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [female friendship, midlife, divorce, social class, revenge]
  minAge: 15
  heat: closed-door
  contentNotes: [serious-illness]
  readAlikes:
    - The Authenticity Project by Clare Pooley
    - What Alice Forgot by Liane Moriarty
    - How to Age Disgracefully by Clare Pooley
    - The Husbands by Holly Gramazio
  blurb: Downtrodden Sam picks up the wrong gym bag and goes to her meetings in red Louboutins. Their owner, locked out of her penthouse that same day by her husband, is left in a bathrobe and badly needs them back.

- title: The Lido
  author: Libby Page
  authorCountry: England
  alsoKnownAs:
    - Mornings with Rosemary by Libby Page
  year: 2018
  pages: 384
  language: en
  reach: 2
  tags: [contemporary, hopeful, cosy, medium-paced, friendship, mental-health, adult]
  places: [London]
  periods: [the present day]
  subjects: [swimming, unlikely friendship, community, anxiety, older protagonist]
  minAge: 13
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Authenticity Project by Clare Pooley
    - The Reading List by Sara Nisha Adams
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - A Man Called Ove by Fredrik Backman
  blurb: "Rosemary, eighty-six, has swum at Brixton's outdoor pool all her life, and developers want to fill it in. She will give the anxious young local reporter an interview on one condition: Kate has to get in the water."

- title: The Music Shop
  author: Rachel Joyce
  authorCountry: England
  year: 2017
  pages: 336
  language: en
  reach: 2
  tags: [contemporary, romance, hopeful, cosy, medium-paced, music, found-family, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [music, community, slow burn, classical music, second-chance romance]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - High Fidelity by Nick Hornby
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - The Keeper of Lost Things by Ruth Hogan
    - A Man Called Ove by Fredrik Backman
  blurb: In 1988 Frank refuses to stock CDs, and can always tell which record a customer needs. Then a woman in a green coat faints outside his shop, says she doesn't listen to music and asks for lessons.

- title: The Story of Arthur Truluv
  author: Elizabeth Berg
  authorCountry: United States
  year: 2017
  pages: 222
  language: en
  reach: 3
  tags: [contemporary, cosy, hopeful, medium-paced, grief, found-family, adult]
  places: [Missouri]
  periods: [the present day]
  subjects: [unlikely friendship, older protagonist, grief, found family, kindness]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - Our Souls at Night by Kent Haruf
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
  blurb: Arthur takes the bus to the cemetery every day to have lunch with his wife. There he meets a bullied girl avoiding school, and with the bossy baker next door they assemble an unlikely household.

- title: The Extraordinary Life of Sam Hell
  author: Robert Dugoni
  authorCountry: United States
  year: 2018
  pages: 428
  language: en
  reach: 3
  tags: [contemporary, historical-fiction, emotional, inspiring, medium-paced, coming-of-age, friendship, adult]
  places: [California]
  periods: [the 1960s, the 1980s]
  subjects: [coming of age, bullying, faith and doubt, mothers and sons, lifelong friends]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, death, racism]
  readAlikes:
    - A Prayer for Owen Meany by John Irving
    - This Tender Land by William Kent Krueger
    - The Heart's Invisible Furies by John Boyne
  blurb: Born with red eyes, Sam is the Devil Boy of his Catholic school, defended by a formidable mother and two fellow misfits. Forty years on, an eye doctor without faith, he finds his childhood bully in his life again.

- title: Theo of Golden
  author: Allen Levi
  authorCountry: United States
  year: 2023
  language: en
  reach: 4
  tags: [contemporary, hopeful, inspiring, slow-paced, art, friendship, small-town, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [kindness, painting, older protagonist, community, small town]
  minAge: 13
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Correspondent by Virginia Evans
    - A Gentleman in Moscow by Amor Towles
    - Gilead by Marilynne Robinson
    - The Story of Arthur Truluv by Elizabeth Berg
  blurb: An elderly Portuguese stranger arrives in a Southern town and notices ninety-two pencil portraits on a coffee shop wall. He starts buying them and giving each to its subject, asking only for a conversation, and never giving his surname.

- title: How to Read a Book
  author: Monica Wood
  authorCountry: United States
  year: 2024
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, hopeful, emotional, medium-paced, books, friendship, animals, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [books and reading, forgiveness, starting over, prison, birds]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Correspondent by Virginia Evans
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Olive Kitteridge by Elizabeth Strout
  blurb: A young woman just out of prison, the retired teacher who ran her book club and the widower of the woman she killed collide in a Maine bookshop. Second chances follow, as does a job with talking parrots.

- title: The Favorites
  author: Layne Fargo
  authorCountry: United States
  alsoKnownAs:
    - The Favourites by Layne Fargo
  year: 2025
  pages: 448
  language: en
  reach: 4
  tags: [contemporary, romance, tense, emotional, fast-paced, sport, adult]
  places: [United States]
  periods: [the present day]
  subjects: [skating, obsession, ambition, the Olympics, retelling, oral history]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death, addiction]
  readAlikes:
    - Carrie Soto Is Back by Taylor Jenkins Reid
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - Wuthering Heights by Emily Brontë
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
  blurb: Katarina Shaw and Heath Rocha skate out of a wretched childhood into ice dance stardom, and keep wrecking each other on the way to the Olympics. A tell-all documentary prompts her own version, with Wuthering Heights under the sequins.

- title: Three Days in June
  author: Anne Tyler
  authorCountry: United States
  year: 2025
  pages: 176
  language: en
  reach: 3
  tags: [contemporary, literary, funny, reflective, medium-paced, marriage, family, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [weddings, divorce, mothers and daughters, older protagonist, cats]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Oh William! by Elizabeth Strout
    - The Correspondent by Virginia Evans
    - Sandwich by Catherine Newman
    - Our Souls at Night by Kent Haruf
  blurb: The day before her daughter's wedding, Gail is told she lacks people skills and finds her ex-husband on the doorstep with a foster cat. Then the bride confides something about the groom that stirs their own history.

- title: French Braid
  author: Anne Tyler
  authorCountry: United States
  year: 2022
  pages: 244
  language: en
  reach: 3
  tags: [contemporary, literary, reflective, slow-paced, family, marriage, adult]
  places: [Maryland]
  periods: [the 20th century, the present day]
  subjects: [family saga, marriage, siblings, slice of life]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Commonwealth by Ann Patchett
    - Olive Kitteridge by Elizabeth Strout
    - Tom Lake by Ann Patchett
    - The Most Fun We Ever Had by Claire Lombardo
  blurb: The Garretts of Baltimore take one family holiday, in 1959, and spend sixty years politely drifting apart. Mercy moves into her painting studio a few belongings at a time, and everyone agrees not to notice she has left.

- title: Redhead by the Side of the Road
  author: Anne Tyler
  authorCountry: United States
  year: 2020
  pages: 178
  language: en
  reach: 2
  tags: [contemporary, literary, reflective, hopeful, medium-paced, family, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [midlife, loneliness, slice of life, self-discovery]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Olive Kitteridge by Elizabeth Strout
    - The Rosie Project by Graeme Simsion
    - Our Souls at Night by Kent Haruf
  blurb: Micah Mortimer fixes computers, mops on Mondays and imagines a traffic god admiring his driving. In one week his woman friend faces eviction and a teenager turns up claiming to be his son, and he mishandles both.

- title: True Biz
  author: Sara Nović
  authorCountry: United States
  year: 2022
  pages: 388
  language: en
  reach: 3
  tags: [contemporary, informative, emotional, medium-paced, school, coming-of-age, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [deafness, boarding school, language, activism, coming of age]
  minAge: 16
  heat: open-door
  contentNotes: [violence, addiction]
  readAlikes:
    - Such a Fun Age by Kiley Reid
    - The Heart Is a Lonely Hunter by Carson McCullers
    - Small Great Things by Jodi Picoult
    - This Is How It Always Is by Laurie Frankel
  blurb: Charlie has a faulty cochlear implant and has never met another deaf person when she arrives at a residential school in Ohio. She gains a language just as the headmistress learns the place is to close.

- title: This Is How It Always Is
  author: Laurie Frankel
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 4
  tags: [contemporary, emotional, hopeful, medium-paced, family, lgbtq, adult]
  places: [Wisconsin, Seattle, Thailand]
  periods: [the present day]
  subjects: [transgender lives, parenting, family secrets, siblings, storytelling]
  minAge: 14
  contentNotes: [violence, homophobia]
  readAlikes:
    - Mad Honey by Jodi Picoult
    - Middlesex by Jeffrey Eugenides
    - Little Fires Everywhere by Celeste Ng
  blurb: Rosie and Penn's fifth son wants to wear a dress to kindergarten and be a girl when he grows up. The family moves across the country so Poppy can simply be Poppy, and a secret grows that all seven must keep.

- title: The Female Persuasion
  author: Meg Wolitzer
  authorCountry: United States
  year: 2018
  pages: 456
  language: en
  reach: 3
  tags: [contemporary, literary, reflective, medium-paced, feminism, friendship, coming-of-age, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [feminism, mentors, ambition, life in your twenties, female friendship]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-death]
  readAlikes:
    - Such a Fun Age by Kiley Reid
    - Writers & Lovers by Lily King
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - Swing Time by Zadie Smith
  blurb: A shy student is singled out by a glamorous elder of the women's movement and follows her into a well-funded foundation. Greer's ascent costs her a friend, and teaches her what her idol is prepared to overlook.

- title: Olga Dies Dreaming
  author: Xochitl Gonzalez
  authorCountry: United States
  year: 2022
  pages: 373
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, family, class, race, adult]
  places: [New York City, Puerto Rico]
  periods: [the present day]
  subjects: [Latino lives, siblings, mothers and daughters, corruption, colonialism]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, suicide, addiction, racism]
  readAlikes:
    - Black Cake by Charmaine Wilkerson
    - Such a Fun Age by Kiley Reid
    - Pineapple Street by Jenny Jackson
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
  blurb: Olga plans weddings for rich New Yorkers; her brother is a closeted congressman. Their mother left them for the Puerto Rican revolution and sends only critical letters, until Hurricane Maria gives her a use for them.

- title: The Other Black Girl
  author: Zakiya Dalila Harris
  authorCountry: United States
  year: 2021
  pages: 357
  language: en
  reach: 3
  tags: [contemporary, satire, thriller, strange, twisty, medium-paced, race, books, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [publishing, office life, racism, social satire, conspiracy]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - Yellowface by R.F. Kuang
    - Such a Fun Age by Kiley Reid
    - Luster by Raven Leilani
    - Erasure by Percival Everett
  blurb: Nella is thrilled when her very white publishing house finally hires a second Black assistant. But Hazel is soon everyone's favourite, at Nella's expense, and notes start appearing on her desk telling her to leave now.

- title: Come and Get It
  author: Kiley Reid
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [contemporary, satire, funny, tense, slow-paced, class, school, race, adult]
  places: [Arkansas]
  periods: [the present day]
  subjects: [university, money, social class, social satire, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [animal-death, self-harm, racism]
  readAlikes:
    - Yellowface by R.F. Kuang
    - Pineapple Street by Jenny Jackson
    - Real Life by Brandon Taylor
    - The Female Persuasion by Meg Wolitzer
  blurb: A resident assistant at the University of Arkansas, saving for a house, lets a visiting professor eavesdrop on her students through the dormitory wall. Small sums change hands, and small pranks build towards real damage.

- title: I Hope This Finds You Well
  author: Natalie Sue
  authorCountry: Canada
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, funny, hopeful, medium-paced, mental-health, friendship, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [office life, loneliness, anxiety, workplace romance, Asian diaspora]
  minAge: 15
  heat: none
  contentNotes: [death, addiction]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Really Good, Actually by Monica Heisey
    - Convenience Store Woman by Sayaka Murata
  blurb: Jolene is caught adding insults in white text to her office emails. An IT blunder during her punishment gives her access to all her colleagues' messages, handy with redundancies coming, until she starts to care about them.

- title: Vladimir
  author: Julia May Jonas
  authorCountry: United States
  year: 2022
  pages: 238
  language: en
  reach: 2
  tags: [literary, contemporary, satire, dark, funny, medium-paced, school, marriage, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [university, obsession, sex and desire, scandal, midlife, antihero]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, suicide]
  readAlikes:
    - All Fours by Miranda July
    - Disgrace by J.M. Coetzee
    - Big Swiss by Jen Beagin
    - My Dark Vanessa by Kate Elizabeth Russell
  blurb: An English professor of fifty-eight is irritated to be thought a victim when her husband is investigated for affairs with students. She is busy with a fixation of her own, on a younger colleague, whom we first meet tied to a chair.

- title: Milk Fed
  author: Melissa Broder
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 2
  tags: [contemporary, literary, funny, steamy, strange, fast-paced, lgbtq, mental-health, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [body image, sapphic love, Jewish life, sex and desire, mothers and daughters]
  minAge: 18
  heat: explicit
  contentNotes: [eating-disorder, homophobia]
  readAlikes:
    - Big Swiss by Jen Beagin
    - Luster by Raven Leilani
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Butter by Asako Yuzuki
  blurb: Rachel has made calorie counting her religion. During a prescribed break from her mother she meets Miriam, an Orthodox woman at the frozen yoghurt shop who will not stop at the rim of the cup, and every appetite wakes.

- title: Now Is Not the Time to Panic
  author: Kevin Wilson
  authorCountry: United States
  year: 2022
  pages: 246
  language: en
  reach: 3
  tags: [contemporary, literary, funny, reflective, fast-paced, art, coming-of-age, small-town, adult]
  places: [Tennessee]
  periods: [the 1990s]
  subjects: [creativity, summer, small town, coming of age, outsider]
  minAge: 15
  contentNotes: [death, self-harm]
  readAlikes:
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - Mary Jane by Jessica Anya Blau
    - The Interestings by Meg Wolitzer
    - Margo's Got Money Troubles by Rufi Thorpe
  blurb: In the summer of 1996, two bored Tennessee teenagers make a cryptic poster and photocopy it everywhere. The town suspects Satanists, and people die. Twenty years later a journalist rings to ask if it was Frankie.

- title: The Bandit Queens
  author: Parini Shroff
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, crime, funny, dark, medium-paced, feminism, friendship, adult]
  places: [India]
  periods: [the present day]
  subjects: [dark comedy, female friendship, murder, village life, caste]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - The Henna Artist by Alka Joshi
    - The White Tiger by Aravind Adiga
    - Butter by Asako Yuzuki
  blurb: Everyone in the village believes Geeta killed her husband, who in fact just left, and she enjoys the peace it brings. Then the other women in her microloan group start asking for help with theirs.

- title: A Burning
  author: Megha Majumdar
  authorCountry: India
  year: 2020
  pages: 304
  language: en
  reach: 3
  tags: [literary, contemporary, tense, sad, fast-paced, class, courtroom, adult]
  places: [Kolkata]
  periods: [the present day]
  subjects: [wrongful conviction, ambition, corruption, multiple viewpoints, transgender lives]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - The White Tiger by Aravind Adiga
    - A Fine Balance by Rohinton Mistry
    - Home Fire by Kamila Shamsie
    - An American Marriage by Tayari Jones
  blurb: A Muslim girl from a Kolkata slum posts one rash comment after a train bombing and is arrested for it. Her old PE teacher and an aspiring hijra actress could each clear her, and each has just been offered a way up.

- title: The Lost Flowers of Alice Hart
  author: Holly Ringland
  authorCountry: Australia
  year: 2018
  pages: 400
  language: en
  reach: 3
  tags: [contemporary, emotional, atmospheric, medium-paced, family, coming-of-age, adult]
  places: [the Outback]
  periods: [the present day]
  subjects: [trees and plants, abuse, family secrets, grandparents, coming of age]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, domestic-abuse, death]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Language of Flowers by Vanessa Diffenbaugh
    - The Secret Life of Bees by Sue Monk Kidd
    - The Great Alone by Kristin Hannah
  blurb: After a fire, nine-year-old Alice is taken mute to her grandmother's Australian flower farm, a refuge for damaged women. She learns to speak through native blooms, and grows up to discover how much has been kept from her.

- title: Boy Swallows Universe
  author: Trent Dalton
  authorCountry: Australia
  year: 2018
  pages: 474
  language: en
  reach: 4
  tags: [contemporary, literary, crime, funny, emotional, medium-paced, coming-of-age, family, adult]
  places: [Australia]
  periods: [the 1980s]
  subjects: [coming of age, brothers, drug trade, child narrator, journalists]
  minAge: 16
  contentNotes: [domestic-abuse, violence, gore, death, addiction]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - Shuggie Bain by Douglas Stuart
    - The Goldfinch by Donna Tartt
    - The Heart's Invisible Furies by John Boyne
  blurb: "Brisbane, 1985: Eli Bell has a mute brother who writes in the air, heroin dealers for parents and a famous jailbreaker for a babysitter. He wants to be a crime reporter, but first must break into prison for Christmas."

- title: Leonard and Hungry Paul
  author: Rónán Hession
  authorCountry: Ireland
  year: 2019
  pages: 245
  language: en
  reach: 2
  tags: [contemporary, literary, cosy, hopeful, slow-paced, friendship, family, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [male friendship, kindness, slice of life, games]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Housekeeper and the Professor by Yoko Ogawa
    - A Man Called Ove by Fredrik Backman
    - Redhead by the Side of the Road by Anne Tyler
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: Two gentle men in their thirties play board games and bother nobody. One writes children's encyclopaedias and has noticed a colleague; the other is an occasional postman who enters a competition. Little else happens, and it is a joy.

- title: The People We Keep
  author: Allison Larkin
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, found-family, music, coming-of-age, adult]
  places: [New York State]
  periods: [the 1990s]
  subjects: [found family, running away, music, coming of age, road trip]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - Mary Jane by Jessica Anya Blau
    - The Language of Flowers by Vanessa Diffenbaugh
    - Margo's Got Money Troubles by Rufi Thorpe
  blurb: In 1994, sixteen-year-old April leaves the motorless motorhome where her father parked her and drives off with her songs. An Ithaca coffee shop shows her what belonging feels like, but leaving is the only thing she knows how to do.

- title: The Celebrants
  author: Steven Rowley
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 2
  tags: [contemporary, funny, emotional, medium-paced, friendship, grief, lgbtq, adult]
  places: [California]
  periods: [the present day, the 1990s]
  subjects: [lifelong friends, midlife, grief, gay love, cancer]
  minAge: 16
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The Interestings by Meg Wolitzer
    - The Wedding People by Alison Espach
    - We All Want Impossible Things by Catherine Newman
    - Less by Andrew Sean Greer
  blurb: After a friend's death, five Berkeley graduates agree that each may once summon the rest for a living funeral, to hear why they matter. Twenty-eight years on they gather in Big Sur, and this time it is not a metaphor.

- title: All Adults Here
  author: Emma Straub
  authorCountry: United States
  year: 2020
  pages: 356
  language: en
  reach: 3
  tags: [contemporary, lighthearted, reflective, medium-paced, family, small-town, lgbtq, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [parenting, small town, siblings, coming out, grandparents]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - French Braid by Anne Tyler
    - The Most Fun We Ever Had by Claire Lombardo
    - Sandwich by Catherine Newman
    - The Nest by Cynthia D'Aprix Sweeney
  blurb: Seeing an acquaintance hit by a school bus, sixty-eight-year-old Astrid decides to tell her children about her hairdresser, and to apologise for some of her parenting. They are too busy with their own messes to take it well.

- title: Mrs. Everything
  author: Jennifer Weiner
  authorCountry: United States
  year: 2019
  pages: 466
  language: en
  reach: 3
  tags: [historical-fiction, contemporary, emotional, medium-paced, family, feminism, lgbtq, adult]
  places: [Michigan]
  periods: [the 20th century, the present day]
  subjects: [sisters, women's lives, sapphic love, Jewish life, a whole life]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, serious-illness, eating-disorder, homophobia]
  readAlikes:
    - Firefly Lane by Kristin Hannah
    - The Most Fun We Ever Had by Claire Lombardo
    - Little Women by Louisa May Alcott
    - Lessons in Chemistry by Bonnie Garmus
  blurb: In 1950s Detroit, Jo is the rebel who loves girls and Bethie the good daughter. The sixties swap their fates, sending one to the suburbs and the other to a commune, and both spend decades finding their way back.

- title: The Latecomer
  author: Jean Hanff Korelitz
  authorCountry: United States
  year: 2022
  pages: 448
  language: en
  reach: 2
  tags: [literary, contemporary, funny, twisty, slow-paced, family, art, class, adult]
  places: [New York City]
  periods: [the 1990s, the present day]
  subjects: [dysfunctional family, siblings, the very rich, family secrets, painting]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Corrections by Jonathan Franzen
    - The Dutch House by Ann Patchett
    - Long Island Compromise by Taffy Brodesser-Akner
    - The Nest by Cynthia D'Aprix Sweeney
  blurb: The Oppenheimer triplets of Brooklyn have disliked one another since the Petri dish. As they leave for college, their despairing mother thaws the fourth embryo, who will grow up determined to find out what is wrong with everyone.

- title: Signal Fires
  author: Dani Shapiro
  authorCountry: United States
  year: 2022
  pages: 240
  language: en
  reach: 2
  tags: [literary, contemporary, reflective, emotional, medium-paced, family, grief, adult]
  places: [New York State]
  periods: [the 1980s, the present day]
  subjects: [family secrets, guilt, neighbours, dementia, astronomy]
  minAge: 15
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Ask Again, Yes by Mary Beth Keane
    - Bewilderment by Richard Powers
    - Everything I Never Told You by Celeste Ng
    - Commonwealth by Ann Patchett
  blurb: In 1985 three teenagers crash into an oak, and a doctor's family agrees never to speak of who was driving. Years later a star-obsessed boy across the street befriends the old man, and the two households' orbits close.

- title: Memphis
  author: Tara M. Stringfellow
  authorCountry: United States
  year: 2022
  pages: 252
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, medium-paced, family, race, art, adult]
  places: [Tennessee]
  periods: [the 20th century]
  subjects: [Black lives, family saga, mothers and daughters, painting, trauma]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, racism]
  readAlikes:
    - Red at the Bone by Jacqueline Woodson
    - The Color Purple by Alice Walker
    - The Vanishing Half by Brit Bennett
    - Homegoing by Yaa Gyasi
  blurb: Ten-year-old Joan flees her father with her mother and sister, to the house her grandfather built and the cousin she has cause to fear. Seventy years of North women lead up to the portraits she begins to paint.

- title: The Time Traveler's Wife
  author: Audrey Niffenegger
  authorCountry: United States
  alsoKnownAs:
    - The Time Traveller's Wife by Audrey Niffenegger
  otherTitles:
    es: [La mujer del viajero en el tiempo]
    fr: [Le temps n'est rien]
    de: [Die Frau des Zeitreisenden]
    it: [La moglie dell'uomo che viaggiava nel tempo]
    pt: [A Mulher do Viajante no Tempo]
  year: 2003
  pages: 546
  language: en
  reach: 5
  tags: [contemporary, romance, science-fiction, emotional, sad, medium-paced, time-travel, marriage, adult]
  places: [Chicago, Michigan]
  periods: [the 1990s, the present day]
  subjects: [time travel, marriage, fate, doomed love, infertility]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, pregnancy-loss, suicide]
  readAlikes:
    - One Day by David Nicholls
    - Life After Life by Kate Atkinson
    - How to Stop Time by Matt Haig
    - Oona Out of Order by Margarita Montimore
  blurb: Clare has known Henry since she was six; he first meets her when he is twenty-eight. A genetic disorder flings him naked through his own life, and they try to build an ordinary marriage around the absences.

- title: The Curious Incident of the Dog in the Night-Time
  author: Mark Haddon
  authorCountry: England
  otherTitles:
    es: [El curioso incidente del perro a medianoche]
    fr: [Le Bizarre Incident du chien pendant la nuit]
    de: [Supergute Tage oder Die sonderbare Welt des Christopher Boone]
    it: [Lo strano caso del cane ucciso a mezzanotte]
    pt: [O Estranho Caso do Cachorro Morto]
  year: 2003
  pages: 226
  language: en
  reach: 5
  tags: [contemporary, mystery, funny, emotional, fast-paced, family, coming-of-age, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [autism, young detectives, fathers and sons, mathematics, family secrets, child narrator]
  prizes: [Costa Book Award 2003]
  minAge: 13
  contentNotes: [child-abuse, animal-death]
  readAlikes:
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - Room by Emma Donoghue
    - Almond by Sohn Won-pyung
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: Christopher, fifteen, loves prime numbers and cannot tell lies or bear to be touched. Finding a neighbour's poodle killed with a garden fork, he investigates against his father's orders and uncovers a mystery much nearer home.

- title: The Lovely Bones
  author: Alice Sebold
  authorCountry: United States
  otherTitles:
    es: [Desde mi cielo]
    fr: [La Nostalgie de l'ange]
    de: [In meinem Himmel]
    it: [Amabili resti]
  year: 2002
  pages: 328
  language: en
  reach: 5
  tags: [contemporary, magical-realism, sad, emotional, medium-paced, grief, family, ghosts, adult]
  places: [Pennsylvania, the afterlife]
  periods: [the 1970s]
  subjects: [life after death, grief, murder, serial killers, sisters]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, child-death]
  readAlikes:
    - Everything I Never Told You by Celeste Ng
    - Room by Emma Donoghue
    - My Sister's Keeper by Jodi Picoult
    - Notes on an Execution by Danya Kukafka
  blurb: Murdered by a neighbour at fourteen, Susie Salmon watches from her own heaven as her father grows obsessed, her mother withdraws and her sister gets to grow up. The killer goes on building doll's houses down the street.

- title: My Sister's Keeper
  author: Jodi Picoult
  authorCountry: United States
  otherTitles:
    es: [La decisión más difícil]
    de: [Beim Leben meiner Schwester]
    it: [La custode di mia sorella]
    fr: [Ma vie pour la tienne]
  year: 2004
  pages: 423
  language: en
  reach: 5
  tags: [contemporary, emotional, sad, medium-paced, family, medicine, courtroom, adult]
  places: [Rhode Island]
  periods: [the present day]
  subjects: [sisters, cancer, ethics, courtroom drama, multiple viewpoints, twist ending]
  minAge: 14
  heat: closed-door
  contentNotes: [child-death, serious-illness, suicide]
  readAlikes:
    - The Lovely Bones by Alice Sebold
    - Never Let Me Go by Kazuo Ishiguro
    - The Light Between Oceans by M.L. Stedman
    - Still Alice by Lisa Genova
  blurb: Anna was conceived as a donor for her sister, who has leukaemia, and has been giving blood and marrow ever since. At thirteen, asked for a kidney, she hires a lawyer and sues her parents.

- title: Small Great Things
  author: Jodi Picoult
  authorCountry: United States
  year: 2016
  pages: 470
  language: en
  reach: 4
  tags: [contemporary, emotional, tense, medium-paced, race, courtroom, medicine, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [racism, courtroom drama, doctors and nurses, multiple viewpoints, lawyers]
  minAge: 16
  contentNotes: [violence, child-death, suicide, racism, homophobia]
  readAlikes:
    - The Help by Kathryn Stockett
    - An American Marriage by Tayari Jones
    - Take My Hand by Dolen Perkins-Valdez
    - Little Fires Everywhere by Celeste Ng
  blurb: White supremacist parents demand that a Black nurse not touch their newborn. When he stops breathing and she is alone with him, she hesitates, and is charged with murder. Her liberal lawyer advises against mentioning race.

- title: Still Alice
  author: Lisa Genova
  authorCountry: United States
  otherTitles:
    es: [Siempre Alice]
    pt: [Para Sempre Alice]
  year: 2007
  pages: 292
  language: en
  reach: 4
  tags: [contemporary, sad, emotional, medium-paced, family, medicine, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [dementia, memory, mothers and daughters, marriage, the brain]
  minAge: 14
  contentNotes: [serious-illness, suicide]
  readAlikes:
    - My Sister's Keeper by Jodi Picoult
    - Flowers for Algernon by Daniel Keyes
    - When Breath Becomes Air by Paul Kalanithi
    - When the Cranes Fly South by Lisa Ridzén
  blurb: A Harvard professor of fifty loses a word in a lecture, then her way home from a run. Told from inside early-onset Alzheimer's, the novel follows what she plans, what she forgets and who stays.

- title: The Storied Life of A.J. Fikry
  author: Gabrielle Zevin
  authorCountry: United States
  alsoKnownAs:
    - The Collected Works of A.J. Fikry by Gabrielle Zevin
  year: 2014
  pages: 260
  language: en
  reach: 4
  tags: [contemporary, cosy, emotional, medium-paced, books, found-family, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [bookshops, adoption, books and reading, island, grief]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Reading List by Sara Nisha Adams
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
  blurb: A widowed island bookseller dislikes most books and all customers. Then his priceless Poe is stolen, a toddler is left in the children's section with a note, and he is obliged to rejoin the human race.

- title: The Unlikely Pilgrimage of Harold Fry
  author: Rachel Joyce
  authorCountry: England
  otherTitles:
    de: [Die unwahrscheinliche Pilgerreise des Harold Fry]
    es: [El insólito peregrinaje de Harold Fry]
  year: 2012
  pages: 320
  language: en
  series: Harold Fry
  position: 1
  reach: 4
  tags: [contemporary, emotional, hopeful, slow-paced, grief, marriage, adult]
  places: [England]
  periods: [the present day]
  subjects: [long walks, older protagonist, marriage, grief, redemption]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Hundred-Year-Old Man Who Climbed Out of the Window and Disappeared by Jonas Jonasson
    - You Are Here by David Nicholls
    - Major Pettigrew's Last Stand by Helen Simonson
  blurb: Harold goes out to post a note to a dying former colleague and walks past the postbox. In yachting shoes, without his phone, he carries on from Devon towards Berwick, believing she will live as long as he keeps going.

- title: Major Pettigrew's Last Stand
  author: Helen Simonson
  authorCountry: England
  year: 2010
  pages: 358
  language: en
  reach: 3
  tags: [contemporary, romance, cosy, funny, slow-paced, small-town, race, adult]
  places: [England]
  periods: [the present day]
  subjects: [love in later life, village life, culture clash, comedy of manners, older protagonist]
  minAge: 13
  heat: closed-door
  contentNotes: [death, suicide, racism]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Our Souls at Night by Kent Haruf
  blurb: A retired major with firm views on tea finds that Mrs Ali from the village shop shares his love of Kipling. Their friendship appals the golf club, her family and his dreadful son in about equal measure.

- title: The Art of Racing in the Rain
  author: Garth Stein
  authorCountry: United States
  year: 2008
  pages: 321
  language: en
  reach: 4
  tags: [contemporary, emotional, sad, medium-paced, animals, family, sport, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [dogs, animal narrator, motor racing, fatherhood, grief]
  minAge: 14
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Remarkably Bright Creatures by Shelby Van Pelt
    - A Man Called Ove by Fredrik Backman
    - Water for Elephants by Sara Gruen
  blurb: On the last night of his life, Enzo, a dog educated by television, looks back on his years with a struggling racing driver. He saw the illness and the custody battle coming, and has always regretted the lack of thumbs.

- title: The Language of Flowers
  author: Vanessa Diffenbaugh
  authorCountry: United States
  year: 2011
  pages: 323
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, found-family, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [foster care, trees and plants, motherhood, forgiveness, dual timeline]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - The Lost Flowers of Alice Hart by Holly Ringland
    - Orphan Train by Christina Baker Kline
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: Out of foster care at eighteen and sleeping in a San Francisco park, Victoria communicates best in Victorian flower meanings, chiefly thistle. A florist spots her gift, and a man at the market answers in the same code.

- title: Firefly Lane
  author: Kristin Hannah
  authorCountry: United States
  year: 2008
  pages: 479
  language: en
  series: Firefly Lane
  position: 1
  reach: 4
  tags: [contemporary, emotional, sad, medium-paced, friendship, family, adult]
  places: [Seattle]
  periods: [the 1970s, the 1980s, the present day]
  subjects: [lifelong friends, female friendship, motherhood, ambition, cancer]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, death, pregnancy-loss, serious-illness, addiction]
  readAlikes:
    - Mrs. Everything by Jennifer Weiner
    - In Five Years by Rebecca Serle
    - My Brilliant Friend by Elena Ferrante
    - The Interestings by Meg Wolitzer
  blurb: Glamorous, abandoned Tully moves in across the road from awkward Kate in 1974. For thirty years one chases television fame and the other raises a family, each envying the other, until a betrayal on air.

- title: What Alice Forgot
  author: Liane Moriarty
  authorCountry: Australia
  year: 2009
  pages: 476
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, medium-paced, marriage, family, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [amnesia, troubled marriage, motherhood, sisters, infertility]
  minAge: 15
  heat: closed-door
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - Where'd You Go, Bernadette by Maria Semple
    - Oona Out of Order by Margarita Montimore
    - The Husbands by Holly Gramazio
    - The Midnight Library by Matt Haig
  blurb: Alice comes round on a gym floor believing she is twenty-nine, pregnant and madly in love. She is thirty-nine, with three children and a vicious divorce under way, and she does not much like the woman responsible.

- title: Bridget Jones's Diary
  author: Helen Fielding
  authorCountry: England
  otherTitles:
    es: [El diario de Bridget Jones]
    fr: [Le Journal de Bridget Jones]
    de: [Schokolade zum Frühstück]
    it: [Il diario di Bridget Jones]
    pt: [O Diário de Bridget Jones]
  year: 1996
  pages: 288
  language: en
  series: Bridget Jones
  position: 1
  reach: 5
  tags: [contemporary, romance, funny, lighthearted, fast-paced, friendship, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [diary, dating, romantic comedy, love triangle, body image, retelling]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Ghosts by Dolly Alderton
    - Queenie by Candice Carty-Williams
    - High Fidelity by Nick Hornby
  blurb: Bridget resolves to drink less, stop smoking and not fall for her boss, and logs her failure daily. Her mother, meanwhile, keeps pushing a stiff barrister called Darcy, last seen in a terrible jumper.

- title: High Fidelity
  author: Nick Hornby
  authorCountry: England
  otherTitles:
    es: [Alta fidelidad]
    fr: [Haute fidélité]
    it: [Alta fedeltà]
    pt: [Alta Fidelidade]
  year: 1995
  pages: 323
  language: en
  reach: 4
  tags: [contemporary, funny, reflective, medium-paced, music, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [rock and pop, dating, masculinity, pop culture, second-chance romance]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Good Material by Dolly Alderton
    - One Day by David Nicholls
    - Bridget Jones's Diary by Helen Fielding
    - The Music Shop by Rachel Joyce
  blurb: Rob runs a failing London record shop, and Laura, who has just left, does not even make his top five break-ups. He tracks down the women who did, to ask why it keeps happening, and is told.

- title: The Nest
  author: Cynthia D'Aprix Sweeney
  authorCountry: United States
  year: 2016
  pages: 353
  language: en
  reach: 3
  tags: [contemporary, funny, reflective, medium-paced, family, class, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [inheritance, siblings, dysfunctional family, money, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - Pineapple Street by Jenny Jackson
    - Commonwealth by Ann Patchett
    - Long Island Compromise by Taffy Brodesser-Akner
    - The Corrections by Jonathan Franzen
  blurb: The four Plumb siblings have all quietly spent the trust fund they are about to receive. Then their mother uses it to hush up the eldest's accident with a waitress, and they meet for lunch to hear how he will repay them.

- title: Britt-Marie Was Here
  author: Fredrik Backman
  authorCountry: Sweden
  otherTitles:
    sv: [Britt-Marie var här]
  year: 2014
  pages: 324
  language: en
  reach: 3
  tags: [contemporary, funny, hopeful, medium-paced, small-town, sport, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [starting over, football, small town, older protagonist, community]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - Leonard and Hungry Paul by Rónán Hession
    - Miss Benson's Beetle by Rachel Joyce
  blurb: At sixty-three, having left her husband, Britt-Marie takes the only job going, minding a doomed recreation centre in a roadside town. She cleans everything with bicarbonate of soda and is somehow made coach of the children's football team.

- title: The Road to Tender Hearts
  author: Annie Hartnett
  authorCountry: United States
  year: 2025
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, funny, dark, hopeful, medium-paced, found-family, grief, animals, adult]
  places: [Massachusetts, Arizona]
  periods: [the present day]
  subjects: [road trip, orphans, dark comedy, cats, older protagonist]
  minAge: 16
  contentNotes: [child-abuse, death, child-death, suicide, addiction]
  readAlikes:
    - Nothing to See Here by Kevin Wilson
    - A Man Called Ove by Fredrik Backman
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Guncle by Steven Rowley
  blurb: PJ Halliday, a hard-drinking lottery winner of sixty-three, decides to drive to Arizona and woo his high school crush. Along come two newly orphaned children, his grown daughter and a cat who can tell when people will die.

- title: Unlikely Animals
  author: Annie Hartnett
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  reach: 2
  tags: [contemporary, magical-realism, funny, emotional, medium-paced, family, small-town, ghosts, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [homecoming, caring for a parent, ghosts, small town, addiction]
  minAge: 15
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Nothing to See Here by Kevin Wilson
    - Lincoln in the Bardo by George Saunders
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Anxious People by Fredrik Backman
  blurb: Emma comes home to New Hampshire without her medical degree, to a dying father who hallucinates rabbits and is hunting for her missing friend. The residents of the town cemetery narrate, and are rooting for everyone.

- title: The Borrowed Life of Frederick Fife
  author: Anna Johnston
  authorCountry: Australia
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, hopeful, funny, cosy, medium-paced, found-family, grief, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [older protagonist, secret identity, kindness, forgiveness, dementia]
  minAge: 14
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Story of Arthur Truluv by Elizabeth Berg
    - Remarkably Bright Creatures by Shelby Van Pelt
    - How to Age Disgracefully by Clare Pooley
  blurb: Broke and alone at eighty-two, kindly Fred is mistaken for a nursing home resident who has just floated off down the river. Nobody will listen to his protests, the meals are good, and the other man's life needs mending.

- title: The Brilliant Life of Eudora Honeysett
  author: Annie Lyons
  authorCountry: England
  alsoKnownAs:
    - Eudora Honeysett Is Quite Well, Thank You by Annie Lyons
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, friendship, grief, adult]
  places: [London]
  periods: [the present day]
  subjects: [older protagonist, unlikely friendship, death and dying, neighbours, dual timeline]
  minAge: 14
  contentNotes: [death, suicide]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The One Hundred Years of Lenni and Margot by Marianne Cronin
    - The Story of Arthur Truluv by Elizabeth Berg
  blurb: Eudora, eighty-five, has had enough and has applied to a Swiss clinic. While she waits for an answer, a ten-year-old in clashing colours moves in next door and appoints herself best friend and fashion adviser.

- title: The Wishing Game
  author: Meg Shaffer
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, cosy, hopeful, medium-paced, books, found-family, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [writers, games, foster care, island, books and reading]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - The Lost Bookshop by Evie Woods
    - The House in the Cerulean Sea by TJ Klune
    - The Midnight Library by Matt Haig
  blurb: A teacher's aide cannot afford to adopt the orphaned pupil she loves. Then the reclusive author of her childhood's favourite books invites four grown-up runaways to his island, to compete in riddles for his only new manuscript.

- title: Same As It Ever Was
  author: Claire Lombardo
  authorCountry: United States
  year: 2024
  pages: 512
  language: en
  reach: 2
  tags: [contemporary, literary, reflective, emotional, slow-paced, marriage, family, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [marriage, motherhood, midlife, infidelity, mothers and daughters]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - Hello Beautiful by Ann Napolitano
    - Commonwealth by Ann Patchett
    - Sandwich by Catherine Newman
    - Wellness by Nathan Hill
  blurb: At fifty-seven Julia has finally achieved a calm life, when she bumps into the older friend who saw her nearly destroy it. With her son's sudden wedding approaching, she goes back over early motherhood and her own impossible mother.

- title: The Dinner List
  author: Rebecca Serle
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  reach: 2
  tags: [contemporary, magical-realism, emotional, reflective, fast-paced, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [grief, first love, fathers and daughters, dual timeline, restaurants]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Midnight Library by Matt Haig
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - One Day by David Nicholls
    - This Time Tomorrow by Emma Straub
  blurb: Sabrina arrives for her thirtieth birthday dinner to find the five people, living or dead, she once put on a list. They include her absent father, the man she loved for ten years and Audrey Hepburn. They have until midnight.

- title: We Are the Brennans
  author: Tracey Lange
  authorCountry: United States
  year: 2021
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, emotional, twisty, medium-paced, family, small-town, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [family secrets, siblings, homecoming, second-chance romance]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, pregnancy-loss]
  readAlikes:
    - Ask Again, Yes by Mary Beth Keane
    - Hello Beautiful by Ann Napolitano
    - Malibu Rising by Taylor Jenkins Reid
    - The Most Fun We Ever Had by Claire Lombardo
  blurb: After a drunken crash in Los Angeles, Sunday Brennan goes home to the Irish American family and fiancé she left five years ago without explanation. The family pub is in trouble, and so is her reason for going.

- title: Good Dirt
  author: Charmaine Wilkerson
  authorCountry: United States
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [contemporary, historical-fiction, emotional, reflective, medium-paced, family, race, grief, adult]
  places: [Connecticut, France]
  periods: [the present day, the 19th century]
  subjects: [Black lives, trauma, slavery, family saga, grief]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, child-death, racism]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Vanishing Half by Brit Bennett
    - Horse by Geraldine Brooks
    - The Berry Pickers by Amanda Peters
  blurb: Ebby was ten when intruders killed her brother and broke the stoneware jar made by an enslaved ancestor. Jilted years later in another blaze of publicity, she escapes to France and starts writing down the jar's history.

- title: Yerba Buena
  author: Nina LaCour
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 2
  tags: [contemporary, literary, romance, reflective, emotional, slow-paced, lgbtq, family, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [sapphic love, restaurants, trauma, life in your twenties, self-discovery]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, death, addiction]
  readAlikes:
    - Writers & Lovers by Lily King
    - Normal People by Sally Rooney
    - Blue Sisters by Coco Mellors
    - Cleopatra and Frankenstein by Coco Mellors
  blurb: Sara ran away at sixteen and became a sought-after Los Angeles bartender; Emilie, adrift, arranges the restaurant's flowers. They are drawn together at once, but each has a family wreck to sort through first.

- title: If I Had Your Face
  author: Frances Cha
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, literary, dark, reflective, medium-paced, feminism, class, friendship, adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [body image, female friendship, social class, multiple viewpoints, sex work]
  minAge: 16
  contentNotes: [violence, pregnancy-loss, suicide]
  readAlikes:
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Breasts and Eggs by Mieko Kawakami
    - Butter by Asako Yuzuki
    - Girl, Woman, Other by Bernardine Evaristo
  blurb: "Four women share a Seoul apartment building: a surgically perfected hostess, a mute hairdresser obsessed with a pop idol, an artist and an anxious mother-to-be. With no family money, they have their looks and each other."

- title: Disorientation
  author: Elaine Hsieh Chou
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  reach: 2
  tags: [contemporary, satire, funny, strange, medium-paced, race, school, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [university, social satire, Asian diaspora, racism, fraud]
  minAge: 16
  contentNotes: [addiction, racism]
  readAlikes:
    - Yellowface by R.F. Kuang
    - Interior Chinatown by Charles Yu
    - Erasure by Percival Everett
    - The Other Black Girl by Zakiya Dalila Harris
  blurb: Eight years into a thesis on a revered Chinese American poet, Ingrid Yang finds an odd note in the archive. What she uncovers sets the campus on fire, and makes her look again at her white fiancé.

- title: Colored Television
  author: Danzy Senna
  authorCountry: United States
  year: 2024
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, satire, literary, funny, dark, medium-paced, race, books, class, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [writers, Hollywood, race, social satire, ambition]
  minAge: 16
  contentNotes: [racism]
  readAlikes:
    - Erasure by Percival Everett
    - Yellowface by R.F. Kuang
    - Such a Fun Age by Kiley Reid
    - The Sellout by Paul Beatty
  blurb: Jane has spent ten years on an epic novel of mixed-race America, and nobody wants it. House-sitting in a rich friend's Los Angeles mansion, she borrows his wine and his idea and pitches a biracial sitcom.

- title: Green Dot
  author: Madeleine Gray
  authorCountry: Australia
  year: 2023
  pages: 320
  language: en
  reach: 2
  tags: [contemporary, funny, sad, medium-paced, coming-of-age, lgbtq, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [infidelity, office life, life in your twenties, age gap, bisexuality]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Conversations with Friends by Sally Rooney
    - Sorrow and Bliss by Meg Mason
    - Luster by Raven Leilani
    - Really Good, Actually by Monica Heisey
  blurb: Hera, twenty-four, moderates online comments in a freezing Sydney newsroom and starts messaging an older, married journalist. She knows exactly how this story goes for the other woman, and waits for his status light anyway.

- title: Evenings and Weekends
  author: Oisín McKenna
  authorCountry: Ireland
  year: 2024
  pages: 352
  language: en
  reach: 2
  tags: [contemporary, literary, emotional, atmospheric, medium-paced, lgbtq, friendship, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [city life, LGBTQ lives, ensemble cast, summer, cities and housing]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness, homophobia]
  readAlikes:
    - Beautiful World, Where Are You by Sally Rooney
    - The Rachel Incident by Caroline O'Donoghue
    - Open Water by Caleb Azumah Nelson
    - Cleopatra and Frankenstein by Coco Mellors
  blurb: "London, June 2019: there is a heatwave and a whale stuck in the Thames. Maggie is pregnant and being priced out to her home town, and her best friend knows something about her boyfriend. It all comes due on Saturday night."

- title: Soldier Sailor
  author: Claire Kilroy
  authorCountry: Ireland
  year: 2023
  pages: 256
  language: en
  reach: 2
  tags: [literary, contemporary, emotional, funny, fast-paced, family, feminism, marriage, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [motherhood, female rage, troubled marriage, second person, loneliness]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - Nightbitch by Rachel Yoder
    - The School for Good Mothers by Jessamine Chan
    - Sorrow and Bliss by Meg Mason
    - The Yellow Wallpaper by Charlotte Perkins Gilman
  blurb: "A mother tells her small son about the years he will not remember: the sleeplessness, the supermarket meltdowns, the husband whose life went on unchanged. It is a love letter written in a white rage."

- title: The Devil Wears Prada
  author: Lauren Weisberger
  authorCountry: United States
  otherTitles:
    es: [El diablo viste de Prada]
    de: [Der Teufel trägt Prada]
    fr: [Le Diable s'habille en Prada]
    it: [Il diavolo veste Prada]
  year: 2003
  pages: 360
  language: en
  series: The Devil Wears Prada
  position: 1
  reach: 5
  tags: [contemporary, funny, lighthearted, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [fashion, office life, ambition, life in your twenties, the media, social satire]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - The Nanny Diaries by Emma McLaughlin
    - Confessions of a Shopaholic by Sophie Kinsella
    - The Other Black Girl by Zakiya Dalila Harris
    - Bridget Jones's Diary by Helen Fielding
    - Crazy Rich Asians by Kevin Kwan
  blurb: Andrea wants to write for the New Yorker and is told that one year as assistant to the editor of Runway will open any door. It is a year of scalding lattes, unexplained orders and calls at all hours, and her friends are not going to wait.

- title: The Nanny Diaries
  author: Emma McLaughlin
  coAuthors: [Nicola Kraus]
  authorCountry: United States
  year: 2002
  pages: 306
  language: en
  reach: 4
  tags: [contemporary, satire, funny, fast-paced, class, adult]
  places: [New York City]
  subjects: [the very rich, servants, parenting, social satire, life in your twenties]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Devil Wears Prada by Lauren Weisberger
    - Such a Fun Age by Kiley Reid
    - Pineapple Street by Jenny Jackson
    - Crazy Rich Asians by Kevin Kwan
  blurb: A student takes a part-time job minding four-year-old Grayer on Park Avenue, where his mother communicates by note and his father by absence. The hours grow and the marriage sinks, but she is too fond of the boy to resign.

- title: The Memory Keeper's Daughter
  author: Kim Edwards
  authorCountry: United States
  year: 2005
  pages: 401
  language: en
  reach: 4
  tags: [contemporary, emotional, sad, slow-paced, family, marriage, adult]
  places: [Kentucky]
  periods: [the 20th century]
  subjects: [family secrets, twins, disability, guilt, troubled marriage, motherhood]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Light Between Oceans by M.L. Stedman
    - My Sister's Keeper by Jodi Picoult
    - Ask Again, Yes by Mary Beth Keane
  blurb: In a blizzard in 1964 a doctor delivers his own twins, sees that the girl has Down's syndrome and tells his wife that she died. The nurse who was to take the baby to an institution drives to another city and brings her up instead.

- title: The Five People You Meet in Heaven
  author: Mitch Albom
  authorCountry: United States
  otherTitles:
    es: [Las cinco personas que encontrarás en el cielo]
    de: ["Die fünf Menschen, die dir im Himmel begegnen"]
  year: 2003
  pages: 196
  language: en
  reach: 5
  tags: [contemporary, inspiring, reflective, fast-paced, grief, adult]
  places: [the afterlife]
  subjects: [life after death, the meaning of life, forgiveness, fable, veterans, fathers and sons]
  minAge: 13
  heat: none
  contentNotes: [death, violence, child-death, child-abuse]
  readAlikes:
    - The Midnight Library by Matt Haig
    - The Shack by William Paul Young
    - Under the Whispering Door by TJ Klune
    - The Alchemist by Paulo Coelho
    - Tuesdays with Morrie by Mitch Albom
  blurb: Eddie, who maintains the rides at a seaside amusement park, dies on his eighty-third birthday trying to save a little girl. He thinks that his life came to nothing. Five people, some of them strangers, are waiting to explain otherwise.

- title: For One More Day
  author: Mitch Albom
  authorCountry: United States
  year: 2006
  pages: 197
  language: en
  reach: 4
  tags: [contemporary, emotional, inspiring, fast-paced, family, grief, adult]
  places: [United States]
  subjects: [mothers and sons, grief, forgiveness, alcoholism, baseball, life after death]
  minAge: 14
  contentNotes: [suicide, addiction, death]
  readAlikes:
    - The Midnight Library by Matt Haig
    - One Italian Summer by Rebecca Serle
    - This Time Tomorrow by Emma Straub
    - The Shack by William Paul Young
  blurb: Chick Benetto, once briefly a baseball player and now a drunk, drives to his home town meaning to end his life. He lets himself into the old house and finds his mother, eight years dead, ready to make him breakfast.

- title: The Time Keeper
  author: Mitch Albom
  authorCountry: United States
  year: 2012
  pages: 224
  language: en
  reach: 3
  tags: [contemporary, fantasy, inspiring, reflective, fast-paced, adult]
  subjects: [fable, mortality, the meaning of life, immortality, loneliness]
  minAge: 14
  heat: none
  contentNotes: [suicide, serious-illness, death]
  readAlikes:
    - How to Stop Time by Matt Haig
    - The Midnight Library by Matt Haig
    - The Alchemist by Paulo Coelho
    - The Measure by Nikki Erlick
  blurb: "The first man to count the hours is shut in a cave for six thousand years to listen to everyone begging for more of them. His release depends on two people: a dying tycoon who wants to live for ever and a schoolgirl who wants to stop."

- title: Divine Secrets of the Ya-Ya Sisterhood
  author: Rebecca Wells
  authorCountry: United States
  year: 1996
  pages: 356
  language: en
  reach: 4
  tags: [contemporary, emotional, funny, medium-paced, friendship, family, adult]
  places: [Louisiana]
  periods: [the 20th century]
  subjects: [mothers and daughters, lifelong friends, female friendship, family secrets, forgiveness, dual timeline]
  minAge: 16
  contentNotes: [child-abuse, addiction, racism, death]
  readAlikes:
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
    - The Secret Life of Bees by Sue Monk Kidd
    - Firefly Lane by Kristin Hannah
    - The Joy Luck Club by Amy Tan
  blurb: A theatre director says too much about her childhood to a newspaper, and her mother Vivi disowns her. Vivi's three oldest friends intervene by posting a scrapbook of their Louisiana girlhood, bourbon, scandal and all.

- title: Something Borrowed
  author: Emily Giffin
  authorCountry: United States
  year: 2004
  pages: 322
  language: en
  series: Darcy & Rachel
  position: 1
  reach: 4
  tags: [contemporary, romance, lighthearted, emotional, fast-paced, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [infidelity, love triangle, toxic friendship, weddings, lawyers, secret relationship]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - One Day in December by Josie Silver
    - Good in Bed by Jennifer Weiner
    - Maybe in Another Life by Taylor Jenkins Reid
    - Bridget Jones's Diary by Helen Fielding
  blurb: Rachel has always been the good one and let her best friend Darcy win. On the night of her thirtieth birthday she goes to bed with Darcy's fiancé, which makes for a long summer as maid of honour.

- title: Something Blue
  author: Emily Giffin
  authorCountry: United States
  year: 2005
  pages: 338
  language: en
  series: Darcy & Rachel
  position: 2
  reach: 4
  tags: [contemporary, romance, lighthearted, hopeful, fast-paced, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [unexpected pregnancy, starting over, redemption, friends to lovers, living abroad]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Good in Bed by Jennifer Weiner
    - Watermelon by Marian Keyes
    - Confessions of a Shopaholic by Sophie Kinsella
    - The Devil Wears Prada by Lauren Weisberger
  blurb: Darcy Rhone has always got by on her looks, until she finds herself pregnant, single and short of friends. She invites herself to stay with an old schoolmate in London, who is the first person to tell her what she is like.

- title: Love the One You're With
  author: Emily Giffin
  authorCountry: United States
  year: 2008
  pages: 342
  language: en
  reach: 3
  tags: [contemporary, emotional, reflective, medium-paced, marriage, adult]
  places: [United States]
  periods: [the present day]
  subjects: [marriage, love triangle, photography, first love, infidelity]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - One True Loves by Taylor Jenkins Reid
    - The Light We Lost by Jill Santopolo
    - After I Do by Taylor Jenkins Reid
    - The Paper Palace by Miranda Cowley Heller
  blurb: A hundred days into an ideal marriage, Ellen passes her old boyfriend on a New York crossing. He has photographic work to offer, her husband has a house in Atlanta in mind, and she stops mentioning things.

- title: The Shack
  author: William Paul Young
  authorCountry: Canada
  otherTitles:
    es: [La cabaña]
    de: [Die Hütte]
    pt: [A Cabana]
  year: 2007
  pages: 256
  language: en
  reach: 4
  tags: [contemporary, religion, inspiring, emotional, medium-paced, grief, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [Christianity, faith and doubt, grief, forgiveness, fathers and daughters, allegory]
  minAge: 14
  contentNotes: [child-death, child-abuse, death]
  readAlikes:
    - The Five People You Meet in Heaven by Mitch Albom
    - Redeeming Love by Francine Rivers
    - Theo of Golden by Allen Levi
    - The Lovely Bones by Alice Sebold
  blurb: Years after his small daughter was taken from an Oregon campsite, Mack gets a note inviting him to the shack where her dress was found. It appears to be from God, who turns out to be three people and a good cook.

- title: The Husband's Secret
  author: Liane Moriarty
  authorCountry: Australia
  otherTitles:
    es: [El secreto de mi marido]
    fr: [Le Secret du mari]
    de: [Das Geheimnis meines Mannes]
  year: 2013
  pages: 396
  language: en
  reach: 4
  tags: [contemporary, mystery, twisty, emotional, medium-paced, marriage, family, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [family secrets, guilt, marriage, cold case, multiple viewpoints, suburbia]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, violence, death]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Everything I Never Told You by Celeste Ng
    - The Memory Keeper's Daughter by Kim Edwards
    - Big Little Lies by Liane Moriarty
  blurb: Cecilia, pillar of the school and seller of Tupperware, finds a letter from her husband to be opened in the event of his death. He is alive and very anxious that she should not read it. It concerns two other women in the parish.

- title: Truly Madly Guilty
  author: Liane Moriarty
  authorCountry: Australia
  year: 2016
  pages: 415
  language: en
  reach: 4
  tags: [contemporary, tense, emotional, slow-paced, friendship, marriage, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [guilt, female friendship, neighbours, marriage, infertility, suburbia]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Ask Again, Yes by Mary Beth Keane
    - Such a Fun Age by Kiley Reid
    - Big Little Lies by Liane Moriarty
  blurb: Six adults, three children and a small dog attend a Sydney barbecue. Two rainy months later a cellist cannot practise, her oldest friend cannot remember part of the afternoon, and everyone wishes that they had stayed at home.

- title: Three Wishes
  author: Liane Moriarty
  authorCountry: Australia
  year: 2003
  pages: 356
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, family, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [sisters, infidelity, pregnancy, dysfunctional family, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss, domestic-abuse]
  readAlikes:
    - In Her Shoes by Jennifer Weiner
    - Watermelon by Marian Keyes
    - The Most Fun We Ever Had by Claire Lombardo
    - Blue Sisters by Coco Mellors
  blurb: The Kettle triplets' birthday dinner ends with a fondue fork sticking out of the pregnant one. To explain it takes a year of adultery, panic attacks and the disturbing news that their divorced parents are dating each other.

- title: The Hypnotist's Love Story
  author: Liane Moriarty
  authorCountry: Australia
  year: 2011
  pages: 416
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [stalking, obsession, dating, single parents, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Love the One You're With by Emily Giffin
    - Someone Else's Shoes by Jojo Moyes
    - What Alice Forgot by Liane Moriarty
  blurb: Ellen, a hypnotherapist, learns that her nice new widower has an ex-girlfriend who follows him everywhere. She is more intrigued than alarmed, and would quite like to meet the woman. She already has.

- title: She's Come Undone
  author: Wally Lamb
  authorCountry: United States
  year: 1992
  pages: 465
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, medium-paced, coming-of-age, mental-health, adult]
  places: [New England]
  periods: [the 20th century]
  subjects: [coming of age, trauma, body image, therapy, mothers and daughters]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, eating-disorder, suicide, domestic-abuse, death, pregnancy-loss, animal-death]
  readAlikes:
    - White Oleander by Janet Fitch
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Good in Bed by Jennifer Weiner
    - The Bell Jar by Sylvia Plath
  blurb: Deserted by her father and attacked at thirteen, Dolores Price retires to her bedroom with the television and all that she can eat. She comes out large, furious and very rude, with a long way to go down before she surfaces.

- title: I Know This Much Is True
  author: Wally Lamb
  authorCountry: United States
  year: 1998
  pages: 897
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, slow-paced, family, mental-health, adult]
  places: [Connecticut]
  periods: [the 1990s]
  subjects: [twins, brothers, mental health, family secrets, therapy, story within a story]
  minAge: 17
  heat: open-door
  contentNotes: [self-harm, suicide, child-abuse, child-death, sexual-violence, domestic-abuse]
  readAlikes:
    - The Prince of Tides by Pat Conroy
    - A Little Life by Hanya Yanagihara
    - Middlesex by Jeffrey Eugenides
    - Demon Copperhead by Barbara Kingsolver
  blurb: Thomas Birdsey cuts off his hand in a public library to prevent the Gulf War. His identical twin, a house painter who has spent forty years being the sane one, fights to get him out of a secure hospital and ends up in the therapist's chair.

- title: Good in Bed
  author: Jennifer Weiner
  authorCountry: United States
  year: 2001
  pages: 376
  language: en
  series: Cannie Shapiro
  position: 1
  reach: 4
  tags: [contemporary, funny, emotional, medium-paced, adult]
  places: [Philadelphia]
  subjects: [body image, journalists, self-discovery, unexpected pregnancy, fathers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - One to Watch by Kate Stayman-London
    - Something Borrowed by Emily Giffin
  blurb: Cannie Shapiro, a Philadelphia reporter, opens a national magazine and finds that her ex has a column, entitled 'Loving a Larger Woman'. Tequila follows, then a weight-loss class, a film star and the most eventful year of her life.

- title: In Her Shoes
  author: Jennifer Weiner
  authorCountry: United States
  year: 2002
  pages: 424
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, medium-paced, family, adult]
  places: [Philadelphia]
  periods: [the present day]
  subjects: [sisters, grandparents, betrayal, forgiveness, starting over]
  minAge: 16
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - Three Wishes by Liane Moriarty
    - Blue Sisters by Coco Mellors
    - Rachel's Holiday by Marian Keyes
    - Something Borrowed by Emily Giffin
  blurb: Rose is a lawyer with a wardrobe of shoes that she never wears; her sister Maggie has no job and borrows them, along with Rose's man. Thrown out, Maggie discovers a grandmother in Florida whom nobody had mentioned.

- title: White Oleander
  author: Janet Fitch
  authorCountry: United States
  year: 1999
  pages: 446
  language: en
  reach: 4
  tags: [contemporary, literary, dark, emotional, slow-paced, coming-of-age, family, adult]
  places: [Los Angeles]
  subjects: [foster care, mothers and daughters, coming of age, lyrical prose, prison, poets]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, suicide, addiction, violence]
  readAlikes:
    - The Language of Flowers by Vanessa Diffenbaugh
    - She's Come Undone by Wally Lamb
    - Demon Copperhead by Barbara Kingsolver
    - The Glass Castle by Jeannette Walls
  blurb: A beautiful, pitiless poet poisons the lover who dropped her and goes to prison for life. Her daughter Astrid passes through one Los Angeles foster home after another, remade by each, while letters arrive telling her who to be.

- title: Nineteen Minutes
  author: Jodi Picoult
  authorCountry: United States
  otherTitles:
    es: [Diecinueve minutos]
    de: [Neunzehn Minuten]
  year: 2007
  pages: 455
  language: en
  reach: 4
  tags: [contemporary, emotional, dark, medium-paced, courtroom, school, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [bullying, courtroom drama, high school, mothers and daughters, multiple viewpoints, twist ending]
  minAge: 16
  contentNotes: [violence, child-death, suicide, domestic-abuse, homophobia, sexual-violence]
  readAlikes:
    - We Need to Talk About Kevin by Lionel Shriver
    - Beartown by Fredrik Backman
    - Midwives by Chris Bohjalian
    - Defending Jacob by William Landay
    - Little Fires Everywhere by Celeste Ng
  blurb: Peter Houghton, bullied since his first day at kindergarten, walks into Sterling High and kills ten people. The judge assigned to the case has a daughter who was there, was once his only friend and says that she remembers nothing.

- title: The Pact
  author: Jodi Picoult
  authorCountry: United States
  year: 1998
  pages: 389
  language: en
  reach: 4
  tags: [contemporary, sad, emotional, medium-paced, courtroom, family, adult]
  places: [New Hampshire]
  periods: [the 1990s]
  subjects: [courtroom drama, first love, neighbours, grief, dual timeline]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, child-death, child-abuse, sexual-violence]
  readAlikes:
    - Ask Again, Yes by Mary Beth Keane
    - Everything I Never Told You by Celeste Ng
    - Midwives by Chris Bohjalian
    - Mad Honey by Jodi Picoult
  blurb: The Hartes and the Golds have lived next door for eighteen years and always hoped that their children would fall in love. Then Emily is found shot, with Chris beside her. He says that they meant to die together; the police say murder.

- title: Plain Truth
  author: Jodi Picoult
  authorCountry: United States
  year: 2000
  pages: 405
  language: en
  reach: 4
  tags: [contemporary, mystery, emotional, medium-paced, courtroom, adult]
  places: [Pennsylvania]
  subjects: [courtroom drama, Christianity, rural life, culture clash, lawyers, pregnancy]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death]
  readAlikes:
    - Midwives by Chris Bohjalian
    - Women Talking by Miriam Toews
    - Where the Crawdads Sing by Delia Owens
    - The Light Between Oceans by M.L. Stedman
  blurb: A dead newborn is found in an Amish barn, and eighteen-year-old Katie denies against all medical evidence that she gave birth. As a condition of bail her Philadelphia lawyer must move on to the farm, with nowhere to charge a laptop.

- title: The Storyteller
  author: Jodi Picoult
  authorCountry: United States
  year: 2013
  pages: 460
  language: en
  reach: 4
  tags: [contemporary, historical-fiction, emotional, dark, medium-paced, war, adult]
  places: [New Hampshire, Poland]
  periods: [the present day, the Second World War]
  subjects: [the Holocaust, forgiveness, baking, story within a story, grandparents, guilt]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death, racism, suicide, sexual-violence]
  readAlikes:
    - Sarah's Key by Tatiana de Rosnay
    - The Tattooist of Auschwitz by Heather Morris
    - The Nightingale by Kristin Hannah
    - The Book Thief by Markus Zusak
  blurb: Sage, who bakes at night so as not to be looked at, befriends a well-loved old teacher at her grief group. He tells her that he was in the SS and asks her to forgive him and help him die. Her grandmother survived Auschwitz.

- title: House Rules
  author: Jodi Picoult
  authorCountry: United States
  year: 2010
  pages: 532
  language: en
  reach: 4
  tags: [contemporary, mystery, emotional, medium-paced, courtroom, family, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [autism, courtroom drama, forensics, mothers and sons, brothers, multiple viewpoints]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - Defending Jacob by William Landay
    - Midwives by Chris Bohjalian
    - This Is How It Always Is by Laurie Frankel
  blurb: Jacob is eighteen, autistic and devoted to forensic science. When his social skills tutor is found dead, his flat voice and averted eyes look to the police exactly like guilt, and even his mother has to wonder.

- title: Leaving Time
  author: Jodi Picoult
  authorCountry: United States
  year: 2014
  pages: 405
  language: en
  reach: 4
  tags: [contemporary, mystery, emotional, twisty, medium-paced, grief, animals, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [mothers and daughters, animal behaviour, missing persons, grief, psychic powers, twist ending]
  minAge: 15
  contentNotes: [death, animal-death, child-death, suicide]
  readAlikes:
    - The Lovely Bones by Alice Sebold
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Water for Elephants by Sara Gruen
  blurb: "Jenna's mother studied grief in elephants until the night ten years ago when a keeper was trampled and she vanished. Now thirteen, Jenna hires the help that she can afford: a disgraced psychic and the drunk who bungled the case."

- title: Handle with Care
  author: Jodi Picoult
  authorCountry: United States
  year: 2009
  pages: 477
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, courtroom, family, medicine, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [disability, courtroom drama, motherhood, ethics, female friendship]
  minAge: 16
  contentNotes: [serious-illness, self-harm, eating-disorder, child-death]
  readAlikes:
    - The Memory Keeper's Daughter by Kim Edwards
    - Still Alice by Lisa Genova
    - Me Before You by Jojo Moyes
    - My Sister's Keeper by Jodi Picoult
  blurb: Willow's bones break when she sneezes, and the bills are ruining her family. Her mother can sue for wrongful birth, provided that she swears she would have ended the pregnancy. The obstetrician is her best friend.

- title: The Book of Two Ways
  author: Jodi Picoult
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  reach: 3
  tags: [contemporary, reflective, emotional, slow-paced, marriage, adult]
  places: [Egypt, Boston]
  periods: [the present day]
  subjects: [archaeology, death and dying, love triangle, Egyptian mythology, midlife]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Paper Palace by Miranda Cowley Heller
    - Maybe in Another Life by Taylor Jenkins Reid
    - The Midnight Library by Matt Haig
    - The Collected Regrets of Clover by Mikki Brammer
  blurb: "As her plane goes down, Dawn thinks not of her husband but of an Egyptologist whom she left fifteen years ago. She survives, and the airline offers a ticket to anywhere: home to Boston and her work with the dying, or back to the dig."

- title: A Spark of Light
  author: Jodi Picoult
  authorCountry: United States
  year: 2018
  pages: 369
  language: en
  reach: 3
  tags: [contemporary, tense, emotional, medium-paced, medicine, feminism, adult]
  places: [Mississippi]
  periods: [the present day]
  subjects: [hostages, pregnancy, ethics, fathers and daughters, a single day, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - Take My Hand by Dolen Perkins-Valdez
    - The Mothers by Brit Bennett
    - Bel Canto by Ann Patchett
    - Small Great Things by Jodi Picoult
  blurb: A gunman takes over Mississippi's only abortion clinic, and the police negotiator learns by text that his own fifteen-year-old daughter is inside. The day is told backwards, an hour at a time, until it is clear why each of them came.

- title: The Casual Vacancy
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Una vacante imprevista]
    de: [Ein plötzlicher Todesfall]
    fr: [Une place à prendre]
    it: [Il seggio vacante]
  year: 2012
  pages: 503
  language: en
  reach: 4
  tags: [contemporary, satire, dark, sad, slow-paced, small-town, class, adult]
  places: [England]
  periods: [the present day]
  subjects: [village life, social class, elections, poverty, ensemble cast, social satire]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, child-death, addiction, self-harm, suicide, domestic-abuse, racism]
  readAlikes:
    - Beartown by Fredrik Backman
    - Little Fires Everywhere by Celeste Ng
    - Big Little Lies by Liane Moriarty
    - Middlemarch by George Eliot
  blurb: A parish councillor drops dead in the golf club car park, giving pretty Pagford its chance to be rid of the neighbouring council estate. During the fight for his seat, someone begins posting the candidates' secrets under the dead man's name.

- title: And the Mountains Echoed
  author: Khaled Hosseini
  authorCountry: Afghanistan
  otherTitles:
    es: [Y las montañas hablaron]
    de: [Traumsammler]
    fr: [Ainsi résonne l'écho infini des montagnes]
    it: [E l'eco rispose]
    pt: [O Silêncio das Montanhas]
  year: 2013
  pages: 404
  language: en
  reach: 4
  tags: [contemporary, historical-fiction, emotional, sad, medium-paced, family, migration, adult]
  places: [Afghanistan]
  periods: [the 20th century]
  subjects: [siblings, family saga, linked stories, exile, adoption, multiple viewpoints]
  minAge: 15
  contentNotes: [death, suicide, serious-illness, child-death]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - Cutting for Stone by Abraham Verghese
    - The Stationery Shop by Marjan Kamali
    - Pachinko by Min Jin Lee
  blurb: In 1952 a poor Afghan labourer walks to Kabul with his two children and goes home with one. The parting of Abdullah from his little sister Pari is felt for sixty years, by people as far off as Paris, California and a Greek island.

- title: Little Bee
  author: Chris Cleave
  authorCountry: England
  alsoKnownAs:
    - The Other Hand by Chris Cleave
  year: 2008
  pages: 271
  language: en
  reach: 4
  tags: [contemporary, literary, sad, emotional, medium-paced, migration, adult]
  places: [England, Nigeria]
  periods: [the present day]
  subjects: [refugees, guilt, unlikely friendship, trauma, immigration]
  minAge: 16
  contentNotes: [sexual-violence, violence, suicide, death]
  readAlikes:
    - The Girl with the Louding Voice by Abi Daré
    - American Dirt by Jeanine Cummins
    - The Beekeeper of Aleppo by Christy Lefteri
    - Exit West by Mohsin Hamid
  blurb: A Nigerian girl leaves an Essex detention centre with the Queen's English and one address. It belongs to a magazine editor with nine fingers and a son who will only dress as Batman. They met once before, on a beach.

- title: Where the Heart Is
  author: Billie Letts
  authorCountry: United States
  year: 1995
  pages: 376
  language: en
  reach: 4
  tags: [contemporary, hopeful, emotional, medium-paced, found-family, small-town, adult]
  places: [Oklahoma]
  subjects: [found family, single parents, small town, poverty, kindness, starting over]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence, death, violence]
  readAlikes:
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
    - The Secret Life of Bees by Sue Monk Kidd
    - The People We Keep by Allison Larkin
  blurb: Seventeen and seven months pregnant, Novalee Nation is left by her boyfriend at an Oklahoma Wal-Mart with $7.77. She moves in, keeping a careful account of what she owes the shop, and the town's oddest residents gradually adopt her.

- title: The Prince of Tides
  author: Pat Conroy
  authorCountry: United States
  year: 1986
  pages: 679
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, atmospheric, slow-paced, family, mental-health, adult]
  places: [South Carolina, New York City]
  periods: [the 20th century]
  subjects: [dysfunctional family, family secrets, twins, therapy, trauma, lyrical prose]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, suicide, violence, racism]
  readAlikes:
    - I Know This Much Is True by Wally Lamb
    - Where the Crawdads Sing by Delia Owens
    - The Great Alone by Kristin Hannah
    - A Prayer for Owen Meany by John Irving
  blurb: Tom Wingo, an unemployed football coach, goes to New York after his twin sister tries again to kill herself. Her psychiatrist needs him to be her memory of a shrimper's household in the Carolina marshes, including the day that they swore never to mention.

- title: Midwives
  author: Chris Bohjalian
  authorCountry: United States
  year: 1997
  pages: 374
  language: en
  reach: 4
  tags: [contemporary, tense, emotional, medium-paced, courtroom, medicine, adult]
  places: [Vermont]
  periods: [the 1980s]
  subjects: [courtroom drama, pregnancy, mothers and daughters, doctors and nurses, ethics]
  minAge: 16
  contentNotes: [death, gore]
  readAlikes:
    - Plain Truth by Jodi Picoult
    - Small Great Things by Jodi Picoult
    - The Frozen River by Ariel Lawhon
    - The Light Between Oceans by M.L. Stedman
  blurb: Cut off by an ice storm, a Vermont midwife performs a caesarean with a kitchen knife on a mother who has just died. The baby lives. Then her assistant tells the authorities that the woman may have been alive too.

- title: The Silver Linings Playbook
  author: Matthew Quick
  authorCountry: United States
  otherTitles:
    es: [El lado bueno de las cosas]
    pt: [O Lado Bom da Vida]
  year: 2008
  pages: 289
  language: en
  reach: 4
  tags: [contemporary, funny, hopeful, fast-paced, mental-health, family, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [mental health, American football, unreliable narrator, dance, starting over, fathers and sons]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Rosie Project by Graeme Simsion
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - About a Boy by Nick Hornby
    - A Long Way Down by Nick Hornby
  blurb: Pat is home from the psychiatric hospital and sure that if he gets fit and is kind, his wife will come back. Nobody will say how long he was away. A blunt young widow has taken to following him on his runs, and she has a proposal.

- title: About a Boy
  author: Nick Hornby
  authorCountry: England
  otherTitles:
    it: [Un ragazzo]
  year: 1998
  pages: 307
  language: en
  reach: 4
  tags: [contemporary, funny, hopeful, medium-paced, coming-of-age, friendship, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [unlikely friendship, single parents, fitting in, masculinity, depression]
  minAge: 14
  heat: closed-door
  contentNotes: [suicide]
  readAlikes:
    - The Rosie Project by Graeme Simsion
    - The Guncle by Steven Rowley
    - Good Material by Dolly Alderton
    - A Man Called Ove by Fredrik Backman
  blurb: Will, thirty-six, lives on the royalties of his father's Christmas song and invents a toddler in order to meet single mothers. What he gets is Marcus, twelve, who has the wrong shoes and a desperately sad mum, and keeps coming round.

- title: A Long Way Down
  author: Nick Hornby
  authorCountry: England
  otherTitles:
    es: [En picado]
    it: [Non buttiamoci giù]
  year: 2005
  pages: 333
  language: en
  reach: 3
  tags: [contemporary, funny, dark, medium-paced, mental-health, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [dark comedy, depression, unlikely friendship, multiple viewpoints, loneliness]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - Anxious People by Fredrik Backman
    - The Wedding People by Alison Espach
    - The Midnight Library by Matt Haig
    - The Silver Linings Playbook by Matthew Quick
  blurb: On New Year's Eve a disgraced television presenter, a worn-out mother, a minister's daughter and a pizza courier all climb the same tower block to jump. It is not something that one can do in a queue, so they agree to put it off.

- title: This Is Where I Leave You
  author: Jonathan Tropper
  authorCountry: United States
  year: 2009
  pages: 339
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, fast-paced, family, grief, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [dysfunctional family, siblings, Jewish life, infidelity, dark comedy, grief]
  minAge: 17
  heat: open-door
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - The Nest by Cynthia D'Aprix Sweeney
    - High Fidelity by Nick Hornby
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - We Are the Brennans by Tracey Lange
  blurb: Judd Foxman has just found his wife in bed with his boss when his atheist father dies, apparently wishing the family to sit shiva. That means seven days on low chairs with three siblings who cannot normally manage a meal.

- title: Mr. Penumbra's 24-Hour Bookstore
  author: Robin Sloan
  authorCountry: United States
  year: 2012
  pages: 288
  language: en
  reach: 4
  tags: [contemporary, mystery, lighthearted, funny, medium-paced, books, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [bookshops, secret societies, codes and puzzles, tech industry, books and reading, quest]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - The Lost Bookshop by Evie Woods
  blurb: An out-of-work web designer takes the night shift in a very tall San Francisco bookshop whose few customers never buy anything, but borrow volumes written in code. He and a girl from Google set computers on a puzzle five centuries old.

- title: Chocolat
  author: Joanne Harris
  authorCountry: England
  year: 1999
  pages: 306
  language: en
  series: Chocolat
  position: 1
  reach: 4
  tags: [contemporary, magical-realism, atmospheric, hopeful, medium-paced, small-town, adult]
  places: [France]
  subjects: [food, village life, everyday magic, clergy, outsider, mothers and daughters]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, death, racism]
  readAlikes:
    - Garden Spells by Sarah Addison Allen
    - Like Water for Chocolate by Laura Esquivel
    - Practical Magic by Alice Hoffman
  blurb: Vianne Rocher blows into a French village with her small daughter and opens a chocolate shop opposite the church at the start of Lent. She can tell everybody's favourite. The curé, who is fasting, takes it as a declaration of war.

- title: Tell the Wolves I'm Home
  author: Carol Rifka Brunt
  authorCountry: United States
  year: 2012
  pages: 360
  language: en
  reach: 4
  tags: [contemporary, literary, emotional, sad, medium-paced, coming-of-age, grief, lgbtq, adult]
  places: [New York State]
  periods: [the 1980s]
  subjects: [the AIDS crisis, grief, sisters, unlikely friendship, painting, coming of age]
  minAge: 14
  contentNotes: [death, serious-illness, homophobia]
  readAlikes:
    - The Great Believers by Rebecca Makkai
    - Everything I Never Told You by Celeste Ng
    - Mary Jane by Jessica Anya Blau
    - Dear Edward by Ann Napolitano
  blurb: In 1987 fourteen-year-old June loses her uncle Finn, a painter and the only person who understood her. Then his teapot arrives in the post, with a note from the man whom her family kept out of the funeral.

- title: Crazy Rich Asians
  author: Kevin Kwan
  authorCountry: Singapore
  year: 2013
  pages: 403
  language: en
  series: Crazy Rich Asians
  position: 1
  reach: 5
  tags: [contemporary, satire, romance, funny, lighthearted, medium-paced, class, family, adult]
  places: [Singapore]
  periods: [the present day]
  subjects: [the very rich, social satire, weddings, culture clash, Asian diaspora, footnotes]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, animal-death]
  readAlikes:
    - Pineapple Street by Jenny Jackson
    - The Devil Wears Prada by Lauren Weisberger
    - Pride and Prejudice by Jane Austen
    - The Nest by Cynthia D'Aprix Sweeney
  blurb: Rachel Chu, a New York economist, agrees to spend the summer in Singapore with her boyfriend. He has not mentioned that his grandmother lives in a palace or that he is the best catch in Asia. His mother has already hired a detective.

- title: China Rich Girlfriend
  author: Kevin Kwan
  authorCountry: Singapore
  year: 2015
  pages: 378
  language: en
  series: Crazy Rich Asians
  position: 2
  reach: 4
  tags: [contemporary, satire, funny, lighthearted, medium-paced, class, family, adult]
  places: [Shanghai]
  periods: [the present day]
  subjects: [the very rich, social satire, fathers and daughters, fashion, high society]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Pineapple Street by Jenny Jackson
    - The Devil Wears Prada by Lauren Weisberger
    - Magnolia Parks by Jessa Hastings
    - The Nest by Cynthia D'Aprix Sweeney
  blurb: Rachel's search for her father leads to Shanghai, where the money is newer and there is a great deal more of it. She acquires a half-brother who crashes Ferraris, while in Hong Kong a former soap star pays to be taught good taste.

- title: Rich People Problems
  author: Kevin Kwan
  authorCountry: Singapore
  year: 2017
  pages: 398
  language: en
  series: Crazy Rich Asians
  position: 3
  reach: 4
  tags: [contemporary, satire, funny, lighthearted, medium-paced, class, family, adult]
  places: [Singapore]
  periods: [the present day]
  subjects: [inheritance, the very rich, social satire, grandparents, family secrets]
  minAge: 15
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Nest by Cynthia D'Aprix Sweeney
    - Pineapple Street by Jenny Jackson
    - Long Island Compromise by Taffy Brodesser-Akner
    - The Devil Wears Prada by Lauren Weisberger
  blurb: Nick's grandmother is dying, and the whole clan flies in to be seen at the bedside, with sixty-four acres of central Singapore in mind. Nick wants only to make his peace, if he can get past the cousin guarding the door.

- title: My Grandmother Asked Me to Tell You She's Sorry
  author: Fredrik Backman
  authorCountry: Sweden
  alsoKnownAs:
    - My Grandmother Sends Her Regards and Apologises by Fredrik Backman
  otherTitles:
    sv: [Min mormor hälsar och säger förlåt]
    de: ["Oma lässt grüßen und sagt, es tut ihr leid"]
  year: 2013
  pages: 372
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, medium-paced, family, grief, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [grandparents, grief, neighbours, fairy tales, storytelling, bullying]
  minAge: 14
  contentNotes: [death, serious-illness, animal-death, addiction]
  readAlikes:
    - The One Hundred Years of Lenni and Margot by Marianne Cronin
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - The Guncle by Steven Rowley
  blurb: Elsa is nearly eight and her only friend is her granny, who breaks into zoos and fires paintballs from the balcony. Granny dies leaving letters of apology for her to deliver to the neighbours, who seem oddly familiar from bedtime stories.

- title: And Every Morning the Way Home Gets Longer and Longer
  author: Fredrik Backman
  authorCountry: Sweden
  year: 2015
  pages: 97
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, family, grief, translated, adult]
  subjects: [dementia, grandparents, memory, novella, fathers and sons]
  minAge: 13
  heat: none
  contentNotes: [serious-illness, death]
  readAlikes:
    - Still Alice by Lisa Genova
    - The Five People You Meet in Heaven by Mitch Albom
    - Our Souls at Night by Kent Haruf
    - The Notebook by Nicholas Sparks
  blurb: Grandpa and Noah sit on a bench in a square that holds everything Grandpa remembers, and that is smaller every day. They have always got on by means of mathematics. Now they have to work out how to say goodbye in advance.

- title: Garden Spells
  author: Sarah Addison Allen
  authorCountry: United States
  year: 2007
  pages: 290
  language: en
  series: Waverley Family
  position: 1
  reach: 4
  tags: [contemporary, magical-realism, cosy, hopeful, medium-paced, family, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [everyday magic, sisters, gardening, cooking, homecoming, small town]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, sexual-violence]
  readAlikes:
    - Practical Magic by Alice Hoffman
    - Chocolat by Joanne Harris
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The Language of Flowers by Vanessa Diffenbaugh
  blurb: Claire Waverley caters with flowers that affect those who eat them, and keeps people away from an apple tree that throws its fruit. Her orderly life ends when her runaway sister comes home with a small daughter and a reason to lock the door.

- title: Practical Magic
  author: Alice Hoffman
  authorCountry: United States
  year: 1995
  pages: 286
  language: en
  series: Practical Magic
  position: 1
  reach: 4
  tags: [contemporary, magical-realism, atmospheric, emotional, medium-paced, witches, family, adult]
  places: [New York State, Massachusetts]
  subjects: [witches, sisters, everyday magic, ghosts, mothers and daughters]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - Garden Spells by Sarah Addison Allen
    - Weyward by Emilia Hart
    - Chocolat by Joanne Harris
    - The Once and Future Witches by Alix E. Harrow
  blurb: Raised by aunts who sell love charms at the back door, the Owens sisters both escape, Sally to a blameless suburb and Gillian to a string of bad men. Then Gillian turns up with the latest dead in the car, and the lilacs begin to grow.

- title: The Shell Seekers
  author: Rosamunde Pilcher
  authorCountry: England
  otherTitles:
    de: [Die Muschelsucher]
  year: 1987
  pages: 582
  language: en
  reach: 4
  tags: [contemporary, historical-fiction, emotional, reflective, slow-paced, family, adult]
  places: [Cornwall, the Cotswolds]
  periods: [the 1980s, the Second World War]
  subjects: [family saga, inheritance, painting, older protagonist, the home front, mothers and daughters]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Tara Road by Maeve Binchy
    - The Thorn Birds by Colleen McCullough
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Still Life by Sarah Winman
  blurb: Penelope Keeling discharges herself from hospital to find that her father's paintings have become valuable and that two of her three children have done the sums. She thinks back to wartime Cornwall and makes her own arrangements.

- title: Tara Road
  author: Maeve Binchy
  authorCountry: Ireland
  year: 1998
  pages: 648
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, slow-paced, marriage, friendship, adult]
  places: [Dublin]
  periods: [the 1990s]
  subjects: [infidelity, starting over, female friendship, community, grief]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, child-death, addiction]
  readAlikes:
    - The Shell Seekers by Rosamunde Pilcher
    - Watermelon by Marian Keyes
    - Firefly Lane by Kristin Hannah
    - The Switch by Beth O'Leary
  blurb: Ria has a big Dublin house, a kitchen full of people and a charming husband, who leaves just as she is suggesting another baby. On impulse she swaps homes for the summer with a grieving American who wants never to have visitors.

- title: Circle of Friends
  author: Maeve Binchy
  authorCountry: Ireland
  year: 1990
  pages: 598
  language: en
  reach: 3
  tags: [contemporary, historical-fiction, emotional, hopeful, slow-paced, friendship, coming-of-age, adult]
  places: [Ireland]
  periods: [the 1950s]
  subjects: [female friendship, university, first love, betrayal, village life]
  minAge: 14
  heat: closed-door
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - Brooklyn by Colm Tóibín
    - The Shell Seekers by Rosamunde Pilcher
    - Firefly Lane by Kristin Hannah
    - The Rachel Incident by Caroline O'Donoghue
  blurb: Big, kind Benny and Eve, an orphan raised by nuns, go up from Knockglen to university in 1950s Dublin. The handsomest boy in the year falls for Benny, to general surprise, but she has to be on the evening bus home.

- title: Watermelon
  author: Marian Keyes
  authorCountry: Ireland
  year: 1995
  pages: 417
  language: en
  series: Walsh Family
  position: 1
  reach: 3
  tags: [contemporary, funny, hopeful, medium-paced, family, marriage, adult]
  places: [Dublin]
  periods: [the 1990s]
  subjects: [infidelity, starting over, motherhood, sisters, romantic comedy]
  minAge: 16
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - Good in Bed by Jennifer Weiner
    - Really Good, Actually by Monica Heisey
    - Something Blue by Emily Giffin
  blurb: Claire's husband waits until the day she gives birth to say that he is leaving her for the woman downstairs. She takes the baby home to Dublin, her impossible sisters and her mother's nightdress. By the time he reappears she is feeling rather better.

- title: Rachel's Holiday
  author: Marian Keyes
  authorCountry: Ireland
  year: 1997
  pages: 578
  language: en
  series: Walsh Family
  position: 2
  reach: 4
  tags: [contemporary, funny, emotional, medium-paced, mental-health, family, adult]
  places: [Ireland]
  periods: [the 1990s]
  subjects: [addiction, therapy, unreliable narrator, sisters, dark comedy]
  minAge: 16
  heat: open-door
  contentNotes: [addiction, eating-disorder, sexual-violence]
  readAlikes:
    - Sorrow and Bliss by Meg Mason
    - Queenie by Candice Carty-Williams
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - In Her Shoes by Jennifer Weiner
  blurb: After a misunderstanding involving a stomach pump, Rachel Walsh is fetched home from New York and sent to rehab. She goes for the saunas and the pop stars. There are none, only middle-aged men in jumpers, and she feels sorry for them, being addicts.

- title: Jemima J
  author: Jane Green
  authorCountry: England
  year: 1998
  pages: 373
  language: en
  reach: 3
  tags: [contemporary, romance, lighthearted, fast-paced, adult]
  places: [London, Los Angeles]
  periods: [the 1990s]
  subjects: [body image, journalists, unrequited love, dating, the internet]
  minAge: 16
  heat: open-door
  contentNotes: [eating-disorder]
  readAlikes:
    - Good in Bed by Jennifer Weiner
    - Bridget Jones's Diary by Helen Fielding
    - One to Watch by Kate Stayman-London
    - Confessions of a Shopaholic by Sophie Kinsella
  blurb: Jemima writes the household tips for a Kilburn newspaper and is overlooked by everyone on account of her size. Online she sends a Californian gym owner a heavily doctored photograph. Then he asks to meet, and she sets out to match it.

- title: The Deep End of the Ocean
  author: Jacquelyn Mitchard
  authorCountry: United States
  year: 1996
  pages: 434
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, slow-paced, family, grief, adult]
  places: [the Midwest]
  subjects: [kidnapping, motherhood, brothers, guilt, grief, missing persons]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - The Memory Keeper's Daughter by Kim Edwards
    - The Lovely Bones by Alice Sebold
    - The Berry Pickers by Amanda Peters
    - Everything I Never Told You by Celeste Ng
  blurb: Beth turns her back in a Chicago hotel lobby and her three-year-old is gone. For nine years she barely notices her other children, least of all the one who was told to hold his hand. Then a boy calls, offering to mow the lawn.

- title: The Girls' Guide to Hunting and Fishing
  author: Melissa Bank
  authorCountry: United States
  year: 1999
  pages: 274
  language: en
  reach: 3
  tags: [contemporary, short-stories, funny, reflective, medium-paced, coming-of-age, adult]
  places: [New York City]
  subjects: [linked stories, dating, publishing, age gap, life in your twenties, fathers and daughters]
  minAge: 16
  heat: closed-door
  contentNotes: [serious-illness, death, addiction]
  readAlikes:
    - Writers & Lovers by Lily King
    - Ghosts by Dolly Alderton
    - Bridget Jones's Diary by Helen Fielding
    - Really Good, Actually by Monica Heisey
  blurb: Jane Rosenal begins studying love at fourteen, using her brother's girlfriend. She goes on to a junior job in publishing, a much older editor and finally a manual on catching a husband, whose chief advice is to stop making jokes.

- title: Summer Sisters
  author: Judy Blume
  authorCountry: United States
  year: 1998
  pages: 399
  language: en
  reach: 3
  tags: [contemporary, emotional, medium-paced, friendship, coming-of-age, adult]
  places: [Massachusetts]
  periods: [the 20th century]
  subjects: [female friendship, summer, toxic friendship, coming of age, social class, island]
  minAge: 17
  heat: open-door
  contentNotes: [death, child-death]
  readAlikes:
    - Firefly Lane by Kristin Hannah
    - 28 Summers by Elin Hilderbrand
    - Every Summer After by Carley Fortune
    - My Brilliant Friend by Elena Ferrante
  blurb: In 1977 dazzling Caitlin picks quiet Vix out of the whole class to spend the summer on Martha's Vineyard, and goes on picking her every year. At twenty-five she rings to ask her to be maid of honour. The groom is Vix's first love.

- title: A Dog's Purpose
  author: W. Bruce Cameron
  authorCountry: United States
  otherTitles:
    pt: [Quatro Vidas de um Cachorro]
  year: 2010
  pages: 319
  language: en
  series: A Dog's Purpose
  position: 1
  reach: 4
  tags: [contemporary, emotional, hopeful, fast-paced, animals, adult]
  places: [United States]
  subjects: [dogs, animal narrator, reincarnation, the meaning of life, friendship]
  minAge: 13
  contentNotes: [animal-death, death]
  readAlikes:
    - The Art of Racing in the Rain by Garth Stein
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Marley & Me by John Grogan
  blurb: After a short life as a stray, a dog is surprised to be a puppy again, this time a golden retriever with a boy called Ethan. When it keeps happening, he concludes that there must be something he is supposed to do.

- title: The Jane Austen Book Club
  author: Karen Joy Fowler
  authorCountry: United States
  year: 2004
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, lighthearted, reflective, medium-paced, books, friendship, adult]
  places: [California]
  periods: [the present day]
  subjects: [books and reading, female friendship, comedy of manners, ensemble cast, divorce]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence]
  readAlikes:
    - The Jane Austen Society by Natalie Jenner
    - The Reading List by Sara Nisha Adams
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Eligible by Curtis Sittenfeld
  blurb: Five women and one man, who reads science fiction and has bought all the novels in a single volume, meet monthly in California to discuss Austen. Marriages wobble and matches are made, and nobody notices whose plots they are living.

- title: Eligible
  author: Curtis Sittenfeld
  authorCountry: United States
  year: 2016
  pages: 492
  language: en
  reach: 3
  tags: [contemporary, romance, funny, lighthearted, fast-paced, family, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [retelling, sisters, comedy of manners, reality television, enemies to lovers]
  minAge: 16
  heat: open-door
  contentNotes: [racism, homophobia]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Ayesha at Last by Uzma Jalaluddin
    - Pineapple Street by Jenny Jackson
    - Crazy Rich Asians by Kevin Kwan
  blurb: Liz Bennet, thirty-eight, comes home to Cincinnati to find the house falling down and her youngest sisters devoted to CrossFit. Her mother has hopes of a doctor fresh off a dating show. His friend Darcy, a neurosurgeon, does not care for Ohio.

- title: The Vacationers
  author: Emma Straub
  authorCountry: United States
  year: 2014
  pages: 292
  language: en
  reach: 3
  tags: [contemporary, lighthearted, funny, medium-paced, family, marriage, adult]
  places: [Spain]
  periods: [the present day]
  subjects: [summer holidays, infidelity, dysfunctional family, island, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Sandwich by Catherine Newman
    - The Nest by Cynthia D'Aprix Sweeney
    - Pineapple Street by Jenny Jackson
    - This Is Where I Leave You by Jonathan Tropper
  blurb: The Posts booked a fortnight in Mallorca to mark thirty-five years of marriage, before Jim lost his job over an intern. They go anyway, with a son in debt, his unpopular girlfriend and a daughter who has plans for her Spanish tutor.

- title: Landline
  author: Rainbow Rowell
  authorCountry: United States
  year: 2014
  pages: 310
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, funny, fast-paced, marriage, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [troubled marriage, Christmas, film and television, everyday magic, second-chance romance]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - What Alice Forgot by Liane Moriarty
    - After I Do by Taylor Jenkins Reid
    - The Seven Year Slip by Ashley Poston
    - This Time Tomorrow by Emma Straub
  blurb: Georgie, a sitcom writer, cancels Christmas for work, and her husband takes the children to Omaha and stops picking up. When she tries the yellow phone in her old bedroom he answers at once. He is in 1998 and has not proposed yet.

- title: Left Neglected
  author: Lisa Genova
  authorCountry: United States
  year: 2011
  pages: 327
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, medicine, family, adult]
  places: [New England]
  periods: [the present day]
  subjects: [the brain, disability, burnout, mothers and daughters, starting over]
  minAge: 14
  contentNotes: [serious-illness, child-death, death]
  readAlikes:
    - What Alice Forgot by Liane Moriarty
    - Me Before You by Jojo Moyes
    - Handle with Care by Jodi Picoult
    - Still Alice by Lisa Genova
  blurb: "Sarah has three children, an eighty-hour week and no time to pull over before using her phone. She wakes from the crash with a brain that no longer knows there is a left: of the room, the page or her own body."

- title: Winter Garden
  author: Kristin Hannah
  authorCountry: United States
  year: 2010
  pages: 394
  language: en
  reach: 4
  tags: [contemporary, historical-fiction, emotional, sad, medium-paced, family, war, adult]
  places: [Washington State, St Petersburg]
  periods: [the present day, the Second World War]
  subjects: [mothers and daughters, sisters, story within a story, family secrets, survival, dual timeline]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death]
  readAlikes:
    - The Bronze Horseman by Paullina Simons
    - The Things We Cannot Say by Kelly Rimmer
    - Sarah's Key by Tatiana de Rosnay
    - The Storyteller by Jodi Picoult
  blurb: Two sisters have had nothing from their cold Russian mother but an unfinished fairy tale. Their dying father makes her promise to tell it to the end. As she does, the enchanted kingdom begins to look very like Leningrad in 1941.

- title: Night Road
  author: Kristin Hannah
  authorCountry: United States
  year: 2011
  pages: 385
  language: en
  reach: 4
  tags: [contemporary, sad, emotional, medium-paced, family, grief, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [motherhood, grief, forgiveness, twins, first love, foster care]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, addiction, death]
  readAlikes:
    - Reminders of Him by Colleen Hoover
    - The Pact by Jodi Picoult
    - Little Fires Everywhere by Celeste Ng
    - Ask Again, Yes by Mary Beth Keane
  blurb: Jude Farraday has guarded her twins against every risk and made room for their friend Lexi, who grew up in care. In the summer after school ends the three go to a party a mile from home, and someone has to drive back.

- title: Fly Away
  author: Kristin Hannah
  authorCountry: United States
  year: 2013
  pages: 400
  language: en
  series: Firefly Lane
  position: 2
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, grief, family, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [grief, mothers and daughters, addiction, forgiveness, female friendship]
  minAge: 16
  heat: closed-door
  contentNotes: [death, addiction, self-harm, child-abuse, sexual-violence, domestic-abuse]
  readAlikes:
    - After You by Jojo Moyes
    - Divine Secrets of the Ya-Ya Sisterhood by Rebecca Wells
    - Blue Sisters by Coco Mellors
    - We All Want Impossible Things by Catherine Newman
  blurb: Tully Hart promised to look after her best friend's family and cannot look after herself. A crash brings to her hospital bed a goddaughter who has run away and the mother who always did, with her own story to tell at last.

- title: Home Front
  author: Kristin Hannah
  authorCountry: United States
  year: 2012
  pages: 390
  language: en
  reach: 3
  tags: [contemporary, emotional, sad, medium-paced, war, marriage, adult]
  places: [Washington State, Iraq]
  periods: [the present day]
  subjects: [women in war, troubled marriage, veterans, trauma, motherhood]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Dear John by Nicholas Sparks
    - The Last Letter by Rebecca Yarros
    - Left Neglected by Lisa Genova
    - The Women by Kristin Hannah
  blurb: Jolene's husband tells her that he no longer loves her just before she is sent to Iraq to fly Black Hawks. He is left with two daughters whom he hardly knows and her cheerful letters, which leave out nearly everything.

- title: Magic Hour
  author: Kristin Hannah
  authorCountry: United States
  year: 2006
  pages: 391
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, family, small-town, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [therapy, sisters, trauma, forest, small town, motherhood]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, suicide]
  readAlikes:
    - Room by Emma Donoghue
    - The Snow Child by Eowyn Ivey
    - Where the Crawdads Sing by Delia Owens
    - The Language of Flowers by Vanessa Diffenbaugh
  blurb: A small girl walks out of the Olympic rainforest with a wolf pup and no speech. The local police chief calls in her own sister, a child psychiatrist who has just been ruined in the press and has no other patients.

- title: Barefoot
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2007
  pages: 403
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, friendship, family, adult]
  places: [Nantucket]
  periods: [the present day]
  subjects: [summer, sisters, cancer, female friendship, infidelity, seaside]
  minAge: 16
  heat: closed-door
  contentNotes: [serious-illness, suicide]
  readAlikes:
    - Summer Sisters by Judy Blume
    - The Vacationers by Emma Straub
    - Sandwich by Catherine Newman
    - Firefly Lane by Kristin Hannah
  blurb: "Three women get off the plane at Nantucket: one with lung cancer and two small boys, one sacked for sleeping with a student, one pregnant by a cheating husband. The local lad who signs on as babysitter has quite a summer."

- title: Golden Girl
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, family, grief, adult]
  places: [Nantucket]
  periods: [the present day]
  subjects: [life after death, writers, motherhood, summer, family secrets]
  minAge: 16
  heat: closed-door
  contentNotes: [death, pregnancy-loss, suicide]
  readAlikes:
    - The Lovely Bones by Alice Sebold
    - One Italian Summer by Rebecca Serle
    - The Midnight Library by Matt Haig
    - Malibu Rising by Taylor Jenkins Reid
  blurb: Vivi Howe, author of thirteen beach novels, is killed by a hit-and-run driver while out jogging. The authorities in the Beyond let her watch one last Nantucket summer, with three nudges to spend on her three children.

- title: Swan Song
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, mystery, lighthearted, twisty, medium-paced, small-town, adult]
  places: [Nantucket]
  periods: [the present day]
  subjects: [the very rich, summer, missing persons, scandal, island, community]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Big Little Lies by Liane Moriarty
    - Malibu Rising by Taylor Jenkins Reid
    - Pineapple Street by Jenny Jackson
    - Apples Never Fall by Liane Moriarty
  blurb: The Richardsons buy a $22 million house on Nantucket and throw parties until everybody has quarrelled. At summer's end it burns down, their assistant is missing, and the police chief has to put off his retirement.

- title: The Perfect Couple
  author: Elin Hilderbrand
  authorCountry: United States
  year: 2018
  pages: 471
  language: en
  reach: 4
  tags: [contemporary, mystery, twisty, medium-paced, marriage, class, adult]
  places: [Nantucket]
  periods: [the present day]
  subjects: [weddings, whodunit, the very rich, infidelity, summer, family secrets]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Big Little Lies by Liane Moriarty
    - The Guest List by Lucy Foley
    - The Wedding People by Alison Espach
    - Pineapple Street by Jenny Jackson
  blurb: On the morning of the Nantucket wedding of the season the maid of honour is found floating in the harbour. The police chief works through the best man, the groom's father and his mystery-writing wife, and finds nobody in the right bed.

- title: The Pilot's Wife
  author: Anita Shreve
  authorCountry: United States
  year: 1998
  pages: 293
  language: en
  reach: 3
  tags: [contemporary, sad, tense, medium-paced, marriage, grief, adult]
  places: [New Hampshire]
  periods: [the 1990s]
  subjects: [grief, hidden past, marriage, betrayal, aviation]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - The Husband's Secret by Liane Moriarty
    - The Last Thing He Told Me by Laura Dave
    - The Deep End of the Ocean by Jacquelyn Mitchard
    - Midwives by Chris Bohjalian
  blurb: A man from the union knocks at three in the morning to tell Kathryn that her husband's plane has exploded off Ireland. The press say that he did it himself. Going through his pockets to prove them wrong, she finds a London number.

- title: Black and Blue
  author: Anna Quindlen
  authorCountry: United States
  year: 1998
  pages: 293
  language: en
  reach: 3
  tags: [contemporary, tense, emotional, medium-paced, marriage, family, adult]
  places: [Florida]
  periods: [the 1990s]
  subjects: [abuse, on the run, mothers and sons, starting over, secret identity]
  minAge: 16
  contentNotes: [domestic-abuse, violence, sexual-violence]
  readAlikes:
    - It Ends with Us by Colleen Hoover
    - Safe Haven by Nicholas Sparks
    - The Great Alone by Kristin Hannah
    - A Woman Is No Man by Etaf Rum
  blurb: Fran cannot call the police about her husband, because he is the police. She takes her ten-year-old son to a nowhere town in Florida under a new name, and builds a small life while listening for the car.

- title: Saving CeeCee Honeycutt
  author: Beth Hoffman
  authorCountry: United States
  year: 2010
  pages: 306
  language: en
  reach: 3
  tags: [contemporary, historical-fiction, hopeful, cosy, medium-paced, coming-of-age, found-family, adult]
  places: [Georgia (US)]
  periods: [the 1960s]
  subjects: [found family, coming of age, mothers and daughters, mental health, female friendship, child narrator]
  minAge: 13
  contentNotes: [death, racism]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - The Help by Kathryn Stockett
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
    - Where the Heart Is by Billie Letts
  blurb: At twelve CeeCee has spent years minding a mother who roams their Ohio town in a tiara and old prom dresses. After the funeral a great-aunt sweeps her off to Savannah, which appears to be run entirely by eccentric women.

- title: The Friday Night Knitting Club
  author: Kate Jacobs
  authorCountry: Canada
  year: 2007
  pages: 345
  language: en
  series: Friday Night Knitting Club
  position: 1
  reach: 3
  tags: [contemporary, emotional, cosy, medium-paced, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [female friendship, single parents, community, cancer, ensemble cast]
  minAge: 15
  heat: closed-door
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Jane Austen Book Club by Karen Joy Fowler
    - Firefly Lane by Kristin Hannah
    - The Authenticity Project by Clare Pooley
    - Tara Road by Maeve Binchy
  blurb: Georgia Walker runs a wool shop above a Manhattan deli, where a few customers have got into the habit of not leaving on Fridays. Then her daughter's father comes back after twelve years, and so does the friend who let her down.

- title: Secret Daughter
  author: Shilpi Somaya Gowda
  authorCountry: Canada
  year: 2010
  pages: 346
  language: en
  reach: 3
  tags: [contemporary, emotional, medium-paced, family, migration, adult]
  places: [Mumbai, California]
  subjects: [adoption, mothers and daughters, infertility, poverty, identity, culture clash]
  minAge: 15
  contentNotes: [child-death, pregnancy-loss, death]
  readAlikes:
    - The Namesake by Jhumpa Lahiri
    - The Tea Girl of Hummingbird Lane by Lisa See
    - A Place for Us by Fatima Farheen Mirza
    - Little Fires Everywhere by Celeste Ng
  blurb: Kavita walks to a Bombay orphanage with her newborn girl, the only way to keep her alive. A Californian doctor who cannot have children adopts her. Twenty years on the daughter goes to India, and both mothers have reason to be afraid.

- title: At Home in Mitford
  author: Jan Karon
  authorCountry: United States
  year: 1994
  pages: 446
  language: en
  series: Mitford Years
  position: 1
  reach: 3
  tags: [contemporary, cosy, hopeful, slow-paced, small-town, adult]
  places: [North Carolina]
  subjects: [clergy, small town, Christianity, community, dogs, love in later life]
  minAge: 13
  heat: none
  contentNotes: [serious-illness]
  readAlikes:
    - Theo of Golden by Allen Levi
    - Major Pettigrew's Last Stand by Helen Simonson
    - The Story of Arthur Truluv by Elizabeth Berg
    - Gilead by Marilynne Robinson
  blurb: Father Tim, a bachelor rector of sixty in a Carolina hill town, is feeling stale. He is adopted by a dog the size of a sofa that obeys only Scripture, and then landed with a neglected boy, some stolen jewels and an attractive neighbour.

- title: The Death and Life of Charlie St. Cloud
  author: Ben Sherwood
  authorCountry: United States
  alsoKnownAs:
    - Charlie St. Cloud by Ben Sherwood
  year: 2004
  pages: 273
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, hopeful, fast-paced, grief, ghosts, adult]
  places: [Massachusetts]
  subjects: [brothers, grief, ghosts, life after death, guilt]
  minAge: 14
  heat: closed-door
  contentNotes: [child-death, death]
  readAlikes:
    - The Five People You Meet in Heaven by Mitch Albom
    - The Lovely Bones by Alice Sebold
    - The Dead Romantics by Ashley Poston
    - Message in a Bottle by Nicholas Sparks
  blurb: Charlie survived the crash that killed his little brother and took a job at the cemetery, where the two of them play catch every dusk. In thirteen years he has never missed a game. Then he meets a woman about to sail round the world.

- title: The Art of Hearing Heartbeats
  author: Jan-Philipp Sendker
  authorCountry: Germany
  otherTitles:
    de: [Das Herzenhören]
  year: 2002
  pages: 325
  language: en
  series: The Art of Hearing Heartbeats
  position: 1
  reach: 3
  tags: [contemporary, romance, emotional, reflective, slow-paced, family, translated, adult]
  places: [Myanmar]
  periods: [the 20th century]
  subjects: [first love, blindness, fathers and daughters, story within a story, disability]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Stationery Shop by Marjan Kamali
    - The Notebook by Nicholas Sparks
    - Hotel on the Corner of Bitter and Sweet by Jamie Ford
    - The Alchemist by Paulo Coelho
  blurb: A Wall Street lawyer disappears, leaving an old love letter addressed to a woman in Burma. His daughter follows it to a hill town teahouse, where a stranger has been waiting to tell her about a blind boy and a girl who could not walk.

- title: The Little Paris Bookshop
  author: Nina George
  authorCountry: Germany
  otherTitles:
    de: [Das Lavendelzimmer]
    fr: [La Lettre oubliée]
    es: [Sabor a Provenza]
  year: 2013
  pages: 392
  language: en
  reach: 4
  tags: [contemporary, reflective, hopeful, slow-paced, books, grief, translated, adult]
  places: [France]
  periods: [the present day]
  subjects: [bookshops, books and reading, grief, journey, rivers, love in later life]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Chocolat by Joanne Harris
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - The Keeper of Lost Things by Ruth Hogan
  blurb: Monsieur Perdu prescribes novels from a barge on the Seine and has gone twenty-one years without opening the letter that his lover left. When he finally reads it, he casts off for Provence with the stock, two cats and a blocked author.

- title: The Humans
  author: Matt Haig
  authorCountry: England
  otherTitles:
    de: [Ich und die Menschen]
  year: 2013
  pages: 285
  language: en
  reach: 4
  tags: [contemporary, science-fiction, funny, hopeful, fast-paced, aliens, family, adult]
  places: [Cambridge]
  periods: [the present day]
  subjects: [what makes us human, aliens, non-human narrator, mathematics, dogs, fathers and sons]
  minAge: 14
  heat: closed-door
  contentNotes: [suicide, death, violence]
  readAlikes:
    - The Rosie Project by Graeme Simsion
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - A Man Called Ove by Fredrik Backman
  blurb: A Cambridge professor solves the Riemann hypothesis, so an alien is sent to take his body and kill anyone he told. The visitor finds humans hideous and clothes baffling. Peanut butter, the dog and the professor's wife undermine the mission.

- title: Sex and the City
  author: Candace Bushnell
  authorCountry: United States
  otherTitles:
    es: [Sexo en Nueva York]
  year: 1996
  pages: 228
  language: en
  reach: 3
  tags: [contemporary, satire, funny, fast-paced, adult]
  places: [New York City]
  periods: [the 1990s]
  subjects: [dating, sex and desire, high society, social satire, city life]
  minAge: 17
  contentNotes: [addiction]
  readAlikes:
    - The Devil Wears Prada by Lauren Weisberger
    - The Girls' Guide to Hunting and Fishing by Melissa Bank
    - Bridget Jones's Diary by Helen Fielding
    - Ghosts by Dolly Alderton
  blurb: Dispatches from the Manhattan of the nineties, where nobody has breakfast at Tiffany's or affairs to remember. Among the toxic bachelors and men who date only models, a journalist called Carrie tries to pin down Mr Big.

- title: The Lonely Hearts Book Club
  author: Lucy Gilmore
  authorCountry: United States
  year: 2023
  language: en
  reach: 3
  tags: [contemporary, hopeful, cosy, medium-paced, books, found-family, adult]
  places: [Idaho]
  periods: [the present day]
  subjects: [libraries, books and reading, unlikely friendship, loneliness, old age]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Reading List by Sara Nisha Adams
    - A Man Called Ove by Fredrik Backman
    - The Authenticity Project by Clare Pooley
    - How to Read a Book by Monica Wood
  blurb: Sloane, a meek librarian, looks forward to her daily exchange of insults with a retired professor. When he fails to appear she goes round, finds him ill and furious, and starts a book club at his bedside without his consent.

- title: We All Live Here
  author: Jojo Moyes
  authorCountry: England
  year: 2025
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [divorce, fathers and daughters, midlife, dysfunctional family, forgiveness, dating]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Sandwich by Catherine Newman
    - All Adults Here by Emma Straub
    - Watermelon by Marian Keyes
    - Same As It Ever Was by Claire Lombardo
  blurb: Lila published a book on how to stay happily married a fortnight before her husband left. Her widowed stepfather has moved in with his lentils, the drains are failing, and now her real father, a washed-up actor, needs a bed.

- title: The Lost Story
  author: Meg Shaffer
  authorCountry: United States
  year: 2024
  language: en
  reach: 3
  tags: [contemporary, fantasy, hopeful, emotional, medium-paced, lgbtq, fairy-tale, adult]
  places: [Appalachia, an invented world]
  subjects: [portal fantasy, missing persons, gay love, sisters, forest, amnesia]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The House in the Cerulean Sea by TJ Klune
    - The Ten Thousand Doors of January by Alix E. Harrow
    - Every Heart a Doorway by Seanan McGuire
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
  blurb: Two boys vanished in a West Virginia forest and came back six months later in excellent health. Fifteen years on, one remembers nothing and the other will not tell. Then a woman asks them to find her sister, lost in the same woods.

- title: The Summer Place
  author: Jennifer Weiner
  authorCountry: United States
  year: 2022
  language: en
  reach: 3
  tags: [contemporary, lighthearted, emotional, medium-paced, family, marriage, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [weddings, family secrets, summer, infidelity, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Five-Star Weekend by Elin Hilderbrand
    - Sandwich by Catherine Newman
    - The Paper Palace by Miranda Cowley Heller
    - All Adults Here by Emma Straub
  blurb: Ruby announces that she is marrying her lockdown boyfriend in three months, at her step-grandmother's house on Cape Cod. Every member of the family arrives with a secret, and an unlucky number of them involve the groom.

- title: Big Summer
  author: Jennifer Weiner
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [contemporary, mystery, lighthearted, twisty, fast-paced, friendship, adult]
  places: [Massachusetts, New York City]
  periods: [the present day]
  subjects: [toxic friendship, social media, body image, weddings, amateur sleuth]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Perfect Couple by Elin Hilderbrand
    - One to Watch by Kate Stayman-London
    - The Guest List by Lucy Foley
    - Big Little Lies by Liane Moriarty
  blurb: Daphne, a plus-size influencer, has not spoken to rich, cruel Drue for six years when Drue begs her to be a bridesmaid. The Cape Cod wedding has sponsors and a hashtag. By the morning it also has a body.

- title: Expiration Dates
  author: Rebecca Serle
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  reach: 3
  tags: [contemporary, romance, magical-realism, emotional, reflective, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [fate, dating, everyday magic, chronic illness, friends to lovers]
  minAge: 16
  heat: closed-door
  contentNotes: [serious-illness]
  readAlikes:
    - The Seven Year Slip by Ashley Poston
    - The Husbands by Holly Gramazio
    - The Measure by Nikki Erlick
    - Maybe in Another Life by Taylor Jenkins Reid
  blurb: Whenever Daphne meets a man, a slip of paper turns up with his name and exactly how long they will last. Before her blind date with Jake she gets one with only the name. It would be a good moment to tell him her other secret.

- title: Forever, Interrupted
  author: Taylor Jenkins Reid
  authorCountry: United States
  year: 2013
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, romance, sad, emotional, medium-paced, grief, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [grief, marriage, dual timeline, unlikely friendship, starting over]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - P.S. I Love You by Cecelia Ahern
    - The Light We Lost by Jill Santopolo
    - Me Before You by Jojo Moyes
    - In Five Years by Rebecca Serle
  blurb: Nine days after Elsie and Ben elope, he goes out on his bicycle to buy her cereal and is killed. At the hospital she meets his mother, who has never heard of her.

- title: Run for the Hills
  author: Kevin Wilson
  authorCountry: United States
  year: 2025
  language: en
  reach: 3
  tags: [contemporary, funny, hopeful, medium-paced, family, found-family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [road trip, siblings, fathers and daughters, found family, farming]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Road to Tender Hearts by Annie Hartnett
    - Margo's Got Money Troubles by Rufi Thorpe
    - Where'd You Go, Bernadette by Maria Semple
    - The Guncle by Steven Rowley
  blurb: A stranger in a PT Cruiser pulls up at Mad's Tennessee farm stand and says that he is her half-brother. Their father has left a string of families across America, as a different man each time. They set off to collect the others and find him.

- title: Mostly Dead Things
  author: Kristen Arnett
  authorCountry: United States
  year: 2019
  pages: 356
  language: en
  reach: 2
  tags: [contemporary, literary, strange, funny, medium-paced, grief, lgbtq, family, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [grief, dysfunctional family, dark comedy, sapphic love, siblings]
  minAge: 17
  heat: open-door
  contentNotes: [suicide, animal-death, gore, addiction]
  readAlikes:
    - Big Swiss by Jen Beagin
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Nothing to See Here by Kevin Wilson
    - Milk Fed by Melissa Broder
  blurb: Jessa takes over the family taxidermy shop after finding her father dead in it. Her mother has begun posing the stock obscenely in the window, and her brother is useless, since he and Jessa are both still in love with his runaway wife.

- title: The Bookish Life of Nina Hill
  author: Abbi Waxman
  authorCountry: England
  year: 2019
  pages: 351
  language: en
  reach: 3
  tags: [contemporary, romance, funny, cosy, medium-paced, books, family, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [bookshops, anxiety, books and reading, inheritance, romantic comedy]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Book Lovers by Emily Henry
    - The Rosie Project by Graeme Simsion
  blurb: Nina has a bookshop job, a cat, a quiz team and a planner with Thursday nights kept for nothing. Then a father she never knew dies and leaves her a crowd of relatives, all nearby, and her chief quiz rival turns out to be nice.

- title: The Chicken Sisters
  author: KJ Dell'Antonia
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, lighthearted, medium-paced, family, small-town, adult]
  places: [Kansas]
  periods: [the present day]
  subjects: [sisters, restaurants, reality television, small town, homecoming]
  minAge: 14
  contentNotes: []
  readAlikes:
    - In Her Shoes by Jennifer Weiner
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
    - Three Wishes by Liane Moriarty
    - All Adults Here by Emma Straub
  blurb: Two fried chicken restaurants have been feuding in one small Kansas town for a century, and Amanda has married into the wrong one. She invites a television contest to settle it, which brings her sister home from Brooklyn to fight for the other side.

- title: The Last Anniversary
  author: Liane Moriarty
  authorCountry: Australia
  year: 2005
  pages: 388
  language: en
  reach: 3
  tags: [contemporary, mystery, funny, emotional, medium-paced, family, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [family secrets, inheritance, island, motherhood, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, death, sexual-violence]
  readAlikes:
    - The Keeper of Lost Things by Ruth Hogan
    - Tara Road by Maeve Binchy
    - Apples Never Fall by Liane Moriarty
  blurb: Sophie, thirty-nine and single, is left a house by the great-aunt of a man she dumped. It stands on Scribbly Gum Island, where his family live very well off the unsolved mystery of a baby found beside a warm marble cake.

- title: Sushi for Beginners
  author: Marian Keyes
  authorCountry: Ireland
  year: 2000
  pages: 564
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, friendship, mental-health, adult]
  places: [Dublin]
  subjects: [the media, office life, depression, female friendship, dating, infidelity]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Devil Wears Prada by Lauren Weisberger
    - Bridget Jones's Diary by Helen Fielding
    - Jemima J by Jane Green
    - Something Borrowed by Emily Giffin
  blurb: Lisa, a London magazine editor, expects New York and is given Dublin. Her deputy Ashling carries plasters for every emergency, and Ashling's best friend has the perfect marriage. By the launch one of them is heading for a breakdown.

- title: The Bright Years
  author: Sarah Damoff
  authorCountry: United States
  year: 2025
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, literary, sad, emotional, medium-paced, family, grief, marriage, adult]
  places: [Texas]
  subjects: [alcoholism, family saga, adoption, forgiveness, fathers and daughters, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, death, domestic-abuse, pregnancy-loss, serious-illness]
  readAlikes:
    - Ask Again, Yes by Mary Beth Keane
    - Hello Beautiful by Ann Napolitano
    - The Names by Florence Knapp
    - We Are the Brennans by Tracey Lange
    - Broken Country by Clare Leslie Hall
  blurb: Lillian has not told Ryan about the son she gave up, and Ryan has not told her how much he drinks. Their Texas marriage and its long aftermath are told by each of them and by Georgette, the daughter left to decide what can be mended.

- title: These Summer Storms
  author: Sarah MacLean
  authorCountry: United States
  year: 2025
  pages: 400
  language: en
  reach: 3
  tags: [contemporary, emotional, funny, medium-paced, family, grief, adult]
  places: [Rhode Island]
  periods: [the present day]
  subjects: [inheritance, the very rich, dysfunctional family, siblings, island, family secrets]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Malibu Rising by Taylor Jenkins Reid
    - The Nest by Cynthia D'Aprix Sweeney
    - Pineapple Street by Jenny Jackson
    - Great Big Beautiful Life by Emily Henry
    - The Paradise Problem by Christina Lauren
  blurb: Five years after her tech billionaire father cast her out, Alice Storm returns to the family island for his funeral. He has left each heir a task and a week to do it in, refereed by the man she slept with on the way there.

- title: Other Birds
  author: Sarah Addison Allen
  authorCountry: United States
  year: 2022
  pages: 290
  language: en
  reach: 3
  tags: [magical-realism, contemporary, hopeful, cosy, medium-paced, found-family, ghosts, grief, adult]
  places: [South Carolina]
  periods: [the present day]
  subjects: [found family, ghosts, neighbours, island, everyday magic, cooking]
  minAge: 14
  heat: none
  contentNotes: [death, child-abuse, addiction]
  readAlikes:
    - Garden Spells by Sarah Addison Allen
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Wishing Game by Meg Shaffer
    - Practical Magic by Alice Hoffman
    - The Keeper of Lost Things by Ruth Hogan
  blurb: Zoey arrives on Mallow Island with an invisible pigeon to claim her late mother's flat. Her neighbours include a chef who wakes up dusted in cornmeal, a henna artist in hiding and three ghosts, and on her first night one of the living dies.

- title: The Unmaking of June Farrow
  author: Adrienne Young
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 4
  tags: [magical-realism, mystery, romance, atmospheric, emotional, medium-paced, time-travel, small-town, family, adult]
  places: [North Carolina]
  periods: [the 1950s, the present day]
  subjects: [time travel, curses, mothers and daughters, small town, family secrets, cold case]
  minAge: 16
  heat: open-door
  contentNotes: [death, violence]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - Weyward by Emilia Hart
    - The Seven Year Slip by Ashley Poston
    - Outlander by Diana Gabaldon
    - Practical Magic by Alice Hoffman
  blurb: The Farrow women of Jasper, North Carolina, grow flowers and lose their minds, and June has begun seeing a red door where no door should be. When she finally walks through it, the people on the other side already know her.

- title: The Lager Queen of Minnesota
  author: J. Ryan Stradal
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 3
  tags: [contemporary, hopeful, funny, medium-paced, family, adult]
  places: [Minnesota]
  subjects: [wine and drink, sisters, grandparents, inheritance, entrepreneurship, older protagonist]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Chicken Sisters by KJ Dell'Antonia
    - Remarkably Bright Creatures by Shelby Van Pelt
    - A Man Called Ove by Fredrik Backman
    - Tom Lake by Ann Patchett
  blurb: Helen got the whole family farm and built a light-beer empire on it; her sister Edith got nothing and bakes pies in a nursing home. Decades of silence later, Edith's orphaned granddaughter turns out to have a gift for brewing.

- title: Fundamentally
  author: Nussaibah Younis
  authorCountry: England
  year: 2025
  pages: 336
  language: en
  reach: 2
  tags: [contemporary, satire, funny, emotional, fast-paced, lgbtq, adult]
  places: [Iraq]
  periods: [the present day]
  subjects: [religious extremism, Muslim life, dark comedy, faith and doubt, unlikely friendship, living abroad]
  minAge: 17
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Home Fire by Kamila Shamsie
    - Queenie by Candice Carty-Williams
    - The Bandit Queens by Parini Shroff
    - Martyr! by Kaveh Akbar
    - Yellowface by R.F. Kuang
  blurb: Dumped by her lover, academic Nadia takes a UN job in Iraq deradicalising ISIS brides, for which she is wholly unprepared. Then she meets Sara, a mouthy east Londoner who joined at fifteen, and mislays her professional distance.

- title: Woodworking
  author: Emily St. James
  authorCountry: United States
  year: 2025
  pages: 368
  language: en
  reach: 2
  tags: [contemporary, literary, hopeful, funny, medium-paced, lgbtq, friendship, small-town, adult]
  places: [the Dakotas]
  periods: [the present day]
  subjects: [transgender lives, coming out, unlikely friendship, small town, teachers, high school]
  minAge: 16
  contentNotes: [homophobia]
  readAlikes:
    - Detransition, Baby by Torrey Peters
    - This Is How It Always Is by Laurie Frankel
    - Mad Honey by Jodi Picoult
    - Interesting Facts About Space by Emily Austin
    - The Guncle by Steven Rowley
  blurb: Erica is thirty-five, divorced, teaching in Mitchell, South Dakota, and has told nobody that she is a woman. The only other trans person she knows is Abigail, who is seventeen, in detention and not looking to mentor a member of staff.

- title: The List of Suspicious Things
  author: Jennie Godfrey
  authorCountry: England
  year: 2024
  pages: 464
  language: en
  reach: 3
  tags: [contemporary, historical-fiction, mystery, emotional, hopeful, medium-paced, coming-of-age, friendship, adult]
  places: [Yorkshire]
  periods: [the 1970s]
  subjects: [coming of age, friendship, child narrator, community, young detectives, racism]
  minAge: 14
  contentNotes: [racism, domestic-abuse, child-abuse, child-death, suicide]
  readAlikes:
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - Tell the Wolves I'm Home by Carol Rifka Brunt
    - Boy Swallows Universe by Trent Dalton
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Sweetness at the Bottom of the Pie by Alan Bradley
  blurb: It is 1979 and twelve-year-old Miv's father is talking of moving south. She reasons that they could stay if she and her friend Sharon caught the Yorkshire Ripper, so they start a list of odd neighbours, and find out quite different secrets.

- title: The Keeper of Stories
  author: Sally Page
  authorCountry: England
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, hopeful, cosy, medium-paced, friendship, adult]
  places: [Cambridge]
  periods: [the present day]
  subjects: [storytelling, unlikely friendship, starting over, midlife, hidden past, dogs]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-abuse, addiction]
  readAlikes:
    - The Keeper of Lost Things by Ruth Hogan
    - The Authenticity Project by Clare Pooley
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Reading List by Sara Nisha Adams
    - Iona Iverson's Rules for Commuting by Clare Pooley
  blurb: Janice cleans houses in Cambridge and collects the stories people let slip, one per person. Her newest client, a rude and very sharp woman in her nineties, wants to hear Janice's own, which is the one she does not tell.

- title: Grown Ups
  author: Marian Keyes
  authorCountry: Ireland
  year: 2020
  pages: 656
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, family, marriage, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [family secrets, ensemble cast, troubled marriage, brothers, money, body image]
  minAge: 16
  heat: closed-door
  contentNotes: [eating-disorder]
  readAlikes:
    - Apples Never Fall by Liane Moriarty
    - The Most Fun We Ever Had by Claire Lombardo
    - We All Live Here by Jojo Moyes
    - Truly Madly Guilty by Liane Moriarty
    - Rachel's Holiday by Marian Keyes
  blurb: The three Casey brothers and their wives spend every birthday and bank holiday together, at lavish expense and in apparent harmony. Then Cara gets a bang on the head and, over dinner, starts saying what she knows.

- title: Again, Rachel
  author: Marian Keyes
  authorCountry: Ireland
  year: 2022
  pages: 592
  language: en
  reach: 3
  tags: [contemporary, emotional, funny, medium-paced, family, grief, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [addiction, grief, second-chance romance, sisters, therapy, midlife]
  minAge: 16
  heat: open-door
  contentNotes: [addiction, pregnancy-loss, child-death, death]
  readAlikes:
    - Rachel's Holiday by Marian Keyes
    - Sorrow and Bliss by Meg Mason
    - We All Live Here by Jojo Moyes
    - You Are Here by David Nicholls
    - What Alice Forgot by Liane Moriarty
  blurb: Two decades after her own spell in rehab, Rachel Walsh is head counsellor at the same clinic, with a garden and a nice boyfriend. Then her ex-husband Luke comes back to Dublin for a funeral, remembering the end of their marriage rather differently.

- title: Piglet
  author: Lottie Hazell
  authorCountry: England
  year: 2024
  pages: 320
  language: en
  reach: 2
  tags: [contemporary, literary, tense, dark, medium-paced, class, marriage, adult]
  places: [Oxford]
  periods: [the present day]
  subjects: [weddings, cooking, social class, body image, betrayal, female rage]
  minAge: 16
  contentNotes: [eating-disorder]
  readAlikes:
    - Milk Fed by Melissa Broder
    - Butter by Asako Yuzuki
    - Sorrow and Bliss by Meg Mason
    - Nightbitch by Rachel Yoder
    - Really Good, Actually by Monica Heisey
  blurb: A cookbook editor still known by her childhood nickname has acquired the Oxford house, the posh fiancé and the right casserole dish. Thirteen days before the wedding he confesses something, and she finds that she is enormously hungry.

- title: The Three Lives of Cate Kay
  author: Kate Fagan
  authorCountry: United States
  year: 2025
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, emotional, fast-paced, lgbtq, friendship, books, adult]
  places: [United States]
  periods: [the present day]
  subjects: [secret identity, writers, sapphic love, fame, Hollywood, guilt]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - Atmosphere by Taylor Jenkins Reid
    - The Favorites by Layne Fargo
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: Nobody knows who wrote the bestselling trilogy credited to Cate Kay. In a memoir annotated by the people she left behind, she explains her three names, the film star she loved and the day she ran from her best friend's accident.

- title: The Stranger in the Lifeboat
  author: Mitch Albom
  authorCountry: United States
  year: 2021
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, inspiring, reflective, fast-paced, survival, grief, adult]
  places: [at sea, the Caribbean]
  periods: [the present day]
  subjects: [faith and doubt, shipwreck, survival, grief, fable, forgiveness]
  minAge: 14
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - Life of Pi by Yann Martel
    - The Shack by William Paul Young
    - The Alchemist by Paulo Coelho
    - The Five People You Meet in Heaven by Mitch Albom
    - The Measure by Nikki Erlick
  blurb: Three days after a billionaire's yacht goes down, the survivors haul a man out of the sea who says that he is the Lord. A year later the raft washes up on Montserrat, empty but for a notebook.

- title: Rodham
  author: Curtis Sittenfeld
  authorCountry: United States
  year: 2020
  pages: 432
  language: en
  reach: 3
  tags: [contemporary, literary, reflective, medium-paced, feminism, adult]
  places: [United States]
  subjects: [alternate history, elections, real historical figures, ambition, sexism, American presidents]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Female Persuasion by Meg Wolitzer
    - Becoming by Michelle Obama
    - Mrs. Everything by Jennifer Weiner
    - Romantic Comedy by Curtis Sittenfeld
  blurb: Hillary Rodham meets Bill Clinton at Yale Law School, follows him to Arkansas and, in this version, does not marry him. Over the next forty years she builds a political career of her own, and he keeps turning up in it.

- title: Lula Dean's Little Library of Banned Books
  author: Kirsten Miller
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, satire, funny, hopeful, fast-paced, books, small-town, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [censorship, books and reading, small town, social satire, ensemble cast, racism]
  minAge: 16
  contentNotes: [racism, homophobia, sexual-violence, suicide]
  readAlikes:
    - The Reading List by Sara Nisha Adams
    - Lessons in Chemistry by Bonnie Garmus
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - The Sentence by Louise Erdrich
    - Anxious People by Fredrik Backman
  blurb: Having purged the libraries of Troy, Georgia, Lula Dean puts a box of wholesome reading on her lawn. Somebody slips the banned books inside the wholesome jackets, and the town starts borrowing.

- title: Sex and Vanity
  author: Kevin Kwan
  authorCountry: Singapore
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, satire, romance, funny, lighthearted, fast-paced, class, race, adult]
  places: [Italy, New York State]
  periods: [the present day]
  subjects: [the very rich, retelling, love triangle, weddings, Asian diaspora, comedy of manners]
  minAge: 16
  heat: open-door
  contentNotes: [racism]
  readAlikes:
    - Crazy Rich Asians by Kevin Kwan
    - A Room with a View by E.M. Forster
    - Eligible by Curtis Sittenfeld
    - Pineapple Street by Jenny Jackson
    - The Devil Wears Prada by Lauren Weisberger
  blurb: At a monstrously expensive wedding on Capri, Lucie Churchill is caught in a compromising position with George Zao, whom she claims to dislike. Years later he turns up in the Hamptons, where she is suitably engaged. Forster, with drones.

- title: The Change
  author: Kirsten Miller
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  reach: 3
  tags: [contemporary, magical-realism, thriller, dark, funny, medium-paced, feminism, witches, friendship, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [female rage, midlife, female friendship, revenge, witches, murder]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, child-death]
  readAlikes:
    - Weyward by Emilia Hart
    - The Bandit Queens by Parini Shroff
    - Killers of a Certain Age by Deanna Raybourn
    - The Power by Naomi Alderman
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
  blurb: In a Long Island beach town, menopause leaves one woman hearing the dead, another channelling her hot flushes and a third growing poisons on her lawn. When the police shrug at a murdered girl, the three look towards the billionaires up the shore.

- title: A Good Neighborhood
  author: Therese Anne Fowler
  authorCountry: United States
  alsoKnownAs:
    - A Good Neighbourhood by Therese Anne Fowler
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [contemporary, literary, sad, tense, medium-paced, race, class, family, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [neighbours, racism, first love, suburbia, tragedy, social class]
  minAge: 16
  contentNotes: [racism, suicide, sexual-violence, child-abuse, violence]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Such a Fun Age by Kiley Reid
    - An American Marriage by Tayari Jones
    - Small Great Things by Jodi Picoult
    - Ask Again, Yes by Mary Beth Keane
  blurb: A white air-conditioning magnate builds a mansion next door to a Black ecology professor, fatally damaging her oak. She sues just as her son and his stepdaughter fall in love. The neighbours narrate, knowing that it ends in a funeral.

- title: All We Ever Wanted
  author: Emily Giffin
  authorCountry: United States
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, emotional, fast-paced, family, class, adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [scandal, mothers and sons, social class, social media, high school, fathers and daughters]
  minAge: 16
  contentNotes: [sexual-violence, racism, suicide]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - Big Little Lies by Liane Moriarty
    - Beartown by Fredrik Backman
    - Nineteen Minutes by Jodi Picoult
    - Such a Fun Age by Kiley Reid
  blurb: A photograph of a scholarship girl, unconscious at a party, goes round a Nashville private school with a racist caption. It came from the phone of Nina's Princeton-bound son. Her husband reaches for his wallet; Nina finds that she cannot.

- title: This Must Be the Place
  author: Maggie O'Farrell
  authorCountry: Northern Ireland
  year: 2016
  pages: 496
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, reflective, medium-paced, marriage, family, adult]
  places: [Ireland, United States]
  periods: [the present day]
  subjects: [marriage, hidden past, multiple viewpoints, fame, fatherhood, guilt]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, death, child-death, eating-disorder]
  readAlikes:
    - Commonwealth by Ann Patchett
    - Beautiful Ruins by Jess Walter
    - One Day by David Nicholls
    - Fates and Furies by Lauren Groff
    - Ask Again, Yes by Mary Beth Keane
  blurb: Daniel, an American linguist, lives at the end of a Donegal track with a film star who staged her own disappearance. On the way to the airport he hears an old girlfriend's voice on the radio, and makes a detour that may cost him the marriage.

- title: Sweet Sorrow
  author: David Nicholls
  authorCountry: England
  year: 2019
  pages: 416
  language: en
  reach: 3
  tags: [contemporary, funny, emotional, medium-paced, coming-of-age, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [first love, summer, theatre, Shakespeare, fathers and sons, coming of age]
  minAge: 15
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - One Day by David Nicholls
    - Normal People by Sally Rooney
    - Mayflies by Andrew O'Hagan
    - Talking at Night by Claire Daverley
    - High Fidelity by Nick Hornby
  blurb: "In the summer of 1997 Charlie has failed his exams and been left in charge of his depressed father. Then he meets Fran Fisher, who will give him her number on one appalling condition: he must join an amateur Romeo and Juliet."

- title: Just Like You
  author: Nick Hornby
  authorCountry: England
  year: 2020
  pages: 368
  language: en
  reach: 2
  tags: [contemporary, contemporary-romance, funny, lighthearted, medium-paced, race, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [age gap, opposites attract, race, social class, single parents, politics]
  minAge: 16
  heat: closed-door
  contentNotes: [racism, addiction]
  readAlikes:
    - You Are Here by David Nicholls
    - Good Material by Dolly Alderton
    - Such a Fun Age by Kiley Reid
    - Ghosts by Dolly Alderton
    - Queenie by Candice Carty-Williams
  blurb: Lucy is a white head of English, forty-two and nearly divorced. Joseph is Black, twenty-two and works Saturdays at her butcher's. She asks him to babysit, in the spring of 2016, when the whole country is being told to stick with its own side.

- title: Clock Dance
  author: Anne Tyler
  authorCountry: United States
  year: 2018
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, literary, hopeful, reflective, medium-paced, family, found-family, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [starting over, found family, neighbours, older protagonist, self-discovery, women's lives]
  minAge: 14
  contentNotes: [death, child-abuse]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - Britt-Marie Was Here by Fredrik Backman
    - Our Souls at Night by Kent Haruf
    - Oh William! by Elizabeth Strout
    - The Correspondent by Virginia Evans
  blurb: Willa has spent sixty-one years being no trouble. When a stranger rings to say that her son's ex-girlfriend has been shot in the leg and someone must mind the child, who is no relation, she flies to Baltimore and puts off going home.

- title: The Guncle Abroad
  author: Steven Rowley
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  series: The Guncle
  position: 2
  reach: 2
  tags: [contemporary, funny, lighthearted, medium-paced, family, lgbtq, adult]
  places: [Italy]
  periods: [the present day]
  subjects: [weddings, family, travel, banter, grief, midlife]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Less by Andrew Sean Greer
    - The Wedding People by Alison Espach
    - The Vacationers by Emma Straub
    - Nothing to See Here by Kevin Wilson
    - Run for the Hills by Kevin Wilson
  blurb: Patrick's brother is marrying an Italian aristocrat on Lake Como, and the children want it stopped. Their uncle takes them there the long way, lecturing on love, and is dismayed to find a glamorous lesbian aunt competing for his job.

- title: The Knockout Queen
  author: Rufi Thorpe
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  reach: 2
  tags: [contemporary, literary, dark, funny, medium-paced, friendship, coming-of-age, lgbtq, adult]
  places: [California]
  periods: [the present day]
  subjects: [unlikely friendship, coming of age, high school, body image, LGBTQ lives, suburbia]
  minAge: 18
  heat: open-door
  contentNotes: [violence, homophobia, domestic-abuse, addiction, death]
  readAlikes:
    - Now Is Not the Time to Panic by Kevin Wilson
    - Nothing to See Here by Kevin Wilson
    - Tell the Wolves I'm Home by Carol Rifka Brunt
    - Big Swiss by Jen Beagin
    - Prep by Curtis Sittenfeld
  blurb: Michael, gay and with a mother who went to prison, lives next door to Bunny, who is rich, guileless and six foot three. They are all each other has at school. When gossip about him spreads, she defends him with her full strength.

- title: Saturday Night at the Lakeside Supper Club
  author: J. Ryan Stradal
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [contemporary, emotional, reflective, medium-paced, family, small-town, grief, adult]
  places: [Minnesota]
  periods: [the 20th century]
  subjects: [restaurants, family saga, mothers and daughters, inheritance, grief, small town]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, pregnancy-loss, death]
  readAlikes:
    - Empire Falls by Richard Russo
    - The Chicken Sisters by KJ Dell'Antonia
    - Tom Lake by Ann Patchett
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
    - Hello Beautiful by Ann Napolitano
  blurb: Mariel has inherited a Minnesota supper club, relish trays and all, and married the heir to the kind of chain that is killing such places. Her estranged mother, meanwhile, is sitting in a church lobby and will not leave until Mariel collects her.

- title: Rabbit Cake
  author: Annie Hartnett
  authorCountry: United States
  year: 2017
  pages: 344
  language: en
  reach: 2
  tags: [contemporary, funny, emotional, medium-paced, grief, family, animals, adult]
  places: [Alabama]
  subjects: [grief, child narrator, sisters, animals, dysfunctional family, baking]
  minAge: 15
  contentNotes: [death, animal-death, self-harm]
  readAlikes:
    - Nothing to See Here by Kevin Wilson
    - We Are All Completely Beside Ourselves by Karen Joy Fowler
    - Fight Night by Miriam Toews
    - Swamplandia! by Karen Russell
    - Tell the Wolves I'm Home by Carol Rifka Brunt
  blurb: Elvis Babbitt's mother has drowned while sleepwalking, and the school counsellor allows eighteen months for grief. Her father wears the dead woman's lipstick, the parrot has her voice, and her sister is baking a thousand rabbit-shaped cakes.

- title: People Person
  author: Candice Carty-Williams
  authorCountry: England
  year: 2022
  pages: 368
  language: en
  reach: 2
  tags: [contemporary, funny, emotional, medium-paced, family, race, adult]
  places: [London]
  periods: [the present day]
  subjects: [siblings, dysfunctional family, Black lives, fathers and daughters, social media, dark comedy]
  minAge: 16
  contentNotes: [domestic-abuse, violence, racism, death]
  readAlikes:
    - Maame by Jessica George
    - Blue Sisters by Coco Mellors
    - Girl, Woman, Other by Bernardine Evaristo
    - Black Cake by Charmaine Wilkerson
    - Mr Loverman by Bernardine Evaristo
  blurb: Cyril Pennington has five children by four women and a gold Jeep that he prefers to all of them. The five have met once. Then Dimple, thirty and failing as an influencer, has her ex lying on the kitchen floor and needs family in a hurry.

- title: Evil Eye
  author: Etaf Rum
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [contemporary, literary, emotional, reflective, slow-paced, mental-health, marriage, family, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [trauma, mothers and daughters, therapy, troubled marriage, women's lives, immigration]
  minAge: 16
  contentNotes: [domestic-abuse, child-abuse, racism]
  readAlikes:
    - A Place for Us by Fatima Farheen Mirza
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Transcendent Kingdom by Yaa Gyasi
    - Maame by Jessica George
    - Nesting by Roisín O'Donnell
  blurb: Yara has a degree, a job and a husband who lets her work, far more than her Palestinian mother had, so she cannot explain her anger. Ordered into counselling after she answers a racist colleague, she starts to wonder about the family curse.

- title: When All Is Said
  author: Anne Griffin
  authorCountry: Ireland
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, sad, medium-paced, grief, family, adult]
  places: [Ireland]
  periods: [the present day, the 20th century]
  subjects: [old age, a whole life, grief, marriage, fathers and sons, revenge]
  minAge: 15
  contentNotes: [suicide, death, pregnancy-loss, child-abuse]
  readAlikes:
    - When the Cranes Fly South by Lisa Ridzén
    - A Man Called Ove by Fredrik Backman
    - This Is Happiness by Niall Williams
    - Our Souls at Night by Kent Haruf
    - The Correspondent by Virginia Evans
  blurb: Maurice Hannigan, eighty-four, farmer and widower, sits at a hotel bar and orders five drinks, one for each person who mattered. The toasts add up to a life, including a gold coin that he picked up as a boy and never gave back.

- title: Meet Me at the Museum
  author: Anne Youngson
  authorCountry: England
  year: 2018
  pages: 224
  language: en
  reach: 2
  tags: [contemporary, reflective, hopeful, slow-paced, friendship, marriage, adult]
  places: [England, Denmark]
  periods: [the present day]
  subjects: [told in letters, love in later life, archaeology, unlikely friendship, farming, loneliness]
  minAge: 14
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - The Correspondent by Virginia Evans
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Our Souls at Night by Kent Haruf
    - Major Pettigrew's Last Stand by Helen Simonson
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
  blurb: An East Anglian farmer's wife writes to a long-dead professor about the Tollund Man, whom she has always meant to visit. A widowed Danish curator replies with the facts. Soon both are putting in letters what they have told nobody else.

- title: Pizza Girl
  author: Jean Kyoung Frazier
  authorCountry: United States
  year: 2020
  pages: 208
  language: en
  reach: 2
  tags: [contemporary, literary, dark, funny, fast-paced, coming-of-age, lgbtq, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [obsession, pregnancy, alcoholism, grief, Asian diaspora, alienation]
  minAge: 17
  contentNotes: [addiction, death]
  readAlikes:
    - Margo's Got Money Troubles by Rufi Thorpe
    - Milk Fed by Melissa Broder
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Convenience Store Woman by Sayaka Murata
    - Luster by Raven Leilani
  blurb: Eighteen, pregnant and smothered by a kind mother and a kind boyfriend, she delivers pizzas and drinks at night in her dead father's shed. Then a frazzled woman rings to beg for one with pickles, and becomes all she can think about.

- title: Goodbye, Vitamin
  author: Rachel Khong
  authorCountry: United States
  year: 2017
  pages: 208
  language: en
  reach: 2
  tags: [contemporary, literary, funny, emotional, fast-paced, family, adult]
  places: [California]
  periods: [the present day]
  subjects: [dementia, fathers and daughters, caring for a parent, diary, homecoming, memory]
  minAge: 15
  contentNotes: [serious-illness, addiction]
  readAlikes:
    - Chemistry by Weike Wang
    - We All Want Impossible Things by Catherine Newman
    - Dept. of Speculation by Jenny Offill
    - Unlikely Animals by Annie Hartnett
    - The Swimmers by Julie Otsuka
  blurb: Thirty and newly unengaged, Ruth moves home for a year to help with her father, a history professor who has begun leaving his trousers in trees. His students stage a fake class for him to teach, and she takes notes as he once did of her.

- title: Chemistry
  author: Weike Wang
  authorCountry: United States
  year: 2017
  pages: 224
  language: en
  reach: 2
  tags: [contemporary, literary, funny, reflective, fast-paced, mental-health, family, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [scientists, burnout, Asian diaspora, university, life in your twenties, spare prose]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - Goodbye, Vitamin by Rachel Khong
    - Transcendent Kingdom by Yaa Gyasi
    - Dept. of Speculation by Jenny Offill
    - Real Life by Brandon Taylor
    - Disorientation by Elaine Hsieh Chou
  blurb: Her experiments will not work, her Chinese parents expect a doctorate and her well-adjusted boyfriend has asked a question to which she has no answer. One day in the lab she smashes five beakers, which is at least a result.

- title: Early Morning Riser
  author: Katherine Heiny
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 2
  tags: [contemporary, funny, hopeful, medium-paced, small-town, found-family, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [small town, found family, teachers, marriage, slice of life, guilt]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Accidental Tourist by Anne Tyler
    - Sandwich by Catherine Newman
    - Three Days in June by Anne Tyler
    - Nothing to See Here by Kevin Wilson
    - The Wedding People by Alison Espach
  blurb: Jane, a primary teacher new to Boyne City, falls for Duncan, who has slept with most of it and still mows his ex-wife's lawn. A car accident then makes her responsible for his workmate Jimmy, and over the years a family accumulates.

- title: Notes on Your Sudden Disappearance
  author: Alison Espach
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 2
  tags: [contemporary, literary, emotional, sad, medium-paced, grief, coming-of-age, family, adult]
  places: [Connecticut]
  periods: [the 1990s]
  subjects: [sisters, grief, coming of age, second person, guilt, first love]
  minAge: 16
  heat: open-door
  contentNotes: [child-death, death]
  readAlikes:
    - Tell the Wolves I'm Home by Carol Rifka Brunt
    - Everything I Never Told You by Celeste Ng
    - The Lovely Bones by Alice Sebold
    - Dear Edward by Ann Napolitano
    - Signal Fires by Dani Shapiro
  blurb: Sally is thirteen and in the back seat when her sister Kathy is killed, with Kathy's boyfriend Billy at the wheel. For fifteen years she keeps her sister up to date on everything, including the awkward fact that Billy is the only one she can talk to.

- title: Nevada
  author: Imogen Binnie
  authorCountry: United States
  year: 2013
  pages: 272
  language: en
  reach: 2
  tags: [contemporary, literary, funny, reflective, fast-paced, lgbtq, adult]
  places: [New York City, Nevada]
  periods: [the present day]
  subjects: [transgender lives, road trip, gender, identity, counterculture, life in your twenties]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, homophobia]
  readAlikes:
    - Detransition, Baby by Torrey Peters
    - Paul Takes the Form of a Mortal Girl by Andrea Lawlor
    - Woodworking by Emily St. James
    - Stag Dance by Torrey Peters
    - Everyone in This Room Will Someday Be Dead by Emily Austin
  blurb: Maria, a trans punk with a theory about everything but her feelings, loses her girlfriend and her bookshop job, takes the girlfriend's car and drives west. In a Nevada Walmart she spots a young stoner and decides she knows what he needs.

- title: A Good Year
  author: Peter Mayle
  authorCountry: England
  year: 2004
  pages: 287
  language: en
  reach: 2
  tags: [contemporary, lighthearted, funny, fast-paced, adult]
  places: [Provence]
  periods: [the present day]
  subjects: [wine and drink, inheritance, starting over, village life]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - A Year in Provence by Peter Mayle
    - Chocolat by Joanne Harris
    - The Little Paris Bookshop by Nina George
  blurb: Max loses his City job on the day he learns that he has inherited his uncle's vineyard. The wine is undrinkable, so it is odd that anyone should be so anxious about the vines.

- title: The Expatriates
  author: Janice Y.K. Lee
  authorCountry: Hong Kong
  year: 2016
  pages: 330
  language: en
  reach: 2
  tags: [contemporary, literary, emotional, reflective, medium-paced, adult]
  places: [Hong Kong]
  periods: [the present day]
  subjects: [living abroad, motherhood, guilt, missing persons]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Exciting Times by Naoise Dolan
    - Little Fires Everywhere by Celeste Ng
    - The Piano Teacher by Janice Y.K. Lee
  blurb: Three American women move in Hong Kong's small expatriate world. One has lost a child in a crowd, one was supposed to be watching him, and one cannot have a child at all.

- title: Salmon Fishing in the Yemen
  author: Paul Torday
  authorCountry: England
  year: 2007
  pages: 323
  language: en
  reach: 3
  tags: [contemporary, satire, funny, hopeful, medium-paced, adult]
  places: [Yemen, Scotland]
  periods: [the present day]
  subjects: [political satire, hunting and fishing, told in documents, faith and doubt]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Major Pettigrew's Last Stand by Helen Simonson
    - Our Man in Havana by Graham Greene
    - A Hologram for the King by Dave Eggers
  blurb: A sheikh wants salmon in a desert wadi, and Downing Street wants good news from the Middle East. A dull fisheries scientist is ordered to oblige, and starts to believe.

- title: His Only Wife
  author: Peace Adzo Medie
  authorCountry: Ghana
  year: 2020
  pages: 278
  language: en
  reach: 2
  tags: [contemporary, emotional, hopeful, fast-paced, marriage, adult]
  places: [Ghana]
  periods: [the present day]
  subjects: [arranged marriage, self-discovery, fashion, the very rich]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
    - The Girl with the Louding Voice by Abi Daré
    - Maame by Jessica George
  blurb: Afi, a seamstress, marries a rich man who does not attend the wedding. His mother has installed her in an Accra flat to win him back from the woman he loves.

- title: Shoeless Joe
  author: W.P. Kinsella
  authorCountry: Canada
  year: 1982
  pages: 265
  language: en
  reach: 3
  tags: [magical-realism, contemporary, hopeful, reflective, medium-paced, sport, adult]
  places: [Iowa]
  periods: [the 20th century]
  subjects: [baseball, fathers and sons, ghosts, road trip]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Natural by Bernard Malamud
    - The Art of Fielding by Chad Harbach
    - A Prayer for Owen Meany by John Irving
  blurb: An Iowa farmer hears a voice and builds a ballpark in his corn for a disgraced, dead outfielder. Next it sends him to fetch J.D. Salinger, in the novel filmed as Field of Dreams.

- title: Gold
  author: Chris Cleave
  authorCountry: England
  year: 2012
  pages: 324
  language: en
  reach: 2
  tags: [contemporary, emotional, tense, fast-paced, sport, friendship, adult]
  places: [Manchester]
  periods: [the present day]
  subjects: [the Olympics, female friendship, ambition, cancer]
  minAge: 15
  contentNotes: [serious-illness, child-death]
  readAlikes:
    - Carrie Soto Is Back by Taylor Jenkins Reid
    - The Favorites by Layne Fargo
    - My Sister's Keeper by Jodi Picoult
  blurb: Zoe and Kate, friends and rival track cyclists, learn that only one can go to London 2012. Zoe has nothing but winning, and Kate has a daughter hiding how ill she is.

- title: Microserfs
  author: Douglas Coupland
  authorCountry: Canada
  year: 1995
  pages: 371
  language: en
  reach: 3
  tags: [contemporary, literary, funny, hopeful, medium-paced, friendship, adult]
  places: [Silicon Valley, Washington State]
  periods: [the 1990s]
  subjects: [tech industry, programming, found family, diary]
  minAge: 15
  contentNotes: [serious-illness, eating-disorder, child-death]
  readAlikes:
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - Uncanny Valley by Anna Wiener
    - The Circle by Dave Eggers
  blurb: A houseful of Microsoft coders leave for a start-up in Silicon Valley. Dan's diary records the snacks, the Lego and their first attempts at having a life.
