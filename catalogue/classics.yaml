- title: Pride and Prejudice
  author: Jane Austen
  year: 1813
  pages: 279
  language: en
  reach: 5
  tags: [classics, romance, funny, lighthearted, medium-paced, marriage, class, enemies-to-lovers, adult]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Jane Eyre by Charlotte Brontë
    - A Room with a View by E.M. Forster
    - Bridget Jones's Diary by Helen Fielding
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
    - Wide Sargasso Sea by Jean Rhys
    - The Tenant of Wildfell Hall by Anne Brontë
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
    - Tess of the D'Urbervilles by Thomas Hardy
    - The Tenant of Wildfell Hall by Anne Brontë
  blurb: Catherine Earnshaw and the foundling Heathcliff run wild together on the Yorkshire moors until she chooses a gentleman. He returns rich, and devotes himself to ruining both families, down to their children.

- title: "1984"
  author: George Orwell
  alsoKnownAs:
    - Nineteen Eighty-Four by George Orwell
  year: 1949
  pages: 328
  language: en
  reach: 5
  tags: [classics, dystopian, science-fiction, dark, tense, medium-paced, survival, war, adult]
  readAlikes:
    - Brave New World by Aldous Huxley
    - The Handmaid's Tale by Margaret Atwood
    - Prophet Song by Paul Lynch
  blurb: "Winston Smith rewrites old newspapers so that the Party will always have been right. In a London where the screens watch back, he commits two capital crimes: he starts a diary and he falls in love."

- title: Animal Farm
  author: George Orwell
  year: 1945
  pages: 141
  language: en
  reach: 5
  tags: [classics, satire, dystopian, dark, fast-paced, animals, class, adult]
  readAlikes:
    - Lord of the Flies by William Golding
    - Brave New World by Aldous Huxley
    - Catch-22 by Joseph Heller
  blurb: The animals drive out their drunken farmer and paint the rules of equality on the barn wall. The pigs kindly take on the management, and each time anyone checks, the rules read a little differently.

- title: To Kill a Mockingbird
  author: Harper Lee
  year: 1960
  pages: 323
  language: en
  reach: 5
  tags: [classics, historical-fiction, emotional, reflective, medium-paced, race, coming-of-age, courtroom, adult]
  readAlikes:
    - The Heart Is a Lonely Hunter by Carson McCullers
    - The Secret Life of Bees by Sue Monk Kidd
    - A Tree Grows in Brooklyn by Betty Smith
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
    - The Sun Also Rises by Ernest Hemingway
    - Rules of Civility by Amor Towles
    - Trust by Hernan Diaz
    - The Age of Innocence by Edith Wharton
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
    - On the Road by Jack Kerouac
  blurb: Expelled again, sixteen-year-old Holden Caulfield spends three December days adrift in New York rather than go home. He finds nearly everyone phoney, worries about the ducks in Central Park and tries not to think about his dead brother.

- title: Frankenstein
  author: Mary Shelley
  year: 1818
  pages: 260
  language: en
  reach: 5
  tags: [classics, gothic, horror, dark, atmospheric, medium-paced, grief, family, adult]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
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
    - The Thirteenth Tale by Diane Setterfield
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Woman in White by Wilkie Collins
  blurb: A shy paid companion marries a rich widower and goes home with him to Manderley. His drowned first wife's monogram is on everything, and the housekeeper, Mrs Danvers, keeps her bedroom exactly as she left it.

- title: Little Women
  author: Louisa May Alcott
  year: 1868
  pages: 449
  language: en
  series: Little Women
  position: 1
  reach: 5
  tags: [classics, cosy, emotional, hopeful, slow-paced, family, coming-of-age, adult]
  readAlikes:
    - I Capture the Castle by Dodie Smith
    - Hello Beautiful by Ann Napolitano
    - A Tree Grows in Brooklyn by Betty Smith
  blurb: With their father away at the Civil War, the four March sisters stage plays, burn manuscripts and try to be good on very little money. Jo, who means to be a writer, would stop them all growing up if she could.

- title: The Picture of Dorian Gray
  author: Oscar Wilde
  year: 1890
  pages: 254
  language: en
  reach: 5
  tags: [classics, gothic, dark, atmospheric, medium-paced, art, class, adult]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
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
    - Sorrow and Bliss by Meg Mason
  blurb: Esther Greenwood has won a summer at a New York fashion magazine and knows she ought to be thrilled. Back home, unable to sleep, read or choose a future, she describes her breakdown with merciless wit.

- title: Crime and Punishment
  author: Fyodor Dostoevsky
  year: 1866
  pages: 671
  language: en
  reach: 5
  tags: [classics, literary, crime, dark, challenging, slow-paced, class, mental-health, translated, adult]
  readAlikes:
    - The Stranger by Albert Camus
    - The Trial by Franz Kafka
    - The Secret History by Donna Tartt
    - Anna Karenina by Leo Tolstoy
  blurb: A destitute St Petersburg student takes an axe to a pawnbroker to prove that extraordinary men are above the law. Fever follows, and so does a genial magistrate who seems to want nothing more than a chat.

- title: Emma
  author: Jane Austen
  year: 1815
  pages: 474
  language: en
  reach: 5
  tags: [classics, romance, funny, lighthearted, slow-paced, marriage, class, adult]
  readAlikes:
    - Middlemarch by George Eliot
    - A Room with a View by E.M. Forster
    - Cold Comfort Farm by Stella Gibbons
    - The Importance of Being Earnest by Oscar Wilde
  blurb: Rich, clever and underoccupied, Emma Woodhouse takes up matchmaking and misreads every heart in Highbury, including her own. Only her neighbour Mr Knightley ever tells her she is wrong, which he has frequent occasion to do.

- title: Persuasion
  author: Jane Austen
  year: 1817
  pages: 249
  language: en
  reach: 4
  tags: [classics, romance, reflective, emotional, slow-paced, marriage, class, adult]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - The Remains of the Day by Kazuo Ishiguro
    - Jane Eyre by Charlotte Brontë
    - The Age of Innocence by Edith Wharton
  blurb: At nineteen Anne Elliot was talked out of marrying a penniless naval officer. Eight years later he is back, rich and coldly polite, and she must sit at the piano while he dances with younger women.

- title: Sense and Sensibility
  author: Jane Austen
  year: 1811
  pages: 409
  language: en
  reach: 5
  tags: [classics, romance, funny, emotional, slow-paced, family, marriage, adult]
  readAlikes:
    - Little Women by Louisa May Alcott
    - North and South by Elizabeth Gaskell
    - I Capture the Castle by Dodie Smith
    - Middlemarch by George Eliot
  blurb: Turned out of their home by a mean sister-in-law, the Dashwood sisters each fall for a man who is not as free as he seems. Marianne suffers at full volume; Elinor says nothing and does the accounts.

