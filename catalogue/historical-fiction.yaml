- title: Where the Crawdads Sing
  author: Delia Owens
  authorCountry: United States
  otherTitles:
    es: [La chica salvaje]
    fr: [Là où chantent les écrevisses]
    de: [Der Gesang der Flusskrebse]
    it: [La ragazza della palude]
    pt: [Um Lugar Bem Longe Daqui]
  year: 2018
  pages: 384
  language: en
  reach: 5
  tags: [historical-fiction, mystery, atmospheric, emotional, medium-paced, coming-of-age, survival, courtroom, adult]
  places: [North Carolina]
  periods: [the 1950s, the 1960s]
  subjects: [outsider, nature writing, murder, courtroom drama, loneliness, coming of age, first love]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, racism]
  readAlikes:
    - The Great Alone by Kristin Hannah
    - To Kill a Mockingbird by Harper Lee
    - Go as a River by Shelley Read
    - The Secret Life of Bees by Sue Monk Kidd
  blurb: Abandoned by her family, Kya raises herself among the gulls and creeks of the North Carolina marsh. When the town's former star quarterback is found dead below a fire tower in 1969, everyone knows whom to blame.

- title: The Seven Husbands of Evelyn Hugo
  author: Taylor Jenkins Reid
  authorCountry: United States
  otherTitles:
    es: [Los siete maridos de Evelyn Hugo]
    fr: [Les Sept Maris d'Evelyn Hugo]
    de: [Die sieben Männer der Evelyn Hugo]
    it: [I sette mariti di Evelyn Hugo]
    pt: [Os Sete Maridos de Evelyn Hugo]
  year: 2017
  pages: 389
  language: en
  reach: 5
  tags: [historical-fiction, romance, emotional, twisty, fast-paced, lgbtq, marriage, adult]
  places: [Los Angeles, New York City]
  periods: [the 20th century, the present day]
  subjects: [Hollywood, fame, bisexuality, sapphic love, ambition, secret relationship, a whole life]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, death, serious-illness, suicide, homophobia]
  readAlikes:
    - City of Girls by Elizabeth Gilbert
    - The Vanishing Half by Brit Bennett
    - Beautiful Ruins by Jess Walter
    - The Thirteenth Tale by Diane Setterfield
  blurb: A reclusive Hollywood legend picks an unknown magazine writer to hear the truth about her seven marriages. Evelyn will explain every ruthless bargain, name the real love of her life and, last of all, say why she chose Monique.

- title: Daisy Jones & The Six
  author: Taylor Jenkins Reid
  authorCountry: United States
  otherTitles:
    es: [Todos quieren a Daisy Jones]
  year: 2019
  pages: 355
  language: en
  reach: 5
  tags: [historical-fiction, emotional, fast-paced, music, marriage, adult]
  places: [Los Angeles]
  periods: [the 1970s]
  subjects: [rock and pop, oral history, fame, addiction, love triangle, creativity]
  minAge: 16
  heat: closed-door
  contentNotes: [death, pregnancy-loss, addiction]
  readAlikes:
    - The Final Revival of Opal & Nev by Dawnie Walton
    - A Visit from the Goon Squad by Jennifer Egan
    - Mary Jane by Jessica Anya Blau
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: The biggest band of the 1970s split after a Chicago show and never said why. In this oral history, a barefoot wild child, a newly sober frontman and their long-suffering bandmates all remember it differently.

- title: Malibu Rising
  author: Taylor Jenkins Reid
  authorCountry: United States
  year: 2021
  pages: 369
  language: en
  reach: 4
  tags: [historical-fiction, emotional, fast-paced, family, sport, adult]
  places: [California]
  periods: [the 1980s, the 1950s]
  subjects: [siblings, surfing, fame, a single day, infidelity, dual timeline]
  minAge: 16
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Paper Palace by Miranda Cowley Heller
    - Hello Beautiful by Ann Napolitano
    - Blue Sisters by Coco Mellors
    - Little Fires Everywhere by Celeste Ng
  blurb: "August 1983: the four surfing children of a famous, absent crooner are throwing their annual party. Hour by hour the guests and the family secrets pile up, and by morning the clifftop mansion will be on fire."

- title: Carrie Soto Is Back
  author: Taylor Jenkins Reid
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, emotional, fast-paced, sport, family, feminism, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [tennis, fathers and daughters, ambition, strong heroine, training, fame]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Favorites by Layne Fargo
    - Beartown by Fredrik Backman
    - The Art of Fielding by Chad Harbach
  blurb: Carrie Soto retired with twenty Grand Slam titles and no friends. When a younger player matches her record in 1994, she returns at thirty-seven for one more season, coached by her father and unwilling to be likeable about it.

- title: Atmosphere
  author: Taylor Jenkins Reid
  authorCountry: United States
  year: 2025
  pages: 352
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, tense, medium-paced, space, lgbtq, feminism, adult]
  places: [Texas, outer space]
  periods: [the 1980s]
  subjects: [space exploration, sapphic love, secret relationship, scientists, sexism, disasters]
  minAge: 15
  heat: closed-door
  contentNotes: [death, homophobia]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - Great Circle by Maggie Shipstead
    - Orbital by Samantha Harvey
    - The Women by Kristin Hannah
  blurb: Astronomer Joan Goodwin joins NASA's shuttle programme in 1980 and finds a vocation and a love she has to hide. Four years later she is the voice of Mission Control when a flight goes catastrophically wrong.

- title: Lessons in Chemistry
  author: Bonnie Garmus
  authorCountry: United States
  otherTitles:
    es: [Lecciones de química]
    de: [Eine Frage der Chemie]
    it: [Lezioni di chimica]
    pt: [Uma Questão de Química]
    fr: [Leçons de chimie]
  year: 2022
  pages: 390
  language: en
  reach: 5
  tags: [historical-fiction, funny, inspiring, medium-paced, feminism, found-family, grief, adult]
  places: [California]
  periods: [the 1950s, the 1960s]
  subjects: [sexism, chemistry, scientists, cooking, single parents, film and television, dogs]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, death, suicide]
  readAlikes:
    - Where'd You Go, Bernadette by Maria Semple
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Help by Kathryn Stockett
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Forced out of her laboratory, chemist and single mother Elizabeth Zott ends up hosting a 1960s cookery show. She calls salt sodium chloride, refuses to smile and treats American housewives as intelligent adults, with alarming results.

- title: The Women
  author: Kristin Hannah
  authorCountry: United States
  year: 2024
  pages: 471
  language: en
  reach: 5
  tags: [historical-fiction, emotional, sad, medium-paced, war, friendship, medicine, adult]
  places: [Vietnam, California]
  periods: [the Vietnam War, the 1970s]
  subjects: [women in war, doctors and nurses, veterans, trauma, female friendship, addiction]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, child-death, pregnancy-loss, suicide, addiction]
  readAlikes:
    - The Things They Carried by Tim O'Brien
    - The Rose Code by Kate Quinn
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - Lessons in Chemistry by Bonnie Garmus
  blurb: Frankie McGrath follows her brother to Vietnam as an army nurse and learns surgery under mortar fire. Coming home is harder, in a country where even the veterans' services tell her there were no women in Vietnam.

- title: The Nightingale
  author: Kristin Hannah
  authorCountry: United States
  otherTitles:
    es: [El ruiseñor]
    fr: [Le Chant du rossignol]
    de: [Die Nachtigall]
    it: [L'usignolo]
    pt: [O Rouxinol]
  year: 2015
  pages: 440
  language: en
  reach: 5
  tags: [historical-fiction, emotional, sad, tense, medium-paced, war, family, survival, adult]
  places: [France]
  periods: [the Second World War]
  subjects: [sisters, the Resistance, occupation, women in war, courage, the Holocaust]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, child-death]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - The Alice Network by Kate Quinn
    - The Book of Lost Names by Kristin Harmel
    - Lilac Girls by Martha Hall Kelly
  blurb: In occupied France, cautious Vianne has a German officer billeted in her home while her reckless sister Isabelle leads downed airmen over the Pyrenees. Each is pushed into a kind of courage the other never suspects.

- title: The Great Alone
  author: Kristin Hannah
  authorCountry: United States
  year: 2018
  pages: 440
  language: en
  reach: 4
  tags: [historical-fiction, emotional, tense, atmospheric, medium-paced, survival, family, coming-of-age, adult]
  places: [Alaska]
  periods: [the 1970s]
  subjects: [wilderness, abuse, mothers and daughters, survival, coming of age, first love, veterans]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, serious-illness, addiction]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Snow Child by Eowyn Ivey
    - Educated by Tara Westover
    - Go as a River by Shelley Read
  blurb: In 1974 a former prisoner of war moves his wife and daughter to a cabin in Alaska, wholly unprepared. As the daylight shrinks, thirteen-year-old Leni learns that the worst danger of the winter is indoors.

- title: The Four Winds
  author: Kristin Hannah
  authorCountry: United States
  year: 2021
  pages: 454
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, survival, family, class, adult]
  places: [Texas, California]
  periods: [the Great Depression]
  subjects: [poverty, mothers and daughters, farming, survival, activism]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - The Grapes of Wrath by John Steinbeck
    - This Tender Land by William Kent Krueger
    - The Giver of Stars by Jojo Moyes
    - West with Giraffes by Lynda Rutledge
  blurb: Dust is burying the Texas farm that was Elsa Martinelli's first real home, and filling her son's lungs. She drives her children to California, where the growers' camps and company stores teach her to raise her voice.

- title: Pachinko
  author: Min Jin Lee
  authorCountry: United States
  year: 2017
  pages: 496
  language: en
  reach: 5
  tags: [historical-fiction, literary, emotional, sad, medium-paced, family, migration, race, adult]
  places: [Korea, Osaka]
  periods: [the 20th century]
  subjects: [family saga, immigration, racism, Asian diaspora, motherhood, poverty]
  minAge: 16
  heat: open-door
  contentNotes: [torture, death, suicide, racism]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Covenant of Water by Abraham Verghese
    - The Island of Sea Women by Lisa See
    - The Good Earth by Pearl S. Buck
  blurb: Pregnant by a married man, Sunja accepts a frail minister's proposal and leaves Korea for Osaka. Four generations of her family make their living from kimchi carts and pinball parlours in a country that never lets them belong.

- title: Hamnet
  author: Maggie O'Farrell
  authorCountry: Northern Ireland
  alsoKnownAs:
    - Hamnet and Judith by Maggie O'Farrell
  otherTitles:
    de: [Judith und Hamnet]
    it: [Nel nome del figlio]
  year: 2020
  pages: 372
  language: en
  reach: 5
  tags: [historical-fiction, literary, sad, emotional, atmospheric, slow-paced, grief, family, marriage, adult]
  places: [England]
  periods: [the Tudor era]
  subjects: [grief, Shakespeare, motherhood, marriage, twins, epidemics, lyrical prose]
  prizes: [Women's Prize 2020, National Book Critics Circle Award 2020]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, child-death, serious-illness]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Lincoln in the Bardo by George Saunders
    - Year of Wonders by Geraldine Brooks
    - Hamlet by William Shakespeare
  blurb: "Stratford, 1596: a boy searches the house for help because his twin has a fever. His mother Agnes, a healer, is out with her bees, and his father is in London, where he will one day give a play the boy's name."

- title: The Covenant of Water
  author: Abraham Verghese
  authorCountry: United States
  otherTitles:
    es: [El pacto del agua]
  year: 2023
  pages: 724
  language: en
  reach: 4
  tags: [historical-fiction, literary, emotional, atmospheric, slow-paced, family, medicine, adult]
  places: [Kerala]
  periods: [the 20th century]
  subjects: [family saga, medicine, family secrets, doctors and nurses, caste, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [death, child-death, serious-illness, addiction]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The God of Small Things by Arundhati Roy
    - A Fine Balance by Rohinton Mistry
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: In every generation of one Kerala family, somebody drowns. A girl who marries into it in 1900, aged twelve, becomes its matriarch, and over seventy-seven years medicine edges towards an explanation for what they call the Condition.

- title: The Frozen River
  author: Ariel Lawhon
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, tense, medium-paced, feminism, medicine, small-town, adult]
  places: [Maine]
  periods: [the 18th century]
  subjects: [murder, real historical figures, doctors and nurses, justice, winter, older protagonist, marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - Burial Rites by Hannah Kent
    - Lady Tan's Circle of Women by Lisa See
    - Hour of the Witch by Chris Bohjalian
    - Weyward by Emilia Hart
  blurb: "Maine, 1789: midwife Martha Ballard examines a body cut from the river ice and declares it murder. The dead man stood accused of rape alongside the local judge, and her diary is the evidence they never reckoned on."

- title: The Heaven & Earth Grocery Store
  author: James McBride
  authorCountry: United States
  year: 2023
  pages: 385
  language: en
  reach: 4
  tags: [historical-fiction, literary, funny, hopeful, medium-paced, race, small-town, found-family, adult]
  places: [Pennsylvania]
  periods: [the 1930s]
  subjects: [community, Jewish life, Black lives, deafness, ensemble cast, rescue]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, racism]
  readAlikes:
    - James by Percival Everett
    - Harlem Shuffle by Colson Whitehead
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - To Kill a Mockingbird by Harper Lee
  blurb: On Chicken Hill in 1930s Pennsylvania, Jewish and Black neighbours get by on credit from Chona's shop. When the state comes to put a deaf orphan in an asylum, the whole quarrelsome district conspires to stop it.

- title: The Tattooist of Auschwitz
  author: Heather Morris
  authorCountry: New Zealand
  otherTitles:
    es: [El tatuador de Auschwitz]
    fr: [Le Tatoueur d'Auschwitz]
    de: [Der Tätowierer von Auschwitz]
    it: [Il tatuatore di Auschwitz]
    pt: [O Tatuador de Auschwitz]
  year: 2018
  pages: 272
  language: en
  series: The Tattooist of Auschwitz
  position: 1
  reach: 5
  tags: [historical-fiction, sad, emotional, hopeful, fast-paced, war, survival, adult]
  places: [Poland]
  periods: [the Second World War]
  subjects: [the Holocaust, based on a true story, survival, forbidden love, Jewish life]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, racism, child-death]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Night by Elie Wiesel
    - The Nightingale by Kristin Hannah
  blurb: Lale, a Slovakian Jew, is put to work inking numbers on his fellow prisoners, and falls in love with a girl whose arm he holds. Drawn from a survivor's recollections, it follows his bartering to keep them both alive.

- title: The Alice Network
  author: Kate Quinn
  authorCountry: United States
  otherTitles:
    es: [La red de Alice]
  year: 2017
  pages: 503
  language: en
  reach: 4
  tags: [historical-fiction, espionage, tense, emotional, fast-paced, war, friendship, adult]
  places: [France]
  periods: [the First World War, the 1940s]
  subjects: [spies, women in war, dual timeline, revenge, unlikely friendship, missing persons]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, pregnancy-loss, suicide, addiction]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - Code Name Hélène by Ariel Lawhon
    - The Lost Girls of Paris by Pam Jenoff
    - Lilac Girls by Martha Hall Kelly
  blurb: In 1947 a pregnant American student hunting for her lost cousin knocks on the door of a drunk with ruined hands. Eve spied in German-held Lille in 1915, and the two are looking for the same man.

- title: The Rose Code
  author: Kate Quinn
  authorCountry: United States
  year: 2021
  pages: 624
  language: en
  reach: 4
  tags: [historical-fiction, espionage, tense, twisty, fast-paced, war, friendship, adult]
  places: [England]
  periods: [the Second World War]
  subjects: [codes and puzzles, female friendship, women in war, spies, betrayal, asylum]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - Transcription by Kate Atkinson
    - The Book of Lost Names by Kristin Harmel
    - Dear Mrs. Bird by A.J. Pearce
  blurb: A debutante, an East End striver and a downtrodden crossword solver become friends at Bletchley Park, then enemies. Days before the 1947 royal wedding, a coded message from an asylum says there was a traitor among the huts.

- title: Before We Were Yours
  author: Lisa Wingate
  authorCountry: United States
  year: 2017
  pages: 342
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, family, survival, adult]
  places: [Tennessee, South Carolina]
  periods: [the 1930s, the present day]
  subjects: [adoption, siblings, kidnapping, family secrets, dual timeline, based on a true story]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, child-death]
  readAlikes:
    - Orphan Train by Christina Baker Kline
    - This Tender Land by William Kent Krueger
    - Where the Crawdads Sing by Delia Owens
    - The Berry Pickers by Amanda Peters
  blurb: "Memphis, 1939: five children are snatched from their parents' shantyboat and taken to an orphanage that sells to the rich. Decades later a senator's daughter stumbles on her family's link to the real-life trafficker Georgia Tann."

- title: Broken Country
  author: Clare Leslie Hall
  authorCountry: England
  year: 2025
  pages: 320
  language: en
  reach: 4
  tags: [historical-fiction, romance, mystery, emotional, twisty, fast-paced, marriage, grief, adult]
  places: [England]
  periods: [the 1950s, the 1960s]
  subjects: [love triangle, grief, farming, infidelity, courtroom drama, first love]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-death, animal-death, addiction]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Paper Palace by Miranda Cowley Heller
    - Atonement by Ian McEwan
    - The Light Between Oceans by M.L. Stedman
  blurb: "Dorset, 1968: a dog shot for worrying sheep brings Beth's first love back into her life, with a boy the age her own son would have been. Before long someone is dead and someone is on trial."

- title: All the Light We Cannot See
  author: Anthony Doerr
  authorCountry: United States
  otherTitles:
    es: [La luz que no puedes ver]
    fr: [Toute la lumière que nous ne pouvons voir]
    de: ["Alles Licht, das wir nicht sehen"]
    it: [Tutta la luce che non vediamo]
    pt: [Toda Luz que Não Podemos Ver]
  year: 2014
  pages: 531
  language: en
  reach: 5
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, war, coming-of-age, adult]
  places: [France, Germany]
  periods: [the Second World War]
  subjects: [blindness, occupation, fathers and daughters, Nazi Germany, lyrical prose, coming of age]
  prizes: [Pulitzer Prize 2015]
  minAge: 14
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - A Gentleman in Moscow by Amor Towles
    - Atonement by Ian McEwan
  blurb: A blind girl flees Paris for Saint-Malo with her father and a possibly cursed diamond. A German orphan's gift for radios carries him into the Wehrmacht, and towards the attic from which she is broadcasting.

- title: A Gentleman in Moscow
  author: Amor Towles
  authorCountry: United States
  otherTitles:
    es: [Un caballero en Moscú]
    fr: [Un gentleman à Moscou]
    de: [Ein Gentleman in Moskau]
    it: [Un gentiluomo a Mosca]
    pt: [Um Cavalheiro em Moscou]
  year: 2016
  pages: 462
  language: en
  reach: 5
  tags: [historical-fiction, literary, hopeful, funny, reflective, slow-paced, found-family, friendship, adult]
  places: [Moscow]
  periods: [the 1920s, the 1930s, the 1950s]
  subjects: [hotel, aristocracy, the Soviet Union, found family, fatherhood, wine and drink]
  minAge: 14
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - All the Light We Cannot See by Anthony Doerr
    - Bel Canto by Ann Patchett
    - The Elegance of the Hedgehog by Muriel Barbery
  blurb: In 1922 a Bolshevik tribunal sentences Count Rostov to spend the rest of his life inside the Hotel Metropol. From an attic room, with perfect manners and a child's passkey, he finds the building holds a whole world.

- title: The Help
  author: Kathryn Stockett
  authorCountry: United States
  otherTitles:
    es: [Criadas y señoras]
    fr: [La Couleur des sentiments]
    de: [Gute Geister]
    it: [L'aiuto]
    pt: [A Resposta, As Serviçais]
  year: 2009
  pages: 451
  language: en
  reach: 5
  tags: [historical-fiction, emotional, funny, medium-paced, race, friendship, class, adult]
  places: [Mississippi]
  periods: [the 1960s]
  subjects: [racism, servants, civil rights, female friendship, multiple viewpoints, writers]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, violence, pregnancy-loss, racism, child-abuse]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - The Color Purple by Alice Walker
    - Lessons in Chemistry by Bonnie Garmus
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
  blurb: In Jackson, Mississippi, in 1962, two Black maids agree to tell a young white writer what it is like to raise their employers' children and be barred from their toilets. Discovery could cost them far more than their jobs.

- title: Homegoing
  author: Yaa Gyasi
  authorCountry: Ghana
  otherTitles:
    es: [Volver a casa]
    de: [Heimkehren]
    pt: [O Caminho de Casa]
  year: 2016
  pages: 305
  language: en
  reach: 4
  tags: [historical-fiction, literary, emotional, sad, medium-paced, race, family, migration, adult]
  places: [Ghana, United States]
  periods: [the 18th century, the 19th century, the 20th century]
  subjects: [slavery, family saga, linked stories, colonialism, Black lives, racism]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, child-death, addiction, racism]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Beloved by Toni Morrison
    - The Love Songs of W.E.B. Du Bois by Honorée Fanonne Jeffers
    - Things Fall Apart by Chinua Achebe
  blurb: One half-sister marries the British governor of Cape Coast Castle; the other is shipped from its dungeons. Each chapter moves down a generation, alternating between Ghana and America for two and a half centuries.

- title: The Marriage Portrait
  author: Maggie O'Farrell
  authorCountry: Northern Ireland
  otherTitles:
    es: [El retrato de casada]
  year: 2022
  pages: 355
  language: en
  reach: 4
  tags: [historical-fiction, literary, atmospheric, tense, slow-paced, marriage, art, court-intrigue, adult]
  places: [Florence]
  periods: [the Renaissance]
  subjects: [arranged marriage, painting, court intrigue, real historical figures, troubled marriage]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, death, animal-death]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - Wolf Hall by Hilary Mantel
    - The Miniaturist by Jessie Burton
    - Matrix by Lauren Groff
  blurb: In 1561 Lucrezia de' Medici, sixteen and a year married, is taken by her husband to a lonely fortress without her maids. Over dinner it comes to her, quite clearly, that he means to kill her.

- title: The Lincoln Highway
  author: Amor Towles
  authorCountry: United States
  year: 2021
  pages: 576
  language: en
  reach: 4
  tags: [historical-fiction, adventure, hopeful, funny, medium-paced, friendship, coming-of-age, adult]
  places: [Nebraska, New York City]
  periods: [the 1950s]
  subjects: [road trip, brothers, multiple viewpoints, coming of age, rogue]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - This Tender Land by William Kent Krueger
    - The Adventures of Huckleberry Finn by Mark Twain
    - West with Giraffes by Lynda Rutledge
    - News of the World by Paulette Jiles
  blurb: Released from a work farm in 1954, Emmett plans to drive his little brother to California. Two fellow inmates have stowed away in the warden's boot, and they borrow his Studebaker and take it to New York.

- title: This Tender Land
  author: William Kent Krueger
  authorCountry: United States
  year: 2019
  pages: 450
  language: en
  reach: 4
  tags: [historical-fiction, adventure, emotional, hopeful, medium-paced, found-family, coming-of-age, adult]
  places: [Minnesota]
  periods: [the Great Depression]
  subjects: [orphans, rivers, running away, found family, Indigenous peoples, coming of age]
  minAge: 14
  contentNotes: [child-abuse, violence, death, child-death, racism]
  readAlikes:
    - The Adventures of Huckleberry Finn by Mark Twain
    - The Lincoln Highway by Amor Towles
    - Before We Were Yours by Lisa Wingate
    - Demon Copperhead by Barbara Kingsolver
  blurb: In the summer of 1932, four orphans flee a brutal Minnesota school for Native children in a canoe. Making for St Louis with the law behind them, they meet ruined farmers, shanty towns and a travelling faith healer.

- title: The Giver of Stars
  author: Jojo Moyes
  authorCountry: England
  year: 2019
  pages: 390
  language: en
  reach: 4
  tags: [historical-fiction, romance, hopeful, emotional, medium-paced, books, friendship, small-town, adult]
  places: [Kentucky, Appalachia]
  periods: [the Great Depression]
  subjects: [libraries, female friendship, horses, small town, troubled marriage]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, animal-death, racism]
  readAlikes:
    - The Book Woman of Troublesome Creek by Kim Michele Richardson
    - The Four Winds by Kristin Hannah
    - The Help by Kathryn Stockett
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
  blurb: An Englishwoman marries a handsome American and finds herself stuck in a Kentucky coal town with his father. She joins the women delivering library books on horseback, and the mine owner sets out to stop them.

- title: The Book Woman of Troublesome Creek
  author: Kim Michele Richardson
  authorCountry: United States
  year: 2019
  pages: 308
  language: en
  series: The Book Woman of Troublesome Creek
  position: 1
  reach: 4
  tags: [historical-fiction, emotional, inspiring, medium-paced, books, race, adult]
  places: [Kentucky, Appalachia]
  periods: [the Great Depression]
  subjects: [libraries, racism, poverty, outsider, books and reading]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, death, child-death, suicide, racism]
  readAlikes:
    - The Giver of Stars by Jojo Moyes
    - Where the Crawdads Sing by Delia Owens
    - The Four Winds by Kristin Hannah
    - The Personal Librarian by Marie Benedict
  blurb: Cussy Mary is the last of Kentucky's blue-skinned people, and shunned for it. In 1936 she rides a bad-tempered mule up the hollows with library books for starving families, while the town doctor offers to make her white.

- title: City of Girls
  author: Elizabeth Gilbert
  authorCountry: United States
  year: 2019
  pages: 470
  language: en
  reach: 4
  tags: [historical-fiction, funny, lighthearted, medium-paced, coming-of-age, feminism, friendship, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [theatre, sex and desire, female friendship, fashion, scandal, coming of age]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Rules of Civility by Amor Towles
    - Manhattan Beach by Jennifer Egan
    - The Paris Wife by Paula McLain
  blurb: Thrown out of Vassar in 1940, Vivian is sent to her aunt's crumbling Manhattan theatre, where she sews costumes and runs wild with showgirls. At eighty-nine she recalls the scandal that followed, and regrets remarkably little.

- title: The Huntress
  author: Kate Quinn
  authorCountry: United States
  year: 2019
  pages: 560
  language: en
  reach: 4
  tags: [historical-fiction, thriller, tense, emotional, medium-paced, war, family, adult]
  places: [Boston, Vienna, Russia]
  periods: [the Second World War, the 1950s]
  subjects: [aftermath of war, air war, women in war, hidden past, cat and mouse, justice]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death, child-death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - Code Name Hélène by Ariel Lawhon
    - Lilac Girls by Martha Hall Kelly
    - The Lost Girls of Paris by Pam Jenoff
  blurb: A British war correspondent and a feral Soviet bomber pilot are tracking a Nazi murderess who slipped away in 1945. In Boston, a girl with a camera catches an odd expression on her new stepmother's face.

- title: The Diamond Eye
  author: Kate Quinn
  authorCountry: United States
  year: 2022
  pages: 435
  language: en
  reach: 3
  tags: [historical-fiction, tense, inspiring, fast-paced, war, feminism, adult]
  places: [Ukraine, Washington DC]
  periods: [the Second World War]
  subjects: [women in war, soldiers, real historical figures, the Soviet Union, strong heroine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Code Name Hélène by Ariel Lawhon
    - The Women by Kristin Hannah
    - City of Thieves by David Benioff
    - The Nightingale by Kristin Hannah
  blurb: Mila Pavlichenko is a Kyiv history student and single mother until Hitler invades. Three hundred kills later the sniper is sent to charm Washington, where she befriends Eleanor Roosevelt and enters another marksman's sights.

- title: The Briar Club
  author: Kate Quinn
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, mystery, hopeful, twisty, medium-paced, friendship, found-family, adult]
  places: [Washington DC]
  periods: [the 1950s, the Cold War]
  subjects: [female friendship, found family, hidden past, murder, ensemble cast, cooking]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, death, racism]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Secrets We Kept by Lara Prescott
    - The Help by Kathryn Stockett
    - City of Girls by Elizabeth Gilbert
  blurb: A secretive widow takes the attic of a dreary Washington boarding house in 1950 and starts feeding the other women on Thursday nights. Four years into the McCarthy era, there is blood on her floor.

- title: The Dictionary of Lost Words
  author: Pip Williams
  authorCountry: Australia
  year: 2020
  pages: 376
  language: en
  reach: 4
  tags: [historical-fiction, reflective, emotional, slow-paced, books, feminism, adult]
  places: [Oxford]
  periods: [the Victorian era, the 1900s, the First World War]
  subjects: [language, feminism, fathers and daughters, books and reading, coming of age]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Possession by A.S. Byatt
    - Lessons in Chemistry by Bonnie Garmus
  blurb: Esme grows up under the table where men are compiling the Oxford English Dictionary, and pockets a dropped slip reading bondmaid. She begins collecting the words they leave out, from servants, suffragettes and market women.

- title: The Personal Librarian
  author: Marie Benedict
  coAuthors: [Victoria Christopher Murray]
  realNames: [Heather Terrell]
  authorCountry: United States
  year: 2021
  pages: 341
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, informative, medium-paced, race, books, art, adult]
  places: [New York City]
  periods: [the 1900s, the 1910s]
  subjects: [libraries, race, secret identity, real historical figures, forgotten women]
  minAge: 15
  heat: closed-door
  contentNotes: [pregnancy-loss, racism]
  readAlikes:
    - Passing by Nella Larsen
    - The Vanishing Half by Brit Bennett
    - The Dictionary of Lost Words by Pip Williams
    - The Lions of Fifth Avenue by Fiona Davis
  blurb: Belle da Costa Greene builds J. P. Morgan's library and outbids every man in the auction room. She is also a Black activist's daughter, passing as white. Co-written with Victoria Christopher Murray, from a real life.

- title: The Only Woman in the Room
  author: Marie Benedict
  realNames: [Heather Terrell]
  authorCountry: United States
  year: 2019
  pages: 272
  language: en
  reach: 3
  tags: [historical-fiction, inspiring, informative, fast-paced, war, feminism, adult]
  places: [Vienna, Los Angeles]
  periods: [the 1930s, the Second World War]
  subjects: [real historical figures, Hollywood, inventions, sexism, escape]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, racism]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Lessons in Chemistry by Bonnie Garmus
    - The Paris Wife by Paula McLain
    - The Diamond Eye by Kate Quinn
  blurb: As an Austrian arms dealer's ornamental wife, she overhears the fascists' plans at dinner. She escapes to become Hedy Lamarr, and between films invents a torpedo guidance system that the navy cannot believe came from her.

- title: The Lost Apothecary
  author: Sarah Penner
  authorCountry: United States
  year: 2021
  pages: 301
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, fast-paced, feminism, adult]
  places: [London]
  periods: [the 18th century, the present day]
  subjects: [dual timeline, revenge, murder, women's lives, infidelity]
  minAge: 15
  contentNotes: [sexual-violence, death, pregnancy-loss, suicide]
  readAlikes:
    - Weyward by Emilia Hart
    - The Miniaturist by Jessie Burton
    - The Familiars by Stacey Halls
    - The Clockmaker's Daughter by Kate Morton
  blurb: In a hidden London shop in 1791, Nella sells poisons to women, on condition they are used only on men. A twelve-year-old customer makes a mistake, and two centuries later a betrayed wife finds a vial in the Thames mud.

- title: Weyward
  author: Emilia Hart
  authorCountry: Australia
  year: 2023
  pages: 329
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, atmospheric, emotional, medium-paced, witches, feminism, adult]
  places: [England]
  periods: [the 17th century, the 1940s, the present day]
  subjects: [witches, witch trials, abuse, multiple viewpoints, insects, female rage]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, death, pregnancy-loss, suicide]
  readAlikes:
    - The Lost Apothecary by Sarah Penner
    - The Familiars by Stacey Halls
    - Circe by Madeline Miller
    - The Mercies by Kiran Millwood Hargrave
  blurb: "Kate flees a violent partner for a Cumbrian cottage left by a great-aunt. Her story twines with Violet's in 1942 and Altha's witch trial in 1619: three women of one line, to whom crows and insects pay attention."

- title: The Book of Lost Names
  author: Kristin Harmel
  authorCountry: United States
  year: 2020
  pages: 388
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, tense, medium-paced, war, books, adult]
  places: [France]
  periods: [the Second World War]
  subjects: [the Resistance, the Holocaust, codes and puzzles, dual timeline, books and reading]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Paris Library by Janet Skeslien Charles
    - Sarah's Key by Tatiana de Rosnay
    - The Rose Code by Kate Quinn
  blurb: A Jewish student who escaped Paris turns out to have a gift for forgery. As she makes papers for children bound for Switzerland, she encodes their real names in an old religious book, which resurfaces sixty years later.

