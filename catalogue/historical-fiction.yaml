- title: Where the Crawdads Sing
  author: Delia Owens
  year: 2018
  pages: 384
  language: en
  reach: 5
  tags: [historical-fiction, mystery, atmospheric, emotional, medium-paced, coming-of-age, survival, courtroom, adult]
  readAlikes:
    - The Great Alone by Kristin Hannah
    - To Kill a Mockingbird by Harper Lee
    - Go as a River by Shelley Read
    - The Secret Life of Bees by Sue Monk Kidd
  blurb: Abandoned by her family, Kya raises herself among the gulls and creeks of the North Carolina marsh. When the town's former star quarterback is found dead below a fire tower in 1969, everyone knows whom to blame.

- title: The Seven Husbands of Evelyn Hugo
  author: Taylor Jenkins Reid
  year: 2017
  pages: 389
  language: en
  reach: 5
  tags: [historical-fiction, romance, emotional, twisty, fast-paced, lgbtq, marriage, adult]
  readAlikes:
    - City of Girls by Elizabeth Gilbert
    - The Vanishing Half by Brit Bennett
    - Beautiful Ruins by Jess Walter
    - The Thirteenth Tale by Diane Setterfield
  blurb: A reclusive Hollywood legend picks an unknown magazine writer to hear the truth about her seven marriages. Evelyn will explain every ruthless bargain, name the real love of her life and, last of all, say why she chose Monique.

- title: Daisy Jones & The Six
  author: Taylor Jenkins Reid
  year: 2019
  pages: 355
  language: en
  reach: 5
  tags: [historical-fiction, emotional, fast-paced, music, marriage, adult]
  readAlikes:
    - The Final Revival of Opal & Nev by Dawnie Walton
    - A Visit from the Goon Squad by Jennifer Egan
    - Mary Jane by Jessica Anya Blau
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: The biggest band of the 1970s split after a Chicago show and never said why. In this oral history, a barefoot wild child, a newly sober frontman and their long-suffering bandmates all remember it differently.

- title: Malibu Rising
  author: Taylor Jenkins Reid
  year: 2021
  pages: 369
  language: en
  reach: 4
  tags: [historical-fiction, emotional, fast-paced, family, sport, adult]
  readAlikes:
    - The Paper Palace by Miranda Cowley Heller
    - Hello Beautiful by Ann Napolitano
    - Blue Sisters by Coco Mellors
    - Little Fires Everywhere by Celeste Ng
  blurb: "August 1983: the four surfing children of a famous, absent crooner are throwing their annual party. Hour by hour the guests and the family secrets pile up, and by morning the clifftop mansion will be on fire."

- title: Carrie Soto Is Back
  author: Taylor Jenkins Reid
  year: 2022
  pages: 384
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, emotional, fast-paced, sport, family, feminism, adult]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Favorites by Layne Fargo
    - Beartown by Fredrik Backman
    - The Art of Fielding by Chad Harbach
  blurb: Carrie Soto retired with twenty Grand Slam titles and no friends. When a younger player matches her record in 1994, she returns at thirty-seven for one more season, coached by her father and unwilling to be likeable about it.

- title: Atmosphere
  author: Taylor Jenkins Reid
  year: 2025
  pages: 352
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, tense, medium-paced, space, lgbtq, feminism, adult]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - Great Circle by Maggie Shipstead
    - Orbital by Samantha Harvey
    - The Women by Kristin Hannah
  blurb: Astronomer Joan Goodwin joins NASA's shuttle programme in 1980 and finds a vocation and a love she has to hide. Four years later she is the voice of Mission Control when a flight goes catastrophically wrong.

- title: Lessons in Chemistry
  author: Bonnie Garmus
  year: 2022
  pages: 390
  language: en
  reach: 5
  tags: [historical-fiction, funny, inspiring, medium-paced, feminism, found-family, grief, adult]
  readAlikes:
    - Where'd You Go, Bernadette by Maria Semple
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Help by Kathryn Stockett
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Forced out of her laboratory, chemist and single mother Elizabeth Zott ends up hosting a 1960s cookery show. She calls salt sodium chloride, refuses to smile and treats American housewives as intelligent adults, with alarming results.

- title: The Women
  author: Kristin Hannah
  year: 2024
  pages: 471
  language: en
  reach: 5
  tags: [historical-fiction, emotional, sad, medium-paced, war, friendship, medicine, adult]
  readAlikes:
    - The Things They Carried by Tim O'Brien
    - The Rose Code by Kate Quinn
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - Lessons in Chemistry by Bonnie Garmus
  blurb: Frankie McGrath follows her brother to Vietnam as an army nurse and learns surgery under mortar fire. Coming home is harder, in a country where even the veterans' services tell her there were no women in Vietnam.

- title: The Nightingale
  author: Kristin Hannah
  year: 2015
  pages: 440
  language: en
  reach: 5
  tags: [historical-fiction, emotional, sad, tense, medium-paced, war, family, survival, adult]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - The Alice Network by Kate Quinn
    - The Book of Lost Names by Kristin Harmel
    - Lilac Girls by Martha Hall Kelly
  blurb: In occupied France, cautious Vianne has a German officer billeted in her home while her reckless sister Isabelle leads downed airmen over the Pyrenees. Each is pushed into a kind of courage the other never suspects.

- title: The Great Alone
  author: Kristin Hannah
  year: 2018
  pages: 440
  language: en
  reach: 4
  tags: [historical-fiction, emotional, tense, atmospheric, medium-paced, survival, family, coming-of-age, adult]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Snow Child by Eowyn Ivey
    - Educated by Tara Westover
    - Go as a River by Shelley Read
  blurb: In 1974 a former prisoner of war moves his wife and daughter to a cabin in Alaska, wholly unprepared. As the daylight shrinks, thirteen-year-old Leni learns that the worst danger of the winter is indoors.

- title: The Four Winds
  author: Kristin Hannah
  year: 2021
  pages: 454
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, survival, family, class, adult]
  readAlikes:
    - The Grapes of Wrath by John Steinbeck
    - This Tender Land by William Kent Krueger
    - The Giver of Stars by Jojo Moyes
    - West with Giraffes by Lynda Rutledge
  blurb: Dust is burying the Texas farm that was Elsa Martinelli's first real home, and filling her son's lungs. She drives her children to California, where the growers' camps and company stores teach her to raise her voice.

- title: Pachinko
  author: Min Jin Lee
  year: 2017
  pages: 496
  language: en
  reach: 5
  tags: [historical-fiction, literary, emotional, sad, medium-paced, family, migration, race, adult]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Covenant of Water by Abraham Verghese
    - The Island of Sea Women by Lisa See
    - The Good Earth by Pearl S. Buck
  blurb: Pregnant by a married man, Sunja accepts a frail minister's proposal and leaves Korea for Osaka. Four generations of her family make their living from kimchi carts and pinball parlours in a country that never lets them belong.

- title: Hamnet
  author: Maggie O'Farrell
  alsoKnownAs:
    - Hamnet and Judith by Maggie O'Farrell
  year: 2020
  pages: 372
  language: en
  reach: 5
  tags: [historical-fiction, literary, sad, emotional, atmospheric, slow-paced, grief, family, marriage, adult]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Lincoln in the Bardo by George Saunders
    - Year of Wonders by Geraldine Brooks
    - Hamlet by William Shakespeare
  blurb: "Stratford, 1596: a boy searches the house for help because his twin has a fever. His mother Agnes, a healer, is out with her bees, and his father is in London, where he will one day give a play the boy's name."

- title: The Covenant of Water
  author: Abraham Verghese
  year: 2023
  pages: 724
  language: en
  reach: 4
  tags: [historical-fiction, literary, emotional, atmospheric, slow-paced, family, medicine, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The God of Small Things by Arundhati Roy
    - A Fine Balance by Rohinton Mistry
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: In every generation of one Kerala family, somebody drowns. A girl who marries into it in 1900, aged twelve, becomes its matriarch, and over seventy-seven years medicine edges towards an explanation for what they call the Condition.

- title: The Frozen River
  author: Ariel Lawhon
  year: 2023
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, tense, medium-paced, feminism, medicine, small-town, adult]
  readAlikes:
    - Burial Rites by Hannah Kent
    - Lady Tan's Circle of Women by Lisa See
    - Hour of the Witch by Chris Bohjalian
    - Weyward by Emilia Hart
  blurb: "Maine, 1789: midwife Martha Ballard examines a body cut from the river ice and declares it murder. The dead man stood accused of rape alongside the local judge, and her diary is the evidence they never reckoned on."

- title: The Heaven & Earth Grocery Store
  author: James McBride
  year: 2023
  pages: 385
  language: en
  reach: 4
  tags: [historical-fiction, literary, funny, hopeful, medium-paced, race, small-town, found-family, adult]
  readAlikes:
    - James by Percival Everett
    - Harlem Shuffle by Colson Whitehead
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - To Kill a Mockingbird by Harper Lee
  blurb: On Chicken Hill in 1930s Pennsylvania, Jewish and Black neighbours get by on credit from Chona's shop. When the state comes to put a deaf orphan in an asylum, the whole quarrelsome district conspires to stop it.

- title: The Tattooist of Auschwitz
  author: Heather Morris
  year: 2018
  pages: 272
  language: en
  series: The Tattooist of Auschwitz
  position: 1
  reach: 5
  tags: [historical-fiction, sad, emotional, hopeful, fast-paced, war, survival, adult]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Night by Elie Wiesel
    - The Nightingale by Kristin Hannah
  blurb: Lale, a Slovakian Jew, is put to work inking numbers on his fellow prisoners, and falls in love with a girl whose arm he holds. Drawn from a survivor's recollections, it follows his bartering to keep them both alive.