- title: Great Expectations
  author: Charles Dickens
  year: 1860
  pages: 505
  language: en
  reach: 5
  tags: [classics, atmospheric, funny, slow-paced, coming-of-age, class, adult]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - The Goldfinch by Donna Tartt
    - Vanity Fair by William Makepeace Thackeray
    - Fingersmith by Sarah Waters
  blurb: Pip, a blacksmith's boy, is sent to play at a house where the clocks stopped on a wedding day. When an anonymous fortune arrives to make him a gentleman, he is sure he knows whom to thank.

- title: David Copperfield
  author: Charles Dickens
  year: 1849
  pages: 882
  language: en
  reach: 4
  tags: [classics, funny, emotional, slow-paced, coming-of-age, class, adult]
  readAlikes:
    - Demon Copperhead by Barbara Kingsolver
    - Jane Eyre by Charlotte Brontë
    - Middlemarch by George Eliot
    - A Prayer for Owen Meany by John Irving
  blurb: Put to work in a bottle warehouse by his stepfather, David runs away to a donkey-hating aunt and starts again. His road to becoming a writer is crowded with Micawbers, Peggottys and the very humble Uriah Heep.

- title: A Tale of Two Cities
  author: Charles Dickens
  year: 1859
  pages: 489
  language: en
  reach: 5
  tags: [classics, historical-fiction, tense, emotional, medium-paced, war, class, adult]
  readAlikes:
    - Les Misérables by Victor Hugo
    - The Count of Monte Cristo by Alexandre Dumas
    - War and Peace by Leo Tolstoy
    - Wolf Hall by Hilary Mantel
  blurb: A doctor is released after eighteen years in the Bastille, and his daughter is loved by two men who look alike. The Revolution draws them all back to Paris, where Madame Defarge has been knitting names.

- title: A Christmas Carol
  author: Charles Dickens
  year: 1843
  pages: 104
  language: en
  reach: 5
  tags: [classics, hopeful, cosy, fast-paced, ghosts, class, adult]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Little Women by Louisa May Alcott
    - The Little Prince by Antoine de Saint-Exupéry
    - A Man Called Ove by Fredrik Backman
  blurb: On Christmas Eve a London miser is visited by his dead partner, in chains, and told to expect three more callers. They show him the boy he was, the clerk he underpays and a grave nobody visits.

- title: Middlemarch
  author: George Eliot
  year: 1871
  pages: 904
  language: en
  reach: 4
  tags: [classics, literary, reflective, slow-paced, marriage, small-town, class, adult]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - North and South by Elizabeth Gaskell
    - Vanity Fair by William Makepeace Thackeray
    - Persuasion by Jane Austen
  blurb: Ardent Dorothea marries a dried-up scholar in the belief that he is great; an ambitious doctor marries the prettiest girl in town. Around these two mistakes, a whole Midlands community is understood and very nearly forgiven.

- title: North and South
  author: Elizabeth Gaskell
  year: 1854
  pages: 521
  language: en
  reach: 3
  tags: [classics, romance, emotional, slow-paced, class, enemies-to-lovers, adult]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Middlemarch by George Eliot
    - Jane Eyre by Charlotte Brontë
    - Persuasion by Jane Austen
  blurb: Uprooted from Hampshire to a smoky mill town, Margaret Hale sides with the workers and argues with their master, John Thornton. When a strike turns into a riot, she acts on impulse and he draws the wrong conclusion.

- title: The Tenant of Wildfell Hall
  author: Anne Brontë
  year: 1848
  pages: 542
  language: en
  reach: 3
  tags: [classics, gothic, emotional, dark, slow-paced, marriage, feminism, adult]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Wuthering Heights by Emily Brontë
    - North and South by Elizabeth Gaskell
    - Tess of the D'Urbervilles by Thomas Hardy
  blurb: A young widow takes a half-ruined house, paints for a living and will not let her son near wine. When gossip turns nasty, she hands the farmer who loves her a diary of her marriage.

- title: Tess of the D'Urbervilles
  author: Thomas Hardy
  year: 1891
  pages: 518
  language: en
  reach: 4
  tags: [classics, sad, atmospheric, slow-paced, class, feminism, adult]
  readAlikes:
    - Wuthering Heights by Emily Brontë
    - Madame Bovary by Gustave Flaubert
    - The Scarlet Letter by Nathaniel Hawthorne
    - Anna Karenina by Leo Tolstoy
  blurb: Sent to claim kinship with a rich family, a Wessex village girl is ruined by its son. A summer on a dairy farm offers her love and a fresh start, if she can bring herself to keep silent.

- title: Far from the Madding Crowd
  author: Thomas Hardy
  year: 1874
  pages: 433
  language: en
  reach: 3
  tags: [classics, romance, atmospheric, emotional, slow-paced, marriage, adult]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Persuasion by Jane Austen
    - Middlemarch by George Eliot
    - Jane Eyre by Charlotte Brontë
  blurb: Bathsheba Everdene inherits a farm and announces she will run it herself. She is courted by a patient shepherd, a bachelor unhinged by her joke valentine and a sergeant who is very good with a sword.

- title: Vanity Fair
  author: William Makepeace Thackeray
  year: 1847
  pages: 867
  language: en
  reach: 3
  tags: [classics, satire, funny, slow-paced, class, marriage, adult]
  readAlikes:
    - Middlemarch by George Eliot
    - Gone with the Wind by Margaret Mitchell
    - Emma by Jane Austen
    - The Age of Innocence by Edith Wharton
  blurb: Becky Sharp leaves school by throwing a dictionary out of the carriage window. With no money and no scruples, she climbs through Regency society and the Waterloo campaign, while her sweet friend Amelia worships the wrong man.

- title: The Woman in White
  author: Wilkie Collins
  year: 1859
  pages: 672
  language: en
  reach: 4
  tags: [classics, gothic, mystery, twisty, atmospheric, slow-paced, marriage, adult]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Fingersmith by Sarah Waters
    - Jane Eyre by Charlotte Brontë
    - The Thirteenth Tale by Diane Setterfield
  blurb: A drawing master meets a fugitive from an asylum on a moonlit road, then finds that his new pupil is her double. Witness by witness, a plot emerges, run by the charming, mouse-keeping Count Fosco.

