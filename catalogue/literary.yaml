- title: Normal People
  author: Sally Rooney
  authorCountry: Ireland
  otherTitles:
    es: [Gente normal]
    de: [Normale Menschen]
    it: [Persone normali]
    pt: [Pessoas Normais]
  year: 2018
  pages: 273
  language: en
  reach: 5
  tags: [literary, contemporary, emotional, reflective, medium-paced, coming-of-age, class, mental-health, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [first love, social class, coming of age, university, secret relationship, depression]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, suicide]
  readAlikes:
    - One Day by David Nicholls
    - Open Water by Caleb Azumah Nelson
    - Cleopatra and Frankenstein by Coco Mellors
    - The Rachel Incident by Caroline O'Donoghue
  blurb: At school in Sligo, popular Connell will not admit he is sleeping with friendless Marianne, whose house his mother cleans. At Trinity their standing is reversed, and for four years they keep finding and misunderstanding each other.

- title: Intermezzo
  author: Sally Rooney
  authorCountry: Ireland
  year: 2024
  pages: 454
  language: en
  reach: 4
  tags: [literary, contemporary, emotional, reflective, slow-paced, grief, family, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [brothers, grief, chess, age gap, love triangle, stream of consciousness]
  minAge: 17
  heat: open-door
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - Blue Sisters by Coco Mellors
    - The Bee Sting by Paul Murray
    - Small Worlds by Caleb Azumah Nelson
    - The Corrections by Jonathan Franzen
  blurb: Two Dublin brothers have just buried their father. Peter, a barrister, is medicating his way between two women; Ivan, a fading chess prodigy, has fallen for someone fourteen years older. Each finds the other's happiness impossible to forgive.

- title: Conversations with Friends
  author: Sally Rooney
  authorCountry: Ireland
  otherTitles:
    es: [Conversaciones entre amigos]
    fr: [Conversations entre amis]
    de: [Gespräche mit Freunden]
    it: [Parlarne tra amici]
    pt: [Conversas entre Amigos]
  year: 2017
  pages: 321
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, medium-paced, friendship, lgbtq, marriage, adult]
  places: [Dublin, France]
  periods: [the present day]
  subjects: [infidelity, female friendship, bisexuality, life in your twenties, chronic illness, writers]
  minAge: 17
  heat: open-door
  contentNotes: [serious-illness, self-harm, addiction]
  readAlikes:
    - Exciting Times by Naoise Dolan
    - Luster by Raven Leilani
    - The Idiot by Elif Batuman
    - The Bell Jar by Sylvia Plath
  blurb: Frances and her ex-girlfriend Bobbi, students who perform poetry together, are taken up by a glamorous Dublin couple. Frances starts an affair with the husband, confident that she is much too clever to have feelings about it.

- title: Beautiful World, Where Are You
  author: Sally Rooney
  authorCountry: Ireland
  otherTitles:
    es: ["Dónde estás, mundo bello"]
    fr: ["Où es-tu, monde admirable"]
    de: ["Schöne Welt, wo bist du"]
    it: ["Dove sei, mondo bello"]
    pt: ["Belo Mundo, Onde Você Está"]
  year: 2021
  pages: 356
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, slow-paced, friendship, class, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [female friendship, writers, friends to lovers, told in letters, fame, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Cleopatra and Frankenstein by Coco Mellors
    - Writers & Lovers by Lily King
    - My Brilliant Friend by Elena Ferrante
    - Exciting Times by Naoise Dolan
  blurb: A famous young novelist recovering on the Irish coast invites a warehouse worker to Rome; her best friend drifts back to a man she has known since childhood. In long emails they ask whether love matters while civilisation fails.

- title: Demon Copperhead
  author: Barbara Kingsolver
  authorCountry: United States
  year: 2022
  pages: 560
  language: en
  reach: 5
  tags: [literary, contemporary, emotional, dark, medium-paced, coming-of-age, class, survival, adult]
  places: [Appalachia, Virginia]
  periods: [the 1990s, the present day]
  subjects: [addiction, foster care, poverty, coming of age, retelling, orphans, American football]
  prizes: [Pulitzer Prize 2023, Women's Prize 2023]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, domestic-abuse, violence, death, pregnancy-loss, addiction]
  readAlikes:
    - David Copperfield by Charles Dickens
    - Shuggie Bain by Douglas Stuart
    - The Goldfinch by Donna Tartt
    - This Tender Land by William Kent Krueger
  blurb: Born on the floor of a Virginia trailer, Demon talks his way through foster homes, tobacco fields and brief football glory just as the pain pills reach Appalachia. David Copperfield is retold in a furious, very funny voice.

- title: James
  author: Percival Everett
  authorCountry: United States
  year: 2024
  pages: 303
  language: en
  reach: 5
  tags: [literary, historical-fiction, satire, dark, funny, fast-paced, race, survival, adult]
  places: [Missouri, the American South]
  periods: [the 19th century]
  subjects: [slavery, retelling, on the run, language, racism, rivers]
  prizes: [National Book Award 2024, Pulitzer Prize 2025]
  minAge: 15
  contentNotes: [sexual-violence, violence, torture, death, racism]
  readAlikes:
    - The Adventures of Huckleberry Finn by Mark Twain
    - The Underground Railroad by Colson Whitehead
    - Washington Black by Esi Edugyan
    - Demon Copperhead by Barbara Kingsolver
  blurb: Jim reads Voltaire in secret and speaks in dialect only when white people are listening. Learning that he is to be sold, he takes to the Mississippi with a boy named Huck, and writes down his own version.

- title: Klara and the Sun
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [Klara y el Sol]
    fr: [Klara et le Soleil]
    de: [Klara und die Sonne]
    it: [Klara e il Sole]
    pt: [Klara e o Sol]
  year: 2021
  pages: 303
  language: en
  reach: 5
  tags: [literary, science-fiction, dystopian, reflective, sad, slow-paced, artificial-intelligence, friendship, adult]
  places: [United States]
  periods: [the near future]
  subjects: [artificial intelligence, robots, non-human narrator, what makes us human, illness, mothers and daughters]
  minAge: 14
  contentNotes: [child-death, serious-illness]
  readAlikes:
    - Flowers for Algernon by Daniel Keyes
    - Sea of Tranquility by Emily St. John Mandel
    - The Memory Police by Yoko Ogawa
    - Bewilderment by Richard Powers
  blurb: Klara, a solar-powered Artificial Friend, studies the street from a shop window until a sickly girl chooses her. She understands only part of what the household is planning, but believes the Sun might be persuaded to help.

- title: Circe
  author: Madeline Miller
  authorCountry: United States
  otherTitles:
    fr: [Circé]
    de: [Ich bin Circe]
  year: 2018
  pages: 393
  language: en
  reach: 5
  tags: [literary, fantasy, historical-fiction, atmospheric, emotional, medium-paced, mythology, witches, feminism, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, witches, gods, exile, motherhood, island]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Ariadne by Jennifer Saint
    - The Silence of the Girls by Pat Barker
    - Stone Blind by Natalie Haynes
    - The Odyssey by Homer
  blurb: The least impressive daughter of the sun god discovers a talent for witchcraft and is exiled for it. On her island she has centuries to practise, and her own account to give of the Minotaur, Odysseus and those pigs.

- title: The Song of Achilles
  author: Madeline Miller
  authorCountry: United States
  otherTitles:
    es: [La canción de Aquiles]
    fr: [Le Chant d'Achille]
    de: [Das Lied des Achill]
    it: [La canzone di Achille]
    pt: [A Canção de Aquiles]
  year: 2011
  pages: 378
  language: en
  reach: 5
  tags: [historical-fiction, fantasy, romance, emotional, sad, medium-paced, mythology, lgbtq, war, adult]
  places: [Greece, Turkey]
  periods: [Ancient Greece]
  subjects: [the Trojan War, Greek mythology, gay love, retelling, doomed love, friends to lovers, fate]
  prizes: [Women's Prize 2012]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - In Memoriam by Alice Winn
    - A Thousand Ships by Natalie Haynes
    - The Iliad by Homer
  blurb: Patroclus, an awkward exiled prince, is chosen as companion by the golden son of a sea goddess. They grow up and into love, then sail for Troy, both knowing what has been prophesied for the best of the Greeks.

- title: A Little Life
  author: Hanya Yanagihara
  authorCountry: United States
  otherTitles:
    es: [Tan poca vida]
    fr: [Une vie comme les autres]
    de: [Ein wenig Leben]
    it: [Una vita come tante]
    pt: [Uma Vida Pequena]
  year: 2015
  pages: 720
  language: en
  reach: 5
  tags: [literary, contemporary, sad, dark, emotional, slow-paced, friendship, mental-health, lgbtq, adult]
  places: [New York City]
  subjects: [trauma, male friendship, lifelong friends, abuse, disability, gay love, found family]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, child-death, serious-illness, suicide, self-harm, eating-disorder, addiction]
  readAlikes:
    - Shuggie Bain by Douglas Stuart
    - The Great Believers by Rebecca Makkai
    - The Goldfinch by Donna Tartt
    - The Heart's Invisible Furies by John Boyne
  blurb: Four college friends move to New York and, over decades, succeed. At their centre is Jude, a brilliant litigator who will not speak of his childhood, in an unsparing account of abuse, self-harm and the limits of devotion.

- title: The Secret History
  author: Donna Tartt
  authorCountry: United States
  otherTitles:
    es: [El secreto]
    fr: [Le Maître des illusions]
    de: [Die geheime Geschichte]
    it: [Dio di illusioni]
    pt: [A História Secreta]
  year: 1992
  pages: 559
  language: en
  reach: 5
  tags: [literary, crime, dark, atmospheric, slow-paced, school, friendship, class, adult]
  places: [Vermont]
  periods: [the 1980s]
  subjects: [dark academia, murder, university, toxic friendship, guilt, social class, unreliable narrator]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide, addiction, homophobia]
  readAlikes:
    - Brideshead Revisited by Evelyn Waugh
    - Crime and Punishment by Fyodor Dostoevsky
    - The Picture of Dorian Gray by Oscar Wilde
  blurb: A scholarship student talks his way into an exclusive Greek class at a Vermont college. He tells us on the first page that they killed their friend Bunny; the rest is how it came to seem reasonable.

- title: The Goldfinch
  author: Donna Tartt
  authorCountry: United States
  otherTitles:
    es: [El jilguero]
    fr: [Le Chardonneret]
    de: [Der Distelfink]
    it: [Il cardellino]
    pt: [O Pintassilgo]
  year: 2013
  pages: 771
  language: en
  reach: 5
  tags: [literary, contemporary, emotional, atmospheric, slow-paced, art, grief, coming-of-age, adult]
  places: [New York City, Las Vegas, Amsterdam]
  periods: [the present day]
  subjects: [painting, grief, art crime, coming of age, addiction, male friendship]
  prizes: [Pulitzer Prize 2014]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, violence, death, suicide, addiction]
  readAlikes:
    - Great Expectations by Charles Dickens
    - Demon Copperhead by Barbara Kingsolver
    - A Little Life by Hanya Yanagihara
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
  blurb: Thirteen-year-old Theo survives the museum bombing that kills his mother and walks out with a small Dutch masterpiece. He hides it through Park Avenue, the Las Vegas desert and an antiques trade that shades into crime.

- title: Never Let Me Go
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [Nunca me abandones]
    fr: [Auprès de moi toujours]
    de: ["Alles, was wir geben mussten"]
    it: [Non lasciarmi]
    pt: [Não Me Abandone Jamais, Nunca Me Deixes]
  year: 2005
  pages: 288
  language: en
  reach: 5
  tags: [literary, dystopian, science-fiction, sad, reflective, slow-paced, friendship, school, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [boarding school, memory, mortality, love triangle, clones, what makes us human]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Station Eleven by Emily St. John Mandel
    - I Who Have Never Known Men by Jacqueline Harpman
    - Atonement by Ian McEwan
  blurb: Kathy looks back on Hailsham, the country boarding school where she, Ruth and Tommy were encouraged to paint and told they were special. In her calm recollections, the purpose they were raised for comes slowly into view.

- title: Station Eleven
  author: Emily St. John Mandel
  authorCountry: Canada
  otherTitles:
    es: [Estación Once]
    de: [Das Licht der letzten Tage]
    it: [Stazione undici]
    pt: [Estação Onze]
  year: 2014
  pages: 333
  language: en
  reach: 5
  tags: [literary, post-apocalyptic, science-fiction, reflective, hopeful, medium-paced, survival, art, adult]
  places: [Michigan, Toronto]
  periods: [the near future]
  subjects: [life after collapse, epidemics, theatre, Shakespeare, multiple viewpoints, cults, memory]
  prizes: [Arthur C. Clarke Award 2015]
  minAge: 15
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - Severance by Ling Ma
    - The Road by Cormac McCarthy
    - Cloud Cuckoo Land by Anthony Doerr
    - How High We Go in the Dark by Sequoia Nagamatsu
  blurb: An actor dies on stage as Lear on the night a flu begins to end the world. Twenty years later a troupe tours Shakespeare around the Great Lakes, among survivors whose lives he touched without knowing.

- title: The Handmaid's Tale
  author: Margaret Atwood
  authorCountry: Canada
  otherTitles:
    es: [El cuento de la criada]
    fr: [La Servante écarlate]
    de: [Der Report der Magd]
    it: [Il racconto dell'ancella]
    pt: [O Conto da Aia, A História de uma Serva]
  year: 1985
  pages: 311
  language: en
  series: The Handmaid's Tale
  position: 1
  reach: 5
  tags: [dystopian, literary, classics, dark, tense, medium-paced, feminism, survival, adult]
  places: [Massachusetts]
  periods: [the near future]
  subjects: [dystopia, feminism, religious extremism, dictatorship, infertility, sexism]
  prizes: [Arthur C. Clarke Award 1987]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, suicide, homophobia]
  readAlikes:
    - 1984 by George Orwell
    - I Who Have Never Known Men by Jacqueline Harpman
    - Never Let Me Go by Kazuo Ishiguro
  blurb: Offred once had a job, a husband and a daughter. In the Republic of Gilead she has a red dress and one function, to bear a Commander's child, until he invites her to an illegal game of Scrabble.

- title: The Testaments
  author: Margaret Atwood
  authorCountry: Canada
  otherTitles:
    es: [Los testamentos]
    fr: [Les Testaments]
    de: [Die Zeuginnen]
    it: [I testamenti]
    pt: [Os Testamentos]
  year: 2019
  pages: 422
  language: en
  series: The Handmaid's Tale
  position: 2
  reach: 4
  tags: [dystopian, literary, tense, dark, fast-paced, feminism, adult]
  places: [New England, Toronto]
  periods: [the near future]
  subjects: [dystopia, feminism, religious extremism, rebellion, multiple viewpoints, spies]
  prizes: [Booker Prize 2019]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, suicide]
  readAlikes:
    - Our Missing Hearts by Celeste Ng
    - Women Talking by Miriam Toews
    - 1984 by George Orwell
  blurb: Fifteen years on, Gilead is rotting from within. A Commander's daughter, a Canadian teenager and the fearsome Aunt Lydia each give their testimony, and Lydia has been keeping files on everyone for a very long time.

- title: The Vanishing Half
  author: Brit Bennett
  authorCountry: United States
  otherTitles:
    es: [La mitad evanescente]
    fr: [L'Autre Moitié de soi]
    de: [Die verschwindende Hälfte]
    it: [La metà scomparsa]
    pt: [A Metade Perdida]
  year: 2020
  pages: 343
  language: en
  reach: 5
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, race, family, lgbtq, adult]
  places: [Louisiana, Los Angeles]
  periods: [the 1960s, the 1970s, the 1980s]
  subjects: [twins, race, family secrets, mothers and daughters, hidden past, transgender lives]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, racism]
  readAlikes:
    - Passing by Nella Larsen
    - Homegoing by Yaa Gyasi
    - Little Fires Everywhere by Celeste Ng
    - Black Cake by Charmaine Wilkerson
  blurb: Identical twins run away from a Louisiana town that prizes light skin. One returns with a dark-skinned daughter; the other lives as a white woman in California, safe until the next generation's paths happen to cross.

- title: My Year of Rest and Relaxation
  author: Ottessa Moshfegh
  authorCountry: United States
  otherTitles:
    es: [Mi año de descanso y relajación]
    fr: [Mon année de repos et de détente]
    de: [Mein Jahr der Ruhe und Entspannung]
    it: [Il mio anno di riposo e oblio]
    pt: [Meu Ano de Descanso e Relaxamento]
  year: 2018
  pages: 289
  language: en
  reach: 4
  tags: [literary, contemporary, satire, dark, funny, slow-paced, mental-health, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [sleep, depression, drugs, dark comedy, antihero, toxic friendship, alienation]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, death, suicide, eating-disorder, addiction]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Convenience Store Woman by Sayaka Murata
    - Severance by Ling Ma
  blurb: Thin, rich and orphaned in Manhattan in 2000, a young woman decides to sleep for a year. She is assisted by the worst psychiatrist in the phone book and interrupted by a best friend she cannot stand.

- title: Shuggie Bain
  author: Douglas Stuart
  authorCountry: Scotland
  otherTitles:
    es: [Historia de Shuggie Bain]
    it: [Storia di Shuggie Bain]
  year: 2020
  pages: 430
  language: en
  reach: 4
  tags: [literary, historical-fiction, sad, dark, slow-paced, family, class, lgbtq, adult]
  places: [Glasgow]
  periods: [the 1980s]
  subjects: [alcoholism, mothers and sons, poverty, working-class life, childhood, LGBTQ lives]
  prizes: [Booker Prize 2020]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, suicide, addiction, homophobia]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - A Little Life by Hanya Yanagihara
    - Angela's Ashes by Frank McCourt
    - On Earth We're Briefly Gorgeous by Ocean Vuong
  blurb: In 1980s Glasgow, Agnes Bain keeps her hair set and her lager under the sink. Her older children escape one by one, leaving Shuggie, a fastidious boy the neighbours call no right, convinced he can save her.

- title: Small Things Like These
  author: Claire Keegan
  authorCountry: Ireland
  otherTitles:
    es: [Cosas pequeñas como esas]
    fr: [Ce genre de petites choses]
    de: [Kleine Dinge wie diese]
    it: [Piccole cose da nulla]
  year: 2021
  pages: 116
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, atmospheric, hopeful, medium-paced, small-town, family, adult]
  places: [Ireland]
  periods: [the 1980s]
  subjects: [courage, small town, Christmas, convent or monastery, novella, kindness, spare prose]
  minAge: 14
  contentNotes: [child-abuse]
  readAlikes:
    - Brooklyn by Colm Tóibín
    - Stoner by John Williams
    - A Christmas Carol by Charles Dickens
    - The Nickel Boys by Colson Whitehead
  blurb: In the weeks before Christmas 1985, an Irish coal merchant makes a delivery to the convent and finds a girl locked in the shed. Everyone, including his wife, advises him to remember which side his bread is buttered.

- title: Tom Lake
  author: Ann Patchett
  authorCountry: United States
  year: 2023
  pages: 309
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, cosy, slow-paced, family, art, marriage, adult]
  places: [Michigan]
  periods: [the 1980s, the present day]
  subjects: [mothers and daughters, theatre, first love, farming, dual timeline, summer]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - Our Town by Thornton Wilder
    - Hello Beautiful by Ann Napolitano
    - Oh William! by Elizabeth Strout
    - Sandwich by Catherine Newman
  blurb: Picking cherries in Michigan in the spring of 2020, three grown daughters demand the story of their mother's summer with a future film star. Lara tells them about the theatre, the lake and Our Town, with some omissions.

- title: The Dutch House
  author: Ann Patchett
  authorCountry: United States
  year: 2019
  pages: 337
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, emotional, medium-paced, family, class, adult]
  places: [Pennsylvania, New York City]
  periods: [the 20th century]
  subjects: [siblings, inheritance, family saga, memory, forgiveness, obsession]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Goldfinch by Donna Tartt
    - Ask Again, Yes by Mary Beth Keane
    - Hello Beautiful by Ann Napolitano
    - A Spool of Blue Thread by Anne Tyler
  blurb: Turned out of their father's glassy Pennsylvania mansion by their stepmother, Danny and Maeve have only each other. For decades they park across the street, smoking and going over it all, unable to drive away for good.

- title: Trust
  author: Hernan Diaz
  authorCountry: United States
  otherTitles:
    es: [Fortuna]
    de: [Treue]
  year: 2022
  pages: 402
  language: en
  reach: 4
  tags: [literary, historical-fiction, twisty, reflective, medium-paced, class, marriage, adult]
  places: [New York City]
  periods: [the 1920s, the 1930s]
  subjects: [high finance, the very rich, metafiction, marriage, unreliable narrator, story within a story]
  prizes: [Pulitzer Prize 2023]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - Atonement by Ian McEwan
    - The Blind Assassin by Margaret Atwood
    - Biography of X by Catherine Lacey
  blurb: A novel, an unfinished autobiography, a memoir and a diary each tell of a Wall Street titan who profited from the 1929 crash, and of his wife. Every document undermines the last, and money has edited most of them.

- title: The Overstory
  author: Richard Powers
  authorCountry: United States
  otherTitles:
    es: [El clamor de los bosques]
    fr: [L'Arbre-monde]
    de: [Die Wurzeln des Lebens]
    it: [Il sussurro del mondo]
  year: 2018
  pages: 502
  language: en
  reach: 4
  tags: [literary, reflective, challenging, slow-paced, climate, family, adult]
  places: [Oregon, California]
  periods: [the 20th century]
  subjects: [trees and plants, activism, the environment, multiple viewpoints, forest, scientists]
  prizes: [Pulitzer Prize 2019]
  minAge: 16
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - North Woods by Daniel Mason
    - Cloud Atlas by David Mitchell
    - Migrations by Charlotte McConaghy
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Nine Americans, among them a ridiculed botanist, a Vietnam veteran and a student who briefly died, each have their lives altered by a tree. Several converge on the last redwoods, ready to break the law for them.

- title: Girl, Woman, Other
  author: Bernardine Evaristo
  authorCountry: England
  otherTitles:
    es: ["Niña, mujer, otras"]
    fr: ["Fille, femme, autre"]
    de: ["Mädchen, Frau etc."]
    it: ["Ragazza, donna, altro"]
  year: 2019
  pages: 453
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, medium-paced, race, feminism, lgbtq, adult]
  places: [London]
  periods: [the 20th century, the present day]
  subjects: [Black lives, women's lives, linked stories, feminism, LGBTQ lives, mothers and daughters]
  prizes: [Booker Prize 2019]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, addiction, racism, homophobia]
  readAlikes:
    - White Teeth by Zadie Smith
    - Americanah by Chimamanda Ngozi Adichie
    - Queenie by Candice Carty-Williams
    - Homegoing by Yaa Gyasi
  blurb: On the night a radical lesbian playwright finally opens at the National Theatre, twelve mostly Black British lives connect. A banker, a cleaner, a teacher and a Northumberland farmer of ninety-three each take over the flowing, barely punctuated telling.

- title: On Earth We're Briefly Gorgeous
  author: Ocean Vuong
  authorCountry: United States
  otherTitles:
    es: [En la Tierra somos fugazmente grandiosos]
    fr: [Un bref instant de splendeur]
    de: [Auf Erden sind wir kurz grandios]
    it: [Brevemente risplendiamo sulla terra]
  year: 2019
  pages: 246
  language: en
  reach: 4
  tags: [literary, contemporary, sad, reflective, slow-paced, migration, lgbtq, family, adult]
  places: [Connecticut, Vietnam]
  periods: [the 1990s, the present day]
  subjects: [mothers and sons, Asian diaspora, gay love, lyrical prose, told in letters, addiction, autofiction]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, domestic-abuse, death, animal-death, serious-illness, addiction, racism, homophobia]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Martyr! by Kaveh Akbar
    - Open Water by Caleb Azumah Nelson
    - Crying in H Mart by Michelle Zauner
  blurb: Little Dog writes a letter to a mother who cannot read. It takes in the war she carried from Vietnam, the Hartford nail salon where she works and the boy he loved one summer in the tobacco fields.

- title: Martyr!
  author: Kaveh Akbar
  authorCountry: United States
  year: 2024
  pages: 331
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, medium-paced, grief, migration, art, adult]
  places: [Indiana, New York City, Iran]
  periods: [the present day]
  subjects: [grief, addiction, poets, the meaning of life, immigration, LGBTQ lives]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness, suicide, addiction, racism]
  readAlikes:
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - The Sympathizer by Viet Thanh Nguyen
    - Transcendent Kingdom by Yaa Gyasi
    - There There by Tommy Orange
  blurb: Cyrus Shams is a newly sober poet whose mother died when the US Navy shot down an Iranian airliner. Obsessed with deaths that mean something, he travels to Brooklyn, where a terminally ill artist is spending her last days in a museum.

- title: Orbital
  author: Samantha Harvey
  authorCountry: England
  year: 2023
  pages: 207
  language: en
  reach: 4
  tags: [literary, science-fiction, reflective, atmospheric, slow-paced, space, climate, adult]
  places: [outer space]
  periods: [the present day]
  subjects: [space station, a single day, lyrical prose, the environment, space exploration, ensemble cast]
  prizes: [Booker Prize 2024]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - In Ascension by Martin MacInnes
    - Sea of Tranquility by Emily St. John Mandel
    - To the Lighthouse by Virginia Woolf
    - Bewilderment by Richard Powers
  blurb: Six astronauts circle the Earth sixteen times in a day. They tend mice, track a typhoon and absorb news of a mother's death, and keep drifting back to the windows to look at the place where everything else is.

- title: The Nickel Boys
  author: Colson Whitehead
  authorCountry: United States
  otherTitles:
    es: [Los chicos de la Nickel]
    it: [I ragazzi della Nickel]
  year: 2019
  pages: 213
  language: en
  reach: 4
  tags: [literary, historical-fiction, dark, sad, medium-paced, race, friendship, school, adult]
  places: [Florida]
  periods: [the 1960s]
  subjects: [racism, abuse, civil rights, male friendship, based on a true story, prison, twist ending]
  prizes: [Pulitzer Prize 2020]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, torture, child-death, racism]
  readAlikes:
    - James by Percival Everett
    - Sing, Unburied, Sing by Jesmyn Ward
    - Invisible Man by Ralph Ellison
    - The Reformatory by Tananarive Due
  blurb: Elwood Curtis believes every word of Dr King and is bound for college when he hitches the wrong ride. At a Florida reform school with an unmarked graveyard, his ideals are tested against his friend Turner's rules for staying alive.

- title: The Underground Railroad
  author: Colson Whitehead
  authorCountry: United States
  otherTitles:
    es: [El ferrocarril subterráneo]
    it: [La ferrovia sotterranea]
  year: 2016
  pages: 306
  language: en
  reach: 4
  tags: [literary, historical-fiction, dark, tense, medium-paced, race, survival, adult]
  places: [Georgia (US)]
  periods: [the 19th century]
  subjects: [slavery, escape, on the run, racism, alternate history, trains]
  prizes: [Pulitzer Prize 2017, National Book Award 2016, Arthur C. Clarke Award 2017]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death, child-death, racism]
  readAlikes:
    - Beloved by Toni Morrison
    - James by Percival Everett
    - The Water Dancer by Ta-Nehisi Coates
    - Kindred by Octavia E. Butler
  blurb: Cora escapes a Georgia plantation by a railroad that really runs underground, with tunnels and locomotives. Each state she surfaces in has devised its own answer to Black freedom, and the slave catcher Ridgeway is never far behind.

- title: Wild Dark Shore
  author: Charlotte McConaghy
  authorCountry: Australia
  year: 2025
  pages: 302
  language: en
  reach: 4
  tags: [literary, mystery, atmospheric, tense, emotional, medium-paced, climate, family, grief, adult]
  places: [Australia, Antarctica]
  periods: [the near future]
  subjects: [island, climate change, grief, family secrets, fatherhood, sea creatures, trees and plants]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death, child-death, animal-death]
  readAlikes:
    - The Light Between Oceans by M.L. Stedman
    - The Overstory by Richard Powers
    - The God of the Woods by Liz Moore
    - The Great Alone by Kristin Hannah
  blurb: A widower and his three children are the last caretakers of a seed vault on a sinking island near Antarctica. A storm washes up a half-dead woman who is lying about why she came, to a family with lies of its own.

- title: Lincoln in the Bardo
  author: George Saunders
  authorCountry: United States
  year: 2017
  pages: 343
  language: en
  reach: 4
  tags: [literary, historical-fiction, magical-realism, strange, emotional, medium-paced, grief, ghosts, adult]
  places: [Washington DC, the afterlife]
  periods: [the American Civil War]
  subjects: [grief, ghosts, fathers and sons, experimental form, American presidents, life after death]
  prizes: [Booker Prize 2017]
  minAge: 16
  contentNotes: [sexual-violence, death, child-death, suicide, racism]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - Pedro Páramo by Juan Rulfo
    - North Woods by Daniel Mason
  blurb: In February 1862 the President comes alone at night to the crypt to hold his dead son. The cemetery's ghosts, none of whom admits to being dead, narrate in a bickering chorus and resolve to help the boy move on.

- title: Exit West
  author: Mohsin Hamid
  authorCountry: Pakistan
  year: 2017
  pages: 231
  language: en
  reach: 4
  tags: [literary, magical-realism, reflective, hopeful, medium-paced, migration, war, adult]
  places: [London, the Greek islands, California]
  periods: [the present day]
  subjects: [refugees, immigration, civil war, first love, fable]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - Home Fire by Kamila Shamsie
    - Station Eleven by Emily St. John Mandel
    - The Beekeeper of Aleppo by Christy Lefteri
  blurb: Nadia and Saeed fall in love as their city slides into civil war. There are rumours of ordinary doors that open on Mykonos or London, and they pay to step through one, not knowing what it will do to them.

- title: Sing, Unburied, Sing
  author: Jesmyn Ward
  authorCountry: United States
  year: 2017
  pages: 285
  language: en
  reach: 4
  tags: [literary, magical-realism, sad, atmospheric, medium-paced, race, family, ghosts, adult]
  places: [Mississippi]
  periods: [the present day]
  subjects: [ghosts, road trip, racism, prison, addiction, Southern Gothic, grandparents]
  prizes: [National Book Award 2017]
  minAge: 16
  contentNotes: [child-abuse, violence, death, child-death, animal-death, serious-illness, addiction, racism]
  readAlikes:
    - Beloved by Toni Morrison
    - The Nickel Boys by Colson Whitehead
    - An American Marriage by Tayari Jones
    - Demon Copperhead by Barbara Kingsolver
  blurb: Thirteen-year-old Jojo looks after his baby sister on a drive across Mississippi with their addicted mother, to collect their white father from Parchman prison. They come back with an extra passenger, a boy who died there long ago.

- title: Let Us Descend
  author: Jesmyn Ward
  authorCountry: United States
  year: 2023
  pages: 305
  language: en
  reach: 3
  tags: [literary, historical-fiction, magical-realism, dark, sad, slow-paced, race, grief, adult]
  places: [New Orleans]
  periods: [the 19th century]
  subjects: [slavery, mothers and daughters, grief, lyrical prose, journey, ghosts]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death, racism]
  readAlikes:
    - Beloved by Toni Morrison
    - The Water Dancer by Ta-Nehisi Coates
    - The Underground Railroad by Colson Whitehead
    - The Prophets by Robert Jones Jr.
  blurb: Sold by the man who fathered her, Annis is marched in ropes from the Carolinas to the markets of New Orleans. She carries her mother's fighting lessons, and is followed by a storm spirit whose help has a price.

- title: Less
  author: Andrew Sean Greer
  authorCountry: United States
  year: 2017
  pages: 263
  language: en
  series: Arthur Less
  position: 1
  reach: 4
  tags: [literary, contemporary, satire, funny, lighthearted, medium-paced, lgbtq, books, adult]
  places: [Europe, Morocco, India]
  periods: [the present day]
  subjects: [midlife, writers, travel, gay love, comedy of manners]
  prizes: [Pulitzer Prize 2018]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Where'd You Go, Bernadette by Maria Semple
    - The Guncle by Steven Rowley
    - The Heart's Invisible Furies by John Boyne
    - A Gentleman in Moscow by Amor Towles
  blurb: To avoid his ex-boyfriend's wedding and his own fiftieth birthday, a minor novelist accepts every half-baked literary invitation on his desk. He circles the globe in a beloved blue suit, humiliated in several languages and luckier than he knows.

- title: Home Fire
  author: Kamila Shamsie
  authorCountry: Pakistan
  year: 2017
  pages: 276
  language: en
  reach: 3
  tags: [literary, contemporary, tense, sad, medium-paced, family, migration, adult]
  places: [London, Massachusetts, Syria]
  periods: [the present day]
  subjects: [siblings, Muslim life, terrorism, retelling, tragedy, religious extremism]
  prizes: [Women's Prize 2018]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - Exit West by Mohsin Hamid
    - The Reluctant Fundamentalist by Mohsin Hamid
    - A Place for Us by Fatima Farheen Mirza
    - White Teeth by Zadie Smith
  blurb: A young Londoner follows his dead jihadist father's trail to Syria and at once wants to come home. His twin sister's best hope is the son of the Home Secretary, in a retelling of Antigone with passports.

- title: The Heart's Invisible Furies
  author: John Boyne
  authorCountry: Ireland
  year: 2017
  pages: 582
  language: en
  reach: 4
  tags: [literary, historical-fiction, funny, emotional, medium-paced, lgbtq, family, adult]
  places: [Dublin, Amsterdam, New York City]
  periods: [the 20th century]
  subjects: [a whole life, gay love, adoption, the AIDS crisis, unrequited love, mothers and sons]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness, homophobia]
  readAlikes:
    - A Prayer for Owen Meany by John Irving
    - The Great Believers by Rebecca Makkai
    - A Little Life by Hanya Yanagihara
    - Shuggie Bain by Douglas Stuart
  blurb: Born to a girl denounced from the altar in 1945, Cyril Avery is adopted by Dublin eccentrics who remind him he is not a real Avery. Every seven years we find him again, gay in a country slow to forgive it.

- title: Elmet
  author: Fiona Mozley
  authorCountry: England
  year: 2017
  pages: 311
  language: en
  reach: 2
  tags: [literary, gothic, atmospheric, dark, slow-paced, family, class, adult]
  places: [Yorkshire]
  subjects: [rural life, fathers and sons, siblings, outsider, social class, lyrical prose]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - My Absolute Darling by Gabriel Tallent
    - Wuthering Heights by Emily Brontë
    - Ghost Wall by Sarah Moss
    - Unsettled Ground by Claire Fuller
  blurb: Daniel and Cathy live in a Yorkshire copse, in a house their bare-knuckle fighter father built by hand. The land belongs on paper to a man who owns most things locally, and he has come to discuss it.

- title: My Absolute Darling
  author: Gabriel Tallent
  authorCountry: United States
  year: 2017
  pages: 417
  language: en
  reach: 3
  tags: [literary, dark, tense, medium-paced, survival, coming-of-age, adult]
  places: [California]
  periods: [the present day]
  subjects: [abuse, fathers and daughters, survival, wilderness, coming of age]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, animal-death]
  readAlikes:
    - The Great Alone by Kristin Hannah
    - A Little Life by Hanya Yanagihara
    - My Dark Vanessa by Kate Elizabeth Russell
    - Room by Emma Donoghue
  blurb: Turtle, fourteen, can strip a pistol and live off the Mendocino coast, and belongs entirely to her charismatic, abusive father. Meeting two talkative boys lost in the woods gives her a first glimpse of another life. Graphic and harrowing.

- title: The Idiot
  author: Elif Batuman
  authorCountry: United States
  year: 2017
  pages: 423
  language: en
  series: The Idiot
  position: 1
  reach: 3
  tags: [literary, funny, reflective, slow-paced, coming-of-age, school, adult]
  places: [Massachusetts, Hungary]
  periods: [the 1990s]
  subjects: [university, language, unrequited love, coming of age, books and reading]
  minAge: 15
  heat: none
  contentNotes: []
  readAlikes:
    - Conversations with Friends by Sally Rooney
    - The Bell Jar by Sylvia Plath
    - Writers & Lovers by Lily King
    - Real Life by Brandon Taylor
  blurb: "Harvard, 1995: Selin, the daughter of Turkish immigrants, is given an email address and uses it to fall for a Hungarian mathematician. Baffled by how anyone knows what to say, she ends up teaching English in a village near his."

- title: 4 3 2 1
  author: Paul Auster
  authorCountry: United States
  year: 2017
  pages: 866
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, slow-paced, coming-of-age, family, adult]
  places: [New Jersey, New York City]
  periods: [the 1950s, the 1960s]
  subjects: [coming of age, fate, writers, Jewish life, experimental form, activism]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Life After Life by Kate Atkinson
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - The Names by Florence Knapp
    - The Goldfinch by Donna Tartt
  blurb: Archie Ferguson is born in Newark in 1947 and proceeds to live four different lives. The same boy meets different luck, money and lovers, while Vietnam and the Columbia sit-ins bear down on every version.

- title: Anything Is Possible
  author: Elizabeth Strout
  authorCountry: United States
  year: 2017
  pages: 254
  language: en
  series: Amgash
  position: 2
  reach: 3
  tags: [literary, short-stories, reflective, emotional, medium-paced, small-town, class, adult]
  places: [Illinois]
  periods: [the present day]
  subjects: [linked stories, small town, poverty, siblings, trauma]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Our Souls at Night by Kent Haruf
    - Gilead by Marilynne Robinson
    - Dubliners by James Joyce
    - Small Things Like These by Claire Keegan
  blurb: "The people Lucy Barton left behind in rural Illinois get their own stories: a school janitor, a guidance counsellor, a reclusive brother. Then Lucy herself comes home for an afternoon, after seventeen years away."

- title: My Name Is Lucy Barton
  author: Elizabeth Strout
  authorCountry: United States
  year: 2016
  pages: 193
  language: en
  series: Amgash
  position: 1
  reach: 3
  tags: [literary, reflective, sad, medium-paced, family, class, adult]
  places: [New York City, Illinois]
  periods: [the 1980s]
  subjects: [mothers and daughters, poverty, hospital, writers, spare prose, memory]
  minAge: 15
  contentNotes: [child-abuse, death, serious-illness]
  readAlikes:
    - Foster by Claire Keegan
    - Gilead by Marilynne Robinson
    - Tom Lake by Ann Patchett
    - Outline by Rachel Cusk
  blurb: Stuck in a New York hospital for nine weeks, Lucy wakes to find her estranged mother at the foot of the bed. For five nights they gossip about people back home, and never mention the poverty or the truck.

- title: Oh William!
  author: Elizabeth Strout
  authorCountry: United States
  year: 2021
  pages: 240
  language: en
  series: Amgash
  position: 3
  reach: 3
  tags: [literary, reflective, emotional, medium-paced, marriage, family, adult]
  places: [New York City, Maine]
  periods: [the present day]
  subjects: [divorce, family secrets, older protagonist, road trip, social class]
  minAge: 15
  contentNotes: [child-abuse, death, pregnancy-loss]
  readAlikes:
    - Tom Lake by Ann Patchett
    - A Spool of Blue Thread by Anne Tyler
    - The Correspondent by Virginia Evans
    - Our Souls at Night by Kent Haruf
  blurb: Newly widowed, Lucy Barton agrees to go to Maine with her first husband, who has discovered a half-sister he never knew about. On the road she considers how you can know a man for decades and still be guessing.

- title: Lucy by the Sea
  author: Elizabeth Strout
  authorCountry: United States
  year: 2022
  pages: 291
  language: en
  series: Amgash
  position: 4
  reach: 3
  tags: [literary, reflective, emotional, medium-paced, marriage, grief, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [epidemics, love in later life, mothers and daughters, loneliness, older protagonist, seaside]
  minAge: 15
  contentNotes: [death, pregnancy-loss, serious-illness]
  readAlikes:
    - Tom Lake by Ann Patchett
    - The Sentence by Louise Erdrich
    - Our Souls at Night by Kent Haruf
    - French Braid by Anne Tyler
  blurb: In March 2020 William bundles his ex-wife out of Manhattan to a house on the Maine coast, for what she assumes is a few weeks. They walk, do a jigsaw badly and worry about their daughters from a distance.

- title: Tell Me Everything
  author: Elizabeth Strout
  authorCountry: United States
  year: 2024
  pages: 326
  language: en
  series: Amgash
  position: 5
  reach: 3
  tags: [literary, reflective, emotional, slow-paced, friendship, small-town, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [storytelling, friendship, small town, lawyers, older protagonist, murder]
  minAge: 15
  contentNotes: [child-abuse, death, suicide, addiction]
  readAlikes:
    - The Correspondent by Virginia Evans
    - Our Souls at Night by Kent Haruf
    - Gilead by Marilynne Robinson
    - Tom Lake by Ann Patchett
  blurb: In Crosby, Maine, Lucy Barton visits ninety-year-old Olive Kitteridge to swap stories of unrecorded lives. Meanwhile Bob Burgess defends a lonely man suspected of killing his mother, and looks forward too much to his walks with Lucy.

- title: Olive Kitteridge
  author: Elizabeth Strout
  authorCountry: United States
  year: 2008
  pages: 270
  language: en
  series: Olive Kitteridge
  position: 1
  reach: 4
  tags: [literary, short-stories, reflective, sad, slow-paced, small-town, marriage, adult]
  places: [Maine]
  subjects: [linked stories, small town, older protagonist, marriage, loneliness, mothers and sons]
  prizes: [Pulitzer Prize 2009]
  minAge: 15
  contentNotes: [death, serious-illness, suicide, eating-disorder]
  readAlikes:
    - The Correspondent by Virginia Evans
    - A Man Called Ove by Fredrik Backman
    - Stoner by John Williams
    - A Spool of Blue Thread by Anne Tyler
  blurb: A retired maths teacher in coastal Maine is rude to her gentle husband, smothers her son and sees straight into other people's despair. Thirteen stories catch her from different angles, sometimes only passing through the room.

- title: Olive, Again
  author: Elizabeth Strout
  authorCountry: United States
  year: 2019
  pages: 289
  language: en
  series: Olive Kitteridge
  position: 2
  reach: 3
  tags: [literary, short-stories, reflective, emotional, slow-paced, small-town, grief, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [old age, linked stories, small town, love in later life, loneliness]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, death, serious-illness, suicide]
  readAlikes:
    - The Correspondent by Virginia Evans
    - Our Souls at Night by Kent Haruf
    - When the Cranes Fly South by Lisa Ridzén
    - Gilead by Marilynne Robinson
  blurb: Olive goes into her seventies and eighties no more tactful than before. She delivers a baby in the back of a car, risks a late love and begins, with astonishment, to suspect what she has been like.

- title: There There
  author: Tommy Orange
  authorCountry: United States
  year: 2018
  pages: 294
  language: en
  series: There There
  position: 1
  reach: 4
  tags: [literary, contemporary, sad, tense, medium-paced, race, family, adult]
  places: [California]
  periods: [the present day]
  subjects: [Indigenous peoples, multiple viewpoints, city life, addiction, ensemble cast]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, violence, death, suicide, addiction, racism]
  readAlikes:
    - The Night Watchman by Louise Erdrich
    - Girl, Woman, Other by Bernardine Evaristo
    - Sing, Unburied, Sing by Jesmyn Ward
    - Five Little Indians by Michelle Good
  blurb: "Twelve Native Americans are heading to the Big Oakland Powwow: a boy who learned to dance from YouTube, a newly sober grandmother, a film-maker. Some of the others are bringing 3D-printed guns to steal the prize money."

- title: Wandering Stars
  author: Tommy Orange
  authorCountry: United States
  year: 2024
  pages: 315
  language: en
  series: There There
  position: 2
  reach: 3
  tags: [literary, historical-fiction, sad, reflective, slow-paced, race, family, adult]
  places: [California, Oklahoma, Florida]
  periods: [the 19th century, the present day]
  subjects: [Indigenous peoples, addiction, family saga, trauma, genocide]
  minAge: 16
  contentNotes: [child-abuse, violence, death, self-harm, addiction, racism]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Night Watchman by Louise Erdrich
    - Five Little Indians by Michelle Good
    - Martyr! by Kaveh Akbar
  blurb: A boy survives the Sand Creek Massacre and is shipped to a Florida prison to be made less Indian. His line runs through boarding school and addiction to present-day Oakland, and the family from There There.

- title: The Great Believers
  author: Rebecca Makkai
  authorCountry: United States
  year: 2018
  pages: 421
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, sad, medium-paced, lgbtq, friendship, art, adult]
  places: [Chicago, Paris]
  periods: [the 1980s, the present day]
  subjects: [the AIDS crisis, gay love, friendship, grief, dual timeline, painting]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, homophobia]
  readAlikes:
    - A Little Life by Hanya Yanagihara
    - The Heart's Invisible Furies by John Boyne
    - The Goldfinch by Donna Tartt
  blurb: In 1985 Chicago, Yale is close to landing a trove of 1920s art for his gallery while AIDS takes his friends one by one. Thirty years on, the woman who nursed them searches Paris for her own estranged daughter.

- title: Milkman
  author: Anna Burns
  authorCountry: Northern Ireland
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [literary, historical-fiction, challenging, tense, funny, slow-paced, war, coming-of-age, adult]
  places: [Belfast]
  periods: [the Troubles, the 1970s]
  subjects: [stalking, stream of consciousness, community, coming of age, terrorism, dark comedy]
  prizes: [Booker Prize 2018, National Book Critics Circle Award 2018, Dublin Literary Award 2020]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, animal-death]
  readAlikes:
    - Trespasses by Louise Kennedy
    - Prophet Song by Paul Lynch
    - Say Nothing by Patrick Radden Keefe
    - Shuggie Bain by Douglas Stuart
  blurb: In an unnamed city much like 1970s Belfast, a girl of eighteen is already suspect for reading while walking. Then a senior paramilitary starts pulling up beside her, and the neighbourhood decides they are having an affair.

- title: The Friend
  author: Sigrid Nunez
  authorCountry: United States
  year: 2018
  pages: 212
  language: en
  reach: 3
  tags: [literary, reflective, sad, medium-paced, grief, animals, books, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [dogs, grief, writers, friendship, fragments]
  prizes: [National Book Award 2018]
  minAge: 15
  contentNotes: [death, animal-death, suicide]
  readAlikes:
    - Outline by Rachel Cusk
    - Grief Is the Thing with Feathers by Max Porter
    - Writers & Lovers by Lily King
    - H Is for Hawk by Helen Macdonald
  blurb: A writer's oldest friend kills himself and leaves her his grieving Great Dane. Her tiny Manhattan flat does not allow dogs. Facing eviction, she talks to the dead man about literature, his wives and the animal on her bed.

- title: Severance
  author: Ling Ma
  authorCountry: United States
  year: 2018
  pages: 291
  language: en
  reach: 3
  tags: [literary, satire, post-apocalyptic, dark, funny, medium-paced, migration, survival, adult]
  places: [New York City, Illinois]
  periods: [the present day]
  subjects: [epidemics, office life, the end of the world, capitalism, Asian diaspora, social satire]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Leave the World Behind by Rumaan Alam
    - Convenience Store Woman by Sayaka Murata
  blurb: A fever makes its victims repeat their daily routines until they rot. Candace Chen, who manages Bible production for a Manhattan publisher, keeps going to the office as the city empties, because there is a bonus in it.

- title: Freshwater
  author: Akwaeke Emezi
  authorCountry: Nigeria
  year: 2018
  pages: 229
  language: en
  reach: 2
  tags: [literary, magical-realism, dark, strange, medium-paced, mental-health, mythology, lgbtq, adult]
  places: [Nigeria, Virginia]
  periods: [the present day]
  subjects: [African mythology, gender, mental health, trauma, autofiction, non-human narrator]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, suicide, self-harm, eating-disorder]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - Beloved by Toni Morrison
    - Things Fall Apart by Chinua Achebe
    - The Vegetarian by Han Kang
  blurb: Ada is born in Nigeria with spirits inside her, and they tell most of her story. After an assault at her American college, one of them steps forward to take charge of the body, for protection and for fun.

- title: The Death of Vivek Oji
  author: Akwaeke Emezi
  authorCountry: Nigeria
  year: 2020
  pages: 248
  language: en
  reach: 3
  tags: [literary, contemporary, sad, emotional, medium-paced, lgbtq, grief, family, adult]
  places: [Nigeria]
  periods: [the 1990s]
  subjects: [gender, grief, LGBTQ lives, family secrets, forbidden love, found family]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, pregnancy-loss, homophobia]
  readAlikes:
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - Everything I Never Told You by Celeste Ng
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
  blurb: On the day the market burns, a Nigerian mother finds her child's body on the veranda, wrapped in cloth. Her demand to know what happened circles the cousin and friends who knew who Vivek really was.

- title: The Mars Room
  author: Rachel Kushner
  authorCountry: United States
  year: 2018
  pages: 338
  language: en
  reach: 3
  tags: [literary, dark, reflective, medium-paced, class, feminism, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [prison, poverty, sex work, motherhood, justice]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, addiction]
  readAlikes:
    - An American Marriage by Tayari Jones
    - Demon Copperhead by Barbara Kingsolver
    - Nightcrawling by Leila Mottley
    - The Nickel Boys by Colson Whitehead
  blurb: Romy Hall, once a San Francisco lap dancer, is starting two life sentences for killing her stalker. She learns the prison's economy of smuggled ice cream and toilet-pipe post, while losing track of her small son outside.

- title: Creation Lake
  author: Rachel Kushner
  authorCountry: United States
  year: 2024
  pages: 407
  language: en
  reach: 3
  tags: [literary, espionage, reflective, funny, medium-paced, climate, class, adult]
  places: [France]
  periods: [the present day]
  subjects: [spies, activism, human origins, antihero, rural life]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Birnam Wood by Eleanor Catton
    - The Sympathizer by Viet Thanh Nguyen
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - Intimacies by Katie Kitamura
  blurb: A freelance spy with a low opinion of everyone infiltrates a commune of French eco-activists, with orders to provoke them. Reading their cave-dwelling mentor's hacked emails about Neanderthals, she finds herself inconveniently interested.

- title: Ghost Wall
  author: Sarah Moss
  authorCountry: England
  year: 2018
  pages: 152
  language: en
  reach: 2
  tags: [literary, tense, atmospheric, dark, medium-paced, family, feminism, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [abuse, fathers and daughters, archaeology, folk horror, novella, social class]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, violence, animal-death]
  readAlikes:
    - Elmet by Fiona Mozley
    - Lord of the Flies by William Golding
    - Foster by Claire Keegan
    - Lanny by Max Porter
  blurb: Silvie's father, a bus driver obsessed with ancient Britons, takes the family to live as Iron Age people on a university field course. The men grow keener on authenticity each day, and there is a bog nearby.

- title: A Place for Us
  author: Fatima Farheen Mirza
  authorCountry: United States
  year: 2018
  pages: 385
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, sad, slow-paced, family, migration, adult]
  places: [California]
  periods: [the present day]
  subjects: [Muslim life, fathers and sons, siblings, immigration, faith and doubt, weddings]
  minAge: 14
  heat: none
  contentNotes: [serious-illness, addiction, racism]
  readAlikes:
    - The Namesake by Jhumpa Lahiri
    - Everything I Never Told You by Celeste Ng
    - Home Fire by Kamila Shamsie
    - Ask Again, Yes by Mary Beth Keane
  blurb: The estranged son of an Indian Muslim family in California turns up for his sister's wedding. Memories from every side reveal the small, loving betrayals that drove him off, before his stern father finally speaks.

- title: Stay with Me
  author: Ayọ̀bámi Adébáyọ̀
  authorCountry: Nigeria
  year: 2017
  pages: 260
  language: en
  reach: 3
  tags: [literary, emotional, twisty, medium-paced, marriage, family, grief, adult]
  places: [Nigeria]
  periods: [the 1980s]
  subjects: [infertility, troubled marriage, motherhood, grief, family secrets]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - An American Marriage by Tayari Jones
    - Americanah by Chimamanda Ngozi Adichie
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - The Girl with the Louding Voice by Abi Daré
  blurb: Four years married and still childless, Yejide opens her door to find her in-laws have brought her husband a second wife. In 1980s Nigeria, both spouses go to desperate, secret lengths for a baby.

- title: Women Talking
  author: Miriam Toews
  authorCountry: Canada
  year: 2018
  pages: 216
  language: en
  reach: 3
  tags: [literary, dark, reflective, slow-paced, feminism, adult]
  places: [South America]
  periods: [the present day]
  subjects: [feminism, faith and doubt, abuse, forgiveness, based on a true story, community]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, suicide]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - I Who Have Never Known Men by Jacqueline Harpman
    - Matrix by Lauren Groff
    - Small Things Like These by Claire Keegan
  blurb: The women of a Mennonite colony have learned that the demons attacking them at night were their own men. Eight meet in a hayloft, with two days to decide whether to do nothing, stay and fight, or leave.

- title: Fleishman Is in Trouble
  author: Taffy Brodesser-Akner
  authorCountry: United States
  year: 2019
  pages: 373
  language: en
  reach: 3
  tags: [literary, contemporary, satire, funny, reflective, medium-paced, marriage, class, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [divorce, midlife, dating, social satire, motherhood, ambition]
  minAge: 17
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - The Corrections by Jonathan Franzen
    - Fates and Furies by Lauren Groff
    - All Fours by Miranda July
    - Really Good, Actually by Monica Heisey
  blurb: Newly separated, a Manhattan liver doctor is enjoying his astonishing popularity on dating apps when his ex-wife drops off the children and disappears. His old friend narrates sympathetically, until she starts to wonder about the other side.

- title: Long Island Compromise
  author: Taffy Brodesser-Akner
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  reach: 3
  tags: [literary, contemporary, satire, funny, dark, medium-paced, family, class, adult]
  places: [New York State, Los Angeles]
  periods: [the 1980s, the present day]
  subjects: [the very rich, Jewish life, kidnapping, dysfunctional family, trauma, inheritance]
  minAge: 18
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Corrections by Jonathan Franzen
    - The Bee Sting by Paul Murray
    - Pineapple Street by Jenny Jackson
    - The Nest by Cynthia D'Aprix Sweeney
  blurb: In 1980 a polystyrene magnate is kidnapped from his driveway, ransomed and told to forget it. Forty years later his three children are spectacular wrecks, and the money that has cushioned them is running out.

- title: Red at the Bone
  author: Jacqueline Woodson
  authorCountry: United States
  year: 2019
  pages: 196
  language: en
  reach: 3
  tags: [literary, emotional, reflective, medium-paced, family, race, class, adult]
  places: [New York City]
  periods: [the 1980s, the present day]
  subjects: [Black lives, mothers and daughters, unexpected pregnancy, social class, multiple viewpoints, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [death, racism]
  readAlikes:
    - The Mothers by Brit Bennett
    - The Vanishing Half by Brit Bennett
    - An American Marriage by Tayari Jones
    - Sula by Toni Morrison
  blurb: Melody comes down the stairs of a Brooklyn brownstone at sixteen, in the dress her mother never got to wear. Five voices tell how a teenage pregnancy joined two Black families, with the Tulsa massacre behind them.

- title: Lost Children Archive
  author: Valeria Luiselli
  authorCountry: Mexico
  year: 2019
  pages: 385
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, migration, family, adult]
  places: [Arizona]
  periods: [the present day]
  subjects: [road trip, immigration, troubled marriage, siblings, experimental form, desert]
  prizes: [Dublin Literary Award 2021]
  minAge: 16
  contentNotes: [child-death, racism]
  readAlikes:
    - Exit West by Mohsin Hamid
    - Infinite Country by Patricia Engel
    - The Road by Cormac McCarthy
    - Outline by Rachel Cusk
  blurb: Two sound recordists, their marriage failing, drive their children from New York to Arizona as the radio reports on minors held at the border. In the back seat, the ten-year-old is listening more closely than they realise.

- title: Lanny
  author: Max Porter
  authorCountry: England
  year: 2019
  pages: 213
  language: en
  reach: 2
  tags: [literary, magical-realism, strange, atmospheric, fast-paced, small-town, family, adult]
  places: [England]
  periods: [the present day]
  subjects: [village life, folklore, missing persons, experimental form, childhood]
  minAge: 15
  contentNotes: [scary]
  readAlikes:
    - Lincoln in the Bardo by George Saunders
    - Ghost Wall by Sarah Moss
    - North Woods by Daniel Mason
    - The Snow Child by Eowyn Ivey
  blurb: Dead Papa Toothwort, the ancient spirit of an English commuter village, wakes to eavesdrop on its chatter. His favourite voice belongs to an odd, singing little boy, who one afternoon does not come home.

- title: Nothing to See Here
  author: Kevin Wilson
  authorCountry: United States
  year: 2019
  pages: 254
  language: en
  reach: 4
  tags: [contemporary, literary, magical-realism, funny, strange, fast-paced, found-family, class, adult]
  places: [Tennessee]
  periods: [the 1990s]
  subjects: [found family, twins, social class, absurd humour, parenting, female friendship]
  minAge: 15
  contentNotes: [child-abuse, suicide]
  readAlikes:
    - Margo's Got Money Troubles by Rufi Thorpe
    - Where'd You Go, Bernadette by Maria Semple
    - The Guncle by Steven Rowley
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: Lillian's rich school friend offers her a summer job keeping two stepchildren out of sight while their father is vetted for high office. The twins burst into flames when upset. It doesn't hurt them, but it is hard on curtains.

- title: Disappearing Earth
  author: Julia Phillips
  authorCountry: United States
  year: 2019
  pages: 264
  language: en
  reach: 3
  tags: [literary, mystery, atmospheric, sad, slow-paced, feminism, small-town, adult]
  places: [Russia]
  periods: [the present day]
  subjects: [missing persons, linked stories, women's lives, Indigenous peoples, kidnapping]
  minAge: 16
  contentNotes: [death, racism, homophobia]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - There There by Tommy Orange
    - The God of the Woods by Liz Moore
    - Everything I Never Told You by Celeste Ng
  blurb: Two small sisters accept a lift on Russia's Kamchatka peninsula and vanish. Month by month, the case brushes the lives of different women, including an Indigenous mother whose own missing daughter drew no search parties.

- title: 10 Minutes 38 Seconds in This Strange World
  author: Elif Shafak
  authorCountry: Turkey
  year: 2019
  pages: 312
  language: en
  reach: 3
  tags: [literary, emotional, atmospheric, medium-paced, friendship, feminism, found-family, adult]
  places: [Istanbul]
  periods: [the 20th century]
  subjects: [sex work, found family, memory, friendship, death and dying, outsider]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - A Thousand Splendid Suns by Khaled Hosseini
    - The God of Small Things by Arundhati Roy
    - Girl, Woman, Other by Bernardine Evaristo
  blurb: Tequila Leila has been murdered and left in an Istanbul bin, but her mind has a few minutes to go. Each brings back a taste and a memory, while five outcast friends set out to give her a proper burial.

- title: The Island of Missing Trees
  author: Elif Shafak
  authorCountry: Turkey
  year: 2021
  pages: 354
  language: en
  reach: 4
  tags: [literary, historical-fiction, magical-realism, emotional, reflective, medium-paced, war, migration, grief, adult]
  places: [Cyprus, London]
  periods: [the 1970s, the present day]
  subjects: [forbidden love, trees and plants, civil war, grief, non-human narrator, dual timeline]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death, suicide, addiction, homophobia]
  readAlikes:
    - The Overstory by Richard Powers
    - The Beekeeper of Aleppo by Christy Lefteri
    - Captain Corelli's Mandolin by Louis de Bernières
    - The Kite Runner by Khaled Hosseini
  blurb: A Greek boy and a Turkish girl meet secretly in a Cyprus taverna in 1974. Decades later their London daughter knows nothing of it, but the fig tree in the garden, grown from a cutting, saw everything.

- title: There Are Rivers in the Sky
  author: Elif Shafak
  authorCountry: Turkey
  year: 2024
  pages: 464
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, atmospheric, medium-paced, climate, migration, books, adult]
  places: [London, Iraq, Turkey]
  periods: [the Victorian era, the present day]
  subjects: [rivers, archaeology, genocide, multiple viewpoints, storytelling]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - Cloud Cuckoo Land by Anthony Doerr
    - The Covenant of Water by Abraham Verghese
    - Cloud Atlas by David Mitchell
    - The Overstory by Richard Powers
  blurb: One drop of water links a Victorian slum boy who learns to read cuneiform, a Yazidi girl by the Tigris in 2014 and a hydrologist on a Thames houseboat. The Epic of Gilgamesh surfaces in all three lives.

- title: Machines Like Me
  author: Ian McEwan
  authorCountry: England
  year: 2019
  pages: 306
  language: en
  reach: 3
  tags: [literary, science-fiction, reflective, medium-paced, artificial-intelligence, adult]
  places: [London]
  periods: [the 1980s]
  subjects: [robots, artificial intelligence, alternate history, ethics, love triangle]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, suicide]
  readAlikes:
    - Klara and the Sun by Kazuo Ishiguro
    - Frankenstein by Mary Shelley
    - Never Let Me Go by Kazuo Ishiguro
    - Sea of Tranquility by Emily St. John Mandel
  blurb: In a 1982 where Alan Turing lives, a drifting Londoner spends his inheritance on a synthetic human. Adam does the washing-up, writes haiku, falls for his owner's girlfriend and proves to have ruinously firm principles.

- title: What We Can Know
  author: Ian McEwan
  authorCountry: England
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [literary, science-fiction, reflective, twisty, medium-paced, climate, books, marriage, adult]
  places: [Oxford]
  periods: [the future, the present day]
  subjects: [poets, climate fiction, infidelity, dementia, obsession, dual timeline]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - Possession by A.S. Byatt
    - Trust by Hernan Diaz
    - Cloud Atlas by David Mitchell
    - The Sense of an Ending by Julian Barnes
  blurb: In 2119, in a Britain reduced to islands, a scholar hunts for a great poem read aloud once at a dinner in 2014. He has every email the guests ever sent, and believes that means he knows them.

- title: Real Life
  author: Brandon Taylor
  authorCountry: United States
  year: 2020
  pages: 329
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, sad, slow-paced, race, lgbtq, school, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [university, racism, gay love, scientists, trauma, loneliness]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, eating-disorder, racism]
  readAlikes:
    - Transcendent Kingdom by Yaa Gyasi
    - Normal People by Sally Rooney
    - Giovanni's Room by James Baldwin
    - A Little Life by Hanya Yanagihara
  blurb: Wallace, a gay Black biochemist from Alabama, finds his summer's nematodes ruined, perhaps deliberately. Over one lakeside weekend with his white friends, a dinner party and an unexpected lover wear through his careful reserve.

- title: Transcendent Kingdom
  author: Yaa Gyasi
  authorCountry: Ghana
  year: 2020
  pages: 264
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, sad, slow-paced, grief, family, mental-health, adult]
  places: [Alabama, California]
  periods: [the present day]
  subjects: [faith and doubt, addiction, scientists, mothers and daughters, immigration, depression]
  minAge: 16
  contentNotes: [death, suicide, addiction, racism]
  readAlikes:
    - Real Life by Brandon Taylor
    - Martyr! by Kaveh Akbar
    - The Namesake by Jhumpa Lahiri
    - Everything I Never Told You by Celeste Ng
  blurb: Gifty studies reward-seeking in mice at Stanford, years after heroin killed her brother. With her depressed Ghanaian mother lying in her bed, she weighs what science can explain against the Alabama church she cannot quite leave behind.

- title: Luster
  author: Raven Leilani
  authorCountry: United States
  year: 2020
  pages: 227
  language: en
  reach: 3
  tags: [literary, contemporary, dark, funny, medium-paced, race, art, marriage, adult]
  places: [New York City, New Jersey]
  periods: [the present day]
  subjects: [life in your twenties, race, sex and desire, age gap, painting, dark comedy]
  minAge: 18
  heat: explicit
  contentNotes: [violence, pregnancy-loss, suicide, racism]
  readAlikes:
    - Such a Fun Age by Kiley Reid
    - Queenie by Candice Carty-Williams
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Conversations with Friends by Sally Rooney
  blurb: Edie, twenty-three, Black and newly sacked from publishing, is dating a white man in an open marriage. It is his wife, who performs autopsies, who invites her to move in, and their adopted daughter who needs her.

- title: My Dark Vanessa
  author: Kate Elizabeth Russell
  authorCountry: United States
  year: 2020
  pages: 373
  language: en
  reach: 4
  tags: [literary, contemporary, dark, sad, medium-paced, school, mental-health, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [abuse, trauma, boarding school, teachers, unreliable narrator, dual timeline]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, suicide, addiction]
  readAlikes:
    - Lolita by Vladimir Nabokov
    - The Girls by Emma Cline
    - My Absolute Darling by Gabriel Tallent
    - Know My Name by Chanel Miller
  blurb: Vanessa has always told herself that what happened with her English teacher when she was fifteen was a love story. When another former pupil accuses him in 2017 and asks for her support, that version becomes hard to hold.

- title: Writers & Lovers
  author: Lily King
  authorCountry: United States
  year: 2020
  pages: 324
  language: en
  reach: 3
  tags: [literary, contemporary, hopeful, emotional, medium-paced, books, grief, adult]
  places: [Boston]
  periods: [the 1990s]
  subjects: [writers, grief, love triangle, restaurants, anxiety]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Rachel Incident by Caroline O'Donoghue
    - Sorrow and Bliss by Meg Mason
    - The Idiot by Elif Batuman
    - Normal People by Sally Rooney
  blurb: At thirty-one Casey lives in a potting shed, waits tables in Harvard Square and is six years into a novel. Raw from her mother's death and buried in debt, she finds herself dating two very different writers.

- title: Heart the Lover
  author: Lily King
  authorCountry: United States
  year: 2025
  pages: 256
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, sad, medium-paced, friendship, books, adult]
  places: [United States]
  periods: [the 1980s, the present day]
  subjects: [first love, university, love triangle, books and reading, mortality]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Normal People by Sally Rooney
    - One Day by David Nicholls
    - Tom Lake by Ann Patchett
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: In her last year at college, a would-be writer is adopted by two brilliant boys from her literature class, and loves them in the wrong order. Decades later, settled and successful, she is called back to the unfinished conversation.

- title: The Glass Hotel
  author: Emily St. John Mandel
  authorCountry: Canada
  year: 2020
  pages: 302
  language: en
  reach: 3
  tags: [literary, mystery, atmospheric, reflective, medium-paced, class, ghosts, adult]
  places: [British Columbia, New York City]
  periods: [the present day]
  subjects: [fraud, hotel, guilt, ghosts, financial crises, multiple viewpoints]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - A Visit from the Goon Squad by Jennifer Egan
    - Trust by Hernan Diaz
    - The Goldfinch by Donna Tartt
    - Cloud Atlas by David Mitchell
  blurb: A bartender at a remote Vancouver Island hotel leaves with its owner and enters the kingdom of money. His fund is a Ponzi scheme; years after it falls, she vanishes from the deck of a container ship.

- title: Sea of Tranquility
  author: Emily St. John Mandel
  authorCountry: Canada
  year: 2022
  pages: 255
  language: en
  reach: 4
  tags: [literary, science-fiction, reflective, atmospheric, medium-paced, time-travel, adult]
  places: [the Moon, British Columbia]
  periods: [the 1910s, the far future]
  subjects: [time travel, epidemics, the nature of reality, writers, space colony]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - How High We Go in the Dark by Sequoia Nagamatsu
    - Cloud Cuckoo Land by Anthony Doerr
    - Klara and the Sun by Kazuo Ishiguro
  blurb: An exile in a Canadian forest in 1912 hears a violin and the roar of an airship terminal. The same instant turns up in a moon-born novelist's book, and an investigator is sent back with orders not to interfere.

- title: Leave the World Behind
  author: Rumaan Alam
  authorCountry: United States
  year: 2020
  pages: 241
  language: en
  reach: 4
  tags: [literary, thriller, tense, strange, medium-paced, race, class, family, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [the end of the world, race, social class, parenting, disasters]
  minAge: 16
  contentNotes: [scary, serious-illness, racism]
  readAlikes:
    - Severance by Ling Ma
    - Station Eleven by Emily St. John Mandel
    - Such a Fun Age by Kiley Reid
    - White Noise by Don DeLillo
  blurb: A white Brooklyn family is enjoying a rented Long Island house when an older Black couple knocks at night, saying it is theirs and the city has gone dark. The phones are dead, and the deer are gathering.

- title: Interior Chinatown
  author: Charles Yu
  authorCountry: United States
  year: 2020
  pages: 273
  language: en
  reach: 3
  tags: [literary, satire, funny, strange, fast-paced, race, migration, adult]
  places: [California]
  subjects: [Asian diaspora, film and television, racism, experimental form, social satire, second person]
  prizes: [National Book Award 2020]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Yellowface by R.F. Kuang
    - The Sympathizer by Viet Thanh Nguyen
    - The Sellout by Paul Beatty
    - Erasure by Percival Everett
  blurb: Willis Wu plays Generic Asian Man in a cop show forever filming in the Golden Palace restaurant, and dreams of promotion to Kung Fu Guy. Laid out as a screenplay, his life starts pushing against the script.

- title: Migrations
  author: Charlotte McConaghy
  authorCountry: Australia
  year: 2020
  pages: 256
  language: en
  reach: 3
  tags: [literary, sad, atmospheric, medium-paced, climate, animals, grief, adult]
  places: [at sea, Greenland, Ireland]
  periods: [the near future]
  subjects: [birds, extinction, sea voyage, grief, climate fiction, hidden past]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, pregnancy-loss, animal-death, suicide]
  readAlikes:
    - The Overstory by Richard Powers
    - Station Eleven by Emily St. John Mandel
    - Bewilderment by Richard Powers
    - Where the Crawdads Sing by Delia Owens
  blurb: With most wild animals gone, Franny Stone talks her way onto a Greenland fishing boat to follow the last Arctic terns south. The crew hope the birds will lead to fish. She has not told them her own reason.

- title: Once There Were Wolves
  author: Charlotte McConaghy
  authorCountry: Australia
  year: 2021
  pages: 258
  language: en
  reach: 3
  tags: [literary, mystery, atmospheric, tense, medium-paced, animals, climate, family, adult]
  places: [the Scottish Highlands]
  periods: [the present day]
  subjects: [wolves, twins, the environment, trauma, murder, scientists]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, animal-death]
  readAlikes:
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - Where the Crawdads Sing by Delia Owens
    - The Overstory by Richard Powers
    - The Great Alone by Kristin Hannah
  blurb: Inti Flynn, who physically feels any pain she sees, is releasing fourteen wolves into the Highlands against the farmers' wishes. When she finds a man's torn body, she knows what will be blamed, and buries it.

- title: Exciting Times
  author: Naoise Dolan
  authorCountry: Ireland
  year: 2020
  pages: 243
  language: en
  reach: 2
  tags: [literary, contemporary, funny, reflective, medium-paced, lgbtq, class, adult]
  places: [Hong Kong]
  periods: [the present day]
  subjects: [love triangle, bisexuality, living abroad, social class, life in your twenties, language]
  minAge: 16
  heat: closed-door
  contentNotes: [homophobia]
  readAlikes:
    - Conversations with Friends by Sally Rooney
    - Luster by Raven Leilani
    - The Rachel Incident by Caroline O'Donoghue
    - The Idiot by Elif Batuman
  blurb: Ava leaves Dublin to teach grammar to rich Hong Kong children and moves in with a banker who is not her boyfriend. While he is away she meets Edith, who actually likes her, and neglects to mention either to the other.

- title: Sorrow and Bliss
  author: Meg Mason
  authorCountry: New Zealand
  year: 2020
  pages: 352
  language: en
  reach: 4
  tags: [literary, contemporary, funny, sad, medium-paced, mental-health, marriage, family, adult]
  places: [London, Oxford]
  periods: [the present day]
  subjects: [mental health, troubled marriage, sisters, dysfunctional family, dark comedy]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss, suicide, addiction]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Really Good, Actually by Monica Heisey
    - Writers & Lovers by Lily King
  blurb: Something went off in Martha's brain at seventeen and no doctor has named it. At forty, having finally driven away the husband who always loved her, she moves back in with her bohemian parents and tells it all, very funnily.

- title: The Night Watchman
  author: Louise Erdrich
  authorCountry: United States
  year: 2020
  pages: 451
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, hopeful, slow-paced, race, family, adult]
  places: [the Dakotas, Minnesota]
  periods: [the 1950s]
  subjects: [Indigenous peoples, activism, community, missing persons, based on a true story]
  prizes: [Pulitzer Prize 2021]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, death, addiction, racism]
  readAlikes:
    - There There by Tommy Orange
    - The Berry Pickers by Amanda Peters
    - The Heaven & Earth Grocery Store by James McBride
    - Five Little Indians by Michelle Good
  blurb: In 1953 a factory watchman spends his shifts writing letters against a bill that would terminate his Chippewa tribe. His niece Patrice, meanwhile, takes the train to Minneapolis to look for her missing sister.

- title: The Sentence
  author: Louise Erdrich
  authorCountry: United States
  year: 2021
  pages: 387
  language: en
  reach: 3
  tags: [literary, contemporary, magical-realism, funny, reflective, medium-paced, books, ghosts, race, adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [bookshops, ghosts, Indigenous peoples, epidemics, books and reading]
  minAge: 16
  contentNotes: [violence, death, serious-illness, racism]
  readAlikes:
    - There There by Tommy Orange
    - The Book of Form and Emptiness by Ruth Ozeki
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Lucy by the Sea by Elizabeth Strout
  blurb: Tookie, an Ojibwe ex-convict, works in a Minneapolis bookshop whose most annoying customer has died and will not leave. The haunting lasts a year, which turns out to be the year of the pandemic and George Floyd's murder.

- title: Deacon King Kong
  author: James McBride
  authorCountry: United States
  year: 2020
  pages: 371
  language: en
  reach: 3
  tags: [literary, historical-fiction, crime, funny, hopeful, medium-paced, race, found-family, adult]
  places: [New York City]
  periods: [the 1960s]
  subjects: [community, Black lives, ensemble cast, drug trade, alcoholism, dark comedy]
  minAge: 16
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - Harlem Shuffle by Colson Whitehead
    - The Trees by Percival Everett
    - A Confederacy of Dunces by John Kennedy Toole
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
  blurb: "Brooklyn, 1969: a drunken old deacon called Sportcoat shoots the ear off the project's drug dealer and then forgets he did it. Church ladies, Italian smugglers and an inept hitman are all drawn into the consequences."

- title: Death in Her Hands
  author: Ottessa Moshfegh
  authorCountry: United States
  year: 2020
  pages: 259
  language: en
  reach: 2
  tags: [literary, mystery, strange, dark, slow-paced, mental-health, grief, adult]
  places: [New England]
  subjects: [unreliable narrator, loneliness, older protagonist, obsession, metafiction, dogs]
  minAge: 16
  contentNotes: [domestic-abuse, death, animal-death]
  readAlikes:
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Vegetarian by Han Kang
    - We Have Always Lived in the Castle by Shirley Jackson
  blurb: Walking her dog, a widow finds a note saying that Magda is dead and here is her body. There is no body. Vesta invents the victim, then the suspects, and starts meeting them in town.

- title: Lapvona
  author: Ottessa Moshfegh
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 3
  tags: [literary, historical-fiction, horror, dark, strange, medium-paced, class, adult]
  places: [Europe]
  periods: [the Middle Ages]
  subjects: [village life, body horror, faith and doubt, power, dark comedy, fable]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, child-death, animal-death, self-harm]
  readAlikes:
    - Earthlings by Sayaka Murata
    - Perfume by Patrick Süskind
    - Tender Is the Flesh by Agustina Bazterrica
    - Blood Meridian by Cormac McCarthy
  blurb: In a medieval fiefdom, the villagers starve through a drought while their lord hoards the water and demands to be amused. A shepherd's maltreated son rises into the manor by an act of violence. Deliberately, inventively disgusting.

- title: Weather
  author: Jenny Offill
  authorCountry: United States
  year: 2020
  pages: 208
  language: en
  reach: 2
  tags: [literary, contemporary, funny, reflective, fast-paced, climate, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [climate change, anxiety, fragments, libraries, siblings, motherhood]
  minAge: 15
  contentNotes: [addiction]
  readAlikes:
    - No One Is Talking About This by Patricia Lockwood
    - Outline by Rachel Cusk
    - The Friend by Sigrid Nunez
    - Severance by Ling Ma
  blurb: A Brooklyn librarian takes a side job answering the post for a climate-doom podcast. In wry fragments she juggles her son, her addict brother and a growing expertise in making candles out of tins of tuna.

- title: Open Water
  author: Caleb Azumah Nelson
  authorCountry: England
  year: 2021
  pages: 145
  language: en
  reach: 3
  tags: [literary, contemporary, romance, emotional, reflective, slow-paced, race, art, music, adult]
  places: [London]
  periods: [the present day]
  subjects: [Black lives, friends to lovers, second person, masculinity, photography, lyrical prose]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Normal People by Sally Rooney
    - If Beale Street Could Talk by James Baldwin
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Real Life by Brandon Taylor
  blurb: A photographer and a dancer meet in a south-east London pub and slide from friendship into love. Told in the second person, it asks how a young Black man can stay open when the city sees him as a threat.

- title: Small Worlds
  author: Caleb Azumah Nelson
  authorCountry: England
  year: 2023
  pages: 272
  language: en
  reach: 2
  tags: [literary, contemporary, emotional, reflective, slow-paced, music, family, migration, adult]
  places: [London, Ghana]
  periods: [the present day]
  subjects: [fathers and sons, music, first love, Black lives, coming of age, dance]
  minAge: 15
  heat: closed-door
  contentNotes: [death, racism]
  readAlikes:
    - Normal People by Sally Rooney
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Transcendent Kingdom by Yaa Gyasi
    - Girl, Woman, Other by Bernardine Evaristo
  blurb: Stephen plays the trumpet, loves his best friend Del and feels free only when dancing. Over three summers in Peckham and Ghana he falls out with his father, and comes to learn what that man once wanted too.

- title: No One Is Talking About This
  author: Patricia Lockwood
  authorCountry: United States
  year: 2021
  pages: 210
  language: en
  reach: 3
  tags: [literary, contemporary, funny, sad, strange, fast-paced, family, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [social media, the internet, fragments, sisters, grief, autofiction]
  minAge: 16
  contentNotes: [child-death, serious-illness]
  readAlikes:
    - Weather by Jenny Offill
    - Rejection by Tony Tulathimutte
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Grief Is the Thing with Feathers by Max Porter
  blurb: A woman famous for one silly post tours the world discussing the internet, her mind dissolving into its jokes. Then her mother texts that something has gone wrong with her sister's pregnancy, and the book breaks in half.

- title: Detransition, Baby
  author: Torrey Peters
  authorCountry: United States
  year: 2021
  pages: 337
  language: en
  reach: 3
  tags: [literary, contemporary, funny, reflective, medium-paced, lgbtq, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [transgender lives, motherhood, gender, unexpected pregnancy, comedy of manners]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, violence, pregnancy-loss, suicide, homophobia]
  readAlikes:
    - Girl, Woman, Other by Bernardine Evaristo
    - All Fours by Miranda July
    - Luster by Raven Leilani
    - Middlesex by Jeffrey Eugenides
  blurb: "Reese, a trans woman, has always wanted a child. Her ex, who has detransitioned and is living as Ames, has got his boss pregnant, and rings with a proposal: perhaps the three of them could raise it."

- title: Crossroads
  author: Jonathan Franzen
  authorCountry: United States
  year: 2021
  pages: 592
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, funny, slow-paced, family, marriage, adult]
  places: [Illinois, Arizona]
  periods: [the 1970s]
  subjects: [dysfunctional family, clergy, faith and doubt, multiple viewpoints, infidelity, addiction]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, suicide, addiction]
  readAlikes:
    - The Bee Sting by Paul Murray
    - Middlemarch by George Eliot
    - Gilead by Marilynne Robinson
    - Wellness by Nathan Hill
  blurb: Just before Christmas 1971, a suburban Chicago pastor is pursuing a widow and sulking about the cooler man who runs the youth group. His wife and three eldest children are each, separately, about to do something drastic in the name of goodness.

- title: Bewilderment
  author: Richard Powers
  authorCountry: United States
  year: 2021
  pages: 278
  language: en
  reach: 3
  tags: [literary, science-fiction, sad, reflective, medium-paced, climate, grief, family, adult]
  places: [Wisconsin, Tennessee]
  periods: [the near future]
  subjects: [fathers and sons, grief, neurodiversity, the environment, astronomy, the brain]
  minAge: 15
  contentNotes: [death, child-death, animal-death]
  readAlikes:
    - Flowers for Algernon by Daniel Keyes
    - Klara and the Sun by Kazuo Ishiguro
    - Migrations by Charlotte McConaghy
    - Orbital by Samantha Harvey
  blurb: A widowed astrobiologist soothes his volatile nine-year-old with tours of imaginary planets. Rather than medicate him, he agrees to an experiment that trains the boy's brain on a recording of his dead mother's joy.

- title: Playground
  author: Richard Powers
  authorCountry: United States
  year: 2024
  pages: 381
  language: en
  reach: 3
  tags: [literary, reflective, twisty, slow-paced, climate, artificial-intelligence, friendship, adult]
  places: [the Pacific islands, Chicago]
  periods: [the 20th century, the present day]
  subjects: [the ocean, artificial intelligence, male friendship, games, dementia, twist ending]
  minAge: 15
  contentNotes: [death, serious-illness, racism]
  readAlikes:
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - Cloud Cuckoo Land by Anthony Doerr
    - In Ascension by Martin MacInnes
    - Wild Dark Shore by Charlotte McConaghy
  blurb: A tech billionaire losing his memory recalls the Chicago friend with whom he played Go. On a Polynesian atoll, eighty-odd residents, among them a pioneering diver in her nineties, must vote on a plan for floating cities.

- title: Cloud Cuckoo Land
  author: Anthony Doerr
  authorCountry: United States
  year: 2021
  pages: 626
  language: en
  reach: 4
  tags: [literary, historical-fiction, science-fiction, hopeful, emotional, medium-paced, books, climate, adult]
  places: [Istanbul, Idaho, outer space]
  periods: [the Middle Ages, the present day, the future]
  subjects: [books and reading, libraries, multiple viewpoints, sieges and battles, generation ship, story within a story]
  minAge: 15
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - Sea of Tranquility by Emily St. John Mandel
    - There Are Rivers in the Sky by Elif Shafak
    - The Shadow of the Wind by Carlos Ruiz Zafón
  blurb: A silly Greek tale about a shepherd who wants to be a bird survives by the skin of its teeth. It reaches a girl in besieged Constantinople, an old man in an Idaho library with a bomb in it and a child on a starship.

- title: Matrix
  author: Lauren Groff
  authorCountry: United States
  year: 2021
  pages: 260
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, feminism, lgbtq, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [convent or monastery, sapphic love, power, strong heroine, real historical figures, faith and doubt]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - Wolf Hall by Hilary Mantel
    - The Mercies by Kiran Millwood Hargrave
    - Women Talking by Miriam Toews
  blurb: Too tall and ungainly to marry off, seventeen-year-old Marie is sent by Eleanor of Aquitaine to run a starving English abbey. Over fifty years she makes it rich, and hides it from men inside a labyrinth.

- title: The Vaster Wilds
  author: Lauren Groff
  authorCountry: United States
  year: 2023
  pages: 256
  language: en
  reach: 3
  tags: [literary, historical-fiction, adventure, atmospheric, dark, medium-paced, survival, adult]
  places: [Virginia]
  periods: [the 17th century]
  subjects: [survival, wilderness, on the run, colonialism, faith and doubt, lyrical prose]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, death, child-death, animal-death, serious-illness]
  readAlikes:
    - The Road by Cormac McCarthy
    - North Woods by Daniel Mason
    - I Who Have Never Known Men by Jacqueline Harpman
    - Burial Rites by Hannah Kent
  blurb: A servant girl slips through the palisade of famine-struck Jamestown and runs north into the winter forest. She has a hatchet, a cup and a dead boy's boots, and a faith that the wilderness begins to rearrange.

- title: The Promise
  author: Damon Galgut
  authorCountry: South Africa
  year: 2021
  pages: 293
  language: en
  reach: 3
  tags: [literary, dark, funny, medium-paced, family, race, adult]
  places: [South Africa]
  periods: [the 1980s, the 1990s, the present day]
  subjects: [apartheid, family saga, inheritance, siblings, dark comedy, stream of consciousness]
  prizes: [Booker Prize 2021]
  minAge: 16
  contentNotes: [violence, death, suicide, racism]
  readAlikes:
    - Disgrace by J.M. Coetzee
    - The Bee Sting by Paul Murray
    - Mrs Dalloway by Virginia Woolf
    - The God of Small Things by Arundhati Roy
  blurb: A dying white South African asks that the family's Black maid be given the house she lives in. Across four funerals and three decades, a mocking, roving narrator watches the Swarts find reasons to put it off.

- title: The Trees
  author: Percival Everett
  authorCountry: United States
  year: 2021
  pages: 309
  language: en
  reach: 3
  tags: [literary, satire, crime, dark, funny, fast-paced, race, detective, adult]
  places: [Mississippi]
  periods: [the present day]
  subjects: [racism, murder, revenge, dark comedy, detectives, social satire]
  minAge: 17
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - The Sellout by Paul Beatty
    - The Nickel Boys by Colson Whitehead
    - Friday Black by Nana Kwame Adjei-Brenyah
    - Deacon King Kong by James McBride
  blurb: White men are being murdered in Money, Mississippi, and beside each lies the same Black corpse, resembling Emmett Till, which keeps leaving the morgue. Two wisecracking state detectives arrive as the phenomenon goes national.

- title: The Love Songs of W.E.B. Du Bois
  author: Honorée Fanonne Jeffers
  authorCountry: United States
  year: 2021
  pages: 816
  language: en
  reach: 3
  tags: [literary, historical-fiction, emotional, challenging, slow-paced, race, family, feminism, adult]
  places: [Georgia (US)]
  periods: [the 19th century, the 20th century]
  subjects: [family saga, Black lives, slavery, coming of age, Indigenous peoples, university]
  prizes: [National Book Critics Circle Award 2021]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, addiction, racism]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Color Purple by Alice Walker
    - Pachinko by Min Jin Lee
    - Song of Solomon by Toni Morrison
  blurb: Ailey Garfield grows up between a northern city and summers in Chicasetta, Georgia, and becomes a historian. Between her chapters the ancestors sing of the Creek, African and Scottish people on that land, and what was done there.

- title: The Book of Form and Emptiness
  author: Ruth Ozeki
  authorCountry: United States
  year: 2021
  pages: 548
  language: en
  reach: 3
  tags: [literary, magical-realism, strange, emotional, slow-paced, grief, books, mental-health, adult]
  places: [United States]
  periods: [the present day]
  subjects: [grief, mothers and sons, mental health, libraries, Buddhism, metafiction]
  prizes: [Women's Prize 2022]
  minAge: 15
  contentNotes: [death, self-harm, addiction]
  readAlikes:
    - Kafka on the Shore by Haruki Murakami
    - The Sentence by Louise Erdrich
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - Bewilderment by Richard Powers
  blurb: After his father's death, Benny starts hearing objects speak, which is unbearable in a house where his mother has begun to hoard. He hides in the public library, and meets the Book that is narrating him.

- title: Intimacies
  author: Katie Kitamura
  authorCountry: United States
  year: 2021
  pages: 225
  language: en
  reach: 2
  tags: [literary, reflective, tense, slow-paced, courtroom, migration, adult]
  places: [Netherlands]
  periods: [the present day]
  subjects: [translation, living abroad, courtroom drama, spare prose, power]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Outline by Rachel Cusk
    - The Friend by Sigrid Nunez
    - Disgrace by J.M. Coetzee
    - The Reader by Bernhard Schlink
  blurb: An interpreter at The Hague is assigned to a former president accused of atrocities, and dislikes how well she inhabits his voice. Her lover has gone to Lisbon to see his wife and has stopped writing.

- title: Audition
  author: Katie Kitamura
  authorCountry: United States
  year: 2025
  pages: 197
  language: en
  reach: 3
  tags: [literary, strange, tense, medium-paced, family, art, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [theatre, unreliable narrator, marriage, mothers and sons, experimental form]
  minAge: 16
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Outline by Rachel Cusk
    - Trust by Hernan Diaz
    - The Vegetarian by Han Kang
    - Biography of X by Catherine Lacey
  blurb: An actress in rehearsals meets a young man for lunch in Manhattan; he thinks she may be his mother, which is impossible. Halfway through, the novel starts again from different facts, and everyone plays along.

- title: Nightbitch
  author: Rachel Yoder
  authorCountry: United States
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [literary, magical-realism, satire, strange, dark, funny, medium-paced, feminism, family, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [motherhood, female rage, body horror, shapeshifters, dark comedy, creativity]
  minAge: 17
  contentNotes: [gore, animal-death]
  readAlikes:
    - The Vegetarian by Han Kang
    - All Fours by Miranda July
    - Her Body and Other Parties by Carmen Maria Machado
    - The Metamorphosis by Franz Kafka
  blurb: An artist who gave up work to stay home with her toddler finds coarse hair on her neck and a new sharpness to her teeth. Her travelling husband laughs it off. She starts buying a great deal of raw meat.

- title: Infinite Country
  author: Patricia Engel
  authorCountry: United States
  year: 2021
  pages: 191
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, fast-paced, migration, family, adult]
  places: [Colombia, United States]
  periods: [the present day]
  subjects: [immigration, Latino lives, family, multiple viewpoints, on the run]
  minAge: 15
  contentNotes: [sexual-violence, animal-death, addiction, racism]
  readAlikes:
    - Exit West by Mohsin Hamid
    - Lost Children Archive by Valeria Luiselli
    - American Dirt by Jeanine Cummins
    - The House on Mango Street by Sandra Cisneros
  blurb: Fifteen-year-old Talia ties up a nun and escapes a Colombian reform school, because she has a plane to catch. Her dash to Bogotá frames twenty years of a family cut in two by one deportation.

- title: Unsettled Ground
  author: Claire Fuller
  authorCountry: England
  year: 2021
  pages: 289
  language: en
  reach: 2
  tags: [literary, contemporary, sad, atmospheric, slow-paced, family, class, adult]
  places: [England]
  periods: [the present day]
  subjects: [twins, poverty, rural life, family secrets, homelessness]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Elmet by Fiona Mozley
    - Small Things Like These by Claire Keegan
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Olive Kitteridge by Elizabeth Strout
  blurb: Twins Jeanie and Julius are fifty-one and still live with their mother in a Wiltshire cottage, without a bank account. Her sudden death brings debts, an eviction notice and the discovery of how much she made up.

- title: Everyone in This Room Will Someday Be Dead
  author: Emily Austin
  authorCountry: Canada
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [contemporary, literary, funny, dark, fast-paced, mental-health, lgbtq, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [anxiety, mortality, sapphic love, dark comedy, depression, atheism]
  minAge: 16
  contentNotes: [death, animal-death, suicide, self-harm, addiction, homophobia]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Sorrow and Bliss by Meg Mason
    - Convenience Store Woman by Sayaka Murata
    - Big Swiss by Jen Beagin
  blurb: Gilda, an anxious atheist lesbian, goes to a Catholic church for free therapy and is too polite to say she isn't there about the receptionist job. Soon she is answering emails as her dead predecessor.

- title: Young Mungo
  author: Douglas Stuart
  authorCountry: Scotland
  year: 2022
  pages: 390
  language: en
  reach: 3
  tags: [literary, sad, dark, slow-paced, lgbtq, class, coming-of-age, adult]
  places: [Glasgow]
  periods: [the 1990s]
  subjects: [gay love, first love, working-class life, masculinity, alcoholism, forbidden love]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, addiction, homophobia]
  readAlikes:
    - A Little Life by Hanya Yanagihara
    - Demon Copperhead by Barbara Kingsolver
    - Swimming in the Dark by Tomasz Jedrowski
    - Trespasses by Louise Kennedy
  blurb: Protestant Mungo, fifteen, falls for a Catholic boy who keeps pigeons on their Glasgow estate. Months later his mother sends him on a fishing trip with two strangers from her AA meeting, to make a man of him.

- title: The Seven Moons of Maali Almeida
  author: Shehan Karunatilaka
  authorCountry: Sri Lanka
  year: 2022
  pages: 386
  language: en
  reach: 3
  tags: [literary, magical-realism, satire, dark, funny, medium-paced, war, ghosts, lgbtq, adult]
  places: [Sri Lanka, the afterlife]
  periods: [the 1980s, the 1990s]
  subjects: [ghosts, civil war, photography, second person, political satire, murder, gay love]
  prizes: [Booker Prize 2022]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death, suicide, homophobia]
  readAlikes:
    - Lincoln in the Bardo by George Saunders
    - Midnight's Children by Salman Rushdie
    - Brotherless Night by V.V. Ganeshananthan
    - The Master and Margarita by Mikhail Bulgakov
  blurb: "Colombo, 1990: a war photographer, gambler and closeted gay man wakes up dead in a celestial visa office. He has seven nights to learn who killed him and lead his friends to the pictures under a bed."

- title: The Candy House
  author: Jennifer Egan
  authorCountry: United States
  year: 2022
  pages: 334
  language: en
  series: Goon Squad
  position: 2
  reach: 3
  tags: [literary, science-fiction, reflective, strange, medium-paced, family, music, adult]
  places: [United States]
  periods: [the near future, the present day]
  subjects: [memory, linked stories, social media, tech industry, experimental form]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - Sea of Tranquility by Emily St. John Mandel
    - The Glass Hotel by Emily St. John Mandel
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: A new technology lets you upload your memories and, in exchange, search everyone else's. Interlocking chapters, one a spy's field notes and one a tangle of emails, follow the users, the refusers and the children of the Goon Squad.

- title: To Paradise
  author: Hanya Yanagihara
  authorCountry: United States
  year: 2022
  pages: 720
  language: en
  reach: 3
  tags: [literary, historical-fiction, dystopian, sad, reflective, slow-paced, lgbtq, family, adult]
  places: [New York City, Hawaii]
  periods: [the Gilded Age, the 1990s, the future]
  subjects: [alternate history, gay love, epidemics, dystopia, grandparents, loneliness]
  minAge: 16
  contentNotes: [death, child-death, serious-illness, racism, homophobia]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - The Hours by Michael Cunningham
    - The Great Believers by Rebecca Makkai
    - Station Eleven by Emily St. John Mandel
  blurb: "One Washington Square house is seen in three Americas: an 1893 where men may marry, a 1993 shadowed by AIDS and a 2093 of plagues and rationing. In each, someone gives up safety for a promised somewhere else."

- title: Our Missing Hearts
  author: Celeste Ng
  authorCountry: United States
  year: 2022
  pages: 335
  language: en
  reach: 4
  tags: [literary, dystopian, emotional, sad, medium-paced, family, race, books, adult]
  places: [Massachusetts, New York City]
  periods: [the near future]
  subjects: [dystopia, mothers and sons, censorship, Asian diaspora, libraries, activism]
  minAge: 14
  contentNotes: [violence, racism]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Prophet Song by Paul Lynch
    - The School for Good Mothers by Jessamine Chan
  blurb: In an America that removes children from unpatriotic homes, twelve-year-old Bird has learned to disown his Chinese American mother, a poet. A drawing of cats arrives in the post, and librarians help him follow it.

- title: The School for Good Mothers
  author: Jessamine Chan
  authorCountry: United States
  year: 2022
  pages: 324
  language: en
  reach: 3
  tags: [literary, dystopian, dark, sad, medium-paced, family, feminism, adult]
  places: [Philadelphia]
  periods: [the near future]
  subjects: [motherhood, dystopia, surveillance, robots, Asian diaspora]
  minAge: 16
  contentNotes: [child-abuse, suicide, racism]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Klara and the Sun by Kazuo Ishiguro
    - Our Missing Hearts by Celeste Ng
    - Nightbitch by Rachel Yoder
  blurb: Exhausted, Frida leaves her toddler alone for two hours. The state sends her for a year to a reform school where mothers practise on lifelike dolls that record their sincerity, and failing means losing her daughter for ever.

- title: Cleopatra and Frankenstein
  author: Coco Mellors
  authorCountry: England
  year: 2022
  pages: 384
  language: en
  reach: 4
  tags: [literary, contemporary, emotional, sad, medium-paced, marriage, mental-health, art, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [troubled marriage, age gap, addiction, depression, ensemble cast, painting]
  minAge: 17
  heat: open-door
  contentNotes: [animal-death, suicide, self-harm, addiction]
  readAlikes:
    - Conversations with Friends by Sally Rooney
    - Sorrow and Bliss by Meg Mason
    - Luster by Raven Leilani
    - Fates and Furies by Lauren Groff
  blurb: A young British painter with an expiring visa meets an advertising man twenty years older in a New York lift, and marries him within six months. The glittering, drunken fallout reaches all their friends.

- title: The Rabbit Hutch
  author: Tess Gunty
  authorCountry: United States
  year: 2022
  pages: 338
  language: en
  reach: 3
  tags: [literary, strange, dark, medium-paced, class, small-town, adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [neighbours, foster care, loneliness, multiple viewpoints, poverty, spirituality]
  prizes: [National Book Award 2022]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, animal-death]
  readAlikes:
    - A Visit from the Goon Squad by Jennifer Egan
    - There There by Tommy Orange
    - Demon Copperhead by Barbara Kingsolver
    - Martyr! by Kaveh Akbar
  blurb: In a cheap apartment block in a dying Indiana car town, Blandine, just out of foster care, reads medieval mystics. Over one hot week her neighbours and three flatmates drift towards the night she will exit her body.

- title: Nightcrawling
  author: Leila Mottley
  authorCountry: United States
  year: 2022
  pages: 277
  language: en
  reach: 3
  tags: [literary, contemporary, dark, sad, medium-paced, race, class, survival, adult]
  places: [California]
  periods: [the present day]
  subjects: [poverty, sex work, corruption, Black lives, policing, based on a true story]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, child-death, suicide, addiction, racism]
  readAlikes:
    - The Mars Room by Rachel Kushner
    - Sing, Unburied, Sing by Jesmyn Ward
    - The Bluest Eye by Toni Morrison
    - There There by Tommy Orange
  blurb: With the rent doubled and a neighbour's boy to feed, seventeen-year-old Kiara starts walking the streets of East Oakland. The police officers who pick her up become her exploiters, and then she is the key witness against them.

- title: Trespasses
  author: Louise Kennedy
  authorCountry: Northern Ireland
  year: 2022
  pages: 311
  language: en
  reach: 3
  tags: [literary, historical-fiction, tense, sad, medium-paced, war, class, adult]
  places: [Belfast]
  periods: [the Troubles, the 1970s]
  subjects: [forbidden love, infidelity, age gap, teachers, alcoholism, terrorism]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Milkman by Anna Burns
    - Small Things Like These by Claire Keegan
    - Say Nothing by Patrick Radden Keefe
    - Brooklyn by Colm Tóibín
  blurb: Near Belfast in 1975, a Catholic teacher who helps in the family pub begins an affair with a married Protestant barrister. She also does a kindness for a pupil's family, and in this place the two things cannot stay separate.

- title: Notes on an Execution
  author: Danya Kukafka
  authorCountry: United States
  year: 2022
  pages: 306
  language: en
  reach: 3
  tags: [literary, crime, dark, sad, medium-paced, serial-killer, feminism, adult]
  places: [Texas, New York State]
  periods: [the 20th century, the present day]
  subjects: [serial killers, prison, women's lives, multiple viewpoints, justice]
  prizes: [Edgar Award 2023]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, animal-death]
  readAlikes:
    - Bright Young Women by Jessica Knoll
    - The Lovely Bones by Alice Sebold
    - My Dark Vanessa by Kate Elizabeth Russell
    - We Need to Talk About Kevin by Lionel Shriver
  blurb: Ansel Packer has twelve hours to live and a theory he thinks the world should hear. The book gives the floor instead to his mother, his wife's twin and the detective who knew him as a child.

- title: The Passenger
  author: Cormac McCarthy
  authorCountry: United States
  year: 2022
  pages: 383
  language: en
  series: The Passenger
  position: 1
  reach: 3
  tags: [literary, dark, challenging, slow-paced, grief, family, adult]
  places: [New Orleans]
  periods: [the 1980s]
  subjects: [grief, siblings, physics, guilt, madness, on the run]
  minAge: 17
  contentNotes: [death, suicide]
  readAlikes:
    - When We Cease to Understand the World by Benjamín Labatut
    - The Sound and the Fury by William Faulkner
    - White Noise by Don DeLillo
    - Moby-Dick by Herman Melville
  blurb: "A salvage diver finds a sunken jet off Mississippi with one body missing, and men in suits begin to call. Bobby Western hardly cares: he is the son of an atom bomb physicist, and in mourning for his sister."

- title: The Bee Sting
  author: Paul Murray
  authorCountry: Ireland
  year: 2023
  pages: 645
  language: en
  reach: 4
  tags: [literary, contemporary, funny, dark, tense, medium-paced, family, climate, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [dysfunctional family, family secrets, financial crises, multiple viewpoints, small town, dark comedy]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, homophobia]
  readAlikes:
    - The Corrections by Jonathan Franzen
    - Crossroads by Jonathan Franzen
    - Long Island Compromise by Taffy Brodesser-Akner
    - Intermezzo by Sally Rooney
  blurb: The Barnes car dealership is going under and Dickie is in the woods building a bunker. His wife, daughter and son each take over the story, each hiding something, as all four head towards one rainy night.

- title: Prophet Song
  author: Paul Lynch
  authorCountry: Ireland
  year: 2023
  pages: 309
  language: en
  reach: 4
  tags: [literary, dystopian, dark, tense, medium-paced, family, war, survival, adult]
  places: [Dublin]
  periods: [the near future]
  subjects: [dystopia, dictatorship, motherhood, civil war, refugees]
  prizes: [Booker Prize 2023]
  minAge: 16
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - The Road by Cormac McCarthy
    - 1984 by George Orwell
    - The Handmaid's Tale by Margaret Atwood
    - Exit West by Mohsin Hamid
  blurb: Ireland's new secret police call one evening for Eilish's husband, a teachers' union official. In breathless unbroken paragraphs she keeps buying milk and managing four children while the country collapses, always sure it is too soon to leave.

- title: North Woods
  author: Daniel Mason
  authorCountry: United States
  year: 2023
  pages: 372
  language: en
  reach: 4
  tags: [literary, historical-fiction, magical-realism, atmospheric, strange, medium-paced, ghosts, climate, adult]
  places: [Massachusetts]
  periods: [the 18th century, the 19th century, the 20th century]
  subjects: [forest, linked stories, ghosts, trees and plants, told in documents, lyrical prose]
  minAge: 15
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Overstory by Richard Powers
    - Cloud Atlas by David Mitchell
    - Lincoln in the Bardo by George Saunders
    - Cloud Cuckoo Land by Anthony Doerr
  blurb: One house in the Massachusetts woods is followed for four centuries. Runaway Puritans, apple-growing twins, a lovelorn painter and a lustful beetle all take their turn, in ballads, letters and case notes, and few of them entirely leave.

- title: Birnam Wood
  author: Eleanor Catton
  authorCountry: New Zealand
  year: 2023
  pages: 426
  language: en
  reach: 3
  tags: [literary, thriller, satire, tense, twisty, medium-paced, climate, class, adult]
  places: [New Zealand]
  periods: [the present day]
  subjects: [activism, the very rich, the environment, surveillance, gardening, social satire]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Creation Lake by Rachel Kushner
    - The Overstory by Richard Powers
    - The Bee Sting by Paul Murray
    - The Secret History by Donna Tartt
  blurb: A New Zealand guerrilla gardening collective starts planting on an empty farm, and is caught by an American drone billionaire who says he is building a bunker. He offers to fund them. Everyone thinks they are using everyone else.

- title: The Fraud
  author: Zadie Smith
  authorCountry: England
  year: 2023
  pages: 454
  language: en
  reach: 3
  tags: [literary, historical-fiction, funny, reflective, slow-paced, race, class, courtroom, adult]
  places: [London, Jamaica]
  periods: [the Victorian era]
  subjects: [writers, courtroom drama, slavery, real historical figures, fraud, social class]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - Washington Black by Esi Edugyan
    - Great Expectations by Charles Dickens
    - Middlemarch by George Eliot
    - Possession by A.S. Byatt
  blurb: Eliza Touchet keeps house for a once-popular, terrible Victorian novelist. She becomes fascinated by the trial of a butcher claiming to be a lost baronet, and by his star witness, a man born enslaved in Jamaica.

- title: Wellness
  author: Nathan Hill
  authorCountry: United States
  year: 2023
  pages: 611
  language: en
  reach: 3
  tags: [literary, contemporary, satire, funny, reflective, slow-paced, marriage, adult]
  places: [Chicago]
  periods: [the 1990s, the present day]
  subjects: [troubled marriage, midlife, psychology, social satire, parenting, social media]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, death]
  readAlikes:
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - Crossroads by Jonathan Franzen
    - The Corrections by Jonathan Franzen
    - The Bee Sting by Paul Murray
  blurb: Jack and Elizabeth fell in love watching each other's windows in bohemian 1990s Chicago. Twenty years on she wants separate bedrooms, and, being a researcher into placebos, has begun to wonder whether their great romance was one.

- title: Biography of X
  author: Catherine Lacey
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  reach: 2
  tags: [literary, strange, reflective, slow-paced, art, lgbtq, grief, adult]
  places: [New York City, the American South]
  periods: [the 20th century]
  subjects: [alternate history, grief, sapphic love, hidden past, creativity, metafiction]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Trust by Hernan Diaz
    - Orlando by Virginia Woolf
    - Possession by A.S. Byatt
    - The Blind Assassin by Margaret Atwood
  blurb: The widow of a shape-shifting artist sets out to correct an unauthorised biography and discovers how little she was told. Her footnoted search crosses an America whose South seceded in 1945 and became a theocracy.

- title: The Guest
  author: Emma Cline
  authorCountry: United States
  year: 2023
  pages: 294
  language: en
  reach: 3
  tags: [literary, contemporary, tense, atmospheric, medium-paced, class, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [the very rich, con artists, summer, antihero, sex work, seaside]
  minAge: 17
  heat: open-door
  contentNotes: [child-abuse, addiction]
  readAlikes:
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - The Talented Mr. Ripley by Patricia Highsmith
    - Luster by Raven Leilani
    - Leave the World Behind by Rumaan Alam
  blurb: Dismissed by the rich older man she was staying with, Alex does not take the train back to the city. She will drift through the Hamptons for five days, passing as somebody's friend, until his Labor Day party.

- title: Big Swiss
  author: Jen Beagin
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, literary, funny, strange, steamy, medium-paced, lgbtq, mental-health, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [sapphic love, therapy, obsession, dark comedy, infidelity, trauma]
  minAge: 18
  heat: explicit
  contentNotes: [violence, suicide]
  readAlikes:
    - All Fours by Miranda July
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Luster by Raven Leilani
  blurb: Greta transcribes sessions for a sex therapist in Hudson, New York, from a farmhouse full of bees. She recognises her favourite client's voice at the dog park, gives a false name and begins an affair with unfair advantages.

- title: The Rachel Incident
  author: Caroline O'Donoghue
  authorCountry: Ireland
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [literary, contemporary, funny, emotional, medium-paced, friendship, coming-of-age, lgbtq, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [friendship, life in your twenties, bookshops, LGBTQ lives, university, infidelity]
  minAge: 16
  heat: open-door
  contentNotes: [pregnancy-loss, homophobia]
  readAlikes:
    - Conversations with Friends by Sally Rooney
    - Writers & Lovers by Lily King
    - Good Material by Dolly Alderton
    - Ghosts by Dolly Alderton
  blurb: In recession-hit Cork, Rachel and her new best friend James stage a bookshop reading so she can seduce her married professor. The professor has other ideas, and the secret entangles all of them for years.

- title: In Ascension
  author: Martin MacInnes
  authorCountry: Scotland
  year: 2023
  pages: 496
  language: en
  reach: 2
  tags: [literary, science-fiction, reflective, atmospheric, slow-paced, space, family, adult]
  places: [outer space, at sea, Netherlands]
  periods: [the near future]
  subjects: [scientists, the ocean, space travel, first contact, sisters, microbes]
  prizes: [Arthur C. Clarke Award 2024]
  minAge: 15
  contentNotes: [child-abuse, death]
  readAlikes:
    - Orbital by Samantha Harvey
    - Sea of Tranquility by Emily St. John Mandel
    - Playground by Richard Powers
    - Annihilation by Jeff VanderMeer
  blurb: A Dutch microbiologist joins a ship surveying an Atlantic trench that seems to have no bottom. What she finds leads to a secret facility in the Mojave and a far longer voyage, away from a mother who needs her.

- title: Enter Ghost
  author: Isabella Hammad
  authorCountry: England
  year: 2023
  pages: 336
  language: en
  reach: 2
  tags: [literary, contemporary, reflective, slow-paced, art, family, war, adult]
  places: [Palestine, Israel]
  periods: [the present day]
  subjects: [theatre, Shakespeare, occupation, homecoming, sisters]
  minAge: 16
  contentNotes: [violence, pregnancy-loss, racism]
  readAlikes:
    - Minor Detail by Adania Shibli
    - Home Fire by Kamila Shamsie
    - Hamlet by William Shakespeare
    - Martyr! by Kaveh Akbar
  blurb: A London actress visits her sister in Haifa after years away and is talked into playing Gertrude in a West Bank Hamlet. Rehearsing between checkpoints, she has to decide what being Palestinian asks of her.

- title: Stone Yard Devotional
  author: Charlotte Wood
  authorCountry: Australia
  year: 2023
  pages: 320
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, grief, climate, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [convent or monastery, grief, forgiveness, faith and doubt, diary, rural life]
  minAge: 15
  contentNotes: [death, animal-death, suicide]
  readAlikes:
    - Gilead by Marilynne Robinson
    - Matrix by Lauren Groff
    - Orbital by Samantha Harvey
    - Small Things Like These by Claire Keegan
  blurb: "A burnt-out conservationist who does not believe in God goes to live among nuns on the plains of New South Wales. Three things disturb the quiet: a plague of mice, a murdered sister's bones and a woman she wronged at school."

- title: Shark Heart
  author: Emily Habeck
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  reach: 3
  tags: [literary, magical-realism, romance, strange, emotional, fast-paced, marriage, grief, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [marriage, grief, illness, sea creatures, fragments, mothers and daughters]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, death, serious-illness]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - The Metamorphosis by Franz Kafka
    - Nothing to See Here by Kevin Wilson
  blurb: "Weeks after the wedding, Lewis is diagnosed: within a year he will be a great white shark. In fragments and scraps of playscript, he and Wren manage the teeth, the salt baths and the coming drive to the sea."

- title: All Fours
  author: Miranda July
  authorCountry: United States
  year: 2024
  pages: 326
  language: en
  reach: 4
  tags: [literary, contemporary, funny, strange, steamy, medium-paced, marriage, feminism, lgbtq, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [midlife, sex and desire, marriage, self-discovery, bisexuality, motherhood]
  minAge: 18
  heat: explicit
  contentNotes: [suicide]
  readAlikes:
    - Big Swiss by Jen Beagin
    - Nightbitch by Rachel Yoder
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - The Awakening by Kate Chopin
  blurb: A semi-famous artist of forty-five sets off to drive from Los Angeles to New York and stops after half an hour. She spends the trip money redecorating a motel room, obsessed with a young man from Hertz, and perimenopause does the rest.

- title: The Safekeep
  author: Yael van der Wouden
  authorCountry: Netherlands
  year: 2024
  pages: 272
  language: en
  reach: 4
  tags: [literary, historical-fiction, tense, steamy, twisty, medium-paced, lgbtq, war, adult]
  places: [Netherlands]
  periods: [the 1960s]
  subjects: [sapphic love, aftermath of war, obsession, the Holocaust, forced proximity, inheritance]
  prizes: [Women's Prize 2025]
  minAge: 18
  heat: explicit
  contentNotes: [death, racism, homophobia]
  readAlikes:
    - Fingersmith by Sarah Waters
    - Atonement by Ian McEwan
    - The Reader by Bernhard Schlink
    - Rebecca by Daphne du Maurier
  blurb: "The Netherlands, 1961: Isabel lives alone in her dead mother's house and counts the spoons. Her brother deposits his slovenly girlfriend there for a month. Things begin to go missing, and Isabel's loathing turns into something else."

- title: My Friends
  author: Hisham Matar
  authorCountry: Libya
  year: 2024
  pages: 399
  language: en
  reach: 2
  tags: [literary, reflective, sad, slow-paced, friendship, migration, adult]
  places: [London, Libya]
  periods: [the 1980s, the present day]
  subjects: [exile, male friendship, dictatorship, revolution, writers]
  prizes: [National Book Critics Circle Award 2024]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - Home Fire by Kamila Shamsie
    - The Remains of the Day by Kazuo Ishiguro
    - Martyr! by Kaveh Akbar
  blurb: A Libyan student attends one demonstration, outside the London embassy in 1984, and is shot. Unable to go home or tell his parents why, he builds a provisional life around two friends, until revolution asks them all to choose.

- title: Real Americans
  author: Rachel Khong
  authorCountry: United States
  year: 2024
  pages: 399
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, emotional, medium-paced, family, migration, class, adult]
  places: [New York City, Washington State, China]
  periods: [the present day, the 1960s]
  subjects: [family saga, Asian diaspora, genetics, the very rich, the Cultural Revolution, family secrets]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, pregnancy-loss, racism]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Little Fires Everywhere by Celeste Ng
    - The Vanishing Half by Brit Bennett
    - The Joy Luck Club by Amy Tan
  blurb: An unpaid intern falls for a pharmaceutical heir in 1999. Years later her son, who looks nothing like her, goes in search of his father. The explanation lies with his grandmother, a geneticist who escaped Mao's China.

- title: Small Rain
  author: Garth Greenwell
  authorCountry: United States
  year: 2024
  pages: 306
  language: en
  reach: 2
  tags: [literary, reflective, emotional, slow-paced, medicine, lgbtq, art, adult]
  places: [Iowa]
  periods: [the present day]
  subjects: [hospital, illness, poets, gay love, mortality, autofiction]
  minAge: 16
  contentNotes: [serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Gilead by Marilynne Robinson
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - The Death of Ivan Ilyich by Leo Tolstoy
  blurb: A poet is felled by sudden pain and spends days in an Iowa intensive care unit at the height of the pandemic. Tethered to drips, he thinks about a sparrow in a poem, a troublesome house and the man he loves.

- title: Flesh
  author: David Szalay
  authorCountry: England
  year: 2025
  pages: 368
  language: en
  reach: 4
  tags: [literary, dark, reflective, fast-paced, class, migration, adult]
  places: [Hungary, London]
  periods: [the present day]
  subjects: [masculinity, rags to riches, spare prose, a whole life, sex and desire, the very rich]
  prizes: [Booker Prize 2025]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, addiction]
  readAlikes:
    - Stoner by John Williams
    - The Stranger by Albert Camus
    - Shuggie Bain by Douglas Stuart
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: István goes from a Hungarian housing estate to the army, then to driving London's super-rich and living among them. Things happen to him, mostly through other people's desire, and to nearly all of it he says okay.

- title: The Emperor of Gladness
  author: Ocean Vuong
  authorCountry: United States
  year: 2025
  pages: 416
  language: en
  reach: 4
  tags: [literary, contemporary, emotional, sad, slow-paced, found-family, class, mental-health, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [unlikely friendship, dementia, found family, addiction, working-class life, restaurants]
  minAge: 16
  contentNotes: [animal-death, serious-illness, suicide, addiction]
  readAlikes:
    - Martyr! by Kaveh Akbar
    - Demon Copperhead by Barbara Kingsolver
    - The Heart Is a Lonely Hunter by Carson McCullers
    - Shuggie Bain by Douglas Stuart
  blurb: Nineteen-year-old Hai is about to jump from a Connecticut bridge when an old Lithuanian widow with dementia shouts at him. He becomes her carer, and finds a second family on the crew of a roast chicken chain.

- title: Dream Count
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  year: 2025
  pages: 416
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, emotional, slow-paced, feminism, friendship, migration, adult]
  places: [Nigeria, United States]
  periods: [the present day]
  subjects: [women's lives, female friendship, dating, immigration, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, racism]
  readAlikes:
    - Girl, Woman, Other by Bernardine Evaristo
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
    - Transcendent Kingdom by Yaa Gyasi
    - Swing Time by Zadie Smith
  blurb: In lockdown, a Nigerian travel writer goes back over the men she nearly loved. Her story opens into those of her lawyer friend, her banker cousin and her Guinean housekeeper, who is assaulted by a powerful hotel guest.

- title: The Loneliness of Sonia and Sunny
  author: Kiran Desai
  authorCountry: India
  year: 2025
  pages: 688
  language: en
  reach: 3
  tags: [literary, romance, reflective, atmospheric, slow-paced, migration, family, art, adult]
  places: [India, New York City]
  periods: [the 1990s]
  subjects: [loneliness, immigration, family saga, writers, social class, slow burn]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, death, racism]
  readAlikes:
    - The Namesake by Jhumpa Lahiri
    - Americanah by Chimamanda Ngozi Adichie
    - The God of Small Things by Arundhati Roy
    - The Covenant of Water by Abraham Verghese
  blurb: Their grandparents' clumsy attempt at matchmaking fails, and then Sonia and Sunny meet anyway on an overnight train. Both are back from America, she haunted by a cruel older painter, he in flight from his mother.

- title: Flashlight
  author: Susan Choi
  authorCountry: United States
  year: 2025
  pages: 464
  language: en
  reach: 3
  tags: [literary, historical-fiction, sad, twisty, slow-paced, family, migration, adult]
  places: [Japan, United States, North Korea]
  periods: [the 20th century]
  subjects: [missing persons, fathers and daughters, family secrets, Asian diaspora, memory]
  minAge: 16
  contentNotes: [torture, death, serious-illness, racism]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Everything I Never Told You by Celeste Ng
    - Real Americans by Rachel Khong
    - The Sympathizer by Viet Thanh Nguyen
  blurb: Ten-year-old Louisa walks out on a Japanese breakwater with her father, who cannot swim, and is found alone on the shore. The truth about that night reaches back to his Korean family and forward across decades.

- title: The Names
  author: Florence Knapp
  authorCountry: England
  year: 2025
  pages: 336
  language: en
  reach: 4
  tags: [literary, contemporary, emotional, sad, medium-paced, family, marriage, adult]
  places: [England, Ireland]
  periods: [the 1980s, the 1990s, the present day]
  subjects: [fate, abuse, mothers and sons, siblings, trauma]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - Life After Life by Kate Atkinson
    - The Midnight Library by Matt Haig
    - Hello Beautiful by Ann Napolitano
    - 4 3 2 1 by Paul Auster
  blurb: The morning after the storm of 1987, Cora goes to register her son. Her violent husband expects Gordon, she likes Julian and her daughter suggests Bear. The novel follows all three choices for thirty-five years.

- title: The Antidote
  author: Karen Russell
  authorCountry: United States
  year: 2025
  pages: 432
  language: en
  reach: 3
  tags: [literary, historical-fiction, magical-realism, strange, atmospheric, slow-paced, witches, climate, small-town, adult]
  places: [Nebraska]
  periods: [the Great Depression]
  subjects: [memory, witches, small town, colonialism, farming, photography]
  minAge: 16
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - The Four Winds by Kristin Hannah
    - North Woods by Daniel Mason
    - The Grapes of Wrath by John Steinbeck
    - The Night Watchman by Louise Erdrich
  blurb: In Dust Bowl Nebraska, a prairie witch stores the memories her customers cannot bear, until a storm wipes her clean. As the town comes to make withdrawals, a government photographer's camera starts showing what the land remembers.

- title: The Dream Hotel
  author: Laila Lalami
  authorCountry: Morocco
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [literary, dystopian, tense, reflective, medium-paced, artificial-intelligence, family, adult]
  places: [California]
  periods: [the near future]
  subjects: [surveillance, dystopia, dreams, prison, artificial intelligence, motherhood]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - The School for Good Mothers by Jessamine Chan
    - The Trial by Franz Kafka
    - The Handmaid's Tale by Margaret Atwood
    - Our Missing Hearts by Celeste Ng
  blurb: Sara is stopped at the Los Angeles airport because data from her sleep implant suggests she may harm her husband. She is to be held for twenty-one days, in a facility where every small infraction adds more.

- title: Atonement
  author: Ian McEwan
  authorCountry: England
  otherTitles:
    es: [Expiación]
    fr: [Expiation]
    de: [Abbitte]
    it: [Espiazione]
    pt: [Reparação, Expiação]
  year: 2001
  pages: 351
  language: en
  reach: 5
  tags: [literary, historical-fiction, sad, twisty, slow-paced, war, class, family, adult]
  places: [France, London]
  periods: [the 1930s, the Second World War]
  subjects: [guilt, doomed love, country house, writers, sisters, metafiction, twist ending]
  prizes: [National Book Critics Circle Award 2002]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, gore, death]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Brideshead Revisited by Evelyn Waugh
    - The Blind Assassin by Margaret Atwood
    - Life After Life by Kate Atkinson
  blurb: On a hot day in 1935, thirteen-year-old Briony sees her sister and the cleaner's son at a fountain and misunderstands. By night she has told a story that wrecks them both, and she will spend her life revising it.

- title: On Chesil Beach
  author: Ian McEwan
  authorCountry: England
  year: 2007
  pages: 166
  language: en
  reach: 3
  tags: [literary, historical-fiction, sad, reflective, medium-paced, marriage, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [marriage, sex and desire, doomed love, novella, seaside]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - Revolutionary Road by Richard Yates
    - Normal People by Sally Rooney
    - The Remains of the Day by Kazuo Ishiguro
  blurb: "July 1962: two virgins eat their wedding supper in a Dorset hotel, with the bed visible through the door. He is anxious, she is revolted, they love each other, and neither has any words for it."

- title: The Remains of the Day
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [Los restos del día, Lo que queda del día]
    fr: [Les Vestiges du jour]
    de: [Was vom Tage übrigblieb]
    it: [Quel che resta del giorno]
    pt: [Os Vestígios do Dia, Os Despojos do Dia]
  year: 1989
  pages: 258
  language: en
  reach: 4
  tags: [literary, historical-fiction, classics, reflective, sad, slow-paced, class, adult]
  places: [England]
  periods: [the 1930s, the 1950s]
  subjects: [servants, country house, memory, unreliable narrator, unrequited love, road trip]
  prizes: [Booker Prize 1989]
  minAge: 14
  heat: none
  contentNotes: [death, racism]
  readAlikes:
    - Stoner by John Williams
    - A Gentleman in Moscow by Amor Towles
    - Atonement by Ian McEwan
    - Brideshead Revisited by Evelyn Waugh
  blurb: In 1956 a butler motors west to see a former housekeeper, on a purely professional matter. Along the way he reflects on dignity, and comes close to admitting what his master was and what he himself let go.

- title: The Sense of an Ending
  author: Julian Barnes
  authorCountry: England
  otherTitles:
    es: [El sentido de un final]
    fr: ["Une fille, qui danse"]
    de: [Vom Ende einer Geschichte]
    it: [Il senso di una fine]
    pt: [O Sentido de um Fim, O Sentido do Fim]
  year: 2011
  pages: 163
  language: en
  reach: 4
  tags: [literary, reflective, twisty, medium-paced, friendship, adult]
  places: [London]
  periods: [the 1960s, the present day]
  subjects: [memory, unreliable narrator, guilt, older protagonist, twist ending, male friendship]
  prizes: [Booker Prize 2011]
  minAge: 16
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - Atonement by Ian McEwan
    - The Remains of the Day by Kazuo Ishiguro
    - On Chesil Beach by Ian McEwan
    - Stoner by John Williams
  blurb: Tony Webster, retired and mild, is left a dead schoolfriend's diary, which an old girlfriend refuses to hand over. What she sends instead is a letter he wrote forty years ago and remembers quite differently.

- title: The Road
  author: Cormac McCarthy
  authorCountry: United States
  otherTitles:
    es: [La carretera]
    fr: [La Route]
    de: [Die Straße]
    it: [La strada]
    pt: [A Estrada]
  year: 2006
  pages: 287
  language: en
  reach: 5
  tags: [literary, post-apocalyptic, dark, sad, medium-paced, survival, family, adult]
  places: [United States]
  periods: [the near future]
  subjects: [life after collapse, fathers and sons, survival, journey, spare prose, good and evil]
  prizes: [Pulitzer Prize 2007]
  minAge: 16
  contentNotes: [violence, gore, scary, death, child-death, suicide]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Blindness by José Saramago
    - Prophet Song by Paul Lynch
    - I Who Have Never Known Men by Jacqueline Harpman
  blurb: A man and his son push a shopping trolley south through a burnt America where nothing grows. They have a pistol with two bullets, and the boy keeps asking whether they are still the good guys.

- title: Blood Meridian
  author: Cormac McCarthy
  authorCountry: United States
  alsoKnownAs:
    - Blood Meridian, or the Evening Redness in the West by Cormac McCarthy
  otherTitles:
    es: [Meridiano de sangre]
    fr: [Méridien de sang]
    de: [Die Abendröte im Westen]
    it: [Meridiano di sangue]
    pt: [Meridiano de Sangue]
  year: 1985
  pages: 351
  language: en
  reach: 4
  tags: [literary, western, historical-fiction, dark, challenging, slow-paced, war, adult]
  places: [Mexico, Texas]
  periods: [the Old West]
  subjects: [frontier life, good and evil, mercenaries, desert, genocide, lyrical prose]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death, animal-death, racism]
  readAlikes:
    - Moby-Dick by Herman Melville
    - Lonesome Dove by Larry McMurtry
    - Heart of Darkness by Joseph Conrad
    - Hurricane Season by Fernanda Melchor
  blurb: A Tennessee runaway joins a gang paid for Apache scalps on the Mexican border, who soon stop caring whose they take. With them rides the Judge, huge, hairless and learned, who holds that war is god.

- title: Cloud Atlas
  author: David Mitchell
  authorCountry: England
  otherTitles:
    es: [El atlas de las nubes]
    fr: [Cartographie des nuages]
    de: [Der Wolkenatlas]
    it: [L'atlante delle nuvole]
  year: 2004
  pages: 509
  language: en
  reach: 4
  tags: [literary, science-fiction, historical-fiction, challenging, strange, medium-paced, survival, adult]
  places: [the Pacific islands, Belgium, Korea]
  periods: [the 19th century, the 20th century, the far future]
  subjects: [story within a story, experimental form, reincarnation, power, dystopia, clones]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide, racism]
  readAlikes:
    - Cloud Cuckoo Land by Anthony Doerr
    - Sea of Tranquility by Emily St. John Mandel
    - A Visit from the Goon Squad by Jennifer Egan
    - Station Eleven by Emily St. John Mandel
  blurb: A Pacific voyager's journal breaks off mid-sentence and is found by a composer, whose letters reach a reporter, and so on to the far side of civilisation's fall. Six stories nest inside each other, then close one by one.

- title: Life of Pi
  author: Yann Martel
  authorCountry: Canada
  otherTitles:
    es: [Vida de Pi]
    fr: [L'Histoire de Pi]
    de: [Schiffbruch mit Tiger]
    it: [Vita di Pi]
    pt: [A Vida de Pi, As Aventuras de Pi]
  year: 2001
  pages: 319
  language: en
  reach: 5
  tags: [literary, adventure, magical-realism, reflective, tense, medium-paced, survival, animals, adult]
  places: [at sea, India]
  periods: [the 1970s]
  subjects: [survival, shipwreck, animals, faith and doubt, storytelling, unreliable narrator]
  prizes: [Booker Prize 2002]
  minAge: 13
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - The Alchemist by Paulo Coelho
    - Midnight's Children by Salman Rushdie
    - Piranesi by Susanna Clarke
  blurb: A zookeeper's son who practises three religions is shipwrecked in the Pacific, sharing a lifeboat with a Bengal tiger. He lasts 227 days by becoming its trainer, and afterwards the investigators ask for a likelier story.

- title: Americanah
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  year: 2013
  pages: 477
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, medium-paced, race, migration, adult]
  places: [Lagos, United States, London]
  periods: [the 1990s, the present day]
  subjects: [race, immigration, second-chance romance, homecoming, culture clash, Black lives]
  prizes: [National Book Critics Circle Award 2013]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, suicide, racism]
  readAlikes:
    - Girl, Woman, Other by Bernardine Evaristo
    - Homegoing by Yaa Gyasi
    - White Teeth by Zadie Smith
    - The Namesake by Jhumpa Lahiri
  blurb: Ifemelu leaves Lagos for university in America, discovers there that she is Black and writes a famous blog about it. Her first love ends up cleaning toilets in London. Years later, she decides to go home.

- title: Half of a Yellow Sun
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  otherTitles:
    es: [Medio sol amarillo]
    fr: [L'Autre Moitié du soleil]
    de: [Die Hälfte der Sonne]
    it: [Metà di un sole giallo]
    pt: [Meio Sol Amarelo]
  year: 2006
  pages: 433
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, sad, medium-paced, war, family, adult]
  places: [Nigeria]
  periods: [the 1960s]
  subjects: [civil war, twins, colonialism, multiple viewpoints, servants, infidelity]
  prizes: [Women's Prize 2007]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, child-death, racism]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - Brotherless Night by V.V. Ganeshananthan
    - A Thousand Splendid Suns by Khaled Hosseini
    - Homegoing by Yaa Gyasi
  blurb: A village houseboy, a professor's beautiful lover and a shy Englishman devoted to her twin are swept into the new nation of Biafra. Evenings of brandy and argument give way to air raids and hunger.

- title: Purple Hibiscus
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  otherTitles:
    es: [La flor púrpura]
    fr: [L'Hibiscus pourpre]
    de: [Blauer Hibiskus]
    it: [L'ibisco viola]
    pt: [Hibisco Roxo]
  year: 2003
  pages: 307
  language: en
  reach: 3
  tags: [literary, emotional, tense, medium-paced, coming-of-age, family, adult]
  places: [Nigeria]
  periods: [the 20th century]
  subjects: [coming of age, abuse, fathers and daughters, religious extremism, siblings]
  minAge: 14
  contentNotes: [child-abuse, domestic-abuse, death, pregnancy-loss]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - The Girl with the Louding Voice by Abi Daré
    - The Poisonwood Bible by Barbara Kingsolver
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
  blurb: Kambili's father is a Nigerian champion of free speech, a generous Catholic and a tyrant at home. A stay in her aunt's poor, noisy flat shows her and her brother that other families laugh.

- title: White Teeth
  author: Zadie Smith
  authorCountry: England
  otherTitles:
    es: [Dientes blancos]
    fr: [Sourires de loup]
    de: [Zähne zeigen]
    it: [Denti bianchi]
    pt: [Dentes Brancos]
  year: 2000
  pages: 448
  language: en
  reach: 4
  tags: [literary, contemporary, funny, medium-paced, family, migration, race, adult]
  places: [London]
  periods: [the 1970s, the 1980s, the 1990s]
  subjects: [immigration, family saga, culture clash, social satire, male friendship, twins]
  minAge: 16
  contentNotes: [violence, suicide, racism]
  readAlikes:
    - Girl, Woman, Other by Bernardine Evaristo
    - Midnight's Children by Salman Rushdie
    - Middlesex by Jeffrey Eugenides
    - Americanah by Chimamanda Ngozi Adichie
  blurb: Archie Jones and Samad Iqbal shared a tank in 1945 and now share a café table in Willesden. Their young wives and ungovernable children collide over faith, hair and roots, and finally over a genetically engineered mouse.

- title: Swing Time
  author: Zadie Smith
  authorCountry: England
  year: 2016
  pages: 453
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, slow-paced, friendship, race, music, adult]
  places: [London, Africa]
  periods: [the 1980s, the present day]
  subjects: [female friendship, dance, race, fame, mothers and daughters, social class]
  minAge: 16
  contentNotes: [child-abuse, death, racism]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - Americanah by Chimamanda Ngozi Adichie
    - Girl, Woman, Other by Bernardine Evaristo
    - Sula by Toni Morrison
  blurb: Two brown girls meet at a London dance class, and only Tracey has talent. The other grows up to be assistant to a pop star building a school in West Africa, and never gets free of the comparison.

- title: The God of Small Things
  author: Arundhati Roy
  authorCountry: India
  otherTitles:
    es: [El dios de las pequeñas cosas]
    fr: [Le Dieu des Petits Riens]
    de: [Der Gott der kleinen Dinge]
    it: [Il dio delle piccole cose]
    pt: [O Deus das Pequenas Coisas]
  year: 1997
  pages: 340
  language: en
  reach: 4
  tags: [literary, sad, atmospheric, slow-paced, family, class, adult]
  places: [Kerala]
  periods: [the 1960s, the 1990s]
  subjects: [twins, caste, forbidden love, childhood, lyrical prose, tragedy]
  prizes: [Booker Prize 1997]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, child-death]
  readAlikes:
    - Midnight's Children by Salman Rushdie
    - The Covenant of Water by Abraham Verghese
    - A Fine Balance by Rohinton Mistry
    - Beloved by Toni Morrison
  blurb: "Kerala, 1969: seven-year-old twins await their English cousin's visit while their divorced mother loves a man whom caste forbids her to touch. Told in circles, in the children's private language, it closes in on one night by the river."

- title: A Fine Balance
  author: Rohinton Mistry
  authorCountry: Canada
  year: 1995
  pages: 603
  language: en
  reach: 4
  tags: [literary, historical-fiction, sad, emotional, slow-paced, class, found-family, adult]
  places: [Mumbai]
  periods: [the 1970s]
  subjects: [poverty, caste, found family, corruption, unlikely friendship, tragedy]
  prizes: [Giller Prize 1995]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, child-death, suicide]
  readAlikes:
    - The God of Small Things by Arundhati Roy
    - Pachinko by Min Jin Lee
    - A Little Life by Hanya Yanagihara
    - Les Misérables by Victor Hugo
  blurb: During India's Emergency, a proud widow takes in a student lodger and hires two tailors fleeing caste violence. In her small flat they slowly become a household, while outside the government is clearing slums and filling sterilisation quotas.

- title: Midnight's Children
  author: Salman Rushdie
  authorCountry: India
  otherTitles:
    es: [Hijos de la medianoche]
    fr: [Les Enfants de minuit]
    de: [Mitternachtskinder]
    it: [I figli della mezzanotte]
    pt: [Os Filhos da Meia-Noite]
  year: 1981
  pages: 647
  language: en
  reach: 4
  tags: [literary, magical-realism, classics, challenging, funny, slow-paced, family, war, adult]
  places: [Mumbai, Pakistan]
  periods: [the 20th century]
  subjects: [the Partition of India, family saga, psychic powers, allegory, unreliable narrator, colonialism]
  prizes: [Booker Prize 1981]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - The God of Small Things by Arundhati Roy
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - White Teeth by Zadie Smith
  blurb: Born at the instant of India's independence, Saleem Sinai has an enormous nose and a telepathic link to every other child of that hour. Writing in a pickle factory, he explains how the nation's disasters were all about him.

- title: The White Tiger
  author: Aravind Adiga
  authorCountry: India
  year: 2008
  pages: 276
  language: en
  reach: 4
  tags: [literary, satire, dark, funny, fast-paced, class, adult]
  places: [Delhi]
  periods: [the present day]
  subjects: [servants, inequality, antihero, rags to riches, corruption, told in letters, dark comedy]
  prizes: [Booker Prize 2008]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - A Burning by Megha Majumdar
    - The Reluctant Fundamentalist by Mohsin Hamid
    - A Fine Balance by Rohinton Mistry
    - The Sympathizer by Viet Thanh Nguyen
  blurb: Over seven nights, a Bangalore entrepreneur writes to the Chinese premier to explain how to succeed in India. He began as a tea-shop boy, became a rich man's driver and got his real start by cutting his employer's throat.

- title: The Namesake
  author: Jhumpa Lahiri
  authorCountry: United States
  year: 2003
  pages: 291
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, emotional, slow-paced, migration, family, adult]
  places: [Massachusetts, New York City, Kolkata]
  periods: [the 20th century]
  subjects: [immigration, Asian diaspora, fathers and sons, coming of age, culture clash]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - A Place for Us by Fatima Farheen Mirza
    - The Joy Luck Club by Amy Tan
    - Americanah by Chimamanda Ngozi Adichie
    - Everything I Never Told You by Celeste Ng
  blurb: A Bengali couple in Massachusetts name their son Gogol as a stopgap, and it sticks. He spends his youth escaping the name and their ways, not knowing about the train wreck that made his father choose it.

- title: The Reluctant Fundamentalist
  author: Mohsin Hamid
  authorCountry: Pakistan
  year: 2007
  pages: 184
  language: en
  reach: 3
  tags: [literary, contemporary, tense, reflective, fast-paced, migration, adult]
  places: [Pakistan, New York City]
  periods: [the present day]
  subjects: [September 11, the American dream, unreliable narrator, immigration, high finance]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, racism]
  readAlikes:
    - Home Fire by Kamila Shamsie
    - The White Tiger by Aravind Adiga
    - The Sympathizer by Viet Thanh Nguyen
    - The Stranger by Albert Camus
  blurb: At a Lahore café, a courteous bearded man tells a nervous American about Princeton, Wall Street and how he smiled when the towers fell. Night comes on, and it grows unclear which of them should be afraid.

- title: The Sympathizer
  author: Viet Thanh Nguyen
  authorCountry: United States
  year: 2015
  pages: 371
  language: en
  series: The Sympathizer
  position: 1
  reach: 4
  tags: [literary, historical-fiction, espionage, dark, funny, medium-paced, war, migration, adult]
  places: [Vietnam, Los Angeles]
  periods: [the Vietnam War, the 1970s]
  subjects: [spies, refugees, communism, political satire, Asian diaspora, betrayal]
  prizes: [Pulitzer Prize 2016]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, child-death, racism]
  readAlikes:
    - Invisible Man by Ralph Ellison
    - The Things They Carried by Tim O'Brien
    - Interior Chinatown by Charles Yu
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: A South Vietnamese captain escapes the fall of Saigon with his general, on whom he is spying for the communists. His confession covers exile in Los Angeles, a Hollywood war film and the curse of seeing both sides.

- title: The Poisonwood Bible
  author: Barbara Kingsolver
  authorCountry: United States
  year: 1998
  pages: 546
  language: en
  reach: 5
  tags: [literary, historical-fiction, emotional, atmospheric, slow-paced, family, race, adult]
  places: [Congo]
  periods: [the 1950s, the 1960s]
  subjects: [colonialism, sisters, religious extremism, multiple viewpoints, culture clash, mothers and daughters]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, child-death, racism, animal-death]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - Cutting for Stone by Abraham Verghese
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Purple Hibiscus by Chimamanda Ngozi Adichie
  blurb: In 1959 a Baptist preacher takes his wife and four daughters to the Congo, with cake mix and seeds that will not fruit. The five women tell what his certainty cost them as the country fought for independence.

- title: Middlesex
  author: Jeffrey Eugenides
  authorCountry: United States
  year: 2002
  pages: 529
  language: en
  reach: 4
  tags: [literary, historical-fiction, funny, emotional, slow-paced, family, lgbtq, migration, adult]
  places: [Michigan, Turkey]
  periods: [the 20th century]
  subjects: [gender, family saga, immigration, coming of age, genetics, family secrets]
  prizes: [Pulitzer Prize 2003]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - White Teeth by Zadie Smith
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - Orlando by Virginia Woolf
    - The Heart's Invisible Furies by John Boyne
  blurb: Cal Stephanides was raised as a girl in Detroit and learned otherwise at fourteen. To explain, he follows one gene from burning Smyrna, where his grandparents had a secret, through bootlegging, riots and a hot dog empire.

- title: The Virgin Suicides
  author: Jeffrey Eugenides
  authorCountry: United States
  otherTitles:
    es: [Las vírgenes suicidas]
    de: [Die Selbstmord-Schwestern]
    it: [Le vergini suicide]
    pt: [As Virgens Suicidas]
  year: 1993
  pages: 249
  language: en
  reach: 4
  tags: [literary, dark, atmospheric, medium-paced, coming-of-age, mental-health, adult]
  places: [Michigan]
  periods: [the 1970s]
  subjects: [sisters, suburbia, obsession, memory, depression, lyrical prose]
  minAge: 16
  contentNotes: [child-abuse, child-death, suicide, self-harm]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - The Girls by Emma Cline
    - Everything I Never Told You by Celeste Ng
    - The Secret History by Donna Tartt
  blurb: In one year, all five Lisbon sisters take their own lives. The neighbourhood boys who watched from across the street, now middle-aged, still keep the numbered exhibits and still cannot see the girls for their own longing.

- title: The Corrections
  author: Jonathan Franzen
  authorCountry: United States
  otherTitles:
    es: [Las correcciones]
    fr: [Les Corrections]
    de: [Die Korrekturen]
    it: [Le correzioni]
    pt: [As Correções]
  year: 2001
  pages: 568
  language: en
  reach: 4
  tags: [literary, contemporary, satire, funny, sad, slow-paced, family, adult]
  places: [the Midwest, Philadelphia, Lithuania]
  periods: [the 1990s]
  subjects: [dysfunctional family, social satire, dementia, siblings, Christmas, capitalism]
  prizes: [National Book Award 2001]
  minAge: 17
  heat: open-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - The Bee Sting by Paul Murray
    - White Noise by Don DeLillo
    - Long Island Compromise by Taffy Brodesser-Akner
    - White Teeth by Zadie Smith
  blurb: "Enid Lambert wants one last Christmas in the Midwest before Parkinson's takes her husband entirely. Her children are busy: one denying his depression, one sleeping with her boss's wife, one defrauding investors in Lithuania."

- title: White Noise
  author: Don DeLillo
  authorCountry: United States
  year: 1985
  pages: 326
  language: en
  reach: 3
  tags: [literary, satire, funny, strange, medium-paced, family, adult]
  places: [the Midwest]
  periods: [the 1980s]
  subjects: [mortality, consumerism, university, social satire, disasters, the media]
  prizes: [National Book Award 1985]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - The Corrections by Jonathan Franzen
    - Severance by Ling Ma
    - Leave the World Behind by Rumaan Alam
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: A professor of Hitler studies who cannot speak German lives happily among supermarkets and stepchildren, terrified of death. Then a chemical cloud drifts over town, and he learns that his wife is taking a pill for the same fear.

- title: The Amazing Adventures of Kavalier & Clay
  author: Michael Chabon
  authorCountry: United States
  year: 2000
  pages: 639
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, funny, medium-paced, art, friendship, war, adult]
  places: [New York City, Prague]
  periods: [the 1940s, the Second World War]
  subjects: [comics, Jewish life, stage magic, male friendship, refugees, gay love]
  prizes: [Pulitzer Prize 2001]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, death, child-death, animal-death, racism, homophobia]
  readAlikes:
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - Middlesex by Jeffrey Eugenides
    - The Goldfinch by Donna Tartt
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
  blurb: A trained escape artist gets out of Prague in 1939 and into his Brooklyn cousin's bedroom. They invent a comic-book hero who punches Hitler, while Joe saves for his family's passage and Sammy hides a secret identity of his own.

- title: A Visit from the Goon Squad
  author: Jennifer Egan
  authorCountry: United States
  year: 2010
  pages: 274
  language: en
  series: Goon Squad
  position: 1
  reach: 4
  tags: [literary, contemporary, reflective, funny, medium-paced, music, adult]
  places: [New York City, San Francisco]
  periods: [the 20th century, the present day]
  subjects: [linked stories, rock and pop, experimental form, midlife, memory]
  prizes: [Pulitzer Prize 2011, National Book Critics Circle Award 2010]
  minAge: 16
  contentNotes: [sexual-violence, death, suicide, addiction]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - The Glass Hotel by Emily St. John Mandel
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - The Interestings by Meg Wolitzer
  blurb: A record executive and his light-fingered assistant are the loose centre of thirteen chapters that skip from punk San Francisco to the near future. Time roughs everyone up, most movingly in a twelve-year-old's slide presentation.

- title: The Brief Wondrous Life of Oscar Wao
  author: Junot Díaz
  authorCountry: United States
  year: 2007
  pages: 335
  language: en
  reach: 4
  tags: [literary, funny, sad, medium-paced, migration, family, adult]
  places: [New Jersey, Dominican Republic]
  periods: [the 20th century]
  subjects: [Latino lives, dictatorship, curses, family saga, footnotes, outsider]
  prizes: [Pulitzer Prize 2008, National Book Critics Circle Award 2007]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, suicide, racism]
  readAlikes:
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - One Hundred Years of Solitude by Gabriel García Márquez
    - White Teeth by Zadie Smith
    - Martyr! by Kaveh Akbar
  blurb: Oscar is an overweight New Jersey nerd who wants to be the Dominican Tolkien and to be kissed. His womanising roommate blames a family curse dating from the dictator Trujillo, and explains in Spanglish, with footnotes.

- title: Gilead
  author: Marilynne Robinson
  authorCountry: United States
  year: 2004
  pages: 247
  language: en
  series: Gilead
  position: 1
  reach: 3
  tags: [literary, historical-fiction, reflective, hopeful, slow-paced, family, small-town, adult]
  places: [Iowa]
  periods: [the 1950s]
  subjects: [clergy, fathers and sons, faith and doubt, told in letters, mortality, forgiveness]
  prizes: [Pulitzer Prize 2005, National Book Critics Circle Award 2004]
  minAge: 14
  heat: none
  contentNotes: [death, child-death, serious-illness, racism]
  readAlikes:
    - Stoner by John Williams
    - Our Souls at Night by Kent Haruf
    - Olive Kitteridge by Elizabeth Strout
    - The Remains of the Day by Kazuo Ishiguro
  blurb: "Iowa, 1956: an old minister with a failing heart writes to the small son he will not see grow up. His letter of blessings is disturbed by the return of his godson, the one person he cannot forgive."

- title: Our Souls at Night
  author: Kent Haruf
  authorCountry: United States
  year: 2015
  pages: 179
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, reflective, medium-paced, small-town, friendship, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [love in later life, loneliness, small town, grandparents, spare prose]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - Gilead by Marilynne Robinson
    - The Correspondent by Virginia Evans
    - Stoner by John Williams
  blurb: Addie, a widow of seventy, walks round to a neighbour's and asks whether he would come and sleep at her house, just to talk in the dark. Louis brings his pyjamas in a paper bag. The town notices.

- title: A Prayer for Owen Meany
  author: John Irving
  authorCountry: United States
  year: 1989
  pages: 637
  language: en
  reach: 4
  tags: [literary, funny, emotional, slow-paced, friendship, coming-of-age, war, adult]
  places: [New Hampshire]
  periods: [the 1950s, the 1960s, the Vietnam War]
  subjects: [male friendship, faith and doubt, fate, coming of age, small town, boarding school]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Heart's Invisible Furies by John Boyne
    - David Copperfield by Charles Dickens
    - Middlesex by Jeffrey Eugenides
    - Demon Copperhead by Barbara Kingsolver
  blurb: A tiny boy with a wrecked voice hits a foul ball that kills his best friend's mother, and concludes that he is God's instrument. Owen knows the date of his own death, and keeps practising one basketball shot.

- title: Bel Canto
  author: Ann Patchett
  authorCountry: United States
  year: 2001
  pages: 318
  language: en
  reach: 4
  tags: [literary, emotional, atmospheric, slow-paced, music, found-family, adult]
  places: [South America]
  periods: [the 1990s]
  subjects: [hostages, classical music, ensemble cast, translation, doomed love]
  prizes: [Women's Prize 2002]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - A Gentleman in Moscow by Amor Towles
    - Station Eleven by Emily St. John Mandel
    - Anxious People by Fredrik Backman
    - Love in the Time of Cholera by Gabriel García Márquez
  blurb: Guerrillas storm a South American birthday party to seize a president who stayed home to watch television. They are left with dozens of foreigners and a great soprano, and as months pass nobody much wants the siege to end.

- title: Commonwealth
  author: Ann Patchett
  authorCountry: United States
  year: 2016
  pages: 322
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, emotional, medium-paced, family, adult]
  places: [Virginia, Los Angeles]
  periods: [the 20th century]
  subjects: [siblings, divorce, family saga, family secrets, writers]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - Ask Again, Yes by Mary Beth Keane
    - A Spool of Blue Thread by Anne Tyler
    - The Most Fun We Ever Had by Claire Lombardo
    - The Corrections by Jonathan Franzen
  blurb: A gatecrasher with a bottle of gin kisses the hostess at a christening, and six children become unsupervised stepsiblings. Decades later one of them tells a famous novelist what happened one Virginia summer, and he uses it.

- title: A Spool of Blue Thread
  author: Anne Tyler
  authorCountry: United States
  year: 2015
  pages: 358
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, funny, slow-paced, family, adult]
  places: [Maryland]
  periods: [the 20th century, the present day]
  subjects: [family saga, caring for a parent, siblings, family secrets, old age]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Commonwealth by Ann Patchett
    - The Dutch House by Ann Patchett
    - Olive Kitteridge by Elizabeth Strout
    - The Corrections by Jonathan Franzen
  blurb: The Whitshanks gather at the Baltimore house with the wonderful porch to decide what to do about their ageing parents. The novel then steps back two generations, to show how little truth is in the family's favourite stories.

- title: Everything I Never Told You
  author: Celeste Ng
  authorCountry: United States
  year: 2014
  pages: 297
  language: en
  reach: 4
  tags: [literary, mystery, sad, emotional, medium-paced, family, race, grief, adult]
  places: [Ohio]
  periods: [the 1970s]
  subjects: [grief, family secrets, Asian diaspora, mothers and daughters, fitting in, siblings]
  minAge: 15
  contentNotes: [child-death, suicide, racism]
  readAlikes:
    - The Namesake by Jhumpa Lahiri
    - The Virgin Suicides by Jeffrey Eugenides
    - The Lovely Bones by Alice Sebold
    - A Place for Us by Fatima Farheen Mirza
  blurb: "Ohio, 1977: the favourite daughter of a Chinese American family is found in the lake. Her mother thought she loved science and her father thought she had friends. Her overlooked brother and sister each know a little more."

- title: The Mothers
  author: Brit Bennett
  authorCountry: United States
  year: 2016
  pages: 278
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, reflective, medium-paced, friendship, race, adult]
  places: [California]
  periods: [the present day]
  subjects: [female friendship, unexpected pregnancy, Black lives, love triangle, community, grief]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, pregnancy-loss, suicide]
  readAlikes:
    - An American Marriage by Tayari Jones
    - Red at the Bone by Jacqueline Woodson
    - The Secret Lives of Church Ladies by Deesha Philyaw
    - Sula by Toni Morrison
  blurb: Grieving her mother, seventeen-year-old Nadia gets pregnant by the pastor's son and makes a choice she tells nobody, least of all her devout best friend. The old women of their California church narrate the long consequences.

- title: Fates and Furies
  author: Lauren Groff
  authorCountry: United States
  year: 2015
  pages: 390
  language: en
  reach: 3
  tags: [literary, contemporary, twisty, dark, medium-paced, marriage, art, adult]
  places: [New York City, Florida]
  periods: [the 1990s, the present day]
  subjects: [marriage, theatre, hidden past, multiple viewpoints, revenge]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, death, child-death, suicide]
  readAlikes:
    - Trust by Hernan Diaz
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - Gone Girl by Gillian Flynn
    - The Interestings by Meg Wolitzer
  blurb: Lotto, a golden boy turned celebrated playwright, believes that his twenty-four-year marriage to Mathilde is a piece of pure luck. That is the first half. The second half is hers, and luck had nothing to do with it.

- title: The Interestings
  author: Meg Wolitzer
  authorCountry: United States
  year: 2013
  pages: 468
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, slow-paced, friendship, art, class, adult]
  places: [New York City, Massachusetts]
  periods: [the 1970s, the 1980s, the present day]
  subjects: [lifelong friends, summer camp, jealousy, creativity, social class]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, serious-illness]
  readAlikes:
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - A Little Life by Hanya Yanagihara
    - Commonwealth by Ann Patchett
    - A Visit from the Goon Squad by Jennifer Egan
  blurb: Six teenagers at an arts camp in 1974 agree that they are all exceptional. Only one turns out to be, and Jules spends forty years loving her rich, famous friends and dreading their Christmas letter.

- title: The Art of Fielding
  author: Chad Harbach
  authorCountry: United States
  year: 2011
  pages: 512
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, hopeful, medium-paced, sport, friendship, school, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [baseball, university, male friendship, anxiety, gay love]
  minAge: 16
  heat: closed-door
  contentNotes: [death, eating-disorder]
  readAlikes:
    - A Prayer for Owen Meany by John Irving
    - Beartown by Fredrik Backman
    - The Interestings by Meg Wolitzer
    - Stoner by John Williams
  blurb: A flawless shortstop at a small Wisconsin college makes one wild throw and can no longer do the only thing he knows. His collapse unsettles his mentor, his roommate and the college president, who has fallen in love.

- title: Outline
  author: Rachel Cusk
  authorCountry: England
  year: 2014
  pages: 249
  language: en
  series: Outline
  position: 1
  reach: 3
  tags: [literary, reflective, slow-paced, marriage, books, adult]
  places: [Athens]
  periods: [the present day]
  subjects: [autofiction, writers, divorce, storytelling, spare prose]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Friend by Sigrid Nunez
    - Intimacies by Katie Kitamura
    - The Years by Annie Ernaux
    - Weather by Jenny Offill
  blurb: "A writer flies to Athens to teach a summer course, and people tell her about themselves: on the plane, on a boat, over dinner. She says almost nothing, and her own loss takes shape in the space they leave."

- title: The Sellout
  author: Paul Beatty
  authorCountry: United States
  year: 2015
  pages: 289
  language: en
  reach: 3
  tags: [literary, satire, funny, challenging, medium-paced, race, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [race, social satire, racism, absurd humour, fathers and sons]
  prizes: [Booker Prize 2016, National Book Critics Circle Award 2015]
  minAge: 17
  contentNotes: [child-abuse, violence, death, racism]
  readAlikes:
    - Erasure by Percival Everett
    - The Trees by Percival Everett
    - Invisible Man by Ralph Ellison
    - Interior Chinatown by Charles Yu
  blurb: A Black urban farmer is before the Supreme Court for keeping a slave, who insisted, and resegregating the local school. He was only trying to put his Los Angeles neighbourhood back on the map.

- title: Erasure
  author: Percival Everett
  authorCountry: United States
  year: 2001
  pages: 265
  language: en
  reach: 3
  tags: [literary, satire, funny, dark, medium-paced, race, books, family, adult]
  places: [Washington DC]
  periods: [the 1990s]
  subjects: [publishing, race, social satire, story within a story, writers, dementia]
  minAge: 17
  contentNotes: [sexual-violence, death, serious-illness, suicide, racism]
  readAlikes:
    - Yellowface by R.F. Kuang
    - The Sellout by Paul Beatty
    - Invisible Man by Ralph Ellison
    - Interior Chinatown by Charles Yu
  blurb: Told that his difficult novels are not Black enough, Monk Ellison dashes off a vicious ghetto parody under a false name. It is hailed as raw and authentic, and his mother's care bills make the money hard to refuse.

- title: Disgrace
  author: J.M. Coetzee
  authorCountry: South Africa
  otherTitles:
    es: [Desgracia]
    fr: [Disgrâce]
    de: [Schande]
    it: [Vergogna]
    pt: [Desonra, Desgraça]
  year: 1999
  pages: 220
  language: en
  reach: 3
  tags: [literary, dark, challenging, medium-paced, race, animals, adult]
  places: [South Africa]
  periods: [the 1990s]
  subjects: [fathers and daughters, race, scandal, dogs, guilt, spare prose]
  prizes: [Booker Prize 1999]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, animal-death, racism]
  readAlikes:
    - The Promise by Damon Galgut
    - The Stranger by Albert Camus
    - Lolita by Vladimir Nabokov
    - The Sense of an Ending by Julian Barnes
  blurb: A Cape Town professor loses his post over a student and refuses to be sorry. He retreats to his daughter's smallholding, where an attack, and her response to it, strip him of everything he thought he understood.

- title: The Blind Assassin
  author: Margaret Atwood
  authorCountry: Canada
  year: 2000
  pages: 521
  language: en
  reach: 4
  tags: [literary, historical-fiction, twisty, reflective, slow-paced, family, books, adult]
  places: [Toronto]
  periods: [the 1930s, the 1940s, the 1990s]
  subjects: [sisters, story within a story, family secrets, older protagonist, secret relationship, twist ending]
  prizes: [Booker Prize 2000]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, suicide]
  readAlikes:
    - Atonement by Ian McEwan
    - Possession by A.S. Byatt
    - Trust by Hernan Diaz
    - The Thirteenth Tale by Diane Setterfield
  blurb: Iris's sister drove off a bridge in 1945, leaving a scandalous novel about two lovers who tell each other pulp science fiction. In her eighties, between newspaper cuttings and chapters of that book, Iris sets the record straight.

- title: Possession
  author: A.S. Byatt
  authorCountry: England
  year: 1990
  pages: 555
  language: en
  reach: 3
  tags: [literary, historical-fiction, romance, atmospheric, challenging, slow-paced, books, adult]
  places: [London, Yorkshire]
  periods: [the Victorian era, the 1980s]
  subjects: [poets, dual timeline, told in letters, secret relationship, university, obsession]
  prizes: [Booker Prize 1990]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide]
  readAlikes:
    - The Blind Assassin by Margaret Atwood
    - The Name of the Rose by Umberto Eco
    - What We Can Know by Ian McEwan
    - The Essex Serpent by Sarah Perry
  blurb: A lowly researcher steals two draft letters from a library book, hinting that a great married Victorian poet had a secret correspondent. He and a frosty feminist scholar follow the trail, with rival academics close behind.

- title: The Hours
  author: Michael Cunningham
  authorCountry: United States
  year: 1998
  pages: 230
  language: en
  reach: 3
  tags: [literary, reflective, sad, slow-paced, lgbtq, mental-health, books, adult]
  places: [New York City, Los Angeles, London]
  periods: [the 1920s, the 1940s, the 1990s]
  subjects: [women's lives, depression, writers, a single day, the AIDS crisis, real historical figures]
  prizes: [Pulitzer Prize 1999]
  minAge: 16
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - Mrs Dalloway by Virginia Woolf
    - The Great Believers by Rebecca Makkai
    - The Bell Jar by Sylvia Plath
    - Revolutionary Road by Richard Yates
  blurb: Virginia Woolf begins a novel in 1923. A Los Angeles housewife reads it in 1949 instead of icing a cake. In 1990s New York, an editor buys flowers for a dying poet's party. Three single days converge.

- title: A Tale for the Time Being
  author: Ruth Ozeki
  authorCountry: United States
  year: 2013
  pages: 422
  language: en
  reach: 3
  tags: [literary, magical-realism, reflective, emotional, medium-paced, mental-health, family, adult]
  places: [Tokyo, British Columbia]
  periods: [the present day]
  subjects: [diary, Buddhism, bullying, writers, metafiction, grandparents]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - Kafka on the Shore by Haruki Murakami
    - Cloud Atlas by David Mitchell
    - Pachinko by Min Jin Lee
    - Life After Life by Kate Atkinson
  blurb: A Hello Kitty lunchbox washes up in British Columbia, holding the diary of a bullied Tokyo girl who plans to record her great-grandmother's life as a Zen nun, then die. The novelist who finds it becomes desperate to reach her.

- title: Foster
  author: Claire Keegan
  authorCountry: Ireland
  year: 2010
  pages: 89
  language: en
  reach: 4
  tags: [literary, emotional, reflective, medium-paced, family, coming-of-age, adult]
  places: [Ireland]
  periods: [the 1980s]
  subjects: [childhood, foster care, kindness, rural life, novella, child narrator]
  minAge: 13
  contentNotes: [child-death]
  readAlikes:
    - My Name Is Lucy Barton by Elizabeth Strout
    - Brooklyn by Colm Tóibín
    - Our Souls at Night by Kent Haruf
    - The Housekeeper and the Professor by Yoko Ogawa
  blurb: A small girl from a crowded, careless home is left for the summer with a childless couple on a Wexford farm. She is bathed, listened to and dressed in a boy's clothes, in a house said to have no secrets.

- title: Grief Is the Thing with Feathers
  author: Max Porter
  authorCountry: England
  year: 2015
  pages: 114
  language: en
  reach: 3
  tags: [literary, poetry, magical-realism, strange, sad, fast-paced, grief, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [grief, fatherhood, birds, experimental form, novella, poets]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Lincoln in the Bardo by George Saunders
    - The Friend by Sigrid Nunez
    - No One Is Talking About This by Patricia Lockwood
    - H Is for Hawk by Helen Macdonald
  blurb: Days after his wife's death, a Ted Hughes scholar with two small sons opens the door to a huge, stinking Crow. Part babysitter and part hooligan, it will stay until they no longer need it.

- title: Call Me by Your Name
  author: André Aciman
  authorCountry: United States
  otherTitles:
    es: [Llámame por tu nombre]
    fr: [Appelle-moi par ton nom]
    de: [Ruf mich bei deinem Namen]
    it: [Chiamami col tuo nome]
    pt: [Me Chame pelo Seu Nome, Chama-me pelo Teu Nome]
  year: 2007
  pages: 248
  language: en
  series: Call Me by Your Name
  position: 1
  reach: 4
  tags: [literary, romance, emotional, atmospheric, slow-paced, lgbtq, coming-of-age, adult]
  places: [Italy]
  periods: [the 1980s]
  subjects: [gay love, first love, summer, obsession, coming of age, age gap]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Swimming in the Dark by Tomasz Jedrowski
    - The Song of Achilles by Madeline Miller
    - Normal People by Sally Rooney
  blurb: Each summer Elio's father hosts a young scholar at their villa on the Italian Riviera. This year it is Oliver, breezy and unreadable, and seventeen-year-old Elio loses weeks to analysing him before either dares to speak.

- title: The Girls
  author: Emma Cline
  authorCountry: United States
  year: 2016
  pages: 355
  language: en
  reach: 4
  tags: [literary, historical-fiction, dark, atmospheric, medium-paced, coming-of-age, friendship, adult]
  places: [California]
  periods: [the 1960s]
  subjects: [cults, coming of age, obsession, toxic friendship, counterculture, murder]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death]
  readAlikes:
    - The Virgin Suicides by Jeffrey Eugenides
    - My Dark Vanessa by Kate Elizabeth Russell
    - The Secret History by Donna Tartt
    - Notes on an Execution by Danya Kukafka
  blurb: "California, 1969: lonely Evie, fourteen, follows a black-haired girl back to a squalid ranch and its would-be rock star prophet. It is Suzanne she worships, and she has wondered ever since how far she would have gone."

- title: We Need to Talk About Kevin
  author: Lionel Shriver
  authorCountry: United States
  otherTitles:
    es: [Tenemos que hablar de Kevin]
    fr: [Il faut qu'on parle de Kevin]
    de: [Wir müssen über Kevin reden]
    it: [Dobbiamo parlare di Kevin]
    pt: [Precisamos Falar sobre o Kevin]
  year: 2003
  pages: 400
  language: en
  reach: 4
  tags: [literary, psychological-thriller, dark, twisty, slow-paced, family, adult]
  places: [New York State]
  periods: [the 1990s]
  subjects: [mothers and sons, motherhood, told in letters, guilt, unreliable narrator, murder]
  prizes: [Women's Prize 2005]
  minAge: 17
  contentNotes: [child-abuse, violence, death, child-death, animal-death]
  readAlikes:
    - The Push by Ashley Audrain
    - Defending Jacob by William Landay
    - Notes on an Execution by Danya Kukafka
    - Room by Emma Donoghue
  blurb: Two years after her son's massacre at his high school, Eva writes to her husband about the child she never wanted and never liked. She is unsparing on the question of whether he was born so or she made him.

- title: Room
  author: Emma Donoghue
  authorCountry: Ireland
  otherTitles:
    es: [La habitación]
    de: [Raum]
    pt: [Quarto, O Quarto de Jack]
  year: 2010
  pages: 321
  language: en
  reach: 5
  tags: [literary, contemporary, tense, emotional, fast-paced, family, survival, adult]
  places: [United States]
  periods: [the present day]
  subjects: [kidnapping, mothers and sons, child narrator, trauma, escape]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, pregnancy-loss, suicide]
  readAlikes:
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - The Lovely Bones by Alice Sebold
    - My Absolute Darling by Gabriel Tallent
    - We Need to Talk About Kevin by Lionel Shriver
  blurb: Jack is five and lives with Ma in Room, which is eleven feet square and the whole world. At night he sleeps in Wardrobe when Old Nick comes. Now Ma says that the things on television are real, and she has a plan.

- title: The Joy Luck Club
  author: Amy Tan
  authorCountry: United States
  otherTitles:
    es: [El club de la buena estrella]
    de: [Töchter des Himmels]
    pt: [O Clube da Felicidade e da Sorte]
  year: 1989
  pages: 288
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, family, migration, adult]
  places: [San Francisco, China]
  periods: [the 20th century]
  subjects: [mothers and daughters, Asian diaspora, immigration, linked stories, culture clash]
  minAge: 14
  contentNotes: [sexual-violence, death, child-death, suicide]
  readAlikes:
    - The Namesake by Jhumpa Lahiri
    - Pachinko by Min Jin Lee
    - Snow Flower and the Secret Fan by Lisa See
    - Everything I Never Told You by Celeste Ng
  blurb: Four Chinese women have played mahjong in San Francisco since 1949, and now a daughter must take her dead mother's seat. In sixteen stories, the mothers tell what they survived and the daughters what it was like to be their hope.

- title: Cutting for Stone
  author: Abraham Verghese
  authorCountry: United States
  year: 2009
  pages: 541
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, slow-paced, medicine, family, migration, adult]
  places: [Ethiopia, New York City]
  periods: [the 20th century]
  subjects: [twins, doctors and nurses, hospital, family saga, fathers and sons, exile]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, gore, death, serious-illness, suicide]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - The Poisonwood Bible by Barbara Kingsolver
    - A Fine Balance by Rohinton Mistry
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
  blurb: Twin boys are born to a nun in an Addis Ababa mission hospital, and the surgeon who fathered them flees. Both grow up into medicine, until a betrayal and a revolution send one of them to the Bronx.

- title: Extremely Loud & Incredibly Close
  author: Jonathan Safran Foer
  authorCountry: United States
  otherTitles:
    es: ["Tan fuerte, tan cerca"]
    fr: [Extrêmement fort et incroyablement près]
    de: [Extrem laut und unglaublich nah]
    it: ["Molto forte, incredibilmente vicino"]
    pt: [Extremamente Alto e Incrivelmente Perto]
  year: 2005
  pages: 326
  language: en
  reach: 4
  tags: [literary, contemporary, emotional, sad, medium-paced, grief, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [September 11, grief, child narrator, fathers and sons, grandparents, experimental form]
  minAge: 14
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - Dear Edward by Ann Napolitano
    - The Goldfinch by Donna Tartt
  blurb: Nine-year-old Oskar finds a key in an envelope marked Black among the things his father left on 11 September. Tambourine in hand, he sets out to visit everyone of that name in New York.

- title: Beautiful Ruins
  author: Jess Walter
  authorCountry: United States
  year: 2012
  pages: 337
  language: en
  reach: 3
  tags: [literary, historical-fiction, funny, emotional, medium-paced, art, adult]
  places: [Italy, Los Angeles]
  periods: [the 1960s, the present day]
  subjects: [Hollywood, dual timeline, hotel, unrequited love, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Still Life by Sarah Winman
    - A Visit from the Goon Squad by Jennifer Egan
    - Rules of Civility by Amor Towles
  blurb: In 1962 an American actress, told she is dying, arrives from the set of Cleopatra at a tiny Ligurian hotel. Fifty years later its owner turns up at a Hollywood producer's office to ask what became of her.

- title: The Book of Goose
  author: Yiyun Li
  authorCountry: China
  year: 2022
  pages: 348
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, reflective, medium-paced, friendship, books, adult]
  places: [France, England]
  periods: [the 1950s]
  subjects: [toxic friendship, female friendship, writers, rural life, fame]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - Sula by Toni Morrison
    - Atonement by Ian McEwan
    - The Safekeep by Yael van der Wouden
  blurb: In a poor village in post-war France, fierce Fabienne dictates morbid stories and has docile Agnès put her name to them. The game makes Agnès a famous child author, and takes her away from the only person who is real to her.

- title: The Maniac
  author: Benjamín Labatut
  authorCountry: Chile
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, challenging, medium-paced, artificial-intelligence, war, adult]
  places: [United States, Hungary]
  periods: [the 20th century, the present day]
  subjects: [mathematics, artificial intelligence, genius, nuclear weapons, real historical figures, games]
  minAge: 16
  contentNotes: [death, child-death, serious-illness, suicide]
  readAlikes:
    - The Passenger by Cormac McCarthy
    - Playground by Richard Powers
    - Frankenstein by Mary Shelley
    - Trust by Hernan Diaz
  blurb: Wives, rivals and colleagues testify about John von Neumann, who helped design the bomb and the computer and seemed not quite human. The line he started ends at a Go board in Seoul, where a master faces a machine.

- title: Old God's Time
  author: Sebastian Barry
  authorCountry: Ireland
  year: 2023
  pages: 261
  language: en
  reach: 2
  tags: [literary, mystery, sad, dark, slow-paced, grief, family, adult]
  places: [Ireland]
  periods: [the 1990s]
  subjects: [memory, grief, abuse, unreliable narrator, older protagonist, cold case]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, death, suicide, addiction]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - The Sense of an Ending by Julian Barnes
    - Trespasses by Louise Kennedy
    - Gilead by Marilynne Robinson
  blurb: A retired policeman has spent nine months watching the Irish Sea from a wicker chair when two detectives call about a dead priest. His memories of his beloved wife come flooding back, and not all his visitors are real.

- title: The Ministry of Utmost Happiness
  author: Arundhati Roy
  authorCountry: India
  year: 2017
  pages: 449
  language: en
  reach: 3
  tags: [literary, challenging, emotional, slow-paced, lgbtq, war, found-family, adult]
  places: [Delhi]
  periods: [the 1990s, the present day]
  subjects: [transgender lives, found family, occupation, caste, ensemble cast]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, child-death]
  readAlikes:
    - Midnight's Children by Salman Rushdie
    - 10 Minutes 38 Seconds in This Strange World by Elif Shafak
    - A Burning by Megha Majumdar
    - A Fine Balance by Rohinton Mistry
  blurb: Anjum, a hijra from Old Delhi, unrolls a carpet in a graveyard and gradually builds a guest house for the unwanted. An abandoned baby links her to Tilo, an architect in love with a Kashmiri militant.

- title: Unsheltered
  author: Barbara Kingsolver
  authorCountry: United States
  year: 2018
  pages: 464
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, slow-paced, family, class, adult]
  places: [New Jersey]
  periods: [the 19th century, the present day]
  subjects: [dual timeline, family, evolution, forgotten women, capitalism]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The Overstory by Richard Powers
    - North Woods by Daniel Mason
    - The Essex Serpent by Sarah Perry
    - The Corrections by Jonathan Franzen
  blurb: Willa did everything right and has ended up jobless in a collapsing New Jersey house full of dependants. On the same corner in the 1870s, a teacher risks his post for Darwin, encouraged by the woman naturalist next door.

- title: Asymmetry
  author: Lisa Halliday
  authorCountry: United States
  year: 2018
  pages: 275
  language: en
  reach: 2
  tags: [literary, reflective, challenging, medium-paced, books, war, adult]
  places: [New York City, London, Iraq]
  periods: [the present day]
  subjects: [age gap, writers, metafiction, power, experimental form]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, racism]
  readAlikes:
    - Trust by Hernan Diaz
    - Outline by Rachel Cusk
    - Conversations with Friends by Sally Rooney
    - The Friend by Sigrid Nunez
  blurb: A young editor has an affair with a very famous, very old novelist. An Iraqi American economist is detained at Heathrow. The two stories seem to have nothing in common until a radio interview lets slip the link.

- title: Trust Exercise
  author: Susan Choi
  authorCountry: United States
  year: 2019
  pages: 257
  language: en
  reach: 2
  tags: [literary, twisty, challenging, medium-paced, school, art, adult]
  places: [the American South]
  periods: [the 1980s]
  subjects: [theatre, high school, unreliable narrator, metafiction, abuse]
  prizes: [National Book Award 2019]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - My Dark Vanessa by Kate Elizabeth Russell
    - Atonement by Ian McEwan
    - Asymmetry by Lisa Halliday
    - The Interestings by Meg Wolitzer
  blurb: At a 1980s performing arts school, two fifteen-year-olds' romance becomes classroom material for their magnetic drama teacher. Halfway through, someone who was there puts down the book you have been reading and says that is not how it went.

- title: Hell of a Book
  author: Jason Mott
  authorCountry: United States
  year: 2021
  pages: 323
  language: en
  reach: 2
  tags: [literary, satire, funny, sad, medium-paced, race, books, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [racism, writers, policing, metafiction, unreliable narrator]
  prizes: [National Book Award 2021]
  minAge: 16
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - Erasure by Percival Everett
    - The Sellout by Paul Beatty
    - The Trees by Percival Everett
    - Interior Chinatown by Charles Yu
  blurb: A Black author lurches through a publicity tour, unable to recall what his bestseller is about and avoiding news of the latest police shooting. He keeps meeting a very dark-skinned boy whom nobody else can see.

- title: Assembly
  author: Natasha Brown
  authorCountry: England
  year: 2021
  pages: 112
  language: en
  reach: 2
  tags: [literary, contemporary, dark, reflective, fast-paced, race, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [racism, social class, high finance, fragments, novella, colonialism]
  minAge: 16
  contentNotes: [serious-illness, racism]
  readAlikes:
    - Open Water by Caleb Azumah Nelson
    - Mrs Dalloway by Virginia Woolf
    - Citizen by Claudia Rankine
    - Girl, Woman, Other by Bernardine Evaristo
  blurb: A Black British woman has the degree, the banking job and an invitation to her boyfriend's family estate. She also has a diagnosis she has told no one about, and is considering simply declining to go on climbing.

- title: Lessons
  author: Ian McEwan
  authorCountry: England
  year: 2022
  pages: 496
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, slow-paced, family, music, adult]
  places: [England, Berlin]
  periods: [the Cold War]
  subjects: [a whole life, abuse, single parents, classical music, writers, memory]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, serious-illness]
  readAlikes:
    - Stoner by John Williams
    - The Sense of an Ending by Julian Barnes
    - 4 3 2 1 by Paul Auster
    - The Heart's Invisible Furies by John Boyne
  blurb: "Roland Baines is marked by two women: the piano teacher who preyed on him at boarding school and the wife who left him with a baby to become a great novelist. He drifts from Suez to lockdown, assessing the damage."

- title: Day
  author: Michael Cunningham
  authorCountry: United States
  year: 2023
  pages: 273
  language: en
  reach: 2
  tags: [literary, contemporary, reflective, sad, slow-paced, family, lgbtq, adult]
  places: [New York City, Iceland]
  periods: [the present day]
  subjects: [siblings, epidemics, troubled marriage, LGBTQ lives, grief]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Mrs Dalloway by Virginia Woolf
    - Lucy by the Sea by Elizabeth Strout
    - To the Lighthouse by Virginia Woolf
    - The Great Believers by Rebecca Makkai
  blurb: A Brooklyn couple are both a little in love with her brother, who lives in the attic and has to move out. The household is seen on 5 April in three successive years, beginning in 2019.

- title: The Mighty Red
  author: Louise Erdrich
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 2
  tags: [literary, contemporary, funny, reflective, medium-paced, small-town, climate, marriage, adult]
  places: [the Dakotas]
  periods: [the present day]
  subjects: [farming, love triangle, mothers and daughters, small town, financial crises, the environment]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - Tom Lake by Ann Patchett
    - The Overstory by Richard Powers
    - Olive Kitteridge by Elizabeth Strout
  blurb: In North Dakota sugar beet country during the 2008 crash, a lapsed goth called Kismet somehow agrees to marry a haunted football star. Her mother hauls beets by night, and her father has vanished with the church fund.

- title: Seascraper
  author: Benjamin Wood
  authorCountry: England
  year: 2025
  pages: 176
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, class, music, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [seaside, working-class life, music, mothers and sons, film and television]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - The Old Man and the Sea by Ernest Hemingway
    - Foster by Claire Keegan
    - Stoner by John Williams
  blurb: Thomas, twenty, still scrapes for shrimp by horse and cart on a grey northern beach, and hides his guitar from his mother. An American film director offers him a hundred pounds to be guided over the sands in fog.

- title: The New York Trilogy
  author: Paul Auster
  authorCountry: United States
  otherTitles:
    es: [La trilogía de Nueva York]
    fr: [Trilogie new-yorkaise]
    de: [Die New-York-Trilogie]
    it: [Trilogia di New York]
    pt: [A Trilogia de Nova York]
  contains: [City of Glass, Ghosts, The Locked Room]
  year: 1987
  pages: 308
  language: en
  reach: 4
  tags: [literary, mystery, strange, challenging, medium-paced, detective, adult]
  places: [New York City]
  periods: [the 20th century]
  subjects: [identity, metafiction, private detective, obsession, writers, language]
  minAge: 16
  contentNotes: [child-abuse, violence, suicide]
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - If on a Winter's Night a Traveler by Italo Calvino
    - The Wind-Up Bird Chronicle by Haruki Murakami
    - The Trial by Franz Kafka
    - House of Leaves by Mark Z. Danielewski
  blurb: A crime writer answers a wrong number and takes the case. Blue is hired by White to watch Black. A critic inherits a vanished friend's manuscripts, and his wife. In three detective stories, it is the detective who goes missing.

- title: Moon Palace
  author: Paul Auster
  authorCountry: United States
  otherTitles:
    es: [El palacio de la luna]
    de: [Mond über Manhattan]
  year: 1989
  pages: 307
  language: en
  reach: 3
  tags: [literary, reflective, strange, medium-paced, coming-of-age, adult]
  places: [New York City, the American West]
  periods: [the 1960s]
  subjects: [orphans, fate, fathers and sons, identity, story within a story, homelessness]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence, pregnancy-loss]
  readAlikes:
    - Kafka on the Shore by Haruki Murakami
    - The New York Trilogy by Paul Auster
    - A Prayer for Owen Meany by John Irving
    - On the Road by Jack Kerouac
  blurb: In the summer of the moon landing, Marco Fogg sells the last of his uncle's books and goes to starve in Central Park. Rescued, he is hired to take down a blind old tyrant's life story, which concerns him more than he knows.

- title: The Brooklyn Follies
  author: Paul Auster
  authorCountry: United States
  year: 2005
  pages: 306
  language: en
  reach: 3
  tags: [literary, hopeful, funny, medium-paced, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [starting over, found family, bookshops, older protagonist, redemption, con artists]
  minAge: 16
  contentNotes: [serious-illness, death, sexual-violence, domestic-abuse]
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - A Man Called Ove by Fredrik Backman
    - Deacon King Kong by James McBride
    - Moon Palace by Paul Auster
    - The History of Love by Nicole Krauss
  blurb: Nathan Glass, divorced and in remission, moves to Brooklyn to die quietly. Instead he runs into his stalled nephew, a bookseller with a taste for forgery and a nine-year-old who refuses to say where her mother is.

- title: The Buried Giant
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [El gigante enterrado]
    fr: [Le Géant enfoui]
    de: [Der begrabene Riese]
    it: [Il gigante sepolto]
    pt: [O Gigante Enterrado]
  year: 2015
  pages: 317
  language: en
  reach: 4
  tags: [literary, fantasy, reflective, atmospheric, slow-paced, marriage, dragons, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [memory, King Arthur, marriage, old age, quest, aftermath of war, allegory]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Memory Police by Yoko Ogawa
    - Piranesi by Susanna Clarke
    - Never Let Me Go by Kazuo Ishiguro
    - Circe by Madeline Miller
    - The Road by Cormac McCarthy
  blurb: In a Britain after Arthur, a mist makes everyone forget. Axl and Beatrice, an old couple, set out to find a son they barely recall, and come to wonder whether their marriage, or the peace, could survive remembering.

- title: An Artist of the Floating World
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [Un artista del mundo flotante]
    de: [Der Maler der fließenden Welt]
  year: 1986
  pages: 206
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, slow-paced, art, war, adult]
  places: [Japan]
  periods: [the 1940s]
  subjects: [unreliable narrator, memory, guilt, aftermath of war, painting, propaganda]
  prizes: [Costa Book Award 1986]
  minAge: 14
  contentNotes: [suicide, death]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - The Sense of an Ending by Julian Barnes
    - Stoner by John Williams
    - The Reader by Bernhard Schlink
    - Pachinko by Min Jin Lee
  blurb: Japan, 1948. Masuji Ono, a retired painter, potters about his damaged house and wonders why his daughter's marriage negotiations fell through. It can surely have nothing to do with the pictures he made for the empire.

- title: A Pale View of Hills
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [Pálida luz en las colinas]
    de: [Damals in Nagasaki]
  year: 1982
  pages: 183
  language: en
  reach: 3
  tags: [literary, atmospheric, sad, slow-paced, family, adult]
  places: [Japan, England]
  periods: [the 1950s]
  subjects: [unreliable narrator, memory, mothers and daughters, guilt, aftermath of war, immigration]
  minAge: 15
  contentNotes: [suicide, animal-death, child-death]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - The Remains of the Day by Kazuo Ishiguro
    - We Do Not Part by Han Kang
    - The Lost Daughter by Elena Ferrante
    - Everything I Never Told You by Celeste Ng
  blurb: Etsuko, a Japanese widow in England, has lost her elder daughter to suicide. She prefers to talk about a summer in post-war Nagasaki, and a neighbour who was set on going abroad whatever it did to her little girl.

- title: When We Were Orphans
  author: Kazuo Ishiguro
  authorCountry: England
  otherTitles:
    es: [Cuando fuimos huérfanos]
  year: 2000
  pages: 336
  language: en
  reach: 3
  tags: [literary, mystery, historical-fiction, strange, reflective, slow-paced, detective, adult]
  places: [Shanghai, London]
  periods: [the 1930s]
  subjects: [unreliable narrator, memory, missing persons, orphans, detectives, colonialism]
  minAge: 15
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Warlight by Michael Ondaatje
    - The Remains of the Day by Kazuo Ishiguro
    - The New York Trilogy by Paul Auster
    - Atonement by Ian McEwan
    - The House of Doors by Tan Twan Eng
  blurb: Christopher Banks, a celebrated London detective, returns to Shanghai in 1937 to solve the disappearance of his parents when he was a boy. He seems quite sure they are still being held there, and that finding them will avert a war.

- title: The Unconsoled
  author: Kazuo Ishiguro
  authorCountry: England
  year: 1995
  pages: 535
  language: en
  reach: 2
  tags: [literary, strange, challenging, slow-paced, music, adult]
  places: [Europe]
  subjects: [surrealism, dreams, classical music, memory, anxiety, hotel]
  minAge: 15
  contentNotes: [addiction, death]
  readAlikes:
    - The Trial by Franz Kafka
    - The Wind-Up Bird Chronicle by Haruki Murakami
    - Piranesi by Susanna Clarke
    - The New York Trilogy by Paul Auster
    - Time Shelter by Georgi Gospodinov
  blurb: Ryder, a famous pianist, arrives in a Central European city for a concert he cannot remember agreeing to. Everyone wants a small favour, doors open on the wrong side of town, and a stranger seems to be the mother of his child.

- title: Oryx and Crake
  author: Margaret Atwood
  authorCountry: Canada
  otherTitles:
    es: [Oryx y Crake]
    fr: [Le Dernier Homme]
    de: [Oryx und Crake]
  year: 2003
  pages: 389
  language: en
  series: MaddAddam
  position: 1
  reach: 4
  tags: [literary, dystopian, science-fiction, post-apocalyptic, dark, strange, medium-paced, climate, adult]
  places: [North America]
  periods: [the near future]
  subjects: [genetic engineering, life after collapse, megacorporations, epidemics, mad scientists, love triangle]
  minAge: 17
  heat: open-door
  contentNotes: [child-abuse, sexual-violence, violence, death]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Brave New World by Aldous Huxley
    - The Road by Cormac McCarthy
    - Never Let Me Go by Kazuo Ishiguro
    - Cloud Atlas by David Mitchell
  blurb: Snowman lives in a tree, wears a bedsheet and may be the last human being. As he scavenges among gene-spliced pigs, he remembers being Jimmy, whose clever best friend had a plan for improving the species.

- title: The Year of the Flood
  author: Margaret Atwood
  authorCountry: Canada
  otherTitles:
    es: [El año del diluvio]
    de: [Das Jahr der Flut]
  year: 2009
  pages: 431
  language: en
  series: MaddAddam
  position: 2
  reach: 3
  tags: [literary, dystopian, science-fiction, post-apocalyptic, dark, medium-paced, climate, survival, adult]
  places: [North America]
  periods: [the near future]
  subjects: [life after collapse, cults, the environment, epidemics, female friendship, genetic engineering]
  minAge: 17
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Severance by Ling Ma
    - The Road by Cormac McCarthy
    - The Power by Naomi Alderman
    - I Who Have Never Known Men by Jacqueline Harpman
  blurb: "God's Gardeners, a sect of rooftop vegetarians, always said a waterless flood was coming. When it does, two former members survive it: Toby, barricaded in a spa, and Ren, locked in the quarantine room of a sex club."

- title: MaddAddam
  author: Margaret Atwood
  authorCountry: Canada
  year: 2013
  pages: 394
  language: en
  series: MaddAddam
  position: 3
  reach: 3
  tags: [literary, dystopian, science-fiction, post-apocalyptic, dark, funny, medium-paced, survival, adult]
  places: [North America]
  periods: [the near future]
  subjects: [life after collapse, storytelling, genetic engineering, posthumans, community, brothers]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, child-abuse]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Cloud Atlas by David Mitchell
    - How High We Go in the Dark by Sequoia Nagamatsu
    - The Road by Cormac McCarthy
    - Klara and the Sun by Kazuo Ishiguro
  blurb: A handful of survivors hold out against two killers and a herd of alarmingly clever pigs. Each night Toby must explain the world to the innocent new people who will inherit it, and finds that she is making up their scripture.

- title: Alias Grace
  author: Margaret Atwood
  authorCountry: Canada
  otherTitles:
    fr: [Captive]
    it: [L'altra Grace]
  year: 1996
  pages: 468
  language: en
  reach: 4
  tags: [literary, historical-fiction, mystery, atmospheric, dark, slow-paced, feminism, class, adult]
  places: [Canada]
  periods: [the 19th century]
  subjects: [based on a true story, murder, unreliable narrator, servants, prison, memory]
  prizes: [Giller Prize 1996]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, pregnancy-loss]
  readAlikes:
    - Burial Rites by Hannah Kent
    - Fingersmith by Sarah Waters
    - The Blind Assassin by Margaret Atwood
    - The Woman in White by Wilkie Collins
    - The Essex Serpent by Sarah Perry
  blurb: Grace Marks was a sixteen-year-old maid when she was convicted over the killing of her employer and his housekeeper. Years later a young doctor comes to recover the memories she says she has lost. She sews, and tells him what she chooses.

- title: Cat's Eye
  author: Margaret Atwood
  authorCountry: Canada
  otherTitles:
    es: [Ojo de gato]
    de: [Katzenauge]
  year: 1988
  pages: 462
  language: en
  reach: 3
  tags: [literary, reflective, sad, slow-paced, coming-of-age, art, adult]
  places: [Toronto]
  periods: [the 20th century]
  subjects: [toxic friendship, bullying, memory, painting, childhood, women's lives]
  minAge: 16
  heat: closed-door
  contentNotes: [self-harm, suicide, death]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - The Book of Goose by Yiyun Li
    - Sula by Toni Morrison
    - The Bell Jar by Sylvia Plath
    - Swing Time by Zadie Smith
  blurb: Elaine Risley, a painter, is back in Toronto for a retrospective and expects to see Cordelia on every corner. At nine they were best friends, and Cordelia devoted herself to Elaine's improvement so thoroughly that it nearly killed her.

- title: The Robber Bride
  author: Margaret Atwood
  authorCountry: Canada
  year: 1993
  pages: 528
  language: en
  reach: 3
  tags: [literary, dark, funny, slow-paced, friendship, feminism, adult]
  places: [Toronto]
  periods: [the 20th century]
  subjects: [female friendship, betrayal, toxic friendship, infidelity, multiple viewpoints, con artists]
  minAge: 17
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence, suicide, animal-death]
  readAlikes:
    - The Blind Assassin by Margaret Atwood
    - Fates and Furies by Lauren Groff
    - Sula by Toni Morrison
    - Rebecca by Daphne du Maurier
    - Cat's Eye by Margaret Atwood
  blurb: Tony, Charis and Roz each befriended Zenia, believed a different life story and lost a man to her. They attended her funeral with some relief. Five years later she walks into the restaurant where they are having lunch.

- title: The Penelopiad
  author: Margaret Atwood
  authorCountry: Canada
  year: 2005
  pages: 198
  language: en
  reach: 3
  tags: [literary, fantasy, funny, dark, fast-paced, mythology, feminism, adult]
  places: [Greece, the afterlife]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, feminism, marriage, servants, novella]
  minAge: 15
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - A Thousand Ships by Natalie Haynes
    - The Silence of the Girls by Pat Barker
    - Stone Blind by Natalie Haynes
    - Ariadne by Jennifer Saint
  blurb: Dead for some millennia, Penelope gives her own account of twenty years spent waiting for a liar. The twelve maids whom Odysseus hanged on his return keep interrupting, in song, with another.

- title: The Heart Goes Last
  author: Margaret Atwood
  authorCountry: Canada
  year: 2015
  pages: 308
  language: en
  reach: 3
  tags: [dystopian, satire, literary, dark, funny, medium-paced, marriage, adult]
  places: [United States]
  periods: [the near future]
  subjects: [dystopia, prison, infidelity, surveillance, free will, dark comedy]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, death, violence]
  readAlikes:
    - The School for Good Mothers by Jessamine Chan
    - The Dream Hotel by Laila Lalami
    - Brave New World by Aldous Huxley
    - Tenth of December by George Saunders
    - Oryx and Crake by Margaret Atwood
  blurb: Stan and Charmaine are living in their car when a model town offers them a house, provided they spend every other month in its prison. All goes well until each becomes obsessed with the couple who use the house in between.

- title: Saturday
  author: Ian McEwan
  authorCountry: England
  otherTitles:
    es: [Sábado]
    fr: [Samedi]
  year: 2005
  pages: 289
  language: en
  reach: 3
  tags: [literary, tense, reflective, slow-paced, family, medicine, adult]
  places: [London]
  periods: [the present day]
  subjects: [a single day, doctors and nurses, family, inner life, politics]
  minAge: 16
  heat: open-door
  contentNotes: [violence, sexual-violence, serious-illness]
  readAlikes:
    - Mrs Dalloway by Virginia Woolf
    - The Children Act by Ian McEwan
    - The Sense of an Ending by Julian Barnes
    - The Hours by Michael Cunningham
    - Leave the World Behind by Rumaan Alam
  blurb: On the day of the great march against the Iraq war, a contented neurosurgeon plans squash and a fish stew. He clips the car of a volatile young man, escapes a beating by diagnosing him, and has not seen the last of him.

- title: The Children Act
  author: Ian McEwan
  authorCountry: England
  otherTitles:
    es: [La ley del menor]
    de: [Kindeswohl]
    fr: [L'Intérêt de l'enfant]
  year: 2014
  pages: 221
  language: en
  reach: 3
  tags: [literary, reflective, sad, medium-paced, courtroom, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [ethics, lawyers, faith and doubt, troubled marriage, courtroom drama, illness]
  minAge: 15
  contentNotes: [serious-illness, death]
  readAlikes:
    - My Sister's Keeper by Jodi Picoult
    - The Sense of an Ending by Julian Barnes
    - Saturday by Ian McEwan
    - The Reader by Bernhard Schlink
    - Intimacies by Katie Kitamura
  blurb: As her husband asks leave to have an affair, High Court judge Fiona Maye must rule on a seventeen-year-old Jehovah's Witness who is refusing blood. She visits him in hospital, and he takes it as the start of something.

- title: Enduring Love
  author: Ian McEwan
  authorCountry: England
  otherTitles:
    es: [Amor perdurable]
    de: [Liebeswahn]
  year: 1997
  pages: 245
  language: en
  reach: 3
  tags: [literary, psychological-thriller, tense, dark, medium-paced, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [stalking, obsession, guilt, madness, science, troubled marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - Saturday by Ian McEwan
    - The Sense of an Ending by Julian Barnes
    - The Dinner by Herman Koch
    - The Secret History by Donna Tartt
  blurb: Several strangers grab the ropes of a runaway balloon, and all but one let go. Afterwards Joe, a science writer, exchanges a glance with another of them, Jed, who knows from that moment that they are in love.

- title: Amsterdam
  author: Ian McEwan
  authorCountry: England
  year: 1998
  pages: 193
  language: en
  reach: 3
  tags: [literary, satire, dark, funny, fast-paced, friendship, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [male friendship, journalists, classical music, scandal, dark comedy, ethics]
  prizes: [Booker Prize 1998]
  minAge: 16
  contentNotes: [death, sexual-violence, serious-illness]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - The Dinner by Herman Koch
    - Disgrace by J.M. Coetzee
    - Saturday by Ian McEwan
    - Birnam Wood by Eleanor Catton
  blurb: After the funeral of a woman they both loved, a composer and a newspaper editor promise to see each other off if their minds should fail. Each then makes a shabby moral choice, and notices only the other's.

- title: Sweet Tooth
  author: Ian McEwan
  authorCountry: England
  otherTitles:
    es: [Operación Dulce]
    de: [Honig]
  year: 2012
  pages: 320
  language: en
  reach: 3
  tags: [literary, espionage, twisty, reflective, medium-paced, books, adult]
  places: [England]
  periods: [the 1970s, the Cold War]
  subjects: [spies, writers, metafiction, betrayal, secret identity, books and reading]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Transcription by Kate Atkinson
    - Atonement by Ian McEwan
    - The Secrets We Kept by Lara Prescott
    - Creation Lake by Rachel Kushner
    - Trust by Hernan Diaz
  blurb: In 1972 MI5 sends Serena Frome, a bishop's daughter and speed-reader, to fund a promising novelist without his knowing who pays. She likes the stories, then the man, and cannot find the moment to mention her employer.

- title: The Cement Garden
  author: Ian McEwan
  authorCountry: England
  otherTitles:
    de: [Der Zementgarten]
  year: 1978
  pages: 153
  language: en
  reach: 3
  tags: [literary, gothic, dark, strange, medium-paced, family, adult]
  places: [England]
  subjects: [siblings, orphans, family secrets, coming of age, summer, novella]
  minAge: 18
  contentNotes: [death, child-abuse, serious-illness]
  readAlikes:
    - Lord of the Flies by William Golding
    - The Virgin Suicides by Jeffrey Eugenides
    - Elmet by Fiona Mozley
    - Earthlings by Sayaka Murata
  blurb: When their mother dies soon after their father, four children avoid being taken into care by encasing her in cement in the cellar. Through a hot, unsupervised summer the household drifts into incest, and the cement begins to crack.

- title: Nutshell
  author: Ian McEwan
  authorCountry: England
  year: 2016
  pages: 199
  language: en
  reach: 3
  tags: [literary, crime, funny, dark, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [Shakespeare, retelling, murder, infidelity, pregnancy, dark comedy]
  minAge: 16
  heat: open-door
  contentNotes: [death, addiction]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - Amsterdam by Ian McEwan
    - Lincoln in the Bardo by George Saunders
    - The Dinner by Herman Koch
    - Grief Is the Thing with Feathers by Max Porter
  blurb: Trudy and her lover Claude are planning to poison her husband, who is Claude's brother. The only witness is well informed from podcasts, fond of Sancerre and unable to act, as he will not be born for another fortnight.

- title: Jazz
  author: Toni Morrison
  authorCountry: United States
  year: 1992
  pages: 229
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, challenging, slow-paced, race, marriage, adult]
  places: [New York City]
  periods: [the 1920s]
  subjects: [Black lives, infidelity, jealousy, lyrical prose, city life, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism, suicide]
  readAlikes:
    - Their Eyes Were Watching God by Zora Neale Hurston
    - Passing by Nella Larsen
    - Beloved by Toni Morrison
    - If Beale Street Could Talk by James Baldwin
    - Red at the Bone by Jacqueline Woodson
  blurb: Harlem, 1926. Joe Trace, a cosmetics salesman, shoots his eighteen-year-old lover, and his wife goes to the funeral with a knife for the corpse. A gossiping, fallible voice traces all three back to where the trouble began.

- title: Paradise
  author: Toni Morrison
  authorCountry: United States
  year: 1997
  pages: 318
  language: en
  reach: 3
  tags: [literary, challenging, dark, slow-paced, race, feminism, adult]
  places: [Oklahoma]
  periods: [the 1970s]
  subjects: [Black lives, community, women's lives, sexism, small town, multiple viewpoints]
  minAge: 17
  contentNotes: [violence, racism, child-death, sexual-violence, self-harm]
  readAlikes:
    - Beloved by Toni Morrison
    - Women Talking by Miriam Toews
    - The Vanishing Half by Brit Bennett
    - The Color Purple by Alice Walker
    - The Love Songs of W.E.B. Du Bois by Honorée Fanonne Jeffers
  blurb: Ruby, Oklahoma, is an all-Black town built by families who had been turned away everywhere else. At dawn one day in 1976, nine of its men take guns to a former convent where a few stray women have been living as they please.

- title: A Mercy
  author: Toni Morrison
  authorCountry: United States
  year: 2008
  pages: 167
  language: en
  reach: 3
  tags: [literary, historical-fiction, sad, challenging, slow-paced, race, adult]
  places: [North America]
  periods: [the 17th century]
  subjects: [slavery, mothers and daughters, women's lives, multiple viewpoints, lyrical prose, colonialism]
  minAge: 16
  contentNotes: [sexual-violence, racism, child-death, violence]
  readAlikes:
    - Beloved by Toni Morrison
    - Homegoing by Yaa Gyasi
    - The Vaster Wilds by Lauren Groff
    - Let Us Descend by Jesmyn Ward
    - The Underground Railroad by Colson Whitehead
  blurb: In the 1680s an enslaved woman begs a trader to take her small daughter in payment of her master's debt. Florens grows up on his northern farm among other uprooted women, never knowing why she was the one given away.

- title: All the Pretty Horses
  author: Cormac McCarthy
  authorCountry: United States
  otherTitles:
    es: [Todos los hermosos caballos]
    fr: [De si jolis chevaux]
    de: [All die schönen Pferde]
    it: [Cavalli selvaggi]
  year: 1992
  pages: 302
  language: en
  series: The Border Trilogy
  position: 1
  reach: 4
  tags: [literary, western, atmospheric, sad, medium-paced, coming-of-age, adult]
  places: [Mexico, Texas]
  periods: [the 1940s]
  subjects: [cowboys, horses, coming of age, forbidden love, male friendship, prison]
  prizes: [National Book Award 1992, National Book Critics Circle Award 1992]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - News of the World by Paulette Jiles
    - Blood Meridian by Cormac McCarthy
    - East of Eden by John Steinbeck
  blurb: With the family ranch about to be sold, sixteen-year-old John Grady Cole rides into Mexico with his best friend. They pick up a runaway on too good a horse, find work on a hacienda, and John Grady notices the owner's daughter.

- title: The Crossing
  author: Cormac McCarthy
  authorCountry: United States
  otherTitles:
    es: [En la frontera]
  year: 1994
  pages: 426
  language: en
  series: The Border Trilogy
  position: 2
  reach: 3
  tags: [literary, western, sad, atmospheric, slow-paced, coming-of-age, adult]
  places: [Mexico, New Mexico]
  periods: [the 1940s]
  subjects: [wolves, brothers, journey, cowboys, fate, lyrical prose]
  minAge: 16
  contentNotes: [violence, animal-death, death, gore]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - The Road by Cormac McCarthy
    - Blood Meridian by Cormac McCarthy
    - How Much of These Hills Is Gold by C Pam Zhang
  blurb: Billy Parham traps the pregnant wolf that has been killing his father's cattle and, telling no one, sets out to return her to the mountains of Mexico. It is the first of three crossings, and each costs him more.

- title: Cities of the Plain
  author: Cormac McCarthy
  authorCountry: United States
  year: 1998
  pages: 292
  language: en
  series: The Border Trilogy
  position: 3
  reach: 2
  tags: [literary, western, sad, dark, medium-paced, friendship, adult]
  places: [New Mexico, Mexico]
  periods: [the 1950s]
  subjects: [cowboys, doomed love, male friendship, horses, sex work, tragedy]
  minAge: 17
  contentNotes: [violence, sexual-violence, child-abuse, animal-death, death]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - No Country for Old Men by Cormac McCarthy
    - Of Mice and Men by John Steinbeck
  blurb: John Grady Cole and Billy Parham are hands on a New Mexico ranch that the army is about to take. John Grady resolves to marry a girl from a Juárez brothel, whose owner has no intention of letting her go.

- title: Child of God
  author: Cormac McCarthy
  authorCountry: United States
  year: 1973
  pages: 197
  language: en
  reach: 3
  tags: [literary, gothic, dark, atmospheric, fast-paced, serial-killer, adult]
  places: [Tennessee, Appalachia]
  subjects: [Southern Gothic, outsider, serial killers, madness, loneliness, villain's view]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, child-death, child-abuse]
  readAlikes:
    - Blood Meridian by Cormac McCarthy
    - Perfume by Patrick Süskind
    - Lapvona by Ottessa Moshfegh
    - Hurricane Season by Fernanda Melchor
  blurb: Lester Ballard's farm is auctioned from under him, and he retreats to a shack and then to the caves of east Tennessee. Cut off from the living, he turns to the dead for company, and then begins supplying them himself.

- title: Suttree
  author: Cormac McCarthy
  authorCountry: United States
  year: 1979
  pages: 471
  language: en
  reach: 2
  tags: [literary, dark, funny, slow-paced, adult]
  places: [Tennessee]
  periods: [the 1950s]
  subjects: [outsider, poverty, rivers, alcoholism, Southern Gothic, lyrical prose]
  minAge: 18
  contentNotes: [addiction, violence, child-death, racism]
  readAlikes:
    - A Confederacy of Dunces by John Kennedy Toole
    - The Sound and the Fury by William Faulkner
    - The Passenger by Cormac McCarthy
    - Demon Copperhead by Barbara Kingsolver
    - On the Road by Jack Kerouac
  blurb: Cornelius Suttree has left a respectable family to live on a Knoxville houseboat and sell catfish. His friends are drunks, ragpickers and a country boy jailed for interfering with watermelons, and he outlasts a good many of them.

- title: Stella Maris
  author: Cormac McCarthy
  authorCountry: United States
  year: 2022
  pages: 190
  language: en
  series: The Passenger
  position: 2
  reach: 3
  tags: [literary, challenging, sad, slow-paced, mental-health, adult]
  places: [Wisconsin]
  periods: [the 1970s]
  subjects: [mathematics, genius, madness, therapy, the nature of reality, siblings]
  minAge: 17
  contentNotes: [suicide, sexual-violence]
  readAlikes:
    - When We Cease to Understand the World by Benjamín Labatut
    - The Maniac by Benjamín Labatut
    - The Bell Jar by Sylvia Plath
    - Martyr! by Kaveh Akbar
  blurb: In 1972 Alicia Western, a mathematician of twenty, checks into a psychiatric hospital with forty thousand dollars in a bag. In this companion to The Passenger, she talks rings round her doctor on every subject but her brother.

- title: The World According to Garp
  author: John Irving
  authorCountry: United States
  otherTitles:
    es: [El mundo según Garp]
    fr: [Le Monde selon Garp]
    de: [Garp und wie er die Welt sah]
    it: [Il mondo secondo Garp]
  year: 1978
  pages: 610
  language: en
  reach: 4
  tags: [literary, funny, emotional, medium-paced, family, feminism, adult]
  places: [New England, Vienna]
  periods: [the 20th century]
  subjects: [a whole life, writers, mothers and sons, dark comedy, infidelity, fatherhood]
  prizes: [National Book Award 1980]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-death, violence, self-harm]
  readAlikes:
    - A Prayer for Owen Meany by John Irving
    - Middlesex by Jeffrey Eugenides
    - The Heart's Invisible Furies by John Boyne
    - The Corrections by Jonathan Franzen
    - Catch-22 by Joseph Heller
  blurb: Nurse Jenny Fields wants a child without a husband, gets one, and becomes a feminist icon. Her son Garp grows up to wrestle, write novels and worry ceaselessly about his children, though never about the right thing.

- title: The Cider House Rules
  author: John Irving
  authorCountry: United States
  otherTitles:
    es: ["Príncipes de Maine, reyes de Nueva Inglaterra"]
    fr: ["L'Œuvre de Dieu, la part du Diable"]
    de: [Gottes Werk und Teufels Beitrag]
  year: 1985
  pages: 640
  language: en
  reach: 4
  tags: [literary, historical-fiction, emotional, reflective, slow-paced, medicine, coming-of-age, adult]
  places: [Maine]
  periods: [the 1940s, the 1930s]
  subjects: [orphans, doctors and nurses, ethics, love triangle, mentors, pregnancy]
  minAge: 17
  heat: open-door
  contentNotes: [pregnancy-loss, sexual-violence, child-abuse, addiction, death]
  readAlikes:
    - Cutting for Stone by Abraham Verghese
    - David Copperfield by Charles Dickens
    - A Prayer for Owen Meany by John Irving
    - Demon Copperhead by Barbara Kingsolver
    - The Heart's Invisible Furies by John Boyne
  blurb: At his Maine orphanage, ether-sniffing Dr Larch gives women an orphan or an abortion, as they prefer. He trains unadoptable Homer Wells to succeed him, but Homer objects to half the job and leaves for an apple farm.

- title: The Hotel New Hampshire
  author: John Irving
  authorCountry: United States
  otherTitles:
    fr: [L'Hôtel New Hampshire]
    de: [Das Hotel New Hampshire]
  year: 1981
  pages: 432
  language: en
  reach: 3
  tags: [literary, funny, strange, medium-paced, family, adult]
  places: [New Hampshire, Vienna]
  periods: [the 1950s, the 1960s]
  subjects: [family saga, hotel, siblings, dark comedy, bears, coming of age]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, suicide, child-death, animal-death]
  readAlikes:
    - The World According to Garp by John Irving
    - Middlesex by Jeffrey Eugenides
    - The Bee Sting by Paul Murray
    - Commonwealth by Ann Patchett
  blurb: Win Berry, a dreamer, raises five children in a series of unsuitable hotels, one of them in Vienna and full of prostitutes and bombers. The family is followed everywhere by bears, calamity and a stuffed Labrador named Sorrow.

- title: A Widow for One Year
  author: John Irving
  authorCountry: United States
  otherTitles:
    de: [Witwe für ein Jahr]
    es: [Una mujer difícil]
  year: 1998
  pages: 537
  language: en
  reach: 3
  tags: [literary, emotional, funny, slow-paced, grief, family, adult]
  places: [New York State, Amsterdam]
  periods: [the 1950s, the 1990s]
  subjects: [writers, grief, mothers and daughters, infidelity, age gap, sex work]
  minAge: 18
  heat: open-door
  contentNotes: [child-death, sexual-violence, suicide, violence]
  readAlikes:
    - The World According to Garp by John Irving
    - The Dutch House by Ann Patchett
    - Commonwealth by Ann Patchett
    - The Blind Assassin by Margaret Atwood
    - Atonement by Ian McEwan
  blurb: Ruth is four when her mother walks out, taking the photographs of two dead sons and leaving a besotted teenage lover. She grows up to be a novelist, like nearly everyone involved, and her research makes her witness to a murder.

- title: American Pastoral
  author: Philip Roth
  authorCountry: United States
  otherTitles:
    es: [Pastoral americana]
    fr: [Pastorale américaine]
    de: [Amerikanisches Idyll]
    it: [Pastorale americana]
  year: 1997
  pages: 423
  language: en
  reach: 4
  tags: [literary, sad, challenging, slow-paced, family, adult]
  places: [New Jersey]
  periods: [the 1960s, the 1970s]
  subjects: [the American dream, fathers and daughters, terrorism, Jewish life, counterculture, tragedy]
  prizes: [Pulitzer Prize 1998]
  minAge: 17
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - The Corrections by Jonathan Franzen
    - Revolutionary Road by Richard Yates
    - We Need to Talk About Kevin by Lionel Shriver
    - Long Island Compromise by Taffy Brodesser-Akner
    - Crossroads by Jonathan Franzen
  blurb: Swede Levov was a school sports hero, married Miss New Jersey and took over the family glove factory. In 1968 his adored daughter blows up the village post office, and he spends the rest of his life looking for his mistake.

- title: The Human Stain
  author: Philip Roth
  authorCountry: United States
  otherTitles:
    es: [La mancha humana]
    fr: [La Tache]
    de: [Der menschliche Makel]
    it: [La macchia umana]
  year: 2000
  pages: 361
  language: en
  reach: 3
  tags: [literary, reflective, challenging, slow-paced, race, adult]
  places: [Massachusetts]
  periods: [the 1990s]
  subjects: [hidden past, university, scandal, identity, race, veterans]
  minAge: 18
  heat: open-door
  contentNotes: [racism, domestic-abuse, child-death, child-abuse]
  readAlikes:
    - Disgrace by J.M. Coetzee
    - Passing by Nella Larsen
    - Erasure by Percival Everett
    - The Vanishing Half by Brit Bennett
    - Stoner by John Williams
  blurb: Coleman Silk, a classics professor, is hounded from his college over one word taken for a racial slur, and at seventy-one begins an affair with a cleaner. The fact that would astonish his accusers is one he has hidden for fifty years.

- title: The Plot Against America
  author: Philip Roth
  authorCountry: United States
  otherTitles:
    es: [La conjura contra América]
    fr: [Le Complot contre l'Amérique]
    de: [Verschwörung gegen Amerika]
  year: 2004
  pages: 391
  language: en
  reach: 3
  tags: [literary, historical-fiction, tense, dark, medium-paced, family, adult]
  places: [New Jersey]
  periods: [the 1940s]
  subjects: [alternate history, fascism, Jewish life, American presidents, childhood, politics]
  minAge: 15
  contentNotes: [racism, violence, death]
  readAlikes:
    - Prophet Song by Paul Lynch
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - The Handmaid's Tale by Margaret Atwood
    - Our Missing Hearts by Celeste Ng
    - 4 3 2 1 by Paul Auster
  blurb: Charles Lindbergh beats Roosevelt in 1940 and reaches an understanding with Hitler. In Jewish Newark, a stamp-collecting boy named Philip Roth watches his family split over whether there is really anything to be afraid of.

- title: State of Wonder
  author: Ann Patchett
  authorCountry: United States
  year: 2011
  pages: 353
  language: en
  reach: 4
  tags: [literary, adventure, atmospheric, tense, medium-paced, medicine, adult]
  places: [the Amazon, Brazil]
  periods: [the present day]
  subjects: [jungle, scientists, ethics, medicine, mentors, journey]
  minAge: 16
  contentNotes: [death, pregnancy-loss, animal-death]
  readAlikes:
    - The Poisonwood Bible by Barbara Kingsolver
    - Heart of Darkness by Joseph Conrad
    - Bel Canto by Ann Patchett
    - Cutting for Stone by Abraham Verghese
    - Wild Dark Shore by Charlotte McConaghy
  blurb: A curt letter reports that Marina Singh's lab partner has died in the Amazon. Her drug company sends her after him, to find the formidable former teacher who is studying a people whose women bear children into their seventies.

- title: The Burgess Boys
  author: Elizabeth Strout
  authorCountry: United States
  year: 2013
  pages: 320
  language: en
  reach: 3
  tags: [literary, reflective, emotional, medium-paced, family, small-town, adult]
  places: [Maine, New York City]
  periods: [the present day]
  subjects: [siblings, guilt, refugees, lawyers, family secrets, homecoming]
  minAge: 15
  contentNotes: [racism, death]
  readAlikes:
    - Tell Me Everything by Elizabeth Strout
    - The Dutch House by Ann Patchett
    - A Spool of Blue Thread by Anne Tyler
    - Ask Again, Yes by Mary Beth Keane
  blurb: Jim and Bob Burgess, both New York lawyers, are called home to Maine when their lonely nephew rolls a pig's head into a Somali mosque. The case loosens the story they have always told about their father's death.

- title: The Bean Trees
  author: Barbara Kingsolver
  authorCountry: United States
  year: 1988
  pages: 232
  language: en
  series: Greer Family
  position: 1
  reach: 4
  tags: [literary, contemporary, hopeful, funny, medium-paced, found-family, friendship, adult]
  places: [Arizona]
  periods: [the 1980s]
  subjects: [found family, motherhood, adoption, refugees, female friendship, starting over]
  minAge: 14
  contentNotes: [child-abuse, sexual-violence, suicide]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
    - Nothing to See Here by Kevin Wilson
    - The House on Mango Street by Sandra Cisneros
  blurb: Taylor Greer leaves Kentucky proud of never having got pregnant, and in Oklahoma a stranger puts a silent Cherokee toddler in her car. They get as far as Tucson, and a tyre shop that hides Guatemalan refugees upstairs.

- title: Prodigal Summer
  author: Barbara Kingsolver
  authorCountry: United States
  year: 2000
  pages: 444
  language: en
  reach: 3
  tags: [literary, atmospheric, hopeful, slow-paced, animals, small-town, adult]
  places: [Appalachia]
  subjects: [nature, farming, the environment, rural life, multiple viewpoints, insects]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, animal-death]
  readAlikes:
    - The Overstory by Richard Powers
    - Where the Crawdads Sing by Delia Owens
    - Once There Were Wolves by Charlotte McConaghy
    - North Woods by Daniel Mason
    - Go as a River by Shelley Read
  blurb: Over one humid Appalachian summer, a ranger guarding coyotes falls for a man who hunts them. Down the mountain, a moth scientist is left with a farm and hostile in-laws, and two elderly neighbours feud about pesticide and God.

- title: Flight Behavior
  author: Barbara Kingsolver
  authorCountry: United States
  alsoKnownAs:
    - Flight Behaviour by Barbara Kingsolver
  year: 2012
  pages: 436
  language: en
  reach: 3
  tags: [literary, reflective, slow-paced, climate, class, adult]
  places: [Tennessee, Appalachia]
  periods: [the present day]
  subjects: [climate change, insects, rural life, troubled marriage, scientists, poverty]
  minAge: 15
  heat: closed-door
  contentNotes: [pregnancy-loss, animal-death]
  readAlikes:
    - The Overstory by Richard Powers
    - Migrations by Charlotte McConaghy
    - Bewilderment by Richard Powers
    - Demon Copperhead by Barbara Kingsolver
    - The Mighty Red by Louise Erdrich
  blurb: On her way up a Tennessee mountain to commit adultery, Dellarobia finds the forest ablaze with monarch butterflies. Her church calls it a miracle. The scientist who parks behind her house says they are in badly the wrong place.

- title: The Lacuna
  author: Barbara Kingsolver
  authorCountry: United States
  year: 2009
  pages: 507
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, atmospheric, slow-paced, art, adult]
  places: [Mexico, North Carolina]
  periods: [the 1930s, the 1940s]
  subjects: [real historical figures, diary, communism, writers, painting, the media]
  prizes: [Women's Prize 2010]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - A Gentleman in Moscow by Amor Towles
    - A Long Petal of the Sea by Isabel Allende
    - The Poisonwood Bible by Barbara Kingsolver
    - The Magician by Colm Tóibín
  blurb: Harrison Shepherd mixes plaster for Diego Rivera, cooks for Frida Kahlo and types for Trotsky, keeping notebooks throughout. Later, as a shy bestselling novelist in North Carolina, he finds it the wrong past to have.

- title: Freedom
  author: Jonathan Franzen
  authorCountry: United States
  otherTitles:
    es: [Libertad]
    de: [Freiheit]
    it: [Libertà]
  year: 2010
  pages: 562
  language: en
  reach: 4
  tags: [literary, reflective, funny, slow-paced, family, marriage, adult]
  places: [Minnesota, Washington DC]
  periods: [the present day]
  subjects: [troubled marriage, love triangle, dysfunctional family, the environment, social satire, birds]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, death, addiction]
  readAlikes:
    - Wellness by Nathan Hill
    - The Corrections by Jonathan Franzen
    - The Bee Sting by Paul Murray
    - American Pastoral by Philip Roth
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
  blurb: Walter and Patty Berglund were the nicest couple in St Paul. Now their son has moved in with the Republicans next door, Walter is saving a warbler on behalf of a coal baron, and Patty cannot get over his rock-musician best friend.

- title: The Marriage Plot
  author: Jeffrey Eugenides
  authorCountry: United States
  year: 2011
  pages: 406
  language: en
  reach: 3
  tags: [literary, reflective, medium-paced, coming-of-age, mental-health, books, adult]
  places: [New England, India]
  periods: [the 1980s]
  subjects: [love triangle, university, mental health, books and reading, life in your twenties, faith and doubt]
  minAge: 17
  heat: open-door
  contentNotes: [suicide]
  readAlikes:
    - Normal People by Sally Rooney
    - Heart the Lover by Lily King
    - The Idiot by Elif Batuman
    - The Interestings by Meg Wolitzer
    - The Art of Fielding by Chad Harbach
  blurb: "Brown University, 1982. Madeleine is writing on the marriage plot just as theory declares it dead, and is living one: brilliant, manic-depressive Leonard on one side, and on the other Mitchell, who goes to India to get over her."

- title: Everything Is Illuminated
  author: Jonathan Safran Foer
  authorCountry: United States
  otherTitles:
    es: [Todo está iluminado]
    fr: [Tout est illuminé]
    de: [Alles ist erleuchtet]
    it: [Ogni cosa è illuminata]
  year: 2002
  pages: 276
  language: en
  reach: 4
  tags: [literary, magical-realism, funny, sad, medium-paced, family, war, adult]
  places: [Ukraine]
  periods: [the 1990s]
  subjects: [the Holocaust, Jewish life, road trip, memory, wordplay, grandparents]
  minAge: 16
  heat: open-door
  contentNotes: [violence, suicide, death, sexual-violence]
  readAlikes:
    - The History of Love by Nicole Krauss
    - The Postcard by Anne Berest
    - City of Thieves by David Benioff
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
  blurb: A young American searches Ukraine for the woman who may have saved his grandfather from the Nazis. His guides are Alex, whose English comes from a thesaurus, a driver who claims to be blind and a dog named Sammy Davis, Junior, Junior.

- title: The History of Love
  author: Nicole Krauss
  authorCountry: United States
  otherTitles:
    es: [La historia del amor]
    fr: [L'Histoire de l'amour]
    de: [Die Geschichte der Liebe]
  year: 2005
  pages: 255
  language: en
  reach: 4
  tags: [literary, emotional, funny, medium-paced, books, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [old age, loneliness, Jewish life, story within a story, first love, writers]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - Everything Is Illuminated by Jonathan Safran Foer
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - A Tale for the Time Being by Ruth Ozeki
    - The Elegance of the Hedgehog by Muriel Barbery
  blurb: Leo Gursky, a retired locksmith, drops his change in shops so as not to die on a day when nobody saw him. He believes the book he wrote in Poland for a girl called Alma is lost. Across New York lives a teenager named after her.

- title: Fight Club
  author: Chuck Palahniuk
  authorCountry: United States
  otherTitles:
    es: [El club de la lucha]
    pt: [Clube da Luta]
  year: 1996
  pages: 208
  language: en
  reach: 5
  tags: [literary, satire, thriller, dark, twisty, fast-paced, mental-health, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [masculinity, consumerism, unreliable narrator, alienation, secret societies, twist ending]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, suicide, self-harm, serious-illness]
  readAlikes:
    - American Psycho by Bret Easton Ellis
    - Trainspotting by Irvine Welsh
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - White Noise by Don DeLillo
  blurb: An insomniac with a well-furnished flat can only sleep after crying at support groups for diseases he does not have. Then he meets Tyler Durden, who makes soap, asks to be hit and has larger plans for civilisation.

- title: Choke
  author: Chuck Palahniuk
  authorCountry: United States
  year: 2001
  pages: 293
  language: en
  reach: 3
  tags: [literary, satire, dark, funny, fast-paced, adult]
  places: [United States]
  subjects: [addiction, mothers and sons, con artists, dark comedy, sex and desire, dementia]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, sexual-violence, child-abuse, serious-illness, death]
  readAlikes:
    - Trainspotting by Irvine Welsh
    - American Psycho by Bret Easton Ellis
    - A Confederacy of Dunces by John Kennedy Toole
    - Rejection by Tony Tulathimutte
    - Big Swiss by Jen Beagin
  blurb: Victor Mancini pays for his mother's nursing home by choking in restaurants, since people who save your life keep sending cheques. He works in a colonial theme park and attends sex addicts' meetings, mainly to meet people.

- title: Invisible Monsters
  author: Chuck Palahniuk
  authorCountry: United States
  year: 1999
  pages: 297
  language: en
  reach: 3
  tags: [literary, satire, dark, twisty, fast-paced, lgbtq, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [body image, identity, fashion, road trip, transgender lives, revenge]
  minAge: 18
  contentNotes: [violence, gore, self-harm, addiction, homophobia, child-abuse]
  readAlikes:
    - Geek Love by Katherine Dunn
    - American Psycho by Bret Easton Ellis
    - Bunny by Mona Awad
    - My Year of Rest and Relaxation by Ottessa Moshfegh
  blurb: A fashion model loses her jaw to a bullet, and with it her career, her fiancé and her consonants. She takes to the road with the magnificent Brandy Alexander, stealing pills from mansions for sale, and tells it all out of order.

- title: American Psycho
  author: Bret Easton Ellis
  authorCountry: United States
  year: 1991
  pages: 399
  language: en
  reach: 5
  tags: [literary, satire, horror, dark, challenging, medium-paced, serial-killer, adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [serial killers, consumerism, unreliable narrator, high finance, villain's view, social satire]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, torture, gore, violence, animal-death, child-death, racism, homophobia]
  readAlikes:
    - Fight Club by Chuck Palahniuk
    - Perfume by Patrick Süskind
    - The Wasp Factory by Iain Banks
    - The Bonfire of the Vanities by Tom Wolfe
  blurb: Patrick Bateman works on Wall Street and has firm views on business cards, moisturiser and Genesis. He also tortures people to death, and describes it in the same voice. He keeps confessing, but nobody is listening.

- title: Less Than Zero
  author: Bret Easton Ellis
  authorCountry: United States
  otherTitles:
    es: [Menos que cero]
    de: [Unter Null]
    fr: [Moins que zéro]
  year: 1985
  pages: 208
  language: en
  reach: 3
  tags: [literary, dark, sad, medium-paced, coming-of-age, adult]
  places: [Los Angeles]
  periods: [the 1980s]
  subjects: [alienation, drugs, the very rich, spare prose, homecoming, addiction]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, sexual-violence, child-abuse, violence]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - The Guest by Emma Cline
    - Trainspotting by Irvine Welsh
    - The Secret History by Donna Tartt
  blurb: Clay comes home to Los Angeles for Christmas and drifts between pools, parties and other people's cocaine. His oldest friend is in serious debt to a dealer, and Clay goes along to see how bad things can get.

- title: The Shards
  author: Bret Easton Ellis
  authorCountry: United States
  year: 2023
  pages: 595
  language: en
  reach: 3
  tags: [literary, psychological-thriller, dark, tense, slow-paced, serial-killer, lgbtq, adult]
  places: [Los Angeles]
  periods: [the 1980s]
  subjects: [autofiction, obsession, high school, serial killers, unreliable narrator, the very rich]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, sexual-violence, animal-death, addiction]
  readAlikes:
    - The Secret History by Donna Tartt
    - The Girls by Emma Cline
    - Less Than Zero by Bret Easton Ellis
    - The Virgin Suicides by Jeffrey Eugenides
  blurb: In 1981 Bret is a closeted senior at an expensive Los Angeles school when a beautiful new boy joins the class and tells a small lie. A killer called the Trawler is at work, and Bret, a budding novelist, starts making connections.

- title: Trainspotting
  author: Irvine Welsh
  authorCountry: Scotland
  year: 1993
  pages: 344
  language: en
  reach: 4
  tags: [literary, dark, funny, medium-paced, friendship, class, adult]
  places: [Edinburgh]
  periods: [the 1980s]
  subjects: [addiction, drugs, working-class life, dark comedy, male friendship, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, child-death, violence, sexual-violence, serious-illness]
  readAlikes:
    - Shuggie Bain by Douglas Stuart
    - Fight Club by Chuck Palahniuk
    - Young Mungo by Douglas Stuart
    - Less Than Zero by Bret Easton Ellis
    - Demon Copperhead by Barbara Kingsolver
  blurb: Renton, Sick Boy and Spud get on and off heroin in the parts of Edinburgh the Festival never reaches. Their friend Begbie disapproves of drugs and prefers maiming people. They take turns to tell it, in broad Leith Scots.

- title: The Wasp Factory
  author: Iain Banks
  authorCountry: Scotland
  otherTitles:
    es: [La fábrica de avispas]
  year: 1984
  pages: 184
  language: en
  reach: 3
  tags: [literary, gothic, horror, dark, strange, medium-paced, family, adult]
  places: [Scotland]
  periods: [the 1980s]
  subjects: [dysfunctional family, island, family secrets, madness, twist ending, antihero]
  minAge: 18
  contentNotes: [animal-death, child-death, child-abuse, violence, gore]
  readAlikes:
    - The Cement Garden by Ian McEwan
    - Lord of the Flies by William Golding
    - Perfume by Patrick Süskind
    - Earthlings by Sayaka Murata
    - We Need to Talk About Kevin by Lionel Shriver
  blurb: Frank, sixteen and officially non-existent, guards his father's Scottish island with animal skulls and home-made bombs. He has killed three children, but that was just a phase. Now his brother has escaped from hospital and is heading home.

- title: Infinite Jest
  author: David Foster Wallace
  authorCountry: United States
  otherTitles:
    es: [La broma infinita]
    de: [Unendlicher Spaß]
    fr: [L'Infinie Comédie]
  year: 1996
  pages: 1079
  language: en
  reach: 4
  tags: [literary, satire, challenging, funny, slow-paced, mental-health, sport, adult]
  places: [Boston]
  periods: [the near future]
  subjects: [addiction, tennis, footnotes, depression, film and television, experimental form]
  minAge: 18
  contentNotes: [addiction, suicide, child-abuse, sexual-violence, animal-death, violence]
  readAlikes:
    - White Noise by Don DeLillo
    - The Corrections by Jonathan Franzen
    - House of Leaves by Mark Z. Danielewski
    - 2666 by Roberto Bolaño
    - Catch-22 by Joseph Heller
  blurb: A Boston tennis academy stands just uphill from a halfway house for addicts. Somewhere between them is a film so entertaining that viewers watch until they die, and Québécois assassins in wheelchairs want it. There are 388 endnotes.

- title: The Bonfire of the Vanities
  author: Tom Wolfe
  authorCountry: United States
  otherTitles:
    es: [La hoguera de las vanidades]
    fr: [Le Bûcher des vanités]
    de: [Fegefeuer der Eitelkeiten]
  year: 1987
  pages: 690
  language: en
  reach: 4
  tags: [literary, satire, funny, dark, medium-paced, class, race, adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [social satire, high finance, scandal, the media, lawyers, the very rich]
  minAge: 16
  contentNotes: [racism, violence, death]
  readAlikes:
    - American Psycho by Bret Easton Ellis
    - Vanity Fair by William Makepeace Thackeray
    - Trust by Hernan Diaz
    - Long Island Compromise by Taffy Brodesser-Akner
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Sherman McCoy, bond trader and Master of the Universe, takes a wrong turn into the Bronx with his mistress, and his Mercedes hits a Black teenager. A prosecutor, a preacher and a drunken English hack all see their chance.

- title: The Bone Clocks
  author: David Mitchell
  authorCountry: England
  year: 2014
  pages: 624
  language: en
  reach: 3
  tags: [literary, fantasy, strange, atmospheric, medium-paced, adult]
  places: [England, Ireland]
  periods: [the 1980s, the present day, the near future]
  subjects: [immortality, a whole life, multiple viewpoints, psychic powers, secret societies, reincarnation]
  prizes: [World Fantasy Award 2015]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - Life After Life by Kate Atkinson
    - Cloud Cuckoo Land by Anthony Doerr
    - Sea of Tranquility by Emily St. John Mandel
    - 1Q84 by Haruki Murakami
  blurb: In 1984 fifteen-year-old Holly Sykes runs away from Gravesend and promises a strange old woman asylum in return for some tea. For the next sixty years, a war between two kinds of immortal keeps breaking into her ordinary life.

- title: The Shipping News
  author: Annie Proulx
  authorCountry: United States
  otherTitles:
    de: [Schiffsmeldungen]
    fr: [Nœuds et dénouement]
  year: 1993
  pages: 337
  language: en
  reach: 4
  tags: [literary, atmospheric, hopeful, slow-paced, small-town, family, adult]
  places: [Newfoundland]
  subjects: [starting over, journalists, seaside, single parents, community, family secrets]
  prizes: [Pulitzer Prize 1994, National Book Award 1993]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence, suicide, death]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - Plainsong by Kent Haruf
    - Empire Falls by Richard Russo
    - A Prayer for Owen Meany by John Irving
    - The Snow Child by Eowyn Ivey
  blurb: Quoyle, a large, defeated man whose faithless wife has died in a crash, takes his daughters and aunt to the family's old house in Newfoundland. Afraid of water, he is hired by the local paper to cover car wrecks and boats.

- title: Empire Falls
  author: Richard Russo
  authorCountry: United States
  year: 2001
  pages: 483
  language: en
  reach: 3
  tags: [literary, funny, emotional, slow-paced, small-town, class, adult]
  places: [Maine]
  subjects: [small town, working-class life, fathers and daughters, restaurants, family secrets, divorce]
  prizes: [Pulitzer Prize 2002]
  minAge: 16
  contentNotes: [violence, child-abuse, child-death, suicide]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - Plainsong by Kent Haruf
    - The Shipping News by Annie Proulx
    - Beartown by Fredrik Backman
    - A Prayer for Owen Meany by John Irving
  blurb: Miles Roby has been flipping burgers for twenty years in a dead Maine mill town, on a vague promise that the widow who owns everything will leave him the grill. His wife is divorcing him, and his daughter has befriended a very quiet boy.

- title: Plainsong
  author: Kent Haruf
  authorCountry: United States
  year: 1999
  pages: 301
  language: en
  series: Plainsong
  position: 1
  reach: 3
  tags: [literary, hopeful, emotional, slow-paced, small-town, found-family, adult]
  places: [Colorado]
  subjects: [found family, rural life, kindness, pregnancy, spare prose, brothers]
  minAge: 16
  contentNotes: [animal-death, domestic-abuse, sexual-violence]
  readAlikes:
    - Gilead by Marilynne Robinson
    - Olive Kitteridge by Elizabeth Strout
    - Our Souls at Night by Kent Haruf
    - Foster by Claire Keegan
    - The Bean Trees by Barbara Kingsolver
  blurb: In Holt, Colorado, a teacher is left to raise two boys and a pregnant seventeen-year-old is locked out by her mother. Somebody has the idea of lodging her with the McPheron brothers, old bachelors whose only experience is with heifers.

- title: A Thousand Acres
  author: Jane Smiley
  authorCountry: United States
  year: 1991
  pages: 371
  language: en
  reach: 3
  tags: [literary, dark, sad, slow-paced, family, adult]
  places: [Iowa]
  periods: [the 1970s]
  subjects: [farming, sisters, inheritance, Shakespeare, retelling, family secrets]
  prizes: [Pulitzer Prize 1992, National Book Critics Circle Award 1991]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, pregnancy-loss, serious-illness]
  readAlikes:
    - East of Eden by John Steinbeck
    - The Poisonwood Bible by Barbara Kingsolver
    - Plainsong by Kent Haruf
    - The Mighty Red by Louise Erdrich
    - The Dutch House by Ann Patchett
  blurb: An Iowa farmer abruptly hands his land to his three daughters, and cuts out the youngest for hesitating. This is King Lear told by the dutiful eldest, who has cooked his breakfast for years and has things she has not let herself remember.

- title: Let the Great World Spin
  author: Colum McCann
  authorCountry: Ireland
  otherTitles:
    de: [Die große Welt]
  year: 2009
  pages: 349
  language: en
  reach: 3
  tags: [literary, emotional, reflective, medium-paced, grief, adult]
  places: [New York City]
  periods: [the 1970s]
  subjects: [multiple viewpoints, city life, grief, linked stories, sex work, brothers]
  prizes: [National Book Award 2009, Dublin Literary Award 2011]
  minAge: 17
  contentNotes: [death, addiction, suicide, racism]
  readAlikes:
    - A Visit from the Goon Squad by Jennifer Egan
    - Deacon King Kong by James McBride
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - The Great Believers by Rebecca Makkai
    - There There by Tommy Orange
  blurb: One August morning in 1974, a man walks a wire between the Twin Towers. Far below, an Irish monk, the Bronx prostitutes he looks after and a Park Avenue mother mourning her son are about to be joined by a car crash.

- title: The Round House
  author: Louise Erdrich
  authorCountry: United States
  year: 2012
  pages: 321
  language: en
  reach: 3
  tags: [literary, mystery, tense, emotional, medium-paced, coming-of-age, race, adult]
  places: [the Dakotas]
  periods: [the 1980s]
  subjects: [Indigenous peoples, justice, coming of age, revenge, mothers and sons, male friendship]
  prizes: [National Book Award 2012]
  minAge: 16
  contentNotes: [sexual-violence, violence, racism, death]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - There There by Tommy Orange
    - The Berry Pickers by Amanda Peters
    - This Tender Land by William Kent Krueger
    - Sing, Unburied, Sing by Jesmyn Ward
  blurb: Joe is thirteen when his mother is raped somewhere near the edge of their Ojibwe reservation. As nobody can say whose land it was, nobody can prosecute, not even his father the judge. Joe and his friends get on their bikes.

- title: The Orphan Master's Son
  author: Adam Johnson
  authorCountry: United States
  otherTitles:
    de: [Das geraubte Leben des Waisen Jun Do]
  year: 2012
  pages: 443
  language: en
  reach: 3
  tags: [literary, thriller, dark, tense, medium-paced, adult]
  places: [North Korea]
  periods: [the present day]
  subjects: [dictatorship, propaganda, identity, secret identity, prison, love]
  prizes: [Pulitzer Prize 2013]
  minAge: 17
  heat: closed-door
  contentNotes: [torture, violence, sexual-violence, death, child-abuse]
  readAlikes:
    - The Sympathizer by Viet Thanh Nguyen
    - 1984 by George Orwell
    - Human Acts by Han Kang
    - A Constellation of Vital Phenomena by Anthony Marra
    - The Memory Police by Yoko Ogawa
  blurb: "Jun Do serves North Korea as tunnel soldier, kidnapper and radio spy before it sends him to a prison mine. In a country where the story matters more than the man, he walks out as somebody else: the husband of Kim Jong Il's favourite actress."

- title: A Constellation of Vital Phenomena
  author: Anthony Marra
  authorCountry: United States
  year: 2013
  pages: 384
  language: en
  reach: 3
  tags: [literary, sad, emotional, medium-paced, war, medicine, adult]
  places: [the Caucasus]
  periods: [the present day, the 1990s]
  subjects: [war, doctors and nurses, hospital, betrayal, found family, sisters]
  minAge: 17
  contentNotes: [torture, violence, sexual-violence, gore, addiction]
  readAlikes:
    - Brotherless Night by V.V. Ganeshananthan
    - All the Light We Cannot See by Anthony Doerr
    - City of Thieves by David Benioff
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Cutting for Stone by Abraham Verghese
  blurb: Chechnya, 2004. When soldiers take eight-year-old Havaa's father, a neighbour, the worst doctor in the district, hides her in a bombed hospital. Its one remaining surgeon has no room for a child and a lost sister to look for.

- title: The Lowland
  author: Jhumpa Lahiri
  authorCountry: United States
  otherTitles:
    es: [La hondonada]
    de: [Das Tiefland]
  year: 2013
  pages: 340
  language: en
  reach: 3
  tags: [literary, sad, reflective, slow-paced, family, migration, adult]
  places: [Kolkata, Rhode Island]
  periods: [the 20th century]
  subjects: [brothers, immigration, revolution, family secrets, motherhood, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The God of Small Things by Arundhati Roy
    - Brotherless Night by V.V. Ganeshananthan
    - The Inheritance of Loss by Kiran Desai
    - A Fine Balance by Rohinton Mistry
    - A Place for Us by Fatima Farheen Mirza
  blurb: Two Calcutta brothers are inseparable until Udayan joins the Maoist underground and careful Subhash leaves to study in Rhode Island. What happens behind their parents' house brings Subhash home to make a dutiful, disastrous offer.

- title: The Inheritance of Loss
  author: Kiran Desai
  authorCountry: India
  year: 2006
  pages: 324
  language: en
  reach: 3
  tags: [literary, sad, atmospheric, slow-paced, migration, class, adult]
  places: [India, New York City]
  periods: [the 1980s]
  subjects: [colonialism, immigration, social class, rebellion, first love, grandparents]
  prizes: [Booker Prize 2006, National Book Critics Circle Award 2006]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, racism, torture, sexual-violence]
  readAlikes:
    - The God of Small Things by Arundhati Roy
    - A Fine Balance by Rohinton Mistry
    - The White Tiger by Aravind Adiga
    - The Namesake by Jhumpa Lahiri
    - Americanah by Chimamanda Ngozi Adichie
  blurb: In a mouldering house below Kanchenjunga, an embittered judge lives with his dog, his cook and an unwanted granddaughter in love with her tutor. An insurgency climbs the hill, while the cook's son sinks through the kitchens of New York.

- title: The Satanic Verses
  author: Salman Rushdie
  authorCountry: India
  otherTitles:
    es: [Los versos satánicos]
    fr: [Les Versets sataniques]
    de: [Die satanischen Verse]
    it: [I versi satanici]
  year: 1988
  pages: 547
  language: en
  reach: 4
  tags: [literary, magical-realism, satire, strange, challenging, slow-paced, migration, adult]
  places: [London, India]
  periods: [the 1980s]
  subjects: [immigration, faith and doubt, Islam, identity, good and evil, dreams]
  minAge: 17
  heat: open-door
  contentNotes: [racism, violence, suicide, death]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - White Teeth by Zadie Smith
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Midnight's Children by Salman Rushdie
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
  blurb: Two Indian actors fall from an exploding jet and land alive on an English beach. One acquires a halo and dreams he is the archangel dictating to a prophet. The other grows horns, and is promptly arrested as an illegal immigrant.

- title: On Beauty
  author: Zadie Smith
  authorCountry: England
  otherTitles:
    es: [Sobre la belleza]
    de: [Von der Schönheit]
    fr: [De la beauté]
  year: 2005
  pages: 445
  language: en
  reach: 3
  tags: [literary, funny, reflective, medium-paced, family, race, marriage, adult]
  places: [Massachusetts, London]
  periods: [the present day]
  subjects: [university, infidelity, family, race, comedy of manners, social class]
  prizes: [Women's Prize 2006]
  minAge: 17
  heat: open-door
  contentNotes: [death, racism]
  readAlikes:
    - Americanah by Chimamanda Ngozi Adichie
    - The Corrections by Jonathan Franzen
    - Girl, Woman, Other by Bernardine Evaristo
    - Colored Television by Danzy Senna
    - The Marriage Plot by Jeffrey Eugenides
  blurb: Howard Belsey, a Rembrandt scholar who dislikes Rembrandt, has already endangered his thirty-year marriage when his conservative arch-rival joins the same New England college. Their wives, unforgivably, become friends.

- title: The Tiger's Wife
  author: Téa Obreht
  authorCountry: United States
  otherTitles:
    de: [Die Tigerfrau]
  year: 2011
  pages: 338
  language: en
  reach: 3
  tags: [literary, magical-realism, atmospheric, reflective, slow-paced, war, grief, adult]
  places: [the Balkans]
  subjects: [folklore, grandparents, aftermath of war, storytelling, doctors and nurses, mortality]
  prizes: [Women's Prize 2011]
  minAge: 15
  contentNotes: [domestic-abuse, animal-death, violence, death]
  readAlikes:
    - The Island of Missing Trees by Elif Shafak
    - Everything Is Illuminated by Jonathan Safran Foer
    - Life of Pi by Yann Martel
    - The Snow Child by Eowyn Ivey
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: "Natalia, a young doctor in a Balkan country just out of war, learns that her grandfather has died far from home. She looks for the reason in his two stories: a man who could not die, and a deaf girl who befriended an escaped tiger."

- title: We Are All Completely Beside Ourselves
  author: Karen Joy Fowler
  authorCountry: United States
  year: 2013
  pages: 310
  language: en
  reach: 4
  tags: [literary, emotional, funny, medium-paced, family, adult]
  places: [California, Indiana]
  periods: [the 1990s, the 1970s]
  subjects: [siblings, memory, family secrets, psychology, ethics, guilt]
  minAge: 15
  contentNotes: [animal-death, violence]
  readAlikes:
    - Everything I Never Told You by Celeste Ng
    - Bewilderment by Richard Powers
    - Nothing to See Here by Kevin Wilson
    - Where'd You Go, Bernadette by Maria Semple
    - A Tale for the Time Being by Ruth Ozeki
  blurb: Rosemary, a psychologist's daughter, once never stopped talking. Now at college she does not mention her brother, who is wanted by the FBI, or her sister Fern, who vanished when they were five. She begins her story in the middle, for a reason.

- title: Swamplandia!
  author: Karen Russell
  authorCountry: United States
  year: 2011
  pages: 316
  language: en
  reach: 3
  tags: [literary, magical-realism, strange, atmospheric, medium-paced, family, coming-of-age, grief, adult]
  places: [Florida]
  subjects: [siblings, grief, coming of age, wilderness, Southern Gothic, child narrator]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, death, serious-illness]
  readAlikes:
    - Geek Love by Katherine Dunn
    - Nothing to See Here by Kevin Wilson
    - Where the Crawdads Sing by Delia Owens
    - Salvage the Bones by Jesmyn Ward
    - Unlikely Animals by Annie Hartnett
  blurb: The Bigtrees' alligator park is failing without its star wrestler, their late mother. When her brother defects to a rival attraction and her sister elopes with a ghost, thirteen-year-old Ava follows a stranger into the swamp.

- title: Geek Love
  author: Katherine Dunn
  authorCountry: United States
  year: 1989
  pages: 348
  language: en
  reach: 3
  tags: [literary, horror, strange, dark, medium-paced, family, adult]
  places: [Oregon]
  subjects: [circus, dysfunctional family, siblings, cults, body horror, outsider]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, child-death, gore, self-harm]
  readAlikes:
    - The Wasp Factory by Iain Banks
    - Swamplandia! by Karen Russell
    - Earthlings by Sayaka Murata
    - Perfume by Patrick Süskind
    - Middlesex by Jeffrey Eugenides
  blurb: To save their carnival, the Binewskis breed their own attractions with the help of drugs and radioisotopes. Olympia, an albino dwarf and something of a disappointment, recalls how her flippered brother Arty came to found a religion.

- title: Salvage the Bones
  author: Jesmyn Ward
  authorCountry: United States
  year: 2011
  pages: 261
  language: en
  reach: 3
  tags: [literary, tense, emotional, medium-paced, family, race, survival, adult]
  places: [Mississippi]
  periods: [the present day]
  subjects: [poverty, siblings, disasters, dogs, pregnancy, Black lives]
  prizes: [National Book Award 2011]
  minAge: 17
  contentNotes: [animal-death, violence, addiction, sexual-violence]
  readAlikes:
    - Their Eyes Were Watching God by Zora Neale Hurston
    - Nightcrawling by Leila Mottley
    - The Bluest Eye by Toni Morrison
    - Demon Copperhead by Barbara Kingsolver
    - Memphis by Tara M. Stringfellow
  blurb: Esch is motherless, barely in her teens and secretly pregnant. Her brother cares only for his fighting pit bull's new litter, and their father, between drinks, is boarding up the house. Hurricane Katrina is twelve days away.

- title: Housekeeping
  author: Marilynne Robinson
  authorCountry: United States
  year: 1980
  pages: 219
  language: en
  reach: 3
  tags: [literary, atmospheric, reflective, slow-paced, family, grief, adult]
  places: [Idaho]
  subjects: [sisters, orphans, lyrical prose, outsider, loneliness, small town]
  minAge: 15
  contentNotes: [suicide, death]
  readAlikes:
    - To the Lighthouse by Virginia Woolf
    - Foster by Claire Keegan
    - Plainsong by Kent Haruf
    - Stone Yard Devotional by Charlotte Wood
    - Train Dreams by Denis Johnson
  blurb: The lake at Fingerbone has taken Ruth and Lucille's grandfather and their mother. The girls pass to Aunt Sylvie, a drifter who sleeps in her shoes and lets the leaves blow in, and one sister begins to long for a normal life.

- title: Home
  author: Marilynne Robinson
  authorCountry: United States
  year: 2008
  pages: 325
  language: en
  series: Gilead
  position: 2
  reach: 3
  tags: [literary, reflective, sad, slow-paced, family, small-town, adult]
  places: [Iowa]
  periods: [the 1950s]
  subjects: [homecoming, fathers and sons, siblings, forgiveness, faith and doubt, caring for a parent]
  prizes: [Women's Prize 2009]
  minAge: 15
  heat: none
  contentNotes: [addiction, suicide, racism, death]
  readAlikes:
    - Our Souls at Night by Kent Haruf
    - Plainsong by Kent Haruf
    - Stoner by John Williams
    - Olive Kitteridge by Elizabeth Strout
    - A Spool of Blue Thread by Anne Tyler
  blurb: Glory Boughton, thirty-eight and jilted, is back in Gilead nursing her father, a retired minister. Then her brother Jack, the family disgrace and the best loved, turns up after twenty years, and all three try painfully hard to be kind.

- title: Lila
  author: Marilynne Robinson
  authorCountry: United States
  year: 2014
  pages: 261
  language: en
  series: Gilead
  position: 3
  reach: 3
  tags: [literary, reflective, hopeful, slow-paced, marriage, small-town, adult]
  places: [Iowa]
  periods: [the 20th century]
  subjects: [faith and doubt, poverty, marriage, loneliness, clergy, homelessness]
  prizes: [National Book Critics Circle Award 2014]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Our Souls at Night by Kent Haruf
    - My Name Is Lucy Barton by Elizabeth Strout
    - Plainsong by Kent Haruf
    - The Grapes of Wrath by John Steinbeck
    - Stone Yard Devotional by Charlotte Wood
  blurb: Stolen from neglect as a child and raised on the road, Lila owns little but a knife when she steps into an Iowa church out of the rain. She marries its old minister, and keeps the bus fare in mind.

- title: Train Dreams
  author: Denis Johnson
  authorCountry: United States
  year: 2002
  pages: 116
  language: en
  reach: 3
  tags: [literary, western, historical-fiction, atmospheric, sad, medium-paced, grief, adult]
  places: [Idaho]
  periods: [the 20th century]
  subjects: [a whole life, wilderness, grief, loneliness, novella, spare prose]
  minAge: 15
  contentNotes: [child-death, death, racism, violence]
  readAlikes:
    - Stoner by John Williams
    - North Woods by Daniel Mason
    - All the Pretty Horses by Cormac McCarthy
    - Small Things Like These by Claire Keegan
    - Seascraper by Benjamin Wood
  blurb: Robert Grainier fells trees and builds railway bridges in the Idaho panhandle, until a wildfire goes through the valley where he left his wife and baby. He rebuilds on the ashes and stays, while the century passes overhead.

- title: The Accidental Tourist
  author: Anne Tyler
  authorCountry: United States
  year: 1985
  pages: 355
  language: en
  reach: 3
  tags: [literary, funny, emotional, medium-paced, grief, marriage, adult]
  places: [Maryland]
  periods: [the 1980s]
  subjects: [grief, starting over, opposites attract, dogs, siblings, divorce]
  prizes: [National Book Critics Circle Award 1985]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death]
  readAlikes:
    - The Shipping News by Annie Proulx
    - Olive Kitteridge by Elizabeth Strout
    - A Man Called Ove by Fredrik Backman
    - You Are Here by David Nicholls
    - Less by Andrew Sean Greer
  blurb: Macon Leary writes guidebooks for businessmen who would rather not have left home. After his son's death and his wife's departure he retreats into systems, until his corgi starts biting and a talkative dog trainer takes them both on.

- title: Dinner at the Homesick Restaurant
  author: Anne Tyler
  authorCountry: United States
  year: 1982
  pages: 303
  language: en
  reach: 3
  tags: [literary, reflective, emotional, medium-paced, family, adult]
  places: [Maryland]
  periods: [the 20th century]
  subjects: [dysfunctional family, siblings, single parents, jealousy, restaurants, multiple viewpoints]
  minAge: 15
  contentNotes: [child-abuse, death]
  readAlikes:
    - Commonwealth by Ann Patchett
    - The Dutch House by Ann Patchett
    - The Corrections by Jonathan Franzen
    - Olive Kitteridge by Elizabeth Strout
    - Ask Again, Yes by Mary Beth Keane
  blurb: When her salesman husband left, Pearl Tull simply did not mention it to the children. All three remember a different mother, and gentle Ezra keeps inviting them to his restaurant for a family dinner that they have never once finished.

- title: Angle of Repose
  author: Wallace Stegner
  authorCountry: United States
  year: 1971
  pages: 569
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, atmospheric, slow-paced, marriage, adult]
  places: [the American West]
  periods: [the 19th century, the 1970s]
  subjects: [marriage, frontier life, dual timeline, grandparents, disability, forgiveness]
  prizes: [Pulitzer Prize 1972]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, suicide, serious-illness]
  readAlikes:
    - East of Eden by John Steinbeck
    - Stoner by John Williams
    - Lonesome Dove by Larry McMurtry
    - Gilead by Marilynne Robinson
    - A Thousand Acres by Jane Smiley
  blurb: Lyman Ward, a historian in a wheelchair whose wife has left him, works through the letters of his grandmother, a genteel illustrator who followed an engineer round the mining camps of the West. He wants to know how a marriage lasts.

- title: Crossing to Safety
  author: Wallace Stegner
  authorCountry: United States
  year: 1987
  pages: 335
  language: en
  reach: 3
  tags: [literary, reflective, emotional, slow-paced, friendship, marriage, adult]
  places: [Vermont, Wisconsin]
  periods: [the 1930s, the 1970s]
  subjects: [lifelong friends, marriage, university, mortality, ambition, writers]
  minAge: 15
  contentNotes: [serious-illness, death]
  readAlikes:
    - Stoner by John Williams
    - Tom Lake by Ann Patchett
    - The Interestings by Meg Wolitzer
    - Gilead by Marilynne Robinson
    - Our Souls at Night by Kent Haruf
  blurb: Two young couples meet in a Wisconsin English department in 1937, one poor and one rich and overwhelmingly generous. Thirty-five years later Charity Lang summons them all to Vermont, having organised her death as she has everything else.

- title: Sophie's Choice
  author: William Styron
  authorCountry: United States
  otherTitles:
    es: [La decisión de Sophie]
    fr: [Le Choix de Sophie]
  year: 1979
  pages: 562
  language: en
  reach: 4
  tags: [literary, historical-fiction, sad, dark, slow-paced, war, adult]
  places: [New York City, Poland]
  periods: [the 1940s]
  subjects: [the Holocaust, guilt, trauma, writers, love triangle, madness]
  prizes: [National Book Award 1980]
  minAge: 18
  heat: explicit
  contentNotes: [child-death, suicide, domestic-abuse, sexual-violence, racism, addiction]
  readAlikes:
    - The Reader by Bernhard Schlink
    - Sarah's Key by Tatiana de Rosnay
    - Atonement by Ian McEwan
    - Beloved by Toni Morrison
    - The Postcard by Anne Berest
  blurb: "Brooklyn, 1947. Stingo, a young Southerner trying to write, is adopted by the couple upstairs: dazzling, frightening Nathan and Sophie, a Polish Catholic who survived Auschwitz. She tells him her past in instalments, correcting the lies."

- title: House of Sand and Fog
  author: Andre Dubus III
  authorCountry: United States
  year: 1999
  pages: 365
  language: en
  reach: 3
  tags: [literary, tense, sad, medium-paced, migration, adult]
  places: [California]
  periods: [the 1990s]
  subjects: [the American dream, immigration, tragedy, culture clash, addiction, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [suicide, child-death, addiction, violence, racism, domestic-abuse]
  readAlikes:
    - Disgrace by J.M. Coetzee
    - Little Fires Everywhere by Celeste Ng
    - An American Marriage by Tayari Jones
    - The Kite Runner by Khaled Hosseini
    - Revolutionary Road by Richard Yates
  blurb: A county error puts Kathy's bungalow up for auction, and a former Iranian colonel, now picking up roadside litter, sinks his last savings into it. Both are in the right. Then a married deputy decides to help her.

- title: We Were the Mulvaneys
  author: Joyce Carol Oates
  authorCountry: United States
  year: 1996
  pages: 454
  language: en
  reach: 3
  tags: [literary, sad, emotional, slow-paced, family, small-town, adult]
  places: [New York State]
  periods: [the 1970s]
  subjects: [family saga, trauma, siblings, fathers and daughters, revenge, forgiveness]
  minAge: 16
  contentNotes: [sexual-violence, addiction, violence, death]
  readAlikes:
    - Everything I Never Told You by Celeste Ng
    - Beartown by Fredrik Backman
    - American Pastoral by Philip Roth
    - A Thousand Acres by Jane Smiley
    - Ask Again, Yes by Mary Beth Keane
  blurb: The Mulvaneys of High Point Farm are the family everyone envies, until Marianne is raped after a Valentine's dance in 1976. Her father cannot bear to look at her, so it is she who is sent away. The youngest son records the collapse.

- title: Snow Falling on Cedars
  author: David Guterson
  authorCountry: United States
  otherTitles:
    de: ["Schnee, der auf Zedern fällt"]
  year: 1994
  pages: 460
  language: en
  reach: 4
  tags: [literary, historical-fiction, mystery, atmospheric, reflective, slow-paced, courtroom, race, adult]
  places: [Washington State]
  periods: [the 1950s, the Second World War]
  subjects: [courtroom drama, racism, island, first love, Asian diaspora, veterans]
  minAge: 16
  heat: open-door
  contentNotes: [racism, violence, death]
  readAlikes:
    - Hotel on the Corner of Bitter and Sweet by Jamie Ford
    - To Kill a Mockingbird by Harper Lee
    - Where the Crawdads Sing by Delia Owens
    - The Shipping News by Annie Proulx
    - The Japanese Lover by Isabel Allende
  blurb: In 1954 a Japanese American fisherman stands trial for murder on a snowbound island in Puget Sound. The one-armed newspaperman covering the case loved the defendant's wife before the internment, and finds evidence he could keep to himself.

- title: The English Patient
  author: Michael Ondaatje
  authorCountry: Canada
  otherTitles:
    es: [El paciente inglés]
    de: [Der englische Patient]
    it: [Il paziente inglese]
  year: 1992
  pages: 302
  language: en
  reach: 4
  tags: [literary, historical-fiction, atmospheric, sad, slow-paced, war, adult]
  places: [Tuscany, Egypt]
  periods: [the Second World War, the 1930s]
  subjects: [doomed love, desert, memory, lyrical prose, identity, infidelity]
  prizes: [Booker Prize 1992]
  minAge: 16
  heat: open-door
  contentNotes: [death, torture, addiction, violence]
  readAlikes:
    - Atonement by Ian McEwan
    - All the Light We Cannot See by Anthony Doerr
    - Birdsong by Sebastian Faulks
    - The Narrow Road to the Deep North by Richard Flanagan
    - Captain Corelli's Mandolin by Louis de Bernières
  blurb: In a mined Tuscan villa at the war's end, a nurse stays behind with a man burned past recognition. A thumbless thief and a Sikh sapper join them, and under morphine the patient begins to talk of the desert and another man's wife.

- title: The Narrow Road to the Deep North
  author: Richard Flanagan
  authorCountry: Australia
  year: 2013
  pages: 448
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, sad, slow-paced, war, adult]
  places: [Thailand, Australia]
  periods: [the Second World War]
  subjects: [prisoners of war, doctors and nurses, doomed love, trauma, infidelity, aftermath of war]
  prizes: [Booker Prize 2014]
  minAge: 17
  heat: open-door
  contentNotes: [torture, gore, violence, death, serious-illness]
  readAlikes:
    - Birdsong by Sebastian Faulks
    - Atonement by Ian McEwan
    - The English Patient by Michael Ondaatje
    - In Memoriam by Alice Winn
    - All Quiet on the Western Front by Erich Maria Remarque
  blurb: Dorrigo Evans, a surgeon, commands starving Australian prisoners on the Burma railway and must choose each day who is fit to work. He will be called a hero for the rest of his life, and think mostly of an affair with his uncle's wife.

- title: The Line of Beauty
  author: Alan Hollinghurst
  authorCountry: England
  otherTitles:
    es: [La línea de la belleza]
    de: [Die Schönheitslinie]
  year: 2004
  pages: 501
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, slow-paced, lgbtq, class, adult]
  places: [London]
  periods: [the 1980s]
  subjects: [gay love, social class, the AIDS crisis, high society, politics, outsider]
  prizes: [Booker Prize 2004]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia, addiction, serious-illness, self-harm]
  readAlikes:
    - Brideshead Revisited by Evelyn Waugh
    - The Great Believers by Rebecca Makkai
    - Call Me by Your Name by André Aciman
    - The Great Gatsby by F. Scott Fitzgerald
    - The Heart's Invisible Furies by John Boyne
  blurb: In 1983 Nick Guest moves into the Notting Hill attic of a Tory MP and stays four years, discovering men, cocaine and good furniture. He even dances with Mrs Thatcher. He makes the mistake of thinking he is one of the family.

- title: The Sea
  author: John Banville
  authorCountry: Ireland
  otherTitles:
    es: [El mar]
    de: [Die See]
  year: 2005
  pages: 195
  language: en
  reach: 3
  tags: [literary, reflective, sad, slow-paced, grief, adult]
  places: [Ireland]
  subjects: [grief, memory, seaside, lyrical prose, childhood, first love]
  prizes: [Booker Prize 2005]
  minAge: 16
  contentNotes: [serious-illness, death, child-death]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - Old God's Time by Sebastian Barry
    - On Chesil Beach by Ian McEwan
    - To the Lighthouse by Virginia Woolf
    - The Remains of the Day by Kazuo Ishiguro
  blurb: Newly widowed, an idle art historian takes a room in the Irish seaside house where, one childhood summer, he attached himself to the glamorous Grace family. He drinks, polishes his sentences and circles what happened on the beach.

- title: The Gathering
  author: Anne Enright
  authorCountry: Ireland
  year: 2007
  pages: 261
  language: en
  reach: 3
  tags: [literary, sad, dark, slow-paced, family, grief, adult]
  places: [Dublin]
  subjects: [grief, siblings, family secrets, memory, unreliable narrator, trauma]
  prizes: [Booker Prize 2007]
  minAge: 17
  contentNotes: [suicide, child-abuse, sexual-violence, addiction]
  readAlikes:
    - Old God's Time by Sebastian Barry
    - The Sea by John Banville
    - Milkman by Anna Burns
    - The Bee Sting by Paul Murray
    - The God of Small Things by Arundhati Roy
  blurb: Liam Hegarty has walked into the sea at Brighton, and his many siblings converge on Dublin for the wake. Veronica, who fetches the body, thinks it began with something she saw in their grandmother's house, if she saw it.

- title: The Sea, the Sea
  author: Iris Murdoch
  authorCountry: Ireland
  otherTitles:
    es: ["El mar, el mar"]
  year: 1978
  pages: 528
  language: en
  reach: 3
  tags: [literary, classics, funny, strange, slow-paced, adult]
  places: [England]
  subjects: [obsession, unreliable narrator, seaside, theatre, jealousy, first love]
  prizes: [Booker Prize 1978]
  minAge: 16
  heat: closed-door
  contentNotes: [death, domestic-abuse]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - The Remains of the Day by Kazuo Ishiguro
    - Possession by A.S. Byatt
    - Lolita by Vladimir Nabokov
    - The Sea by John Banville
  blurb: Charles Arrowby, a tyrannical theatre director, retires to the coast to swim, eat peculiar lunches and become good. He finds his boyhood sweetheart living in the village, elderly and married, and resolves to rescue her whether she likes it or not.

- title: Hotel du Lac
  author: Anita Brookner
  authorCountry: England
  year: 1984
  pages: 184
  language: en
  reach: 3
  tags: [literary, reflective, funny, slow-paced, adult]
  places: [Switzerland]
  subjects: [hotel, loneliness, women's lives, writers, comedy of manners, infidelity]
  prizes: [Booker Prize 1984]
  minAge: 14
  heat: closed-door
  contentNotes: [eating-disorder]
  readAlikes:
    - Small Pleasures by Clare Chambers
    - The Remains of the Day by Kazuo Ishiguro
    - A Room with a View by E.M. Forster
    - Whereabouts by Jhumpa Lahiri
    - Persuasion by Jane Austen
  blurb: Edith Hope, who writes romances, has behaved so badly that her friends have packed her off to a Swiss hotel out of season. She observes the other stranded women, and receives a thoroughly sensible proposal.

- title: Life & Times of Michael K
  author: J.M. Coetzee
  authorCountry: South Africa
  year: 1983
  pages: 184
  language: en
  reach: 2
  tags: [literary, sad, reflective, slow-paced, war, survival, adult]
  places: [South Africa]
  subjects: [outsider, civil war, survival, spare prose, gardening, apartheid]
  prizes: [Booker Prize 1983]
  minAge: 16
  contentNotes: [death, violence, racism]
  readAlikes:
    - The Road by Cormac McCarthy
    - The Stranger by Albert Camus
    - The Trial by Franz Kafka
    - The Vegetarian by Han Kang
    - The Promise by Damon Galgut
  blurb: As civil war spreads, a Cape Town gardener wheels his sick mother towards the farm where she was born. All he wants is to grow pumpkins and be left alone, and one camp after another insists on taking him in.

- title: Waiting for the Barbarians
  author: J.M. Coetzee
  authorCountry: South Africa
  otherTitles:
    es: [Esperando a los bárbaros]
    fr: [En attendant les barbares]
  year: 1980
  pages: 176
  language: en
  reach: 3
  tags: [literary, classics, dark, reflective, medium-paced, adult]
  subjects: [empire, colonialism, allegory, guilt, justice, power]
  minAge: 17
  heat: open-door
  contentNotes: [torture, violence, sexual-violence]
  readAlikes:
    - Heart of Darkness by Joseph Conrad
    - The Plague by Albert Camus
    - 1984 by George Orwell
    - Things Fall Apart by Chinua Achebe
    - Minor Detail by Adania Shibli
  blurb: The magistrate of a sleepy frontier town looks away when a colonel arrives to torture nomads for news of an invasion. Then he takes in one of the maimed, for motives he cannot fathom, and the Empire turns its attention to him.

- title: A Brief History of Seven Killings
  author: Marlon James
  authorCountry: Jamaica
  year: 2014
  pages: 688
  language: en
  reach: 3
  tags: [literary, crime, historical-fiction, dark, challenging, slow-paced, music, adult]
  places: [Jamaica, New York City]
  periods: [the 1970s, the 1980s]
  subjects: [organised crime, multiple viewpoints, drug trade, politics, based on a true story, assassins]
  prizes: [Booker Prize 2015]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, sexual-violence, homophobia, addiction, torture]
  readAlikes:
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - 2666 by Roberto Bolaño
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
    - The Sympathizer by Viet Thanh Nguyen
    - Hurricane Season by Fernanda Melchor
  blurb: In December 1976, gunmen storm the Kingston home of the world's most famous reggae singer. Gang dons, CIA men, a journalist, a ghost and a woman who saw too much carry the consequences into the crack houses of New York.

- title: Small Island
  author: Andrea Levy
  authorCountry: England
  year: 2004
  pages: 533
  language: en
  reach: 3
  tags: [literary, historical-fiction, emotional, funny, medium-paced, race, migration, war, adult]
  places: [London, Jamaica]
  periods: [the 1940s]
  subjects: [immigration, racism, empire, multiple viewpoints, marriage of convenience, aftermath of war]
  prizes: [Women's Prize 2004, Costa Book Award 2004]
  minAge: 15
  heat: closed-door
  contentNotes: [racism, violence, death]
  readAlikes:
    - White Teeth by Zadie Smith
    - Girl, Woman, Other by Bernardine Evaristo
    - Brooklyn by Colm Tóibín
    - Black Cake by Charmaine Wilkerson
    - Americanah by Chimamanda Ngozi Adichie
  blurb: Hortense arrives from Jamaica in 1948 with white gloves and a teaching diploma, to find her husband in one shabby room and the Mother Country unable to understand her English. Then their landlady's husband comes home, two years late.

- title: Oranges Are Not the Only Fruit
  author: Jeanette Winterson
  authorCountry: England
  otherTitles:
    de: [Orangen sind nicht die einzige Frucht]
  year: 1985
  pages: 176
  language: en
  reach: 3
  tags: [literary, funny, emotional, medium-paced, lgbtq, coming-of-age, adult]
  places: [England]
  subjects: [coming out, mothers and daughters, religious extremism, sapphic love, autofiction, adoption]
  minAge: 15
  heat: closed-door
  contentNotes: [homophobia, child-abuse]
  readAlikes:
    - The Color Purple by Alice Walker
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - Young Mungo by Douglas Stuart
    - Orlando by Virginia Woolf
  blurb: Jeanette is adopted by a Lancashire Pentecostalist who intends her for the mission field and rewrites the ending of Jane Eyre. She is a gifted little preacher until she falls in love with one of her converts, a girl.

- title: Notes on a Scandal
  author: Zoë Heller
  authorCountry: England
  alsoKnownAs:
    - What Was She Thinking? by Zoë Heller
  year: 2003
  pages: 258
  language: en
  reach: 3
  tags: [literary, psychological-thriller, dark, funny, medium-paced, school, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [obsession, toxic friendship, unreliable narrator, teachers, scandal, loneliness]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, animal-death]
  readAlikes:
    - My Dark Vanessa by Kate Elizabeth Russell
    - Vladimir by Julia May Jonas
    - Yellowface by R.F. Kuang
    - Enduring Love by Ian McEwan
  blurb: Sheba, the new pottery teacher, is sleeping with a fifteen-year-old pupil. Luckily she has a friend in Barbara, an older colleague with a cat and empty weekends, who is writing it all down and marking the best bits with gold stars.

- title: A Suitable Boy
  author: Vikram Seth
  authorCountry: India
  year: 1993
  pages: 1474
  language: en
  reach: 3
  tags: [literary, historical-fiction, emotional, funny, slow-paced, family, marriage, adult]
  places: [India]
  periods: [the 1950s]
  subjects: [family saga, arranged marriage, courtship, politics, ensemble cast, comedy of manners]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-abuse, suicide]
  readAlikes:
    - A Fine Balance by Rohinton Mistry
    - Middlemarch by George Eliot
    - The Covenant of Water by Abraham Verghese
    - The Loneliness of Sonia and Sunny by Kiran Desai
    - War and Peace by Leo Tolstoy
  blurb: Mrs Rupa Mehra is going to find her daughter Lata a husband. The candidates are a cricketer of the wrong religion, a poet and a man in shoes, and around them four families and a new nation head for their first general election.

- title: Shantaram
  author: Gregory David Roberts
  authorCountry: Australia
  year: 2003
  pages: 936
  language: en
  reach: 4
  tags: [literary, adventure, crime, atmospheric, emotional, medium-paced, adult]
  places: [Mumbai, Afghanistan]
  periods: [the 1980s]
  subjects: [on the run, organised crime, living abroad, redemption, poverty, autofiction]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, addiction, death]
  readAlikes:
    - A Fine Balance by Rohinton Mistry
    - The White Tiger by Aravind Adiga
    - The Kite Runner by Khaled Hosseini
    - The Beach by Alex Garland
    - The Count of Monte Cristo by Alexandre Dumas
  blurb: An armed robber goes over the wall of an Australian prison and lands in Bombay on a false passport. He opens a clinic in a slum, falls for an unreadable woman and goes to work for a mafia don who likes to discuss cosmology.

- title: The Beach
  author: Alex Garland
  authorCountry: England
  otherTitles:
    es: [La playa]
    fr: [La Plage]
    de: [Der Strand]
  year: 1996
  pages: 439
  language: en
  reach: 4
  tags: [literary, adventure, thriller, tense, dark, fast-paced, adult]
  places: [Thailand]
  periods: [the 1990s]
  subjects: [island, utopia, travel, madness, drugs, counterculture]
  minAge: 17
  contentNotes: [violence, gore, suicide, death, addiction]
  readAlikes:
    - Lord of the Flies by William Golding
    - The Secret History by Donna Tartt
    - Heart of Darkness by Joseph Conrad
    - Fight Club by Chuck Palahniuk
    - Birnam Wood by Eleanor Catton
  blurb: In a Bangkok hostel, a man leaves Richard a map and kills himself. It leads to a hidden lagoon where a few backpackers have built a paradise, next to an armed cannabis farm. Unfortunately Richard has made a copy.

- title: The Sisters Brothers
  author: Patrick deWitt
  authorCountry: Canada
  year: 2011
  pages: 328
  language: en
  reach: 3
  tags: [literary, western, historical-fiction, funny, dark, fast-paced, adult]
  places: [California, Oregon]
  periods: [the Old West]
  subjects: [brothers, assassins, dark comedy, picaresque, journey, horses]
  minAge: 16
  contentNotes: [violence, gore, animal-death, addiction]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - No Country for Old Men by Cormac McCarthy
    - Blood Meridian by Cormac McCarthy
    - News of the World by Paulette Jiles
    - Glorious Exploits by Ferdia Lennon
  blurb: Eli and Charlie Sisters ride from Oregon to the gold fields to kill a prospector. Charlie enjoys the work. Eli, who is fond of his useless horse and has just discovered tooth powder, is beginning to think about keeping a shop.

- title: Post Office
  author: Charles Bukowski
  authorCountry: United States
  otherTitles:
    es: [Cartero]
    de: [Der Mann mit der Ledertasche]
  year: 1971
  pages: 208
  language: en
  reach: 3
  tags: [literary, funny, dark, fast-paced, class, adult]
  places: [Los Angeles]
  periods: [the 1950s, the 1960s]
  subjects: [work, alcoholism, autofiction, antihero, working-class life, dark comedy]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, sexual-violence, death]
  readAlikes:
    - On the Road by Jack Kerouac
    - A Confederacy of Dunces by John Kennedy Toole
    - Trainspotting by Irvine Welsh
    - Suttree by Cormac McCarthy
    - Fight Club by Chuck Palahniuk
  blurb: Henry Chinaski takes a Christmas job delivering mail because it looks easy, and loses a dozen years to it. He endures dogs, rain and supervisors with a permanent hangover, living for women and the racetrack.

- title: Ham on Rye
  author: Charles Bukowski
  authorCountry: United States
  otherTitles:
    es: [La senda del perdedor]
  year: 1982
  pages: 288
  language: en
  reach: 3
  tags: [literary, dark, funny, fast-paced, coming-of-age, class, adult]
  places: [Los Angeles]
  periods: [the Great Depression]
  subjects: [coming of age, outsider, fathers and sons, autofiction, poverty, alcoholism]
  minAge: 17
  contentNotes: [child-abuse, violence, addiction, domestic-abuse]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - No Longer Human by Osamu Dazai
    - Shuggie Bain by Douglas Stuart
    - Demon Copperhead by Barbara Kingsolver
    - On the Road by Jack Kerouac
  blurb: "Henry Chinaski grows up in Depression Los Angeles with a father who beats him over a missed blade of grass and acne that astonishes the doctors. He finds two things that help: the public library and wine."

- title: Jitterbug Perfume
  author: Tom Robbins
  authorCountry: United States
  year: 1984
  pages: 342
  language: en
  reach: 3
  tags: [literary, magical-realism, funny, strange, medium-paced, adult]
  places: [Seattle, New Orleans, Paris]
  subjects: [immortality, absurd humour, wordplay, gods, sex and desire, philosophy]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Slaughterhouse-Five by Kurt Vonnegut
    - The Master and Margarita by Mikhail Bulgakov
    - Perfume by Patrick Süskind
    - Orlando by Virginia Woolf
    - A Confederacy of Dunces by John Kennedy Toole
  blurb: A Dark Age king, due to be killed at his first grey hair, decides against dying and keeps it up for a thousand years with the god Pan in tow. Meanwhile someone is leaving beetroots for perfumers in Seattle, New Orleans and Paris.

- title: Prep
  author: Curtis Sittenfeld
  authorCountry: United States
  year: 2005
  pages: 420
  language: en
  reach: 3
  tags: [literary, reflective, medium-paced, coming-of-age, school, class, adult]
  places: [Massachusetts]
  subjects: [boarding school, fitting in, social class, coming of age, outsider, first love]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, racism]
  readAlikes:
    - The Idiot by Elif Batuman
    - Normal People by Sally Rooney
    - The Catcher in the Rye by J.D. Salinger
    - The Interestings by Meg Wolitzer
    - Trust Exercise by Susan Choi
  blurb: Lee Fiora leaves Indiana on a scholarship to a Massachusetts boarding school, on the strength of the brochure. For four years she studies her rich classmates with an anthropologist's care, and takes great pains never to be known.

- title: The Imperfectionists
  author: Tom Rachman
  authorCountry: Canada
  year: 2010
  pages: 272
  language: en
  reach: 3
  tags: [literary, funny, sad, medium-paced, adult]
  places: [Rome]
  periods: [the present day]
  subjects: [journalists, linked stories, office life, living abroad, loneliness, ensemble cast]
  minAge: 16
  contentNotes: [child-death, animal-death, death]
  readAlikes:
    - A Visit from the Goon Squad by Jennifer Egan
    - Olive Kitteridge by Elizabeth Strout
    - Beautiful Ruins by Jess Walter
    - Less by Andrew Sean Greer
    - Let the Great World Spin by Colum McCann
  blurb: An English-language newspaper in Rome is dying, and still has no website. One by one its staff get a chapter, from the obituarist to the hopeless Cairo stringer, as does a reader who is more than a decade behind.

- title: The Story of Edgar Sawtelle
  author: David Wroblewski
  authorCountry: United States
  year: 2008
  pages: 566
  language: en
  reach: 3
  tags: [literary, atmospheric, sad, slow-paced, animals, family, adult]
  places: [Wisconsin]
  periods: [the 1970s]
  subjects: [dogs, Shakespeare, retelling, fathers and sons, disability, tragedy]
  minAge: 15
  contentNotes: [death, animal-death, pregnancy-loss, violence]
  readAlikes:
    - This Tender Land by William Kent Krueger
    - The Art of Racing in the Rain by Garth Stein
    - A Thousand Acres by Jane Smiley
    - Plainsong by Kent Haruf
    - Where the Crawdads Sing by Delia Owens
  blurb: Edgar, born mute, signs to the remarkable dogs his family breeds in northern Wisconsin. When his father dies suddenly and his uncle Claude moves in on his mother, he tries to prove murder, and has to flee into the woods with three pups.

- title: Peace Like a River
  author: Leif Enger
  authorCountry: United States
  year: 2001
  pages: 320
  language: en
  reach: 3
  tags: [literary, western, hopeful, atmospheric, medium-paced, family, adult]
  places: [Minnesota, the Dakotas]
  periods: [the 1960s]
  subjects: [faith and doubt, fathers and sons, siblings, outlaws, road trip, winter]
  minAge: 14
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - This Tender Land by William Kent Krueger
    - A Prayer for Owen Meany by John Irving
    - Gilead by Marilynne Robinson
    - To Kill a Mockingbird by Harper Lee
    - The Lincoln Highway by Amor Towles
  blurb: Asthmatic Reuben Land has seen his father, a school janitor, work miracles. When his brother Davy shoots two intruders and breaks jail, the family tows a caravan into the winter Badlands to find him before the FBI does.

- title: The Known World
  author: Edward P. Jones
  authorCountry: United States
  year: 2003
  pages: 388
  language: en
  reach: 3
  tags: [literary, historical-fiction, challenging, sad, slow-paced, race, adult]
  places: [Virginia]
  periods: [the 19th century]
  subjects: [slavery, Black lives, power, ensemble cast, community, justice]
  prizes: [Pulitzer Prize 2004, National Book Critics Circle Award 2003, Dublin Literary Award 2005]
  minAge: 16
  contentNotes: [racism, violence, death, torture]
  readAlikes:
    - Beloved by Toni Morrison
    - The Underground Railroad by Colson Whitehead
    - James by Percival Everett
    - Homegoing by Yaa Gyasi
    - The Prophets by Robert Jones Jr.
  blurb: Henry Townsend was born a slave, was bought free by his father and dies owning thirty-three people himself. As his widow loses her grip on the plantation, the order of a whole Virginia county starts to come apart.

- title: Tinkers
  author: Paul Harding
  authorCountry: United States
  year: 2009
  pages: 191
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, family, adult]
  places: [Maine, Massachusetts]
  periods: [the 20th century]
  subjects: [death and dying, fathers and sons, memory, lyrical prose, nature, chronic illness]
  prizes: [Pulitzer Prize 2010]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Gilead by Marilynne Robinson
    - Train Dreams by Denis Johnson
    - Housekeeping by Marilynne Robinson
    - North Woods by Daniel Mason
    - To the Lighthouse by Virginia Woolf
  blurb: George Crosby, who mends clocks, has eight days left and is hallucinating in his living room. His mind runs back to his father, an epileptic pedlar in the Maine backwoods who one day drove his cart past the house and kept going.

- title: The Netanyahus
  author: Joshua Cohen
  authorCountry: United States
  year: 2021
  pages: 240
  language: en
  reach: 2
  tags: [literary, satire, funny, challenging, medium-paced, adult]
  places: [New York State]
  periods: [the 1950s, the 1960s]
  subjects: [Jewish life, university, real historical figures, social satire, identity, history of ideas]
  prizes: [Pulitzer Prize 2022]
  minAge: 16
  contentNotes: [racism, self-harm]
  readAlikes:
    - The Plot Against America by Philip Roth
    - Erasure by Percival Everett
    - White Noise by Don DeLillo
    - Long Island Compromise by Taffy Brodesser-Akner
    - The Sellout by Paul Beatty
  blurb: As the only Jew at his upstate college, Ruben Blum, a historian of taxation, is asked to host an Israeli job candidate who works on the Inquisition. Benzion Netanyahu arrives in a snowstorm with his wife and three appalling sons.

- title: Night Watch
  author: Jayne Anne Phillips
  authorCountry: United States
  year: 2023
  pages: 276
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, emotional, slow-paced, war, adult]
  places: [Appalachia]
  periods: [the American Civil War]
  subjects: [asylum, aftermath of war, mothers and daughters, trauma, amnesia, secret identity]
  prizes: [Pulitzer Prize 2024]
  minAge: 17
  contentNotes: [sexual-violence, violence, domestic-abuse, child-abuse]
  readAlikes:
    - Cold Mountain by Charles Frazier
    - The Sweetness of Water by Nathan Harris
    - News of the World by Paulette Jiles
    - Alias Grace by Margaret Atwood
    - Beloved by Toni Morrison
  blurb: In 1874 the man she has been told to call Papa leaves twelve-year-old ConaLee and her mute mother at a West Virginia asylum. They pass as a lady and her maid, and find it the first safe place they have known since the war.

- title: How to Be Both
  author: Ali Smith
  authorCountry: Scotland
  year: 2014
  pages: 372
  language: en
  reach: 3
  tags: [literary, reflective, strange, medium-paced, art, grief, lgbtq, adult]
  places: [Cambridge, Italy]
  periods: [the present day, the Renaissance]
  subjects: [painting, grief, gender, experimental form, dual timeline, mothers and daughters]
  prizes: [Women's Prize 2015]
  minAge: 16
  contentNotes: [death, sexual-violence]
  readAlikes:
    - Orlando by Virginia Woolf
    - Girl, Woman, Other by Bernardine Evaristo
    - The Hours by Michael Cunningham
    - Grief Is the Thing with Feathers by Max Porter
    - The Marriage Portrait by Maggie O'Farrell
  blurb: George, a pedantic sixteen-year-old, is mourning the mother who took her to Ferrara to see some frescoes. Their painter, five centuries dead, is puzzled to be watching her. Which half comes first depends on your copy.

- title: Autumn
  author: Ali Smith
  authorCountry: Scotland
  year: 2016
  pages: 264
  language: en
  series: Seasonal Quartet
  position: 1
  reach: 3
  tags: [literary, reflective, hopeful, medium-paced, friendship, art, adult]
  places: [England]
  periods: [the present day]
  subjects: [unlikely friendship, politics, painting, old age, wordplay, memory]
  minAge: 15
  contentNotes: [racism, death]
  readAlikes:
    - Weather by Jenny Offill
    - Girl, Woman, Other by Bernardine Evaristo
    - Lanny by Max Porter
    - Orbital by Samantha Harvey
    - Mrs Dalloway by Virginia Woolf
  blurb: Just after the Brexit vote, Daniel Gluck, aged 101, lies dreaming in a care home. Elisabeth, who was the child next door and learned from him how to look at pictures, reads at his bedside between defeats at the passport counter.

- title: Eileen
  author: Ottessa Moshfegh
  authorCountry: United States
  otherTitles:
    es: [Mi nombre era Eileen]
  year: 2015
  pages: 260
  language: en
  reach: 4
  tags: [literary, psychological-thriller, dark, atmospheric, slow-paced, adult]
  places: [Massachusetts]
  periods: [the 1960s]
  subjects: [obsession, loneliness, antihero, fathers and daughters, prison, noir]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, addiction, eating-disorder, violence]
  readAlikes:
    - Notes on a Scandal by Zoë Heller
    - Boy Parts by Eliza Clark
    - The Bell Jar by Sylvia Plath
    - The Safekeep by Yael van der Wouden
    - Earthlings by Sayaka Murata
  blurb: Eileen works at a boys' prison, buys her father's gin and keeps a dead mouse in the glovebox. In the week before Christmas 1964 a glamorous new colleague takes an interest in her, and she would do anything for a friend.

- title: Boy Parts
  author: Eliza Clark
  authorCountry: England
  year: 2020
  pages: 304
  language: en
  reach: 3
  tags: [literary, dark, funny, fast-paced, art, adult]
  places: [England]
  periods: [the present day]
  subjects: [photography, unreliable narrator, antihero, toxic friendship, gender, dark comedy]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, addiction, eating-disorder, self-harm, child-abuse]
  readAlikes:
    - American Psycho by Bret Easton Ellis
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Eileen by Ottessa Moshfegh
    - Bunny by Mona Awad
    - Luster by Raven Leilani
  blurb: Irina scouts ordinary men in Newcastle and takes explicit photographs of them. Offered a London show, she goes back through her archive and finds things she may have done. Being beautiful, she has trouble getting anyone to feel threatened.

- title: Penance
  author: Eliza Clark
  authorCountry: England
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [literary, crime, dark, tense, medium-paced, school, adult]
  places: [Yorkshire]
  periods: [the present day]
  subjects: [murder, toxic friendship, the internet, bullying, unreliable narrator, told in documents]
  minAge: 18
  contentNotes: [child-death, torture, violence, child-abuse, sexual-violence]
  readAlikes:
    - Notes on an Execution by Danya Kukafka
    - The Girls by Emma Cline
    - We Need to Talk About Kevin by Lionel Shriver
    - Yellowface by R.F. Kuang
    - The Virgin Suicides by Jeffrey Eugenides
  blurb: On the night of the Brexit vote, three schoolgirls in a faded seaside town set a fourth on fire. A disgraced journalist assembles the definitive account from interviews and Tumblr posts. His sources dispute it.

- title: All's Well
  author: Mona Awad
  authorCountry: Canada
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [literary, magical-realism, horror, dark, strange, medium-paced, adult]
  places: [New England]
  periods: [the present day]
  subjects: [chronic illness, theatre, Shakespeare, deal with the devil, female rage, dark comedy]
  minAge: 17
  contentNotes: [addiction, serious-illness, suicide]
  readAlikes:
    - Nightbitch by Rachel Yoder
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Vladimir by Julia May Jonas
    - Boy Parts by Eliza Clark
    - Her Body and Other Parties by Carmen Maria Machado
  blurb: Miranda, an actress until she fell off a stage, teaches college drama in pain that nobody believes in. Her students are mutinying in favour of Macbeth when three men in a bar show her that pain can be passed on.

- title: The Pisces
  author: Melissa Broder
  authorCountry: United States
  year: 2018
  pages: 270
  language: en
  reach: 3
  tags: [literary, magical-realism, funny, strange, medium-paced, mental-health, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [obsession, mermaids, sex and desire, depression, dating, therapy]
  minAge: 18
  heat: explicit
  contentNotes: [animal-death, suicide, addiction]
  readAlikes:
    - Big Swiss by Jen Beagin
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - All Fours by Miranda July
    - Nightbitch by Rachel Yoder
    - Luster by Raven Leilani
  blurb: After a bad break-up and nine years of a thesis on Sappho, Lucy is sent to Venice Beach to mind a diabetic dog and attend a love addicts' group. She meets a lovely swimmer by the rocks, who never gets out of the water.

- title: Death Valley
  author: Melissa Broder
  authorCountry: United States
  year: 2023
  pages: 240
  language: en
  reach: 2
  tags: [literary, magical-realism, funny, strange, fast-paced, grief, survival, adult]
  places: [California]
  periods: [the present day]
  subjects: [grief, desert, fathers and daughters, surrealism, survival, writers]
  minAge: 16
  contentNotes: [serious-illness]
  readAlikes:
    - All Fours by Miranda July
    - Weather by Jenny Offill
    - No One Is Talking About This by Patricia Lockwood
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Shark Heart by Emily Habeck
  blurb: With her father in intensive care and her husband chronically ill, a novelist escapes to a Best Western in the desert. On a nearby trail she finds a giant cactus with a way in. Then she gets properly lost.

- title: Sunburn
  author: Chloe Michelle Howarth
  authorCountry: Ireland
  year: 2023
  pages: 288
  language: en
  reach: 3
  tags: [literary, emotional, atmospheric, slow-paced, lgbtq, coming-of-age, small-town, adult]
  places: [Ireland]
  periods: [the 1990s]
  subjects: [sapphic love, first love, secret relationship, village life, mothers and daughters, coming out]
  minAge: 16
  heat: open-door
  contentNotes: [homophobia]
  readAlikes:
    - Normal People by Sally Rooney
    - Call Me by Your Name by André Aciman
    - Oranges Are Not the Only Fruit by Jeanette Winterson
    - Swimming in the Dark by Tomasz Jedrowski
    - Young Mungo by Douglas Stuart
  blurb: Everyone in Crossmore expects Lucy to marry Martin from next door. One hot summer in the early 1990s she finds she cannot stop looking at her friend Susannah, and starts trying to keep both the girl and her mother's love.

- title: Mayflies
  author: Andrew O'Hagan
  authorCountry: Scotland
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [literary, emotional, funny, medium-paced, friendship, music, grief, adult]
  places: [Scotland, Manchester]
  periods: [the 1980s, the present day]
  subjects: [male friendship, lifelong friends, death and dying, rock and pop, working-class life, cancer]
  minAge: 16
  contentNotes: [serious-illness, death, suicide]
  readAlikes:
    - We All Want Impossible Things by Catherine Newman
    - Shuggie Bain by Douglas Stuart
    - High Fidelity by Nick Hornby
    - One Day by David Nicholls
    - Tin Man by Sarah Winman
  blurb: In 1986 James and Tully lead a gang of Ayrshire lads to Manchester for the greatest weekend of music in their lives. Thirty years later Tully rings with bad news, and a favour that only a best friend could be asked.

- title: Tin Man
  author: Sarah Winman
  authorCountry: England
  year: 2017
  pages: 213
  language: en
  reach: 3
  tags: [literary, sad, emotional, medium-paced, lgbtq, grief, friendship, adult]
  places: [Oxford, France]
  periods: [the 1990s]
  subjects: [grief, gay love, first love, the AIDS crisis, loneliness, painting]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness, homophobia]
  readAlikes:
    - Swimming in the Dark by Tomasz Jedrowski
    - Lie with Me by Philippe Besson
    - Call Me by Your Name by André Aciman
    - The Great Believers by Rebecca Makkai
    - The Heart's Invisible Furies by John Boyne
  blurb: Ellis works nights smoothing dents at an Oxford car plant, and speaks to almost nobody. Once there was Michael, and nine days in France, and then there was Annie, and for a while the three of them were happy.

- title: A Ladder to the Sky
  author: John Boyne
  authorCountry: Ireland
  year: 2018
  pages: 366
  language: en
  reach: 3
  tags: [literary, psychological-thriller, dark, twisty, medium-paced, books, adult]
  places: [Europe, New York City]
  subjects: [writers, ambition, publishing, villain's view, betrayal, con artists]
  minAge: 17
  contentNotes: [violence, child-death, pregnancy-loss, addiction]
  readAlikes:
    - Yellowface by R.F. Kuang
    - Erasure by Percival Everett
    - The Secret History by Donna Tartt
    - Notes on a Scandal by Zoë Heller
    - Amsterdam by Ian McEwan
  blurb: Maurice Swift has looks, a decent prose style and no ideas whatever. In Berlin in 1988 he charms a lonely old novelist into confiding a wartime secret, and gets a bestseller out of it. Then he needs a second book.

- title: All My Puny Sorrows
  author: Miriam Toews
  authorCountry: Canada
  year: 2014
  pages: 321
  language: en
  reach: 3
  tags: [literary, sad, funny, medium-paced, family, mental-health, grief, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [sisters, depression, grief, ethics, classical music, dark comedy]
  minAge: 16
  contentNotes: [suicide, self-harm, death]
  readAlikes:
    - Sorrow and Bliss by Meg Mason
    - We All Want Impossible Things by Catherine Newman
    - The Bell Jar by Sylvia Plath
    - Blue Sisters by Coco Mellors
    - The Friend by Sigrid Nunez
  blurb: Elf is a celebrated pianist, happily married, and wants to die. Her sister Yoli is broke, twice separated and wants her to live. In a Winnipeg psychiatric ward, between jokes, Elf asks to be taken to Switzerland.

- title: Dept. of Speculation
  author: Jenny Offill
  authorCountry: United States
  year: 2014
  pages: 180
  language: en
  reach: 3
  tags: [literary, reflective, funny, fast-paced, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [troubled marriage, motherhood, fragments, infidelity, writers, inner life]
  minAge: 16
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Soldier Sailor by Claire Kilroy
    - No One Is Talking About This by Patricia Lockwood
    - Outline by Rachel Cusk
    - The Days of Abandonment by Elena Ferrante
    - Nightbitch by Rachel Yoder
  blurb: She meant to be an art monster and never marry. Now she has a husband, a colicky baby, bedbugs and no second novel. In scraps of Rilke, space lore and jokes, she tracks the marriage up to his affair and out the other side.

- title: Hot Milk
  author: Deborah Levy
  authorCountry: England
  year: 2016
  pages: 218
  language: en
  reach: 3
  tags: [literary, strange, atmospheric, medium-paced, family, lgbtq, adult]
  places: [Spain]
  periods: [the present day]
  subjects: [mothers and daughters, caring for a parent, sex and desire, summer, self-discovery, chronic illness]
  minAge: 16
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - The Lost Daughter by Elena Ferrante
    - Outline by Rachel Cusk
    - The Guest by Emma Cline
    - Milk Fed by Melissa Broder
    - Burnt Sugar by Avni Doshi
  blurb: Sofia has shelved her doctorate to fetch water for a mother whose legs only sometimes work. They remortgage to consult a possible quack in Almería, where Sofia is stung by jellyfish, takes two lovers and practises being bolder.

- title: Burnt Sugar
  author: Avni Doshi
  authorCountry: United States
  alsoKnownAs:
    - Girl in White Cotton by Avni Doshi
  year: 2019
  pages: 240
  language: en
  reach: 2
  tags: [literary, dark, reflective, medium-paced, family, adult]
  places: [India]
  periods: [the present day]
  subjects: [mothers and daughters, dementia, memory, caring for a parent, cults, unreliable narrator]
  minAge: 17
  contentNotes: [child-abuse, serious-illness, eating-disorder]
  readAlikes:
    - Hot Milk by Deborah Levy
    - The Lost Daughter by Elena Ferrante
    - Elena Knows by Claudia Piñeiro
    - Eileen by Ottessa Moshfegh
    - The God of Small Things by Arundhati Roy
  blurb: Tara left her marriage for an ashram and neglected her small daughter thoroughly. Now she is losing her memory in Pune, and Antara must care for a woman who never cared for her and is forgetting the charges.

- title: Second Place
  author: Rachel Cusk
  authorCountry: England
  year: 2021
  pages: 186
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, art, adult]
  periods: [the present day]
  subjects: [painting, midlife, gender, obsession, marriage, inner life]
  minAge: 16
  contentNotes: [serious-illness]
  readAlikes:
    - Audition by Katie Kitamura
    - Hot Milk by Deborah Levy
    - Biography of X by Catherine Lacey
    - All Fours by Miranda July
    - Whereabouts by Jhumpa Lahiri
  blurb: A writer invites a famous painter to stay in the cabin on her marsh, hoping that he will see her as she has never been seen. He brings a young girlfriend and offers to paint everybody else.

- title: Transit
  author: Rachel Cusk
  authorCountry: England
  year: 2016
  pages: 260
  language: en
  series: Outline
  position: 2
  reach: 2
  tags: [literary, reflective, slow-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [divorce, starting over, autofiction, writers, storytelling, neighbours]
  minAge: 15
  contentNotes: [child-abuse]
  readAlikes:
    - Whereabouts by Jhumpa Lahiri
    - Intimacies by Katie Kitamura
    - Dept. of Speculation by Jenny Offill
    - The Friend by Sigrid Nunez
    - Flights by Olga Tokarczuk
  blurb: Faye, the listener of Outline, buys a bad house in a good London street and has it gutted, over the heads of two venomous neighbours. Her builder, her hairdresser and an old boyfriend explain how people change, or fail to.

- title: Kudos
  author: Rachel Cusk
  authorCountry: England
  year: 2018
  pages: 232
  language: en
  series: Outline
  position: 3
  reach: 2
  tags: [literary, reflective, slow-paced, books, adult]
  places: [Europe]
  periods: [the present day]
  subjects: [writers, publishing, autofiction, gender, divorce, storytelling]
  minAge: 15
  contentNotes: [animal-death, domestic-abuse]
  readAlikes:
    - Flights by Olga Tokarczuk
    - Intimacies by Katie Kitamura
    - Less by Andrew Sean Greer
    - Whereabouts by Jhumpa Lahiri
    - The Years by Annie Ernaux
  blurb: In the last of the Outline novels, Faye flies to two European literary gatherings beside a man who has just buried his dog. Publishers, translators and guides tell her about success and divorce, and her interviewers do all the talking.

- title: Either/Or
  author: Elif Batuman
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  series: The Idiot
  position: 2
  reach: 3
  tags: [literary, funny, reflective, slow-paced, coming-of-age, books, adult]
  places: [Massachusetts, Turkey]
  periods: [the 1990s]
  subjects: [university, books and reading, coming of age, sex and desire, inner life, travel]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Conversations with Friends by Sally Rooney
    - The Marriage Plot by Jeffrey Eugenides
    - Writers & Lovers by Lily King
    - The Rachel Incident by Caroline O'Donoghue
    - Prep by Curtis Sittenfeld
  blurb: Selin, of The Idiot, is back at Harvard for a second year, still trying to work out what Ivan meant. On Kierkegaard's advice she attempts an aesthetic life, which seems to require parties, sex and updating a guidebook to Turkey.

- title: Acts of Desperation
  author: Megan Nolan
  authorCountry: Ireland
  year: 2021
  pages: 288
  language: en
  reach: 3
  tags: [literary, dark, sad, medium-paced, mental-health, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [obsession, abuse, sex and desire, alcoholism, life in your twenties, jealousy]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, sexual-violence, self-harm, eating-disorder, addiction]
  readAlikes:
    - Simple Passion by Annie Ernaux
    - Conversations with Friends by Sally Rooney
    - Luster by Raven Leilani
    - Kairos by Jenny Erpenbeck
    - Cleopatra and Frankenstein by Coco Mellors
  blurb: A young woman meets cold, beautiful Ciaran in a Dublin gallery and sets about abolishing herself for him, one elaborate dinner at a time. Years later, from Athens, she examines what she was getting out of it.

- title: Cold Enough for Snow
  author: Jessica Au
  authorCountry: Australia
  year: 2022
  pages: 104
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, family, art, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [mothers and daughters, travel, memory, Asian diaspora, novella, spare prose]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Whereabouts by Jhumpa Lahiri
    - Outline by Rachel Cusk
    - The White Book by Han Kang
    - Strange Weather in Tokyo by Hiromi Kawakami
    - Greek Lessons by Han Kang
  blurb: A woman takes her mother to Japan in the autumn rain, with an itinerary of galleries and temples. They are considerate and say very little. The daughter is hoping for something from the trip that she cannot quite ask for.

- title: Western Lane
  author: Chetna Maroo
  authorCountry: England
  year: 2023
  pages: 160
  language: en
  reach: 2
  tags: [literary, reflective, sad, slow-paced, grief, sport, coming-of-age, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [grief, sport, fathers and daughters, sisters, Asian diaspora, spare prose]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Foster by Claire Keegan
    - Small Things Like These by Claire Keegan
    - Everything I Never Told You by Celeste Ng
    - The Namesake by Jhumpa Lahiri
    - Grief Is the Thing with Feathers by Max Porter
  blurb: After their mother dies, a father who cannot talk about it takes his three daughters to the squash courts every day. Eleven-year-old Gopi turns out to be good. An aunt in Edinburgh, meanwhile, has offered to take one of the girls.

- title: The Colony
  author: Audrey Magee
  authorCountry: Ireland
  year: 2022
  pages: 384
  language: en
  reach: 2
  tags: [literary, atmospheric, reflective, slow-paced, art, adult]
  places: [Ireland]
  periods: [the 1970s, the Troubles]
  subjects: [island, colonialism, language, painting, culture clash, betrayal]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Trespasses by Louise Kennedy
    - Milkman by Anna Burns
    - Seascraper by Benjamin Wood
    - Clear by Carys Davies
  blurb: In 1979 an English painter and a French linguist both come to a tiny Irish-speaking island, each furious to find the other spoiling it. A local boy proves the better artist. Between chapters, the summer's killings in the North are reported.

- title: Clear
  author: Carys Davies
  authorCountry: Wales
  year: 2024
  pages: 160
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, hopeful, medium-paced, lgbtq, adult]
  places: [the Scottish islands]
  periods: [the 19th century]
  subjects: [island, language, loneliness, unlikely friendship, clergy, spare prose]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Seascraper by Benjamin Wood
    - Burial Rites by Hannah Kent
    - The Colony by Audrey Magee
    - Train Dreams by Denis Johnson
  blurb: In 1843 a penniless minister is paid to evict the last man from an island beyond Shetland, and promptly falls off a cliff. Ivar nurses him and teaches him his language. John puts off finding the words for why he came.

- title: The Wren, the Wren
  author: Anne Enright
  authorCountry: Ireland
  year: 2023
  pages: 288
  language: en
  reach: 2
  tags: [literary, reflective, emotional, slow-paced, family, adult]
  places: [Ireland]
  subjects: [mothers and daughters, poets, trauma, abuse, multiple viewpoints, life in your twenties]
  minAge: 17
  contentNotes: [domestic-abuse, sexual-violence, animal-death, serious-illness]
  readAlikes:
    - Beautiful World, Where Are You by Sally Rooney
    - Acts of Desperation by Megan Nolan
    - Soldier Sailor by Claire Kilroy
    - The Bee Sting by Paul Murray
    - Hot Milk by Deborah Levy
  blurb: Phil McDaragh wrote tender love poems and walked out on his sick wife. His daughter Carmel has arranged never to need a man. Her daughter Nell, who finds the poems rather beautiful, has fallen for one who hurts her.

- title: Our Evenings
  author: Alan Hollinghurst
  authorCountry: England
  year: 2024
  pages: 496
  language: en
  reach: 2
  tags: [literary, reflective, emotional, slow-paced, lgbtq, class, race, adult]
  places: [England]
  periods: [the 20th century, the present day]
  subjects: [a whole life, theatre, gay love, social class, mothers and sons, racism]
  minAge: 16
  heat: open-door
  contentNotes: [racism, homophobia, violence, death]
  readAlikes:
    - The Heart's Invisible Furies by John Boyne
    - Lessons by Ian McEwan
    - Brideshead Revisited by Evelyn Waugh
    - The Line of Beauty by Alan Hollinghurst
    - Girl, Woman, Other by Bernardine Evaristo
  blurb: Dave Win, a dressmaker's half-Burmese son, wins a scholarship endowed by the parents of the school bully. Over fifty years one becomes an actor, never quite offered the lead, and the other a Brexit minister.

- title: Glory
  author: NoViolet Bulawayo
  authorCountry: Zimbabwe
  year: 2022
  pages: 416
  language: en
  reach: 2
  tags: [literary, satire, funny, dark, slow-paced, adult]
  places: [Zimbabwe]
  periods: [the present day]
  subjects: [political satire, dictatorship, talking animals, allegory, elections, trauma]
  minAge: 16
  contentNotes: [violence, sexual-violence, torture, death]
  readAlikes:
    - Animal Farm by George Orwell
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - The Feast of the Goat by Mario Vargas Llosa
    - Midnight's Children by Salman Rushdie
    - The Sellout by Paul Beatty
  blurb: After forty years the Old Horse who rules Jidada is toppled by his own dogs, and the animals celebrate until they get a look at the new horse. A goat named Destiny comes home from exile to learn what was done to her family.

- title: Afterlives
  author: Abdulrazak Gurnah
  authorCountry: Tanzania
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, sad, slow-paced, war, family, adult]
  places: [Tanzania]
  periods: [the First World War]
  subjects: [colonialism, soldiers, aftermath of war, siblings, love, Muslim life]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, child-abuse, racism, pregnancy-loss]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - At Night All Blood Is Black by David Diop
    - Homegoing by Yaa Gyasi
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - The Covenant of Water by Abraham Verghese
  blurb: In German East Africa, Ilyas rescues his little sister and then volunteers for the colonial army. Hamza comes back from the same war with a ruined hip and a little Schiller, and meets the sister, who is still waiting for news.

- title: Victory City
  author: Salman Rushdie
  authorCountry: India
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [literary, magical-realism, historical-fiction, atmospheric, funny, medium-paced, mythology, feminism, adult]
  places: [India]
  periods: [the Middle Ages]
  subjects: [empire, storytelling, Hindu mythology, strong heroine, court intrigue, religious extremism]
  minAge: 16
  contentNotes: [violence, suicide, sexual-violence, torture]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Circe by Madeline Miller
    - Invisible Cities by Italo Calvino
    - Cloud Cuckoo Land by Anthony Doerr
    - Matrix by Lauren Groff
  blurb: Possessed by a goddess at nine, Pampa Kampana grows a city from a bag of seeds and whispers its people their memories. She means women to be equal there, and lives 247 years, long enough to see what kings make of it.

- title: Chain-Gang All-Stars
  author: Nana Kwame Adjei-Brenyah
  authorCountry: United States
  year: 2023
  pages: 367
  language: en
  reach: 4
  tags: [literary, dystopian, satire, dark, tense, medium-paced, race, lgbtq, adult]
  places: [United States]
  periods: [the near future]
  subjects: [prison, deadly games, reality television, racism, sapphic love, footnotes]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, suicide, racism, sexual-violence]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - The Nickel Boys by Colson Whitehead
    - The School for Good Mothers by Jessamine Chan
    - The Mars Room by Rachel Kushner
    - The Trees by Percival Everett
  blurb: American prisoners can win release by surviving three years of televised fights to the death, with sponsors. Loretta Thurwar is a few bouts from freedom, and in love with a teammate, when the producers decide to freshen up the rules.

- title: The Furrows
  author: Namwali Serpell
  authorCountry: Zambia
  year: 2022
  pages: 288
  language: en
  reach: 1
  tags: [literary, strange, sad, medium-paced, grief, race, adult]
  places: [United States]
  subjects: [grief, siblings, memory, identity, experimental form, missing persons]
  minAge: 17
  contentNotes: [child-death, racism, violence]
  readAlikes:
    - Audition by Katie Kitamura
    - Flashlight by Susan Choi
    - Everything I Never Told You by Celeste Ng
    - The Vanishing Half by Brit Bennett
    - Hell of a Book by Jason Mott
  blurb: Cassandra is twelve when her little brother is lost in the sea, and no body is found. She tells it again and it happens differently. As an adult she keeps recognising him in strangers, one of whom has his name.

- title: Great Expectations
  author: Vinson Cunningham
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  reach: 1
  tags: [literary, reflective, slow-paced, race, coming-of-age, adult]
  places: [United States]
  periods: [the present day]
  subjects: [elections, autofiction, faith and doubt, race, life in your twenties, fatherhood]
  minAge: 16
  contentNotes: [racism]
  readAlikes:
    - Invisible Man by Ralph Ellison
    - Real Life by Brandon Taylor
    - Martyr! by Kaveh Akbar
    - Open Water by Caleb Azumah Nelson
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: David, a college dropout and young father, drifts into a job raising money for an Illinois senator who may become the first Black president. Collecting cheques from the rich, he compares the faith on offer with the church he grew up in.

- title: The Rest of Our Lives
  author: Ben Markovits
  authorCountry: United States
  year: 2025
  pages: 240
  language: en
  reach: 2
  tags: [literary, reflective, medium-paced, marriage, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [midlife, road trip, troubled marriage, fatherhood, illness, basketball]
  minAge: 16
  contentNotes: [serious-illness]
  readAlikes:
    - All Fours by Miranda July
    - Wellness by Nathan Hill
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - Stoner by John Williams
    - Sandwich by Catherine Newman
  blurb: When his wife had an affair, Tom promised himself he would leave once their youngest went to college. Twelve years on he drops her off in Pittsburgh and keeps driving west, ignoring some symptoms and a problem at work.

- title: A Guardian and a Thief
  author: Megha Majumdar
  authorCountry: India
  year: 2025
  pages: 224
  language: en
  reach: 3
  tags: [literary, dystopian, tense, sad, fast-paced, climate, family, class, adult]
  places: [Kolkata]
  periods: [the near future]
  subjects: [climate fiction, survival, ethics, parenting, poverty, immigration]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Prophet Song by Paul Lynch
    - Exit West by Mohsin Hamid
    - The White Tiger by Aravind Adiga
    - A Fine Balance by Rohinton Mistry
    - Wild Dark Shore by Charlotte McConaghy
  blurb: In a starving, overheated Kolkata, Ma is a week from flying to Michigan with her father and small daughter when their passports are stolen. The thief, Boomba, has a family too, and knows what she has been taking from the shelter she runs.

- title: The Slap
  author: Christos Tsiolkas
  authorCountry: Australia
  year: 2008
  pages: 485
  language: en
  reach: 3
  tags: [literary, contemporary, dark, tense, medium-paced, family, class, adult]
  places: [Melbourne]
  periods: [the present day]
  subjects: [multiple viewpoints, parenting, suburbia, infidelity, immigration, social class]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, domestic-abuse, racism, addiction, suicide]
  readAlikes:
    - The Dinner by Herman Koch
    - The Corrections by Jonathan Franzen
    - Little Fires Everywhere by Celeste Ng
    - White Teeth by Zadie Smith
    - Freedom by Jonathan Franzen
  blurb: At a Melbourne barbecue, a man slaps a dreadful small boy who is not his. The parents press charges and everyone must take a side. Eight of the guests have a chapter each, and few come out of it well.

- title: Euphoria
  author: Lily King
  authorCountry: United States
  year: 2014
  pages: 261
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, tense, medium-paced, marriage, adult]
  places: [the Pacific islands]
  periods: [the 1930s]
  subjects: [anthropology, love triangle, jungle, jealousy, scientists, ambition]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, pregnancy-loss, suicide, violence]
  readAlikes:
    - State of Wonder by Ann Patchett
    - The Poisonwood Bible by Barbara Kingsolver
    - The English Patient by Michael Ondaatje
    - The House of Doors by Tan Twan Eng
    - The Paris Wife by Paula McLain
  blurb: Bankson, an English anthropologist nearly dead of loneliness in New Guinea, meets the famous Nell Stone and her envious husband and finds them a people to study just upriver. The three do the best work of their lives, briefly.

- title: The Yiddish Policemen's Union
  author: Michael Chabon
  authorCountry: United States
  otherTitles:
    es: [El sindicato de policía yiddish]
    de: [Die Vereinigung jiddischer Polizisten]
  year: 2007
  pages: 414
  language: en
  reach: 3
  tags: [literary, mystery, science-fiction, funny, atmospheric, medium-paced, detective, adult]
  places: [Alaska]
  periods: [the present day]
  subjects: [alternate history, noir, Jewish life, chess, murder, exile]
  prizes: [Hugo Award 2008, Nebula Award 2007]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, addiction, suicide, pregnancy-loss]
  readAlikes:
    - The Plot Against America by Philip Roth
    - The New York Trilogy by Paul Auster
    - Everything Is Illuminated by Jonathan Safran Foer
    - Harlem Shuffle by Colson Whitehead
    - The Heaven & Earth Grocery Store by James McBride
  blurb: For sixty years the Jews have had a temporary homeland in Sitka, Alaska, and the lease is up. Detective Meyer Landsman, drunk and reporting to his ex-wife, has a dead chess player in his hotel who may have been the Messiah.

- title: What Is the What
  author: Dave Eggers
  authorCountry: United States
  otherTitles:
    de: [Weit gegangen]
  year: 2006
  pages: 475
  language: en
  reach: 3
  tags: [literary, sad, inspiring, medium-paced, war, migration, survival, adult]
  places: [Sudan, Kenya, Georgia (US)]
  periods: [the 1980s, the 1990s]
  subjects: [refugees, civil war, based on a true story, survival, immigration, childhood]
  minAge: 16
  contentNotes: [violence, child-death, death]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - The Kite Runner by Khaled Hosseini
    - The Beekeeper of Aleppo by Christy Lefteri
    - Exit West by Mohsin Hamid
    - Cutting for Stone by Abraham Verghese
  blurb: Tied up by robbers in his Atlanta flat, Valentino Achak Deng silently tells them his life. He fled a burning Sudanese village as a small boy, walked to Ethiopia with thousands of others and waited years in camps to come here.

- title: Fear and Loathing in Las Vegas
  author: Hunter S. Thompson
  authorCountry: United States
  otherTitles:
    es: [Miedo y asco en Las Vegas]
    fr: [Las Vegas Parano]
    it: [Paura e disgusto a Las Vegas]
  year: 1971
  pages: 204
  language: en
  reach: 4
  tags: [literary, classics, satire, funny, strange, fast-paced, adult]
  places: [Las Vegas]
  periods: [the 1970s]
  subjects: [drugs, the American dream, counterculture, road trip, journalists, autofiction]
  minAge: 18
  contentNotes: [addiction, sexual-violence, violence, racism]
  readAlikes:
    - On the Road by Jack Kerouac
    - Trainspotting by Irvine Welsh
    - Post Office by Charles Bukowski
    - Fight Club by Chuck Palahniuk
    - Catch-22 by Joseph Heller
  blurb: Raoul Duke and his attorney drive to Las Vegas to cover a motorcycle race, with a boot full of every drug known to civilised man. They miss the race, wreck two hotel suites and attend a police conference on narcotics.

- title: Jonathan Livingston Seagull
  author: Richard Bach
  authorCountry: United States
  otherTitles:
    es: [Juan Salvador Gaviota]
    fr: [Jonathan Livingston le goéland]
    de: [Die Möwe Jonathan]
    it: [Il gabbiano Jonathan Livingston]
    pt: [Fernão Capelo Gaivota]
  year: 1970
  pages: 112
  language: en
  reach: 4
  tags: [literary, classics, inspiring, reflective, fast-paced, animals, adult]
  subjects: [fable, birds, spirituality, self-discovery, outsider, allegory]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Alchemist by Paulo Coelho
    - The Little Prince by Antoine de Saint-Exupéry
    - Siddhartha by Hermann Hesse
    - Life of Pi by Yann Martel
    - The Midnight Library by Matt Haig
  blurb: The other gulls fly in order to eat. Jonathan practises power dives until the flock banishes him, and in exile finds teachers who show him that speed was only the first lesson. Then he decides to go back.

- title: Her Fearful Symmetry
  author: Audrey Niffenegger
  authorCountry: United States
  year: 2009
  pages: 406
  language: en
  reach: 3
  tags: [literary, gothic, paranormal, atmospheric, strange, medium-paced, ghosts, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [twins, ghosts, family secrets, grief, inheritance, identity]
  minAge: 16
  heat: closed-door
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - The Lovely Bones by Alice Sebold
    - Rebecca by Daphne du Maurier
    - Lincoln in the Bardo by George Saunders
    - The Woman in White by Wilkie Collins
  blurb: Elspeth leaves her flat beside Highgate Cemetery to the American twin nieces she does not know, on condition that their parents never set foot in it. The girls move in above her grieving lover. Elspeth has not moved out.

- title: The Age of Miracles
  author: Karen Thompson Walker
  authorCountry: United States
  otherTitles:
    es: [La edad de los milagros]
  year: 2012
  pages: 272
  language: en
  reach: 3
  tags: [literary, science-fiction, reflective, sad, medium-paced, coming-of-age, adult]
  places: [California]
  subjects: [the end of the world, coming of age, first love, suburbia, family, loneliness]
  minAge: 13
  heat: none
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Leave the World Behind by Rumaan Alam
    - Never Let Me Go by Kazuo Ishiguro
    - Severance by Ling Ma
    - Bewilderment by Richard Powers
  blurb: The earth's rotation has begun to slow. As the days stretch, birds drop and the neighbours split over whether to obey the clock, eleven-year-old Julia is just as worried about losing her best friend and a boy at the bus stop.

- title: Fall on Your Knees
  author: Ann-Marie MacDonald
  authorCountry: Canada
  year: 1996
  pages: 508
  language: en
  reach: 3
  tags: [literary, historical-fiction, gothic, dark, emotional, slow-paced, family, lgbtq, adult]
  places: [Canada, New York City]
  periods: [the 20th century]
  subjects: [family saga, sisters, family secrets, abuse, music, race]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, child-death, domestic-abuse, suicide, racism]
  readAlikes:
    - The God of Small Things by Arundhati Roy
    - Middlesex by Jeffrey Eugenides
    - The Blind Assassin by Margaret Atwood
    - The Poisonwood Bible by Barbara Kingsolver
    - A Thousand Acres by Jane Smiley
  blurb: On Cape Breton Island, a piano tuner elopes with a Lebanese girl of thirteen. Of the Piper sisters, one is meant for the opera, one for sainthood and one for the speakeasy, and it takes decades to piece together what happened in that house.

- title: Requiem for a Dream
  author: Hubert Selby Jr.
  authorCountry: United States
  year: 1978
  pages: 279
  language: en
  reach: 3
  tags: [literary, dark, sad, medium-paced, adult]
  places: [New York City]
  periods: [the 1970s]
  subjects: [addiction, drugs, the American dream, tragedy, mothers and sons, loneliness]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, sexual-violence, eating-disorder, racism, gore]
  readAlikes:
    - Trainspotting by Irvine Welsh
    - Jesus' Son by Denis Johnson
    - Less Than Zero by Bret Easton Ellis
    - Shuggie Bain by Douglas Stuart
    - One Flew Over the Cuckoo's Nest by Ken Kesey
  blurb: Harry, his girlfriend and his best friend need just one pound of pure heroin to set themselves up for life. His widowed mother needs only to fit her red dress for a game show, and a doctor has given her some pills. Then winter comes.

- title: Never Mind
  author: Edward St Aubyn
  authorCountry: England
  year: 1992
  pages: 197
  language: en
  series: Patrick Melrose
  position: 1
  reach: 2
  tags: [literary, satire, dark, funny, medium-paced, class, family, adult]
  places: [Provence]
  periods: [the 1960s]
  subjects: [aristocracy, abuse, fathers and sons, a single day, social satire, dysfunctional family]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, domestic-abuse, addiction]
  readAlikes:
    - Brideshead Revisited by Evelyn Waugh
    - The Line of Beauty by Alan Hollinghurst
    - A Little Life by Hanya Yanagihara
    - Less Than Zero by Bret Easton Ellis
    - Atonement by Ian McEwan
  blurb: At a house in Provence, David Melrose drowns ants, his rich wife drinks and guests gather for a witty, poisonous dinner. That same day he does something to five-year-old Patrick that will take four more novels to survive.

- title: Underworld
  author: Don DeLillo
  authorCountry: United States
  otherTitles:
    es: [Submundo]
    fr: [Outremonde]
    de: [Unterwelt]
  year: 1997
  pages: 827
  language: en
  reach: 3
  tags: [literary, challenging, reflective, slow-paced, adult]
  places: [New York City]
  periods: [the Cold War]
  subjects: [nuclear weapons, baseball, consumerism, multiple viewpoints, memory, real historical figures]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, sexual-violence, child-death]
  readAlikes:
    - Infinite Jest by David Foster Wallace
    - American Pastoral by Philip Roth
    - Let the Great World Spin by Colum McCann
    - 2666 by Roberto Bolaño
    - 4 3 2 1 by Paul Auster
  blurb: On one day in 1951 the Giants win the pennant and news comes of a Soviet bomb test. The home-run ball passes from hand to hand through the Cold War to Nick Shay, a waste executive, whose life runs backwards to a shot in the Bronx.

- title: Gravity's Rainbow
  author: Thomas Pynchon
  authorCountry: United States
  otherTitles:
    es: [El arco iris de gravedad]
    de: [Die Enden der Parabel]
    fr: [L'Arc-en-ciel de la gravité]
  year: 1973
  pages: 776
  language: en
  reach: 3
  tags: [literary, classics, satire, challenging, strange, slow-paced, war, adult]
  places: [London, Germany]
  periods: [the Second World War]
  subjects: [conspiracy, experimental form, absurd humour, technology, aftermath of war, picaresque]
  prizes: [National Book Award 1974]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, racism, addiction]
  readAlikes:
    - Catch-22 by Joseph Heller
    - Infinite Jest by David Foster Wallace
    - Slaughterhouse-Five by Kurt Vonnegut
    - 2666 by Roberto Bolaño
    - Foucault's Pendulum by Umberto Eco
  blurb: Wherever Lieutenant Slothrop has sex in London, a V-2 lands a few days later, and several agencies would like to know why. He flees into ruined Germany after one special rocket, among four hundred characters who keep bursting into song.

- title: Animal Dreams
  author: Barbara Kingsolver
  authorCountry: United States
  year: 1990
  pages: 342
  language: en
  reach: 3
  tags: [literary, reflective, emotional, medium-paced, family, small-town, adult]
  places: [Arizona]
  periods: [the 1980s]
  subjects: [homecoming, sisters, fathers and daughters, the environment, dementia, Indigenous peoples]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss, death, serious-illness, animal-death]
  readAlikes:
    - The Night Watchman by Louise Erdrich
    - The Secret Life of Bees by Sue Monk Kidd
    - Go as a River by Shelley Read
    - The Shipping News by Annie Proulx
    - Plainsong by Kent Haruf
  blurb: Codi Noline comes back to Grace, Arizona, to teach biology and keep an eye on her failing father, while her braver sister goes to help farmers in Nicaragua. She means not to get attached, but a mine is poisoning the river.

- title: Pigs in Heaven
  author: Barbara Kingsolver
  authorCountry: United States
  year: 1993
  pages: 343
  language: en
  series: Greer Family
  position: 2
  reach: 3
  tags: [literary, contemporary, emotional, hopeful, medium-paced, family, adult]
  places: [Oklahoma, Arizona]
  subjects: [adoption, Indigenous peoples, motherhood, community, on the run, poverty]
  minAge: 14
  contentNotes: [child-abuse, racism]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - The Berry Pickers by Amanda Peters
    - The Night Watchman by Louise Erdrich
    - The Secret Life of Bees by Sue Monk Kidd
    - The Light Between Oceans by M.L. Stedman
  blurb: Three years after The Bean Trees, Turtle saves a man's life and appears on television, where a Cherokee lawyer sees her and doubts that the adoption was legal. Taylor packs the car and runs. Her own mother heads for Oklahoma instead.

- title: The Patron Saint of Liars
  author: Ann Patchett
  authorCountry: United States
  year: 1992
  pages: 336
  language: en
  reach: 3
  tags: [literary, reflective, sad, slow-paced, family, adult]
  places: [Kentucky]
  periods: [the 20th century]
  subjects: [mothers and daughters, hidden past, pregnancy, running away, marriage, multiple viewpoints]
  minAge: 15
  contentNotes: [child-death, death]
  readAlikes:
    - Housekeeping by Marilynne Robinson
    - The Bean Trees by Barbara Kingsolver
    - Dinner at the Homesick Restaurant by Anne Tyler
    - My Name Is Lucy Barton by Elizabeth Strout
    - Plainsong by Kent Haruf
  blurb: Pregnant, and married to a nice man she does not love, Rose drives from California to a Catholic home for unwed mothers in Kentucky. She neglects to mention the husband. Then she keeps the baby, takes over the kitchen and stays.

- title: Amy and Isabelle
  author: Elizabeth Strout
  authorCountry: United States
  year: 1998
  pages: 304
  language: en
  reach: 3
  tags: [literary, emotional, reflective, slow-paced, family, small-town, coming-of-age, adult]
  places: [New England]
  subjects: [mothers and daughters, single parents, small town, loneliness, family secrets, summer]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, child-death]
  readAlikes:
    - My Dark Vanessa by Kate Elizabeth Russell
    - Everything I Never Told You by Celeste Ng
    - Dinner at the Homesick Restaurant by Anne Tyler
    - Empire Falls by Richard Russo
    - Runaway by Alice Munro
  blurb: Through a stinking hot summer in Shirley Falls, prim Isabelle and her teenage daughter work in the same mill office, barely speaking. Amy has been found in a car with her maths teacher, and Isabelle's fury is partly about herself.

- title: Nemesis
  author: Philip Roth
  authorCountry: United States
  year: 2010
  pages: 280
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, tense, medium-paced, adult]
  places: [New Jersey]
  periods: [the 1940s]
  subjects: [epidemics, guilt, Jewish life, faith and doubt, summer camp, tragedy]
  minAge: 15
  contentNotes: [child-death, serious-illness]
  readAlikes:
    - The Plague by Albert Camus
    - Stoner by John Williams
    - On Chesil Beach by Ian McEwan
    - Year of Wonders by Geraldine Brooks
    - The Pull of the Stars by Emma Donoghue
  blurb: Kept out of the war by his eyesight, dutiful Bucky Cantor runs a Newark playground in the summer of 1944, when polio starts taking his boys. His fiancée begs him to come to the clean air of a mountain camp, and he goes.

- title: The New Me
  author: Halle Butler
  authorCountry: United States
  year: 2019
  pages: 193
  language: en
  reach: 2
  tags: [literary, satire, funny, dark, medium-paced, mental-health, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [office life, loneliness, depression, dark comedy, consumerism, alienation]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Convenience Store Woman by Sayaka Murata
    - Severance by Ling Ma
    - Luster by Raven Leilani
    - Ripe by Sarah Rose Etter
  blurb: Millie is thirty and temping in a Chicago design showroom, where she shreds paper and silently loathes her colleagues. A hint of a permanent job sets her planning a whole new personality. Her supervisor has other plans.

- title: Ripe
  author: Sarah Rose Etter
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  reach: 2
  tags: [literary, magical-realism, dark, sad, medium-paced, mental-health, adult]
  places: [San Francisco, Silicon Valley]
  periods: [the present day]
  subjects: [tech industry, depression, burnout, capitalism, office life, loneliness]
  minAge: 17
  contentNotes: [addiction, suicide, pregnancy-loss]
  readAlikes:
    - Severance by Ling Ma
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - The New Me by Halle Butler
    - Luster by Raven Leilani
    - Everyone in This Room Will Someday Be Dead by Emily Austin
  blurb: Cassie gets through her days at a Silicon Valley start-up on cocaine and a false self, followed everywhere by a small black hole that swells with her moods. Her bosses' requests are edging towards the criminal, and her period is late.

- title: Woman, Eating
  author: Claire Kohda
  authorCountry: England
  year: 2022
  pages: 240
  language: en
  reach: 2
  tags: [literary, paranormal, reflective, strange, slow-paced, vampires, art, adult]
  places: [London]
  periods: [the present day]
  subjects: [vampires, identity, loneliness, mothers and daughters, life in your twenties, Asian diaspora]
  minAge: 16
  contentNotes: [eating-disorder, sexual-violence, violence]
  readAlikes:
    - Nightbitch by Rachel Yoder
    - Milk Fed by Melissa Broder
    - The Vegetarian by Han Kang
    - A Certain Hunger by Chelsea G. Summers
    - Convenience Store Woman by Sayaka Murata
  blurb: Lydia has put her mother in a care home, rented a windowless London studio and begun an unpaid gallery internship. She longs to taste the Japanese food her father ate, but she is a vampire, and pig's blood is proving hard to come by.

- title: I'm a Fan
  author: Sheena Patel
  authorCountry: England
  year: 2022
  pages: 207
  language: en
  reach: 2
  tags: [literary, contemporary, dark, challenging, fast-paced, race, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [obsession, social media, infidelity, jealousy, fragments, racism]
  minAge: 18
  heat: open-door
  contentNotes: [racism]
  readAlikes:
    - Boy Parts by Eliza Clark
    - Acts of Desperation by Megan Nolan
    - Luster by Raven Leilani
    - Assembly by Natasha Brown
    - Yellowface by R.F. Kuang
  blurb: A young Londoner is sleeping with a famous married artist and monitoring, minute by minute, the Instagram of a rich white woman he is also sleeping with. She can explain exactly how race and money rig the contest, and goes on refreshing.

- title: Private Rites
  author: Julia Armfield
  authorCountry: England
  year: 2024
  pages: 291
  language: en
  reach: 2
  tags: [literary, dystopian, atmospheric, dark, slow-paced, lgbtq, climate, family, adult]
  periods: [the near future]
  subjects: [sisters, climate fiction, sapphic love, grief, inheritance, retelling]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-abuse, violence, suicide]
  readAlikes:
    - Blue Sisters by Coco Mellors
    - Our Wives Under the Sea by Julia Armfield
    - Migrations by Charlotte McConaghy
    - Severance by Ling Ma
    - Station Eleven by Emily St. John Mandel
  blurb: It has rained for so long that the city has moved to its upper floors and commutes by boat. Three estranged sisters meet to deal with the death of their cruel architect father, and come to feel that strangers are taking an interest in them.

- title: Interesting Facts About Space
  author: Emily Austin
  authorCountry: Canada
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [literary, contemporary, funny, emotional, medium-paced, lgbtq, mental-health, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [anxiety, neurodiversity, sapphic love, mothers and daughters, deafness, dating]
  minAge: 16
  contentNotes: [death, homophobia]
  readAlikes:
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Big Swiss by Jen Beagin
    - Sorrow and Bliss by Meg Mason
    - Convenience Store Woman by Sayaka Murata
  blurb: Enid works at the space agency, falls asleep to murder podcasts and has a phobia of bald men. While edging towards her half-sisters and a first serious girlfriend, she becomes convinced that somebody has been inside her flat.

- title: We Could Be Rats
  author: Emily Austin
  authorCountry: Canada
  year: 2025
  pages: 256
  language: en
  reach: 2
  tags: [literary, contemporary, sad, funny, medium-paced, lgbtq, mental-health, family, adult]
  periods: [the present day]
  subjects: [sisters, depression, small town, unreliable narrator, childhood, told in letters]
  minAge: 17
  contentNotes: [suicide, addiction, homophobia, sexual-violence, domestic-abuse]
  readAlikes:
    - All My Puny Sorrows by Miriam Toews
    - Sorrow and Bliss by Meg Mason
    - Everyone in This Room Will Someday Be Dead by Emily Austin
    - Blue Sisters by Coco Mellors
    - Martyr! by Kaveh Akbar
  blurb: Sigrid never finished school, works in a dollar shop and misses the toys she once ruled in the basement. Her suicide note goes through draft after draft, each with a different story, while her sensible sister Margit tries to understand her.

- title: Betty
  author: Tiffany McDaniel
  authorCountry: United States
  year: 2020
  pages: 480
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, sad, slow-paced, coming-of-age, family, race, adult]
  places: [Ohio, Appalachia]
  periods: [the 1960s]
  subjects: [fathers and daughters, Indigenous peoples, coming of age, family secrets, poverty, lyrical prose]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, racism, suicide, self-harm, animal-death, child-death]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - My Absolute Darling by Gabriel Tallent
    - Where the Crawdads Sing by Delia Owens
    - The Glass Castle by Jeannette Walls
    - The Great Alone by Kristin Hannah
  blurb: Born in a bathtub to a Cherokee father and a white mother, Betty Carpenter grows up in the Ohio foothills on his stories and the town's contempt. What she learns about the women of her family she writes down and buries in jars.

- title: Blackouts
  author: Justin Torres
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, lgbtq, adult]
  places: [United States]
  subjects: [LGBTQ lives, experimental form, memory, storytelling, Latino lives, death and dying]
  prizes: [National Book Award 2023]
  minAge: 17
  contentNotes: [death, homophobia, suicide]
  readAlikes:
    - Kiss of the Spider Woman by Manuel Puig
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Biography of X by Catherine Lacey
    - In the Dream House by Carmen Maria Machado
    - Pedro Páramo by Juan Rulfo
  blurb: In a decaying desert building called the Palace, a young man nurses the dying Juan Gay, whom he once met on a psychiatric ward. They trade stories in the dark over a 1941 study of homosexuals, most of its lines inked out.

- title: This Other Eden
  author: Paul Harding
  authorCountry: United States
  year: 2023
  pages: 224
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, atmospheric, slow-paced, race, adult]
  places: [Maine]
  periods: [the 1910s]
  subjects: [island, racism, community, based on a true story, lyrical prose, poverty]
  minAge: 16
  contentNotes: [racism, sexual-violence, violence, death]
  readAlikes:
    - Clear by Carys Davies
    - North Woods by Daniel Mason
    - Gilead by Marilynne Robinson
    - The Colony by Audrey Magee
    - Night Watch by Jayne Anne Phillips
  blurb: The descendants of a former slave and his Irish wife have scraped a living on an island off Maine for over a century. In 1912 a well-meaning teacher draws the attention of the state, which arrives with callipers and then with eviction notices.

- title: The True True Story of Raja the Gullible (and His Mother)
  author: Rabih Alameddine
  authorCountry: Lebanon
  alsoKnownAs:
    - The True True Story of Raja the Gullible by Rabih Alameddine
  year: 2025
  pages: 336
  language: en
  reach: 2
  tags: [literary, funny, emotional, medium-paced, family, lgbtq, war, adult]
  places: [Lebanon]
  subjects: [mothers and sons, LGBTQ lives, civil war, teachers, dark comedy, older protagonist]
  prizes: [National Book Award 2025]
  minAge: 17
  contentNotes: [violence, sexual-violence, homophobia, death]
  readAlikes:
    - Martyr! by Kaveh Akbar
    - Less by Andrew Sean Greer
    - My Friends by Hisham Matar
    - The Heart's Invisible Furies by John Boyne
    - Enter Ghost by Isabella Hammad
  blurb: Raja, a gay philosophy teacher of sixty-three, shares a small Beirut flat with a mother who regards privacy as an insult. An invitation to an American writing residency sends him back over civil war, bank collapse and the port explosion.

- title: Whale Fall
  author: Elizabeth O'Connor
  authorCountry: England
  year: 2024
  pages: 224
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, coming-of-age, adult]
  places: [Wales]
  periods: [the 1930s]
  subjects: [island, coming of age, anthropology, spare prose, sisters, folklore]
  minAge: 15
  contentNotes: [animal-death, death]
  readAlikes:
    - The Colony by Audrey Magee
    - Clear by Carys Davies
    - Small Things Like These by Claire Keegan
    - Seascraper by Benjamin Wood
    - The Summer Book by Tove Jansson
  blurb: In 1938 a whale washes up on a dwindling Welsh island, followed by two English ethnographers. Eighteen-year-old Manod translates for them, hoping for a way to the mainland, and begins to notice how much of her home they are making up.

- title: The Coin
  author: Yasmin Zaher
  authorCountry: Palestine
  year: 2024
  pages: 240
  language: en
  reach: 2
  tags: [literary, strange, dark, medium-paced, migration, class, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [obsession, exile, fashion, teachers, alienation, consumerism]
  minAge: 18
  contentNotes: [death, racism]
  readAlikes:
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Martyr! by Kaveh Akbar
    - The Guest by Emma Cline
    - Luster by Raven Leilani
    - The Vegetarian by Han Kang
  blurb: A Palestinian heiress who cannot touch her inheritance teaches New York schoolboys by methods of her own and joins a scheme reselling Birkin bags. She also scrubs herself for hours, sure that a coin she swallowed as a child is lodged in her back.

- title: Good Girl
  author: Aria Aber
  authorCountry: Germany
  year: 2025
  pages: 368
  language: en
  reach: 2
  tags: [literary, dark, reflective, medium-paced, coming-of-age, migration, art, adult]
  places: [Berlin]
  periods: [the present day]
  subjects: [coming of age, identity, drugs, age gap, photography, immigration]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, domestic-abuse, racism, sexual-violence, death]
  readAlikes:
    - Martyr! by Kaveh Akbar
    - Luster by Raven Leilani
    - Kairos by Jenny Erpenbeck
    - Acts of Desperation by Megan Nolan
    - On Earth We're Briefly Gorgeous by Ocean Vuong
  blurb: Nila, nineteen, lives in a Berlin tower block with her Afghan father and tells everyone in the clubs that she is Greek. She wants to be a photographer, and falls in with a fading American writer whose attention comes with conditions.

- title: Nesting
  author: Roisín O'Donnell
  authorCountry: Ireland
  year: 2025
  pages: 400
  language: en
  reach: 2
  tags: [literary, contemporary, tense, emotional, medium-paced, family, marriage, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [abuse, motherhood, homelessness, starting over, gaslighting, hotel]
  minAge: 16
  contentNotes: [domestic-abuse, sexual-violence]
  readAlikes:
    - Soldier Sailor by Claire Kilroy
    - The Names by Florence Knapp
    - Maid by Stephanie Land
    - Small Things Like These by Claire Keegan
    - Prophet Song by Paul Lynch
  blurb: One spring afternoon Ciara pulls some clothes off the washing line, straps her two daughters into the car and leaves her husband. Dublin has nowhere to house them but a hotel room, and his messages keep arriving.

- title: A Family Matter
  author: Claire Lynch
  authorCountry: England
  year: 2025
  pages: 240
  language: en
  reach: 2
  tags: [literary, sad, reflective, medium-paced, family, lgbtq, adult]
  places: [England]
  periods: [the 1980s, the present day]
  subjects: [family secrets, sapphic love, fathers and daughters, dual timeline, motherhood, divorce]
  minAge: 15
  contentNotes: [homophobia, serious-illness]
  readAlikes:
    - Small Pleasures by Clare Chambers
    - Tin Man by Sarah Winman
    - Small Things Like These by Claire Keegan
    - The Safekeep by Yael van der Wouden
    - The Names by Florence Knapp
  blurb: In 1982 Dawn, a young wife and mother, falls in love with a woman, and the family court takes a view. Forty years on her former husband has a cancer diagnosis and two things he cannot bring himself to tell their daughter.

- title: This Is Happiness
  author: Niall Williams
  authorCountry: Ireland
  year: 2019
  pages: 400
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, hopeful, slow-paced, coming-of-age, small-town, adult]
  places: [Ireland]
  periods: [the 1950s]
  subjects: [village life, coming of age, first love, lyrical prose, grandparents, unlikely friendship]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Gilead by Marilynne Robinson
    - Foster by Claire Keegan
    - Small Things Like These by Claire Keegan
    - Plainsong by Kent Haruf
    - The Heart's Invisible Furies by John Boyne
  blurb: In the parish of Faha, County Clare, the rain has stopped and the electricity is coming. Noel, seventeen and lapsed from the seminary, shares his grandparents' loft with a lodger who has come to apologise to a woman he wronged fifty years before.

- title: Time of the Child
  author: Niall Williams
  authorCountry: Ireland
  year: 2024
  pages: 304
  language: en
  reach: 2
  tags: [literary, historical-fiction, emotional, hopeful, slow-paced, family, small-town, adult]
  places: [Ireland]
  periods: [the 1960s]
  subjects: [Christmas, village life, fathers and daughters, doctors and nurses, kindness, lyrical prose]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - This Is Happiness by Niall Williams
    - Foster by Claire Keegan
    - Plainsong by Kent Haruf
    - The Snow Child by Eowyn Ivey
  blurb: In Advent 1962 a baby is found abandoned after the Christmas fair in Faha and carried to the widowed Dr Troy. His eldest daughter loves her at once, so he resolves to keep the child a secret, in a parish that has never managed one.

- title: Apeirogon
  author: Colum McCann
  authorCountry: Ireland
  year: 2020
  pages: 480
  language: en
  reach: 3
  tags: [literary, sad, challenging, slow-paced, grief, war, friendship, adult]
  places: [Israel, Palestine]
  subjects: [grief, unlikely friendship, based on a true story, fragments, occupation, fathers and daughters]
  minAge: 16
  contentNotes: [child-death, violence, torture, gore]
  readAlikes:
    - Minor Detail by Adania Shibli
    - Enter Ghost by Isabella Hammad
    - A Constellation of Vital Phenomena by Anthony Marra
    - Let the Great World Spin by Colum McCann
    - Lincoln in the Bardo by George Saunders
  blurb: Rami, an Israeli, lost his daughter to suicide bombers; Bassam, a Palestinian, lost his to a rubber bullet. The two real men's friendship is told in 1,001 fragments that take in migrating birds, tightropes and the manufacture of ammunition.

- title: Summerwater
  author: Sarah Moss
  authorCountry: England
  year: 2020
  pages: 208
  language: en
  reach: 2
  tags: [literary, atmospheric, tense, slow-paced, family, adult]
  places: [Scotland]
  periods: [the present day]
  subjects: [a single day, multiple viewpoints, summer holidays, inner life, stream of consciousness, neighbours]
  minAge: 16
  contentNotes: [racism, death]
  readAlikes:
    - Lanny by Max Porter
    - Autumn by Ali Smith
    - Ghost Wall by Sarah Moss
    - Orbital by Samantha Harvey
    - Leave the World Behind by Rumaan Alam
  blurb: On the longest day of the year it rains without pause on a cabin park beside a Scottish loch. Twelve holidaymakers with no phone signal watch one another through the windows, and resentment settles on the foreign family who play music at night.

- title: Anita de Monte Laughs Last
  author: Xochitl Gonzalez
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [literary, magical-realism, emotional, dark, medium-paced, art, feminism, race, adult]
  places: [New York City, Rhode Island]
  periods: [the 1980s, the 1990s]
  subjects: [the arts, Latino lives, female rage, dual timeline, ghosts, university]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse, death, racism, eating-disorder]
  readAlikes:
    - Olga Dies Dreaming by Xochitl Gonzalez
    - Yellowface by R.F. Kuang
    - Biography of X by Catherine Lacey
    - Disorientation by Elaine Hsieh Chou
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
  blurb: In 1985 a Cuban-born artist falls from a New York window after a row with her famous sculptor husband. In 1998 a student at Brown starts a thesis on him without having heard her name. Anita, though dead, has plenty to say about this.

- title: Dominicana
  author: Angie Cruz
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [literary, historical-fiction, emotional, medium-paced, migration, coming-of-age, marriage, adult]
  places: [New York City, Dominican Republic]
  periods: [the 1960s]
  subjects: [immigration, arranged marriage, Latino lives, coming of age, forbidden love, pregnancy]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, sexual-violence, child-abuse]
  readAlikes:
    - A Woman Is No Man by Etaf Rum
    - Brooklyn by Colm Tóibín
    - The Girl with the Louding Voice by Abi Daré
    - Infinite Country by Patricia Engel
    - In the Time of the Butterflies by Julia Alvarez
  blurb: At fifteen Ana is married to a man twice her age so that her family can follow her to New York. She spends 1965 shut in a Washington Heights flat, until he is called home and leaves her in the care of his easy-going brother.

- title: How Not to Drown in a Glass of Water
  author: Angie Cruz
  authorCountry: United States
  year: 2022
  pages: 208
  language: en
  reach: 2
  tags: [literary, contemporary, funny, emotional, fast-paced, migration, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [Latino lives, mothers and sons, immigration, working-class life, neighbours, midlife]
  minAge: 15
  contentNotes: [domestic-abuse, child-abuse, homophobia, death]
  readAlikes:
    - Olga Dies Dreaming by Xochitl Gonzalez
    - Olive Kitteridge by Elizabeth Strout
    - Deacon King Kong by James McBride
    - Infinite Country by Patricia Engel
    - Dominicana by Angie Cruz
  blurb: Laid off from the lamp factory in her mid-fifties, Cara Romero is granted twelve sessions with a job counsellor. She uses them to cover her neighbours, her debts, her sister and, eventually, why her son no longer speaks to her.

- title: Memorial
  author: Bryan Washington
  authorCountry: United States
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [literary, contemporary, reflective, emotional, medium-paced, lgbtq, family, race, adult]
  places: [Texas, Osaka]
  periods: [the present day]
  subjects: [gay love, fathers and sons, cooking, caring for a parent, Black lives, Asian diaspora]
  minAge: 17
  heat: open-door
  contentNotes: [serious-illness, death, homophobia, racism, addiction, domestic-abuse]
  readAlikes:
    - Real Life by Brandon Taylor
    - Open Water by Caleb Azumah Nelson
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Love in the Big City by Sang Young Park
    - Normal People by Sally Rooney
  blurb: Mike flies to Osaka to find his dying father just as his mother lands in Houston for a visit. That leaves her sharing a one-bedroom flat with Benson, the boyfriend she has never met, who is not sure he is still the boyfriend.

- title: The River Is Waiting
  author: Wally Lamb
  authorCountry: United States
  year: 2025
  pages: 480
  language: en
  reach: 3
  tags: [literary, contemporary, sad, emotional, medium-paced, grief, family, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [prison, guilt, addiction, fatherhood, forgiveness, grief]
  minAge: 17
  contentNotes: [child-death, addiction, sexual-violence, suicide, violence, racism]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - An American Marriage by Tayari Jones
    - The Mars Room by Rachel Kushner
    - How to Read a Book by Monica Wood
    - I Know This Much Is True by Wally Lamb
  blurb: Out of work and minding the twins, Corby Ledbetter has taken to rum and tranquillisers at breakfast. One morning's inattention wrecks his family and sends him to prison, where he has three years to consider whether he can be forgiven.

- title: Bridge of Clay
  author: Markus Zusak
  authorCountry: Australia
  year: 2018
  pages: 544
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, sad, slow-paced, family, grief, coming-of-age, adult]
  places: [Sydney]
  subjects: [brothers, grief, fathers and sons, forgiveness, family saga, horses]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness, violence]
  readAlikes:
    - Boy Swallows Universe by Trent Dalton
    - The Dutch House by Ann Patchett
    - Peace Like a River by Leif Enger
    - The Story of Edgar Sawtelle by David Wroblewski
    - The Book Thief by Markus Zusak
  blurb: The five Dunbar boys are raising themselves in Sydney, with a mule in the kitchen, when the father who walked out comes back to ask for help building a bridge. Only Clay goes, knowing what his brothers will do to him for it.

- title: Winter
  author: Ali Smith
  authorCountry: Scotland
  year: 2017
  pages: 322
  language: en
  series: Seasonal Quartet
  position: 2
  reach: 2
  tags: [literary, reflective, funny, medium-paced, family, art, adult]
  places: [Cornwall]
  periods: [the present day]
  subjects: [Christmas, sisters, activism, wordplay, mothers and sons, politics]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Summerwater by Sarah Moss
    - Girl, Woman, Other by Bernardine Evaristo
    - Weather by Jenny Offill
    - Lanny by Max Porter
    - A Christmas Carol by Charles Dickens
  blurb: Art has promised to bring his girlfriend to Cornwall for Christmas and, having lost her, hires a stranger from a bus stop to play the part. They find no food in the house and his mother keeping company with a floating head.

- title: Spring
  author: Ali Smith
  authorCountry: Scotland
  year: 2019
  pages: 340
  language: en
  series: Seasonal Quartet
  position: 3
  reach: 2
  tags: [literary, reflective, hopeful, medium-paced, migration, grief, adult]
  places: [the Scottish Highlands, England]
  periods: [the present day]
  subjects: [refugees, immigration, grief, politics, film and television, wordplay]
  minAge: 16
  contentNotes: [suicide, death, racism]
  readAlikes:
    - Go, Went, Gone by Jenny Erpenbeck
    - Exit West by Mohsin Hamid
    - Lost Children Archive by Valeria Luiselli
    - Girl, Woman, Other by Bernardine Evaristo
    - Home Fire by Kamila Shamsie
  blurb: A television director in mourning takes a train north with no plan to come back. Heading the same way are a guard from an immigration removal centre and a schoolgirl called Florence, who seems able to walk through any locked door.

- title: Summer
  author: Ali Smith
  authorCountry: Scotland
  year: 2020
  pages: 384
  language: en
  series: Seasonal Quartet
  position: 4
  reach: 2
  tags: [literary, reflective, hopeful, medium-paced, family, art, adult]
  places: [England]
  periods: [the present day, the Second World War]
  subjects: [siblings, politics, epidemics, memory, refugees, wordplay]
  minAge: 15
  contentNotes: [death, racism]
  readAlikes:
    - Lucy by the Sea by Elizabeth Strout
    - Weather by Jenny Offill
    - Girl, Woman, Other by Bernardine Evaristo
    - Austerlitz by W.G. Sebald
    - The Sentence by Louise Erdrich
  blurb: Early in 2020, a Brighton boy superglues an egg timer to his sister's hand. The strangers who help her lead the family to a very old man, whose mind is back in a wartime internment camp on the Isle of Man.

- title: Gliff
  author: Ali Smith
  authorCountry: Scotland
  year: 2024
  pages: 288
  language: en
  reach: 2
  tags: [literary, dystopian, reflective, strange, medium-paced, family, animals, adult]
  places: [United Kingdom]
  periods: [the near future]
  subjects: [surveillance, siblings, horses, dystopia, wordplay, language]
  minAge: 15
  contentNotes: [violence, child-abuse]
  readAlikes:
    - Prophet Song by Paul Lynch
    - The Dream Hotel by Laila Lalami
    - Our Missing Hearts by Celeste Ng
    - Brave New World by Aldous Huxley
    - The Memory Police by Yoko Ogawa
  blurb: Two children come home to find a line of red paint around their house, which means they no longer count. Hiding in an empty property on a dwindling stock of tins, they take up with a grey horse bound for the abattoir.

- title: What Are You Going Through
  author: Sigrid Nunez
  authorCountry: United States
  year: 2020
  pages: 210
  language: en
  reach: 2
  tags: [literary, reflective, sad, medium-paced, friendship, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [female friendship, death and dying, cancer, mortality, writers, spare prose]
  minAge: 16
  contentNotes: [suicide, serious-illness, death]
  readAlikes:
    - The Friend by Sigrid Nunez
    - Outline by Rachel Cusk
    - We All Want Impossible Things by Catherine Newman
    - All My Puny Sorrows by Miriam Toews
    - Weather by Jenny Offill
  blurb: A writer visits an old friend with terminal cancer, who has obtained a pill and would like someone in the next room when she takes it. Others have already said no. They rent a house, and find an unexpected amount to laugh about.

- title: The Vulnerables
  author: Sigrid Nunez
  authorCountry: United States
  year: 2023
  pages: 242
  language: en
  reach: 2
  tags: [literary, reflective, funny, medium-paced, friendship, animals, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [epidemics, birds, unlikely friendship, writers, loneliness, books and reading]
  minAge: 15
  contentNotes: [death, eating-disorder]
  readAlikes:
    - The Friend by Sigrid Nunez
    - Lucy by the Sea by Elizabeth Strout
    - Weather by Jenny Offill
    - Outline by Rachel Cusk
    - The Sentence by Louise Erdrich
  blurb: In the spring of 2020 an ageing writer moves into a smart Manhattan flat to mind a macaw named Eureka. Then the previous sitter, a troubled student, comes back, and lockdown leaves the three of them to make the best of it.

- title: Shy
  author: Max Porter
  authorCountry: England
  year: 2023
  pages: 128
  language: en
  reach: 2
  tags: [literary, emotional, dark, fast-paced, mental-health, coming-of-age, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [masculinity, mental health, experimental form, novella, stream of consciousness, music]
  minAge: 16
  contentNotes: [suicide, violence, addiction]
  readAlikes:
    - Lanny by Max Porter
    - Grief Is the Thing with Feathers by Max Porter
    - Young Mungo by Douglas Stuart
    - The Catcher in the Rye by J.D. Salinger
    - Open Water by Caleb Azumah Nelson
  blurb: In the small hours, a teenager creeps out of Last Chance, a home for boys who have used up the others. He has drum and bass on his Walkman, everyone he has let down in his head and a rucksack of flints, and he is making for the pond.

- title: Dr. No
  author: Percival Everett
  authorCountry: United States
  year: 2022
  pages: 262
  language: en
  reach: 2
  tags: [literary, satire, funny, strange, fast-paced, race, adult]
  places: [United States]
  periods: [the present day]
  subjects: [parody, mathematics, wordplay, absurd humour, spies, revenge]
  minAge: 16
  contentNotes: [violence, racism, death]
  readAlikes:
    - The Trees by Percival Everett
    - Erasure by Percival Everett
    - The Sellout by Paul Beatty
    - Cat's Cradle by Kurt Vonnegut
    - The Crying of Lot 49 by Thomas Pynchon
  blurb: Wala Kitu is a professor of mathematics and an expert on nothing. A billionaire who aspires to be a Bond villain hires him to help break into Fort Knox, where a shoebox is believed to contain exactly that.

- title: I Am Not Sidney Poitier
  author: Percival Everett
  authorCountry: United States
  year: 2009
  pages: 234
  language: en
  reach: 2
  tags: [literary, satire, funny, strange, fast-paced, race, coming-of-age, adult]
  places: [the American South]
  subjects: [race, identity, picaresque, absurd humour, parody, film and television]
  minAge: 17
  contentNotes: [racism, sexual-violence, violence, death]
  readAlikes:
    - Erasure by Percival Everett
    - The Sellout by Paul Beatty
    - Interior Chinatown by Charles Yu
    - James by Percival Everett
    - Invisible Man by Ralph Ellison
  blurb: Not Sidney Poitier is his actual name, which makes introductions slow. Orphaned, immensely rich and lodging with Ted Turner, he grows up the image of the actor and keeps blundering into the plots of his films.

- title: In the Distance
  author: Hernan Diaz
  authorCountry: United States
  year: 2017
  pages: 256
  language: en
  reach: 3
  tags: [literary, western, historical-fiction, atmospheric, reflective, slow-paced, survival, migration, adult]
  places: [the American West]
  periods: [the Old West]
  subjects: [loneliness, journey, wilderness, immigration, outsider, survival]
  minAge: 16
  contentNotes: [violence, gore, sexual-violence, animal-death]
  readAlikes:
    - Train Dreams by Denis Johnson
    - Blood Meridian by Cormac McCarthy
    - The Vaster Wilds by Lauren Groff
    - How Much of These Hills Is Gold by C Pam Zhang
    - The Sisters Brothers by Patrick deWitt
  blurb: A Swedish boy loses his brother on the way to New York, boards the wrong ship and lands in California. With no English he starts walking east, against the wagons, growing to an enormous size and into a legend he does not want.

- title: Jack
  author: Marilynne Robinson
  authorCountry: United States
  year: 2020
  pages: 309
  language: en
  series: Gilead
  position: 4
  reach: 2
  tags: [literary, historical-fiction, reflective, emotional, slow-paced, race, adult]
  places: [Missouri]
  periods: [the 20th century]
  subjects: [forbidden love, racism, faith and doubt, redemption, alcoholism, loneliness]
  minAge: 15
  heat: closed-door
  contentNotes: [racism, addiction, suicide]
  readAlikes:
    - If Beale Street Could Talk by James Baldwin
    - Stoner by John Williams
    - Our Souls at Night by Kent Haruf
    - Plainsong by Kent Haruf
    - Tinkers by Paul Harding
  blurb: Jack Boughton, minister's son, drunk and petty thief, aspires only to do no harm. Then he spends a night locked in a St Louis cemetery talking to Della Miles, a Black schoolteacher whom his love can cost everything.

- title: Less Is Lost
  author: Andrew Sean Greer
  authorCountry: United States
  year: 2022
  pages: 272
  language: en
  series: Arthur Less
  position: 2
  reach: 2
  tags: [literary, contemporary, funny, lighthearted, medium-paced, lgbtq, adult]
  places: [United States]
  periods: [the present day]
  subjects: [road trip, writers, gay love, midlife, fathers and sons, picaresque]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Guncle by Steven Rowley
    - Where'd You Go, Bernadette by Maria Semple
    - Run for the Hills by Kevin Wilson
    - Good Material by Dolly Alderton
    - The Road to Tender Hearts by Annie Hartnett
  blurb: An old lover's death leaves Arthur Less owing ten years of back rent. He accepts every literary odd job on offer and crosses America in a camper van with a borrowed pug, trying to pass for a regular guy.

- title: The Committed
  author: Viet Thanh Nguyen
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  series: The Sympathizer
  position: 2
  reach: 2
  tags: [literary, crime, satire, dark, funny, medium-paced, migration, race, adult]
  places: [Paris]
  periods: [the 1980s]
  subjects: [colonialism, drug trade, refugees, political satire, identity, organised crime]
  minAge: 18
  contentNotes: [violence, torture, racism, addiction]
  readAlikes:
    - The Sellout by Paul Beatty
    - A Brief History of Seven Killings by Marlon James
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - Harlem Shuffle by Colson Whitehead
    - Invisible Man by Ralph Ellison
  blurb: The man of two minds reaches Paris as a refugee and takes up capitalism, selling hashish to left-wing intellectuals. Rival dealers object, and his blood brother Bon, who lives to kill communists, still does not know what he was.

- title: Fight Night
  author: Miriam Toews
  authorCountry: Canada
  year: 2021
  pages: 255
  language: en
  reach: 2
  tags: [literary, funny, emotional, medium-paced, family, grief, adult]
  places: [Toronto, California]
  periods: [the present day]
  subjects: [grandparents, child narrator, mothers and daughters, resilience, old age, pregnancy]
  minAge: 15
  contentNotes: [suicide, death, serious-illness]
  readAlikes:
    - All My Puny Sorrows by Miriam Toews
    - Nothing to See Here by Kevin Wilson
    - The Summer Book by Tove Jansson
    - My Grandmother Asked Me to Tell You She's Sorry by Fredrik Backman
    - Sorrow and Bliss by Meg Mason
  blurb: Suspended for fighting, nine-year-old Swiv is being educated at home by her frail, unembarrassable grandmother. She writes to her absent father about dropped pills, her hugely pregnant mother and an ill-advised trip to Fresno.

- title: The Weekend
  author: Charlotte Wood
  authorCountry: Australia
  year: 2019
  pages: 256
  language: en
  reach: 2
  tags: [literary, contemporary, reflective, emotional, medium-paced, friendship, grief, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [female friendship, old age, lifelong friends, grief, Christmas, dogs]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Stone Yard Devotional by Charlotte Wood
    - Olive, Again by Elizabeth Strout
    - Crossing to Safety by Wallace Stegner
    - Our Souls at Night by Kent Haruf
  blurb: Three women in their seventies meet over Christmas to clear out their dead friend's beach house. One has brought a senile, leaking dog. Without Sylvie between them, they struggle to remember why they ever liked each other.

- title: The Natural Way of Things
  author: Charlotte Wood
  authorCountry: Australia
  year: 2015
  pages: 320
  language: en
  reach: 2
  tags: [literary, dystopian, dark, tense, medium-paced, feminism, survival, adult]
  places: [the Outback]
  subjects: [sexism, female rage, survival, prison, allegory, scandal]
  minAge: 18
  contentNotes: [sexual-violence, violence, animal-death, suicide]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - The Handmaid's Tale by Margaret Atwood
    - Women Talking by Miriam Toews
    - The Water Cure by Sophie Mackintosh
    - Lord of the Flies by William Golding
  blurb: Ten young women wake from a drugged sleep on a derelict sheep station, ringed by an electric fence. Each was once part of a sex scandal involving a powerful man. When the food runs low, it emerges that the guards cannot leave either.

- title: Caledonian Road
  author: Andrew O'Hagan
  authorCountry: Scotland
  year: 2024
  pages: 656
  language: en
  reach: 2
  tags: [literary, satire, dark, funny, medium-paced, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [social satire, the very rich, corruption, ensemble cast, scandal, hackers]
  minAge: 17
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - The Bonfire of the Vanities by Tom Wolfe
    - The Line of Beauty by Alan Hollinghurst
    - The Way We Live Now by Anthony Trollope
    - Birnam Wood by Eleanor Catton
    - White Teeth by Zadie Smith
  blurb: Campbell Flynn, celebrity art historian, has liberal views, titled in-laws and less money than he lets on. He takes up a clever student who is also a hacker, and the threads linking dukes, oligarchs and people smugglers begin to show.

- title: Paradise
  author: Abdulrazak Gurnah
  authorCountry: Tanzania
  year: 1994
  pages: 256
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, coming-of-age, adult]
  places: [Tanzania]
  periods: [the 20th century]
  subjects: [colonialism, coming of age, journey, slavery, trade, Muslim life]
  minAge: 16
  contentNotes: [violence, racism, child-abuse]
  readAlikes:
    - Afterlives by Abdulrazak Gurnah
    - Things Fall Apart by Chinua Achebe
    - Heart of Darkness by Joseph Conrad
    - Homegoing by Yaa Gyasi
    - Washington Black by Esi Edugyan
  blurb: At twelve, Yusuf is sent away with Uncle Aziz, who is not his uncle but his father's creditor. He works in the merchant's shop, covets his walled garden and joins a ruinous caravan into the interior as the Germans close in.

- title: Theft
  author: Abdulrazak Gurnah
  authorCountry: Tanzania
  year: 2025
  pages: 256
  language: en
  reach: 2
  tags: [literary, reflective, emotional, slow-paced, coming-of-age, class, friendship, adult]
  places: [Tanzania]
  subjects: [coming of age, servants, social class, family secrets, hotel, betrayal]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Afterlives by Abdulrazak Gurnah
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - The Inheritance of Loss by Kiran Desai
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
    - My Friends by Hisham Matar
  blurb: Badar is sent as a boy to be a servant in Dar es Salaam and is accused of stealing. Karim, the confident son of the house's mistress, takes him to Zanzibar and finds him hotel work, a kindness that he will not be allowed to forget.

- title: The Topeka School
  author: Ben Lerner
  authorCountry: United States
  year: 2019
  pages: 282
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, family, coming-of-age, adult]
  places: [Kansas]
  periods: [the 1990s]
  subjects: [masculinity, language, autofiction, therapy, high school, multiple viewpoints]
  minAge: 17
  contentNotes: [violence, child-abuse, homophobia]
  readAlikes:
    - Crossroads by Jonathan Franzen
    - The Idiot by Elif Batuman
    - Trust Exercise by Susan Choi
    - Outline by Rachel Cusk
    - The Corrections by Jonathan Franzen
  blurb: Adam Gordon, son of two psychologists, is a Kansas debating champion who can bury an opponent by sheer speed. While his parents' marriage strains, his friends adopt a slow, lonely classmate as a joke, and a cue ball is about to be thrown.

- title: Leaving the Atocha Station
  author: Ben Lerner
  authorCountry: United States
  year: 2011
  pages: 181
  language: en
  reach: 2
  tags: [literary, funny, reflective, slow-paced, art, adult]
  places: [Madrid]
  periods: [the present day]
  subjects: [poets, living abroad, autofiction, alienation, language, drugs]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, death]
  readAlikes:
    - The Idiot by Elif Batuman
    - Martyr! by Kaveh Akbar
    - Outline by Rachel Cusk
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Perfection by Vincenzo Latronico
  blurb: A young American poet spends his Madrid fellowship on hash, tranquillisers and the fear that he has never had a profound experience of art. Poor Spanish makes him seem deep. Unfortunately it is improving.

- title: Ducks, Newburyport
  author: Lucy Ellmann
  year: 2019
  pages: 1020
  language: en
  reach: 2
  tags: [literary, challenging, funny, slow-paced, family, grief, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [stream of consciousness, motherhood, experimental form, anxiety, baking, the environment]
  minAge: 16
  contentNotes: [violence, serious-illness, death]
  readAlikes:
    - Ulysses by James Joyce
    - Weather by Jenny Offill
    - Milkman by Anna Burns
    - Septology by Jon Fosse
    - Mrs Dalloway by Virginia Woolf
  blurb: An Ohio mother of four bakes pies for a living and worries, mostly in a single sentence, about guns, chickens, her teenager and her dead mother. Somewhere outside, a mountain lion is searching for her cubs.

- title: A Children's Bible
  author: Lydia Millet
  authorCountry: United States
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [literary, dystopian, dark, funny, fast-paced, climate, survival, adult]
  places: [United States]
  subjects: [climate fiction, allegory, disasters, siblings, summer holidays, social satire]
  minAge: 16
  contentNotes: [violence, death, addiction, animal-death]
  readAlikes:
    - Leave the World Behind by Rumaan Alam
    - Weather by Jenny Offill
    - Lord of the Flies by William Golding
    - The Age of Miracles by Karen Thompson Walker
    - Severance by Ling Ma
  blurb: Twelve children on a shared summer let are so ashamed of their drunken parents that they conceal whose is whose. When a great storm comes they strike out alone, and Evie's little brother notices events following his picture Bible.

- title: Reservoir 13
  author: Jon McGregor
  authorCountry: England
  year: 2017
  pages: 336
  language: en
  reach: 2
  tags: [literary, atmospheric, reflective, slow-paced, small-town, grief, adult]
  places: [England]
  periods: [the present day]
  subjects: [village life, missing persons, community, nature, ensemble cast, experimental form]
  minAge: 16
  contentNotes: [death, domestic-abuse]
  readAlikes:
    - Lanny by Max Porter
    - Disappearing Earth by Julia Phillips
    - Summerwater by Sarah Moss
    - North Woods by Daniel Mason
    - Elmet by Fiona Mozley
  blurb: A girl of thirteen vanishes on a New Year walk, and a Peak District village turns out to search. Then the cows need milking. Thirteen years go by in lambings, affairs and parish meetings, with her absence under all of them.

- title: Everything Under
  author: Daisy Johnson
  authorCountry: England
  year: 2018
  pages: 264
  language: en
  reach: 2
  tags: [literary, magical-realism, dark, atmospheric, medium-paced, mythology, family, adult]
  places: [England]
  subjects: [mothers and daughters, retelling, rivers, fate, dementia, gender]
  minAge: 17
  contentNotes: [death, violence, suicide, serious-illness]
  readAlikes:
    - Elmet by Fiona Mozley
    - Ghost Wall by Sarah Moss
    - Private Rites by Julia Armfield
    - Lanny by Max Porter
    - Oedipus Rex by Sophocles
  blurb: Gretel grew up on a houseboat, speaking a language she and her mother made up, and was abandoned at sixteen. Now a lexicographer, she goes back over the winter when a runaway came to stay and something they called the Bonak was in the river.

- title: The Water Cure
  author: Sophie Mackintosh
  authorCountry: Wales
  year: 2018
  pages: 256
  language: en
  reach: 2
  tags: [literary, dystopian, dark, atmospheric, slow-paced, feminism, family, adult]
  subjects: [sisters, cults, abuse, gender, lyrical prose, gaslighting]
  minAge: 17
  heat: open-door
  contentNotes: [child-abuse, self-harm, violence, child-death]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - The Virgin Suicides by Jeffrey Eugenides
    - The Handmaid's Tale by Margaret Atwood
    - Private Rites by Julia Armfield
    - Ghost Wall by Sarah Moss
  blurb: Three sisters have been raised in a decaying hotel to believe that men are poisonous, and are kept pure by painful therapies. Their father disappears on a supply run. Then two men and a boy wash up on the beach.

- title: Night Boat to Tangier
  author: Kevin Barry
  authorCountry: Ireland
  year: 2019
  pages: 214
  language: en
  reach: 2
  tags: [literary, crime, dark, funny, medium-paced, friendship, adult]
  places: [Spain, Ireland]
  periods: [the present day, the 1990s]
  subjects: [male friendship, drug trade, fathers and daughters, banter, lyrical prose, memory]
  minAge: 17
  contentNotes: [addiction, violence, suicide]
  readAlikes:
    - Waiting for Godot by Samuel Beckett
    - The Sisters Brothers by Patrick deWitt
    - Jesus' Son by Denis Johnson
    - Trainspotting by Irvine Welsh
    - Old God's Time by Sebastian Barry
  blurb: Two fading Cork drug smugglers sit in the ferry terminal at Algeciras, waiting for a missing daughter who may be on a boat to or from Tangier. They pass the night menacing travellers and going over what they did to each other.

- title: Solar Bones
  author: Mike McCormack
  authorCountry: Ireland
  year: 2016
  pages: 224
  language: en
  reach: 2
  tags: [literary, reflective, emotional, slow-paced, family, marriage, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [stream of consciousness, experimental form, marriage, engineering, mortality, fatherhood]
  prizes: [Dublin Literary Award 2018]
  minAge: 16
  contentNotes: [death, serious-illness]
  readAlikes:
    - Septology by Jon Fosse
    - Tinkers by Paul Harding
    - Gilead by Marilynne Robinson
    - The Bee Sting by Paul Murray
    - Ducks, Newburyport by Lucy Ellmann
  blurb: On All Souls' Day a county engineer stands in his Mayo kitchen, hearing the Angelus and feeling oddly out of place. In one unbroken sentence he reviews his marriage, his children, a poisoned water supply and some bad concrete.

- title: What Belongs to You
  author: Garth Greenwell
  authorCountry: United States
  year: 2016
  pages: 194
  language: en
  reach: 2
  tags: [literary, reflective, sad, slow-paced, lgbtq, class, adult]
  places: [Bulgaria]
  periods: [the present day]
  subjects: [sex and desire, gay love, sex work, living abroad, obsession, fathers and sons]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia, serious-illness, addiction]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Small Rain by Garth Greenwell
    - Real Life by Brandon Taylor
    - Lie with Me by Philippe Besson
    - Swimming in the Dark by Tomasz Jedrowski
  blurb: An American teacher pays a young man called Mitko for sex in the lavatories under Sofia's National Palace of Culture, and keeps going back. Neither can say where the transaction ends, and news from home reopens an older shame.

- title: Motherhood
  author: Sheila Heti
  authorCountry: Canada
  year: 2018
  pages: 284
  language: en
  reach: 2
  tags: [literary, reflective, slow-paced, feminism, art, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [motherhood, autofiction, writers, women's lives, mothers and daughters, inner life]
  minAge: 17
  contentNotes: []
  readAlikes:
    - Still Born by Guadalupe Nettel
    - Dept. of Speculation by Jenny Offill
    - Outline by Rachel Cusk
    - Breasts and Eggs by Mieko Kawakami
    - All Fours by Miranda July
  blurb: A writer nearing forty tries to decide whether to have a child. She consults her friends, her boyfriend, her dreams and three coins, which answer yes or no and prove at least as sensible as anybody else.

- title: Pew
  author: Catherine Lacey
  authorCountry: United States
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [literary, strange, atmospheric, medium-paced, small-town, race, adult]
  places: [the American South]
  subjects: [identity, outsider, small town, Southern Gothic, Christianity, fable]
  minAge: 16
  contentNotes: [racism, violence]
  readAlikes:
    - Biography of X by Catherine Lacey
    - The Heart Is a Lonely Hunter by Carson McCullers
    - The Vegetarian by Han Kang
    - Light in August by William Faulkner
    - Study for Obedience by Sarah Bernstein
  blurb: A congregation finds someone asleep in church who will not speak and whose age, race and sex nobody can agree on. The town is most hospitable. It would just like the matter settled before Saturday's Forgiveness Festival.

- title: Paul Takes the Form of a Mortal Girl
  author: Andrea Lawlor
  authorCountry: United States
  year: 2017
  pages: 354
  language: en
  reach: 2
  tags: [literary, magical-realism, funny, steamy, medium-paced, lgbtq, adult]
  places: [Iowa, San Francisco]
  periods: [the 1990s]
  subjects: [gender, LGBTQ lives, shapeshifters, sex and desire, picaresque, counterculture]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia, death]
  readAlikes:
    - Orlando by Virginia Woolf
    - Detransition, Baby by Torrey Peters
    - Big Swiss by Jen Beagin
    - Tipping the Velvet by Sarah Waters
    - Blackouts by Justin Torres
  blurb: It is 1993 and Paul, student, barman and maker of mixtapes, can change his body at will. He tries being a girl at a women's music festival, falls in love, and drifts from Iowa City to San Francisco sampling every scene there is.

- title: Mr Loverman
  author: Bernardine Evaristo
  authorCountry: England
  year: 2013
  pages: 307
  language: en
  reach: 3
  tags: [literary, contemporary, funny, emotional, medium-paced, lgbtq, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [coming out, gay love, older protagonist, troubled marriage, Black lives, love in later life]
  minAge: 16
  heat: open-door
  contentNotes: [homophobia, racism]
  readAlikes:
    - The Heart's Invisible Furies by John Boyne
    - Small Island by Andrea Levy
    - Less by Andrew Sean Greer
    - White Teeth by Zadie Smith
    - Our Evenings by Alan Hollinghurst
  blurb: Barrington Walker, 74, Antiguan dandy of Hackney, has a churchgoing wife who thinks he runs after women. In fact he has been in love with his friend Morris for sixty years, and has now promised, again, to tell her.

- title: Homeland Elegies
  author: Ayad Akhtar
  authorCountry: United States
  year: 2020
  pages: 345
  language: en
  reach: 2
  tags: [literary, reflective, challenging, medium-paced, migration, race, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [Muslim life, fathers and sons, autofiction, the American dream, capitalism, September 11]
  minAge: 18
  contentNotes: [racism, addiction, death]
  readAlikes:
    - The Reluctant Fundamentalist by Mohsin Hamid
    - Martyr! by Kaveh Akbar
    - Americanah by Chimamanda Ngozi Adichie
    - A Place for Us by Fatima Farheen Mirza
    - The Sympathizer by Viet Thanh Nguyen
  blurb: A playwright named Ayad Akhtar argues about America with his father, a Pakistani cardiologist who once treated Donald Trump and never got over it. The son, a suspect since 2001, finds that money makes him a good deal more welcome.

- title: The Last Samurai
  author: Helen DeWitt
  authorCountry: United States
  year: 2000
  pages: 530
  language: en
  reach: 2
  tags: [literary, funny, challenging, medium-paced, family, coming-of-age, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [genius, mothers and sons, language, single parents, experimental form]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - Infinite Jest by David Foster Wallace
    - The Idiot by Elif Batuman
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
    - A Tale for the Time Being by Ruth Ozeki
    - Pale Fire by Vladimir Nabokov
  blurb: Sibylla rides the Circle Line to keep warm with her son Ludo, who reads Greek at four. For male role models she supplies Kurosawa's Seven Samurai. At eleven he finds his real father a disappointment and starts auditioning better ones.

- title: Headshot
  author: Rita Bullwinkel
  authorCountry: United States
  year: 2024
  pages: 224
  language: en
  reach: 2
  tags: [literary, reflective, tense, medium-paced, sport, coming-of-age, adult]
  places: [Nevada]
  subjects: [boxing, tournament, inner life, multiple viewpoints, ambition, growing up]
  minAge: 15
  contentNotes: [violence, child-death]
  readAlikes:
    - Western Lane by Chetna Maroo
    - The Art of Fielding by Chad Harbach
    - A Visit from the Goon Squad by Jennifer Egan
    - Trust Exercise by Susan Choi
    - The Rabbit Hutch by Tess Gunty
  blurb: Eight teenage girls fight for a national title in a shabby Reno gym, watched by almost nobody. Bout by bout the story goes inside their heads, and forward into the lives in which they will have forgotten how much this mattered.

- title: Universality
  author: Natasha Brown
  authorCountry: England
  year: 2025
  pages: 176
  language: en
  reach: 2
  tags: [literary, satire, dark, twisty, fast-paced, class, adult]
  places: [England]
  periods: [the present day]
  subjects: [the media, journalists, social satire, social class, politics, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, racism]
  readAlikes:
    - Assembly by Natasha Brown
    - Trust by Hernan Diaz
    - Birnam Wood by Eleanor Catton
    - Yellowface by R.F. Kuang
    - Penance by Eliza Clark
  blurb: On a Yorkshire farm during lockdown, a man is clubbed with a gold bar. A struggling journalist's long read about it goes viral, and the chapters that follow show what she improved, who was used and how well an anti-woke columnist has done out of it.

- title: The Offing
  author: Benjamin Myers
  authorCountry: England
  year: 2019
  pages: 272
  language: en
  reach: 3
  tags: [literary, historical-fiction, hopeful, atmospheric, slow-paced, friendship, coming-of-age, adult]
  places: [Yorkshire]
  periods: [the 1940s]
  subjects: [unlikely friendship, coming of age, poets, seaside, summer, mentors]
  minAge: 14
  contentNotes: [suicide, death]
  readAlikes:
    - This Is Happiness by Niall Williams
    - Seascraper by Benjamin Wood
    - Still Life by Sarah Winman
    - Clear by Carys Davies
  blurb: The summer after the war, a miner's son of sixteen goes walking before the pit claims him. Above Robin Hood's Bay he meets Dulcie Piper, who feeds him lobster, wine and poetry, and has a manuscript she cannot bring herself to read.

- title: The Spinning Heart
  author: Donal Ryan
  authorCountry: Ireland
  year: 2012
  pages: 160
  language: en
  reach: 2
  tags: [literary, sad, dark, medium-paced, small-town, class, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [multiple viewpoints, small town, financial crises, fathers and sons, community, working-class life]
  minAge: 16
  contentNotes: [violence, death, child-abuse, suicide]
  readAlikes:
    - The Bee Sting by Paul Murray
    - Small Things Like These by Claire Keegan
    - Anything Is Possible by Elizabeth Strout
    - As I Lay Dying by William Faulkner
    - Reservoir 13 by Jon McGregor
  blurb: The crash has come, the local builder has fled and his men discover he never paid their stamps. Twenty-one people in an Irish town speak in turn, most of them about Bobby the foreman, who visits his father daily to see if he is dead.

- title: The Only Story
  author: Julian Barnes
  authorCountry: England
  year: 2018
  pages: 224
  language: en
  reach: 2
  tags: [literary, sad, reflective, slow-paced, coming-of-age, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [first love, age gap, memory, alcoholism, infidelity, suburbia]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, domestic-abuse]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - On Chesil Beach by Ian McEwan
    - The Reader by Bernhard Schlink
    - Lessons by Ian McEwan
    - The End of the Affair by Graham Greene
  blurb: At a Surrey tennis club, Paul, nineteen, is drawn in the mixed doubles with Susan, forty-eight and married. He is proud of the scandal. Half a century on, he is still working out what it did to her and what it left of him.

- title: Frankissstein
  author: Jeanette Winterson
  authorCountry: England
  year: 2019
  pages: 344
  language: en
  reach: 2
  tags: [literary, science-fiction, funny, strange, medium-paced, artificial-intelligence, lgbtq, adult]
  places: [England, Switzerland]
  periods: [the present day, the 19th century]
  subjects: [artificial intelligence, transgender lives, dual timeline, retelling, mad scientists, real historical figures]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-death, death]
  readAlikes:
    - Frankenstein by Mary Shelley
    - Machines Like Me by Ian McEwan
    - Orlando by Virginia Woolf
    - Klara and the Sun by Kazuo Ishiguro
    - Frankenstein in Baghdad by Ahmed Saadawi
  blurb: By Lake Geneva in 1816, Mary Shelley dreams up a monster. In Brexit Britain, a trans doctor called Ry supplies body parts to a professor who hopes to do without bodies, while a Welshman launches a range of sex robots.

- title: The Man Who Saw Everything
  author: Deborah Levy
  authorCountry: England
  year: 2019
  pages: 200
  language: en
  reach: 2
  tags: [literary, strange, reflective, medium-paced, lgbtq, adult]
  places: [London, Berlin]
  periods: [the 1980s, the present day]
  subjects: [memory, unreliable narrator, bisexuality, surveillance, photography, communism]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-death]
  readAlikes:
    - Hot Milk by Deborah Levy
    - Kairos by Jenny Erpenbeck
    - The Sense of an Ending by Julian Barnes
    - The Unconsoled by Kazuo Ishiguro
    - Audition by Katie Kitamura
  blurb: In 1988 a beautiful young historian is clipped by a car on the Abbey Road crossing, then leaves for East Berlin, where he somehow knows that the Wall will fall. In 2016 he steps on to the same crossing again.

- title: Ordinary Human Failings
  author: Megan Nolan
  authorCountry: Ireland
  year: 2023
  pages: 224
  language: en
  reach: 2
  tags: [literary, sad, reflective, medium-paced, family, class, adult]
  places: [London, Ireland]
  periods: [the 1990s]
  subjects: [family secrets, journalists, alcoholism, dysfunctional family, mothers and daughters, the media]
  minAge: 17
  contentNotes: [child-death, addiction]
  readAlikes:
    - Penance by Eliza Clark
    - Shuggie Bain by Douglas Stuart
    - The Gathering by Anne Enright
    - Trespasses by Louise Kennedy
    - Acts of Desperation by Megan Nolan
  blurb: "London, 1990: a toddler is found dead on an estate, and suspicion falls on the ten-year-old from the Irish family. A tabloid reporter shuts her relatives in a hotel with a free bar and waits for the monstrous secret."

- title: The Yield
  author: Tara June Winch
  authorCountry: Australia
  year: 2019
  pages: 344
  language: en
  reach: 2
  tags: [literary, reflective, emotional, medium-paced, family, race, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [Indigenous peoples, language, homecoming, colonialism, grandparents, family secrets]
  prizes: [Miles Franklin Award 2020]
  minAge: 16
  contentNotes: [racism, child-abuse, sexual-violence, eating-disorder, death]
  readAlikes:
    - The Night Watchman by Louise Erdrich
    - There There by Tommy Orange
    - Five Little Indians by Michelle Good
    - Wandering Stars by Tommy Orange
    - The Dictionary of Lost Words by Pip Williams
  blurb: Knowing he is dying, Albert Gondiwindi writes a dictionary of the Wiradjuri language. His granddaughter August comes home for the funeral to find the book missing and the family's land about to become a tin mine.

- title: What Strange Paradise
  author: Omar El Akkad
  authorCountry: Canada
  year: 2021
  pages: 256
  language: en
  reach: 2
  tags: [literary, sad, tense, medium-paced, migration, adult]
  places: [the Greek islands, at sea]
  periods: [the present day]
  subjects: [refugees, on the run, shipwreck, dual timeline, unlikely friendship, island]
  prizes: [Giller Prize 2021]
  minAge: 16
  contentNotes: [child-death, death, racism, violence]
  readAlikes:
    - Exit West by Mohsin Hamid
    - Small Boat by Vincent Delecroix
    - The Beekeeper of Aleppo by Christy Lefteri
    - Little Bee by Chris Cleave
    - Go, Went, Gone by Jenny Erpenbeck
  blurb: Bodies wash up on a holiday island, and one of them, a Syrian boy of nine, gets up and runs. A local teenager with no word of his language hides him from the soldiers, while alternate chapters go back aboard the boat.

- title: Do Not Say We Have Nothing
  author: Madeleine Thien
  authorCountry: Canada
  year: 2016
  pages: 480
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, reflective, slow-paced, music, family, adult]
  places: [Shanghai, Beijing, British Columbia]
  periods: [the 1960s, the 1980s]
  subjects: [the Cultural Revolution, classical music, family saga, communism, story within a story, censorship]
  prizes: [Giller Prize 2016]
  minAge: 16
  contentNotes: [suicide, violence, torture, death]
  readAlikes:
    - To Live by Yu Hua
    - Pachinko by Min Jin Lee
    - The Eighth Life by Nino Haratischwili
    - Human Acts by Han Kang
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: In Vancouver, Marie's mother takes in a student who has fled China after Tiananmen. Through her Marie pieces together the story of their fathers, a pianist and a composer at the Shanghai Conservatory when music became a crime.

- title: Study for Obedience
  author: Sarah Bernstein
  authorCountry: Canada
  year: 2023
  pages: 192
  language: en
  reach: 2
  tags: [literary, strange, challenging, slow-paced, family, adult]
  subjects: [unreliable narrator, outsider, siblings, Jewish life, guilt, rural life]
  prizes: [Giller Prize 2023]
  minAge: 16
  contentNotes: [animal-death, racism]
  readAlikes:
    - Death in Her Hands by Ottessa Moshfegh
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - Milkman by Anna Burns
    - Second Place by Rachel Cusk
    - The Vegetarian by Han Kang
  blurb: A woman moves to the northern country that persecuted her ancestors, to keep house for her brother. The cattle go mad, a ewe dies and the potatoes fail. The villagers have their suspicions, though she only ever wishes to serve.

- title: The Swimmers
  author: Julie Otsuka
  authorCountry: United States
  year: 2022
  pages: 176
  language: en
  reach: 3
  tags: [literary, sad, reflective, medium-paced, family, grief, adult]
  places: [California]
  subjects: [dementia, swimming, mothers and daughters, memory, Asian diaspora, experimental form]
  minAge: 15
  contentNotes: [serious-illness, death, child-death]
  readAlikes:
    - Cold Enough for Snow by Jessica Au
    - Still Alice by Lisa Genova
    - Please Look After Mom by Kyung-Sook Shin
    - The Housekeeper and the Professor by Yoko Ogawa
  blurb: The regulars at an underground pool know each other only by lane and habit, until a crack appears in the bottom. For Alice, whose memory is going, the lengths were what held the days together. Her daughter arrives late.

- title: My Phantoms
  author: Gwendoline Riley
  authorCountry: England
  year: 2021
  pages: 208
  language: en
  reach: 2
  tags: [literary, dark, funny, medium-paced, family, adult]
  places: [England]
  periods: [the present day]
  subjects: [mothers and daughters, dysfunctional family, loneliness, spare prose, dark comedy, unreliable narrator]
  minAge: 16
  contentNotes: [serious-illness, death, child-abuse]
  readAlikes:
    - Burnt Sugar by Avni Doshi
    - Hot Milk by Deborah Levy
    - Cold Enough for Snow by Jessica Au
    - My Name Is Lucy Barton by Elizabeth Strout
    - Outline by Rachel Cusk
  blurb: Bridget sees her mother once a year, for a birthday meal, and has never let her into the flat. Hen joins everything and has no friends. Her daughter records their conversations with an accuracy that does neither of them credit.

- title: Bad News
  author: Edward St Aubyn
  authorCountry: England
  year: 1992
  pages: 240
  language: en
  series: Patrick Melrose
  position: 2
  reach: 2
  tags: [literary, satire, dark, funny, fast-paced, class, adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [addiction, drugs, fathers and sons, dark comedy, aristocracy, trauma]
  minAge: 18
  contentNotes: [addiction, death, suicide]
  readAlikes:
    - Less Than Zero by Bret Easton Ellis
    - Trainspotting by Irvine Welsh
    - Jesus' Son by Denis Johnson
    - Requiem for a Dream by Hubert Selby Jr.
    - The Line of Beauty by Alan Hollinghurst
  blurb: Patrick, now twenty-two, flies to New York to collect his father's ashes, resolved to give up heroin. He spends the weekend and a great deal of money in search of it, between good restaurants and the condolences of family friends.

- title: The High Mountains of Portugal
  author: Yann Martel
  authorCountry: Canada
  year: 2016
  pages: 332
  language: en
  reach: 2
  tags: [literary, magical-realism, strange, reflective, medium-paced, grief, adult]
  places: [Portugal]
  periods: [the 20th century]
  subjects: [grief, faith and doubt, linked stories, animals, journey]
  minAge: 15
  contentNotes: [death, child-death]
  readAlikes:
    - Life of Pi by Yann Martel
    - Baltasar and Blimunda by José Saramago
    - The Alchemist by Paulo Coelho
  blurb: A bereaved man who walks backwards sets out from Lisbon in one of the first motor cars. His story joins those of a pathologist with a late visitor and a Canadian senator who retires to a village with a chimpanzee.

- title: Girl at War
  author: Sara Nović
  authorCountry: United States
  year: 2015
  pages: 320
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, emotional, medium-paced, war, adult]
  places: [Croatia, New York City]
  periods: [the 1990s]
  subjects: [civil war, childhood, trauma, homecoming]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Tiger's Wife by Téa Obreht
    - The Cellist of Sarajevo by Steven Galloway
    - A Constellation of Vital Phenomena by Anthony Marra
  blurb: Ana is ten when war comes to Zagreb and a roadblock ends her childhood. A decade later, a student in New York who has told nobody, she goes back.

- title: The Hired Man
  author: Aminatta Forna
  authorCountry: United Kingdom
  year: 2013
  pages: 293
  language: en
  reach: 2
  tags: [literary, tense, atmospheric, slow-paced, war, adult]
  places: [Croatia]
  periods: [the present day, the 1990s]
  subjects: [aftermath of war, small town, betrayal, memory]
  minAge: 16
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Girl at War by Sara Nović
    - The Remains of the Day by Kazuo Ishiguro
    - The Memory of Love by Aminatta Forna
  blurb: An Englishwoman buys a pretty blue house in a Croatian town, and Duro offers to mend it. As a hidden mosaic comes to light, so does what the neighbours did to one another.

- title: The Book of Ebenezer Le Page
  author: G.B. Edwards
  authorCountry: Channel Islands
  year: 1981
  pages: 400
  language: en
  reach: 2
  tags: [literary, classics, reflective, funny, slow-paced, adult]
  places: [Channel Islands]
  periods: [the 20th century]
  subjects: [a whole life, island, old age, occupation]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Stoner by John Williams
    - A Whole Life by Robert Seethaler
  blurb: A cantankerous Guernsey bachelor fills three notebooks with everyone he has known. He has left the island once, and seen it through two wars and the coming of the tourists.

- title: Moth Smoke
  author: Mohsin Hamid
  authorCountry: Pakistan
  year: 2000
  pages: 247
  language: en
  reach: 2
  tags: [literary, dark, tense, fast-paced, class, adult]
  places: [Pakistan]
  periods: [the 1990s]
  subjects: [social class, addiction, infidelity, unreliable narrator]
  minAge: 17
  heat: open-door
  contentNotes: [addiction, violence, death, child-death]
  readAlikes:
    - The Reluctant Fundamentalist by Mohsin Hamid
    - The White Tiger by Aravind Adiga
    - Age of Vice by Deepti Kapoor
  blurb: Daru loses his bank job in Lahore, then his air conditioning, and falls for his rich best friend's wife. As Pakistan tests its bomb he slides towards heroin and a trial.

- title: A Case of Exploding Mangoes
  author: Mohammed Hanif
  authorCountry: Pakistan
  year: 2008
  pages: 323
  language: en
  reach: 3
  tags: [literary, satire, funny, dark, medium-paced, adult]
  places: [Pakistan]
  periods: [the 1980s]
  subjects: [political satire, dictatorship, conspiracy, soldiers]
  minAge: 16
  contentNotes: [torture, violence, death, sexual-violence]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Feast of the Goat by Mario Vargas Llosa
    - Moth Smoke by Mohsin Hamid
  blurb: General Zia's plane fell out of the sky in 1988, and nobody has said why. An air force cadet with a grudge offers the suspects, among them several generals, a crow and a crate of fruit.

- title: Cracking India
  author: Bapsi Sidhwa
  authorCountry: Pakistan
  alsoKnownAs:
    - Ice-Candy-Man by Bapsi Sidhwa
  year: 1988
  pages: 289
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, emotional, medium-paced, adult]
  places: [Pakistan]
  periods: [the 1940s]
  subjects: [the Partition of India, child narrator, betrayal, servants]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, gore, child-abuse]
  readAlikes:
    - Train to Pakistan by Khushwant Singh
    - Midnight's Children by Salman Rushdie
    - The God of Small Things by Arundhati Roy
  blurb: Lenny, a Parsee girl with polio, goes about Lahore with her Hindu nanny and the nanny's admirers of every faith. Then 1947 comes, and the friends take sides.

- title: Anil's Ghost
  author: Michael Ondaatje
  authorCountry: Canada
  year: 2000
  pages: 311
  language: en
  reach: 3
  tags: [literary, atmospheric, dark, slow-paced, war, adult]
  places: [Sri Lanka]
  periods: [the 20th century]
  subjects: [civil war, forensics, archaeology, lyrical prose]
  prizes: [Giller Prize 2000]
  minAge: 16
  contentNotes: [violence, death, torture, suicide]
  readAlikes:
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - Brotherless Night by V.V. Ganeshananthan
    - The English Patient by Michael Ondaatje
  blurb: A forensic anthropologist returns to Sri Lanka to investigate killings in the civil war. Among ancient bones on a government site she finds a recent skeleton, and sets out to name him.

- title: When I'm Gone, Look for Me in the East
  author: Quan Barry
  authorCountry: United States
  year: 2022
  pages: 300
  language: en
  reach: 1
  tags: [literary, reflective, atmospheric, slow-paced, adult]
  places: [Mongolia]
  periods: [the present day]
  subjects: [Buddhism, twins, faith and doubt, journey, reincarnation]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - A Tale for the Time Being by Ruth Ozeki
    - The Snow Leopard by Peter Matthiessen
  blurb: A young monk is sent across Mongolia in search of a reborn lama. With him goes his twin, who has left the monastery and can hear his thoughts.

- title: Dogeaters
  author: Jessica Hagedorn
  authorCountry: Philippines
  year: 1990
  pages: 251
  language: en
  reach: 2
  tags: [literary, dark, strange, medium-paced, adult]
  places: [Philippines]
  periods: [the 20th century]
  subjects: [dictatorship, ensemble cast, pop culture, social class]
  minAge: 18
  contentNotes: [sexual-violence, torture, violence, death, addiction, child-abuse]
  readAlikes:
    - A Brief History of Seven Killings by Marlon James
    - Patron Saints of Nothing by Randy Ribay
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
  blurb: Manila under a dictator is a collage of radio serials, beauty queens and generals. A rich schoolgirl and a junkie DJ watch it from opposite ends, until a senator is shot.

- title: War Trash
  author: Ha Jin
  authorCountry: China
  year: 2004
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, dark, slow-paced, war, adult]
  places: [Korea]
  periods: [the Korean War]
  subjects: [prisoners of war, communism, soldiers, survival]
  minAge: 16
  contentNotes: [violence, torture, death, suicide]
  readAlikes:
    - The Narrow Road to the Deep North by Richard Flanagan
    - The Surrendered by Chang-rae Lee
    - To Live by Yu Hua
  blurb: A Chinese officer captured in Korea is useful in the camps because he speaks English. Communists and Nationalists fight over the prisoners, and he only wants to get home to his mother.

- title: The Surrendered
  author: Chang-rae Lee
  authorCountry: United States
  year: 2010
  pages: 469
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, sad, slow-paced, war, adult]
  places: [Korea, Italy]
  periods: [the Korean War, the 1980s]
  subjects: [aftermath of war, orphans, trauma, veterans]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, child-death, sexual-violence, torture, addiction, serious-illness]
  readAlikes:
    - War Trash by Ha Jin
    - Pachinko by Min Jin Lee
    - The English Patient by Michael Ondaatje
  blurb: A refugee girl and an American soldier end up at a Korean orphanage, both in thrall to the missionary's wife. Thirty years later she is dying, and needs him to help find her son.

- title: A Hologram for the King
  author: Dave Eggers
  authorCountry: United States
  year: 2012
  pages: 312
  language: en
  reach: 3
  tags: [literary, reflective, funny, medium-paced, adult]
  places: [Saudi Arabia]
  periods: [the present day]
  subjects: [midlife, capitalism, culture clash, desert]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Death of a Salesman by Arthur Miller
    - Waiting for Godot by Samuel Beckett
    - The Circle by Dave Eggers
  blurb: A broke American salesman has one last chance, a presentation to the Saudi king. He waits in a tent in an unbuilt city, day after day, for the king to come.

- title: Mornings in Jenin
  author: Susan Abulhawa
  authorCountry: United States
  year: 2006
  pages: 331
  language: en
  reach: 3
  tags: [literary, historical-fiction, sad, emotional, medium-paced, war, family, adult]
  places: [Palestine, Lebanon]
  periods: [the 20th century]
  subjects: [refugees, family saga, occupation, exile]
  minAge: 16
  contentNotes: [violence, death, child-death, torture]
  readAlikes:
    - Salt Houses by Hala Alyan
    - A Thousand Splendid Suns by Khaled Hosseini
    - Minor Detail by Adania Shibli
  blurb: A family of olive farmers is driven to the Jenin camp in 1948, and an Israeli soldier takes one of their baby sons. Amal, born in the camp, tells of four generations.

- title: Salt Houses
  author: Hala Alyan
  authorCountry: United States
  year: 2017
  pages: 312
  language: en
  reach: 2
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, family, migration, adult]
  places: [Palestine, Jordan, Lebanon]
  periods: [the 20th century, the present day]
  subjects: [family saga, exile, mothers and daughters, multiple viewpoints]
  minAge: 15
  contentNotes: [death, torture]
  readAlikes:
    - Mornings in Jenin by Susan Abulhawa
    - Homegoing by Yaa Gyasi
    - Enter Ghost by Isabella Hammad
  blurb: On the eve of a wedding in Nablus, a mother reads upheaval in her daughter's coffee cup. The war of 1967 sends the family to Kuwait, and later ones send it further.

- title: An Unnecessary Woman
  author: Rabih Alameddine
  authorCountry: Lebanon
  year: 2014
  pages: 291
  language: en
  reach: 2
  tags: [literary, reflective, funny, slow-paced, books, adult]
  places: [Lebanon]
  periods: [the present day]
  subjects: [books and reading, translation, old age, loneliness]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Elegance of the Hedgehog by Muriel Barbery
    - The Book of Disquiet by Fernando Pessoa
    - Stoner by John Williams
  blurb: Every January, Aaliya begins translating a great book into Arabic, and every finished one goes in a box. At seventy-two, her hair accidentally blue, she looks back on Beirut and its war.

- title: De Niro's Game
  author: Rawi Hage
  authorCountry: Lebanon
  year: 2006
  pages: 277
  language: en
  reach: 2
  tags: [literary, dark, tense, fast-paced, war, adult]
  places: [Lebanon, Paris]
  periods: [the 1980s]
  subjects: [civil war, male friendship, betrayal, exile]
  prizes: [Dublin Literary Award 2008]
  minAge: 18
  contentNotes: [violence, death, torture, suicide, addiction]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - The Stranger by Albert Camus
    - An Unnecessary Woman by Rabih Alameddine
  blurb: Two friends run small scams in bombed East Beirut. George joins the militia, and Bassam steals to pay for a way out.

- title: Hideous Kinky
  author: Esther Freud
  authorCountry: England
  year: 1992
  pages: 186
  language: en
  reach: 2
  tags: [literary, atmospheric, funny, medium-paced, family, adult]
  places: [Morocco]
  periods: [the 20th century]
  subjects: [child narrator, mothers and daughters, living abroad, counterculture]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Caliph's House by Tahir Shah
    - The Glass Castle by Jeannette Walls
    - My Family and Other Animals by Gerald Durrell
  blurb: A small girl is taken to Marrakech by a mother in search of enlightenment. The money seldom comes, and her big sister wants nothing so much as school.

- title: The Forgiven
  author: Lawrence Osborne
  authorCountry: England
  year: 2012
  pages: 272
  language: en
  reach: 2
  tags: [literary, thriller, dark, atmospheric, medium-paced, adult]
  places: [Morocco]
  periods: [the present day]
  subjects: [guilt, culture clash, desert, the very rich]
  minAge: 17
  contentNotes: [death, violence, racism, addiction]
  readAlikes:
    - The Sheltering Sky by Paul Bowles
    - The Talented Mr. Ripley by Patricia Highsmith
    - Disgrace by J.M. Coetzee
  blurb: Driving drunk to a lavish party in the Moroccan desert, an English doctor kills a young fossil seller. Next day the father comes to the gate, and asks him to come to the burial.

- title: In the Country of Men
  author: Hisham Matar
  authorCountry: Libya
  year: 2006
  pages: 245
  language: en
  reach: 2
  tags: [literary, tense, sad, medium-paced, family, adult]
  places: [Libya]
  periods: [the 1970s]
  subjects: [dictatorship, child narrator, mothers and sons, betrayal]
  minAge: 15
  contentNotes: [torture, death, violence, addiction, child-abuse]
  readAlikes:
    - The Return by Hisham Matar
    - The Kite Runner by Khaled Hosseini
    - Purple Hibiscus by Chimamanda Ngozi Adichie
  blurb: Suleiman, nine, sees his father in a Tripoli square when he is meant to be abroad. His mother drinks her secret medicine, a car waits outside, and the boy is eager to be helpful.

- title: The Memory of Love
  author: Aminatta Forna
  authorCountry: United Kingdom
  year: 2010
  pages: 445
  language: en
  reach: 2
  tags: [literary, sad, reflective, slow-paced, war, adult]
  places: [Sierra Leone]
  periods: [the present day, the 1960s]
  subjects: [aftermath of war, trauma, obsession, doctors and nurses]
  minAge: 17
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - The Hired Man by Aminatta Forna
    - Cutting for Stone by Abraham Verghese
  blurb: In a Freetown hospital after the civil war, a dying academic tells a British psychologist about the woman he coveted. A young surgeon who cannot sleep is bound to both of them.

- title: Beneath the Lion's Gaze
  author: Maaza Mengiste
  authorCountry: Ethiopia
  year: 2010
  pages: 308
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, sad, medium-paced, family, adult]
  places: [Ethiopia]
  periods: [the 1970s]
  subjects: [revolution, fathers and sons, doctors and nurses, dictatorship]
  minAge: 17
  contentNotes: [torture, violence, death, child-death, sexual-violence]
  readAlikes:
    - Cutting for Stone by Abraham Verghese
    - The Shadow King by Maaza Mengiste
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
  blurb: As the emperor falls, an Addis Ababa doctor watches his younger son join the resistance. Then soldiers bring him a tortured girl, and order him to make her fit for more.

- title: Kintu
  author: Jennifer Nansubuga Makumbi
  authorCountry: Uganda
  year: 2014
  pages: 443
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, dark, medium-paced, family, adult]
  places: [Uganda]
  periods: [the 18th century, the present day]
  subjects: [family saga, curses, twins, folklore]
  minAge: 17
  contentNotes: [violence, death, sexual-violence, child-abuse, serious-illness]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Old Drift by Namwali Serpell
    - The First Woman by Jennifer Nansubuga Makumbi
  blurb: In 1750 a governor of Buganda strikes his adopted son dead and is cursed for it. In modern Uganda his scattered descendants gather to have the curse lifted.

- title: The First Woman
  author: Jennifer Nansubuga Makumbi
  authorCountry: Uganda
  alsoKnownAs:
    - A Girl Is a Body of Water by Jennifer Nansubuga Makumbi
  year: 2020
  pages: 448
  language: en
  reach: 2
  tags: [literary, emotional, atmospheric, medium-paced, coming-of-age, feminism, adult]
  places: [Uganda]
  periods: [the 1970s]
  subjects: [coming of age, feminism, mothers and daughters, folklore]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Nervous Conditions by Tsitsi Dangarembga
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - Kintu by Jennifer Nansubuga Makumbi
  blurb: Kirabo, raised by her grandparents, asks the village witch about the mother who left her. She is told instead what women were before men tamed them, as Idi Amin's rule goes on in the background.

- title: The Last King of Scotland
  author: Giles Foden
  authorCountry: England
  year: 1998
  pages: 335
  language: en
  reach: 3
  tags: [literary, historical-fiction, thriller, dark, tense, medium-paced, adult]
  places: [Uganda]
  periods: [the 1970s]
  subjects: [dictatorship, doctors and nurses, real historical figures, guilt]
  minAge: 17
  contentNotes: [torture, violence, gore, death]
  readAlikes:
    - The Feast of the Goat by Mario Vargas Llosa
    - The Constant Gardener by John le Carré
    - The Quiet American by Graham Greene
  blurb: A young Scot binds Idi Amin's wrist after a road accident and is made his personal doctor. Flattered and fascinated, he is slow to admit what he is part of.

- title: Nervous Conditions
  author: Tsitsi Dangarembga
  authorCountry: Zimbabwe
  year: 1988
  pages: 204
  language: en
  reach: 3
  tags: [literary, classics, reflective, emotional, medium-paced, coming-of-age, feminism, adult]
  places: [Zimbabwe]
  periods: [the 1960s]
  subjects: [education, colonialism, coming of age, sexism]
  minAge: 14
  contentNotes: [eating-disorder, child-death, child-abuse, racism]
  readAlikes:
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - Things Fall Apart by Chinua Achebe
    - We Need New Names by NoViolet Bulawayo
  blurb: Tambu is not sorry when her brother dies, because she gets his place at the mission school. There her English-raised cousin shows her what such an education can cost a girl.

- title: We Need New Names
  author: NoViolet Bulawayo
  authorCountry: Zimbabwe
  year: 2013
  pages: 296
  language: en
  reach: 3
  tags: [literary, sad, funny, medium-paced, migration, adult]
  places: [Zimbabwe, Michigan]
  periods: [the present day]
  subjects: [child narrator, immigration, poverty, coming of age]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, suicide, serious-illness, death]
  readAlikes:
    - Americanah by Chimamanda Ngozi Adichie
    - Nervous Conditions by Tsitsi Dangarembga
    - Glory by NoViolet Bulawayo
  blurb: Darling and her friends steal guavas and play games in a shanty town called Paradise. She has an aunt in America, and finds when she gets there that she cannot go back.

- title: The Old Drift
  author: Namwali Serpell
  authorCountry: Zambia
  year: 2019
  pages: 566
  language: en
  reach: 2
  tags: [literary, historical-fiction, science-fiction, strange, slow-paced, family, adult]
  places: [Zambia]
  periods: [the 20th century, the near future]
  subjects: [family saga, colonialism, epidemics, ensemble cast]
  prizes: [Arthur C. Clarke Award 2020]
  minAge: 17
  heat: open-door
  contentNotes: [racism, death, serious-illness]
  readAlikes:
    - Midnight's Children by Salman Rushdie
    - Kintu by Jennifer Nansubuga Makumbi
    - White Teeth by Zadie Smith
  blurb: A mishap at a hotel by the Victoria Falls tangles three families for a century. A chorus of mosquitoes follows them through a great dam, a home-made space programme and a revolution of tiny drones.

- title: Cantoras
  author: Carolina De Robertis
  authorCountry: Uruguay
  year: 2019
  pages: 317
  language: en
  reach: 2
  tags: [literary, historical-fiction, emotional, hopeful, medium-paced, lgbtq, adult]
  places: [Uruguay]
  periods: [the 1970s, the 1980s]
  subjects: [sapphic love, found family, dictatorship, female friendship]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, homophobia, torture, suicide, death]
  readAlikes:
    - Swimming in the Dark by Tomasz Jedrowski
    - The House of the Spirits by Isabel Allende
    - Kiss of the Spider Woman by Manuel Puig
  blurb: Under Uruguay's dictatorship, five women who love women find a shack on a remote cape. It is their refuge for thirty-five years, as lovers and then as family.

- title: Breath, Eyes, Memory
  author: Edwidge Danticat
  authorCountry: Haiti
  year: 1994
  pages: 234
  language: en
  reach: 3
  tags: [literary, sad, emotional, medium-paced, family, adult]
  places: [Haiti, New York City]
  periods: [the 20th century]
  subjects: [mothers and daughters, trauma, immigration, women's lives]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, suicide, self-harm, eating-disorder, death]
  readAlikes:
    - The Color Purple by Alice Walker
    - Dominicana by Angie Cruz
    - Annie John by Jamaica Kincaid
  blurb: At twelve Sophie is sent from her aunt in Haiti to a mother in New York whom she does not know. She inherits that mother's nightmares and a cruel family custom, and goes back to face both.

- title: Annie John
  author: Jamaica Kincaid
  authorCountry: the Caribbean
  year: 1985
  pages: 148
  language: en
  reach: 2
  tags: [literary, reflective, emotional, medium-paced, coming-of-age, adult]
  places: [the Caribbean]
  periods: [the 20th century]
  subjects: [mothers and daughters, coming of age, island, colonialism]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Nervous Conditions by Tsitsi Dangarembga
    - The House on Mango Street by Sandra Cisneros
    - Wide Sargasso Sea by Jean Rhys
  blurb: A clever girl on Antigua lives in the paradise of her mother's love until she turns twelve. Then the two become enemies, and she starts on the long business of leaving.

- title: Love After Love
  author: Ingrid Persaud
  authorCountry: Trinidad
  year: 2020
  pages: 384
  language: en
  reach: 2
  tags: [literary, contemporary, emotional, sad, medium-paced, family, lgbtq, adult]
  places: [Trinidad, New York City]
  periods: [the present day]
  subjects: [found family, mothers and sons, gay love, family secrets]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse, self-harm, homophobia, violence, death]
  readAlikes:
    - Mr Loverman by Bernardine Evaristo
    - Black Cake by Charmaine Wilkerson
    - Golden Child by Claire Adam
  blurb: A widow, her son and their gentle lodger make a happy household in Trinidad. One night the boy overhears the adults trading secrets, and leaves for New York.

- title: Golden Child
  author: Claire Adam
  authorCountry: Trinidad
  year: 2019
  pages: 288
  language: en
  reach: 2
  tags: [literary, sad, tense, medium-paced, family, adult]
  places: [Trinidad]
  periods: [the 1980s]
  subjects: [twins, fathers and sons, kidnapping, betrayal]
  minAge: 16
  contentNotes: [violence, child-death, sexual-violence]
  readAlikes:
    - Love After Love by Ingrid Persaud
    - Everything I Never Told You by Celeste Ng
    - A House for Mr Biswas by V.S. Naipaul
  blurb: Clyde has twin sons, one brilliant and one thought slow. When the slow one walks into the bush and does not return, he is made to say what each is worth.

- title: How the One-Armed Sister Sweeps Her House
  author: Cherie Jones
  authorCountry: Barbados
  year: 2021
  pages: 288
  language: en
  reach: 2
  tags: [literary, crime, dark, sad, medium-paced, adult]
  places: [Barbados]
  periods: [the 1980s]
  subjects: [abuse, poverty, murder, multiple viewpoints]
  minAge: 18
  contentNotes: [domestic-abuse, sexual-violence, child-abuse, child-death, violence]
  readAlikes:
    - The Book of Night Women by Marlon James
    - Golden Child by Claire Adam
    - Hurricane Season by Fernanda Melchor
  blurb: Lala braids tourists' hair on a Barbados beach. On the night she gives birth, her husband's burglary of a villa goes wrong, and worse follows.

- title: The Rum Diary
  author: Hunter S. Thompson
  authorCountry: United States
  year: 1998
  pages: 204
  language: en
  reach: 3
  tags: [literary, dark, funny, fast-paced, adult]
  places: [Puerto Rico]
  periods: [the 1950s]
  subjects: [journalists, alcoholism, living abroad, jealousy]
  minAge: 17
  heat: open-door
  contentNotes: [addiction, violence, sexual-violence, domestic-abuse, racism]
  readAlikes:
    - Fear and Loathing in Las Vegas by Hunter S. Thompson
    - The Sun Also Rises by Ernest Hemingway
    - Post Office by Charles Bukowski
  blurb: Paul Kemp joins a failing San Juan newspaper staffed by drunks and drifters. He is thirty or so, covets a colleague's girlfriend and fears that he is already over the hill.

- title: The Bone People
  author: Keri Hulme
  authorCountry: New Zealand
  year: 1984
  pages: 450
  language: en
  reach: 3
  tags: [literary, dark, challenging, slow-paced, adult]
  places: [New Zealand]
  periods: [the 20th century]
  subjects: [found family, Indigenous peoples, abuse, asexuality]
  prizes: [Booker Prize 1985]
  minAge: 17
  contentNotes: [child-abuse, violence, addiction, suicide, serious-illness]
  readAlikes:
    - The Luminaries by Eleanor Catton
    - A Little Life by Hanya Yanagihara
    - The God of Small Things by Arundhati Roy
  blurb: A painter who lives alone in a tower finds a mute boy in her window. She is drawn to him and his Māori foster father, who loves the child and beats him.

- title: Cal
  author: Bernard MacLaverty
  authorCountry: Northern Ireland
  year: 1983
  pages: 170
  language: en
  reach: 2
  tags: [literary, sad, tense, medium-paced, adult]
  places: [Northern Ireland]
  periods: [the Troubles]
  subjects: [guilt, forbidden love, terrorism, fathers and sons]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Trespasses by Louise Kennedy
    - Milkman by Anna Burns
    - Say Nothing by Patrick Radden Keefe
  blurb: Cal, an unemployed Catholic on a Protestant estate, once drove the car for an IRA killing. Now he is in love with the librarian, who is the dead man's widow.

- title: Eureka Street
  author: Robert McLiam Wilson
  authorCountry: Northern Ireland
  year: 1996
  pages: 396
  language: en
  reach: 2
  tags: [literary, satire, funny, emotional, medium-paced, friendship, adult]
  places: [Belfast]
  periods: [the Troubles]
  subjects: [male friendship, dark comedy, city life, terrorism]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Milkman by Anna Burns
    - Trainspotting by Irvine Welsh
    - The Cold Cold Ground by Adrian McKinty
  blurb: Jake, a Catholic repo man, cannot get a girlfriend, while his fat Protestant friend Chuckie gets absurdly rich. Around them Belfast bombs its way towards a ceasefire.

- title: The Queen's Gambit
  author: Walter Tevis
  authorCountry: United States
  year: 1983
  pages: 243
  language: en
  reach: 4
  tags: [literary, contemporary, tense, inspiring, fast-paced, coming-of-age, adult]
  places: [Kentucky, Moscow]
  periods: [the 1960s, the 1950s]
  subjects: [chess, genius, addiction, orphans]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, child-abuse, death, sexual-violence]
  readAlikes:
    - Chess Story by Stefan Zweig
    - Carrie Soto Is Back by Taylor Jenkins Reid
    - The Luzhin Defense by Vladimir Nabokov
  blurb: Beth Harmon learns chess from the orphanage janitor, and a taste for tranquillisers from the staff. Both go with her as she beats her way towards the Russians.

- title: Breath
  author: Tim Winton
  authorCountry: Australia
  year: 2008
  pages: 218
  language: en
  reach: 3
  tags: [literary, atmospheric, reflective, medium-paced, coming-of-age, sport, adult]
  places: [Australia]
  periods: [the 1970s]
  subjects: [surfing, coming of age, mentors, male friendship]
  prizes: [Miles Franklin Award 2009]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, death]
  readAlikes:
    - Barbarian Days by William Finnegan
    - Boy Swallows Universe by Trent Dalton
    - A Separate Peace by John Knowles
  blurb: Two boys in a sawmill town are taken up by a veteran surfer, who leads them into ever bigger waves. His injured wife has her own way of courting danger, and Pikelet never gets over either.

- title: Billy Lynn's Long Halftime Walk
  author: Ben Fountain
  authorCountry: United States
  year: 2012
  pages: 307
  language: en
  reach: 3
  tags: [literary, satire, funny, sad, medium-paced, war, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [soldiers, American football, a single day, social satire]
  prizes: [National Book Critics Circle Award 2012]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Things They Carried by Tim O'Brien
    - Friday Night Lights by H.G. Bissinger
  blurb: A squad made famous by a firefight in Iraq is paraded at the Dallas Cowboys' Thanksgiving game. Billy, nineteen, is thanked by everyone, and is about to be sent back.

- title: Coming Through Slaughter
  author: Michael Ondaatje
  authorCountry: Canada
  year: 1976
  pages: 156
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, challenging, medium-paced, music, adult]
  places: [New Orleans]
  periods: [the 1900s]
  subjects: [jazz, madness, real historical figures, fragments]
  minAge: 17
  contentNotes: [violence, suicide, addiction, sexual-violence]
  readAlikes:
    - But Beautiful by Geoff Dyer
    - Jazz by Toni Morrison
    - The English Patient by Michael Ondaatje
  blurb: Buddy Bolden cut hair by day, played the loudest cornet in New Orleans and was never recorded. Ondaatje pieces together his disappearance, and the parade at which he went mad.

- title: Leaving Las Vegas
  author: John O'Brien
  authorCountry: United States
  year: 1990
  pages: 189
  language: en
  reach: 2
  tags: [literary, dark, sad, medium-paced, adult]
  places: [Las Vegas]
  periods: [the 20th century]
  subjects: [alcoholism, sex work, doomed love, loneliness]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, sexual-violence, suicide, violence, death]
  readAlikes:
    - Fear and Loathing in Las Vegas by Hunter S. Thompson
    - Requiem for a Dream by Hubert Selby Jr.
    - Post Office by Charles Bukowski
  blurb: Ben moves to Las Vegas, where the bars never close, to drink himself to death. Sera, who works the Strip, takes him in and agrees not to ask him to stop.

- title: Burger's Daughter
  author: Nadine Gordimer
  authorCountry: South Africa
  year: 1979
  pages: 361
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, race, adult]
  places: [South Africa]
  periods: [the 1970s]
  subjects: [apartheid, fathers and daughters, activism, identity]
  minAge: 16
  contentNotes: [racism, death, violence]
  readAlikes:
    - Disgrace by J.M. Coetzee
    - Cry, the Beloved Country by Alan Paton
    - A Dry White Season by André Brink
  blurb: Rosa's father, a white Communist, has died in prison for opposing apartheid. Watched by the police and claimed by his comrades, she tries to find out whether she may have a life of her own.

- title: A Dry White Season
  author: André Brink
  authorCountry: South Africa
  year: 1979
  pages: 316
  language: en
  reach: 2
  tags: [literary, tense, dark, medium-paced, race, adult]
  places: [South Africa]
  periods: [the 1970s]
  subjects: [apartheid, justice, courage, corruption]
  minAge: 16
  contentNotes: [racism, torture, death, violence, child-death]
  readAlikes:
    - Cry, the Beloved Country by Alan Paton
    - Burger's Daughter by Nadine Gordimer
    - Waiting for the Barbarians by J.M. Coetzee
  blurb: An Afrikaner teacher is sure that there is some mistake when his school's Black cleaner dies in custody. He asks questions, and loses his place in white society piece by piece.

- title: Flaubert's Parrot
  author: Julian Barnes
  authorCountry: England
  year: 1984
  pages: 190
  language: en
  reach: 3
  tags: [literary, funny, reflective, medium-paced, books, adult]
  places: [Normandy]
  periods: [the 20th century]
  subjects: [writers, obsession, metafiction, grief]
  minAge: 15
  contentNotes: [suicide, death]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - Madame Bovary by Gustave Flaubert
    - Pale Fire by Vladimir Nabokov
  blurb: Two museums in Normandy each claim the stuffed parrot that sat on Flaubert's desk. A retired doctor pursues the question through every kind of trivia, to put off talking about his wife.

- title: The Shadow Land
  author: Elizabeth Kostova
  authorCountry: United States
  year: 2017
  pages: 480
  language: en
  reach: 2
  tags: [literary, historical-fiction, mystery, atmospheric, sad, slow-paced, adult]
  places: [Bulgaria]
  periods: [the present day, the Cold War]
  subjects: [communism, road trip, prison, classical music]
  minAge: 16
  contentNotes: [torture, violence, death]
  readAlikes:
    - The Historian by Elizabeth Kostova
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Tiger's Wife by Téa Obreht
  blurb: Newly arrived in Sofia, an American finds that she has kept a stranger's bag, with an urn inside. She and a taxi driver cross Bulgaria to return it, and learn what was done to a violinist.

- title: The Lives of Others
  author: Neel Mukherjee
  authorCountry: India
  year: 2014
  pages: 516
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, slow-paced, family, class, adult]
  places: [Kolkata]
  periods: [the 1960s]
  subjects: [family saga, revolution, inequality, social class]
  minAge: 18
  contentNotes: [torture, violence, death, suicide, child-death, addiction]
  readAlikes:
    - The Lowland by Jhumpa Lahiri
    - A Fine Balance by Rohinton Mistry
    - A Suitable Boy by Vikram Seth
  blurb: Three generations of Ghoshes quarrel on the floors of a Calcutta house, ranked from the top down. The eldest grandson slips away to join the Maoists among starving farmers.

- title: Brick Lane
  author: Monica Ali
  authorCountry: England
  year: 2003
  pages: 413
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, reflective, slow-paced, migration, marriage, adult]
  places: [London, Bangladesh]
  periods: [the 1980s, the present day]
  subjects: [immigration, arranged marriage, sisters, Muslim life]
  minAge: 16
  heat: open-door
  contentNotes: [child-death, sexual-violence, domestic-abuse, racism, suicide]
  readAlikes:
    - White Teeth by Zadie Smith
    - The Namesake by Jhumpa Lahiri
    - Small Island by Andrea Levy
  blurb: Nazneen is sent from a Bangladeshi village to a Tower Hamlets flat and a pompous older husband. She has been raised to accept her fate, until a young radical starts delivering her sewing.

- title: Running the Rift
  author: Naomi Benaron
  authorCountry: United States
  pages: 365
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, emotional, medium-paced, sport, adult]
  places: [Rwanda]
  periods: [the 1990s]
  subjects: [genocide, running, the Olympics, coming of age]
  minAge: 16
  contentNotes: [violence, death, racism, child-death]
  readAlikes:
    - Small Country by Gaël Faye
    - Our Lady of the Nile by Scholastique Mukasonga
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
  blurb: Jean Patrick hopes to run the 800 metres for Rwanda at the Olympics. He is Tutsi, and his talent will protect him only so far.

- title: The Orchard of Lost Souls
  author: Nadifa Mohamed
  authorCountry: Somalia
  year: 2013
  pages: 338
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, emotional, medium-paced, war, adult]
  places: [Somalia]
  periods: [the 1980s]
  subjects: [women in war, civil war, dictatorship, multiple viewpoints]
  minAge: 17
  contentNotes: [violence, death, sexual-violence, torture, child-abuse]
  readAlikes:
    - The Fortune Men by Nadifa Mohamed
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Beneath the Lion's Gaze by Maaza Mengiste
  blurb: A street child, a widow and a woman soldier collide at a rally in Hargeisa. They meet again as the regime turns its guns on the city.

- title: Barney's Version
  author: Mordecai Richler
  authorCountry: Canada
  year: 1997
  pages: 417
  language: en
  reach: 3
  tags: [literary, funny, sad, medium-paced, adult]
  places: [Quebec, Paris]
  periods: [the 20th century]
  subjects: [unreliable narrator, footnotes, marriage, dementia, Jewish life]
  prizes: [Giller Prize 1997]
  minAge: 17
  contentNotes: [suicide, addiction, serious-illness, death]
  readAlikes:
    - The World According to Garp by John Irving
    - Pale Fire by Vladimir Nabokov
    - The Sense of an Ending by Julian Barnes
  blurb: A Montreal producer of bad television sets down the truth about his three wives and the friend he was accused of killing. His memory is going, and his son corrects him in footnotes.

- title: Sweetland
  author: Michael Crummey
  authorCountry: Canada
  year: 2014
  pages: 322
  language: en
  reach: 2
  tags: [literary, sad, atmospheric, slow-paced, adult]
  places: [Newfoundland]
  periods: [the present day]
  subjects: [island, old age, community, loneliness]
  minAge: 16
  contentNotes: [child-death, death, animal-death]
  readAlikes:
    - The Shipping News by Annie Proulx
    - Clear by Carys Davies
    - The Unseen by Roy Jacobsen
  blurb: The government will pay to empty a Newfoundland island, provided that everyone goes. Moses Sweetland holds out, and then finds a way to be left behind.

- title: The Mosquito Coast
  author: Paul Theroux
  authorCountry: United States
  year: 1981
  pages: 384
  language: en
  reach: 3
  tags: [literary, adventure, tense, dark, medium-paced, family, adult]
  places: [Central America]
  periods: [the 20th century]
  subjects: [jungle, fathers and sons, obsession, utopia]
  minAge: 15
  contentNotes: [violence, death, child-abuse, racism]
  readAlikes:
    - The Poisonwood Bible by Barbara Kingsolver
    - Lord of the Flies by William Golding
    - The Beach by Alex Garland
  blurb: Disgusted with America, an inventor takes his family to the Honduran jungle and builds an ice machine. His son Charlie believes that he is a genius for as long as he can.

- title: Dreaming in Cuban
  author: Cristina García
  authorCountry: Cuba
  year: 1992
  pages: 245
  language: en
  reach: 3
  tags: [literary, magical-realism, emotional, atmospheric, medium-paced, family, adult]
  places: [Cuba, New York City]
  periods: [the 1970s]
  subjects: [family saga, exile, mothers and daughters, revolution]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, suicide, domestic-abuse, death, pregnancy-loss]
  readAlikes:
    - The House of the Spirits by Isabel Allende
    - Next Year in Havana by Chanel Cleeton
    - In the Time of the Butterflies by Julia Alvarez
  blurb: Celia guards the Cuban coast for the revolution, while her daughter runs a Brooklyn bakery and loathes it. A punk granddaughter wants to go back and see for herself.

- title: Bright Lights, Big City
  author: Jay McInerney
  authorCountry: United States
  year: 1984
  pages: 182
  language: en
  reach: 3
  tags: [literary, funny, sad, fast-paced, adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [second person, addiction, life in your twenties, grief]
  minAge: 17
  contentNotes: [addiction, death, serious-illness]
  readAlikes:
    - Less Than Zero by Bret Easton Ellis
    - The Catcher in the Rye by J.D. Salinger
    - My Year of Rest and Relaxation by Ottessa Moshfegh
  blurb: You are a magazine fact-checker whose wife has left, and you are in a nightclub at dawn again. Over one week of cocaine you lose the job, and get round to what is really wrong.

- title: How to Get Filthy Rich in Rising Asia
  author: Mohsin Hamid
  authorCountry: Pakistan
  year: 2013
  pages: 228
  language: en
  reach: 2
  tags: [literary, satire, reflective, funny, fast-paced, adult]
  places: [South Asia]
  periods: [the present day]
  subjects: [second person, rags to riches, a whole life, corruption]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The White Tiger by Aravind Adiga
    - Moth Smoke by Mohsin Hamid
    - Exit West by Mohsin Hamid
  blurb: Posing as a self-help book, this takes you from a village sickbed to a fortune in bottled water. One rule is not to fall in love, and you break it early.

- title: The Mezzanine
  author: Nicholson Baker
  authorCountry: United States
  year: 1988
  pages: 135
  language: en
  reach: 2
  tags: [literary, funny, reflective, slow-paced, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [footnotes, office life, stream of consciousness, a single day]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Consider the Lobster by David Foster Wallace
    - Pale Fire by Vladimir Nabokov
    - Ducks, Newburyport by Lucy Ellmann
  blurb: An office worker rides the escalator back from lunch, with new shoelaces. That is the plot, and the footnotes take care of straws, staplers and perforation.

- title: The Garden of Evening Mists
  author: Tan Twan Eng
  authorCountry: Malaysia
  pages: 350
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, war, adult]
  places: [Malaysia]
  periods: [the 1950s, the Second World War]
  subjects: [gardening, memory, prisoners of war, aftermath of war]
  prizes: [Walter Scott Prize 2013]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, torture, violence, death, serious-illness]
  readAlikes:
    - The Gift of Rain by Tan Twan Eng
    - An Artist of the Floating World by Kazuo Ishiguro
    - The Narrow Road to the Deep North by Richard Flanagan
  blurb: The sole survivor of a Japanese camp asks the Emperor's former gardener to make a garden for her dead sister. He refuses, but takes her as his apprentice in the Malayan highlands.
