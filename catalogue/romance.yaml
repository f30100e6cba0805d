- title: Beach Read
  author: Emily Henry
  year: 2020
  pages: 361
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, emotional, books, grief, enemies-to-lovers, medium-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Seven Days in June by Tia Williams
    - The Seven Year Slip by Ashley Poston
    - Every Summer After by Carley Fortune
  blurb: A romance novelist who has stopped believing in love finds her college rival, now a gloomy literary star, living next door on Lake Michigan. Both blocked, they swap genres for the summer, with compulsory field trips.

- title: People We Meet on Vacation
  author: Emily Henry
  year: 2021
  pages: 364
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, emotional, friendship, medium-paced, adult]
  readAlikes:
    - Every Summer After by Carley Fortune
    - The Unhoneymooners by Christina Lauren
    - Love and Other Words by Christina Lauren
  blurb: Chaotic Poppy and khaki-wearing Alex took one cheap holiday together every summer until Croatia, after which they stopped speaking. She has a week in Palm Springs, with broken air conditioning, to get her best friend back.

- title: Book Lovers
  author: Emily Henry
  year: 2022
  pages: 377
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, emotional, books, small-town, family, medium-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Seven Year Slip by Ashley Poston
    - Part of Your World by Abby Jimenez
    - The Rom-Commers by Katherine Center
  blurb: Nora is the sharp city girlfriend who gets dumped in small-town romances. Dragged to North Carolina by her sister for a month of wholesome transformation, she meets no rugged carpenters, only a surly editor she already dislikes from New York.

- title: Happy Place
  author: Emily Henry
  year: 2023
  pages: 400
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, reflective, friendship, found-family, medium-paced, adult]
  readAlikes:
    - Love and Other Words by Christina Lauren
    - Every Summer After by Carley Fortune
    - Before I Let Go by Kennedy Ryan
    - The Unhoneymooners by Christina Lauren
  blurb: Harriet and Wyn broke off their engagement months ago and have not told their friends. Now the Maine cottage where the group always holidays is being sold, and for one last week they have been given the best double bedroom.

- title: Funny Story
  author: Emily Henry
  year: 2024
  pages: 395
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, small-town, friendship, medium-paced, adult]
  readAlikes:
    - Just for the Summer by Abby Jimenez
    - The Flatshare by Beth O'Leary
    - Yours Truly by Abby Jimenez
    - The Rom-Commers by Katherine Center
  blurb: "Daphne's fiancé leaves her for his childhood best friend, so she moves in with the only person who has a room free: the best friend's ex. When wedding invitations arrive, the buttoned-up librarian and her scruffy flatmate post some misleading photographs."

- title: Great Big Beautiful Life
  author: Emily Henry
  year: 2025
  pages: 432
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, reflective, family, books, medium-paced, adult]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - The Rom-Commers by Katherine Center
    - Seven Days in June by Tia Williams
    - The Seven Year Slip by Ashley Poston
  blurb: A sunny magazine writer and a scowling Pulitzer winner each get a month on a Georgia island to audition as a vanished heiress's biographer. She is telling them different things, and they have signed agreements not to compare notes.

- title: It Ends with Us
  author: Colleen Hoover
  year: 2016
  pages: 376
  language: en
  series: It Ends with Us
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, emotional, sad, marriage, family, fast-paced, adult]
  readAlikes:
    - Me Before You by Jojo Moyes
    - Archer's Voice by Mia Sheridan
    - Say You'll Remember Me by Abby Jimenez
  blurb: Lily opens a Boston flower shop and falls hard for a neurosurgeon, just as the homeless boy she once loved reappears. She grew up wondering why her mother stayed with a violent man, and comes to understand it from the inside.

- title: It Starts with Us
  author: Colleen Hoover
  year: 2022
  pages: 336
  language: en
  series: It Ends with Us
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, emotional, hopeful, family, fast-paced, adult]
  readAlikes:
    - Part of Your World by Abby Jimenez
    - Love and Other Words by Christina Lauren
    - Archer's Voice by Mia Sheridan
  blurb: Lily and Atlas run into each other on a Boston street and, for once, the timing might be right. He gets to tell his half this time, while both work out how to be happy with the past still holding a key.

- title: Ugly Love
  author: Colleen Hoover
  year: 2014
  pages: 337
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, grief, fast-paced, adult]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - Twisted Love by Ana Huang
    - The Deal by Elle Kennedy
  blurb: "Nurse Tate and the airline pilot across the hall agree on sex with two conditions: no questions about his past, no hopes for a future. Chapters from six years earlier slowly reveal why he needs the rules."

- title: Reminders of Him
  author: Colleen Hoover
  year: 2022
  pages: 335
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, grief, family, fast-paced, adult]
  readAlikes:
    - Archer's Voice by Mia Sheridan
    - Me Before You by Jojo Moyes
    - Part of Your World by Abby Jimenez
  blurb: After five years in prison for the crash that killed her boyfriend, Kenna comes back hoping to meet the daughter she has never held. The first person to be kind to her is the dead man's best friend.

- title: November 9
  author: Colleen Hoover
  year: 2015
  pages: 310
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, twisty, books, fast-paced, adult]
  readAlikes:
    - One Day by David Nicholls
    - Love and Other Words by Christina Lauren
  blurb: A former teen actress scarred in a fire meets a would-be novelist the day before she moves to New York. They agree to meet on that date each year, with no contact between, and he will make a book of it.