- title: The Strange Case of Dr Jekyll and Mr Hyde
  author: Robert Louis Stevenson
  alsoKnownAs:
    - Dr Jekyll and Mr Hyde by Robert Louis Stevenson
  year: 1886
  pages: 96
  language: en
  reach: 5
  tags: [classics, gothic, horror, dark, atmospheric, fast-paced, mental-health, adult]
  readAlikes:
    - Frankenstein by Mary Shelley
    - The Picture of Dorian Gray by Oscar Wilde
    - The Metamorphosis by Franz Kafka
  blurb: A London lawyer wants to know why his respectable friend has left everything to a repellent little man who tramples children. The answer lies behind a blistered back door, in a laboratory, in a sealed confession.

- title: The Count of Monte Cristo
  author: Alexandre Dumas
  year: 1844
  pages: 1276
  language: en
  reach: 5
  tags: [classics, adventure, historical-fiction, tense, twisty, medium-paced, class, translated, adult]
  readAlikes:
    - Les Misérables by Victor Hugo
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - A Tale of Two Cities by Charles Dickens
    - Shōgun by James Clavell
  blurb: Framed on the day of his betrothal, a young sailor spends fourteen years in an island dungeon, where a fellow prisoner gives him an education and a treasure map. He reappears in Paris, fabulously rich and in no hurry.

- title: Les Misérables
  author: Victor Hugo
  year: 1862
  pages: 1463
  language: en
  reach: 5
  tags: [classics, historical-fiction, emotional, sad, slow-paced, class, war, translated, adult]
  readAlikes:
    - The Count of Monte Cristo by Alexandre Dumas
    - A Tale of Two Cities by Charles Dickens
    - War and Peace by Leo Tolstoy
    - A Fine Balance by Rohinton Mistry
  blurb: After nineteen years' hard labour that began with a loaf, Jean Valjean is changed by a bishop's mercy. He raises a dead woman's child, pursued to the barricades and sewers of Paris by a policeman who cannot believe in change.

- title: Madame Bovary
  author: Gustave Flaubert
  year: 1856
  pages: 329
  language: en
  reach: 4
  tags: [classics, literary, sad, reflective, slow-paced, marriage, translated, adult]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - The Awakening by Kate Chopin
    - Revolutionary Road by Richard Yates
    - Tess of the D'Urbervilles by Thomas Hardy
  blurb: Raised on romances, Emma marries a country doctor and finds that he is happy and chews loudly. She looks for the promised rapture in two lovers and a great deal of shopping, all of it on credit.

- title: Anna Karenina
  author: Leo Tolstoy
  year: 1878
  pages: 964
  language: en
  reach: 5
  tags: [classics, literary, emotional, reflective, slow-paced, marriage, class, translated, adult]
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - Middlemarch by George Eliot
    - The Age of Innocence by Edith Wharton
    - The Brothers Karamazov by Fyodor Dostoevsky
  blurb: Anna comes to Moscow to mend her brother's marriage and meets a cavalry officer at the station. As she gives up everything for him, an awkward landowner named Levin mows hay, courts Kitty and wonders how to live.

- title: War and Peace
  author: Leo Tolstoy
  year: 1869
  pages: 1392
  language: en
  reach: 5
  tags: [classics, historical-fiction, reflective, challenging, slow-paced, war, family, translated, adult]
  readAlikes:
    - Les Misérables by Victor Hugo
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Middlemarch by George Eliot
    - Gone with the Wind by Margaret Mitchell
  blurb: Bumbling Pierre inherits a fortune, proud Andrei seeks glory and Natasha goes to her first ball. Then Napoleon marches on Moscow, and history turns out to be made by nobody who thinks he is in charge.

- title: The Death of Ivan Ilyich
  author: Leo Tolstoy
  alsoKnownAs:
    - The Death of Ivan Ilych by Leo Tolstoy
  year: 1886
  pages: 86
  language: en
  reach: 3
  tags: [classics, literary, reflective, sad, medium-paced, grief, translated, adult]
  readAlikes:
    - Stoner by John Williams
    - The Metamorphosis by Franz Kafka
    - The Remains of the Day by Kazuo Ishiguro
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A successful judge bumps his side while arranging curtains and slowly realises he is dying. Colleagues think about his job, his family about the theatre, and he about whether his entirely correct life was all wrong.

- title: The Brothers Karamazov
  author: Fyodor Dostoevsky
  year: 1880
  pages: 796
  language: en
  reach: 4
  tags: [classics, literary, challenging, reflective, slow-paced, family, courtroom, translated, adult]
  readAlikes:
    - East of Eden by John Steinbeck
    - Anna Karenina by Leo Tolstoy
    - The Master and Margarita by Mikhail Bulgakov
    - The Plague by Albert Camus
  blurb: "A lecherous old buffoon has three sons: a sensualist, an atheist and a novice monk. When he is murdered, the question of who did it becomes the question of whether, without God, everything is permitted."

- title: White Nights
  author: Fyodor Dostoevsky
  year: 1848
  pages: 82
  language: en
  reach: 4
  tags: [classics, short-stories, romance, sad, reflective, medium-paced, friendship, translated, adult]
  readAlikes:
    - The Death of Ivan Ilyich by Leo Tolstoy
    - Norwegian Wood by Haruki Murakami
    - Giovanni's Room by James Baldwin
    - The Metamorphosis by Franz Kafka
  blurb: A St Petersburg dreamer who knows the houses better than any person meets a girl crying by a canal. She is waiting for another man, and will be his friend provided he does not fall in love. He has four nights.

- title: The Master and Margarita
  author: Mikhail Bulgakov
  year: 1967
  pages: 384
  language: en
  reach: 4
  tags: [classics, magical-realism, satire, strange, funny, medium-paced, books, magic, translated, adult]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Kafka on the Shore by Haruki Murakami
    - The Trial by Franz Kafka
    - Midnight's Children by Salman Rushdie
  blurb: The Devil visits officially atheist Moscow with a pistol-toting cat and makes havoc among the literary bureaucrats. Meanwhile Margarita will do anything, including fly naked on a broom, for a broken man who wrote a novel about Pilate.

- title: The Metamorphosis
  author: Franz Kafka
  year: 1915
  pages: 74
  language: en
  reach: 5
  tags: [classics, literary, strange, dark, fast-paced, family, translated, adult]
  readAlikes:
    - The Stranger by Albert Camus
    - The Vegetarian by Han Kang
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Death of Ivan Ilyich by Leo Tolstoy
  blurb: Gregor Samsa wakes to find he has become an enormous insect, and worries about missing his train. The family he has been supporting is horrified, then dutiful, then increasingly in need of the room.

- title: The Trial
  author: Franz Kafka
  year: 1925
  pages: 255
  language: en
  reach: 4
  tags: [classics, literary, strange, dark, medium-paced, courtroom, translated, adult]
  readAlikes:
    - "1984 by George Orwell"
    - The Stranger by Albert Camus
    - Catch-22 by Joseph Heller
    - Crime and Punishment by Fyodor Dostoevsky
  blurb: Josef K. is arrested on his thirtieth birthday and told to carry on going to the bank. The court sits in tenement attics, nobody will state the charge, and everyone who offers help makes him feel guiltier.

