- title: Her Body and Other Parties
  author: Carmen Maria Machado
  authorCountry: United States
  year: 2017
  pages: 248
  language: en
  reach: 3
  tags: [short-stories, horror, magical-realism, strange, dark, medium-paced, feminism, lgbtq, adult]
  places: [United States]
  subjects: [body horror, feminism, sapphic love, fairy tales, sex and desire, body image]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, domestic-abuse, scary, death, eating-disorder]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - Cursed Bunny by Bora Chung
    - Bliss Montage by Ling Ma
  blurb: A wife asks only that her husband never touch the green ribbon round her neck. Elsewhere women fade into the seams of prom dresses and a police drama fills with ghosts, in eight stories about desire and who owns a body.

- title: Cursed Bunny
  author: Bora Chung
  authorCountry: South Korea
  otherTitles:
    ko: [저주토끼]
  year: 2017
  pages: 256
  language: en
  reach: 3
  tags: [short-stories, horror, magical-realism, strange, dark, fast-paced, fairy-tale, translated, adult]
  places: [South Korea]
  subjects: [body horror, fairy tales, curses, capitalism, surrealism]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, gore, scary, death, animal-death]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - Earthlings by Sayaka Murata
    - The Bloody Chamber by Angela Carter
    - Bliss Montage by Ling Ma
  blurb: A head rises from a woman's toilet and calls her mother. A rabbit-shaped lamp nibbles a corporation to ruin, and a snared fox bleeds gold. Ten deadpan Korean tales give greed exactly what it asked for.

- title: Bliss Montage
  author: Ling Ma
  authorCountry: United States
  year: 2022
  pages: 228
  language: en
  reach: 2
  tags: [short-stories, literary, magical-realism, strange, reflective, medium-paced, migration, adult]
  places: [United States]
  periods: [the present day]
  subjects: [surrealism, Asian diaspora, toxic friendship, alienation, women's lives]
  minAge: 16
  contentNotes: [domestic-abuse]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - Cursed Bunny by Bora Chung
    - Tenth of December by George Saunders
    - My Year of Rest and Relaxation by Ottessa Moshfegh
  blurb: One woman shares a Los Angeles house with her husband and a hundred ex-boyfriends; two friends take a drug that makes them invisible. Eight cool, level stories treat the impossible as one more thing to put up with.

- title: Friday Black
  author: Nana Kwame Adjei-Brenyah
  authorCountry: United States
  year: 2018
  pages: 194
  language: en
  reach: 2
  tags: [short-stories, satire, dystopian, dark, strange, fast-paced, race, class, adult]
  places: [United States]
  periods: [the present day, the near future]
  subjects: [racism, consumerism, dystopia, social satire, Black lives]
  minAge: 17
  contentNotes: [violence, gore, child-death, suicide, racism]
  readAlikes:
    - Tenth of December by George Saunders
    - The Trees by Percival Everett
    - Her Body and Other Parties by Carmen Maria Machado
    - The Sellout by Paul Beatty
  blurb: Shoppers trample each other to death for fleeces while a star salesman hits his targets. A Black actor is shot daily at a theme park devoted to justice. These twelve stories push America only slightly further than it goes.

- title: The Secret Lives of Church Ladies
  author: Deesha Philyaw
  authorCountry: United States
  year: 2020
  pages: 179
  language: en
  reach: 3
  tags: [short-stories, literary, contemporary, emotional, funny, fast-paced, race, lgbtq, family, adult]
  places: [the American South]
  subjects: [Black lives, sex and desire, mothers and daughters, Christianity, sapphic love]
  minAge: 17
  heat: open-door
  contentNotes: [child-abuse, death, homophobia]
  readAlikes:
    - The Color Purple by Alice Walker
    - Girl, Woman, Other by Bernardine Evaristo
    - Red at the Bone by Jacqueline Woodson
    - An American Marriage by Tayari Jones
  blurb: A girl watches her mother bake peach cobbler for the married pastor; a mistress issues written instructions to Christian husbands. Nine stories follow Black women and girls through the gap between Sunday's teaching and what they want.

- title: Table for Two
  author: Amor Towles
  authorCountry: United States
  year: 2024
  pages: 451
  language: en
  reach: 3
  tags: [short-stories, historical-fiction, funny, reflective, medium-paced, class, marriage, adult]
  places: [New York City, Los Angeles]
  periods: [the 1930s, the 1990s]
  subjects: [comedy of manners, city life, Hollywood, con artists, marriage]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Trust by Hernan Diaz
    - The Great Gatsby by F. Scott Fitzgerald
    - Beautiful Ruins by Jess Walter
    - Interpreter of Maladies by Jhumpa Lahiri
  blurb: Six New York stories turn on small deceptions, including forged autographs and a bootlegger at Carnegie Hall. A closing novella follows Evelyn Ross from Rules of Civility to 1930s Hollywood, where she takes on some blackmailers.

- title: So Late in the Day
  author: Claire Keegan
  authorCountry: Ireland
  year: 2023
  pages: 128
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, sad, medium-paced, marriage, feminism, adult]
  places: [Ireland]
  subjects: [sexism, masculinity, spare prose, courtship, writers]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - Dubliners by James Joyce
    - On Chesil Beach by Ian McEwan
    - Olive Kitteridge by Elizabeth Strout
    - Interpreter of Maladies by Jhumpa Lahiri
  blurb: A Dublin clerk takes the bus home on what should have been an important day, going over the price of some cherries. Three exact stories about women and men trace the short road from meanness to menace.