- title: The Alice Network
  author: Kate Quinn
  year: 2017
  pages: 503
  language: en
  reach: 4
  tags: [historical-fiction, espionage, tense, emotional, fast-paced, war, friendship, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - Code Name Hélène by Ariel Lawhon
    - The Lost Girls of Paris by Pam Jenoff
    - Lilac Girls by Martha Hall Kelly
  blurb: In 1947 a pregnant American student hunting for her lost cousin knocks on the door of a drunk with ruined hands. Eve spied in German-held Lille in 1915, and the two are looking for the same man.

- title: The Rose Code
  author: Kate Quinn
  year: 2021
  pages: 624
  language: en
  reach: 4
  tags: [historical-fiction, espionage, tense, twisty, fast-paced, war, friendship, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - Transcription by Kate Atkinson
    - The Book of Lost Names by Kristin Harmel
    - Dear Mrs. Bird by A.J. Pearce
  blurb: A debutante, an East End striver and a downtrodden crossword solver become friends at Bletchley Park, then enemies. Days before the 1947 royal wedding, a coded message from an asylum says there was a traitor among the huts.

- title: Before We Were Yours
  author: Lisa Wingate
  year: 2017
  pages: 342
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, family, survival, adult]
  readAlikes:
    - Orphan Train by Christina Baker Kline
    - This Tender Land by William Kent Krueger
    - Where the Crawdads Sing by Delia Owens
    - The Berry Pickers by Amanda Peters
  blurb: "Memphis, 1939: five children are snatched from their parents' shantyboat and taken to an orphanage that sells to the rich. Decades later a senator's daughter stumbles on her family's link to the real-life trafficker Georgia Tann."

- title: Broken Country
  author: Clare Leslie Hall
  year: 2025
  pages: 320
  language: en
  reach: 4
  tags: [historical-fiction, romance, mystery, emotional, twisty, fast-paced, marriage, grief, adult]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Paper Palace by Miranda Cowley Heller
    - Atonement by Ian McEwan
    - The Light Between Oceans by M.L. Stedman
  blurb: "Dorset, 1968: a dog shot for worrying sheep brings Beth's first love back into her life, with a boy the age her own son would have been. Before long someone is dead and someone is on trial."

- title: All the Light We Cannot See
  author: Anthony Doerr
  year: 2014
  pages: 531
  language: en
  reach: 5
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, war, coming-of-age, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - A Gentleman in Moscow by Amor Towles
    - Atonement by Ian McEwan
  blurb: A blind girl flees Paris for Saint-Malo with her father and a possibly cursed diamond. A German orphan's gift for radios carries him into the Wehrmacht, and towards the attic from which she is broadcasting.

- title: A Gentleman in Moscow
  author: Amor Towles
  year: 2016
  pages: 462
  language: en
  reach: 5
  tags: [historical-fiction, literary, hopeful, funny, reflective, slow-paced, found-family, friendship, adult]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - All the Light We Cannot See by Anthony Doerr
    - Bel Canto by Ann Patchett
    - The Elegance of the Hedgehog by Muriel Barbery
  blurb: In 1922 a Bolshevik tribunal sentences Count Rostov to spend the rest of his life inside the Hotel Metropol. From an attic room, with perfect manners and a child's passkey, he finds the building holds a whole world.

- title: The Help
  author: Kathryn Stockett
  year: 2009
  pages: 451
  language: en
  reach: 5
  tags: [historical-fiction, emotional, funny, medium-paced, race, friendship, class, adult]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - The Color Purple by Alice Walker
    - Lessons in Chemistry by Bonnie Garmus
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
  blurb: In Jackson, Mississippi, in 1962, two Black maids agree to tell a young white writer what it is like to raise their employers' children and be barred from their toilets. Discovery could cost them far more than their jobs.

- title: Homegoing
  author: Yaa Gyasi
  year: 2016
  pages: 305
  language: en
  reach: 4
  tags: [historical-fiction, literary, emotional, sad, medium-paced, race, family, migration, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Beloved by Toni Morrison
    - The Love Songs of W.E.B. Du Bois by Honorée Fanonne Jeffers
    - Things Fall Apart by Chinua Achebe
  blurb: One half-sister marries the British governor of Cape Coast Castle; the other is shipped from its dungeons. Each chapter moves down a generation, alternating between Ghana and America for two and a half centuries.

- title: The Marriage Portrait
  author: Maggie O'Farrell
  year: 2022
  pages: 355
  language: en
  reach: 4
  tags: [historical-fiction, literary, atmospheric, tense, slow-paced, marriage, art, court-intrigue, adult]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - Wolf Hall by Hilary Mantel
    - The Miniaturist by Jessie Burton
    - Matrix by Lauren Groff
  blurb: In 1561 Lucrezia de' Medici, sixteen and a year married, is taken by her husband to a lonely fortress without her maids. Over dinner it comes to her, quite clearly, that he means to kill her.

- title: The Lincoln Highway
  author: Amor Towles
  year: 2021
  pages: 576
  language: en
  reach: 4
  tags: [historical-fiction, adventure, hopeful, funny, medium-paced, friendship, coming-of-age, adult]
  readAlikes:
    - This Tender Land by William Kent Krueger
    - The Adventures of Huckleberry Finn by Mark Twain
    - West with Giraffes by Lynda Rutledge
    - News of the World by Paulette Jiles
  blurb: Released from a work farm in 1954, Emmett plans to drive his little brother to California. Two fellow inmates have stowed away in the warden's boot, and they borrow his Studebaker and take it to New York.

- title: This Tender Land
  author: William Kent Krueger
  year: 2019
  pages: 450
  language: en
  reach: 4
  tags: [historical-fiction, adventure, emotional, hopeful, medium-paced, found-family, coming-of-age, adult]
  readAlikes:
    - The Adventures of Huckleberry Finn by Mark Twain
    - The Lincoln Highway by Amor Towles
    - Before We Were Yours by Lisa Wingate
    - Demon Copperhead by Barbara Kingsolver
  blurb: In the summer of 1932, four orphans flee a brutal Minnesota school for Native children in a canoe. Making for St Louis with the law behind them, they meet ruined farmers, shanty towns and a travelling faith healer.

- title: The Giver of Stars
  author: Jojo Moyes
  year: 2019
  pages: 390
  language: en
  reach: 4
  tags: [historical-fiction, romance, hopeful, emotional, medium-paced, books, friendship, small-town, adult]
  readAlikes:
    - The Book Woman of Troublesome Creek by Kim Michele Richardson
    - The Four Winds by Kristin Hannah
    - The Help by Kathryn Stockett
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
  blurb: An Englishwoman marries a handsome American and finds herself stuck in a Kentucky coal town with his father. She joins the women delivering library books on horseback, and the mine owner sets out to stop them.

- title: The Book Woman of Troublesome Creek
  author: Kim Michele Richardson
  year: 2019
  pages: 308
  language: en
  series: The Book Woman of Troublesome Creek
  position: 1
  reach: 4
  tags: [historical-fiction, emotional, inspiring, medium-paced, books, race, adult]
  readAlikes:
    - The Giver of Stars by Jojo Moyes
    - Where the Crawdads Sing by Delia Owens
    - The Four Winds by Kristin Hannah
    - The Personal Librarian by Marie Benedict
  blurb: Cussy Mary is the last of Kentucky's blue-skinned people, and shunned for it. In 1936 she rides a bad-tempered mule up the hollows with library books for starving families, while the town doctor offers to make her white.

- title: City of Girls
  author: Elizabeth Gilbert
  year: 2019
  pages: 470
  language: en
  reach: 4
  tags: [historical-fiction, funny, lighthearted, medium-paced, coming-of-age, feminism, friendship, adult]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Rules of Civility by Amor Towles
    - Manhattan Beach by Jennifer Egan
    - The Paris Wife by Paula McLain
  blurb: Thrown out of Vassar in 1940, Vivian is sent to her aunt's crumbling Manhattan theatre, where she sews costumes and runs wild with showgirls. At eighty-nine she recalls the scandal that followed, and regrets remarkably little.

- title: The Huntress
  author: Kate Quinn
  year: 2019
  pages: 560
  language: en
  reach: 4
  tags: [historical-fiction, thriller, tense, emotional, medium-paced, war, family, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - Code Name Hélène by Ariel Lawhon
    - Lilac Girls by Martha Hall Kelly
    - The Lost Girls of Paris by Pam Jenoff
  blurb: A British war correspondent and a feral Soviet bomber pilot are tracking a Nazi murderess who slipped away in 1945. In Boston, a girl with a camera catches an odd expression on her new stepmother's face.

- title: The Diamond Eye
  author: Kate Quinn
  year: 2022
  pages: 435
  language: en
  reach: 3
  tags: [historical-fiction, tense, inspiring, fast-paced, war, feminism, adult]
  readAlikes:
    - Code Name Hélène by Ariel Lawhon
    - The Women by Kristin Hannah
    - City of Thieves by David Benioff
    - The Nightingale by Kristin Hannah
  blurb: Mila Pavlichenko is a Kyiv history student and single mother until Hitler invades. Three hundred kills later the sniper is sent to charm Washington, where she befriends Eleanor Roosevelt and enters another marksman's sights.

- title: The Briar Club
  author: Kate Quinn
  year: 2024
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, mystery, hopeful, twisty, medium-paced, friendship, found-family, adult]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Secrets We Kept by Lara Prescott
    - The Help by Kathryn Stockett
    - City of Girls by Elizabeth Gilbert
  blurb: A secretive widow takes the attic of a dreary Washington boarding house in 1950 and starts feeding the other women on Thursday nights. Four years into the McCarthy era, there is blood on her floor.

- title: The Dictionary of Lost Words
  author: Pip Williams
  year: 2020
  pages: 376
  language: en
  reach: 4
  tags: [historical-fiction, reflective, emotional, slow-paced, books, feminism, adult]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Possession by A.S. Byatt
    - Lessons in Chemistry by Bonnie Garmus
  blurb: Esme grows up under the table where men are compiling the Oxford English Dictionary, and pockets a dropped slip reading bondmaid. She begins collecting the words they leave out, from servants, suffragettes and market women.

- title: The Personal Librarian
  author: Marie Benedict
  year: 2021
  pages: 341
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, informative, medium-paced, race, books, art, adult]
  readAlikes:
    - Passing by Nella Larsen
    - The Vanishing Half by Brit Bennett
    - The Dictionary of Lost Words by Pip Williams
    - The Lions of Fifth Avenue by Fiona Davis
  blurb: Belle da Costa Greene builds J. P. Morgan's library and outbids every man in the auction room. She is also a Black activist's daughter, passing as white. Co-written with Victoria Christopher Murray, from a real life.

- title: The Only Woman in the Room
  author: Marie Benedict
  year: 2019
  pages: 272
  language: en
  reach: 3
  tags: [historical-fiction, inspiring, informative, fast-paced, war, feminism, adult]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Lessons in Chemistry by Bonnie Garmus
    - The Paris Wife by Paula McLain
    - The Diamond Eye by Kate Quinn
  blurb: As an Austrian arms dealer's ornamental wife, she overhears the fascists' plans at dinner. She escapes to become Hedy Lamarr, and between films invents a torpedo guidance system that the navy cannot believe came from her.

- title: The Lost Apothecary
  author: Sarah Penner
  year: 2021
  pages: 301
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, fast-paced, feminism, adult]
  readAlikes:
    - Weyward by Emilia Hart
    - The Miniaturist by Jessie Burton
    - The Familiars by Stacey Halls
    - The Clockmaker's Daughter by Kate Morton
  blurb: In a hidden London shop in 1791, Nella sells poisons to women, on condition they are used only on men. A twelve-year-old customer makes a mistake, and two centuries later a betrayed wife finds a vial in the Thames mud.

- title: Weyward
  author: Emilia Hart
  year: 2023
  pages: 329
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, atmospheric, emotional, medium-paced, witches, feminism, adult]
  readAlikes:
    - The Lost Apothecary by Sarah Penner
    - The Familiars by Stacey Halls
    - Circe by Madeline Miller
    - The Mercies by Kiran Millwood Hargrave
  blurb: "Kate flees a violent partner for a Cumbrian cottage left by a great-aunt. Her story twines with Violet's in 1942 and Altha's witch trial in 1619: three women of one line, to whom crows and insects pay attention."

- title: The Book of Lost Names
  author: Kristin Harmel
  year: 2020
  pages: 388
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, tense, medium-paced, war, books, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Paris Library by Janet Skeslien Charles
    - Sarah's Key by Tatiana de Rosnay
    - The Rose Code by Kate Quinn
  blurb: A Jewish student who escaped Paris turns out to have a gift for forgery. As she makes papers for children bound for Switzerland, she encodes their real names in an old religious book, which resurfaces sixty years later.

- title: The Paris Library
  author: Janet Skeslien Charles
  year: 2021
  pages: 353
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, books, war, friendship, adult]
  readAlikes:
    - The Book of Lost Names by Kristin Harmel
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Last Bookshop in London by Madeline Martin
  blurb: Odile has her dream job at the American Library when the Germans take Paris, and carries books to banned Jewish subscribers. In 1983 Montana, a lonely teenager wonders why her French neighbour never went back.

- title: The Last Bookshop in London
  author: Madeline Martin
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [historical-fiction, hopeful, cosy, medium-paced, books, war, adult]
  readAlikes:
    - The Paris Library by Janet Skeslien Charles
    - Dear Mrs. Bird by A.J. Pearce
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Book of Lost Names by Kristin Harmel
  blurb: Grace is no reader, and takes the job in a dusty bookshop in 1939 only for the reference. By the height of the Blitz she is an air raid warden, reading Middlemarch aloud to a crowded Underground platform.

- title: The Lost Girls of Paris
  author: Pam Jenoff
  year: 2019
  pages: 377
  language: en
  reach: 3
  tags: [historical-fiction, espionage, tense, emotional, fast-paced, war, friendship, adult]
  readAlikes:
    - The Alice Network by Kate Quinn
    - Code Name Hélène by Ariel Lawhon
    - The Nightingale by Kristin Hannah
    - Lilac Girls by Martha Hall Kelly
  blurb: In 1946 a young widow finds a suitcase under a bench at Grand Central, holding photographs of twelve women. They were British radio operators sent into France, and someone knows why they never came back.