- title: The Stranger
  author: Albert Camus
  alsoKnownAs:
    - The Outsider by Albert Camus
  year: 1942
  pages: 123
  language: en
  reach: 5
  tags: [classics, literary, reflective, dark, medium-paced, courtroom, translated, adult]
  readAlikes:
    - The Trial by Franz Kafka
    - Crime and Punishment by Fyodor Dostoevsky
    - The Metamorphosis by Franz Kafka
    - Waiting for Godot by Samuel Beckett
  blurb: Meursault does not cry at his mother's funeral, and soon afterwards shoots a man on an Algiers beach, in the glare of the sun. At his trial it is the first fact that the court cannot forgive.

- title: The Plague
  author: Albert Camus
  year: 1947
  pages: 308
  language: en
  reach: 4
  tags: [classics, literary, reflective, dark, slow-paced, medicine, survival, translated, adult]
  readAlikes:
    - Blindness by José Saramago
    - Station Eleven by Emily St. John Mandel
    - Year of Wonders by Geraldine Brooks
    - The Trial by Franz Kafka
  blurb: First the rats of Oran come out to die, then the gates are shut. A doctor, a stranded journalist and a clerk stuck on his novel's first sentence go on fighting the epidemic, without heroics or much hope.

- title: Siddhartha
  author: Hermann Hesse
  year: 1922
  pages: 152
  language: en
  reach: 4
  tags: [classics, literary, reflective, inspiring, medium-paced, coming-of-age, translated, adult]
  readAlikes:
    - The Alchemist by Paulo Coelho
    - The Prophet by Kahlil Gibran
    - Life of Pi by Yann Martel
    - The Little Prince by Antoine de Saint-Exupéry
  blurb: A Brahmin's son meets the Buddha and politely declines to follow him, sure that wisdom cannot be taught. He tries fasting, love and money in turn, and ends up apprenticed to a ferryman, listening to a river.

- title: The Little Prince
  author: Antoine de Saint-Exupéry
  year: 1943
  pages: 96
  language: en
  reach: 5
  tags: [classics, fantasy, reflective, emotional, fast-paced, friendship, translated, adult]
  readAlikes:
    - The Alchemist by Paulo Coelho
    - Siddhartha by Hermann Hesse
    - The Prophet by Kahlil Gibran
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: A pilot stranded in the Sahara is asked by a small boy to draw a sheep. The boy has left his asteroid after a quarrel with a rose, and has found grown-ups very odd on every planet since.

- title: Don Quixote
  author: Miguel de Cervantes
  alsoKnownAs:
    - Don Quixote by Miguel de Cervantes Saavedra
  year: 1605
  pages: 1023
  language: en
  reach: 4
  tags: [classics, satire, adventure, funny, slow-paced, friendship, books, translated, adult]
  readAlikes:
    - Candide by Voltaire
    - A Confederacy of Dunces by John Kennedy Toole
    - The Adventures of Huckleberry Finn by Mark Twain
    - Moby-Dick by Herman Melville
  blurb: An ageing gentleman reads so many tales of chivalry that he puts on rusty armour and rides out to right wrongs. His neighbour Sancho comes too, pointing out that the giants are windmills and staying anyway.

- title: Candide
  author: Voltaire
  year: 1759
  pages: 129
  language: en
  reach: 3
  tags: [classics, satire, funny, dark, fast-paced, war, translated, adult]
  readAlikes:
    - Don Quixote by Miguel de Cervantes
    - Catch-22 by Joseph Heller
    - Animal Farm by George Orwell
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: Taught that this is the best of all possible worlds, an innocent is kicked out of a castle and into war, earthquake and the Inquisition. His tutor, though hanged and dissected, sees no reason to revise the theory.

- title: All Quiet on the Western Front
  author: Erich Maria Remarque
  year: 1929
  pages: 296
  language: en
  reach: 4
  tags: [classics, historical-fiction, sad, dark, medium-paced, war, friendship, translated, adult]
  readAlikes:
    - The Things They Carried by Tim O'Brien
    - Birdsong by Sebastian Faulks
    - In Memoriam by Alice Winn
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: Paul and his classmates enlist because their schoolmaster made a speech. In the trenches they learn to tell shells by their sound and to covet a dying friend's boots, and on leave he finds he can no longer go home.

- title: Moby-Dick
  author: Herman Melville
  year: 1851
  pages: 720
  language: en
  reach: 5
  tags: [classics, adventure, challenging, atmospheric, slow-paced, animals, survival, adult]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - Blood Meridian by Cormac McCarthy
    - Heart of Darkness by Joseph Conrad
    - Don Quixote by Miguel de Cervantes
  blurb: "Ishmael signs on to a Nantucket whaler whose captain has a private purpose: to kill the white whale that took his leg. The voyage makes room for jokes, sermons and everything then known about blubber."

- title: The Adventures of Huckleberry Finn
  author: Mark Twain
  year: 1884
  pages: 327
  language: en
  reach: 5
  tags: [classics, adventure, satire, funny, medium-paced, race, friendship, adult]
  readAlikes:
    - James by Percival Everett
    - To Kill a Mockingbird by Harper Lee
    - This Tender Land by William Kent Krueger
    - The Catcher in the Rye by J.D. Salinger
  blurb: Huck fakes his own murder to escape his father and rafts down the Mississippi with Jim, who is escaping slavery. Between feuds and con men, he struggles with a conscience that tells him helping his friend is a sin.

- title: The Scarlet Letter
  author: Nathaniel Hawthorne
  year: 1850
  pages: 279
  language: en
  reach: 4
  tags: [classics, historical-fiction, dark, atmospheric, slow-paced, feminism, small-town, adult]
  readAlikes:
    - The Crucible by Arthur Miller
    - Tess of the D'Urbervilles by Thomas Hardy
    - Hour of the Witch by Chris Bohjalian
    - The Handmaid's Tale by Margaret Atwood
  blurb: Puritan Boston sentences Hester Prynne to wear a red A for adultery, and she embroiders it in gold. She will not name her child's father, so her long-lost husband, in disguise, settles in to find him.

- title: The Age of Innocence
  author: Edith Wharton
  year: 1920
  pages: 305
  language: en
  reach: 4
  tags: [classics, literary, romance, reflective, sad, slow-paced, class, marriage, adult]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - The Remains of the Day by Kazuo Ishiguro
    - Persuasion by Jane Austen
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Newland Archer is perfectly engaged when his fiancée's cousin returns from Europe without her husband. Old New York never says an unpleasant word, and closes around the two of them by means of dinner invitations.