- title: Regretting You
  author: Colleen Hoover
  year: 2019
  pages: 363
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, family, grief, fast-paced, adult]
  readAlikes:
    - Me Before You by Jojo Moyes
    - Before I Let Go by Kennedy Ryan
  blurb: A car crash leaves Morgan widowed and raises a question about who else was in the car. She keeps the answer from her sixteen-year-old daughter, who blames her for everything and is falling in love for the first time.

- title: The Love Hypothesis
  author: Ali Hazelwood
  year: 2021
  pages: 384
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, lighthearted, steamy, school, fast-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Spanish Love Deception by Elena Armas
    - The Kiss Quotient by Helen Hoang
    - The Soulmate Equation by Christina Lauren
  blurb: To convince her best friend she is dating, Stanford PhD student Olive kisses the first man in the corridor. He is the most feared professor in the department, and for reasons of his own he agrees to keep up the pretence.

- title: Love on the Brain
  author: Ali Hazelwood
  year: 2022
  pages: 368
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, feminism, fast-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Soulmate Equation by Christina Lauren
    - The Spanish Love Deception by Elena Armas
    - The Kiss Quotient by Helen Hoang
  blurb: Neuroscientist Bee lands a dream project designing helmets for NASA, co-led by the engineer who could not bear to be near her at graduate school. When her equipment fails to arrive, she asks herself what Marie Curie would do.

- title: Love, Theoretically
  author: Ali Hazelwood
  year: 2023
  pages: 389
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, school, fast-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Yours Truly by Abby Jimenez
    - The Kiss Quotient by Helen Hoang
    - Book Lovers by Emily Henry
  blurb: Elsie tops up her miserable pay as a physics lecturer by working as a fake girlfriend. Then she interviews at MIT and finds her favourite client's brother on the committee, under the impression that she is a children's librarian.

- title: Deep End
  author: Ali Hazelwood
  year: 2025
  pages: 464
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, school, medium-paced, adult]
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
    - From Lukov with Love by Mariana Zapata
    - The Kiss Quotient by Helen Hoang
  blurb: Stanford diver Scarlett has recovered from her injury in every way except being able to do the dive. An arrangement with a disciplined Swedish swimming champion, who shares her tastes in bed, is meant to be the simple part of her year.

- title: The Hating Game
  author: Sally Thorne
  year: 2016
  pages: 384
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, fast-paced, adult]
  readAlikes:
    - The Spanish Love Deception by Elena Armas
    - The Love Hypothesis by Ali Hazelwood
    - Book Lovers by Emily Henry
  blurb: Lucy and Joshua face each other across the office of a merged publishing house, staring, mirroring and reporting one another to HR. Then they are put up for the same promotion, and something happens in the lift.

- title: The Spanish Love Deception
  author: Elena Armas
  year: 2021
  pages: 448
  language: en
  series: Love Deception
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, enemies-to-lovers, family, slow-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - The Love Hypothesis by Ali Hazelwood
    - The Unhoneymooners by Christina Lauren
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: Catalina has told her entire family she is bringing an American boyfriend to her sister's wedding in Spain, where her ex is best man. The only volunteer is the tall, humourless colleague she has been feuding with for years.

- title: The Unhoneymooners
  author: Christina Lauren
  year: 2019
  pages: 400
  language: en
  series: Unhoneymooners
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, enemies-to-lovers, fast-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - People We Meet on Vacation by Emily Henry
    - The Spanish Love Deception by Elena Armas
  blurb: The seafood buffet fells an entire wedding except the bride's unlucky twin and the best man she loathes. The honeymoon in Maui is free and non-transferable, so all they need do is pass as newlyweds for ten days.

- title: Love and Other Words
  author: Christina Lauren
  year: 2018
  pages: 432
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, sad, friendship, grief, books, medium-paced, adult]
  readAlikes:
    - Every Summer After by Carley Fortune
    - People We Meet on Vacation by Emily Henry
    - Seven Days in June by Tia Williams
  blurb: Macy and Elliot grew up reading together in a closet at her father's weekend house. Eleven years after the night she cut him off, she is sensibly engaged to someone else when she sees him in a San Francisco coffee shop.

- title: The Soulmate Equation
  author: Christina Lauren
  year: 2021
  pages: 368
  language: en
  series: DNADuo
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, family, fast-paced, adult]
  readAlikes:
    - The Love Hypothesis by Ali Hazelwood
    - The Kiss Quotient by Helen Hoang
    - Yours Truly by Abby Jimenez
  blurb: A single mother and statistician spits in a tube for a DNA dating firm and scores its highest match ever, with its insufferable founder. She distrusts the number, but the company will pay her to get to know him.

- title: The Paradise Problem
  author: Christina Lauren
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, class, marriage, fast-paced, adult]
  readAlikes:
    - The Spanish Love Deception by Elena Armas
    - Funny Story by Emily Henry
    - The Hating Game by Sally Thorne
  blurb: Anna married a near stranger to get student housing and thought they had divorced. He turns out to be a grocery heir with a fortune riding on the marriage, and needs his pink-haired wife at a family wedding on a private island.

- title: The Kiss Quotient
  author: Helen Hoang
  year: 2018
  pages: 323
  language: en
  series: The Kiss Quotient
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, hopeful, family, fast-paced, adult]
  readAlikes:
    - Get a Life, Chloe Brown by Talia Hibbert
    - The Love Hypothesis by Ali Hazelwood
    - The Soulmate Equation by Christina Lauren
  blurb: Stella, an autistic econometrician, concludes that she is bad at intimacy for lack of practice. She hires an escort and presents him with a lesson plan, tick boxes included. Michael has a rule against repeat clients, which he breaks.

