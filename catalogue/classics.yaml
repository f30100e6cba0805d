- title: Pride and Prejudice
  author: Jane Austen
  authorCountry: England
  otherTitles:
    es: [Orgullo y prejuicio]
    fr: [Orgueil et préjugés]
    de: [Stolz und Vorurteil]
    it: [Orgoglio e pregiudizio]
    pt: [Orgulho e Preconceito]
  year: 1813
  pages: 279
  language: en
  reach: 5
  tags: [classics, romance, funny, lighthearted, medium-paced, marriage, class, enemies-to-lovers, adult]
  places: [England]
  periods: [the Regency]
  subjects: [enemies to lovers, courtship, sisters, social class, comedy of manners, banter, slow burn]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Jane Eyre by Charlotte Brontë
    - A Room with a View by E.M. Forster
    - Bridget Jones's Diary by Helen Fielding
  blurb: With five daughters and no heir, Mrs Bennet needs sons-in-law. Her cleverest girl, Elizabeth, overhears the very rich Mr Darcy call her merely tolerable, and settles down to enjoy disliking him for the rest of her life.

- title: Jane Eyre
  author: Charlotte Brontë
  authorCountry: England
  year: 1847
  pages: 532
  language: en
  reach: 5
  tags: [classics, gothic, romance, atmospheric, emotional, slow-paced, coming-of-age, feminism, class, adult]
  places: [Yorkshire]
  periods: [the 19th century]
  subjects: [orphans, country house, hidden past, age gap, strong heroine, coming of age, slow burn]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, death, child-death, suicide]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Wuthering Heights by Emily Brontë
    - Wide Sargasso Sea by Jean Rhys
    - The Tenant of Wildfell Hall by Anne Brontë
  blurb: A plain, penniless orphan survives a starving charity school and goes as governess to Thornfield Hall. She loves its sardonic master as an equal, but somebody laughs on the third floor at night and nobody will explain.

- title: Wuthering Heights
  author: Emily Brontë
  authorCountry: England
  otherTitles:
    es: [Cumbres borrascosas]
    fr: [Les Hauts de Hurlevent]
    de: [Sturmhöhe]
    it: [Cime tempestose]
    pt: [O Morro dos Ventos Uivantes, O Monte dos Vendavais]
  year: 1847
  pages: 359
  language: en
  reach: 5
  tags: [classics, gothic, dark, atmospheric, medium-paced, family, class, ghosts, adult]
  places: [Yorkshire]
  periods: [the 18th century]
  subjects: [doomed love, revenge, obsession, dysfunctional family, antihero, unreliable narrator, ghosts]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, domestic-abuse, violence, death, animal-death, addiction]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Rebecca by Daphne du Maurier
    - Tess of the D'Urbervilles by Thomas Hardy
    - The Tenant of Wildfell Hall by Anne Brontë
  blurb: Catherine Earnshaw and the foundling Heathcliff run wild together on the Yorkshire moors until she chooses a gentleman. He returns rich, and devotes himself to ruining both families, down to their children.

- title: "1984"
  author: George Orwell
  realNames: [Eric Arthur Blair]
  authorCountry: England
  alsoKnownAs:
    - Nineteen Eighty-Four by George Orwell
  year: 1949
  pages: 328
  language: en
  reach: 5
  tags: [classics, dystopian, science-fiction, dark, tense, medium-paced, survival, war, adult]
  places: [London]
  periods: [the future]
  subjects: [dystopia, surveillance, dictatorship, propaganda, censorship, forbidden love, language]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture]
  readAlikes:
    - Brave New World by Aldous Huxley
    - The Handmaid's Tale by Margaret Atwood
    - Prophet Song by Paul Lynch
  blurb: "Winston Smith rewrites old newspapers so that the Party will always have been right. In a London where the screens watch back, he commits two capital crimes: he starts a diary and he falls in love."

- title: Animal Farm
  author: George Orwell
  realNames: [Eric Arthur Blair]
  authorCountry: England
  otherTitles:
    es: [Rebelión en la granja]
    fr: [La Ferme des animaux]
    de: [Farm der Tiere]
    it: [La fattoria degli animali]
    pt: [A Revolução dos Bichos, A Quinta dos Animais, O Triunfo dos Porcos]
  year: 1945
  pages: 141
  language: en
  reach: 5
  tags: [classics, satire, dystopian, dark, fast-paced, animals, class, adult]
  places: [England]
  subjects: [allegory, political satire, revolution, dictatorship, propaganda, talking animals, farm animals, novella]
  minAge: 13
  contentNotes: [violence, animal-death]
  readAlikes:
    - Lord of the Flies by William Golding
    - Brave New World by Aldous Huxley
    - Catch-22 by Joseph Heller
  blurb: The animals drive out their drunken farmer and paint the rules of equality on the barn wall. The pigs kindly take on the management, and each time anyone checks, the rules read a little differently.

- title: To Kill a Mockingbird
  author: Harper Lee
  authorCountry: United States
  otherTitles:
    es: [Matar a un ruiseñor, Matar un ruiseñor]
    fr: [Ne tirez pas sur l'oiseau moqueur]
    de: [Wer die Nachtigall stört]
    it: [Il buio oltre la siepe]
    pt: [O Sol É para Todos, Mataram a Cotovia]
  year: 1960
  pages: 323
  language: en
  series: To Kill a Mockingbird
  position: 1
  reach: 5
  tags: [classics, historical-fiction, emotional, reflective, medium-paced, race, coming-of-age, courtroom, adult]
  places: [Alabama]
  periods: [the Great Depression]
  subjects: [racism, courtroom drama, child narrator, coming of age, small town, fathers and daughters, justice]
  prizes: [Pulitzer Prize 1961]
  minAge: 13
  contentNotes: [sexual-violence, violence, death, animal-death, racism]
  readAlikes:
    - The Heart Is a Lonely Hunter by Carson McCullers
    - The Secret Life of Bees by Sue Monk Kidd
    - A Tree Grows in Brooklyn by Betty Smith
    - The Nickel Boys by Colson Whitehead
  blurb: Scout Finch spends her Alabama summers daring her brother to touch the recluse's house. Then her father agrees to defend a Black man falsely accused of rape, and she sees what her neighbours are made of.

- title: The Great Gatsby
  author: F. Scott Fitzgerald
  authorCountry: United States
  otherTitles:
    es: [El gran Gatsby]
    fr: [Gatsby le Magnifique]
    de: [Der große Gatsby]
    it: [Il grande Gatsby]
    pt: [O Grande Gatsby]
  year: 1925
  pages: 180
  language: en
  reach: 5
  tags: [classics, literary, atmospheric, sad, medium-paced, class, marriage, adult]
  places: [New York City]
  periods: [the 1920s]
  subjects: [the American dream, the very rich, obsession, doomed love, infidelity, social class]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, suicide, racism]
  readAlikes:
    - The Sun Also Rises by Ernest Hemingway
    - Rules of Civility by Amor Towles
    - Trust by Hernan Diaz
    - The Age of Innocence by Edith Wharton
  blurb: Nick Carraway's Long Island neighbour throws enormous parties and does not drink at them. The mansion, the shirts and the invented past are all for one married woman across the bay, who Gatsby is sure can undo five years.

