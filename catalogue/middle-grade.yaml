- title: Harry Potter and the Philosopher's Stone
  author: J.K. Rowling
  authorCountry: England
  alsoKnownAs:
    - Harry Potter and the Sorcerer's Stone by J.K. Rowling
  otherTitles:
    es: [Harry Potter y la piedra filosofal]
    de: [Harry Potter und der Stein der Weisen]
    fr: [Harry Potter à l'école des sorciers]
    it: [Harry Potter e la pietra filosofale]
    pt: [Harry Potter e a Pedra Filosofal]
  year: 1997
  pages: 223
  language: en
  series: Harry Potter
  position: 1
  reach: 5
  tags: [fantasy, adventure, cosy, funny, fast-paced, magic, school, friendship, middle-grade]
  places: [Scotland, England]
  periods: [the 1990s]
  subjects: [magic school, wizards, chosen one, orphans, boarding school, hidden magical world, friendship]
  minAge: 8
  contentNotes: [child-abuse, violence, scary, animal-death]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Nevermoor by Jessica Townsend
    - Northern Lights by Philip Pullman
    - Amari and the Night Brothers by B.B. Alston
  blurb: A boy who sleeps in a cupboard under the stairs learns on his eleventh birthday that he is a wizard, and a famous one. At Hogwarts he finds friends, broomsticks and a three-headed dog guarding something on the third floor.

- title: Harry Potter and the Chamber of Secrets
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Harry Potter y la cámara secreta]
    de: [Harry Potter und die Kammer des Schreckens]
    fr: [Harry Potter et la Chambre des secrets]
    it: [Harry Potter e la camera dei segreti]
    pt: [Harry Potter e a Câmara Secreta, Harry Potter e a Câmara dos Segredos]
  year: 1998
  pages: 251
  language: en
  series: Harry Potter
  position: 2
  reach: 5
  tags: [fantasy, adventure, funny, twisty, fast-paced, magic, school, friendship, middle-grade]
  places: [Scotland, England]
  periods: [the 1990s]
  subjects: [magic school, wizards, monsters, boarding school, young detectives, magical objects, friendship]
  minAge: 8
  contentNotes: [child-abuse, violence, scary]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Nevermoor by Jessica Townsend
    - Amari and the Night Brothers by B.B. Alston
    - Artemis Fowl by Eoin Colfer
  blurb: A house-elf begs Harry not to go back to school. Soon pupils are being found petrified in the corridors, Harry is hearing a voice in the walls, and the new Defence teacher is busy signing photographs.

- title: Harry Potter and the Prisoner of Azkaban
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Harry Potter y el prisionero de Azkaban]
    de: [Harry Potter und der Gefangene von Askaban]
    fr: [Harry Potter et le Prisonnier d'Azkaban]
    it: [Harry Potter e il prigioniero di Azkaban]
    pt: [Harry Potter e o Prisioneiro de Azkaban]
  year: 1999
  pages: 317
  language: en
  series: Harry Potter
  position: 3
  reach: 5
  tags: [fantasy, adventure, twisty, atmospheric, fast-paced, magic, school, friendship, middle-grade]
  places: [Scotland, England]
  periods: [the 1990s]
  subjects: [magic school, wizards, magical creatures, boarding school, betrayal, mentors, twist ending]
  minAge: 9
  contentNotes: [child-abuse, scary, violence]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Nevermoor by Jessica Townsend
    - Northern Lights by Philip Pullman
    - The Graveyard Book by Neil Gaiman
  blurb: Sirius Black has escaped the wizard prison and is said to be coming for Harry. The hooded guards posted round Hogwarts are worse than the threat, and a mischievous map shows somebody who should not be there.

- title: Harry Potter and the Goblet of Fire
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Harry Potter y el cáliz de fuego]
    de: [Harry Potter und der Feuerkelch]
    fr: [Harry Potter et la Coupe de feu]
    it: [Harry Potter e il calice di fuoco]
    pt: [Harry Potter e o Cálice de Fogo]
  year: 2000
  pages: 636
  language: en
  series: Harry Potter
  position: 4
  reach: 5
  tags: [fantasy, adventure, tense, twisty, medium-paced, magic, school, dragons, young-adult, middle-grade]
  places: [Scotland, England]
  periods: [the 1990s]
  subjects: [magic school, tournament, wizards, dark lord, boarding school, dragons, coming of age]
  prizes: [Hugo Award 2001]
  minAge: 10
  heat: none
  contentNotes: [violence, torture, scary, death, child-death]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Northern Lights by Philip Pullman
    - Eragon by Christopher Paolini
    - Nevermoor by Jessica Townsend
  blurb: "Three schools, three champions, three dangerous tasks: then the Goblet produces a fourth name. Harry must face dragons, the lake and asking someone to a dance, without knowing who entered him or why."

- title: Harry Potter and the Order of the Phoenix
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Harry Potter y la Orden del Fénix]
    de: [Harry Potter und der Orden des Phönix]
    fr: [Harry Potter et l'Ordre du Phénix]
    it: [Harry Potter e l'Ordine della Fenice]
    pt: [Harry Potter e a Ordem da Fênix, Harry Potter e a Ordem da Fénix]
  year: 2003
  pages: 766
  language: en
  series: Harry Potter
  position: 5
  reach: 5
  tags: [fantasy, adventure, dark, emotional, medium-paced, magic, school, friendship, young-adult]
  places: [Scotland, London]
  periods: [the 1990s]
  subjects: [magic school, wizards, rebellion, prophecy, dark lord, propaganda, secret societies]
  minAge: 11
  heat: none
  contentNotes: [child-abuse, violence, torture, scary, death]
  readAlikes:
    - Northern Lights by Philip Pullman
    - The Hunger Games by Suzanne Collins
    - Carry On by Rainbow Rowell
    - A Deadly Education by Naomi Novik
  blurb: The Ministry insists nothing is wrong and installs a sweetly vicious inspector at Hogwarts to make sure everyone agrees. Angry, disbelieved and dreaming of a locked door, Harry starts teaching his classmates to fight in secret.

- title: Harry Potter and the Half-Blood Prince
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Harry Potter y el misterio del príncipe]
    de: [Harry Potter und der Halbblutprinz]
    fr: [Harry Potter et le Prince de sang-mêlé]
    it: [Harry Potter e il principe mezzosangue]
    pt: [Harry Potter e o Enigma do Príncipe, Harry Potter e o Príncipe Misterioso]
  year: 2005
  pages: 607
  language: en
  series: Harry Potter
  position: 6
  reach: 5
  tags: [fantasy, adventure, dark, emotional, medium-paced, magic, school, coming-of-age, young-adult]
  places: [Scotland, England]
  periods: [the 1990s]
  subjects: [magic school, wizards, dark lord, mentors, first love, memory, chosen one]
  minAge: 12
  heat: none
  contentNotes: [violence, scary, death, animal-death]
  readAlikes:
    - Northern Lights by Philip Pullman
    - Carry On by Rainbow Rowell
    - The Name of the Wind by Patrick Rothfuss
    - Sabriel by Garth Nix
  blurb: Dumbledore takes Harry through other people's memories to learn how an orphan became Voldemort. Meanwhile Draco Malfoy is up to something, everyone is in love with the wrong person, and a second-hand textbook is giving suspiciously good advice.

- title: Harry Potter and the Deathly Hallows
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Harry Potter y las reliquias de la muerte]
    de: [Harry Potter und die Heiligtümer des Todes]
    fr: [Harry Potter et les Reliques de la Mort]
    it: [Harry Potter e i Doni della Morte]
    pt: [Harry Potter e as Relíquias da Morte, Harry Potter e os Talismãs da Morte]
  year: 2007
  pages: 607
  language: en
  series: Harry Potter
  position: 7
  reach: 5
  tags: [fantasy, adventure, dark, emotional, medium-paced, magic, war, friendship, young-adult]
  places: [England, Scotland]
  periods: [the 1990s]
  subjects: [quest, dark lord, wizards, on the run, chosen one, magical objects, sieges and battles, mortality]
  minAge: 12
  heat: none
  contentNotes: [violence, torture, scary, death, child-death, animal-death]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - Northern Lights by Philip Pullman
    - The Hunger Games by Suzanne Collins
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: There is no school this year. Harry, Ron and Hermione are on the run with a tent, three baffling bequests and a task nobody has explained properly, while a children's fairy tale hints at another way to win.

- title: The Lightning Thief
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Percy Jackson and the Lightning Thief by Rick Riordan
  otherTitles:
    es: [El ladrón del rayo]
    de: [Diebe im Olymp]
    fr: [Le Voleur de foudre]
    it: [Il ladro di fulmini]
    pt: [O Ladrão de Raios]
  year: 2005
  pages: 377
  language: en
  series: Percy Jackson and the Olympians
  position: 1
  reach: 5
  tags: [fantasy, adventure, funny, fast-paced, mythology, friendship, middle-grade]
  places: [New York State, Los Angeles]
  periods: [the present day]
  subjects: [Greek mythology, quest, gods, summer camp, monsters, road trip, ADHD]
  minAge: 9
  contentNotes: [domestic-abuse, violence]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Aru Shah and the End of Time by Roshani Chokshi
    - Artemis Fowl by Eoin Colfer
    - Amari and the Night Brothers by B.B. Alston
  blurb: Percy Jackson vaporises his maths teacher and discovers that his absent father is a Greek god. Zeus thinks he has stolen the master bolt, leaving him ten days to cross America and find the Underworld, which is in Los Angeles.

- title: The Sea of Monsters
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Percy Jackson and the Sea of Monsters by Rick Riordan
  otherTitles:
    es: [El mar de los monstruos]
    de: [Im Bann des Zyklopen]
    fr: [La Mer des monstres]
    it: [Il mare dei mostri]
    pt: [O Mar de Monstros]
  year: 2006
  pages: 279
  language: en
  series: Percy Jackson and the Olympians
  position: 2
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, mythology, family, middle-grade]
  places: [New York State, at sea]
  periods: [the present day]
  subjects: [Greek mythology, quest, sea voyage, monsters, brothers, summer camp]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Artemis Fowl by Eoin Colfer
    - Amari and the Night Brothers by B.B. Alston
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
  blurb: The tree that protects Camp Half-Blood has been poisoned, and Grover is stuck in a Cyclops's cave wearing a wedding dress. Percy sails into the Bermuda Triangle after the Golden Fleece, with a relative he is embarrassed to acknowledge.

