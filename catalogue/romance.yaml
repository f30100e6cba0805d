- title: Beach Read
  author: Emily Henry
  authorCountry: United States
  otherTitles:
    es: [La novela del verano]
    de: [Verliebt in deine schönsten Seiten]
    it: [Romanzo d'estate]
    pt: [Leitura de verão]
  year: 2020
  pages: 361
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, emotional, books, grief, enemies-to-lovers, medium-paced, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [rivals to lovers, writers, grumpy and sunshine, grief, neighbours, summer, banter, fathers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Seven Days in June by Tia Williams
    - The Seven Year Slip by Ashley Poston
    - Every Summer After by Carley Fortune
  blurb: A romance novelist who has stopped believing in love finds her college rival, now a gloomy literary star, living next door on Lake Michigan. Both blocked, they swap genres for the summer, with compulsory field trips.

- title: People We Meet on Vacation
  author: Emily Henry
  authorCountry: United States
  alsoKnownAs:
    - You and Me on Vacation by Emily Henry
  otherTitles:
    es: [Gente que conocemos en vacaciones]
    de: [Kein Sommer ohne dich]
    pt: [De férias com você, Pessoas que Conhecemos nas Férias]
  year: 2021
  pages: 364
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, emotional, friendship, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [friends to lovers, opposites attract, travel, slow burn, dual timeline, holiday romance, banter]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Every Summer After by Carley Fortune
    - The Unhoneymooners by Christina Lauren
    - Love and Other Words by Christina Lauren
    - One Day in December by Josie Silver
  blurb: Chaotic Poppy and khaki-wearing Alex took one cheap holiday together every summer until Croatia, after which they stopped speaking. She has a week in Palm Springs, with broken air conditioning, to get her best friend back.

- title: Book Lovers
  author: Emily Henry
  authorCountry: United States
  otherTitles:
    de: [Book Lovers]
    pt: [Loucos por livros]
  year: 2022
  pages: 377
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, emotional, books, small-town, family, medium-paced, adult]
  places: [North Carolina, New York City]
  periods: [the present day]
  subjects: [rivals to lovers, publishing, sisters, small town, banter, bookshops, romantic comedy]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Seven Year Slip by Ashley Poston
    - Part of Your World by Abby Jimenez
    - The Rom-Commers by Katherine Center
  blurb: Nora is the sharp city girlfriend who gets dumped in small-town romances. Dragged to North Carolina by her sister for a month of wholesome transformation, she meets no rugged carpenters, only a surly editor she already dislikes from New York.

- title: Happy Place
  author: Emily Henry
  authorCountry: United States
  otherTitles:
    es: [Un lugar feliz]
    de: [Happy Place]
    pt: [Lugar feliz]
  year: 2023
  pages: 400
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, reflective, friendship, found-family, medium-paced, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [second-chance romance, fake dating, forced proximity, lifelong friends, dual timeline, summer, burnout]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Love and Other Words by Christina Lauren
    - Every Summer After by Carley Fortune
    - Before I Let Go by Kennedy Ryan
    - The Unhoneymooners by Christina Lauren
  blurb: Harriet and Wyn broke off their engagement months ago and have not told their friends. Now the Maine cottage where the group always holidays is being sold, and for one last week they have been given the best double bedroom.

- title: Funny Story
  author: Emily Henry
  authorCountry: United States
  otherTitles:
    de: [Funny Story]
    pt: [Nem te conto]
  year: 2024
  pages: 395
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, small-town, friendship, medium-paced, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [fake dating, forced proximity, opposites attract, friends to lovers, libraries, starting over, small town]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Just for the Summer by Abby Jimenez
    - The Flatshare by Beth O'Leary
    - Yours Truly by Abby Jimenez
    - The Rom-Commers by Katherine Center
  blurb: "Daphne's fiancé leaves her for his childhood best friend, so she moves in with the only person who has a room free: the best friend's ex. When wedding invitations arrive, the buttoned-up librarian and her scruffy flatmate post some misleading photographs."

- title: Great Big Beautiful Life
  author: Emily Henry
  authorCountry: United States
  year: 2025
  pages: 432
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, reflective, family, books, medium-paced, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [rivals to lovers, grumpy and sunshine, journalists, family secrets, story within a story, fame, island]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - The Rom-Commers by Katherine Center
    - Seven Days in June by Tia Williams
    - The Seven Year Slip by Ashley Poston
  blurb: A sunny magazine writer and a scowling Pulitzer winner each get a month on a Georgia island to audition as a vanished heiress's biographer. She is telling them different things, and they have signed agreements not to compare notes.

- title: It Ends with Us
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [Romper el círculo]
    de: [Nur noch ein einziges Mal]
    fr: [Jamais plus]
    it: [It Ends with Us. Siamo noi a dire basta]
    pt: [É assim que acaba, Isto Acaba Aqui]
  year: 2016
  pages: 376
  language: en
  series: It Ends with Us
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, emotional, sad, marriage, family, fast-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [abuse, love triangle, first love, troubled marriage, diary, homelessness, mothers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, child-death, suicide]
  readAlikes:
    - Me Before You by Jojo Moyes
    - Archer's Voice by Mia Sheridan
    - Say You'll Remember Me by Abby Jimenez
    - Before We Were Strangers by Renée Carlino
  blurb: Lily opens a Boston flower shop and falls hard for a neurosurgeon, just as the homeless boy she once loved reappears. She grew up wondering why her mother stayed with a violent man, and comes to understand it from the inside.

- title: It Starts with Us
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [Volver a empezar]
    de: [Nur noch einmal und für immer]
    fr: [À tout jamais]
    it: [It Starts with Us. Siamo noi l'inizio di tutto]
    pt: [É assim que começa, Isto Começa Aqui]
  year: 2022
  pages: 336
  language: en
  series: It Ends with Us
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, emotional, hopeful, family, fast-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [second-chance romance, single parents, first love, divorce, abuse, starting over, restaurants]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, domestic-abuse]
  readAlikes:
    - Part of Your World by Abby Jimenez
    - Before We Were Strangers by Renée Carlino
    - Love and Other Words by Christina Lauren
    - Archer's Voice by Mia Sheridan
  blurb: Lily and Atlas run into each other on a Boston street and, for once, the timing might be right. He gets to tell his half this time, while both work out how to be happy with the past still holding a key.

- title: Ugly Love
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [Ugly Love. Pídeme cualquier cosa menos amor]
    de: [Zurück ins Leben geliebt]
    fr: [Ugly Love]
    pt: [O lado feio do amor, Amor Cruel]
  year: 2014
  pages: 337
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, grief, fast-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [sibling's best friend, secret relationship, grief, dual timeline, neighbours, hidden past, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [death, child-death]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - Twisted Love by Ana Huang
    - The Deal by Elle Kennedy
    - Before We Were Strangers by Renée Carlino
  blurb: "Nurse Tate and the airline pilot across the hall agree on sex with two conditions: no questions about his past, no hopes for a future. Chapters from six years earlier slowly reveal why he needs the rules."

- title: Reminders of Him
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [No te olvidaré]
    de: [Für immer ein Teil von dir]
    pt: [Uma segunda chance]
  year: 2022
  pages: 335
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, grief, family, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [redemption, motherhood, forbidden love, grief, forgiveness, guilt, small town]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - Me Before You by Jojo Moyes
    - The Last Letter by Rebecca Yarros
    - Part of Your World by Abby Jimenez
  blurb: After five years in prison for the crash that killed her boyfriend, Kenna comes back hoping to meet the daughter she has never held. The first person to be kind to her is the dead man's best friend.

- title: November 9
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [9 de noviembre]
    de: [Nächstes Jahr am selben Tag]
    fr: [November 9]
    pt: ["Novembro, 9", 9 de Novembro]
  year: 2015
  pages: 310
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, twisty, books, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [writers, second-chance romance, body image, hidden past, trauma, twist ending]
  minAge: 16
  heat: open-door
  contentNotes: [death, suicide]
  readAlikes:
    - One Day by David Nicholls
    - One Day in December by Josie Silver
    - Love and Other Words by Christina Lauren
    - Before We Were Strangers by Renée Carlino
  blurb: A former teen actress scarred in a fire meets a would-be novelist the day before she moves to New York. They agree to meet on that date each year, with no contact between, and he will make a book of it.

- title: Regretting You
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [A pesar de ti]
    de: [All das Ungesagte zwischen uns]
    pt: [Se não fosse você]
  year: 2019
  pages: 363
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, family, grief, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [mothers and daughters, grief, infidelity, first love, second-chance romance, family secrets]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - One True Loves by Taylor Jenkins Reid
    - Before I Let Go by Kennedy Ryan
    - The Last Letter by Rebecca Yarros
  blurb: A car crash leaves Morgan widowed and raises a question about who else was in the car. She keeps the answer from her sixteen-year-old daughter, who blames her for everything and is falling in love for the first time.

- title: The Love Hypothesis
  author: Ali Hazelwood
  authorCountry: Italy
  otherTitles:
    es: [La hipótesis del amor]
    de: [Die theoretische Unwahrscheinlichkeit von Liebe]
    fr: [The Love Hypothesis]
    it: [The Love Hypothesis. Il teorema dell'amore]
    pt: [A hipótese do amor]
  year: 2021
  pages: 384
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, lighthearted, steamy, school, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [fake dating, grumpy and sunshine, scientists, university, romantic comedy, slow burn, sexism]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Spanish Love Deception by Elena Armas
    - The Kiss Quotient by Helen Hoang
    - The Soulmate Equation by Christina Lauren
  blurb: To convince her best friend she is dating, Stanford PhD student Olive kisses the first man in the corridor. He is the most feared professor in the department, and for reasons of his own he agrees to keep up the pretence.

- title: Love on the Brain
  author: Ali Hazelwood
  authorCountry: Italy
  otherTitles:
    es: [La química del amor]
    de: [Das irrationale Vorkommnis der Liebe]
    pt: [A razão do amor]
  year: 2022
  pages: 368
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, feminism, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [enemies to lovers, workplace romance, scientists, secret identity, sexism, cats, romantic comedy]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Soulmate Equation by Christina Lauren
    - The Spanish Love Deception by Elena Armas
    - The Kiss Quotient by Helen Hoang
  blurb: Neuroscientist Bee lands a dream project designing helmets for NASA, co-led by the engineer who could not bear to be near her at graduate school. When her equipment fails to arrive, she asks herself what Marie Curie would do.

- title: Love, Theoretically
  author: Ali Hazelwood
  authorCountry: Italy
  otherTitles:
    es: [La teoría del amor]
    pt: ["Amor, teoricamente"]
  year: 2023
  pages: 389
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, school, fast-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [rivals to lovers, scientists, physics, university, fake dating, self-discovery, chronic illness]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - Yours Truly by Abby Jimenez
    - The Kiss Quotient by Helen Hoang
    - Book Lovers by Emily Henry
  blurb: Elsie tops up her miserable pay as a physics lecturer by working as a fake girlfriend. Then she interviews at MIT and finds her favourite client's brother on the committee, under the impression that she is a children's librarian.

- title: Deep End
  author: Ali Hazelwood
  authorCountry: Italy
  year: 2025
  pages: 464
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, school, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [sports romance, swimming, BDSM, university, secret relationship, therapy]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse]
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
    - From Lukov with Love by Mariana Zapata
    - The Kiss Quotient by Helen Hoang
  blurb: Stanford diver Scarlett has recovered from her injury in every way except being able to do the dive. An arrangement with a disciplined Swedish swimming champion, who shares her tastes in bed, is meant to be the simple part of her year.

- title: The Hating Game
  author: Sally Thorne
  authorCountry: Australia
  otherTitles:
    es: ["Cariño, cuánto te odio"]
    de: ["Küss mich, Mistkerl!"]
    fr: [Meilleurs ennemis]
    it: ["Ti odio, anzi no, ti amo!"]
    pt: [O jogo do amor/ódio]
  year: 2016
  pages: 384
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, fast-paced, adult]
  periods: [the present day]
  subjects: [enemies to lovers, workplace romance, banter, romantic comedy, grumpy and sunshine, publishing, slow burn]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Spanish Love Deception by Elena Armas
    - The Love Hypothesis by Ali Hazelwood
    - Book Lovers by Emily Henry
    - You Deserve Each Other by Sarah Hogle
  blurb: Lucy and Joshua face each other across the office of a merged publishing house, staring, mirroring and reporting one another to HR. Then they are put up for the same promotion, and something happens in the lift.

- title: The Spanish Love Deception
  author: Elena Armas
  authorCountry: Spain
  otherTitles:
    es: [Farsa de amor a la española]
    de: [Spanish Love Deception]
    it: [Facciamo finta che mi ami]
    pt: [Uma farsa de amor na Espanha]
  year: 2021
  pages: 448
  language: en
  series: Spanish Love Deception
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, enemies-to-lovers, family, slow-paced, adult]
  places: [New York City, Spain]
  periods: [the present day]
  subjects: [fake dating, enemies to lovers, workplace romance, slow burn, weddings, grumpy and sunshine]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Love Hypothesis by Ali Hazelwood
    - The Unhoneymooners by Christina Lauren
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: Catalina has told her entire family she is bringing an American boyfriend to her sister's wedding in Spain, where her ex is best man. The only volunteer is the tall, humourless colleague she has been feuding with for years.

- title: The Unhoneymooners
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  otherTitles:
    es: [Una luna sin miel]
    fr: [L'anti-lune de miel]
    pt: [Imperfeitos]
  year: 2019
  pages: 400
  language: en
  series: Unhoneymooners
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, enemies-to-lovers, fast-paced, adult]
  places: [Hawaii, Minnesota]
  periods: [the present day]
  subjects: [enemies to lovers, fake dating, forced proximity, holiday romance, romantic comedy, twins]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - People We Meet on Vacation by Emily Henry
    - The Spanish Love Deception by Elena Armas
    - You Deserve Each Other by Sarah Hogle
  blurb: The seafood buffet fells an entire wedding except the bride's unlucky twin and the best man she loathes. The honeymoon in Maui is free and non-transferable, so all they need do is pass as newlyweds for ten days.

- title: Love and Other Words
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  otherTitles:
    es: [Amor y otras palabras]
    pt: [Amor e outras palavras]
  year: 2018
  pages: 432
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, friendship, grief, books, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [second-chance romance, friends to lovers, first love, dual timeline, books and reading, grief]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, death]
  readAlikes:
    - Every Summer After by Carley Fortune
    - People We Meet on Vacation by Emily Henry
    - Before We Were Strangers by Renée Carlino
    - Seven Days in June by Tia Williams
  blurb: Macy and Elliot grew up reading together in a closet at her father's weekend house. Eleven years after the night she cut him off, she is sensibly engaged to someone else when she sees him in a San Francisco coffee shop.

- title: The Soulmate Equation
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  series: DNADuo
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, family, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [single parents, fake dating, enemies to lovers, genetics, scientists, romantic comedy]
  minAge: 16
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - The Love Hypothesis by Ali Hazelwood
    - The Kiss Quotient by Helen Hoang
    - Yours Truly by Abby Jimenez
    - The Rosie Project by Graeme Simsion
  blurb: A single mother and statistician spits in a tube for a DNA dating firm and scores its highest match ever, with its insufferable founder. She distrusts the number, but the company will pay her to get to know him.

- title: The Paradise Problem
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, class, marriage, fast-paced, adult]
  places: [Indonesia]
  periods: [the present day]
  subjects: [marriage of convenience, fake dating, the very rich, opposites attract, inheritance, island, dysfunctional family]
  minAge: 18
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - The Spanish Love Deception by Elena Armas
    - Funny Story by Emily Henry
    - The Hating Game by Sally Thorne
  blurb: Anna married a near stranger to get student housing and thought they had divorced. He turns out to be a grocery heir with a fortune riding on the marriage, and needs his pink-haired wife at a family wedding on a private island.

- title: The Kiss Quotient
  author: Helen Hoang
  authorCountry: United States
  otherTitles:
    es: [La ecuación del amor]
    de: [Kissing Lessons]
    pt: [Os números do amor]
  year: 2018
  pages: 323
  language: en
  series: The Kiss Quotient
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, hopeful, family, fast-paced, adult]
  places: [Silicon Valley]
  periods: [the present day]
  subjects: [autism, fake dating, sex work, Asian diaspora, sex and desire, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness]
  readAlikes:
    - Get a Life, Chloe Brown by Talia Hibbert
    - The Rosie Project by Graeme Simsion
    - The Love Hypothesis by Ali Hazelwood
    - The Soulmate Equation by Christina Lauren
  blurb: Stella, an autistic econometrician, concludes that she is bad at intimacy for lack of practice. She hires an escort and presents him with a lesson plan, tick boxes included. Michael has a rule against repeat clients, which he breaks.

- title: The Bride Test
  author: Helen Hoang
  authorCountry: United States
  year: 2019
  pages: 296
  language: en
  series: The Kiss Quotient
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, migration, family, fast-paced, adult]
  places: [California, Vietnam]
  periods: [the present day]
  subjects: [autism, arranged marriage, forced proximity, immigration, Asian diaspora, single parents]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Take a Hint, Dani Brown by Talia Hibbert
    - The Rosie Project by Graeme Simsion
    - The Love Hypothesis by Ali Hazelwood
    - Yours Truly by Abby Jimenez
  blurb: Khai is convinced he cannot love, so his mother flies to Vietnam and returns with a hotel cleaner who might marry him. Esme has one Californian summer to win him over, and starts building a future of her own meanwhile.

- title: The Heart Principle
  author: Helen Hoang
  authorCountry: United States
  year: 2021
  pages: 339
  language: en
  series: The Kiss Quotient
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, mental-health, music, family, medium-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [autism, burnout, caring for a parent, classical music, Asian diaspora, opposites attract, depression]
  minAge: 18
  heat: open-door
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - Act Your Age, Eve Brown by Talia Hibbert
    - Yours Truly by Abby Jimenez
    - Seven Days in June by Tia Williams
    - Before I Let Go by Kennedy Ryan
  blurb: A burnt-out violinist whose boyfriend wants an open relationship attempts a one-night stand with a tattooed stranger, and keeps failing to complete it. Then her father falls ill, and a lifetime of pleasing people presents its bill.

- title: Red, White & Royal Blue
  author: Casey McQuiston
  authorCountry: United States
  otherTitles:
    es: ["Rojo, blanco y sangre azul"]
    de: [Royal Blue]
    fr: [My Dear F***ing Prince]
    it: ["Rosso, bianco & sangue blu"]
    pt: ["Vermelho, branco e sangue azul"]
  year: 2019
  pages: 421
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, steamy, lgbtq, enemies-to-lovers, fast-paced, adult]
  places: [Washington DC, London]
  periods: [the present day]
  subjects: [gay love, royal romance, enemies to lovers, secret relationship, bisexuality, coming out, elections, banter]
  minAge: 16
  heat: open-door
  contentNotes: [addiction, homophobia]
  readAlikes:
    - Boyfriend Material by Alexis Hall
    - The Charm Offensive by Alison Cochrun
    - Heated Rivalry by Rachel Reid
    - The Hating Game by Sally Thorne
  blurb: The American president's son and a British prince topple a royal wedding cake and are ordered to fake a friendship for the cameras. The late-night emails that follow are real, and could upend his mother's re-election.

- title: One Last Stop
  author: Casey McQuiston
  authorCountry: United States
  otherTitles:
    es: [Una última parada]
    pt: [Última parada]
  year: 2021
  pages: 418
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, lgbtq, found-family, time-travel, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [sapphic love, time travel, found family, trains, life in your twenties, bisexuality]
  minAge: 16
  heat: open-door
  contentNotes: [death, homophobia]
  readAlikes:
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - The Seven Year Slip by Ashley Poston
    - The Dead Romantics by Ashley Poston
    - Boyfriend Material by Alexis Hall
  blurb: "August, new to Brooklyn, keeps meeting the same leather-jacketed girl on the Q train. There is a reason Jane is always there and dresses like a 1970s punk: she has been stuck on the line since the 1970s."

- title: Boyfriend Material
  author: Alexis Hall
  authorCountry: England
  otherTitles:
    es: [Se busca novio]
    pt: [Procura-se um namorado]
  year: 2020
  pages: 427
  language: en
  series: London Calling
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, lgbtq, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [gay love, fake dating, opposites attract, romantic comedy, banter, fathers and sons]
  minAge: 16
  heat: closed-door
  contentNotes: [eating-disorder, homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Bridget Jones's Diary by Helen Fielding
    - The Flatshare by Beth O'Leary
  blurb: Luc, tabloid-prone son of a rock star, needs a respectable boyfriend to keep his job at a dung beetle charity. Oliver, a vegetarian barrister, needs a date for a family party. They have already established that they cannot stand each other.

- title: The Charm Offensive
  author: Alison Cochrun
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, lgbtq, mental-health, medium-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [gay love, reality television, anxiety, depression, forced proximity, asexuality, secret relationship]
  minAge: 16
  heat: open-door
  contentNotes: [homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - Boyfriend Material by Alexis Hall
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - Romantic Comedy by Curtis Sittenfeld
  blurb: Dev produces fairy-tale endings for a television dating show. This season's prince is an anxious tech founder who freezes in front of all twenty women and relaxes only with the man assigned to coach him.

- title: Delilah Green Doesn't Care
  author: Ashley Herring Blake
  authorCountry: United States
  year: 2022
  pages: 375
  language: en
  series: Bright Falls
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, lgbtq, small-town, family, medium-paced, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [sapphic love, small town, single parents, sibling's best friend, weddings, photography, homecoming]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - One Last Stop by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Take a Hint, Dani Brown by Talia Hibbert
    - Book Lovers by Emily Henry
  blurb: A New York photographer returns to the Oregon town she hated to shoot her stepsister's wedding, strictly for the fee. Seducing one of the bridesmaids, a bookshop-owning single mother, starts out as a way to annoy the bride.

- title: Game Changer
  author: Rachel Reid
  authorCountry: Canada
  year: 2018
  language: en
  series: Game Changers
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, hopeful, lgbtq, sport, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [gay love, sports romance, ice hockey, secret relationship, coming out, celebrity romance]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Deal by Elle Kennedy
    - Boyfriend Material by Alexis Hall
    - The Charm Offensive by Alison Cochrun
  blurb: New York hockey captain Scott Hunter ends a slump after buying a blueberry smoothie, so naturally he has to keep going back to the man who made it. Kip is smitten, but did not plan on living in someone else's closet.

- title: Heated Rivalry
  author: Rachel Reid
  authorCountry: Canada
  year: 2019
  language: en
  series: Game Changers
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, lgbtq, sport, enemies-to-lovers, fast-paced, adult]
  places: [Canada, United States]
  periods: [the present day]
  subjects: [gay love, rivals to lovers, sports romance, ice hockey, secret relationship, bisexuality, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: [death, serious-illness, suicide, homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
  blurb: The league has sold earnest Canadian Shane Hollander and swaggering Russian Ilya Rozanov as enemies since they were drafted. For nearly as long they have been meeting in hotel rooms, each insisting, season after season, that it means nothing.

- title: Get a Life, Chloe Brown
  author: Talia Hibbert
  authorCountry: England
  otherTitles:
    pt: ["Acorda pra vida, Chloe Brown"]
  year: 2019
  pages: 373
  language: en
  series: The Brown Sisters
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, art, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [chronic illness, enemies to lovers, neighbours, romantic comedy, Black lives, banter]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse]
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - The Flatshare by Beth O'Leary
    - The Hating Game by Sally Thorne
    - Honey & Spice by Bolu Babalola
  blurb: After nearly being run over, a chronically ill web designer draws up a list of ways to be more exciting. For the motorbike item she needs her building's red-haired superintendent, whom she has been rude to and also spying on.

- title: Take a Hint, Dani Brown
  author: Talia Hibbert
  authorCountry: England
  year: 2020
  pages: 361
  language: en
  series: The Brown Sisters
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, friendship, mental-health, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [fake dating, friends to lovers, bisexuality, university, anxiety, romantic comedy, Black lives]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - The Love Hypothesis by Ali Hazelwood
    - Honey & Spice by Bolu Babalola
    - The Kiss Quotient by Helen Hoang
    - Delilah Green Doesn't Care by Ashley Herring Blake
  blurb: A video of security guard Zafir carrying academic Dani out of a fire drill goes viral, and faking a relationship would help his charity. She wants only a friend with benefits. He listens to romance novels and knows how this goes.

- title: Act Your Age, Eve Brown
  author: Talia Hibbert
  authorCountry: England
  year: 2021
  pages: 393
  language: en
  series: The Brown Sisters
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, small-town, fast-paced, adult]
  places: [the Lake District]
  periods: [the present day]
  subjects: [grumpy and sunshine, autism, enemies to lovers, workplace romance, hotel, forced proximity, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Bride Test by Helen Hoang
    - It Happened One Summer by Tessa Bailey
    - The Hating Game by Sally Thorne
    - The Flatshare by Beth O'Leary
  blurb: Cut off by her parents, Eve interviews as cook at a Lake District bed and breakfast, is rejected, and reverses her car into the owner. With his arm broken, exacting Jacob has no choice but to let her stay and help.

- title: The Flatshare
  author: Beth O'Leary
  authorCountry: England
  otherTitles:
    es: [Piso para dos]
    de: [Love to share]
    fr: ["À moi la nuit, toi le jour"]
    it: [Un letto per due]
    pt: [Teto para dois]
  year: 2019
  pages: 400
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, friendship, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [romantic comedy, opposites attract, slow burn, friends to lovers, gaslighting, publishing, wrongful conviction]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - Funny Story by Emily Henry
    - Attachments by Rainbow Rowell
    - Get a Life, Chloe Brown by Talia Hibbert
    - One Day in December by Josie Silver
  blurb: Tiffy has the bed at night and Leon, a hospice nurse, has it by day, so they need never meet. Post-it notes about leftovers grow into a correspondence, through which she begins to see her last relationship for what it was.

- title: Part of Your World
  author: Abby Jimenez
  authorCountry: United States
  otherTitles:
    pt: [Parte do seu mundo]
  year: 2022
  pages: 400
  language: en
  series: Part of Your World
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, emotional, small-town, class, medicine, medium-paced, adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [opposites attract, age gap, small town, doctors and nurses, social class, abuse]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - Book Lovers by Emily Henry
    - It Happened One Summer by Tessa Bailey
    - Things We Never Got Over by Lucy Score
    - The Bodyguard by Katherine Center
  blurb: An emergency doctor from a Minneapolis medical dynasty is towed out of a ditch by a carpenter ten years her junior, who has a baby goat in pyjamas. Neither can leave the place that depends on them, two hours apart.

- title: Yours Truly
  author: Abby Jimenez
  authorCountry: United States
  otherTitles:
    pt: [Para sempre seu]
  year: 2023
  pages: 416
  language: en
  series: Part of Your World
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, funny, emotional, medicine, mental-health, medium-paced, adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [fake dating, workplace romance, doctors and nurses, anxiety, slow burn, divorce]
  minAge: 16
  heat: open-door
  contentNotes: [pregnancy-loss, serious-illness]
  readAlikes:
    - Funny Story by Emily Henry
    - The Flatshare by Beth O'Leary
    - Love, Theoretically by Ali Hazelwood
    - The Rom-Commers by Katherine Center
  blurb: Briana has decided to hate the new doctor in her department when he sends her a handwritten apology. Socially anxious Jacob is wonderful on paper, and he needs a date for his brother's wedding to his own ex.

- title: Just for the Summer
  author: Abby Jimenez
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  series: Part of Your World
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, funny, emotional, family, mental-health, medium-paced, adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [summer, mothers and daughters, trauma, dating, romantic comedy, siblings]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse]
  readAlikes:
    - Funny Story by Emily Henry
    - People We Meet on Vacation by Emily Henry
    - Every Summer After by Carley Fortune
    - The Seven Year Slip by Ashley Poston
  blurb: Everyone Justin dates finds true love straight afterwards, and travelling nurse Emma has the same curse. They plan a brief Minnesota fling to cancel it out. Then her unreliable mother arrives, and he takes custody of three siblings.

- title: Say You'll Remember Me
  author: Abby Jimenez
  authorCountry: United States
  year: 2025
  pages: 416
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, funny, family, animals, medium-paced, adult]
  places: [Minnesota, California]
  periods: [the present day]
  subjects: [caring for a parent, dementia, grumpy and sunshine, animals, mothers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, animal-death, serious-illness]
  readAlikes:
    - Funny Story by Emily Henry
    - Me Before You by Jojo Moyes
    - The Rom-Commers by Katherine Center
    - One Golden Summer by Carley Fortune
  blurb: Samantha has one perfect, night-long date with a blunt Minnesota vet, then flies to California to help care for her mother, who has dementia. He cannot leave his practice, she cannot leave home, and forgetting each other goes badly.

- title: The Friend Zone
  author: Abby Jimenez
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  series: The Friend Zone
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, friendship, grief, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [friends to lovers, infertility, love triangle, banter, weddings, grief]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Unhoneymooners by Christina Lauren
    - Things You Save in a Fire by Katherine Center
    - Me Before You by Jojo Moyes
    - The Flatshare by Beth O'Leary
  blurb: Planning her best friend's wedding throws Kristen together with the best man, a firefighter who gets her jokes and feeds her before she turns nasty. He wants a huge family. She has not told him she is facing a hysterectomy.

- title: The Happy Ever After Playlist
  author: Abby Jimenez
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  series: The Friend Zone
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, grief, music, animals, fast-paced, adult]
  places: [Los Angeles, Minnesota]
  periods: [the present day]
  subjects: [celebrity romance, grief, dogs, rock and pop, starting over, banter]
  minAge: 16
  heat: open-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Bodyguard by Katherine Center
    - The Flatshare by Beth O'Leary
    - Romantic Comedy by Curtis Sittenfeld
    - One True Loves by Taylor Jenkins Reid
  blurb: A stray dog jumps through Sloan's sunroof and jolts her out of two years of mourning. His owner finally rings from Australia, and the custody dispute turns flirtatious before she learns he is a musician about to become very famous.

- title: Every Summer After
  author: Carley Fortune
  authorCountry: Canada
  otherTitles:
    es: [Todos nuestros veranos]
    de: [Fünf Sommer mit dir]
    pt: [Depois daquele verão]
  year: 2022
  pages: 320
  language: en
  series: Barry's Bay
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, atmospheric, coming-of-age, friendship, medium-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [second-chance romance, friends to lovers, first love, summer, dual timeline, small town, coming of age]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Love and Other Words by Christina Lauren
    - People We Meet on Vacation by Emily Henry
    - Before We Were Strangers by Renée Carlino
    - The Notebook by Nicholas Sparks
  blurb: For six summers Percy swam, read horror novels and fell in love with the boy next door on an Ontario lake. A funeral brings her back after twelve years, with one weekend to tell Sam what she did.

- title: One Golden Summer
  author: Carley Fortune
  authorCountry: Canada
  year: 2025
  pages: 400
  language: en
  series: Barry's Bay
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, hopeful, atmospheric, family, art, medium-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [summer, friends to lovers, photography, grandparents, small town, slow burn]
  minAge: 16
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Just for the Summer by Abby Jimenez
    - Beach Read by Emily Henry
    - It Happened One Summer by Tessa Bailey
    - Funny Story by Emily Henry
  blurb: Photographer Alice takes her convalescent grandmother back to the lake where, at seventeen, she snapped three teenagers in a yellow speedboat. The boat is still there, and so is its shameless flirt of a driver.

- title: This Summer Will Be Different
  author: Carley Fortune
  authorCountry: Canada
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, atmospheric, friendship, medium-paced, adult]
  places: [Prince Edward Island, Toronto]
  periods: [the present day]
  subjects: [sibling's best friend, secret relationship, female friendship, summer, holiday romance, dual timeline]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Happy Place by Emily Henry
    - People We Meet on Vacation by Emily Henry
    - Just for the Summer by Abby Jimenez
    - Love and Other Words by Christina Lauren
  blurb: On her first night on Prince Edward Island, Lucy goes home with an oyster shucker who proves to be her best friend's brother. Every visit she swears off him. Now the friend has bolted there days before her wedding.

- title: The Seven Year Slip
  author: Ashley Poston
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 4
  tags: [contemporary-romance, romance, magical-realism, emotional, hopeful, time-travel, grief, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [time travel, grief, forced proximity, cooking, publishing, everyday magic]
  minAge: 16
  heat: open-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - Beach Read by Emily Henry
    - One Last Stop by Casey McQuiston
    - Just for the Summer by Abby Jimenez
  blurb: Book publicist Clementine inherits her aunt's Manhattan flat and finds a young cook in the kitchen, offering lemon pie. The flat sometimes slips in time. He is seven years behind her, which means he is out there somewhere now.

- title: The Dead Romantics
  author: Ashley Poston
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, paranormal, funny, emotional, ghosts, grief, books, medium-paced, adult]
  places: [South Carolina, New York City]
  periods: [the present day]
  subjects: [ghosts, writers, grief, small town, homecoming, publishing, romantic comedy]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Beach Read by Emily Henry
    - One Last Stop by Casey McQuiston
    - Book Lovers by Emily Henry
    - The Rom-Commers by Katherine Center
  blurb: A romance ghostwriter who can also see ghosts goes home to the family funeral parlour to bury her father. On the doorstep stands her new editor, who lately refused her an extension and appears to have died since.

- title: The Bodyguard
  author: Katherine Center
  authorCountry: United States
  year: 2022
  pages: 320
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, family, grief, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [bodyguard, fake dating, celebrity romance, romantic comedy, forced proximity, grief]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, death, serious-illness]
  readAlikes:
    - Part of Your World by Abby Jimenez
    - Romantic Comedy by Curtis Sittenfeld
    - The Happy Ever After Playlist by Abby Jimenez
    - Nora Goes Off Script by Annabel Monaghan
  blurb: Hannah looks like a nursery teacher and could kill you with a corkscrew. Assigned to protect a film star visiting his sick mother's Texas ranch, she is appalled to learn that her cover is to be his girlfriend.

- title: The Rom-Commers
  author: Katherine Center
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, books, family, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [writers, grumpy and sunshine, forced proximity, Hollywood, romantic comedy, caring for a parent, banter]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Beach Read by Emily Henry
    - Nora Goes Off Script by Annabel Monaghan
    - Yours Truly by Abby Jimenez
    - Romantic Comedy by Curtis Sittenfeld
  blurb: After ten years caring for her father, Emma gets six weeks in Los Angeles to fix a romantic comedy by her screenwriting idol. The script is atrocious, he does not believe in love, and nobody told him she was coming.

- title: Things You Save in a Fire
  author: Katherine Center
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, emotional, family, feminism, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [workplace romance, forgiveness, mothers and daughters, sexism, strong heroine, forbidden love]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, serious-illness, addiction]
  readAlikes:
    - The Friend Zone by Abby Jimenez
    - Part of Your World by Abby Jimenez
    - Evvie Drake Starts Over by Linda Holmes
    - Me Before You by Jojo Moyes
  blurb: A decorated Texas firefighter moves to Massachusetts to help the mother who left her, joining a station that has never had a woman. Her old captain's main advice was never to date a firefighter. Then she meets the rookie.

- title: Nora Goes Off Script
  author: Annabel Monaghan
  authorCountry: United States
  year: 2022
  pages: 272
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, family, small-town, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [celebrity romance, single parents, writers, divorce, small town, romantic comedy]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Rom-Commers by Katherine Center
    - Evvie Drake Starts Over by Linda Holmes
    - Romantic Comedy by Curtis Sittenfeld
    - Beach Read by Emily Henry
  blurb: A writer of formula television romances turns her divorce into a serious screenplay, which is filmed in her own garden. When the crew leaves, the leading man offers her a thousand dollars a day to let him stay.

- title: Romantic Comedy
  author: Curtis Sittenfeld
  authorCountry: United States
  year: 2023
  pages: 309
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, reflective, music, feminism, medium-paced, adult]
  places: [New York City, Los Angeles]
  periods: [the present day]
  subjects: [celebrity romance, film and television, writers, told in letters, banter, epidemics]
  minAge: 16
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - Nora Goes Off Script by Annabel Monaghan
    - The Bodyguard by Katherine Center
    - Attachments by Rainbow Rowell
    - Book Lovers by Emily Henry
  blurb: Sally writes a sketch for her late-night comedy show about how ordinary men date gorgeous stars and it never works in reverse. That week's host is a pop idol who keeps asking for her help, and she refuses to draw conclusions.

- title: Evvie Drake Starts Over
  author: Linda Holmes
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, cosy, grief, small-town, sport, medium-paced, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [starting over, small town, baseball, slow burn, friends to lovers, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - Nora Goes Off Script by Annabel Monaghan
    - Beach Read by Emily Henry
    - The Flatshare by Beth O'Leary
    - Things You Save in a Fire by Katherine Center
  blurb: Evvie was packing the car to leave her husband when the hospital rang, so her Maine town mistakes her guilt for grief. She lets the back flat to a baseball pitcher who can no longer throw. They agree to discuss neither.

- title: Seven Days in June
  author: Tia Williams
  authorCountry: United States
  otherTitles:
    pt: [Sete dias em junho]
  year: 2021
  pages: 336
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, books, race, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [second-chance romance, writers, Black lives, chronic illness, single parents, dual timeline, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, self-harm, addiction]
  readAlikes:
    - Before I Let Go by Kennedy Ryan
    - Beach Read by Emily Henry
    - Honey & Spice by Bolu Babalola
    - Love and Other Words by Christina Lauren
  blurb: An author of vampire erotica and a reclusive literary novelist meet on a Brooklyn panel and pretend to be strangers. Fifteen years ago they spent one ruinous week together, and they have been writing to each other in their books ever since.

- title: Before I Let Go
  author: Kennedy Ryan
  authorCountry: United States
  year: 2022
  pages: 400
  language: en
  series: Skyland
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, marriage, grief, mental-health, medium-paced, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [second-chance romance, divorce, grief, depression, therapy, Black lives, restaurants]
  minAge: 18
  heat: explicit
  contentNotes: [death, pregnancy-loss, suicide]
  readAlikes:
    - Seven Days in June by Tia Williams
    - Happy Place by Emily Henry
    - The Heart Principle by Helen Hoang
    - One True Loves by Taylor Jenkins Reid
  blurb: Yasmen and Josiah's marriage did not survive two losses in one year, though they still share children and an Atlanta restaurant. Therapy has brought her back to life, just in time to watch him start dating.

- title: Honey & Spice
  author: Bolu Babalola
  authorCountry: England
  year: 2022
  pages: 368
  language: en
  reach: 2
  tags: [contemporary-romance, romance, funny, lighthearted, school, race, enemies-to-lovers, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [fake dating, university, Black lives, enemies to lovers, banter, female friendship]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, racism]
  readAlikes:
    - Take a Hint, Dani Brown by Talia Hibbert
    - Seven Days in June by Tia Williams
    - The Love Hypothesis by Ali Hazelwood
    - The Deal by Elle Kennedy
  blurb: Kiki's student radio show warns the Black women of her English university against men exactly like Malakai. Then she kisses him in front of everyone, and the only way to save her credibility is to claim they are in love.

- title: It Happened One Summer
  author: Tessa Bailey
  authorCountry: United States
  otherTitles:
    es: [Sucedió un verano]
    pt: [Aconteceu naquele verão]
  year: 2021
  pages: 397
  language: en
  series: Bellinger Sisters
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, small-town, fast-paced, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [grumpy and sunshine, opposites attract, small town, seaside, romantic comedy, sisters]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Things We Never Got Over by Lucy Score
    - Part of Your World by Abby Jimenez
    - Flawless by Elsie Silver
    - Act Your Age, Eve Brown by Talia Hibbert
  blurb: One illegal rooftop party too many gets a Los Angeles socialite exiled to her late father's derelict bar in a Washington fishing town. A bearded crab-boat captain doubts she will last, and is soon hoping to be wrong.

- title: Hook, Line, and Sinker
  author: Tessa Bailey
  authorCountry: United States
  year: 2022
  pages: 385
  language: en
  series: Bellinger Sisters
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, friendship, music, small-town, fast-paced, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [friends to lovers, forced proximity, small town, music, slow burn, seaside]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - People We Meet on Vacation by Emily Henry
    - The Cheat Sheet by Sarah Adams
    - The Score by Elle Kennedy
    - Flawless by Elsie Silver
  blurb: Fox is the harbour's designated womaniser, and Hannah is the one woman he has only ever texted about records. When a film shoot puts her in his spare room, she notices how little he enjoys his reputation.

- title: Things We Never Got Over
  author: Lucy Score
  authorCountry: United States
  otherTitles:
    es: [Cosas que nunca dejamos atrás]
    pt: [As coisas que nunca superamos]
  year: 2022
  pages: 570
  language: en
  series: Knockemout
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, small-town, found-family, medium-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [grumpy and sunshine, small town, found family, twins, neighbours, starting over]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, addiction]
  readAlikes:
    - It Happened One Summer by Tessa Bailey
    - Flawless by Elsie Silver
    - Part of Your World by Abby Jimenez
    - Done and Dusted by Lyla Sage
  blurb: Naomi flees her own wedding to rescue her twin, who steals her car and leaves behind an eleven-year-old niece nobody knew about. Stranded in rural Virginia, she gets grudging help from the rudest barber in town.

- title: Things We Hide from the Light
  author: Lucy Score
  authorCountry: United States
  otherTitles:
    es: [Cosas que ocultamos de la luz]
  year: 2023
  pages: 592
  language: en
  series: Knockemout
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, small-town, mental-health, medium-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [small town, neighbours, opposites attract, trauma, policing, anxiety]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Heartless by Elsie Silver
    - It Happened One Summer by Tessa Bailey
    - Archer's Voice by Mia Sheridan
    - Done and Dusted by Lyla Sage
  blurb: Police chief Nash Morgan is hiding panic attacks behind his good manners, and feels steady only near his new neighbour. Lina dislikes being touched, never stays anywhere long, and has not said what really brought her to town.

- title: Things We Left Behind
  author: Lucy Score
  authorCountry: United States
  year: 2023
  pages: 608
  language: en
  series: Knockemout
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, enemies-to-lovers, small-town, medium-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [enemies to lovers, second-chance romance, small town, libraries, billionaire romance, grief]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, domestic-abuse, violence, death]
  readAlikes:
    - King of Wrath by Ana Huang
    - The Hating Game by Sally Thorne
    - Flawless by Elsie Silver
    - Twisted Hate by Ana Huang
  blurb: A ruthless political fixer and the town librarian have been insulting each other for twenty years, and none of their friends knows why. It goes back to when they were teenagers next door, and what she saw from her window.

- title: Icebreaker
  author: Hannah Grace
  authorCountry: England
  otherTitles:
    es: [Romper el hielo]
    de: [Icebreaker]
    fr: [Icebreaker]
    it: [Icebreaker]
    pt: [Quebrando o gelo]
  year: 2022
  pages: 447
  language: en
  series: Maple Hills
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, sport, school, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [sports romance, ice hockey, skating, university, grumpy and sunshine, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: [eating-disorder]
  readAlikes:
    - The Deal by Elle Kennedy
    - From Lukov with Love by Mariana Zapata
    - Mile High by Liz Tomforde
    - Deep End by Ali Hazelwood
  blurb: A wrecked rink forces figure skater Anastasia to share her ice with the university hockey team, which was not in her planner. When she loses her partner before a competition, the hockey captain offers to learn the lifts.

- title: Wildfire
  author: Hannah Grace
  authorCountry: England
  year: 2023
  pages: 400
  language: en
  series: Maple Hills
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, family, friendship, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [summer camp, forced proximity, forbidden love, workplace romance, dysfunctional family, summer]
  minAge: 18
  heat: explicit
  contentNotes: [addiction]
  readAlikes:
    - The Mistake by Elle Kennedy
    - The Right Move by Liz Tomforde
    - Every Summer After by Carley Fortune
    - The Cheat Sheet by Sarah Adams
  blurb: Shy goalie Russ and reckless Aurora have an end-of-term one-night stand, then both report for work at the same summer camp. Staff romances are forbidden, and they keep finding they have disappointing fathers in common.

- title: The Deal
  author: Elle Kennedy
  authorCountry: Canada
  otherTitles:
    es: [Prohibido enamorarse]
    de: [The Deal – Reine Verhandlungssache]
    fr: [The Deal]
    it: [Il contratto]
    pt: [O acordo]
  year: 2015
  pages: 342
  language: en
  series: Off-Campus
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [fake dating, sports romance, ice hockey, university, friends to lovers, banter, trauma]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, domestic-abuse]
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Right Move by Liz Tomforde
    - The Love Hypothesis by Ali Hazelwood
    - Heated Rivalry by Rachel Reid
  blurb: Hockey captain Garrett needs to pass ethics, and pesters the one student who aced the exam. Hannah agrees to tutor him in exchange for a pretend date to make another man look twice. The banter gets away from them.

- title: The Mistake
  author: Elle Kennedy
  authorCountry: Canada
  otherTitles:
    es: ["Objetivo: tú y yo"]
    pt: [O erro]
  year: 2015
  language: en
  series: Off-Campus
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [sports romance, ice hockey, university, second-chance romance, alcoholism]
  minAge: 18
  heat: explicit
  contentNotes: [addiction]
  readAlikes:
    - Wildfire by Hannah Grace
    - Icebreaker by Hannah Grace
    - Mile High by Liz Tomforde
    - The Cheat Sheet by Sarah Adams
  blurb: Logan knocks on the wrong dormitory door, meets a babbling first-year called Grace, and shortly ruins everything. By autumn he wants another chance, and she has prepared a list of humiliating tasks, including a poem.

- title: The Score
  author: Elle Kennedy
  authorCountry: Canada
  otherTitles:
    pt: [O jogo]
  year: 2016
  language: en
  series: Off-Campus
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [sports romance, ice hockey, university, secret relationship, banter]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Mile High by Liz Tomforde
    - Icebreaker by Hannah Grace
    - Hook, Line, and Sinker by Tessa Bailey
    - Deep End by Ali Hazelwood
  blurb: Drama student Allie hides from her ex at the hockey house and rebounds with Dean, to whom everything has always come easily. She says once was enough. He has never had to chase anyone and is surprised how much he minds.

- title: Mile High
  author: Liz Tomforde
  authorCountry: United States
  year: 2022
  language: en
  series: Windy City
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, mental-health, medium-paced, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [sports romance, ice hockey, workplace romance, enemies to lovers, body image, secret relationship]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
    - Flawless by Elsie Silver
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: Chicago's most hated hockey player keeps pressing the call button on the team plane, because the new flight attendant is the first person to answer back. His villain act is good for business, and dating him would cost her the job.

- title: The Right Move
  author: Liz Tomforde
  authorCountry: United States
  year: 2023
  language: en
  series: Windy City
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, sport, found-family, medium-paced, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [sports romance, basketball, fake dating, forced proximity, sibling's best friend, grumpy and sunshine, infertility]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Wall of Winnipeg and Me by Mariana Zapata
    - The Deal by Elle Kennedy
    - Funny Story by Emily Henry
    - The Cheat Sheet by Sarah Adams
  blurb: Newly cheated on, Indy moves her flowers and romance novels into the bare flat of her best friend's brother. Basketball captain Ryan needs to look as though he has a life, she needs a wedding date, and he starts making her breakfast.

- title: Caught Up
  author: Liz Tomforde
  authorCountry: United States
  year: 2023
  language: en
  series: Windy City
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, family, medium-paced, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [sports romance, baseball, single parents, forced proximity, baking, burnout]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Heartless by Elsie Silver
    - Just for the Summer by Abby Jimenez
    - Icebreaker by Hannah Grace
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: "Pitcher and single father Kai has sacked every nanny, so his coach hires one he cannot sack: the coach's daughter. Miller is a celebrated pastry chef who has lost her touch, and she is definitely leaving in September."

- title: Flawless
  author: Elsie Silver
  authorCountry: Canada
  year: 2022
  language: en
  series: Chestnut Springs
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, small-town, sport, enemies-to-lovers, fast-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [cowboy romance, enemies to lovers, forced proximity, small town, sports romance, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Things We Never Got Over by Lucy Score
    - It Happened One Summer by Tessa Bailey
    - Mile High by Liz Tomforde
  blurb: A champion bull rider insults milk and loses his sponsors, so his agent sends his own daughter to supervise him for the season. Summer moves on to the family ranch in Alberta and soon spots how much pain he is riding through.

- title: Heartless
  author: Elsie Silver
  authorCountry: Canada
  year: 2022
  language: en
  series: Chestnut Springs
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, small-town, family, fast-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [cowboy romance, single parents, grumpy and sunshine, age gap, small town, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Caught Up by Liz Tomforde
    - Things We Never Got Over by Lucy Score
    - Done and Dusted by Lyla Sage
    - It Happened One Summer by Tessa Bailey
  blurb: Dour rancher Cade needs a summer nanny for his five-year-old and has rejected every applicant. He ends up with Willa, a red-headed bartender who says whatever she thinks and whose underwear he has already had to hand back in a coffee shop.

- title: Done and Dusted
  author: Lyla Sage
  authorCountry: United States
  year: 2023
  pages: 356
  language: en
  series: Rebel Blue Ranch
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, small-town, family, fast-paced, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [cowboy romance, sibling's best friend, small town, secret relationship, horses, ADHD, homecoming]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Flawless by Elsie Silver
    - It Happened One Summer by Tessa Bailey
    - Things We Never Got Over by Lucy Score
    - The Simple Wild by K.A. Tucker
  blurb: Barrel racer Emmy comes home to Wyoming after a fall she has told nobody about. The one who notices she is afraid to ride is Luke Brooks, bar owner, former tormentor and her brother's best friend.

- title: Twisted Love
  author: Ana Huang
  authorCountry: United States
  otherTitles:
    es: [Twisted Love]
    de: [Twisted Dreams]
    fr: [Twisted Love]
    it: [Twisted Love]
    pt: [Amor corrompido]
  year: 2021
  language: en
  series: Twisted
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, family, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [sibling's best friend, grumpy and sunshine, billionaire romance, morally grey hero, revenge, hidden past]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Ugly Love by Colleen Hoover
    - The Fine Print by Lauren Asher
    - Fifty Shades of Grey by E.L. James
    - Haunting Adeline by H.D. Carlton
  blurb: Ava's brother goes abroad and asks his best friend to keep an eye on her. Alex Volkov forgets nothing and lives for revenge, while she cannot remember her childhood, and their two histories are closer than is safe.

- title: Twisted Games
  author: Ana Huang
  authorCountry: United States
  otherTitles:
    es: [Twisted Games]
    de: [Twisted Games]
    fr: [Twisted Games]
    it: [Twisted Games]
  year: 2021
  language: en
  series: Twisted
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, tense, class, court-intrigue, fast-paced, adult]
  periods: [the present day]
  subjects: [bodyguard, royal romance, forbidden love, age gap, grumpy and sunshine, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - Terms and Conditions by Lauren Asher
    - The Bodyguard by Katherine Center
    - The Fine Print by Lauren Asher
  blurb: Princess Bridget of Eldorra spends two years quarrelling with her overbearing bodyguard. Then her brother abdicates, leaving her a throne she never wanted and a law that requires her to marry a nobleman.

- title: Twisted Hate
  author: Ana Huang
  authorCountry: United States
  otherTitles:
    es: [Twisted Hate]
    de: [Twisted Hate]
    fr: [Twisted Hate]
    it: [Twisted Hate]
  year: 2022
  language: en
  series: Twisted
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, enemies-to-lovers, medicine, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [enemies to lovers, sibling's best friend, secret relationship, doctors and nurses, blackmail, hidden past]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Things We Left Behind by Lucy Score
    - Terms and Conditions by Lauren Asher
    - Ugly Love by Colleen Hoover
  blurb: Junior doctor Josh and law student Jules have detested each other for years, and see no reason to stop just because they are sleeping together. The arrangement holds until a man from her Ohio past arrives with blackmail in mind.

- title: Twisted Lies
  author: Ana Huang
  authorCountry: United States
  otherTitles:
    es: [Twisted Lies]
    de: [Twisted Lies]
    fr: [Twisted Lies]
    it: [Twisted Lies]
  year: 2022
  language: en
  series: Twisted
  position: 4
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, class, medium-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [fake dating, billionaire romance, morally grey hero, forced proximity, stalking, social media]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture]
  readAlikes:
    - The Fine Print by Lauren Asher
    - Terms and Conditions by Lauren Asher
    - Fifty Shades of Grey by E.L. James
    - Haunting Adeline by H.D. Carlton
  blurb: Stella, a private person with a very public fashion account, needs a fake boyfriend for her followers and a refuge from a stalker. Her landlord, who runs a security firm and has few scruples, is suspiciously ready to be both.

- title: King of Wrath
  author: Ana Huang
  authorCountry: United States
  otherTitles:
    es: [Rey de la ira]
    de: [King of Wrath]
    pt: [Rei da ira]
  year: 2022
  language: en
  series: Kings of Sin
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, tense, marriage, class, enemies-to-lovers, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [arranged marriage, billionaire romance, enemies to lovers, forced proximity, high society, blackmail]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Terms and Conditions by Lauren Asher
    - The Fine Print by Lauren Asher
    - Things We Left Behind by Lucy Score
    - Fifty Shades of Grey by E.L. James
  blurb: Luxury-goods billionaire Dante Russo is blackmailed into an engagement with a jeweller's dutiful daughter. He intends to destroy the evidence and her father before the wedding. Vivian, who knows none of this, moves in.

- title: The Fine Print
  author: Lauren Asher
  authorCountry: United States
  year: 2021
  language: en
  series: Dreamland Billionaires
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, class, family, medium-paced, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [billionaire romance, workplace romance, grumpy and sunshine, secret identity, inheritance]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, death, addiction]
  readAlikes:
    - King of Wrath by Ana Huang
    - Twisted Love by Ana Huang
    - The Hating Game by Sally Thorne
    - The Spanish Love Deception by Elena Armas
  blurb: To inherit his share of a theme-park empire, icy Rowan must reinvent the park. An employee drunkenly submits a demolition of its costliest ride, so he promotes her, then begins texting her under another name.

- title: Terms and Conditions
  author: Lauren Asher
  authorCountry: United States
  year: 2022
  language: en
  series: Dreamland Billionaires
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, marriage, family, medium-paced, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [marriage of convenience, billionaire romance, workplace romance, grumpy and sunshine, inheritance]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, addiction]
  readAlikes:
    - King of Wrath by Ana Huang
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Twisted Games by Ana Huang
    - The Spanish Love Deception by Elena Armas
  blurb: His grandfather's will says Declan must marry and have an heir before he can run the company. When the chosen bride backs out, his long-suffering assistant volunteers. He turns out to express feelings only in untranslatable foreign words.

- title: The Wall of Winnipeg and Me
  author: Mariana Zapata
  authorCountry: United States
  otherTitles:
    es: [El gran muro de Winnipeg]
  year: 2016
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, emotional, sport, marriage, slow-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [slow burn, marriage of convenience, sports romance, American football, grumpy and sunshine, forced proximity]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse, addiction]
  readAlikes:
    - The Right Move by Liz Tomforde
    - Terms and Conditions by Lauren Asher
    - The Spanish Love Deception by Elena Armas
    - The Hating Game by Sally Thorne
  blurb: Vanessa quits after two thankless years as assistant to a huge, silent American football star. He turns up at her door with an expiring visa and a proposal, and the thaw that follows is measured in inches.

- title: From Lukov with Love
  author: Mariana Zapata
  authorCountry: United States
  otherTitles:
    es: ["De Lukov, con amor"]
    pt: ["De Lukov, com amor"]
  year: 2018
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, sport, enemies-to-lovers, family, slow-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [enemies to lovers, slow burn, skating, sports romance, sibling's best friend, banter]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Hating Game by Sally Thorne
    - Deep End by Ali Hazelwood
    - The Right Move by Liz Tomforde
  blurb: At twenty-six, pairs skater Jasmine has no partner, no title and not much time. The offer of one season with a world champion would be a miracle, if he were not the man she has been calling Satan since her teens.

- title: Archer's Voice
  author: Mia Sheridan
  authorCountry: United States
  otherTitles:
    es: [La voz de Archer]
    pt: [A voz do arqueiro]
  year: 2014
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, small-town, grief, medium-paced, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [small town, disability, trauma, friends to lovers, loneliness, starting over]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - Reminders of Him by Colleen Hoover
    - Ugly Love by Colleen Hoover
    - The Simple Wild by K.A. Tucker
    - The Last Letter by Rebecca Yarros
  blurb: Running from a violent night, Bree stops in a lakeside town in Maine and meets a recluse who has not spoken since he was seven. Everyone has written him off. It happens that she knows sign language.

- title: Me Before You
  author: Jojo Moyes
  authorCountry: England
  otherTitles:
    es: [Yo antes de ti]
    de: [Ein ganzes halbes Jahr]
    fr: [Avant toi]
    it: [Io prima di te]
    pt: [Como eu era antes de você, Viver Depois de Ti]
  year: 2012
  pages: 369
  language: en
  series: Me Before You
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, emotional, sad, funny, class, family, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [disability, opposites attract, death and dying, social class, grumpy and sunshine, self-discovery]
  minAge: 16
  heat: none
  contentNotes: [sexual-violence, death, serious-illness, suicide]
  readAlikes:
    - One Day by David Nicholls
    - The Notebook by Nicholas Sparks
    - It Ends with Us by Colleen Hoover
    - The Last Letter by Rebecca Yarros
  blurb: Lou Clark, out of work and fond of bumblebee tights, is hired as companion to a former high-flyer paralysed in a road accident. When she learns why the contract is for only six months, she starts planning outings.

- title: The Notebook
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [El cuaderno de Noah]
    de: [Wie ein einziger Tag]
    fr: [Les Pages de notre amour]
    it: [Le pagine della nostra vita]
    pt: [Diário de uma paixão, O Diário da Nossa Paixão]
  year: 1996
  pages: 214
  language: en
  series: The Notebook
  position: 1
  reach: 5
  tags: [romance, historical-romance, emotional, sad, marriage, class, fast-paced, adult]
  places: [North Carolina]
  periods: [the 1940s]
  subjects: [second-chance romance, first love, old age, dementia, love triangle, social class]
  minAge: 16
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - The Last Letter by Rebecca Yarros
    - Every Summer After by Carley Fortune
    - The Time Traveler's Wife by Audrey Niffenegger
  blurb: Each day in a nursing home, an old man reads a woman the same story. It is about North Carolina in 1946, a veteran restoring a house, and the girl who came to see him weeks before marrying somebody else.

- title: The Wedding
  author: Nicholas Sparks
  authorCountry: United States
  year: 2003
  pages: 276
  language: en
  series: The Notebook
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, emotional, hopeful, medium-paced, marriage, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [troubled marriage, weddings, love in later life, midlife, courtship]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - After I Do by Taylor Jenkins Reid
    - Major Pettigrew's Last Stand by Helen Simonson
    - The Bromance Book Club by Lyssa Kay Adams
    - All Your Perfects by Colleen Hoover
  blurb: Wilson Lewis, an estate lawyer with no gift for romance, forgets his twenty-ninth anniversary and sees that his wife may have stopped loving him. He takes advice from his father-in-law Noah, who spends his days feeding a swan.

- title: The Duke and I
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: [El duque y yo]
    de: [Wie erobert man einen Duke?, Der Duke und ich]
    fr: [Daphné et le duc]
    it: [Il duca e io]
    pt: [O duque e eu, Crónica de Paixões e Caprichos]
  year: 2000
  pages: 384
  language: en
  series: Bridgertons
  position: 1
  reach: 5
  tags: [historical-romance, romance, lighthearted, steamy, family, marriage, fast-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [fake dating, sibling's best friend, aristocracy, courtship, high society, marriage, banter]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Bringing Down the Duke by Evie Dunmore
    - The Duchess Deal by Tessa Dare
    - Secrets of a Summer Night by Lisa Kleypas
    - Pride and Prejudice by Jane Austen
  blurb: Daphne Bridgerton is liked by every man in London and courted by none. A sham attachment to a duke who has sworn never to marry should raise her stock and keep the mothers off him, provided Lady Whistledown's gossip sheet is fooled.

- title: The Viscount Who Loved Me
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: [El vizconde que me amó]
    fr: [Anthony]
    it: [Il visconte che mi amava]
    pt: [O visconde que me amava]
  year: 2000
  pages: 384
  language: en
  series: Bridgertons
  position: 2
  reach: 4
  tags: [historical-romance, romance, funny, steamy, enemies-to-lovers, family, fast-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [enemies to lovers, aristocracy, banter, courtship, sisters, grief]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - It Happened One Autumn by Lisa Kleypas
    - Bringing Down the Duke by Evie Dunmore
    - The Duchess Deal by Tessa Dare
    - Pride and Prejudice by Jane Austen
  blurb: Certain he will die young, Anthony Bridgerton picks a bride he is in no danger of loving. Her elder sister Kate forbids the match, owns an unruly corgi, and is the first person ever to take his lucky mallet at Pall Mall.

- title: An Offer from a Gentleman
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: [Te doy mi corazón]
    fr: [Benedict]
    it: [La proposta di un gentiluomo]
    pt: [Um perfeito cavalheiro]
  year: 2001
  pages: 384
  language: en
  series: Bridgertons
  position: 3
  reach: 4
  tags: [historical-romance, romance, emotional, steamy, class, fairy-tale, fast-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [retelling, secret identity, social class, forbidden love, servants, fairy tales]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Secrets of a Summer Night by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
    - Bringing Down the Duke by Evie Dunmore
    - Devil in Winter by Lisa Kleypas
  blurb: An earl's illegitimate daughter, kept as a servant by her stepmother, has one masked evening with Benedict Bridgerton. When they meet again he does not recognise the housemaid, and the offer he makes her is not marriage.

- title: Romancing Mister Bridgerton
  author: Julia Quinn
  authorCountry: United States
  alsoKnownAs:
    - Romancing Mr Bridgerton by Julia Quinn
  otherTitles:
    es: [Seduciendo a Mr. Bridgerton]
    fr: [Colin]
    it: [Un uomo da conquistare]
    pt: [Os segredos de Colin Bridgerton]
  year: 2002
  pages: 384
  language: en
  series: Bridgertons
  position: 4
  reach: 4
  tags: [historical-romance, romance, lighthearted, steamy, friendship, books, medium-paced, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [friends to lovers, unrequited love, high society, writers, scandal, secret identity]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Bringing Down the Duke by Evie Dunmore
    - Persuasion by Jane Austen
  blurb: Penelope Featherington has loved Colin for twelve years and once heard him announce he would never marry her. Home from his travels, he finally notices that she is funny, just as a reward is offered for unmasking Lady Whistledown.

- title: To Sir Phillip, With Love
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: ["A sir Phillip, con amor"]
    fr: [Eloise]
    it: [A Sir Phillip con amore]
    pt: ["Para Sir Phillip, com amor"]
  year: 2003
  pages: 384
  language: en
  series: Bridgertons
  position: 5
  reach: 3
  tags: [historical-romance, romance, emotional, steamy, family, marriage, medium-paced, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [single parents, grumpy and sunshine, marriage of convenience, country house, courtship]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, death, suicide]
  readAlikes:
    - The Duchess Deal by Tessa Dare
    - Secrets of a Summer Night by Lisa Kleypas
    - Devil in Winter by Lisa Kleypas
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
  blurb: After a year of letters, talkative Eloise slips away by night to inspect the widowed botanist who has proposed. He barely speaks and has failed to mention his feral twins. Her four brothers are not far behind.

- title: When He Was Wicked
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: [El corazón de una Bridgerton]
    fr: [Francesca]
    pt: [O conde enfeitiçado]
  year: 2004
  pages: 384
  language: en
  series: Bridgertons
  position: 6
  reach: 3
  tags: [historical-romance, romance, emotional, steamy, grief, friendship, medium-paced, adult]
  places: [London, Scotland]
  periods: [the 19th century]
  subjects: [friends to lovers, unrequited love, grief, guilt, forbidden love, aristocracy]
  minAge: 18
  heat: explicit
  contentNotes: [death, pregnancy-loss, serious-illness]
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Persuasion by Jane Austen
    - Bringing Down the Duke by Evie Dunmore
  blurb: Michael fell in love with Francesca just before she married his cousin. When the cousin dies and leaves him the earldom, guilt drives him to India. He returns four years later to find that she wants a baby and is looking for a husband.

- title: It's in His Kiss
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: [Por un beso]
    pt: [Um beijo inesquecível]
  year: 2005
  language: en
  series: Bridgertons
  position: 7
  reach: 4
  tags: [historical-romance, romance, funny, lighthearted, fast-paced, family, adult]
  places: [London]
  periods: [the Regency]
  subjects: [banter, treasure hunt, family secrets, courtship, aristocracy, translation]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Governess Game by Tessa Dare
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - It Happened One Autumn by Lisa Kleypas
    - The Grand Sophy by Georgette Heyer
  blurb: Hyacinth, the youngest Bridgerton, frightens off suitors and spends Tuesdays reading bad novels to Lady Danbury. That lady's grandson has inherited a diary in Italian, which Hyacinth almost speaks. It mentions hidden diamonds, so they take up burglary.

- title: On the Way to the Wedding
  author: Julia Quinn
  authorCountry: United States
  otherTitles:
    es: [Buscando esposa]
    pt: [A caminho do altar]
  year: 2006
  language: en
  series: Bridgertons
  position: 8
  reach: 4
  tags: [historical-romance, romance, lighthearted, emotional, fast-paced, family, adult]
  places: [London]
  periods: [the Regency]
  subjects: [friends to lovers, weddings, arranged marriage, courtship, aristocracy, blackmail]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Secrets of a Summer Night by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Emma by Jane Austen
  blurb: Gregory Bridgerton falls in love with the back of a woman's neck, and her sensible friend Lucy offers to help his suit. By the time he notices Lucy, she is engaged on her uncle's orders. The book opens with him running to the church.

- title: Because of Miss Bridgerton
  author: Julia Quinn
  authorCountry: United States
  year: 2016
  language: en
  series: Rokesbys
  position: 1
  reach: 3
  tags: [historical-romance, romance, funny, lighthearted, fast-paced, enemies-to-lovers, adult]
  places: [England]
  periods: [the 18th century]
  subjects: [enemies to lovers, neighbours, banter, aristocracy, country house]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - It Happened One Autumn by Lisa Kleypas
    - A Week to Be Wicked by Tessa Dare
    - The Grand Sophy by Georgette Heyer
    - The Viscount Who Loved Me by Julia Quinn
  blurb: In 1779 Billie Bridgerton runs her father's estate in breeches and assumes that she will marry one of the Rokesby boys next door, any but George. Then she is stranded on a roof by an ungrateful cat, and it is George who comes by.

- title: Queen Charlotte
  author: Julia Quinn
  coAuthors: [Shonda Rhimes]
  authorCountry: United States
  year: 2023
  language: en
  reach: 3
  tags: [historical-romance, romance, emotional, medium-paced, marriage, mental-health, adult]
  places: [London]
  periods: [the 18th century]
  subjects: [royal romance, arranged marriage, mental health, race, monarchy, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, torture, racism]
  readAlikes:
    - The Duchess Deal by Tessa Dare
    - Bringing Down the Duke by Evie Dunmore
    - A Lady for a Duke by Alexis Hall
    - The Duke and I by Julia Quinn
  blurb: Shipped to London in 1761 to marry a king she has never met, Charlotte is trying to climb the garden wall when he introduces himself. He is charming, and on their wedding night he goes to live at Kew. Nobody will tell her why.

- title: Secrets of a Summer Night
  author: Lisa Kleypas
  authorCountry: United States
  otherTitles:
    es: [Secretos de una noche de verano]
    fr: [Secrets d'une nuit d'été]
    pt: [Segredos de uma noite de verão]
  year: 2004
  pages: 384
  language: en
  series: Wallflowers
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, lighthearted, class, friendship, medium-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [social class, female friendship, enemies to lovers, courtship, country house]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - The Duke and I by Julia Quinn
    - Bringing Down the Duke by Evie Dunmore
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
  blurb: Four young women nobody dances with agree to find each other husbands, eldest first. Penniless Annabelle must have a peer, and so has no use for the butcher's son turned financier who keeps asking her to waltz.

- title: It Happened One Autumn
  author: Lisa Kleypas
  authorCountry: United States
  otherTitles:
    es: [Sucedió en otoño]
    fr: [Parfum d'automne]
    pt: [Era uma vez no outono]
  year: 2005
  pages: 384
  language: en
  series: Wallflowers
  position: 2
  reach: 3
  tags: [historical-romance, romance, funny, steamy, enemies-to-lovers, class, medium-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [enemies to lovers, opposites attract, aristocracy, country house, female friendship, culture clash]
  minAge: 18
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - The Viscount Who Loved Me by Julia Quinn
    - Bringing Down the Duke by Evie Dunmore
    - Lord of Scoundrels by Loretta Chase
    - Pride and Prejudice by Jane Austen
  blurb: Lillian Bowman, American soap heiress, swears and plays rounders in her underwear. The Earl of Westcliff disapproves of her more than anyone he has ever met, and she can only assume it is her new perfume that makes him kiss her.

- title: Devil in Winter
  author: Lisa Kleypas
  authorCountry: United States
  otherTitles:
    es: [El diablo en invierno]
    fr: [Un diable en hiver]
    pt: [Pecados no inverno]
  year: 2006
  pages: 384
  language: en
  series: Wallflowers
  position: 3
  reach: 4
  tags: [historical-romance, romance, steamy, emotional, marriage, medium-paced, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [marriage of convenience, rogue, redemption, opposites attract, aristocracy, banter]
  minAge: 18
  heat: open-door
  contentNotes: [domestic-abuse, violence, death, serious-illness]
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - The Duchess Deal by Tessa Dare
    - When He Was Wicked by Julia Quinn
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
  blurb: To escape her brutal relatives, stammering Evie proposes to the worst rake in London, who needs her fortune. After a freezing dash to Gretna Green he finds himself running her father's gambling club and, on a bet, attempting celibacy.

- title: Bringing Down the Duke
  author: Evie Dunmore
  authorCountry: Germany
  year: 2019
  pages: 356
  language: en
  series: A League of Extraordinary Women
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, emotional, feminism, class, medium-paced, adult]
  places: [Oxford]
  periods: [the Victorian era]
  subjects: [enemies to lovers, feminism, social class, aristocracy, activism, university]
  minAge: 18
  heat: open-door
  contentNotes: [pregnancy-loss]
  readAlikes:
    - The Viscount Who Loved Me by Julia Quinn
    - It Happened One Autumn by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
  blurb: Annabelle's place among Oxford's first women students depends on lobbying for the suffragists. Her target is a glacial duke whom Queen Victoria has just ordered to defeat their cause, and who could never marry a vicar's daughter.

- title: A Rogue of One's Own
  author: Evie Dunmore
  authorCountry: Germany
  year: 2020
  pages: 448
  language: en
  series: A League of Extraordinary Women
  position: 2
  reach: 2
  tags: [historical-romance, romance, steamy, funny, feminism, enemies-to-lovers, medium-paced, adult]
  places: [Oxford]
  periods: [the Victorian era]
  subjects: [enemies to lovers, feminism, rogue, publishing, activism, aristocracy]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse]
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - Lord of Scoundrels by Loretta Chase
    - The Viscount Who Loved Me by Julia Quinn
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
  blurb: Lady Lucie has bought half a publishing house to smuggle suffrage into women's magazines. The other half belongs to the scandalous lord who tormented her childhood summers, and he names a price for the controlling share.

- title: The Duchess Deal
  author: Tessa Dare
  authorCountry: United States
  otherTitles:
    pt: [Um casamento conveniente]
  year: 2017
  pages: 384
  language: en
  series: Girl Meets Duke
  position: 1
  reach: 3
  tags: [historical-romance, romance, funny, steamy, marriage, fairy-tale, fast-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [marriage of convenience, grumpy and sunshine, banter, romantic comedy, veterans, aristocracy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - The Duke and I by Julia Quinn
    - Bringing Down the Duke by Evie Dunmore
    - Lord of Scoundrels by Loretta Chase
  blurb: A seamstress calls on a battle-scarred duke to demand payment for his ex-fiancée's wedding dress, and wears it to make the point. Needing an heir, he proposes on the spot. She insists on dinner conversation and brings a horrible cat.

- title: The Governess Game
  author: Tessa Dare
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  series: Girl Meets Duke
  position: 2
  reach: 2
  tags: [historical-romance, romance, funny, steamy, found-family, fast-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [rogue, forced proximity, orphans, banter, astronomy, social class]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - An Offer from a Gentleman by Julia Quinn
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Secrets of a Summer Night by Lisa Kleypas
    - Bringing Down the Duke by Evie Dunmore
  blurb: Alexandra comes to set a libertine's clocks and is hired as governess to his two orphaned wards. Each morning the girls' doll dies of a new disease, and each morning the man who claims not to care delivers the eulogy.

- title: Nine Rules to Break When Romancing a Rake
  author: Sarah MacLean
  authorCountry: United States
  otherTitles:
    pt: [Nove regras a ignorar antes de se apaixonar]
  year: 2010
  pages: 422
  language: en
  series: Love By Numbers
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, funny, feminism, medium-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [rogue, self-discovery, unrequited love, high society, scandal, body image]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Romancing Mister Bridgerton by Julia Quinn
    - Devil in Winter by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
    - Bringing Down the Duke by Evie Dunmore
  blurb: Ten years of perfect behaviour have earned Lady Calpurnia a seat among the spinsters. She lists what she would do if she dared, including fencing, whisky and being kissed, and calls on a marquess at night to start with the last.

- title: Lord of Scoundrels
  author: Loretta Chase
  authorCountry: United States
  otherTitles:
    pt: [O príncipe dos canalhas]
  year: 1995
  pages: 375
  language: en
  reach: 3
  tags: [historical-romance, romance, funny, steamy, enemies-to-lovers, marriage, fast-paced, adult]
  places: [Paris, Devon]
  periods: [the 19th century]
  subjects: [enemies to lovers, banter, strong heroine, rogue, marriage, aristocracy]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse]
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
    - It Happened One Autumn by Lisa Kleypas
    - The Grand Sophy by Georgette Heyer
  blurb: Jessica Trent goes to Paris to prise her dim brother away from the monstrous Marquess of Dain, and is annoyed to find him attractive. When he ruins her reputation and declines to mend it, she shoots him. Things improve from there.

- title: The Grand Sophy
  author: Georgette Heyer
  authorCountry: England
  year: 1950
  pages: 372
  language: en
  reach: 3
  tags: [historical-romance, romance, classics, funny, lighthearted, family, medium-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [comedy of manners, strong heroine, opposites attract, banter, courtship, high society]
  minAge: 13
  heat: none
  contentNotes: [racism]
  readAlikes:
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Emma by Jane Austen
    - Lord of Scoundrels by Loretta Chase
    - The Duke and I by Julia Quinn
  blurb: Sophy arrives at her aunt's London house with a monkey, a parrot and a pistol, and sees at once that everyone is engaged to the wrong person. Her stern cousin Charles objects to being rearranged. One moneylender scene has aged badly.

- title: A Lady's Guide to Fortune-Hunting
  author: Sophie Irwin
  authorCountry: England
  year: 2022
  pages: 336
  language: en
  series: A Lady's Guide
  position: 1
  reach: 3
  tags: [historical-romance, romance, funny, lighthearted, class, enemies-to-lovers, fast-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [enemies to lovers, comedy of manners, high society, courtship, social class, banter]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - The Grand Sophy by Georgette Heyer
    - The Duke and I by Julia Quinn
    - Bringing Down the Duke by Evie Dunmore
    - Pride and Prejudice by Jane Austen
  blurb: Kitty has four sisters, her father's debts and twelve weeks to marry money. Lord Radcliffe sees through her and rescues his little brother, whereupon she blackmails him into advising on other candidates.

- title: Outlander
  author: Diana Gabaldon
  authorCountry: United States
  alsoKnownAs:
    - Cross Stitch by Diana Gabaldon
  otherTitles:
    es: [Forastera]
    de: [Feuer und Stein]
    fr: [Le Chardon et le Tartan]
    it: [La straniera]
    pt: [A viajante do tempo, Nas Asas do Tempo]
  year: 1991
  pages: 850
  language: en
  series: Outlander
  position: 1
  reach: 5
  tags: [historical-romance, romance, historical-fiction, steamy, atmospheric, time-travel, war, marriage, slow-paced, adult]
  places: [the Scottish Highlands]
  periods: [the 18th century, the 1940s]
  subjects: [time travel, marriage of convenience, strong heroine, doctors and nurses, love triangle, outlaws]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, domestic-abuse, violence, gore, torture, death, animal-death, child-death]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - The Bronze Horseman by Paullina Simons
    - A Discovery of Witches by Deborah Harkness
    - Devil in Winter by Lisa Kleypas
    - The Notebook by Nicholas Sparks
  blurb: On a second honeymoon in the Highlands, a former army nurse touches a standing stone and lands in 1743. To escape a sadistic redcoat with her husband's face, she must marry a young outlaw, and going home stops being simple.

- title: Dragonfly in Amber
  author: Diana Gabaldon
  authorCountry: United States
  otherTitles:
    es: [Atrapada en el tiempo]
    de: [Die geliehene Zeit]
    fr: [Le Talisman]
    it: [L'amuleto d'ambra]
    pt: [A libélula no âmbar]
  year: 1992
  pages: 947
  language: en
  series: Outlander
  position: 2
  reach: 4
  tags: [historical-romance, romance, historical-fiction, emotional, steamy, time-travel, war, court-intrigue, slow-paced, adult]
  places: [Paris, Scotland]
  periods: [the 18th century, the 1960s]
  subjects: [time travel, rebellion, court intrigue, marriage, sieges and battles, dual timeline]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, pregnancy-loss]
  readAlikes:
    - The Bronze Horseman by Paullina Simons
    - The Time Traveler's Wife by Audrey Niffenegger
    - A Discovery of Witches by Deborah Harkness
    - The Notebook by Nicholas Sparks
  blurb: Claire knows what will happen at Culloden. She and Jamie go to the Paris of Louis XV to befriend Bonnie Prince Charlie and quietly wreck his finances, among poisoners and spies, hoping that history can be bent.

- title: Voyager
  author: Diana Gabaldon
  authorCountry: United States
  otherTitles:
    es: [Viajera]
    de: [Ferne Ufer]
    fr: [Le Voyage]
    pt: [O resgate no mar, A Viajante]
  year: 1993
  pages: 870
  language: en
  series: Outlander
  position: 3
  reach: 4
  tags: [historical-romance, romance, historical-fiction, emotional, slow-paced, time-travel, adventure, adult]
  places: [Scotland, the Caribbean, at sea]
  periods: [the 18th century, the 1960s]
  subjects: [time travel, second-chance romance, sea voyage, marriage, midlife, kidnapping]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - The Bronze Horseman by Paullina Simons
    - The Winter Sea by Susanna Kearsley
    - A Discovery of Witches by Deborah Harkness
    - The Thorn Birds by Colleen McCullough
  blurb: In 1968 Claire, now a surgeon, follows a paper trail through a cave, a prison and an Edinburgh print shop. Going back means leaving her daughter for a man she has not seen in twenty years. She packs penicillin.

- title: Drums of Autumn
  author: Diana Gabaldon
  authorCountry: United States
  otherTitles:
    es: [Tambores de otoño]
    de: [Der Ruf der Trommel]
    fr: [Les Tambours de l'automne]
    pt: [Os tambores do outono]
  year: 1996
  pages: 880
  language: en
  series: Outlander
  position: 4
  reach: 4
  tags: [historical-romance, romance, historical-fiction, emotional, slow-paced, time-travel, family, adult]
  places: [North Carolina]
  periods: [the 18th century]
  subjects: [time travel, frontier life, family saga, fathers and daughters, marriage, wilderness]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - The Bronze Horseman by Paullina Simons
    - The Winter Sea by Susanna Kearsley
    - The Frozen River by Ariel Lawhon
    - Cold Mountain by Charles Frazier
  blurb: Jamie and Claire clear a homestead in the mountains of North Carolina. Two centuries later their daughter finds a newspaper notice about a house fire and goes through the stones to warn them, without telling the historian who loves her.

- title: The Fiery Cross
  author: Diana Gabaldon
  authorCountry: United States
  year: 2001
  pages: 979
  language: en
  series: Outlander
  position: 5
  reach: 4
  tags: [historical-romance, romance, historical-fiction, emotional, slow-paced, time-travel, family, adult]
  places: [North Carolina]
  periods: [the 18th century]
  subjects: [frontier life, family saga, time travel, marriage, rebellion, medicine]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - The Bronze Horseman by Paullina Simons
    - The Pillars of the Earth by Ken Follett
    - The Winter Sea by Susanna Kearsley
  blurb: In 1770 the governor orders Jamie Fraser to raise a militia against his own backcountry neighbours. He knows from his wife that a larger war is coming and that the Crown will lose it. Claire, meanwhile, is growing mould on bread.

- title: A Breath of Snow and Ashes
  author: Diana Gabaldon
  authorCountry: United States
  year: 2005
  pages: 980
  language: en
  series: Outlander
  position: 6
  reach: 4
  tags: [historical-romance, romance, historical-fiction, tense, emotional, slow-paced, time-travel, war, adult]
  places: [North Carolina]
  periods: [the American Revolution]
  subjects: [frontier life, family saga, time travel, revolution, kidnapping, marriage]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, child-death, serious-illness]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - The Bronze Horseman by Paullina Simons
    - Gone with the Wind by Margaret Mitchell
    - The Winter Sea by Susanna Kearsley
  blurb: Cabins are burning in the Carolina backcountry and Jamie must choose his moment to change sides. Claire is making ether and being called a witch. A cutting from the future says that they will both be dead by 1776.

- title: An Echo in the Bone
  author: Diana Gabaldon
  authorCountry: United States
  year: 2009
  pages: 820
  language: en
  series: Outlander
  position: 7
  reach: 4
  tags: [historical-romance, romance, historical-fiction, emotional, slow-paced, time-travel, war, adult]
  places: [United States, Scotland]
  periods: [the American Revolution, the 1980s]
  subjects: [time travel, family saga, sieges and battles, fathers and sons, multiple viewpoints, marriage]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Winter Sea by Susanna Kearsley
    - The Bronze Horseman by Paullina Simons
    - World Without End by Ken Follett
    - The Frozen River by Ariel Lawhon
  blurb: Jamie means to fetch his printing press from Scotland and avoid meeting a certain young British officer across a battlefield. The war takes him to Ticonderoga instead. In 1980, his daughter is working through a box of her parents' letters.

- title: Written in My Own Heart's Blood
  author: Diana Gabaldon
  authorCountry: United States
  year: 2014
  pages: 825
  language: en
  series: Outlander
  position: 8
  reach: 4
  tags: [historical-romance, romance, historical-fiction, emotional, slow-paced, time-travel, war, adult]
  places: [Philadelphia, Scotland]
  periods: [the American Revolution, the 1980s]
  subjects: [time travel, family saga, sieges and battles, fathers and sons, doctors and nurses, marriage]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, child-death, suicide]
  readAlikes:
    - The Winter Sea by Susanna Kearsley
    - The Bronze Horseman by Paullina Simons
    - A Column of Fire by Ken Follett
    - The Frozen River by Ariel Lawhon
  blurb: "June 1778: the British are leaving Philadelphia, and several Frasers have a great deal to explain to one another. Washington makes Jamie a general in time for Monmouth, while Roger goes through the stones and comes out in the wrong year."

- title: Go Tell the Bees That I Am Gone
  author: Diana Gabaldon
  authorCountry: United States
  year: 2021
  pages: 902
  language: en
  series: Outlander
  position: 9
  reach: 3
  tags: [historical-romance, romance, historical-fiction, emotional, slow-paced, time-travel, family, adult]
  places: [North Carolina, Georgia (US)]
  periods: [the American Revolution]
  subjects: [family saga, time travel, frontier life, marriage, homecoming]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - The Winter Sea by Susanna Kearsley
    - The Bronze Horseman by Paullina Simons
    - The Evening and the Morning by Ken Follett
  blurb: In 1779 the family is together on Fraser's Ridge, building a new house among tenants of divided loyalties. Brianna has brought a history book by Frank Randall, which says what becomes of one James Fraser at Kings Mountain.

- title: The Bronze Horseman
  author: Paullina Simons
  authorCountry: United States
  otherTitles:
    es: [El jinete de bronce]
    de: [Die Liebenden von Leningrad]
    fr: [Tatiana]
    it: [Il cavaliere d'inverno]
    pt: [O cavaleiro de bronze]
  year: 2000
  pages: 637
  language: en
  series: The Bronze Horseman
  position: 1
  reach: 3
  tags: [historical-romance, romance, historical-fiction, emotional, sad, war, survival, slow-paced, adult]
  places: [St Petersburg]
  periods: [the Second World War]
  subjects: [forbidden love, love triangle, sieges and battles, the Soviet Union, sisters, survival, soldiers]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Nightingale by Kristin Hannah
    - The Notebook by Nicholas Sparks
    - The Last Letter by Rebecca Yarros
  blurb: On the day Germany invades, Tatiana is eating ice cream at a Leningrad bus stop when an officer crosses the street. He turns out to be her sister's sweetheart. They keep silent through the siege, as the bread ration shrinks.

- title: Confessions of a Shopaholic
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  alsoKnownAs:
    - The Secret Dreamworld of a Shopaholic by Sophie Kinsella
  otherTitles:
    es: [Loca por las compras]
    de: [Die Schnäppchenjägerin]
    fr: [Confessions d'une accro du shopping]
    it: [I love shopping]
    pt: [Os delírios de consumo de Becky Bloom, Louca por Compras]
  year: 2000
  pages: 320
  language: en
  series: Shopaholic
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, friendship, fast-paced, adult]
  places: [London]
  subjects: [romantic comedy, consumerism, journalists, life in your twenties, fashion]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - The Flatshare by Beth O'Leary
    - The Hating Game by Sally Thorne
  blurb: Becky Bloomwood advises the public on savings and hides her own Visa bills in a skip. Cutting back proves to require a lot of new equipment, and her excuses to the bank manager are running out of dead aunts.

- title: Shopaholic Takes Manhattan
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  alsoKnownAs:
    - Shopaholic Abroad by Sophie Kinsella
  year: 2001
  pages: 323
  language: en
  series: Shopaholic
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [New York City, London]
  periods: [the present day]
  subjects: [romantic comedy, consumerism, fashion, scandal, living abroad]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - Still Me by Jojo Moyes
    - Dial A for Aunties by Jesse Q. Sutanto
    - The Flatshare by Beth O'Leary
  blurb: Becky Bloomwood, who gives financial advice on morning television, follows Luke to New York and discovers the sample sale. Dollars hardly feel like money. Back in London, a tabloid has been looking into her overdraft.

- title: Shopaholic Ties the Knot
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  year: 2002
  pages: 330
  language: en
  series: Shopaholic
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, family, adult]
  places: [New York City, England]
  periods: [the present day]
  subjects: [weddings, romantic comedy, consumerism, mothers and daughters, fashion]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Dial A for Aunties by Jesse Q. Sutanto
    - Bridget Jones's Diary by Helen Fielding
    - The Worst Best Man by Mia Sosa
    - The Unhoneymooners by Christina Lauren
  blurb: Becky's mother is planning a wedding in the garden at Oxshott. Luke's mother is planning one at the Plaza, with an enchanted forest. They are on the same day, and Becky is definitely going to tell one of them soon.

- title: Shopaholic and Sister
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  alsoKnownAs:
    - Shopaholic & Sister by Sophie Kinsella
  year: 2004
  pages: 352
  language: en
  series: Shopaholic
  position: 4
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, family, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [sisters, consumerism, marriage, romantic comedy, activism]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - The Switch by Beth O'Leary
    - Dial A for Aunties by Jesse Q. Sutanto
    - Where'd You Go, Bernadette by Maria Semple
  blurb: Home from a ten-month honeymoon, just ahead of two lorries of souvenirs, Becky learns that she has a half-sister and pictures the shopping trips. Jess studies rocks, lives in Cumbria and reuses her coffee grounds.

- title: Shopaholic & Baby
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  alsoKnownAs:
    - Shopaholic and Baby by Sophie Kinsella
  year: 2007
  pages: 358
  language: en
  series: Shopaholic
  position: 5
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, family, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [pregnancy, consumerism, jealousy, marriage, romantic comedy]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - The Rosie Effect by Graeme Simsion
    - Dial A for Aunties by Jesse Q. Sutanto
    - The Flatshare by Beth O'Leary
  blurb: Becky is expecting, and needs several prams and the obstetrician whom all the film stars use. The obstetrician turns out to be Luke's glamorous girlfriend from Cambridge, and has started texting him in Latin.

- title: The Rosie Project
  author: Graeme Simsion
  authorCountry: Australia
  otherTitles:
    es: [El proyecto esposa]
    de: [Das Rosie-Projekt]
    fr: [Le Théorème du homard]
    it: [L'amore è un difetto meraviglioso]
    pt: [O projeto Rosie]
  year: 2013
  pages: 295
  language: en
  series: Don Tillman
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, friendship, fast-paced, adult]
  places: [Melbourne]
  periods: [the present day]
  subjects: [romantic comedy, opposites attract, neurodiversity, genetics, dating, scientists]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Soulmate Equation by Christina Lauren
    - Attachments by Rainbow Rowell
  blurb: A genetics professor who eats lobster every Tuesday designs a sixteen-page questionnaire to find a wife. Rosie smokes, arrives late and fails on every count, so there is no logical reason to keep helping her collect DNA from possible fathers.

- title: The Rosie Effect
  author: Graeme Simsion
  authorCountry: Australia
  year: 2014
  pages: 352
  language: en
  series: Don Tillman
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, medium-paced, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [neurodiversity, pregnancy, fatherhood, marriage, male friendship, romantic comedy]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - A Man Called Ove by Fredrik Backman
    - The Kiss Quotient by Helen Hoang
    - Where'd You Go, Bernadette by Maria Semple
  blurb: Don Tillman is living in New York when Rosie announces a pregnancy that was not on the schedule. He prepares for fatherhood by filming children in a playground, which leads to his arrest and a quantity of deception.

- title: Attachments
  author: Rainbow Rowell
  authorCountry: United States
  otherTitles:
    pt: [Anexos]
  year: 2011
  pages: 323
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, cosy, friendship, medium-paced, adult]
  places: [Nebraska]
  periods: [the 1990s]
  subjects: [workplace romance, told in letters, female friendship, journalists, slow burn, romantic comedy]
  minAge: 14
  heat: none
  contentNotes: [pregnancy-loss]
  readAlikes:
    - The Flatshare by Beth O'Leary
    - The Rosie Project by Graeme Simsion
    - Romantic Comedy by Curtis Sittenfeld
    - Evvie Drake Starts Over by Linda Holmes
  blurb: It is 1999, and Lincoln's night job is reading a newspaper's flagged emails. He ought to send Beth and Jennifer a warning, but he likes them too much, and by the time he is in love there is no decent way to say hello.

- title: Slow Dance
  author: Rainbow Rowell
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, reflective, friendship, family, slow-paced, adult]
  places: [Nebraska]
  periods: [the present day, the 1990s]
  subjects: [second-chance romance, friends to lovers, single parents, dual timeline, divorce, caring for a parent]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Love and Other Words by Christina Lauren
    - Evvie Drake Starts Over by Linda Holmes
    - People We Meet on Vacation by Emily Henry
    - One Day by David Nicholls
  blurb: Everyone at their Omaha high school assumed Shiloh and Cary were together, except them. At thirty-three she is divorced and back at her mother's, he is in the Navy, and a friend's wedding lets them start untangling fourteen years of misunderstanding.

- title: Fifty Shades of Grey
  author: E.L. James
  realNames: [Erika Leonard]
  authorCountry: England
  otherTitles:
    es: [Cincuenta sombras de Grey]
    de: [Shades of Grey – Geheimes Verlangen]
    fr: [Cinquante nuances de Grey]
    it: [Cinquanta sfumature di grigio]
    pt: [Cinquenta tons de cinza, As Cinquenta Sombras de Grey]
  year: 2011
  pages: 514
  language: en
  series: Fifty Shades
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, steamy, dark, class, medium-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [BDSM, billionaire romance, sex and desire, obsession, first love]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Twisted Love by Ana Huang
    - King of Wrath by Ana Huang
    - Ugly Love by Colleen Hoover
    - The Fine Print by Lauren Asher
  blurb: A literature student stands in for her flatmate to interview a young Seattle billionaire, and trips through his door. He does not do romance, he explains, and produces a contract and the key to a red room. She negotiates.

- title: Fifty Shades Darker
  author: E.L. James
  realNames: [Erika Leonard]
  authorCountry: England
  otherTitles:
    es: [Cincuenta sombras más oscuras]
    de: [Shades of Grey – Gefährliche Liebe]
    fr: [Cinquante nuances plus sombres]
    it: [Cinquanta sfumature di nero]
    pt: [Cinquenta tons mais escuros, As Cinquenta Sombras Mais Negras]
  year: 2011
  pages: 532
  language: en
  series: Fifty Shades
  position: 2
  reach: 5
  tags: [contemporary-romance, romance, steamy, medium-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [billionaire romance, BDSM, second-chance romance, trauma, stalking, jealousy]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, suicide]
  readAlikes:
    - Bared to You by Sylvia Day
    - Twisted Love by Ana Huang
    - Gabriel's Inferno by Sylvain Reynard
    - Praise by Sara Cate
  blurb: Ana starts work at a Seattle publisher and agrees to try again with Christian, this time without a contract. He responds by buying the publisher. Meanwhile two women from his past are taking an interest, and one of them has a gun.

- title: Fifty Shades Freed
  author: E.L. James
  realNames: [Erika Leonard]
  authorCountry: England
  otherTitles:
    es: [Cincuenta sombras liberadas]
    de: [Shades of Grey – Befreite Lust]
    fr: [Cinquante nuances plus claires]
    it: [Cinquanta sfumature di rosso]
    pt: [Cinquenta tons de liberdade, As Cinquenta Sombras Livre]
  year: 2012
  pages: 579
  language: en
  series: Fifty Shades
  position: 3
  reach: 5
  tags: [contemporary-romance, romance, steamy, tense, medium-paced, marriage, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [billionaire romance, BDSM, marriage, revenge, the very rich, trauma]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Bared to You by Sylvia Day
    - King of Wrath by Ana Huang
    - This Man by Jodi Ellen Malpas
    - Terms and Conditions by Lauren Asher
  blurb: Back from a honeymoon on a yacht, Ana finds that marriage to Christian means bodyguards and a row about the surname on her work email. Somebody with a grudge has set fire to his server room and is now following their car.

- title: Grey
  author: E.L. James
  realNames: [Erika Leonard]
  authorCountry: England
  year: 2015
  pages: 559
  language: en
  series: Fifty Shades as Told by Christian
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, medium-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [billionaire romance, BDSM, obsession, trauma, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse]
  readAlikes:
    - Bared to You by Sylvia Day
    - Walking Disaster by Jamie McGuire
    - Twisted Love by Ana Huang
    - Beautiful Bastard by Christina Lauren
  blurb: A student falls through the door of Christian Grey's office, and he orders a background check. This is the same courtship from his side of the desk, with the nightmares about his early childhood that he does not mention to her.

- title: Haunting Adeline
  author: H.D. Carlton
  authorCountry: United States
  otherTitles:
    de: [Haunting Adeline]
    pt: [Assombrando Adeline]
  year: 2021
  language: en
  series: Cat and Mouse
  position: 1
  reach: 4
  tags: [romance, thriller, dark, steamy, medium-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [dark romance, stalking, obsession, morally grey hero, vigilantes, cold case]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, scary, death, child-death]
  readAlikes:
    - Lights Out by Navessa Allen
    - Butcher & Blackbird by Brynne Weaver
    - Twisted Love by Ana Huang
    - Verity by Colleen Hoover
  blurb: A novelist moves into her family's gothic manor and starts finding roses inside it, left by a vigilante who has decided she is his. This is dark romance at its most extreme, with stalking, trafficking and sexual assault on the page.

- title: Hunting Adeline
  author: H.D. Carlton
  authorCountry: United States
  year: 2022
  language: en
  series: Cat and Mouse
  position: 2
  reach: 4
  tags: [romance, thriller, dark, steamy, medium-paced, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [dark romance, kidnapping, trauma, revenge, vigilantes, secret societies]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, self-harm]
  readAlikes:
    - The Ritual by Shantel Tessier
    - Butcher & Blackbird by Brynne Weaver
    - Lights Out by Navessa Allen
    - God of Malice by Rina Kent
  blurb: Addie is in the hands of traffickers, shut in a house where girls are prepared for sale, with a predecessor's hidden journal for company. Zade is killing his way towards her. Getting out takes half the book, and the rest is recovery and revenge.

- title: Does It Hurt?
  author: H.D. Carlton
  authorCountry: United States
  year: 2022
  language: en
  reach: 4
  tags: [romance, thriller, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [dark romance, enemies to lovers, shipwreck, forced proximity, island, con artists]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, scary, death, suicide]
  readAlikes:
    - Butcher & Blackbird by Brynne Weaver
    - Credence by Penelope Douglas
    - Hooked by Emily McIntire
    - Haunting Adeline by H.D. Carlton
  blurb: Sawyer lives by stealing men's identities, and makes the mistake of robbing a shark researcher. Enzo takes her out to sea for revenge, and a storm wrecks them at a lighthouse where the keeper locks them in at night and chains drag along the hall.

- title: Butcher & Blackbird
  author: Brynne Weaver
  authorCountry: Canada
  otherTitles:
    pt: [Cutelo e corvo]
  year: 2023
  pages: 360
  language: en
  series: The Ruinous Love Trilogy
  position: 1
  reach: 4
  tags: [romance, thriller, dark, funny, steamy, serial-killer, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, serial killers, dark comedy, friends to lovers, rivals to lovers, banter]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death]
  readAlikes:
    - Lights Out by Navessa Allen
    - Haunting Adeline by H.D. Carlton
    - How to Kill Your Family by Bella Mackie
    - My Lovely Wife by Samantha Downing
  blurb: Two serial killers who only kill other serial killers meet when one finds the other locked in a cage. They start an annual hunting contest and are far too shy to admit their feelings. It may put you off ice cream.

- title: Lights Out
  author: Navessa Allen
  authorCountry: United States
  year: 2024
  language: en
  series: Into Darkness
  position: 1
  reach: 4
  tags: [romance, contemporary-romance, dark, funny, steamy, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, stalking, dark comedy, secret identity, hackers, morally grey hero, doctors and nurses]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Butcher & Blackbird by Brynne Weaver
    - Haunting Adeline by H.D. Carlton
    - Twisted Lies by Ana Huang
    - You by Caroline Kepnes
  blurb: A trauma nurse leaves a reckless comment daring her favourite masked internet personality to break into her house. He does, and also shovels her drive and wins over her cat. Then the pair of them have a body to deal with.

- title: Caught Up
  author: Navessa Allen
  authorCountry: United States
  year: 2025
  language: en
  series: Into Darkness
  position: 2
  reach: 4
  tags: [romance, contemporary-romance, dark, steamy, funny, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, mafia romance, second-chance romance, sex work, stalking, BDSM]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Leather & Lark by Brynne Weaver
    - Praise by Sara Cate
    - The Sweetest Oblivion by Danielle Lori
    - Neon Gods by Katee Robert
  blurb: Junior Trocci does his mobster father's dirty work, and years ago gave up Lauren Marchetti to keep her clear of it. She is now a successful cam performer with firm views on workers' rights. He is her most attentive subscriber.

- title: One Day in December
  author: Josie Silver
  authorCountry: England
  otherTitles:
    es: [Un día de diciembre]
    de: [Ein Tag im Dezember]
    fr: [Un jour en décembre]
    pt: [Um dia em dezembro]
  year: 2018
  pages: 416
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, hopeful, friendship, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [love triangle, slow burn, female friendship, Christmas, friends to lovers, fate]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - One Day by David Nicholls
    - The Flatshare by Beth O'Leary
    - People We Meet on Vacation by Emily Henry
    - In a Holidaze by Christina Lauren
  blurb: Laurie locks eyes with a man at a London bus stop and spends a year looking for him. She finds him when her best friend introduces her new boyfriend. Laurie says nothing, and goes on saying it for the best part of a decade.

- title: In a Holidaze
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2020
  pages: 307
  language: en
  reach: 3
  tags: [contemporary-romance, romance, cosy, lighthearted, time-travel, found-family, fast-paced, adult]
  places: [Utah]
  periods: [the present day]
  subjects: [time loop, Christmas, friends to lovers, romantic comedy, found family]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - One Day in December by Josie Silver
    - The Seven Year Slip by Ashley Poston
    - Lovelight Farms by B.K. Borison
    - People We Meet on Vacation by Emily Henry
  blurb: Mae has kissed the wrong brother and learned that the Utah cabin where she spends every Christmas is being sold. One car crash later she is back on the plane there, with the week to do again, as often as it takes.

- title: Josh and Hazel's Guide to Not Dating
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2018
  pages: 309
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, friendship, fast-paced, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [friends to lovers, opposites attract, dating, romantic comedy, forced proximity]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Act Your Age, Eve Brown by Talia Hibbert
    - People We Meet on Vacation by Emily Henry
    - The Friend Zone by Abby Jimenez
    - The Cheat Sheet by Sarah Adams
  blurb: Hazel introduced herself at college by being sick on Josh's shoes, so she knows romance is out. Ten years on they are friends who arrange dreadful double blind dates for each other, and always enjoy the drive home most.

- title: Lovelight Farms
  author: B.K. Borison
  authorCountry: United States
  year: 2021
  language: en
  series: Lovelight
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, small-town, friendship, medium-paced, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [friends to lovers, fake dating, Christmas, small town, farming]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - In a Holidaze by Christina Lauren
    - The Pumpkin Spice Café by Laurie Gilmore
    - The Cheat Sheet by Sarah Adams
    - When in Rome by Sarah Adams
  blurb: To win an influencer's contest and save her Christmas tree farm, Stella claimed to run it with her boyfriend. Her best friend of nine years agrees to play the part with suspicious speed. The town has had a betting pool going for ages.

- title: In the Weeds
  author: B.K. Borison
  authorCountry: United States
  year: 2022
  language: en
  series: Lovelight
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, medium-paced, small-town, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [grumpy and sunshine, second-chance romance, farming, small town, burnout, social media]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Pumpkin Spice Café by Laurie Gilmore
    - When in Rome by Sarah Adams
    - It Happened One Summer by Tessa Bailey
    - Swift and Saddled by Lyla Sage
  blurb: Evelyn, an influencer who has stopped enjoying anything, goes back to the last place where she was happy. The only spare room belongs to Beckett, a silent farmer with four kittens, with whom she once spent a weekend in Maine.

- title: Mixed Signals
  author: B.K. Borison
  authorCountry: United States
  year: 2022
  language: en
  series: Lovelight
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, medium-paced, small-town, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [baking, dating, friends to lovers, small town, summer]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Practice Makes Perfect by Sarah Adams
    - The Cinnamon Bun Book Store by Laurie Gilmore
    - Yours Truly by Abby Jimenez
    - Act Your Age, Eve Brown by Talia Hibbert
  blurb: After one more dreadful date, Layla the baker gets a lift home from Caleb, who buys a great many croissants for a man who lives alone. They agree to date for a month as an experiment, with marks out of ten.

- title: Business Casual
  author: B.K. Borison
  authorCountry: United States
  year: 2024
  language: en
  series: Lovelight
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, medium-paced, small-town, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [opposites attract, small town, friends to lovers, banter, found family]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Hook, Line, and Sinker by Tessa Bailey
    - The Pumpkin Spice Café by Laurie Gilmore
    - Take a Hint, Dani Brown by Talia Hibbert
    - Beg, Borrow, or Steal by Sarah Adams
  blurb: Nova is opening a tattoo studio and has no time for a relationship, so she proposes one night to Charlie, a New York money man in a three-piece suit. Then he stays for a month to mind the farm, and they are put on the harvest festival committee.

- title: First-Time Caller
  author: B.K. Borison
  authorCountry: United States
  year: 2025
  pages: 448
  language: en
  series: Heartstrings
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, funny, steamy, family, medium-paced, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [workplace romance, single parents, grumpy and sunshine, the media, dating, banter]
  minAge: 18
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Funny Story by Emily Henry
    - The Ex Talk by Rachel Lynn Solomon
    - Yours Truly by Abby Jimenez
    - Nora Goes Off Script by Annabel Monaghan
  blurb: A twelve-year-old rings a Baltimore radio show to find her mechanic mother a date, and the call goes viral. Lucie joins the programme to look for love on air, sharing a very small booth with a host who has stopped believing in it.

- title: The Pumpkin Spice Café
  author: Laurie Gilmore
  authorCountry: United States
  year: 2023
  language: en
  series: Dream Harbor
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, cosy, steamy, small-town, fast-paced, adult]
  places: [New England]
  periods: [the present day]
  subjects: [small town, grumpy and sunshine, cafés, starting over, community]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Lovelight Farms by B.K. Borison
    - When in Rome by Sarah Adams
    - It Happened One Summer by Tessa Bailey
    - Things We Never Got Over by Lucy Score
  blurb: Jeanie leaves Boston to take over her aunt's café and greets the first early delivery with a baseball bat. The farmer on the other end of it has sworn off city women, but agrees to help investigate the noises at night.

- title: The Cinnamon Bun Book Store
  author: Laurie Gilmore
  authorCountry: United States
  year: 2024
  language: en
  series: Dream Harbor
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, small-town, books, fast-paced, adult]
  places: [New England]
  periods: [the present day]
  subjects: [small town, bookshops, opposites attract, treasure hunt, summer]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Lovelight Farms by B.K. Borison
    - Practice Makes Perfect by Sarah Adams
    - Hook, Line, and Sinker by Tessa Bailey
    - Book Lovers by Emily Henry
  blurb: Someone is highlighting lines in Hazel's stock, and they read like instructions for an adventure. With thirty approaching and nothing to show for it, she follows them, helped by a fisherman who has been buying a lot of books lately.

- title: The Christmas Tree Farm
  author: Laurie Gilmore
  authorCountry: United States
  year: 2024
  language: en
  series: Dream Harbor
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, cosy, steamy, fast-paced, small-town, adult]
  places: [New England]
  periods: [the present day]
  subjects: [Christmas, small town, grumpy and sunshine, forced proximity, dogs]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Lovelight Farms by B.K. Borison
    - In a Holidaze by Christina Lauren
    - Window Shopping by Tessa Bailey
    - When in Rome by Sarah Adams
  blurb: Kira hates Christmas and has bought a Christmas tree farm, unseen and with no working boiler. Bennett is in town for the holidays with three dogs and a habit of fixing women's problems, which he has sworn to break. Then it snows.

- title: The Strawberry Patch Pancake House
  author: Laurie Gilmore
  authorCountry: United States
  year: 2025
  language: en
  series: Dream Harbor
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, fast-paced, small-town, adult]
  places: [New England]
  periods: [the present day]
  subjects: [single parents, small town, forced proximity, cooking, fatherhood]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Heartless by Elsie Silver
    - Caught Up by Liz Tomforde
    - When in Rome by Sarah Adams
    - Mixed Signals by B.K. Borison
  blurb: A chef in pursuit of a Michelin star learns that he has a five-year-old daughter, and ends up running a diner whose regulars only want the old pancakes back. His live-in nanny, Iris, needs the room and is nervous of children.

- title: The Cheat Sheet
  author: Sarah Adams
  authorCountry: United States
  otherTitles:
    pt: [Táticas do amor]
  year: 2021
  language: en
  series: The Cheat Sheet
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, friendship, sport, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [friends to lovers, fake dating, sports romance, American football, romantic comedy, anxiety]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Right Move by Liz Tomforde
    - Lovelight Farms by B.K. Borison
    - Josh and Hazel's Guide to Not Dating by Christina Lauren
    - The Bodyguard by Katherine Center
  blurb: Ballet teacher Bree tipsily tells a reporter that she loves her best friend, an NFL quarterback, and a sponsor pays them to act the couple. He has felt the same for years, so his teammates draw up a playbook.

- title: The Rule Book
  author: Sarah Adams
  authorCountry: United States
  year: 2024
  language: en
  series: The Cheat Sheet
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, sport, adult]
  places: [Los Angeles, Mexico]
  periods: [the present day]
  subjects: [second-chance romance, sports romance, American football, workplace romance, fake dating]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Play Along by Liz Tomforde
    - The Unhoneymooners by Christina Lauren
    - Fangirl Down by Tessa Bailey
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: Nora's first client as a sports agent is the tight end she dumped at college. Derek plans to make her quit, and they draw up twenty rules for working together. None of them covers waking up married in Las Vegas.

- title: When in Rome
  author: Sarah Adams
  authorCountry: United States
  year: 2022
  pages: 320
  language: en
  series: When in Rome
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, lighthearted, small-town, music, fast-paced, adult]
  places: [Kentucky]
  periods: [the present day]
  subjects: [celebrity romance, grumpy and sunshine, small town, forced proximity, baking, romantic comedy]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness]
  readAlikes:
    - The Bodyguard by Katherine Center
    - Part of Your World by Abby Jimenez
    - The Pumpkin Spice Café by Laurie Gilmore
    - It Happened One Summer by Tessa Bailey
  blurb: An exhausted pop star copies Audrey Hepburn and runs away to Rome, the nearest one being in Kentucky. Her car dies on the lawn of a surly pie-shop owner with no wifi, a spare room and a secret pancake recipe.

- title: Practice Makes Perfect
  author: Sarah Adams
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  series: When in Rome
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, cosy, lighthearted, small-town, family, fast-paced, adult]
  places: [Kentucky]
  periods: [the present day]
  subjects: [opposites attract, small town, bodyguard, dating, romantic comedy]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Bodyguard by Katherine Center
    - Lovelight Farms by B.K. Borison
    - The Cinnamon Bun Book Store by Laurie Gilmore
    - The Deal by Elle Kennedy
  blurb: Florist Annie overhears her date calling her boring, and asks a tattooed bodyguard for lessons. Will does not believe in marriage and is only in town briefly. He also looks exactly like the pirates in the novels under her bed.

- title: Beg, Borrow, or Steal
  author: Sarah Adams
  authorCountry: United States
  year: 2025
  language: en
  series: When in Rome
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, funny, cosy, fast-paced, small-town, books, adult]
  places: [Kentucky]
  periods: [the present day]
  subjects: [rivals to lovers, teachers, writers, neighbours, small town]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Beach Read by Emily Henry
    - The Hating Game by Sally Thorne
    - Business Casual by B.K. Borison
    - Story of My Life by Lucy Score
  blurb: Emily Walker's rival in the second-grade corridor has come back to town and bought the house next door. When she emails her secret, steamy manuscript to their head teacher by mistake, Jack is the only accomplice available.

- title: You Deserve Each Other
  author: Sarah Hogle
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, enemies-to-lovers, marriage, medium-paced, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [enemies to lovers, second-chance romance, romantic comedy, banter, small town, weddings]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Unhoneymooners by Christina Lauren
    - Happy Place by Emily Henry
    - Beach Read by Emily Henry
  blurb: Naomi cannot stand her fiancé, and discovers that it is mutual. Whoever cancels the wedding pays for it, so they begin a war of sabotage, and with nothing left to lose are honest with each other for the first time.

- title: The Ex Talk
  author: Rachel Lynn Solomon
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, fast-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [enemies to lovers, workplace romance, fake dating, the media, romantic comedy, grief]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - First-Time Caller by B.K. Borison
    - The Hating Game by Sally Thorne
    - Beach Read by Emily Henry
    - The Spanish Love Deception by Elena Armas
  blurb: To save their Seattle public radio station, a producer and the smug young reporter she argues with host a show as former lovers. They have never dated. The lie becomes a hit just as it starts being untrue in a new way.

- title: The Simple Wild
  author: K.A. Tucker
  authorCountry: Canada
  year: 2018
  pages: 390
  language: en
  series: Wild
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, atmospheric, family, enemies-to-lovers, small-town, medium-paced, adult]
  places: [Alaska]
  periods: [the present day]
  subjects: [enemies to lovers, fathers and daughters, opposites attract, aviation, small town, cancer]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - It Happened One Summer by Tessa Bailey
    - Archer's Voice by Mia Sheridan
    - Part of Your World by Abby Jimenez
    - Flawless by Elsie Silver
  blurb: Calla flies from Toronto to rural Alaska, with too much luggage, to meet the ailing father who chose his planes over her. His best bush pilot thinks her useless and makes sure her make-up is slow to follow.

- title: The Last Letter
  author: Rebecca Yarros
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, romance, sad, emotional, grief, family, war, medium-paced, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [single parents, soldiers, secret identity, sibling's best friend, cancer, grief, small town]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - Reminders of Him by Colleen Hoover
    - The Notebook by Nicholas Sparks
    - Archer's Voice by Mia Sheridan
  blurb: A soldier goes to Colorado to look after his dead friend's sister, who is raising twins alone and has a desperately sick child. He does not tell her he is the pen pal she fell for. Readers warn each other about the ending.

- title: The Things We Leave Unfinished
  author: Rebecca Yarros
  authorCountry: United States
  year: 2021
  language: en
  reach: 3
  tags: [contemporary-romance, historical-romance, romance, emotional, twisty, books, war, medium-paced, adult]
  places: [Colorado, England]
  periods: [the present day, the Second World War]
  subjects: [dual timeline, writers, enemies to lovers, air war, told in letters, twist ending]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Notebook by Nicholas Sparks
    - Beach Read by Emily Henry
    - The Bronze Horseman by Paullina Simons
    - Great Big Beautiful Life by Emily Henry
  blurb: A bestselling author is hired to complete a late romance legend's last manuscript, the true story of her love for a wartime pilot. He wants a happy ending. Her newly divorced great-granddaughter, who has final approval, does not.

- title: Before We Were Strangers
  author: Renée Carlino
  authorCountry: United States
  year: 2015
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, art, music, fast-paced, adult]
  places: [New York City]
  periods: [the present day, the 1990s]
  subjects: [second-chance romance, first love, university, friends to lovers, dual timeline, photography]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Love and Other Words by Christina Lauren
    - November 9 by Colleen Hoover
    - Every Summer After by Carley Fortune
    - One Day by David Nicholls
  blurb: A photographer sees his college love through the closing doors of a New York subway train, fifteen years after she vanished from his life. He posts a missed-connections notice. Each has always believed it was the other who left.

- title: One True Loves
  author: Taylor Jenkins Reid
  authorCountry: United States
  otherTitles:
    es: [Los dos amores de mi vida]
    pt: [Amor(es) verdadeiro(s)]
  year: 2016
  pages: 352
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, reflective, marriage, grief, fast-paced, adult]
  places: [Massachusetts, Maine]
  periods: [the present day]
  subjects: [love triangle, grief, marriage, starting over, bookshops, first love]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Me Before You by Jojo Moyes
    - One Day in December by Josie Silver
    - Before I Let Go by Kennedy Ryan
    - Love and Other Words by Christina Lauren
  blurb: Emma's husband went down in a helicopter over the Pacific on their first anniversary. Years later, running the family bookshop and happily engaged, she answers the phone in a restaurant and hears him say he is coming home.

- title: The Wedding Date
  author: Jasmine Guillory
  authorCountry: United States
  year: 2018
  pages: 310
  language: en
  series: The Wedding Date
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, race, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [fake dating, weddings, romantic comedy, Black lives, doctors and nurses]
  minAge: 16
  heat: open-door
  contentNotes: [racism]
  readAlikes:
    - Get a Life, Chloe Brown by Talia Hibbert
    - The Kiss Quotient by Helen Hoang
    - The Unhoneymooners by Christina Lauren
    - Honey & Spice by Bolu Babalola
  blurb: Stuck in a hotel lift, a mayor's chief of staff shares her cheese and crackers with a surgeon who needs a date for his ex's wedding. One weekend becomes a lot of flights between Berkeley and Los Angeles, and neither will ask what it is.

- title: The Proposal
  author: Jasmine Guillory
  authorCountry: United States
  year: 2018
  pages: 327
  language: en
  series: The Wedding Date
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, friendship, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [romantic comedy, female friendship, dating, Black lives, doctors and nurses]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Take a Hint, Dani Brown by Talia Hibbert
    - The Friend Zone by Abby Jimenez
    - The Kiss Quotient by Helen Hoang
    - Well Met by Jen DeLuca
  blurb: Nik's casual boyfriend proposes on the big screen at Dodger Stadium and misspells her name. A doctor and his sister rescue her from the cameras, and she embarks on a rebound with him involving a great many tacos.

- title: Well Met
  author: Jen DeLuca
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  series: Well Met
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, cosy, small-town, enemies-to-lovers, medium-paced, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [enemies to lovers, small town, romantic comedy, summer, starting over, community]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Act Your Age, Eve Brown by Talia Hibbert
    - When in Rome by Sarah Adams
    - Beach Read by Emily Henry
  blurb: Roped into playing a tavern wench at a Maryland Renaissance faire, Emily clashes with the joyless teacher who runs it. In costume he becomes a swaggering pirate who woos her daily, and she cannot tell which one means it.

- title: The Idea of You
  author: Robinne Lee
  authorCountry: United States
  year: 2017
  pages: 372
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, music, art, family, medium-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [celebrity romance, age gap, fame, single parents, midlife, rock and pop]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Romantic Comedy by Curtis Sittenfeld
    - Seven Days in June by Tia Williams
    - Nora Goes Off Script by Annabel Monaghan
    - Part of Your World by Abby Jimenez
  blurb: A gallery owner nearing forty takes her daughter to meet a boy band, and its twenty-year-old star asks her to lunch. Their affair moves through the world's best hotels until the fans find out. Do not count on the usual ending.

- title: You, Again
  author: Kate Goldbeck
  authorCountry: United States
  year: 2023
  pages: 448
  language: en
  reach: 2
  tags: [contemporary-romance, romance, funny, steamy, friendship, enemies-to-lovers, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [enemies to lovers, friends to lovers, opposites attract, slow burn, bisexuality, banter]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - People We Meet on Vacation by Emily Henry
    - You Deserve Each Other by Sarah Hogle
    - Romantic Comedy by Curtis Sittenfeld
    - Funny Story by Emily Henry
  blurb: A commitment-shy comedian and an uptight chef first meet because they are sleeping with the same woman. They loathe each other at intervals across New York for years, until both are heartbroken enough to become friends.

- title: How to End a Love Story
  author: Yulin Kuang
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, grief, books, medium-paced, adult]
  places: [Los Angeles, New Jersey]
  periods: [the present day]
  subjects: [workplace romance, forbidden love, grief, writers, film and television, Asian diaspora]
  minAge: 18
  heat: explicit
  contentNotes: [death, suicide]
  readAlikes:
    - Beach Read by Emily Henry
    - Seven Days in June by Tia Williams
    - The Rom-Commers by Katherine Center
    - Reminders of Him by Colleen Hoover
  blurb: Helen joins the writers' room adapting her novels and finds Grant at the table. Thirteen years ago he was driving the car her sister stepped in front of. It was not his fault, and her parents must never know they have so much as spoken.

- title: You, with a View
  author: Jessica Joyce
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 2
  tags: [contemporary-romance, romance, emotional, steamy, grief, enemies-to-lovers, medium-paced, adult]
  places: [the American West]
  periods: [the present day]
  subjects: [road trip, rivals to lovers, grandparents, grief, photography, forced proximity]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - People We Meet on Vacation by Emily Henry
    - Beach Read by Emily Henry
    - The Seven Year Slip by Ashley Poston
    - Every Summer After by Carley Fortune
  blurb: Noelle finds photographs of her late grandmother with an unknown man, and traces him online. He offers to take her on the honeymoon road trip they never had. His grandson, her old school rival, is coming too.

- title: The Ex Vows
  author: Jessica Joyce
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, friendship, mental-health, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [second-chance romance, weddings, forced proximity, anxiety, lifelong friends]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Happy Place by Emily Henry
    - Love and Other Words by Christina Lauren
    - This Summer Will Be Different by Carley Fortune
    - Before I Let Go by Kennedy Ryan
  blurb: For five years Georgia and Eli have pretended to their best friend that their break-up was painless. When his wedding venue burns down, they get a week in Napa to rebuild the day, and Eli has inconveniently been to therapy.

- title: Summer Romance
  author: Annabel Monaghan
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, funny, grief, family, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [single parents, divorce, starting over, summer, grief, small town]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Evvie Drake Starts Over by Linda Holmes
    - Just for the Summer by Abby Jimenez
    - The Rom-Commers by Katherine Center
    - One Golden Summer by Carley Fortune
  blurb: Ali is a professional organiser whose own pantry, like her life, has collapsed since her mother died and her husband left. On the first day she wears proper clothes, her dog relieves himself on a very attractive man.

- title: Same Time Next Summer
  author: Annabel Monaghan
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, lighthearted, music, coming-of-age, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [second-chance romance, first love, seaside, summer, love triangle, dual timeline]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Every Summer After by Carley Fortune
    - Love and Other Words by Christina Lauren
    - Happy Place by Emily Henry
    - Before We Were Strangers by Renée Carlino
  blurb: Sam brings her well-organised fiancé to her family's Long Island beach house to look at a wedding venue. From the treehouse next door comes the sound of a guitar, played by the boy who broke her heart at seventeen.

- title: Meet Me at the Lake
  author: Carley Fortune
  authorCountry: Canada
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, atmospheric, grief, family, medium-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [second-chance romance, dual timeline, grief, hotel, summer, mothers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Happy Place by Emily Henry
    - One Day in December by Josie Silver
    - Same Time Next Summer by Annabel Monaghan
    - Beach Read by Emily Henry
  blurb: Fern spent one day in Toronto with a mural painter, and they promised to meet a year later. He turns up nine years late, in a suit, at the Muskoka resort she has just inherited and never wanted.

- title: Hello Stranger
  author: Katherine Center
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, art, animals, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [romantic comedy, painting, love triangle, neighbours, disability, dogs]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Yours Truly by Abby Jimenez
    - The Seven Year Slip by Ashley Poston
    - Nora Goes Off Script by Annabel Monaghan
    - The Flatshare by Beth O'Leary
  blurb: Weeks before the competition that could make her name, a portrait painter wakes from brain surgery unable to see faces. She tells almost no one, and falls for both her dog's vet and an obnoxious neighbour in a bowling jacket.

- title: Life's Too Short
  author: Abby Jimenez
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  series: The Friend Zone
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, family, medicine, fast-paced, adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [friends to lovers, neighbours, mortality, opposites attract, social media, dysfunctional family]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Me Before You by Jojo Moyes
    - The Flatshare by Beth O'Leary
    - Things You Save in a Fire by Katherine Center
    - The Bodyguard by Katherine Center
  blurb: A travel vlogger who may have inherited a fatal disease is left holding her sister's baby. At four in the morning the lawyer next door knocks and offers to take a turn. He plans everything, and she refuses to plan at all.

- title: Not in Love
  author: Ali Hazelwood
  authorCountry: Italy
  year: 2024
  pages: 400
  language: en
  series: Not in Love
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, enemies-to-lovers, medium-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [forbidden love, secret relationship, scientists, workplace romance, sex and desire, trauma]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse]
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - Twisted Hate by Ana Huang
    - The Heart Principle by Helen Hoang
    - How to End a Love Story by Yulin Kuang
  blurb: Food scientist Rue never sees a man twice. The one she nearly slept with last night walks in as part of the firm taking over her friend's company, and their secret meetings turn into swapping the worst stories they have.

- title: Problematic Summer Romance
  author: Ali Hazelwood
  authorCountry: Italy
  year: 2025
  pages: 416
  language: en
  series: Not in Love
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, family, fast-paced, adult]
  places: [Sicily]
  periods: [the present day]
  subjects: [age gap, sibling's best friend, weddings, forced proximity, summer, holiday romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Paradise Problem by Christina Lauren
    - This Summer Will Be Different by Carley Fortune
    - The Spanish Love Deception by Elena Armas
    - Done and Dusted by Lyla Sage
  blurb: Maya is twenty-three, Conor is thirty-eight and her brother's best friend, and he has explained at length why it is impossible. They now face a week in a Sicilian villa for a wedding at which everything goes wrong, Etna included.

- title: The American Roommate Experiment
  author: Elena Armas
  authorCountry: Spain
  otherTitles:
    es: [Experimento de amor en Nueva York]
  year: 2022
  pages: 400
  language: en
  series: Spanish Love Deception
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, books, slow-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [forced proximity, friends to lovers, slow burn, writers, fake dating]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Flatshare by Beth O'Leary
    - The Right Move by Liz Tomforde
    - Beach Read by Emily Henry
    - The Love Hypothesis by Ali Hazelwood
  blurb: When her ceiling falls in, a blocked romance writer borrows her best friend's studio, which has also been lent to the Spanish cousin she follows rather closely online. He suggests some experimental dates, purely to help with the book.

- title: Final Offer
  author: Lauren Asher
  authorCountry: United States
  year: 2023
  language: en
  series: Dreamland Billionaires
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, mental-health, small-town, medium-paced, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [second-chance romance, billionaire romance, alcoholism, single parents, small town, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: [death, addiction]
  readAlikes:
    - Every Summer After by Carley Fortune
    - Things We Left Behind by Lucy Score
    - King of Greed by Ana Huang
    - Reminders of Him by Colleen Hoover
  blurb: To get his inheritance, Cal must spend a summer at the family lake house and sell it. Living there, with a small daughter and her name on the deed, is the childhood love he left six years ago. He is still drinking.

- title: Love Redesigned
  author: Lauren Asher
  authorCountry: United States
  year: 2023
  language: en
  series: Lakefront Billionaires
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, small-town, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [rivals to lovers, billionaire romance, small town, homecoming, design, Latino lives]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - King of Wrath by Ana Huang
    - Fix Her Up by Tessa Bailey
    - Things We Left Behind by Lucy Score
    - Wild Love by Elsie Silver
  blurb: Dahlia comes home to Lake Wisteria without her fiancé or her television show, and promptly collides with her childhood rival's car. Julian, now a billionaire builder, offers her a historic house to restore. Their mothers are delighted.

- title: Throttled
  author: Lauren Asher
  authorCountry: United States
  year: 2020
  language: en
  series: Dirty Air
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, fast-paced, sport, adult]
  places: [Europe]
  periods: [the present day]
  subjects: [sports romance, motor racing, forbidden love, secret relationship, fathers and sons]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse]
  readAlikes:
    - The Striker by Ana Huang
    - Mile High by Liz Tomforde
    - Icebreaker by Hannah Grace
    - The Fine Print by Lauren Asher
  blurb: Maya tags along for her brother's first season with a top Formula 1 team and starts a travel vlog. His teammate and chief enemy is Noah Slade, a world champion who never sees a woman twice and keeps wandering into shot.

- title: King of Pride
  author: Ana Huang
  authorCountry: United States
  otherTitles:
    es: [Rey de la soberbia]
  year: 2023
  language: en
  series: Kings of Sin
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, class, books, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [opposites attract, billionaire romance, forbidden love, writers, high society]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Fine Print by Lauren Asher
    - Terms and Conditions by Lauren Asher
    - The Paradise Problem by Christina Lauren
    - The Spanish Love Deception by Elena Armas
  blurb: Kai Young translates Latin for fun and cannot afford a whisper of scandal before the vote for chief executive. Isabella, the purple-haired bartender at his club, is writing an erotic thriller and is forbidden to date the members.

- title: King of Greed
  author: Ana Huang
  authorCountry: United States
  year: 2023
  language: en
  series: Kings of Sin
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, marriage, class, fast-paced, adult]
  places: [New York City, Brazil]
  periods: [the present day]
  subjects: [second-chance romance, troubled marriage, billionaire romance, divorce, high finance]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Final Offer by Lauren Asher
    - Before I Let Go by Kennedy Ryan
    - Terms and Conditions by Lauren Asher
    - Things We Left Behind by Lucy Score
  blurb: Dominic climbed from foster care to the top of Wall Street and forgot his tenth wedding anniversary on the way. Alessandra files for divorce. Winning her back will take the one thing he has never spent on her, his time.

- title: King of Sloth
  author: Ana Huang
  authorCountry: United States
  year: 2024
  language: en
  series: Kings of Sin
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, family, class, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, workplace romance, opposites attract, forced proximity, inheritance]
  minAge: 18
  heat: explicit
  contentNotes: [death, serious-illness]
  readAlikes:
    - Flawless by Elsie Silver
    - The Fine Print by Lauren Asher
    - The Paradise Problem by Christina Lauren
    - Mile High by Liz Tomforde
  blurb: Publicist Sloane has spent years cleaning up after Xavier, a Colombian heir devoted to doing nothing. A holiday he tricks her into and a clause in his father's will force him to try at something, beginning with her.

- title: King of Envy
  author: Ana Huang
  authorCountry: United States
  year: 2025
  language: en
  series: Kings of Sin
  position: 5
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, forbidden love, fashion, morally grey hero, hidden past]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - The Maddest Obsession by Danielle Lori
    - Terms and Conditions by Lauren Asher
    - The Sweetest Oblivion by Danielle Lori
    - Twisted Lies by Ana Huang
  blurb: Vuk Markovic is scarred, enormously rich and hardly ever speaks. The one thing he wants is the supermodel engaged to his oldest friend, and he is to be best man. He does not know that the engagement is a business arrangement.

- title: Powerless
  author: Elsie Silver
  authorCountry: Canada
  year: 2023
  language: en
  series: Chestnut Springs
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, friendship, sport, medium-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [friends to lovers, road trip, ice hockey, unrequited love, small town, dance]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - The Right Move by Liz Tomforde
    - Done and Dusted by Lyla Sage
    - People We Meet on Vacation by Emily Henry
    - Mile High by Liz Tomforde
  blurb: Hockey goalie Jasper helps his childhood friend Sloane bolt from her wedding, and they end up hauling hay across the mountains together. The ballerina has loved him since she was ten. He has always been too frightened of loss to look.

- title: Reckless
  author: Elsie Silver
  authorCountry: Canada
  year: 2023
  language: en
  series: Chestnut Springs
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, family, small-town, fast-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [unexpected pregnancy, cowboy romance, grumpy and sunshine, small town, doctors and nurses, single parents]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Caught Up by Liz Tomforde
    - Done and Dusted by Lyla Sage
    - Part of Your World by Abby Jimenez
    - Things We Never Got Over by Lucy Score
  blurb: Winter, a frosty doctor fresh out of a bad marriage, allows herself one night with a sunny bull rider, and they sign a secrecy pact on a coaster. Her messages about the result never reach him. Then he moves in next door.

- title: Wild Love
  author: Elsie Silver
  authorCountry: Canada
  year: 2024
  language: en
  series: Rose Hill
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, small-town, family, music, fast-paced, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [sibling's best friend, billionaire romance, single parents, small town, workplace romance, banter]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence]
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Things We Never Got Over by Lucy Score
    - Caught Up by Liz Tomforde
    - King of Pride by Ana Huang
  blurb: A billionaire retreats to a mountain town to build a recording studio, and a twelve-year-old in black arrives to say he is her donor father. Then he hires his best friend's sister, whom he has been needling and wanting since their teens.

- title: Swift and Saddled
  author: Lyla Sage
  authorCountry: United States
  year: 2024
  language: en
  series: Rebel Blue Ranch
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, cosy, small-town, mental-health, fast-paced, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [cowboy romance, grumpy and sunshine, small town, workplace romance, forced proximity, depression]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse]
  readAlikes:
    - Heartless by Elsie Silver
    - Flawless by Elsie Silver
    - When in Rome by Sarah Adams
    - The Simple Wild by K.A. Tucker
  blurb: On her first night in Wyoming, interior designer Ada kisses a dimpled cowboy in a bar. In the morning he is her client. Wes is patient, frank about his depression, and willing to teach her to drive a manual.

- title: Play Along
  author: Liz Tomforde
  authorCountry: United States
  year: 2024
  language: en
  series: Windy City
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, marriage, medium-paced, adult]
  places: [Chicago, Las Vegas]
  periods: [the present day]
  subjects: [sports romance, baseball, marriage of convenience, workplace romance, grumpy and sunshine, sexism]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Reckless by Elsie Silver
    - Terms and Conditions by Lauren Asher
    - The Deal by Elle Kennedy
  blurb: Shortstop Isaiah has adored the team's only woman trainer for three seasons, to no effect. They wake up married in Las Vegas, and the only way to save her job is to claim it was love and keep it up until autumn.

- title: Daydream
  author: Hannah Grace
  authorCountry: England
  year: 2024
  language: en
  series: Maple Hills
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, sport, school, books, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [friends to lovers, university, sports romance, ice hockey, writers, neurodiversity]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Deal by Elle Kennedy
    - The Right Move by Liz Tomforde
    - Practice Makes Perfect by Sarah Adams
    - Deep End by Ali Hazelwood
  blurb: Henry is overwhelmed by the hockey captaincy and failing a class. Halle cannot say no to anyone and has too little experience to write her novel. She tutors him, he takes her on dates, and he always says exactly what he means.

- title: The Long Game
  author: Rachel Reid
  authorCountry: Canada
  year: 2022
  language: en
  series: Game Changers
  position: 6
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, lgbtq, sport, mental-health, medium-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [gay love, sports romance, ice hockey, secret relationship, depression, coming out]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Boyfriend Material by Alexis Hall
    - We Could Be So Good by Cat Sebastian
  blurb: Shane and Ilya have kept their secret for ten years, and Shane could happily wait until retirement. Ilya, who has given up more and has nobody to tell, is finding that he cannot.

- title: We Could Be So Good
  author: Cat Sebastian
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  series: Midcentury NYC
  position: 1
  reach: 2
  tags: [historical-romance, romance, cosy, hopeful, lgbtq, friendship, slow-paced, adult]
  places: [New York City]
  periods: [the 1950s]
  subjects: [gay love, friends to lovers, journalists, workplace romance, forced proximity, slow burn]
  minAge: 16
  heat: open-door
  contentNotes: [homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - Boyfriend Material by Alexis Hall
    - The Charm Offensive by Alison Cochrun
    - One Last Stop by Casey McQuiston
  blurb: New York, 1958. A wary reporter from Brooklyn keeps finding the lost keys of the publisher's hopeless son, and then gives him the spare room. There is a lot of soup, and a dawning idea that men like them might get to be happy.

- title: Written in the Stars
  author: Alexandria Bellefleur
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: Written in the Stars
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, lighthearted, steamy, lgbtq, family, fast-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [sapphic love, fake dating, grumpy and sunshine, opposites attract, Christmas, romantic comedy]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - One Last Stop by Casey McQuiston
    - Take a Hint, Dani Brown by Talia Hibbert
    - The Love Hypothesis by Ali Hazelwood
  blurb: A blind date between an actuary and an internet astrologer ends in spilled wine. To stop her brother's matchmaking, Darcy tells him it went beautifully, and must then persuade Elle to back her up until New Year's Eve.

- title: Astrid Parker Doesn't Fail
  author: Ashley Herring Blake
  authorCountry: United States
  year: 2022
  pages: 400
  language: en
  series: Bright Falls
  position: 2
  reach: 2
  tags: [contemporary-romance, romance, steamy, emotional, lgbtq, enemies-to-lovers, small-town, medium-paced, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [sapphic love, enemies to lovers, small town, reality television, bisexuality, self-discovery]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Written in the Stars by Alexandria Bellefleur
    - One Last Stop by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Act Your Age, Eve Brown by Talia Hibbert
  blurb: Perfectionist Astrid savages a stranger for spilling coffee on her dress, then meets her again as lead carpenter on the televised renovation meant to save her career. The producers love the friction. Astrid is slow to identify it.

- title: Ayesha at Last
  author: Uzma Jalaluddin
  authorCountry: Canada
  year: 2018
  pages: 368
  language: en
  reach: 2
  tags: [contemporary-romance, romance, funny, hopeful, family, migration, enemies-to-lovers, medium-paced, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [retelling, Muslim life, enemies to lovers, arranged marriage, community, romantic comedy]
  minAge: 14
  heat: none
  contentNotes: [racism]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - The Bride Test by Helen Hoang
    - Honey & Spice by Bolu Babalola
    - Dial A for Aunties by Jesse Q. Sutanto
  blurb: In Muslim Toronto, a poet and supply teacher finds her devout new neighbour insufferably judgemental. Planning a mosque conference with him under her cousin's name is awkward enough before his mother arranges his engagement to that cousin.

- title: A Love Song for Ricki Wilde
  author: Tia Williams
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, magical-realism, emotional, atmospheric, music, race, medium-paced, adult]
  places: [New York City]
  periods: [the present day, the 1920s]
  subjects: [Black lives, jazz, curses, dual timeline, fate, everyday magic]
  minAge: 18
  heat: open-door
  contentNotes: [death, suicide, racism]
  readAlikes:
    - The Seven Year Slip by Ashley Poston
    - One Last Stop by Casey McQuiston
    - Before I Let Go by Kennedy Ryan
    - The Dead Romantics by Ashley Poston
  blurb: The misfit of an Atlanta funeral dynasty opens a flower shop in Harlem. In a leap-year February, with jasmine blooming out of season, she keeps running into a courtly musician who begs her to leave town and knows the 1920s oddly well.

- title: This Could Be Us
  author: Kennedy Ryan
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  series: Skyland
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, family, friendship, medium-paced, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [single parents, starting over, divorce, autism, self-discovery, Black lives, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Seven Days in June by Tia Williams
    - Summer Romance by Annabel Monaghan
    - Part of Your World by Abby Jimenez
    - All About Love by bell hooks
  blurb: Soledad's perfect home collapses when her husband is arrested for embezzlement. With three daughters to support, she resolves to spend a year on herself. The man willing to wait, a father of autistic twins, is the accountant who caught him.

- title: Out on a Limb
  author: Hannah Bonam-Young
  authorCountry: Canada
  year: 2023
  language: en
  reach: 3
  tags: [contemporary-romance, romance, cosy, steamy, hopeful, family, medium-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [unexpected pregnancy, disability, friends to lovers, forced proximity, slow burn]
  minAge: 18
  heat: open-door
  contentNotes: [domestic-abuse, serious-illness, suicide]
  readAlikes:
    - Get a Life, Chloe Brown by Talia Hibbert
    - Yours Truly by Abby Jimenez
    - Reckless by Elsie Silver
    - The Flatshare by Beth O'Leary
  blurb: Win has a small hand, Bo has a prosthetic leg, and both come to the Halloween party as pirates. One night leaves her pregnant. They decide to move in and get acquainted as friends, one question card a day.

- title: Magnolia Parks
  author: Jessa Hastings
  authorCountry: Australia
  year: 2021
  language: en
  series: Magnolia Parks Universe
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, class, friendship, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [high society, love triangle, the very rich, fake dating, first love, infidelity, fashion]
  minAge: 18
  heat: open-door
  contentNotes: [violence, eating-disorder, addiction]
  readAlikes:
    - Twisted Love by Ana Huang
    - Normal People by Sally Rooney
    - Ugly Love by Colleen Hoover
    - King of Pride by Ana Huang
  blurb: A London society beauty and the boy who cheated on her three years ago still sleep in the same bed and date other people to wound each other. She can identify any garment at a glance, but he will not tell her who it was.

- title: Binding 13
  author: Chloe Walsh
  authorCountry: Ireland
  year: 2018
  language: en
  series: Boys of Tommen
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, sport, school, coming-of-age, slow-paced, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [sports romance, first love, slow burn, high school, bullying, abuse, friends to lovers]
  minAge: 18
  heat: none
  contentNotes: [child-abuse, domestic-abuse, violence, addiction]
  readAlikes:
    - The Deal by Elle Kennedy
    - Archer's Voice by Mia Sheridan
    - Magnolia Parks by Jessa Hastings
    - It Ends with Us by Colleen Hoover
  blurb: Bullied Shannon starts at a private school in Cork and is knocked out on her first day by a ball from its rugby star. Johnny is hiding an injury that could end his career. She is hiding what her father does.

- title: Keeping 13
  author: Chloe Walsh
  authorCountry: Ireland
  year: 2018
  language: en
  series: Boys of Tommen
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, dark, sport, family, found-family, slow-paced, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [first love, sports romance, abuse, high school, found family, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse, domestic-abuse, violence, death, suicide, addiction]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - It Ends with Us by Colleen Hoover
    - The Last Letter by Rebecca Yarros
    - The Deal by Elle Kennedy
  blurb: The truth about the Lynch household is out, and Shannon and her brothers are no safer for it. Johnny, on crutches and with an Ireland place to win, appoints himself their protector, and his formidable mother takes an interest.

- title: Saving 6
  author: Chloe Walsh
  authorCountry: Ireland
  year: 2023
  language: en
  series: Boys of Tommen
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, emotional, dark, slow-paced, family, coming-of-age, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [addiction, first love, slow burn, abuse, siblings, high school]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, addiction]
  readAlikes:
    - Normal People by Sally Rooney
    - Hopeless by Colleen Hoover
    - Archer's Voice by Mia Sheridan
    - If He Had Been with Me by Laura Nowlin
  blurb: Joey Lynch has been standing between his father and the younger children since he could walk, and gets through it on whatever he can swallow. Aoife Molloy, his boss's daughter, picks him out on the first day of school and declines to be put off.

- title: Redeeming 6
  author: Chloe Walsh
  authorCountry: Ireland
  year: 2023
  language: en
  series: Boys of Tommen
  position: 4
  reach: 4
  tags: [contemporary-romance, romance, emotional, dark, slow-paced, family, coming-of-age, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [addiction, first love, unexpected pregnancy, abuse, redemption, siblings]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, suicide, addiction]
  readAlikes:
    - It Ends with Us by Colleen Hoover
    - Archer's Voice by Mia Sheridan
    - Normal People by Sally Rooney
    - Girl in Pieces by Kathleen Glasgow
  blurb: Joey is trying to get clean in his last year at school, with the Lynch house growing more dangerous by the week and his dealer never far off. Aoife refuses to give up on him, and has news that she cannot find the moment for.

- title: Taming 7
  author: Chloe Walsh
  authorCountry: Ireland
  year: 2024
  language: en
  series: Boys of Tommen
  position: 5
  reach: 4
  tags: [contemporary-romance, romance, emotional, funny, medium-paced, friendship, school, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [friends to lovers, trauma, first love, neighbours, high school, grief]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, child-death, suicide]
  readAlikes:
    - Love and Other Words by Christina Lauren
    - Hopeless by Colleen Hoover
    - If He Had Been with Me by Laura Nowlin
    - Every Summer After by Carley Fortune
  blurb: Gibsie is the clown of Tommen College, and at night he sleepwalks across the road into Claire Biggs's bed. They have adored each other since infancy and share custody of some cats. She wants more, and he has never told anyone what the nightmares are about.

- title: Releasing 10
  author: Chloe Walsh
  authorCountry: Ireland
  year: 2025
  language: en
  series: Boys of Tommen
  position: 6
  reach: 3
  tags: [contemporary-romance, romance, dark, sad, slow-paced, mental-health, coming-of-age, adult]
  places: [Ireland]
  periods: [the 1990s, the present day]
  subjects: [first love, mental health, trauma, friends to lovers, childhood, grief]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, serious-illness, suicide, self-harm]
  readAlikes:
    - Girl in Pieces by Kathleen Glasgow
    - All the Bright Places by Jennifer Niven
    - Hopeless by Colleen Hoover
    - If He Had Been with Me by Laura Nowlin
  blurb: Before she was the angriest girl at Tommen, Lizzie Young was a child with bipolar disorder whom nobody believed when she talked about a monster. Hugh Biggs sat beside her on the school bus, and for years tried to be enough.

- title: The Switch
  author: Beth O'Leary
  authorCountry: England
  otherTitles:
    es: [En tus zapatos]
    pt: [A troca]
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, romance, cosy, funny, family, grief, small-town, medium-paced, adult]
  places: [Yorkshire, London]
  periods: [the present day]
  subjects: [grandparents, love in later life, village life, grief, community, burnout]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, death, serious-illness]
  readAlikes:
    - Evvie Drake Starts Over by Linda Holmes
    - The Thursday Murder Club by Richard Osman
    - Nora Goes Off Script by Annabel Monaghan
    - Book Lovers by Emily Henry
  blurb: Burnt-out Leena and her newly single grandmother swap lives for two months. Eileen, seventy-nine, gets a Shoreditch flat and online dating. Leena gets a Yorkshire village, the Neighbourhood Watch and the mother she has not forgiven.

- title: The No-Show
  author: Beth O'Leary
  authorCountry: England
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, twisty, emotional, grief, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [multiple viewpoints, twist ending, grief, dating, friends to lovers]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, death, pregnancy-loss]
  readAlikes:
    - One Day in December by Josie Silver
    - The Seven Year Slip by Ashley Poston
    - One True Loves by Taylor Jenkins Reid
    - Me Before You by Jojo Moyes
  blurb: Three women are stood up on Valentine's Day, at breakfast, lunch and an evening party, all by Joseph Carter. Each forgives him. You will be sure you know what kind of man he is, and should keep reading.

- title: The Road Trip
  author: Beth O'Leary
  authorCountry: England
  year: 2021
  pages: 400
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, friendship, class, medium-paced, adult]
  places: [England, Provence]
  periods: [the present day]
  subjects: [second-chance romance, road trip, forced proximity, dual timeline, toxic friendship]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, addiction]
  readAlikes:
    - Happy Place by Emily Henry
    - People We Meet on Vacation by Emily Henry
    - The Ex Vows by Jessica Joyce
    - You, with a View by Jessica Joyce
  blurb: Addie is driving to a wedding in Scotland when her ex runs into the back of her. Five people end up in one Mini for four hundred miles, including the poisonous best friend who had so much to do with the break-up.

- title: Tough Guy
  author: Rachel Reid
  authorCountry: Canada
  year: 2020
  language: en
  series: Game Changers
  position: 3
  reach: 2
  tags: [contemporary-romance, romance, emotional, steamy, lgbtq, sport, mental-health, fast-paced, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [gay love, sports romance, ice hockey, anxiety, opposites attract, second-chance romance]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, addiction, homophobia]
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - Boyfriend Material by Alexis Hall
    - We Could Be So Good by Cat Sebastian
    - Him by Sarina Bowen
  blurb: Ryan Price is paid to fight on the ice, hates it, and is terrified of flying. Traded to Toronto, he runs into Fabian, the glittering musician whose family he lodged with at seventeen, and who despises everything about hockey.

- title: Common Goal
  author: Rachel Reid
  authorCountry: Canada
  year: 2020
  language: en
  series: Game Changers
  position: 4
  reach: 2
  tags: [contemporary-romance, romance, steamy, hopeful, lgbtq, sport, art, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [gay love, age gap, sports romance, ice hockey, bisexuality, friends to lovers]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Him by Sarina Bowen
    - The Charm Offensive by Alison Cochrun
    - Red, White & Royal Blue by Casey McQuiston
    - Boyfriend Material by Alexis Hall
  blurb: A divorced goalie in his last season is ready to find out about dating men. Kyle, a much younger bartender and graduate student who has sworn off older ones, offers some practical tuition on the understanding that nobody gets attached.

- title: Role Model
  author: Rachel Reid
  authorCountry: Canada
  year: 2021
  language: en
  series: Game Changers
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, steamy, hopeful, lgbtq, sport, fast-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [gay love, grumpy and sunshine, sports romance, ice hockey, coming out, redemption]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, homophobia]
  readAlikes:
    - Him by Sarina Bowen
    - The Charm Offensive by Alison Cochrun
    - Red, White & Royal Blue by Casey McQuiston
    - We Could Be So Good by Cat Sebastian
  blurb: Troy is traded to the league's worst team for believing the women who accused his best friend. Closeted and ashamed of who he has been, he is defenceless against Ottawa's loud, cheerful social media manager and his family's apple farm.

- title: Him
  author: Sarina Bowen
  coAuthors: [Elle Kennedy]
  authorCountry: United States
  year: 2015
  language: en
  series: Him
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, lgbtq, sport, friendship, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [gay love, friends to lovers, ice hockey, sports romance, bisexuality, summer camp]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia]
  readAlikes:
    - Heated Rivalry by Rachel Reid
    - Red, White & Royal Blue by Casey McQuiston
    - The Deal by Elle Kennedy
    - Boyfriend Material by Alexis Hall
  blurb: Wes cut off his best friend after one night at hockey camp, and Jamie has never understood why. Four years later they are back at Lake Placid as coaches, sharing the same room, and Jamie has something to learn about himself.

- title: The Goal
  author: Elle Kennedy
  authorCountry: Canada
  otherTitles:
    pt: [A conquista]
  year: 2016
  language: en
  series: Off-Campus
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, school, class, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [unexpected pregnancy, sports romance, university, ice hockey, ambition]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Out on a Limb by Hannah Bonam-Young
    - Reckless by Elsie Silver
    - Icebreaker by Hannah Grace
    - Caught Up by Liz Tomforde
  blurb: Sabrina works two jobs and has her escape planned, by way of Harvard Law. A night with Tucker, the most patient man on the hockey team, leaves her pregnant and determined not to need him.

- title: The Legacy
  author: Elle Kennedy
  authorCountry: Canada
  year: 2021
  language: en
  series: Off-Campus
  position: 5
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, sport, marriage, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [sports romance, ice hockey, weddings, life in your twenties, linked stories, ensemble cast]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse]
  readAlikes:
    - Rewind It Back by Liz Tomforde
    - The Long Game by Rachel Reid
    - Icebreaker by Hannah Grace
    - Behind the Net by Stephanie Archer
  blurb: "Three years after graduation, the four Briar couples get a novella each: a pact, a proposal, a honeymoon on which everything goes wrong, and a surprise. The men's group chat has not matured, and a haunted doll is doing the rounds."

- title: The Chase
  author: Elle Kennedy
  authorCountry: Canada
  year: 2018
  language: en
  series: Briar U
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [opposites attract, sports romance, ice hockey, university, forced proximity, ADHD]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence]
  readAlikes:
    - Icebreaker by Hannah Grace
    - Daydream by Hannah Grace
    - The Right Move by Liz Tomforde
    - Mile High by Liz Tomforde
  blurb: Rejected by her new sorority, fashion student Summer moves in with three hockey players. One is Fitz, a tattooed, game-designing introvert whom she has overheard calling her shallow, and who is already regretting it.

- title: The Risk
  author: Elle Kennedy
  authorCountry: Canada
  year: 2019
  language: en
  series: Briar U
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, enemies-to-lovers, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [rivals to lovers, fake dating, sports romance, ice hockey, university, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: [pregnancy-loss, addiction]
  readAlikes:
    - Icebreaker by Hannah Grace
    - Play Along by Liz Tomforde
    - The Hating Game by Sally Thorne
    - Mile High by Liz Tomforde
  blurb: The Briar coach's daughter tells a sexist sports network that she is dating Harvard's star forward, in hopes of an internship. Jake will play along, at a rate of one real date for every fake one.

- title: The Play
  author: Elle Kennedy
  authorCountry: Canada
  year: 2019
  language: en
  series: Briar U
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, sport, school, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [sports romance, ice hockey, friends to lovers, university, banter]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Icebreaker by Hannah Grace
    - Behind the Net by Stephanie Archer
    - The Right Move by Liz Tomforde
    - Collide by Bal Khabra
  blurb: Hunter Davenport, the new hockey captain, has sworn off sex for the season, and is safe with his psychology partner because she has a boyfriend. Then Demi becomes single and selects him as her rebound. The team wants a pet pig and gets an egg.

- title: The Dare
  author: Elle Kennedy
  authorCountry: Canada
  year: 2020
  language: en
  series: Briar U
  position: 4
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, school, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [fake dating, sports romance, ice hockey, university, body image]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Wildfire by Hannah Grace
    - Mile High by Liz Tomforde
    - The Cheat Sheet by Sarah Adams
    - The Fake Out by Stephanie Archer
  blurb: Taylor's spiteful sorority sister dares her to seduce the hockey team's new Californian. She asks him just to go upstairs and pretend, and they talk all night. Conor sees no reason to drop the act, and she cannot believe that he means it.

- title: The Graham Effect
  author: Elle Kennedy
  authorCountry: Canada
  year: 2023
  language: en
  series: Campus Diaries
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, sport, school, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [sports romance, ice hockey, grumpy and sunshine, university, secret relationship, fathers and daughters]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - Icebreaker by Hannah Grace
    - Collide by Bal Khabra
    - Mile High by Liz Tomforde
    - Deep End by Ali Hazelwood
  blurb: Gigi Graham wants a place on the national team and out of her famous father's shadow. Surly Luke Ryder, whose college has just been merged with hers, will fix her play behind the net if she puts in a word with Dad.

- title: The Dixon Rule
  author: Elle Kennedy
  authorCountry: Canada
  year: 2024
  language: en
  series: Campus Diaries
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, sport, enemies-to-lovers, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [fake dating, neighbours, enemies to lovers, dance, sports romance, university]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, death, serious-illness]
  readAlikes:
    - The Fake Out by Stephanie Archer
    - Daydream by Hannah Grace
    - The Right Move by Liz Tomforde
    - Wallbanger by Alice Clayton
  blurb: Shane Lindley, having worked through much of Diana's cheer squad, moves in next door, and she lays down rules. But he wants his ex jealous, she wants hers to keep away, and she is short of a partner for a ballroom competition.

- title: Behind the Net
  author: Stephanie Archer
  authorCountry: Canada
  year: 2023
  language: en
  series: Vancouver Storm
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, sport, music, fast-paced, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [sports romance, ice hockey, grumpy and sunshine, forced proximity, workplace romance, music]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Right Move by Liz Tomforde
    - Icebreaker by Hannah Grace
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Powerless by Elsie Silver
  blurb: Dumped by a rock singer who wrecked her confidence, Pippa becomes live-in assistant to a grumpy goalie she adored at school. She thinks he does not remember her. He remembers everything, and wants to hear her play again.

- title: The Fake Out
  author: Stephanie Archer
  authorCountry: Canada
  year: 2023
  language: en
  series: Vancouver Storm
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [fake dating, sports romance, ice hockey, workplace romance, banter]
  minAge: 18
  heat: explicit
  contentNotes: [eating-disorder]
  readAlikes:
    - The Right Move by Liz Tomforde
    - The Deal by Elle Kennedy
    - Icebreaker by Hannah Grace
    - Collide by Bal Khabra
  blurb: Hazel, the team physio, learns that her awful ex is joining the Storm. Rory Miller, whom she tutored at school, needs to look steady enough to be captain, and volunteers as her pretend boyfriend. He has not been pretending for years.

- title: The Wingman
  author: Stephanie Archer
  authorCountry: Canada
  year: 2024
  language: en
  series: Vancouver Storm
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [friends to lovers, sports romance, ice hockey, forced proximity, dating]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Cheat Sheet by Sarah Adams
    - Practice Makes Perfect by Sarah Adams
    - Play Along by Liz Tomforde
    - Daydream by Hannah Grace
  blurb: Single after eight years, Darcy the actuary moves in with her best friend and asks him to teach her to play the field. Hayden Owens, hockey's leading expert, agrees, and then finds something wrong with every man she picks.

- title: Rewind It Back
  author: Liz Tomforde
  authorCountry: United States
  year: 2025
  language: en
  series: Windy City
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, sport, music, found-family, medium-paced, adult]
  places: [Chicago, Boston]
  periods: [the present day]
  subjects: [second-chance romance, sports romance, ice hockey, neighbours, first love, dual timeline]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness]
  readAlikes:
    - Every Summer After by Carley Fortune
    - Love and Other Words by Christina Lauren
    - Final Offer by Lauren Asher
    - Behind the Net by Stephanie Archer
  blurb: Defenceman Rio, the last single one among his friends, hires a designer for his house and gets Hallie, who grew up next door in Boston and made him a mix every birthday. They have not spoken for six years.

- title: All Rhodes Lead Here
  author: Mariana Zapata
  authorCountry: United States
  year: 2021
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, cosy, small-town, grief, found-family, slow-paced, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [slow burn, grumpy and sunshine, single parents, small town, starting over, mountains, grief]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Simple Wild by K.A. Tucker
    - Heartless by Elsie Silver
    - Archer's Voice by Mia Sheridan
    - Things We Never Got Over by Lucy Score
  blurb: Aurora returns to the Colorado town where her mother vanished on a hike, and rents a garage flat. It was advertised by a teenager without telling his father, a forbidding game warden, who gives her one month.

- title: Kulti
  author: Mariana Zapata
  authorCountry: United States
  year: 2015
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, sport, friendship, slow-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [slow burn, sports romance, football, age gap, enemies to lovers, friends to lovers]
  minAge: 18
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - The Right Move by Liz Tomforde
    - The Hating Game by Sally Thorne
    - Deep End by Ali Hazelwood
    - Play Along by Liz Tomforde
  blurb: Professional footballer Sal grew up under posters of Reiner Kulti. When the retired German legend joins her team as a coach, he proves silent, idle and rude to her father, and she is the only one who tells him so.

- title: Fix Her Up
  author: Tessa Bailey
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  series: Hot & Hammered
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, small-town, sport, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [fake dating, sibling's best friend, small town, baseball, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Cheat Sheet by Sarah Adams
    - Flawless by Elsie Silver
    - Practice Makes Perfect by Sarah Adams
    - Done and Dusted by Lyla Sage
  blurb: Nobody takes Georgie seriously, partly because she is a birthday-party clown. Her brother's friend Travis, a washed-up baseball star, needs to look wholesome for a television job. Pretending to date should fix both reputations.

- title: Fangirl Down
  author: Tessa Bailey
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  series: Big Shots
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [sports romance, grumpy and sunshine, workplace romance, chronic illness, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Flawless by Elsie Silver
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Kulti by Mariana Zapata
    - Play Along by Liz Tomforde
  blurb: Golf's worst-tempered has-been drives away his last remaining fan, and feels it badly. Learning that a hurricane has flooded her family's shop and she cannot afford her insulin, he asks her to caddie for a share of the winnings.

- title: The Au Pair Affair
  author: Tessa Bailey
  authorCountry: United States
  year: 2024
  language: en
  series: Big Shots
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [single parents, sports romance, ice hockey, age gap, grumpy and sunshine, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Caught Up by Liz Tomforde
    - Heartless by Elsie Silver
    - Behind the Net by Stephanie Archer
    - All Rhodes Lead Here by Mariana Zapata
  blurb: Tallulah, a marine biology student with reason to be wary of men, moves in to look after the twelve-year-old daughter of a hockey veteran known as Sir Savage. She has a list of adventures to get through, and he insists on coming along, bad back and all.

- title: Window Shopping
  author: Tessa Bailey
  authorCountry: United States
  year: 2021
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [Christmas, workplace romance, grumpy and sunshine, starting over, design]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Lovelight Farms by B.K. Borison
    - In a Holidaze by Christina Lauren
    - The Christmas Tree Farm by Laurie Gilmore
    - By a Thread by Lucy Score
  blurb: Just out of prison, Stella tells a stranger in a bow tie exactly what is wrong with a Fifth Avenue shop's Christmas window. He runs the shop, and hires her to redo it. Aiden is incurably cheerful and has read the staff handbook on relationships.

- title: Secretly Yours
  author: Tessa Bailey
  authorCountry: United States
  year: 2023
  language: en
  series: A Vine Mess
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [grumpy and sunshine, opposites attract, wine and drink, gardening, anxiety]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Act Your Age, Eve Brown by Talia Hibbert
    - In the Weeds by B.K. Borison
    - Practice Makes Perfect by Sarah Adams
    - It Happened One Summer by Tessa Bailey
  blurb: Julian Vos, a professor who schedules every minute, comes home to the family vineyard to write a novel. The chaotic gardener outside his window has loved him since school, and after too much wine leaves him an unsigned letter.

- title: Unfortunately Yours
  author: Tessa Bailey
  authorCountry: United States
  year: 2023
  language: en
  series: A Vine Mess
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, enemies-to-lovers, adult]
  places: [California]
  periods: [the present day]
  subjects: [marriage of convenience, enemies to lovers, wine and drink, veterans, banter]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Terms and Conditions by Lauren Asher
    - The Paradise Problem by Christina Lauren
    - Wild Side by Elsie Silver
    - You Deserve Each Other by Sarah Hogle
  blurb: Natalie Vos cannot touch her trust fund until she marries. August, a former Navy SEAL, needs a loan for the vineyard he keeps in a dead friend's memory, where he makes the worst wine in Napa. They can barely get through the proposal without a row.

- title: By a Thread
  author: Lucy Score
  authorCountry: United States
  year: 2020
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, enemies-to-lovers, class, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [workplace romance, enemies to lovers, grumpy and sunshine, fashion, caring for a parent, banter]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, serious-illness]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Fine Print by Lauren Asher
    - King of Pride by Ana Huang
    - The Spanish Love Deception by Elena Armas
  blurb: Dominic gets a waitress sacked for spelling an insult on his pizza, so his mother hires her at the family fashion magazine. Ally needs every dollar for her father's care. Dominic has sworn never to touch an employee, as his father did.

- title: Story of My Life
  author: Lucy Score
  authorCountry: United States
  year: 2025
  language: en
  series: Story Lake
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, small-town, books, medium-paced, adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [small town, writers, grumpy and sunshine, starting over, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Book Lovers by Emily Henry
    - Wild Love by Elsie Silver
    - It Happened One Summer by Tessa Bailey
    - Beach Read by Emily Henry
  blurb: A blocked, divorced romance novelist buys a Pennsylvania house online and is hit by a fish, dropped by an eagle, on the way in. The house is a ruin and the town is dying, but her scowling contractor is excellent material.

- title: All Your Perfects
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    de: [Was perfekt war]
    pt: [Todas as suas (im)perfeições]
  year: 2018
  pages: 320
  language: en
  reach: 4
  tags: [contemporary-romance, romance, sad, emotional, marriage, grief, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [troubled marriage, infertility, dual timeline, depression, infidelity]
  minAge: 18
  heat: open-door
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Before I Let Go by Kennedy Ryan
    - One True Loves by Taylor Jenkins Reid
    - The Friend Zone by Abby Jimenez
    - The Last Letter by Rebecca Yarros
  blurb: Quinn and Graham met in a corridor, outside the flat where their partners were cheating with each other. That giddy beginning alternates with the present, seven years into a marriage being silently worn away by infertility.

- title: Heart Bones
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    pt: [Até o verão terminar]
  year: 2020
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, class, coming-of-age, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [summer, first love, social class, seaside, hidden past, poverty]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, addiction]
  readAlikes:
    - Every Summer After by Carley Fortune
    - Archer's Voice by Mia Sheridan
    - Binding 13 by Chloe Walsh
    - Before We Were Strangers by Renée Carlino
  blurb: Beyah finds her mother dead of an overdose and, telling no one, goes to spend the summer with the father she hardly knows on the Texas coast. The rich boy next door seems to recognise damage a little too well.

- title: Confess
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    de: [Love and Confess]
    pt: [Confesse]
  year: 2015
  pages: 306
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, twisty, art, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [painting, hidden past, motherhood, forbidden love, grief]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, death, serious-illness, addiction]
  readAlikes:
    - Before We Were Strangers by Renée Carlino
    - Archer's Voice by Mia Sheridan
    - The Last Letter by Rebecca Yarros
    - Love and Other Words by Christina Lauren
  blurb: Short of money for a lawyer, Auburn takes an evening's work with a Dallas artist who paints the anonymous confessions posted through his door. He has one of his own, and it could cost her what she came to Texas for.

- title: Maybe Someday
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: [Tal vez mañana]
    de: [Maybe Someday]
    pt: [Talvez um dia]
  year: 2014
  pages: 384
  language: en
  series: Maybe
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, music, friendship, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [music, deafness, friends to lovers, love triangle, forced proximity, infidelity]
  minAge: 16
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - The Happy Ever After Playlist by Abby Jimenez
    - The Flatshare by Beth O'Leary
    - One Day in December by Josie Silver
  blurb: Sydney makes up lyrics to the guitar she hears from the balcony opposite, and moves into the player's spare room when her boyfriend cheats. Ridge is deaf, and devoted to his girlfriend. Neither wants to become the thing that hurt her.

- title: Hopeless
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    de: [Hope Forever]
    it: [Le coincidenze dell'amore]
    pt: [Um caso perdido]
  year: 2012
  language: en
  series: Hopeless
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, dark, emotional, family, coming-of-age, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [first love, hidden past, trauma, family secrets, high school, memory]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, suicide]
  readAlikes:
    - Binding 13 by Chloe Walsh
    - Archer's Voice by Mia Sheridan
    - Twisted Love by Ana Huang
    - The Last Letter by Rebecca Yarros
  blurb: Raised without phones or television, Sky starts school for her final year and meets a volatile boy who stares as though he knows her. Falling for him loosens memories of an early childhood that was kept from her for grim reasons.

- title: Losing Hope
  author: Colleen Hoover
  authorCountry: United States
  year: 2013
  pages: 323
  language: en
  series: Hopeless
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, emotional, dark, fast-paced, grief, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [grief, guilt, first love, twins, trauma, hidden past]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, suicide]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - Binding 13 by Chloe Walsh
    - Easy by Tammara Webber
    - If He Had Been with Me by Laura Nowlin
  blurb: Dean Holder blames himself for two girls, the small neighbour he watched get into a car and the twin sister he could not save. He tells his side of meeting Sky partly in letters to that sister, written in her unused notebook.

- title: Slammed
  author: Colleen Hoover
  authorCountry: United States
  year: 2012
  pages: 317
  language: en
  series: Slammed
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, fast-paced, grief, family, young-adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [forbidden love, grief, poets, neighbours, siblings, high school]
  minAge: 15
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Easy by Tammara Webber
    - The Fault in Our Stars by John Green
    - If He Had Been with Me by Laura Nowlin
    - Hopeless by Colleen Hoover
  blurb: After her father's death, eighteen-year-old Layken is moved from Texas to Michigan, where the young man across the road takes her to a poetry slam. They have three very good days. Then she starts at her new school.

- title: Point of Retreat
  author: Colleen Hoover
  authorCountry: United States
  year: 2012
  pages: 302
  language: en
  series: Slammed
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, emotional, fast-paced, family, grief, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [found family, grief, poets, siblings, jealousy]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Easy by Tammara Webber
    - The Edge of Never by J.A. Redmerski
    - Archer's Voice by Mia Sheridan
    - Maybe Someday by Colleen Hoover
  blurb: Will and Layken are each raising a little brother, with a vase of paper stars to unfold when they need advice. Then his former girlfriend sits down beside him in class, and he decides that it is not worth mentioning.

- title: Maybe in Another Life
  author: Taylor Jenkins Reid
  authorCountry: United States
  year: 2015
  pages: 342
  language: en
  reach: 3
  tags: [contemporary-romance, romance, reflective, hopeful, friendship, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [parallel worlds, fate, female friendship, second-chance romance, life in your twenties]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss]
  readAlikes:
    - The Midnight Library by Matt Haig
    - One Day in December by Josie Silver
    - The Seven Year Slip by Ashley Poston
    - The No-Show by Beth O'Leary
  blurb: On her first night back in Los Angeles, Hannah can go home with her best friend or stay out with her old boyfriend. The book follows both choices in alternate chapters, to very different lives with the same amount of cinnamon roll.

- title: After I Do
  author: Taylor Jenkins Reid
  authorCountry: United States
  year: 2014
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, reflective, marriage, family, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [troubled marriage, second-chance romance, self-discovery, told in letters]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - All Your Perfects by Colleen Hoover
    - Before I Let Go by Kennedy Ryan
    - You Deserve Each Other by Sarah Hogle
    - Happy Place by Emily Henry
  blurb: A row about where they parked makes Lauren and Ryan admit that they can no longer bear each other. They agree on a year apart with no contact. She still knows his email password, and he is writing drafts.

- title: P.S. I Love You
  author: Cecelia Ahern
  authorCountry: Ireland
  otherTitles:
    es: ["Posdata: te quiero", "Posdata: te amo"]
    de: [P.S. Ich liebe Dich]
    fr: [P.S. I Love You]
    it: [P.S. I Love You]
    pt: [P.S. Eu te amo]
  year: 2004
  pages: 470
  language: en
  series: P.S. I Love You
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, sad, hopeful, grief, friendship, medium-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [grief, starting over, marriage, female friendship, siblings]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - The Notebook by Nicholas Sparks
    - One True Loves by Taylor Jenkins Reid
    - The Happy Ever After Playlist by Abby Jimenez
  blurb: Holly is widowed before thirty and has stopped getting dressed when a parcel arrives from Gerry. He has left an envelope for each remaining month of the year, with orders that start with buying a lamp and escalate to karaoke.

- title: Love, Rosie
  author: Cecelia Ahern
  authorCountry: Ireland
  alsoKnownAs:
    - Where Rainbows End by Cecelia Ahern
    - Rosie Dunne by Cecelia Ahern
  otherTitles:
    es: [Donde termina el arco iris]
    de: [Für immer vielleicht]
    fr: [La vie est un arc-en-ciel]
    it: [Scrivimi ancora]
    pt: [Simplesmente acontece]
  year: 2004
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, funny, friendship, medium-paced, adult]
  places: [Dublin, Boston]
  subjects: [friends to lovers, told in letters, slow burn, single parents, lifelong friends, unexpected pregnancy]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - One Day by David Nicholls
    - Attachments by Rainbow Rowell
    - One Day in December by Josie Silver
    - People We Meet on Vacation by Emily Henry
  blurb: Rosie is all set to follow her best friend Alex from Dublin to Boston when she finds she is pregnant. Told in notes, letters and emails, this is decades of two people being free at exactly the wrong times.

- title: After You
  author: Jojo Moyes
  authorCountry: England
  otherTitles:
    es: [Después de ti]
    de: [Ein ganz neues Leben]
    fr: [Après toi]
    it: [Dopo di te]
    pt: [Depois de você, Viver Sem Ti]
  year: 2015
  pages: 353
  language: en
  series: Me Before You
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, emotional, hopeful, grief, family, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [grief, starting over, found family, self-discovery]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - P.S. I Love You by Cecelia Ahern
    - Evvie Drake Starts Over by Linda Holmes
    - The Switch by Beth O'Leary
    - One True Loves by Taylor Jenkins Reid
  blurb: Lou promised to live boldly and is working in an airport bar in a nylon wig. A fall from her roof brings her a paramedic and a church-hall support group, and then a furious teenager knocks on the door.

- title: Still Me
  author: Jojo Moyes
  authorCountry: England
  otherTitles:
    es: [Sigo siendo yo]
    de: [Mein Herz in zwei Welten]
    fr: [Après tout]
    it: [Sono sempre io]
    pt: [Ainda sou eu]
  year: 2018
  pages: 400
  language: en
  series: Me Before You
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, hopeful, funny, class, friendship, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [self-discovery, living abroad, the very rich, love triangle, unlikely friendship, fashion]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Switch by Beth O'Leary
    - The Flatshare by Beth O'Leary
    - One Day in December by Josie Silver
    - Evvie Drake Starts Over by Linda Holmes
  blurb: Lou moves to Fifth Avenue as assistant to a financier's unhappy second wife, leaving her boyfriend an ocean away. Keeping other people's secrets costs her dearly, and help comes from a ferocious old neighbour with a pug and a magnificent wardrobe.

- title: One Plus One
  author: Jojo Moyes
  authorCountry: England
  alsoKnownAs:
    - The One Plus One by Jojo Moyes
  year: 2014
  pages: 368
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, medium-paced, family, class, adult]
  places: [England, Scotland]
  periods: [the present day]
  subjects: [road trip, single parents, poverty, opposites attract, mathematics, bullying]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - The Road Trip by Beth O'Leary
    - The Rosie Project by Graeme Simsion
    - You Are Here by David Nicholls
    - Me Before You by Jojo Moyes
  blurb: Jess, a cleaner, has to get her daughter to a maths olympiad in Scotland, along with a bullied stepson and a vast flatulent dog. The lift comes from a client under investigation for insider trading. The child is sick above forty miles an hour.

- title: The Last Letter from Your Lover
  author: Jojo Moyes
  authorCountry: England
  year: 2010
  pages: 390
  language: en
  reach: 4
  tags: [romance, historical-fiction, emotional, medium-paced, marriage, adult]
  places: [London, France]
  periods: [the 1960s, the present day]
  subjects: [dual timeline, infidelity, amnesia, forbidden love, journalists]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Things We Leave Unfinished by Rebecca Yarros
    - The Notebook by Nicholas Sparks
    - One Day by David Nicholls
    - Me Before You by Jojo Moyes
  blurb: In 1960 Jennifer Stirling comes home after a car crash to a rich husband she cannot remember, and finds a hidden letter, signed B, asking her to leave him. Forty years on, a journalist turns up another in her paper's archive.

- title: A Walk to Remember
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [Un paseo para recordar]
    de: [Zeit im Wind]
    fr: [À tout jamais]
    it: [I passi dell'amore]
    pt: [Um amor para recordar, Um Momento Inesquecível]
  year: 1999
  pages: 240
  language: en
  reach: 4
  tags: [romance, sad, emotional, coming-of-age, small-town, fast-paced, adult]
  places: [North Carolina]
  periods: [the 1950s]
  subjects: [first love, opposites attract, Christianity, high school, coming of age, small town]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - The Last Letter by Rebecca Yarros
    - P.S. I Love You by Cecelia Ahern
    - The Fault in Our Stars by John Green
  blurb: North Carolina, 1958. Out of options for the school dance, Landon asks the minister's daughter, who carries a Bible everywhere. She later makes him promise not to fall in love with her, which he takes for a joke.

- title: Dear John
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [Querido John]
    de: [Das Leuchten der Stille]
    fr: [Cher John]
    it: [Ricordati di guardare la luna]
    pt: [Querido John, Juntos ao Luar]
  year: 2006
  pages: 276
  language: en
  reach: 4
  tags: [contemporary-romance, romance, sad, emotional, war, family, fast-paced, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [soldiers, first love, fathers and sons, autism, September 11]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Last Letter by Rebecca Yarros
    - Me Before You by Jojo Moyes
    - One True Loves by Taylor Jenkins Reid
    - P.S. I Love You by Cecelia Ahern
  blurb: A soldier on leave dives off a pier for a student's bag, and two weeks later they are planning a life. She also helps him understand his silent, coin-collecting father. Then comes September 2001, and he re-enlists.

- title: The Wish
  author: Nicholas Sparks
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  reach: 3
  tags: [contemporary-romance, romance, sad, emotional, coming-of-age, art, medium-paced, adult]
  places: [North Carolina, New York City]
  periods: [the 1990s, the present day]
  subjects: [first love, dual timeline, cancer, unexpected pregnancy, photography, Christmas]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - The Last Letter by Rebecca Yarros
    - The Things We Leave Unfinished by Rebecca Yarros
    - P.S. I Love You by Cecelia Ahern
  blurb: A gravely ill travel photographer spends her last Christmas telling a young gallery assistant about 1996. That winter, sixteen and pregnant, she was sent to an aunt on Ocracoke Island, where a local boy taught her to use a camera.

- title: The Last Song
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [La última canción]
    de: [Mit dir an meiner Seite]
    fr: [La Dernière Chanson]
    it: [L'ultima canzone]
    pt: [A última música]
  year: 2009
  pages: 390
  language: en
  reach: 5
  tags: [contemporary-romance, romance, emotional, sad, medium-paced, family, coming-of-age, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [first love, fathers and daughters, summer, seaside, forgiveness, music]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Summer I Turned Pretty by Jenny Han
    - The Fault in Our Stars by John Green
    - Heart Bones by Colleen Hoover
    - Dear John by Nicholas Sparks
  blurb: Ronnie, seventeen, has not spoken to her father or touched a piano for three years, and is now packed off to his beach house for the summer. She ends up sleeping outside to guard a nest of turtle eggs, with help from a local volleyball player.

- title: The Lucky One
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [Cuando te encuentre]
    de: [Für immer der Deine]
    it: [Ho cercato il tuo nome]
    pt: [Um homem de sorte]
  year: 2008
  pages: 326
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, medium-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [veterans, fate, single parents, small town, dogs, jealousy]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Last Letter by Rebecca Yarros
    - Archer's Voice by Mia Sheridan
    - Virgin River by Robyn Carr
    - Dear John by Nicholas Sparks
  blurb: A Marine finds a stranger's photograph in the desert and survives three tours of Iraq with it in his pocket. Afterwards he walks from Colorado with his dog to find her, takes a job at her family's kennels, and omits to say why he came.

- title: Safe Haven
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [Un lugar donde refugiarse]
    de: [Wie ein Licht in der Nacht]
    fr: [Un havre de paix]
    it: [Vicino a te non ho paura]
    pt: [Um porto seguro]
  year: 2010
  pages: 340
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, tense, medium-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [starting over, hidden past, abuse, single parents, on the run, small town, twist ending]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, addiction]
  readAlikes:
    - It Ends with Us by Colleen Hoover
    - Archer's Voice by Mia Sheridan
    - The Witness by Nora Roberts
    - The Lucky One by Nicholas Sparks
  blurb: Katie turns up in Southport with no car and no history, waits tables and keeps her savings in a coffee tin. The widower who runs the general store gives her a bicycle. In Boston, a detective is looking for his wife.

- title: Message in a Bottle
  author: Nicholas Sparks
  authorCountry: United States
  otherTitles:
    es: [El mensaje, Mensaje en una botella]
    de: [Weit wie das Meer]
    fr: [Une bouteille à la mer]
    it: [Le parole che non ti ho detto]
    pt: [Uma carta de amor, As Palavras que Nunca Te Direi]
  year: 1998
  pages: 370
  language: en
  reach: 4
  tags: [contemporary-romance, romance, sad, emotional, medium-paced, grief, adult]
  places: [North Carolina, Boston]
  periods: [the 1990s]
  subjects: [grief, journalists, seaside, single parents, starting over]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Bridges of Madison County by Robert James Waller
    - P.S. I Love You by Cecelia Ahern
    - Me Before You by Jojo Moyes
    - The Notebook by Nicholas Sparks
  blurb: Jogging on Cape Cod, a divorced columnist finds a bottle holding a man's letter to someone called Catherine. She prints it, traces the writer to a North Carolina dive shop and goes sailing with him, keeping quiet about what she has read.

- title: The Rescue
  author: Nicholas Sparks
  authorCountry: United States
  year: 2000
  pages: 352
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, medium-paced, small-town, family, adult]
  places: [North Carolina]
  periods: [the 1990s]
  subjects: [single parents, rescue, guilt, small town, mothers and sons, disability]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Things You Save in a Fire by Katherine Center
    - The Last Letter by Rebecca Yarros
    - Virgin River by Robyn Carr
    - The Lucky One by Nicholas Sparks
  blurb: Denise crashes in a storm and comes round to find that her four-year-old, who can barely speak, has wandered into the swamp. The volunteer fireman who goes after him will take any risk at all, short of staying with a woman.

- title: The Guardian
  author: Nicholas Sparks
  authorCountry: United States
  year: 2003
  pages: 400
  language: en
  reach: 4
  tags: [contemporary-romance, romance, thriller, tense, emotional, medium-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [stalking, friends to lovers, dogs, obsession, grief, small town]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, animal-death]
  readAlikes:
    - The Witness by Nora Roberts
    - P.S. I Love You by Cecelia Ahern
    - Archer's Voice by Mia Sheridan
    - Safe Haven by Nicholas Sparks
  blurb: Julie's late husband arranged for her to be sent a Great Dane puppy. Four years on she is ready to date, and can choose between the local mechanic and a polished newcomer. The dog has strong views about the newcomer.

- title: Nights in Rodanthe
  author: Nicholas Sparks
  authorCountry: United States
  year: 2002
  pages: 212
  language: en
  reach: 4
  tags: [contemporary-romance, romance, sad, emotional, fast-paced, grief, adult]
  places: [North Carolina]
  subjects: [midlife, divorce, forced proximity, seaside, grief, mothers and daughters]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Bridges of Madison County by Robert James Waller
    - Our Souls at Night by Kent Haruf
    - Evvie Drake Starts Over by Linda Holmes
    - The Notebook by Nicholas Sparks
  blurb: Left by her husband at forty-five, Adrienne minds a friend's inn on the Outer Banks for a weekend out of season. There is a storm coming and one guest, a surgeon who has driven there to face the widower of a patient.

- title: A Bend in the Road
  author: Nicholas Sparks
  authorCountry: United States
  year: 2001
  pages: 341
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, medium-paced, grief, small-town, adult]
  places: [North Carolina]
  periods: [the 1980s]
  subjects: [grief, single parents, forgiveness, guilt, teachers, small town]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Reminders of Him by Colleen Hoover
    - The Last Letter by Rebecca Yarros
    - The Next Always by Nora Roberts
    - The Rescue by Nicholas Sparks
  blurb: Deputy Miles Ryan has spent two years hunting the driver who killed his wife and did not stop. He is starting to fall for his small son's teacher when a tip reopens the case. Between chapters, the driver speaks.

- title: The Best of Me
  author: Nicholas Sparks
  authorCountry: United States
  year: 2011
  pages: 292
  language: en
  reach: 4
  tags: [contemporary-romance, romance, sad, emotional, medium-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [second-chance romance, first love, social class, homecoming, troubled marriage, small town]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, death, child-death, addiction]
  readAlikes:
    - Every Summer After by Carley Fortune
    - Before We Were Strangers by Renée Carlino
    - The Bridges of Madison County by Robert James Waller
    - The Notebook by Nicholas Sparks
  blurb: Twenty-five years after her parents parted them, Amanda and Dawson are called home by the will of the old mechanic who sheltered them. She is married, he works on an oil rig, and his criminal cousins have heard that he is back.

- title: The Longest Ride
  author: Nicholas Sparks
  authorCountry: United States
  year: 2013
  pages: 398
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, medium-paced, art, marriage, adult]
  places: [North Carolina]
  periods: [the present day, the 1940s]
  subjects: [cowboy romance, dual timeline, old age, painting, marriage, Jewish life]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Things We Leave Unfinished by Rebecca Yarros
    - Flawless by Elsie Silver
    - The Last Letter from Your Lover by Jojo Moyes
    - The Notebook by Nicholas Sparks
  blurb: Ira, ninety-one, is trapped in his crashed car in the snow, kept awake by his dead wife and the memory of the paintings they collected. Not far off, an art history student has fallen for a bull rider who should not be riding.

- title: True Believer
  author: Nicholas Sparks
  authorCountry: United States
  year: 2005
  pages: 322
  language: en
  series: Jeremy Marsh & Lexie Darnell
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, hopeful, medium-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [opposites attract, small town, journalists, libraries, faith and doubt]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Virgin River by Robyn Carr
    - The Next Always by Nora Roberts
    - Evvie Drake Starts Over by Linda Holmes
    - The Lucky One by Nicholas Sparks
  blurb: A New York journalist who exposes psychics goes south to explain the ghostly lights in a sinking cemetery. The mayor wants tourists, the local clairvoyant runs the diner, and her granddaughter, the librarian, has met men passing through before.

- title: At First Sight
  author: Nicholas Sparks
  authorCountry: United States
  year: 2005
  pages: 277
  language: en
  series: Jeremy Marsh & Lexie Darnell
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, sad, emotional, medium-paced, marriage, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [pregnancy, marriage, jealousy, small town, fatherhood]
  minAge: 14
  heat: closed-door
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - The Last Letter by Rebecca Yarros
    - P.S. I Love You by Cecelia Ahern
    - Me Before You by Jojo Moyes
    - All Your Perfects by Colleen Hoover
  blurb: Jeremy has given up New York for Boone Creek, a fiancée he has known for weeks and a baby that doctors said he could never father. He cannot write a word. Then an anonymous email asks how he knows that the child is his.

- title: The Choice
  author: Nicholas Sparks
  authorCountry: United States
  year: 2007
  pages: 272
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, medium-paced, marriage, adult]
  places: [North Carolina]
  periods: [the 1990s, the present day]
  subjects: [neighbours, marriage, love triangle, dogs, hospital]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness]
  readAlikes:
    - Me Before You by Jojo Moyes
    - One True Loves by Taylor Jenkins Reid
    - The Light We Lost by Jill Santopolo
    - The Notebook by Nicholas Sparks
  blurb: Gabby marches next door to accuse her neighbour's boxer of getting her collie pregnant, unaware that he is the town vet. Eleven years later Travis is carrying flowers into a hospital, with a promise that he cannot bring himself to keep.

- title: Can You Keep a Secret?
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  otherTitles:
    es: [No te lo vas a creer]
    de: ["Sag's nicht weiter, Liebling"]
    fr: [Les Petits Secrets d'Emma]
    it: [Sai tenere un segreto?]
    pt: [O segredo de Emma Corrigan]
  year: 2003
  pages: 374
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [romantic comedy, workplace romance, life in your twenties, office life]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Bridget Jones's Diary by Helen Fielding
    - The Hating Game by Sally Thorne
    - Attachments by Rainbow Rowell
    - The Flatshare by Beth O'Leary
  blurb: Convinced that her plane is going down, Emma tells the man beside her everything, from her faked CV to her feelings about her boyfriend. The plane lands safely. On Monday the company's founder visits the office, and he has an excellent memory.

- title: I've Got Your Number
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  otherTitles:
    es: [Tengo tu número]
    de: [Kein Kuss unter dieser Nummer]
    fr: [Poppy Wyatt est un sacré numéro]
    it: [Ho il tuo numero]
    pt: [Fiquei com o seu número]
  year: 2012
  pages: 433
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [romantic comedy, opposites attract, weddings, footnotes, banter]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Attachments by Rainbow Rowell
    - The Flatshare by Beth O'Leary
    - Bridget Jones's Diary by Helen Fielding
    - The Rosie Project by Graeme Simsion
  blurb: Having lost her heirloom engagement ring and her phone in one afternoon, Poppy takes a mobile from a hotel bin. Its owner lets her keep it if she forwards his messages. She starts answering them for him, with kisses.

- title: The Burnout
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  year: 2023
  pages: 416
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, mental-health, fast-paced, adult]
  places: [Devon]
  periods: [the present day]
  subjects: [burnout, romantic comedy, seaside, enemies to lovers, hotel, surfing]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Beach Read by Emily Henry
    - The Switch by Beth O'Leary
    - Summer Romance by Annabel Monaghan
    - The Flatshare by Beth O'Leary
  blurb: After trying to join a convent to escape her inbox, Sasha is sent to recover at the Devon resort of her childhood. It is February, the hotel is falling down, and the one other person on the beach is just as exhausted and wants it to himself.

- title: The Undomestic Goddess
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  otherTitles:
    es: [La reina de la casa]
    de: [Göttin in Gummistiefeln]
    fr: ["Samantha, bonne à rien faire"]
    it: [La regina della casa]
  year: 2005
  pages: 404
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [the Cotswolds, London]
  periods: [the present day]
  subjects: [romantic comedy, burnout, starting over, lawyers, cooking, secret identity]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Switch by Beth O'Leary
    - Bridget Jones's Diary by Helen Fielding
    - The Flatshare by Beth O'Leary
    - The Burnout by Sophie Kinsella
  blurb: On the day she should make partner, a City lawyer finds a fifty-million-pound mistake on her desk and gets on the first train. She knocks at a country house and is hired as the housekeeper. She cannot work the oven.

- title: Remember Me?
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  year: 2008
  pages: 389
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [amnesia, romantic comedy, self-discovery, office life, female friendship]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - What Alice Forgot by Liane Moriarty
    - The Flatshare by Beth O'Leary
    - In Five Years by Rebecca Serle
    - Can You Keep a Secret? by Sophie Kinsella
  blurb: Lexi wakes in hospital with three years missing, straight teeth and a millionaire husband who has prepared her a manual to their marriage. Her old friends cannot stand her, and an architect claims to know why.

- title: Twenties Girl
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  year: 2009
  pages: 435
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, ghosts, adult]
  places: [London]
  periods: [the present day]
  subjects: [ghosts, romantic comedy, unlikely friendship, family secrets, amateur sleuth]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Dead Romantics by Ashley Poston
    - The Switch by Beth O'Leary
    - The Seven Year Slip by Ashley Poston
    - I've Got Your Number by Sophie Kinsella
  blurb: At the funeral of a 105-year-old great-aunt nobody visited, Lara is accosted by the deceased, aged twenty-three and demanding her dragonfly necklace. Sadie also wants to Charleston with a frowning American, and Lara will have to ask him out.

- title: The True Love Experiment
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  series: DNADuo
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, books, family, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [reality television, writers, single parents, workplace romance, forbidden love, romantic comedy]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - Romantic Comedy by Curtis Sittenfeld
    - One to Watch by Kate Stayman-London
    - The Rom-Commers by Katherine Center
  blurb: Romance novelist Fizzy agrees to star in a dating show provided the men are cast as archetypes from her genre. The producer, a single father who wanted to make ocean documentaries, is the only one she looks forward to seeing.

- title: Something Wilder
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 2
  tags: [contemporary-romance, romance, adventure, tense, steamy, survival, fast-paced, adult]
  places: [Utah]
  periods: [the present day]
  subjects: [second-chance romance, treasure hunt, desert, forced proximity, codes and puzzles]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - You, with a View by Jessica Joyce
    - The Simple Wild by K.A. Tucker
    - Done and Dusted by Lyla Sage
    - The Road Trip by Beth O'Leary
  blurb: A treasure hunter's daughter runs fake Butch Cassidy quests for tourists in the Utah canyons. Her latest party includes the man who left her ten years ago, and after a shocking turn at camp the riddles begin to look real.

- title: Beautiful Bastard
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2013
  language: en
  series: Beautiful Bastard
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, fast-paced, enemies-to-lovers, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [workplace romance, enemies to lovers, secret relationship, banter, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - By a Thread by Lucy Score
    - Tangled by Emma Chase
    - Bared to You by Sylvia Day
  blurb: Chloe Mills is months from her MBA and interning for an executive she would like to push down the stairs. A late meeting in the conference room goes another way. They continue to loathe each other, at ruinous cost to her underwear.

- title: One to Watch
  author: Kate Stayman-London
  authorCountry: United States
  year: 2020
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, feminism, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [reality television, body image, dating, social media, fashion]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - The True Love Experiment by Christina Lauren
    - Romantic Comedy by Curtis Sittenfeld
    - Get a Life, Chloe Brown by Talia Hibbert
  blurb: A plus-size fashion blogger attacks a dating show for its identical women and is invited to be its next lead. Bea accepts for her career, resolved to believe none of the twenty-five men, which becomes a problem when some of them mean it.

- title: A Novel Love Story
  author: Ashley Poston
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, magical-realism, cosy, reflective, books, small-town, medium-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [books and reading, small town, everyday magic, grumpy and sunshine, bookshops, metafiction]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Book Lovers by Emily Henry
    - The Pumpkin Spice Café by Laurie Gilmore
    - Beach Read by Emily Henry
    - One Last Stop by Casey McQuiston
  blurb: Elsy's car breaks down in the town from her favourite romance series, where it rains on schedule and nothing has moved on since the author died. She knows everybody's story except that of the irritable man in the bookshop.

- title: Sounds Like Love
  author: Ashley Poston
  authorCountry: United States
  year: 2025
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, magical-realism, emotional, hopeful, music, family, medium-paced, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [music, psychic powers, homecoming, dementia, mothers and daughters, seaside]
  minAge: 16
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Say You'll Remember Me by Abby Jimenez
    - The Happy Ever After Playlist by Abby Jimenez
    - One Golden Summer by Carley Fortune
    - A Love Song for Ricki Wilde by Tia Williams
  blurb: A hit songwriter who has run dry goes home to her family's North Carolina music hall, where her mother is losing her memory. She starts hearing half a tune in her head, along with the thoughts of a man who can hear hers.

- title: Thank You for Listening
  author: Julia Whelan
  authorCountry: United States
  year: 2022
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, books, family, medium-paced, adult]
  places: [Los Angeles, Las Vegas]
  periods: [the present day]
  subjects: [secret identity, publishing, workplace romance, banter, disability, grandparents]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Beach Read by Emily Henry
    - Attachments by Rainbow Rowell
    - The Rom-Commers by Katherine Center
    - First-Time Caller by B.K. Borison
  blurb: An actress who lost an eye now narrates audiobooks, anything but romance. Her grandmother's care bills force one exception, a duet with the genre's most secretive male voice, and their emails about pronunciation soon wander off the subject.

- title: The Marriage Game
  author: Sara Desai
  authorCountry: Canada
  year: 2020
  pages: 338
  language: en
  series: Marriage Game
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, family, enemies-to-lovers, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [enemies to lovers, forced proximity, arranged marriage, Asian diaspora, romantic comedy]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Kiss Quotient by Helen Hoang
    - The Unhoneymooners by Christina Lauren
  blurb: Layla slinks home to San Francisco and the office above her parents' restaurant, only to find it let to a man who fires people for a living. Then ten suitors start turning up, all shortlisted online by her father.

- title: The Dating Plan
  author: Sara Desai
  authorCountry: Canada
  year: 2021
  language: en
  series: Marriage Game
  position: 2
  reach: 2
  tags: [contemporary-romance, romance, funny, lighthearted, family, fast-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [fake dating, sibling's best friend, second-chance romance, Asian diaspora, romantic comedy]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, domestic-abuse]
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - Dial A for Aunties by Jesse Q. Sutanto
    - Ayesha at Last by Uzma Jalaluddin
    - The Spanish Love Deception by Elena Armas
  blurb: Cornered by a matchmaking aunt, software engineer Daisy kisses the man who stood her up for prom and introduces him as her fiancé. Liam needs a wife to inherit a distillery, so she draws up a spreadsheet of dates.

- title: Georgie, All Along
  author: Kate Clayborn
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, emotional, small-town, animals, medium-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [homecoming, small town, forced proximity, grumpy and sunshine, self-discovery]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Funny Story by Emily Henry
    - Evvie Drake Starts Over by Linda Holmes
    - Part of Your World by Abby Jimenez
    - The Flatshare by Beth O'Leary
  blurb: After years of running other people's lives in Hollywood, Georgie comes home to Virginia with no idea what she wants, and consults her teenage notebook. Her parents forgot to say that they had lent the house to the town's former troublemaker and his dog.

- title: Love Lettering
  author: Kate Clayborn
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  reach: 2
  tags: [contemporary-romance, romance, reflective, hopeful, art, friendship, slow-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [slow burn, design, opposites attract, city life, female friendship]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Flatshare by Beth O'Leary
    - Evvie Drake Starts Over by Linda Holmes
    - Attachments by Rainbow Rowell
    - The Seven Year Slip by Ashley Poston
  blurb: A Brooklyn calligrapher hid the word mistake in a client's wedding programme, never thinking that the groom would spot it. A year later the unmarried mathematician wants to know how she knew. They take to walking the city, reading its signs.

- title: Weather Girl
  author: Rachel Lynn Solomon
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 2
  tags: [contemporary-romance, romance, cosy, steamy, mental-health, medium-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [workplace romance, depression, single parents, the media, Jewish life, romantic comedy]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Yours Truly by Abby Jimenez
    - First-Time Caller by B.K. Borison
    - The Hating Game by Sally Thorne
    - Take a Hint, Dani Brown by Talia Hibbert
  blurb: A Seattle forecaster and a shy sports reporter plot to reunite their divorced bosses, whose feud is ruining the newsroom. Ari has always hidden her depression behind sunshine, and Russell is the first person she considers showing the rest.

- title: The Roommate
  author: Rosie Danan
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  series: The Shameless Series
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, steamy, funny, feminism, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [forced proximity, opposites attract, sex work, sex and desire, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - The Flatshare by Beth O'Leary
    - Take a Hint, Dani Brown by Talia Hibbert
    - The Right Move by Liz Tomforde
  blurb: A proper Connecticut heiress crosses the country for a crush, who promptly leaves her sharing his house with a stranger. Josh is kind, tidy enough and a well-known adult film performer. Looking him up gives her a business idea.

- title: The Wedding Crasher
  author: Mia Sosa
  authorCountry: United States
  year: 2022
  language: en
  reach: 2
  tags: [contemporary-romance, romance, funny, steamy, family, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [fake dating, romantic comedy, weddings, Latino lives, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Wedding Date by Jasmine Guillory
    - The Unhoneymooners by Christina Lauren
    - The Spanish Love Deception by Elena Armas
    - Take a Hint, Dani Brown by Talia Hibbert
  blurb: Helping out at a stranger's wedding, Solange overhears the bride with another man and stops the ceremony. The groom, a lawyer who needs a partner to impress a recruit, feels she owes him. Her Brazilian aunts are not fooled for a minute.

- title: The Worst Best Man
  author: Mia Sosa
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, family, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [enemies to lovers, weddings, workplace romance, Latino lives, romantic comedy]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Unhoneymooners by Christina Lauren
    - The Wedding Date by Jasmine Guillory
    - Get a Life, Chloe Brown by Talia Hibbert
  blurb: A Washington wedding planner was jilted after the groom's brother gave him some drunken advice. Three years on, her dream job depends on preparing a pitch with that same brother, and she intends to make him suffer a little first.

- title: A Lady for a Duke
  author: Alexis Hall
  authorCountry: England
  year: 2022
  pages: 480
  language: en
  reach: 2
  tags: [historical-romance, romance, emotional, steamy, lgbtq, friendship, slow-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [transgender lives, friends to lovers, aristocracy, veterans, grief, slow burn]
  minAge: 18
  heat: open-door
  contentNotes: [violence, suicide, addiction]
  readAlikes:
    - We Could Be So Good by Cat Sebastian
    - When He Was Wicked by Julia Quinn
    - The Duchess Deal by Tessa Dare
    - Bringing Down the Duke by Evie Dunmore
  blurb: Presumed dead at Waterloo, Viola gave up a title and a fortune to live as the woman she is. It also cost her her dearest friend. Now she hears that he is sinking into laudanum and grief, and goes north to face him.

- title: Portrait of a Scotsman
  author: Evie Dunmore
  authorCountry: Germany
  year: 2021
  pages: 448
  language: en
  series: A League of Extraordinary Women
  position: 3
  reach: 2
  tags: [historical-romance, romance, steamy, emotional, marriage, class, feminism, medium-paced, adult]
  places: [London, Scotland]
  periods: [the Victorian era]
  subjects: [marriage of convenience, opposites attract, social class, feminism, photography, working-class life]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - Secrets of a Summer Night by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
    - North and South by Elizabeth Gaskell
  blurb: One kiss in a gallery forces Hattie, a banker's artistic daughter, to marry a feared self-made financier. He takes her to a Scottish coal mine for a honeymoon, where she learns what he came from and picks up a camera.

- title: Cold-Hearted Rake
  author: Lisa Kleypas
  authorCountry: United States
  otherTitles:
    pt: [Um sedutor sem coração]
  year: 2015
  pages: 416
  language: en
  series: The Ravenels
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, emotional, family, enemies-to-lovers, medium-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [enemies to lovers, inheritance, rogue, country house, aristocracy]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Bringing Down the Duke by Evie Dunmore
    - The Viscount Who Loved Me by Julia Quinn
    - When He Was Wicked by Julia Quinn
    - The Governess Game by Tessa Dare
  blurb: Devon inherits an earldom, its debts and a crumbling house containing three sisters and his cousin's widow. He means to sell the lot. Kathleen shames him into trying to save it, and they conduct a fine quarrel by post about plumbing.

- title: Marrying Winterborne
  author: Lisa Kleypas
  authorCountry: United States
  otherTitles:
    pt: [Uma noiva para Winterborne]
  year: 2016
  pages: 416
  language: en
  series: The Ravenels
  position: 2
  reach: 3
  tags: [historical-romance, romance, steamy, emotional, class, marriage, medium-paced, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [opposites attract, social class, family secrets, rags to riches, courtship]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse]
  readAlikes:
    - Portrait of a Scotsman by Evie Dunmore
    - The Duchess Deal by Tessa Dare
    - Lord of Scoundrels by Loretta Chase
    - Bringing Down the Duke by Evie Dunmore
  blurb: Shy Lady Helen calls alone on the Welsh owner of London's biggest department store to ask for their broken engagement back. He agrees, on a scandalous condition. Then she learns something about her birth that he may never forgive.

- title: Devil in Spring
  author: Lisa Kleypas
  authorCountry: United States
  otherTitles:
    pt: [Um acordo pecaminoso]
  year: 2017
  pages: 384
  language: en
  series: The Ravenels
  position: 3
  reach: 3
  tags: [historical-romance, romance, funny, steamy, marriage, feminism, fast-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [opposites attract, scandal, courtship, aristocracy, entrepreneurship, banter]
  minAge: 18
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - The Duchess Deal by Tessa Dare
    - Bringing Down the Duke by Evie Dunmore
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Romancing Mister Bridgerton by Julia Quinn
  blurb: Pandora gets stuck in a settee at a ball and is found with the lord who was pulling her out. He does the honourable thing and she refuses, since a wife could not legally own her board-game company.

- title: Praise
  author: Sara Cate
  authorCountry: United States
  year: 2022
  language: en
  series: Salacious Players' Club
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [age gap, BDSM, forbidden love, workplace romance, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Fifty Shades of Grey by E.L. James
    - Birthday Girl by Penelope Douglas
    - Deep End by Ali Hazelwood
    - Twisted Lies by Ana Huang
  blurb: Charlie goes to collect a deposit from her ex-boyfriend's father and is mistaken for an applicant of quite another kind. He owns an exclusive club and does need a secretary. She discovers how much she likes being told she has done well.

- title: Birthday Girl
  author: Penelope Douglas
  authorCountry: United States
  year: 2018
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, family, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [age gap, forbidden love, forced proximity, slow burn, small town]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Praise by Sara Cate
    - Problematic Summer Romance by Ali Hazelwood
    - Heartless by Elsie Silver
    - Ugly Love by Colleen Hoover
  blurb: On her nineteenth birthday Jordan shares a late film and some doughnuts with a stranger twice her age, who turns out to be her useless boyfriend's father. Then the young couple lose their flat and he offers them a room.

- title: Punk 57
  author: Penelope Douglas
  authorCountry: United States
  year: 2016
  language: en
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, fast-paced, enemies-to-lovers, school, adult]
  places: [United States]
  periods: [the present day]
  subjects: [enemies to lovers, secret identity, bullying, high school, fitting in, music]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, addiction, homophobia]
  readAlikes:
    - After by Anna Todd
    - Beautiful Disaster by Jamie McGuire
    - Twisted Hate by Ana Huang
    - Bully by Penelope Douglas
  blurb: Misha and Ryen have been pen pals since a teacher mistook their sexes, and have agreed never to meet. He enrols at her school under a false name and finds that the girl in the letters is a bully. Someone is writing on the walls at night.

- title: Credence
  author: Penelope Douglas
  authorCountry: United States
  year: 2020
  language: en
  reach: 4
  tags: [contemporary-romance, romance, dark, steamy, medium-paced, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [dark romance, forbidden love, forced proximity, mountains, winter, age gap]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - Haunting Adeline by H.D. Carlton
    - Den of Vipers by K.A. Knight
    - Does It Hurt? by H.D. Carlton
    - Birthday Girl by Penelope Douglas
  blurb: Tiernan feels nothing when her film-world parents die, since they never noticed her. She goes to live with her father's stepbrother and his two grown sons, one of whom does not speak, on a Colorado peak that the snow cuts off for months.

- title: Corrupt
  author: Penelope Douglas
  authorCountry: United States
  year: 2015
  language: en
  series: Devil's Night
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, revenge, enemies to lovers, the very rich, Halloween, dual timeline]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - God of Malice by Rina Kent
    - The Ritual by Shantel Tessier
    - Haunting Adeline by H.D. Carlton
    - Twisted Love by Ana Huang
  blurb: Three years ago Rika rode along with four masked basketball stars on the night before Halloween, and three of them went to prison. Now they are out, and blame her. The fourth, whom she has always wanted, owns the building she has just moved into.

- title: Bully
  author: Penelope Douglas
  authorCountry: United States
  year: 2013
  language: en
  series: Fall Away
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, enemies-to-lovers, school, adult]
  places: [Illinois]
  periods: [the present day]
  subjects: [enemies to lovers, bullying, neighbours, high school, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - After by Anna Todd
    - Fallen Too Far by Abbi Glines
    - Punk 57 by Penelope Douglas
  blurb: Tate and Jared were best friends with a tree between their bedroom windows, until he came back from one summer away and set about wrecking her life. After a year in France she has decided to stop crying and hit back.

- title: The Sweetest Oblivion
  author: Danielle Lori
  authorCountry: United States
  year: 2018
  language: en
  series: Made
  position: 1
  reach: 3
  tags: [romance, contemporary-romance, dark, steamy, family, enemies-to-lovers, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mafia romance, forbidden love, arranged marriage, enemies to lovers, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Twisted Love by Ana Huang
    - King of Wrath by Ana Huang
    - Haunting Adeline by H.D. Carlton
    - Lights Out by Navessa Allen
  blurb: Elena is the obedient daughter of a New York mafia family, with one disgrace behind her. Her sister has been promised to Nico Russo, a rude and violent don, and she cannot get through a single family dinner without fighting with him.

- title: The Maddest Obsession
  author: Danielle Lori
  authorCountry: United States
  year: 2019
  language: en
  series: Made
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, fast-paced, enemies-to-lovers, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mafia romance, enemies to lovers, obsession, banter, trauma, FBI]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, addiction]
  readAlikes:
    - Twisted Lies by Ana Huang
    - Hooked by Emily McIntire
    - Bound by Honor by Cora Reilly
    - God of Malice by Rina Kent
  blurb: Gianna is a mafia wife who dresses loudly, gets arrested and is afraid of the dark. Christian Allister is the crooked federal agent sent to bail her out, and likes everything in threes. They insult each other for years, and then become neighbours.

- title: The Darkest Temptation
  author: Danielle Lori
  authorCountry: United States
  year: 2020
  language: en
  series: Made
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, dark, medium-paced, enemies-to-lovers, adult]
  places: [Moscow]
  periods: [the present day]
  subjects: [mafia romance, dark romance, kidnapping, revenge, age gap]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Hooked by Emily McIntire
    - Bound by Honor by Cora Reilly
    - Twisted Love by Ana Huang
    - Corrupt by Penelope Douglas
  blurb: Mila, a sheltered vegan from Miami, flies to Moscow to look for her father and is helped by a courteous man with tattooed fingers. Ronan has been waiting a long time for some way to hurt that father, and has a room ready.

- title: Leather & Lark
  author: Brynne Weaver
  authorCountry: Canada
  year: 2024
  language: en
  series: The Ruinous Love Trilogy
  position: 2
  reach: 3
  tags: [romance, thriller, dark, funny, steamy, enemies-to-lovers, marriage, fast-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [dark romance, marriage of convenience, enemies to lovers, assassins, dark comedy, serial killers]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death]
  readAlikes:
    - Lights Out by Navessa Allen
    - Haunting Adeline by H.D. Carlton
    - The Sweetest Oblivion by Danielle Lori
    - Terms and Conditions by Lauren Asher
  blurb: A contract killer who wants to retire once shut a sunny singer in the boot of his car, and she has not forgotten. To protect the people they both love, they marry. He has yet to learn about her craft projects.

- title: Scythe & Sparrow
  author: Brynne Weaver
  authorCountry: Canada
  year: 2025
  language: en
  series: The Ruinous Love Trilogy
  position: 3
  reach: 4
  tags: [romance, contemporary-romance, dark, funny, steamy, fast-paced, serial-killer, adult]
  places: [Nebraska, Boston]
  periods: [the present day]
  subjects: [dark romance, dark comedy, vigilantes, circus, doctors and nurses, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, violence, gore, death]
  readAlikes:
    - Lights Out by Navessa Allen
    - Caught Up by Navessa Allen
    - How to Kill Your Family by Bella Mackie
    - Haunting Adeline by H.D. Carlton
  blurb: Rose rides a motorbike in a circus, reads tarot and helps women dispose of violent husbands. A botched job leaves her in Nebraska with a broken leg, lodging with the town doctor, a Kane brother who has taken up crochet to stay out of trouble.

- title: Hopeless
  author: Elsie Silver
  authorCountry: Canada
  year: 2023
  language: en
  series: Chestnut Springs
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, small-town, class, fast-paced, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [fake dating, age gap, veterans, small town, trauma, cowboy romance]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Things We Hide from the Light by Lucy Score
    - Practice Makes Perfect by Sarah Adams
    - Archer's Voice by Mia Sheridan
  blurb: Beau is home from the special forces with burnt feet and a family that will not stop hovering. Bailey, the bartender, cannot get hired elsewhere because of her surname. He bets her that an engagement to an Eaton would change that.

- title: Wild Eyes
  author: Elsie Silver
  authorCountry: Canada
  year: 2024
  language: en
  series: Rose Hill
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, small-town, music, family, fast-paced, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [celebrity romance, single parents, small town, cowboy romance, anxiety]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - When in Rome by Sarah Adams
    - Swift and Saddled by Lyla Sage
    - Caught Up by Liz Tomforde
    - Things We Never Got Over by Lucy Score
  blurb: A country star fleeing bad press is trying to film a grizzly when a horse trainer throws himself on top of her. She ends up in his bunkhouse, without a phone, among two children who have no interest in her image.

- title: Wild Side
  author: Elsie Silver
  authorCountry: Canada
  year: 2025
  language: en
  series: Rose Hill
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, small-town, enemies-to-lovers, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [marriage of convenience, enemies to lovers, small town, secret identity, grief, found family]
  minAge: 18
  heat: explicit
  contentNotes: [death, addiction]
  readAlikes:
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Things We Never Got Over by Lucy Score
    - Lost and Lassoed by Lyla Sage
    - Play Along by Liz Tomforde
  blurb: Tabitha's late sister left her little boy to the guardianship of a huge, silent American. To keep the child in Rose Hill, the chef marries him. Rhys goes away for work, comes home bruised, and does not mention that he wrestles in a mask.

- title: Wild Card
  author: Elsie Silver
  authorCountry: Canada
  year: 2025
  language: en
  series: Rose Hill
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, small-town, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [age gap, forbidden love, forced proximity, grumpy and sunshine, small town]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Birthday Girl by Penelope Douglas
    - All Rhodes Lead Here by Mariana Zapata
    - Done and Dusted by Lyla Sage
    - Problematic Summer Romance by Ali Hazelwood
  blurb: Bash, who flies planes at wildfires, spends one snowed-in night at an airport talking to a yoga teacher, and then loses touch. When he next sees Gwen she is dating the grown son he has only just met. Later she moves into his house.

- title: Off to the Races
  author: Elsie Silver
  authorCountry: Canada
  year: 2021
  language: en
  series: Gold Rush Ranch
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, small-town, animals, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [workplace romance, horses, enemies to lovers, small town, banter]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Done and Dusted by Lyla Sage
    - The Simple Wild by K.A. Tucker
    - Things We Never Got Over by Lucy Score
    - Flawless by Elsie Silver
  blurb: Vaughn Harding needs a winner to rescue his family's racing stable from scandal, and hires a trainer called Billie Black expecting a man. She is rude to him within the minute, and takes on a stallion whom nobody else can get near.

- title: Lost and Lassoed
  author: Lyla Sage
  authorCountry: United States
  year: 2024
  language: en
  series: Rebel Blue Ranch
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, small-town, enemies-to-lovers, fast-paced, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [enemies to lovers, cowboy romance, single parents, sibling's best friend, grumpy and sunshine, small town]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Heartless by Elsie Silver
    - Caught Up by Liz Tomforde
    - Things We Left Behind by Lucy Score
    - Wild Love by Elsie Silver
  blurb: Teddy has lost her job and Gus Ryder needs summer childcare, which is awkward, as she is his sister's loud best friend and they have been at war for years. His six-year-old thinks it an excellent plan.

- title: Wild and Wrangled
  author: Lyla Sage
  authorCountry: United States
  year: 2025
  language: en
  series: Rebel Blue Ranch
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, small-town, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [cowboy romance, second-chance romance, single parents, neighbours, first love, small town]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Reckless by Elsie Silver
    - Final Offer by Lauren Asher
    - Rewind It Back by Liz Tomforde
    - Every Summer After by Carley Fortune
  blurb: Cam, a lawyer and mother, agrees to a sensible marriage to please her parents, and the groom fails to attend. The house she has always wanted comes up for rent. Next door lives Dusty Tucker, the cowboy she loved at school.

- title: The Striker
  author: Ana Huang
  authorCountry: United States
  year: 2024
  language: en
  series: Gods of the Game
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [sports romance, football, forbidden love, dance, chronic illness, celebrity romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Mile High by Liz Tomforde
    - Kulti by Mariana Zapata
    - Play Along by Liz Tomforde
    - Behind the Net by Stephanie Archer
  blurb: A reckless Premier League star and his most hated teammate are sentenced to a summer of ballet cross-training. The teacher, a former ballerina living with chronic pain, is the woman he has been thinking about, and the teammate's sister.

- title: The Defender
  author: Ana Huang
  authorCountry: United States
  year: 2025
  language: en
  series: Gods of the Game
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  places: [London]
  periods: [the present day]
  subjects: [sports romance, football, forced proximity, forbidden love, banter]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Kulti by Mariana Zapata
    - Caught Up by Liz Tomforde
    - The Right Move by Liz Tomforde
    - The Fake Out by Stephanie Archer
  blurb: An intruder leaves Vincent DuBois, captain of Blackcastle, in need of somewhere to stay. He moves in with Brooklyn, a sports nutritionist who is also his coach's daughter, and they bet on which of them will crack first.

- title: If We Ever Meet Again
  author: Ana Huang
  authorCountry: United States
  year: 2020
  language: en
  series: If Love
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, school, adult]
  places: [Shanghai]
  periods: [the present day]
  subjects: [first love, living abroad, university, friends to lovers, opposites attract]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Mistake by Elle Kennedy
    - Before We Were Strangers by Renée Carlino
    - November 9 by Colleen Hoover
    - Wildfire by Hannah Grace
  blurb: Farrah intends to fall in love during her year abroad in Shanghai, though not with a Texan quarterback who has just walked out on the game. Blake is not looking either. The programme ends in spring, and home has not finished with him.

- title: Beautiful Disaster
  author: Jamie McGuire
  authorCountry: United States
  otherTitles:
    es: [Maravilloso desastre]
    it: [Uno splendido disastro]
    pt: [Belo desastre, Um Desastre Maravilhoso]
  year: 2011
  pages: 416
  language: en
  series: Beautiful
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, school, adult]
  places: [United States]
  periods: [the present day]
  subjects: [university, friends to lovers, forced proximity, jealousy, obsession, hidden past]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - After by Anna Todd
    - Thoughtless by S.C. Stephens
    - Ugly Love by Colleen Hoover
    - The Deal by Elle Kennedy
  blurb: Abby has come to college with a cardigan and a plan to avoid men like Travis Maddox, who pays his way by fighting in campus basements. He proposes a bet. If he loses he stays celibate for a month, and if she loses she moves in.

- title: Walking Disaster
  author: Jamie McGuire
  authorCountry: United States
  year: 2013
  pages: 433
  language: en
  series: Beautiful
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, school, adult]
  places: [United States]
  periods: [the present day]
  subjects: [university, friends to lovers, obsession, jealousy, brothers]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - After by Anna Todd
    - Fallen Too Far by Abbi Glines
    - Grey by E.L. James
    - Thoughtless by S.C. Stephens
  blurb: Travis Maddox's dying mother told him to love hard and fight harder, and he has so far attended mainly to the second part. Here is his own account of the year he met Abby, named her Pigeon and lost his head.

- title: Bared to You
  author: Sylvia Day
  authorCountry: United States
  otherTitles:
    es: [No te escondo nada]
    de: [Crossfire – Versuchung]
    fr: [Dévoile-moi]
    it: [A nudo per te]
    pt: [Toda sua, Rendida]
  year: 2012
  pages: 334
  language: en
  series: Crossfire
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, trauma, obsession, jealousy, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, pregnancy-loss]
  readAlikes:
    - Fifty Shades of Grey by E.L. James
    - This Man by Jodi Ellen Malpas
    - Twisted Love by Ana Huang
    - On Dublin Street by Samantha Young
  blurb: Eva Tramell starts at a Manhattan advertising agency and is bluntly propositioned by the man who owns the building. Both survived abuse as children. She runs when she is frightened, and Gideon Cross is dangerous to sleep beside.

- title: Reflected in You
  author: Sylvia Day
  authorCountry: United States
  year: 2012
  pages: 338
  language: en
  series: Crossfire
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, jealousy, trauma, obsession, therapy]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Fifty Shades Darker by E.L. James
    - This Man by Jodi Ellen Malpas
    - Twisted Lies by Ana Huang
    - Gabriel's Inferno by Sylvain Reynard
  blurb: Eva and Gideon are trying couples therapy when he turns cold and starts being photographed with his former fiancée. He asks her to trust him and will not say why. An old flame of her own has written a song about her.

- title: Entwined with You
  author: Sylvia Day
  authorCountry: United States
  year: 2013
  pages: 356
  language: en
  series: Crossfire
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, secret relationship, jealousy, trauma, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, suicide]
  readAlikes:
    - Fifty Shades Freed by E.L. James
    - This Man by Jodi Ellen Malpas
    - King of Wrath by Ana Huang
    - Beautiful Bastard by Christina Lauren
  blurb: With detectives still asking questions, Eva and Gideon must appear to have parted, so he quietly takes the flat next door. Their exes treat the vacancy as real, and a reporter with a grievance is digging.

- title: Easy
  author: Tammara Webber
  authorCountry: United States
  year: 2012
  pages: 310
  language: en
  series: Contours of the Heart
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, medium-paced, school, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [university, trauma, secret identity, stalking, female friendship]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Deal by Elle Kennedy
    - Slammed by Colleen Hoover
    - Wait for You by J. Lynn
    - Speak by Laurie Halse Anderson
  blurb: Jacqueline followed her boyfriend to university and has been dumped. A stranger pulls an attacker off her in a car park, then proves to be the boy who sketches at the back of economics. She signs up for a tutor and a self-defence class.

- title: Redeeming Love
  author: Francine Rivers
  authorCountry: United States
  year: 1991
  pages: 464
  language: en
  reach: 4
  tags: [historical-romance, romance, emotional, inspiring, medium-paced, marriage, adult]
  places: [California]
  periods: [the Old West]
  subjects: [Christianity, redemption, sex work, forgiveness, retelling, trauma]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - A Walk to Remember by Nicholas Sparks
    - The Thorn Birds by Colleen McCullough
    - The Red Tent by Anita Diamant
  blurb: Sold at eight, Angel is the most expensive woman in a Gold Rush brothel. A farmer called Michael Hosea believes that God has told him to marry her, and pays for her time in order to talk. She keeps leaving and he keeps coming after her.

- title: "Bridget Jones: The Edge of Reason"
  author: Helen Fielding
  authorCountry: England
  year: 1999
  pages: 338
  language: en
  series: Bridget Jones
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, friendship, adult]
  places: [London, Thailand]
  periods: [the 1990s]
  subjects: [diary, romantic comedy, jealousy, female friendship, dating]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Confessions of a Shopaholic by Sophie Kinsella
    - High Fidelity by Nick Hornby
    - Ghosts by Dolly Alderton
    - Really Good, Actually by Monica Heisey
  blurb: Bridget has a boyfriend at last, and a shelf of self-help books with which to ruin things. The year brings a rival with thin thighs, a large hole in the wall of her flat, an interview with Colin Firth and a spell in a Thai prison.

- title: On Dublin Street
  author: Samantha Young
  authorCountry: Scotland
  year: 2012
  pages: 372
  language: en
  series: On Dublin Street
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, grief, adult]
  places: [Edinburgh]
  periods: [the present day]
  subjects: [grief, living abroad, found family, therapy, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [death, serious-illness]
  readAlikes:
    - Bared to You by Sylvia Day
    - Ugly Love by Colleen Hoover
    - Wallbanger by Alice Clayton
    - Beautiful Bastard by Christina Lauren
  blurb: Joss lost her family at fourteen and has moved to Edinburgh to be close to nobody. Her new flatmate's brother walks in on her without a towel, and later proposes three months with no strings. He then starts asking personal questions.

- title: Fallen Too Far
  author: Abbi Glines
  authorCountry: United States
  year: 2012
  language: en
  series: Rosemary Beach
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, family, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [forbidden love, family secrets, the very rich, forced proximity, grief]
  minAge: 18
  heat: explicit
  contentNotes: [death, serious-illness]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Heart Bones by Colleen Hoover
    - After by Anna Todd
    - Thoughtless by S.C. Stephens
  blurb: After burying her mother, Blaire drives to Florida with a pickup and a pistol to stay with her father, who has gone to Paris. Her new stepbrother Rush, a rock star's son, lets her have the room under the stairs. Everyone knows something she does not.

- title: Gabriel's Inferno
  author: Sylvain Reynard
  authorCountry: Canada
  year: 2011
  pages: 506
  language: en
  series: Gabriel's Inferno
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, slow-paced, school, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [forbidden love, university, redemption, slow burn, age gap, hidden past]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, pregnancy-loss, addiction]
  readAlikes:
    - Fifty Shades of Grey by E.L. James
    - Bared to You by Sylvia Day
    - Birthday Girl by Penelope Douglas
    - Jane Eyre by Charlotte Brontë
  blurb: Professor Emerson, Toronto's Dante specialist, humiliates a shy graduate student in his first seminar. Julia remembers a night they spent in an apple orchard years ago, when he called her Beatrice. He does not.

- title: Gabriel's Rapture
  author: Sylvain Reynard
  authorCountry: Canada
  year: 2012
  language: en
  series: Gabriel's Inferno
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, slow-paced, school, adult]
  places: [Toronto, Italy]
  periods: [the present day]
  subjects: [forbidden love, university, scandal, redemption, secret relationship]
  minAge: 18
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - Fifty Shades Darker by E.L. James
    - Reflected in You by Sylvia Day
    - Slammed by Colleen Hoover
    - Birthday Girl by Penelope Douglas
  blurb: Gabriel and Julia return from Florence to find that a jealous student has lodged a complaint. The university convenes a hearing, her place at Harvard hangs on it, and he chooses a defence that he cannot explain to her.

- title: The Next Always
  author: Nora Roberts
  authorCountry: United States
  year: 2011
  pages: 341
  language: en
  series: Inn BoonsBoro
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, hopeful, medium-paced, small-town, ghosts, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [single parents, small town, hotel, brothers, bookshops, ghosts]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Virgin River by Robyn Carr
    - Lovelight Farms by B.K. Borison
    - The Pumpkin Spice Café by Laurie Gilmore
    - Vision in White by Nora Roberts
  blurb: Three brothers are restoring an old inn, with a ghost who smells of honeysuckle. Beckett, the architect, has been tongue-tied since school around the woman who owns the bookshop, now a war widow with three small boys.

- title: Blue Dahlia
  author: Nora Roberts
  authorCountry: United States
  year: 2004
  language: en
  series: In the Garden
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, paranormal, atmospheric, medium-paced, ghosts, friendship, adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [gardening, ghosts, single parents, female friendship, opposites attract, starting over]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Virgin River by Robyn Carr
    - The Dead Romantics by Ashley Poston
    - The Winter Sea by Susanna Kearsley
    - The Next Always by Nora Roberts
  blurb: Stella, a widow with two boys and a love of filing, takes over a plant nursery outside Memphis and clashes with its untidy landscaper. The ghost in the big house sings lullabies to children, and objects violently to men.

- title: The Witness
  author: Nora Roberts
  authorCountry: United States
  year: 2012
  pages: 488
  language: en
  reach: 4
  tags: [romance, thriller, contemporary-romance, tense, hopeful, medium-paced, small-town, adult]
  places: [Arkansas, Chicago]
  periods: [the present day]
  subjects: [hidden past, on the run, organised crime, hackers, small town, genius]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Safe Haven by Nicholas Sparks
    - Things We Hide from the Light by Lucy Score
    - The Last Thing He Told Me by Laura Dave
    - The Kiss Quotient by Helen Hoang
  blurb: A sixteen-year-old prodigy rebels for one night and sees the Russian mob commit two murders. Twelve years later she lives in the Ozarks under another name, with many guns and a multilingual dog. The police chief finds her fascinating.

- title: Vision in White
  author: Nora Roberts
  authorCountry: United States
  year: 2009
  pages: 325
  language: en
  reach: 4
  tags: [contemporary-romance, romance, lighthearted, cosy, medium-paced, friendship, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [weddings, photography, female friendship, mothers and daughters, teachers]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Bet Me by Jennifer Crusie
    - The Worst Best Man by Mia Sosa
    - Love Lettering by Kate Clayborn
    - The Next Always by Nora Roberts
  blurb: Mac photographs weddings for the firm she runs with three childhood friends, and thanks to her much-married mother expects none of her own. Then she runs into a bride's brother, a clumsy English teacher who adored her at school.

- title: The Edge of Never
  author: J.A. Redmerski
  authorCountry: United States
  year: 2012
  language: en
  series: The Edge of Never
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [road trip, self-discovery, grief, friends to lovers, music]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, death, serious-illness]
  readAlikes:
    - Ugly Love by Colleen Hoover
    - Archer's Voice by Mia Sheridan
    - You, with a View by Jessica Joyce
    - Easy by Tammara Webber
  blurb: Camryn, twenty and numb, buys a bus ticket to Idaho because she has seen someone eating a potato. The man in the seat behind plays classic rock too loudly and is going to see his dying father. They carry on by car.

- title: Wallbanger
  author: Alice Clayton
  authorCountry: United States
  year: 2012
  language: en
  series: Cocktail
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, fast-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [neighbours, romantic comedy, banter, enemies to lovers, baking, cats]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - Josh and Hazel's Guide to Not Dating by Christina Lauren
    - Tangled by Emma Chase
    - The Roommate by Rosie Danan
  blurb: Caroline's new flat shares a wall with a man whose three regular visitors knock the pictures off it. One of them miaows, to the excitement of her cat. She goes round to complain in a pink nightie, and a truce is built on courgette bread.

- title: Thoughtless
  author: S.C. Stephens
  authorCountry: United States
  year: 2009
  language: en
  series: Thoughtless
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, music, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [love triangle, infidelity, rock and pop, forced proximity, guilt]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Maybe Someday by Colleen Hoover
    - Beautiful Disaster by Jamie McGuire
    - After by Anna Todd
    - Magnolia Parks by Jessa Hastings
  blurb: Kiera moves to Seattle with her devoted boyfriend, and they lodge with his old friend Kellan, who sings in a bar band. Then the boyfriend is sent away for two months' work. All three go on sharing a kitchen long after they should.

- title: Effortless
  author: S.C. Stephens
  authorCountry: United States
  year: 2011
  language: en
  series: Thoughtless
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, music, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [rock and pop, jealousy, fame, forgiveness, family secrets]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse]
  readAlikes:
    - Maybe Someday by Colleen Hoover
    - The Happy Ever After Playlist by Abby Jimenez
    - Beautiful Disaster by Jamie McGuire
    - The Edge of Never by J.A. Redmerski
  blurb: Kellan's band is offered six months on tour while Kiera stays behind to finish her degree. Each knows exactly how well the other can lie. He leaves notes hidden all over her life, and starts getting texts that he will not show her.

- title: Wait for You
  author: J. Lynn
  realNames: [Jennifer L. Armentrout]
  authorCountry: United States
  alsoKnownAs:
    - Wait for You by Jennifer L. Armentrout
  year: 2013
  language: en
  series: Wait for You
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, school, adult]
  places: [United States]
  periods: [the present day]
  subjects: [university, trauma, friends to lovers, neighbours, slow burn]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, suicide, self-harm]
  readAlikes:
    - Easy by Tammara Webber
    - The Deal by Elle Kennedy
    - Hopeless by Colleen Hoover
    - Beautiful Disaster by Jamie McGuire
  blurb: Avery picks a West Virginia college for its distance from Texas and from what happened at a party when she was fourteen. Cam across the hall bakes, keeps a tortoise and asks her out every day. Then the anonymous messages begin again.

- title: This Man
  author: Jodi Ellen Malpas
  authorCountry: England
  year: 2012
  language: en
  series: This Man
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, dark, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [obsession, billionaire romance, age gap, hidden past, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [violence, addiction]
  readAlikes:
    - Fifty Shades of Grey by E.L. James
    - Bared to You by Sylvia Day
    - Praise by Sara Cate
    - Twisted Love by Ana Huang
  blurb: Interior designer Ava O'Shea is called out to The Manor, which she takes for a country hotel. Its owner, Jesse Ward, pursues her relentlessly, vets her dresses and refuses to tell her his age. It is not a hotel.

- title: Bet Me
  author: Jennifer Crusie
  authorCountry: United States
  year: 2004
  pages: 391
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, friendship, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [romantic comedy, banter, body image, enemies to lovers, food, weddings]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - Get a Life, Chloe Brown by Talia Hibbert
    - Book Lovers by Emily Henry
    - Bridget Jones's Diary by Helen Fielding
  blurb: Min, an actuary, overhears her ex bet a handsome stranger that he cannot get her into bed within a month. She goes to dinner to make him suffer. They agree never to meet again, and are overruled by fate, a stray cat and chicken marsala.

- title: Tangled
  author: Emma Chase
  authorCountry: United States
  year: 2013
  language: en
  series: Tangled
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, fast-paced, enemies-to-lovers, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [workplace romance, rivals to lovers, romantic comedy, banter, high finance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Beautiful Bastard by Christina Lauren
    - The Hating Game by Sally Thorne
    - Wallbanger by Alice Clayton
    - The Score by Elle Kennedy
  blurb: Drew Evans, investment banker and authority on women, has been on his sofa for seven days with what he says is flu. He would like to explain about Kate Brooks, the new associate who went after his client.

- title: The Marriage Bargain
  author: Jennifer Probst
  authorCountry: United States
  year: 2012
  language: en
  series: Marriage to a Billionaire
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, fast-paced, marriage, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [marriage of convenience, billionaire romance, opposites attract, bookshops, dogs]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Terms and Conditions by Lauren Asher
    - The Wall of Winnipeg and Me by Mariana Zapata
    - The Paradise Problem by Christina Lauren
    - King of Wrath by Ana Huang
  blurb: Alexa casts a love spell for a man with the money to save her parents' house. She gets her best friend's brother, who must be married for a year to inherit his uncle's firm. He dislikes dogs and, worse, supports the Yankees.

- title: Losing It
  author: Cora Carmack
  authorCountry: United States
  year: 2012
  language: en
  series: Losing It
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, school, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [forbidden love, university, theatre, romantic comedy, secret relationship]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Deal by Elle Kennedy
    - Slammed by Colleen Hoover
    - Wallbanger by Alice Clayton
    - Wait for You by J. Lynn
  blurb: Determined not to graduate a virgin, Bliss brings home an Englishman she finds reading Shakespeare in a bar, then panics and flees to collect a cat she does not own. Next morning he is teaching her drama class.

- title: After
  author: Anna Todd
  authorCountry: United States
  otherTitles:
    de: [After Passion]
    es: [After]
  year: 2014
  pages: 582
  language: en
  series: After
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, school, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [university, opposites attract, first love, obsession, betrayal]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, addiction]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Ugly Love by Colleen Hoover
    - Twisted Love by Ana Huang
    - Thoughtless by S.C. Stephens
  blurb: Tessa arrives at college with a planner, a nice boyfriend and a mother who checks. Her room-mate's friend Hardin is English, tattooed and rude, and argues with her about Mr Darcy. They break up roughly once a chapter.

- title: The Bridges of Madison County
  author: Robert James Waller
  authorCountry: United States
  otherTitles:
    es: [Los puentes de Madison County]
    de: [Die Brücken am Fluss]
    fr: [Sur la route de Madison]
    it: [I ponti di Madison County]
    pt: [As pontes de Madison]
  year: 1992
  pages: 171
  language: en
  reach: 4
  tags: [romance, sad, reflective, fast-paced, marriage, adult]
  places: [Iowa]
  periods: [the 1960s]
  subjects: [infidelity, midlife, photography, rural life, doomed love]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Nights in Rodanthe by Nicholas Sparks
    - The Notebook by Nicholas Sparks
    - Our Souls at Night by Kent Haruf
    - The Thorn Birds by Colleen McCullough
  blurb: "August 1965: Francesca's husband and children have gone to the state fair when a National Geographic photographer stops at the farm to ask the way to a covered bridge. They have four days. Her children find out after the funeral."

- title: The Winter Sea
  author: Susanna Kearsley
  authorCountry: Canada
  alsoKnownAs:
    - Sophia's Secret by Susanna Kearsley
  year: 2008
  pages: 527
  language: en
  series: Slains
  position: 1
  reach: 3
  tags: [historical-romance, romance, historical-fiction, atmospheric, emotional, slow-paced, adult]
  places: [Scotland]
  periods: [the 18th century, the present day]
  subjects: [dual timeline, writers, rebellion, memory, story within a story, seaside]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Things We Leave Unfinished by Rebecca Yarros
    - The Clockmaker's Daughter by Kate Morton
    - Possession by A.S. Byatt
  blurb: A novelist rents a cottage below Slains Castle to write about the Jacobite landing of 1708, and names her heroine after an ancestor. The chapters come very easily. Then the details she has made up start appearing in the archives.

- title: Virgin River
  author: Robyn Carr
  authorCountry: United States
  year: 2007
  pages: 386
  language: en
  series: Virgin River
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, hopeful, medium-paced, small-town, grief, adult]
  places: [California]
  periods: [the present day]
  subjects: [small town, starting over, grief, doctors and nurses, veterans, community]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Next Always by Nora Roberts
    - Things We Never Got Over by Lucy Score
    - Part of Your World by Abby Jimenez
    - The Simple Wild by K.A. Tucker
  blurb: A widowed midwife leaves Los Angeles for a post among the redwoods, where the free cabin is derelict and the doctor does not want her. She is leaving next morning when somebody abandons a baby on his porch. An ex-Marine runs the only bar.

- title: The Light We Lost
  author: Jill Santopolo
  authorCountry: United States
  year: 2017
  pages: 328
  language: en
  reach: 4
  tags: [contemporary-romance, romance, sad, emotional, fast-paced, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [first love, love triangle, doomed love, September 11, ambition, second person]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - One Day by David Nicholls
    - Me Before You by Jojo Moyes
    - One True Loves by Taylor Jenkins Reid
    - In Five Years by Rebecca Serle
  blurb: Lucy and Gabe meet at Columbia on 11 September 2001 and resolve to make their lives count. He goes off to photograph wars, and she stays and marries someone steady. She is telling him all thirteen years of it, for a reason.

- title: Bound by Honor
  author: Cora Reilly
  authorCountry: Germany
  year: 2014
  language: en
  series: Born in Blood Mafia Chronicles
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, marriage, adult]
  places: [New York City, Chicago]
  periods: [the present day]
  subjects: [mafia romance, arranged marriage, organised crime, sisters, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death]
  readAlikes:
    - The Sweetest Oblivion by Danielle Lori
    - King of Wrath by Ana Huang
    - Hooked by Emily McIntire
    - The Darkest Temptation by Danielle Lori
  blurb: To seal a truce between the Chicago and New York mobs, Aria Scuderi is married to Luca Vitiello, who once crushed a man's throat by hand. Custom requires that the sheets be shown to the relatives in the morning.

- title: Hooked
  author: Emily McIntire
  authorCountry: United States
  year: 2021
  language: en
  series: Never After
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, fairy-tale, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [dark romance, revenge, villain's view, organised crime, retelling]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, torture, death]
  readAlikes:
    - Twisted Love by Ana Huang
    - The Sweetest Oblivion by Danielle Lori
    - Neon Gods by Katee Robert
    - Haunting Adeline by H.D. Carlton
  blurb: James, known as Hook, deals drugs from a bar called the Jolly Roger and cannot bear the sound of ticking. He has waited years to destroy Peter Michaels. Then Peter's daughter Wendy walks in, and seducing her looks like a good start.

- title: Scarred
  author: Emily McIntire
  authorCountry: United States
  year: 2022
  language: en
  series: Never After
  position: 2
  reach: 3
  tags: [romance, dark, steamy, fast-paced, court-intrigue, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [dark romance, royal romance, revenge, forbidden love, rebellion, villain's view]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, torture, death]
  readAlikes:
    - The Shadows Between Us by Tricia Levenseller
    - The Bridge Kingdom by Danielle L. Jensen
    - Twisted Games by Ana Huang
    - The Darkest Temptation by Danielle Lori
  blurb: Prince Tristan, the scarred younger son, is secretly raising a rebellion against his brother. Lady Sara has come to marry that brother, with daggers under her skirts and a plan to kill the whole family. Each is badly in the other's way.

- title: God of Malice
  author: Rina Kent
  year: 2022
  language: en
  series: Legacy of Gods
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, school, adult]
  places: [England]
  periods: [the present day]
  subjects: [dark romance, obsession, university, secret societies, antihero]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, suicide]
  readAlikes:
    - Corrupt by Penelope Douglas
    - The Ritual by Shantel Tessier
    - Haunting Adeline by H.D. Carlton
    - Hooked by Emily McIntire
  blurb: Glyndon, an art student, goes to the cliff where her friend died and meets a stranger who would like to photograph her falling off it. Killian Carson is a medical student and a diagnosed psychopath, and has decided that she is his.

- title: The Ritual
  author: Shantel Tessier
  authorCountry: United States
  year: 2021
  language: en
  reach: 4
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, school, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, secret societies, BDSM, university, obsession]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death, pregnancy-loss]
  readAlikes:
    - Haunting Adeline by H.D. Carlton
    - God of Malice by Rina Kent
    - Corrupt by Penelope Douglas
    - Den of Vipers by K.A. Knight
  blurb: At Barrington University the Lords earn their place through three years of celibacy and bloodshed, and in the fourth each is given a woman. Blakely has been promised to one of them by her parents. She offers herself to Ryat Archer instead.

- title: Den of Vipers
  author: K.A. Knight
  authorCountry: England
  year: 2020
  language: en
  reach: 4
  tags: [contemporary-romance, romance, dark, steamy, medium-paced, enemies-to-lovers, adult]
  periods: [the present day]
  subjects: [dark romance, why choose, organised crime, kidnapping, enemies to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death]
  readAlikes:
    - Haunting Adeline by H.D. Carlton
    - The Ritual by Shantel Tessier
    - Butcher & Blackbird by Brynne Weaver
    - Credence by Penelope Douglas
  blurb: Roxy's father settles his debts by handing her over to the four men who run the city. She owns a dive bar and greets the collection party with a baseball bat. Ryder, Kenzo, Garrett and Diesel are charmed, each in his own alarming way.

- title: Pucking Around
  author: Emily Rath
  authorCountry: United States
  year: 2023
  language: en
  series: Jacksonville Rays
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, medium-paced, sport, lgbtq, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [why choose, sports romance, ice hockey, workplace romance, bisexuality, doctors and nurses]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia]
  readAlikes:
    - Icebreaker by Hannah Grace
    - Him by Sarina Bowen
    - Mile High by Liz Tomforde
    - Heated Rivalry by Rachel Reid
  blurb: Dr Rachel Price joins a new Florida hockey team and finds her nameless one-night stand playing in defence. There is also his surly best friend, who sharpens the skates, and a Finnish goalie hiding an injury. She sees no need to narrow it down.

- title: Collide
  author: Bal Khabra
  authorCountry: Canada
  year: 2023
  language: en
  series: Off the Ice
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, school, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [sports romance, ice hockey, university, opposites attract, banter, fathers and daughters]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
    - Behind the Net by Stephanie Archer
    - Mile High by Liz Tomforde
  blurb: Summer Preston's father put hockey before his family, and she wants nothing to do with it. Her sports psychology supervisor assigns her the team captain as a research subject. Aiden is only there as a punishment.

- title: Consider Me
  author: Becka Mack
  authorCountry: Canada
  year: 2022
  language: en
  series: Playing for Keeps
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, medium-paced, sport, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [sports romance, ice hockey, banter, teachers, found family]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Mile High by Liz Tomforde
    - The Score by Elle Kennedy
    - The Fake Out by Stephanie Archer
    - Icebreaker by Hannah Grace
  blurb: Carter Beckett, captain of the Vancouver Vipers, has never been turned down until a very small schoolteacher does it in a bar. He responds by dedicating goals to her on the big screen. He also has a serious dependence on Oreos.

- title: Unsteady
  author: Peyton Corinne
  authorCountry: United States
  year: 2023
  language: en
  series: The Undone
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, sport, mental-health, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [sports romance, ice hockey, skating, anxiety, siblings, university]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, addiction]
  readAlikes:
    - Icebreaker by Hannah Grace
    - Binding 13 by Chloe Walsh
    - From Lukov with Love by Mariana Zapata
    - Collide by Bal Khabra
  blurb: Since a bad hit, hockey captain Rhys cannot step on the ice without panicking. The only one who knows is Sadie, a prickly figure skater who shares his dawn rink time and is raising two little brothers while their father drinks.

- title: The Bromance Book Club
  author: Lyssa Kay Adams
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  series: Bromance Book Club
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, marriage, sport, books, adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [troubled marriage, second-chance romance, male friendship, baseball, books and reading, romantic comedy]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - You Deserve Each Other by Sarah Hogle
    - The Cheat Sheet by Sarah Adams
    - Evvie Drake Starts Over by Linda Holmes
    - Well Met by Jen DeLuca
  blurb: A Nashville baseball star learns that his wife has always faked it, takes the news badly and is asked for a divorce. His teammates induct him into their secret society, which studies Regency romances as repair manuals.

- title: Undercover Bromance
  author: Lyssa Kay Adams
  authorCountry: United States
  year: 2020
  language: en
  series: Bromance Book Club
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, fast-paced, enemies-to-lovers, adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [enemies to lovers, restaurants, male friendship, sexism, romantic comedy]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Fix Her Up by Tessa Bailey
    - Well Met by Jen DeLuca
    - The Worst Best Man by Mia Sosa
  blurb: Liv, a pastry chef, catches her celebrity boss harassing a hostess and is sacked. To bring him down she has to accept help from Braden Mack, a smug nightclub owner, and his book club, who have been reading romantic suspense.

- title: A Week to Be Wicked
  author: Tessa Dare
  authorCountry: United States
  year: 2012
  pages: 375
  language: en
  series: Spindle Cove
  position: 2
  reach: 3
  tags: [historical-romance, romance, funny, steamy, fast-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [road trip, opposites attract, scientists, banter, fake dating]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Devil in Winter by Lisa Kleypas
    - Bringing Down the Duke by Evie Dunmore
    - Lord of Scoundrels by Loretta Chase
  blurb: Minerva must get a fossil footprint to a geological meeting in Edinburgh, and proposes a sham elopement to a penniless viscount. He cannot bear carriages, cannot sleep alone and tells a different lie at every inn.

- title: A Night to Surrender
  author: Tessa Dare
  authorCountry: United States
  year: 2011
  pages: 372
  language: en
  series: Spindle Cove
  position: 1
  reach: 3
  tags: [historical-romance, romance, funny, steamy, fast-paced, small-town, adult]
  places: [England]
  periods: [the Regency]
  subjects: [soldiers, village life, seaside, banter, rivals to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - It Happened One Autumn by Lisa Kleypas
    - Bringing Down the Duke by Evie Dunmore
    - The Viscount Who Loved Me by Julia Quinn
  blurb: Susanna has made Spindle Cove a refuge for young ladies who do not fit in, and the tavern is now a tea shop. A wounded colonel arrives with orders to raise a militia from whatever men remain. He begins by bombing some sheep.

- title: The Wallflower Wager
  author: Tessa Dare
  authorCountry: United States
  year: 2019
  language: en
  series: Girl Meets Duke
  position: 3
  reach: 3
  tags: [historical-romance, romance, funny, steamy, fast-paced, animals, adult]
  places: [London]
  periods: [the Regency]
  subjects: [grumpy and sunshine, neighbours, animals, social class, banter]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, sexual-violence]
  readAlikes:
    - Marrying Winterborne by Lisa Kleypas
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Romancing Mister Bridgerton by Julia Quinn
    - Bringing Down the Duke by Evie Dunmore
  blurb: Gabriel Duke cannot sell the house next door while Lady Penelope keeps a goat, an otter and a parrot raised in a brothel. She agrees to part with them if he personally finds each one a loving home.

- title: When a Scot Ties the Knot
  author: Tessa Dare
  authorCountry: United States
  year: 2015
  pages: 376
  language: en
  reach: 3
  tags: [historical-romance, romance, funny, steamy, fast-paced, adult]
  places: [the Scottish Highlands]
  periods: [the Regency]
  subjects: [marriage of convenience, anxiety, soldiers, banter, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Devil in Winter by Lisa Kleypas
    - Portrait of a Scotsman by Evie Dunmore
    - Romancing Mister Bridgerton by Julia Quinn
    - Lord of Scoundrels by Loretta Chase
  blurb: To avoid the London season, shy Maddie invented a Scottish sweetheart, wrote to him for years and then killed him off. The army delivered the letters. Captain MacKenzie is now at her castle door, and would like to get married.

- title: Scandal in Spring
  author: Lisa Kleypas
  authorCountry: United States
  year: 2006
  pages: 374
  language: en
  series: Wallflowers
  position: 4
  reach: 3
  tags: [historical-romance, romance, lighthearted, steamy, fast-paced, friendship, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [country house, hidden past, unrequited love, female friendship, courtship]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Romancing Mister Bridgerton by Julia Quinn
    - A Week to Be Wicked by Tessa Dare
    - The Duchess Deal by Tessa Dare
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
  blurb: Daisy Bowman, the last wallflower, has two months to find a husband or marry her father's dreary protégé. Matthew Swift arrives much improved, and has loved her for years, but there is a reason why he cannot marry anyone.

- title: Mine Till Midnight
  author: Lisa Kleypas
  authorCountry: United States
  year: 2007
  pages: 360
  language: en
  series: The Hathaways
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, emotional, medium-paced, family, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [siblings, inheritance, opposites attract, country house, outsider]
  minAge: 18
  heat: explicit
  contentNotes: [racism, addiction]
  readAlikes:
    - The Viscount Who Loved Me by Julia Quinn
    - The Duchess Deal by Tessa Dare
    - Lord of Scoundrels by Loretta Chase
    - Bringing Down the Duke by Evie Dunmore
  blurb: Amelia Hathaway has three odd sisters, a brother drinking himself to death and an inherited ruin full of bees. Cam Rohan, the half-Romani manager of a gaming club, was about to give up settled life when he started helping.

- title: Dreaming of You
  author: Lisa Kleypas
  authorCountry: United States
  year: 1994
  pages: 373
  language: en
  reach: 3
  tags: [historical-romance, romance, steamy, emotional, medium-paced, class, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [writers, opposites attract, rags to riches, social class, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - The Wallflower Wager by Tessa Dare
    - Portrait of a Scotsman by Evie Dunmore
  blurb: A demure country novelist, researching the slums, shoots a man who is slashing another's face. She has rescued Derek Craven, born in a drainpipe and now owner of London's grandest gambling club. He lets her take notes, and steals her spectacles.

- title: The Girl with the Make-Believe Husband
  author: Julia Quinn
  authorCountry: United States
  year: 2017
  pages: 384
  language: en
  series: Rokesbys
  position: 2
  reach: 3
  tags: [historical-romance, romance, emotional, lighthearted, fast-paced, war, adult]
  places: [New York City]
  periods: [the American Revolution]
  subjects: [amnesia, soldiers, secret identity, missing persons, guilt]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - When a Scot Ties the Knot by Tessa Dare
    - The Duchess Deal by Tessa Dare
    - Secrets of a Summer Night by Lisa Kleypas
    - An Offer from a Gentleman by Julia Quinn
  blurb: Cecilia sails to wartime New York to find her brother and finds his best friend unconscious. To be allowed to nurse him she says that she is his wife. He wakes with three months missing and sees no reason to doubt it.

- title: The Other Miss Bridgerton
  author: Julia Quinn
  authorCountry: United States
  year: 2018
  language: en
  series: Rokesbys
  position: 3
  reach: 3
  tags: [historical-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [at sea, Lisbon]
  periods: [the 18th century]
  subjects: [forced proximity, sea voyage, banter, kidnapping, secret identity]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - A Week to Be Wicked by Tessa Dare
    - The Duchess Deal by Tessa Dare
    - It Happened One Autumn by Lisa Kleypas
    - The Grand Sophy by Georgette Heyer
  blurb: Poppy Bridgerton explores the wrong Dorset cave and is delivered in a sack to a privateer's cabin. The captain, who is secretly a government courier and a Rokesby, cannot delay sailing. It is a fortnight to Lisbon and back.

- title: First Comes Scandal
  author: Julia Quinn
  authorCountry: United States
  year: 2020
  language: en
  series: Rokesbys
  position: 4
  reach: 3
  tags: [historical-romance, romance, funny, lighthearted, fast-paced, medicine, adult]
  places: [England, Scotland]
  periods: [the 18th century]
  subjects: [marriage of convenience, friends to lovers, scandal, medicine, cats]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - A Week to Be Wicked by Tessa Dare
    - The Duchess Deal by Tessa Dare
    - Devil in Spring by Lisa Kleypas
    - The Grand Sophy by Georgette Heyer
  blurb: Georgie Bridgerton escaped her abductor unaided and is ruined anyway. Nicholas Rokesby is summoned from his medical studies to marry her, and proposes very badly. The journey to Edinburgh involves three cats.

- title: The Gentleman's Gambit
  author: Evie Dunmore
  authorCountry: Germany
  year: 2023
  language: en
  series: A League of Extraordinary Women
  position: 4
  reach: 2
  tags: [historical-romance, romance, steamy, reflective, slow-paced, feminism, adult]
  places: [United Kingdom]
  periods: [the Victorian era]
  subjects: [feminism, colonialism, archaeology, slow burn, culture clash]
  minAge: 18
  heat: explicit
  contentNotes: [racism]
  readAlikes:
    - Devil in Spring by Lisa Kleypas
    - A Lady for a Duke by Alexis Hall
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - A Week to Be Wicked by Tessa Dare
  blurb: Catriona, a scholar and suffragist who finds people exhausting, is told to escort her father's new colleague to Oxford. Elias Khoury has already seen her swimming naked. He has come to take some antiquities home to the Levant, with permission or without.

- title: A Lady's Guide to Scandal
  author: Sophie Irwin
  authorCountry: England
  year: 2023
  language: en
  series: A Lady's Guide
  position: 2
  reach: 2
  tags: [historical-romance, romance, lighthearted, funny, medium-paced, art, adult]
  places: [Bath]
  periods: [the Regency]
  subjects: [love triangle, painting, inheritance, scandal, self-discovery]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - The Grand Sophy by Georgette Heyer
    - Persuasion by Jane Austen
    - Romancing Mister Bridgerton by Julia Quinn
    - Half a Soul by Olivia Atwater
  blurb: Meek Eliza is widowed at twenty-seven and left a fortune, provided that she brings no dishonour on the name. She goes to Bath to paint, where she must choose between the man she once gave up and a poet whom nobody should be seen with.

- title: Beneath This Man
  author: Jodi Ellen Malpas
  authorCountry: England
  year: 2013
  language: en
  series: This Man
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [obsession, alcoholism, hidden past, age gap, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, domestic-abuse, self-harm]
  readAlikes:
    - Fifty Shades Darker by E.L. James
    - Reflected in You by Sylvia Day
    - Release Me by J. Kenner
    - Beautiful Disaster by Jamie McGuire
  blurb: Ava lasts five days away from Jesse Ward before she is called to the penthouse where he has been drinking himself senseless. She goes back on condition that he gives her answers. He prefers giving orders.

- title: This Man Confessed
  author: Jodi Ellen Malpas
  authorCountry: England
  year: 2013
  language: en
  series: This Man
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [obsession, marriage, hidden past, pregnancy, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, violence, child-death, domestic-abuse]
  readAlikes:
    - Fifty Shades Freed by E.L. James
    - Entwined with You by Sylvia Day
    - Release Me by J. Kenner
    - Beautiful Disaster by Jamie McGuire
  blurb: Ava marries Jesse at the Manor and finds that a ring has done nothing to calm him. She has a shrewd idea where her contraceptive pills keep going, and none about the part of his past that is following her.

- title: Captivated by You
  author: Sylvia Day
  authorCountry: United States
  otherTitles:
    de: ["Crossfire: Hingabe"]
  year: 2014
  pages: 357
  language: en
  series: Crossfire
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, trauma, jealousy, troubled marriage, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Fifty Shades Freed by E.L. James
    - This Man by Jodi Ellen Malpas
    - Release Me by J. Kenner
    - Gabriel's Rapture by Sylvain Reynard
  blurb: Gideon takes a share of the telling, as he and Eva try to run a marriage that hardly anyone knows about. Old lovers are circling, his nightmares are worse, and he keeps solving her problems behind her back.

- title: One with You
  author: Sylvia Day
  authorCountry: United States
  year: 2016
  language: en
  series: Crossfire
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [billionaire romance, marriage, weddings, family secrets, trauma]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, death, violence]
  readAlikes:
    - Fifty Shades Freed by E.L. James
    - This Man by Jodi Ellen Malpas
    - Release Me by J. Kenner
    - Gabriel's Rapture by Sylvain Reynard
  blurb: Eva and Gideon go public and plan a proper wedding, resolved for once to face things together. The things include a former fiancée's memoir, an enemy who will not let go and the discovery that Eva's mother is not who she says.

- title: Release Me
  author: J. Kenner
  authorCountry: United States
  year: 2013
  language: en
  series: Stark Trilogy
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [billionaire romance, BDSM, trauma, hidden past, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [self-harm, child-abuse, suicide]
  readAlikes:
    - Bared to You by Sylvia Day
    - Fifty Shades of Grey by E.L. James
    - This Man by Jodi Ellen Malpas
    - Beautiful Bastard by Christina Lauren
  blurb: Nikki Fairchild has fled her mother and the Texas pageant circuit for a tech job in Los Angeles. Damien Stark, tennis champion turned billionaire, offers her a million dollars to pose nude. She has scars that she has shown nobody.

- title: Never Too Far
  author: Abbi Glines
  authorCountry: United States
  year: 2013
  language: en
  series: Rosemary Beach
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, family, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [second-chance romance, unexpected pregnancy, family secrets, the very rich, forgiveness]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Thoughtless by S.C. Stephens
    - Wait for You by J. Lynn
    - After by Anna Todd
  blurb: Blaire has gone home to Alabama, meaning never to see Rush Finlay again, when a pregnancy test changes her plans. He will do anything to get her back, except that he has never once said no to his sister.

- title: Forever Too Far
  author: Abbi Glines
  authorCountry: United States
  year: 2013
  language: en
  series: Rosemary Beach
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, family, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [pregnancy, weddings, dysfunctional family, rock and pop, the very rich]
  minAge: 18
  heat: explicit
  contentNotes: [addiction]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Effortless by S.C. Stephens
    - Wait for You by J. Lynn
    - After by Anna Todd
  blurb: Rush and Blaire have a baby and a wedding on the way, and would like some peace. Instead his rock star father turns up and they are summoned to Los Angeles, where his sister is making a whole band miserable.

- title: Reckless
  author: S.C. Stephens
  authorCountry: United States
  year: 2013
  language: en
  series: Thoughtless
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, music, adult]
  places: [United States]
  periods: [the present day]
  subjects: [rock and pop, fame, celebrity romance, jealousy, the media]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Mighty Storm by Samantha Towle
    - Beautiful Disaster by Jamie McGuire
    - The Idea of You by Robinne Lee
    - Maybe Someday by Colleen Hoover
  blurb: Kellan's band is suddenly famous, thanks to a duet with a pop star, and the label finds that rumours of an affair sell records. Kiera goes on tour as the woman whom the whole internet takes for his bit on the side.

- title: The Mighty Storm
  author: Samantha Towle
  authorCountry: England
  year: 2012
  language: en
  series: The Storm
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, music, adult]
  periods: [the present day]
  subjects: [rock and pop, celebrity romance, friends to lovers, infidelity, journalists]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, child-abuse]
  readAlikes:
    - Thoughtless by S.C. Stephens
    - The Idea of You by Robinne Lee
    - On Dublin Street by Samantha Young
    - Fallen Too Far by Abbi Glines
  blurb: Tru, a music journalist, is sent to interview the world's biggest rock star, who lived next door until they were fourteen. He hires her to come on tour and write his biography. Her nice boyfriend stays in London.

- title: Rule
  author: Jay Crownover
  authorCountry: United States
  year: 2012
  language: en
  series: Marked Men
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, grief, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [opposites attract, unrequited love, grief, twins, friends to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Wait for You by J. Lynn
    - Fallen Too Far by Abbi Glines
    - Easy by Tammara Webber
  blurb: Rule Archer, a pierced Denver tattooist, thinks of Shaw as his dead twin's girl and the prig who drags him to Sunday lunch. She has been in love with him for years, and on her birthday drinks enough to do something about it.

- title: Real
  author: Katy Evans
  authorCountry: United States
  year: 2013
  language: en
  series: Real
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, sport, mental-health, adult]
  places: [United States]
  periods: [the present day]
  subjects: [boxing, sports romance, mental health, obsession, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [violence, addiction]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - This Man by Jodi Ellen Malpas
    - Bared to You by Sylvia Day
    - Rule by Jay Crownover
  blurb: An underground fighter spots Brooke in the crowd and hires her to look after his muscles on tour. He courts her by playing her songs and, bafflingly, goes no further. His team carry sedatives and will not say why.

- title: The Coincidence of Callie & Kayden
  author: Jessica Sorensen
  authorCountry: United States
  year: 2012
  language: en
  series: The Coincidence
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, dark, fast-paced, mental-health, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [trauma, university, first love, abuse, friends to lovers]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, self-harm, eating-disorder, violence]
  readAlikes:
    - Hopeless by Colleen Hoover
    - Easy by Tammara Webber
    - Wait for You by J. Lynn
    - Binding 13 by Chloe Walsh
  blurb: Callie, who has hidden in baggy clothes since her twelfth birthday, once stopped the school quarterback's father from beating him to death. Months later Kayden knocks her over on a college campus, and wants to say thank you.

- title: The Secret of Ella and Micha
  author: Jessica Sorensen
  authorCountry: United States
  year: 2012
  language: en
  series: The Secret
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, fast-paced, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [friends to lovers, homecoming, neighbours, grief, mental health]
  minAge: 17
  heat: open-door
  contentNotes: [suicide, addiction, death]
  readAlikes:
    - The Edge of Never by J.A. Redmerski
    - Slammed by Colleen Hoover
    - Wait for You by J. Lynn
    - Beautiful Disaster by Jamie McGuire
  blurb: Ella ran off to college without a word and remade herself as someone neat and calm. Now it is summer and she has nowhere to go but home, where the boy next door has spent eight months looking for her and is not fooled.

- title: On the Island
  author: Tracey Garvis Graves
  authorCountry: United States
  year: 2011
  pages: 328
  language: en
  reach: 3
  tags: [contemporary-romance, romance, adventure, emotional, fast-paced, survival, adult]
  places: [South Asia, Chicago]
  periods: [the present day]
  subjects: [island, survival, age gap, forced proximity, forbidden love]
  minAge: 17
  heat: open-door
  contentNotes: [serious-illness, death, pregnancy-loss]
  readAlikes:
    - The Idea of You by Robinne Lee
    - The Simple Wild by K.A. Tucker
    - Archer's Voice by Mia Sheridan
    - The Edge of Never by J.A. Redmerski
  blurb: A teacher and the teenager she is to tutor, just in remission from cancer, crash in the Maldives and wash up on an empty island. They learn to make fire and fish. Years go by, he grows up, and still no plane comes.

- title: Playing for Keeps
  author: R.L. Mathewson
  authorCountry: United States
  year: 2011
  language: en
  series: Neighbor from Hell
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [neighbours, friends to lovers, teachers, romantic comedy, banter]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Wallbanger by Alice Clayton
    - Tangled by Emma Chase
    - Josh and Hazel's Guide to Not Dating by Christina Lauren
    - The Hating Game by Sally Thorne
  blurb: Haley has put up with the man next door for years, until he pulls up her tulips. After the ensuing brawl they become friends. Jason, whose family is banned from most buffets, finds that he can no longer sleep without her.

- title: Love Story
  author: Erich Segal
  authorCountry: United States
  year: 1970
  pages: 131
  language: en
  reach: 4
  tags: [romance, contemporary-romance, sad, emotional, fast-paced, class, grief, adult]
  places: [Massachusetts]
  periods: [the 1960s]
  subjects: [doomed love, social class, university, fathers and sons, banter]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - A Walk to Remember by Nicholas Sparks
    - Me Before You by Jojo Moyes
    - The Fault in Our Stars by John Green
    - The Bridges of Madison County by Robert James Waller
  blurb: Oliver Barrett IV plays hockey for Harvard, where a hall is named after his family. Jenny, a baker's daughter, calls him Preppie and wins every argument. He gives up the money to marry her, and tells you in the first line how it ends.

- title: Suzanne's Diary for Nicholas
  author: James Patterson
  authorCountry: United States
  year: 2001
  pages: 266
  language: en
  reach: 3
  tags: [contemporary-romance, romance, sad, emotional, fast-paced, grief, family, adult]
  places: [Massachusetts, New York City]
  subjects: [diary, motherhood, grief, doctors and nurses, starting over]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, serious-illness, pregnancy-loss]
  readAlikes:
    - Message in a Bottle by Nicholas Sparks
    - The Notebook by Nicholas Sparks
    - P.S. I Love You by Cecelia Ahern
    - Love Story by Erich Segal
  blurb: The man whom Katie loves leaves without warning, and then posts her a diary by way of explanation. It was written on Martha's Vineyard by his wife, a doctor with a weak heart, for their baby son.

- title: Born in Fire
  author: Nora Roberts
  authorCountry: United States
  year: 1994
  pages: 416
  language: en
  series: Born In
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, atmospheric, emotional, medium-paced, art, family, adult]
  places: [Ireland]
  periods: [the 1990s]
  subjects: [opposites attract, creativity, village life, sisters, mothers and daughters]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Virgin River by Robyn Carr
    - The Simple Wild by K.A. Tucker
    - Tara Road by Maeve Binchy
    - Bet Me by Jennifer Crusie
  blurb: Maggie Concannon blows glass in County Clare and does not answer the telephone. A Dublin gallery owner drives across Ireland to manage her career, and finds that she will take neither orders nor, having watched her parents, a husband.

- title: Sea Swept
  author: Nora Roberts
  authorCountry: United States
  year: 1998
  language: en
  series: Chesapeake Bay Saga
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, medium-paced, family, found-family, adult]
  places: [Maryland]
  periods: [the 1990s]
  subjects: [brothers, adoption, found family, homecoming, seaside]
  minAge: 17
  heat: open-door
  contentNotes: [child-abuse, sexual-violence, death]
  readAlikes:
    - Virgin River by Robyn Carr
    - The Rescue by Nicholas Sparks
    - Things We Never Got Over by Lucy Score
    - The Simple Wild by K.A. Tucker
  blurb: Cameron Quinn races boats in Europe until his dying father asks him and his brothers, all adopted strays, to raise one more. Three grown men must learn to keep house on the Chesapeake, under the eye of an inconveniently attractive social worker.

- title: Jewels of the Sun
  author: Nora Roberts
  authorCountry: United States
  year: 1999
  language: en
  series: Gallaghers of Ardmore
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, atmospheric, medium-paced, small-town, ghosts, adult]
  places: [Ireland]
  periods: [the 1990s]
  subjects: [starting over, folklore, village life, ghosts, living abroad]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - Virgin River by Robyn Carr
    - Garden Spells by Sarah Addison Allen
    - The Winter Sea by Susanna Kearsley
    - The Pumpkin Spice Café by Laurie Gilmore
  blurb: Jude, a divorced Chicago psychology lecturer, retreats to a cottage on an Irish faerie hill to write soberly about folklore. The cottage has a ghost, and the publican has a great many stories and designs on her.

- title: Wedding Night
  author: Sophie Kinsella
  realNames: [Madeleine Wickham]
  authorCountry: England
  year: 2013
  pages: 446
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, family, adult]
  places: [the Greek islands]
  periods: [the present day]
  subjects: [romantic comedy, sisters, weddings, hotel, divorce]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Unhoneymooners by Christina Lauren
    - Bridget Jones's Diary by Helen Fielding
    - The Road Trip by Beth O'Leary
    - Watermelon by Marian Keyes
  blurb: Lottie's boyfriend fails to propose, so she marries her gap-year love instead and flies to Greece. Her sister, who reviews hotels and is thinking of an annulment, instructs the management to prevent the marriage being consummated.

- title: This Girl
  author: Colleen Hoover
  authorCountry: United States
  year: 2013
  language: en
  series: Slammed
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, fast-paced, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [forbidden love, poets, marriage, teachers, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Walking Disaster by Jamie McGuire
    - The Edge of Never by J.A. Redmerski
    - Easy by Tammara Webber
    - Archer's Voice by Mia Sheridan
  blurb: On their honeymoon Layken wants to know what Will was thinking all along. He goes back to the day that her removal van arrived and tells it from his side of the street, including parts that she will not enjoy.

- title: Never Never
  author: Colleen Hoover
  coAuthors: [Tarryn Fisher]
  authorCountry: United States
  year: 2015
  language: en
  reach: 4
  tags: [contemporary-romance, romance, mystery, twisty, tense, fast-paced, school, young-adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [amnesia, first love, high school, family secrets, fate]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - We Were Liars by E. Lockhart
    - Hopeless by Colleen Hoover
    - If He Had Been with Me by Laura Nowlin
  blurb: Charlie comes to in a classroom with no idea who she is. The same has happened to Silas, who is apparently her boyfriend. Investigating themselves, they find two feuding fathers and a pair of people whom they do not much like.

- title: Maybe Not
  author: Colleen Hoover
  authorCountry: United States
  year: 2014
  language: en
  series: Maybe
  position: 1.5
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, enemies-to-lovers, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [enemies to lovers, forced proximity, novella, banter, grumpy and sunshine]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Roommate by Rosie Danan
    - Wallbanger by Alice Clayton
    - The Deal by Elle Kennedy
  blurb: Warren is delighted to get a Hooters waitress as a flatmate until he meets her. Bridgette hates everyone, and they share a bathroom. He has a theory that anybody so good at loathing could be turned to other uses.

- title: Maybe Now
  author: Colleen Hoover
  authorCountry: United States
  year: 2018
  language: en
  series: Maybe
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, fast-paced, music, friendship, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [deafness, chronic illness, music, jealousy, forgiveness]
  minAge: 18
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Life's Too Short by Abby Jimenez
    - Archer's Voice by Mia Sheridan
    - The Happy Ever After Playlist by Abby Jimenez
    - Out on a Limb by Hannah Bonam-Young
  blurb: Ridge and Sydney can be together at last, but he cannot stop looking after Maggie, who has cystic fibrosis. Maggie would rather get on with her bucket list, starting with a skydive strapped to a very attractive doctor.

- title: Without Merit
  author: Colleen Hoover
  authorCountry: United States
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, contemporary, emotional, fast-paced, family, mental-health, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [dysfunctional family, depression, family secrets, twins, first love]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, sexual-violence, child-abuse]
  readAlikes:
    - All the Bright Places by Jennifer Niven
    - Regretting You by Colleen Hoover
    - Turtles All the Way Down by John Green
    - The Sea of Tranquility by Katja Millay
  blurb: The Vosses live in a converted church, with the first wife in the basement and the second upstairs. Merit, seventeen, collects trophies that she did not win and everybody's secrets. One night she puts the lot in a letter.

- title: The Sea of Tranquility
  author: Katja Millay
  authorCountry: United States
  year: 2012
  pages: 448
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, slow-paced, grief, school, young-adult]
  places: [Florida]
  periods: [the present day]
  subjects: [trauma, slow burn, grief, first love, high school]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Hopeless by Colleen Hoover
    - Archer's Voice by Mia Sheridan
    - Easy by Tammara Webber
    - Binding 13 by Chloe Walsh
  blurb: Nastya was a piano prodigy until a stranger smashed her hand, and she no longer speaks. Josh has buried his whole family and is left well alone. She takes to turning up at night in the garage where he builds furniture.

- title: After We Collided
  author: Anna Todd
  authorCountry: United States
  otherTitles:
    es: ["After: En mil pedazos"]
  year: 2014
  pages: 674
  language: en
  series: After
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [university, betrayal, jealousy, first love, second-chance romance]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, violence, sexual-violence]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Thoughtless by S.C. Stephens
    - Fallen Too Far by Abbi Glines
    - Twisted Love by Ana Huang
  blurb: Tessa knows now how her romance with Hardin began, and has an internship and a well-mannered colleague to help her forget him. But his mother is arriving for Christmas, and he has not told her that they have split up.

- title: After We Fell
  author: Anna Todd
  authorCountry: United States
  otherTitles:
    es: ["After: Almas perdidas"]
  year: 2014
  language: en
  series: After
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, family, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [jealousy, family secrets, first love, alcoholism, university]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, violence, sexual-violence]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Thoughtless by S.C. Stephens
    - Fallen Too Far by Abbi Glines
    - Twisted Love by Ana Huang
  blurb: Tessa has a job waiting in Seattle, and Hardin will neither come nor let her go. Her long-lost father turns up homeless, and a family wedding in London is about to uncover something worse about his.

- title: After Ever Happy
  author: Anna Todd
  authorCountry: United States
  otherTitles:
    es: ["After: Amor infinito"]
  year: 2015
  language: en
  series: After
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, grief, adult]
  periods: [the present day]
  subjects: [second-chance romance, addiction, grief, infertility, redemption]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, death, pregnancy-loss]
  readAlikes:
    - Beautiful Disaster by Jamie McGuire
    - Thoughtless by S.C. Stephens
    - Ugly Love by Colleen Hoover
    - Twisted Love by Ana Huang
  blurb: Hardin takes the truth about his family as a reason to set fire to things. Tessa, who has a loss of her own to come home to, finally stops rescuing him, and they find out what each is like apart.

- title: Darker
  author: E.L. James
  realNames: [Erika Leonard]
  authorCountry: England
  year: 2017
  language: en
  series: Fifty Shades as Told by Christian
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, dark, medium-paced, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [billionaire romance, BDSM, trauma, obsession, second-chance romance]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, sexual-violence, violence]
  readAlikes:
    - Reflected in You by Sylvia Day
    - This Man by Jodi Ellen Malpas
    - Release Me by J. Kenner
    - Walking Disaster by Jamie McGuire
  blurb: Christian Grey gives his own account of winning Ana back, this time with no contract. He has to manage his nightmares, her predatory boss and a former submissive who has got hold of a gun.

- title: The Mister
  author: E.L. James
  realNames: [Erika Leonard]
  authorCountry: England
  year: 2019
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, tense, medium-paced, class, adult]
  places: [London, Cornwall, Albania]
  periods: [the present day]
  subjects: [aristocracy, social class, on the run, classical music, immigration]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, domestic-abuse, death]
  readAlikes:
    - Bared to You by Sylvia Day
    - This Man by Jodi Ellen Malpas
    - Gabriel's Inferno by Sylvain Reynard
    - Twisted Games by Ana Huang
  blurb: Maxim, an idle Chelsea playboy, inherits an earldom and at about the same time notices his cleaner. Alessia is Albanian, plays the piano superbly when he is out and is hiding from the men who trafficked her.

- title: Loathe to Love You
  author: Ali Hazelwood
  authorCountry: Italy
  contains: [Under One Roof, Stuck with You, Below Zero]
  year: 2023
  language: en
  reach: 4
  tags: [contemporary-romance, romance, short-stories, steamy, funny, fast-paced, enemies-to-lovers, adult]
  periods: [the present day]
  subjects: [scientists, enemies to lovers, forced proximity, engineering, female friendship]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Spanish Love Deception by Elena Armas
    - The Hating Game by Sally Thorne
    - The Soulmate Equation by Christina Lauren
    - The Kiss Quotient by Helen Hoang
  blurb: Three friends, all engineers, are each shut in with a large man whom they cannot stand. Mara inherits half a house from under an oil lawyer, Sadie is stuck in a lift, and Hannah needs fetching out of an Arctic crevasse.

- title: The Long Game
  author: Elena Armas
  authorCountry: Spain
  year: 2023
  language: en
  series: Green Oak
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, slow-paced, sport, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [football, small town, slow burn, enemies to lovers, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Kulti by Mariana Zapata
    - It Happened One Summer by Tessa Bailey
    - The Right Move by Liz Tomforde
    - Flawless by Elsie Silver
  blurb: Adalyn is filmed beheading the mascot of her father's Miami football club, and is banished to turn round a team in North Carolina. The players are nine years old. The retired star goalkeeper next door wants no part of it.

- title: The Fiancé Dilemma
  author: Elena Armas
  authorCountry: Spain
  year: 2024
  language: en
  series: Green Oak
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, slow-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [fake dating, small town, weddings, romantic comedy, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Practice Makes Perfect by Sarah Adams
    - The Unhoneymooners by Christina Lauren
    - Lovelight Farms by B.K. Borison
    - Funny Story by Emily Henry
  blurb: Josie has run from four engagements, which is awkward for her newly discovered famous father. When his publicist calls, with a ring stuck on Josie's finger, she points to a passing man as fiancé number five. He goes along with it.

- title: Mr. Wrong Number
  author: Lynn Painter
  authorCountry: United States
  year: 2022
  language: en
  series: Mr. Wrong Number
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [sibling's best friend, secret identity, romantic comedy, banter, forced proximity]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Flatshare by Beth O'Leary
    - The Unhoneymooners by Christina Lauren
    - The Ex Talk by Rachel Lynn Solomon
  blurb: Having burned down her building along with some love letters, Olivia moves in with her brother and his smug friend Colin. Her one comfort is a flirtation by text with a wrong number. Colin's phone has been busy lately too.

- title: The Love Wager
  author: Lynn Painter
  authorCountry: United States
  year: 2023
  language: en
  series: Mr. Wrong Number
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [friends to lovers, fake dating, dating, banter, romantic comedy]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - Josh and Hazel's Guide to Not Dating by Christina Lauren
    - The Wedding Date by Jasmine Guillory
    - People We Meet on Vacation by Emily Henry
    - The Cheat Sheet by Sarah Adams
  blurb: After one night together, Hallie and Jack meet again on a dating app and bet on who will find love first. They schedule their dates at the same restaurants so as to escape for tacos afterwards, and see nothing significant in this.

- title: Happily Never After
  author: Lynn Painter
  authorCountry: United States
  year: 2024
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [weddings, friends to lovers, banter, romantic comedy, fake dating]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Wedding Crasher by Mia Sosa
    - The Unhoneymooners by Christina Lauren
    - Funny Story by Emily Henry
    - The Worst Best Man by Mia Sosa
  blurb: Sophie gets out of marrying a cheat by hiring Max to stand up and object. She is so impressed that she joins the business. Neither believes in love, which makes them a very good team at other people's weddings.

- title: Roomies
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2017
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, fast-paced, music, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [marriage of convenience, music, theatre, immigration, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Wall of Winnipeg and Me by Mariana Zapata
    - The Flatshare by Beth O'Leary
    - The American Roommate Experiment by Elena Armas
    - Maybe Someday by Colleen Hoover
  blurb: Holland has been going out of her way for months to hear an Irish busker on the subway. She gets him an audition for her uncle's Broadway show, and when his visa proves to have expired long ago, offers to marry him.

- title: My Favorite Half-Night Stand
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, friendship, adult]
  places: [California]
  periods: [the present day]
  subjects: [friends to lovers, secret identity, dating, university, romantic comedy]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Love Wager by Lynn Painter
    - The Love Hypothesis by Ali Hazelwood
    - People We Meet on Vacation by Emily Henry
    - Mr. Wrong Number by Lynn Painter
  blurb: Millie lectures on female serial killers and never discusses a feeling. She and four male colleagues join a dating app, where under another name she is matched with her best friend Reid, and becomes her own rival.

- title: Twice in a Blue Moon
  author: Christina Lauren
  realNames: [Christina Hobbs, Lauren Billings]
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, medium-paced, adult]
  places: [London, California]
  periods: [the present day]
  subjects: [second-chance romance, first love, Hollywood, betrayal, fathers and daughters]
  minAge: 17
  heat: open-door
  contentNotes: [racism]
  readAlikes:
    - Every Summer After by Carley Fortune
    - How to End a Love Story by Yulin Kuang
    - Nora Goes Off Script by Annabel Monaghan
    - Before We Were Strangers by Renée Carlino
  blurb: At eighteen, on holiday in London, Tate tells a boy that she is a film star's hidden daughter, and he sells the story. Fourteen years later she arrives on the set of her biggest film and is introduced to the screenwriter.

- title: Love Her or Lose Her
  author: Tessa Bailey
  authorCountry: United States
  year: 2020
  language: en
  series: Hot & Hammered
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, marriage, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [troubled marriage, second-chance romance, therapy, veterans, restaurants]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Bromance Book Club by Lyssa Kay Adams
    - King of Greed by Ana Huang
    - Before I Let Go by Kennedy Ryan
    - You Deserve Each Other by Sarah Hogle
  blurb: "Rosie's husband came back from the army silent, and they now connect only on Tuesday nights. She walks out, then sets a condition that he is sure to refuse: marriage counselling with a hippie. He says yes."

- title: Tools of Engagement
  author: Tessa Bailey
  authorCountry: United States
  year: 2020
  language: en
  series: Hot & Hammered
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, enemies-to-lovers, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [enemies to lovers, reality television, age gap, anxiety, workplace romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Love Redesigned by Lauren Asher
    - Swift and Saddled by Lyla Sage
    - The Hating Game by Sally Thorne
    - The Worst Best Man by Mia Sosa
  blurb: Bethany, a perfectionist who is only allowed to do the cushions, challenges her brother to a televised house-flipping contest. The one builder who defects to her side is a cocky young Texan with a small niece to raise.

- title: My Killer Vacation
  author: Tessa Bailey
  authorCountry: United States
  year: 2022
  language: en
  reach: 3
  tags: [contemporary-romance, romance, mystery, steamy, funny, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [grumpy and sunshine, amateur sleuth, holiday romance, murder, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: [death, violence]
  readAlikes:
    - Things We Never Got Over by Lucy Score
    - Lights Out by Navessa Allen
    - Butcher & Blackbird by Brynne Weaver
    - The Bodyguard by Katherine Center
  blurb: Taylor, a primary teacher who listens to too many crime podcasts, finds a corpse in her Cape Cod holiday rental. A surly bounty hunter arrives on a motorbike to solve the case and tells her to keep out of it. She does not.

- title: Dream Girl Drama
  author: Tessa Bailey
  authorCountry: United States
  year: 2025
  language: en
  series: Big Shots
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [forbidden love, ice hockey, sports romance, classical music, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Behind the Net by Stephanie Archer
    - Mile High by Liz Tomforde
    - Consider Me by Becka Mack
    - Icebreaker by Hannah Grace
  blurb: Sig, a hockey player, breaks down outside a country club and falls for a harpist who is stealing the champagne. They meet again that evening at dinner, where his father and her mother announce their engagement.

- title: Forever Never
  author: Lucy Score
  authorCountry: United States
  year: 2021
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, small-town, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [island, grumpy and sunshine, forbidden love, homecoming, painting, winter]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, violence]
  readAlikes:
    - Flawless by Elsie Silver
    - It Happened One Summer by Tessa Bailey
    - All Rhodes Lead Here by Mariana Zapata
    - Done and Dusted by Lyla Sage
  blurb: Remi comes home to Mackinac Island in midwinter with a broken arm and a story that does not add up. Brick, the local policeman, has spent years not touching his brother's ex, and means to find out who has frightened her.

- title: Rock Bottom Girl
  author: Lucy Score
  authorCountry: United States
  year: 2019
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, medium-paced, small-town, sport, adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [fake dating, homecoming, teachers, football, underdog]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Fix Her Up by Tessa Bailey
    - Georgie, All Along by Kate Clayborn
    - The Bromance Book Club by Lyssa Kay Adams
    - Part of Your World by Abby Jimenez
  blurb: Sacked and dumped at thirty-eight, Marley moves back in with her parents and is hired to coach the hopeless girls' football team at her old school. The former bad boy, now teaching history, offers lessons in return for a pretend relationship.

- title: The Worst Best Man
  author: Lucy Score
  authorCountry: United States
  year: 2018
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, medium-paced, class, adult]
  places: [New York City, Barbados]
  periods: [the present day]
  subjects: [billionaire romance, weddings, opposites attract, banter, social class]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Fine Print by Lauren Asher
    - King of Wrath by Ana Huang
    - The Unhoneymooners by Christina Lauren
    - The Spanish Love Deception by Elena Armas
  blurb: Frankie from Brooklyn is maid of honour at a society wedding in Barbados and has already overheard what the best man thinks of her. Then the groom is kidnapped, and the two of them have one night to get him back.

- title: The Charlie Method
  author: Elle Kennedy
  authorCountry: Canada
  year: 2025
  language: en
  series: Campus Diaries
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, medium-paced, sport, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [why choose, ice hockey, university, adoption, secret relationship]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Pucking Around by Emily Rath
    - Icebreaker by Hannah Grace
    - Deep End by Ali Hazelwood
    - Collide by Bal Khabra
  blurb: Charlotte is a model engineering student with a private taste for fast cars and an anonymous app. The two men she has been messaging turn out to be Briar hockey players, best friends who like to share. One is her lab partner.

- title: Us
  author: Sarina Bowen
  coAuthors: [Elle Kennedy]
  authorCountry: United States
  year: 2016
  language: en
  series: Him
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, lgbtq, sport, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [gay love, ice hockey, secret relationship, coming out, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia, serious-illness]
  readAlikes:
    - Heated Rivalry by Rachel Reid
    - Game Changer by Rachel Reid
    - Red, White & Royal Blue by Casey McQuiston
    - Boyfriend Material by Alexis Hall
  blurb: Wes is having a brilliant rookie season in Toronto, and he and Jamie need only pass as flatmates until it ends. Then the noisiest man on the team moves in upstairs and starts dropping by.

- title: A Photo Finish
  author: Elsie Silver
  authorCountry: Canada
  year: 2021
  language: en
  series: Gold Rush Ranch
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, small-town, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [grumpy and sunshine, horses, veterans, forced proximity, age gap]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Done and Dusted by Lyla Sage
    - All Rhodes Lead Here by Mariana Zapata
    - Things We Never Got Over by Lucy Score
    - The Simple Wild by K.A. Tucker
  blurb: Violet, a jockey, once spent a year messaging a man who saw all of her and never showed his face. He is her boss's brother, a dour ex-soldier, and after a fall on the track she has to convalesce in his house.

- title: The Front Runner
  author: Elsie Silver
  authorCountry: Canada
  year: 2021
  language: en
  series: Gold Rush Ranch
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, small-town, enemies-to-lovers, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [enemies to lovers, horses, fake dating, secret relationship, small town]
  minAge: 18
  heat: explicit
  contentNotes: [animal-death, domestic-abuse]
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Lost and Lassoed by Lyla Sage
    - Things We Never Got Over by Lucy Score
    - The Simple Wild by K.A. Tucker
  blurb: Mira, a vet, has an orphaned foal, and the only mare who can feed him belongs to the most disliked man in local racing. Stefan Dalca's price is three dates.

- title: A False Start
  author: Elsie Silver
  authorCountry: Canada
  year: 2022
  language: en
  series: Gold Rush Ranch
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, small-town, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [age gap, sibling's best friend, horses, forbidden love, grumpy and sunshine]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, child-abuse]
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Birthday Girl by Penelope Douglas
    - All Rhodes Lead Here by Mariana Zapata
    - Problematic Summer Romance by Ali Hazelwood
  blurb: Nadia once kissed a stranger in a bar, who turns out to be her brother's best friend and much too old for her. Griffin, a reclusive former quarterback, hardly speaks to anyone. He is now supposed to teach her to ride.

- title: Collided
  author: Lauren Asher
  authorCountry: United States
  year: 2020
  language: en
  series: Dirty Air
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  periods: [the present day]
  subjects: [motor racing, friends to lovers, sports romance, forbidden love, grief]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - The Striker by Ana Huang
    - Mile High by Liz Tomforde
    - The Deal by Elle Kennedy
    - Icebreaker by Hannah Grace
  blurb: Sophie, a team boss's daughter, joins the Formula One circuit with a secret list of things to try. Liam, a driver who needs a season without scandal, finds it and volunteers. She insists that they are just friends.

- title: Wrecked
  author: Lauren Asher
  authorCountry: United States
  year: 2020
  language: en
  series: Dirty Air
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, sport, mental-health, adult]
  periods: [the present day]
  subjects: [motor racing, enemies to lovers, anxiety, forced proximity, addiction]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, serious-illness, death, violence]
  readAlikes:
    - The Striker by Ana Huang
    - Flawless by Elsie Silver
    - Mile High by Liz Tomforde
    - Unsteady by Peyton Corinne
  blurb: Jax Kingston is getting through the Formula One season on pills and drink, so his team pays Elena to share his hotel suites and mend his name. He does his best to make her resign, rather than tell her what runs in his family.

- title: Redeemed
  author: Lauren Asher
  authorCountry: United States
  year: 2021
  language: en
  series: Dirty Air
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, sport, adult]
  places: [Italy]
  periods: [the present day]
  subjects: [fake dating, motor racing, disability, grumpy and sunshine, fathers and daughters]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, child-abuse]
  readAlikes:
    - The Striker by Ana Huang
    - Out on a Limb by Hannah Bonam-Young
    - Flawless by Elsie Silver
    - The Right Move by Liz Tomforde
  blurb: Santiago has hidden by Lake Como since the crash that cost him a leg and his career. Chloe, in Italy to find her father, is caught trespassing in his garden, and somehow both their families come to believe that they are a couple.

- title: Love Unwritten
  author: Lauren Asher
  authorCountry: United States
  year: 2024
  language: en
  series: Lakefront Billionaires
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, slow-paced, small-town, family, adult]
  places: [Michigan, Hawaii]
  periods: [the present day]
  subjects: [single parents, billionaire romance, grumpy and sunshine, music, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: [self-harm, child-abuse]
  readAlikes:
    - Heartless by Elsie Silver
    - Caught Up by Liz Tomforde
    - The Au Pair Affair by Tessa Bailey
    - King of Sloth by Ana Huang
  blurb: Rafael, a divorced billionaire who trusts nobody, sacks his son's nanny and has to beg her to come back. Ellie, a songwriter whose songs were stolen, agrees for the boy's sake, in time for a family holiday in Hawaii.

- title: If the Sun Never Sets
  author: Ana Huang
  authorCountry: United States
  year: 2020
  language: en
  series: If Love
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [second-chance romance, first love, design, workplace romance, forgiveness]
  minAge: 18
  heat: explicit
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Final Offer by Lauren Asher
    - Love and Other Words by Christina Lauren
    - Before We Were Strangers by Renée Carlino
    - Love Redesigned by Lauren Asher
  blurb: Five years after Blake broke her heart in Shanghai, Farrah is an interior designer in need of a client and he has an empty New York penthouse. She will take the commission, and possibly the man, so long as no feelings are involved.

- title: Wretched
  author: Emily McIntire
  authorCountry: United States
  year: 2022
  language: en
  series: Never After
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, enemies-to-lovers, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, retelling, drug trade, secret identity, enemies to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, addiction, death]
  readAlikes:
    - The Sweetest Oblivion by Danielle Lori
    - Butcher & Blackbird by Brynne Weaver
    - Twisted Hate by Ana Huang
    - Den of Vipers by K.A. Knight
  blurb: Evelina Westerly grows the poppies and does the killing for her father's drug empire, while her sister Dorothy gets the love. The new recruit, with whom she has already had one night, is an undercover agent.

- title: Twisted
  author: Emily McIntire
  authorCountry: United States
  year: 2023
  language: en
  series: Never After
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, enemies-to-lovers, adult]
  periods: [the present day]
  subjects: [dark romance, retelling, marriage of convenience, age gap, blackmail]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, child-abuse, death, serious-illness]
  readAlikes:
    - King of Wrath by Ana Huang
    - The Sweetest Oblivion by Danielle Lori
    - Bound by Honor by Cora Reilly
    - Twisted Love by Ana Huang
  blurb: Yasmin's dying father will leave his diamond empire to whomever she marries, and she is in love with a servant. His right-hand man Julian, who keeps a large snake and feels that he has earned the firm, blackmails her to the altar.

- title: Crossed
  author: Emily McIntire
  authorCountry: United States
  year: 2023
  language: en
  series: Never After
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [dark romance, retelling, clergy, obsession, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: [violence, self-harm, child-abuse, death, sexual-violence]
  readAlikes:
    - Priest by Sierra Simone
    - Haunting Adeline by H.D. Carlton
    - The Ritual by Shantel Tessier
    - Butcher & Blackbird by Brynne Weaver
  blurb: Father Cade, a French priest who murders sinners and flogs himself afterwards, is posted to Festivalé, Vermont. There he sees Amaya, who dances as Esmeralda to support her little brother, and cannot decide whether to kill her.

- title: Priest
  author: Sierra Simone
  authorCountry: United States
  year: 2015
  language: en
  series: Priest
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [Missouri]
  periods: [the present day]
  subjects: [forbidden love, clergy, faith and doubt, sex and desire, guilt]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, child-abuse, sexual-violence]
  readAlikes:
    - Praise by Sara Cate
    - Birthday Girl by Penelope Douglas
    - Gabriel's Inferno by Sylvain Reynard
    - The Thorn Birds by Colleen McCullough
  blurb: Tyler Bell became a priest to repair what another priest did to his family, and has found celibacy manageable. Then a stranger called Poppy comes into his confessional and goes into detail.

- title: Hideaway
  author: Penelope Douglas
  authorCountry: United States
  year: 2017
  language: en
  series: Devil's Night
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, enemies to lovers, hotel, revenge, dual timeline]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, child-abuse]
  readAlikes:
    - God of Malice by Rina Kent
    - The Ritual by Shantel Tessier
    - Haunting Adeline by H.D. Carlton
    - Den of Vipers by K.A. Knight
  blurb: Kai Mori is out of prison and hunting a former friend, who may be hiding on the secret twelfth floor of a derelict hotel. His way in is Banks, a girl in men's clothes whom he once met in a confessional, and who is loyal to the quarry.

- title: Kill Switch
  author: Penelope Douglas
  authorCountry: United States
  year: 2019
  language: en
  series: Devil's Night
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dark romance, revenge, blindness, dance, obsession, dual timeline]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, child-abuse, self-harm]
  readAlikes:
    - God of Malice by Rina Kent
    - The Ritual by Shantel Tessier
    - Haunting Adeline by H.D. Carlton
    - Den of Vipers by K.A. Knight
  blurb: Damon Torrance served three years because of Winter, a blind dancer whom he has known since they were children. On his release he marries her sister, moves into her house and sets about frightening her.

- title: Nightfall
  author: Penelope Douglas
  authorCountry: United States
  year: 2020
  language: en
  series: Devil's Night
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, medium-paced, enemies-to-lovers, adult]
  periods: [the present day]
  subjects: [dark romance, second-chance romance, forced proximity, revenge, dual timeline]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, child-abuse, domestic-abuse, addiction]
  readAlikes:
    - God of Malice by Rina Kent
    - The Ritual by Shantel Tessier
    - Haunting Adeline by H.D. Carlton
    - Den of Vipers by K.A. Knight
  blurb: Emory wakes at Blackchurch, a remote mansion where rich families store their unmanageable sons. One of the five inmates is Will Grayson, who adored her at school and has since had years to think about what she did to him.

- title: God of Pain
  author: Rina Kent
  year: 2022
  language: en
  series: Legacy of Gods
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [dark romance, revenge, BDSM, university, grumpy and sunshine]
  minAge: 18
  heat: explicit
  contentNotes: [violence, suicide, child-abuse, sexual-violence]
  readAlikes:
    - Corrupt by Penelope Douglas
    - The Ritual by Shantel Tessier
    - Twisted Love by Ana Huang
    - Haunting Adeline by H.D. Carlton
  blurb: Annika, a chatty mafia princess who dresses in purple, sets her heart on Creighton King, who barely speaks and likes to inflict pain. Neither yet knows what her parents had to do with his childhood.

- title: God of Wrath
  author: Rina Kent
  year: 2022
  language: en
  series: Legacy of Gods
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [dark romance, stalking, mafia romance, university, obsession]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, torture]
  readAlikes:
    - Corrupt by Penelope Douglas
    - The Ritual by Shantel Tessier
    - Lights Out by Navessa Allen
    - Haunting Adeline by H.D. Carlton
  blurb: Sensible Cecily confides her darkest fantasy to an app, expecting it to reach the boy she has always liked. The masked man who turns up is Jeremy Volkov, heir to the Russian mafia, who has been following her for some time.

- title: God of Ruin
  author: Rina Kent
  year: 2023
  language: en
  series: Legacy of Gods
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, fast-paced, enemies-to-lovers, adult]
  places: [England]
  periods: [the present day]
  subjects: [dark romance, enemies to lovers, revenge, university, obsession]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, child-abuse]
  readAlikes:
    - Corrupt by Penelope Douglas
    - The Ritual by Shantel Tessier
    - Twisted Hate by Ana Huang
    - Haunting Adeline by H.D. Carlton
  blurb: Mia Sokolov, who has not spoken since she was kidnapped as a child, avenges her brother by drenching Landon King in pig's blood at his own party. Landon, a sculptor without a conscience, decides that he has found his muse.

- title: God of Fury
  author: Rina Kent
  year: 2023
  language: en
  series: Legacy of Gods
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, dark, steamy, emotional, fast-paced, lgbtq, mental-health, adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, dark romance, opposites attract, secret relationship, coming out]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, self-harm, suicide, child-abuse]
  readAlikes:
    - Heated Rivalry by Rachel Reid
    - Him by Sarina Bowen
    - Captive Prince by C.S. Pacat
    - Corrupt by Penelope Douglas
  blurb: Brandon King paints landscapes, runs at the same hour daily and is definitely straight. Nikolai Sokolov, a tattooed mafia heir who seldom owns a shirt, starts coming on the runs, and notices what he hides under his watch.

- title: Play with Me
  author: Becka Mack
  authorCountry: Canada
  year: 2022
  language: en
  series: Playing for Keeps
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, medium-paced, sport, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [ice hockey, sibling's best friend, secret relationship, sports romance, dance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Behind the Net by Stephanie Archer
    - The Right Move by Liz Tomforde
    - Icebreaker by Hannah Grace
    - The Score by Elle Kennedy
  blurb: Garrett, a Vancouver hockey player, cannot form a sentence in front of his captain's sister. Then Jennie moves into his building, he drops the wrong box of her belongings, and they come to an arrangement that her brother must never discover.

- title: Unravel Me
  author: Becka Mack
  authorCountry: Canada
  year: 2023
  language: en
  series: Playing for Keeps
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, sport, found-family, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [ice hockey, single parents, secret identity, dogs, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Behind the Net by Stephanie Archer
    - Caught Up by Liz Tomforde
    - Icebreaker by Hannah Grace
    - The Goal by Elle Kennedy
  blurb: Adam, a star goaltender, is tired of being wanted for his job. Out walking his dog he meets Rosie, a veterinary student with a small son, who has no idea who he is, and he keeps putting off telling her.

- title: Pucking Wild
  author: Emily Rath
  authorCountry: United States
  year: 2023
  language: en
  series: Jacksonville Rays
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, medium-paced, sport, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [ice hockey, age gap, forced proximity, divorce, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse]
  readAlikes:
    - Consider Me by Becka Mack
    - Mile High by Liz Tomforde
    - Behind the Net by Stephanie Archer
    - Icebreaker by Hannah Grace
  blurb: Tess runs to Florida to get away from a husband who will not sign the divorce papers. The house that she is lent already contains Ryan, an injured hockey player ten years her junior, who is all in favour.

- title: Gloves Off
  author: Stephanie Archer
  authorCountry: Canada
  year: 2025
  language: en
  series: Vancouver Storm
  position: 4
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, sport, enemies-to-lovers, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [marriage of convenience, ice hockey, enemies to lovers, doctors and nurses, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Play Along by Liz Tomforde
    - Consider Me by Becka Mack
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Terms and Conditions by Lauren Asher
  blurb: Alexei Volkov, an ageing enforcer, needs citizenship, and the team doctor needs a husband to get at her inheritance. They detest each other. She moves in with a great many shoes and two rabbits.

- title: Unloved
  author: Peyton Corinne
  authorCountry: United States
  year: 2025
  language: en
  series: The Undone
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, sport, adult]
  places: [United States]
  periods: [the present day]
  subjects: [ice hockey, university, friends to lovers, ADHD, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - The Deal by Elle Kennedy
    - Daydream by Hannah Grace
    - Collide by Bal Khabra
    - Icebreaker by Hannah Grace
  blurb: Freddy is known on campus for hockey and for being available, and with dyslexia and ADHD he is about to fail. His new tutor Ro, a romantic with a belittling boyfriend, is the first person to assume that he is not stupid.

- title: Spiral
  author: Bal Khabra
  authorCountry: Canada
  year: 2025
  language: en
  series: Off the Ice
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, medium-paced, sport, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [fake dating, ice hockey, dance, social media, sports romance]
  minAge: 18
  heat: explicit
  contentNotes: [addiction]
  readAlikes:
    - The Fake Out by Stephanie Archer
    - Icebreaker by Hannah Grace
    - The Right Move by Liz Tomforde
    - The Cheat Sheet by Sarah Adams
  blurb: Elias, a Toronto rookie, cannot score and cannot get the press off his love life. Sage, a ballerina, needs followers before any company will look at her. A pretend romance should solve both problems.

- title: "Magnolia Parks: The Long Way Home"
  author: Jessa Hastings
  authorCountry: Australia
  year: 2022
  language: en
  series: Magnolia Parks Universe
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, emotional, medium-paced, class, adult]
  places: [London]
  periods: [the present day]
  subjects: [the very rich, second-chance romance, love triangle, fashion, high society]
  minAge: 18
  heat: open-door
  contentNotes: [addiction, eating-disorder, sexual-violence, death, pregnancy-loss]
  readAlikes:
    - After by Anna Todd
    - Normal People by Sally Rooney
    - Twisted Love by Ana Huang
    - The Light We Lost by Jill Santopolo
  blurb: Magnolia comes back from nearly a year in New York for a family wedding, and finds that BJ has a girlfriend. She takes up with London's most dangerous gang lord, and both insist to everyone that they are now just friends.

- title: Daisy Haites
  author: Jessa Hastings
  authorCountry: Australia
  year: 2021
  language: en
  series: Magnolia Parks Universe
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, tense, medium-paced, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [organised crime, unrequited love, love triangle, siblings, the very rich, footnotes]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Sweetest Oblivion by Danielle Lori
    - After by Anna Todd
    - Twisted Love by Ana Huang
    - Normal People by Sally Rooney
  blurb: Daisy is a medical student who would like a normal life, but her brother runs London's foremost crime family. She is sleeping with Christian Hemmes on a no-feelings basis, which suits him, as he is in love with Magnolia Parks.

- title: The Gingerbread Bakery
  author: Laurie Gilmore
  authorCountry: United States
  year: 2025
  language: en
  series: Dream Harbor
  position: 5
  reach: 3
  tags: [contemporary-romance, romance, cosy, lighthearted, fast-paced, small-town, enemies-to-lovers, adult]
  places: [New England]
  periods: [the present day]
  subjects: [enemies to lovers, baking, Christmas, weddings, second-chance romance]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Lovelight Farms by B.K. Borison
    - In a Holidaze by Christina Lauren
    - Mixed Signals by B.K. Borison
    - Window Shopping by Tessa Bailey
  blurb: Annie the baker and Mac the publican have been at daggers drawn for years, and nobody in Dream Harbor knows why. Their friends' winter wedding forces them to cooperate, and to go back over one December when they were nineteen.

- title: Good Spirits
  author: B.K. Borison
  authorCountry: United States
  year: 2025
  language: en
  series: Ghosted
  position: 1
  reach: 3
  tags: [romance, paranormal, cosy, emotional, medium-paced, ghosts, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [Christmas, ghosts, grumpy and sunshine, retelling, memory]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - The Dead Romantics by Ashley Poston
    - In a Holidaze by Christina Lauren
    - The Seven Year Slip by Ashley Poston
    - A Christmas Carol by Charles Dickens
  blurb: Nolan, a drowned Irish fisherman, works as a Ghost of Christmas Past and is sent to make Harriet repent. She runs an antiques shop and is nice to everybody. They tour her memories looking for the crime, and start landing in his.

- title: The Wake-Up Call
  author: Beth O'Leary
  authorCountry: England
  year: 2023
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, medium-paced, enemies-to-lovers, adult]
  places: [England]
  periods: [the present day]
  subjects: [hotel, rivals to lovers, workplace romance, Christmas, romantic comedy]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Spanish Love Deception by Elena Armas
    - Lovelight Farms by B.K. Borison
    - The Burnout by Sophie Kinsella
  blurb: The ceiling has fallen in at a New Forest hotel, and two receptionists who cannot stand each other are put on the same shifts. When a lost wedding ring brings a large reward, they race to return the other four.

- title: Swept Away
  author: Beth O'Leary
  authorCountry: England
  year: 2025
  language: en
  reach: 3
  tags: [contemporary-romance, romance, tense, emotional, fast-paced, survival, adult]
  places: [at sea]
  periods: [the present day]
  subjects: [forced proximity, survival, age gap, family secrets, romantic comedy]
  minAge: 17
  heat: open-door
  contentNotes: [animal-death]
  readAlikes:
    - On the Island by Tracey Garvis Graves
    - The Unhoneymooners by Christina Lauren
    - Something Wilder by Christina Lauren
    - You Are Here by David Nicholls
  blurb: Lexi and Zeke agree on one night together aboard a houseboat, and each believes that the other tied it up. They wake in the North Sea with no signal, some cheese and no way of leaving before breakfast.

- title: The Love Haters
  author: Katherine Center
  authorCountry: United States
  year: 2025
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, fast-paced, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [body image, swimming, romantic comedy, dogs, brothers]
  minAge: 15
  heat: closed-door
  contentNotes: [eating-disorder]
  readAlikes:
    - Nora Goes Off Script by Annabel Monaghan
    - Part of Your World by Abby Jimenez
    - The Cheat Sheet by Sarah Adams
    - Funny Story by Emily Henry
  blurb: To keep her job Katie agrees to film a Coast Guard rescue swimmer in Key West, without mentioning that she cannot swim or face a swimsuit. He offers lessons. His Great Dane approves, and it is hurricane season.

- title: Happiness for Beginners
  author: Katherine Center
  authorCountry: United States
  year: 2015
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, funny, fast-paced, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [wilderness, starting over, sibling's best friend, age gap, long walks]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death]
  readAlikes:
    - You Are Here by David Nicholls
    - Something Wilder by Christina Lauren
    - The Simple Wild by K.A. Tucker
    - Wild by Cheryl Strayed
  blurb: A year after her divorce Helen signs up for three weeks of wilderness survival in Wyoming, to become a tougher person in private. Her little brother's best friend has signed up too, and needs a lift.

- title: How to Walk Away
  author: Katherine Center
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, fast-paced, family, medicine, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [disability, hospital, resilience, sisters, grumpy and sunshine]
  minAge: 15
  heat: closed-door
  contentNotes: [serious-illness, suicide]
  readAlikes:
    - Me Before You by Jojo Moyes
    - Life's Too Short by Abby Jimenez
    - Left Neglected by Lisa Genova
    - Out on a Limb by Hannah Bonam-Young
  blurb: Margaret is afraid of flying, so her boyfriend takes her up in a small plane to propose. He walks away from the crash without a scratch. She wakes unable to move her legs, and is assigned the rudest Scottish physiotherapist in Texas.

- title: It's a Love Story
  author: Annabel Monaghan
  authorCountry: United States
  year: 2025
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, fast-paced, adult]
  places: [Los Angeles, New York State]
  periods: [the present day]
  subjects: [Hollywood, rivals to lovers, summer, family, romantic comedy]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Rom-Commers by Katherine Center
    - Beach Read by Emily Henry
    - Romantic Comedy by Curtis Sittenfeld
    - Thank You for Listening by Julia Whelan
  blurb: Jane, once the comic relief in a children's sitcom, gets her first film considered by promising a song from a pop star whom she has not seen in twenty years. Reaching him means a week on Long Island with a cinematographer she loathes and all his brothers.

- title: Iris Kelly Doesn't Date
  author: Ashley Herring Blake
  authorCountry: United States
  year: 2023
  language: en
  series: Bright Falls
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, medium-paced, lgbtq, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [sapphic love, fake dating, theatre, anxiety, writers]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Written in the Stars by Alexandria Bellefleur
    - One Last Stop by Casey McQuiston
    - Take a Hint, Dani Brown by Talia Hibbert
    - Boyfriend Material by Alexis Hall
  blurb: Iris writes romance and avoids it, and her latest one-night stand ended in vomit. Auditioning for a queer Much Ado, she meets the same woman, who has told the whole company that they are a couple.

- title: Husband Material
  author: Alexis Hall
  authorCountry: England
  year: 2022
  language: en
  series: London Calling
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, medium-paced, lgbtq, marriage, adult]
  places: [London]
  periods: [the present day]
  subjects: [gay love, weddings, romantic comedy, banter, opposites attract]
  minAge: 16
  heat: closed-door
  contentNotes: [death, eating-disorder, homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - The Pairing by Casey McQuiston
    - The Guncle by Steven Rowley
  blurb: Luc and Oliver have been happy for two years, and everyone they know is getting married. Somewhere among the weddings and one funeral Luc proposes in a panic, and they find that they cannot even agree about a balloon arch.

- title: The Pairing
  author: Casey McQuiston
  authorCountry: United States
  year: 2024
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, medium-paced, lgbtq, adult]
  places: [France, Spain, Italy]
  periods: [the present day]
  subjects: [second-chance romance, food, wine and drink, bisexuality, holiday romance, gender]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - People We Meet on Vacation by Emily Henry
    - Happy Place by Emily Henry
    - Boyfriend Material by Alexis Hall
    - Delilah Green Doesn't Care by Ashley Herring Blake
  blurb: Theo and Kit broke up on the flight to a European food and wine tour. Four years later both use the voucher just before it expires. To show how well they have recovered, they compete to seduce someone in each city.

- title: You Should Be So Lucky
  author: Cat Sebastian
  authorCountry: United States
  year: 2024
  language: en
  series: Midcentury NYC
  position: 2
  reach: 3
  tags: [historical-romance, romance, hopeful, emotional, slow-paced, lgbtq, sport, grief, adult]
  places: [New York City]
  periods: [the 1960s]
  subjects: [gay love, baseball, grief, journalists, grumpy and sunshine]
  minAge: 17
  heat: open-door
  contentNotes: [death, homophobia]
  readAlikes:
    - Heated Rivalry by Rachel Reid
    - Evvie Drake Starts Over by Linda Holmes
    - The Charm Offensive by Alison Cochrun
    - Role Model by Rachel Reid
  blurb: In 1960 a shortstop is traded to New York, insults his new team on television and forgets how to hit. The arts writer assigned to ghost his diary has no interest in baseball, and is mourning a man whom he cannot mention.

- title: Can't Get Enough
  author: Kennedy Ryan
  authorCountry: United States
  year: 2025
  language: en
  series: Skyland
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, family, friendship, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [billionaire romance, dementia, caring for a parent, Black lives, female friendship]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness, racism]
  readAlikes:
    - Seven Days in June by Tia Williams
    - The Proposal by Jasmine Guillory
    - Say You'll Remember Me by Abby Jimenez
    - Honey & Spice by Bolu Babalola
  blurb: Hendrix has a thriving business, no wish for children and a mother with Alzheimer's. The one man who understands all three is a tech billionaire, who was until very lately the boyfriend of a woman she works with.

- title: Next of Kin
  author: Hannah Bonam-Young
  authorCountry: Canada
  year: 2022
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, fast-paced, found-family, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [foster care, forced proximity, grumpy and sunshine, siblings, deafness]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, child-abuse]
  readAlikes:
    - Life's Too Short by Abby Jimenez
    - The Flatshare by Beth O'Leary
    - Reminders of Him by Colleen Hoover
    - Part of Your World by Abby Jimenez
  blurb: Chloe wants custody of her newborn sister and lacks the income; Warren wants custody of his deaf teenage brother and lacks the flat. Social services suggest that they move in together. He arrives in a very bad mood.

- title: Forget Me Not
  author: Julie Soto
  authorCountry: United States
  year: 2023
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [weddings, second-chance romance, grumpy and sunshine, dual timeline, workplace romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Worst Best Man by Mia Sosa
    - The Ex Vows by Jessica Joyce
    - You, Again by Kate Goldbeck
    - The Love Hypothesis by Ali Hazelwood
  blurb: Ama plans weddings and, her mother having had so many, does not believe in marriage. She lands a celebrity job that could make her name. The brides have already chosen the florist, a tattooed grouch whose heart she broke.

- title: Not Another Love Song
  author: Julie Soto
  authorCountry: United States
  year: 2024
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, music, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [classical music, rivals to lovers, workplace romance, ambition, genius]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Love Hypothesis by Ali Hazelwood
    - The Hating Game by Sally Thorne
    - From Lukov with Love by Mariana Zapata
    - The Heart Principle by Helen Hoang
  blurb: Gwen learned the violin in a music shop and has just been made first chair of the Manhattan Pops. Xander Thorne, a rock star cellist who is always late, wanted the job. He criticises her technique and cannot stop listening.

- title: Say You Swear
  author: Meagan Brandy
  authorCountry: United States
  year: 2022
  language: en
  series: Boys of Avix
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, medium-paced, sport, adult]
  places: [California]
  periods: [the present day]
  subjects: [love triangle, university, American football, unrequited love, friends to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [pregnancy-loss, death, serious-illness]
  readAlikes:
    - Binding 13 by Chloe Walsh
    - Archer's Voice by Mia Sheridan
    - The Deal by Elle Kennedy
    - Reminders of Him by Colleen Hoover
  blurb: Arianna has loved her twin's best friend for years, and the summer before college he breaks her heart. Noah, the quarterback, patiently picks up the pieces and teaches her to cook. Then something happens that puts him back at the start.

- title: Funny You Should Ask
  author: Elissa Sussman
  authorCountry: United States
  year: 2022
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, fast-paced, adult]
  places: [Los Angeles, Montana]
  periods: [the present day]
  subjects: [celebrity romance, second-chance romance, journalists, Hollywood, dual timeline]
  minAge: 17
  heat: open-door
  contentNotes: [addiction]
  readAlikes:
    - Romantic Comedy by Curtis Sittenfeld
    - Nora Goes Off Script by Annabel Monaghan
    - The Idea of You by Robinne Lee
    - Thank You for Listening by Julia Whelan
  blurb: Chani made her name with a profile of the new James Bond, and has been asked ever since what really happened that weekend. Ten years, one divorce and his spell in rehab later, his people would like her to do it again.

- title: Luna and the Lie
  author: Mariana Zapata
  authorCountry: United States
  year: 2018
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, slow-paced, found-family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [slow burn, grumpy and sunshine, workplace romance, age gap, hidden past]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Things We Never Got Over by Lucy Score
    - Heartless by Elsie Silver
    - By a Thread by Lucy Score
    - The Simple Wild by K.A. Tucker
  blurb: Luna paints cars in a Houston body shop and is determinedly cheerful at her huge, surly boss. He has owed her a favour since she told a lie for him. She calls it in when she has to face her family at a funeral.

- title: Wait for It
  author: Mariana Zapata
  authorCountry: United States
  year: 2016
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, slow-paced, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [slow burn, neighbours, single parents, baseball, grief]
  minAge: 18
  heat: explicit
  contentNotes: [death, domestic-abuse]
  readAlikes:
    - Things We Never Got Over by Lucy Score
    - Heartless by Elsie Silver
    - Next of Kin by Hannah Bonam-Young
    - The Simple Wild by K.A. Tucker
  blurb: Diana, a hairdresser, is bringing up her dead brother's two boys and has just bought a house. The man across the road coaches the elder's baseball team, is technically married and is convinced that she is flirting with him. She is not, yet.

- title: Wild at Heart
  author: K.A. Tucker
  authorCountry: Canada
  year: 2020
  language: en
  series: Wild
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, medium-paced, small-town, adult]
  places: [Alaska]
  periods: [the present day]
  subjects: [wilderness, starting over, aviation, neighbours, opposites attract]
  minAge: 18
  heat: open-door
  contentNotes: [animal-death]
  readAlikes:
    - All Rhodes Lead Here by Mariana Zapata
    - Virgin River by Robyn Carr
    - It Happened One Summer by Tessa Bailey
    - The Great Alone by Kristin Hannah
  blurb: Calla leaves Toronto for good to live with her bush pilot in a log house in Alaska. It comes with a goat, a bossy neighbour and a hostile one. Jonah is always flying, and she has to find out what she is there for.

- title: Brutal Prince
  author: Sophie Lark
  authorCountry: United States
  year: 2020
  language: en
  series: Brutal Birthright
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, tense, fast-paced, enemies-to-lovers, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [mafia romance, arranged marriage, enemies to lovers, banter, elections]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - The Sweetest Oblivion by Danielle Lori
    - Bound by Honor by Cora Reilly
    - King of Wrath by Ana Huang
    - Twisted Hate by Ana Huang
  blurb: Aida Gallo gatecrashes a party given by Chicago's Irish mafia and sets fire to the library. To prevent a war she is married to the heir, Callum. He is allergic to strawberries, and she eats a good many before the kiss.

- title: Painted Scars
  author: Neva Altaj
  year: 2022
  language: en
  series: Perfectly Imperfect
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, dark, fast-paced, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [mafia romance, marriage of convenience, disability, age gap, painting]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, sexual-violence, death]
  readAlikes:
    - Brutal Prince by Sophie Lark
    - The Sweetest Oblivion by Danielle Lori
    - Bound by Honor by Cora Reilly
    - King of Wrath by Ana Huang
  blurb: A bomb has put the head of the Chicago Bratva in a wheelchair, and he needs a wife while he finds the traitor. Nina, an artist whose father robbed him, agrees to six months of playing an idiot and planting microphones.

- title: Funny Feelings
  author: Tarah DeWitt
  authorCountry: United States
  year: 2022
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, medium-paced, friendship, adult]
  places: [United States]
  periods: [the present day]
  subjects: [stand-up comedy, fake dating, friends to lovers, single parents, age gap, deafness]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Romantic Comedy by Curtis Sittenfeld
    - Out on a Limb by Hannah Bonam-Young
    - Yours Truly by Abby Jimenez
    - The Cheat Sheet by Sarah Adams
    - Funny Story by Emily Henry
  blurb: Stand-up Farley Jones can have the support slot on a huge tour if she gives the publicists a romance. The obvious candidate is Meyer, her manager, best friend and a single father, with whom she is inconveniently in love already.

- title: Two Wrongs Make a Right
  author: Chloe Liese
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  series: The Wilmot Sisters
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, steamy, medium-paced, enemies-to-lovers, adult]
  places: [United States]
  periods: [the present day]
  subjects: [fake dating, autism, anxiety, opposites attract, retelling, Shakespeare]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse]
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - Act Your Age, Eve Brown by Talia Hibbert
    - The Unhoneymooners by Christina Lauren
    - Yours Truly by Abby Jimenez
    - The Hating Game by Sally Thorne
  blurb: Bea, an autistic erotic artist, and Jamie, a starched paediatrician, meet by way of several spilled drinks and are then tricked into a date. For revenge they will fake a great love and stage a horrible break-up. After Much Ado About Nothing.

- title: Mrs. Nash's Ashes
  author: Sarah Adler
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [contemporary-romance, romance, funny, emotional, medium-paced, grief, lgbtq, adult]
  places: [the American South]
  periods: [the present day]
  subjects: [road trip, grumpy and sunshine, forced proximity, grief, dual timeline, sapphic love]
  minAge: 17
  heat: open-door
  contentNotes: [death, homophobia]
  readAlikes:
    - You, with a View by Jessica Joyce
    - People We Meet on Vacation by Emily Henry
    - Beach Read by Emily Henry
    - The Road Trip by Beth O'Leary
    - The Dead Romantics by Ashley Poston
  blurb: Former child star Millie is taking three tablespoons of her elderly best friend to Florida, to the woman she loved during the war. With flights grounded, she has to share a car with Hollis, a writer who does not believe in lasting love.

- title: Ready or Not
  author: Cara Bastone
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, emotional, medium-paced, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [unexpected pregnancy, friends to lovers, slow burn, female friendship, pregnancy]
  minAge: 17
  heat: open-door
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Out on a Limb by Hannah Bonam-Young
    - Just for the Summer by Abby Jimenez
    - The Flatshare by Beth O'Leary
    - Funny Story by Emily Henry
    - Georgie, All Along by Kate Clayborn
  blurb: Eve is pregnant after one night with a Brooklyn bartender, who is conflicted, and her best friend, who has been trying for a baby, cannot be glad. The person who keeps turning up with groceries is the friend's big brother, Shep.

- title: Promise Me Sunshine
  author: Cara Bastone
  authorCountry: United States
  year: 2025
  pages: 416
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, medium-paced, grief, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [grief, friends to lovers, slow burn, grumpy and sunshine, starting over]
  minAge: 17
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Seven Year Slip by Ashley Poston
    - Just for the Summer by Abby Jimenez
    - Funny Story by Emily Henry
    - Out on a Limb by Hannah Bonam-Young
    - The Collected Regrets of Clover by Mikki Brammer
  blurb: "Since her best friend died, Lenny has been riding the Staten Island ferry at night rather than go home. The scowling uncle of the girl she babysits offers a trade: she teaches him to get on with his niece, he gets her through her list for living again."

- title: A Not So Meet Cute
  author: Meghan Quinn
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  series: Cane Brothers
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, fast-paced, enemies-to-lovers, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [fake dating, billionaire romance, enemies to lovers, forced proximity, banter, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Fine Print by Lauren Asher
    - Terms and Conditions by Lauren Asher
    - The Spanish Love Deception by Elena Armas
    - By a Thread by Lucy Score
    - The Paradise Problem by Christina Lauren
  blurb: Huxley Cane has told a business contact that he has a pregnant fiancée, and now needs one. Lottie, newly sacked, is walking round Beverly Hills in search of a rich husband. They draw up a contract and start arguing.

- title: Kiss Her Once for Me
  author: Alison Cochrun
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, cosy, emotional, medium-paced, lgbtq, found-family, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [sapphic love, Christmas, fake dating, second-chance romance, anxiety, bisexuality]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - Written in the Stars by Alexandria Bellefleur
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - One Last Stop by Casey McQuiston
    - In a Holidaze by Christina Lauren
    - Lovelight Farms by B.K. Borison
  blurb: Broke Portland barista Ellie agrees to marry her shop's landlord so that he can inherit, and to spend Christmas at his family's cabin. His sister turns out to be the woman she fell for in a single snowy day last year.

- title: You Made a Fool of Death with Your Beauty
  author: Akwaeke Emezi
  authorCountry: Nigeria
  year: 2022
  pages: 288
  language: en
  reach: 3
  tags: [contemporary-romance, romance, literary, emotional, steamy, medium-paced, grief, lgbtq, art, adult]
  places: [the Caribbean, New York City]
  periods: [the present day]
  subjects: [grief, forbidden love, age gap, bisexuality, Black lives, cooking]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Seven Days in June by Tia Williams
    - Honey & Spice by Bolu Babalola
    - Before I Let Go by Kennedy Ryan
    - Luster by Raven Leilani
    - Open Water by Caleb Azumah Nelson
  blurb: Five years after her husband's death, Brooklyn artist Feyi is cautiously seeing a kind man, who flies her to his family's Caribbean home for an exhibition. At the airport she meets his father, and that is the end of caution.

- title: The Love of My Afterlife
  author: Kirsty Greenwood
  authorCountry: England
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, paranormal, funny, hopeful, fast-paced, found-family, adult]
  places: [London]
  periods: [the present day]
  subjects: [life after death, romantic comedy, neighbours, loneliness, race against time, enemies to lovers]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Dead Romantics by Ashley Poston
    - The Seven Year Slip by Ashley Poston
    - The Flatshare by Beth O'Leary
    - Good Spirits by B.K. Borison
    - The Husbands by Holly Gramazio
  blurb: Delphie chokes to death on a microwave burger and meets the perfect man in the afterlife's waiting room, just before he is sent back. She gets ten days to find him in London and be kissed, which means asking her awful neighbour for help.

- title: This Time Next Year
  author: Sophie Cousens
  authorCountry: England
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, hopeful, medium-paced, family, friendship, adult]
  places: [London]
  periods: [the present day]
  subjects: [fate, romantic comedy, slow burn, opposites attract, baking]
  minAge: 15
  heat: closed-door
  contentNotes: [pregnancy-loss]
  readAlikes:
    - One Day in December by Josie Silver
    - The Flatshare by Beth O'Leary
    - One Day by David Nicholls
    - Love, Rosie by Cecelia Ahern
    - The Switch by Beth O'Leary
  blurb: Minnie Cooper was born a minute after Quinn Hamilton on New Year's Day 1990, and he got the cash prize, the luck and the name meant for her. They meet on their thirtieth birthday, when he lets her out of a locked lavatory.

- title: The Two Lives of Lydia Bird
  author: Josie Silver
  authorCountry: England
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, medium-paced, grief, adult]
  places: [England]
  periods: [the present day]
  subjects: [grief, parallel worlds, starting over, friends to lovers, sisters]
  minAge: 15
  heat: closed-door
  contentNotes: [death, pregnancy-loss, addiction]
  readAlikes:
    - P.S. I Love You by Cecelia Ahern
    - In Five Years by Rebecca Serle
    - Maybe in Another Life by Taylor Jenkins Reid
    - One True Loves by Taylor Jenkins Reid
    - Me Before You by Jojo Moyes
  blurb: Lydia's fiancé is killed on the way to her birthday dinner. Her new sleeping pills take her to a life in which he was not, and she starts spending as much time there as she can, while the waking one goes on without her.

- title: If I Never Met You
  author: Mhairi McFarlane
  authorCountry: Scotland
  year: 2020
  pages: 416
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, medium-paced, friendship, adult]
  places: [Manchester]
  periods: [the present day]
  subjects: [fake dating, workplace romance, lawyers, starting over, banter, slow burn]
  minAge: 16
  heat: closed-door
  contentNotes: [racism, sexual-violence]
  readAlikes:
    - The Flatshare by Beth O'Leary
    - Funny Story by Emily Henry
    - The Hating Game by Sally Thorne
    - Good Material by Dolly Alderton
    - The Spanish Love Deception by Elena Armas
  blurb: Laurie's partner of eighteen years leaves her and goes on working at the same Manchester law firm. Stuck in a lift with the office womaniser, who needs to look settled to get promoted, she agrees to a romance staged for Instagram.

- title: My Oxford Year
  author: Julia Whelan
  authorCountry: United States
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, medium-paced, books, adult]
  places: [Oxford]
  periods: [the present day]
  subjects: [university, living abroad, cancer, poets, ambition, secret relationship]
  minAge: 16
  heat: closed-door
  contentNotes: [serious-illness, death]
  readAlikes:
    - Me Before You by Jojo Moyes
    - One Day by David Nicholls
    - The Light We Lost by Jill Santopolo
    - The Fault in Our Stars by John Green
    - Thank You for Listening by Julia Whelan
  blurb: Ella has a Rhodes scholarship, a job on a presidential campaign and exactly one year for Oxford. A fling with the man who spilled sauce on her in a chip shop, and turns out to be teaching her, fits the plan until she learns what he is hiding.

- title: Every Breath
  author: Nicholas Sparks
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, sad, medium-paced, family, adult]
  places: [North Carolina]
  periods: [the 1990s, the present day]
  subjects: [second-chance romance, seaside, love in later life, holiday romance, fate]
  minAge: 15
  heat: closed-door
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Bridges of Madison County by Robert James Waller
    - The Notebook by Nicholas Sparks
    - The Last Letter from Your Lover by Jojo Moyes
    - Nights in Rodanthe by Nicholas Sparks
    - The Light We Lost by Jill Santopolo
  blurb: In 1990 a Zimbabwean safari guide, come to meet his father, and a nurse with a stalling boyfriend spend a few days in neighbouring houses at Sunset Beach. She makes a choice. Twenty-four years later, a letter is left in a mailbox in the dunes.

- title: The Secret Lives of Country Gentlemen
  author: KJ Charles
  authorCountry: England
  year: 2023
  pages: 352
  language: en
  series: The Doomsday Books
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, atmospheric, medium-paced, lgbtq, adult]
  places: [England]
  periods: [the Regency]
  subjects: [gay love, second-chance romance, outlaws, social class, inheritance, rural life]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - The Queer Principles of Kit Webb by Cat Sebastian
    - A Lady for a Duke by Alexis Hall
    - The Soldier's Scoundrel by Cat Sebastian
    - We Could Be So Good by Cat Sebastian
    - Band Sinister by KJ Charles
  blurb: Gareth inherits a baronetcy on Romney Marsh and promptly offers to testify against a smuggler. Her brother, who runs the trade, arrives in court to stop him, and proves to be the nameless lover he parted from so badly in London.

- title: A Nobleman's Guide to Seducing a Scoundrel
  author: KJ Charles
  authorCountry: England
  year: 2023
  pages: 336
  language: en
  series: The Doomsday Books
  position: 2
  reach: 2
  tags: [historical-romance, romance, steamy, emotional, medium-paced, lgbtq, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [gay love, inheritance, social class, country house, workplace romance, betrayal]
  minAge: 18
  heat: explicit
  contentNotes: [violence, child-abuse]
  readAlikes:
    - The Soldier's Scoundrel by Cat Sebastian
    - The Lawrence Browne Affair by Cat Sebastian
    - The Queer Principles of Kit Webb by Cat Sebastian
    - A Lady for a Duke by Alexis Hall
    - The Gentle Art of Fortune Hunting by KJ Charles
  blurb: Major Rufus d'Aumesty has become an earl, to the fury of the relatives who share his ancient manor on Romney Marsh. Luke Doomsday, a smuggler's son, makes himself the perfect secretary, and has his own reason for wanting the run of the house.

- title: Slippery Creatures
  author: KJ Charles
  authorCountry: England
  year: 2020
  pages: 264
  language: en
  series: The Will Darling Adventures
  position: 1
  reach: 2
  tags: [historical-romance, romance, espionage, steamy, twisty, fast-paced, lgbtq, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [gay love, spies, bookshops, veterans, secret societies, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Soldier's Scoundrel by Cat Sebastian
    - Lavender House by Lev AC Rosen
    - The Thirty-Nine Steps by John Buchan
    - The Queer Principles of Kit Webb by Cat Sebastian
  blurb: Will Darling came back from the trenches with a knife and no prospects, and has just inherited a bookshop. Both a criminal gang and the War Office demand a secret hidden in it. Charming Kim Secretan offers to help, and lies as easily as he breathes.

- title: The Sugared Game
  author: KJ Charles
  authorCountry: England
  year: 2020
  pages: 280
  language: en
  series: The Will Darling Adventures
  position: 2
  reach: 2
  tags: [historical-romance, romance, espionage, steamy, twisty, fast-paced, lgbtq, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [gay love, spies, secret societies, high society, betrayal, banter]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Soldier's Scoundrel by Cat Sebastian
    - Lavender House by Lev AC Rosen
    - The Perfect Crimes of Marian Hayes by Cat Sebastian
    - Any Old Diamonds by KJ Charles
  blurb: Will has heard nothing from Kim for two months when a night out at the High-Low Club brings him back to the notice of their enemies. Kim reappears, explaining as little as ever, and the trail runs uncomfortably close to his fiancée.

- title: Subtle Blood
  author: KJ Charles
  authorCountry: England
  year: 2021
  pages: 300
  language: en
  series: The Will Darling Adventures
  position: 3
  reach: 2
  tags: [historical-romance, romance, mystery, steamy, tense, fast-paced, lgbtq, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [gay love, murder, aristocracy, dysfunctional family, secret societies, brothers]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Soldier's Scoundrel by Cat Sebastian
    - Lavender House by Lev AC Rosen
    - Whose Body? by Dorothy L. Sayers
    - Any Old Diamonds by KJ Charles
  blurb: Kim's odious elder brother is accused of a murder at his club and is too grand to defend himself. If he hangs, Kim becomes heir to a marquess and loses any hope of a private life with Will, so they set about clearing a man who may have done it.

- title: Band Sinister
  author: KJ Charles
  authorCountry: England
  year: 2018
  pages: 224
  language: en
  reach: 2
  tags: [historical-romance, romance, funny, steamy, medium-paced, lgbtq, found-family, adult]
  places: [England]
  periods: [the Regency]
  subjects: [gay love, forced proximity, found family, scandal, siblings, first love]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Venetia by Georgette Heyer
    - It Takes Two to Tumble by Cat Sebastian
    - The Ruin of a Rake by Cat Sebastian
    - Something Fabulous by Alexis Hall
    - A Lady for a Duke by Alexis Hall
  blurb: Guy Frisby's sister has published a Gothic novel about the hellfire club next door, and now she has broken her leg on its land. Guy moves in to guard her virtue, and finds the depraved Sir Philip keen on sugar beet and on asking permission.

- title: Think of England
  author: KJ Charles
  authorCountry: England
  year: 2014
  pages: 239
  language: en
  reach: 2
  tags: [historical-romance, romance, espionage, steamy, funny, fast-paced, lgbtq, adult]
  places: [England]
  periods: [the 1900s]
  subjects: [gay love, opposites attract, country house, blackmail, spies, veterans]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, racism, homophobia]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Soldier's Scoundrel by Cat Sebastian
    - The Thirty-Nine Steps by John Buchan
    - Lavender House by Lev AC Rosen
    - The Queer Principles of Kit Webb by Cat Sebastian
  blurb: "Maimed by faulty guns in the Boer War, Archie Curtis joins a house party in 1904 to burgle his host's study for proof of sabotage. He finds another guest at the same lock: a languid poet who is everything he thought he disliked."

- title: Any Old Diamonds
  author: KJ Charles
  authorCountry: England
  year: 2019
  pages: 300
  language: en
  series: Lilywhite Boys
  position: 1
  reach: 2
  tags: [historical-romance, romance, steamy, twisty, medium-paced, lgbtq, heist, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [gay love, heist, revenge, thieves, BDSM, fathers and sons]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - The Queer Principles of Kit Webb by Cat Sebastian
    - The Soldier's Scoundrel by Cat Sebastian
    - Fingersmith by Sarah Waters
    - The Perfect Crimes of Marian Hayes by Cat Sebastian
    - Slippery Creatures by KJ Charles
  blurb: Lord Alexander earns his living as an illustrator and hates his father, the duke, enough to hire jewel thieves. To get one of them into the castle he must grovel his way back into favour, and pass the alarming Jerry Crozier off as his best friend.

- title: The Gentle Art of Fortune Hunting
  author: KJ Charles
  authorCountry: England
  year: 2021
  pages: 300
  language: en
  reach: 2
  tags: [historical-romance, romance, steamy, funny, medium-paced, lgbtq, enemies-to-lovers, adult]
  places: [London]
  periods: [the Regency]
  subjects: [gay love, enemies to lovers, con artists, siblings, high society, grumpy and sunshine]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - The Ruin of a Rake by Cat Sebastian
    - The Queer Principles of Kit Webb by Cat Sebastian
    - Something Fabulous by Alexis Hall
    - The Soldier's Scoundrel by Cat Sebastian
  blurb: Robin Loxleigh and his sister have come to London with good looks, false histories and one Season in which to marry money. His chosen heiress has a suspicious uncle, to whom Robin ends up owing a gaming debt that he proposes to pay in kind.

- title: The Queer Principles of Kit Webb
  author: Cat Sebastian
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  series: London Highwaymen
  position: 1
  reach: 3
  tags: [historical-romance, romance, funny, steamy, medium-paced, lgbtq, heist, adult]
  places: [London]
  periods: [the 18th century]
  subjects: [gay love, outlaws, heist, social class, cafés, opposites attract]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Secret Lives of Country Gentlemen by KJ Charles
    - Any Old Diamonds by KJ Charles
    - A Lady for a Duke by Alexis Hall
    - The Gentle Art of Fortune Hunting by KJ Charles
    - Something Fabulous by Alexis Hall
  blurb: Kit Webb has a bad leg and has given up highway robbery to run a coffee house. A lord in outrageous silks keeps coming in to ask him to hold up a duke, the lord's own father. Kit refuses, but agrees to give lessons.

- title: The Perfect Crimes of Marian Hayes
  author: Cat Sebastian
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  series: London Highwaymen
  position: 2
  reach: 2
  tags: [historical-romance, romance, funny, steamy, medium-paced, lgbtq, adult]
  places: [England]
  periods: [the 18th century]
  subjects: [bisexuality, blackmail, on the run, outlaws, grumpy and sunshine, banter]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - A Lady for a Duke by Alexis Hall
    - Any Old Diamonds by KJ Charles
    - A Week to Be Wicked by Tessa Dare
    - The Secret Lives of Country Gentlemen by KJ Charles
    - Ne'er Duke Well by Alexandra Vasti
  blurb: Marian, a duchess, has just shot her husband, and the only person she can think of to help is her blackmailer, whom she left tied to a bed. Rob has enjoyed their correspondence enormously and is delighted to flee London with her.

- title: The Soldier's Scoundrel
  author: Cat Sebastian
  authorCountry: United States
  year: 2016
  pages: 352
  language: en
  series: The Turners
  position: 1
  reach: 2
  tags: [historical-romance, romance, steamy, lighthearted, medium-paced, lgbtq, class, adult]
  places: [England]
  periods: [the Regency]
  subjects: [gay love, social class, rogue, blackmail, veterans, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, violence]
  readAlikes:
    - The Secret Lives of Country Gentlemen by KJ Charles
    - Think of England by KJ Charles
    - The Gentle Art of Fortune Hunting by KJ Charles
    - A Lady for a Duke by Alexis Hall
    - Slippery Creatures by KJ Charles
  blurb: Jack Turner, once a thief and a valet, fixes problems for women whom the law will not help. Oliver Rivington, home wounded from the war and longing for order, wants to know why his sister paid him, and tags along on a case of stolen letters.

- title: The Lawrence Browne Affair
  author: Cat Sebastian
  authorCountry: United States
  year: 2017
  pages: 352
  language: en
  series: The Turners
  position: 2
  reach: 2
  tags: [historical-romance, romance, steamy, hopeful, medium-paced, lgbtq, adult]
  places: [Cornwall]
  periods: [the Regency]
  subjects: [gay love, con artists, inventions, neurodiversity, country house, anxiety]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - A Nobleman's Guide to Seducing a Scoundrel by KJ Charles
    - Band Sinister by KJ Charles
    - The Duchess Deal by Tessa Dare
    - A Lady for a Duke by Alexis Hall
    - The Gentle Art of Fortune Hunting by KJ Charles
  blurb: The Earl of Radnor believes himself mad and stays in his crumbling Cornish house, causing explosions. Georgie Turner, a swindler hiding from his associates, arrives posing as a secretary and meaning to rob him, but cannot stop tidying.

- title: The Ruin of a Rake
  author: Cat Sebastian
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  series: The Turners
  position: 3
  reach: 2
  tags: [historical-romance, romance, steamy, funny, medium-paced, lgbtq, adult]
  places: [London]
  periods: [the Regency]
  subjects: [gay love, opposites attract, scandal, redemption, chronic illness, high society]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness]
  readAlikes:
    - Band Sinister by KJ Charles
    - The Gentle Art of Fortune Hunting by KJ Charles
    - Boyfriend Material by Alexis Hall
    - Something Fabulous by Alexis Hall
    - A Lady for a Duke by Alexis Hall
  blurb: Everyone takes Lord Courtenay for the model of a scandalous novel's villain, and he is barred from seeing his nephew. The immaculately proper Julian Medlock agrees to make him respectable, without mentioning who wrote the book.

- title: It Takes Two to Tumble
  author: Cat Sebastian
  authorCountry: United States
  year: 2017
  pages: 304
  language: en
  series: Seducing the Sedgwicks
  position: 1
  reach: 2
  tags: [historical-romance, romance, lighthearted, steamy, medium-paced, lgbtq, family, adult]
  places: [the Lake District]
  periods: [the Regency]
  subjects: [gay love, grumpy and sunshine, clergy, single parents, village life]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Band Sinister by KJ Charles
    - The Governess Game by Tessa Dare
    - The Secret Lives of Country Gentlemen by KJ Charles
    - A Lady for a Duke by Alexis Hall
    - To Sir Phillip, With Love by Julia Quinn
  blurb: Ben Sedgwick, an easy-going vicar, is asked to mind three motherless children who have seen off every tutor. Their father, a stern naval captain, comes home expecting shipboard discipline and finds the clergy up a tree.

- title: Rosaline Palmer Takes the Cake
  author: Alexis Hall
  authorCountry: England
  year: 2021
  pages: 448
  language: en
  series: Winner Bakes All
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, medium-paced, lgbtq, adult]
  places: [England]
  periods: [the present day]
  subjects: [baking, reality television, bisexuality, single parents, love triangle, social class]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, homophobia]
  readAlikes:
    - Love & Other Disasters by Anita Kelly
    - Battle Royal by Lucy Parker
    - The Charm Offensive by Alison Cochrun
    - One to Watch by Kate Stayman-London
    - Take a Hint, Dani Brown by Talia Hibbert
  blurb: Rosaline dropped out of medicine to have a baby and hopes that a television baking contest will fix both her finances and her parents' opinion. One rival is just the sort of man they would like. Another is an electrician who calls her love.

- title: Glitterland
  author: Alexis Hall
  authorCountry: England
  year: 2013
  pages: 280
  language: en
  series: Spires
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, emotional, funny, medium-paced, lgbtq, mental-health, adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, mental health, opposites attract, social class, writers, depression]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, self-harm]
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - Red, White & Royal Blue by Casey McQuiston
    - The Heart Principle by Helen Hoang
    - You Should Be So Lucky by Cat Sebastian
    - Something Wild & Wonderful by Anita Kelly
  blurb: Ash Winters was a literary prodigy before bipolar disorder, and now writes crime novels and avoids leaving the house. At a Brighton stag night he goes home with an orange, sequinned Essex model, and is too great a snob to admit to being happy.

- title: 10 Things That Never Happened
  author: Alexis Hall
  authorCountry: England
  year: 2023
  pages: 400
  language: en
  series: Material World
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, funny, lighthearted, medium-paced, lgbtq, adult]
  places: [London]
  periods: [the present day]
  subjects: [gay love, workplace romance, forced proximity, grumpy and sunshine, Christmas, romantic comedy]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - Kiss Her Once for Me by Alison Cochrun
    - The Hating Game by Sally Thorne
    - The Flatshare by Beth O'Leary
    - Red, White & Royal Blue by Casey McQuiston
  blurb: Sam manages a bed and bath showroom and is in the middle of being sacked when he falls over a shower. His dreadful boss gets the idea that he has amnesia and takes him home to recover, and with the whole branch's jobs at stake Sam plays along.

- title: Something Fabulous
  author: Alexis Hall
  authorCountry: England
  year: 2022
  pages: 364
  language: en
  series: Something Fabulous
  position: 1
  reach: 2
  tags: [historical-romance, romance, funny, lighthearted, fast-paced, lgbtq, adult]
  places: [England]
  periods: [the Regency]
  subjects: [gay love, road trip, grumpy and sunshine, slapstick, twins, aristocracy]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Band Sinister by KJ Charles
    - The Ruin of a Rake by Cat Sebastian
    - The Queer Principles of Kit Webb by Cat Sebastian
    - A Week to Be Wicked by Tessa Dare
    - The Gentle Art of Fortune Hunting by KJ Charles
  blurb: The Duke of Malvern proposes so badly that the lady flees into the night. Her twin brother Bonny, raised on novels, insists that they give chase, and somewhere among the inns and mishaps the duke notices that he has been addressing the wrong twin.

- title: The Lady's Guide to Celestial Mechanics
  author: Olivia Waite
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  series: Feminine Pursuits
  position: 1
  reach: 3
  tags: [historical-romance, romance, hopeful, steamy, medium-paced, lgbtq, feminism, adult]
  places: [London]
  periods: [the Regency]
  subjects: [sapphic love, astronomy, translation, sexism, scientists, the arts]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse]
  readAlikes:
    - Don't Want You Like a Best Friend by Emma R. Alban
    - A Lady for a Duke by Alexis Hall
    - The Countess Conspiracy by Courtney Milan
    - Bringing Down the Duke by Evie Dunmore
    - The Queer Principles of Kit Webb by Cat Sebastian
  blurb: Lucy did her late father's astronomical calculations and has just watched her lover marry a man. She presents herself to a widowed countess as the person to translate a great French treatise, and when the learned gentlemen object, the countess pays.

- title: The Care and Feeding of Waspish Widows
  author: Olivia Waite
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  series: Feminine Pursuits
  position: 2
  reach: 2
  tags: [historical-romance, romance, hopeful, steamy, slow-paced, lgbtq, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [sapphic love, slow burn, midlife, insects, publishing, village life]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia]
  readAlikes:
    - Don't Want You Like a Best Friend by Emma R. Alban
    - A Lady for a Duke by Alexis Hall
    - The Suffragette Scandal by Courtney Milan
    - A Rogue of One's Own by Evie Dunmore
    - It Takes Two to Tumble by Cat Sebastian
  blurb: Agatha Griffin, a widowed printer with a radical son, finds that bees have colonised her warehouse. The beekeeper who moves them has breeches and a husband conveniently at sea, and the two women begin writing while England riots over Queen Caroline.

- title: Venetia
  author: Georgette Heyer
  authorCountry: England
  year: 1958
  pages: 375
  language: en
  reach: 3
  tags: [historical-romance, romance, funny, emotional, medium-paced, adult]
  places: [Yorkshire]
  periods: [the Regency]
  subjects: [banter, friends to lovers, rogue, comedy of manners, scandal, neighbours]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - Pride and Prejudice by Jane Austen
    - A Lady's Guide to Scandal by Sophie Irwin
    - Band Sinister by KJ Charles
    - Slightly Dangerous by Mary Balogh
  blurb: Venetia is twenty-five, has hardly left Yorkshire and has two tiresome suitors. Picking blackberries on the land of the wicked Lord Damerel, she meets someone who gets her jokes, and then everybody, including him, sets out to save her from it.

- title: Cotillion
  author: Georgette Heyer
  authorCountry: England
  year: 1953
  pages: 355
  language: en
  reach: 3
  tags: [historical-romance, romance, funny, lighthearted, medium-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [fake dating, comedy of manners, inheritance, high society, friends to lovers, banter]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Emma by Jane Austen
    - The Duke and I by Julia Quinn
    - To Have and to Hoax by Martha Waters
    - The Code of the Woosters by P.G. Wodehouse
  blurb: Kitty's miserly guardian will leave her his fortune if she marries one of his great-nephews, and the one she wants does not turn up. She talks amiable Freddy, who knows about waistcoats, into a sham engagement and a month in London.

- title: These Old Shades
  author: Georgette Heyer
  authorCountry: England
  year: 1926
  pages: 352
  language: en
  series: Alastair-Audley
  position: 1
  reach: 3
  tags: [historical-romance, romance, adventure, funny, medium-paced, adult]
  places: [France, England]
  periods: [the 18th century]
  subjects: [disguise, revenge, age gap, aristocracy, secret identity, rogue]
  minAge: 13
  heat: none
  contentNotes: [suicide, violence]
  readAlikes:
    - The Scarlet Pimpernel by Emmuska Orczy
    - Lord of Scoundrels by Loretta Chase
    - What I Did for a Duke by Julie Anne Long
    - The Three Musketeers by Alexandre Dumas
    - The Spymaster's Lady by Joanna Bourne
  blurb: The Duke of Avon, known as Satanas, buys a red-haired urchin in a Paris street and parades him as his page. He has noticed that the child is a girl, and that she looks remarkably like a man he has waited twenty years to ruin.

- title: Devil's Cub
  author: Georgette Heyer
  authorCountry: England
  year: 1932
  pages: 320
  language: en
  series: Alastair-Audley
  position: 2
  reach: 3
  tags: [historical-romance, romance, adventure, funny, fast-paced, adult]
  places: [France, England]
  periods: [the 18th century]
  subjects: [rogue, kidnapping, banter, aristocracy, strong heroine, opposites attract]
  minAge: 14
  heat: none
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - Devil in Winter by Lisa Kleypas
    - The Scarlet Pimpernel by Emmuska Orczy
    - A Week to Be Wicked by Tessa Dare
    - The Viscount Who Loved Me by Julia Quinn
  blurb: Obliged to leave England after a duel, the Marquis of Vidal arranges to take a silly beauty with him. Her sensible sister Mary comes masked in her place, and when he threatens to make do with her, she shoots him and then orders him gruel.

- title: Arabella
  author: Georgette Heyer
  authorCountry: England
  year: 1949
  pages: 312
  language: en
  reach: 3
  tags: [historical-romance, romance, funny, lighthearted, medium-paced, adult]
  places: [London]
  periods: [the Regency]
  subjects: [comedy of manners, high society, courtship, banter, dogs, social class]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Pride and Prejudice by Jane Austen
    - Northanger Abbey by Jane Austen
    - The Duke and I by Julia Quinn
    - Secrets of a Summer Night by Lisa Kleypas
  blurb: Overhearing the rich Mr Beaumaris take her for a fortune-hunter, a vicar's daughter announces that she is an heiress. He amuses himself by making London believe it, and is repaid with the care of a chimney sweep's boy and a mongrel.

- title: Sylvester
  author: Georgette Heyer
  authorCountry: England
  alsoKnownAs:
    - Sylvester, or the Wicked Uncle by Georgette Heyer
  year: 1957
  pages: 348
  language: en
  reach: 2
  tags: [historical-romance, romance, funny, lighthearted, medium-paced, enemies-to-lovers, books, adult]
  places: [England]
  periods: [the Regency]
  subjects: [enemies to lovers, writers, comedy of manners, aristocracy, forced proximity, scandal]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Slightly Dangerous by Mary Balogh
    - Romancing Mister Bridgerton by Julia Quinn
    - A Lady's Guide to Scandal by Sophie Irwin
    - The Ruin of a Rake by Cat Sebastian
  blurb: The Duke of Salford goes to inspect Phoebe Marlow as a possible wife, and is astonished when she runs off into a snowstorm to avoid him. They are getting on rather better when her anonymous novel comes out, with him as the villain.

- title: A Civil Contract
  author: Georgette Heyer
  authorCountry: England
  year: 1961
  pages: 384
  language: en
  reach: 2
  tags: [historical-romance, romance, reflective, emotional, slow-paced, marriage, class, adult]
  places: [England]
  periods: [the Regency]
  subjects: [marriage of convenience, social class, unrequited love, marriage, farming, slow burn]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Persuasion by Jane Austen
    - Sense and Sensibility by Jane Austen
    - Slightly Married by Mary Balogh
    - Marrying Winterborne by Lisa Kleypas
    - A Lady Awakened by Cecilia Grant
  blurb: Adam comes home from the Peninsula to a title and ruinous debts. He gives up the exquisite Julia and marries her plain friend Jenny, daughter of an overwhelming City merchant. Jenny loves him, does not say so, and sees to his comfort.

- title: Flowers from the Storm
  author: Laura Kinsale
  authorCountry: United States
  year: 1992
  pages: 560
  language: en
  reach: 3
  tags: [historical-romance, romance, emotional, dark, slow-paced, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [disability, asylum, faith and doubt, mathematics, opposites attract, redemption]
  minAge: 18
  heat: open-door
  contentNotes: [serious-illness, violence]
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - Devil in Winter by Lisa Kleypas
    - Jane Eyre by Charlotte Brontë
    - Dreaming of You by Lisa Kleypas
    - The Matrimonial Advertisement by Mimi Matthews
  blurb: The Duke of Jervaulx, rake and mathematician, loses his speech to a stroke and is shut in an asylum. Maddy, a Quaker who disapproves of him, sees that he is not mad but furious, and he needs her if he is to stop his family taking everything.

- title: Slightly Married
  author: Mary Balogh
  authorCountry: Wales
  year: 2003
  pages: 352
  language: en
  series: Bedwyn Saga
  position: 1
  reach: 2
  tags: [historical-romance, romance, emotional, hopeful, medium-paced, marriage, adult]
  places: [England]
  periods: [the Regency]
  subjects: [marriage of convenience, soldiers, social class, slow burn, siblings, found family]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - A Civil Contract by Georgette Heyer
    - The Duke and I by Julia Quinn
    - The Matrimonial Advertisement by Mimi Matthews
    - Mine Till Midnight by Lisa Kleypas
    - The Duchess Deal by Tessa Dare
  blurb: Colonel Lord Aidan Bedwyn promised a dying officer to protect his sister, and finds her days from losing her home and its household of strays. They agree to marry and never meet again, reckoning without his brother the duke.

- title: Slightly Dangerous
  author: Mary Balogh
  authorCountry: Wales
  year: 2004
  pages: 384
  language: en
  reach: 2
  tags: [historical-romance, romance, funny, emotional, medium-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [opposites attract, grumpy and sunshine, aristocracy, country house, social class, slow burn]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Sylvester by Georgette Heyer
    - It Happened One Autumn by Lisa Kleypas
    - Bringing Down the Duke by Evie Dunmore
    - What I Did for a Duke by Julie Anne Long
  blurb: The glacial Duke of Bewcastle can silence a room with his quizzing glass. At a house party a schoolteaching widow drips lemonade in his eye, laughs at him and declines to be his mistress, and he finds that he minds what she thinks.

- title: Someone to Love
  author: Mary Balogh
  authorCountry: Wales
  year: 2016
  pages: 400
  language: en
  series: Westcott
  position: 1
  reach: 2
  tags: [historical-romance, romance, hopeful, emotional, medium-paced, family, adult]
  places: [London, Bath]
  periods: [the Regency]
  subjects: [rags to riches, inheritance, orphans, aristocracy, family secrets, martial arts]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - An Offer from a Gentleman by Julia Quinn
    - Cold-Hearted Rake by Lisa Kleypas
    - Arabella by Georgette Heyer
    - A Lady's Guide to Scandal by Sophie Irwin
    - The Matrimonial Advertisement by Mimi Matthews
  blurb: Anna Snow teaches in the Bath orphanage where she grew up, until a solicitor reveals that she is an earl's only legitimate child. She gains a fortune and the half-siblings it has ruined, and the attention of a small, bored and dangerous duke.

- title: Indigo
  author: Beverly Jenkins
  authorCountry: United States
  year: 1996
  pages: 372
  language: en
  reach: 2
  tags: [historical-romance, romance, emotional, steamy, medium-paced, race, adult]
  places: [Michigan]
  periods: [the 19th century]
  subjects: [slavery, Black lives, activism, secret identity, social class, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [racism, violence]
  readAlikes:
    - An Extraordinary Union by Alyssa Cole
    - A Caribbean Heiress in Paris by Adriana Herrera
    - The Underground Railroad by Colson Whitehead
    - The Spymaster's Lady by Joanna Bourne
    - Forbidden by Beverly Jenkins
  blurb: Hester Wyatt, her hands dyed from a childhood in slavery, runs a Michigan station on the Underground Railroad. She hides a badly beaten conductor, who is a very rude patient and, it emerges, one of the richest free men of New Orleans.

- title: Forbidden
  author: Beverly Jenkins
  authorCountry: United States
  year: 2016
  pages: 384
  language: en
  series: Old West
  position: 1
  reach: 2
  tags: [historical-romance, romance, western, emotional, hopeful, medium-paced, race, adult]
  places: [Nevada]
  periods: [the Old West]
  subjects: [Black lives, secret identity, forbidden love, cooking, racism, community]
  minAge: 18
  heat: open-door
  contentNotes: [racism, violence]
  readAlikes:
    - An Extraordinary Union by Alyssa Cole
    - A Caribbean Heiress in Paris by Adriana Herrera
    - The Vanishing Half by Brit Bennett
    - Passing by Nella Larsen
    - Indigo by Beverly Jenkins
  blurb: Rhine Fontaine has become a power in Virginia City by passing as white. Then he finds Eddy Carmichael, a cook bound for California, robbed and left in the desert. She will be nobody's mistress, and marrying her would mean telling the town who he is.

- title: An Extraordinary Union
  author: Alyssa Cole
  authorCountry: United States
  year: 2017
  pages: 264
  language: en
  series: The Loyal League
  position: 1
  reach: 2
  tags: [historical-romance, romance, espionage, tense, steamy, medium-paced, race, war, adult]
  places: [Virginia]
  periods: [the American Civil War]
  subjects: [spies, slavery, forbidden love, women in war, Black lives, secret identity]
  minAge: 18
  heat: open-door
  contentNotes: [racism, violence, sexual-violence]
  readAlikes:
    - Indigo by Beverly Jenkins
    - The Spymaster's Lady by Joanna Bourne
    - A Caribbean Heiress in Paris by Adriana Herrera
    - Forbidden by Beverly Jenkins
    - The Rose Code by Kate Quinn
  blurb: Elle Burns, a free woman who forgets nothing, poses as a mute slave in a Confederate senator's house to spy for the Union. The rebel soldier paying her too much attention turns out to be a Pinkerton detective and her new contact.

- title: A Princess in Theory
  author: Alyssa Cole
  authorCountry: United States
  year: 2018
  pages: 360
  language: en
  series: Reluctant Royals
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, medium-paced, adult]
  places: [New York City, Africa]
  periods: [the present day]
  subjects: [royal romance, secret identity, scientists, Black lives, foster care, arranged marriage]
  minAge: 18
  heat: open-door
  contentNotes: [serious-illness]
  readAlikes:
    - Get a Life, Chloe Brown by Talia Hibbert
    - The Wedding Date by Jasmine Guillory
    - The Love Hypothesis by Ali Hazelwood
    - Red, White & Royal Blue by Casey McQuiston
    - The Kiss Quotient by Helen Hoang
  blurb: Naledi, an overworked epidemiology student, keeps deleting emails which say that she is betrothed to an African prince. They are true. When he comes to New York she mistakes him for the new waiter, and he decides to go along with it.

- title: Hello Stranger
  author: Lisa Kleypas
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  series: The Ravenels
  position: 4
  reach: 3
  tags: [historical-romance, romance, steamy, tense, medium-paced, medicine, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [doctors and nurses, spies, strong heroine, conspiracy, medicine]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Spymaster's Lady by Joanna Bourne
    - A Rogue of One's Own by Evie Dunmore
    - Brazen and the Beast by Sarah MacLean
    - The Suffragette Scandal by Courtney Milan
    - A Curious Beginning by Deanna Raybourn
  blurb: Garrett Gibson, England's only woman doctor, can defend herself in the slums and resents being followed there by a protector. Ethan Ransom is a government agent who knows too much about his employer, and will shortly be in need of a surgeon.

- title: Devil's Daughter
  author: Lisa Kleypas
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  series: The Ravenels
  position: 5
  reach: 3
  tags: [historical-romance, romance, steamy, lighthearted, medium-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [single parents, redemption, rogue, farming, aristocracy, banter]
  minAge: 18
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - When He Was Wicked by Julia Quinn
    - The Governess Game by Tessa Dare
    - What I Did for a Duke by Julie Anne Long
    - A Lady Awakened by Cecilia Grant
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
  blurb: Phoebe, a young widow with two sons, has always hated West Ravenel for bullying her late husband at school. Meeting him at her brother's wedding, she finds him funny, good with children, sound on drainage and in full agreement about his character.

- title: Chasing Cassandra
  author: Lisa Kleypas
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: The Ravenels
  position: 6
  reach: 3
  tags: [historical-romance, romance, steamy, lighthearted, medium-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [opposites attract, the very rich, books and reading, scandal, courtship, banter]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Portrait of a Scotsman by Evie Dunmore
    - The Duchess Deal by Tessa Dare
    - Brazen and the Beast by Sarah MacLean
    - Romancing Mister Bridgerton by Julia Quinn
    - The Wallflower Wager by Tessa Dare
  blurb: Tom Severin, railway magnate, permits himself five feelings, and love is not among them. Lady Cassandra Ravenel will marry for nothing less. He takes to reading the novels that she recommends, and draws the wrong moral from every one.

- title: Devil in Disguise
  author: Lisa Kleypas
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  series: The Ravenels
  position: 7
  reach: 3
  tags: [historical-romance, romance, steamy, tense, medium-paced, adult]
  places: [England, Scotland]
  periods: [the Victorian era]
  subjects: [family secrets, amnesia, social class, wine and drink, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - When a Scot Ties the Knot by Tessa Dare
    - Portrait of a Scotsman by Evie Dunmore
    - Brazen and the Beast by Sarah MacLean
    - Bombshell by Sarah MacLean
    - When He Was Wicked by Julia Quinn
  blurb: Lady Merritt Sterling runs her late husband's shipping firm and has avoided scandal until a furious Islay distiller turns up, soaked in his own whisky. One night together is meant to be all, but somebody keeps trying to kill him.

- title: Wicked and the Wallflower
  author: Sarah MacLean
  authorCountry: United States
  year: 2018
  pages: 396
  language: en
  series: The Bareknuckle Bastards
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, emotional, medium-paced, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [revenge, rogue, social class, organised crime, siblings]
  minAge: 18
  heat: open-door
  contentNotes: [violence, child-abuse]
  readAlikes:
    - Dreaming of You by Lisa Kleypas
    - Devil in Winter by Lisa Kleypas
    - Lord of Scoundrels by Loretta Chase
    - A Rogue of One's Own by Evie Dunmore
    - The Duchess Deal by Tessa Dare
  blurb: Lady Felicity, a wallflower who picks locks, tells a ballroom that she is engaged to a duke she has never met. A Covent Garden smuggler called Devil offers to make it true, intending to use her in his revenge on the bridegroom.

- title: Brazen and the Beast
  author: Sarah MacLean
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  series: The Bareknuckle Bastards
  position: 2
  reach: 3
  tags: [historical-romance, romance, steamy, funny, medium-paced, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [rivals to lovers, strong heroine, body image, organised crime, social class]
  minAge: 18
  heat: explicit
  contentNotes: [violence, child-abuse]
  readAlikes:
    - Dreaming of You by Lisa Kleypas
    - Marrying Winterborne by Lisa Kleypas
    - A Rogue of One's Own by Evie Dunmore
    - The Wallflower Wager by Tessa Dare
    - Lord of Scoundrels by Loretta Chase
  blurb: On turning twenty-nine, Hattie resolves to take over her father's shipping business and lose her virginity. On the way to see to the second she finds a Covent Garden crime lord tied up in her carriage, and pushes him out.

- title: Bombshell
  author: Sarah MacLean
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  series: Hell's Belles
  position: 1
  reach: 3
  tags: [historical-romance, romance, steamy, funny, fast-paced, feminism, friendship, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [vigilantes, female friendship, strong heroine, hidden past, scandal]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - A Rogue of One's Own by Evie Dunmore
    - A Caribbean Heiress in Paris by Adriana Herrera
    - Ne'er Duke Well by Alexandra Vasti
    - Devil in Disguise by Lisa Kleypas
    - The Suffragette Scandal by Courtney Milan
  blurb: Lady Sesily Talbot's shocking reputation is good cover for her work with three friends who ruin men that deserve it. Her sister's American business partner has crossed an ocean to avoid her, and she would like to know what he is hiding.

- title: A Lady by Midnight
  author: Tessa Dare
  authorCountry: United States
  year: 2012
  pages: 384
  language: en
  series: Spindle Cove
  position: 3
  reach: 2
  tags: [historical-romance, romance, steamy, emotional, medium-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [fake dating, grumpy and sunshine, orphans, soldiers, hidden past, seaside]
  minAge: 18
  heat: explicit
  contentNotes: [violence, child-abuse]
  readAlikes:
    - An Offer from a Gentleman by Julia Quinn
    - Someone to Love by Mary Balogh
    - Dreaming of You by Lisa Kleypas
    - Slightly Married by Mary Balogh
    - Mine Till Midnight by Lisa Kleypas
  blurb: Kate Taylor, Spindle Cove's foundling music teacher, assumes that the stony Corporal Thorne dislikes her. When eccentric aristocrats arrive to claim her as kin, he announces that he is her fiancé. He remembers her childhood, and she does not.

- title: Any Duchess Will Do
  author: Tessa Dare
  authorCountry: United States
  year: 2013
  pages: 384
  language: en
  series: Spindle Cove
  position: 4
  reach: 3
  tags: [historical-romance, romance, funny, steamy, fast-paced, class, adult]
  places: [London]
  periods: [the Regency]
  subjects: [rags to riches, social class, banter, grief, aristocracy]
  minAge: 18
  heat: explicit
  contentNotes: [child-death]
  readAlikes:
    - An Offer from a Gentleman by Julia Quinn
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
    - Bringing Down the Duke by Evie Dunmore
    - Lord of Scoundrels by Loretta Chase
    - Slightly Dangerous by Mary Balogh
  blurb: Hauled to Spindle Cove by his mother and told to pick any girl, the Duke of Halford picks the barmaid. He offers Pauline a thousand pounds to fail a week of duchess training, which would pay for her library if she could only be bad enough at it.

- title: Mr. Impossible
  author: Loretta Chase
  authorCountry: United States
  year: 2005
  pages: 320
  language: en
  reach: 2
  tags: [historical-romance, romance, adventure, funny, steamy, fast-paced, adult]
  places: [Egypt]
  periods: [the 19th century]
  subjects: [archaeology, opposites attract, banter, kidnapping, genius, rivers]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - A Week to Be Wicked by Tessa Dare
    - A Curious Beginning by Deanna Raybourn
    - The Grand Sophy by Georgette Heyer
    - The Gentleman's Gambit by Evie Dunmore
  blurb: Daphne Pembroke studies hieroglyphs and lets her brother take the credit, which gets him kidnapped. She buys an earl's large, cheerful son out of a Cairo dungeon to help her up the Nile, on the understanding that she will do the thinking.

- title: The Raven Prince
  author: Elizabeth Hoyt
  realNames: [Nancy M. Finney]
  authorCountry: United States
  year: 2006
  pages: 392
  language: en
  series: Princes Trilogy
  position: 1
  reach: 2
  tags: [historical-romance, romance, steamy, emotional, medium-paced, adult]
  places: [England]
  periods: [the 18th century]
  subjects: [workplace romance, secret identity, social class, infertility, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - The Duchess Deal by Tessa Dare
    - Dreaming of You by Lisa Kleypas
    - A Lady Awakened by Cecilia Grant
    - Nine Rules to Break When Romancing a Rake by Sarah MacLean
  blurb: Anna Wren, a respectable widow short of money, becomes secretary to a pockmarked earl whose temper has driven off the men. On learning that he means to relieve his feelings at a London brothel, she gets there first, in a mask.

- title: What I Did for a Duke
  author: Julie Anne Long
  authorCountry: United States
  year: 2011
  pages: 384
  language: en
  reach: 2
  tags: [historical-romance, romance, funny, steamy, medium-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [age gap, revenge, banter, country house, unrequited love, aristocracy]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - Slightly Dangerous by Mary Balogh
    - Devil in Winter by Lisa Kleypas
    - Venetia by Georgette Heyer
    - A Week to Be Wicked by Tessa Dare
  blurb: Having found Ian Eversea in his fiancée's bed, the Duke of Falconbridge plans to seduce and abandon Ian's sister. Quiet Genevieve sees through him almost at once, and he offers instead to help her make the man she loves jealous.

- title: The Spymaster's Lady
  author: Joanna Bourne
  authorCountry: United States
  year: 2008
  pages: 384
  language: en
  reach: 2
  tags: [historical-romance, romance, espionage, tense, twisty, fast-paced, enemies-to-lovers, adult]
  places: [France, England]
  periods: [the Napoleonic Wars]
  subjects: [spies, enemies to lovers, on the run, strong heroine, cat and mouse]
  minAge: 18
  heat: open-door
  contentNotes: [violence, torture]
  readAlikes:
    - An Extraordinary Union by Alyssa Cole
    - The Scarlet Pimpernel by Emmuska Orczy
    - Lord of Scoundrels by Loretta Chase
    - These Old Shades by Georgette Heyer
    - Mr. Impossible by Loretta Chase
  blurb: Annique Villiers, a French spy thought to hold Napoleon's invasion plans, breaks out of a cell and takes two English prisoners with her. One is a British spymaster who came to France to catch her, and gratitude does not stop him.

- title: A Lady Awakened
  author: Cecilia Grant
  authorCountry: United States
  year: 2011
  pages: 346
  language: en
  series: Blackshear Family
  position: 1
  reach: 2
  tags: [historical-romance, romance, steamy, reflective, slow-paced, adult]
  places: [England]
  periods: [the Regency]
  subjects: [inheritance, opposites attract, slow burn, farming, neighbours, pregnancy]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence]
  readAlikes:
    - A Civil Contract by Georgette Heyer
    - Cold-Hearted Rake by Lisa Kleypas
    - The Raven Prince by Elizabeth Hoyt
    - Flowers from the Storm by Laura Kinsale
    - Slightly Married by Mary Balogh
  blurb: Newly widowed Martha needs an heir at once, or the estate goes to a man who preys on maids. She hires her idle neighbour for a month of afternoons and is determined not to enjoy them. What finally stirs her is his interest in land management.

- title: The Matrimonial Advertisement
  author: Mimi Matthews
  authorCountry: United States
  year: 2018
  pages: 380
  language: en
  series: Parish Orphans of Devon
  position: 1
  reach: 2
  tags: [historical-romance, romance, emotional, atmospheric, medium-paced, marriage, adult]
  places: [Devon, London]
  periods: [the Victorian era]
  subjects: [marriage of convenience, veterans, on the run, asylum, hidden past]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, domestic-abuse]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Slightly Married by Mary Balogh
    - The Duchess Deal by Tessa Dare
    - A Lady's Guide to Scandal by Sophie Irwin
    - Flowers from the Storm by Laura Kinsale
  blurb: Justin Thornhill, a scarred former soldier, advertises for a wife to run his bleak house on the Devon coast. The woman who answers is far too well bred for the post, has bruises under her sleeves and would like to marry immediately.

- title: The Siren of Sussex
  author: Mimi Matthews
  authorCountry: United States
  year: 2022
  pages: 432
  language: en
  series: Belles of London
  position: 1
  reach: 2
  tags: [historical-romance, romance, hopeful, emotional, slow-paced, class, race, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [horses, fashion, social class, slow burn, forbidden love, high society]
  minAge: 14
  heat: none
  contentNotes: [racism]
  readAlikes:
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Bringing Down the Duke by Evie Dunmore
    - Marrying Winterborne by Lisa Kleypas
    - Arabella by Georgette Heyer
    - The Gentleman's Gambit by Evie Dunmore
  blurb: Evelyn Maltravers must marry well and shines only on horseback, so she seeks out the man who makes riding habits for London's courtesans. Ahmad Malik, a half-Indian tailor, needs a lady to show off his work, and the fittings become a problem.

- title: The Belle of Belgrave Square
  author: Mimi Matthews
  authorCountry: United States
  year: 2022
  pages: 432
  language: en
  series: Belles of London
  position: 2
  reach: 2
  tags: [historical-romance, romance, emotional, hopeful, medium-paced, marriage, books, adult]
  places: [London, Yorkshire]
  periods: [the Victorian era]
  subjects: [marriage of convenience, anxiety, hidden past, books and reading, veterans, country house]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - The Blue Castle by L.M. Montgomery
    - Jane Eyre by Charlotte Brontë
    - The Duchess Deal by Tessa Dare
    - To Sir Phillip, With Love by Julia Quinn
    - Slightly Married by Mary Balogh
  blurb: Julia Wychwood, an anxious heiress, is kept at home and regularly bled on her invalid parents' orders. She proposes to a Crimean captain with a vile reputation and a Yorkshire ruin, who asks only that she keep out of his tower room and his past.

- title: To Have and to Hoax
  author: Martha Waters
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  series: The Regency Vows
  position: 1
  reach: 2
  tags: [historical-romance, romance, funny, lighthearted, medium-paced, marriage, adult]
  places: [London]
  periods: [the Regency]
  subjects: [second-chance romance, troubled marriage, banter, romantic comedy, high society]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Viscount Who Loved Me by Julia Quinn
    - You Deserve Each Other by Sarah Hogle
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Cotillion by Georgette Heyer
    - Bringing Down the Duke by Evie Dunmore
  blurb: Violet and James married for love and have barely spoken in four years. After rushing to what she was told might be his deathbed and finding him perfectly well, she retaliates by faking consumption. He knows, and plays along.

- title: Ne'er Duke Well
  author: Alexandra Vasti
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 2
  tags: [historical-romance, romance, funny, steamy, medium-paced, books, adult]
  places: [London]
  periods: [the Regency]
  subjects: [libraries, scandal, siblings, banter, aristocracy, romantic comedy]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Governess Game by Tessa Dare
    - A Rogue of One's Own by Evie Dunmore
    - Bombshell by Sarah MacLean
    - To Have and to Hoax by Martha Waters
    - Romancing Mister Bridgerton by Julia Quinn
  blurb: A radical new duke from Louisiana needs a spotless wife to win custody of his half-siblings. Lady Selina undertakes to find him one, and must rule herself out, since she secretly runs a circulating library of erotic books for ladies.

- title: A Caribbean Heiress in Paris
  author: Adriana Herrera
  authorCountry: Dominican Republic
  year: 2022
  pages: 368
  language: en
  series: Las Leonas
  position: 1
  reach: 2
  tags: [historical-romance, romance, steamy, emotional, medium-paced, feminism, adult]
  places: [Paris, Scotland]
  periods: [the 19th century]
  subjects: [marriage of convenience, wine and drink, Latino lives, entrepreneurship, inheritance, female friendship]
  minAge: 18
  heat: explicit
  contentNotes: [racism, violence]
  readAlikes:
    - Bombshell by Sarah MacLean
    - Portrait of a Scotsman by Evie Dunmore
    - Devil in Disguise by Lisa Kleypas
    - An Extraordinary Union by Alyssa Cole
    - Bringing Down the Duke by Evie Dunmore
  blurb: Luz Alana brings her family's rum from Santo Domingo to the 1889 Paris Exposition, where no buyer will deal with a woman of colour. A Scottish earl with a whisky business points out that a short marriage would unlock both their inheritances.

- title: The Luckiest Lady in London
  author: Sherry Thomas
  authorCountry: United States
  year: 2013
  pages: 304
  language: en
  reach: 2
  tags: [historical-romance, romance, steamy, emotional, medium-paced, marriage, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [marriage, banter, astronomy, high society, sex and desire, courtship]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Lord of Scoundrels by Loretta Chase
    - What I Did for a Duke by Julie Anne Long
    - Devil in Winter by Lisa Kleypas
    - A Lady's Guide to Fortune-Hunting by Sophie Irwin
    - Secrets of a Summer Night by Lisa Kleypas
  blurb: Lord Wrenworth is known as the Ideal Gentleman, and penniless Louisa Cantwell is the only person in London to see that it is an act, being a fraud herself. She distrusts him, wants him and marries him, and he panics on finding that he cares.

- title: Don't Want You Like a Best Friend
  author: Emma R. Alban
  authorCountry: United States
  alsoKnownAs:
    - More Than a Best Friend by Emma R. Alban
  year: 2024
  pages: 384
  language: en
  series: Mischief & Matchmaking
  position: 1
  reach: 2
  tags: [historical-romance, romance, lighthearted, hopeful, medium-paced, lgbtq, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [sapphic love, friends to lovers, high society, single parents, second-chance romance]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - The Lady's Guide to Celestial Mechanics by Olivia Waite
    - A Lady for a Duke by Alexis Hall
    - The Duke and I by Julia Quinn
    - Written in the Stars by Alexandria Bellefleur
    - To Have and to Hoax by Martha Waters
  blurb: Beth has one Season to marry money, and Gwen is on her fourth with no intention of marrying at all. They decide that it would be simpler to pair off Beth's widowed mother with Gwen's father, and are slow to see why they are so keen.

- title: The Governess Affair
  author: Courtney Milan
  authorCountry: United States
  year: 2012
  pages: 100
  language: en
  reach: 2
  tags: [historical-romance, romance, emotional, steamy, fast-paced, class, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [novella, enemies to lovers, justice, pregnancy, social class, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - A Lady Awakened by Cecilia Grant
    - Bringing Down the Duke by Evie Dunmore
    - Marrying Winterborne by Lisa Kleypas
    - The Matrimonial Advertisement by Mimi Matthews
    - The Raven Prince by Elizabeth Hoyt
  blurb: A dismissed governess sits on the bench outside a duke's house, and will go on sitting there until he pays for what he did. The duke's man of business, an ex-boxer, is told to get rid of her, and they open hostilities by exchanging notes.

- title: The Countess Conspiracy
  author: Courtney Milan
  authorCountry: United States
  year: 2013
  pages: 310
  language: en
  reach: 2
  tags: [historical-romance, romance, emotional, hopeful, medium-paced, feminism, adult]
  places: [Cambridge, London]
  periods: [the Victorian era]
  subjects: [friends to lovers, scientists, genetics, sexism, secret identity, unrequited love]
  minAge: 18
  heat: open-door
  contentNotes: [pregnancy-loss, sexual-violence, domestic-abuse]
  readAlikes:
    - The Lady's Guide to Celestial Mechanics by Olivia Waite
    - Lessons in Chemistry by Bonnie Garmus
    - Bringing Down the Duke by Evie Dunmore
    - A Week to Be Wicked by Tessa Dare
    - Mr. Impossible by Loretta Chase
  blurb: Sebastian Malheur is reviled across England for his lectures on inheritance, every word of which is the work of Violet, a prim widowed countess. He has loved her for years, and he has just told her that he cannot go on pretending.

- title: The Suffragette Scandal
  author: Courtney Milan
  authorCountry: United States
  year: 2014
  pages: 320
  language: en
  reach: 2
  tags: [historical-romance, romance, funny, hopeful, medium-paced, feminism, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [feminism, journalists, rogue, activism, secret identity, banter]
  minAge: 18
  heat: open-door
  contentNotes: [torture, violence]
  readAlikes:
    - A Rogue of One's Own by Evie Dunmore
    - Bringing Down the Duke by Evie Dunmore
    - Bombshell by Sarah MacLean
    - The Care and Feeding of Waspish Widows by Olivia Waite
    - An Extraordinary Union by Alyssa Cole
  blurb: Free Marshall runs a newspaper by and for women, and an aristocrat is out to destroy it. A forger who assures her that he cannot be trusted offers his services and tries to blackmail her, so she blackmails him back.

- title: Hang the Moon
  author: Alexandria Bellefleur
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  series: Written in the Stars
  position: 2
  reach: 2
  tags: [contemporary-romance, romance, lighthearted, steamy, medium-paced, lgbtq, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [sibling's best friend, romantic comedy, bisexuality, dating, friends to lovers]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Weather Girl by Rachel Lynn Solomon
    - The Soulmate Equation by Christina Lauren
    - Take a Hint, Dani Brown by Talia Hibbert
    - The Ex Talk by Rachel Lynn Solomon
    - Delilah Green Doesn't Care by Ashley Herring Blake
  blurb: Annie has given up on dating and is about to move to London when she drops in on her best friend, who is away. That leaves the friend's little brother, founder of a dating app, who sets out to prove romance exists by restaging his favourite films.

- title: Count Your Lucky Stars
  author: Alexandria Bellefleur
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  series: Written in the Stars
  position: 3
  reach: 2
  tags: [contemporary-romance, romance, lighthearted, steamy, medium-paced, lgbtq, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [sapphic love, second-chance romance, forced proximity, weddings, friends to lovers]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - Astrid Parker Doesn't Fail by Ashley Herring Blake
    - Kiss Her Once for Me by Alison Cochrun
    - One Last Stop by Casey McQuiston
    - Mistakes Were Made by Meryl Wilsner
  blurb: Margot does not do relationships, and is the last single person among her friends. The planner of their next wedding turns out to be Olivia, her first love, newly divorced and suddenly homeless, and Margot hears herself offer the spare room.

- title: The Fiancée Farce
  author: Alexandria Bellefleur
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 2
  tags: [contemporary-romance, romance, lighthearted, steamy, medium-paced, lgbtq, books, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [sapphic love, marriage of convenience, fake dating, bookshops, inheritance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Iris Kelly Doesn't Date by Ashley Herring Blake
    - Kiss Her Once for Me by Alison Cochrun
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - Terms and Conditions by Lauren Asher
    - Boyfriend Material by Alexis Hall
  blurb: Tansy, a shy bookseller, has invented a girlfriend based on a romance cover model. The model walks into a family wedding and, far from exposing her, announces their engagement, since she needs a spouse to inherit a publishing company.

- title: Here We Go Again
  author: Alison Cochrun
  authorCountry: United States
  year: 2024
  pages: 368
  language: en
  reach: 2
  tags: [contemporary-romance, romance, emotional, funny, medium-paced, lgbtq, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [sapphic love, road trip, second-chance romance, teachers, death and dying, ADHD]
  minAge: 18
  heat: open-door
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Mrs. Nash's Ashes by Sarah Adler
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - You, with a View by Jessica Joyce
    - One Last Stop by Casey McQuiston
    - Something Wild & Wonderful by Anita Kelly
  blurb: Logan and Rosemary were best friends at fourteen and now teach at the same school in mutual loathing. Their old English teacher is dying, and his last wish is that both of them drive him, and his dog, from Washington State to Maine.

- title: Mistakes Were Made
  author: Meryl Wilsner
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, medium-paced, lgbtq, adult]
  places: [United States]
  periods: [the present day]
  subjects: [sapphic love, age gap, secret relationship, forbidden love, bisexuality, university]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - Count Your Lucky Stars by Alexandria Bellefleur
    - Those Who Wait by Haley Cass
    - The Idea of You by Robinne Lee
    - Iris Kelly Doesn't Date by Ashley Herring Blake
  blurb: Cassie, a final-year student dodging her college's family weekend, picks up an older woman in a bar. Next morning a friend drags her to breakfast to meet her mother, and Cassie finds that no introduction is needed.

- title: Something to Talk About
  author: Meryl Wilsner
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 2
  tags: [contemporary-romance, romance, hopeful, slow-paced, lgbtq, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [sapphic love, slow burn, workplace romance, Hollywood, age gap, celebrity romance]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Written in the Stars by Alexandria Bellefleur
    - Those Who Wait by Haley Cass
    - The Charm Offensive by Alison Cochrun
    - You Had Me at Hola by Alexis Daria
    - Astrid Parker Doesn't Fail by Ashley Herring Blake
  blurb: Showrunner Jo Jones is photographed making her assistant Emma laugh on a red carpet, and the tabloids declare them a couple. Jo never comments on her private life, so the rumour runs for months while both wonder what the camera saw.

- title: Cleat Cute
  author: Meryl Wilsner
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 2
  tags: [contemporary-romance, romance, steamy, lighthearted, medium-paced, lgbtq, sport, adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [sapphic love, sports romance, football, grumpy and sunshine, ADHD, rivals to lovers]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Heated Rivalry by Rachel Reid
    - Kulti by Mariana Zapata
    - Iris Kelly Doesn't Date by Ashley Herring Blake
    - Count Your Lucky Stars by Alexandria Bellefleur
    - Love & Other Disasters by Anita Kelly
  blurb: Grace Henderson has been a national team star for a decade and is hiding an injury. Phoebe Matthews, the unstoppably chatty rookie who had her poster on the wall, is after her World Cup place. They start sleeping together and disagree on what it means.

- title: Love & Other Disasters
  author: Anita Kelly
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 2
  tags: [contemporary-romance, romance, hopeful, steamy, medium-paced, lgbtq, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [cooking, reality television, LGBTQ lives, gender, starting over, grumpy and sunshine]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia]
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - Rosaline Palmer Takes the Cake by Alexis Hall
    - Written in the Stars by Alexandria Bellefleur
    - Battle Royal by Lucy Parker
    - One Last Stop by Casey McQuiston
  blurb: Dahlia, divorced and broke, begins a television cookery contest by falling flat with her fish tacos. London, its first openly non-binary contestant, has a point to prove and no time for the talkative woman at the next bench. Only one can win.

- title: Something Wild & Wonderful
  author: Anita Kelly
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 2
  tags: [contemporary-romance, romance, emotional, hopeful, medium-paced, lgbtq, adult]
  places: [California]
  periods: [the present day]
  subjects: [gay love, long walks, wilderness, coming out, faith and doubt, birds]
  minAge: 18
  heat: open-door
  contentNotes: [homophobia]
  readAlikes:
    - The Charm Offensive by Alison Cochrun
    - You Should Be So Lucky by Cat Sebastian
    - Here We Go Again by Alison Cochrun
    - Wild by Cheryl Strayed
    - Happiness for Beginners by Katherine Center
  blurb: Disowned by his religious parents, Alexei plans to walk the Pacific Crest Trail alone and look at birds. On the first day he saves sociable Ben from a rattlesnake, and there are some two and a half thousand miles in which to keep meeting.

- title: Those Who Wait
  author: Haley Cass
  authorCountry: United States
  year: 2020
  pages: 600
  language: en
  reach: 2
  tags: [contemporary-romance, romance, steamy, emotional, slow-paced, lgbtq, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [sapphic love, slow burn, secret relationship, elections, friends to lovers, coming out]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - Something to Talk About by Meryl Wilsner
    - Mistakes Were Made by Meryl Wilsner
    - Written in the Stars by Alexandria Bellefleur
    - One Last Stop by Casey McQuiston
  blurb: Sutton, a graduate student new to dating women, is matched on an app with Charlotte, who is closeted, bound for Congress and only does casual. Charlotte offers advice, then practical tuition, on the clear understanding that nobody gets attached.

- title: Time to Shine
  author: Rachel Reid
  authorCountry: Canada
  year: 2023
  pages: 336
  language: en
  reach: 2
  tags: [contemporary-romance, romance, lighthearted, hopeful, medium-paced, lgbtq, sport, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [gay love, ice hockey, sports romance, forced proximity, grumpy and sunshine, Christmas]
  minAge: 18
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Him by Sarina Bowen
    - You Should Be So Lucky by Cat Sebastian
    - The Charm Offensive by Alison Cochrun
    - Behind the Net by Stephanie Archer
    - Boyfriend Material by Alexis Hall
  blurb: Landon, a reserve goalie who hardly speaks, is called up to Calgary for a few weeks. Casey, a winger who never stops talking and hates being alone in his big house at night, offers him a room, and both try to forget that it is temporary.

- title: The Shots You Take
  author: Rachel Reid
  authorCountry: Canada
  year: 2025
  pages: 320
  language: en
  reach: 2
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, lgbtq, grief, small-town, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [gay love, second-chance romance, grief, ice hockey, midlife, small town]
  minAge: 18
  heat: explicit
  contentNotes: [death, addiction]
  readAlikes:
    - You Should Be So Lucky by Cat Sebastian
    - Him by Sarina Bowen
    - Something Wild & Wonderful by Anita Kelly
    - We Could Be So Good by Cat Sebastian
    - Every Summer After by Carley Fortune
  blurb: Riley Tuck left professional hockey and went home to Nova Scotia to get over his teammate Adam, who would sleep with him but never admit what it meant. More than a decade later Adam, retired and divorced, walks into the funeral of Riley's father.

- title: Only When It's Us
  author: Chloe Liese
  authorCountry: United States
  year: 2020
  pages: 370
  language: en
  series: Bergman Brothers
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, sport, enemies-to-lovers, grief, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [enemies to lovers, deafness, football, university, slow burn, cancer]
  minAge: 18
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Deal by Elle Kennedy
    - Kulti by Mariana Zapata
    - Archer's Voice by Mia Sheridan
    - Out on a Limb by Hannah Bonam-Young
    - Icebreaker by Hannah Grace
  blurb: Willa, a college football star with a sick mother, is enraged when the bearded man beside her in lectures ignores her request for notes. Ryder did not hear her. By the time that is cleared up they are project partners and enjoying the feud.

- title: Always Only You
  author: Chloe Liese
  authorCountry: United States
  year: 2020
  pages: 350
  language: en
  series: Bergman Brothers
  position: 2
  reach: 2
  tags: [contemporary-romance, romance, hopeful, steamy, medium-paced, sport, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [grumpy and sunshine, ice hockey, autism, chronic illness, workplace romance, sports romance]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - Get a Life, Chloe Brown by Talia Hibbert
    - Out on a Limb by Hannah Bonam-Young
    - Behind the Net by Stephanie Archer
    - Mile High by Liz Tomforde
  blurb: Frankie runs a hockey team's social media with a cane and a scowl, and expects any partner to find her autism and arthritis a burden. Ren, its Shakespeare-quoting forward, has been waiting three years for her when a burglary sends her to his spare room.

- title: Don't You Forget About Me
  author: Mhairi McFarlane
  authorCountry: Scotland
  year: 2019
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, medium-paced, adult]
  places: [Yorkshire]
  periods: [the present day]
  subjects: [second-chance romance, first love, workplace romance, trauma, starting over, romantic comedy]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, death]
  readAlikes:
    - The Flatshare by Beth O'Leary
    - One Day in December by Josie Silver
    - Georgie, All Along by Kate Clayborn
    - This Time Next Year by Sophie Cousens
    - Love, Rosie by Cecelia Ahern
  blurb: Sacked from Sheffield's worst Italian restaurant, Georgina finds her boyfriend in bed with his assistant the same night. Her new job is in a pub owned by the boy she loved at eighteen, who gives no sign of ever having met her.

- title: Just Last Night
  author: Mhairi McFarlane
  authorCountry: Scotland
  alsoKnownAs:
    - Last Night by Mhairi McFarlane
  year: 2021
  pages: 416
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, funny, medium-paced, grief, friendship, adult]
  places: [England, Edinburgh]
  periods: [the present day]
  subjects: [grief, lifelong friends, unrequited love, betrayal, slow burn, dementia]
  minAge: 16
  heat: closed-door
  contentNotes: [death, child-abuse, serious-illness]
  readAlikes:
    - The Two Lives of Lydia Bird by Josie Silver
    - Promise Me Sunshine by Cara Bastone
    - The No-Show by Beth O'Leary
    - One Day in December by Josie Silver
    - Happy Place by Emily Henry
  blurb: Eve, Susie, Ed and Justin have been friends since school and still lose the pub quiz together, with Eve quietly in love with Ed. One night ends all that, and brings out a secret, along with Susie's estranged and chilly brother.

- title: You Had Me at Hola
  author: Alexis Daria
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: Primas of Power
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, medium-paced, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [celebrity romance, film and television, Latino lives, workplace romance, single parents]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Worst Best Man by Mia Sosa
    - Spoiler Alert by Olivia Dade
    - The Proposal by Jasmine Guillory
    - Funny You Should Ask by Elissa Sussman
    - Act Like It by Lucy Parker
  blurb: After a tabloid break-up, soap star Jasmine resolves that leading ladies do not rebound with their co-stars. Hers is Ashton, an aloof telenovela veteran with a son he keeps secret, and their scenes are so stiff that they agree to rehearse in private.

- title: Spoiler Alert
  author: Olivia Dade
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  series: Spoiler Alert
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [celebrity romance, secret identity, body image, the internet, film and television, pop culture]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - One to Watch by Kate Stayman-London
    - Get a Life, Chloe Brown by Talia Hibbert
    - You Had Me at Hola by Alexis Daria
    - The Love Hypothesis by Ali Hazelwood
    - Well Met by Jen DeLuca
  blurb: Marcus stars in a fantasy epic and vents about its scripts by writing anonymous fan fiction. When a fat geologist is mocked online for her costume, he asks her to dinner, and realises over the meal that she is his closest friend on the forum.

- title: Act Like It
  author: Lucy Parker
  authorCountry: New Zealand
  year: 2015
  pages: 250
  language: en
  series: London Celebrities
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, enemies-to-lovers, adult]
  places: [London]
  periods: [the present day]
  subjects: [fake dating, theatre, enemies to lovers, banter, celebrity romance, grumpy and sunshine]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Hating Game by Sally Thorne
    - Boyfriend Material by Alexis Hall
    - You Had Me at Hola by Alexis Daria
    - If I Never Met You by Mhairi McFarlane
    - Take a Hint, Dani Brown by Talia Hibbert
  blurb: Richard Troy is the rudest actor in the West End, and it is hurting the box office. The management orders his well-liked castmate Lainie, who already has to kiss her ex on stage every night, to be seen in love with him. He is taken to village fêtes.

- title: Battle Royal
  author: Lucy Parker
  authorCountry: New Zealand
  year: 2021
  pages: 384
  language: en
  series: Palace Insiders
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, funny, emotional, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [baking, rivals to lovers, grumpy and sunshine, reality television, weddings, grief]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Rosaline Palmer Takes the Cake by Alexis Hall
    - The Hating Game by Sally Thorne
    - Love & Other Disasters by Anita Kelly
    - Act Your Age, Eve Brown by Talia Hibbert
    - The Wake-Up Call by Beth O'Leary
  blurb: Sylvie left a television baking contest when her unicorn cake kicked the sternest judge in the head. Four years on she has a glittery shop opposite his, a seat beside him on the panel, and designs on the royal wedding cake that he expects to make.

- title: Reel
  author: Kennedy Ryan
  authorCountry: United States
  year: 2021
  pages: 450
  language: en
  series: Hollywood Renaissance
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, medium-paced, music, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [Hollywood, workplace romance, chronic illness, Black lives, jazz, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness, racism, death]
  readAlikes:
    - Seven Days in June by Tia Williams
    - A Love Song for Ricki Wilde by Tia Williams
    - You Had Me at Hola by Alexis Daria
    - How to End a Love Story by Yulin Kuang
    - Honey & Spice by Bolu Babalola
  blurb: Director Canon Holt sees a Broadway understudy on the one week she goes on, and casts her as a forgotten Harlem Renaissance singer. He has sworn off his actresses, and Neevah has played down the lupus that a hard shoot is about to test.

- title: In the Likely Event
  author: Rebecca Yarros
  authorCountry: United States
  year: 2023
  pages: 350
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, tense, medium-paced, war, adult]
  places: [Afghanistan, United States]
  periods: [the present day]
  subjects: [second-chance romance, soldiers, dual timeline, bodyguard, rescue, fate]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Dear John by Nicholas Sparks
    - The Light We Lost by Jill Santopolo
    - The Lucky One by Nicholas Sparks
    - Before We Were Strangers by Renée Carlino
    - Love and Other Words by Christina Lauren
  blurb: Izzy and Nate meet in adjoining seats on a plane that comes down in the Missouri ninety seconds after take-off. After ten years of bad timing she arrives in Afghanistan as it falls, a congressional aide, and he is assigned to keep her alive.

- title: Cross the Line
  author: Simone Soltani
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  series: Lights Out
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, steamy, lighthearted, fast-paced, sport, adult]
  periods: [the present day]
  subjects: [motor racing, sports romance, sibling's best friend, workplace romance]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Throttled by Lauren Asher
    - Icebreaker by Hannah Grace
    - The Right Move by Liz Tomforde
  blurb: Formula One driver Dev needs his image mended after a social media disaster. He hires Willow, his best friend's sister, whom he kissed once and is not supposed to think about.

- title: A Merry Little Meet Cute
  author: Julie Murphy
  coAuthors: [Sierra Simone]
  authorCountry: United States
  year: 2022
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, fast-paced, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [holiday romance, Christmas, celebrity romance, secret identity, film and television]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - In a Holidaze by Christina Lauren
    - Window Shopping by Tessa Bailey
    - Kiss Her Once for Me by Alison Cochrun
  blurb: Bee, a plus-size adult film star, is cast in a wholesome Christmas movie and must keep her day job quiet. Her co-star, a former boy-band bad boy, recognises her at once.

- title: The Holiday Swap
  author: Maggie Knox
  authorCountry: Canada
  year: 2021
  pages: 352
  language: en
  reach: 2
  tags: [contemporary-romance, romance, cosy, lighthearted, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [holiday romance, Christmas, twins, baking, secret identity]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - In a Holidaze by Christina Lauren
    - Lovelight Farms by B.K. Borison
    - Battle Royal by Lucy Parker
  blurb: A knock on the head costs a television baking judge her sense of taste just before Christmas. She trades places with her small-town twin, and each meets a man under the wrong name.

- title: The Christmas Bookshop
  author: Jenny Colgan
  authorCountry: Scotland
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, contemporary, cosy, funny, medium-paced, books, adult]
  places: [Edinburgh]
  periods: [the present day]
  subjects: [holiday romance, Christmas, bookshops, sisters]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - One Day in December by Josie Silver
    - The Cinnamon Bun Book Store by Laurie Gilmore
    - The Lost Bookshop by Evie Woods
  blurb: Out of work, Carmen moves in with her perfect sister in Edinburgh. She is given until Christmas to save a dusty bookshop whose owner would rather not sell anything.

- title: Cash
  author: Jessica Peterson
  authorCountry: United States
  year: 2024
  language: en
  series: Lucky River Ranch
  position: 1
  reach: 2
  tags: [contemporary-romance, romance, steamy, emotional, fast-paced, small-town, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [cowboy romance, enemies to lovers, inheritance, grief]
  minAge: 18
  heat: explicit
  contentNotes: [death]
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Flawless by Elsie Silver
    - Swift and Saddled by Lyla Sage
  blurb: Mollie inherits her estranged father's ranch on condition that she lives there for a year. The foreman, Cash Rivers, thinks that it should have come to him.