- title: The Bride Test
  author: Helen Hoang
  year: 2019
  pages: 296
  language: en
  series: The Kiss Quotient
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, migration, family, fast-paced, adult]
  readAlikes:
    - Take a Hint, Dani Brown by Talia Hibbert
    - The Love Hypothesis by Ali Hazelwood
    - Yours Truly by Abby Jimenez
  blurb: Khai is convinced he cannot love, so his mother flies to Vietnam and returns with a hotel cleaner who might marry him. Esme has one Californian summer to win him over, and starts building a future of her own meanwhile.

- title: The Heart Principle
  author: Helen Hoang
  year: 2021
  pages: 339
  language: en
  series: The Kiss Quotient
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, mental-health, music, family, medium-paced, adult]
  readAlikes:
    - Act Your Age, Eve Brown by Talia Hibbert
    - Yours Truly by Abby Jimenez
    - Seven Days in June by Tia Williams
    - Before I Let Go by Kennedy Ryan
  blurb: A burnt-out violinist whose boyfriend wants an open relationship attempts a one-night stand with a tattooed stranger, and keeps failing to complete it. Then her father falls ill, and a lifetime of pleasing people presents its bill.

- title: Red, White & Royal Blue
  author: Casey McQuiston
  year: 2019
  pages: 421
  language: en
  reach: 5
  tags: [contemporary-romance, romance, funny, steamy, lgbtq, enemies-to-lovers, fast-paced, adult]
  readAlikes:
    - Boyfriend Material by Alexis Hall
    - The Charm Offensive by Alison Cochrun
    - Heated Rivalry by Rachel Reid
    - The Hating Game by Sally Thorne
  blurb: The American president's son and a British prince topple a royal wedding cake and are ordered to fake a friendship for the cameras. The late-night emails that follow are real, and could upend his mother's re-election.

- title: One Last Stop
  author: Casey McQuiston
  year: 2021
  pages: 418
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, lgbtq, found-family, time-travel, medium-paced, adult]
  readAlikes:
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - The Seven Year Slip by Ashley Poston
    - The Dead Romantics by Ashley Poston
    - Boyfriend Material by Alexis Hall
  blurb: "August, new to Brooklyn, keeps meeting the same leather-jacketed girl on the Q train. There is a reason Jane is always there and dresses like a 1970s punk: she has been stuck on the line since the 1970s."

- title: Boyfriend Material
  author: Alexis Hall
  year: 2020
  pages: 427
  language: en
  series: London Calling
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, lgbtq, medium-paced, adult]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - The Flatshare by Beth O'Leary
  blurb: Luc, tabloid-prone son of a rock star, needs a respectable boyfriend to keep his job at a dung beetle charity. Oliver, a vegetarian barrister, needs a date for a family party. They have already established that they cannot stand each other.

- title: The Charm Offensive
  author: Alison Cochrun
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, lgbtq, mental-health, medium-paced, adult]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - Boyfriend Material by Alexis Hall
    - Delilah Green Doesn't Care by Ashley Herring Blake
    - Romantic Comedy by Curtis Sittenfeld
  blurb: Dev produces fairy-tale endings for a television dating show. This season's prince is an anxious tech founder who freezes in front of all twenty women and relaxes only with the man assigned to coach him.

- title: Delilah Green Doesn't Care
  author: Ashley Herring Blake
  year: 2022
  pages: 375
  language: en
  series: Bright Falls
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, lgbtq, small-town, family, medium-paced, adult]
  readAlikes:
    - One Last Stop by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Take a Hint, Dani Brown by Talia Hibbert
    - Book Lovers by Emily Henry
  blurb: A New York photographer returns to the Oregon town she hated to shoot her stepsister's wedding, strictly for the fee. Seducing one of the bridesmaids, a bookshop-owning single mother, starts out as a way to annoy the bride.

- title: Game Changer
  author: Rachel Reid
  year: 2018
  language: en
  series: Game Changers
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, hopeful, lgbtq, sport, fast-paced, adult]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Deal by Elle Kennedy
    - Boyfriend Material by Alexis Hall
    - The Charm Offensive by Alison Cochrun
  blurb: New York hockey captain Scott Hunter ends a slump after buying a blueberry smoothie, so naturally he has to keep going back to the man who made it. Kip is smitten, but did not plan on living in someone else's closet.

- title: Heated Rivalry
  author: Rachel Reid
  year: 2019
  language: en
  series: Game Changers
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, lgbtq, sport, enemies-to-lovers, fast-paced, adult]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - The Charm Offensive by Alison Cochrun
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
  blurb: The league has sold earnest Canadian Shane Hollander and swaggering Russian Ilya Rozanov as enemies since they were drafted. For nearly as long they have been meeting in hotel rooms, each insisting, season after season, that it means nothing.

- title: Get a Life, Chloe Brown
  author: Talia Hibbert
  year: 2019
  pages: 373
  language: en
  series: The Brown Sisters
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, art, fast-paced, adult]
  readAlikes:
    - The Kiss Quotient by Helen Hoang
    - The Flatshare by Beth O'Leary
    - The Hating Game by Sally Thorne
    - Honey & Spice by Bolu Babalola
  blurb: After nearly being run over, a chronically ill web designer draws up a list of ways to be more exciting. For the motorbike item she needs her building's red-haired superintendent, whom she has been rude to and also spying on.

