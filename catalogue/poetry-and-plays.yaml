- title: Milk and Honey
  author: Rupi Kaur
  year: 2014
  pages: 204
  language: en
  reach: 5
  tags: [poetry, emotional, sad, fast-paced, feminism, mental-health, adult]
  readAlikes:
    - Pillow Thoughts by Courtney Peppernell
    - Call Us What We Carry by Amanda Gorman
    - Bless the Daughter Raised by a Voice in Her Head by Warsan Shire
    - Devotions by Mary Oliver
  blurb: "Very short lower-case poems, set beside the poet's line drawings, move through four stages: hurting, loving, breaking and healing. They speak plainly about abuse, a consuming relationship and learning to be enough company for yourself."

- title: The Sun and Her Flowers
  author: Rupi Kaur
  year: 2017
  pages: 256
  language: en
  reach: 4
  tags: [poetry, emotional, hopeful, fast-paced, migration, feminism, adult]
  readAlikes:
    - Pillow Thoughts by Courtney Peppernell
    - Call Us What We Carry by Amanda Gorman
    - Bless the Daughter Raised by a Voice in Her Head by Warsan Shire
    - Devotions by Mary Oliver
  blurb: Arranged like the life of a flower, from wilting to blooming, Kaur's second collection starts in heartbreak and widens. At its centre are poems for her Punjabi parents and what they gave up in coming to Canada.

- title: Pillow Thoughts
  author: Courtney Peppernell
  year: 2016
  language: en
  reach: 3
  tags: [poetry, emotional, hopeful, fast-paced, lgbtq, mental-health, adult]
  readAlikes:
    - Milk and Honey by Rupi Kaur
    - The Sun and Her Flowers by Rupi Kaur
    - Devotions by Mary Oliver
  blurb: "Short poems and notes are sorted by when you might need them: if you are in love, heartbroken, lonely or missing someone. Small jellyfish drift between the sections, and the tone is that of a kind late-night message."

- title: Devotions
  author: Mary Oliver
  year: 2017
  pages: 456
  language: en
  reach: 4
  tags: [poetry, reflective, hopeful, inspiring, slow-paced, animals, grief, adult]
  readAlikes:
    - The Hurting Kind by Ada Limón
    - Leaves of Grass by Walt Whitman
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Prophet by Kahlil Gibran
  blurb: Oliver's own selection from more than fifty years of early walks around ponds and pinewoods. Wild geese, a grasshopper and several dogs receive her complete attention, which she offers as a form of prayer.

- title: Call Us What We Carry
  author: Amanda Gorman
  year: 2021
  pages: 228
  language: en
  reach: 3
  tags: [poetry, hopeful, reflective, medium-paced, race, grief, adult]
  readAlikes:
    - The Sun and Her Flowers by Rupi Kaur
    - Citizen by Claudia Rankine
    - Leaves of Grass by Walt Whitman
    - Devotions by Mary Oliver
  blurb: Written out of the pandemic, these poems take the shapes of masks, flags and text messages, and borrow from the letters of 1918. The collection closes with The Hill We Climb, read at the 2021 presidential inauguration.

- title: Time Is a Mother
  author: Ocean Vuong
  year: 2022
  pages: 114
  language: en
  reach: 3
  tags: [poetry, sad, reflective, medium-paced, grief, lgbtq, family, adult]
  readAlikes:
    - Deaf Republic by Ilya Kaminsky
    - The Hurting Kind by Ada Limón
    - Postcolonial Love Poem by Natalie Diaz
    - Crying in H Mart by Michelle Zauner
  blurb: Poems written after the death of the poet's mother, circling addiction, desire and the wish to run time backwards. One of the most piercing is simply the list of a nail salon worker's online orders in her last months.

- title: Deaf Republic
  author: Ilya Kaminsky
  year: 2019
  pages: 80
  language: en
  reach: 2
  tags: [poetry, dark, emotional, medium-paced, war, family, adult]
  readAlikes:
    - Time Is a Mother by Ocean Vuong
    - Citizen by Claudia Rankine
    - Prophet Song by Paul Lynch
    - Human Acts by Han Kang
  blurb: Soldiers shoot a deaf boy at a puppet show, and next morning the whole town refuses to hear. A story in poems, punctuated by sign language, follows two newlyweds and a puppeteer through the resistance.