- title: The Titan's Curse
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Percy Jackson and the Titan's Curse by Rick Riordan
  otherTitles:
    es: [La maldición del titán]
    de: [Der Fluch des Titanen]
    fr: [Le Sort du Titan]
    it: [La maledizione del Titano]
    pt: [A Maldição do Titã]
  year: 2007
  pages: 312
  language: en
  series: Percy Jackson and the Olympians
  position: 3
  reach: 4
  tags: [fantasy, adventure, funny, emotional, fast-paced, mythology, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [Greek mythology, quest, prophecy, rescue, gods, road trip]
  minAge: 10
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Artemis Fowl by Eoin Colfer
    - Amari and the Night Brothers by B.B. Alston
    - Nevermoor by Jessica Townsend
  blurb: Annabeth and the goddess Artemis have both gone missing in midwinter. Percy tags along uninvited on a quest with the immortal Hunters, who dislike boys, under a prophecy promising that not everyone will come back.

- title: The Battle of the Labyrinth
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Percy Jackson and the Battle of the Labyrinth by Rick Riordan
  otherTitles:
    es: [La batalla del laberinto]
    de: [Die Schlacht um das Labyrinth]
    fr: [La Bataille du labyrinthe]
    it: [La battaglia del labirinto]
    pt: [A Batalha do Labirinto]
  year: 2008
  pages: 361
  language: en
  series: Percy Jackson and the Olympians
  position: 4
  reach: 4
  tags: [fantasy, adventure, funny, tense, fast-paced, mythology, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [Greek mythology, quest, underground, monsters, summer camp, inventions]
  minAge: 10
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Artemis Fowl by Eoin Colfer
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Nevermoor by Jessica Townsend
  blurb: The Labyrinth runs under the whole of America, rearranging itself, and one exit opens inside camp. Annabeth leads her first quest to find its inventor before the Titans' army learns the way through.

- title: The Last Olympian
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Percy Jackson and the Last Olympian by Rick Riordan
  otherTitles:
    es: [El último héroe del Olimpo]
    de: [Die letzte Göttin]
    fr: [Le Dernier Olympien]
    it: [Lo scontro finale]
    pt: [O Último Olimpiano]
  year: 2009
  pages: 381
  language: en
  series: Percy Jackson and the Olympians
  position: 5
  reach: 4
  tags: [fantasy, adventure, tense, emotional, fast-paced, mythology, war, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [Greek mythology, sieges and battles, prophecy, gods, chosen one, first love]
  minAge: 10
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Eragon by Christopher Paolini
  blurb: The gods are away fighting a monster, Manhattan has been put to sleep, and about forty teenagers must hold its bridges against Kronos. Percy turns sixteen this week, and finally gets to hear the whole prophecy.

- title: The Chalice of the Gods
  author: Rick Riordan
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  series: Percy Jackson and the Olympians
  position: 6
  reach: 4
  tags: [fantasy, adventure, funny, lighthearted, fast-paced, mythology, friendship, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [Greek mythology, quest, gods, banter, high school, friendship]
  minAge: 10
  heat: none
  contentNotes: []
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Amari and the Night Brothers by B.B. Alston
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Artemis Fowl by Eoin Colfer
  blurb: Having saved the world twice, Percy learns he needs three divine letters of recommendation to get into college. The first means finding Ganymede's missing cup before Zeus notices, ideally without falling behind on homework.

- title: Wrath of the Triple Goddess
  author: Rick Riordan
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  series: Percy Jackson and the Olympians
  position: 7
  reach: 3
  tags: [fantasy, adventure, funny, lighthearted, fast-paced, mythology, friendship, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [Greek mythology, Halloween, magical creatures, gods, friendship, slapstick]
  minAge: 9
  heat: none
  contentNotes: []
  readAlikes:
    - The Hidden Oracle by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Amari and the Night Brothers by B.B. Alston
    - Nevermoor by Jessica Townsend
  blurb: To earn his second college reference from a god, Percy has only to mind Hecate's hellhound and polecat over Halloween week. Then Grover drinks the strawberry potion, the mansion is wrecked and the pets are loose in Manhattan.

- title: The Lost Hero
  author: Rick Riordan
  authorCountry: United States
  otherTitles:
    es: [El héroe perdido]
    de: [Der verschwundene Halbgott]
    fr: [Le Héros perdu]
    it: [L'eroe perduto]
    pt: [O Herói Perdido]
  year: 2010
  pages: 553
  language: en
  series: The Heroes of Olympus
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, mythology, friendship, middle-grade]
  places: [United States, Quebec]
  periods: [the present day]
  subjects: [Greek mythology, quest, amnesia, prophecy, multiple viewpoints, summer camp]
  minAge: 10
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Keeper of the Lost Cities by Shannon Messenger
    - Eragon by Christopher Paolini
    - Amari and the Night Brothers by B.B. Alston
  blurb: Jason wakes on a school bus holding hands with a girl he does not remember. At Camp Half-Blood, where Percy is missing, he keeps calling the gods by their Roman names. Soon three newcomers are heading north on a mechanical dragon.

- title: The Son of Neptune
  author: Rick Riordan
  authorCountry: United States
  otherTitles:
    es: [El hijo de Neptuno]
    de: [Der Sohn des Neptun]
    fr: [Le Fils de Neptune]
    it: [Il figlio di Nettuno]
    pt: [O Filho de Netuno]
  year: 2011
  pages: 521
  language: en
  series: The Heroes of Olympus
  position: 2
  reach: 5
  tags: [fantasy, adventure, funny, fast-paced, mythology, friendship, middle-grade]
  places: [California, Alaska]
  periods: [the present day]
  subjects: [Greek mythology, quest, amnesia, gods, prophecy, multiple viewpoints]
  minAge: 10
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Red Pyramid by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - The Alchemyst by Michael Scott
    - Keeper of the Lost Cities by Shannon Messenger
  blurb: Percy turns up at a Roman camp for demigods remembering only the name Annabeth. Monsters have stopped staying dead, so he heads for Alaska with a girl who has died once already and a boy whose life depends on a piece of firewood.

- title: The Mark of Athena
  author: Rick Riordan
  authorCountry: United States
  otherTitles:
    es: [La marca de Atenea]
    de: [Das Zeichen der Athene]
    fr: [La Marque d'Athéna]
    it: [Il marchio di Atena]
    pt: [A Marca de Atena]
  year: 2012
  pages: 586
  language: en
  series: The Heroes of Olympus
  position: 3
  reach: 5
  tags: [fantasy, adventure, funny, tense, fast-paced, mythology, friendship, middle-grade]
  places: [United States, Rome]
  periods: [the present day]
  subjects: [Greek mythology, quest, prophecy, ensemble cast, gods, race against time]
  minAge: 10
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Sword of Summer by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - The Alchemyst by Michael Scott
    - Amari and the Night Brothers by B.B. Alston
  blurb: Greek and Roman demigods meet in peace for about an hour before somebody opens fire. Seven of them flee for Rome in a flying trireme, and Annabeth carries a coin from her mother that leads where she must go alone.

- title: The House of Hades
  author: Rick Riordan
  authorCountry: United States
  year: 2013
  pages: 597
  language: en
  series: The Heroes of Olympus
  position: 4
  reach: 4
  tags: [fantasy, adventure, tense, emotional, fast-paced, mythology, friendship, middle-grade]
  places: [Italy, Greece, the afterlife]
  periods: [the present day]
  subjects: [Greek mythology, quest, monsters, survival, ensemble cast, coming out]
  minAge: 10
  heat: none
  contentNotes: [violence, scary, death]
  readAlikes:
    - The Hidden Oracle by Rick Riordan
    - Gregor the Overlander by Suzanne Collins
    - The Screaming Staircase by Jonathan Stroud
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
  blurb: The Doors of Death have to be shut from both sides. While the Argo II fights its way to Epirus, two of its crew must walk across Tartarus, drinking fire, with a Titan janitor called Bob for a guide.

- title: The Blood of Olympus
  author: Rick Riordan
  authorCountry: United States
  year: 2014
  pages: 516
  language: en
  series: The Heroes of Olympus
  position: 5
  reach: 4
  tags: [fantasy, adventure, funny, tense, fast-paced, mythology, war, middle-grade]
  places: [Greece, New York State]
  periods: [the present day]
  subjects: [Greek mythology, prophecy, sieges and battles, gods, ensemble cast, quest]
  minAge: 10
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Hidden Oracle by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Keeper of the Lost Cities by Shannon Messenger
    - Eragon by Christopher Paolini
  blurb: Gaia needs the blood of two demigods to wake, and seven are sailing straight to her giants in Athens. Meanwhile Nico, Reyna and a satyr haul a forty-foot statue through the shadows to stop the two camps going to war.

- title: The Red Pyramid
  author: Rick Riordan
  authorCountry: United States
  otherTitles:
    es: [La pirámide roja]
    de: [Die rote Pyramide]
    fr: [La Pyramide rouge]
    it: [La piramide rossa]
    pt: [A Pirâmide Vermelha]
  year: 2010
  pages: 516
  language: en
  series: The Kane Chronicles
  position: 1
  reach: 5
  tags: [fantasy, adventure, funny, fast-paced, mythology, family, middle-grade]
  places: [United States, London, Egypt]
  periods: [the present day]
  subjects: [Egyptian mythology, siblings, gods, quest, hidden magical world, multiple viewpoints]
  minAge: 9
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - The Alchemyst by Michael Scott
    - The Amulet of Samarkand by Jonathan Stroud
  blurb: Carter and Sadie Kane, raised apart, watch their father blow up the Rosetta Stone on Christmas Eve. Five Egyptian gods get out, and the worst has plans for Phoenix. Sadie's cat turns out to be a goddess too.

- title: The Throne of Fire
  author: Rick Riordan
  authorCountry: United States
  year: 2011
  pages: 452
  language: en
  series: The Kane Chronicles
  position: 2
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, mythology, family, middle-grade]
  places: [New York City, Egypt, St Petersburg]
  periods: [the present day]
  subjects: [Egyptian mythology, siblings, gods, quest, race against time, magical objects]
  minAge: 9
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Lost Hero by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Fablehaven by Brandon Mull
    - Artemis Fowl by Eoin Colfer
  blurb: The serpent of chaos will be loose within days, so Carter and Sadie must find three scrolls and wake the sun god Ra, who has not aged well. Their driver is a dwarf god whose chief weapon is the sight of him in swimming trunks.

- title: The Serpent's Shadow
  author: Rick Riordan
  authorCountry: United States
  year: 2012
  pages: 406
  language: en
  series: The Kane Chronicles
  position: 3
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, mythology, family, middle-grade]
  places: [Egypt, United States]
  periods: [the present day]
  subjects: [Egyptian mythology, siblings, gods, the end of the world, ghosts, quest]
  minAge: 9
  heat: none
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Sword of Summer by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Amari and the Night Brothers by B.B. Alston
    - The Alchemyst by Michael Scott
  blurb: Apophis is about to swallow the sun and the magicians are busy fighting one another. The Kanes' last idea is to destroy the serpent through his shadow, which means trusting the ghost of a murderous liar with an Elvis haircut.

- title: The Sword of Summer
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Magnus Chase and the Sword of Summer by Rick Riordan
  year: 2015
  pages: 499
  language: en
  series: Magnus Chase and the Gods of Asgard
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, mythology, found-family, middle-grade]
  places: [Boston, the afterlife]
  periods: [the present day]
  subjects: [Norse mythology, gods, quest, homelessness, found family, deafness]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Skulduggery Pleasant by Derek Landy
    - Artemis Fowl by Eoin Colfer
  blurb: Homeless in Boston, Magnus Chase is killed by a fire giant on his sixteenth birthday and checks in to the Hotel Valhalla. Putting off Ragnarok will take a Muslim Valkyrie, a deaf elf, a well-dressed dwarf and a sword that talks.

- title: The Hammer of Thor
  author: Rick Riordan
  authorCountry: United States
  year: 2016
  pages: 471
  language: en
  series: Magnus Chase and the Gods of Asgard
  position: 2
  reach: 3
  tags: [fantasy, adventure, funny, fast-paced, mythology, lgbtq, middle-grade]
  places: [Boston]
  periods: [the present day]
  subjects: [Norse mythology, gods, quest, gender, found family, shapeshifters]
  minAge: 10
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Hidden Oracle by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Nevermoor by Jessica Townsend
    - The Amulet of Samarkand by Jonathan Stroud
  blurb: Thor has mislaid his hammer again, and Loki's price for its return is his daughter Sam's marriage to a giant. Magnus's help includes Alex, a shapeshifting new arrival with a garrotte, and the trail leads through a giants' bowling alley.

- title: The Ship of the Dead
  author: Rick Riordan
  authorCountry: United States
  year: 2017
  pages: 423
  language: en
  series: Magnus Chase and the Gods of Asgard
  position: 3
  reach: 3
  tags: [fantasy, adventure, funny, fast-paced, mythology, found-family, middle-grade]
  places: [at sea, Norway]
  periods: [the present day]
  subjects: [Norse mythology, sea voyage, gods, found family, quest, banter]
  minAge: 10
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Sea of Monsters by Rick Riordan
    - How to Train Your Dragon by Cressida Cowell
    - Impossible Creatures by Katherine Rundell
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
  blurb: Loki is fitting out a ship made of dead men's nails to start Ragnarok at midsummer. Magnus and his friends give chase in a bright yellow longboat, with no better plan than to beat the god in a duel of insults.

- title: The Hidden Oracle
  author: Rick Riordan
  authorCountry: United States
  year: 2016
  pages: 376
  language: en
  series: The Trials of Apollo
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, mythology, middle-grade]
  places: [New York State]
  periods: [the present day]
  subjects: [Greek mythology, gods, summer camp, prophecy, redemption, unlikely friendship]
  minAge: 10
  contentNotes: [child-abuse, violence]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - The Amulet of Samarkand by Jonathan Stroud
    - Aru Shah and the End of Time by Roshani Chokshi
    - Artemis Fowl by Eoin Colfer
  blurb: Punished by Zeus, Apollo lands in a Manhattan skip as Lester Papadopoulos, a mortal with acne. He is claimed as a servant by a twelve-year-old who throws fruit, and at Camp Half-Blood the campers are vanishing into the woods.

- title: The Dark Prophecy
  author: Rick Riordan
  authorCountry: United States
  year: 2017
  pages: 414
  language: en
  series: The Trials of Apollo
  position: 2
  reach: 3
  tags: [fantasy, adventure, funny, fast-paced, mythology, middle-grade]
  places: [Indiana]
  periods: [the present day]
  subjects: [Greek mythology, gods, prophecy, quest, rescue, redemption]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - The Hammer of Thor by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Amari and the Night Brothers by B.B. Alston
    - Fablehaven by Brandon Mull
  blurb: Still mortal, Apollo flies to Indianapolis with Leo and Calypso to find an oracle that drives its visitors mad. The city is run by the emperor Commodus, an old flame whom he once drowned in a bath.

- title: The Burning Maze
  author: Rick Riordan
  authorCountry: United States
  year: 2018
  pages: 431
  language: en
  series: The Trials of Apollo
  position: 3
  reach: 3
  tags: [fantasy, adventure, funny, emotional, fast-paced, mythology, middle-grade]
  places: [California]
  periods: [the present day]
  subjects: [Greek mythology, gods, quest, prophecy, grief, codes and puzzles]
  minAge: 10
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Battle of the Labyrinth by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Keeper of the Lost Cities by Shannon Messenger
    - Impossible Creatures by Katherine Rundell
  blurb: Something in the Labyrinth is scorching southern California, and the next oracle speaks only in crossword clues. Apollo enlists Grover, Piper and Jason against the worst of the three emperors and his talking horse.

- title: The Tyrant's Tomb
  author: Rick Riordan
  authorCountry: United States
  year: 2019
  pages: 439
  language: en
  series: The Trials of Apollo
  position: 4
  reach: 3
  tags: [fantasy, adventure, funny, emotional, fast-paced, mythology, grief, middle-grade]
  places: [California]
  periods: [the present day]
  subjects: [Greek mythology, gods, sieges and battles, zombies, grief, redemption]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - The Son of Neptune by Rick Riordan
    - The Screaming Staircase by Jonathan Stroud
    - Skulduggery Pleasant by Derek Landy
    - Amari and the Night Brothers by B.B. Alston
  blurb: Apollo arrives at Camp Jupiter by hearse, with a scratch that is turning him into a zombie. The battered legion has days to prepare for two emperors' fleet and the undead army of the last king of Rome.

- title: The Tower of Nero
  author: Rick Riordan
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  series: The Trials of Apollo
  position: 5
  reach: 3
  tags: [fantasy, adventure, funny, emotional, fast-paced, mythology, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [Greek mythology, gods, redemption, prophecy, abuse, courage]
  minAge: 10
  heat: none
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Last Olympian by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Ptolemy's Gate by Jonathan Stroud
    - Nevermoor by Jessica Townsend
  blurb: Back in Manhattan, Meg must face the stepfather who trained her and Apollo the serpent coiled at Delphi. Nero has the city rigged to burn, and their best allies are cave dwellers with a passion for hats.

- title: The Sun and the Star
  author: Rick Riordan
  coAuthors: [Mark Oshiro]
  authorCountry: United States
  year: 2023
  pages: 480
  language: en
  reach: 3
  tags: [fantasy, adventure, emotional, hopeful, medium-paced, mythology, lgbtq, middle-grade]
  places: [the afterlife]
  periods: [the present day]
  subjects: [Greek mythology, gay love, quest, trauma, rescue, monsters]
  minAge: 10
  heat: none
  contentNotes: [violence, scary]
  readAlikes:
    - The House of Hades by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - The Graveyard Book by Neil Gaiman
    - Amari and the Night Brothers by B.B. Alston
  blurb: Nico di Angelo keeps hearing a voice from Tartarus and believes that it is Bob, the Titan who was left behind. His boyfriend Will insists on coming too, although a son of Apollo wilts without daylight.

- title: Northern Lights
  author: Philip Pullman
  authorCountry: England
  alsoKnownAs:
    - The Golden Compass by Philip Pullman
  otherTitles:
    es: [Luces del norte, La brújula dorada]
    de: [Der Goldene Kompass]
    fr: [Les Royaumes du Nord]
    it: [La bussola d'oro]
    pt: [A Bússola de Ouro]
  year: 1995
  pages: 399
  language: en
  series: His Dark Materials
  position: 1
  reach: 5
  tags: [fantasy, adventure, atmospheric, tense, medium-paced, coming-of-age, witches, animals, middle-grade]
  places: [Oxford, the Arctic]
  subjects: [parallel worlds, quest, bears, kidnapping, witches, magical objects, religion, strong heroine]
  prizes: [Carnegie Medal 1995]
  minAge: 11
  contentNotes: [child-abuse, violence, scary, death, child-death]
  readAlikes:
    - Sabriel by Garth Nix
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Impossible Creatures by Katherine Rundell
    - A Wrinkle in Time by Madeleine L'Engle
  blurb: Lyra runs wild in an Oxford where everyone's soul walks beside them as an animal. When children start vanishing she goes north, with a truth-telling instrument and an armoured bear, to find out what is being done to them.

- title: The Subtle Knife
  author: Philip Pullman
  authorCountry: England
  otherTitles:
    es: [La daga]
    de: [Das Magische Messer]
    fr: [La Tour des anges]
    it: [La lama sottile]
    pt: [A Faca Sutil]
  year: 1997
  pages: 326
  language: en
  series: His Dark Materials
  position: 2
  reach: 4
  tags: [fantasy, adventure, dark, tense, medium-paced, coming-of-age, friendship, young-adult]
  places: [Oxford, an invented world]
  subjects: [parallel worlds, magical objects, witches, quest, fathers and sons, religion]
  minAge: 12
  contentNotes: [violence, torture, scary, death, suicide]
  readAlikes:
    - Sabriel by Garth Nix
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Knife of Never Letting Go by Patrick Ness
    - A Wrinkle in Time by Madeleine L'Engle
  blurb: Will, twelve and on the run, climbs through a gap in the air beside an Oxford ring road into a city with no adults. There he meets Lyra, and wins a blade that can cut between worlds.

- title: The Amber Spyglass
  author: Philip Pullman
  authorCountry: England
  otherTitles:
    es: [El catalejo lacado]
    de: [Das Bernstein-Teleskop]
    fr: [Le Miroir d'ambre]
    it: [Il cannocchiale d'ambra]
    pt: [A Luneta Âmbar]
  year: 2000
  pages: 518
  language: en
  series: His Dark Materials
  position: 3
  reach: 4
  tags: [fantasy, adventure, emotional, reflective, medium-paced, coming-of-age, war, young-adult]
  places: [the afterlife]
  subjects: [parallel worlds, angels, life after death, first love, religion, coming of age, free will]
  prizes: [Costa Book Award 2001]
  minAge: 12
  heat: none
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - Sabriel by Garth Nix
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Knife of Never Letting Go by Patrick Ness
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: As Lord Asriel gathers armies against Heaven, two children choose to go down to the land of the dead to keep a promise. In another world, a physicist among wheeled creatures discovers that Dust is draining away.

- title: La Belle Sauvage
  author: Philip Pullman
  authorCountry: England
  year: 2017
  pages: 546
  language: en
  series: The Book of Dust
  position: 1
  reach: 4
  tags: [fantasy, adventure, atmospheric, tense, medium-paced, survival, coming-of-age, young-adult]
  places: [Oxford]
  subjects: [rivers, disasters, on the run, spies, religious extremism, coming of age]
  minAge: 14
  contentNotes: [sexual-violence, violence, scary, death]
  readAlikes:
    - The Ocean at the End of the Lane by Neil Gaiman
    - Sabriel by Garth Nix
    - Impossible Creatures by Katherine Rundell
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Malcolm, an innkeeper's son, notices how many people are asking about the baby at the priory. When the Thames floods he takes little Lyra in his canoe, pursued by a smiling man with a three-legged hyena.

- title: The Lion, the Witch and the Wardrobe
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: ["El león, la bruja y el armario", "El león, la bruja y el ropero"]
    de: [Der König von Narnia]
    fr: ["Le Lion, la Sorcière blanche et l'Armoire magique"]
    it: ["Il leone, la strega e l'armadio"]
    pt: ["O Leão, a Feiticeira e o Guarda-Roupa"]
  year: 1950
  pages: 206
  language: en
  series: The Chronicles of Narnia
  position: 1
  reach: 5
  tags: [fantasy, classics, adventure, hopeful, atmospheric, fast-paced, magic, family, middle-grade]
  places: [Narnia]
  periods: [the Second World War]
  subjects: [portal fantasy, talking animals, siblings, good and evil, allegory, witches, winter]
  minAge: 8
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Hobbit by J.R.R. Tolkien
    - A Wrinkle in Time by Madeleine L'Engle
    - Northern Lights by Philip Pullman
    - Impossible Creatures by Katherine Rundell
  blurb: Four evacuees push through the fur coats into a wood where it has been winter for a hundred years. One has tea with a faun, one sells the others for Turkish delight, and the beavers say that Aslan is coming.

- title: Prince Caspian
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [El príncipe Caspian]
    de: [Prinz Kaspian von Narnia]
    fr: [Le Prince Caspian]
    it: [Il principe Caspian]
    pt: [Príncipe Caspian]
  year: 1951
  pages: 240
  language: en
  series: The Chronicles of Narnia
  position: 2
  reach: 5
  tags: [fantasy, classics, hopeful, medium-paced, magic, war, middle-grade]
  places: [Narnia]
  subjects: [portal fantasy, talking animals, succession struggle, siblings, rebellion, faith and doubt]
  minAge: 8
  contentNotes: [violence, death]
  readAlikes:
    - The Hobbit by J.R.R. Tolkien
    - Redwall by Brian Jacques
    - A Wrinkle in Time by Madeleine L'Engle
    - Impossible Creatures by Katherine Rundell
  blurb: The four Pevensies are tugged off a railway platform and find their own castle in ruins, centuries having passed in Narnia. The talking beasts are in hiding, and the rightful king is a boy on the run from his uncle.

- title: The Voyage of the Dawn Treader
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [La travesía del Viajero del Alba]
    de: [Die Reise auf der Morgenröte]
    fr: [L'Odyssée du Passeur d'Aurore]
    it: [Il viaggio del veliero]
    pt: [A Viagem do Peregrino da Alvorada]
  year: 1952
  pages: 248
  language: en
  series: The Chronicles of Narnia
  position: 3
  reach: 5
  tags: [fantasy, classics, adventure, hopeful, medium-paced, magic, dragons, middle-grade]
  places: [Narnia, at sea]
  subjects: [sea voyage, portal fantasy, quest, talking animals, redemption, dragons, allegory]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Impossible Creatures by Katherine Rundell
    - The Hobbit by J.R.R. Tolkien
    - Where the Mountain Meets the Moon by Grace Lin
    - The Phantom Tollbooth by Norton Juster
  blurb: Lucy, Edmund and their insufferable cousin Eustace fall through a picture into the sea beside King Caspian's ship. They sail east after seven lost lords, island by island, with a mouse who means to see the end of the world.

- title: The Silver Chair
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [La silla de plata]
    de: [Der silberne Sessel]
    fr: [Le Fauteuil d'argent]
    it: [La sedia d'argento]
    pt: [A Cadeira de Prata]
  year: 1953
  pages: 243
  language: en
  series: The Chronicles of Narnia
  position: 4
  reach: 4
  tags: [fantasy, classics, adventure, atmospheric, medium-paced, magic, middle-grade]
  places: [Narnia]
  subjects: [quest, portal fantasy, underground, rescue, witches, faith and doubt]
  minAge: 8
  contentNotes: [violence, death]
  readAlikes:
    - Gregor the Overlander by Suzanne Collins
    - The Hobbit by J.R.R. Tolkien
    - The Neverending Story by Michael Ende
    - A Wrinkle in Time by Madeleine L'Engle
  blurb: Eustace and Jill escape the school bullies into Narnia, where Aslan gives them four signs for finding a lost prince. They muff them one after another. Their guide through giant country is Puddleglum, who expected nothing better.

- title: The Horse and His Boy
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [El caballo y el muchacho]
    de: [Der Ritt nach Narnia]
    fr: [Le Cheval et son écuyer]
    it: [Il cavallo e il ragazzo]
    pt: [O Cavalo e Seu Menino]
  year: 1954
  pages: 224
  language: en
  series: The Chronicles of Narnia
  position: 5
  reach: 4
  tags: [fantasy, classics, adventure, hopeful, fast-paced, animals, middle-grade]
  places: [Narnia]
  subjects: [horses, talking animals, running away, journey, desert, orphans]
  minAge: 8
  contentNotes: [child-abuse, violence, suicide, racism]
  readAlikes:
    - The Ruins of Gorlan by John Flanagan
    - The Hobbit by J.R.R. Tolkien
    - Ella Enchanted by Gail Carson Levine
    - Where the Mountain Meets the Moon by Grace Lin
  blurb: Shasta overhears the fisherman who raised him haggling over his price, and the buyer's horse suggests that they both leave. On the way north they collect a runaway bride and learn of a surprise attack across the desert.

- title: The Magician's Nephew
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [El sobrino del mago]
    de: [Das Wunder von Narnia]
    fr: [Le Neveu du magicien]
    it: [Il nipote del mago]
    pt: [O Sobrinho do Mago]
  year: 1955
  pages: 221
  language: en
  series: The Chronicles of Narnia
  position: 6
  reach: 5
  tags: [fantasy, classics, hopeful, funny, medium-paced, magic, middle-grade]
  places: [Narnia, London]
  periods: [the Victorian era]
  subjects: [portal fantasy, parallel worlds, magical objects, witches, talking animals, allegory]
  minAge: 8
  contentNotes: [serious-illness]
  readAlikes:
    - A Wrinkle in Time by Madeleine L'Engle
    - The Secret Garden by Frances Hodgson Burnett
    - The Neverending Story by Michael Ende
    - Five Children and It by E. Nesbit
  blurb: Uncle Andrew tries out his magic rings on two children, being too important to risk himself. Digory and Polly wake a dreadful queen, bring her to London by mistake and stumble into a world just as a lion is singing it into being.

- title: The Last Battle
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [La última batalla]
    de: [Der letzte Kampf]
    fr: [La Dernière Bataille]
    it: [L'ultima battaglia]
    pt: [A Última Batalha]
  year: 1956
  pages: 211
  language: en
  series: The Chronicles of Narnia
  position: 7
  reach: 4
  tags: [fantasy, classics, dark, emotional, medium-paced, war, middle-grade]
  places: [Narnia]
  subjects: [the end of the world, allegory, talking animals, good and evil, life after death, Christianity]
  prizes: [Carnegie Medal 1956]
  minAge: 9
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - The Neverending Story by Michael Ende
    - A Wrinkle in Time by Madeleine L'Engle
    - The Hobbit by J.R.R. Tolkien
    - The Dark Is Rising by Susan Cooper
  blurb: An ape dresses a donkey in an old lion skin and announces that Aslan has returned, with orders to fell the woods. The last king of Narnia calls for help and gets two schoolchildren, for a stand at a stable door.

- title: Howl's Moving Castle
  author: Diana Wynne Jones
  authorCountry: England
  otherTitles:
    es: [El castillo ambulante]
    de: [Sophie im Schloss des Zauberers, Das wandelnde Schloss]
    fr: [Le Château de Hurle]
    it: [Il castello errante di Howl]
    pt: [O Castelo Animado]
  year: 1986
  pages: 329
  language: en
  series: Howl's Moving Castle
  position: 1
  reach: 4
  tags: [fantasy, funny, cosy, medium-paced, magic, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [wizards, curses, cosy fantasy, found family, banter, fairy tales, witches]
  minAge: 11
  heat: none
  contentNotes: [death]
  readAlikes:
    - Sorcery of Thorns by Margaret Rogerson
    - Stardust by Neil Gaiman
    - Half a Soul by Olivia Atwater
    - The Princess Bride by William Goldman
  blurb: Turned into an old woman by a witch, Sophie finds it rather liberating. She installs herself as cleaner to a vain, cowardly wizard who sulks in green slime, and makes a private bargain with his fire.

- title: A Wrinkle in Time
  author: Madeleine L'Engle
  authorCountry: United States
  otherTitles:
    es: [Una arruga en el tiempo]
    de: [Die Zeitfalte]
    fr: [Un raccourci dans le temps]
    it: [Nelle pieghe del tempo]
    pt: [Uma Dobra no Tempo]
  year: 1962
  pages: 211
  language: en
  series: Time Quintet
  position: 1
  reach: 5
  tags: [science-fiction, fantasy, classics, strange, hopeful, medium-paced, family, space, middle-grade]
  places: [another planet]
  subjects: [space travel, good and evil, rescue, siblings, fathers and daughters, outsider, physics]
  prizes: [Newbery Medal 1963]
  minAge: 10
  contentNotes: [scary]
  readAlikes:
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - When You Reach Me by Rebecca Stead
    - The Giver by Lois Lowry
    - The Phantom Tollbooth by Norton Juster
  blurb: Three peculiar ladies whisk awkward Meg Murry across the universe to find her missing father. He is held on a planet where every child bounces a ball in the same rhythm, and her faults are her best weapon.

- title: Matilda
  author: Roald Dahl
  authorCountry: Wales
  otherTitles:
    es: [Matilda]
    de: [Matilda]
    fr: [Matilda]
    it: [Matilde]
    pt: [Matilda]
  year: 1988
  pages: 240
  language: en
  reach: 5
  tags: [fantasy, classics, funny, hopeful, fast-paced, school, books, middle-grade]
  places: [England]
  subjects: [books and reading, genius, school life, teachers, psychic powers, mischief, dysfunctional family]
  minAge: 8
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Bad Beginning by Lemony Snicket
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Nevermoor by Jessica Townsend
  blurb: Matilda has read Dickens by five, to the disgust of her parents. At school she finds one lovely teacher and a headmistress who throws children by their pigtails, and discovers a use for all her spare brainpower.

- title: Charlie and the Chocolate Factory
  author: Roald Dahl
  authorCountry: Wales
  otherTitles:
    es: [Charlie y la fábrica de chocolate]
    de: [Charlie und die Schokoladenfabrik]
    fr: [Charlie et la Chocolaterie]
    it: [La fabbrica di cioccolato]
    pt: [A Fantástica Fábrica de Chocolate, Charlie e a Fábrica de Chocolate]
  year: 1964
  pages: 176
  language: en
  series: Charlie Bucket
  position: 1
  reach: 5
  tags: [fantasy, classics, funny, strange, fast-paced, family, middle-grade]
  subjects: [food, rags to riches, inventions, poverty, grandparents, absurd humour]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Phantom Tollbooth by Norton Juster
    - The Bad Beginning by Lemony Snicket
    - Nevermoor by Jessica Townsend
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: Charlie Bucket lives on cabbage soup within smelling distance of the world's greatest chocolate factory. He finds the last of five golden tickets, and tours it with four dreadful children, whose number goes down room by room.

- title: Charlie and the Great Glass Elevator
  author: Roald Dahl
  authorCountry: Wales
  year: 1972
  pages: 176
  language: en
  series: Charlie Bucket
  position: 2
  reach: 3
  tags: [fantasy, classics, funny, strange, fast-paced, space, aliens, middle-grade]
  places: [outer space]
  subjects: [absurd humour, space travel, aliens, grandparents, wordplay, inventions]
  minAge: 7
  contentNotes: []
  readAlikes:
    - James and the Giant Peach by Roald Dahl
    - The Phantom Tollbooth by Norton Juster
    - The 13-Storey Treehouse by Andy Griffiths
    - Sideways Stories from Wayside School by Louis Sachar
  blurb: "Mr Wonka's lift overshoots into orbit with Charlie, his family and the grandparents' bed aboard. The American President takes them for spies, and the new Space Hotel already has guests: Vermicious Knids."

- title: James and the Giant Peach
  author: Roald Dahl
  authorCountry: Wales
  otherTitles:
    es: [James y el melocotón gigante]
    de: [James und der Riesenpfirsich]
    fr: [James et la Grosse Pêche]
    it: [James e la pesca gigante]
    pt: [James e o Pêssego Gigante]
  year: 1961
  pages: 146
  language: en
  reach: 5
  tags: [fantasy, classics, adventure, funny, strange, fast-paced, found-family, middle-grade]
  places: [England, at sea]
  subjects: [insects, orphans, journey, talking animals, found family, absurd humour]
  minAge: 7
  contentNotes: [child-abuse, death]
  readAlikes:
    - The BFG by Roald Dahl
    - The Phantom Tollbooth by Norton Juster
    - The Wonderful Wizard of Oz by L. Frank Baum
    - Pippi Longstocking by Astrid Lindgren
  blurb: His parents having been eaten by a rhinoceros, James drudges for Aunts Sponge and Spiker until a peach in the garden swells to the size of a house. Inside are some very large insects, and the Centipede is about to bite through the stem.

- title: The BFG
  author: Roald Dahl
  authorCountry: Wales
  otherTitles:
    es: [El gran gigante bonachón]
    de: [Sophiechen und der Riese]
    fr: [Le Bon Gros Géant]
    it: [Il GGG]
    pt: [O BGA]
  year: 1982
  pages: 208
  language: en
  reach: 5
  tags: [fantasy, classics, funny, hopeful, fast-paced, friendship, middle-grade]
  places: [England]
  subjects: [unlikely friendship, dreams, wordplay, orphans, monsters, courage]
  minAge: 7
  contentNotes: [scary]
  readAlikes:
    - Matilda by Roald Dahl
    - How to Train Your Dragon by Cressida Cowell
    - The Wild Robot by Peter Brown
    - A Boy Called Christmas by Matt Haig
  blurb: Sophie is snatched from her orphanage bed by the only giant who doesn't eat children. He bottles dreams and lives on disgusting snozzcumbers. To stop the other nine, the pair will need a word with the Queen.

- title: The Witches
  author: Roald Dahl
  authorCountry: Wales
  otherTitles:
    es: [Las brujas]
    de: [Hexen hexen]
    fr: [Sacrées Sorcières]
    it: [Le streghe]
    pt: [As Bruxas]
  year: 1983
  pages: 208
  language: en
  reach: 5
  tags: [fantasy, classics, funny, dark, fast-paced, witches, family, middle-grade]
  places: [England, Norway]
  subjects: [witches, grandparents, hotel, orphans, dark comedy, courage]
  minAge: 8
  contentNotes: [scary, death]
  readAlikes:
    - Coraline by Neil Gaiman
    - The Bad Beginning by Lemony Snicket
    - Matilda by Roald Dahl
    - Gangsta Granny by David Walliams
  blurb: Real witches wear gloves and wigs, have no toes and think children smell of dogs' droppings. A boy taught all this by his cigar-smoking grandmother finds himself locked in a Bournemouth ballroom with their annual meeting.

- title: The Twits
  author: Roald Dahl
  authorCountry: Wales
  otherTitles:
    es: [Los Cretinos]
    fr: [Les Deux Gredins]
    it: [Gli Sporcelli]
  year: 1980
  pages: 96
  language: en
  reach: 4
  tags: [classics, fantasy, funny, fast-paced, animals, middle-grade]
  subjects: [mischief, slapstick, revenge, talking animals, birds, illustrated]
  minAge: 7
  contentNotes: []
  readAlikes:
    - George's Marvellous Medicine by Roald Dahl
    - Sideways Stories from Wayside School by Louis Sachar
    - The Adventures of Captain Underpants by Dav Pilkey
    - Gangsta Granny by David Walliams
  blurb: Mr Twit keeps old food in his beard; Mrs Twit puts worms in his spaghetti. Between tricks they glue birds to a tree and make caged monkeys stand on their heads, until the monkeys get hold of the glue.

- title: Fantastic Mr Fox
  author: Roald Dahl
  authorCountry: Wales
  alsoKnownAs:
    - Fantastic Mr. Fox by Roald Dahl
  otherTitles:
    es: [El Superzorro]
    de: [Der fantastische Mr. Fox]
    fr: [Fantastique Maître Renard]
    it: ["Furbo, il signor Volpe"]
  year: 1970
  pages: 96
  language: en
  reach: 4
  tags: [classics, adventure, funny, fast-paced, animals, family, middle-grade]
  places: [England]
  subjects: [talking animals, thieves, underground, mischief, farming, chapter book]
  minAge: 6
  contentNotes: []
  readAlikes:
    - The Twits by Roald Dahl
    - Mrs. Frisby and the Rats of NIMH by Robert C. O'Brien
    - The Sheep-Pig by Dick King-Smith
    - Stuart Little by E.B. White
  blurb: Boggis, Bunce and Bean, three revolting farmers, shoot off Mr Fox's tail and camp at his hole with guns and diggers to starve him out. It occurs to him that nobody is now guarding their storehouses.

- title: George's Marvellous Medicine
  author: Roald Dahl
  authorCountry: Wales
  alsoKnownAs:
    - George's Marvelous Medicine by Roald Dahl
  year: 1981
  pages: 96
  language: en
  reach: 4
  tags: [fantasy, classics, funny, fast-paced, family, middle-grade]
  places: [England]
  subjects: [mischief, grandparents, slapstick, farm animals, inventions, illustrated]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Twits by Roald Dahl
    - Gangsta Granny by David Walliams
    - The Adventures of Captain Underpants by Dav Pilkey
    - The 13-Storey Treehouse by Andy Griffiths
  blurb: Left in charge of his horrid grandma's eleven o'clock dose, George brews a replacement from shampoo, engine oil, sheep dip and brown paint. She goes through the roof. Not a recipe to try at home.

- title: Danny the Champion of the World
  author: Roald Dahl
  authorCountry: Wales
  year: 1975
  pages: 224
  language: en
  reach: 3
  tags: [classics, adventure, cosy, funny, medium-paced, family, middle-grade]
  places: [England]
  subjects: [fathers and sons, hunting and fishing, village life, single parents, mischief, underdog]
  minAge: 8
  contentNotes: [child-abuse, animal-death]
  readAlikes:
    - Fantastic Mr Fox by Roald Dahl
    - Because of Winn-Dixie by Kate DiCamillo
    - The Railway Children by E. Nesbit
    - Rooftoppers by Katherine Rundell
  blurb: Danny lives in a caravan behind a filling station with a marvellous father who, it emerges, is a poacher. To ruin the odious Mr Hazell's shooting party, Danny has an idea involving raisins and sleeping pills.

- title: Charlotte's Web
  author: E.B. White
  authorCountry: United States
  otherTitles:
    es: [La telaraña de Carlota]
    de: [Wilbur und Charlotte]
    fr: [La Toile de Charlotte]
    it: [La tela di Carlotta]
    pt: [A Teia de Charlotte]
  year: 1952
  pages: 184
  language: en
  reach: 5
  tags: [classics, fantasy, emotional, cosy, medium-paced, animals, friendship, middle-grade]
  places: [United States]
  subjects: [farm animals, unlikely friendship, talking animals, mortality, rural life, kindness]
  minAge: 7
  contentNotes: [death, animal-death]
  readAlikes:
    - The One and Only Ivan by Katherine Applegate
    - The Wild Robot by Peter Brown
    - Because of Winn-Dixie by Kate DiCamillo
    - Pax by Sara Pennypacker
  blurb: Wilbur the pig learns what farmers keep pigs for. The grey spider in the barn doorway promises to save him, and being a good writer as well as a true friend, she does it with a few well-chosen words.

- title: Coraline
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [Coraline]
    de: [Coraline]
    fr: [Coraline]
    it: [Coraline]
    pt: [Coraline]
  year: 2002
  pages: 162
  language: en
  reach: 5
  tags: [horror, fantasy, strange, dark, fast-paced, family, middle-grade]
  places: [England]
  subjects: [portal fantasy, courage, mothers and daughters, ghosts, cats, monsters]
  prizes: [Hugo Award 2003, Nebula Award 2003]
  minAge: 9
  contentNotes: [scary, child-death]
  readAlikes:
    - Small Spaces by Katherine Arden
    - A Monster Calls by Patrick Ness
    - The Bad Beginning by Lemony Snicket
    - Miss Peregrine's Home for Peculiar Children by Ransom Riggs
  blurb: Behind a bricked-up door, Coraline finds a flat just like hers, with better food and a mother who has time for her. She can stay for ever. She need only let them sew buttons over her eyes.

- title: The Graveyard Book
  author: Neil Gaiman
  authorCountry: England
  otherTitles:
    es: [El libro del cementerio]
    de: [Das Graveyard-Buch]
    fr: [L'Étrange Vie de Nobody Owens]
    it: [Il figlio del cimitero]
    pt: [O Livro do Cemitério]
  year: 2008
  pages: 312
  language: en
  reach: 4
  tags: [fantasy, gothic, atmospheric, emotional, medium-paced, ghosts, found-family, middle-grade]
  places: [England]
  subjects: [ghosts, orphans, found family, coming of age, secret societies, linked stories]
  prizes: [Newbery Medal 2009, Carnegie Medal 2010, Hugo Award 2009]
  minAge: 10
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - A Monster Calls by Patrick Ness
    - The Screaming Staircase by Jonathan Stroud
    - Mort by Terry Pratchett
    - The Girl Who Drank the Moon by Kelly Barnhill
  blurb: A toddler wanders away from the man who has killed his family and into a cemetery, where the dead vote to keep him. He learns to fade and haunt, but sooner or later he will have to learn about the living.

- title: Holes
  author: Louis Sachar
  authorCountry: United States
  otherTitles:
    es: [Hoyos]
    de: [Löcher]
    fr: [Le Passage]
    it: [Buchi nel deserto]
    pt: [Buracos]
  year: 1998
  pages: 233
  language: en
  series: Holes
  position: 1
  reach: 5
  tags: [adventure, mystery, funny, twisty, fast-paced, friendship, family, middle-grade]
  places: [Texas]
  periods: [the 1990s, the Old West]
  subjects: [curses, treasure hunt, male friendship, wrongful conviction, desert, fate, dual timeline]
  prizes: [Newbery Medal 1999, National Book Award 1998]
  minAge: 10
  contentNotes: [child-abuse, violence, death, racism, animal-death]
  readAlikes:
    - The Westing Game by Ellen Raskin
    - Hatchet by Gary Paulsen
    - When You Reach Me by Rebecca Stead
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: Wrongly convicted of stealing trainers, Stanley Yelnats is sent to dig a hole a day in a dry Texan lake. The warden is looking for something, and it involves an outlaw, some onions and his pig-stealing great-great-grandfather.

- title: Wonder
  author: R.J. Palacio
  authorCountry: United States
  otherTitles:
    es: [La lección de August, Extraordinario]
    de: [Wunder]
    fr: [Wonder]
    it: [Wonder]
    pt: [Extraordinário]
  year: 2012
  pages: 315
  language: en
  series: Wonder
  position: 1
  reach: 5
  tags: [contemporary, emotional, inspiring, fast-paced, school, friendship, family, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [kindness, disability, bullying, school life, fitting in, multiple viewpoints, siblings]
  minAge: 9
  contentNotes: [animal-death]
  readAlikes:
    - Out of My Mind by Sharon M. Draper
    - The One and Only Ivan by Katherine Applegate
    - New Kid by Jerry Craft
    - Front Desk by Kelly Yang
  blurb: After twenty-seven operations on his face, ten-year-old Auggie is going to school for the first time. He tells the story of that year, and so do his sister and his friends, who do not always behave as well as they hoped.

- title: Out of My Mind
  author: Sharon M. Draper
  authorCountry: United States
  year: 2010
  pages: 295
  language: en
  series: Out of My Mind
  position: 1
  reach: 4
  tags: [contemporary, emotional, inspiring, fast-paced, school, family, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [disability, school life, fitting in, genius, child narrator, resilience]
  minAge: 10
  contentNotes: []
  readAlikes:
    - Wonder by R.J. Palacio
    - The War That Saved My Life by Kimberly Brubaker Bradley
    - Front Desk by Kelly Yang
    - A Kind of Spark by Elle McNicoll
  blurb: Melody remembers everything and has never spoken a word, so her school keeps teaching her the alphabet. A talking computer lets her try out for the quiz team, whose members are not all pleased to learn how clever she is.

- title: Diary of a Wimpy Kid
  author: Jeff Kinney
  authorCountry: United States
  otherTitles:
    es: ["Diario de Greg: Un pringao total"]
    de: ["Gregs Tagebuch: Von Idioten umzingelt!"]
    fr: [Journal d'un dégonflé]
    it: [Diario di una schiappa]
    pt: [Diário de um Banana, O Diário de um Banana]
  year: 2007
  pages: 217
  language: en
  series: Diary of a Wimpy Kid
  position: 1
  reach: 5
  tags: [contemporary, funny, lighthearted, fast-paced, school, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [school life, diary, illustrated, fitting in, slapstick, brothers]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Smile by Raina Telgemeier
    - New Kid by Jerry Craft
    - Matilda by Roald Dahl
    - Holes by Louis Sachar
  blurb: Greg Heffley is keeping a journal for when he is famous. In stick figures he records his schemes for popularity, his shabby treatment of his only friend, and the slice of cheese that has lain on the playground since spring.

- title: Rodrick Rules
  author: Jeff Kinney
  authorCountry: United States
  alsoKnownAs:
    - "Diary of a Wimpy Kid: Rodrick Rules by Jeff Kinney"
  otherTitles:
    es: [La ley de Rodrick]
    de: [Gibt's Probleme?]
    fr: [Rodrick fait sa loi]
    it: [La legge dei più grandi]
    pt: [Rodrick é o Cara]
  year: 2008
  pages: 224
  language: en
  series: Diary of a Wimpy Kid
  position: 2
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, family, school, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, brothers, school life, mischief]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Tales of a Fourth Grade Nothing by Judy Blume
    - The Brilliant World of Tom Gates by Liz Pichon
    - Dork Diaries by Rachel Renée Russell
    - The 13-Storey Treehouse by Andy Griffiths
  blurb: Something happened to Greg over the summer that nobody must ever know, and his older brother knows it. So Greg keeps quiet about the party, and suffers while Rodrick's band, Löded Diper, prepares for the talent show.

- title: The Last Straw
  author: Jeff Kinney
  authorCountry: United States
  alsoKnownAs:
    - "Diary of a Wimpy Kid: The Last Straw by Jeff Kinney"
  year: 2009
  pages: 224
  language: en
  series: Diary of a Wimpy Kid
  position: 3
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, family, school, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, fathers and sons, school life, mischief]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Brilliant World of Tom Gates by Liz Pichon
    - Dork Diaries by Rachel Renée Russell
    - The Adventures of Captain Underpants by Dav Pilkey
    - Frindle by Andrew Clements
  blurb: Greg's New Year's resolution is to help other people improve. His father's is to toughen Greg up, first with football, then with the Scouts and, if all else fails, with a summer at military academy.

- title: Dog Days
  author: Jeff Kinney
  authorCountry: United States
  alsoKnownAs:
    - "Diary of a Wimpy Kid: Dog Days by Jeff Kinney"
  year: 2009
  pages: 224
  language: en
  series: Diary of a Wimpy Kid
  position: 4
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, family, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, summer holidays, fathers and sons, dogs, mischief]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Brilliant World of Tom Gates by Liz Pichon
    - The 13-Storey Treehouse by Andy Griffiths
    - Tales of a Fourth Grade Nothing by Judy Blume
    - Dork Diaries by Rachel Renée Russell
  blurb: Greg's ideal summer is video games with the curtains shut. Instead he gets his mother's reading club, a dog called Sweetie and a lawn-care business, founded to pay off eighty-three dollars' worth of smoothies.

- title: The Ugly Truth
  author: Jeff Kinney
  authorCountry: United States
  alsoKnownAs:
    - "Diary of a Wimpy Kid: The Ugly Truth by Jeff Kinney"
  year: 2010
  pages: 224
  language: en
  series: Diary of a Wimpy Kid
  position: 5
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, school, coming-of-age, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, school life, growing up, male friendship]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Dork Diaries by Rachel Renée Russell
    - The Brilliant World of Tom Gates by Liz Pichon
    - Sideways Stories from Wayside School by Louis Sachar
    - Tales of a Fourth Grade Nothing by Judy Blume
  blurb: Not on speaking terms with Rowley, Greg faces puberty alone. It brings health lessons, an egg to look after, dental headgear and an overnight school lock-in, plus Uncle Gary's fourth wedding.

- title: Cabin Fever
  author: Jeff Kinney
  authorCountry: United States
  alsoKnownAs:
    - "Diary of a Wimpy Kid: Cabin Fever by Jeff Kinney"
  year: 2011
  pages: 224
  language: en
  series: Diary of a Wimpy Kid
  position: 6
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, family, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, Christmas, winter, brothers, mischief]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Brilliant World of Tom Gates by Liz Pichon
    - The 13-Storey Treehouse by Andy Griffiths
    - Gangsta Granny by David Walliams
    - The Last Kids on Earth by Max Brallier
  blurb: Greg's posters have left green stains on the school wall and the police are asking questions. A blizzard then shuts him in for Christmas with his family, no power and a Santa's Scout doll that seems to move.

- title: Bridge to Terabithia
  author: Katherine Paterson
  authorCountry: United States
  otherTitles:
    es: [Un puente hacia Terabithia]
    de: [Die Brücke nach Terabithia]
    it: [Un ponte per Terabithia]
    pt: [Ponte para Terabítia]
  year: 1977
  pages: 128
  language: en
  reach: 4
  tags: [classics, contemporary, sad, emotional, medium-paced, friendship, grief, middle-grade]
  places: [Virginia]
  periods: [the 1970s]
  subjects: [unlikely friendship, imagination, grief, rural life, school life, childhood]
  prizes: [Newbery Medal 1978]
  minAge: 10
  contentNotes: [death, child-death]
  readAlikes:
    - A Monster Calls by Patrick Ness
    - Charlotte's Web by E.B. White
    - Because of Winn-Dixie by Kate DiCamillo
    - Pax by Sara Pennypacker
  blurb: Jess trains all summer to be the fastest in his year and is beaten by the new girl. They become rulers of a secret kingdom in the woods, reached by a rope across the creek, until one very wet spring.

- title: The Phantom Tollbooth
  author: Norton Juster
  authorCountry: United States
  otherTitles:
    es: [La cabina mágica]
  year: 1961
  pages: 256
  language: en
  reach: 4
  tags: [fantasy, classics, funny, strange, medium-paced, books, middle-grade]
  places: [an invented world]
  subjects: [wordplay, portal fantasy, quest, mathematics, allegory, absurd humour]
  minAge: 8
  contentNotes: []
  readAlikes:
    - A Wrinkle in Time by Madeleine L'Engle
    - Charlie and the Chocolate Factory by Roald Dahl
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
  blurb: Milo is bored by everything until he drives his toy car through a mysterious tollbooth. Beyond it people eat their words and jump to Conclusions, which is an island, and the princesses Rhyme and Reason need rescuing.

- title: The Westing Game
  author: Ellen Raskin
  authorCountry: United States
  year: 1978
  pages: 182
  language: en
  reach: 3
  tags: [mystery, classics, twisty, funny, fast-paced, detective, middle-grade]
  places: [Wisconsin]
  periods: [the 1970s]
  subjects: [codes and puzzles, inheritance, closed circle of suspects, ensemble cast, neighbours, young detectives]
  prizes: [Newbery Medal 1979]
  minAge: 10
  contentNotes: [death]
  readAlikes:
    - The Inheritance Games by Jennifer Lynn Barnes
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Holes by Louis Sachar
    - When You Reach Me by Rebecca Stead
  blurb: Sixteen neighbours are named in a millionaire's will, paired off and handed nonsensical clues to who took his life. Among them are a bookie, a burglar, a bomber and a thirteen-year-old who kicks shins.

- title: When You Reach Me
  author: Rebecca Stead
  authorCountry: United States
  year: 2009
  pages: 199
  language: en
  reach: 3
  tags: [mystery, science-fiction, twisty, emotional, medium-paced, time-travel, friendship, middle-grade]
  places: [New York City]
  periods: [the 1970s]
  subjects: [time travel, friendship, codes and puzzles, single parents, school life, books and reading]
  prizes: [Newbery Medal 2010]
  minAge: 10
  contentNotes: [death]
  readAlikes:
    - A Wrinkle in Time by Madeleine L'Engle
    - The Westing Game by Ellen Raskin
    - Holes by Louis Sachar
    - The First State of Being by Erin Entrada Kelly
  blurb: New York, 1978. Miranda's best friend stops speaking to her, and tiny notes begin turning up from someone who knows things before they happen. The writer is coming to save a life, and needs her to write a letter.

- title: The Bad Beginning
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  otherTitles:
    es: [Un mal principio]
    de: [Der schreckliche Anfang]
    fr: [Tout commence mal]
    it: [Un infausto inizio]
    pt: [Mau Começo]
  year: 1999
  pages: 162
  language: en
  series: A Series of Unfortunate Events
  position: 1
  reach: 5
  tags: [gothic, mystery, adventure, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, inheritance, wordplay, metafiction]
  minAge: 9
  contentNotes: [child-abuse, death]
  readAlikes:
    - Matilda by Roald Dahl
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Coraline by Neil Gaiman
    - The Swifts by Beth Lincoln
  blurb: An inventor, a reader and a baby who bites are orphaned and sent to Count Olaf, a bad actor with designs on their fortune. The narrator defines the difficult words and urges you to read something else.

- title: The Reptile Room
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 1999
  pages: 192
  language: en
  series: A Series of Unfortunate Events
  position: 2
  reach: 4
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, disguise, wordplay, murder]
  minAge: 8
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Witches by Roald Dahl
    - The Swifts by Beth Lincoln
    - The Wolves of Willoughby Chase by Joan Aiken
  blurb: The Baudelaires are briefly happy with Uncle Monty, who has coconut cake, a room full of snakes and tickets to Peru. Then his new assistant arrives, with shaved eyebrows and a long knife.

- title: The Wide Window
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2000
  pages: 214
  language: en
  series: A Series of Unfortunate Events
  position: 3
  reach: 4
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, disguise, wordplay, codes and puzzles]
  minAge: 8
  contentNotes: [child-abuse, death, suicide]
  readAlikes:
    - The Swifts by Beth Lincoln
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Coraline by Neil Gaiman
    - Matilda by Roald Dahl
  blurb: Aunt Josephine lives on stilts above a lake of leeches, afraid of doorknobs and devoted to grammar. Soon after she meets a certain Captain Sham, the orphans find a broken window and a note with a suspicious number of mistakes.

- title: The Miserable Mill
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2000
  pages: 194
  language: en
  series: A Series of Unfortunate Events
  position: 4
  reach: 4
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, disguise, wordplay, absurd humour]
  minAge: 8
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Wolves of Willoughby Chase by Joan Aiken
    - Holes by Louis Sachar
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - James and the Giant Peach by Roald Dahl
  blurb: The orphans are put to work at the Lucky Smells Lumbermill, where lunch is chewing gum and wages are coupons. Klaus breaks his glasses and comes back from the optometrist not quite himself.

- title: The Austere Academy
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2000
  pages: 221
  language: en
  series: A Series of Unfortunate Events
  position: 5
  reach: 4
  tags: [mystery, gothic, funny, dark, fast-paced, school, middle-grade]
  subjects: [orphans, boarding school, siblings, dark comedy, disguise, bullying]
  minAge: 8
  contentNotes: [child-abuse]
  readAlikes:
    - Matilda by Roald Dahl
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Murder Most Unladylike by Robin Stevens
    - Sideways Stories from Wayside School by Louis Sachar
  blurb: At Prufrock Prep the Baudelaires sleep in a shack full of crabs and must attend the vice principal's six-hour violin recitals. They make two friends at last. The new gym teacher wants them to run laps all night.

- title: The Ersatz Elevator
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2001
  pages: 259
  language: en
  series: A Series of Unfortunate Events
  position: 6
  reach: 4
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, kidnapping, social satire, wordplay]
  minAge: 8
  contentNotes: [child-abuse]
  readAlikes:
    - The Westing Game by Ellen Raskin
    - The Swifts by Beth Lincoln
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Nevermoor by Jessica Townsend
  blurb: Orphans are in fashion, so Esmé Squalor installs three in her seventy-one-bedroom penthouse. Lifts are out of fashion, which makes it odd that the top floor has one more pair of lift doors than it needs.

- title: The Vile Village
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2001
  pages: 256
  language: en
  series: A Series of Unfortunate Events
  position: 7
  reach: 4
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, codes and puzzles, village life, wrongful conviction]
  minAge: 9
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Westing Game by Ellen Raskin
    - The Graveyard Book by Neil Gaiman
    - Malamander by Thomas Taylor
  blurb: On the principle that it takes a village, the Baudelaires are adopted by one. It is covered in crows and burns rule-breakers at the stake, and each morning a new rhyming couplet turns up under the tree.

- title: The Hostile Hospital
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2001
  pages: 255
  language: en
  series: A Series of Unfortunate Events
  position: 8
  reach: 3
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, hospital, on the run, codes and puzzles]
  minAge: 9
  contentNotes: [child-abuse, scary, violence]
  readAlikes:
    - Coraline by Neil Gaiman
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Witches by Roald Dahl
    - The Swifts by Beth Lincoln
  blurb: Wanted for murder, the orphans hide among singing volunteers and get jobs in the records library of a half-built hospital. There is a file on their family. There is also an operation scheduled, on Violet's head.

- title: The Carnivorous Carnival
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2002
  pages: 286
  language: en
  series: A Series of Unfortunate Events
  position: 9
  reach: 3
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, circus, disguise, secret societies]
  minAge: 9
  contentNotes: [child-abuse, violence, death, animal-death]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - Nevermoor by Jessica Townsend
    - The Wolves of Willoughby Chase by Joan Aiken
    - The Witches by Roald Dahl
  blurb: For once it is the Baudelaires in disguise, as a two-headed person and a wolf baby in a failing carnival. They want to know how its fortune-teller always finds them. Count Olaf, to improve attendance, brings lions.

- title: The Slippery Slope
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2003
  pages: 337
  language: en
  series: A Series of Unfortunate Events
  position: 10
  reach: 3
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, secret societies, mountains, codes and puzzles]
  minAge: 9
  heat: none
  contentNotes: [child-abuse]
  readAlikes:
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Swifts by Beth Lincoln
    - The Westing Game by Ellen Raskin
    - Malamander by Thomas Taylor
  blurb: Violet and Klaus begin in a caravan rolling backwards down a mountain, while Sunny is made to cook for Olaf's troupe at the summit. Between them lie a frozen waterfall and the headquarters of V.F.D., where the fridge holds a message.

- title: The Grim Grotto
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2004
  pages: 323
  language: en
  series: A Series of Unfortunate Events
  position: 11
  reach: 3
  tags: [mystery, adventure, funny, dark, fast-paced, family, middle-grade]
  places: [at sea]
  subjects: [orphans, siblings, dark comedy, sea voyage, fungi, secret societies]
  minAge: 9
  heat: none
  contentNotes: [child-abuse, serious-illness]
  readAlikes:
    - Malamander by Thomas Taylor
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Artemis Fowl by Eoin Colfer
    - The City of Ember by Jeanne DuPrau
  blurb: Picked up by a leaky submarine whose captain never hesitates, the Baudelaires go looking for a sugar bowl in an undersea cave. A mushroom grows there that can kill within the hour, and Sunny gets it in her helmet.

- title: The Penultimate Peril
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2005
  pages: 353
  language: en
  series: A Series of Unfortunate Events
  position: 12
  reach: 3
  tags: [mystery, gothic, funny, dark, fast-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, hotel, secret societies, good and evil]
  minAge: 9
  contentNotes: [violence, death]
  readAlikes:
    - The Westing Game by Ellen Raskin
    - The Swifts by Beth Lincoln
    - Nevermoor by Jessica Townsend
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: Nearly everyone the orphans have ever met checks in to a hotel arranged by the Dewey Decimal System. Posing as concierges, they must tell volunteers from villains, and are no longer sure which they are themselves.

- title: The End
  author: Lemony Snicket
  realNames: [Daniel Handler]
  authorCountry: United States
  year: 2006
  pages: 324
  language: en
  series: A Series of Unfortunate Events
  position: 13
  reach: 3
  tags: [mystery, gothic, funny, reflective, medium-paced, family, middle-grade]
  subjects: [orphans, siblings, dark comedy, island, shipwreck, family secrets]
  minAge: 9
  contentNotes: [violence, death]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Phantom Tollbooth by Norton Juster
    - When You Reach Me by Rebecca Stead
  blurb: The Baudelaires and Count Olaf wash up together on an island where everything washes up eventually. The inhabitants drink coconut cordial and do as their leader suggests, and on the far side stands an apple tree.

- title: The Mysterious Benedict Society
  author: Trenton Lee Stewart
  authorCountry: United States
  year: 2007
  pages: 485
  language: en
  series: The Mysterious Benedict Society
  position: 1
  reach: 3
  tags: [mystery, adventure, funny, twisty, medium-paced, school, found-family, middle-grade]
  subjects: [codes and puzzles, genius, orphans, spies, found family, boarding school]
  minAge: 9
  contentNotes: []
  readAlikes:
    - The Westing Game by Ellen Raskin
    - The Bad Beginning by Lemony Snicket
    - Nevermoor by Jessica Townsend
    - The Swifts by Beth Lincoln
  blurb: Four children pass a series of very odd tests, each in a completely different way. Their reward is to go undercover at an island school from which someone is broadcasting messages straight into the world's minds.

- title: Artemis Fowl
  author: Eoin Colfer
  authorCountry: Ireland
  otherTitles:
    es: [Artemis Fowl]
    de: [Artemis Fowl]
    fr: [Artemis Fowl]
    it: [Artemis Fowl]
    pt: ["Artemis Fowl: O Menino Prodígio do Crime"]
  year: 2001
  pages: 280
  language: en
  series: Artemis Fowl
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, twisty, fast-paced, heist, magic, middle-grade]
  places: [Ireland]
  periods: [the present day]
  subjects: [antihero, fae, genius, kidnapping, hidden magical world, heist]
  minAge: 10
  contentNotes: [violence]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - The Screaming Staircase by Jonathan Stroud
    - Amari and the Night Brothers by B.B. Alston
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: A twelve-year-old Irish criminal genius kidnaps a fairy for the ransom. She turns out to be a police captain from a heavily armed underground civilisation, which lays siege to his house with a time-stop and a flatulent dwarf.

- title: The Arctic Incident
  author: Eoin Colfer
  authorCountry: Ireland
  alsoKnownAs:
    - Artemis Fowl and the Arctic Incident by Eoin Colfer
  year: 2002
  pages: 288
  language: en
  series: Artemis Fowl
  position: 2
  reach: 4
  tags: [fantasy, adventure, funny, fast-paced, magic, middle-grade]
  places: [Russia, Ireland]
  periods: [the present day]
  subjects: [fae, genius, rescue, antihero, hidden magical world, fathers and sons]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - Stormbreaker by Anthony Horowitz
    - The Amulet of Samarkand by Jonathan Stroud
    - Skulduggery Pleasant by Derek Landy
    - The Lightning Thief by Rick Riordan
  blurb: "Artemis learns that the Russian Mafiya is holding his father, just as the fairy police accuse him of selling batteries to goblins. He and Holly Short strike a deal: he finds their smuggler, they take him to Murmansk."

- title: The Eternity Code
  author: Eoin Colfer
  authorCountry: Ireland
  alsoKnownAs:
    - Artemis Fowl and the Eternity Code by Eoin Colfer
  year: 2003
  pages: 329
  language: en
  series: Artemis Fowl
  position: 3
  reach: 4
  tags: [fantasy, adventure, funny, twisty, fast-paced, heist, middle-grade]
  places: [Chicago, London]
  periods: [the present day]
  subjects: [fae, heist, genius, antihero, inventions, hidden magical world]
  minAge: 10
  contentNotes: [violence]
  readAlikes:
    - Stormbreaker by Anthony Horowitz
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Amulet of Samarkand by Jonathan Stroud
    - Amari and the Night Brothers by B.B. Alston
  blurb: For one last job before going straight, Artemis builds a supercomputer from stolen fairy parts and shows it to a Chicago tycoon over lunch. Lunch goes badly. Now he must steal it back from the best-guarded tower in the city.

- title: The Opal Deception
  author: Eoin Colfer
  authorCountry: Ireland
  alsoKnownAs:
    - Artemis Fowl and the Opal Deception by Eoin Colfer
  year: 2005
  pages: 342
  language: en
  series: Artemis Fowl
  position: 4
  reach: 4
  tags: [fantasy, adventure, funny, tense, fast-paced, magic, middle-grade]
  periods: [the present day]
  subjects: [fae, revenge, genius, amnesia, hidden magical world, on the run]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - Skulduggery Pleasant by Derek Landy
    - The Golem's Eye by Jonathan Stroud
    - Keeper of the Lost Cities by Shannon Messenger
    - Stormbreaker by Anthony Horowitz
  blurb: The pixie Opal Koboi has spent a year faking a coma and planning revenge, some of it involving trolls. Holly is framed for murder, and the one person who could help has had every memory of fairies wiped.

- title: The Lost Colony
  author: Eoin Colfer
  authorCountry: Ireland
  alsoKnownAs:
    - Artemis Fowl and the Lost Colony by Eoin Colfer
  year: 2006
  pages: 385
  language: en
  series: Artemis Fowl
  position: 5
  reach: 3
  tags: [fantasy, adventure, funny, fast-paced, magic, time-travel, middle-grade]
  places: [Barcelona, France, Taiwan]
  periods: [the present day]
  subjects: [fae, demons, genius, time travel, hidden magical world, rescue]
  minAge: 10
  contentNotes: [violence]
  readAlikes:
    - The Amulet of Samarkand by Jonathan Stroud
    - The Alchemyst by Michael Scott
    - The Red Pyramid by Rick Riordan
    - Fablehaven by Brandon Mull
  blurb: The spell that keeps the demons' island outside time is unravelling, and only Artemis can calculate where they will pop up. Or so he thinks, until a twelve-year-old French girl gets to one first.

- title: The Screaming Staircase
  author: Jonathan Stroud
  authorCountry: England
  year: 2013
  pages: 390
  language: en
  series: Lockwood & Co.
  position: 1
  reach: 3
  tags: [paranormal, mystery, funny, tense, fast-paced, ghosts, detective, middle-grade]
  places: [London]
  subjects: [ghosts, haunted house, young detectives, monster hunters, banter, found family]
  minAge: 11
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - Rivers of London by Ben Aaronovitch
    - Small Spaces by Katherine Arden
    - Artemis Fowl by Eoin Colfer
  blurb: Britain is overrun by ghosts that only children can detect. London's smallest agency has three staff, no adults and a bill for burning down a client's house, so it accepts a night in the most haunted hall in England.

- title: The City of Ember
  author: Jeanne DuPrau
  authorCountry: United States
  year: 2003
  pages: 270
  language: en
  series: Book of Ember
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, adventure, tense, hopeful, fast-paced, survival, middle-grade]
  periods: [the future]
  subjects: [underground, dystopia, codes and puzzles, escape, life after collapse, corruption]
  minAge: 9
  contentNotes: [death]
  readAlikes:
    - The Giver by Lois Lowry
    - The Last Cuentista by Donna Barba Higuera
    - Wool by Hugh Howey
    - A Wrinkle in Time by Madeleine L'Engle
  blurb: Ember's lamps are the only light in the world, and they have begun to flicker. Lina finds an old set of instructions, half chewed by her baby sister, and she and Doon try to fill in the missing words.

- title: Hatchet
  author: Gary Paulsen
  authorCountry: United States
  otherTitles:
    es: [El hacha]
    de: [Allein in der Wildnis]
  year: 1987
  pages: 195
  language: en
  series: Brian's Saga
  position: 1
  reach: 4
  tags: [adventure, classics, tense, inspiring, fast-paced, survival, coming-of-age, middle-grade]
  places: [Canada]
  periods: [the 1980s]
  subjects: [survival, wilderness, divorce, resilience, coming of age, hunting and fishing]
  minAge: 10
  contentNotes: [death, animal-death, suicide]
  readAlikes:
    - Holes by Louis Sachar
    - The Wild Robot by Peter Brown
    - Pax by Sara Pennypacker
    - The Explorer by Katherine Rundell
  blurb: The pilot has a heart attack, and thirteen-year-old Brian comes down in a Canadian lake far off course. He has one tool on his belt and must work out fire, food and shelter by getting each of them wrong first.

- title: Because of Winn-Dixie
  author: Kate DiCamillo
  authorCountry: United States
  year: 2000
  pages: 182
  language: en
  reach: 4
  tags: [contemporary, cosy, emotional, medium-paced, animals, small-town, friendship, middle-grade]
  places: [Florida]
  subjects: [dogs, small town, unlikely friendship, fathers and daughters, loneliness, community]
  minAge: 8
  contentNotes: [addiction]
  readAlikes:
    - Charlotte's Web by E.B. White
    - The One and Only Ivan by Katherine Applegate
    - Wonder by R.J. Palacio
    - The Remarkable Journey of Coyote Sunrise by Dan Gemeinhart
  blurb: Opal goes to the supermarket for macaroni and comes home with a smiling stray dog. He introduces her to the loneliest people in a Florida town, and gives her the nerve to ask her father about her mother.

- title: The One and Only Ivan
  author: Katherine Applegate
  authorCountry: United States
  year: 2012
  pages: 305
  language: en
  series: The One and Only
  position: 1
  reach: 4
  tags: [contemporary, fantasy, emotional, hopeful, fast-paced, animals, art, friendship, middle-grade]
  places: [United States]
  subjects: [animal narrator, unlikely friendship, painting, circus, based on a true story, rescue]
  prizes: [Newbery Medal 2013]
  minAge: 8
  contentNotes: [death, animal-death]
  readAlikes:
    - Charlotte's Web by E.B. White
    - The Wild Robot by Peter Brown
    - Pax by Sara Pennypacker
    - Wonder by R.J. Palacio
  blurb: Ivan the gorilla has lived twenty-seven years in a shopping mall and tells himself it is not so bad. Then a baby elephant arrives, he makes a promise, and all he has to keep it with is finger paint.

- title: Wishtree
  author: Katherine Applegate
  authorCountry: United States
  year: 2017
  pages: 215
  language: en
  reach: 3
  tags: [fantasy, contemporary, hopeful, reflective, medium-paced, friendship, migration, animals, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [trees and plants, non-human narrator, kindness, neighbours, immigration, talking animals]
  minAge: 8
  contentNotes: [racism]
  readAlikes:
    - Charlotte's Web by E.B. White
    - The Wild Robot by Peter Brown
    - Because of Winn-Dixie by Kate DiCamillo
    - Other Words for Home by Jasmine Warga
  blurb: Red is an oak who has watched the street for two centuries without speaking to a human. When someone carves a cruel word in the bark, aimed at a Muslim girl's family, the tree and its resident crow decide to meddle.

- title: The Wild Robot
  author: Peter Brown
  authorCountry: United States
  otherTitles:
    es: [Robot salvaje]
    fr: [Robot sauvage]
    it: [Il robot selvatico]
    pt: [Robô Selvagem]
  year: 2016
  pages: 279
  language: en
  series: The Wild Robot
  position: 1
  reach: 4
  tags: [science-fiction, adventure, hopeful, emotional, fast-paced, animals, artificial-intelligence, family, middle-grade]
  periods: [the future]
  subjects: [robots, island, talking animals, motherhood, survival, found family, illustrated]
  minAge: 7
  contentNotes: [violence, animal-death]
  readAlikes:
    - The One and Only Ivan by Katherine Applegate
    - Pax by Sara Pennypacker
    - A Rover's Story by Jasmine Warga
    - Charlotte's Web by E.B. White
  blurb: A crate washes up on a wild island and otters accidentally switch on the robot inside. The animals think Roz is a monster, until she becomes responsible for an orphaned gosling and has to ask them for advice.

- title: The Wild Robot Escapes
  author: Peter Brown
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  series: The Wild Robot
  position: 2
  reach: 4
  tags: [science-fiction, adventure, hopeful, emotional, fast-paced, animals, artificial-intelligence, family, middle-grade]
  periods: [the future]
  subjects: [robots, escape, farm animals, mothers and sons, journey, illustrated]
  minAge: 7
  contentNotes: [animal-death]
  readAlikes:
    - The One and Only Ivan by Katherine Applegate
    - Pax by Sara Pennypacker
    - A Rover's Story by Jasmine Warga
    - Wishtree by Katherine Applegate
  blurb: Refurbished and sold to a dairy farm, Roz pretends to be an ordinary machine while chatting privately with the cows. She is fond of the farmer's children, but her son is out there, and home is beyond a city and a sea.

- title: The Wild Robot Protects
  author: Peter Brown
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  series: The Wild Robot
  position: 3
  reach: 3
  tags: [science-fiction, adventure, hopeful, fast-paced, animals, climate, middle-grade]
  places: [at sea]
  periods: [the future]
  subjects: [robots, the environment, the ocean, sea creatures, quest, illustrated]
  minAge: 7
  contentNotes: [animal-death]
  readAlikes:
    - The One and Only Ivan by Katherine Applegate
    - Pax by Sara Pennypacker
    - A Rover's Story by Jasmine Warga
    - The Last Bear by Hannah Gold
  blurb: A poison tide surrounds the island and crowds its animals inland. Discovering that she is now waterproof, Roz walks into the sea and heads north along the bottom to find the source and ask it to stop.

- title: A Rover's Story
  author: Jasmine Warga
  authorCountry: United States
  year: 2022
  pages: 320
  language: en
  reach: 3
  tags: [science-fiction, hopeful, emotional, fast-paced, space, artificial-intelligence, friendship, middle-grade]
  places: [Mars]
  subjects: [robots, space exploration, non-human narrator, friendship, told in letters]
  minAge: 8
  contentNotes: [serious-illness]
  readAlikes:
    - The Wild Robot by Peter Brown
    - The One and Only Ivan by Katherine Applegate
    - The Last Cuentista by Donna Barba Higuera
    - Wishtree by Katherine Applegate
  blurb: Resilience is a Mars rover who has picked up human feelings in the laboratory, which is not recommended. He hopes to find something good enough to be brought home, while his programmer's daughter grows up writing him letters.

- title: Other Words for Home
  author: Jasmine Warga
  authorCountry: United States
  year: 2019
  pages: 342
  language: en
  reach: 3
  tags: [contemporary, poetry, hopeful, emotional, fast-paced, migration, family, middle-grade]
  places: [Ohio, Syria]
  periods: [the present day]
  subjects: [novel in verse, refugees, Muslim life, fitting in, theatre, culture clash]
  minAge: 10
  contentNotes: [racism]
  readAlikes:
    - Front Desk by Kelly Yang
    - When Stars Are Scattered by Victoria Jamieson
    - Refugee by Alan Gratz
    - Brown Girl Dreaming by Jacqueline Woodson
  blurb: Jude leaves her father and brother in Syria for an uncle's house in Cincinnati, where she learns that she is now Middle Eastern. In verse, she tells of new English, new stares and an audition for the school musical.

- title: Pax
  author: Sara Pennypacker
  authorCountry: United States
  year: 2016
  pages: 276
  language: en
  series: Pax
  position: 1
  reach: 3
  tags: [adventure, emotional, sad, medium-paced, animals, war, middle-grade]
  subjects: [animals, journey, war, fathers and sons, grief, veterans]
  minAge: 10
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Wild Robot by Peter Brown
    - The One and Only Ivan by Katherine Applegate
    - Hatchet by Gary Paulsen
    - The Last Bear by Hannah Gold
  blurb: Peter's father enlists and makes him abandon his pet fox by the road. That night he sets out to walk three hundred miles back, while the fox, who has never hunted, waits faithfully with a war coming nearer.

- title: The Last Bear
  author: Hannah Gold
  authorCountry: England
  year: 2021
  pages: 304
  language: en
  reach: 2
  tags: [adventure, emotional, hopeful, medium-paced, animals, climate, friendship, middle-grade]
  places: [the Arctic]
  periods: [the present day]
  subjects: [bears, climate change, unlikely friendship, fathers and daughters, island, rescue]
  minAge: 8
  contentNotes: [death]
  readAlikes:
    - Pax by Sara Pennypacker
    - The Wild Robot by Peter Brown
    - The Explorer by Katherine Rundell
    - The One and Only Ivan by Katherine Applegate
  blurb: There are no polar bears left on Bear Island, says April's father, who is too busy with his weather station to look. She finds one, thin and stranded, wins him over with peanut butter and resolves to get him home.

- title: Nevermoor
  author: Jessica Townsend
  authorCountry: Australia
  year: 2017
  pages: 461
  language: en
  series: Nevermoor
  position: 1
  reach: 4
  tags: [fantasy, adventure, cosy, funny, fast-paced, magic, found-family, middle-grade]
  places: [an invented world]
  subjects: [curses, tournament, hotel, found family, secret societies, mentors]
  minAge: 9
  contentNotes: [scary]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Amari and the Night Brothers by B.B. Alston
    - Howl's Moving Castle by Diana Wynne Jones
    - The Girl Who Drank the Moon by Kelly Barnhill
  blurb: Morrigan Crow is blamed for every local misfortune and due to die at eleven. A ginger-bearded hotelier whisks her off to a secret city, where she may stay if she passes four trials and shows a talent she does not seem to have.

- title: Wundersmith
  author: Jessica Townsend
  authorCountry: Australia
  year: 2018
  pages: 545
  language: en
  series: Nevermoor
  position: 2
  reach: 3
  tags: [fantasy, adventure, cosy, tense, fast-paced, magic, school, middle-grade]
  places: [an invented world]
  subjects: [magic school, secret societies, fitting in, blackmail, missing persons, found family]
  minAge: 9
  contentNotes: [scary]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Amari and the Night Brothers by B.B. Alston
    - Keeper of the Lost Cities by Shannon Messenger
    - Impossible Creatures by Katherine Rundell
  blurb: Morrigan expected eight loyal classmates and marvellous lessons. She gets suspicion and a single class on why people like her are wicked. Meanwhile her unit is being blackmailed, and citizens are disappearing into a ghastly market.

- title: Hollowpox
  author: Jessica Townsend
  authorCountry: Australia
  year: 2020
  pages: 560
  language: en
  series: Nevermoor
  position: 3
  reach: 3
  tags: [fantasy, adventure, tense, emotional, fast-paced, magic, animals, middle-grade]
  places: [an invented world]
  subjects: [magic school, epidemics, talking animals, forbidden magic, found family]
  minAge: 10
  contentNotes: [violence, scary, serious-illness]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Amari and the Night Brothers by B.B. Alston
    - Keeper of the Lost Cities by Shannon Messenger
    - Impossible Creatures by Katherine Rundell
  blurb: An illness is turning Nevermoor's talking animals savage and then empty, and fear is spreading faster still. Morrigan, at last getting proper lessons from long-dead masters, is offered a cure by the one person she must not deal with.

- title: Amari and the Night Brothers
  author: B.B. Alston
  authorCountry: United States
  year: 2021
  pages: 408
  language: en
  series: Supernatural Investigations
  position: 1
  reach: 3
  tags: [fantasy, mystery, funny, hopeful, fast-paced, magic, school, race, middle-grade]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [hidden magical world, missing persons, Black lives, training, forbidden magic, siblings]
  minAge: 9
  contentNotes: [violence, racism]
  readAlikes:
    - Nevermoor by Jessica Townsend
    - The Lightning Thief by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Artemis Fowl by Eoin Colfer
  blurb: Amari's missing brother has left her a ticking briefcase and a nomination to the Bureau of Supernatural Affairs. She means to find him, despite rich rivals, a weredragon room-mate and a talent that turns out to be illegal.

- title: Aru Shah and the End of Time
  author: Roshani Chokshi
  authorCountry: United States
  year: 2018
  pages: 355
  language: en
  series: Pandava
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, fast-paced, mythology, friendship, middle-grade]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [Hindu mythology, quest, reincarnation, gods, female friendship, Asian diaspora]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Amari and the Night Brothers by B.B. Alston
    - Where the Mountain Meets the Moon by Grace Lin
  blurb: Caught out in her fibs, Aru lights a cursed lamp in her mother's museum to impress some classmates, and freezes time. She has nine days to fix it, with a germ-fearing soul sister and a disappointed pigeon.

- title: Tristan Strong Punches a Hole in the Sky
  author: Kwame Mbalia
  authorCountry: United States
  year: 2019
  pages: 482
  language: en
  series: Tristan Strong
  position: 1
  reach: 2
  tags: [fantasy, adventure, funny, emotional, fast-paced, mythology, grief, middle-grade]
  places: [Alabama, an invented world]
  periods: [the present day]
  subjects: [African mythology, folklore, portal fantasy, grief, storytelling, Black lives]
  minAge: 10
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - Aru Shah and the End of Time by Roshani Chokshi
    - Amari and the Night Brothers by B.B. Alston
    - Nevermoor by Jessica Townsend
  blurb: A sticky, loud-mouthed doll steals the journal of Tristan's dead best friend. Chasing her, he tears a hole into a world where John Henry and Brer Rabbit are losing a war against living shackles, and only Anansi can mend it.

- title: Keeper of the Lost Cities
  author: Shannon Messenger
  authorCountry: United States
  year: 2012
  pages: 488
  language: en
  series: Keeper of the Lost Cities
  position: 1
  reach: 4
  tags: [fantasy, adventure, twisty, lighthearted, fast-paced, school, magic, middle-grade]
  places: [an invented world]
  periods: [the present day]
  subjects: [elves and dwarves, psychic powers, magic school, hidden magical world, adoption, chosen one]
  minAge: 9
  contentNotes: [violence, torture]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Nevermoor by Jessica Townsend
    - The Lightning Thief by Rick Riordan
    - Amari and the Night Brothers by B.B. Alston
  blurb: Twelve-year-old Sophie hears thoughts, and a boy in a museum explains that this is because she is an elf. Her glittering new school is a delight, but someone hid her among humans and planted secrets in her memory.

- title: The Dragonet Prophecy
  author: Tui T. Sutherland
  authorCountry: United States
  year: 2012
  pages: 304
  language: en
  series: Wings of Fire
  position: 1
  reach: 4
  tags: [fantasy, adventure, tense, funny, fast-paced, dragons, friendship, middle-grade]
  places: [an invented world]
  subjects: [dragons, prophecy, found family, war, escape]
  minAge: 9
  contentNotes: [violence, death]
  readAlikes:
    - Eragon by Christopher Paolini
    - Skandar and the Unicorn Thief by A.F. Steadman
    - Impossible Creatures by Katherine Rundell
    - The Lightning Thief by Rick Riordan
  blurb: Five young dragons have been raised in a cave to fulfil a prophecy and end a war, without being told how. They escape to see the sky, and are promptly captured by a queen who runs a fighting arena.

- title: Skandar and the Unicorn Thief
  author: A.F. Steadman
  authorCountry: England
  year: 2022
  pages: 400
  language: en
  series: Skandar
  position: 1
  reach: 3
  tags: [fantasy, adventure, tense, hopeful, fast-paced, magic, school, animals, middle-grade]
  places: [England, an invented world]
  subjects: [magical creatures, magic school, elemental magic, training, island, forbidden magic]
  minAge: 9
  contentNotes: [violence, scary]
  readAlikes:
    - The Dragonet Prophecy by Tui T. Sutherland
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Eragon by Christopher Paolini
    - Nevermoor by Jessica Townsend
  blurb: Unicorns are real, carnivorous and raced on television, and Skandar longs to ride one. Barred from the exam, he is smuggled to the Island anyway, where he must hide that he shares a forbidden element with its most feared enemy.

- title: Impossible Creatures
  author: Katherine Rundell
  authorCountry: England
  year: 2023
  pages: 368
  language: en
  series: Impossible Creatures
  position: 1
  reach: 3
  tags: [fantasy, adventure, emotional, hopeful, fast-paced, mythology, friendship, animals, middle-grade]
  places: [an invented world, Scotland]
  subjects: [magical creatures, quest, portal fantasy, sea voyage, friendship, courage]
  minAge: 9
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Northern Lights by Philip Pullman
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - Nevermoor by Jessica Townsend
    - A Wizard of Earthsea by Ursula K. Le Guin
  blurb: Christopher pulls a baby griffin from a Scottish loch and meets a girl with a flying coat and a murderer behind her. In her hidden islands every mythical beast still lives, and the magic sustaining them is running out.

- title: The Explorer
  author: Katherine Rundell
  authorCountry: England
  year: 2017
  pages: 416
  language: en
  reach: 2
  tags: [adventure, hopeful, tense, fast-paced, survival, friendship, middle-grade]
  places: [the Amazon]
  subjects: [survival, jungle, exploration, friendship, rivers, courage]
  minAge: 9
  contentNotes: [death]
  readAlikes:
    - Hatchet by Gary Paulsen
    - The Last Bear by Hannah Gold
    - Holes by Louis Sachar
    - Pax by Sara Pennypacker
  blurb: Four children survive a plane crash in the Amazon and learn to eat grubs and build a raft. Then they find a map, which leads to a ruined city and a bad-tempered man who does not want it discovered.

- title: The Girl Who Drank the Moon
  author: Kelly Barnhill
  authorCountry: United States
  year: 2016
  pages: 388
  language: en
  reach: 4
  tags: [fantasy, atmospheric, emotional, medium-paced, witches, fairy-tale, family, middle-grade]
  places: [an invented world]
  subjects: [witches, found family, fairy tales, dragons, grief, forest]
  prizes: [Newbery Medal 2017]
  minAge: 10
  contentNotes: [scary, death]
  readAlikes:
    - Where the Mountain Meets the Moon by Grace Lin
    - Nevermoor by Jessica Townsend
    - The Graveyard Book by Neil Gaiman
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: Each year a sorrowful town leaves a baby for the witch, who has no idea why and finds them good homes. One she accidentally feeds on moonlight, and must raise herself, with a swamp monster and a very small dragon.

- title: Where the Mountain Meets the Moon
  author: Grace Lin
  authorCountry: United States
  year: 2009
  pages: 278
  language: en
  reach: 3
  tags: [fantasy, adventure, hopeful, cosy, medium-paced, fairy-tale, dragons, family, middle-grade]
  places: [China]
  subjects: [East Asian mythology, quest, dragons, storytelling, story within a story, illustrated]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Girl Who Drank the Moon by Kelly Barnhill
    - When You Trap a Tiger by Tae Keller
    - Aru Shah and the End of Time by Roshani Chokshi
    - The Phantom Tollbooth by Norton Juster
  blurb: Minli spends one of her two coins on a goldfish and leaves home to ask the Old Man of the Moon how to change her family's fortune. She befriends a flightless dragon, and every tale she hears proves connected.

- title: When You Trap a Tiger
  author: Tae Keller
  authorCountry: United States
  year: 2020
  pages: 297
  language: en
  reach: 2
  tags: [magical-realism, contemporary, emotional, hopeful, medium-paced, family, grief, middle-grade]
  places: [Washington State]
  periods: [the present day]
  subjects: [grandparents, East Asian mythology, storytelling, Asian diaspora, grief, sisters]
  prizes: [Newbery Medal 2021]
  minAge: 10
  contentNotes: [death, serious-illness]
  readAlikes:
    - Where the Mountain Meets the Moon by Grace Lin
    - A Monster Calls by Patrick Ness
    - The Girl Who Drank the Moon by Kelly Barnhill
    - Front Desk by Kelly Yang
  blurb: Quiet Lily moves in with her sick Korean grandmother and sees a tiger in the road. It says Halmoni once stole some stories, and offers to heal her if they are returned. Lily knows better than to trust tigers.

- title: The Last Cuentista
  author: Donna Barba Higuera
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, dystopian, emotional, tense, medium-paced, space, books, middle-grade]
  places: [outer space]
  periods: [the far future]
  subjects: [storytelling, generation ship, dystopia, memory, folklore, Latino lives]
  prizes: [Newbery Medal 2022]
  minAge: 11
  contentNotes: [scary, death, child-death]
  readAlikes:
    - The Giver by Lois Lowry
    - The City of Ember by Jeanne DuPrau
    - A Wrinkle in Time by Madeleine L'Engle
    - A Rover's Story by Jasmine Warga
  blurb: Petra is put to sleep on a ship fleeing a comet and wakes centuries later, the only person who remembers Earth. The new rulers have erased all differences. She has her grandmother's folk tales, and begins telling them at bedtime.