- title: Take a Hint, Dani Brown
  author: Talia Hibbert
  year: 2020
  pages: 361
  language: en
  series: The Brown Sisters
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, friendship, mental-health, fast-paced, adult]
  readAlikes:
    - The Love Hypothesis by Ali Hazelwood
    - Honey & Spice by Bolu Babalola
    - The Kiss Quotient by Helen Hoang
    - Delilah Green Doesn't Care by Ashley Herring Blake
  blurb: A video of security guard Zafir carrying academic Dani out of a fire drill goes viral, and faking a relationship would help his charity. She wants only a friend with benefits. He listens to romance novels and knows how this goes.

- title: Act Your Age, Eve Brown
  author: Talia Hibbert
  year: 2021
  pages: 393
  language: en
  series: The Brown Sisters
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, funny, steamy, enemies-to-lovers, small-town, fast-paced, adult]
  readAlikes:
    - The Bride Test by Helen Hoang
    - It Happened One Summer by Tessa Bailey
    - The Hating Game by Sally Thorne
    - The Flatshare by Beth O'Leary
  blurb: Cut off by her parents, Eve interviews as cook at a Lake District bed and breakfast, is rejected, and reverses her car into the owner. With his arm broken, exacting Jacob has no choice but to let her stay and help.

- title: The Flatshare
  author: Beth O'Leary
  year: 2019
  pages: 400
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, friendship, medium-paced, adult]
  readAlikes:
    - Funny Story by Emily Henry
    - Get a Life, Chloe Brown by Talia Hibbert
  blurb: Tiffy has the bed at night and Leon, a hospice nurse, has it by day, so they need never meet. Post-it notes about leftovers grow into a correspondence, through which she begins to see her last relationship for what it was.

- title: Part of Your World
  author: Abby Jimenez
  year: 2022
  pages: 400
  language: en
  series: Part of Your World
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, funny, emotional, small-town, class, medicine, medium-paced, adult]
  readAlikes:
    - Book Lovers by Emily Henry
    - It Happened One Summer by Tessa Bailey
    - Things We Never Got Over by Lucy Score
    - The Bodyguard by Katherine Center
  blurb: An emergency doctor from a Minneapolis medical dynasty is towed out of a ditch by a carpenter ten years her junior, who has a baby goat in pyjamas. Neither can leave the place that depends on them, two hours apart.

- title: Yours Truly
  author: Abby Jimenez
  year: 2023
  pages: 416
  language: en
  series: Part of Your World
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, funny, emotional, medicine, mental-health, medium-paced, adult]
  readAlikes:
    - Funny Story by Emily Henry
    - The Flatshare by Beth O'Leary
    - Love, Theoretically by Ali Hazelwood
    - The Rom-Commers by Katherine Center
  blurb: Briana has decided to hate the new doctor in her department when he sends her a handwritten apology. Socially anxious Jacob is wonderful on paper, and he needs a date for his brother's wedding to his own ex.

- title: Just for the Summer
  author: Abby Jimenez
  year: 2024
  pages: 432
  language: en
  series: Part of Your World
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, funny, emotional, family, mental-health, medium-paced, adult]
  readAlikes:
    - Funny Story by Emily Henry
    - People We Meet on Vacation by Emily Henry
    - Every Summer After by Carley Fortune
    - The Seven Year Slip by Ashley Poston
  blurb: Everyone Justin dates finds true love straight afterwards, and travelling nurse Emma has the same curse. They plan a brief Minnesota fling to cancel it out. Then her unreliable mother arrives, and he takes custody of three siblings.

- title: Say You'll Remember Me
  author: Abby Jimenez
  year: 2025
  pages: 416
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, funny, family, animals, medium-paced, adult]
  readAlikes:
    - Funny Story by Emily Henry
    - Me Before You by Jojo Moyes
    - The Rom-Commers by Katherine Center
    - One Golden Summer by Carley Fortune
  blurb: Samantha has one perfect, night-long date with a blunt Minnesota vet, then flies to California to help care for her mother, who has dementia. He cannot leave his practice, she cannot leave home, and forgetting each other goes badly.

- title: The Friend Zone
  author: Abby Jimenez
  year: 2019
  pages: 384
  language: en
  series: The Friend Zone
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, friendship, grief, fast-paced, adult]
  readAlikes:
    - The Unhoneymooners by Christina Lauren
    - Things You Save in a Fire by Katherine Center
    - Me Before You by Jojo Moyes
    - The Flatshare by Beth O'Leary
  blurb: Planning her best friend's wedding throws Kristen together with the best man, a firefighter who gets her jokes and feeds her before she turns nasty. He wants a huge family. She has not told him she is facing a hysterectomy.

- title: The Happy Ever After Playlist
  author: Abby Jimenez
  year: 2020
  pages: 400
  language: en
  series: The Friend Zone
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, grief, music, animals, fast-paced, adult]
  readAlikes:
    - The Bodyguard by Katherine Center
    - The Flatshare by Beth O'Leary
    - Romantic Comedy by Curtis Sittenfeld
  blurb: A stray dog jumps through Sloan's sunroof and jolts her out of two years of mourning. His owner finally rings from Australia, and the custody dispute turns flirtatious before she learns he is a musician about to become very famous.

- title: Every Summer After
  author: Carley Fortune
  year: 2022
  pages: 320
  language: en
  series: Barry's Bay
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, atmospheric, coming-of-age, friendship, medium-paced, adult]
  readAlikes:
    - Love and Other Words by Christina Lauren
    - People We Meet on Vacation by Emily Henry
    - The Notebook by Nicholas Sparks
  blurb: For six summers Percy swam, read horror novels and fell in love with the boy next door on an Ontario lake. A funeral brings her back after twelve years, with one weekend to tell Sam what she did.