- title: The Paris Library
  author: Janet Skeslien Charles
  authorCountry: United States
  year: 2021
  pages: 353
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, books, war, friendship, adult]
  places: [Paris, Montana]
  periods: [the Second World War, the 1980s]
  subjects: [libraries, occupation, dual timeline, betrayal, unlikely friendship]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Book of Lost Names by Kristin Harmel
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Last Bookshop in London by Madeline Martin
  blurb: Odile has her dream job at the American Library when the Germans take Paris, and carries books to banned Jewish subscribers. In 1983 Montana, a lonely teenager wonders why her French neighbour never went back.

- title: The Last Bookshop in London
  author: Madeline Martin
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [historical-fiction, hopeful, cosy, medium-paced, books, war, adult]
  places: [London]
  periods: [the Second World War]
  subjects: [bookshops, the home front, books and reading, community]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Paris Library by Janet Skeslien Charles
    - Dear Mrs. Bird by A.J. Pearce
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Book of Lost Names by Kristin Harmel
  blurb: Grace is no reader, and takes the job in a dusty bookshop in 1939 only for the reference. By the height of the Blitz she is an air raid warden, reading Middlemarch aloud to a crowded Underground platform.

- title: The Lost Girls of Paris
  author: Pam Jenoff
  authorCountry: United States
  year: 2019
  pages: 377
  language: en
  reach: 3
  tags: [historical-fiction, espionage, tense, emotional, fast-paced, war, friendship, adult]
  places: [France, New York City, London]
  periods: [the Second World War]
  subjects: [spies, women in war, the Resistance, betrayal, multiple viewpoints]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Alice Network by Kate Quinn
    - Code Name Hélène by Ariel Lawhon
    - The Nightingale by Kristin Hannah
    - Lilac Girls by Martha Hall Kelly
  blurb: In 1946 a young widow finds a suitcase under a bench at Grand Central, holding photographs of twelve women. They were British radio operators sent into France, and someone knows why they never came back.

- title: We Were the Lucky Ones
  author: Georgia Hunter
  authorCountry: United States
  year: 2017
  pages: 403
  language: en
  reach: 4
  tags: [historical-fiction, emotional, tense, hopeful, medium-paced, war, family, survival, adult]
  places: [Poland, Siberia, Brazil]
  periods: [the Second World War]
  subjects: [the Holocaust, Jewish life, siblings, survival, based on a true story, refugees]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Tattooist of Auschwitz by Heather Morris
    - Lilac Girls by Martha Hall Kelly
    - All the Light We Cannot See by Anthony Doerr
  blurb: The Kurcs of Radom sit down to Passover in 1939 with one chair empty. War scatters parents and five grown children to ghettos, Siberia and Brazil, in a novel built from the author's own Jewish family's history.

- title: Beneath a Scarlet Sky
  author: Mark Sullivan
  authorCountry: United States
  year: 2017
  pages: 513
  language: en
  reach: 4
  tags: [historical-fiction, espionage, tense, emotional, fast-paced, war, coming-of-age, adult]
  places: [Italy]
  periods: [the Second World War]
  subjects: [spies, the Resistance, based on a true story, mountains, first love, occupation]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - The Nightingale by Kristin Hannah
    - City of Thieves by David Benioff
    - We Were the Lucky Ones by Georgia Hunter
  blurb: Milanese teenager Pino Lella guides Jews over the Alps until his parents make him enlist for his own safety. Assigned as driver to a powerful German general, he spies for the Allies while his friends call him traitor.

- title: Cilka's Journey
  author: Heather Morris
  authorCountry: New Zealand
  year: 2019
  pages: 352
  language: en
  series: The Tattooist of Auschwitz
  position: 2
  reach: 3
  tags: [historical-fiction, sad, emotional, medium-paced, survival, war, medicine, adult]
  places: [Russia]
  periods: [the 1940s, the 1950s]
  subjects: [prison, the Soviet Union, survival, doctors and nurses, based on a true story]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Lilac Girls by Martha Hall Kelly
    - The Nightingale by Kristin Hannah
  blurb: Liberated from Auschwitz at eighteen, Cilka is condemned as a collaborator for what was done to her there and sent to the Arctic gulag. A woman doctor offers her work on the wards, and a reason to last fifteen years.

- title: Code Name Hélène
  author: Ariel Lawhon
  authorCountry: United States
  year: 2020
  pages: 451
  language: en
  reach: 3
  tags: [historical-fiction, espionage, tense, inspiring, fast-paced, war, marriage, adult]
  places: [France]
  periods: [the Second World War, the 1930s]
  subjects: [spies, the Resistance, women in war, real historical figures, marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Alice Network by Kate Quinn
    - The Nightingale by Kristin Hannah
    - The Diamond Eye by Kate Quinn
    - A Woman of No Importance by Sonia Purnell
  blurb: Nancy Wake parachutes into France in 1944 hungover and wearing red lipstick. Told through her four aliases, this is how an Australian reporter and Marseille socialite came to arm and command thousands of Resistance fighters.

- title: Dear Mrs. Bird
  author: A.J. Pearce
  authorCountry: England
  year: 2018
  pages: 281
  language: en
  reach: 3
  tags: [historical-fiction, funny, cosy, hopeful, medium-paced, war, friendship, adult]
  places: [London]
  periods: [the Second World War]
  subjects: [the home front, journalists, female friendship, office life]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - The Last Bookshop in London by Madeline Martin
    - Miss Benson's Beetle by Rachel Joyce
    - The Rose Code by Kate Quinn
  blurb: Emmy thinks she has been hired as a war correspondent, but the job is typing for an agony aunt who bins any letter containing Unpleasantness. With bombs falling nightly on London, she starts secretly writing back.

- title: Transcription
  author: Kate Atkinson
  authorCountry: England
  year: 2018
  pages: 343
  language: en
  reach: 3
  tags: [historical-fiction, espionage, literary, twisty, funny, medium-paced, war, adult]
  places: [London]
  periods: [the Second World War, the 1950s]
  subjects: [spies, fascism, hidden past, the home front, the media]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Rose Code by Kate Quinn
    - Atonement by Ian McEwan
    - Warlight by Michael Ondaatje
    - The Secrets We Kept by Lara Prescott
  blurb: In 1940 Juliet Armstrong sits in a flat typing up the bugged chatter of British fascists for MI5. Ten years later, making schools programmes at the BBC, she gets a note saying she will pay for what she did.

- title: Shrines of Gaiety
  author: Kate Atkinson
  authorCountry: England
  year: 2022
  pages: 416
  language: en
  reach: 3
  tags: [historical-fiction, crime, funny, atmospheric, medium-paced, family, detective, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [organised crime, missing persons, ensemble cast, corruption, dysfunctional family]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, addiction]
  readAlikes:
    - City of Girls by Elizabeth Gilbert
    - Fingersmith by Sarah Waters
    - Rules of Civility by Amor Towles
    - Harlem Shuffle by Colson Whitehead
  blurb: "London, 1926: Nellie Coker leaves Holloway to find rivals circling her nightclubs and her six children no help. Dance hostesses are turning up in the Thames, and a librarian from York goes undercover with indecent enjoyment."

- title: Warlight
  author: Michael Ondaatje
  authorCountry: Canada
  year: 2018
  pages: 290
  language: en
  reach: 3
  tags: [historical-fiction, literary, espionage, atmospheric, reflective, slow-paced, war, family, adult]
  places: [London]
  periods: [the 1940s, the 1950s]
  subjects: [aftermath of war, spies, mothers and sons, memory, family secrets]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Transcription by Kate Atkinson
    - Atonement by Ian McEwan
    - The Remains of the Day by Kazuo Ishiguro
    - The Goldfinch by Donna Tartt
  blurb: In 1945 Nathaniel's parents leave him and his sister with a lodger they call the Moth, who may be a criminal. After a youth spent smuggling greyhounds on the Thames, he goes into the archives to learn who his mother was.

- title: Washington Black
  author: Esi Edugyan
  authorCountry: Canada
  year: 2018
  pages: 334
  language: en
  reach: 3
  tags: [historical-fiction, literary, adventure, atmospheric, emotional, medium-paced, race, coming-of-age, adult]
  places: [Barbados, the Arctic, London]
  periods: [the 19th century]
  subjects: [slavery, escape, scientists, journey, coming of age]
  prizes: [Giller Prize 2018]
  minAge: 15
  heat: none
  contentNotes: [child-abuse, violence, suicide, racism]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - James by Percival Everett
    - The Water Dancer by Ta-Nehisi Coates
    - The Essex Serpent by Sarah Perry
  blurb: An enslaved boy on a Barbados plantation is picked by the master's brother as ballast for a flying machine. Their escape leads to the Arctic and London, and Wash, a gifted illustrator, comes to question his rescuer's motives.

- title: The Water Dancer
  author: Ta-Nehisi Coates
  authorCountry: United States
  year: 2019
  pages: 403
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, literary, atmospheric, reflective, slow-paced, race, family, adult]
  places: [Virginia, Philadelphia]
  periods: [the 19th century]
  subjects: [slavery, memory, escape, historical fantasy, lyrical prose]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - Beloved by Toni Morrison
    - Let Us Descend by Jesmyn Ward
    - Kindred by Octavia E. Butler
  blurb: Hiram remembers everything except his mother, who was sold by his white father. Nearly drowning wakes in him a power to fold distance, and the Underground wants it, but it runs on the one memory he lacks.

- title: The Prophets
  author: Robert Jones Jr.
  authorCountry: United States
  year: 2021
  pages: 396
  language: en
  reach: 2
  tags: [historical-fiction, literary, dark, emotional, slow-paced, race, lgbtq, adult]
  places: [Mississippi]
  periods: [the 19th century]
  subjects: [slavery, gay love, lyrical prose, multiple viewpoints, betrayal]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, racism, homophobia]
  readAlikes:
    - Beloved by Toni Morrison
    - The Water Dancer by Ta-Nehisi Coates
    - Let Us Descend by Jesmyn Ward
    - The Sweetness of Water by Nathan Harris
  blurb: On a Mississippi plantation known as Empty, Samuel and Isaiah tend the animals and love each other, and nobody minds. Then an older enslaved man seeks favour by preaching the master's gospel, and gives their love a name.

- title: The Sweetness of Water
  author: Nathan Harris
  authorCountry: United States
  year: 2021
  pages: 363
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, reflective, slow-paced, race, friendship, lgbtq, adult]
  places: [Georgia (US)]
  periods: [the 19th century]
  subjects: [aftermath of war, slavery, brothers, unlikely friendship, gay love]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism, homophobia]
  readAlikes:
    - The Prophets by Robert Jones Jr.
    - Cold Mountain by Charles Frazier
    - James by Percival Everett
    - News of the World by Paulette Jiles
  blurb: Just after the Civil War, a grieving Georgia landowner hires two freed brothers at fair wages to plant peanuts. The town's resentment is already rising when one brother sees two Confederate soldiers together in the woods.

- title: The Island of Sea Women
  author: Lisa See
  authorCountry: United States
  year: 2019
  pages: 374
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, friendship, war, feminism, adult]
  places: [South Korea]
  periods: [the 20th century]
  subjects: [female friendship, the ocean, forgiveness, island, occupation, women's lives]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, violence, death, child-death]
  readAlikes:
    - Pachinko by Min Jin Lee
    - We Do Not Part by Han Kang
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - The Lion Women of Tehran by Marjan Kamali
  blurb: On Jeju, women dive for a living while men mind the babies. Young-sook and Mi-ja learn the sea together under Japanese rule, until one day in the island's massacres produces something that cannot be forgiven.

- title: The Tea Girl of Hummingbird Lane
  author: Lisa See
  authorCountry: United States
  year: 2017
  pages: 371
  language: en
  reach: 3
  tags: [historical-fiction, contemporary, emotional, informative, medium-paced, family, migration, adult]
  places: [China, California]
  periods: [the 1990s, the present day]
  subjects: [adoption, mothers and daughters, village life, Asian diaspora, trade]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, addiction]
  readAlikes:
    - The Joy Luck Club by Amy Tan
    - Pachinko by Min Jin Lee
    - Little Fires Everywhere by Celeste Ng
    - Real Americans by Rachel Khong
  blurb: In a remote Akha village in Yunnan, Li-yan defies custom by leaving her baby near an orphanage with a cake of tea. She rises with the Pu'er trade, while in California an adopted girl puzzles over the wrapper.

- title: Lady Tan's Circle of Women
  author: Lisa See
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 4
  tags: [historical-fiction, informative, emotional, medium-paced, medicine, friendship, feminism, adult]
  places: [China]
  periods: [the early modern era]
  subjects: [medicine, female friendship, real historical figures, arranged marriage, women's lives]
  minAge: 15
  contentNotes: [torture, death, child-death, pregnancy-loss, serious-illness]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - Memoirs of a Geisha by Arthur Golden
    - The Red Tent by Anita Diamant
    - The Henna Artist by Alka Joshi
  blurb: In Ming China, Yunxian learns medicine from her grandmother, then is married into a household that forbids her to practise or see her midwife friend. Based on a real physician whose remedies outlived her by five centuries.

- title: The Henna Artist
  author: Alka Joshi
  authorCountry: India
  year: 2020
  pages: 368
  language: en
  series: The Jaipur Trilogy
  position: 1
  reach: 4
  tags: [historical-fiction, atmospheric, hopeful, medium-paced, feminism, class, family, adult]
  places: [India]
  periods: [the 1950s]
  subjects: [sisters, starting over, caste, women's lives, ambition]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, pregnancy-loss]
  readAlikes:
    - Lady Tan's Circle of Women by Lisa See
    - The Covenant of Water by Abraham Verghese
    - The Stationery Shop by Marjan Kamali
    - Memoirs of a Geisha by Arthur Golden
  blurb: Having run from a violent marriage, Lakshmi paints the hands and keeps the secrets of 1950s Jaipur's richest wives. She has nearly paid for her own house when her husband appears, with a sister she never knew existed.

- title: The Stationery Shop
  author: Marjan Kamali
  authorCountry: United States
  alsoKnownAs:
    - The Stationery Shop of Tehran by Marjan Kamali
  year: 2019
  pages: 312
  language: en
  reach: 3
  tags: [historical-fiction, romance, emotional, sad, medium-paced, migration, books, adult]
  places: [Iran, Massachusetts]
  periods: [the 1950s, the present day]
  subjects: [first love, doomed love, bookshops, immigration, revolution]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, pregnancy-loss, suicide, violence]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - Hotel on the Corner of Bitter and Sweet by Jamie Ford
    - The Island of Missing Trees by Elif Shafak
    - The Henna Artist by Alka Joshi
  blurb: Roya and Bahman fall in love among the Rumi volumes of a Tehran shop, and arrange to meet in a square on the day of the 1953 coup. He never comes. Sixty years later she gets to ask why.

- title: The Lion Women of Tehran
  author: Marjan Kamali
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [historical-fiction, emotional, inspiring, medium-paced, friendship, feminism, migration, adult]
  places: [Iran, New York City]
  periods: [the 1950s, the 1960s, the 1980s]
  subjects: [female friendship, activism, revolution, betrayal, feminism]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, pregnancy-loss]
  readAlikes:
    - A Thousand Splendid Suns by Khaled Hosseini
    - My Brilliant Friend by Elena Ferrante
    - The Island of Sea Women by Lisa See
  blurb: Ellie and Homa meet at seven in 1950s Tehran, one longing for comfort and the other to be a judge. A careless remark at a party wrecks one of their lives, and revolution puts an ocean between them.

- title: The Mountains Sing
  author: Nguyễn Phan Quế Mai
  authorCountry: Vietnam
  year: 2020
  pages: 342
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, war, family, survival, adult]
  places: [Vietnam]
  periods: [the Vietnam War, the 1950s]
  subjects: [family saga, grandparents, communism, survival, aftermath of war]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Sympathizer by Viet Thanh Nguyen
    - The Women by Kristin Hannah
    - Homegoing by Yaa Gyasi
  blurb: As American bombs fall on Hà Nội, a grandmother tells young Hương how she fled the Land Reform with her children and had to leave them one by one along the road. Together they wait to see who returns from this war.

- title: The Berry Pickers
  author: Amanda Peters
  authorCountry: Canada
  year: 2023
  pages: 307
  language: en
  reach: 4
  tags: [historical-fiction, literary, sad, emotional, medium-paced, family, race, grief, adult]
  places: [Maine, Canada]
  periods: [the 1960s, the present day]
  subjects: [Indigenous peoples, missing persons, family secrets, siblings, grief]
  minAge: 15
  contentNotes: [domestic-abuse, death, pregnancy-loss, serious-illness, addiction, racism]
  readAlikes:
    - The Night Watchman by Louise Erdrich
    - Before We Were Yours by Lisa Wingate
    - Five Little Indians by Michelle Good
    - The Light Between Oceans by M.L. Stedman
  blurb: In 1962 a four-year-old Mi'kmaq girl vanishes from the edge of a Maine blueberry field. Her brother blames himself for fifty years, while in a stifling house not far off, Norma grows up with dreams her mother will not discuss.

- title: Five Little Indians
  author: Michelle Good
  authorCountry: Canada
  year: 2020
  pages: 293
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, emotional, medium-paced, race, survival, friendship, adult]
  places: [British Columbia]
  periods: [the 1960s, the 1970s]
  subjects: [Indigenous peoples, trauma, abuse, multiple viewpoints, resilience]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, suicide, addiction, racism]
  readAlikes:
    - There There by Tommy Orange
    - The Berry Pickers by Amanda Peters
    - The Nickel Boys by Colson Whitehead
    - The Night Watchman by Louise Erdrich
  blurb: Five teenagers come out of a church-run residential school with no money and no way home, and wash up in 1960s Vancouver. Over decades they run, drink, organise and parent, keeping hold of one another where they can.

- title: Go as a River
  author: Shelley Read
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, slow-paced, survival, coming-of-age, race, adult]
  places: [Colorado]
  periods: [the 1940s, the 1950s]
  subjects: [forbidden love, motherhood, farming, wilderness, resilience]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Where the Crawdads Sing by Delia Owens
    - The Great Alone by Kristin Hannah
    - Broken Country by Clare Leslie Hall
    - The Berry Pickers by Amanda Peters
  blurb: "Colorado, 1948: a peach farmer's daughter gives directions to a young Native drifter, and it alters her life. She flees alone into the mountains, and later must save the family's trees from the reservoir that will drown her town."

- title: West with Giraffes
  author: Lynda Rutledge
  authorCountry: United States
  year: 2021
  pages: 371
  language: en
  reach: 4
  tags: [historical-fiction, adventure, hopeful, emotional, medium-paced, animals, coming-of-age, adult]
  places: [United States]
  periods: [the Great Depression]
  subjects: [road trip, animals, coming of age, based on a true story, orphans]
  minAge: 14
  heat: none
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - Water for Elephants by Sara Gruen
    - This Tender Land by William Kent Krueger
    - The Lincoln Highway by Amor Towles
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Two giraffes survive the hurricane of 1938 and need driving from New York to San Diego Zoo. A Dust Bowl orphan lies his way behind the wheel, with a crusty keeper beside him and low bridges ahead.

- title: The Book of Longings
  author: Sue Monk Kidd
  authorCountry: United States
  year: 2020
  pages: 418
  language: en
  reach: 3
  tags: [historical-fiction, reflective, inspiring, slow-paced, feminism, marriage, adult]
  places: [the Middle East, Egypt]
  periods: [biblical times]
  subjects: [retelling, feminism, marriage, writers, Christianity]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, pregnancy-loss]
  readAlikes:
    - The Red Tent by Anita Diamant
    - Circe by Madeline Miller
    - Hamnet by Maggie O'Farrell
    - Matrix by Lauren Groff
  blurb: Ana, a rich scribe's daughter in Galilee, secretly writes down the lives of forgotten women. She escapes an arranged match by marrying a stoneworker named Jesus, and has a calling of her own as large as his.

- title: Great Circle
  author: Maggie Shipstead
  authorCountry: United States
  year: 2021
  pages: 608
  language: en
  reach: 3
  tags: [historical-fiction, literary, adventure, atmospheric, emotional, slow-paced, feminism, war, adult]
  places: [Montana, Alaska, Los Angeles]
  periods: [the 20th century, the present day]
  subjects: [aviation, dual timeline, twins, Hollywood, women in war, a whole life]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, addiction]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Life After Life by Kate Atkinson
    - Atmosphere by Taylor Jenkins Reid
    - The Goldfinch by Donna Tartt
  blurb: Marian Graves learns to fly on a Montana bootlegger's money and vanishes in 1950, circling the globe by the poles. A disgraced Hollywood actress cast to play her starts to find out what the script has wrong.

- title: Still Life
  author: Sarah Winman
  authorCountry: England
  year: 2021
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, literary, hopeful, funny, slow-paced, found-family, art, lgbtq, adult]
  places: [Florence, London]
  periods: [the 1940s, the 1950s, the 1960s]
  subjects: [found family, painting, living abroad, unlikely friendship, LGBTQ lives]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - A Room with a View by E.M. Forster
    - A Gentleman in Moscow by Amor Towles
    - The Heart's Invisible Furies by John Boyne
    - Beautiful Ruins by Jess Walter
  blurb: A young soldier and a sixty-something art historian share one evening in wartime Tuscany. It leads, in time, to half an East End pub moving to Florence, along with a child and a parrot who quotes Shakespeare.

- title: In Memoriam
  author: Alice Winn
  authorCountry: England
  year: 2023
  pages: 382
  language: en
  reach: 4
  tags: [historical-fiction, romance, literary, sad, emotional, medium-paced, war, lgbtq, adult]
  places: [England, France, Belgium]
  periods: [the First World War]
  subjects: [gay love, soldiers, boarding school, friends to lovers, trauma, poets]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, homophobia]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - All Quiet on the Western Front by Erich Maria Remarque
    - Birdsong by Sebastian Faulks
    - Atonement by Ian McEwan
  blurb: In 1914 Gaunt enlists partly to escape his feelings for his schoolfriend Ellwood, who promptly follows him to the front. The school newspaper lists the dead, term after term, while they find what can be said in a dugout.

- title: Harlem Shuffle
  author: Colson Whitehead
  authorCountry: United States
  year: 2021
  pages: 318
  language: en
  series: Ray Carney
  position: 1
  reach: 3
  tags: [historical-fiction, crime, literary, funny, atmospheric, medium-paced, heist, race, adult]
  places: [New York City]
  periods: [the 1950s, the 1960s]
  subjects: [heist, Black lives, morally grey hero, revenge, city life]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - Deacon King Kong by James McBride
    - The Trees by Percival Everett
    - Shrines of Gaiety by Kate Atkinson
    - Invisible Man by Ralph Ellison
  blurb: Ray Carney sells furniture on 125th Street and only occasionally asks no questions about a television. Then his cousin volunteers him as fence for a raid on the Hotel Theresa, and his crooked side starts to prosper.

- title: Crook Manifesto
  author: Colson Whitehead
  authorCountry: United States
  year: 2023
  pages: 319
  language: en
  series: Ray Carney
  position: 2
  reach: 2
  tags: [historical-fiction, crime, literary, funny, dark, medium-paced, heist, race, adult]
  places: [New York City]
  periods: [the 1970s]
  subjects: [corruption, Black lives, organised crime, city life, dark comedy]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - Deacon King Kong by James McBride
    - The Trees by Percival Everett
    - Razorblade Tears by S.A. Cosby
    - The Heaven & Earth Grocery Store by James McBride
  blurb: Carney has gone straight for four years when his daughter wants Jackson 5 tickets and he rings a bent policeman. Three capers take him through 1970s Harlem, by way of a blaxploitation shoot and a great deal of arson.

- title: Horse
  author: Geraldine Brooks
  authorCountry: Australia
  year: 2022
  pages: 401
  language: en
  reach: 4
  tags: [historical-fiction, literary, emotional, informative, medium-paced, race, animals, art, adult]
  places: [Kentucky, Washington DC]
  periods: [the 19th century, the present day]
  subjects: [horses, slavery, racism, painting, dual timeline]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - James by Percival Everett
    - The Personal Librarian by Marie Benedict
    - West with Giraffes by Lynda Rutledge
    - Washington Black by Esi Edugyan
  blurb: In 1850s Kentucky, an enslaved groom raises the fastest racehorse in America. In 2019 a Nigerian American art historian pulls its portrait from a neighbour's junk, and a Smithsonian scientist finds its skeleton in an attic.

- title: Take My Hand
  author: Dolen Perkins-Valdez
  authorCountry: United States
  year: 2022
  pages: 359
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, race, medicine, courtroom, adult]
  places: [Alabama]
  periods: [the 1970s]
  subjects: [doctors and nurses, racism, justice, based on a true story, poverty]
  minAge: 15
  contentNotes: [child-abuse, racism]
  readAlikes:
    - The Help by Kathryn Stockett
    - The Nickel Boys by Colson Whitehead
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Small Great Things by Jodi Picoult
  blurb: "Montgomery, 1973: a newly qualified Black nurse is sent to give contraceptive injections to two sisters aged eleven and thirteen. She tries to rescue the family, and then learns what her federally funded clinic has done."

- title: Yellow Wife
  author: Sadeqa Johnson
  authorCountry: United States
  year: 2021
  pages: 278
  language: en
  reach: 3
  tags: [historical-fiction, dark, emotional, fast-paced, race, survival, adult]
  places: [Virginia]
  periods: [the 19th century]
  subjects: [slavery, motherhood, survival, prison]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, child-death, racism]
  readAlikes:
    - The Underground Railroad by Colson Whitehead
    - The Invention of Wings by Sue Monk Kidd
    - Let Us Descend by Jesmyn Ward
    - Kindred by Octavia E. Butler
  blurb: Pheby was promised her freedom at eighteen. Instead she is sent to a notorious Richmond slave jail, where the owner takes her as his mistress, and every kindness she manages must be weighed against her children's safety.

- title: The House of Eve
  author: Sadeqa Johnson
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, race, class, feminism, adult]
  places: [Philadelphia, Washington DC]
  periods: [the 1950s]
  subjects: [Black lives, unexpected pregnancy, adoption, social class, forbidden love]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, pregnancy-loss, racism]
  readAlikes:
    - The Vanishing Half by Brit Bennett
    - Take My Hand by Dolen Perkins-Valdez
    - The Mothers by Brit Bennett
    - The Help by Kathryn Stockett
  blurb: In the early 1950s Ruby is working for a scholarship out of North Philadelphia, and Eleanor has fallen for a son of Washington's Black elite. A pregnancy apiece puts their ambitions on converging paths.

- title: The Secrets We Kept
  author: Lara Prescott
  authorCountry: United States
  year: 2019
  pages: 349
  language: en
  reach: 3
  tags: [historical-fiction, espionage, tense, medium-paced, books, lgbtq, adult]
  places: [Washington DC, Moscow]
  periods: [the Cold War, the 1950s]
  subjects: [spies, censorship, writers, sapphic love, real historical figures]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, pregnancy-loss, homophobia]
  readAlikes:
    - Transcription by Kate Atkinson
    - The Briar Club by Kate Quinn
    - A Gentleman in Moscow by Amor Towles
    - The Alice Network by Kate Quinn
  blurb: The CIA plans to smuggle Doctor Zhivago back into Russia, and two women from the typing pool are given the work. Outside Moscow, Pasternak's mistress has already been to the camps for the book, and may go again.

- title: The Lions of Fifth Avenue
  author: Fiona Davis
  authorCountry: United States
  year: 2020
  pages: 354
  language: en
  reach: 3
  tags: [historical-fiction, mystery, atmospheric, medium-paced, books, feminism, adult]
  places: [New York City]
  periods: [the 1910s, the 1990s]
  subjects: [libraries, dual timeline, art crime, feminism, family secrets]
  minAge: 14
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - The Paris Library by Janet Skeslien Charles
    - The Dictionary of Lost Words by Pip Williams
    - City of Girls by Elizabeth Gilbert
  blurb: In 1913 Laura lives inside the New York Public Library as the superintendent's wife, and wants more. Rare books start to vanish. Eighty years later it happens again, and the curator under suspicion is her granddaughter.

- title: The Clockmaker's Daughter
  author: Kate Morton
  authorCountry: Australia
  year: 2018
  pages: 485
  language: en
  reach: 3
  tags: [historical-fiction, mystery, gothic, atmospheric, slow-paced, ghosts, art, adult]
  places: [England]
  periods: [the Victorian era, the present day]
  subjects: [ghosts, country house, painting, multiple viewpoints, family secrets]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - Once Upon a River by Diane Setterfield
    - Possession by A.S. Byatt
    - North Woods by Daniel Mason
  blurb: An artists' summer at a house on the upper Thames ends in 1862 with one woman shot and another missing. A modern archivist finds a sketch of the place, where someone who knows the truth has been waiting ever since.

- title: Homecoming
  author: Kate Morton
  authorCountry: Australia
  year: 2023
  pages: 547
  language: en
  reach: 3
  tags: [historical-fiction, mystery, atmospheric, twisty, slow-paced, family, adult]
  places: [Sydney]
  periods: [the 1950s, the present day]
  subjects: [family secrets, cold case, mothers and daughters, story within a story, dual timeline]
  minAge: 15
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - The Dutch House by Ann Patchett
    - Black Cake by Charmaine Wilkerson
    - Broken Country by Clare Leslie Hall
  blurb: On Christmas Eve 1959, a mother and her children are found dead at a picnic in the Adelaide Hills. Sixty years on, a journalist called to her grandmother's hospital bed finds a true-crime book that concerns her own family.

- title: Once Upon a River
  author: Diane Setterfield
  authorCountry: England
  year: 2018
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, mystery, atmospheric, slow-paced, fairy-tale, family, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [rivers, storytelling, missing persons, folklore, ensemble cast]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, death, child-death, suicide]
  readAlikes:
    - The Snow Child by Eowyn Ivey
    - The Essex Serpent by Sarah Perry
    - The Clockmaker's Daughter by Kate Morton
    - The Night Circus by Erin Morgenstern
  blurb: On midwinter night a wounded man staggers into a Thames inn carrying a drowned child, who some hours later breathes. She does not speak, and three different households arrive to say that she is theirs.

- title: The Familiars
  author: Stacey Halls
  authorCountry: England
  year: 2019
  pages: 344
  language: en
  reach: 3
  tags: [historical-fiction, gothic, atmospheric, tense, medium-paced, witches, friendship, adult]
  places: [England]
  periods: [the 17th century]
  subjects: [witch trials, pregnancy, female friendship, real historical figures]
  minAge: 14
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - Weyward by Emilia Hart
    - The Miniaturist by Jessie Burton
    - The Mercies by Kiran Millwood Hargrave
    - The Lost Apothecary by Sarah Penner
  blurb: "Lancashire, 1612: pregnant for the fourth time at seventeen, Fleetwood finds a doctor's letter saying she will not survive it. The one midwife who might save her is about to be swept up in the Pendle witch trials."

- title: The Mercies
  author: Kiran Millwood Hargrave
  authorCountry: England
  year: 2020
  pages: 345
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, dark, slow-paced, witches, lgbtq, feminism, adult]
  places: [Norway]
  periods: [the 17th century]
  subjects: [witch trials, sapphic love, island, religious extremism, based on a true story]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, torture, death, pregnancy-loss, racism]
  readAlikes:
    - Burial Rites by Hannah Kent
    - The Familiars by Stacey Halls
    - The Crucible by Arthur Miller
    - Matrix by Lauren Groff
  blurb: A storm drowns the men of an Arctic Norwegian village in 1617, and the women learn to fish. Their independence attracts a Scottish witch-hunter, whose lonely young wife turns to one of them for help keeping house.

- title: Hour of the Witch
  author: Chris Bohjalian
  authorCountry: United States
  year: 2021
  pages: 406
  language: en
  reach: 3
  tags: [historical-fiction, thriller, tense, medium-paced, witches, courtroom, marriage, adult]
  places: [Boston]
  periods: [the 17th century]
  subjects: [witch trials, divorce, abuse, courtroom drama]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - The Frozen River by Ariel Lawhon
    - The Crucible by Arthur Miller
    - The Scarlet Letter by Nathaniel Hawthorne
    - The Familiars by Stacey Halls
  blurb: "Boston, 1662: after her husband drives a fork through her hand, Mary Deerfield petitions for divorce. But forks are the Devil's tines, someone has buried two in her yard, and the magistrates have a different trial in mind."