- title: We Were the Lucky Ones
  author: Georgia Hunter
  year: 2017
  pages: 403
  language: en
  reach: 4
  tags: [historical-fiction, emotional, tense, hopeful, medium-paced, war, family, survival, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Tattooist of Auschwitz by Heather Morris
    - Lilac Girls by Martha Hall Kelly
    - All the Light We Cannot See by Anthony Doerr
  blurb: The Kurcs of Radom sit down to Passover in 1939 with one chair empty. War scatters parents and five grown children to ghettos, Siberia and Brazil, in a novel built from the author's own Jewish family's history.

- title: Beneath a Scarlet Sky
  author: Mark Sullivan
  year: 2017
  pages: 513
  language: en
  reach: 4
  tags: [historical-fiction, espionage, tense, emotional, fast-paced, war, coming-of-age, adult]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - The Nightingale by Kristin Hannah
    - City of Thieves by David Benioff
    - We Were the Lucky Ones by Georgia Hunter
  blurb: Milanese teenager Pino Lella guides Jews over the Alps until his parents make him enlist for his own safety. Assigned as driver to a powerful German general, he spies for the Allies while his friends call him traitor.

- title: Cilka's Journey
  author: Heather Morris
  year: 2019
  pages: 352
  language: en
  series: The Tattooist of Auschwitz
  position: 2
  reach: 3
  tags: [historical-fiction, sad, emotional, medium-paced, survival, war, medicine, adult]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Lilac Girls by Martha Hall Kelly
    - The Nightingale by Kristin Hannah
  blurb: Liberated from Auschwitz at eighteen, Cilka is condemned as a collaborator for what was done to her there and sent to the Arctic gulag. A woman doctor offers her work on the wards, and a reason to last fifteen years.

- title: Code Name Hélène
  author: Ariel Lawhon
  year: 2020
  pages: 451
  language: en
  reach: 3
  tags: [historical-fiction, espionage, tense, inspiring, fast-paced, war, marriage, adult]
  readAlikes:
    - The Alice Network by Kate Quinn
    - The Nightingale by Kristin Hannah
    - The Diamond Eye by Kate Quinn
    - A Woman of No Importance by Sonia Purnell
  blurb: Nancy Wake parachutes into France in 1944 hungover and wearing red lipstick. Told through her four aliases, this is how an Australian reporter and Marseille socialite came to arm and command thousands of Resistance fighters.

- title: Dear Mrs. Bird
  author: A.J. Pearce
  year: 2018
  pages: 281
  language: en
  reach: 3
  tags: [historical-fiction, funny, cosy, hopeful, medium-paced, war, friendship, adult]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Last Bookshop in London by Madeline Martin
    - Miss Benson's Beetle by Rachel Joyce
    - The Rose Code by Kate Quinn
  blurb: Emmy thinks she has been hired as a war correspondent, but the job is typing for an agony aunt who bins any letter containing Unpleasantness. With bombs falling nightly on London, she starts secretly writing back.

- title: Transcription
  author: Kate Atkinson
  year: 2018
  pages: 343
  language: en
  reach: 3
  tags: [historical-fiction, espionage, literary, twisty, funny, medium-paced, war, adult]
  readAlikes:
    - The Rose Code by Kate Quinn
    - Atonement by Ian McEwan
    - Warlight by Michael Ondaatje
    - The Secrets We Kept by Lara Prescott
  blurb: In 1940 Juliet Armstrong sits in a flat typing up the bugged chatter of British fascists for MI5. Ten years later, making schools programmes at the BBC, she gets a note saying she will pay for what she did.

- title: Shrines of Gaiety
  author: Kate Atkinson
  year: 2022
  pages: 416
  language: en
  reach: 3
  tags: [historical-fiction, crime, funny, atmospheric, medium-paced, family, detective, adult]
  readAlikes:
    - City of Girls by Elizabeth Gilbert
    - Fingersmith by Sarah Waters
    - Rules of Civility by Amor Towles
    - Harlem Shuffle by Colson Whitehead
  blurb: "London, 1926: Nellie Coker leaves Holloway to find rivals circling her nightclubs and her six children no help. Dance hostesses are turning up in the Thames, and a librarian from York goes undercover with indecent enjoyment."

- title: Warlight
  author: Michael Ondaatje
  year: 2018
  pages: 290
  language: en
  reach: 3
  tags: [historical-fiction, literary, espionage, atmospheric, reflective, slow-paced, war, family, adult]
  readAlikes:
    - Transcription by Kate Atkinson
    - Atonement by Ian McEwan
    - The Remains of the Day by Kazuo Ishiguro
    - The Goldfinch by Donna Tartt
  blurb: In 1945 Nathaniel's parents leave him and his sister with a lodger they call the Moth, who may be a criminal. After a youth spent smuggling greyhounds on the Thames, he goes into the archives to learn who his mother was.

- title: Washington Black
  author: Esi Edugyan
  year: 2018
  pages: 334
  language: en
  reach: 3
  tags: [historical-fiction, literary, adventure, atmospheric, emotional, medium-paced, race, coming-of-age, adult]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - James by Percival Everett
    - The Water Dancer by Ta-Nehisi Coates
    - The Essex Serpent by Sarah Perry
  blurb: An enslaved boy on a Barbados plantation is picked by the master's brother as ballast for a flying machine. Their escape leads to the Arctic and London, and Wash, a gifted illustrator, comes to question his rescuer's motives.

- title: The Water Dancer
  author: Ta-Nehisi Coates
  year: 2019
  pages: 403
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, literary, atmospheric, reflective, slow-paced, race, family, adult]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - Beloved by Toni Morrison
    - Let Us Descend by Jesmyn Ward
    - Kindred by Octavia E. Butler
  blurb: Hiram remembers everything except his mother, who was sold by his white father. Nearly drowning wakes in him a power to fold distance, and the Underground wants it, but it runs on the one memory he lacks.

- title: The Prophets
  author: Robert Jones Jr.
  year: 2021
  pages: 396
  language: en
  reach: 2
  tags: [historical-fiction, literary, dark, emotional, slow-paced, race, lgbtq, adult]
  readAlikes:
    - Beloved by Toni Morrison
    - The Water Dancer by Ta-Nehisi Coates
    - Let Us Descend by Jesmyn Ward
    - The Sweetness of Water by Nathan Harris
  blurb: On a Mississippi plantation known as Empty, Samuel and Isaiah tend the animals and love each other, and nobody minds. Then an older enslaved man seeks favour by preaching the master's gospel, and gives their love a name.

- title: The Sweetness of Water
  author: Nathan Harris
  year: 2021
  pages: 363
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, reflective, slow-paced, race, friendship, lgbtq, adult]
  readAlikes:
    - The Prophets by Robert Jones Jr.
    - Cold Mountain by Charles Frazier
    - James by Percival Everett
    - News of the World by Paulette Jiles
  blurb: Just after the Civil War, a grieving Georgia landowner hires two freed brothers at fair wages to plant peanuts. The town's resentment is already rising when one brother sees two Confederate soldiers together in the woods.

- title: The Island of Sea Women
  author: Lisa See
  year: 2019
  pages: 374
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, friendship, war, feminism, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - We Do Not Part by Han Kang
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - The Lion Women of Tehran by Marjan Kamali
  blurb: On Jeju, women dive for a living while men mind the babies. Young-sook and Mi-ja learn the sea together under Japanese rule, until one day in the island's massacres produces something that cannot be forgiven.

- title: The Tea Girl of Hummingbird Lane
  author: Lisa See
  year: 2017
  pages: 371
  language: en
  reach: 3
  tags: [historical-fiction, contemporary, emotional, informative, medium-paced, family, migration, adult]
  readAlikes:
    - The Joy Luck Club by Amy Tan
    - Pachinko by Min Jin Lee
    - Little Fires Everywhere by Celeste Ng
    - Real Americans by Rachel Khong
  blurb: In a remote Akha village in Yunnan, Li-yan defies custom by leaving her baby near an orphanage with a cake of tea. She rises with the Pu'er trade, while in California an adopted girl puzzles over the wrapper.

- title: Lady Tan's Circle of Women
  author: Lisa See
  year: 2023
  pages: 352
  language: en
  reach: 4
  tags: [historical-fiction, informative, emotional, medium-paced, medicine, friendship, feminism, adult]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - Memoirs of a Geisha by Arthur Golden
    - The Red Tent by Anita Diamant
    - The Henna Artist by Alka Joshi
  blurb: In Ming China, Yunxian learns medicine from her grandmother, then is married into a household that forbids her to practise or see her midwife friend. Based on a real physician whose remedies outlived her by five centuries.

- title: The Henna Artist
  author: Alka Joshi
  year: 2020
  pages: 368
  language: en
  series: The Jaipur Trilogy
  position: 1
  reach: 4
  tags: [historical-fiction, atmospheric, hopeful, medium-paced, feminism, class, family, adult]
  readAlikes:
    - Lady Tan's Circle of Women by Lisa See
    - The Covenant of Water by Abraham Verghese
    - The Stationery Shop by Marjan Kamali
    - Memoirs of a Geisha by Arthur Golden
  blurb: Having run from a violent marriage, Lakshmi paints the hands and keeps the secrets of 1950s Jaipur's richest wives. She has nearly paid for her own house when her husband appears, with a sister she never knew existed.

- title: The Stationery Shop
  author: Marjan Kamali
  year: 2019
  pages: 312
  language: en
  reach: 3
  tags: [historical-fiction, romance, emotional, sad, medium-paced, migration, books, adult]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - Hotel on the Corner of Bitter and Sweet by Jamie Ford
    - The Island of Missing Trees by Elif Shafak
    - The Henna Artist by Alka Joshi
  blurb: Roya and Bahman fall in love among the Rumi volumes of a Tehran shop, and arrange to meet in a square on the day of the 1953 coup. He never comes. Sixty years later she gets to ask why.

- title: The Lion Women of Tehran
  author: Marjan Kamali
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [historical-fiction, emotional, inspiring, medium-paced, friendship, feminism, migration, adult]
  readAlikes:
    - A Thousand Splendid Suns by Khaled Hosseini
    - My Brilliant Friend by Elena Ferrante
    - The Island of Sea Women by Lisa See
  blurb: Ellie and Homa meet at seven in 1950s Tehran, one longing for comfort and the other to be a judge. A careless remark at a party wrecks one of their lives, and revolution puts an ocean between them.

- title: The Mountains Sing
  author: Nguyễn Phan Quế Mai
  year: 2020
  pages: 342
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, war, family, survival, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Sympathizer by Viet Thanh Nguyen
    - The Women by Kristin Hannah
    - Homegoing by Yaa Gyasi
  blurb: As American bombs fall on Hà Nội, a grandmother tells young Hương how she fled the Land Reform with her children and had to leave them one by one along the road. Together they wait to see who returns from this war.

- title: The Berry Pickers
  author: Amanda Peters
  year: 2023
  pages: 307
  language: en
  reach: 4
  tags: [historical-fiction, literary, sad, emotional, medium-paced, family, race, grief, adult]
  readAlikes:
    - The Night Watchman by Louise Erdrich
    - Before We Were Yours by Lisa Wingate
    - Five Little Indians by Michelle Good
    - The Light Between Oceans by M.L. Stedman
  blurb: In 1962 a four-year-old Mi'kmaq girl vanishes from the edge of a Maine blueberry field. Her brother blames himself for fifty years, while in a stifling house not far off, Norma grows up with dreams her mother will not discuss.

- title: Five Little Indians
  author: Michelle Good
  year: 2020
  pages: 293
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, emotional, medium-paced, race, survival, friendship, adult]
  readAlikes:
    - There There by Tommy Orange
    - The Berry Pickers by Amanda Peters
    - The Nickel Boys by Colson Whitehead
    - The Night Watchman by Louise Erdrich
  blurb: Five teenagers come out of a church-run residential school with no money and no way home, and wash up in 1960s Vancouver. Over decades they run, drink, organise and parent, keeping hold of one another where they can.

- title: Go as a River
  author: Shelley Read
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, slow-paced, survival, coming-of-age, race, adult]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Great Alone by Kristin Hannah
    - Broken Country by Clare Leslie Hall
    - The Berry Pickers by Amanda Peters
  blurb: "Colorado, 1948: a peach farmer's daughter gives directions to a young Native drifter, and it alters her life. She flees alone into the mountains, and later must save the family's trees from the reservoir that will drown her town."

- title: West with Giraffes
  author: Lynda Rutledge
  year: 2021
  pages: 371
  language: en
  reach: 4
  tags: [historical-fiction, adventure, hopeful, emotional, medium-paced, animals, coming-of-age, adult]
  readAlikes:
    - Water for Elephants by Sara Gruen
    - This Tender Land by William Kent Krueger
    - The Lincoln Highway by Amor Towles
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Two giraffes survive the hurricane of 1938 and need driving from New York to San Diego Zoo. A Dust Bowl orphan lies his way behind the wheel, with a crusty keeper beside him and low bridges ahead.

