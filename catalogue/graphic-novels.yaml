- title: "Heartstopper: Volume One"
  author: Alice Oseman
  authorCountry: England
  year: 2018
  pages: 288
  language: en
  series: Heartstopper
  position: 1
  reach: 5
  tags: [graphic-novel, romance, cosy, hopeful, fast-paced, lgbtq, school, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, first love, friends to lovers, high school, bisexuality, bullying]
  minAge: 12
  heat: none
  contentNotes: [sexual-violence, homophobia]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - The Prince and the Dressmaker by Jen Wang
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
  blurb: Anxious, openly gay Charlie is seated next to Nick, a rugby player with the temperament of a golden retriever. Charlie assumes his crush is hopeless. Nick, meanwhile, is starting to wonder why he wants to see him all the time.

- title: "Heartstopper: Volume Two"
  author: Alice Oseman
  authorCountry: England
  year: 2019
  pages: 320
  language: en
  series: Heartstopper
  position: 2
  reach: 4
  tags: [graphic-novel, romance, cosy, hopeful, fast-paced, lgbtq, school, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, first love, coming out, bisexuality, high school, friendship]
  minAge: 12
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - The Prince and the Dressmaker by Jen Wang
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Cemetery Boys by Aiden Thomas
  blurb: Charlie is sure he has ruined everything, until Nick turns up on the doorstep in the rain. What follows involves bowling, some unpleasant rugby friends and Nick working out, at his own speed, which word fits him.

- title: "Heartstopper: Volume Three"
  author: Alice Oseman
  authorCountry: England
  year: 2020
  pages: 384
  language: en
  series: Heartstopper
  position: 3
  reach: 4
  tags: [graphic-novel, romance, hopeful, emotional, fast-paced, lgbtq, friendship, young-adult]
  places: [Paris, England]
  periods: [the present day]
  subjects: [gay love, first love, coming out, friendship, travel, high school]
  minAge: 13
  heat: none
  contentNotes: [self-harm, eating-disorder, homophobia]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - The Prince and the Dressmaker by Jen Wang
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Felix Ever After by Kacen Callender
  blurb: A school trip to Paris means shared rooms, the Louvre and very little privacy. Nick and Charlie discover that coming out has to be done over and over, and Nick notices how often Charlie skips a meal.

- title: "Heartstopper: Volume Four"
  author: Alice Oseman
  authorCountry: England
  year: 2021
  pages: 384
  language: en
  series: Heartstopper
  position: 4
  reach: 4
  tags: [graphic-novel, romance, emotional, hopeful, fast-paced, lgbtq, mental-health, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, first love, mental health, therapy, high school, friendship]
  minAge: 13
  heat: none
  contentNotes: [self-harm, eating-disorder, homophobia]
  readAlikes:
    - Turtles All the Way Down by John Green
    - The Prince and the Dressmaker by Jen Wang
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Felix Ever After by Kacen Callender
  blurb: Charlie is working up to saying three particular words, and Nick is working up to a harder conversation about food. Over a difficult year they learn that loving someone is not the same as being able to cure them.

- title: "Heartstopper: Volume Five"
  author: Alice Oseman
  authorCountry: England
  year: 2023
  pages: 336
  language: en
  series: Heartstopper
  position: 5
  reach: 4
  tags: [graphic-novel, romance, cosy, hopeful, fast-paced, lgbtq, coming-of-age, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, first love, coming of age, body image, high school, road trip]
  minAge: 14
  heat: closed-door
  contentNotes: [self-harm, eating-disorder]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Felix Ever After by Kacen Callender
    - Pumpkinheads by Rainbow Rowell
  blurb: Charlie is negotiating with his mother about sleepovers and preparing to drum in public. Nick sets off on a tour of universities and realises he has little idea who he is when Charlie is not there.

- title: Watchmen
  author: Alan Moore
  authorCountry: England
  year: 1987
  pages: 416
  language: en
  reach: 5
  tags: [graphic-novel, science-fiction, dark, challenging, medium-paced, detective, war, adult]
  places: [New York City]
  periods: [the 1980s, the Cold War]
  subjects: [superheroes, alternate history, vigilantes, conspiracy, nuclear weapons, morally grey hero]
  prizes: [Hugo Award 1988, Eisner Award 1988]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, child-death, animal-death]
  readAlikes:
    - V for Vendetta by Alan Moore
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - Vicious by V.E. Schwab
    - Saga, Volume 1 by Brian K. Vaughan
  blurb: In a 1985 where Nixon is still president and nuclear war is days away, somebody throws a retired superhero out of a window. His damaged former colleagues investigate, in a book built as precisely as a clock.