- title: One Golden Summer
  author: Carley Fortune
  year: 2025
  pages: 400
  language: en
  series: Barry's Bay
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, hopeful, atmospheric, family, art, medium-paced, adult]
  readAlikes:
    - Just for the Summer by Abby Jimenez
    - Beach Read by Emily Henry
    - It Happened One Summer by Tessa Bailey
    - Funny Story by Emily Henry
  blurb: Photographer Alice takes her convalescent grandmother back to the lake where, at seventeen, she snapped three teenagers in a yellow speedboat. The boat is still there, and so is its shameless flirt of a driver.

- title: This Summer Will Be Different
  author: Carley Fortune
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, steamy, atmospheric, friendship, medium-paced, adult]
  readAlikes:
    - Happy Place by Emily Henry
    - People We Meet on Vacation by Emily Henry
    - Just for the Summer by Abby Jimenez
    - Love and Other Words by Christina Lauren
  blurb: On her first night on Prince Edward Island, Lucy goes home with an oyster shucker who proves to be her best friend's brother. Every visit she swears off him. Now the friend has bolted there days before her wedding.

- title: The Seven Year Slip
  author: Ashley Poston
  year: 2023
  pages: 352
  language: en
  reach: 4
  tags: [contemporary-romance, romance, magical-realism, emotional, hopeful, time-travel, grief, medium-paced, adult]
  readAlikes:
    - Beach Read by Emily Henry
    - One Last Stop by Casey McQuiston
    - Just for the Summer by Abby Jimenez
  blurb: Book publicist Clementine inherits her aunt's Manhattan flat and finds a young cook in the kitchen, offering lemon pie. The flat sometimes slips in time. He is seven years behind her, which means he is out there somewhere now.

- title: The Dead Romantics
  author: Ashley Poston
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [contemporary-romance, romance, paranormal, funny, emotional, ghosts, grief, books, medium-paced, adult]
  readAlikes:
    - Beach Read by Emily Henry
    - One Last Stop by Casey McQuiston
    - Book Lovers by Emily Henry
    - The Rom-Commers by Katherine Center
  blurb: A romance ghostwriter who can also see ghosts goes home to the family funeral parlour to bury her father. On the doorstep stands her new editor, who lately refused her an extension and appears to have died since.

- title: The Bodyguard
  author: Katherine Center
  year: 2022
  pages: 320
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, lighthearted, family, grief, fast-paced, adult]
  readAlikes:
    - Part of Your World by Abby Jimenez
    - Romantic Comedy by Curtis Sittenfeld
    - The Happy Ever After Playlist by Abby Jimenez
    - Nora Goes Off Script by Annabel Monaghan
  blurb: Hannah looks like a nursery teacher and could kill you with a corkscrew. Assigned to protect a film star visiting his sick mother's Texas ranch, she is appalled to learn that her cover is to be his girlfriend.

- title: The Rom-Commers
  author: Katherine Center
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [contemporary-romance, romance, funny, hopeful, books, family, fast-paced, adult]
  readAlikes:
    - Beach Read by Emily Henry
    - Nora Goes Off Script by Annabel Monaghan
    - Yours Truly by Abby Jimenez
    - Romantic Comedy by Curtis Sittenfeld
  blurb: After ten years caring for her father, Emma gets six weeks in Los Angeles to fix a romantic comedy by her screenwriting idol. The script is atrocious, he does not believe in love, and nobody told him she was coming.

- title: Things You Save in a Fire
  author: Katherine Center
  year: 2019
  pages: 320
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, emotional, family, feminism, fast-paced, adult]
  readAlikes:
    - The Friend Zone by Abby Jimenez
    - Part of Your World by Abby Jimenez
    - Evvie Drake Starts Over by Linda Holmes
    - Me Before You by Jojo Moyes
  blurb: A decorated Texas firefighter moves to Massachusetts to help the mother who left her, joining a station that has never had a woman. Her old captain's main advice was never to date a firefighter. Then she meets the rookie.

- title: Nora Goes Off Script
  author: Annabel Monaghan
  year: 2022
  pages: 272
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, hopeful, family, small-town, fast-paced, adult]
  readAlikes:
    - The Rom-Commers by Katherine Center
    - Evvie Drake Starts Over by Linda Holmes
    - Romantic Comedy by Curtis Sittenfeld
    - Beach Read by Emily Henry
  blurb: A writer of formula television romances turns her divorce into a serious screenplay, which is filmed in her own garden. When the crew leaves, the leading man offers her a thousand dollars a day to let him stay.

- title: Romantic Comedy
  author: Curtis Sittenfeld
  year: 2023
  pages: 309
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, reflective, music, feminism, medium-paced, adult]
  readAlikes:
    - Nora Goes Off Script by Annabel Monaghan
    - The Bodyguard by Katherine Center
    - Book Lovers by Emily Henry
  blurb: Sally writes a sketch for her late-night comedy show about how ordinary men date gorgeous stars and it never works in reverse. That week's host is a pop idol who keeps asking for her help, and she refuses to draw conclusions.

- title: Evvie Drake Starts Over
  author: Linda Holmes
  year: 2019
  pages: 304
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, cosy, grief, small-town, sport, medium-paced, adult]
  readAlikes:
    - Nora Goes Off Script by Annabel Monaghan
    - Beach Read by Emily Henry
    - The Flatshare by Beth O'Leary
    - Things You Save in a Fire by Katherine Center
  blurb: Evvie was packing the car to leave her husband when the hospital rang, so her Maine town mistakes her guilt for grief. She lets the back flat to a baseball pitcher who can no longer throw. They agree to discuss neither.