- title: The Book of Longings
  author: Sue Monk Kidd
  year: 2020
  pages: 418
  language: en
  reach: 3
  tags: [historical-fiction, reflective, inspiring, slow-paced, feminism, marriage, adult]
  readAlikes:
    - The Red Tent by Anita Diamant
    - Circe by Madeline Miller
    - Hamnet by Maggie O'Farrell
    - Matrix by Lauren Groff
  blurb: Ana, a rich scribe's daughter in Galilee, secretly writes down the lives of forgotten women. She escapes an arranged match by marrying a stoneworker named Jesus, and has a calling of her own as large as his.

- title: Great Circle
  author: Maggie Shipstead
  year: 2021
  pages: 608
  language: en
  reach: 3
  tags: [historical-fiction, literary, adventure, atmospheric, emotional, slow-paced, feminism, war, adult]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Life After Life by Kate Atkinson
    - Atmosphere by Taylor Jenkins Reid
    - The Goldfinch by Donna Tartt
  blurb: Marian Graves learns to fly on a Montana bootlegger's money and vanishes in 1950, circling the globe by the poles. A disgraced Hollywood actress cast to play her starts to find out what the script has wrong.

- title: Still Life
  author: Sarah Winman
  year: 2021
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, literary, hopeful, funny, slow-paced, found-family, art, lgbtq, adult]
  readAlikes:
    - A Room with a View by E.M. Forster
    - A Gentleman in Moscow by Amor Towles
    - The Heart's Invisible Furies by John Boyne
    - Beautiful Ruins by Jess Walter
  blurb: A young soldier and a sixty-something art historian share one evening in wartime Tuscany. It leads, in time, to half an East End pub moving to Florence, along with a child and a parrot who quotes Shakespeare.

- title: In Memoriam
  author: Alice Winn
  year: 2023
  pages: 382
  language: en
  reach: 4
  tags: [historical-fiction, romance, literary, sad, emotional, medium-paced, war, lgbtq, adult]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - All Quiet on the Western Front by Erich Maria Remarque
    - Birdsong by Sebastian Faulks
    - Atonement by Ian McEwan
  blurb: In 1914 Gaunt enlists partly to escape his feelings for his schoolfriend Ellwood, who promptly follows him to the front. The school newspaper lists the dead, term after term, while they find what can be said in a dugout.

- title: Harlem Shuffle
  author: Colson Whitehead
  year: 2021
  pages: 318
  language: en
  series: Ray Carney
  position: 1
  reach: 3
  tags: [historical-fiction, crime, literary, funny, atmospheric, medium-paced, heist, race, adult]
  readAlikes:
    - Deacon King Kong by James McBride
    - The Trees by Percival Everett
    - Shrines of Gaiety by Kate Atkinson
    - Invisible Man by Ralph Ellison
  blurb: Ray Carney sells furniture on 125th Street and only occasionally asks no questions about a television. Then his cousin volunteers him as fence for a raid on the Hotel Theresa, and his crooked side starts to prosper.

- title: Crook Manifesto
  author: Colson Whitehead
  year: 2023
  pages: 319
  language: en
  series: Ray Carney
  position: 2
  reach: 2
  tags: [historical-fiction, crime, literary, funny, dark, medium-paced, heist, race, adult]
  readAlikes:
    - Deacon King Kong by James McBride
    - The Trees by Percival Everett
    - Razorblade Tears by S.A. Cosby
    - The Heaven & Earth Grocery Store by James McBride
  blurb: Carney has gone straight for four years when his daughter wants Jackson 5 tickets and he rings a bent policeman. Three capers take him through 1970s Harlem, by way of a blaxploitation shoot and a great deal of arson.

- title: Horse
  author: Geraldine Brooks
  year: 2022
  pages: 401
  language: en
  reach: 4
  tags: [historical-fiction, literary, emotional, informative, medium-paced, race, animals, art, adult]
  readAlikes:
    - James by Percival Everett
    - The Personal Librarian by Marie Benedict
    - West with Giraffes by Lynda Rutledge
    - Washington Black by Esi Edugyan
  blurb: In 1850s Kentucky, an enslaved groom raises the fastest racehorse in America. In 2019 a Nigerian American art historian pulls its portrait from a neighbour's junk, and a Smithsonian scientist finds its skeleton in an attic.

- title: Take My Hand
  author: Dolen Perkins-Valdez
  year: 2022
  pages: 359
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, race, medicine, courtroom, adult]
  readAlikes:
    - The Help by Kathryn Stockett
    - The Nickel Boys by Colson Whitehead
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Small Great Things by Jodi Picoult
  blurb: "Montgomery, 1973: a newly qualified Black nurse is sent to give contraceptive injections to two sisters aged eleven and thirteen. She tries to rescue the family, and then learns what her federally funded clinic has done."

- title: Yellow Wife
  author: Sadeqa Johnson
  year: 2021
  pages: 278
  language: en
  reach: 3
  tags: [historical-fiction, dark, emotional, fast-paced, race, survival, adult]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - The Invention of Wings by Sue Monk Kidd
    - Let Us Descend by Jesmyn Ward
    - Kindred by Octavia E. Butler
  blurb: Pheby was promised her freedom at eighteen. Instead she is sent to a notorious Richmond slave jail, where the owner takes her as his mistress, and every kindness she manages must be weighed against her children's safety.

- title: The House of Eve
  author: Sadeqa Johnson
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, race, class, feminism, adult]
  readAlikes:
    - The Vanishing Half by Brit Bennett
    - Take My Hand by Dolen Perkins-Valdez
    - The Mothers by Brit Bennett
    - The Help by Kathryn Stockett
  blurb: In the early 1950s Ruby is working for a scholarship out of North Philadelphia, and Eleanor has fallen for a son of Washington's Black elite. A pregnancy apiece puts their ambitions on converging paths.

- title: The Secrets We Kept
  author: Lara Prescott
  year: 2019
  pages: 349
  language: en
  reach: 3
  tags: [historical-fiction, espionage, tense, medium-paced, books, lgbtq, adult]
  readAlikes:
    - Transcription by Kate Atkinson
    - The Briar Club by Kate Quinn
    - A Gentleman in Moscow by Amor Towles
    - The Alice Network by Kate Quinn
  blurb: The CIA plans to smuggle Doctor Zhivago back into Russia, and two women from the typing pool are given the work. Outside Moscow, Pasternak's mistress has already been to the camps for the book, and may go again.

- title: The Lions of Fifth Avenue
  author: Fiona Davis
  year: 2020
  pages: 354
  language: en
  reach: 3
  tags: [historical-fiction, mystery, atmospheric, medium-paced, books, feminism, adult]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - The Paris Library by Janet Skeslien Charles
    - The Dictionary of Lost Words by Pip Williams
    - City of Girls by Elizabeth Gilbert
  blurb: In 1913 Laura lives inside the New York Public Library as the superintendent's wife, and wants more. Rare books start to vanish. Eighty years later it happens again, and the curator under suspicion is her granddaughter.

- title: The Clockmaker's Daughter
  author: Kate Morton
  year: 2018
  pages: 485
  language: en
  reach: 3
  tags: [historical-fiction, mystery, gothic, atmospheric, slow-paced, ghosts, art, adult]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - Once Upon a River by Diane Setterfield
    - Possession by A.S. Byatt
    - North Woods by Daniel Mason
  blurb: An artists' summer at a house on the upper Thames ends in 1862 with one woman shot and another missing. A modern archivist finds a sketch of the place, where someone who knows the truth has been waiting ever since.

- title: Homecoming
  author: Kate Morton
  year: 2023
  pages: 547
  language: en
  reach: 3
  tags: [historical-fiction, mystery, atmospheric, twisty, slow-paced, family, adult]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - The Dutch House by Ann Patchett
    - Black Cake by Charmaine Wilkerson
    - Broken Country by Clare Leslie Hall
  blurb: On Christmas Eve 1959, a mother and her children are found dead at a picnic in the Adelaide Hills. Sixty years on, a journalist called to her grandmother's hospital bed finds a true-crime book that concerns her own family.

- title: Once Upon a River
  author: Diane Setterfield
  year: 2018
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, mystery, atmospheric, slow-paced, fairy-tale, family, adult]
  readAlikes:
    - The Snow Child by Eowyn Ivey
    - The Essex Serpent by Sarah Perry
    - The Clockmaker's Daughter by Kate Morton
    - The Night Circus by Erin Morgenstern
  blurb: On midwinter night a wounded man staggers into a Thames inn carrying a drowned child, who some hours later breathes. She does not speak, and three different households arrive to say that she is theirs.

- title: The Familiars
  author: Stacey Halls
  year: 2019
  pages: 344
  language: en
  reach: 3
  tags: [historical-fiction, gothic, atmospheric, tense, medium-paced, witches, friendship, adult]
  readAlikes:
    - Weyward by Emilia Hart
    - The Miniaturist by Jessie Burton
    - The Mercies by Kiran Millwood Hargrave
    - The Lost Apothecary by Sarah Penner
  blurb: "Lancashire, 1612: pregnant for the fourth time at seventeen, Fleetwood finds a doctor's letter saying she will not survive it. The one midwife who might save her is about to be swept up in the Pendle witch trials."

- title: The Mercies
  author: Kiran Millwood Hargrave
  year: 2020
  pages: 345
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, dark, slow-paced, witches, lgbtq, feminism, adult]
  readAlikes:
    - Burial Rites by Hannah Kent
    - The Familiars by Stacey Halls
    - The Crucible by Arthur Miller
    - Matrix by Lauren Groff
  blurb: A storm drowns the men of an Arctic Norwegian village in 1617, and the women learn to fish. Their independence attracts a Scottish witch-hunter, whose lonely young wife turns to one of them for help keeping house.

- title: Hour of the Witch
  author: Chris Bohjalian
  year: 2021
  pages: 406
  language: en
  reach: 3
  tags: [historical-fiction, thriller, tense, medium-paced, witches, courtroom, marriage, adult]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - The Crucible by Arthur Miller
    - The Scarlet Letter by Nathaniel Hawthorne
    - The Familiars by Stacey Halls
  blurb: "Boston, 1662: after her husband drives a fork through her hand, Mary Deerfield petitions for divorce. But forks are the Devil's tines, someone has buried two in her yard, and the magistrates have a different trial in mind."

- title: The Mermaid and Mrs Hancock
  author: Imogen Hermes Gowar
  year: 2018
  pages: 488
  language: en
  reach: 2
  tags: [historical-fiction, magical-realism, atmospheric, funny, slow-paced, class, marriage, adult]
  readAlikes:
    - The Essex Serpent by Sarah Perry
    - The Miniaturist by Jessie Burton
    - Fingersmith by Sarah Waters
    - Once Upon a River by Diane Setterfield
  blurb: A Deptford merchant learns in 1785 that his captain has sold his ship for a small, hideous, dead mermaid. Exhibiting it takes him into London's grandest brothel, and the path of a courtesan with expensive plans.

- title: The Pull of the Stars
  author: Emma Donoghue
  year: 2020
  pages: 295
  language: en
  reach: 3
  tags: [historical-fiction, literary, tense, emotional, medium-paced, medicine, lgbtq, adult]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Year of Wonders by Geraldine Brooks
    - The Frozen River by Ariel Lawhon
    - Hamnet by Maggie O'Farrell
  blurb: "Dublin, 1918: Nurse Julia Power runs a cupboard-sized ward for pregnant women with the new flu. Over three days of births and deaths, her only help is an untrained girl from the orphanage and a doctor wanted by the police."

- title: The Silence of the Girls
  author: Pat Barker
  year: 2018
  pages: 325
  language: en
  series: Women of Troy
  position: 1
  reach: 4
  tags: [historical-fiction, literary, dark, sad, medium-paced, mythology, war, feminism, adult]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - A Thousand Ships by Natalie Haynes
    - Circe by Madeline Miller
    - The Iliad by Homer
  blurb: Briseis watches Achilles kill her brothers and is then awarded to him as a prize. From the rat-ridden Greek camp, among the women who wash the dead, she tells the Iliad with the glory taken out.

