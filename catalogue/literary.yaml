- title: Normal People
  author: Sally Rooney
  year: 2018
  pages: 273
  language: en
  reach: 5
  tags: [literary, contemporary, emotional, reflective, medium-paced, coming-of-age, class, mental-health, adult]
  readAlikes:
    - One Day by David Nicholls
  blurb: At school in Sligo, popular Connell will not admit he is sleeping with friendless Marianne, whose house his mother cleans. At Trinity their standing is reversed, and for four years they keep finding and misunderstanding each other.

- title: Intermezzo
  author: Sally Rooney
  year: 2024
  pages: 454
  language: en
  reach: 4
  tags: [literary, contemporary, emotional, reflective, slow-paced, grief, family, adult]
  readAlikes:
    - Blue Sisters by Coco Mellors
  blurb: Two Dublin brothers have just buried their father. Peter, a barrister, is medicating his way between two women; Ivan, a fading chess prodigy, has fallen for someone fourteen years older. Each finds the other's happiness impossible to forgive.

- title: Conversations with Friends
  author: Sally Rooney
  year: 2017
  pages: 321
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, medium-paced, friendship, lgbtq, marriage, adult]
  readAlikes:
    - The Bell Jar by Sylvia Plath
  blurb: Frances and her ex-girlfriend Bobbi, students who perform poetry together, are taken up by a glamorous Dublin couple. Frances starts an affair with the husband, confident that she is much too clever to have feelings about it.

- title: Beautiful World, Where Are You
  author: Sally Rooney
  year: 2021
  pages: 356
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, slow-paced, friendship, class, adult]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
  blurb: A famous young novelist recovering on the Irish coast invites a warehouse worker to Rome; her best friend drifts back to a man she has known since childhood. In long emails they ask whether love matters while civilisation fails.

- title: Demon Copperhead
  author: Barbara Kingsolver
  year: 2022
  pages: 560
  language: en
  reach: 5
  tags: [literary, contemporary, emotional, dark, medium-paced, coming-of-age, class, survival, adult]
  readAlikes:
    - Shuggie Bain by Douglas Stuart
    - The Goldfinch by Donna Tartt
  blurb: Born on the floor of a Virginia trailer, Demon talks his way through foster homes, tobacco fields and brief football glory just as the pain pills reach Appalachia. David Copperfield is retold in a furious, very funny voice.

- title: James
  author: Percival Everett
  year: 2024
  pages: 303
  language: en
  reach: 5
  tags: [literary, historical-fiction, satire, dark, funny, fast-paced, race, survival, adult]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - Demon Copperhead by Barbara Kingsolver
  blurb: Jim reads Voltaire in secret and speaks in dialect only when white people are listening. Learning that he is to be sold, he takes to the Mississippi with a boy named Huck, and writes down his own version.

- title: Klara and the Sun
  author: Kazuo Ishiguro
  year: 2021
  pages: 303
  language: en
  reach: 5
  tags: [literary, science-fiction, dystopian, reflective, sad, slow-paced, artificial-intelligence, friendship, adult]
  readAlikes:
    - The Memory Police by Yoko Ogawa
  blurb: Klara, a solar-powered Artificial Friend, studies the street from a shop window until a sickly girl chooses her. She understands only part of what the household is planning, but believes the Sun might be persuaded to help.

- title: Circe
  author: Madeline Miller
  year: 2018
  pages: 393
  language: en
  reach: 5
  tags: [literary, fantasy, historical-fiction, atmospheric, emotional, medium-paced, mythology, witches, feminism, adult]
  readAlikes:
    - The Odyssey by Homer
  blurb: The least impressive daughter of the sun god discovers a talent for witchcraft and is exiled for it. On her island she has centuries to practise, and her own account to give of the Minotaur, Odysseus and those pigs.

- title: The Song of Achilles
  author: Madeline Miller
  year: 2011
  pages: 378
  language: en
  reach: 5
  tags: [historical-fiction, fantasy, romance, emotional, sad, medium-paced, mythology, lgbtq, war, adult]
  readAlikes:
    - The Iliad by Homer
  blurb: Patroclus, an awkward exiled prince, is chosen as companion by the golden son of a sea goddess. They grow up and into love, then sail for Troy, both knowing what has been prophesied for the best of the Greeks.

- title: A Little Life
  author: Hanya Yanagihara
  year: 2015
  pages: 720
  language: en
  reach: 5
  tags: [literary, contemporary, sad, dark, emotional, slow-paced, friendship, mental-health, lgbtq, adult]
  readAlikes:
    - Shuggie Bain by Douglas Stuart
    - The Goldfinch by Donna Tartt
  blurb: Four college friends move to New York and, over decades, succeed. At their centre is Jude, a brilliant litigator who will not speak of his childhood, in an unsparing account of abuse, self-harm and the limits of devotion.