- title: Seven Days in June
  author: Tia Williams
  year: 2021
  pages: 336
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, books, race, medium-paced, adult]
  readAlikes:
    - Before I Let Go by Kennedy Ryan
    - Beach Read by Emily Henry
    - Honey & Spice by Bolu Babalola
    - Love and Other Words by Christina Lauren
  blurb: An author of vampire erotica and a reclusive literary novelist meet on a Brooklyn panel and pretend to be strangers. Fifteen years ago they spent one ruinous week together, and they have been writing to each other in their books ever since.

- title: Before I Let Go
  author: Kennedy Ryan
  year: 2022
  pages: 400
  language: en
  series: Skyland
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, emotional, steamy, marriage, grief, mental-health, medium-paced, adult]
  readAlikes:
    - Seven Days in June by Tia Williams
    - Happy Place by Emily Henry
    - The Heart Principle by Helen Hoang
  blurb: Yasmen and Josiah's marriage did not survive two losses in one year, though they still share children and an Atlanta restaurant. Therapy has brought her back to life, just in time to watch him start dating.

- title: Honey & Spice
  author: Bolu Babalola
  year: 2022
  pages: 368
  language: en
  reach: 2
  tags: [contemporary-romance, romance, funny, lighthearted, school, race, enemies-to-lovers, medium-paced, adult]
  readAlikes:
    - Take a Hint, Dani Brown by Talia Hibbert
    - Seven Days in June by Tia Williams
    - The Love Hypothesis by Ali Hazelwood
    - The Deal by Elle Kennedy
  blurb: Kiki's student radio show warns the Black women of her English university against men exactly like Malakai. Then she kisses him in front of everyone, and the only way to save her credibility is to claim they are in love.

- title: It Happened One Summer
  author: Tessa Bailey
  year: 2021
  pages: 397
  language: en
  series: Bellinger Sisters
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, small-town, fast-paced, adult]
  readAlikes:
    - Things We Never Got Over by Lucy Score
    - Part of Your World by Abby Jimenez
    - Flawless by Elsie Silver
    - Act Your Age, Eve Brown by Talia Hibbert
  blurb: One illegal rooftop party too many gets a Los Angeles socialite exiled to her late father's derelict bar in a Washington fishing town. A bearded crab-boat captain doubts she will last, and is soon hoping to be wrong.

- title: Hook, Line, and Sinker
  author: Tessa Bailey
  year: 2022
  pages: 385
  language: en
  series: Bellinger Sisters
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, friendship, music, small-town, fast-paced, adult]
  readAlikes:
    - People We Meet on Vacation by Emily Henry
    - The Score by Elle Kennedy
    - Flawless by Elsie Silver
  blurb: Fox is the harbour's designated womaniser, and Hannah is the one woman he has only ever texted about records. When a film shoot puts her in his spare room, she notices how little he enjoys his reputation.

- title: Things We Never Got Over
  author: Lucy Score
  year: 2022
  pages: 570
  language: en
  series: Knockemout
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, small-town, found-family, medium-paced, adult]
  readAlikes:
    - It Happened One Summer by Tessa Bailey
    - Flawless by Elsie Silver
    - Part of Your World by Abby Jimenez
    - Done and Dusted by Lyla Sage
  blurb: Naomi flees her own wedding to rescue her twin, who steals her car and leaves behind an eleven-year-old niece nobody knew about. Stranded in rural Virginia, she gets grudging help from the rudest barber in town.

- title: Things We Hide from the Light
  author: Lucy Score
  year: 2023
  pages: 592
  language: en
  series: Knockemout
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, small-town, mental-health, medium-paced, adult]
  readAlikes:
    - Heartless by Elsie Silver
    - It Happened One Summer by Tessa Bailey
    - Archer's Voice by Mia Sheridan
    - Done and Dusted by Lyla Sage
  blurb: Police chief Nash Morgan is hiding panic attacks behind his good manners, and feels steady only near his new neighbour. Lina dislikes being touched, never stays anywhere long, and has not said what really brought her to town.

- title: Things We Left Behind
  author: Lucy Score
  year: 2023
  pages: 608
  language: en
  series: Knockemout
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, enemies-to-lovers, small-town, medium-paced, adult]
  readAlikes:
    - King of Wrath by Ana Huang
    - The Hating Game by Sally Thorne
    - Flawless by Elsie Silver
    - Twisted Hate by Ana Huang
  blurb: A ruthless political fixer and the town librarian have been insulting each other for twenty years, and none of their friends knows why. It goes back to when they were teenagers next door, and what she saw from her window.

- title: Icebreaker
  author: Hannah Grace
  year: 2022
  pages: 447
  language: en
  series: Maple Hills
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, sport, school, medium-paced, adult]
  readAlikes:
    - The Deal by Elle Kennedy
    - From Lukov with Love by Mariana Zapata
    - Mile High by Liz Tomforde
    - Deep End by Ali Hazelwood
  blurb: A wrecked rink forces figure skater Anastasia to share her ice with the university hockey team, which was not in her planner. When she loses her partner before a competition, the hockey captain offers to learn the lifts.

- title: Wildfire
  author: Hannah Grace
  year: 2023
  pages: 400
  language: en
  series: Maple Hills
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, family, friendship, medium-paced, adult]
  readAlikes:
    - The Mistake by Elle Kennedy
    - The Right Move by Liz Tomforde
    - Every Summer After by Carley Fortune
  blurb: Shy goalie Russ and reckless Aurora have an end-of-term one-night stand, then both report for work at the same summer camp. Staff romances are forbidden, and they keep finding they have disappointing fathers in common.