- title: V for Vendetta
  author: Alan Moore
  authorCountry: England
  otherTitles:
    es: [V de Vendetta]
    de: [V wie Vendetta]
    fr: [V pour Vendetta]
    pt: [V de Vingança]
  year: 1989
  pages: 296
  language: en
  reach: 4
  tags: [graphic-novel, dystopian, dark, reflective, medium-paced, war, adult]
  places: [London]
  periods: [the 1990s]
  subjects: [dystopia, fascism, rebellion, vigilantes, revenge, surveillance]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death, racism, homophobia]
  readAlikes:
    - Watchmen by Alan Moore
    - 1984 by George Orwell
    - Fahrenheit 451 by Ray Bradbury
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
  blurb: A man in a Guy Fawkes mask blows up Parliament and begins dismantling a fascist Britain one official at a time. He takes in sixteen-year-old Evey, whose education in freedom will be as frightening as the regime.

- title: "The Sandman: Preludes & Nocturnes"
  author: Neil Gaiman
  authorCountry: England
  alsoKnownAs:
    - "The Sandman, Vol. 1: Preludes & Nocturnes by Neil Gaiman"
    - Preludes & Nocturnes by Neil Gaiman
  year: 1991
  pages: 240
  language: en
  series: The Sandman
  position: 1
  reach: 4
  tags: [graphic-novel, fantasy, horror, dark, strange, medium-paced, mythology, magic, adult]
  places: [England, United States]
  periods: [the 1980s]
  subjects: [dreams, the occult, quest, magical objects, demons, Death personified]
  minAge: 17
  contentNotes: [violence, gore, torture, scary, death, suicide, addiction]
  readAlikes:
    - Watchmen by Alan Moore
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - Saga, Volume 1 by Brian K. Vaughan
  blurb: An occultist tries to trap Death and catches her younger brother instead. After seventy years in a glass prison, the lord of dreams goes to recover his tools from a former addict's flat, an asylum escapee and Hell.

- title: Saga, Volume 1
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 1 by Brian K. Vaughan
  year: 2012
  pages: 160
  language: en
  series: Saga
  position: 1
  reach: 4
  tags: [graphic-novel, space-opera, science-fiction, funny, emotional, fast-paced, family, war, adult]
  places: [another planet, outer space]
  subjects: [space war, forbidden love, parenting, on the run, mercenaries, rich worldbuilding]
  prizes: [Hugo Award 2013, Eisner Award 2013]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, death]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - Paper Girls, Volume 1 by Brian K. Vaughan
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
  blurb: Two soldiers from opposite sides of a galactic war have a baby, and both sides want the family erased. They flee with a ghost for a babysitter, chased by a television-headed prince and a cat that detects lies.

- title: Paper Girls, Volume 1
  author: Brian K. Vaughan
  authorCountry: United States
  year: 2016
  pages: 144
  language: en
  series: Paper Girls
  position: 1
  reach: 3
  tags: [graphic-novel, science-fiction, strange, twisty, fast-paced, time-travel, friendship, adult]
  places: [Ohio]
  periods: [the 1980s]
  subjects: [time travel, female friendship, coming of age, suburbia, Halloween]
  prizes: [Eisner Award 2016]
  minAge: 14
  contentNotes: [violence, death, suicide, homophobia]
  readAlikes:
    - Saga, Volume 1 by Brian K. Vaughan
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - Nimona by ND Stevenson
    - On a Sunbeam by Tillie Walden
  blurb: Before dawn on the morning after Halloween 1988, four twelve-year-olds are delivering newspapers in suburban Cleveland. The sky turns pink, the neighbours vanish, and one of the girls picks up a small device bearing an apple logo.

