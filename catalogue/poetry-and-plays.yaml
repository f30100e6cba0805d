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
  subjects: [nature writing, birds, spirituality, mortality, dogs, attention]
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
  contains:
    - Inferno
    - Purgatorio
    - Paradiso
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
  places: [London, England]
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
  contentNotes: [sexual-violence, domestic-abuse, suicide, addiction]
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
    es: [Esperando a Godot]
    de: [Warten auf Godot]
    it: [Aspettando Godot]
    pt: [Esperando Godot, À Espera de Godot]
    fr: [En attendant Godot]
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