- title: The Mermaid and Mrs Hancock
  author: Imogen Hermes Gowar
  authorCountry: England
  year: 2018
  pages: 488
  language: en
  reach: 2
  tags: [historical-fiction, magical-realism, atmospheric, funny, slow-paced, class, marriage, adult]
  places: [London]
  periods: [the 18th century]
  subjects: [mermaids, sex work, social class, marriage, ambition]
  minAge: 16
  heat: open-door
  contentNotes: [death, racism]
  readAlikes:
    - The Essex Serpent by Sarah Perry
    - The Miniaturist by Jessie Burton
    - Fingersmith by Sarah Waters
    - Once Upon a River by Diane Setterfield
  blurb: A Deptford merchant learns in 1785 that his captain has sold his ship for a small, hideous, dead mermaid. Exhibiting it takes him into London's grandest brothel, and the path of a courtesan with expensive plans.

- title: The Pull of the Stars
  author: Emma Donoghue
  authorCountry: Ireland
  year: 2020
  pages: 295
  language: en
  reach: 3
  tags: [historical-fiction, literary, tense, emotional, medium-paced, medicine, lgbtq, adult]
  places: [Dublin]
  periods: [the 1910s]
  subjects: [epidemics, doctors and nurses, pregnancy, hospital, sapphic love]
  minAge: 16
  heat: none
  contentNotes: [child-abuse, gore, death, pregnancy-loss, serious-illness]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Year of Wonders by Geraldine Brooks
    - The Frozen River by Ariel Lawhon
    - Hamnet by Maggie O'Farrell
  blurb: "Dublin, 1918: Nurse Julia Power runs a cupboard-sized ward for pregnant women with the new flu. Over three days of births and deaths, her only help is an untrained girl from the orphanage and a doctor wanted by the police."

- title: The Silence of the Girls
  author: Pat Barker
  authorCountry: England
  year: 2018
  pages: 325
  language: en
  series: Women of Troy
  position: 1
  reach: 4
  tags: [historical-fiction, literary, dark, sad, medium-paced, mythology, war, feminism, adult]
  places: [Turkey]
  periods: [Ancient Greece]
  subjects: [the Trojan War, retelling, women in war, slavery, Greek mythology]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, death, child-death]
  readAlikes:
    - The Song of Achilles by Madeline Miller
    - A Thousand Ships by Natalie Haynes
    - Circe by Madeline Miller
    - The Iliad by Homer
  blurb: Briseis watches Achilles kill her brothers and is then awarded to him as a prize. From the rat-ridden Greek camp, among the women who wash the dead, she tells the Iliad with the glory taken out.

- title: The Women of Troy
  author: Pat Barker
  authorCountry: England
  year: 2021
  pages: 304
  language: en
  series: Women of Troy
  position: 2
  reach: 2
  tags: [historical-fiction, literary, dark, sad, medium-paced, mythology, war, feminism, adult]
  places: [Turkey]
  periods: [Ancient Greece]
  subjects: [the Trojan War, retelling, aftermath of war, slavery, women in war]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - A Thousand Ships by Natalie Haynes
    - Clytemnestra by Costanza Casati
    - Elektra by Jennifer Saint
    - The Odyssey by Homer
  blurb: Troy has fallen, but the wind will not let the Greeks sail and old Priam lies unburied in the dunes. As the victors turn on one another, Briseis moves among the captive women, making what alliances she can.

- title: A Thousand Ships
  author: Natalie Haynes
  authorCountry: England
  year: 2019
  pages: 348
  language: en
  reach: 4
  tags: [historical-fiction, fantasy, emotional, sad, medium-paced, mythology, war, feminism, adult]
  places: [Greece, Turkey]
  periods: [Ancient Greece]
  subjects: [the Trojan War, retelling, women in war, multiple viewpoints, gods]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, child-death, suicide]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - Circe by Madeline Miller
    - Ariadne by Jennifer Saint
    - The Iliad by Homer
  blurb: The muse Calliope, tired of a poet's demands, gives him the Trojan War as the women had it. Queens wait on the beach to be shared out, goddesses squabble over an apple and Penelope's letters grow steadily more sarcastic.

- title: Stone Blind
  author: Natalie Haynes
  authorCountry: England
  year: 2022
  pages: 373
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, funny, sad, fast-paced, mythology, feminism, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, monsters, gods, sisters]
  minAge: 15
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - Ariadne by Jennifer Saint
    - Clytemnestra by Costanza Casati
    - The Silence of the Girls by Pat Barker
  blurb: Medusa is the mortal baby sister of two doting Gorgons until Poseidon assaults her and Athene punishes her for it. Meanwhile a whining boy called Perseus needs a head. The narrators have views on who the monster is.

- title: Ariadne
  author: Jennifer Saint
  authorCountry: England
  year: 2021
  pages: 308
  language: en
  reach: 4
  tags: [historical-fiction, fantasy, emotional, sad, medium-paced, mythology, feminism, family, adult]
  places: [the Greek islands, Athens]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, sisters, betrayal, gods]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, animal-death, suicide, child-death]
  readAlikes:
    - Circe by Madeline Miller
    - A Thousand Ships by Natalie Haynes
    - Stone Blind by Natalie Haynes
    - The Song of Achilles by Madeline Miller
  blurb: A Cretan princess betrays her family to help Theseus kill the Minotaur, her brother, and wakes up abandoned on Naxos. She and her sister Phaedra each learn how reliably women pay for what gods and heroes do.

- title: Elektra
  author: Jennifer Saint
  authorCountry: England
  year: 2022
  pages: 291
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, dark, sad, medium-paced, mythology, family, war, adult]
  places: [Greece, Turkey]
  periods: [Ancient Greece]
  subjects: [the Trojan War, retelling, revenge, mothers and daughters, curses]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - Clytemnestra by Costanza Casati
    - The Silence of the Girls by Pat Barker
    - A Thousand Ships by Natalie Haynes
    - Circe by Madeline Miller
  blurb: Clytemnestra waits ten years to repay her husband for a fair wind. Cassandra sees it all coming and is not believed. Elektra, who adores her absent father, will keep the family curse alive for another generation.

- title: Clytemnestra
  author: Costanza Casati
  authorCountry: Italy
  year: 2023
  pages: 448
  language: en
  reach: 3
  tags: [historical-fiction, dark, emotional, medium-paced, mythology, feminism, court-intrigue, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, revenge, female rage, motherhood]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, child-death]
  readAlikes:
    - Circe by Madeline Miller
    - Elektra by Jennifer Saint
    - The Silence of the Girls by Pat Barker
    - The Song of Achilles by Madeline Miller
  blurb: Raised in Sparta to wrestle and rule, Helen's sister is robbed of everything she loves by the man she is then made to marry. She governs Mycenae superbly in his absence, and forgets nothing.

- title: The Wolf Den
  author: Elodie Harper
  authorCountry: England
  year: 2021
  pages: 464
  language: en
  series: Wolf Den Trilogy
  position: 1
  reach: 3
  tags: [historical-fiction, dark, emotional, medium-paced, friendship, survival, feminism, adult]
  places: [Italy]
  periods: [Ancient Rome]
  subjects: [slavery, sex work, female friendship, survival, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - Memoirs of a Geisha by Arthur Golden
    - The Red Tent by Anita Diamant
    - Clytemnestra by Costanza Casati
  blurb: Amara, a Greek doctor's daughter, is now a slave in Pompeii's town brothel. Sustained by the jokes and loyalty of the other women, she studies her owner's loan business and calculates what freedom would cost.

- title: Glorious Exploits
  author: Ferdia Lennon
  authorCountry: Ireland
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [historical-fiction, literary, funny, emotional, fast-paced, friendship, war, art, adult]
  places: [Sicily]
  periods: [Ancient Greece]
  subjects: [theatre, prisoners of war, male friendship, dark comedy, aftermath of war]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - City of Thieves by David Benioff
    - The Song of Achilles by Madeline Miller
    - The Silence of the Girls by Pat Barker
    - Station Eleven by Emily St. John Mandel
  blurb: "Syracuse, 412 BC: thousands of Athenian prisoners are starving in a quarry. Two unemployed potters, who talk like Dubliners, offer olives to any who can recite Euripides, and decide to put on Medea with full costumes."

- title: The Mirror & the Light
  author: Hilary Mantel
  authorCountry: England
  year: 2020
  pages: 757
  language: en
  series: Thomas Cromwell
  position: 3
  reach: 4
  tags: [historical-fiction, literary, atmospheric, challenging, slow-paced, court-intrigue, adult]
  places: [London]
  periods: [the Tudor era]
  subjects: [court intrigue, kings and queens, power, real historical figures, memory]
  prizes: [Walter Scott Prize 2021]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - The Name of the Rose by Umberto Eco
    - Matrix by Lauren Groff
    - The Pillars of the Earth by Ken Follett
  blurb: "May 1536: the blacksmith's son goes in to breakfast as the second man in England. With rebels in the north, no great family behind him and a king who needs constant miracles, Cromwell has nowhere left to climb."

- title: The Evening and the Morning
  author: Ken Follett
  authorCountry: Wales
  year: 2020
  pages: 913
  language: en
  reach: 4
  tags: [historical-fiction, adventure, tense, medium-paced, class, court-intrigue, adult]
  places: [England, Normandy]
  periods: [the Viking Age]
  subjects: [power, clergy, corruption, forbidden love, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Shōgun by James Clavell
    - The Name of the Rose by Umberto Eco
    - Matrix by Lauren Groff
  blurb: In 997 a Viking raid drives a young boatbuilder to a miserable river hamlet. With a Norman noblewoman and a bookish monk, he takes on a murderous bishop, and the place starts to become Kingsbridge.

- title: The Pillars of the Earth
  author: Ken Follett
  authorCountry: Wales
  otherTitles:
    es: [Los pilares de la Tierra]
    fr: [Les Piliers de la Terre]
    de: [Die Säulen der Erde]
    it: [I pilastri della Terra]
    pt: [Os Pilares da Terra]
  year: 1989
  pages: 976
  language: en
  series: Kingsbridge
  position: 1
  reach: 5
  tags: [historical-fiction, tense, emotional, medium-paced, war, family, art, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [architecture, convent or monastery, civil war, family saga, ambition, revenge]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, animal-death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Shōgun by James Clavell
    - Wolf Hall by Hilary Mantel
    - Lonesome Dove by Larry McMurtry
  blurb: A starving mason dreams of building a cathedral, and a shrewd prior gives him the chance. Over forty years of civil war, the walls rise in spite of fire, a scheming bishop and a thoroughly vicious earl.

- title: World Without End
  author: Ken Follett
  authorCountry: Wales
  otherTitles:
    es: [Un mundo sin fin]
    fr: [Un monde sans fin]
    de: [Die Tore der Welt]
    it: [Mondo senza fine]
    pt: [Mundo Sem Fim]
  year: 2007
  pages: 1014
  language: en
  series: Kingsbridge
  position: 2
  reach: 4
  tags: [historical-fiction, tense, emotional, medium-paced, medicine, class, war, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [epidemics, architecture, medicine, convent or monastery, multiple viewpoints]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, serious-illness]
  readAlikes:
    - Year of Wonders by Geraldine Brooks
    - The Name of the Rose by Umberto Eco
    - Shōgun by James Clavell
    - Wolf Hall by Hilary Mantel
  blurb: Two centuries after the cathedral was built, four children see a killing in the woods near Kingsbridge. They grow into a builder, a healer, a labourer and a brute, just in time for the Black Death.

- title: A Column of Fire
  author: Ken Follett
  authorCountry: Wales
  otherTitles:
    es: [Una columna de fuego]
    fr: [Une colonne de feu]
    de: [Das Fundament der Ewigkeit]
    it: [La colonna di fuoco]
    pt: [Coluna de Fogo]
  year: 2017
  pages: 916
  language: en
  series: Kingsbridge
  position: 3
  reach: 3
  tags: [historical-fiction, espionage, tense, medium-paced, court-intrigue, war, adult]
  places: [England, Paris]
  periods: [the Tudor era]
  subjects: [spies, religious extremism, kings and queens, forbidden love, political intrigue]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - The Other Boleyn Girl by Philippa Gregory
    - Shōgun by James Clavell
    - The Name of the Rose by Umberto Eco
  blurb: Parted by religion from the girl he loves, Ned Willard leaves Kingsbridge in 1558 to serve Princess Elizabeth. He spends half a century in her secret service, through massacre in Paris, the Armada and gunpowder.

- title: Manhattan Beach
  author: Jennifer Egan
  authorCountry: United States
  year: 2017
  pages: 438
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, slow-paced, war, family, feminism, adult]
  places: [New York City]
  periods: [the Second World War, the 1930s]
  subjects: [fathers and daughters, the home front, organised crime, the ocean, missing persons]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Rules of Civility by Amor Towles
    - Great Circle by Maggie Shipstead
    - Brooklyn by Colm Tóibín
    - City of Girls by Elizabeth Gilbert
  blurb: During the war, Anna Kerrigan fights to become the Brooklyn Naval Yard's first woman diver. In a nightclub she recognises the gangster her father took her to visit as a child, not long before he disappeared.

- title: Small Pleasures
  author: Clare Chambers
  authorCountry: England
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, literary, mystery, reflective, sad, slow-paced, family, adult]
  places: [London]
  periods: [the 1950s]
  subjects: [journalists, loneliness, suburbia, caring for a parent, forbidden love]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, death]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Brooklyn by Colm Tóibín
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Small Things Like These by Claire Keegan
  blurb: In 1957 a suburban reporter, nearly forty and tied to her mother, is sent to check a reader's claim of a virgin birth. She grows fond of the woman, the daughter and, most inconveniently, the husband.

- title: Miss Benson's Beetle
  author: Rachel Joyce
  authorCountry: England
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, adventure, funny, hopeful, medium-paced, friendship, adult]
  places: [the Pacific islands, London]
  periods: [the 1950s]
  subjects: [unlikely friendship, insects, exploration, midlife, female friendship]
  minAge: 14
  contentNotes: [violence, death, pregnancy-loss, suicide]
  readAlikes:
    - Dear Mrs. Bird by A.J. Pearce
    - Lessons in Chemistry by Bonnie Garmus
    - West with Giraffes by Lynda Rutledge
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: In 1950 a humiliated domestic science teacher steals a pair of boots and sails for New Caledonia to find a golden beetle that may not exist. Her assistant arrives in a pink suit, without a passport.

- title: Long Island
  author: Colm Tóibín
  authorCountry: Ireland
  year: 2024
  pages: 294
  language: en
  series: Eilis Lacey
  position: 2
  reach: 3
  tags: [historical-fiction, literary, reflective, tense, medium-paced, marriage, migration, small-town, adult]
  places: [Ireland, New York State]
  periods: [the 1970s]
  subjects: [homecoming, infidelity, love triangle, small town, midlife]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Small Things Like These by Claire Keegan
    - Trespasses by Louise Kennedy
    - Oh William! by Elizabeth Strout
    - Tom Lake by Ann Patchett
  blurb: A stranger tells Eilis that his wife is carrying her husband's baby, and that he will leave it on her doorstep. She goes home to Enniscorthy for the first time in twenty years, where Jim Farrell has never married.

- title: The House of Doors
  author: Tan Twan Eng
  authorCountry: Malaysia
  year: 2023
  pages: 320
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, reflective, slow-paced, marriage, books, lgbtq, adult]
  places: [Malaysia]
  periods: [the 1910s, the 1920s]
  subjects: [writers, colonialism, infidelity, real historical figures, scandal]
  minAge: 15
  heat: closed-door
  contentNotes: [death, racism, homophobia]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - The Covenant of Water by Abraham Verghese
    - Atonement by Ian McEwan
    - A Room with a View by E.M. Forster
  blurb: "Penang, 1921: Somerset Maugham, broke and short of material, comes to stay with an old friend. His hostess, knowing what he does with confidences, tells him about a murder trial, Sun Yat-sen and her own marriage."

- title: Brotherless Night
  author: V.V. Ganeshananthan
  authorCountry: United States
  year: 2023
  pages: 348
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, emotional, medium-paced, war, family, medicine, adult]
  places: [Sri Lanka]
  periods: [the 1980s]
  subjects: [civil war, siblings, doctors and nurses, terrorism, women in war]
  prizes: [Women's Prize 2024]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death, suicide]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - A Fine Balance by Rohinton Mistry
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: "Jaffna, 1981: Sashi wants to be a doctor. Civil war takes her brothers and her closest friend in different ways, and she ends up treating Tamil Tigers by night while helping to record the crimes of every side."

- title: The Whalebone Theatre
  author: Joanna Quinn
  authorCountry: England
  year: 2022
  pages: 558
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, slow-paced, family, war, art, adult]
  places: [England, France]
  periods: [the 1920s, the Second World War]
  subjects: [country house, siblings, theatre, spies, coming of age]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - I Capture the Castle by Dodie Smith
    - Life After Life by Kate Atkinson
    - Atonement by Ian McEwan
    - Still Life by Sarah Winman
  blurb: In 1928 a neglected twelve-year-old claims a dead whale on a Dorset beach and builds a theatre from its ribs. The play-acting proves useful when she and her beloved cousin are dropped into occupied France.

- title: The Final Revival of Opal & Nev
  author: Dawnie Walton
  authorCountry: United States
  year: 2021
  pages: 360
  language: en
  reach: 2
  tags: [historical-fiction, emotional, medium-paced, music, race, adult]
  places: [New York City]
  periods: [the 1970s, the present day]
  subjects: [rock and pop, oral history, racism, journalists, fame]
  minAge: 16
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - A Visit from the Goon Squad by Jennifer Egan
    - The Vanishing Half by Brit Bennett
    - Utopia Avenue by David Mitchell
  blurb: A bald, blazing Black singer from Detroit and a ginger English songwriter were made famous by a 1971 riot that killed their drummer. His daughter is compiling their oral history when someone tells her a different version.

- title: Utopia Avenue
  author: David Mitchell
  authorCountry: England
  year: 2020
  pages: 574
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, strange, medium-paced, music, mental-health, friendship, adult]
  places: [London, United States]
  periods: [the 1960s]
  subjects: [rock and pop, counterculture, fame, mental health, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-death, suicide, addiction]
  readAlikes:
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - The Final Revival of Opal & Nev by Dawnie Walton
    - A Visit from the Goon Squad by Jennifer Egan
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
  blurb: A folk singer, a broke bassist, a jazz drummer and a guitarist with a knocking in his head are assembled in Soho in 1967. Track by track, they climb from dreadful provincial gigs towards America.

- title: Mary Jane
  author: Jessica Anya Blau
  authorCountry: United States
  year: 2021
  pages: 314
  language: en
  reach: 3
  tags: [historical-fiction, funny, lighthearted, fast-paced, coming-of-age, music, found-family, adult]
  places: [Maryland]
  periods: [the 1970s]
  subjects: [coming of age, rock and pop, found family, summer, suburbia]
  minAge: 15
  contentNotes: [addiction, racism]
  readAlikes:
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - Nothing to See Here by Kevin Wilson
    - Lessons in Chemistry by Bonnie Garmus
    - The Secret Life of Bees by Sue Monk Kidd
  blurb: "Baltimore, 1975: a churchgoing fourteen-year-old gets a summer job minding a doctor's child. Her mother does not know that the doctor is a psychiatrist, or that a rock star is drying out upstairs with his film star wife."

- title: The Chilbury Ladies' Choir
  author: Jennifer Ryan
  authorCountry: England
  year: 2017
  pages: 371
  language: en
  reach: 3
  tags: [historical-fiction, cosy, hopeful, medium-paced, war, music, small-town, adult]
  places: [England]
  periods: [the Second World War]
  subjects: [the home front, village life, music, told in letters, community]
  minAge: 13
  heat: closed-door
  contentNotes: [domestic-abuse, death, pregnancy-loss]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Dear Mrs. Bird by A.J. Pearce
    - The Last Bookshop in London by Madeline Martin
    - Major Pettigrew's Last Stand by Helen Simonson
  blurb: With the men gone in 1940, the vicar closes the choir and the women of a Kent village reopen it. Their letters and diaries reveal first loves, a possible spy and a midwife's scheme to swap two babies.

- title: The Land in Winter
  author: Andrew Miller
  authorCountry: England
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, reflective, slow-paced, marriage, class, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [winter, troubled marriage, rural life, pregnancy, neighbours]
  prizes: [Walter Scott Prize 2025]
  minAge: 16
  contentNotes: [death, pregnancy-loss, suicide]
  readAlikes:
    - On Chesil Beach by Ian McEwan
    - Small Pleasures by Clare Chambers
    - Small Things Like These by Claire Keegan
    - Revolutionary Road by Richard Yates
  blurb: "December 1962 in the West Country: a doctor's wife and a novice farmer's wife, both pregnant, become friends across a field. Then the great freeze cuts the roads, shutting each marriage in with what it has been avoiding."

- title: Buckeye
  author: Patrick Ryan
  authorCountry: United States
  year: 2025
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, reflective, slow-paced, small-town, marriage, war, adult]
  places: [Ohio]
  periods: [the Second World War, the Vietnam War]
  subjects: [small town, family secrets, infidelity, marriage, the home front]
  minAge: 16
  heat: closed-door
  contentNotes: [death, homophobia]
  readAlikes:
    - The Dutch House by Ann Patchett
    - Hello Beautiful by Ann Napolitano
    - Ask Again, Yes by Mary Beth Keane
    - East of Eden by John Steinbeck
  blurb: On the day of victory in Europe, a stranger kisses Cal Jenkins in an Ohio hardware shop. His wife speaks with the dead, her husband is at sea, and the secret that follows binds two families through to Vietnam.

- title: Isola
  author: Allegra Goodman
  authorCountry: United States
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, adventure, atmospheric, emotional, medium-paced, survival, feminism, adult]
  places: [France, Canada]
  periods: [the 16th century]
  subjects: [survival, island, based on a true story, faith and doubt, forbidden love]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, animal-death]
  readAlikes:
    - The Vaster Wilds by Lauren Groff
    - The Marriage Portrait by Maggie O'Farrell
    - Matrix by Lauren Groff
    - The Frozen River by Ariel Lawhon
  blurb: A sixteenth-century French heiress is taken to sea by the guardian who has spent her fortune. For loving his secretary she is marooned on a Canadian island, having never so much as dressed herself, with winter coming.

- title: The Beekeeper of Aleppo
  author: Christy Lefteri
  authorCountry: England
  year: 2019
  pages: 317
  language: en
  reach: 4
  tags: [contemporary, literary, sad, emotional, medium-paced, migration, war, grief, adult]
  places: [Syria, Greece, England]
  periods: [the present day]
  subjects: [refugees, grief, trauma, marriage, blindness, journey]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - Exit West by Mohsin Hamid
    - The Island of Missing Trees by Elif Shafak
    - American Dirt by Jeanine Cummins
  blurb: Nuri kept bees and his wife Afra painted, until the bomb that took her sight. From an English seaside boarding house he retraces their journey through Turkey and Greece, slow to notice that he too has stopped seeing clearly.

- title: The Jane Austen Society
  author: Natalie Jenner
  authorCountry: Canada
  year: 2020
  pages: 309
  language: en
  reach: 3
  tags: [historical-fiction, cosy, hopeful, medium-paced, books, grief, small-town, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [books and reading, village life, grief, community, ensemble cast]
  minAge: 14
  heat: closed-door
  contentNotes: [sexual-violence, death, pregnancy-loss, addiction]
  readAlikes:
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
    - Persuasion by Jane Austen
    - The Chilbury Ladies' Choir by Jennifer Ryan
    - Dear Mrs. Bird by A.J. Pearce
  blurb: Just after the war, a farmhand, a doctor, a young widow and a Hollywood star find they all reread Austen to get by. They band together to save her Chawton cottage, oblivious to the Austen plots they are living.

- title: The Lost Bookshop
  author: Evie Woods
  realNames: [Evie Gaughan]
  authorCountry: Ireland
  year: 2023
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, romance, hopeful, cosy, medium-paced, books, adult]
  places: [Dublin, Paris]
  periods: [the 1920s, the present day]
  subjects: [bookshops, dual timeline, everyday magic, starting over, books and reading]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, addiction]
  readAlikes:
    - The Lost Apothecary by Sarah Penner
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Midnight Library by Matt Haig
    - Weyward by Emilia Hart
  blurb: In 1921 Opaline runs from a forced marriage into the rare book trade. A century later, a Dublin housekeeper escaping her own husband meets a scholar searching for a bookshop that ought to be next door and isn't.

- title: The Exiles
  author: Christina Baker Kline
  authorCountry: United States
  year: 2020
  pages: 370
  language: en
  reach: 3
  tags: [historical-fiction, sad, emotional, medium-paced, survival, friendship, race, adult]
  places: [Australia, London, at sea]
  periods: [the Victorian era]
  subjects: [prison, colonialism, female friendship, sea voyage, Indigenous peoples]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - Burial Rites by Hannah Kent
    - The Light Between Oceans by M.L. Stedman
    - Washington Black by Esi Edugyan
    - The Four Winds by Kristin Hannah
  blurb: A pregnant governess, falsely accused of theft, is shipped from Newgate to Van Diemen's Land alongside a young Glasgow midwife. There an Aboriginal chief's daughter has been taken into the governor's house as a curiosity.

- title: Sold on a Monday
  author: Kristina McMorris
  authorCountry: United States
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, family, class, adult]
  places: [Philadelphia, New York City]
  periods: [the Great Depression]
  subjects: [journalists, photography, poverty, guilt, rescue]
  minAge: 14
  heat: none
  contentNotes: [child-abuse]
  readAlikes:
    - Before We Were Yours by Lisa Wingate
    - Orphan Train by Christina Baker Kline
    - The Four Winds by Kristin Hannah
    - This Tender Land by William Kent Krueger
  blurb: In 1931 a struggling reporter stages a photograph of two children beside a sign offering them for sale. It makes his career. Then he learns that somebody has bought them, and sets out to get them back.

- title: Next Year in Havana
  author: Chanel Cleeton
  authorCountry: United States
  year: 2018
  pages: 361
  language: en
  series: The Perez Family
  position: 1
  reach: 3
  tags: [historical-fiction, romance, atmospheric, emotional, medium-paced, family, migration, adult]
  places: [Cuba]
  periods: [the 1950s, the present day]
  subjects: [revolution, exile, dual timeline, forbidden love, family secrets]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Stationery Shop by Marjan Kamali
    - A Long Petal of the Sea by Isabel Allende
    - The Henna Artist by Alka Joshi
    - Black Cake by Charmaine Wilkerson
  blurb: A sugar baron's daughter falls for a revolutionary in 1958, months before her family flees. Sixty years later her Miami granddaughter smuggles her ashes back to Cuba and is handed a box of letters.

- title: The Book of Lost Friends
  author: Lisa Wingate
  authorCountry: United States
  year: 2020
  pages: 388
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, race, family, school, adult]
  places: [Louisiana, Texas]
  periods: [the 19th century, the 1980s]
  subjects: [slavery, dual timeline, teachers, journey, family secrets]
  minAge: 14
  contentNotes: [sexual-violence, violence, racism]
  readAlikes:
    - The Invention of Wings by Sue Monk Kidd
    - Yellow Wife by Sadeqa Johnson
    - The Book Woman of Troublesome Creek by Kim Michele Richardson
    - News of the World by Paulette Jiles
  blurb: In 1875 a freed girl travels to Texas with her former master's two daughters, collecting the names of people seeking sold relatives. In 1987 a new teacher in the same Louisiana town sets her class to dig up the story.

- title: How Much of These Hills Is Gold
  author: C Pam Zhang
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  reach: 2
  tags: [historical-fiction, western, literary, atmospheric, dark, slow-paced, migration, family, adult]
  places: [the American West]
  periods: [the Old West]
  subjects: [siblings, Asian diaspora, orphans, frontier life, gender, lyrical prose]
  minAge: 16
  contentNotes: [child-abuse, violence, death, pregnancy-loss, racism]
  readAlikes:
    - The Vaster Wilds by Lauren Groff
    - Blood Meridian by Cormac McCarthy
    - Washington Black by Esi Edugyan
    - Lonesome Dove by Larry McMurtry
  blurb: Two orphaned children of Chinese prospectors cross the played-out goldfields with their father's body in a trunk. They need two silver dollars and the right place to bury him, and they disagree about where home could be.

- title: Swimming in the Dark
  author: Tomasz Jedrowski
  authorCountry: Germany
  year: 2020
  pages: 191
  language: en
  reach: 3
  tags: [historical-fiction, literary, romance, sad, reflective, medium-paced, lgbtq, coming-of-age, adult]
  places: [Poland]
  periods: [the 1980s]
  subjects: [gay love, communism, first love, forbidden love, second person]
  minAge: 16
  heat: open-door
  contentNotes: [homophobia]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Call Me by Your Name by André Aciman
    - In Memoriam by Alice Winn
    - Young Mungo by Douglas Stuart
  blurb: "Poland, 1980: two graduates meet at a compulsory beet harvest and share a banned copy of Giovanni's Room by a lake. Back in Warsaw one starts rising in the Party, and the other cannot stomach it."

- title: Booth
  author: Karen Joy Fowler
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, slow-paced, family, war, art, adult]
  places: [Maryland]
  periods: [the American Civil War]
  subjects: [siblings, theatre, real historical figures, family saga, slavery]
  minAge: 15
  contentNotes: [violence, child-death, addiction, racism]
  readAlikes:
    - Lincoln in the Bardo by George Saunders
    - Hamnet by Maggie O'Farrell
    - Horse by Geraldine Brooks
    - Cold Mountain by Charles Frazier
  blurb: In a Maryland cabin, a drunken Shakespearean genius raises a brood of children on vegetables and verse. Three of them tell how the family rose on the stage, and how they went on loving their brother John.