- title: The Hurting Kind
  author: Ada Limón
  year: 2022
  pages: 128
  language: en
  reach: 2
  tags: [poetry, reflective, hopeful, slow-paced, animals, family, adult]
  readAlikes:
    - Devotions by Mary Oliver
    - Time Is a Mother by Ocean Vuong
    - Postcolonial Love Poem by Natalie Diaz
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Across four seasons in Kentucky, Limón watches a groundhog steal her tomatoes and thinks about grandparents, horses and having two childhood homes. The poems make a conversational case for being someone who is easily moved.

- title: Postcolonial Love Poem
  author: Natalie Diaz
  year: 2020
  pages: 120
  language: en
  reach: 2
  tags: [poetry, emotional, challenging, slow-paced, race, lgbtq, adult]
  readAlikes:
    - Time Is a Mother by Ocean Vuong
    - Citizen by Claudia Rankine
    - There There by Tommy Orange
    - The Hurting Kind by Ada Limón
  blurb: A Mojave poet writes lavishly of her lover's hips, her brother's addiction and reservation basketball. The endangered Colorado River runs through it all, and she insists that calling it her body is no metaphor.

- title: Bless the Daughter Raised by a Voice in Her Head
  author: Warsan Shire
  year: 2022
  pages: 96
  language: en
  reach: 2
  tags: [poetry, emotional, dark, medium-paced, migration, feminism, family, adult]
  readAlikes:
    - Time Is a Mother by Ocean Vuong
    - Citizen by Claudia Rankine
    - Milk and Honey by Rupi Kaur
    - Postcolonial Love Poem by Natalie Diaz
  blurb: A Somali British girl brings herself up on pop culture, prayer and overheard aunts. These blessings for refugees, mothers and unruly daughters include Home, the much-quoted poem on why anyone would put a child in a boat.

- title: Citizen
  author: Claudia Rankine
  year: 2014
  pages: 169
  language: en
  reach: 3
  tags: [poetry, challenging, reflective, medium-paced, race, adult]
  readAlikes:
    - Between the World and Me by Ta-Nehisi Coates
    - Deaf Republic by Ilya Kaminsky
    - Invisible Man by Ralph Ellison
    - Postcolonial Love Poem by Natalie Diaz
  blurb: Addressed to you, these prose poems log the slips and slights of friends, colleagues and strangers until their weight is physical. Images, and an essay on Serena Williams, connect everyday racism with the kind that kills.

- title: Ariel
  author: Sylvia Plath
  year: 1965
  pages: 105
  language: en
  reach: 3
  tags: [poetry, classics, dark, emotional, medium-paced, mental-health, feminism, adult]
  readAlikes:
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Time Is a Mother by Ocean Vuong
    - Mrs Dalloway by Virginia Woolf
    - Postcolonial Love Poem by Natalie Diaz
  blurb: Mostly written before dawn in the last months of Plath's life, these poems take beehives, tulips, a cut thumb and a galloping horse and drive them to extremes. Daddy and Lady Lazarus are here, still scalding.

- title: Leaves of Grass
  author: Walt Whitman
  year: 1855
  language: en
  reach: 3
  tags: [poetry, classics, inspiring, reflective, slow-paced, friendship, adult]
  readAlikes:
    - Devotions by Mary Oliver
    - The Prophet by Kahlil Gibran
    - Call Us What We Carry by Amanda Gorman
  blurb: "A Brooklyn printer loafs on the grass and sets out to contain everyone: ferrymen, bathers, runaways, you. His long unrhymed lines celebrate the body and democracy with a confidence that changed what a poem could sound like."

- title: The Prophet
  author: Kahlil Gibran
  year: 1923
  pages: 127
  language: en
  reach: 4
  tags: [poetry, classics, inspiring, reflective, medium-paced, marriage, friendship, adult]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - The Alchemist by Paulo Coelho
    - Devotions by Mary Oliver
    - The Little Prince by Antoine de Saint-Exupéry
  blurb: As his ship arrives after twelve years, a sage is asked by the townspeople for what he knows. His twenty-six answers, on love, children, work and death, have been read at weddings and funerals ever since.

