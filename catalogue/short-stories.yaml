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
  heat: explicit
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
  heat: closed-door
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
  heat: open-door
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

- title: Men Without Women
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [女のいない男たち]
    es: [Hombres sin mujeres]
    fr: [Des hommes sans femmes]
    de: ["Von Männern, die keine Frauen haben"]
    it: [Uomini senza donne]
  year: 2014
  pages: 228
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, sad, medium-paced, translated, adult]
  places: [Japan]
  subjects: [loneliness, infidelity, masculinity, grief, unrequited love, surrealism]
  minAge: 17
  heat: open-door
  contentNotes: [suicide, death, eating-disorder]
  readAlikes:
    - First Person Singular by Haruki Murakami
    - What We Talk About When We Talk About Love by Raymond Carver
    - This Is How You Lose Her by Junot Díaz
    - Norwegian Wood by Haruki Murakami
    - Strange Weather in Tokyo by Hiromi Kawakami
  blurb: A widowed actor tells his young chauffeur about his wife's affairs. A plastic surgeon falls in love for the first time and stops eating. Seven stories of men who have been left, with jazz, whisky and a departing cat.

- title: The Elephant Vanishes
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [El elefante desaparece]
    fr: [L'éléphant s'évapore]
    de: [Der Elefant verschwindet]
  year: 1993
  pages: 327
  language: en
  reach: 3
  tags: [short-stories, literary, magical-realism, strange, funny, medium-paced, translated, adult]
  places: [Japan]
  subjects: [surrealism, alienation, absurd humour, city life, loneliness, marriage]
  minAge: 16
  contentNotes: [violence]
  readAlikes:
    - Bliss Montage by Ling Ma
    - Cursed Bunny by Bora Chung
    - The Metamorphosis by Franz Kafka
    - First Person Singular by Haruki Murakami
    - Tenth of December by George Saunders
  blurb: Hungry newlyweds hold up a McDonald's to lift a curse. A housewife gives up sleep and reads Tolstoy. In seventeen stories, ordinary Japanese lives slip slightly out of true, and a town mislays its elephant.