- title: The Awakening
  author: Kate Chopin
  year: 1899
  pages: 195
  language: en
  reach: 3
  tags: [classics, literary, reflective, atmospheric, slow-paced, feminism, marriage, adult]
  readAlikes:
    - Madame Bovary by Gustave Flaubert
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Mrs Dalloway by Virginia Woolf
    - The Bell Jar by Sylvia Plath
  blurb: During a summer on the Louisiana Gulf, Edna Pontellier learns to swim and notices that she is a person. Back in New Orleans she stops receiving callers, takes up painting and moves out of her husband's house.

- title: Heart of Darkness
  author: Joseph Conrad
  year: 1899
  pages: 110
  language: en
  reach: 4
  tags: [classics, literary, dark, atmospheric, challenging, slow-paced, race, adult]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - The Poisonwood Bible by Barbara Kingsolver
    - Lord of the Flies by William Golding
    - Moby-Dick by Herman Melville
  blurb: Marlow takes a battered steamer up the Congo to fetch Kurtz, the company's most successful ivory agent and a man of high ideals. Each station on the way shows more plainly what Europe's civilising mission consists of.

- title: A Room with a View
  author: E.M. Forster
  year: 1908
  pages: 224
  language: en
  reach: 4
  tags: [classics, romance, funny, lighthearted, medium-paced, class, coming-of-age, adult]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - Still Life by Sarah Winman
    - I Capture the Castle by Dodie Smith
    - The Age of Innocence by Edith Wharton
  blurb: Lucy Honeychurch is kissed among the violets near Florence by an unsuitable young man, and hurried home to Surrey. She gets engaged to a prig instead, and is doing well until the young man takes a villa nearby.

- title: Mrs Dalloway
  author: Virginia Woolf
  year: 1925
  pages: 194
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, mental-health, marriage, adult]
  readAlikes:
    - The Hours by Michael Cunningham
    - Dubliners by James Joyce
    - The Awakening by Kate Chopin
    - The Remains of the Day by Kazuo Ishiguro
  blurb: On a June day in 1923, Clarissa buys flowers for her party and is visited by the man she refused. Across London, under the same striking clocks, a shell-shocked veteran is being failed by his doctors.

- title: To the Lighthouse
  author: Virginia Woolf
  year: 1927
  pages: 209
  language: en
  reach: 4
  tags: [classics, literary, reflective, challenging, slow-paced, family, grief, art, adult]
  readAlikes:
    - The Hours by Michael Cunningham
    - Orbital by Samantha Harvey
    - Gilead by Marilynne Robinson
    - The Sound and the Fury by William Faulkner
  blurb: At the Ramsays' summer house on Skye, a child is told the weather will be too bad for the boat trip, and a guest struggles with a painting. Ten years and a war later, those who are left try again.

- title: Orlando
  author: Virginia Woolf
  year: 1928
  pages: 228
  language: en
  reach: 3
  tags: [classics, literary, magical-realism, strange, funny, medium-paced, lgbtq, feminism, adult]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - Middlesex by Jeffrey Eugenides
    - The Picture of Dorian Gray by Oscar Wilde
    - Life After Life by Kate Atkinson
  blurb: An Elizabethan nobleman has his heart broken on the frozen Thames, goes as ambassador to Constantinople and wakes up a woman. She takes it calmly, and lives on into the motor age, still revising the same poem.

- title: Brave New World
  author: Aldous Huxley
  year: 1932
  pages: 268
  language: en
  reach: 5
  tags: [classics, dystopian, science-fiction, dark, reflective, medium-paced, class, adult]
  readAlikes:
    - "1984 by George Orwell"
    - Never Let Me Go by Kazuo Ishiguro
    - The Handmaid's Tale by Margaret Atwood
  blurb: People are grown in bottles, conditioned to love their jobs and given a drug for any remaining feelings. Into this contented London comes a young man raised on Shakespeare, who claims the right to be unhappy.

- title: Lord of the Flies
  author: William Golding
  year: 1954
  pages: 224
  language: en
  reach: 5
  tags: [classics, dark, tense, medium-paced, survival, coming-of-age, adult]
  readAlikes:
    - Animal Farm by George Orwell
    - Heart of Darkness by Joseph Conrad
    - Blindness by José Saramago
    - The Secret History by Donna Tartt
  blurb: Schoolboys stranded on a tropical island elect a chief, light a signal fire and agree that whoever holds the conch may speak. But hunting is more fun than building shelters, and the little ones say there is a beast.

- title: Brideshead Revisited
  author: Evelyn Waugh
  year: 1945
  pages: 351
  language: en
  reach: 4
  tags: [classics, literary, reflective, atmospheric, slow-paced, class, friendship, family, adult]
  readAlikes:
    - The Secret History by Donna Tartt
    - The Remains of the Day by Kazuo Ishiguro
    - Atonement by Ian McEwan
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Billeted at a great house in wartime, Charles Ryder realises he has been here before. He remembers Oxford, Sebastian and his teddy bear, and twenty years of loving a Catholic family whose faith he never took seriously enough.

- title: I Capture the Castle
  author: Dodie Smith
  year: 1948
  pages: 408
  language: en
  reach: 3
  tags: [classics, romance, funny, cosy, medium-paced, coming-of-age, family, adult]
  readAlikes:
    - Cold Comfort Farm by Stella Gibbons
    - Little Women by Louisa May Alcott
    - A Room with a View by E.M. Forster
    - Pride and Prejudice by Jane Austen
  blurb: Cassandra, seventeen, keeps a journal of life in a crumbling Suffolk castle with no furniture left to sell and a father who has stopped writing. Then two American brothers inherit the estate, and her sister resolves to marry one.

- title: Cold Comfort Farm
  author: Stella Gibbons
  year: 1932
  pages: 233
  language: en
  reach: 3
  tags: [classics, satire, funny, lighthearted, medium-paced, family, adult]
  readAlikes:
    - Emma by Jane Austen
    - I Capture the Castle by Dodie Smith
    - Right Ho, Jeeves by P.G. Wodehouse
    - The Importance of Being Earnest by Oscar Wilde
  blurb: Orphaned and sensible, Flora Poste goes to live with her doom-laden Sussex cousins, ruled by an aunt who once saw something nasty in the woodshed. She decides that what they all need is tidying up.