- title: The Odyssey
  author: Homer
  year: -700
  pages: 541
  language: en
  reach: 5
  tags: [classics, poetry, adventure, atmospheric, medium-paced, mythology, survival, translated, adult]
  readAlikes:
    - Circe by Madeline Miller
    - The Song of Achilles by Madeline Miller
    - The Divine Comedy by Dante Alighieri
    - A Thousand Ships by Natalie Haynes
  blurb: Ten years after Troy, Odysseus is still not home, delayed by a Cyclops, two goddesses and his own mouth. In Ithaca his wife unpicks her weaving each night while a hundred suitors eat their way through the estate.

- title: The Iliad
  author: Homer
  year: -750
  pages: 683
  language: en
  reach: 4
  tags: [classics, poetry, dark, challenging, slow-paced, mythology, war, translated, adult]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - The Silence of the Girls by Pat Barker
    - A Thousand Ships by Natalie Haynes
    - War and Peace by Leo Tolstoy
  blurb: In the tenth year at Troy, the Greeks' best fighter is insulted by his commander and refuses to fight. The poem counts the cost of his anger, name by name, until an old king comes to beg for a body.

- title: The Divine Comedy
  author: Dante Alighieri
  year: 1320
  pages: 798
  language: en
  reach: 4
  tags: [classics, poetry, challenging, dark, slow-paced, mythology, translated, adult]
  readAlikes:
    - The Odyssey by Homer
    - The Name of the Rose by Umberto Eco
    - The Master and Margarita by Mikhail Bulgakov
    - The Iliad by Homer
  blurb: Lost in a dark wood in midlife, Dante is led by Virgil down through Hell and up the mountain of Purgatory, meeting many people he knows. Beatrice, whom he loved, waits to show him the rest.

- title: Hamlet
  author: William Shakespeare
  year: 1601
  pages: 289
  language: en
  reach: 5
  tags: [plays, classics, dark, reflective, medium-paced, grief, ghosts, court-intrigue, adult]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Waiting for Godot by Samuel Beckett
  blurb: A ghost tells the Prince of Denmark that his uncle, now married to his mother, is a murderer. Hamlet swears revenge, then feigns madness, stages a play and thinks about it, while the bodies accumulate.

- title: Macbeth
  author: William Shakespeare
  year: 1606
  pages: 249
  language: en
  reach: 5
  tags: [plays, classics, dark, tense, fast-paced, witches, court-intrigue, adult]
  readAlikes:
    - Crime and Punishment by Fyodor Dostoevsky
    - The Crucible by Arthur Miller
    - Wolf Hall by Hilary Mantel
  blurb: Three witches tell a Scottish general he will be king, and his wife sees no reason to wait. One night's work with a dagger wins them the crown, and neither of them sleeps properly again.

- title: Romeo and Juliet
  author: William Shakespeare
  year: 1597
  pages: 281
  language: en
  reach: 5
  tags: [plays, classics, romance, sad, emotional, fast-paced, family, adult]
  readAlikes:
    - Wuthering Heights by Emily Brontë
    - The Song of Achilles by Madeline Miller
    - Like Water for Chocolate by Laura Esquivel
    - Hamnet by Maggie O'Farrell
  blurb: Two Verona teenagers from feuding houses meet at a party on Sunday and marry on Monday. A street fight, a friar's clever plan and one undelivered letter do the rest before the week is out.

- title: The Importance of Being Earnest
  author: Oscar Wilde
  year: 1895
  pages: 76
  language: en
  reach: 4
  tags: [plays, classics, satire, funny, lighthearted, fast-paced, marriage, class, adult]
  readAlikes:
    - Emma by Jane Austen
    - Cold Comfort Farm by Stella Gibbons
    - Right Ho, Jeeves by P.G. Wodehouse
    - Pride and Prejudice by Jane Austen
  blurb: Two bachelors have each been passing as Ernest, the only name their fiancées could love. Between them and happiness stand Lady Bracknell, a shortage of cucumber sandwiches and the matter of a handbag left at Victoria Station.

