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
  minAge: 13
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
  prizes: [Eisner Award 1988]
  minAge: 16
  heat: open-door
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
  places: [another planet]
  subjects: [space war, forbidden love, parenting, on the run, mercenaries, rich worldbuilding]
  prizes: [Eisner Award 2013]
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
  heat: none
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
  places: [Tokyo]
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
  heat: none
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
  coAuthors: [Omar Mohamed]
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
  contains: ["Maus I: A Survivor's Tale: My Father Bleeds History", "Maus II: A Survivor's Tale: And Here My Troubles Began"]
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
  alsoKnownAs:
    - Persepolis, Volume 1 by Marjane Satrapi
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

- title: Death Note, Vol. 2
  author: Tsugumi Ohba
  authorCountry: Japan
  year: 2004
  pages: 200
  language: en
  series: Death Note
  position: 2
  reach: 3
  tags: [manga, thriller, dark, twisty, fast-paced, detective, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [cat and mouse, antihero, genius, FBI, magical objects]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Monster, Vol. 1 by Naoki Urasawa
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
  blurb: Light disposes of the FBI agents on his trail, but overlooks one man's fiancée, a former agent who has worked something out. L, meanwhile, shows his face to the few detectives still willing to stay on the case.

- title: Death Note, Vol. 3
  author: Tsugumi Ohba
  authorCountry: Japan
  year: 2004
  pages: 200
  language: en
  series: Death Note
  position: 3
  reach: 3
  tags: [manga, thriller, dark, twisty, fast-paced, detective, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [cat and mouse, antihero, genius, surveillance, university]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Monster, Vol. 1 by Naoki Urasawa
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
  blurb: With sixty-four cameras in his bedroom, Light has to go on killing while appearing to revise. Then, at the university entrance ceremony, the dishevelled student beside him leans over and says that he is L.

- title: One Piece, Vol. 2
  author: Eiichiro Oda
  authorCountry: Japan
  year: 1998
  pages: 200
  language: en
  series: One Piece
  position: 2
  reach: 3
  tags: [manga, adventure, fantasy, funny, fast-paced, found-family, translated, young-adult]
  places: [an invented world, at sea]
  subjects: [pirates, superpowers, slapstick, thieves, found family]
  minAge: 11
  contentNotes: [violence]
  readAlikes:
    - Naruto, Vol. 1 by Masashi Kishimoto
    - Dragon Ball, Vol. 1 by Akira Toriyama
    - Fairy Tail, Vol. 1 by Hiro Mashima
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
  blurb: Luffy teams up with Nami, a thief who robs only pirates, and she promptly hands him over to Buggy the Clown. Buggy cannot be cut, is touchy about his nose and is flattening a town where one small dog still guards a shop.

- title: One Piece, Vol. 3
  author: Eiichiro Oda
  authorCountry: Japan
  year: 1998
  pages: 200
  language: en
  series: One Piece
  position: 3
  reach: 3
  tags: [manga, adventure, fantasy, funny, fast-paced, found-family, translated, young-adult]
  places: [an invented world, at sea]
  subjects: [pirates, superpowers, slapstick, sea voyage, found family]
  minAge: 11
  contentNotes: [violence]
  readAlikes:
    - Naruto, Vol. 1 by Masashi Kishimoto
    - Dragon Ball, Vol. 1 by Akira Toriyama
    - Fairy Tail, Vol. 1 by Hiro Mashima
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
  blurb: After settling with Buggy and meeting a man stuck in a treasure chest, the crew lands at a village where a boy called Usopp cries pirates every morning. Then he overhears a real plot, and is naturally not believed.

- title: Naruto, Vol. 1
  author: Masashi Kishimoto
  authorCountry: Japan
  year: 2000
  pages: 192
  language: en
  series: Naruto
  position: 1
  reach: 4
  tags: [manga, fantasy, adventure, funny, fast-paced, friendship, translated, young-adult]
  places: [an invented world]
  subjects: [martial arts, underdog, training, orphans, mentors, outsider]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - One Piece, Vol. 1 by Eiichiro Oda
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Bleach, Vol. 1 by Tite Kubo
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
  blurb: The worst student at ninja school has failed his finals three times and does not know why the whole village shuns him. It is the fox demon sealed inside him. He intends to become their leader anyway, loudly.

- title: Naruto, Vol. 2
  author: Masashi Kishimoto
  authorCountry: Japan
  year: 2000
  pages: 208
  language: en
  series: Naruto
  position: 2
  reach: 3
  tags: [manga, fantasy, adventure, funny, tense, fast-paced, friendship, translated, young-adult]
  places: [an invented world]
  subjects: [martial arts, training, assassins, mentors, underdog]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - One Piece, Vol. 1 by Eiichiro Oda
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Bleach, Vol. 1 by Tite Kubo
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
  blurb: Sick of finding lost cats, Naruto demands a proper mission and gets to escort a drunken bridge builder home. The client has understated the danger, which comes out of the mist carrying an enormous sword.

- title: Naruto, Vol. 3
  author: Masashi Kishimoto
  authorCountry: Japan
  year: 2000
  pages: 208
  language: en
  series: Naruto
  position: 3
  reach: 3
  tags: [manga, fantasy, adventure, tense, fast-paced, friendship, translated, young-adult]
  places: [an invented world]
  subjects: [martial arts, training, assassins, courage, underdog]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - One Piece, Vol. 1 by Eiichiro Oda
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Bleach, Vol. 1 by Tite Kubo
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
  blurb: Naruto and Sasuke compete at running up trees while their teacher recovers. Then Zabuza returns to the unfinished bridge with a gentle masked boy called Haku, who fights from inside mirrors of ice.

- title: Bleach, Vol. 1
  author: Tite Kubo
  authorCountry: Japan
  year: 2002
  pages: 192
  language: en
  series: Bleach
  position: 1
  reach: 4
  tags: [manga, urban-fantasy, funny, tense, fast-paced, ghosts, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [ghosts, monster hunters, high school, reluctant hero, life after death]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Naruto, Vol. 1 by Masashi Kishimoto
    - Blue Exorcist, Vol. 1 by Kazue Kato
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
  blurb: Ichigo has always seen ghosts. When a soul-eating monster attacks his family, a wounded Soul Reaper lends him some of her power and he accidentally takes the lot. He now has her job, and she lives in his cupboard.

- title: Dragon Ball, Vol. 1
  author: Akira Toriyama
  authorCountry: Japan
  year: 1985
  pages: 192
  language: en
  series: Dragon Ball
  position: 1
  reach: 4
  tags: [manga, adventure, fantasy, funny, lighthearted, fast-paced, translated, young-adult]
  places: [an invented world]
  subjects: [quest, martial arts, wishes, slapstick, magical objects]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - One Piece, Vol. 1 by Eiichiro Oda
    - Naruto, Vol. 1 by Masashi Kishimoto
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
    - One-Punch Man, Vol. 1 by ONE
  blurb: Bulma is collecting seven magic balls so that she can wish for a boyfriend, and one belongs to a monstrously strong boy with a tail who has never seen a girl. They set off together, acquiring a cloud and a lecherous pig.

- title: Hunter x Hunter, Vol. 1
  author: Yoshihiro Togashi
  authorCountry: Japan
  year: 1998
  pages: 184
  language: en
  series: Hunter x Hunter
  position: 1
  reach: 3
  tags: [manga, adventure, fantasy, lighthearted, fast-paced, friendship, translated, young-adult]
  places: [an invented world]
  subjects: [tournament, quest, friendship, fathers and sons, deadly games]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Naruto, Vol. 1 by Masashi Kishimoto
    - One Piece, Vol. 1 by Eiichiro Oda
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
  blurb: Gon learns that his father is alive and left him in order to be a Hunter, and concludes that it must be a marvellous job. The licensing exam kills many candidates, and simply finding where it is held is the first test.

- title: My Hero Academia, Vol. 1
  author: Kohei Horikoshi
  authorCountry: Japan
  year: 2014
  pages: 192
  language: en
  series: My Hero Academia
  position: 1
  reach: 4
  tags: [manga, science-fiction, inspiring, funny, fast-paced, school, translated, young-adult]
  places: [Japan]
  subjects: [superheroes, superpowers, underdog, high school, mentors, training]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Naruto, Vol. 1 by Masashi Kishimoto
    - One-Punch Man, Vol. 1 by ONE
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
    - Haikyu!!, Vol. 1 by Haruichi Furudate
  blurb: Four people in five have a superpower, and hero-mad Izuku is the fifth. When he runs at a villain regardless, the world's greatest hero offers him a power of his own. It breaks his bones every time he uses it.

- title: My Hero Academia, Vol. 2
  author: Kohei Horikoshi
  authorCountry: Japan
  year: 2015
  pages: 208
  language: en
  series: My Hero Academia
  position: 2
  reach: 3
  tags: [manga, science-fiction, inspiring, tense, fast-paced, school, translated, young-adult]
  places: [Japan]
  subjects: [superheroes, superpowers, high school, training, bullying]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Naruto, Vol. 1 by Masashi Kishimoto
    - One-Punch Man, Vol. 1 by ONE
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
    - Haikyu!!, Vol. 1 by Haruichi Furudate
  blurb: The first combat lesson pits Izuku against Bakugo, who has bullied him since nursery and sweats explosives. The next class, on rescue work, is interrupted by real villains who have come to kill the teacher.

- title: One-Punch Man, Vol. 1
  author: ONE
  authorCountry: Japan
  year: 2012
  pages: 200
  language: en
  series: One-Punch Man
  position: 1
  reach: 3
  tags: [manga, science-fiction, satire, funny, fast-paced, translated, young-adult]
  subjects: [superheroes, parody, monsters, cyborgs, absurd humour]
  minAge: 13
  contentNotes: [violence, gore]
  readAlikes:
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Dragon Ball, Vol. 1 by Akira Toriyama
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Kaiju No. 8, Vol. 1 by Naoya Matsumoto
  blurb: Saitama trained until his hair fell out and can now beat anything with a single punch, which has taken all the joy out of it. Monsters level the city, a cyborg begs to be his pupil, and he worries about missing the supermarket sale.

- title: Attack on Titan, Vol. 2
  author: Hajime Isayama
  authorCountry: Japan
  year: 2010
  pages: 192
  language: en
  series: Attack on Titan
  position: 2
  reach: 3
  tags: [manga, fantasy, horror, dark, tense, fast-paced, war, survival, translated, young-adult]
  places: [an invented world]
  subjects: [monsters, sieges and battles, soldiers, survival, strong heroine]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - Berserk, Vol. 1 by Kentaro Miura
    - Vinland Saga, Vol. 1 by Makoto Yukimura
  blurb: "Titans are loose in Trost and the cadets are running out of the gas that keeps them airborne. Mikasa, remembering the day Eren gave her his scarf, fights on, and sees something new: a Titan attacking its own kind."

- title: Attack on Titan, Vol. 3
  author: Hajime Isayama
  authorCountry: Japan
  year: 2010
  pages: 208
  language: en
  series: Attack on Titan
  position: 3
  reach: 3
  tags: [manga, fantasy, horror, dark, tense, fast-paced, war, survival, translated, young-adult]
  places: [an invented world]
  subjects: [monsters, sieges and battles, soldiers, survival, friendship]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - Berserk, Vol. 1 by Kentaro Miura
    - Kaiju No. 8, Vol. 1 by Naoya Matsumoto
  blurb: Three cadets face the cannon of their own terrified army, and timid Armin has to talk them out of it. An eccentric commander listens, and stakes hundreds of lives on a plan to plug the wall with a boulder.

- title: "Demon Slayer: Kimetsu no Yaiba, Vol. 2"
  author: Koyoharu Gotouge
  authorCountry: Japan
  year: 2016
  pages: 192
  language: en
  series: "Demon Slayer: Kimetsu no Yaiba"
  position: 2
  reach: 3
  tags: [manga, fantasy, tense, emotional, fast-paced, family, translated, young-adult]
  places: [Tokyo]
  periods: [the 1910s]
  subjects: [demons, monster hunters, siblings, martial arts, quest]
  minAge: 13
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Bleach, Vol. 1 by Tite Kubo
    - Inuyasha, Vol. 1 by Rumiko Takahashi
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
  blurb: Issued with a black sword and a talking crow, Tanjiro goes to a town where girls vanish nightly, carrying his sister in a box. Then, in a Tokyo crowd, he catches the scent of the demon who killed his family.

- title: "Demon Slayer: Kimetsu no Yaiba, Vol. 3"
  author: Koyoharu Gotouge
  authorCountry: Japan
  year: 2016
  pages: 192
  language: en
  series: "Demon Slayer: Kimetsu no Yaiba"
  position: 3
  reach: 3
  tags: [manga, fantasy, tense, funny, fast-paced, family, translated, young-adult]
  places: [Japan]
  periods: [the 1910s]
  subjects: [demons, monster hunters, siblings, martial arts, haunted house]
  minAge: 13
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Bleach, Vol. 1 by Tite Kubo
    - Inuyasha, Vol. 1 by Rumiko Takahashi
    - Blue Exorcist, Vol. 1 by Kazue Kato
  blurb: Tanjiro and Nezuko defend a demon doctor from two assassins armed with handballs and arrows. The next mission, in a house whose rooms spin to a drumbeat, brings a shrieking coward and a boy in a boar's head.

- title: Jujutsu Kaisen, Vol. 2
  author: Gege Akutami
  authorCountry: Japan
  year: 2018
  pages: 192
  language: en
  series: Jujutsu Kaisen
  position: 2
  reach: 3
  tags: [manga, urban-fantasy, horror, dark, fast-paced, school, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [curses, possession, monster hunters, magic school, mentors]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Bleach, Vol. 1 by Tite Kubo
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - Blue Exorcist, Vol. 1 by Kazue Kato
  blurb: The first-years meet a curse far beyond them in a detention centre, and Yuji lets Sukuna out, at a price. Elsewhere a volcano-headed spirit decides to assassinate Gojo, who treats the attempt as a teaching opportunity.

- title: Chainsaw Man, Vol. 2
  author: Tatsuki Fujimoto
  authorCountry: Japan
  year: 2019
  pages: 192
  language: en
  series: Chainsaw Man
  position: 2
  reach: 3
  tags: [manga, horror, urban-fantasy, dark, funny, fast-paced, translated, adult]
  places: [Tokyo]
  periods: [the 1990s]
  subjects: [demons, monster hunters, dark comedy, deal with the devil, antihero]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Dandadan, Vol. 1 by Yukinobu Tatsu
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - One-Punch Man, Vol. 1 by ONE
  blurb: Denji fights a giant bat for Power's cat and a promised grope, and finds that achieving a dream can be a let-down. The squad is then sent after a piece of the Gun Devil, to a hotel where every staircase leads to the eighth floor.

- title: Spy x Family, Vol. 2
  author: Tatsuya Endo
  authorCountry: Japan
  year: 2019
  pages: 200
  language: en
  series: Spy x Family
  position: 2
  reach: 3
  tags: [manga, espionage, funny, lighthearted, fast-paced, found-family, school, translated, young-adult]
  places: [an invented world]
  subjects: [spies, found family, secret identity, school life, psychic powers]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - One-Punch Man, Vol. 1 by ONE
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
  blurb: World peace requires Anya to befriend the target's son at Eden Academy, and on the first day she punches him. Then Yor's doting brother comes to inspect the marriage, without mentioning his job in the secret police.

- title: Spy x Family, Vol. 3
  author: Tatsuya Endo
  authorCountry: Japan
  year: 2020
  pages: 200
  language: en
  series: Spy x Family
  position: 3
  reach: 3
  tags: [manga, espionage, funny, lighthearted, fast-paced, found-family, school, translated, young-adult]
  places: [an invented world]
  subjects: [spies, found family, marriage of convenience, school life, psychic powers]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - One-Punch Man, Vol. 1 by ONE
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
  blurb: Yuri demands that the Forgers prove their marriage with a kiss, and Loid starts wondering about his wife. Anya, who needs merit stars and will never get them by studying, pins her hopes on dodgeball.

- title: Fullmetal Alchemist, Vol. 2
  author: Hiromu Arakawa
  authorCountry: Japan
  year: 2002
  pages: 192
  language: en
  series: Fullmetal Alchemist
  position: 2
  reach: 3
  tags: [manga, fantasy, adventure, dark, emotional, fast-paced, family, translated, young-adult]
  places: [an invented world]
  subjects: [alchemy, brothers, human experiments, revenge, steampunk]
  minAge: 13
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
  blurb: The Elrics go to study with an alchemist famous for making a talking chimera, and play with his little girl and her dog. His annual assessment is due. In the streets, a scarred man is killing State Alchemists.

- title: Tokyo Ghoul, Vol. 1
  author: Sui Ishida
  authorCountry: Japan
  year: 2012
  pages: 224
  language: en
  series: Tokyo Ghoul
  position: 1
  reach: 4
  tags: [manga, horror, urban-fantasy, dark, tense, fast-paced, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [body horror, monsters, identity, cafés, outsider]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Death Note, Vol. 1 by Tsugumi Ohba
  blurb: Bookish Kaneki's first date tries to eat him, and after an accident he is given her organs. He wakes to find that all food tastes of rot except coffee, and that passers-by have started to smell delicious.

- title: The Promised Neverland, Vol. 1
  author: Kaiu Shirai
  authorCountry: Japan
  year: 2016
  pages: 192
  language: en
  series: The Promised Neverland
  position: 1
  reach: 3
  tags: [manga, thriller, horror, tense, twisty, fast-paced, survival, translated, young-adult]
  subjects: [orphans, escape, cat and mouse, genius, monsters]
  minAge: 14
  contentNotes: [child-death, violence, scary]
  readAlikes:
    - Death Note, Vol. 1 by Tsugumi Ohba
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Never Let Me Go by Kazuo Ishiguro
    - Monster, Vol. 1 by Naoki Urasawa
  blurb: The children of Grace Field House have good food, daily tests and a loving Mom. One night Emma and Norman run to the gate with a toy that an adopted girl left behind, and see where she went. They must now act normally at breakfast.

- title: Berserk, Vol. 1
  author: Kentaro Miura
  authorCountry: Japan
  year: 1990
  pages: 224
  language: en
  series: Berserk
  position: 1
  reach: 4
  tags: [manga, fantasy, horror, dark, fast-paced, translated, adult]
  places: [an invented world]
  subjects: [grimdark, demons, revenge, antihero, sword and sorcery]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, child-death, death, sexual-violence]
  readAlikes:
    - Vinland Saga, Vol. 1 by Makoto Yukimura
    - Vagabond, Vol. 1 by Takehiko Inoue
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - The Blade Itself by Joe Abercrombie
  blurb: Guts has one eye, an iron arm, a sword the size of a door and a brand on his neck that draws the dead every night. He goes from town to town killing the demons who rule them, followed by an elf he did not ask for.

- title: Vinland Saga, Vol. 1
  author: Makoto Yukimura
  authorCountry: Japan
  year: 2005
  pages: 470
  language: en
  series: Vinland Saga
  position: 1
  reach: 3
  tags: [manga, historical-fiction, adventure, dark, fast-paced, war, translated, adult]
  places: [Iceland]
  periods: [the Viking Age]
  subjects: [Vikings, revenge, fathers and sons, mercenaries, coming of age]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Berserk, Vol. 1 by Kentaro Miura
    - Vagabond, Vol. 1 by Takehiko Inoue
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - 300 by Frank Miller
  blurb: Young Thorfinn does the most dangerous jobs in a Viking war band, and his only pay is the right to duel its leader, who killed his father. The father had been a great warrior, and had come to think that nobody needs a sword.

- title: Vagabond, Vol. 1
  author: Takehiko Inoue
  authorCountry: Japan
  year: 1999
  pages: 240
  language: en
  series: Vagabond
  position: 1
  reach: 3
  tags: [manga, historical-fiction, dark, reflective, medium-paced, translated, adult]
  places: [Japan]
  periods: [the 17th century]
  subjects: [samurai, martial arts, real historical figures, on the run, outsider]
  minAge: 17
  contentNotes: [violence, gore, death, sexual-violence]
  readAlikes:
    - Vinland Saga, Vol. 1 by Makoto Yukimura
    - Berserk, Vol. 1 by Kentaro Miura
    - Rurouni Kenshin, Vol. 1 by Nobuhiro Watsuki
    - Shōgun by James Clavell
  blurb: Seventeen-year-old Takezo crawls out from among the dead at Sekigahara and fights his way home, where the village hunts him like an animal. He will one day be the swordsman Musashi. For now he just kills whoever comes.

- title: Monster, Vol. 1
  author: Naoki Urasawa
  authorCountry: Japan
  year: 1995
  pages: 216
  language: en
  series: Monster
  position: 1
  reach: 3
  tags: [manga, thriller, dark, tense, medium-paced, serial-killer, medicine, translated, adult]
  places: [Germany]
  periods: [the 1980s, the 1990s]
  subjects: [serial killers, doctors and nurses, ethics, good and evil, twins]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Death Note, Vol. 1 by Tsugumi Ohba
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - From Hell by Alan Moore
    - The Silence of the Lambs by Thomas Harris
  blurb: A Japanese surgeon in Düsseldorf wrecks his career by operating on a shot boy instead of the mayor. Then the superiors who punished him are poisoned, and the boy disappears. Nine years later he learns what he saved.

- title: Akira, Vol. 1
  author: Katsuhiro Otomo
  authorCountry: Japan
  year: 1984
  pages: 364
  language: en
  series: Akira
  position: 1
  reach: 3
  tags: [manga, cyberpunk, science-fiction, dark, tense, fast-paced, translated, adult]
  places: [Tokyo]
  periods: [the near future]
  subjects: [psychic powers, human experiments, dystopia, conspiracy, male friendship]
  minAge: 16
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - Neuromancer by William Gibson
    - V for Vendetta by Alan Moore
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - Monster, Vol. 1 by Naoki Urasawa
  blurb: In a Tokyo rebuilt after the Third World War, a teenage biker crashes avoiding a child with an old man's face. The army takes him away, and he comes back with terrible headaches and the power to burst other people's heads.

- title: Fruits Basket, Vol. 1
  author: Natsuki Takaya
  authorCountry: Japan
  year: 1999
  pages: 216
  language: en
  series: Fruits Basket
  position: 1
  reach: 4
  tags: [manga, fantasy, romance, emotional, funny, medium-paced, found-family, translated, young-adult]
  places: [Japan]
  subjects: [curses, shapeshifters, found family, orphans, kindness, high school]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Ouran High School Host Club, Vol. 1 by Bisco Hatori
    - Sailor Moon, Vol. 1 by Naoko Takeuchi
    - "Heartstopper: Volume One by Alice Oseman"
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
  blurb: "Orphaned Tohru is cheerfully living in a tent when the Sohma family takes her in as housekeeper. She soon trips into their secret: hugged by the opposite sex, they turn into animals of the zodiac."

- title: Ouran High School Host Club, Vol. 1
  author: Bisco Hatori
  authorCountry: Japan
  year: 2003
  pages: 184
  language: en
  series: Ouran High School Host Club
  position: 1
  reach: 3
  tags: [manga, romance, funny, lighthearted, fast-paced, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [high school, disguise, the very rich, parody, romantic comedy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - Skip Beat!, Vol. 1 by Yoshiki Nakamura
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - The Prince and the Dressmaker by Jen Wang
  blurb: Scholarship student Haruhi breaks a priceless vase belonging to six rich boys who entertain girls over tea, and must work off the debt as one of them. It takes the club some time to notice that she is not a boy.

- title: Sailor Moon, Vol. 1
  author: Naoko Takeuchi
  authorCountry: Japan
  alsoKnownAs:
    - "Sailor Moon, #1 by Naoko Takeuchi"
  year: 1992
  pages: 240
  language: en
  series: Sailor Moon
  position: 1
  reach: 4
  tags: [manga, fantasy, lighthearted, fast-paced, magic, friendship, translated, young-adult]
  places: [Tokyo]
  periods: [the 1990s]
  subjects: [superheroes, female friendship, secret identity, chosen one, cats]
  minAge: 11
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
    - Inuyasha, Vol. 1 by Rumiko Takahashi
  blurb: Usagi is fourteen, late for school and prone to tears. A talking cat informs her that she is a guardian of justice who must find her allies, a lost princess and a crystal, while a man in evening dress keeps turning up.

- title: Black Butler, Vol. 1
  author: Yana Toboso
  authorCountry: Japan
  year: 2007
  pages: 192
  language: en
  series: Black Butler
  position: 1
  reach: 3
  tags: [manga, paranormal, gothic, dark, funny, fast-paced, translated, young-adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [deal with the devil, servants, demons, aristocracy, dark comedy]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Death Note, Vol. 1 by Tsugumi Ohba
    - Vampire Knight, Vol. 1 by Matsuri Hino
    - Blue Exorcist, Vol. 1 by Kazue Kato
    - Ouran High School Host Club, Vol. 1 by Bisco Hatori
  blurb: Earl Phantomhive is twelve, runs a toy company and polices the underworld for the Queen. His butler can rescue a ruined dinner or wipe out a Mafia gang with the cutlery, and is working for a fee payable later.

- title: Vampire Knight, Vol. 1
  author: Matsuri Hino
  authorCountry: Japan
  year: 2005
  pages: 192
  language: en
  series: Vampire Knight
  position: 1
  reach: 3
  tags: [manga, paranormal, romance, dark, atmospheric, fast-paced, vampires, school, translated, young-adult]
  subjects: [vampires, boarding school, love triangle, monster hunters, forbidden love]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Black Butler, Vol. 1 by Yana Toboso
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - Twilight by Stephenie Meyer
    - Vampire Academy by Richelle Mead
  blurb: "Cross Academy's Day Class does not know that the beautiful Night Class are vampires. Two prefects keep them apart: Yuki, who adores the one who saved her life, and Zero, who hates them all and has been looking unwell."

- title: Inuyasha, Vol. 1
  author: Rumiko Takahashi
  authorCountry: Japan
  alsoKnownAs:
    - "InuYasha: Turning Back Time by Rumiko Takahashi"
  year: 1997
  pages: 192
  language: en
  series: Inuyasha
  position: 1
  reach: 3
  tags: [manga, fantasy, adventure, funny, fast-paced, time-travel, translated, young-adult]
  places: [Japan]
  subjects: [demons, time travel, quest, East Asian mythology, reincarnation]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Bleach, Vol. 1 by Tite Kubo
    - Sailor Moon, Vol. 1 by Naoko Takeuchi
    - Rurouni Kenshin, Vol. 1 by Nobuhiro Watsuki
  blurb: Kagome is dragged down the family shrine's well into feudal Japan, where she frees a rude half-demon pinned to a tree. She then shatters the jewel that every demon wants, and the two of them have to go and collect the pieces.

- title: Fairy Tail, Vol. 1
  author: Hiro Mashima
  authorCountry: Japan
  year: 2006
  pages: 208
  language: en
  series: Fairy Tail
  position: 1
  reach: 3
  tags: [manga, fantasy, adventure, funny, lighthearted, fast-paced, magic, found-family, translated, young-adult]
  places: [an invented world]
  subjects: [wizards, found family, elemental magic, slapstick, friendship]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - One Piece, Vol. 1 by Eiichiro Oda
    - Naruto, Vol. 1 by Masashi Kishimoto
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Dragon Ball, Vol. 1 by Akira Toriyama
  blurb: Lucy longs to join Fairy Tail, the wizards' guild best known for property damage. She is rescued from slavers by one of its members, a travel-sick boy who eats fire and goes about with a flying blue cat.

- title: Blue Exorcist, Vol. 1
  author: Kazue Kato
  authorCountry: Japan
  year: 2009
  pages: 200
  language: en
  series: Blue Exorcist
  position: 1
  reach: 3
  tags: [manga, urban-fantasy, funny, tense, fast-paced, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [demons, twins, magic school, monster hunters, fathers and sons]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Bleach, Vol. 1 by Tite Kubo
    - Black Butler, Vol. 1 by Yana Toboso
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
  blurb: Rin learns that he is Satan's son on the night his real father comes to collect him and the priest who raised him dies. He enrols at exorcist school to get even, and finds that the teacher is his own twin.

- title: Rurouni Kenshin, Vol. 1
  author: Nobuhiro Watsuki
  authorCountry: Japan
  year: 1994
  pages: 208
  language: en
  series: Rurouni Kenshin
  position: 1
  reach: 3
  tags: [manga, historical-fiction, adventure, funny, fast-paced, translated, young-adult]
  places: [Tokyo]
  periods: [the 19th century]
  subjects: [samurai, redemption, martial arts, hidden past, found family]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Vagabond, Vol. 1 by Takehiko Inoue
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Inuyasha, Vol. 1 by Rumiko Takahashi
    - Naruto, Vol. 1 by Masashi Kishimoto
  blurb: In 1878 the revolution's most feared assassin is a mild wanderer whose sword has its edge on the wrong side. He stops in Tokyo to help a young woman whose fencing school is being ruined by a killer using his old name.

- title: Skip Beat!, Vol. 1
  author: Yoshiki Nakamura
  authorCountry: Japan
  year: 2002
  pages: 184
  language: en
  series: Skip Beat!
  position: 1
  reach: 2
  tags: [manga, contemporary, funny, fast-paced, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [revenge, fame, film and television, strong heroine, romantic comedy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Ouran High School Host Club, Vol. 1 by Bisco Hatori
    - Nana, Vol. 1 by Ai Yazawa
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
  blurb: Kyoko works several jobs to support her childhood sweetheart's pop career, then overhears him call her a boring maid. She vows to become a bigger star than he is, and lays siege to a talent agency with no talent but spite.

- title: Nana, Vol. 1
  author: Ai Yazawa
  authorCountry: Japan
  year: 2000
  pages: 192
  language: en
  series: Nana
  position: 1
  reach: 3
  tags: [manga, contemporary, emotional, medium-paced, friendship, music, translated, adult]
  places: [Japan]
  subjects: [rock and pop, first love, coming of age, fashion, starting over]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Skip Beat!, Vol. 1 by Yoshiki Nakamura
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - Scott Pilgrim's Precious Little Life by Bryan Lee O'Malley
    - Daisy Jones & The Six by Taylor Jenkins Reid
  blurb: One Nana falls in love with nearly every man she meets. The other sings in a punk band and will not follow her boyfriend to the capital just to be somebody's girlfriend. Each in turn decides on Tokyo.

- title: Haikyu!!, Vol. 1
  author: Haruichi Furudate
  authorCountry: Japan
  year: 2012
  pages: 192
  language: en
  series: Haikyu!!
  position: 1
  reach: 3
  tags: [manga, contemporary, inspiring, funny, fast-paced, sport, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [sport, underdog, high school, training, male friendship]
  minAge: 11
  contentNotes: []
  readAlikes:
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Naruto, Vol. 1 by Masashi Kishimoto
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
  blurb: Hinata is far too short for volleyball but can jump like a flea. Thrashed in his only school match by an arrogant setter, he swears revenge, then opens the door of his new school's gym and finds that they are teammates.

- title: Komi Can't Communicate, Vol. 1
  author: Tomohito Oda
  authorCountry: Japan
  year: 2016
  pages: 192
  language: en
  series: Komi Can't Communicate
  position: 1
  reach: 3
  tags: [manga, contemporary, funny, lighthearted, fast-paced, school, friendship, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [anxiety, high school, friendship, slice of life, romantic comedy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - Ouran High School Host Club, Vol. 1 by Bisco Hatori
    - "Heartstopper: Volume One by Alice Oseman"
    - Spy x Family, Vol. 1 by Tatsuya Endo
  blurb: The school takes Komi's silence for queenly poise. Only the very average boy at the next desk sees that she is too terrified to speak, and after a conversation by blackboard agrees to help her make a hundred friends.

- title: A Silent Voice, Vol. 1
  author: Yoshitoki Oima
  authorCountry: Japan
  year: 2013
  pages: 192
  language: en
  series: A Silent Voice
  position: 1
  reach: 3
  tags: [manga, contemporary, emotional, sad, fast-paced, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [bullying, deafness, guilt, redemption, school life]
  minAge: 13
  contentNotes: [violence, suicide]
  readAlikes:
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - Wonder by R.J. Palacio
    - Goodnight Punpun, Vol. 1 by Inio Asano
  blurb: Shoya relieves his boredom by tormenting the deaf girl in his class, and everybody laughs until she leaves and they need someone to blame. Six friendless years later, he goes looking for her.

- title: Goodnight Punpun, Vol. 1
  author: Inio Asano
  authorCountry: Japan
  year: 2007
  pages: 448
  language: en
  series: Goodnight Punpun
  position: 1
  reach: 3
  tags: [manga, literary, dark, strange, sad, medium-paced, coming-of-age, translated, adult]
  places: [Japan]
  subjects: [childhood, dysfunctional family, first love, surrealism, alienation]
  minAge: 18
  contentNotes: [domestic-abuse, violence, suicide]
  readAlikes:
    - Black Hole by Charles Burns
    - Blankets by Craig Thompson
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - No Longer Human by Osamu Dazai
  blurb: Punpun is an ordinary schoolboy, drawn as a doodle of a bird in a photographically real Japan. His father has put his mother in hospital, he loves the new girl, and God, when summoned, has an afro and is no help.

- title: Yotsuba&!, Vol. 1
  author: Kiyohiko Azuma
  authorCountry: Japan
  year: 2003
  pages: 224
  language: en
  series: Yotsuba&!
  position: 1
  reach: 3
  tags: [manga, contemporary, funny, cosy, medium-paced, family, translated, middle-grade]
  places: [Japan]
  periods: [the present day]
  subjects: [slice of life, childhood, neighbours, single parents, summer]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Calvin and Hobbes by Bill Watterson
    - Spy x Family, Vol. 1 by Tatsuya Endo
    - The Tea Dragon Society by K. O'Neill
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
  blurb: A green-haired five-year-old moves to a new town with her dad and encounters swings, doorbells and air conditioning for the first time. The three sisters next door get used to finding her in their house.

- title: The Way of the Househusband, Vol. 1
  author: Kousuke Oono
  authorCountry: Japan
  year: 2018
  pages: 160
  language: en
  series: The Way of the Househusband
  position: 1
  reach: 3
  tags: [manga, contemporary, funny, lighthearted, fast-paced, marriage, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [slice of life, organised crime, cooking, absurd humour, marriage]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Spy x Family, Vol. 1 by Tatsuya Endo
    - One-Punch Man, Vol. 1 by ONE
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - Delicious in Dungeon, Vol. 1 by Ryoko Kui
  blurb: The yakuza known as the Immortal Dragon has retired to keep house for his wife. He brings the same dead-eyed intensity to packed lunches, bargain sales and the robot vacuum, and the police cannot believe that it is only basil.

- title: Delicious in Dungeon, Vol. 1
  author: Ryoko Kui
  authorCountry: Japan
  alsoKnownAs:
    - Dungeon Meshi, Vol. 1 by Ryoko Kui
  year: 2015
  pages: 192
  language: en
  series: Delicious in Dungeon
  position: 1
  reach: 3
  tags: [manga, fantasy, adventure, funny, cosy, medium-paced, found-family, translated, young-adult]
  places: [an invented world]
  subjects: [cooking, monsters, quest, elves and dwarves, underground]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Legends & Lattes by Travis Baldree
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: A dragon has eaten Laios's sister, who can be revived if they reach her before she is digested. With no money for supplies, he proposes eating the monsters on the way down, and has clearly been hoping for an excuse.

- title: The Apothecary Diaries, Vol. 1
  author: Natsu Hyuuga
  authorCountry: Japan
  year: 2017
  pages: 178
  language: en
  series: The Apothecary Diaries
  position: 1
  reach: 3
  tags: [manga, mystery, funny, medium-paced, court-intrigue, medicine, translated, young-adult]
  places: [an invented world]
  subjects: [court intrigue, amateur sleuth, medicine, servants, strong heroine]
  minAge: 14
  contentNotes: [child-death, death]
  readAlikes:
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Delicious in Dungeon, Vol. 1 by Ryoko Kui
    - Spy x Family, Vol. 1 by Tatsuya Endo
  blurb: Kidnapped and sold as a palace maid, Maomao plans to keep her head down, but cannot help noticing why the emperor's babies are dying. A beautiful eunuch makes her a food taster. She is delighted, being very fond of poison.

- title: Dandadan, Vol. 1
  author: Yukinobu Tatsu
  authorCountry: Japan
  year: 2021
  pages: 208
  language: en
  series: Dandadan
  position: 1
  reach: 3
  tags: [manga, paranormal, science-fiction, funny, strange, fast-paced, aliens, ghosts, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [aliens, ghosts, psychic powers, absurd humour, high school]
  minAge: 16
  heat: none
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Kaiju No. 8, Vol. 1 by Naoya Matsumoto
    - One-Punch Man, Vol. 1 by ONE
  blurb: Momo believes in ghosts but not aliens, and the class nerd the reverse, so each sends the other to a likely spot. Both are right. She comes back psychic, and he comes back cursed by a high-speed granny who has taken his genitals.

- title: Kaiju No. 8, Vol. 1
  author: Naoya Matsumoto
  authorCountry: Japan
  year: 2020
  pages: 204
  language: en
  series: Kaiju No. 8
  position: 1
  reach: 3
  tags: [manga, science-fiction, funny, fast-paced, translated, young-adult]
  places: [Japan]
  subjects: [monsters, monster hunters, secret identity, underdog, superpowers]
  minAge: 13
  contentNotes: [violence, gore]
  readAlikes:
    - One-Punch Man, Vol. 1 by ONE
    - Attack on Titan, Vol. 1 by Hajime Isayama
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
  blurb: At thirty-two, Kafka cleans up the corpses of giant monsters, having repeatedly failed the exam to fight them. He has just resolved on one more try when something flies into his mouth and turns him into one.

- title: Solo Leveling, Vol. 1
  author: Chugong
  authorCountry: South Korea
  year: 2019
  pages: 320
  language: en
  series: Solo Leveling
  position: 1
  reach: 3
  tags: [graphic-novel, manga, fantasy, tense, fast-paced, translated, young-adult]
  places: [South Korea]
  periods: [the present day]
  subjects: [LitRPG, progression fantasy, underdog, monster hunters, deadly games]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Dungeon Crawler Carl by Matt Dinniman
    - Kaiju No. 8, Vol. 1 by Naoya Matsumoto
    - Hunter x Hunter, Vol. 1 by Yoshihiro Togashi
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
  blurb: Jinwoo is known as the weakest of all the hunters who raid Korea's dungeons. Left to die in a temple of murderous statues, he wakes in hospital with a quest log that only he can see, and a daily order to do press-ups.

- title: Tomie
  author: Junji Ito
  authorCountry: Japan
  year: 1987
  pages: 752
  language: en
  reach: 3
  tags: [manga, horror, dark, strange, medium-paced, translated, adult]
  places: [Japan]
  subjects: [body horror, obsession, immortality, linked stories, jealousy]
  minAge: 17
  contentNotes: [gore, violence, death, scary]
  readAlikes:
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - Black Hole by Charles Burns
    - Through the Woods by Emily Carroll
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
  blurb: A class kills and dismembers its most beautiful girl, and soon afterwards she walks in late for lessons. Every man who loves Tomie ends up wanting to cut her to pieces, and every piece grows into another Tomie.

- title: Gyo
  author: Junji Ito
  authorCountry: Japan
  year: 2002
  pages: 400
  language: en
  reach: 3
  tags: [manga, horror, dark, strange, fast-paced, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [body horror, sea creatures, the end of the world, epidemics, mad scientists]
  minAge: 17
  contentNotes: [gore, scary, death, suicide]
  readAlikes:
    - Black Hole by Charles Burns
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - Through the Woods by Emily Carroll
  blurb: A couple on holiday in Okinawa are bothered by a dreadful smell, and trace it to a dead fish running about on metal legs. The rest of the sea follows it ashore, sharks included, and the legs are not particular about their riders.

- title: Look Back
  author: Tatsuki Fujimoto
  authorCountry: Japan
  year: 2021
  pages: 148
  language: en
  reach: 3
  tags: [manga, contemporary, emotional, sad, fast-paced, art, friendship, grief, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [comics, creativity, female friendship, grief, ambition]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - Blankets by Craig Thompson
    - Tomorrow, and Tomorrow, and Tomorrow by Gabrielle Zevin
    - This One Summer by Mariko Tamaki
  blurb: Fujino is the star cartoonist of her school paper until a girl who never leaves her room turns out to draw better. Years of furious practice follow, then a partnership, and then a morning when she wishes they had never met.

- title: "Frieren: Beyond Journey's End, Vol. 2"
  author: Kanehito Yamada
  authorCountry: Japan
  year: 2020
  pages: 192
  language: en
  series: "Frieren: Beyond Journey's End"
  position: 2
  reach: 2
  tags: [manga, fantasy, reflective, cosy, slow-paced, magic, friendship, translated, young-adult]
  places: [an invented world]
  subjects: [elves and dwarves, journey, memory, mentors, demons]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Delicious in Dungeon, Vol. 1 by Ryoko Kui
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - The Apothecary Diaries, Vol. 1 by Natsu Hyuuga
    - Legends & Lattes by Travis Baldree
  blurb: Heading north to where souls are said to rest, Frieren and Fern pick up a young warrior who is terrified of the dragon he is famous for facing. At the next town, demons have come to talk peace, and Frieren attacks on sight.

- title: Witch Hat Atelier, Vol. 2
  author: Kamome Shirahama
  authorCountry: Japan
  year: 2017
  pages: 192
  language: en
  series: Witch Hat Atelier
  position: 2
  reach: 2
  tags: [manga, fantasy, atmospheric, hopeful, medium-paced, magic, witches, translated, young-adult]
  places: [an invented world]
  subjects: [witches, hard magic system, mentors, forbidden magic, friendship]
  minAge: 10
  contentNotes: []
  readAlikes:
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
    - The Tea Dragon Society by K. O'Neill
    - Delicious in Dungeon, Vol. 1 by Ryoko Kui
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: A shopping trip drops Coco and the other apprentices into an empty maze with a dragon, and they must pool their small spells to get out. Later a river rescue brings her to the notice of the knights who erase memories.

- title: "Batman: The Dark Knight Returns"
  author: Frank Miller
  authorCountry: United States
  alsoKnownAs:
    - The Dark Knight Returns by Frank Miller
  otherTitles:
    es: ["Batman: El regreso del Caballero Oscuro"]
  year: 1986
  pages: 224
  language: en
  reach: 4
  tags: [graphic-novel, dystopian, dark, tense, medium-paced, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [superheroes, vigilantes, older protagonist, the media, noir]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Watchmen by Alan Moore
    - V for Vendetta by Alan Moore
    - Kingdom Come by Mark Waid
    - "Batman: The Killing Joke by Alan Moore"
  blurb: Bruce Wayne is fifty-five and ten years retired when Gotham's gangs goad him back into the cape. Television pundits argue, the Joker wakes up smiling, and the White House asks Superman to have a word.

- title: "Batman: Year One"
  author: Frank Miller
  authorCountry: United States
  otherTitles:
    es: ["Batman: Año uno"]
  year: 1987
  pages: 144
  language: en
  reach: 4
  tags: [graphic-novel, crime, dark, atmospheric, fast-paced, detective, adult]
  places: [United States]
  subjects: [superheroes, vigilantes, noir, corruption, policing]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - "Batman: The Long Halloween by Jeph Loeb"
    - Watchmen by Alan Moore
    - "Batman: The Killing Joke by Alan Moore"
    - V for Vendetta by Alan Moore
  blurb: "Two men arrive in Gotham in January: an heir with a plan and no method, and an honest police lieutenant with a pregnant wife. Each spends the year being beaten up by the city's police before deciding that he needs a friend."

- title: "Batman: The Killing Joke"
  author: Alan Moore
  authorCountry: England
  otherTitles:
    es: ["Batman: La broma asesina"]
    pt: ["Batman: A Piada Mortal"]
  year: 1988
  pages: 64
  language: en
  reach: 4
  tags: [graphic-novel, crime, dark, tense, fast-paced, adult]
  places: [United States]
  subjects: [superheroes, madness, villain's view, kidnapping, good and evil]
  minAge: 17
  contentNotes: [violence, sexual-violence, torture, death]
  readAlikes:
    - "Batman: Year One by Frank Miller"
    - "Batman: Arkham Asylum by Grant Morrison"
    - "Batman: The Dark Knight Returns by Frank Miller"
    - "Batman: The Long Halloween by Jeph Loeb"
  blurb: The Joker sets out to prove that one bad day can drive anybody mad, using Commissioner Gordon, his daughter and a derelict funfair. In between he recalls his own bad day, or one version of it.

- title: "Batman: The Long Halloween"
  author: Jeph Loeb
  coAuthors: [Tim Sale]
  authorCountry: United States
  year: 1998
  pages: 384
  language: en
  reach: 3
  tags: [graphic-novel, crime, mystery, dark, atmospheric, medium-paced, detective, serial-killer, adult]
  places: [United States]
  subjects: [superheroes, whodunit, organised crime, noir, serial killers]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - "Batman: Year One by Frank Miller"
    - "Batman: The Killing Joke by Alan Moore"
    - Watchmen by Alan Moore
    - The Godfather by Mario Puzo
  blurb: Someone is shooting members of Gotham's leading crime family, one on each holiday. Batman, Captain Gordon and district attorney Harvey Dent make a pact to finish the mob, and over a year begin to suspect one another.

- title: "Batman: Arkham Asylum"
  author: Grant Morrison
  authorCountry: Scotland
  alsoKnownAs:
    - "Arkham Asylum: A Serious House on Serious Earth by Grant Morrison"
  year: 1989
  pages: 216
  language: en
  reach: 3
  tags: [graphic-novel, horror, dark, strange, medium-paced, mental-health, adult]
  places: [United States]
  subjects: [superheroes, asylum, madness, psychological horror, surrealism]
  minAge: 17
  contentNotes: [violence, gore, self-harm, child-death, sexual-violence]
  readAlikes:
    - "Batman: The Killing Joke by Alan Moore"
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - From Hell by Alan Moore
    - "Batman: Year One by Frank Miller"
  blurb: On April Fools' Day the inmates take over Arkham and ask for Batman, on the ground that he belongs there. He goes in, half afraid that they are right, while the founder's journal tells how the house got this way.

- title: Kingdom Come
  author: Mark Waid
  coAuthors: [Alex Ross]
  authorCountry: United States
  year: 1996
  pages: 232
  language: en
  reach: 3
  tags: [graphic-novel, science-fiction, dark, reflective, medium-paced, adult]
  places: [United States]
  periods: [the near future]
  subjects: [superheroes, power, ethics, older protagonist, the end of the world]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Watchmen by Alan Moore
    - "Batman: The Dark Knight Returns by Frank Miller"
    - V for Vendetta by Alan Moore
    - "Batman: The Long Halloween by Jeph Loeb"
  blurb: Superman has retired to a farm, and a careless new generation of heroes has just irradiated Kansas. He returns to impose order, Batman objects, and an elderly pastor is taken along to witness what looks like Revelation.

- title: "Ms. Marvel, Vol. 1: No Normal"
  author: G. Willow Wilson
  authorCountry: United States
  year: 2014
  pages: 120
  language: en
  series: Ms. Marvel
  position: 1
  reach: 3
  tags: [graphic-novel, science-fiction, funny, hopeful, fast-paced, coming-of-age, young-adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [superheroes, Muslim life, identity, Asian diaspora, high school]
  minAge: 12
  contentNotes: [violence]
  readAlikes:
    - American Born Chinese by Gene Luen Yang
    - Nimona by ND Stevenson
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Paper Girls, Volume 1 by Brian K. Vaughan
  blurb: Kamala Khan, a Pakistani-American writer of Avengers fan fiction, sneaks out to a party and comes home able to change shape. Saving Jersey City is manageable. Doing it while grounded is harder.

- title: "300"
  author: Frank Miller
  coAuthors: [Lynn Varley]
  authorCountry: United States
  year: 1999
  pages: 88
  language: en
  reach: 3
  tags: [graphic-novel, historical-fiction, dark, fast-paced, war, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [sieges and battles, soldiers, courage, real historical figures]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Vinland Saga, Vol. 1 by Makoto Yukimura
    - Berserk, Vol. 1 by Kentaro Miura
    - The Iliad by Homer
    - Vagabond, Vol. 1 by Takehiko Inoue
  blurb: In 480 BC King Leonidas kicks a Persian envoy down a well and takes three hundred Spartans for a walk to the pass of Thermopylae. They hold it for three days, in wide pages of red cloaks and very little else.

- title: From Hell
  author: Alan Moore
  coAuthors: [Eddie Campbell]
  authorCountry: England
  year: 1999
  pages: 576
  language: en
  reach: 3
  tags: [graphic-novel, historical-fiction, horror, dark, challenging, slow-paced, serial-killer, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [serial killers, secret societies, conspiracy, the occult, real historical figures, sex work]
  minAge: 18
  heat: open-door
  contentNotes: [gore, violence, death, sexual-violence]
  readAlikes:
    - The Alienist by Caleb Carr
    - Monster, Vol. 1 by Naoki Urasawa
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - "Batman: Arkham Asylum by Grant Morrison"
  blurb: Four Whitechapel women try to blackmail the Crown, and the Queen's physician is asked to see to it. He regards the job as a sacred work. The killer is known from the start, and the post-mortem is on Victorian London.

- title: Black Hole
  author: Charles Burns
  authorCountry: United States
  year: 2005
  pages: 368
  language: en
  reach: 3
  tags: [graphic-novel, horror, dark, strange, medium-paced, coming-of-age, adult]
  places: [Seattle]
  periods: [the 1970s]
  subjects: [body horror, alienation, high school, sex and desire, epidemics]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, addiction, suicide]
  readAlikes:
    - Uzumaki by Junji Ito
    - Goodnight Punpun, Vol. 1 by Inio Asano
    - Tomie by Junji Ito
    - Blankets by Craig Thompson
  blurb: "In 1970s Seattle a sexually transmitted bug gives each teenager a different mutation: a tail, a shed skin, a small second mouth that tells the truth. Those who cannot hide it camp in the woods, where someone is killing them."

- title: Blankets
  author: Craig Thompson
  authorCountry: United States
  year: 2003
  pages: 592
  language: en
  reach: 4
  tags: [graphic-novel, memoir, non-fiction, emotional, reflective, medium-paced, coming-of-age, adult]
  places: [Wisconsin, Michigan]
  subjects: [first love, faith and doubt, brothers, winter, coming of age]
  prizes: [Eisner Award 2004]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence]
  readAlikes:
    - Fun Home by Alison Bechdel
    - Persepolis by Marjane Satrapi
    - This One Summer by Mariko Tamaki
    - Laura Dean Keeps Breaking Up with Me by Mariko Tamaki
  blurb: Craig grows up in rural Wisconsin sharing a bed with his brother and fearing that drawing is a sin. At church camp he meets Raina, and two snowbound weeks at her house do more to his faith than any argument.

- title: This One Summer
  author: Mariko Tamaki
  coAuthors: [Jillian Tamaki]
  authorCountry: Canada
  year: 2014
  pages: 320
  language: en
  reach: 3
  tags: [graphic-novel, contemporary, reflective, atmospheric, slow-paced, coming-of-age, friendship, young-adult]
  places: [Canada]
  periods: [the present day]
  subjects: [summer holidays, growing up, female friendship, mothers and daughters, slice of life]
  prizes: [Eisner Award 2015]
  minAge: 13
  contentNotes: [pregnancy-loss, suicide]
  readAlikes:
    - Blankets by Craig Thompson
    - Pumpkinheads by Rainbow Rowell
    - On a Sunbeam by Tillie Walden
    - The Magic Fish by Trung Le Nguyen
  blurb: Rose and Windy meet at the same lake every summer. This year Rose's mother will not swim and her parents are not speaking, so the girls rent horror films and spy on the local teenagers, who have real trouble of their own.

- title: Through the Woods
  author: Emily Carroll
  authorCountry: Canada
  year: 2014
  pages: 208
  language: en
  reach: 3
  tags: [graphic-novel, horror, short-stories, dark, atmospheric, fast-paced, fairy-tale, young-adult]
  subjects: [fairy tales, forest, ghosts, folk horror, monsters]
  minAge: 14
  contentNotes: [scary, gore, death, violence]
  readAlikes:
    - Uzumaki by Junji Ito
    - Coraline by Neil Gaiman
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
  blurb: Three sisters wait for a father who does not return, a bride hears singing in the walls, and a man's brother comes home although he has killed him. Five stories in black, white and a good deal of red.

- title: Scott Pilgrim's Precious Little Life
  author: Bryan Lee O'Malley
  authorCountry: Canada
  alsoKnownAs:
    - Scott Pilgrim, Vol. 1 by Bryan Lee O'Malley
    - Scott Pilgrim, Volume 1 by Bryan Lee O'Malley
  year: 2004
  pages: 168
  language: en
  series: Scott Pilgrim
  position: 1
  reach: 4
  tags: [graphic-novel, contemporary, funny, strange, fast-paced, music, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [life in your twenties, video games, dating, rock and pop, absurd humour]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Nimona by ND Stevenson
    - Nana, Vol. 1 by Ai Yazawa
    - One-Punch Man, Vol. 1 by ONE
    - Paper Girls, Volume 1 by Brian K. Vaughan
  blurb: Scott is twenty-three, jobless, in a bad band and dating a schoolgirl when a courier starts rollerblading through his dreams. To go out with Ramona he must defeat her seven evil exes, who burst into coins.

- title: Calvin and Hobbes
  author: Bill Watterson
  authorCountry: United States
  otherTitles:
    es: [Calvin y Hobbes]
    de: [Calvin und Hobbes]
    fr: [Calvin et Hobbes]
  year: 1987
  pages: 128
  language: en
  reach: 4
  tags: [graphic-novel, funny, lighthearted, fast-paced, friendship, family, middle-grade]
  places: [United States]
  subjects: [imagination, mischief, childhood, friendship, toys]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - Diary of a Wimpy Kid by Jeff Kinney
    - Winnie-the-Pooh by A.A. Milne
    - Smile by Raina Telgemeier
    - New Kid by Jerry Craft
  blurb: Six-year-old Calvin catches a tiger with a tuna sandwich, and everybody else sees a stuffed toy. The first collection of strips covers their campaigns against baths, school, the babysitter and the girl down the road.

- title: Saga, Volume 2
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 2 by Brian K. Vaughan
  year: 2013
  pages: 144
  language: en
  series: Saga
  position: 2
  reach: 3
  tags: [graphic-novel, space-opera, science-fiction, funny, emotional, fast-paced, family, war, adult]
  places: [another planet]
  subjects: [space war, forbidden love, grandparents, on the run, mercenaries]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - On a Sunbeam by Tillie Walden
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
  blurb: Marko's parents arrive on the wooden rocket unannounced and banish the babysitter. While the in-laws get acquainted, we learn how a trashy romance novel brought guard and prisoner together, and Marko's ex joins the hunt.

- title: Saga, Volume 3
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 3 by Brian K. Vaughan
  year: 2014
  pages: 144
  language: en
  series: Saga
  position: 3
  reach: 3
  tags: [graphic-novel, space-opera, science-fiction, funny, emotional, fast-paced, family, war, adult]
  places: [another planet]
  subjects: [space war, writers, parenting, on the run, grief]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - On a Sunbeam by Tillie Walden
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
  blurb: The family hides in a lighthouse with their favourite novelist, a drunken cyclops, and for a week there are board games. Two tabloid reporters, a robot prince and a furious ex-fiancée are all on their way.

- title: Saga, Volume 4
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 4 by Brian K. Vaughan
  year: 2014
  pages: 144
  language: en
  series: Saga
  position: 4
  reach: 3
  tags: [graphic-novel, space-opera, science-fiction, emotional, dark, fast-paced, family, marriage, adult]
  places: [another planet]
  subjects: [troubled marriage, parenting, addiction, kidnapping, space war]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, death, addiction, domestic-abuse]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - On a Sunbeam by Tillie Walden
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
  blurb: Hazel is a toddler, Alana has a job in a dreadful soap opera and a drug to get through it, and Marko is lonely at the playground. Elsewhere, a palace janitor with a grievance steals the robot royal baby.

- title: "Y: The Last Man, Vol. 1: Unmanned"
  author: Brian K. Vaughan
  coAuthors: [Pia Guerra]
  authorCountry: United States
  year: 2003
  pages: 128
  language: en
  series: "Y: The Last Man"
  position: 1
  reach: 4
  tags: [graphic-novel, post-apocalyptic, science-fiction, tense, funny, fast-paced, survival, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [epidemics, gender, life after collapse, on the run, bodyguard]
  minAge: 17
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - "The Walking Dead, Vol. 1: Days Gone Bye by Robert Kirkman"
    - The Power by Naomi Alderman
    - Station Eleven by Emily St. John Mandel
    - "Preacher, Vol. 1: Gone to Texas by Garth Ennis"
  blurb: Every male mammal on Earth drops dead at once, except an unemployed escape artist and his monkey. What remains of the government wants him studied, a cult wants him finished off, and he wants to get to his girlfriend in Australia.

- title: Paper Girls, Volume 2
  author: Brian K. Vaughan
  authorCountry: United States
  year: 2016
  pages: 128
  language: en
  series: Paper Girls
  position: 2
  reach: 3
  tags: [graphic-novel, science-fiction, strange, twisty, fast-paced, time-travel, friendship, young-adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [time travel, female friendship, coming of age, monsters, identity]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - On a Sunbeam by Tillie Walden
  blurb: Thrown from 1988 into 2016, Erin meets herself at forty, still in town and still working for the paper. The girls look for their missing friend in a dead shopping mall, and a third Erin turns up.

- title: "The Sandman: The Doll's House"
  author: Neil Gaiman
  authorCountry: England
  alsoKnownAs:
    - "The Sandman, Vol. 2: The Doll's House by Neil Gaiman"
    - The Doll's House by Neil Gaiman
  year: 1990
  pages: 232
  language: en
  series: The Sandman
  position: 2
  reach: 3
  tags: [graphic-novel, fantasy, horror, dark, strange, medium-paced, mythology, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [dreams, serial killers, immortality, siblings, storytelling]
  minAge: 17
  contentNotes: [violence, gore, child-abuse, sexual-violence, death]
  readAlikes:
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - Watchmen by Alan Moore
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
  blurb: Rose Walker is looking for her little brother, unaware that she is a vortex that could collapse all dreams into one. Morpheus follows her to his runaway nightmares, one of whom is guest of honour at a serial killers' convention.

- title: "The Sandman: Dream Country"
  author: Neil Gaiman
  authorCountry: England
  alsoKnownAs:
    - "The Sandman, Vol. 3: Dream Country by Neil Gaiman"
    - Dream Country by Neil Gaiman
  year: 1991
  pages: 160
  language: en
  series: The Sandman
  position: 3
  reach: 3
  tags: [graphic-novel, fantasy, short-stories, dark, strange, medium-paced, mythology, adult]
  subjects: [dreams, Shakespeare, cats, writers, storytelling]
  minAge: 17
  contentNotes: [sexual-violence, suicide, animal-death]
  readAlikes:
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
    - Through the Woods by Emily Carroll
    - Daytripper by Fábio Moon
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
  blurb: A novelist keeps a muse locked in his attic, a cat preaches revolution and an indestructible woman longs to die. In the fourth story, Shakespeare's company performs A Midsummer Night's Dream for the people it is about.

- title: "The Sandman: Season of Mists"
  author: Neil Gaiman
  authorCountry: England
  alsoKnownAs:
    - "The Sandman, Vol. 4: Season of Mists by Neil Gaiman"
    - Season of Mists by Neil Gaiman
  year: 1992
  pages: 224
  language: en
  series: The Sandman
  position: 4
  reach: 3
  tags: [graphic-novel, fantasy, dark, strange, medium-paced, mythology, adult]
  places: [the afterlife]
  subjects: [gods, demons, angels, dreams, forgiveness]
  minAge: 16
  contentNotes: [violence, torture, child-death, death]
  readAlikes:
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
    - Good Omens by Terry Pratchett
    - "Preacher, Vol. 1: Gone to Texas by Garth Ennis"
    - "Hellboy, Vol. 1: Seed of Destruction by Mike Mignola"
  blurb: Shamed at a family meeting, Dream goes to Hell to free a lover whom he sent there, expecting a fight. Lucifer has instead turned everyone out, and hands him the key. Gods from all over arrive to bid for the vacant property.

- title: "Fables, Vol. 1: Legends in Exile"
  author: Bill Willingham
  authorCountry: United States
  year: 2002
  pages: 128
  language: en
  series: Fables
  position: 1
  reach: 4
  tags: [graphic-novel, urban-fantasy, mystery, funny, twisty, fast-paced, fairy-tale, detective, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [fairy tales, retelling, whodunit, exile, hidden magical world]
  minAge: 16
  contentNotes: [violence, gore]
  readAlikes:
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - Saga, Volume 1 by Brian K. Vaughan
    - Storm Front by Jim Butcher
    - "Hellboy, Vol. 1: Seed of Destruction by Mike Mignola"
  blurb: Driven from their homelands, the people of fairy tales live quietly in Manhattan, with Snow White doing the admin. When her sister's flat is found drenched in blood, the case goes to the sheriff, a reformed Big Bad Wolf.

- title: "The Walking Dead, Vol. 1: Days Gone Bye"
  author: Robert Kirkman
  coAuthors: [Tony Moore]
  authorCountry: United States
  year: 2004
  pages: 144
  language: en
  series: The Walking Dead
  position: 1
  reach: 4
  tags: [graphic-novel, horror, post-apocalyptic, dark, tense, fast-paced, survival, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [zombies, life after collapse, survival, jealousy, family]
  minAge: 17
  contentNotes: [gore, violence, death, animal-death]
  readAlikes:
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
    - World War Z by Max Brooks
    - The Road by Cormac McCarthy
    - Attack on Titan, Vol. 1 by Hajime Isayama
  blurb: A small-town policeman wakes from a coma to find the dead walking and rides to Atlanta after his family. He finds them in a camp outside the city, in the care of his best friend, who had got used to his being dead.

- title: "Invincible, Vol. 1: Family Matters"
  author: Robert Kirkman
  coAuthors: [Cory Walker]
  authorCountry: United States
  year: 2003
  pages: 120
  language: en
  series: Invincible
  position: 1
  reach: 3
  tags: [graphic-novel, science-fiction, funny, fast-paced, family, coming-of-age, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [superheroes, fathers and sons, high school, superpowers, secret identity]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - One-Punch Man, Vol. 1 by ONE
    - Kingdom Come by Mark Waid
  blurb: Mark's father is the most powerful superhero on Earth, so it is no great shock when he throws a bin bag into orbit at his burger job. He gets a costume, meets a teen team and looks into why classmates are exploding.

- title: "Preacher, Vol. 1: Gone to Texas"
  author: Garth Ennis
  coAuthors: [Steve Dillon]
  authorCountry: Northern Ireland
  year: 1996
  pages: 200
  language: en
  series: Preacher
  position: 1
  reach: 3
  tags: [graphic-novel, horror, western, dark, funny, fast-paced, vampires, adult]
  places: [Texas, New York City]
  periods: [the 1990s]
  subjects: [dark comedy, clergy, road trip, angels, faith and doubt]
  minAge: 18
  contentNotes: [gore, violence, death, racism, homophobia, suicide]
  readAlikes:
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - "Hellboy, Vol. 1: Seed of Destruction by Mike Mignola"
    - Saga, Volume 1 by Brian K. Vaughan
    - American Gods by Neil Gaiman
  blurb: A Texas minister is struck by something that escaped from Heaven and finds that people must do what he says. Learning that God has quit, he sets off to have it out with Him, with a gun-toting ex and an Irish vampire.

- title: "Hellboy, Vol. 1: Seed of Destruction"
  author: Mike Mignola
  coAuthors: [John Byrne]
  authorCountry: United States
  year: 1994
  pages: 128
  language: en
  series: Hellboy
  position: 1
  reach: 3
  tags: [graphic-novel, horror, paranormal, atmospheric, dark, fast-paced, adult]
  places: [United States]
  subjects: [demons, the occult, cosmic horror, monster hunters, folklore]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
  blurb: Summoned by Nazis in 1944 and raised by the Americans, Hellboy investigates the paranormal, mainly by hitting it. A frog monster kills his adoptive father, and the trail leads to a sinking mansion and the man who called him up.

- title: "Bone: Out from Boneville"
  author: Jeff Smith
  authorCountry: United States
  alsoKnownAs:
    - Out from Boneville by Jeff Smith
  year: 1995
  pages: 144
  language: en
  series: Bone
  position: 1
  reach: 3
  tags: [graphic-novel, fantasy, adventure, funny, fast-paced, dragons, middle-grade]
  places: [an invented world]
  subjects: [quest, slapstick, dragons, monsters, talking animals]
  minAge: 9
  heat: none
  contentNotes: [violence]
  readAlikes:
    - "Amulet: The Stonekeeper by Kazu Kibuishi"
    - Calvin and Hobbes by Bill Watterson
    - Nimona by ND Stevenson
    - The Hobbit by J.R.R. Tolkien
  blurb: Run out of town over one of Phoney's schemes, the three Bone cousins get separated in a strange valley. Fone Bone meets a girl, a dragon whom nobody believes in, and two stupid rat creatures who cannot agree about quiche.

- title: "Amulet: The Stonekeeper"
  author: Kazu Kibuishi
  authorCountry: United States
  alsoKnownAs:
    - The Stonekeeper by Kazu Kibuishi
  year: 2008
  pages: 192
  language: en
  series: Amulet
  position: 1
  reach: 3
  tags: [graphic-novel, fantasy, adventure, tense, fast-paced, magic, family, middle-grade]
  places: [an invented world]
  subjects: [portal fantasy, magical objects, siblings, robots, rescue]
  minAge: 8
  contentNotes: [death, scary]
  readAlikes:
    - "Bone: Out from Boneville by Jeff Smith"
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Nimona by ND Stevenson
    - Coraline by Neil Gaiman
  blurb: After their father's death, Emily and Navin move to their great-grandfather's house, where something in the cellar swallows their mother. They follow it to another world, guided by a talking amulet with aims of its own.

- title: Dog Man
  author: Dav Pilkey
  authorCountry: United States
  otherTitles:
    es: [Hombre Perro]
  year: 2016
  pages: 240
  language: en
  series: Dog Man
  position: 1
  reach: 4
  tags: [graphic-novel, funny, lighthearted, fast-paced, animals, middle-grade]
  subjects: [dogs, slapstick, superheroes, cats, policing]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Calvin and Hobbes by Bill Watterson
    - Diary of a Wimpy Kid by Jeff Kinney
    - "Bone: Out from Boneville by Jeff Smith"
    - Asterix the Gaul by René Goscinny
  blurb: After an explosion, surgeons sew a police dog's head on to a policeman's body and get the best officer in town, apart from the licking. He takes on Petey the cat, a robot chief and an uprising of hot dogs.

- title: Drama
  author: Raina Telgemeier
  authorCountry: United States
  year: 2012
  pages: 238
  language: en
  reach: 4
  tags: [graphic-novel, contemporary, funny, lighthearted, fast-paced, school, friendship, lgbtq, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [theatre, school life, friendship, first love, coming out]
  minAge: 10
  heat: none
  contentNotes: []
  readAlikes:
    - Roller Girl by Victoria Jamieson
    - New Kid by Jerry Craft
    - "Heartstopper: Volume One by Alice Oseman"
    - El Deafo by Cece Bell
  blurb: Callie cannot sing, so she designs the set for the school musical and is determined to have a cannon that fires. Twin brothers join the production, and she keeps getting crushes on boys who are looking elsewhere.

- title: Sisters
  author: Raina Telgemeier
  authorCountry: United States
  otherTitles:
    es: [Hermanas]
  year: 2014
  pages: 208
  language: en
  series: Smile
  position: 2
  reach: 4
  tags: [graphic-novel, memoir, non-fiction, funny, fast-paced, family, middle-grade]
  places: [United States]
  subjects: [sisters, road trip, family, growing up, siblings]
  minAge: 8
  contentNotes: [animal-death]
  readAlikes:
    - El Deafo by Cece Bell
    - Roller Girl by Victoria Jamieson
    - New Kid by Jerry Craft
    - Real Friends by Shannon Hale
  blurb: Raina begged for a little sister and got Amara. Years later they are stuck in a van from San Francisco to Colorado, with dying Walkman batteries, a lost pet snake on their minds and no explanation of why Dad is flying.

- title: Ghosts
  author: Raina Telgemeier
  authorCountry: United States
  otherTitles:
    es: [Fantasmas]
  year: 2016
  pages: 256
  language: en
  reach: 3
  tags: [graphic-novel, paranormal, emotional, hopeful, fast-paced, ghosts, family, middle-grade]
  places: [California]
  periods: [the present day]
  subjects: [sisters, ghosts, chronic illness, Latino lives, courage]
  prizes: [Eisner Award 2017]
  minAge: 8
  contentNotes: [serious-illness, death]
  readAlikes:
    - El Deafo by Cece Bell
    - Anya's Ghost by Vera Brosgol
    - Roller Girl by Victoria Jamieson
    - The Tea Dragon Society by K. O'Neill
  blurb: Cat's family moves to a foggy coastal town for the sake of her little sister's cystic fibrosis. The place is full of ghosts. Cat wants nothing to do with them, but Maya has some questions that she needs to ask.

- title: El Deafo
  author: Cece Bell
  authorCountry: United States
  otherTitles:
    es: [Supersorda]
  year: 2014
  pages: 248
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, funny, hopeful, fast-paced, school, friendship, middle-grade]
  places: [Virginia]
  periods: [the 1970s]
  subjects: [deafness, fitting in, friendship, school life, disability]
  prizes: [Eisner Award 2015]
  minAge: 8
  contentNotes: [serious-illness]
  readAlikes:
    - Smile by Raina Telgemeier
    - New Kid by Jerry Craft
    - Roller Girl by Victoria Jamieson
    - Wonder by R.J. Palacio
  blurb: Meningitis leaves Cece deaf at four, and she starts school with a huge hearing aid strapped to her chest. It picks up her teacher anywhere in the building, including the toilet. This is clearly a superpower, but she would rather have a friend.

- title: Roller Girl
  author: Victoria Jamieson
  authorCountry: United States
  year: 2015
  pages: 240
  language: en
  reach: 3
  tags: [graphic-novel, contemporary, funny, inspiring, fast-paced, sport, friendship, middle-grade]
  places: [Oregon]
  periods: [the present day]
  subjects: [skating, friendship, growing up, summer holidays, resilience]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Smile by Raina Telgemeier
    - El Deafo by Cece Bell
    - Real Friends by Shannon Hale
    - New Kid by Jerry Craft
  blurb: Astrid signs up for roller derby camp assuming that her best friend will too, but Nicole picks ballet. She spends the summer falling over, dyeing her hair blue and not telling her mother how she gets home.

- title: Real Friends
  author: Shannon Hale
  coAuthors: [LeUyen Pham]
  authorCountry: United States
  year: 2017
  pages: 224
  language: en
  series: Real Friends
  position: 1
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, emotional, hopeful, fast-paced, school, friendship, middle-grade]
  places: [Utah]
  periods: [the 1980s]
  subjects: [friendship, bullying, fitting in, sisters, anxiety]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Smile by Raina Telgemeier
    - Guts by Raina Telgemeier
    - El Deafo by Cece Bell
    - Roller Girl by Victoria Jamieson
  blurb: Shannon's only friend joins The Group, where girls are ranked and the order changes daily. She clings to the bottom rung, makes up stories and goes home to a big sister whom she pictures as a bear.

- title: Anya's Ghost
  author: Vera Brosgol
  authorCountry: United States
  year: 2011
  pages: 224
  language: en
  reach: 3
  tags: [graphic-novel, paranormal, funny, dark, fast-paced, ghosts, school, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [ghosts, fitting in, immigration, toxic friendship, high school]
  prizes: [Eisner Award 2012]
  minAge: 12
  heat: none
  contentNotes: [scary, death]
  readAlikes:
    - American Born Chinese by Gene Luen Yang
    - Coraline by Neil Gaiman
    - Through the Woods by Emily Carroll
    - Nimona by ND Stevenson
  blurb: Anya has worked hard to lose her Russian accent and still has hardly any friends, until she falls down a well and meets a girl ninety years dead. The ghost is a great help with exams and boys, and then rather too much help.

- title: The Girl from the Sea
  author: Molly Knox Ostertag
  authorCountry: United States
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [graphic-novel, fantasy, romance, hopeful, emotional, fast-paced, lgbtq, young-adult]
  places: [Canada]
  periods: [the present day]
  subjects: [sapphic love, first love, coming out, island, folklore]
  minAge: 12
  heat: none
  contentNotes: []
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - The Prince and the Dressmaker by Jen Wang
    - Mooncakes by Suzanne Walker
    - Laura Dean Keeps Breaking Up with Me by Mariko Tamaki
  blurb: Morgan plans to keep quiet about liking girls until she can leave her island for college. Then she is saved from drowning by a selkie, who turns up next day on legs, announcing true love and needing a favour for the seals.

- title: Mooncakes
  author: Suzanne Walker
  coAuthors: [Wendy Xu]
  authorCountry: United States
  year: 2019
  pages: 256
  language: en
  reach: 3
  tags: [graphic-novel, fantasy, romance, cosy, fast-paced, witches, lgbtq, young-adult]
  places: [New England]
  periods: [the present day]
  subjects: [witches, werewolves, cosy fantasy, LGBTQ lives, grandparents, deafness]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Tea Dragon Society by K. O'Neill
    - The Girl from the Sea by Molly Knox Ostertag
    - Pumpkinheads by Rainbow Rowell
    - Cemetery Boys by Aiden Thomas
  blurb: Nova, a hard-of-hearing witch who works in her grandmothers' bookshop, follows reports of a white wolf and finds her childhood crush. Tam has a demon to deal with and nowhere to stay, so the grandmothers lay another place.

- title: "Lore Olympus: Volume Two"
  author: Rachel Smythe
  authorCountry: New Zealand
  year: 2022
  pages: 368
  language: en
  series: Lore Olympus
  position: 2
  reach: 3
  tags: [graphic-novel, romance, fantasy, emotional, funny, fast-paced, mythology, adult]
  subjects: [Greek mythology, retelling, slow burn, gods, scandal]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - Neon Gods by Katee Robert
    - Circe by Madeline Miller
    - "Heartstopper: Volume One by Alice Oseman"
  blurb: A tabloid photograph links Persephone with Hades just as she is starting college and trying not to think about Apollo. Hades resolves to keep his distance. Hera arranges for her to do an internship in the Underworld.

- title: Gender Queer
  author: Maia Kobabe
  authorCountry: United States
  year: 2019
  pages: 240
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, reflective, informative, fast-paced, lgbtq, coming-of-age, adult]
  places: [California]
  subjects: [gender, asexuality, coming out, transgender lives, identity]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Fun Home by Alison Bechdel
    - Blankets by Craig Thompson
    - The Magic Fish by Trung Le Nguyen
  blurb: Maia grows up barefoot in rural California and is baffled by what everybody else seems to know about being a girl. The memoir covers crushes, fan fiction, a harrowing smear test and the relief of finding pronouns that fit.

- title: Ducks
  author: Kate Beaton
  authorCountry: Canada
  alsoKnownAs:
    - "Ducks: Two Years in the Oil Sands by Kate Beaton"
  year: 2022
  pages: 436
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, sad, reflective, medium-paced, class, feminism, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [working-class life, sexism, loneliness, the environment, work, trauma]
  prizes: [Eisner Award 2023]
  minAge: 17
  contentNotes: [sexual-violence, addiction, death, animal-death]
  readAlikes:
    - Fun Home by Alison Bechdel
    - Persepolis by Marjane Satrapi
    - Blankets by Craig Thompson
    - The Best We Could Do by Thi Bui
  blurb: To pay off her student loan, Kate leaves Cape Breton for the Alberta oil sands, where men outnumber women fifty to one. She hands out tools for two years, and wonders whether the men at home would turn out the same there.

- title: The Best We Could Do
  author: Thi Bui
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, emotional, reflective, medium-paced, migration, family, war, adult]
  places: [Vietnam, California]
  periods: [the Vietnam War]
  subjects: [refugees, family saga, motherhood, Asian diaspora, trauma]
  minAge: 15
  contentNotes: [child-death, violence, death, domestic-abuse]
  readAlikes:
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - The Magic Fish by Trung Le Nguyen
    - They Called Us Enemy by George Takei
  blurb: Having just given birth, Thi Bui starts asking her difficult parents who they were before. Their answers run through French rule, war and lost babies to the boat on which the family left Vietnam in 1978.

- title: They Called Us Enemy
  author: George Takei
  coAuthors: [Justin Eisinger, Steven Scott]
  authorCountry: United States
  year: 2019
  pages: 208
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, emotional, informative, fast-paced, race, war, young-adult]
  places: [Arkansas, California]
  periods: [the Second World War]
  subjects: [Asian diaspora, racism, childhood, civil rights, fathers and sons]
  prizes: [Eisner Award 2020]
  minAge: 12
  contentNotes: [racism]
  readAlikes:
    - "March: Book One by John Lewis"
    - Maus by Art Spiegelman
    - When Stars Are Scattered by Victoria Jamieson
    - The Best We Could Do by Thi Bui
  blurb: Long before Star Trek, a small George Takei is taken from Los Angeles by soldiers to live in a horse stall, then behind wire in Arkansas. He thinks that it is a holiday. His parents work hard to let him.

- title: "March: Book One"
  author: John Lewis
  coAuthors: [Andrew Aydin, Nate Powell]
  authorCountry: United States
  year: 2013
  pages: 128
  language: en
  series: March
  position: 1
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, inspiring, informative, fast-paced, race, young-adult]
  places: [Alabama, Tennessee]
  periods: [the 1950s, the 1960s]
  subjects: [civil rights, activism, racism, Black lives, courage]
  minAge: 12
  contentNotes: [racism, violence, death, child-death, animal-death]
  readAlikes:
    - They Called Us Enemy by George Takei
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - When Stars Are Scattered by Victoria Jamieson
  blurb: On the morning of Obama's inauguration, Congressman John Lewis recalls preaching to the chickens on an Alabama farm. He goes on to meeting Martin Luther King, and rehearsing how to be spat on before the Nashville lunch counter sit-ins.

- title: Persepolis 2
  author: Marjane Satrapi
  authorCountry: Iran
  alsoKnownAs:
    - "Persepolis 2: The Story of a Return by Marjane Satrapi"
  year: 2002
  pages: 187
  language: en
  series: Persepolis
  position: 2
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, emotional, funny, fast-paced, coming-of-age, migration, translated, adult]
  places: [Vienna, Iran]
  periods: [the 1980s, the 1990s]
  subjects: [exile, homecoming, women's lives, culture clash, depression]
  minAge: 15
  contentNotes: [suicide, addiction, racism, death]
  readAlikes:
    - Fun Home by Alison Bechdel
    - The Best We Could Do by Thi Bui
    - Maus by Art Spiegelman
    - Ducks by Kate Beaton
  blurb: Sent to Vienna alone at fourteen, Marji goes through nuns, anarchists, bad boyfriends and a winter on the streets. She returns to Tehran a foreigner in both places, and attends life classes where the model wears a chador.

- title: Hyperbole and a Half
  author: Allie Brosh
  authorCountry: United States
  year: 2013
  pages: 369
  language: en
  reach: 4
  tags: [graphic-novel, memoir, non-fiction, funny, emotional, fast-paced, mental-health, adult]
  places: [United States]
  subjects: [depression, dogs, personal essays, absurd humour, childhood]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Adulthood Is a Myth by Sarah Andersen
    - Fun Home by Alison Bechdel
    - Furiously Happy by Jenny Lawson
    - Me Talk Pretty One Day by David Sedaris
  blurb: In deliberately crude drawings, Allie Brosh recounts eating an entire forbidden cake, testing her dog's intelligence and being besieged by a goose. Two chapters explain depression, with the help of some dead fish.

- title: Adulthood Is a Myth
  author: Sarah Andersen
  authorCountry: United States
  year: 2016
  pages: 112
  language: en
  series: Sarah's Scribbles
  position: 1
  reach: 3
  tags: [graphic-novel, funny, lighthearted, fast-paced, adult]
  periods: [the present day]
  subjects: [life in your twenties, anxiety, slice of life, dating, humour]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Hyperbole and a Half by Allie Brosh
    - Scott Pilgrim's Precious Little Life by Bryan Lee O'Malley
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
  blurb: A wide-eyed young woman in a striped jumper faces small talk, periods, laundry and going to bed at a sensible time, and loses on all fronts. The strips are five panels or so each, and a rabbit offers unwelcome comment.

- title: Understanding Comics
  author: Scott McCloud
  authorCountry: United States
  year: 1993
  pages: 216
  language: en
  reach: 3
  tags: [graphic-novel, non-fiction, informative, reflective, medium-paced, art, adult]
  subjects: [comics, storytelling, creativity, design, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Maus by Art Spiegelman
    - Watchmen by Alan Moore
    - Fun Home by Alison Bechdel
    - Blankets by Craig Thompson
  blurb: A cartoon Scott McCloud strolls through his own panels explaining how comics work. He shows why a simpler face is easier to identify with, how space becomes time, and how the reader commits the murder in the gap between two pictures.

- title: Ghost World
  author: Daniel Clowes
  authorCountry: United States
  year: 1997
  pages: 80
  language: en
  reach: 3
  tags: [graphic-novel, contemporary, funny, sad, medium-paced, friendship, coming-of-age, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [female friendship, alienation, coming of age, suburbia, slice of life]
  minAge: 16
  contentNotes: [homophobia]
  readAlikes:
    - This One Summer by Mariko Tamaki
    - Black Hole by Charles Burns
    - The Catcher in the Rye by J.D. Salinger
    - Scott Pilgrim's Precious Little Life by Bryan Lee O'Malley
  blurb: Enid and Rebecca have finished school and spend the summer in diners, despising everyone and playing a cruel trick on a lonely man. Enid may be going to college, which neither of them knows how to discuss.

- title: Daytripper
  author: Fábio Moon
  coAuthors: [Gabriel Bá]
  authorCountry: Brazil
  year: 2011
  pages: 256
  language: en
  reach: 3
  tags: [graphic-novel, literary, magical-realism, reflective, emotional, medium-paced, family, adult]
  places: [Brazil]
  subjects: [mortality, the meaning of life, fathers and sons, writers, a whole life]
  prizes: [Eisner Award 2011]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence, child-death]
  readAlikes:
    - Blankets by Craig Thompson
    - The Midnight Library by Matt Haig
    - Life After Life by Kate Atkinson
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
  blurb: Brás writes obituaries in São Paulo and hopes to be a novelist like his father. Each chapter visits him at a different age, on a day that matters, and ends with his death and the notice that he would have had.

- title: My Favorite Thing Is Monsters
  author: Emil Ferris
  authorCountry: United States
  otherTitles:
    es: [Lo que más me gusta son los monstruos]
    fr: ["Moi, ce que j'aime, c'est les monstres"]
  year: 2017
  pages: 416
  language: en
  series: My Favorite Thing Is Monsters
  position: 1
  reach: 3
  tags: [graphic-novel, mystery, historical-fiction, dark, strange, medium-paced, coming-of-age, art, lgbtq, adult]
  places: [Chicago, Berlin]
  periods: [the 1960s]
  subjects: [diary, child narrator, monsters, the Holocaust, painting, outsider]
  prizes: [Eisner Award 2018]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, serious-illness, death, racism]
  readAlikes:
    - Maus by Art Spiegelman
    - Fun Home by Alison Bechdel
    - Black Hole by Charles Burns
    - Persepolis by Marjane Satrapi
  blurb: In 1968 Chicago, ten-year-old Karen draws herself as a werewolf in a detective's raincoat and investigates the death of the Holocaust survivor upstairs. The whole book is her notebook, crosshatched in biro.

- title: Asterix the Gaul
  author: René Goscinny
  coAuthors: [Albert Uderzo]
  authorCountry: France
  otherTitles:
    fr: [Astérix le Gaulois]
    es: [Astérix el Galo]
    de: [Asterix der Gallier]
    it: [Asterix il gallico]
  year: 1961
  pages: 48
  language: en
  series: Asterix
  position: 1
  reach: 4
  tags: [graphic-novel, adventure, historical-fiction, funny, lighthearted, fast-paced, translated, middle-grade]
  places: [France]
  periods: [Ancient Rome]
  subjects: [wordplay, slapstick, underdog, village life, empire]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Secret of the Unicorn by Hergé
    - Calvin and Hobbes by Bill Watterson
    - "Bone: Out from Boneville by Jeff Smith"
    - Dog Man by Dav Pilkey
  blurb: In 50 BC all Gaul is occupied except one village, whose druid brews a potion of superhuman strength. The Romans kidnap him for the recipe. Asterix strolls in after him, and the garrison gets a potion that makes hair grow.

- title: The Secret of the Unicorn
  author: Hergé
  realNames: [Georges Remi]
  authorCountry: Belgium
  otherTitles:
    fr: [Le Secret de la Licorne]
    es: [El secreto del Unicornio]
    de: [Das Geheimnis der Einhorn]
  year: 1943
  pages: 62
  language: en
  reach: 3
  tags: [graphic-novel, adventure, mystery, funny, fast-paced, translated, middle-grade]
  places: [Belgium]
  subjects: [treasure hunt, pirates, codes and puzzles, slapstick, dogs]
  minAge: 8
  contentNotes: [violence]
  readAlikes:
    - Asterix the Gaul by René Goscinny
    - Treasure Island by Robert Louis Stevenson
    - "Bone: Out from Boneville by Jeff Smith"
    - "Amulet: The Stonekeeper by Kazu Kibuishi"
  blurb: Tintin buys a model ship at a flea market, and two strangers at once try to buy it from him. It is one of three, each hiding a scroll. Captain Haddock explains by re-enacting his ancestor's fight with a pirate, and wrecks his flat.

- title: Something Is Killing the Children, Vol. 2
  author: James Tynion IV
  authorCountry: United States
  year: 2020
  pages: 144
  language: en
  series: Something Is Killing the Children
  position: 2
  reach: 2
  tags: [graphic-novel, horror, dark, tense, fast-paced, small-town, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [monster hunters, monsters, secret societies, small town, strong heroine]
  minAge: 17
  contentNotes: [child-death, gore, violence, scary]
  readAlikes:
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - Paper Girls, Volume 1 by Brian K. Vaughan
    - "Hellboy, Vol. 1: Seed of Destruction by Mike Mignola"
    - Through the Woods by Emily Carroll
  blurb: Erica Slaughter has killed the thing in the woods at Archer's Peak, but it was a mother. Her order sends a colleague to tidy up, and he is more concerned with keeping the secret than with how many children are left.

- title: "Locke & Key: Head Games"
  author: Joe Hill
  authorCountry: United States
  year: 2009
  pages: 160
  language: en
  series: Locke & Key
  position: 2
  reach: 3
  tags: [graphic-novel, horror, fantasy, dark, strange, fast-paced, family, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [magical objects, siblings, memory, grief, haunted house]
  minAge: 16
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - Paper Girls, Volume 1 by Brian K. Vaughan
    - Through the Woods by Emily Carroll
  blurb: Bode finds a key that opens the top of your head, so that things can be put in or taken out. Tyler uses it for homework and Kinsey removes her fear. Unwisely, they show their charming new friend from school.

- title: "Monstress, Volume 2: The Blood"
  author: Marjorie Liu
  authorCountry: United States
  year: 2017
  pages: 152
  language: en
  series: Monstress
  position: 2
  reach: 3
  tags: [graphic-novel, epic-fantasy, horror, dark, atmospheric, medium-paced, magic, adult]
  places: [an invented world, at sea]
  subjects: [sea voyage, gods, mothers and daughters, rich worldbuilding, pirates]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Saga, Volume 1 by Brian K. Vaughan
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - Berserk, Vol. 1 by Kentaro Miura
    - The Poppy War by R.F. Kuang
  blurb: Maika takes ship with a fox child and a cat for the Isle of Bones, where her mother once went for answers. The old god inside her is getting hungrier, and the crew have begun to notice.

- title: The Boy, the Mole, the Fox and the Horse
  author: Charlie Mackesy
  authorCountry: England
  otherTitles:
    es: ["El niño, el topo, el zorro y el caballo"]
    de: ["Der Junge, der Maulwurf, der Fuchs und das Pferd"]
    fr: ["L'Enfant, la taupe, le renard et le cheval"]
  year: 2019
  pages: 128
  language: en
  reach: 4
  tags: [graphic-novel, hopeful, reflective, slow-paced, friendship, animals, adult]
  subjects: [kindness, friendship, fable, talking animals, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Little Prince by Antoine de Saint-Exupéry
    - Winnie-the-Pooh by A.A. Milne
    - The Tea Dragon Society by K. O'Neill
    - Calvin and Hobbes by Bill Watterson
  blurb: A lonely boy meets a mole who thinks mostly about cake, a fox who says little and a very large horse. They walk through the wild in loose ink drawings, asking one another simple questions about fear and kindness.

- title: The Arrival
  author: Shaun Tan
  authorCountry: Australia
  otherTitles:
    es: [Emigrantes]
    de: [Ein neues Land]
    fr: [Là où vont nos pères]
    it: [L'approdo]
  year: 2006
  pages: 128
  language: en
  reach: 3
  tags: [graphic-novel, fantasy, strange, hopeful, slow-paced, migration, young-adult]
  places: [an invented world]
  subjects: [immigration, refugees, culture clash, kindness, surrealism]
  minAge: 10
  contentNotes: [violence]
  readAlikes:
    - When Stars Are Scattered by Victoria Jamieson
    - The Best We Could Do by Thi Bui
    - Persepolis by Marjane Satrapi
    - The Magic Fish by Trung Le Nguyen
  blurb: A man leaves his wife and daughter and sails to a city where the alphabet, the vegetables and the pets are all incomprehensible. There is not one word in the book, so the reader is exactly as lost as he is.

- title: Sheets
  author: Brenna Thummler
  authorCountry: United States
  year: 2018
  pages: 240
  language: en
  series: Sheets
  position: 1
  reach: 2
  tags: [graphic-novel, paranormal, sad, hopeful, medium-paced, ghosts, grief, middle-grade]
  places: [United States]
  subjects: [ghosts, grief, unlikely friendship, loneliness, small town]
  minAge: 9
  contentNotes: [death, child-death]
  readAlikes:
    - Ghosts by Raina Telgemeier
    - Anya's Ghost by Vera Brosgol
    - Pumpkinheads by Rainbow Rowell
    - The Tea Dragon Society by K. O'Neill
  blurb: Since her mother died, thirteen-year-old Marjorie has run the family laundry while a horrible man schemes to get the building. Wendell, a young ghost who is literally a sheet, mistakes the place for a spa and makes things worse.

- title: The Nice House on the Lake, Vol. 1
  author: James Tynion IV
  coAuthors: [Álvaro Martínez Bueno]
  authorCountry: United States
  year: 2022
  pages: 200
  language: en
  series: The Nice House on the Lake
  position: 1
  reach: 2
  tags: [graphic-novel, horror, science-fiction, dark, twisty, medium-paced, friendship, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [the end of the world, psychological horror, lifelong friends, aliens, ensemble cast]
  minAge: 17
  contentNotes: [gore, death, suicide, violence]
  readAlikes:
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
    - Leave the World Behind by Rumaan Alam
    - Paper Girls, Volume 1 by Brian K. Vaughan
  blurb: Walter invites his favourite people to a beautiful house in Wisconsin for a week. On the first evening their phones show the rest of humanity burning. He explains that he is very fond of them all, and that they cannot leave.

- title: "Hawkeye, Vol. 1: My Life as a Weapon"
  author: Matt Fraction
  coAuthors: [David Aja]
  authorCountry: United States
  year: 2013
  pages: 136
  language: en
  series: Hawkeye
  position: 1
  reach: 3
  tags: [graphic-novel, crime, funny, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [superheroes, banter, neighbours, dogs, organised crime]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
    - "Batman: Year One by Frank Miller"
    - Scott Pilgrim's Precious Little Life by Bryan Lee O'Malley
    - "Invincible, Vol. 1: Family Matters by Robert Kirkman"
  blurb: On his days off, the Avenger with no powers takes on the tracksuited Russians who own his Brooklyn building and acquires a dog that likes pizza. Kate Bishop, the other and more competent Hawkeye, drives the getaway car.

- title: Roaming
  author: Jillian Tamaki
  coAuthors: [Mariko Tamaki]
  authorCountry: Canada
  year: 2023
  pages: 444
  language: en
  reach: 2
  tags: [graphic-novel, contemporary, reflective, emotional, fast-paced, friendship, lgbtq, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [female friendship, travel, sapphic love, city life, coming of age]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - This One Summer by Mariko Tamaki
    - Laura Dean Keeps Breaking Up with Me by Mariko Tamaki
    - Ghost World by Daniel Clowes
    - Spinning by Tillie Walden
  blurb: Spring break, 2009. Dani and Zoe, best friends from school, meet for five days in New York, and Dani has brought Fiona from her art course. Fiona is bored by the sights and interested in Zoe, and three turns out to be a bad number for a hostel.

- title: Spinning
  author: Tillie Walden
  authorCountry: United States
  year: 2017
  pages: 400
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, reflective, sad, medium-paced, lgbtq, sport, coming-of-age, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [skating, coming out, loneliness, first love, growing up, bullying]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, homophobia]
  readAlikes:
    - This One Summer by Mariko Tamaki
    - Laura Dean Keeps Breaking Up with Me by Mariko Tamaki
    - The Magic Fish by Trung Le Nguyen
    - Almost American Girl by Robin Ha
  blurb: For twelve years Tillie gets up in the dark to skate, and is good at it without liking it much. After a move to Texas she falls in love with a girl, takes up drawing and begins to wonder whether a person is allowed simply to stop.

- title: The Secret to Superhuman Strength
  author: Alison Bechdel
  authorCountry: United States
  year: 2021
  pages: 240
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, reflective, funny, medium-paced, sport, lgbtq, adult]
  places: [Vermont]
  subjects: [exercise, mortality, Buddhism, creativity, a whole life, writers]
  minAge: 16
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - Fun Home by Alison Bechdel
    - Ducks by Kate Beaton
    - Gender Queer by Maia Kobabe
    - Good Talk by Mira Jacob
  blurb: "Bechdel goes through her life a decade at a time by way of its fitness crazes: skiing, running, karate, yoga, cycling. With help from Kerouac and the Romantics, she asks what all the sweating was for, and suspects that it was to get away from herself."

- title: Solutions and Other Problems
  author: Allie Brosh
  authorCountry: United States
  year: 2020
  pages: 528
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, funny, sad, fast-paced, grief, mental-health, adult]
  places: [United States]
  subjects: [absurd humour, grief, loneliness, dogs, childhood, personal essays]
  minAge: 15
  contentNotes: [suicide, death, serious-illness]
  readAlikes:
    - Adulthood Is a Myth by Sarah Andersen
    - It's Lonely at the Centre of the Earth by Zoe Thorogood
    - Fun Home by Alison Bechdel
    - Good Talk by Mira Jacob
  blurb: Brosh recalls getting stuck in a bucket and, aged three, repeatedly burgling the man next door. In among the dogs and the bad decisions are major surgery, a divorce and her sister's death, and an attempt to make friends with herself.

- title: Hey, Kiddo
  author: Jarrett J. Krosoczka
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, emotional, hopeful, fast-paced, family, art, young-adult]
  places: [Massachusetts]
  periods: [the 1980s, the 1990s]
  subjects: [grandparents, addiction, mothers and sons, growing up, comics, creativity]
  minAge: 13
  contentNotes: [addiction]
  readAlikes:
    - Almost American Girl by Robin Ha
    - Spinning by Tillie Walden
    - American Born Chinese by Gene Luen Yang
    - Flamer by Mike Curato
  blurb: Jarrett's mother is a heroin addict and his father is a name on a birth certificate. He is brought up by two loud, smoking, swearing grandparents who thought that they had finished with children, and who pay for his drawing lessons.

- title: Good Talk
  author: Mira Jacob
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, funny, reflective, fast-paced, race, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [race, parenting, Asian diaspora, mothers and sons, marriage, elections]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - The Best We Could Do by Thi Bui
    - Persepolis by Marjane Satrapi
    - Fun Home by Alison Bechdel
    - They Called Us Enemy by George Takei
  blurb: Jacob's six-year-old, half Indian and half Jewish, starts with questions about Michael Jackson and moves on to whether his white father is afraid of him. She draws these conversations and others, as her in-laws prepare to vote for Trump.

- title: Almost American Girl
  author: Robin Ha
  authorCountry: United States
  year: 2020
  pages: 240
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, emotional, hopeful, fast-paced, migration, coming-of-age, young-adult]
  places: [Alabama, Seoul]
  periods: [the 1990s]
  subjects: [immigration, mothers and daughters, single parents, fitting in, comics, Asian diaspora]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - American Born Chinese by Gene Luen Yang
    - The Magic Fish by Trung Le Nguyen
    - Hey, Kiddo by Jarrett J. Krosoczka
    - They Called Us Enemy by George Takei
  blurb: At fourteen Robin leaves Seoul for a holiday in Alabama, where her mother announces that she is getting married and they are staying. She has no English, no friends and none of her comics, until she is enrolled in a class for drawing them.

- title: Flamer
  author: Mike Curato
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 2
  tags: [graphic-novel, emotional, hopeful, fast-paced, lgbtq, coming-of-age, young-adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [summer camp, bullying, LGBTQ lives, faith and doubt, body image, masculinity]
  minAge: 14
  heat: none
  contentNotes: [homophobia, suicide, racism, self-harm]
  readAlikes:
    - The Magic Fish by Trung Le Nguyen
    - "Heartstopper: Volume One by Alice Oseman"
    - American Born Chinese by Gene Luen Yang
    - Spinning by Tillie Walden
  blurb: Scout camp, 1995. Aiden is fourteen, chubby, half Filipino and an altar boy, and knows that he cannot be gay, because gay people are bad. This makes it hard to account for how he feels about Elias, who shares his tent.

- title: Dragon Hoops
  author: Gene Luen Yang
  authorCountry: United States
  year: 2020
  pages: 448
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, inspiring, funny, fast-paced, sport, school, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [basketball, high school, teachers, race, comics, courage]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Haikyu!!, Vol. 1 by Haruichi Furudate
    - Hey, Kiddo by Jarrett J. Krosoczka
  blurb: Yang, a maths teacher who hates sport, needs a story and finds one in the gym of his Oakland school. He follows the basketball team's run at a state title that keeps eluding it, while deciding whether to give up teaching for comics.

- title: Boxers
  author: Gene Luen Yang
  authorCountry: United States
  year: 2013
  pages: 328
  language: en
  series: Boxers & Saints
  position: 1
  reach: 2
  tags: [graphic-novel, historical-fiction, dark, sad, fast-paced, war, young-adult]
  places: [China]
  periods: [the 19th century, the 1900s]
  subjects: [rebellion, colonialism, martial arts, gods, religious extremism, tragedy]
  minAge: 13
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - They Called Us Enemy by George Takei
    - Persepolis by Marjane Satrapi
    - "March: Book One by John Lewis"
    - Vinland Saga, Vol. 1 by Makoto Yukimura
  blurb: Little Bao loves the village opera and hates the foreign missionaries who smash its god. He learns a ritual that turns peasants into the heroes of the stage and leads them on Peking, killing more people as he goes, many of them Chinese.

- title: Lunar New Year Love Story
  author: Gene Luen Yang
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 2
  tags: [graphic-novel, contemporary-romance, hopeful, emotional, fast-paced, family, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [first love, dance, Asian diaspora, family secrets, love triangle, curses]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Pumpkinheads by Rainbow Rowell
    - The Magic Fish by Trung Le Nguyen
    - The Prince and the Dressmaker by Jen Wang
    - Laura Dean Keeps Breaking Up with Me by Mariko Tamaki
  blurb: Valentina learns that her father has lied about her mother, and concludes that her family is cursed in love. The spirit of St Valentine gives her a year to prove otherwise or hand over her heart. She joins a lion dance troupe, which has two candidates.

- title: "March: Book Two"
  author: John Lewis
  coAuthors: [Andrew Aydin, Nate Powell]
  authorCountry: United States
  year: 2015
  pages: 192
  language: en
  series: March
  position: 2
  reach: 3
  tags: [graphic-novel, memoir, history, non-fiction, inspiring, tense, fast-paced, race, young-adult]
  places: [the American South]
  periods: [the 1960s]
  subjects: [civil rights, activism, racism, courage, prison, Black lives]
  minAge: 13
  contentNotes: [racism, violence, child-death]
  readAlikes:
    - They Called Us Enemy by George Takei
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - When Stars Are Scattered by Victoria Jamieson
  blurb: Lewis joins the Freedom Riders, taking buses into the Deep South to be met by mobs, firebombs and a Mississippi prison farm. By 1963 he is twenty-three and due to speak at the March on Washington, if his elders will pass the text.

- title: "March: Book Three"
  author: John Lewis
  coAuthors: [Andrew Aydin, Nate Powell]
  authorCountry: United States
  year: 2016
  pages: 256
  language: en
  series: March
  position: 3
  reach: 3
  tags: [graphic-novel, memoir, history, non-fiction, inspiring, emotional, medium-paced, race, young-adult]
  places: [Alabama, Mississippi]
  periods: [the 1960s]
  subjects: [civil rights, activism, elections, racism, democracy, courage]
  prizes: [Printz Award 2017, National Book Award 2016]
  minAge: 13
  contentNotes: [racism, violence, death, child-death]
  readAlikes:
    - They Called Us Enemy by George Takei
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - When Stars Are Scattered by Victoria Jamieson
  blurb: After a Birmingham church is bombed with four girls inside, the movement turns to the vote. Lewis goes through the Freedom Summer in Mississippi and the quarrels among allies, to the Sunday when he leads a column over the bridge at Selma.

- title: Hostage
  author: Guy Delisle
  authorCountry: Canada
  otherTitles:
    fr: [S'enfuir]
  year: 2016
  pages: 436
  language: en
  reach: 2
  tags: [graphic-novel, biography, non-fiction, tense, reflective, slow-paced, survival, translated, adult]
  places: [the Caucasus]
  periods: [the 1990s]
  subjects: [hostages, kidnapping, loneliness, resilience, escape]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Persepolis by Marjane Satrapi
    - Maus by Art Spiegelman
    - The Arab of the Future by Riad Sattouf
    - Ducks by Kate Beaton
  blurb: In 1997 Christophe André, on his first posting with Médecins Sans Frontières, is taken from his bed and driven into Chechnya. He spends months handcuffed to a radiator, keeping track of the date and going through Napoleon's battles from A to Z.

- title: Safe Area Goražde
  author: Joe Sacco
  authorCountry: United States
  year: 2000
  pages: 228
  language: en
  reach: 2
  tags: [graphic-novel, history, non-fiction, dark, informative, medium-paced, war, adult]
  places: [Bosnia]
  periods: [the 1990s]
  subjects: [civil war, genocide, sieges and battles, journalists, oral history, neighbours]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, sexual-violence]
  readAlikes:
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - Grass by Keum Suk Gendry-Kim
    - Hostage by Guy Delisle
  blurb: In 1995 Sacco rides a UN convoy into a Muslim town in eastern Bosnia that has been surrounded for over three years. His guide Edin and others tell him what their Serb neighbours did, and the girls ask him to bring back real Levi's.

- title: The Arab of the Future
  author: Riad Sattouf
  authorCountry: France
  otherTitles:
    fr: [L'Arabe du futur]
    de: [Der Araber von morgen]
    es: [El árabe del futuro]
  year: 2014
  pages: 160
  language: en
  series: The Arab of the Future
  position: 1
  reach: 3
  tags: [graphic-novel, memoir, non-fiction, funny, dark, medium-paced, family, translated, adult]
  places: [Libya, Syria, France]
  periods: [the 1980s]
  subjects: [childhood, fathers and sons, dictatorship, culture clash, child narrator]
  minAge: 15
  contentNotes: [animal-death, racism, violence]
  readAlikes:
    - Persepolis by Marjane Satrapi
    - Maus by Art Spiegelman
    - The Best We Could Do by Thi Bui
    - Fun Home by Alison Bechdel
  blurb: Small, blond Riad has a Breton mother and a Syrian father with a doctorate and a weakness for dictators. They try Gaddafi's Libya, where houses have no locks and anyone may move in, and then the family village near Homs, where the cousins are waiting.

- title: Kent State
  author: Derf Backderf
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  reach: 2
  tags: [graphic-novel, history, non-fiction, sad, informative, medium-paced, war, adult]
  places: [Ohio]
  periods: [the 1970s, the Vietnam War]
  subjects: [activism, university, soldiers, counterculture, investigative journalism, surveillance]
  minAge: 15
  contentNotes: [violence, death, gore]
  readAlikes:
    - "March: Book One by John Lewis"
    - They Called Us Enemy by George Takei
    - Maus by Art Spiegelman
    - Safe Area Goražde by Joe Sacco
  blurb: Over four days in May 1970, four Ohio students go to classes, ring home and make plans. Around them a protest grows, the governor is running for the Senate, and exhausted National Guardsmen arrive on campus with live ammunition.

- title: Sabrina
  author: Nick Drnaso
  authorCountry: United States
  year: 2018
  pages: 204
  language: en
  reach: 2
  tags: [graphic-novel, literary, dark, sad, slow-paced, grief, adult]
  places: [Colorado, Chicago]
  periods: [the present day]
  subjects: [grief, the internet, the media, alienation, missing persons, conspiracy]
  minAge: 16
  contentNotes: [death, violence, suicide]
  readAlikes:
    - Black Hole by Charles Burns
    - Ghost World by Daniel Clowes
    - Ducks by Kate Beaton
    - Daytripper by Fábio Moon
  blurb: A woman vanishes in Chicago, and her boyfriend goes to lie on the floor at the house of an old schoolmate, an airman in Colorado. When a videotape reaches the press, strangers online decide that it is all staged, and that the airman is in on it.

- title: Here
  author: Richard McGuire
  authorCountry: United States
  year: 2014
  pages: 304
  language: en
  reach: 2
  tags: [graphic-novel, literary, reflective, strange, fast-paced, family, adult]
  places: [United States]
  subjects: [experimental form, memory, mortality, fragments, slice of life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Daytripper by Fábio Moon
    - The Arrival by Shaun Tan
    - Understanding Comics by Scott McCloud
    - Sabrina by Nick Drnaso
  blurb: Every page shows the same corner of the same living room, or the spot where it stands. Windows open within the picture on to other years, so that a party, a primeval swamp, a lost wallet and a future flood all share the carpet.

- title: Feeding Ghosts
  author: Tessa Hulls
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, emotional, reflective, slow-paced, family, mental-health, migration, adult]
  places: [Hong Kong, California]
  periods: [the 20th century]
  subjects: [mothers and daughters, trauma, communism, Asian diaspora, grandparents, madness]
  prizes: [Pulitzer Prize 2025]
  minAge: 16
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - The Best We Could Do by Thi Bui
    - Maus by Art Spiegelman
    - Fun Home by Alison Bechdel
    - Persepolis by Marjane Satrapi
  blurb: Hulls's grandmother, a Shanghai journalist, fled the Communists, wrote a bestselling memoir and lost her mind. Her mother spent a life looking after her, and Tessa ran as far as Antarctica. At thirty she comes home to draw all three of them.

- title: Belonging
  author: Nora Krug
  authorCountry: Germany
  alsoKnownAs:
    - Heimat by Nora Krug
  year: 2018
  pages: 288
  language: en
  reach: 2
  tags: [graphic-novel, memoir, history, non-fiction, reflective, medium-paced, family, war, adult]
  places: [Germany]
  periods: [the Second World War, the present day]
  subjects: [Nazi Germany, guilt, family secrets, identity, memory, told in documents]
  minAge: 14
  contentNotes: [racism, death, violence]
  readAlikes:
    - Maus by Art Spiegelman
    - Persepolis by Marjane Satrapi
    - The Best We Could Do by Thi Bui
    - Feeding Ghosts by Tessa Hulls
  blurb: After years in New York, hiding her accent, Krug goes home to ask what her family did under the Nazis. From archives, flea markets and reluctant relatives she pastes together a grandfather who taught driving and an uncle killed in the SS at eighteen.

- title: It's Lonely at the Centre of the Earth
  author: Zoe Thorogood
  authorCountry: England
  year: 2022
  pages: 196
  language: en
  reach: 2
  tags: [graphic-novel, memoir, non-fiction, dark, funny, fast-paced, mental-health, art, adult]
  places: [England]
  periods: [the present day]
  subjects: [depression, creativity, comics, metafiction, life in your twenties, loneliness]
  minAge: 16
  contentNotes: [suicide, self-harm]
  readAlikes:
    - Hyperbole and a Half by Allie Brosh
    - My Lesbian Experience with Loneliness by Kabi Nagata
    - Goodnight Punpun, Vol. 1 by Inio Asano
    - Look Back by Tatsuki Fujimoto
  blurb: A young cartoonist who keeps being called relatable decides to record six months of her life instead of ending it. Her depression follows her about as a grinning monster, and several versions of herself, in different styles, heckle the book.

- title: Grass
  author: Keum Suk Gendry-Kim
  authorCountry: South Korea
  otherTitles:
    es: [Hierba]
  year: 2017
  pages: 480
  language: en
  reach: 2
  tags: [graphic-novel, biography, history, non-fiction, sad, dark, medium-paced, war, translated, adult]
  places: [Korea, China]
  periods: [the Second World War]
  subjects: [women in war, occupation, trauma, oral history, poverty, colonialism]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Maus by Art Spiegelman
    - The Best We Could Do by Thi Bui
    - Persepolis by Marjane Satrapi
  blurb: Lee Ok-sun wanted to go to school. Given away by her hungry family, she was seized on a road at fifteen and sent to China as a sex slave for the Japanese army. In old age she tells it to a cartoonist, who draws the worst of it as trees and black ink.

- title: My Lesbian Experience with Loneliness
  author: Kabi Nagata
  authorCountry: Japan
  year: 2016
  pages: 152
  language: en
  reach: 3
  tags: [manga, memoir, non-fiction, emotional, reflective, fast-paced, mental-health, lgbtq, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [depression, loneliness, LGBTQ lives, sex and desire, life in your twenties, sex work]
  minAge: 17
  heat: open-door
  contentNotes: [self-harm, eating-disorder, suicide]
  readAlikes:
    - Gender Queer by Maia Kobabe
    - It's Lonely at the Centre of the Earth by Zoe Thorogood
    - Fun Home by Alison Bechdel
    - Hyperbole and a Half by Allie Brosh
  blurb: At twenty-eight, never having had a date or a proper job, Nagata books a female escort. She goes back over the ten years of depression, bingeing and trying to please her parents that led to the love hotel, where what she mostly wants is a hug.

- title: My Brother's Husband, Vol. 1
  author: Gengoroh Tagame
  authorCountry: Japan
  year: 2015
  language: en
  series: My Brother's Husband
  position: 1
  reach: 2
  tags: [manga, contemporary, hopeful, emotional, medium-paced, lgbtq, family, grief, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [LGBTQ lives, single parents, grief, culture clash, twins, slice of life]
  minAge: 13
  contentNotes: [homophobia, death]
  readAlikes:
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - The Magic Fish by Trung Le Nguyen
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - "Heartstopper: Volume One by Alice Oseman"
  blurb: Yaichi, a single father, opens the door to a large, bearded Canadian who is the widower of his estranged twin. His small daughter is thrilled, invites Uncle Mike to stay and asks all the questions that Yaichi has spent years not thinking about.

- title: Fangs
  author: Sarah Andersen
  authorCountry: United States
  year: 2020
  pages: 112
  language: en
  reach: 3
  tags: [graphic-novel, paranormal, romance, funny, cosy, fast-paced, vampires, adult]
  periods: [the present day]
  subjects: [vampires, werewolves, dating, slice of life, dark comedy]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Mooncakes by Suzanne Walker
    - "Lore Olympus: Volume One by Rachel Smythe"
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - Pumpkinheads by Rainbow Rowell
  blurb: "Elsie, a three-hundred-year-old vampire, meets Jimmy, a werewolf, in a bar. In one-page strips they work out the practicalities: her silver jewellery, his fleas, who opens the curtains, and how to take a photograph of them both."

- title: Bloom
  author: Kevin Panetta
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 3
  tags: [graphic-novel, contemporary-romance, cosy, hopeful, fast-paced, lgbtq, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [baking, gay love, first love, summer, seaside, slow burn]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Pumpkinheads by Rainbow Rowell
    - The Girl from the Sea by Molly Knox Ostertag
  blurb: Ari wants to move to the city with his band, and may go once he has found someone to replace him in the struggling family bakery. He hires Hector, who actually likes the work, and over a summer of sourdough becomes less keen to leave.

- title: A Guest in the House
  author: Emily Carroll
  authorCountry: Canada
  year: 2023
  pages: 256
  language: en
  reach: 2
  tags: [graphic-novel, horror, gothic, dark, strange, medium-paced, ghosts, marriage, adult]
  places: [Canada]
  subjects: [ghosts, psychological horror, troubled marriage, unreliable narrator, obsession]
  minAge: 16
  contentNotes: [gore, scary, death, violence, suicide]
  readAlikes:
    - My Favorite Thing Is Monsters by Emil Ferris
    - Black Hole by Charles Burns
    - The Nice House on the Lake, Vol. 1 by James Tynion IV
    - Anya's Ghost by Vera Brosgol
  blurb: Abby has married a widowed dentist and lives greyly by a lake, dreaming in colour of knights and dragons. His accounts of how his first wife died do not quite agree. Then the first wife starts visiting at night, and she is magnificent.

- title: Mister Miracle
  author: Tom King
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  reach: 2
  tags: [graphic-novel, science-fiction, dark, strange, medium-paced, mental-health, marriage, war, adult]
  places: [Los Angeles, another planet]
  subjects: [superheroes, depression, fatherhood, marriage, the nature of reality, trauma]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, violence, gore, child-abuse, death]
  readAlikes:
    - Watchmen by Alan Moore
    - "Hawkeye, Vol. 1: My Life as a Weapon by Matt Fraction"
    - Saga, Volume 1 by Brian K. Vaughan
    - Daytripper by Fábio Moon
  blurb: Scott Free can escape from anything, so he tries death. Afterwards he and his wife Barda commute between a cosmic war with Darkseid and a Los Angeles flat that needs remodelling, and he cannot be sure that any of it is happening.

- title: "Supergirl: Woman of Tomorrow"
  author: Tom King
  authorCountry: United States
  year: 2022
  pages: 224
  language: en
  reach: 3
  tags: [graphic-novel, science-fiction, adventure, emotional, medium-paced, space, grief, adult]
  places: [another planet]
  subjects: [superheroes, revenge, journey, grief, mentors, strong heroine]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Saga, Volume 1 by Brian K. Vaughan
    - Kingdom Come by Mark Waid
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - "Ms. Marvel, Vol. 1: No Normal by G. Willow Wilson"
  blurb: Ruthye, a rock farmer's daughter with a formal turn of phrase, wants her father's killer dead. She finds Supergirl getting drunk under a red sun for her twenty-first birthday, and after the man shoots the dog they follow him across the galaxy by bus.

- title: "Descender, Vol. 1: Tin Stars"
  author: Jeff Lemire
  authorCountry: Canada
  year: 2015
  pages: 160
  language: en
  series: Descender
  position: 1
  reach: 2
  tags: [graphic-novel, science-fiction, space-opera, emotional, fast-paced, artificial-intelligence, space, adult]
  places: [outer space]
  subjects: [robots, artificial intelligence, on the run, what makes us human, mercenaries]
  minAge: 14
  contentNotes: [violence, death, torture]
  readAlikes:
    - Saga, Volume 1 by Brian K. Vaughan
    - On a Sunbeam by Tillie Walden
    - Paper Girls, Volume 1 by Brian K. Vaughan
  blurb: Ten years after giant machines laid waste to the galaxy, and robots were purged in revenge, a child's companion android wakes on a dead mining moon. TIM-21 wants his family. Everyone else wants TIM-21, whose code matches the attackers'.

- title: "Sweet Tooth, Vol. 1: Out of the Deep Woods"
  author: Jeff Lemire
  authorCountry: Canada
  year: 2010
  pages: 128
  language: en
  series: Sweet Tooth
  position: 1
  reach: 3
  tags: [graphic-novel, post-apocalyptic, dark, sad, fast-paced, survival, adult]
  places: [Nebraska]
  subjects: [life after collapse, epidemics, journey, orphans, unlikely friendship]
  minAge: 16
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
    - "The Walking Dead, Vol. 1: Days Gone Bye by Robert Kirkman"
    - Saga, Volume 1 by Brian K. Vaughan
  blurb: Gus, a boy with antlers, was born after the plague and told never to leave the woods. When his father dies the hunters come, and a big, violent man named Jepperd saves him, gives him chocolate and promises to take him somewhere safe.

- title: "Die, Vol. 1: Fantasy Heartbreaker"
  author: Kieron Gillen
  authorCountry: England
  year: 2019
  pages: 184
  language: en
  series: Die
  position: 1
  reach: 2
  tags: [graphic-novel, fantasy, horror, dark, reflective, medium-paced, friendship, adult]
  places: [an invented world]
  subjects: [games, portal fantasy, midlife, trauma, metafiction]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - "Locke & Key: Welcome to Lovecraft by Joe Hill"
    - Paper Girls, Volume 1 by Brian K. Vaughan
  blurb: In 1991 six teenagers sat down to a role-playing game and vanished. Two years later five came back, unable to say where from. Now they are in their forties, with jobs and divorces, and a bloodied die has arrived to call them in again.

- title: Giant Days, Vol. 1
  author: John Allison
  authorCountry: England
  year: 2015
  pages: 128
  language: en
  series: Giant Days
  position: 1
  reach: 3
  tags: [graphic-novel, contemporary, funny, lighthearted, fast-paced, friendship, young-adult]
  places: [Yorkshire]
  periods: [the present day]
  subjects: [university, female friendship, slice of life, banter, coming of age]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Scott Pilgrim's Precious Little Life by Bryan Lee O'Malley
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - "Heartstopper: Volume One by Alice Oseman"
    - Pumpkinheads by Rainbow Rowell
  blurb: Three weeks into university, cynical Susan, home-schooled Daisy and Esther, a goth who attracts drama, are friends for life. They face flu, a laddish website and the arrival of McGraw, a man with a moustache whom Susan refuses to discuss.

- title: The Many Deaths of Laila Starr
  author: Ram V
  authorCountry: India
  year: 2022
  pages: 128
  language: en
  reach: 2
  tags: [graphic-novel, fantasy, magical-realism, reflective, emotional, fast-paced, mythology, grief, adult]
  places: [Mumbai]
  subjects: [Death personified, mortality, immortality, Hindu mythology, the meaning of life]
  minAge: 15
  contentNotes: [death, suicide]
  readAlikes:
    - Daytripper by Fábio Moon
    - "The Sandman: Preludes & Nocturnes by Neil Gaiman"
    - "The Sandman: Dream Country by Neil Gaiman"
    - Here by Richard McGuire
  blurb: A baby has been born who will invent immortality, so the goddess of death is made redundant and sent to Mumbai in a mortal body. She plans to kill him and get her job back, but keeps dying herself, and returning years later in his life.

- title: Fence, Vol. 1
  author: C.S. Pacat
  authorCountry: Australia
  year: 2018
  pages: 112
  language: en
  series: Fence
  position: 1
  reach: 2
  tags: [graphic-novel, contemporary, lighthearted, fast-paced, sport, school, lgbtq, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [sport, boarding school, underdog, tournament, LGBTQ lives]
  minAge: 13
  contentNotes: []
  readAlikes:
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
    - Haikyu!!, Vol. 1 by Haruichi Furudate
    - "Heartstopper: Volume One by Alice Oseman"
    - Bloom by Kevin Panetta
  blurb: Nicholas, the unacknowledged son of a fencing champion, has speed, no technique and a scholarship that depends on making the school team. His room-mate is Seiji, the prodigy who has already thrashed him. They divide the room with a shower curtain.

- title: Beneath the Trees Where Nobody Sees
  author: Patrick Horvath
  authorCountry: United States
  year: 2024
  pages: 152
  language: en
  reach: 3
  tags: [graphic-novel, horror, crime, dark, twisty, fast-paced, serial-killer, small-town, adult]
  subjects: [serial killers, villain's view, small town, talking animals, cat and mouse]
  minAge: 17
  contentNotes: [gore, violence, death]
  readAlikes:
    - Something Is Killing the Children, Vol. 1 by James Tynion IV
    - Blacksad by Juan Díaz Canales
    - The Nice House on the Lake, Vol. 1 by James Tynion IV
  blurb: "Samantha, a brown bear, runs the hardware shop in picture-book Woodbrook, and has one rule: she only murders people from the city. When somebody starts killing the locals, and showily, she has to find them before the sheriff looks too hard at everyone."

- title: Blacksad
  author: Juan Díaz Canales
  authorCountry: Spain
  year: 2000
  pages: 184
  language: en
  reach: 2
  tags: [graphic-novel, crime, mystery, dark, atmospheric, fast-paced, detective, translated, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [noir, private detective, talking animals, racism, corruption]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - "Fables, Vol. 1: Legends in Exile by Bill Willingham"
    - "Batman: The Long Halloween by Jeph Loeb"
    - "Batman: Year One by Frank Miller"
  blurb: John Blacksad is a private eye in 1950s America, and a large black cat. He looks into the murder of an actress he once loved, a child's disappearance in a suburb run by white-furred supremacists, and a killing among left-wing intellectuals.

- title: Brazen
  author: Pénélope Bagieu
  authorCountry: France
  otherTitles:
    fr: [Culottées]
  year: 2016
  pages: 304
  language: en
  reach: 2
  tags: [graphic-novel, biography, history, non-fiction, inspiring, funny, fast-paced, feminism, translated, young-adult]
  subjects: [forgotten women, feminism, women's lives, real historical figures, courage]
  minAge: 14
  contentNotes: [sexual-violence, domestic-abuse, violence]
  readAlikes:
    - Persepolis by Marjane Satrapi
    - "March: Book One by John Lewis"
    - They Called Us Enemy by George Takei
    - Almost American Girl by Robin Ha
  blurb: Bagieu draws the lives of women who did as they pleased, in a few pages each. They include a bearded café owner, a gynaecologist of ancient Athens, an Apache warrior, a Chinese empress and the creator of the Moomins.

- title: The One Hundred Nights of Hero
  author: Isabel Greenberg
  authorCountry: England
  year: 2016
  pages: 224
  language: en
  reach: 2
  tags: [graphic-novel, fantasy, funny, atmospheric, medium-paced, feminism, fairy-tale, lgbtq, adult]
  places: [an invented world]
  subjects: [storytelling, story within a story, sapphic love, sexism, folklore]
  minAge: 14
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - Through the Woods by Emily Carroll
    - Nimona by ND Stevenson
    - The Magic Fish by Trung Le Nguyen
    - On a Sunbeam by Tillie Walden
  blurb: Cherry's husband bets a friend that he cannot seduce her in a hundred nights, and leaves him to it. Her maid and lover, Hero, belongs to a league of secret storytellers, and keeps the man listening, night after night, to stories of women who read.

- title: Saga, Volume 5
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 5 by Brian K. Vaughan
  year: 2015
  pages: 152
  language: en
  series: Saga
  position: 5
  reach: 3
  tags: [graphic-novel, space-opera, science-fiction, dark, emotional, fast-paced, family, war, adult]
  places: [another planet]
  subjects: [kidnapping, rescue, space war, fatherhood, dragons]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - "Descender, Vol. 1: Tin Stars by Jeff Lemire"
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
    - On a Sunbeam by Tillie Walden
  blurb: Marko and Prince Robot IV, who would like to kill each other, team up to find their stolen families. The kidnapper has called in some revolutionaries, and Gwendolyn's party is after a medicine that has to be collected from a male dragon.

- title: Saga, Volume 6
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 6 by Brian K. Vaughan
  year: 2016
  pages: 152
  language: en
  series: Saga
  position: 6
  reach: 3
  tags: [graphic-novel, space-opera, science-fiction, emotional, hopeful, fast-paced, family, adult]
  places: [another planet]
  subjects: [prison, rescue, parenting, space war, transgender lives]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - "Descender, Vol. 1: Tin Stars by Jeff Lemire"
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
    - On a Sunbeam by Tillie Walden
  blurb: Hazel is in kindergarten in a Landfall detention centre, with her wings bound flat and a secret that she badly wants to tell her teacher. Her parents have taken to burglary to learn where she is, and two journalists are back on the story.

- title: Saga, Volume 7
  author: Brian K. Vaughan
  authorCountry: United States
  alsoKnownAs:
    - Saga, Vol. 7 by Brian K. Vaughan
  year: 2017
  pages: 152
  language: en
  series: Saga
  position: 7
  reach: 3
  tags: [graphic-novel, space-opera, science-fiction, sad, dark, fast-paced, family, war, adult]
  places: [outer space]
  subjects: [refugees, space war, pregnancy, parenting, found family]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, child-death, pregnancy-loss]
  readAlikes:
    - "Monstress, Volume 1: Awakening by Marjorie Liu"
    - "Descender, Vol. 1: Tin Stars by Jeff Lemire"
    - "Y: The Last Man, Vol. 1: Unmanned by Brian K. Vaughan"
    - On a Sunbeam by Tillie Walden
  blurb: The family stop for a few hours to refuel on Phang, a comet that both sides have been fighting over for years, and stay six months. They end up feeding a clan of devout refugees, who will not leave whatever the comet is heading for.

- title: "Lore Olympus: Volume Three"
  author: Rachel Smythe
  authorCountry: New Zealand
  year: 2022
  pages: 384
  language: en
  series: Lore Olympus
  position: 3
  reach: 3
  tags: [graphic-novel, romantasy, emotional, funny, fast-paced, mythology, adult]
  subjects: [Greek mythology, retelling, slow burn, workplace romance, gods, age gap]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse]
  readAlikes:
    - Fangs by Sarah Andersen
    - "Heartstopper: Volume One by Alice Oseman"
    - The Prince and the Dressmaker by Jen Wang
    - Mooncakes by Suzanne Walker
  blurb: All Olympus is gossiping about Hades and the goddess of spring, who is now an intern in his Underworld. They resolve to keep things professional, watched closely by his on-and-off girlfriend Minthe, while Persephone tries to stay clear of Apollo.

- title: Remina
  author: Junji Ito
  authorCountry: Japan
  alsoKnownAs:
    - Hellstar Remina by Junji Ito
  year: 2005
  pages: 256
  language: en
  reach: 2
  tags: [manga, horror, science-fiction, dark, strange, fast-paced, space, translated, adult]
  places: [Japan]
  periods: [the future]
  subjects: [cosmic horror, the end of the world, fame, on the run, cults]
  minAge: 17
  contentNotes: [gore, violence, torture, death, scary, sexual-violence]
  readAlikes:
    - Uzumaki by Junji Ito
    - Gyo by Junji Ito
    - Akira, Vol. 1 by Katsuhiro Otomo
  blurb: An astronomer discovers a planet and names it after his daughter, who becomes a celebrity. Then the planet turns towards Earth, eating the others on its way, and her fans conclude that it might stop if they crucified her.

- title: Goodbye, Eri
  author: Tatsuki Fujimoto
  authorCountry: Japan
  year: 2022
  pages: 208
  language: en
  reach: 3
  tags: [manga, emotional, strange, fast-paced, grief, art, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [film and television, grief, memory, metafiction, unreliable narrator]
  minAge: 15
  heat: none
  contentNotes: [death, suicide, serious-illness, child-abuse]
  readAlikes:
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - Blue Period, Vol. 1 by Tsubasa Yamaguchi
    - Your Lie in April, Vol. 1 by Naoshi Arakawa
    - The Summer Hikaru Died, Vol. 1 by Mokumokuren
  blurb: Yuta's dying mother asks him to film her last months, and he ends the result with the hospital exploding. The whole school hates it. He is on the roof, about to jump, when he meets the one girl who did not, and she wants him to make another.

- title: Chainsaw Man, Vol. 3
  author: Tatsuki Fujimoto
  authorCountry: Japan
  year: 2019
  pages: 192
  language: en
  series: Chainsaw Man
  position: 3
  reach: 3
  tags: [manga, horror, urban-fantasy, dark, funny, fast-paced, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [demons, monster hunters, hotel, dark comedy, deal with the devil]
  minAge: 17
  contentNotes: [gore, violence, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Dandadan, Vol. 1 by Yukinobu Tatsu
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
  blurb: The squad is trapped on a hotel's endless eighth floor, and the Eternity Devil will let them go in exchange for Denji. His plan is to hurt it until it begs to die. There follows a staff drinks party, and a first kiss that he will never get over.

- title: Jujutsu Kaisen 0
  author: Gege Akutami
  authorCountry: Japan
  alsoKnownAs:
    - Jujutsu Kaisen, Vol. 0 by Gege Akutami
  year: 2018
  pages: 200
  language: en
  series: Jujutsu Kaisen
  position: 0
  reach: 3
  tags: [manga, urban-fantasy, dark, emotional, fast-paced, school, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [curses, magic school, ghosts, first love, monster hunters]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - Blue Exorcist, Vol. 1 by Kazue Kato
    - Bleach, Vol. 1 by Tite Kubo
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Dandadan, Vol. 1 by Yukinobu Tatsu
  blurb: Yuta Okkotsu promised to marry Rika when they were children, and being dead has not changed her mind. She now maims anyone who upsets him. Instead of being executed he is enrolled at Jujutsu High, where a renegade sorcerer comes to collect her.

- title: "Demon Slayer: Kimetsu no Yaiba, Vol. 4"
  author: Koyoharu Gotouge
  authorCountry: Japan
  year: 2016
  pages: 192
  language: en
  series: "Demon Slayer: Kimetsu no Yaiba"
  position: 4
  reach: 3
  tags: [manga, fantasy, adventure, tense, funny, fast-paced, translated, young-adult]
  places: [Japan]
  periods: [the 1910s]
  subjects: [demons, monster hunters, martial arts, siblings, mountains]
  minAge: 13
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Inuyasha, Vol. 1 by Rumiko Takahashi
    - Bleach, Vol. 1 by Tite Kubo
    - Rurouni Kenshin, Vol. 1 by Nobuhiro Watsuki
  blurb: Tanjiro comes out of the drum house to find Zenitsu shielding Nezuko's box from a swordsman in a boar's head. Once their ribs have mended, the three boys are sent to Mount Natagumo, where demon slayers are being worked like puppets on spider's threads.

- title: Spy x Family, Vol. 4
  author: Tatsuya Endo
  authorCountry: Japan
  year: 2020
  pages: 192
  language: en
  series: Spy x Family
  position: 4
  reach: 3
  tags: [manga, espionage, funny, lighthearted, fast-paced, found-family, animals, translated, young-adult]
  places: [an invented world]
  subjects: [spies, dogs, found family, psychic powers, terrorism]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - Sakamoto Days, Vol. 1 by Yuto Suzuki
    - "Kaguya-sama: Love Is War, Vol. 1 by Aka Akasaka"
  blurb: The Forgers go out to choose a dog, on the day that student terrorists plan to blow up a minister with some. Anya finds a huge white one who can see the future, reads his mind, and learns that she has to stop a bomb without being able to tell the time.

- title: Pluto, Vol. 1
  author: Naoki Urasawa
  coAuthors: [Takashi Nagasaki]
  authorCountry: Japan
  year: 2004
  pages: 200
  language: en
  series: Pluto
  position: 1
  reach: 3
  tags: [manga, science-fiction, mystery, reflective, emotional, medium-paced, artificial-intelligence, detective, translated, adult]
  places: [Germany]
  periods: [the future]
  subjects: [robots, serial killers, what makes us human, aftermath of war, retelling]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Akira, Vol. 1 by Katsuhiro Otomo
    - "Descender, Vol. 1: Tin Stars by Jeff Lemire"
    - Watchmen by Alan Moore
    - Death Note, Vol. 1 by Tsugumi Ohba
  blurb: A much-loved Swiss robot and a campaigner for robot rights are killed, and both are left wearing makeshift horns. Gesicht of Europol sees that someone is working through the seven most advanced robots in the world, of which he is one.

- title: 20th Century Boys, Vol. 1
  author: Naoki Urasawa
  authorCountry: Japan
  year: 2000
  pages: 216
  language: en
  series: 20th Century Boys
  position: 1
  reach: 3
  tags: [manga, thriller, science-fiction, twisty, tense, medium-paced, friendship, translated, adult]
  places: [Tokyo]
  periods: [the 1990s, the 1960s]
  subjects: [cults, conspiracy, childhood, dual timeline, the end of the world]
  minAge: 15
  contentNotes: [death, violence, suicide]
  readAlikes:
    - Akira, Vol. 1 by Katsuhiro Otomo
    - Death Note, Vol. 1 by Tsugumi Ohba
    - Paper Girls, Volume 1 by Brian K. Vaughan
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
  blurb: Kenji, a failed rock musician, runs a convenience store with his sister's baby on his back. After an old classmate falls from a roof, he notices that a cult led by someone called Friend is using the symbol his gang made up in their den in 1969.

- title: Blue Lock, Vol. 1
  author: Muneyuki Kaneshiro
  authorCountry: Japan
  year: 2018
  pages: 208
  language: en
  series: Blue Lock
  position: 1
  reach: 3
  tags: [manga, tense, fast-paced, sport, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [football, tournament, ambition, training, underdog]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Haikyu!!, Vol. 1 by Haruichi Furudate
    - Slam Dunk, Vol. 1 by Takehiko Inoue
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Fence, Vol. 1 by C.S. Pacat
  blurb: Isagi passes instead of shooting, and his school goes out of the cup. He is then locked up with 299 other young strikers by a coach who believes that teamwork is what is wrong with Japanese football. Those eliminated may never play for their country.

- title: Sakamoto Days, Vol. 1
  author: Yuto Suzuki
  authorCountry: Japan
  year: 2021
  pages: 192
  language: en
  series: Sakamoto Days
  position: 1
  reach: 3
  tags: [manga, crime, funny, lighthearted, fast-paced, found-family, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [assassins, hidden past, psychic powers, fatherhood, slapstick]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Spy x Family, Vol. 1 by Tatsuya Endo
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - One-Punch Man, Vol. 1 by ONE
    - Assassination Classroom, Vol. 1 by Yusei Matsui
  blurb: Japan's greatest hitman fell in love, retired, got fat and runs a corner shop. A mind-reading former colleague sent to kill him ends up on the staff. More are coming, and Sakamoto's wife will divorce him if he kills any of them.

- title: Oshi no Ko, Vol. 1
  author: Aka Akasaka
  authorCountry: Japan
  year: 2020
  pages: 228
  language: en
  series: Oshi no Ko
  position: 1
  reach: 3
  tags: [manga, mystery, twisty, dark, fast-paced, music, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [fame, reincarnation, twins, rock and pop, stalking, revenge]
  minAge: 16
  contentNotes: [death, violence, child-death, serious-illness]
  readAlikes:
    - Skip Beat!, Vol. 1 by Yoshiki Nakamura
    - Death Note, Vol. 1 by Tsugumi Ohba
    - Look Back by Tatsuki Fujimoto
    - "Kaguya-sama: Love Is War, Vol. 1 by Aka Akasaka"
  blurb: A country doctor finds that his new patient is his favourite pop idol, sixteen and secretly expecting twins. He is murdered on the night of the birth and wakes up as one of the babies, with a close view of the lies that show business runs on.

- title: "Kaguya-sama: Love Is War, Vol. 1"
  author: Aka Akasaka
  authorCountry: Japan
  year: 2016
  pages: 216
  language: en
  series: "Kaguya-sama: Love Is War"
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, funny, lighthearted, fast-paced, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [romantic comedy, rivals to lovers, high school, genius, slow burn]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - Ouran High School Host Club, Vol. 1 by Bisco Hatori
    - Spy x Family, Vol. 1 by Tatsuya Endo
    - Kimi ni Todoke, Vol. 1 by Karuho Shiina
  blurb: The president and vice-president of an elite school's student council are in love, and each believes that whoever says so first has lost. They bring two first-class minds to bear on cinema tickets and packed lunches. Six months have passed without result.

- title: The Summer Hikaru Died, Vol. 1
  author: Mokumokuren
  authorCountry: Japan
  year: 2022
  pages: 180
  language: en
  series: The Summer Hikaru Died
  position: 1
  reach: 3
  tags: [manga, horror, atmospheric, strange, medium-paced, grief, lgbtq, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [body horror, grief, village life, male friendship, folk horror, summer]
  minAge: 15
  contentNotes: [scary, death, gore]
  readAlikes:
    - Parasyte, Vol. 1 by Hitoshi Iwaaki
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - Don't Let the Forest In by CG Drews
    - The Girl from the Other Side, Vol. 1 by Nagabe
  blurb: Hikaru went missing on the mountain for a week, and what came back has his face, voice and memories. His best friend Yoshiki can tell, and says so. The thing begs him to keep quiet, and Yoshiki finds that he prefers it to having no Hikaru at all.

- title: Blue Period, Vol. 1
  author: Tsubasa Yamaguchi
  authorCountry: Japan
  year: 2017
  pages: 224
  language: en
  series: Blue Period
  position: 1
  reach: 3
  tags: [manga, contemporary, inspiring, reflective, medium-paced, art, school, coming-of-age, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [painting, creativity, self-discovery, high school, ambition]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Look Back by Tatsuki Fujimoto
    - Your Lie in April, Vol. 1 by Naoshi Arakawa
    - Haikyu!!, Vol. 1 by Haruichi Furudate
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
  blurb: Yatora gets good marks, stays out with his friends and feels nothing about either. Then he paints Shibuya at dawn, in blue, and is understood for the first time. The only art school his family can afford is the hardest in Japan to get into.

- title: Toilet-Bound Hanako-kun, Vol. 1
  author: AidaIro
  authorCountry: Japan
  year: 2015
  pages: 176
  language: en
  series: Toilet-Bound Hanako-kun
  position: 1
  reach: 3
  tags: [manga, paranormal, funny, atmospheric, fast-paced, ghosts, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [ghosts, wishes, school life, folklore, curses]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - Black Butler, Vol. 1 by Yana Toboso
    - Dandadan, Vol. 1 by Yukinobu Tatsu
    - Blue Exorcist, Vol. 1 by Kazue Kato
    - Anya's Ghost by Vera Brosgol
  blurb: The ghost in the third stall of the girls' toilets is said to grant wishes, and turns out to be a boy. Nene asks for help with her love life and ends up cursed to become a fish when wet, and bound to him as assistant, which is mostly cleaning.

- title: Bungo Stray Dogs, Vol. 1
  author: Kafka Asagiri
  authorCountry: Japan
  year: 2013
  pages: 192
  language: en
  series: Bungo Stray Dogs
  position: 1
  reach: 3
  tags: [manga, urban-fantasy, mystery, funny, fast-paced, detective, found-family, translated, young-adult]
  places: [Japan]
  subjects: [superpowers, detectives, organised crime, writers, shapeshifters]
  minAge: 15
  contentNotes: [violence, suicide, child-abuse]
  readAlikes:
    - Black Butler, Vol. 1 by Yana Toboso
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Blue Exorcist, Vol. 1 by Kazue Kato
    - Death Note, Vol. 1 by Tsugumi Ohba
  blurb: Thrown out of his orphanage and stalked by a tiger, Atsushi pulls a man from a river, who is annoyed about it. Dazai belongs to a Yokohama detective agency whose staff have the names of great writers and powers named after their books.

- title: Given, Vol. 1
  author: Natsuki Kizu
  authorCountry: Japan
  year: 2014
  language: en
  series: Given
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, emotional, medium-paced, music, lgbtq, grief, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [gay love, rock and pop, grief, first love, high school]
  minAge: 15
  heat: none
  contentNotes: [suicide, death]
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - Your Lie in April, Vol. 1 by Naoshi Arakawa
    - Bloom Into You, Vol. 1 by Nio Nakatani
    - Bloom by Kevin Panetta
  blurb: Uenoyama has grown bored with the guitar when he finds a boy asleep on the school stairs, holding a Gibson with broken strings. Mafuyu cannot play it and will not say whose it was. Then he sings, and Uenoyama wants him in the band at once.

- title: A Sign of Affection, Vol. 1
  author: Suu Morishita
  authorCountry: Japan
  year: 2019
  pages: 176
  language: en
  series: A Sign of Affection
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, cosy, hopeful, medium-paced, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [deafness, first love, university, language, winter]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - Kimi ni Todoke, Vol. 1 by Karuho Shiina
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - Fruits Basket, Vol. 1 by Natsuki Takaya
  blurb: Yuki, a deaf student, is rescued on a train from a tourist wanting directions. Her rescuer, Itsuomi, has silver hair, three languages and a rucksack always packed, but no sign language, and he asks to be let into her world.

- title: The Girl from the Other Side, Vol. 1
  author: Nagabe
  authorCountry: Japan
  year: 2016
  pages: 180
  language: en
  series: The Girl from the Other Side
  position: 1
  reach: 3
  tags: [manga, fantasy, gothic, atmospheric, sad, slow-paced, fairy-tale, found-family, translated, young-adult]
  places: [an invented world]
  subjects: [curses, unlikely friendship, monsters, forest, found family]
  minAge: 13
  contentNotes: [death, violence]
  readAlikes:
    - The Ancient Magus' Bride, Vol. 1 by Kore Yamazaki
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Through the Woods by Emily Carroll
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
  blurb: Little Shiva lives in an empty village with Teacher, a tall, horned, courteous creature who must never touch her, for fear of passing on his curse. She is waiting for her aunt to fetch her, and he cannot bring himself to say that she was abandoned.

- title: The Ancient Magus' Bride, Vol. 1
  author: Kore Yamazaki
  authorCountry: Japan
  year: 2014
  pages: 180
  language: en
  series: The Ancient Magus' Bride
  position: 1
  reach: 3
  tags: [manga, fantasy, atmospheric, strange, medium-paced, magic, dragons, translated, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [fae, wizards, folklore, mentors, orphans, monster romance]
  minAge: 15
  heat: none
  contentNotes: [suicide, child-abuse, violence]
  readAlikes:
    - The Girl from the Other Side, Vol. 1 by Nagabe
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Black Butler, Vol. 1 by Yana Toboso
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
  blurb: Chise, an unwanted orphan who sees things, is sold at auction for five million pounds to a mage with an animal's skull for a head. He takes her to a cottage in the English countryside to be his apprentice and, he mentions, eventually his wife.

- title: "Hell's Paradise: Jigokuraku, Vol. 1"
  author: Yuji Kaku
  authorCountry: Japan
  year: 2018
  pages: 216
  language: en
  series: "Hell's Paradise: Jigokuraku"
  position: 1
  reach: 3
  tags: [manga, fantasy, horror, dark, strange, fast-paced, survival, translated, adult]
  places: [Japan]
  periods: [the Edo period]
  subjects: [assassins, island, immortality, deadly games, samurai, body horror]
  minAge: 17
  contentNotes: [gore, violence, death]
  readAlikes:
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - "Demon Slayer: Kimetsu no Yaiba, Vol. 1 by Koyoharu Gotouge"
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Berserk, Vol. 1 by Kentaro Miura
  blurb: The ninja Gabimaru says that he is ready to die, yet survives every execution, because he misses his wife. A pardon awaits whichever convict brings the shogun the elixir of life, from an island whose previous visitors came back sprouting flowers.

- title: Dr. Stone, Vol. 1
  author: Riichiro Inagaki
  authorCountry: Japan
  year: 2017
  pages: 200
  language: en
  series: Dr. Stone
  position: 1
  reach: 3
  tags: [manga, science-fiction, post-apocalyptic, funny, informative, fast-paced, survival, translated, young-adult]
  places: [Japan]
  periods: [the far future]
  subjects: [inventions, chemistry, life after collapse, genius, survival]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - One Piece, Vol. 1 by Eiichiro Oda
  blurb: A flash of light turns all mankind to stone. Some 3,700 years later the schoolboy scientist Senku breaks out, having counted the seconds, and sets about rebuilding civilisation from bat droppings and seashells, with a loud friend to do the lifting.

- title: Assassination Classroom, Vol. 1
  author: Yusei Matsui
  authorCountry: Japan
  year: 2012
  pages: 192
  language: en
  series: Assassination Classroom
  position: 1
  reach: 3
  tags: [manga, science-fiction, funny, strange, fast-paced, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [teachers, assassins, underdog, school life, absurd humour]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - One-Punch Man, Vol. 1 by ONE
    - Spy x Family, Vol. 1 by Tatsuya Endo
    - Sakamoto Days, Vol. 1 by Yuto Suzuki
  blurb: A grinning, tentacled creature has destroyed most of the Moon and will do the Earth next March. Meanwhile it wishes to teach the bottom class of a junior high school. The pupils are offered ten billion yen to kill the best teacher they have ever had.

- title: Tokyo Revengers, Vol. 1
  author: Ken Wakui
  authorCountry: Japan
  year: 2017
  pages: 192
  language: en
  series: Tokyo Revengers
  position: 1
  reach: 3
  tags: [manga, thriller, science-fiction, tense, emotional, fast-paced, time-travel, friendship, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [time travel, organised crime, underdog, first love, male friendship]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
    - Orange, Vol. 1 by Ichigo Takano
    - Death Note, Vol. 1 by Tsugumi Ohba
    - Bungo Stray Dogs, Vol. 1 by Kafka Asagiri
  blurb: Takemichi, twenty-six and going nowhere, hears that the only girlfriend he ever had has been killed by the Tokyo Manji Gang. Pushed in front of a train, he lands twelve years back, in his days as a hopeless delinquent, when the gang was just starting out.

- title: Dorohedoro, Vol. 1
  author: Q Hayashida
  authorCountry: Japan
  year: 2002
  pages: 176
  language: en
  series: Dorohedoro
  position: 1
  reach: 2
  tags: [manga, fantasy, horror, strange, funny, fast-paced, magic, translated, adult]
  places: [an invented world]
  subjects: [amnesia, wizards, dark comedy, body horror, friendship]
  minAge: 17
  contentNotes: [gore, violence, death]
  readAlikes:
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - Delicious in Dungeon, Vol. 1 by Ryoko Kui
    - Berserk, Vol. 1 by Kentaro Miura
    - Akira, Vol. 1 by Katsuhiro Otomo
  blurb: Sorcerers use the slum called the Hole for practice, and one has left Caiman with a lizard's head and no memory. He puts each one he catches in his mouth, where a man who lives there checks whether it is the culprit. Then he goes for dumplings.

- title: Golden Kamuy, Vol. 1
  author: Satoru Noda
  authorCountry: Japan
  year: 2015
  pages: 192
  language: en
  series: Golden Kamuy
  position: 1
  reach: 2
  tags: [manga, historical-fiction, adventure, tense, funny, fast-paced, survival, translated, adult]
  places: [Japan]
  periods: [the 1900s]
  subjects: [treasure hunt, Indigenous peoples, veterans, hunting and fishing, wilderness, cooking]
  minAge: 17
  contentNotes: [gore, violence, death, animal-death]
  readAlikes:
    - Vinland Saga, Vol. 1 by Makoto Yukimura
    - Vagabond, Vol. 1 by Takehiko Inoue
    - Delicious in Dungeon, Vol. 1 by Ryoko Kui
    - Rurouni Kenshin, Vol. 1 by Nobuhiro Watsuki
  blurb: Sugimoto, a veteran of the war with Russia, hears of stolen Ainu gold in Hokkaido, with the map tattooed in pieces on escaped convicts. He teams up with Asirpa, an Ainu girl whose father died for it, and who shows him how to eat a squirrel.

- title: Banana Fish, Vol. 1
  author: Akimi Yoshida
  authorCountry: Japan
  year: 1986
  pages: 192
  language: en
  series: Banana Fish
  position: 1
  reach: 3
  tags: [manga, crime, thriller, dark, tense, fast-paced, lgbtq, translated, adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [organised crime, conspiracy, male friendship, trauma, drugs]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Monster, Vol. 1 by Naoki Urasawa
    - Akira, Vol. 1 by Katsuhiro Otomo
    - 20th Century Boys, Vol. 1 by Naoki Urasawa
    - Nana, Vol. 1 by Ai Yazawa
  blurb: Ash Lynx, seventeen, leads a New York gang and was raised as a mafia boss's plaything. A dying man hands him a drug sample and the same two words that his brother has muttered since Vietnam. Then a Japanese photographer's assistant asks to hold his gun.

- title: Yona of the Dawn, Vol. 1
  author: Mizuho Kusanagi
  authorCountry: Japan
  year: 2010
  pages: 200
  language: en
  series: Yona of the Dawn
  position: 1
  reach: 3
  tags: [manga, fantasy, adventure, emotional, medium-paced, court-intrigue, translated, young-adult]
  places: [an invented world]
  subjects: [princesses, betrayal, bodyguard, on the run, slow burn]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Inuyasha, Vol. 1 by Rumiko Takahashi
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - The Apothecary Diaries, Vol. 1 by Natsu Hyuuga
    - Six Crimson Cranes by Elizabeth Lim
  blurb: Princess Yona's chief worries are her red hair and whether she may marry her cousin Su-won. On the night of her sixteenth birthday she walks in on him killing her father, and flees the palace with nobody but her rude bodyguard, Hak.

- title: A Bride's Story, Vol. 1
  author: Kaoru Mori
  authorCountry: Japan
  year: 2009
  pages: 192
  language: en
  series: A Bride's Story
  position: 1
  reach: 2
  tags: [manga, historical-fiction, atmospheric, cosy, slow-paced, marriage, family, translated, adult]
  places: [Central Asia]
  periods: [the 19th century]
  subjects: [arranged marriage, slice of life, village life, women's lives, anthropology]
  minAge: 15
  heat: none
  contentNotes: [animal-death]
  readAlikes:
    - The Apothecary Diaries, Vol. 1 by Natsu Hyuuga
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Vinland Saga, Vol. 1 by Makoto Yukimura
    - Golden Kamuy, Vol. 1 by Satoru Noda
  blurb: Amir, who can shoot a hare from the saddle, comes over the mountains at twenty to an arranged marriage in a Silk Road town, and finds that the groom is twelve. She is settling in among his family's carpets and carvings when her own clan want her back.

- title: Nausicaä of the Valley of the Wind, Vol. 1
  author: Hayao Miyazaki
  authorCountry: Japan
  year: 1982
  pages: 136
  language: en
  series: Nausicaä of the Valley of the Wind
  position: 1
  reach: 3
  tags: [manga, science-fiction, post-apocalyptic, atmospheric, reflective, medium-paced, war, climate, translated, young-adult]
  periods: [the far future]
  subjects: [the environment, princesses, insects, aviation, life after collapse, fungi]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Shuna's Journey by Hayao Miyazaki
    - On a Sunbeam by Tillie Walden
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
  blurb: A thousand years after industry burnt the world, a poisonous fungal forest is spreading over what is left. Nausicaä, a chieftain's daughter who rides the wind and pities the giant insects, is called up to fight in an empire's war.

- title: Shuna's Journey
  author: Hayao Miyazaki
  authorCountry: Japan
  year: 1983
  pages: 160
  language: en
  reach: 2
  tags: [manga, fantasy, atmospheric, reflective, fast-paced, fairy-tale, translated, young-adult]
  places: [an invented world]
  subjects: [quest, folklore, slavery, journey, farming]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - The Arrival by Shaun Tan
    - The Girl from the Other Side, Vol. 1 by Nagabe
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
  blurb: The prince of a hungry valley hears of a golden grain and rides west on his elk to find the seed. On the way he frees two sisters from slavers, and at the edge of the world he sees how the god-folk grow their crop. It is told in watercolour.

- title: Solanin
  author: Inio Asano
  authorCountry: Japan
  year: 2005
  pages: 432
  language: en
  reach: 3
  tags: [manga, contemporary, reflective, sad, medium-paced, music, grief, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [life in your twenties, rock and pop, grief, slice of life, friendship]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Nana, Vol. 1 by Ai Yazawa
    - Look Back by Tatsuki Fujimoto
    - Blankets by Craig Thompson
    - Scott Pilgrim's Precious Little Life by Bryan Lee O'Malley
  blurb: Two years out of college, Meiko leaves her office job with savings enough for a few months and no plan. She pushes her boyfriend Taneda to take his band seriously for once, which obliges them both to find out whether it is any good.

- title: Slam Dunk, Vol. 1
  author: Takehiko Inoue
  authorCountry: Japan
  year: 1991
  pages: 200
  language: en
  series: Slam Dunk
  position: 1
  reach: 3
  tags: [manga, funny, lighthearted, fast-paced, sport, school, translated, young-adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [basketball, high school, underdog, unrequited love, slapstick]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Haikyu!!, Vol. 1 by Haruichi Furudate
    - Blue Lock, Vol. 1 by Muneyuki Kaneshiro
    - Dragon Hoops by Gene Luen Yang
    - "Check, Please! Book 1: #Hockey by Ngozi Ukazu"
  blurb: Sakuragi, a red-haired delinquent, has been turned down by fifty girls, the last in favour of a basketball player. He loathes the game until Haruko asks whether he plays. He says yes, and picks a fight with the captain, who is her brother.

- title: Parasyte, Vol. 1
  author: Hitoshi Iwaaki
  authorCountry: Japan
  year: 1990
  language: en
  series: Parasyte
  position: 1
  reach: 3
  tags: [manga, horror, science-fiction, dark, strange, fast-paced, aliens, translated, adult]
  places: [Japan]
  subjects: [body horror, alien invasion, unlikely friendship, what makes us human, high school]
  minAge: 16
  contentNotes: [gore, violence, death, animal-death]
  readAlikes:
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - Chainsaw Man, Vol. 1 by Tatsuki Fujimoto
    - The Summer Hikaru Died, Vol. 1 by Mokumokuren
    - Gyo by Junji Ito
  blurb: Parasites are taking over human heads and eating the neighbours. The one that came for Shinichi got only as far as his right hand, which now has an eye, reads all night and is prepared to defend him from its relatives, purely out of self-interest.

- title: Soul Eater, Vol. 1
  author: Atsushi Ohkubo
  authorCountry: Japan
  year: 2004
  pages: 208
  language: en
  series: Soul Eater
  position: 1
  reach: 3
  tags: [manga, fantasy, funny, strange, fast-paced, school, witches, translated, young-adult]
  subjects: [magic school, Death personified, witches, monster hunters, shapeshifters]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Blue Exorcist, Vol. 1 by Kazue Kato
    - Bleach, Vol. 1 by Tite Kubo
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
    - Fairy Tail, Vol. 1 by Hiro Mashima
  blurb: At Death's own academy, pupils pair off as wielder and weapon. Maka and her scythe, Soul, need ninety-nine wicked souls and one witch to qualify, and slip up on the last. Their rivals are an assassin who announces himself and a boy undone by asymmetry.

- title: Black Clover, Vol. 1
  author: Yuki Tabata
  authorCountry: Japan
  year: 2015
  pages: 192
  language: en
  series: Black Clover
  position: 1
  reach: 3
  tags: [manga, fantasy, adventure, funny, inspiring, fast-paced, magic, translated, young-adult]
  places: [an invented world]
  subjects: [underdog, wizards, orphans, knights, magical objects]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Fairy Tail, Vol. 1 by Hiro Mashima
    - Naruto, Vol. 1 by Masashi Kishimoto
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Blue Exorcist, Vol. 1 by Kazue Kato
  blurb: Asta and Yuno were left at the same church as babies, and both mean to become Wizard King. Yuno is a prodigy, while Asta has no magic at all and does press-ups instead. Then a tattered grimoire gives him a sword that cancels everyone else's.

- title: Mob Psycho 100, Vol. 1
  author: ONE
  authorCountry: Japan
  year: 2012
  pages: 200
  language: en
  series: Mob Psycho 100
  position: 1
  reach: 3
  tags: [manga, paranormal, funny, strange, fast-paced, ghosts, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [psychic powers, con artists, ghosts, cults, fitting in]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Dandadan, Vol. 1 by Yukinobu Tatsu
    - My Hero Academia, Vol. 1 by Kohei Horikoshi
    - Assassination Classroom, Vol. 1 by Yusei Matsui
    - Jujutsu Kaisen, Vol. 1 by Gege Akutami
  blurb: Mob is an enormously powerful psychic who would rather have muscles and be noticed by a girl. He does exorcisms for a fraud named Reigen at 300 yen an hour, and keeps his feelings down, because of what happens when they reach a hundred per cent.

- title: Beastars, Vol. 1
  author: Paru Itagaki
  authorCountry: Japan
  year: 2017
  pages: 216
  language: en
  series: Beastars
  position: 1
  reach: 3
  tags: [manga, mystery, dark, reflective, medium-paced, school, animals, coming-of-age, translated, young-adult]
  places: [an invented world]
  subjects: [talking animals, wolves, boarding school, theatre, allegory]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Tokyo Ghoul, Vol. 1 by Sui Ishida
    - The Promised Neverland, Vol. 1 by Kaiu Shirai
    - Blue Period, Vol. 1 by Tsubasa Yamaguchi
    - The Summer Hikaru Died, Vol. 1 by Mokumokuren
  blurb: An alpaca has been killed at Cherryton Academy, and the herbivores are looking at the carnivores. Legoshi, a shy grey wolf who does the lights for the drama club, has always been harmless, until the night he finds himself pouncing on a dwarf rabbit.

- title: Land of the Lustrous, Vol. 1
  author: Haruko Ichikawa
  authorCountry: Japan
  year: 2013
  pages: 192
  language: en
  series: Land of the Lustrous
  position: 1
  reach: 2
  tags: [manga, fantasy, science-fiction, strange, atmospheric, medium-paced, translated, young-adult]
  periods: [the far future]
  subjects: [immortality, identity, posthumans, Buddhism, loneliness]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - To Your Eternity, Vol. 1 by Yoshitoki Oima
    - The Girl from the Other Side, Vol. 1 by Nagabe
    - On a Sunbeam by Tillie Walden
  blurb: Long after mankind, a few living gemstones fight off raiders from the Moon, who want them for jewellery. Phos is too brittle for battle and is told to compile an encyclopaedia, but would rather find a better job for poisonous, solitary Cinnabar.

- title: Kimi ni Todoke, Vol. 1
  author: Karuho Shiina
  authorCountry: Japan
  alsoKnownAs:
    - "Kimi ni Todoke: From Me to You, Vol. 1 by Karuho Shiina"
  year: 2006
  pages: 208
  language: en
  series: Kimi ni Todoke
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, hopeful, cosy, slow-paced, school, friendship, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [first love, outsider, high school, slow burn, female friendship]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - Fruits Basket, Vol. 1 by Natsuki Takaya
    - A Sign of Affection, Vol. 1 by Suu Morishita
    - Skip and Loafer, Vol. 1 by Misaki Takamatsu
  blurb: Sawako looks like the girl from The Ring, and her classmates believe that eye contact brings a curse. She only wants to be helpful. When Kazehaya, the most popular boy in the class, starts saying good morning, she assumes that he is being charitable.

- title: "Wotakoi: Love Is Hard for Otaku, Vol. 1"
  author: Fujita
  authorCountry: Japan
  year: 2015
  language: en
  series: Wotakoi
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, funny, lighthearted, fast-paced, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [workplace romance, friends to lovers, video games, office life, pop culture]
  minAge: 15
  heat: none
  contentNotes: []
  readAlikes:
    - The Way of the Househusband, Vol. 1 by Kousuke Oono
    - "Kaguya-sama: Love Is War, Vol. 1 by Aka Akasaka"
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - Fangs by Sarah Andersen
  blurb: Narumi starts a new job determined that nobody will learn about her boys' love comics, and runs into Hirotaka, a childhood friend who knows everything. He proposes that they date, offering to help with her video games. She finds the terms acceptable.

- title: Your Lie in April, Vol. 1
  author: Naoshi Arakawa
  authorCountry: Japan
  year: 2011
  pages: 224
  language: en
  series: Your Lie in April
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, emotional, sad, medium-paced, music, grief, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [classical music, grief, first love, trauma, school life]
  minAge: 13
  heat: none
  contentNotes: [death, child-abuse, serious-illness]
  readAlikes:
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - Blue Period, Vol. 1 by Tsubasa Yamaguchi
    - Orange, Vol. 1 by Ichigo Takano
    - Given, Vol. 1 by Natsuki Kizu
  blurb: Kosei won every piano competition until the mother who drilled him died, and since then he cannot hear his own playing. At fourteen he meets Kaori, a violinist who treats the score as a suggestion and has decided that he will be her accompanist.

- title: Blood on the Tracks, Vol. 1
  author: Shuzo Oshimi
  authorCountry: Japan
  year: 2017
  pages: 224
  language: en
  series: Blood on the Tracks
  position: 1
  reach: 2
  tags: [manga, psychological-thriller, horror, dark, tense, medium-paced, family, translated, adult]
  places: [Japan]
  subjects: [mothers and sons, psychological horror, abuse, gaslighting, dysfunctional family]
  minAge: 16
  contentNotes: [child-abuse, violence, animal-death]
  readAlikes:
    - Goodnight Punpun, Vol. 1 by Inio Asano
    - Monster, Vol. 1 by Naoki Urasawa
    - Tomie by Junji Ito
    - The Summer Hikaru Died, Vol. 1 by Mokumokuren
  blurb: Seiichi is thirteen and has a pretty, attentive mother, whom the relatives call overprotective. He has never thought about it. Then on a family hike his cousin fools about at the edge of a cliff, and Seiichi sees what she does.

- title: Barefoot Gen, Vol. 1
  author: Keiji Nakazawa
  authorCountry: Japan
  year: 1975
  pages: 288
  language: en
  series: Barefoot Gen
  position: 1
  reach: 2
  tags: [manga, historical-fiction, sad, dark, medium-paced, war, family, translated, adult]
  places: [Japan]
  periods: [the Second World War]
  subjects: [nuclear weapons, the home front, childhood, based on a true story, propaganda]
  minAge: 14
  contentNotes: [gore, violence, death, child-death, suicide, racism]
  readAlikes:
    - Maus by Art Spiegelman
    - Grass by Keum Suk Gendry-Kim
    - Persepolis by Marjane Satrapi
    - They Called Us Enemy by George Takei
  blurb: Hiroshima, 1945. Six-year-old Gen is always hungry, and because his father says aloud that the war is wrong, the neighbours treat the family as traitors. The months count down to 6 August, which the author survived at the same age.

- title: Orange, Vol. 1
  author: Ichigo Takano
  authorCountry: Japan
  year: 2012
  language: en
  series: Orange
  position: 1
  reach: 3
  tags: [manga, contemporary-romance, science-fiction, emotional, sad, medium-paced, friendship, mental-health, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [depression, guilt, first love, friendship, parallel worlds, high school]
  minAge: 13
  heat: none
  contentNotes: [suicide, death]
  readAlikes:
    - A Silent Voice, Vol. 1 by Yoshitoki Oima
    - Your Lie in April, Vol. 1 by Naoshi Arakawa
    - Kimi ni Todoke, Vol. 1 by Karuho Shiina
    - Fruits Basket, Vol. 1 by Natsuki Takaya
  blurb: Naho gets a letter from herself, ten years on, listing her regrets by date. It says that a boy named Kakeru will join the class today, that she must not invite him out after school, and that in the future he is no longer there. She ignores the first request.

- title: Bloom Into You, Vol. 1
  author: Nio Nakatani
  authorCountry: Japan
  year: 2015
  pages: 180
  language: en
  series: Bloom Into You
  position: 1
  reach: 2
  tags: [manga, contemporary-romance, reflective, slow-paced, lgbtq, school, translated, young-adult]
  places: [Japan]
  periods: [the present day]
  subjects: [sapphic love, first love, high school, self-discovery, slow burn]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Given, Vol. 1 by Natsuki Kizu
    - The Girl from the Sea by Molly Knox Ostertag
    - "Heartstopper: Volume One by Alice Oseman"
    - Laura Dean Keeps Breaking Up with Me by Mariko Tamaki
  blurb: Yuu loves romance comics, but when a boy confesses to her she feels nothing. She is relieved to meet Touko of the student council, who turns everybody down and seems to be the same. Then Touko says that she may be falling in love with her.

- title: To Your Eternity, Vol. 1
  author: Yoshitoki Oima
  authorCountry: Japan
  year: 2017
  pages: 192
  language: en
  series: To Your Eternity
  position: 1
  reach: 2
  tags: [manga, fantasy, sad, reflective, medium-paced, grief, translated, young-adult]
  places: [an invented world]
  subjects: [immortality, shapeshifters, what makes us human, journey, wolves]
  minAge: 14
  contentNotes: [death, child-death, animal-death, violence]
  readAlikes:
    - "Frieren: Beyond Journey's End, Vol. 1 by Kanehito Yamada"
    - Land of the Lustrous, Vol. 1 by Haruko Ichikawa
    - The Girl from the Other Side, Vol. 1 by Nagabe
    - Fullmetal Alchemist, Vol. 1 by Hiromu Arakawa
  blurb: An orb is dropped on the world that can take the form of whatever leaves an impression on it. It is a stone, then moss, then a dead wolf, in which shape it limps home to a boy who lives alone in the snow, waiting for his people to come back.

- title: Skip and Loafer, Vol. 1
  author: Misaki Takamatsu
  authorCountry: Japan
  year: 2019
  pages: 180
  language: en
  series: Skip and Loafer
  position: 1
  reach: 2
  tags: [manga, contemporary, cosy, funny, medium-paced, school, friendship, translated, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [high school, slice of life, fitting in, friendship, opposites attract]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Kimi ni Todoke, Vol. 1 by Karuho Shiina
    - Komi Can't Communicate, Vol. 1 by Tomohito Oda
    - Yotsuba&!, Vol. 1 by Kiyohiko Azuma
    - A Sign of Affection, Vol. 1 by Suu Morishita
  blurb: Mitsumi comes to Tokyo from a tiny coastal town with her life planned as far as the scattering of her ashes. On the first day she gets lost, runs to school barefoot and is sick on a teacher. Easy-going Shima thinks that she is wonderful company.