- title: Right Ho, Jeeves
  author: P.G. Wodehouse
  year: 1934
  pages: 272
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, fast-paced, class, friendship, adult]
  readAlikes:
    - Cold Comfort Farm by Stella Gibbons
    - The Importance of Being Earnest by Oscar Wilde
    - Emma by Jane Austen
    - A Confederacy of Dunces by John Kennedy Toole
  blurb: Convinced that his valet has lost his grip, Bertie Wooster takes personal charge of two romances at Aunt Dahlia's. The results include the chef's resignation and a teetotal newt-fancier presenting school prizes full of gin.

- title: Of Mice and Men
  author: John Steinbeck
  year: 1937
  pages: 107
  language: en
  reach: 5
  tags: [classics, sad, emotional, fast-paced, friendship, class, adult]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - Flowers for Algernon by Daniel Keyes
    - The Old Man and the Sea by Ernest Hemingway
    - The Heart Is a Lonely Hunter by Carson McCullers
  blurb: George and huge, childlike Lennie drift between California ranches, telling each other about the little farm they will have, with rabbits. At the new job it seems almost within reach, if Lennie can keep from touching soft things.

- title: East of Eden
  author: John Steinbeck
  year: 1952
  pages: 601
  language: en
  reach: 5
  tags: [classics, literary, historical-fiction, emotional, reflective, slow-paced, family, adult]
  readAlikes:
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Lonesome Dove by Larry McMurtry
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Demon Copperhead by Barbara Kingsolver
  blurb: In the Salinas Valley, two generations of Trask brothers compete for a father's love, in the shadow of a woman without a conscience. Their cook, Lee, thinks one Hebrew word in the story of Cain might free them.

- title: The Grapes of Wrath
  author: John Steinbeck
  year: 1939
  pages: 479
  language: en
  reach: 5
  tags: [classics, historical-fiction, sad, emotional, slow-paced, class, migration, family, adult]
  readAlikes:
    - The Four Winds by Kristin Hannah
    - Demon Copperhead by Barbara Kingsolver
    - Les Misérables by Victor Hugo
    - To Kill a Mockingbird by Harper Lee
  blurb: Tractored off their Oklahoma land, the Joads load three generations onto a truck and follow a handbill to California. So have hundreds of thousands of others, and Ma's whole will goes into keeping the family together.

- title: The Old Man and the Sea
  author: Ernest Hemingway
  year: 1952
  pages: 127
  language: en
  reach: 5
  tags: [classics, literary, reflective, tense, medium-paced, survival, animals, adult]
  readAlikes:
    - Moby-Dick by Herman Melville
    - Life of Pi by Yann Martel
    - Of Mice and Men by John Steinbeck
    - The Road by Cormac McCarthy
  blurb: After eighty-four days without a catch, an old Cuban fisherman rows far out and hooks a marlin longer than his skiff. It tows him for days, and he comes to love it. Then he has to get it home.

- title: The Sun Also Rises
  author: Ernest Hemingway
  year: 1926
  pages: 251
  language: en
  reach: 4
  tags: [classics, literary, reflective, sad, medium-paced, friendship, war, adult]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Paris Wife by Paula McLain
    - On the Road by Jack Kerouac
    - Giovanni's Room by James Baldwin
  blurb: Jake Barnes loves Lady Brett Ashley, and a war wound means nothing can come of it. They drink their way from Paris to the fiesta at Pamplona with several of her admirers, where she notices a young bullfighter.

- title: For Whom the Bell Tolls
  author: Ernest Hemingway
  year: 1940
  pages: 471
  language: en
  reach: 4
  tags: [classics, historical-fiction, tense, sad, slow-paced, war, adult]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - A Long Petal of the Sea by Isabel Allende
    - The Things They Carried by Tim O'Brien
    - Birdsong by Sebastian Faulks
  blurb: An American teacher joins a guerrilla band in the Spanish mountains with orders to blow up a bridge. He has three days, a leader he cannot trust and a newly found love to fit a lifetime into.

- title: The Sound and the Fury
  author: William Faulkner
  year: 1929
  pages: 326
  language: en
  reach: 3
  tags: [classics, literary, challenging, dark, slow-paced, family, race, adult]
  readAlikes:
    - Beloved by Toni Morrison
    - To the Lighthouse by Virginia Woolf
    - Blood Meridian by Cormac McCarthy
    - The God of Small Things by Arundhati Roy
  blurb: Three brothers of a decayed Mississippi family are fixated on their lost sister Caddy. One has no sense of time, one cannot bear it and one counts only money; the cook, Dilsey, sees the whole.

- title: The Heart Is a Lonely Hunter
  author: Carson McCullers
  year: 1940
  pages: 359
  language: en
  reach: 3
  tags: [classics, literary, sad, reflective, slow-paced, small-town, friendship, adult]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - Of Mice and Men by John Steinbeck
    - Stoner by John Williams
    - A Tree Grows in Brooklyn by Betty Smith
  blurb: In a Georgia mill town, a music-mad girl, a Black doctor, an agitator and a café owner each confide in a deaf man, certain that he alone understands. None thinks to ask whom he is missing.

- title: A Tree Grows in Brooklyn
  author: Betty Smith
  year: 1943
  pages: 496
  language: en
  reach: 4
  tags: [classics, historical-fiction, emotional, hopeful, slow-paced, coming-of-age, class, family, adult]
  readAlikes:
    - Little Women by Louisa May Alcott
    - My Brilliant Friend by Elena Ferrante
    - To Kill a Mockingbird by Harper Lee
    - Angela's Ashes by Frank McCourt
  blurb: Francie Nolan sells junk for pennies and reads a library book a day on the fire escape. Between a charming, drunken father and a mother who scrubs floors, she scrapes together an education in the Williamsburg tenements.

- title: Gone with the Wind
  author: Margaret Mitchell
  year: 1936
  pages: 1037
  language: en
  reach: 5
  tags: [classics, historical-fiction, romance, emotional, medium-paced, war, survival, adult]
  readAlikes:
    - Vanity Fair by William Makepeace Thackeray
    - The Thorn Birds by Colleen McCullough
    - Cold Mountain by Charles Frazier
    - War and Peace by Leo Tolstoy
  blurb: Spoilt Scarlett O'Hara lies, marries and claws her way through the Civil War to keep her plantation, wanting the wrong man throughout. A huge feat of storytelling, which also romanticises the slaveholding South.

- title: Catch-22
  author: Joseph Heller
  year: 1961
  pages: 453
  language: en
  reach: 5
  tags: [classics, satire, funny, dark, medium-paced, war, adult]
  readAlikes:
    - Slaughterhouse-Five by Kurt Vonnegut
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - A Confederacy of Dunces by John Kennedy Toole
    - The Trial by Franz Kafka
  blurb: Yossarian, a bombardier, is upset that strangers keep trying to kill him. He can be grounded if he is mad, but asking to be grounded proves he is sane, and the colonel has raised the number of missions again.