- title: The First State of Being
  author: Erin Entrada Kelly
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  reach: 2
  tags: [science-fiction, hopeful, reflective, medium-paced, time-travel, friendship, middle-grade]
  places: [United States]
  periods: [the 1990s]
  subjects: [time travel, anxiety, friendship, single parents, summer]
  prizes: [Newbery Medal 2025]
  minAge: 9
  contentNotes: [death]
  readAlikes:
    - When You Reach Me by Rebecca Stead
    - A Wrinkle in Time by Madeleine L'Engle
    - Front Desk by Kelly Yang
    - A Rover's Story by Jasmine Warga
  blurb: In August 1999, anxious Michael is stockpiling tinned peaches against the millennium bug. Then he meets an oddly dressed teenager from the future, who mainly wants to see a shopping mall and refuses to say how things turn out.

- title: Front Desk
  author: Kelly Yang
  authorCountry: United States
  year: 2018
  pages: 286
  language: en
  series: Front Desk
  position: 1
  reach: 3
  tags: [contemporary, historical-fiction, hopeful, inspiring, fast-paced, migration, class, family, middle-grade]
  places: [California]
  periods: [the 1990s]
  subjects: [immigration, Asian diaspora, hotel, poverty, racism, community]
  minAge: 9
  contentNotes: [violence, racism]
  readAlikes:
    - New Kid by Jerry Craft
    - Other Words for Home by Jasmine Warga
    - Wonder by R.J. Palacio
    - The Boy at the Back of the Class by Onjali Q. Raúf
  blurb: Ten-year-old Mia runs reception at a Californian motel while her parents clean, and hide other immigrants in the empty rooms. Her mother says her English will never be good enough. Mia starts fixing injustices by writing letters.