- title: Liberation Day
  author: George Saunders
  authorCountry: United States
  year: 2022
  pages: 233
  language: en
  reach: 2
  tags: [short-stories, satire, literary, strange, funny, medium-paced, class, adult]
  places: [United States]
  subjects: [social satire, dystopia, power, ethics, absurd humour]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Friday Black by Nana Kwame Adjei-Brenyah
    - Bliss Montage by Ling Ma
    - Slaughterhouse-Five by Kurt Vonnegut
    - Rejection by Tony Tulathimutte
  blurb: People with wiped memories are pinned to a rich man's wall to perform Custer's last stand. Staff at an underground theme park await visitors who never come. Nine stories ask how decent people get used to things.

- title: Rejection
  author: Tony Tulathimutte
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  reach: 3
  tags: [short-stories, satire, literary, dark, funny, medium-paced, mental-health, adult]
  places: [United States]
  periods: [the present day]
  subjects: [the internet, loneliness, dating, linked stories, dark comedy, masculinity]
  minAge: 18
  contentNotes: [sexual-violence, violence, racism]
  readAlikes:
    - No One Is Talking About This by Patricia Lockwood
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Yellowface by R.F. Kuang
    - Tenth of December by George Saunders
  blurb: A self-declared male feminist curdles over decades of being turned down, and a woman destroys her group chat over one night with a friend. Linked, filthy and excruciating, these stories follow the very online all the way down.

- title: Roman Stories
  author: Jhumpa Lahiri
  authorCountry: United States
  otherTitles:
    it: [Racconti romani]
  year: 2022
  pages: 224
  language: en
  reach: 2
  tags: [short-stories, literary, reflective, atmospheric, slow-paced, migration, translated, adult]
  places: [Rome]
  periods: [the present day]
  subjects: [immigration, outsider, city life, racism, living abroad]
  minAge: 15
  contentNotes: [violence, child-death, racism]
  readAlikes:
    - Dubliners by James Joyce
    - Outline by Rachel Cusk
    - Intimacies by Katie Kitamura
    - Exit West by Mohsin Hamid
  blurb: "Rome is seen by those not quite counted as Roman: a caretaker's daughter, a refugee family, the people who use one flight of steps. Written first in Italian, nine stories register the city's beauty and its casual cruelties."