- title: "Monstress, Volume 1: Awakening"
  author: Marjorie Liu
  authorCountry: United States
  year: 2016
  pages: 192
  language: en
  series: Monstress
  position: 1
  reach: 3
  tags: [graphic-novel, fantasy, horror, dark, atmospheric, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [monsters, steampunk, aftermath of war, slavery, rich worldbuilding, antihero]
  prizes: [Hugo Award 2017]
  minAge: 17
  contentNotes: [child-abuse, violence, gore, torture, death, child-death]
  readAlikes:
    - Saga, Volume 1 by Brian K. Vaughan
    - The Poppy War by R.F. Kuang
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - The Fifth Season by N.K. Jemisin
  blurb: One-armed Maika Halfwolf lets herself be sold as a slave to get inside the witches' stronghold and learn about her mother. Something ancient and hungry lives in her. Sana Takeda draws it all in sumptuous art deco.

- title: "Locke & Key: Welcome to Lovecraft"
  author: Joe Hill
  authorCountry: United States
  alsoKnownAs:
    - "Locke & Key, Vol. 1: Welcome to Lovecraft by Joe Hill"
  year: 2008
  pages: 168
  language: en
  series: Locke & Key
  position: 1
  reach: 3
  tags: [graphic-novel, horror, dark, tense, fast-paced, family, grief, magic, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [haunted house, magical objects, siblings, grief, demons, family secrets]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, scary, death, addiction]
  readAlikes:
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
    - Paper Girls, Volume 1 by Brian K. Vaughan
    - It by Stephen King
  blurb: After their father's murder, three children move to his family's New England mansion. The youngest finds a key that turns him into a ghost, and makes friends with a voice at the bottom of the well.

- title: Something Is Killing the Children, Vol. 1
  author: James Tynion IV
  authorCountry: United States
  year: 2020
  pages: 128
  language: en
  series: Something Is Killing the Children
  position: 1
  reach: 2
  tags: [graphic-novel, horror, dark, tense, fast-paced, small-town, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [monster hunters, monsters, small town, missing persons, strong heroine]
  minAge: 16
  contentNotes: [violence, gore, scary, death, child-death]
  readAlikes:
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - It by Stephen King
    - Paper Girls, Volume 1 by Brian K. Vaughan
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
  blurb: Children are being torn apart in Archer's Peak by something adults cannot see. Erica Slaughter gets off the bus with two machetes and a toy octopus she consults, and is the first person to believe the surviving boy.

- title: Nimona
  author: ND Stevenson
  authorCountry: United States
  alsoKnownAs:
    - Nimona by Noelle Stevenson
  year: 2015
  pages: 266
  language: en
  reach: 4
  tags: [graphic-novel, fantasy, funny, emotional, fast-paced, friendship, lgbtq, young-adult]
  places: [an invented world]
  subjects: [shapeshifters, villain's view, unlikely friendship, knights, mad scientists, found family]
  minAge: 12
  contentNotes: [violence, death]
  readAlikes:
    - The Prince and the Dressmaker by Jen Wang
    - Assistant to the Villain by Hannah Nicole Maehrer
    - On a Sunbeam by Tillie Walden
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: A gleefully violent young shapeshifter appoints herself sidekick to a supervillain with rather strict ethics. Together they set out to prove that the kingdom's heroes are up to no good, while he tries not to ask what she is.

- title: The Prince and the Dressmaker
  author: Jen Wang
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  reach: 3
  tags: [graphic-novel, historical-fiction, hopeful, lighthearted, fast-paced, lgbtq, art, young-adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [fashion, gender, secret identity, friendship, fairy tales, LGBTQ lives]
  prizes: [Eisner Award 2019]
  minAge: 11
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - Nimona by ND Stevenson
    - The Tea Dragon Society by K. O'Neill
    - Pumpkinheads by Rainbow Rowell
  blurb: By night Prince Sebastian dazzles Paris as Lady Crystallia, in gowns by a young seamstress named Frances. Keeping his secret means she can never take credit for her work, and she has dreams of her own.

- title: "Lore Olympus: Volume One"
  author: Rachel Smythe
  authorCountry: New Zealand
  year: 2021
  pages: 384
  language: en
  series: Lore Olympus
  position: 1
  reach: 4
  tags: [graphic-novel, romantasy, fantasy, emotional, funny, fast-paced, mythology, adult]
  places: [an invented world]
  subjects: [Greek mythology, retelling, gods, slow burn, age gap, trauma]
  prizes: [Eisner Award 2022]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - Circe by Madeline Miller
    - "Heartstopper: Volume One by Alice Oseman"
    - Neon Gods by Katee Robert
  blurb: Sheltered Persephone goes to her first party on an Olympus of sports cars and gossip, and wakes up at the home of Hades and his many dogs. A candy-coloured retelling that takes consent and its violation seriously.

- title: "Check, Please! Book 1: #Hockey"
  author: Ngozi Ukazu
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  series: Check, Please!
  position: 1
  reach: 2
  tags: [graphic-novel, romance, funny, lighthearted, fast-paced, sport, lgbtq, young-adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [ice hockey, gay love, baking, university, sports romance, found family]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - Red, White & Royal Blue by Casey McQuiston
    - Pumpkinheads by Rainbow Rowell
    - The Prince and the Dressmaker by Jen Wang
  blurb: Bitty, a pie-baking former figure skater from Georgia, joins a college ice hockey team despite collapsing whenever anyone threatens to hit him. The brooding captain prescribes extra practice at dawn, which creates a different problem.

- title: Pumpkinheads
  author: Rainbow Rowell
  authorCountry: United States
  year: 2019
  pages: 209
  language: en
  reach: 3
  tags: [graphic-novel, romance, cosy, lighthearted, fast-paced, friendship, young-adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [Halloween, friends to lovers, a single day, first love, food]
  minAge: 12
  heat: none
  contentNotes: []
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - The Prince and the Dressmaker by Jen Wang
    - Better Than the Movies by Lynn Painter
    - The Tea Dragon Society by K. O'Neill
  blurb: It is Deja and Josiah's last ever shift at the pumpkin patch. She is determined that he will finally speak to the girl from the fudge shop, and that they will eat every snack on the way.

- title: On a Sunbeam
  author: Tillie Walden
  authorCountry: United States
  year: 2018
  pages: 533
  language: en
  reach: 2
  tags: [graphic-novel, science-fiction, atmospheric, emotional, medium-paced, lgbtq, found-family, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [sapphic love, spaceship crew, found family, boarding school, dual timeline, first love]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Nimona by ND Stevenson
    - This Is How You Lose the Time War by Amal El-Mohtar
    - Saga, Volume 1 by Brian K. Vaughan
  blurb: Mia joins a crew who fly a fish-shaped ship between ruined buildings in space, restoring them. Five years earlier, at boarding school, she loved a girl who was taken home before she could say goodbye.

- title: The Tea Dragon Society
  author: K. O'Neill
  authorCountry: New Zealand
  alsoKnownAs:
    - The Tea Dragon Society by Katie O'Neill
    - The Tea Dragon Society by Kay O'Neill
  year: 2017
  pages: 72
  language: en
  series: Tea Dragon
  position: 1
  reach: 3
  tags: [graphic-novel, fantasy, cosy, hopeful, slow-paced, dragons, friendship, middle-grade]
  places: [an invented world]
  subjects: [cosy fantasy, dragons, friendship, mentors, kindness, LGBTQ lives]
  prizes: [Eisner Award 2018]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Prince and the Dressmaker by Jen Wang
    - Legends & Lattes by Travis Baldree
    - The Girl Who Drank the Moon by Kelly Barnhill
    - Nimona by ND Stevenson
  blurb: An apprentice blacksmith rescues a tiny dragon with tea leaves growing from its horns. Its owners teach her the slow, nearly forgotten craft of caring for such creatures, and introduce a shy girl who has trouble remembering.

- title: New Kid
  author: Jerry Craft
  authorCountry: United States
  year: 2019
  pages: 256
  language: en
  series: New Kid
  position: 1
  reach: 3
  tags: [graphic-novel, contemporary, funny, reflective, fast-paced, school, race, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [school life, fitting in, racism, Black lives, friendship, comics]
  prizes: [Newbery Medal 2020]
  minAge: 9
  contentNotes: [racism]
  readAlikes:
    - Smile by Raina Telgemeier
    - American Born Chinese by Gene Luen Yang
    - Wonder by R.J. Palacio
    - Ghost by Jason Reynolds
  blurb: Jordan wants art school; his parents choose a smart private academy where teachers keep confusing the few Black pupils. He records the daily journey between two New Yorks in his sketchbook, with a sharp eye for the absurd.

- title: Smile
  author: Raina Telgemeier
  authorCountry: United States
  otherTitles:
    es: [¡Sonríe!]
    fr: [Souris !]
  year: 2010
  pages: 224
  language: en
  series: Smile
  position: 1
  reach: 4
  tags: [graphic-novel, funny, hopeful, fast-paced, coming-of-age, school, middle-grade]
  places: [San Francisco]
  periods: [the 1980s, the 1990s]
  subjects: [school life, fitting in, body image, coming of age, friendship, based on a true story]
  prizes: [Eisner Award 2011]
  minAge: 8
  contentNotes: []
  readAlikes:
    - New Kid by Jerry Craft
    - Wonder by R.J. Palacio
    - Diary of a Wimpy Kid by Jeff Kinney
    - American Born Chinese by Gene Luen Yang
  blurb: Raina trips after Girl Scouts and wrecks her two front teeth. Four years of braces, surgery and headgear follow, along with an earthquake and the slow realisation that her friends are not very nice. Drawn from the author's childhood.

- title: American Born Chinese
  author: Gene Luen Yang
  authorCountry: United States
  year: 2006
  pages: 233
  language: en
  reach: 3
  tags: [graphic-novel, funny, reflective, fast-paced, race, mythology, young-adult]
  places: [California]
  subjects: [Asian diaspora, fitting in, racism, East Asian mythology, school life, linked stories]
  prizes: [Printz Award 2007, Eisner Award 2007]
  minAge: 12
  contentNotes: [violence, racism]
  readAlikes:
    - New Kid by Jerry Craft
    - Persepolis by Marjane Satrapi
    - The Absolutely True Diary of a Part-Time Indian by Sherman Alexie
    - Nimona by ND Stevenson
  blurb: A lonely boy wants to fit in at his white school, the Monkey King wants to be let into a heavenly party, and a sitcom teenager dreads his cousin's visit. The three stories turn out to be one.

- title: Death Note, Vol. 1
  author: Tsugumi Ohba
  authorCountry: Japan
  otherTitles:
    ja: [デスノート 1]
  year: 2004
  pages: 200
  language: en
  series: Death Note
  position: 1
  reach: 4
  tags: [manga, thriller, dark, twisty, fast-paced, detective, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [cat and mouse, antihero, vigilantes, genius, magical objects, justice]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Vicious by V.E. Schwab
    - Scythe by Neal Shusterman
  blurb: A bored star pupil finds a notebook that kills anyone whose name is written in it, and starts improving the world. An anonymous detective called L narrows down his location with a single television broadcast.

- title: Fullmetal Alchemist, Vol. 1
  author: Hiromu Arakawa
  authorCountry: Japan
  otherTitles:
    ja: [鋼の錬金術師 1]
  year: 2002
  pages: 192
  language: en
  series: Fullmetal Alchemist
  position: 1
  reach: 4
  tags: [manga, fantasy, adventure, funny, dark, fast-paced, family, translated, young-adult]
  places: [an invented world]
  subjects: [alchemy, brothers, quest, steampunk, forbidden magic, corruption]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - One Piece, Vol. 1 by Eiichiro Oda
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: A forbidden experiment cost Edward Elric an arm and a leg, and left his brother a soul in a suit of armour. They travel the country for the military, chasing the Philosopher's Stone that might restore them.

- title: Attack on Titan, Vol. 1
  author: Hajime Isayama
  authorCountry: Japan
  otherTitles:
    es: [Ataque a los titanes 1]
    fr: [L'Attaque des Titans 1]
    it: [L'attacco dei giganti 1]
    ja: [進撃の巨人 1]
  year: 2010
  pages: 208
  language: en
  series: Attack on Titan
  position: 1
  reach: 4
  tags: [manga, post-apocalyptic, horror, dark, tense, fast-paced, war, survival, translated, adult]
  places: [an invented world]
  subjects: [monsters, survival, sieges and battles, revenge, soldiers, life after collapse]
  minAge: 15
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Death Note, Vol. 1 by Tsugumi Ohba
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Red Rising by Pierce Brown
  blurb: For a century, enormous walls have kept out the grinning giants who eat people. Eren Yeager is complaining that this is no way to live when a face appears over the top of the wall.

- title: One Piece, Vol. 1
  author: Eiichiro Oda
  authorCountry: Japan
  year: 1997
  pages: 216
  language: en
  series: One Piece
  position: 1
  reach: 4
  tags: [manga, adventure, fantasy, funny, lighthearted, fast-paced, found-family, translated, young-adult]
  places: [an invented world, at sea]
  subjects: [pirates, treasure hunt, superpowers, found family, sea voyage, slapstick]
  minAge: 11
  contentNotes: [violence]
  readAlikes:
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Spy x Family, Vol. 1 by Tatsuya Endo
    - Tress of the Emerald Sea by Brandon Sanderson
  blurb: Luffy ate a cursed fruit that turned him to rubber and left him unable to swim. Undeterred, he puts to sea in a dinghy to become King of the Pirates, starting with a swordsman he finds tied to a post.

- title: "Demon Slayer: Kimetsu no Yaiba, Vol. 1"
  author: Koyoharu Gotouge
  authorCountry: Japan
  otherTitles:
    es: [Guardianes de la noche 1]
    ja: [鬼滅の刃 1]
  year: 2016
  pages: 192
  language: en
  series: "Demon Slayer: Kimetsu no Yaiba"
  position: 1
  reach: 4
  tags: [manga, fantasy, emotional, tense, fast-paced, family, translated, young-adult]
  places: [Japan]
  periods: [the 1910s]
  subjects: [demons, monster hunters, siblings, training, martial arts, grief]
  minAge: 13
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - One Piece, Vol. 1 by Eiichiro Oda
  blurb: A kind young charcoal seller comes home to find his family slaughtered and his sister turned into a demon. Certain that she is still in there, he trains as a swordsman to find whoever can change her back.

- title: Jujutsu Kaisen, Vol. 1
  author: Gege Akutami
  authorCountry: Japan
  otherTitles:
    ja: [呪術廻戦 1]
  year: 2018
  pages: 192
  language: en
  series: Jujutsu Kaisen
  position: 1
  reach: 4
  tags: [manga, fantasy, horror, dark, funny, fast-paced, school, translated, young-adult]
  places: [Japan, Tokyo]
  periods: [the present day]
  subjects: [curses, monster hunters, possession, magic school, martial arts]
  minAge: 14
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Death Note, Vol. 1 by Tsugumi Ohba
  blurb: To save his school friends, Yuji swallows a mummified finger and becomes host to the King of Curses. The sorcerers sentence him to death, postponed until he has found and eaten the other nineteen.

- title: Chainsaw Man, Vol. 1
  author: Tatsuki Fujimoto
  authorCountry: Japan
  otherTitles:
    ja: [チェンソーマン 1]
  year: 2019
  pages: 192
  language: en
  series: Chainsaw Man
  position: 1
  reach: 4
  tags: [manga, horror, dark, funny, strange, fast-paced, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [demons, monster hunters, dark comedy, poverty, antihero, body horror]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Dungeon Crawler Carl by Matt Dinniman
    - Death Note, Vol. 1 by Tsugumi Ohba
  blurb: Denji hunts devils to pay off his dead father's debts and dreams of jam on toast. Betrayed and dismembered, he merges with his pet and rises with chainsaws for arms, whereupon the government offers him breakfast and a job.

- title: Spy x Family, Vol. 1
  author: Tatsuya Endo
  authorCountry: Japan
  year: 2019
  pages: 220
  language: en
  series: Spy x Family
  position: 1
  reach: 4
  tags: [manga, espionage, funny, lighthearted, fast-paced, found-family, translated, young-adult]
  places: [an invented world]
  subjects: [spies, found family, marriage of convenience, assassins, psychic powers, secret identity]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - One Piece, Vol. 1 by Eiichiro Oda
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Assistant to the Villain by Hannah Nicole Maehrer
  blurb: A master spy has a week to acquire a wife and child for a mission. The wife he picks is secretly an assassin, the child is secretly a telepath, and only the child knows what is going on.

- title: Witch Hat Atelier, Vol. 1
  author: Kamome Shirahama
  authorCountry: Japan
  otherTitles:
    ja: [とんがり帽子のアトリエ 1]
  year: 2017
  pages: 208
  language: en
  series: Witch Hat Atelier
  position: 1
  reach: 3
  tags: [manga, fantasy, cosy, atmospheric, medium-paced, witches, translated, young-adult]
  places: [an invented world]
  subjects: [witches, magic school, mentors, hard magic system, forbidden magic]
  minAge: 10
  contentNotes: []
  readAlikes:
    - The Tea Dragon Society by K. O'Neill
    - Howl's Moving Castle by Diana Wynne Jones
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
    - Nevermoor by Jessica Townsend
  blurb: Everyone knows witches are born, until Coco spies on one and sees that spells are simply drawn. Her first attempt turns her mother to stone, and she becomes an apprentice in the hope of undoing it.

- title: "Frieren: Beyond Journey's End, Vol. 1"
  author: Kanehito Yamada
  authorCountry: Japan
  otherTitles:
    ja: [葬送のフリーレン 1]
  year: 2020
  pages: 192
  language: en
  series: "Frieren: Beyond Journey's End"
  position: 1
  reach: 3
  tags: [manga, fantasy, reflective, emotional, slow-paced, grief, friendship, translated, adult]
  places: [an invented world]
  subjects: [elves and dwarves, mortality, grief, journey, wizards, memory]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Legends & Lattes by Travis Baldree
    - A Psalm for the Wild-Built by Becky Chambers
    - The Hobbit by J.R.R. Tolkien
  blurb: The Demon King is defeated and the heroes go home. For their elf mage the ten-year quest was barely a moment, and only at a comrade's funeral does she realise she never got to know him.

- title: Uzumaki
  author: Junji Ito
  authorCountry: Japan
  otherTitles:
    ja: [うずまき]
  year: 1998
  pages: 648
  language: en
  reach: 3
  tags: [manga, horror, strange, dark, medium-paced, small-town, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [body horror, cosmic horror, curses, small town, obsession, madness]
  minAge: 17
  contentNotes: [violence, gore, scary, death, child-death, suicide, self-harm]
  readAlikes:
    - House of Leaves by Mark Z. Danielewski
    - Annihilation by Jeff VanderMeer
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
  blurb: A Japanese coastal town is haunted by a shape. First a man grows obsessed with spirals, then they appear in smoke, hair and human bodies, each drawn with a patient precision that is very hard to forget.

- title: When Stars Are Scattered
  author: Victoria Jamieson
  authorCountry: United States
  year: 2020
  pages: 264
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, emotional, hopeful, fast-paced, migration, family, middle-grade]
  places: [Kenya]
  periods: [the present day]
  subjects: [refugees, brothers, education, disability, based on a true story, Muslim life]
  minAge: 9
  contentNotes: [violence, death]
  readAlikes:
    - New Kid by Jerry Craft
    - Refugee by Alan Gratz
    - Other Words for Home by Jasmine Warga
    - Persepolis by Marjane Satrapi
  blurb: Omar has spent most of his childhood in a Kenyan refugee camp, caring for a brother who says only one word. School might offer a future, but means leaving Hassan each day. Told with Omar Mohamed, whose life it is.

- title: Guts
  author: Raina Telgemeier
  authorCountry: United States
  year: 2019
  pages: 224
  language: en
  reach: 4
  tags: [graphic-novel, funny, hopeful, fast-paced, mental-health, school, middle-grade]
  places: [San Francisco]
  periods: [the 1980s]
  subjects: [anxiety, therapy, school life, friendship, based on a true story]
  prizes: [Eisner Award 2020]
  minAge: 8
  contentNotes: []
  readAlikes:
    - New Kid by Jerry Craft
    - Wonder by R.J. Palacio
    - Diary of a Wimpy Kid by Jeff Kinney
    - Front Desk by Kelly Yang
  blurb: After a stomach bug, nine-year-old Raina becomes so afraid of being sick that the fear itself makes her ill. The cartoonist recalls the food rules, the missed school and the therapist she hoped no classmate would hear about.

- title: Laura Dean Keeps Breaking Up with Me
  author: Mariko Tamaki
  authorCountry: Canada
  year: 2019
  pages: 289
  language: en
  reach: 2
  tags: [graphic-novel, contemporary, emotional, reflective, fast-paced, lgbtq, friendship, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [sapphic love, high school, first love, friendship, self-discovery]
  prizes: [Eisner Award 2020]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia]
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - On a Sunbeam by Tillie Walden
    - Pumpkinheads by Rainbow Rowell
    - I Kissed Shara Wheeler by Casey McQuiston
  blurb: The most magnetic girl in school has dumped Freddy three times, and Freddy keeps going back. She writes to an advice columnist about it, too absorbed to notice that her best friend badly needs her.

- title: The Magic Fish
  author: Trung Le Nguyen
  authorCountry: United States
  year: 2020
  pages: 256
  language: en
  reach: 2
  tags: [graphic-novel, fantasy, emotional, hopeful, medium-paced, lgbtq, fairy-tale, migration, young-adult]
  places: [United States, Vietnam]
  periods: [the 1990s]
  subjects: [fairy tales, coming out, mothers and sons, immigration, Asian diaspora, language]
  minAge: 12
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - The Prince and the Dressmaker by Jen Wang
    - American Born Chinese by Gene Luen Yang
    - On a Sunbeam by Tillie Walden
    - "Heartstopper: Volume One by Alice Oseman"
  blurb: Tiến reads library fairy tales aloud with his mother to help her English. He cannot find the Vietnamese words to tell her he is gay, and the stories, exquisitely drawn, begin to say what neither of them can.

- title: Maus
  author: Art Spiegelman
  authorCountry: United States
  alsoKnownAs:
    - The Complete Maus by Art Spiegelman
  contains:
    - "Maus I: A Survivor's Tale: My Father Bleeds History"
    - "Maus II: A Survivor's Tale: And Here My Troubles Began"
  year: 1991
  pages: 296
  language: en
  reach: 5
  tags: [graphic-novel, memoir, non-fiction, sad, dark, medium-paced, war, family, adult]
  places: [Poland, New York City]
  periods: [the Second World War, the 1970s]
  subjects: [the Holocaust, fathers and sons, Jewish life, trauma, survival, memory]
  prizes: [Pulitzer Prize 1992, Eisner Award 1992]
  minAge: 14
  contentNotes: [violence, torture, death, child-death, suicide, racism]
  readAlikes:
    - Persepolis by Marjane Satrapi
    - Fun Home by Alison Bechdel
    - Night by Elie Wiesel
    - When Stars Are Scattered by Victoria Jamieson
  blurb: A cartoonist interviews his exasperating father about surviving Auschwitz, and draws the Jews as mice and the Germans as cats. Between tapes they bicker about money and pills, and it becomes plain that survival did not end in 1945.

- title: Persepolis
  author: Marjane Satrapi
  authorCountry: Iran
  otherTitles:
    fr: [Persepolis]
  year: 2000
  pages: 153
  language: en
  series: Persepolis
  position: 1
  reach: 4
  tags: [graphic-novel, memoir, non-fiction, funny, emotional, fast-paced, war, coming-of-age, translated, adult]
  places: [Iran]
  periods: [the 1970s, the 1980s]
  subjects: [revolution, coming of age, childhood, religious extremism, war, women's lives]
  minAge: 14
  contentNotes: [sexual-violence, violence, torture, death, child-death]
  readAlikes:
    - Maus by Art Spiegelman
    - Fun Home by Alison Bechdel
    - When Stars Are Scattered by Victoria Jamieson
    - American Born Chinese by Gene Luen Yang
  blurb: Marji plans to be a prophet, until revolution comes to Tehran and she is handed a veil. In stark black and white she recalls imprisoned uncles, Iraqi bombs and buying Kim Wilde tapes on the black market.

- title: Fun Home
  author: Alison Bechdel
  authorCountry: United States
  year: 2006
  pages: 232
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, reflective, sad, medium-paced, lgbtq, family, books, adult]
  places: [Pennsylvania]
  periods: [the 1960s, the 1970s]
  subjects: [fathers and daughters, coming out, family secrets, books and reading, grief, LGBTQ lives]
  prizes: [Eisner Award 2007]
  minAge: 17
  contentNotes: [child-abuse, death, suicide, homophobia]
  readAlikes:
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - The Magic Fish by Trung Le Nguyen
    - In the Dream House by Carmen Maria Machado
  blurb: Bechdel's father taught English, ran a funeral home and restored their house obsessively. Soon after she came out she learned that he had affairs with men, and then he was dead. She rereads him through the books they shared.