- title: Slaughterhouse-Five
  author: Kurt Vonnegut
  year: 1969
  pages: 275
  language: en
  reach: 5
  tags: [classics, satire, science-fiction, dark, funny, strange, fast-paced, war, time-travel, adult]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Things They Carried by Tim O'Brien
    - All Quiet on the Western Front by Erich Maria Remarque
    - Tenth of December by George Saunders
  blurb: Billy Pilgrim slips helplessly between his optometry practice, a zoo on the planet Tralfamadore and the meat locker where he survived the firebombing of Dresden. The author was in that locker too, and could find no straighter way to tell it.

- title: One Flew Over the Cuckoo's Nest
  author: Ken Kesey
  year: 1962
  pages: 325
  language: en
  reach: 4
  tags: [classics, literary, dark, funny, medium-paced, mental-health, friendship, adult]
  readAlikes:
    - Catch-22 by Joseph Heller
    - The Bell Jar by Sylvia Plath
    - Flowers for Algernon by Daniel Keyes
    - The Catcher in the Rye by J.D. Salinger
  blurb: A brawling gambler gets himself moved from a prison farm to a psychiatric ward, and bets he can rattle Nurse Ratched. Their war is watched by Chief Bromden, who has pretended for years to be deaf.

- title: On the Road
  author: Jack Kerouac
  year: 1957
  pages: 307
  language: en
  reach: 4
  tags: [classics, literary, reflective, fast-paced, friendship, music, adult]
  readAlikes:
    - The Sun Also Rises by Ernest Hemingway
    - The Catcher in the Rye by J.D. Salinger
    - The Lincoln Highway by Amor Towles
    - Leaves of Grass by Walt Whitman
  blurb: Sal Paradise tears back and forth across America after Dean Moriarty, car thief and holy talker. There is jazz, Benzedrine and a trail of abandoned wives, set down in prose that hardly stops for petrol.

- title: Lolita
  author: Vladimir Nabokov
  year: 1955
  pages: 336
  language: en
  reach: 5
  tags: [classics, literary, dark, challenging, slow-paced, family, adult]
  readAlikes:
    - My Dark Vanessa by Kate Elizabeth Russell
    - Perfume by Patrick Süskind
    - The Picture of Dorian Gray by Oscar Wilde
    - Disgrace by J.M. Coetzee
  blurb: From his cell, a cultivated European explains how he came to abduct his twelve-year-old stepdaughter and drive her round America's motels. His dazzling prose is the defence; the child crying every night can be heard through it.

- title: Stoner
  author: John Williams
  year: 1965
  pages: 278
  language: en
  reach: 4
  tags: [classics, literary, reflective, sad, slow-paced, school, marriage, books, adult]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Gilead by Marilynne Robinson
    - The Death of Ivan Ilyich by Leo Tolstoy
    - Revolutionary Road by Richard Yates
  blurb: A Missouri farm boy goes to university to study agriculture and is ambushed by a sonnet. He stays to teach for forty years, marries badly, loses a departmental feud and loves once, and it all matters enormously.

- title: Revolutionary Road
  author: Richard Yates
  year: 1961
  pages: 355
  language: en
  reach: 3
  tags: [classics, literary, sad, dark, medium-paced, marriage, adult]
  readAlikes:
    - Stoner by John Williams
    - Madame Bovary by Gustave Flaubert
    - The Corrections by Jonathan Franzen
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Frank and April Wheeler have always known they are better than their Connecticut suburb. When she proposes that they really do move to Paris so that he can find himself, he is terrified there may be nothing to find.

- title: Giovanni's Room
  author: James Baldwin
  year: 1956
  pages: 169
  language: en
  reach: 4
  tags: [classics, literary, sad, emotional, medium-paced, lgbtq, adult]
  readAlikes:
    - Swimming in the Dark by Tomasz Jedrowski
    - Call Me by Your Name by André Aciman
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - The Picture of Dorian Gray by Oscar Wilde
  blurb: While his girlfriend is in Spain, an American in Paris moves in with an Italian barman and tells himself it means nothing. He looks back on his own cowardice during the night before Giovanni is to be executed.

- title: If Beale Street Could Talk
  author: James Baldwin
  year: 1974
  pages: 197
  language: en
  reach: 3
  tags: [classics, literary, emotional, sad, medium-paced, race, family, adult]
  readAlikes:
    - An American Marriage by Tayari Jones
    - Open Water by Caleb Azumah Nelson
    - The Bluest Eye by Toni Morrison
    - The Nickel Boys by Colson Whitehead
  blurb: Tish, nineteen, tells Fonny through the prison glass that she is pregnant. A policeman with a grudge has framed him for rape, and her Harlem family will spend everything they have to get him out before the birth.

- title: Invisible Man
  author: Ralph Ellison
  year: 1952
  pages: 581
  language: en
  reach: 4
  tags: [classics, literary, challenging, dark, slow-paced, race, coming-of-age, adult]
  readAlikes:
    - The Nickel Boys by Colson Whitehead
    - Song of Solomon by Toni Morrison
    - The Sellout by Paul Beatty
    - James by Percival Everett
  blurb: From a cellar lit by 1,369 stolen bulbs, a Black man recounts his education. A Southern college, a paint factory and a revolutionary Brotherhood each had a use for him, and none of them ever saw him.

- title: Passing
  author: Nella Larsen
  year: 1929
  pages: 141
  language: en
  reach: 3
  tags: [classics, literary, tense, reflective, medium-paced, race, friendship, adult]
  readAlikes:
    - The Vanishing Half by Brit Bennett
    - Sula by Toni Morrison
    - The Great Gatsby by F. Scott Fitzgerald
    - The Personal Librarian by Marie Benedict
  blurb: Two childhood friends meet on the roof of a whites-only Chicago hotel. Irene is passing for the afternoon; Clare has married a racist who does not know. Now Clare wants to visit Harlem, and will not be put off.

- title: Their Eyes Were Watching God
  author: Zora Neale Hurston
  year: 1937
  pages: 219
  language: en
  reach: 4
  tags: [classics, literary, emotional, atmospheric, medium-paced, race, feminism, marriage, adult]
  readAlikes:
    - The Color Purple by Alice Walker
    - Sula by Toni Morrison
    - Beloved by Toni Morrison
    - The Awakening by Kate Chopin
  blurb: Janie walks back into town in overalls and tells her friend the story. One husband wanted a mule and the next an ornament; then came Tea Cake, who taught her checkers and took her to the Everglades in hurricane season.