- title: You Think It, I'll Say It
  author: Curtis Sittenfeld
  authorCountry: United States
  year: 2018
  pages: 226
  language: en
  reach: 2
  tags: [short-stories, contemporary, funny, reflective, fast-paced, marriage, class, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [marriage, midlife, women's lives, jealousy, comedy of manners]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Fleishman Is in Trouble by Taffy Brodesser-Akner
    - Olive Kitteridge by Elizabeth Strout
    - Such a Fun Age by Kiley Reid
    - The Interestings by Meg Wolitzer
  blurb: A honeymooner meets her high school tormentor, and a bored wife mistakes a bitchy party game for love. In ten stories, intelligent middle-aged Americans make confident judgements about other people and get them wrong.

- title: First Person Singular
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [一人称単数]
  year: 2020
  pages: 245
  language: en
  reach: 3
  tags: [short-stories, magical-realism, strange, reflective, medium-paced, music, translated, adult]
  places: [Japan]
  subjects: [memory, jazz, surrealism, autofiction, baseball]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - Kitchen by Banana Yoshimoto
    - Ficciones by Jorge Luis Borges
    - Bliss Montage by Ling Ma
    - Tenth of December by George Saunders
  blurb: An elderly monkey scrubs a traveller's back and confesses to stealing women's names. A Charlie Parker record that a student made up appears in a shop. Eight reminiscences, possibly the author's own, decline to explain themselves.

- title: Afterparties
  author: Anthony Veasna So
  authorCountry: United States
  year: 2021
  pages: 272
  language: en
  reach: 2
  tags: [short-stories, literary, funny, emotional, medium-paced, migration, lgbtq, family, adult]
  places: [California]
  periods: [the present day]
  subjects: [Asian diaspora, gay love, refugees, genocide, dark comedy]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, racism]
  readAlikes:
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Interpreter of Maladies by Jhumpa Lahiri
    - There There by Tommy Orange
    - The Sympathizer by Viet Thanh Nguyen
  blurb: In California's Central Valley, the children of Khmer Rouge survivors work night shifts in doughnut shops, play badminton and get drunk at weddings. Their parents' history turns up everywhere, often as a way to win an argument.

- title: Interpreter of Maladies
  author: Jhumpa Lahiri
  authorCountry: United States
  year: 1999
  pages: 198
  language: en
  reach: 4
  tags: [short-stories, literary, reflective, sad, medium-paced, migration, marriage, adult]
  places: [Massachusetts, India]
  periods: [the 20th century]
  subjects: [immigration, Asian diaspora, marriage, loneliness, culture clash]
  prizes: [Pulitzer Prize 2000]
  minAge: 15
  contentNotes: [sexual-violence, pregnancy-loss]
  readAlikes:
    - The Joy Luck Club by Amy Tan
    - Olive Kitteridge by Elizabeth Strout
    - Dubliners by James Joyce
    - Americanah by Chimamanda Ngozi Adichie
  blurb: A grieving couple trade confessions during a week of power cuts; a tour guide mistakes a visitor's interest for romance. Nine stories move between Bengal and New England, attentive to meals, marriages and things left unsaid.

- title: Tenth of December
  author: George Saunders
  authorCountry: United States
  year: 2013
  pages: 251
  language: en
  reach: 3
  tags: [short-stories, satire, literary, funny, dark, emotional, medium-paced, class, adult]
  places: [United States]
  subjects: [social satire, social class, kindness, dark comedy, human experiments]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, serious-illness, suicide]
  readAlikes:
    - Friday Black by Nana Kwame Adjei-Brenyah
    - Slaughterhouse-Five by Kurt Vonnegut
    - A Visit from the Goon Squad by Jennifer Egan
    - Bliss Montage by Ling Ma
  blurb: A prisoner tests drugs that switch love on and off. A father buys living lawn ornaments to keep up with the neighbours. In ten stories, anxious, broke Americans get one sudden chance to be good.

- title: The Bloody Chamber
  author: Angela Carter
  authorCountry: England
  alsoKnownAs:
    - The Bloody Chamber and Other Stories by Angela Carter
  year: 1979
  pages: 176
  language: en
  reach: 3
  tags: [short-stories, gothic, classics, dark, atmospheric, medium-paced, fairy-tale, feminism, adult]
  places: [Europe]
  subjects: [fairy tales, retelling, feminism, sex and desire, werewolves, lyrical prose]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - Cursed Bunny by Bora Chung
    - Rebecca by Daphne du Maurier
    - Orlando by Virginia Woolf
  blurb: Bluebeard's bride has a mother with a revolver, Beauty finds her own fur and Red Riding Hood laughs at the wolf. Ten ornate retellings bring out the sex and appetite that the nursery versions hid.

