- title: Milk and Honey
  author: Rupi Kaur
  authorCountry: Canada
  otherTitles:
    es: [Otras maneras de usar la boca]
    pt: [Outros Jeitos de Usar a Boca]
    fr: [Lait et miel]
  year: 2014
  pages: 204
  language: en
  reach: 5
  tags: [poetry, emotional, sad, fast-paced, feminism, mental-health, adult]
  subjects: [trauma, abuse, feminism, love, resilience, illustrated]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Pillow Thoughts by Courtney Peppernell
    - Call Us What We Carry by Amanda Gorman
    - Bless the Daughter Raised by a Voice in Her Head by Warsan Shire
    - Devotions by Mary Oliver
  blurb: "Very short lower-case poems, set beside the poet's line drawings, move through four stages: hurting, loving, breaking and healing. They speak plainly about abuse, a consuming relationship and learning to be enough company for yourself."

- title: The Sun and Her Flowers
  author: Rupi Kaur
  authorCountry: Canada
  year: 2017
  pages: 256
  language: en
  reach: 4
  tags: [poetry, emotional, hopeful, fast-paced, migration, feminism, adult]
  subjects: [immigration, mothers and daughters, love, self-discovery, feminism, illustrated]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Pillow Thoughts by Courtney Peppernell
    - Call Us What We Carry by Amanda Gorman
    - Bless the Daughter Raised by a Voice in Her Head by Warsan Shire
    - Devotions by Mary Oliver
  blurb: Arranged like the life of a flower, from wilting to blooming, Kaur's second collection starts in heartbreak and widens. At its centre are poems for her Punjabi parents and what they gave up in coming to Canada.

- title: Pillow Thoughts
  author: Courtney Peppernell
  authorCountry: Australia
  year: 2016
  language: en
  reach: 3
  tags: [poetry, emotional, hopeful, fast-paced, lgbtq, mental-health, adult]
  subjects: [love, sapphic love, loneliness, resilience, fragments]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Milk and Honey by Rupi Kaur
    - The Sun and Her Flowers by Rupi Kaur
    - Devotions by Mary Oliver
  blurb: "Short poems and notes are sorted by when you might need them: if you are in love, heartbroken, lonely or missing someone. Small jellyfish drift between the sections, and the tone is that of a kind late-night message."

- title: Devotions
  author: Mary Oliver
  authorCountry: United States
  year: 2017
  pages: 456
  language: en
  reach: 4
  tags: [poetry, reflective, hopeful, inspiring, slow-paced, animals, grief, adult]
  places: [Massachusetts]
  subjects: [nature writing, birds, spirituality, mortality, dogs]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Hurting Kind by Ada Limón
    - Leaves of Grass by Walt Whitman
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Prophet by Kahlil Gibran
  blurb: Oliver's own selection from more than fifty years of early walks around ponds and pinewoods. Wild geese, a grasshopper and several dogs receive her complete attention, which she offers as a form of prayer.