- title: The Glassmaker
  author: Tracy Chevalier
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, atmospheric, reflective, slow-paced, art, family, adult]
  places: [Venice]
  periods: [the Renaissance, the 18th century, the present day]
  subjects: [family saga, women's lives, creativity, trade, epidemics]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - The Miniaturist by Jessie Burton
    - Orlando by Virginia Woolf
    - The Dictionary of Lost Words by Pip Williams
  blurb: On Murano in 1486, Orsola Rosso secretly learns to make beads to keep her family's workshop alive. Time runs differently in the lagoon, and her one lifetime skips across plague, Napoleon and the arrival of cruise ships.

- title: Wolf Hall
  author: Hilary Mantel
  authorCountry: England
  otherTitles:
    es: [En la corte del lobo]
    de: [Wölfe]
    fr: [Dans l'ombre des Tudors]
  year: 2009
  pages: 653
  language: en
  series: Thomas Cromwell
  position: 1
  reach: 4
  tags: [historical-fiction, literary, atmospheric, challenging, slow-paced, court-intrigue, adult]
  places: [London]
  periods: [the Tudor era]
  subjects: [court intrigue, kings and queens, power, real historical figures, ambition, rags to riches]
  prizes: [Booker Prize 2009, National Book Critics Circle Award 2009, Walter Scott Prize 2010]
  minAge: 15
  contentNotes: [child-abuse, violence, torture, death, child-death]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Name of the Rose by Umberto Eco
    - The Other Boleyn Girl by Philippa Gregory
    - Matrix by Lauren Groff
  blurb: Henry VIII wants a new wife, and the cardinal who failed to get him one is falling. The cardinal's man, a Putney blacksmith's son who can draft a contract or fix a jury, thinks it might be managed.

- title: Bring Up the Bodies
  author: Hilary Mantel
  authorCountry: England
  otherTitles:
    es: [Una reina en el estrado]
    de: [Falken]
  year: 2012
  pages: 412
  language: en
  series: Thomas Cromwell
  position: 2
  reach: 4
  tags: [historical-fiction, literary, tense, dark, medium-paced, court-intrigue, adult]
  places: [London]
  periods: [the Tudor era]
  subjects: [court intrigue, kings and queens, revenge, real historical figures, power]
  prizes: [Booker Prize 2012, Costa Book Award 2012]
  minAge: 15
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - The Other Boleyn Girl by Philippa Gregory
    - Macbeth by William Shakespeare
    - Hamnet by Maggie O'Farrell
  blurb: Anne Boleyn has not produced a son, and the king has noticed quiet Jane Seymour. Cromwell needs guilty men, and over a few spring weeks in 1536 he selects some against whom he has an old account.

- title: Brooklyn
  author: Colm Tóibín
  authorCountry: Ireland
  year: 2009
  pages: 262
  language: en
  series: Eilis Lacey
  position: 1
  reach: 4
  tags: [historical-fiction, literary, emotional, reflective, slow-paced, migration, coming-of-age, adult]
  places: [New York City, Ireland]
  periods: [the 1950s]
  subjects: [immigration, love triangle, homecoming, coming of age, spare prose]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Small Things Like These by Claire Keegan
    - A Tree Grows in Brooklyn by Betty Smith
    - The Namesake by Jhumpa Lahiri
    - Small Pleasures by Clare Chambers
  blurb: Eilis is sent from 1950s Wexford to a shop job in New York, and slowly gets over her homesickness with the help of an Italian plumber. Then she is called back, and home has become unexpectedly inviting.

- title: Life After Life
  author: Kate Atkinson
  authorCountry: England
  year: 2013
  pages: 529
  language: en
  reach: 4
  tags: [historical-fiction, literary, magical-realism, reflective, twisty, medium-paced, war, family, adult]
  places: [London, Germany]
  periods: [the 1910s, the 1930s, the Second World War]
  subjects: [reincarnation, time loop, fate, the home front, siblings]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, death, child-death, suicide]
  readAlikes:
    - Atonement by Ian McEwan
    - The Midnight Library by Matt Haig
    - Cloud Atlas by David Mitchell
    - The Names by Florence Knapp
  blurb: Ursula Todd is born in a snowstorm in 1910 and dies at once. Then she is born again, and lives a little longer. Through influenza, a bad marriage and the Blitz, she keeps getting another go.

- title: Rules of Civility
  author: Amor Towles
  authorCountry: United States
  year: 2011
  pages: 335
  language: en
  reach: 4
  tags: [historical-fiction, literary, atmospheric, reflective, medium-paced, class, friendship, adult]
  places: [New York City]
  periods: [the 1930s]
  subjects: [high society, life in your twenties, social class, love triangle, ambition]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - City of Girls by Elizabeth Gilbert
    - Trust by Hernan Diaz
    - The Age of Innocence by Edith Wharton
  blurb: On the last night of 1937, a quick-witted typist and her roommate meet a banker in a Greenwich Village jazz bar. The year that follows lifts Katey into Manhattan society, where nobody is quite self-made in the way they claim.

- title: The Guernsey Literary and Potato Peel Pie Society
  author: Mary Ann Shaffer
  coAuthors: [Annie Barrows]
  authorCountry: United States
  otherTitles:
    es: [La sociedad literaria y el pastel de piel de patata de Guernsey]
    fr: [Le Cercle littéraire des amateurs d'épluchures de patates]
    de: [Deine Juliet]
  year: 2008
  pages: 277
  language: en
  reach: 4
  tags: [historical-fiction, romance, cosy, hopeful, medium-paced, books, war, friendship, adult]
  places: [Channel Islands, London]
  periods: [the 1940s]
  subjects: [told in letters, books and reading, occupation, island, community, writers]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dear Mrs. Bird by A.J. Pearce
    - The Correspondent by Virginia Evans
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - I Capture the Castle by Dodie Smith
  blurb: In 1946 a London writer gets a letter from a Guernsey pig farmer who owns her old copy of Charles Lamb. Soon his whole book club, invented as an alibi during the German occupation, is writing to her.

- title: Memoirs of a Geisha
  author: Arthur Golden
  authorCountry: United States
  otherTitles:
    es: [Memorias de una geisha]
    fr: [Geisha]
    de: [Die Geisha]
    it: [Memorie di una geisha]
    pt: [Memórias de uma Gueixa]
  year: 1997
  pages: 434
  language: en
  reach: 5
  tags: [historical-fiction, atmospheric, emotional, medium-paced, coming-of-age, war, adult]
  places: [Kyoto]
  periods: [the 1930s, the 1940s]
  subjects: [a whole life, women's lives, training, unrequited love, jealousy, rags to riches]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, death]
  readAlikes:
    - Snow Flower and the Secret Fan by Lisa See
    - Pachinko by Min Jin Lee
    - The Henna Artist by Alka Joshi
    - Girl with a Pearl Earring by Tracy Chevalier
  blurb: A fisherman's grey-eyed daughter is sold to a Kyoto geisha house, where the reigning beauty sets out to destroy her. She masters dance, tea and conversation, steering always towards a man who was once kind to her in the street.

- title: Snow Flower and the Secret Fan
  author: Lisa See
  authorCountry: United States
  otherTitles:
    es: [El abanico de seda]
    de: [Der Seidenfächer]
    fr: [Fleur de neige]
  year: 2005
  pages: 258
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, friendship, feminism, adult]
  places: [China]
  periods: [the 19th century]
  subjects: [female friendship, lifelong friends, arranged marriage, women's lives, language]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, child-death, pregnancy-loss]
  readAlikes:
    - Memoirs of a Geisha by Arthur Golden
    - The Joy Luck Club by Amy Tan
    - The Good Earth by Pearl S. Buck
    - The Red Tent by Anita Diamant
  blurb: In nineteenth-century Hunan, two seven-year-olds are contracted as lifelong friends. Through footbinding and marriage they write to each other in a script known only to women, until Lily misreads one message on their fan.

- title: Girl with a Pearl Earring
  author: Tracy Chevalier
  authorCountry: United States
  otherTitles:
    es: [La joven de la perla]
    fr: [La Jeune Fille à la perle]
    de: [Das Mädchen mit dem Perlenohrring]
    it: [La ragazza con l'orecchino di perla]
    pt: [Moça com Brinco de Pérola]
  year: 1999
  pages: 233
  language: en
  reach: 4
  tags: [historical-fiction, atmospheric, reflective, slow-paced, art, class, adult]
  places: [Netherlands]
  periods: [the 17th century]
  subjects: [painting, servants, real historical figures, coming of age, social class]
  minAge: 14
  heat: closed-door
  contentNotes: [sexual-violence, child-death]
  readAlikes:
    - The Miniaturist by Jessie Burton
    - The Marriage Portrait by Maggie O'Farrell
    - Year of Wonders by Geraldine Brooks
    - Memoirs of a Geisha by Arthur Golden
  blurb: Griet is hired to clean Vermeer's studio without moving anything. He notices that she understands colour, and soon she is secretly grinding his paints, in a Delft household where his wife counts the jewellery.

- title: The Miniaturist
  author: Jessie Burton
  authorCountry: England
  year: 2014
  pages: 400
  language: en
  series: The Miniaturist
  position: 1
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, twisty, medium-paced, marriage, lgbtq, adult]
  places: [Amsterdam]
  periods: [the 17th century]
  subjects: [arranged marriage, family secrets, LGBTQ lives, trade, scandal]
  minAge: 15
  contentNotes: [death, animal-death, racism, homophobia]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Familiars by Stacey Halls
    - The Essex Serpent by Sarah Perry
    - The Marriage Portrait by Maggie O'Farrell
  blurb: "Amsterdam, 1686: a merchant gives his neglected bride a cabinet replica of their house. The tiny furnishings she orders arrive with others she did not, which know far too much about what goes on behind its doors."

- title: The Essex Serpent
  author: Sarah Perry
  authorCountry: England
  year: 2016
  pages: 418
  language: en
  reach: 3
  tags: [historical-fiction, gothic, literary, atmospheric, slow-paced, friendship, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [faith and doubt, folklore, village life, clergy, science, love triangle]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, death, serious-illness]
  readAlikes:
    - Possession by A.S. Byatt
    - Once Upon a River by Diane Setterfield
    - The Miniaturist by Jessie Burton
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Happily widowed in 1893, Cora goes to the Essex marshes, where a winged monster is rumoured. She hopes it is a living fossil, the vicar is sure it is hysteria, and they disagree with dangerous pleasure.

- title: Fingersmith
  author: Sarah Waters
  authorCountry: Wales
  otherTitles:
    es: [Falsa identidad]
    fr: [Du bout des doigts]
  year: 2002
  pages: 548
  language: en
  reach: 4
  tags: [historical-fiction, gothic, crime, twisty, atmospheric, medium-paced, lgbtq, heist, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [con artists, sapphic love, twist ending, asylum, thieves, betrayal]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Woman in White by Wilkie Collins
    - The Safekeep by Yael van der Wouden
    - Great Expectations by Charles Dickens
    - Rebecca by Daphne du Maurier
  blurb: Raised among London thieves, Sue takes a post as maid to a sheltered heiress, to help a swindler marry her and shut her in a madhouse. She had not planned on tenderness, and hers is not the only plan.

- title: Burial Rites
  author: Hannah Kent
  authorCountry: Australia
  year: 2013
  pages: 314
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, sad, slow-paced, feminism, adult]
  places: [Iceland]
  periods: [the 19th century]
  subjects: [based on a true story, murder, justice, rural life, servants, lyrical prose]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Mercies by Kiran Millwood Hargrave
    - The Frozen River by Ariel Lawhon
    - Year of Wonders by Geraldine Brooks
    - Hamnet by Maggie O'Farrell
  blurb: "Iceland, 1829: with no prison to hold her, a woman condemned for murder is lodged with a horrified farming family until her execution. Through haymaking and winter, in their one shared room, they hear her side."

- title: Year of Wonders
  author: Geraldine Brooks
  authorCountry: Australia
  year: 2001
  pages: 308
  language: en
  reach: 3
  tags: [historical-fiction, sad, atmospheric, medium-paced, medicine, survival, small-town, adult]
  places: [England]
  periods: [the 17th century]
  subjects: [epidemics, village life, faith and doubt, based on a true story, grief]
  minAge: 15
  heat: open-door
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Plague by Albert Camus
    - The Pull of the Stars by Emma Donoghue
    - Burial Rites by Hannah Kent
  blurb: Plague reaches a Derbyshire village in a bolt of cloth, and the rector persuades everyone to seal themselves in. His housemaid Anna becomes a healer as her neighbours turn to charms, drink and witch-hunting.

- title: The Other Boleyn Girl
  author: Philippa Gregory
  authorCountry: England
  otherTitles:
    es: [La otra Bolena]
    de: [Die Schwester der Königin]
    fr: [Deux sœurs pour un roi]
    it: [L'altra donna del re]
  year: 2001
  pages: 661
  language: en
  reach: 4
  tags: [historical-fiction, romance, tense, steamy, medium-paced, court-intrigue, family, adult]
  places: [England]
  periods: [the Tudor era]
  subjects: [sisters, court intrigue, kings and queens, ambition, real historical figures]
  minAge: 16
  heat: open-door
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - The Marriage Portrait by Maggie O'Farrell
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Pillars of the Earth by Ken Follett
  blurb: Mary Boleyn is pushed into Henry VIII's bed by her family, then ordered aside for her cleverer sister. She watches Anne play for the crown itself, and starts to want something as scandalous as a quiet life.

- title: The Red Tent
  author: Anita Diamant
  authorCountry: United States
  year: 1997
  pages: 321
  language: en
  reach: 4
  tags: [historical-fiction, emotional, atmospheric, medium-paced, feminism, family, adult]
  places: [the Middle East, Egypt]
  periods: [biblical times]
  subjects: [retelling, women's lives, mothers and daughters, pregnancy, sisters]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, death, pregnancy-loss]
  readAlikes:
    - The Book of Longings by Sue Monk Kidd
    - Circe by Madeline Miller
    - The Silence of the Girls by Pat Barker
    - Snow Flower and the Secret Fan by Lisa See
  blurb: Dinah gets one violent chapter in Genesis and no words. Here she tells of her four mothers, the tent where Jacob's women bled and gave birth, what really happened at Shechem and her second life as a midwife in Egypt.

- title: The Secret Life of Bees
  author: Sue Monk Kidd
  authorCountry: United States
  otherTitles:
    es: [La vida secreta de las abejas]
    de: [Die Bienenhüterin]
  year: 2001
  pages: 302
  language: en
  reach: 5
  tags: [historical-fiction, emotional, hopeful, medium-paced, race, coming-of-age, found-family, adult]
  places: [South Carolina]
  periods: [the 1960s]
  subjects: [coming of age, found family, civil rights, mothers and daughters, running away, insects]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, death, suicide, racism]
  readAlikes:
    - The Help by Kathryn Stockett
    - To Kill a Mockingbird by Harper Lee
    - Where the Crawdads Sing by Delia Owens
    - Fried Green Tomatoes at the Whistle Stop Cafe by Fannie Flagg
  blurb: "South Carolina, 1964: Lily springs her Black housekeeper from custody and runs, following a honey label her dead mother left. It leads to a bright pink house and three beekeeping sisters named for months."

- title: The Invention of Wings
  author: Sue Monk Kidd
  authorCountry: United States
  year: 2014
  pages: 373
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, emotional, medium-paced, race, feminism, adult]
  places: [South Carolina]
  periods: [the 19th century]
  subjects: [slavery, feminism, real historical figures, activism, multiple viewpoints]
  minAge: 14
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - The Help by Kathryn Stockett
    - The Underground Railroad by Colson Whitehead
    - Yellow Wife by Sadeqa Johnson
    - Homegoing by Yaa Gyasi
  blurb: For her eleventh birthday in Charleston, Sarah Grimké is given a girl called Handful, tied with ribbon, and tries to refuse. Over thirty-five years one becomes a notorious abolitionist while the other plots her own way out.

- title: Fried Green Tomatoes at the Whistle Stop Cafe
  author: Fannie Flagg
  authorCountry: United States
  otherTitles:
    es: [Tomates verdes fritos]
    fr: [Beignets de tomates vertes]
    de: [Grüne Tomaten]
  year: 1987
  pages: 403
  language: en
  reach: 4
  tags: [historical-fiction, funny, emotional, medium-paced, friendship, small-town, lgbtq, adult]
  places: [Alabama]
  periods: [the 1930s, the 1980s]
  subjects: [cafés, female friendship, sapphic love, small town, dual timeline, midlife]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, death, racism]
  readAlikes:
    - The Secret Life of Bees by Sue Monk Kidd
    - The Help by Kathryn Stockett
    - The Color Purple by Alice Walker
    - The Guernsey Literary and Potato Peel Pie Society by Mary Ann Shaffer
  blurb: Hiding from her mother-in-law at a nursing home, a miserable housewife gets talking to old Mrs Threadgoode. Tales of wild Idgie, her beloved Ruth, their Alabama café and an unsolved disappearance prove to be just what she needs.

- title: Water for Elephants
  author: Sara Gruen
  authorCountry: Canada
  otherTitles:
    es: [Agua para elefantes]
    fr: [De l'eau pour les éléphants]
    de: [Wasser für die Elefanten]
    it: [Acqua agli elefanti]
    pt: [Água para Elefantes]
  year: 2006
  pages: 335
  language: en
  reach: 5
  tags: [historical-fiction, romance, atmospheric, emotional, medium-paced, animals, adult]
  places: [United States]
  periods: [the Great Depression]
  subjects: [circus, animals, forbidden love, old age, trains]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, death, animal-death]
  readAlikes:
    - West with Giraffes by Lynda Rutledge
    - The Night Circus by Erin Morgenstern
    - Where the Crawdads Sing by Delia Owens
    - Life of Pi by Yann Martel
  blurb: Orphaned just before his veterinary finals in 1931, Jacob jumps a train that belongs to a third-rate circus. He falls for the wife of its vicious animal trainer, and for an elephant who seems unable to follow a single command.

- title: The Light Between Oceans
  author: M.L. Stedman
  authorCountry: Australia
  otherTitles:
    es: [La luz entre los océanos]
    fr: [Une vie entre deux océans]
  year: 2012
  pages: 343
  language: en
  reach: 4
  tags: [historical-fiction, sad, emotional, medium-paced, marriage, grief, family, adult]
  places: [Australia]
  periods: [the 1920s]
  subjects: [island, motherhood, guilt, marriage, infertility, ethics]
  minAge: 15
  heat: closed-door
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - The Snow Child by Eowyn Ivey
    - Broken Country by Clare Leslie Hall
    - Wild Dark Shore by Charlotte McConaghy
    - The Berry Pickers by Amanda Peters
  blurb: A boat washes up at a remote Australian lighthouse carrying a dead man and a living baby. The keeper's wife has just buried her third, and begs him not to log it. On the mainland, a mother is still searching.

- title: The Snow Child
  author: Eowyn Ivey
  authorCountry: United States
  year: 2012
  pages: 386
  language: en
  reach: 4
  tags: [historical-fiction, magical-realism, atmospheric, emotional, slow-paced, fairy-tale, grief, adult]
  places: [Alaska]
  periods: [the 1920s]
  subjects: [fairy tales, winter, wilderness, infertility, marriage, frontier life]
  minAge: 14
  heat: closed-door
  contentNotes: [pregnancy-loss, animal-death, suicide]
  readAlikes:
    - The Great Alone by Kristin Hannah
    - Once Upon a River by Diane Setterfield
    - The Light Between Oceans by M.L. Stedman
    - The Bear and the Nightingale by Katherine Arden
  blurb: "Alaska, 1920: a childless couple, failing at homesteading, build a girl out of the first snow. In the morning it is gone, and a child in the same mittens is running through the trees with a fox."

- title: Lilac Girls
  author: Martha Hall Kelly
  authorCountry: United States
  year: 2016
  pages: 487
  language: en
  series: Lilac Girls
  position: 1
  reach: 4
  tags: [historical-fiction, sad, emotional, medium-paced, war, medicine, adult]
  places: [Poland, Germany, New York City]
  periods: [the Second World War, the 1950s]
  subjects: [the Holocaust, human experiments, women in war, based on a true story, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, child-death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Alice Network by Kate Quinn
    - Sarah's Key by Tatiana de Rosnay
    - We Were the Lucky Ones by Georgia Hunter
  blurb: A New York socialite, a Polish teenager in the underground and an ambitious German doctor are joined by Ravensbrück. Based on real women, it follows the camp's medical experiments and the long campaign for their survivors.

- title: Sarah's Key
  author: Tatiana de Rosnay
  authorCountry: France
  otherTitles:
    fr: [Elle s'appelait Sarah]
    es: [La llave de Sarah]
    de: [Sarahs Schlüssel]
    it: [La chiave di Sarah]
  year: 2006
  pages: 294
  language: en
  reach: 4
  tags: [historical-fiction, sad, emotional, fast-paced, war, family, adult]
  places: [Paris]
  periods: [the Second World War, the present day]
  subjects: [the Holocaust, dual timeline, family secrets, journalists, guilt]
  minAge: 15
  contentNotes: [violence, child-death, suicide, racism]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Book of Lost Names by Kristin Harmel
    - Lilac Girls by Martha Hall Kelly
  blurb: When French police come for her family in July 1942, Sarah locks her little brother in their secret cupboard and promises to be back soon. Sixty years later a journalist learns whose flat she is about to move into.

- title: Orphan Train
  author: Christina Baker Kline
  authorCountry: United States
  year: 2013
  pages: 278
  language: en
  reach: 4
  tags: [historical-fiction, emotional, hopeful, medium-paced, friendship, migration, adult]
  places: [Minnesota, Maine]
  periods: [the Great Depression, the present day]
  subjects: [orphans, foster care, unlikely friendship, dual timeline, immigration]
  minAge: 14
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, death]
  readAlikes:
    - Before We Were Yours by Lisa Wingate
    - This Tender Land by William Kent Krueger
    - The Language of Flowers by Vanessa Diffenbaugh
    - Sold on a Monday by Kristina McMorris
  blurb: A Penobscot foster teenager does community service clearing a rich widow's attic. The boxes reveal that in 1929 Vivian was an Irish orphan, shipped west by train and offered to anyone who wanted a pair of hands.

- title: Hotel on the Corner of Bitter and Sweet
  author: Jamie Ford
  authorCountry: United States
  year: 2009
  pages: 290
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, hopeful, medium-paced, war, race, adult]
  places: [Seattle]
  periods: [the Second World War, the 1980s]
  subjects: [first love, Asian diaspora, fathers and sons, racism, jazz, dual timeline]
  minAge: 13
  heat: none
  contentNotes: [death, racism]
  readAlikes:
    - The Stationery Shop by Marjan Kamali
    - The Joy Luck Club by Amy Tan
    - Orphan Train by Christina Baker Kline
    - All the Light We Cannot See by Anthony Doerr
  blurb: Belongings left by interned Japanese families are found in a Seattle hotel basement in 1986. Henry Lee goes looking for one jazz record, and the girl his Chinese father forbade him to know when he was twelve.

- title: The Paris Wife
  author: Paula McLain
  authorCountry: United States
  year: 2011
  pages: 320
  language: en
  reach: 4
  tags: [historical-fiction, emotional, atmospheric, medium-paced, marriage, books, adult]
  places: [Paris]
  periods: [the 1920s]
  subjects: [writers, marriage, real historical figures, infidelity, living abroad]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, addiction]
  readAlikes:
    - The Sun Also Rises by Ernest Hemingway
    - Rules of Civility by Amor Towles
    - City of Girls by Elizabeth Gilbert
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Quiet Hadley Richardson marries an unpublished young man called Hemingway and follows him to a flat without plumbing in Paris. She tells of the cafés, the lost suitcase of manuscripts and the chic friend who becomes indispensable.

- title: City of Thieves
  author: David Benioff
  authorCountry: United States
  year: 2008
  pages: 258
  language: en
  reach: 4
  tags: [historical-fiction, adventure, funny, dark, fast-paced, war, friendship, adult]
  places: [St Petersburg]
  periods: [the Second World War]
  subjects: [sieges and battles, male friendship, quest, dark comedy, coming of age, winter]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death, animal-death]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - Glorious Exploits by Ferdia Lennon
    - Catch-22 by Joseph Heller
  blurb: In besieged, starving Leningrad, a teenage looter and a talkative deserter are offered their lives in exchange for a dozen eggs. A colonel's daughter is getting married on Friday and there has to be a cake.

- title: Birdsong
  author: Sebastian Faulks
  authorCountry: England
  year: 1993
  pages: 503
  language: en
  reach: 4
  tags: [historical-fiction, literary, sad, emotional, slow-paced, war, adult]
  places: [France]
  periods: [the First World War, the 1970s]
  subjects: [soldiers, infidelity, trauma, underground, doomed love]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, gore, death]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - Atonement by Ian McEwan
    - In Memoriam by Alice Winn
    - Captain Corelli's Mandolin by Louis de Bernières
  blurb: In 1910 a young Englishman has a consuming affair with his host's wife in Amiens. Six years later he is back by the same river, the Somme, and in the tunnels beneath it, curious to see how much men can bear.

- title: Captain Corelli's Mandolin
  author: Louis de Bernières
  authorCountry: England
  alsoKnownAs:
    - Corelli's Mandolin by Louis de Bernières
  year: 1994
  pages: 437
  language: en
  reach: 4
  tags: [historical-fiction, romance, funny, sad, slow-paced, war, music, adult]
  places: [the Greek islands]
  periods: [the Second World War]
  subjects: [occupation, forbidden love, music, island, fathers and daughters]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Birdsong by Sebastian Faulks
    - The Island of Missing Trees by Elif Shafak
    - Love in the Time of Cholera by Gabriel García Márquez
    - Still Life by Sarah Winman
  blurb: The Italian officer billeted on a Cephalonian doctor would rather run an opera club than an occupation. The doctor's daughter, engaged to a partisan, does her best to hate him, until Italy changes sides and the Germans come.

- title: Cold Mountain
  author: Charles Frazier
  authorCountry: United States
  year: 1997
  pages: 356
  language: en
  reach: 4
  tags: [historical-fiction, literary, atmospheric, sad, slow-paced, war, survival, adult]
  places: [North Carolina, Appalachia]
  periods: [the American Civil War]
  subjects: [journey, homecoming, farming, soldiers, female friendship]
  prizes: [National Book Award 1997]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Odyssey by Homer
    - News of the World by Paulette Jiles
    - The Sweetness of Water by Nathan Harris
    - Lonesome Dove by Larry McMurtry
  blurb: A wounded Confederate climbs out of a hospital window and starts walking home across North Carolina. The woman he hardly knows but hopes for is learning, from a fierce drifter named Ruby, how not to starve on her own farm.

- title: Lonesome Dove
  author: Larry McMurtry
  authorCountry: United States
  year: 1985
  pages: 858
  language: en
  series: Lonesome Dove
  position: 1
  reach: 4
  tags: [western, historical-fiction, adventure, funny, emotional, slow-paced, friendship, survival, adult]
  places: [Texas, Montana]
  periods: [the Old West]
  subjects: [cowboys, male friendship, journey, frontier life, ensemble cast]
  prizes: [Pulitzer Prize 1986]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death, animal-death, racism]
  readAlikes:
    - East of Eden by John Steinbeck
    - News of the World by Paulette Jiles
    - Blood Meridian by Cormac McCarthy
    - Shōgun by James Clavell
  blurb: Two retired Texas Rangers, one who never stops talking and one who never stops working, steal a herd and drive it to Montana. Rivers, snakes and old loves lie between, and not everybody will get there.

- title: News of the World
  author: Paulette Jiles
  authorCountry: United States
  year: 2016
  pages: 209
  language: en
  reach: 3
  tags: [western, historical-fiction, emotional, hopeful, medium-paced, found-family, adult]
  places: [Texas]
  periods: [the Old West]
  subjects: [journey, unlikely friendship, older protagonist, orphans, culture clash]
  minAge: 13
  contentNotes: [violence, racism]
  readAlikes:
    - Lonesome Dove by Larry McMurtry
    - This Tender Land by William Kent Krueger
    - West with Giraffes by Lynda Rutledge
    - Cold Mountain by Charles Frazier
  blurb: "Texas, 1870: an old man who reads newspapers aloud for dimes agrees to take a ten-year-old four hundred miles to her relatives. Raised by the Kiowa who captured her, she has no English and no wish to be rescued."

- title: Shōgun
  author: James Clavell
  authorCountry: England
  year: 1975
  pages: 1152
  language: en
  series: Asian Saga
  position: 1
  reach: 4
  tags: [historical-fiction, adventure, tense, atmospheric, medium-paced, court-intrigue, war, adult]
  places: [Japan]
  periods: [the 17th century]
  subjects: [samurai, culture clash, political intrigue, forbidden love, strategy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death, suicide]
  readAlikes:
    - The Pillars of the Earth by Ken Follett
    - Lonesome Dove by Larry McMurtry
    - The Count of Monte Cristo by Alexandre Dumas
    - Wolf Hall by Hilary Mantel
  blurb: An English pilot is wrecked in Japan in 1600 and finds that he is the barbarian. Lord Toranaga sees a use for him in the coming struggle for power, and assigns an interpreter whom it is death to love.

- title: The Thorn Birds
  author: Colleen McCullough
  authorCountry: Australia
  otherTitles:
    es: [El pájaro espino, El pájaro canta hasta morir]
    fr: [Les oiseaux se cachent pour mourir]
    de: [Die Dornenvögel]
    it: [Uccelli di rovo]
    pt: [Pássaros Feridos]
  year: 1977
  pages: 692
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, sad, slow-paced, family, adult]
  places: [the Outback]
  periods: [the 20th century]
  subjects: [family saga, forbidden love, clergy, farming, age gap]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-death]
  readAlikes:
    - Gone with the Wind by Margaret Mitchell
    - East of Eden by John Steinbeck
    - The House of the Spirits by Isabel Allende
    - The Light Between Oceans by M.L. Stedman
  blurb: Meggie Cleary grows up on a vast Australian sheep station, loving the one man she cannot have, an ambitious priest. Through drought, fire and three generations, he keeps choosing Rome and keeps coming back.

- title: The Thirteenth Tale
  author: Diane Setterfield
  authorCountry: England
  otherTitles:
    es: [El cuento número trece]
  year: 2006
  pages: 406
  language: en
  reach: 4
  tags: [gothic, mystery, historical-fiction, atmospheric, twisty, medium-paced, books, family, adult]
  places: [Yorkshire]
  periods: [the 20th century]
  subjects: [twins, family secrets, writers, country house, story within a story, twist ending]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, death, suicide, self-harm]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Jane Eyre by Charlotte Brontë
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Woman in White by Wilkie Collins
  blurb: England's best-loved novelist has given every interviewer a different life story. Dying, she summons a bookseller's daughter to Yorkshire for the true one, which involves feral twins, a governess and a house that burned.

- title: The Paris Bookseller
  author: Kerri Maher
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, inspiring, informative, medium-paced, books, lgbtq, adult]
  places: [Paris]
  periods: [the 1920s]
  subjects: [bookshops, publishing, real historical figures, sapphic love, censorship]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide]
  readAlikes:
    - The Paris Wife by Paula McLain
    - The Paris Library by Janet Skeslien Charles
    - The Personal Librarian by Marie Benedict
    - The Sun Also Rises by Ernest Hemingway
  blurb: Sylvia Beach opens an English bookshop in Paris in 1919, encouraged by the woman she loves. When Ulysses is banned she offers to publish it herself, and discovers that Joyce's genius extends to spending her money.

- title: The Magnolia Palace
  author: Fiona Davis
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, mystery, atmospheric, medium-paced, art, class, adult]
  places: [New York City]
  periods: [the 1910s, the 1960s]
  subjects: [dual timeline, the very rich, painting, codes and puzzles, family secrets]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - Rules of Civility by Amor Towles
    - City of Girls by Elizabeth Gilbert
    - The Lost Apothecary by Sarah Penner
  blurb: In 1919 a sculptors' model wanted by the police hides as private secretary to the imperious Helen Frick. In 1966 a fashion model, snowed into the Frick museum overnight, finds the clues to an old treasure hunt.

- title: The Forest of Vanishing Stars
  author: Kristin Harmel
  authorCountry: United States
  year: 2021
  pages: 376
  language: en
  reach: 3
  tags: [historical-fiction, tense, emotional, medium-paced, war, survival, adult]
  places: [Poland, Belarus]
  periods: [the Second World War]
  subjects: [forest, survival, the Holocaust, refugees, outsider]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - The Nightingale by Kristin Hannah
    - Where the Crawdads Sing by Delia Owens
    - The Diamond Eye by Kate Quinn
  blurb: Stolen from her Berlin cradle and raised in the forests of eastern Europe, Yona has hardly spoken to another soul. In 1942 she meets Jews fleeing the ghettos, and knows how to get them through a winter.

- title: The Things We Cannot Say
  author: Kelly Rimmer
  authorCountry: Australia
  year: 2019
  pages: 432
  language: en
  reach: 4
  tags: [historical-fiction, romance, emotional, sad, medium-paced, war, family, adult]
  places: [Poland, Florida]
  periods: [the Second World War, the present day]
  subjects: [dual timeline, occupation, family secrets, grandparents, autism, first love]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Book of Lost Names by Kristin Harmel
    - Sarah's Key by Tatiana de Rosnay
    - We Were the Lucky Ones by Georgia Hunter
  blurb: Silenced by a stroke, a grandmother uses her autistic great-grandson's speech app to beg Alice to go to Poland. The names she gives lead back to a farm girl and the fiancé she hid in 1942.

- title: All the Broken Places
  author: John Boyne
  authorCountry: Ireland
  year: 2022
  pages: 384
  language: en
  series: The Boy in the Striped Pyjamas
  position: 2
  reach: 3
  tags: [historical-fiction, emotional, dark, medium-paced, war, family, adult]
  places: [London, Paris, Sydney]
  periods: [the 1940s, the 1950s, the present day]
  subjects: [guilt, the Holocaust, older protagonist, hidden past, dual timeline]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, violence, child-death, suicide]
  readAlikes:
    - The Reader by Bernhard Schlink
    - Sarah's Key by Tatiana de Rosnay
    - The Safekeep by Yael van der Wouden
  blurb: Gretel, ninety-one, has spent her life concealing that her father commanded a death camp. When she hears violence in the Mayfair flat below, protecting the small boy who lives there would mean risking exposure.