- title: The Catcher in the Rye
  author: J.D. Salinger
  authorCountry: United States
  otherTitles:
    es: [El guardián entre el centeno]
    fr: [L'Attrape-cœurs]
    de: [Der Fänger im Roggen]
    it: [Il giovane Holden]
    pt: [O Apanhador no Campo de Centeio, À Espera no Centeio]
  year: 1951
  pages: 277
  language: en
  reach: 5
  tags: [classics, literary, reflective, funny, sad, medium-paced, coming-of-age, grief, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [coming of age, alienation, grief, depression, running away, unreliable narrator]
  minAge: 14
  contentNotes: [child-death, suicide, homophobia]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Norwegian Wood by Haruki Murakami
    - On the Road by Jack Kerouac
  blurb: Expelled again, sixteen-year-old Holden Caulfield spends three December days adrift in New York rather than go home. He finds nearly everyone phoney, worries about the ducks in Central Park and tries not to think about his dead brother.

- title: Frankenstein
  author: Mary Shelley
  authorCountry: England
  alsoKnownAs:
    - Frankenstein by Mary Wollstonecraft Shelley
    - The Modern Prometheus by Mary Shelley
  year: 1818
  pages: 260
  language: en
  reach: 5
  tags: [classics, gothic, horror, dark, atmospheric, medium-paced, grief, family, adult]
  places: [Switzerland, Germany, the Arctic]
  periods: [the 18th century]
  subjects: [mad scientists, monsters, what makes us human, revenge, loneliness, ambition, story within a story]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
    - The Picture of Dorian Gray by Oscar Wilde
    - Never Let Me Go by Kazuo Ishiguro
  blurb: A student gives life to a body of his own making and runs from the room. Left alone, the creature learns to speak, to read and to understand how he is hated, then comes to find his maker with a request.

- title: Rebecca
  author: Daphne du Maurier
  authorCountry: England
  otherTitles:
    es: [Rebeca]
    it: [Rebecca la prima moglie]
  year: 1938
  pages: 449
  language: en
  reach: 5
  tags: [classics, gothic, mystery, atmospheric, twisty, medium-paced, marriage, adult]
  places: [Cornwall]
  periods: [the 1930s]
  subjects: [country house, jealousy, troubled marriage, hidden past, age gap, gaslighting, twist ending]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - The Thirteenth Tale by Diane Setterfield
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Woman in White by Wilkie Collins
  blurb: A shy paid companion marries a rich widower and goes home with him to Manderley. His drowned first wife's monogram is on everything, and the housekeeper, Mrs Danvers, keeps her bedroom exactly as she left it.

- title: Little Women
  author: Louisa May Alcott
  authorCountry: United States
  otherTitles:
    es: [Mujercitas]
    fr: [Les Quatre Filles du docteur March]
    it: [Piccole donne]
    pt: [Mulherzinhas]
    de: [Betty und ihre Schwestern]
  year: 1868
  pages: 449
  language: en
  series: Little Women
  position: 1
  reach: 5
  tags: [classics, cosy, emotional, hopeful, slow-paced, family, coming-of-age, young-adult]
  places: [New England]
  periods: [the American Civil War]
  subjects: [sisters, coming of age, mothers and daughters, writers, women's lives, slice of life]
  minAge: 11
  heat: none
  contentNotes: [death, child-death, serious-illness, animal-death]
  readAlikes:
    - I Capture the Castle by Dodie Smith
    - Hello Beautiful by Ann Napolitano
    - A Tree Grows in Brooklyn by Betty Smith
  blurb: With their father away at the Civil War, the four March sisters stage plays, burn manuscripts and try to be good on very little money. Jo, who means to be a writer, would stop them all growing up if she could.

- title: The Picture of Dorian Gray
  author: Oscar Wilde
  authorCountry: Ireland
  otherTitles:
    es: [El retrato de Dorian Gray]
    fr: [Le Portrait de Dorian Gray]
    de: [Das Bildnis des Dorian Gray]
    it: [Il ritratto di Dorian Gray]
    pt: [O Retrato de Dorian Gray]
  year: 1890
  pages: 254
  language: en
  reach: 5
  tags: [classics, gothic, dark, atmospheric, medium-paced, art, class, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [deal with the devil, painting, high society, good and evil, immortality, antihero]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide, addiction]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
    - The Secret History by Donna Tartt
    - Frankenstein by Mary Shelley
    - Perfume by Patrick Süskind
  blurb: A beautiful young man wishes his portrait would age in his place, and it does. Tutored in pleasure by the epigrammatic Lord Henry, he stays spotless for years while the canvas in the locked room keeps the account.

- title: The Bell Jar
  author: Sylvia Plath
  authorCountry: United States
  otherTitles:
    es: [La campana de cristal]
    fr: [La Cloche de détresse]
    de: [Die Glasglocke]
    it: [La campana di vetro]
    pt: [A Redoma de Vidro]
  year: 1963
  pages: 244
  language: en
  reach: 5
  tags: [classics, literary, dark, reflective, medium-paced, mental-health, feminism, coming-of-age, adult]
  places: [New York City, Massachusetts]
  periods: [the 1950s]
  subjects: [depression, asylum, coming of age, women's lives, sexism, autofiction]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, suicide, self-harm, racism]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Sorrow and Bliss by Meg Mason
  blurb: Esther Greenwood has won a summer at a New York fashion magazine and knows she ought to be thrilled. Back home, unable to sleep, read or choose a future, she describes her breakdown with merciless wit.

- title: Crime and Punishment
  author: Fyodor Dostoevsky
  authorCountry: Russia
  alsoKnownAs:
    - Crime and Punishment by Fyodor Dostoyevsky
  otherTitles:
    es: [Crimen y castigo]
    fr: [Crime et Châtiment]
    de: [Schuld und Sühne, Verbrechen und Strafe]
    it: [Delitto e castigo]
    pt: [Crime e Castigo]
    ru: [Преступление и наказание]
  year: 1866
  pages: 671
  language: en
  reach: 5
  tags: [classics, literary, crime, dark, challenging, slow-paced, class, mental-health, translated, adult]
  places: [St Petersburg]
  periods: [the 19th century]
  subjects: [guilt, murder, redemption, poverty, ethics, cat and mouse, antihero]
  minAge: 15
  heat: none
  contentNotes: [violence, death, animal-death, suicide, addiction, sexual-violence]
  readAlikes:
    - The Stranger by Albert Camus
    - The Trial by Franz Kafka
    - The Secret History by Donna Tartt
    - Anna Karenina by Leo Tolstoy
  blurb: A destitute St Petersburg student takes an axe to a pawnbroker to prove that extraordinary men are above the law. Fever follows, and so does a genial magistrate who seems to want nothing more than a chat.

- title: Emma
  author: Jane Austen
  authorCountry: England
  year: 1815
  pages: 474
  language: en
  reach: 5
  tags: [classics, romance, funny, lighthearted, slow-paced, marriage, class, adult]
  places: [England]
  periods: [the Regency]
  subjects: [comedy of manners, courtship, friends to lovers, village life, social class, age gap]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Middlemarch by George Eliot
    - A Room with a View by E.M. Forster
    - Cold Comfort Farm by Stella Gibbons
    - The Importance of Being Earnest by Oscar Wilde
  blurb: Rich, clever and underoccupied, Emma Woodhouse takes up matchmaking and misreads every heart in Highbury, including her own. Only her neighbour Mr Knightley ever tells her she is wrong, which he has frequent occasion to do.

- title: Persuasion
  author: Jane Austen
  authorCountry: England
  otherTitles:
    es: [Persuasión]
    it: [Persuasione]
    pt: [Persuasão]
    de: [Überredung]
  year: 1817
  pages: 249
  language: en
  reach: 4
  tags: [classics, romance, reflective, emotional, slow-paced, marriage, class, adult]
  places: [Bath]
  periods: [the Regency]
  subjects: [second-chance romance, slow burn, social class, comedy of manners, courtship]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - North and South by Elizabeth Gaskell
    - The Remains of the Day by Kazuo Ishiguro
    - Jane Eyre by Charlotte Brontë
    - The Age of Innocence by Edith Wharton
  blurb: At nineteen Anne Elliot was talked out of marrying a penniless naval officer. Eight years later he is back, rich and coldly polite, and she must sit at the piano while he dances with younger women.

- title: Sense and Sensibility
  author: Jane Austen
  authorCountry: England
  otherTitles:
    es: [Sentido y sensibilidad, Sensatez y sentimientos]
    fr: [Raison et Sentiments]
    de: [Verstand und Gefühl]
    it: [Ragione e sentimento]
    pt: [Razão e Sensibilidade]
  year: 1811
  pages: 409
  language: en
  reach: 5
  tags: [classics, romance, funny, emotional, slow-paced, family, marriage, adult]
  places: [Devon, London]
  periods: [the Regency]
  subjects: [sisters, courtship, inheritance, comedy of manners, social class, first love]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Little Women by Louisa May Alcott
    - North and South by Elizabeth Gaskell
    - I Capture the Castle by Dodie Smith
    - Middlemarch by George Eliot
  blurb: Turned out of their home by a mean sister-in-law, the Dashwood sisters each fall for a man who is not as free as he seems. Marianne suffers at full volume; Elinor says nothing and does the accounts.

- title: Great Expectations
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Grandes esperanzas]
    fr: [Les Grandes Espérances]
    de: [Große Erwartungen]
    it: [Grandi speranze]
    pt: [Grandes Esperanças]
  year: 1860
  pages: 505
  language: en
  reach: 5
  tags: [classics, atmospheric, funny, slow-paced, coming-of-age, class, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [coming of age, orphans, social class, unrequited love, ambition, rags to riches]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - The Goldfinch by Donna Tartt
    - Vanity Fair by William Makepeace Thackeray
    - Fingersmith by Sarah Waters
  blurb: Pip, a blacksmith's boy, is sent to play at a house where the clocks stopped on a wedding day. When an anonymous fortune arrives to make him a gentleman, he is sure he knows whom to thank.

- title: David Copperfield
  author: Charles Dickens
  authorCountry: England
  year: 1849
  pages: 882
  language: en
  reach: 4
  tags: [classics, funny, emotional, slow-paced, coming-of-age, class, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [coming of age, orphans, a whole life, writers, poverty, ensemble cast]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, domestic-abuse, death]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - Jane Eyre by Charlotte Brontë
    - Middlemarch by George Eliot
    - A Prayer for Owen Meany by John Irving
  blurb: Put to work in a bottle warehouse by his stepfather, David runs away to a donkey-hating aunt and starts again. His road to becoming a writer is crowded with Micawbers, Peggottys and the very humble Uriah Heep.

- title: A Tale of Two Cities
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Historia de dos ciudades]
    de: [Eine Geschichte aus zwei Städten]
    it: [Le due città]
    pt: [Um Conto de Duas Cidades]
  year: 1859
  pages: 489
  language: en
  reach: 5
  tags: [classics, historical-fiction, tense, emotional, medium-paced, war, class, adult]
  places: [Paris, London]
  periods: [the French Revolution]
  subjects: [revolution, redemption, unrequited love, revenge, prison, fathers and daughters]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, addiction, sexual-violence]
  readAlikes:
    - Les Misérables by Victor Hugo
    - The Count of Monte Cristo by Alexandre Dumas
    - War and Peace by Leo Tolstoy
    - Wolf Hall by Hilary Mantel
  blurb: A doctor is released after eighteen years in the Bastille, and his daughter is loved by two men who look alike. The Revolution draws them all back to Paris, where Madame Defarge has been knitting names.

- title: A Christmas Carol
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Cuento de Navidad, Canción de Navidad]
    fr: [Un chant de Noël]
    de: [Eine Weihnachtsgeschichte]
    it: [Canto di Natale]
    pt: [Um Conto de Natal]
  year: 1843
  pages: 104
  language: en
  reach: 5
  tags: [classics, hopeful, cosy, fast-paced, ghosts, class, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Christmas, ghosts, redemption, poverty, kindness, novella]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Little Women by Louisa May Alcott
    - The Little Prince by Antoine de Saint-Exupéry
    - A Man Called Ove by Fredrik Backman
  blurb: On Christmas Eve a London miser is visited by his dead partner, in chains, and told to expect three more callers. They show him the boy he was, the clerk he underpays and a grave nobody visits.

- title: Middlemarch
  author: George Eliot
  realNames: [Mary Ann Evans]
  authorCountry: England
  year: 1871
  pages: 904
  language: en
  reach: 4
  tags: [classics, literary, reflective, slow-paced, marriage, small-town, class, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [troubled marriage, small town, ambition, women's lives, doctors and nurses, ensemble cast, inheritance]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - North and South by Elizabeth Gaskell
    - Vanity Fair by William Makepeace Thackeray
    - Persuasion by Jane Austen
  blurb: Ardent Dorothea marries a dried-up scholar in the belief that he is great; an ambitious doctor marries the prettiest girl in town. Around these two mistakes, a whole Midlands community is understood and very nearly forgiven.

- title: North and South
  author: Elizabeth Gaskell
  authorCountry: England
  otherTitles:
    es: [Norte y sur]
    fr: [Nord et Sud]
    it: [Nord e Sud]
  year: 1854
  pages: 521
  language: en
  reach: 3
  tags: [classics, romance, emotional, slow-paced, class, enemies-to-lovers, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [enemies to lovers, social class, working-class life, slow burn, capitalism, strong heroine]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Middlemarch by George Eliot
    - Jane Eyre by Charlotte Brontë
    - Persuasion by Jane Austen
  blurb: Uprooted from Hampshire to a smoky mill town, Margaret Hale sides with the workers and argues with their master, John Thornton. When a strike turns into a riot, she acts on impulse and he draws the wrong conclusion.

- title: The Tenant of Wildfell Hall
  author: Anne Brontë
  authorCountry: England
  otherTitles:
    es: [La inquilina de Wildfell Hall]
  year: 1848
  pages: 542
  language: en
  reach: 3
  tags: [classics, gothic, emotional, dark, slow-paced, marriage, feminism, adult]
  places: [Yorkshire]
  periods: [the 19th century]
  subjects: [troubled marriage, alcoholism, feminism, diary, hidden past, single parents]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, death, addiction]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Wuthering Heights by Emily Brontë
    - North and South by Elizabeth Gaskell
    - Tess of the D'Urbervilles by Thomas Hardy
  blurb: A young widow takes a half-ruined house, paints for a living and will not let her son near wine. When gossip turns nasty, she hands the farmer who loves her a diary of her marriage.

- title: Tess of the D'Urbervilles
  author: Thomas Hardy
  authorCountry: England
  otherTitles:
    fr: [Tess d'Urberville]
    it: [Tess dei d'Urberville]
  year: 1891
  pages: 518
  language: en
  reach: 4
  tags: [classics, sad, atmospheric, slow-paced, class, feminism, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [tragedy, rural life, sexism, fate, social class, doomed love]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death, animal-death]
  readAlikes:
    - Wuthering Heights by Emily Brontë
    - Madame Bovary by Gustave Flaubert
    - The Scarlet Letter by Nathaniel Hawthorne
    - Anna Karenina by Leo Tolstoy
  blurb: Sent to claim kinship with a rich family, a Wessex village girl is ruined by its son. A summer on a dairy farm offers her love and a fresh start, if she can bring herself to keep silent.

- title: Far from the Madding Crowd
  author: Thomas Hardy
  authorCountry: England
  otherTitles:
    es: [Lejos del mundanal ruido]
    fr: [Loin de la foule déchaînée]
    it: [Via dalla pazza folla]
    de: [Am grünen Rand der Welt]
  year: 1874
  pages: 433
  language: en
  reach: 3
  tags: [classics, romance, atmospheric, emotional, slow-paced, marriage, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [farming, love triangle, rural life, strong heroine, slow burn, courtship]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Persuasion by Jane Austen
    - Middlemarch by George Eliot
    - Jane Eyre by Charlotte Brontë
  blurb: Bathsheba Everdene inherits a farm and announces she will run it herself. She is courted by a patient shepherd, a bachelor unhinged by her joke valentine and a sergeant who is very good with a sword.

- title: Vanity Fair
  author: William Makepeace Thackeray
  authorCountry: England
  otherTitles:
    es: [La feria de las vanidades]
    fr: [La Foire aux vanités]
    de: [Jahrmarkt der Eitelkeit]
    it: [La fiera della vanità]
  year: 1847
  pages: 867
  language: en
  reach: 3
  tags: [classics, satire, funny, slow-paced, class, marriage, adult]
  places: [London, Belgium]
  periods: [the Regency, the Napoleonic Wars]
  subjects: [social satire, ambition, antihero, high society, social class, unrequited love]
  minAge: 14
  heat: none
  contentNotes: [death, racism]
  readAlikes:
    - Middlemarch by George Eliot
    - Gone with the Wind by Margaret Mitchell
    - Emma by Jane Austen
    - The Age of Innocence by Edith Wharton
  blurb: Becky Sharp leaves school by throwing a dictionary out of the carriage window. With no money and no scruples, she climbs through Regency society and the Waterloo campaign, while her sweet friend Amelia worships the wrong man.

- title: The Woman in White
  author: Wilkie Collins
  authorCountry: England
  otherTitles:
    es: [La dama de blanco]
    fr: [La Dame en blanc]
    de: [Die Frau in Weiß]
    it: [La donna in bianco]
  year: 1859
  pages: 672
  language: en
  reach: 4
  tags: [classics, gothic, mystery, twisty, atmospheric, slow-paced, marriage, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [conspiracy, multiple viewpoints, inheritance, asylum, sisters, amateur sleuth, country house]
  minAge: 13
  heat: none
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Fingersmith by Sarah Waters
    - Jane Eyre by Charlotte Brontë
    - The Thirteenth Tale by Diane Setterfield
  blurb: A drawing master meets a fugitive from an asylum on a moonlit road, then finds that his new pupil is her double. Witness by witness, a plot emerges, run by the charming, mouse-keeping Count Fosco.

- title: The Strange Case of Dr Jekyll and Mr Hyde
  author: Robert Louis Stevenson
  authorCountry: Scotland
  alsoKnownAs:
    - Dr Jekyll and Mr Hyde by Robert Louis Stevenson
  otherTitles:
    es: [El extraño caso del doctor Jekyll y el señor Hyde]
    fr: [L'Étrange Cas du docteur Jekyll et de M. Hyde]
    it: [Lo strano caso del dottor Jekyll e del signor Hyde]
    pt: [O Médico e o Monstro]
  year: 1886
  pages: 96
  language: en
  reach: 5
  tags: [classics, gothic, horror, dark, atmospheric, fast-paced, mental-health, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [good and evil, mad scientists, secret identity, murder, novella]
  minAge: 13
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Frankenstein by Mary Shelley
    - The Picture of Dorian Gray by Oscar Wilde
    - The Metamorphosis by Franz Kafka
  blurb: A London lawyer wants to know why his respectable friend has left everything to a repellent little man who tramples children. The answer lies behind a blistered back door, in a laboratory, in a sealed confession.

- title: The Count of Monte Cristo
  author: Alexandre Dumas
  authorCountry: France
  otherTitles:
    es: [El conde de Montecristo]
    de: [Der Graf von Monte Christo]
    it: [Il conte di Montecristo]
    pt: [O Conde de Monte Cristo]
    fr: [Le Comte de Monte-Cristo]
  year: 1844
  pages: 1276
  language: en
  reach: 5
  tags: [classics, adventure, historical-fiction, tense, twisty, medium-paced, class, translated, adult]
  places: [Paris, Italy]
  periods: [the 19th century]
  subjects: [revenge, betrayal, prison, wrongful conviction, disguise, escape, treasure hunt]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Les Misérables by Victor Hugo
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - A Tale of Two Cities by Charles Dickens
    - Shōgun by James Clavell
  blurb: Framed on the day of his betrothal, a young sailor spends fourteen years in an island dungeon, where a fellow prisoner gives him an education and a treasure map. He reappears in Paris, fabulously rich and in no hurry.

- title: Les Misérables
  author: Victor Hugo
  authorCountry: France
  otherTitles:
    es: [Los miserables]
    de: [Die Elenden]
    it: [I miserabili]
    pt: [Os Miseráveis]
    fr: [Les Misérables]
  year: 1862
  pages: 1463
  language: en
  reach: 5
  tags: [classics, historical-fiction, emotional, sad, slow-paced, class, war, translated, adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [redemption, poverty, justice, revolution, on the run, fathers and daughters]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - The Count of Monte Cristo by Alexandre Dumas
    - A Tale of Two Cities by Charles Dickens
    - War and Peace by Leo Tolstoy
    - A Fine Balance by Rohinton Mistry
  blurb: After nineteen years' hard labour that began with a loaf, Jean Valjean is changed by a bishop's mercy. He raises a dead woman's child, pursued to the barricades and sewers of Paris by a policeman who cannot believe in change.

- title: Madame Bovary
  author: Gustave Flaubert
  authorCountry: France
  otherTitles:
    fr: [Madame Bovary]
  year: 1856
  pages: 329
  language: en
  reach: 4
  tags: [classics, literary, sad, reflective, slow-paced, marriage, translated, adult]
  places: [Normandy]
  periods: [the 19th century]
  subjects: [infidelity, troubled marriage, small town, tragedy, women's lives, consumerism]
  minAge: 15
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - The Awakening by Kate Chopin
    - Revolutionary Road by Richard Yates
    - Tess of the D'Urbervilles by Thomas Hardy
  blurb: Raised on romances, Emma marries a country doctor and finds that he is happy and chews loudly. She looks for the promised rapture in two lovers and a great deal of shopping, all of it on credit.

- title: Anna Karenina
  author: Leo Tolstoy
  authorCountry: Russia
  alsoKnownAs:
    - Anna Karenin by Leo Tolstoy
    - Anna Karenina by Lev Tolstoy
  otherTitles:
    es: [Ana Karenina]
    fr: [Anna Karénine]
    ru: [Анна Каренина]
  year: 1878
  pages: 964
  language: en
  reach: 5
  tags: [classics, literary, emotional, reflective, slow-paced, marriage, class, translated, adult]
  places: [Moscow, St Petersburg]
  periods: [the 19th century]
  subjects: [infidelity, doomed love, marriage, high society, farming, faith and doubt, tragedy]
  minAge: 15
  heat: closed-door
  contentNotes: [death, animal-death, serious-illness, suicide]
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - Middlemarch by George Eliot
    - The Age of Innocence by Edith Wharton
    - The Brothers Karamazov by Fyodor Dostoevsky
  blurb: Anna comes to Moscow to mend her brother's marriage and meets a cavalry officer at the station. As she gives up everything for him, an awkward landowner named Levin mows hay, courts Kitty and wonders how to live.

- title: War and Peace
  author: Leo Tolstoy
  authorCountry: Russia
  otherTitles:
    es: [Guerra y paz]
    fr: [Guerre et Paix, La Guerre et la Paix]
    de: [Krieg und Frieden]
    it: [Guerra e pace]
    pt: [Guerra e Paz]
    ru: [Война и мир]
  year: 1869
  pages: 1392
  language: en
  reach: 5
  tags: [classics, historical-fiction, reflective, challenging, slow-paced, war, family, translated, adult]
  places: [Moscow]
  periods: [the Napoleonic Wars]
  subjects: [family saga, aristocracy, sieges and battles, the meaning of life, ensemble cast, courtship]
  minAge: 15
  heat: none
  contentNotes: [violence, death, suicide, child-death, animal-death]
  readAlikes:
    - Les Misérables by Victor Hugo
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Middlemarch by George Eliot
    - Gone with the Wind by Margaret Mitchell
  blurb: Bumbling Pierre inherits a fortune, proud Andrei seeks glory and Natasha goes to her first ball. Then Napoleon marches on Moscow, and history turns out to be made by nobody who thinks he is in charge.

- title: The Death of Ivan Ilyich
  author: Leo Tolstoy
  authorCountry: Russia
  alsoKnownAs:
    - The Death of Ivan Ilych by Leo Tolstoy
  otherTitles:
    es: [La muerte de Iván Ilich]
    fr: [La Mort d'Ivan Ilitch]
    de: [Der Tod des Iwan Iljitsch]
    pt: [A Morte de Ivan Ilitch]
    ru: [Смерть Ивана Ильича]
  year: 1886
  pages: 86
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, medium-paced, grief, translated, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [mortality, death and dying, the meaning of life, illness, novella]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - Stoner by John Williams
    - The Metamorphosis by Franz Kafka
    - The Remains of the Day by Kazuo Ishiguro
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A successful judge bumps his side while arranging curtains and slowly realises he is dying. Colleagues think about his job, his family about the theatre, and he about whether his entirely correct life was all wrong.

- title: The Brothers Karamazov
  author: Fyodor Dostoevsky
  authorCountry: Russia
  alsoKnownAs:
    - The Karamazov Brothers by Fyodor Dostoevsky
    - The Brothers Karamazov by Fyodor Dostoyevsky
  otherTitles:
    es: [Los hermanos Karamazov]
    fr: [Les Frères Karamazov]
    de: [Die Brüder Karamasow]
    it: [I fratelli Karamazov]
    pt: [Os Irmãos Karamázov]
    ru: [Братья Карамазовы]
  year: 1880
  pages: 796
  language: en
  reach: 4
  tags: [classics, literary, challenging, reflective, slow-paced, family, courtroom, translated, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [brothers, faith and doubt, fathers and sons, murder, free will, courtroom drama]
  minAge: 15
  heat: none
  contentNotes: [child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - East of Eden by John Steinbeck
    - Anna Karenina by Leo Tolstoy
    - The Master and Margarita by Mikhail Bulgakov
    - The Plague by Albert Camus
  blurb: "A lecherous old buffoon has three sons: a sensualist, an atheist and a novice monk. When he is murdered, the question of who did it becomes the question of whether, without God, everything is permitted."

- title: White Nights
  author: Fyodor Dostoevsky
  authorCountry: Russia
  alsoKnownAs:
    - White Nights by Fyodor Dostoyevsky
  otherTitles:
    es: [Noches blancas]
    fr: [Les Nuits blanches]
    de: [Weiße Nächte]
    it: [Le notti bianche]
    pt: [Noites Brancas]
    ru: [Белые ночи]
  year: 1848
  pages: 82
  language: en
  reach: 4
  tags: [classics, short-stories, romance, sad, reflective, medium-paced, friendship, translated, adult]
  places: [St Petersburg]
  periods: [the 19th century]
  subjects: [unrequited love, loneliness, dreams, novella, city life]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - The Death of Ivan Ilyich by Leo Tolstoy
    - Norwegian Wood by Haruki Murakami
    - Giovanni's Room by James Baldwin
    - The Metamorphosis by Franz Kafka
  blurb: A St Petersburg dreamer who knows the houses better than any person meets a girl crying by a canal. She is waiting for another man, and will be his friend provided he does not fall in love. He has four nights.

- title: The Master and Margarita
  author: Mikhail Bulgakov
  authorCountry: Russia
  otherTitles:
    es: [El maestro y Margarita]
    fr: [Le Maître et Marguerite]
    de: [Der Meister und Margarita]
    it: [Il maestro e Margherita]
    pt: [O Mestre e Margarida]
    ru: [Мастер и Маргарита]
  year: 1967
  pages: 384
  language: en
  reach: 4
  tags: [classics, magical-realism, satire, strange, funny, medium-paced, books, magic, translated, adult]
  places: [Moscow]
  periods: [the 1930s, biblical times]
  subjects: [deal with the devil, the Soviet Union, political satire, writers, censorship, story within a story, good and evil]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Kafka on the Shore by Haruki Murakami
    - The Trial by Franz Kafka
    - Midnight's Children by Salman Rushdie
  blurb: The Devil visits officially atheist Moscow with a pistol-toting cat and makes havoc among the literary bureaucrats. Meanwhile Margarita will do anything, including fly naked on a broom, for a broken man who wrote a novel about Pilate.

- title: The Metamorphosis
  author: Franz Kafka
  authorCountry: Czech Republic
  otherTitles:
    es: [La metamorfosis]
    fr: [La Métamorphose]
    it: [La metamorfosi]
    pt: [A Metamorfose]
    de: [Die Verwandlung]
  year: 1915
  pages: 74
  language: en
  reach: 5
  tags: [classics, literary, strange, dark, fast-paced, family, translated, adult]
  periods: [the 1910s]
  subjects: [alienation, surrealism, dysfunctional family, insects, allegory, novella]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Stranger by Albert Camus
    - The Vegetarian by Han Kang
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Death of Ivan Ilyich by Leo Tolstoy
  blurb: Gregor Samsa wakes to find he has become an enormous insect, and worries about missing his train. The family he has been supporting is horrified, then dutiful, then increasingly in need of the room.

- title: The Trial
  author: Franz Kafka
  authorCountry: Czech Republic
  otherTitles:
    de: [Der Process, Der Prozess]
    es: [El proceso]
    fr: [Le Procès]
    it: [Il processo]
    pt: [O Processo]
  year: 1925
  pages: 255
  language: en
  reach: 4
  tags: [classics, literary, strange, dark, medium-paced, courtroom, translated, adult]
  periods: [the 1910s]
  subjects: [guilt, justice, alienation, surrealism, existentialism, lawyers]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - 1984 by George Orwell
    - The Stranger by Albert Camus
    - Catch-22 by Joseph Heller
    - Crime and Punishment by Fyodor Dostoevsky
  blurb: Josef K. is arrested on his thirtieth birthday and told to carry on going to the bank. The court sits in tenement attics, nobody will state the charge, and everyone who offers help makes him feel guiltier.

- title: The Stranger
  author: Albert Camus
  authorCountry: France
  alsoKnownAs:
    - The Outsider by Albert Camus
  otherTitles:
    es: [El extranjero]
    de: [Der Fremde]
    it: [Lo straniero]
    pt: [O Estrangeiro]
    fr: [L'Étranger]
  year: 1942
  pages: 123
  language: en
  reach: 5
  tags: [classics, literary, reflective, dark, medium-paced, courtroom, translated, adult]
  places: [Algeria]
  periods: [the 1940s]
  subjects: [existentialism, alienation, murder, courtroom drama, spare prose, the meaning of life]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Trial by Franz Kafka
    - Crime and Punishment by Fyodor Dostoevsky
    - The Metamorphosis by Franz Kafka
    - Waiting for Godot by Samuel Beckett
  blurb: Meursault does not cry at his mother's funeral, and soon afterwards shoots a man on an Algiers beach, in the glare of the sun. At his trial it is the first fact that the court cannot forgive.

- title: The Plague
  author: Albert Camus
  authorCountry: France
  otherTitles:
    de: [Die Pest]
    es: [La peste]
    it: [La peste]
    pt: [A Peste]
    fr: [La Peste]
  year: 1947
  pages: 308
  language: en
  reach: 4
  tags: [classics, literary, reflective, dark, slow-paced, medicine, survival, translated, adult]
  places: [Algeria]
  periods: [the 1940s]
  subjects: [epidemics, doctors and nurses, existentialism, allegory, community, courage]
  minAge: 15
  contentNotes: [death, child-death, animal-death, serious-illness, suicide]
  readAlikes:
    - Blindness by José Saramago
    - Station Eleven by Emily St. John Mandel
    - Year of Wonders by Geraldine Brooks
    - The Trial by Franz Kafka
  blurb: First the rats of Oran come out to die, then the gates are shut. A doctor, a stranded journalist and a clerk stuck on his novel's first sentence go on fighting the epidemic, without heroics or much hope.

- title: Siddhartha
  author: Hermann Hesse
  authorCountry: Germany
  alsoKnownAs:
    - Siddhartha by Herman Hesse
  otherTitles:
    pt: [Sidarta]
    de: [Siddhartha]
  year: 1922
  pages: 152
  language: en
  reach: 4
  tags: [classics, literary, reflective, inspiring, medium-paced, coming-of-age, translated, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Buddhism, spirituality, self-discovery, the meaning of life, Eastern philosophy, fable]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Alchemist by Paulo Coelho
    - The Prophet by Kahlil Gibran
    - Life of Pi by Yann Martel
    - The Little Prince by Antoine de Saint-Exupéry
  blurb: A Brahmin's son meets the Buddha and politely declines to follow him, sure that wisdom cannot be taught. He tries fasting, love and money in turn, and ends up apprenticed to a ferryman, listening to a river.

- title: The Little Prince
  author: Antoine de Saint-Exupéry
  authorCountry: France
  otherTitles:
    es: [El principito]
    de: [Der kleine Prinz]
    it: [Il piccolo principe]
    pt: [O Pequeno Príncipe, O Principezinho]
    fr: [Le Petit Prince]
  year: 1943
  pages: 96
  language: en
  reach: 5
  tags: [classics, fantasy, reflective, emotional, fast-paced, friendship, translated, middle-grade]
  places: [Africa, outer space]
  subjects: [fable, unlikely friendship, loneliness, desert, childhood, the meaning of life, illustrated]
  minAge: 8
  contentNotes: [death]
  readAlikes:
    - The Alchemist by Paulo Coelho
    - Siddhartha by Hermann Hesse
    - The Prophet by Kahlil Gibran
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: A pilot stranded in the Sahara is asked by a small boy to draw a sheep. The boy has left his asteroid after a quarrel with a rose, and has found grown-ups very odd on every planet since.

- title: Don Quixote
  author: Miguel de Cervantes
  authorCountry: Spain
  alsoKnownAs:
    - Don Quixote by Miguel de Cervantes Saavedra
  otherTitles:
    es: [Don Quijote de la Mancha]
    fr: [Don Quichotte]
    it: [Don Chisciotte della Mancia]
    pt: [Dom Quixote]
  year: 1605
  pages: 1023
  language: en
  reach: 4
  tags: [classics, satire, adventure, funny, slow-paced, friendship, books, translated, adult]
  places: [Spain]
  periods: [the 17th century]
  subjects: [knights, parody, picaresque, madness, male friendship, metafiction, books and reading]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Candide by Voltaire
    - A Confederacy of Dunces by John Kennedy Toole
    - The Adventures of Huckleberry Finn by Mark Twain
    - Moby-Dick by Herman Melville
  blurb: An ageing gentleman reads so many tales of chivalry that he puts on rusty armour and rides out to right wrongs. His neighbour Sancho comes too, pointing out that the giants are windmills and staying anyway.

- title: Candide
  author: Voltaire
  realNames: [François-Marie Arouet]
  authorCountry: France
  otherTitles:
    es: [Cándido]
    it: [Candido]
    pt: [Cândido]
    fr: ["Candide, ou l'Optimisme"]
  year: 1759
  pages: 129
  language: en
  reach: 3
  tags: [classics, satire, funny, dark, fast-paced, war, translated, adult]
  places: [Europe, South America]
  periods: [the 18th century]
  subjects: [social satire, picaresque, philosophy, dark comedy, journey, novella]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Don Quixote by Miguel de Cervantes
    - Catch-22 by Joseph Heller
    - Animal Farm by George Orwell
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: Taught that this is the best of all possible worlds, an innocent is kicked out of a castle and into war, earthquake and the Inquisition. His tutor, though hanged and dissected, sees no reason to revise the theory.

- title: All Quiet on the Western Front
  author: Erich Maria Remarque
  authorCountry: Germany
  otherTitles:
    es: [Sin novedad en el frente]
    fr: ["À l'Ouest, rien de nouveau"]
    it: [Niente di nuovo sul fronte occidentale]
    pt: [Nada de Novo no Front, A Oeste Nada de Novo]
    de: [Im Westen nichts Neues]
  year: 1929
  pages: 296
  language: en
  reach: 4
  tags: [classics, historical-fiction, sad, dark, medium-paced, war, friendship, translated, adult]
  places: [France, Germany]
  periods: [the First World War]
  subjects: [soldiers, male friendship, trauma, sieges and battles, coming of age]
  minAge: 14
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - The Things They Carried by Tim O'Brien
    - Birdsong by Sebastian Faulks
    - In Memoriam by Alice Winn
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: Paul and his classmates enlist because their schoolmaster made a speech. In the trenches they learn to tell shells by their sound and to covet a dying friend's boots, and on leave he finds he can no longer go home.

- title: Moby-Dick
  author: Herman Melville
  authorCountry: United States
  alsoKnownAs:
    - Moby-Dick or, The Whale by Herman Melville
  year: 1851
  pages: 720
  language: en
  reach: 5
  tags: [classics, adventure, challenging, atmospheric, slow-paced, animals, survival, adult]
  places: [at sea, Nantucket]
  periods: [the 19th century]
  subjects: [sea voyage, obsession, revenge, sea creatures, hunting and fishing, male friendship]
  minAge: 14
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - Blood Meridian by Cormac McCarthy
    - Heart of Darkness by Joseph Conrad
    - Don Quixote by Miguel de Cervantes
  blurb: "Ishmael signs on to a Nantucket whaler whose captain has a private purpose: to kill the white whale that took his leg. The voyage makes room for jokes, sermons and everything then known about blubber."

- title: The Adventures of Huckleberry Finn
  author: Mark Twain
  realNames: [Samuel Langhorne Clemens]
  authorCountry: United States
  alsoKnownAs:
    - Huckleberry Finn by Mark Twain
  otherTitles:
    es: [Las aventuras de Huckleberry Finn]
    fr: [Les Aventures de Huckleberry Finn]
    it: [Le avventure di Huckleberry Finn]
  year: 1884
  pages: 327
  language: en
  reach: 5
  tags: [classics, adventure, satire, funny, medium-paced, race, friendship, adult]
  places: [Missouri, the American South]
  periods: [the 19th century]
  subjects: [slavery, rivers, running away, unlikely friendship, picaresque, child narrator, con artists]
  minAge: 13
  contentNotes: [child-abuse, violence, death, racism, child-death, animal-death]
  readAlikes:
    - James by Percival Everett
    - To Kill a Mockingbird by Harper Lee
    - This Tender Land by William Kent Krueger
    - The Catcher in the Rye by J.D. Salinger
  blurb: Huck fakes his own murder to escape his father and rafts down the Mississippi with Jim, who is escaping slavery. Between feuds and con men, he struggles with a conscience that tells him helping his friend is a sin.

- title: The Scarlet Letter
  author: Nathaniel Hawthorne
  authorCountry: United States
  otherTitles:
    es: [La letra escarlata]
    fr: [La Lettre écarlate]
    de: [Der scharlachrote Buchstabe]
    it: [La lettera scarlatta]
    pt: [A Letra Escarlate]
  year: 1850
  pages: 279
  language: en
  reach: 4
  tags: [classics, historical-fiction, dark, atmospheric, slow-paced, feminism, small-town, adult]
  places: [Boston]
  periods: [the 17th century]
  subjects: [guilt, infidelity, scandal, clergy, revenge, single parents]
  minAge: 14
  heat: none
  contentNotes: [death, self-harm]
  readAlikes:
    - The Crucible by Arthur Miller
    - Tess of the D'Urbervilles by Thomas Hardy
    - Hour of the Witch by Chris Bohjalian
    - The Handmaid's Tale by Margaret Atwood
  blurb: Puritan Boston sentences Hester Prynne to wear a red A for adultery, and she embroiders it in gold. She will not name her child's father, so her long-lost husband, in disguise, settles in to find him.

- title: The Age of Innocence
  author: Edith Wharton
  authorCountry: United States
  otherTitles:
    es: [La edad de la inocencia]
    fr: [Le Temps de l'innocence]
    it: [L'età dell'innocenza]
  year: 1920
  pages: 305
  language: en
  reach: 4
  tags: [classics, literary, romance, reflective, sad, slow-paced, class, marriage, adult]
  places: [New York City]
  periods: [the Gilded Age]
  subjects: [high society, forbidden love, love triangle, marriage, social satire]
  prizes: [Pulitzer Prize 1921]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - The Remains of the Day by Kazuo Ishiguro
    - Persuasion by Jane Austen
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Newland Archer is perfectly engaged when his fiancée's cousin returns from Europe without her husband. Old New York never says an unpleasant word, and closes around the two of them by means of dinner invitations.

- title: The Awakening
  author: Kate Chopin
  authorCountry: United States
  year: 1899
  pages: 195
  language: en
  reach: 3
  tags: [classics, literary, reflective, atmospheric, slow-paced, feminism, marriage, adult]
  places: [New Orleans]
  periods: [the 19th century]
  subjects: [feminism, self-discovery, troubled marriage, infidelity, motherhood, seaside]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide]
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Mrs Dalloway by Virginia Woolf
    - The Bell Jar by Sylvia Plath
  blurb: During a summer on the Louisiana Gulf, Edna Pontellier learns to swim and notices that she is a person. Back in New Orleans she stops receiving callers, takes up painting and moves out of her husband's house.

- title: Heart of Darkness
  author: Joseph Conrad
  authorCountry: England
  otherTitles:
    es: [El corazón de las tinieblas]
    fr: [Au cœur des ténèbres]
    de: [Herz der Finsternis]
    it: [Cuore di tenebra]
    pt: [Coração das Trevas]
  year: 1899
  pages: 110
  language: en
  reach: 4
  tags: [classics, literary, dark, atmospheric, challenging, slow-paced, race, adult]
  places: [Congo]
  periods: [the Victorian era]
  subjects: [colonialism, rivers, madness, jungle, good and evil, novella]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - The Poisonwood Bible by Barbara Kingsolver
    - Lord of the Flies by William Golding
    - Moby-Dick by Herman Melville
  blurb: Marlow takes a battered steamer up the Congo to fetch Kurtz, the company's most successful ivory agent and a man of high ideals. Each station on the way shows more plainly what Europe's civilising mission consists of.

- title: A Room with a View
  author: E.M. Forster
  authorCountry: England
  otherTitles:
    es: [Una habitación con vistas]
    de: [Zimmer mit Aussicht]
    it: [Camera con vista]
    fr: [Avec vue sur l'Arno]
  year: 1908
  pages: 224
  language: en
  reach: 4
  tags: [classics, romance, funny, lighthearted, medium-paced, class, coming-of-age, adult]
  places: [Florence, England]
  periods: [the 1900s]
  subjects: [comedy of manners, holiday romance, love triangle, social class, self-discovery]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Still Life by Sarah Winman
    - I Capture the Castle by Dodie Smith
    - The Age of Innocence by Edith Wharton
  blurb: Lucy Honeychurch is kissed among the violets near Florence by an unsuitable young man, and hurried home to Surrey. She gets engaged to a prig instead, and is doing well until the young man takes a villa nearby.

- title: Mrs Dalloway
  author: Virginia Woolf
  authorCountry: England
  otherTitles:
    es: [La señora Dalloway]
    it: [La signora Dalloway]
  year: 1925
  pages: 194
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, mental-health, marriage, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [stream of consciousness, a single day, memory, veterans, high society, midlife]
  minAge: 15
  heat: none
  contentNotes: [suicide]
  readAlikes:
    - The Hours by Michael Cunningham
    - Dubliners by James Joyce
    - The Awakening by Kate Chopin
    - The Remains of the Day by Kazuo Ishiguro
  blurb: On a June day in 1923, Clarissa buys flowers for her party and is visited by the man she refused. Across London, under the same striking clocks, a shell-shocked veteran is being failed by his doctors.

- title: To the Lighthouse
  author: Virginia Woolf
  authorCountry: England
  otherTitles:
    es: [Al faro]
    fr: [La Promenade au phare]
    it: [Gita al faro]
    de: [Zum Leuchtturm]
  year: 1927
  pages: 209
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, family, grief, art, adult]
  places: [the Scottish islands]
  periods: [the 1910s]
  subjects: [stream of consciousness, marriage, grief, painting, memory, lyrical prose]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Hours by Michael Cunningham
    - Orbital by Samantha Harvey
    - Gilead by Marilynne Robinson
    - The Sound and the Fury by William Faulkner
  blurb: At the Ramsays' summer house on Skye, a child is told the weather will be too bad for the boat trip, and a guest struggles with a painting. Ten years and a war later, those who are left try again.

- title: Orlando
  author: Virginia Woolf
  authorCountry: England
  year: 1928
  pages: 228
  language: en
  reach: 3
  tags: [classics, literary, magical-realism, strange, funny, medium-paced, lgbtq, feminism, adult]
  places: [England, Istanbul]
  periods: [the Tudor era, the 18th century, the Victorian era]
  subjects: [gender, immortality, poets, parody, aristocracy, LGBTQ lives]
  minAge: 15
  heat: closed-door
  contentNotes: [racism]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - Middlesex by Jeffrey Eugenides
    - The Picture of Dorian Gray by Oscar Wilde
    - Life After Life by Kate Atkinson
  blurb: An Elizabethan nobleman has his heart broken on the frozen Thames, goes as ambassador to Constantinople and wakes up a woman. She takes it calmly, and lives on into the motor age, still revising the same poem.

- title: Brave New World
  author: Aldous Huxley
  authorCountry: England
  otherTitles:
    es: [Un mundo feliz]
    fr: [Le Meilleur des mondes]
    de: [Schöne neue Welt]
    it: [Il mondo nuovo]
    pt: [Admirável Mundo Novo]
  year: 1932
  pages: 268
  language: en
  reach: 5
  tags: [classics, dystopian, science-fiction, dark, reflective, medium-paced, class, adult]
  places: [London, New Mexico]
  periods: [the far future]
  subjects: [dystopia, genetic engineering, consumerism, drugs, free will, outsider]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, self-harm, addiction, racism]
  readAlikes:
    - 1984 by George Orwell
    - Never Let Me Go by Kazuo Ishiguro
    - The Handmaid's Tale by Margaret Atwood
  blurb: People are grown in bottles, conditioned to love their jobs and given a drug for any remaining feelings. Into this contented London comes a young man raised on Shakespeare, who claims the right to be unhappy.

- title: Lord of the Flies
  author: William Golding
  authorCountry: England
  otherTitles:
    es: [El señor de las moscas]
    fr: [Sa Majesté des mouches]
    de: [Herr der Fliegen]
    it: [Il signore delle mosche]
    pt: [O Senhor das Moscas, O Deus das Moscas]
  year: 1954
  pages: 224
  language: en
  reach: 5
  tags: [classics, dark, tense, medium-paced, survival, coming-of-age, adult]
  places: [the Pacific islands]
  periods: [the 1950s]
  subjects: [island, survival, allegory, good and evil, bullying, power]
  minAge: 13
  contentNotes: [violence, child-death, animal-death]
  readAlikes:
    - Animal Farm by George Orwell
    - Heart of Darkness by Joseph Conrad
    - Blindness by José Saramago
    - The Secret History by Donna Tartt
  blurb: Schoolboys stranded on a tropical island elect a chief, light a signal fire and agree that whoever holds the conch may speak. But hunting is more fun than building shelters, and the little ones say there is a beast.

- title: Brideshead Revisited
  author: Evelyn Waugh
  authorCountry: England
  otherTitles:
    es: [Retorno a Brideshead]
    de: [Wiedersehen mit Brideshead]
    it: [Ritorno a Brideshead]
  year: 1945
  pages: 351
  language: en
  reach: 4
  tags: [classics, literary, reflective, atmospheric, slow-paced, class, friendship, family, adult]
  places: [Oxford]
  periods: [the 1920s, the 1930s]
  subjects: [aristocracy, country house, faith and doubt, male friendship, alcoholism, university, memory]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Secret History by Donna Tartt
    - The Remains of the Day by Kazuo Ishiguro
    - Atonement by Ian McEwan
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Billeted at a great house in wartime, Charles Ryder realises he has been here before. He remembers Oxford, Sebastian and his teddy bear, and twenty years of loving a Catholic family whose faith he never took seriously enough.

- title: I Capture the Castle
  author: Dodie Smith
  authorCountry: England
  year: 1948
  pages: 408
  language: en
  reach: 3
  tags: [classics, romance, funny, cosy, medium-paced, coming-of-age, family, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [diary, coming of age, sisters, first love, writers, poverty]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Cold Comfort Farm by Stella Gibbons
    - Little Women by Louisa May Alcott
    - A Room with a View by E.M. Forster
    - Pride and Prejudice by Jane Austen
  blurb: Cassandra, seventeen, keeps a journal of life in a crumbling Suffolk castle with no furniture left to sell and a father who has stopped writing. Then two American brothers inherit the estate, and her sister resolves to marry one.

- title: Cold Comfort Farm
  author: Stella Gibbons
  authorCountry: England
  otherTitles:
    es: [La hija de Robert Poste]
  year: 1932
  pages: 233
  language: en
  reach: 3
  tags: [classics, satire, funny, lighthearted, medium-paced, family, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [parody, rural life, farming, dysfunctional family, comedy of manners]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Emma by Jane Austen
    - I Capture the Castle by Dodie Smith
    - Right Ho, Jeeves by P.G. Wodehouse
    - The Importance of Being Earnest by Oscar Wilde
  blurb: Orphaned and sensible, Flora Poste goes to live with her doom-laden Sussex cousins, ruled by an aunt who once saw something nasty in the woodshed. She decides that what they all need is tidying up.

- title: Right Ho, Jeeves
  author: P.G. Wodehouse
  authorCountry: England
  alsoKnownAs:
    - Brinkley Manor by P.G. Wodehouse
  year: 1934
  pages: 272
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, fast-paced, class, friendship, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [comedy of manners, country house, servants, slapstick, wordplay, courtship]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Cold Comfort Farm by Stella Gibbons
    - The Importance of Being Earnest by Oscar Wilde
    - Emma by Jane Austen
    - A Confederacy of Dunces by John Kennedy Toole
  blurb: Convinced that his valet has lost his grip, Bertie Wooster takes personal charge of two romances at Aunt Dahlia's. The results include the chef's resignation and a teetotal newt-fancier presenting school prizes full of gin.

- title: Of Mice and Men
  author: John Steinbeck
  authorCountry: United States
  otherTitles:
    es: [De ratones y hombres]
    fr: [Des souris et des hommes]
    de: [Von Mäusen und Menschen]
    it: [Uomini e topi]
    pt: [Ratos e Homens]
  year: 1937
  pages: 107
  language: en
  reach: 5
  tags: [classics, sad, emotional, fast-paced, friendship, class, adult]
  places: [California]
  periods: [the Great Depression]
  subjects: [male friendship, the American dream, loneliness, disability, tragedy, novella]
  minAge: 13
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - Flowers for Algernon by Daniel Keyes
    - The Old Man and the Sea by Ernest Hemingway
    - The Heart Is a Lonely Hunter by Carson McCullers
  blurb: George and huge, childlike Lennie drift between California ranches, telling each other about the little farm they will have, with rabbits. At the new job it seems almost within reach, if Lennie can keep from touching soft things.

- title: East of Eden
  author: John Steinbeck
  authorCountry: United States
  otherTitles:
    es: [Al este del Edén]
    fr: [À l'est d'Éden]
    de: [Jenseits von Eden]
    it: [La valle dell'Eden]
    pt: [A Leste do Éden]
  year: 1952
  pages: 601
  language: en
  reach: 5
  tags: [classics, literary, historical-fiction, emotional, reflective, slow-paced, family, adult]
  places: [California]
  periods: [the 19th century, the 1900s, the 1910s]
  subjects: [family saga, brothers, good and evil, fathers and sons, free will, retelling]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide, racism]
  readAlikes:
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Lonesome Dove by Larry McMurtry
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Demon Copperhead by Barbara Kingsolver
  blurb: In the Salinas Valley, two generations of Trask brothers compete for a father's love, in the shadow of a woman without a conscience. Their cook, Lee, thinks one Hebrew word in the story of Cain might free them.

- title: The Grapes of Wrath
  author: John Steinbeck
  authorCountry: United States
  otherTitles:
    es: [Las uvas de la ira]
    fr: [Les Raisins de la colère]
    de: [Früchte des Zorns]
    it: [Furore]
    pt: [As Vinhas da Ira]
  year: 1939
  pages: 479
  language: en
  reach: 5
  tags: [classics, historical-fiction, sad, emotional, slow-paced, class, migration, family, adult]
  places: [Oklahoma, California]
  periods: [the Great Depression]
  subjects: [poverty, journey, working-class life, farming, inequality, the American dream]
  prizes: [Pulitzer Prize 1940]
  minAge: 14
  contentNotes: [violence, death, pregnancy-loss, animal-death]
  readAlikes:
    - The Four Winds by Kristin Hannah
    - Demon Copperhead by Barbara Kingsolver
    - Les Misérables by Victor Hugo
    - To Kill a Mockingbird by Harper Lee
  blurb: Tractored off their Oklahoma land, the Joads load three generations onto a truck and follow a handbill to California. So have hundreds of thousands of others, and Ma's whole will goes into keeping the family together.

- title: The Old Man and the Sea
  author: Ernest Hemingway
  authorCountry: United States
  otherTitles:
    es: [El viejo y el mar]
    fr: [Le Vieil Homme et la Mer]
    de: [Der alte Mann und das Meer]
    it: [Il vecchio e il mare]
    pt: [O Velho e o Mar]
  year: 1952
  pages: 127
  language: en
  reach: 5
  tags: [classics, literary, reflective, tense, medium-paced, survival, animals, adult]
  places: [Cuba, at sea]
  periods: [the 1950s]
  subjects: [hunting and fishing, old age, the ocean, courage, spare prose, novella]
  prizes: [Pulitzer Prize 1953]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - Moby-Dick by Herman Melville
    - Life of Pi by Yann Martel
    - Of Mice and Men by John Steinbeck
    - The Road by Cormac McCarthy
  blurb: After eighty-four days without a catch, an old Cuban fisherman rows far out and hooks a marlin longer than his skiff. It tows him for days, and he comes to love it. Then he has to get it home.

- title: The Sun Also Rises
  author: Ernest Hemingway
  authorCountry: United States
  alsoKnownAs:
    - Fiesta by Ernest Hemingway
  otherTitles:
    fr: [Le soleil se lève aussi]
    pt: [O Sol Também Se Levanta]
  year: 1926
  pages: 251
  language: en
  reach: 4
  tags: [classics, literary, reflective, sad, medium-paced, friendship, war, adult]
  places: [Paris, Spain]
  periods: [the 1920s]
  subjects: [living abroad, aftermath of war, doomed love, masculinity, spare prose, alcoholism]
  minAge: 15
  heat: closed-door
  contentNotes: [animal-death, addiction, racism]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Paris Wife by Paula McLain
    - On the Road by Jack Kerouac
    - Giovanni's Room by James Baldwin
  blurb: Jake Barnes loves Lady Brett Ashley, and a war wound means nothing can come of it. They drink their way from Paris to the fiesta at Pamplona with several of her admirers, where she notices a young bullfighter.

- title: For Whom the Bell Tolls
  author: Ernest Hemingway
  authorCountry: United States
  otherTitles:
    es: [Por quién doblan las campanas]
    fr: [Pour qui sonne le glas]
    de: [Wem die Stunde schlägt]
    it: [Per chi suona la campana]
    pt: [Por Quem os Sinos Dobram]
  year: 1940
  pages: 471
  language: en
  reach: 4
  tags: [classics, historical-fiction, tense, sad, slow-paced, war, adult]
  places: [Spain]
  periods: [the Spanish Civil War]
  subjects: [civil war, soldiers, doomed love, courage, mortality, mountains]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - A Long Petal of the Sea by Isabel Allende
    - The Things They Carried by Tim O'Brien
    - Birdsong by Sebastian Faulks
  blurb: An American teacher joins a guerrilla band in the Spanish mountains with orders to blow up a bridge. He has three days, a leader he cannot trust and a newly found love to fit a lifetime into.

- title: The Sound and the Fury
  author: William Faulkner
  authorCountry: United States
  otherTitles:
    es: [El ruido y la furia]
    fr: [Le Bruit et la Fureur]
    de: [Schall und Wahn]
    it: [L'urlo e il furore]
    pt: [O Som e a Fúria]
  year: 1929
  pages: 326
  language: en
  reach: 3
  tags: [classics, literary, challenging, dark, slow-paced, family, race, adult]
  places: [Mississippi]
  periods: [the 1910s, the 1920s]
  subjects: [stream of consciousness, dysfunctional family, Southern Gothic, siblings, multiple viewpoints, disability]
  minAge: 16
  contentNotes: [death, suicide, racism]
  readAlikes:
    - Beloved by Toni Morrison
    - To the Lighthouse by Virginia Woolf
    - Blood Meridian by Cormac McCarthy
    - The God of Small Things by Arundhati Roy
  blurb: Three brothers of a decayed Mississippi family are fixated on their lost sister Caddy. One has no sense of time, one cannot bear it and one counts only money; the cook, Dilsey, sees the whole.

- title: The Heart Is a Lonely Hunter
  author: Carson McCullers
  authorCountry: United States
  otherTitles:
    es: [El corazón es un cazador solitario]
    fr: [Le cœur est un chasseur solitaire]
    de: [Das Herz ist ein einsamer Jäger]
  year: 1940
  pages: 359
  language: en
  reach: 3
  tags: [classics, literary, sad, reflective, slow-paced, small-town, friendship, adult]
  places: [Georgia (US)]
  periods: [the 1930s]
  subjects: [loneliness, deafness, small town, coming of age, racism, Southern Gothic]
  minAge: 15
  contentNotes: [violence, death, suicide, racism]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - Of Mice and Men by John Steinbeck
    - Stoner by John Williams
    - A Tree Grows in Brooklyn by Betty Smith
  blurb: In a Georgia mill town, a music-mad girl, a Black doctor, an agitator and a café owner each confide in a deaf man, certain that he alone understands. None thinks to ask whom he is missing.

- title: A Tree Grows in Brooklyn
  author: Betty Smith
  authorCountry: United States
  otherTitles:
    es: [Un árbol crece en Brooklyn]
    fr: [Le Lys de Brooklyn]
    it: [Un albero cresce a Brooklyn]
  year: 1943
  pages: 496
  language: en
  reach: 4
  tags: [classics, historical-fiction, emotional, hopeful, slow-paced, coming-of-age, class, family, adult]
  places: [New York City]
  periods: [the 1900s, the 1910s]
  subjects: [coming of age, poverty, immigration, books and reading, alcoholism, mothers and daughters]
  minAge: 13
  heat: closed-door
  contentNotes: [sexual-violence, death, addiction]
  readAlikes:
    - Little Women by Louisa May Alcott
    - My Brilliant Friend by Elena Ferrante
    - To Kill a Mockingbird by Harper Lee
    - Angela's Ashes by Frank McCourt
  blurb: Francie Nolan sells junk for pennies and reads a library book a day on the fire escape. Between a charming, drunken father and a mother who scrubs floors, she scrapes together an education in the Williamsburg tenements.

- title: Gone with the Wind
  author: Margaret Mitchell
  authorCountry: United States
  otherTitles:
    es: [Lo que el viento se llevó]
    fr: [Autant en emporte le vent]
    de: [Vom Winde verweht]
    it: [Via col vento]
    pt: [E o Vento Levou, E Tudo o Vento Levou]
  year: 1936
  pages: 1037
  language: en
  reach: 5
  tags: [classics, historical-fiction, romance, emotional, medium-paced, war, survival, adult]
  places: [Georgia (US)]
  periods: [the American Civil War]
  subjects: [antihero, love triangle, the home front, survival, aftermath of war, troubled marriage]
  prizes: [Pulitzer Prize 1937]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death, pregnancy-loss, racism, animal-death]
  readAlikes:
    - Vanity Fair by William Makepeace Thackeray
    - The Thorn Birds by Colleen McCullough
    - Cold Mountain by Charles Frazier
    - War and Peace by Leo Tolstoy
  blurb: Spoilt Scarlett O'Hara lies, marries and claws her way through the Civil War to keep her plantation, wanting the wrong man throughout. A huge feat of storytelling, which also romanticises the slaveholding South.

- title: Catch-22
  author: Joseph Heller
  authorCountry: United States
  otherTitles:
    es: [Trampa 22]
    it: [Comma 22]
    pt: [Ardil-22]
  year: 1961
  pages: 453
  language: en
  reach: 5
  tags: [classics, satire, funny, dark, medium-paced, war, adult]
  places: [Italy]
  periods: [the Second World War]
  subjects: [air war, absurd humour, dark comedy, soldiers, political satire, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death, suicide]
  readAlikes:
    - Slaughterhouse-Five by Kurt Vonnegut
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - A Confederacy of Dunces by John Kennedy Toole
    - The Trial by Franz Kafka
  blurb: Yossarian, a bombardier, is upset that strangers keep trying to kill him. He can be grounded if he is mad, but asking to be grounded proves he is sane, and the colonel has raised the number of missions again.

- title: Slaughterhouse-Five
  author: Kurt Vonnegut
  authorCountry: United States
  alsoKnownAs:
    - Slaughterhouse 5 by Kurt Vonnegut
  otherTitles:
    es: [Matadero cinco]
    fr: [Abattoir 5]
    de: [Schlachthof 5]
    it: [Mattatoio n. 5]
    pt: [Matadouro 5]
  year: 1969
  pages: 275
  language: en
  reach: 5
  tags: [classics, satire, science-fiction, dark, funny, strange, fast-paced, war, time-travel, adult]
  places: [Germany, New York State]
  periods: [the Second World War, the 1960s]
  subjects: [prisoners of war, time travel, trauma, dark comedy, aliens, free will, metafiction]
  minAge: 15
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Things They Carried by Tim O'Brien
    - All Quiet on the Western Front by Erich Maria Remarque
    - Tenth of December by George Saunders
  blurb: Billy Pilgrim slips helplessly between his optometry practice, a zoo on the planet Tralfamadore and the meat locker where he survived the firebombing of Dresden. The author was in that locker too, and could find no straighter way to tell it.

- title: One Flew Over the Cuckoo's Nest
  author: Ken Kesey
  authorCountry: United States
  otherTitles:
    es: [Alguien voló sobre el nido del cuco]
    fr: [Vol au-dessus d'un nid de coucou]
    de: [Einer flog über das Kuckucksnest]
    it: [Qualcuno volò sul nido del cuculo]
    pt: [Um Estranho no Ninho]
  year: 1962
  pages: 325
  language: en
  reach: 4
  tags: [classics, literary, dark, funny, medium-paced, mental-health, friendship, adult]
  places: [Oregon]
  periods: [the 1950s]
  subjects: [asylum, rebellion, power, mental health, unreliable narrator, rogue]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, suicide, racism]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Bell Jar by Sylvia Plath
    - Flowers for Algernon by Daniel Keyes
    - The Catcher in the Rye by J.D. Salinger
  blurb: A brawling gambler gets himself moved from a prison farm to a psychiatric ward, and bets he can rattle Nurse Ratched. Their war is watched by Chief Bromden, who has pretended for years to be deaf.

- title: On the Road
  author: Jack Kerouac
  authorCountry: United States
  otherTitles:
    es: [En el camino]
    fr: [Sur la route]
    de: [Unterwegs]
    it: [Sulla strada]
    pt: [Pé na Estrada, Pela Estrada Fora]
  year: 1957
  pages: 307
  language: en
  reach: 4
  tags: [classics, literary, reflective, fast-paced, friendship, music, adult]
  places: [United States, Mexico]
  periods: [the 1940s]
  subjects: [road trip, counterculture, male friendship, jazz, autofiction, drugs]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, homophobia]
  readAlikes:
    - The Sun Also Rises by Ernest Hemingway
    - The Catcher in the Rye by J.D. Salinger
    - The Lincoln Highway by Amor Towles
    - Leaves of Grass by Walt Whitman
  blurb: Sal Paradise tears back and forth across America after Dean Moriarty, car thief and holy talker. There is jazz, Benzedrine and a trail of abandoned wives, set down in prose that hardly stops for petrol.

- title: Lolita
  author: Vladimir Nabokov
  authorCountry: Russia
  year: 1955
  pages: 336
  language: en
  reach: 5
  tags: [classics, literary, dark, challenging, slow-paced, family, adult]
  places: [United States]
  periods: [the 1940s]
  subjects: [unreliable narrator, abuse, obsession, villain's view, road trip, wordplay]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - My Dark Vanessa by Kate Elizabeth Russell
    - Perfume by Patrick Süskind
    - The Picture of Dorian Gray by Oscar Wilde
    - Disgrace by J.M. Coetzee
  blurb: From his cell, a cultivated European explains how he came to abduct his twelve-year-old stepdaughter and drive her round America's motels. His dazzling prose is the defence; the child crying every night can be heard through it.

- title: Stoner
  author: John Williams
  authorCountry: United States
  year: 1965
  pages: 278
  language: en
  reach: 4
  tags: [classics, literary, reflective, sad, slow-paced, school, marriage, books, adult]
  places: [Missouri]
  periods: [the 20th century]
  subjects: [a whole life, university, teachers, troubled marriage, books and reading, spare prose]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Gilead by Marilynne Robinson
    - The Death of Ivan Ilyich by Leo Tolstoy
    - Revolutionary Road by Richard Yates
  blurb: A Missouri farm boy goes to university to study agriculture and is ambushed by a sonnet. He stays to teach for forty years, marries badly, loses a departmental feud and loves once, and it all matters enormously.

- title: Revolutionary Road
  author: Richard Yates
  authorCountry: United States
  otherTitles:
    es: [Vía revolucionaria]
    de: [Zeiten des Aufruhrs]
    fr: [La Fenêtre panoramique]
  year: 1961
  pages: 355
  language: en
  reach: 3
  tags: [classics, literary, sad, dark, medium-paced, marriage, adult]
  places: [Connecticut, New York City]
  periods: [the 1950s]
  subjects: [troubled marriage, suburbia, the American dream, infidelity, tragedy]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, death, pregnancy-loss]
  readAlikes:
    - Stoner by John Williams
    - Madame Bovary by Gustave Flaubert
    - The Corrections by Jonathan Franzen
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Frank and April Wheeler have always known they are better than their Connecticut suburb. When she proposes that they really do move to Paris so that he can find himself, he is terrified there may be nothing to find.

- title: Giovanni's Room
  author: James Baldwin
  authorCountry: United States
  otherTitles:
    es: [La habitación de Giovanni]
    fr: [La Chambre de Giovanni]
    de: [Giovannis Zimmer]
    it: [La stanza di Giovanni]
    pt: [O Quarto de Giovanni]
  year: 1956
  pages: 169
  language: en
  reach: 4
  tags: [classics, literary, sad, emotional, medium-paced, lgbtq, adult]
  places: [Paris]
  periods: [the 1950s]
  subjects: [gay love, doomed love, guilt, living abroad, masculinity, bisexuality]
  minAge: 16
  heat: closed-door
  contentNotes: [death, homophobia]
  readAlikes:
    - Swimming in the Dark by Tomasz Jedrowski
    - Call Me by Your Name by André Aciman
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - The Picture of Dorian Gray by Oscar Wilde
  blurb: While his girlfriend is in Spain, an American in Paris moves in with an Italian barman and tells himself it means nothing. He looks back on his own cowardice during the night before Giovanni is to be executed.

- title: If Beale Street Could Talk
  author: James Baldwin
  authorCountry: United States
  otherTitles:
    es: [El blues de Beale Street]
    fr: [Si Beale Street pouvait parler]
    it: [Se la strada potesse parlare]
  year: 1974
  pages: 197
  language: en
  reach: 3
  tags: [classics, literary, emotional, sad, medium-paced, race, family, adult]
  places: [New York City]
  periods: [the 1970s]
  subjects: [wrongful conviction, racism, first love, pregnancy, Black lives, prison]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, suicide, racism]
  readAlikes:
    - An American Marriage by Tayari Jones
    - Open Water by Caleb Azumah Nelson
    - The Bluest Eye by Toni Morrison
    - The Nickel Boys by Colson Whitehead
  blurb: Tish, nineteen, tells Fonny through the prison glass that she is pregnant. A policeman with a grudge has framed him for rape, and her Harlem family will spend everything they have to get him out before the birth.

- title: Invisible Man
  author: Ralph Ellison
  authorCountry: United States
  year: 1952
  pages: 581
  language: en
  reach: 4
  tags: [classics, literary, challenging, dark, slow-paced, race, coming-of-age, adult]
  places: [New York City, the American South]
  periods: [the 1930s]
  subjects: [racism, Black lives, alienation, activism, communism, picaresque]
  prizes: [National Book Award 1953]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - The Nickel Boys by Colson Whitehead
    - Song of Solomon by Toni Morrison
    - The Sellout by Paul Beatty
    - James by Percival Everett
  blurb: From a cellar lit by 1,369 stolen bulbs, a Black man recounts his education. A Southern college, a paint factory and a revolutionary Brotherhood each had a use for him, and none of them ever saw him.

- title: Passing
  author: Nella Larsen
  authorCountry: United States
  year: 1929
  pages: 141
  language: en
  reach: 3
  tags: [classics, literary, tense, reflective, medium-paced, race, friendship, adult]
  places: [New York City, Chicago]
  periods: [the 1920s]
  subjects: [race, secret identity, toxic friendship, jealousy, Black lives, novella]
  minAge: 14
  contentNotes: [death, racism]
  readAlikes:
    - The Vanishing Half by Brit Bennett
    - Sula by Toni Morrison
    - The Great Gatsby by F. Scott Fitzgerald
    - The Personal Librarian by Marie Benedict
  blurb: Two childhood friends meet on the roof of a whites-only Chicago hotel. Irene is passing for the afternoon; Clare has married a racist who does not know. Now Clare wants to visit Harlem, and will not be put off.

- title: Their Eyes Were Watching God
  author: Zora Neale Hurston
  authorCountry: United States
  year: 1937
  pages: 219
  language: en
  reach: 4
  tags: [classics, literary, emotional, atmospheric, medium-paced, race, feminism, marriage, adult]
  places: [Florida]
  periods: [the 1920s]
  subjects: [Black lives, self-discovery, marriage, women's lives, lyrical prose, disasters]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, racism]
  readAlikes:
    - The Color Purple by Alice Walker
    - Sula by Toni Morrison
    - Beloved by Toni Morrison
    - The Awakening by Kate Chopin
  blurb: Janie walks back into town in overalls and tells her friend the story. One husband wanted a mule and the next an ornament; then came Tea Cake, who taught her checkers and took her to the Everglades in hurricane season.

- title: Beloved
  author: Toni Morrison
  authorCountry: United States
  otherTitles:
    de: [Menschenkind]
    it: [Amatissima]
    pt: [Amada]
  year: 1987
  pages: 324
  language: en
  reach: 5
  tags: [classics, literary, historical-fiction, dark, challenging, slow-paced, race, ghosts, family, adult]
  places: [Ohio, Kentucky]
  periods: [the 19th century]
  subjects: [slavery, motherhood, ghosts, trauma, memory, lyrical prose]
  prizes: [Pulitzer Prize 1988]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, child-death, racism]
  readAlikes:
    - Sing, Unburied, Sing by Jesmyn Ward
    - The Underground Railroad by Colson Whitehead
    - Homegoing by Yaa Gyasi
    - The Color Purple by Alice Walker
  blurb: Eighteen years after escaping slavery, Sethe lives in an Ohio house shaken by her dead baby's spite. Then a young woman with unlined hands walks out of the water and gives as her name the one word on the gravestone.

- title: Song of Solomon
  author: Toni Morrison
  authorCountry: United States
  otherTitles:
    es: [La canción de Salomón]
    fr: [Le Chant de Salomon]
  year: 1977
  pages: 337
  language: en
  reach: 4
  tags: [classics, literary, magical-realism, atmospheric, reflective, medium-paced, race, family, adult]
  places: [Michigan, Virginia]
  periods: [the 20th century]
  subjects: [Black lives, family secrets, self-discovery, folklore, family saga, quest]
  prizes: [National Book Critics Circle Award 1977]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, suicide, racism]
  readAlikes:
    - Invisible Man by Ralph Ellison
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Homegoing by Yaa Gyasi
    - Their Eyes Were Watching God by Zora Neale Hurston
  blurb: Milkman Dead, the pampered son of a Michigan landlord, goes south in search of family gold. What he finds instead is a children's rhyme with his own people's names in it, about a man who could fly.

- title: The Bluest Eye
  author: Toni Morrison
  authorCountry: United States
  otherTitles:
    es: [Ojos azules]
    fr: [L'Œil le plus bleu]
    de: [Sehr blaue Augen]
    pt: [O Olho Mais Azul]
  year: 1970
  pages: 206
  language: en
  reach: 4
  tags: [classics, literary, sad, dark, medium-paced, race, coming-of-age, adult]
  places: [Ohio]
  periods: [the 1940s]
  subjects: [racism, body image, childhood, abuse, Black lives, poverty]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, child-death, animal-death, racism]
  readAlikes:
    - The Color Purple by Alice Walker
    - Their Eyes Were Watching God by Zora Neale Hurston
    - The House on Mango Street by Sandra Cisneros
    - If Beale Street Could Talk by James Baldwin
  blurb: "Ohio, 1941: eleven-year-old Pecola prays for blue eyes, believing that if she were beautiful her family would be different. A schoolmate tells how a whole town, taught to despise itself, took it out on one child."

- title: Sula
  author: Toni Morrison
  authorCountry: United States
  year: 1973
  pages: 174
  language: en
  reach: 3
  tags: [classics, literary, dark, reflective, medium-paced, friendship, race, small-town, adult]
  places: [Ohio]
  periods: [the 1920s, the 1930s]
  subjects: [female friendship, Black lives, betrayal, community, outsider]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death, addiction, racism]
  readAlikes:
    - Passing by Nella Larsen
    - My Brilliant Friend by Elena Ferrante
    - Their Eyes Were Watching God by Zora Neale Hurston
    - Red at the Bone by Jacqueline Woodson
  blurb: Nel and Sula share a girlhood and a terrible accident in the hilltop neighbourhood called the Bottom. Nel stays and marries. Sula comes back after ten years, with a plague of robins, to live exactly as she pleases.

- title: The Color Purple
  author: Alice Walker
  authorCountry: United States
  alsoKnownAs:
    - The Colour Purple by Alice Walker
  otherTitles:
    es: [El color púrpura]
    fr: [La Couleur pourpre]
    de: [Die Farbe Lila]
    it: [Il colore viola]
    pt: [A Cor Púrpura]
  year: 1982
  pages: 295
  language: en
  reach: 5
  tags: [classics, historical-fiction, emotional, hopeful, medium-paced, race, feminism, lgbtq, adult]
  places: [Georgia (US), Africa]
  periods: [the 20th century]
  subjects: [told in letters, sisters, Black lives, abuse, sapphic love, resilience]
  prizes: [Pulitzer Prize 1983, National Book Award 1983]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, racism]
  readAlikes:
    - Their Eyes Were Watching God by Zora Neale Hurston
    - Beloved by Toni Morrison
    - The Girl with the Louding Voice by Abi Daré
    - A Thousand Splendid Suns by Khaled Hosseini
  blurb: Abused, married off and parted from her sister, Celie writes to God because there is no one else. Then her husband brings home his mistress, the blues singer Shug Avery, who is the first to look at her properly.

- title: Things Fall Apart
  author: Chinua Achebe
  authorCountry: Nigeria
  otherTitles:
    es: [Todo se desmorona]
    fr: [Tout s'effondre, Le monde s'effondre]
    de: [Alles zerfällt]
    pt: [O Mundo se Despedaça]
  year: 1958
  pages: 209
  language: en
  series: The African Trilogy
  position: 1
  reach: 5
  tags: [classics, literary, historical-fiction, sad, reflective, medium-paced, family, race, adult]
  places: [Nigeria]
  periods: [the 19th century]
  subjects: [colonialism, masculinity, culture clash, village life, tragedy, fathers and sons]
  minAge: 14
  contentNotes: [domestic-abuse, violence, child-death, suicide, child-abuse]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Homegoing by Yaa Gyasi
    - Heart of Darkness by Joseph Conrad
    - The Poisonwood Bible by Barbara Kingsolver
  blurb: Okonkwo has wrestled and farmed his way to greatness in his Igbo village, driven by dread of resembling his gentle father. When missionaries and a District Commissioner arrive, his kind of strength is no use against them.

- title: Wide Sargasso Sea
  author: Jean Rhys
  authorCountry: the Caribbean
  year: 1966
  pages: 171
  language: en
  reach: 3
  tags: [classics, literary, gothic, atmospheric, dark, medium-paced, race, marriage, adult]
  places: [Jamaica]
  periods: [the 19th century]
  subjects: [retelling, colonialism, madness, troubled marriage, race, multiple viewpoints]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, child-death, animal-death, racism]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Rebecca by Daphne du Maurier
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - James by Percival Everett
  blurb: Antoinette, a Creole heiress in Jamaica after emancipation, is married to an Englishman who distrusts the heat, the colours and her. He starts calling her Bertha. This is the life of the woman in Mr Rochester's attic.

- title: The Good Earth
  author: Pearl S. Buck
  authorCountry: United States
  otherTitles:
    es: [La buena tierra]
    de: [Die gute Erde]
    it: [La buona terra]
    fr: [La Terre chinoise]
  year: 1931
  pages: 357
  language: en
  series: House of Earth
  position: 1
  reach: 4
  tags: [classics, historical-fiction, reflective, sad, medium-paced, family, class, adult]
  places: [China]
  periods: [the 20th century]
  subjects: [farming, family saga, poverty, rags to riches, marriage]
  prizes: [Pulitzer Prize 1932]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, serious-illness, addiction]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Grapes of Wrath by John Steinbeck
    - Things Fall Apart by Chinua Achebe
    - Snow Flower and the Secret Fan by Lisa See
  blurb: A poor Chinese farmer takes a silent kitchen slave as his wife, and together they survive famine and buy land, field by field. Wealth turns him into the kind of man who can overlook what he owes her.

- title: A Confederacy of Dunces
  author: John Kennedy Toole
  authorCountry: United States
  otherTitles:
    es: [La conjura de los necios]
    fr: [La Conjuration des imbéciles]
    it: [Una banda di idioti]
  year: 1980
  pages: 394
  language: en
  reach: 4
  tags: [classics, satire, funny, strange, medium-paced, family, class, adult]
  places: [New Orleans]
  periods: [the 1960s]
  subjects: [picaresque, absurd humour, mothers and sons, antihero, social satire]
  prizes: [Pulitzer Prize 1981]
  minAge: 15
  contentNotes: [racism, homophobia]
  readAlikes:
    - Don Quixote by Miguel de Cervantes
    - Catch-22 by Joseph Heller
    - Deacon King Kong by James McBride
    - Right Ho, Jeeves by P.G. Wodehouse
  blurb: Ignatius J. Reilly, a vast, flatulent medievalist, is forced by his mother to get a job. He incites a revolt at a trouser factory, eats the stock of a hot dog cart and leaves New Orleans comprehensively disarranged.

- title: The House on Mango Street
  author: Sandra Cisneros
  authorCountry: United States
  otherTitles:
    es: [La casa en Mango Street]
  year: 1984
  pages: 110
  language: en
  reach: 4
  tags: [classics, literary, reflective, emotional, fast-paced, coming-of-age, migration, adult]
  places: [Chicago]
  periods: [the 20th century]
  subjects: [Latino lives, coming of age, fragments, poverty, neighbours, child narrator]
  minAge: 13
  contentNotes: [sexual-violence, child-abuse, domestic-abuse]
  readAlikes:
    - A Tree Grows in Brooklyn by Betty Smith
    - The Bluest Eye by Toni Morrison
    - Infinite Country by Patricia Engel
    - The Joy Luck Club by Amy Tan
  blurb: "In vignettes a page or two long, Esperanza describes her Chicago block: the cramped red house, a first pair of high heels, the women who sit at windows. She plans to write her way out, and to come back."

- title: No Longer Human
  author: Osamu Dazai
  realNames: [Shūji Tsushima]
  authorCountry: Japan
  otherTitles:
    es: [Indigno de ser humano]
    fr: [La Déchéance d'un homme]
    it: [Lo squalificato]
    pt: [Declínio de um Homem]
    ja: [人間失格]
  year: 1948
  pages: 176
  language: en
  reach: 4
  tags: [classics, literary, dark, sad, medium-paced, mental-health, translated, adult]
  places: [Tokyo]
  periods: [the 1930s]
  subjects: [alienation, depression, addiction, autofiction, antihero]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, suicide, addiction]
  readAlikes:
    - The Stranger by Albert Camus
    - The Bell Jar by Sylvia Plath
    - Norwegian Wood by Haruki Murakami
    - The Metamorphosis by Franz Kafka
  blurb: Yozo has been terrified of other people since childhood and hides it by clowning. Three notebooks record his descent through drink, women and morphine in pre-war Tokyo, convinced that he never qualified as a person.

- title: Northanger Abbey
  author: Jane Austen
  authorCountry: England
  otherTitles:
    es: [La abadía de Northanger]
    it: [L'abbazia di Northanger]
    pt: [A Abadia de Northanger]
  year: 1817
  pages: 251
  language: en
  reach: 4
  tags: [classics, romance, satire, funny, lighthearted, medium-paced, coming-of-age, books, adult]
  places: [Bath]
  periods: [the Regency]
  subjects: [parody, courtship, comedy of manners, books and reading, coming of age, country house]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - I Capture the Castle by Dodie Smith
    - Cold Comfort Farm by Stella Gibbons
    - A Room with a View by E.M. Forster
    - Emma by Jane Austen
    - Jane Eyre by Charlotte Brontë
  blurb: Catherine Morland, seventeen and full of Gothic novels, goes to Bath and falls for a clergyman who understands muslin. Invited to his family's abbey, she arrives ready to uncover a murder and finds a laundry list.

- title: Mansfield Park
  author: Jane Austen
  authorCountry: England
  year: 1814
  pages: 488
  language: en
  reach: 4
  tags: [classics, romance, reflective, slow-paced, family, class, marriage, adult]
  places: [England]
  periods: [the Regency]
  subjects: [country house, social class, courtship, unrequited love, comedy of manners, slow burn]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Persuasion by Jane Austen
    - Jane Eyre by Charlotte Brontë
    - Wives and Daughters by Elizabeth Gaskell
    - Agnes Grey by Anne Brontë
    - Middlemarch by George Eliot
  blurb: Fanny Price is taken in by rich relations at ten and never allowed to forget it. When a charming brother and sister arrive from London and set the household flirting, the poor cousin is the only one who sees what they are.

- title: Lady Susan
  author: Jane Austen
  authorCountry: England
  year: 1871
  pages: 80
  language: en
  reach: 3
  tags: [classics, satire, funny, fast-paced, marriage, class, adult]
  places: [England]
  periods: [the 18th century]
  subjects: [told in letters, antihero, comedy of manners, mothers and daughters, novella, courtship]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Vanity Fair by William Makepeace Thackeray
    - Dangerous Liaisons by Pierre Choderlos de Laclos
    - The Importance of Being Earnest by Oscar Wilde
    - Emma by Jane Austen
  blurb: "The most accomplished flirt in England, newly widowed and short of money, invites herself to stay with her in-laws. Her letters lay out the plan: a rich fool for her daughter, and something better for herself."

- title: Sanditon
  author: Jane Austen
  authorCountry: England
  year: 1925
  pages: 112
  language: en
  reach: 2
  tags: [classics, satire, funny, lighthearted, medium-paced, class, adult]
  places: [England]
  periods: [the Regency]
  subjects: [seaside, comedy of manners, social satire, social class, inheritance]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Cranford by Elizabeth Gaskell
    - Emma by Jane Austen
    - A Room with a View by E.M. Forster
    - Northanger Abbey by Jane Austen
  blurb: A carriage accident takes sensible Charlotte Heywood to a Sussex village that its promoters are determined to make a fashionable resort. Austen left twelve chapters at her death, well stocked with speculators and hypochondriacs.

- title: Oliver Twist
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    it: [Le avventure di Oliver Twist]
  year: 1838
  pages: 554
  language: en
  reach: 5
  tags: [classics, dark, emotional, medium-paced, class, coming-of-age, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [orphans, poverty, thieves, social satire, good and evil, inheritance]
  minAge: 13
  contentNotes: [child-abuse, domestic-abuse, violence, death, racism, child-death, animal-death]
  readAlikes:
    - David Copperfield by Charles Dickens
    - Les Misérables by Victor Hugo
    - Fingersmith by Sarah Waters
    - Demon Copperhead by Barbara Kingsolver
    - The Adventures of Huckleberry Finn by Mark Twain
  blurb: A workhouse boy asks for more and is handed over to an undertaker for his impudence. He runs away to London, where a friendly lad called the Dodger knows an old gentleman who will lodge him for nothing and teach him a trade.

- title: Bleak House
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Casa desolada]
    it: [Casa desolata]
  year: 1853
  pages: 1017
  language: en
  reach: 4
  tags: [classics, literary, atmospheric, challenging, slow-paced, class, courtroom, detective, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [lawyers, inheritance, family secrets, social satire, ensemble cast, poverty]
  minAge: 14
  heat: none
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - Middlemarch by George Eliot
    - The Woman in White by Wilkie Collins
    - Vanity Fair by William Makepeace Thackeray
    - The Way We Live Now by Anthony Trollope
    - The Trial by Franz Kafka
  blurb: The case of Jarndyce and Jarndyce has been in Chancery for generations, ruining everyone who hopes for anything from it. Esther Summerson joins the household of its wards, while a lawyer wonders why Lady Dedlock started at some handwriting.

- title: Hard Times
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Tiempos difíciles]
    de: [Harte Zeiten]
    fr: [Les Temps difficiles]
    it: [Tempi difficili]
  year: 1854
  pages: 321
  language: en
  reach: 3
  tags: [classics, satire, reflective, sad, medium-paced, class, family, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [education, working-class life, social satire, fathers and daughters, capitalism, troubled marriage]
  minAge: 13
  contentNotes: [death, addiction]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Germinal by Émile Zola
    - Silas Marner by George Eliot
  blurb: In smoky Coketown, Thomas Gradgrind raises his children on facts and nothing else. The system produces a daughter who marries a blustering mill owner because she can think of no reason not to, and a son with a use for the arrangement.

- title: The Pickwick Papers
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Los papeles póstumos del Club Pickwick]
    it: [Il circolo Pickwick]
    de: [Die Pickwickier]
  year: 1837
  pages: 801
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, slow-paced, friendship, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [picaresque, male friendship, social satire, journey, servants, slapstick]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Three Men in a Boat by Jerome K. Jerome
    - Don Quixote by Miguel de Cervantes
    - Right Ho, Jeeves by P.G. Wodehouse
    - Cranford by Elizabeth Gaskell
  blurb: A stout, benevolent gentleman and three friends tour England by coach, observing life and falling into things. A misunderstanding with his landlady leads to court, and only his cockney servant Sam Weller has any idea how the world works.

- title: Nicholas Nickleby
  author: Charles Dickens
  authorCountry: England
  year: 1839
  pages: 817
  language: en
  reach: 3
  tags: [classics, funny, emotional, slow-paced, family, coming-of-age, adult]
  places: [London, Yorkshire]
  periods: [the 19th century]
  subjects: [boarding school, theatre, poverty, picaresque, good and evil, siblings]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, death, suicide]
  readAlikes:
    - David Copperfield by Charles Dickens
    - Vanity Fair by William Makepeace Thackeray
    - Jane Eyre by Charlotte Brontë
    - Oliver Twist by Charles Dickens
  blurb: Left penniless with a mother and sister to keep, Nicholas applies to his moneylender uncle, who packs him off to teach at Dotheboys Hall. He thrashes the headmaster, leaves with its most wretched inmate and goes on the stage.

- title: Little Dorrit
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [La pequeña Dorrit]
    fr: [La Petite Dorrit]
  year: 1857
  pages: 985
  language: en
  reach: 3
  tags: [classics, satire, emotional, reflective, slow-paced, class, family, adult]
  places: [London]
  periods: [the 19th century]
  subjects: [prison, fathers and daughters, social satire, money, family secrets, rags to riches]
  minAge: 14
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - The Way We Live Now by Anthony Trollope
    - Bleak House by Charles Dickens
    - Middlemarch by George Eliot
    - North and South by Elizabeth Gaskell
  blurb: Amy Dorrit was born in the Marshalsea debtors' prison, where her father is the senior resident and rather grand about it. Arthur Clennam, home after twenty years in China, suspects that his own family may owe hers something.

- title: Our Mutual Friend
  author: Charles Dickens
  authorCountry: England
  otherTitles:
    es: [Nuestro amigo común]
    it: [Il nostro comune amico]
  year: 1865
  pages: 884
  language: en
  reach: 3
  tags: [classics, satire, dark, atmospheric, slow-paced, class, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [inheritance, money, secret identity, social satire, obsession, rivers, ensemble cast]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Way We Live Now by Anthony Trollope
    - The Woman in White by Wilkie Collins
    - Vanity Fair by William Makepeace Thackeray
    - Bleak House by Charles Dickens
  blurb: A body hauled from the Thames is identified as the heir to a fortune made from rubbish heaps. The money goes instead to two kindly old servants, who acquire a crowd of new friends and a secretary with no references.

- title: Villette
  author: Charlotte Brontë
  authorCountry: England
  year: 1853
  pages: 573
  language: en
  reach: 3
  tags: [classics, gothic, reflective, sad, slow-paced, school, mental-health, adult]
  places: [Belgium]
  periods: [the 19th century]
  subjects: [loneliness, teachers, living abroad, unreliable narrator, unrequited love, boarding school]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Agnes Grey by Anne Brontë
    - The Bell Jar by Sylvia Plath
    - Persuasion by Jane Austen
  blurb: Lucy Snowe, without family or prospects, crosses the Channel to teach at a girls' school whose headmistress searches the drawers. She tells us about an English doctor, an irascible professor and a ghostly nun, and keeps a good deal back.

- title: Shirley
  author: Charlotte Brontë
  authorCountry: England
  year: 1849
  pages: 624
  language: en
  reach: 2
  tags: [classics, reflective, slow-paced, class, feminism, friendship, adult]
  places: [Yorkshire]
  periods: [the Regency]
  subjects: [female friendship, women's lives, social class, courtship, strong heroine]
  minAge: 13
  heat: none
  contentNotes: [violence, serious-illness]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Middlemarch by George Eliot
    - The Tenant of Wildfell Hall by Anne Brontë
    - Hard Times by Charles Dickens
  blurb: In a Yorkshire valley where the unemployed are smashing the new machines, a mill owner needs to marry money. Penniless Caroline loves him; her new friend Shirley has an estate, a large dog and opinions of her own.

- title: Agnes Grey
  author: Anne Brontë
  authorCountry: England
  year: 1847
  pages: 226
  language: en
  reach: 3
  tags: [classics, reflective, hopeful, medium-paced, class, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [teachers, social class, women's lives, loneliness, courtship]
  minAge: 13
  heat: none
  contentNotes: [animal-death, death]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Mansfield Park by Jane Austen
    - Villette by Charlotte Brontë
    - Persuasion by Jane Austen
  blurb: A clergyman's daughter goes out as a governess, expecting to form young minds. She gets one set of children who torture birds and another who collect admirers, and is spoken to as a person by nobody but the curate.

- title: Jude the Obscure
  author: Thomas Hardy
  authorCountry: England
  otherTitles:
    es: [Jude el oscuro]
    fr: [Jude l'obscur]
    it: [Jude l'oscuro]
  year: 1895
  pages: 451
  language: en
  reach: 4
  tags: [classics, literary, sad, dark, slow-paced, class, marriage, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [education, social class, doomed love, tragedy, troubled marriage, faith and doubt]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, suicide, pregnancy-loss, animal-death, death]
  readAlikes:
    - Stoner by John Williams
    - The Mill on the Floss by George Eliot
    - Sons and Lovers by D.H. Lawrence
    - Tess of the D'Urbervilles by Thomas Hardy
  blurb: A village stonemason teaches himself Latin and Greek in the hope of a place at Christminster, which advises him to stick to his trade. Trapped in one marriage, he falls in love with his freethinking cousin Sue, and society does the rest.

- title: The Mayor of Casterbridge
  author: Thomas Hardy
  authorCountry: England
  otherTitles:
    es: [El alcalde de Casterbridge]
    fr: [Le Maire de Casterbridge]
  year: 1886
  pages: 393
  language: en
  reach: 3
  tags: [classics, literary, sad, medium-paced, family, small-town, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [tragedy, hidden past, guilt, fathers and daughters, fate, jealousy]
  minAge: 14
  heat: none
  contentNotes: [addiction, death]
  readAlikes:
    - Silas Marner by George Eliot
    - Things Fall Apart by Chinua Achebe
    - Far from the Madding Crowd by Thomas Hardy
    - Great Expectations by Charles Dickens
  blurb: Drunk at a country fair, Michael Henchard sells his wife and baby to a sailor for five guineas. Eighteen years later he is sober, rich and mayor of the town, and two women have just walked in along the high road.

- title: The Return of the Native
  author: Thomas Hardy
  authorCountry: England
  year: 1878
  pages: 448
  language: en
  reach: 3
  tags: [classics, literary, atmospheric, sad, slow-paced, marriage, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [rural life, troubled marriage, tragedy, love triangle, homecoming, mothers and sons]
  minAge: 14
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - Wuthering Heights by Emily Brontë
    - Madame Bovary by Gustave Flaubert
    - The Mill on the Floss by George Eliot
  blurb: Eustacia Vye loathes Egdon Heath and sees her way out in a man just home from Paris. Clym Yeobright, unfortunately, has come back because he loves the place, and each marries expecting the other to come round.

- title: Silas Marner
  author: George Eliot
  realNames: [Mary Ann Evans]
  authorCountry: England
  year: 1861
  pages: 230
  language: en
  reach: 4
  tags: [classics, hopeful, emotional, slow-paced, found-family, small-town, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [adoption, redemption, village life, fathers and daughters, loneliness, outsider]
  minAge: 13
  heat: none
  contentNotes: [death, addiction]
  readAlikes:
    - A Christmas Carol by Charles Dickens
    - The Mayor of Casterbridge by Thomas Hardy
    - Cranford by Elizabeth Gaskell
    - Far from the Madding Crowd by Thomas Hardy
  blurb: A weaver, wrongly cast out by his chapel, lives for fifteen years with nothing to love but the gold under his floor. Then it is stolen, and one snowy night a small child walks in and falls asleep by his fire.

- title: The Mill on the Floss
  author: George Eliot
  realNames: [Mary Ann Evans]
  authorCountry: England
  otherTitles:
    es: [El molino del Floss]
    de: [Die Mühle am Floss]
    fr: [Le Moulin sur la Floss]
    it: [Il mulino sulla Floss]
  year: 1860
  pages: 579
  language: en
  reach: 3
  tags: [classics, literary, emotional, sad, slow-paced, family, coming-of-age, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [siblings, coming of age, women's lives, forbidden love, tragedy, rural life]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Tess of the D'Urbervilles by Thomas Hardy
    - Jane Eyre by Charlotte Brontë
    - Wives and Daughters by Elizabeth Gaskell
    - Middlemarch by George Eliot
  blurb: Maggie Tulliver is too clever for a girl and wants nothing so much as the approval of her unbending brother Tom. When their father loses the mill in a lawsuit, the one person who understands her is the son of the family's enemy.

- title: Daniel Deronda
  author: George Eliot
  realNames: [Mary Ann Evans]
  authorCountry: England
  year: 1876
  pages: 850
  language: en
  reach: 2
  tags: [classics, literary, reflective, challenging, slow-paced, marriage, class, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Jewish life, troubled marriage, identity, high society, self-discovery]
  minAge: 15
  contentNotes: [domestic-abuse, death, suicide, racism]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - Middlemarch by George Eliot
    - The Portrait of a Lady by Henry James
    - The House of Mirth by Edith Wharton
  blurb: Spoilt, spirited Gwendolen Harleth marries a cold man for his money, knowing why she should not. She looks for guidance to Daniel Deronda, who has pulled a Jewish singer from the Thames and begun to wonder about his own parentage.

- title: Wives and Daughters
  author: Elizabeth Gaskell
  authorCountry: England
  otherTitles:
    es: [Hijas y esposas]
  year: 1866
  pages: 679
  language: en
  reach: 3
  tags: [classics, romance, cosy, reflective, slow-paced, family, coming-of-age, small-town, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [sisters, fathers and daughters, courtship, comedy of manners, slow burn, small town]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Sense and Sensibility by Jane Austen
    - Middlemarch by George Eliot
    - Mansfield Park by Jane Austen
    - Little Women by Louisa May Alcott
  blurb: Molly Gibson is perfectly happy alone with her father, the town doctor, until he remarries for her sake. She gains a silly, scheming stepmother and a dazzling stepsister, who has a secret and attracts the one man Molly cares for.

- title: Cranford
  author: Elizabeth Gaskell
  authorCountry: England
  year: 1853
  pages: 257
  language: en
  reach: 3
  tags: [classics, cosy, funny, slow-paced, small-town, friendship, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [small town, female friendship, comedy of manners, community, older protagonist, slice of life]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Emma by Jane Austen
    - Excellent Women by Barbara Pym
    - Silas Marner by George Eliot
    - The Enchanted April by Elizabeth von Arnim
  blurb: The ladies of Cranford practise elegant economy, keep strict visiting hours and regard men as rather in the way. When a bank fails and takes gentle Miss Matty's income with it, they must find a way to help without mentioning money.

- title: The Way We Live Now
  author: Anthony Trollope
  authorCountry: England
  year: 1875
  pages: 816
  language: en
  reach: 2
  tags: [classics, satire, funny, slow-paced, class, marriage, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [high finance, fraud, social satire, high society, corruption, ensemble cast]
  minAge: 14
  contentNotes: [suicide, domestic-abuse, racism]
  readAlikes:
    - Vanity Fair by William Makepeace Thackeray
    - Our Mutual Friend by Charles Dickens
    - Trust by Hernan Diaz
    - Middlemarch by George Eliot
  blurb: Nobody knows where Augustus Melmotte came from, but he gives enormous dinners and is floating a railway to Mexico. London's best families queue up for shares and for his daughter, and no one asks about laying any track.

- title: Robinson Crusoe
  author: Daniel Defoe
  authorCountry: England
  otherTitles:
    fr: [Robinson Crusoé]
  year: 1719
  pages: 320
  language: en
  reach: 5
  tags: [classics, adventure, reflective, slow-paced, survival, adult]
  places: [the Caribbean]
  periods: [the 17th century]
  subjects: [shipwreck, island, survival, loneliness, faith and doubt, colonialism]
  minAge: 13
  contentNotes: [violence, racism, animal-death]
  readAlikes:
    - Gulliver's Travels by Jonathan Swift
    - Life of Pi by Yann Martel
    - The Mysterious Island by Jules Verne
    - Lord of the Flies by William Golding
    - The Martian by Andy Weir
  blurb: Wrecked on a slaving voyage, a merchant from York is washed up alone on an island and sets about keeping goats, making pots and drawing up accounts with God. After many years of this he finds a footprint in the sand.

- title: Gulliver's Travels
  author: Jonathan Swift
  authorCountry: Ireland
  otherTitles:
    es: [Los viajes de Gulliver]
    de: [Gullivers Reisen]
    fr: [Les Voyages de Gulliver]
    it: [I viaggi di Gulliver]
    pt: [As Viagens de Gulliver]
  year: 1726
  pages: 306
  language: en
  reach: 5
  tags: [classics, satire, adventure, funny, strange, medium-paced, adult]
  places: [an invented world, at sea]
  periods: [the 18th century]
  subjects: [political satire, sea voyage, social satire, shipwreck, what makes us human, parody]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Candide by Voltaire
    - Robinson Crusoe by Daniel Defoe
    - Animal Farm by George Orwell
    - Don Quixote by Miguel de Cervantes
  blurb: A ship's surgeon is stranded in turn among tiny people, giants, scientists on a flying island and rational horses. Each voyage lowers his opinion of the human race, until he can hardly bear the smell of his own family.

- title: The Pilgrim's Progress
  author: John Bunyan
  authorCountry: England
  otherTitles:
    es: [El progreso del peregrino]
    pt: [O Peregrino]
  year: 1678
  pages: 324
  language: en
  reach: 3
  tags: [classics, religion, inspiring, reflective, slow-paced, adult]
  places: [an invented world]
  subjects: [allegory, Christianity, journey, faith and doubt, redemption]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Divine Comedy by Dante Alighieri
    - Siddhartha by Hermann Hesse
    - The Alchemist by Paulo Coelho
  blurb: A man named Christian flees the City of Destruction with a burden on his back. His road to the Celestial City runs through the Slough of Despond, Vanity Fair and a giant's dungeon, and is lined with people offering short cuts.

- title: Ivanhoe
  author: Walter Scott
  authorCountry: Scotland
  otherTitles:
    fr: [Ivanhoé]
  year: 1819
  pages: 541
  language: en
  reach: 4
  tags: [classics, historical-fiction, adventure, atmospheric, slow-paced, court-intrigue, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [knights, tournament, outlaws, disguise, sieges and battles, Jewish life]
  minAge: 13
  heat: none
  contentNotes: [violence, racism, death]
  readAlikes:
    - The Three Musketeers by Alexandre Dumas
    - The Pillars of the Earth by Ken Follett
    - The Hunchback of Notre-Dame by Victor Hugo
  blurb: A disinherited Saxon knight comes home from the Crusades in disguise, to find Prince John plotting for the throne. There follow a tournament, a siege with Robin Hood's assistance, and a trial for the Jewish healer who saved his life.

- title: Three Men in a Boat
  author: Jerome K. Jerome
  authorCountry: England
  otherTitles:
    es: [Tres hombres en una barca]
    de: [Drei Mann in einem Boot]
    fr: [Trois hommes dans un bateau]
    it: [Tre uomini in barca]
  year: 1889
  pages: 185
  language: en
  reach: 4
  tags: [classics, funny, lighthearted, medium-paced, friendship, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [male friendship, rivers, slapstick, journey, dogs, absurd humour]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Right Ho, Jeeves by P.G. Wodehouse
    - The Pickwick Papers by Charles Dickens
    - Cold Comfort Farm by Stella Gibbons
    - The Importance of Being Earnest by Oscar Wilde
  blurb: Three clerkly hypochondriacs and a fox terrier decide that they are overworked and row up the Thames for a rest. They are defeated by tow ropes, the weather, a tin of pineapple and the narrator's inability to keep to the subject.

- title: The Code of the Woosters
  author: P.G. Wodehouse
  authorCountry: England
  year: 1938
  pages: 286
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, fast-paced, class, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [country house, comedy of manners, servants, blackmail, wordplay, slapstick]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Three Men in a Boat by Jerome K. Jerome
    - Cold Comfort Farm by Stella Gibbons
    - The Importance of Being Earnest by Oscar Wilde
    - The Pursuit of Love by Nancy Mitford
  blurb: Aunt Dahlia sends Bertie to Totleigh Towers to steal a silver cow creamer from a magistrate who once fined him. Also in residence are two broken engagements and a would-be dictator in black shorts. Jeeves makes enquiries.

- title: Howards End
  author: E.M. Forster
  authorCountry: England
  otherTitles:
    es: [Regreso a Howards End]
    it: [Casa Howard]
    de: [Wiedersehen in Howards End]
  year: 1910
  pages: 318
  language: en
  reach: 4
  tags: [classics, literary, reflective, slow-paced, class, family, marriage, adult]
  places: [London]
  periods: [the 1900s]
  subjects: [social class, sisters, inheritance, marriage, country house, inequality]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Middlemarch by George Eliot
    - Brideshead Revisited by Evelyn Waugh
    - The Age of Innocence by Edith Wharton
    - Sense and Sensibility by Jane Austen
  blurb: The Schlegel sisters believe in art and personal relations; the Wilcoxes believe in rubber shares. A pencilled bequest of a house ties the families together, and a poor clerk has the bad luck to be given advice by both.

- title: A Passage to India
  author: E.M. Forster
  authorCountry: England
  otherTitles:
    es: [Pasaje a la India]
    it: [Passaggio in India]
    fr: [Route des Indes]
  year: 1924
  pages: 362
  language: en
  reach: 4
  tags: [classics, literary, reflective, atmospheric, slow-paced, race, friendship, adult]
  places: [India]
  periods: [the 20th century]
  subjects: [colonialism, racism, culture clash, male friendship, courtroom drama, empire]
  minAge: 15
  contentNotes: [racism, sexual-violence]
  readAlikes:
    - The House of Doors by Tan Twan Eng
    - Heart of Darkness by Joseph Conrad
    - To Kill a Mockingbird by Harper Lee
    - The Quiet American by Graham Greene
  blurb: Miss Quested wants to see the real India, and the hospitable Dr Aziz arranges an outing to the Marabar Caves. Something happens there, or does not, and by evening he is under arrest and the British have closed ranks.

- title: Maurice
  author: E.M. Forster
  authorCountry: England
  year: 1971
  pages: 256
  language: en
  reach: 3
  tags: [classics, romance, emotional, hopeful, medium-paced, lgbtq, class, coming-of-age, adult]
  places: [Cambridge]
  periods: [the 1910s]
  subjects: [gay love, social class, forbidden love, self-discovery, first love, university]
  minAge: 15
  heat: closed-door
  contentNotes: [homophobia]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - In Memoriam by Alice Winn
    - Brideshead Revisited by Evelyn Waugh
    - Call Me by Your Name by André Aciman
    - Swimming in the Dark by Tomasz Jedrowski
  blurb: A thoroughly conventional young man falls in love with a friend at Cambridge, who later thinks better of it. Maurice tries a doctor and a hypnotist before noticing the under-gamekeeper. Written in 1914 and held back until Forster's death.

- title: Lady Chatterley's Lover
  author: D.H. Lawrence
  authorCountry: England
  otherTitles:
    es: [El amante de Lady Chatterley]
    fr: [L'Amant de lady Chatterley]
    it: [L'amante di Lady Chatterley]
    de: [Lady Chatterleys Liebhaber]
  year: 1928
  pages: 364
  language: en
  reach: 4
  tags: [classics, romance, steamy, reflective, slow-paced, class, marriage, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [infidelity, sex and desire, social class, forbidden love, aftermath of war, country house]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - The Awakening by Kate Chopin
    - Maurice by E.M. Forster
    - Anna Karenina by Leo Tolstoy
  blurb: Sir Clifford comes back from the war paralysed and devotes himself to literature and coal. His wife Connie, fading away in the big house, takes to walking in the wood where the gamekeeper has his hut.

- title: Sons and Lovers
  author: D.H. Lawrence
  authorCountry: England
  otherTitles:
    es: [Hijos y amantes]
    de: [Söhne und Liebhaber]
    fr: [Amants et fils]
    it: [Figli e amanti]
  year: 1913
  pages: 464
  language: en
  reach: 3
  tags: [classics, literary, emotional, reflective, slow-paced, family, coming-of-age, adult]
  places: [England]
  subjects: [mothers and sons, working-class life, coming of age, first love, troubled marriage, sex and desire]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, addiction, serious-illness, death]
  readAlikes:
    - Jude the Obscure by Thomas Hardy
    - Of Human Bondage by W. Somerset Maugham
    - A Portrait of the Artist as a Young Man by James Joyce
    - Shuggie Bain by Douglas Stuart
  blurb: Disappointed in her hard-drinking miner husband, Gertrude Morel pours everything into her sons. Paul grows up to paint and to love two women, neither of whom stands much chance against his mother.

- title: A Portrait of the Artist as a Young Man
  author: James Joyce
  authorCountry: Ireland
  otherTitles:
    es: [Retrato del artista adolescente]
    fr: [Portrait de l'artiste en jeune homme]
    it: [Ritratto dell'artista da giovane]
  year: 1916
  pages: 276
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, coming-of-age, school, adult]
  places: [Dublin]
  subjects: [coming of age, faith and doubt, stream of consciousness, writers, Christianity, school life]
  minAge: 15
  contentNotes: [child-abuse]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - Sons and Lovers by D.H. Lawrence
    - To the Lighthouse by Virginia Woolf
  blurb: Stephen Dedalus grows from baby talk to aesthetic theory, and the prose grows with him. He passes through Jesuit schools, Dublin brothels and a terrifying sermon on hell, looking for a way past family, church and country.

- title: Ulysses
  author: James Joyce
  authorCountry: Ireland
  otherTitles:
    es: [Ulises]
    fr: [Ulysse]
    it: [Ulisse]
  year: 1922
  pages: 783
  language: en
  reach: 5
  tags: [classics, literary, challenging, funny, slow-paced, marriage, adult]
  places: [Dublin]
  periods: [the 1900s]
  subjects: [a single day, stream of consciousness, experimental form, city life, wordplay, infidelity]
  minAge: 17
  heat: open-door
  contentNotes: [racism, death, suicide, child-death]
  readAlikes:
    - Mrs Dalloway by Virginia Woolf
    - The Sound and the Fury by William Faulkner
    - The Odyssey by Homer
    - Swann's Way by Marcel Proust
  blurb: On 16 June 1904 Leopold Bloom fries a kidney, attends a funeral and walks about Dublin, trying not to think about who is visiting his wife at four. Each chapter shadows the Odyssey and tries out a new way of writing English.

- title: The Waves
  author: Virginia Woolf
  authorCountry: England
  otherTitles:
    es: [Las olas]
    de: [Die Wellen]
    fr: [Les Vagues]
    it: [Le onde]
    pt: [As Ondas]
  year: 1931
  pages: 228
  language: en
  reach: 3
  tags: [classics, literary, reflective, challenging, slow-paced, friendship, grief, adult]
  places: [England]
  periods: [the 20th century]
  subjects: [experimental form, lyrical prose, lifelong friends, stream of consciousness, a whole life, identity]
  minAge: 16
  contentNotes: [death, suicide]
  readAlikes:
    - To the Lighthouse by Virginia Woolf
    - Orbital by Samantha Harvey
    - The Hours by Michael Cunningham
    - Swann's Way by Marcel Proust
  blurb: Six friends speak their inner lives in turn, from a nursery garden to old age, while between chapters the sun crosses the sea. At the centre is a seventh, Percival, whom they all love and who never says a word.

- title: Of Human Bondage
  author: W. Somerset Maugham
  authorCountry: England
  otherTitles:
    es: [Servidumbre humana]
    fr: [Servitude humaine]
    it: [Schiavo d'amore]
  year: 1915
  pages: 684
  language: en
  reach: 3
  tags: [classics, literary, reflective, emotional, slow-paced, coming-of-age, medicine, adult]
  places: [London, Paris]
  periods: [the Victorian era]
  subjects: [coming of age, obsession, unrequited love, disability, the meaning of life, painting]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, death, child-death]
  readAlikes:
    - David Copperfield by Charles Dickens
    - Stoner by John Williams
    - Jude the Obscure by Thomas Hardy
    - Sons and Lovers by D.H. Lawrence
  blurb: Philip Carey, an orphan with a club foot, tries religion, accountancy and art before settling on medicine. Then he meets a teashop waitress whom he does not even like, and gives up his money and self-respect to her in instalments.

- title: The End of the Affair
  author: Graham Greene
  authorCountry: England
  otherTitles:
    es: [El fin de la aventura, El final del affaire]
    de: [Das Ende einer Affäre]
  year: 1951
  pages: 192
  language: en
  reach: 3
  tags: [classics, literary, sad, reflective, medium-paced, marriage, war, adult]
  places: [London]
  periods: [the 1940s]
  subjects: [infidelity, jealousy, faith and doubt, obsession, doomed love, writers]
  minAge: 16
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Brideshead Revisited by Evelyn Waugh
    - Atonement by Ian McEwan
    - The Sense of an Ending by Julian Barnes
    - Giovanni's Room by James Baldwin
  blurb: Sarah left Maurice Bendrix without explanation on the day a flying bomb hit his house. Two years later, still sick with jealousy, he hires a detective to identify his successor, and finds a rival he had not allowed for.

- title: The Quiet American
  author: Graham Greene
  authorCountry: England
  otherTitles:
    es: [El americano impasible]
    de: [Der stille Amerikaner]
    fr: [Un Américain bien tranquille]
    it: [L'americano tranquillo]
  year: 1955
  pages: 180
  language: en
  reach: 3
  tags: [classics, literary, tense, reflective, medium-paced, war, adult]
  places: [Vietnam]
  periods: [the 1950s]
  subjects: [journalists, love triangle, colonialism, spies, betrayal, geopolitics]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, addiction]
  readAlikes:
    - The Sympathizer by Viet Thanh Nguyen
    - Heart of Darkness by Joseph Conrad
    - A Passage to India by E.M. Forster
    - The Things They Carried by Tim O'Brien
  blurb: Fowler, a jaded British reporter in Saigon, prides himself on not taking sides. Then an earnest young American arrives with a theory about democracy, a supply of plastic and honourable intentions towards Fowler's mistress.

- title: The Prime of Miss Jean Brodie
  author: Muriel Spark
  authorCountry: Scotland
  year: 1961
  pages: 150
  language: en
  reach: 3
  tags: [classics, literary, funny, dark, medium-paced, school, coming-of-age, adult]
  places: [Edinburgh]
  periods: [the 1930s]
  subjects: [teachers, school life, betrayal, mentors, fascism, coming of age]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Secret History by Donna Tartt
    - Never Let Me Go by Kazuo Ishiguro
    - Excellent Women by Barbara Pym
  blurb: At an Edinburgh girls' school, Miss Brodie picks six pupils and instructs them in Giotto, Mussolini and her own love life. They are to be the crème de la crème. One of them, we are told early on, will betray her.

- title: The Pursuit of Love
  author: Nancy Mitford
  authorCountry: England
  otherTitles:
    es: [A la caza del amor]
    fr: [La Poursuite de l'amour]
  year: 1945
  pages: 224
  language: en
  reach: 3
  tags: [classics, funny, emotional, medium-paced, family, class, marriage, adult]
  places: [the Cotswolds, Paris]
  periods: [the 1930s]
  subjects: [aristocracy, comedy of manners, love, country house, coming of age, dysfunctional family]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - I Capture the Castle by Dodie Smith
    - Cold Comfort Farm by Stella Gibbons
    - Brideshead Revisited by Evelyn Waugh
    - The Whalebone Theatre by Joanna Quinn
  blurb: The Radlett children grow up in a freezing country house, hunted with bloodhounds by their father for fun. Linda, who lives for love, tries a banker and a communist before finding herself in tears on a suitcase at the Gare du Nord.

- title: Excellent Women
  author: Barbara Pym
  authorCountry: England
  otherTitles:
    es: [Mujeres excelentes]
  year: 1952
  pages: 256
  language: en
  reach: 2
  tags: [classics, funny, cosy, slow-paced, marriage, adult]
  places: [London]
  subjects: [comedy of manners, women's lives, neighbours, clergy, slice of life]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Cranford by Elizabeth Gaskell
    - Small Pleasures by Clare Chambers
    - Emma by Jane Austen
    - The Pursuit of Love by Nancy Mitford
  blurb: Mildred Lathbury, a clergyman's daughter in her thirties, is the sort of woman who can be relied on for jumble sales. When an anthropologist and her dashing naval husband move in downstairs, she is expected to make tea through their crises too.

- title: The Enchanted April
  author: Elizabeth von Arnim
  authorCountry: England
  otherTitles:
    es: [Abril encantado]
    de: [Verzauberter April]
    it: [Un incantevole aprile]
  year: 1922
  pages: 247
  language: en
  reach: 3
  tags: [classics, cosy, hopeful, lighthearted, slow-paced, friendship, marriage, adult]
  places: [Italy]
  periods: [the 1920s]
  subjects: [female friendship, starting over, marriage, travel, comedy of manners, self-discovery]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Room with a View by E.M. Forster
    - Still Life by Sarah Winman
    - I Capture the Castle by Dodie Smith
    - Cranford by Elizabeth Gaskell
  blurb: On a wet London afternoon, two neglected wives see an advertisement for a small Italian castle. They find a formidable widow and a bored beauty to share the rent, and the wisteria starts to work on all four.

- title: The Three Musketeers
  author: Alexandre Dumas
  authorCountry: France
  otherTitles:
    fr: [Les Trois Mousquetaires]
    es: [Los tres mosqueteros]
    de: [Die drei Musketiere]
    it: [I tre moschettieri]
    pt: [Os Três Mosqueteiros]
  year: 1844
  pages: 704
  language: en
  reach: 5
  tags: [classics, adventure, historical-fiction, funny, tense, fast-paced, friendship, court-intrigue, translated, adult]
  places: [Paris]
  periods: [the 17th century]
  subjects: [male friendship, court intrigue, soldiers, revenge, spies, real historical figures]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Count of Monte Cristo by Alexandre Dumas
    - Ivanhoe by Walter Scott
    - The Princess Bride by William Goldman
  blurb: D'Artagnan reaches Paris and books three duels in one morning, with the men who become his best friends. Together they ride to save the queen's honour from Cardinal Richelieu and his most dangerous agent, Milady.

- title: The Man in the Iron Mask
  author: Alexandre Dumas
  authorCountry: France
  otherTitles:
    es: [El hombre de la máscara de hierro]
    de: [Der Mann mit der eisernen Maske]
    fr: [L'Homme au masque de fer]
    pt: [O Homem da Máscara de Ferro]
  year: 1850
  pages: 470
  language: en
  reach: 4
  tags: [classics, adventure, historical-fiction, tense, sad, medium-paced, court-intrigue, friendship, translated, adult]
  places: [France]
  periods: [the 17th century]
  subjects: [conspiracy, twins, court intrigue, male friendship, prison, kings and queens]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Count of Monte Cristo by Alexandre Dumas
    - Ivanhoe by Walter Scott
    - A Tale of Two Cities by Charles Dickens
  blurb: The musketeers are growing old, and Aramis, now a bishop, has learnt of a prisoner in the Bastille with the king's face. His plan for the young man sets him against d'Artagnan, whose job is to guard Louis XIV.

- title: The Hunchback of Notre-Dame
  author: Victor Hugo
  authorCountry: France
  otherTitles:
    fr: [Notre-Dame de Paris]
    es: [Nuestra Señora de París]
    de: [Der Glöckner von Notre-Dame]
    pt: [O Corcunda de Notre-Dame]
  year: 1831
  pages: 510
  language: en
  reach: 5
  tags: [classics, historical-fiction, gothic, dark, sad, slow-paced, translated, adult]
  places: [Paris]
  periods: [the Middle Ages]
  subjects: [obsession, unrequited love, outsider, architecture, tragedy, clergy, disability]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death, racism, sexual-violence]
  readAlikes:
    - The Phantom of the Opera by Gaston Leroux
    - Frankenstein by Mary Shelley
    - Les Misérables by Victor Hugo
    - Perfume by Patrick Süskind
    - The Pillars of the Earth by Ken Follett
  blurb: In Paris in 1482, a street dancer is desired by a vain captain and by an archdeacon who would sooner see her hanged than lose her. Her only real protector is the cathedral's deaf bell-ringer, to whom she once gave water.

- title: Twenty Thousand Leagues Under the Sea
  author: Jules Verne
  authorCountry: France
  alsoKnownAs:
    - 20,000 Leagues Under the Sea by Jules Verne
    - Twenty Thousand Leagues Under the Seas by Jules Verne
  otherTitles:
    fr: [Vingt mille lieues sous les mers]
    es: [Veinte mil leguas de viaje submarino]
    de: [20.000 Meilen unter dem Meer]
    it: [Ventimila leghe sotto i mari]
    pt: [Vinte Mil Léguas Submarinas]
  year: 1870
  pages: 426
  language: en
  reach: 5
  tags: [classics, adventure, science-fiction, atmospheric, medium-paced, translated, adult]
  places: [at sea]
  periods: [the 19th century]
  subjects: [the ocean, sea voyage, sea creatures, exploration, inventions, antihero]
  minAge: 13
  contentNotes: [violence, animal-death]
  readAlikes:
    - Moby-Dick by Herman Melville
    - Journey to the Centre of the Earth by Jules Verne
    - Robinson Crusoe by Daniel Defoe
  blurb: Professor Aronnax joins the hunt for a sea monster and finds that it is made of riveted steel. Its commander, Captain Nemo, will show him Atlantis, the South Pole and a great many fish, on condition that he never leaves.

- title: Around the World in Eighty Days
  author: Jules Verne
  authorCountry: France
  alsoKnownAs:
    - Around the World in 80 Days by Jules Verne
  otherTitles:
    fr: [Le Tour du monde en quatre-vingts jours]
    es: [La vuelta al mundo en ochenta días]
    de: [Reise um die Erde in 80 Tagen, In 80 Tagen um die Welt]
    it: [Il giro del mondo in ottanta giorni]
    pt: [A Volta ao Mundo em 80 Dias]
  year: 1872
  pages: 252
  language: en
  reach: 5
  tags: [classics, adventure, lighthearted, funny, fast-paced, translated, adult]
  places: [India, United States, at sea]
  periods: [the Victorian era]
  subjects: [race against time, journey, travel, trains, servants, cat and mouse]
  minAge: 13
  heat: none
  contentNotes: [racism, violence]
  readAlikes:
    - Three Men in a Boat by Jerome K. Jerome
    - Gulliver's Travels by Jonathan Swift
    - The Three Musketeers by Alexandre Dumas
    - Journey to the Centre of the Earth by Jules Verne
  blurb: Phileas Fogg, the most punctual man in London, bets twenty thousand pounds that he can circle the globe in eighty days. He leaves that evening with a new valet who wanted a quiet life, followed by a detective who thinks he robbed a bank.

- title: Journey to the Centre of the Earth
  author: Jules Verne
  authorCountry: France
  alsoKnownAs:
    - Journey to the Center of the Earth by Jules Verne
  otherTitles:
    fr: [Voyage au centre de la Terre]
    es: [Viaje al centro de la Tierra]
    de: [Die Reise zum Mittelpunkt der Erde]
    it: [Viaggio al centro della Terra]
    pt: [Viagem ao Centro da Terra]
  year: 1864
  pages: 240
  language: en
  reach: 5
  tags: [classics, adventure, science-fiction, lighthearted, strange, fast-paced, survival, translated, adult]
  places: [Iceland]
  periods: [the 19th century]
  subjects: [underground, exploration, geology, scientists, dinosaurs, journey]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Twenty Thousand Leagues Under the Sea by Jules Verne
    - Jurassic Park by Michael Crichton
    - Gulliver's Travels by Jonathan Swift
    - Robinson Crusoe by Daniel Defoe
  blurb: A runic note falls out of an old book, giving directions to the middle of the planet. Professor Lidenbrock sets off at once down an Icelandic volcano, with an imperturbable guide and a nephew who would much rather not.

- title: The Mysterious Island
  author: Jules Verne
  authorCountry: France
  otherTitles:
    fr: [L'Île mystérieuse]
    es: [La isla misteriosa]
    de: [Die geheimnisvolle Insel]
    it: [L'isola misteriosa]
    pt: [A Ilha Misteriosa]
  year: 1875
  pages: 723
  language: en
  reach: 3
  tags: [classics, adventure, hopeful, medium-paced, survival, friendship, translated, adult]
  places: [the Pacific islands]
  periods: [the 19th century]
  subjects: [island, survival, engineering, male friendship, pirates, exploration]
  minAge: 13
  contentNotes: [violence, animal-death]
  readAlikes:
    - Robinson Crusoe by Daniel Defoe
    - The Martian by Andy Weir
    - Twenty Thousand Leagues Under the Sea by Jules Verne
  blurb: Five Union prisoners escape Richmond by balloon and are blown to an uncharted island. Luckily one is an engineer, and they soon have bricks, iron and a telegraph. Harder to explain is who keeps saving their lives.

- title: The Phantom of the Opera
  author: Gaston Leroux
  authorCountry: France
  otherTitles:
    fr: [Le Fantôme de l'Opéra]
    es: [El fantasma de la ópera]
    de: [Das Phantom der Oper]
    it: [Il fantasma dell'Opera]
    pt: [O Fantasma da Ópera]
  year: 1910
  pages: 360
  language: en
  reach: 5
  tags: [classics, gothic, mystery, dark, atmospheric, medium-paced, music, translated, adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [obsession, love triangle, classical music, theatre, underground, outsider]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Hunchback of Notre-Dame by Victor Hugo
    - Frankenstein by Mary Shelley
    - Dracula by Bram Stoker
    - The Woman in White by Wilkie Collins
    - Perfume by Patrick Süskind
  blurb: The new managers of the Paris Opera learn that the ghost expects a salary and Box Five. Meanwhile a young soprano is taking lessons from a voice in her dressing room, which does not care for her childhood sweetheart.

- title: Dangerous Liaisons
  author: Pierre Choderlos de Laclos
  authorCountry: France
  otherTitles:
    fr: [Les Liaisons dangereuses]
    es: [Las amistades peligrosas]
    de: [Gefährliche Liebschaften]
    it: [Le relazioni pericolose]
  year: 1782
  pages: 448
  language: en
  reach: 3
  tags: [classics, dark, twisty, slow-paced, class, translated, adult]
  places: [Paris]
  periods: [the 18th century]
  subjects: [told in letters, aristocracy, sex and desire, revenge, betrayal, villain's view]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, death, pregnancy-loss]
  readAlikes:
    - Lady Susan by Jane Austen
    - The Picture of Dorian Gray by Oscar Wilde
    - Vanity Fair by William Makepeace Thackeray
    - Madame Bovary by Gustave Flaubert
  blurb: The Marquise de Merteuil and the Vicomte de Valmont, former lovers, ruin people for sport and compare notes by post. She wants a convent girl corrupted; he has his eye on a devout wife. The one rule is not to feel anything.

- title: Germinal
  author: Émile Zola
  authorCountry: France
  otherTitles:
    fr: [Germinal]
  year: 1885
  pages: 592
  language: en
  reach: 3
  tags: [classics, literary, dark, tense, medium-paced, class, translated, adult]
  places: [France]
  periods: [the 19th century]
  subjects: [working-class life, poverty, rebellion, capitalism, underground, activism]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, sexual-violence, domestic-abuse, child-death, animal-death, death]
  readAlikes:
    - The Grapes of Wrath by John Steinbeck
    - Les Misérables by Victor Hugo
    - North and South by Elizabeth Gaskell
  blurb: Étienne Lantier tramps into a northern coalfield, gets work underground and lodges with a family who have been dying of the pit for a century. When the company cuts their pay, he leads them out on strike, into the winter.

- title: The Red and the Black
  author: Stendhal
  realNames: [Marie-Henri Beyle]
  authorCountry: France
  otherTitles:
    fr: [Le Rouge et le Noir]
    es: [Rojo y negro]
    de: [Rot und Schwarz]
    it: [Il rosso e il nero]
    pt: [O Vermelho e o Negro]
  year: 1830
  pages: 577
  language: en
  reach: 3
  tags: [classics, literary, reflective, slow-paced, class, coming-of-age, translated, adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [ambition, social class, infidelity, antihero, clergy, social satire]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - Père Goriot by Honoré de Balzac
    - Vanity Fair by William Makepeace Thackeray
    - Crime and Punishment by Fyodor Dostoevsky
  blurb: Julien Sorel, a carpenter's son born too late to serve Napoleon, decides that the way up is now the Church and hypocrisy. He conducts his seductions like military campaigns, and is let down repeatedly by having feelings.

- title: Père Goriot
  author: Honoré de Balzac
  authorCountry: France
  alsoKnownAs:
    - Old Goriot by Honoré de Balzac
    - Old Man Goriot by Honoré de Balzac
    - Father Goriot by Honoré de Balzac
  otherTitles:
    fr: [Le Père Goriot]
    es: [Papá Goriot]
    de: [Vater Goriot]
    it: [Papà Goriot]
    pt: [O Pai Goriot]
  year: 1835
  pages: 304
  language: en
  reach: 3
  tags: [classics, literary, sad, slow-paced, class, family, translated, adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [fathers and daughters, ambition, money, high society, social class]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Great Expectations by Charles Dickens
    - The Red and the Black by Stendhal
    - Vanity Fair by William Makepeace Thackeray
  blurb: In a shabby Paris boarding house, an old pasta merchant moves to a cheaper room each time his two grand daughters call. A law student down the corridor is learning how to get on, and a jovial fellow lodger suggests murder.

- title: Swann's Way
  author: Marcel Proust
  authorCountry: France
  alsoKnownAs:
    - The Way by Swann's by Marcel Proust
  otherTitles:
    fr: [Du côté de chez Swann]
    es: [Por el camino de Swann]
    de: [Unterwegs zu Swann]
    pt: [No Caminho de Swann]
  year: 1913
  pages: 468
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, art, translated, adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [memory, childhood, jealousy, high society, lyrical prose, obsession]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - To the Lighthouse by Virginia Woolf
    - Ulysses by James Joyce
    - The Years by Annie Ernaux
    - Brideshead Revisited by Evelyn Waugh
  blurb: A cake dipped in tea gives a man back his childhood, down to the wait for his mother's goodnight kiss. Inside it lies the story of a family friend, who wasted years on a woman who was not his type. In Search of Lost Time begins here.

- title: The Idiot
  author: Fyodor Dostoevsky
  authorCountry: Russia
  otherTitles:
    ru: [Идиот]
    es: [El idiota]
    de: [Der Idiot]
    fr: [L'Idiot]
    it: [L'idiota]
    pt: [O Idiota]
  year: 1869
  pages: 667
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, class, translated, adult]
  places: [St Petersburg]
  periods: [the 19th century]
  subjects: [good and evil, love triangle, high society, outsider, faith and doubt, tragedy]
  minAge: 15
  heat: none
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - Don Quixote by Miguel de Cervantes
    - Anna Karenina by Leo Tolstoy
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Fathers and Sons by Ivan Turgenev
  blurb: Prince Myshkin returns from a Swiss clinic with a small bundle and no guile whatever. He pities one woman, loves another and forgives everybody, and Petersburg society discovers how much damage a wholly good man can do.

- title: Notes from Underground
  author: Fyodor Dostoevsky
  authorCountry: Russia
  alsoKnownAs:
    - Notes from the Underground by Fyodor Dostoevsky
  otherTitles:
    ru: [Записки из подполья]
    es: [Memorias del subsuelo]
    de: [Aufzeichnungen aus dem Kellerloch]
    fr: [Les Carnets du sous-sol]
    it: [Memorie dal sottosuolo]
    pt: [Memórias do Subsolo]
  year: 1864
  pages: 136
  language: en
  reach: 4
  tags: [classics, philosophy, dark, challenging, slow-paced, mental-health, translated, adult]
  places: [St Petersburg]
  periods: [the 19th century]
  subjects: [alienation, free will, antihero, unreliable narrator, existentialism, novella]
  minAge: 15
  contentNotes: []
  readAlikes:
    - No Longer Human by Osamu Dazai
    - The Fall by Albert Camus
    - Nausea by Jean-Paul Sartre
    - Invisible Man by Ralph Ellison
    - Hunger by Knut Hamsun
  blurb: A retired civil servant, sick and spiteful by his own account, argues from his corner against reason, progress and twice two making four. Then he recalls a dinner to which he invited himself, and what he did to someone who was kind to him.

- title: Demons
  author: Fyodor Dostoevsky
  authorCountry: Russia
  alsoKnownAs:
    - The Possessed by Fyodor Dostoevsky
    - The Devils by Fyodor Dostoevsky
    - Devils by Fyodor Dostoevsky
  otherTitles:
    ru: [Бесы]
    es: [Los demonios]
    de: [Die Dämonen, Böse Geister]
    fr: [Les Démons, Les Possédés]
    it: [I demoni]
  year: 1872
  pages: 733
  language: en
  reach: 3
  tags: [classics, literary, dark, challenging, slow-paced, small-town, translated, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [revolution, terrorism, atheism, political satire, conspiracy, fathers and sons]
  minAge: 17
  contentNotes: [violence, suicide, sexual-violence, child-abuse, death]
  readAlikes:
    - Fathers and Sons by Ivan Turgenev
    - The Brothers Karamazov by Fyodor Dostoevsky
    - The Master and Margarita by Mikhail Bulgakov
    - The Secret History by Donna Tartt
  blurb: "Two sons come home to a provincial town: one a beautiful, empty aristocrat, the other a busy little revolutionary. Their elders find radical ideas charming, until the cell decides that a murder would help it to bond."

- title: The Gambler
  author: Fyodor Dostoevsky
  authorCountry: Russia
  otherTitles:
    ru: [Игрок]
    es: [El jugador]
    de: [Der Spieler]
    fr: [Le Joueur]
    it: [Il giocatore]
  year: 1866
  pages: 191
  language: en
  reach: 3
  tags: [classics, tense, dark, medium-paced, class, translated, adult]
  places: [Germany]
  periods: [the 19th century]
  subjects: [addiction, obsession, money, inheritance, unrequited love, novella]
  minAge: 15
  heat: none
  contentNotes: [addiction]
  readAlikes:
    - Chess Story by Stefan Zweig
    - Père Goriot by Honoré de Balzac
    - Notes from Underground by Fyodor Dostoevsky
    - A Hero of Our Time by Mikhail Lermontov
  blurb: At a German spa, a ruined Russian general waits for a telegram announcing that his rich aunt is dead. She arrives in person and asks to be wheeled to the roulette table, where the family tutor is about to find his vocation.

- title: Resurrection
  author: Leo Tolstoy
  authorCountry: Russia
  otherTitles:
    ru: [Воскресение]
    es: [Resurrección]
    de: [Auferstehung]
    fr: [Résurrection]
  year: 1899
  pages: 562
  language: en
  reach: 2
  tags: [classics, literary, reflective, slow-paced, class, courtroom, translated, adult]
  places: [Siberia]
  periods: [the 19th century]
  subjects: [redemption, guilt, prison, wrongful conviction, justice, faith and doubt]
  minAge: 16
  contentNotes: [sexual-violence, death]
  readAlikes:
    - Crime and Punishment by Fyodor Dostoevsky
    - Les Misérables by Victor Hugo
    - Tess of the D'Urbervilles by Thomas Hardy
    - One Day in the Life of Ivan Denisovich by Aleksandr Solzhenitsyn
  blurb: Prince Nekhlyudov, on jury service, recognises the prostitute in the dock as the maid he seduced and abandoned. When she is sentenced through a slip in the verdict, he resolves to save her, whether she likes it or not.

- title: Fathers and Sons
  author: Ivan Turgenev
  authorCountry: Russia
  alsoKnownAs:
    - Fathers and Children by Ivan Turgenev
  otherTitles:
    ru: [Отцы и дети]
    es: [Padres e hijos]
    de: [Väter und Söhne]
    fr: [Pères et fils]
    it: [Padri e figli]
    pt: [Pais e Filhos]
  year: 1862
  pages: 244
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, medium-paced, family, translated, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [fathers and sons, male friendship, unrequited love, rural life, social class, philosophy]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - Demons by Fyodor Dostoevsky
    - A Hero of Our Time by Mikhail Lermontov
  blurb: Arkady comes home from university with his friend Bazarov, a nihilist who believes in nothing but dissecting frogs. Bazarov makes short work of the older generation and of romantic love, and then meets an intelligent widow.

- title: Dead Souls
  author: Nikolai Gogol
  authorCountry: Russia
  otherTitles:
    ru: [Мёртвые души]
    es: [Almas muertas]
    de: [Die toten Seelen]
    fr: [Les Âmes mortes]
    it: [Le anime morte]
    pt: [Almas Mortas]
  year: 1842
  pages: 464
  language: en
  reach: 3
  tags: [classics, satire, funny, strange, slow-paced, class, translated, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [con artists, social satire, picaresque, corruption, absurd humour, rural life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - Don Quixote by Miguel de Cervantes
    - The Pickwick Papers by Charles Dickens
    - Candide by Voltaire
  blurb: An agreeable man named Chichikov tours the provinces offering to buy serfs who have died since the last census. The landowners, each monstrous in a different way, are puzzled, but mostly worried that they are selling too cheap.

- title: A Hero of Our Time
  author: Mikhail Lermontov
  authorCountry: Russia
  otherTitles:
    ru: [Герой нашего времени]
    es: [Un héroe de nuestro tiempo]
    de: [Ein Held unserer Zeit]
    fr: [Un héros de notre temps]
    it: [Un eroe del nostro tempo]
  year: 1840
  pages: 185
  language: en
  reach: 3
  tags: [classics, adventure, dark, reflective, medium-paced, translated, adult]
  places: [the Caucasus]
  periods: [the 19th century]
  subjects: [antihero, linked stories, soldiers, fate, diary, alienation]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Picture of Dorian Gray by Oscar Wilde
    - Fathers and Sons by Ivan Turgenev
    - The Red and the Black by Stendhal
    - The Stranger by Albert Camus
  blurb: Pechorin, a young officer in the Caucasus, is clever, brave and so bored that he wrecks lives to pass the time. Five episodes close in on him, from an old comrade's tale of an abduction to his own journal of a duel.

- title: Doctor Zhivago
  author: Boris Pasternak
  authorCountry: Russia
  otherTitles:
    ru: [Доктор Живаго]
    de: [Doktor Schiwago]
    fr: [Le Docteur Jivago]
    it: [Il dottor Živago]
    pt: [Doutor Jivago]
  year: 1957
  pages: 592
  language: en
  reach: 4
  tags: [classics, historical-fiction, sad, atmospheric, slow-paced, war, translated, adult]
  places: [Moscow]
  periods: [the Russian Revolution]
  subjects: [doomed love, revolution, civil war, poets, infidelity, doctors and nurses]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence, suicide]
  readAlikes:
    - War and Peace by Leo Tolstoy
    - The Secrets We Kept by Lara Prescott
    - A Gentleman in Moscow by Amor Towles
    - The Eighth Life by Nino Haratischwili
  blurb: Yuri Zhivago, doctor and poet, takes his family from starving Moscow to the Urals, hoping to be left alone by history. In the town library he sees Lara, whom he knew at the front, and the civil war is closing in on both.

- title: One Day in the Life of Ivan Denisovich
  author: Aleksandr Solzhenitsyn
  authorCountry: Russia
  otherTitles:
    ru: [Один день Ивана Денисовича]
    es: [Un día en la vida de Iván Denísovich]
    de: [Ein Tag im Leben des Iwan Denissowitsch]
    fr: [Une journée d'Ivan Denissovitch]
    it: [Una giornata di Ivan Denisovič]
  year: 1962
  pages: 182
  language: en
  reach: 4
  tags: [classics, literary, dark, reflective, medium-paced, survival, translated, adult]
  periods: [the 1950s]
  subjects: [prison, the Soviet Union, a single day, survival, resilience, spare prose]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - 1984 by George Orwell
    - Man's Search for Meaning by Viktor E. Frankl
    - Night by Elie Wiesel
    - All Quiet on the Western Front by Erich Maria Remarque
  blurb: Shukhov, eight years into a sentence in one of Stalin's camps, gets up at five in a killing frost. He lays bricks, wangles an extra bowl of gruel and smuggles a bit of hacksaw blade past the guards. It counts as a good day.

- title: The Castle
  author: Franz Kafka
  authorCountry: Czech Republic
  otherTitles:
    de: [Das Schloss]
    es: [El castillo]
    fr: [Le Château]
    it: [Il castello]
    pt: [O Castelo]
  year: 1926
  pages: 316
  language: en
  reach: 4
  tags: [classics, literary, strange, challenging, slow-paced, translated, adult]
  subjects: [alienation, absurd humour, outsider, power, village life, surrealism]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Trial by Franz Kafka
    - Waiting for Godot by Samuel Beckett
    - Catch-22 by Joseph Heller
    - The Memory Police by Yoko Ogawa
  blurb: K. arrives in a snowbound village to take up a post as land surveyor, for which he may or may not have been sent. The Castle could settle it, if he could reach anyone there. The novel breaks off mid-sentence, with the matter pending.

- title: The Fall
  author: Albert Camus
  authorCountry: France
  otherTitles:
    fr: [La Chute]
    es: [La caída]
    de: [Der Fall]
    it: [La caduta]
    pt: [A Queda]
  year: 1956
  pages: 147
  language: en
  reach: 3
  tags: [classics, philosophy, dark, reflective, slow-paced, translated, adult]
  places: [Amsterdam]
  subjects: [guilt, existentialism, unreliable narrator, ethics, lawyers, novella]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - Notes from Underground by Fyodor Dostoevsky
    - Nausea by Jean-Paul Sartre
    - The Reluctant Fundamentalist by Mohsin Hamid
    - No Longer Human by Osamu Dazai
  blurb: In an Amsterdam bar, a former Paris lawyer buttonholes a stranger and explains over five days how virtuous he used to be. Then one night he heard a woman go off a bridge, and walked on. The confession has a hook in it.

- title: Nausea
  author: Jean-Paul Sartre
  authorCountry: France
  otherTitles:
    fr: [La Nausée]
    es: [La náusea]
    de: [Der Ekel]
    it: [La nausea]
    pt: [A Náusea]
  year: 1938
  pages: 253
  language: en
  reach: 3
  tags: [classics, philosophy, reflective, challenging, slow-paced, translated, adult]
  places: [France]
  periods: [the 1930s]
  subjects: [existentialism, alienation, diary, the meaning of life, loneliness]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Stranger by Albert Camus
    - Notes from Underground by Fyodor Dostoevsky
    - Steppenwolf by Hermann Hesse
    - The Trial by Franz Kafka
  blurb: Antoine Roquentin, alone in a dull port with a biography to finish, picks up a pebble and feels sick. His diary follows the sensation through cafés and libraries to the root of a chestnut tree, where he grasps that things simply exist.

- title: Steppenwolf
  author: Hermann Hesse
  authorCountry: Germany
  otherTitles:
    de: [Der Steppenwolf]
    es: [El lobo estepario]
    fr: [Le Loup des steppes]
    it: [Il lupo della steppa]
    pt: [O Lobo da Estepe]
  year: 1927
  pages: 256
  language: en
  reach: 4
  tags: [classics, literary, strange, reflective, slow-paced, mental-health, translated, adult]
  periods: [the 1920s]
  subjects: [alienation, midlife, self-discovery, identity, surrealism, outsider]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, violence]
  readAlikes:
    - Notes from Underground by Fyodor Dostoevsky
    - Nausea by Jean-Paul Sartre
    - No Longer Human by Osamu Dazai
    - The Master and Margarita by Mikhail Bulgakov
  blurb: Harry Haller considers himself half scholar and half wolf, and plans to cut his throat at fifty. A woman in a bar orders him to learn the foxtrot instead, and leads him towards a Magic Theatre, for madmen only.

- title: Demian
  author: Hermann Hesse
  authorCountry: Germany
  otherTitles:
    de: [Demian]
  year: 1919
  pages: 176
  language: en
  reach: 4
  tags: [classics, philosophy, reflective, strange, medium-paced, coming-of-age, friendship, translated, adult]
  places: [Germany]
  subjects: [coming of age, self-discovery, good and evil, spirituality, mentors, dreams]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - A Portrait of the Artist as a Young Man by James Joyce
    - The Catcher in the Rye by J.D. Salinger
    - Kafka on the Shore by Haruki Murakami
  blurb: Ten-year-old Emil Sinclair tells a boastful lie and falls into the power of a bully. He is rescued by Max Demian, an unnervingly adult schoolmate who admires Cain, and who keeps reappearing whenever Emil is ready to shed another belief.

- title: Narcissus and Goldmund
  author: Hermann Hesse
  authorCountry: Germany
  otherTitles:
    de: [Narziß und Goldmund]
    es: [Narciso y Goldmundo]
    fr: [Narcisse et Goldmund]
    it: [Narciso e Boccadoro]
  year: 1930
  pages: 320
  language: en
  reach: 3
  tags: [classics, literary, reflective, slow-paced, friendship, art, translated, adult]
  places: [Germany]
  periods: [the Middle Ages]
  subjects: [male friendship, convent or monastery, self-discovery, creativity, sex and desire, journey]
  minAge: 16
  heat: open-door
  contentNotes: [death, violence, serious-illness]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - The Name of the Rose by Umberto Eco
    - The Alchemist by Paulo Coelho
    - Of Human Bondage by W. Somerset Maugham
  blurb: A brilliant young monk tells his favourite pupil that he is not made for the cloister. Goldmund takes to the road and finds women, plague and a gift for woodcarving, while Narcissus stays behind and thinks.

- title: The Sorrows of Young Werther
  author: Johann Wolfgang von Goethe
  authorCountry: Germany
  otherTitles:
    de: [Die Leiden des jungen Werthers]
    es: [Las penas del joven Werther]
    fr: [Les Souffrances du jeune Werther]
    it: [I dolori del giovane Werther]
    pt: [Os Sofrimentos do Jovem Werther]
  year: 1774
  pages: 149
  language: en
  reach: 4
  tags: [classics, sad, emotional, medium-paced, mental-health, translated, adult]
  places: [Germany]
  periods: [the 18th century]
  subjects: [unrequited love, told in letters, obsession, love triangle, depression, tragedy]
  minAge: 15
  heat: none
  contentNotes: [suicide, death]
  readAlikes:
    - White Nights by Fyodor Dostoevsky
    - Wuthering Heights by Emily Brontë
    - Norwegian Wood by Haruki Murakami
    - Death in Venice by Thomas Mann
  blurb: A young man of feeling sees Lotte cutting bread for her brothers and sisters and is lost, although he has been told that she is engaged. Her fiancé turns out to be perfectly nice. Werther's letters grow steadily less so.

- title: Death in Venice
  author: Thomas Mann
  authorCountry: Germany
  otherTitles:
    de: [Der Tod in Venedig]
    es: [La muerte en Venecia]
    fr: [La Mort à Venise]
    it: [La morte a Venezia]
    pt: [Morte em Veneza]
  year: 1912
  pages: 96
  language: en
  reach: 3
  tags: [classics, literary, atmospheric, dark, slow-paced, art, translated, adult]
  places: [Venice]
  periods: [the 20th century]
  subjects: [obsession, writers, epidemics, mortality, novella, hotel]
  minAge: 16
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Picture of Dorian Gray by Oscar Wilde
    - The Magician by Colm Tóibín
    - Lolita by Vladimir Nabokov
    - The Death of Ivan Ilyich by Leo Tolstoy
  blurb: A famous, rigidly disciplined writer allows himself a holiday on the Lido and becomes fixated on a Polish boy at his hotel. The city smells of disinfectant and the other guests are leaving. He finds reasons to stay.

- title: The Magic Mountain
  author: Thomas Mann
  authorCountry: Germany
  otherTitles:
    de: [Der Zauberberg]
    es: [La montaña mágica]
    fr: [La Montagne magique]
    it: [La montagna incantata]
    pt: [A Montanha Mágica]
  year: 1924
  pages: 706
  language: en
  reach: 3
  tags: [classics, literary, reflective, challenging, slow-paced, medicine, translated, adult]
  places: [Switzerland]
  periods: [the 20th century]
  subjects: [illness, mortality, philosophy, mountains, hospital, coming of age]
  minAge: 16
  heat: closed-door
  contentNotes: [serious-illness, death, suicide]
  readAlikes:
    - The Empusium by Olga Tokarczuk
    - Swann's Way by Marcel Proust
    - The Brothers Karamazov by Fyodor Dostoevsky
    - The Magician by Colm Tóibín
  blurb: Hans Castorp goes up to a Davos sanatorium to visit his cousin for three weeks, and stays seven years. Between five meals a day he takes his temperature, falls in love and is fought over by philosophers, while Europe slides towards war.

- title: Chess Story
  author: Stefan Zweig
  authorCountry: Austria
  alsoKnownAs:
    - The Royal Game by Stefan Zweig
    - Chess by Stefan Zweig
  otherTitles:
    de: [Schachnovelle]
    es: [Novela de ajedrez]
    fr: [Le Joueur d'échecs]
    it: [Novella degli scacchi]
  year: 1942
  pages: 104
  language: en
  reach: 3
  tags: [classics, literary, tense, dark, fast-paced, mental-health, translated, adult]
  places: [at sea, Vienna]
  periods: [the 20th century]
  subjects: [chess, madness, obsession, novella, fascism, story within a story]
  minAge: 14
  contentNotes: [torture]
  readAlikes:
    - The Gambler by Fyodor Dostoevsky
    - The Trial by Franz Kafka
    - One Day in the Life of Ivan Denisovich by Aleksandr Solzhenitsyn
    - When We Cease to Understand the World by Benjamín Labatut
  blurb: On a liner to Buenos Aires, the world chess champion is held to a draw by a pale passenger who has not touched a board in over twenty years. He learnt to play like that alone, in a hotel room kept by the Gestapo.

- title: Hunger
  author: Knut Hamsun
  authorCountry: Norway
  otherTitles:
    no: [Sult]
    es: [Hambre]
    fr: [La Faim]
    it: [Fame]
    pt: [Fome]
  year: 1890
  pages: 232
  language: en
  reach: 3
  tags: [classics, literary, dark, strange, medium-paced, mental-health, translated, adult]
  places: [Oslo]
  periods: [the 19th century]
  subjects: [poverty, writers, madness, alienation, city life, stream of consciousness]
  minAge: 15
  contentNotes: [self-harm]
  readAlikes:
    - Notes from Underground by Fyodor Dostoevsky
    - Crime and Punishment by Fyodor Dostoevsky
    - Nausea by Jean-Paul Sartre
    - The Metamorphosis by Franz Kafka
  blurb: A young writer walks the streets of Kristiania with nothing to eat, pawning his waistcoat and planning great articles. Too proud to be helped, he lies to strangers, gives away what money he gets and watches his own mind come loose.

- title: The Leopard
  author: Giuseppe Tomasi di Lampedusa
  authorCountry: Italy
  otherTitles:
    it: [Il Gattopardo]
    es: [El gatopardo]
    de: [Der Leopard]
    fr: [Le Guépard]
    pt: [O Leopardo]
  year: 1958
  pages: 319
  language: en
  reach: 3
  tags: [classics, historical-fiction, reflective, atmospheric, slow-paced, class, family, translated, adult]
  places: [Sicily]
  periods: [the 19th century]
  subjects: [aristocracy, revolution, mortality, social class, family saga]
  minAge: 15
  heat: none
  contentNotes: [death]
  readAlikes:
    - Brideshead Revisited by Evelyn Waugh
    - The Remains of the Day by Kazuo Ishiguro
    - War and Peace by Leo Tolstoy
  blurb: Garibaldi has landed in Sicily, and the Prince of Salina sees that his kind is finished. His nephew says that everything must change so that it can stay the same, and proposes to marry the daughter of the vulgar new mayor.

- title: Kokoro
  author: Natsume Sōseki
  authorCountry: Japan
  otherTitles:
    ja: [こころ]
  year: 1914
  pages: 248
  language: en
  reach: 3
  tags: [classics, literary, sad, reflective, slow-paced, friendship, translated, adult]
  places: [Tokyo]
  periods: [the 1910s]
  subjects: [guilt, loneliness, mentors, betrayal, love triangle, hidden past]
  minAge: 15
  heat: none
  contentNotes: [suicide, death, serious-illness]
  readAlikes:
    - No Longer Human by Osamu Dazai
    - Norwegian Wood by Haruki Murakami
    - The Remains of the Day by Kazuo Ishiguro
    - The Sense of an Ending by Julian Barnes
  blurb: A student attaches himself to a reclusive older man, whom he calls Sensei and who visits the same grave every month. The explanation comes at last in a very long letter, delivered while the student's own father is dying.

- title: A Farewell to Arms
  author: Ernest Hemingway
  authorCountry: United States
  otherTitles:
    es: [Adiós a las armas]
    de: [In einem andern Land]
    fr: [L'Adieu aux armes]
    it: [Addio alle armi]
    pt: [Adeus às Armas]
  year: 1929
  pages: 332
  language: en
  reach: 5
  tags: [classics, literary, sad, emotional, medium-paced, war, adult]
  places: [Italy, Switzerland]
  periods: [the First World War]
  subjects: [doomed love, soldiers, spare prose, doctors and nurses, escape, tragedy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - Birdsong by Sebastian Faulks
    - Atonement by Ian McEwan
    - For Whom the Bell Tolls by Ernest Hemingway
  blurb: An American ambulance officer on the Italian front is blown up while eating cheese, and falls in love with his English nurse. After the retreat from Caporetto he decides that the war can go on without him.

- title: The Pearl
  author: John Steinbeck
  authorCountry: United States
  otherTitles:
    es: [La perla]
    de: [Die Perle]
    fr: [La Perle]
    it: [La perla]
    pt: [A Pérola]
  year: 1947
  pages: 96
  language: en
  reach: 4
  tags: [classics, sad, tense, fast-paced, family, class, adult]
  places: [Mexico]
  subjects: [fable, poverty, tragedy, novella, inequality, money]
  minAge: 13
  contentNotes: [violence, child-death, domestic-abuse, racism]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - The Good Earth by Pearl S. Buck
    - Of Mice and Men by John Steinbeck
    - Things Fall Apart by Chinua Achebe
  blurb: Kino, a poor diver, cannot pay the doctor to treat his baby's scorpion sting. That day he brings up a pearl the size of a gull's egg, and by nightfall everyone in town has worked out what it could do for them.

- title: Cannery Row
  author: John Steinbeck
  authorCountry: United States
  otherTitles:
    de: [Die Straße der Ölsardinen]
    fr: [Rue de la sardine]
    it: [Vicolo Cannery]
  year: 1945
  pages: 181
  language: en
  reach: 4
  tags: [classics, funny, hopeful, medium-paced, friendship, small-town, adult]
  places: [California]
  periods: [the Great Depression]
  subjects: [community, ensemble cast, poverty, male friendship, slice of life, seaside]
  minAge: 14
  contentNotes: [suicide, addiction]
  readAlikes:
    - The Heaven & Earth Grocery Store by James McBride
    - Deacon King Kong by James McBride
    - The Heart Is a Lonely Hunter by Carson McCullers
    - Of Mice and Men by John Steinbeck
  blurb: Among the sardine canneries of Monterey, Mack and his fellow idlers decide to do something nice for Doc, the marine biologist. The party needs funds, the funds need frogs, and Doc's laboratory may not survive their gratitude.

- title: Go Tell It on the Mountain
  author: James Baldwin
  authorCountry: United States
  otherTitles:
    es: [Ve y dilo en la montaña]
    it: [Gridalo forte]
  year: 1953
  pages: 256
  language: en
  reach: 4
  tags: [classics, literary, emotional, reflective, slow-paced, family, race, coming-of-age, adult]
  places: [New York City]
  periods: [the 1930s]
  subjects: [faith and doubt, fathers and sons, Black lives, Christianity, family secrets, coming of age]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, racism, suicide, sexual-violence]
  readAlikes:
    - Song of Solomon by Toni Morrison
    - Purple Hibiscus by Chimamanda Ngozi Adichie
    - Native Son by Richard Wright
    - Invisible Man by Ralph Ellison
    - Gilead by Marilynne Robinson
  blurb: On his fourteenth birthday John Grimes goes to the Harlem storefront church where the father who hates him is a deacon. Through one night of prayer, three adults on their knees remember what they did and lost on the way north.

- title: Another Country
  author: James Baldwin
  authorCountry: United States
  otherTitles:
    es: [Otro país]
    fr: [Un autre pays]
  year: 1962
  pages: 436
  language: en
  reach: 3
  tags: [classics, literary, emotional, dark, slow-paced, race, lgbtq, friendship, adult]
  places: [New York City]
  periods: [the 1950s]
  subjects: [racism, bisexuality, sex and desire, grief, infidelity, jazz]
  minAge: 17
  heat: open-door
  contentNotes: [suicide, domestic-abuse, racism, homophobia, sexual-violence]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - A Little Life by Hanya Yanagihara
    - Real Life by Brandon Taylor
    - Open Water by Caleb Azumah Nelson
  blurb: Rufus Scott, a Black jazz drummer, is walking New York with nowhere left to go. His sister and his white friends in Greenwich Village, who failed to help him, go on to try loving one another across every line the city draws.

- title: Native Son
  author: Richard Wright
  authorCountry: United States
  year: 1940
  pages: 504
  language: en
  reach: 4
  tags: [classics, literary, dark, tense, medium-paced, race, class, courtroom, adult]
  places: [Chicago]
  periods: [the 1930s]
  subjects: [racism, murder, poverty, Black lives, on the run, justice]
  minAge: 16
  contentNotes: [racism, violence, sexual-violence, gore, death]
  readAlikes:
    - Invisible Man by Ralph Ellison
    - Crime and Punishment by Fyodor Dostoevsky
    - The Nickel Boys by Colson Whitehead
  blurb: Bigger Thomas, twenty, leaves one rat-infested room on the South Side to chauffeur for the liberal millionaire who owns it. On his first night, terrified of being found in a white girl's bedroom, he does something irreversible.

- title: Breakfast of Champions
  author: Kurt Vonnegut
  authorCountry: United States
  otherTitles:
    es: [El desayuno de los campeones]
    it: [La colazione dei campioni]
  year: 1973
  pages: 303
  language: en
  reach: 4
  tags: [classics, satire, funny, strange, fast-paced, mental-health, adult]
  places: [the Midwest]
  periods: [the 1970s]
  subjects: [metafiction, social satire, madness, free will, illustrated, writers]
  minAge: 16
  contentNotes: [racism, violence, suicide]
  readAlikes:
    - Catch-22 by Joseph Heller
    - White Noise by Don DeLillo
    - A Confederacy of Dunces by John Kennedy Toole
    - The Crying of Lot 49 by Thomas Pynchon
  blurb: Kilgore Trout, an unread science fiction writer, hitch-hikes to an arts festival where a car dealer who is going mad will take one of his books literally. The author attends in dark glasses and supplies felt-tip drawings.

- title: Mother Night
  author: Kurt Vonnegut
  authorCountry: United States
  otherTitles:
    es: [Madre noche]
    it: [Madre notte]
  year: 1962
  pages: 282
  language: en
  reach: 3
  tags: [classics, satire, dark, funny, fast-paced, war, adult]
  places: [New York City, Germany]
  periods: [the 20th century]
  subjects: [propaganda, spies, guilt, Nazi Germany, dark comedy, identity]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, racism, death]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Sympathizer by Viet Thanh Nguyen
    - Slaughterhouse-Five by Kurt Vonnegut
    - The Reader by Bernhard Schlink
  blurb: Howard W. Campbell Jr. broadcast Nazi propaganda throughout the war, with coded messages for the Americans in his coughs. Awaiting trial in Israel, he cannot prove that he was a spy, and is no longer sure that it would be a defence.

- title: God Bless You, Mr. Rosewater
  author: Kurt Vonnegut
  authorCountry: United States
  year: 1965
  pages: 288
  language: en
  reach: 3
  tags: [classics, satire, funny, reflective, fast-paced, class, adult]
  places: [Indiana]
  periods: [the 1960s]
  subjects: [inequality, the very rich, kindness, social satire, inheritance, madness]
  minAge: 15
  contentNotes: [addiction, suicide]
  readAlikes:
    - A Confederacy of Dunces by John Kennedy Toole
    - Catch-22 by Joseph Heller
    - Cannery Row by John Steinbeck
    - Breakfast of Champions by Kurt Vonnegut
  blurb: Eliot Rosewater, drunk, volunteer fireman and heir to a vast fortune, moves to Indiana to love useless people and give them money. A young lawyer sees that it should be easy to have such a man declared insane.

- title: Franny and Zooey
  author: J.D. Salinger
  authorCountry: United States
  otherTitles:
    es: [Franny y Zooey]
    fr: [Franny et Zooey]
    de: [Franny und Zooey]
  year: 1961
  pages: 201
  language: en
  reach: 4
  tags: [classics, literary, reflective, funny, slow-paced, family, mental-health, adult]
  places: [New York City]
  periods: [the 1950s]
  subjects: [siblings, spirituality, faith and doubt, life in your twenties, alienation, genius]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - The Catcher in the Rye by J.D. Salinger
    - The Idiot by Elif Batuman
    - Siddhartha by Hermann Hesse
  blurb: Franny Glass, sick of everyone's ego, faints on a college date and retires to the family sofa to pray without ceasing. Her brother Zooey, once their mother has let him out of the bath, tries to talk her round.

- title: Breakfast at Tiffany's
  author: Truman Capote
  authorCountry: United States
  otherTitles:
    es: [Desayuno en Tiffany's]
    de: [Frühstück bei Tiffany]
    fr: [Petit déjeuner chez Tiffany]
    it: [Colazione da Tiffany]
    pt: [Bonequinha de Luxo]
  year: 1958
  pages: 142
  language: en
  reach: 4
  tags: [classics, literary, funny, sad, fast-paced, friendship, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [city life, neighbours, hidden past, novella, unlikely friendship, writers]
  minAge: 15
  contentNotes: [racism, pregnancy-loss]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - Rules of Civility by Amor Towles
    - City of Girls by Elizabeth Gilbert
    - Bonjour Tristesse by Françoise Sagan
  blurb: A would-be writer in a New York brownstone is woken at all hours by Holly Golightly, who has lost her key. She lives on powder-room money from rich men, visits a gangster on Thursdays and will not give her cat a name.

- title: Tender Is the Night
  author: F. Scott Fitzgerald
  authorCountry: United States
  otherTitles:
    es: [Suave es la noche]
    de: [Zärtlich ist die Nacht]
    fr: [Tendre est la nuit]
    it: [Tenera è la notte]
    pt: [Suave É a Noite]
  year: 1934
  pages: 317
  language: en
  reach: 4
  tags: [classics, literary, sad, atmospheric, slow-paced, marriage, mental-health, adult]
  places: [France, Switzerland]
  periods: [the 1920s]
  subjects: [troubled marriage, the very rich, living abroad, alcoholism, infidelity, mental health]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, sexual-violence, child-abuse, racism]
  readAlikes:
    - The Sun Also Rises by Ernest Hemingway
    - Revolutionary Road by Richard Yates
    - The Paris Wife by Paula McLain
    - Brideshead Revisited by Evelyn Waugh
  blurb: To a young film actress on the Riviera, Dick and Nicole Diver seem to have perfected living. But he is a psychiatrist, she was his patient and the money is hers, and as she gets stronger he begins to give way.

- title: This Side of Paradise
  author: F. Scott Fitzgerald
  authorCountry: United States
  otherTitles:
    es: [A este lado del paraíso]
    it: [Di qua dal paradiso]
  year: 1920
  pages: 275
  language: en
  reach: 3
  tags: [classics, literary, reflective, medium-paced, coming-of-age, class, adult]
  places: [New Jersey, New York City]
  periods: [the 1910s]
  subjects: [university, coming of age, ambition, first love, life in your twenties]
  minAge: 14
  heat: none
  contentNotes: [addiction, death]
  readAlikes:
    - Brideshead Revisited by Evelyn Waugh
    - The Catcher in the Rye by J.D. Salinger
    - A Portrait of the Artist as a Young Man by James Joyce
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Amory Blaine, handsome and sure that he is destined for something, goes to Princeton to find out what. He tries clubs, poetry, a war and a debutante who can do arithmetic, and runs out of poses at about the same time as money.

- title: As I Lay Dying
  author: William Faulkner
  authorCountry: United States
  otherTitles:
    es: [Mientras agonizo]
    de: [Als ich im Sterben lag]
    fr: [Tandis que j'agonise]
    it: [Mentre morivo]
  year: 1930
  pages: 267
  language: en
  reach: 4
  tags: [classics, literary, dark, challenging, medium-paced, family, grief, adult]
  places: [Mississippi]
  periods: [the 1920s]
  subjects: [Southern Gothic, multiple viewpoints, stream of consciousness, dysfunctional family, journey, dark comedy]
  minAge: 16
  contentNotes: [death, animal-death, sexual-violence]
  readAlikes:
    - Sing, Unburied, Sing by Jesmyn Ward
    - The Grapes of Wrath by John Steinbeck
    - Pedro Páramo by Juan Rulfo
    - The Promise by Damon Galgut
  blurb: Addie Bundren asked to be buried in Jefferson, so her family loads the coffin on a wagon and sets off through flood and fire, in July. Fifteen voices tell it, and most of the mourners have an errand of their own in town.

- title: Light in August
  author: William Faulkner
  authorCountry: United States
  otherTitles:
    es: [Luz de agosto]
    de: [Licht im August]
    fr: [Lumière d'août]
    it: [Luce d'agosto]
  year: 1932
  pages: 507
  language: en
  reach: 3
  tags: [classics, literary, dark, challenging, slow-paced, race, small-town, adult]
  places: [Mississippi]
  periods: [the 20th century]
  subjects: [Southern Gothic, racism, identity, outsider, murder, religious extremism]
  minAge: 17
  heat: closed-door
  contentNotes: [racism, violence, child-abuse, sexual-violence, death]
  readAlikes:
    - Native Son by Richard Wright
    - Beloved by Toni Morrison
    - The Heart Is a Lonely Hunter by Carson McCullers
    - As I Lay Dying by William Faulkner
  blurb: Lena Grove, heavily pregnant, walks into Jefferson looking for the father on the day a house is burning. The town is about to start hunting Joe Christmas, who passes for white and has never known whether he is.

- title: The House of Mirth
  author: Edith Wharton
  authorCountry: United States
  otherTitles:
    es: [La casa de la alegría]
    fr: [Chez les heureux du monde]
  year: 1905
  pages: 351
  language: en
  reach: 4
  tags: [classics, literary, sad, slow-paced, class, marriage, adult]
  places: [New York City]
  periods: [the Gilded Age]
  subjects: [high society, women's lives, money, scandal, tragedy, social satire]
  minAge: 14
  heat: none
  contentNotes: [death, addiction, racism]
  readAlikes:
    - The Portrait of a Lady by Henry James
    - Vanity Fair by William Makepeace Thackeray
    - The Awakening by Kate Chopin
    - Rules of Civility by Amor Towles
    - Anna Karenina by Leo Tolstoy
  blurb: Lily Bart is twenty-nine, beautiful, in debt and trained for nothing but marrying money. Each time the prize is within reach some scruple makes her miss it, and New York society is beginning to keep count.

- title: Ethan Frome
  author: Edith Wharton
  authorCountry: United States
  year: 1911
  pages: 128
  language: en
  reach: 4
  tags: [classics, sad, atmospheric, medium-paced, marriage, small-town, adult]
  places: [Massachusetts]
  subjects: [doomed love, troubled marriage, winter, rural life, novella, tragedy]
  minAge: 14
  heat: none
  contentNotes: [suicide, serious-illness]
  readAlikes:
    - Of Mice and Men by John Steinbeck
    - Jude the Obscure by Thomas Hardy
    - The Scarlet Letter by Nathaniel Hawthorne
    - Stoner by John Williams
  blurb: A visitor to snowbound Starkfield wonders what happened to the lame, silent farmer who drives him. Twenty-four years earlier, Ethan had a sickly wife, and his wife had a cheerful young cousin who came to help in the house.

- title: The Portrait of a Lady
  author: Henry James
  authorCountry: United States
  otherTitles:
    es: [Retrato de una dama]
    de: [Bildnis einer Dame]
    fr: [Portrait de femme]
    it: [Ritratto di signora]
  year: 1881
  pages: 656
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, marriage, class, adult]
  places: [England, Florence, Rome]
  periods: [the 19th century]
  subjects: [troubled marriage, inheritance, living abroad, betrayal, women's lives, inner life]
  minAge: 15
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Middlemarch by George Eliot
    - The Age of Innocence by Edith Wharton
    - Daniel Deronda by George Eliot
    - A Room with a View by E.M. Forster
  blurb: Isabel Archer comes from Albany to Europe and refuses two good offers in order to stay free. Her cousin arranges a fortune for her, to see what she will do with it, and an accomplished friend knows just the man she should meet.

- title: My Ántonia
  author: Willa Cather
  authorCountry: United States
  otherTitles:
    es: [Mi Ántonia]
  year: 1918
  pages: 232
  language: en
  reach: 4
  tags: [classics, historical-fiction, reflective, atmospheric, slow-paced, migration, friendship, coming-of-age, adult]
  places: [Nebraska]
  periods: [the 19th century]
  subjects: [frontier life, immigration, farming, memory, lifelong friends, childhood]
  minAge: 13
  contentNotes: [suicide, death]
  readAlikes:
    - A Tree Grows in Brooklyn by Betty Smith
    - East of Eden by John Steinbeck
    - Gilead by Marilynne Robinson
    - Go as a River by Shelley Read
  blurb: An orphaned boy and a Bohemian girl reach the Nebraska prairie on the same train. He goes on to Harvard and she to the plough and domestic service, and decades later he finds that she is what he remembers of the whole country.

- title: The Call of the Wild
  author: Jack London
  authorCountry: United States
  otherTitles:
    es: [La llamada de lo salvaje, La llamada de la selva]
    de: [Ruf der Wildnis]
    fr: [L'Appel de la forêt]
    it: [Il richiamo della foresta]
  year: 1903
  pages: 172
  language: en
  reach: 5
  tags: [classics, adventure, tense, atmospheric, fast-paced, animals, survival, adult]
  places: [Canada]
  periods: [the 19th century]
  subjects: [dogs, wilderness, survival, wolves, winter, novella]
  minAge: 13
  contentNotes: [animal-death, violence, racism]
  readAlikes:
    - White Fang by Jack London
    - The Old Man and the Sea by Ernest Hemingway
    - Into the Wild by Jon Krakauer
    - Hatchet by Gary Paulsen
    - Life of Pi by Yann Martel
  blurb: Buck, a judge's pampered dog, is stolen from California and sold north to haul sledges in the Klondike gold rush. He learns the law of club and fang, finds one man worth loving, and starts to hear something in the forest.

- title: White Fang
  author: Jack London
  authorCountry: United States
  otherTitles:
    es: [Colmillo Blanco]
    de: [Wolfsblut]
    fr: [Croc-Blanc]
    it: [Zanna Bianca]
    pt: [Caninos Brancos]
  year: 1906
  pages: 252
  language: en
  reach: 4
  tags: [classics, adventure, tense, hopeful, medium-paced, animals, survival, adult]
  places: [Canada]
  periods: [the 19th century]
  subjects: [wolves, dogs, wilderness, survival, kindness, redemption]
  minAge: 13
  contentNotes: [animal-death, violence, racism]
  readAlikes:
    - The Call of the Wild by Jack London
    - Hatchet by Gary Paulsen
    - Once There Were Wolves by Charlotte McConaghy
    - The Old Man and the Sea by Ernest Hemingway
  blurb: A cub born in the Yukon, three parts wolf, is taken into a camp, traded for whisky and made to fight for bets. By the time a mining engineer gets him out of the ring, he has never had a reason not to bite.

- title: The Adventures of Tom Sawyer
  author: Mark Twain
  realNames: [Samuel Langhorne Clemens]
  authorCountry: United States
  otherTitles:
    es: [Las aventuras de Tom Sawyer]
    de: [Die Abenteuer des Tom Sawyer]
    fr: [Les Aventures de Tom Sawyer]
    it: [Le avventure di Tom Sawyer]
    pt: [As Aventuras de Tom Sawyer]
  year: 1876
  pages: 244
  language: en
  reach: 5
  tags: [classics, adventure, funny, lighthearted, medium-paced, friendship, small-town, middle-grade]
  places: [Missouri]
  periods: [the 19th century]
  subjects: [mischief, childhood, treasure hunt, running away, small town, rivers]
  minAge: 10
  heat: none
  contentNotes: [racism, violence, death]
  readAlikes:
    - The Adventures of Huckleberry Finn by Mark Twain
    - Holes by Louis Sachar
    - Oliver Twist by Charles Dickens
    - Little Women by Louisa May Alcott
  blurb: Tom gets other boys to pay for whitewashing his fence, runs off to be a pirate and attends his own funeral. Then he and Huck Finn take a dead cat to the graveyard at midnight and see a real murder.

- title: Uncle Tom's Cabin
  author: Harriet Beecher Stowe
  authorCountry: United States
  otherTitles:
    es: [La cabaña del tío Tom]
    de: [Onkel Toms Hütte]
    fr: [La Case de l'oncle Tom]
    it: [La capanna dello zio Tom]
    pt: [A Cabana do Pai Tomás]
  year: 1852
  pages: 438
  language: en
  reach: 4
  tags: [classics, emotional, sad, slow-paced, race, family, adult]
  places: [Kentucky, Louisiana]
  periods: [the 19th century]
  subjects: [slavery, Christianity, escape, racism, motherhood]
  minAge: 14
  contentNotes: [racism, violence, torture, child-death, sexual-violence]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - The Invention of Wings by Sue Monk Kidd
    - Beloved by Toni Morrison
    - James by Percival Everett
  blurb: A Kentucky farmer settles his debts by selling two people. Eliza snatches up her small son and runs north across the river ice; Tom, a devout man with a family of his own, is shipped south from one owner to the next.

- title: The Jungle
  author: Upton Sinclair
  authorCountry: United States
  year: 1906
  pages: 335
  language: en
  reach: 4
  tags: [classics, dark, sad, medium-paced, class, migration, adult]
  places: [Chicago]
  periods: [the 1900s]
  subjects: [working-class life, immigration, capitalism, poverty, corruption, the American dream]
  minAge: 15
  contentNotes: [animal-death, child-death, sexual-violence, gore, death]
  readAlikes:
    - The Grapes of Wrath by John Steinbeck
    - Germinal by Émile Zola
    - Hard Times by Charles Dickens
    - A Tree Grows in Brooklyn by Betty Smith
  blurb: Jurgis Rudkus brings his family from Lithuania to the Chicago stockyards and meets every setback by promising to work harder. The packers use up men as thoroughly as pigs, and the reader learns what goes into the sausage.

- title: A Separate Peace
  author: John Knowles
  authorCountry: United States
  year: 1959
  pages: 204
  language: en
  reach: 4
  tags: [classics, reflective, sad, medium-paced, friendship, school, coming-of-age, adult]
  places: [New Hampshire]
  periods: [the Second World War]
  subjects: [boarding school, male friendship, jealousy, guilt, coming of age]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - Lord of the Flies by William Golding
    - A Prayer for Owen Meany by John Irving
    - The Secret History by Donna Tartt
  blurb: At a New England boarding school in the summer of 1942, studious Gene cannot believe that his dazzling roommate Finny is not secretly his rival. They climb a tree to jump into the river, and Gene's knees bend.

- title: The Fountainhead
  author: Ayn Rand
  authorCountry: United States
  otherTitles:
    es: [El manantial]
    fr: [La Source vive]
    it: [La fonte meravigliosa]
    pt: [A Nascente]
  year: 1943
  pages: 720
  language: en
  reach: 4
  tags: [classics, philosophy, challenging, slow-paced, art, adult]
  places: [New York City]
  periods: [the 20th century]
  subjects: [architecture, ambition, genius, political philosophy, the media, outsider]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Atlas Shrugged by Ayn Rand
    - Trust by Hernan Diaz
    - East of Eden by John Steinbeck
    - Brave New World by Aldous Huxley
  blurb: Howard Roark would sooner work in a quarry than put a classical column on a building. While a pliable classmate rises, he is opposed by a newspaper, a critic who preaches selflessness and the woman who loves him.

- title: Atlas Shrugged
  author: Ayn Rand
  authorCountry: United States
  otherTitles:
    es: [La rebelión de Atlas]
    fr: [La Grève]
    it: [La rivolta di Atlante]
    pt: [A Revolta de Atlas]
  year: 1957
  pages: 1168
  language: en
  reach: 4
  tags: [classics, philosophy, dystopian, challenging, slow-paced, adult]
  places: [United States]
  subjects: [capitalism, political philosophy, trains, dystopia, entrepreneurship, strong heroine]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, suicide]
  readAlikes:
    - The Fountainhead by Ayn Rand
    - 1984 by George Orwell
    - Brave New World by Aldous Huxley
    - Animal Farm by George Orwell
  blurb: Dagny Taggart is trying to keep a railroad running while the government regulates America to a halt and its ablest people vanish one by one. She sets out to find who is taking them. The answer includes a sixty-page speech.

- title: The Crying of Lot 49
  author: Thomas Pynchon
  authorCountry: United States
  otherTitles:
    es: [La subasta del lote 49]
    de: [Die Versteigerung von No. 49]
    it: [L'incanto del lotto 49]
  year: 1966
  pages: 152
  language: en
  reach: 3
  tags: [classics, satire, strange, challenging, medium-paced, adult]
  places: [California]
  periods: [the 1960s]
  subjects: [conspiracy, secret societies, absurd humour, counterculture, codes and puzzles]
  minAge: 16
  contentNotes: [suicide, addiction]
  readAlikes:
    - White Noise by Don DeLillo
    - Catch-22 by Joseph Heller
    - Ficciones by Jorge Luis Borges
    - Breakfast of Champions by Kurt Vonnegut
  blurb: Oedipa Maas comes home from a Tupperware party to find herself executor of an old lover's estate. Soon she is seeing a muted post horn everywhere, the sign of a centuries-old secret mail service, a hoax or her own collapse.

- title: Cry, the Beloved Country
  author: Alan Paton
  authorCountry: South Africa
  otherTitles:
    fr: ["Pleure, ô pays bien-aimé"]
    de: [Denn sie sollen getröstet werden]
  year: 1948
  pages: 316
  language: en
  reach: 3
  tags: [classics, literary, sad, hopeful, medium-paced, race, family, adult]
  places: [South Africa]
  periods: [the 1940s]
  subjects: [fathers and sons, racism, forgiveness, clergy, justice, lyrical prose]
  minAge: 14
  contentNotes: [racism, death, violence]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - To Kill a Mockingbird by Harper Lee
    - Disgrace by J.M. Coetzee
    - Gilead by Marilynne Robinson
  blurb: An old Zulu parson takes the train to Johannesburg to look for his sister and his son. He traces the boy from one address to the next, and finds him charged with shooting a white man whose father farms above the parson's own valley.

- title: Bonjour Tristesse
  author: Françoise Sagan
  realNames: [Françoise Quoirez]
  authorCountry: France
  otherTitles:
    fr: [Bonjour tristesse]
    es: ["Buenos días, tristeza"]
  year: 1954
  pages: 130
  language: en
  reach: 3
  tags: [classics, literary, atmospheric, reflective, fast-paced, coming-of-age, family, translated, adult]
  places: [France]
  periods: [the 1950s]
  subjects: [summer, fathers and daughters, jealousy, coming of age, seaside, novella]
  minAge: 15
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - Call Me by Your Name by André Aciman
    - The Lying Life of Adults by Elena Ferrante
    - Breakfast at Tiffany's by Truman Capote
    - Atonement by Ian McEwan
  blurb: Cécile, seventeen, is spending a happily idle summer on the Riviera with her father and his mistress. Then he decides to marry an intelligent woman who thinks that Cécile should revise for her exams, and Cécile makes a plan.

- title: Treasure Island
  author: Robert Louis Stevenson
  authorCountry: Scotland
  otherTitles:
    es: [La isla del tesoro]
    de: [Die Schatzinsel]
    fr: [L'Île au trésor]
    it: [L'isola del tesoro]
    pt: [A Ilha do Tesouro]
  year: 1883
  pages: 240
  language: en
  reach: 5
  tags: [classics, adventure, tense, fast-paced, coming-of-age, middle-grade]
  places: [at sea]
  periods: [the 18th century]
  subjects: [pirates, treasure hunt, sea voyage, island, betrayal, coming of age]
  minAge: 10
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Kidnapped by Robert Louis Stevenson
    - The Adventures of Tom Sawyer by Mark Twain
    - Robinson Crusoe by Daniel Defoe
    - The Three Musketeers by Alexandre Dumas
    - The Hobbit by J.R.R. Tolkien
  blurb: An old seaman dies at the Admiral Benbow inn, and young Jim Hawkins finds a map in his chest. The squire fits out a ship and is delighted with the one-legged cook, who has been so helpful in choosing the crew.

- title: Kidnapped
  author: Robert Louis Stevenson
  authorCountry: Scotland
  year: 1886
  pages: 288
  language: en
  reach: 4
  tags: [classics, adventure, historical-fiction, tense, medium-paced, friendship, coming-of-age, young-adult]
  places: [the Scottish Highlands]
  periods: [the 18th century]
  subjects: [on the run, unlikely friendship, inheritance, shipwreck, kidnapping]
  minAge: 12
  contentNotes: [violence, death, child-abuse, child-death]
  readAlikes:
    - Treasure Island by Robert Louis Stevenson
    - Ivanhoe by Walter Scott
    - The Three Musketeers by Alexandre Dumas
    - The Scarlet Pimpernel by Emmuska Orczy
  blurb: David Balfour calls on his uncle about an inheritance and wakes up on a ship bound for the Carolinas. He escapes with Alan Breck, a small, vain and deadly Jacobite, and the two are hunted across the heather for a murder.

- title: The Scarlet Pimpernel
  author: Emmuska Orczy
  authorCountry: England
  otherTitles:
    es: [La Pimpinela Escarlata]
    fr: [Le Mouron rouge]
    it: [La primula rossa]
  year: 1905
  pages: 271
  language: en
  reach: 4
  tags: [classics, adventure, historical-fiction, tense, lighthearted, fast-paced, marriage, adult]
  places: [England, France]
  periods: [the French Revolution]
  subjects: [secret identity, disguise, rescue, spies, aristocracy, troubled marriage]
  minAge: 13
  heat: none
  contentNotes: [violence, racism]
  readAlikes:
    - The Three Musketeers by Alexandre Dumas
    - A Tale of Two Cities by Charles Dickens
    - The Count of Monte Cristo by Alexandre Dumas
    - The Princess Bride by William Goldman
  blurb: An unknown Englishman is snatching aristocrats from the guillotine, and a French agent blackmails Lady Blakeney into finding out who. She can hardly ask for help from her husband, the silliest fop in London.

- title: The Last of the Mohicans
  author: James Fenimore Cooper
  authorCountry: United States
  otherTitles:
    es: [El último mohicano]
    de: [Der letzte Mohikaner]
    fr: [Le Dernier des Mohicans]
    it: [L'ultimo dei Mohicani]
  year: 1826
  pages: 410
  language: en
  reach: 4
  tags: [classics, adventure, historical-fiction, tense, slow-paced, war, survival, adult]
  places: [New York State]
  periods: [the 18th century]
  subjects: [frontier life, Indigenous peoples, wilderness, rescue, sieges and battles, kidnapping]
  minAge: 13
  heat: none
  contentNotes: [violence, racism, death, child-death]
  readAlikes:
    - Ivanhoe by Walter Scott
    - Kidnapped by Robert Louis Stevenson
    - Lonesome Dove by Larry McMurtry
    - News of the World by Paulette Jiles
  blurb: In 1757 a colonel's two daughters set out through the forest for his besieged fort, led by a guide with a grudge. Their lives come to depend on the scout Hawkeye and two Mohicans, a father and his only son.

- title: The Red Badge of Courage
  author: Stephen Crane
  authorCountry: United States
  otherTitles:
    it: [Il segno rosso del coraggio]
  year: 1895
  pages: 149
  language: en
  reach: 4
  tags: [classics, historical-fiction, tense, reflective, medium-paced, war, coming-of-age, adult]
  places: [United States]
  periods: [the American Civil War]
  subjects: [soldiers, courage, guilt, sieges and battles, coming of age]
  minAge: 13
  contentNotes: [violence, death, gore]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - The Things They Carried by Tim O'Brien
    - Cold Mountain by Charles Frazier
    - A Farewell to Arms by Ernest Hemingway
  blurb: Henry Fleming enlisted dreaming of glory, and lies awake wondering whether he will run. He runs. Wandering behind the lines among the wounded, he envies them, until he gets a wound of his own in a way he would rather not explain.

- title: The Prince and the Pauper
  author: Mark Twain
  realNames: [Samuel Langhorne Clemens]
  authorCountry: United States
  otherTitles:
    es: [El príncipe y el mendigo]
    fr: [Le Prince et le Pauvre]
    it: [Il principe e il povero]
    pt: [O Príncipe e o Mendigo]
  year: 1881
  pages: 240
  language: en
  reach: 4
  tags: [classics, historical-fiction, adventure, lighthearted, medium-paced, class, middle-grade]
  places: [London]
  periods: [the Tudor era]
  subjects: [kings and queens, poverty, secret identity, social class, justice]
  minAge: 10
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Oliver Twist by Charles Dickens
    - Treasure Island by Robert Louis Stevenson
    - Kidnapped by Robert Louis Stevenson
    - The Adventures of Tom Sawyer by Mark Twain
  blurb: Henry VIII's son and a beggar boy who looks just like him swap clothes for fun, and the guards throw the wrong one out. Each tells the truth and is thought mad. One learns what the laws are like; the other cracks nuts with the Great Seal.

- title: My Cousin Rachel
  author: Daphne du Maurier
  authorCountry: England
  otherTitles:
    es: [Mi prima Rachel]
    de: [Meine Cousine Rachel]
    fr: [Ma cousine Rachel]
    it: [Mia cugina Rachele]
  year: 1951
  pages: 352
  language: en
  reach: 4
  tags: [classics, gothic, mystery, atmospheric, tense, medium-paced, adult]
  places: [Cornwall]
  periods: [the 19th century]
  subjects: [obsession, unreliable narrator, inheritance, country house, jealousy, suspense]
  minAge: 14
  heat: closed-door
  contentNotes: [death, domestic-abuse]
  readAlikes:
    - The Woman in White by Wilkie Collins
    - Wuthering Heights by Emily Brontë
    - The Thirteenth Tale by Diane Setterfield
    - Fingersmith by Sarah Waters
  blurb: Philip's beloved guardian marries in Florence, writes that his wife is poisoning him, and dies. Philip swears revenge. Then the widow comes to Cornwall, small, amusing and good with herbal teas, and he wants to give her everything.

- title: Jamaica Inn
  author: Daphne du Maurier
  authorCountry: England
  otherTitles:
    es: [La posada de Jamaica]
    fr: [L'Auberge de la Jamaïque]
  year: 1936
  pages: 320
  language: en
  reach: 3
  tags: [classics, gothic, historical-fiction, atmospheric, tense, medium-paced, adult]
  places: [Cornwall]
  periods: [the 19th century]
  subjects: [suspense, shipwreck, strong heroine, outlaws, family secrets]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, addiction, death]
  readAlikes:
    - Wuthering Heights by Emily Brontë
    - Jane Eyre by Charlotte Brontë
    - The Woman in White by Wilkie Collins
    - Treasure Island by Robert Louis Stevenson
  blurb: Mary Yellan goes to live with her aunt at an inn on Bodmin Moor where the coaches no longer stop. It has no guests, wagons call at night, and her enormous uncle, when drunk, sees the faces of drowned people.

- title: The Blue Castle
  author: L.M. Montgomery
  authorCountry: Canada
  year: 1926
  pages: 218
  language: en
  reach: 3
  tags: [classics, romance, cosy, hopeful, funny, medium-paced, family, marriage, adult]
  places: [Canada]
  periods: [the 1920s]
  subjects: [starting over, self-discovery, marriage of convenience, wilderness, dysfunctional family, nature]
  minAge: 13
  heat: none
  contentNotes: [serious-illness, death, child-death]
  readAlikes:
    - The Enchanted April by Elizabeth von Arnim
    - Persuasion by Jane Austen
    - I Capture the Castle by Dodie Smith
    - A Room with a View by E.M. Forster
  blurb: Valancy Stirling, twenty-nine and bullied by every relative she has, is told that she has a year to live. She starts saying what she thinks at dinner, leaves home and proposes to the most disreputable man in the district.

- title: Lucky Jim
  author: Kingsley Amis
  authorCountry: England
  year: 1954
  pages: 251
  language: en
  reach: 3
  tags: [classics, satire, funny, medium-paced, class, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [university, social satire, slapstick, underdog, teachers]
  minAge: 15
  heat: none
  contentNotes: [suicide]
  readAlikes:
    - Right Ho, Jeeves by P.G. Wodehouse
    - A Confederacy of Dunces by John Kennedy Toole
    - Cold Comfort Farm by Stella Gibbons
    - Stoner by John Williams
  blurb: Jim Dixon needs to keep his job teaching medieval history, which means pleasing a professor who holds madrigal weekends. He burns the man's bedclothes, falls for the son's girlfriend and has still to deliver a lecture on Merrie England.

- title: The Painted Veil
  author: W. Somerset Maugham
  authorCountry: England
  otherTitles:
    es: [El velo pintado]
    it: [Il velo dipinto]
    de: [Der bunte Schleier]
  year: 1925
  pages: 246
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, medium-paced, marriage, medicine, adult]
  places: [Hong Kong]
  periods: [the 1920s]
  subjects: [infidelity, troubled marriage, epidemics, self-discovery, redemption, living abroad]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness, racism]
  readAlikes:
    - The House of Doors by Tan Twan Eng
    - Madame Bovary by Gustave Flaubert
    - The End of the Affair by Graham Greene
    - A Passage to India by E.M. Forster
  blurb: "Kitty married a shy bacteriologist to beat her sister to the altar, and in Hong Kong he finds out about her lover. He offers a choice: a scandalous divorce, or a trip with him to a town in the middle of a cholera epidemic."

- title: The Razor's Edge
  author: W. Somerset Maugham
  authorCountry: England
  otherTitles:
    es: [El filo de la navaja]
    de: [Auf Messers Schneide]
    fr: [Le Fil du rasoir]
    pt: [O Fio da Navalha]
  year: 1944
  pages: 314
  language: en
  reach: 3
  tags: [classics, literary, reflective, medium-paced, class, adult]
  places: [Paris, Chicago]
  periods: [the 1920s, the 1930s]
  subjects: [the meaning of life, spirituality, veterans, high society, self-discovery, Eastern philosophy]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction, death]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - The Great Gatsby by F. Scott Fitzgerald
    - The Sun Also Rises by Ernest Hemingway
    - Brideshead Revisited by Evelyn Waugh
  blurb: Larry Darrell comes back from flying in the war and turns down a good job in Chicago, saying that he would like to loaf. He goes looking for God by way of Paris, a coal mine and India, while his fiancée sensibly marries a millionaire.

- title: Tom Jones
  author: Henry Fielding
  authorCountry: England
  alsoKnownAs:
    - The History of Tom Jones, a Foundling by Henry Fielding
  year: 1749
  pages: 975
  language: en
  reach: 3
  tags: [classics, satire, funny, lighthearted, slow-paced, class, coming-of-age, adult]
  places: [England]
  periods: [the 18th century]
  subjects: [picaresque, social satire, journey, courtship, orphans, rogue]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Don Quixote by Miguel de Cervantes
    - The Pickwick Papers by Charles Dickens
    - Vanity Fair by William Makepeace Thackeray
    - Candide by Voltaire
  blurb: A foundling with a good heart and no resistance to women is slandered out of the squire's house and takes the road to London. So does Sophia, whom he loves, and who keeps arriving at inns just after he has disgraced himself.

- title: Go Set a Watchman
  author: Harper Lee
  authorCountry: United States
  otherTitles:
    es: [Ve y pon un centinela]
    de: ["Gehe hin, stelle einen Wächter"]
    fr: [Va et poste une sentinelle]
  year: 2015
  pages: 278
  language: en
  series: To Kill a Mockingbird
  position: 2
  reach: 4
  tags: [literary, classics, reflective, medium-paced, race, family, small-town, adult]
  places: [Alabama]
  periods: [the 1950s]
  subjects: [fathers and daughters, racism, homecoming, civil rights, small town]
  minAge: 14
  heat: none
  contentNotes: [racism]
  readAlikes:
    - The Help by Kathryn Stockett
    - The Heart Is a Lonely Hunter by Carson McCullers
    - A Time to Kill by John Grisham
    - The Secret Life of Bees by Sue Monk Kidd
    - Mudbound by Hillary Jordan
  blurb: Jean Louise Finch, twenty-six, comes home to Maycomb from New York and finds her revered father at a meeting against desegregation. Written in the 1950s, this is the draft out of which To Kill a Mockingbird grew.

- title: The Dharma Bums
  author: Jack Kerouac
  authorCountry: United States
  otherTitles:
    es: [Los vagabundos del Dharma]
    fr: [Les Clochards célestes]
    it: [I vagabondi del Dharma]
  year: 1958
  pages: 244
  language: en
  reach: 3
  tags: [classics, literary, reflective, hopeful, medium-paced, friendship, adult]
  places: [California, Washington State]
  periods: [the 1950s]
  subjects: [Buddhism, counterculture, mountains, male friendship, autofiction, poets]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, addiction]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - Into the Wild by Jon Krakauer
    - Howl and Other Poems by Allen Ginsberg
    - The Razor's Edge by W. Somerset Maugham
  blurb: Ray Smith hops a freight to San Francisco and meets Japhy Ryder, a poet who owns little but a rucksack and some sutras. They climb a mountain, pursue enlightenment through cheap wine and parties, and Ray takes a job alone on a fire lookout.

- title: Naked Lunch
  author: William S. Burroughs
  authorCountry: United States
  otherTitles:
    es: [El almuerzo desnudo]
    fr: [Le Festin nu]
    it: [Pasto nudo]
  year: 1959
  pages: 289
  language: en
  reach: 4
  tags: [classics, literary, satire, strange, dark, challenging, medium-paced, adult]
  subjects: [addiction, drugs, experimental form, surrealism, fragments, counterculture]
  minAge: 18
  heat: explicit
  contentNotes: [addiction, sexual-violence, child-abuse, violence, gore, torture, racism]
  readAlikes:
    - Howl and Other Poems by Allen Ginsberg
    - On the Road by Jack Kerouac
    - The Crying of Lot 49 by Thomas Pynchon
    - Tropic of Cancer by Henry Miller
  blurb: A junkie named Lee runs from the police and out of any recognisable geography, into a city called Interzone. What follows is a series of obscene comic routines about doctors, drugs and control, which may be read in any order.

- title: Tropic of Cancer
  author: Henry Miller
  authorCountry: United States
  otherTitles:
    es: [Trópico de Cáncer]
    de: [Wendekreis des Krebses]
    fr: [Tropique du Cancer]
    it: [Tropico del Cancro]
  year: 1934
  pages: 318
  language: en
  reach: 3
  tags: [classics, literary, dark, funny, medium-paced, adult]
  places: [Paris]
  periods: [the 1930s]
  subjects: [autofiction, sex and desire, writers, living abroad, poverty, stream of consciousness]
  minAge: 18
  heat: explicit
  contentNotes: [racism]
  readAlikes:
    - On the Road by Jack Kerouac
    - The Sun Also Rises by Ernest Hemingway
    - Hunger by Knut Hamsun
    - Naked Lunch by William S. Burroughs
  blurb: An American with no money and no hopes declares himself the happiest man alive, and cadges his way round Paris from dinner to brothel. His account was banned at home for twenty-seven years.

- title: Rabbit, Run
  author: John Updike
  authorCountry: United States
  otherTitles:
    es: ["Corre, Conejo"]
    de: [Hasenherz]
    fr: [Cœur de lièvre]
    it: ["Corri, Coniglio"]
  year: 1960
  pages: 325
  language: en
  series: Rabbit Angstrom
  position: 1
  reach: 3
  tags: [classics, literary, sad, reflective, slow-paced, marriage, adult]
  places: [Pennsylvania]
  periods: [the 1950s]
  subjects: [troubled marriage, infidelity, antihero, masculinity, suburbia]
  minAge: 17
  heat: open-door
  contentNotes: [child-death, addiction, sexual-violence]
  readAlikes:
    - Revolutionary Road by Richard Yates
    - The Corrections by Jonathan Franzen
    - Stoner by John Williams
    - On the Road by Jack Kerouac
  blurb: Harry Angstrom was a basketball star at school, and at twenty-six demonstrates a kitchen peeler. One evening he goes to fetch the car and keeps driving, leaving a pregnant wife and a small son to pay for his feeling that there must be more.

- title: All the King's Men
  author: Robert Penn Warren
  authorCountry: United States
  otherTitles:
    es: [Todos los hombres del rey]
  year: 1946
  pages: 656
  language: en
  reach: 3
  tags: [classics, literary, dark, reflective, slow-paced, adult]
  places: [the American South]
  periods: [the 1930s]
  subjects: [politics, corruption, power, hidden past, elections, guilt]
  prizes: [Pulitzer Prize 1947]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, racism, violence, death]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - East of Eden by John Steinbeck
    - Light in August by William Faulkner
    - Julius Caesar by William Shakespeare
  blurb: Willie Stark starts as an honest hick and becomes a governor who builds hospitals by blackmail. He tells his aide Jack Burden to find something on an upright old judge, the man who half raised Jack. There is always something.

- title: The Chosen
  author: Chaim Potok
  authorCountry: United States
  year: 1967
  pages: 304
  language: en
  reach: 3
  tags: [classics, reflective, emotional, medium-paced, friendship, coming-of-age, family, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [Jewish life, fathers and sons, male friendship, Judaism, coming of age, faith and doubt]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - A Separate Peace by John Knowles
    - A Tree Grows in Brooklyn by Betty Smith
    - A Prayer for Owen Meany by John Irving
    - Gilead by Marilynne Robinson
  blurb: A Brooklyn baseball game between two Jewish schools puts Reuven in hospital and makes him friends with the boy responsible. Danny is heir to a Hasidic dynasty, reads Freud in secret and has a father who speaks to him only about the Talmud.

- title: Valley of the Dolls
  author: Jacqueline Susann
  authorCountry: United States
  otherTitles:
    es: [El valle de las muñecas]
    de: [Das Tal der Puppen]
    fr: [La Vallée des poupées]
  year: 1966
  pages: 442
  language: en
  reach: 4
  tags: [classics, dark, emotional, fast-paced, friendship, adult]
  places: [New York City, Los Angeles]
  periods: [the 20th century]
  subjects: [fame, addiction, Hollywood, female friendship, ambition, women's lives]
  minAge: 17
  heat: open-door
  contentNotes: [addiction, suicide, serious-illness, homophobia]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - City of Girls by Elizabeth Gilbert
    - The Bell Jar by Sylvia Plath
    - Breakfast at Tiffany's by Truman Capote
  blurb: "A secretary, a singer and a showgirl meet in New York in 1945 and get everything they came for. Staying at the top takes twenty years of bad men and a lot of pills: some to sleep, some to wake and some to stay thin."

- title: The Price of Salt
  author: Patricia Highsmith
  authorCountry: United States
  alsoKnownAs:
    - Carol by Patricia Highsmith
  year: 1952
  pages: 292
  language: en
  reach: 4
  tags: [classics, romance, atmospheric, emotional, slow-paced, lgbtq, adult]
  places: [New York City]
  periods: [the 1950s]
  subjects: [sapphic love, road trip, age gap, first love, divorce, forbidden love]
  minAge: 16
  heat: open-door
  contentNotes: [homophobia]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - The Safekeep by Yael van der Wouden
    - Maurice by E.M. Forster
    - Fingersmith by Sarah Waters
  blurb: Therese, nineteen, is selling dolls in a department store at Christmas when a woman in a fur coat looks at her. They drive west together, followed by a detective whom Carol's husband has hired with a view to custody.

- title: Pale Fire
  author: Vladimir Nabokov
  authorCountry: Russia
  otherTitles:
    es: [Pálido fuego]
    de: [Fahles Feuer]
    fr: [Feu pâle]
    it: [Fuoco pallido]
  year: 1962
  pages: 315
  language: en
  reach: 3
  tags: [classics, literary, funny, strange, challenging, slow-paced, books, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [unreliable narrator, footnotes, metafiction, poets, obsession, exile]
  minAge: 16
  contentNotes: [suicide, death]
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - House of Leaves by Mark Z. Danielewski
    - Possession by A.S. Byatt
    - The Crying of Lot 49 by Thomas Pynchon
  blurb: A murdered poet's last work, 999 lines long, is edited by the neighbour who made off with the manuscript. His notes have less and less to do with the poem and more and more to do with the exiled king of a country called Zembla.

- title: A Single Man
  author: Christopher Isherwood
  authorCountry: England
  otherTitles:
    es: [Un hombre soltero]
    it: [Un uomo solo]
  year: 1964
  pages: 186
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, medium-paced, lgbtq, grief, adult]
  places: [Los Angeles]
  periods: [the 1960s]
  subjects: [a single day, grief, LGBTQ lives, loneliness, midlife, university]
  minAge: 16
  contentNotes: [death, homophobia]
  readAlikes:
    - Mrs Dalloway by Virginia Woolf
    - Giovanni's Room by James Baldwin
    - Stoner by John Williams
    - Less by Andrew Sean Greer
  blurb: George, an English professor in Los Angeles, gets up and assembles himself for another day without Jim, whom he is not supposed to be mourning. He teaches, dines with an old friend and ends up in the ocean at night with a student.

- title: O Pioneers!
  author: Willa Cather
  authorCountry: United States
  year: 1913
  pages: 159
  language: en
  reach: 3
  tags: [classics, historical-fiction, reflective, atmospheric, medium-paced, family, migration, adult]
  places: [Nebraska]
  periods: [the 19th century]
  subjects: [frontier life, farming, strong heroine, immigration, siblings]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Far from the Madding Crowd by Thomas Hardy
    - The Good Earth by Pearl S. Buck
    - East of Eden by John Steinbeck
    - The Four Winds by Kristin Hannah
  blurb: A dying Swedish homesteader leaves the farm in the charge of his daughter rather than his sons. When drought drives the neighbours out, Alexandra mortgages it to buy more. She reads land better than she reads the people she loves.

- title: The Arabian Nights
  author: Anonymous
  alsoKnownAs:
    - One Thousand and One Nights by Anonymous
    - The Thousand and One Nights by Anonymous
  otherTitles:
    ar: [ألف ليلة وليلة]
    es: [Las mil y una noches]
    de: [Tausendundeine Nacht]
    fr: [Les Mille et Une Nuits]
    it: [Le mille e una notte]
    pt: [As Mil e Uma Noites]
  pages: 1049
  language: en
  reach: 4
  tags: [classics, fantasy, short-stories, atmospheric, strange, medium-paced, fairy-tale, magic, translated, adult]
  places: [the Middle East]
  periods: [the Middle Ages]
  subjects: [storytelling, story within a story, djinn, folklore, magical objects]
  minAge: 15
  contentNotes: [violence, sexual-violence, racism]
  readAlikes:
    - The Canterbury Tales by Geoffrey Chaucer
    - The Decameron by Giovanni Boccaccio
    - Metamorphoses by Ovid
    - The City of Brass by S.A. Chakraborty
  blurb: A betrayed king marries a new bride each night and has her killed in the morning. Shahrazad volunteers, begins a story about a merchant and a jinni, and takes care that dawn arrives before the end of it.

- title: The Decameron
  author: Giovanni Boccaccio
  authorCountry: Italy
  otherTitles:
    it: [Decameron]
    es: [El Decamerón]
    de: [Das Dekameron]
    fr: [Le Décaméron]
  year: 1353
  pages: 909
  language: en
  reach: 3
  tags: [classics, short-stories, funny, lighthearted, slow-paced, marriage, translated, adult]
  places: [Florence, Tuscany]
  periods: [the Middle Ages]
  subjects: [storytelling, story within a story, epidemics, sex and desire, social satire, infidelity]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Canterbury Tales by Geoffrey Chaucer
    - The Arabian Nights by Anonymous
    - The Divine Comedy by Dante Alighieri
    - Don Quixote by Miguel de Cervantes
  blurb: Seven young women and three young men leave plague-struck Florence for the hills and pass the time with a hundred stories. Wives outwit husbands, merchants lose and regain fortunes, and hardly a friar keeps his vows.

- title: The Sailor Who Fell from Grace with the Sea
  author: Yukio Mishima
  realNames: [Kimitake Hiraoka]
  authorCountry: Japan
  otherTitles:
    ja: [午後の曳航]
    es: [El marino que perdió la gracia del mar]
    fr: [Le Marin rejeté par la mer]
  year: 1963
  pages: 181
  language: en
  reach: 3
  tags: [classics, literary, dark, atmospheric, medium-paced, coming-of-age, translated, adult]
  places: [Japan]
  periods: [the 20th century]
  subjects: [masculinity, alienation, mothers and sons, obsession, lyrical prose]
  minAge: 17
  heat: open-door
  contentNotes: [animal-death, gore, violence]
  readAlikes:
    - Lord of the Flies by William Golding
    - No Longer Human by Osamu Dazai
    - The Stranger by Albert Camus
    - Earthlings by Sayaka Murata
  blurb: Thirteen-year-old Noboru belongs to a gang of clever boys who are training themselves to feel nothing. He idolises his widowed mother's sailor, until the man gives up the sea to become a nice stepfather, and the gang meets to consider it.

- title: Snow Country
  author: Yasunari Kawabata
  authorCountry: Japan
  otherTitles:
    ja: [雪国]
    es: [País de nieve]
    de: [Schneeland]
    fr: [Pays de neige]
    it: [Il paese delle nevi]
  year: 1948
  pages: 175
  language: en
  reach: 3
  tags: [classics, literary, atmospheric, sad, slow-paced, translated, adult]
  places: [Japan]
  periods: [the 1930s]
  subjects: [doomed love, winter, mountains, spare prose, loneliness]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Kokoro by Natsume Sōseki
    - Norwegian Wood by Haruki Murakami
    - Memoirs of a Geisha by Arthur Golden
    - The Remains of the Day by Kazuo Ishiguro
  blurb: A wealthy Tokyo idler, an authority on ballets that he has never seen, makes three visits to a hot spring in the mountains. A geisha there loves him with everything she has. He finds the wasted effort rather beautiful.

- title: Zorba the Greek
  author: Nikos Kazantzakis
  authorCountry: Greece
  otherTitles:
    el: [Βίος και Πολιτεία του Αλέξη Ζορμπά]
    es: [Zorba el griego]
    de: [Alexis Sorbas]
    fr: [Alexis Zorba]
  year: 1946
  pages: 335
  language: en
  reach: 3
  tags: [classics, literary, reflective, inspiring, medium-paced, friendship, translated, adult]
  places: [the Greek islands]
  periods: [the 20th century]
  subjects: [unlikely friendship, the meaning of life, village life, male friendship, happiness]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Narcissus and Goldmund by Hermann Hesse
    - Captain Corelli's Mandolin by Louis de Bernières
    - Siddhartha by Hermann Hesse
    - The Razor's Edge by W. Somerset Maugham
  blurb: A bookish man goes to Crete to reopen a lignite mine and hires a foreman in his sixties, on the strength of his soup. Zorba works, eats and chases widows as if each were the first, and dances whatever he cannot say.

- title: The Tin Drum
  author: Günter Grass
  authorCountry: Germany
  otherTitles:
    de: [Die Blechtrommel]
    es: [El tambor de hojalata]
    fr: [Le Tambour]
    it: [Il tamburo di latta]
  year: 1959
  pages: 580
  language: en
  reach: 3
  tags: [classics, magical-realism, satire, strange, dark, slow-paced, war, translated, adult]
  places: [Poland, Germany]
  periods: [the 20th century]
  subjects: [Nazi Germany, unreliable narrator, picaresque, dark comedy, guilt]
  minAge: 17
  heat: open-door
  contentNotes: [violence, sexual-violence, suicide, death, racism]
  readAlikes:
    - Midnight's Children by Salman Rushdie
    - A Prayer for Owen Meany by John Irving
    - Perfume by Patrick Süskind
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: On his third birthday, Oskar takes a look at the adults of Danzig and decides to stop growing. Armed with a toy drum and a scream that cuts glass, he attends the rise of the Nazis at knee height, and recalls it all from an asylum.

- title: The Tartar Steppe
  author: Dino Buzzati
  authorCountry: Italy
  alsoKnownAs:
    - The Stronghold by Dino Buzzati
  otherTitles:
    it: [Il deserto dei Tartari]
    es: [El desierto de los tártaros]
    de: [Die Tatarenwüste]
    fr: [Le Désert des Tartares]
    pt: [O Deserto dos Tártaros]
  year: 1940
  pages: 198
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, slow-paced, translated, adult]
  subjects: [soldiers, allegory, mortality, a whole life, loneliness, existentialism]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Castle by Franz Kafka
    - The Magic Mountain by Thomas Mann
    - Waiting for Godot by Samuel Beckett
    - The Remains of the Day by Kazuo Ishiguro
  blurb: Lieutenant Drogo is posted to a remote fort facing a desert from which no enemy has come in living memory. He means to stay four months. But there might be something moving out there, and it would be a pity to miss it.

- title: The Posthumous Memoirs of Brás Cubas
  author: Machado de Assis
  authorCountry: Brazil
  alsoKnownAs:
    - Epitaph of a Small Winner by Machado de Assis
  otherTitles:
    pt: [Memórias Póstumas de Brás Cubas]
    es: [Memorias póstumas de Blas Cubas]
  year: 1881
  pages: 240
  language: en
  reach: 3
  tags: [classics, satire, funny, strange, medium-paced, class, translated, adult]
  places: [Brazil]
  periods: [the 19th century]
  subjects: [metafiction, a whole life, social satire, infidelity, unreliable narrator, fragments]
  minAge: 15
  heat: closed-door
  contentNotes: [death, racism]
  readAlikes:
    - Candide by Voltaire
    - Don Quixote by Miguel de Cervantes
    - Dead Souls by Nikolai Gogol
    - Pale Fire by Vladimir Nabokov
  blurb: A rich idler of Rio, being dead, is free to be frank, and dedicates his memoirs to the first worm. In 160 tiny chapters he reviews a life in which he failed to marry, govern or invent a cure for melancholy, and blames the reader for hurrying.

- title: Eugene Onegin
  author: Alexander Pushkin
  authorCountry: Russia
  otherTitles:
    ru: [Евгений Онегин]
    de: [Eugen Onegin]
    fr: [Eugène Onéguine]
  year: 1833
  pages: 240
  language: en
  reach: 3
  tags: [classics, poetry, sad, funny, medium-paced, class, translated, adult]
  places: [St Petersburg]
  periods: [the 19th century]
  subjects: [novel in verse, unrequited love, high society, antihero, male friendship]
  minAge: 14
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - A Hero of Our Time by Mikhail Lermontov
    - Anna Karenina by Leo Tolstoy
    - The Sorrows of Young Werther by Johann Wolfgang von Goethe
    - Persuasion by Jane Austen
  blurb: A bored Petersburg dandy inherits an estate, where a bookish girl writes him a love letter and gets a lecture in return. Out of irritation he flirts with his best friend's fiancée. All of it is told in sparkling fourteen-line stanzas.

- title: Cat's Cradle
  author: Kurt Vonnegut
  authorCountry: United States
  otherTitles:
    es: [Cuna de gato]
    de: [Katzenwiege]
    fr: [Le Berceau du chat]
    it: [Ghiaccio-nove]
  year: 1963
  pages: 304
  language: en
  reach: 4
  tags: [science-fiction, classics, satire, funny, dark, fast-paced, adult]
  places: [the Caribbean]
  periods: [the 20th century]
  subjects: [the end of the world, religion, scientists, dark comedy, nuclear weapons, absurd humour]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, death]
  readAlikes:
    - Catch-22 by Joseph Heller
    - Slaughterhouse-Five by Kurt Vonnegut
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Candide by Voltaire
  blurb: A writer researching a father of the atom bomb learns that he also left his three odd children a crystal able to freeze every ocean. The trail leads to a Caribbean island whose religion cheerfully admits to being all lies.

- title: Amerika
  author: Franz Kafka
  authorCountry: Czech Republic
  alsoKnownAs:
    - The Man Who Disappeared by Franz Kafka
  otherTitles:
    de: [Der Verschollene]
  year: 1927
  pages: 299
  language: en
  reach: 2
  tags: [classics, literary, strange, funny, medium-paced, migration, translated, adult]
  places: [United States]
  subjects: [immigration, picaresque, absurd humour, alienation, hotel]
  minAge: 15
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - Candide by Voltaire
    - The Castle by Franz Kafka
    - David Copperfield by Charles Dickens
    - Invisible Man by Ralph Ellison
  blurb: Packed off by his parents after a maid gets pregnant, young Karl Rossmann sails past a Statue of Liberty holding a sword. He is taken up by a rich uncle, then a grand hotel, and thrown out of each for offences he could not have foreseen.

- title: The Beautiful and Damned
  author: F. Scott Fitzgerald
  authorCountry: United States
  otherTitles:
    es: [Hermosos y malditos]
    it: [Belli e dannati]
  year: 1922
  pages: 422
  language: en
  reach: 3
  tags: [classics, literary, sad, slow-paced, marriage, class, adult]
  places: [New York City]
  periods: [the 1910s]
  subjects: [troubled marriage, alcoholism, inheritance, the very rich, high society]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction, racism]
  readAlikes:
    - The House of Mirth by Edith Wharton
    - Revolutionary Road by Richard Yates
    - The Sun Also Rises by Ernest Hemingway
    - Cleopatra and Frankenstein by Coco Mellors
  blurb: Anthony Patch sees no point in working when his grandfather is so rich and so old. He marries the gorgeous Gloria and they throw parties while they wait, until the old man, a temperance campaigner, drops in on one.

- title: To Have and Have Not
  author: Ernest Hemingway
  authorCountry: United States
  otherTitles:
    es: [Tener y no tener]
    de: [Haben und Nichthaben]
    fr: [En avoir ou pas]
  year: 1937
  pages: 180
  language: en
  reach: 3
  tags: [classics, adventure, dark, tense, fast-paced, class, adult]
  places: [Florida, Cuba]
  periods: [the Great Depression]
  subjects: [crime, poverty, inequality, spare prose, antihero]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, racism, death]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - The Grapes of Wrath by John Steinbeck
    - The Quiet American by Graham Greene
    - The Pearl by John Steinbeck
  blurb: A client skips without paying, and Harry Morgan, who has a fishing boat and a family in Key West, starts carrying other cargoes from Cuba. Each job costs him more than the last, while the rich lie awake on their yachts.

- title: The Glass Bead Game
  author: Hermann Hesse
  authorCountry: Germany
  alsoKnownAs:
    - Magister Ludi by Hermann Hesse
  otherTitles:
    de: [Das Glasperlenspiel]
    es: [El juego de los abalorios]
    fr: [Le Jeu des perles de verre]
    it: [Il giuoco delle perle di vetro]
    pt: [O Jogo das Contas de Vidro]
  year: 1943
  pages: 558
  language: en
  reach: 3
  tags: [classics, literary, philosophy, reflective, challenging, slow-paced, school, music, translated, adult]
  periods: [the future]
  subjects: [education, utopia, games, a whole life, mentors, the meaning of life]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Magic Mountain by Thomas Mann
    - Ficciones by Jorge Luis Borges
    - The Name of the Rose by Umberto Eco
    - Siddhartha by Hermann Hesse
  blurb: Centuries from now, the scholars of Castalia devote their lives to a game that combines all music, mathematics and thought. Joseph Knecht rises to be its Master, and begins to wonder what any of it does for the world that pays the bills.

- title: Butcher's Crossing
  author: John Williams
  authorCountry: United States
  year: 1960
  pages: 274
  language: en
  reach: 3
  tags: [classics, western, literary, atmospheric, dark, slow-paced, survival, coming-of-age, adult]
  places: [Kansas, Colorado]
  periods: [the Old West]
  subjects: [hunting and fishing, wilderness, obsession, survival, frontier life, winter]
  minAge: 16
  heat: closed-door
  contentNotes: [animal-death, gore, death]
  readAlikes:
    - Blood Meridian by Cormac McCarthy
    - In the Distance by Hernan Diaz
    - Lonesome Dove by Larry McMurtry
    - Moby-Dick by Herman Melville
    - Train Dreams by Denis Johnson
  blurb: Full of Emerson, Will Andrews leaves Harvard for Kansas and pays for a hunt to a hidden valley where the buffalo still run in thousands. The man leading it means to kill every one, and will not stop for the turning weather.

- title: Augustus
  author: John Williams
  authorCountry: United States
  year: 1972
  pages: 336
  language: en
  reach: 2
  tags: [classics, historical-fiction, reflective, slow-paced, court-intrigue, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [told in letters, power, empire, fathers and daughters, real historical figures, political intrigue]
  prizes: [National Book Award 1973]
  minAge: 15
  contentNotes: [violence, suicide, death]
  readAlikes:
    - I, Claudius by Robert Graves
    - Wolf Hall by Hilary Mantel
    - Julius Caesar by William Shakespeare
    - Stoner by John Williams
  blurb: A sickly youth of eighteen learns that Caesar is dead and has made him heir. Letters and journals by friends, enemies and the daughter he banishes show how he came to own the world. He himself says little until the end.

- title: A Month in the Country
  author: J.L. Carr
  authorCountry: England
  year: 1980
  pages: 135
  language: en
  reach: 3
  tags: [classics, historical-fiction, reflective, atmospheric, slow-paced, art, adult]
  places: [Yorkshire]
  periods: [the 1920s]
  subjects: [summer, veterans, village life, painting, memory, novella]
  minAge: 14
  heat: none
  contentNotes: [death, homophobia]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - The Offing by Benjamin Myers
    - This Is Happiness by Niall Williams
    - Small Things Like These by Claire Keegan
  blurb: In the summer of 1920 Tom Birkin, with a twitch from Passchendaele and a wife who has left, comes to uncover a medieval painting in a Yorkshire church. He sleeps in the belfry, talks to the vicar's wife and is, for a while, happy.

- title: Mrs Palfrey at the Claremont
  author: Elizabeth Taylor
  authorCountry: England
  year: 1971
  pages: 208
  language: en
  reach: 2
  tags: [classics, literary, funny, sad, medium-paced, friendship, adult]
  places: [London]
  subjects: [old age, loneliness, hotel, unlikely friendship, comedy of manners, older protagonist]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Quartet in Autumn by Barbara Pym
    - Hotel du Lac by Anita Brookner
    - Excellent Women by Barbara Pym
    - Olive, Again by Elizabeth Strout
    - The Remains of the Day by Kazuo Ishiguro
  blurb: A widow joins the elderly residents of a Cromwell Road hotel, where status depends on visitors and her grandson never comes. When a penniless young writer picks her up off the pavement, she asks him to dinner and passes him off as the grandson.

- title: Lolly Willowes
  author: Sylvia Townsend Warner
  authorCountry: England
  year: 1926
  pages: 222
  language: en
  reach: 2
  tags: [classics, fantasy, funny, strange, slow-paced, feminism, witches, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [women's lives, witches, starting over, village life, deal with the devil, midlife]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Blue Castle by L.M. Montgomery
    - The Enchanted April by Elizabeth von Arnim
    - The Hearing Trumpet by Leonora Carrington
    - Orlando by Virginia Woolf
    - Cold Comfort Farm by Stella Gibbons
  blurb: After twenty years as a useful aunt in her brother's London house, Laura Willowes moves alone to the Chiltern village of Great Mop. When a nephew follows her there, she sees nothing for it but to come to terms with the Devil.

- title: Quartet in Autumn
  author: Barbara Pym
  authorCountry: England
  year: 1977
  pages: 192
  language: en
  reach: 2
  tags: [classics, literary, sad, funny, slow-paced, friendship, adult]
  places: [London]
  periods: [the 1970s]
  subjects: [old age, loneliness, office life, comedy of manners, mortality, multiple viewpoints]
  minAge: 14
  contentNotes: [death, serious-illness, eating-disorder]
  readAlikes:
    - Mrs Palfrey at the Claremont by Elizabeth Taylor
    - Excellent Women by Barbara Pym
    - Hotel du Lac by Anita Brookner
    - The Remains of the Day by Kazuo Ishiguro
    - Olive Kitteridge by Elizabeth Strout
  blurb: Four people near retirement share an office, doing work nobody will be hired to continue, and take care not to meet outside it. Then the two women leave. Letty needs somewhere to live, and Marcia has her milk bottles to arrange.

- title: The Bookshop
  author: Penelope Fitzgerald
  authorCountry: England
  otherTitles:
    es: [La librería]
  year: 1978
  pages: 156
  language: en
  reach: 3
  tags: [classics, literary, sad, funny, medium-paced, books, small-town, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [bookshops, small town, social class, courage, seaside, spare prose]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Excellent Women by Barbara Pym
    - A Month in the Country by J.L. Carr
    - Hotel du Lac by Anita Brookner
    - Small Pleasures by Clare Chambers
    - Mrs Palfrey at the Claremont by Elizabeth Taylor
  blurb: In 1959 a widow opens a bookshop in a damp, haunted building in a Suffolk town that has not asked for one. She has a ten-year-old assistant and 250 copies of Lolita. Mrs Gamart, who wanted the place for an arts centre, has a nephew in Parliament.

- title: Offshore
  author: Penelope Fitzgerald
  authorCountry: England
  year: 1979
  pages: 181
  language: en
  reach: 2
  tags: [classics, literary, funny, reflective, medium-paced, marriage, adult]
  places: [London]
  periods: [the 1960s]
  subjects: [rivers, community, troubled marriage, neighbours, spare prose, ensemble cast]
  prizes: [Booker Prize 1979]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Hotel du Lac by Anita Brookner
    - Excellent Women by Barbara Pym
    - The Sea, the Sea by Iris Murdoch
    - A Month in the Country by J.L. Carr
  blurb: On leaking barges at Battersea Reach live people who belong to neither land nor water. Among them is Nenna, whose husband will not come aboard and whose two daughters have given up school for the more instructive mud.

- title: The Blue Flower
  author: Penelope Fitzgerald
  authorCountry: England
  year: 1995
  pages: 226
  language: en
  reach: 2
  tags: [historical-fiction, literary, classics, reflective, sad, medium-paced, family, adult]
  places: [Germany]
  periods: [the 18th century]
  subjects: [poets, real historical figures, doomed love, philosophy, family, spare prose]
  prizes: [National Book Critics Circle Award 1997]
  minAge: 15
  heat: none
  contentNotes: [serious-illness, child-death, death]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - Measuring the World by Daniel Kehlmann
    - The Sorrows of Young Werther by Johann Wolfgang von Goethe
    - Wolf Hall by Hilary Mantel
    - The Leopard by Giuseppe Tomasi di Lampedusa
  blurb: Fritz, trainee inspector of salt mines and the future poet Novalis, decides in a quarter of an hour that Sophie is his guiding spirit. She is twelve, not clever and fond of beer. His large family tries to understand.

- title: The Fortnight in September
  author: R.C. Sherriff
  authorCountry: England
  year: 1931
  pages: 304
  language: en
  reach: 2
  tags: [classics, cosy, reflective, slow-paced, family, adult]
  places: [England]
  periods: [the 20th century]
  subjects: [seaside, family, summer holidays, slice of life, kindness, growing up]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - The Enchanted April by Elizabeth von Arnim
    - A Month in the Country by J.L. Carr
    - The Summer Book by Tove Jansson
    - Leonard and Hungry Paul by Rónán Hession
    - Excellent Women by Barbara Pym
  blurb: The Stevens family of Dulwich go to Bognor, as they have for twenty years. There is the change at Clapham Junction to be got through and a beach hut to consider. Nobody mentions that the boarding house is shabbier or the children nearly grown.

- title: Miss Pettigrew Lives for a Day
  author: Winifred Watson
  authorCountry: England
  year: 1938
  pages: 234
  language: en
  reach: 3
  tags: [classics, lighthearted, funny, fast-paced, friendship, adult]
  places: [London]
  periods: [the 1930s]
  subjects: [a single day, starting over, female friendship, midlife, banter, comedy of manners]
  minAge: 14
  heat: closed-door
  contentNotes: [racism]
  readAlikes:
    - The Enchanted April by Elizabeth von Arnim
    - The Blue Castle by L.M. Montgomery
    - Cold Comfort Farm by Stella Gibbons
    - The Code of the Woosters by P.G. Wodehouse
    - The Pursuit of Love by Nancy Mitford
  blurb: A dowdy governess on her last chance of a job rings the bell of a nightclub singer with three lovers and no children. By lunchtime she has got rid of two men, and by nightfall she has tried cocktails, face powder and being listened to.

- title: The Dud Avocado
  author: Elaine Dundy
  authorCountry: United States
  year: 1958
  pages: 260
  language: en
  reach: 2
  tags: [classics, funny, lighthearted, medium-paced, coming-of-age, adult]
  places: [Paris]
  periods: [the 1950s]
  subjects: [living abroad, life in your twenties, dating, self-discovery, comedy of manners, theatre]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Breakfast at Tiffany's by Truman Capote
    - The Pursuit of Love by Nancy Mitford
    - Bonjour Tristesse by Françoise Sagan
    - City of Girls by Elizabeth Gilbert
    - The Idiot by Elif Batuman
  blurb: Sally Jay Gorce has pink hair, two years of freedom paid for by an uncle and an evening dress to wear in the morning because the rest is at the laundry. In Paris she acquires a diplomat, tries acting and mislays her passport.

- title: Cassandra at the Wedding
  author: Dorothy Baker
  authorCountry: United States
  year: 1962
  pages: 256
  language: en
  reach: 2
  tags: [classics, literary, funny, dark, medium-paced, family, mental-health, lgbtq, adult]
  places: [California]
  subjects: [twins, sisters, weddings, identity, jealousy, unreliable narrator]
  minAge: 16
  contentNotes: [suicide, addiction]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Franny and Zooey by J.D. Salinger
    - Sorrow and Bliss by Meg Mason
    - All My Puny Sorrows by Miriam Toews
    - The Price of Salt by Patricia Highsmith
  blurb: Cassandra, a brilliant and miserable Berkeley graduate student, drives home to the family ranch, where her identical twin is about to marry a nice doctor. They own a piano together. She brings a dress, her pills and every intention of stopping it.

- title: The Hearing Trumpet
  author: Leonora Carrington
  authorCountry: England
  year: 1974
  pages: 199
  language: en
  reach: 2
  tags: [classics, fantasy, strange, funny, medium-paced, feminism, friendship, adult]
  places: [Mexico]
  subjects: [surrealism, older protagonist, old age, the occult, absurd humour, female friendship]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Lolly Willowes by Sylvia Townsend Warner
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - The Master and Margarita by Mikhail Bulgakov
    - Orlando by Virginia Woolf
    - The Bloody Chamber by Angela Carter
  blurb: Given an ear trumpet, Marian Leatherby, ninety-two, overhears her family planning to put her in a home. Its residents live in bungalows shaped like boots and cakes, under the portrait of a winking nun. Murder, mutiny and an ice age follow.

- title: Madonna in a Fur Coat
  author: Sabahattin Ali
  authorCountry: Turkey
  otherTitles:
    tr: [Kürk Mantolu Madonna]
  year: 1943
  pages: 176
  language: en
  reach: 3
  tags: [classics, literary, sad, emotional, medium-paced, art, translated, adult]
  places: [Berlin, Turkey]
  periods: [the 1920s]
  subjects: [doomed love, loneliness, painting, story within a story, hidden past, living abroad]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Museum of Innocence by Orhan Pamuk
    - Stoner by John Williams
    - Letter from an Unknown Woman by Stefan Zweig
    - The Sorrows of Young Werther by Johann Wolfgang von Goethe
    - White Nights by Fyodor Dostoevsky
  blurb: Raif is the meekest clerk in an Ankara office, despised even at home. His notebook tells how, sent to Berlin to learn soap-making, he went day after day to look at a woman's self-portrait, and failed to recognise her when she sat down beside him.

- title: Forbidden Notebook
  author: Alba de Céspedes
  authorCountry: Italy
  otherTitles:
    it: [Quaderno proibito]
  year: 1952
  pages: 288
  language: en
  reach: 2
  tags: [classics, literary, reflective, tense, slow-paced, marriage, feminism, translated, adult]
  places: [Rome]
  periods: [the 1950s]
  subjects: [diary, women's lives, mothers and daughters, marriage, inner life, midlife]
  minAge: 15
  heat: none
  contentNotes: []
  readAlikes:
    - The Days of Abandonment by Elena Ferrante
    - The Woman Destroyed by Simone de Beauvoir
    - The Awakening by Kate Chopin
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - The Lost Daughter by Elena Ferrante
  blurb: Valeria buys a notebook on impulse and finds there is not one drawer in the flat that is hers to hide it in. Writing at night, she notices that her husband calls her Mamma, that she envies her daughter and that her boss comes in on Saturdays too.

- title: Life and Fate
  author: Vasily Grossman
  authorCountry: Russia
  otherTitles:
    ru: [Жизнь и судьба]
    es: [Vida y destino]
    fr: [Vie et destin]
    de: [Leben und Schicksal]
  year: 1980
  pages: 880
  language: en
  reach: 3
  tags: [classics, historical-fiction, dark, challenging, slow-paced, war, family, translated, adult]
  places: [Russia]
  periods: [the Second World War]
  subjects: [the Soviet Union, sieges and battles, the Holocaust, dictatorship, ensemble cast, scientists]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, child-death, racism, death]
  readAlikes:
    - War and Peace by Leo Tolstoy
    - Doctor Zhivago by Boris Pasternak
    - One Day in the Life of Ivan Denisovich by Aleksandr Solzhenitsyn
    - The Eighth Life by Nino Haratischwili
    - Suite Française by Irène Némirovsky
  blurb: While Stalingrad is fought for house by house, one family is scattered among the front, the Lubyanka and the camps of both sides. A Jewish physicist makes a great discovery, falls from favour and learns what he is prepared to sign.

- title: The Radetzky March
  author: Joseph Roth
  authorCountry: Austria
  otherTitles:
    de: [Radetzkymarsch]
    es: [La marcha Radetzky]
  year: 1932
  pages: 368
  language: en
  reach: 2
  tags: [classics, historical-fiction, sad, reflective, slow-paced, family, translated, adult]
  places: [Austria, Eastern Europe]
  periods: [the 1900s, the 1910s]
  subjects: [empire, fathers and sons, family saga, soldiers, aristocracy, alcoholism]
  minAge: 15
  contentNotes: [death, addiction, violence]
  readAlikes:
    - The Leopard by Giuseppe Tomasi di Lampedusa
    - The Tartar Steppe by Dino Buzzati
    - The Magic Mountain by Thomas Mann
    - Beware of Pity by Stefan Zweig
    - The Remains of the Day by Kazuo Ishiguro
  blurb: A Slovene lieutenant saves the Emperor's life at Solferino and the Trottas are ennobled. His son becomes a perfect official and his grandson a poor officer, drinking on the Russian frontier while the empire they serve runs out.

- title: Beware of Pity
  author: Stefan Zweig
  authorCountry: Austria
  otherTitles:
    de: [Ungeduld des Herzens]
    fr: [La Pitié dangereuse]
  year: 1939
  pages: 392
  language: en
  reach: 3
  tags: [classics, literary, emotional, tense, medium-paced, translated, adult]
  places: [Eastern Europe]
  periods: [the 1910s]
  subjects: [guilt, unrequited love, disability, soldiers, tragedy, inner life]
  minAge: 15
  heat: none
  contentNotes: [suicide, serious-illness]
  readAlikes:
    - The Radetzky March by Joseph Roth
    - The Idiot by Fyodor Dostoevsky
    - Of Human Bondage by W. Somerset Maugham
    - Atonement by Ian McEwan
  blurb: A young cavalry officer asks his host's daughter to dance, not knowing that she cannot walk. He sends flowers to apologise, then calls, then calls daily. Every kind thing he says to spare her commits him to something worse.

- title: Letter from an Unknown Woman
  author: Stefan Zweig
  authorCountry: Austria
  otherTitles:
    de: [Brief einer Unbekannten]
    es: [Carta de una desconocida]
    fr: [Lettre d'une inconnue]
  year: 1922
  pages: 80
  language: en
  reach: 3
  tags: [classics, sad, emotional, fast-paced, grief, translated, adult]
  places: [Vienna]
  subjects: [unrequited love, obsession, told in letters, novella, writers, tragedy]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, death]
  readAlikes:
    - White Nights by Fyodor Dostoevsky
    - Madonna in a Fur Coat by Sabahattin Ali
    - The Sorrows of Young Werther by Johann Wolfgang von Goethe
    - Simple Passion by Annie Ernaux
    - The End of the Affair by Graham Greene
  blurb: On his birthday a Viennese novelist receives two dozen pages in a hand he does not know. The writer has loved him since she was thirteen and lived across the landing. They have met more than once, and he never recognised her.

- title: The Ice Palace
  author: Tarjei Vesaas
  authorCountry: Norway
  otherTitles:
    no: [Is-slottet]
  year: 1963
  pages: 176
  language: en
  reach: 2
  tags: [classics, literary, atmospheric, sad, slow-paced, friendship, grief, translated, adult]
  places: [Norway]
  subjects: [winter, grief, childhood, female friendship, lyrical prose, missing persons]
  minAge: 14
  contentNotes: [child-death]
  readAlikes:
    - The Summer Book by Tove Jansson
    - Snow Country by Yasunari Kawabata
    - Out Stealing Horses by Per Petterson
    - Foster by Claire Keegan
    - The White Book by Han Kang
  blurb: Siss and Unn, both eleven, spend one intense evening together. Next day, too shy to face her new friend, Unn skips school and walks into the chambers of a frozen waterfall. Siss promises to think of nothing else, and keeps her word all winter.

- title: Independent People
  author: Halldór Laxness
  authorCountry: Iceland
  otherTitles:
    is: [Sjálfstætt fólk]
    es: [Gente independiente]
  year: 1934
  pages: 482
  language: en
  reach: 3
  tags: [classics, literary, dark, funny, slow-paced, family, survival, translated, adult]
  places: [Iceland]
  periods: [the 20th century]
  subjects: [farming, poverty, fathers and daughters, rural life, obsession, folklore]
  minAge: 16
  contentNotes: [death, child-death, animal-death, child-abuse]
  readAlikes:
    - The Grapes of Wrath by John Steinbeck
    - The Good Earth by Pearl S. Buck
    - Burial Rites by Hannah Kent
    - The Unseen by Roy Jacobsen
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: After eighteen years as a hired hand, Bjartur buys a cursed patch of moor and resolves to owe nothing to anyone. Wives and children come a long way behind the sheep. Only his daughter Ásta Sóllilja is as stubborn as he is.

- title: The Passion According to G.H.
  author: Clarice Lispector
  authorCountry: Brazil
  otherTitles:
    pt: [A Paixão segundo G.H.]
  year: 1964
  pages: 208
  language: en
  reach: 3
  tags: [classics, literary, strange, challenging, slow-paced, translated, adult]
  places: [Brazil]
  subjects: [existentialism, inner life, stream of consciousness, spirituality, identity, insects]
  minAge: 16
  contentNotes: [animal-death]
  readAlikes:
    - The Metamorphosis by Franz Kafka
    - Nausea by Jean-Paul Sartre
    - The Vegetarian by Han Kang
    - The Waves by Virginia Woolf
    - Notes from Underground by Fyodor Dostoevsky
  blurb: A well-off Rio sculptor goes to clean the room of the maid who has left, finds it spotless, and shuts the wardrobe door on a cockroach. She spends the rest of the book looking at it, and very little of her survives the experience.

- title: Água Viva
  author: Clarice Lispector
  authorCountry: Brazil
  otherTitles:
    pt: [Água Viva]
  year: 1973
  pages: 88
  language: en
  reach: 2
  tags: [classics, literary, reflective, challenging, slow-paced, art, translated, adult]
  subjects: [stream of consciousness, fragments, lyrical prose, creativity, inner life, experimental form]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Waves by Virginia Woolf
    - The White Book by Han Kang
    - The Passion According to G.H. by Clarice Lispector
    - Autobiography of Red by Anne Carson
    - Invisible Cities by Italo Calvino
  blurb: A painter takes up words to address someone she used to love, and tries to catch the present instant before it turns into the next. There is no plot. There are flowers, mirrors, animals being born and pauses for coffee.

- title: The Setting Sun
  author: Osamu Dazai
  realNames: [Shūji Tsushima]
  authorCountry: Japan
  otherTitles:
    ja: [斜陽]
  year: 1947
  pages: 175
  language: en
  reach: 3
  tags: [classics, literary, sad, reflective, medium-paced, family, class, translated, adult]
  places: [Japan]
  periods: [the 1940s]
  subjects: [aristocracy, aftermath of war, mothers and daughters, addiction, siblings, alienation]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, addiction, serious-illness, death]
  readAlikes:
    - Kokoro by Natsume Sōseki
    - The Cherry Orchard by Anton Chekhov
    - An Artist of the Floating World by Kazuo Ishiguro
    - The Makioka Sisters by Jun'ichirō Tanizaki
    - Snow Country by Yasunari Kawabata
  blurb: Ruined by the war, Kazuko and her mother, the last real lady in Japan, sell up and move to the country. Her brother comes home an addict. Kazuko decides on a revolution of her own, involving a drunken married novelist.

- title: Confessions of a Mask
  author: Yukio Mishima
  realNames: [Kimitake Hiraoka]
  authorCountry: Japan
  otherTitles:
    ja: [仮面の告白]
    es: [Confesiones de una máscara]
  year: 1949
  pages: 224
  language: en
  reach: 3
  tags: [classics, literary, dark, reflective, slow-paced, lgbtq, coming-of-age, translated, adult]
  places: [Japan]
  periods: [the 1930s, the Second World War]
  subjects: [LGBTQ lives, sex and desire, coming of age, identity, alienation, autofiction]
  minAge: 17
  heat: none
  contentNotes: [violence, gore, homophobia]
  readAlikes:
    - No Longer Human by Osamu Dazai
    - Giovanni's Room by James Baldwin
    - Death in Venice by Thomas Mann
    - Demian by Hermann Hesse
    - Maurice by E.M. Forster
  blurb: A frail Tokyo boy discovers what he wants from a picture of St Sebastian and an older classmate on the horizontal bar. He studies to pass as normal, courts a friend's sister, and counts on the war to kill him before it goes too far.

- title: The Temple of the Golden Pavilion
  author: Yukio Mishima
  realNames: [Kimitake Hiraoka]
  authorCountry: Japan
  otherTitles:
    ja: [金閣寺]
    fr: [Le Pavillon d'or]
  year: 1956
  pages: 262
  language: en
  reach: 3
  tags: [classics, literary, dark, reflective, slow-paced, translated, adult]
  places: [Kyoto]
  periods: [the 1940s]
  subjects: [obsession, Buddhism, alienation, based on a true story, antihero, convent or monastery]
  minAge: 17
  contentNotes: [violence, suicide, pregnancy-loss, animal-death]
  readAlikes:
    - No Longer Human by Osamu Dazai
    - Crime and Punishment by Fyodor Dostoevsky
    - Perfume by Patrick Süskind
    - Kokoro by Natsume Sōseki
    - Notes from Underground by Fyodor Dostoevsky
  blurb: A stammering priest's son becomes an acolyte at the Kyoto temple he was raised to think the most beautiful thing on earth. It comes between him and everything else, women included. When the bombers spare it, he begins to think for himself.

- title: The Makioka Sisters
  author: Jun'ichirō Tanizaki
  authorCountry: Japan
  otherTitles:
    ja: [細雪]
  year: 1948
  pages: 530
  language: en
  reach: 2
  tags: [classics, literary, reflective, atmospheric, slow-paced, family, marriage, translated, adult]
  places: [Osaka]
  periods: [the 1930s]
  subjects: [sisters, arranged marriage, family saga, social class, women's lives, slice of life]
  minAge: 15
  heat: closed-door
  contentNotes: [pregnancy-loss, serious-illness, death]
  readAlikes:
    - A Suitable Boy by Vikram Seth
    - Sense and Sensibility by Jane Austen
    - Snow Country by Yasunari Kawabata
    - The Leopard by Giuseppe Tomasi di Lampedusa
    - Pachinko by Min Jin Lee
  blurb: A declining Osaka family has turned down too many suitors for shy Yukiko, who is now thirty. The youngest sister cannot marry until she does, and is not waiting quietly. There are cherry blossoms to view, and a war somewhere.

- title: The Woman Destroyed
  author: Simone de Beauvoir
  authorCountry: France
  otherTitles:
    fr: [La Femme rompue]
    es: [La mujer rota]
  year: 1967
  pages: 256
  language: en
  reach: 3
  tags: [classics, short-stories, sad, reflective, medium-paced, marriage, feminism, translated, adult]
  places: [Paris]
  periods: [the 1960s]
  subjects: [women's lives, infidelity, midlife, diary, loneliness, unreliable narrator]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - The Days of Abandonment by Elena Ferrante
    - Forbidden Notebook by Alba de Céspedes
    - Simple Passion by Annie Ernaux
    - The Bell Jar by Sylvia Plath
    - My Husband by Maud Ventura
  blurb: Three women past youth find the ground gone. A scholar is let down by her son and her new book, a mother rages alone on New Year's Eve, and a wife keeps a diary of how reasonable she is being about her husband's affair.

- title: So Long, See You Tomorrow
  author: William Maxwell
  authorCountry: United States
  year: 1980
  pages: 135
  language: en
  reach: 2
  tags: [classics, literary, sad, reflective, slow-paced, grief, friendship, adult]
  places: [Illinois]
  periods: [the 1920s]
  subjects: [guilt, memory, childhood, infidelity, farming, novella]
  minAge: 15
  heat: closed-door
  contentNotes: [death, suicide, violence, animal-death]
  readAlikes:
    - Stoner by John Williams
    - Train Dreams by Denis Johnson
    - Plainsong by Kent Haruf
    - The Sense of an Ending by Julian Barnes
    - Gilead by Marilynne Robinson
  blurb: An Illinois tenant farmer is shot while milking, and two lonely boys' friendship ends. Later one passes the other in a school corridor and says nothing. Fifty years on, by way of apology, he imagines everything that led to the shot.

- title: The Street
  author: Ann Petry
  authorCountry: United States
  year: 1946
  pages: 436
  language: en
  reach: 2
  tags: [classics, literary, dark, tense, medium-paced, race, class, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [racism, poverty, single parents, Black lives, sexism, the American dream]
  minAge: 16
  contentNotes: [racism, sexual-violence, violence, domestic-abuse]
  readAlikes:
    - Native Son by Richard Wright
    - Passing by Nella Larsen
    - The Bluest Eye by Toni Morrison
    - If Beale Street Could Talk by James Baldwin
    - A Raisin in the Sun by Lorraine Hansberry
  blurb: Lutie Johnson believes in Benjamin Franklin and hard work, and takes three dark rooms on 116th Street for herself and her son until she can save for better. The superintendent, the madam downstairs and a bandleader all have plans for her.

- title: The Lonely Londoners
  author: Sam Selvon
  authorCountry: Trinidad
  year: 1956
  pages: 142
  language: en
  reach: 3
  tags: [classics, literary, funny, sad, medium-paced, migration, race, adult]
  places: [London]
  periods: [the 1950s]
  subjects: [immigration, Black lives, city life, racism, male friendship, loneliness]
  minAge: 16
  contentNotes: [racism, domestic-abuse]
  readAlikes:
    - Small Island by Andrea Levy
    - White Teeth by Zadie Smith
    - Mr Loverman by Bernardine Evaristo
    - Open Water by Caleb Azumah Nelson
    - Dubliners by James Joyce
  blurb: Moses goes to Waterloo to meet yet another stranger off the boat train, and gets Galahad, who has come from Trinidad without a coat. Their circle hunts for rooms, work, women and the occasional pigeon, and never quite saves the fare home.

- title: Good Morning, Midnight
  author: Jean Rhys
  authorCountry: the Caribbean
  year: 1939
  pages: 176
  language: en
  reach: 2
  tags: [classics, literary, sad, dark, slow-paced, mental-health, adult]
  places: [Paris]
  periods: [the 1930s]
  subjects: [loneliness, alcoholism, depression, stream of consciousness, memory, women's lives]
  minAge: 17
  contentNotes: [addiction, child-death, sexual-violence, suicide]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Hunger by Knut Hamsun
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - Mrs Dalloway by Virginia Woolf
    - The Woman Destroyed by Simone de Beauvoir
  blurb: "Sasha returns to Paris on borrowed money with a programme: a place to eat, a place to drink, new hair and no crying in public. Every street remembers her. A young gigolo, misled by her fur coat, thinks she is rich."

- title: The Driver's Seat
  author: Muriel Spark
  authorCountry: Scotland
  year: 1970
  pages: 107
  language: en
  reach: 2
  tags: [classics, literary, dark, strange, fast-paced, adult]
  places: [Europe]
  subjects: [novella, murder, alienation, dark comedy, madness, fate]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - Eileen by Ottessa Moshfegh
    - The Vegetarian by Han Kang
    - Chronicle of a Death Foretold by Gabriel García Márquez
    - The Guest by Emma Cline
    - Death in Her Hands by Ottessa Moshfegh
  blurb: After sixteen years in an accountants' office, Lise buys a violently clashing outfit and flies south, making scenes wherever she goes and looking for a man who is her type. We are told early on how she will be found tomorrow morning.

- title: Mrs. Caliban
  author: Rachel Ingalls
  authorCountry: United States
  year: 1982
  pages: 128
  language: en
  reach: 2
  tags: [classics, literary, magical-realism, strange, sad, fast-paced, marriage, grief, adult]
  places: [California]
  subjects: [loneliness, troubled marriage, monster romance, suburbia, novella, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, pregnancy-loss, violence, torture]
  readAlikes:
    - The Pisces by Melissa Broder
    - Shark Heart by Emily Habeck
    - Nightbitch by Rachel Yoder
    - Revolutionary Road by Richard Yates
    - The Bloody Chamber by Angela Carter
  blurb: Dorothy, bereaved and ignored, is getting dinner ready when a six-foot-seven frog man walks into the kitchen, having escaped from a laboratory. She offers him celery and the spare room. Her husband notices only the bill for avocados.

- title: The Book of Disquiet
  author: Fernando Pessoa
  authorCountry: Portugal
  otherTitles:
    pt: [Livro do Desassossego]
  year: 1982
  pages: 544
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, slow-paced, translated, adult]
  places: [Lisbon]
  periods: [the 20th century]
  subjects: [fragments, loneliness, dreams, city life, lyrical prose]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Notes from Underground by Fyodor Dostoevsky
    - Invisible Cities by Italo Calvino
    - Água Viva by Clarice Lispector
  blurb: An assistant bookkeeper in Lisbon records the weather, the street and his own inability to live. The fragments were found in a trunk after Pessoa's death, and can be read in any order.

- title: Jean de Florette
  author: Marcel Pagnol
  authorCountry: France
  language: en
  reach: 3
  tags: [classics, historical-fiction, sad, atmospheric, medium-paced, translated, adult]
  places: [Provence]
  periods: [the 20th century]
  subjects: [farming, village life, betrayal, tragedy, inheritance]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - A Year in Provence by Peter Mayle
    - The Mayor of Casterbridge by Thomas Hardy
    - Of Mice and Men by John Steinbeck
  blurb: A hunchbacked tax clerk inherits a farm in the hills and arrives full of plans. His helpful neighbours want the land, and have already stopped up its spring.

- title: The Bridge on the Drina
  author: Ivo Andrić
  authorCountry: Bosnia
  year: 1945
  pages: 314
  language: en
  reach: 3
  tags: [classics, historical-fiction, literary, reflective, atmospheric, slow-paced, translated, adult]
  places: [Bosnia]
  periods: [the early modern era, the 19th century]
  subjects: [empire, community, history, linked stories]
  minAge: 16
  contentNotes: [torture, violence, death, suicide]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - The Radetzky March by Joseph Roth
    - My Name Is Red by Orhan Pamuk
  blurb: An Ottoman vizier, taken from Bosnia as a boy, has a bridge built at Višegrad. For over three centuries the town's Muslims, Christians and Jews meet on it, until 1914.

- title: Train to Pakistan
  author: Khushwant Singh
  authorCountry: India
  year: 1956
  pages: 181
  language: en
  reach: 3
  tags: [classics, historical-fiction, dark, sad, medium-paced, adult]
  places: [India]
  periods: [the 1940s]
  subjects: [the Partition of India, village life, trains, courage]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, sexual-violence, gore, child-death]
  readAlikes:
    - Cracking India by Bapsi Sidhwa
    - Midnight's Children by Salman Rushdie
    - A Fine Balance by Rohinton Mistry
  blurb: Sikhs and Muslims have always shared the border village of Mano Majra, keeping time by the railway. In the summer of 1947 a train comes in full of the dead.

- title: Burmese Days
  author: George Orwell
  authorCountry: England
  year: 1934
  pages: 300
  language: en
  reach: 3
  tags: [classics, literary, dark, sad, medium-paced, race, adult]
  places: [Myanmar]
  periods: [the 1920s]
  subjects: [colonialism, racism, loneliness, corruption]
  minAge: 15
  heat: closed-door
  contentNotes: [racism, suicide, violence, animal-death, death]
  readAlikes:
    - A Passage to India by E.M. Forster
    - The Quiet American by Graham Greene
    - The Glass Palace by Amitav Ghosh
  blurb: Flory, a timber merchant, despises the whites-only club where he drinks every night. His Indian friend needs his vote to join it, and a scheming magistrate is at work on them both.

- title: Noli Me Tangere
  author: José Rizal
  authorCountry: Philippines
  year: 1887
  pages: 444
  language: en
  reach: 3
  tags: [classics, satire, sad, medium-paced, translated, adult]
  places: [Philippines]
  periods: [the 19th century]
  subjects: [colonialism, clergy, corruption, doomed love]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-abuse, torture, child-death]
  readAlikes:
    - This Earth of Mankind by Pramoedya Ananta Toer
    - Les Misérables by Victor Hugo
    - The Count of Monte Cristo by Alexandre Dumas
  blurb: Ibarra comes home from Europe to marry and build a school, and finds his father dead and the friars against him. The novel helped to start a revolution and to get its author shot.

- title: The Sheltering Sky
  author: Paul Bowles
  authorCountry: United States
  year: 1949
  pages: 313
  language: en
  reach: 3
  tags: [classics, literary, dark, atmospheric, slow-paced, adult]
  places: [Algeria]
  periods: [the 1940s]
  subjects: [desert, troubled marriage, alienation, travel]
  minAge: 17
  contentNotes: [sexual-violence, death, serious-illness, racism]
  readAlikes:
    - The Stranger by Albert Camus
    - The English Patient by Michael Ondaatje
    - Heart of Darkness by Joseph Conrad
  blurb: An American couple who call themselves travellers, not tourists, head into the Sahara with a friend. Each town is further from help than the last.

- title: Season of Migration to the North
  author: Tayeb Salih
  authorCountry: Sudan
  year: 1966
  pages: 169
  language: en
  reach: 3
  tags: [classics, literary, dark, atmospheric, medium-paced, translated, adult]
  places: [Sudan, London]
  periods: [the 20th century]
  subjects: [colonialism, homecoming, obsession, culture clash]
  minAge: 17
  contentNotes: [sexual-violence, suicide, violence, death, domestic-abuse]
  readAlikes:
    - Heart of Darkness by Joseph Conrad
    - Things Fall Apart by Chinua Achebe
    - The Stranger by Albert Camus
  blurb: Home from England, a young man finds a stranger settled in his village on the Nile. One night the stranger recites English verse, and then tells what he did to the women of London.

- title: So Long a Letter
  author: Mariama Bâ
  authorCountry: Senegal
  otherTitles:
    fr: [Une si longue lettre]
  year: 1979
  pages: 90
  language: en
  reach: 3
  tags: [classics, literary, reflective, emotional, medium-paced, feminism, translated, adult]
  places: [Senegal]
  periods: [the 20th century]
  subjects: [marriage, told in letters, female friendship, women's lives]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Color Purple by Alice Walker
    - Nervous Conditions by Tsitsi Dangarembga
    - Stay with Me by Ayọ̀bámi Adébáyọ̀
  blurb: Newly widowed, a Dakar teacher writes to her oldest friend. Both their husbands took second wives, and one woman left while the other stayed.

- title: God's Bits of Wood
  author: Ousmane Sembène
  authorCountry: Senegal
  otherTitles:
    fr: [Les Bouts de bois de Dieu]
  year: 1960
  pages: 248
  language: en
  reach: 2
  tags: [classics, historical-fiction, inspiring, tense, medium-paced, class, translated, adult]
  places: [Senegal]
  periods: [the 1940s]
  subjects: [colonialism, activism, working-class life, trains]
  minAge: 15
  contentNotes: [violence, death, child-death, racism, torture]
  readAlikes:
    - Germinal by Émile Zola
    - Things Fall Apart by Chinua Achebe
    - The Grapes of Wrath by John Steinbeck
  blurb: In 1947 the workers of the Dakar-Niger railway strike against their French masters. As food and water are cut off, the women take up the fight and march.

- title: The Heart of the Matter
  author: Graham Greene
  authorCountry: England
  year: 1948
  pages: 272
  language: en
  reach: 3
  tags: [classics, literary, sad, atmospheric, slow-paced, adult]
  places: [Sierra Leone]
  periods: [the Second World War]
  subjects: [guilt, faith and doubt, infidelity, colonialism]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, death, child-death, racism]
  readAlikes:
    - The End of the Affair by Graham Greene
    - The Quiet American by Graham Greene
    - Burmese Days by George Orwell
  blurb: Scobie is the one honest policeman in a wartime West African port. Pity for his wife puts him in debt, and pity for a young widow puts him at odds with God.

- title: A Grain of Wheat
  author: Ngũgĩ wa Thiong'o
  authorCountry: Kenya
  year: 1967
  pages: 247
  language: en
  reach: 3
  tags: [classics, literary, historical-fiction, reflective, dark, medium-paced, adult]
  places: [Kenya]
  periods: [the 1960s, the 1950s]
  subjects: [colonialism, betrayal, rebellion, guilt]
  minAge: 15
  contentNotes: [violence, torture, death, racism, sexual-violence, animal-death]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - Weep Not, Child by Ngũgĩ wa Thiong'o
    - Afterlives by Abdulrazak Gurnah
  blurb: Days before independence, a village plans to honour the silent Mugo and expose whoever betrayed its Mau Mau hero. Nearly everyone has something from the Emergency to confess.

- title: Weep Not, Child
  author: Ngũgĩ wa Thiong'o
  authorCountry: Kenya
  year: 1964
  pages: 154
  language: en
  reach: 2
  tags: [classics, literary, sad, medium-paced, coming-of-age, adult]
  places: [Kenya]
  periods: [the 1950s]
  subjects: [colonialism, education, coming of age, rebellion]
  minAge: 14
  contentNotes: [violence, torture, death, suicide, racism]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - Nervous Conditions by Tsitsi Dangarembga
    - Cry, the Beloved Country by Alan Paton
  blurb: Njoroge is the one son sent to school, and believes that learning will save his family. His father works a settler's land that was once their own, and his brothers are drawn to the Mau Mau.

- title: When Rain Clouds Gather
  author: Bessie Head
  authorCountry: Botswana
  year: 1968
  pages: 199
  language: en
  reach: 2
  tags: [classics, literary, hopeful, reflective, medium-paced, adult]
  places: [Botswana]
  periods: [the 1960s]
  subjects: [village life, farming, refugees, community]
  minAge: 14
  contentNotes: [child-death, suicide, racism, animal-death]
  readAlikes:
    - Cry, the Beloved Country by Alan Paton
    - Nervous Conditions by Tsitsi Dangarembga
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
  blurb: A fugitive from apartheid crosses into Botswana and joins an Englishman trying new ways of farming. The village women are willing, but the chief is not, and the drought is coming.

- title: The Bridge of San Luis Rey
  author: Thornton Wilder
  authorCountry: United States
  year: 1927
  pages: 138
  language: en
  reach: 3
  tags: [classics, historical-fiction, reflective, sad, medium-paced, adult]
  places: [Peru]
  periods: [the 18th century]
  subjects: [fate, faith and doubt, love, linked stories]
  prizes: [Pulitzer Prize 1928]
  minAge: 13
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - Our Town by Thornton Wilder
    - Chronicle of a Death Foretold by Gabriel García Márquez
    - Of Love and Other Demons by Gabriel García Márquez
  blurb: A rope bridge in Peru breaks in 1714 and five people fall. A friar who sees it sets out to prove, from their lives, why God chose them.

- title: The Comedians
  author: Graham Greene
  authorCountry: England
  year: 1966
  pages: 287
  language: en
  reach: 2
  tags: [classics, literary, dark, atmospheric, medium-paced, adult]
  places: [Haiti]
  periods: [the 1960s]
  subjects: [dictatorship, hotel, infidelity, rebellion]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, suicide, torture]
  readAlikes:
    - The Quiet American by Graham Greene
    - Our Man in Havana by Graham Greene
    - The Feast of the Goat by Mario Vargas Llosa
  blurb: "Brown, Smith and Jones sail to Papa Doc's Haiti: a hotelier, a vegetarian idealist and a fraud. Brown finds no guests at his hotel and a dead minister in the pool."

- title: A House for Mr Biswas
  author: V.S. Naipaul
  authorCountry: Trinidad
  year: 1961
  pages: 564
  language: en
  reach: 3
  tags: [classics, literary, funny, sad, slow-paced, family, adult]
  places: [Trinidad]
  periods: [the 20th century]
  subjects: [a whole life, family, colonialism, journalists]
  minAge: 15
  contentNotes: [domestic-abuse, death, child-abuse]
  readAlikes:
    - A Fine Balance by Rohinton Mistry
    - Stoner by John Williams
    - The Lonely Londoners by Sam Selvon
  blurb: Mr Biswas marries by accident into the vast Tulsi household and spends his life insulting it. All he wants is a house of his own, however badly built.

- title: The White Guard
  author: Mikhail Bulgakov
  authorCountry: Russia
  year: 1925
  pages: 304
  language: en
  reach: 2
  tags: [classics, historical-fiction, atmospheric, tense, medium-paced, war, family, translated, adult]
  places: [Ukraine]
  periods: [the Russian Revolution]
  subjects: [civil war, siblings, soldiers, revolution]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - Doctor Zhivago by Boris Pasternak
    - The Master and Margarita by Mikhail Bulgakov
    - Life and Fate by Vasily Grossman
  blurb: "Kyiv, December 1918: the Germans are leaving and one army after another is at the gates. The three Turbins keep the stove lit in their flat while the cause they serve runs away."

- title: The Luzhin Defense
  author: Vladimir Nabokov
  authorCountry: Russia
  alsoKnownAs:
    - The Defense by Vladimir Nabokov
  year: 1930
  pages: 256
  language: en
  reach: 2
  tags: [classics, literary, sad, reflective, slow-paced, translated, adult]
  places: [Berlin]
  periods: [the 1920s]
  subjects: [chess, obsession, genius, madness]
  minAge: 15
  contentNotes: [suicide, death]
  readAlikes:
    - Chess Story by Stefan Zweig
    - The Queen's Gambit by Walter Tevis
    - Pale Fire by Vladimir Nabokov
  blurb: A sullen Russian boy finds refuge in chess and becomes a shambling grandmaster. After a breakdown his wife hides the board, but he begins to detect moves in life itself.

- title: The Natural
  author: Bernard Malamud
  authorCountry: United States
  year: 1952
  pages: 231
  language: en
  reach: 3
  tags: [classics, literary, sad, medium-paced, sport, adult]
  places: [New York City]
  periods: [the 20th century]
  subjects: [baseball, ambition, corruption, tragedy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Art of Fielding by Chad Harbach
    - Shoeless Joe by W.P. Kinsella
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Shot by a stranger at nineteen, Roy Hobbs reaches the major leagues in his thirties with a home-made bat. He could be the best there ever was, if he wanted fewer things.

- title: Fat City
  author: Leonard Gardner
  authorCountry: United States
  year: 1969
  pages: 183
  language: en
  reach: 2
  tags: [classics, literary, sad, atmospheric, medium-paced, sport, adult]
  places: [California]
  periods: [the 1950s]
  subjects: [boxing, working-class life, alcoholism, spare prose]
  minAge: 16
  contentNotes: [addiction, violence]
  readAlikes:
    - Headshot by Rita Bullwinkel
    - Of Mice and Men by John Steinbeck
    - Jesus' Son by Denis Johnson
  blurb: In Stockton, a washed-up boxer spars with a teenager and tells him that he has promise. Between small bouts they top onions, drink and fail the women they live with.

- title: Death Comes for the Archbishop
  author: Willa Cather
  authorCountry: United States
  year: 1927
  pages: 297
  language: en
  reach: 3
  tags: [classics, historical-fiction, atmospheric, reflective, slow-paced, adult]
  places: [New Mexico]
  periods: [the 19th century]
  subjects: [clergy, desert, male friendship, frontier life]
  minAge: 13
  contentNotes: [death, violence, racism]
  readAlikes:
    - My Ántonia by Willa Cather
    - Gilead by Marilynne Robinson
    - O Pioneers! by Willa Cather
  blurb: A French bishop and his old friend are sent to the new American territory of New Mexico. They spend their lives riding between missions and pueblos, and he builds a cathedral.

- title: The Monkey Wrench Gang
  author: Edward Abbey
  authorCountry: United States
  year: 1975
  pages: 421
  language: en
  reach: 3
  tags: [classics, adventure, satire, funny, fast-paced, adult]
  places: [Utah, Arizona]
  periods: [the 1970s]
  subjects: [the environment, activism, desert, outlaws]
  minAge: 16
  contentNotes: [violence, racism]
  readAlikes:
    - The Overstory by Richard Powers
    - Birnam Wood by Eleanor Catton
    - Desert Solitaire by Edward Abbey
  blurb: A veteran, a surgeon, his girlfriend and a lapsed Mormon river guide take to wrecking bulldozers in the canyon country. Their dream is to blow up Glen Canyon Dam.

- title: The Toilers of the Sea
  author: Victor Hugo
  authorCountry: France
  otherTitles:
    fr: [Les Travailleurs de la mer]
  year: 1866
  language: en
  reach: 2
  tags: [classics, adventure, atmospheric, sad, slow-paced, translated, adult]
  places: [Channel Islands, at sea]
  periods: [the 19th century]
  subjects: [shipwreck, unrequited love, the ocean, outsider]
  minAge: 14
  heat: none
  contentNotes: [suicide, death]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - Moby-Dick by Herman Melville
    - Les Misérables by Victor Hugo
  blurb: A Guernsey shipowner promises his niece to whoever saves the engine of his wrecked steamer. The outcast Gilliatt goes to the reef alone, to face hunger, storm and an octopus.

- title: Chemmeen
  author: Thakazhi Sivasankara Pillai
  authorCountry: India
  year: 1956
  language: en
  reach: 2
  tags: [classics, literary, sad, atmospheric, medium-paced, translated, adult]
  places: [Kerala]
  periods: [the 20th century]
  subjects: [forbidden love, village life, the ocean, tragedy]
  minAge: 14
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - The God of Small Things by Arundhati Roy
    - The Covenant of Water by Abraham Verghese
    - The Pearl by John Steinbeck
  blurb: A Hindu fisherman's daughter loves a Muslim trader and is married to another man. On the Kerala coast, it is believed that a husband's life at sea hangs on his wife's chastity.

- title: Lost Horizon
  author: James Hilton
  authorCountry: England
  year: 1933
  pages: 241
  language: en
  reach: 3
  tags: [classics, adventure, fantasy, atmospheric, reflective, medium-paced, adult]
  places: [Tibet]
  periods: [the 1930s]
  subjects: [utopia, convent or monastery, longevity, mountains]
  minAge: 13
  contentNotes: [racism, death]
  readAlikes:
    - Seven Years in Tibet by Heinrich Harrer
    - The Razor's Edge by W. Somerset Maugham
    - Siddhartha by Hermann Hesse
  blurb: Four passengers are flown off course and set down in the mountains of Tibet. The lamasery of Shangri-La has central heating, a fine library and no plans for their departure.

- title: The Tin Flute
  author: Gabrielle Roy
  authorCountry: Canada
  otherTitles:
    fr: [Bonheur d'occasion]
  year: 1945
  pages: 384
  language: en
  reach: 2
  tags: [classics, literary, sad, medium-paced, class, family, translated, adult]
  places: [Quebec]
  periods: [the Second World War]
  subjects: [poverty, working-class life, mothers and daughters, the home front]
  minAge: 14
  heat: closed-door
  contentNotes: [child-death, serious-illness]
  readAlikes:
    - A Tree Grows in Brooklyn by Betty Smith
    - The Grapes of Wrath by John Steinbeck
    - Fall on Your Knees by Ann-Marie MacDonald
  blurb: Florentine waits at a lunch counter in a Montreal slum and pins her hopes on an ambitious young man. Her mother hunts for a cheaper flat, and the war looks like the family's best chance.

- title: The President
  author: Miguel Ángel Asturias
  authorCountry: Guatemala
  alsoKnownAs:
    - Mr. President by Miguel Ángel Asturias
  otherTitles:
    es: [El Señor Presidente]
  year: 1946
  pages: 287
  language: en
  reach: 2
  tags: [classics, literary, dark, strange, medium-paced, translated, adult]
  places: [Guatemala]
  periods: [the 20th century]
  subjects: [dictatorship, power, surrealism, doomed love]
  minAge: 17
  contentNotes: [torture, violence, death, child-death, sexual-violence]
  readAlikes:
    - The Feast of the Goat by Mario Vargas Llosa
    - Pedro Páramo by Juan Rulfo
    - 1984 by George Orwell
  blurb: A beggar kills a colonel, and the President of an unnamed republic uses the death to ruin his enemies. His favourite is sent to trap a general, and falls in love with the general's daughter.

- title: Romance of the Three Kingdoms
  author: Luo Guanzhong
  authorCountry: China
  alsoKnownAs:
    - Three Kingdoms by Luo Guanzhong
  otherTitles:
    zh: [三國演義]
  language: en
  reach: 3
  tags: [classics, historical-fiction, adventure, tense, slow-paced, war, translated, adult]
  places: [China]
  periods: [Ancient China]
  subjects: [war, strategy, political intrigue, real historical figures]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Art of War by Sun Tzu
    - The Grace of Kings by Ken Liu
    - The Iliad by Homer
  blurb: As the Han dynasty falls apart, three men swear brotherhood in a peach garden. A century of battles and ruses follows, among warlords who each mean to reunite China.

- title: The Virginian
  author: Owen Wister
  authorCountry: United States
  year: 1902
  language: en
  reach: 3
  tags: [western, classics, atmospheric, medium-paced, adult]
  places: [Wyoming]
  periods: [the Old West]
  subjects: [cowboys, frontier life, courtship, justice]
  minAge: 13
  heat: none
  contentNotes: [violence, death, racism, animal-death]
  readAlikes:
    - Shane by Jack Schaefer
    - Lonesome Dove by Larry McMurtry
    - My Ántonia by Willa Cather
  blurb: A soft-spoken ranch foreman courts a schoolteacher from Vermont. He has also to hang a friend for rustling and face an enemy at sundown, in the book that set the pattern for westerns.
