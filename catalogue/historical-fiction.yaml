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
  blurb: Abandoned by her family, Kya raises herself among the gulls and creeks of the North Carolina marsh. When the town's former star quarterback is found dead below a fire tower in 1969, everyone knows whom to blame.

- title: The Seven Husbands of Evelyn Hugo
  author: Taylor Jenkins Reid
  year: 2017
  pages: 389
  language: en
  reach: 5
  tags: [historical-fiction, romance, emotional, twisty, fast-paced, lgbtq, marriage, adult]
  readAlikes:
    - The Vanishing Half by Brit Bennett
  blurb: A reclusive Hollywood legend picks an unknown magazine writer to hear the truth about her seven marriages. Evelyn will explain every ruthless bargain, name the real love of her life and, last of all, say why she chose Monique.

- title: Daisy Jones & The Six
  author: Taylor Jenkins Reid
  year: 2019
  pages: 355
  language: en
  reach: 5
  tags: [historical-fiction, emotional, fast-paced, music, marriage, adult]
  readAlikes:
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
    - Beartown by Fredrik Backman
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
  blurb: In 1974 a former prisoner of war moves his wife and daughter to a cabin in Alaska, wholly unprepared. As the daylight shrinks, thirteen-year-old Leni learns that the worst danger of the winter is indoors.

- title: The Four Winds
  author: Kristin Hannah
  year: 2021
  pages: 454
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, survival, family, class, adult]
  readAlikes:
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
  blurb: Pregnant by a married man, Sunja accepts a frail minister's proposal and leaves Korea for Osaka. Four generations of her family make their living from kimchi carts and pinball parlours in a country that never lets them belong.

- title: Hamnet
  author: Maggie O'Farrell
  year: 2020
  pages: 372
  language: en
  reach: 5
  tags: [historical-fiction, literary, sad, emotional, atmospheric, slow-paced, grief, family, marriage, adult]
  readAlikes:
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
  blurb: A debutante, an East End striver and a downtrodden crossword solver become friends at Bletchley Park, then enemies. Days before the 1947 royal wedding, a coded message from an asylum says there was a traitor among the huts.

- title: Before We Were Yours
  author: Lisa Wingate
  year: 2017
  pages: 342
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, family, survival, adult]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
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
  blurb: A blind girl flees Paris for Saint-Malo with her father and a possibly cursed diamond. A German orphan's gift for radios carries him into the Wehrmacht, and towards the attic from which she is broadcasting.

- title: A Gentleman in Moscow
  author: Amor Towles
  year: 2016
  pages: 462
  language: en
  reach: 5
  tags: [historical-fiction, literary, hopeful, funny, reflective, slow-paced, found-family, friendship, adult]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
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
    - Lessons in Chemistry by Bonnie Garmus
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
  blurb: One half-sister marries the British governor of Cape Coast Castle; the other is shipped from its dungeons. Each chapter moves down a generation, alternating between Ghana and America for two and a half centuries.
