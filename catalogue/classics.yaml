- title: Pride and Prejudice
  author: Jane Austen
  year: 1813
  pages: 279
  language: en
  reach: 5
  tags: [classics, romance, funny, lighthearted, medium-paced, marriage, class, enemies-to-lovers, adult]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
  blurb: With five daughters and no heir, Mrs Bennet needs sons-in-law. Her cleverest girl, Elizabeth, overhears the very rich Mr Darcy call her merely tolerable, and settles down to enjoy disliking him for the rest of her life.

- title: Jane Eyre
  author: Charlotte Brontë
  year: 1847
  pages: 532
  language: en
  reach: 5
  tags: [classics, gothic, romance, atmospheric, emotional, slow-paced, coming-of-age, feminism, class, adult]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Wuthering Heights by Emily Brontë
  blurb: A plain, penniless orphan survives a starving charity school and goes as governess to Thornfield Hall. She loves its sardonic master as an equal, but somebody laughs on the third floor at night and nobody will explain.

- title: Wuthering Heights
  author: Emily Brontë
  year: 1847
  pages: 359
  language: en
  reach: 5
  tags: [classics, gothic, dark, atmospheric, medium-paced, family, class, ghosts, adult]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Rebecca by Daphne du Maurier
  blurb: Catherine Earnshaw and the foundling Heathcliff run wild together on the Yorkshire moors until she chooses a gentleman. He returns rich, and devotes himself to ruining both families, down to their children.

- title: "1984"
  author: George Orwell
  year: 1949
  pages: 328
  language: en
  reach: 5
  tags: [classics, dystopian, science-fiction, dark, tense, medium-paced, survival, war, adult]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
  blurb: "Winston Smith rewrites old newspapers so that the Party will always have been right. In a London where the screens watch back, he commits two capital crimes: he starts a diary and he falls in love."

- title: Animal Farm
  author: George Orwell
  year: 1945
  pages: 141
  language: en
  reach: 5
  tags: [classics, satire, dystopian, dark, fast-paced, animals, class, adult]
  readAlikes:
  blurb: The animals drive out their drunken farmer and paint the rules of equality on the barn wall. The pigs kindly take on the management, and each time anyone checks, the rules read a little differently.

- title: To Kill a Mockingbird
  author: Harper Lee
  year: 1960
  pages: 323
  language: en
  reach: 5
  tags: [classics, historical-fiction, emotional, reflective, medium-paced, race, coming-of-age, courtroom, adult]
  readAlikes:
    - The Nickel Boys by Colson Whitehead
  blurb: Scout Finch spends her Alabama summers daring her brother to touch the recluse's house. Then her father agrees to defend a Black man falsely accused of rape, and she sees what her neighbours are made of.

- title: The Great Gatsby
  author: F. Scott Fitzgerald
  year: 1925
  pages: 180
  language: en
  reach: 5
  tags: [classics, literary, atmospheric, sad, medium-paced, class, marriage, adult]
  readAlikes:
    - Trust by Hernan Diaz
  blurb: Nick Carraway's Long Island neighbour throws enormous parties and does not drink at them. The mansion, the shirts and the invented past are all for one married woman across the bay, who Gatsby is sure can undo five years.

- title: The Catcher in the Rye
  author: J.D. Salinger
  year: 1951
  pages: 277
  language: en
  reach: 5
  tags: [classics, literary, reflective, funny, sad, medium-paced, coming-of-age, grief, adult]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Norwegian Wood by Haruki Murakami
  blurb: Expelled again, sixteen-year-old Holden Caulfield spends three December days adrift in New York rather than go home. He finds nearly everyone phoney, worries about the ducks in Central Park and tries not to think about his dead brother.

- title: Frankenstein
  author: Mary Shelley
  year: 1818
  pages: 260
  language: en
  reach: 5
  tags: [classics, gothic, horror, dark, atmospheric, medium-paced, grief, family, adult]
  readAlikes:
    - The Picture of Dorian Gray by Oscar Wilde
    - Never Let Me Go by Kazuo Ishiguro
  blurb: A student gives life to a body of his own making and runs from the room. Left alone, the creature learns to speak, to read and to understand how he is hated, then comes to find his maker with a request.

- title: Rebecca
  author: Daphne du Maurier
  year: 1938
  pages: 449
  language: en
  reach: 5
  tags: [classics, gothic, mystery, atmospheric, twisty, medium-paced, marriage, adult]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
  blurb: A shy paid companion marries a rich widower and goes home with him to Manderley. His drowned first wife's monogram is on everything, and the housekeeper, Mrs Danvers, keeps her bedroom exactly as she left it.

- title: Little Women
  author: Louisa May Alcott
  year: 1868
  pages: 449
  language: en
  reach: 5
  tags: [classics, cosy, emotional, hopeful, slow-paced, family, coming-of-age, adult]
  readAlikes:
    - Hello Beautiful by Ann Napolitano
  blurb: With their father away at the Civil War, the four March sisters stage plays, burn manuscripts and try to be good on very little money. Jo, who means to be a writer, would stop them all growing up if she could.

- title: The Picture of Dorian Gray
  author: Oscar Wilde
  year: 1890
  pages: 254
  language: en
  reach: 5
  tags: [classics, gothic, dark, atmospheric, medium-paced, art, class, adult]
  readAlikes:
    - The Secret History by Donna Tartt
    - Frankenstein by Mary Shelley
    - Perfume by Patrick Süskind
  blurb: A beautiful young man wishes his portrait would age in his place, and it does. Tutored in pleasure by the epigrammatic Lord Henry, he stays spotless for years while the canvas in the locked room keeps the account.

- title: The Bell Jar
  author: Sylvia Plath
  year: 1963
  pages: 244
  language: en
  reach: 5
  tags: [classics, literary, dark, reflective, medium-paced, mental-health, feminism, coming-of-age, adult]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - The Yellow Wallpaper by Charlotte Perkins Gilman
  blurb: Esther Greenwood has won a summer at a New York fashion magazine and knows she ought to be thrilled. Back home, unable to sleep, read or choose a future, she describes her breakdown with merciless wit.

- title: Crime and Punishment
  author: Fyodor Dostoevsky
  year: 1866
  pages: 671
  language: en
  reach: 5
  tags: [classics, literary, crime, dark, challenging, slow-paced, class, mental-health, translated, adult]
  readAlikes:
    - The Secret History by Donna Tartt
  blurb: A destitute St Petersburg student takes an axe to a pawnbroker to prove that extraordinary men are above the law. Fever follows, and so does a genial magistrate who seems to want nothing more than a chat.