- title: The Postcard
  author: Anne Berest
  authorCountry: France
  otherTitles:
    fr: [La Carte postale]
  year: 2021
  pages: 480
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, emotional, medium-paced, war, family, translated, adult]
  places: [Paris]
  periods: [the Second World War, the present day]
  subjects: [the Holocaust, Jewish life, autofiction, family secrets, mothers and daughters]
  minAge: 15
  contentNotes: [violence, death, suicide, racism]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Sarah's Key by Tatiana de Rosnay
    - The Safekeep by Yael van der Wouden
    - All the Light We Cannot See by Anthony Doerr
  blurb: An unsigned postcard arrives in Paris bearing only the names of four relatives killed at Auschwitz. Years later the author and her chain-smoking mother set out to find the sender, and reconstruct the family's path across Europe.

- title: The Great Divide
  author: Cristina Henríquez
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, emotional, atmospheric, medium-paced, migration, class, adult]
  places: [Panama]
  periods: [the 1900s]
  subjects: [engineering, ensemble cast, colonialism, working-class life, fathers and sons]
  minAge: 14
  contentNotes: [death, serious-illness, racism]
  readAlikes:
    - The Covenant of Water by Abraham Verghese
    - The Heaven & Earth Grocery Store by James McBride
    - A Long Petal of the Sea by Isabel Allende
    - Washington Black by Esi Edugyan
  blurb: "Panama, 1907: a Barbadian girl stows away to earn money for her sister's operation, and a fisherman's son defies his father to dig the canal. The great project is seen through the people it used and displaced."

- title: The Sirens
  author: Emilia Hart
  authorCountry: Australia
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, mystery, atmospheric, medium-paced, feminism, family, adult]
  places: [Australia, at sea]
  periods: [the 19th century, the present day]
  subjects: [sisters, mermaids, dual timeline, family secrets, the ocean]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Exiles by Christina Baker Kline
    - The Lost Apothecary by Sarah Penner
    - Once Upon a River by Diane Setterfield
    - Wild Dark Shore by Charlotte McConaghy
  blurb: Lucy flees to her sister's house on the New South Wales coast and finds her gone, in a town where men keep vanishing. She begins dreaming of two Irish sisters on a convict ship, whose skin is changing.

- title: The Square of Sevens
  author: Laura Shepherd-Robinson
  authorCountry: England
  year: 2023
  pages: 528
  language: en
  reach: 2
  tags: [historical-fiction, mystery, twisty, atmospheric, medium-paced, family, class, adult]
  places: [Bath, Cornwall, London]
  periods: [the 18th century]
  subjects: [inheritance, orphans, family secrets, twist ending, the occult]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Fingersmith by Sarah Waters
    - The Woman in White by Wilkie Collins
    - The Miniaturist by Jessie Burton
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Red, a Cornish fortune-teller's orphan, is raised a lady in Georgian Bath. She uses her father's method with the cards to enter two great families at war over an inheritance, hoping to learn who her mother was.

- title: The Bookbinder of Jericho
  author: Pip Williams
  authorCountry: Australia
  alsoKnownAs:
    - The Bookbinder by Pip Williams
  year: 2023
  pages: 448
  language: en
  reach: 3
  tags: [historical-fiction, reflective, emotional, slow-paced, books, war, class, adult]
  places: [Oxford]
  periods: [the First World War]
  subjects: [books and reading, twins, social class, education, the home front]
  minAge: 14
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Paris Library by Janet Skeslien Charles
    - The Personal Librarian by Marie Benedict
    - In Memoriam by Alice Winn
    - The Last Bookshop in London by Madeline Martin
  blurb: Peggy folds pages at the Oxford University Press, where she is told her job is to bind books and not to read them. The Great War brings Belgian refugees and a chance at the women's college across the street.

- title: The Magician
  author: Colm Tóibín
  authorCountry: Ireland
  year: 2021
  pages: 498
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, slow-paced, family, lgbtq, books, adult]
  places: [Germany, California]
  periods: [the 20th century]
  subjects: [writers, real historical figures, exile, a whole life, LGBTQ lives]
  minAge: 15
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - The House of Doors by Tan Twan Eng
    - The Hours by Michael Cunningham
    - Wolf Hall by Hilary Mantel
    - Stoner by John Williams
  blurb: Thomas Mann keeps his mornings for writing and his desires for his diary, while six unruly children and Germany itself go to extremes around him. From Lübeck to Californian exile, he is always a little late to speak.

- title: Beasts of a Little Land
  author: Juhea Kim
  authorCountry: South Korea
  year: 2021
  pages: 416
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, war, friendship, adult]
  places: [Seoul]
  periods: [the 20th century]
  subjects: [occupation, rebellion, unrequited love, fate, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, addiction]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Memoirs of a Geisha by Arthur Golden
    - The Island of Sea Women by Lisa See
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: In 1917 a starving Korean hunter saves a Japanese officer from a tiger. The debt echoes for half a century through the lives of Jade, sold to a courtesan school, and the street boy who loves her and joins the resistance.

- title: The Storm We Made
  author: Vanessa Chan
  authorCountry: Malaysia
  year: 2024
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, espionage, dark, sad, medium-paced, war, family, adult]
  places: [Malaysia]
  periods: [the 1930s, the Second World War]
  subjects: [occupation, spies, motherhood, guilt, colonialism]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, torture, child-death, addiction]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The House of Doors by Tan Twan Eng
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - Brotherless Night by V.V. Ganeshananthan
  blurb: A bored Malayan housewife spied for a Japanese general, believing in an Asia for Asians. By 1945 her son has vanished, her youngest is hidden in the basement, and she cannot tell them who helped bring the occupation.

- title: As Bright as Heaven
  author: Susan Meissner
  authorCountry: United States
  year: 2018
  pages: 387
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, family, grief, medicine, adult]
  places: [Philadelphia]
  periods: [the 1910s, the 1920s]
  subjects: [epidemics, sisters, grief, death and dying, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - The Pull of the Stars by Emma Donoghue
    - Before We Were Yours by Lisa Wingate
    - The Light Between Oceans by M.L. Stedman
    - Orphan Train by Christina Baker Kline
  blurb: The Bright family move to Philadelphia to take over a funeral parlour just before the influenza of 1918. Amid the stacked coffins, one daughter brings home a baby she found, and lies about where.

- title: The Nature of Fragile Things
  author: Susan Meissner
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, mystery, twisty, emotional, medium-paced, friendship, marriage, adult]
  places: [San Francisco]
  periods: [the 1900s]
  subjects: [disasters, marriage of convenience, female friendship, hidden past, motherhood]
  minAge: 15
  contentNotes: [domestic-abuse, death, pregnancy-loss]
  readAlikes:
    - The Four Winds by Kristin Hannah
    - The Frozen River by Ariel Lawhon
    - Before We Were Yours by Lisa Wingate
    - The Briar Club by Kate Quinn
  blurb: An Irish immigrant answers an advertisement and marries a handsome, oddly blank San Francisco widower. On the eve of the 1906 earthquake, a pregnant stranger comes to the door asking for her own husband.

- title: Fall of Giants
  author: Ken Follett
  authorCountry: Wales
  otherTitles:
    es: [La caída de los gigantes]
    de: [Sturz der Titanen]
    fr: [La Chute des géants]
    it: [La caduta dei giganti]
    pt: [Queda de Gigantes]
  year: 2010
  pages: 985
  language: en
  series: The Century Trilogy
  position: 1
  reach: 4
  tags: [historical-fiction, tense, emotional, medium-paced, war, class, family, adult]
  places: [Wales, London, Russia]
  periods: [the First World War, the Russian Revolution]
  subjects: [family saga, revolution, social class, multiple viewpoints, forbidden love, politics]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Winds of War by Herman Wouk
    - War and Peace by Leo Tolstoy
    - Birdsong by Sebastian Faulks
    - Doctor Zhivago by Boris Pasternak
    - The Eighth Life by Nino Haratischwili
  blurb: A Welsh boy goes down the pit at thirteen, while his sister keeps house for the earl who owns it. With a German diplomat, an American aide and two Russian brothers, they are swept into the Great War and the revolutions that follow.

- title: Winter of the World
  author: Ken Follett
  authorCountry: Wales
  otherTitles:
    es: [El invierno del mundo]
    de: [Winter der Welt]
    fr: [L'Hiver du monde]
    it: [L'inverno del mondo]
  year: 2012
  pages: 940
  language: en
  series: The Century Trilogy
  position: 2
  reach: 4
  tags: [historical-fiction, tense, emotional, medium-paced, war, family, adult]
  places: [Berlin, London, United States]
  periods: [the Second World War, the 1930s]
  subjects: [family saga, Nazi Germany, spies, multiple viewpoints, fascism, nuclear weapons]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, sexual-violence, death, child-death]
  readAlikes:
    - The Winds of War by Herman Wouk
    - The Nightingale by Kristin Hannah
    - All the Light We Cannot See by Anthony Doerr
    - We Were the Lucky Ones by Georgia Hunter
  blurb: The children of the five families come of age as Hitler takes power. Carla discovers what a Berlin hospital is doing with its patients, Lloyd goes to fight in Spain, and a young Soviet spy goes after the American bomb.

- title: Edge of Eternity
  author: Ken Follett
  authorCountry: Wales
  otherTitles:
    es: [El umbral de la eternidad]
    de: [Kinder der Freiheit]
    fr: [Aux portes de l'éternité]
  year: 2014
  pages: 1098
  language: en
  series: The Century Trilogy
  position: 3
  reach: 3
  tags: [historical-fiction, tense, emotional, medium-paced, family, race, adult]
  places: [United States, Berlin, Moscow]
  periods: [the Cold War, the 1960s]
  subjects: [family saga, civil rights, politics, communism, multiple viewpoints, rock and pop]
  minAge: 16
  heat: open-door
  contentNotes: [violence, racism, death, addiction]
  readAlikes:
    - The Eighth Life by Nino Haratischwili
    - The Secrets We Kept by Lara Prescott
    - The Winds of War by Herman Wouk
    - The Women by Kristin Hannah
  blurb: An East Berlin teacher finds that her husband is her Stasi case officer, and a young Black lawyer boards a Freedom Riders bus. The third generation has a seat at everything from the Cuban missile crisis to the fall of the Wall.

- title: The Armour of Light
  author: Ken Follett
  authorCountry: Wales
  alsoKnownAs:
    - The Armor of Light by Ken Follett
  otherTitles:
    es: [La armadura de la luz]
    de: [Die Waffen des Lichts]
    fr: [Les Armes de la lumière]
  year: 2023
  pages: 752
  language: en
  series: Kingsbridge
  position: 4
  reach: 3
  tags: [historical-fiction, tense, emotional, medium-paced, class, war, adult]
  places: [England]
  periods: [the Napoleonic Wars]
  subjects: [working-class life, inventions, activism, multiple viewpoints, justice]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - North and South by Elizabeth Gaskell
    - Fall of Giants by Ken Follett
    - Shirley by Charlotte Brontë
    - Germinal by Émile Zola
  blurb: Spinning machines come to Kingsbridge, and war with France doubles the price of bread. A widowed spinner, a young clothier and a weaver with a secret take on an alderman who would hang a child for theft, on a road that leads to Waterloo.

- title: The Forgotten Garden
  author: Kate Morton
  authorCountry: Australia
  otherTitles:
    es: [El jardín olvidado]
    de: [Der verborgene Garten]
    fr: [Le Jardin des secrets]
  year: 2008
  pages: 648
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, twisty, slow-paced, family, fairy-tale, adult]
  places: [Cornwall, Australia]
  periods: [the 1900s, the present day]
  subjects: [family secrets, dual timeline, identity, fairy tales, country house, inheritance]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - Rebecca by Daphne du Maurier
    - Before We Were Yours by Lisa Wingate
    - Weyward by Emilia Hart
  blurb: In 1913 a small girl is found alone on an Australian wharf with a book of fairy tales and no name. Nearly a century later her granddaughter inherits a Cornish cottage with a walled garden, and takes up the search for who she was.

- title: The Secret Keeper
  author: Kate Morton
  authorCountry: Australia
  otherTitles:
    es: [El cumpleaños secreto]
    de: [Die verlorenen Spuren]
  year: 2012
  pages: 484
  language: en
  reach: 4
  tags: [historical-fiction, mystery, twisty, atmospheric, medium-paced, family, war, adult]
  places: [London]
  periods: [the Second World War, the present day]
  subjects: [family secrets, dual timeline, mothers and daughters, the home front, twist ending, hidden past]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - Atonement by Ian McEwan
    - The Rose Code by Kate Quinn
    - Life After Life by Kate Atkinson
  blurb: At sixteen, Laurel watched from a tree house as her mother stabbed a stranger with the birthday cake knife. Fifty years on, with her mother dying, she follows the question back to three young people in the London Blitz.

- title: The House at Riverton
  author: Kate Morton
  authorCountry: Australia
  alsoKnownAs:
    - The Shifting Fog by Kate Morton
  otherTitles:
    es: [La casa de Riverton]
    de: [Das geheime Spiel]
    fr: [Les Brumes de Riverton]
  year: 2006
  pages: 473
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, sad, slow-paced, class, family, adult]
  places: [England]
  periods: [the 1920s, the 1910s]
  subjects: [country house, servants, sisters, family secrets, dual timeline, guilt]
  minAge: 14
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Remains of the Day by Kazuo Ishiguro
    - Atonement by Ian McEwan
    - The Blind Assassin by Margaret Atwood
    - Rebecca by Daphne du Maurier
  blurb: In 1924 a young poet died by the lake at a society party, in front of two sisters who never spoke again. Now a film is being made, and Grace, ninety-eight and once their housemaid, is the only one left who knows what it will get wrong.

- title: The Lake House
  author: Kate Morton
  authorCountry: Australia
  otherTitles:
    es: [El último adiós]
    de: [Das Seehaus]
  year: 2015
  pages: 495
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, twisty, medium-paced, family, detective, adult]
  places: [Cornwall]
  periods: [the 1930s, the present day]
  subjects: [cold case, missing persons, family secrets, dual timeline, country house, writers]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - Magpie Murders by Anthony Horowitz
    - Atonement by Ian McEwan
    - Rebecca by Daphne du Maurier
  blurb: A baby vanished during a Midsummer party in 1933, and his family shut up their Cornish house for good. Seventy years later a detective on enforced leave stumbles on it, and writes to his sister, now a famous crime novelist who would rather she hadn't.

- title: The White Queen
  author: Philippa Gregory
  authorCountry: England
  otherTitles:
    es: [La reina blanca]
  year: 2009
  pages: 415
  language: en
  reach: 4
  tags: [historical-fiction, tense, emotional, medium-paced, court-intrigue, war, adult]
  places: [England]
  periods: [the Wars of the Roses]
  subjects: [kings and queens, succession struggle, real historical figures, ambition, motherhood, court intrigue]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Richard III by William Shakespeare
    - The Marriage Portrait by Maggie O'Farrell
    - The Pillars of the Earth by Ken Follett
  blurb: Elizabeth Woodville, a widow from the losing side, waits by the road to petition Edward IV and ends up secretly married to him. She fills the court with her relations and enemies, and has two sons who will be lodged in the Tower.

- title: The Constant Princess
  author: Philippa Gregory
  authorCountry: England
  year: 2005
  pages: 390
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, court-intrigue, marriage, adult]
  places: [England, Spain]
  periods: [the Tudor era]
  subjects: [kings and queens, princesses, arranged marriage, real historical figures, ambition]
  minAge: 15
  heat: closed-door
  contentNotes: [death, pregnancy-loss, child-death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - The Marriage Portrait by Maggie O'Farrell
    - The Other Boleyn Girl by Philippa Gregory
    - Hamnet by Maggie O'Farrell
  blurb: Catalina of Spain has known since she was three that she will be queen of England. Widowed at sixteen in a wet country that has no further use for her, she keeps a deathbed promise by telling one enormous lie about her marriage.

- title: The Boleyn Inheritance
  author: Philippa Gregory
  authorCountry: England
  year: 2006
  pages: 518
  language: en
  reach: 3
  tags: [historical-fiction, tense, dark, medium-paced, court-intrigue, marriage, adult]
  places: [England]
  periods: [the Tudor era]
  subjects: [kings and queens, court intrigue, multiple viewpoints, real historical figures, betrayal]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Mirror & the Light by Hilary Mantel
    - Bring Up the Bodies by Hilary Mantel
    - The Marriage Portrait by Maggie O'Farrell
    - The Other Boleyn Girl by Philippa Gregory
  blurb: "Henry VIII is old, stinking and in want of a fourth wife. Three women tell what follows: Anne of Cleves, who cannot speak the language; Katherine Howard, a teenager counting her dresses; and Jane Boleyn, who has given evidence before."

- title: The Queen's Fool
  author: Philippa Gregory
  authorCountry: England
  year: 2003
  pages: 490
  language: en
  reach: 3
  tags: [historical-fiction, tense, emotional, medium-paced, court-intrigue, adult]
  places: [England]
  periods: [the Tudor era]
  subjects: [court intrigue, kings and queens, Jewish life, spies, prophecy, real historical figures]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, racism, death]
  readAlikes:
    - A Column of Fire by Ken Follett
    - Wolf Hall by Hilary Mantel
    - Dissolution by C.J. Sansom
    - The Familiars by Stacey Halls
  blurb: Hannah, a Jewish girl who has fled the Inquisition in boy's clothes, has visions that catch Robert Dudley's eye. Placed at court as a holy fool and a spy, she comes to love both Queen Mary and the sister who is waiting for her to die.

- title: The Clan of the Cave Bear
  author: Jean M. Auel
  authorCountry: United States
  otherTitles:
    es: [El clan del oso cavernario]
    de: [Ayla und der Clan des Bären]
    fr: [Le Clan de l'ours des cavernes]
  year: 1980
  pages: 516
  language: en
  series: Earth's Children
  position: 1
  reach: 4
  tags: [historical-fiction, adventure, atmospheric, slow-paced, survival, coming-of-age, adult]
  places: [Europe]
  periods: [prehistory]
  subjects: [human origins, outsider, strong heroine, survival, adoption, culture clash]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, animal-death, death]
  readAlikes:
    - The Red Tent by Anita Diamant
    - Circe by Madeline Miller
    - The Vaster Wilds by Lauren Groff
    - Outlander by Diana Gabaldon
  blurb: An earthquake orphans five-year-old Ayla, and a band of Neanderthals takes her in, ugly as she is. She grows up quick, inventive and unable to keep to a woman's place, and the leader's son hates her for it.

- title: The Valley of Horses
  author: Jean M. Auel
  authorCountry: United States
  otherTitles:
    es: [El valle de los caballos]
    de: [Ayla und das Tal der Pferde]
    fr: [La Vallée des chevaux]
  year: 1982
  pages: 544
  language: en
  series: Earth's Children
  position: 2
  reach: 3
  tags: [historical-fiction, adventure, atmospheric, steamy, slow-paced, survival, animals, adult]
  places: [Europe]
  periods: [prehistory]
  subjects: [survival, horses, wilderness, strong heroine, journey, first love]
  minAge: 18
  heat: explicit
  contentNotes: [animal-death, death, violence]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Vaster Wilds by Lauren Groff
    - Isola by Allegra Goodman
    - Where the Crawdads Sing by Delia Owens
  blurb: Alone on the Ice Age steppe, Ayla settles in a valley, raises a foal and a lion cub, and invents a fair amount of technology. Far to the west, two brothers set out to follow a great river to its end.

- title: The Mammoth Hunters
  author: Jean M. Auel
  authorCountry: United States
  otherTitles:
    es: [Los cazadores de mamuts]
    de: [Ayla und die Mammutjäger]
    fr: [Les Chasseurs de mammouths]
  year: 1985
  pages: 723
  language: en
  series: Earth's Children
  position: 3
  reach: 3
  tags: [historical-fiction, atmospheric, steamy, slow-paced, found-family, adult]
  places: [Ukraine]
  periods: [prehistory]
  subjects: [love triangle, jealousy, community, culture clash, strong heroine]
  minAge: 18
  heat: explicit
  contentNotes: [animal-death, child-death]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Red Tent by Anita Diamant
    - The Thorn Birds by Colleen McCullough
    - Circe by Madeline Miller
  blurb: Ayla winters in a lodge built of mammoth bones, among the first community of her own kind that she has known. They want to adopt her, a charming ivory carver wants more, and Jondalar deals with it by not saying anything for months.

- title: The Kitchen House
  author: Kathleen Grissom
  authorCountry: Canada
  year: 2010
  pages: 368
  language: en
  reach: 4
  tags: [historical-fiction, emotional, dark, medium-paced, race, family, adult]
  places: [Virginia]
  periods: [the 18th century, the 19th century]
  subjects: [slavery, servants, found family, family secrets, orphans]
  minAge: 16
  contentNotes: [racism, sexual-violence, child-abuse, domestic-abuse, child-death, addiction]
  readAlikes:
    - Yellow Wife by Sadeqa Johnson
    - The Invention of Wings by Sue Monk Kidd
    - The Help by Kathryn Stockett
    - Homegoing by Yaa Gyasi
  blurb: Lavinia, an Irish orphan, is indentured to a tobacco plantation in 1791 and raised by the enslaved family who run its kitchen. As she grows, her white skin draws her towards the big house, and into a position to harm everyone she loves.

- title: Roots
  author: Alex Haley
  authorCountry: United States
  otherTitles:
    es: [Raíces]
    de: [Wurzeln]
    fr: [Racines]
    it: [Radici]
  year: 1976
  pages: 729
  language: en
  reach: 4
  tags: [historical-fiction, emotional, dark, slow-paced, race, family, adult]
  places: [Virginia, Africa]
  periods: [the 18th century, the 19th century]
  subjects: [slavery, family saga, Black lives, identity, resilience]
  minAge: 16
  contentNotes: [racism, sexual-violence, torture, violence, death]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The Book of Negroes by Lawrence Hill
    - Beloved by Toni Morrison
    - The Underground Railroad by Colson Whitehead
  blurb: Kunta Kinte goes into the Gambian forest to cut wood for a drum and wakes in chains, bound for Maryland. He refuses to forget his name, and teaches his daughter a few words that are handed down for seven generations.

- title: The Book of Negroes
  author: Lawrence Hill
  authorCountry: Canada
  alsoKnownAs:
    - Someone Knows My Name by Lawrence Hill
  otherTitles:
    fr: [Aminata]
  year: 2007
  pages: 486
  language: en
  reach: 3
  tags: [historical-fiction, emotional, inspiring, medium-paced, race, survival, adult]
  places: [South Carolina, Canada, Sierra Leone]
  periods: [the 18th century]
  subjects: [slavery, a whole life, strong heroine, Black lives, resilience, exile]
  minAge: 16
  heat: closed-door
  contentNotes: [racism, sexual-violence, violence, child-death, death]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - Roots by Alex Haley
    - Washington Black by Esi Edugyan
    - The Invention of Wings by Sue Monk Kidd
  blurb: Aminata Diallo is taken from her village at eleven and sold to an indigo plantation. Knowing how to catch babies and how to write carries her to Manhattan, Nova Scotia, Sierra Leone and finally London, where the abolitionists want her story.

- title: Schindler's List
  author: Thomas Keneally
  authorCountry: Australia
  alsoKnownAs:
    - Schindler's Ark by Thomas Keneally
  otherTitles:
    es: [La lista de Schindler]
    de: [Schindlers Liste]
    fr: [La Liste de Schindler]
  year: 1982
  pages: 429
  language: en
  reach: 4
  tags: [historical-fiction, dark, inspiring, slow-paced, war, survival, adult]
  places: [Poland]
  periods: [the Second World War]
  subjects: [the Holocaust, based on a true story, rescue, real historical figures, morally grey hero, courage]
  prizes: [Booker Prize 1982]
  minAge: 16
  contentNotes: [violence, torture, racism, death, child-death]
  readAlikes:
    - The Tattooist of Auschwitz by Heather Morris
    - Night by Elie Wiesel
    - We Were the Lucky Ones by Georgia Hunter
    - The Book Thief by Markus Zusak
  blurb: Oskar Schindler, drinker, womaniser and Nazi Party member, comes to occupied Kraków to get rich on enamelware. Having watched the ghetto being cleared, he turns his talent for bribery to keeping more than a thousand Jewish workers alive.

- title: Shanghai Girls
  author: Lisa See
  authorCountry: United States
  year: 2009
  pages: 309
  language: en
  series: Shanghai Girls
  position: 1
  reach: 4
  tags: [historical-fiction, emotional, sad, medium-paced, family, migration, adult]
  places: [Shanghai, Los Angeles]
  periods: [the 1930s, the 1940s, the 1950s]
  subjects: [sisters, immigration, arranged marriage, Asian diaspora, family secrets]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, racism, suicide, pregnancy-loss, death]
  readAlikes:
    - The Joy Luck Club by Amy Tan
    - Pachinko by Min Jin Lee
    - Hotel on the Corner of Bitter and Sweet by Jamie Ford
    - The Kitchen God's Wife by Amy Tan
  blurb: Pearl and May are calendar models in 1937 Shanghai until their father sells them as brides to cover his debts. They flee the Japanese invasion for Angel Island and Los Angeles, where they must live with strangers and one large secret.

- title: Dreams of Joy
  author: Lisa See
  authorCountry: United States
  year: 2011
  pages: 354
  language: en
  series: Shanghai Girls
  position: 2
  reach: 3
  tags: [historical-fiction, emotional, dark, medium-paced, family, survival, adult]
  places: [Shanghai]
  periods: [the 1950s]
  subjects: [mothers and daughters, communism, survival, village life, homecoming]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, death, violence]
  readAlikes:
    - Wild Swans by Jung Chang
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - The Good Earth by Pearl S. Buck
    - Pachinko by Min Jin Lee
  blurb: Nineteen and furious with her family, Joy runs away from Los Angeles to help build Mao's China. She joins a village commune just in time for the Great Leap Forward, and Pearl goes back to Shanghai to try to get her out.

- title: The Kitchen God's Wife
  author: Amy Tan
  authorCountry: United States
  year: 1991
  pages: 416
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, sad, medium-paced, family, war, marriage, adult]
  places: [China, California]
  periods: [the Second World War]
  subjects: [mothers and daughters, family secrets, abuse, Asian diaspora, female friendship]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, sexual-violence, child-death, serious-illness]
  readAlikes:
    - Shanghai Girls by Lisa See
    - Pachinko by Min Jin Lee
    - Snow Flower and the Secret Fan by Lisa See
    - A Thousand Splendid Suns by Khaled Hosseini
  blurb: Winnie and her American daughter are each keeping something from the other, until Auntie Helen threatens to tell. So Winnie sits Pearl down and explains about wartime China, and the pilot who was her first husband.

- title: The Bonesetter's Daughter
  author: Amy Tan
  authorCountry: United States
  year: 2001
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, reflective, medium-paced, family, migration, adult]
  places: [China, San Francisco]
  periods: [the 20th century]
  subjects: [mothers and daughters, dementia, family secrets, Asian diaspora, dual timeline, memory]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, serious-illness, death]
  readAlikes:
    - Snow Flower and the Secret Fan by Lisa See
    - Pachinko by Min Jin Lee
    - The Namesake by Jhumpa Lahiri
    - The Joy Luck Club by Amy Tan
  blurb: Ruth, a San Francisco ghostwriter, realises that her difficult mother is losing her memory, and finally has her manuscript translated. It tells of a village of ink-makers, a cave of dragon bones and a nursemaid with a burnt face.

- title: People of the Book
  author: Geraldine Brooks
  authorCountry: Australia
  otherTitles:
    de: [Die Hochzeitsgabe]
  year: 2008
  pages: 372
  language: en
  reach: 4
  tags: [historical-fiction, literary, reflective, atmospheric, medium-paced, books, art, war, adult]
  places: [Bosnia]
  periods: [the 1990s]
  subjects: [books and reading, Jewish life, linked stories, religion, dual timeline]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, racism, sexual-violence, death]
  readAlikes:
    - Cloud Cuckoo Land by Anthony Doerr
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Name of the Rose by Umberto Eco
    - The Book of Lost Names by Kristin Harmel
  blurb: An Australian conservator is called to Sarajevo in 1996 to work on a medieval Jewish prayer book. In it she finds an insect wing, a wine stain, salt and a white hair, and each leads further back to someone who saved or made it.

- title: March
  author: Geraldine Brooks
  authorCountry: Australia
  year: 2005
  pages: 280
  language: en
  reach: 3
  tags: [historical-fiction, literary, reflective, sad, medium-paced, war, race, marriage, adult]
  places: [Virginia]
  periods: [the American Civil War]
  subjects: [retelling, slavery, clergy, guilt, marriage]
  prizes: [Pulitzer Prize 2006]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, racism, death, torture]
  readAlikes:
    - Little Women by Louisa May Alcott
    - Cold Mountain by Charles Frazier
    - James by Percival Everett
    - The Sweetness of Water by Nathan Harris
  blurb: "The absent father of Little Women is a chaplain with the Union army, writing cheerful letters home. This is what he leaves out: the battles, a plantation of freed slaves that he cannot protect, and a woman he first met twenty years before."

- title: The Luminaries
  author: Eleanor Catton
  authorCountry: New Zealand
  otherTitles:
    es: [Las luminarias]
    de: [Die Gestirne]
    fr: [Les Luminaires]
  year: 2013
  pages: 848
  language: en
  reach: 4
  tags: [historical-fiction, literary, mystery, twisty, atmospheric, challenging, slow-paced, adult]
  places: [New Zealand]
  periods: [the 19th century]
  subjects: [ensemble cast, fate, frontier life, fraud, experimental form, missing persons]
  prizes: [Booker Prize 2013]
  minAge: 16
  heat: closed-door
  contentNotes: [addiction, violence, racism, death, pregnancy-loss]
  readAlikes:
    - The Woman in White by Wilkie Collins
    - Fingersmith by Sarah Waters
    - Alias Grace by Margaret Atwood
    - Our Mutual Friend by Charles Dickens
  blurb: A lawyer lands in a gold-rush town in 1866 and walks in on a secret meeting of twelve men. On one night a hermit died, a rich prospector vanished and a prostitute was found senseless in the road, and each of the twelve holds a piece of it.

- title: True Grit
  author: Charles Portis
  authorCountry: United States
  otherTitles:
    es: [Valor de ley]
    it: [Il Grinta]
  year: 1968
  pages: 235
  language: en
  reach: 4
  tags: [western, historical-fiction, classics, funny, tense, fast-paced, coming-of-age, adult]
  places: [Arkansas, Oklahoma]
  periods: [the Old West]
  subjects: [revenge, strong heroine, outlaws, unlikely friendship, journey]
  minAge: 13
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - News of the World by Paulette Jiles
    - Lonesome Dove by Larry McMurtry
    - The Sisters Brothers by Patrick deWitt
    - The Adventures of Huckleberry Finn by Mark Twain
  blurb: Mattie Ross, fourteen, Presbyterian and a terror in a negotiation, hires the meanest marshal available to catch the man who shot her father. Rooster Cogburn is fat, one-eyed and drunk, and had not understood that she was coming too.

- title: The Killer Angels
  author: Michael Shaara
  authorCountry: United States
  year: 1974
  pages: 355
  language: en
  reach: 3
  tags: [historical-fiction, tense, reflective, medium-paced, war, adult]
  places: [Pennsylvania]
  periods: [the American Civil War]
  subjects: [sieges and battles, soldiers, real historical figures, leadership, multiple viewpoints, strategy]
  prizes: [Pulitzer Prize 1975]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Red Badge of Courage by Stephen Crane
    - Cold Mountain by Charles Frazier
    - Gates of Fire by Steven Pressfield
    - All Quiet on the Western Front by Erich Maria Remarque
  blurb: Gettysburg is told day by day from inside the heads of its commanders. Lee is ill and wants to attack, Longstreet knows that it will fail, and a professor from Maine is placed at the very end of the Union line and told that he cannot withdraw.

