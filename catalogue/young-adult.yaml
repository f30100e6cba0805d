- title: The Hunger Games
  author: Suzanne Collins
  authorCountry: United States
  otherTitles:
    es: [Los juegos del hambre]
    de: ["Die Tribute von Panem: Tödliche Spiele"]
    fr: [Hunger Games]
    it: [Hunger Games]
    pt: [Jogos Vorazes, Os Jogos da Fome]
  year: 2008
  pages: 374
  language: en
  series: The Hunger Games
  position: 1
  reach: 5
  tags: [dystopian, science-fiction, tense, dark, fast-paced, survival, class, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [deadly games, dystopia, survival, reality television, dictatorship, strong heroine, love triangle, inequality]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, addiction]
  readAlikes:
    - Divergent by Veronica Roth
    - The Maze Runner by James Dashner
    - Red Rising by Pierce Brown
    - Scythe by Neal Shusterman
  blurb: When her little sister's name is drawn, Katniss Everdeen takes her place in a televised fight to the death. She can hunt, but staying alive will also mean giving the cameras a love story.

- title: Catching Fire
  author: Suzanne Collins
  authorCountry: United States
  otherTitles:
    es: [En llamas]
    de: ["Die Tribute von Panem: Gefährliche Liebe"]
    fr: [L'Embrasement]
    it: [La ragazza di fuoco]
    pt: [Em Chamas]
  year: 2009
  pages: 391
  language: en
  series: The Hunger Games
  position: 2
  reach: 5
  tags: [dystopian, science-fiction, tense, twisty, fast-paced, survival, class, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [deadly games, dystopia, rebellion, dictatorship, survival, love triangle, propaganda]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death, addiction]
  readAlikes:
    - Divergent by Veronica Roth
    - Legend by Marie Lu
    - Red Rising by Pierce Brown
    - An Ember in the Ashes by Sabaa Tahir
  blurb: The districts have read defiance into what Katniss did, and President Snow calls in person to tell her to fix it. As unrest spreads along the victory tour, the Capitol prepares a special anniversary Games.

- title: Mockingjay
  author: Suzanne Collins
  authorCountry: United States
  otherTitles:
    es: [Sinsajo]
    de: ["Die Tribute von Panem: Flammender Zorn"]
    fr: [La Révolte]
    it: [Il canto della rivolta]
    pt: [A Esperança, A Revolta]
  year: 2010
  pages: 390
  language: en
  series: The Hunger Games
  position: 3
  reach: 5
  tags: [dystopian, science-fiction, dark, sad, fast-paced, war, survival, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [revolution, dystopia, propaganda, civil war, trauma, dictatorship, love triangle]
  minAge: 13
  heat: none
  contentNotes: [sexual-violence, violence, torture, death, child-death, suicide, addiction]
  readAlikes:
    - Divergent by Veronica Roth
    - Legend by Marie Lu
    - Red Rising by Pierce Brown
    - The Knife of Never Letting Go by Patrick Ness
  blurb: Panem is at war and the rebels want Katniss as their emblem, costumed and scripted like before. Shattered and suspicious of both sides, she agrees on conditions, one of which concerns who gets to kill Snow.

- title: The Ballad of Songbirds and Snakes
  author: Suzanne Collins
  authorCountry: United States
  otherTitles:
    es: [Balada de pájaros cantores y serpientes]
    de: ["Die Tribute von Panem X: Das Lied von Vogel und Schlange"]
    fr: [La Ballade du serpent et de l'oiseau chanteur]
    it: [Ballata dell'usignolo e del serpente]
    pt: [A Cantiga dos Pássaros e das Serpentes]
  year: 2020
  pages: 517
  language: en
  series: The Hunger Games
  position: 0
  reach: 5
  tags: [dystopian, science-fiction, dark, tense, medium-paced, class, music, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [villain's view, deadly games, dystopia, ambition, power, betrayal, aftermath of war, music]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death, child-death, addiction]
  readAlikes:
    - Scythe by Neal Shusterman
    - Red Rising by Pierce Brown
    - The Grace Year by Kim Liggett
    - Legend by Marie Lu
  blurb: Coriolanus Snow is eighteen, charming and secretly living on cabbage. His one chance of restoring the family name is to mentor a winner in the tenth Hunger Games, and he has been given a singer from District 12.

- title: Sunrise on the Reaping
  author: Suzanne Collins
  authorCountry: United States
  otherTitles:
    es: [Amanecer en la cosecha]
    de: ["Die Tribute von Panem L: Der Tag bricht an"]
    fr: [Lever de soleil sur la moisson]
    it: [L'alba sulla mietitura]
    pt: [Amanhecer na Colheita]
  year: 2025
  pages: 387
  language: en
  series: The Hunger Games
  position: 0.5
  reach: 5
  tags: [dystopian, science-fiction, sad, tense, fast-paced, survival, grief, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [deadly games, dystopia, propaganda, rebellion, grief, survival, tragedy]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, child-death, addiction]
  readAlikes:
    - Scythe by Neal Shusterman
    - Red Rising by Pierce Brown
    - The Grace Year by Kim Liggett
    - Divergent by Veronica Roth
  blurb: The fiftieth Games demand twice the usual tributes, and reaping day is Haymitch Abernathy's sixteenth birthday. Torn from the girl he loves, he enters a poisonously pretty arena resolved that the Capitol will not get to tell his story.

- title: Six of Crows
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [Seis de cuervos]
    de: [Das Lied der Krähen]
    fr: [Six of Crows]
    it: [Sei di corvi]
    pt: ["Six of Crows: Sangue e Mentiras"]
  year: 2015
  pages: 465
  language: en
  series: Six of Crows
  position: 1
  reach: 5
  tags: [fantasy, adventure, twisty, dark, fast-paced, heist, found-family, young-adult]
  places: [an invented world]
  subjects: [heist, found family, thieves, morally grey hero, ensemble cast, organised crime, slow burn, banter]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, gore, torture, death, addiction]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Gilded Wolves by Roshani Chokshi
    - A Darker Shade of Magic by V.E. Schwab
  blurb: Kaz Brekker is offered a fortune to break a chemist out of a prison nobody has ever breached. He picks five damaged young specialists from the slums of Ketterdam, at least two of whom want to kill each other.

- title: Crooked Kingdom
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [Reino de ladrones]
    de: [Das Gold der Krähen]
    fr: [La Cité corrompue]
    it: [Il regno corrotto]
  year: 2016
  pages: 536
  language: en
  series: Six of Crows
  position: 2
  reach: 4
  tags: [fantasy, adventure, twisty, emotional, fast-paced, heist, found-family, young-adult]
  places: [an invented world]
  subjects: [heist, con artists, found family, revenge, morally grey hero, ensemble cast, slow burn]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, addiction]
  readAlikes:
    - The Lies of Locke Lamora by Scott Lynch
    - "Mistborn: The Final Empire by Brandon Sanderson"
    - The Gilded Wolves by Roshani Chokshi
    - Foundryside by Robert Jackson Bennett
  blurb: Cheated, hunted and short of friends, the crew goes to ground in a Ketterdam cemetery. Every power in the world is converging on the city, and Kaz proposes to beat them all using the stock market and an auction.

- title: The Cruel Prince
  author: Holly Black
  authorCountry: United States
  otherTitles:
    es: [El príncipe cruel]
    de: [Elfenkrone]
    fr: [Le Prince cruel]
    it: [Il principe crudele]
    pt: [O Príncipe Cruel]
  year: 2018
  pages: 370
  language: en
  series: The Folk of the Air
  position: 1
  reach: 5
  tags: [fantasy, romantasy, dark, twisty, fast-paced, court-intrigue, enemies-to-lovers, young-adult]
  places: [Faerie]
  subjects: [fae, enemies to lovers, court intrigue, succession struggle, morally grey hero, bullying, sisters, ambition]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death, suicide]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Once Upon a Broken Heart by Stephanie Garber
    - Six of Crows by Leigh Bardugo
    - An Enchantment of Ravens by Margaret Rogerson
  blurb: "Jude was raised in Faerie by the general who murdered her parents. Mortal and despised, above all by Prince Cardan, she has one advantage over the Folk as the succession nears: she can lie."

- title: The Wicked King
  author: Holly Black
  authorCountry: United States
  otherTitles:
    es: [El rey malvado]
    de: [Elfenkönig]
    fr: [Le Roi maléfique]
    it: [Il re malvagio]
    pt: [O Rei Perverso]
  year: 2019
  pages: 336
  language: en
  series: The Folk of the Air
  position: 2
  reach: 4
  tags: [fantasy, romantasy, twisty, tense, fast-paced, court-intrigue, enemies-to-lovers, young-adult]
  places: [Faerie]
  subjects: [fae, enemies to lovers, court intrigue, power, betrayal, morally grey hero, twist ending]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Once Upon a Broken Heart by Stephanie Garber
    - The Shadows Between Us by Tricia Levenseller
    - Six of Crows by Leigh Bardugo
  blurb: Jude has power now, for a year and a day, and hardly dares sleep. The Undersea is threatening war, somebody close has already betrayed her, and Cardan obeys orders in the most infuriating ways he can devise.

- title: The Queen of Nothing
  author: Holly Black
  authorCountry: United States
  otherTitles:
    es: [La reina de nada]
    de: [Elfenthron]
    fr: [La Reine sans royaume]
    it: [La regina del nulla]
    pt: [A Rainha do Nada]
  year: 2019
  pages: 300
  language: en
  series: The Folk of the Air
  position: 3
  reach: 4
  tags: [fantasy, romantasy, twisty, emotional, fast-paced, court-intrigue, enemies-to-lovers, young-adult]
  places: [Faerie]
  subjects: [fae, enemies to lovers, court intrigue, curses, exile, twins, strong heroine]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Once Upon a Broken Heart by Stephanie Garber
    - The Shadows Between Us by Tricia Levenseller
    - Powerless by Lauren Roberts
  blurb: Jude is nursing her grievances and taking odd jobs when her twin arrives to beg a dangerous favour. It takes her back into an Elfhame on the edge of civil war, where an old prophecy is coming due.

- title: Divine Rivals
  author: Rebecca Ross
  authorCountry: United States
  otherTitles:
    es: [Rivales divinos]
    pt: [Divinos Rivais]
  year: 2023
  pages: 357
  language: en
  series: Letters of Enchantment
  position: 1
  reach: 4
  tags: [romantasy, fantasy, emotional, atmospheric, medium-paced, war, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [rivals to lovers, journalists, told in letters, gods, magical objects, women in war, secret identity]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - A Study in Drowning by Ava Reid
    - Strange the Dreamer by Laini Taylor
    - This Is How You Lose the Time War by Amal El-Mohtar
  blurb: Iris types letters to her brother, missing in a war between gods, and slips them under her wardrobe door. Someone starts answering. She has no idea it is the insufferable colleague competing with her for a newspaper column.

- title: Powerless
  author: Lauren Roberts
  authorCountry: United States
  year: 2023
  pages: 523
  language: en
  series: The Powerless Trilogy
  position: 1
  reach: 5
  tags: [romantasy, fantasy, tense, fast-paced, enemies-to-lovers, survival, class, young-adult]
  places: [an invented world]
  subjects: [enemies to lovers, deadly games, forbidden love, superpowers, banter, thieves, love triangle]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture, death]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - The Hunger Games by Suzanne Collins
    - Fourth Wing by Rebecca Yarros
    - Shatter Me by Tahereh Mafi
  blurb: In a kingdom that kills those born without powers, Paedyn survives by picking pockets and faking psychic gifts. Then she saves the prince trained to hunt her kind, and is rewarded with a place in the deadly Purging Trials.

- title: A Good Girl's Guide to Murder
  author: Holly Jackson
  authorCountry: England
  otherTitles:
    es: [Asesinato para principiantes]
    de: [A Good Girl's Guide to Murder]
    fr: [Meurtre mode d'emploi]
    it: [Come uccidono le brave ragazze]
    pt: [Manual de Assassinato para Boas Garotas]
  year: 2019
  pages: 433
  language: en
  series: A Good Girl's Guide to Murder
  position: 1
  reach: 5
  tags: [mystery, thriller, twisty, tense, fast-paced, detective, small-town, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [young detectives, cold case, murder, small town, told in documents, missing persons, whodunit]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, death, animal-death, suicide, racism]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - Truly Devious by Maureen Johnson
    - The Inheritance Games by Jennifer Lynn Barnes
    - Sadie by Courtney Summers
  blurb: Everyone in Little Kilton knows Sal Singh killed Andie Bell five years ago. Pip chooses the case for her school project, teams up with Sal's brother, and soon receives a note advising her to stop digging.

- title: The Inheritance Games
  author: Jennifer Lynn Barnes
  authorCountry: United States
  otherTitles:
    es: [Una herencia en juego]
    de: [The Inheritance Games]
    fr: [Inheritance Games]
    pt: [Jogos de Herança]
  year: 2020
  pages: 376
  language: en
  series: The Inheritance Games
  position: 1
  reach: 5
  tags: [mystery, thriller, twisty, fast-paced, family, class, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [inheritance, codes and puzzles, the very rich, love triangle, family secrets, rags to riches, brothers]
  minAge: 13
  heat: none
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Truly Devious by Maureen Johnson
    - The Westing Game by Ellen Raskin
    - We Were Liars by E. Lockhart
  blurb: A Texas billionaire Avery has never met leaves her nearly everything. To keep it she must spend a year in his mansion of riddles and secret passages, alongside the four grandsons he has just disinherited.

- title: The Hate U Give
  author: Angie Thomas
  authorCountry: United States
  otherTitles:
    es: [El odio que das]
    de: [The Hate U Give]
    fr: ["The Hate U Give: La haine qu'on donne"]
    pt: [O Ódio que Você Semeia]
  year: 2017
  pages: 444
  language: en
  series: The Hate U Give
  position: 1
  reach: 5
  tags: [contemporary, emotional, inspiring, medium-paced, race, family, coming-of-age, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [racism, policing, Black lives, activism, justice, grief, community, high school]
  minAge: 14
  contentNotes: [domestic-abuse, violence, death, child-death, addiction, racism]
  readAlikes:
    - Dear Martin by Nic Stone
    - Long Way Down by Jason Reynolds
    - The Poet X by Elizabeth Acevedo
    - Noughts & Crosses by Malorie Blackman
  blurb: Starr keeps her poor Black neighbourhood and her mostly white school carefully apart. Then she is the only witness when a police officer shoots her childhood friend, and both speaking and staying silent could cost her family dearly.

- title: The Fault in Our Stars
  author: John Green
  authorCountry: United States
  otherTitles:
    es: [Bajo la misma estrella]
    de: [Das Schicksal ist ein mieser Verräter]
    fr: [Nos étoiles contraires]
    it: [Colpa delle stelle]
    pt: [A Culpa é das Estrelas]
  year: 2012
  pages: 313
  language: en
  reach: 5
  tags: [contemporary, romance, sad, funny, medium-paced, grief, medicine, young-adult]
  places: [Indiana, Amsterdam]
  periods: [the present day]
  subjects: [cancer, first love, mortality, grief, books and reading, banter]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, serious-illness, addiction]
  readAlikes:
    - They Both Die at the End by Adam Silvera
    - Five Feet Apart by Rachael Lippincott
    - All the Bright Places by Jennifer Niven
    - Eleanor & Park by Rainbow Rowell
  blurb: Hazel, sixteen and towing an oxygen tank, attends cancer support group only to please her mother. There she meets Augustus Waters, who reads her favourite novel and decides they must go to Amsterdam and ask the author how it ends.

- title: Throne of Glass
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Trono de cristal]
    de: ["Throne of Glass: Die Erwählte"]
    it: [Il trono di ghiaccio]
    pt: [Trono de Vidro]
  year: 2012
  pages: 404
  language: en
  series: Throne of Glass
  position: 1
  reach: 5
  tags: [fantasy, romantasy, tense, fast-paced, court-intrigue, magic, young-adult]
  places: [an invented world]
  subjects: [assassins, tournament, strong heroine, love triangle, court intrigue, forbidden magic]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Graceling by Kristin Cashore
    - Fourth Wing by Rebecca Yarros
    - An Ember in the Ashes by Sabaa Tahir
    - Red Queen by Victoria Aveyard
  blurb: After a year in the salt mines, the assassin Celaena Sardothien is offered freedom if she wins a contest to serve the king she hates. She enjoys the gowns and the library. Then something starts eating the other competitors.

- title: Crown of Midnight
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Corona de medianoche]
    de: ["Throne of Glass: Kriegerin im Schatten"]
    it: [La corona di mezzanotte]
    pt: [Coroa da Meia-Noite]
  year: 2013
  pages: 418
  language: en
  series: Throne of Glass
  position: 2
  reach: 4
  tags: [fantasy, romantasy, twisty, tense, fast-paced, court-intrigue, magic, young-adult]
  places: [an invented world]
  subjects: [assassins, court intrigue, strong heroine, rebellion, revenge, forbidden magic, grief]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Graceling by Kristin Cashore
    - An Ember in the Ashes by Sabaa Tahir
    - The Cruel Prince by Holly Black
    - Red Queen by Victoria Aveyard
  blurb: The king sends Celaena to kill his enemies, and she has been quietly faking their deaths. One terrible night ends the balancing act, and drives her into the passages under the castle to learn where his power comes from.

- title: Heir of Fire
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Heredera de fuego]
    de: ["Throne of Glass: Erbin des Feuers"]
    pt: [Herdeira do Fogo]
  year: 2014
  pages: 565
  language: en
  series: Throne of Glass
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, emotional, dark, medium-paced, magic, witches, grief, young-adult]
  places: [an invented world]
  subjects: [fae, training, elemental magic, witches, grief, dragon riders, multiple viewpoints]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - An Ember in the Ashes by Sabaa Tahir
    - Daughter of No Worlds by Carissa Broadbent
    - Graceling by Kristin Cashore
  blurb: Across the sea and at her lowest, Celaena is handed to a pitiless Fae warrior to be trained in the power she fears. Far away, an iron-toothed witch named Manon chooses the runt of the wyverns.

- title: Queen of Shadows
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Reina de sombras]
    de: ["Throne of Glass: Königin der Finsternis"]
    pt: [Rainha das Sombras]
  year: 2015
  pages: 648
  language: en
  series: Throne of Glass
  position: 4
  reach: 4
  tags: [epic-fantasy, fantasy, tense, emotional, fast-paced, magic, found-family, young-adult]
  places: [an invented world]
  subjects: [revenge, assassins, fae, witches, rebellion, slow burn, demons, female friendship]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - Six of Crows by Leigh Bardugo
    - An Ember in the Ashes by Sabaa Tahir
    - Daughter of No Worlds by Carissa Broadbent
  blurb: She returns to Rifthold under her own name, with a cousin to rescue, a friend to free and a score to settle with the man who trained her. Naturally she tells nobody the whole plan.

- title: Empire of Storms
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Imperio de tormentas]
    de: ["Throne of Glass: Die Sturmbezwingerin"]
    pt: [Império de Tempestades]
  year: 2016
  pages: 689
  language: en
  series: Throne of Glass
  position: 5
  reach: 4
  tags: [epic-fantasy, romantasy, fantasy, emotional, tense, fast-paced, war, magic, young-adult]
  places: [an invented world]
  subjects: [fae, sieges and battles, witches, found family, pirates, dark lord, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - An Ember in the Ashes by Sabaa Tahir
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: A queen with no army goes calling in old debts from pirates and assassins. As scattered companions converge on a ruin in the marshes, she begins to understand the price that was set for her a thousand years ago.

- title: Tower of Dawn
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Torre del alba]
    pt: [Torre do Alvorecer]
  year: 2017
  pages: 660
  language: en
  series: Throne of Glass
  position: 6
  reach: 4
  tags: [epic-fantasy, romantasy, fantasy, emotional, hopeful, slow-paced, medicine, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [disability, slow burn, enemies to lovers, medicine, court intrigue, redemption, demons]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - An Ember in the Ashes by Sabaa Tahir
    - Daughter of No Worlds by Carissa Broadbent
    - We Hunt the Flame by Hafsah Faizal
  blurb: Chaol sails to the southern empire to seek an alliance and treatment for his injuries. The healer assigned to him has every reason to hate his uniform, and her library holds a secret somebody will kill to keep.

- title: Kingdom of Ash
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Reino de cenizas]
    pt: [Reino de Cinzas]
  year: 2018
  pages: 984
  language: en
  series: Throne of Glass
  position: 7
  reach: 4
  tags: [epic-fantasy, romantasy, fantasy, emotional, tense, medium-paced, war, found-family, young-adult]
  places: [an invented world]
  subjects: [sieges and battles, fae, dark lord, found family, witches, trauma, ensemble cast]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - The Priory of the Orange Tree by Samantha Shannon
    - An Ember in the Ashes by Sabaa Tahir
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: Terrasen's army is retreating through the snow, and help is scattered across the world. Witches, Fae, healers and kings race north for a last stand, in a thousand-page farewell that calls in every promise of the series.

- title: The Assassin's Blade
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [La espada de la asesina]
    pt: [A Lâmina da Assassina]
  year: 2014
  pages: 435
  language: en
  series: Throne of Glass
  position: 0.5
  reach: 4
  tags: [fantasy, adventure, sad, tense, fast-paced, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [assassins, linked stories, first love, betrayal, strong heroine, pirates, desert]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture, death]
  readAlikes:
    - Graceling by Kristin Cashore
    - An Ember in the Ashes by Sabaa Tahir
    - Six of Crows by Leigh Bardugo
    - Fourth Wing by Rebecca Yarros
  blurb: Five linked adventures follow Celaena at sixteen, the spoilt favourite of the Assassins' Keep. An act of conscience among pirates leads her to the desert, to Sam Cortland and step by step towards the salt mines.

- title: Shadow and Bone
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [Sombra y hueso]
    de: [Goldene Flammen]
    it: [Tenebre e ossa]
    pt: [Sombra e Ossos]
  year: 2012
  pages: 358
  language: en
  series: The Shadow and Bone Trilogy
  position: 1
  reach: 5
  tags: [fantasy, romantasy, atmospheric, tense, fast-paced, magic, war, young-adult]
  places: [an invented world]
  subjects: [chosen one, elemental magic, love triangle, court intrigue, training, orphans, Slavic folklore]
  minAge: 13
  heat: none
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - Throne of Glass by Sarah J. Maas
    - An Ember in the Ashes by Sabaa Tahir
    - Uprooted by Naomi Novik
  blurb: Crossing the strip of monster-filled darkness that divides her country, an army mapmaker blazes with light. Alina is swept off to train with the magical elite, under a leader called the Darkling who has waited a long time for her.

- title: Siege and Storm
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [Asedio y tormenta]
    de: [Eisige Wellen]
    it: [Assedio e tempesta]
    pt: [Sol e Tormenta]
  year: 2013
  pages: 435
  language: en
  series: The Shadow and Bone Trilogy
  position: 2
  reach: 4
  tags: [fantasy, romantasy, tense, dark, medium-paced, magic, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [chosen one, elemental magic, power, court intrigue, sea voyage, love triangle]
  minAge: 13
  heat: none
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - Throne of Glass by Sarah J. Maas
    - An Ember in the Ashes by Sabaa Tahir
    - Children of Blood and Bone by Tomi Adeyemi
  blurb: Alina's attempt at anonymity is brief. With a glib privateer who is more than he admits, she returns to a Ravka that has begun selling her bones as relics, and finds that she is developing an appetite for power.

- title: Ruin and Rising
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [Ruina y ascenso]
    de: [Lodernde Schwingen]
    it: [Rovina e ascesa]
    pt: [Ruína e Ascensão]
  year: 2014
  pages: 422
  language: en
  series: The Shadow and Bone Trilogy
  position: 3
  reach: 4
  tags: [fantasy, romantasy, emotional, dark, fast-paced, magic, war, young-adult]
  places: [an invented world]
  subjects: [chosen one, quest, dark lord, elemental magic, rebellion, friends to lovers]
  minAge: 14
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - Throne of Glass by Sarah J. Maas
    - An Ember in the Ashes by Sabaa Tahir
    - Children of Blood and Bone by Tomi Adeyemi
  blurb: Weakened and kept underground by people who worship her, Alina has a handful of friends and one hope, the firebird. The hunt leads into the Darkling's past and to a cost she had not thought to fear.

- title: King of Scars
  author: Leigh Bardugo
  authorCountry: United States
  year: 2019
  pages: 514
  language: en
  series: King of Scars
  position: 1
  reach: 3
  tags: [fantasy, dark, twisty, medium-paced, magic, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [monarchy, curses, political intrigue, spies, slow burn, grief, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, death, addiction]
  readAlikes:
    - A Darker Shade of Magic by V.E. Schwab
    - The Cruel Prince by Holly Black
    - An Ember in the Ashes by Sabaa Tahir
    - The Gilded Wolves by Roshani Chokshi
  blurb: Ravka's charming young king has an empty treasury and has to be chained to his bed at night. With his formidable general Zoya he follows a trail of miracles in search of a cure, while Nina spies in the north.

- title: Rule of Wolves
  author: Leigh Bardugo
  authorCountry: United States
  year: 2021
  pages: 592
  language: en
  series: King of Scars
  position: 2
  reach: 3
  tags: [fantasy, tense, emotional, medium-paced, war, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [sieges and battles, political intrigue, spies, monarchy, slow burn, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - A Darker Shade of Magic by V.E. Schwab
    - The Cruel Prince by Holly Black
    - An Ember in the Ashes by Sabaa Tahir
    - The City of Brass by S.A. Chakraborty
  blurb: Fjerda's tanks are at the border and Nikolai is running short of clever ideas. Zoya resists what she is becoming, and Nina, deep undercover, is living in the household of the man she most wants dead.

- title: Ruthless Vows
  author: Rebecca Ross
  authorCountry: United States
  year: 2023
  pages: 420
  language: en
  series: Letters of Enchantment
  position: 2
  reach: 4
  tags: [romantasy, fantasy, emotional, atmospheric, medium-paced, war, mythology, young-adult]
  places: [an invented world]
  subjects: [gods, journalists, amnesia, told in letters, women in war, magical objects, propaganda]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - A Study in Drowning by Ava Reid
    - Strange the Dreamer by Laini Taylor
    - The Undertaking of Hart and Mercy by Megan Bannen
    - One Dark Window by Rachel Gillig
  blurb: The front is moving towards a city that refuses to believe it. Iris goes back to report, while behind enemy lines a correspondent with no memory finds a letter on the floor by the wardrobe.

- title: Reckless
  author: Lauren Roberts
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  series: The Powerless Trilogy
  position: 2
  reach: 4
  tags: [romantasy, fantasy, tense, emotional, fast-paced, enemies-to-lovers, survival, young-adult]
  places: [an invented world]
  subjects: [enemies to lovers, forced proximity, on the run, desert, forbidden love, banter]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - Shatter Me by Tahereh Mafi
    - Fourth Wing by Rebecca Yarros
    - The Cruel Prince by Holly Black
  blurb: Paedyn is the most wanted person in Ilya, and Kai has been ordered to bring her back. The chase crosses a desert into a hostile city, and for much of the return journey they are chained together.

- title: Fearless
  author: Lauren Roberts
  authorCountry: United States
  year: 2025
  language: en
  series: The Powerless Trilogy
  position: 3
  reach: 4
  tags: [romantasy, fantasy, emotional, twisty, fast-paced, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [forbidden love, deadly games, arranged marriage, court intrigue, love triangle, brothers]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - Shatter Me by Tahereh Mafi
    - The Selection by Kiera Cass
    - The Cruel Prince by Holly Black
  blurb: Back in Ilya, Paedyn is offered a way to change the kingdom for every Ordinary, at the cost of the man she wants. First she must prove herself in three new trials before a court that hopes she dies.

- title: Caraval
  author: Stephanie Garber
  authorCountry: United States
  otherTitles:
    es: [Caraval]
    de: [Caraval]
    fr: [Caraval]
    it: [Caraval]
    pt: [Caraval]
  year: 2017
  pages: 407
  language: en
  series: Caraval
  position: 1
  reach: 4
  tags: [fantasy, romantasy, atmospheric, twisty, fast-paced, magic, family, young-adult]
  places: [an invented world]
  subjects: [games, sisters, stage magic, codes and puzzles, island, race against time]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, violence, death, suicide]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - The Cruel Prince by Holly Black
    - Belladonna by Adalyn Grace
    - Kingdom of the Wicked by Kerri Maniscalco
  blurb: Scarlett escapes her violent father for five nights at a magical performance in which the audience plays. This year's puzzle is to find her kidnapped sister. She has been told it is only a game, by people who lie for a living.

- title: Legendary
  author: Stephanie Garber
  authorCountry: United States
  year: 2018
  pages: 451
  language: en
  series: Caraval
  position: 2
  reach: 4
  tags: [fantasy, romantasy, atmospheric, twisty, fast-paced, magic, family, young-adult]
  places: [an invented world]
  subjects: [games, deal with the devil, fate, mothers and daughters, love triangle, secret identity]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - The Cruel Prince by Holly Black
    - Belladonna by Adalyn Grace
    - The Gilded Wolves by Roshani Chokshi
  blurb: Tella owes a stranger the true name of Caraval's master, and can only get it by winning. The new game involves a deck of imprisoned Fates, her missing mother and a prince whose kiss is fatal.

- title: Finale
  author: Stephanie Garber
  authorCountry: United States
  year: 2019
  pages: 478
  language: en
  series: Caraval
  position: 3
  reach: 4
  tags: [fantasy, romantasy, emotional, twisty, fast-paced, magic, family, young-adult]
  places: [an invented world]
  subjects: [fate, sisters, love triangle, immortality, gods, dreams]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Night Circus by Erin Morgenstern
    - The Cruel Prince by Holly Black
    - Belladonna by Adalyn Grace
    - Kingdom of the Wicked by Kerri Maniscalco
  blurb: The Fates are waking and an empire's throne is in play. Tella is courted by two immortals who may be incapable of love, while Scarlett uncovers a family secret that puts her at the centre of the danger.

- title: Once Upon a Broken Heart
  author: Stephanie Garber
  authorCountry: United States
  otherTitles:
    es: [Érase una vez un corazón roto]
    pt: [Era Uma Vez um Coração Partido]
  year: 2021
  pages: 408
  language: en
  series: Once Upon a Broken Heart
  position: 1
  reach: 4
  tags: [romantasy, fantasy, atmospheric, twisty, fast-paced, fairy-tale, magic, young-adult]
  places: [an invented world]
  subjects: [curses, deal with the devil, fairy tales, morally grey hero, slow burn, prophecy]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Belladonna by Adalyn Grace
    - Divine Rivals by Rebecca Ross
    - Stardust by Neil Gaiman
  blurb: To stop her beloved marrying her stepsister, Evangeline promises the Prince of Hearts three kisses, to be given when and to whom he chooses. The wedding party turns to stone, and she realises she should have asked more questions.

- title: The Ballad of Never After
  author: Stephanie Garber
  authorCountry: United States
  otherTitles:
    es: [La balada de nunca jamás]
    pt: [A Balada do Felizes para Nunca]
  year: 2022
  pages: 403
  language: en
  series: Once Upon a Broken Heart
  position: 2
  reach: 4
  tags: [romantasy, fantasy, emotional, twisty, fast-paced, fairy-tale, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [curses, enemies to lovers, slow burn, fairy tales, magical objects, quest, morally grey hero]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Belladonna by Adalyn Grace
    - Divine Rivals by Rebecca Ross
    - One Dark Window by Rachel Gillig
  blurb: Evangeline has sworn never to trust Jacks again, but a new curse has made her somebody's quarry. Together they hunt four enchanted stones to open an ancient arch, and stop at an inn where pretending becomes difficult.

- title: A Curse for True Love
  author: Stephanie Garber
  authorCountry: United States
  year: 2023
  pages: 387
  language: en
  series: Once Upon a Broken Heart
  position: 3
  reach: 4
  tags: [romantasy, fantasy, emotional, atmospheric, fast-paced, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [curses, amnesia, love triangle, fairy tales, morally grey hero, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Belladonna by Adalyn Grace
    - Divine Rivals by Rebecca Ross
    - Heartless by Marissa Meyer
  blurb: Evangeline appears to have her happy ending, complete with castle, and cannot shake the sense that something is missing. Two villains are fighting over how her story finishes, and only one of them wants her to remember it.

- title: The Stolen Heir
  author: Holly Black
  authorCountry: United States
  year: 2023
  pages: 356
  language: en
  series: The Stolen Heir Duology
  position: 1
  reach: 4
  tags: [fantasy, romantasy, dark, twisty, medium-paced, fairy-tale, court-intrigue, young-adult]
  places: [Faerie]
  subjects: [fae, quest, betrayal, slow burn, outsider, trauma]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture]
  readAlikes:
    - Once Upon a Broken Heart by Stephanie Garber
    - An Enchantment of Ravens by Margaret Rogerson
    - One Dark Window by Rachel Gillig
    - Belladonna by Adalyn Grace
  blurb: Suren, once a child queen, lives wild in the mortal woods, unpicking faerie bargains. Prince Oak, now seventeen and much too charming, asks her to come north against her mother, and is plainly not telling her everything.

- title: The Prisoner's Throne
  author: Holly Black
  authorCountry: United States
  year: 2024
  pages: 356
  language: en
  series: The Stolen Heir Duology
  position: 2
  reach: 3
  tags: [fantasy, romantasy, twisty, tense, medium-paced, court-intrigue, family, young-adult]
  places: [Faerie]
  subjects: [fae, court intrigue, enemies to lovers, conspiracy, royal romance, betrayal]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Once Upon a Broken Heart by Stephanie Garber
    - An Enchantment of Ravens by Margaret Rogerson
    - The Shadows Between Us by Tricia Levenseller
    - Powerless by Lauren Roberts
  blurb: Oak is paying for his deceptions in an icy cell, and Elfhame is prepared to go to war to get him back. He has always played the fool to protect his family. Now he must protect someone from them.

- title: Good Girl, Bad Blood
  author: Holly Jackson
  authorCountry: England
  otherTitles:
    es: [Desaparición para expertos]
    pt: ["Boa Garota, Segredo Mortal"]
  year: 2020
  pages: 413
  language: en
  series: A Good Girl's Guide to Murder
  position: 2
  reach: 4
  tags: [mystery, thriller, twisty, tense, fast-paced, detective, small-town, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [young detectives, missing persons, small town, told in documents, social media, race against time]
  minAge: 14
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - Truly Devious by Maureen Johnson
    - Sadie by Courtney Summers
    - The Naturals by Jennifer Lynn Barnes
  blurb: Pip has a hit podcast and has promised never to investigate again. Then her friend's brother disappears on the night of a memorial, the police decline to look, and she finds he has been messaging someone who does not exist.

- title: As Good As Dead
  author: Holly Jackson
  authorCountry: England
  otherTitles:
    es: [Venganza para víctimas]
  year: 2021
  pages: 565
  language: en
  series: A Good Girl's Guide to Murder
  position: 3
  reach: 4
  tags: [thriller, mystery, dark, tense, fast-paced, serial-killer, detective, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [stalking, serial killers, young detectives, trauma, justice, morally grey hero]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, violence, gore, scary, death, addiction]
  readAlikes:
    - Sadie by Courtney Summers
    - The Naturals by Jennifer Lynn Barnes
    - One of Us Is Lying by Karen M. McManus
    - Ace of Spades by Faridah Àbíké-Íyímídé
  blurb: Sleepless and about to leave for university, Pip notices dead pigeons on the drive and chalk figures getting closer to the house. They match a serial killer who is supposedly in prison, and she has stopped expecting the police to help.

- title: Five Survive
  author: Holly Jackson
  authorCountry: England
  year: 2022
  pages: 400
  language: en
  reach: 4
  tags: [thriller, mystery, tense, twisty, fast-paced, survival, friendship, young-adult]
  places: [South Carolina]
  periods: [the present day]
  subjects: [closed circle of suspects, hostages, road trip, survival, race against time, hidden past]
  minAge: 14
  contentNotes: [violence, gore, death]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - The Naturals by Jennifer Lynn Barnes
    - We Were Liars by E. Lockhart
  blurb: Six friends break down in a motorhome miles from a phone signal, and then someone shoots out the remaining tyres. The sniper says one of them has a secret, and that they have until dawn to hand it over.

- title: The Reappearance of Rachel Price
  author: Holly Jackson
  authorCountry: England
  year: 2024
  pages: 448
  language: en
  reach: 4
  tags: [thriller, mystery, twisty, tense, fast-paced, family, young-adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [missing persons, family secrets, mothers and daughters, cold case, film and television, young detectives]
  minAge: 14
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Sadie by Courtney Summers
    - One of Us Is Lying by Karen M. McManus
    - The Inheritance Games by Jennifer Lynn Barnes
    - Truly Devious by Maureen Johnson
  blurb: Bel was a toddler in the back seat when her mother vanished. Sixteen years later, in the middle of filming a documentary about the case, Rachel walks home with an incredible story, and Bel notices that the details keep changing.

- title: The Hawthorne Legacy
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2021
  pages: 358
  language: en
  series: The Inheritance Games
  position: 2
  reach: 4
  tags: [mystery, thriller, twisty, fast-paced, family, class, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [codes and puzzles, family secrets, inheritance, love triangle, the very rich, missing persons]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Truly Devious by Maureen Johnson
    - One of Us Is Lying by Karen M. McManus
    - The Westing Game by Ellen Raskin
  blurb: A Hawthorne long believed dead may be alive, and may be the reason Avery was chosen. She follows his coded trail through the family's properties, torn between two brothers and dodging someone who wants her out of the will.

- title: The Final Gambit
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2022
  pages: 373
  language: en
  series: The Inheritance Games
  position: 3
  reach: 4
  tags: [mystery, thriller, twisty, tense, fast-paced, family, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [codes and puzzles, inheritance, kidnapping, family secrets, the very rich, revenge]
  minAge: 13
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Truly Devious by Maureen Johnson
    - One of Us Is Lying by Karen M. McManus
    - The Westing Game by Ellen Raskin
  blurb: Avery has only weeks left to last in Hawthorne House when a girl with a disturbingly familiar face arrives asking for help. An old enemy of the dead billionaire has begun a game of his own, with a hostage.

- title: The Naturals
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2013
  pages: 308
  language: en
  series: The Naturals
  position: 1
  reach: 4
  tags: [mystery, thriller, tense, twisty, fast-paced, serial-killer, found-family, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [FBI, serial killers, young detectives, found family, love triangle, psychology]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Truly Devious by Maureen Johnson
    - Stalking Jack the Ripper by Kerri Maniscalco
    - One of Us Is Lying by Karen M. McManus
  blurb: Cassie can read a stranger's life from how they order eggs, and the FBI wants her for a house of gifted teenagers who study cold cases. A live one intrudes, with victims who resemble her missing mother.

- title: One of Us Is Lying
  author: Karen M. McManus
  authorCountry: United States
  otherTitles:
    es: [Alguien está mintiendo]
    de: [One of Us Is Lying]
    fr: ["Qui ment ?"]
    it: [Uno di noi sta mentendo]
    pt: [Um de Nós Está Mentindo]
  year: 2017
  pages: 360
  language: en
  series: One of Us Is Lying
  position: 1
  reach: 5
  tags: [mystery, thriller, twisty, fast-paced, school, friendship, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [high school, closed circle of suspects, multiple viewpoints, young detectives, scandal, social media, opposites attract]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, death, child-death, suicide, addiction, homophobia]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - We Were Liars by E. Lockhart
    - Truly Devious by Maureen Johnson
  blurb: Five pupils go into detention and the one who runs the school gossip app dies there. He was about to publish a ruinous secret about each of the other four, who take turns telling the story.

- title: One of Us Is Next
  author: Karen M. McManus
  authorCountry: United States
  year: 2020
  pages: 377
  language: en
  series: One of Us Is Lying
  position: 2
  reach: 3
  tags: [mystery, thriller, twisty, fast-paced, school, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [high school, blackmail, young detectives, multiple viewpoints, scandal, bullying]
  minAge: 14
  contentNotes: [sexual-violence, violence, death, serious-illness]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - Five Survive by Holly Jackson
    - The Inheritance Games by Jennifer Lynn Barnes
  blurb: Eighteen months later, everyone at Bayview High gets a text announcing a game of truth or dare. Those who ignore it are exposed, so people start taking the dares, and Bronwyn's sister Maeve refuses to play.

- title: We Were Liars
  author: E. Lockhart
  realNames: [Emily Jenkins]
  authorCountry: United States
  otherTitles:
    es: [Éramos mentirosos]
    de: [Solange wir lügen]
    fr: [Nous les menteurs]
    it: [L'estate dei segreti perduti]
    pt: [Mentirosos]
  year: 2014
  pages: 242
  language: en
  series: We Were Liars
  position: 1
  reach: 5
  tags: [mystery, contemporary, twisty, sad, fast-paced, family, class, young-adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [twist ending, amnesia, the very rich, island, family secrets, unreliable narrator, summer, first love]
  minAge: 14
  heat: none
  contentNotes: [death, child-death, animal-death, addiction, racism]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - Looking for Alaska by John Green
    - The Inheritance Games by Jennifer Lynn Barnes
    - Sadie by Courtney Summers
  blurb: Cadence spends every summer on her rich family's private island with two cousins and the boy she loves. At fifteen she had an accident there that she cannot remember. Two years later she returns, and nobody will tell her anything.

- title: Truly Devious
  author: Maureen Johnson
  authorCountry: United States
  year: 2018
  pages: 416
  language: en
  series: Truly Devious
  position: 1
  reach: 3
  tags: [mystery, twisty, atmospheric, medium-paced, school, detective, young-adult]
  places: [Vermont]
  periods: [the present day, the 1930s]
  subjects: [boarding school, cold case, young detectives, dual timeline, kidnapping, codes and puzzles, anxiety]
  minAge: 13
  contentNotes: [violence, death, child-death]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - The Inheritance Games by Jennifer Lynn Barnes
    - The Naturals by Jennifer Lynn Barnes
    - One of Us Is Lying by Karen M. McManus
  blurb: Stevie Bell wins a place at an eccentric Vermont academy by proposing to solve its 1936 kidnapping, which was announced in a mocking rhyme. She has hardly started on the old case when the school provides a new death.

- title: Sadie
  author: Courtney Summers
  authorCountry: Canada
  year: 2018
  pages: 311
  language: en
  reach: 3
  tags: [mystery, thriller, dark, sad, fast-paced, family, grief, young-adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [revenge, sisters, missing persons, told in documents, road trip, abuse, poverty]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, addiction]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Monday's Not Coming by Tiffany D. Jackson
    - Firekeeper's Daughter by Angeline Boulley
    - Speak by Laurie Halse Anderson
  blurb: Nineteen-year-old Sadie buys a car and goes after the man she believes killed her little sister. Months behind her, a podcast host retraces the route, interviewing the same people and hoping to find her alive.

- title: Ace of Spades
  author: Faridah Àbíké-Íyímídé
  authorCountry: England
  year: 2021
  pages: 432
  language: en
  reach: 3
  tags: [thriller, mystery, tense, dark, fast-paced, school, race, lgbtq, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [racism, dark academia, high school, conspiracy, LGBTQ lives, Black lives, multiple viewpoints]
  minAge: 14
  contentNotes: [violence, death, suicide, racism, homophobia]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - The Hate U Give by Angie Thomas
    - A Good Girl's Guide to Murder by Holly Jackson
    - Monday's Not Coming by Tiffany D. Jackson
  blurb: An anonymous texter begins leaking the secrets of two seniors at an elite academy, the queen bee and a scholarship musician. They have nothing in common, apart from being the only Black students in the school.

- title: Firekeeper's Daughter
  author: Angeline Boulley
  authorCountry: United States
  year: 2021
  pages: 496
  language: en
  reach: 4
  tags: [mystery, thriller, emotional, tense, medium-paced, family, race, grief, young-adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [Indigenous peoples, drug trade, FBI, community, ice hockey, grief, amateur sleuth]
  prizes: [Printz Award 2022, Edgar Award 2022]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, suicide, addiction, racism]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Sadie by Courtney Summers
    - Monday's Not Coming by Tiffany D. Jackson
    - A Good Girl's Guide to Murder by Holly Jackson
  blurb: After witnessing a murder, eighteen-year-old Daunis agrees to help the FBI trace a new form of meth through her Ojibwe community. She knows chemistry, hockey and traditional medicine, and doubts the agents care who gets hurt.

- title: Monday's Not Coming
  author: Tiffany D. Jackson
  authorCountry: United States
  year: 2018
  pages: 435
  language: en
  reach: 3
  tags: [mystery, contemporary, dark, sad, medium-paced, friendship, race, young-adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [missing persons, female friendship, Black lives, abuse, dual timeline, poverty]
  minAge: 15
  contentNotes: [child-abuse, violence, death, child-death, homophobia]
  readAlikes:
    - Sadie by Courtney Summers
    - The Hate U Give by Angie Thomas
    - Firekeeper's Daughter by Angeline Boulley
    - Speak by Laurie Halse Anderson
  blurb: Claudia's only friend does not turn up on the first day of school, or the second week, or the next month. Her family gives a different answer every time, and no adult in Washington seems to think it worth checking.

- title: Twilight
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [Crepúsculo]
    de: [Bis(s) zum Morgengrauen]
    fr: [Fascination]
    it: [Twilight]
    pt: [Crepúsculo]
  year: 2005
  pages: 498
  language: en
  series: The Twilight Saga
  position: 1
  reach: 5
  tags: [paranormal, romance, atmospheric, emotional, medium-paced, vampires, small-town, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [vampires, forbidden love, first love, high school, small town, immortality]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - City of Bones by Cassandra Clare
    - A Discovery of Witches by Deborah Harkness
    - Crave by Tracy Wolff
  blurb: Bella moves to the rainiest town in America, where her beautiful biology partner appears to loathe her, then stops a van with his hand. Edward is in love with her, and also very much wants to drink her blood.

- title: New Moon
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [Luna nueva]
    de: [Bis(s) zur Mittagsstunde]
    fr: [Tentation]
    it: [New Moon]
    pt: [Lua Nova]
  year: 2006
  pages: 563
  language: en
  series: The Twilight Saga
  position: 2
  reach: 5
  tags: [paranormal, romance, sad, emotional, slow-paced, vampires, friendship, young-adult]
  places: [Washington State, Tuscany]
  periods: [the present day]
  subjects: [vampires, werewolves, love triangle, depression, forbidden love, first love]
  minAge: 13
  heat: none
  contentNotes: [violence, suicide]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - City of Bones by Cassandra Clare
    - Crave by Tracy Wolff
    - The Raven Boys by Maggie Stiefvater
  blurb: A paper cut at a birthday party convinces Edward that Bella is safer without him. Months of blankness follow, eased by motorbikes and the warmth of Jacob Black, who is about to go through some changes of his own.

- title: Eclipse
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [Eclipse]
    de: [Bis(s) zum Abendrot]
    fr: [Hésitation]
    it: [Eclipse]
    pt: [Eclipse]
  year: 2007
  pages: 629
  language: en
  series: The Twilight Saga
  position: 3
  reach: 5
  tags: [paranormal, romance, emotional, tense, medium-paced, vampires, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [vampires, werewolves, love triangle, jealousy, revenge, immortality]
  minAge: 13
  heat: none
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - City of Bones by Cassandra Clare
    - Crave by Tracy Wolff
    - The Selection by Kiera Cass
  blurb: Killings in Seattle suggest that somebody is building an army of new vampires. Protecting Bella will need the Cullens and the wolves to cooperate, just as graduation forces her to face what, and whom, she would be giving up.

- title: Breaking Dawn
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [Amanecer]
    de: [Bis(s) zum Ende der Nacht]
    fr: [Révélation]
    it: [Breaking Dawn]
    pt: [Amanhecer]
  year: 2008
  pages: 756
  language: en
  series: The Twilight Saga
  position: 4
  reach: 5
  tags: [paranormal, romance, emotional, strange, medium-paced, vampires, marriage, young-adult]
  places: [Washington State, Brazil]
  periods: [the present day]
  subjects: [vampires, werewolves, weddings, pregnancy, immortality, fated mates]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - A Discovery of Witches by Deborah Harkness
    - Crave by Tracy Wolff
    - Bride by Ali Hazelwood
  blurb: Bella has made her choice, and it has a consequence nobody thought possible. The truce with the wolves is strained to breaking, and in Italy the Volturi see the excuse they have been waiting for.

- title: Midnight Sun
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [Sol de medianoche]
    de: [Biss zur Mitternachtssonne]
    pt: [Sol da Meia-Noite]
  year: 2020
  pages: 658
  language: en
  series: The Twilight Saga
  position: 5
  reach: 4
  tags: [paranormal, romance, dark, emotional, slow-paced, vampires, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [vampires, forbidden love, obsession, psychic powers, high school, retelling]
  minAge: 13
  heat: none
  contentNotes: [violence, suicide]
  readAlikes:
    - Crave by Tracy Wolff
    - Vampire Academy by Richelle Mead
    - Bride by Ali Hazelwood
    - A Discovery of Witches by Deborah Harkness
  blurb: The first meeting in Forks is retold by Edward, who spends that biology lesson calculating how to kill the witnesses. He can hear every mind but Bella's, and has all night, every night, in which to agonise.

- title: Crave
  author: Tracy Wolff
  authorCountry: United States
  otherTitles:
    es: [Anhelo]
  year: 2020
  pages: 592
  language: en
  series: Crave
  position: 1
  reach: 3
  tags: [paranormal, romantasy, funny, tense, fast-paced, vampires, school, young-adult]
  places: [Alaska]
  periods: [the present day]
  subjects: [vampires, boarding school, forbidden love, shapeshifters, dragons, grief]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Twilight by Stephenie Meyer
    - Vampire Academy by Richelle Mead
    - City of Bones by Cassandra Clare
    - Powerless by Lauren Roberts
  blurb: Newly orphaned Grace is sent to her uncle's boarding school, a castle in the Alaskan wilderness where the cliques are oddly territorial. She keeps having near-fatal accidents, and keeps being rescued by the boy who told her to leave.

- title: Vampire Academy
  author: Richelle Mead
  authorCountry: United States
  year: 2007
  pages: 332
  language: en
  series: Vampire Academy
  position: 1
  reach: 4
  tags: [paranormal, urban-fantasy, tense, funny, fast-paced, vampires, school, friendship, young-adult]
  places: [Montana]
  periods: [the present day]
  subjects: [vampires, boarding school, female friendship, forbidden love, bodyguard, strong heroine, training]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death, animal-death, self-harm]
  readAlikes:
    - Twilight by Stephenie Meyer
    - City of Bones by Cassandra Clare
    - Crave by Tracy Wolff
    - Legendborn by Tracy Deonn
  blurb: After two years on the run, Rose and the vampire princess she is sworn to guard are dragged back to school in Montana. Someone is leaving dead animals for Lissa, and Rose's combat tutor is a serious distraction.

- title: City of Bones
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ciudad de hueso]
    de: [City of Bones]
    fr: [La Coupe mortelle, La Cité des ténèbres]
    it: [Città di ossa]
    pt: [Cidade dos Ossos]
  year: 2007
  pages: 485
  language: en
  series: The Mortal Instruments
  position: 1
  reach: 5
  tags: [urban-fantasy, fantasy, twisty, funny, fast-paced, magic, vampires, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [hidden magical world, monster hunters, demons, love triangle, family secrets, vampires, werewolves]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Legendborn by Tracy Deonn
    - Vampire Academy by Richelle Mead
    - Daughter of Smoke & Bone by Laini Taylor
    - The Raven Boys by Maggie Stiefvater
  blurb: Clary sees three tattooed teenagers kill a boy in a New York club, and nobody else sees anything. Within a day her mother has been taken, and she is sheltering with demon hunters who want to know what she is.

- title: Clockwork Angel
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ángel mecánico]
    fr: [L'Ange mécanique]
    pt: [Anjo Mecânico]
  year: 2010
  pages: 479
  language: en
  series: The Infernal Devices
  position: 1
  reach: 4
  tags: [urban-fantasy, fantasy, historical-fiction, atmospheric, emotional, medium-paced, magic, friendship, young-adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [monster hunters, steampunk, hidden magical world, love triangle, shapeshifters, historical fantasy, vampires]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness, addiction]
  readAlikes:
    - Stalking Jack the Ripper by Kerri Maniscalco
    - Sorcery of Thorns by Margaret Rogerson
    - The Gilded Wolves by Roshani Chokshi
    - Belladonna by Adalyn Grace
  blurb: Tessa comes to London in 1878 to join her brother and is imprisoned by two sisters who teach her to change shape. Rescued by Shadowhunters, she meets rude Will and gentle Jem, and an enemy building an army of automatons.

- title: Chain of Gold
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [La cadena de oro]
    pt: [Corrente de Ouro]
  year: 2020
  pages: 592
  language: en
  series: The Last Hours
  position: 1
  reach: 3
  tags: [urban-fantasy, fantasy, historical-fiction, emotional, atmospheric, medium-paced, friendship, magic, young-adult]
  places: [London]
  periods: [the 1900s]
  subjects: [monster hunters, demons, historical fantasy, unrequited love, ensemble cast, high society]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Gilded Wolves by Roshani Chokshi
    - These Violent Delights by Chloe Gong
    - Sorcery of Thorns by Margaret Rogerson
    - Belladonna by Adalyn Grace
  blurb: Cordelia Carstairs arrives in Edwardian London to salvage her family's name, carrying a legendary sword and a hopeless love for James Herondale. The season of picnics and balls is interrupted by demons that attack in daylight.

- title: Divergent
  author: Veronica Roth
  authorCountry: United States
  otherTitles:
    es: [Divergente]
    de: [Die Bestimmung]
    fr: [Divergente, Divergent]
    it: [Divergent]
    pt: [Divergente]
  year: 2011
  pages: 487
  language: en
  series: Divergent
  position: 1
  reach: 5
  tags: [dystopian, science-fiction, tense, fast-paced, coming-of-age, survival, young-adult]
  places: [Chicago]
  periods: [the future]
  subjects: [dystopia, training, strong heroine, courage, first love, conspiracy]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - The Maze Runner by James Dashner
    - Legend by Marie Lu
    - Fourth Wing by Rebecca Yarros
  blurb: In a Chicago divided into five factions by virtue, Beatrice leaves her selfless family for the ones who jump off trains. Initiation is brutal, and she must hide a test result showing that she fits more than one.

- title: Insurgent
  author: Veronica Roth
  authorCountry: United States
  otherTitles:
    es: [Insurgente]
    de: ["Die Bestimmung: Tödliche Wahrheit"]
    it: [Insurgent]
    pt: [Insurgente]
  year: 2012
  pages: 525
  language: en
  series: Divergent
  position: 2
  reach: 4
  tags: [dystopian, science-fiction, tense, twisty, fast-paced, war, grief, young-adult]
  places: [Chicago]
  periods: [the future]
  subjects: [dystopia, rebellion, guilt, betrayal, strong heroine, civil war]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture, death, suicide]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - The Maze Runner by James Dashner
    - Legend by Marie Lu
    - Shatter Me by Tahereh Mafi
  blurb: The factions are at war and Tris, sick with guilt, can no longer hold a gun. Moving from one uneasy refuge to the next, she learns that the attack was meant to bury a piece of information.

- title: The Maze Runner
  author: James Dashner
  authorCountry: United States
  otherTitles:
    es: [El corredor del laberinto, Correr o morir]
    de: [Die Auserwählten im Labyrinth]
    fr: ["L'Épreuve: Le Labyrinthe"]
    it: [Il labirinto]
    pt: [Correr ou Morrer]
  year: 2009
  pages: 374
  language: en
  series: The Maze Runner
  position: 1
  reach: 5
  tags: [dystopian, science-fiction, tense, twisty, fast-paced, survival, young-adult]
  periods: [the future]
  subjects: [dystopia, amnesia, survival, escape, codes and puzzles, monsters]
  minAge: 12
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Divergent by Veronica Roth
    - The Knife of Never Letting Go by Patrick Ness
    - Legend by Marie Lu
  blurb: Thomas arrives by lift, with no memory, among boys who live at the centre of a maze whose walls move every night. They have been mapping it for two years. The next day the lift brings a girl and a final warning.

- title: Shatter Me
  author: Tahereh Mafi
  authorCountry: United States
  otherTitles:
    es: [Destrózame]
    de: [Ich fürchte mich nicht]
    fr: [Ne me touche pas]
    pt: [Estilhaça-me]
  year: 2011
  pages: 338
  language: en
  series: Shatter Me
  position: 1
  reach: 5
  tags: [dystopian, romance, emotional, tense, fast-paced, enemies-to-lovers, young-adult]
  periods: [the future]
  subjects: [dystopia, superpowers, love triangle, lyrical prose, dictatorship, loneliness]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture, child-death]
  readAlikes:
    - Powerless by Lauren Roberts
    - Divergent by Veronica Roth
    - Red Queen by Victoria Aveyard
    - Legend by Marie Lu
  blurb: Juliette's touch kills, and she has been locked up for 264 days, crossing out her own thoughts in a notebook. Then she gets a cellmate, and an offer from a young commander who thinks she would make a wonderful weapon.

- title: Unravel Me
  author: Tahereh Mafi
  authorCountry: United States
  year: 2013
  pages: 461
  language: en
  series: Shatter Me
  position: 2
  reach: 4
  tags: [dystopian, romance, emotional, tense, fast-paced, enemies-to-lovers, war, young-adult]
  periods: [the future]
  subjects: [dystopia, superpowers, love triangle, enemies to lovers, rebellion, training]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Powerless by Lauren Roberts
    - Divergent by Veronica Roth
    - Red Queen by Victoria Aveyard
    - The Cruel Prince by Holly Black
  blurb: Among rebels with gifts like hers, Juliette is lonelier than ever and no nearer controlling her strength. A discovery about Adam threatens their future, and a prisoner she ought to hate turns out to understand her rather well.

- title: Ignite Me
  author: Tahereh Mafi
  authorCountry: United States
  year: 2014
  pages: 416
  language: en
  series: Shatter Me
  position: 3
  reach: 4
  tags: [dystopian, romance, emotional, inspiring, fast-paced, enemies-to-lovers, war, young-adult]
  periods: [the future]
  subjects: [enemies to lovers, dystopia, superpowers, rebellion, self-discovery, morally grey hero]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Powerless by Lauren Roberts
    - Divergent by Veronica Roth
    - Red Queen by Victoria Aveyard
    - The Cruel Prince by Holly Black
  blurb: The resistance is in ruins and Juliette has finished being afraid. She intends to bring down the Reestablishment herself, which means relying on Warner and revisiting nearly everything she thought she knew about him.

- title: Red Queen
  author: Victoria Aveyard
  authorCountry: United States
  otherTitles:
    es: [La reina roja]
    de: [Die rote Königin]
    it: [Regina rossa]
    pt: [A Rainha Vermelha]
  year: 2015
  pages: 383
  language: en
  series: Red Queen
  position: 1
  reach: 5
  tags: [fantasy, dystopian, twisty, tense, fast-paced, class, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [superpowers, court intrigue, rebellion, social class, betrayal, love triangle, dystopia]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - Powerless by Lauren Roberts
    - The Selection by Kiera Cass
    - Shadow and Bone by Leigh Bardugo
    - The Hunger Games by Suzanne Collins
  blurb: Silver-bloods have powers and Reds have conscription. When a Red pickpocket throws lightning in front of the whole court, the king passes her off as a lost noblewoman and betroths her to his son. She starts helping the rebels.

- title: The Selection
  author: Kiera Cass
  authorCountry: United States
  otherTitles:
    es: [La selección]
    de: [Selection]
    fr: [La Sélection]
    it: [The Selection]
    pt: [A Seleção]
  year: 2012
  pages: 336
  language: en
  series: The Selection
  position: 1
  reach: 5
  tags: [dystopian, romance, lighthearted, fast-paced, class, court-intrigue, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [royal romance, love triangle, reality television, social class, dystopia, princesses]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Red Queen by Victoria Aveyard
    - Cinder by Marissa Meyer
    - Shatter Me by Tahereh Mafi
    - Powerless by Lauren Roberts
  blurb: Thirty-five girls compete on television to marry a prince. America Singer, in love with a boy from a lower caste, tells him frankly that she is staying for the food, and offers to be his friend on the inside.

- title: Legend
  author: Marie Lu
  authorCountry: United States
  year: 2011
  pages: 305
  language: en
  series: Legend
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, tense, fast-paced, class, enemies-to-lovers, young-adult]
  places: [Los Angeles]
  periods: [the future]
  subjects: [dystopia, enemies to lovers, genius, conspiracy, epidemics, cat and mouse, multiple viewpoints]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death, serious-illness]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Divergent by Veronica Roth
    - Red Queen by Victoria Aveyard
    - An Ember in the Ashes by Sabaa Tahir
  blurb: June is the Republic's military prodigy and Day its most wanted criminal, both fifteen. When he is blamed for her brother's murder she goes undercover in the plague slums of Los Angeles, and likes him before she learns his name.

- title: Warcross
  author: Marie Lu
  authorCountry: United States
  year: 2017
  pages: 353
  language: en
  series: Warcross
  position: 1
  reach: 3
  tags: [cyberpunk, science-fiction, twisty, tense, fast-paced, sport, young-adult]
  places: [Tokyo]
  periods: [the near future]
  subjects: [virtual reality, hackers, video games, tournament, spies, billionaire romance]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Ready Player One by Ernest Cline
    - Skyward by Brandon Sanderson
    - Renegades by Marissa Meyer
    - Illuminae by Amie Kaufman
  blurb: Facing eviction, teenage bounty hunter Emika hacks the world championship of a virtual reality game and accidentally appears in it. Its young creator flies her to Tokyo, not to press charges but to plant her in the tournament as a spy.

- title: Cinder
  author: Marissa Meyer
  authorCountry: United States
  otherTitles:
    es: [Cinder]
    de: [Wie Monde so silbern]
    fr: [Cinder]
    it: [Cinder]
    pt: [Cinder]
  year: 2012
  pages: 390
  language: en
  series: The Lunar Chronicles
  position: 1
  reach: 4
  tags: [science-fiction, dystopian, romance, lighthearted, twisty, fast-paced, fairy-tale, young-adult]
  places: [Beijing]
  periods: [the far future]
  subjects: [cyborgs, retelling, fairy tales, epidemics, royal romance, robots]
  minAge: 12
  heat: none
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - The Selection by Kiera Cass
    - Red Queen by Victoria Aveyard
    - Skyward by Brandon Sanderson
    - Legend by Marie Lu
  blurb: The best mechanic in plague-stricken New Beijing is a cyborg with a foot too small for her and a stepmother who takes her wages. Then the prince brings in a broken android, and the queen of the Moon announces a visit.

- title: Heartless
  author: Marissa Meyer
  authorCountry: United States
  year: 2016
  pages: 453
  language: en
  reach: 4
  tags: [fantasy, romance, sad, atmospheric, medium-paced, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [retelling, villain's view, doomed love, baking, forbidden love, fate]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Once Upon a Broken Heart by Stephanie Garber
    - Caraval by Stephanie Garber
    - The Cruel Prince by Holly Black
    - Stardust by Neil Gaiman
  blurb: Catherine wants to open a bakery, and her mother wants her to marry the giggling King of Hearts. Then she meets the new court joker. You know who she becomes in Wonderland, and will hope otherwise regardless.

- title: Renegades
  author: Marissa Meyer
  authorCountry: United States
  year: 2017
  pages: 556
  language: en
  series: Renegades
  position: 1
  reach: 3
  tags: [science-fiction, adventure, tense, twisty, medium-paced, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [superheroes, secret identity, enemies to lovers, revenge, spies, good and evil]
  minAge: 12
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Vicious by V.E. Schwab
    - Warcross by Marie Lu
    - Legend by Marie Lu
    - Scythe by Neal Shusterman
  blurb: The superheroes did not come when Nova's family needed them, and villains raised her instead. She joins the heroes as a mole, on a team led by an earnest boy who has a secret identity too and is hunting hers.

- title: Scythe
  author: Neal Shusterman
  authorCountry: United States
  otherTitles:
    es: [Siega]
    de: ["Scythe: Die Hüter des Todes"]
    fr: [La Faucheuse]
    it: [Falce]
    pt: [O Ceifador]
  year: 2016
  pages: 435
  language: en
  series: Arc of a Scythe
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, dark, reflective, medium-paced, artificial-intelligence, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [utopia, immortality, mortality, training, ethics, artificial intelligence, corruption]
  minAge: 13
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Giver by Lois Lowry
    - The Hunger Games by Suzanne Collins
    - Red Rising by Pierce Brown
    - Renegades by Marissa Meyer
  blurb: Nobody dies naturally any more, so an order of scythes keeps the numbers down. Citra and Rowan are apprenticed because neither wants the job, then learn that only one will qualify, and must begin by killing the other.

- title: Thunderhead
  author: Neal Shusterman
  authorCountry: United States
  year: 2018
  pages: 504
  language: en
  series: Arc of a Scythe
  position: 2
  reach: 3
  tags: [dystopian, science-fiction, twisty, tense, medium-paced, artificial-intelligence, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [artificial intelligence, immortality, corruption, vigilantes, political intrigue, utopia]
  minAge: 13
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Giver by Lois Lowry
    - The Hunger Games by Suzanne Collins
    - Illuminae by Amie Kaufman
    - Red Rising by Pierce Brown
  blurb: The benevolent intelligence that runs the world is forbidden to interfere with scythes, and must watch them rot. While two former apprentices fight the corruption from inside and out, it finds a lonely young man and a loophole.

- title: The Toll
  author: Neal Shusterman
  authorCountry: United States
  year: 2019
  pages: 625
  language: en
  series: Arc of a Scythe
  position: 3
  reach: 3
  tags: [dystopian, science-fiction, reflective, twisty, medium-paced, artificial-intelligence, young-adult]
  periods: [the future]
  subjects: [artificial intelligence, immortality, cults, dictatorship, conspiracy, multiple viewpoints]
  minAge: 13
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Giver by Lois Lowry
    - The Hunger Games by Suzanne Collins
    - Illuminae by Amie Kaufman
    - Childhood's End by Arthur C. Clarke
  blurb: The worst of the scythes is in charge, and the Thunderhead has stopped speaking to all but one person, who has become a reluctant prophet. Hope rests on a salvage ship and a blank spot in the Pacific.

- title: Skyward
  author: Brandon Sanderson
  authorCountry: United States
  year: 2018
  pages: 513
  language: en
  series: Skyward
  position: 1
  reach: 4
  tags: [science-fiction, space-opera, funny, inspiring, fast-paced, school, aliens, young-adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space war, training, aviation, artificial intelligence, underdog, aliens, courage]
  minAge: 12
  contentNotes: [violence, death]
  readAlikes:
    - Ender's Game by Orson Scott Card
    - Illuminae by Amie Kaufman
    - Aurora Rising by Amie Kaufman
    - Fourth Wing by Rebecca Yarros
  blurb: Spensa's father fled from battle, so the flight school does everything it can to keep her out. She sleeps in a cave, eats rats and secretly repairs an ancient starfighter with a passion for cataloguing mushrooms.

- title: Starsight
  author: Brandon Sanderson
  authorCountry: United States
  year: 2019
  pages: 461
  language: en
  series: Skyward
  position: 2
  reach: 3
  tags: [science-fiction, space-opera, funny, twisty, fast-paced, aliens, space, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [aliens, spies, space station, disguise, artificial intelligence, space war]
  minAge: 12
  contentNotes: [violence]
  readAlikes:
    - Ender's Game by Orson Scott Card
    - Illuminae by Amie Kaufman
    - Aurora Rising by Amie Kaufman
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: Disguised as an alien pilot, Spensa infiltrates a station belonging to humanity's jailers in order to steal a hyperdrive. She is a terrible spy, and is disconcerted to find the enemy has children, shops and a reasonable fear of humans.

- title: Illuminae
  author: Amie Kaufman
  coAuthors: [Jay Kristoff]
  authorCountry: Australia
  year: 2015
  pages: 599
  language: en
  series: The Illuminae Files
  position: 1
  reach: 3
  tags: [science-fiction, space-opera, tense, funny, fast-paced, artificial-intelligence, survival, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [told in documents, artificial intelligence, hackers, space war, epidemics, megacorporations]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, scary, death, child-death, suicide]
  readAlikes:
    - Skyward by Brandon Sanderson
    - Sleeping Giants by Sylvain Neuvel
    - Scythe by Neal Shusterman
    - All Systems Red by Martha Wells
  blurb: Kady dumps Ezra on the morning their planet is invaded. Their flight on separate ships, with a warship behind, a plague aboard and a damaged AI making its own decisions, is told through hacked files. Written with Jay Kristoff.

- title: Aurora Rising
  author: Amie Kaufman
  coAuthors: [Jay Kristoff]
  authorCountry: Australia
  year: 2019
  pages: 473
  language: en
  series: The Aurora Cycle
  position: 1
  reach: 3
  tags: [science-fiction, space-opera, funny, fast-paced, found-family, heist, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [spaceship crew, found family, aliens, heist, banter, multiple viewpoints]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Skyward by Brandon Sanderson
    - Six of Crows by Leigh Bardugo
    - Cinder by Marissa Meyer
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: The academy's star cadet misses the draft while rescuing a girl frozen for two centuries, and gets the squad nobody else wanted. Then she stows away on their first mission, with one eye glowing. Written with Jay Kristoff.

- title: Iron Widow
  author: Xiran Jay Zhao
  authorCountry: Canada
  year: 2021
  pages: 394
  language: en
  series: Iron Widow
  position: 1
  reach: 4
  tags: [science-fiction, fantasy, dark, tense, fast-paced, feminism, war, lgbtq, young-adult]
  places: [an invented world]
  subjects: [female rage, robots, revenge, sexism, why choose, East Asian mythology, antihero]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death, suicide, addiction]
  readAlikes:
    - The Poppy War by R.F. Kuang
    - She Who Became the Sun by Shelley Parker-Chan
    - The Hunger Games by Suzanne Collins
    - Skyward by Brandon Sanderson
  blurb: Giant war machines are flown by a boy and a concubine, and the girl usually dies. Zetian volunteers in order to kill the pilot who used up her sister. When the cockpit opens, she is the one still breathing.

- title: The Giver
  author: Lois Lowry
  authorCountry: United States
  otherTitles:
    es: [El dador]
    de: [Hüter der Erinnerung]
    fr: [Le Passeur]
    it: ["The Giver: Il donatore"]
    pt: [O Doador de Memórias]
  year: 1993
  pages: 208
  language: en
  series: The Giver
  position: 1
  reach: 5
  tags: [dystopian, science-fiction, classics, reflective, sad, medium-paced, coming-of-age, young-adult]
  periods: [the future]
  subjects: [dystopia, memory, coming of age, free will, mentors, emotions]
  prizes: [Newbery Medal 1994]
  minAge: 12
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - Scythe by Neal Shusterman
    - The City of Ember by Jeanne DuPrau
    - Fahrenheit 451 by Ray Bradbury
    - The Last Cuentista by Donna Barba Higuera
  blurb: In a community without pain or choice, twelve-year-old Jonas is selected to hold everyone's memories of how things used to be. He receives snow, colour and war, and then asks what it means when someone is released.

- title: The Knife of Never Letting Go
  author: Patrick Ness
  authorCountry: United States
  year: 2008
  pages: 479
  language: en
  series: Chaos Walking
  position: 1
  reach: 3
  tags: [dystopian, science-fiction, tense, emotional, fast-paced, survival, coming-of-age, young-adult]
  places: [another planet]
  periods: [the future]
  subjects: [on the run, space colony, psychic powers, masculinity, dogs, coming of age, dystopia]
  minAge: 14
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - The Maze Runner by James Dashner
    - Northern Lights by Philip Pullman
    - Scythe by Neal Shusterman
  blurb: Todd is the last boy in a town of men who can all hear each other's thoughts, and the dog's. In the swamp he finds a patch of silence, and has to run from people who can hear him running.

- title: A Monster Calls
  author: Patrick Ness
  authorCountry: United States
  otherTitles:
    es: [Un monstruo viene a verme]
    de: [Sieben Minuten nach Mitternacht]
    fr: [Quelques minutes après minuit]
    it: [Sette minuti dopo la mezzanotte]
  year: 2011
  pages: 205
  language: en
  reach: 4
  tags: [fantasy, contemporary, sad, emotional, medium-paced, grief, family, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [grief, cancer, mothers and sons, monsters, storytelling, guilt, bullying]
  prizes: [Carnegie Medal 2012]
  minAge: 12
  contentNotes: [scary, death, serious-illness]
  readAlikes:
    - Bridge to Terabithia by Katherine Paterson
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Graveyard Book by Neil Gaiman
    - The Book Thief by Markus Zusak
  blurb: Just after midnight the churchyard yew walks up to Conor's window. It will tell him three stories, and then he must tell it the truth, the one he has been hiding since his mother's treatments stopped working.

- title: Noughts & Crosses
  author: Malorie Blackman
  authorCountry: England
  otherTitles:
    fr: [Entre chiens et loups]
  year: 2001
  pages: 479
  language: en
  series: Noughts and Crosses
  position: 1
  reach: 4
  tags: [dystopian, romance, sad, tense, fast-paced, race, class, young-adult]
  subjects: [racism, forbidden love, alternate history, terrorism, dystopia, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide, addiction, racism]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - The Hunger Games by Suzanne Collins
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - Legend by Marie Lu
  blurb: Sephy is a dark-skinned Cross, a minister's daughter; Callum is a white nought, one of the first allowed into her school. Their childhood friendship deepens as his family is drawn towards a militia that plants bombs.

- title: The Grace Year
  author: Kim Liggett
  authorCountry: United States
  year: 2019
  pages: 416
  language: en
  reach: 3
  tags: [dystopian, thriller, dark, tense, fast-paced, feminism, survival, young-adult]
  places: [an invented world]
  subjects: [dystopia, sexism, survival, feminism, wilderness, forbidden love]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - The Hunger Games by Suzanne Collins
    - Wilder Girls by Rory Power
    - Lord of the Flies by William Golding
  blurb: At sixteen the girls of Garner County are banished to an island for a year to burn off their dangerous magic. Poachers wait beyond the fence. Tierney soon sees that the greater threat is what they have been taught about each other.

- title: Wilder Girls
  author: Rory Power
  authorCountry: United States
  year: 2019
  pages: 357
  language: en
  reach: 3
  tags: [horror, dystopian, strange, dark, medium-paced, school, lgbtq, survival, young-adult]
  places: [Maine]
  subjects: [body horror, boarding school, epidemics, island, sapphic love, survival]
  minAge: 15
  contentNotes: [violence, gore, scary, death, animal-death, serious-illness, suicide, self-harm]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - The Grace Year by Kim Liggett
    - House of Hollow by Krystal Sutherland
    - Lord of the Flies by William Golding
  blurb: Eighteen months into quarantine, the pupils of an island school have grown scales, second spines and sealed eyes. They wait for the promised cure. When her best friend is taken away, Hetty goes beyond the fence to find her.

- title: House of Hollow
  author: Krystal Sutherland
  authorCountry: Australia
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [horror, fantasy, strange, atmospheric, fast-paced, family, fairy-tale, young-adult]
  places: [London]
  periods: [the present day]
  subjects: [sisters, body horror, missing persons, folk horror, family secrets, fairy tales]
  minAge: 15
  contentNotes: [sexual-violence, violence, gore, scary, death, child-death, suicide]
  readAlikes:
    - The Hazel Wood by Melissa Albert
    - Wilder Girls by Rory Power
    - Mexican Gothic by Silvia Moreno-Garcia
    - Don't Let the Forest In by CG Drews
  blurb: Three little sisters vanished from an Edinburgh street and came back a month later with matching scars, their hair soon turning white. Ten years on the eldest is missing again, and a man in a bull's skull is following the other two.

- title: Don't Let the Forest In
  author: CG Drews
  authorCountry: Australia
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [horror, gothic, dark, atmospheric, medium-paced, lgbtq, school, mental-health, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [psychological horror, obsession, boarding school, asexuality, monsters, gay love, body horror]
  minAge: 15
  heat: none
  contentNotes: [child-abuse, violence, gore, scary, death, self-harm, eating-disorder, homophobia]
  readAlikes:
    - House of Hollow by Krystal Sutherland
    - Wilder Girls by Rory Power
    - Hell Followed with Us by Andrew Joseph White
    - The Raven Boys by Maggie Stiefvater
  blurb: Andrew writes cruel little fairy tales and his room-mate Thomas illustrates them. This term the drawings are coming alive in the woods behind their boarding school, and the boys go out each night to kill what they made.

- title: Hell Followed with Us
  author: Andrew Joseph White
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  reach: 2
  tags: [horror, post-apocalyptic, dark, tense, fast-paced, lgbtq, found-family, young-adult]
  places: [United States]
  periods: [the near future]
  subjects: [transgender lives, cults, body horror, life after collapse, religious extremism, found family, autism]
  minAge: 16
  contentNotes: [domestic-abuse, violence, gore, scary, death, child-death, homophobia]
  readAlikes:
    - Wilder Girls by Rory Power
    - Don't Let the Forest In by CG Drews
    - The Girl with All the Gifts by M.R. Carey
    - Cemetery Boys by Aiden Thomas
  blurb: Benji, a trans boy, escapes the cult that ended the world, carrying the weapon they infected him with. Survivors at a queer youth centre take him in, and their leader knows exactly what he is turning into.

- title: The Hazel Wood
  author: Melissa Albert
  authorCountry: United States
  year: 2018
  pages: 359
  language: en
  series: The Hazel Wood
  position: 1
  reach: 3
  tags: [fantasy, mystery, dark, strange, medium-paced, fairy-tale, books, young-adult]
  places: [New York State]
  periods: [the present day]
  subjects: [fairy tales, portal fantasy, mothers and daughters, missing persons, story within a story, books and reading]
  minAge: 14
  contentNotes: [violence, scary, death]
  readAlikes:
    - House of Hollow by Krystal Sutherland
    - Every Heart a Doorway by Seanan McGuire
    - The Cruel Prince by Holly Black
    - The Ten Thousand Doors of January by Alix E. Harrow
  blurb: "Alice has never been allowed to read her reclusive grandmother's cult book of fairy tales. Then her mother is abducted by someone claiming to come from it, leaving one instruction: keep away from the old woman's estate."

- title: An Ember in the Ashes
  author: Sabaa Tahir
  authorCountry: United States
  otherTitles:
    es: [Una llama entre cenizas]
    de: ["Elias & Laia: Die Herrschaft der Masken"]
    fr: [Une braise sous la cendre]
    pt: [Uma Chama Entre as Cinzas]
  year: 2015
  pages: 446
  language: en
  series: An Ember in the Ashes
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, dark, tense, fast-paced, war, school, young-adult]
  places: [an invented world]
  subjects: [empire, slavery, spies, deadly games, rebellion, multiple viewpoints, soldiers]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, child-death]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Throne of Glass by Sarah J. Maas
    - The City of Brass by S.A. Chakraborty
    - Red Rising by Pierce Brown
  blurb: To save her brother, Laia agrees to spy as a slave to the sadistic head of the empire's military academy. Its best student, the woman's own son, was planning to desert until he was named a contender for the throne.

- title: A Torch Against the Night
  author: Sabaa Tahir
  authorCountry: United States
  year: 2016
  pages: 452
  language: en
  series: An Ember in the Ashes
  position: 2
  reach: 3
  tags: [epic-fantasy, fantasy, dark, tense, fast-paced, war, family, young-adult]
  places: [an invented world]
  subjects: [on the run, empire, prison, rescue, djinn, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [child-abuse, violence, torture, death, child-death]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Throne of Glass by Sarah J. Maas
    - The City of Brass by S.A. Chakraborty
    - We Hunt the Flame by Hafsah Faizal
  blurb: Laia and Elias cross the empire to break into its most dreadful prison, with less time than she knows. Behind them comes Helene, ordered to hunt down her oldest friend with her own family as surety.

- title: A Reaper at the Gates
  author: Sabaa Tahir
  authorCountry: United States
  year: 2018
  pages: 464
  language: en
  series: An Ember in the Ashes
  position: 3
  reach: 3
  tags: [epic-fantasy, fantasy, dark, emotional, fast-paced, war, ghosts, young-adult]
  places: [an invented world]
  subjects: [empire, djinn, sieges and battles, ghosts, political intrigue, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, torture, death]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Throne of Glass by Sarah J. Maas
    - The City of Brass by S.A. Chakraborty
    - We Hunt the Flame by Hafsah Faizal
  blurb: Helene is caught between an unravelling emperor and the Commandant's schemes as invaders near the capital. Laia races the Nightbringer for the last piece of a weapon, and Elias learns what his vow to the dead requires.

- title: A Sky Beyond the Storm
  author: Sabaa Tahir
  authorCountry: United States
  year: 2020
  pages: 516
  language: en
  series: An Ember in the Ashes
  position: 4
  reach: 3
  tags: [epic-fantasy, fantasy, emotional, sad, fast-paced, war, grief, young-adult]
  places: [an invented world]
  subjects: [djinn, sieges and battles, empire, grief, revenge, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Throne of Glass by Sarah J. Maas
    - The City of Brass by S.A. Chakraborty
    - We Hunt the Flame by Hafsah Faizal
  blurb: The jinn are taking their revenge town by town, and their king is gathering the suffering for something worse. Laia concludes that she cannot defeat him without learning his story, nor without an ally who has given up being human.

- title: All My Rage
  author: Sabaa Tahir
  authorCountry: United States
  year: 2022
  pages: 376
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, migration, family, grief, young-adult]
  places: [California, Pakistan]
  periods: [the present day]
  subjects: [immigration, grief, Muslim life, Asian diaspora, forgiveness, alcoholism, friends to lovers]
  prizes: [National Book Award 2022, Printz Award 2023]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, child-abuse, death, serious-illness, addiction, racism]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
    - As Long as the Lemon Trees Grow by Zoulfa Katouh
    - Clap When You Land by Elizabeth Acevedo
  blurb: In a Mojave desert town, Sal is trying to save his family's motel and Noor is secretly applying to college behind her uncle's back. Once inseparable, they find their way back to each other just as he makes a ruinous decision.

- title: Children of Blood and Bone
  author: Tomi Adeyemi
  authorCountry: United States
  otherTitles:
    es: [Hijos de sangre y hueso]
    fr: [De sang et de rage]
    it: [Figli di sangue e ossa]
    pt: [Filhos de Sangue e Osso]
  year: 2018
  pages: 525
  language: en
  series: Legacy of Orïsha
  position: 1
  reach: 4
  tags: [epic-fantasy, fantasy, tense, emotional, fast-paced, magic, mythology, race, young-adult]
  places: [an invented world]
  subjects: [African mythology, forbidden magic, quest, rebellion, genocide, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death, child-death, racism]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - Raybearer by Jordan Ifueko
    - The Gilded Ones by Namina Forna
    - Legendborn by Tracy Deonn
  blurb: The night magic vanished, the king had Zélie's mother hanged. Now a runaway princess has stolen a scroll that could bring it back, and they have until the solstice, with the crown prince close behind them.

- title: Legendborn
  author: Tracy Deonn
  authorCountry: United States
  year: 2020
  pages: 501
  language: en
  series: The Legendborn Cycle
  position: 1
  reach: 4
  tags: [urban-fantasy, fantasy, emotional, twisty, fast-paced, grief, race, mythology, young-adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [King Arthur, secret societies, grief, Black lives, university, demons, racism]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - City of Bones by Cassandra Clare
    - Ninth House by Leigh Bardugo
    - Children of Blood and Bone by Tomi Adeyemi
    - The Raven Boys by Maggie Stiefvater
  blurb: On her first night at a Carolina university, Bree sees a demon and shakes off the spell meant to make her forget. She infiltrates a very white society of Round Table descendants, suspecting that they know how her mother died.

- title: Bloodmarked
  author: Tracy Deonn
  authorCountry: United States
  year: 2022
  pages: 561
  language: en
  series: The Legendborn Cycle
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, tense, emotional, fast-paced, race, magic, young-adult]
  places: [the American South]
  periods: [the present day]
  subjects: [King Arthur, secret societies, on the run, love triangle, Black lives, demons]
  minAge: 14
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - City of Bones by Cassandra Clare
    - Ninth House by Leigh Bardugo
    - Children of Blood and Bone by Tomi Adeyemi
    - The Gilded Ones by Namina Forna
  blurb: The Order's leaders would rather lock Bree away than admit what she is. On the run with Selwyn and her friends, she struggles to control powers inherited from two lines of ancestors, who both have plans for her.

- title: Raybearer
  author: Jordan Ifueko
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  series: Raybearer
  position: 1
  reach: 2
  tags: [fantasy, epic-fantasy, emotional, hopeful, medium-paced, found-family, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [found family, empire, curses, mothers and daughters, African mythology, court intrigue]
  minAge: 13
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - The Gilded Ones by Namina Forna
    - An Ember in the Ashes by Sabaa Tahir
    - Legendborn by Tracy Deonn
  blurb: Raised without touch, Tarisai is sent to compete for a place on the crown prince's council, whose members are joined mind to mind. It is the family she has always craved. Her mother has magically commanded her to kill him once she loves him.

- title: The Gilded Ones
  author: Namina Forna
  authorCountry: Sierra Leone
  year: 2021
  pages: 432
  language: en
  series: Deathless
  position: 1
  reach: 3
  tags: [fantasy, dark, tense, fast-paced, feminism, friendship, war, young-adult]
  places: [an invented world]
  subjects: [sexism, women in war, female friendship, monsters, training, religious extremism]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, racism]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Raybearer by Jordan Ifueko
    - The Grace Year by Kim Liggett
    - Iron Widow by Xiran Jay Zhao
  blurb: "At the ceremony that tests girls' purity, Deka bleeds gold. The elders kill her nine times without success, and then a stranger offers an alternative: join an army of girls like her and fight the emperor's monsters."

- title: We Hunt the Flame
  author: Hafsah Faizal
  authorCountry: United States
  year: 2019
  pages: 472
  language: en
  series: Sands of Arawiya
  position: 1
  reach: 3
  tags: [fantasy, atmospheric, tense, slow-paced, enemies-to-lovers, magic, young-adult]
  places: [an invented world]
  subjects: [quest, assassins, enemies to lovers, disguise, slow burn, found family]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture, death]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - The City of Brass by S.A. Chakraborty
    - The Wrath and the Dawn by Renée Ahdieh
    - Children of Blood and Bone by Tomi Adeyemi
  blurb: Zafira dresses as a man to feed her village from a cursed forest. Sent to a deadly island for a book that could restore magic, she is followed by the sultan's assassin son, who is to kill her when she finds it.

- title: A Tempest of Tea
  author: Hafsah Faizal
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  series: Blood and Tea
  position: 1
  reach: 3
  tags: [fantasy, twisty, tense, fast-paced, heist, vampires, found-family, young-adult]
  places: [an invented world]
  subjects: [heist, vampires, colonialism, found family, organised crime, cafés]
  minAge: 14
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - The Gilded Wolves by Roshani Chokshi
    - These Violent Delights by Chloe Gong
    - The Lies of Locke Lamora by Scott Lynch
  blurb: Arthie runs a tearoom that serves blood after dark, protected by the secrets she collects. When its lease is threatened, she assembles a crew to steal a ledger from the city's most exclusive vampire society.

- title: The Wrath and the Dawn
  author: Renée Ahdieh
  authorCountry: United States
  year: 2015
  pages: 404
  language: en
  series: The Wrath and the Dawn
  position: 1
  reach: 3
  tags: [romantasy, fantasy, atmospheric, emotional, medium-paced, fairy-tale, enemies-to-lovers, young-adult]
  places: [the Middle East]
  subjects: [retelling, enemies to lovers, curses, revenge, storytelling, royal romance]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - We Hunt the Flame by Hafsah Faizal
    - The Bridge Kingdom by Danielle L. Jensen
    - The City of Brass by S.A. Chakraborty
  blurb: The young caliph marries every night and has his bride strangled at dawn. Shahrzad volunteers, to avenge her best friend, and buys each morning with an unfinished story, long enough to start wondering why he does it.

- title: The Gilded Wolves
  author: Roshani Chokshi
  authorCountry: United States
  year: 2019
  pages: 388
  language: en
  series: The Gilded Wolves
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, atmospheric, twisty, medium-paced, heist, found-family, young-adult]
  places: [Paris]
  periods: [the 19th century]
  subjects: [heist, codes and puzzles, found family, secret societies, colonialism, historical fantasy]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death, racism]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - A Tempest of Tea by Hafsah Faizal
    - Caraval by Stephanie Garber
    - These Violent Delights by Chloe Gong
  blurb: Paris, 1889. A hotelier cheated of his inheritance can win it back by stealing one artefact from a secret order. His team includes an engineer, a historian and a dancer who reads objects, and the locks are mathematical riddles.

- title: These Violent Delights
  author: Chloe Gong
  authorCountry: New Zealand
  year: 2020
  pages: 449
  language: en
  series: These Violent Delights
  position: 1
  reach: 4
  tags: [fantasy, historical-fiction, romance, dark, tense, medium-paced, enemies-to-lovers, family, young-adult]
  places: [Shanghai]
  periods: [the 1920s]
  subjects: [retelling, organised crime, enemies to lovers, Shakespeare, monsters, colonialism]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, suicide, self-harm, racism]
  readAlikes:
    - The Gilded Wolves by Roshani Chokshi
    - Jade City by Fonda Lee
    - Six of Crows by Leigh Bardugo
    - A Tempest of Tea by Hafsah Faizal
  blurb: In 1926 Shanghai, Juliette Cai and Roma Montagov are heirs to rival gangs, and have already loved and betrayed each other once. A madness that makes people tear out their own throats forces them to work together.

- title: Our Violent Ends
  author: Chloe Gong
  authorCountry: New Zealand
  year: 2021
  pages: 494
  language: en
  series: These Violent Delights
  position: 2
  reach: 3
  tags: [fantasy, historical-fiction, romance, emotional, tense, fast-paced, enemies-to-lovers, war, young-adult]
  places: [Shanghai]
  periods: [the 1920s]
  subjects: [retelling, organised crime, forbidden love, revolution, Shakespeare, monsters]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Gilded Wolves by Roshani Chokshi
    - Jade City by Fonda Lee
    - Six of Crows by Leigh Bardugo
    - Divine Rivals by Rebecca Ross
  blurb: Juliette has let Roma believe the worst of her in order to keep him alive. Now a blackmailer has monsters for hire, armies are marching on Shanghai, and their fathers order the two of them to cooperate.

- title: Six Crimson Cranes
  author: Elizabeth Lim
  authorCountry: United States
  year: 2021
  pages: 454
  language: en
  series: Six Crimson Cranes
  position: 1
  reach: 3
  tags: [fantasy, atmospheric, hopeful, medium-paced, fairy-tale, family, dragons, young-adult]
  places: [an invented world]
  subjects: [retelling, curses, East Asian mythology, princesses, siblings, dragons, forbidden magic]
  minAge: 12
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Daughter of the Moon Goddess by Sue Lynn Tan
    - The Girl Who Fell Beneath the Sea by Axie Oh
    - Spinning Silver by Naomi Novik
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Princess Shiori's stepmother turns her six brothers into cranes and warns that one will die for every sound she makes. With a bowl stuck on her head and a paper bird for company, she sets out to break the curse.

- title: The Girl Who Fell Beneath the Sea
  author: Axie Oh
  authorCountry: United States
  year: 2022
  pages: 325
  language: en
  reach: 3
  tags: [fantasy, romantasy, atmospheric, hopeful, fast-paced, mythology, family, young-adult]
  places: [an invented world]
  subjects: [East Asian mythology, retelling, gods, curses, fate, ghosts]
  minAge: 12
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Six Crimson Cranes by Elizabeth Lim
    - Daughter of the Moon Goddess by Sue Lynn Tan
    - Howl's Moving Castle by Diana Wynne Jones
    - Where the Mountain Meets the Moon by Grace Lin
  blurb: Mina leaps into the waves in place of her brother's sweetheart, the year's bride for the Sea God. In the lantern-lit city of spirits she finds the god asleep, and a red thread tying her to the wrong person.

- title: Strange the Dreamer
  author: Laini Taylor
  authorCountry: United States
  year: 2017
  pages: 536
  language: en
  series: Strange the Dreamer
  position: 1
  reach: 3
  tags: [fantasy, romantasy, atmospheric, emotional, slow-paced, books, mythology, young-adult]
  places: [an invented world]
  subjects: [dreams, gods, lyrical prose, forbidden love, libraries, orphans, rich worldbuilding]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Starless Sea by Erin Morgenstern
    - Divine Rivals by Rebecca Ross
    - The Night Circus by Erin Morgenstern
    - Sorcery of Thorns by Margaret Rogerson
  blurb: An orphan librarian has spent his life studying a lost city whose name was stolen from every mind. When its warriors come seeking experts, he talks his way along, and there meets a blue-skinned girl inside his dreams.

- title: Muse of Nightmares
  author: Laini Taylor
  authorCountry: United States
  year: 2018
  pages: 522
  language: en
  series: Strange the Dreamer
  position: 2
  reach: 3
  tags: [fantasy, romantasy, emotional, atmospheric, medium-paced, ghosts, grief, young-adult]
  places: [an invented world]
  subjects: [gods, ghosts, trauma, forgiveness, parallel worlds, lyrical prose]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death, suicide]
  readAlikes:
    - The Starless Sea by Erin Morgenstern
    - Divine Rivals by Rebecca Ross
    - The Night Circus by Erin Morgenstern
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Lazlo and Sarai are at the mercy of a furious child who has never left the day of the massacre. As they look for a way to reach her, the question of where the gods came from gets a dangerous answer.

- title: Daughter of Smoke & Bone
  author: Laini Taylor
  authorCountry: United States
  year: 2011
  pages: 418
  language: en
  series: Daughter of Smoke & Bone
  position: 1
  reach: 3
  tags: [fantasy, romantasy, atmospheric, emotional, medium-paced, war, enemies-to-lovers, young-adult]
  places: [Prague, Morocco]
  periods: [the present day]
  subjects: [angels, forbidden love, monsters, wishes, hidden past, lyrical prose]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - City of Bones by Cassandra Clare
    - House of Earth and Blood by Sarah J. Maas
    - The Raven Boys by Maggie Stiefvater
    - The Night Circus by Erin Morgenstern
  blurb: Karou is a blue-haired art student in Prague who runs errands for the monster who raised her, collecting teeth. Then scorched handprints appear on his doorways around the world, and an angel tries to kill her in Marrakesh.

- title: Sorcery of Thorns
  author: Margaret Rogerson
  authorCountry: United States
  year: 2019
  pages: 456
  language: en
  series: Sorcery of Thorns
  position: 1
  reach: 3
  tags: [fantasy, romantasy, atmospheric, funny, fast-paced, books, magic, young-adult]
  places: [an invented world]
  subjects: [libraries, demons, wizards, books and reading, conspiracy, banter]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Howl's Moving Castle by Diana Wynne Jones
    - Strange the Dreamer by Laini Taylor
    - Uprooted by Naomi Novik
    - Sabriel by Garth Nix
  blurb: Elisabeth grew up in a library where grimoires mutter and can turn into monsters. Blamed for an act of sabotage, she has to rely on a sorcerer, though she knows they are all evil, and his impeccably mannered demon.

- title: An Enchantment of Ravens
  author: Margaret Rogerson
  authorCountry: United States
  year: 2017
  pages: 300
  language: en
  reach: 3
  tags: [romantasy, fantasy, atmospheric, lighthearted, medium-paced, art, fairy-tale, young-adult]
  places: [Faerie]
  subjects: [fae, forbidden love, painting, forest, journey, immortality]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Uprooted by Naomi Novik
    - A Court of Thorns and Roses by Sarah J. Maas
  blurb: The fair folk cannot make art, so they pay Isobel for portraits. She paints human sorrow into the eyes of the autumn prince, a scandal that could cost him his throne, and he marches her into the forest to stand trial.

- title: A Study in Drowning
  author: Ava Reid
  authorCountry: United States
  year: 2023
  pages: 378
  language: en
  series: A Study in Drowning
  position: 1
  reach: 4
  tags: [gothic, fantasy, mystery, atmospheric, dark, medium-paced, books, feminism, young-adult]
  places: [an invented world]
  subjects: [dark academia, rivals to lovers, writers, fae, sexism, folklore, seaside]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, scary, death]
  readAlikes:
    - Divine Rivals by Rebecca Ross
    - Starling House by Alix E. Harrow
    - Mexican Gothic by Silvia Moreno-Garcia
    - One Dark Window by Rachel Gillig
  blurb: Effy wins a contest to redesign her favourite author's house, which is sliding into the sea. A smug literature student is already there, trying to prove the man a fraud, and the Fairy King from the novel seems to be there too.

- title: Belladonna
  author: Adalyn Grace
  authorCountry: United States
  year: 2022
  pages: 409
  language: en
  series: Belladonna
  position: 1
  reach: 4
  tags: [romantasy, gothic, mystery, atmospheric, twisty, medium-paced, ghosts, young-adult]
  subjects: [Death personified, murder, ghosts, country house, amateur sleuth, love triangle]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - One Dark Window by Rachel Gillig
    - Kingdom of the Wicked by Kerri Maniscalco
    - Once Upon a Broken Heart by Stephanie Garber
    - Stalking Jack the Ripper by Kerri Maniscalco
  blurb: Signa cannot die, though her guardians keep doing so. At Thorn Grove, her aunt's ghost says she was poisoned and that a cousin is next. To find the culprit, Signa eats nightshade berries and consults Death, who is glad of the company.

- title: Kingdom of the Wicked
  author: Kerri Maniscalco
  authorCountry: United States
  year: 2020
  pages: 372
  language: en
  series: Kingdom of the Wicked
  position: 1
  reach: 4
  tags: [romantasy, fantasy, mystery, dark, atmospheric, fast-paced, witches, enemies-to-lovers, young-adult]
  places: [Sicily]
  periods: [the 19th century]
  subjects: [witches, demons, enemies to lovers, revenge, twins, murder]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Belladonna by Adalyn Grace
    - Serpent & Dove by Shelby Mahurin
    - The Cruel Prince by Holly Black
    - Phantasma by Kaylie Smith
  blurb: Emilia cooks in her family's Palermo restaurant and keeps her witchcraft quiet, until she finds her twin with her heart cut out. She summons a demon to help her find the killer and gets Wrath, a prince of Hell.

- title: Stalking Jack the Ripper
  author: Kerri Maniscalco
  authorCountry: United States
  year: 2016
  pages: 326
  language: en
  series: Stalking Jack the Ripper
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, dark, atmospheric, fast-paced, serial-killer, detective, young-adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [serial killers, forensics, amateur sleuth, strong heroine, banter, sexism]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - Belladonna by Adalyn Grace
    - Clockwork Angel by Cassandra Clare
    - The Naturals by Jennifer Lynn Barnes
    - Truly Devious by Maureen Johnson
  blurb: A lord's daughter slips away from tea parties to dissect corpses in her uncle's laboratory. When the Whitechapel victims reach the table, she and an insufferably clever fellow student follow the evidence uncomfortably close to home.

- title: Serpent & Dove
  author: Shelby Mahurin
  authorCountry: United States
  year: 2019
  pages: 513
  language: en
  series: Serpent & Dove
  position: 1
  reach: 3
  tags: [romantasy, fantasy, funny, tense, fast-paced, witches, enemies-to-lovers, marriage, young-adult]
  places: [an invented world]
  subjects: [witches, enemies to lovers, marriage of convenience, witch trials, banter, secret identity]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, gore, torture, death]
  readAlikes:
    - Kingdom of the Wicked by Kerri Maniscalco
    - From Blood and Ash by Jennifer L. Armentrout
    - The Shadows Between Us by Tricia Levenseller
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: Lou is a witch in hiding with a filthy singing repertoire; Reid burns witches for the Church. A public mishap in a theatre leaves them no choice but to marry, and he has no idea what he has brought home.

- title: The Shadows Between Us
  author: Tricia Levenseller
  authorCountry: United States
  year: 2020
  pages: 326
  language: en
  series: The Shadows Between Us
  position: 1
  reach: 3
  tags: [romantasy, fantasy, funny, dark, fast-paced, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [antihero, royal romance, court intrigue, ambition, slow burn, fake dating]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Serpent & Dove by Shelby Mahurin
    - Powerless by Lauren Roberts
  blurb: Alessandra's plan is to attract the Shadow King, marry him and murder him. Annoyingly, someone else is trying to kill him first, so she must keep him alive until the wedding, while discovering how much they have in common.

- title: Daughter of the Pirate King
  author: Tricia Levenseller
  authorCountry: United States
  year: 2017
  pages: 311
  language: en
  series: Daughter of the Pirate King
  position: 1
  reach: 3
  tags: [fantasy, adventure, romance, funny, lighthearted, fast-paced, enemies-to-lovers, young-adult]
  places: [an invented world, at sea]
  subjects: [pirates, enemies to lovers, banter, strong heroine, treasure hunt, mermaids]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, torture]
  readAlikes:
    - Fable by Adrienne Young
    - Throne of Glass by Sarah J. Maas
    - Tress of the Emerald Sea by Brandon Sanderson
    - Serpent & Dove by Shelby Mahurin
  blurb: Captain Alosa lets herself be captured so that she can search an enemy ship for a piece of treasure map. Pretending to be unable to escape is a strain on her pride, and the first mate is irritatingly observant.

- title: Fable
  author: Adrienne Young
  authorCountry: United States
  year: 2020
  pages: 357
  language: en
  series: The World of the Narrows
  position: 1
  reach: 3
  tags: [fantasy, adventure, atmospheric, tense, fast-paced, found-family, survival, young-adult]
  places: [an invented world, at sea]
  subjects: [sea voyage, found family, fathers and daughters, treasure hunt, survival, shipwreck]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Daughter of the Pirate King by Tricia Levenseller
    - Six of Crows by Leigh Bardugo
    - The Adventures of Amina al-Sirafi by Shannon Chakraborty
    - Graceling by Kristin Cashore
  blurb: The day after her mother drowned, Fable's father left her on an island of thieves. Four years of diving for gems have earned her passage off it, aboard a ship whose young crew are hiding as much as she is.

- title: Lightlark
  author: Alex Aster
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  series: Lightlark
  position: 1
  reach: 4
  tags: [romantasy, fantasy, twisty, tense, fast-paced, magic, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [deadly games, curses, love triangle, island, betrayal, elemental magic]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Powerless by Lauren Roberts
    - The Hunger Games by Suzanne Collins
    - A Court of Thorns and Roses by Sarah J. Maas
    - Caraval by Stephanie Garber
  blurb: Once a century, six cursed rulers meet on an island for a hundred days, and one must die to free the rest. Isla is expected to seduce her way to victory. Her secret is that she has no powers at all.

- title: A Curse So Dark and Lonely
  author: Brigid Kemmerer
  authorCountry: United States
  year: 2019
  pages: 484
  language: en
  series: Cursebreakers
  position: 1
  reach: 3
  tags: [romantasy, fantasy, emotional, hopeful, medium-paced, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [retelling, curses, portal fantasy, disability, fairy tales, slow burn]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death, serious-illness]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Cinder by Marissa Meyer
    - Sorcery of Thorns by Margaret Rogerson
    - Graceling by Kristin Cashore
  blurb: Prince Rhen has relived one autumn hundreds of times, ending each as a monster. His guardsman fetches girls to break the curse, and this time accidentally brings Harper, who has cerebral palsy, a tyre iron and family trouble in Washington.

- title: Graceling
  author: Kristin Cashore
  authorCountry: United States
  year: 2008
  pages: 471
  language: en
  series: Graceling Realm
  position: 1
  reach: 4
  tags: [fantasy, romantasy, tense, hopeful, medium-paced, feminism, survival, young-adult]
  places: [an invented world]
  subjects: [strong heroine, superpowers, friends to lovers, survival, political intrigue, self-discovery]
  minAge: 14
  heat: closed-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Throne of Glass by Sarah J. Maas
    - Sabriel by Garth Nix
    - An Ember in the Ashes by Sabaa Tahir
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: Katsa has been able to kill with her hands since she was eight, and her royal uncle uses her to break fingers. A foreign prince who can almost match her draws her towards a kingdom whose ruler everyone agrees is very kind.

- title: Sabriel
  author: Garth Nix
  authorCountry: Australia
  year: 1995
  pages: 311
  language: en
  series: Abhorsen
  position: 1
  reach: 3
  tags: [fantasy, dark, atmospheric, medium-paced, magic, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [necromancy, quest, strong heroine, fathers and daughters, talking animals, rich worldbuilding]
  minAge: 13
  contentNotes: [violence, scary, death]
  readAlikes:
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Northern Lights by Philip Pullman
    - Gideon the Ninth by Tamsyn Muir
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Sabriel is finishing school when a dead thing delivers her father's sword and seven bells. His job is to keep the dead down, and he is trapped among them. She crosses the Wall to find him, advised by a malicious cat.

- title: Eragon
  author: Christopher Paolini
  authorCountry: United States
  otherTitles:
    es: [Eragon]
    de: ["Eragon: Das Vermächtnis der Drachenreiter"]
    fr: [Eragon]
    it: [Eragon]
    pt: [Eragon]
  year: 2002
  pages: 503
  language: en
  series: The Inheritance Cycle
  position: 1
  reach: 5
  tags: [epic-fantasy, fantasy, adventure, hopeful, medium-paced, dragons, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [dragon riders, chosen one, quest, mentors, elves and dwarves, coming of age]
  minAge: 12
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Hobbit by J.R.R. Tolkien
    - The Eye of the World by Robert Jordan
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Fourth Wing by Rebecca Yarros
  blurb: A farm boy finds a blue stone in the mountains and hopes to trade it for meat. It hatches. With the king's servants on his trail, he flees with his dragon and a village storyteller who is suspiciously good with a sword.

- title: The Raven Boys
  author: Maggie Stiefvater
  authorCountry: United States
  year: 2012
  pages: 409
  language: en
  series: The Raven Cycle
  position: 1
  reach: 4
  tags: [urban-fantasy, paranormal, atmospheric, strange, slow-paced, friendship, ghosts, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [found family, psychic powers, quest, Celtic mythology, prophecy, ghosts, social class]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Legendborn by Tracy Deonn
    - Ninth House by Leigh Bardugo
    - Cemetery Boys by Aiden Thomas
    - Daughter of Smoke & Bone by Laini Taylor
  blurb: Blue, the only non-psychic in her family, has always been told that her kiss will kill her true love. Against her judgement she joins four private-school boys searching Virginia for a sleeping Welsh king, having already seen one of them among this year's dead.

- title: Carry On
  author: Rainbow Rowell
  authorCountry: United States
  year: 2015
  pages: 522
  language: en
  series: Simon Snow
  position: 1
  reach: 4
  tags: [fantasy, romance, funny, lighthearted, medium-paced, lgbtq, school, enemies-to-lovers, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [magic school, enemies to lovers, gay love, chosen one, vampires, banter]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Cemetery Boys by Aiden Thomas
    - The Raven Boys by Maggie Stiefvater
    - A Deadly Education by Naomi Novik
    - Red, White & Royal Blue by Casey McQuiston
  blurb: Simon Snow is a Chosen One who can barely work his wand. He should be worrying about the thing eating Britain's magic, but his evil vampire room-mate has not come back for their final year, and he can think of nothing else.

- title: Cemetery Boys
  author: Aiden Thomas
  authorCountry: United States
  year: 2020
  pages: 344
  language: en
  reach: 3
  tags: [paranormal, romance, urban-fantasy, hopeful, funny, medium-paced, lgbtq, ghosts, family, young-adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [transgender lives, ghosts, Latino lives, gay love, witches, murder]
  minAge: 13
  heat: none
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - Felix Ever After by Kacen Callender
    - The Raven Boys by Maggie Stiefvater
    - Carry On by Rainbow Rowell
    - They Both Die at the End by Adam Silvera
  blurb: "To prove to his family that he is a real brujo, trans teenager Yadriel summons a ghost. He gets the wrong one: the school troublemaker, who will not stop talking and refuses to move on before Día de Muertos."

- title: Dread Nation
  author: Justina Ireland
  authorCountry: United States
  year: 2018
  pages: 455
  language: en
  series: Dread Nation
  position: 1
  reach: 2
  tags: [horror, historical-fiction, tense, funny, fast-paced, race, survival, young-adult]
  places: [Maryland, Kansas]
  periods: [the 19th century]
  subjects: [zombies, alternate history, racism, strong heroine, Black lives, conspiracy]
  minAge: 14
  contentNotes: [violence, gore, torture, death, racism]
  readAlikes:
    - Ring Shout by P. Djèlí Clark
    - The Gilded Ones by Namina Forna
    - Legendborn by Tracy Deonn
    - World War Z by Max Brooks
  blurb: The dead rose at Gettysburg, and now Black girls are schooled in etiquette and sickles to protect white ladies. Jane McKeene, excellent at one of those subjects, asks too many questions about Baltimore's missing families.

- title: Miss Peregrine's Home for Peculiar Children
  author: Ransom Riggs
  authorCountry: United States
  otherTitles:
    es: [El hogar de Miss Peregrine para niños peculiares]
    de: [Die Insel der besonderen Kinder]
    fr: [Miss Peregrine et les enfants particuliers]
    it: [La casa per bambini speciali di Miss Peregrine]
    pt: [O Orfanato da Srta. Peregrine para Crianças Peculiares]
  year: 2011
  pages: 352
  language: en
  series: Miss Peregrine's Peculiar Children
  position: 1
  reach: 5
  tags: [fantasy, paranormal, strange, atmospheric, medium-paced, time-travel, found-family, young-adult]
  places: [Wales, Florida]
  periods: [the present day, the Second World War]
  subjects: [time loop, superpowers, island, photography, monsters, grandparents, illustrated]
  minAge: 13
  contentNotes: [violence, scary, death, animal-death]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - Every Heart a Doorway by Seanan McGuire
    - The House in the Cerulean Sea by TJ Klune
    - The Raven Boys by Maggie Stiefvater
  blurb: Jacob stopped believing his grandfather's photographs of levitating children, until he saw what killed him. On a Welsh island he finds their orphanage, bombed in 1940, and a way into the day before the bomb landed.

- title: They Both Die at the End
  author: Adam Silvera
  authorCountry: United States
  otherTitles:
    es: [Al final mueren los dos]
    de: [Am Ende sterben wir sowieso]
    fr: [Et ils meurent tous les deux à la fin]
    pt: [Os Dois Morrem no Final]
  year: 2017
  pages: 373
  language: en
  series: Death-Cast
  position: 1
  reach: 5
  tags: [contemporary, romance, science-fiction, sad, emotional, medium-paced, lgbtq, grief, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mortality, a single day, gay love, doomed love, unlikely friendship, Latino lives]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Fault in Our Stars by John Green
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - You've Reached Sam by Dustin Thao
    - The Song of Achilles by Madeline Miller
  blurb: Shortly after midnight, two New York teenagers each get the call saying they will die today. Cautious Mateo and grieving Rufus meet through an app for last friends, and try to fit a life into the hours left.

- title: The First to Die at the End
  author: Adam Silvera
  authorCountry: United States
  year: 2022
  pages: 560
  language: en
  series: Death-Cast
  position: 0
  reach: 3
  tags: [contemporary, romance, science-fiction, sad, emotional, medium-paced, lgbtq, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mortality, a single day, gay love, doomed love, chronic illness, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, serious-illness, homophobia]
  readAlikes:
    - The Fault in Our Stars by John Green
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - You've Reached Sam by Dustin Thao
    - Five Feet Apart by Rachael Lippincott
  blurb: On the night Death-Cast launches, a boy with a failing heart meets a model newly arrived in New York. They are in Times Square when the very first call goes out, and nobody yet knows whether to believe it.

- title: Turtles All the Way Down
  author: John Green
  authorCountry: United States
  otherTitles:
    es: [Mil veces hasta siempre]
    de: ["Schlaft gut, ihr fiesen Gedanken"]
    fr: [Tortues à l'infini]
    it: [Tartarughe all'infinito]
    pt: [Tartarugas Até Lá Embaixo]
  year: 2017
  pages: 286
  language: en
  reach: 4
  tags: [contemporary, emotional, reflective, medium-paced, mental-health, friendship, young-adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [anxiety, female friendship, first love, missing persons, therapy, grief]
  minAge: 14
  heat: none
  contentNotes: [death, self-harm]
  readAlikes:
    - Eliza and Her Monsters by Francesca Zappia
    - All the Bright Places by Jennifer Niven
    - Fangirl by Rainbow Rowell
    - The Perks of Being a Wallflower by Stephen Chbosky
  blurb: Aza's best friend wants the reward for finding a fugitive billionaire, and Aza used to know his son. She would like to be a good detective and girlfriend, but her thoughts about bacteria keep tightening into a spiral.

- title: Looking for Alaska
  author: John Green
  authorCountry: United States
  otherTitles:
    es: [Buscando a Alaska]
    de: [Eine wie Alaska]
    fr: ["Qui es-tu Alaska ?"]
    it: [Cercando Alaska]
    pt: ["Quem é Você, Alasca?", À Procura de Alaska]
  year: 2005
  pages: 221
  language: en
  reach: 5
  tags: [contemporary, sad, reflective, medium-paced, school, grief, coming-of-age, young-adult]
  places: [Alabama]
  periods: [the present day]
  subjects: [boarding school, grief, coming of age, unrequited love, guilt, the meaning of life, mischief]
  prizes: [Printz Award 2006]
  minAge: 15
  contentNotes: [death, child-death, suicide, addiction]
  readAlikes:
    - The Perks of Being a Wallflower by Stephen Chbosky
    - All the Bright Places by Jennifer Niven
    - We Were Liars by E. Lockhart
    - Eleanor & Park by Rainbow Rowell
  blurb: Miles collects famous last words and goes to boarding school in Alabama hoping something will happen to him. He gets pranks, cigarettes and the dazzling, unhappy Alaska Young. The chapters are counting down to something.

- title: The Perks of Being a Wallflower
  author: Stephen Chbosky
  authorCountry: United States
  otherTitles:
    es: [Las ventajas de ser un marginado, Las ventajas de ser invisible]
    de: [Das also ist mein Leben]
    fr: [Pas raccord, Le Monde de Charlie]
    it: [Ragazzo da parete, Noi siamo infinito]
    pt: [As Vantagens de Ser Invisível]
  year: 1999
  pages: 213
  language: en
  reach: 5
  tags: [contemporary, emotional, reflective, medium-paced, coming-of-age, mental-health, friendship, young-adult]
  places: [Pennsylvania]
  periods: [the 1990s]
  subjects: [coming of age, told in letters, high school, fitting in, trauma, depression, first love]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, suicide, homophobia]
  readAlikes:
    - Looking for Alaska by John Green
    - The Catcher in the Rye by J.D. Salinger
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - Speak by Laurie Halse Anderson
  blurb: "Charlie writes to a stranger about his first year of high school: the seniors who adopt him, the mixtapes, the drive through the tunnel. He notices everything about other people, and is avoiding something about himself."

- title: Aristotle and Dante Discover the Secrets of the Universe
  author: Benjamin Alire Sáenz
  authorCountry: United States
  otherTitles:
    es: [Aristóteles y Dante descubren los secretos del universo]
    de: [Aristoteles und Dante entdecken die Geheimnisse des Universums]
    fr: [Aristote et Dante découvrent les secrets de l'univers]
    pt: [Aristóteles e Dante Descobrem os Segredos do Universo]
  year: 2012
  pages: 359
  language: en
  series: Aristotle and Dante
  position: 1
  reach: 4
  tags: [contemporary, romance, reflective, emotional, slow-paced, lgbtq, family, coming-of-age, young-adult]
  places: [Texas]
  periods: [the 1980s]
  subjects: [gay love, friends to lovers, coming of age, Latino lives, coming out, fathers and sons, summer]
  minAge: 13
  heat: none
  contentNotes: [violence, homophobia]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - They Both Die at the End by Adam Silvera
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Last Night at the Telegraph Club by Malinda Lo
  blurb: El Paso, 1987. Ari is angry and silent, like his father; Dante cries over birds and offers to teach him to swim. Over two summers their friendship becomes the thing Ari is least able to talk about.

- title: Simon vs. the Homo Sapiens Agenda
  author: Becky Albertalli
  authorCountry: United States
  alsoKnownAs:
    - Love, Simon by Becky Albertalli
  otherTitles:
    es: ["Yo, Simon, Homo Sapiens"]
    de: [Nur drei Worte]
    fr: ["Moi, Simon, 16 ans, Homo Sapiens"]
    pt: [Simon vs. a Agenda Homo Sapiens]
  year: 2015
  pages: 303
  language: en
  series: Simonverse
  position: 1
  reach: 4
  tags: [contemporary, romance, funny, hopeful, fast-paced, lgbtq, school, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [coming out, gay love, high school, secret identity, blackmail, romantic comedy]
  minAge: 14
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - Felix Ever After by Kacen Callender
    - I Kissed Shara Wheeler by Casey McQuiston
  blurb: Simon is falling for an anonymous boy at his school by email, and forgets to log out of a library computer. Now a classmate is blackmailing him, and he may not get to come out on his own terms.

- title: Eleanor & Park
  author: Rainbow Rowell
  authorCountry: United States
  year: 2012
  pages: 328
  language: en
  reach: 4
  tags: [contemporary, romance, emotional, sad, medium-paced, music, family, young-adult]
  places: [Nebraska]
  periods: [the 1980s]
  subjects: [first love, outsider, abuse, bullying, rock and pop, comics, poverty]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, domestic-abuse, addiction, racism]
  readAlikes:
    - The Fault in Our Stars by John Green
    - The Perks of Being a Wallflower by Stephen Chbosky
    - The Sun Is Also a Star by Nicola Yoon
    - Looking for Alaska by John Green
  blurb: Omaha, 1986. Park grudgingly lets the new girl sit by him on the school bus and notices she is reading his comics. He starts turning the pages more slowly. She cannot let him find out what home is like.

- title: Fangirl
  author: Rainbow Rowell
  authorCountry: United States
  year: 2013
  pages: 438
  language: en
  reach: 4
  tags: [contemporary, romance, cosy, hopeful, medium-paced, books, family, coming-of-age, young-adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [university, writers, twins, anxiety, first love, pop culture, coming of age]
  minAge: 14
  heat: none
  contentNotes: [addiction]
  readAlikes:
    - Eliza and Her Monsters by Francesca Zappia
    - Radio Silence by Alice Oseman
    - Loveless by Alice Oseman
    - To All the Boys I've Loved Before by Jenny Han
  blurb: Cath's twin does not want to share a room at university, so Cath hides, lives on protein bars and writes fan fiction for thousands. Her alarming room-mate, and a boy who smiles at everyone, decline to leave her to it.

- title: Eliza and Her Monsters
  author: Francesca Zappia
  authorCountry: United States
  year: 2017
  pages: 385
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, hopeful, medium-paced, art, mental-health, young-adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [comics, anxiety, secret identity, the internet, first love, creativity]
  minAge: 14
  heat: none
  contentNotes: [suicide]
  readAlikes:
    - Fangirl by Rainbow Rowell
    - Radio Silence by Alice Oseman
    - Turtles All the Way Down by John Green
    - Tweet Cute by Emma Lord
  blurb: At school Eliza barely speaks; online she is the anonymous creator of a webcomic read by millions. The new boy turns out to be its best-known fan writer, and she lets him think she is just another reader.

- title: Radio Silence
  author: Alice Oseman
  authorCountry: England
  year: 2016
  pages: 403
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, fast-paced, friendship, lgbtq, school, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [unlikely friendship, education, the internet, LGBTQ lives, creativity, depression, self-discovery]
  minAge: 14
  contentNotes: [child-abuse, animal-death, suicide]
  readAlikes:
    - Eliza and Her Monsters by Francesca Zappia
    - Fangirl by Rainbow Rowell
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Felix Ever After by Kacen Callender
  blurb: Frances is a study machine aimed at Cambridge, with a secret love for one obscure podcast. Its creator turns out to be the quiet boy across the road. They do not fall in love, and it changes both their lives.

- title: Loveless
  author: Alice Oseman
  authorCountry: England
  year: 2020
  pages: 433
  language: en
  reach: 3
  tags: [contemporary, hopeful, emotional, medium-paced, lgbtq, friendship, coming-of-age, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [asexuality, university, self-discovery, female friendship, theatre, coming out]
  minAge: 14
  contentNotes: [homophobia]
  readAlikes:
    - Fangirl by Rainbow Rowell
    - Felix Ever After by Kacen Callender
    - I Kissed Shara Wheeler by Casey McQuiston
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
  blurb: Georgia adores romance and has never wanted to kiss anyone. At Durham she sets about fixing that, with calamitous results for her friends and their Shakespeare society, before meeting the words asexual and aromantic.

- title: Felix Ever After
  author: Kacen Callender
  authorCountry: United States
  year: 2020
  pages: 354
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, hopeful, medium-paced, lgbtq, art, race, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [transgender lives, self-discovery, first love, painting, Black lives, love triangle]
  minAge: 14
  heat: none
  contentNotes: [racism, homophobia]
  readAlikes:
    - Cemetery Boys by Aiden Thomas
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - Loveless by Alice Oseman
    - "Heartstopper: Volume One by Alice Oseman"
  blurb: Someone at Felix's summer art school hangs his pre-transition photographs in the lobby. He sets up a fake account to catch the likely culprit, and finds himself having the most honest conversations of his life.

- title: Last Night at the Telegraph Club
  author: Malinda Lo
  authorCountry: United States
  year: 2021
  pages: 409
  language: en
  reach: 3
  tags: [historical-fiction, romance, atmospheric, emotional, slow-paced, lgbtq, migration, young-adult]
  places: [San Francisco]
  periods: [the 1950s]
  subjects: [sapphic love, Asian diaspora, first love, coming of age, coming out, communism]
  prizes: [National Book Award 2021]
  minAge: 16
  heat: open-door
  contentNotes: [pregnancy-loss, racism, homophobia]
  readAlikes:
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Felix Ever After by Kacen Callender
    - I Kissed Shara Wheeler by Casey McQuiston
  blurb: San Francisco, 1954. Lily Hu, a dutiful Chinatown daughter who loves rockets, slips out with a classmate to see a male impersonator sing. With the FBI already questioning her father, being noticed there could cost her family everything.

- title: I Kissed Shara Wheeler
  author: Casey McQuiston
  authorCountry: United States
  year: 2022
  pages: 356
  language: en
  reach: 3
  tags: [contemporary, romance, mystery, funny, lighthearted, fast-paced, lgbtq, school, young-adult]
  places: [Alabama]
  periods: [the present day]
  subjects: [sapphic love, rivals to lovers, high school, missing persons, codes and puzzles, small town]
  minAge: 14
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - Loveless by Alice Oseman
    - Looking for Alaska by John Green
    - Felix Ever After by Kacen Callender
  blurb: A month before graduation at an Alabama Christian school, the principal's perfect daughter kisses her academic rival and disappears, leaving pink envelopes of clues. Chloe will track her down, purely so as to beat her fairly.

- title: To All the Boys I've Loved Before
  author: Jenny Han
  authorCountry: United States
  otherTitles:
    es: [A todos los chicos de los que me enamoré]
    fr: [À tous les garçons que j'ai aimés]
    it: [Tutte le volte che ho scritto ti amo]
    pt: [Para Todos os Garotos que Já Amei]
  year: 2014
  pages: 355
  language: en
  series: To All the Boys I've Loved Before
  position: 1
  reach: 5
  tags: [contemporary, romance, cosy, lighthearted, fast-paced, family, school, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [fake dating, high school, sisters, romantic comedy, first love, Asian diaspora]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - Fangirl by Rainbow Rowell
    - Tweet Cute by Emma Lord
    - Love & Gelato by Jenna Evans Welch
  blurb: Lara Jean writes a farewell letter to each crush and keeps them in a hatbox. Somebody posts all five. To convince her sister's ex that his meant nothing, she starts pretending to date one of the other recipients.

- title: The Summer I Turned Pretty
  author: Jenny Han
  authorCountry: United States
  otherTitles:
    es: [El verano en que me enamoré]
    de: ["Der Sommer, als ich schön wurde"]
    fr: [L'été où je suis devenue jolie]
    it: [L'estate nei tuoi occhi]
    pt: [O Verão que Mudou Minha Vida]
  year: 2009
  pages: 276
  language: en
  series: Summer
  position: 1
  reach: 5
  tags: [contemporary, romance, emotional, lighthearted, fast-paced, coming-of-age, family, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [love triangle, summer holidays, seaside, first love, coming of age, brothers]
  minAge: 13
  heat: none
  contentNotes: [serious-illness]
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - Love & Gelato by Jenna Evans Welch
    - We Were Liars by E. Lockhart
    - If He Had Been with Me by Laura Nowlin
  blurb: Belly has spent every summer at the beach house with her mother's best friend and two boys who treat her as a little sister. This year they look at her differently, and the mothers are keeping something to themselves.

- title: It's Not Summer Without You
  author: Jenny Han
  authorCountry: United States
  otherTitles:
    es: [No hay verano sin ti]
    de: [Ohne dich kein Sommer]
    fr: [L'été où je t'ai retrouvé]
    pt: [Sem Você Não é Verão]
  year: 2010
  pages: 275
  language: en
  series: Summer
  position: 2
  reach: 4
  tags: [contemporary, romance, sad, emotional, fast-paced, grief, family, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [love triangle, grief, summer, seaside, brothers, first love]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - Love & Gelato by Jenna Evans Welch
    - If He Had Been with Me by Laura Nowlin
    - You've Reached Sam by Dustin Thao
  blurb: For the first time Belly is not going to Cousins Beach, and nothing is as it was. Then Jeremiah rings to say Conrad has disappeared, and they both know where to look.

- title: We'll Always Have Summer
  author: Jenny Han
  authorCountry: United States
  otherTitles:
    es: [Siempre nos quedará el verano]
    pt: [Sempre Teremos o Verão]
  year: 2011
  pages: 291
  language: en
  series: Summer
  position: 3
  reach: 4
  tags: [contemporary, romance, emotional, fast-paced, coming-of-age, family, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [love triangle, weddings, brothers, summer, infidelity, first love]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - Love & Gelato by Jenna Evans Welch
    - If He Had Been with Me by Laura Nowlin
    - Every Summer After by Carley Fortune
  blurb: Two years on, Belly has chosen one Fisher brother and answers a crisis by rushing into a promise nobody thinks she is ready for. A summer at the beach house with the other brother tests how settled the matter is.

- title: Better Than the Movies
  author: Lynn Painter
  authorCountry: United States
  otherTitles:
    es: [Mejor que en las películas]
    pt: [Melhor do que nos Filmes]
  year: 2021
  pages: 356
  language: en
  series: Better Than the Movies
  position: 1
  reach: 5
  tags: [contemporary, romance, funny, lighthearted, fast-paced, enemies-to-lovers, school, grief, young-adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [romantic comedy, fake dating, enemies to lovers, neighbours, high school, grief, banter]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Tweet Cute by Emma Lord
    - Check & Mate by Ali Hazelwood
    - I Hope This Doesn't Find You by Ann Liang
  blurb: Liz inherited her late mother's faith in romantic comedies, and her childhood crush has just moved back. She bribes the infuriating boy next door with a parking space to help her, somehow failing to recognise the plot.

- title: Nothing Like the Movies
  author: Lynn Painter
  authorCountry: United States
  year: 2024
  language: en
  series: Better Than the Movies
  position: 2
  reach: 4
  tags: [contemporary, romance, funny, emotional, fast-paced, sport, grief, young-adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [second-chance romance, university, baseball, romantic comedy, grief]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Tweet Cute by Emma Lord
    - Check & Mate by Ali Hazelwood
    - The Summer I Turned Pretty by Jenny Han
  blurb: A family tragedy cost Wes his baseball, his place at university and the girl. Now he is back on campus with a list of grand gestures, and Liz, assigned to film the team, says she no longer believes in them.

- title: The Do-Over
  author: Lynn Painter
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, romance, funny, lighthearted, fast-paced, time-travel, school, young-adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [time loop, romantic comedy, high school, grumpy and sunshine, divorce]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Tweet Cute by Emma Lord
    - I Hope This Doesn't Find You by Ann Liang
    - Check & Mate by Ali Hazelwood
  blurb: Emilie's carefully scheduled Valentine's Day features a car crash and a cheating boyfriend. Then she wakes up to it again, and again, hitting her surly lab partner's truck each time, until she decides to have one day without consequences.

- title: Check & Mate
  author: Ali Hazelwood
  authorCountry: Italy
  year: 2023
  pages: 368
  language: en
  reach: 4
  tags: [contemporary, romance, funny, lighthearted, fast-paced, sport, family, young-adult]
  places: [New Jersey, New York City]
  periods: [the present day]
  subjects: [chess, rivals to lovers, tournament, sexism, sisters, romantic comedy]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - The Love Hypothesis by Ali Hazelwood
    - Tweet Cute by Emma Lord
    - I Hope This Doesn't Find You by Ann Liang
  blurb: Mallory gave up chess and fixes cars to support her mother and sisters. Talked into one charity tournament, she beats the world champion. He would very much like a rematch, and the prize money would cover the mortgage.

- title: Tweet Cute
  author: Emma Lord
  authorCountry: United States
  year: 2020
  pages: 362
  language: en
  reach: 3
  tags: [contemporary, romance, funny, cosy, fast-paced, enemies-to-lovers, family, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [social media, rivals to lovers, romantic comedy, secret identity, baking, high school]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - To All the Boys I've Loved Before by Jenny Han
    - I Hope This Doesn't Find You by Ann Liang
    - Fangirl by Rainbow Rowell
  blurb: Pepper runs the Twitter account of her family's burger chain, which Jack says stole his grandmother's grilled cheese recipe. Their feud goes viral. Meanwhile, on an anonymous school app, they are getting along beautifully.

- title: I Hope This Doesn't Find You
  author: Ann Liang
  authorCountry: Australia
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [contemporary, romance, funny, lighthearted, fast-paced, enemies-to-lovers, school, young-adult]
  periods: [the present day]
  subjects: [rivals to lovers, high school, romantic comedy, ambition, Asian diaspora]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Better Than the Movies by Lynn Painter
    - Tweet Cute by Emma Lord
    - Check & Mate by Ali Hazelwood
  blurb: Sadie stays a model pupil by pouring her rage into emails she never sends, most of them to her co-captain Julius. One morning they all go out, and he is the only person who seems to prefer this version of her.

- title: If You Could See the Sun
  author: Ann Liang
  authorCountry: Australia
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [contemporary, romance, fantasy, funny, emotional, fast-paced, school, class, young-adult]
  places: [Beijing]
  periods: [the present day]
  subjects: [rivals to lovers, boarding school, superpowers, social class, ambition]
  minAge: 13
  heat: none
  contentNotes: [racism]
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - To All the Boys I've Loved Before by Jenny Han
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - Tweet Cute by Emma Lord
  blurb: The only scholarship girl at an elite Beijing school learns her parents cannot meet the fees, and then starts turning invisible. Being practical, she asks her academic rival to build an app and sells her services as a spy.

- title: Love & Gelato
  author: Jenna Evans Welch
  authorCountry: United States
  year: 2016
  pages: 389
  language: en
  series: Love & Gelato
  position: 1
  reach: 3
  tags: [contemporary, romance, cosy, hopeful, fast-paced, family, grief, young-adult]
  places: [Florence]
  periods: [the present day]
  subjects: [living abroad, first love, family secrets, grief, diary, summer]
  minAge: 12
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - The Summer I Turned Pretty by Jenny Han
    - Better Than the Movies by Lynn Painter
    - Tweet Cute by Emma Lord
  blurb: Lina's dying mother made her promise to go to Tuscany and live with a father she has never met, in a war cemetery. Her mother's old journal leads her round Florence, with a local boy on a scooter.

- title: If He Had Been with Me
  author: Laura Nowlin
  authorCountry: United States
  year: 2013
  pages: 336
  language: en
  series: If He Had Been with Me
  position: 1
  reach: 4
  tags: [contemporary, romance, sad, emotional, medium-paced, friendship, coming-of-age, young-adult]
  places: [Missouri]
  periods: [the present day]
  subjects: [friends to lovers, doomed love, high school, depression, coming of age, neighbours]
  minAge: 16
  heat: open-door
  contentNotes: [death, suicide, self-harm]
  readAlikes:
    - You've Reached Sam by Dustin Thao
    - All the Bright Places by Jennifer Niven
    - The Fault in Our Stars by John Green
    - The Summer I Turned Pretty by Jenny Han
  blurb: Autumn and Finny grew up next door to each other and drifted into different crowds. She tells us at the outset about the wet August road, then goes back through four years of high school and everything they failed to say.

- title: You've Reached Sam
  author: Dustin Thao
  authorCountry: United States
  year: 2021
  pages: 296
  language: en
  reach: 4
  tags: [contemporary, romance, magical-realism, sad, emotional, medium-paced, grief, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [grief, first love, life after death, high school, small town]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - They Both Die at the End by Adam Silvera
    - If He Had Been with Me by Laura Nowlin
    - Five Feet Apart by Rachael Lippincott
    - The Fault in Our Stars by John Green
  blurb: Julie skips her boyfriend's funeral and throws out his things. Then she rings his phone just to hear the voicemail, and he answers. The calls cannot last, and each one makes it harder to rejoin the living.

- title: Five Feet Apart
  author: Rachael Lippincott
  authorCountry: United States
  otherTitles:
    es: [A dos metros de ti]
    de: [Drei Schritte zu dir]
    it: [A un metro da te]
    pt: [A Cinco Passos de Você]
  year: 2018
  pages: 288
  language: en
  reach: 4
  tags: [contemporary, romance, sad, emotional, fast-paced, medicine, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [chronic illness, hospital, forbidden love, first love, mortality]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Fault in Our Stars by John Green
    - You've Reached Sam by Dustin Thao
    - All the Bright Places by Jennifer Niven
    - They Both Die at the End by Adam Silvera
  blurb: Stella follows her cystic fibrosis regimen to the minute; Will, down the corridor, has given up on his. The bacteria he carries could cost her a lung transplant, so they must stay six feet apart. She decides to steal one back.

- title: All the Bright Places
  author: Jennifer Niven
  authorCountry: United States
  otherTitles:
    es: [Violet y Finch]
    de: [All die verdammt perfekten Tage]
    fr: [Tous nos jours parfaits]
    it: [Raccontami di un giorno perfetto]
    pt: [Por Lugares Incríveis]
  year: 2015
  pages: 388
  language: en
  reach: 4
  tags: [contemporary, romance, sad, emotional, medium-paced, mental-health, grief, young-adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [depression, grief, first love, high school, multiple viewpoints, road trip]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, death, child-death, suicide, eating-disorder]
  readAlikes:
    - The Fault in Our Stars by John Green
    - Looking for Alaska by John Green
    - Girl in Pieces by Kathleen Glasgow
    - The Perks of Being a Wallflower by Stephen Chbosky
  blurb: Finch and Violet meet on the ledge of the school bell tower, and it is unclear who talks whom down. A project on the wonders of Indiana draws her back into life, while his own illness goes unnoticed.

- title: Girl in Pieces
  author: Kathleen Glasgow
  authorCountry: United States
  year: 2016
  pages: 416
  language: en
  reach: 4
  tags: [contemporary, dark, emotional, medium-paced, mental-health, art, young-adult]
  places: [Arizona, Minnesota]
  periods: [the present day]
  subjects: [mental health, trauma, starting over, addiction, homelessness, painting]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, suicide, self-harm, addiction]
  readAlikes:
    - All the Bright Places by Jennifer Niven
    - Speak by Laurie Halse Anderson
    - The Way I Used to Be by Amber Smith
    - Turtles All the Way Down by John Green
  blurb: Discharged too soon from a unit for girls who self-harm, seventeen-year-old Charlie takes a bus to Tucson with almost nothing. She washes dishes, draws, falls for the wrong man and learns how unsteady getting better is.

- title: You'd Be Home Now
  author: Kathleen Glasgow
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, family, mental-health, small-town, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [addiction, siblings, small town, high school, guilt]
  minAge: 15
  contentNotes: [death, addiction]
  readAlikes:
    - All the Bright Places by Jennifer Niven
    - All My Rage by Sabaa Tahir
    - The Way I Used to Be by Amber Smith
    - The Perks of Being a Wallflower by Stephen Chbosky
  blurb: Emory is the good child, so when her brother returns from rehab after a fatal crash, she is put in charge of keeping him clean. Their mill town blames them both, and nobody asks how she is.

- title: The Way I Used to Be
  author: Amber Smith
  authorCountry: United States
  year: 2016
  pages: 367
  language: en
  series: The Way I Used to Be
  position: 1
  reach: 4
  tags: [contemporary, dark, sad, medium-paced, mental-health, coming-of-age, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [trauma, abuse, high school, coming of age, alienation]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, addiction]
  readAlikes:
    - Speak by Laurie Halse Anderson
    - Girl in Pieces by Kathleen Glasgow
    - Sadie by Courtney Summers
    - All the Bright Places by Jennifer Niven
  blurb: Eden is fourteen when her brother's best friend rapes her, and at breakfast she cannot say it. Across four years of high school she turns herself into someone harder, while the people who love her wonder what went wrong.

- title: Speak
  author: Laurie Halse Anderson
  authorCountry: United States
  year: 1999
  pages: 198
  language: en
  reach: 4
  tags: [contemporary, dark, emotional, medium-paced, school, mental-health, art, young-adult]
  places: [New York State]
  periods: [the 1990s]
  subjects: [trauma, high school, depression, outsider, painting, courage]
  minAge: 14
  contentNotes: [sexual-violence, self-harm]
  readAlikes:
    - The Way I Used to Be by Amber Smith
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Girl in Pieces by Kathleen Glasgow
    - The Poet X by Elizabeth Acevedo
  blurb: Melinda starts high school as the girl who called the police on a summer party. She has almost stopped talking, though her private commentary is scathing, and a year-long art assignment edges her towards saying why she called.

- title: The Poet X
  author: Elizabeth Acevedo
  authorCountry: United States
  year: 2018
  pages: 361
  language: en
  reach: 3
  tags: [contemporary, poetry, emotional, inspiring, fast-paced, family, coming-of-age, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [novel in verse, poets, Latino lives, mothers and daughters, faith and doubt, first love]
  prizes: [National Book Award 2018, Printz Award 2019, Carnegie Medal 2019]
  minAge: 14
  contentNotes: [child-abuse, homophobia]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Long Way Down by Jason Reynolds
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
    - Brown Girl Dreaming by Jacqueline Woodson
  blurb: Xiomara answers Harlem's catcalls with her fists and her devout Dominican mother with silence. Everything else goes in a notebook, until a teacher invites her to a slam poetry club that meets at the same time as confirmation class.

- title: Clap When You Land
  author: Elizabeth Acevedo
  authorCountry: United States
  year: 2020
  pages: 432
  language: en
  reach: 3
  tags: [contemporary, poetry, emotional, sad, fast-paced, family, grief, migration, young-adult]
  places: [Dominican Republic, New York City]
  periods: [the present day]
  subjects: [novel in verse, sisters, grief, family secrets, Latino lives, fathers and daughters]
  minAge: 14
  contentNotes: [sexual-violence, death]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Long Way Down by Jason Reynolds
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
    - All My Rage by Sabaa Tahir
  blurb: A plane from New York to the Dominican Republic goes down, and a girl at each end of the route loses her father. Neither knew the other existed. They tell it in alternating verse as they find out.

- title: Long Way Down
  author: Jason Reynolds
  authorCountry: United States
  year: 2017
  pages: 306
  language: en
  reach: 4
  tags: [contemporary, poetry, tense, emotional, fast-paced, grief, ghosts, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [novel in verse, revenge, grief, brothers, ghosts, Black lives]
  prizes: [Edgar Award 2018]
  minAge: 13
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Dear Martin by Nic Stone
    - The Poet X by Elizabeth Acevedo
    - A Monster Calls by Patrick Ness
  blurb: Will's brother has been shot, and the rules say revenge. He gets into the lift with a gun in his waistband, and at each floor on the way down, someone he knows to be dead steps in.

- title: Dear Martin
  author: Nic Stone
  authorCountry: United States
  year: 2017
  pages: 210
  language: en
  series: Dear Martin
  position: 1
  reach: 3
  tags: [contemporary, emotional, tense, fast-paced, race, school, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [racism, policing, Black lives, high school, told in letters, justice]
  minAge: 14
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Long Way Down by Jason Reynolds
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - Noughts & Crosses by Malorie Blackman
  blurb: Justyce is bound for Yale, which does not stop a policeman handcuffing him for helping a drunk ex-girlfriend. He begins writing letters to Martin Luther King to test whether his teachings still work, and then things get much worse.

- title: Concrete Rose
  author: Angie Thomas
  authorCountry: United States
  year: 2021
  pages: 360
  language: en
  series: The Hate U Give
  position: 0
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, family, race, coming-of-age, young-adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [fatherhood, Black lives, masculinity, coming of age, drug trade, grief]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Long Way Down by Jason Reynolds
    - Dear Martin by Nic Stone
    - The Poet X by Elizabeth Acevedo
    - All My Rage by Sabaa Tahir
  blurb: Maverick Carter is seventeen and dealing a little to help his mother when a paternity test leaves him holding a baby. Going straight pays badly, the gang does not accept resignations, and a killing gives him reason to stay.

- title: On the Come Up
  author: Angie Thomas
  authorCountry: United States
  year: 2019
  pages: 447
  language: en
  reach: 3
  tags: [contemporary, inspiring, emotional, fast-paced, music, race, family, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [music, Black lives, poverty, ambition, racism, mothers and daughters]
  minAge: 14
  contentNotes: [violence, addiction, racism]
  readAlikes:
    - The Poet X by Elizabeth Acevedo
    - Dear Martin by Nic Stone
    - Long Way Down by Jason Reynolds
    - Clap When You Land by Elizabeth Acevedo
  blurb: With the gas cut off and the fridge empty, sixteen-year-old Bri needs her rapping to pay. A furious track about school security goes viral for the wrong reasons, and the industry wants her to be the menace people heard.

- title: I Am Not Your Perfect Mexican Daughter
  author: Erika L. Sánchez
  authorCountry: United States
  year: 2017
  pages: 344
  language: en
  reach: 3
  tags: [contemporary, emotional, funny, medium-paced, family, migration, mental-health, young-adult]
  places: [Chicago, Mexico]
  periods: [the present day]
  subjects: [Latino lives, grief, mothers and daughters, family secrets, depression, immigration]
  minAge: 15
  contentNotes: [sexual-violence, death, suicide, self-harm]
  readAlikes:
    - The Poet X by Elizabeth Acevedo
    - All My Rage by Sabaa Tahir
    - Clap When You Land by Elizabeth Acevedo
    - The Sun Is Also a Star by Nicola Yoon
  blurb: Olga was the good daughter, and she has been killed by a lorry. Sharp-tongued Julia, who wants to leave Chicago and write, bears the weight of their mother's grief, then finds a hotel key in her sister's room.

- title: The Sun Is Also a Star
  author: Nicola Yoon
  authorCountry: United States
  year: 2016
  pages: 348
  language: en
  reach: 4
  tags: [contemporary, romance, hopeful, emotional, fast-paced, migration, family, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [a single day, immigration, fate, first love, opposites attract, Asian diaspora]
  minAge: 13
  heat: none
  contentNotes: [suicide, racism]
  readAlikes:
    - Eleanor & Park by Rainbow Rowell
    - They Both Die at the End by Adam Silvera
    - The Fault in Our Stars by John Green
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
  blurb: Natasha believes in data and is being deported to Jamaica tonight. Daniel writes poems and is on his way to a Yale interview he does not want. He bets he can make her fall in love scientifically in one New York day.

- title: As Long as the Lemon Trees Grow
  author: Zoulfa Katouh
  authorCountry: Canada
  year: 2022
  pages: 417
  language: en
  reach: 4
  tags: [contemporary, romance, sad, hopeful, medium-paced, war, grief, medicine, young-adult]
  places: [Syria]
  periods: [the present day]
  subjects: [civil war, refugees, trauma, first love, Muslim life, hospital, revolution]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - Salt to the Sea by Ruta Sepetys
    - All My Rage by Sabaa Tahir
    - A Thousand Splendid Suns by Khaled Hosseini
    - The Book Thief by Markus Zusak
  blurb: Salama had one year of pharmacy school and now performs surgery in besieged Homs. Her fear has taken the shape of a man who urges her to get on a boat, just as she meets someone determined to stay.

- title: Salt to the Sea
  author: Ruta Sepetys
  authorCountry: United States
  year: 2016
  pages: 391
  language: en
  reach: 4
  tags: [historical-fiction, sad, tense, fast-paced, war, survival, young-adult]
  places: [Eastern Europe, at sea]
  periods: [the Second World War]
  subjects: [refugees, shipwreck, multiple viewpoints, survival, based on a true story, Nazi Germany]
  prizes: [Carnegie Medal 2017]
  minAge: 14
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - The Book Thief by Markus Zusak
    - Code Name Verity by Elizabeth Wein
    - All the Light We Cannot See by Anthony Doerr
    - As Long as the Lemon Trees Grow by Zoulfa Katouh
  blurb: In the winter of 1945, four young people with four secrets cross East Prussia ahead of the Red Army. They are all making for the same place of safety, an overloaded liner called the Wilhelm Gustloff.

- title: I Must Betray You
  author: Ruta Sepetys
  authorCountry: United States
  year: 2022
  pages: 319
  language: en
  reach: 3
  tags: [historical-fiction, thriller, tense, emotional, fast-paced, family, survival, young-adult]
  places: [Romania]
  periods: [the 1980s, the Cold War]
  subjects: [surveillance, communism, dictatorship, betrayal, revolution, blackmail]
  minAge: 13
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Book Thief by Markus Zusak
    - Code Name Verity by Elizabeth Wein
    - As Long as the Lemon Trees Grow by Zoulfa Katouh
    - 1984 by George Orwell
  blurb: Bucharest, 1989. Caught with an American dollar, seventeen-year-old Cristian is blackmailed into informing for the secret police. He plans to outwit them, but somebody close to him must have told them about the dollar.

- title: Code Name Verity
  author: Elizabeth Wein
  authorCountry: United States
  year: 2012
  pages: 452
  language: en
  series: Code Name Verity
  position: 1
  reach: 3
  tags: [historical-fiction, espionage, twisty, emotional, medium-paced, war, friendship, young-adult]
  places: [France, England]
  periods: [the Second World War]
  subjects: [spies, female friendship, aviation, women in war, the Resistance, unreliable narrator]
  prizes: [Edgar Award 2013]
  minAge: 14
  contentNotes: [violence, torture, death]
  readAlikes:
    - Salt to the Sea by Ruta Sepetys
    - The Book Thief by Markus Zusak
    - The Alice Network by Kate Quinn
    - I Must Betray You by Ruta Sepetys
  blurb: A captured Scottish agent buys time from the Gestapo by writing down everything she knows. Her confession takes the form of the story of her best friend, the pilot who flew her to France. Read it closely.

- title: The Outsiders
  author: S.E. Hinton
  authorCountry: United States
  otherTitles:
    es: [Rebeldes]
    de: [Die Outsider]
    it: [I ragazzi della 56ª strada]
  year: 1967
  pages: 192
  language: en
  reach: 5
  tags: [classics, contemporary, emotional, sad, fast-paced, class, friendship, coming-of-age, young-adult]
  places: [Oklahoma]
  periods: [the 1960s]
  subjects: [social class, brothers, male friendship, coming of age, outsider, found family]
  minAge: 12
  contentNotes: [child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - Long Way Down by Jason Reynolds
    - The Perks of Being a Wallflower by Stephen Chbosky
    - The Hate U Give by Angie Thomas
  blurb: Ponyboy is a greaser who likes sunsets, in a town where rich boys beat up his kind for fun. One night in the park it goes too far, and he and gentle Johnny have to run.

- title: The Absolutely True Diary of a Part-Time Indian
  author: Sherman Alexie
  authorCountry: United States
  year: 2007
  pages: 230
  language: en
  reach: 4
  tags: [contemporary, funny, sad, fast-paced, race, school, coming-of-age, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [Indigenous peoples, poverty, fitting in, basketball, coming of age, illustrated, alcoholism]
  prizes: [National Book Award 2007]
  minAge: 14
  contentNotes: [child-abuse, death, animal-death, eating-disorder, addiction, racism, homophobia]
  readAlikes:
    - American Born Chinese by Gene Luen Yang
    - Firekeeper's Daughter by Angeline Boulley
    - The Hate U Give by Angie Thomas
    - The Outsiders by S.E. Hinton
  blurb: Finding his mother's name in his geometry textbook, Junior transfers from the Spokane reservation to a white school twenty-two miles away. That makes him a traitor in one place and a curiosity in the other. He draws cartoons about it.

- title: The Book Thief
  author: Markus Zusak
  authorCountry: Australia
  otherTitles:
    es: [La ladrona de libros]
    de: [Die Bücherdiebin]
    fr: [La Voleuse de livres]
    it: [Storia di una ladra di libri, La bambina che salvava i libri]
    pt: [A Menina que Roubava Livros, A Rapariga que Roubava Livros]
  year: 2005
  pages: 552
  language: en
  reach: 5
  tags: [historical-fiction, sad, emotional, medium-paced, war, books, family, young-adult]
  places: [Germany]
  periods: [the Second World War]
  subjects: [Nazi Germany, books and reading, Death personified, the Holocaust, foster care, the home front, coming of age]
  minAge: 13
  contentNotes: [violence, death, child-death, suicide, racism]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - Salt to the Sea by Ruta Sepetys
    - Code Name Verity by Elizabeth Wein
    - Maus by Art Spiegelman
  blurb: Death, overworked in Nazi Germany, is distracted by a foster girl who steals a book from her brother's graveside. She learns to read it with her accordion-playing papa, in the basement where they will soon be hiding a Jewish man.