- title: The Women of Troy
  author: Pat Barker
  year: 2021
  pages: 304
  language: en
  series: Women of Troy
  position: 2
  reach: 2
  tags: [historical-fiction, literary, dark, sad, medium-paced, mythology, war, feminism, adult]
  readAlikes:
    - A Thousand Ships by Natalie Haynes
    - Clytemnestra by Costanza Casati
    - Elektra by Jennifer Saint
    - The Odyssey by Homer
  blurb: Troy has fallen, but the wind will not let the Greeks sail and old Priam lies unburied in the dunes. As the victors turn on one another, Briseis moves among the captive women, making what alliances she can.

- title: A Thousand Ships
  author: Natalie Haynes
  year: 2019
  pages: 348
  language: en
  reach: 4
  tags: [historical-fiction, fantasy, emotional, sad, medium-paced, mythology, war, feminism, adult]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - Circe by Madeline Miller
    - Ariadne by Jennifer Saint
    - The Iliad by Homer
  blurb: The muse Calliope, tired of a poet's demands, gives him the Trojan War as the women had it. Queens wait on the beach to be shared out, goddesses squabble over an apple and Penelope's letters grow steadily more sarcastic.

- title: Stone Blind
  author: Natalie Haynes
  year: 2022
  pages: 373
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, funny, sad, fast-paced, mythology, feminism, adult]
  readAlikes:
    - Circe by Madeline Miller
    - Ariadne by Jennifer Saint
    - Clytemnestra by Costanza Casati
    - The Silence of the Girls by Pat Barker
  blurb: Medusa is the mortal baby sister of two doting Gorgons until Poseidon assaults her and Athene punishes her for it. Meanwhile a whining boy called Perseus needs a head. The narrators have views on who the monster is.

- title: Ariadne
  author: Jennifer Saint
  year: 2021
  pages: 308
  language: en
  reach: 4
  tags: [historical-fiction, fantasy, emotional, sad, medium-paced, mythology, feminism, family, adult]
  readAlikes:
    - Circe by Madeline Miller
    - A Thousand Ships by Natalie Haynes
    - Stone Blind by Natalie Haynes
    - The Song of Achilles by Madeline Miller
  blurb: A Cretan princess betrays her family to help Theseus kill the Minotaur, her brother, and wakes up abandoned on Naxos. She and her sister Phaedra each learn how reliably women pay for what gods and heroes do.

- title: Elektra
  author: Jennifer Saint
  year: 2022
  pages: 291
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, dark, sad, medium-paced, mythology, family, war, adult]
  readAlikes:
    - Clytemnestra by Costanza Casati
    - The Silence of the Girls by Pat Barker
    - A Thousand Ships by Natalie Haynes
    - Circe by Madeline Miller
  blurb: Clytemnestra waits ten years to repay her husband for a fair wind. Cassandra sees it all coming and is not believed. Elektra, who adores her absent father, will keep the family curse alive for another generation.

- title: Clytemnestra
  author: Costanza Casati
  year: 2023
  pages: 448
  language: en
  reach: 3
  tags: [historical-fiction, dark, emotional, medium-paced, mythology, feminism, court-intrigue, adult]
  readAlikes:
    - Circe by Madeline Miller
    - Elektra by Jennifer Saint
    - The Silence of the Girls by Pat Barker
    - The Song of Achilles by Madeline Miller
  blurb: Raised in Sparta to wrestle and rule, Helen's sister is robbed of everything she loves by the man she is then made to marry. She governs Mycenae superbly in his absence, and forgets nothing.

- title: The Wolf Den
  author: Elodie Harper
  year: 2021
  pages: 464
  language: en
  series: Wolf Den Trilogy
  position: 1
  reach: 3
  tags: [historical-fiction, dark, emotional, medium-paced, friendship, survival, feminism, adult]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - Memoirs of a Geisha by Arthur Golden
    - The Red Tent by Anita Diamant
    - Clytemnestra by Costanza Casati
  blurb: Amara, a Greek doctor's daughter, is now a slave in Pompeii's town brothel. Sustained by the jokes and loyalty of the other women, she studies her owner's loan business and calculates what freedom would cost.

- title: Glorious Exploits
  author: Ferdia Lennon
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [historical-fiction, literary, funny, emotional, fast-paced, friendship, war, art, adult]
  readAlikes:
    - City of Thieves by David Benioff
    - The Song of Achilles by Madeline Miller
    - The Silence of the Girls by Pat Barker
    - Station Eleven by Emily St. John Mandel
  blurb: "Syracuse, 412 BC: thousands of Athenian prisoners are starving in a quarry. Two unemployed potters, who talk like Dubliners, offer olives to any who can recite Euripides, and decide to put on Medea with full costumes."

- title: The Mirror & the Light
  author: Hilary Mantel
  year: 2020
  pages: 757
  language: en
  series: Thomas Cromwell
  position: 3
  reach: 4
  tags: [historical-fiction, literary, atmospheric, challenging, slow-paced, court-intrigue, adult]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - The Name of the Rose by Umberto Eco
    - Matrix by Lauren Groff
    - The Pillars of the Earth by Ken Follett
  blurb: "May 1536: the blacksmith's son goes in to breakfast as the second man in England. With rebels in the north, no great family behind him and a king who needs constant miracles, Cromwell has nowhere left to climb."

- title: The Evening and the Morning
  author: Ken Follett
  year: 2020
  pages: 913
  language: en
  reach: 4
  tags: [historical-fiction, adventure, tense, medium-paced, class, court-intrigue, adult]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Shōgun by James Clavell
    - The Name of the Rose by Umberto Eco
    - Matrix by Lauren Groff
  blurb: In 997 a Viking raid drives a young boatbuilder to a miserable river hamlet. With a Norman noblewoman and a bookish monk, he takes on a murderous bishop, and the place starts to become Kingsbridge.

- title: The Pillars of the Earth
  author: Ken Follett
  year: 1989
  pages: 976
  language: en
  series: Kingsbridge
  position: 1
  reach: 5
  tags: [historical-fiction, tense, emotional, medium-paced, war, family, art, adult]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Shōgun by James Clavell
    - Wolf Hall by Hilary Mantel
    - Lonesome Dove by Larry McMurtry
  blurb: A starving mason dreams of building a cathedral, and a shrewd prior gives him the chance. Over forty years of civil war, the walls rise in spite of fire, a scheming bishop and a thoroughly vicious earl.

- title: World Without End
  author: Ken Follett
  year: 2007
  pages: 1014
  language: en
  series: Kingsbridge
  position: 2
  reach: 4
  tags: [historical-fiction, tense, emotional, medium-paced, medicine, class, war, adult]
  readAlikes:
    - Year of Wonders by Geraldine Brooks
    - The Name of the Rose by Umberto Eco
    - Shōgun by James Clavell
    - Wolf Hall by Hilary Mantel
  blurb: Two centuries after the cathedral was built, four children see a killing in the woods near Kingsbridge. They grow into a builder, a healer, a labourer and a brute, just in time for the Black Death.

- title: A Column of Fire
  author: Ken Follett
  year: 2017
  pages: 916
  language: en
  series: Kingsbridge
  position: 3
  reach: 3
  tags: [historical-fiction, espionage, tense, medium-paced, court-intrigue, war, adult]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - The Other Boleyn Girl by Philippa Gregory
    - Shōgun by James Clavell
    - The Name of the Rose by Umberto Eco
  blurb: Parted by religion from the girl he loves, Ned Willard leaves Kingsbridge in 1558 to serve Princess Elizabeth. He spends half a century in her secret service, through massacre in Paris, the Armada and gunpowder.

- title: Manhattan Beach
  author: Jennifer Egan
  year: 2017
  pages: 438
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, slow-paced, war, family, feminism, adult]
  readAlikes:
    - Rules of Civility by Amor Towles
    - Great Circle by Maggie Shipstead
    - Brooklyn by Colm Tóibín
    - City of Girls by Elizabeth Gilbert
  blurb: During the war, Anna Kerrigan fights to become the Brooklyn Naval Yard's first woman diver. In a nightclub she recognises the gangster her father took her to visit as a child, not long before he disappeared.

- title: Small Pleasures
  author: Clare Chambers
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, literary, mystery, reflective, sad, slow-paced, family, adult]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Brooklyn by Colm Tóibín
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Small Things Like These by Claire Keegan
  blurb: In 1957 a suburban reporter, nearly forty and tied to her mother, is sent to check a reader's claim of a virgin birth. She grows fond of the woman, the daughter and, most inconveniently, the husband.

- title: Miss Benson's Beetle
  author: Rachel Joyce
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, adventure, funny, hopeful, medium-paced, friendship, adult]
  readAlikes:
    - Dear Mrs. Bird by A.J. Pearce
    - Lessons in Chemistry by Bonnie Garmus
    - West with Giraffes by Lynda Rutledge
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: In 1950 a humiliated domestic science teacher steals a pair of boots and sails for New Caledonia to find a golden beetle that may not exist. Her assistant arrives in a pink suit, without a passport.

- title: Long Island
  author: Colm Tóibín
  year: 2024
  pages: 294
  language: en
  series: Eilis Lacey
  position: 2
  reach: 3
  tags: [historical-fiction, literary, reflective, tense, medium-paced, marriage, migration, small-town, adult]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Trespasses by Louise Kennedy
    - Oh William! by Elizabeth Strout
    - Tom Lake by Ann Patchett
  blurb: A stranger tells Eilis that his wife is carrying her husband's baby, and that he will leave it on her doorstep. She goes home to Enniscorthy for the first time in twenty years, where Jim Farrell has never married.

- title: The House of Doors
  author: Tan Twan Eng
  year: 2023
  pages: 320
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, reflective, slow-paced, marriage, books, lgbtq, adult]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - The Covenant of Water by Abraham Verghese
    - Atonement by Ian McEwan
    - A Room with a View by E.M. Forster
  blurb: "Penang, 1921: Somerset Maugham, broke and short of material, comes to stay with an old friend. His hostess, knowing what he does with confidences, tells him about a murder trial, Sun Yat-sen and her own marriage."

- title: Brotherless Night
  author: V.V. Ganeshananthan
  year: 2023
  pages: 348
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, emotional, medium-paced, war, family, medicine, adult]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - A Fine Balance by Rohinton Mistry
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: "Jaffna, 1981: Sashi wants to be a doctor. Civil war takes her brothers and her closest friend in different ways, and she ends up treating Tamil Tigers by night while helping to record the crimes of every side."

- title: The Whalebone Theatre
  author: Joanna Quinn
  year: 2022
  pages: 558
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, slow-paced, family, war, art, adult]
  readAlikes:
    - I Capture the Castle by Dodie Smith
    - Life After Life by Kate Atkinson
    - Atonement by Ian McEwan
    - Still Life by Sarah Winman
  blurb: In 1928 a neglected twelve-year-old claims a dead whale on a Dorset beach and builds a theatre from its ribs. The play-acting proves useful when she and her beloved cousin are dropped into occupied France.

- title: The Final Revival of Opal & Nev
  author: Dawnie Walton
  year: 2021
  pages: 360
  language: en
  reach: 2
  tags: [historical-fiction, emotional, medium-paced, music, race, adult]
  readAlikes:
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - A Visit from the Goon Squad by Jennifer Egan
    - The Vanishing Half by Brit Bennett
    - Utopia Avenue by David Mitchell
  blurb: A bald, blazing Black singer from Detroit and a ginger English songwriter were made famous by a 1971 riot that killed their drummer. His daughter is compiling their oral history when someone tells her a different version.

- title: Utopia Avenue
  author: David Mitchell
  year: 2020
  pages: 574
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, strange, medium-paced, music, mental-health, friendship, adult]
  readAlikes:
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - The Final Revival of Opal & Nev by Dawnie Walton
    - A Visit from the Goon Squad by Jennifer Egan
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: A folk singer, a broke bassist, a jazz drummer and a guitarist with a knocking in his head are assembled in Soho in 1967. Track by track, they climb from dreadful provincial gigs towards America.

- title: Mary Jane
  author: Jessica Anya Blau
  year: 2021
  pages: 314
  language: en
  reach: 3
  tags: [historical-fiction, funny, lighthearted, fast-paced, coming-of-age, music, found-family, adult]
  readAlikes:
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - Nothing to See Here by Kevin Wilson
    - Lessons in Chemistry by Bonnie Garmus
    - The Secret Life of Bees by Sue Monk Kidd
  blurb: "Baltimore, 1975: a churchgoing fourteen-year-old gets a summer job minding a doctor's child. Her mother does not know that the doctor is a psychiatrist, or that a rock star is drying out upstairs with his film star wife."