- title: Gates of Fire
  author: Steven Pressfield
  authorCountry: United States
  otherTitles:
    es: [Puertas de fuego]
  year: 1998
  pages: 392
  language: en
  reach: 3
  tags: [historical-fiction, tense, inspiring, medium-paced, war, friendship, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [sieges and battles, soldiers, courage, training, male friendship]
  minAge: 17
  contentNotes: [violence, gore, sexual-violence, torture, death]
  readAlikes:
    - The Iliad by Homer
    - The Last Kingdom by Bernard Cornwell
    - The Killer Angels by Michael Shaara
    - The Song of Achilles by Madeline Miller
  blurb: One Greek is pulled alive from the heap at Thermopylae, and Xerxes wants to know what kind of men he has been fighting. Xeones, a squire, explains how Spartans are made, and how three hundred of them spent their last week.

- title: The Last Kingdom
  author: Bernard Cornwell
  authorCountry: England
  otherTitles:
    de: [Das letzte Königreich]
    fr: [Le Dernier Royaume]
  year: 2004
  pages: 351
  language: en
  series: The Saxon Stories
  position: 1
  reach: 4
  tags: [historical-fiction, adventure, tense, fast-paced, war, coming-of-age, adult]
  places: [England]
  periods: [the Viking Age]
  subjects: [Vikings, sieges and battles, identity, revenge, kings and queens, coming of age]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, sexual-violence, death]
  readAlikes:
    - The Evening and the Morning by Ken Follett
    - Gates of Fire by Steven Pressfield
    - A Game of Thrones by George R.R. Martin
    - Shōgun by James Clavell
  blurb: Uhtred, heir to a Northumbrian fortress, is captured by Danes as a boy and has a wonderful time. Raised a pagan warrior, he finds that his way home lies through serving Alfred of Wessex, a pious invalid whom he cannot stand.

- title: The Pale Horseman
  author: Bernard Cornwell
  authorCountry: England
  otherTitles:
    de: [Der weiße Reiter]
  year: 2005
  pages: 349
  language: en
  series: The Saxon Stories
  position: 2
  reach: 3
  tags: [historical-fiction, adventure, tense, fast-paced, war, adult]
  places: [England]
  periods: [the Viking Age]
  subjects: [Vikings, sieges and battles, kings and queens, underdog, real historical figures]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, sexual-violence, death, child-death]
  readAlikes:
    - The Evening and the Morning by Ken Follett
    - Gates of Fire by Steven Pressfield
    - Ivanhoe by Walter Scott
    - A Game of Thrones by George R.R. Martin
  blurb: Cheated of the credit for a victory, Uhtred goes raiding and thinks about changing sides. Then the Danes strike in midwinter, and all that is left of England is a few square miles of swamp, with Alfred and Uhtred stuck in it together.

- title: Master and Commander
  author: Patrick O'Brian
  authorCountry: England
  otherTitles:
    es: [Capitán de mar y guerra]
  year: 1969
  pages: 464
  language: en
  series: Aubrey-Maturin
  position: 1
  reach: 4
  tags: [historical-fiction, adventure, atmospheric, funny, slow-paced, war, friendship, adult]
  places: [at sea]
  periods: [the Napoleonic Wars]
  subjects: [naval warfare, male friendship, sea voyage, leadership, doctors and nurses]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Moby-Dick by Herman Melville
    - Treasure Island by Robert Louis Stevenson
    - The Three Musketeers by Alexandre Dumas
    - Shōgun by James Clavell
  blurb: Jack Aubrey and Stephen Maturin nearly come to a duel at a concert in Minorca. Next day Jack has his first command and needs a surgeon, so the penniless naturalist goes to sea, where nobody ever succeeds in explaining the rigging to him.

- title: I, Claudius
  author: Robert Graves
  authorCountry: England
  otherTitles:
    es: ["Yo, Claudio"]
    fr: ["Moi, Claude"]
    it: ["Io, Claudio"]
  year: 1934
  pages: 468
  language: en
  reach: 4
  tags: [historical-fiction, classics, dark, funny, slow-paced, court-intrigue, family, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [court intrigue, succession struggle, real historical figures, dysfunctional family, disability, power]
  minAge: 15
  contentNotes: [violence, death, suicide, sexual-violence, child-death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Julius Caesar by William Shakespeare
    - A Game of Thrones by George R.R. Martin
    - The Name of the Rose by Umberto Eco
  blurb: Claudius limps and stammers, so the imperial family considers him not worth poisoning. From the sidelines he writes down everything that his grandmother Livia, his uncle Tiberius and his nephew Caligula get up to.

- title: The Winds of War
  author: Herman Wouk
  authorCountry: United States
  otherTitles:
    es: [Vientos de guerra]
    de: [Der Feuersturm]
    fr: [Le Souffle de la guerre]
  year: 1971
  pages: 896
  language: en
  reach: 3
  tags: [historical-fiction, tense, informative, slow-paced, war, family, adult]
  places: [Europe, United States]
  periods: [the Second World War]
  subjects: [family saga, diplomacy, real historical figures, Nazi Germany, Jewish life]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, racism, death]
  readAlikes:
    - Winter of the World by Ken Follett
    - War and Peace by Leo Tolstoy
    - We Were the Lucky Ones by Georgia Hunter
    - From Here to Eternity by Caitlin Doughty
    - Fall of Giants by Ken Follett
  blurb: Pug Henry wants a battleship and is sent to Berlin as naval attaché, where he becomes Roosevelt's private eyes and ears. His son, meanwhile, follows a Jewish American girl to a wedding in Poland, in August 1939.

- title: Suite Française
  author: Irène Némirovsky
  authorCountry: France
  otherTitles:
    fr: [Suite française]
    es: [Suite francesa]
    it: [Suite francese]
  year: 2004
  pages: 431
  language: en
  reach: 3
  tags: [historical-fiction, literary, reflective, sad, slow-paced, war, class, translated, adult]
  places: [France]
  periods: [the Second World War]
  subjects: [occupation, refugees, village life, ensemble cast, forbidden love]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - All the Light We Cannot See by Anthony Doerr
    - The Postcard by Anne Berest
    - Sarah's Key by Tatiana de Rosnay
  blurb: Parisians flee the Germans in June 1940, saving their porcelain first; then a village learns to live with handsome occupiers in its spare rooms. Némirovsky wrote it as it happened, and finished two parts of five before dying in Auschwitz.

- title: Tipping the Velvet
  author: Sarah Waters
  authorCountry: Wales
  otherTitles:
    fr: [Caresser le velours]
  year: 1998
  pages: 472
  language: en
  reach: 3
  tags: [historical-fiction, romance, steamy, atmospheric, medium-paced, lgbtq, coming-of-age, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [sapphic love, theatre, picaresque, gender, self-discovery, sex work]
  minAge: 18
  heat: explicit
  contentNotes: [homophobia, domestic-abuse]
  readAlikes:
    - The Price of Salt by Patricia Highsmith
    - Orlando by Virginia Woolf
    - City of Girls by Elizabeth Gilbert
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Nan, a Whitstable oyster girl, sees a male impersonator at the music hall and follows her to London. She goes on the stage in trousers herself, then on the streets, then into a rich widow's keeping, before meeting some socialists.

- title: The Paying Guests
  author: Sarah Waters
  authorCountry: Wales
  year: 2014
  pages: 566
  language: en
  reach: 3
  tags: [historical-fiction, literary, tense, atmospheric, slow-paced, lgbtq, class, courtroom, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [sapphic love, infidelity, guilt, social class, courtroom drama, aftermath of war]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - The Safekeep by Yael van der Wouden
    - The Price of Salt by Patricia Highsmith
    - Atonement by Ian McEwan
    - Small Pleasures by Clare Chambers
  blurb: With the men of the family dead and the money gone, Frances Wray and her mother take in a young couple of the clerk class. Frances keeps meeting the wife on the landing, and what begins there ends up at the Old Bailey.

- title: The Signature of All Things
  author: Elizabeth Gilbert
  authorCountry: United States
  otherTitles:
    es: [La firma de todas las cosas]
  year: 2013
  pages: 501
  language: en
  reach: 3
  tags: [historical-fiction, literary, reflective, slow-paced, family, adult]
  places: [Philadelphia, the Pacific islands]
  periods: [the 19th century]
  subjects: [scientists, trees and plants, a whole life, evolution, women's lives, sex and desire]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Remarkable Creatures by Tracy Chevalier
    - The Essex Serpent by Sarah Perry
    - Lessons in Chemistry by Bonnie Garmus
    - Washington Black by Esi Edugyan
  blurb: Alma Whittaker, plain and formidable heiress to a botanical fortune, spends decades studying moss. A baffling marriage to a painter of orchids sends her to Tahiti for an explanation, and towards a theory that Darwin is also working on.

- title: Remarkable Creatures
  author: Tracy Chevalier
  authorCountry: United States
  otherTitles:
    fr: [Prodigieuses Créatures]
    it: [Strane creature]
  year: 2009
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, reflective, informative, medium-paced, friendship, class, feminism, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [forgotten women, female friendship, history of science, seaside, real historical figures, geology]
  minAge: 13
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Essex Serpent by Sarah Perry
    - The Signature of All Things by Elizabeth Gilbert
    - Miss Benson's Beetle by Rachel Joyce
    - The Dictionary of Lost Words by Pip Williams
  blurb: Mary Anning, a poor girl in Lyme Regis, finds a creature in the cliff that the Bible cannot account for. Gentlemen buy her fossils and take the credit, and only a prickly spinster with a taste for fish fossils is prepared to make a fuss.

- title: Moloka'i
  author: Alan Brennert
  authorCountry: United States
  year: 2003
  pages: 405
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, found-family, medicine, adult]
  places: [Hawaii]
  periods: [the 19th century, the 20th century]
  subjects: [illness, exile, a whole life, island, community, resilience]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness, death, child-death]
  readAlikes:
    - The Island of Sea Women by Lisa See
    - The Covenant of Water by Abraham Verghese
    - Pachinko by Min Jin Lee
    - Sweet Bean Paste by Durian Sukegawa
  blurb: In 1890s Honolulu a pink mark appears on seven-year-old Rachel's leg, and she is taken from her family and shipped to the leprosy settlement at Kalaupapa. She is expected to die there. She makes friends, learns to surf and goes on living.

- title: Loving Frank
  author: Nancy Horan
  authorCountry: United States
  year: 2007
  pages: 362
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, marriage, feminism, art, adult]
  places: [Chicago, Wisconsin, Europe]
  periods: [the 1900s, the 1910s]
  subjects: [architecture, infidelity, real historical figures, scandal, based on a true story]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Paris Wife by Paula McLain
    - The Aviator's Wife by Melanie Benjamin
    - The Awakening by Kate Chopin
    - The Only Woman in the Room by Marie Benedict
  blurb: Mamah Cheney and her husband commission a house from Frank Lloyd Wright, and she leaves for Europe with the architect. Hounded by the press and missing her children, she tries to make a life that is more than a part of his design.

- title: The Aviator's Wife
  author: Melanie Benjamin
  authorCountry: United States
  year: 2013
  pages: 402
  language: en
  reach: 3
  tags: [historical-fiction, emotional, reflective, medium-paced, marriage, grief, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [real historical figures, aviation, troubled marriage, fame, kidnapping]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, death, racism]
  readAlikes:
    - The Paris Wife by Paula McLain
    - Loving Frank by Nancy Horan
    - Great Circle by Maggie Shipstead
    - Circling the Sun by Paula McLain
  blurb: Anne Morrow, the ambassador's shy daughter, is astonished to be chosen by Charles Lindbergh, who is looking for crew. She becomes a pilot, a mother and the object of a nation's curiosity, and takes decades to start disobeying him.

- title: Circling the Sun
  author: Paula McLain
  authorCountry: United States
  year: 2015
  pages: 366
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, medium-paced, feminism, adult]
  places: [Kenya]
  periods: [the 1920s]
  subjects: [real historical figures, horses, aviation, strong heroine, love triangle, colonialism]
  minAge: 15
  heat: closed-door
  contentNotes: [animal-death, death]
  readAlikes:
    - Great Circle by Maggie Shipstead
    - The Aviator's Wife by Melanie Benjamin
    - West with Giraffes by Lynda Rutledge
    - Code Name Hélène by Ariel Lawhon
  blurb: Beryl Markham runs wild on her father's farm in Kenya and becomes a racehorse trainer while still in her teens. Bad at marriage and worse at discretion, she falls for Karen Blixen's lover, and then for aeroplanes.

- title: The Birth of Venus
  author: Sarah Dunant
  authorCountry: England
  year: 2003
  pages: 427
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, medium-paced, art, coming-of-age, marriage, adult]
  places: [Florence]
  periods: [the Renaissance]
  subjects: [painting, religious extremism, forbidden love, arranged marriage, women's lives]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, homophobia, suicide]
  readAlikes:
    - The Marriage Portrait by Maggie O'Farrell
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Miniaturist by Jessie Burton
    - The Glassmaker by Tracy Chevalier
  blurb: Alessandra, a cloth merchant's daughter who longs to paint, is fascinated by the young artist hired for the family chapel. She marries an older man in the hope of some freedom, just as Savonarola sets about burning everything beautiful in Florence.

- title: Pope Joan
  author: Donna Woolfolk Cross
  authorCountry: United States
  otherTitles:
    de: [Die Päpstin]
    fr: [La Papesse Jeanne]
  year: 1996
  pages: 422
  language: en
  reach: 3
  tags: [historical-fiction, tense, inspiring, medium-paced, feminism, court-intrigue, adult]
  places: [Rome, Germany]
  periods: [the Middle Ages]
  subjects: [disguise, clergy, strong heroine, sexism, forbidden love, education]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, child-abuse, sexual-violence, pregnancy-loss, death]
  readAlikes:
    - Matrix by Lauren Groff
    - The Pillars of the Earth by Ken Follett
    - The Book of Longings by Sue Monk Kidd
    - The Name of the Rose by Umberto Eco
  blurb: In the ninth century, a village priest's daughter is beaten for learning to read. When Vikings kill her brother she takes his cloak and his place in a monastery, and her skill as a healer brings her to Rome and the Pope's bedside.

- title: The Dovekeepers
  author: Alice Hoffman
  authorCountry: United States
  year: 2011
  pages: 504
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, sad, slow-paced, war, feminism, adult]
  places: [Israel]
  periods: [the ancient world]
  subjects: [sieges and battles, women in war, Jewish life, multiple viewpoints, desert, mothers and daughters]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, sexual-violence, suicide, child-death, death]
  readAlikes:
    - The Red Tent by Anita Diamant
    - The Book of Longings by Sue Monk Kidd
    - A Thousand Ships by Natalie Haynes
    - The Silence of the Girls by Pat Barker
  blurb: After the fall of Jerusalem, nine hundred Jews hold out on the rock of Masada. An assassin's daughter, a baker's widow, a girl raised as a boy and a witch tend the dovecotes and their secrets, while below them the Romans build a ramp.

- title: In the Time of the Butterflies
  author: Julia Alvarez
  authorCountry: Dominican Republic
  otherTitles:
    es: [En el tiempo de las mariposas]
  year: 1994
  pages: 324
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, inspiring, medium-paced, family, feminism, adult]
  places: [Dominican Republic]
  periods: [the 1940s, the 1950s]
  subjects: [sisters, dictatorship, based on a true story, rebellion, courage, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death, pregnancy-loss]
  readAlikes:
    - The House of the Spirits by Isabel Allende
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
    - Next Year in Havana by Chanel Cleeton
    - The Lion Women of Tehran by Marjan Kamali
  blurb: The four Mirabal sisters grow up with Trujillo's portrait on the wall, until one of them slaps him at a dance. Three join the underground, each for her own reasons. The fourth is left to tell visitors about them.

- title: Mudbound
  author: Hillary Jordan
  authorCountry: United States
  year: 2008
  pages: 328
  language: en
  reach: 3
  tags: [historical-fiction, literary, dark, tense, medium-paced, race, family, adult]
  places: [Mississippi]
  periods: [the 1940s]
  subjects: [racism, farming, veterans, multiple viewpoints, unlikely friendship, troubled marriage]
  minAge: 16
  heat: open-door
  contentNotes: [racism, violence, torture, addiction, pregnancy-loss]
  readAlikes:
    - The Help by Kathryn Stockett
    - The Sweetness of Water by Nathan Harris
    - To Kill a Mockingbird by Harper Lee
    - The Color Purple by Alice Walker
  blurb: Laura's husband moves her to a Delta cotton farm with no plumbing and his hateful father. Two men come home from the war, her brother-in-law and the son of their Black tenants, and are seen riding side by side in a truck.

- title: One Thousand White Women
  author: Jim Fergus
  authorCountry: United States
  otherTitles:
    fr: [Mille femmes blanches]
  year: 1998
  pages: 434
  language: en
  reach: 3
  tags: [historical-fiction, western, emotional, medium-paced, marriage, friendship, adult]
  places: [the American West]
  periods: [the Old West]
  subjects: [Indigenous peoples, diary, culture clash, female friendship, frontier life, alternate history]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, racism, child-death]
  readAlikes:
    - News of the World by Paulette Jiles
    - Lonesome Dove by Larry McMurtry
    - The Giver of Stars by Jojo Moyes
    - True Grit by Charles Portis
  blurb: In 1875 the government secretly agrees to send white brides to the Cheyenne, and recruits from prisons and asylums. May Dodd, locked up by her family for loving beneath her, volunteers, and keeps a journal.

- title: The Power of One
  author: Bryce Courtenay
  authorCountry: Australia
  year: 1989
  pages: 544
  language: en
  reach: 3
  tags: [historical-fiction, inspiring, emotional, medium-paced, coming-of-age, race, sport, adult]
  places: [South Africa]
  periods: [the 1940s]
  subjects: [boxing, coming of age, mentors, racism, bullying, underdog]
  minAge: 14
  contentNotes: [racism, child-abuse, violence, animal-death, death]
  readAlikes:
    - Cry, the Beloved Country by Alan Paton
    - The Kite Runner by Khaled Hosseini
    - David Copperfield by Charles Dickens
    - This Tender Land by William Kent Krueger
  blurb: A small English boy, tormented at an Afrikaans boarding school, meets a train guard who tells him that little can beat big. Peekay resolves to be welterweight champion of the world, and learns from a German pianist and an old convict.

- title: The Physician
  author: Noah Gordon
  authorCountry: United States
  otherTitles:
    es: [El médico]
    de: [Der Medicus]
    fr: [Le Médecin d'Ispahan]
    it: [Medicus]
    pt: [O Físico]
  year: 1986
  pages: 720
  language: en
  reach: 4
  tags: [historical-fiction, adventure, atmospheric, informative, medium-paced, medicine, coming-of-age, adult]
  places: [Iran, England]
  periods: [the Middle Ages]
  subjects: [medicine, journey, disguise, Jewish life, mentors, epidemics]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness, sexual-violence]
  readAlikes:
    - The Pillars of the Earth by Ken Follett
    - Shōgun by James Clavell
    - Cutting for Stone by Abraham Verghese
    - Pope Joan by Donna Woolfolk Cross
  blurb: An orphan apprenticed to a travelling barber-surgeon in eleventh-century England can feel death coming in a patient's hands. The best medical school is in Persia and takes no Christians, so he crosses the world and presents himself as a Jew.

- title: The Thousand Autumns of Jacob de Zoet
  author: David Mitchell
  authorCountry: England
  year: 2010
  pages: 479
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, tense, slow-paced, adult]
  places: [Japan]
  periods: [the Edo period]
  subjects: [culture clash, trade, forbidden love, corruption, translation, cults]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, child-death, suicide]
  readAlikes:
    - Shōgun by James Clavell
    - The Luminaries by Eleanor Catton
    - The Miniaturist by Jessie Burton
    - Master and Commander by Patrick O'Brian
  blurb: In 1799 an honest Dutch clerk arrives at the tiny trading island off Nagasaki to audit books that everyone has been cooking. He falls for a scarred midwife, who is then carried off to a mountain shrine from which no sister returns.

- title: I Was Anastasia
  author: Ariel Lawhon
  authorCountry: United States
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, mystery, twisty, sad, medium-paced, family, adult]
  places: [Russia, Germany]
  periods: [the Russian Revolution]
  subjects: [identity, real historical figures, dual timeline, princesses, unreliable narrator]
  minAge: 16
  contentNotes: [violence, sexual-violence, death, child-death, suicide]
  readAlikes:
    - A Gentleman in Moscow by Amor Towles
    - Alias Grace by Margaret Atwood
    - The Only Woman in the Room by Marie Benedict
    - The Huntress by Kate Quinn
  blurb: A scarred woman pulled from a Berlin canal in 1920 spends fifty years claiming to be the Tsar's youngest daughter. Her story runs backwards and the captive Anastasia's runs forwards, until they meet in a cellar in Ekaterinburg.

- title: The Mystery of Mrs. Christie
  author: Marie Benedict
  realNames: [Heather Terrell]
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [historical-fiction, mystery, twisty, medium-paced, marriage, books, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [real historical figures, missing persons, writers, troubled marriage, infidelity, dual timeline]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Paris Wife by Paula McLain
    - The Aviator's Wife by Melanie Benjamin
    - Gone Girl by Gillian Flynn
    - The Murder of Roger Ackroyd by Agatha Christie
  blurb: In December 1926 Agatha Christie's car is found abandoned, and the country turns out to search. Her unfaithful husband has a letter from her that he dare not show the police, and begins to see that he is a character in a plot.

- title: Carnegie's Maid
  author: Marie Benedict
  realNames: [Heather Terrell]
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, class, migration, adult]
  places: [Pennsylvania]
  periods: [the 19th century]
  subjects: [servants, secret identity, immigration, social class, real historical figures, forbidden love]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - The Magnolia Palace by Fiona Davis
    - Brooklyn by Colm Tóibín
    - The Lions of Fifth Avenue by Fiona Davis
  blurb: Clara Kelley steps off the boat from Ireland in 1863 and answers to the name of another Clara Kelley, who had a job waiting. As lady's maid to Mrs Carnegie, she turns out to have a head for business, which the son of the house notices.

- title: The Winemaker's Wife
  author: Kristin Harmel
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  reach: 3
  tags: [historical-fiction, emotional, tense, medium-paced, war, marriage, adult]
  places: [France]
  periods: [the Second World War, the present day]
  subjects: [the Resistance, wine and drink, dual timeline, infidelity, betrayal, family secrets]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Paris Library by Janet Skeslien Charles
    - Sarah's Key by Tatiana de Rosnay
    - The Lost Girls of Paris by Pam Jenoff
  blurb: In occupied Champagne, Inès feels ignored by a husband who is hiding guns in the cellars, and makes a dangerous friend. Nearly eighty years on, a divorced New Yorker is whisked to Reims by a grandmother with something to confess.

- title: Only the Beautiful
  author: Susan Meissner
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, family, adult]
  places: [California, Vienna]
  periods: [the 1930s, the 1940s]
  subjects: [asylum, motherhood, disability, adoption, justice]
  minAge: 16
  contentNotes: [sexual-violence, child-death, death]
  readAlikes:
    - Take My Hand by Dolen Perkins-Valdez
    - Before We Were Yours by Lisa Wingate
    - The House of Eve by Sadeqa Johnson
    - The Things We Cannot Say by Kelly Rimmer
  blurb: Rosie, an orphan who sees colours when she hears sounds, falls pregnant at a California vineyard in 1938 and is sent to a state institution. Nine years later the owner's sister, home from Nazi Vienna, asks what became of her and the child.

- title: Hera
  author: Jennifer Saint
  authorCountry: England
  year: 2024
  pages: 400
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, dark, reflective, medium-paced, mythology, feminism, marriage, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, gods, female rage, revenge, troubled marriage]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - Stone Blind by Natalie Haynes
    - Clytemnestra by Costanza Casati
    - Metamorphoses by Ovid
  blurb: Hera fought beside Zeus to overthrow the Titans and expected to rule beside him. Made his wife instead, and goddess of marriage at that, she has all eternity to plot, and a habit of punishing the wrong people.

- title: Atalanta
  author: Jennifer Saint
  authorCountry: England
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, fantasy, adventure, atmospheric, medium-paced, mythology, feminism, adult]
  places: [Greece, at sea]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, strong heroine, quest, sea voyage]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, sexual-violence, death, animal-death]
  readAlikes:
    - Circe by Madeline Miller
    - A Thousand Ships by Natalie Haynes
    - Clytemnestra by Costanza Casati
    - The Song of Achilles by Madeline Miller
  blurb: Left on a hillside for being a girl, Atalanta is raised by bears and then by Artemis, who warns her never to marry. Sent to join the Argonauts, she can outrun every hero aboard and is not much impressed by Jason.

- title: The House with the Golden Door
  author: Elodie Harper
  authorCountry: England
  year: 2022
  pages: 472
  language: en
  series: Wolf Den Trilogy
  position: 2
  reach: 3
  tags: [historical-fiction, tense, emotional, medium-paced, friendship, class, adult]
  places: [Italy]
  periods: [Ancient Rome]
  subjects: [slavery, sex work, forbidden love, female friendship, betrayal]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, domestic-abuse]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - Clytemnestra by Costanza Casati
    - Memoirs of a Geisha by Arthur Golden
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Amara has a house of her own in Pompeii, for exactly as long as she pleases her patron. She cannot forget the women still in the brothel, and helping them puts her back in debt to the man she most fears.

- title: The Temple of Fortuna
  author: Elodie Harper
  authorCountry: England
  year: 2023
  pages: 384
  language: en
  series: Wolf Den Trilogy
  position: 3
  reach: 2
  tags: [historical-fiction, tense, emotional, medium-paced, survival, family, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [disasters, motherhood, forbidden love, survival, slavery]
  minAge: 17
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Silence of the Girls by Pat Barker
    - A Thousand Ships by Natalie Haynes
    - I, Claudius by Robert Graves
    - Clytemnestra by Costanza Casati
  blurb: Amara has risen to be a courtesan close to the imperial palace, but the people she loves are still in Pompeii. She goes back to see them in the autumn of AD 79, and finds the town much troubled by tremors.

- title: The Voyage Home
  author: Pat Barker
  authorCountry: England
  year: 2024
  pages: 304
  language: en
  series: Women of Troy
  position: 3
  reach: 2
  tags: [historical-fiction, literary, dark, tense, medium-paced, mythology, feminism, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [Greek mythology, retelling, revenge, prophecy, aftermath of war, slavery]
  minAge: 17
  contentNotes: [sexual-violence, violence, child-death, death]
  readAlikes:
    - Clytemnestra by Costanza Casati
    - Elektra by Jennifer Saint
    - The Oresteia by Aeschylus
    - A Thousand Ships by Natalie Haynes
  blurb: Agamemnon sails for Mycenae with Cassandra, who has foreseen both their deaths, and Ritsa, the slave who has to look after her. In a palace full of children's handprints, Clytemnestra has had ten years to get ready.

- title: The Secret Book of Flora Lea
  author: Patti Callahan Henry
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, mystery, emotional, hopeful, medium-paced, books, family, grief, adult]
  places: [London]
  periods: [the Second World War, the 1960s]
  subjects: [sisters, missing persons, storytelling, dual timeline, the home front, guilt]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Forgotten Garden by Kate Morton
    - Once Upon a River by Diane Setterfield
    - The Lost Bookshop by Evie Woods
    - The Last Bookshop in London by Madeline Martin
  blurb: Evacuated to Oxfordshire, Hazel invented a secret land for her little sister, who then vanished by the Thames. In 1960, working in a rare bookshop, she unwraps an American storybook about a place that only the two of them knew.

- title: Looking for Jane
  author: Heather Marshall
  authorCountry: Canada
  year: 2022
  pages: 400
  language: en
  reach: 3
  tags: [historical-fiction, emotional, inspiring, medium-paced, feminism, medicine, adult]
  places: [Toronto]
  periods: [the 20th century, the present day]
  subjects: [motherhood, pregnancy, adoption, activism, multiple viewpoints, women's lives]
  minAge: 16
  contentNotes: [pregnancy-loss, suicide, sexual-violence, death]
  readAlikes:
    - Take My Hand by Dolen Perkins-Valdez
    - The House of Eve by Sadeqa Johnson
    - Before We Were Yours by Lisa Wingate
    - Small Things Like These by Claire Keegan
  blurb: A misdelivered letter, found in a Toronto antique shop, holds a mother's confession. It connects a girl sent to a home for unmarried mothers in 1960 with an underground abortion network, which women reached by asking for Jane.

- title: Three Sisters
  author: Heather Morris
  authorCountry: New Zealand
  otherTitles:
    es: [Las tres hermanas]
  year: 2021
  pages: 416
  language: en
  series: The Tattooist of Auschwitz
  position: 3
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, war, survival, family, adult]
  places: [Poland, Slovakia, Israel]
  periods: [the Second World War]
  subjects: [the Holocaust, sisters, based on a true story, survival, starting over]
  minAge: 15
  contentNotes: [violence, racism, death, torture]
  readAlikes:
    - We Were the Lucky Ones by Georgia Hunter
    - Lilac Girls by Martha Hall Kelly
    - Schindler's List by Thomas Keneally
    - The Nightingale by Kristin Hannah
  blurb: Cibi, Magda and Livi promised their father that they would always stay together. When fifteen-year-old Livi is ordered to Auschwitz, Cibi goes with her, and the promise has to last through the camp, a death march and a new country.

- title: The Orphan's Tale
  author: Pam Jenoff
  authorCountry: United States
  year: 2017
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, emotional, tense, medium-paced, war, friendship, adult]
  places: [Germany, France]
  periods: [the Second World War]
  subjects: [circus, female friendship, the Holocaust, secret identity, rescue]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, violence, death, racism, pregnancy-loss]
  readAlikes:
    - Water for Elephants by Sara Gruen
    - The Nightingale by Kristin Hannah
    - Lilac Girls by Martha Hall Kelly
    - The Book of Lost Names by Kristin Harmel
  blurb: Noa, a disgraced Dutch girl, snatches a baby from a railway wagon of Jewish infants and runs into the snow. A German circus will hide them if she can learn the trapeze, from a star who is in hiding herself and does not want a pupil.

- title: The Paris Daughter
  author: Kristin Harmel
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, medium-paced, war, grief, family, adult]
  places: [Paris, New York City]
  periods: [the Second World War, the 1960s]
  subjects: [motherhood, female friendship, grief, bookshops, occupation]
  minAge: 15
  contentNotes: [child-death, death, violence]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Light Between Oceans by M.L. Stedman
    - Sarah's Key by Tatiana de Rosnay
    - The Paris Library by Janet Skeslien Charles
  blurb: Forced to flee occupied Paris, Elise leaves her little girl with her best friend, who keeps a bookshop. She returns to find it bombed and her friend gone, and it takes her until 1960, in New York, to ask what happened.

- title: The Spectacular
  author: Fiona Davis
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  reach: 2
  tags: [historical-fiction, mystery, tense, inspiring, medium-paced, family, adult]
  places: [New York City]
  periods: [the 1950s]
  subjects: [dance, theatre, amateur sleuth, fathers and daughters, women's lives]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - City of Girls by Elizabeth Gilbert
    - The Briar Club by Kate Quinn
    - Rules of Civility by Amor Towles
    - Lessons in Chemistry by Bonnie Garmus
  blurb: In 1956 Marion defies her father to become a Rockette. When a man who has been planting bombs around New York for sixteen years strikes Radio City, she and a shy psychiatrist try to interest the police in the idea of a profile.

- title: The Book Woman's Daughter
  author: Kim Michele Richardson
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  series: The Book Woman of Troublesome Creek
  position: 2
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, books, coming-of-age, adult]
  places: [Kentucky]
  periods: [the 1950s]
  subjects: [libraries, books and reading, female friendship, racism, strong heroine]
  minAge: 15
  contentNotes: [racism, domestic-abuse, violence]
  readAlikes:
    - The Giver of Stars by Jojo Moyes
    - Where the Crawdads Sing by Delia Owens
    - Go as a River by Shelley Read
    - The Four Winds by Kristin Hannah
  blurb: With her parents jailed for marrying, sixteen-year-old Honey Lovett faces reform school unless she can prove that she can keep herself. She takes over her mother's old library route through the Kentucky hills, and her mother's bad-tempered mule.

- title: The Secret Keeper of Jaipur
  author: Alka Joshi
  authorCountry: India
  year: 2021
  pages: 384
  language: en
  series: The Jaipur Trilogy
  position: 2
  reach: 3
  tags: [historical-fiction, atmospheric, hopeful, medium-paced, class, found-family, adult]
  places: [India]
  periods: [the 1960s]
  subjects: [corruption, social class, found family, multiple viewpoints, scandal]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Covenant of Water by Abraham Verghese
    - A Fine Balance by Rohinton Mistry
    - The White Tiger by Aravind Adiga
    - The Stationery Shop by Marjan Kamali
  blurb: In 1969 Lakshmi sends her protégé Malik back to Jaipur to learn the building trade at the palace. When the balcony of a grand new cinema collapses, the blame is placed very quickly, and the former street boy starts looking at the invoices.