- title: Call Us What We Carry
  author: Amanda Gorman
  authorCountry: United States
  year: 2021
  pages: 228
  language: en
  reach: 3
  tags: [poetry, hopeful, reflective, medium-paced, race, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [epidemics, grief, race, resilience, experimental form]
  minAge: 13
  contentNotes: [death, racism]
  readAlikes:
    - The Sun and Her Flowers by Rupi Kaur
    - Citizen by Claudia Rankine
    - Leaves of Grass by Walt Whitman
    - Devotions by Mary Oliver
  blurb: Written out of the pandemic, these poems take the shapes of masks, flags and text messages, and borrow from the letters of 1918. The collection closes with The Hill We Climb, read at the 2021 presidential inauguration.

- title: Time Is a Mother
  author: Ocean Vuong
  authorCountry: United States
  year: 2022
  pages: 114
  language: en
  reach: 3
  tags: [poetry, sad, reflective, medium-paced, grief, lgbtq, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [grief, mothers and sons, Asian diaspora, LGBTQ lives, addiction]
  minAge: 16
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - Deaf Republic by Ilya Kaminsky
    - The Hurting Kind by Ada Limón
    - Postcolonial Love Poem by Natalie Diaz
    - Crying in H Mart by Michelle Zauner
  blurb: Poems written after the death of the poet's mother, circling addiction, desire and the wish to run time backwards. One of the most piercing is simply the list of a nail salon worker's online orders in her last months.

- title: Deaf Republic
  author: Ilya Kaminsky
  authorCountry: Ukraine
  year: 2019
  pages: 80
  language: en
  reach: 2
  tags: [poetry, dark, emotional, medium-paced, war, family, adult]
  subjects: [deafness, occupation, rebellion, fable, marriage]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Time Is a Mother by Ocean Vuong
    - Citizen by Claudia Rankine
    - Prophet Song by Paul Lynch
    - Human Acts by Han Kang
  blurb: Soldiers shoot a deaf boy at a puppet show, and next morning the whole town refuses to hear. A story in poems, punctuated by sign language, follows two newlyweds and a puppeteer through the resistance.

- title: The Hurting Kind
  author: Ada Limón
  authorCountry: United States
  year: 2022
  pages: 128
  language: en
  reach: 2
  tags: [poetry, reflective, hopeful, slow-paced, animals, family, adult]
  places: [Kentucky, California]
  periods: [the present day]
  subjects: [nature writing, birds, grandparents, grief, horses]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Devotions by Mary Oliver
    - Time Is a Mother by Ocean Vuong
    - Postcolonial Love Poem by Natalie Diaz
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Across four seasons in Kentucky, Limón watches a groundhog steal her tomatoes and thinks about grandparents, horses and having two childhood homes. The poems make a conversational case for being someone who is easily moved.

- title: Postcolonial Love Poem
  author: Natalie Diaz
  authorCountry: United States
  year: 2020
  pages: 120
  language: en
  reach: 2
  tags: [poetry, emotional, challenging, slow-paced, race, lgbtq, adult]
  places: [the American West]
  periods: [the present day]
  subjects: [Indigenous peoples, sapphic love, sex and desire, rivers, colonialism]
  prizes: [Pulitzer Prize 2021]
  minAge: 16
  contentNotes: [violence, addiction, racism]
  readAlikes:
    - Time Is a Mother by Ocean Vuong
    - Citizen by Claudia Rankine
    - There There by Tommy Orange
    - The Hurting Kind by Ada Limón
  blurb: A Mojave poet writes lavishly of her lover's hips, her brother's addiction and reservation basketball. The endangered Colorado River runs through it all, and she insists that calling it her body is no metaphor.

- title: Bless the Daughter Raised by a Voice in Her Head
  author: Warsan Shire
  authorCountry: England
  year: 2022
  pages: 96
  language: en
  reach: 2
  tags: [poetry, emotional, dark, medium-paced, migration, feminism, family, adult]
  places: [Somalia, London]
  subjects: [refugees, mothers and daughters, Muslim life, trauma, women's lives]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, eating-disorder, racism]
  readAlikes:
    - Time Is a Mother by Ocean Vuong
    - Citizen by Claudia Rankine
    - Milk and Honey by Rupi Kaur
    - Postcolonial Love Poem by Natalie Diaz
  blurb: A Somali British girl brings herself up on pop culture, prayer and overheard aunts. These blessings for refugees, mothers and unruly daughters include Home, the much-quoted poem on why anyone would put a child in a boat.

- title: Citizen
  author: Claudia Rankine
  authorCountry: United States
  year: 2014
  pages: 169
  language: en
  reach: 3
  tags: [poetry, challenging, reflective, medium-paced, race, adult]
  places: [United States]
  periods: [the present day]
  subjects: [racism, Black lives, second person, experimental form, tennis]
  prizes: [National Book Critics Circle Award 2014]
  minAge: 15
  contentNotes: [violence, racism]
  readAlikes:
    - Between the World and Me by Ta-Nehisi Coates
    - Deaf Republic by Ilya Kaminsky
    - Invisible Man by Ralph Ellison
    - Postcolonial Love Poem by Natalie Diaz
  blurb: Addressed to you, these prose poems log the slips and slights of friends, colleagues and strangers until their weight is physical. Images, and an essay on Serena Williams, connect everyday racism with the kind that kills.

- title: Ariel
  author: Sylvia Plath
  authorCountry: United States
  year: 1965
  pages: 105
  language: en
  reach: 3
  tags: [poetry, classics, dark, emotional, medium-paced, mental-health, feminism, adult]
  periods: [the 1960s]
  subjects: [depression, female rage, motherhood, mortality, fathers and daughters]
  minAge: 15
  contentNotes: [suicide, self-harm]
  readAlikes:
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Time Is a Mother by Ocean Vuong
    - Mrs Dalloway by Virginia Woolf
    - Postcolonial Love Poem by Natalie Diaz
  blurb: Mostly written before dawn in the last months of Plath's life, these poems take beehives, tulips, a cut thumb and a galloping horse and drive them to extremes. Daddy and Lady Lazarus are here, still scalding.

- title: Leaves of Grass
  author: Walt Whitman
  authorCountry: United States
  otherTitles:
    es: [Hojas de hierba]
    fr: [Feuilles d'herbe]
    de: [Grashalme]
    it: [Foglie d'erba]
    pt: [Folhas de Relva]
  year: 1855
  language: en
  reach: 3
  tags: [poetry, classics, inspiring, reflective, slow-paced, friendship, adult]
  places: [United States]
  periods: [the 19th century]
  subjects: [democracy, nature writing, sex and desire, spirituality, self-discovery]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Devotions by Mary Oliver
    - The Prophet by Kahlil Gibran
    - Call Us What We Carry by Amanda Gorman
  blurb: "A Brooklyn printer loafs on the grass and sets out to contain everyone: ferrymen, bathers, runaways, you. His long unrhymed lines celebrate the body and democracy with a confidence that changed what a poem could sound like."

- title: The Prophet
  author: Kahlil Gibran
  authorCountry: Lebanon
  alsoKnownAs:
    - The Prophet by Khalil Gibran
  otherTitles:
    es: [El profeta]
    fr: [Le Prophète]
    de: [Der Prophet]
    it: [Il profeta]
    pt: [O Profeta]
  year: 1923
  pages: 127
  language: en
  reach: 4
  tags: [poetry, classics, inspiring, reflective, medium-paced, marriage, friendship, adult]
  subjects: [spirituality, the meaning of life, love, fable, lyrical prose]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Siddhartha by Hermann Hesse
    - The Alchemist by Paulo Coelho
    - Devotions by Mary Oliver
    - The Little Prince by Antoine de Saint-Exupéry
  blurb: As his ship arrives after twelve years, a sage is asked by the townspeople for what he knows. His twenty-six answers, on love, children, work and death, have been read at weddings and funerals ever since.

- title: The Odyssey
  author: Homer
  authorCountry: Greece
  otherTitles:
    es: [La Odisea]
    fr: [L'Odyssée]
    de: [Odyssee]
    it: [Odissea]
    pt: [Odisseia]
    el: [Ὀδύσσεια]
  year: -700
  pages: 541
  language: en
  reach: 5
  tags: [classics, poetry, adventure, atmospheric, medium-paced, mythology, survival, translated, adult]
  places: [the Greek islands, at sea]
  periods: [Ancient Greece]
  subjects: [Greek mythology, epic poem, sea voyage, homecoming, monsters, gods, revenge]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Circe by Madeline Miller
    - The Song of Achilles by Madeline Miller
    - The Divine Comedy by Dante Alighieri
    - A Thousand Ships by Natalie Haynes
  blurb: Ten years after Troy, Odysseus is still not home, delayed by a Cyclops, two goddesses and his own mouth. In Ithaca his wife unpicks her weaving each night while a hundred suitors eat their way through the estate.

- title: The Iliad
  author: Homer
  authorCountry: Greece
  otherTitles:
    es: [La Ilíada]
    fr: [L'Iliade]
    de: [Ilias]
    it: [Iliade]
    pt: [Ilíada]
    el: [Ἰλιάς]
  year: -750
  pages: 683
  language: en
  reach: 4
  tags: [classics, poetry, dark, challenging, slow-paced, mythology, war, translated, adult]
  places: [Turkey]
  periods: [Ancient Greece]
  subjects: [the Trojan War, epic poem, gods, sieges and battles, revenge, grief]
  minAge: 14
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - The Silence of the Girls by Pat Barker
    - A Thousand Ships by Natalie Haynes
    - War and Peace by Leo Tolstoy
  blurb: In the tenth year at Troy, the Greeks' best fighter is insulted by his commander and refuses to fight. The poem counts the cost of his anger, name by name, until an old king comes to beg for a body.

- title: The Divine Comedy
  author: Dante Alighieri
  authorCountry: Italy
  otherTitles:
    es: [La divina comedia]
    fr: [La Divine Comédie]
    de: [Die Göttliche Komödie]
    pt: [A Divina Comédia]
    it: [La Divina Commedia]
  contains: [Inferno, Purgatorio, Paradiso]
  year: 1320
  pages: 798
  language: en
  reach: 4
  tags: [classics, poetry, challenging, dark, slow-paced, mythology, translated, adult]
  places: [the afterlife]
  periods: [the Middle Ages]
  subjects: [epic poem, life after death, Christianity, allegory, journey, redemption]
  minAge: 15
  contentNotes: [gore, torture, suicide]
  readAlikes:
    - The Odyssey by Homer
    - The Name of the Rose by Umberto Eco
    - The Master and Margarita by Mikhail Bulgakov
    - The Iliad by Homer
  blurb: Lost in a dark wood in midlife, Dante is led by Virgil down through Hell and up the mountain of Purgatory, meeting many people he knows. Beatrice, whom he loved, waits to show him the rest.

- title: Hamlet
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    it: [Amleto]
  year: 1601
  pages: 289
  language: en
  reach: 5
  tags: [plays, classics, dark, reflective, medium-paced, grief, ghosts, court-intrigue, adult]
  places: [Denmark]
  periods: [the Middle Ages]
  subjects: [Shakespeare, revenge, tragedy, madness, ghosts, grief, court intrigue]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Waiting for Godot by Samuel Beckett
  blurb: A ghost tells the Prince of Denmark that his uncle, now married to his mother, is a murderer. Hamlet swears revenge, then feigns madness, stages a play and thinks about it, while the bodies accumulate.

- title: Macbeth
  author: William Shakespeare
  authorCountry: England
  year: 1606
  pages: 249
  language: en
  reach: 5
  tags: [plays, classics, dark, tense, fast-paced, witches, court-intrigue, adult]
  places: [Scotland]
  periods: [the Middle Ages]
  subjects: [Shakespeare, ambition, tragedy, guilt, witches, prophecy, murder]
  minAge: 13
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Crime and Punishment by Fyodor Dostoevsky
    - The Crucible by Arthur Miller
    - Wolf Hall by Hilary Mantel
  blurb: Three witches tell a Scottish general he will be king, and his wife sees no reason to wait. One night's work with a dagger wins them the crown, and neither of them sleeps properly again.

- title: Romeo and Juliet
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [Romeo y Julieta]
    fr: [Roméo et Juliette]
    de: [Romeo und Julia]
    it: [Romeo e Giulietta]
    pt: [Romeu e Julieta]
  year: 1597
  pages: 281
  language: en
  reach: 5
  tags: [plays, classics, romance, sad, emotional, fast-paced, family, adult]
  places: [Italy]
  periods: [the Renaissance]
  subjects: [Shakespeare, forbidden love, doomed love, first love, tragedy, fate]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Wuthering Heights by Emily Brontë
    - The Song of Achilles by Madeline Miller
    - Like Water for Chocolate by Laura Esquivel
    - Hamnet by Maggie O'Farrell
  blurb: Two Verona teenagers from feuding houses meet at a party on Sunday and marry on Monday. A street fight, a friar's clever plan and one undelivered letter do the rest before the week is out.

- title: The Importance of Being Earnest
  author: Oscar Wilde
  authorCountry: Ireland
  otherTitles:
    es: [La importancia de llamarse Ernesto]
    fr: [L'Importance d'être Constant]
    it: [L'importanza di chiamarsi Ernesto]
  year: 1895
  pages: 76
  language: en
  reach: 4
  tags: [plays, classics, satire, funny, lighthearted, fast-paced, marriage, class, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [comedy of manners, secret identity, wordplay, courtship, high society]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Emma by Jane Austen
    - Cold Comfort Farm by Stella Gibbons
    - Right Ho, Jeeves by P.G. Wodehouse
    - Pride and Prejudice by Jane Austen
  blurb: Two bachelors have each been passing as Ernest, the only name their fiancées could love. Between them and happiness stand Lady Bracknell, a shortage of cucumber sandwiches and the matter of a handbag left at Victoria Station.

- title: The Crucible
  author: Arthur Miller
  authorCountry: United States
  otherTitles:
    es: [Las brujas de Salem]
    fr: [Les Sorcières de Salem]
    de: [Hexenjagd]
    it: [Il crogiuolo]
  year: 1953
  pages: 143
  language: en
  reach: 4
  tags: [plays, classics, historical-fiction, tense, dark, fast-paced, witches, courtroom, adult]
  places: [Massachusetts]
  periods: [the 17th century]
  subjects: [witch trials, religious extremism, allegory, wrongful conviction, infidelity, based on a true story]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Scarlet Letter by Nathaniel Hawthorne
    - The Mercies by Kiran Millwood Hargrave
    - To Kill a Mockingbird by Harper Lee
    - Hour of the Witch by Chris Bohjalian
  blurb: Caught dancing in the woods, the girls of Salem save themselves by naming witches. Farmer John Proctor could expose their ringleader, but only by confessing what he did with her, to a court that cannot afford doubt.

- title: A Streetcar Named Desire
  author: Tennessee Williams
  authorCountry: United States
  otherTitles:
    es: [Un tranvía llamado Deseo]
    fr: [Un tramway nommé Désir]
    de: [Endstation Sehnsucht]
    it: [Un tram che si chiama Desiderio]
    pt: [Um Bonde Chamado Desejo]
  year: 1947
  pages: 107
  language: en
  reach: 4
  tags: [plays, classics, tense, sad, fast-paced, family, class, mental-health, adult]
  places: [New Orleans]
  periods: [the 1940s]
  subjects: [sisters, madness, sex and desire, masculinity, social class, tragedy]
  prizes: [Pulitzer Prize 1948]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, suicide, addiction, homophobia]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Crucible by Arthur Miller
    - The Awakening by Kate Chopin
    - The Bell Jar by Sylvia Plath
  blurb: Blanche DuBois arrives at her sister's two-room New Orleans flat with a trunk of finery and a doctored past. Through one hot summer her brother-in-law Stanley sets about tearing the paper shade off the bulb.

- title: Waiting for Godot
  author: Samuel Beckett
  authorCountry: Ireland
  otherTitles:
    fr: [En attendant Godot]
    es: [Esperando a Godot]
    de: [Warten auf Godot]
    it: [Aspettando Godot]
    pt: [Esperando Godot, À Espera de Godot]
  year: 1952
  pages: 109
  language: en
  reach: 4
  tags: [plays, classics, strange, funny, slow-paced, friendship, translated, adult]
  subjects: [existentialism, absurd humour, the meaning of life, male friendship, experimental form]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - The Stranger by Albert Camus
    - The Trial by Franz Kafka
    - Catch-22 by Joseph Heller
    - Hamlet by William Shakespeare
  blurb: Two men in bowler hats wait by a tree for someone who sends word that he will surely come tomorrow. They bicker, swap hats and consider hanging themselves. In the second act the tree has a few leaves.

- title: Our Town
  author: Thornton Wilder
  authorCountry: United States
  year: 1938
  pages: 112
  language: en
  reach: 3
  tags: [plays, classics, reflective, emotional, medium-paced, small-town, family, adult]
  places: [New Hampshire]
  periods: [the 1900s]
  subjects: [small town, mortality, slice of life, marriage, life after death]
  prizes: [Pulitzer Prize 1938]
  minAge: 13
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - Tom Lake by Ann Patchett
    - Gilead by Marilynne Robinson
    - Our Souls at Night by Kent Haruf
    - Lincoln in the Bardo by George Saunders
  blurb: On a bare stage, a Stage Manager shows us Grover's Corners, New Hampshire, where two neighbours' children do their homework, fall in love and marry. The third act asks whether anyone ever notices life while living it.

- title: Home Body
  author: Rupi Kaur
  authorCountry: Canada
  year: 2020
  pages: 192
  language: en
  reach: 3
  tags: [poetry, reflective, hopeful, fast-paced, mental-health, feminism, adult]
  subjects: [depression, anxiety, self-discovery, feminism, illustrated]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Pillow Thoughts by Courtney Peppernell
    - Devotions by Mary Oliver
    - Call Us What We Carry by Amanda Gorman
    - Bless the Daughter Raised by a Voice in Her Head by Warsan Shire
  blurb: In four sections named mind, heart, rest and awake, Kaur writes about the depression that came with success. The brief illustrated poems argue with the need to be productive and try to make peace with the body.

- title: Don't Call Us Dead
  author: Danez Smith
  authorCountry: United States
  year: 2017
  pages: 88
  language: en
  reach: 2
  tags: [poetry, emotional, sad, medium-paced, race, lgbtq, grief, adult]
  places: [United States]
  periods: [the present day]
  subjects: [Black lives, racism, LGBTQ lives, illness, life after death]
  minAge: 16
  contentNotes: [violence, death, child-death, serious-illness, racism]
  readAlikes:
    - Citizen by Claudia Rankine
    - Time Is a Mother by Ocean Vuong
    - Postcolonial Love Poem by Natalie Diaz
    - Deaf Republic by Ilya Kaminsky
  blurb: The opening sequence imagines an endless summer for Black boys killed by police, where they choose new names. The poems that follow turn to desire, dating apps and an HIV diagnosis, with a performer's ear and sudden jokes.

- title: Death of a Salesman
  author: Arthur Miller
  authorCountry: United States
  otherTitles:
    es: [Muerte de un viajante]
    fr: [Mort d'un commis voyageur]
    de: [Tod eines Handlungsreisenden]
    it: [Morte di un commesso viaggiatore]
  year: 1949
  pages: 140
  language: en
  reach: 4
  tags: [plays, classics, sad, emotional, medium-paced, family, class, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [the American dream, fathers and sons, tragedy, memory, work]
  prizes: [Pulitzer Prize 1949]
  minAge: 14
  contentNotes: [death, suicide]
  readAlikes:
    - Revolutionary Road by Richard Yates
    - A Streetcar Named Desire by Tennessee Williams
    - The Great Gatsby by F. Scott Fitzgerald
    - The Death of Ivan Ilyich by Leo Tolstoy
  blurb: Willy Loman, sixty-three and back on commission, has always believed that being well liked is enough. Over his last day the past keeps walking into the kitchen, along with the son who found him out.

- title: A Midsummer Night's Dream
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [El sueño de una noche de verano]
    de: [Ein Sommernachtstraum]
    fr: [Le Songe d'une nuit d'été]
    it: [Sogno di una notte di mezza estate]
    pt: [Sonho de uma Noite de Verão]
  year: 1596
  pages: 240
  language: en
  reach: 5
  tags: [plays, classics, fantasy, funny, lighthearted, fast-paced, magic, adult]
  places: [Athens]
  periods: [Ancient Greece]
  subjects: [Shakespeare, fae, romantic comedy, forest, mischief, theatre]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Twelfth Night by William Shakespeare
    - The Importance of Being Earnest by Oscar Wilde
    - Stardust by Neil Gaiman
    - The Tempest by William Shakespeare
    - Metamorphoses by Ovid
  blurb: Four young Athenians run into a wood where the king and queen of the fairies are having a row. A love potion goes into the wrong eyes, and a weaver rehearsing an amateur tragedy acquires an ass's head and an admirer.

- title: Othello
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [Otelo]
    it: [Otello]
    pt: [Otelo]
  year: 1604
  pages: 314
  language: en
  reach: 5
  tags: [plays, classics, dark, tense, medium-paced, marriage, race, adult]
  places: [Cyprus, Venice]
  periods: [the 16th century]
  subjects: [Shakespeare, jealousy, tragedy, betrayal, racism, revenge]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, racism, violence, suicide, death]
  readAlikes:
    - Macbeth by William Shakespeare
    - Medea by Euripides
    - The Crucible by Arthur Miller
    - Wuthering Heights by Emily Brontë
  blurb: Venice's great Moorish general has married a senator's daughter and passed over his ensign for promotion. Honest Iago needs only a few hints and a dropped handkerchief, and tells the audience exactly what he is doing.

- title: King Lear
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [El rey Lear]
    de: [König Lear]
    fr: [Le Roi Lear]
    it: [Re Lear]
    pt: [Rei Lear]
  year: 1606
  pages: 316
  language: en
  reach: 5
  tags: [plays, classics, dark, sad, medium-paced, family, court-intrigue, adult]
  places: [England]
  subjects: [Shakespeare, tragedy, fathers and daughters, madness, old age, succession struggle]
  minAge: 14
  contentNotes: [violence, torture, suicide, death]
  readAlikes:
    - Hamlet by William Shakespeare
    - Père Goriot by Honoré de Balzac
    - Oedipus Rex by Sophocles
    - Death of a Salesman by Arthur Miller
  blurb: An old king divides his realm according to which daughter says she loves him most, and banishes the one who will not play. The other two soon have him out on the heath in a storm, with only his Fool to tell him why.

- title: Much Ado About Nothing
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [Mucho ruido y pocas nueces]
    de: [Viel Lärm um nichts]
    fr: [Beaucoup de bruit pour rien]
    it: [Molto rumore per nulla]
  year: 1599
  pages: 246
  language: en
  reach: 5
  tags: [plays, classics, romance, funny, lighthearted, fast-paced, enemies-to-lovers, adult]
  places: [Sicily]
  subjects: [Shakespeare, enemies to lovers, banter, romantic comedy, weddings, scandal]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - The Importance of Being Earnest by Oscar Wilde
    - Twelfth Night by William Shakespeare
    - Cyrano de Bergerac by Edmond Rostand
  blurb: Beatrice and Benedick cannot meet without insulting each other, so their friends arrange for each to overhear that the other is in love. A nastier trick is being played on her cousin's wedding, and only the idiot constable knows.

- title: Twelfth Night
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [Noche de Reyes]
    de: [Was ihr wollt]
    fr: [La Nuit des rois]
    it: [La dodicesima notte]
  year: 1602
  pages: 272
  language: en
  reach: 4
  tags: [plays, classics, funny, lighthearted, fast-paced, adult]
  subjects: [Shakespeare, disguise, love triangle, twins, romantic comedy, gender]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - As You Like It by William Shakespeare
    - The Importance of Being Earnest by Oscar Wilde
    - Orlando by Virginia Woolf
    - Much Ado About Nothing by William Shakespeare
  blurb: Shipwrecked in Illyria, Viola dresses as a boy and falls for the duke, who sends her to woo a countess, who falls for Viola. Below stairs, a pompous steward is persuaded that what he needs is yellow stockings.

- title: Julius Caesar
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [Julio César]
    fr: [Jules César]
    it: [Giulio Cesare]
  year: 1599
  pages: 208
  language: en
  reach: 5
  tags: [plays, classics, tense, dark, medium-paced, court-intrigue, war, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [Shakespeare, conspiracy, betrayal, political intrigue, tragedy, power]
  minAge: 13
  contentNotes: [violence, suicide, death]
  readAlikes:
    - Macbeth by William Shakespeare
    - Antigone by Sophocles
    - Richard III by William Shakespeare
    - Wolf Hall by Hilary Mantel
  blurb: Brutus is persuaded that the republic can be saved only by killing his friend. The conspirators manage the stabbing well enough, and then make the mistake of letting Mark Antony say a few words at the funeral.

- title: The Tempest
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [La tempestad]
    de: [Der Sturm]
    fr: [La Tempête]
    it: [La tempesta]
    pt: [A Tempestade]
  year: 1611
  pages: 218
  language: en
  reach: 4
  tags: [plays, classics, fantasy, atmospheric, reflective, medium-paced, magic, adult]
  subjects: [Shakespeare, island, wizards, forgiveness, shipwreck, fathers and daughters]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Midsummer Night's Dream by William Shakespeare
    - Circe by Madeline Miller
    - Robinson Crusoe by Daniel Defoe
    - Doctor Faustus by Christopher Marlowe
  blurb: Prospero, a deposed duke, has spent twelve years on an island with his daughter, his books and two unwilling servants. When his enemies sail past, he raises a storm and has one afternoon to decide what to do with them.

- title: The Merchant of Venice
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [El mercader de Venecia]
    de: [Der Kaufmann von Venedig]
    fr: [Le Marchand de Venise]
    it: [Il mercante di Venezia]
  year: 1597
  pages: 249
  language: en
  reach: 4
  tags: [plays, classics, tense, dark, medium-paced, courtroom, adult]
  places: [Venice]
  periods: [the 16th century]
  subjects: [Shakespeare, justice, revenge, courtroom drama, money, disguise]
  minAge: 13
  heat: none
  contentNotes: [racism]
  readAlikes:
    - Othello by William Shakespeare
    - The Crucible by Arthur Miller
    - Ivanhoe by Walter Scott
    - Twelfth Night by William Shakespeare
  blurb: Antonio borrows from Shylock, a Jewish moneylender he has often spat on, and pledges a pound of his own flesh. When his ships are lost, Shylock goes to court with a knife and scales, and meets a remarkably young lawyer.

- title: The Taming of the Shrew
  author: William Shakespeare
  authorCountry: England
  otherTitles:
    es: [La fierecilla domada]
    de: [Der Widerspenstigen Zähmung]
    fr: [La Mégère apprivoisée]
    it: [La bisbetica domata]
    pt: [A Megera Domada]
  year: 1592
  pages: 291
  language: en
  reach: 4
  tags: [plays, classics, funny, fast-paced, marriage, adult]
  places: [Italy]
  subjects: [Shakespeare, courtship, marriage, sexism, disguise, banter]
  minAge: 13
  heat: none
  contentNotes: [domestic-abuse]
  readAlikes:
    - Much Ado About Nothing by William Shakespeare
    - Pygmalion by George Bernard Shaw
    - Tartuffe by Molière
    - A Doll's House by Henrik Ibsen
  blurb: Nobody may marry sweet Bianca until someone takes her furious elder sister. Petruchio, who has come to Padua for a dowry, volunteers, and sets about subduing Katherina by methods that audiences have argued over ever since.

- title: As You Like It
  author: William Shakespeare
  authorCountry: England
  year: 1599
  pages: 263
  language: en
  reach: 4
  tags: [plays, classics, funny, lighthearted, medium-paced, adult]
  subjects: [Shakespeare, disguise, forest, romantic comedy, exile, gender]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Twelfth Night by William Shakespeare
    - Orlando by Virginia Woolf
    - A Midsummer Night's Dream by William Shakespeare
    - The Importance of Being Earnest by Oscar Wilde
  blurb: Banished from court, Rosalind goes to the Forest of Arden dressed as a boy and finds the trees covered in bad poems about her. She offers to cure their author of love, if he will come every day and pretend that she is Rosalind.

- title: Richard III
  author: William Shakespeare
  authorCountry: England
  year: 1593
  pages: 368
  language: en
  reach: 4
  tags: [plays, classics, dark, tense, medium-paced, court-intrigue, adult]
  places: [England]
  periods: [the Wars of the Roses]
  subjects: [Shakespeare, villain's view, ambition, succession struggle, kings and queens, murder]
  minAge: 13
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Macbeth by William Shakespeare
    - Julius Caesar by William Shakespeare
    - Wolf Hall by Hilary Mantel
    - A Game of Thrones by George R.R. Martin
  blurb: The wars are over and Richard of Gloucester is bored, with two brothers and two small nephews between him and the crown. He takes the audience into his confidence and begins by wooing a widow over the coffin of one of his victims.

- title: Shakespeare's Sonnets
  author: William Shakespeare
  authorCountry: England
  alsoKnownAs:
    - The Sonnets by William Shakespeare
  year: 1609
  pages: 176
  language: en
  reach: 4
  tags: [poetry, classics, reflective, emotional, slow-paced, adult]
  subjects: [Shakespeare, love, mortality, jealousy, sex and desire]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Twenty Love Poems and a Song of Despair by Pablo Neruda
    - The Complete Poems of Emily Dickinson by Emily Dickinson
    - Romeo and Juliet by William Shakespeare
    - Leaves of Grass by Walt Whitman
  blurb: Most of these 154 poems address a beautiful young man, who is urged to have children and promised that verse will outlast him. The rest concern a dark-haired mistress, and are a good deal less suitable for weddings.

- title: Oedipus Rex
  author: Sophocles
  authorCountry: Greece
  alsoKnownAs:
    - Oedipus the King by Sophocles
    - Oedipus Tyrannus by Sophocles
  otherTitles:
    el: [Οἰδίπους Τύραννος]
    es: [Edipo rey]
    de: [König Ödipus]
    fr: [Œdipe roi]
    it: [Edipo re]
    pt: [Édipo Rei]
  year: -429
  pages: 80
  language: en
  reach: 5
  tags: [plays, classics, dark, tense, fast-paced, mythology, family, translated, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [tragedy, fate, prophecy, Greek mythology, family secrets]
  minAge: 14
  contentNotes: [suicide, self-harm, death]
  readAlikes:
    - The Oresteia by Aeschylus
    - Hamlet by William Shakespeare
    - Medea by Euripides
    - King Lear by William Shakespeare
    - Macbeth by William Shakespeare
  blurb: Thebes has the plague, and will have it until the last king's killer is found. Oedipus, who is good at riddles, takes charge of the inquiry and presses on while one witness after another begs him to stop.

- title: Antigone
  author: Sophocles
  authorCountry: Greece
  otherTitles:
    el: [Ἀντιγόνη]
    es: [Antígona]
    pt: [Antígona]
  year: -441
  pages: 80
  language: en
  reach: 4
  tags: [plays, classics, dark, sad, fast-paced, mythology, family, translated, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [tragedy, justice, Greek mythology, siblings, strong heroine, power]
  minAge: 13
  contentNotes: [suicide, death]
  readAlikes:
    - Home Fire by Kamila Shamsie
    - Medea by Euripides
    - The Crucible by Arthur Miller
    - The Oresteia by Aeschylus
  blurb: Two brothers have killed each other fighting for Thebes, and the new king orders that one be left to the dogs. Their sister buries him anyway and declines to be sorry. Neither she nor Creon has any talent for backing down.

- title: Medea
  author: Euripides
  authorCountry: Greece
  otherTitles:
    el: [Μήδεια]
    fr: [Médée]
  year: -431
  pages: 64
  language: en
  reach: 4
  tags: [plays, classics, dark, tense, fast-paced, mythology, marriage, translated, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [revenge, female rage, tragedy, Greek mythology, betrayal, motherhood]
  minAge: 14
  contentNotes: [child-death, violence, death]
  readAlikes:
    - Clytemnestra by Costanza Casati
    - Circe by Madeline Miller
    - Antigone by Sophocles
    - Othello by William Shakespeare
    - The Oresteia by Aeschylus
  blurb: Medea betrayed her family and country to win Jason the Golden Fleece, and now he is marrying a princess and calling it a sensible move for everyone. Ordered into exile, she asks for just one more day.

- title: The Bacchae
  author: Euripides
  authorCountry: Greece
  alsoKnownAs:
    - Bacchae by Euripides
    - Bakkhai by Euripides
  otherTitles:
    el: [Βάκχαι]
    es: [Las bacantes]
    fr: [Les Bacchantes]
  year: -405
  pages: 96
  language: en
  reach: 3
  tags: [plays, classics, dark, strange, fast-paced, mythology, translated, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [gods, madness, tragedy, Greek mythology, revenge, cults]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Secret History by Donna Tartt
    - Oedipus Rex by Sophocles
    - The Oresteia by Aeschylus
    - Metamorphoses by Ovid
  blurb: A long-haired stranger comes to Thebes and the women leave their looms to dance on the mountain. The young king has him arrested, not knowing that he is Dionysus, who asks softly whether the king would like to go and watch.

- title: The Oresteia
  author: Aeschylus
  authorCountry: Greece
  otherTitles:
    el: [Ὀρέστεια]
    es: [La Orestíada]
    de: [Die Orestie]
    fr: [L'Orestie]
  contains: [Agamemnon, The Libation Bearers, The Eumenides]
  year: -458
  pages: 335
  language: en
  reach: 3
  tags: [plays, classics, dark, challenging, medium-paced, mythology, family, translated, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [revenge, justice, tragedy, Greek mythology, curses, gods]
  minAge: 14
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Elektra by Jennifer Saint
    - Clytemnestra by Costanza Casati
    - Hamlet by William Shakespeare
    - The Iliad by Homer
    - Oedipus Rex by Sophocles
  blurb: Agamemnon comes home from Troy to the wife whose daughter he sacrificed, and she has run him a bath. Over three plays each killing demands another, until Athena tries something new and empanels a jury.

- title: Lysistrata
  author: Aristophanes
  authorCountry: Greece
  otherTitles:
    el: [Λυσιστράτη]
    es: [Lisístrata]
  year: -411
  pages: 96
  language: en
  reach: 3
  tags: [plays, classics, satire, funny, fast-paced, war, feminism, translated, adult]
  places: [Athens]
  periods: [Ancient Greece]
  subjects: [political satire, sex and desire, women in war, gender, activism]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Glorious Exploits by Ferdia Lennon
    - Tartuffe by Molière
    - The Canterbury Tales by Geoffrey Chaucer
    - Much Ado About Nothing by William Shakespeare
  blurb: Sick of twenty years of war, the women of Athens and Sparta seize the treasury and swear off sex until there is peace. The oath is hard on both sides, and the men's condition soon becomes visible from the back row.

- title: The Aeneid
  author: Virgil
  authorCountry: Italy
  otherTitles:
    la: [Aeneis]
    es: [Eneida]
    fr: [L'Énéide]
    it: [Eneide]
    pt: [Eneida]
  year: -19
  pages: 442
  language: en
  reach: 4
  tags: [poetry, classics, adventure, atmospheric, slow-paced, mythology, war, translated, adult]
  places: [Italy, at sea]
  periods: [the ancient world]
  subjects: [epic poem, fate, gods, exile, the Trojan War, empire]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, suicide, death]
  readAlikes:
    - The Odyssey by Homer
    - The Iliad by Homer
    - The Divine Comedy by Dante Alighieri
    - Metamorphoses by Ovid
  blurb: Aeneas carries his father out of burning Troy with orders from the gods to found a nation in Italy. Duty takes him away from the queen of Carthage, down among the dead and into another war, and seldom makes him happy.

- title: Metamorphoses
  author: Ovid
  authorCountry: Italy
  otherTitles:
    la: [Metamorphoses]
    es: [Metamorfosis]
    de: [Metamorphosen]
    fr: [Les Métamorphoses]
    it: [Le metamorfosi]
  year: 8
  pages: 723
  language: en
  reach: 4
  tags: [poetry, classics, strange, dark, slow-paced, mythology, translated, adult]
  periods: [the ancient world]
  subjects: [Greek mythology, gods, epic poem, shapeshifters, linked stories, sex and desire]
  minAge: 15
  contentNotes: [sexual-violence, violence, gore, suicide]
  readAlikes:
    - Circe by Madeline Miller
    - The Odyssey by Homer
    - The Aeneid by Virgil
    - Stone Blind by Natalie Haynes
    - Ariadne by Jennifer Saint
  blurb: Some 250 myths run one into the next, from the creation to Julius Caesar, and in nearly all of them somebody turns into something. Daphne becomes a laurel, Arachne a spider, and the gods never learn to behave.

- title: Beowulf
  author: Anonymous
  year: 1000
  pages: 213
  language: en
  reach: 4
  tags: [poetry, classics, adventure, dark, atmospheric, medium-paced, mythology, dragons, translated, adult]
  places: [Denmark, Sweden]
  periods: [the Middle Ages]
  subjects: [epic poem, monsters, monster hunters, dragons, courage, mortality]
  minAge: 13
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Hobbit by J.R.R. Tolkien
    - The Iliad by Homer
    - The Epic of Gilgamesh by Anonymous
  blurb: Something has been coming out of the fens for twelve years to eat the Danish king's men. A young warrior crosses the sea to fight it bare-handed, learns that it has a mother, and fifty years later faces a dragon.

- title: The Epic of Gilgamesh
  author: Anonymous
  alsoKnownAs:
    - Gilgamesh by Anonymous
  year: -1800
  pages: 128
  language: en
  reach: 4
  tags: [poetry, classics, adventure, reflective, medium-paced, mythology, friendship, grief, translated, adult]
  places: [Iraq]
  periods: [the ancient world]
  subjects: [epic poem, mortality, male friendship, quest, gods, immortality]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Odyssey by Homer
    - There Are Rivers in the Sky by Elif Shafak
    - Beowulf by Anonymous
    - The Iliad by Homer
  blurb: The gods make a wild man to occupy the overbearing king of Uruk, and the two become inseparable. When grief teaches Gilgamesh that he too will die, he walks to the end of the world to consult the man who survived the Flood.

- title: The Canterbury Tales
  author: Geoffrey Chaucer
  authorCountry: England
  otherTitles:
    es: [Cuentos de Canterbury]
    fr: [Les Contes de Canterbury]
    it: [I racconti di Canterbury]
  year: 1400
  pages: 504
  language: en
  reach: 4
  tags: [poetry, classics, satire, funny, challenging, slow-paced, marriage, class, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [storytelling, story within a story, social satire, ensemble cast, journey, marriage]
  minAge: 15
  contentNotes: [sexual-violence, violence, racism]
  readAlikes:
    - The Divine Comedy by Dante Alighieri
    - Don Quixote by Miguel de Cervantes
    - Metamorphoses by Ovid
    - Beowulf by Anonymous
  blurb: Some thirty pilgrims leave a Southwark inn, competing to tell the best story for a free supper. The Knight begins nobly, the drunken Miller lowers the tone, and the Wife of Bath has five husbands to get through before she starts.

- title: Paradise Lost
  author: John Milton
  authorCountry: England
  otherTitles:
    es: [El paraíso perdido]
    de: [Das verlorene Paradies]
    fr: [Le Paradis perdu]
    it: [Paradiso perduto]
  year: 1667
  pages: 453
  language: en
  reach: 4
  tags: [poetry, classics, challenging, dark, slow-paced, mythology, adult]
  periods: [biblical times]
  subjects: [epic poem, Christianity, angels, good and evil, free will, rebellion]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - The Divine Comedy by Dante Alighieri
    - Frankenstein by Mary Shelley
    - Faust by Johann Wolfgang von Goethe
    - The Aeneid by Virgil
  blurb: Satan wakes on a burning lake, having lost a war with God, and hears of a new world with two people in it. Milton, blind and on the losing side of a revolution himself, sets out to justify God and gives the Devil the best speeches.

- title: Faust
  author: Johann Wolfgang von Goethe
  authorCountry: Germany
  otherTitles:
    de: [Faust]
    es: [Fausto]
    pt: [Fausto]
  year: 1808
  pages: 503
  language: en
  reach: 4
  tags: [plays, poetry, classics, dark, challenging, slow-paced, magic, translated, adult]
  places: [Germany]
  subjects: [deal with the devil, ambition, the meaning of life, tragedy, redemption, the occult]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, death, suicide]
  readAlikes:
    - Doctor Faustus by Christopher Marlowe
    - The Master and Margarita by Mikhail Bulgakov
    - Paradise Lost by John Milton
    - The Picture of Dorian Gray by Oscar Wilde
  blurb: A scholar who has studied everything and enjoyed none of it bets Mephistopheles his soul that no moment will ever satisfy him. He is given back his youth, and the first to pay for it is a girl called Gretchen.

- title: Doctor Faustus
  author: Christopher Marlowe
  authorCountry: England
  alsoKnownAs:
    - Dr. Faustus by Christopher Marlowe
  year: 1604
  pages: 128
  language: en
  reach: 3
  tags: [plays, classics, dark, medium-paced, magic, adult]
  places: [Germany]
  periods: [the 16th century]
  subjects: [deal with the devil, ambition, the occult, demons, tragedy]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Faust by Johann Wolfgang von Goethe
    - Macbeth by William Shakespeare
    - Frankenstein by Mary Shelley
    - Paradise Lost by John Milton
  blurb: A Wittenberg scholar signs away his soul for twenty-four years of unlimited power, although the devil himself advises against it. He spends them largely on practical jokes, and then the clock strikes eleven.

- title: Tartuffe
  author: Molière
  realNames: [Jean-Baptiste Poquelin]
  authorCountry: France
  otherTitles:
    fr: [Le Tartuffe]
    es: [Tartufo]
  year: 1664
  pages: 96
  language: en
  reach: 3
  tags: [plays, classics, satire, funny, fast-paced, family, translated, adult]
  places: [Paris]
  periods: [the 17th century]
  subjects: [con artists, social satire, religion, comedy of manners, dysfunctional family]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Candide by Voltaire
    - The Importance of Being Earnest by Oscar Wilde
    - The Taming of the Shrew by William Shakespeare
    - Cyrano de Bergerac by Edmond Rostand
  blurb: Orgon has taken in a holy man and means to give him his daughter and his property. Everyone else can see that Tartuffe is a fraud, but it will take Orgon's wife, and a spell under a table, to make the point.

- title: Cyrano de Bergerac
  author: Edmond Rostand
  authorCountry: France
  otherTitles:
    fr: [Cyrano de Bergerac]
  year: 1897
  pages: 240
  language: en
  reach: 4
  tags: [plays, classics, romance, funny, sad, medium-paced, translated, adult]
  places: [Paris]
  periods: [the 17th century]
  subjects: [unrequited love, love triangle, poets, wordplay, soldiers, body image]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - The Three Musketeers by Alexandre Dumas
    - Much Ado About Nothing by William Shakespeare
    - Romeo and Juliet by William Shakespeare
    - The Hunchback of Notre-Dame by Victor Hugo
  blurb: Cyrano can compose a ballade while fighting a duel, but his nose stops him telling Roxane that he loves her. She has noticed a handsome, tongue-tied cadet instead, so Cyrano offers to supply the words.

- title: A Doll's House
  author: Henrik Ibsen
  authorCountry: Norway
  otherTitles:
    no: [Et dukkehjem]
    es: [Casa de muñecas]
    de: [Nora oder Ein Puppenheim]
    fr: [Une maison de poupée]
    it: [Casa di bambola]
    pt: [Casa de Bonecas]
  year: 1879
  pages: 122
  language: en
  reach: 4
  tags: [plays, classics, tense, reflective, fast-paced, marriage, feminism, translated, adult]
  places: [Norway]
  periods: [the 19th century]
  subjects: [troubled marriage, feminism, blackmail, self-discovery, money, Christmas]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - The Awakening by Kate Chopin
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Madame Bovary by Gustave Flaubert
    - Pygmalion by George Bernard Shaw
  blurb: Nora once forged a signature to save her husband's life, and has been paying off the loan in secret while he calls her his little skylark. This Christmas the lender puts a letter in the box, and she waits to see how nobly Torvald will behave.

- title: Hedda Gabler
  author: Henrik Ibsen
  authorCountry: Norway
  otherTitles:
    no: [Hedda Gabler]
  year: 1890
  pages: 112
  language: en
  reach: 3
  tags: [plays, classics, dark, tense, medium-paced, marriage, translated, adult]
  places: [Norway]
  periods: [the 19th century]
  subjects: [troubled marriage, antihero, jealousy, women's lives, tragedy]
  minAge: 15
  contentNotes: [suicide, addiction, death]
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - A Streetcar Named Desire by Tennessee Williams
    - Medea by Euripides
    - The House of Mirth by Edith Wharton
  blurb: A general's daughter returns from honeymoon with a dull academic, bored beyond endurance. When a brilliant old admirer turns up sober, with a manuscript and another woman to thank for it, Hedda finds something to do. She has her father's pistols.

- title: The Cherry Orchard
  author: Anton Chekhov
  authorCountry: Russia
  otherTitles:
    ru: [Вишнёвый сад]
    es: [El jardín de los cerezos]
    de: [Der Kirschgarten]
    fr: [La Cerisaie]
    it: [Il giardino dei ciliegi]
  year: 1904
  pages: 96
  language: en
  reach: 3
  tags: [plays, classics, sad, funny, medium-paced, class, family, translated, adult]
  places: [Russia]
  periods: [the 1900s]
  subjects: [aristocracy, social class, country house, homecoming, memory]
  minAge: 14
  contentNotes: [child-death]
  readAlikes:
    - Fathers and Sons by Ivan Turgenev
    - Tom Lake by Ann Patchett
    - The Leopard by Giuseppe Tomasi di Lampedusa
    - The Glass Menagerie by Tennessee Williams
  blurb: Madame Ranevskaya comes home from Paris to an estate about to be auctioned for debt. A serf's son who has done well explains exactly how to save it. The family finds this vulgar, reminisces and gives a dance.

- title: The Seagull
  author: Anton Chekhov
  authorCountry: Russia
  otherTitles:
    ru: [Чайка]
    es: [La gaviota]
    de: [Die Möwe]
    fr: [La Mouette]
    it: [Il gabbiano]
  year: 1896
  pages: 80
  language: en
  reach: 3
  tags: [plays, classics, sad, reflective, medium-paced, art, family, translated, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [unrequited love, writers, theatre, mothers and sons, ambition]
  minAge: 14
  heat: none
  contentNotes: [suicide, animal-death]
  readAlikes:
    - Hamlet by William Shakespeare
    - Hedda Gabler by Henrik Ibsen
    - The Glass Menagerie by Tennessee Williams
    - White Nights by Fyodor Dostoevsky
  blurb: Beside a lake, Konstantin stages his experimental play, and his actress mother talks through it. He loves Nina, who loves his mother's famous lover, who is taking notes. Nearly everyone else is in love with the wrong person too.

- title: Pygmalion
  author: George Bernard Shaw
  authorCountry: Ireland
  otherTitles:
    es: [Pigmalión]
    it: [Pigmalione]
  year: 1913
  pages: 134
  language: en
  reach: 4
  tags: [plays, classics, satire, funny, fast-paced, class, adult]
  places: [London]
  periods: [the 1910s]
  subjects: [social class, language, comedy of manners, rags to riches, banter]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Importance of Being Earnest by Oscar Wilde
    - A Doll's House by Henrik Ibsen
    - A Room with a View by E.M. Forster
    - An Inspector Calls by J.B. Priestley
  blurb: Professor Higgins bets that he can pass off a Covent Garden flower girl as a duchess by fixing her vowels. It does not occur to him to wonder what Eliza will do afterwards, or that she might raise the question.

- title: An Inspector Calls
  author: J.B. Priestley
  authorCountry: England
  year: 1945
  pages: 96
  language: en
  reach: 4
  tags: [plays, classics, mystery, tense, twisty, fast-paced, class, family, adult]
  places: [England]
  periods: [the 1910s]
  subjects: [social class, guilt, inequality, family secrets, twist ending]
  minAge: 13
  contentNotes: [suicide, sexual-violence]
  readAlikes:
    - The Crucible by Arthur Miller
    - A Christmas Carol by Charles Dickens
    - Howards End by E.M. Forster
    - And Then There Were None by Agatha Christie
  blurb: The prosperous Birlings are toasting an engagement in 1912 when a police inspector arrives with news that a young woman has killed herself. He has a photograph, which he shows to one person at a time.

- title: The Glass Menagerie
  author: Tennessee Williams
  authorCountry: United States
  otherTitles:
    es: [El zoo de cristal]
    de: [Die Glasmenagerie]
    fr: [La Ménagerie de verre]
    it: [Lo zoo di vetro]
  year: 1944
  pages: 104
  language: en
  reach: 4
  tags: [plays, classics, sad, emotional, medium-paced, family, adult]
  places: [Missouri]
  periods: [the 1930s]
  subjects: [memory, mothers and sons, siblings, disability, loneliness, dysfunctional family]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Death of a Salesman by Arthur Miller
    - Our Town by Thornton Wilder
    - A Raisin in the Sun by Lorraine Hansberry
    - The Heart Is a Lonely Hunter by Carson McCullers
  blurb: Tom remembers the St Louis flat he longed to leave, his mother's tales of seventeen suitors and his painfully shy sister with her glass animals. Nagged to produce a gentleman caller, he brings home a man from the warehouse.

- title: Cat on a Hot Tin Roof
  author: Tennessee Williams
  authorCountry: United States
  year: 1955
  pages: 208
  language: en
  reach: 4
  tags: [plays, classics, tense, emotional, medium-paced, family, marriage, adult]
  places: [Mississippi]
  periods: [the 1950s]
  subjects: [dysfunctional family, troubled marriage, alcoholism, inheritance, fathers and sons, family secrets]
  prizes: [Pulitzer Prize 1955]
  minAge: 15
  contentNotes: [addiction, serious-illness, homophobia, suicide]
  readAlikes:
    - Who's Afraid of Virginia Woolf? by Edward Albee
    - Death of a Salesman by Arthur Miller
    - Giovanni's Room by James Baldwin
    - The Sound and the Fury by William Faulkner
  blurb: The family gathers for Big Daddy's birthday, all lying to him about his cancer and eyeing his plantation. Upstairs, Maggie fights for a husband who has done nothing but drink since his best friend died.

- title: A Raisin in the Sun
  author: Lorraine Hansberry
  authorCountry: United States
  year: 1959
  pages: 151
  language: en
  reach: 4
  tags: [plays, classics, emotional, hopeful, medium-paced, family, race, class, adult]
  places: [Chicago]
  periods: [the 1950s]
  subjects: [Black lives, the American dream, racism, cities and housing, family, money]
  minAge: 13
  heat: none
  contentNotes: [racism]
  readAlikes:
    - Fences by August Wilson
    - Death of a Salesman by Arthur Miller
    - The House on Mango Street by Sandra Cisneros
    - Native Son by Richard Wright
  blurb: Five Youngers share a cramped South Side flat and are waiting for a ten-thousand-dollar insurance cheque. Walter wants a liquor store, his sister medical school, and Mama a house, in a neighbourhood that sends a man to talk them out of it.

- title: Fences
  author: August Wilson
  authorCountry: United States
  year: 1985
  pages: 101
  language: en
  reach: 3
  tags: [plays, emotional, sad, medium-paced, family, race, marriage, adult]
  places: [Pennsylvania]
  periods: [the 1950s]
  subjects: [fathers and sons, Black lives, infidelity, baseball, racism, working-class life]
  prizes: [Pulitzer Prize 1987]
  minAge: 14
  contentNotes: [racism, death, child-abuse]
  readAlikes:
    - A Raisin in the Sun by Lorraine Hansberry
    - Death of a Salesman by Arthur Miller
    - Go Tell It on the Mountain by James Baldwin
    - Song of Solomon by Toni Morrison
  blurb: Troy Maxson was a great hitter before the major leagues took Black players, and now he empties Pittsburgh's bins. He holds forth in the back yard, blocks his son's chance of college football and has something to tell his wife.

- title: Who's Afraid of Virginia Woolf?
  author: Edward Albee
  authorCountry: United States
  otherTitles:
    es: [¿Quién teme a Virginia Woolf?]
    de: [Wer hat Angst vor Virginia Woolf?]
    fr: [Qui a peur de Virginia Woolf ?]
  year: 1962
  pages: 272
  language: en
  reach: 4
  tags: [plays, classics, dark, tense, fast-paced, marriage, adult]
  places: [New England]
  periods: [the 1960s]
  subjects: [troubled marriage, alcoholism, dark comedy, university, infertility]
  minAge: 16
  contentNotes: [addiction, domestic-abuse]
  readAlikes:
    - Revolutionary Road by Richard Yates
    - Cat on a Hot Tin Roof by Tennessee Williams
    - A Streetcar Named Desire by Tennessee Williams
    - No Exit by Jean-Paul Sartre
  blurb: At two in the morning, after a faculty party, George and Martha have a young couple round for drinks and games. The games are of their own devising, and Martha breaks the only rule by mentioning their son.

- title: No Exit
  author: Jean-Paul Sartre
  authorCountry: France
  otherTitles:
    fr: [Huis clos]
    es: [A puerta cerrada]
    de: [Geschlossene Gesellschaft]
    pt: [Entre Quatro Paredes]
  year: 1944
  pages: 60
  language: en
  reach: 4
  tags: [plays, classics, philosophy, dark, reflective, fast-paced, translated, adult]
  places: [the afterlife]
  subjects: [existentialism, life after death, guilt, love triangle, dark comedy]
  minAge: 15
  contentNotes: [suicide, child-death, death]
  readAlikes:
    - Waiting for Godot by Samuel Beckett
    - The Stranger by Albert Camus
    - The Fall by Albert Camus
    - Who's Afraid of Virginia Woolf? by Edward Albee
  blurb: A man and two women, all recently dead, are shown into a drawing room with three sofas and no mirrors. They wait for the torturer, making conversation, and gradually understand the economy that has been made on staff.

- title: Rosencrantz and Guildenstern Are Dead
  author: Tom Stoppard
  authorCountry: England
  year: 1966
  pages: 126
  language: en
  reach: 4
  tags: [plays, funny, strange, medium-paced, friendship, adult]
  places: [Denmark]
  subjects: [Shakespeare, absurd humour, fate, existentialism, wordplay, retelling]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Waiting for Godot by Samuel Beckett
    - Hamlet by William Shakespeare
    - The Importance of Being Earnest by Oscar Wilde
    - No Exit by Jean-Paul Sartre
  blurb: Two minor characters from Hamlet wait in the wings, tossing a coin that keeps coming down heads. Now and then the tragedy sweeps through and gives them instructions. Neither is sure why they were sent for, or which of them is which.

- title: The Complete Poems of Emily Dickinson
  author: Emily Dickinson
  authorCountry: United States
  year: 1955
  pages: 770
  language: en
  reach: 4
  tags: [poetry, classics, reflective, strange, slow-paced, grief, adult]
  subjects: [mortality, nature, faith and doubt, inner life, loneliness, love]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Leaves of Grass by Walt Whitman
    - Ariel by Sylvia Plath
    - Devotions by Mary Oliver
    - Songs of Innocence and of Experience by William Blake
  blurb: Nearly 1,800 short poems, written in an Amherst bedroom and almost all unpublished in her lifetime. They borrow the metre of hymns, break it with dashes, and report on bees, God and what it is like to be dead.

- title: Songs of Innocence and of Experience
  author: William Blake
  authorCountry: England
  year: 1794
  pages: 64
  language: en
  reach: 3
  tags: [poetry, classics, reflective, dark, medium-paced, adult]
  periods: [the 18th century]
  subjects: [childhood, good and evil, illustrated, poverty, Christianity]
  minAge: 13
  contentNotes: [child-abuse]
  readAlikes:
    - The Complete Poems of Emily Dickinson by Emily Dickinson
    - Leaves of Grass by Walt Whitman
    - Paradise Lost by John Milton
    - The Prophet by Kahlil Gibran
  blurb: "Two sets of short lyrics, engraved and coloured by the poet, look at one world twice. The Lamb is answered by the Tyger, and the chimney sweep who trusted in angels by one who knows where his parents are: at church."

- title: The Waste Land and Other Poems
  author: T.S. Eliot
  authorCountry: United States
  alsoKnownAs:
    - The Waste Land by T.S. Eliot
  year: 1940
  pages: 88
  language: en
  reach: 4
  tags: [poetry, classics, challenging, dark, slow-paced, adult]
  places: [London]
  subjects: [fragments, alienation, experimental form, city life, aftermath of war]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Ulysses by James Joyce
    - Howl and Other Poems by Allen Ginsberg
    - Mrs Dalloway by Virginia Woolf
    - The Flowers of Evil by Charles Baudelaire
  blurb: Pub talk, tarot cards, Sanskrit and scraps of Shakespeare are heaped up into a picture of London after the Great War. With it comes J. Alfred Prufrock, who has measured out his life in coffee spoons and is unsure about a peach.

- title: Howl and Other Poems
  author: Allen Ginsberg
  authorCountry: United States
  otherTitles:
    es: [Aullido y otros poemas]
  year: 1956
  pages: 57
  language: en
  reach: 4
  tags: [poetry, classics, dark, emotional, fast-paced, lgbtq, mental-health, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [counterculture, madness, drugs, LGBTQ lives, alienation]
  minAge: 17
  contentNotes: [addiction, suicide]
  readAlikes:
    - On the Road by Jack Kerouac
    - Leaves of Grass by Walt Whitman
    - The Waste Land and Other Poems by T.S. Eliot
    - Don't Call Us Dead by Danez Smith
  blurb: In lines as long as a breath, Ginsberg mourns friends lost to drugs, asylums and America, and spots Walt Whitman in a supermarket. The publisher was tried for obscenity, which did wonders for sales.

- title: The Flowers of Evil
  author: Charles Baudelaire
  authorCountry: France
  otherTitles:
    fr: [Les Fleurs du mal]
    es: [Las flores del mal]
    de: [Die Blumen des Bösen]
    it: [I fiori del male]
    pt: [As Flores do Mal]
  year: 1857
  pages: 400
  language: en
  reach: 3
  tags: [poetry, classics, dark, atmospheric, slow-paced, translated, adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [sex and desire, mortality, city life, good and evil, depression]
  minAge: 16
  contentNotes: [death, addiction]
  readAlikes:
    - The Picture of Dorian Gray by Oscar Wilde
    - The Waste Land and Other Poems by T.S. Eliot
    - Ariel by Sylvia Plath
    - Howl and Other Poems by Allen Ginsberg
  blurb: Baudelaire applies immaculate verse to boredom, wine, lust, cats and a carcass by the roadside. A Paris court fined him and banned six of the poems, a ruling that stood until 1949.

- title: Twenty Love Poems and a Song of Despair
  author: Pablo Neruda
  authorCountry: Chile
  otherTitles:
    es: [Veinte poemas de amor y una canción desesperada]
    it: [Venti poesie d'amore e una canzone disperata]
  year: 1924
  pages: 80
  language: en
  reach: 4
  tags: [poetry, classics, emotional, sad, medium-paced, translated, adult]
  subjects: [love, sex and desire, first love, nature, loneliness]
  minAge: 15
  heat: open-door
  contentNotes: []
  readAlikes:
    - Shakespeare's Sonnets by William Shakespeare
    - Postcolonial Love Poem by Natalie Diaz
    - Love in the Time of Cholera by Gabriel García Márquez
    - The Prophet by Kahlil Gibran
  blurb: Published when Neruda was nineteen, these poems find a lover's body in the hills, pines and harbours of southern Chile. They move from desire to distance, and on to the night when he can write the saddest lines.

- title: Night Sky with Exit Wounds
  author: Ocean Vuong
  authorCountry: United States
  year: 2016
  pages: 89
  language: en
  reach: 3
  tags: [poetry, emotional, sad, slow-paced, lgbtq, migration, family, adult]
  places: [Vietnam, United States]
  subjects: [fathers and sons, refugees, gay love, aftermath of war, Asian diaspora]
  minAge: 16
  heat: open-door
  contentNotes: [violence, domestic-abuse, homophobia, death]
  readAlikes:
    - Crush by Richard Siken
    - Don't Call Us Dead by Danez Smith
    - Deaf Republic by Ilya Kaminsky
    - Postcolonial Love Poem by Natalie Diaz
  blurb: Saigon falls to the sound of White Christmas, and a son keeps inventing the father he hardly knew. Vuong's first full collection traces a line from that war to his own birth, and on to desire between boys in America.

- title: Crush
  author: Richard Siken
  authorCountry: United States
  year: 2005
  pages: 80
  language: en
  reach: 3
  tags: [poetry, dark, emotional, fast-paced, lgbtq, grief, adult]
  subjects: [gay love, obsession, sex and desire, grief, second person]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - Night Sky with Exit Wounds by Ocean Vuong
    - Don't Call Us Dead by Danez Smith
    - Ariel by Sylvia Plath
    - Autobiography of Red by Anne Carson
  blurb: Men love each other in cars, motel rooms and car parks, usually with someone bleeding. The poems run at the speed of panic, cutting and reshooting the same scenes like a film that might yet be made to end differently.

- title: Autobiography of Red
  author: Anne Carson
  authorCountry: Canada
  year: 1998
  pages: 149
  language: en
  reach: 3
  tags: [poetry, literary, strange, emotional, medium-paced, mythology, lgbtq, coming-of-age, adult]
  subjects: [novel in verse, retelling, Greek mythology, gay love, first love, photography]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - Crush by Richard Siken
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Grief Is the Thing with Feathers by Max Porter
  blurb: In the myth, Geryon is a red winged monster whom Herakles kills for his cattle. Here he is a shy boy with a camera, and Herakles merely breaks his heart, then turns up years later in Buenos Aires with someone else.

- title: The Princess Saves Herself in This One
  author: Amanda Lovelace
  authorCountry: United States
  year: 2016
  pages: 156
  language: en
  reach: 4
  tags: [poetry, emotional, hopeful, fast-paced, feminism, grief, adult]
  subjects: [resilience, abuse, grief, mothers and daughters, feminism, body image]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, eating-disorder, self-harm, suicide, death, serious-illness]
  readAlikes:
    - Milk and Honey by Rupi Kaur
    - The Sun and Her Flowers by Rupi Kaur
    - Pillow Thoughts by Courtney Peppernell
    - Home Body by Rupi Kaur
  blurb: Brief lower-case poems tell the author's life as a fairy tale, in which she goes from princess to damsel to queen. The dragons are a cruel mother, bad love and two deaths in the family, and the last section turns to the reader.

- title: The Raven
  author: Edgar Allan Poe
  authorCountry: United States
  otherTitles:
    es: [El cuervo]
    de: [Der Rabe]
    fr: [Le Corbeau]
    it: [Il corvo]
    pt: [O Corvo]
  year: 1845
  pages: 64
  language: en
  reach: 5
  tags: [poetry, classics, gothic, dark, atmospheric, fast-paced, grief, adult]
  subjects: [grief, madness, birds, loneliness, memory]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Grief Is the Thing with Feathers by Max Porter
    - The Flowers of Evil by Charles Baudelaire
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Wuthering Heights by Emily Brontë
  blurb: One December midnight, a man mourning his lost Lenore opens the shutter and a raven walks in. It knows a single word. Having established this, he goes on to ask it all the questions to which that is the worst possible answer.

- title: Dog Songs
  author: Mary Oliver
  authorCountry: United States
  year: 2013
  pages: 127
  language: en
  reach: 3
  tags: [poetry, hopeful, emotional, fast-paced, animals, grief, adult]
  subjects: [dogs, love, grief, nature, happiness, illustrated]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Hurting Kind by Ada Limón
    - The Art of Racing in the Rain by Garth Stein
    - The Friend by Sigrid Nunez
    - Catalog of Unabashed Gratitude by Ross Gay
    - The Orange and Other Poems by Wendy Cope
  blurb: Poems and a short essay on the dogs of a long life, among them Percy, who ate the Bhagavad Gita and has views of his own. They run unleashed on the beach, interrupt the work and die much too soon.

- title: A Thousand Mornings
  author: Mary Oliver
  authorCountry: United States
  year: 2012
  pages: 82
  language: en
  reach: 3
  tags: [poetry, reflective, hopeful, slow-paced, animals, adult]
  places: [Massachusetts]
  subjects: [nature writing, birds, spirituality, the ocean, mortality]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Hurting Kind by Ada Limón
    - Leaves of Grass by Walt Whitman
    - The Wild Iris by Louise Glück
    - The Complete Poems of Emily Dickinson by Emily Dickinson
    - Bright Dead Things by Ada Limón
  blurb: Short poems from the shore and woods of Provincetown, mostly before breakfast. Oliver wonders whether a wren's song is prayer, mourns her dog Percy and tells the sea she is miserable; the sea replies that it has work to do.

- title: Bright Dead Things
  author: Ada Limón
  authorCountry: United States
  year: 2015
  pages: 128
  language: en
  reach: 2
  tags: [poetry, emotional, hopeful, medium-paced, grief, adult]
  places: [Kentucky]
  subjects: [grief, love, horses, nature, women's lives, starting over]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Devotions by Mary Oliver
    - Postcolonial Love Poem by Natalie Diaz
    - Night Sky with Exit Wounds by Ocean Vuong
    - Catalog of Unabashed Gratitude by Ross Gay
    - Time Is a Mother by Ocean Vuong
  blurb: A poet leaves New York for Kentucky, for love, and is not sure she likes it. She writes about her stepmother's dying, old boyfriends and open fields, and claims for herself the eight-pound heart of a winning mare.

- title: The Carrying
  author: Ada Limón
  authorCountry: United States
  year: 2018
  pages: 120
  language: en
  reach: 2
  tags: [poetry, reflective, emotional, medium-paced, grief, family, adult]
  places: [Kentucky]
  subjects: [infertility, nature, gardening, chronic illness, love, women's lives]
  minAge: 15
  contentNotes: [death, animal-death]
  readAlikes:
    - Devotions by Mary Oliver
    - The Wild Iris by Louise Glück
    - Postcolonial Love Poem by Natalie Diaz
    - Time Is a Mother by Ocean Vuong
    - Catalog of Unabashed Gratitude by Ross Gay
  blurb: Between visits to the fertility clinic, with a crooked spine and spells of vertigo, Limón plants things and notices roadkill. The poems ask what a body is for if it will not carry a child, and watch the trees come into leaf regardless.

- title: The Wild Iris
  author: Louise Glück
  authorCountry: United States
  year: 1992
  pages: 63
  language: en
  reach: 2
  tags: [poetry, reflective, sad, slow-paced, grief, adult]
  subjects: [gardening, faith and doubt, mortality, trees and plants, non-human narrator, spirituality]
  prizes: [Pulitzer Prize 1993]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Complete Poems of Emily Dickinson by Emily Dickinson
    - Ariel by Sylvia Plath
    - Devotions by Mary Oliver
    - The Hurting Kind by Ada Limón
    - The Waste Land and Other Poems by T.S. Eliot
  blurb: Three parties speak in a garden between spring and the end of summer. The flowers know about dying and coming back, the gardener says her doubtful prayers, and the god who answers is rather tired of her.

- title: Lunch Poems
  author: Frank O'Hara
  authorCountry: United States
  year: 1964
  pages: 82
  language: en
  reach: 2
  tags: [poetry, lighthearted, funny, fast-paced, art, lgbtq, adult]
  places: [New York City]
  periods: [the 1950s, the 1960s]
  subjects: [city life, friendship, pop culture, slice of life, poets, LGBTQ lives]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Howl and Other Poems by Allen Ginsberg
    - Leaves of Grass by Walt Whitman
    - Crush by Richard Siken
    - The Orange and Other Poems by Wendy Cope
    - Breakfast at Tiffany's by Truman Capote
  blurb: A curator at the Museum of Modern Art steps out at midday for a cheeseburger and writes down what happens. Builders drink Coca-Cola, Lana Turner collapses, and a newspaper has Billie Holiday's face on it.

- title: Calling a Wolf a Wolf
  author: Kaveh Akbar
  authorCountry: United States
  year: 2017
  pages: 100
  language: en
  reach: 2
  tags: [poetry, emotional, dark, medium-paced, mental-health, adult]
  subjects: [alcoholism, addiction, faith and doubt, Muslim life, sex and desire, language]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - Night Sky with Exit Wounds by Ocean Vuong
    - Crush by Richard Siken
    - Don't Call Us Dead by Danez Smith
    - Martyr! by Kaveh Akbar
    - Postcolonial Love Poem by Natalie Diaz
  blurb: Poems of drinking and of the long, thirsty business of having stopped, many of them titled as portraits of the alcoholic. Akbar remembers his father at prayer, loses his Persian and finds that wanting God feels much like wanting gin.

- title: The Tradition
  author: Jericho Brown
  authorCountry: United States
  year: 2019
  pages: 110
  language: en
  reach: 2
  tags: [poetry, emotional, reflective, medium-paced, race, lgbtq, adult]
  places: [United States]
  subjects: [Black lives, racism, gay love, trauma, masculinity, experimental form]
  prizes: [Pulitzer Prize 2020]
  minAge: 16
  contentNotes: [racism, sexual-violence, violence, serious-illness]
  readAlikes:
    - Don't Call Us Dead by Danez Smith
    - Citizen by Claudia Rankine
    - Night Sky with Exit Wounds by Ocean Vuong
    - Postcolonial Love Poem by Natalie Diaz
    - Deaf Republic by Ilya Kaminsky
  blurb: A list of garden flowers ends in the names of Black men killed by police. Brown writes of fathers, lovers, rape and HIV, and of how harm becomes customary, sometimes in a form of his own, the duplex, part sonnet, part ghazal, part blues.

- title: War of the Foxes
  author: Richard Siken
  authorCountry: United States
  year: 2015
  pages: 64
  language: en
  reach: 2
  tags: [poetry, reflective, strange, medium-paced, art, adult]
  subjects: [painting, creativity, identity, fable, inner life, war]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Autobiography of Red by Anne Carson
    - Night Sky with Exit Wounds by Ocean Vuong
    - Calling a Wolf a Wolf by Kaveh Akbar
    - Deaf Republic by Ilya Kaminsky
    - The Wild Iris by Louise Glück
  blurb: Ten years after Crush, Siken stands at an easel and doubts the point of it. Landscapes fill up with armies, sitters refuse to be captured, and foxes, rabbits and birds act out fables about why anybody makes anything.

- title: Catalog of Unabashed Gratitude
  author: Ross Gay
  authorCountry: United States
  year: 2015
  pages: 112
  language: en
  reach: 2
  tags: [poetry, hopeful, emotional, medium-paced, grief, friendship, adult]
  places: [Indiana]
  subjects: [gardening, happiness, grief, community, nature, kindness]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Devotions by Mary Oliver
    - Leaves of Grass by Walt Whitman
    - The Hurting Kind by Ada Limón
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Bright Dead Things by Ada Limón
  blurb: Long, breathless odes from a community orchard, to figs, compost, feet and buttoning a shirt. Gay plants his father's ashes under a tree, mourns a murdered friend and keeps stopping to thank the reader for staying.

- title: The Orange and Other Poems
  author: Wendy Cope
  authorCountry: England
  year: 2023
  pages: 48
  language: en
  reach: 3
  tags: [poetry, funny, hopeful, fast-paced, adult]
  subjects: [love, happiness, dating, humour, wordplay, slice of life]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Devotions by Mary Oliver
    - Lunch Poems by Frank O'Hara
    - Dog Songs by Mary Oliver
    - Catalog of Unabashed Gratitude by Ross Gay
    - Bridget Jones's Diary by Helen Fielding
  blurb: A pocket selection of Cope's neatly rhymed verse on love and getting over it. Men are mostly a disappointment, and the intention to buy flowers has to do instead of flowers, but a huge orange shared at lunchtime makes the day.

- title: Death of a Naturalist
  author: Seamus Heaney
  authorCountry: Ireland
  year: 1966
  pages: 58
  language: en
  reach: 2
  tags: [poetry, reflective, atmospheric, slow-paced, family, coming-of-age, adult]
  places: [Northern Ireland]
  subjects: [childhood, farming, rural life, fathers and sons, nature, memory]
  minAge: 13
  contentNotes: [child-death, animal-death]
  readAlikes:
    - Foster by Claire Keegan
    - Devotions by Mary Oliver
    - Songs of Innocence and of Experience by William Blake
    - The Wild Iris by Louise Glück
    - Walk the Blue Fields by Claire Keegan
  blurb: Heaney's first collection returns to the County Derry farm of his childhood, where frogspawn turns menacing and blackberries will not keep. He comes home from school to a small coffin, watches his father dig and settles for a pen.

- title: Leopoldstadt
  author: Tom Stoppard
  authorCountry: England
  year: 2020
  pages: 128
  language: en
  reach: 2
  tags: [plays, historical-fiction, sad, reflective, medium-paced, family, war, adult]
  places: [Vienna]
  periods: [the 20th century]
  subjects: [Jewish life, family saga, the Holocaust, identity, memory, ensemble cast]
  minAge: 14
  contentNotes: [racism, death, suicide]
  readAlikes:
    - The Postcard by Anne Berest
    - Austerlitz by W.G. Sebald
    - The Radetzky March by Joseph Roth
    - Suite Française by Irène Némirovsky
    - The Cherry Orchard by Anton Chekhov
  blurb: "Vienna, 1899: a prosperous, intermarried Jewish family decorates its Christmas tree, and Hermann explains that the bad days are over. The play returns to the same room until 1955, when three people are left to go through the names."

- title: The Pillowman
  author: Martin McDonagh
  authorCountry: England
  year: 2003
  pages: 104
  language: en
  reach: 3
  tags: [plays, dark, funny, twisty, fast-paced, books, adult]
  subjects: [storytelling, brothers, dark comedy, dictatorship, writers, fairy tales]
  minAge: 17
  contentNotes: [child-abuse, child-death, torture, violence, suicide]
  readAlikes:
    - The Trial by Franz Kafka
    - The Wasp Factory by Iain Banks
    - The Bloody Chamber by Angela Carter
    - 1984 by George Orwell
    - Who's Afraid of Virginia Woolf? by Edward Albee
  blurb: In a police state, two detectives question a writer whose little stories about murdered children have started coming true. His brother is in the next cell. Katurian can face execution, so long as nobody burns the manuscripts.

- title: Fleabag
  author: Phoebe Waller-Bridge
  authorCountry: England
  year: 2013
  pages: 80
  language: en
  reach: 3
  tags: [plays, funny, dark, fast-paced, grief, feminism, adult]
  places: [London]
  periods: [the present day]
  subjects: [grief, sex and desire, guilt, dark comedy, sisters, life in your twenties]
  minAge: 18
  heat: open-door
  contentNotes: [death, animal-death, suicide]
  readAlikes:
    - Sorrow and Bliss by Meg Mason
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Queenie by Candice Carty-Williams
    - I'm a Fan by Sheena Patel
    - Really Good, Actually by Monica Heisey
  blurb: The monologue that came before the series. A young woman with a failing guinea-pig café, a dead best friend and a busy sex life tells the audience absolutely everything, apart from the one thing.

- title: Prima Facie
  author: Suzie Miller
  authorCountry: Australia
  year: 2019
  pages: 112
  language: en
  reach: 2
  tags: [plays, tense, emotional, fast-paced, courtroom, feminism, adult]
  places: [London]
  periods: [the present day]
  subjects: [lawyers, justice, courtroom drama, sexism, trauma, social class]
  minAge: 17
  contentNotes: [sexual-violence]
  readAlikes:
    - My Dark Vanessa by Kate Elizabeth Russell
    - Women Talking by Miriam Toews
    - Know My Name by Chanel Miller
    - Assembly by Natasha Brown
    - An Inspector Calls by J.B. Priestley
  blurb: Tessa has climbed from a working-class home to the criminal bar, where she is very good at taking apart women who allege rape. Then a colleague rapes her, and she enters the witness box knowing exactly what will be done to her there.

- title: Journey's End
  author: R.C. Sherriff
  authorCountry: England
  year: 1928
  pages: 96
  language: en
  reach: 3
  tags: [plays, classics, tense, sad, medium-paced, war, friendship, adult]
  places: [France]
  periods: [the First World War]
  subjects: [soldiers, war, male friendship, alcoholism, courage, tragedy]
  minAge: 13
  contentNotes: [death, violence, addiction]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - In Memoriam by Alice Winn
    - Birdsong by Sebastian Faulks
    - A Farewell to Arms by Ernest Hemingway
    - An Inspector Calls by J.B. Priestley
  blurb: In a dugout in March 1918, British officers discuss tinned fruit and wait for the German attack. The new boy has wangled a posting under Stanhope, his hero from school, who now gets through each day on a bottle of whisky.