- title: Dubliners
  author: James Joyce
  authorCountry: Ireland
  otherTitles:
    es: [Dublineses]
    fr: [Gens de Dublin]
    de: [Dubliner]
    it: [Gente di Dublino]
    pt: [Dublinenses, Gente de Dublin]
  year: 1914
  pages: 207
  language: en
  reach: 4
  tags: [short-stories, classics, literary, reflective, sad, slow-paced, family, class, adult]
  places: [Dublin]
  periods: [the 1900s]
  subjects: [city life, slice of life, alcoholism, loneliness, mortality]
  minAge: 14
  contentNotes: [child-abuse, death, addiction]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Mrs Dalloway by Virginia Woolf
    - Interpreter of Maladies by Jhumpa Lahiri
    - So Late in the Day by Claire Keegan
  blurb: Clerks, schoolboys and landladies come to the edge of changing their lives and stay where they are. Fifteen stories of Edwardian Dublin end with The Dead, in which a song at a party shows a husband how little he knows.

- title: Ficciones
  author: Jorge Luis Borges
  authorCountry: Argentina
  otherTitles:
    fr: [Fictions]
    de: [Fiktionen]
    it: [Finzioni]
    pt: [Ficções]
    es: [Ficciones]
  year: 1944
  pages: 174
  language: en
  reach: 3
  tags: [short-stories, classics, magical-realism, strange, challenging, slow-paced, books, translated, adult]
  places: [Argentina]
  subjects: [metafiction, libraries, the nature of reality, codes and puzzles, philosophy, dreams]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Pedro Páramo by Juan Rulfo
    - Piranesi by Susanna Clarke
    - The Trial by Franz Kafka
  blurb: A library holds every possible book, an invented encyclopaedia starts replacing the world and a man is crippled by perfect memory. Each of these brief mock-scholarly tales contains an idea that would last another writer a career.

- title: The Things They Carried
  author: Tim O'Brien
  authorCountry: United States
  year: 1990
  pages: 246
  language: en
  reach: 4
  tags: [short-stories, literary, historical-fiction, sad, dark, medium-paced, war, friendship, adult]
  places: [Vietnam]
  periods: [the Vietnam War]
  subjects: [soldiers, linked stories, storytelling, memory, veterans, guilt]
  minAge: 15
  contentNotes: [violence, gore, death, child-death, animal-death, suicide]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - Slaughterhouse-Five by Kurt Vonnegut
    - The Sympathizer by Viet Thanh Nguyen
    - The Women by Kristin Hannah
  blurb: The men of Alpha Company haul ammunition, letters and a girlfriend's stockings through Vietnam. A narrator with the author's name tells and retells how some of them died, admitting what he invented to make it true.

- title: The Yellow Wallpaper
  author: Charlotte Perkins Gilman
  authorCountry: United States
  otherTitles:
    es: [El papel pintado amarillo]
    de: [Die gelbe Tapete]
    it: [La carta da parati gialla]
    pt: [O Papel de Parede Amarelo]
  year: 1892
  pages: 64
  language: en
  reach: 4
  tags: [short-stories, classics, gothic, dark, strange, fast-paced, feminism, mental-health, adult]
  places: [United States]
  periods: [the 19th century]
  subjects: [madness, feminism, diary, unreliable narrator, psychological horror, marriage]
  minAge: 13
  contentNotes: [scary]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - The Awakening by Kate Chopin
    - The Vegetarian by Han Kang
    - The Metamorphosis by Franz Kafka
  blurb: Prescribed complete rest by her physician husband, a new mother is kept in an upstairs room with barred windows and forbidden to write. With nothing else to study, she begins to make out a woman behind the pattern.