- title: The Perfumist of Paris
  author: Alka Joshi
  authorCountry: India
  year: 2023
  pages: 368
  language: en
  series: The Jaipur Trilogy
  position: 3
  reach: 2
  tags: [historical-fiction, emotional, atmospheric, medium-paced, family, feminism, adult]
  places: [Paris, India]
  periods: [the 1970s]
  subjects: [careers, motherhood, hidden past, sisters, troubled marriage]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Namesake by Jhumpa Lahiri
    - The Lion Women of Tehran by Marjan Kamali
    - The Stationery Shop by Marjan Kamali
  blurb: Radha has a French husband, two daughters and her first big commission as a perfumer, which he wishes she would give up. The missing ingredient takes her to the courtesans of Agra, just as the son she never mentioned sets out to find her.

- title: The Agony and the Ecstasy
  author: Irving Stone
  authorCountry: United States
  otherTitles:
    es: [La agonía y el éxtasis]
    it: [Il tormento e l'estasi]
  year: 1961
  pages: 776
  language: en
  reach: 3
  tags: [historical-fiction, inspiring, informative, slow-paced, art, adult]
  places: [Florence, Rome]
  periods: [the Renaissance]
  subjects: [real historical figures, genius, creativity, a whole life, painting, ambition]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Birth of Venus by Sarah Dunant
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Pillars of the Earth by Ken Follett
    - The Marriage Portrait by Maggie O'Farrell
  blurb: Michelangelo, apprenticed to a painter at thirteen, wants only to cut marble. He dissects corpses by night, supports an ungrateful family and is bullied by a succession of popes, one of whom insists on a ceiling.

- title: The Girl You Left Behind
  author: Jojo Moyes
  authorCountry: England
  otherTitles:
    de: [Ein Bild von dir]
    es: [La chica que dejaste atrás]
  year: 2012
  pages: 480
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, war, art, grief, adult]
  places: [France, London]
  periods: [the First World War, the present day]
  subjects: [dual timeline, painting, occupation, grief, courtroom drama, marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Nightingale by Kristin Hannah
    - The Alice Network by Kate Quinn
    - Sarah's Key by Tatiana de Rosnay
    - Suite Française by Irène Némirovsky
  blurb: In occupied France in 1916, a German commandant cannot stop looking at the portrait that Sophie's absent husband painted of her. Ninety years later it hangs in a London widow's bedroom, and the man she has just met is paid to recover looted art.

- title: Those Who Save Us
  author: Jenna Blum
  authorCountry: United States
  year: 2004
  pages: 482
  language: en
  reach: 3
  tags: [historical-fiction, dark, emotional, medium-paced, war, family, survival, adult]
  places: [Germany, Minnesota]
  periods: [the Second World War, the 1990s]
  subjects: [mothers and daughters, Nazi Germany, the Holocaust, guilt, dual timeline, family secrets]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, racism, death]
  readAlikes:
    - Sarah's Key by Tatiana de Rosnay
    - The Reader by Bernhard Schlink
    - The Nightingale by Kristin Hannah
    - Lilac Girls by Martha Hall Kelly
  blurb: Anna has said nothing about the war for fifty years. Her daughter, a Minnesota history professor, has only a photograph of the two of them with an SS officer, and starts interviewing other Germans about what her mother will not discuss.

- title: Hawaii
  author: James A. Michener
  authorCountry: United States
  year: 1959
  pages: 937
  language: en
  reach: 3
  tags: [historical-fiction, informative, atmospheric, slow-paced, family, migration, race, adult]
  places: [Hawaii]
  periods: [the 19th century, the 20th century]
  subjects: [family saga, colonialism, immigration, culture clash, island, Indigenous peoples]
  minAge: 16
  contentNotes: [racism, violence, serious-illness, sexual-violence, death]
  readAlikes:
    - Moloka'i by Alan Brennert
    - Shōgun by James Clavell
    - Pachinko by Min Jin Lee
    - The Poisonwood Bible by Barbara Kingsolver
  blurb: The story starts with the lava and waits for people. Polynesians come by canoe, then New England missionaries whose children end up owning the place, then the Chinese and Japanese brought to work its fields, who have plans of their own.

- title: The Book Club for Troublesome Women
  author: Marie Bostwick
  authorCountry: United States
  year: 2025
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, hopeful, inspiring, medium-paced, feminism, friendship, books, adult]
  places: [Virginia]
  periods: [the 1960s]
  subjects: [female friendship, feminism, books and reading, suburbia, marriage, sexism]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Briar Club by Kate Quinn
    - The Help by Kathryn Stockett
    - Mrs. Everything by Jennifer Weiner
    - The Women by Kristin Hannah
  blurb: In 1963 four housewives in a brand-new Virginia suburb have every appliance they were promised. They start a book club, choose The Feminine Mystique, and discover that each had thought she was the only one.

- title: Outlawed
  author: Anna North
  authorCountry: United States
  year: 2021
  pages: 272
  language: en
  reach: 3
  tags: [western, historical-fiction, adventure, tense, medium-paced, feminism, lgbtq, found-family, adult]
  places: [the American West]
  periods: [the Old West]
  subjects: [outlaws, alternate history, infertility, gender, found family, medicine]
  minAge: 16
  contentNotes: [violence, death, homophobia, racism, pregnancy-loss]
  readAlikes:
    - True Grit by Charles Portis
    - The Handmaid's Tale by Margaret Atwood
    - How Much of These Hills Is Gold by C Pam Zhang
    - Lone Women by Victor LaValle
    - The Sisters Brothers by Patrick deWitt
  blurb: In an 1894 reshaped by a great flu, childless wives are hanged as witches. Ada, a midwife's daughter a year married and not pregnant, runs off to the Hole in the Wall Gang, whose leader has a plan that may get them all killed.

- title: The Many Daughters of Afong Moy
  author: Jamie Ford
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, emotional, sad, medium-paced, family, mental-health, migration, adult]
  places: [Seattle]
  subjects: [trauma, mothers and daughters, Asian diaspora, multiple viewpoints, family saga, memory]
  minAge: 16
  contentNotes: [racism, sexual-violence, death, suicide]
  readAlikes:
    - The Joy Luck Club by Amy Tan
    - Homegoing by Yaa Gyasi
    - Real Americans by Rachel Khong
    - Cloud Cuckoo Land by Anthony Doerr
    - Pachinko by Min Jin Lee
  blurb: In storm-battered Seattle in 2045, a poet tries an experimental treatment for inherited trauma. It lets in the memories of the women before her, back to Afong Moy, exhibited on American stages in the 1830s for her bound feet.

- title: The Little Liar
  author: Mitch Albom
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, fast-paced, war, adult]
  places: [Greece]
  periods: [the Second World War]
  subjects: [the Holocaust, guilt, forgiveness, brothers, Jewish life, non-human narrator]
  minAge: 14
  contentNotes: [death, child-death, violence, racism, torture]
  readAlikes:
    - The Book Thief by Markus Zusak
    - The Tattooist of Auschwitz by Heather Morris
    - All the Broken Places by John Boyne
    - The Storyteller by Jodi Picoult
    - Sarah's Key by Tatiana de Rosnay
  blurb: Nico, eleven, has never told a lie, so a Nazi officer uses him to assure the Jews of Salonika that the trains lead to new homes. Once he understands, he never tells the truth again. Truth herself narrates the next forty years.

- title: Shelterwood
  author: Lisa Wingate
  authorCountry: United States
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, mystery, emotional, medium-paced, survival, adult]
  places: [Oklahoma]
  periods: [the 1900s, the 1990s]
  subjects: [orphans, Indigenous peoples, dual timeline, running away, corruption, forest]
  minAge: 15
  contentNotes: [child-abuse, child-death, racism, addiction]
  readAlikes:
    - Before We Were Yours by Lisa Wingate
    - This Tender Land by William Kent Krueger
    - Killers of the Flower Moon by David Grann
    - Orphan Train by Christina Baker Kline
    - The Berry Pickers by Amanda Peters
  blurb: In 1909 eleven-year-old Olive flees her stepfather with a small Choctaw girl who is his ward, and joins the children living wild in the Oklahoma woods. In 1990 a new park ranger is told not to fuss about three small skeletons in a cave.

- title: The Love Elixir of Augusta Stern
  author: Lynda Cohen Loigman
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [historical-fiction, romance, hopeful, lighthearted, medium-paced, medicine, family, adult]
  places: [New York City, Florida]
  periods: [the 1920s, the 1980s]
  subjects: [love in later life, second-chance romance, Jewish life, dual timeline, older protagonist, everyday magic]
  minAge: 14
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - The Lost Apothecary by Sarah Penner
    - Major Pettigrew's Last Stand by Helen Simonson
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Stationery Shop by Marjan Kamali
  blurb: Retired against her will at nearly eighty, pharmacist Augusta moves to Florida and finds Irving Rivkin at the pool. Sixty years ago in Brooklyn he was her father's delivery boy, until she tried one of her great-aunt's recipes on him.

- title: Hang the Moon
  author: Jeannette Walls
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, tense, emotional, fast-paced, family, small-town, adult]
  places: [Virginia]
  periods: [the 1920s]
  subjects: [family secrets, strong heroine, succession struggle, fathers and daughters, outlaws, small town]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence, domestic-abuse, suicide, racism]
  readAlikes:
    - The Giver of Stars by Jojo Moyes
    - The Four Winds by Kristin Hannah
    - Go as a River by Shelley Read
    - The Book Woman of Troublesome Creek by Kim Michele Richardson
    - The Glass Castle by Jeannette Walls
  blurb: Sent away at eight after an accident to her half-brother, Sallie Kincaid comes back at seventeen to the Virginia county her father runs. As the heirs fall one by one, she finds herself in charge of the family's bootlegging.

- title: The Stolen Queen
  author: Fiona Davis
  authorCountry: United States
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, mystery, tense, medium-paced, art, adult]
  places: [New York City, Egypt]
  periods: [the 1930s, the 1970s]
  subjects: [archaeology, art crime, dual timeline, fashion, forgotten women, unlikely friendship]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - The Lions of Fifth Avenue by Fiona Davis
    - The Lost Apothecary by Sarah Penner
    - The Briar Club by Kate Quinn
    - The Secret Book of Flora Lea by Patti Callahan Henry
  blurb: On the night of the 1978 Met Gala, a statue of a female pharaoh goes missing. Curator Charlotte Cross and Diana Vreeland's teenage assistant follow it to Egypt, where Charlotte has not set foot since a disaster forty years before.

- title: The London Séance Society
  author: Sarah Penner
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, mystery, gothic, atmospheric, twisty, medium-paced, ghosts, lgbtq, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [the occult, secret societies, murder, sapphic love, sisters, fraud]
  minAge: 16
  heat: open-door
  contentNotes: [death, violence]
  readAlikes:
    - The Lost Apothecary by Sarah Penner
    - The Square of Sevens by Laura Shepherd-Robinson
    - Fingersmith by Sarah Waters
    - The Silent Companions by Laura Purcell
    - Weyward by Emilia Hart
  blurb: In 1873 sceptical Lenna Wickes apprentices herself to a Paris medium who raises murder victims, hoping to learn who killed her sister. The two are called to London, where the president of a gentlemen's séance club died on the same night.

- title: The First Ladies
  author: Marie Benedict
  coAuthors: [Victoria Christopher Murray]
  realNames: [Heather Terrell]
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [historical-fiction, inspiring, informative, medium-paced, race, friendship, adult]
  places: [Washington DC]
  periods: [the 1930s, the 1940s]
  subjects: [civil rights, female friendship, real historical figures, politics, Black lives, activism]
  minAge: 14
  contentNotes: [racism, violence]
  readAlikes:
    - The Personal Librarian by Marie Benedict
    - Take My Hand by Dolen Perkins-Valdez
    - The Invention of Wings by Sue Monk Kidd
    - Hidden Figures by Margot Lee Shetterly
    - The Aviator's Wife by Melanie Benjamin
  blurb: At a luncheon in 1927 the other white guests will not sit with the educator Mary McLeod Bethune, and Eleanor Roosevelt does. Their friendship moves on to the White House, where they press a reluctant president on jobs and lynching.

- title: Act of Oblivion
  author: Robert Harris
  authorCountry: England
  year: 2022
  pages: 480
  language: en
  reach: 3
  tags: [historical-fiction, thriller, tense, medium-paced, survival, adult]
  places: [New England, London]
  periods: [the 17th century]
  subjects: [on the run, cat and mouse, revenge, real historical figures, civil war, religious extremism]
  minAge: 15
  contentNotes: [violence, torture, gore, death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - Dissolution by C.J. Sansom
    - The Day of the Jackal by Frederick Forsyth
    - The Vaster Wilds by Lauren Groff
    - A Column of Fire by Ken Follett
  blurb: In 1660 two of Cromwell's colonels, who signed the death warrant of Charles I, take ship for Massachusetts. A clerk of the Privy Council with a private grievance means to see them hanged, however many years and cellars it takes.

- title: Precipice
  author: Robert Harris
  authorCountry: England
  year: 2024
  pages: 464
  language: en
  reach: 3
  tags: [historical-fiction, thriller, tense, informative, medium-paced, war, adult]
  places: [London]
  periods: [the First World War]
  subjects: [political intrigue, real historical figures, infidelity, based on a true story, obsession, high society]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Conclave by Robert Harris
    - Fall of Giants by Ken Follett
    - The Guns of August by Barbara W. Tuchman
    - Transcription by Kate Atkinson
    - The Remains of the Day by Kazuo Ishiguro
  blurb: In the summer of 1914 the Prime Minister, Asquith, is writing several times a day to Venetia Stanley, aged twenty-six, and enclosing state secrets. When some are found by the roadside, a young detective is told to look into it quietly.

- title: The Paris Express
  author: Emma Donoghue
  authorCountry: Ireland
  year: 2025
  pages: 288
  language: en
  reach: 2
  tags: [historical-fiction, literary, tense, atmospheric, medium-paced, class, adult]
  places: [France]
  periods: [the 19th century]
  subjects: [trains, a single day, ensemble cast, disasters, based on a true story, terrorism]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Pull of the Stars by Emma Donoghue
    - Murder on the Orient Express by Agatha Christie
    - Shrines of Gaiety by Kate Atkinson
    - The Great Divide by Cristina Henríquez
    - Let the Great World Spin by Colum McCann
  blurb: On 22 October 1895 the express leaves Granville for Montparnasse with politicians in first class, a crew anxious about their bonus and, in third, a young anarchist nursing a lunch tin. It is running a few minutes late.

- title: The Night Tiger
  author: Yangsze Choo
  authorCountry: Malaysia
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, magical-realism, mystery, atmospheric, medium-paced, mythology, ghosts, adult]
  places: [Malaysia]
  periods: [the 1930s]
  subjects: [folklore, colonialism, dreams, shapeshifters, forbidden love, twins]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence, domestic-abuse]
  readAlikes:
    - The House of Doors by Tan Twan Eng
    - The Storm We Made by Vanessa Chan
    - Once Upon a River by Diane Setterfield
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
    - The Henna Artist by Alka Joshi
  blurb: In 1930s Malaya a houseboy has forty-nine days to find his dead master's missing finger and bury it with him. It is in the pocket of Ji Lin, a dressmaker moonlighting in a dance hall, and people in the district are being killed by a tiger.

- title: What the Wind Knows
  author: Amy Harmon
  authorCountry: United States
  year: 2019
  pages: 416
  language: en
  reach: 3
  tags: [historical-fiction, romance, historical-romance, emotional, atmospheric, medium-paced, time-travel, war, adult]
  places: [Ireland]
  periods: [the 1920s]
  subjects: [time travel, revolution, grandparents, love, real historical figures, writers]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Winter Sea by Susanna Kearsley
    - The Time Traveler's Wife by Audrey Niffenegger
    - The Unmaking of June Farrow by Adrienne Young
    - The Lost Bookshop by Evie Woods
  blurb: Scattering her grandfather's ashes on an Irish lough, Anne Gallagher is pulled out of the water in 1921. She is taken for the missing mother of a small boy she recognises, and the doctor who shelters her is a friend of Michael Collins.

- title: The Artist
  author: Lucy Steeds
  authorCountry: England
  alsoKnownAs:
    - The Artist and the Feast by Lucy Steeds
  year: 2025
  pages: 304
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, emotional, slow-paced, art, adult]
  places: [Provence]
  periods: [the 1920s]
  subjects: [painting, summer, aftermath of war, slow burn, cooking, women's lives]
  minAge: 15
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Safekeep by Yael van der Wouden
    - Still Life by Sarah Winman
    - The Marriage Portrait by Maggie O'Farrell
    - In Memoriam by Alice Winn
  blurb: In 1920 a young English journalist reaches the Provence farmhouse of a tyrannical, reclusive painter and is allowed to stay if he will model. He grows more curious about Ettie, the silent niece who arranges the fruit and cleans the brushes.

- title: Days Without End
  author: Sebastian Barry
  authorCountry: Ireland
  year: 2016
  pages: 259
  language: en
  reach: 3
  tags: [historical-fiction, literary, western, emotional, dark, medium-paced, war, lgbtq, found-family, adult]
  places: [the American West, Tennessee]
  periods: [the American Civil War, the Old West]
  subjects: [gay love, soldiers, found family, Indigenous peoples, gender, lyrical prose]
  prizes: [Walter Scott Prize 2017]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, racism, child-death]
  readAlikes:
    - Blood Meridian by Cormac McCarthy
    - In the Distance by Hernan Diaz
    - Cold Mountain by Charles Frazier
    - Brokeback Mountain by Annie Proulx
    - In Memoriam by Alice Winn
  blurb: Thomas McNulty, a famine orphan from Sligo, meets John Cole under a hedge. They dance in frocks for miners, then soldier through the Indian wars and the Civil War, and make a family with a Sioux girl whose people they helped to kill.

- title: Golden Hill
  author: Francis Spufford
  authorCountry: England
  year: 2016
  pages: 344
  language: en
  reach: 3
  tags: [historical-fiction, literary, twisty, funny, medium-paced, adult]
  places: [New York City]
  periods: [the 18th century]
  subjects: [secret identity, money, picaresque, slavery, banter, twist ending]
  minAge: 16
  heat: open-door
  contentNotes: [violence, racism, death]
  readAlikes:
    - The Luminaries by Eleanor Catton
    - Tom Jones by Henry Fielding
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
    - Fingersmith by Sarah Waters
    - Washington Black by Esi Edugyan
  blurb: In 1746 a charming Mr Smith lands in the small town of New York with a bill for a thousand pounds and declines to say what it is for. In the sixty days it takes to verify, he manages a rooftop chase, prison, a duel and a very rude young woman.

- title: Light Perpetual
  author: Francis Spufford
  authorCountry: England
  year: 2021
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, emotional, slow-paced, class, music, adult]
  places: [London]
  periods: [the 20th century]
  subjects: [a whole life, working-class life, multiple viewpoints, fate, music, redemption]
  minAge: 16
  contentNotes: [child-death, racism, violence, eating-disorder]
  readAlikes:
    - Life After Life by Kate Atkinson
    - The End of Days by Jenny Erpenbeck
    - 4 3 2 1 by Paul Auster
    - Lessons by Ian McEwan
    - Girl, Woman, Other by Bernardine Evaristo
  blurb: In 1944 a V-2 hits a south London Woolworths and five children are killed. Suppose it had missed. They are visited every fifteen years in the lives they would have had, as typesetter, singer, swindler, bus conductor and skinhead's wife.

- title: V2
  author: Robert Harris
  authorCountry: England
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [historical-fiction, thriller, tense, fast-paced, war, adult]
  places: [Netherlands, Belgium, London]
  periods: [the Second World War]
  subjects: [engineering, women in war, Nazi Germany, mathematics, race against time, scientists]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Rose Code by Kate Quinn
    - All the Light We Cannot See by Anthony Doerr
    - Transcription by Kate Atkinson
    - The Diamond Eye by Kate Quinn
    - Winter of the World by Ken Follett
  blurb: In November 1944 an engineer who dreamed of the Moon is firing rockets at London from a Dutch wood. A WAAF officer who survived one is sent to Belgium with a slide rule, and has six minutes after each launch to work out where he is.

- title: A Place of Greater Safety
  author: Hilary Mantel
  authorCountry: England
  year: 1992
  pages: 872
  language: en
  reach: 3
  tags: [historical-fiction, literary, tense, challenging, slow-paced, friendship, adult]
  places: [Paris]
  periods: [the French Revolution]
  subjects: [revolution, real historical figures, political intrigue, male friendship, power, betrayal]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, gore]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - A Tale of Two Cities by Charles Dickens
    - I, Claudius by Robert Graves
    - War and Peace by Leo Tolstoy
    - Act of Oblivion by Robert Harris
  blurb: "Three provincial lawyers come to Paris: Danton, who has debts, Robespierre, who opposes the death penalty, and Camille Desmoulins, who stammers except before a mob. They make a revolution and for a while remain friends."

- title: The Gift of Rain
  author: Tan Twan Eng
  authorCountry: Malaysia
  year: 2007
  pages: 448
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, emotional, slow-paced, war, family, adult]
  places: [Malaysia]
  periods: [the Second World War]
  subjects: [occupation, mentors, betrayal, martial arts, identity, fate]
  minAge: 16
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - The Storm We Made by Vanessa Chan
    - The Narrow Road to the Deep North by Richard Flanagan
    - An Artist of the Floating World by Kazuo Ishiguro
    - Pachinko by Min Jin Lee
    - The Night Tiger by Yangsze Choo
  blurb: Philip Hutton, half English and half Chinese, belongs nowhere in Penang until a Japanese diplomat offers to teach him aikido. In return he shows his master all over the island. When the invasion comes, he sees what the photographs were for.

- title: Haven
  author: Emma Donoghue
  authorCountry: Ireland
  year: 2022
  pages: 272
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, tense, slow-paced, survival, adult]
  places: [Ireland]
  periods: [the Middle Ages]
  subjects: [island, survival, religious extremism, convent or monastery, faith and doubt, birds]
  minAge: 15
  contentNotes: [animal-death, death]
  readAlikes:
    - Matrix by Lauren Groff
    - Clear by Carys Davies
    - The Vaster Wilds by Lauren Groff
    - Isola by Allegra Goodman
    - The Name of the Rose by Umberto Eco
  blurb: In seventh-century Ireland a holy man dreams of an island and takes two monks, one old and one young, to find it. It is a bare rock covered in birds. They would like to see about food and shelter; he wants a cross carved first.

- title: Learned by Heart
  author: Emma Donoghue
  authorCountry: Ireland
  year: 2023
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, sad, slow-paced, lgbtq, school, coming-of-age, adult]
  places: [Yorkshire]
  periods: [the 19th century]
  subjects: [sapphic love, boarding school, first love, real historical figures, asylum, outsider]
  minAge: 16
  heat: open-door
  contentNotes: [racism]
  readAlikes:
    - Tipping the Velvet by Sarah Waters
    - Fingersmith by Sarah Waters
    - Matrix by Lauren Groff
    - Jane Eyre by Charlotte Brontë
    - Sunburn by Chloe Michelle Howarth
  blurb: "York, 1805: Eliza Raine, an heiress born in Madras, sleeps alone in a school attic until she is made to share it with a swaggering know-all called Anne Lister. Ten years later she is still writing to her, from an asylum."

- title: The Good People
  author: Hannah Kent
  authorCountry: Australia
  year: 2016
  pages: 384
  language: en
  reach: 2
  tags: [historical-fiction, literary, dark, atmospheric, slow-paced, grief, adult]
  places: [Ireland]
  periods: [the 19th century]
  subjects: [folklore, based on a true story, village life, disability, poverty, grief]
  minAge: 16
  contentNotes: [child-abuse, child-death, death, domestic-abuse]
  readAlikes:
    - The Mercies by Kiran Millwood Hargrave
    - Year of Wonders by Geraldine Brooks
    - The Essex Serpent by Sarah Perry
    - The Familiars by Stacey Halls
    - The Snow Child by Eowyn Ivey
  blurb: "County Kerry, 1825: newly widowed Nóra is left with a grandson who once walked and talked and now only screams. The valley says changeling. With her young maid she goes to old Nance, who knows ways of making the fairies take back their own."

- title: The Foundling
  author: Stacey Halls
  authorCountry: England
  alsoKnownAs:
    - The Lost Orphan by Stacey Halls
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, emotional, atmospheric, medium-paced, family, class, adult]
  places: [London]
  periods: [the 18th century]
  subjects: [motherhood, social class, secret identity, servants, orphans, poverty]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Miniaturist by Jessie Burton
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
    - The Lost Apothecary by Sarah Penner
    - The Square of Sevens by Laura Shepherd-Robinson
    - The Light Between Oceans by M.L. Stedman
  blurb: Bess, a shrimp seller, saves for six years to reclaim her baby from the Foundling Hospital and is told that she collected the child herself, long ago. Not far away, a widow who hardly leaves her house is persuaded to hire a nursemaid.

- title: Mrs England
  author: Stacey Halls
  authorCountry: England
  year: 2021
  pages: 432
  language: en
  reach: 3
  tags: [historical-fiction, gothic, atmospheric, tense, medium-paced, marriage, adult]
  places: [Yorkshire]
  periods: [the 1900s]
  subjects: [servants, troubled marriage, gaslighting, family secrets, country house, hidden past]
  minAge: 15
  contentNotes: [domestic-abuse, child-abuse, death]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - The Tenant of Wildfell Hall by Anne Brontë
    - Jane Eyre by Charlotte Brontë
    - The Miniaturist by Jessie Burton
    - The Thirteenth Tale by Diane Setterfield
  blurb: In 1904 a Norland nurse takes charge of a Yorkshire mill owner's four children. The master is charming, the mistress vague and locked in at night for her own good. Ruby, who does not open her own father's letters, is slow to see why.

- title: A Single Thread
  author: Tracy Chevalier
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, reflective, hopeful, slow-paced, friendship, feminism, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [women's lives, starting over, female friendship, aftermath of war, community, forbidden love]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, homophobia, death]
  readAlikes:
    - Small Pleasures by Clare Chambers
    - The Dictionary of Lost Words by Pip Williams
    - Excellent Women by Barbara Pym
    - The Paying Guests by Sarah Waters
    - The Chilbury Ladies' Choir by Jennifer Ryan
  blurb: Violet Speedwell, thirty-eight and left surplus by the war, escapes her mother for a typist's wage in Winchester. She joins the women embroidering kneelers for the cathedral, and meets a bell-ringer who is unfortunately married.

- title: The Doll Factory
  author: Elizabeth Macneal
  authorCountry: Scotland
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, gothic, dark, tense, medium-paced, art, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [obsession, painting, stalking, sisters, kidnapping, women's lives]
  minAge: 16
  heat: open-door
  contentNotes: [violence, animal-death, child-death]
  readAlikes:
    - The Miniaturist by Jessie Burton
    - Fingersmith by Sarah Waters
    - The Essex Serpent by Sarah Perry
    - Perfume by Patrick Süskind
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
  blurb: Iris paints dolls' faces until a Pre-Raphaelite asks her to model, and she agrees in return for lessons. As the Great Exhibition goes up she also meets a lonely taxidermist, for a moment. She forgets it, and he prepares his cellar.

- title: The Confessions of Frannie Langton
  author: Sara Collins
  authorCountry: Jamaica
  year: 2019
  pages: 384
  language: en
  reach: 2
  tags: [historical-fiction, gothic, mystery, dark, atmospheric, medium-paced, race, lgbtq, adult]
  places: [London, Jamaica]
  periods: [the 19th century]
  subjects: [slavery, sapphic love, murder, servants, human experiments, courtroom drama]
  minAge: 17
  heat: open-door
  contentNotes: [racism, violence, addiction, torture, pregnancy-loss]
  readAlikes:
    - Alias Grace by Margaret Atwood
    - Fingersmith by Sarah Waters
    - Washington Black by Esi Edugyan
    - Wide Sargasso Sea by Jean Rhys
    - Burial Rites by Hannah Kent
  blurb: In 1826 a Jamaican maid is tried at the Old Bailey for killing her master and the mistress she loved. She cannot remember the night. She can remember the plantation, and the experiments she was taught to read in order to assist.

- title: The Shadow King
  author: Maaza Mengiste
  authorCountry: Ethiopia
  year: 2019
  pages: 428
  language: en
  reach: 2
  tags: [historical-fiction, literary, dark, challenging, slow-paced, war, feminism, adult]
  places: [Ethiopia]
  periods: [the 1930s]
  subjects: [women in war, colonialism, fascism, photography, lyrical prose, servants]
  minAge: 17
  contentNotes: [sexual-violence, violence, torture, racism]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Afterlives by Abdulrazak Gurnah
    - At Night All Blood Is Black by David Diop
    - The Silence of the Girls by Pat Barker
    - Cutting for Stone by Abraham Verghese
  blurb: As Mussolini invades, Hirut, an orphaned servant, wants her father's rifle back and a chance to use it. With the Emperor fled to Bath, she notices that a peasant musician looks just like him, and becomes the impostor's guard.

- title: The Fortune Men
  author: Nadifa Mohamed
  authorCountry: Somalia
  year: 2021
  pages: 384
  language: en
  reach: 2
  tags: [historical-fiction, literary, sad, emotional, medium-paced, race, courtroom, migration, adult]
  places: [Wales]
  periods: [the 1950s]
  subjects: [wrongful conviction, based on a true story, racism, prison, Muslim life, immigration]
  minAge: 16
  contentNotes: [racism, violence, death]
  readAlikes:
    - The Nickel Boys by Colson Whitehead
    - Small Island by Andrea Levy
    - If Beale Street Could Talk by James Baldwin
    - Burial Rites by Hannah Kent
    - The Lonely Londoners by Sam Selvon
  blurb: "Cardiff, 1952: a shopkeeper's throat is cut in Tiger Bay and the police settle on Mahmood Mattan, Somali seaman, gambler and father of three. He is not much worried, being innocent and having heard so much about British justice."

- title: The Winter Soldier
  author: Daniel Mason
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, war, medicine, adult]
  places: [Eastern Europe, Vienna]
  periods: [the First World War]
  subjects: [doctors and nurses, war, guilt, love, trauma, winter]
  minAge: 16
  heat: open-door
  contentNotes: [gore, violence, torture, death]
  readAlikes:
    - Doctor Zhivago by Boris Pasternak
    - A Farewell to Arms by Ernest Hemingway
    - The English Patient by Michael Ondaatje
    - Birdsong by Sebastian Faulks
    - A Constellation of Vital Phenomena by Anthony Marra
  blurb: A Viennese medical student who has barely touched a patient is posted to a church in the Carpathians and finds he is the only doctor. A nun with a rifle teaches him to amputate. Then a soldier is brought in without a mark on him.

- title: The Dance Tree
  author: Kiran Millwood Hargrave
  authorCountry: England
  year: 2022
  pages: 304
  language: en
  reach: 2
  tags: [historical-fiction, atmospheric, emotional, medium-paced, feminism, lgbtq, adult]
  places: [France]
  periods: [the 16th century]
  subjects: [women's lives, pregnancy, forbidden love, based on a true story, religious extremism, female friendship]
  minAge: 16
  heat: open-door
  contentNotes: [pregnancy-loss, homophobia, violence, death, racism]
  readAlikes:
    - Hamnet by Maggie O'Farrell
    - The Familiars by Stacey Halls
    - Year of Wonders by Geraldine Brooks
    - Weyward by Emilia Hart
    - Matrix by Lauren Groff
  blurb: "Strasbourg, 1518: a starving woman starts to dance in the heat and hundreds join her. Outside the city Lisbet, pregnant after many losses, keeps bees and wonders what her sister-in-law did to earn seven years' penance in the mountains."

- title: The House of Fortune
  author: Jessie Burton
  authorCountry: England
  year: 2022
  pages: 400
  language: en
  series: The Miniaturist
  position: 2
  reach: 2
  tags: [historical-fiction, atmospheric, emotional, medium-paced, family, coming-of-age, adult]
  places: [Amsterdam]
  periods: [the 18th century]
  subjects: [family secrets, coming of age, theatre, first love, social class, race]
  minAge: 15
  heat: closed-door
  contentNotes: [racism]
  readAlikes:
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Foundling by Stacey Halls
    - The Mermaid and Mrs Hancock by Imogen Hermes Gowar
    - The Glassmaker by Tracy Chevalier
    - The Marriage Portrait by Maggie O'Farrell
  blurb: "Amsterdam, 1705: the Brandts are selling the pictures to eat, and Nella means to save them by marrying off her niece. Thea, eighteen, prefers a scene painter at the playhouse. Then small parcels start appearing on the step again."

- title: Memoirs of Hadrian
  author: Marguerite Yourcenar
  authorCountry: France
  otherTitles:
    fr: [Mémoires d'Hadrien]
    es: [Memorias de Adriano]
    it: [Memorie di Adriano]
  year: 1951
  pages: 347
  language: en
  reach: 3
  tags: [historical-fiction, classics, literary, reflective, slow-paced, grief, lgbtq, translated, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [empire, power, mortality, real historical figures, gay love, a whole life]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, death, violence, serious-illness]
  readAlikes:
    - Augustus by John Williams
    - I, Claudius by Robert Graves
    - Meditations by Marcus Aurelius
    - Wolf Hall by Hilary Mantel
    - The Leopard by Giuseppe Tomasi di Lampedusa
  blurb: Having seen his doctor, the Emperor Hadrian writes to the young Marcus Aurelius. He goes over his wars, his preference for peace, his buildings and his insomnia, and comes at length to Antinous and what happened on the Nile.

- title: Dust Child
  author: Nguyễn Phan Quế Mai
  authorCountry: Vietnam
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, emotional, sad, medium-paced, war, family, adult]
  places: [Vietnam]
  periods: [the Vietnam War, the present day]
  subjects: [aftermath of war, veterans, sisters, identity, dual timeline, forgiveness]
  minAge: 16
  heat: open-door
  contentNotes: [racism, sexual-violence, violence, death, child-abuse]
  readAlikes:
    - The Women by Kristin Hannah
    - Pachinko by Min Jin Lee
    - The Sympathizer by Viet Thanh Nguyen
    - The Refugees by Viet Thanh Nguyen
    - The Storm We Made by Vanessa Chan
  blurb: In 1969 two sisters leave the rice fields to work in a Saigon bar. Decades later an American pilot returns with a wife who does not know whom he is looking for, while the son of a Black GI searches for any proof of his father.

- title: Shy Creatures
  author: Clare Chambers
  authorCountry: England
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, hopeful, medium-paced, mental-health, art, adult]
  places: [London]
  periods: [the 1960s]
  subjects: [asylum, family secrets, therapy, infidelity, kindness, hidden past]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, child-death, death]
  readAlikes:
    - Small Pleasures by Clare Chambers
    - The Land in Winter by Andrew Miller
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - A Single Thread by Tracy Chevalier
    - Excellent Women by Barbara Pym
  blurb: "Croydon, 1964: a silent man with a waist-length beard is found in the house where his aunts have kept him for decades. Helen, an art therapist tied up with a married psychiatrist, sees that he can draw and sets out to learn why he was hidden."