- title: The Secret History
  author: Donna Tartt
  year: 1992
  pages: 559
  language: en
  reach: 5
  tags: [literary, crime, dark, atmospheric, slow-paced, school, friendship, class, adult]
  readAlikes:
    - Crime and Punishment by Fyodor Dostoevsky
  blurb: A scholarship student talks his way into an exclusive Greek class at a Vermont college. He tells us on the first page that they killed their friend Bunny; the rest is how it came to seem reasonable.

- title: The Goldfinch
  author: Donna Tartt
  year: 2013
  pages: 771
  language: en
  reach: 5
  tags: [literary, contemporary, emotional, atmospheric, slow-paced, art, grief, coming-of-age, adult]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - A Little Life by Hanya Yanagihara
  blurb: Thirteen-year-old Theo survives the museum bombing that kills his mother and walks out with a small Dutch masterpiece. He hides it through Park Avenue, the Las Vegas desert and an antiques trade that shades into crime.

- title: Never Let Me Go
  author: Kazuo Ishiguro
  year: 2005
  pages: 288
  language: en
  reach: 5
  tags: [literary, dystopian, science-fiction, sad, reflective, slow-paced, friendship, school, adult]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Station Eleven by Emily St. John Mandel
    - I Who Have Never Known Men by Jacqueline Harpman
  blurb: Kathy looks back on Hailsham, the country boarding school where she, Ruth and Tommy were encouraged to paint and told they were special. In her calm recollections, the purpose they were raised for comes slowly into view.

- title: Station Eleven
  author: Emily St. John Mandel
  year: 2014
  pages: 333
  language: en
  reach: 5
  tags: [literary, post-apocalyptic, science-fiction, reflective, hopeful, medium-paced, survival, art, adult]
  readAlikes:
  blurb: An actor dies on stage as Lear on the night a flu begins to end the world. Twenty years later a troupe tours Shakespeare around the Great Lakes, among survivors whose lives he touched without knowing.

- title: The Handmaid's Tale
  author: Margaret Atwood
  year: 1985
  pages: 311
  language: en
  series: The Handmaid's Tale
  position: 1
  reach: 5
  tags: [dystopian, literary, classics, dark, tense, medium-paced, feminism, survival, adult]
  readAlikes:
    - "1984 by George Orwell"
    - I Who Have Never Known Men by Jacqueline Harpman
    - Never Let Me Go by Kazuo Ishiguro
  blurb: Offred once had a job, a husband and a daughter. In the Republic of Gilead she has a red dress and one function, to bear a Commander's child, until he invites her to an illegal game of Scrabble.

- title: The Testaments
  author: Margaret Atwood
  year: 2019
  pages: 422
  language: en
  series: The Handmaid's Tale
  position: 2
  reach: 4
  tags: [dystopian, literary, tense, dark, fast-paced, feminism, adult]
  readAlikes:
    - "1984 by George Orwell"
  blurb: Fifteen years on, Gilead is rotting from within. A Commander's daughter, a Canadian teenager and the fearsome Aunt Lydia each give their testimony, and Lydia has been keeping files on everyone for a very long time.

- title: The Vanishing Half
  author: Brit Bennett
  year: 2020
  pages: 343
  language: en
  reach: 5
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, race, family, lgbtq, adult]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - Little Fires Everywhere by Celeste Ng
  blurb: Identical twins run away from a Louisiana town that prizes light skin. One returns with a dark-skinned daughter; the other lives as a white woman in California, safe until the next generation's paths happen to cross.

- title: My Year of Rest and Relaxation
  author: Ottessa Moshfegh
  year: 2018
  pages: 289
  language: en
  reach: 4
  tags: [literary, contemporary, satire, dark, funny, slow-paced, mental-health, grief, adult]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Convenience Store Woman by Sayaka Murata
  blurb: Thin, rich and orphaned in Manhattan in 2000, a young woman decides to sleep for a year. She is assisted by the worst psychiatrist in the phone book and interrupted by a best friend she cannot stand.

- title: Shuggie Bain
  author: Douglas Stuart
  year: 2020
  pages: 430
  language: en
  reach: 4
  tags: [literary, historical-fiction, sad, dark, slow-paced, family, class, lgbtq, adult]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - A Little Life by Hanya Yanagihara
    - On Earth We're Briefly Gorgeous by Ocean Vuong
  blurb: In 1980s Glasgow, Agnes Bain keeps her hair set and her lager under the sink. Her older children escape one by one, leaving Shuggie, a fastidious boy the neighbours call no right, convinced he can save her.

- title: Small Things Like These
  author: Claire Keegan
  year: 2021
  pages: 116
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, atmospheric, hopeful, medium-paced, small-town, family, adult]
  readAlikes:
    - The Nickel Boys by Colson Whitehead
  blurb: In the weeks before Christmas 1985, an Irish coal merchant makes a delivery to the convent and finds a girl locked in the shed. Everyone, including his wife, advises him to remember which side his bread is buttered.