- title: After the Quake
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [神の子どもたちはみな踊る]
    es: [Después del terremoto]
    fr: [Après le tremblement de terre]
    de: [Nach dem Beben]
  year: 2000
  pages: 147
  language: en
  reach: 3
  tags: [short-stories, literary, magical-realism, strange, reflective, medium-paced, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [disasters, loneliness, surrealism, alienation, dreams]
  minAge: 16
  contentNotes: [suicide, death]
  readAlikes:
    - Kitchen by Banana Yoshimoto
    - A Tale for the Time Being by Ruth Ozeki
    - First Person Singular by Haruki Murakami
    - Bliss Montage by Ling Ma
    - The Memory Police by Yoko Ogawa
  blurb: None of the people in these six stories was in Kobe for the 1995 earthquake, but it cracks them all. A wife watches the news for five days and leaves, and a loans officer comes home to a giant frog who needs help saving Tokyo.

- title: Unaccustomed Earth
  author: Jhumpa Lahiri
  authorCountry: United States
  otherTitles:
    es: [Tierra desacostumbrada]
  year: 2008
  pages: 333
  language: en
  reach: 3
  tags: [short-stories, literary, emotional, reflective, slow-paced, family, migration, adult]
  places: [United States]
  subjects: [Asian diaspora, immigration, family, marriage, grief, culture clash]
  minAge: 16
  heat: closed-door
  contentNotes: [death, addiction, serious-illness]
  readAlikes:
    - The Thing Around Your Neck by Chimamanda Ngozi Adichie
    - The Joy Luck Club by Amy Tan
    - Runaway by Alice Munro
    - Afterparties by Anthony Veasna So
    - A Place for Us by Fatima Farheen Mirza
  blurb: A widower plants his daughter's garden and conceals a girlfriend. A sister regrets giving her brother his first beer. Eight long stories of Bengali parents and their American children, the last three following one pair across decades.

- title: This Is How You Lose Her
  author: Junot Díaz
  authorCountry: United States
  otherTitles:
    es: [Así es como la pierdes]
  year: 2012
  pages: 213
  language: en
  reach: 3
  tags: [short-stories, literary, funny, sad, fast-paced, migration, adult]
  places: [New Jersey, Dominican Republic]
  subjects: [infidelity, masculinity, Latino lives, linked stories, brothers, immigration]
  minAge: 18
  heat: open-door
  contentNotes: [serious-illness, death, racism, sexual-violence]
  readAlikes:
    - Afterparties by Anthony Veasna So
    - Men Without Women by Haruki Murakami
    - High Fidelity by Nick Hornby
    - Rejection by Tony Tulathimutte
    - The House on Mango Street by Sandra Cisneros
  blurb: Yunior insists he is not a bad guy, and then his girlfriend reads the letter, or the journal, or the emails. Nine stories of Dominican New Jersey, about a cheat, his dying brother and where they learned it.

- title: What We Talk About When We Talk About Love
  author: Raymond Carver
  authorCountry: United States
  otherTitles:
    es: [De qué hablamos cuando hablamos de amor]
    it: [Di cosa parliamo quando parliamo d'amore]
  year: 1981
  pages: 159
  language: en
  reach: 3
  tags: [short-stories, literary, classics, sad, reflective, fast-paced, marriage, class, adult]
  places: [United States]
  subjects: [spare prose, troubled marriage, alcoholism, working-class life, love, loneliness]
  minAge: 16
  contentNotes: [addiction, domestic-abuse, violence, suicide]
  readAlikes:
    - Dubliners by James Joyce
    - So Late in the Day by Claire Keegan
    - Jesus' Son by Denis Johnson
    - Olive Kitteridge by Elizabeth Strout
    - Revolutionary Road by Richard Yates
  blurb: A man arranges his bedroom furniture on the lawn. Fishermen find a body and carry on fishing. Two couples finish the gin while failing to define love, in seventeen very short stories with nearly everything taken out.

- title: Cathedral
  author: Raymond Carver
  authorCountry: United States
  otherTitles:
    es: [Catedral]
    it: [Cattedrale]
  year: 1983
  pages: 228
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, sad, medium-paced, marriage, class, adult]
  places: [United States]
  subjects: [spare prose, working-class life, alcoholism, marriage, grief, kindness]
  minAge: 16
  contentNotes: [addiction, child-death]
  readAlikes:
    - Dubliners by James Joyce
    - Interpreter of Maladies by Jhumpa Lahiri
    - Anything Is Possible by Elizabeth Strout
    - A Manual for Cleaning Women by Lucia Berlin
    - Plainsong by Kent Haruf
  blurb: A baker keeps ringing about a birthday cake that nobody has collected. A surly husband is asked to describe a cathedral to his wife's blind friend. Twelve stories of the laid-off and drying-out, a few of whom are let off with grace.

- title: Jesus' Son
  author: Denis Johnson
  authorCountry: United States
  year: 1992
  pages: 133
  language: en
  reach: 3
  tags: [short-stories, literary, dark, strange, fast-paced, adult]
  places: [United States]
  periods: [the 1970s]
  subjects: [addiction, drugs, linked stories, lyrical prose, outsider, redemption]
  minAge: 18
  contentNotes: [addiction, violence, death, animal-death, domestic-abuse]
  readAlikes:
    - Trainspotting by Irvine Welsh
    - A Manual for Cleaning Women by Lucia Berlin
    - The Things They Carried by Tim O'Brien
    - Martyr! by Kaveh Akbar
    - On the Road by Jack Kerouac
  blurb: A young addict hitchhikes into a car crash he has foreseen, strips the wiring from a house and works stoned in an emergency room. He tells eleven stories in the wrong order, and keeps stumbling on visions.

- title: A Manual for Cleaning Women
  author: Lucia Berlin
  authorCountry: United States
  otherTitles:
    es: [Manual para mujeres de la limpieza]
  year: 2015
  pages: 406
  language: en
  reach: 3
  tags: [short-stories, literary, funny, sad, medium-paced, class, adult]
  places: [the American West, Mexico]
  periods: [the 20th century]
  subjects: [autofiction, alcoholism, working-class life, women's lives, sisters, single parents]
  minAge: 17
  contentNotes: [addiction, child-abuse, child-death, serious-illness, suicide]
  readAlikes:
    - Jesus' Son by Denis Johnson
    - Cathedral by Raymond Carver
    - Olive Kitteridge by Elizabeth Strout
    - The Years by Annie Ernaux
    - My Name Is Lucy Barton by Elizabeth Strout
  blurb: A cleaner steals only sleeping pills. A mother walks to the off-licence at dawn and is back in time to find the school socks. Forty-three stories from launderettes, detox wards and mining towns, by a woman who had been there.

- title: Runaway
  author: Alice Munro
  authorCountry: Canada
  otherTitles:
    es: [Escapada]
    fr: [Fugitives]
    de: [Tricks]
  year: 2004
  pages: 335
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, sad, slow-paced, family, adult]
  places: [Canada]
  periods: [the 20th century]
  subjects: [women's lives, mothers and daughters, troubled marriage, fate, small town, memory]
  prizes: [Giller Prize 2004]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, death, domestic-abuse, child-death]
  readAlikes:
    - Olive Kitteridge by Elizabeth Strout
    - Unaccustomed Earth by Jhumpa Lahiri
    - So Late in the Day by Claire Keegan
    - Cat's Eye by Margaret Atwood
    - Interpreter of Maladies by Jhumpa Lahiri
  blurb: A young wife gets as far as the bus to Toronto. A classicist meets a man on a train, and decades later waits for word from their daughter. Eight long stories about Canadian women who leave, or nearly do.

- title: Dear Life
  author: Alice Munro
  authorCountry: Canada
  otherTitles:
    es: [Mi vida querida]
    fr: [Rien que la vie]
    de: [Liebes Leben]
  year: 2012
  pages: 319
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, sad, slow-paced, small-town, adult]
  places: [Canada]
  periods: [the 20th century]
  subjects: [women's lives, memory, small town, childhood, guilt, autofiction]
  minAge: 16
  contentNotes: [child-death, death, serious-illness]
  readAlikes:
    - Anything Is Possible by Elizabeth Strout
    - Unaccustomed Earth by Jhumpa Lahiri
    - Foster by Claire Keegan
    - Cathedral by Raymond Carver
    - Dubliners by James Joyce
  blurb: A soldier jumps from the train just short of home. A teacher at a sanatorium is driven to her wedding and then to the station. Ten stories of lives swerving in small-town Canada, and four pieces from the author's own childhood.

- title: The Thing Around Your Neck
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  otherTitles:
    es: [Algo alrededor de tu cuello]
    fr: [Autour de ton cou]
  year: 2009
  pages: 218
  language: en
  reach: 3
  tags: [short-stories, literary, emotional, reflective, medium-paced, migration, feminism, adult]
  places: [Nigeria, United States]
  subjects: [immigration, women's lives, culture clash, marriage, loneliness, colonialism]
  minAge: 16
  contentNotes: [violence, child-death, sexual-violence, racism]
  readAlikes:
    - Interpreter of Maladies by Jhumpa Lahiri
    - Unaccustomed Earth by Jhumpa Lahiri
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
    - Heart Lamp by Banu Mushtaq
    - Homegoing by Yaa Gyasi
  blurb: A Christian student shelters from a riot with a Muslim onion seller. A new bride in Brooklyn is told to say cookie and answer to Agatha. Twelve stories of Nigerians at home and in an America that is not as advertised.

- title: Brokeback Mountain
  author: Annie Proulx
  authorCountry: United States
  year: 1997
  pages: 64
  language: en
  reach: 3
  tags: [short-stories, literary, western, sad, emotional, medium-paced, lgbtq, adult]
  places: [Wyoming]
  periods: [the 1960s, the 1970s]
  subjects: [gay love, cowboys, forbidden love, secret relationship, masculinity, spare prose]
  minAge: 17
  heat: open-door
  contentNotes: [homophobia, violence, death]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Call Me by Your Name by André Aciman
    - Swimming in the Dark by Tomasz Jedrowski
    - All the Pretty Horses by Cormac McCarthy
    - Train Dreams by Denis Johnson
  blurb: Ennis and Jack, two dirt-poor ranch hands, spend the summer of 1963 herding sheep on a Wyoming mountain and sharing a bedroll. Both marry. For twenty years they go on fishing trips and never catch anything.

- title: Antarctica
  author: Claire Keegan
  authorCountry: Ireland
  year: 1999
  pages: 224
  language: en
  reach: 3
  tags: [short-stories, literary, dark, atmospheric, medium-paced, adult]
  places: [Ireland, United States]
  subjects: [women's lives, rural life, infidelity, spare prose, troubled marriage, family secrets]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, child-death, suicide]
  readAlikes:
    - Runaway by Alice Munro
    - Dubliners by James Joyce
    - Cathedral by Raymond Carver
    - So Late in the Day by Claire Keegan
    - Trespasses by Louise Kennedy
  blurb: A happily married woman goes to the city to find out what another man would be like, and finds out. In these early stories, from Irish farms to the American South, people who have put up with a good deal reach their limit.

- title: Nocturnes
  author: Kazuo Ishiguro
  authorCountry: England
  year: 2009
  pages: 221
  language: en
  reach: 2
  tags: [short-stories, literary, reflective, funny, medium-paced, music, adult]
  places: [Europe, Los Angeles]
  subjects: [music, troubled marriage, ambition, fame, jazz]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Men Without Women by Haruki Murakami
    - Table for Two by Amor Towles
    - First Person Singular by Haruki Murakami
    - The Sense of an Ending by Julian Barnes
    - Roman Stories by Jhumpa Lahiri
  blurb: A fading crooner hires a guitarist to serenade his wife from a gondola. A saxophonist has plastic surgery for the sake of his career. Five stories of musicians at dusk, still expecting to be discovered.

- title: Stone Mattress
  author: Margaret Atwood
  authorCountry: Canada
  alsoKnownAs:
    - "Stone Mattress: Nine Tales by Margaret Atwood"
  year: 2014
  pages: 273
  language: en
  reach: 2
  tags: [short-stories, literary, dark, funny, medium-paced, adult]
  places: [Canada]
  subjects: [old age, revenge, dark comedy, writers, female rage]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - Her Body and Other Parties by Carmen Maria Machado
    - Olive, Again by Elizabeth Strout
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - Runaway by Alice Munro
  blurb: On an Arctic cruise, a much-widowed woman recognises the man who raped her at school and takes an interest in a heavy fossil. Nine stories in which the elderly settle scores, and the young picket a care home with torches.

- title: Homesick for Another World
  author: Ottessa Moshfegh
  authorCountry: United States
  year: 2017
  pages: 294
  language: en
  reach: 3
  tags: [short-stories, literary, dark, funny, medium-paced, adult]
  places: [United States]
  subjects: [alienation, dark comedy, loneliness, addiction, antihero, sex and desire]
  minAge: 18
  contentNotes: [addiction, eating-disorder, sexual-violence]
  readAlikes:
    - Rejection by Tony Tulathimutte
    - Jesus' Son by Denis Johnson
    - Bliss Montage by Ling Ma
    - Tenth of December by George Saunders
    - Big Swiss by Jen Beagin
  blurb: A maths teacher keeps a sleeping bag in the classroom for her hangovers and fiddles her pupils' exams. Fourteen stories about vain, rash-prone, self-deceiving people who would like to be better, or at least elsewhere.

- title: The Dangers of Smoking in Bed
  author: Mariana Enríquez
  authorCountry: Argentina
  otherTitles:
    es: [Los peligros de fumar en la cama]
  year: 2009
  pages: 187
  language: en
  reach: 3
  tags: [short-stories, horror, gothic, dark, strange, medium-paced, ghosts, translated, adult]
  places: [Argentina]
  subjects: [ghosts, curses, obsession, body horror, missing persons, poverty]
  minAge: 18
  contentNotes: [gore, child-abuse, sexual-violence, child-death, self-harm, scary]
  readAlikes:
    - Cursed Bunny by Bora Chung
    - Her Body and Other Parties by Carmen Maria Machado
    - Tender Is the Flesh by Agustina Bazterrica
    - Hurricane Season by Fernanda Melchor
  blurb: A rotting baby follows her great-niece around Buenos Aires. Fans find a way to keep a dead rock star inside them. Twelve stories of jealous girls, cursed streets and missing children who come back not a day older.

- title: Things We Lost in the Fire
  author: Mariana Enríquez
  authorCountry: Argentina
  otherTitles:
    es: [Las cosas que perdimos en el fuego]
  year: 2016
  pages: 202
  language: en
  reach: 3
  tags: [short-stories, horror, gothic, dark, atmospheric, medium-paced, feminism, translated, adult]
  places: [Argentina]
  subjects: [ghosts, poverty, female rage, haunted house, dictatorship, psychological horror]
  minAge: 18
  contentNotes: [gore, child-death, self-harm, domestic-abuse, addiction, scary]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - Cursed Bunny by Bora Chung
    - Hurricane Season by Fernanda Melchor
    - The Bloody Chamber by Angela Carter
  blurb: A one-armed girl walks into a derelict house and never comes out. Women answer a wave of attacks by building their own bonfires. Twelve stories from an Argentina where the police and the past are as frightening as the ghosts.

- title: A Sunny Place for Shady People
  author: Mariana Enríquez
  authorCountry: Argentina
  otherTitles:
    es: [Un lugar soleado para gente sombría]
  year: 2024
  pages: 257
  language: en
  reach: 2
  tags: [short-stories, horror, dark, strange, medium-paced, ghosts, translated, adult]
  places: [Argentina]
  periods: [the present day]
  subjects: [ghosts, body horror, women's lives, poverty, trauma]
  minAge: 18
  contentNotes: [gore, violence, sexual-violence, serious-illness, scary]
  readAlikes:
    - Cursed Bunny by Bora Chung
    - Her Body and Other Parties by Carmen Maria Machado
    - Tender Is the Flesh by Agustina Bazterrica
    - Salt Slow by Julia Armfield
  blurb: A doctor calms the ghosts of her crime-ridden neighbourhood, her mother's among them. A woman's face starts to rub away, and second-hand dresses pass on their wounds. Twelve stories of the uncanny, mostly in broad daylight.

- title: Life Ceremony
  author: Sayaka Murata
  authorCountry: Japan
  otherTitles:
    ja: [生命式]
  year: 2019
  pages: 256
  language: en
  reach: 3
  tags: [short-stories, literary, strange, dark, medium-paced, translated, adult]
  places: [Japan]
  subjects: [society, outsider, food, body horror, social satire, fitting in]
  minAge: 18
  contentNotes: [death, gore]
  readAlikes:
    - Cursed Bunny by Bora Chung
    - Tender Is the Flesh by Agustina Bazterrica
    - Bliss Montage by Ling Ma
    - Diary of a Void by Emi Yagi
    - The Vegetarian by Han Kang
  blurb: Mourners honour a colleague by eating him in a hotpot. A couple fall out because he has a strange prejudice against jumpers made of human hair. These stories move normality a few inches and politely ask what the fuss is about.

- title: Salt Slow
  author: Julia Armfield
  authorCountry: England
  year: 2019
  pages: 193
  language: en
  reach: 2
  tags: [short-stories, magical-realism, horror, strange, atmospheric, medium-paced, lgbtq, adult]
  subjects: [body horror, women's lives, sapphic love, monsters, lyrical prose, coming of age]
  minAge: 17
  contentNotes: [gore, death, violence]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - The Bloody Chamber by Angela Carter
    - Bliss Montage by Ling Ma
    - Cursed Bunny by Bora Chung
    - Nightbitch by Rachel Yoder
  blurb: A convent schoolgirl sheds her skin. A city's Sleeps step out of their owners and loiter in the hall, and a dead girlfriend comes round, rather the worse for burial. Nine stories of women's bodies turning into something else.

- title: No One Belongs Here More Than You
  author: Miranda July
  authorCountry: United States
  year: 2007
  pages: 205
  language: en
  reach: 3
  tags: [short-stories, literary, strange, funny, fast-paced, adult]
  places: [United States]
  subjects: [loneliness, sex and desire, absurd humour, outsider, unrequited love]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence]
  readAlikes:
    - Homesick for Another World by Ottessa Moshfegh
    - Bliss Montage by Ling Ma
    - Big Swiss by Jen Beagin
    - Convenience Store Woman by Sayaka Murata
    - Tenth of December by George Saunders
  blurb: In a town with no pool, a woman teaches three pensioners to swim on her kitchen floor. Another has plans for Prince William. Sixteen stories of lonely people making wildly misjudged bids for closeness.

- title: How to Pronounce Knife
  author: Souvankham Thammavongsa
  authorCountry: Canada
  year: 2020
  pages: 192
  language: en
  reach: 2
  tags: [short-stories, literary, reflective, emotional, fast-paced, migration, class, adult]
  places: [North America]
  subjects: [immigration, refugees, working-class life, Asian diaspora, spare prose, family]
  prizes: [Giller Prize 2020]
  minAge: 16
  contentNotes: [racism, death]
  readAlikes:
    - Afterparties by Anthony Veasna So
    - Interpreter of Maladies by Jhumpa Lahiri
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - The Thing Around Your Neck by Chimamanda Ngozi Adichie
    - The House on Mango Street by Sandra Cisneros
  blurb: A girl defends her father's pronunciation of a silent letter. A failed boxer learns to paint nails, and a mother falls for Randy Travis. Fourteen brief stories of Lao refugees doing the jobs nobody looks at.

- title: The Office of Historical Corrections
  author: Danielle Evans
  authorCountry: United States
  year: 2020
  pages: 269
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, emotional, medium-paced, race, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [race, Black lives, grief, history, women's lives, social satire]
  minAge: 16
  contentNotes: [racism, violence, death, sexual-violence]
  readAlikes:
    - The Secret Lives of Church Ladies by Deesha Philyaw
    - Friday Black by Nana Kwame Adjei-Brenyah
    - Such a Fun Age by Kiley Reid
    - The Vanishing Half by Brit Bennett
    - You Think It, I'll Say It by Curtis Sittenfeld
  blurb: A white student goes viral in a Confederate bikini and digs in. A government fact-checker is sent to Wisconsin to amend a plaque about a racist killing. Six stories and a novella about who gets to set the record straight.

- title: Orange World
  author: Karen Russell
  authorCountry: United States
  alsoKnownAs:
    - Orange World and Other Stories by Karen Russell
  year: 2019
  pages: 271
  language: en
  reach: 2
  tags: [short-stories, magical-realism, literary, strange, funny, medium-paced, adult]
  subjects: [surrealism, motherhood, deal with the devil, ghosts, lyrical prose]
  minAge: 16
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - Tenth of December by George Saunders
    - Bliss Montage by Ling Ma
    - Salt Slow by Julia Armfield
    - The Bloody Chamber by Angela Carter
  blurb: A new mother agrees to breastfeed a devil in the gutter in return for her baby's safety. A boy starts going out with a two-thousand-year-old bog body. Eight stories in which people adjust to the impossible rather quickly.

- title: Florida
  author: Lauren Groff
  authorCountry: United States
  year: 2018
  pages: 275
  language: en
  reach: 3
  tags: [short-stories, literary, atmospheric, dark, medium-paced, family, climate, adult]
  places: [Florida]
  subjects: [motherhood, anxiety, nature, loneliness, climate change, survival]
  minAge: 16
  contentNotes: [child-abuse, addiction, death]
  readAlikes:
    - Orange World by Karen Russell
    - Swamplandia! by Karen Russell
    - Weather by Jenny Offill
    - Salvage the Bones by Jesmyn Ward
    - Runaway by Alice Munro
  blurb: Two little girls are left on an island, a woman sits out a hurricane with her ghosts and a mother walks the streets at night so as not to shout. Eleven stories, with snakes, sinkholes and a panther just beyond the porch light.

- title: Walk the Blue Fields
  author: Claire Keegan
  authorCountry: Ireland
  year: 2007
  pages: 168
  language: en
  reach: 2
  tags: [short-stories, literary, sad, atmospheric, slow-paced, family, adult]
  places: [Ireland]
  subjects: [rural life, loneliness, clergy, troubled marriage, spare prose, folklore]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence, child-death]
  readAlikes:
    - Dubliners by James Joyce
    - Dear Life by Alice Munro
    - The Spinning Heart by Donal Ryan
    - This Is Happiness by Niall Williams
    - Cathedral by Raymond Carver
  blurb: A priest conducts the wedding of the woman he loved, a girl leaves the farm for New York with good reason, and a forester gives his daughter a dog that is not his to give. Stories of rural Ireland, where little is said and nothing forgotten.

- title: Revenge
  author: Yoko Ogawa
  authorCountry: Japan
  otherTitles:
    ja: [寡黙な死骸 みだらな弔い]
  year: 1998
  pages: 162
  language: en
  reach: 2
  tags: [short-stories, horror, literary, dark, strange, medium-paced, grief, translated, adult]
  places: [Japan]
  subjects: [linked stories, obsession, murder, grief, spare prose, psychological horror]
  minAge: 16
  contentNotes: [child-death, violence, gore, animal-death]
  readAlikes:
    - Cursed Bunny by Bora Chung
    - Life Ceremony by Sayaka Murata
    - Things We Lost in the Fire by Mariana Enríquez
    - The Memory Police by Yoko Ogawa
    - The Elephant Vanishes by Haruki Murakami
  blurb: A woman buys strawberry shortcake for a son who died years ago. A landlady grows carrots shaped like hands, and a craftsman makes a bag for a living heart. Eleven calm, nasty stories, each leaving something behind in the next.

- title: Stag Dance
  author: Torrey Peters
  authorCountry: United States
  year: 2025
  pages: 304
  language: en
  reach: 2
  tags: [short-stories, literary, dark, strange, medium-paced, lgbtq, adult]
  places: [United States]
  subjects: [transgender lives, gender, sex and desire, masculinity, jealousy, betrayal]
  minAge: 18
  heat: explicit
  contentNotes: [violence, animal-death, homophobia]
  readAlikes:
    - Paul Takes the Form of a Mortal Girl by Andrea Lawlor
    - Her Body and Other Parties by Carmen Maria Machado
    - Rejection by Tony Tulathimutte
    - Detransition, Baby by Torrey Peters
    - Woodworking by Emily St. James
  blurb: "At an illegal logging camp, the biggest and ugliest axeman volunteers to attend the winter dance as a woman. Around this short novel stand three stories: a hormone plague, two boarding-school room-mates and a bad weekend in Las Vegas."

- title: Night of the Living Rez
  author: Morgan Talty
  authorCountry: United States
  year: 2022
  pages: 296
  language: en
  reach: 2
  tags: [short-stories, literary, sad, funny, medium-paced, family, coming-of-age, adult]
  places: [Maine]
  subjects: [Indigenous peoples, linked stories, addiction, poverty, growing up, male friendship]
  minAge: 17
  contentNotes: [addiction, child-death, sexual-violence, serious-illness]
  readAlikes:
    - There There by Tommy Orange
    - Jesus' Son by Denis Johnson
    - The Round House by Louise Erdrich
    - Demon Copperhead by Barbara Kingsolver
    - Afterparties by Anthony Veasna So
  blurb: On the Penobscot reservation, a boy finds a jar of teeth under the steps, and a man finds his friend frozen to the ground by his hair. Twelve stories move between David's childhood and the methadone years, circling what happened in between.

- title: If I Survive You
  author: Jonathan Escoffery
  authorCountry: United States
  year: 2022
  pages: 256
  language: en
  reach: 2
  tags: [short-stories, literary, funny, sad, medium-paced, family, race, migration, adult]
  places: [Florida]
  subjects: [linked stories, identity, fathers and sons, immigration, brothers, poverty]
  minAge: 17
  contentNotes: [racism, violence]
  readAlikes:
    - This Is How You Lose Her by Junot Díaz
    - Afterparties by Anthony Veasna So
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
    - How to Pronounce Knife by Souvankham Thammavongsa
    - Friday Black by Nana Kwame Adjei-Brenyah
  blurb: Trelawny, born in Miami to Jamaicans, is forever being asked what he is. After Hurricane Andrew takes the roof and the family with it, he ends up living in his car, answering odd advertisements and fighting his brother for a sinking house.

- title: The Largesse of the Sea Maiden
  author: Denis Johnson
  authorCountry: United States
  year: 2018
  pages: 207
  language: en
  reach: 2
  tags: [short-stories, literary, reflective, dark, medium-paced, grief, adult]
  places: [United States]
  subjects: [mortality, addiction, writers, memory, prison, old age]
  minAge: 17
  contentNotes: [addiction, death, suicide]
  readAlikes:
    - A Manual for Cleaning Women by Lucia Berlin
    - Cathedral by Raymond Carver
    - Tenth of December by George Saunders
    - Jesus' Son by Denis Johnson
    - Night Boat to Tangier by Kevin Barry
  blurb: An adman takes a call from a dying ex-wife and is not sure which one. A drunk in rehab writes to the Pope and Satan, and a poet develops a theory about Elvis's twin. Five stories, finished shortly before the author's death.

- title: Self-Help
  author: Lorrie Moore
  authorCountry: United States
  year: 1985
  pages: 163
  language: en
  reach: 2
  tags: [short-stories, literary, funny, sad, medium-paced, family, adult]
  places: [United States]
  subjects: [second person, wordplay, infidelity, mothers and daughters, writers, women's lives]
  minAge: 16
  contentNotes: [suicide, serious-illness, death]
  readAlikes:
    - No One Belongs Here More Than You by Miranda July
    - Dept. of Speculation by Jenny Offill
    - The Girls' Guide to Hunting and Fishing by Melissa Bank
    - A Manual for Cleaning Women by Lucia Berlin
    - You Think It, I'll Say It by Curtis Sittenfeld
  blurb: "Nine stories, many posing as instructions: how to be an other woman, how to talk to your mother, how to become a writer (first, try to be something else). The women following them make puns as things fall apart."

- title: The History of Sound
  author: Ben Shattuck
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 2
  tags: [short-stories, historical-fiction, literary, atmospheric, reflective, slow-paced, music, art, adult]
  places: [New England]
  subjects: [linked stories, memory, nature, music, gay love, painting]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - North Woods by Daniel Mason
    - Train Dreams by Denis Johnson
    - Tinkers by Paul Harding
    - Brokeback Mountain by Annie Proulx
    - This Other Eden by Paul Harding
  blurb: Two young men spend a summer after the First World War recording folk songs in the Maine woods; decades later the wax cylinders turn up. Twelve New England stories come in pairs, the second of each revealing what the first could not know.

- title: Lot
  author: Bryan Washington
  authorCountry: United States
  year: 2019
  pages: 240
  language: en
  reach: 2
  tags: [short-stories, literary, emotional, reflective, medium-paced, lgbtq, family, race, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [linked stories, LGBTQ lives, working-class life, city life, coming of age, Latino lives]
  minAge: 17
  heat: open-door
  contentNotes: [homophobia, racism, violence, addiction]
  readAlikes:
    - Afterparties by Anthony Veasna So
    - This Is How You Lose Her by Junot Díaz
    - If I Survive You by Jonathan Escoffery
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Real Life by Brandon Taylor
  blurb: "The son of a Black mother and a Latino father works in the family's Houston restaurant, finding out that he likes boys while everyone else leaves. Between his chapters come the neighbours: hustlers, dealers and two friends with a chupacabra."

- title: Old Babes in the Wood
  author: Margaret Atwood
  authorCountry: Canada
  year: 2023
  pages: 272
  language: en
  reach: 2
  tags: [short-stories, literary, reflective, funny, medium-paced, marriage, grief, adult]
  places: [Canada]
  subjects: [marriage, grief, old age, memory, linked stories, mothers and daughters]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - Dear Life by Alice Munro
    - Olive, Again by Elizabeth Strout
    - Stone Mattress by Margaret Atwood
    - Our Souls at Night by Kent Haruf
    - Liberation Day by George Saunders
  blurb: Seven stories follow Nell and Tig through a long marriage and into her widowhood. Between them, a snail is reborn in customer services, a mother claims to be a witch and the author interviews George Orwell through a medium.

- title: The Refugees
  author: Viet Thanh Nguyen
  authorCountry: United States
  year: 2017
  pages: 224
  language: en
  reach: 3
  tags: [short-stories, literary, reflective, sad, medium-paced, migration, family, adult]
  places: [California, Vietnam]
  subjects: [refugees, Asian diaspora, aftermath of war, family, memory, identity]
  minAge: 16
  contentNotes: [sexual-violence, death, serious-illness]
  readAlikes:
    - Interpreter of Maladies by Jhumpa Lahiri
    - How to Pronounce Knife by Souvankham Thammavongsa
    - Afterparties by Anthony Veasna So
    - The Thing Around Your Neck by Chimamanda Ngozi Adichie
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: A ghostwriter is visited by the brother who died on the boat, still wet. A professor with dementia starts calling his wife by another woman's name. Eight stories of people who left Vietnam and of what followed them.

- title: What It Means When a Man Falls from the Sky
  author: Lesley Nneka Arimah
  authorCountry: Nigeria
  year: 2017
  pages: 232
  language: en
  reach: 2
  tags: [short-stories, literary, magical-realism, dark, emotional, medium-paced, family, grief, adult]
  places: [Nigeria, United States]
  subjects: [mothers and daughters, women's lives, grief, folklore, immigration, motherhood]
  minAge: 16
  contentNotes: [domestic-abuse, child-abuse, death, violence]
  readAlikes:
    - The Thing Around Your Neck by Chimamanda Ngozi Adichie
    - Her Body and Other Parties by Carmen Maria Machado
    - Friday Black by Nana Kwame Adjei-Brenyah
    - The Office of Historical Corrections by Danielle Evans
    - Freshwater by Akwaeke Emezi
  blurb: A woman makes a baby out of salon sweepings, and it is hungry. A dead mother steps out of a photograph, and mathematicians learn to subtract grief. Twelve stories, mostly of Nigerian daughters who will not do as they are told.

- title: You Know You Want This
  author: Kristen Roupenian
  authorCountry: United States
  alsoKnownAs:
    - Cat Person and Other Stories by Kristen Roupenian
  year: 2019
  pages: 240
  language: en
  reach: 2
  tags: [short-stories, literary, dark, strange, fast-paced, feminism, adult]
  places: [United States]
  periods: [the present day]
  subjects: [dating, sex and desire, power, gender, body horror, dark comedy]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, self-harm]
  readAlikes:
    - Rejection by Tony Tulathimutte
    - Her Body and Other Parties by Carmen Maria Machado
    - Homesick for Another World by Ottessa Moshfegh
    - Boy Parts by Eliza Clark
    - Cursed Bunny by Bora Chung
  blurb: A student goes through with a bad date because stopping would seem rude, in the much-forwarded Cat Person. Elsewhere a couple make a pet of their heartbroken friend, a nice guy reviews his record and an office worker longs to bite.

- title: Where the Wild Ladies Are
  author: Aoko Matsuda
  authorCountry: Japan
  otherTitles:
    ja: [おばちゃんたちのいるところ]
  year: 2016
  pages: 288
  language: en
  reach: 2
  tags: [short-stories, fantasy, funny, strange, medium-paced, ghosts, feminism, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [ghosts, folklore, retelling, linked stories, feminism, work]
  minAge: 15
  contentNotes: [suicide, death]
  readAlikes:
    - Cursed Bunny by Bora Chung
    - Life Ceremony by Sayaka Murata
    - The Bloody Chamber by Angela Carter
    - Diary of a Void by Emi Yagi
    - There's No Such Thing as an Easy Job by Kikuko Tsumura
  blurb: A dead aunt drops in to object to her niece's hair removal, and two spectral saleswomen will not leave without selling a lantern. The vengeful women of Japanese ghost stories turn out to be enjoying death, and several work for the same firm.

- title: Difficult Women
  author: Roxane Gay
  authorCountry: United States
  year: 2017
  pages: 260
  language: en
  reach: 3
  tags: [short-stories, literary, dark, emotional, medium-paced, feminism, race, adult]
  places: [United States]
  subjects: [women's lives, trauma, sex and desire, sisters, abuse, grief]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, child-death, pregnancy-loss, racism]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - The Secret Lives of Church Ladies by Deesha Philyaw
    - The Office of Historical Corrections by Danielle Evans
    - Luster by Raven Leilani
    - A Manual for Cleaning Women by Lucia Berlin
  blurb: Two sisters abducted as children will not be parted as adults. A wife pretends not to notice when her husband swaps with his twin, and a Black engineer endures an Upper Michigan winter of being asked whether she is from Detroit.

- title: In Other Rooms, Other Wonders
  author: Daniyal Mueenuddin
  authorCountry: Pakistan
  year: 2009
  pages: 247
  language: en
  reach: 2
  tags: [short-stories, literary, reflective, sad, medium-paced, class, adult]
  places: [Pakistan]
  periods: [the 20th century]
  subjects: [linked stories, servants, social class, rural life]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Interpreter of Maladies by Jhumpa Lahiri
    - Moth Smoke by Mohsin Hamid
    - A Fine Balance by Rohinton Mistry
  blurb: Eight stories circle an old Punjabi landowner. His electrician, maids, managers and jet-setting relations all depend on favour, which can be withdrawn overnight.

- title: The Accusation
  author: Bandi
  authorCountry: North Korea
  year: 2014
  pages: 247
  language: en
  reach: 2
  tags: [short-stories, literary, dark, sad, medium-paced, translated, adult]
  places: [North Korea]
  periods: [the 1990s]
  subjects: [dictatorship, propaganda, surveillance, family]
  minAge: 14
  contentNotes: [death, suicide, violence]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - The Orphan Master's Son by Adam Johnson
    - One Day in the Life of Ivan Denisovich by Aleksandr Solzhenitsyn
  blurb: Seven stories, said to have been smuggled out from a writer still inside North Korea. A toddler is scared of a portrait of Marx, and a son cannot get a permit to see his dying mother.

- title: Arresting God in Kathmandu
  author: Samrat Upadhyay
  authorCountry: Nepal
  year: 2001
  pages: 191
  language: en
  reach: 1
  tags: [short-stories, literary, reflective, medium-paced, marriage, adult]
  places: [Nepal]
  periods: [the 20th century]
  subjects: [marriage, sex and desire, city life, arranged marriage]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - Interpreter of Maladies by Jhumpa Lahiri
    - In Other Rooms, Other Wonders by Daniyal Mueenuddin
    - Unaccustomed Earth by Jhumpa Lahiri
  blurb: Nine stories follow clerks, teachers and wives in Nepal's capital. What they want is seldom what their families have arranged, and the neighbours are watching.

- title: Sightseeing
  author: Rattawut Lapcharoensap
  authorCountry: Thailand
  pages: 250
  language: en
  reach: 2
  tags: [short-stories, literary, funny, sad, medium-paced, adult]
  places: [Thailand]
  periods: [the present day]
  subjects: [coming of age, culture clash, family, poverty]
  minAge: 16
  contentNotes: [violence, animal-death]
  readAlikes:
    - Afterparties by Anthony Veasna So
    - How to Pronounce Knife by Souvankham Thammavongsa
    - The Beach by Alex Garland
  blurb: Seven stories look at Thailand from the other side of the hotel desk. A boy with a pet pig keeps falling for tourists, and a son takes his mother to the islands before she goes blind.