- title: Cathedral of the Sea
  author: Ildefonso Falcones
  authorCountry: Spain
  otherTitles:
    es: [La catedral del mar]
  year: 2006
  pages: 611
  language: en
  reach: 3
  tags: [historical-fiction, emotional, atmospheric, medium-paced, class, translated, adult]
  places: [Barcelona]
  periods: [the Middle Ages]
  subjects: [architecture, rags to riches, social class, fathers and sons, Jewish life]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, death, torture, racism, domestic-abuse]
  readAlikes:
    - The Pillars of the Earth by Ken Follett
    - The Physician by Noah Gordon
    - The Shadow of the Wind by Carlos Ruiz Zafón
  blurb: A runaway serf's son grows up in fourteenth-century Barcelona, carrying stone for the church of Santa Maria del Mar. He rises with its walls, high enough to interest the Inquisition.

- title: The Return
  author: Victoria Hislop
  authorCountry: England
  year: 2008
  pages: 420
  language: en
  reach: 2
  tags: [historical-fiction, emotional, sad, medium-paced, war, family, adult]
  places: [Spain]
  periods: [the Spanish Civil War, the present day]
  subjects: [civil war, dance, family secrets, dual timeline]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Fountains of Silence by Ruta Sepetys
    - A Long Petal of the Sea by Isabel Allende
    - The Sunrise by Victoria Hislop
  blurb: Sonia goes to Granada for dance lessons and falls into talk with an old café owner. He tells her of the Ramírez family, split by the Civil War, and a daughter who lived for flamenco.

- title: The Sunrise
  author: Victoria Hislop
  authorCountry: England
  year: 2014
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, emotional, tense, medium-paced, war, adult]
  places: [Cyprus]
  periods: [the 1970s]
  subjects: [hotel, war, neighbours, survival]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Island of Missing Trees by Elif Shafak
    - Captain Corelli's Mandolin by Louis de Bernières
    - Bitter Lemons by Lawrence Durrell
  blurb: Famagusta is the Mediterranean's smartest resort until the coup and invasion of 1974 empty it. Two families, one Greek Cypriot and one Turkish Cypriot, stay hidden in the abandoned city.

- title: Tulip Fever
  author: Deborah Moggach
  authorCountry: England
  year: 1999
  pages: 281
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, twisty, fast-paced, art, adult]
  places: [Amsterdam]
  periods: [the 17th century]
  subjects: [infidelity, painting, obsession, servants]
  minAge: 16
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - The Miniaturist by Jessie Burton
    - Girl with a Pearl Earring by Tracy Chevalier
    - The Birth of Venus by Sarah Dunant
  blurb: An ageing Amsterdam merchant hires a painter for a portrait with his young wife. She and the painter devise a reckless way to be together, and stake it on the price of a bulb.

- title: Pompeii
  author: Robert Harris
  authorCountry: England
  year: 2003
  pages: 278
  language: en
  reach: 3
  tags: [historical-fiction, thriller, tense, fast-paced, adult]
  places: [Naples]
  periods: [Ancient Rome]
  subjects: [disasters, engineering, race against time, corruption, geology]
  minAge: 15
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Wolf Den by Elodie Harper
    - Conclave by Robert Harris
    - I, Claudius by Robert Graves
  blurb: The aqueduct that feeds the Bay of Naples is failing, and its last engineer has vanished. His successor traces the fault to the slopes of Vesuvius, two days before the eruption.

- title: The Tuscan Child
  author: Rhys Bowen
  authorCountry: England
  year: 2018
  pages: 336
  language: en
  reach: 2
  tags: [historical-fiction, mystery, emotional, atmospheric, medium-paced, war, adult]
  places: [Tuscany]
  periods: [the Second World War, the 1970s]
  subjects: [family secrets, dual timeline, fathers and daughters, village life]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Beneath a Scarlet Sky by Mark Sullivan
    - Under the Tuscan Sun by Frances Mayes
    - The Nightingale by Kristin Hannah
  blurb: A wounded British pilot is hidden in a ruined Tuscan monastery by a woman from the village. Thirty years later his daughter finds a returned letter, and goes there to ask questions.

- title: The Cellist of Sarajevo
  author: Steven Galloway
  authorCountry: Canada
  year: 2008
  pages: 235
  language: en
  reach: 3
  tags: [historical-fiction, literary, sad, tense, medium-paced, war, music, adult]
  places: [Bosnia]
  periods: [the 1990s]
  subjects: [sieges and battles, classical music, survival, multiple viewpoints]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Black Butterflies by Priscilla Morris
    - Safe Area Goražde by Joe Sacco
    - City of Thieves by David Benioff
  blurb: A cellist plays for twenty-two days where a shell killed twenty-two people queuing for bread. One man crosses the city for water, another for a meal, and a sniper is told to keep the musician alive.

- title: Black Butterflies
  author: Priscilla Morris
  authorCountry: United Kingdom
  year: 2022
  pages: 278
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, war, art, adult]
  places: [Bosnia]
  periods: [the 1990s]
  subjects: [sieges and battles, painting, neighbours, survival]
  minAge: 14
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Cellist of Sarajevo by Steven Galloway
    - Safe Area Goražde by Joe Sacco
    - The Beekeeper of Aleppo by Christy Lefteri
  blurb: Zora, a painter, sends her family to England in spring 1992 and stays in Sarajevo, sure that the trouble will pass. The siege closes, and the ash of the burning library drifts over the city.

- title: The Kappillan of Malta
  author: Nicholas Monsarrat
  authorCountry: England
  year: 1973
  language: en
  reach: 1
  tags: [historical-fiction, emotional, inspiring, slow-paced, war, adult]
  places: [Malta]
  periods: [the Second World War]
  subjects: [clergy, sieges and battles, island, courage]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Captain Corelli's Mandolin by Louis de Bernières
    - The Winds of War by Herman Wouk
    - The Religion by Tim Willocks
  blurb: As bombs fall on Malta, Father Salvatore shelters his people in the catacombs. He keeps up their spirits with stories of the island's earlier ordeals.

- title: The Religion
  author: Tim Willocks
  authorCountry: England
  year: 2006
  pages: 618
  language: en
  reach: 2
  tags: [historical-fiction, adventure, dark, tense, medium-paced, war, adult]
  places: [Malta]
  periods: [the 16th century]
  subjects: [sieges and battles, knights, mercenaries, religion]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Gates of Fire by Steven Pressfield
    - The Last Kingdom by Bernard Cornwell
    - Shōgun by James Clavell
  blurb: In 1565 an arms dealer who was raised a janissary agrees to help a countess find her lost son. The boy is on Malta, and so is the Ottoman army.

- title: A Golden Age
  author: Tahmima Anam
  authorCountry: Bangladesh
  year: 2007
  pages: 276
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, tense, medium-paced, war, family, adult]
  places: [Bangladesh]
  periods: [the 1970s]
  subjects: [motherhood, revolution, women in war, the Resistance]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Brotherless Night by V.V. Ganeshananthan
    - The Lowland by Jhumpa Lahiri
  blurb: Rehana, a Dhaka widow, lost her children once and means never to again. When both join the independence struggle of 1971, she finds guns buried in her garden.

- title: In the Shadow of the Banyan
  author: Vaddey Ratner
  authorCountry: Cambodia
  year: 2012
  pages: 322
  language: en
  reach: 2
  tags: [historical-fiction, literary, sad, emotional, medium-paced, war, adult]
  places: [Cambodia]
  periods: [the 1970s]
  subjects: [genocide, fathers and daughters, child narrator, survival]
  minAge: 15
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - First They Killed My Father by Loung Ung
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - Never Fall Down by Patricia McCormick
  blurb: Raami is seven when the Khmer Rouge drive her royal family out of Phnom Penh. Through four years of labour and hunger she holds on to her father's poems and stories.

- title: Wolf of the Plains
  author: Conn Iggulden
  authorCountry: England
  alsoKnownAs:
    - "Genghis: Birth of an Empire by Conn Iggulden"
  year: 2007
  language: en
  series: Conqueror
  position: 1
  reach: 3
  tags: [historical-fiction, adventure, tense, fast-paced, war, adult]
  places: [Mongolia]
  periods: [the Middle Ages]
  subjects: [real historical figures, survival, revenge, brothers]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, torture]
  readAlikes:
    - The Last Kingdom by Bernard Cornwell
    - Genghis Khan and the Making of the Modern World by Jack Weatherford
    - Gates of Fire by Steven Pressfield
  blurb: When his father is murdered, young Temujin and his family are left on the steppe to die. He lives, gathers other outcasts and begins to become Genghis Khan.

- title: The Piano Teacher
  author: Janice Y.K. Lee
  authorCountry: Hong Kong
  year: 2009
  pages: 328
  language: en
  reach: 2
  tags: [historical-fiction, atmospheric, sad, medium-paced, war, adult]
  places: [Hong Kong]
  periods: [the Second World War, the 1950s]
  subjects: [occupation, infidelity, dual timeline, betrayal]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, torture, sexual-violence]
  readAlikes:
    - The Painted Veil by W. Somerset Maugham
    - The Gift of Rain by Tan Twan Eng
    - Tai-Pan by James Clavell
  blurb: A newly married Englishwoman teaches piano to a rich Hong Kong family in 1952 and takes up with their driver. He has never got over the woman he loved when the Japanese came.

- title: Tai-Pan
  author: James Clavell
  authorCountry: United Kingdom
  year: 1966
  pages: 727
  language: en
  reach: 3
  tags: [historical-fiction, adventure, tense, medium-paced, adult]
  places: [Hong Kong]
  periods: [the 19th century]
  subjects: [trade, empire, ambition, culture clash]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, torture, racism]
  readAlikes:
    - Shōgun by James Clavell
    - Hawaii by James A. Michener
    - The Piano Teacher by Janice Y.K. Lee
  blurb: In 1841 Britain takes a barren island with a fine harbour. Dirk Struan, opium trader, means to build a dynasty there if his old enemy, malaria and the typhoons allow.

- title: The Glass Palace
  author: Amitav Ghosh
  authorCountry: India
  year: 2000
  pages: 552
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, emotional, slow-paced, family, war, adult]
  places: [Myanmar, India, Malaysia]
  periods: [the 19th century, the 20th century]
  subjects: [family saga, colonialism, exile, trade]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, racism, suicide]
  readAlikes:
    - Burmese Days by George Orwell
    - The Covenant of Water by Abraham Verghese
    - The Gift of Rain by Tan Twan Eng
  blurb: An Indian orphan in Mandalay sees the British depose Burma's king in 1885, and glimpses a maid he cannot forget. Their families follow teak, rubber and war through a century.

- title: The Piano Tuner
  author: Daniel Mason
  authorCountry: United States
  year: 2002
  pages: 317
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, reflective, slow-paced, music, adult]
  places: [Myanmar]
  periods: [the Victorian era]
  subjects: [journey, colonialism, music, jungle]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Heart of Darkness by Joseph Conrad
    - The Glass Palace by Amitav Ghosh
    - Burmese Days by George Orwell
  blurb: In 1886 the War Office sends a shy Londoner to tune a grand piano in the Shan hills. Its owner is an army surgeon who makes peace with music, and whom his superiors distrust.

- title: How We Disappeared
  author: Jing-Jing Lee
  authorCountry: Singapore
  year: 2019
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, sad, emotional, medium-paced, war, adult]
  places: [Singapore]
  periods: [the Second World War, the present day]
  subjects: [occupation, women in war, family secrets, dual timeline]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Storm We Made by Vanessa Chan
    - Pachinko by Min Jin Lee
    - The Great Reclamation by Rachel Heng
  blurb: Wang Di was taken from her Singapore village to a Japanese military brothel, and has kept silent for nearly sixty years. A boy of twelve, chasing his grandmother's last words, is on his way to her.

- title: The Great Reclamation
  author: Rachel Heng
  authorCountry: Singapore
  year: 2023
  pages: 464
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, emotional, slow-paced, adult]
  places: [Singapore]
  periods: [the 20th century]
  subjects: [coming of age, first love, colonialism, village life]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - How We Disappeared by Jing-Jing Lee
    - Pachinko by Min Jin Lee
    - The House of Doors by Tan Twan Eng
  blurb: A fisherman's gentle son can find islands that nobody else sees. As Singapore wins independence and starts filling in the sea, he joins the government men, and the girl he loves opposes them.

- title: Green Island
  author: Shawna Yang Ryan
  authorCountry: United States
  year: 2016
  pages: 400
  language: en
  reach: 2
  tags: [historical-fiction, literary, sad, emotional, medium-paced, family, adult]
  places: [Taiwan, California]
  periods: [the 20th century]
  subjects: [dictatorship, fathers and daughters, betrayal, immigration]
  minAge: 16
  contentNotes: [torture, violence, death]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Human Acts by Han Kang
    - The Stolen Bicycle by Wu Ming-Yi
  blurb: A Taipei doctor delivers his daughter as the 1947 uprising begins, and is soon taken away for eleven years. Grown up and living in California, she faces the choice that broke him.

- title: If You Leave Me
  author: Crystal Hana Kim
  authorCountry: United States
  year: 2018
  pages: 417
  language: en
  reach: 2
  tags: [historical-fiction, emotional, sad, medium-paced, war, adult]
  places: [South Korea]
  periods: [the Korean War, the 1960s]
  subjects: [love triangle, refugees, motherhood, aftermath of war]
  minAge: 16
  heat: open-door
  contentNotes: [death, violence]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Island of Sea Women by Lisa See
    - Beasts of a Little Land by Juhea Kim
  blurb: Haemi, sixteen and a refugee in Busan, slips out at night with her oldest friend. His richer cousin can feed her family, and the choice she makes marks them all.

- title: The Birthday Boys
  author: Beryl Bainbridge
  authorCountry: England
  year: 1991
  pages: 189
  language: en
  reach: 2
  tags: [historical-fiction, literary, sad, atmospheric, medium-paced, adult]
  places: [Antarctica]
  periods: [the 1910s]
  subjects: [polar exploration, real historical figures, multiple viewpoints, male friendship]
  minAge: 14
  contentNotes: [death, animal-death]
  readAlikes:
    - The Worst Journey in the World by Apsley Cherry-Garrard
    - The Terror by Dan Simmons
    - Endurance by Alfred Lansing
  blurb: The five men who reached the Pole with Scott's expedition each tell a stage of it. They are brave, boyish and badly prepared, and Oates speaks last.

- title: Island Beneath the Sea
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [La isla bajo el mar]
  year: 2009
  pages: 457
  language: en
  reach: 3
  tags: [historical-fiction, emotional, atmospheric, medium-paced, translated, adult]
  places: [Haiti, New Orleans]
  periods: [the 18th century]
  subjects: [slavery, revolution, motherhood, race]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, racism, death, child-abuse]
  readAlikes:
    - The Book of Night Women by Marlon James
    - Daughter of Fortune by Isabel Allende
    - The Book of Negroes by Lawrence Hill
  blurb: Zarité is bought as a child for a sugar planter in Saint-Domingue. When the enslaved rise she saves him for her children's sake, and must pursue her promised freedom to New Orleans.

- title: The Book of Night Women
  author: Marlon James
  authorCountry: Jamaica
  year: 2009
  pages: 417
  language: en
  reach: 3
  tags: [historical-fiction, literary, dark, challenging, medium-paced, race, adult]
  places: [Jamaica]
  periods: [the 18th century]
  subjects: [slavery, rebellion, female rage, racism]
  minAge: 18
  contentNotes: [sexual-violence, torture, gore, violence, death, racism, child-death, child-abuse]
  readAlikes:
    - Beloved by Toni Morrison
    - The Underground Railroad by Colson Whitehead
    - The Long Song by Andrea Levy
  blurb: Lilith is born on a Jamaican sugar estate with her overseer father's green eyes. Six women who meet at night to plan a revolt think that she may be of use.

- title: The Long Song
  author: Andrea Levy
  authorCountry: England
  year: 2010
  pages: 313
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, funny, medium-paced, race, adult]
  places: [Jamaica]
  periods: [the 19th century]
  subjects: [slavery, mothers and sons, unreliable narrator, rebellion]
  prizes: [Walter Scott Prize 2011]
  minAge: 16
  contentNotes: [sexual-violence, violence, racism, death, suicide]
  readAlikes:
    - Small Island by Andrea Levy
    - The Book of Night Women by Marlon James
    - Washington Black by Esi Edugyan
  blurb: Old Miss July writes of her life on a plantation through the last years of slavery and the first of freedom. Her son, who is printing it, keeps objecting to what she leaves out.

- title: The Colony of Unrequited Dreams
  author: Wayne Johnston
  authorCountry: Canada
  year: 1998
  pages: 562
  language: en
  reach: 2
  tags: [historical-fiction, literary, funny, atmospheric, slow-paced, adult]
  places: [Newfoundland]
  periods: [the 20th century]
  subjects: [real historical figures, ambition, unrequited love, politics]
  minAge: 15
  contentNotes: [death, addiction]
  readAlikes:
    - The Shipping News by Annie Proulx
    - All the King's Men by Robert Penn Warren
    - Fall on Your Knees by Ann-Marie MacDonald
  blurb: Joe Smallwood rises from a drunkard's house to lead Newfoundland into Canada. He is shadowed all the way by Sheilagh Fielding, a caustic columnist with a history of her own to write.

- title: The Egyptian
  author: Mika Waltari
  authorCountry: Finland
  otherTitles:
    fi: [Sinuhe egyptiläinen]
  year: 1945
  pages: 512
  language: en
  reach: 3
  tags: [historical-fiction, classics, atmospheric, reflective, slow-paced, translated, adult]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [doctors and nurses, a whole life, court intrigue, religion]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Physician by Noah Gordon
    - I, Claudius by Robert Graves
    - River God by Wilbur Smith
  blurb: Sinuhe, a foundling turned physician, ruins himself for a courtesan and wanders to Babylon and Crete. He returns to serve Akhenaten, whose one god is tearing Egypt apart.

- title: River God
  author: Wilbur Smith
  authorCountry: South Africa
  year: 1993
  pages: 530
  language: en
  series: Ancient Egypt
  position: 1
  reach: 3
  tags: [historical-fiction, adventure, tense, fast-paced, war, adult]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [court intrigue, slavery, forbidden love, sieges and battles]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, sexual-violence, death]
  readAlikes:
    - The Egyptian by Mika Waltari
    - Nefertiti by Michelle Moran
    - Shōgun by James Clavell
  blurb: Taita, a eunuch slave, is by his own account a genius at everything. He guards his mistress and her soldier lover as chariots overrun Egypt and the court flees up the Nile.

- title: Nefertiti
  author: Michelle Moran
  authorCountry: United States
  year: 2007
  pages: 463
  language: en
  reach: 3
  tags: [historical-fiction, atmospheric, emotional, fast-paced, court-intrigue, adult]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [sisters, court intrigue, real historical figures, kings and queens]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, pregnancy-loss, violence]
  readAlikes:
    - The Other Boleyn Girl by Philippa Gregory
    - The Red Tent by Anita Diamant
    - The Egyptian by Mika Waltari
  blurb: Nefertiti is married to an unstable prince in the hope that she will steady him. Her sister, who wants only a garden and a general, watches her urge him on instead.

- title: The Talisman
  author: Walter Scott
  authorCountry: Scotland
  year: 1825
  language: en
  reach: 2
  tags: [classics, historical-fiction, adventure, atmospheric, medium-paced, adult]
  places: [Palestine]
  periods: [the Crusades]
  subjects: [knights, disguise, real historical figures, culture clash]
  minAge: 13
  heat: none
  contentNotes: [violence, racism, death]
  readAlikes:
    - Ivanhoe by Walter Scott
    - The Three Musketeers by Alexandre Dumas
    - The Book of Saladin by Tariq Ali
  blurb: Richard the Lionheart lies sick while his allies quarrel. A poor Scottish knight brings a Saracen doctor to the camp, and neither man is what he appears.

- title: The Book of Saladin
  author: Tariq Ali
  authorCountry: Pakistan
  year: 1998
  pages: 367
  language: en
  reach: 1
  tags: [historical-fiction, literary, reflective, atmospheric, slow-paced, adult]
  places: [Cairo, Syria]
  periods: [the Crusades]
  subjects: [real historical figures, Islam, court intrigue, war]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Lions of Al-Rassan by Guy Gavriel Kay
    - My Name Is Red by Orhan Pamuk
    - The Crusades Through Arab Eyes by Amin Maalouf
  blurb: Saladin hires a Jewish scribe to take down his memoirs, with leave to question his wife and old retainers. The story moves from Cairo to Damascus and on to the retaking of Jerusalem.

- title: The Sunne in Splendour
  author: Sharon Kay Penman
  authorCountry: United States
  year: 1982
  pages: 936
  language: en
  reach: 3
  tags: [historical-fiction, emotional, sad, slow-paced, war, adult]
  places: [England]
  periods: [the Wars of the Roses]
  subjects: [kings and queens, real historical figures, brothers, succession struggle]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The White Queen by Philippa Gregory
    - The Daughter of Time by Josephine Tey
    - Wolf Hall by Hilary Mantel
  blurb: Richard, youngest son of York, grows up devoted to his dazzling brother Edward and to Anne Neville. Penman's Richard III is a loyal man undone by a crown and libelled by the winners.

- title: Stormbird
  author: Conn Iggulden
  authorCountry: England
  year: 2013
  pages: 480
  language: en
  series: Wars of the Roses
  position: 1
  reach: 2
  tags: [historical-fiction, tense, fast-paced, war, adult]
  places: [England, France]
  periods: [the Wars of the Roses]
  subjects: [succession struggle, kings and queens, rebellion, sieges and battles]
  minAge: 16
  contentNotes: [violence, death, torture]
  readAlikes:
    - The White Queen by Philippa Gregory
    - The Sunne in Splendour by Sharon Kay Penman
    - The Last Kingdom by Bernard Cornwell
  blurb: Frail Henry VI buys a truce and a French bride with English land. The settlers fight, Kent marches on London and the Duke of York sees his chance.

- title: Musashi
  author: Eiji Yoshikawa
  authorCountry: Japan
  otherTitles:
    ja: [宮本武蔵]
  year: 1939
  pages: 970
  language: en
  reach: 3
  tags: [historical-fiction, adventure, classics, inspiring, medium-paced, translated, adult]
  places: [Japan]
  periods: [the Edo period]
  subjects: [samurai, martial arts, training, real historical figures]
  minAge: 15
  heat: none
  contentNotes: [violence, death, sexual-violence, suicide]
  readAlikes:
    - Shōgun by James Clavell
    - Vagabond, Vol. 1 by Takehiko Inoue
    - A Hero Born by Jin Yong
  blurb: A wild youth crawls from the losing side at Sekigahara and resolves to master the sword. He wanders Japan from duel to duel, towards a rival waiting on an island.

- title: My Dear Hamilton
  author: Stephanie Dray
  coAuthors: [Laura Kamoie]
  authorCountry: United States
  year: 2018
  pages: 641
  language: en
  reach: 3
  tags: [historical-fiction, emotional, medium-paced, marriage, adult]
  places: [New York State]
  periods: [the American Revolution]
  subjects: [real historical figures, marriage, forgotten women, politics]
  minAge: 16
  heat: open-door
  contentNotes: [death, violence, pregnancy-loss]
  readAlikes:
    - Alexander Hamilton by Ron Chernow
    - The Aviator's Wife by Melanie Benjamin
    - 1776 by David McCullough
  blurb: Eliza Schuyler, a general's daughter, marries Washington's penniless aide in the midst of war. She lives through his scandal and his duel, and has fifty years to decide what he was.

- title: Rise to Rebellion
  author: Jeff Shaara
  authorCountry: United States
  year: 2001
  pages: 500
  language: en
  reach: 2
  tags: [historical-fiction, informative, tense, medium-paced, war, adult]
  places: [Boston, Philadelphia]
  periods: [the American Revolution]
  subjects: [revolution, real historical figures, multiple viewpoints, politics]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Killer Angels by Michael Shaara
    - 1776 by David McCullough
    - John Adams by David McCullough
  blurb: From the Boston Massacre to the Declaration, a quarrel over taxes becomes a war. It is seen through Adams, Franklin, Washington and the British general Gage.

- title: The Kitchen Boy
  author: Robert Alexander
  authorCountry: United States
  year: 2003
  pages: 229
  language: en
  reach: 2
  tags: [historical-fiction, sad, twisty, fast-paced, adult]
  places: [Russia]
  periods: [the Russian Revolution]
  subjects: [monarchy, real historical figures, servants, unreliable narrator]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - I Was Anastasia by Ariel Lawhon
    - Nicholas and Alexandra by Robert K. Massie
    - A Gentleman in Moscow by Amor Towles
  blurb: An old man in America records what he saw as a servant in the Romanovs' last prison. He carried their secret notes, and he is still not telling all of it.

- title: The Inheritors
  author: William Golding
  authorCountry: England
  year: 1955
  pages: 233
  language: en
  reach: 2
  tags: [literary, classics, historical-fiction, sad, challenging, slow-paced, adult]
  periods: [prehistory]
  subjects: [human origins, what makes us human, survival, extinction]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Clan of the Cave Bear by Jean M. Auel
    - Lord of the Flies by William Golding
    - Riddley Walker by Russell Hoban
  blurb: A small band of Neanderthals returns to its summer cave and finds new people across the water. Lok watches them with delight, not understanding why his family keeps disappearing.

- title: Carter Beats the Devil
  author: Glen David Gold
  authorCountry: United States
  year: 2001
  pages: 483
  language: en
  reach: 2
  tags: [historical-fiction, mystery, adventure, twisty, medium-paced, adult]
  places: [San Francisco]
  periods: [the 1920s]
  subjects: [stage magic, real historical figures, conspiracy, inventions]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Amazing Adventures of Kavalier & Clay by Michael Chabon
    - The Prestige by Christopher Priest
    - Water for Elephants by Sara Gruen
  blurb: President Harding takes part in Carter the Great's finale and dies a few hours later. With the Secret Service after him and the cinema taking his audience, Carter needs his best trick yet.

- title: Half-Blood Blues
  author: Esi Edugyan
  authorCountry: Canada
  year: 2011
  pages: 343
  language: en
  reach: 3
  tags: [historical-fiction, literary, atmospheric, sad, medium-paced, music, race, adult]
  places: [Berlin, Paris]
  periods: [the Second World War, the 1990s]
  subjects: [jazz, betrayal, jealousy, Nazi Germany]
  prizes: [Giller Prize 2011]
  minAge: 16
  contentNotes: [racism, violence, death]
  readAlikes:
    - Washington Black by Esi Edugyan
    - Coming Through Slaughter by Michael Ondaatje
    - All the Light We Cannot See by Anthony Doerr
  blurb: A brilliant Black German trumpeter is arrested in a Paris café in 1940, with his bassist looking on. Fifty years later the bassist is invited to Berlin, and has to say what he did.

- title: Music of the Ghosts
  author: Vaddey Ratner
  authorCountry: Cambodia
  year: 2017
  pages: 324
  language: en
  reach: 1
  tags: [historical-fiction, literary, sad, reflective, slow-paced, music, adult]
  places: [Cambodia]
  periods: [the present day, the 1970s]
  subjects: [genocide, homecoming, forgiveness, fathers and daughters]
  minAge: 16
  contentNotes: [torture, violence, death, child-death]
  readAlikes:
    - In the Shadow of the Banyan by Vaddey Ratner
    - First They Killed My Father by Loung Ung
    - Afterparties by Anthony Veasna So
  blurb: Teera returns to Cambodia for the first time since she fled as a child. An old musician has written to say that he knew her father in a Khmer Rouge prison.

- title: A Song to Drown Rivers
  author: Ann Liang
  authorCountry: Australia
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [historical-fiction, romance, sad, emotional, medium-paced, court-intrigue, adult]
  places: [China]
  periods: [Ancient China]
  subjects: [spies, retelling, doomed love, court intrigue, revenge]
  minAge: 15
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - She Who Became the Sun by Shelley Parker-Chan
    - Daughter of the Moon Goddess by Sue Lynn Tan
    - The Song of Achilles by Madeline Miller
  blurb: Xishi is so beautiful that her kingdom trains her as a weapon and gives her to the enemy king. She is to ruin him from within, and forget the adviser who taught her how.

- title: The Last Neanderthal
  author: Claire Cameron
  authorCountry: Canada
  year: 2017
  pages: 277
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, reflective, medium-paced, survival, adult]
  places: [France]
  periods: [prehistory, the present day]
  subjects: [human origins, motherhood, archaeology, dual timeline]
  minAge: 16
  contentNotes: [death, violence, child-death, animal-death]
  readAlikes:
    - The Clan of the Cave Bear by Jean M. Auel
    - The Inheritors by William Golding
    - Kindred by Rebecca Wragg Sykes
  blurb: Forty thousand years ago, a pregnant girl is left alone with a foundling as winter comes. In the present, a pregnant archaeologist races to finish digging up her bones.

- title: Shane
  author: Jack Schaefer
  authorCountry: United States
  year: 1949
  language: en
  reach: 3
  tags: [western, classics, tense, atmospheric, fast-paced, adult]
  places: [Wyoming]
  periods: [the Old West]
  subjects: [cowboys, frontier life, hidden past, child narrator]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - True Grit by Charles Portis
    - Lonesome Dove by Larry McMurtry
    - The Virginian by Owen Wister
  blurb: A quiet stranger rides into a Wyoming valley and stays to work for a homesteader. The farmer's boy worships him, and wonders why he keeps his gun put away.