- title: The Chilbury Ladies' Choir
  author: Jennifer Ryan
  year: 2017
  pages: 371
  language: en
  reach: 3
  tags: [historical-fiction, cosy, hopeful, medium-paced, war, music, small-town, adult]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Dear Mrs. Bird by A.J. Pearce
    - The Last Bookshop in London by Madeline Martin
    - Major Pettigrew's Last Stand by Helen Simonson
  blurb: With the men gone in 1940, the vicar closes the choir and the women of a Kent village reopen it. Their letters and diaries reveal first loves, a possible spy and a midwife's scheme to swap two babies.

- title: The Land in Winter
  author: Andrew Miller
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, reflective, slow-paced, marriage, class, adult]
  readAlikes:
    - On Chesil Beach by Ian McEwan
    - Small Pleasures by Clare Chambers
    - Small Things Like These by Claire Keegan
    - Revolutionary Road by Richard Yates
  blurb: "December 1962 in the West Country: a doctor's wife and a novice farmer's wife, both pregnant, become friends across a field. Then the great freeze cuts the roads, shutting each marriage in with what it has been avoiding."

- title: Buckeye
  author: Patrick Ryan
  year: 2025
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, reflective, slow-paced, small-town, marriage, war, adult]
  readAlikes:
    - The Dutch House by Ann Patchett
    - Hello Beautiful by Ann Napolitano
    - Ask Again, Yes by Mary Beth Keane
    - East of Eden by John Steinbeck
  blurb: On the day of victory in Europe, a stranger kisses Cal Jenkins in an Ohio hardware shop. His wife speaks with the dead, her husband is at sea, and the secret that follows binds two families through to Vietnam.

- title: Isola
  author: Allegra Goodman
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, adventure, atmospheric, emotional, medium-paced, survival, feminism, adult]
  readAlikes:
    - The Vaster Wilds by Lauren Groff
    - The Marriage Portrait by Maggie O'Farrell
    - Matrix by Lauren Groff
    - The Frozen River by Ariel Lawhon
  blurb: A sixteenth-century French heiress is taken to sea by the guardian who has spent her fortune. For loving his secretary she is marooned on a Canadian island, having never so much as dressed herself, with winter coming.

- title: The Beekeeper of Aleppo
  author: Christy Lefteri
  year: 2019
  pages: 317
  language: en
  reach: 4
  tags: [contemporary, literary, sad, emotional, medium-paced, migration, war, grief, adult]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - Exit West by Mohsin Hamid
    - The Island of Missing Trees by Elif Shafak
    - American Dirt by Jeanine Cummins
  blurb: Nuri kept bees and his wife Afra painted, until the bomb that took her sight. From an English seaside boarding house he retraces their journey through Turkey and Greece, slow to notice that he too has stopped seeing clearly.

- title: The Jane Austen Society
  author: Natalie Jenner
  year: 2020
  pages: 309
  language: en
  reach: 3
  tags: [historical-fiction, cosy, hopeful, medium-paced, books, grief, small-town, adult]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Persuasion by Jane Austen
    - The Chilbury Ladies' Choir by Jennifer Ryan
    - Dear Mrs. Bird by A.J. Pearce
  blurb: Just after the war, a farmhand, a doctor, a young widow and a Hollywood star find they all reread Austen to get by. They band together to save her Chawton cottage, oblivious to the Austen plots they are living.

- title: The Lost Bookshop
  author: Evie Woods
  year: 2023
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, romance, hopeful, cosy, medium-paced, books, adult]
  readAlikes:
    - The Lost Apothecary by Sarah Penner
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Midnight Library by Matt Haig
    - Weyward by Emilia Hart
  blurb: In 1921 Opaline runs from a forced marriage into the rare book trade. A century later, a Dublin housekeeper escaping her own husband meets a scholar searching for a bookshop that ought to be next door and isn't.

- title: The Exiles
  author: Christina Baker Kline
  year: 2020
  pages: 370
  language: en
  reach: 3
  tags: [historical-fiction, sad, emotional, medium-paced, survival, friendship, race, adult]
  readAlikes:
    - Burial Rites by Hannah Kent
    - The Light Between Oceans by M.L. Stedman
    - Washington Black by Esi Edugyan
    - The Four Winds by Kristin Hannah
  blurb: A pregnant governess, falsely accused of theft, is shipped from Newgate to Van Diemen's Land alongside a young Glasgow midwife. There an Aboriginal chief's daughter has been taken into the governor's house as a curiosity.

- title: Sold on a Monday
  author: Kristina McMorris
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, family, class, adult]
  readAlikes:
    - Before We Were Yours by Lisa Wingate
    - Orphan Train by Christina Baker Kline
    - The Four Winds by Kristin Hannah
    - This Tender Land by William Kent Krueger
  blurb: In 1931 a struggling reporter stages a photograph of two children beside a sign offering them for sale. It makes his career. Then he learns that somebody has bought them, and sets out to get them back.

- title: Next Year in Havana
  author: Chanel Cleeton
  year: 2018
  pages: 361
  language: en
  series: The Perez Family
  position: 1
  reach: 3
  tags: [historical-fiction, romance, atmospheric, emotional, medium-paced, family, migration, adult]
  readAlikes:
    - The Stationery Shop by Marjan Kamali
    - A Long Petal of the Sea by Isabel Allende
    - The Henna Artist by Alka Joshi
    - Black Cake by Charmaine Wilkerson
  blurb: A sugar baron's daughter falls for a revolutionary in 1958, months before her family flees. Sixty years later her Miami granddaughter smuggles her ashes back to Cuba and is handed a box of letters.

- title: The Book of Lost Friends
  author: Lisa Wingate
  year: 2020
  pages: 388
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, race, family, school, adult]
  readAlikes:
    - The Invention of Wings by Sue Monk Kidd
    - Yellow Wife by Sadeqa Johnson
    - The Book Woman of Troublesome Creek by Kim Michele Richardson
    - News of the World by Paulette Jiles
  blurb: In 1875 a freed girl travels to Texas with her former master's two daughters, collecting the names of people seeking sold relatives. In 1987 a new teacher in the same Louisiana town sets her class to dig up the story.

- title: How Much of These Hills Is Gold
  author: C Pam Zhang
  year: 2020
  pages: 288
  language: en
  reach: 2
  tags: [historical-fiction, western, literary, atmospheric, dark, slow-paced, migration, family, adult]
  readAlikes:
    - The Vaster Wilds by Lauren Groff
    - Blood Meridian by Cormac McCarthy
    - Washington Black by Esi Edugyan
    - Lonesome Dove by Larry McMurtry
  blurb: Two orphaned children of Chinese prospectors cross the played-out goldfields with their father's body in a trunk. They need two silver dollars and the right place to bury him, and they disagree about where home could be.

- title: Swimming in the Dark
  author: Tomasz Jedrowski
  year: 2020
  pages: 191
  language: en
  reach: 3
  tags: [historical-fiction, literary, romance, sad, reflective, medium-paced, lgbtq, coming-of-age, adult]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Call Me by Your Name by André Aciman
    - In Memoriam by Alice Winn
    - Young Mungo by Douglas Stuart
  blurb: "Poland, 1980: two graduates meet at a compulsory beet harvest and share a banned copy of Giovanni's Room by a lake. Back in Warsaw one starts rising in the Party, and the other cannot stomach it."

- title: Booth
  author: Karen Joy Fowler
  year: 2022
  pages: 480
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, slow-paced, family, war, art, adult]
  readAlikes:
    - Lincoln in the Bardo by George Saunders
    - Hamnet by Maggie O'Farrell
    - Horse by Geraldine Brooks
    - Cold Mountain by Charles Frazier
  blurb: In a Maryland cabin, a drunken Shakespearean genius raises a brood of children on vegetables and verse. Three of them tell how the family rose on the stage, and how they went on loving their brother John.

- title: The Glassmaker
  author: Tracy Chevalier
  year: 2024
  pages: 416
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, atmospheric, reflective, slow-paced, art, family, adult]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - The Miniaturist by Jessie Burton
    - Orlando by Virginia Woolf
    - The Dictionary of Lost Words by Pip Williams
  blurb: On Murano in 1486, Orsola Rosso secretly learns to make beads to keep her family's workshop alive. Time runs differently in the lagoon, and her one lifetime skips across plague, Napoleon and the arrival of cruise ships.

- title: Wolf Hall
  author: Hilary Mantel
  year: 2009
  pages: 653
  language: en
  series: Thomas Cromwell
  position: 1
  reach: 4
  tags: [historical-fiction, literary, atmospheric, challenging, slow-paced, court-intrigue, adult]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Name of the Rose by Umberto Eco
    - The Other Boleyn Girl by Philippa Gregory
    - Matrix by Lauren Groff
  blurb: Henry VIII wants a new wife, and the cardinal who failed to get him one is falling. The cardinal's man, a Putney blacksmith's son who can draft a contract or fix a jury, thinks it might be managed.

- title: Bring Up the Bodies
  author: Hilary Mantel
  year: 2012
  pages: 412
  language: en
  series: Thomas Cromwell
  position: 2
  reach: 4
  tags: [historical-fiction, literary, tense, dark, medium-paced, court-intrigue, adult]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - The Other Boleyn Girl by Philippa Gregory
    - Macbeth by William Shakespeare
    - Hamnet by Maggie O'Farrell
  blurb: Anne Boleyn has not produced a son, and the king has noticed quiet Jane Seymour. Cromwell needs guilty men, and over a few spring weeks in 1536 he selects some against whom he has an old account.

- title: Brooklyn
  author: Colm Tóibín
  year: 2009
  pages: 262
  language: en
  series: Eilis Lacey
  position: 1
  reach: 4
  tags: [historical-fiction, literary, emotional, reflective, slow-paced, migration, coming-of-age, adult]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - A Tree Grows in Brooklyn by Betty Smith
    - The Namesake by Jhumpa Lahiri
    - Small Pleasures by Clare Chambers
  blurb: Eilis is sent from 1950s Wexford to a shop job in New York, and slowly gets over her homesickness with the help of an Italian plumber. Then she is called back, and home has become unexpectedly inviting.

- title: Life After Life
  author: Kate Atkinson
  year: 2013
  pages: 529
  language: en
  reach: 4
  tags: [historical-fiction, literary, magical-realism, reflective, twisty, medium-paced, war, family, adult]
  readAlikes:
    - Atonement by Ian McEwan
    - The Midnight Library by Matt Haig
    - Cloud Atlas by David Mitchell
    - The Names by Florence Knapp
  blurb: Ursula Todd is born in a snowstorm in 1910 and dies at once. Then she is born again, and lives a little longer. Through influenza, a bad marriage and the Blitz, she keeps getting another go.

- title: Rules of Civility
  author: Amor Towles
  year: 2011
  pages: 335
  language: en
  reach: 4
  tags: [historical-fiction, literary, atmospheric, reflective, medium-paced, class, friendship, adult]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - City of Girls by Elizabeth Gilbert
    - Trust by Hernan Diaz
    - The Age of Innocence by Edith Wharton
  blurb: On the last night of 1937, a quick-witted typist and her roommate meet a banker in a Greenwich Village jazz bar. The year that follows lifts Katey into Manhattan society, where nobody is quite self-made in the way they claim.

- title: The Guernsey Literary and Potato Peel Pie Society
  author: Mary Ann Shaffer
  year: 2008
  pages: 277
  language: en
  reach: 4
  tags: [historical-fiction, romance, cosy, hopeful, medium-paced, books, war, friendship, adult]
  readAlikes:
    - Dear Mrs. Bird by A.J. Pearce
    - The Correspondent by Virginia Evans
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - I Capture the Castle by Dodie Smith
  blurb: In 1946 a London writer gets a letter from a Guernsey pig farmer who owns her old copy of Charles Lamb. Soon his whole book club, invented as an alibi during the German occupation, is writing to her.

- title: Memoirs of a Geisha
  author: Arthur Golden
  year: 1997
  pages: 434
  language: en
  reach: 5
  tags: [historical-fiction, atmospheric, emotional, medium-paced, coming-of-age, war, adult]
  readAlikes:
    - Snow Flower and the Secret Fan by Lisa See
    - Pachinko by Min Jin Lee
    - The Henna Artist by Alka Joshi
    - Girl with a Pearl Earring by Tracy Chevalier
  blurb: A fisherman's grey-eyed daughter is sold to a Kyoto geisha house, where the reigning beauty sets out to destroy her. She masters dance, tea and conversation, steering always towards a man who was once kind to her in the street.