- title: The Crucible
  author: Arthur Miller
  year: 1953
  pages: 143
  language: en
  reach: 4
  tags: [plays, classics, historical-fiction, tense, dark, fast-paced, witches, courtroom, adult]
  readAlikes:
    - The Scarlet Letter by Nathaniel Hawthorne
    - The Mercies by Kiran Millwood Hargrave
    - To Kill a Mockingbird by Harper Lee
    - Hour of the Witch by Chris Bohjalian
  blurb: Caught dancing in the woods, the girls of Salem save themselves by naming witches. Farmer John Proctor could expose their ringleader, but only by confessing what he did with her, to a court that cannot afford doubt.

- title: A Streetcar Named Desire
  author: Tennessee Williams
  year: 1947
  pages: 107
  language: en
  reach: 4
  tags: [plays, classics, tense, sad, fast-paced, family, class, mental-health, adult]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Crucible by Arthur Miller
    - The Awakening by Kate Chopin
    - The Bell Jar by Sylvia Plath
  blurb: Blanche DuBois arrives at her sister's two-room New Orleans flat with a trunk of finery and a doctored past. Through one hot summer her brother-in-law Stanley sets about tearing the paper shade off the bulb.

- title: Waiting for Godot
  author: Samuel Beckett
  year: 1952
  pages: 109
  language: en
  reach: 4
  tags: [plays, classics, strange, funny, slow-paced, friendship, translated, adult]
  readAlikes:
    - The Stranger by Albert Camus
    - The Trial by Franz Kafka
    - Catch-22 by Joseph Heller
    - Hamlet by William Shakespeare
  blurb: Two men in bowler hats wait by a tree for someone who sends word that he will surely come tomorrow. They bicker, swap hats and consider hanging themselves. In the second act the tree has a few leaves.

- title: Our Town
  author: Thornton Wilder
  year: 1938
  pages: 112
  language: en
  reach: 3
  tags: [plays, classics, reflective, emotional, medium-paced, small-town, family, adult]
  readAlikes:
    - Tom Lake by Ann Patchett
    - Gilead by Marilynne Robinson
    - Our Souls at Night by Kent Haruf
    - Lincoln in the Bardo by George Saunders
  blurb: On a bare stage, a Stage Manager shows us Grover's Corners, New Hampshire, where two neighbours' children do their homework, fall in love and marry. The third act asks whether anyone ever notices life while living it.

- title: Home Body
  author: Rupi Kaur
  year: 2020
  pages: 192
  language: en
  reach: 3
  tags: [poetry, reflective, hopeful, fast-paced, mental-health, feminism, adult]
  readAlikes:
    - Pillow Thoughts by Courtney Peppernell
    - Devotions by Mary Oliver
    - Call Us What We Carry by Amanda Gorman
    - Bless the Daughter Raised by a Voice in Her Head by Warsan Shire
  blurb: In four sections named mind, heart, rest and awake, Kaur writes about the depression that came with success. The brief illustrated poems argue with the need to be productive and try to make peace with the body.

- title: Don't Call Us Dead
  author: Danez Smith
  year: 2017
  pages: 88
  language: en
  reach: 2
  tags: [poetry, emotional, sad, medium-paced, race, lgbtq, grief, adult]
  readAlikes:
    - Citizen by Claudia Rankine
    - Time Is a Mother by Ocean Vuong
    - Postcolonial Love Poem by Natalie Diaz
    - Deaf Republic by Ilya Kaminsky
  blurb: The opening sequence imagines an endless summer for Black boys killed by police, where they choose new names. The poems that follow turn to desire, dating apps and an HIV diagnosis, with a performer's ear and sudden jokes.

- title: Death of a Salesman
  author: Arthur Miller
  year: 1949
  pages: 140
  language: en
  reach: 4
  tags: [plays, classics, sad, emotional, medium-paced, family, class, adult]
  readAlikes:
    - Revolutionary Road by Richard Yates
    - A Streetcar Named Desire by Tennessee Williams
    - The Great Gatsby by F. Scott Fitzgerald
    - The Death of Ivan Ilyich by Leo Tolstoy
  blurb: Willy Loman, sixty-three and back on commission, has always believed that being well liked is enough. Over his last day the past keeps walking into the kitchen, along with the son who found him out.