- title: Tom Lake
  author: Ann Patchett
  year: 2023
  pages: 309
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, cosy, slow-paced, family, art, marriage, adult]
  readAlikes:
    - Our Town by Thornton Wilder
    - Hello Beautiful by Ann Napolitano
  blurb: Picking cherries in Michigan in the spring of 2020, three grown daughters demand the story of their mother's summer with a future film star. Lara tells them about the theatre, the lake and Our Town, with some omissions.

- title: The Dutch House
  author: Ann Patchett
  year: 2019
  pages: 337
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, emotional, medium-paced, family, class, adult]
  readAlikes:
    - The Goldfinch by Donna Tartt
    - Hello Beautiful by Ann Napolitano
  blurb: Turned out of their father's glassy Pennsylvania mansion by their stepmother, Danny and Maeve have only each other. For decades they park across the street, smoking and going over it all, unable to drive away for good.

- title: Trust
  author: Hernan Diaz
  year: 2022
  pages: 402
  language: en
  reach: 4
  tags: [literary, historical-fiction, twisty, reflective, medium-paced, class, marriage, adult]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: A novel, an unfinished autobiography, a memoir and a diary each tell of a Wall Street titan who profited from the 1929 crash, and of his wife. Every document undermines the last, and money has edited most of them.

- title: The Overstory
  author: Richard Powers
  year: 2018
  pages: 502
  language: en
  reach: 4
  tags: [literary, reflective, challenging, slow-paced, climate, family, adult]
  readAlikes:
  blurb: Nine Americans, among them a ridiculed botanist, a Vietnam veteran and a student who briefly died, each have their lives altered by a tree. Several converge on the last redwoods, ready to break the law for them.

- title: Girl, Woman, Other
  author: Bernardine Evaristo
  year: 2019
  pages: 453
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, medium-paced, race, feminism, lgbtq, adult]
  readAlikes:
    - Homegoing by Yaa Gyasi
  blurb: On the night a radical lesbian playwright finally opens at the National Theatre, twelve mostly Black British lives connect. A banker, a cleaner, a teacher and a Northumberland farmer of ninety-three each take over the flowing, barely punctuated telling.

- title: On Earth We're Briefly Gorgeous
  author: Ocean Vuong
  year: 2019
  pages: 246
  language: en
  reach: 4
  tags: [literary, contemporary, sad, reflective, slow-paced, migration, lgbtq, family, adult]
  readAlikes:
    - Martyr! by Kaveh Akbar
  blurb: Little Dog writes a letter to a mother who cannot read. It takes in the war she carried from Vietnam, the Hartford nail salon where she works and the boy he loved one summer in the tobacco fields.

- title: Martyr!
  author: Kaveh Akbar
  year: 2024
  pages: 331
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, medium-paced, grief, migration, art, adult]
  readAlikes:
    - On Earth We're Briefly Gorgeous by Ocean Vuong
  blurb: Cyrus Shams is a newly sober poet whose mother died when the US Navy shot down an Iranian airliner. Obsessed with deaths that mean something, he travels to Brooklyn, where a terminally ill artist is spending her last days in a museum.

- title: Orbital
  author: Samantha Harvey
  year: 2023
  pages: 207
  language: en
  reach: 4
  tags: [literary, science-fiction, reflective, atmospheric, slow-paced, space, climate, adult]
  readAlikes:
  blurb: Six astronauts circle the Earth sixteen times in a day. They tend mice, track a typhoon and absorb news of a mother's death, and keep drifting back to the windows to look at the place where everything else is.

- title: The Nickel Boys
  author: Colson Whitehead
  year: 2019
  pages: 213
  language: en
  reach: 4
  tags: [literary, historical-fiction, dark, sad, medium-paced, race, friendship, school, adult]
  readAlikes:
    - James by Percival Everett
  blurb: Elwood Curtis believes every word of Dr King and is bound for college when he hitches the wrong ride. At a Florida reform school with an unmarked graveyard, his ideals are tested against his friend Turner's rules for staying alive.

- title: The Underground Railroad
  author: Colson Whitehead
  year: 2016
  pages: 306
  language: en
  reach: 4
  tags: [literary, historical-fiction, dark, tense, medium-paced, race, survival, adult]
  readAlikes:
    - James by Percival Everett
  blurb: Cora escapes a Georgia plantation by a railroad that really runs underground, with tunnels and locomotives. Each state she surfaces in has devised its own answer to Black freedom, and the slave catcher Ridgeway is never far behind.

- title: Wild Dark Shore
  author: Charlotte McConaghy
  year: 2025
  pages: 302
  language: en
  reach: 4
  tags: [literary, mystery, atmospheric, tense, emotional, medium-paced, climate, family, grief, adult]
  readAlikes:
    - The Overstory by Richard Powers
    - The Great Alone by Kristin Hannah
  blurb: A widower and his three children are the last caretakers of a seed vault on a sinking island near Antarctica. A storm washes up a half-dead woman who is lying about why she came, to a family with lies of its own.