- title: Snow Flower and the Secret Fan
  author: Lisa See
  year: 2005
  pages: 258
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, friendship, feminism, adult]
  readAlikes:
    - Memoirs of a Geisha by Arthur Golden
    - The Joy Luck Club by Amy Tan
    - The Good Earth by Pearl S. Buck
    - The Red Tent by Anita Diamant
  blurb: In nineteenth-century Hunan, two seven-year-olds are contracted as lifelong friends. Through footbinding and marriage they write to each other in a script known only to women, until Lily misreads one message on their fan.

- title: Girl with a Pearl Earring
  author: Tracy Chevalier
  year: 1999
  pages: 233
  language: en
  reach: 4
  tags: [historical-fiction, atmospheric, reflective, slow-paced, art, class, adult]
  readAlikes:
    - The Miniaturist by Jessie Burton
    - The Marriage Portrait by Maggie O'Farrell
    - Year of Wonders by Geraldine Brooks
    - Memoirs of a Geisha by Arthur Golden
  blurb: Griet is hired to clean Vermeer's studio without moving anything. He notices that she understands colour, and soon she is secretly grinding his paints, in a Delft household where his wife counts the jewellery.

- title: The Miniaturist
  author: Jessie Burton
  year: 2014
  pages: 400
  language: en
  series: The Miniaturist
  position: 1
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, twisty, medium-paced, marriage, lgbtq, adult]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Familiars by Stacey Halls
    - The Essex Serpent by Sarah Perry
    - The Marriage Portrait by Maggie O'Farrell
  blurb: "Amsterdam, 1686: a merchant gives his neglected bride a cabinet replica of their house. The tiny furnishings she orders arrive with others she did not, which know far too much about what goes on behind its doors."

- title: The Essex Serpent
  author: Sarah Perry
  year: 2016
  pages: 418
  language: en
  reach: 3
  tags: [historical-fiction, gothic, literary, atmospheric, slow-paced, friendship, adult]
  readAlikes:
    - Possession by A.S. Byatt
    - Once Upon a River by Diane Setterfield
    - The Miniaturist by Jessie Burton
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Happily widowed in 1893, Cora goes to the Essex marshes, where a winged monster is rumoured. She hopes it is a living fossil, the vicar is sure it is hysteria, and they disagree with dangerous pleasure.

- title: Fingersmith
  author: Sarah Waters
  year: 2002
  pages: 548
  language: en
  reach: 4
  tags: [historical-fiction, gothic, crime, twisty, atmospheric, medium-paced, lgbtq, heist, adult]
  readAlikes:
    - The Woman in White by Wilkie Collins
    - The Safekeep by Yael van der Wouden
    - Great Expectations by Charles Dickens
    - Rebecca by Daphne du Maurier
  blurb: Raised among London thieves, Sue takes a post as maid to a sheltered heiress, to help a swindler marry her and shut her in a madhouse. She had not planned on tenderness, and hers is not the only plan.

- title: Burial Rites
  author: Hannah Kent
  year: 2013
  pages: 314
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, sad, slow-paced, feminism, adult]
  readAlikes:
    - The Mercies by Kiran Millwood Hargrave
    - The Frozen River by Ariel Lawhon
    - Year of Wonders by Geraldine Brooks
    - Hamnet by Maggie O'Farrell
  blurb: "Iceland, 1829: with no prison to hold her, a woman condemned for murder is lodged with a horrified farming family until her execution. Through haymaking and winter, in their one shared room, they hear her side."

- title: Year of Wonders
  author: Geraldine Brooks
  year: 2001
  pages: 308
  language: en
  reach: 3
  tags: [historical-fiction, sad, atmospheric, medium-paced, medicine, survival, small-town, adult]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Plague by Albert Camus
    - The Pull of the Stars by Emma Donoghue
    - Burial Rites by Hannah Kent
  blurb: Plague reaches a Derbyshire village in a bolt of cloth, and the rector persuades everyone to seal themselves in. His housemaid Anna becomes a healer as her neighbours turn to charms, drink and witch-hunting.

- title: The Other Boleyn Girl
  author: Philippa Gregory
  year: 2001
  pages: 661
  language: en
  reach: 4
  tags: [historical-fiction, romance, tense, steamy, medium-paced, court-intrigue, family, adult]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - The Marriage Portrait by Maggie O'Farrell
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Pillars of the Earth by Ken Follett
  blurb: Mary Boleyn is pushed into Henry VIII's bed by her family, then ordered aside for her cleverer sister. She watches Anne play for the crown itself, and starts to want something as scandalous as a quiet life.

- title: The Red Tent
  author: Anita Diamant
  year: 1997
  pages: 321
  language: en
  reach: 4
  tags: [historical-fiction, emotional, atmospheric, medium-paced, feminism, family, adult]
  readAlikes:
    - The Book of Longings by Sue Monk Kidd
    - Circe by Madeline Miller
    - The Silence of the Girls by Pat Barker
    - Snow Flower and the Secret Fan by Lisa See
  blurb: Dinah gets one violent chapter in Genesis and no words. Here she tells of her four mothers, the tent where Jacob's women bled and gave birth, what really happened at Shechem and her second life as a midwife in Egypt.

- title: The Secret Life of Bees
  author: Sue Monk Kidd
  year: 2001
  pages: 302
  language: en
  reach: 5
  tags: [historical-fiction, emotional, hopeful, medium-paced, race, coming-of-age, found-family, adult]
  readAlikes:
    - The Help by Kathryn Stockett
    - To Kill a Mockingbird by Harper Lee
    - Where the Crawdads Sing by Delia Owens
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
  blurb: "South Carolina, 1964: Lily springs her Black housekeeper from custody and runs, following a honey label her dead mother left. It leads to a bright pink house and three beekeeping sisters named for months."

- title: The Invention of Wings
  author: Sue Monk Kidd
  year: 2014
  pages: 373
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, emotional, medium-paced, race, feminism, adult]
  readAlikes:
    - The Help by Kathryn Stockett
    - The Underground Railroad by Colson Whitehead
    - Yellow Wife by Sadeqa Johnson
    - Homegoing by Yaa Gyasi
  blurb: For her eleventh birthday in Charleston, Sarah Grimké is given a girl called Handful, tied with ribbon, and tries to refuse. Over thirty-five years one becomes a notorious abolitionist while the other plots her own way out.

- title: Fried Green Tomatoes at the Whistle Stop Cafe
  author: Fannie Flagg
  year: 1987
  pages: 403
  language: en
  reach: 4
  tags: [historical-fiction, funny, emotional, medium-paced, friendship, small-town, lgbtq, adult]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - The Help by Kathryn Stockett
    - The Color Purple by Alice Walker
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
  blurb: Hiding from her mother-in-law at a nursing home, a miserable housewife gets talking to old Mrs Threadgoode. Tales of wild Idgie, her beloved Ruth, their Alabama café and an unsolved disappearance prove to be just what she needs.

- title: Water for Elephants
  author: Sara Gruen
  year: 2006
  pages: 335
  language: en
  reach: 5
  tags: [historical-fiction, romance, atmospheric, emotional, medium-paced, animals, adult]
  readAlikes:
    - West with Giraffes by Lynda Rutledge
    - The Night Circus by Erin Morgenstern
    - Where the Crawdads Sing by Delia Owens
    - Life of Pi by Yann Martel
  blurb: Orphaned just before his veterinary finals in 1931, Jacob jumps a train that belongs to a third-rate circus. He falls for the wife of its vicious animal trainer, and for an elephant who seems unable to follow a single command.

- title: The Light Between Oceans
  author: M.L. Stedman
  year: 2012
  pages: 343
  language: en
  reach: 4
  tags: [historical-fiction, sad, emotional, medium-paced, marriage, grief, family, adult]
  readAlikes:
    - The Snow Child by Eowyn Ivey
    - Broken Country by Clare Leslie Hall
    - Wild Dark Shore by Charlotte McConaghy
    - The Berry Pickers by Amanda Peters
  blurb: A boat washes up at a remote Australian lighthouse carrying a dead man and a living baby. The keeper's wife has just buried her third, and begs him not to log it. On the mainland, a mother is still searching.

- title: The Snow Child
  author: Eowyn Ivey
  year: 2012
  pages: 386
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, atmospheric, emotional, slow-paced, fairy-tale, grief, adult]
  readAlikes:
    - The Great Alone by Kristin Hannah
    - Once Upon a River by Diane Setterfield
    - The Light Between Oceans by M.L. Stedman
    - The Bear and the Nightingale by Katherine Arden
  blurb: "Alaska, 1920: a childless couple, failing at homesteading, build a girl out of the first snow. In the morning it is gone, and a child in the same mittens is running through the trees with a fox."