- title: The Boy at the Back of the Class
  author: Onjali Q. Raúf
  authorCountry: England
  year: 2018
  pages: 256
  language: en
  reach: 3
  tags: [contemporary, hopeful, funny, fast-paced, migration, school, friendship, middle-grade]
  places: [London]
  periods: [the present day]
  subjects: [refugees, school life, kindness, friendship, bullying, child narrator]
  minAge: 8
  contentNotes: [death, racism]
  readAlikes:
    - Wonder by R.J. Palacio
    - Front Desk by Kelly Yang
    - Other Words for Home by Jasmine Warga
    - Refugee by Alan Gratz
  blurb: The new boy never speaks and does not come out at break. When four London nine-year-olds learn that Ahmet has fled Syria and lost track of his parents, they devise a plan that involves the Queen.

- title: Refugee
  author: Alan Gratz
  authorCountry: United States
  year: 2017
  pages: 338
  language: en
  reach: 4
  tags: [historical-fiction, tense, emotional, fast-paced, migration, war, survival, middle-grade]
  places: [Germany, Cuba, Syria, at sea]
  periods: [the 1930s, the 1990s, the present day]
  subjects: [refugees, multiple viewpoints, survival, sea voyage, the Holocaust, civil war]
  minAge: 11
  contentNotes: [violence, death, child-death, suicide, racism]
  readAlikes:
    - When Stars Are Scattered by Victoria Jamieson
    - The War That Saved My Life by Kimberly Brubaker Bradley
    - Salt to the Sea by Ruta Sepetys
    - Other Words for Home by Jasmine Warga
  blurb: Josef sails from Nazi Germany in 1939, Isabel leaves Cuba on a homemade boat in 1994, and Mahmoud flees Aleppo in 2015. Their journeys alternate, cliffhanger by cliffhanger, and turn out to touch.

- title: The War That Saved My Life
  author: Kimberly Brubaker Bradley
  authorCountry: United States
  year: 2015
  pages: 316
  language: en
  series: The War That Saved My Life
  position: 1
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, war, found-family, middle-grade]
  places: [England]
  periods: [the Second World War]
  subjects: [the home front, disability, found family, horses, siblings, trauma]
  minAge: 10
  contentNotes: [child-abuse, death]
  readAlikes:
    - Refugee by Alan Gratz
    - Out of My Mind by Sharon M. Draper
    - The Book Thief by Markus Zusak
    - Pax by Sara Pennypacker
  blurb: Ada has never left her London flat, because her mother is ashamed of her clubfoot. She teaches herself to walk and escapes with the evacuees, to a woman who did not want children and a pony in a field.