- title: The Deal
  author: Elle Kennedy
  year: 2015
  pages: 342
  language: en
  series: Off-Campus
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Right Move by Liz Tomforde
    - The Love Hypothesis by Ali Hazelwood
    - Heated Rivalry by Rachel Reid
  blurb: Hockey captain Garrett needs to pass ethics, and pesters the one student who aced the exam. Hannah agrees to tutor him in exchange for a pretend date to make another man look twice. The banter gets away from them.

- title: The Mistake
  author: Elle Kennedy
  year: 2015
  language: en
  series: Off-Campus
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  readAlikes:
    - Wildfire by Hannah Grace
    - Icebreaker by Hannah Grace
    - Mile High by Liz Tomforde
  blurb: Logan knocks on the wrong dormitory door, meets a babbling first-year called Grace, and shortly ruins everything. By autumn he wants another chance, and she has prepared a list of humiliating tasks, including a poem.

- title: The Score
  author: Elle Kennedy
  year: 2016
  language: en
  series: Off-Campus
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, funny, sport, school, fast-paced, adult]
  readAlikes:
    - Mile High by Liz Tomforde
    - Icebreaker by Hannah Grace
    - Hook, Line, and Sinker by Tessa Bailey
    - Deep End by Ali Hazelwood
  blurb: Drama student Allie hides from her ex at the hockey house and rebounds with Dean, to whom everything has always come easily. She says once was enough. He has never had to chase anyone and is surprised how much he minds.

- title: Mile High
  author: Liz Tomforde
  year: 2022
  language: en
  series: Windy City
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, mental-health, medium-paced, adult]
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Deal by Elle Kennedy
    - Flawless by Elsie Silver
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: Chicago's most hated hockey player keeps pressing the call button on the team plane, because the new flight attendant is the first person to answer back. His villain act is good for business, and dating him would cost her the job.

- title: The Right Move
  author: Liz Tomforde
  year: 2023
  language: en
  series: Windy City
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, sport, found-family, medium-paced, adult]
  readAlikes:
    - The Wall of Winnipeg and Me by Mariana Zapata
    - The Deal by Elle Kennedy
    - Funny Story by Emily Henry
  blurb: Newly cheated on, Indy moves her flowers and romance novels into the bare flat of her best friend's brother. Basketball captain Ryan needs to look as though he has a life, she needs a wedding date, and he starts making her breakfast.

- title: Caught Up
  author: Liz Tomforde
  year: 2023
  language: en
  series: Windy City
  position: 3
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, sport, family, medium-paced, adult]
  readAlikes:
    - Heartless by Elsie Silver
    - Just for the Summer by Abby Jimenez
    - Icebreaker by Hannah Grace
    - The Wall of Winnipeg and Me by Mariana Zapata
  blurb: "Pitcher and single father Kai has sacked every nanny, so his coach hires one he cannot sack: the coach's daughter. Miller is a celebrated pastry chef who has lost her touch, and she is definitely leaving in September."

- title: Flawless
  author: Elsie Silver
  year: 2022
  language: en
  series: Chestnut Springs
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, lighthearted, small-town, sport, enemies-to-lovers, fast-paced, adult]
  readAlikes:
    - Done and Dusted by Lyla Sage
    - Things We Never Got Over by Lucy Score
    - It Happened One Summer by Tessa Bailey
    - Mile High by Liz Tomforde
  blurb: A champion bull rider insults milk and loses his sponsors, so his agent sends his own daughter to supervise him for the season. Summer moves on to the family ranch in Alberta and soon spots how much pain he is riding through.

- title: Heartless
  author: Elsie Silver
  year: 2022
  language: en
  series: Chestnut Springs
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, funny, small-town, family, fast-paced, adult]
  readAlikes:
    - Caught Up by Liz Tomforde
    - Things We Never Got Over by Lucy Score
    - Done and Dusted by Lyla Sage
    - It Happened One Summer by Tessa Bailey
  blurb: Dour rancher Cade needs a summer nanny for his five-year-old and has rejected every applicant. He ends up with Willa, a red-headed bartender who says whatever she thinks and whose underwear he has already had to hand back in a coffee shop.

- title: Done and Dusted
  author: Lyla Sage
  year: 2023
  pages: 356
  language: en
  series: Rebel Blue Ranch
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, steamy, lighthearted, small-town, family, fast-paced, adult]
  readAlikes:
    - Flawless by Elsie Silver
    - It Happened One Summer by Tessa Bailey
    - Things We Never Got Over by Lucy Score
  blurb: Barrel racer Emmy comes home to Wyoming after a fall she has told nobody about. The one who notices she is afraid to ride is Luke Brooks, bar owner, former tormentor and her brother's best friend.

- title: Twisted Love
  author: Ana Huang
  year: 2021
  language: en
  series: Twisted
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, family, fast-paced, adult]
  readAlikes:
    - Ugly Love by Colleen Hoover
    - The Fine Print by Lauren Asher
  blurb: Ava's brother goes abroad and asks his best friend to keep an eye on her. Alex Volkov forgets nothing and lives for revenge, while she cannot remember her childhood, and their two histories are closer than is safe.

- title: Twisted Games
  author: Ana Huang
  year: 2021
  language: en
  series: Twisted
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, steamy, tense, class, court-intrigue, fast-paced, adult]
  readAlikes:
    - Red, White & Royal Blue by Casey McQuiston
    - Terms and Conditions by Lauren Asher
    - The Bodyguard by Katherine Center
    - The Fine Print by Lauren Asher
  blurb: Princess Bridget of Eldorra spends two years quarrelling with her overbearing bodyguard. Then her brother abdicates, leaving her a throne she never wanted and a law that requires her to marry a nobleman.