- title: Lilac Girls
  author: Martha Hall Kelly
  year: 2016
  pages: 487
  language: en
  series: Lilac Girls
  position: 1
  reach: 4
  tags: [historical-fiction, sad, emotional, medium-paced, war, medicine, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Alice Network by Kate Quinn
    - Sarah's Key by Tatiana de Rosnay
    - We Were the Lucky Ones by Georgia Hunter
  blurb: A New York socialite, a Polish teenager in the underground and an ambitious German doctor are joined by Ravensbrück. Based on real women, it follows the camp's medical experiments and the long campaign for their survivors.

- title: Sarah's Key
  author: Tatiana de Rosnay
  year: 2006
  pages: 294
  language: en
  reach: 4
  tags: [historical-fiction, sad, emotional, fast-paced, war, family, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Book of Lost Names by Kristin Harmel
    - Lilac Girls by Martha Hall Kelly
  blurb: When French police come for her family in July 1942, Sarah locks her little brother in their secret cupboard and promises to be back soon. Sixty years later a journalist learns whose flat she is about to move into.

- title: Orphan Train
  author: Christina Baker Kline
  year: 2013
  pages: 278
  language: en
  reach: 4
  tags: [historical-fiction, emotional, hopeful, medium-paced, friendship, migration, adult]
  readAlikes:
    - Before We Were Yours by Lisa Wingate
    - This Tender Land by William Kent Krueger
    - The Language of Flowers by Vanessa Diffenbaugh
    - Sold on a Monday by Kristina McMorris
  blurb: A Penobscot foster teenager does community service clearing a rich widow's attic. The boxes reveal that in 1929 Vivian was an Irish orphan, shipped west by train and offered to anyone who wanted a pair of hands.

- title: Hotel on the Corner of Bitter and Sweet
  author: Jamie Ford
  year: 2009
  pages: 290
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, hopeful, medium-paced, war, race, adult]
  readAlikes:
    - The Stationery Shop by Marjan Kamali
    - The Joy Luck Club by Amy Tan
    - Orphan Train by Christina Baker Kline
    - All the Light We Cannot See by Anthony Doerr
  blurb: Belongings left by interned Japanese families are found in a Seattle hotel basement in 1986. Henry Lee goes looking for one jazz record, and the girl his Chinese father forbade him to know when he was twelve.

- title: The Paris Wife
  author: Paula McLain
  year: 2011
  pages: 320
  language: en
  reach: 4
  tags: [historical-fiction, emotional, atmospheric, medium-paced, marriage, books, adult]
  readAlikes:
    - The Sun Also Rises by Ernest Hemingway
    - Rules of Civility by Amor Towles
    - City of Girls by Elizabeth Gilbert
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Quiet Hadley Richardson marries an unpublished young man called Hemingway and follows him to a flat without plumbing in Paris. She tells of the cafés, the lost suitcase of manuscripts and the chic friend who becomes indispensable.

- title: City of Thieves
  author: David Benioff
  year: 2008
  pages: 258
  language: en
  reach: 4
  tags: [historical-fiction, adventure, funny, dark, fast-paced, war, friendship, adult]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - Glorious Exploits by Ferdia Lennon
    - Catch-22 by Joseph Heller
  blurb: In besieged, starving Leningrad, a teenage looter and a talkative deserter are offered their lives in exchange for a dozen eggs. A colonel's daughter is getting married on Friday and there has to be a cake.

- title: Birdsong
  author: Sebastian Faulks
  year: 1993
  pages: 503
  language: en
  reach: 4
  tags: [historical-fiction, literary, sad, emotional, slow-paced, war, adult]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - Atonement by Ian McEwan
    - In Memoriam by Alice Winn
    - Captain Corelli's Mandolin by Louis de Bernières
  blurb: In 1910 a young Englishman has a consuming affair with his host's wife in Amiens. Six years later he is back by the same river, the Somme, and in the tunnels beneath it, curious to see how much men can bear.

- title: Captain Corelli's Mandolin
  author: Louis de Bernières
  alsoKnownAs:
    - Corelli's Mandolin by Louis de Bernières
  year: 1994
  pages: 437
  language: en
  reach: 4
  tags: [historical-fiction, romance, funny, sad, slow-paced, war, music, adult]
  readAlikes:
    - Birdsong by Sebastian Faulks
    - The Island of Missing Trees by Elif Shafak
    - Love in the Time of Cholera by Gabriel García Márquez
    - Still Life by Sarah Winman
  blurb: The Italian officer billeted on a Cephalonian doctor would rather run an opera club than an occupation. The doctor's daughter, engaged to a partisan, does her best to hate him, until Italy changes sides and the Germans come.

- title: Cold Mountain
  author: Charles Frazier
  year: 1997
  pages: 356
  language: en
  reach: 4
  tags: [historical-fiction, literary, atmospheric, sad, slow-paced, war, survival, adult]
  readAlikes:
    - The Odyssey by Homer
    - News of the World by Paulette Jiles
    - The Sweetness of Water by Nathan Harris
    - Lonesome Dove by Larry McMurtry
  blurb: A wounded Confederate climbs out of a hospital window and starts walking home across North Carolina. The woman he hardly knows but hopes for is learning, from a fierce drifter named Ruby, how not to starve on her own farm.

- title: Lonesome Dove
  author: Larry McMurtry
  year: 1985
  pages: 858
  language: en
  series: Lonesome Dove
  position: 1
  reach: 4
  tags: [western, historical-fiction, adventure, funny, emotional, slow-paced, friendship, survival, adult]
  readAlikes:
    - East of Eden by John Steinbeck
    - News of the World by Paulette Jiles
    - Blood Meridian by Cormac McCarthy
    - Shōgun by James Clavell
  blurb: Two retired Texas Rangers, one who never stops talking and one who never stops working, steal a herd and drive it to Montana. Rivers, snakes and old loves lie between, and not everybody will get there.

- title: News of the World
  author: Paulette Jiles
  year: 2016
  pages: 209
  language: en
  reach: 3
  tags: [western, historical-fiction, emotional, hopeful, medium-paced, found-family, adult]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - This Tender Land by William Kent Krueger
    - West with Giraffes by Lynda Rutledge
    - Cold Mountain by Charles Frazier
  blurb: "Texas, 1870: an old man who reads newspapers aloud for dimes agrees to take a ten-year-old four hundred miles to her relatives. Raised by the Kiowa who captured her, she has no English and no wish to be rescued."

- title: Shōgun
  author: James Clavell
  year: 1975
  pages: 1152
  language: en
  series: Asian Saga
  position: 1
  reach: 4
  tags: [historical-fiction, adventure, tense, atmospheric, medium-paced, court-intrigue, war, adult]
  readAlikes:
    - The Pillars of the Earth by Ken Follett
    - Lonesome Dove by Larry McMurtry
    - The Count of Monte Cristo by Alexandre Dumas
    - Wolf Hall by Hilary Mantel
  blurb: An English pilot is wrecked in Japan in 1600 and finds that he is the barbarian. Lord Toranaga sees a use for him in the coming struggle for power, and assigns an interpreter whom it is death to love.

- title: The Thorn Birds
  author: Colleen McCullough
  year: 1977
  pages: 692
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, sad, slow-paced, family, adult]
  readAlikes:
    - Gone with the Wind by Margaret Mitchell
    - East of Eden by John Steinbeck
    - The House of the Spirits by Isabel Allende
    - The Light Between Oceans by M.L. Stedman
  blurb: Meggie Cleary grows up on a vast Australian sheep station, loving the one man she cannot have, an ambitious priest. Through drought, fire and three generations, he keeps choosing Rome and keeps coming back.

- title: The Thirteenth Tale
  author: Diane Setterfield
  year: 2006
  pages: 406
  language: en
  reach: 4
  tags: [gothic, mystery, historical-fiction, atmospheric, twisty, medium-paced, books, family, adult]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Jane Eyre by Charlotte Brontë
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Woman in White by Wilkie Collins
  blurb: England's best-loved novelist has given every interviewer a different life story. Dying, she summons a bookseller's daughter to Yorkshire for the true one, which involves feral twins, a governess and a house that burned.

- title: The Paris Bookseller
  author: Kerri Maher
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, inspiring, informative, medium-paced, books, lgbtq, adult]
  readAlikes:
    - The Paris Wife by Paula McLain
    - The Paris Library by Janet Skeslien Charles
    - The Personal Librarian by Marie Benedict
    - The Sun Also Rises by Ernest Hemingway
  blurb: Sylvia Beach opens an English bookshop in Paris in 1919, encouraged by the woman she loves. When Ulysses is banned she offers to publish it herself, and discovers that Joyce's genius extends to spending her money.

- title: The Magnolia Palace
  author: Fiona Davis
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, mystery, atmospheric, medium-paced, art, class, adult]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - Rules of Civility by Amor Towles
    - City of Girls by Elizabeth Gilbert
    - The Lost Apothecary by Sarah Penner
  blurb: In 1919 a sculptors' model wanted by the police hides as private secretary to the imperious Helen Frick. In 1966 a fashion model, snowed into the Frick museum overnight, finds the clues to an old treasure hunt.

- title: The Forest of Vanishing Stars
  author: Kristin Harmel
  year: 2021
  pages: 376
  language: en
  reach: 3
  tags: [historical-fiction, tense, emotional, medium-paced, war, survival, adult]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - The Nightingale by Kristin Hannah
    - Where the Crawdads Sing by Delia Owens
    - The Diamond Eye by Kate Quinn
  blurb: Stolen from her Berlin cradle and raised in the forests of eastern Europe, Yona has hardly spoken to another soul. In 1942 she meets Jews fleeing the ghettos, and knows how to get them through a winter.

- title: The Things We Cannot Say
  author: Kelly Rimmer
  year: 2019
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, sad, medium-paced, war, family, adult]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Book of Lost Names by Kristin Harmel
    - Sarah's Key by Tatiana de Rosnay
    - We Were the Lucky Ones by Georgia Hunter
  blurb: Silenced by a stroke, a grandmother uses her autistic great-grandson's speech app to beg Alice to go to Poland. The names she gives lead back to a farm girl and the fiancé she hid in 1942.

- title: All the Broken Places
  author: John Boyne
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, emotional, dark, medium-paced, war, family, adult]
  readAlikes:
    - The Reader by Bernhard Schlink
    - Sarah's Key by Tatiana de Rosnay
    - The Safekeep by Yael van der Wouden
  blurb: Gretel, ninety-one, has spent her life concealing that her father commanded a death camp. When she hears violence in the Mayfair flat below, protecting the small boy who lives there would mean risking exposure.

- title: The Postcard
  author: Anne Berest
  year: 2021
  pages: 480
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, emotional, medium-paced, war, family, translated, adult]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Sarah's Key by Tatiana de Rosnay
    - The Safekeep by Yael van der Wouden
    - All the Light We Cannot See by Anthony Doerr
  blurb: An unsigned postcard arrives in Paris bearing only the names of four relatives killed at Auschwitz. Years later the author and her chain-smoking mother set out to find the sender, and reconstruct the family's path across Europe.

- title: The Great Divide
  author: Cristina Henríquez
  year: 2024
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, emotional, atmospheric, medium-paced, migration, class, adult]
  readAlikes:
    - The Covenant of Water by Abraham Verghese
    - The Heaven & Earth Grocery Store by James McBride
    - A Long Petal of the Sea by Isabel Allende
    - Washington Black by Esi Edugyan
  blurb: "Panama, 1907: a Barbadian girl stows away to earn money for her sister's operation, and a fisherman's son defies his father to dig the canal. The great project is seen through the people it used and displaced."

- title: The Sirens
  author: Emilia Hart
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, mystery, atmospheric, medium-paced, feminism, family, adult]
  readAlikes:
    - The Exiles by Christina Baker Kline
    - The Lost Apothecary by Sarah Penner
    - Once Upon a River by Diane Setterfield
    - Wild Dark Shore by Charlotte McConaghy
  blurb: Lucy flees to her sister's house on the New South Wales coast and finds her gone, in a town where men keep vanishing. She begins dreaming of two Irish sisters on a convict ship, whose skin is changing.

- title: The Square of Sevens
  author: Laura Shepherd-Robinson
  year: 2023
  pages: 528
  language: en
  reach: 2
  tags: [historical-fiction, mystery, twisty, atmospheric, medium-paced, family, class, adult]
  readAlikes:
    - Fingersmith by Sarah Waters
    - The Woman in White by Wilkie Collins
    - The Miniaturist by Jessie Burton
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Red, a Cornish fortune-teller's orphan, is raised a lady in Georgian Bath. She uses her father's method with the cards to enter two great families at war over an inheritance, hoping to learn who her mother was.

- title: The Bookbinder of Jericho
  author: Pip Williams
  year: 2023
  pages: 448
  language: en
  reach: 3
  tags: [historical-fiction, reflective, emotional, slow-paced, books, war, class, adult]
  readAlikes:
    - The Paris Library by Janet Skeslien Charles
    - The Personal Librarian by Marie Benedict
    - In Memoriam by Alice Winn
    - The Last Bookshop in London by Madeline Martin
  blurb: Peggy folds pages at the Oxford University Press, where she is told her job is to bind books and not to read them. The Great War brings Belgian refugees and a chance at the women's college across the street.

- title: The Magician
  author: Colm Tóibín
  year: 2021
  pages: 498
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, slow-paced, family, lgbtq, books, adult]
  readAlikes:
    - The House of Doors by Tan Twan Eng
    - The Hours by Michael Cunningham
    - Wolf Hall by Hilary Mantel
    - Stoner by John Williams
  blurb: Thomas Mann keeps his mornings for writing and his desires for his diary, while six unruly children and Germany itself go to extremes around him. From Lübeck to Californian exile, he is always a little late to speak.

- title: Beasts of a Little Land
  author: Juhea Kim
  year: 2021
  pages: 416
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, war, friendship, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Memoirs of a Geisha by Arthur Golden
    - The Island of Sea Women by Lisa See
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: In 1917 a starving Korean hunter saves a Japanese officer from a tiger. The debt echoes for half a century through the lives of Jade, sold to a courtesan school, and the street boy who loves her and joins the resistance.

- title: The Storm We Made
  author: Vanessa Chan
  year: 2024
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, espionage, dark, sad, medium-paced, war, family, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The House of Doors by Tan Twan Eng
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - Brotherless Night by V.V. Ganeshananthan
  blurb: A bored Malayan housewife spied for a Japanese general, believing in an Asia for Asians. By 1945 her son has vanished, her youngest is hidden in the basement, and she cannot tell them who helped bring the occupation.

- title: As Bright as Heaven
  author: Susan Meissner
  year: 2018
  pages: 387
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, family, grief, medicine, adult]
  readAlikes:
    - The Pull of the Stars by Emma Donoghue
    - Before We Were Yours by Lisa Wingate
    - The Light Between Oceans by M.L. Stedman
    - Orphan Train by Christina Baker Kline
  blurb: The Bright family move to Philadelphia to take over a funeral parlour just before the influenza of 1918. Amid the stacked coffins, one daughter brings home a baby she found, and lies about where.

- title: The Nature of Fragile Things
  author: Susan Meissner
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, mystery, twisty, emotional, medium-paced, friendship, marriage, adult]
  readAlikes:
    - The Four Winds by Kristin Hannah
    - The Frozen River by Ariel Lawhon
    - Before We Were Yours by Lisa Wingate
    - The Briar Club by Kate Quinn
  blurb: An Irish immigrant answers an advertisement and marries a handsome, oddly blank San Francisco widower. On the eve of the 1906 earthquake, a pregnant stranger comes to the door asking for her own husband.