- title: The Remarkable Journey of Coyote Sunrise
  author: Dan Gemeinhart
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  series: Coyote Sunrise
  position: 1
  reach: 3
  tags: [contemporary, adventure, emotional, funny, fast-paced, grief, found-family, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [road trip, grief, fathers and daughters, found family, cats, kindness]
  minAge: 10
  contentNotes: [death, child-death, homophobia]
  readAlikes:
    - Because of Winn-Dixie by Kate DiCamillo
    - Wonder by R.J. Palacio
    - Front Desk by Kelly Yang
    - Holes by Louis Sachar
  blurb: Coyote and her father have lived on a school bus for five years, never mentioning the rest of the family. A memory box back home is about to be bulldozed, so she must get him to drive 3,600 miles without realising where.

- title: A Kind of Spark
  author: Elle McNicoll
  authorCountry: Scotland
  year: 2020
  pages: 192
  language: en
  reach: 2
  tags: [contemporary, inspiring, emotional, fast-paced, school, witches, family, middle-grade]
  places: [Scotland]
  periods: [the present day]
  subjects: [autism, witch trials, sisters, bullying, activism, village life]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Out of My Mind by Sharon M. Draper
    - Wonder by R.J. Palacio
    - The Boy at the Back of the Class by Onjali Q. Raúf
    - Front Desk by Kelly Yang
  blurb: Addie, who is autistic and loves sharks, learns that her Scottish village once killed women for being different. She campaigns for a memorial, against a hostile teacher and a committee that would rather keep things pleasant.

- title: Ghost
  author: Jason Reynolds
  authorCountry: United States
  year: 2016
  pages: 180
  language: en
  series: Track
  position: 1
  reach: 3
  tags: [contemporary, hopeful, emotional, fast-paced, sport, family, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [running, mentors, Black lives, trauma, poverty, underdog]
  minAge: 10
  contentNotes: [domestic-abuse, violence, addiction]
  readAlikes:
    - New Kid by Jerry Craft
    - Holes by Louis Sachar
    - Wonder by R.J. Palacio
    - Brown Girl Dreaming by Jacqueline Woodson
  blurb: Castle has known he can run since the night his father came after him with a gun. He outsprints a track team's star in his jeans and earns a place, then solves the problem of running shoes the wrong way.

- title: Brown Girl Dreaming
  author: Jacqueline Woodson
  authorCountry: United States
  year: 2014
  pages: 337
  language: en
  reach: 3
  tags: [poetry, memoir, non-fiction, reflective, hopeful, medium-paced, race, family, middle-grade]
  places: [South Carolina, New York City, Ohio]
  periods: [the 1960s, the 1970s]
  subjects: [childhood, Black lives, civil rights, writers, grandparents, novel in verse]
  prizes: [National Book Award 2014]
  minAge: 10
  contentNotes: [death, racism]
  readAlikes:
    - The Poet X by Elizabeth Acevedo
    - Other Words for Home by Jasmine Warga
    - Ghost by Jason Reynolds
    - Front Desk by Kelly Yang
  blurb: In short poems, Woodson recalls a childhood divided between her grandparents' South Carolina and Brooklyn during the civil rights years. She reads slowly, makes things up constantly, and is given a blank composition notebook.

- title: Small Spaces
  author: Katherine Arden
  authorCountry: United States
  year: 2018
  pages: 218
  language: en
  series: Small Spaces
  position: 1
  reach: 2
  tags: [horror, atmospheric, tense, fast-paced, ghosts, grief, friendship, middle-grade]
  places: [Vermont]
  periods: [the present day]
  subjects: [ghosts, folk horror, grief, deal with the devil, survival, friendship]
  minAge: 10
  contentNotes: [scary, death]
  readAlikes:
    - Coraline by Neil Gaiman
    - The Screaming Staircase by Jonathan Stroud
    - The Graveyard Book by Neil Gaiman
    - Something Wicked This Way Comes by Ray Bradbury
  blurb: The school bus breaks down in the mist after a farm trip, and Ollie's dead mother's broken watch displays the word RUN. She takes two classmates into the woods. The scarecrows are closer than they were.

- title: The Swifts
  author: Beth Lincoln
  authorCountry: England
  year: 2023
  pages: 432
  language: en
  series: The Swifts
  position: 1
  reach: 2
  tags: [mystery, funny, twisty, fast-paced, family, detective, middle-grade]
  places: [England]
  subjects: [country house mystery, wordplay, young detectives, treasure hunt, sisters, self-discovery]
  minAge: 9
  contentNotes: [violence, death]
  readAlikes:
    - The Westing Game by Ellen Raskin
    - The Bad Beginning by Lemony Snicket
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Nevermoor by Jessica Townsend
  blurb: Every Swift is named from the dictionary and expected to grow into the definition. When Arch-Aunt Schadenfreude is pushed downstairs at the family reunion, young Shenanigan investigates, and wonders whether she has to be trouble.

- title: A Wizard's Guide to Defensive Baking
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2020
  pages: 308
  language: en
  reach: 3
  tags: [fantasy, funny, cosy, fast-paced, magic, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [baking, wizards, reluctant hero, sieges and battles, everyday magic, murder]
  minAge: 11
  contentNotes: [violence, death]
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - Howl's Moving Castle by Diana Wynne Jones
    - Guards! Guards! by Terry Pratchett
    - Nevermoor by Jessica Townsend
  blurb: Mona is fourteen and her magic works only on bread. When someone starts killing the city's wizards, its defence comes down to her, some gingerbread men and a carnivorous sourdough starter called Bob. She feels the adults should have handled this.

- title: The Secret Garden
  author: Frances Hodgson Burnett
  authorCountry: England
  otherTitles:
    es: [El jardín secreto]
    de: [Der geheime Garten]
    fr: [Le Jardin secret]
    it: [Il giardino segreto]
    pt: [O Jardim Secreto]
  year: 1911
  pages: 331
  language: en
  reach: 5
  tags: [classics, hopeful, atmospheric, slow-paced, friendship, grief, middle-grade]
  places: [Yorkshire]
  periods: [the 1900s]
  subjects: [gardening, orphans, country house, friendship, nature, illness]
  minAge: 8
  contentNotes: [death, racism]
  readAlikes:
    - Anne of Green Gables by L.M. Montgomery
    - Heidi by Johanna Spyri
    - The Railway Children by E. Nesbit
    - Tom's Midnight Garden by Philippa Pearce
    - The War That Saved My Life by Kimberly Brubaker Bradley
  blurb: Sour, spoilt Mary Lennox is orphaned in India and sent to her uncle's huge house on the Yorkshire moors. A robin shows her the way into a garden that has been locked for ten years, and at night she hears someone crying.

- title: A Little Princess
  author: Frances Hodgson Burnett
  authorCountry: England
  otherTitles:
    es: [La princesita]
    fr: [La Petite Princesse]
    it: [La piccola principessa]
    pt: [A Princesinha]
  year: 1905
  pages: 242
  language: en
  reach: 5
  tags: [classics, emotional, hopeful, medium-paced, school, class, middle-grade]
  places: [London]
  periods: [the Victorian era]
  subjects: [boarding school, orphans, imagination, kindness, poverty, resilience]
  minAge: 8
  contentNotes: [child-abuse, death]
  readAlikes:
    - Anne of Green Gables by L.M. Montgomery
    - The Wolves of Willoughby Chase by Joan Aiken
    - Heidi by Johanna Spyri
    - Matilda by Roald Dahl
    - The Railway Children by E. Nesbit
  blurb: Sara Crewe is the richest pupil at Miss Minchin's until news comes, in the middle of her birthday party, that she is penniless. Moved to the attic and worked as a drudge, she resolves to behave like a princess regardless.

- title: Anne of Green Gables
  author: L.M. Montgomery
  authorCountry: Canada
  otherTitles:
    es: [Ana de las Tejas Verdes]
    de: [Anne auf Green Gables]
    it: [Anna dai capelli rossi]
    pt: [Anne de Green Gables]
  year: 1908
  pages: 320
  language: en
  series: Anne of Green Gables
  position: 1
  reach: 5
  tags: [classics, cosy, funny, slow-paced, coming-of-age, found-family, middle-grade]
  places: [Prince Edward Island]
  periods: [the 19th century]
  subjects: [orphans, adoption, growing up, imagination, female friendship, rural life]
  minAge: 9
  contentNotes: [death]
  readAlikes:
    - Little Women by Louisa May Alcott
    - The Secret Garden by Frances Hodgson Burnett
    - Heidi by Johanna Spyri
    - A Little Princess by Frances Hodgson Burnett
    - Little House on the Prairie by Laura Ingalls Wilder
  blurb: Matthew and Marilla Cuthbert send for an orphan boy to help on the farm and get a red-haired girl who never stops talking. Anne means well, but dyes her hair green, gets her best friend drunk and breaks a slate over Gilbert Blythe.

- title: Anne of Avonlea
  author: L.M. Montgomery
  authorCountry: Canada
  otherTitles:
    es: ["Ana, la de Avonlea"]
  year: 1909
  pages: 276
  language: en
  series: Anne of Green Gables
  position: 2
  reach: 4
  tags: [classics, cosy, funny, slow-paced, coming-of-age, small-town, middle-grade]
  places: [Prince Edward Island]
  periods: [the 19th century]
  subjects: [teachers, village life, growing up, friendship, twins]
  minAge: 10
  heat: none
  contentNotes: [death]
  readAlikes:
    - Little Women by Louisa May Alcott
    - The Secret Garden by Frances Hodgson Burnett
    - Little House on the Prairie by Laura Ingalls Wilder
    - Heidi by Johanna Spyri
    - The Railway Children by E. Nesbit
  blurb: At sixteen, Anne takes charge of the Avonlea school, determined to rule by affection. She also founds a society to improve the village, helps Marilla with six-year-old twins and sells a neighbour's cow by mistake.

- title: Anne of the Island
  author: L.M. Montgomery
  authorCountry: Canada
  otherTitles:
    es: ["Ana, la de la Isla"]
  year: 1915
  pages: 243
  language: en
  series: Anne of Green Gables
  position: 3
  reach: 4
  tags: [classics, romance, cosy, hopeful, slow-paced, coming-of-age, friendship, middle-grade]
  places: [Canada]
  periods: [the 19th century]
  subjects: [university, friends to lovers, female friendship, courtship, coming of age]
  minAge: 11
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Little Women by Louisa May Alcott
    - I Capture the Castle by Dodie Smith
    - Emma by Jane Austen
    - The Secret Garden by Frances Hodgson Burnett
    - A Room with a View by E.M. Forster
  blurb: Anne leaves for college in Nova Scotia and shares a cottage with three friends and as many cats. Proposals arrive, none of them as she imagined, and she remains quite certain that Gilbert Blythe is only a chum.

- title: The Wonderful Wizard of Oz
  author: L. Frank Baum
  authorCountry: United States
  alsoKnownAs:
    - The Wizard of Oz by L. Frank Baum
  otherTitles:
    es: [El maravilloso mago de Oz]
    de: [Der Zauberer von Oz]
    fr: [Le Magicien d'Oz]
    it: [Il meraviglioso mago di Oz]
    pt: [O Mágico de Oz]
  year: 1900
  pages: 208
  language: en
  series: Oz
  position: 1
  reach: 5
  tags: [classics, fantasy, adventure, lighthearted, strange, fast-paced, friendship, witches, middle-grade]
  places: [an invented world]
  subjects: [portal fantasy, quest, witches, friendship, courage, homecoming]
  minAge: 7
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - Peter Pan by J.M. Barrie
    - The Phantom Tollbooth by Norton Juster
    - James and the Giant Peach by Roald Dahl
    - Where the Mountain Meets the Moon by Grace Lin
  blurb: A cyclone drops Dorothy's Kansas farmhouse on a witch. To get home she must follow a yellow brick road to the Emerald City, along with a scarecrow, a tin man and a lion, each in search of something he plainly has already.

- title: Peter Pan
  author: J.M. Barrie
  authorCountry: Scotland
  alsoKnownAs:
    - Peter and Wendy by J.M. Barrie
  year: 1911
  pages: 200
  language: en
  reach: 5
  tags: [classics, fantasy, adventure, strange, funny, medium-paced, coming-of-age, middle-grade]
  places: [an invented world, London]
  subjects: [pirates, growing up, island, childhood, siblings, imagination]
  minAge: 8
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Wonderful Wizard of Oz by L. Frank Baum
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - Mary Poppins by P.L. Travers
    - Five Children and It by E. Nesbit
    - The Neverending Story by Michael Ende
  blurb: A boy comes back to a London nursery for his shadow and leaves with all three Darling children. Neverland has mermaids, a murderous fairy and a pirate pursued by a ticking crocodile, but what it wants is a mother.

- title: The Wind in the Willows
  author: Kenneth Grahame
  authorCountry: Scotland
  otherTitles:
    es: [El viento en los sauces]
    de: [Der Wind in den Weiden]
    fr: [Le Vent dans les saules]
    it: [Il vento tra i salici]
    pt: [O Vento nos Salgueiros]
  year: 1908
  pages: 256
  language: en
  reach: 5
  tags: [classics, fantasy, cosy, funny, slow-paced, friendship, animals, middle-grade]
  places: [England]
  periods: [the 1900s]
  subjects: [talking animals, friendship, rivers, rural life, nature, mischief]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Winnie-the-Pooh by A.A. Milne
    - Redwall by Brian Jacques
    - Charlotte's Web by E.B. White
    - The Borrowers by Mary Norton
    - The Hobbit by J.R.R. Tolkien
  blurb: Mole abandons his spring-cleaning and takes up messing about in boats with the Water Rat. Life would be one long picnic if their rich friend Toad had not discovered the motor car, and with it the police and the prison system.

- title: Black Beauty
  author: Anna Sewell
  authorCountry: England
  otherTitles:
    es: [Belleza negra]
  year: 1877
  pages: 255
  language: en
  reach: 5
  tags: [classics, emotional, sad, medium-paced, animals, middle-grade]
  places: [England]
  periods: [the Victorian era]
  subjects: [horses, animal narrator, kindness, a whole life, resilience]
  minAge: 9
  contentNotes: [animal-death, death]
  readAlikes:
    - War Horse by Michael Morpurgo
    - Charlotte's Web by E.B. White
    - The One and Only Ivan by Katherine Applegate
    - Where the Red Fern Grows by Wilson Rawls
    - A Little Princess by Frances Hodgson Burnett
  blurb: A well-bred horse recounts his life, from a pleasant meadow and a squire's stables down to the London cab ranks. He is sold from hand to hand, does his best for every owner and has no say in whether they are kind.

- title: Heidi
  author: Johanna Spyri
  authorCountry: Switzerland
  year: 1880
  pages: 288
  language: en
  reach: 5
  tags: [classics, cosy, hopeful, slow-paced, family, friendship, translated, middle-grade]
  places: [Switzerland]
  periods: [the 19th century]
  subjects: [orphans, grandparents, mountains, homecoming, friendship, nature]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Secret Garden by Frances Hodgson Burnett
    - Anne of Green Gables by L.M. Montgomery
    - A Little Princess by Frances Hodgson Burnett
    - Little House in the Big Woods by Laura Ingalls Wilder
    - Pippi Longstocking by Astrid Lindgren
  blurb: A five-year-old orphan is left on an Alp with the grandfather whom the whole village fears, and thrives on goat's milk and a bed of hay. Then she is carried off to Frankfurt as companion to a rich girl who cannot walk.

- title: The Railway Children
  author: E. Nesbit
  authorCountry: England
  year: 1906
  pages: 288
  language: en
  reach: 4
  tags: [classics, cosy, emotional, medium-paced, family, middle-grade]
  places: [England]
  periods: [the 1900s]
  subjects: [trains, siblings, rural life, kindness, wrongful conviction]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Secret Garden by Frances Hodgson Burnett
    - A Little Princess by Frances Hodgson Burnett
    - The Boxcar Children by Gertrude Chandler Warner
    - Anne of Green Gables by L.M. Montgomery
    - Danny the Champion of the World by Roald Dahl
  blurb: Two men call one evening and Father goes away with them. Suddenly poor, Bobbie, Peter and Phyllis move to a country cottage and take to waving at the 9.15, while their mother writes stories and does not explain.

- title: Five Children and It
  author: E. Nesbit
  authorCountry: England
  otherTitles:
    es: [Cinco chicos y eso]
  year: 1902
  pages: 240
  language: en
  series: The Psammead Trilogy
  position: 1
  reach: 3
  tags: [classics, fantasy, funny, lighthearted, medium-paced, family, magic, middle-grade]
  places: [England]
  periods: [the 1900s]
  subjects: [wishes, siblings, summer holidays, magical creatures, mischief]
  minAge: 8
  contentNotes: [racism]
  readAlikes:
    - Mary Poppins by P.L. Travers
    - The Magician's Nephew by C.S. Lewis
    - The Borrowers by Mary Norton
    - The Indian in the Cupboard by Lynne Reid Banks
    - Peter Pan by J.M. Barrie
  blurb: Digging in a gravel pit, a family of children unearth a furry, bad-tempered sand-fairy who grants one wish a day, until sunset. They try beauty, gold and wings, and nearly always end up missing their dinner.

- title: Pippi Longstocking
  author: Astrid Lindgren
  authorCountry: Sweden
  otherTitles:
    sv: [Pippi Långstrump]
    es: [Pippi Calzaslargas]
    de: [Pippi Langstrumpf]
    fr: [Fifi Brindacier]
    it: [Pippi Calzelunghe]
    pt: [Píppi Meialonga]
  year: 1945
  pages: 160
  language: en
  series: Pippi Longstocking
  position: 1
  reach: 5
  tags: [classics, funny, lighthearted, fast-paced, friendship, translated, middle-grade]
  places: [Sweden]
  subjects: [mischief, strong heroine, friendship, absurd humour, childhood]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Matilda by Roald Dahl
    - Mary Poppins by P.L. Travers
    - Ramona Quimby, Age 8 by Beverly Cleary
    - A Bear Called Paddington by Michael Bond
    - James and the Giant Peach by Roald Dahl
  blurb: Pippi is nine and lives alone with a monkey, a suitcase of gold and a horse that she can lift. The town feels she should be in a children's home, and sends two policemen, who spend some time on the roof.

- title: The Neverending Story
  author: Michael Ende
  authorCountry: Germany
  otherTitles:
    de: [Die unendliche Geschichte]
    es: [La historia interminable]
    fr: [L'Histoire sans fin]
    it: [La storia infinita]
    pt: [A História Sem Fim]
  year: 1979
  pages: 396
  language: en
  reach: 5
  tags: [fantasy, classics, adventure, strange, reflective, medium-paced, books, magic, translated, middle-grade]
  places: [an invented world]
  subjects: [portal fantasy, story within a story, books and reading, quest, wishes, imagination]
  minAge: 10
  contentNotes: [animal-death, scary, violence, death]
  readAlikes:
    - Inkheart by Cornelia Funke
    - The Phantom Tollbooth by Norton Juster
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - Howl's Moving Castle by Diana Wynne Jones
    - The Hobbit by J.R.R. Tolkien
  blurb: Bullied Bastian steals a book and hides in the school attic to read about Fantastica, which is being eaten by the Nothing. A boy called Atreyu rides out to find a saviour, and the description begins to sound familiar.

- title: Momo
  author: Michael Ende
  authorCountry: Germany
  year: 1973
  pages: 240
  language: en
  reach: 4
  tags: [fantasy, classics, reflective, hopeful, medium-paced, friendship, translated, middle-grade]
  subjects: [fable, friendship, consumerism, orphans, the meaning of life]
  minAge: 10
  contentNotes: []
  readAlikes:
    - The Little Prince by Antoine de Saint-Exupéry
    - The Phantom Tollbooth by Norton Juster
    - A Wrinkle in Time by Madeleine L'Engle
    - Tuck Everlasting by Natalie Babbitt
    - The Girl Who Drank the Moon by Kelly Barnhill
  blurb: A ragged girl who lives in a ruined amphitheatre has one gift, which is listening. When men in grey persuade her neighbours to save time, and nobody has any left, she goes after it with the help of a tortoise.

- title: Inkheart
  author: Cornelia Funke
  authorCountry: Germany
  otherTitles:
    de: [Tintenherz]
    es: [Corazón de tinta]
    fr: [Cœur d'encre]
    it: [Cuore d'inchiostro]
    pt: [Coração de Tinta]
  year: 2003
  pages: 534
  language: en
  series: Inkworld
  position: 1
  reach: 5
  tags: [fantasy, adventure, atmospheric, tense, medium-paced, books, magic, translated, middle-grade]
  places: [Italy]
  subjects: [books and reading, fathers and daughters, storytelling, kidnapping, magic]
  minAge: 10
  contentNotes: [violence, scary]
  readAlikes:
    - The Neverending Story by Michael Ende
    - Northern Lights by Philip Pullman
    - The Wishing Spell by Chris Colfer
    - Nevermoor by Jessica Townsend
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: "Meggie's father mends books but has never read one aloud to her. The reason turns up in the rain one night: what he reads comes out of the page, and a villain he let loose nine years ago wants him to do it again."

- title: Inkspell
  author: Cornelia Funke
  authorCountry: Germany
  otherTitles:
    de: [Tintenblut]
    es: [Sangre de tinta]
    fr: [Sang d'encre]
    it: [Veleno d'inchiostro]
    pt: [Sangue de Tinta]
  year: 2005
  pages: 635
  language: en
  series: Inkworld
  position: 2
  reach: 4
  tags: [fantasy, adventure, atmospheric, dark, medium-paced, books, magic, translated, middle-grade]
  places: [an invented world]
  subjects: [portal fantasy, books and reading, writers, storytelling, outlaws, first love]
  minAge: 11
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Neverending Story by Michael Ende
    - The Subtle Knife by Philip Pullman
    - The Wishing Spell by Chris Colfer
    - Eragon by Christopher Paolini
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: Dustfinger at last finds a reader who can send him home, and Meggie reads herself into the book after him. The Inkworld is as lovely as promised, but its author lives there now and has quite lost control of the plot.

- title: The Thief Lord
  author: Cornelia Funke
  authorCountry: Germany
  otherTitles:
    de: [Herr der Diebe]
    es: [El señor de los ladrones]
    fr: [Le Prince des voleurs]
    it: [Il re dei ladri]
    pt: [O Senhor dos Ladrões]
  year: 2000
  pages: 349
  language: en
  reach: 4
  tags: [adventure, fantasy, atmospheric, medium-paced, found-family, translated, middle-grade]
  places: [Venice]
  subjects: [thieves, orphans, brothers, running away, found family, magical objects]
  minAge: 9
  contentNotes: []
  readAlikes:
    - The Invention of Hugo Cabret by Brian Selznick
    - Rooftoppers by Katherine Rundell
    - From the Mixed-Up Files of Mrs. Basil E. Frankweiler by E.L. Konigsburg
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Bad Beginning by Lemony Snicket
  blurb: Two orphaned brothers run away to Venice and join a gang of children in a disused cinema, led by a boy in a mask. A detective with two tortoises is on their trail when the gang is hired to steal a wooden wing.

- title: The Boy in the Striped Pyjamas
  author: John Boyne
  authorCountry: Ireland
  alsoKnownAs:
    - The Boy in the Striped Pajamas by John Boyne
  otherTitles:
    es: [El niño con el pijama de rayas]
    de: [Der Junge im gestreiften Pyjama]
    fr: [Le Garçon en pyjama rayé]
    it: [Il bambino con il pigiama a righe]
    pt: [O Menino do Pijama Listrado]
  year: 2006
  pages: 216
  language: en
  series: The Boy in the Striped Pyjamas
  position: 1
  reach: 5
  tags: [historical-fiction, sad, dark, fast-paced, war, friendship, young-adult, middle-grade]
  places: [Poland]
  periods: [the Second World War]
  subjects: [the Holocaust, unlikely friendship, Nazi Germany, fable, childhood]
  minAge: 12
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - The Book Thief by Markus Zusak
    - Number the Stars by Lois Lowry
    - Salt to the Sea by Ruta Sepetys
    - Goodnight Mister Tom by Michelle Magorian
    - Refugee by Alan Gratz
  blurb: Nine-year-old Bruno is cross to leave Berlin for his father's new job at a place he calls Out-With. There is nobody to play with until he follows the long fence and finds a boy on the other side. A fable rather than history.

- title: Number the Stars
  author: Lois Lowry
  authorCountry: United States
  otherTitles:
    es: [¿Quién cuenta las estrellas?]
    fr: [Compte les étoiles]
  year: 1989
  pages: 137
  language: en
  reach: 5
  tags: [historical-fiction, tense, hopeful, fast-paced, war, friendship, middle-grade]
  places: [Denmark]
  periods: [the Second World War]
  subjects: [the Holocaust, the Resistance, courage, friendship, occupation, rescue]
  prizes: [Newbery Medal 1990]
  minAge: 9
  contentNotes: [death, racism]
  readAlikes:
    - The War That Saved My Life by Kimberly Brubaker Bradley
    - Goodnight Mister Tom by Michelle Magorian
    - Refugee by Alan Gratz
    - War Horse by Michael Morpurgo
  blurb: "Copenhagen, 1943: the Germans are about to round up the city's Jews, and Annemarie's best friend moves in and pretends to be her sister. Getting Ellen to Sweden will take a fishing boat, a false funeral and a ten-year-old's nerve."

- title: Where the Red Fern Grows
  author: Wilson Rawls
  authorCountry: United States
  year: 1961
  pages: 245
  language: en
  reach: 5
  tags: [classics, adventure, sad, emotional, medium-paced, animals, coming-of-age, middle-grade]
  places: [Oklahoma]
  subjects: [dogs, hunting and fishing, growing up, rural life, grief]
  minAge: 10
  contentNotes: [animal-death, child-death, gore, violence]
  readAlikes:
    - Shiloh by Phyllis Reynolds Naylor
    - Hatchet by Gary Paulsen
    - Bridge to Terabithia by Katherine Paterson
    - Pax by Sara Pennypacker
    - Because of Winn-Dixie by Kate DiCamillo
  blurb: Billy saves for two years to buy a pair of hound pups and trains them to hunt raccoons in the Ozark hills. Old Dan has the muscle and Little Ann the brains, and neither will leave the other, whatever is up the tree.

- title: Shiloh
  author: Phyllis Reynolds Naylor
  authorCountry: United States
  year: 1991
  pages: 144
  language: en
  series: Shiloh
  position: 1
  reach: 4
  tags: [contemporary, emotional, hopeful, medium-paced, animals, family, middle-grade]
  places: [Appalachia]
  subjects: [dogs, ethics, rural life, courage, family]
  prizes: [Newbery Medal 1992]
  minAge: 8
  contentNotes: [animal-death, violence]
  readAlikes:
    - Because of Winn-Dixie by Kate DiCamillo
    - Where the Red Fern Grows by Wilson Rawls
    - Pax by Sara Pennypacker
    - The One and Only Ivan by Katherine Applegate
    - Charlotte's Web by E.B. White
  blurb: A cringing beagle follows Marty home in the West Virginia hills, and has to be returned to the neighbour who kicks him. When the dog runs away again, Marty hides him, and finds that one lie needs a lot of feeding.

- title: Ella Enchanted
  author: Gail Carson Levine
  authorCountry: United States
  year: 1997
  pages: 232
  language: en
  reach: 5
  tags: [fantasy, romance, funny, lighthearted, fast-paced, fairy-tale, magic, middle-grade]
  places: [an invented world]
  subjects: [retelling, fairy tales, curses, strong heroine, first love]
  minAge: 9
  heat: none
  contentNotes: [death]
  readAlikes:
    - Princess Academy by Shannon Hale
    - Howl's Moving Castle by Diana Wynne Jones
    - The Wishing Spell by Chris Colfer
    - The Tale of Despereaux by Kate DiCamillo
    - The Girl Who Drank the Moon by Kelly Barnhill
  blurb: A foolish fairy gave Ella the gift of obedience, so she must do whatever anyone tells her, as her stepsisters soon notice. She sets off through ogre country to have it taken back, before someone uses her against the prince.

- title: Princess Academy
  author: Shannon Hale
  authorCountry: United States
  year: 2005
  pages: 314
  language: en
  series: Princess Academy
  position: 1
  reach: 3
  tags: [fantasy, hopeful, inspiring, medium-paced, school, friendship, middle-grade]
  places: [an invented world]
  subjects: [education, princesses, mountains, female friendship, community]
  minAge: 10
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Ella Enchanted by Gail Carson Levine
    - The Girl Who Drank the Moon by Kelly Barnhill
    - The School for Good and Evil by Soman Chainani
    - Where the Mountain Meets the Moon by Grace Lin
    - A Little Princess by Frances Hodgson Burnett
  blurb: The priests have divined that the prince's bride will come from a quarry village, so every girl in it is marched off to be polished. Small Miri learns to read, and discovers what the traders should have been paying for the stone.

- title: Island of the Blue Dolphins
  author: Scott O'Dell
  authorCountry: United States
  otherTitles:
    es: [La isla de los delfines azules]
    de: [Insel der blauen Delphine]
  year: 1960
  pages: 184
  language: en
  reach: 4
  tags: [historical-fiction, adventure, classics, reflective, sad, medium-paced, survival, animals, middle-grade]
  places: [California]
  periods: [the 19th century]
  subjects: [survival, island, Indigenous peoples, loneliness, based on a true story]
  prizes: [Newbery Medal 1961]
  minAge: 10
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - Hatchet by Gary Paulsen
    - My Side of the Mountain by Jean Craighead George
    - The Wild Robot by Peter Brown
    - The Explorer by Katherine Rundell
    - Where the Red Fern Grows by Wilson Rawls
  blurb: When a ship takes her people from their island off California, Karana dives overboard for her little brother. No ship returns. She builds a fence of whale ribs, makes forbidden weapons and goes after the wild dogs.

- title: My Side of the Mountain
  author: Jean Craighead George
  authorCountry: United States
  year: 1959
  pages: 177
  language: en
  reach: 4
  tags: [adventure, classics, inspiring, informative, medium-paced, survival, animals, middle-grade]
  places: [New York State]
  subjects: [survival, wilderness, running away, birds, nature]
  minAge: 9
  contentNotes: [animal-death]
  readAlikes:
    - Hatchet by Gary Paulsen
    - Island of the Blue Dolphins by Scott O'Dell
    - The Wild Robot by Peter Brown
    - The Explorer by Katherine Rundell
    - The Boxcar Children by Gertrude Chandler Warner
  blurb: Sam Gribley leaves a crowded New York flat for the Catskills with a penknife, an axe and forty dollars. He burns out a home inside a hemlock tree, trains a falcon called Frightful and takes careful notes on acorn pancakes.

- title: Little House in the Big Woods
  author: Laura Ingalls Wilder
  authorCountry: United States
  otherTitles:
    es: [La casa del bosque]
  year: 1932
  pages: 238
  language: en
  series: Little House
  position: 1
  reach: 4
  tags: [classics, historical-fiction, cosy, slow-paced, family, middle-grade]
  places: [Wisconsin]
  periods: [the 19th century]
  subjects: [frontier life, family, childhood, sisters, based on a true story]
  minAge: 7
  contentNotes: [animal-death, racism]
  readAlikes:
    - Anne of Green Gables by L.M. Montgomery
    - Sarah, Plain and Tall by Patricia MacLachlan
    - Heidi by Johanna Spyri
    - The Boxcar Children by Gertrude Chandler Warner
    - Charlotte's Web by E.B. White
  blurb: Laura spends a year in a log cabin in the Wisconsin woods, where everything has to be made, from butter to bullets. There is maple sugar on the snow, a bear at the cow pen and Pa's fiddle in the evenings.

- title: Little House on the Prairie
  author: Laura Ingalls Wilder
  authorCountry: United States
  otherTitles:
    es: [La casa de la pradera]
    fr: [La Petite Maison dans la prairie]
  year: 1935
  pages: 335
  language: en
  series: Little House
  position: 2
  reach: 5
  tags: [classics, historical-fiction, adventure, atmospheric, slow-paced, family, survival, middle-grade]
  places: [Kansas]
  periods: [the 19th century]
  subjects: [frontier life, family, journey, childhood, based on a true story]
  minAge: 8
  contentNotes: [racism, animal-death]
  readAlikes:
    - Sarah, Plain and Tall by Patricia MacLachlan
    - Anne of Green Gables by L.M. Montgomery
    - Heidi by Johanna Spyri
    - Island of the Blue Dolphins by Scott O'Dell
    - My Side of the Mountain by Jean Craighead George
  blurb: Pa finds Wisconsin too crowded, so the Ingalls family take a covered wagon to Kansas and build a house from nothing. They face wolves, fever and fire, on land that belongs to the Osage, and the settlers' prejudices are plain to see.

- title: Sarah, Plain and Tall
  author: Patricia MacLachlan
  authorCountry: United States
  year: 1985
  pages: 64
  language: en
  series: Sarah, Plain and Tall
  position: 1
  reach: 4
  tags: [historical-fiction, hopeful, emotional, slow-paced, family, middle-grade]
  places: [the Midwest]
  subjects: [frontier life, family, grief, spare prose, siblings]
  prizes: [Newbery Medal 1986]
  minAge: 8
  heat: none
  contentNotes: [death]
  readAlikes:
    - Little House on the Prairie by Laura Ingalls Wilder
    - Because of Winn-Dixie by Kate DiCamillo
    - Anne of Green Gables by L.M. Montgomery
    - Charlotte's Web by E.B. White
    - Heidi by Johanna Spyri
  blurb: A widowed prairie farmer advertises for a wife, and Sarah comes from Maine for a month's trial, with her cat. Anna and Caleb watch her closely for signs of whether she misses the sea too much to stay.

- title: Tuck Everlasting
  author: Natalie Babbitt
  authorCountry: United States
  year: 1975
  pages: 139
  language: en
  reach: 4
  tags: [fantasy, classics, reflective, atmospheric, medium-paced, coming-of-age, middle-grade]
  places: [United States]
  periods: [the 19th century]
  subjects: [immortality, mortality, family secrets, summer, forest]
  minAge: 10
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - Bridge to Terabithia by Katherine Paterson
    - The Giver by Lois Lowry
    - Tom's Midnight Garden by Philippa Pearce
    - When You Reach Me by Rebecca Stead
    - The Graveyard Book by Neil Gaiman
  blurb: Ten-year-old Winnie sees a boy drinking from a spring in her family's wood and is very apologetically kidnapped. The Tucks have not aged in eighty-seven years and want to explain why that is no blessing. A man in a yellow suit is listening.

- title: Tom's Midnight Garden
  author: Philippa Pearce
  authorCountry: England
  otherTitles:
    es: [El jardín de medianoche]
  year: 1958
  pages: 240
  language: en
  reach: 3
  tags: [fantasy, classics, atmospheric, emotional, slow-paced, time-travel, friendship, middle-grade]
  places: [England]
  periods: [the 1950s, the Victorian era]
  subjects: [time travel, friendship, loneliness, growing up, memory]
  prizes: [Carnegie Medal 1958]
  minAge: 9
  contentNotes: []
  readAlikes:
    - The Secret Garden by Frances Hodgson Burnett
    - Tuck Everlasting by Natalie Babbitt
    - When You Reach Me by Rebecca Stead
    - Five Children and It by E. Nesbit
    - The Borrowers by Mary Norton
  blurb: Packed off to his aunt's dull flat while his brother has measles, Tom hears the hall clock strike thirteen. The back door, which by day leads to the dustbins, opens on a great garden and a girl who takes him for a ghost.

- title: Are You There God? It's Me, Margaret
  author: Judy Blume
  authorCountry: United States
  otherTitles:
    es: ["¿Estás ahí, Dios? Soy yo, Margaret"]
  year: 1970
  pages: 149
  language: en
  reach: 5
  tags: [contemporary, classics, funny, reflective, fast-paced, coming-of-age, friendship, middle-grade]
  places: [New Jersey]
  subjects: [growing up, female friendship, faith and doubt, fitting in, body image]
  minAge: 10
  contentNotes: []
  readAlikes:
    - Harriet the Spy by Louise Fitzhugh
    - Walk Two Moons by Sharon Creech
    - When You Reach Me by Rebecca Stead
    - Dork Diaries by Rachel Renée Russell
    - Flipped by Wendelin Van Draanen
  blurb: Nearly twelve and new to the suburbs, Margaret joins a secret club devoted to bras, boys and who will get her period first. With one Jewish parent and one Christian, she has no religion, so she takes it all up with God privately.

- title: Tales of a Fourth Grade Nothing
  author: Judy Blume
  authorCountry: United States
  year: 1972
  pages: 120
  language: en
  series: Fudge
  position: 1
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, family, middle-grade]
  places: [New York City]
  subjects: [brothers, mischief, family, child narrator, chapter book]
  minAge: 7
  contentNotes: [animal-death]
  readAlikes:
    - Ramona Quimby, Age 8 by Beverly Cleary
    - Diary of a Wimpy Kid by Jeff Kinney
    - Frindle by Andrew Clements
    - Sideways Stories from Wayside School by Louis Sachar
    - Beezus and Ramona by Beverly Cleary
  blurb: Peter Hatcher's biggest problem is two and a half years old and known as Fudge. Fudge eats under the table, tries to fly off the climbing frame and is adored by everyone. He has been told to leave Peter's turtle alone.

- title: Beezus and Ramona
  author: Beverly Cleary
  authorCountry: United States
  year: 1955
  pages: 176
  language: en
  series: Ramona
  position: 1
  reach: 4
  tags: [classics, contemporary, funny, cosy, fast-paced, family, middle-grade]
  places: [Oregon]
  periods: [the 1950s]
  subjects: [sisters, mischief, family, childhood, chapter book]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Tales of a Fourth Grade Nothing by Judy Blume
    - Junie B. Jones and the Stupid Smelly Bus by Barbara Park
    - Pippi Longstocking by Astrid Lindgren
    - A Bear Called Paddington by Michael Bond
    - Frindle by Andrew Clements
  blurb: "Sensible Beezus is nine, and her sister is four. Ramona scribbles in the library book, takes one bite out of every apple and invites a party of friends without telling anyone, and Beezus has a guilty secret: she does not always love her."

- title: Ramona Quimby, Age 8
  author: Beverly Cleary
  authorCountry: United States
  year: 1981
  pages: 190
  language: en
  reach: 4
  tags: [contemporary, classics, funny, cosy, fast-paced, family, school, middle-grade]
  places: [Oregon]
  subjects: [school life, family, sisters, childhood, chapter book]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Tales of a Fourth Grade Nothing by Judy Blume
    - Junie B. Jones and the Stupid Smelly Bus by Barbara Park
    - Frindle by Andrew Clements
    - Pippi Longstocking by Astrid Lindgren
    - Because of Winn-Dixie by Kate DiCamillo
  blurb: Dad has gone back to college, money is tight, and Ramona's job is to be no trouble. Then she cracks a supposedly hard-boiled egg on her head at lunch and overhears her new teacher call her a nuisance.

- title: Mrs. Frisby and the Rats of NIMH
  author: Robert C. O'Brien
  authorCountry: United States
  year: 1971
  pages: 240
  language: en
  reach: 4
  tags: [fantasy, science-fiction, classics, tense, hopeful, medium-paced, animals, family, middle-grade]
  places: [United States]
  subjects: [talking animals, motherhood, courage, escape, scientists]
  prizes: [Newbery Medal 1972]
  minAge: 9
  contentNotes: [animal-death, serious-illness]
  readAlikes:
    - Redwall by Brian Jacques
    - The Tale of Despereaux by Kate DiCamillo
    - Charlotte's Web by E.B. White
    - The Wild Robot by Peter Brown
    - Fantastic Mr Fox by Roald Dahl
  blurb: A widowed field mouse must move house before the plough comes, but her son is too ill to be carried. An owl sends her to the rats under the rosebush, who have electric light, a library and reason to remember her husband.

- title: From the Mixed-Up Files of Mrs. Basil E. Frankweiler
  author: E.L. Konigsburg
  authorCountry: United States
  year: 1967
  pages: 162
  language: en
  reach: 4
  tags: [mystery, classics, adventure, funny, lighthearted, medium-paced, art, family, middle-grade]
  places: [New York City]
  periods: [the 1960s]
  subjects: [running away, siblings, young detectives, the arts, city life]
  prizes: [Newbery Medal 1968]
  minAge: 9
  contentNotes: []
  readAlikes:
    - The Westing Game by Ellen Raskin
    - Harriet the Spy by Louise Fitzhugh
    - When You Reach Me by Rebecca Stead
    - The Invention of Hugo Cabret by Brian Selznick
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: Claudia dislikes discomfort, so she runs away to the Metropolitan Museum, taking the brother who has savings. They sleep in an antique bed, bathe in the fountain and set out to prove whether a marble angel is by Michelangelo.

- title: Harriet the Spy
  author: Louise Fitzhugh
  authorCountry: United States
  year: 1964
  pages: 300
  language: en
  reach: 4
  tags: [classics, contemporary, funny, reflective, medium-paced, friendship, school, middle-grade]
  places: [New York City]
  periods: [the 1960s]
  subjects: [writers, friendship, school life, outsider, bullying]
  minAge: 9
  contentNotes: []
  readAlikes:
    - From the Mixed-Up Files of Mrs. Basil E. Frankweiler by E.L. Konigsburg
    - When You Reach Me by Rebecca Stead
    - Matilda by Roald Dahl
    - Are You There God? It's Me, Margaret by Judy Blume
    - Murder Most Unladylike by Robin Stevens
  blurb: Harriet is going to be a writer, so she spies on the neighbours, sometimes from a dumbwaiter, and notes down exactly what she thinks of everyone. Then she loses the notebook, and her classmates read it aloud.

- title: Walk Two Moons
  author: Sharon Creech
  authorCountry: United States
  year: 1994
  pages: 280
  language: en
  reach: 4
  tags: [contemporary, emotional, funny, medium-paced, grief, family, middle-grade]
  places: [United States]
  subjects: [road trip, grandparents, grief, mothers and daughters, story within a story]
  prizes: [Newbery Medal 1995]
  minAge: 10
  heat: none
  contentNotes: [death, pregnancy-loss]
  readAlikes:
    - The Remarkable Journey of Coyote Sunrise by Dan Gemeinhart
    - Because of Winn-Dixie by Kate DiCamillo
    - Bridge to Terabithia by Katherine Paterson
    - When You Reach Me by Rebecca Stead
    - When You Trap a Tiger by Tae Keller
  blurb: Sal is driving from Ohio to Idaho with her grandparents, along the route her mother took when she left. To pass the miles she tells them about her friend Phoebe and a suspected lunatic, and her own story shows through.

- title: The Invention of Hugo Cabret
  author: Brian Selznick
  authorCountry: United States
  otherTitles:
    es: [La invención de Hugo Cabret]
    de: [Die Entdeckung des Hugo Cabret]
    fr: [L'Invention de Hugo Cabret]
    it: [La straordinaria invenzione di Hugo Cabret]
    pt: [A Invenção de Hugo Cabret]
  year: 2007
  pages: 533
  language: en
  reach: 4
  tags: [historical-fiction, mystery, atmospheric, hopeful, fast-paced, art, middle-grade]
  places: [Paris]
  periods: [the 1930s]
  subjects: [illustrated, orphans, film and television, inventions, real historical figures]
  prizes: [Caldecott Medal 2008]
  minAge: 9
  contentNotes: [death]
  readAlikes:
    - Rooftoppers by Katherine Rundell
    - The Thief Lord by Cornelia Funke
    - From the Mixed-Up Files of Mrs. Basil E. Frankweiler by E.L. Konigsburg
    - The Miraculous Journey of Edward Tulane by Kate DiCamillo
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: An orphan lives in the walls of a Paris station, winding the clocks and stealing parts to mend a mechanical man. The old toy seller who catches him goes pale at the sight of his notebook. Half is told in pencil drawings.

- title: Rooftoppers
  author: Katherine Rundell
  authorCountry: England
  year: 2013
  pages: 278
  language: en
  reach: 3
  tags: [adventure, historical-fiction, hopeful, atmospheric, medium-paced, found-family, music, middle-grade]
  places: [Paris]
  periods: [the 19th century]
  subjects: [orphans, mothers and daughters, on the run, found family, music]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - The Invention of Hugo Cabret by Brian Selznick
    - The Thief Lord by Cornelia Funke
    - The Wolves of Willoughby Chase by Joan Aiken
    - Nevermoor by Jessica Townsend
    - A Little Princess by Frances Hodgson Burnett
  blurb: Found floating in a cello case after a shipwreck, Sophie is raised by a scholar who serves meals on books. When the authorities object, they flee to Paris to look for her mother, helped by children who live on the roofs.

- title: The Wolves of Willoughby Chase
  author: Joan Aiken
  authorCountry: England
  year: 1962
  pages: 192
  language: en
  series: The Wolves Chronicles
  position: 1
  reach: 3
  tags: [adventure, gothic, classics, atmospheric, tense, fast-paced, friendship, middle-grade]
  places: [England]
  periods: [the 19th century]
  subjects: [alternate history, country house, escape, winter, wolves, orphans]
  minAge: 9
  contentNotes: [child-abuse]
  readAlikes:
    - The Bad Beginning by Lemony Snicket
    - A Little Princess by Frances Hodgson Burnett
    - Rooftoppers by Katherine Rundell
    - Northern Lights by Philip Pullman
    - The Secret Garden by Frances Hodgson Burnett
  blurb: In an England overrun by wolves, cousins Bonnie and Sylvia are left in a great house with a new governess. Miss Slighcarp dismisses the servants, sells the furniture and has plans for the girls. She does not know about the secret passage.

- title: The Tale of Despereaux
  author: Kate DiCamillo
  authorCountry: United States
  year: 2003
  pages: 272
  language: en
  reach: 4
  tags: [fantasy, adventure, hopeful, emotional, medium-paced, fairy-tale, animals, middle-grade]
  places: [an invented world]
  subjects: [talking animals, courage, princesses, forgiveness, underdog]
  prizes: [Newbery Medal 2004]
  minAge: 8
  heat: none
  contentNotes: [child-abuse, death, violence]
  readAlikes:
    - Mrs. Frisby and the Rats of NIMH by Robert C. O'Brien
    - Stuart Little by E.B. White
    - The Girl Who Drank the Moon by Kelly Barnhill
    - Redwall by Brian Jacques
    - Ella Enchanted by Gail Carson Levine
  blurb: A very small mouse with very large ears falls in love with a princess and is sent to the dungeon for speaking to her. A rat who longs for light and a servant who longs for a crown are also involved, as is illegal soup.

- title: The Miraculous Journey of Edward Tulane
  author: Kate DiCamillo
  authorCountry: United States
  otherTitles:
    es: [El prodigioso viaje de Edward Tulane]
  year: 2006
  pages: 200
  language: en
  reach: 4
  tags: [fantasy, emotional, sad, medium-paced, friendship, grief, middle-grade]
  places: [United States]
  subjects: [toys, journey, love, redemption, fable]
  minAge: 8
  contentNotes: [child-death, serious-illness, child-abuse]
  readAlikes:
    - The Velveteen Rabbit by Margery Williams
    - The One and Only Ivan by Katherine Applegate
    - Charlotte's Web by E.B. White
    - The Wild Robot by Peter Brown
    - The Little Prince by Antoine de Saint-Exupéry
  blurb: Edward is a china rabbit with silk suits and no interest in anyone but himself. Then he goes over the side of an ocean liner, and passes from a fisherman to a tramp to a sick child, finding out the hard way that he has a heart.

- title: Stuart Little
  author: E.B. White
  authorCountry: United States
  year: 1945
  pages: 131
  language: en
  reach: 4
  tags: [classics, fantasy, adventure, lighthearted, funny, medium-paced, animals, family, middle-grade]
  places: [New York City]
  subjects: [talking animals, city life, journey, family, chapter book]
  minAge: 7
  contentNotes: []
  readAlikes:
    - A Bear Called Paddington by Michael Bond
    - The Borrowers by Mary Norton
    - The Tale of Despereaux by Kate DiCamillo
    - Mr. Popper's Penguins by Richard Atwater
    - The Sheep-Pig by Dick King-Smith
  blurb: The Littles' second son is two inches tall and looks very much like a mouse. He retrieves rings from the drain, races a model schooner in Central Park and, when the bird he loves flies away, drives north to find her.

- title: The Sheep-Pig
  author: Dick King-Smith
  authorCountry: England
  alsoKnownAs:
    - "Babe: The Gallant Pig by Dick King-Smith"
    - Babe by Dick King-Smith
  year: 1983
  pages: 128
  language: en
  reach: 3
  tags: [fantasy, classics, cosy, funny, fast-paced, animals, middle-grade]
  places: [England]
  subjects: [farm animals, talking animals, dogs, kindness, underdog, chapter book]
  minAge: 7
  contentNotes: [animal-death]
  readAlikes:
    - Charlotte's Web by E.B. White
    - Fantastic Mr Fox by Roald Dahl
    - Stuart Little by E.B. White
    - A Bear Called Paddington by Michael Bond
    - The One and Only Ivan by Katherine Applegate
  blurb: Farmer Hogget wins a piglet at the fair, and his wife starts thinking about the freezer. Fostered by the collie, Babe takes up herding sheep by a method that no dog has ever tried, which is asking them politely.

- title: Mr. Popper's Penguins
  author: Richard Atwater
  coAuthors: [Florence Atwater]
  authorCountry: United States
  year: 1938
  pages: 139
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, fast-paced, animals, family, middle-grade]
  places: [United States]
  subjects: [birds, absurd humour, family, chapter book, slapstick]
  minAge: 7
  contentNotes: []
  readAlikes:
    - A Bear Called Paddington by Michael Bond
    - Stuart Little by E.B. White
    - Flat Stanley by Jeff Brown
    - Pippi Longstocking by Astrid Lindgren
    - The Sheep-Pig by Dick King-Smith
  blurb: A house painter who dreams of the Poles writes to an explorer and receives a penguin by express delivery. It moves into the icebox. Soon there are twelve, the cellar is frozen, and the only way to pay for the fish is show business.

- title: Mary Poppins
  author: P.L. Travers
  authorCountry: Australia
  year: 1934
  pages: 209
  language: en
  series: Mary Poppins
  position: 1
  reach: 4
  tags: [classics, fantasy, strange, funny, medium-paced, family, magic, middle-grade]
  places: [London]
  subjects: [everyday magic, siblings, childhood, linked stories, imagination]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Five Children and It by E. Nesbit
    - Peter Pan by J.M. Barrie
    - Pippi Longstocking by Astrid Lindgren
    - A Bear Called Paddington by Michael Bond
    - The Borrowers by Mary Norton
  blurb: The east wind blows a vain, sharp-tongued nanny to Cherry Tree Lane, where she slides up the banisters. Jane and Michael take tea on the ceiling and visit the zoo by night, and she is offended afterwards if they mention it.

- title: The Borrowers
  author: Mary Norton
  authorCountry: England
  otherTitles:
    es: [Los incursores]
    fr: [Les Chapardeurs]
  year: 1952
  pages: 180
  language: en
  series: The Borrowers
  position: 1
  reach: 4
  tags: [classics, fantasy, adventure, cosy, medium-paced, family, friendship, middle-grade]
  places: [England]
  subjects: [hidden magical world, country house, unlikely friendship, family, growing up]
  prizes: [Carnegie Medal 1952]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Indian in the Cupboard by Lynne Reid Banks
    - Stuart Little by E.B. White
    - Five Children and It by E. Nesbit
    - Mrs. Frisby and the Rats of NIMH by Robert C. O'Brien
    - Tom's Midnight Garden by Philippa Pearce
  blurb: The Clock family live under the kitchen floor, with blotting paper for carpet and postage stamps for portraits. The one rule is never to be seen. On her first trip upstairs, Arrietty not only is seen but stays to chat.

- title: The Indian in the Cupboard
  author: Lynne Reid Banks
  authorCountry: England
  otherTitles:
    es: [La llave mágica]
  year: 1980
  pages: 192
  language: en
  series: The Indian in the Cupboard
  position: 1
  reach: 4
  tags: [fantasy, adventure, lighthearted, tense, medium-paced, friendship, magic, middle-grade]
  places: [England]
  subjects: [toys, magical objects, unlikely friendship, cowboys]
  minAge: 9
  contentNotes: [racism, violence]
  readAlikes:
    - The Borrowers by Mary Norton
    - Five Children and It by E. Nesbit
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - Tom's Midnight Garden by Philippa Pearce
    - The Field Guide by Holly Black
  blurb: Omri locks a plastic figure in an old cupboard and wakes to find a living Iroquois man, three inches tall, with a life of his own and a list of demands. Then his best friend, who still thinks it is a game, puts in a cowboy.

- title: The Boxcar Children
  author: Gertrude Chandler Warner
  authorCountry: United States
  year: 1924
  pages: 154
  language: en
  series: The Boxcar Children
  position: 1
  reach: 4
  tags: [classics, adventure, cosy, hopeful, fast-paced, family, survival, middle-grade]
  places: [United States]
  subjects: [orphans, siblings, running away, chapter book, forest]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Five on a Treasure Island by Enid Blyton
    - The Railway Children by E. Nesbit
    - Little House in the Big Woods by Laura Ingalls Wilder
    - My Side of the Mountain by Jean Craighead George
    - Dinosaurs Before Dark by Mary Pope Osborne
  blurb: Four orphans, hiding from a grandfather they assume to be cruel, set up home in an abandoned railway wagon in the woods. They get dishes from a dump, keep the milk behind a waterfall and manage extremely well.

- title: Five on a Treasure Island
  author: Enid Blyton
  authorCountry: England
  otherTitles:
    es: [Los Cinco y el tesoro de la isla]
    de: [Fünf Freunde erforschen die Schatzinsel]
    fr: [Le Club des Cinq et le Trésor de l'île]
    pt: [Os Cinco na Ilha do Tesouro]
  year: 1942
  pages: 192
  language: en
  series: The Famous Five
  position: 1
  reach: 4
  tags: [adventure, mystery, classics, lighthearted, fast-paced, friendship, middle-grade]
  places: [England]
  subjects: [treasure hunt, island, summer holidays, young detectives, dogs]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Boxcar Children by Gertrude Chandler Warner
    - The Railway Children by E. Nesbit
    - Murder Most Unladylike by Robin Stevens
    - The Explorer by Katherine Rundell
    - Malamander by Thomas Taylor
  blurb: Julian, Dick and Anne spend the summer with a fierce cousin who answers only to George and has a secret dog and her own island. A storm throws up an old wreck with a map inside, and suddenly someone wants to buy the place.

- title: Redwall
  author: Brian Jacques
  authorCountry: England
  year: 1986
  pages: 352
  language: en
  series: Redwall
  position: 1
  reach: 4
  tags: [fantasy, adventure, tense, cosy, medium-paced, animals, war, middle-grade]
  places: [an invented world]
  subjects: [talking animals, sieges and battles, quest, good and evil, codes and puzzles, food]
  minAge: 9
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Into the Wild by Erin Hunter
    - Mrs. Frisby and the Rats of NIMH by Robert C. O'Brien
    - The Hobbit by J.R.R. Tolkien
    - Prince Caspian by C.S. Lewis
    - The Dragonet Prophecy by Tui T. Sutherland
  blurb: Cluny the Scourge and his horde of rats lay siege to an abbey of peaceable mice. A clumsy novice named Matthias follows a trail of riddles to a lost sword, with pauses for some of the largest meals in children's fiction.

- title: Into the Wild
  author: Erin Hunter
  authorCountry: England
  alsoKnownAs:
    - "Warriors: Into the Wild by Erin Hunter"
  otherTitles:
    de: [In die Wildnis]
    fr: [Retour à l'état sauvage]
  year: 2003
  pages: 272
  language: en
  series: Warriors
  position: 1
  reach: 4
  tags: [fantasy, adventure, tense, fast-paced, animals, friendship, middle-grade]
  subjects: [cats, talking animals, prophecy, training, forest, betrayal]
  minAge: 9
  contentNotes: [violence, animal-death]
  readAlikes:
    - The Dragonet Prophecy by Tui T. Sutherland
    - Redwall by Brian Jacques
    - Mrs. Frisby and the Rats of NIMH by Robert C. O'Brien
    - Gregor the Overlander by Suzanne Collins
    - Pax by Sara Pennypacker
  blurb: Rusty, a ginger house cat, gives up his food bowl to train with one of the four wild clans of the forest. Sneered at as a kittypet, he learns to hunt and fight, and begins to doubt the official account of a warrior's death.

- title: Gregor the Overlander
  author: Suzanne Collins
  authorCountry: United States
  year: 2003
  pages: 311
  language: en
  series: The Underland Chronicles
  position: 1
  reach: 4
  tags: [fantasy, adventure, tense, fast-paced, family, war, middle-grade]
  places: [New York City]
  periods: [the present day]
  subjects: [underground, prophecy, quest, siblings, talking animals, reluctant hero]
  minAge: 9
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The City of Ember by Jeanne DuPrau
    - The Lightning Thief by Rick Riordan
    - The Silver Chair by C.S. Lewis
    - Fablehaven by Brandon Mull
    - Redwall by Brian Jacques
  blurb: Gregor follows his two-year-old sister through a grate in the laundry room and lands miles beneath New York, among giant bats and courteous cockroaches. War with the rats is near, and a prophecy may explain where his father went.

- title: Fablehaven
  author: Brandon Mull
  authorCountry: United States
  year: 2006
  pages: 351
  language: en
  series: Fablehaven
  position: 1
  reach: 4
  tags: [fantasy, adventure, tense, fast-paced, magic, family, middle-grade]
  places: [Connecticut]
  periods: [the present day]
  subjects: [magical creatures, hidden magical world, siblings, grandparents, fae]
  minAge: 9
  contentNotes: [scary, violence]
  readAlikes:
    - The Field Guide by Holly Black
    - Impossible Creatures by Katherine Rundell
    - Keeper of the Lost Cities by Shannon Messenger
    - The Lightning Thief by Rick Riordan
    - Amari and the Night Brothers by B.B. Alston
  blurb: "Kendra and Seth drink the milk on their grandfather's estate and see that the butterflies are fairies: it is a sanctuary for magical creatures. There are strict rules, above all on Midsummer Eve, and Seth regards rules as suggestions."

- title: The Field Guide
  author: Holly Black
  coAuthors: [Tony DiTerlizzi]
  authorCountry: United States
  year: 2003
  pages: 114
  language: en
  series: The Spiderwick Chronicles
  position: 1
  reach: 4
  tags: [fantasy, mystery, atmospheric, fast-paced, family, magic, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [fae, siblings, twins, hidden magical world, illustrated]
  minAge: 7
  contentNotes: [scary]
  readAlikes:
    - Fablehaven by Brandon Mull
    - The Bad Beginning by Lemony Snicket
    - Coraline by Neil Gaiman
    - The Borrowers by Mary Norton
    - Malamander by Thomas Taylor
  blurb: The three Grace children move into a rotting family mansion with something living in the walls. Jared gets the blame for its tricks, until a dumbwaiter takes him to a hidden library and a riddle leads to a handbook of faeries.

- title: The Alchemyst
  author: Michael Scott
  authorCountry: Ireland
  year: 2007
  pages: 375
  language: en
  series: The Secrets of the Immortal Nicholas Flamel
  position: 1
  reach: 4
  tags: [urban-fantasy, fantasy, adventure, tense, fast-paced, magic, mythology, young-adult, middle-grade]
  places: [California]
  periods: [the present day]
  subjects: [alchemy, twins, immortality, prophecy, myth and legend, real historical figures]
  minAge: 11
  contentNotes: [violence]
  readAlikes:
    - The Red Pyramid by Rick Riordan
    - The Lightning Thief by Rick Riordan
    - Artemis Fowl by Eoin Colfer
    - The Amulet of Samarkand by Jonathan Stroud
    - Fablehaven by Brandon Mull
  blurb: Josh's boss at a San Francisco bookshop turns out to be Nicholas Flamel, born in 1330. When golems steal the book that keeps him alive, Josh is left holding two pages, and he and his twin sister are on the run from the old gods.

- title: The Amulet of Samarkand
  author: Jonathan Stroud
  authorCountry: England
  otherTitles:
    es: [El amuleto de Samarkanda]
    de: [Das Amulett von Samarkand]
    fr: [L'Amulette de Samarcande]
    it: [L'amuleto di Samarcanda]
  year: 2003
  pages: 462
  language: en
  series: Bartimaeus
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, twisty, fast-paced, magic, young-adult, middle-grade]
  places: [London]
  subjects: [djinn, wizards, footnotes, alternate history, revenge, banter]
  minAge: 11
  contentNotes: [violence, death]
  readAlikes:
    - Artemis Fowl by Eoin Colfer
    - Skulduggery Pleasant by Derek Landy
    - Northern Lights by Philip Pullman
    - Howl's Moving Castle by Diana Wynne Jones
    - Sabriel by Garth Nix
  blurb: In a London governed by magicians, a humiliated twelve-year-old apprentice summons a five-thousand-year-old djinni to rob a minister. Bartimaeus considers the job beneath him, and says so at length in the footnotes.

- title: The Golem's Eye
  author: Jonathan Stroud
  authorCountry: England
  otherTitles:
    es: [El ojo del golem]
    de: [Das Auge des Golem]
  year: 2004
  pages: 562
  language: en
  series: Bartimaeus
  position: 2
  reach: 3
  tags: [fantasy, adventure, funny, tense, medium-paced, magic, class, young-adult, middle-grade]
  places: [London, Prague]
  subjects: [djinn, wizards, footnotes, rebellion, political intrigue]
  minAge: 11
  contentNotes: [violence, death, scary]
  readAlikes:
    - The Opal Deception by Eoin Colfer
    - Skulduggery Pleasant by Derek Landy
    - The Subtle Knife by Philip Pullman
    - Sabriel by Garth Nix
    - The Alchemyst by Michael Scott
  blurb: Nathaniel is now fourteen, in government and insufferable, with orders to crush the commoners' Resistance. Something huge is wrecking London, so he recalls Bartimaeus, while a rebel called Kitty prepares to rob Gladstone's tomb.

- title: Ptolemy's Gate
  author: Jonathan Stroud
  authorCountry: England
  otherTitles:
    es: [La puerta de Ptolomeo]
    de: [Die Pforte des Magiers]
  year: 2005
  pages: 501
  language: en
  series: Bartimaeus
  position: 3
  reach: 3
  tags: [fantasy, adventure, funny, emotional, fast-paced, magic, class, young-adult, middle-grade]
  places: [London]
  subjects: [djinn, wizards, footnotes, conspiracy, redemption, unlikely friendship]
  minAge: 11
  contentNotes: [violence, death]
  readAlikes:
    - The Amber Spyglass by Philip Pullman
    - The Last Olympian by Rick Riordan
    - Skulduggery Pleasant by Derek Landy
    - Sabriel by Garth Nix
    - The Lost Colony by Eoin Colfer
  blurb: The empire is losing a war and Bartimaeus has been worked almost to nothing. Kitty, studying magic under a false name, wants to know why he so often wears the face of an Egyptian boy who died two thousand years ago.

- title: Skulduggery Pleasant
  author: Derek Landy
  authorCountry: Ireland
  alsoKnownAs:
    - Scepter of the Ancients by Derek Landy
  year: 2007
  pages: 384
  language: en
  series: Skulduggery Pleasant
  position: 1
  reach: 4
  tags: [urban-fantasy, mystery, funny, dark, fast-paced, magic, detective, middle-grade]
  places: [Dublin]
  periods: [the present day]
  subjects: [detectives, banter, hidden magical world, elemental magic, strong heroine]
  minAge: 10
  contentNotes: [violence, torture, death, scary]
  readAlikes:
    - The Screaming Staircase by Jonathan Stroud
    - Artemis Fowl by Eoin Colfer
    - The Amulet of Samarkand by Jonathan Stroud
    - The Graveyard Book by Neil Gaiman
    - Amari and the Night Brothers by B.B. Alston
  blurb: Twelve-year-old Stephanie inherits her uncle's house and is attacked on her first night in it. Her rescuer is a detective with a Bentley, a fine suit and a high opinion of himself, who has been a skeleton for some centuries.

- title: How to Train Your Dragon
  author: Cressida Cowell
  authorCountry: England
  otherTitles:
    es: [Cómo entrenar a tu dragón]
    de: [Drachenzähmen leicht gemacht]
    pt: [Como Treinar o Seu Dragão]
  year: 2003
  pages: 224
  language: en
  series: How to Train Your Dragon
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, lighthearted, fast-paced, dragons, friendship, middle-grade]
  places: [an invented world]
  subjects: [dragons, Vikings, underdog, illustrated, fathers and sons]
  minAge: 8
  contentNotes: [violence]
  readAlikes:
    - The BFG by Roald Dahl
    - The Dragonet Prophecy by Tui T. Sutherland
    - Skandar and the Unicorn Thief by A.F. Steadman
    - Impossible Creatures by Katherine Rundell
    - The Last Kids on Earth by Max Brallier
  blurb: Hiccup, the chief's disappointing son, must train a dragon or be exiled from the Hairy Hooligans. The approved method is to yell at it. His is tiny, toothless and spoilt, so he tries talking to it, just as something vast washes ashore.

- title: The Ruins of Gorlan
  author: John Flanagan
  authorCountry: Australia
  otherTitles:
    es: [Las ruinas de Gorlan]
    de: [Die Ruinen von Gorlan]
    pt: [Ruínas de Gorlan]
  year: 2004
  pages: 249
  language: en
  series: Ranger's Apprentice
  position: 1
  reach: 4
  tags: [fantasy, adventure, hopeful, fast-paced, coming-of-age, friendship, middle-grade]
  places: [an invented world]
  subjects: [training, mentors, orphans, knights, underdog]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - The False Prince by Jennifer A. Nielsen
    - Eragon by Christopher Paolini
    - "Alanna: The First Adventure by Tamora Pierce"
    - The Book of Three by Lloyd Alexander
    - Redwall by Brian Jacques
  blurb: Too small for Battleschool, the orphan Will is apprenticed instead to Halt, a grim Ranger whom the villagers take for a sorcerer. He learns archery, tracking and a good deal of housework, while an exiled lord sends out his beasts.

- title: The False Prince
  author: Jennifer A. Nielsen
  authorCountry: United States
  year: 2012
  pages: 342
  language: en
  series: The Ascendance Series
  position: 1
  reach: 3
  tags: [fantasy, adventure, twisty, tense, fast-paced, court-intrigue, middle-grade]
  places: [an invented world]
  subjects: [succession struggle, orphans, unreliable narrator, rogue, disguise]
  minAge: 10
  contentNotes: [violence, death, child-death, torture]
  readAlikes:
    - The Ruins of Gorlan by John Flanagan
    - "Alanna: The First Adventure by Tamora Pierce"
    - Artemis Fowl by Eoin Colfer
    - The Horse and His Boy by C.S. Lewis
    - The Book of Three by Lloyd Alexander
  blurb: A nobleman collects orphan boys and gives them two weeks to learn to pass for the king's lost son. One will get the throne and the rest will know too much. Sage, a thief with a smart mouth, appears not to be trying.

- title: "Alanna: The First Adventure"
  author: Tamora Pierce
  authorCountry: United States
  alsoKnownAs:
    - Alanna by Tamora Pierce
  year: 1983
  pages: 240
  language: en
  series: Song of the Lioness
  position: 1
  reach: 4
  tags: [fantasy, adventure, inspiring, fast-paced, coming-of-age, magic, young-adult, middle-grade]
  places: [an invented world]
  subjects: [knights, disguise, strong heroine, training, magic]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - The Ruins of Gorlan by John Flanagan
    - Ella Enchanted by Gail Carson Levine
    - The False Prince by Jennifer A. Nielsen
    - The Book of Three by Lloyd Alexander
  blurb: Alanna swaps places with her twin brother and goes to the palace as a boy called Alan, to train as a knight. She deals with a bully, befriends a prince and the king of thieves, and is alone in disliking a charming duke.

- title: The Book of Three
  author: Lloyd Alexander
  authorCountry: United States
  year: 1964
  pages: 190
  language: en
  series: The Chronicles of Prydain
  position: 1
  reach: 3
  tags: [fantasy, classics, adventure, funny, fast-paced, mythology, coming-of-age, middle-grade]
  places: [an invented world]
  subjects: [quest, Celtic mythology, coming of age, good and evil, found family]
  minAge: 9
  contentNotes: [violence, scary]
  readAlikes:
    - The Hobbit by J.R.R. Tolkien
    - The Dark Is Rising by Susan Cooper
    - The Ruins of Gorlan by John Flanagan
    - Prince Caspian by C.S. Lewis
    - A Wizard of Earthsea by Ursula K. Le Guin
  blurb: Taran, Assistant Pig-Keeper, wants to be a hero and begins by losing the pig, who can tell the future. Chasing her into the path of the Horned King, he acquires a talkative girl and a bard whose harp strings snap when he fibs.

- title: The Dark Is Rising
  author: Susan Cooper
  authorCountry: England
  otherTitles:
    de: [Wintersonnenwende]
  year: 1973
  pages: 244
  language: en
  reach: 3
  tags: [fantasy, classics, atmospheric, tense, medium-paced, mythology, magic, middle-grade]
  places: [England]
  subjects: [good and evil, chosen one, winter, Christmas, folklore, quest]
  minAge: 10
  contentNotes: [scary]
  readAlikes:
    - The Book of Three by Lloyd Alexander
    - Northern Lights by Philip Pullman
    - A Wrinkle in Time by Madeleine L'Engle
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - A Wizard of Earthsea by Ursula K. Le Guin
  blurb: On the eve of Will Stanton's eleventh birthday the rooks are behaving oddly and the snow begins. He is the last of the Old Ones, with the twelve days of Christmas in which to gather six Signs before the Dark buries the Thames Valley.

- title: Stormbreaker
  author: Anthony Horowitz
  authorCountry: England
  year: 2000
  pages: 240
  language: en
  series: Alex Rider
  position: 1
  reach: 4
  tags: [espionage, thriller, adventure, tense, fast-paced, young-adult, middle-grade]
  places: [Cornwall]
  subjects: [spies, orphans, reluctant hero, race against time, conspiracy]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - Artemis Fowl by Eoin Colfer
    - The Maze of Bones by Rick Riordan
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Lightning Thief by Rick Riordan
    - Skulduggery Pleasant by Derek Landy
  blurb: "Alex Rider is told that his uncle died in a car crash, which does not explain the bullet holes. MI6 blackmails the fourteen-year-old into finishing the job: investigating a tycoon who is giving a computer to every school in the country."

- title: The Maze of Bones
  author: Rick Riordan
  authorCountry: United States
  year: 2008
  pages: 220
  language: en
  series: The 39 Clues
  position: 1
  reach: 4
  tags: [adventure, mystery, twisty, funny, fast-paced, family, middle-grade]
  places: [Paris, United States]
  periods: [the present day]
  subjects: [treasure hunt, codes and puzzles, siblings, inheritance, orphans]
  minAge: 8
  contentNotes: [violence, death]
  readAlikes:
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Westing Game by Ellen Raskin
    - Escape from Mr. Lemoncello's Library by Chris Grabenstein
    - Stormbreaker by Anthony Horowitz
    - The Bad Beginning by Lemony Snicket
  blurb: Grandmother's will offers each relative a million dollars or the first of thirty-nine clues. Orphans Amy and Dan take the clue and follow Benjamin Franklin to Paris, pursued by cousins who think nothing of arson.

- title: The Demigod Files
  author: Rick Riordan
  authorCountry: United States
  year: 2009
  pages: 160
  language: en
  reach: 3
  tags: [fantasy, short-stories, funny, fast-paced, mythology, middle-grade]
  places: [New York State]
  periods: [the present day]
  subjects: [Greek mythology, gods, monsters, summer camp]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - The Tales of Beedle the Bard by J.K. Rowling
    - The Alchemyst by Michael Scott
    - Amari and the Night Brothers by B.B. Alston
  blurb: In three extra adventures, Percy Jackson helps Clarisse recover her father's chariot, digs up a bronze dragon and goes to the Underworld after a missing sword. Interviews with the campers and puzzles fill out the dossier.

- title: Percy Jackson's Greek Gods
  author: Rick Riordan
  authorCountry: United States
  alsoKnownAs:
    - Percy Jackson and the Greek Gods by Rick Riordan
  year: 2014
  pages: 336
  language: en
  reach: 3
  tags: [fantasy, funny, informative, fast-paced, mythology, middle-grade]
  places: [Greece]
  subjects: [Greek mythology, gods, retelling, myth and legend, dysfunctional family]
  minAge: 10
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - Aru Shah and the End of Time by Roshani Chokshi
    - Norse Mythology by Neil Gaiman
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - The Lightning Thief by Rick Riordan
  blurb: Percy explains his relatives, from the creation of the world through Kronos's eating habits to each of the Olympians in turn. The myths are the real ones, with the worst behaviour tactfully worded and loudly disapproved of.

- title: Daughter of the Deep
  author: Rick Riordan
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  reach: 3
  tags: [science-fiction, adventure, tense, fast-paced, friendship, school, middle-grade]
  places: [at sea]
  periods: [the present day]
  subjects: [the ocean, sea voyage, inventions, leadership, siblings]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Artemis Fowl by Eoin Colfer
    - Stormbreaker by Anthony Horowitz
    - Impossible Creatures by Katherine Rundell
    - The Explorer by Katherine Rundell
  blurb: Ana Dakkar is on the bus to her end-of-year sea trials when her marine academy slides into the Pacific. With a rival school in pursuit, she learns that Jules Verne was more or less reporting, and that Captain Nemo was family.

- title: The Tales of Beedle the Bard
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Los cuentos de Beedle el Bardo]
    de: [Die Märchen von Beedle dem Barden]
    fr: [Les Contes de Beedle le Barde]
    it: [Le fiabe di Beda il Bardo]
    pt: ["Os Contos de Beedle, o Bardo"]
  year: 2008
  pages: 128
  language: en
  reach: 5
  tags: [fantasy, short-stories, lighthearted, fast-paced, fairy-tale, magic, middle-grade]
  subjects: [fairy tales, wizards, witches, fable, footnotes]
  minAge: 9
  contentNotes: [death, gore, suicide]
  readAlikes:
    - Where the Mountain Meets the Moon by Grace Lin
    - The Wishing Spell by Chris Colfer
    - The Tale of Despereaux by Kate DiCamillo
    - The Girl Who Drank the Moon by Kelly Barnhill
    - Ella Enchanted by Gail Carson Levine
  blurb: Five bedtime stories that wizard children grow up on, including a hopping pot, a warlock's hairy heart and three brothers who meet Death on a bridge. Albus Dumbledore adds notes, and settles a few scores in them.

- title: Fantastic Beasts and Where to Find Them
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Animales fantásticos y dónde encontrarlos]
    de: [Phantastische Tierwesen und wo sie zu finden sind]
    fr: [Les Animaux fantastiques]
    it: ["Gli animali fantastici: dove trovarli"]
    pt: [Animais Fantásticos e Onde Habitam]
  year: 2001
  pages: 128
  language: en
  reach: 4
  tags: [fantasy, funny, lighthearted, fast-paced, magic, animals, middle-grade]
  subjects: [magical creatures, dragons, wizards, rich worldbuilding, footnotes]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Impossible Creatures by Katherine Rundell
    - The Field Guide by Holly Black
    - Fablehaven by Brandon Mull
    - How to Train Your Dragon by Cressida Cowell
    - The Demigod Files by Rick Riordan
  blurb: Newt Scamander's Hogwarts textbook lists the magical animals from Acromantula to Yeti, each with its Ministry danger rating. It is a reference book rather than a story, and clears up the matter of the Loch Ness Monster.

- title: Quidditch Through the Ages
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [Quidditch a través de los tiempos]
    de: [Quidditch im Wandel der Zeiten]
    fr: [Le Quidditch à travers les âges]
    it: [Il Quidditch attraverso i secoli]
    pt: [Quadribol Através dos Séculos]
  year: 2001
  pages: 112
  language: en
  reach: 4
  tags: [fantasy, funny, lighthearted, fast-paced, magic, sport, middle-grade]
  subjects: [sport, wizards, rich worldbuilding, parody]
  minAge: 9
  contentNotes: []
  readAlikes:
    - The Demigod Files by Rick Riordan
    - The Field Guide by Holly Black
    - How to Train Your Dragon by Cressida Cowell
    - Skandar and the Unicorn Thief by A.F. Steadman
    - Nevermoor by Jessica Townsend
  blurb: The Hogwarts library's history of the wizarding sport, from its beginnings on Queerditch Marsh to the modern league. It covers brooms, tactics, the origin of the Snitch and a few of the seven hundred ways to commit a foul.

- title: The Ickabog
  author: J.K. Rowling
  authorCountry: England
  otherTitles:
    es: [El ickabog]
    de: [Der Ickabog]
    fr: [L'Ickabog]
  year: 2020
  pages: 304
  language: en
  reach: 3
  tags: [fantasy, adventure, dark, hopeful, medium-paced, fairy-tale, friendship, middle-grade]
  places: [an invented world]
  subjects: [fairy tales, monsters, corruption, propaganda, courage]
  minAge: 8
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - The Girl Who Drank the Moon by Kelly Barnhill
    - The Tale of Despereaux by Kate DiCamillo
    - The BFG by Roald Dahl
    - A Boy Called Christmas by Matt Haig
    - The Bad Beginning by Lemony Snicket
  blurb: Cornucopia is famous for its pastries until a vain king has an accident in a marsh and his advisers blame a legendary monster. The lie requires a tax, then an army, then a dungeon, and two children set out to check the facts.

- title: A Boy Called Christmas
  author: Matt Haig
  authorCountry: England
  year: 2015
  pages: 272
  language: en
  series: Christmas
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, hopeful, fast-paced, magic, middle-grade]
  places: [Finland]
  subjects: [Christmas, winter, journey, elves and dwarves, kindness]
  minAge: 8
  contentNotes: [death, child-abuse]
  readAlikes:
    - The BFG by Roald Dahl
    - The Ickabog by J.K. Rowling
    - How the Grinch Stole Christmas! by Dr. Seuss
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
    - How to Train Your Dragon by Cressida Cowell
  blurb: Nikolas has had two presents in his life, and one was a turnip. When his father fails to return from the far north, he leaves his horrible aunt and follows with a mouse and a wounded reindeer, to find the elves in a very bad mood.

- title: Gangsta Granny
  author: David Walliams
  authorCountry: England
  otherTitles:
    es: [La abuela gánster]
    de: [Gangsta-Oma]
    it: [Nonna gangster]
    pt: [Vovó Vigarista]
  year: 2011
  pages: 304
  language: en
  reach: 4
  tags: [contemporary, adventure, funny, emotional, fast-paced, family, heist, middle-grade]
  places: [England]
  periods: [the present day]
  subjects: [grandparents, heist, slapstick, illustrated, unlikely friendship]
  minAge: 8
  contentNotes: [death, serious-illness]
  readAlikes:
    - George's Marvellous Medicine by Roald Dahl
    - The Twits by Roald Dahl
    - The Brilliant World of Tom Gates by Liz Pichon
    - Diary of a Wimpy Kid by Jeff Kinney
    - The 13-Storey Treehouse by Andy Griffiths
  blurb: Ben dreads Fridays at Granny's, which mean Scrabble and cabbage in every form. Then he finds diamonds in her biscuit tin. She has one ambition left, the Crown Jewels, and he happens to know a lot about plumbing.

- title: The 13-Storey Treehouse
  author: Andy Griffiths
  authorCountry: Australia
  alsoKnownAs:
    - The 13-Story Treehouse by Andy Griffiths
  year: 2011
  pages: 256
  language: en
  series: The Treehouse
  position: 1
  reach: 4
  tags: [adventure, fantasy, funny, lighthearted, fast-paced, friendship, middle-grade]
  subjects: [illustrated, absurd humour, slapstick, metafiction, friendship]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Adventures of Captain Underpants by Dav Pilkey
    - The Brilliant World of Tom Gates by Liz Pichon
    - Sideways Stories from Wayside School by Louis Sachar
    - Diary of a Wimpy Kid by Jeff Kinney
    - The Twits by Roald Dahl
  blurb: Andy and Terry live in a treehouse with a bowling alley, a shark tank and a marshmallow machine. Their book is due tomorrow and they have not started, because Terry has painted the neighbour's cat yellow and it has flown away.

- title: The Adventures of Captain Underpants
  author: Dav Pilkey
  authorCountry: United States
  otherTitles:
    es: [Las aventuras del Capitán Calzoncillos]
    pt: [As Aventuras do Capitão Cueca]
  year: 1997
  pages: 125
  language: en
  series: Captain Underpants
  position: 1
  reach: 4
  tags: [adventure, funny, lighthearted, fast-paced, school, friendship, middle-grade]
  places: [United States]
  subjects: [illustrated, superheroes, mischief, slapstick, comics, chapter book]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The 13-Storey Treehouse by Andy Griffiths
    - Diary of a Wimpy Kid by Jeff Kinney
    - Sideways Stories from Wayside School by Louis Sachar
    - The Twits by Roald Dahl
    - The Last Kids on Earth by Max Brallier
  blurb: George and Harold hypnotise their horrible head teacher into believing that he is the hero of their home-made comic. He promptly jumps out of the window in his pants and a curtain to fight crime, and somebody has to get him back.

- title: The Brilliant World of Tom Gates
  author: Liz Pichon
  authorCountry: England
  year: 2011
  pages: 256
  language: en
  series: Tom Gates
  position: 1
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, school, family, middle-grade]
  places: [England]
  periods: [the present day]
  subjects: [diary, illustrated, school life, siblings, mischief]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Diary of a Wimpy Kid by Jeff Kinney
    - The 13-Storey Treehouse by Andy Griffiths
    - Dork Diaries by Rachel Renée Russell
    - Gangsta Granny by David Walliams
    - The Adventures of Captain Underpants by Dav Pilkey
  blurb: Tom's exercise book is mostly doodles, excuses for missing homework and ways to annoy his sister Delia. This term he has been moved to the front of the class, and all he wants is a caramel wafer and tickets to see Dude3.

- title: Dork Diaries
  author: Rachel Renée Russell
  authorCountry: United States
  alsoKnownAs:
    - Tales from a Not-So-Fabulous Life by Rachel Renée Russell
  otherTitles:
    pt: [Diário de uma Garota Nada Popular]
  year: 2009
  pages: 282
  language: en
  series: Dork Diaries
  position: 1
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, school, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, fitting in, school life, female friendship]
  minAge: 9
  heat: none
  contentNotes: []
  readAlikes:
    - Diary of a Wimpy Kid by Jeff Kinney
    - The Brilliant World of Tom Gates by Liz Pichon
    - Are You There God? It's Me, Margaret by Judy Blume
    - Front Desk by Kelly Yang
    - Harriet the Spy by Louise Fitzhugh
  blurb: Nikki has a place at a private school because her father does its pest control, from a van with a giant cockroach on top. She asked for a phone and got a diary, in which she draws her feud with the girl at the next locker.

- title: Sideways Stories from Wayside School
  author: Louis Sachar
  authorCountry: United States
  year: 1978
  pages: 144
  language: en
  series: Wayside School
  position: 1
  reach: 4
  tags: [fantasy, short-stories, funny, strange, fast-paced, school, middle-grade]
  subjects: [school life, absurd humour, linked stories, teachers, wordplay]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The 13-Storey Treehouse by Andy Griffiths
    - The Phantom Tollbooth by Norton Juster
    - The Twits by Roald Dahl
    - Tales of a Fourth Grade Nothing by Judy Blume
    - Where the Sidewalk Ends by Shel Silverstein
  blurb: Wayside School was built thirty storeys high by mistake, with one classroom on each and no nineteenth. In the top class, a teacher turns children into apples and the new boy proves to be a dead rat in several raincoats.

- title: Frindle
  author: Andrew Clements
  authorCountry: United States
  year: 1996
  pages: 105
  language: en
  reach: 4
  tags: [contemporary, funny, inspiring, fast-paced, school, middle-grade]
  places: [New Hampshire]
  subjects: [language, teachers, school life, mischief, fame]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Tales of a Fourth Grade Nothing by Judy Blume
    - Ramona Quimby, Age 8 by Beverly Cleary
    - Escape from Mr. Lemoncello's Library by Chris Grabenstein
    - The Phantom Tollbooth by Norton Juster
    - Front Desk by Kelly Yang
  blurb: Told by his dictionary-loving teacher that people decide what words mean, Nick decides that a pen is a frindle. Mrs Granger hands out detentions by the hundred, the press arrives, and the word gets away from them both.

- title: The Last Kids on Earth
  author: Max Brallier
  authorCountry: United States
  year: 2015
  pages: 240
  language: en
  series: The Last Kids on Earth
  position: 1
  reach: 3
  tags: [post-apocalyptic, adventure, funny, fast-paced, friendship, survival, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [zombies, monsters, illustrated, found family, the end of the world]
  minAge: 8
  contentNotes: [violence, scary]
  readAlikes:
    - Diary of a Wimpy Kid by Jeff Kinney
    - The 13-Storey Treehouse by Andy Griffiths
    - The Adventures of Captain Underpants by Dav Pilkey
    - How to Train Your Dragon by Cressida Cowell
    - The Lightning Thief by Rick Riordan
  blurb: Six weeks into the monster apocalypse, foster kid Jack is living in a fortified treehouse and treating it all as a video game. He recruits his best friend and the school bully to rescue a girl who does not need rescuing.

- title: Murder Most Unladylike
  author: Robin Stevens
  authorCountry: England
  alsoKnownAs:
    - Murder Is Bad Manners by Robin Stevens
  year: 2014
  pages: 352
  language: en
  series: Murder Most Unladylike
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, cosy, twisty, fast-paced, detective, school, friendship, middle-grade]
  places: [England]
  periods: [the 1930s]
  subjects: [young detectives, boarding school, whodunit, female friendship, murder]
  minAge: 10
  contentNotes: [death, racism, suicide]
  readAlikes:
    - The Swifts by Beth Lincoln
    - The Westing Game by Ellen Raskin
    - Harriet the Spy by Louise Fitzhugh
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - Five on a Treasure Island by Enid Blyton
  blurb: It is 1934, and the Deepdean School Detective Society has so far solved the case of a missing tie. Then Hazel Wong finds the science mistress dead in the gym, and by the time she has fetched Daisy Wells the body has gone.

- title: Malamander
  author: Thomas Taylor
  authorCountry: England
  year: 2019
  pages: 304
  language: en
  series: The Legends of Eerie-on-Sea
  position: 1
  reach: 2
  tags: [fantasy, mystery, atmospheric, funny, fast-paced, friendship, middle-grade]
  places: [England]
  subjects: [seaside, hotel, monsters, young detectives, orphans, winter]
  minAge: 9
  contentNotes: [scary, violence]
  readAlikes:
    - Nevermoor by Jessica Townsend
    - The Bad Beginning by Lemony Snicket
    - The Swifts by Beth Lincoln
    - Small Spaces by Katherine Arden
    - The Field Guide by Holly Black
  blurb: Herbert Lemon runs lost property at the Grand Nautilus Hotel, where a girl climbs through his window and asks to be found. Her parents vanished from the beach twelve years ago, and something scaly is said to come ashore in winter.

- title: Escape from Mr. Lemoncello's Library
  author: Chris Grabenstein
  authorCountry: United States
  year: 2013
  pages: 304
  language: en
  series: Mr. Lemoncello's Library
  position: 1
  reach: 3
  tags: [mystery, adventure, lighthearted, twisty, fast-paced, books, friendship, middle-grade]
  places: [Ohio]
  periods: [the present day]
  subjects: [libraries, codes and puzzles, games, books and reading, tournament]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Charlie and the Chocolate Factory by Roald Dahl
    - The Mysterious Benedict Society by Trenton Lee Stewart
    - The Westing Game by Ellen Raskin
    - The Maze of Bones by Rick Riordan
    - From the Mixed-Up Files of Mrs. Basil E. Frankweiler by E.L. Konigsburg
  blurb: An eccentric games inventor builds his home town a library and invites a dozen twelve-year-olds to sleep over. In the morning the doors stay locked. Kyle is no reader, but the way out is hidden in the Dewey decimal system.

- title: The Wishing Spell
  author: Chris Colfer
  authorCountry: United States
  year: 2012
  pages: 438
  language: en
  series: The Land of Stories
  position: 1
  reach: 4
  tags: [fantasy, adventure, lighthearted, funny, fast-paced, fairy-tale, family, middle-grade]
  places: [an invented world]
  subjects: [fairy tales, portal fantasy, twins, quest, magical objects]
  minAge: 8
  contentNotes: [death, violence]
  readAlikes:
    - The School for Good and Evil by Soman Chainani
    - Ella Enchanted by Gail Carson Levine
    - Inkheart by Cornelia Funke
    - Keeper of the Lost Cities by Shannon Messenger
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
  blurb: Twins Alex and Conner fall into their grandmother's storybook, where Goldilocks is a wanted outlaw and Red Riding Hood has a kingdom. Getting home means collecting eight famous objects, and the Evil Queen has the same list.

- title: The School for Good and Evil
  author: Soman Chainani
  authorCountry: United States
  otherTitles:
    es: [La escuela del bien y del mal]
    pt: [A Escola do Bem e do Mal]
  year: 2013
  pages: 488
  language: en
  series: The School for Good and Evil
  position: 1
  reach: 4
  tags: [fantasy, adventure, funny, dark, medium-paced, fairy-tale, school, friendship, middle-grade]
  places: [an invented world]
  subjects: [magic school, fairy tales, female friendship, good and evil, princesses, witches]
  minAge: 10
  heat: none
  contentNotes: [violence, death, scary]
  readAlikes:
    - The Wishing Spell by Chris Colfer
    - Nevermoor by Jessica Townsend
    - Keeper of the Lost Cities by Shannon Messenger
    - Ella Enchanted by Gail Carson Levine
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
  blurb: Two children are stolen from the village every four years, one to be trained as a hero and one as a villain. Pink-clad Sophie and graveyard-dwelling Agatha are the obvious picks, and each is dropped into the wrong school.

- title: Magyk
  author: Angie Sage
  authorCountry: England
  year: 2005
  pages: 564
  language: en
  series: Septimus Heap
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, cosy, medium-paced, magic, family, middle-grade]
  places: [an invented world]
  subjects: [wizards, secret identity, princesses, on the run, family]
  minAge: 9
  contentNotes: [violence, death]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
    - Nevermoor by Jessica Townsend
    - Howl's Moving Castle by Diana Wynne Jones
    - Fablehaven by Brandon Mull
    - The Amulet of Samarkand by Jonathan Stroud
  blurb: On the night that their seventh son is pronounced dead, the Heaps find a baby girl in the snow. Ten years later an assassin comes for her, and the family flees to the marshes with a grand wizard and a silent soldier called Boy 412.

- title: Exile
  author: Shannon Messenger
  authorCountry: United States
  year: 2013
  pages: 576
  language: en
  series: Keeper of the Lost Cities
  position: 2
  reach: 3
  tags: [fantasy, adventure, emotional, twisty, fast-paced, magic, friendship, middle-grade]
  subjects: [elves and dwarves, psychic powers, magical creatures, secret societies, hidden magical world]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - Wundersmith by Jessica Townsend
    - Fablehaven by Brandon Mull
    - Amari and the Night Brothers by B.B. Alston
    - Skandar and the Unicorn Thief by A.F. Steadman
    - The School for Good and Evil by Soman Chainani
  blurb: Sophie finds a rare winged alicorn, who will listen only to her and never stops transmitting. Then a visit to the elves' deepest prison goes badly wrong for someone she loves, and her own telepathy seems to be failing.

- title: The Lost Heir
  author: Tui T. Sutherland
  authorCountry: United States
  year: 2013
  pages: 296
  language: en
  series: Wings of Fire
  position: 2
  reach: 3
  tags: [fantasy, adventure, tense, twisty, fast-paced, dragons, friendship, middle-grade]
  places: [an invented world]
  subjects: [dragons, prophecy, court intrigue, mothers and daughters]
  minAge: 9
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Into the Wild by Erin Hunter
    - How to Train Your Dragon by Cressida Cowell
    - Skandar and the Unicorn Thief by A.F. Steadman
    - Impossible Creatures by Katherine Rundell
    - Redwall by Brian Jacques
  blurb: Tsunami goes home to the Kingdom of the Sea and is welcomed as a long-lost princess, though her friends are shut in a cave. Someone has been killing the queen's heirs for years, and she has just joined the list.

- title: Amari and the Great Game
  author: B.B. Alston
  authorCountry: United States
  year: 2022
  pages: 432
  language: en
  series: Supernatural Investigations
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, tense, funny, fast-paced, magic, friendship, middle-grade]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [hidden magical world, tournament, forbidden magic, conspiracy, Black lives]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - Wundersmith by Jessica Townsend
    - Tristan Strong Punches a Hole in the Sky by Kwame Mbalia
    - Keeper of the Lost Cities by Shannon Messenger
    - The Sea of Monsters by Rick Riordan
    - Skandar and the Unicorn Thief by A.F. Steadman
  blurb: Time freezes, the supernatural government stays frozen, and magicians get the blame. Amari has to find the real culprit while competing in a secret contest for the magicians' crown, in which the loser forfeits their magic.

- title: The One and Only Bob
  author: Katherine Applegate
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  series: The One and Only
  position: 2
  reach: 3
  tags: [adventure, funny, emotional, fast-paced, animals, friendship, middle-grade]
  places: [United States]
  subjects: [dogs, animal narrator, disasters, forgiveness, friendship]
  minAge: 8
  contentNotes: [animal-death]
  readAlikes:
    - The Wild Robot by Peter Brown
    - Because of Winn-Dixie by Kate DiCamillo
    - Pax by Sara Pennypacker
    - A Rover's Story by Jasmine Warga
    - Shiloh by Phyllis Reynolds Naylor
  blurb: Bob, a small former stray, has a home now and is rather ashamed of how much he likes it. When a hurricane hits the sanctuary where Ivan and Ruby live, he hears a bark that he last heard as a puppy, and goes into the storm after it.

- title: The Third Wheel
  author: Jeff Kinney
  authorCountry: United States
  alsoKnownAs:
    - "Diary of a Wimpy Kid: The Third Wheel by Jeff Kinney"
  year: 2012
  pages: 224
  language: en
  series: Diary of a Wimpy Kid
  position: 7
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, school, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [diary, illustrated, school life, friendship, dating]
  minAge: 8
  heat: none
  contentNotes: []
  readAlikes:
    - Dork Diaries by Rachel Renée Russell
    - The Brilliant World of Tom Gates by Liz Pichon
    - The 13-Storey Treehouse by Andy Griffiths
    - Tales of a Fourth Grade Nothing by Judy Blume
    - The Last Kids on Earth by Max Brallier
  blurb: The Valentine's dance is coming and Greg has no date, while Uncle Gary has moved on to the sofa. He finally arranges to go with a girl by means of a plan that involves bringing Rowley along as well.

- title: The Time Paradox
  author: Eoin Colfer
  authorCountry: Ireland
  year: 2008
  pages: 391
  language: en
  series: Artemis Fowl
  position: 6
  reach: 3
  tags: [fantasy, science-fiction, adventure, funny, twisty, fast-paced, time-travel, middle-grade]
  places: [Ireland, Morocco]
  subjects: [time travel, genius, fae, antihero, extinction]
  minAge: 10
  contentNotes: [violence, serious-illness]
  readAlikes:
    - The Amulet of Samarkand by Jonathan Stroud
    - Stormbreaker by Anthony Horowitz
    - Skulduggery Pleasant by Derek Landy
    - The Alchemyst by Michael Scott
    - The Mysterious Benedict Society by Trenton Lee Stewart
  blurb: "Artemis's mother is dying, and the only cure comes from a lemur that is extinct because he sold the last one. He and Holly go back eight years to steal it from the most ruthless opponent yet: himself, aged ten."

- title: A Wind in the Door
  author: Madeleine L'Engle
  authorCountry: United States
  year: 1973
  pages: 211
  language: en
  series: Time Quintet
  position: 2
  reach: 3
  tags: [science-fiction, fantasy, classics, strange, reflective, medium-paced, family, middle-grade]
  subjects: [siblings, good and evil, angels, illness]
  minAge: 10
  contentNotes: [serious-illness]
  readAlikes:
    - When You Reach Me by Rebecca Stead
    - The Dark Is Rising by Susan Cooper
    - The Magician's Nephew by C.S. Lewis
    - Momo by Michael Ende
    - The Phantom Tollbooth by Norton Juster
  blurb: Charles Wallace says there are dragons in the vegetable garden, and he is getting paler by the day. To save him, Meg must travel inside one of his cells with a many-eyed cherubim and, harder still, find something to love in his head teacher.

- title: Roll of Thunder, Hear My Cry
  author: Mildred D. Taylor
  authorCountry: United States
  year: 1976
  pages: 276
  language: en
  reach: 4
  tags: [historical-fiction, classics, tense, emotional, medium-paced, race, family, middle-grade]
  places: [Mississippi]
  periods: [the Great Depression]
  subjects: [racism, Black lives, family, farming, courage]
  prizes: [Newbery Medal 1977]
  minAge: 11
  contentNotes: [racism, violence, death]
  readAlikes:
    - The Watsons Go to Birmingham – 1963 by Christopher Paul Curtis
    - Brown Girl Dreaming by Jacqueline Woodson
    - To Kill a Mockingbird by Harper Lee
    - Esperanza Rising by Pam Muñoz Ryan
    - Bud, Not Buddy by Christopher Paul Curtis
  blurb: The Logans are a Black family who own their land in 1933 Mississippi, and nine-year-old Cassie does not yet see why that matters. A year of cast-off schoolbooks, night riders and a boycott of the local shop teaches her.

- title: Bud, Not Buddy
  author: Christopher Paul Curtis
  authorCountry: United States
  otherTitles:
    es: ["Me llamo Bud, no Buddy"]
  year: 1999
  pages: 245
  language: en
  reach: 4
  tags: [historical-fiction, funny, hopeful, medium-paced, family, music, middle-grade]
  places: [Michigan]
  periods: [the Great Depression]
  subjects: [orphans, jazz, running away, Black lives, found family]
  prizes: [Newbery Medal 2000]
  minAge: 9
  contentNotes: [child-abuse, racism, death]
  readAlikes:
    - Holes by Louis Sachar
    - Maniac Magee by Jerry Spinelli
    - Esperanza Rising by Pam Muñoz Ryan
    - Roll of Thunder, Hear My Cry by Mildred D. Taylor
    - Because of Winn-Dixie by Kate DiCamillo
  blurb: Ten-year-old Bud leaves a bad foster home in 1936 with a suitcase and his own numbered rules for lying. His mother kept flyers for a jazz band, so he sets out to walk across Michigan and tell its leader that he has a son.

- title: The Watsons Go to Birmingham – 1963
  author: Christopher Paul Curtis
  authorCountry: United States
  year: 1995
  pages: 210
  language: en
  reach: 3
  tags: [historical-fiction, funny, emotional, medium-paced, family, race, middle-grade]
  places: [Michigan, Alabama]
  periods: [the 1960s]
  subjects: [civil rights, brothers, road trip, Black lives, family]
  minAge: 10
  contentNotes: [racism, violence, child-death]
  readAlikes:
    - Roll of Thunder, Hear My Cry by Mildred D. Taylor
    - Brown Girl Dreaming by Jacqueline Woodson
    - Ghost by Jason Reynolds
    - Maniac Magee by Jerry Spinelli
    - Holes by Louis Sachar
  blurb: Kenny's brother Byron has frozen his lips to a car mirror and gone on to worse, so the family drives south to leave him with Grandma. They arrive in Birmingham, Alabama, in the summer before a church is bombed.

- title: Maniac Magee
  author: Jerry Spinelli
  authorCountry: United States
  year: 1990
  pages: 184
  language: en
  reach: 4
  tags: [contemporary, hopeful, funny, fast-paced, race, found-family, middle-grade]
  places: [Pennsylvania]
  subjects: [orphans, racism, running, homelessness, found family]
  prizes: [Newbery Medal 1991]
  minAge: 9
  contentNotes: [racism, death]
  readAlikes:
    - Holes by Louis Sachar
    - Bud, Not Buddy by Christopher Paul Curtis
    - Ghost by Jason Reynolds
    - Wonder by R.J. Palacio
    - The Watsons Go to Birmingham – 1963 by Christopher Paul Curtis
  blurb: An orphan runs into Two Mills and becomes a legend who can untie any knot and hit any pitch. He sleeps in the buffalo pen and wants only an address, and is the one person unaware that the town has a Black end and a white end.

- title: Esperanza Rising
  author: Pam Muñoz Ryan
  authorCountry: United States
  otherTitles:
    es: [Esperanza renace]
  year: 2000
  pages: 262
  language: en
  reach: 4
  tags: [historical-fiction, hopeful, emotional, medium-paced, migration, class, family, middle-grade]
  places: [California, Mexico]
  periods: [the Great Depression]
  subjects: [immigration, Latino lives, starting over, farming, mothers and daughters]
  minAge: 9
  contentNotes: [death, racism, serious-illness]
  readAlikes:
    - Front Desk by Kelly Yang
    - Other Words for Home by Jasmine Warga
    - A Little Princess by Frances Hodgson Burnett
    - Roll of Thunder, Hear My Cry by Mildred D. Taylor
    - Bud, Not Buddy by Christopher Paul Curtis
  blurb: Esperanza has servants and silk dresses on a Mexican ranch until her father is killed. She and her mother flee to a Californian labour camp, where she does not know how to sweep a floor and the workers are talking of a strike.

- title: War Horse
  author: Michael Morpurgo
  authorCountry: England
  otherTitles:
    es: [Caballo de batalla]
    fr: [Cheval de guerre]
    pt: [Cavalo de Guerra]
  year: 1982
  pages: 192
  language: en
  reach: 4
  tags: [historical-fiction, emotional, sad, fast-paced, war, animals, middle-grade]
  places: [France, Devon]
  periods: [the First World War]
  subjects: [horses, animal narrator, soldiers, friendship, courage]
  minAge: 9
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Black Beauty by Anna Sewell
    - Pax by Sara Pennypacker
    - Goodnight Mister Tom by Michelle Magorian
    - The War That Saved My Life by Kimberly Brubaker Bradley
    - Number the Stars by Lois Lowry
  blurb: Joey is sold off a Devon farm to the cavalry in 1914, and Albert, too young to enlist, swears to find him. The horse tells how he charged machine guns, pulled ambulances for the Germans and came to stand in no man's land.

- title: Goodnight Mister Tom
  author: Michelle Magorian
  authorCountry: England
  alsoKnownAs:
    - Good Night, Mr. Tom by Michelle Magorian
  year: 1981
  pages: 358
  language: en
  reach: 4
  tags: [historical-fiction, emotional, hopeful, medium-paced, war, found-family, middle-grade]
  places: [England]
  periods: [the Second World War]
  subjects: [the home front, found family, village life, abuse, unlikely friendship]
  minAge: 11
  contentNotes: [child-abuse, child-death, death]
  readAlikes:
    - The War That Saved My Life by Kimberly Brubaker Bradley
    - War Horse by Michael Morpurgo
    - The Book Thief by Markus Zusak
    - Number the Stars by Lois Lowry
    - The Secret Garden by Frances Hodgson Burnett
  blurb: A bruised, terrified evacuee is billeted on a gruff old widower in 1939, with a belt packed for beating him. Tom puts it away, and Willie learns to read, draw and have friends. Then his mother writes to call him back to London.

- title: A Long Walk to Water
  author: Linda Sue Park
  authorCountry: United States
  year: 2010
  pages: 128
  language: en
  reach: 4
  tags: [historical-fiction, inspiring, sad, fast-paced, survival, war, migration, middle-grade]
  places: [Sudan]
  periods: [the 1980s, the present day]
  subjects: [refugees, survival, based on a true story, civil war, dual timeline]
  minAge: 10
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Refugee by Alan Gratz
    - Other Words for Home by Jasmine Warga
    - The Boy at the Back of the Class by Onjali Q. Raúf
    - Hatchet by Gary Paulsen
    - Number the Stars by Lois Lowry
  blurb: In 1985, eleven-year-old Salva runs from gunfire at his school in southern Sudan and keeps walking, through lion country and desert. In 2008, Nya spends eight hours a day fetching water, until strangers come to her village with a drill.

- title: Fish in a Tree
  author: Lynda Mullaly Hunt
  authorCountry: United States
  year: 2015
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, inspiring, hopeful, fast-paced, school, friendship, middle-grade]
  places: [United States]
  periods: [the present day]
  subjects: [neurodiversity, teachers, bullying, confidence, school life]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Wonder by R.J. Palacio
    - Out of My Mind by Sharon M. Draper
    - A Kind of Spark by Elle McNicoll
    - Front Desk by Kelly Yang
    - Frindle by Andrew Clements
  blurb: Ally has got through seven schools without anyone finding out that she can barely read, by causing trouble whenever she is asked to. Her new teacher declines to send her to the office, and starts asking how the letters look to her.

- title: Hoot
  author: Carl Hiaasen
  authorCountry: United States
  year: 2002
  pages: 292
  language: en
  reach: 4
  tags: [contemporary, mystery, funny, fast-paced, animals, friendship, middle-grade]
  places: [Florida]
  periods: [the present day]
  subjects: [the environment, birds, activism, bullying, mischief]
  minAge: 10
  contentNotes: [violence]
  readAlikes:
    - Holes by Louis Sachar
    - Maniac Magee by Jerry Spinelli
    - Frindle by Andrew Clements
    - The Last Bear by Hannah Gold
    - Because of Winn-Dixie by Kate DiCamillo
  blurb: With his face squashed against the school bus window by a bully, Roy sees a barefoot boy running. Someone is putting alligators in the portable toilets on the site of a new pancake house, and there are burrowing owls in the way of the bulldozers.

- title: Among the Hidden
  author: Margaret Peterson Haddix
  authorCountry: United States
  year: 1998
  pages: 153
  language: en
  series: Shadow Children
  position: 1
  reach: 3
  tags: [dystopian, science-fiction, tense, fast-paced, friendship, middle-grade]
  periods: [the future]
  subjects: [dystopia, loneliness, rebellion, surveillance, friendship]
  minAge: 10
  contentNotes: [death, child-death, violence]
  readAlikes:
    - The Giver by Lois Lowry
    - The City of Ember by Jeanne DuPrau
    - The Last Cuentista by Donna Barba Higuera
    - Number the Stars by Lois Lowry
    - Gregor the Overlander by Suzanne Collins
  blurb: Luke is a third child in a country that allows two, and since the woods were cut down he has not been let out of the attic. Through the vent he sees a face in a house where two children have already left for school.

- title: The Witch of Blackbird Pond
  author: Elizabeth George Speare
  authorCountry: United States
  year: 1958
  pages: 249
  language: en
  reach: 3
  tags: [historical-fiction, classics, atmospheric, hopeful, medium-paced, coming-of-age, friendship, middle-grade]
  places: [Connecticut]
  periods: [the 17th century]
  subjects: [witch trials, outsider, unlikely friendship, culture clash, first love]
  prizes: [Newbery Medal 1959]
  minAge: 10
  heat: none
  contentNotes: [racism, serious-illness]
  readAlikes:
    - Island of the Blue Dolphins by Scott O'Dell
    - Anne of Green Gables by L.M. Montgomery
    - Number the Stars by Lois Lowry
    - Little Women by Louisa May Alcott
    - A Kind of Spark by Elle McNicoll
  blurb: Kit arrives from Barbados in 1687 with seven trunks of dresses, and alarms her Puritan relations' neighbours by being able to swim. Her one comfort is an old Quaker woman by the pond. Then the town's children fall ill.

- title: Flipped
  author: Wendelin Van Draanen
  authorCountry: United States
  year: 2001
  pages: 212
  language: en
  reach: 3
  tags: [contemporary, romance, funny, lighthearted, fast-paced, coming-of-age, family, middle-grade]
  places: [United States]
  subjects: [first love, multiple viewpoints, neighbours, growing up, family]
  minAge: 10
  heat: none
  contentNotes: []
  readAlikes:
    - Wonder by R.J. Palacio
    - Are You There God? It's Me, Margaret by Judy Blume
    - When You Reach Me by Rebecca Stead
    - Walk Two Moons by Sharon Creech
    - Fish in a Tree by Lynda Mullaly Hunt
  blurb: Juli has adored Bryce since he moved in across the road, and he has been hiding from her for six years. After a felled sycamore and some discarded eggs, each starts to revise that opinion. They tell every incident in turn.

- title: Farmer Boy
  author: Laura Ingalls Wilder
  authorCountry: United States
  year: 1933
  pages: 372
  language: en
  series: Little House
  position: 3
  reach: 3
  tags: [classics, historical-fiction, cosy, slow-paced, family, animals, middle-grade]
  places: [New York State]
  periods: [the 19th century]
  subjects: [farming, horses, childhood, food, based on a true story]
  minAge: 8
  contentNotes: [violence, animal-death]
  readAlikes:
    - Charlotte's Web by E.B. White
    - Sarah, Plain and Tall by Patricia MacLachlan
    - My Side of the Mountain by Jean Craighead George
    - Heidi by Johanna Spyri
    - Danny the Champion of the World by Roald Dahl
  blurb: Almanzo Wilder, going on nine, cuts ice, shears sheep and grows a milk-fed pumpkin on his family's farm, between enormous meals. What he wants is a colt of his own, and Father does not think that he is ready.

- title: Dinosaurium
  author: Lily Murray
  year: 2017
  pages: 112
  language: en
  reach: 2
  tags: [non-fiction, science, informative, slow-paced, animals, middle-grade]
  periods: [prehistory]
  subjects: [dinosaurs, evolution, extinction, illustrated]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Enormous Egg by Oliver Butterworth
    - The Magic School Bus in the Time of the Dinosaurs by Joanna Cole
    - Dinosaurs Before Dark by Mary Pope Osborne
    - The Christmasaurus by Tom Fletcher
  blurb: A very large book laid out as a museum, with a gallery for each branch of the dinosaur family. Plates in the manner of old engravings face notes on how the animals lived and what their fossils show.

- title: The Enormous Egg
  author: Oliver Butterworth
  authorCountry: United States
  year: 1956
  pages: 192
  language: en
  reach: 2
  tags: [classics, funny, medium-paced, animals, middle-grade]
  places: [New Hampshire, Washington DC]
  subjects: [dinosaurs, farming, scientists, small town]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Dinosaurium by Lily Murray
    - The Magic School Bus in the Time of the Dinosaurs by Joanna Cole
    - The Christmasaurus by Tom Fletcher
    - Dinosaurs Before Dark by Mary Pope Osborne
  blurb: One of the Twitchells' hens lays an egg far too big for her, and six weeks later Nate has a triceratops. Uncle Beazley grows fast, and soon interests scientists, businessmen and a senator.

- title: Professor Astro Cat's Frontiers of Space
  author: Dominic Walliman
  coAuthors: [Ben Newman]
  authorCountry: England
  year: 2013
  pages: 96
  language: en
  reach: 2
  tags: [non-fiction, science, informative, lighthearted, fast-paced, space, middle-grade]
  places: [outer space]
  subjects: [astronomy, space exploration, science, illustrated]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Magic School Bus Lost in the Solar System by Joanna Cole
    - George's Secret Key to the Universe by Lucy Hawking
    - There's No Place Like Space! by Tish Rabe
    - A Rover's Story by Jasmine Warga
  blurb: A cat in a space helmet explains how stars are born, what the planets are made of and how rockets work. Each large page is designed like an old travel poster.

- title: George's Secret Key to the Universe
  author: Lucy Hawking
  coAuthors: [Stephen Hawking]
  authorCountry: England
  year: 2007
  pages: 304
  language: en
  series: George
  position: 1
  reach: 2
  tags: [science-fiction, adventure, informative, fast-paced, space, middle-grade]
  places: [outer space]
  subjects: [astronomy, space travel, physics, scientists, friendship]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
    - The Magic School Bus Lost in the Solar System by Joanna Cole
    - A Rover's Story by Jasmine Warga
    - Cosmic by Frank Cottrell-Boyce
  blurb: George follows his pig next door and finds a scientist whose computer can open a door into space. A ride on a comet and trouble with a black hole come with pages of real facts and photographs.

- title: Cosmic
  author: Frank Cottrell-Boyce
  authorCountry: England
  year: 2008
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, funny, fast-paced, space, family, middle-grade]
  places: [outer space, China]
  subjects: [space travel, fathers and sons, disguise, growing up]
  minAge: 9
  contentNotes: []
  readAlikes:
    - George's Secret Key to the Universe by Lucy Hawking
    - A Wrinkle in Time by Madeleine L'Engle
    - The Magic School Bus Lost in the Solar System by Joanna Cole
    - A Rover's Story by Jasmine Warga
  blurb: Liam is twelve, but so tall and stubbly that people take him for a grown man. He poses as a classmate's father to win a ride on a rocket, and is now the responsible adult somewhere near the moon.

- title: The Way Things Work
  author: David Macaulay
  authorCountry: United States
  year: 1988
  pages: 400
  language: en
  reach: 3
  tags: [non-fiction, technology, science, informative, funny, slow-paced, middle-grade]
  subjects: [engineering, inventions, physics, technology, illustrated]
  minAge: 9
  contentNotes: []
  readAlikes:
    - A Really Short History of Nearly Everything by Bill Bryson
    - Kay's Anatomy by Adam Kay
    - Blood, Bones and Body Bits by Nick Arnold
    - Animalium by Jenny Broom
  blurb: Levers, zips, engines and telescopes are drawn wide open and grouped by the principles that they share. The demonstrations are carried out on a patient woolly mammoth.

- title: Kay's Anatomy
  author: Adam Kay
  authorCountry: England
  year: 2020
  pages: 400
  language: en
  reach: 2
  tags: [non-fiction, science, funny, informative, fast-paced, middle-grade]
  subjects: [the human body, science, medicine, illustrated]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Blood, Bones and Body Bits by Nick Arnold
    - The Magic School Bus Inside the Human Body by Joanna Cole
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
    - Animalium by Jenny Broom
  blurb: A former doctor goes through the body organ by organ, lingering on whatever is most disgusting. Among the jokes are straight answers about germs, puberty and feeling anxious.

- title: Blood, Bones and Body Bits
  author: Nick Arnold
  authorCountry: England
  year: 1996
  pages: 128
  language: en
  reach: 2
  tags: [non-fiction, science, funny, informative, fast-paced, middle-grade]
  subjects: [the human body, science, history of science, illustrated]
  minAge: 8
  contentNotes: [gore]
  readAlikes:
    - Kay's Anatomy by Adam Kay
    - The Magic School Bus Inside the Human Body by Joanna Cole
    - A Really Short History of Nearly Everything by Bill Bryson
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
  blurb: This Horrible Science book explains your insides with the squishy parts left in. Cartoons and quizzes sit beside tales of what early doctors got up to.

- title: A Really Short History of Nearly Everything
  author: Bill Bryson
  authorCountry: United States
  year: 2008
  pages: 176
  language: en
  reach: 2
  tags: [non-fiction, science, informative, medium-paced, middle-grade]
  subjects: [science, history of science, cosmology, evolution, geology, illustrated]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Blood, Bones and Body Bits by Nick Arnold
    - Kay's Anatomy by Adam Kay
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
    - The Way Things Work by David Macaulay
  blurb: Bryson's tour of science is cut down and illustrated for children. It runs from the Big Bang to us, and asks how anyone managed to weigh the Earth or date a bone.

- title: Animalium
  author: Jenny Broom
  year: 2014
  pages: 112
  language: en
  reach: 2
  tags: [non-fiction, nature, science, informative, slow-paced, animals, middle-grade]
  subjects: [animals, nature, evolution, biology, illustrated]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Dinosaurium by Lily Murray
    - The Big Book of the Blue by Yuval Zommer
    - Actual Size by Steve Jenkins
    - A Really Short History of Nearly Everything by Bill Bryson
  blurb: A natural history museum in one tall book, whose galleries go from sponges to mammals. Detailed plates show how the creatures are related and where they live.

- title: Terrible Tudors
  author: Terry Deary
  coAuthors: [Neil Tonge]
  authorCountry: England
  year: 1993
  pages: 136
  language: en
  reach: 3
  tags: [non-fiction, history, funny, informative, fast-paced, middle-grade]
  places: [England]
  periods: [the Tudor era]
  subjects: [history, kings and queens, social history, illustrated]
  minAge: 8
  contentNotes: [violence, death, torture]
  readAlikes:
    - Awesome Egyptians by Terry Deary
    - Rotten Romans by Terry Deary
    - Vicious Vikings by Terry Deary
    - A Street Through Time by Anne Millard
  blurb: Horrible Histories visits the England of Henry VIII and Elizabeth I for its beheadings, dreadful cures and worse dinners. There are cartoons throughout, and questions for catching out a teacher.

- title: Awesome Egyptians
  author: Terry Deary
  coAuthors: [Peter Hepplewhite]
  authorCountry: England
  year: 1993
  pages: 136
  language: en
  reach: 3
  tags: [non-fiction, history, funny, informative, fast-paced, middle-grade]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [history, archaeology, Egyptian mythology, illustrated]
  minAge: 8
  contentNotes: [violence, death]
  readAlikes:
    - Terrible Tudors by Terry Deary
    - Rotten Romans by Terry Deary
    - Vicious Vikings by Terry Deary
    - Mummies Made in Egypt by Aliki
  blurb: Horrible Histories explains how to make a mummy, beginning with what to do about the brain. Pharaohs, pyramids, tomb robbers and hieroglyphs follow, in cartoons and quizzes.

- title: Rotten Romans
  author: Terry Deary
  authorCountry: England
  year: 1994
  pages: 136
  language: en
  reach: 3
  tags: [non-fiction, history, funny, informative, fast-paced, middle-grade]
  places: [Rome, England]
  periods: [Ancient Rome]
  subjects: [history, empire, soldiers, illustrated]
  minAge: 8
  contentNotes: [violence, death]
  readAlikes:
    - Terrible Tudors by Terry Deary
    - Awesome Egyptians by Terry Deary
    - Vicious Vikings by Terry Deary
    - A Little History of the World by E.H. Gombrich
  blurb: Horrible Histories looks at life in the Roman army, the nastiest emperors and the Britons who fought back. It also covers what Romans ate and what they thought was entertainment.

- title: Vicious Vikings
  author: Terry Deary
  authorCountry: England
  year: 1994
  pages: 136
  language: en
  reach: 2
  tags: [non-fiction, history, funny, informative, fast-paced, middle-grade]
  periods: [the Viking Age]
  subjects: [Vikings, history, Norse mythology, illustrated]
  minAge: 8
  contentNotes: [violence, death]
  readAlikes:
    - Terrible Tudors by Terry Deary
    - Awesome Egyptians by Terry Deary
    - Rotten Romans by Terry Deary
    - How to Train Your Dragon by Cressida Cowell
  blurb: Horrible Histories follows the longships to Britain and beyond. Raids, sagas, odd nicknames and unappetising meals are served with cartoons.

- title: A Little History of the World
  author: E.H. Gombrich
  authorCountry: Austria
  year: 1936
  pages: 288
  language: en
  reach: 3
  tags: [non-fiction, history, informative, reflective, medium-paced, translated, middle-grade]
  subjects: [world history, history, history of ideas, empire]
  minAge: 10
  contentNotes: [violence, death]
  readAlikes:
    - Rotten Romans by Terry Deary
    - Terrible Tudors by Terry Deary
    - Awesome Egyptians by Terry Deary
    - Vicious Vikings by Terry Deary
  blurb: The story of people, from the caves to the twentieth century, is told in forty short chapters as if to a child sitting nearby. There are few dates to learn, and a good deal about what it was all like.

- title: I Survived the Sinking of the Titanic, 1912
  author: Lauren Tarshis
  authorCountry: United States
  year: 2010
  pages: 112
  language: en
  series: I Survived
  position: 1
  reach: 3
  tags: [historical-fiction, adventure, tense, fast-paced, survival, middle-grade]
  places: [at sea]
  periods: [the 1910s]
  subjects: [shipwreck, survival, disasters, chapter book, history]
  minAge: 7
  contentNotes: [death, scary]
  readAlikes:
    - The Black Stallion by Walter Farley
    - Hatchet by Gary Paulsen
    - Number the Stars by Lois Lowry
    - Dinosaurs Before Dark by Mary Pope Osborne
  blurb: Ten-year-old George has explored every part of the great ship, including those where he is not allowed. On the night that it hits the ice, his little sister is not in her bed.

- title: "Little Leaders: Bold Women in Black History"
  author: Vashti Harrison
  authorCountry: United States
  year: 2017
  pages: 96
  language: en
  reach: 2
  tags: [biography, history, inspiring, informative, medium-paced, race, middle-grade]
  subjects: [real historical figures, Black lives, women's lives, civil rights, illustrated]
  minAge: 7
  contentNotes: [racism]
  readAlikes:
    - Good Night Stories for Rebel Girls by Elena Favilli
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
    - Martin's Big Words by Doreen Rappaport
    - Women in Science by Rachel Ignotofsky
  blurb: Forty Black women each have a page of life story and a gentle portrait. Some are as famous as Harriet Tubman, and others are chemists, pilots and artists who ought to be.

- title: Women in Science
  author: Rachel Ignotofsky
  authorCountry: United States
  year: 2016
  pages: 128
  language: en
  reach: 2
  tags: [biography, science, inspiring, informative, medium-paced, feminism, middle-grade]
  subjects: [scientists, history of science, real historical figures, forgotten women, illustrated]
  minAge: 9
  contentNotes: []
  readAlikes:
    - 'Little Leaders: Bold Women in Black History by Vashti Harrison'
    - Good Night Stories for Rebel Girls by Elena Favilli
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
  blurb: Fifty scientists, from Hypatia to Maryam Mirzakhani, each get a glowing portrait and a page on what they found out. The margins are crammed with doodled facts.

- title: Boy
  author: Roald Dahl
  authorCountry: Wales
  alsoKnownAs:
    - "Boy: Tales of Childhood by Roald Dahl"
  year: 1984
  pages: 176
  language: en
  reach: 3
  tags: [memoir, funny, fast-paced, school, middle-grade]
  places: [Wales, England, Norway]
  periods: [the 1920s, the 1930s]
  subjects: [childhood, boarding school, mischief, writers]
  minAge: 9
  contentNotes: [child-abuse, death, child-death]
  readAlikes:
    - Matilda by Roald Dahl
    - Danny the Champion of the World by Roald Dahl
    - Brown Girl Dreaming by Jacqueline Woodson
    - The Adventures of Tom Sawyer by Mark Twain
  blurb: Dahl remembers putting a dead mouse in a jar of gobstoppers, summers in Norway and testing chocolate for Cadbury's. He also remembers, stroke by stroke, the masters who caned him.

- title: D'Aulaires' Book of Greek Myths
  author: Ingri d'Aulaire
  coAuthors: [Edgar Parin d'Aulaire]
  authorCountry: United States
  year: 1962
  pages: 192
  language: en
  reach: 3
  tags: [classics, fantasy, informative, medium-paced, mythology, middle-grade]
  places: [Greece]
  subjects: [Greek mythology, gods, illustrated, retelling, monsters]
  minAge: 7
  contentNotes: [violence, death]
  readAlikes:
    - Greek Myths for Young Children by Marcia Williams
    - "Beasts of Olympus: Beast Keeper by Lucy Coats"
    - Who Let the Gods Out? by Maz Evans
    - Athena the Brain by Joan Holub
  blurb: Zeus and his family come first, then the lesser gods, then heroes such as Perseus, Heracles and Jason. The tellings are plain and clear, with large soft-coloured pictures.

- title: Who Let the Gods Out?
  author: Maz Evans
  authorCountry: England
  year: 2017
  language: en
  series: Who Let the Gods Out?
  position: 1
  reach: 2
  tags: [fantasy, funny, fast-paced, mythology, family, middle-grade]
  places: [England]
  subjects: [Greek mythology, gods, caring for a parent, quest]
  minAge: 8
  contentNotes: [serious-illness, violence]
  readAlikes:
    - Athena the Brain by Joan Holub
    - The Lightning Thief by Rick Riordan
    - "Beasts of Olympus: Beast Keeper by Lucy Coats"
    - D'Aulaires' Book of Greek Myths by Ingri d'Aulaire
  blurb: Elliot is secretly looking after his mother when a constellation crashes into their cowshed. After the two of them free a death daemon from under Stonehenge, they need the Olympians, who have retired.

- title: "Beasts of Olympus: Beast Keeper"
  author: Lucy Coats
  authorCountry: England
  year: 2015
  language: en
  series: Beasts of Olympus
  position: 1
  reach: 2
  tags: [fantasy, funny, fast-paced, mythology, animals, middle-grade]
  subjects: [Greek mythology, magical creatures, chapter book, gods]
  minAge: 7
  contentNotes: [violence]
  readAlikes:
    - D'Aulaires' Book of Greek Myths by Ingri d'Aulaire
    - Greek Myths for Young Children by Marcia Williams
    - Who Let the Gods Out? by Maz Evans
    - Athena the Brain by Joan Holub
  blurb: Demon's father turns out to be the god Pan, who gives him a job in the stables of Olympus. It means mucking out immortal beasts, and patching them up after Heracles has been by.

- title: Athena the Brain
  author: Joan Holub
  coAuthors: [Suzanne Williams]
  authorCountry: United States
  year: 2010
  language: en
  series: Goddess Girls
  position: 1
  reach: 2
  tags: [fantasy, lighthearted, fast-paced, mythology, school, friendship, middle-grade]
  subjects: [Greek mythology, gods, school life, friendship]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Who Let the Gods Out? by Maz Evans
    - "Beasts of Olympus: Beast Keeper by Lucy Coats"
    - The Lightning Thief by Rick Riordan
    - D'Aulaires' Book of Greek Myths by Ingri d'Aulaire
  blurb: Athena learns that Zeus is her father and is summoned to Mount Olympus Academy. She has new friends to make, a hero to steer for homework and Medusa for the class mean girl.

- title: The Crossover
  author: Kwame Alexander
  authorCountry: United States
  year: 2014
  pages: 240
  language: en
  reach: 3
  tags: [contemporary, poetry, emotional, medium-paced, sport, family, middle-grade]
  subjects: [basketball, novel in verse, twins, fathers and sons]
  prizes: [Newbery Medal 2015]
  minAge: 10
  contentNotes: [death, serious-illness]
  readAlikes:
    - Booked by Kwame Alexander
    - Ghost by Jason Reynolds
    - You Are a Champion by Marcus Rashford
    - Roller Girl by Victoria Jamieson
  blurb: Josh and his twin rule the school basketball court, coached by a father who was once a star. In quick, bouncing poems he tells of the season when his brother found a girlfriend and Dad would not see a doctor.

- title: Booked
  author: Kwame Alexander
  authorCountry: United States
  year: 2016
  pages: 320
  language: en
  reach: 2
  tags: [contemporary, poetry, emotional, funny, fast-paced, sport, family, middle-grade]
  subjects: [football, novel in verse, divorce, bullying, books and reading]
  minAge: 10
  contentNotes: []
  readAlikes:
    - The Crossover by Kwame Alexander
    - You Are a Champion by Marcus Rashford
    - The Boy in the Dress by David Walliams
    - The Kick Off by Dan Freedman
  blurb: Nick lives for football and resents the dictionary that his father makes him read. In the year that his parents separate, a rapping librarian and a girl called April make words look more useful.

- title: The Kick Off
  author: Dan Freedman
  authorCountry: England
  year: 2007
  language: en
  series: Jamie Johnson
  position: 1
  reach: 2
  tags: [contemporary, inspiring, medium-paced, sport, school, middle-grade]
  subjects: [football, school life, underdog, grandparents]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Boy in the Dress by David Walliams
    - You Are a Champion by Marcus Rashford
    - "Football School: Where Football Explains the World by Alex Bellos"
    - Booked by Kwame Alexander
  blurb: Jamie Johnson is desperate to get into the school team and prove what he can do on the wing. He has talent and a grandfather who knows the game, but a good deal to learn.

- title: "Football School: Where Football Explains the World"
  author: Alex Bellos
  coAuthors: [Ben Lyttleton]
  authorCountry: United Kingdom
  year: 2016
  language: en
  series: Football School
  position: 1
  reach: 2
  tags: [non-fiction, funny, informative, fast-paced, sport, middle-grade]
  subjects: [football, science, mathematics, illustrated]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Boy in the Dress by David Walliams
    - The Kick Off by Dan Freedman
    - You Are a Champion by Marcus Rashford
    - Frankie vs. the Pirate Pillagers by Frank Lampard
  blurb: At this school every lesson is about football. Biology covers when players go to the toilet, and maths, history and geography get the same treatment, with cartoons and quizzes.

- title: The Boy in the Dress
  author: David Walliams
  authorCountry: England
  year: 2008
  pages: 224
  language: en
  reach: 3
  tags: [contemporary, funny, hopeful, fast-paced, school, sport, middle-grade]
  places: [England]
  subjects: [fitting in, football, fashion, gender, friendship]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Smile by Raina Telgemeier
    - El Deafo by Cece Bell
    - New Kid by Jerry Craft
    - The Kick Off by Dan Freedman
  blurb: Dennis is his school's best striker, misses his mum and secretly loves Vogue. A friend persuades him to come to lessons in orange sequins, shortly before the cup final.

- title: You Are a Champion
  author: Marcus Rashford
  coAuthors: [Carl Anka]
  authorCountry: England
  year: 2021
  language: en
  reach: 2
  tags: [self-help, inspiring, medium-paced, sport, middle-grade]
  subjects: [confidence, football, resilience, success]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Roller Girl by Victoria Jamieson
    - The Kick Off by Dan Freedman
    - The Boy in the Dress by David Walliams
    - Booked by Kwame Alexander
  blurb: The England forward tells stories from his childhood and his career, and draws advice from each. It is about practising, coping with setbacks and using your voice.

- title: Misty of Chincoteague
  author: Marguerite Henry
  authorCountry: United States
  year: 1947
  pages: 176
  language: en
  series: Misty
  position: 1
  reach: 3
  tags: [classics, adventure, hopeful, medium-paced, animals, middle-grade]
  places: [Virginia]
  subjects: [horses, island, siblings, based on a true story]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Black Stallion by Walter Farley
    - King of the Wind by Marguerite Henry
    - Horse Crazy by Bonnie Bryant
    - Black Beauty by Anna Sewell
  blurb: Paul and Maureen save every cent to buy the Phantom, a wild mare who has never been caught in the yearly round-up. This year she has a foal to slow her down.

- title: The Black Stallion
  author: Walter Farley
  authorCountry: United States
  year: 1941
  pages: 240
  language: en
  series: The Black Stallion
  position: 1
  reach: 3
  tags: [classics, adventure, tense, fast-paced, animals, survival, middle-grade]
  subjects: [horses, shipwreck, survival, island, sport]
  minAge: 8
  contentNotes: [death, violence]
  readAlikes:
    - Misty of Chincoteague by Marguerite Henry
    - Horse Crazy by Bonnie Bryant
    - King of the Wind by Marguerite Henry
    - Black Beauty by Anna Sewell
  blurb: Alec and a savage black horse are the only survivors of a wreck, and keep each other alive on a bare island. Back in New York, an old trainer sees how fast the horse can run.

- title: King of the Wind
  author: Marguerite Henry
  authorCountry: United States
  year: 1948
  pages: 176
  language: en
  reach: 2
  tags: [historical-fiction, classics, emotional, medium-paced, animals, middle-grade]
  places: [Morocco, France, England]
  periods: [the 18th century]
  subjects: [horses, based on a true story, journey, friendship]
  prizes: [Newbery Medal 1949]
  minAge: 9
  contentNotes: [violence]
  readAlikes:
    - War Horse by Michael Morpurgo
    - Black Beauty by Anna Sewell
    - Misty of Chincoteague by Marguerite Henry
    - Horse Crazy by Bonnie Bryant
  blurb: A sultan sends a swift colt to the King of France, with a mute stable boy to care for him. They sink to hauling carts before anyone sees the worth of the Godolphin Arabian.

- title: Horse Crazy
  author: Bonnie Bryant
  authorCountry: United States
  year: 1988
  language: en
  series: The Saddle Club
  position: 1
  reach: 2
  tags: [contemporary, lighthearted, fast-paced, friendship, animals, middle-grade]
  subjects: [horses, friendship, female friendship, sport]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Black Stallion by Walter Farley
    - War Horse by Michael Morpurgo
    - Misty of Chincoteague by Marguerite Henry
    - King of the Wind by Marguerite Henry
  blurb: Carole and Stevie ride at Pine Hollow Stables, where Lisa is the new girl. Stevie must earn the money for an overnight trail ride, and the three end up as a club.

- title: Varjak Paw
  author: S.F. Said
  authorCountry: United Kingdom
  year: 2003
  pages: 256
  language: en
  series: Varjak Paw
  position: 1
  reach: 2
  tags: [fantasy, adventure, tense, fast-paced, animals, middle-grade]
  subjects: [cats, martial arts, talking animals, courage]
  minAge: 8
  contentNotes: [violence, scary, animal-death, death]
  readAlikes:
    - Into the Wild by Erin Hunter
    - Catwings by Ursula K. Le Guin
    - The Diary of a Killer Cat by Anne Fine
    - Old Possum's Book of Practical Cats by T.S. Eliot
  blurb: A pedigree kitten who has never been outside goes over the wall to find help for his family. In dreams an ancestor teaches him a martial art for cats, which he will need in the city.

- title: The Hundred and One Dalmatians
  author: Dodie Smith
  authorCountry: England
  year: 1956
  pages: 192
  language: en
  reach: 3
  tags: [classics, adventure, cosy, medium-paced, animals, middle-grade]
  places: [London, England]
  subjects: [dogs, rescue, kidnapping, talking animals]
  minAge: 8
  contentNotes: [scary]
  readAlikes:
    - Because of Winn-Dixie by Kate DiCamillo
    - Shiloh by Phyllis Reynolds Naylor
    - Lassie Come-Home by Eric Knight
    - The Incredible Journey by Sheila Burnford
  blurb: Fifteen puppies vanish soon after Cruella de Vil has admired their coats. Pongo and Missis send word by the Twilight Barking, and set out across wintry England to fetch them.

- title: Lassie Come-Home
  author: Eric Knight
  authorCountry: England
  year: 1940
  pages: 256
  language: en
  reach: 3
  tags: [classics, adventure, emotional, medium-paced, animals, middle-grade]
  places: [Yorkshire, Scotland]
  subjects: [dogs, journey, poverty, homecoming]
  minAge: 9
  contentNotes: [violence, animal-death]
  readAlikes:
    - The Incredible Journey by Sheila Burnford
    - The Hundred and One Dalmatians by Dodie Smith
    - Because of Winn-Dixie by Kate DiCamillo
    - Shiloh by Phyllis Reynolds Naylor
  blurb: With the pit closed, Joe's father has to sell their collie to a duke, who takes her to the north of Scotland. At four o'clock she still expects to be at the school gate, so she starts walking.

- title: The Incredible Journey
  author: Sheila Burnford
  authorCountry: Scotland
  year: 1961
  pages: 144
  language: en
  reach: 3
  tags: [classics, adventure, emotional, medium-paced, animals, survival, middle-grade]
  places: [Canada]
  subjects: [dogs, cats, journey, wilderness, survival]
  minAge: 9
  contentNotes: [violence, animal-death]
  readAlikes:
    - Lassie Come-Home by Eric Knight
    - The Hundred and One Dalmatians by Dodie Smith
    - Because of Winn-Dixie by Kate DiCamillo
    - Shiloh by Phyllis Reynolds Naylor
  blurb: A young Labrador, an old bull terrier and a Siamese cat set off for home through the forests of Ontario. None of them talks, and none would get there alone.

- title: The Mouse and the Motorcycle
  author: Beverly Cleary
  authorCountry: United States
  year: 1965
  pages: 160
  language: en
  series: Ralph S. Mouse
  position: 1
  reach: 3
  tags: [classics, adventure, lighthearted, fast-paced, animals, friendship, middle-grade]
  places: [California]
  subjects: [talking animals, vehicles, unlikely friendship, hotel]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Charlotte's Web by E.B. White
    - The Cricket in Times Square by George Selden
    - The Sheep-Pig by Dick King-Smith
    - Stuart Little by E.B. White
  blurb: Ralph lives behind the wall of a shabby hotel room, where a boy arrives with a toy motorcycle just his size. It goes if you make the noise.

- title: The Cricket in Times Square
  author: George Selden
  authorCountry: United States
  year: 1960
  pages: 144
  language: en
  reach: 2
  tags: [classics, cosy, medium-paced, animals, friendship, music, middle-grade]
  places: [New York City]
  subjects: [talking animals, insects, music, friendship]
  minAge: 7
  contentNotes: [racism]
  readAlikes:
    - Charlotte's Web by E.B. White
    - The Mouse and the Motorcycle by Beverly Cleary
    - The Sheep-Pig by Dick King-Smith
    - Frog and Toad Are Friends by Arnold Lobel
  blurb: Chester comes to New York by accident in a picnic basket, and is taken in at a failing news-stand in the subway. A mouse and a cat discover that he can play any tune he hears.

- title: Phoebe and Her Unicorn
  author: Dana Simpson
  authorCountry: United States
  year: 2014
  pages: 224
  language: en
  series: Phoebe and Her Unicorn
  position: 1
  reach: 2
  tags: [graphic-novel, fantasy, funny, fast-paced, friendship, middle-grade]
  subjects: [magical creatures, unlikely friendship, wishes, school life]
  minAge: 7
  contentNotes: []
  readAlikes:
    - "Beasts of Olympus: Beast Keeper by Lucy Coats"
    - The Magic Spell by Linda Chapman
    - Hilda and the Troll by Luke Pearson
    - The Field Guide by Holly Black
  blurb: Phoebe skims a stone, hits a unicorn in the face and is granted a wish. She asks for a best friend, and gets the magnificently vain Marigold Heavenly Nostrils.

- title: The Boy Who Grew Dragons
  author: Andy Shepherd
  authorCountry: England
  year: 2018
  pages: 224
  language: en
  series: The Boy Who Grew Dragons
  position: 1
  reach: 2
  tags: [fantasy, funny, cosy, fast-paced, dragons, family, middle-grade]
  subjects: [dragons, grandparents, gardening, friendship]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Rise of the Earth Dragon by Tracey West
    - How to Train Your Dragon by Cressida Cowell
    - Dragon Rider by Cornelia Funke
    - The Tea Dragon Society by K. O'Neill
  blurb: Tomas takes home an odd fruit from his grandad's garden, and it hatches. Flicker is small and lovely, but hard to keep secret when his droppings explode.

- title: Dragon Rider
  author: Cornelia Funke
  authorCountry: Germany
  year: 1997
  pages: 528
  language: en
  series: Dragon Rider
  position: 1
  reach: 3
  tags: [fantasy, adventure, hopeful, medium-paced, dragons, translated, middle-grade]
  subjects: [dragons, quest, magical creatures, orphans]
  minAge: 8
  contentNotes: [scary, violence]
  readAlikes:
    - How to Train Your Dragon by Cressida Cowell
    - The Boy Who Grew Dragons by Andy Shepherd
    - The Hobbit by J.R.R. Tolkien
    - The Tea Dragon Society by K. O'Neill
  blurb: People are about to flood the dragons' valley, so Firedrake flies for the Himalayas with a cross brownie and a homeless boy. A golden monster made for hunting dragons is following.

- title: Dealing with Dragons
  author: Patricia C. Wrede
  authorCountry: United States
  year: 1990
  pages: 224
  language: en
  series: Enchanted Forest Chronicles
  position: 1
  reach: 2
  tags: [fantasy, funny, fast-paced, dragons, fairy-tale, middle-grade]
  subjects: [dragons, princesses, strong heroine, wizards]
  minAge: 10
  contentNotes: []
  readAlikes:
    - Ella Enchanted by Gail Carson Levine
    - Howl's Moving Castle by Diana Wynne Jones
    - How to Train Your Dragon by Cressida Cowell
    - The Dragonet Prophecy by Tui T. Sutherland
  blurb: Forbidden fencing, Latin and cookery, Princess Cimorene runs off to keep house for a dragon. She is kept busy turning away rescuers and finding out what the wizards are up to.

- title: The Worst Witch
  author: Jill Murphy
  authorCountry: England
  year: 1974
  pages: 112
  language: en
  series: The Worst Witch
  position: 1
  reach: 3
  tags: [fantasy, classics, funny, fast-paced, witches, school, middle-grade]
  subjects: [witches, magic school, chapter book, cats, friendship]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Kiki's Delivery Service by Eiko Kadono
    - The Witches by Roald Dahl
    - Isadora Moon Goes to School by Harriet Muncaster
    - Bunnicula by Deborah Howe
  blurb: Mildred Hubble crashes her broomstick, gets the only tabby kitten and turns a classmate into a pig. After ruining the Halloween display she runs away, and stumbles on a plot against the school.

- title: Kiki's Delivery Service
  author: Eiko Kadono
  authorCountry: Japan
  year: 1985
  pages: 208
  language: en
  reach: 2
  tags: [fantasy, cosy, medium-paced, witches, translated, middle-grade]
  subjects: [witches, coming of age, cats, seaside]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Worst Witch by Jill Murphy
    - The Witches by Roald Dahl
    - Witch Hat Atelier, Vol. 1 by Kamome Shirahama
    - Bunnicula by Deborah Howe
  blurb: At thirteen a witch must leave home and make her living in a new town. Kiki's only magic is flying, so she and her cat start carrying parcels.

- title: Bunnicula
  author: Deborah Howe
  coAuthors: [James Howe]
  authorCountry: United States
  year: 1979
  pages: 112
  language: en
  series: Bunnicula
  position: 1
  reach: 3
  tags: [mystery, funny, fast-paced, animals, vampires, middle-grade]
  subjects: [vampires, animal narrator, dogs, cats, Halloween]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Worst Witch by Jill Murphy
    - Isadora Moon Goes to School by Harriet Muncaster
    - Kiki's Delivery Service by Eiko Kadono
    - The Witches by Roald Dahl
  blurb: The family bring home a rabbit that they found at a Dracula film, and the vegetables start turning white. Harold the dog reports on the cat's efforts to save the household.

- title: Welcome to Dead House
  author: R.L. Stine
  authorCountry: United States
  year: 1992
  pages: 128
  language: en
  series: Goosebumps
  position: 1
  reach: 3
  tags: [horror, tense, fast-paced, ghosts, middle-grade]
  subjects: [haunted house, ghosts, siblings, small town]
  minAge: 9
  contentNotes: [scary, death, animal-death, child-death]
  readAlikes:
    - Small Spaces by Katherine Arden
    - Coraline by Neil Gaiman
    - The Screaming Staircase by Jonathan Stroud
    - The Witches by Roald Dahl
  blurb: Amanda and Josh move to Dark Falls, where their dog growls at everyone and strange children appear on the stairs. The neighbours are very keen for them to stay for ever.

- title: The Best Christmas Pageant Ever
  author: Barbara Robinson
  authorCountry: United States
  alsoKnownAs:
    - The Worst Kids in the World by Barbara Robinson
  year: 1972
  pages: 112
  language: en
  series: The Herdmans
  position: 1
  reach: 3
  tags: [classics, funny, hopeful, fast-paced, middle-grade]
  subjects: [Christmas, mischief, Christianity, theatre, siblings]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Christmasaurus by Tom Fletcher
    - A Boy Called Christmas by Matt Haig
    - The Christmas Pig by J.K. Rowling
    - How the Grinch Stole Christmas! by Dr. Seuss
  blurb: The six dreadful Herdmans come to church for the snacks and seize every main part in the nativity play. They have never heard the story, and would like a word with Herod.

- title: The Christmasaurus
  author: Tom Fletcher
  authorCountry: England
  year: 2016
  language: en
  series: The Christmasaurus
  position: 1
  reach: 2
  tags: [fantasy, adventure, funny, fast-paced, friendship, middle-grade]
  subjects: [Christmas, dinosaurs, disability, bullying]
  minAge: 7
  contentNotes: [death, scary]
  readAlikes:
    - The Best Christmas Pageant Ever by Barbara Robinson
    - A Boy Called Christmas by Matt Haig
    - The Christmas Pig by J.K. Rowling
    - How the Grinch Stole Christmas! by Dr. Seuss
  blurb: William, who uses a wheelchair, asks Santa for a dinosaur, and by mistake gets the real one that the elves hatched. A hunter is close behind it.

- title: The Christmas Pig
  author: J.K. Rowling
  authorCountry: England
  year: 2021
  pages: 288
  language: en
  reach: 2
  tags: [fantasy, adventure, emotional, fast-paced, family, middle-grade]
  subjects: [Christmas, toys, quest, divorce]
  minAge: 8
  contentNotes: [scary]
  readAlikes:
    - A Boy Called Christmas by Matt Haig
    - The Christmasaurus by Tom Fletcher
    - The Best Christmas Pageant Ever by Barbara Robinson
  blurb: Jack's beloved toy pig is thrown from the car on Christmas Eve, and he wants nothing to do with the replacement. But the new pig offers to take him to search the Land of the Lost.

- title: The Iron Man
  author: Ted Hughes
  authorCountry: England
  alsoKnownAs:
    - The Iron Giant by Ted Hughes
  year: 1968
  language: en
  reach: 3
  tags: [science-fiction, classics, strange, atmospheric, medium-paced, middle-grade]
  subjects: [robots, unlikely friendship, dragons, fable]
  minAge: 7
  contentNotes: [scary]
  readAlikes:
    - "Hilo: The Boy Who Crashed to Earth by Judd Winick"
    - The Wild Robot by Peter Brown
    - Ricky Ricotta's Mighty Robot by Dav Pilkey
    - A Rover's Story by Jasmine Warga
  blurb: A metal giant falls off a cliff, puts himself together and starts eating the farmers' tractors. Hogarth traps him and is sorry, which is as well when something far larger lands on Australia.

- title: "Hilo: The Boy Who Crashed to Earth"
  author: Judd Winick
  authorCountry: United States
  year: 2015
  pages: 192
  language: en
  series: Hilo
  position: 1
  reach: 2
  tags: [graphic-novel, science-fiction, funny, fast-paced, friendship, middle-grade]
  subjects: [robots, friendship, superpowers, amnesia]
  minAge: 7
  contentNotes: [violence]
  readAlikes:
    - The Wild Robot by Peter Brown
    - The Iron Man by Ted Hughes
    - A Rover's Story by Jasmine Warga
    - Ricky Ricotta's Mighty Robot by Dav Pilkey
  blurb: D.J. thinks that he is good at nothing until a boy in silver underpants falls from the sky. Hilo cannot remember what he is, and giant robot insects have come after him.

- title: Encyclopedia Brown, Boy Detective
  author: Donald J. Sobol
  authorCountry: United States
  year: 1963
  pages: 112
  language: en
  series: Encyclopedia Brown
  position: 1
  reach: 3
  tags: [mystery, classics, lighthearted, fast-paced, detective, middle-grade]
  subjects: [young detectives, codes and puzzles, chapter book, small town]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Cam Jansen and the Mystery of the Stolen Diamonds by David A. Adler
    - The Absent Author by Ron Roy
    - The Secret of the Old Clock by Carolyn Keene
    - Emil and the Detectives by Erich Kästner
  blurb: The police chief's son solves cases at the dinner table, and for twenty-five cents a day in the garage. Each short story holds the clue that you need, and the answers are at the back.

- title: The Secret of the Old Clock
  author: Carolyn Keene
  authorCountry: United States
  year: 1930
  pages: 192
  language: en
  series: Nancy Drew
  position: 1
  reach: 3
  tags: [mystery, classics, lighthearted, fast-paced, detective, middle-grade]
  subjects: [young detectives, inheritance, amateur sleuth, strong heroine]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Emil and the Detectives by Erich Kästner
    - The Highland Falcon Thief by M.G. Leonard
    - Encyclopedia Brown, Boy Detective by Donald J. Sobol
    - High-Rise Mystery by Sharna Jackson
  blurb: A rich old man's money has gone to snobs instead of the people to whom he promised it. Nancy Drew gets into her blue car to look for a later will.

- title: Emil and the Detectives
  author: Erich Kästner
  authorCountry: Germany
  year: 1929
  pages: 224
  language: en
  reach: 3
  tags: [mystery, classics, adventure, lighthearted, fast-paced, translated, middle-grade]
  places: [Berlin]
  periods: [the 1920s]
  subjects: [young detectives, thieves, friendship, city life]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Highland Falcon Thief by M.G. Leonard
    - The Secret of the Old Clock by Carolyn Keene
    - Encyclopedia Brown, Boy Detective by Donald J. Sobol
    - Cam Jansen and the Mystery of the Stolen Diamonds by David A. Adler
  blurb: Emil falls asleep on the train and wakes without the money that was pinned in his pocket. He trails a man in a bowler hat across Berlin, gathering an army of local children.

- title: The London Eye Mystery
  author: Siobhan Dowd
  authorCountry: England
  year: 2007
  pages: 320
  language: en
  reach: 2
  tags: [mystery, twisty, medium-paced, family, detective, middle-grade]
  places: [London]
  subjects: [young detectives, missing persons, autism, siblings]
  minAge: 9
  contentNotes: []
  readAlikes:
    - High-Rise Mystery by Sharna Jackson
    - The Secret of the Old Clock by Carolyn Keene
    - The Highland Falcon Thief by M.G. Leonard
    - Murder Most Unladylike by Robin Stevens
  blurb: Ted and Kat watch their cousin get into a sealed pod on the London Eye, and he does not get out. Ted, whose brain runs on its own system, draws up a list of theories.

- title: The Highland Falcon Thief
  author: M.G. Leonard
  coAuthors: [Sam Sedgman]
  authorCountry: England
  year: 2020
  pages: 240
  language: en
  series: Adventures on Trains
  position: 1
  reach: 2
  tags: [mystery, adventure, lighthearted, fast-paced, detective, middle-grade]
  places: [Scotland, England]
  subjects: [trains, young detectives, thieves, whodunit]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Emil and the Detectives by Erich Kästner
    - The Secret of the Old Clock by Carolyn Keene
    - High-Rise Mystery by Sharna Jackson
    - The Railway Children by E. Nesbit
  blurb: Hal expects to be bored on the last journey of a royal steam train. Then jewels start to vanish, and he has a sketchbook full of suspects and a stowaway to help.

- title: High-Rise Mystery
  author: Sharna Jackson
  authorCountry: England
  year: 2019
  language: en
  series: High-Rise Mystery
  position: 1
  reach: 2
  tags: [mystery, funny, twisty, fast-paced, detective, middle-grade]
  places: [London]
  subjects: [young detectives, sisters, whodunit, murder]
  minAge: 9
  contentNotes: [death]
  readAlikes:
    - Murder Most Unladylike by Robin Stevens
    - The London Eye Mystery by Siobhan Dowd
    - The Highland Falcon Thief by M.G. Leonard
    - The Secret of the Old Clock by Carolyn Keene
  blurb: In a heatwave, Nik and Norva find their estate's art teacher dead among the bins. The sisters list motives and alibis, with more urgency once the police look at their father.

- title: InvestiGators
  author: John Patrick Green
  authorCountry: United States
  year: 2020
  pages: 208
  language: en
  series: InvestiGators
  position: 1
  reach: 3
  tags: [graphic-novel, mystery, funny, fast-paced, animals, middle-grade]
  subjects: [detectives, spies, wordplay, talking animals]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Bunny vs Monkey by Jamie Smart
    - Cat Kid Comic Club by Dav Pilkey
    - Dog Man by Dav Pilkey
    - The Bad Guys by Aaron Blabey
  blurb: Mango and Brash are alligator agents who wear gadget vests and travel by toilet. Their first case concerns a missing cupcake chef, and no pun is passed over.

- title: Bunny vs Monkey
  author: Jamie Smart
  authorCountry: England
  year: 2014
  language: en
  series: Bunny vs Monkey
  position: 1
  reach: 3
  tags: [graphic-novel, funny, fast-paced, animals, middle-grade]
  subjects: [slapstick, talking animals, inventions, forest]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Dog Man by Dav Pilkey
    - The Bad Guys by Aaron Blabey
    - The Adventures of Captain Underpants by Dav Pilkey
    - The Twits by Roald Dahl
  blurb: A monkey fired into space lands just over the hill, and claims the woods as his new planet. With a skunk to build his machines, he ends Bunny's quiet life.

- title: Cat Kid Comic Club
  author: Dav Pilkey
  authorCountry: United States
  year: 2020
  pages: 224
  language: en
  series: Cat Kid Comic Club
  position: 1
  reach: 3
  tags: [graphic-novel, funny, fast-paced, art, middle-grade]
  subjects: [comics, creativity, talking animals, siblings]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The Adventures of Captain Underpants by Dav Pilkey
    - InvestiGators by John Patrick Green
    - Bunny vs Monkey by Jamie Smart
    - Dog Man by Dav Pilkey
  blurb: Li'l Petey teaches twenty-one squabbling baby frogs to make comics, starting with how to fail. Their efforts are included, in pencil, clay and photographs.

- title: Kristy's Great Idea
  author: Ann M. Martin
  authorCountry: United States
  year: 1986
  pages: 160
  language: en
  series: The Baby-Sitters Club
  position: 1
  reach: 3
  tags: [contemporary, lighthearted, fast-paced, friendship, middle-grade]
  places: [Connecticut]
  subjects: [friendship, female friendship, entrepreneurship, divorce]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Horse Crazy by Bonnie Bryant
    - Real Friends by Shannon Hale
    - Smile by Raina Telgemeier
    - Clementine by Sara Pennypacker
  blurb: Kristy sees that parents would love to reach four babysitters with one call. The club copes with dogs, toddlers and a new member's secret, while Kristy resists her mother's boyfriend.

- title: Clementine
  author: Sara Pennypacker
  authorCountry: United States
  year: 2006
  pages: 136
  language: en
  series: Clementine
  position: 1
  reach: 2
  tags: [contemporary, funny, fast-paced, school, family, middle-grade]
  places: [Boston]
  subjects: [chapter book, mischief, school life, friendship]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Beezus and Ramona by Beverly Cleary
    - Ivy and Bean by Annie Barrows
    - Judy Moody by Megan McDonald
    - Dory Fantasmagory by Abby Hanlon
  blurb: Clementine was only helping when she cut off Margaret's hair, and again when she coloured her head. By the end of the week she fears that her parents would prefer just the easy child.

- title: You're a Bad Man, Mr Gum!
  author: Andy Stanton
  authorCountry: England
  year: 2006
  language: en
  series: Mr Gum
  position: 1
  reach: 2
  tags: [fantasy, funny, strange, fast-paced, middle-grade]
  subjects: [absurd humour, chapter book, dogs, wordplay]
  minAge: 7
  contentNotes: [violence]
  readAlikes:
    - The 13-Storey Treehouse by Andy Griffiths
    - Sideways Stories from Wayside School by Louis Sachar
    - Fortunately, the Milk by Neil Gaiman
    - Laugh-Out-Loud Jokes for Kids by Rob Elliott
  blurb: Filthy Mr Gum keeps his garden tidy only because a fairy hits him with a frying pan. When a huge dog keeps wrecking it he turns to poison, and a girl called Polly must stop him.

- title: "Big Nate: In a Class by Himself"
  author: Lincoln Peirce
  authorCountry: United States
  alsoKnownAs:
    - "Big Nate: The Boy with the Biggest Head in the World by Lincoln Peirce"
  year: 2010
  pages: 224
  language: en
  series: Big Nate
  position: 1
  reach: 3
  tags: [contemporary, funny, fast-paced, school, middle-grade]
  subjects: [school life, mischief, illustrated, comics]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Diary of a Wimpy Kid by Jeff Kinney
    - The Adventures of Captain Underpants by Dav Pilkey
    - New Kid by Jerry Craft
    - Smile by Raina Telgemeier
  blurb: A fortune cookie tells Nate that today he will surpass all others. He tries to make it come true in every lesson, and collects a detention in each.

- title: Fortunately, the Milk
  author: Neil Gaiman
  authorCountry: England
  year: 2013
  pages: 128
  language: en
  reach: 2
  tags: [science-fiction, funny, fast-paced, time-travel, family, middle-grade]
  subjects: [absurd humour, time travel, dinosaurs, pirates, illustrated]
  minAge: 7
  contentNotes: []
  readAlikes:
    - The 13-Storey Treehouse by Andy Griffiths
    - You're a Bad Man, Mr Gum! by Andy Stanton
    - Mr. Popper's Penguins by Richard Atwater
    - Laugh-Out-Loud Jokes for Kids by Rob Elliott
  blurb: Dad takes ages at the corner shop, and has an explanation. It involves aliens, pirates, a volcano god and a stegosaurus with a time-travelling balloon.

- title: Revolting Rhymes
  author: Roald Dahl
  authorCountry: Wales
  year: 1982
  pages: 48
  language: en
  reach: 3
  tags: [poetry, funny, fast-paced, fairy-tale, middle-grade]
  subjects: [fairy tales, retelling, rhyming story, dark comedy, illustrated]
  minAge: 7
  contentNotes: [violence, animal-death, death]
  readAlikes:
    - Old Possum's Book of Practical Cats by T.S. Eliot
    - The Wishing Spell by Chris Colfer
    - The True Story of the 3 Little Pigs! by Jon Scieszka
    - Ella Enchanted by Gail Carson Levine
  blurb: Six fairy tales are put right in galloping couplets. Cinderella goes off the prince, and Red Riding Hood is armed.

- title: Old Possum's Book of Practical Cats
  author: T.S. Eliot
  authorCountry: United States
  year: 1939
  language: en
  reach: 3
  tags: [poetry, classics, funny, fast-paced, animals, middle-grade]
  subjects: [cats, wordplay, rhyming story, mischief]
  minAge: 7
  contentNotes: [racism]
  readAlikes:
    - The Diary of a Killer Cat by Anne Fine
    - Where the Sidewalk Ends by Shel Silverstein
    - Revolting Rhymes by Roald Dahl
    - Varjak Paw by S.F. Said
  blurb: Macavity is never at the scene of the crime, and the night mail cannot leave without Skimbleshanks. These are the comic poems from which the musical was made.

- title: Love That Dog
  author: Sharon Creech
  authorCountry: United States
  year: 2001
  pages: 96
  language: en
  reach: 2
  tags: [poetry, contemporary, emotional, medium-paced, school, grief, middle-grade]
  subjects: [novel in verse, dogs, poets, grief, teachers]
  minAge: 8
  contentNotes: [animal-death]
  readAlikes:
    - The Crossover by Kwame Alexander
    - Because of Winn-Dixie by Kate DiCamillo
    - Dear Mr. Henshaw by Beverly Cleary
    - Booked by Kwame Alexander
  blurb: Jack tells his teacher, in short lines, that boys do not write poetry. Over a school year he works up to explaining about a blue car and a yellow dog.

- title: The Hundred Dresses
  author: Eleanor Estes
  authorCountry: United States
  year: 1944
  pages: 80
  language: en
  reach: 3
  tags: [classics, emotional, reflective, medium-paced, school, middle-grade]
  subjects: [bullying, kindness, poverty, guilt, chapter book]
  minAge: 7
  contentNotes: []
  readAlikes:
    - Each Kindness by Jacqueline Woodson
    - Wonder by R.J. Palacio
    - Blubber by Judy Blume
    - There's a Boy in the Girls' Bathroom by Louis Sachar
  blurb: Wanda wears the same faded dress every day and says that she has a hundred at home. Maddie stands by while the others make a game of it, and learns too late what Wanda meant.

- title: There's a Boy in the Girls' Bathroom
  author: Louis Sachar
  authorCountry: United States
  year: 1987
  pages: 192
  language: en
  reach: 2
  tags: [contemporary, funny, emotional, fast-paced, school, middle-grade]
  subjects: [friendship, bullying, school life, therapy]
  minAge: 9
  contentNotes: []
  readAlikes:
    - Harriet the Spy by Louise Fitzhugh
    - Wonder by R.J. Palacio
    - Blubber by Judy Blume
    - Fish in a Tree by Lynda Mullaly Hunt
  blurb: Bradley Chalkers lies, threatens and sits at the back, and talks only to his toy animals. The new school counsellor insists on liking him.

- title: Blubber
  author: Judy Blume
  authorCountry: United States
  year: 1974
  pages: 160
  language: en
  reach: 2
  tags: [contemporary, emotional, medium-paced, school, middle-grade]
  subjects: [bullying, school life, toxic friendship, body image]
  minAge: 9
  contentNotes: [racism]
  readAlikes:
    - There's a Boy in the Girls' Bathroom by Louis Sachar
    - Wonder by R.J. Palacio
    - Fish in a Tree by Lynda Mullaly Hunt
    - The Hundred Dresses by Eleanor Estes
  blurb: After Linda gives a talk on whales, the class has a name for her, and Jill joins in. She finds out how quickly it can be someone else's turn.

- title: The Suitcase Kid
  author: Jacqueline Wilson
  authorCountry: England
  year: 1992
  pages: 160
  language: en
  reach: 2
  tags: [contemporary, emotional, funny, fast-paced, family, middle-grade]
  places: [England]
  subjects: [divorce, family, siblings, toys]
  minAge: 8
  contentNotes: []
  readAlikes:
    - Dear Mr. Henshaw by Beverly Cleary
    - Kristy's Great Idea by Ann M. Martin
    - The Story of Tracy Beaker by Jacqueline Wilson
    - Tales of a Fourth Grade Nothing by Judy Blume
  blurb: Andy spends one week with Mum's new family and the next with Dad's, and has no room of her own in either. She and her toy rabbit, Radish, want to go back to Mulberry Cottage.

- title: Dear Mr. Henshaw
  author: Beverly Cleary
  authorCountry: United States
  year: 1983
  pages: 136
  language: en
  reach: 3
  tags: [contemporary, emotional, medium-paced, family, middle-grade]
  places: [California]
  subjects: [divorce, told in letters, fathers and sons, writers]
  prizes: [Newbery Medal 1984]
  minAge: 8
  contentNotes: []
  readAlikes:
    - The Suitcase Kid by Jacqueline Wilson
    - Kristy's Great Idea by Ann M. Martin
    - The Story of Tracy Beaker by Jacqueline Wilson
    - Tales of a Fourth Grade Nothing by Judy Blume
  blurb: Leigh writes to his favourite author and is annoyed to get ten questions back. Answering them brings out the divorce, the lorry-driving father who forgets to ring and the thief who raids his lunch.

- title: The Story of Tracy Beaker
  author: Jacqueline Wilson
  authorCountry: England
  year: 1991
  language: en
  series: Tracy Beaker
  position: 1
  reach: 3
  tags: [contemporary, funny, emotional, fast-paced, family, middle-grade]
  places: [England]
  subjects: [foster care, diary, child narrator, mothers and daughters]
  minAge: 8
  contentNotes: [child-abuse]
  readAlikes:
    - The Suitcase Kid by Jacqueline Wilson
    - Tales of a Fourth Grade Nothing by Judy Blume
    - Dear Mr. Henshaw by Beverly Cleary
    - Kristy's Great Idea by Ann M. Martin
  blurb: Tracy is ten, lives in a children's home and never cries, though she does get hay fever. While she waits for her glamorous mother to come, she sets her sights on a visiting writer.