- title: Twisted Hate
  author: Ana Huang
  year: 2022
  language: en
  series: Twisted
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, enemies-to-lovers, medicine, fast-paced, adult]
  readAlikes:
    - The Hating Game by Sally Thorne
    - Things We Left Behind by Lucy Score
    - Terms and Conditions by Lauren Asher
    - Ugly Love by Colleen Hoover
  blurb: Junior doctor Josh and law student Jules have detested each other for years, and see no reason to stop just because they are sleeping together. The arrangement holds until a man from her Ohio past arrives with blackmail in mind.

- title: Twisted Lies
  author: Ana Huang
  year: 2022
  language: en
  series: Twisted
  position: 4
  reach: 4
  tags: [contemporary-romance, romance, steamy, dark, class, medium-paced, adult]
  readAlikes:
    - The Fine Print by Lauren Asher
    - Terms and Conditions by Lauren Asher
  blurb: Stella, a private person with a very public fashion account, needs a fake boyfriend for her followers and a refuge from a stalker. Her landlord, who runs a security firm and has few scruples, is suspiciously ready to be both.

- title: King of Wrath
  author: Ana Huang
  year: 2022
  language: en
  series: Kings of Sin
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, tense, marriage, class, enemies-to-lovers, fast-paced, adult]
  readAlikes:
    - Terms and Conditions by Lauren Asher
    - The Fine Print by Lauren Asher
    - Things We Left Behind by Lucy Score
  blurb: Luxury-goods billionaire Dante Russo is blackmailed into an engagement with a jeweller's dutiful daughter. He intends to destroy the evidence and her father before the wedding. Vivian, who knows none of this, moves in.

- title: The Fine Print
  author: Lauren Asher
  year: 2021
  language: en
  series: Dreamland Billionaires
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, steamy, emotional, class, family, medium-paced, adult]
  readAlikes:
    - King of Wrath by Ana Huang
    - Twisted Love by Ana Huang
    - The Hating Game by Sally Thorne
    - The Spanish Love Deception by Elena Armas
  blurb: To inherit his share of a theme-park empire, icy Rowan must reinvent the park. An employee drunkenly submits a demolition of its costliest ride, so he promotes her, then begins texting her under another name.

- title: Terms and Conditions
  author: Lauren Asher
  year: 2022
  language: en
  series: Dreamland Billionaires
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, steamy, emotional, marriage, family, medium-paced, adult]
  readAlikes:
    - King of Wrath by Ana Huang
    - The Wall of Winnipeg and Me by Mariana Zapata
    - Twisted Games by Ana Huang
    - The Spanish Love Deception by Elena Armas
  blurb: His grandfather's will says Declan must marry and have an heir before he can run the company. When the chosen bride backs out, his long-suffering assistant volunteers. He turns out to express feelings only in untranslatable foreign words.

- title: The Wall of Winnipeg and Me
  author: Mariana Zapata
  year: 2016
  language: en
  reach: 3
  tags: [contemporary-romance, romance, hopeful, emotional, sport, marriage, slow-paced, adult]
  readAlikes:
    - The Right Move by Liz Tomforde
    - Terms and Conditions by Lauren Asher
    - The Spanish Love Deception by Elena Armas
    - The Hating Game by Sally Thorne
  blurb: Vanessa quits after two thankless years as assistant to a huge, silent American football star. He turns up at her door with an expiring visa and a proposal, and the thaw that follows is measured in inches.

- title: From Lukov with Love
  author: Mariana Zapata
  year: 2018
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, sport, enemies-to-lovers, family, slow-paced, adult]
  readAlikes:
    - Icebreaker by Hannah Grace
    - The Hating Game by Sally Thorne
    - Deep End by Ali Hazelwood
    - The Right Move by Liz Tomforde
  blurb: At twenty-six, pairs skater Jasmine has no partner, no title and not much time. The offer of one season with a world champion would be a miracle, if he were not the man she has been calling Satan since her teens.

- title: Archer's Voice
  author: Mia Sheridan
  year: 2014
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, steamy, small-town, grief, medium-paced, adult]
  readAlikes:
    - Reminders of Him by Colleen Hoover
    - Ugly Love by Colleen Hoover
  blurb: Running from a violent night, Bree stops in a lakeside town in Maine and meets a recluse who has not spoken since he was seven. Everyone has written him off. It happens that she knows sign language.

- title: Me Before You
  author: Jojo Moyes
  year: 2012
  pages: 369
  language: en
  series: Me Before You
  position: 1
  reach: 5
  tags: [contemporary-romance, romance, emotional, sad, funny, class, family, medium-paced, adult]
  readAlikes:
    - One Day by David Nicholls
    - The Notebook by Nicholas Sparks
    - It Ends with Us by Colleen Hoover
  blurb: Lou Clark, out of work and fond of bumblebee tights, is hired as companion to a former high-flyer paralysed in a road accident. When she learns why the contract is for only six months, she starts planning outings.

- title: The Notebook
  author: Nicholas Sparks
  year: 1996
  pages: 214
  language: en
  series: The Notebook
  position: 1
  reach: 5
  tags: [romance, historical-romance, emotional, sad, marriage, class, fast-paced, adult]
  readAlikes:
    - Me Before You by Jojo Moyes
    - Every Summer After by Carley Fortune
  blurb: Each day in a nursing home, an old man reads a woman the same story. It is about North Carolina in 1946, a veteran restoring a house, and the girl who came to see him weeks before marrying somebody else.