- title: Beloved
  author: Toni Morrison
  year: 1987
  pages: 324
  language: en
  reach: 5
  tags: [classics, literary, historical-fiction, dark, challenging, slow-paced, race, ghosts, family, adult]
  readAlikes:
    - Sing, Unburied, Sing by Jesmyn Ward
    - The Underground Railroad by Colson Whitehead
    - Homegoing by Yaa Gyasi
    - The Color Purple by Alice Walker
  blurb: Eighteen years after escaping slavery, Sethe lives in an Ohio house shaken by her dead baby's spite. Then a young woman with unlined hands walks out of the water and gives as her name the one word on the gravestone.

- title: Song of Solomon
  author: Toni Morrison
  year: 1977
  pages: 337
  language: en
  reach: 4
  tags: [classics, literary, magical-realism, atmospheric, reflective, medium-paced, race, family, adult]
  readAlikes:
    - Invisible Man by Ralph Ellison
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Homegoing by Yaa Gyasi
    - Their Eyes Were Watching God by Zora Neale Hurston
  blurb: Milkman Dead, the pampered son of a Michigan landlord, goes south in search of family gold. What he finds instead is a children's rhyme with his own people's names in it, about a man who could fly.

- title: The Bluest Eye
  author: Toni Morrison
  year: 1970
  pages: 206
  language: en
  reach: 4
  tags: [classics, literary, sad, dark, medium-paced, race, coming-of-age, adult]
  readAlikes:
    - The Color Purple by Alice Walker
    - Their Eyes Were Watching God by Zora Neale Hurston
    - The House on Mango Street by Sandra Cisneros
    - If Beale Street Could Talk by James Baldwin
  blurb: "Ohio, 1941: eleven-year-old Pecola prays for blue eyes, believing that if she were beautiful her family would be different. A schoolmate tells how a whole town, taught to despise itself, took it out on one child."

- title: Sula
  author: Toni Morrison
  year: 1973
  pages: 174
  language: en
  reach: 3
  tags: [classics, literary, dark, reflective, medium-paced, friendship, race, small-town, adult]
  readAlikes:
    - Passing by Nella Larsen
    - My Brilliant Friend by Elena Ferrante
    - Their Eyes Were Watching God by Zora Neale Hurston
    - Red at the Bone by Jacqueline Woodson
  blurb: Nel and Sula share a girlhood and a terrible accident in the hilltop neighbourhood called the Bottom. Nel stays and marries. Sula comes back after ten years, with a plague of robins, to live exactly as she pleases.

- title: The Color Purple
  author: Alice Walker
  year: 1982
  pages: 295
  language: en
  reach: 5
  tags: [classics, historical-fiction, emotional, hopeful, medium-paced, race, feminism, lgbtq, adult]
  readAlikes:
    - Their Eyes Were Watching God by Zora Neale Hurston
    - Beloved by Toni Morrison
    - The Girl with the Louding Voice by Abi Daré
    - A Thousand Splendid Suns by Khaled Hosseini
  blurb: Abused, married off and parted from her sister, Celie writes to God because there is no one else. Then her husband brings home his mistress, the blues singer Shug Avery, who is the first to look at her properly.

- title: Things Fall Apart
  author: Chinua Achebe
  year: 1958
  pages: 209
  language: en
  series: The African Trilogy
  position: 1
  reach: 5
  tags: [classics, literary, historical-fiction, sad, reflective, medium-paced, family, race, adult]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Homegoing by Yaa Gyasi
    - Heart of Darkness by Joseph Conrad
    - The Poisonwood Bible by Barbara Kingsolver
  blurb: Okonkwo has wrestled and farmed his way to greatness in his Igbo village, driven by dread of resembling his gentle father. When missionaries and a District Commissioner arrive, his kind of strength is no use against them.

- title: Wide Sargasso Sea
  author: Jean Rhys
  year: 1966
  pages: 171
  language: en
  reach: 3
  tags: [classics, literary, gothic, atmospheric, dark, medium-paced, race, marriage, adult]
  readAlikes:
    - Jane Eyre by Charlotte Brontë
    - Rebecca by Daphne du Maurier
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - James by Percival Everett
  blurb: Antoinette, a Creole heiress in Jamaica after emancipation, is married to an Englishman who distrusts the heat, the colours and her. He starts calling her Bertha. This is the life of the woman in Mr Rochester's attic.

- title: The Good Earth
  author: Pearl S. Buck
  year: 1931
  pages: 357
  language: en
  series: House of Earth
  position: 1
  reach: 4
  tags: [classics, historical-fiction, reflective, sad, medium-paced, family, class, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Grapes of Wrath by John Steinbeck
    - Things Fall Apart by Chinua Achebe
    - Snow Flower and the Secret Fan by Lisa See
  blurb: A poor Chinese farmer takes a silent kitchen slave as his wife, and together they survive famine and buy land, field by field. Wealth turns him into the kind of man who can overlook what he owes her.

- title: A Confederacy of Dunces
  author: John Kennedy Toole
  year: 1980
  pages: 394
  language: en
  reach: 4
  tags: [classics, satire, funny, strange, medium-paced, family, class, adult]
  readAlikes:
    - Don Quixote by Miguel de Cervantes
    - Catch-22 by Joseph Heller
    - Deacon King Kong by James McBride
    - Right Ho, Jeeves by P.G. Wodehouse
  blurb: Ignatius J. Reilly, a vast, flatulent medievalist, is forced by his mother to get a job. He incites a revolt at a trouser factory, eats the stock of a hot dog cart and leaves New Orleans comprehensively disarranged.

- title: The House on Mango Street
  author: Sandra Cisneros
  year: 1984
  pages: 110
  language: en
  reach: 4
  tags: [classics, literary, reflective, emotional, fast-paced, coming-of-age, migration, adult]
  readAlikes:
    - A Tree Grows in Brooklyn by Betty Smith
    - The Bluest Eye by Toni Morrison
    - Infinite Country by Patricia Engel
    - The Joy Luck Club by Amy Tan
  blurb: "In vignettes a page or two long, Esperanza describes her Chicago block: the cramped red house, a first pair of high heels, the women who sit at windows. She plans to write her way out, and to come back."

- title: No Longer Human
  author: Osamu Dazai
  year: 1948
  pages: 176
  language: en
  reach: 4
  tags: [classics, literary, dark, sad, medium-paced, mental-health, translated, adult]
  readAlikes:
    - The Stranger by Albert Camus
    - The Bell Jar by Sylvia Plath
    - Norwegian Wood by Haruki Murakami
    - The Metamorphosis by Franz Kafka
  blurb: Yozo has been terrified of other people since childhood and hides it by clowning. Three notebooks record his descent through drink, women and morphine in pre-war Tokyo, convinced that he never qualified as a person.
